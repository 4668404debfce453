# Guesses about linking GPU code.

- id: guess-link-library
  title: the linker seems not to find a GPU library
  rank: guess
  match:
    - (?:-l|\blib|['" _])(?:cuda(?:rt|devrt)?|cudnn|cublas|cufft|curand|cusolver|cusparse|cutensor|nccl|nvrtc|nvinfer|nvToolsExt|nvidia-ml|nvcuvid|nvbuf[a-z]*|nvds[a-z]*|npp[cis][a-z]*|OpenCL|THC|jetson-(?:utils|inference)|pcl_gpu|CUDA::\w+|[a-zA-Z]\w*[_-](?:gpu|cuda|hip)|opencv_(?:cuda|gpu)\w*|optix|cudf|cuml|cugraph|cuvs|rmm|nvvpi|sl_zed|tensorrt\w*|nvidia-\w+)(?:_\w+|Lt|64\w*)?(?![\w/-])
    - '(?i)\bcuda\.framework'
    - 'File format not recognized'
  needs: >-
    (log.linking or line ~ ' -l\w') and line ~ '(?i)(?:cannot|could not|unable to) (?:find|open)|not found|skipping incompatible' and
    (not line ~ 'File format not' or line ~ '/cuda[\w./-]*/lib(?:64)?: ')
  causes:
    - summary: Theano's own library is missing from its cache
      when: if(line ~ 'cuda_ndarray', 'yes', 'no')
      fix:
        text: >-
          Run theano-cache purge, or delete ~/.theano, so that it is compiled again.
    - summary: the library is the project's own, and its build failed or was skipped
      when: if(line ~ '-l(?!torch|c10|caffe2|opencv|pcl)\w+[_-](?:gpu|cuda)\b', 'yes', 'no')
      fix:
        text: >-
          Build it first, as the README says, and read the first error. Check that its configuration
          finds nvcc.
    - summary: a folder is passed where the linker expects a file
      when: >-
        if(line ~ '/lib(?:64)?: File format', 'yes', 'no')
      fix:
        text: >-
          Put -L before it in the link flags, and name the libraries with -l.
    - summary: the library is for another CPU architecture than the build
      when: if(line ~ 'skipping incompatible', 'yes', 'no')
      fix:
        text: >-
          Compile for 64 bits, and pass the toolkit's lib64 folder, or its targets folder for this
          CPU, with -L.
    - summary: the library belongs to a Jetson's L4T packages
      when: if(line ~ 'nvbuf|nvdla|nvmedia|nvrm|nvargus|nvos', 'yes', 'no')
      fix:
        text: >-
          Install nvidia-jetpack, and add /usr/lib/aarch64-linux-gnu/tegra with -L. In docker build,
          make nvidia the default runtime. Current JetPack has nvbufsurface in place of nvbuf_utils.
    - summary: the library comes with the driver, which a build machine or docker build lacks
      when: if(line ~ '(?:-l|\blib)(?:cuda|nvidia-\w+|nvcuvid)(?:\.so|:|\s|$)', 'yes', 'no')
      fix:
        text: >-
          Link against the toolkit's lib64/stubs folder, with -L and -Wl,-rpath-link; libcuda.so.1
          needs a link to the stub. Keep the stubs off the path at run time.
    - summary: this OpenCV's CMake files do not fit this CMake or CUDA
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
    - summary: >-
        {if(has(log.gpu_library), join('the folder of ', log.gpu_library))|the library's folder} is
        not on the linker's path
      fix:
        text: >-
          Find the file, and pass its folder with -L or LIBRARY_PATH, as in /usr/local/cuda/lib64,
          or lib/x64 on Windows. The driver's libraries link against lib64/stubs.
    - summary: its development package is not installed, or this CUDA no longer has it
      fix:
        text: >-
          Install the -dev or -devel package of {log.gpu_library|the library} for your CUDA version,
          or update the project.
  avoid: setting LD_LIBRARY_PATH, which -l ignores
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
    - https://github.com/CERN/TIGRE/issues/11
  examples:
    - 'frob: ld: the library nvinfer_frob was not found'
    - 'ld: frob: cuda.framework not found'
    - log: |
        /usr/bin/ld: cannot find /usr/local/cuda-7.5/targets/x86_64-linux/lib: File format not recognized
      says: 'a folder is passed'
  near_misses:
    - '/usr/bin/ld: cannot find -lssl'
    - 'error: linking with `cc` failed: /usr/bin/ld: cannot find -lnpp_plugin'

- id: guess-link-symbol
  title: the link seems to lack a GPU library
  rank: guess
  match:
    - (?<![\w/.-])_{0,2}(?:imp_)?(?:TH(?:Cuda|Float|Double|Long)[A-Z]\w+|(?:cuda|cudnn|cublas|cusparse|cusolver|cufft|curand|cupti|cutensor|nccl|nvml|nvtx|nvrtc|nvjpeg|nppi?|hip|cuvid)[A-Z]\w+|(?:nvdla|Argus|EGLStream)::|cu(?:Init|Param|Event|Func|Tex|Ctx|Mem|Device|Module|Launch|Stream|Get)\w*|nvinfer1::|nv(?:caffeparser1|onnxparser|uffparser)::|(?:cublas|cusparse|magma)_[a-z]\w+|g_optixFunctionTable|Nv(?:Buf|Rm|Ds)[A-Z]\w+|createInfer\w+|getPluginRegistry|initLibNvInfer\w+|NvEncodeAPI\w+|THCState_\w+|roc(?:blas|solver|sparse)_[a-z]\w+|__pgi_uacc\w+|(?:cv|at|c10)::cuda::|cl(?:Get|Create|Enqueue)\w+)
    - '__fatbinwrap\w+|\bMcuda_\w+|\bsample::gLog\w+|@cuda@(?:at|c10)@|\bNv(?:Media|Os)[A-Z]\w+|\bnvshmem\w*_\w+|\bnvJitLink\w+|\bGFSDK_Aftermath_\w+'
    - '\bGOACC_\w+|(?<![\w/.-])optix[A-Z]\w+'
  needs: >-
    (log.linking or line ~ 'hidden symbol|Verweis auf|référence indéfinie|sin definir|ссылка на') and
    not log.everyday_hip_name
  causes:
    - summary: OptiX 7 and later have no library to link; their functions come from headers
      when: if(line ~ '\boptix[A-Z]|g_optixFunctionTable', 'yes', 'no')
      fix:
        text: >-
          Include optix_stubs.h in each file that calls them, and optix_function_table_definition.h
          in exactly one.
    - summary: the code was compiled with gcc's OpenACC, and linked without it
      when: if(line ~ 'GOACC_', 'yes', 'no')
      fix:
        text: >-
          Pass -fopenacc to the link step too.
    - summary: the name is the project's own, and its file was built with the GPU option off
      when: if(line ~ 'to .?(?!(?:cv|at|c10|nv\w+|sample|Argus|EGL\w+)::)\w+::', 'yes', 'no')
      fix:
        text: Set the option for the whole project, check that the build lists that file, and rebuild from clean.
    - summary: device code was compiled with -rdc and not device-linked
      when: >-
        if(line ~ '__cudaRegisterLinkedBinary|__fatbinwrap|__cudaCDP|cudaLaunchDevice|cudaGetParameterBuffer', 'yes', 'no')
      fix:
        text: >-
          Link with nvcc, or add the object from nvcc -dlink, and add -lcudadevrt. In CMake, set
          CUDA_RESOLVE_DEVICE_SYMBOLS on the static library.
    - summary: >-
        a shared library uses the CUDA runtime without linking it, and the program has a static copy
      when: if(line ~ 'hidden symbol', 'yes', 'no')
      fix:
        text: >-
          Link both to the shared runtime: -cudart shared, or CUDA_USE_STATIC_CUDA_RUNTIME=OFF.
    - summary: PyTorch's CUDA libraries are not linked, or this PyTorch is a CPU build
      when: if(line ~ '(?:at|c10)::cuda::|@cuda@(?:at|c10)@', 'yes', 'no')
      fix:
        text: >-
          Install a CUDA build, and link torch_cuda and c10_cuda, as CUDAExtension and
          TORCH_LIBRARIES do.
    - summary: a Jetson's driver libraries are not on the link path
      when: if(line ~ 'nvdla|NvRm|NvMedia|NvOs|NvBuf|Argus', 'yes', 'no')
      fix:
        text: >-
          Add /usr/lib/aarch64-linux-gnu/tegra with -L and -Wl,-rpath-link. In docker build, make
          nvidia the default runtime, which mounts them.
    - summary: the logger of TensorRT's samples is not compiled in
      when: if(line ~ 'sample::|gLog', 'yes', 'no')
      fix:
        text: Add samples/common/logger.cpp to the sources.
    - summary: objects from the HPC SDK's compilers lack its runtime
      when: if(line ~ '__pgi_|Mcuda|pgf90_|__nv_|acc_[a-z]', 'yes', 'no')
      fix:
        text: >-
          Link with nvc++ or nvfortran, and with the same -acc and -cuda options as were used to
          compile.
    - summary: the name is in a library of the driver, not in the CUDA runtime
      when: >-
        if(line ~ '\bcu(?:Init|Ctx|Mem|Device|Module|Launch|Stream|Event|Func|Get|Tensor|Link|Driver)|\bnvml[A-Z]', 'yes', 'no')
      fix:
        text: >-
          Add -lcuda, or -lnvidia-ml for NVML, after the objects; on Windows cuda.lib or nvml.lib.
          Without a driver, or with an older one, link against the toolkit's lib64/stubs.
    - summary: >-
        the library is of another CUDA version than the nvcc or the headers that made the objects
      when: >-
        if(line ~ '(?:Push|Pop)CallConfiguration|RegisterFatBinaryEnd|cuda(?:SetupArgument|ConfigureCall|Launch\b)|_v[23]\b|@+libcu', 'yes', 'no')
      fix:
        text: >-
          Link the libraries in the lib64 folder of that same toolkit, ahead of /usr/lib, and
          rebuild from clean.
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
        {log.gpu_library|the library that defines the name} is not linked, or comes before the files
        that use it
      fix:
        text: >-
          Add it after the object files, as in -lcudart, -lcuda or -lcudnn, with its folder in -L.
          In CMake, link the CUDA:: target. Without a driver, as in docker build, use lib64/stubs.
    - summary: the linked library is of another version than the headers
      fix:
        text: >-
          Install the version of {log.gpu_library|the library} that the project names. Keep only
          that one on the include and library paths, and build afresh.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
    - https://github.com/NVIDIA/optix-toolkit/issues/17
  examples:
    - 'a.o: undefined reference to b.o: in function x: `cutensorFrob'''
    - 'ld: nvshmem_frob cannot be frobbed'
    - 'main.c:(.text+0x5e): undefined reference to `GOACC_parallel_keyed'''
    - log: |
        RayCones.cpp:(.text+0x367): undefined reference to `optixSbtRecordPackHeader'
      says: 'OptiX 7'
  near_misses:
    - 'a.o: undefined reference to `frob'''

- id: guess-link-host
  title: a CUDA build seems to lack a host library, or to mix two host runtimes
  rank: guess
  match:
    - \b(?:_?_?(?:imp_)?(?:omp_|GOMP_|kmpc_|vcomp|gxx_personality|cxa_|CxxFrameHandler|security_c|\w+SRWLock|\w+CriticalSection|std_|glut|glew)\w*|RuntimeLibrary|_ITERATOR_DEBUG_LEVEL|__cxx11)|-l(?:glut|GLU?|GLEW|glfw|X11|Xi|Xmu|gomp|freeimage|stdc\+\+)(?![\w])
  needs: >-
    log.linking and has(near('\bnvcc\b|cudart_static|cudafe|\.cu(?:da)?\.o|_(?:cuda|gpu|kernels?)\.o|\.cu\b|tmpxft_|(?i)cuda.samples')) and not line ~
    'reference to .(?!std::)[\w:]+\(.*__cxx11|^(?!.*(?i:\.cu\.|cu\w*\.(?:lib|obj)|kernel\w*\.obj)).*RuntimeLibrary'
  follows: guess-[!g]*
  causes:
    - summary: gcc 8 keeps std::filesystem in a library of its own
      when: if(line ~ 'filesystem', 'yes', 'no')
      fix:
        text: >-
          Add -lstdc++fs after the objects, or use gcc 9 or later.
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

- id: guess-general-link
  title: the project's own GPU code seems to be missing from the link
  rank: guess
  match:
    - (?i)(?<![a-z])(?:cuda|gpu)(?=[_:(<])|(?<=_)(?:cuda|gpu)\b|(?-i:(?<=[a-z])(?:CUDA|Cuda|GPU|Gpu)(?=[(< ’]|[A-Z][a-z]+\d))
    - '__device_stub_|(?i:launch_?kernel|kernel_?(?:launch|wrapper))'
    - '\b(?:GPU|CUDA)Context\b'
  needs: >-
    line ~
    '(?i)(?:undefined reference to|unresolved external symbol|undefined symbol:) .*(?:cuda|gpu|__device_stub_)' or
    log.linking and log.gpu_context and line ~ '(?i)launch_?kernel|kernel_?(?:launch|wrapper)'
  where: not line ~ '__cxx11'
  follows: guess-*
  causes:
    - summary: a part was built with the GPU option off, or is left from such a build
      fix:
        text: >-
          Set the option for the whole project, and rebuild from clean. Remove older installed
          copies of its libraries, which may be loaded first.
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
    - 'ld: undefined reference to `void phi::SqrtKernel<float, phi::GPUContext>(int)'''
  near_misses:
    - 'gpu.c:(.text+0x1996): undefined reference to `blur'''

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
    - summary: link-time optimisation merges the GPU code of several files
      when: if(line ~ 'fatbinData', 'yes', 'no')
      fix:
        text: >-
          Turn it off for CUDA files: remove -flto, or pass -Xcompiler -fno-lto.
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
    - '\blib(?:cu(?:dnn|blas|dart|da|fft|file|sparse|solver|pti|tensor)|nv(?:infer|onnx|rtc|jpeg|cuvid|shmem|idia)|nccl|myelin|(?:torch|c10)_cuda|amdhip|amd_comgr|hsa-runtime|roc(?:blas|fft|solver|sparse|rand)|MIOpen|rccl)[\w-]*\.(?:so|a|dylib)\b'
    - '\b(?:cuda|cudart|cublas|cudnn|cufft|curand|cusparse|nvml|nvinfer)\w*\.lib\b'
  where: >-
    line ~ '\.(?:so|a|dylib|lib)[.\d]*(?:\(\S+\))?(?:: undefined ref|, file was built for|: .*File in wrong format|: file (?:format )?not recognized|: .*DSO missing| ?: .*LNK1112)'
  let:
    name: >-
      extract(line, '([\w+-]+\.(?:so|a|dylib|lib))[.\d]*(?:\(\S+\))?(?: ?:|,)')
  causes:
    - summary: the linker finds another libtinfo than the library was built with, often conda's
      when: line ~ '@NCURSES'
      fix:
        text: >-
          Install the system's ncurses development package, and add its libtinfo to the link by its
          full path. Or build outside conda.
    - summary: the file is damaged, or is a link that was copied as text
      when: if(line ~ 'not recognized', 'yes', 'no')
      fix:
        text: Look at it with file. Unpack or install the library again, and copy it with cp -P.
    - summary: the program calls this library without linking it
      when: line ~ 'DSO missing' and not has(near('to symbol ._ZNK?St'))
      fix:
        text: Add it with -l, after the objects.
    - summary: the static CUDA runtime needs system libraries
      when: >-
        if(line ~ '\b(?:dl(?:open|close|sym|error)|shm_\w+|pthread_\w+|clock_gettime)', 'yes', 'no')
      fix:
        text: Add -ldl -lrt -lpthread after it.
    - summary: the file is for another CPU architecture
      when: if(line ~ 'architecture|wrong format|LNK1112', 'yes', 'no')
      fix:
        text: >-
          Install the build for this machine, and compile for 64 bits.
    - summary: >-
        {name|it} needs a newer libstdc++ or glibc than the linker uses
      fix:
        text: >-
          Build with a newer gcc, and outside conda, whose linker has an old sysroot. Or take the
          library's build for your distribution.
    - summary: >-
        a library that {name|it} depends on is missing from the link, or is of another version
      fix:
        text: >-
          See which with ldd -r. Install it, and add it to the link or pass its folder with
          -Wl,-rpath-link.
  sources:
    - https://github.com/ceccocats/tkDNN/issues/250
    - https://github.com/mumax/3/issues/122
    - https://github.com/ROCm/ROCm/issues/2121
  examples:
    - '/usr/local/cuda-10.0/lib64/libnvinfer.so: undefined reference to `std::out_of_range::out_of_range(char const*)@GLIBCXX_3.4.21'''
    - 'C:/cuda/v8.0/lib/x64/curand.lib: error adding symbols: File in wrong format'
    - log: |
        /usr/bin/ld: /opt/rocm/lib/libamd_comgr.so.2: undefined reference to `tigetnum@NCURSES6_TINFO_5.0.19991023'
      says: libtinfo
  near_misses:
    - '/usr/lib/libcurl.so: undefined reference to `SSL_new'''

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
    - '(?i)(?<=cannot find )-l[\w-]*(?:gpu|(?<!barra)cuda)[\w-]*'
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
    - '/usr/bin/ld: cannot find -lbarracuda'

- id: guess-general-link-step
  title: the link of a program with CUDA files seems to fail
  rank: guess
  match:
    - '[Uu]ndefined reference to|unresolved external symbol|multiple definition of|hidden symbol|undefined symbol:'
  needs: >-
    (line ~ '\.cu:|\.cu\.obj :|cudafe1|tmpxft_' or
    has(above('(?:\.cu\.o|tmpxft_)\S*: [Ii]n function.*\n\z'))) and
    not line ~ '__cxx11'
  follows: guess-*
  causes:
    - summary: the step that embeds the PTX in a C file did not run
      when: if(line ~ '(?i)embedded_?ptx|ptx_?code', 'yes', 'no')
      fix:
        text: >-
          Put the toolkit's bin folder, which holds bin2c, on PATH, and configure from clean.
    - summary: a template is used with types for which no .cu file instantiates it
      when: if(line ~ '<.*>\(', 'yes', 'no')
      fix:
        text: >-
          Instantiate it explicitly in the file that defines it. For a kernel template launched from
          another file, CUDA 13 also needs -rdc=true or -static-global-template-stub=false.
    - summary: a header defines it, and several files include that header
      when: if(line ~ 'multiple def', 'yes', 'no')
      fix:
        text: Mark it inline or static, or move the definition into one file.
    - summary: the file or library that defines the name is not in the link
      fix:
        text: >-
          Add its object or library after the files that use it. Check that its .cu file is
          compiled, and rebuild from clean. If the project is not yours, try its latest release.
    - summary: C, C++ and CUDA files spell the name differently
      fix:
        text: >-
          nvcc compiles .cu files as C++: declare functions shared with C or Fortran as extern "C",
          and use one host compiler and C++ ABI for all.
  sources:
    - https://github.com/pjreddie/darknet/issues/1076
    - https://github.com/mmp/pbrt-v4/issues/105
  examples:
    - 'k.cu:67: undefined reference to `Frob::Frob()'''
  near_misses:
    - 'k.cpp:67: undefined reference to `Frob::Frob()'''
    - 'solver.cu:14: undefined reference to `fcuda::Check(std::__cxx11::basic_string<char>)'''

- id: guess-device-link-compiler
  title: nvcc seems to use another gcc than the rest of the build
  rank: guess
  match:
    - 'generated with LTO version'
  needs: line ~ 'device_link|dlink|\.cu\.o'
  causes:
    - summary: the CUDA objects were made by one gcc, and are linked by another
      fix:
        text: >-
          Set CMAKE_CUDA_HOST_COMPILER, or -ccbin, to the same g++ as CXX, and build from clean. Or
          turn off link-time optimisation.
  sources:
    - https://github.com/k2-fsa/k2/issues/1328
  examples:
    - 'lto1: fatal error: bytecode stream in file ''cmake_device_link.o'' generated with LTO version 9.0'
  near_misses:
    - 'lto1: fatal error: bytecode stream in file ''a.o'' generated with LTO version 9.0'

- id: guess-link-size
  title: a library with code for many GPUs seems too large to link
  rank: guess
  match:
    - 'relocation truncated to fit|failed to convert GOTPCREL|relocation \w+ out of range|\bLNK(?:1248|1189)\b'
  needs: log.gpu_context and not line ~ '\.bss|COMMON'
  causes:
    - summary: the code for all architectures passes the linker's limit
      fix:
        text: >-
          Build for your GPU's architecture alone, through TORCH_CUDA_ARCH_LIST or
          CMAKE_CUDA_ARCHITECTURES, and without debug information. Link CUDA's libraries as shared
          ones.
  sources:
    - CUDA 13.0 bin/nvcc
  examples:
    - 'frob_cuda.dll: LNK1189: frob failed'
  near_misses:
    - 'app.dll: LNK1189: frob failed'

- id: guess-link-command
  title: CMake seems to have no program to link the CUDA target with
  rank: guess
  match:
    - 'Error running link command'
  needs: has(above('Linking CUDA'))
  causes:
    - summary: CMake could not tell which host compiler nvcc links with
      fix:
        text: >-
          Pass -DCMAKE_CUDA_HOST_COMPILER with the full path of g++, update CMake, and configure
          from clean. The target's link.txt shows the command.
  sources:
    - https://github.com/microsoft/onnxruntime/issues/11621
  examples:
    - |
      [100%] Linking CUDA shared module libonnxruntime_providers_cuda.so
      Error running link command: No such file or directory
  near_misses:
    - |
      [100%] Linking CXX executable app
      Error running link command: No such file or directory
