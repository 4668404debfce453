# Guesses about NVIDIA's libraries.

- id: guess-library-load
  title: the program seems unable to load a CUDA library
  rank: guess
  match:
    - (?i)(?<![a-z])(?:lib)?(?:cudart|cublas|cufft|curand|cusolver|cusparse|cutensor|nvrtc|nvjitlink|nvjpeg|nvToolsExt|cufile|jcuda|npp[ics][a-z]*(?=\.so|64_))|\bcuda (?:runtime )?(?:API )?(?:librar(?:y|ies)|dlls?|libs?)\b|\blibnccl\b
  needs: log.unloadable and not line ~ '_STATUS_'
  let:
    file: extract(line, '\b(lib(?:cu|nv|npp|nccl)[\w-]+\.(?:so|dylib)(?:\.\d+)*|(?:cu|nv|npp)[\w-]+\.dll)')
  causes:
    - summary: KeOps could not compile its own helper into its cache
      when: if(line ~ 'keops.*nvrtc_jit', 'yes', 'no')
      fix:
        text: >-
          Install g++ and a CUDA toolkit with its headers, and set CUDA_PATH. Then call
          pykeops.clean_pykeops(), and read the compiler's first error.
    - summary: this code path wants a shared libcudart, which a ROCm or static PyTorch does not load
      when: if(line ~ 'is not loaded in the current process', 'yes', 'no')
      fix:
        text: >-
          Upgrade the server, or pass --disable-custom-all-reduce. With vLLM on NVIDIA, set
          VLLM_CUDART_SO_PATH to libcudart.so.
    - summary: NVRTC's builtins library is missing, or belongs to another toolkit
      when: line ~ 'builtins'
      fix:
        text: >-
          Put the libnvrtc-builtins of the same CUDA version as libnvrtc on LD_LIBRARY_PATH, or on
          PATH on Windows.
    - summary: one of Julia's artifacts is incomplete
      when: line ~ '\.julia.artifacts'
      fix:
        text: >-
          Delete that folder under .julia/artifacts, and run Pkg.instantiate() to download it again.
    - summary: >-
        {log.program|the program} needs {file|the libraries} of another CUDA version than the
        installed one, or none is installed
      fix:
        text: >-
          Install the major version that it was built for, beside any other, or take a build for
          your CUDA. The number in the file's name tells which.
    - summary: '{file|the library} is installed where the loader does not look'
      fix:
        text: >-
          Add its folder, such as /usr/local/cuda/lib64 or the lib folder of an nvidia wheel, to
          LD_LIBRARY_PATH. On Windows, add the toolkit's bin folder (bin\x64 from CUDA 13) to PATH;
          Python needs os.add_dll_directory.
  avoid: linking one major version's file to another's name
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
    - https://github.com/cp2k/cp2k/issues/3553
    - https://github.com/JuliaGPU/CUDA.jl/issues/1003
    - https://github.com/sgl-project/sglang/issues/3890
    - https://github.com/getkeops/keops/issues/387
  examples:
    - 'DeePMD-kit: Cannot find libcudart.so.11.0'
    - log: 'AssertionError: libcudart is not loaded in the current process'
      says: 'this code path'
  near_misses:
    - 'frob: hunted for FFTW, but it is missing'

