# Guesses about a compiler's errors in GPU code.

- id: guess-header
  title: the compiler seems not to find a GPU header
  rank: guess
  match:
    - (?i)(?<![\w-])(?:cuda(?=\.|_(?:runtime|fp|bf|gl|prof|occ))|cudnn|cublas|cusparse|cufft|curand|cusolver|nccl|nvml|nvtx|nvrtc|nvinfer|nvds|(?-i:npp)|nvapi|optix|cutlass|nvToolsExt|helper_(?:cuda|math))\w*\.(?:h|hpp|cuh)\b(?![:(]\d)|(?<![\w/])(?:(?:thrust|cub|crt|cute|cutlass|hip)/\w+\.(?:h|hpp|cuh)|nv/target|fatBinaryCtl\.h|cuda/std/\w+|torch/extension\.h|(?:THC/)?THC\w*\.h|host_(?:config|defines)\.h)\b(?![:(]\d)
    - '(?<![\w-])(?:(?:dynlink_\w+|helper_(?:functions|timer|string|gl)|cutil(?:_\w+)?|nvcuvid|cuviddec|nvEncodeAPI|nvbuf\w+|cupti\w*|cutensor|nvjpeg|nvshmemx?|cufile|cuComplex|NvOnnx\w+|Nv(?:Caffe|Uff)Parser|cooperative_groups|device_(?:functions\w*|launch_parameters)|(?:texture|surface|math)_(?:fetch_)?functions|(?:driver|vector|builtin)_types|sm_\d\d_\w+|cuda[A-Z]\w+|cuda_\w+_interop)|(?:rocblas|hipblas|hipsparse|rocprim|hipcub|miopen|rccl|thrust|cub|cutlass|stdgpu)/[\w/]+)\.(?:h|hpp|cuh)\b(?![:(]\d)'
    - '\bTH/TH\w*\.h\b'
  where: >-
    line ~ '(?i)no such file|not found|(?:not|to|n.t) (?:open|find|locate)|missing|C1083|fatal error:' and
    not line ~ 'third_party/gpus/|\bboost/'
  follows: [guess-tensorflow-op, guess-host-compiler]
  let:
    subject: >-
      first(if(line ~ '(?i)cudnn\w*\.h', 'cuDNN'), if(line ~ 'nccl\w*\.h', 'NCCL'),
      if(line ~ 'NvInfer', 'TensorRT'), if(line ~ 'optix\w*\.h', 'the OptiX SDK'))
  causes:
    - summary: newer toolkits have moved or removed this internal header
      when: if(line ~ 'device_functions_decls|math_functions\.hpp|dynlink_|sm_1\d_', 'yes', 'no')
      fix:
        text: >-
          Drop the include, or take the copy in the toolkit's crt folder. Or update the project, or
          use the older CUDA that it names.
    - summary: PyTorch has removed its TH and THC headers
      when: if(line ~ '\bTH\w*\.h', 'yes', 'no')
      fix:
        text: Use a port of the project to ATen, or install the older PyTorch that it names.
    - summary: the header belongs to NVIDIA's samples, not to the toolkit
      when: if(line ~ 'helper_\w+\.h|cutil\w*\.h', 'yes', 'no')
      fix:
        text: >-
          Clone NVIDIA/cuda-samples, and add its Common folder with -I. Its helper_cuda.h replaced
          cutil.h.
    - summary: >-
        Thrust, CUB and libcu++ are a package of their own, and lie in include/cccl from CUDA 13 on
      when: if(line ~ '\b(?:thrust|cub|nv|cuda/std)/', 'yes', 'no')
      fix:
        text: >-
          Install cuda-cccl for your CUDA version, and add that folder for files that nvcc does not
          compile.
    - summary: the video codec headers are not part of the toolkit
      when: if(line ~ 'nvcuvid|cuviddec|nvEncodeAPI|ffnvcodec', 'yes', 'no')
      fix:
        text: Take them from the Video Codec SDK, or install nv-codec-headers for FFmpeg.
    - summary: the header belongs to DeepStream or Jetson's Multimedia API
      when: if(line ~ 'nvbuf|nvds|NvJpeg|Argus', 'yes', 'no')
      fix:
        text: >-
          Install the version that the project names, and add its include folder. Current JetPack
          has nvbufsurface.h in place of nvbuf_utils.h.
    - summary: ROCm's development packages are missing, or lie elsewhere
      when: >-
        if(line ~ '\b(?:hip|rocblas|hipblas|hipsparse|rocprim|hipcub|miopen|rccl)/', 'yes', 'no')
      fix:
        text: >-
          Install that library's -dev package, set ROCM_PATH, and add its include folder with -I.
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
          Install the development package of {first(subject, log.gpu_library)|CUDA}, or use a devel
          image. Run git submodule update --init --recursive.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
  examples:
    - 'frob: we looked for nvdsfrob.h, but it is missing'
    - 'frob: we looked for nvshmem.h, but it is missing'
    - 'frob: we looked for TH/TH.h, but it is missing'
  near_misses:
    - 'frob: we looked for zlib.h, but it is missing'
    - 'plugin.cpp:1:10: fatal error: NppPlugin.h: No such file or directory'
    - 'language.h:16:10: fatal error: boost/predef/language/cuda.h: No such file or directory'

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
    - summary: Visual Studio's library refuses this version of nvcc or clang
      when: if(line ~ 'STL100\d|yvals_core', 'yes', 'no')
      fix:
        text: >-
          Use a newer CUDA or clang, or an older MSVC toolset. Defining
          _ALLOW_COMPILER_AND_STL_VERSION_MISMATCH skips the check, at your own risk.
    - summary: glibc is newer than this toolkit supports
      when: if(line ~ '_Float\d+|__float128|mathcalls|floatn|math-vector', 'yes', 'no')
      fix:
        text: >-
          Use a newer CUDA, or build in a container or a conda environment with an older glibc.
          Another gcc alone may not help.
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
    log.compiling and (log.gpu_context or line ~ '\(\d+\): error ?:') and not line ~ 'No such file|file not found' and (line ~
    '(?:torch[/\\](?:include|csrc)|\bATen|\bc10|pybind11)[/\\][^:(]*[:(]\d' or line ~ '\.cuh?\(\d' and (has(near('bound function')) or
    has(near('cpp_extension|torch[/\\]include|TORCH_EXTENSION')))) and
    not log.cpu_kernel
  follows: guess-[!g]*
  causes:
    - summary: a macro of windows.h, such as small, min or max, collides with a name in the header
      when: if(line ~ 'invalid combination of type|illegal token on right', 'yes', 'no')
      fix:
        text: Define WIN32_LEAN_AND_MEAN and NOMINMAX, or include PyTorch's headers first.
    - summary: the extension asks for an older C++ standard than this PyTorch needs
      when: if(line ~ 'C\+\+ ?(?:14|17|20)', 'yes', 'no')
      fix:
        text: >-
          Remove its -std flag from setup.py, or raise it to the one named, and use a compiler that
          has it.
    - summary: >-
        {log.extension|the extension} was written for an older or a newer PyTorch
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
    - |
      -- USE_CUDA : OFF
      pytorch/aten/src/ATen/native/quantized/cpu/qmul.cpp:34:10: error: redefinition of 'xnn_binary_params'

- id: guess-device-code
  title: the code seems to mix up host and device functions
  rank: guess
  match:
    - __(?:host|device|global|shared|constant)__|\bdevice code\b|\b(?:threadIdx|blockIdx|blockDim|__syncthreads)\b
    - '\bkernel launch(?:es)? from|\bextended (?:__\w+ )*lambda|\b(?:gridDim|warpSize|__launch_bounds__|__forceinline__)\b|\b__CUDACC\w*'
  needs: >-
    log.compiling or line ~ '\berror ?: .*__(?:host|device|global)__'
  causes:
    - summary: an old Eigen or Boost tests a macro that CUDA 9 removed
      when: if(line ~ '__CUDACC_VER__', 'yes', 'no')
      fix:
        text: Update that library.
    - summary: the arguments' types select an overload that exists only on the host
      when: >-
        if(line ~ '__host__ function\W+(?:std::|__)?(?:floor|ceil|pow|sqrt|round|exp|log|abs|fabs|min|max|isnan|isinf|isfinite|signbit|copysign)', 'yes', 'no')
      fix:
        text: Cast them to float or double, or call the float form, such as floorf, ceilf or powf.
    - summary: the host compiler's library is not one that this toolkit supports
      when: if(line ~ '__host__ function\W+(?:__builtin|std::_)', 'yes', 'no')
      fix:
        text: Select an older compiler with -ccbin, or use a newer CUDA.
    - summary: device code uses a host constant
      when: if(line ~ 'undefined in device code', 'yes', 'no')
      fix:
        text: >-
          Make it a macro or a __constant__ variable, or pass it to the kernel. nvcc is stricter
          about this with MSVC.
    - summary: a kernel launches another
      when: >-
        if(line ~ '__global__ function.*(?:only allowed|separate comp)|kernel launch from', 'yes', 'no')
      fix:
        text: Compile with -rdc=true for sm_35 or later, and link -lcudadevrt.
    - summary: the library's folder is a system include folder
      when: if(line ~ 'system files', 'yes', 'no')
      fix:
        text: Pass it with -I, not -isystem or CPLUS_INCLUDE_PATH.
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
    - 'a.h(3): error: kernel launches from frobs are not allowed'
  near_misses:
    - 'a.cu(3): error: a const variable cannot be frobbed'

- id: guess-offload
  title: offloading with OpenACC or OpenMP seems to fail
  rank: guess
  match:
    - (?i)\bopenacc\b|omptarget|OMP_TARGET_OFFLOAD|"PluginInterface" error|\b(?:nvfortran|pgfortran|pgf90|nvc\+\+|nvc)-(?:Error|Fatal)|\bcudafor\b|\bnvptx\w*|\b(?:nvfortran|pgf90|pgc\+\+)-[SF]|\bnvc\+\+-[SF]|\baccelerator (?:fatal|region(?! [a-z]+-[a-z]+-\d))|-acc=gpu|-Mcuda\b|-ta=tesla|\bmkoffload
  unless: Syntax error(?! at or near ACC)
  follows: guess-[!g]*
  causes:
    - summary: the runtime found no device to offload to
      when: line ~ 'offloading policy'
      fix:
        text: >-
          Check that rocminfo or nvidia-smi lists the GPU, and that the program was built for its
          architecture. OMP_TARGET_OFFLOAD=DISABLED runs it on the CPU.
    - summary: the distribution's hardening flags reach the GPU compiler
      when: if(has(near('fcf-protection|stack_chk')), 'yes', 'no')
      fix:
        text: >-
          Compile and link with -fcf-protection=none -fno-stack-protector.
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
    - https://github.com/ROCm/aomp/issues/91
  examples:
    - NVC++-F-0704-Compilation aborted
    - log: |
        Libomptarget fatal error 1: default offloading policy must be switched to mandatory or disabled
      says: no device
  near_misses:
    - 'error: OpenMP is not installed'
    - 'ERROR: PluginInterface could not be loaded for the plugin auth'
    - 'PHP Fatal error: Interface ''Composer\Plugin\PluginInterface'' not found'
    - 'Error: accelerator region us-west-2 is not available'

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

- id: guess-gpu-include
  title: a CUDA file seems to include a header that nvcc does not find
  rank: guess
  match:
    - '\.cuh?(?=[:(]\d)|(?:\w\.cuh|cuda/\w+_kernel\.h)(?=\W+No such|. file not)'
  needs: >-
    line ~ 'fatal error|catastrophic' and line ~ 'No such file|file not found|C1083|open source file'
  follows: guess-[!g]*
  let:
    header: >-
      extract(line, '([\w./+-]+)\W{1,3}(?:No such file|file not found)')
  causes:
    - summary: OpenGL's development packages are not installed
      when: if(line ~ '\bGL(?:FW)?/\w+\.h', 'yes', 'no')
      fix:
        text: >-
          Install freeglut3-dev, libglew-dev or libglfw3-dev, whichever has the header, or your
          distribution's equivalent. On Windows, add its include folder to the project.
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
          that has {header|the header}.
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
    (has(near('\.cuh?\b|\bnvcc\b|NVCC|CUDA object|tmpxft_|(?i)tensorrt')) or line ~ '\.(?:h\w*|inl|[ti]pp)\(\d+\): error: '
    and not has(near('compilation aborted for|\bi(?:cp?c|fort)\b|(?i)intel'))) and
    not log.test_expectation
  follows: guess-*
  causes:
    - summary: the two arguments have different types
      when: if(line ~ 'overloaded function "(?:std::)?m(?:in|ax)"', 'yes', 'no')
      fix:
        text: >-
          Cast both to the same type, or name it, as in std::min<size_t>.
    - summary: a variable is misspelt, or is not declared where it is used
      when: if(line ~ 'identifier "(?!u(?:int|short|long|char)|half|asm|and|or|not|nullptr|constexpr|noexcept|decltype|assert|printf|memcpy|saturate|sdk|cu|check|get|find)[a-z][a-zA-Z]{0,15}" is undefined', 'yes', 'no')
      fix:
        text: >-
          In your own code, check its spelling and scope, and mend the first error only.
    - summary: a kernel launch is written with spaces between its angle brackets
      when: >-
        if(has(near('C2059: syntax error: .>|<< <|>> >')), 'yes', 'no')
      fix:
        text: >-
          Write <<< and >>> whole, and check that nvcc compiles the file, not cl.exe.
    - summary: the code uses a gcc extension that nvcc on Windows does not have
      when: >-
        if(line ~ 'expected an expression' and has(log.on_windows) and log.on_windows, 'yes', 'no')
      fix:
        text: >-
          Rewrite what stands there in standard C++, such as statement expressions, compound
          literals or the words and, or and not. Or build under WSL.
    - summary: the target has no bfloat16 operators, or the build turns them off
      when: if(line ~ '(?i)bf16|bfloat' and line ~ 'conversion|no operator', 'yes', 'no')
      fix:
        text: >-
          Build only for compute capability 8.0 and later, and undefine the __CUDA_NO_BFLOAT16
          macros that PyTorch passes.
    - summary: the code uses a name that gcc has and MSVC lacks
      when: >-
        if(line ~ '"(?:u(?:int|short|long|char)|u_int\w*|ssize_t|M_[A-Z_12]+|__asm__|__attribute__|__builtin_\w+|__int128\w*|and|or|not|asm)" is undefined', 'yes', 'no')
      fix:
        text: >-
          Add a typedef for uint and its kin, define _USE_MATH_DEFINES for M_PI, write asm for
          __asm__, and pass -Xcompiler /permissive- for and, or and not. Or build under WSL.
    - summary: a standard header is not included, or nvcc compiles for an older C++ standard
      when: >-
        if(line ~ '"(?:std::)?u?int(?:8|16|32|64|ptr)_t"|namespace "std" has no member|"(?:FLT|DBL|INT)_M(?:AX|IN)"|"(?:assert|printf|memcpy)" is undef', 'yes', 'no')
      fix:
        text: >-
          Include it, such as cstdint, cfloat or limits: newer compilers bring in less by
          themselves. Pass -std=c++17 to nvcc.
    - summary: nvcc compiles for an older C++ standard than the code needs
      when: >-
        if(line ~ '"(?:nullptr|constexpr|noexcept|decltype)" is undef|explicit type is missing', 'yes', 'no')
      fix:
        text: Pass -std=c++11 or later to nvcc, or set CMAKE_CUDA_STANDARD.
    - summary: both CUDA and the project define operators for half
      when: >-
        if(line ~ 'more than one (?:operator|conversion|instance)' and
        has(near('(?i)half|bfloat|THC')), 'yes', 'no')
      fix:
        text: >-
          Define __CUDA_NO_HALF_OPERATORS__, or cast both sides to one type. Update the project.
    - summary: the name belongs to the helpers of NVIDIA's samples
      when: >-
        if(line ~ '"(?:StopWatch\w+|sdk[A-Z]\w+|cut(?:il)?[A-Z]\w+|CUT_\w+|CUDA_SAFE_CALL|checkCudaErrors|getLastCudaError|findCudaDevice)"', 'yes', 'no')
      fix:
        text: >-
          Include helper_cuda.h and helper_functions.h from the Common folder of cuda-samples. They
          replaced cutil.h.
    - summary: the project defines something that this toolkit now has
      when: >-
        if(line ~ 'has already been defined|already been declared|invalid redeclaration', 'yes', 'no')
      fix:
        text: Remove its copy or guard it by CUDART_VERSION, or update the project.
    - summary: MSVC has no variable-length arrays, and is stricter about constants in lambdas
      when: if(line ~ 'must have a constant value', 'yes', 'no')
      fix:
        text: >-
          Give the array a constexpr size, or make the constant static constexpr. Or build under
          WSL.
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
          Use the CUDA and gcc or Visual Studio versions that the project names: recent code needs a
          newer toolkit, and old code an older one. Pass nvcc the project's C++ standard, as in
          -std=c++17.
    - summary: this revision is broken, its submodules are stale, or a header is not included
      fix:
        text: >-
          Update the project or check out a release, run git submodule update --init --recursive,
          and build from clean. In your own code, include the missing header or mend the first error
          only.
  sources:
    - https://github.com/wang-xinyu/tensorrtx/issues/593
    - https://github.com/NVIDIA/nccl/issues/87
    - https://github.com/ikawrakow/ik_llama.cpp/issues/412
    - https://github.com/arcadelab/deepdrr/issues/26
  examples:
    - 'ggml-cuda/fattn-new-mma.cu(859): error: static assertion failed with "bad nbatch_K2, nbatch_V2 for MLA"'
    - log: |
        a.cu(1): error: identifier "half" is undefined
      says: cuda_fp16\.h
  near_misses:
    - 'a.cu(1): error: expected a ";"'
    - 'a.cpp:9:3: error: static assertion failed'
    - 'C:\opencv\test\test_common.impl.hpp(76): error: Expected: (normL1) <= (l1), actual: 1.22411 vs 0.004'

- fact: test_expectation
  about: the line is a failed expectation of GoogleTest, which on Windows looks like a compiler's error
  else: >-
    line ~ 'error: (?:Value of:|Expected(?::| equality)|The difference between)'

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
    line ~ '\b(?:boost|[Ee]igen|fmt|spdlog|absl|protobuf|nlohmann|glm|glog|tbb|pcl|opencv2|Qt\w+)[/\\]\S+(?::\d+:\d+|(?<!\.cu)\(\d+\)): error ?: '
  needs: >-
    not line ~ 'No such file|#error' and (has(near('\bnvcc\b.* \S+\.cu\b|from \S+\.cu:\d')) or line ~ '\(\d+\): error'
    and not has(near('compilation aborted for|\bicp?c\b')))
  follows: guess-[!g]*
  let:
    name: extract(line, '\b(boost|[Ee]igen|fmt|spdlog|absl|protobuf|nlohmann|glm|glog|tbb|pcl|opencv2|Qt)\w*[/\\]')
  causes:
    - summary: this version of {name} does not work with this nvcc and host compiler
      fix:
        text: >-
          Update {name}, use the version that the project names, or try a newer CUDA toolkit. Or
          keep its headers out of .cu files, and use them from .cpp files only.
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

- id: guess-cuda-as-cxx
  title: a tool that does not know CUDA seems to be given a CUDA file
  rank: guess
  match:
    - '\.cu(?=\W{1,3}(?:file (?:format )?not recognized|linker input file|fatal error LNK1107))|(?<=unknown file type .)\.cu|how to compile \S+\.cu\b'
    - 'expected (?:primary-)?expression(?: before .[<>])?|syntax error ?: .<'
  needs: >-
    not line ~ 'expression|syntax' or has(near('\w ?<< ?<.*>> ?> ?\(')) and not line ~ '\.cuh?[(:]'
    or line ~ 'E0029.*\.cu\b'
  causes:
    - summary: the file goes to the host compiler or the linker, and not to nvcc
      fix:
        text: >-
          Give files with kernel launches the ending .cu and compile them with nvcc. In CMake, list
          CUDA in project().
    - summary: setuptools has no rule for .cu files, or the script's own rule works only on Linux
      fix:
        text: >-
          Build with PyTorch's CUDAExtension and BuildExtension, or compile the file with nvcc and
          pass its object in extra_objects.
    - summary: >-
        the launch is written with spaces between its angle brackets, or only the editor complains
      fix:
        text: Write <<< and >>> whole. IntelliSense's error E0029 does not stop the build.
  sources:
    - CUDA 13.0 bin/nvcc
  examples:
    - 'frob: error: no idea how to compile k.cu'
  near_misses:
    - 'a.cpp:4:8: error: expected primary-expression before ‘<’ token'

- id: guess-directive
  title: a header seems to refuse this toolkit, compiler or GPU target
  rank: guess
  match:
    - '#error\b|static assertion failed|static_assert failed'
  needs: >-
    (line ~ '#error.*(?i:pytorch|\baten\b|cuda|cudnn|nvcc|nccl|tensorrt|thrust|\bcub\b|cccl|optix|\brocm|\bsm_\d)|(?:host_config|cccl)\S*.*#error|STL100\d.*CUDA|assert\w* failed.*CUDA \d'
    or line ~ '#error' and not line ~ '\.(?:c|cc|cpp):\d' and has(near('\bnvcc\b|\.cu\b'))) and
    not log.rocm_in_passing
  follows: guess-[!g]*
  causes:
    - summary: the header needs MSVC's conforming preprocessor
      when: if(line ~ '(?i)preprocessor', 'yes', 'no')
      fix:
        text: Pass -Xcompiler /Zc:preprocessor to nvcc, and /Zc:preprocessor to cl.
    - summary: the C++ standard is too old for it
      when: if(line ~ '(?i)\bc\+\+ ?\d\d', 'yes', 'no')
      fix:
        text: >-
          Pass the standard that the message names to both nvcc and the host compiler, as in
          -std=c++17.
    - summary: one of the target architectures is too old for it
      when: if(line ~ '(?i)\bsm_?\d|arch|capabilit', 'yes', 'no')
      fix:
        text: >-
          Build for your GPU's compute capability alone, through -arch, CMAKE_CUDA_ARCHITECTURES or
          TORCH_CUDA_ARCH_LIST.
    - summary: the host compiler and the toolkit do not support each other
      when: if(line ~ '(?i)gcc|gnu|clang|visual studio|msvc|STL\d', 'yes', 'no')
      fix:
        text: >-
          Use a newer CUDA, or install a compiler that this one supports and select it with -ccbin
          or CUDAHOSTCXX.
    - summary: >-
        the installed {log.gpu_library|CUDA or library} is of another version than the code needs
      fix:
        text: >-
          Install the version that the message names, or a release of the project made for yours,
          and build from clean.
    - summary: >-
        headers of two installations are mixed, or the host compiler reads a header meant for nvcc
      fix:
        text: Keep one toolkit on the include path, and compile such files as .cu.
  sources:
    - https://github.com/NVIDIA/thrust/issues/1090
  examples:
    - 'cccl/frob.h:3:2: frob: #error "Frob is off"'
  near_misses:
    - 'a.h:3:2: error: #error "Frob needs another zlib"'
    - |
      $ nvcc -c k.cu
      main.cpp:3:2: error: #error "Please define CONFIG_PATH"
    - '#error: in `sync`: revision refs/tags/rocm-3.3.0 in hcc not found'

- id: guess-general-backend
  title: a project's CUDA code seems not to fit this toolkit or compiler
  rank: guess
  match:
    - '(?i)(?:cuda|cudnn|cublas|nvenc|nvdec|nvinfer)(?=[\w-]*\.(?:c|cc|cpp|h|hpp)[:(]\d)'
  needs: >-
    log.compiling and line ~ '(?i)(?<![a-z])(?:cuda|cudnn|cublas|nvenc|nvdec|nvinfer)' and line ~ 'not declared|undeclared|no member|not a member|not found|too (?:few|many) arg|no matching|C2039|C2065|C2660'
    and not line ~ 'third_party/gpus/'
  follows: guess-*
  causes:
    - summary: >-
        the file was written for another version of CUDA, of {log.gpu_library|that library} or of
        the compiler
      fix:
        text: >-
          Update the project and its submodules, or use the versions that it names, and build from
          clean. In your own code, mend the first error only.
  sources:
    - https://github.com/opencv/opencv/pull/17699
  examples:
    - 'cuda_types.hpp(109): error C3861: ''data'': identifier not found'
  near_misses:
    - 'types.hpp(109): error C3861: ''data'': identifier not found'
    - 'barracuda.cpp:3:1: error: ‘x’ was not declared in this scope'

- id: guess-extension-python-header
  title: a GPU extension's build seems to lack Python's headers
  rank: guess
  match:
    - 'fatal error(?: C1083)?: (?:Cannot open include file: )?''?Python\.h'
  needs: has(near('\bnvcc\b|\.cu\b|fused_adam|cuda/include'))
  causes:
    - summary: Python's development package is not installed
      fix:
        text: >-
          Install python3-dev (python3-devel with dnf) for the Python in use, such as
          python3.12-dev. An embedded Python on Windows needs the include and libs folders of a full
          one.
  sources:
    - https://github.com/microsoft/DeepSpeed/issues/3223
  examples:
    - |
      torch/csrc/python_headers.h:10:10: fatal error: Python.h: No such file or directory
      RuntimeError: Error building extension 'fused_adam'
  near_misses:
    - 'src/module.c:5:10: fatal error: Python.h: No such file or directory'
