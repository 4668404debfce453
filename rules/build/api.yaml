# Names that the compiler does not know: APIs that were removed, are too new, or need a newer GPU.
# The tables api and cccl_removed hold the names.

- id: api-undeclared
  title: the compiler does not know a name from {api(name).library}
  rank: symptom
  match:
    - identifier "(?<name>\w+)" is undefined(?! in device code)
    - \b(?<name>\w+)\W{1,4} (?:was not declared in this scope|has not been declared)
    - \b(?<name>\w+)’在此作用域中尚未声明
    - '\b(?<name>\w+)\W{1,4} undeclared (?:\(first use|here \(not)'
    - '(?:use of undeclared identifier|call to undeclared function|unknown type name|error: implicit declaration of function) \W{1,4}(?<name>\w+)'
    - \b(?<name>\w+)\W{1,4} does not name a type
    - 'error C(?:2065|3861) ?: \W{1,4}(?<name>\w+)\W{1,4}:? ?(?:undeclared identifier|identifier not found)'
    - the global scope has no "(?<name>\w+)"
  where: has(api(name).library)
  let: &declaration
    hint: first(near('^(.*(?:nvcc|cc|\+\+|clang)(?:-\d+)?"? .*-I.*)'), if(near('\.cu\(\d+\):\serror'), 'nvcc'), '')
    other: declaration(name, hint).other
    variable: first(declaration(name, hint).via, 'CPATH')
  works: &declared if(system().running, declaration(name, hint).found)
  causes:
    - summary: >-
        the installed {api(name).library} is older or newer than the one that the code was written
        for
      fix:
        text: >-
          Search the installed headers for {name}. If it is absent, install the {api(name).library}
          version that the project's README names, or a release of the project that matches yours.
          A new name needs an upgrade, and a removed one an older version.
        commands:
          - linux: grep -rlw {name} {if(api(name).library == 'ROCm', '/opt/rocm/include/', '/usr/local/cuda/include/')} /usr/include/
    - &not_included
      summary: the header that declares it is not included
      when: >-
        if(name ~ '^(?:cuda(?:Malloc(?:Host|Managed)?|Free|Mem(?:cpy|set)(?:Async)?|[GS]etDevice|DeviceSynchronize|Success|(?:Error|Stream|Event)_t|ProfilerSt\w+)|cu(?:blas|dnn|sparse|fft)(?:Handle|Status)(?:_t)?|curandState\w*|curand_init|dim3|make_\w+\d|__half2?|CUDART_\w+)$', 'yes')
      fix:
        text: Include {api(name).header|the header that declares it}.
    - &shadowed
      summary: the headers of another installation come first
      check: not declaration(name, hint).found and other != ''
      observed:
        - the compiler picks {declaration(name, hint).path}[[ through {declaration(name, hint).via}]]
        - '{other} has {name}'
      fix:
        text: >-
          Make the -I options, CPATH, C_INCLUDE_PATH and CPLUS_INCLUDE_PATH name one installation
          only[[, {declaration(name, hint).other_dir}]].
        env:
          variable: '{prepend(variable, declaration(name, hint).other_dir)}'
  sources:
    - https://github.com/ROCm/HIPIFY/blob/HEAD/docs/supported_apis.md
    - https://github.com/junluan/shadow/issues/2
  examples:
    - 'a.cu(9): error: identifier "cudaFooBar" is undefined'
    - 'a.cpp:12:5: 错误：‘cudaMalloc’在此作用域中尚未声明'
    - 'a.cpp:9:3: error: ‘cudnnFooBar’ was not declared in this scope'
    - 'a.c:9:3: error: ‘CUBLAS_FOO’ undeclared (first use in this function)'
    - 'a.cpp:9:3: error: use of undeclared identifier ''ncclFooBar'''
    - 'a.cpp:9:3: error: ‘cufftFoo_t’ does not name a type'
    - 'a.cpp(9): error C2065: ''cudaFooBar'': undeclared identifier'
    - 'a.cu(9): error: the global scope has no "cudaFooBar"'
    - 'a.cu(5): error: identifier "nvtxRangePushA" is undefined'
    - 'yolo.cpp:350:52: error: ‘createReorgPlugin’ was not declared in this scope'
    - 'a.cpp:3:3: error: use of undeclared identifier ''hipMemcpyToSymbol'''
    - 'utils.hpp:41:51: error: ''cl_device_info'' was not declared in this scope'
    - log: |
        a.cu(1): error: identifier "curandState" is undefined
      says: Include curand_kernel\.h
  near_misses:
    - 'a.cpp:9:3: error: ‘counter’ was not declared in this scope'
    - 'a.cpp:9:3: error: ‘HLOG’ was not declared in this scope'
    - 'a.cpp:9:3: error: ‘nppData’ was not declared in this scope'

