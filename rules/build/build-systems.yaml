# CUDA under CMake, configure, Meson, Bazel, Cargo, Go and the HPC SDK.

- id: cmake-cuda-architectures
  title: CMake has no valid list of CUDA architectures
  rank: symptom
  match:
    - CMAKE_CUDA_ARCHITECTURES must be (?:non-empty|valid) if set
    - CUDA_ARCHITECTURES is empty for target
    - CUDA_ARCHITECTURES is set to "native", but no (?:NVIDIA )?GPU was detected
    - 'CMAKE_CUDA_ARCHITECTURES(?: contains literal quotes|: [^\n]{1,100} is not one of the following)'
    - Unknown CUDA Architecture Name
    - 'Unknown CUDA architecture specifier "'
  unless: Warning
  needs: >-
    not (line ~ 'is empty for' and
    has(above('CMake Warning \((?:dev|author|policy)\).*\n(?:(?!.*CMake Error).*\n){0,8}\z')))
  causes:
    - summary: nvcc cannot compile CMake's test file, most often because the host compiler is too new
      when: if(line ~ 'target .cmTC_' and has(near('CUDA compiler identification is unknown')), 'yes', 'no')
      fix:
        text: >-
          Compile a small .cu file with nvcc to see its error. Name a supported gcc in CUDAHOSTCXX,
          or repair the toolkit's Visual Studio Integration, and delete CMakeCache.txt.
    - summary: the list is empty or malformed, or could not be detected because no GPU is visible
      fix:
        text: >-
          Name the GPU's architecture, as in -DCMAKE_CUDA_ARCHITECTURES={log.sm|86}, in a clean
          build folder. Write numbers without dots, joined by semicolons. "native" needs CMake 3.24
          and a visible GPU, which docker build lacks.
    - summary: an earlier run found no working nvcc and cached an empty value
      when: line ~ 'empty'
      fix:
        text: Delete CMakeCache.txt, and pass -DCMAKE_CUDA_COMPILER with the full path of nvcc.
    - summary: the project's FindCUDA code predates this GPU
      when: has(extract(line, 'Architecture Name'))
      fix:
        text: >-
          Update the project or CMake, or set TORCH_CUDA_ARCH_LIST or CUDA_ARCH_BIN to an older
          capability with PTX, such as 8.6+PTX.
  sources:
    - https://github.com/Kitware/CMake/blob/HEAD/Modules/Internal/CMakeCUDAArchitecturesValidate.cmake
    - https://github.com/Kitware/CMake/blob/HEAD/Source/cmGeneratorTarget.cxx
    - https://github.com/Kitware/CMake/blob/HEAD/Modules/FindCUDA/select_compute_arch.cmake
    - https://github.com/NVlabs/instant-ngp/issues/943
  examples:
    - CMAKE_CUDA_ARCHITECTURES must be non-empty if set.
    - |
      CMake Error in CMakeLists.txt:
        CUDA_ARCHITECTURES is empty for target "app".
    - CUDA_ARCHITECTURES is set to "native", but no GPU was detected.
    - 'CMAKE_CUDA_ARCHITECTURES contains literal quotes:'
    - Unknown CUDA Architecture Name 9.0a in CUDA_SELECT_NVCC_ARCH_FLAGS
    - '  Unknown CUDA architecture specifier "major".'
  near_misses:
    - -- Using CMAKE_CUDA_ARCHITECTURES=86
    - |
      CMake Warning (dev) in CMakeLists.txt:
        CUDA_ARCHITECTURES is empty for target "app".
    - |
      CMake Warning (policy) in CMakeLists.txt:
        Policy CMP0104 is not set: CMAKE_CUDA_ARCHITECTURES now detected for NVCC,
        empty CUDA_ARCHITECTURES not allowed.

        CUDA_ARCHITECTURES is empty for target "a".

