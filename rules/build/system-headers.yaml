# nvcc and clang against the headers of glibc, libstdc++ and other libraries.

- id: glibc-math-conflict
  title: glibc's math.h clashes with CUDA's math functions
  match:
    - exception specification is incompatible with that of previous function "(?:cospi|sinpi|rsqrt)f?"
    - (?:exception specification in declaration does not match|has a different exception specifier)[^\n]{0,80}\s[^\n]{0,200}?\b(?:cospi|sinpi|rsqrt)
  causes:
    - summary: >-
        glibc 2.41 added sinpi and cospi, and glibc 2.42 rsqrt, and this toolkit declares them
        differently
      fix:
        text: >-
          Upgrade the CUDA toolkit: 13.0 mends sinpi and cospi, and 13.2 also rsqrt. Or build in a
          container with an older glibc, such as Ubuntu 24.04. As a last resort, add noexcept(true)
          to those declarations in the toolkit's crt/math_functions.h, keeping a copy.
  avoid: switching gcc versions, since the clash is with glibc
  sources:
    - https://github.com/NVIDIA/cuda-samples/issues/378
    - CUDA 13.0 include/crt/math_functions.h
  examples:
    - '/usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi"'
    - |
      mathcalls.h:206:1: error: exception specification in declaration does not match previous declaration
        206 | __MATHCALL_VEC (rsqrt,, (_Mdouble_ __x));
  near_misses:
    - 'a.cpp(79): error: exception specification is incompatible with that of previous function "close"'

- id: nvcc-cannot-parse-system-headers
  title: nvcc cannot parse the host compiler's own headers
  match:
    - identifier "(?:_Float(?:16|32|64|128)x?|__float128|__ieee128|__bf16|__builtin_(?:ia32|aarch64|neon|dynamic|is)_\w+|__is_\w+|__(?:remove|add)_\w+|__type_pack_element|__reference_\w+_temporary)" is undefined
    - 'include/c\+\+/[^\n(]{1,120}\(\d+\): error: (?!calling a|more than one|static assert|no instance|no operator|no suitable|incomplete type|function ")'
    - '(?=/usr/include/(?:[\w-]+-gnu\w*/(?!Nv[A-Z]|cudnn)|(?:math|std\w+|string|wchar|pthread)\.h)|/lib/gcc/[\w.-]+/[\d.]+/include/)\S{1,120}\(\d+\): error: (?!exception specification is|attribute "|identifier "(?:nullptr|__(?:Float|SV|Poly|Int|Uint|fp16)))'
    - 'intrin\.h\(\d+\): error ?:'
    - 'bits/floatn(?:-common)?\.h\(\d+\): error:'
    - attribute "__malloc__" does not take arguments
    - 'include/c\+\+/[\d.]+/(?:tuple:\d+:\d+: error: (?:mismatched argument pack|body of constexpr|wrong number of template arg)|chrono:\d+:\d+: internal compiler error)'
    - _M_set_sharable\(\)[^\n]{0,300}?without object
    - 'include/c\+\+/\S{1,80}:\d+:\d+: error: .{0,40}std::is(?:inf|nan)\(double\)\W{1,4} conflicts'
    - 'locale_facets_nonio\.tcc:\d+:\d+: error: invalid type argument'
  # Intel's classic compiler words its errors as nvcc does.
  needs: >-
    log.gpu_context or line ~ '_M_set_sharable|_TC<<anonymous>|locale_facets_nonio' or
    (line ~ '\(\d+\). error|^error: (?:identifier "_Float|attribute "__malloc)' and not has(near('compilation aborted for|\bicp?c\b')))
  causes:
    - summary: this Boost enables __float128, which nvcc does not know
      when: if(line ~ '/boost/', 'yes', 'no')
      fix:
        text: Upgrade Boost, or compile with -std=c++11 or later in place of a gnu++ dialect.
    - summary: the first release of CUDA 10.1 has a bug with std::string
      when: if(line ~ '_M_set_sharable', 'yes', 'no')
      fix:
        text: Install CUDA 10.1 Update 1 or a newer toolkit.
    - summary: >-
        gcc or glibc is newer than this toolkit[[: CUDA {log.cuda} supports gcc up to
        {toolkit(minor(log.cuda)).gcc}]]
      fix:
        text: >-
          Upgrade the CUDA toolkit, or select an older host compiler with -ccbin
          (CMAKE_CUDA_HOST_COMPILER, or CC and CXX for PyTorch extensions). Check that an old nvcc
          in /usr/bin is not hiding a newer one.
        commands:
          - nvcc --version
    - summary: a .cu file includes the CPU's vector intrinsics
      when: has(near('intrin\.h|__builtin_ia32'))
      fix:
        text: 'Keep immintrin.h out of .cu files, or guard it with #ifndef __CUDACC__.'
  avoid: -allow-unsupported-compiler, which only skips the version check
  sources:
    - https://github.com/Xpra-org/xpra/issues/4281
    - https://github.com/ggml-org/llama.cpp/issues/9473
    - https://github.com/davisking/dlib/issues/2808
    - https://github.com/pytorch/pytorch/pull/8863
    - https://github.com/lammps/lammps/issues/1880
    - https://github.com/CharlesShang/DCNv2/issues/70
  examples:
    - '/usr/include/bits/mathcalls.h(85): error: identifier "_Float32" is undefined'
    - '/usr/include/c++/14/type_traits(529): error: type name is not allowed'
    - '/usr/lib/gcc/include/avx512fintrin.h(92): error: argument of type "const void *" is incompatible with parameter of type "const float *"'
    - '/usr/include/bits/floatn.h(61): error: invalid argument to attribute "__mode__"'
    - '/usr/include/stdio.h(189): error: attribute "__malloc__" does not take arguments'
    - |
      nvcc -c a.cu
      /usr/include/c++/6/tuple:483:67: error: mismatched argument pack lengths
    - |
      nvcc -c a.cu
      basic_string.tcc:1067:16: error: cannot call member function 'void _Rep::_M_set_sharable() [with _CharT = char16_t]' without object
    - '/usr/include/x86_64-linux-gnu/sys/types.h(10): error: invalid combination of type specifiers'
    - |
      In file included from /opt/cuda/include/cuda_runtime.h:115
      /usr/include/c++/8/math.h:65:12: error: ‘constexpr bool std::isinf(double)’ conflicts with a previous declaration
    - '/usr/include/c++/12.2.1/bits/locale_facets_nonio.tcc:1477:77: error: invalid type argument of unary ‘*’ (have ‘int’)'
  near_misses:
    - 'a.cu(9): error: type name is not allowed'
    - '/usr/include/c++/6/tuple:483:67: error: mismatched argument pack lengths'
    - |
      /usr/include/bits/floatn.h(86): error: identifier "_Float128" is undefined
      compilation aborted for a.c (code 2)

