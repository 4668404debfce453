# CMake does not find the CUDA compiler, the toolkit or one of its libraries.

- id: cmake-cuda-compiler-missing
  title: CMake cannot find the CUDA compiler
  match:
    - No CMAKE_CUDA_COMPILER could be found
    - Failed to find nvcc\.
    - 'The CMAKE_CUDA_COMPILER: (?<named>\S+) is not a full path'
    - 'Could not find (?:the )?compiler (?:set in|specified in the) environment variable CUDACXX'
    - 'CMAKE_CUDA_COMPILER-NOTFOUND'
    - Failed to detect a default CUDA (?<detecting>architecture)
  # Older CMake goes on without a compiler, and then has no output of it to show.
  needs: not has(detecting) or has(near('Compiler output:\s+(?:Call Stack|-- Configuring)'))
  let:
    lost: >-
      if(has(named) and named ~ '^/', not path(named).runnable,
         if(env('CUDACXX') ~ '/', not path(env('CUDACXX')).runnable and not path(extract(env('CUDACXX'), '\S+')).runnable,
            not located('nvcc').found and not (env('CUDA_PATH') != '' and path(join(env('CUDA_PATH'), '/bin/nvcc')).runnable)))
  works: not lost
  causes:
    - summary: nvcc is installed, but neither PATH nor CUDACXX names it
      check: lost and located('nvcc').file != ''
      observed:
        - it is {located('nvcc').file}
        - the module {located('nvcc').module} provides it
        - CUDACXX is {extract(env('CUDACXX'), '.+')}, which is no program
      fix:
        text: >-
          Set CUDACXX or -DCMAKE_CUDA_COMPILER to {located('nvcc').file|/usr/local/cuda/bin/nvcc}, or
          add its folder to PATH. Then delete CMakeCache.txt and configure again.
        env:
          CUDACXX: "{if(located('nvcc').file != '', located('nvcc').file)}"
    - summary: the CUDA toolkit is not installed
      check: lost and located('nvcc').file == ''
      observed: nvcc is in none of the known places
      fix:
        text: >-
          Install the CUDA toolkit, or use a devel image: the driver alone has no compiler. Or turn
          the project's CUDA option off.
    - summary: CMake's Visual Studio generator cannot build CUDA files
      when: if(has(near('Visual Studio|MSVC')), 'yes', 'no')
      fix:
        text: >-
          It ignores CUDACXX. Install the toolkit's Visual Studio Integration, with a Visual Studio
          that this toolkit supports, and pass -A x64. Or use -G Ninja from an x64 developer prompt.
          Then delete CMakeCache.txt.
  sources:
    - https://github.com/Kitware/CMake/blob/HEAD/Modules/Internal/CMakeCUDAFindToolkit.cmake
    - CMake 3.25, Modules/CMakeDetermineCUDACompiler.cmake
  examples:
    - "  Failed to detect a default CUDA architecture.\n\n  \n\n  Compiler output:\n\nCall Stack (most recent call first):"
    - '  No CMAKE_CUDA_COMPILER could be found.'
    - '  Failed to find nvcc.'
    - "  The CMAKE_CUDA_COMPILER:\n\n    /usr/local/cuda/bin/nvcc\n\n  is not a full path to an existing compiler tool."
    - '  Could not find compiler set in environment variable CUDACXX:'
    - '/bin/sh: 1: CMAKE_CUDA_COMPILER-NOTFOUND: not found'
    - log: |
        -- Building for: Visual Studio 17 2022
          No CMAKE_CUDA_COMPILER could be found.
      says: Visual Studio Integration
  near_misses:
    - '  No CMAKE_CXX_COMPILER could be found.'