- id: guess-symbol
  title: a GPU library seems to be of another version than the program expects
  rank: guess
  match:
    - (?i)undefined symbol|symbol (?:lookup|not found)|entry point|(?:find|load|resolve) (?:the )?(?:symbol|function)|procedure could not
  needs: >-
    not log.linking and line ~
    '\b_*(?:cu(?:da|dnn|blas|sparse|solver|fft|pti)?|nccl|nv(?:ml|rtc|JitLink)|hip)[A-Z]|lib(?:cu(?:d|bl|sp|so|ff|pt)|nv|nccl|torch_cuda|c10_cuda|amdhip)|nvinfer'
  let:
    file: extract(line, '\b(lib(?:cu|nv|nccl|amdhip)[\w-]+)\.so')
  causes:
    - summary: an older copy of {file|the library}, or of one that it needs, is loaded first
      fix:
        text: >-
          See with ldd or LD_DEBUG=libs which copy is used. Take other CUDA folders out of
          LD_LIBRARY_PATH, or out of PATH on Windows.
    - summary: the driver or the library is older than the one that the program was built with
      fix:
        text: Update it, or rebuild or reinstall the program for the installed version.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
    - https://github.com/escontra/gauss_gym/issues/16
  examples:
    - 'frob: cannot resolve function cublasFrob'
  near_misses:
    - 'frob: cannot resolve function sqlite3_frob'

- id: guess-cuda-version
  title: the CUDA version seems not to fit the program
  rank: guess
  match:
    - '(?i)\bcuda(?: toolkit| runtime)?[ _-]?(?:versions?|v?\d+\.\d)|\bversions? of cuda|\bnvcc version'
  needs: >-
    log.running and (log.version_clash or line ~ '(?i)support|requir') and not line ~
    '(?i)PyTorch version:|Could not collect'
  causes:
    - summary: the GPU version of the program lacks this feature
      when: >-
        line ~ '(?i)(?:support|implement|availa)\w* (?:in|by|with|for) (?:the )?cuda version\W*$'
      fix:
        text: Turn the feature off, or run that step with the CPU version.
    - summary: '{log.program|the program} is older than this CUDA or driver'
      when: if(line ~ '(?i)only supports?|at most|too new|newer than|not yet', 'yes')
      fix:
        text: >-
          Update the program. If it has no newer release, use an older toolkit, or an older driver
          if the message names that.
    - summary: '{log.program|the program} was built for another CUDA version than the one that it finds'
      fix:
        text: >-
          Compare nvcc --version with the version that the program or torch.version.cuda names.
          Install that toolkit, and point CUDA_HOME and PATH at it, or install a build for yours.
    - summary: the driver is too old for it
      fix:
        text: Update the driver until nvidia-smi shows at least that CUDA version.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
    - https://github.com/stereolabs/zed-sdk/issues/175
  examples:
    - 'ERROR : Found CUDA 10.1 but the ZED SDK requires 10.0'
  near_misses:
    - 'frob: error: we dislike this version of Java'

- id: guess-cudnn-load
  title: the program seems unable to find the cuDNN that it needs
  rank: guess
  match:
    - (?i)(?<![a-z])(?:lib)?cudnn
    - '(?i)\bdnn (?:implementation|library|support)\b'
  needs: >-
    (log.unloadable or log.version_clash or log.running and line ~ '(?i)not (?:avail|enabled)') and
    not line ~ '(?i)algorithm|engine|\bplan|use_cudnn_on_gpu'
  causes:
    - summary: cuDNN is missing, or is of another major version
      fix:
        text: >-
          Install the cuDNN version that {log.program|the program} was built with, for its CUDA
          version, as with pip's nvidia-cudnn-cu12. Versions 7, 8 and 9 do not replace each other.
    - summary: the loader does not see it, or finds another copy first
      check: if(not gpu_library('cuDNN').found and has(installed('libcudnn.so').dir), 'yes')
      observed: a copy is in {installed('libcudnn.so').dir}
      fix:
        text: >-
          Put its folder first on LD_LIBRARY_PATH, or on PATH on Windows. Where a wheel brings its
          own cuDNN, take the system's off LD_LIBRARY_PATH. cuDNN 8 also depends on zlib.
    - summary: cuDNN is there, but the GPU's memory is too full for it to start
      fix:
        text: Stop other programs on the GPU. In TensorFlow, set TF_FORCE_GPU_ALLOW_GROWTH=true.
  sources:
    - https://github.com/NVIDIA/cudnn-frontend/blob/HEAD/docs/reference/faq.mdx
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
  examples:
    - 'frob: hunted for cuDNN, but it is missing'
    - 'frob: cannot find a DNN implementation'
  near_misses:
    - 'frob: hunted for oneDNN, but it is missing'
    - 'NotFoundError: Could not find device for node: {{node Conv2D}} = Conv2D[T=DT_INT32, use_cudnn_on_gpu=true]'