- id: nvcc-cannot-parse-msvc-headers
  title: nvcc cannot parse Visual Studio's own headers
  match:
    - '[\\/]include[\\/]{1,2}(?:type_traits|xutility|xmemory|utility|concepts|xstring|tuple|vcruntime\w*\.h|intrin0[\w.]*\.h)\(\d+\): error ?: (?:expected a|class "std::iterator_traits<size_t>|identifier "_|type name is not allowed|expression must have a constant|invalid redeclaration|first parameter of allocation)'
    - '(?=(?:MSVC[\\/]+[\d.]+|VC)[\\/]+(?i:include)[\\/]|ucrt[\\/])\S{1,80}\(\d+\): error ?: (?!calling a|static assert|no instance|no operator|no suitable|incomplete type|#error|asm operand)'
  where: line ~ '(?i)MSVC|ucrt|Visual Studio|[\\/]VC[\\/]'
  causes:
    - summary: nvcc runs the 32-bit cl.exe
      when: has(extract(line, 'redeclaration|allocation|_Function_args'))
      fix:
        text: Build from the "x64 Native Tools Command Prompt", in a clean build folder.
    - summary: the MSVC toolset is newer than this toolkit[[, CUDA {log.cuda},]] supports
      fix:
        text: >-
          Upgrade the CUDA toolkit, or install an older MSVC toolset in the Visual Studio Installer
          and select it with vcvars64.bat -vcvars_ver or CMake's -T version=.
  avoid: '-allow-unsupported-compiler, which only skips the version check'
  sources:
    - CUDA 13.0 include/crt/host_config.h
    - https://github.com/pytorch/pytorch/issues/18602
    - https://github.com/NVlabs/instant-ngp/issues/416
  examples:
    - 'C:\VS\VC\Tools\MSVC\14.40.33807\include\type_traits(1164): error: expected a ")"'
    - 'C:\VS\VC\Tools\MSVC\14.16.27023\include\vcruntime.h(184): error: invalid redeclaration of type name "size_t"'
    - 'C:\VS\VC\Tools\MSVC\14.29.30133\include\vector(1234): error: parameter pack "_Types" was referenced but not expanded'
  near_misses:
    - 'C:\VS\VC\Tools\MSVC\14.40.33807\include\type_traits(1164): error C2139: an undefined class'