- id: cmake-cuda-compiler-broken
  title: the CUDA compiler fails CMake's test
  rank: vague
  match:
    - Compiling the CUDA compiler identification source file \S{1,60} failed
    - The CUDA compiler "[^"\n]{1,300}" is not able to compile a simple test
    - 'Check for working CUDA compiler: [^\n]{1,300}?- broken'
    - Failed to detect a default CUDA architecture
    - Failed to extract nvcc implicit link line
    - The CUDA compiler identification is unknown
    - 'Failed to find a working CUDA architecture'
    - 'CMAKE_CUDA_COMPILER not set, after EnableLanguage'
    - 'Check for working CXX compiler: \S{1,300}/nvcc_wrapper -{1,2} broken'
  cancelled_by:
    - '-- Configuring done'
    - CMakeCUDACompilerId\.cu" succeeded
  causes:
    - summary: a compiler cache stands in front of nvcc, and does not understand its command
      when: if(has(near('sccache:\s')), 'yes', 'no')
      fix:
        text: >-
          Update sccache, or clear CMAKE_CUDA_COMPILER_LAUNCHER and configure from clean.
    - summary: CMake picked a missing, old or incomplete nvcc, often the one in /usr/bin
      fix:
        text: >-
          Put the toolkit's bin folder first on PATH and pass
          -DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc, or wherever yours is. Delete
          CMakeCache.txt and configure again.
    - summary: this nvcc does not support the host compiler
      fix:
        text: >-
          Compile a small .cu file by hand to see nvcc's own error. Upgrade the toolkit, or pass an
          older g++[[, {toolkit(minor(log.cuda)).gcc} at most,]] as -DCMAKE_CUDA_HOST_COMPILER. On
          Windows, use the x64 developer prompt of a Visual Studio that the toolkit supports.
    - summary: CMake is too old for this toolkit, or assumes a target that it lacks
      fix:
        text: >-
          Update CMake, and name the GPU's architecture, as in
          -DCMAKE_CUDA_ARCHITECTURES={log.sm|86}.
  sources:
    - https://github.com/NVlabs/tiny-cuda-nn/issues/383
    - https://github.com/hjwdzh/DeepLM/issues/3
    - https://github.com/Kitware/CMake/blob/HEAD/Modules/CMakeDetermineCUDACompiler.cmake
    - https://github.com/eth-sri/eran/issues/112
    - https://github.com/dglai/minigun/issues/1
    - https://github.com/sandialabs/omega_h/issues/303
  examples:
    - |
      Compiling the CUDA compiler identification source file
      "CMakeCUDACompilerId.cu" failed.
    - |
      The CUDA compiler
        "/usr/bin/nvcc"
      is not able to compile a simple test program.
    - '-- Check for working CUDA compiler: /usr/bin/nvcc - broken'
    - Failed to detect a default CUDA architecture.
    - Failed to extract nvcc implicit link line.
    - '-- The CUDA compiler identification is unknown'
    - 'Failed to find a working CUDA architecture.'
    - 'CMake Error: CMAKE_CUDA_COMPILER not set, after EnableLanguage'
    - '-- Check for working CXX compiler: /opt/kokkos/bin/nvcc_wrapper -- broken'
  near_misses:
    - Compiling the CUDA compiler identification source file "CMakeCUDACompilerId.cu" succeeded.
    - |
      -- The CUDA compiler identification is unknown
      -- Configuring done

- id: cmake-cuda-dialect
  title: CMake cannot select C++{standard} for CUDA
  match:
    - requires the language dialect "CUDA(?<standard>\d\d)"
  causes:
    - summary: CMake or nvcc is too old for that standard
      fix:
        text: >-
          C++17 needs CMake 3.18 and CUDA 11; C++20 needs CMake 3.25.2 and CUDA 12; C++23 needs
          CMake 4.4 and CUDA 13.3. Upgrade the one that is behind, and check that
          CMAKE_CUDA_COMPILER is not an old /usr/bin/nvcc. Or lower CMAKE_CUDA_STANDARD.
  sources:
    - https://github.com/Kitware/CMake/blob/HEAD/Source/cmStandardLevelResolver.cxx
  examples:
    - Target "app" requires the language dialect "CUDA17" (with compiler extensions), but CMake does not know the compile flags to use to enable it.
  near_misses:
    - Target "app" requires the language dialect "CXX20"

- id: cmake-host-compiler-unknown
  title: CMake cannot find the host compiler that is set for nvcc
  match:
    - Could not find (?:the )?compiler (?:set in|specified in the) (?:environment )?variable (?<variable>CUDAHOSTCXX|CMAKE_CUDA_HOST_COMPILER)
  let:
    lost: if(variable == 'CUDAHOSTCXX', env(variable) != '' and not path(env(variable)).on_path)
  works: not lost
  causes:
    - summary: '{variable} names a compiler that is not installed'
      check: lost
      observed: '{variable} is {env(variable)}'
      fix:
        text: Set it to the full path of a g++ that the toolkit supports, or unset it.
        env:
          CUDAHOSTCXX: null
  sources:
    - https://github.com/Kitware/CMake/blob/HEAD/Modules/CMakeDetermineCUDACompiler.cmake
  examples:
    - 'Could not find compiler set in environment variable CUDAHOSTCXX:'
  near_misses:
    - 'Could not find compiler set in environment variable CXX:'