- id: guess-cudnn-fails
  title: a call of cuDNN seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])cudnn|\bmha_graph\b|(?-i:\b(?:Then|Do)(?:Rnn|Convolve|Pool|BatchNorm|CtcLoss))|\bdnn (?:\w+ )?launch
  needs: log.running and not line ~ '(?i)\bdownload|use_cudnn_on_gpu|with Meta tensors'
  follows: guess-[!g]*
  causes:
    - summary: cuDNN 8 cannot load one of its parts, or the zlibwapi.dll that they need
      when: if(line ~ '\(cudnn64_8\.dll\)', 'yes', 'no')
      fix:
        text: >-
          Run the program in a console, where it names the file. Put all of cuDNN's DLLs and the
          64-bit zlibwapi.dll on PATH.
    - summary: cuDNN's kernels index with 32 bits, and this tensor is too large
      when: line ~ '(?i)32.?bit|int32 max|too (?:large|big)'
      fix:
        text: Split the batch so that each tensor has fewer than 2^31 elements.
    - summary: cuDNN has no engine for this operation on this GPU
      when: if(line ~ '(?i)support|engine|\bplans?\b', 'yes', 'no')
      fix:
        text: >-
          Upgrade cuDNN. Its fused attention needs an Ampere or newer GPU; on an older one, build or
          run without it.
    - summary: PyTorch's cuDNN attention fails with this GPU, shape or cuDNN, or memory ran out
      when: line ~ 'mha_graph'
      fix:
        text: >-
          Call torch.backends.cuda.enable_cudnn_sdp(False), or upgrade PyTorch together with its
          cuDNN. Try a smaller batch.
    - summary: the GPU has too little free memory for cuDNN's workspace
      fix:
        text: >-
          Check nvidia-smi and lower the batch size. In TensorFlow, set
          TF_FORCE_GPU_ALLOW_GROWTH=true.
    - summary: this cuDNN does not fit {log.program|the framework}, the CUDA version or the GPU
      fix:
        text: >-
          Use the version that the framework names, and take other copies off LD_LIBRARY_PATH. A new
          GPU needs a recent build.[[ {log.refit}]]
    - summary: cuDNN does not support this input
      fix:
        text: >-
          Check its shape and data type, and make it contiguous. Run once on the CPU or with cuDNN
          off for a clearer message. Use a handle only in the thread and context that made it.
  sources:
    - https://github.com/NVIDIA/cudnn-frontend/blob/HEAD/docs/reference/faq.mdx
    - https://github.com/dotnet/TorchSharp/issues/886
    - https://github.com/PaddlePaddle/FastDeploy/issues/362
  examples:
    - 'Unhandled exception at 0x00007FF9DC0F420D (cudnn64_8.dll) in dotnet.exe: Fatal program exit requested.'
    - log: 'RuntimeError: Expected mha_graph->execute(handle, variant_pack, workspace_ptr.get()).is_good() to be true, but got false.'
      says: 'attention'
    - log: 'Unhandled exception at 0x00007FFD6A50420D (cudnn64_8.dll) in app.exe'
      says: 'zlibwapi'
  near_misses:
    - 'frob: cuDNN 9.1 is ready'
    - 'ERROR: cuDNN download failed: 403 Forbidden'
    - 'NotFoundError: Could not find device for node: {{node Conv2D}} = Conv2D[T=DT_INT32, use_cudnn_on_gpu=true]'
    - 'NotImplementedError: aten::_cudnn_rnn_flatten_weight: attempted to run this operator with Meta tensors, but there was no fake impl'