- id: glibc-arm-vector-types
  title: nvcc cannot parse glibc's Arm vector types
  match:
    - identifier "__(?:Float32x4|Float64x2|SVFloat32|SVFloat64|SVBool)_t" is undefined
  causes:
    - summary: glibc 2.38 and later on aarch64 use vector types that older toolkits do not know
      fix:
        text: >-
          Upgrade to CUDA 12.5 or newer, and check that the distribution's old nvcc in /usr/bin is
          not the one in use. Or build in a container with an older glibc.
  sources:
    - https://github.com/AOSC-Dev/aosc-os-abbs/pull/6151
  examples:
    - '/usr/include/bits/math-vector.h(30): error: identifier "__Float32x4_t" is undefined'
  near_misses:
    - 'a.cu(30): error: identifier "vec4_t" is undefined'

- id: nvcc-cannot-parse-neon
  title: nvcc cannot parse the Arm NEON types
  match:
    - identifier "__(?:(?:Poly|Int|Uint)\d+(?:x\d+)?_t|fp16)" is undefined
  causes:
    - summary: >-
        a .cu file includes arm_neon.h or uses __fp16, which this toolkit's front end does not know
      fix:
        text: >-
          Update the project, or guard that code with #ifndef __CUDACC__ and use CUDA's half type
          there. A newer toolkit, which on a Jetson means a newer JetPack, can also help.
  sources:
    - https://github.com/ggml-org/llama.cpp/issues/10555
  examples:
    - 'arm_neon.h(38): error: identifier "__Int8x8_t" is undefined'
  near_misses:
    - 'a.cu(38): error: identifier "fp16" is undefined'

- id: nvcc-std-function-bug
  title: nvcc before 11.6.2 cannot compile gcc 11's std::function
  match:
    - 'std_function\.h:\d+:\d+: error: parameter packs not expanded'
  causes:
    - summary: an old nvcc, such as Ubuntu 22.04's packaged 11.5, is used with gcc 11.2 or later
      check: if(nvcc().version < 11.6 and host_compiler().version == 11, 'yes')
      observed: >-
        {nvcc().path} is CUDA {nvcc().version}, and its host compiler is {host_compiler().version}
      fix:
        text: >-
          Upgrade to CUDA 11.7 or newer and make sure that its nvcc comes before /usr/bin/nvcc. Or
          install g++-10 and select it with -ccbin g++-10 (CMAKE_CUDA_HOST_COMPILER, or CC and CXX
          for PyTorch extensions).
  sources:
    - https://github.com/NVIDIA/nccl/issues/650
    - https://github.com/NVlabs/instant-ngp/issues/1240
  examples:
    - '/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with ‘...’:'
    - log: 'std_function.h:530:146: error: parameter packs not expanded with ''...'':'
      machine:
        nvcc.version: '11.5'
        host_compiler.version: '11.4'
  near_misses:
    - 'a.cpp:4:5: error: parameter packs not expanded with ‘...’:'
    - log: 'std_function.h:530:146: error: parameter packs not expanded with ''...'':'
      machine:
        nvcc.version: '12.4'
        host_compiler.version: '11.4'

- id: nvcc-glibc-inlines
  title: CUDA 7.5 and older cannot compile glibc's string.h
  match:
    - 'string\.h:\d+:\d+: error: \W{1,4}memcpy\W{1,4} was not declared'
  causes:
    - summary: glibc 2.23 added an inline mempcpy that old nvcc mishandles
      fix:
        text: >-
          Add -D_FORCE_INLINES to nvcc's flags (CUDA_NVCC_FLAGS in CMake), or upgrade to CUDA 8 or
          later.
  sources:
    - https://github.com/NVlabs/xmp/issues/4
    - https://github.com/OpenGP/htrack/issues/19
  examples:
    - '/usr/include/string.h:652:42: error: ‘memcpy’ was not declared in this scope'
  near_misses:
    - 'util.h:52:4: error: ‘memcpy’ was not declared in this scope'

