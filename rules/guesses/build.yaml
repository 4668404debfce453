# Guesses about builds.

- id: guess-tensorrt-api
  title: the code seems written for another version of TensorRT
  rank: guess
  match:
    - \bnv(?:infer1|onnxparser|caffeparser1|uffparser)\b|\btensorrt(?:_bindings)?\b|\bNvInfer\w*|\bI(?:Builder|CudaEngine|ExecutionContext|Plugin|NetworkDefinition)\w*
  needs: log.compiling or line ~ 'has no attribute|incompatible (?:function|constructor) arg'
  causes:
    - summary: TensorRT has removed or changed this part of its API
      fix:
        text: >-
          Use the TensorRT version that the project names, or the project's branch for yours.
          TensorRT 8 and 10 each removed many calls; the migration guide lists their successors.
    - summary: headers or bindings of two TensorRT versions are mixed, or a header is not included
      fix:
        text: >-
          Keep one TensorRT on the include path, include NvInfer.h and NvInferPlugin.h, and build
          afresh.
  sources:
    - https://github.com/NVIDIA/TensorRT/blob/HEAD/CHANGELOG.md
  examples:
    - 'TypeError: incompatible constructor arguments for tensorrt.Frob'
  near_misses:
    - '/src/tensorrt/demo/a.cpp:3:1: error: expected '';'''

