# cuBLAS. It is often the first library called after a kernel has crashed, and takes the blame.

- id: cublas-error
  title: cuBLAS failed with {cublas_status(code).name}
  rank: symptom
  match:
    - \b(?<code>%{cublas_status.name})\b
    - (?:cublas|cuBLAS|CUBLAS).{0,120}?\b(?<code>%{cublas_status.message}|%{cublas_status.other_message})
    - '(?i)cublas(?: runtime| api)? (?:error|failure|failed with status)(?:\scode)?\s?[:=]?\s?\(?(?<code>\d{1,2})(?![\w.])(?!.{0,200}_STATUS_)'
    - CUBLAS_STATUS_SUCCESS\s?\((?<code>\d{1,2}) vs\. 0\)(?!\s*CUBLAS)
    - cublas failed \((?<code>\d{1,2})\)
    - '\bcublas(?!Get\w*Version|GetProperty|I[sdcz]am)[A-Z]\w+(?:\(.{0,400}?\))?:? (?:failed with(?: error| status)?|returned(?: error| status)?|failed)(?: code)?:? \(?(?<code>\d{1,2})(?![\w.])(?!.{0,200}_STATUS_)'
    - 'Error while calling cublas[A-Z].{1,600}? code: (?<code>\d{1,2}), reason: (?!CU[A-Z]+_STATUS)'
    - '!!!! kernel execution error\. \(.{0,80}?error: (?<code>\d{1,2})\)'
  where: has(cublas_status(code).name)
  unless: >-
    ROCm\serror|(?:\bcase|\breturn|#\s*define)\s+\(?CUBLAS_STATUS_|[=!]=\s*CUBLAS_STATUS_(?!SUCCESS)\w+\s*(?:\)|&&|\|\||:\s*$)|CUBLAS_STATUS_\w+(?:\s*=\s*\d|;\s*$)|^\s*\d+\s\|\s|was\snot\sdeclared|undeclared|"\sis\sundefined|enumeration\svalue|\[\s+(?:RUN|OK)\s+\]\s[\w./]*(?:_STATUS_|_ERROR_|cudaError)|::test\S+\sPASSED
  follows: &crashes [device-assert-*, kernel-assertion, cuda-device-assert, cuda-illegal-address]
  causes:
    - summary: '{cublas_status(code).meaning}'
      fix:
        text: '{cublas_status(code).advice}'
  sources:
    - CUDA 13.0 include/cublas_api.h
    - https://github.com/davisking/dlib/blob/HEAD/dlib/cuda/cublas_dlibapi.cpp
    - https://github.com/deepspeedai/DeepSpeed/issues/1301
  examples:
    - 'RuntimeError: CUDA error: CUBLAS_STATUS_ARCH_MISMATCH when calling cublasGemmEx'
    - 'cublas runtime error : an access to GPU memory space failed'
    - 'cuBLAS error 8 at gemm.cu:71'
    - 'Check failed: status == CUBLAS_STATUS_SUCCESS (11 vs. 0)'
    - 'Faiss assertion failed; details: cublas failed (11): (512, 64) x (100, 64)'
    - cublasSetMatrix failed with error 11
    - 'Error while calling cublasSetMatrix(r, c) in file cublas_dlibapi.cpp:78. code: 11, reason: A call to cuBLAS failed'
    - '!!!! kernel execution error. (m: 2304, n: 10, k: 768, error: 8)'
    - 'cublasCreate returned 11'
  near_misses:
    - 'cublasCreate: CUBLAS_STATUS_SUCCESS'
    - '    case CUBLAS_STATUS_ARCH_MISMATCH:'
    - '  CUBLAS_STATUS_MAPPING_ERROR = 11,'
    - 'tests/blas.py::test_status[CUBLAS_STATUS_ALLOC_FAILED] PASSED'
    - 'cublasIsamax returned 3'

- id: cublas-not-initialized
  title: cuBLAS could not start
  rank: symptom
  refines:
    cublas-error: cublas_status(code).number <= 3
  match:
    - Cannot create Cublas handle
    - Attempting to perform BLAS operation using StreamExecutor without BLAS support
    - Failed to initialize BLAS support
    - (?i)cublas initialization (?:failed|error)
    - cublas(?:NotInitialized|AllocFailed)(?::|\s*$)|cuda\.cublas\.cublasError\s*$|The CUBLAS library was not initialized
    - Faiss assertion '?blasStatus == CUBLAS_STATUS_SUCCESS
  follows: *crashes
  causes:
    - like: tensorflow-skipped-library
    - like: memory-reserved
    - summary: the GPU has no free memory for the handle
      check: if(driver().count == 1 and device(0).free < size('400 MiB'), 'yes')
      observed: only {human(device(0).free)} is free before the program starts
      fix:
        text: Use a smaller batch or model, and see what other processes hold in nvidia-smi.
    - &mixed
      summary: libraries of different CUDA versions are mixed, or do not suit the driver or the GPU
      fix:
        text: >-
          Leave one CUDA version in LD_LIBRARY_PATH (PATH on Windows), one that suits the GPU and
          the driver. Python wheels need none there, but the nvidia-cublas version that the
          framework pins.
    - &crashed
      summary: an earlier kernel crashed, typically on a label or token id that is out of range
      fix:
        text: >-
          Rerun with CUDA_LAUNCH_BLOCKING=1, or on the CPU, to see the real error; that also reveals
          mismatched layer shapes.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/9489
    - https://github.com/rbgirshick/py-faster-rcnn/issues/892
    - https://github.com/kunzmi/managedCuda/issues/85
    - https://github.com/lebedov/scikit-cuda/issues/231
  examples:
    - log: 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`'
      says: no free memory
    - "Cannot create Cublas handle. Cublas won't be available."
    - log: 'tensorflow.InternalError: Attempting to perform BLAS operation using StreamExecutor without BLAS support'
      says: reserved
    - log: 'cuBLAS error: CUBLAS_STATUS_NOT_INITIALIZED'
      machine: {driver.count: 1, device.free: 90000000}
    - 'XlaRuntimeError: INTERNAL: Failed to initialize BLAS support'
    - '!!!! CUBLAS initialization error'
    - 'ManagedCuda.CudaBlas.CudaBlasException : NotInitialized: The CUBLAS library was not initialized.'
    - Faiss assertion 'blasStatus == CUBLAS_STATUS_SUCCESS' failed in virtual void faiss::gpu::StandardGpuResources::initializeForDevice(int)
    - 'cublasNotInitialized'
  near_misses:
    - 'Successfully opened dynamic library libcublas.so.11'
    - log: 'cuBLAS error: CUBLAS_STATUS_NOT_INITIALIZED'
      machine: {driver.count: 1, device.free: 9000000000}

- id: cublas-execution-failed
  title: a cuBLAS kernel did not run
  rank: symptom
  refines:
    cublas-error: cublas_status(code).number == 13 or cublas_status(code).number == 14
  match:
    - Blas (?:[xS]?GEMM(?:Batched|StridedBatched)?|x?GEMV) launch failed
  follows: [device-assert-*, kernel-assertion, cuda-device-assert, cuda-illegal-address,
            cublas-not-initialized]
  causes:
    - like: zluda-mismatch
    - like: memory-reserved
      summary: TensorFlow or another process holds nearly all GPU memory
      when: line ~ 'launch failed'
    - *crashed
    - summary: this cuBLAS is older than the GPU, or has a bug for these shapes
      when: first(log.build_predates_gpu, extract(line, 'GPU program failed'))
      fix:
        text: >-
          Upgrade to a build with a newer CUDA[[ ({arch(log.sm).first_cuda} or later for this
          GPU)]], keep other CUDA versions out of LD_LIBRARY_PATH, and use the nvidia-cublas that
          the framework pins.[[ {log.refit}]]
    - summary: bfloat16 needs compute capability 8.0, or a newer cuBLAS
      when: if(line ~ 'CUDA_R_16BF', log.sm < 80, 'no')
      fix:
        text: >-
          On an older GPU, such as a T4 or V100, use float16 or float32. Otherwise upgrade the
          framework, with the nvidia-cublas that it pins.
    - summary: the GPU is out of memory, or an operand is on another device
      fix:
        text: >-
          Try a smaller batch, and check that all operands are on the same GPU. If it fails only in
          half precision, use float32.
  sources:
    - https://github.com/pytorch/pytorch/issues/24018
    - https://github.com/tensorflow/tensorflow/issues/9489
    - https://github.com/patientx/ComfyUI-Zluda/issues/230
  examples:
    - 'RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm( handle)`'
    - 'RuntimeError: cublas runtime error : the function failed to launch on the GPU'
    - log: 'InternalError: Blas GEMM launch failed : a.shape=(32, 64), b.shape=(64, 8)'
      says: memory
    - 'RuntimeError: cublas runtime error : the GPU program failed to execute at THCBlas.cu:450'
    - log: |
        Device: cuda:0 AMD Radeon RX 6600 [ZLUDA]
        RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm`
      says: 'ZLUDA'
  near_misses:
    - 'ROCm error: CUBLAS_STATUS_INTERNAL_ERROR'

- id: cublas-not-supported
  title: cuBLAS has no kernel for this data type and shape
  rank: symptom
  refines:
    cublas-error: cublas_status(code).number == 15
  follows: *crashes
  causes:
    - summary: this GPU or this cuBLAS lacks the data type
      fix:
        text: >-
          Use float16 or float32 (dtype, or compute_type in CTranslate2). bfloat16 needs compute
          capability 8.0 and FP8 8.9. A new GPU needs a build for a CUDA that knows it, above all
          for int8.
    - *mixed
    - summary: a dimension is too large, or is not aligned as the type demands
      fix:
        text: Use a smaller batch, and pad int8 and FP8 matrices to multiples of 16.
  sources:
    - https://github.com/SubtitleEdit/subtitleedit/issues/9445
    - https://github.com/clovaai/donut/issues/214
  examples:
    - 'RuntimeError: cuBLAS failed with status CUBLAS_STATUS_NOT_SUPPORTED'
  near_misses:
    - '  if (status == CUBLAS_STATUS_NOT_SUPPORTED) {'

- id: cublas-invalid-value
  title: cuBLAS was given an invalid size or stride
  rank: symptom
  refines:
    cublas-error: cublas_status(code).number == 7
  follows: [blas-illegal-parameter, device-assert-*]
  causes:
    - summary: the matrices' shapes do not fit, are empty, or overflow 32 bits
      fix:
        text: >-
          Print both shapes, or run on the CPU for a clearer error. In direct calls each leading
          dimension must be at least the matrix's rows, since cuBLAS is column-major.
    - summary: cuBLAS and cuBLASLt of different versions are loaded, if even a small product fails
      fix:
        text: >-
          Unset LD_LIBRARY_PATH, or take the system's CUDA out of it, so that PyTorch loads only its
          own nvidia-cublas. Otherwise reinstall that package in the version that torch pins.
    - summary: this GPU or this cuBLAS does not take the data type
      fix:
        text: >-
          Try float32 or float16; bfloat16 needs compute capability 8.0. Upgrade {log.program|the
          framework} on a new GPU.
  sources:
    - CUDA 13.0 include/cublas_api.h
  examples:
    - 'RuntimeError: CUDA error: CUBLAS_STATUS_INVALID_VALUE when calling `cublasGemmEx( handle)`'
  near_misses:
    - '    return CUBLAS_STATUS_INVALID_VALUE;'

# BLAS libraries for the CPU print the same line, so only matrix products and CUDA's own routines
# count, and not among signs of a CPU library.
- id: blas-illegal-parameter
  title: argument {position} of {routine} is invalid
  match:
    - 'On entry to (?<routine>\w+)(?:\(\))? parameter number (?<position>\d+)(?: \(\w+\))? had an illegal value'
  where: routine ~ '^cu|(?i)gem[mv]'
  needs: log.gpu_context or not has(near('(?i)numpy|scipy|openblas|lapack|fortran|\.f90|\bmkl'))
  causes:
    - summary: >-
        the handle was never created, because the GPU is full or the library does not suit the
        driver
      when: has(near('\(handle\) had an illegal'))
      fix:
        text: >-
          Check the status of the call that creates it, and free GPU memory. Use the CUDA version
          that the program was built with, and keep others off the library path.
    - summary: a leading dimension is smaller than its matrix, or a size is negative
      when: not (routine ~ '^cusparse')
      fix:
        text: >-
          cuBLAS is column-major: lda, ldb and ldc (arguments 8, 10 and 13 of GEMM, not counting the
          handle) must be at least the rows of A, B and C as stored. For row-major data, swap A with
          B and m with n.
    - summary: a matrix is empty, or a size overflowed 32 bits
      fix:
        text: Print the sizes just before the call, and check that the handle and buffers exist.
  sources:
    - https://github.com/Liu-xiandong/How_to_optimize_in_GPU/issues/5
  examples:
    - ' ** On entry to SGEMM  parameter number 10 had an illegal value'
    - log: ' ** On entry to cusparseSpMV() parameter number 1 (handle) had an illegal value: bad initialization or already destroyed'
      says: 'handle was never'
  near_misses:
    - ' ** On entry to DLASCL parameter number  4 had an illegal value'