- id: guess-cublas-fails
  title: a call of cuBLAS seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])cublas|(?-i:\bBlas x?[A-Z]{4,5}\w* launch)|\bwithout BLAS support
  needs: log.running and not line ~ 'No rule to make'
  follows: guess-[!g]*
  causes:
    - summary: cuBLAS has no kernel for this data type, size or GPU
      when: >-
        line ~ '(?i)not.?support|unsupported|arch.?mismatch|no (?:valid |suitable )?algo|heuristic'
      fix:
        text: >-
          Use float16 or float32 in place of int8, bfloat16 or FP8, pad the dimensions to multiples
          of 16, or upgrade to a newer cuBLAS.
    - summary: a dimension or a leading dimension is wrong
      when: line ~ '(?i)invalid.?value|\bld[abc]\b|parameter'
      fix:
        text: >-
          Matrices are column-major, and lda, ldb and ldc must be at least their rows. Check for an
          empty input, and for sizes beyond 2^31.
    - summary: the GPU is out of memory
      fix:
        text: Check nvidia-smi, and lower the batch size or stop other programs.
    - summary: an earlier kernel failed, or the matrices' shapes or types are wrong
      fix:
        text: >-
          Run with CUDA_LAUNCH_BLOCKING=1, or on the CPU, to see the first error. Check indices,
          dimensions and whether the GPU supports the data type.
    - summary: this cuBLAS does not fit {log.program|the program} or the GPU
      fix:
        text: >-
          Take other CUDA versions off LD_LIBRARY_PATH, and upgrade to a build whose CUDA knows the
          GPU. If it fails at the start, update the driver.[[ {log.refit}]]
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/Common/helper_cuda.h
    - https://github.com/SpikeInterface/spikeinterface/issues/702
  examples:
    - 'sgemm in CUBLAS failed'
  near_misses:
    - 'frob: the OpenBLAS pass failed'
    - 'make[2]: *** No rule to make target ''cublas'', needed by ''lib/libopencv_sfm.so.4.5.2''.  Stop.'

