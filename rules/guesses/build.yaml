# Guesses about build systems, and about finding and running the toolchain.

- id: guess-toolkit-missing
  title: the CUDA toolkit seems not to be found
  rank: guess
  match:
    - (?i)\bnvcc(?:\.exe)?\b(?! (?:fatal|error))|\bcuda[ _-]?(?:toolkit|home|path|root|sdk|install|compiler|dir)|\b(?:ptxas|cicc|nvlink|fatbinary|libdevice|libnvvm|nvdisasm|cuobjdump)\b(?! +(?:fatal|error))
  needs: >-
    log.running and line ~
    '(?i)\bfind\b|found|\blocate|missing|no such file|not (?:installed|exist|set|defined|recognized|specified|in (?:the |your )?path)|invalid|checking for|can ?not compile|execvp|auto.?detect'
  causes:
    - summary: the toolkit is installed, and the build does not know where
      check: if(has(located('nvcc').file) and not located('nvcc').found, 'yes')
      observed: nvcc is in {located('nvcc').dir}
      fix:
        text: >-
          Set CUDA_HOME and CUDA_PATH to it, as in /usr/local/cuda, and put its bin folder on PATH.
          On a cluster, load the cuda module.
    - summary: only the driver or the runtime libraries are installed
      check: located('nvcc').file == ''
      observed: no nvcc is in the known places
      fix:
        text: >-
          Install the full CUDA toolkit with nvcc, in the version that the program needs, or use a
          devel image.
    - summary: a variable or a cached setting names a toolkit that is gone
      fix:
        text: >-
          Check that CUDA_HOME, CUDA_PATH and CUDACXX each hold one path that exists, and delete the
          build folder. sudo and IDEs do not see your shell's PATH.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
    - https://github.com/ilyaevseev/ffmpeg-build/issues/4
  examples:
    - 'ERROR: cuda_sdk not found'
  near_misses:
    - 'frob: hunted for the Android SDK, but it is missing'