- id: api-removed
  title: '{api(name).library} {api(name).removed} removed {first(api(name).family, name)}'
  refines:
    api-undeclared: has(api(name).removed)
  causes:
    - like: lua-torch-stale
      summary: Lua Torch's cunn and cutorch are out of step
      when: if(name ~ '^TH' and has(near('THCUNN|luarocks')), 'yes', 'no')
    - summary: the code uses {name}, which is gone since {api(name).library} {api(name).removed}
      check: if(api(name).library == 'CUDA' and nvcc().version >= api(name).removed, 'yes')
      observed: '{nvcc().path} is CUDA {nvcc().version}'
      fix:
        text: >-
          Update the project if it has a newer release. Otherwise {api(name).instead}, or build
          with a version of {api(name).library} older than {api(name).removed}.
  sources:
    - https://github.com/ROCm/HIPIFY/blob/HEAD/docs/supported_apis.md
    - https://github.com/cbuchner1/CudaMiner/issues/181
    - https://github.com/junluan/shadow/issues/2
    - CUDA 13.0 include/cuda_runtime_api.h
    - https://github.com/CoinCheung/pytorch-loss/issues/36
    - https://github.com/torch/cunn/issues/302
    - https://github.com/NVIDIA/VisRTX/issues/48
    - https://github.com/Xpra-org/xpra/issues/3873
  examples:
    - log: 'a.cu(9): error: identifier "cudaThreadSynchronize" is undefined'
      says: CUDA 13
    - log: 'a.cpp:9:3: error: ‘AT_CHECK’ was not declared in this scope'
      says: PyTorch 1.5
    - log: 'a.cu(9): error: identifier "cudaBindTexture" is undefined'
      machine:
        nvcc.version: '12.4'
    - 'a.cpp:9:3: error: ‘optixModuleCreateFromPTX’ was not declared in this scope'
    - 'a.c:3:54: error: ''NV_ENC_PRESET_HQ_GUID'' undeclared (first use in this function)'
  near_misses:
    - 'a.cu(9): error: identifier "cudaMallocAsync" is undefined'
    - log: 'a.cu(9): error: identifier "cudaBindTexture" is undefined'
      machine:
        nvcc.version: '11.8'

- id: api-too-new
  title: '{first(api(name).family, name)} came with {api(name).library} {api(name).added}'
  refines:
    api-undeclared: >-
      has(api(name).added) and not has(api(name).sm) and not (name ~ '^__cvta' and not line ~ 'identifier')
  let: *declaration
  works: *declared
  causes:
    - summary: this ROCm lacks the name, or has it only for other GPUs
      when: if(has(near('compiling for gfx|/opt/rocm|hipcc|\.hip:')), 'yes', 'no')
      fix:
        text: >-
          Update ROCm and the project, and build for your GPU's gfx target alone. CUDA code that
          hipify did not translate must be ported by hand, or left out.
    - summary: the {api(name).library} that the build found is too old to have {name}
      when: if(api(name).library == 'CUDA' and log.cuda < api(name).added, 'yes')
      check: if(api(name).library == 'CUDA' and nvcc().version < api(name).added, 'yes')
      observed: '{nvcc().path} is CUDA {nvcc().version}'
      fix:
        text: >-
          Upgrade to {api(name).library} {api(name).added} or newer, or use an older release of the
          project. If a newer one is installed, an old copy comes first in the search paths, often
          under /usr: point the build at the new one and clear its cache.
    - *not_included
    - *shadowed
  sources:
    - https://github.com/ROCm/HIPIFY/blob/HEAD/docs/supported_apis.md
    - https://github.com/gnina/gnina/issues/20
  examples:
    - log: 'a.cu(9): error: identifier "cudaMallocAsync" is undefined'
      says: too old
    - log: 'a.cu(9): error: identifier "cudaLaunchKernelEx" is undefined'
      machine:
        nvcc.version: '11.5'
  near_misses:
    - 'a.cu(9): error: identifier "cudaThreadSynchronize" is undefined'
    - log: 'a.cu(9): error: identifier "cudaLaunchKernelEx" is undefined'
      machine:
        nvcc.version: '12.4'