- id: guess-math-fails
  title: a call of a CUDA library seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])(?:cufft|curand|cusolver|cusparse|cutensor|cudss|custatevec|cuquantum|nvcomp\b|cutlass|amgx)|\bcuplan\b|\bplan \dd \w+ fft|\b(?:vk|cl)FFT|(?-i:\bNPP_[A-Z_]+\b)|\bMAGMA\b|\bmagma_[a-z]+\(
    - '\bCUDA_SPARSE\b'
  needs: >-
    log.running and (not line ~ '(?i)\b(?:magma|cutlass)\b' or log.gpu_job or line ~
    '(?i)kernel|gemm|magma librar|cutlass(?:::|[/_]| (?:error|status|\w+ error))')
  follows: guess-[!g]*
  let:
    name: extract(line, '(?i)(cu(?:fft|rand|solver|sparse|tensor|dss|statevec|quantum)|nvcomp|cutlass|amgx|magma|(?:vk|cl)fft)')
  causes:
    - summary: AmgX's setup failed earlier, or was not called
      when: if(line ~ 'setup must be called', 'yes', 'no')
      fix:
        text: >-
          Read the first error above, and rerun with CUDA_LAUNCH_BLOCKING=1.
    - summary: cuFFT has no memory for the plan, or an earlier kernel crashed
      when: if(line ~ '(?i)cufft.*plan|plan.*cufft', 'yes', 'no')
      fix:
        text: >-
          Check nvidia-smi, and use a smaller size or batch. Run under compute-sanitizer to find an
          earlier fault, and check that the plan is not destroyed twice.
    - summary: the program was built without {name|this library}
      when: line ~ '(?i)not enabled|(?:built|compiled) without'
      fix:
        text: >-
          Install the library, and rebuild the program with its option on, or choose a CPU solver.
    - summary: the matrix is singular or not positive definite, or holds NaN
      when: line ~ '(?i)singular|converge|positive.definite|pivot|(?:potrf|getrf|syev|gesvd)'
      fix:
        text: Check the input for NaN, add a small value to the diagonal, or use double precision.
    - summary: cuFFT cannot plan this size or precision
      when: line ~ '(?i)fft' and line ~ '(?i)size|half|dimension'
      fix:
        text: >-
          Use sizes whose factors are 2, 3, 5 and 7, and fewer than 2^31 elements. Half precision
          needs powers of two; cast to float32.
    - summary: this cuFFT is too old for the GPU
      when: line ~ '(?i)cufft' and line ~ '(?i)internal'
      fix:
        text: >-
          Upgrade to a build with a newer CUDA: an RTX 40 card needs 11.8 or later, an RTX 50 card
          12.8.
    - summary: the CUTLASS kernel does not fit this GPU or these shapes
      when: line ~ '(?i)cutlass'
      fix:
        text: >-
          Compile for the exact architecture, such as sm_90a, and make the dimensions multiples of
          16 bytes. Use smaller tiles on a GPU with less shared memory.
    - summary: '{name|the library} does not match the CUDA version, the driver or the GPU'
      fix:
        text: >-
          Install or make a build for this GPU's architecture, with a CUDA that the driver supports.
          Keep other copies of {name|the library} off LD_LIBRARY_PATH.[[ {log.refit}]]
    - summary: the GPU has too little memory for the workspace
      fix:
        text: Check nvidia-smi, and use a smaller problem or batch.
    - summary: it does not support these sizes or data types, or the input holds NaN
      fix:
        text: >-
          Check the arguments against the library's manual, and try a small case in single
          precision.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/Common/helper_cuda.h
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
    - https://github.com/NVIDIA/AMGX/issues/27
    - https://github.com/nvidia-isaac/pyCuSFM/issues/19
    - https://github.com/scopetools/cudasirecon/issues/27
  examples:
    - 'AMGX ERROR: Error initializing amgx core.'
    - 'frob: cannot use CUDA_SPARSE'
    - log: '!!Error occurred: CUFFT plan creation failed'
      says: 'earlier kernel'
  near_misses:
    - 'frob: the FFTW pass failed'
    - 'Exception: MAGMA gene analysis failed'
    - 'Error, MAGMA license server is not reachable'
    - 'Magma: runtime error in ''Factorization'': bad argument types'
    - 'error: magma gateway failed to attach subscriber'
    - 'error: NPP_GetValue failed in plugin'
    - 'Error: failed to equip cutlass'

- id: guess-jit-fails
  title: compiling a kernel at run time seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])(?:nvrtc|nvjitlink|nvvm|jitify|hiprtc)|\bPTX\b|\b(?:cubin|fatbin|libdevice)\b
  needs: >-
    (log.running or line ~ 'NVRTC_(?:SUCCESS|ERROR)') and (not line ~ '(?i)\bptx\b' or
    log.gpu_context or line ~
    '(?i)\bjit|compil|kernel|module|version|\bISA\b|\bload|assembl|toolchain|\bsm_|\.version|\.target')
  follows: guess-[!g]*
  causes:
    - summary: JCuda runs nvcc to make the PTX, and does not find it
      when: if(line ~ 'Could not prepare PTX', 'yes', 'no')
      fix:
        text: >-
          Install the CUDA toolkit, and put nvcc and a host compiler that it supports on PATH.
    - summary: the compiler does not find a header
      when: line ~ '(?i)open source file|header|\binclude\b(?!/)'
      fix:
        text: >-
          Set CUDA_PATH to a full toolkit of the same version, and pass its include folder with -I;
          from CUDA 13, include/cccl too.
    - summary: the compiler library does not know this GPU
      when: line ~ '(?i)architecture|\barch\b'
      fix:
        text: Use a newer CUDA for a new GPU, or an older one for a GPU that it dropped.
    - summary: the HIP runtime of the version in the file's name is not installed
      when: line ~ '(?i)hiprtc\d*\.(?:dll|so)'
      fix:
        text: Install that HIP SDK or ROCm, and put its bin or lib folder on the search path.
    - summary: the toolkit is newer than the driver, which cannot read its PTX
      fix:
        text: >-
          Update the driver, or use a toolkit no newer than the CUDA version that nvidia-smi shows.
    - summary: the compiler library is too old for this GPU, or does not find CUDA's headers
      fix:
        text: >-
          Upgrade {log.program|the program or framework} to a build for a newer CUDA, and set
          CUDA_PATH to a full toolkit of that version.
    - summary: the kernel's source has an error, or the cache is stale
      fix:
        text: Read the compiler's log near this line, and clear the program's kernel cache.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
    - https://github.com/JuliaGPU/CUDA.jl/blob/HEAD/docs/src/installation/troubleshooting.md
    - https://github.com/FLAMEGPU/FLAMEGPU2/issues/1192
    - https://github.com/lshqqytiger/ZLUDA/issues/3
  examples:
    - 'JitifyCache.cu(422): Error compiling runtime agent function'
  near_misses:
    - 'frob: the PPTX did not open'
    - 'ERROR: PTX dose exceeds the protocol limit'
    - 'error: could not parse scan.ptx point cloud'

