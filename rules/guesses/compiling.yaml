# Guesses about a compiler's errors in GPU code.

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
