cmake_minimum_required(VERSION 4.4)
project(gpufix VERSION 0.5.0 LANGUAGES C
        DESCRIPTION "Finds the root error in a GPU log, its cause on this machine, and the fix")

if(NOT (CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 16) AND
   NOT (CMAKE_C_COMPILER_ID STREQUAL Clang AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 22))
  message(FATAL_ERROR "gpufix needs GCC 16 or Clang 22, and ${CMAKE_C_COMPILER} is "
          "${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}. Name another in CC, and configure "
          "again with ./dev or cmake --fresh.")
endif()

option(GPUFIX_STRICT "Treat compiler warnings as errors" $ENV{GPUFIX_STRICT})
option(GPUFIX_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GPUFIX_TESTS "Build the tests, which need cmocka and Python" OFF)
set(GPUFIX_RULES "" CACHE FILEPATH "The rules.db of another build, to embed as it is")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_definitions(_GNU_SOURCE GPUFIX_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wmissing-prototypes
                    -Wformat=2 -Wvla -fstack-protector-strong --embed-dir=${PROJECT_SOURCE_DIR}/data)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${GPUFIX_STRICT})
if(GPUFIX_SANITIZE)
  add_compile_options(-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/ccache.cmake)
include(cmake/libraries.cmake)
add_subdirectory(query)
add_subdirectory(indexer)
add_subdirectory(rules)
add_subdirectory(packaging)
if(GPUFIX_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