- id: guess-rapids
  title: a RAPIDS library seems to fail
  rank: guess
  match:
    - '(?i)(?<![a-z])(?:lib)?(?:cudf|cuml|cugraph|cuvs|cuspatial|dask.cuda)(?![a-z])|\b(?:RMM|RAFT) (?:failure|error)|\brmm::|\bspark\.rapids\.\w|(?<=Retry)OOM\b'
    - '\b(?:com\.nvidia\.spark\.rapids\.jni|ai\.rapids)\.\w|\b(?:raft|cuvs)::\w+|\bcu(?:opt|cim|signal|xfilter)\b|\b(?:nvtabular|HugeCTR)\b'
  needs: >-
    (log.running or line ~ 'UnsatisfiedLink') and (not line ~
    '\bRAFT error|\braft::|\bcuml\b(?!\.)|\bCUDF\b(?! failure)' or log.gpu_context or line ~
    'RAFT failure|raft::\w+_error|libcu|import')
  follows: guess-[!g]*
  causes:
    - summary: the native library did not load, or jars of two releases are mixed
      when: line ~ 'UnsatisfiedLink|NoClassDefFound|NoSuchMethod|ClassNotFound'
      fix:
        text: >-
          Keep one rapids-4-spark or cudf jar, built for your CUDA version, on the class path of the
          driver and of every executor. The first error in an executor's log says why.
    - summary: a column has more rows or characters than cuDF can index
      when: line ~ '(?i)size.?(?:type|limit)|overflow|exceeds'
      fix:
        text: Split the data into smaller partitions, each under 2^31 elements.
    - summary: the data does not fit the GPU's memory
      fix:
        text: >-
          Read fewer rows or columns at once, use smaller partitions, or turn on spilling or managed
          memory.
    - summary: the RAPIDS packages do not fit each other, the driver or the GPU
      fix:
        text: >-
          Install one RAPIDS release in a fresh environment, for a CUDA version that nvidia-smi
          allows. Recent releases need compute capability 7.0, or 7.5 with CUDA 13.
    - summary: the operation does not support this data type or size
      when: if(line ~ '(?i)unsupported.d?type', 'yes')
      fix:
        text: Cast the columns, and keep each under 2^31 rows or characters.
  sources:
    - https://github.com/rapidsai/rmm/blob/HEAD/cpp/include/rmm/detail/error.hpp
  examples:
    - CUGRAPH failure at frob.cpp:3
    - 'frob: error: HugeCTR is sad'
  near_misses:
    - 'raft: failed to elect a leader'
    - 'ERROR: CUDF parse error in package universe'
    - 'ERROR raft::raft: failed to append entries'
    - '[ERROR] RAFT error: no leader elected'
    - 'Error: cuml variable out of range'
    - 'RuntimeError: CUDF failure at: /cpp/src/io/utilities/datasource.cpp:41: Cannot open file data.parquet'