- id: cmake-cuda-not-enabled
  title: CMake builds CUDA files without the CUDA language enabled
  rank: symptom
  match:
    - Missing variable is:\s+_?CMAKE_CUDA_\w+
    - No known features for CUDA compiler
    - Cannot determine link language (?:for target "|of )[^"\n]{0,80}(?i:cuda|gpu)
    - 'can not determine linker language for target: \S{0,80}(?i:cuda|gpu)'
    - '\$<COMPILE_LANGUAGE:CUDA> \$<COMPILE_LANGUAGE:\.\.\.> Unknown language'
  causes:
    - summary: the language is not enabled in this scope, or its compiler was not found
      fix:
        text: >-
          Add CUDA to project(... LANGUAGES ...) or call enable_language(CUDA) in the top-level
          CMakeLists.txt, and configure in a clean folder.
    - summary: CMAKE_CUDA_COMPILER or CUDACXX does not name a working nvcc
      when: near('identification is unknown')
      fix:
        text: Set it to the full path of nvcc itself, not of its folder, and delete CMakeCache.txt.
  sources:
    - https://github.com/Kitware/CMake/blob/HEAD/Source/cmMakefile.cxx
    - https://github.com/Kitware/CMake/blob/HEAD/Source/cmStandardLevelResolver.cxx
    - https://github.com/NVlabs/instant-ngp/issues/1475
    - https://github.com/root-project/root/pull/23091
    - https://github.com/puzzlepaint/surfelmeshing/issues/11
  examples:
    - |
      Missing variable is:
      CMAKE_CUDA_COMPILE_WHOLE_COMPILATION
    - No known features for CUDA compiler
    - 'CMake Error: Cannot determine link language for target "app_cuda".'
    - 'CMake Error: CMake can not determine linker language for target: cuda_lib'
    - |
      CMake Error at CMakeLists.txt:385 (target_compile_options):
        $<COMPILE_LANGUAGE:CUDA>
      $<COMPILE_LANGUAGE:...> Unknown language.
  near_misses:
    - |
      Missing variable is:
      CMAKE_Fortran_COMPILE_OBJECT
    - 'CMake Error: Cannot determine link language for target "app".'

- id: cmake-findcuda-unavailable
  title: the project needs CMake's old FindCUDA module, which is not loaded
  rank: symptom
  match:
    - Unknown CMake command "(?i:cuda_(?:add_library|add_executable|compile\w*|include_directories|select_nvcc_arch_flags))"
    - The FindCUDA module has been removed by policy
    - 'By not providing "FindCUDA\.cmake"'
    - 'The FindCUDA module does not work in Visual Studio with policy'
  causes:
    - summary: FindCUDA cannot run with Visual Studio's parallel custom commands
      when: if(line ~ 'CMP0147|in Visual Studio', 'yes', 'no')
      fix:
        text: >-
          Call cmake_policy(SET CMP0147 OLD) before find_package(CUDA), or use -G Ninja.
    - summary: >-
        find_package(CUDA) failed or was not called, or CMake 3.27's policy CMP0146 removed it
      fix:
        text: >-
          Check that find_package(CUDA REQUIRED) succeeds first, with cmake_policy(SET CMP0146 OLD)
          on new CMake. Better, use enable_language(CUDA), plain add_library and
          find_package(CUDAToolkit).
  sources:
    - https://github.com/Kitware/CMake/blob/HEAD/Modules/FindCUDA.cmake
  examples:
    - Unknown CMake command "cuda_add_library".
    - The FindCUDA module has been removed by policy CMP0146.
    - 'By not providing "FindCUDA.cmake" in CMAKE_MODULE_PATH this project has'
    - log: |
          The FindCUDA module does not work in Visual Studio with policy CMP0147.
      says: CMP0147 OLD
  near_misses:
    - Unknown CMake command "qt_add_library".

- id: configure-cuda-not-found
  title: the project's configure step cannot find CUDA
  rank: symptom
  match:
    - '(?i)configure: error: [^\n]{0,40}?(?:could ?n.t|can ?not|can''t|could not|unable to|failed to) (?:find|locate) [^\n]{0,30}?(?:(?<!barra)cuda|nvcc)'
    - '(?i)configure: error: [^\n]{0,40}?(?:(?<!barra)cuda|nvcc)[^\n]{0,60}?(?:not (?:be )?found|can''t found|not available)'
    - 'CMake Error at [^\n]{1,200}?\(message\): (?:CUDA|Cuda|nvcc|NVCC)(?: compiler| toolkit)? (?:was |is )?not found'
    - Your installed Caffe2 version uses CUDA but I cannot find
    - CUDA backend requires (?:CUDA Toolkit|cuBLAS)
    - '(?:Error|Exception|error|ERROR): .{0,100}?(?:[Ss]et (?:the )?\$?CUDA_(?=PATH|HOME|ROOT)|CUDA_PATH (?:environment variable )?is not set|ot find nvcc\b(?! and default)|get CUDA version from nvcc)'
    - 'Could not find a cuda installation'
    - 'CUDA_TOOLKIT_INCLUDE \(ADVANCED\)'
    - '(?:Error|Exception): (?:Can''t|Cannot|Could not|Unable to) (?:find|locate) (?:the )?CUDA (?:(?:library|include|installation|toolkit|root) (?:dir|path|folder)|installation|[Tt]oolkit\b)'
    - 'checking for cuda(?: \(CUDA_PATH=\S{1,200}\))?\.\.\. ?cuda not supported'
  causes:
    - summary: OpenCV's CUDA options are off, or CMake did not find the toolkit
      when: line ~ 'CUDA backend requires'
      fix:
        text: >-
          Pass -DWITH_CUDA=ON -DWITH_CUBLAS=ON -DWITH_CUDNN=ON with a fresh cache, or set
          -DOPENCV_DNN_CUDA=OFF.
    - summary: the toolkit is installed where the build does not look
      fix:
        text: >-
          Put its bin folder on PATH, and name its root: CUDA_HOME and CUDA_PATH for scripts,
          --with-cuda=/usr/local/cuda for configure, or -DCUDA_TOOLKIT_ROOT_DIR and
          -DCMAKE_CUDA_COMPILER for CMake, with a fresh cache. sudo resets PATH, so configure
          without it.
    - summary: the CUDA toolkit is not installed, or its nvcc cannot compile with this host compiler
      fix:
        text: >-
          Install the full toolkit, and check that nvcc builds a small .cu file. With Visual Studio,
          it also needs its Visual Studio Integration. Or turn the project's CUDA option off.
    - summary: the test links against the driver's libraries, which this machine lacks
      when: >-
        line ~ 'configure: error'
      fix:
        text: >-
          Add the toolkit's lib64/stubs to LDFLAGS with -L. config.log shows the test that failed.
  sources:
    - https://github.com/facebookresearch/faiss/issues/1197
    - https://github.com/openucx/ucx/issues/3694
    - https://github.com/AlexeyAB/darknet/issues/8350
    - https://github.com/opencv/opencv/issues/20863
    - https://github.com/apache/arrow-nanoarrow/issues/551
    - https://github.com/rigaya/NVEnc/issues/292
    - https://github.com/ofiwg/libfabric/issues/11720
  examples:
    - 'configure: error: Couldn''t find cuda.h'
    - 'configure: error: CUDA support is requested but cuda packages cannot be found'
    - |
      CMake Error at CMakeLists.txt:153 (message):
        CUDA not found, please build explicitly with -DENABLE_CUDA=OFF
    - Your installed Caffe2 version uses CUDA but I cannot find the CUDA libraries.
    - 'DNN: CUDA backend requires CUDA Toolkit.  Please resolve dependency'
    - 'Exception: CUDA not found. Please set CUDA_PATH'
    - 'Could not find a cuda installation'
    - |
      they are set to NOTFOUND.
      CUDA_TOOLKIT_INCLUDE (ADVANCED)
    - 'ValueError: Can''t find CUDA library directory. Checked ''/usr/local/cuda/lib/libcuda.so'
    - 'checking for cuda (CUDA_PATH=/usr/local/cuda/lib64)...cuda not supported.'
  near_misses:
    - 'configure: error: Couldn''t find zlib.h'
    - '-- CUDA not found, building for the CPU'
    - 'configure: error: libbarracuda not found'
    - 'Warning: you may want to set CUDA_PATH'