- id: guess-architecture
  title: the GPU's architecture seems not to fit the build
  rank: guess
  match:
    - (?i)\b(?:sm[_ ]?|compute_?)\d{2,3}[af]?\b|compute[ _]cap(?:abilit|\b)|\b(?:cuda|gpu)[ _](?:arch|capabilit)\w*|\b(?:ampere|hopper|turing|blackwell) (?:gpu|or|and|arch)|kernel image|invalid device (?:function|symbol)|image for module|(?:mismatch of|unsupported) architecture \(?(?=.*(?:kernel|cuda))|binary ?for ?gpu
  needs: >-
    not log.linking and not log.installing and line ~
    '(?i)support|requir|unknown|invalid|not (?:defined|compat|avail)|\bno(?: |binary)|cannot (?:target|find image)|only|least|mismatch|incompat|\bneeds?\b|must'
    and not line ~ 'Cannot use FA version|No such file'
  causes:
    - summary: the program was not built for this GPU
      fix:
        text: >-
          Look up the compute capability with nvidia-smi --query-gpu=compute_cap --format=csv.
          Rebuild with it set in -arch, CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST, or install
          a build that has it.
    - summary: the toolkit is too old for the target, or has dropped it
      fix:
        text: >-
          Use a newer CUDA and a newer driver for a new GPU; RTX 50 cards need 12.8. Remove old
          targets from the flags: CUDA 12 starts at sm_50 and CUDA 13 at sm_75.
    - summary: the feature needs a newer GPU
      fix:
        text: >-
          Turn it off or choose another backend or data type, or use an older release of the
          program.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
    - https://github.com/mitsuba-renderer/mitsuba3/issues/685
  examples:
    - 'fatal   : Unsupported .target ''sm_87'''
  near_misses:
    - 'frob: built for sm_80'

- id: guess-host-compiler
  title: the host compiler seems not to fit this CUDA toolkit
  rank: guess
  match:
    - (?i)host[ _]compiler|\bccbin\b|\b(?:gcc|clang|msvc|visual studio)\b|\bcl\.exe|g\+\+
  needs: >-
    not log.linking and line ~ '(?i)cuda|nvcc|host.compiler' and line ~
    '(?i)support|version|compatib|(?:not|to) find|not found' and log.gpu_context
  causes:
    - summary: the compiler is newer than this toolkit supports
      fix:
        text: >-
          Install an older gcc or Visual Studio toolset, and select it with -ccbin, CUDAHOSTCXX or
          CC and CXX. Or use a newer CUDA. With CMake, delete the cache first.
    - summary: nvcc does not find the compiler
      fix:
        text: >-
          Install g++. On Windows, install Visual Studio's C++ tools and build from the x64 Native
          Tools prompt.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
  examples:
    - 'frob: error: CUDA dislikes this version of clang'
  near_misses:
    - 'frob: error: Qt dislikes this version of clang'

- id: guess-cmake
  title: the build system seems unable to set up CUDA
  rank: guess
  match:
    - \b(?:CMAKE_CUDA_\w+|CUDAToolkit\w*|FindCUDA\w*|CUDA_\w+_LIBRARY|CUDA::\w+|local_config_cuda|cuda_configure|CUDA (?:toolset|architecture)|(?:Find)?(?:CUDNN|TensorRT|NCCL)_(?:LIB|INCLUDE|ROOT)\w*)|CMakeCUDA\w+|CUDA_STANDARD|cuda_std_\d+|provided by "\w*_(?:gpu|cuda)"|provided by "CUDA"|OpenCV_CUDEV|OpenCV \(missing. (?:opencv_)?cuda|Config value .cuda|CUDAHOSTCXX|CUDACXX|(?i)dependency "?cuda\b|\bcuda_(?:add_\w+|compile\b|select_\w+)|CUDA compiler ident|language.{1,10}\bcuda|dialect "CUDA
  needs: >-
    not log.compiling and not log.linking and
    not line ~ '(?i)in function|CMake Error at|RuntimeError: (?!.*(?:cmake|bazel))'
  causes:
    - summary: that package is built only when CUDA is found
      when: if(line ~ 'provided by .\w*_(?:gpu|cuda)', 'yes', 'no')
      fix:
        text: >-
          Install the CUDA toolkit, turn on the CUDA option for the whole workspace, and build from
          clean. Or leave out the packages that need it.
    - summary: the OpenCV that CMake finds has no CUDA modules
      when: if(line ~ 'OpenCV', 'yes', 'no')
      fix:
        text: >-
          Build OpenCV with -DWITH_CUDA=ON and opencv_contrib, and point OpenCV_DIR at that build.
    - summary: the toolkit or the library is not where the build looks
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
  examples:
    - 'Compiler for language cuda for the build machine not found.'
  near_misses:
    - 'frob: ZLIB_ROOT is not what we hoped'

- id: guess-nvcc-crash
  title: the CUDA compiler seems to crash
  rank: guess
  match:
    - Segmentation fault|(?i)internal (?:compiler )?error|\bKilled\b|ACCESS_VIOLATION|died (?:due|with)
  needs: >-
    line ~ '\b(?:nvcc|cicc|ptxas|cudafe|nvlink)' or
    line ~ '\bKilled\s*$' and has(above('Building wheel for (?:flash.attn|xformers|pytorch3d|mmcv|vllm|apex|mamba).*\n\z'))
  causes:
    - summary: the compiler has a bug with this code or this host compiler
      fix:
        text: >-
          Try another CUDA release, or an older host compiler through -ccbin. A lower optimisation
          level for that file may avoid it.
    - summary: the build ran out of memory or stack
      when: if(line ~ 'Killed|signal 9', 'yes')
      fix:
        text: >-
          Run fewer jobs, as with -j2 or MAX_JOBS=2, build for one architecture, and raise ulimit
          -s.
  sources:
    - https://github.com/Dao-AILab/flash-attention/blob/HEAD/README.md
  examples:
    - 'frob: cicc hit an Internal Error'
  near_misses:
    - |
      nvcc k.cu && ./a.out
      Segmentation fault (core dumped)

- id: guess-nvcc-fails
  title: a stage of the CUDA compiler seems to reject the build
  rank: guess
  match:
    - \b(?:nvcc|ptxas|nvlink|fatbinary|cicc)\s+(?:fatal|error)|\b(?:ptxas|fatbinary|cicc|cudafe\+\+|cuobjdump|nvdisasm)\W{1,2}(?:failed|exited|returned)|\bnvopencc (?:INTERNAL )?ERROR|\bptxas \S+, line \d+; (?:error|fatal)|(?i:catastrophic error)(?=.*(?:tmpxft|mapped memory))
  follows: guess-[!g]*
  causes:
    - summary: an option or a target does not exist in this version of the toolkit
      fix:
        text: >-
          Check nvcc --version, and use the CUDA version that the project names, or a newer one. Set
          -arch to your GPU's, and pass the host compiler's options through -Xcompiler.
    - summary: parts or objects of two toolkits are mixed
      fix:
        text: Keep one toolkit on PATH, and build afresh.
    - summary: nvcc cannot run the host compiler, or a path with spaces splits the command
      fix:
        text: >-
          Install a supported g++ or Visual Studio, and name it with -ccbin. Build in a plain
          folder, with a plain TEMP.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
  examples:
    - cicc fatal frob
  near_misses:
    - 'ptxas info    : 0 bytes gmem'

- id: guess-extension-build
  title: a CUDA extension of PyTorch seems not to build
  rank: guess
  match:
    - (?i)(?:error|fail\w*|to|not) (?:to )?(?:build|compil)|(?:build|compilation) fail
  needs: >-
    (line ~ '(?i)\bcuda[ /](?:extension|op|kernel)s?\b|\bcpp_extension\b|\bdetectron2\b' or
    line ~ join('(?i)(?<![\w/\\-])(?:', log.gpu_packages, ')(?![\w/\\])')) and
    not (log.build_error_near and found('torch-extension-build-failed'))
  follows: guess-[!g]*
  causes:
    - summary: the toolkit is missing, or is not the version that PyTorch was built with
      fix:
        text: >-
          Make nvcc --version agree with torch.version.cuda, and set CUDA_HOME. The first error
          above, or in pip install -v, gives the reason.
    - summary: pip builds it in isolation, without the installed PyTorch
      fix:
        text: >-
          Install PyTorch and ninja first, and pass --no-build-isolation. Or take a prebuilt wheel
          for your PyTorch, CUDA and Python.
    - summary: the host compiler does not fit, or memory ran out
      fix:
        text: >-
          Use a gcc or Visual Studio that the toolkit supports, and set MAX_JOBS=2 and
          TORCH_CUDA_ARCH_LIST.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
    - https://github.com/Dao-AILab/flash-attention/blob/HEAD/README.md
    - https://github.com/GVCLab/PersonaLive/issues/51
  examples:
    - 'Failed to build pycuda'
  near_misses:
    - 'ERROR: Failed building wheel for lxml'

- id: guess-general-nvcc
  title: nvcc seems to fail, and the log does not say why
  rank: guess
  match:
    - \bnvcc(?:\.exe)?\b|\bNVCC(?= failed)|\.cu\.(?:pic\.)?o(?:bj)?\b|MSB6006(?=.*(?i:gpu|cuda)\w*\.vcxproj)|Cuda\.vcxproj(?=\s:\serror)|\b(?:ptxas|fatbinary) command
  where: line ~ '(?i)failed|exited with|return code|errors occurred|non-zero|error generating|was not created|\.cmake:\d'
  needs: 'not has(near(''(?:\d\)?|cc|\+\+|plus) ?: (?:fatal )?error(?! MSB| U1077|  : One|: (?:ptxas|fatbinary) command)|not found|No such file''))'
  follows: guess-*
  causes:
    - summary: the reason is further up
      fix:
        text: Build again with one job and verbose output, and read the first error.
    - summary: the toolkit does not fit the host compiler, the GPU's architecture or the project
      fix:
        text: >-
          Check nvcc --version against what the project or torch.version.cuda names, and select a
          supported compiler with -ccbin.
    - summary: nvcc was killed, or cannot start its host compiler
      fix:
        text: >-
          Lower the number of jobs, as with -j2 or MAX_JOBS=2. On Windows, build from the x64 Native
          Tools prompt of a Visual Studio that the toolkit supports.
  sources:
    - https://github.com/lbin/DCNv2/issues/15
  examples:
    - 'frob: the nvcc step failed'
  near_misses:
    - 'frob: the gcc step failed'

- id: guess-general-cmake
  title: one of CMake's checks for CUDA seems to fail
  rank: guess
  match:
    - CMake Error at
  needs: >-
    line ~ '(?i)CMake Error at \S*(?:cuda|cudnn|tensorrt|nccl|optix)(?:\w*\.cmake|[\w-]*/CMakeLists.txt):' and
    not has(near('(?i)does not (?:contain|exist)|submodule|could not find \w+ \(|cmake_minimum'))
  follows: guess-*
  causes:
    - summary: no GPU architecture was detected, or the toolkit supports none of those given
      when: if(has(near('(?im)empty list|architectures:\x20*$')), 'yes', 'no')
      fix:
        text: >-
          Set CMAKE_CUDA_ARCHITECTURES, or the project's own variable, to your GPU's compute
          capability, and use a toolkit that knows it.
    - summary: >-
        the toolkit or the library is not found, or is of another version than the project needs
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
  examples:
    - 'CMake Error at /usr/share/cmake-3.16/Modules/FindCUDA.cmake:1825 (add_library):'
  near_misses:
    - 'CMake Error at cmake/FrobZlib.cmake:3 (message):'

- id: guess-gpu-setup-script
  title: the setup script's own handling of CUDA seems to break
  rank: guess
  match:
    - '\b(?:Attribute|Key|Type|Value|Index|Name|UnboundLocal|UnicodeDecode)Error\b|\bInvalidVersion\b|\[WinError 2\]|\bImportError(?=.*pkg_resources)'
  needs: >-
    line ~ 'KeyError: .(?:nvcc|CUDA_?(?:HOME|PATH))' or log.raised_in ~ '(?s)(?:setup\.py|cpp_extension\.py|<string>)", line.*(?i:cuda|nvcc)' or
    line ~ 'UnicodeDecode' and log.raised_in ~ 'cpp_(?:extension|builder)\.py' or
    line ~ 'pkg_resources|_msvccompiler' and log.raised_in ~ 'cpp_extension\.py' or
    line ~ 'WinError 2|NoneType' and has(near('check_output\(\[.{0,30}nvcc'))
  follows: guess-[!g]*
  causes:
    - summary: PyTorch cannot decode the compiler's localised output
      when: if(line ~ 'UnicodeDecode', 'yes', 'no')
      fix:
        text: >-
          Install Visual Studio's English language pack and set VSLANG=1033, or upgrade PyTorch. The
          compiler's own error may be hidden behind this one.
    - summary: setuptools is too new for this PyTorch's extension builder
      when: if(line ~ 'pkg_resources|_msvccompiler', 'yes', 'no')
      fix:
        text: Install 'setuptools<70', or upgrade PyTorch.
    - summary: the script was written for Python 2
      when: if(line ~ 'iteritems', 'yes', 'no')
      fix:
        text: >-
          Replace iteritems with items, or use a port of the project.
    - summary: it finds no toolkit, or cannot read the version of this one
      fix:
        text: >-
          Set CUDA_HOME to the toolkit's root, check that nvcc --version runs, and install a CUDA
          build of PyTorch first. Update the project, or use the CUDA version that it names.
    - summary: it was written for another version of PyTorch or setuptools
      fix:
        text: >-
          Install the versions that it names. Give extra_compile_args both a cxx and an nvcc entry.
  sources:
    - https://github.com/NVIDIA/apex/issues/1546
    - https://github.com/vllm-project/vllm/issues/2309
    - https://github.com/pytorch/pytorch/issues/63584
  examples:
    - |
      File "setup.py", line 56, in locate_cuda
          for k, v in cudaconfig.iteritems():
      AttributeError: 'dict' object has no attribute 'iteritems'
  near_misses:
    - |
      File "setup.py", line 56, in read_version
      KeyError: 'name'

- id: guess-build-path
  title: the build seems to look for a part of CUDA where it is not
  rank: guess
  match:
    - 'No such file or directory|Not a directory|Cannot find source file|missing and no known rule|没有规则可制作目标'
  needs: >-
    line ~ '(?:ninja: error|Makefile:\d+:|没有规则).*?(?:(?:local|opt)/cuda|(?i:cuda)/\d|(?i:tensorrt)[-/]\d|/(?:cudnn|nccl|cuda_runtime|cublas)\w*\.h|findcudalib|findgllib)' or
    line ~ 'Makefile:\d+: \S*common/common\.mk' and has(near('(?i)cuda')) or
    line ~ 'ninja: error: .[^ ]*\.cu\W' or line ~ 'Not a directory.*/nvcc' or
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

- id: guess-general-extension-tools
  title: the build of a GPU extension seems to use the wrong C++ tools, or none
  rank: guess
  match:
    - 'command ''[^''\n]*(?:cl|link)\.exe'' failed|Microsoft Visual C\+\+ 14\.\d or greater is required|command ''[^''\n]*(?:gcc|g\+\+|c\+\+)'' failed: No such|''which'', ''c\+\+'''
  needs: >-
    has(near('\bnvcc\b|\.cu\b|cpp_extension|rasteriz|simple.knn|tinycuda|pycuda|_cuda\b|GPU Computing'))
  follows: guess-*
  causes:
    - summary: the compiler is missing, not on PATH, or the 32-bit one
      fix:
        text: >-
          Install g++, or on Windows the Visual Studio C++ tools that your CUDA supports, and build
          from the x64 Native Tools Command Prompt with DISTUTILS_USE_SDK=1.
    - summary: the compiler's own error is further up
      fix:
        text: >-
          Build again with pip install -v and MAX_JOBS=1, and read the first error.
  sources:
    - https://github.com/graphdeco-inria/gaussian-splatting/issues/146
    - https://github.com/NVlabs/tiny-cuda-nn/issues/399
  examples:
    - |
      building 'diff_gaussian_rasterization._C' extension
      error: command 'cl.exe' failed: None
  near_misses:
    - |
      building 'lxml.etree' extension
      error: command 'cl.exe' failed: None

- id: guess-build-dependency
  title: the build seems not to find a GPU library, or not the version that it needs
  rank: guess
  match:
    - '(?i).*(?:cudnn|tensorrt|nvinfer|nccl|nvshmem|cublas|cusparse|cusolver|cufft|curand|cutensor|cupti|nvml|nvtx|nvjpeg|nvenc|nvcuvid|video.codec.sdk|optix|deepstream|\bcub_|cutlass|tiny-cuda-nn|CUDA_SDK_ROOT|\bcuda:x\d\d).*'
  needs: >-
    not log.compiling and not line ~ 'CMake Error at|(?i)linked by target' and (has(above('CMake Error.*\n(?:.*\n){0,3}\z')) or
    line ~ 'configure: error|ERROR: (?:Dependency|C\+\+ shared or static)|custom build command|BUILD_FAILED')
  follows: [guess-cmake, guess-header, guess-architecture, guess-toolkit-missing, guess-host-compiler]
  causes:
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
          Install its development package or SDK for your CUDA version. Set the project's variable
          for its root folder, or add that folder to CMAKE_PREFIX_PATH or PKG_CONFIG_PATH, and
          configure from clean.
    - summary: the project expects another version, with other files
      fix:
        text: >-
          Update the project, or install the version that its README names.
  sources:
    - https://github.com/opencv/opencv/issues/25426
    - https://github.com/NVIDIA/TensorRT-LLM/issues/69
    - https://github.com/microsoft/vcpkg/issues/11976
  examples:
    - |
      CMake Error at CMakeLists.txt:50 (message):
        Could not find NVSHMEM
    - 'Error: Building package cuda:x86-windows failed with: BUILD_FAILED'
  near_misses:
    - |
      CMake Error at CMakeLists.txt:50 (message):
        Could not find Boost

- id: guess-toolkit-version-file
  title: the program seems to read CUDA's version from a file that is gone
  rank: guess
  match:
    - '\bversion\.(?:txt|json)\b'
  where: >-
    line ~ '(?i)cuda[\d.-]*(?:[/\\]+v[\d.]+)?[/\\]+version\.'
  causes:
    - summary: newer toolkits have version.json in place of version.txt, and some packages have neither
      fix:
        text: >-
          Read the version with nvcc --version, or update the project. For an old script, create
          version.txt with one line such as "CUDA Version 11.8.0".
    - summary: no toolkit is installed in that folder
      fix:
        text: >-
          Install one, or point CUDA_HOME at yours.
  sources:
    - https://github.com/iPERDance/iPERCore/issues/52
  examples:
    - 'cat: /usr/local/cuda/version.txt: No such file or directory'
  near_misses:
    - 'cat: /opt/app/version.txt: No such file or directory'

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

- id: guess-general-build-step
  title: the build of GPU code seems to stop here
  rank: guess
  match:
    - '\berr(?=or\b)|\bld(?=: cannot find)'
  needs: >-
    not line ~ 'error MSB\d' and
    (log.compiling or log.linking or line ~ 'ninja: error|<command-line>') and (found('msbuild-nvcc-failed') or
    found('cuda-object-failed') and not line ~ '\.cu[(:]\d|No such file' or
    found('torch-extension-build-failed') and (log.gpu_context or has(near('wheels? for'))))
  follows: guess-*
  causes:
    - summary: a library that the project needs is not installed, or the checkout is incomplete
      when: if(line ~ 'No such file|file not found|C1083|cannot find|LNK1104|LNK1181', 'yes', 'no')
      fix:
        text: >-
          Install the development package that has this file, or add its folder to CPATH or
          LIBRARY_PATH; nvcc needs its own -I. Run git submodule update --init --recursive.
    - summary: a -D option that reaches nvcc is empty or malformed
      when: if(line ~ '<command-line>', 'yes', 'no')
      fix:
        text: >-
          Build with VERBOSE=1, and look for a definition with no name or a doubled -D. Keep compiler
          flags out of add_definitions.
    - summary: the code was written for another version of PyTorch, CUDA or the compiler
      fix:
        text: >-
          Install the versions that the project names, or update it, and delete the build folder.
          Pass the project's C++ standard to nvcc too.
    - summary: the code was written for Linux, and MSVC rejects it
      when: if(first(log.on_windows, 'no'), 'yes', 'no')
      fix:
        text: >-
          Use a Windows port or a prebuilt package, or build under WSL.
  sources:
    - https://github.com/mapillary/inplace_abn/issues/32
    - https://github.com/lbin/DCNv2/issues/15
  examples:
    - |
      src/a_cuda.cpp:3:10: error: 'blur' was not declared in this scope
      RuntimeError: Error compiling objects for extension
  near_misses:
    - 'src/a.cpp:3:10: error: ''blur'' was not declared in this scope'

- id: guess-nvcc-variable-empty
  title: the Makefile's variable for nvcc seems to be empty
  rank: guess
  match:
    - '\.cu: (?:line )?\d+: |\.cu: (?:Permission denied|[Cc]ommand not found)|\bmake\S*: (?:gencode|arch|ccbin|Xcompiler)\b'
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

- id: guess-gpu-option
  title: the code seems to use its GPU half, which is switched off or of another version
  rank: guess
  match:
    - '(?<![\w/.\\-])(?:\w*_(?:on)?gpu(?:_\w+)?|gpu_\w+|cuda_\w+|(?:CUDA|CUDNN|CUBLAS)_(?:POST_KERNEL_)?CHECK|CUDA_KERNEL_LOOP|CAFFE_CUDA_NUM_THREADS)(?![\w./\\-])'
  needs: >-
    log.compiling and line ~ 'not declared|undeclared|is undefined|no member|not a member|member function declared|conflicting decl|implicit decl|C3861|C2065|C2039'
  follows: guess-*-api
  causes:
    - summary: the GPU option is off for this file, and the code does not guard its GPU calls
      fix:
        text: >-
          Set the option for the whole project, as with GPU=1 or -DGPU in Darknet, and rebuild from
          clean. For a CPU-only build, as with Caffe's CPU_ONLY, put the GPU calls under #ifndef
          CPU_ONLY or the project's own guard.
    - summary: it was written for another version or fork of the library, or an installed header hides the right one
      fix:
        text: >-
          Update the project and its submodules, and take other copies of the library off the
          include path.
  sources:
    - https://github.com/farmingyard/caffe-mobilenet/issues/7
    - https://github.com/CMU-Perceptual-Computing-Lab/openpose/issues/1069
    - https://github.com/AlexeyAB/darknet/issues/151
  examples:
    - 'conv_dw_layer.cpp:125:5: error: ‘caffe_gpu_set’ was not declared in this scope'
    - 'convolutional_kernels.cu(177): error : class "layer" has no member "output_gpu"'
  near_misses:
    - 'src/gpu_info.cpp:12:5: error: ‘uint32_t’ was not declared in this scope'

- id: guess-nvcc-unrunnable
  title: this nvcc seems unable to run here
  rank: guess
  match:
    - '\b(?:nvcc|ptxas|cicc|nvlink)\b'
  where: >-
    line ~ 'cannot execute binary|Exec format error|nvcc: (?:line )?1: .*(?:Syntax error|ELF)'
  causes:
    - summary: the toolkit is for another CPU architecture, or the file is damaged
      fix:
        text: >-
          Compare what file prints for nvcc with uname -m, and install the toolkit for this machine.
          Jetson boards take it from JetPack.
  sources:
    - https://github.com/spack/spack/issues/8768
  examples:
    - '/usr/local/cuda/bin/nvcc: cannot execute binary file: Exec format error'
  near_misses:
    - './app: cannot execute binary file: Exec format error'

- id: guess-general-host-command
  title: the host compiler seems to reject what nvcc hands it
  rank: guess
  match:
    - '(?<![\w.-])(?:gcc|g\+\+|c\+\+|cc1plus|clang): error: (?!linker command)|Command line error D80\d\d|\.s:\d+: Error: '
  needs: log.host_tool_refuses and found('cuda-object-failed') or line ~ 'D80' and has(near('\.cu\b|\bnvcc\b'))
  follows: guess-[!g]*
  causes:
    - summary: the assembler is older than the compiler, or is for another CPU
      when: if(line ~ '\.s:\d', 'yes', 'no')
      fix:
        text: Upgrade or load binutils, or remove -march=native.
    - summary: a path is wrong, or holds a space that splits the command
      when: if(line ~ 'No such file|D8003', 'yes', 'no')
      fix:
        text: Quote it, or build in a plain folder. Check that the checkout is complete.
    - summary: the options are meant for another compiler, CPU or build type
      fix:
        text: >-
          Build with VERBOSE=1, and remove that option from nvcc's flags. With FindCUDA, set
          CUDA_PROPAGATE_HOST_FLAGS=OFF.
    - summary: nvcc runs another host compiler than the rest of the build
      fix:
        text: Select it with -ccbin, CUDAHOSTCXX or CUDA_HOST_COMPILER, and configure from clean.
  sources:
    - https://github.com/Kitware/CMake/blob/HEAD/Modules/FindCUDA.cmake
  examples:
    - |
      cc1plus: error: bad value (‘armv8-a’) for ‘-march=’ switch
      CMake Error at a_generated_a.cu.o.cmake:207 (message):
  near_misses:
    - 'cc1plus: error: bad value (‘armv8-a’) for ‘-march=’ switch'

- id: guess-first-generation-target
  title: the build seems to target the first generation of CUDA GPUs
  rank: guess
  match:
    - 'External calls are not supported|Recursive function call is not supported|Double is not supported\. Demoting'
  causes:
    - summary: old toolkits default to sm_10, which has no function calls and no double
      fix:
        text: Set -arch to your GPU's, at least sm_20, or sm_13 for double alone.
    - summary: a device function is declared here and defined in another file
      when: if(line ~ 'External calls', 'yes', 'no')
      fix:
        text: Move its body into a header.
  sources:
    - https://github.com/ThomasKroes/exposure-render/issues/4
    - https://github.com/cudpp/cudpp/issues/77
  examples:
    - 'Utilities.cuh(47): Error: External calls are not supported (found non-inlined call to _ZN4Vec3IfEC2Ev)'
  near_misses:
    - 'Error: external links are not supported'

- id: guess-cuda-fortran-compiler
  title: a compiler without CUDA Fortran seems to read CUDA Fortran
  rank: guess
  match:
    - 'Error: (?:Invalid character in name|Unclassifiable statement|Syntax error)'
  needs: has(above('(?i)(?:, ?(?:device|pinned|managed|constant|shared)\b.*::|attributes ?\((?:global|device)\)|call \w+ ?<<<).*\n(?:.*\n){0,2}\z'))
  causes:
    - summary: the build uses gfortran
      fix:
        text: >-
          Use nvfortran from the HPC SDK with -cuda: set FC, take an MPI that wraps it, and
          configure from clean.
  sources:
    - https://github.com/flexi-framework/galaexi/issues/1
  examples:
    - |
      92 | REAL,DEVICE,ALLOCATABLE :: d_f
         |     1
      Error: Invalid character in name at (1)
  near_misses:
    - 'Error: Invalid character in name at (1)'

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

- id: guess-debugger
  title: cuda-gdb seems unable to take over the GPU
  rank: guess
  match:
    - '\bCUDBG_ERROR_\w+'
  causes:
    - summary: the GPU drives a display, and cannot be halted
      when: if(line ~ 'WATCHDOGGED', 'yes', 'no')
      fix:
        text: >-
          Set CUDA_DEBUGGER_SOFTWARE_PREEMPTION=1, or debug on a GPU without a display.
    - summary: cuda-gdb does not fit the driver, or another debugger holds the GPU
      fix:
        text: >-
          Use the cuda-gdb of a CUDA version that nvidia-smi allows, or update the driver. End other
          debugging sessions.
  sources:
    - https://github.com/NVIDIA/cuda-gdb/blob/HEAD/gdb/cuda/cuda-api.c
  examples:
    - 'fatal:  All CUDA devices are used for display and cannot be used while debugging. (error code = CUDBG_ERROR_ALL_DEVICES_WATCHDOGGED(0x18)'
  near_misses:
    - 'fatal: GDB_ERROR_UNKNOWN'
