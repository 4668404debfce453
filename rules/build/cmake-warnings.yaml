# Warnings of CMake, after which it goes on configuring.

- id: cmake-cuda-policy
  title: the project uses CMake's older way of building CUDA
  severity: note
  match:
    - 'Policy CMP0104 is not set|empty CUDA_ARCHITECTURES not allowed'
    - 'Policy CMP0146 is not set'
    - 'CMake Warning \((?:dev|author|policy)\) in \S{1,200} CUDA_ARCHITECTURES is empty for target'
    - 'does not match the name of the calling package \((?:CUDNN|cuDNN|NCCL|CUDA\w*|TensorRT)\)'
  causes:
    - summary: the project's find module reports under another name
      when: if(line ~ 'calling package', 'yes', 'no')
      fix:
        text: >-
          This is harmless. If configuring failed, look for "CMake Error" or "Could NOT find".
    - summary: the project names no GPU architecture
      when: if(line ~ 'ARCHITECTURES|CMP0104|CMake Warning', 'yes', 'no')
      fix:
        text: >-
          This is harmless if its own nvcc flags name one. Otherwise pass your GPU's, as in
          -DCMAKE_CUDA_ARCHITECTURES=86.
    - summary: it calls find_package(CUDA), which CMake still provides to old projects
      when: if(line ~ 'CMP0146', 'yes', 'no')
      fix:
        text: >-
          This is harmless, and -Wno-dev (-Wno-policy in CMake 4.4) hides it.
          To port the project, use enable_language(CUDA)
          and find_package(CUDAToolkit).
  sources:
    - https://github.com/Kitware/CMake/blob/HEAD/Source/cmPolicies.h
    - https://github.com/NVIDIA/TransformerEngine/issues/752
  examples:
    - |
      CMake Warning (dev) in CMakeLists.txt:
        Policy CMP0104 is not set: CMAKE_CUDA_ARCHITECTURES now detected for NVCC,
        empty CUDA_ARCHITECTURES not allowed.
    - '  Policy CMP0146 is not set: The FindCUDA module is removed.'
    - |
      CMake Warning (dev) in CMakeLists.txt:
        CUDA_ARCHITECTURES is empty for target "app".
    - 'The package name passed to `find_package_handle_standard_args` (LIBRARY) does not match the name of the calling package (CUDNN).'
  near_misses:
    - '  Policy CMP0048 is not set: project() command manages VERSION variables.'

- id: cmake-gpu-option-unused
  title: the project ignores the option {option}
  severity: warning
  rank: symptom
  match:
    - 'variables were not used by the project:(?:\s+\w+){0,12}?\s+(?<option>\w*(?:CUDA|CUBLAS|CUDNN|NCCL|TENSORRT|GPU)\w*)[ \t\r]*$'
  causes:
    - summary: this version of the project has no option of that name, or never reached its GPU part
      fix:
        text: >-
          This is harmless only if the summary above shows the GPU support that you want. List the
          real names with cmake -LH. Newer projects take CUDAToolkit_ROOT and CMAKE_CUDA_COMPILER in
          place of CUDA_TOOLKIT_ROOT_DIR.
  sources:
    - https://github.com/Kitware/CMake/blob/HEAD/Source/cmake.cxx
  examples:
    - |
      CMake Warning:
        Manually-specified variables were not used by the project:

          CUDA_TOOLKIT_ROOT_DIR
  near_misses:
    - |
      CMake Warning:
        Manually-specified variables were not used by the project:

          BUILD_TESTS

- id: libtorch-cmake-remark
  title: LibTorch's CMake files print a warning that does not stop the build
  severity: note
  match:
    - 'Failed to compute shorthash for libnvrtc'
    - 'static library kineto_LIBRARY-NOTFOUND not found'
    - 'pytorch is not compatible with `CMAKE_CUDA_ARCHITECTURES`'
    - 'Cannot find NVTX3, find old NVTX instead'
    - 'USE_CU(?:DNN|SPARSELT|DSS|FILE) is set to (?:0|OFF)\. Compiling without'
  needs: log.pasted or not line ~ 'kineto' or has(log.gpu_context)
  causes:
    - summary: PyTorch picks the GPU architectures by its own variable
      when: if(line ~ 'ARCHITECTURES', 'yes', 'no')
      fix:
        text: >-
          This is harmless when you build on the machine that runs the program. Otherwise set
          TORCH_CUDA_ARCH_LIST, as in "8.6".
    - summary: it falls back to the toolkit's old NVTX library
      when: if(line ~ 'NVTX3', 'yes', 'no')
      fix:
        text: >-
          This is harmless unless an error about nvToolsExt follows. Then upgrade LibTorch.
    - summary: your project does not link that library itself
      when: if(line ~ 'is set to', 'yes', 'no')
      fix:
        text: >-
          This is harmless with a prebuilt LibTorch, which still uses the library inside. If your
          own code calls cuDNN, pass -DCAFFE2_USE_CUDNN=1. When building PyTorch itself, install the
          library and set the variable to 1.
    - summary: CMake could not run Python on libnvrtc to compute a hash that only PyTorch's own build needs
      when: if(line ~ 'shorthash', 'yes', 'no')
      fix:
        text: >-
          This is harmless. To be rid of it, set PYTHON_EXECUTABLE before find_package(Torch), and
          check that the toolkit has libnvrtc.so.
    - summary: the profiler's library is inside LibTorch, not a file of its own
      when: if(line ~ 'kineto', 'yes', 'no')
      fix:
        text: >-
          This is harmless. If configuring failed, look for "CMake Error" below it.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/cmake/public/cuda.cmake
    - https://github.com/pytorch/pytorch/blob/HEAD/cmake/TorchConfig.cmake.in
  examples:
    - '  Failed to compute shorthash for libnvrtc.so'
    - |
      -- Found CUDA: /usr/local/cuda (found version "12.4")
      CMake Warning at TorchConfig.cmake:22 (message):
        static library kineto_LIBRARY-NOTFOUND not found.
    - '  pytorch is not compatible with `CMAKE_CUDA_ARCHITECTURES` and will ignore'
    - '  Cannot find NVTX3, find old NVTX instead'
    - '-- USE_CUDNN is set to 0. Compiling without cuDNN support'
  near_misses:
    - '-- Found Torch: /opt/libtorch/lib/libtorch.so'