- id: intrinsic-needs-architecture
  title: '{name} needs a newer GPU target or toolkit'
  refines:
    api-undeclared: has(api(name).sm)
  causes:
    - summary: this ROCm lacks the name, or has it only for other GPUs
      when: if(has(near('compiling for gfx|/opt/rocm|hipcc|\.hip:')), 'yes', 'no')
      fix:
        text: >-
          Update ROCm and the project, and build for your GPU's gfx target alone.
    - summary: the host compiler reads code that is meant for the device
      when: >-
        if(line ~ ':\d+:\d+: error.*was not declared' and not line ~ '\.cu:', 'yes', 'no')
      fix:
        text: >-
          Compile the file with nvcc, as a .cu file, or guard that code with #ifdef __CUDACC__.
    - summary: >-
        the build targets an architecture below sm_{api(name).sm}, for which the toolkit does not
        define it
      fix:
        text: >-
          Compile only for sm_{api(name).sm} and later: set -arch, CMAKE_CUDA_ARCHITECTURES or
          TORCH_CUDA_ARCH_LIST to your GPU's compute capability, and remove the older targets. For
          an older GPU, guard the code with __CUDA_ARCH__.[[ {if(name ~
          '^__h(?:max|min|add|sub|mul|div)$', 'For half, CUDA 12.2 and later define it on every
          target.')}]]
    - summary: >-
        the toolkit is too old[[, before CUDA {api(name).added}]][[, or {api(name).header} is not
        included]]
      fix:
        text: >-
          Check nvcc --version, and upgrade to a newer CUDA toolkit if it is behind what the
          project asks for.
  sources:
    - https://github.com/huggingface/candle/issues/422
    - https://github.com/gnina/gnina/issues/20
    - CUDA 13.0 include/sm_61_intrinsics.h
    - CUDA 13.0 include/cuda_fp16.h
  examples:
    - log: 'a.cu(9): error: identifier "__dp4a" is undefined'
      says: sm_61
    - log: |
        a.cpp:3:23: error: ‘hexp’ was not declared in this scope
      says: host compiler
  near_misses:
    - 'a.cu(9): error: identifier "my_dp4a" is undefined'

- id: namespace-needs-architecture
  title: the code uses tensor cores or clusters, which the GPU target lacks
  match:
    - 'error ?: (?:name followed by "::" must be a class or namespace name|name must be a namespace name|incomplete type (?:"[^"\n]{1,200}" )?is not allowed)\s[^\n]{0,200}?\b(?:nvcuda|wmma)\b'
    - 'incomplete type "nvcuda::wmma::fragment'
    - namespace "cooperative_groups[\w:]*" has no member "(?:this_cluster|cluster_group)"
    - '__cluster_dims__ is not supported for this GPU architecture'
  causes:
    - summary: the build includes an architecture for which the toolkit does not define them
      fix:
        text: >-
          Compile only for your GPU, with -arch, CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST.
          wmma needs mma.h and sm_70, its tf32 and bfloat16 forms sm_80, and clusters sm_90.
  sources:
    - CUDA 13.0 include/crt/mma.h
  examples:
    - |
      a.cu(3): error: name followed by "::" must be a class or namespace name
        wmma::fragment<wmma::matrix_a, 16, 16, 8, wmma::precision::tf32> a;
    - 'a.cu(2): error: namespace "cooperative_groups" has no member "this_cluster"'
    - 'a.cu(1): error: __cluster_dims__ is not supported for this GPU architecture'
    - 'moe.cu(172): error: incomplete type "nvcuda::wmma::fragment<nvcuda::wmma::matrix_a, 16, 16, 16, nv_bfloat16>" is not allowed'
  near_misses:
    - |
      a.cu(3): error: name followed by "::" must be a class or namespace name
        app::run();

- id: cuda-code-in-host-compiler
  title: CUDA code is being compiled as plain C++
  match:
    - expected primary-expression before \W{1,4}<\W{1,4} token\s[^\n]{0,200}?<<<
    - '\.cu: (?:file format not recognized|file not recognized|linker input file unused)'
    - 'error: unknown file type ''\.cu'''
    - static assertion failed[^\n]{0,10}?unimplemented for this system
    - 'error C2059: syntax error ?: ''<''[^\n]{0,200}\s[^\n]{0,200}?<<<'
    - '\.cuh?:\d+:\d+: error: expected primary-expression before \W{1,4}<\W{1,4} token'
    - 'Unknown file extension ''\.cu'''
    - 'UnknownFileError: unknown file type ''\.cu''|D9024 ?: unrecognized source file type ''[^''\n]{1,200}\.cu'''
  refines:
    api-undeclared: api(name).library == 'the CUDA language' or name ~ '^__cvta' and not line ~ 'identifier'
  causes:
    - summary: only Visual Studio's editor complains, and nvcc may compile the file
      when: if(line ~ '\bE0020\b', 'yes', 'no')
      fix:
        text: >-
          Build the project, and set the Error List to "Build Only". If no error is left, this one
          is harmless.
    - summary: the Thrust of CUDA 12.5 pulls device code into C++ files that include it
      when: if(line ~ 'cub.util_ptx', 'yes', 'no')
      fix:
        text: >-
          Upgrade the toolkit or go back to 12.4, or compile the file with nvcc -x cu. If the file
          uses Thrust only on the host, pass -DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CPP.
    - summary: nvcc builds for an architecture that has no atomics
      when: if(line ~ 'identifier .atomic', 'yes', 'no')
      fix:
        text: >-
          Pass -arch with your GPU's compute capability. Toolkits before CUDA 6.5 default to sm_10.
    - summary: the file, or a header with kernels in it, goes to the host compiler instead of nvcc
      fix:
        text: >-
          Rename the file to .cu, or compile it with nvcc -x cu. In CMake, enable the CUDA language
          and set the file's LANGUAGE to CUDA; in Visual Studio, set its item type to CUDA C/C++.
          Keep kernels and launches out of headers that .cpp files include, and call them through a
          wrapper function. In setup.py, use CUDAExtension with BuildExtension.
          Thrust's device algorithms need nvcc too. In MATLAB, use mexcuda.
  avoid: including device_launch_parameters.h or defining __CUDACC__, which only quiets the editor
  sources:
    - CUDA 13.0 bin/nvcc
    - https://github.com/opencv/opencv_contrib/issues/3965
    - https://github.com/NVIDIA/cccl/issues/1373
    - https://github.com/Qcompiler/QComplier/issues/3
  examples:
    - 'a.cpp:1:1: error: ‘__global__’ does not name a type'
    - |
      a.cpp:4:8: error: expected primary-expression before ‘<’ token
          4 |   k<<<1, 1>>>(p);
    - '/usr/bin/ld:a.cu: file format not recognized; treating as linker script'
    - 'error: unknown file type ''.cu'' (from ''src/a.cu'')'
    - 'thrust/system/detail/generic/for_each.h:65:3: error: static assertion failed: unimplemented for this system'
    - |
      a.cpp(4): error C2059: syntax error: '<'
        k<<<1, 1>>>(p);
    - 'ptx_helper_functions.h:42:44: error: ‘__cvta_generic_to_shared’ was not declared in this scope'
    - 'a.cuh:4:8: error: expected primary-expression before ‘<’ token'
    - |
      Error using mex
      Unknown file extension '.cu'.
    - 'distutils.errors.UnknownFileError: unknown file type ''.cu'' (from ''src/a.cu'')'
    - '/usr/local/cuda/include/cub/util_ptx.cuh:271:5: error: ‘__syncthreads’ was not declared in this scope'
  near_misses:
    - |
      a.cpp:4:8: error: expected primary-expression before ‘<’ token
          4 |   f(<int>p);

- id: texture-references-removed
  title: CUDA 12.0 removed texture references
  match:
    - 'error(?: #\d+)? ?: (?:texture|surface) is not a template'
    - (?:no template named|undefined template) 'texture'
    - 'error: \W{1,4}texture\W{1,4} does not name a type'
    - 'no instance of overloaded function "tex(?:1Dfetch|[123]D)" matches'
  needs: log.gpu_context or line ~ 'texture is not a template|function "tex'
  causes:
    - summary: the code declares texture<> or surface<> references, which are gone since CUDA 12.0
      check: if(nvcc().version >= 12, 'yes')
      observed: '{nvcc().path} is CUDA {nvcc().version}'
      fix:
        text: >-
          Update the project if it has a newer release. Otherwise port it to texture objects
          (cudaTextureObject_t and cudaCreateTextureObject), or build with CUDA 11.8. If the
          toolkit is older than 12, the file is being compiled without nvcc.
  sources:
    - https://github.com/cbuchner1/CudaMiner/issues/181
  examples:
    - 'a.cu(5): error: texture is not a template'
    - 'a.cu:5:1: error: no template named ''texture'''
    - 'a.cuh:5:1: error: ‘texture’ does not name a type'
    - log: 'a.cu(5): error: surface is not a template'
      machine:
        nvcc.version: '12.4'
    - '1>a.cu(5): error : texture is not a template'
    - 'a.cu(2): error: no instance of overloaded function "tex1Dfetch" matches the argument list'
    - 'error: texture is not a template'
  near_misses:
    - 'render.cpp:5:1: error: ‘texture’ does not name a type'
    - log: 'a.cu(5): error: surface is not a template'
      machine:
        nvcc.version: '11.8'

- id: device-property-removed
  title: CUDA 13 removed fields of cudaDeviceProp
  match:
    - cudaDeviceProp\W{1,4}(?:\{aka [^}]{1,40}\} )?has no member (?:named )?\W{1,4}(?<field>\w+)
    - no member named '(?<field>\w+)' in '(?:struct )?cudaDeviceProp'
    - \b(?<field>\w+)\W{1,4}:? is not a member of \W{1,4}cudaDeviceProp
  where: has(device_property(field).instead)
  causes:
    - summary: the code reads {field}, which cudaDeviceProp no longer has
      check: if(nvcc().version >= 13, 'yes')
      observed: '{nvcc().path} is CUDA {nvcc().version}'
      fix:
        text: >-
          Update the project, or replace the field: {device_property(field).instead}. Building with
          CUDA 12.9 also works.
  sources:
    - https://github.com/icl-utk-edu/magma/issues/61
    - https://github.com/microsoft/superbenchmark/issues/768
    - CUDA 13.0 include/driver_types.h
  examples:
    - 'a.cu(9): error: class "cudaDeviceProp" has no member "clockRate"'
    - 'a.cpp:9:8: error: no member named ''computeMode'' in ''cudaDeviceProp'''
    - 'a.cpp(9): error C2039: ''memoryClockRate'': is not a member of ''cudaDeviceProp'''
    - log: 'a.cu(9): error: class "cudaDeviceProp" has no member "deviceOverlap"'
      machine:
        nvcc.version: '13.0'
  near_misses:
    - 'a.cu(9): error: class "cudaDeviceProp" has no member "colour"'
    - log: 'a.cu(9): error: class "cudaDeviceProp" has no member "deviceOverlap"'
      machine:
        nvcc.version: '12.8'

- id: api-signature-changed
  title: CUDA 13 changed the arguments of {api_signature(name).function}
  match:
    - too (?:few|many) arguments to function \W{1,4}(?:\w+ )?(?<name>cu\w+)
    - \b(?<name>cu\w+)\W{1,4}:? function does not take \d+ arguments
    - no matching function for call to \W{1,4}(?<name>cu\w+)
    - (?:cannot|could not) convert \W{1,4}\w+\W{1,4} (?:from \W{1,4}\w+\W{1,4} )?to \W{1,4}(?<name>cudaMemLocation|CUmemLocation|CUctxCreateParams)
    - to convert from "(?:const )?int" to "(?<name>cudaMemLocation|CUmemLocation)
    - incompatible with parameter of type "(?:const )?(?<name>CUctxCreateParams|cudaGraphEdgeData)
    - 'too few arguments in function call\s[^\n]{0,200}?\b(?<name>cuCtxCreate_v4)'
  where: has(api_signature(name).function)
  causes:
    - summary: the call is written for CUDA 12 or older
      fix:
        text: >-
          Update the project, or change the call: {api_signature(name).instead}. Building with CUDA
          12.9 also works.
  sources:
    - https://github.com/shader-slang/slang/issues/8176
    - https://github.com/axboe/fio/issues/1988
    - CUDA 13.0 include/cuda.h
    - CUDA 13.0 include/cuda_runtime_api.h
  examples:
    - 'a.c:9:8: error: too few arguments to function ‘cuCtxCreate_v4’'
    - 'a.cpp(9): error C2660: ''cuCtxCreate_v4'': function does not take 3 arguments'
    - 'a.cpp:9:8: error: no matching function for call to ''cudaMemAdvise'''
    - 'a.cpp:9:8: error: could not convert ‘device’ from ‘int’ to ‘cudaMemLocation’'
    - 'a.cu(9): error: no suitable constructor exists to convert from "int" to "cudaMemLocation"'
    - 'a.cu(9): error: argument of type "size_t *" is incompatible with parameter of type "cudaGraphEdgeData *"'
    - |
      a.cu(2): error: too few arguments in function call
        checkCudaErrors(cuCtxCreate_v4(&context, 0, device));
  near_misses:
    - 'a.c:9:8: error: too few arguments to function ‘curl_easy_setopt’'

- id: cudnn-signature-mismatch
  title: the code was written for another version of cuDNN
  match:
    - incompatible with parameter of type "cudnn\w+
    - too (?:few|many) arguments to function \W{1,4}(?:cudnnStatus_t )?cudnn[A-Z]\w+
    - (?:cannot convert|invalid conversion from) [^\n]{1,80}? to \W{1,4}cudnn\w+_t
  causes:
    - summary: >-
        cuDNN changes its functions' arguments between major versions, and the installed headers
        are of another one
      fix:
        text: >-
          Update the project to a release for your cuDNN, or install the cuDNN version that it
          names and put that first in the include path. Many projects also build without it
          (USE_CUDNN=0, CUDNN=0, or 'enableCudnn', false).
  sources:
    - https://github.com/suhangpro/mvcnn/issues/3
  examples:
    - 'a.cu(9): error: argument of type "int" is incompatible with parameter of type "cudnnTensorFormat_t"'
    - 'a.hpp:9:3: error: too few arguments to function ‘cudnnStatus_t cudnnSetConvolution2dDescriptor(cudnnConvolutionDescriptor_t, int)’'
    - 'a.cpp:9:3: error: invalid conversion from ‘int’ to ‘cudnnNanPropagation_t’ [-fpermissive]'
  near_misses:
    - 'a.cu(9): error: argument of type "int" is incompatible with parameter of type "float *"'

- id: cccl-member-missing
  title: '{space} has no {member}'
  rank: symptom
  match:
    - namespace "(?<space>cub|thrust|cuda)(?:::\w+)?" has no member (?:class )?"(?<member>\w+)"
    - \b(?<member>\w+)\W{1,4}:? is not a member of \W{1,4}(?<space>cub|thrust)\b
    - no (?:member|template) named '(?<member>\w+)' in namespace '(?<space>cub|thrust)'
  causes:
    - summary: >-
        the header that declares it is not included, and newer Thrust and CUB no longer pull it in
        through others
      fix:
        text: >-
          Include it in the file that fails: {cccl_header(member).header|usually the header named
          after it, such as <thrust/sort.h> or <cub/cub.cuh>}. A newer release of the project may
          already do so.
    - summary: the code was written for another version of CUDA, whose Thrust and CUB differ
      fix:
        text: >-
          Update the project, or build with the older or newer toolkit that it names, and keep other
          copies of Thrust and CUB out of the include path.
  sources:
    - https://github.com/NVIDIA/cccl/blob/HEAD/docs/cccl/3.0_migration_guide.rst
  examples:
    - 'a.cu(9): error: namespace "thrust" has no member "device"'
    - 'a.cu:9:3: error: ‘sort’ is not a member of ‘thrust’'
    - 'a.cu:9:3: error: no member named ''unique'' in namespace ''thrust'''
  near_misses:
    - 'a.cu(9): error: namespace "app" has no member "device"'

- id: cccl-removed
  title: CUDA 13 removed {space}::{member}
  refines:
    cccl-member-missing: has(cccl_removed(join(space, '::', member)).instead)
  causes:
    - summary: CCCL 3.0, which comes with CUDA 13, dropped it
      fix:
        text: >-
          Update the project, or use {cccl_removed(join(space, '::', member)).instead} instead.
          Building with CUDA 12.9 also works.
  sources:
    - https://github.com/autowarefoundation/autoware_universe/pull/12069
    - https://github.com/NVIDIA/cccl/blob/HEAD/docs/cccl/3.0_migration_guide.rst
  examples:
    - 'a.cu(9): error: namespace "cub" has no member "Sum"'
  near_misses:
    - 'a.cu(9): error: namespace "thrust" has no member "sort"'

- id: cuda-field-missing
  title: '{type} has no {field} in this version'
  rank: symptom
  match:
    - '\b(?<type>(?=cuda[A-Z]|cudnn[A-Z]|nccl[A-Z]|nvml[A-Z]|CUDA_|CUVID|NV_ENC|Optix[A-Z])\w+)\W{1,4}(?:\{aka [^}]{1,60}\} )?has no member (?:named )?\W{1,4}(?<field>\w+)'
  causes:
    - summary: CUDA 11 removed it from cudaPointerAttributes
      when: field ~ '^(?:memoryType|isManaged)$'
      fix:
        text: Read the field type instead, or update the project, or build with CUDA 10.2.
    - summary: the installed headers are older or newer than the code expects
      fix:
        text: >-
          Install the version of the toolkit or SDK that the project names, or update the project.
          Check that an old copy of the headers does not come first.
  sources:
    - CUDA 13.0 include/driver_types.h
  examples:
    - log: 'a.cu(1): error: class "cudaPointerAttributes" has no member "memoryType"'
      says: CUDA 11
  near_misses:
    - 'a.cu(1): error: class "Point" has no member "w"'

- id: cuda-namespace-ambiguous
  title: two namespaces are named {space}
  match:
    - 'error ?: "(?<space>cub|thrust::cub|cuda)" is ambiguous'
  unless: cudev
  causes:
    - summary: a using directive brings in a second one, such as thrust::cub or at::cuda
      fix:
        text: >-
          Remove "using namespace thrust" (or at, or cv), or move it below the includes, and write
          ::cub or ::cuda. Or update the project, or build with the older toolkit that it names.
  sources:
    - https://github.com/NVIDIA/thrust/issues/1601
    - https://github.com/alibaba/BladeDISC/issues/1322
  examples:
    - 'a.cu(9): error: "cub" is ambiguous'
  near_misses:
    - 'a.cu(9): error: "byte" is ambiguous'

- id: sample-helper-missing
  title: '{name} comes from the CUDA samples, not from the toolkit'
  refines:
    api-undeclared: api(name).library == 'the CUDA samples'
  causes:
    - summary: the samples' helper header is not included, or is the removed cutil
      fix:
        text: >-
          Include helper_cuda.h from the Common folder of NVIDIA's cuda-samples, after
          cuda_runtime.h, and use its checkCudaErrors. Or define the macro yourself.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/Common/helper_cuda.h
  examples:
    - 'a.cu(9): error: identifier "checkCudaErrors" is undefined'
  near_misses:
    - 'a.cu(9): error: identifier "checkErrors" is undefined'

- id: api-arguments-differ
  title: a call of {name} does not fit the installed headers
  rank: vague
  match:
    - 'error: (?:too (?:few|many) arguments to function|no matching function for call to) \W{1,4}(?:\w+ )?(?<name>(?:cu|nccl|nv|npp|optix)[A-Za-z]\w+)'
  where: has(api(name).library)
  causes:
    - summary: the code was written for another version of {api(name).library}
      fix:
        text: >-
          Update the project, or install the version that it names. In your own code, compare the
          call with the declaration that the compiler shows.
  sources:
    - CUDA 13.0 include/cuda_runtime_api.h
  examples:
    - 'a.cpp:9:5: error: too many arguments to function ‘cudaError_t cudaGraphExecUpdate(cudaGraphExec_t, cudaGraph_t, cudaGraphExecUpdateResultInfo*)’'
  near_misses:
    - 'a.cpp:9:5: error: too many arguments to function ‘int cutoff(int)’'

- id: api-deprecated-as-error
  title: the build treats a deprecated GPU function as an error
  match:
    - 'error: .{0,60}?\b(?=cuda[A-Z]|cu[A-Z]|cusparse|cudnn|cublas|nvml|nvinfer1::|thrust::|cub::).{1,400}?\[-Werror=deprecated-declarations\]'
  causes:
    - summary: the installed headers are newer than the code, and -Werror is on
      fix:
        text: >-
          Add -Wno-error=deprecated-declarations (through -Xcompiler for nvcc) or turn the project's
          -Werror option off. Or update the project.
  sources:
    - https://github.com/NVIDIA/cccl/issues/1691
  examples:
    - 'a.cpp:9:5: error: ‘cudaError_t cudaThreadSynchronize()’ is deprecated [-Werror=deprecated-declarations]'
  near_misses:
    - 'a.cpp:9:5: error: ‘int MD5_Init(MD5_CTX*)’ is deprecated [-Werror=deprecated-declarations]'

- id: plugin-interface-changed
  title: a TensorRT plugin does not fit the installed interface
  rank: symptom
  match:
    - '::enqueue\(.{0,120}cudaStream_t\)\W{1,4} marked \W{1,4}override'
    - 'error: (?:looser (?:throw specifier for|exception specification on overriding)|invalid new-expression of abstract class type|conflicting return type specified for) .{0,120}?Plugin'
    - 'namespace "nvinfer1" has no member'
  needs: line ~ 'cudaStream_t' or has(near('(?i)nvinfer|tensorrt|(?<![a-z])trt|2trt|yolo'))
  causes:
    - summary: TensorRT 8 and later declare their virtual functions noexcept
      when: line ~ 'looser'
      fix:
        text: >-
          Update the project, add noexcept to each override, or build with TensorRT 7.
    - summary: the code was written for another major version of TensorRT
      fix:
        text: >-
          Use the project's branch for your TensorRT, or install the version that it names. Keep
          only one NvInfer.h on the include path.
  sources:
    - https://github.com/open-mmlab/mmdeploy/issues/412
    - https://github.com/dusty-nv/ros_deep_learning/issues/104
    - https://github.com/marcoslucianops/DeepStream-Yolo/issues/91
  examples:
    - 'trt_corner_pool.hpp:58:7: error: looser throw specifier for ‘virtual int CornerPoolPluginDynamic::initialize()’'
    - 'tensorNet.h(58): error: namespace "nvinfer1" has no member "Dims3"'
    - 'a.h:90:13: error: ‘int32_t Layer::enqueue(int, const void* const*, void* const*, void*, cudaStream_t)’ marked ‘override’, but does not override'
  near_misses:
    - 'audio.hpp:58:7: error: looser throw specifier for ‘virtual int ReverbPlugin::initialize()’'

- id: rust-bindings-mismatch
  title: a Rust crate does not fit the installed CUDA
  rank: symptom
  match:
    - 'error\[E0\d{3}\]: (?:cannot find|unresolved import|no variant|no field) .{0,60}?[`:](?:cuda[A-Z]|cudnn[A-Z]|cublas[A-Z]|CU[a-z]{3}|CUDA_|cu[A-Z][a-z])'
  causes:
    - summary: the crate's bindings are for another version of the toolkit
      fix:
        text: >-
          Run cargo update, and select the crate's feature for the version that nvcc --version
          shows. Or install the toolkit that the project names.
  sources:
    - https://github.com/EricLBuehler/mistral.rs/issues/999
    - https://github.com/japaric-archived/cuda/issues/1
  examples:
    - 'error[E0422]: cannot find struct, variant or union type `cudaExternalMemoryHandleDesc_st__bindgen_ty_1` in module `sys`'
  near_misses:
    - 'error[E0425]: cannot find value `current` in this scope'