- id: cuda-system-include-order
  title: the CUDA build hides the C library's headers from the C++ ones
  match:
    - '(?:cstdlib|cmath):\d+:\d+: fatal error: (?:stdlib|math)\.h'
  needs: log.gpu_context
  causes:
    - summary: the build passes -isystem /usr/include, usually because CUDA is installed under /usr
      fix:
        text: >-
          Remove that option, or make it -I. In CMake, set CMAKE_NO_SYSTEM_FROM_IMPORTED to ON, or
          use a toolkit under /usr/local/cuda. Also take /usr/include out of CPLUS_INCLUDE_PATH.
  sources:
    - https://github.com/pytorch/pytorch/issues/73688
    - https://github.com/BVLC/caffe/issues/6584
  examples:
    - |
      In file included from /usr/include/cuda_runtime.h:115,
      /usr/include/c++/6/cmath:45:23: fatal error: math.h: No such file or directory
  near_misses:
    - '/usr/include/c++/6/cmath:45:23: fatal error: math.h: No such file or directory'

- id: nvcc-pybind11-bug
  title: nvcc cannot compile pybind11's cast.h with this gcc
  match:
    - 'cast\.h:\d+:\d+: error: expected template-name before'
  causes:
    - summary: early CUDA 12 toolkits with gcc 12 mistranslate one line of older pybind11
      fix:
        text: >-
          Select g++-11 as the host compiler (CC and CXX, or -ccbin), or upgrade pybind11, the
          PyTorch that bundles it, or the CUDA toolkit.
  sources:
    - https://github.com/pybind/pybind11/issues/4606
  examples:
    - 'include/pybind11/detail/../cast.h:45:120: error: expected template-name before ‘<’ token'
  near_misses:
    - 'a.cpp:45:12: error: expected template-name before ‘<’ token'

- id: cccl-to-address-ambiguous
  title: libcu++'s __to_address clashes with the standard library's
  match:
    - more than one instance of overloaded function "std::__to_address"
  causes:
    - summary: >-
        from CUDA 12.4, both are found when a unique_ptr to a type that involves libcu++ becomes a
        shared_ptr
      fix:
        text: >-
          Update the project, or build it with CUDA 12.3 or older. In the code, build the shared_ptr
          from the released pointer and its deleter.
  avoid: editing the system's shared_ptr_base.h, which every program shares
  sources:
    - https://github.com/NVIDIA/MinkowskiEngine/issues/596
  examples:
    - '/usr/include/c++/11/bits/shared_ptr_base.h(1561): error: more than one instance of overloaded function "std::__to_address" matches the argument list:'
  near_misses:
    - 'a.cu(3): error: more than one instance of overloaded function "max" matches the argument list:'