- id: guess-cuda-api
  title: the code seems written for another version of a GPU library
  rank: guess
  match:
    - (?<![\w/.-])(?:(?:cuda|cudnn|cublas|cusparse|cusolver|cufft|curand|cupti|nccl|nvml|nvtx|nvrtc|nvjpeg|[oO]ptix|hip|rocblas|miopen)[A-Z]\w+|(?:CUDA_[RC]|CUDNN|CUBLAS|CUSPARSE|CUFFT|NVML|NV_ENC|CU_[A-Z]+)_\w+|VK_[A-Z]+_\w+|Vk[A-Z]\w+|CL_(?:DEVICE|MEM|KERNEL|PLATFORM)_\w+|dim3|Nv(?:Ds|Buf)[A-Z]\w+|\w+ExecutionProvider_(?:CUDA|Tensor[Rr][Tt])\w*|Eigen::GpuDevice|(?:thrust|cub|cutlass|cuda|wmma|rmm|cudf|raft|cuvs)::\w+|cu(?:Ctx|Mem|Device|Module|Graph)[A-Z]\w+|(?<=namespace .)(?:cub|thrust)|atomic(?:Add|CAS)|__(?:dp[24]a|ldg|nv_\w+|half\w*|shfl\w*|(?:any|all|ballot)_sync|h(?:max|min|add|mul|fma)\w*))(?![\w.]*[(:]\d)
  needs: >-
    log.compiling and not line ~
    'No such file|file not found|expected .{1,4} before|(?i)check(?!Error\(cu)|unused'
  causes:
    - summary: the Vulkan or OpenCL headers are older or newer than the code
      when: >-
        if(line ~ '\bVK_[A-Z]|\bCL_[A-Z]|\bVk[A-Z]', 'yes', 'no')
      fix:
        text: >-
          Update the project, or build with the version of the Vulkan headers or OpenCL headers
          that it names. Many projects can leave that backend out.
    - summary: the code needs a newer C++ standard than nvcc is given
      when: >-
        if(line ~ 'initialization with|initializer list', 'yes', 'no')
      fix:
        text: >-
          Pass -std=c++17 to nvcc, or -std=c++11 to an old one.
    - summary: gcc 14 made this warning an error
      when: >-
        if(line ~ 'Wincompatible-pointer|Wint-conversion|Wimplicit-function', 'yes', 'no')
      fix:
        text: >-
          Cast the argument, as to (void **) for cudaMalloc and its kin, or pass -Wno-error= with
          the warning's name in CFLAGS.
    - summary: an expression mixes half or bfloat16 with another type
      when: if(line ~ 'ambiguous' and line ~ 'half|bfloat', 'yes', 'no')
      fix:
        text: >-
          Cast both sides to one type, as with __half2float, or update the project: CUDA 12.2 added
          operators that make such code ambiguous.
    - summary: the installed version does not have this name, or has changed it
      fix:
        text: >-
          Build with the CUDA or library version that the project names, or update the project. The
          library's release notes name the replacement. An older toolkit can be installed beside
          the new one.
    - summary: warp functions now take a mask
      when: line ~ '__(?:shfl|ballot|any|all)'
      fix:
        text: Use the _sync form, as in __shfl_down_sync(0xffffffff, value, offset).
    - summary: its header is not included, or an older copy of the header comes first
      fix:
        text: >-
          Include the library's header, and keep one toolkit on the include path. Compile device
          code with nvcc, as a .cu file.
    - summary: it exists only for newer GPU architectures
      fix:
        text: Set -arch or TORCH_CUDA_ARCH_LIST to your GPU's, and drop older targets.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
    - https://github.com/zhouyuchong/gst-nvinfer-custom/issues/1
    - https://github.com/NVIDIA/cudnn-frontend/issues/47
  examples:
    - 'a.cpp:3:1: error: cannot convert ''int'' to ''cusparseFrob_t'''
    - 'gstnvinfer_meta_utils.cpp:496:11: error: ''struct NvDsInferTensorMeta'' has no member named ''maintain_aspect_ratio'''
    - log: 'network.c:660:42: error: passing argument 1 of cudaHostAlloc from incompatible pointer type [-Wincompatible-pointer-types]'
      says: gcc 14
  near_misses:
    - 'a.cu(3): error: identifier "total" is undefined'

- id: guess-torch-api
  title: the extension seems written for another version of PyTorch
  rank: guess
  match:
    - \b(?:at|c10|torch)::\w+|\bTHC[A-Za-z]\w+(?!\w*\.c)|\baoti_torch_\w+|\bAT_[A-Z_]+|\bScalarConvert\b|\bTH(?:Float|Double|Long|Int|Byte)[A-Z]\w+
  needs: log.compiling and (log.gpu_context or line ~ '\bTH[A-Z]')
  causes:
    - summary: PyTorch has changed this part of its C++ API
      fix:
        text: >-
          Update the extension, or install the older PyTorch that it names. Common changes:
          AT_CHECK to TORCH_CHECK, type() to scalar_type(), data to data_ptr, and THC to ATen.
    - summary: the compiler or the C++ standard does not fit this PyTorch
      fix:
        text: >-
          Use the toolkit that matches torch.version.cuda, remove the extension's own -std flag so
          that PyTorch picks the standard, and delete the build folder.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
  examples:
    - 'roi_cuda.cpp:3:1: error: cannot frob a c10::Frob'
  near_misses:
    - 'a.cpp:3:1: error: cannot frob a std::string'

- id: guess-header
  title: the compiler seems not to find a GPU header
  rank: guess
  match:
    - (?i)(?<![\w-])(?:cuda(?=\.|_(?:runtime|fp|bf|gl|prof|occ))|cudnn|cublas|cusparse|cufft|curand|cusolver|nccl|nvml|nvtx|nvrtc|nvinfer|nvds|npp|nvapi|optix|cutlass|nvToolsExt|helper_(?:cuda|math))\w*\.(?:h|hpp|cuh)\b(?![:(]\d)|(?<![\w/])(?:(?:thrust|cub|crt|cute|cutlass|hip)/\w+\.(?:h|hpp|cuh)|nv/target|fatBinaryCtl\.h|cuda/std/\w+|torch/extension\.h|(?:THC/)?THC\w*\.h|host_(?:config|defines)\.h)\b(?![:(]\d)
  where: line ~ '(?i)no such file|not found|(?:not|to|n.t) (?:open|find|locate)|missing|C1083|fatal error:'
  let:
    subject: >-
      first(if(line ~ '(?i)cudnn\w*\.h', 'cuDNN'), if(line ~ 'nccl\w*\.h', 'NCCL'),
      if(line ~ 'NvInfer', 'TensorRT'), if(line ~ 'optix\w*\.h', 'the OptiX SDK'))
  causes:
    - summary: NVAPI exists only on Windows, and is a separate download
      when: >-
        if(line ~ 'nvapi', 'yes', 'no')
      fix:
        text: >-
          Guard the include and its calls with _WIN32, or add the NVAPI SDK to the include path.
    - summary: cuDNN 8 moved its version numbers to cudnn_version.h
      when: if(line ~ 'CUDNN_(?:MAJOR|VERSION)', 'yes', 'no')
      fix:
        text: Make the build script read cudnn_version.h, or update the project.
    - summary: nvcc and the headers come from different toolkits
      when: if(line ~ 'fatBinaryCtl', 'yes', 'no')
      fix:
        text: Keep one toolkit on PATH and on the include path, and build afresh.
    - summary: the header's folder is not on the include path
      fix:
        text: Find the file, and pass its folder with -I or CPATH. Set CUDA_HOME to the toolkit.
    - summary: its development package or submodule is not installed
      fix:
        text: >-
          Install the development package of {subject|CUDA}, or use a devel image. The helper headers
          come with the CUDA samples. Run git submodule update --init --recursive.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
  examples:
    - 'frob: we looked for nvdsfrob.h, but it is missing'
  near_misses:
    - 'frob: we looked for zlib.h, but it is missing'

- id: guess-link-library
  title: the linker seems not to find a GPU library
  rank: guess
  match:
    - (?:-l|\blib|['" _])(?:cuda(?:rt|devrt)?|cudnn|cublas|cufft|curand|cusolver|cusparse|cutensor|nccl|nvrtc|nvinfer|nvToolsExt|nvidia-ml|nvcuvid|nvbuf[a-z]*|nvds[a-z]*|npp[a-z]*|OpenCL|THC|jetson-(?:utils|inference)|pcl_gpu|CUDA::\w+|[a-zA-Z]\w*[_-](?:gpu|cuda|hip)|opencv_(?:cuda|gpu)\w*|optix|cudf|cuml|cugraph|cuvs|rmm|nvvpi|sl_zed|tensorrt\w*|nvidia-\w+)(?:_\w+|Lt|64\w*)?(?![\w/-])
  needs: >-
    (log.linking or line ~ ' -l\w') and line ~ '(?i)cannot (?:find|open)|not found|unable to find'
  causes:
    - summary: this OpenCV's CMake files are older than the split of NPP in CUDA 9
      when: >-
        if(line ~ 'opencv_dep_', 'yes', 'no')
      fix:
        text: >-
          Upgrade OpenCV, or configure the project with -DCUDA_USE_STATIC_CUDA_RUNTIME=OFF.
    - summary: the library is part of PyTorch's CUDA build
      when: if(line ~ '(?:c10|torch|caffe2)_(?:cuda|gpu|hip)|THC', 'yes', 'no')
      fix:
        text: >-
          Install a CUDA build of PyTorch, in the version that the project names: its libraries were
          split and merged between releases.
    - summary: CMake does not know the target, and passes its name to the linker
      when: if(line ~ 'CUDA::', 'yes', 'no')
      fix:
        text: >-
          Call find_package(CUDAToolkit REQUIRED), with CMake 3.17 or later, before linking to it.
    - summary: its folder is not on the linker's path
      fix:
        text: >-
          Find the file, and pass its folder with -L or LIBRARY_PATH, as in /usr/local/cuda/lib64,
          or lib/x64 on Windows. The driver's libraries link against lib64/stubs.
    - summary: its development package is not installed, or this CUDA no longer has it
      fix:
        text: Install that package for your CUDA version, or update the project.
  avoid: setting LD_LIBRARY_PATH, which -l ignores
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
  examples:
    - 'frob: ld: the library nvinfer_frob was not found'
  near_misses:
    - '/usr/bin/ld: cannot find -lssl'

- id: guess-link-symbol
  title: the link seems to lack a GPU library
  rank: guess
  match:
    - (?<![\w/.-])_{0,2}(?:imp_)?(?:TH(?:Cuda|Float|Double|Long)[A-Z]\w+|(?:cuda|cudnn|cublas|cusparse|cusolver|cufft|curand|cupti|cutensor|nccl|nvml|nvtx|nvrtc|nvjpeg|nppi?|hip|cuvid)[A-Z]\w+|(?:nvdla|Argus|EGLStream)::|cu(?:Init|Param|Event|Func|Tex|Ctx|Mem|Device|Module|Launch|Stream|Get)\w*|nvinfer1::|nv(?:caffeparser1|onnxparser|uffparser)::|(?:cublas|cusparse|magma)_[a-z]\w+|g_optixFunctionTable|Nv(?:Buf|Rm|Ds)[A-Z]\w+|createInfer\w+|getPluginRegistry|initLibNvInfer\w+|NvEncodeAPI\w+|THCState_\w+|roc(?:blas|solver|sparse)_[a-z]\w+|__pgi_uacc\w+|(?:cv|at|c10)::cuda::|cl(?:Get|Create|Enqueue)\w+)
  needs: log.linking
  causes:
    - summary: TensorRT's plugins and parsers are libraries of their own
      when: if(line ~ 'nvinfer1|parser', 'yes', 'no')
      fix:
        text: >-
          Link -lnvinfer_plugin, -lnvonnxparser or -lnvparsers after -lnvinfer, from the TensorRT
          version that the project names.
    - summary: the extension uses PyTorch's old TH interface
      when: if(line ~ '(?:\b|_)TH[A-Z]', 'yes', 'no')
      fix:
        text: >-
          Link that PyTorch's ATen or caffe2 libraries from torch/lib, or use a port of the project
          to a current PyTorch.
    - summary: >-
        the library that defines the name is not linked, or comes before the files that use it
      fix:
        text: >-
          Add it after the object files, as in -lcudart, -lcuda or -lcudnn, with its folder in -L.
          In CMake, link the CUDA:: target. Without a driver, as in docker build, use lib64/stubs.
    - summary: the linked library is of another version than the headers
      fix:
        text: Keep one version of it on the include and library paths, and build afresh.
    - summary: device code was compiled separately and not device-linked
      fix:
        text: Link with nvcc and -lcudadevrt, or turn on CUDA_SEPARABLE_COMPILATION.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
  examples:
    - 'a.o: undefined reference to b.o: in function x: `cutensorFrob'''
  near_misses:
    - 'a.o: undefined reference to `frob'''

- id: guess-link-host
  title: a CUDA build seems to lack a host library, or to mix two host runtimes
  rank: guess
  match:
    - \b(?:_?_?(?:imp_)?(?:omp_|GOMP_|kmpc_|vcomp|gxx_personality|cxa_|CxxFrameHandler|security_c|\w+SRWLock|\w+CriticalSection|std_|glut|glew)\w*|RuntimeLibrary|_ITERATOR_DEBUG_LEVEL|__cxx11)|-l(?:glut|GLU?|GLEW|glfw|X11|Xi|Xmu|gomp|freeimage|stdc\+\+)(?![\w])
  needs: >-
    log.linking and has(near('\bnvcc\b|cudart_static|cudafe|\.cu\.o|\.cu\b|tmpxft_|(?i)cuda.samples')) and not line ~
    'reference to .(?!std::)[\w:]+\(.*__cxx11|^(?!.*(?i:\.cu\.|cu\w*\.(?:lib|obj)|kernel\w*\.obj)).*RuntimeLibrary'
  follows: guess-[!g]*
  causes:
    - summary: the library was built with a newer gcc than the one that links
      when: >-
        if(line ~ '@+(?:GLIBCXX|CXXABI)_', 'yes', 'no')
      fix:
        text: >-
          Link with the same compiler that built it. In conda, leave the environment or update its
          compilers and libstdc++.
    - summary: the OpenGL or X11 development packages are missing
      when: line ~ '(?i)glu|glew|glfw|-l(?:GL|X)'
      fix:
        text: >-
          Install freeglut3-dev, libglu1-mesa-dev, libglew-dev, libxi-dev and libxmu-dev, or your
          distribution's equivalents.
    - summary: the link lacks the Windows SDK's libraries
      when: if(line ~ 'SRWLock|CriticalSection', 'yes', 'no')
      fix:
        text: >-
          Build from the x64 Native Tools prompt, and add kernel32.lib and advapi32.lib.
    - summary: nvcc does not pass OpenMP or the C++ runtime to the linker
      fix:
        text: >-
          Pass -Xcompiler -fopenmp and -lgomp, or /openmp on Windows, and link with nvcc or g++, not
          gcc.
    - summary: the CUDA files and the rest were built with different compilers or runtime settings
      fix:
        text: >-
          Use one host compiler for all, through -ccbin, with the same /MD or /MT, Debug or Release,
          and C++ ABI.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
  examples:
    - 'k.cu.obj : error LNK2019: unresolved external symbol __std_frob'
  near_misses:
    - 'k.obj : error LNK2019: unresolved external symbol __std_frob'
    - |
      nvcc -c k.cu
      engine.lib(text.obj) : error LNK2038: 检测到“RuntimeLibrary”的不匹配项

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

- id: guess-matlab-build
  title: MATLAB seems unable to build GPU code
  rank: guess
  match:
    - \b(?:distcomp|mexcuda|mxGPU\w+|mxInitGPU|mex_CUDA_\w+|gpu(?=\.lib\b)|(?<=find library .)(?:mw)?gpu|MW_NVCC_PATH|GPU Coder|checkGpuInstall|gpucoder|vl_compilenn|nvmex)\b
  causes:
    - summary: the toolkit or the compiler is not the version that this MATLAB release supports
      fix:
        text: >-
          Install the CUDA version that gpuDevice shows as ToolkitVersion, point MW_NVCC_PATH at its
          bin folder, and pick a supported compiler with mex -setup C++. mexcuda -v shows the first
          error.
    - summary: Parallel Computing Toolbox is missing, or the build uses its old paths
      fix:
        text: >-
          Check ver. From R2019b on, toolbox/distcomp is toolbox/parallel. Build with mexcuda, which
          links the GPU library.
  sources:
    - https://github.com/vlfeat/matconvnet/blob/HEAD/doc/site/docs/install.md
    - https://github.com/vlfeat/matconvnet/issues/1242
  examples:
    - 'Error using vl_compilenn>search_cuda_devkit (line 715)'
  near_misses:
    - Error using mex

- id: guess-host-headers
  title: nvcc seems unable to read this host compiler's headers
  rank: guess
  match:
    - \berror\b
  where: >-
    line ~
    '(?:/usr/include/(?!cu|thrust|nv|boost|eigen|opencv)|/include/c\+\+/|/lib(?:64)?/gcc/|(?i:(?:MSVC[/\\][\d.]+|\bVC)[/\\]include|Windows Kits|Microsoft SDKs)|sysroot/usr/include|intrin\.h|arm_neon\.h|host_config\.h)[^:(]*[:(]\d'
  needs: >-
    log.compiling and (log.gpu_context or line ~ '\(\d+\): error ?:') and not line ~
    'No such file|file not found|winsock|ws2def' and (line ~ '\(\d+\): error ?:|host_config' or
    has(near('\bnvcc\b|\.cu\b|cuda_runtime|/cuda')))
  causes:
    - summary: Windows' OpenGL header needs windows.h
      when: if(line ~ 'WINGDIAPI|APIENTRY', 'yes', 'no')
      fix:
        text: Include windows.h before GL/gl.h and cuda_gl_interop.h.
    - summary: the host compiler or the C library is newer than this toolkit supports
      fix:
        text: >-
          Use a newer CUDA, or install an older gcc or Visual Studio toolset and select it with
          -ccbin or CUDAHOSTCXX.
    - summary: nvcc compiles for another C++ standard than these headers need
      fix:
        text: >-
          Pass the project's standard to nvcc too, as in -std=c++17, and keep conda's and the
          system's headers apart.
  sources:
    - https://github.com/NVIDIA/AMGX/issues/9
    - https://github.com/hlrs-vis/covise/issues/14
  examples:
    - '/usr/include/wchar.h(36): error: attribute "__frob__" does not take arguments'
  near_misses:
    - '/usr/include/wchar.h:36:1: error: expected '';'''
    - |
      nvcc -c k.cu
      C:\Windows Kits\10\shared\ws2def.h(246,16): error C2011: 'sockaddr': 'struct' type redefinition

- id: guess-toolkit-headers
  title: the toolkit's own headers seem not to compile here
  rank: guess
  match:
    - \berror\b
  where: >-
    line ~
    '(?i)(?:(?:local/|opt/|Toolkit.)cuda[^:(]*[/\\]include[/\\]|\b(?:cub|thrust|cccl|cutlass|cute|crt)[/\\]|\bcuda_(?:fp|bf)\d+)[^:(]*[:(]\d'
  needs: log.compiling and not line ~ 'No such file|file not found'
  follows: guess-[!g]*
  causes:
    - summary: the toolkit does not fit the host compiler or the C++ standard
      fix:
        text: >-
          Use a newer CUDA, or a compiler that this one supports, through -ccbin. Recent toolkits
          need -std=c++17.
    - summary: headers of two versions are mixed, as with a bundled CUB or Thrust
      fix:
        text: >-
          Keep one toolkit on the include path, update the project's submodules, and build afresh.
    - summary: a macro clashes with them, or the host compiler reads device code
      fix:
        text: >-
          Include them before windows.h, or #undef small, min and max. Compile the file with nvcc,
          as a .cu file.
  sources:
    - https://github.com/Xtra-Computing/thundersvm/issues/275
    - https://github.com/NVIDIA/thrust/issues/1090
  examples:
    - 'third_party/cute/layout.hpp:73:1: error: pack expansion is odd'
  near_misses:
    - '/src/cuda/main.cpp:73:1: error: expected a declaration'

- id: guess-torch-headers
  title: this PyTorch seems not to fit the extension or its compiler
  rank: guess
  match:
    - \berror\b
  needs: >-
    log.compiling and log.gpu_context and not line ~ 'No such file|file not found' and (line ~
    '(?:torch[/\\]include|\bATen|\bc10|pybind11)[/\\][^:(]*[:(]\d' or line ~ '\.cuh?\(\d' and (has(near('bound function')) or
    has(near('cpp_extension|torch[/\\]include|TORCH_EXTENSION'))))
  follows: guess-[!g]*
  causes:
    - summary: the extension was written for an older or a newer PyTorch
      fix:
        text: Install the PyTorch version that it names, or update the extension.
    - summary: the toolkit or the host compiler does not fit this PyTorch
      fix:
        text: >-
          Make nvcc --version match torch.version.cuda, use a gcc or Visual Studio that it supports,
          remove any older -std flag from setup.py, and delete the build folder.
  sources:
    - https://github.com/rosinality/stylegan2-pytorch/issues/51
  examples:
    - 'op/act.cu(79): error: invalid use of a bound function'
  near_misses:
    - 'op/act.cpp:79:1: error: type name is not allowed'

- id: guess-device-code
  title: the code seems to mix up host and device functions
  rank: guess
  match:
    - __(?:host|device|global|shared|constant)__|\bdevice code\b|\b(?:threadIdx|blockIdx|blockDim|__syncthreads)\b
  needs: log.compiling
  causes:
    - summary: device code uses a type or feature that this GPU target lacks
      when: if(line ~ '128|long double', 'yes', 'no')
      fix:
        text: >-
          Use double in place of a 128-bit float, or keep that code in a .cpp file. If it comes from
          a library's header, update the library or the toolkit.
    - summary: the host compiler reads CUDA code
      when: line ~ 'not name a type|not declared|undeclared|C2065'
      fix:
        text: 'Compile the file with nvcc: name it .cu, or pass -x cu.'
    - summary: device code uses a function or variable that exists only on the host, or the reverse
      fix:
        text: >-
          Mark it __host__ __device__, or use its counterpart in cuda::std. For constexpr functions
          and lambdas, pass --expt-relaxed-constexpr and --extended-lambda.
    - summary: the project was written for another version of CUDA
      fix:
        text: Build with the toolkit that it names, or update it.
  sources:
    - https://github.com/AdaptiveCpp/AdaptiveCpp/issues/501
  examples:
    - 'a.cu(3): error: a __constant__ variable cannot be frobbed'
  near_misses:
    - 'a.cu(3): error: a const variable cannot be frobbed'

- id: guess-offload
  title: offloading with OpenACC or OpenMP seems to fail
  rank: guess
  match:
    - (?i)\bopenacc\b|omptarget|OMP_TARGET_OFFLOAD|PluginInterface|\b(?:nvfortran|pgfortran|pgf90|nvc\+\+|nvc)-(?:Error|Fatal)|\bcudafor\b|\bnvptx\w*|\bnvfortran-[SF]|\bnvc\+\+-[SF]|\baccelerator (?:fatal|region)|-acc=gpu|-Mcuda\b|-ta=tesla|\bmkoffload
  unless: Syntax error(?! at or near ACC)
  follows: guess-[!g]*
  causes:
    - summary: the compiler is not one for CUDA Fortran, or its options have changed
      when: if(line ~ 'cudafor|Mcuda|-ta=', 'yes', 'no')
      fix:
        text: >-
          Use nvfortran with -cuda and -gpu=ccXY, which replaced -Mcuda and -ta=tesla.
    - summary: the HPC SDK does not support this CPU target
      when: if(line ~ 'x86_64-v\d', 'yes', 'no')
      fix:
        text: >-
          Remove the older -march or -tp flag. If a virtual machine hides AVX2, give it the host's
          CPU type.
    - summary: a directive is malformed
      when: if(line ~ 'Syntax error', 'yes', 'no')
      fix:
        text: >-
          Look for a stray & at the end of the directive before it.
    - summary: the program was not built for this GPU or driver
      fix:
        text: >-
          Rebuild for your GPU's compute capability, as with -gpu=cc80 or --offload-arch=sm_80, and
          for a CUDA version that nvidia-smi allows.
    - summary: a routine or its data is not on the device
      fix:
        text: >-
          Mark routines with acc routine or declare target, and check the data clauses. -Minfo=accel
          shows what the compiler did.
    - summary: the compiler has a bug, or lacks its offload parts
      fix:
        text: Try a newer release, and install its offload package.
  sources:
    - https://github.com/stfc/PSyclone/issues/2591
  examples:
    - NVC++-F-0704-Compilation aborted
  near_misses:
    - 'error: OpenMP is not installed'

- id: guess-mex-compiler
  title: MATLAB seems to lack a compiler that fits
  rank: guess
  match:
    - (?i)supported compiler|\bmex\b|_mex\.o|\bmex(?:w|a|maci)64\b
  needs: >-
    has(near('(?i)cuda|gpu|nvcc|nvmex|TIGRE|matconvnet|vl_nn')) and line ~
    '(?i)compiler|undefined ref|unresolved|invalid mex'
  causes:
    - summary: the MEX file's libraries are missing, or it was built for another MATLAB or CUDA
      when: if(line ~ '(?i)invalid mex', 'yes', 'no')
      fix:
        text: >-
          Put that CUDA's bin folder on PATH, or its lib64 on LD_LIBRARY_PATH, or rebuild the file
          with mexcuda.
    - summary: no compiler is selected that both this MATLAB and its CUDA support
      fix:
        text: >-
          Install a Visual Studio with the C++ tools, or a gcc, that the release lists, and select
          it with mex -setup C++. MinGW does not work with nvcc.
    - summary: the project's own mex options name another compiler version
      fix:
        text: Correct them, and read mex -v for where it looks.
  sources:
    - https://github.com/CERN/TIGRE/issues/185
    - https://github.com/ShaoqingRen/faster_rcnn/issues/199
  examples:
    - 'nms_gpu_mex.o:(.data$r+0x0): undefined reference to `??_7type_info@@6B@'''
  near_misses:
    - |
      Error using mex
      No supported compiler was found.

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

- id: guess-general-link
  title: the project's own GPU code seems to be missing from the link
  rank: guess
  match:
    - (?i)(?<![a-z])(?:cuda|gpu)(?=[_:(<])|(?<=_)(?:cuda|gpu)\b|(?-i:(?<=[a-z])(?:CUDA|Cuda|GPU|Gpu)(?=[(< ’]))
    - '__device_stub_|(?i:launch_?kernel|kernel_?(?:launch|wrapper))'
  needs: >-
    line ~
    '(?i)(?:undefined reference to|unresolved external symbol|undefined symbol:) .*(?:cuda|gpu|__device_stub_)' or
    log.linking and log.gpu_context and line ~ '(?i)launch_?kernel|kernel_?(?:launch|wrapper)'
  where: not line ~ '__cxx11'
  follows: guess-*
  causes:
    - summary: a part was built with the GPU option off, or is left from such a build
      fix:
        text: Set the option for the whole project, and rebuild from clean.
    - summary: the .cu files are not compiled or not linked, or their names are mangled differently
      fix:
        text: >-
          Add their objects and -lcudart to the link, and declare functions that C calls as extern
          "C".
  sources:
    - https://github.com/pjreddie/darknet/issues/1076
  examples:
    - 'frob: undefined symbol: Blur::gpu(int)'
    - 'a.o: undefined reference to `__device_stub__Z3addPi(int*)'''
  near_misses:
    - 'gpu.c:(.text+0x1996): undefined reference to `blur'''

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

- id: guess-general-objects
  title: the objects from nvcc seem not to link
  rank: guess
  match:
    - (?i)\.cu\.o(?:bj)?\b|nvFatBin|fatbinData|link\.stub|__cudaRegister\w+|tmpxft_
  where: >-
    line ~
    'multiple definition|relocation (?:R_|trunc)|already defined|redefinition of|LNK(?:2005|2038|1104|1181)'
  follows: guess-*
  causes:
    - summary: nvcc used another Visual Studio than the rest of the build
      when: if(line ~ 'LNK2038', 'yes', 'no')
      fix:
        text: >-
          Select the same toolset for both, with -ccbin, and rebuild from clean.
    - summary: the code for all architectures is too large
      when: if(line ~ 'truncated', 'yes', 'no')
      fix:
        text: Build for your GPU's architecture alone.
    - summary: they are not position-independent
      when: if(line ~ 'fPIC', 'yes', 'no')
      fix:
        text: Pass -Xcompiler -fPIC, and rebuild from clean.
    - summary: nvcc did not write the object
      when: if(line ~ 'cannot open', 'yes', 'no')
      fix:
        text: Read nvcc's first error, further up.
    - summary: a definition or a file is in the build twice, or objects are stale
      fix:
        text: >-
          Mark functions in headers inline, link each file and its device-link object once, and
          rebuild from clean.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
  examples:
    - 'frob: error: fatbinData is already defined'
  near_misses:
    - 'frob: error: fontData is already defined'

- id: guess-link-prebuilt
  title: a prebuilt GPU library seems not to fit the system that links it
  rank: guess
  match:
    - '\blib(?:cu(?:dnn|blas|dart|da|fft|file|sparse|solver|pti|tensor)|nv(?:infer|onnx|rtc|jpeg|cuvid|shmem|idia)|nccl|myelin|(?:torch|c10)_cuda|amdhip|hsa-runtime)[\w-]*\.(?:so|a|dylib)\b'
    - '\b(?:cuda|cudart|cublas|cudnn|cufft|curand|cusparse|nvml|nvinfer)\w*\.lib\b'
  where: >-
    line ~ '\.(?:so|a|dylib|lib)[.\d]*(?:\(\S+\))?(?:: undefined ref|, file was built for|: .*File in wrong format)'
  causes:
    - summary: the file is for another CPU architecture
      when: if(line ~ 'architecture|wrong format', 'yes', 'no')
      fix:
        text: >-
          Install the build for this machine, and compile for 64 bits.
    - summary: it needs a newer libstdc++ or glibc than the linker uses
      fix:
        text: >-
          Build with a newer gcc, and outside conda, whose linker has an old sysroot. Or take the
          library's build for your distribution.
    - summary: a library that it depends on is missing from the link, or is of another version
      fix:
        text: >-
          See which with ldd -r. Install it, and add it to the link or pass its folder with
          -Wl,-rpath-link.
  sources:
    - https://github.com/ceccocats/tkDNN/issues/250
    - https://github.com/mumax/3/issues/122
  examples:
    - '/usr/local/cuda-10.0/lib64/libnvinfer.so: undefined reference to `std::out_of_range::out_of_range(char const*)@GLIBCXX_3.4.21'''
    - 'C:/cuda/v8.0/lib/x64/curand.lib: error adding symbols: File in wrong format'
  near_misses:
    - '/usr/lib/libcurl.so: undefined reference to `SSL_new'''

- id: guess-python-development
  title: the build of a GPU extension seems to lack Python's development files
  rank: guess
  match:
    - '\bPython\.h\b|\bpython3\d*\.lib\b'
  needs: >-
    line ~ 'No such file|not found|LNK1104|C1083' and has(near('\bnvcc\b|\.cu\b|triton|cudart|_plugin'))
  causes:
    - summary: an old Python's header includes crypt.h, which the compiler does not have
      when: if(line ~ 'crypt\.h', 'yes', 'no')
      fix:
        text: >-
          Install libxcrypt from conda-forge and add $CONDA_PREFIX/include to CPATH, or install
          libcrypt-dev for the system's compiler.
    - summary: Python is installed without its headers, as an embedded or portable one is
      when: if(line ~ 'crypt\.h', 'no')
      fix:
        text: >-
          Install python3-dev for this Python version. On Windows, copy the include and libs folders
          from a full Python of the same version.
    - summary: a virtual environment on Windows has no libs folder
      when: if(line ~ '\.lib', 'yes', 'no')
      fix:
        text: >-
          Add the base Python's libs folder to LIB, or copy it into the environment's Scripts
          folder.
  sources:
    - https://github.com/woct0rdho/triton-windows/issues/3
    - https://github.com/woct0rdho/triton-windows/issues/83
    - https://github.com/Guangxuan-Xiao/torch-int/issues/28
  examples:
    - |
      LINK : fatal error LNK1104: cannot open file 'python310.lib'
        File "C:\venv\lib\site-packages\triton\runtime\jit.py", line 345, in run
  near_misses:
    - 'LINK : fatal error LNK1104: cannot open file ''python310.lib'''

- id: guess-cython-kernel
  title: the Cython wrapper of a CUDA kernel seems not to fit this Python
  rank: guess
  match:
    - '\b(?:gpu_(?:nms|mv)|\w+_gpu)\.(?:cpp|hpp|pyx)\b'
  needs: >-
    log.compiling and line ~ '__pyx|PyThreadState|_nms\(|tp_print'
  causes:
    - summary: its generated C++ file is from an old Cython
      fix:
        text: >-
          Delete the generated .cpp file and the build folder, upgrade Cython, and build again.
    - summary: NumPy's integer types differ on this platform
      fix:
        text: >-
          Give the wrapper's arrays the kernel's type, np.int32_t for int, or cast the pointer to
          int*.
  sources:
    - https://github.com/rbgirshick/py-faster-rcnn/issues/623
  examples:
    - 'nms/gpu_nms.hpp:1:6: error:   initializing argument 1 of ''void _nms(int*, int*, const float*, int, int, float, int)'' [-fpermissive]'
  near_misses:
    - 'nms/cpu_nms.c:9:6: error: ''PyThreadState'' has no member named ''exc_type'''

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

- id: guess-gpu-mex
  title: a GPU MEX function seems to fail
  rank: guess
  match:
    - 'Error using (?:(?:Ax|Atb)(?:_mex)?|mex(?:MP|WtW|SVD|GetSpikes|Clustering|Distances|ThSpk)\w*|spikedetector\w*|astra_mex\w*|\w*(?:[a-z_](?:gpu|cuda)_|(?:GPU|CUDA)_?)mex\w*|mex_?\w*(?i:gpu|cuda)\w*)\b'
  follows: guess-[!g]*
  causes:
    - summary: the GPU is out of memory, or the input is too large or has the wrong type
      fix:
        text: >-
          Try a smaller input in single precision. reset(gpuDevice) recovers from a failed kernel,
          and erases all gpuArrays.
    - summary: the MEX file was built for another GPU or CUDA version
      fix:
        text: >-
          Update the driver, and compile it again for your GPU's compute capability.
    - summary: Windows' watchdog ended a long kernel
      fix:
        text: >-
          Raise TdrDelay, or use a GPU that drives no display.
  sources:
    - https://github.com/CERN/TIGRE/issues/166
    - https://github.com/CERN/TIGRE/issues/35
  examples:
    - 'Error using Ax_mex'
  near_misses:
    - 'Error using mex'

- id: guess-matlab-kernel
  title: MATLAB seems unable to load a CUDA kernel
  rank: guess
  match:
    - '\bCUDAKernel\b|\bhandleKernelArgs\b'
  where: >-
    not line ~ '::|torch|\.c(?:u|pp)\b'
  causes:
    - summary: the PTX file was not built, or is not on the path
      fix:
        text: >-
          Compile the .cu file with mexcuda -ptx or nvcc -ptx, with the toolkit that this MATLAB
          release supports, and pass both files' full paths.
    - summary: the arguments do not match the kernel's prototype
      fix:
        text: >-
          Check their number and types, and the name of the entry point.
  sources:
    - https://github.com/WiseLabAEP/GMMNLSE-Solver-FINAL/issues/10
  examples:
    - 'Error using parallel.internal.gpu.handleKernelArgs'
  near_misses:
    - 'Error using parallel.Pool'

- id: guess-gpu-include
  title: a CUDA file seems to include a header that nvcc does not find
  rank: guess
  match:
    - '\.cuh?(?=[:(]\d)|(?:\w\.cuh|cuda/\w+_kernel\.h)(?=\W+No such|. file not)'
  needs: >-
    line ~ 'fatal error|catastrophic' and line ~ 'No such file|file not found|C1083|open source file'
  follows: guess-[!g]*
  causes:
    - summary: the header exists only on Linux
      when: if(line ~ 'C1083' and line ~ 'unistd|sys/|pthread|getopt|dlfcn|dirent', 'yes', 'no')
      fix:
        text: >-
          Replace or guard the include, use a Windows port of the project, or build under WSL.
    - summary: MATLAB's headers are not on nvcc's path
      when: if(line ~ '\b(?:mex|matrix|tmwtypes)\.h\W+No such', 'yes', 'no')
      fix:
        text: Compile with mexcuda, or pass MATLAB's extern/include folder to nvcc with -I.
    - summary: conda's compiler does not search /usr/include
      when: if(has(near('-conda[\w-]*-linux-gnu-')), 'yes', 'no')
      fix:
        text: >-
          Install the library into the environment, or give nvcc the system's compiler with -ccbin
          /usr/bin/g++.
    - summary: nvcc does not get the C++ compiler's include folders
      fix:
        text: >-
          Pass the folder to nvcc with -I as well. Install the development package of the library
          that has the header.
    - summary: the checkout is incomplete
      fix:
        text: >-
          Run git submodule update --init --recursive, or update the project.
  sources:
    - https://github.com/cudpp/cudpp/issues/83
    - https://github.com/tensorflow/custom-op/issues/101
  examples:
    - 'src/app/spmvmult_app.cu(26) : fatal error C1083: Cannot open include file: ''cuda_util.h'': No such file or directory'
  near_misses:
    - 'src/app.cpp(26) : fatal error C1083: Cannot open include file: ''util.h'': No such file or directory'

- id: guess-general-source
  title: nvcc seems to reject code that was written for another toolchain
  rank: guess
  match:
    - '\berror\b'
  where: >-
    line ~ '\(\d+\): error(?: #[\w-]+)? ?: |\.cuh?(?::\d+:\d+: error: |\(\d+(?:,\d+)?\): error C\d)' and
    not line ~ 'expected (?:an? (?!expression)|.{1,4} before)|has no member .\w+_gpu|no storage class|unrecognized token|missing closing'
  needs: >-
    has(near('\.cuh?\b|\bnvcc\b|NVCC|CUDA object|tmpxft_|(?i)tensorrt'))
  follows: guess-*
  causes:
    - summary: CUDA's half type needs its header
      when: if(line ~ 'identifier "half2?" is undefined', 'yes', 'no')
      fix:
        text: >-
          Include cuda_fp16.h in that file.
    - summary: current toolkits no longer have saturate
      when: if(line ~ 'identifier "saturate" is undefined', 'yes', 'no')
      fix:
        text: >-
          Call __saturatef, or update the project.
    - summary: the class overrides an interface of another TensorRT version
      when: if(line ~ 'override|not a class or struct' and has(near('(?i)tensorrt|yolo|plugin|trt')), 'yes', 'no')
      fix:
        text: >-
          Use the TensorRT version that the project names, or its branch for yours, and keep one
          NvInfer.h on the include path.
    - summary: the code is being built for an architecture or with options that it does not support
      when: if(line ~ 'static assertion', 'yes', 'no')
      fix:
        text: >-
          Build for your GPU's compute capability alone, with the default options, and update the
          project.
    - summary: if the code builds for others, your CUDA toolkit or host compiler is of another version than theirs
      fix:
        text: >-
          Use the CUDA and gcc or Visual Studio versions that the project names, and pass nvcc the
          project's C++ standard, as in -std=c++17.
    - summary: this revision is broken, its submodules are stale, or a header is not included
      fix:
        text: >-
          Update the project or check out a release, run git submodule update --init --recursive,
          and build from clean. In your own code, mend the first error only.
  sources:
    - https://github.com/wang-xinyu/tensorrtx/issues/593
    - https://github.com/NVIDIA/nccl/issues/87
    - https://github.com/ikawrakow/ik_llama.cpp/issues/412
  examples:
    - 'ggml-cuda/fattn-new-mma.cu(859): error: static assertion failed with "bad nbatch_K2, nbatch_V2 for MLA"'
    - log: |
        a.cu(1): error: identifier "half" is undefined
      says: cuda_fp16\.h
  near_misses:
    - 'a.cu(1): error: expected a ";"'
    - 'a.cpp:9:3: error: static assertion failed'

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

- id: guess-warnings-as-errors
  title: the build of GPU code seems to stop at a warning
  rank: guess
  match:
    - '\[-Werror[=,\]]|\berror C2220|\berror #\d+-D|error ?: (?:variable|function|parameter) "\w+" was (?:declared but never|set but never)'
  needs: >-
    line ~ '\.cuh?[:(]\d|providers.cuda|Wunknown-cuda-version' and not line ~ 'error #200\d\d'
  causes:
    - summary: the project makes warnings errors, and this toolkit or compiler warns of more
      fix:
        text: >-
          Update the project, or turn that off: remove -Werror, /WX or nvcc's --Werror, or configure
          with cmake --compile-no-warning-as-error.
  sources:
    - https://github.com/microsoft/onnxruntime/issues/14359
    - https://github.com/microsoft/onnxruntime/issues/16942
  examples:
    - 'C:\onnxruntime\core\providers\cuda\test\greedy_search_top_one.cc(21,44): error C2220: the following warning is treated as an error'
  near_misses:
    - 'Eigen/src/Core/products/GeneralBlockPanelKernel.h:1079:55: error: unused parameter ‘b’ [-Werror=unused-parameter]'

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

- id: guess-library-headers
  title: a library's headers seem not to survive nvcc
  rank: guess
  match:
    - '\berror\b'
  where: >-
    line ~ '/(?:boost|Eigen|fmt|spdlog|absl|protobuf|nlohmann|pybind11|glm)/\S+:\d+:\d+: error: '
  needs: >-
    not line ~ 'No such file|#error' and has(near('\bnvcc\b.* \S+\.cu\b|from \S+\.cu:\d'))
  follows: guess-*
  let:
    name: extract(line, '/(boost|Eigen|fmt|spdlog|absl|protobuf|nlohmann|pybind11|glm)/')
  causes:
    - summary: this version of {name} does not work with this nvcc and host compiler
      fix:
        text: >-
          Update the library, or use the version that the project names. Or keep its headers out of
          .cu files, and use them from .cpp files only.
  sources:
    - https://github.com/roboptim/roboptim-core/issues/71
  examples:
    - |
      $ nvcc test.cu -I/usr/include/eigen3
      /usr/include/eigen3/Eigen/src/SparseCore/SparseDenseProduct.h:313:1: error: prototype for ‘Type’ does not match any in class
  near_misses:
    - '/usr/include/eigen3/Eigen/src/SparseCore/SparseDenseProduct.h:313:1: error: prototype for ‘Type’ does not match any in class'

- id: guess-msvc-under-nvcc
  title: MSVC seems unable to read or write the files of a CUDA build
  rank: guess
  match:
    - '\b(?:C1128|C1041|C1090|C1083(?=.{1,20}(?:source|generated) file))\b'
  needs: line ~ 'tmpxft_|\.cu\b|(?i)cuda' or has(near('\bnvcc\b|\.cu\.obj'))
  causes:
    - summary: the code for all architectures overflows the object format
      when: if(line ~ 'C1128', 'yes', 'no')
      fix:
        text: Pass -Xcompiler /bigobj to nvcc, or build for your GPU's architecture alone.
    - summary: parallel compilers write to one PDB file, or it is locked or damaged
      when: if(line ~ 'C1041|C1090', 'yes', 'no')
      fix:
        text: >-
          Pass -Xcompiler /FS to nvcc, or use /Z7 in place of /Zi. Build from clean, with enough
          free space, outside folders that are synchronised.
    - summary: a path is too long or holds characters outside ASCII, or the file is missing
      when: if(line ~ 'C1083', 'yes', 'no')
      fix:
        text: >-
          Build in a short, plain folder, and point TEMP and TMP at another. Check that the checkout
          is complete.
  sources:
    - https://github.com/cupy/cupy/pull/8962
    - https://github.com/opencv/opencv/issues/23280
  examples:
    - log: 'tmpxft_00000fac_00000000-10_cupy_cub.compute_120.cudafe1.cpp : fatal error C1128: number of sections exceeded object file format limit: compile with /bigobj'
      says: overflows
    - log: 'a.cu : fatal error C1041: cannot open program database ''vc140.pdb'''
      says: PDB
  near_misses:
    - 'server.cpp : fatal error C1128: number of sections exceeded object file format limit'

- id: guess-linker-unfit
  title: the linker seems not to fit the files of a GPU build
  rank: guess
  match:
    - 'unrecognized relocation|unable to initialize decompress|unknown type \[0x13\]|cannot find /\S*lib(?:64)?/lib(?:pthread|c|m|mvec)(?:_nonshared)?\.'
  needs: log.gpu_context or has(near('building extension|cpp_extension'))
  follows: guess-link-library
  causes:
    - summary: conda's linker is older than the system's compiler and libraries
      when: if(line ~ 'conda|compiler_compat', 'yes', 'no')
      fix:
        text: >-
          Rename compiler_compat/ld in the environment so that the system's linker runs, or build
          with conda's compilers throughout.
    - summary: binutils is older than the compiler that made the file
      fix:
        text: Upgrade binutils, or use a toolkit version that supports your distribution.
  sources:
    - https://github.com/open-mmlab/mmagic/issues/86
  examples:
    - '/opt/conda/compiler_compat/ld: chamfer_cuda.o: unable to initialize decompress status for section .debug_info'
  near_misses:
    - '/opt/conda/compiler_compat/ld: mask.o: unable to initialize decompress status for section .debug_info'

- id: guess-gpu-own-library
  title: the project's own GPU library seems not to have been built
  rank: guess
  match:
    - '(?i)(?<=cannot find )-l[\w-]*(?:gpu|cuda)[\w-]*'
    - '(?i)(?<=cannot open input file .)[\w-]*(?:gpu|cuda)[\w-]*\.lib'
  follows: guess-link-library
  causes:
    - summary: its build failed earlier, or was skipped because CUDA was not found
      fix:
        text: >-
          Build that library first, with one job, and read the first error. Check that the
          configuration finds nvcc, or turn off the parts that need it.
    - summary: its folder is not on the linker's path
      fix:
        text: Pass the folder with -L or LIBRARY_PATH.
  sources:
    - https://github.com/felixendres/rgbdslam_v2/issues/19
    - https://github.com/openmm/openmm/issues/4322
  examples:
    - '/usr/bin/ld: cannot find -lsiftgpu'
    - 'LINK : fatal error LNK1181: cannot open input file ''mistralcuda.lib'''
  near_misses:
    - '/usr/bin/ld: cannot find -lsift'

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