- id: cmake-toolkit-missing
  title: CMake cannot find the CUDA toolkit
  match:
    - 'Could not find `?nvcc`?(?: executable in (?:any searched paths|path specified)|, please set CUDAToolkit_ROOT)'
    - 'Could NOT find CUDA(?:Toolkit)? \(missing:'
    - CUDA_TOOLKIT_ROOT_DIR not found or specified
    - Specify CUDA_TOOLKIT_ROOT_DIR
    - CUDA Toolkit not found
    - Couldn't find CUDA library root
    - 'Caffe2: CUDA cannot be found'
    - 'Unable to find cuda_runtime\.h in "'
  needs: has(near('CMake Error|Configuring incomplete|Specify CUDA_TOOLKIT')) or not has(near('Configuring done|Generating done'))
  let:
    lost: not located('nvcc').found
    stale: extract(stale_root().name, '.+')
  causes:
    - summary: CMake found nvcc, and not the headers or the runtime library beside it
      when: if(line ~ 'cuda_runtime\.h' or has(near('CUDA\w*\s+\(missing:[^)]+\)\s+\(found\s')), 'yes', 'no')
      fix:
        text: >-
          Install cuda-cudart-dev or the full toolkit, and name the real toolkit's root, not that of
          a link to nvcc, in -DCUDAToolkit_ROOT or -DCUDA_TOOLKIT_ROOT_DIR. Conda keeps these files
          in $CONDA_PREFIX/targets/x86_64-linux. Update CMake, and delete CMakeCache.txt.
    - summary: the toolkit is installed where CMake does not look
      check: lost and located('nvcc').file != '' and not path('/usr/local/cuda/bin/nvcc').runnable
      observed:
        - nvcc is {located('nvcc').file}
        - '{stale} is {env(stale)}, which does not exist'
      fix:
        text: >-
          Put nvcc on PATH, or pass -DCUDAToolkit_ROOT={located('nvcc').root|FOLDER}; older projects
          take -DCUDA_TOOLKIT_ROOT_DIR. Then delete CMakeCache.txt and configure again.
        env:
          PATH: "{prepend('PATH', located('nvcc').dir)}"
          stale: "{located('nvcc').root}"
    - summary: the CUDA toolkit is not installed, or only its run-time part is
      check: located('nvcc').file == ''
      observed: nvcc is in none of the known places
      fix:
        text: >-
          Install the full CUDA toolkit (cuda-toolkit in apt, dnf and conda), or use a devel image.
          Or turn the project's CUDA option off.
  works: located('nvcc').found and link('cudart', 'nvcc').found and include('cuda_runtime.h', 'nvcc').ok
  sources:
    - https://github.com/Kitware/CMake/blob/HEAD/Modules/FindCUDAToolkit.cmake
    - https://github.com/Kitware/CMake/blob/HEAD/Modules/FindCUDA.cmake
    - https://github.com/NVIDIA-AI-IOT/redtail/issues/33
  examples:
    - '-- Could not find nvcc, please set CUDAToolkit_ROOT.'
    - '  Could NOT find CUDA (missing: CUDA_INCLUDE_DIRS CUDA_CUDART_LIBRARY)'
    - CUDA_TOOLKIT_ROOT_DIR not found or specified
    - '  Specify CUDA_TOOLKIT_ROOT_DIR'
    - '  CUDA Toolkit not found'
    - "  Couldn't find CUDA library root."
    - '  Caffe2: CUDA cannot be found.  Depending on whether you are building Caffe2'
    - log: |
          Unable to find cuda_runtime.h in "/opt/conda/include" for _CUDA_INCLUDE_DIRS.
      says: cuda-cudart-dev
    - log: |
          Could NOT find CUDA (missing: CUDA_CUDART_LIBRARY) (found version "12.1")
      says: found nvcc
  near_misses:
    - "CUDA_TOOLKIT_ROOT_DIR not found or specified\n-- Configuring done"

- id: cmake-toolkit-version
  title: CMake found CUDA {found}, and the project needs {wanted}
  match:
    - 'Could NOT find CUDA(?:Toolkit)?: Found unsuitable version "(?<found>[\d.]+)", but required is (?:at least|exact version) "(?<wanted>[\d.]+)"'
  needs: not has(near('Configuring done'))
  causes:
    - summary: another toolkit comes first, or is left in CMake's cache
      fix:
        text: >-
          Pass the right one as -DCUDAToolkit_ROOT and -DCUDA_TOOLKIT_ROOT_DIR, put its bin first on
          PATH, and delete CMakeCache.txt.
    - summary: CUDA {wanted} is not installed, and the project or one of its dependencies asks for it
      fix:
        text: >-
          Install that toolkit. If an exact version is asked for, a dependency such as OpenCV was
          built with it: you can rebuild that instead.
  sources:
    - https://github.com/Kitware/CMake/blob/HEAD/Modules/FindCUDA.cmake
  examples:
    - '  Could NOT find CUDA: Found unsuitable version "11.8", but required is exact version "10.2" (found /usr/local/cuda)'
  near_misses:
    - '-- Found CUDA: /usr/local/cuda (found suitable version "11.8", minimum required is "10.2")'