- id: guess-storage
  title: GPUDirect Storage seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])(?:cufile|cufio|kvikio|nvidia[_-]fs|gds(?:check|io)(?!\.log)|GPUDirect Storage)\b|\bcuFile[A-Z]\w+
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the nvidia-fs module is not loaded, or the file system does not support it
      fix:
        text: >-
          Run gdscheck -p and read cufile.log. Set allow_compat_mode in cufile.json to go through
          the CPU.
  sources:
    - https://github.com/NVIDIA/cloud-native-docs/blob/HEAD/gpu-operator/gpu-operator-rdma.rst
  examples:
    - 'frob: cuFileFrob failed'
  near_misses:
    - 'frob: fopen failed'
    - 'ERROR: gdsio.log could not be rotated'

- id: guess-texture
  title: a texture on the GPU seems not to be created
  rank: guess
  match:
    - '(?i)\btexture (?:object|memory|reference|dimensions)|\bcuda\w*Texture\w*|\bbindTexture|\bTIGRE: Call to A\w+ failed'
  needs: log.running and (log.gpu_context or line ~ 'Texture object creation|TIGRE|vtk\w*Texture')
  follows: guess-[!g]*
  causes:
    - summary: the image or volume is empty, or larger than a texture may be
      fix:
        text: Check its size and type, and split or downscale it.
    - summary: the build has no code for this GPU, or the GPU is full
      fix:
        text: Rebuild for your GPU's compute capability, and check nvidia-smi.[[ {log.refit}]]
  sources:
    - https://github.com/CERN/TIGRE/blob/HEAD/Common/CUDA/Siddon_projection.cu
    - https://github.com/OpenChemistry/tomviz/issues/1817
  examples:
    - 'Ax:Siddon_projection Texture object creation fail'
  near_misses:
    - 'frob: cannot read texture wood.png'

- id: guess-dependent-library-load
  title: a library that is built on CUDA seems not to be found
  rank: guess
  match:
    - '\b(?<file>lib(?:cue_ops|amgxsh|sl_zed|popsift|nvvpi|nvmpi|nvcv_\w+|cudla|rmm|raft|cu(?:df|ml\+\+|vs|graph)|faiss_gpu|nvcomp|nvshmem\w*|cudss|custatevec|nvimgcodec|nvdla_\w+|nvbufsurf\w+|PhysXGpu_64|warp(?:ctc|rnnt)|myplugins|transformer_engine|thunder[sg][vb]m)\.so)'
  needs: log.unloadable
  causes:
    - summary: its folder is not on the library search path
      fix:
        text: >-
          Find {file}, and add its folder to LD_LIBRARY_PATH, or run ldconfig after you install
          it.
    - summary: the package that holds {file} is not built or installed, or is of another release
      fix:
        text: >-
          Build or install it for your CUDA version, in the release that the program was built
          against. On a Jetson, start containers with --runtime nvidia.
  sources:
    - https://github.com/Xtra-Computing/thundersvm/issues/256
  examples:
    - 'ImportError: librmm.so: cannot open shared object file: No such file or directory'
  near_misses:
    - 'ImportError: libgeos.so: cannot open shared object file: No such file or directory'