- id: cxx-standard-too-old
  title: the headers need a newer C++ standard than the build selects
  match:
    - error[^\n]{0,40}?(?:Thrust|CUB|libcu\+\+) requires at least C\+\+ ?(?<standard>\d\d)
    - C\+\+(?<standard>\d\d) or later compatible compiler is required to use (?:PyTorch|ATen)
    - You need C\+\+(?<standard>\d\d) to compile PyTorch
    - This file requires compiler and library support for the ISO C\+\+ 20(?<standard>\d\d)
  needs: log.gpu_context or not (line ~ 'This file requires')
  causes:
    - summary: the build passes an older -std than C++{standard}, or none
      fix:
        text: >-
          Change it to -std=c++{standard} for both nvcc and the host compiler, in setup.py, the
          Makefile, or CMAKE_CUDA_STANDARD and CMAKE_CXX_STANDARD. MSVC needs /std:c++{standard}. An
          old gcc must be upgraded first.[[ {if(standard == 20, 'C++20 needs CUDA 12 and gcc 10 or
          later.')}]]
    - summary: the project was written for an older release of these headers
      when: if(line ~ 'This file requires', 'no')
      fix:
        text: >-
          Update the project. Or install the older PyTorch or CUDA toolkit that its README names,
          which accepts its C++ standard.
  sources:
    - https://github.com/NVIDIA/cccl/blob/HEAD/thrust/thrust/detail/config/cpp_dialect.h
    - https://github.com/pytorch/vision/issues/2509
  examples:
    - 'cpp_dialect.h:9:4: error: #error Thrust requires at least C++17.'
    - 'torch/all.h:4:2: error: #error C++17 or later compatible compiler is required to use PyTorch.'
    - 'c10/util/C++17.h:27:2: error: #error You need C++14 to compile PyTorch'
    - |
      nvcc -c a.cu
      c++0x_warning.h:32:2: error: #error This file requires compiler and library support for the ISO C++ 2011 standard.
    - log: |
        ATen/ATen.h:9:2: error: #error C++20 or later compatible compiler is required to use ATen.
      says: CUDA 12
  near_misses:
    - 'cpp_dialect.h:9:4: warning: Thrust requires at least C++14.'
    - 'c++0x_warning.h:32:2: error: #error This file requires compiler and library support for the ISO C++ 2011 standard.'

- id: standard-include-missing
  title: CUDA code uses a standard name without including {header}
  match:
    - (?:identifier|namespace "std" has no member) "(?<name>u?int(?:8|16|32|64|ptr)_t|(?:FLT|DBL)_(?:MAX|MIN|EPSILON)|U?INT_M(?:AX|IN))"
  needs: log.gpu_context
  let:
    header: if(name ~ '_t$', '<cstdint>', if(name ~ 'INT', '<climits>', '<cfloat>'))
  causes:
    - summary: newer gcc and CUDA headers no longer include {header} on the code's behalf
      fix:
        text: >-
          Add #include {header} at the top of the file that the error names, or update the project.
    - summary: the code is compiled at run time by NVRTC, which has no standard headers
      when: has(near('(?i)nvrtc'))
      fix:
        text: Include the cuda/std version of the header, or define {name} in the kernel's source.
  sources:
    - https://github.com/graphdeco-inria/gaussian-splatting/issues/923
    - https://github.com/camenduru/simple-knn/issues/2
  examples:
    - 'knn.cu(90): error: identifier "FLT_MAX" is undefined'
  near_misses:
    - 'knn.cu(90): error: identifier "BOX_MAX" is undefined'

- id: nvcc-default-standard
  title: nvcc compiles in an older C++ standard than the code needs
  rank: symptom
  match:
    - identifier "(?<name>nullptr|constexpr)" is undefined
    - namespace "std" has no member (?:class )?"(?<name>optional|variant|string_view|filesystem|clamp|is_same_v|make_unique|enable_if_t|span)"
    - 'statement may not appear in a constexpr function|constexpr function cannot have a nonliteral return type "void'
  needs: log.gpu_context or line ~ 'stddef\.h\(' or has(near('tmpxft_'))
  causes:
    - summary: nvcc does not inherit the C++ compiler's -std option
      fix:
        text: >-
          Pass -std=c++17 to nvcc (c++11 for nullptr, c++20 for std::span), or set
          CMAKE_CUDA_STANDARD. C++17 needs CUDA 11 or later.
    - summary: the header that declares {name} is not included
      when: has(name) and not (name ~ 'nullptr|constexpr')
      fix:
        text: Include it in the file that fails.
  sources:
    - CUDA 13.0 bin/nvcc
    - https://github.com/utilityai/llama-cpp-rs/issues/107
  examples:
    - 'a.cu(5): error: identifier "nullptr" is undefined'
    - 'a.cu(9): error: namespace "std" has no member "optional"'
    - 'ggml-cuda.cu(300): error: statement may not appear in a constexpr function'
  near_misses:
    - 'a.cpp(9): error: namespace "std" has no member "optional"'

- id: cuda-headers-conflict
  title: two versions of one CUDA API are included together
  match:
    - It is an error to include both cublas\.h and cublas_v2\.h
    - 'Trying to #include NVTX version 3 in a source file where an older NVTX version'
  causes:
    - summary: the file includes both the old and the new header, perhaps through another library
      fix:
        text: >-
          Keep only the new one: cublas_v2.h for cuBLAS, and nvtx3/nvToolsExt.h for NVTX. For NVTX
          it is enough to include the new header first.
  sources:
    - CUDA 13.0 include/cublas_v2.h
    - CUDA 13.0 include/nvtx3/nvToolsExt.h
  examples:
    - 'cublas_v2.h:59:2: error: #error "It is an error to include both cublas.h and cublas_v2.h"'
    - 'nvToolsExt.h:12:2: error: #error "Trying to #include NVTX version 3 in a source file where an older NVTX version has already been included."'
  near_misses:
    - '#include <cublas_v2.h>'

- id: cuda-version-macro-removed
  title: an old library uses a macro that CUDA 9 removed
  match:
    - __CUDACC_VER__ is no longer supported
  causes:
    - summary: a bundled Eigen or Boost predates CUDA 9
      fix:
        text: >-
          Update that library, to Eigen 3.3.5 or Boost 1.65.1 at least, or change the test to
          __CUDACC_VER_MAJOR__.
  sources:
    - CUDA 13.0 include/crt/common_functions.h
  examples:
    - 'common_functions.h:64:24: error: token ""__CUDACC_VER__ is no longer supported."" is not valid in preprocessor expressions'
  near_misses:
    - -D__CUDACC_VER_MAJOR__=12

- id: eigen-too-old-for-toolkit
  title: Eigen's half type does not compile with this toolkit
  match:
    - 'Eigen.src.Core.arch.(?:CUDA|GPU).Half\.h(?:\(\d+\)|:\d+:\d+): error'
  causes:
    - summary: this Eigen predates the toolkit's __half
      fix:
        text: >-
          Update Eigen, or the copy that the project bundles, to 3.4 or later. If no kernel uses
          Eigen, define EIGEN_NO_CUDA.
  sources:
    - https://github.com/RcppCore/RcppEigen/issues/50
    - https://github.com/PointCloudLibrary/pcl/issues/4201
  examples:
    - 'Eigen/src/Core/arch/CUDA/Half.h(96): error: identifier "x" is undefined'
  near_misses:
    - 'Eigen/src/Core/arch/CUDA/Half.h(96): warning: variable "x" was set but never used'

- id: clang-cuda-not-found
  title: clang cannot use the CUDA installation
  match:
    - cannot find libdevice for sm_\d+
    - 'error: cannot find CUDA installation'
    - '__clang_cuda_\w+\.h:\d+:\d+: (?:fatal )?error:'
    - GPU arch sm_\w+ is supported by CUDA versions between
    - 'nsupported CUDA gpu architecture: sm_\d+'
    - 'shared_ptr_base\.h:\d+:\d+: error: use of undeclared identifier ''noinline'''
  # HIP builds include clang's CUDA headers too.
  needs: not (line ~ '__clang_cuda' and has(near('(?i)rocm|hipcc|__clang_hip|\bgfx\d')))
  causes:
    - summary: clang's default target is one that this toolkit has dropped
      when: if(line ~ 'is supported by CUDA versions between', 'yes', 'no')
      fix:
        text: >-
          Name your GPU's, as in --cuda-gpu-arch=sm_86. For clangd, add that flag in .clangd.
    - summary: CUDA's __noinline__ macro breaks the headers of gcc 12 and later
      when: line ~ 'noinline'
      fix:
        text: Use a newer clang, or the headers of gcc 11, or undefine the macro around the include.
    - summary: the toolkit is newer than this clang supports
      when: line ~ '__clang_cuda'
      fix:
        text: Use a newer clang, or point --cuda-path at an older toolkit.
    - summary: clang does not look where the toolkit is, or the toolkit lacks the target
      fix:
        text: >-
          Pass --cuda-path with the folder that holds bin, include and nvvm, and --offload-arch
          with an architecture that this toolkit has. For clangd, add the same flags in .clangd.
    - summary: the toolkit or the GPU is newer than this clang knows
      when: if(line ~ 'nsupported CUDA gpu', 'yes', if(not line ~ 'cannot find', 'no'))
      fix:
        text: >-
          Use a newer clang, or build with nvcc.
  sources:
    - https://github.com/kokkos/kokkos/issues/1518
    - https://github.com/bazel-contrib/rules_cuda/issues/480
    - https://github.com/oneapi-src/SYCLomatic/issues/570
    - https://github.com/llvm/llvm-project/issues/35040
  examples:
    - 'clang: error: cannot find libdevice for sm_52; provide path to different CUDA installation via ''--cuda-path'''
    - 'clang: error: cannot find CUDA installation; provide its path via ''--cuda-path'''
    - '__clang_cuda_runtime_wrapper.h:388:10: fatal error: ''texture_fetch_functions.h'' file not found'
    - 'clang: error: GPU arch sm_35 is supported by CUDA versions between 7.0 and 11.8 (inclusive)'
    - 'clang: error: unsupported CUDA gpu architecture: sm_89'
    - 'bits/shared_ptr_base.h:196:22: error: use of undeclared identifier ''noinline''; did you mean ''inline''?'
    - log: |
        clang: error: unsupported CUDA gpu architecture: sm_120
      says: newer clang
  near_misses:
    - 'clang: warning: CUDA version is newer than the latest partially supported version 12.8'
    - '/opt/rocm/llvm/lib/clang/19/include/__clang_cuda_complex_builtins.h:194:30: error: use of undeclared identifier ''max'''

- id: host-standard-headers-missing
  title: nvcc's host compiler cannot find {file}
  rank: symptom
  match:
    - 'fatal error(?: C1083)?: (?:Cannot open include file: )?''?(?<file>(?:assert|corecrt|crtdefs|features|limits|math|stddef|stdio|stdlib|string|bits/[\w+-]+|sys/cdefs)\.h|cmath|cstddef|cstdlib|new|utility)(?:''?: No such file|'' file not found)'
  needs: line ~ '(?i)cuda\S*[\\/]include' or has(near('from \S*(?:cuda_runtime|cublas\w*|cuda_fp16)\.h'))
  causes:
    - summary: the compiler's own headers are not installed, or not set up in this shell
      fix:
        text: >-
          On Linux, install the g++ of the same version as gcc, and libc6-dev. On Windows, install
          the Windows SDK and build in an x64 developer prompt. On macOS, run xcode-select
          --install.
    - summary: a system folder is on the include path in the wrong place
      fix:
        text: >-
          Remove -isystem /usr/include from the flags, and /usr/include from CPATH and
          CPLUS_INCLUDE_PATH.
  sources:
    - https://github.com/torch/cutorch/issues/356
    - https://github.com/MrGF/py-faster-rcnn-windows/issues/12
  examples:
    - '/usr/local/cuda/include/common_functions.h:65:10: fatal error: ''string.h'' file not found'
    - |
      from /usr/include/cublas_v2.h:65,
      /usr/include/math.h:31:10: fatal error: bits/math-vector.h: No such file or directory
  near_misses:
    - 'main.c:1:10: fatal error: stdio.h: No such file or directory'

- id: host-compiler-lacks-header
  title: nvcc's host compiler is too old to have <{file}>
  match:
    - 'fatal error: ''?(?<file>filesystem|optional|variant|string_view|charconv|span|concepts|compare|source_location|ranges|format)(?:: No such file|'' file not found)'
  needs: has(near('\.cuh?\b|\bnvcc\b|torch/include'))
  causes:
    - summary: the g++ that the build uses predates this standard header
      fix:
        text: >-
          Install a newer g++ that the toolkit supports, and name it in CXX and in -ccbin or
          CMAKE_CUDA_HOST_COMPILER, in a clean build folder. <filesystem> needs GCC 8, <span> GCC 10
          and <format> GCC 13.
  sources:
    - https://github.com/DweipayanG/GROMACS-Protein-Ligand/issues/1
  examples:
    - |
      In file included from gpu_utils.cu:52:
      gmxassert.h:45:10: fatal error: filesystem: No such file or directory
  near_misses:
    - 'main.cpp:4:10: fatal error: filesystem: No such file or directory'

- id: nvcc-tuple-bug
  title: CUDA 9's nvcc cannot compile gcc 6's std::tuple
  match:
    - 'tuple:\d+:\d+: error: mismatched argument pack lengths while expanding'
  where: line ~ '/6(?:\.\d\.\d)?/'
  causes:
    - summary: nvcc 9.0 and 9.1 mistranslate that header
      fix:
        text: >-
          Use gcc 5 as nvcc's host compiler with -ccbin, or upgrade the toolkit to CUDA 9.2 or
          later. On Ubuntu 18.04, /usr/bin/nvcc is 9.1: put the newer toolkit first on PATH, and set
          CUDA_HOME to it.
  sources:
    - https://github.com/kokkos/kokkos/issues/1306
    - https://github.com/facebookarchive/caffe2/issues/1898
  examples:
    - '/usr/include/c++/6/tuple:483:67: error: mismatched argument pack lengths while expanding ‘std::is_constructible<_Elements, _UElements&&>’'
  near_misses:
    - '/usr/include/c++/11/tuple:483:67: error: mismatched argument pack lengths while expanding ‘std::is_constructible<_Elements, _UElements&&>’'