- id: configure-cudnn-not-found
  title: the project's configure step cannot find cuDNN
  match:
    - Your installed Caffe2 version uses cuDNN but I cannot find
    - CUDA backend requires cuDNN
  causes:
    - summary: cuDNN's headers and library are not installed, or lie outside the toolkit
      fix:
        text: >-
          Install cuDNN's development package for your CUDA version. Pass -DCUDNN_INCLUDE_DIR with
          the folder of cudnn.h and -DCUDNN_LIBRARY with the library's file (CUDNN_INCLUDE_PATH and
          CUDNN_LIBRARY_PATH for PyTorch), and delete CMakeCache.txt. OpenCV also needs
          -DWITH_CUDNN=ON.
    - summary: the project is too old to read the version of cuDNN 8 or later
      fix:
        text: Update the project, or make its CMake code read cudnn_version.h instead of cudnn.h.
  sources:
    - https://github.com/traveller59/spconv/issues/110
    - https://github.com/opencv/opencv/issues/25426
  examples:
    - Your installed Caffe2 version uses cuDNN but I cannot find the cuDNN libraries.
    - 'DNN: CUDA backend requires cuDNN.  Please resolve dependency or disable OPENCV_DNN_CUDA=OFF'
  near_misses:
    - '-- Found cuDNN: v8.9.7'

- id: meson-cuda-not-found
  title: Meson cannot find the CUDA toolkit
  match:
    - Dependency "cuda" not found
    - 'Run-time dependency (?:CUDA|cuda) (?:\(modules: [^)\n]{1,100}\) )?found: NO'
    - Couldn't find requested CUDA module
  cancelled_by:
    - Build targets in project
  causes:
    - summary: the toolkit is not in /usr/local/cuda, and no variable names it
      fix:
        text: >-
          Set CUDA_PATH to the toolkit's root and put its bin on PATH, then run meson setup --wipe.
          The root must hold the headers and libcudart_static.a.
    - summary: this Meson does not know the toolkit's layout
      fix:
        text: >-
          Update Meson: old releases miss a toolkit installed under /usr, and newer toolkits'
          version files.
  sources:
    - https://github.com/Netflix/vmaf/issues/1401
    - https://github.com/mesonbuild/meson/issues/7985
    - https://github.com/mesonbuild/meson/blob/HEAD/mesonbuild/dependencies/cuda.py
  examples:
    - 'meson.build:9:0: ERROR: Dependency "cuda" not found, tried system'
    - 'Run-time dependency CUDA (modules: cudart) found: NO'
    - 'ERROR: Couldn''t find requested CUDA module ''cublas'''
  near_misses:
    - 'Run-time dependency CUDA (modules: cudart) found: YES 12.2'