- id: guess-thrust
  title: a Thrust or CUB algorithm seems to fail
  rank: guess
  match:
    - '\bthrust::\w|\bcub::(?:Device|Dispatch|Caching)|\b(?:radix_sort|merge_sort|(?:in|ex)clusive_scan|scan|reduce|transform|parallel_for|for_each|copy_if|unique|partition|__copy)(?:_by_key)?:{0,2} (?:\w+ )?failed (?:on \d\w\w step|to synchronize)|\bafter (?:reduction|dispatching|cub::)|\btemporary_buffer::|\bcudpp|\bmgpu::'
  needs: log.running and not line ~ '(?i)bad_alloc|memory(?! location)'
  follows: guess-[!g]*
  causes:
    - summary: an earlier kernel faulted, or an iterator points to host memory or past the end
      fix:
        text: >-
          Run with CUDA_LAUNCH_BLOCKING=1 or under compute-sanitizer to find the first error. Check
          indices and labels, and wrap raw GPU pointers in thrust::device_ptr.
    - summary: 'the code was not compiled for this GPU, or libraries with two versions of CUB are mixed'
      fix:
        text: Rebuild everything with one toolkit, for your GPU's compute capability.
    - summary: the GPU has no room for the temporary storage
      fix:
        text: Use a smaller input, and check nvidia-smi.
  sources:
    - https://github.com/NVIDIA/cccl/blob/HEAD/thrust/thrust/system/cuda/detail/sort.h
  examples:
    - 'frob: merge_sort: failed on 2nd step'
    - 'Microsoft C++ exception: thrust::system::system_error at memory location 0x0000004F'
  near_misses:
    - 'frob: thrust limit exceeded, motor failed'
    - 'ERROR transform failed on 3 rows'

- id: guess-arrayfire
  title: ArrayFire seems to fail on its GPU backend
  rank: guess
  match:
    - '\bArrayFire\b|\baf::exception|\bAF_ERR_\w+|\b(?:lib)?af(?:cuda|opencl)\b'
  needs: >-
    log.running and line ~
    '(?i)cuda|opencl|driver|device|memory|dynamic lib|LOAD_LIB|NO_MEM|Internal error|double'
  follows: guess-[!g]*
  causes:
    - summary: the GPU is out of memory
      when: line ~ '(?i)memory|NO_MEM'
      fix:
        text: Use smaller arrays, and call af::deviceGC() between steps.
    - summary: the backend's library does not load, or the driver is too old for it
      fix:
        text: >-
          Set AF_TRACE=all to see why. Add ArrayFire's lib folder to the library path, and update
          the driver.
    - summary: this release does not know the GPU
      fix:
        text: Upgrade ArrayFire, or build it for your GPU's compute capability.
  sources:
    - https://github.com/arrayfire/arrayfire/blob/HEAD/include/af/defines.h
  examples:
    - 'frob: ArrayFire failed with AF_ERR_DRIVER'
  near_misses:
    - 'frob: ArrayFire failed with AF_ERR_SIZE'

- id: guess-vector-search
  title: a GPU index seems to fail
  rank: guess
  match:
    - '\bfaiss::gpu::|faiss/gpu/|\bGpu(?:Index|Resources|Cloner)\w*|\bGPU_(?:CAGRA|IVF_\w+|BRUTE_FORCE)\b'
    - '\bCopyCpuToGpu\b|\braft inner error|\bgpu_raft\.h'
  needs: log.running and not line ~ 'is_trained'
  follows: guess-[!g]*
  causes:
    - summary: the GPU index does not support this size or type
      when: line ~ '(?i)support|implement|\bk\b|nprobe|shared'
      fix:
        text: >-
          Keep k and nprobe at 2048 or less, and choose a supported code size, with float16 lookup
          tables. Otherwise use the CPU index.
    - summary: the build has no code for this GPU, or is for another CUDA
      fix:
        text: Install a current faiss-gpu from conda, or build it for your GPU's compute capability.
    - summary: the index and its scratch space do not fit the GPU's memory
      fix:
        text: >-
          Add and search in smaller batches, lower setTempMemory, or compress or shard the index.
  sources:
    - https://github.com/facebookresearch/faiss/blob/HEAD/faiss/gpu/impl/IndexUtils.cu
  examples:
    - 'frob: GpuIndexFrob failed'
    - 'frob: raft inner error'
  near_misses:
    - 'frob: IndexFlat failed'
    - 'RuntimeError: Error in faiss::gpu::GpuIndex::add at GpuIndex.cu:100: Error: ''this->is_trained'' failed: Index not trained'
