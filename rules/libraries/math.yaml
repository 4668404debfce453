# cuFFT, cuSPARSE, cuSOLVER, cuRAND and CUTLASS.

- id: cufft-error
  title: cuFFT failed with {cufft_status(code).name}
  rank: symptom
  match:
    - \b(?<code>%{cufft_status.name})\b
    - (?i)(?:cufft error|cufft failure|cufftResult)(?:\scode)?\s?[:=]?\s?\(?(?<code>\d{1,2})(?![\w.])(?!.{0,200}CUFFT_)
    - '\bcufft(?!GetVersion|GetProperty)[A-Z]\w+(?:\(.{0,400}?\))?:? (?:failed with(?: error| status)?|returned(?: error| status)?|failed)(?: code)?:? \(?(?<code>\d{1,2})(?![\w.])(?!.{0,200}CUFFT_)'
    - 'Error initializing FFT: (?<code>\d{1,2})\b'
    - 'failed to create cuFFT (?:\w+ )?plan: ?(?<code>\d{1,2})\b'
  where: has(cufft_status(code).name)
  unless: >-
    ROCm\serror|(?:\bcase|\breturn|#\s*define)\s+\(?CUFFT_|[=!]=\s*CUFFT_(?!SUCCESS)\w+\s*(?:\)|&&|\|\||:\s*$)|CUFFT_\w+(?:\s*=\s*\d|;\s*$)|^\s*\d+\s\|\s|was\snot\sdeclared|undeclared|"\sis\sundefined|enumeration\svalue
  follows: &crashes [device-assert-*, kernel-assertion, cuda-device-assert, cuda-illegal-address]
  causes:
    - like: zluda-mismatch
      when: if(log.zluda, 'yes', 'no')
    - summary: '{cufft_status(code).meaning}'
      fix:
        text: '{cufft_status(code).advice}'
  sources:
    - CUDA 13.0 include/cufft.h
    - https://github.com/openmm/openmm/issues/3685
    - https://github.com/tensorflow/tensorflow/issues/8710
  examples:
    - 'RuntimeError: cuFFT error: CUFFT_INVALID_SIZE'
    - 'cuFFT error 2 at plan.cu:14'
    - cufftPlan1d failed with error code 2
    - 'OpenMMException: Error initializing FFT: 11'
    - 'cuda_fft.cc:169] failed to create cuFFT batched plan:2'
  near_misses:
    - '  CUFFT_INVALID_SIZE       = 0x8,'

- id: cufft-internal-error
  title: cuFFT could not make a plan
  rank: symptom
  refines:
    cufft-error: cufft_status(code).number == 5
  match:
    - (?i)cufft error:? (?:Plan creation failed|Unable to create plan)
    - cufft\.cufft(?:AllocFailed|InternalError)
  follows: *crashes
  causes:
    - summary: this cuFFT is older than the GPU, as that of CUDA 11.7 is for the RTX 40 series
      fix:
        text: >-
          Upgrade to a build with a newer CUDA, {arch(log.sm).first_cuda|11.8} or later. PyTorch
          brings its own cuFFT, so upgrade the wheel, not the toolkit.
    - summary: the GPU is out of memory
      when: if(line ~ 'AllocFailed', 'yes')
      fix:
        text: >-
          Transform a smaller batch, and free cached plans and other processes' memory. Pad a size
          with a large prime factor to a power of two.
    - summary: libraries of different CUDA versions are mixed, or the driver is too old for them
      fix:
        text: Leave one CUDA version in LD_LIBRARY_PATH, no newer than nvidia-smi shows.
  sources:
    - https://github.com/pytorch/pytorch/issues/88038
  examples:
    - 'RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR'
    - 'CUFFT error: Plan creation failed'
    - log: skcuda.cufft.cufftAllocFailed
      says: out of memory
  near_misses:
    - '    case CUFFT_INTERNAL_ERROR:'

- id: cufft-half-size
  title: cuFFT takes half precision only for sizes that are powers of two
  match:
    - cuFFT only supports dimensions whose sizes are powers of two
  causes:
    - summary: mixed precision cast the input of the transform to float16
      fix:
        text: >-
          Call the transform on x.float(), inside torch.autocast('cuda', enabled=False), or pad to
          a power of two.
  sources:
    - torch 2.16.0 torch/lib/libtorch_cuda.so
  examples:
    - 'RuntimeError: cuFFT only supports dimensions whose sizes are powers of two when computing in half precision'
  near_misses:
    - cuFFT is fastest for sizes that are powers of two

- id: cusparse-error
  title: cuSPARSE failed with {cusparse_status(code).name}
  rank: symptom
  match:
    - \b(?<code>%{cusparse_status.name})\b
    - '(?i)cusparse(?: api)? (?:error|failure|failed)(?:\scode)?\s?[:=]?\s?\(?(?<code>\d{1,2})(?![\w.])(?!.{0,200}_STATUS_)'
    - 'CUDA error: (?<code>%{cusparse_status.message}) when calling `?\s?cusparse'
    - 'CUSPARSE API failed at line \d+ with error: [a-z\x20]+\((?<code>\d+)\)'
  where: has(cusparse_status(code).name)
  unless: >-
    ROCm\serror|(?:\bcase|\breturn|#\s*define)\s+\(?CUSPARSE_STATUS_|[=!]=\s*CUSPARSE_STATUS_(?!SUCCESS)\w+\s*(?:\)|&&|\|\||:\s*$)|CUSPARSE_STATUS_\w+(?:\s*=\s*\d|;\s*$)|^\s*\d+\s\|\s|was\snot\sdeclared|undeclared|"\sis\sundefined|enumeration\svalue
  follows: *crashes
  causes:
    - summary: the build is older than this GPU, or the GPU is too full to start the library
      when: if(line ~ 'cusparseCreate\b', 'yes', 'no')
      fix:
        text: >-
          Install a build for a CUDA that knows the GPU: 11.8 or later for RTX 40 cards, and 12.8
          for RTX 50. Check the free memory with nvidia-smi, and take other CUDA folders off
          LD_LIBRARY_PATH.
    - summary: '{cusparse_status(code).meaning}'
      fix:
        text: '{cusparse_status(code).advice}'
  sources:
    - CUDA 13.0 include/cusparse.h
    - https://github.com/ChandlerBang/GCond/issues/14
  examples:
    - 'CuSparseError: CUSPARSE_STATUS_INSUFFICIENT_RESOURCES'
    - 'cuSPARSE error 9'
    - 'RuntimeError: CUDA error: insufficient resources when calling `cusparseSpGEMM_compute( handle)`'
    - 'CUSPARSE API failed at line 120 with error: internal error (7)'
    - log: 'RuntimeError: CUDA error: operation not supported when calling `cusparseCreate(handle)`'
      says: 'older than this GPU'
  near_misses:
    - '  if (status != CUSPARSE_STATUS_ZERO_PIVOT) {'

- id: cusolver-error
  title: cuSOLVER failed with {cusolver_status(code).name}
  rank: symptom
  match:
    - \b(?<code>%{cusolver_status.name}|%{cusolver_status.message})\b
    - (?i)cusolver (?:error|failure|failed)(?:\scode)?\s?[:=]?\s?\(?(?<code>\d{1,2})(?![\w.])(?!.{0,200}_STATUS_)
    - '(?i)cusolver.{0,80}?\| Error Number: (?<code>\d{1,2})(?![\w.])(?!.{0,200}_STATUS_)'
  where: has(cusolver_status(code).name)
  unless: >-
    ROCm\serror|(?:\bcase|\breturn|#\s*define)\s+\(?CUSOLVER_STATUS_|[=!]=\s*CUSOLVER_STATUS_(?!SUCCESS)\w+\s*(?:\)|&&|\|\||:\s*$)|CUSOLVER_STATUS_\w+(?:\s*=\s*\d|;\s*$)|^\s*\d+\s\|\s|was\snot\sdeclared|undeclared|"\sis\sundefined|enumeration\svalue
  follows: *crashes
  causes:
    - summary: the SVD's workspace overflows a 32-bit size
      when: if(line ~ 'INVALID_VALUE.*gesvd\w*_bufferSize', 'yes', 'no')
      fix:
        text: >-
          Pass full_matrices=False, or compute a low-rank SVD. Otherwise run it on the CPU.
    - summary: '{cusolver_status(code).meaning}'
      fix:
        text: '{cusolver_status(code).advice}'
  sources:
    - CUDA 13.0 include/cusolver_common.h
    - https://github.com/jax-ml/jax/blob/HEAD/jaxlib/gpu/gpu_kernel_helpers.cc
    - https://github.com/mindspore-ai/mindspore/issues/333
    - https://github.com/jiaweizzhao/GaLore/issues/7
  examples:
    - 'RuntimeError: cusolver error: CUSOLVER_STATUS_INVALID_VALUE, when calling cusolverDnXsyevd'
    - 'cusolver error 6 at solve.cu:31'
    - 'Failed to destroy cusolver dn handle. | Error Number: 3'
    - log: 'RuntimeError: cusolver error: CUSOLVER_STATUS_INVALID_VALUE, when calling `cusolverDnSgesvdj_bufferSize(handle)`'
      says: 'SVD'
  near_misses:
    - '    case CUSOLVER_STATUS_INVALID_VALUE:'

- id: cusolver-internal-error
  title: cuSOLVER could not start, or failed internally
  rank: symptom
  refines:
    cusolver-error: cusolver_status(code).number == 7
  match:
    - Failed to create cuSolverDN instance
  follows: *crashes
  causes:
    - summary: the GPU has no free memory for the handle
      fix:
        text: >-
          Use a smaller batch, or make one small linear algebra call at the start. In JAX set
          XLA_PYTHON_CLIENT_PREALLOCATE=false, and in TensorFlow TF_FORCE_GPU_ALLOW_GROWTH=true.
    - summary: this cuSOLVER is older than the GPU, or is mixed with another CUDA's cuBLAS
      when: log.build_predates_gpu
      fix:
        text: >-
          Upgrade to a build with a newer CUDA, and take other CUDA versions out of
          LD_LIBRARY_PATH.[[ {log.refit}]] If it began with an upgrade, go back to the
          {log.program|framework} and nvidia-cublas that worked.
    - summary: the matrix holds NaN or Inf
      when: if(line ~ '(?i)create', 'no')
      fix:
        text: >-
          Check the input, or run this one operation on the CPU or in float64. In PyTorch,
          torch.backends.cuda.preferred_linalg_library('magma') avoids cuSOLVER in builds that have
          MAGMA.
  sources:
    - https://github.com/JIA-Lab-research/UVTR/issues/13
  examples:
    - 'XlaRuntimeError: operation gpusolverDnCreate(&handle) failed: cuSolver internal error'
    - 'F cuda_solvers.cc:94] Failed to create cuSolverDN instance.'
  near_misses:
    - 'Creating GpuSolver handles for stream 0x55d0'

- id: curand-error
  title: cuRAND failed with {curand_status(code).name}
  rank: symptom
  match:
    - \b(?<code>%{curand_status.name})\b
    - (?i)curand (?:error|failure|failed)(?:\scode)?\s?[:=]?\s?\(?(?<code>\d{3})(?![\w.])(?!.{0,200}_STATUS_(?!xxx))
    - '\bcurandGenerate\w+ error (?<code>\d{3})(?![\w.])'
  where: has(curand_status(code).name)
  unless: >-
    ROCm\serror|(?:\bcase|\breturn|#\s*define)\s+\(?CURAND_STATUS_|[=!]=\s*CURAND_STATUS_(?!SUCCESS)\w+\s*(?:\)|&&|\|\||:\s*$)|CURAND_STATUS_\w+(?:\s*=\s*\d|;\s*$)|^\s*\d+\s\|\s|was\snot\sdeclared|undeclared|"\sis\sundefined|enumeration\svalue
  follows: *crashes
  causes:
    - summary: the build is for an older CUDA than this GPU needs, or a newer one than the driver
      when: curand_status(code).name ~ 'LAUNCH_FAILURE'
      fix:
        text: >-
          Install or make a build with a CUDA that knows the GPU's architecture, and that the driver
          supports.
    - summary: '{curand_status(code).meaning}'
      fix:
        text: '{curand_status(code).advice}'
  sources:
    - CUDA 13.0 include/curand.h
    - https://github.com/mumax/3/issues/86
    - https://github.com/microsoft/CNTK/issues/441
    - https://github.com/denizyuret/Knet.jl/issues/130
  examples:
    - 'Check failed: status == CURAND_STATUS_SUCCESS (201 vs. 0)  CURAND_STATUS_LAUNCH_FAILURE'
    - 'cuRAND error 105'
    - 'CURAND failure 105: (see curand.h & look for curandStatus or CURAND_STATUS_xxx) ; GPU=0'
    - 'curand.curandGenerateUniformDouble error 201'
  near_misses:
    - '    CURAND_STATUS_LAUNCH_FAILURE = 201, ///< Kernel launch failure'

- id: cutlass-internal-error
  title: a CUTLASS kernel could not be launched
  rank: symptom
  match:
    - (?i:cutlass).{0,60}?\bError Internal\b
    - 'RuntimeError: Error Internal$'
  needs: log.gpu_context or has(near('(?i)cutlass'))
  follows: *crashes
  causes:
    - summary: tiny-cuda-nn was given an empty batch, as when no ray hits anything
      when: has(near('cutlass_matmul\.h|tinycudann|tiny-cuda-nn'))
      fix:
        text: >-
          Skip the step when there are no samples, and check the scene's bounds and the occupancy
          grid.
    - summary: the kernel was built for another GPU, or needs more shared memory than this one has
      fix:
        text: >-
          Upgrade {log.program|the package}, or rebuild it for exactly this GPU's architecture, with
          the a suffix from Hopper on, as in sm_90a or sm_120a. Kernels for sm_100 do not run on
          sm_120. In your own kernel, use smaller tiles or fewer stages; cudaGetLastError() gives
          the CUDA error.[[ {log.refit}]]
  sources:
    - https://github.com/mit-han-lab/fouroversix/issues/4
    - https://github.com/NVIDIA/cutlass/issues/1829
    - https://github.com/NVlabs/tiny-cuda-nn/issues/236
  examples:
    - 'Got cutlass error: Error Internal at: 146'
    - |
      torch.ops._C.cutlass_scaled_mm(out, a, b)
      RuntimeError: Error Internal
    - log: |
        File "/opt/venv/site-packages/tinycudann/modules.py", line 50, in forward
        Got cutlass error: Error Internal at: 346
      says: 'empty batch'
  near_misses:
    - HTTP Error Internal Server Error

- id: cutlass-problem-unsupported
  title: a CUTLASS kernel cannot take these operands
  match:
    - (?i:cutlass).{0,60}?\bError (?:Misaligned Operand|Not Supported|Invalid Problem)
  causes:
    - summary: a dimension or pointer is not aligned as the kernel demands
      fix:
        text: >-
          Make the operands contiguous, and pad their dimensions to multiples of 16 bytes, or choose
          a kernel with a smaller alignment.
    - summary: the kernel has no variant for this shape, type or GPU
      fix:
        text: Use another backend or data type for this layer, or upgrade {log.program|the package}.
  sources:
    - https://github.com/NVIDIA/cutlass/blob/HEAD/include/cutlass/cutlass.h
  examples:
    - 'Got cutlass error: Error Misaligned Operand at: 285'
  near_misses:
    - 'ioctl: Error Not Supported'

- id: cutlass-target-suffix
  title: a CUTLASS kernel was built without its architecture's own instructions
  match:
    - Arch conditional MMA instruction used without targeting
    - cutlass::arch::.{1,600}?\] not implemented
  unless: printf|CUTE_INVALID
  causes:
    - summary: it was compiled without -arch, or for an architecture that lacks the instruction
      when: line ~ 'not implemented'
      fix:
        text: Compile for this GPU's architecture, as with -arch=sm_80 or CUTLASS_NVCC_ARCHS=80. On an older GPU, choose a kernel made for it.
    - summary: it was compiled for a plain target such as sm_90, or for another GPU
      fix:
        text: >-
          Rebuild in a clean folder for this GPU's target with the a suffix: -arch=sm_90a,
          CUTLASS_NVCC_ARCHS=90a or TORCH_CUDA_ARCH_LIST=9.0a, and likewise 100a or 120a.
  sources:
    - https://github.com/NVIDIA/cutlass/blob/HEAD/include/cutlass/gemm/kernel/sm90_gemm_tma.hpp
    - https://github.com/NVIDIA/cutlass/issues/1728
  examples:
    - 'ERROR : Arch conditional MMA instruction used without targeting appropriate compute capability. Aborting.'
    - |
      void cutlass::arch::ldsm(cutlass::Array<unsigned int, MatrixCount, true> &, const void *) [with int MatrixCount = 4] not implemented
      Device synchronize failed with error unspecified launch failure
  near_misses:
    - 'printf("ERROR : Arch conditional MMA instruction used without targeting sm90a compute capability.");'

- id: cutlass-tma-descriptor
  title: a tensor cannot be described to the GPU's copy unit (TMA)
  rank: symptom
  follows: *crashes
  match:
    - Failed to initialize the TMA descriptor (?<code>\d+)
  causes:
    - summary: an earlier kernel crashed, and this call only reports it
      when: if(code >= 700 and code < 720, 'yes', 'no')
      fix:
        text: Rerun with CUDA_LAUNCH_BLOCKING=1 or under compute-sanitizer to find that kernel.
    - summary: the tensor is empty, or its address or strides are not multiples of 16 bytes
      fix:
        text: Skip empty inputs, make the tensor contiguous and pad its last dimension.
    - summary: the GPU or the driver has no TMA, or the thread has no CUDA context
      fix:
        text: >-
          It needs compute capability 9.0 and a driver for CUDA 12. Select the device in this thread
          first.
  sources:
    - https://github.com/NVIDIA/cutlass/blob/HEAD/include/cute/atom/copy_traits_sm90_tma.hpp
  examples:
    - 'Error: Failed to initialize the TMA descriptor 1'
    - log: 'Error: Failed to initialize the TMA descriptor 700'
      says: earlier
  near_misses:
    - 'TMA Desc Addr:   0x7ffd'

- id: cutensor-error
  title: a cuTENSOR or cuQuantum call failed
  rank: vague
  match:
    - '\b(?:CUTENSOR|CUTENSORNET|CUSTATEVEC)_STATUS_(?!SUCCESS)[A-Z_]+\b(?!\s*[=;]|:\s*$)'
    - 'Error: (?:custatevec|cutensornet) (?:invalid|not|internal|alloc|execution|arch|insufficient)'
  unless: '\bcase\s|\breturn\s|[=!]=\s*CU\w+_STATUS_(?!SUCCESS)|not\sdeclared|undeclared|is\sundefined'
  follows: *crashes
  causes:
    - summary: the driver is older than the library's CUDA
      when: line ~ 'DRIVER'
      fix:
        text: Update the NVIDIA driver, or install the build of the library for an older CUDA.
    - summary: the GPU has too little free memory
      when: line ~ 'ALLOC|WORKSPACE'
      fix:
        text: Use smaller tensors or fewer qubits, or allow a larger workspace.
    - summary: this release does not support the GPU, or these types and shapes
      fix:
        text: Install the release that matches your CUDA and still supports the GPU. CUTENSOR_LOG_LEVEL=1 prints the reason, such as an extent of 0. With CuPy, CUPY_ACCELERATORS=cub does without it.
  sources:
    - https://github.com/cupy/cupy/issues/9741
    - https://github.com/LBANN/lbann/issues/2463
    - https://github.com/PennyLaneAI/pennylane-lightning/issues/1296
  examples:
    - 'cupy_backends.cuda.libs.cutensor.CuTensorError: CUTENSOR_STATUS_NOT_SUPPORTED'
    - 'RuntimeError: custatevec invalid value in applyParametricPauliGeneralGate_'
  near_misses:
    - cutensorCreate(&handle) = CUTENSOR_STATUS_SUCCESS
    - '    case CUTENSOR_STATUS_NOT_SUPPORTED:'

- id: warp-ctc-failed
  title: warp-ctc's GPU kernel did not run
  rank: symptom
  match:
    - (?:compute_ctc_loss|CTC Error|warp-ctc \[version).{0,80}?execution failed
  causes:
    - summary: warp-ctc was built without code for this GPU
      fix:
        text: Add the GPU's architecture to the -gencode flags in its CMakeLists.txt and rebuild it, or use the framework's own CTC loss.
  sources:
    - https://github.com/baidu-research/warp-ctc/issues/28
    - https://github.com/senlinuc/caffe_ocr/issues/98
  examples:
    - 'what():  Error: compute_ctc_loss in small_test, stat = execution failed'
  near_misses:
    - compute_ctc_loss in small_test, stat = no error

- id: cufft-half-old-gpu
  title: cuFFT has no half precision on this GPU
  match:
    - 'cuFFT doesn''t support signals of half type with compute capability'
  causes:
    - summary: the GPU is older than compute capability 5.3
      fix:
        text: Turn half precision off in the program, or call the transform on x.float().
  sources:
    - https://github.com/RVC-Boss/GPT-SoVITS/issues/538
  examples:
    - 'RuntimeError: cuFFT doesn''t support signals of half type with compute capability less than SM_53, but the device containing input half tensor only has SM_52'
  near_misses:
    - 'cuFFT supports signals of half type'