- id: meson-nvcc-check-failed
  title: nvcc fails Meson's test compile
  rank: symptom
  match:
    - Compiler (?:\w+ )?\S{0,200}nvcc(?:\.exe)? can ?not compile programs
  causes:
    - summary: nvcc has no host compiler that it supports
      fix:
        text: >-
          Read nvcc's own error in meson-logs/meson-log.txt. On Windows it needs MSVC's cl.exe on
          PATH, not MinGW: start from a Visual Studio developer prompt. On Linux, name a supported
          gcc with -Dcuda_ccbindir.
  sources:
    - https://github.com/m-ab-s/media-autobuild_suite/issues/2526
  examples:
    - 'meson.build:1:0: ERROR: Compiler nvcc can not compile programs.'
  near_misses:
    - 'meson.build:1:0: ERROR: Compiler gcc can not compile programs.'

- id: bazel-cuda-not-found
  title: Bazel's configure step cannot find {what|part of CUDA}
  match:
    - Could not find any (?<what>(?:lib)?(?:cu|nvml|nccl|NvInfer|nvinfer)[\w.*]+)[^\n]{0,100}? in any subdirectory
    - 'Cuda Configuration Error:'
    - 'Auto-Configuration Error: Cannot find (?=(?:lib)?cu)'
    - Inconsistent CUDA toolkit path
    - 'no such (?:package|target) ''@+local_config_(?:cuda|nccl|tensorrt)//'
    - 'Invalid path to (?:CUDA|cuDNN) ?[\d.]* toolkit'
    - 'but TensorFlow is not configured to build with GPU support'
  causes:
    - summary: the development files are not installed, or lie outside the folders that it searches
      fix:
        text: >-
          Install the development package of the version that it asks for (for cuDNN, the one with
          the headers), list every prefix in TF_CUDA_PATHS, such as /usr/local/cuda,/usr, and run
          ./configure again. TF_CUDA_VERSION and TF_CUDNN_VERSION must match what is installed.
    - summary: Bazel's cached CUDA configuration is missing or out of date
      when: line ~ 'no such (?:package|target)|not configured'
      fix:
        text: >-
          Run bazel clean --expunge, which discards all build outputs, then ./configure with CUDA
          enabled (TF_NEED_CUDA=1), and build in the same shell.
    - summary: this Bazel release does not fit the sources
      when: line ~ 'no such (?:package|target)'
      fix:
        text: >-
          Use the Bazel version in the project's .bazelversion or its build guide.
    - summary: recent TensorFlow, JAX and XLA download their own CUDA, and ignore the installed one
      when: if(has(near('(?i)hermetic')), 'yes', 'no')
      fix:
        text: >-
          Choose the versions with --repo_env=HERMETIC_CUDA_VERSION and HERMETIC_CUDNN_VERSION, or
          name local copies in LOCAL_CUDA_PATH and LOCAL_CUDNN_PATH.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/53621
    - https://github.com/tensorflow/tensorflow/issues/4105
    - https://github.com/tensorflow/tensorflow/issues/90331
  examples:
    - 'Could not find any cudnn.h, cudnn_version.h matching version ''8'' in any subdirectory:'
    - 'Cuda Configuration Error: Cannot find libcudnn.so.7'
    - 'Inconsistent CUDA toolkit path: /usr vs /usr/lib'
    - 'ERROR: no such package ''@local_config_cuda//crosstool'': BUILD file not found on package path.'
    - 'Invalid path to cuDNN 7 toolkit. None of the following files can be found:'
    - 'ERROR: Building with --config=cuda but TensorFlow is not configured to build with GPU support.'
    - 'Auto-Configuration Error: Cannot find cudnn.h under /usr/lib'
  near_misses:
    - 'Could not find any config.h in any subdirectory:'