- id: configure-drops-library
  title: the project is being built without an optional GPU library
  severity: warning
  rank: symptom
  match:
    - '-- Could NOT find (?:CUDNN|cuDNN|NCCL|Nccl|CUTENSOR|NVSHMEM|TensorRT|TENSORRT|OptiX)\b'
    - 'Cannot find (?:cuDNN|cuSPARSELt|CUDSS) library\. Turning the option off'
    - '(?:CuDNN|MAGMA) not found\. Compiling without'
    - 'cudacodec::Video(?:Reader|Writer) requires Nvidia Video Codec SDK'
    - 'Library that was found nv\w+_LIB_PATH-NOTFOUND'
    - 'NVCUV(?:ID|ENC): (?:Header|Library) not found'
  causes:
    - summary: TensorRT's binary release is not in TRT_LIB_DIR
      when: if(line ~ 'LIB_PATH-NOTFOUND', 'yes', 'no')
      fix:
        text: >-
          Do not ignore it: the open-source parts link against it. Install the same version, pass
          its lib folder as -DTRT_LIB_DIR, and configure afresh.
    - summary: OpenCV did not find the Video Codec SDK's headers and libraries
      when: if(line ~ 'cudacodec|NVCUV', 'yes', 'no')
      fix:
        text: >-
          This is harmless unless you decode or encode video with cudacodec; -DWITH_NVCUVID=OFF
          -DWITH_NVCUVENC=OFF hides it. Otherwise copy the SDK's headers and stub libraries into the
          toolkit, and configure afresh.
    - summary: its headers or library are not installed, or not where CMake looks
      when: if(line ~ 'cudacodec|NVCUV|LIB_PATH', 'no')
      fix:
        text: >-
          This is harmless if you do not need that library. Otherwise install its development
          package for your CUDA version, add its folder to CMAKE_PREFIX_PATH or set the variables
          named, and delete CMakeCache.txt.
    - summary: an old project reads cuDNN's version from cudnn.h, and cuDNN 8 moved it
      when: if(not line ~ '(?i)cudnn', 'no')
      fix:
        text: >-
          Update the project, or make its CMake module read cudnn_version.h.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/cmake/public/cuda.cmake
    - https://github.com/pytorch/pytorch/blob/HEAD/cmake/Dependencies.cmake
    - https://github.com/opencv/opencv_contrib/issues/3225
    - https://github.com/NVIDIA-AI-IOT/deepstream_tao_apps/issues/30
  examples:
    - |
      -- Could NOT find NCCL (missing: NCCL_INCLUDE_DIR NCCL_LIBRARY)
      -- Configuring done
    - '  Caffe2: Cannot find cuDNN library. Turning the option off'
    - '-- MAGMA not found. Compiling without MAGMA support'
    - '  cudacodec::VideoReader requires Nvidia Video Codec SDK.  Please resolve'
    - '-- Library that was found nvinfer_LIB_PATH-NOTFOUND'
    - 'NVCUVID: Header not found, WITH_NVCUVID requires Nvidia decoding library header /usr/local/cuda/include/nvcuvid.h'
  near_misses:
    - '-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)'

