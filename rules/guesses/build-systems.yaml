# Guesses about how CMake, MSBuild, Bazel and other build systems set up CUDA.

- id: guess-cmake
  title: the build system seems unable to set up CUDA
  rank: guess
  match:
    - \b(?:CMAKE_CUDA_\w+|CUDAToolkit\w*|FindCUDA\w*|CUDA_\w+_LIBRARY|CUDA::\w+|CUDA (?:toolset|architecture)|(?:Find)?(?:CUDNN|TensorRT|NCCL)_(?:LIB|INCLUDE|ROOT)\w*)|CMakeCUDA\w+|CUDA_STANDARD|cuda_std_\d+|provided by "\w*_(?:gpu|cuda)"|provided by "CUDA"|OpenCV_CUDEV|OpenCV \(missing. (?:opencv_)?cuda|CUDAHOSTCXX|CUDACXX|(?i)dependency "?cuda\b|\bcuda_(?:add_\w+|compile\b|select_\w+)|CUDA compiler ident|language.{1,10}\bcuda|dialect "CUDA
    - 'CMake\w*CUDA\w*\.cmake|\bCMAKE_\w*CUDA\w*|\bCUDA_(?:ARCHITECTURES|TOOLKIT_\w+|NVCC_\w+|CUDART_LIBRARY|INCLUDE_DIRS|ARCH_\w+|HOST_COMPILER)|\bCUDA (?:compiler|feature|language)'
    - '(?<=plain|yword) signature for target_link_libraries'
    - 'link(?:er)? language for target\W+\w*(?i:cuda|gpu|kernel)\w*|provided by "(?:Thrust|CUB|CCCL)"'
    - 'provided by "(?:cumm|spconv|OptiX|TensorRT|CUDNN|NCCL|cudf|rmm|raft|cuvs|NvidiaCutlass|stdgpu)"'
  needs: >-
    not log.compiling and not log.linking and (has(near('FindCUDA|(?i:cuda_add_)')) or not line ~ 'signature for') and
    not line ~ 'Policy CMP|(?i)in function|CMake Error at|RuntimeError: (?!.*(?:cmake|bazel))'
  causes:
    - summary: the build reads the toolkit's folder from a variable, which is not set
      when: has(extract(line, '\b(CU\w+) environment variable'))
      fix:
        text: >-
          Set {extract(line, '\b(CU\w+) environment variable')} to that folder, such as
          /usr/local/cuda, and build again.
    - summary: >-
        {extract(line, 'provided by .(\w+)')|that package} is not installed, or CMake does not know
        where it is
      when: if(line ~ 'provided by .(?!CUDA.|\w*_(?:gpu|cuda))', 'yes', 'no')
      fix:
        text: >-
          Install it for your CUDA version, and add its prefix to CMAKE_PREFIX_PATH, or set the _DIR
          variable that the message names.
    - summary: NCCL has no Windows build
      when: if(line ~ '(?i)nccl' and has(near('Visual Studio|MSVC')), 'yes', 'no')
      fix:
        text: >-
          Turn the project's NCCL option off, or build under WSL.
    - summary: FindCUDA's cuda_add_library links without a keyword, and the project links with one
      when: if(has(near('(?:plain|keyword) signature')), 'yes', 'no')
      fix:
        text: >-
          Set CUDA_LINK_LIBRARIES_KEYWORD to PRIVATE or PUBLIC before that call, or move to
          enable_language(CUDA).
    - summary: CMake or nvcc is too old for the C++ standard that the project asks for
      when: if(has(near('dialect "CUDA|CUDA_STANDARD|cuda_std_')), 'yes', 'no')
      fix:
        text: >-
          Use a newer CMake and toolkit: C++17 needs CMake 3.18 and CUDA 11, and C++20 CMake 3.25.2
          and CUDA 12. Or lower CMAKE_CUDA_STANDARD.
    - summary: the project uses CUDA without having enabled it
      when: >-
        if(has(near('CMAKE_CUDA_\w+_(?:OBJECT|LIBRARY|EXECUTABLE|COMPILATION)|Unknown CMake command .(?i:cuda)|(?i:determine link(?:er)? language)')), 'yes', 'no')
      fix:
        text: >-
          List CUDA in project(), or call enable_language(CUDA), in the top CMakeLists.txt. The
          cuda_add_ commands need find_package(CUDA) to succeed first.
    - summary: this toolkit no longer has that library, or it is not installed
      when: if(has(near('CUDA::\w+|CUDA_\w+_LIBRARY \(ADV')), 'yes', 'no')
      fix:
        text: >-
          Install the whole toolkit, and call find_package(CUDAToolkit). Update CMake and the
          project if they ask for a library that was removed, such as nvToolsExt, nppi or
          cublas_device.
    - summary: Visual Studio lacks CUDA's integration
      when: if(has(near('(?i)CUDA toolset')), 'yes', 'no')
      fix:
        text: >-
          Copy the toolkit's MSBuildExtensions files into Visual Studio's BuildCustomizations
          folder, pass -T cuda= with the toolkit's folder, or use -G Ninja.
    - summary: Meson does not find the toolkit or its libraries
      when: if(line ~ 'Dependency .(?i:cuda)|dependency CUDA|language cuda for', 'yes', 'no')
      fix:
        text: >-
          Put nvcc on PATH and set CUDA_PATH to the toolkit, as in /usr/local/cuda. Update Meson,
          and set up a fresh build folder.
    - summary: that package is built only when CUDA is found
      when: if(line ~ 'provided by .\w*_(?:gpu|cuda)', 'yes', 'no')
      fix:
        text: >-
          Install the CUDA toolkit, turn on the CUDA option for the whole workspace, and build from
          clean. Or leave out the packages that need it.
    - like: opencv-without-cuda
      when: if(line ~ 'OpenCV', 'yes', 'no')
    - summary: >-
        {extract(line, '(?i)(cudnn|tensorrt|nccl|cublas|cusparse|cufft|optix)')|the toolkit or the
        library} is not where the build looks
      fix:
        text: >-
          Pass -DCMAKE_CUDA_COMPILER with nvcc's full path and -DCUDAToolkit_ROOT, or the library's
          own root variable. Delete CMakeCache.txt first. Visual Studio also needs CUDA's Visual
          Studio Integration. Without a driver, libcuda is in lib64/stubs.
    - summary: CMake or the project is older than this toolkit
      fix:
        text: Update CMake and the project, and set CMAKE_CUDA_ARCHITECTURES to your GPU's.
    - summary: nvcc does not work with the host compiler
      fix:
        text: >-
          Compile an empty .cu file by hand to see why, and select a supported compiler with
          CMAKE_CUDA_HOST_COMPILER.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
    - https://github.com/m-ab-s/media-autobuild_suite/issues/2526
    - https://github.com/dmlc/xgboost/issues/3476
  examples:
    - 'Compiler for language cuda for the build machine not found.'
    - 'CMake Error: CMAKE_FROB_CUDA_RULE is not set'
    - 'The plain signature for target_link_libraries is taken: error in FindCUDA.cmake'
    - 'CMake Error: no linker language for target frob_cuda'
    - 'Could not find a package configuration file provided by "cumm" with any of'
  near_misses:
    - 'frob: ZLIB_ROOT is not what we hoped'

- id: guess-general-cmake
  title: one of CMake's checks for CUDA seems to fail
  rank: guess
  match:
    - CMake Error at
  needs: >-
    line ~ '(?i)CMake Error at \S*(?:(?<!barra)cuda|cudnn|tensorrt|nccl|optix|findthrust)(?:\w*\.cmake|[\w-]*/CMakeLists.txt):' and
    not has(near('(?i)does not (?:contain|exist)|submodule|could not find \w+ \(|cmake_minimum|links to target .(?!cu|nv)'))
  follows: guess-*
  causes:
    - summary: the project cannot read the version out of this toolkit's headers
      when: if(line ~ '\((?:math|string)\)', 'yes', 'no')
      fix:
        text: >-
          Update the project and its bundled dependencies, or use the older CUDA that it names.
    - summary: no GPU architecture was detected, or the toolkit supports none of those given
      when: if(has(near('(?im)empty list|architectures:\x20*$')), 'yes', 'no')
      fix:
        text: >-
          Set CMAKE_CUDA_ARCHITECTURES, or the project's own variable, to your GPU's compute
          capability, and use a toolkit that knows it.
    - summary: >-
        {extract(line, '(?i)(cudnn|tensorrt|nccl|optix)\w*\.cmake')|the toolkit or the library} is
        not found, or is of another version than the project needs
      fix:
        text: >-
          Read the message below. Pass -DCMAKE_CUDA_COMPILER with nvcc's full path, or the library's
          root variable, and delete CMakeCache.txt.
    - summary: CMake or the host compiler does not fit the toolkit
      fix:
        text: Update CMake, and select a supported compiler with CMAKE_CUDA_HOST_COMPILER.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
    - https://github.com/colmap/colmap/issues/1699
    - https://github.com/isl-org/Open3D/issues/6743
  examples:
    - 'CMake Error at /usr/share/cmake-3.16/Modules/FindCUDA.cmake:1825 (add_library):'
    - 'CMake Error at cmake/Findthrust.cmake:17 (math):'
  near_misses:
    - 'CMake Error at cmake/FrobZlib.cmake:3 (message):'
    - |
      CMake Error at cmake/Barracuda.cmake:9 (message):
        SDK not found

- id: guess-build-dependency
  title: the build seems not to find a GPU library, or not the version that it needs
  rank: guess
  match:
    - '(?i).*(?:cudnn|tensorrt|nvinfer|nccl|nvshmem|cublas|cusparse|cusolver|cufft|curand|cutensor|cupti|nvml|nvtx|nvjpeg|nvenc|nvcuvid|video.codec.sdk|optix|deepstream|amgx|(?-i:\bMAGMA)|cudss|cufile|cuquantum|custatevec|nvcomp|gdrcopy|LIB_NVBUF|\bnpp[a-z]*_|\bvpi\b|cudpp|\bcub_|cutlass|tiny-cuda-nn|CUDA_SDK_ROOT|\bcuda:x\d\d).*'
  needs: >-
    not log.compiling and not line ~ 'CMake Error at|(?i)linked by target' and (has(above('CMake Error.*\n(?:.*\n){0,3}\z')) or
    line ~ 'configure: error|ERROR: (?:User requested feature|Problem encountered|Dependency|C\+\+ shared or static)|custom build command|BUILD_FAILED') and
    not line ~ '(?i)verilog|vpi_user|icarus'
  follows: [guess-cmake, guess-header, guess-architecture, guess-toolkit-missing, guess-host-compiler]
  let:
    name: >-
      first(extract(line, 'links to target "(?:CUDA::)?(\w+)'),
      extract(line, '(?i)(cudnn|tensorrt|nccl|nvshmem|cublas|cusparse|cusolver|cufft|curand|cutensor|cupti|nvml|nvtx|nvjpeg|optix|deepstream|cutlass|cufile|gdrcopy|nvcomp|cudss|amgx)'))
  causes:
    - summary: JetPack 5.1.2 removed nvbuf_utils
      when: if(line ~ 'LIB_NVBUF', 'yes', 'no')
      fix:
        text: >-
          Use a port of the project to nvbufsurface, or remove the search for nvbuf_utils if it has
          one already.
    - summary: >-
        the build reads cuDNN's version from cudnn.h, which no longer has it, or cuDNN is missing
      when: if(line ~ '(?i)cudnn', 'yes', 'no')
      fix:
        text: >-
          Install cuDNN with its headers, and set CUDNN_INCLUDE_DIR and CUDNN_LIBRARY. From cuDNN 8
          on, the script must read cudnn_version.h.
    - summary: the video codec headers are not part of the CUDA toolkit
      when: if(line ~ '(?i)nvenc|nvcuvid|video.codec|ffnvcodec', 'yes', 'no')
      fix:
        text: >-
          Install nv-codec-headers for FFmpeg, or the Video Codec SDK for others, in a version that
          the driver supports. The libraries come with the driver.
    - summary: vcpkg's port only looks for an installed copy, and finds none that fits
      when: if(line ~ '\b(?:cuda|cudnn|nccl):x\d\d', 'yes', 'no')
      fix:
        text: >-
          Install the CUDA toolkit, and cuDNN if it is asked for, and set CUDA_PATH. Use an x64
          triplet, and update vcpkg.
    - summary: the checkout lacks a submodule
      when: if(has(near('does not contain a CMakeLists')), 'yes', 'no')
      fix:
        text: >-
          Run git submodule update --init --recursive.
    - summary: it is not installed with its headers, or lies where the build does not look
      fix:
        text: >-
          Install the development package or SDK of {name|the library} for your CUDA version. Set the
          project's variable for its root folder, or add that folder to CMAKE_PREFIX_PATH or
          PKG_CONFIG_PATH, and configure from clean.
    - summary: the project expects another version, with other files
      fix:
        text: >-
          Update the project, or install the version that its README names.
  sources:
    - https://github.com/opencv/opencv/issues/25426
    - https://github.com/NVIDIA/TensorRT-LLM/issues/69
    - https://github.com/microsoft/vcpkg/issues/11976
    - https://github.com/jocover/jetson-ffmpeg/issues/134
    - https://github.com/axboe/fio/issues/1340
  examples:
    - |
      CMake Error at CMakeLists.txt:50 (message):
        Could not find NVSHMEM
    - 'Error: Building package cuda:x86-windows failed with: BUILD_FAILED'
    - log: |
        CMake Error: The following variables are used in this project, but they are set to NOTFOUND.
        Please set them or make sure they are set and tested correctly in the CMake files:
        LIB_NVBUF
      says: 'nvbuf_utils'
    - |
      ERROR: User requested feature libcufile
      ERROR: configure was not able to find it
  near_misses:
    - |
      CMake Error at CMakeLists.txt:50 (message):
        Could not find Boost
    - |
      CMake Error at CMakeLists.txt:9 (find_package):
        Could not find VPI headers for Icarus Verilog
    - 'configure: error: cannot find vpi_user.h: VPI support needs Icarus'

- id: guess-build-path
  title: the build seems to look for a part of CUDA where it is not
  rank: guess
  match:
    - 'No such file or directory|Not a directory|Cannot find source file|missing and no known rule|No rule to make target|没有那个文件或目录|没有规则可制作目标'
  needs: >-
    line ~ '(?:ninja: error|Makefile:\d+:|No rule to|没有规则).*?(?:(?:local|opt)/cuda|(?i:cuda)/\d|(?i:tensorrt)[-/]\d|/(?:cudnn|nccl|cuda_runtime|cublas)\w*\.h|findcudalib|findgllib)' or
    line ~ 'Makefile:\d+: \S*common/common\.mk' and has(near('(?i)cuda')) or
    line ~ 'ninja: error: .[^ ]*\.cu\W' or line ~ 'Not a directory.*/nvcc' or
    line ~ '(?:No rule to make target .|(?:cc|\+\+|plus): (?:fatal )?(?:error: |错误：))[\w./-]*(?:\.(?:cu|ptx|cubin|fatbin)\b|(?:cuda|gpu)\w*\.(?:o|a|c|cc|cpp)\b)' or
    line ~ 'Cannot find source' and has(near('source file:\s+\S*(?:\.cuh?\b|multimedia_api|/cuda[\d.-]*/samples)'))
  causes:
    - summary: the Makefile belongs in the folder tree of the old CUDA SDK or samples
      when: if(line ~ 'common\.mk|findcudalib|findgllib', 'yes', 'no')
      fix:
        text: >-
          Compile the files with nvcc by hand, or put the project into samples of the CUDA version
          that it names.
    - summary: a Jetson's Multimedia API is not installed
      when: if(has(near('multimedia_api')), 'yes', 'no')
      fix:
        text: >-
          Install nvidia-l4t-jetson-multimedia-api, or correct the path to it.
    - summary: the file is not in the checkout, or the step that makes it did not run
      when: if(line ~ '\.(?:cu|ptx|cubin|fatbin|o|a|c|cc|cpp)\b', 'yes', 'no')
      fix:
        text: >-
          Build from the folder that the README names, with the submodules fetched. Check that the
          Makefile or CMake finds nvcc, and read any earlier error.
    - summary: the path is left from an earlier toolkit, or is written into the build files
      fix:
        text: >-
          Run make clean, or delete the build folder. Set the project's CUDA, cuDNN or TensorRT path
          to where it is installed.
    - summary: that part is not installed, or the checkout is incomplete
      fix:
        text: >-
          Install it, and run git submodule update --init --recursive. From CUDA 11.6 on, the
          samples are a separate download.
  sources:
    - https://github.com/inganesa/CUDAkalmanFilter/issues/3
    - https://github.com/jocover/jetson-ffmpeg/issues/47
  examples:
    - 'Makefile:36: findcudalib.mk: No such file or directory'
  near_misses:
    - 'Makefile:36: /home/user/cuda/rules.mk: No such file or directory'

- id: guess-extension-path
  title: ninja seems unable to use the paths of a GPU extension's build
  rank: guess
  match:
    - 'ninja: (?:error|fatal): '
  needs: >-
    line ~ 'build\.ninja|longer than|mkdir|Stat\(|CreateProcess' and has(near('cpp_extension|torch_extensions|building extension|\bnvcc\b'))
  follows: guess-build-path
  causes:
    - summary: a path is too long, or holds spaces, $ or characters outside ASCII
      fix:
        text: >-
          Build in a short, plain folder, and point TEMP and TORCH_EXTENSIONS_DIR at another.
          On Windows, enable long paths and update ninja.
    - summary: the build folder is left from an interrupted or parallel build
      fix:
        text: >-
          Delete it, or the extension's folder under torch_extensions, and build again in one
          process.
  sources:
    - https://github.com/facebookresearch/xformers/issues/1168
  examples:
    - |
      File "torch/utils/cpp_extension.py", line 9, in _run_ninja_build
      ninja: error: loading 'build.ninja': No such file or directory
  near_misses:
    - 'ninja: error: loading ''build.ninja'': No such file or directory'

- id: guess-nvcc-variable-empty
  title: the Makefile's variable for nvcc seems to be empty
  rank: guess
  match:
    - '\.cu: (?:line )?\d+: |\.cu: (?:Permission denied|[Cc]ommand not found)|\bmake\S*: (?:gencode|arch(?==)|ccbin|Xcompiler)\b'
  where: >-
    line ~ 'not found|No such file|Syntax error|Permission denied'
  causes:
    - summary: nvcc was not found when the build was configured, so the shell runs the command's next word
      fix:
        text: >-
          Put the toolkit's bin folder on PATH and configure again, or set NVCC to its full path.
  sources:
    - https://github.com/liuliu/ccv/issues/198
  examples:
    - 'cuda/cwc_convnet.cu: 6: cuda/cwc_convnet.cu: extern: not found'
  near_misses:
    - 'build.sh: 6: build.sh: extern: not found'
    - 'make: arch: Command not found'

- id: guess-sample-dependency
  title: NVIDIA's samples seem to lack a library or SDK that they need
  rank: guess
  match:
    - '\bFreeImage\.h|\bd3dx\d+\w*\.h|\bMSB80(?:36|20)\b'
  needs: >-
    line ~ 'No such file|not found|cannot be found' and
    has(near('FreeImage is not set up|(?i)cud(?:a|nn).samples|mnistCUDNN|UtilNPP'))
  causes:
    - summary: FreeImage is not installed
      when: if(line ~ 'FreeImage', 'yes', 'no')
      fix:
        text: >-
          Install libfreeimage-dev, or freeimage-devel with dnf. On Windows, add FreeImage's folder
          to the project's include and library paths.
    - summary: the sample needs the old DirectX SDK
      when: if(line ~ 'd3dx', 'yes', 'no')
      fix:
        text: Install it, or leave out the Direct3D samples; the others do not depend on them.
    - summary: the solution names a Windows SDK or toolset that is not installed
      when: if(line ~ 'MSB80', 'yes', 'no')
      fix:
        text: Retarget the solution to yours, or add that version in the Visual Studio Installer.
  sources:
    - https://github.com/NVIDIA/cuda-samples/issues/139
    - https://github.com/thsno02/ocr/issues/40
  examples:
    - |
      test.c:1:10: fatal error: FreeImage.h: No such file or directory
      >>> WARNING - FreeImage is not set up correctly. Please ensure FreeImage is set up correctly. <<<
  near_misses:
    - 'test.c:1:10: fatal error: FreeImage.h: No such file or directory'

- id: guess-msbuild
  title: Visual Studio's CUDA integration seems not to fit the project
  rank: guess
  match:
    - 'CUDA \d+\.\d+\.(?:props|targets|xml)|Nvda\.Build\.\w+|\bCudaToolkit(?:Custom)?Dir\b|\bCuda(?:Compile|Link)\w*'
  needs: not (line ~ 'MSB372\d' and log.build_error_near)
  follows: guess-host-headers
  causes:
    - summary: nvcc failed, and MSBuild only sums that up
      when: if(line ~ 'MSB3721|exited with code', 'yes', 'no')
      fix:
        text: >-
          Read the first error above it in the Output window, or run the quoted command by hand.
          Usually the toolkit does not support this Visual Studio, or a compute_ target in the
          project.
    - summary: MSBuild does not know where that toolkit is
      when: if(line ~ 'directory|ToolkitDir', 'yes', 'no')
      fix:
        text: >-
          Set CUDA_PATH and its versioned twin, such as CUDA_PATH_V12_4, or the project's CUDA
          Toolkit Custom Dir. Then restart Visual Studio.
    - summary: the project names another CUDA version than the one installed
      fix:
        text: >-
          Edit the version in the two BuildCustomizations lines of the .vcxproj file, or install
          that toolkit.
    - summary: CUDA's Visual Studio Integration is missing or damaged
      fix:
        text: >-
          Run the CUDA installer again after installing Visual Studio, or copy the toolkit's
          extras\visual_studio_integration\MSBuildExtensions files into Visual Studio's
          BuildCustomizations folder.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
  examples:
    - 'C:\VC\CUDA 12.1.targets(9,9): error MSB4064: The "Frob" parameter is not supported'
  near_misses:
    - 'error MSB4019: The imported project "Qt.props" was not found.'

- id: guess-bazel
  title: Bazel seems unable to set up CUDA
  rank: guess
  match:
    - 'local_config_(?:cuda|nccl|tensorrt|rocm)|(?:cuda|nccl|tensorrt|rocm)_configure|find_cuda_config|Cuda Configuration Error|Config value .cuda|\brules_cuda\b|\bcuda_redist\w*|crosstool_wrapper_driver\w+|\b(?:TF|HERMETIC)_CUD\w+'
  needs: not log.compiling and not log.linking
  causes:
    - summary: the compiler failed, and Bazel's wrapper passes that on
      when: if(line ~ 'crosstool_wrapper', 'yes', 'no')
      fix:
        text: >-
          Build with --verbose_failures and read the compiler's error. If it was killed, lower
          --jobs. The wrapper also needs python on PATH.
    - summary: the build is not configured for the CUDA and cuDNN that are installed
      fix:
        text: >-
          Run ./configure again with their versions and paths (TF_CUDA_PATHS), then bazel clean
          --expunge. Recent releases download their own, chosen by HERMETIC_CUDA_VERSION.
    - summary: this release was not made for these versions of Bazel, CUDA or the compiler
      fix:
        text: >-
          Use the Bazel in .bazelversion, and the CUDA, cuDNN and compiler that the release was
          tested with.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/58413
  examples:
    - 'ERROR: rules_cuda cannot frob'
  near_misses:
    - 'ERROR: no such package ''@local_config_python//'''

- id: guess-binding-build
  title: the build of a language's GPU bindings seems to fail
  rank: guess
  match:
    - '(?i)go-(?:nvml|dcgm|nvlib)|gorgonia\.org/cu|custom build command for `(?:[\w-]*(?:cuda|cudnn|cublas|nvml|nvrtc|optix|tensorrt)[\w-]*|cust\w*|[\w-]*-(?:paged|flash)-attn|candle-(?:kernels|flash-attn))\b|\bundefined(?=: (?:nvml|dcgm|cuda)\.)'
    - '(?<=failed for package )\W{1,3}(?:gpu|cuda|gmatrix)\w*'
    - 'may conflict with identifiers generated by cgo|could not determine (?:kind of name for|what) C\.'
  needs: >-
    line ~ '\.go:\d+:\d+: |build constraints|custom build|for package' and
    (not line ~ 'by cgo|determine' or line ~ '(?i)cuda|nvml|nccl|gpu')
  follows: guess-build-dependency
  causes:
    - summary: the bindings are older than this version of Go or CUDA
      when: if(line ~ 'by cgo|could not determine', 'yes', 'no')
      fix:
        text: >-
          Build the project's latest source, or use the Go and CUDA versions that it names.
    - summary: R lacks its build tools, or the package's GPU headers
      when: if(line ~ 'for package', 'yes', 'no')
      fix:
        text: >-
          Install Rtools on Windows, and the CUDA toolkit or the OpenCL headers, in a path without
          spaces. The first error above says which.
    - summary: cgo is off, as it is without a C compiler and in cross builds
      when: if(line ~ '\.go:|go-|gorgonia', 'yes', 'no')
      fix:
        text: Install gcc and set CGO_ENABLED=1. NVIDIA's Go bindings are made for Linux.
    - summary: the build script finds no toolkit, or one that the bindings do not support
      fix:
        text: >-
          Put nvcc on PATH, set CUDA_PATH to the toolkit, and update the bindings. The script's own
          message follows this line.
    - summary: >-
        the build cannot ask the GPU for its architecture, or nvcc rejects the host compiler
      when: if(line ~ 'candle|kernels', 'yes', 'no')
      fix:
        text: Set CUDA_COMPUTE_CAP, as in 86, and name a supported compiler in NVCC_CCBIN.
  sources:
    - https://github.com/huggingface/candle/blob/HEAD/README.md
    - https://github.com/cdeterman/gpuR/issues/49
    - https://github.com/mumax/3/issues/246
  examples:
    - 'gpu.go:9:2: undefined: nvml.Frob'
    - 'ERROR: compilation failed for package ''gputools'''
    - 'cuda/curand/generator.go:46:102: identifier "_Ctype_ulonglong" may conflict with identifiers generated by cgo'
  near_misses:
    - 'main.go:9:2: undefined: yaml.Frob'
    - 'mailer.go:5:2: undefined: cu.Send'

- id: guess-general-configure
  title: the configuration of the build seems to stop at CUDA
  rank: guess
  match:
    - '(?i)(?<![a-z])(?:cuda|nvcc|nvidia|gpus?(?![a-z])|thrust(?![_a-z])|cccl)'
  needs: >-
    not log.compiling and not line ~ 'CMake Error at|(?i)source file|submodule|does not (?:contain|exist)(?<!/cuda does not exist)'
    and (line ~ 'configure: error|CMake Error: |meson\.build:\d.*ERROR|^\S*[Mm]akefile\S*:\d+: \*\*\* (?!missing sep)|scons: \*\*\*'
    or has(above('CMake Error at .*\n(?:.*\S.*\n){0,2}\z')))
  follows: guess-*
  causes:
    - summary: a file of the project is missing, or has not been generated
      when: if(line ~ 'could not find (?:requested|load) file', 'yes', 'no')
      fix:
        text: >-
          Fetch the submodules, or build from a release archive. A checkout of MAGMA needs make
          generate first.
    - summary: no GPU architecture is set, or one that this toolkit or project does not support
      when: if(line ~ '(?i)arch|capabilit|\bsm_|gencode', 'yes', 'no')
      fix:
        text: >-
          Set CMAKE_CUDA_ARCHITECTURES, or the project's own option, to your GPU's compute
          capability, and configure from clean.
    - summary: the toolkit that the build finds is not of a version that it accepts
      when: if(line ~ '(?i)version|at least|newer|older|[<>]=? ?\d', 'yes', 'no')
      fix:
        text: >-
          Install the CUDA version that the message names, put its bin folder first on PATH, and
          configure from clean. Or update the project.
    - summary: the toolkit is not installed, or not where the build looks
      fix:
        text: >-
          Install it with nvcc, and name its folder in the project's option, such as --with-cuda or
          CUDAToolkit_ROOT. Then configure from clean.
    - summary: a test compilation fails, as when nvcc does not support the host compiler
      fix:
        text: >-
          Read its error in config.log or CMakeConfigureLog.yaml, and select a supported compiler
          with -ccbin or CUDAHOSTCXX.
    - summary: the options that you chose do not go together
      fix:
        text: Turn on the one that the message asks for, or build without the GPU.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
  examples:
    - 'meson.build:3:0: ERROR: cannot frob with Thrust'
    - 'meson.build:10:4: ERROR: Include dir /usr/include/cuda does not exist.'
  near_misses:
    - 'configure: error: cannot frob zlib'
    - |
      CMake Error at CMakeLists.txt:3 (add_executable):
        Cannot find source file: gpu_list.cpp
    - 'configure: error: gpuzzle requires zlib'
    - 'configure: error: thruster model not found'

- id: guess-cuda-lookup
  title: the build's search for CUDA seems to fail
  rank: guess
  match:
    - '(?i)could not find cuda\w*|\bpackage .?(?:cuda(?:rt)?|cublas|cudnn|npp[a-z]*|nvrtc|cufft|nvidia-ml)\b[\d.-]*|to find (?:nvToolsExt|cudart library)|cannot find the CUDA libraries'
  needs: >-
    line ~ 'Could NOT find|pkg-config|No package .\S+ found|required by .virtual|(?i)to find (?:nv|cudart)|CUDA libraries'
  causes:
    - summary: pkg-config has no file of that name, which holds the toolkit's version
      when: if(line ~ '(?i)pkg-config|package', 'yes', 'no')
      fix:
        text: >-
          Add the toolkit's pkgconfig folder to PKG_CONFIG_PATH, and ask for the version that
          pkg-config --list-all shows. Or pass the include and library folders by hand.
    - summary: this toolkit has only the header-only NVTX, or NVTX was not installed
      when: if(line ~ 'nvToolsExt', 'yes', 'no')
      fix:
        text: Update PyTorch or the project, or install the NVTX part of an older toolkit.
    - summary: the toolkit that the build finds is of another version than it asks for
      when: if(line ~ 'unsuitable|exact', 'yes', 'no')
      fix:
        text: >-
          Install that version, set CUDA_TOOLKIT_ROOT_DIR to it, and delete CMakeCache.txt. A
          library such as OpenCV asks for the version that it was built with.
    - summary: the toolkit is not installed, or not where the build looks
      fix:
        text: >-
          Install it with nvcc, set CUDA_HOME, CUDAToolkit_ROOT or CUDA_TOOLKIT_ROOT_DIR to its
          folder, and configure from clean.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
  examples:
    - 'Failed to find cudart library frob'
  near_misses:
    - 'No package ''zlib'' found'
    - 'Package cudatext was not found in the pkg-config search path.'

- id: guess-kernel-file
  title: a file of compiled kernels seems to be missing
  rank: guess
  match:
    - '(?i)(?:load|open|read|find) (?:the )?(?:ptx|cubin|fatbin|optix-?ir) file'
  causes:
    - summary: the build found no CUDA compiler, and skipped the kernels
      fix:
        text: >-
          Put nvcc on PATH, configure from clean, check that CUDA is reported as found, and rebuild.
    - summary: the program looks for the file in another folder
      fix:
        text: Start it from the folder that its README names, or copy the kernel files beside it.
  sources:
    - https://github.com/OpenMoonRay/openmoonray/issues/65
  examples:
    - 'Error: GPU: Unable to load PTX file: /shaders/GPUPrograms.ptx'
  near_misses:
    - 'Error: Unable to load PNG file: a.png'

- id: guess-general-make-target
  title: make seems to miss a file of the CUDA toolkit
  rank: guess
  match:
    - '\*\*\* .{0,60}?/(?:cuda[\d.-]*|nvidia[\w-]*)/\S*\.(?:so|a|h)\b'
  follows: guess-*
  causes:
    - summary: the build remembers a path that this toolkit lacks
      fix:
        text: >-
          Delete the build folder, so that the libraries are looked for anew. If a prebuilt SDK
          names the path, install its release for your CUDA version.
    - summary: this CUDA keeps the file elsewhere, as 10.1 and 10.2 do with cuBLAS
      fix:
        text: Look for it in /usr/lib/x86_64-linux-gnu and /usr/include, and give the build that path.
  sources:
    - https://github.com/stereolabs/zed-ros-wrapper/issues/506
  examples:
    - 'make[2]: ***  Nessuna regola per generare l''obiettivo "/usr/local/cuda-10.2/lib64/libcublas.so", necessario per "libZEDWrapper.so".  Arresto.'
  near_misses:
    - 'make[2]: ***  Nessuna regola per generare l''obiettivo "/usr/lib/libz.so".  Arresto.'

- id: guess-general-split-path
  title: the toolkit's path seems to be split at its spaces
  rank: guess
  match:
    - '(?:Files\W?NVIDIA|Toolkit\W?CUDA\W?v\d[^\s:]*|\bComputing)\W?: No such file'
  needs: >-
    has(near('Files\W?NVIDIA\W?:|(?:error: |\x27)Toolkit\W?CUDA'))
  causes:
    - summary: a build file or variable gives the path without quotes
      fix:
        text: >-
          Quote it, or link the toolkit to a folder with no spaces, as with mklink /J, and use that.
  sources:
    - https://github.com/gorgonia/cu/issues/18
  examples:
    - 'gcc: error: FilesNVIDIA: No such file or directory'
  near_misses:
    - 'gcc: error: Computing: No such file or directory'

- id: guess-ptx-embedding
  title: the step that embeds the kernels' PTX seems to fail
  rank: guess
  match:
    - '(?i)\bbin2c|\b(?:cuda_compile_and_embed|embed_ptx|nvcuda_compile_ptx|cuda_wrap_srcs)\b'
  needs: >-
    not line ~ 'CMake Error at' and line ~ 'BIN2C-NOTFOUND|Unknown CMake|bin2c_wrapper' or has(near('(?i)ptx|cuda')) and line ~ 'bin2c'
  causes:
    - summary: this folder was configured alone, and the command is defined further up
      when: if(line ~ 'Unknown CMake command', 'yes', 'no')
      fix:
        text: >-
          Run cmake on the project's top folder, with its submodules fetched.
    - summary: CMake did not find the toolkit's bin2c
      when: if(line ~ 'NOTFOUND|not found', 'yes', 'no')
      fix:
        text: >-
          Put the toolkit's bin folder on PATH, or set BIN2C to the program, and configure from
          clean.
    - summary: the script is missing from the checkout, or nvcc made no PTX file
      fix:
        text: >-
          Clone the project again with --recursive, and read any earlier error from nvcc.
  sources:
    - https://github.com/ingowald/optix7course/issues/28
    - https://github.com/owl-project/owl/issues/165
    - https://github.com/uhhhci/immersive-ngp/issues/13
  examples:
    - '/bin/sh: 1: BIN2C-NOTFOUND: not found'
    - 'CMake Error: Error processing file: /src/instant-ngp/cmake/bin2c_wrapper.cmake'
    - |
      CMake Error at CMakeLists.txt:17 (embed_ptx):
        Unknown CMake command "embed_ptx".
  near_misses:
    - 'CMake Error: Error processing file: /src/cmake/version.cmake'

- id: guess-rapids-cmake
  title: a build seems to lack rapids-cmake, or to have the wrong version of it
  rank: guess
  match:
    - 'Unknown CMake command "rapids_\w+"'
    - 'CMake Error at \S*(?i:rapids_?cmake|RAPIDS)\.cmake:\d+ \(include\)'
  causes:
    - summary: CMake could not download it, and kept an empty file
      fix:
        text: >-
          Check that the machine reaches github.com, delete the build folder and configure again.
    - summary: the source and rapids-cmake come from different releases
      fix:
        text: >-
          Check out a release tag of the project, and build it from clean in that release's
          environment.
  sources:
    - https://github.com/NVIDIA/cuml/issues/6308
    - https://github.com/gunrock/gunrock/issues/1065
  examples:
    - '  Unknown CMake command "rapids_make_logger".'
    - 'CMake Error at externals/nvbench-src/cmake/NVBenchRapidsCMake.cmake:11 (include):'
  near_misses:
    - '  Unknown CMake command "rapidjson_setup".'

- id: guess-bazel-header
  title: Bazel's copy of the CUDA toolkit seems to lack a header
  rank: guess
  match:
    - '(?<=fatal )error(?=: ''?third_party/gpus/(?:cuda|cudnn)/)'
  needs: line ~ '\bexternal/(?:local_)?(?:xla|tsl)/'
  causes:
    - summary: the local toolkit or cuDNN is not laid out as Bazel expects
      fix:
        text: >-
          LOCAL_CUDA_PATH and LOCAL_CUDNN_PATH must each hold include and lib folders of their own.
          Or unset them, so that Bazel downloads the versions in HERMETIC_CUDA_VERSION and
          HERMETIC_CUDNN_VERSION.
  sources:
    - https://github.com/jax-ml/jax/issues/30973
  examples:
    - 'external/xla/xla/tsl/cuda/cudnn_stub.cc:17:10: fatal error: ''third_party/gpus/cudnn/cudnn.h'' file not found'
  near_misses:
    - 'external/xla/a.cc:17:10: fatal error: ''third_party/absl/base.h'' file not found'

- id: guess-nix-cuda-package
  title: one of the CUDA packages in nixpkgs seems not to build
  rank: guess
  match:
    - 'builder for|Cannot build'
  where: line ~ '/nix/store/\w+-(?:cuda|cudnn|nccl|tensorrt|libcu(?:bl|sp|so|ff|ra|te))\S*\.drv'
  causes:
    - summary: this revision of nixpkgs has a broken recipe for it, or for this CUDA version
      fix:
        text: >-
          Read the error with nix log. Update nixpkgs or pin an earlier revision, or choose another
          set, such as the default cudaPackages.
    - summary: cudaSupport builds it from source, for every GPU
      fix:
        text: Set cudaCapabilities to your GPU's alone, and lower max-jobs if memory runs out.
  sources:
    - https://github.com/NixOS/nixpkgs/issues/169148
    - https://github.com/NixOS/nixpkgs/issues/245218
  examples:
    - 'error: builder for ''/nix/store/3lkqnld0v4lawr7dq1phy1lrx7wbnkws-nccl-2.7.8-1-cuda-11.5.drv'' failed with exit code 2;'
  near_misses:
    - 'error: builder for ''/nix/store/3lkqnld0v4lawr7dq1phy1lrx7wbnkws-libcurl-8.5.drv'' failed with exit code 2;'
