# Compiles the tables and rules into what gpufix-builtin embeds: a database, and the images with
# which Vectorscan scans.
if(GPUFIX_RULES)
  set(database ${GPUFIX_RULES})
else()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
       ${PROJECT_SOURCE_DIR}/data/tables/*.tsv *.yaml)
  list(REMOVE_ITEM sources rules/causes.yaml)
  list(PREPEND sources rules/causes.yaml) # the others use it
  list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE source_paths)
  set(database ${CMAKE_CURRENT_BINARY_DIR}/rules.db)
  add_custom_command(OUTPUT ${database} COMMAND gpufix-rules ${database} ${sources}
                     DEPENDS gpufix-rules ${source_paths} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                     COMMENT "Compiling the rules")
endif()
set(pieces ${CMAKE_CURRENT_BINARY_DIR}/scanned.bin ${CMAKE_CURRENT_BINARY_DIR}/guessed.bin)
add_custom_command(OUTPUT ${pieces} COMMAND gpufix-pieces ${database} ${pieces}
                   DEPENDS gpufix-pieces ${database} COMMENT "Compiling the rules' literals")

cmake_path(GET database PARENT_PATH database_folder)
add_library(gpufix-builtin OBJECT embedded.c)
target_include_directories(gpufix-builtin PRIVATE ${PROJECT_SOURCE_DIR}/query)
target_compile_options(gpufix-builtin PRIVATE --embed-dir=${CMAKE_CURRENT_BINARY_DIR}
                       --embed-dir=${database_folder})
set_source_files_properties(embedded.c PROPERTIES OBJECT_DEPENDS "${database};${pieces}")