- id: cmake-toolkit-optional
  title: CMake finds no CUDA toolkit, and goes on without it
  severity: warning
  match:
    - '-- Could NOT find CUDA(?:Toolkit)? \(missing:'
    - 'CUDA_TOOLKIT_ROOT_DIR not found or specified(?!\s+-- Could NOT)'
  needs: has(near('Configuring done|Generating done'))
  causes:
    - summary: the toolkit is not installed, or not where CMake looks, so the result will run on the CPU
      fix:
        text: >-
          This is harmless if you want a CPU build. Otherwise install the CUDA toolkit, put nvcc on
          PATH or pass its root in -DCUDAToolkit_ROOT (-DCUDA_TOOLKIT_ROOT_DIR for older projects),
          and delete CMakeCache.txt.
  sources:
    - https://github.com/eclipse-omr/omr/issues/4396
    - https://github.com/NervanaSystems/deepspeech/pull/8
  examples:
    - |
      -- Could NOT find CUDA (missing: CUDA_NVCC_EXECUTABLE)
      -- Configuring done
    - |
      CUDA_TOOLKIT_ROOT_DIR not found or specified
      -- Configuring done
  near_misses:
    - |
      -- Could NOT find CUDA (missing: CUDA_NVCC_EXECUTABLE)
      -- Configuring incomplete, errors occurred!

- id: configure-gpu-warning
  title: the project's configure step warns about its GPU part
  severity: warning
  rank: vague
  match:
    - 'CMake Warning at \S{1,200} \((?:message|MESSAGE)\): (?<text>.{1,200})'
    - '-- Warning: (?<text>.{1,200})'
  where: >-
    text ~ '(?i)(?<![a-z/\\.=-])(?:cuda(?:rt|toolkit)?|cudnn|nvcc|nccl|tensorrt|optix|cublas|gpus?)(?![a-z/\\]|-\d|=OFF)'
  needs: not has(near('CMake Error|Configuring incomplete')) and not found('libtorch-cmake-remark')
  let:
    addon: extract(text, '(?i)((?:cudnn|nccl|tensorrt|optix)(?:, (?:cudnn|nccl|tensorrt))*)')
    absent: text ~ '(?i)not (?:be(?:en)? )?(?:found|detected|installed|available)|(?:not|n.t|unable to|failed to) (?:find|locate|detect|execute)|\bno (?:cuda|nvcc)|missing'
  causes:
    - summary: the OptiX SDK is a download of its own, and CMake does not know where it is
      when: text ~ '(?i)optix' and absent
      fix:
        text: >-
          This is harmless if you do not need that part. Otherwise install the OptiX SDK, set
          OptiX_INSTALL_DIR to its folder, and delete CMakeCache.txt.
    - summary: a GPU library or the toolkit was not found, so the part that needs it is left out
      when: absent
      fix:
        text: >-
          This is harmless if you do not need that part. Otherwise install {addon|the CUDA toolkit}
          with its headers, put nvcc on PATH, name the folder in CMAKE_PREFIX_PATH or the variable
          that the message gives, and delete CMakeCache.txt.
    - summary: an option has been renamed
      when: if(text ~ '(?i)deprecat', 'yes', 'no')
      fix:
        text: >-
          This is harmless for now. Use the name that the message gives, in a clean build folder.
    - summary: the toolkit, compiler or GPU target is not one that the project expects
      when: not absent and not text ~ '(?i)deprecat'
      fix:
        text: >-
          This is harmless if the build and its tests succeed. Otherwise update the project, or use
          the CUDA version and architecture that its README lists.
  sources:
    - https://github.com/ComputationalRadiationPhysics/picongpu/pull/3503
    - https://github.com/gromacs/gromacs/blob/HEAD/cmake/gmxManageCuda.cmake
    - https://github.com/pytorch/pytorch/issues/56710
    - https://github.com/NVlabs/instant-ngp/issues/524
  examples:
    - |
      CMake Warning at CMakeLists.txt:40 (message):
        Untested CUDA release >11.2 (Found 11.4)!
    - |
      CMake Warning at CMakeLists.txt:140 (message):
        OptiX was not found.
    - '-- Warning: NCCL not found, so multi-GPU training is off'
    - log: |
        CMake Warning at CMakeLists.txt:170 (message):
          OptiX was not found.  Neural graphics primitives will still compile and run
      says: OptiX SDK
  near_misses:
    - |
      CMake Warning at CMakeLists.txt:40 (message):
        Doxygen not found
    - |
      CMake Warning at cmake/cuda.cmake:40 (message):
        Python not found in /usr/local/cuda/bin

- id: cmake-gpu-folder-linked
  title: CMake drops a GPU library that was given as a folder
  severity: warning
  rank: symptom
  match:
    - 'requests linking to directory "(?=[^"\n]{0,200}(?i:cuda|cudnn|tensorrt|nccl))'
  causes:
    - summary: a variable that must name the library's file names its folder
      fix:
        text: >-
          Give the full path of the file, as in -DCUDNN_LIBRARY=/usr/local/cuda/lib64/libcudnn.so.
          Otherwise the link fails with undefined references.
  sources:
    - https://github.com/lightvector/KataGo/issues/712
  examples:
    - 'Target "katago" requests linking to directory "/usr/local/cuda/lib64".'
  near_misses:
    - 'Target "app" requests linking to directory "/usr/lib".'