- id: bazel-undeclared-inclusion
  title: Bazel's CUDA toolchain does not list the compiler's include folders
  match:
    - undeclared inclusion\(s\) in rule
  needs: has(near('(?i)cuda|nccl')) and has(near('''/(?:usr|opt)/'))
  causes:
    - summary: the compiler or toolkit changed since configuration, or is reached through a symlink
      fix:
        text: >-
          Set GCC_HOST_COMPILER_PATH and the toolkit's path to the real files, not links or ccache.
          Run ./configure again, then bazel clean --expunge, which discards all build outputs.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/14380
  examples:
    - |
      ERROR: BUILD:33:1: undeclared inclusion(s) in rule '@nccl_archive//:nccl':
      '/usr/lib/gcc/include/limits.h'
  near_misses:
    - |
      ERROR: BUILD:3:1: undeclared inclusion(s) in rule '//app:main':
      'app/util.h'

- id: cudarc-version-unknown
  title: the cudarc crate does not know which CUDA to build for
  match:
    - 'Unsupported cuda toolkit version: `(?<version>[\d.]+)'
    - 'Must specify one of the following features: \[cuda-'
  causes:
    - summary: an old nvcc comes first on PATH
      when: if(version ~ '^(?:[1-9]\.|10|[89]\d{3}$|11\.[0-3]\b)', 'yes', 'no')
      fix:
        text: >-
          Check nvcc --version, and put the bin folder of a current toolkit first on PATH.
    - summary: this cudarc release does not list CUDA {version}
      when: has(version)
      fix:
        text: >-
          Update the crate with cargo update -p cudarc, or update the project that pins it.
          Otherwise set CUDARC_CUDA_VERSION to the nearest version that it knows within the same
          major, such as 13000 or 12080.
    - summary: no CUDA version feature is enabled
      when: not has(version)
      fix:
        text: >-
          Enable cudarc's feature cuda-version-from-build-system, or the one for your toolkit, such
          as cuda-12080.
  sources:
    - https://github.com/lamco-admin/lamco-rdp-server/issues/56
    - https://github.com/coreylowman/cudarc/blob/HEAD/build.rs
  examples:
    - 'Unsupported cuda toolkit version: `13.3`. Please raise a github issue.'
    - 'Must specify one of the following features: [cuda-version-from-build-system, cuda-13000]'
  near_misses:
    - Compiling cudarc v0.16.6

- id: cargo-cuda-build-failed
  title: the build script of {crate|a CUDA crate} failed
  rank: vague
  match:
    - failed to run custom build command for `(?<crate>cudarc|cust(?:_raw)?|candle-(?:kernels|flash-attn)|[\w-]*cuda[\w-]*) v
    - 'Failed to get compute cap\b'
    - '`nvidia-smi` failed\. Ensure that you have CUDA installed'
  causes:
    - summary: the build asks nvidia-smi for the GPU's architecture, and this machine has no driver
      when: if(line ~ 'nvidia-smi. failed', 'yes', 'no')
      fix:
        text: >-
          Set CUDA_COMPUTE_CAP to the capability of the GPU that will run it, as in 86. Without an
          NVIDIA GPU, build without the crate's cuda feature.
    - summary: the script could not run nvcc or find the GPU; its own error follows under "stderr"
      fix:
        text: >-
          Check that nvcc --version works in this shell, and set CUDA_PATH to the toolkit's root.
          Where no GPU is visible, as in docker build, set CUDA_COMPUTE_CAP, for example to 86. On
          Windows, use Visual Studio's x64 developer prompt, so that nvcc finds cl.exe.
    - summary: nvcc runs, and rejects the GPU's architecture or the host compiler
      when: if(line ~ 'compute cap', 'no')
      fix:
        text: >-
          Use a toolkit that knows the GPU, or set CUDA_COMPUTE_CAP to an older capability. Name a
          supported g++ in NVCC_CCBIN, and update the crate with cargo update.
  sources:
    - https://github.com/huggingface/candle/issues/422
    - https://github.com/coreylowman/cudarc/blob/HEAD/build.rs
    - https://github.com/EricLBuehler/mistral.rs/issues/866
    - https://github.com/evilsocket/cake/issues/16
  examples:
    - 'error: failed to run custom build command for `candle-kernels v0.9.1`'
    - 'Failed to get compute cap: Os { code: 2, kind: NotFound }'
    - '`nvidia-smi` failed. Ensure that you have CUDA installed and that `nvidia-smi` is in your PATH.: Os { code: 2, kind: NotFound }'
  near_misses:
    - 'error: failed to run custom build command for `openssl-sys v0.9.1`'

- id: go-cgo-disabled
  title: a Go GPU package is built without cgo
  match:
    - 'go-(?:nvml|dcgm)\S{0,120}?\.go:\d+:\d+: undefined: '
    - '(?:go-nvml|go-dcgm|gorgonia\.org/cu)\S{0,100}: build constraints exclude all Go files'
  causes:
    - summary: cgo is off, as it is when cross-compiling or when no C compiler is found
      fix:
        text: >-
          Install gcc and build with CGO_ENABLED=1. When cross-compiling, also set CC to a C
          compiler for the target. go-nvml builds for Linux only.
  sources:
    - https://github.com/NVIDIA/go-nvml/issues/26
  examples:
    - 'go-nvml@v0.12.0/pkg/nvml/device.go:25:29: undefined: Return'
    - 'imports github.com/NVIDIA/go-nvml/pkg/dl: build constraints exclude all Go files in /go/pkg'
  near_misses:
    - './main.go:25:29: undefined: Return'

- id: nvhpc-toolkit-missing
  title: the HPC SDK's compiler finds no CUDA toolkit that it can use
  match:
    - -Error-A CUDA toolkit matching the current driver version
    - '-Error-CUDA version [\d.]+ (?:is|was) not available in this installation'
  causes:
    - summary: it picks the toolkit by the driver's version, and the SDK does not bundle that one
      fix:
        text: >-
          Name a bundled version, as in -gpu=cuda12.4, or set NVHPC_CUDA_HOME to a toolkit's root.
          Or build on a GPU node, or install the multi-CUDA or a newer SDK.
  sources:
    - https://github.com/kokkos/kokkos/pull/5685
    - https://github.com/MFlowCode/MFC/issues/687
  examples:
    - nvc++-Error-A CUDA toolkit matching the current driver version (12.0) or a supported older version (11.0 or 10.2) was not installed with this HPC SDK.
    - nvfortran-Error-CUDA version 11.2 is not available in this installation.
  near_misses:
    - nvc++-Warning-CUDA_HOME has been deprecated.

- id: cmake-too-old-for-cuda
  title: this CMake is too old for the project's way of using CUDA
  match:
    - 'Could not find cmake module file: \S*CMake(?:Determine)?CUDA'
    - By not providing "FindCUDAToolkit\.cmake"
    - package configuration file provided by "CUDAToolkit"
  causes:
    - summary: the CUDA language needs CMake 3.8, and find_package(CUDAToolkit) needs 3.17
      fix:
        text: Upgrade CMake, for example with pip install cmake, and configure in a clean folder.
  sources:
    - https://github.com/dglai/minigun/issues/1
    - https://github.com/Kitware/CMake/blob/HEAD/Modules/FindCUDAToolkit.cmake
  examples:
    - 'CMake Error: Could not find cmake module file: CMakeDetermineCUDACompiler.cmake'
    - By not providing "FindCUDAToolkit.cmake" in CMAKE_MODULE_PATH this project has
    - Could not find a package configuration file provided by "CUDAToolkit" with
  near_misses:
    - By not providing "FindQt5.cmake" in CMAKE_MODULE_PATH this project has

- id: cmake-gpu-package-missing
  title: CMake cannot find {package}
  rank: symptom
  match:
    - 'package configuration file provided by "(?<package>(?i:thrust|cub|cccl|libcudacxx|tensorrt|cudnn|nccl|optix|cutlass|nvidiacutlass|rmm|raft|cudf|nvcomp|cudss|nvshmem|vpi|amgx|jetson-utils|jetson-inference|cvcuda|cuvs|nvbench|nvtx3))"'
    - 'Could NOT find (?<package>(?i:tensorrt|optix\d*|nvml|thrust|cub|cupti|cusparselt|magma)) \(missing'
    - '(?<package>(?i:tensorrt|nvinfer|optix))_\w{1,30}(?: \(ADVANCED\))? (?:linked by target|used as include directory)'
  needs: has(near('CMake Error|linked by target|as include directory')) or not line ~ '^\W*-- ' and not has(near('CMake Warning|Configuring done'))
  causes:
    - summary: it is not installed with its headers, or lies where CMake does not look
      fix:
        text: >-
          Install its development package or SDK. Add its root to CMAKE_PREFIX_PATH, or set the
          variable that the message names, such as {package}_DIR or {package}_ROOT, and delete
          CMakeCache.txt.
    - summary: it comes with the toolkit, whose CMake files are not searched
      when: package ~ '(?i)^(?:thrust|cub|cccl|libcudacxx)$'
      fix:
        text: Add the toolkit's lib64/cmake folder to CMAKE_PREFIX_PATH.
  sources:
    - https://github.com/Kitware/CMake/blob/HEAD/Source/cmFindPackageCommand.cxx
  examples:
    - Could not find a package configuration file provided by "Thrust" with any of
    - 'Could NOT find TensorRT (missing: TensorRT_LIBRARY TensorRT_INCLUDE_DIR)'
    - |
      TENSORRT_LIBRARY_INFER
          linked by target "app" in directory /src
  near_misses:
    - '-- Could NOT find TensorRT (missing: TensorRT_LIBRARY)'
    - Could not find a package configuration file provided by "Qt5" with any of

- id: cuda-samples-read-only
  title: the CUDA samples are built in a folder that this user cannot write
  match:
    - '(?:cannot create (?:regular file |directory )?\S{1,200}|can''t create \S{1,200}\.o): Permission denied'
  needs: has(near('/usr/local/cuda[\d.-]*/samples|/usr/src/(?:cudnn_samples|tensorrt/samples)'))
  causes:
    - summary: the installed samples belong to root
      fix:
        text: Copy the samples to a writable folder, such as your home, and run make there.
  sources:
    - https://github.com/NVIDIA/cuda-samples/issues/30
  examples:
    - |
      make[1]: Entering directory '/usr/local/cuda-10.2/samples/0_Simple/UnifiedMemoryStreams'
      /bin/sh: 1: cannot create test.c: Permission denied
  near_misses:
    - '/bin/sh: 1: cannot create test.c: Permission denied'

- id: cmake-find-module-failed
  title: CMake's search for {what} breaks off
  rank: symptom
  match:
    - 'CMake Error at .{0,200}?(?=Find|select_compute)(?:Find)?(?<what>(?i:cuda(?:toolkit)?|cudnn|nccl|tensorrt|optix))\.cmake:\d+ \((?:file|string|list|math|if)\)'
  needs: not has(near('Error evaluating generator'))
  causes:
    - like: optix-sdk-missing
      when: if(what ~ '(?i)optix', 'yes', 'no')
    - summary: the folder that CMake was given does not hold {what}, so it cannot read the version
      fix:
        text: >-
          Point the project's variable for its root at a full installation with headers, and delete
          CMakeCache.txt. For CUDA, check that nvcc --version runs.
    - summary: the module looks for the version where an older release kept it
      fix:
        text: >-
          Update the project. cuDNN 8 moved it to cudnn_version.h, and TensorRT to NvInferVersion.h.
  sources:
    - https://github.com/CMU-Perceptual-Computing-Lab/openpose/issues/1755
    - https://github.com/projectchrono/chrono/issues/576
  examples:
    - |
      CMake Error at cmake/FindOptiX.cmake:68 (file):
        file failed to open for reading (No such file or directory):
  near_misses:
    - 'CMake Error at cmake/FindBoost.cmake:68 (file):'

- id: cuda-sample-waived
  title: a CUDA sample is skipped
  severity: warning
  match:
    - '(?i)WARNING - .{1,120}?waiving (?:the )?sample'
    - 'not found - will not build sample'
    - 'WARNING - No MPI compiler found'
    - 'CUDA Sample "\w+" cannot be built without'
    - 'WARNING - \S{1,40} not found, refer to CUDA'
  causes:
    - summary: it needs another platform, or a library that is not installed
      fix:
        text: >-
          This is harmless: the other samples build. To get this one, install the development
          package of what the line names, such as freeglut3-dev, libglu1-mesa-dev or libopenmpi-dev.
  sources:
    - https://github.com/NVIDIA/cuda-samples/issues/235
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/cpp/5_Domain_Specific/simpleGL/CMakeLists.txt
  examples:
    - '>>> WARNING - libnvscibuf.so not found, Waiving the sample <<<'
    - '-- GLUT not found - will not build sample ''simpleGL'''
    - 'WARNING - No MPI compiler found.'
    - 'CUDA Sample "simpleMPI" cannot be built without an MPI Compiler.'
    - '>>> WARNING - libGL.so not found, refer to CUDA Getting Started Guide for how to find and install them. <<<'
  near_misses:
    - '>>> GCC Version is greater or equal to 4.7.0 <<<'

- id: cmake-findcuda-link-signature
  title: FindCUDA and the project link one target in different styles
  match:
    - 'The (?:plain|keyword) signature for target_link_libraries has already been'
  needs: >-
    has(near('FindCUDA\.cmake|target .\w*(?i:cuda)'))
  causes:
    - summary: cuda_add_library and cuda_add_executable call target_link_libraries themselves
      fix:
        text: >-
          Set CUDA_LINK_LIBRARIES_KEYWORD to PUBLIC or PRIVATE before them, with CMake 3.9 or later,
          and use keywords throughout. Or drop the keywords from every call for that target.
  sources:
    - https://github.com/BrownBiomechanics/Autoscoper/pull/66
  examples:
    - |
      The plain signature for target_link_libraries has already been used with
         * /usr/share/cmake-3.24/Modules/FindCUDA.cmake:1996 (target_link_libraries)
  near_misses:
    - '  The plain signature for target_link_libraries has already been used with'

- id: cmake-gpu-target-path-missing
  title: a GPU package's CMake files name a folder that does not exist
  match:
    - 'Imported target "[\w:+-]+" includes non-existent path(?:\s+"(?<folder>[^"\n]{0,300}))?'
  where: >-
    line ~ 'CUDA::|hip::|roc::' or first(folder, '') ~ '(?i)cuda|nvidia|tensorrt|rocm'
  causes:
    - summary: PyTorch looks for the old NVTX, which the CUDA 12 installer for Windows no longer has
      when: if(folder ~ 'NvToolsExt', 'yes', 'no')
      fix:
        text: >-
          Install Nsight NVTX from the CUDA 11.8 installer, or point NVTOOLSEXT_PATH at a copy. Or
          use a newer LibTorch.
    - summary: the package was built where the toolkit lay elsewhere, or the cache is from another toolkit
      fix:
        text: >-
          Delete CMakeCache.txt, update CMake, and set CUDAToolkit_ROOT, or ROCM_PATH for ROCm. If
          the path is written into the package, install that toolkit version or link the path to
          yours.
  sources:
    - https://github.com/Omegastick/pytorch-cpp-rl/issues/31
    - https://github.com/NVIDIA/cccl/issues/5068
    - https://github.com/justxi/rocm/issues/62
  examples:
    - |
      Imported target "torch" includes non-existent path

        "C:/Program Files/NVIDIA Corporation/NvToolsExt/include"
  near_misses:
    - |
      Imported target "torch" includes non-existent path

        "MKL_INCLUDE_DIR-NOTFOUND"

- id: go-cuda-name-missing
  title: Go's bindings use a name that the GPU headers lack
  match:
    - 'could not determine (?:kind of name for|what) C\.(?:cu(?:da|dnn|blas|fft|rand)?[A-Z]|CU(?:[a-z]{3}|_|DA_|DNN_|FFT_|BLAS_)|nvml[A-Z]|NVML_)\w+'
  causes:
    - summary: the bindings were written for another version of CUDA
      fix:
        text: >-
          Update the module with go get -u, or install the CUDA version that it names.
    - summary: cgo finds other headers first, or none
      fix:
        text: >-
          Point CGO_CFLAGS at one toolkit's include folder, check go env, and run go clean -cache.
  sources:
    - https://github.com/gorgonia/gorgonia/issues/563
    - https://github.com/mumax/3/issues/97
  examples:
    - 'jit.go:138:32: could not determine kind of name for C.CU_TARGET_COMPUTE_20'
  near_misses:
    - 'shm.go:34:35: could not determine kind of name for C.SHM_HUGETLB'