- id: cmake-library-missing
  title: CMake cannot find {library(lib).name}
  match:
    - '(?i)\bCUDA_(?<lib>\w+?)_LIBRARY(?: \(ADVANCED\)|-NOTFOUND)'
    - '\b(?:CUDA_)?(?<lib>[A-Za-z][A-Za-z0-9]*)_LIB(?:RARY|RARIES|S)?\s+linked by target'
    - 'Could not find \w+ using the following names: (?<lib>[\w+-]+)'
    - '\b(?<lib>CUDNN|NCCL)_(?:LIBRARY|LIBRARIES|INCLUDE_DIRS?)(?:_PATH)?(?: \(ADVANCED\)|-NOTFOUND)'
    - 'Could NOT find (?<lib>CUDNN|cuDNN|NCCL|Nccl|CUTENSOR|NVSHMEM) \(missing:'
    - 'CUDA::(?<lib>\w+)"? but the target was not found'
    - 'The link interface of target \S+ contains: CUDA::(?<lib>\w+) but\b'
    - Failed to find (?<lib>nvToolsExt)
  where: has(library(lib).name)
  needs: has(near('CMake Error|Configuring incomplete|NOTFOUND|ADVANCED|but the target|Failed to find'))
  let:
    removed: library(lib).removed
    stem: if(lib ~ '^(?:[A-Z]+|cuDNN|Nccl)$', lower(lib), lib)
    lost: not cmake_library(stem).found
    copy: link(stem).copy
    prefix: extract(link(stem).dir, '(.+)/lib(?:64)?$')
  # CMake's own modules look for the toolkit's libraries in the toolkit alone.
  works: if(not line ~ 'CUDA(?:::|_)', not lost)
  causes:
    - summary: from CUDA 10 on, the video libraries to link against come with the Video Codec SDK
      when: if(lib ~ '^nvcuvid$', 'yes', 'no')
      fix:
        text: >-
          Point the variable at the driver's libnvcuvid.so or the SDK's stub, or build without the
          video module (-DBUILD_opencv_cudacodec=OFF in OpenCV).
    - summary: FindCUDA did not find the toolkit at all
      when: if(line ~ 'CUDA_CUDART_LIBRARY', 'yes', 'no')
      fix:
        text: >-
          Install the CUDA toolkit, set CUDA_TOOLKIT_ROOT_DIR to it and delete CMakeCache.txt. With
          Visual Studio, choose the x64 platform.
    - summary: the toolkit is installed without its static libraries, as in conda
      when: if(line ~ 'CUDA::\w+_static', 'yes', 'no')
      fix:
        text: >-
          Install them (cuda-libraries-static in conda), or switch off the project's static CUDA
          option. An old CMake lacks some of these targets.
    - summary: '{library(lib).name} is obsolete: CUDA {removed} removed it'
      when: has(removed) and not log.cuda < removed
      fix:
        text: '{library(lib).instead} Or upgrade the dependency, such as PyTorch, that asks for it.'
    - summary: the machine that builds has no driver, and CMake does not look in the stubs
      when: library(lib).part == 'driver'
      fix:
        text: Pass -DCMAKE_LIBRARY_PATH=/usr/local/cuda/lib64/stubs.
    - summary: its development package is not installed
      check: if(lost and not has(removed) and library(lib).part != 'driver', copy ~ 'none|unlinked')
      observed: no lib{stem}.so is in the toolkits, environments or other known places
      fix:
        text: Install {library(lib).apt|it} for your CUDA version, then delete CMakeCache.txt and configure again.
    - summary: it is installed where CMake does not look, or CMake is too old to know the place
      check: if(lost, copy == 'usable')
      observed: it is {link(stem).file}
      fix:
        text: >-
          Add the folder above its lib to CMAKE_PREFIX_PATH, or set the variable that the message
          names. A CUDA:: target also needs find_package(CUDAToolkit), and a recent CMake.
        env:
          CMAKE_PREFIX_PATH: "{prepend('CMAKE_PREFIX_PATH', prefix)}"
          CMAKE_LIBRARY_PATH: "{if(not link(stem).dir ~ '/lib$', prepend('CMAKE_LIBRARY_PATH', link(stem).dir))}"
  sources:
    - https://github.com/Kitware/CMake/blob/HEAD/Modules/FindCUDAToolkit.cmake
    - https://github.com/pytorch/pytorch/issues/116242
    - https://github.com/Oneflow-Inc/conda-env/issues/5
    - https://github.com/tier4/AutowareArchitectureProposal.proj/issues/57
  examples:
    - log: "CMake Error: The following variables are used in this project, but they are set to NOTFOUND.\nCUDA_cublas_device_LIBRARY (ADVANCED)"
      says: upgrade CMake
    - 'CUDNN_LIBRARY-NOTFOUND'
    - "they are set to NOTFOUND.\nCUDNN_LIBRARY\n    linked by target \"app\" in directory /src"
    - "CMake Error at CMakeLists.txt:3 (find_library):\n  Could not find NCCL_LIB using the following names: nccl"
    - "CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):\n  Could NOT find NCCL (missing: NCCL_INCLUDE_DIR NCCL_LIBRARY)"
    - log: "  The link interface of target \"torch::nvtoolsext\" contains:\n\n    CUDA::nvToolsExt\n\n  but the target was not found."
      says: nvtx3
    - '  Target "app" links to target "CUDA::cufft" but the target was not found.'
    - "CMake Error at CMakeLists.txt:5 (add_executable):\n  Target \"my_long_program\" links to target \"CUDA::cufft\" but the target was\n  not found."
    - '  Failed to find nvToolsExt'
    - |
      CMake Error: The following variables are used in this project, but they are set to NOTFOUND.
      CUBLAS_LIBRARIES  linked by target "lidar" in directory /src
  near_misses:
    - "-- Could NOT find NCCL (missing: NCCL_INCLUDE_DIR NCCL_LIBRARY)\n-- Configuring done"
