# Device code that does not load, and symbols that are therefore missing.

- id: cuda-ptx-jit-failed
  title: the driver could not compile the program's PTX
  refines:
    cuda-error: cuda_error(code).number == 218
  causes:
    - summary: the PTX is newer than the driver, or is for a newer GPU than this one
      fix:
        text: >-
          Update the driver, or rebuild with a toolkit no newer than the CUDA version in nvidia-smi
          and with this GPU's architecture[[ (sm_{log.sm})]] in -gencode.
    - summary: the PTX has an error, or needs more shared memory than the GPU has
      fix:
        text: >-
          Compile it with ptxas -arch=sm_XX, or read CU_JIT_ERROR_LOG_BUFFER, to see why. A library
          that generates its PTX may be too old for this GPU: upgrade it.
    - summary: the driver's PTX compiler is missing, or of another version than the driver
      fix:
        text: >-
          Reboot after a driver update, and keep one libnvidia-ptxjitcompiler, the driver's own, on
          the library path. Clear ~/.nv/ComputeCache.
  sources:
    - CUDA 13.0 include/driver_types.h
  examples:
    - 'CUDA error: a PTX JIT compilation failed'
    - 'cuModuleLoadData failed: CUDA_ERROR_INVALID_PTX'
    - '[hipSYCL Error] from cuda_code_object.cpp:96 @ build_cuda_module_from_ptx(): cuda_executable_object: could not load module (error code = CU:218)'
  near_misses:
    - 'PTX JIT compilation took 3.2 s'

- id: cuda-kernel-image-invalid
  title: the driver cannot load the program's device code
  refines:
    cuda-error: cuda_error(code).number == 200 or cuda_error(code).number == 300
  causes:
    - summary: the code was compiled by a toolkit that is newer than the driver
      fix:
        text: >-
          Update the driver, or use a build for the CUDA version that nvidia-smi shows. Triton
          brings its own ptxas: point TRITON_PTXAS_PATH at an older one.
    - summary: the code was compiled for another GPU
      fix:
        text: >-
          Rebuild for this GPU's architecture[[ (sm_{log.sm})]], with a toolkit that knows it.[[
          {log.refit}]]
    - summary: a cached kernel is stale or truncated
      fix:
        text: Clear the kernel cache (~/.triton/cache, ~/.cupy/kernel_cache or ~/.nv/ComputeCache).
  sources:
    - CUDA 13.0 include/driver_types.h
  examples:
    - 'RuntimeError: Triton Error [CUDA]: device kernel image is invalid'
  near_misses:
    - 'error: kernel image is invalid: bad magic'

- id: cuda-symbol-not-loaded
  title: a kernel, device variable or texture is not loaded on this GPU
  refines:
    cuda-error: >-
      cuda_error(code).number == 13 or cuda_error(code).number == 18
      or cuda_error(code).number == 500
  causes:
    - summary: kernels for bfloat16 and FP8 are built only for newer GPUs
      when: if(line ~ 'bf16|bfloat16|f8_?e[45]', 'yes', 'no')
      fix:
        text: >-
          Use f16 or f32 instead. bfloat16 needs compute capability 8.0, and FP8 8.9.
    - summary: the program did not find its kernel file
      when: if(line ~ '(?i)(?:find|open|load).{0,40}\.(?:ptx|cubin|fatbin)\b', 'yes', 'no')
      fix:
        text: >-
          Make the folder that holds that file the working directory, or pass the file's path.
    - summary: the driver is too old to have this function
      when: if(line ~ 'GetProcAddress|GetDriverEntryPoint', 'yes', 'no')
      fix:
        text: >-
          Update the driver, or use a build for an older CUDA.
    - summary: >-
        Docker Desktop or the container toolkit is too old for the Windows driver, from 555 on
      when: line ~ 'cudaGetDeviceCount|cuInit'
      fix:
        text: Update Docker Desktop to 4.31 or later, or the NVIDIA Container Toolkit in WSL.
    - summary: the build has no code for this GPU, so the module that holds it never loaded
      fix:
        text: >-
          Rebuild with this GPU's architecture[[ (sm_{log.sm})]] in -gencode,
          CMAKE_CUDA_ARCHITECTURES or CUDA_ARCH_BIN, or install a build that has it.[[ {log.refit}]]
    - summary: the symbol is named wrongly
      fix:
        text: >-
          Give cudaMemcpyToSymbol the variable itself, not a string or its address. Declare kernels
          that are looked up by name extern "C".
    - summary: the driver is older than the toolkit or library
      fix:
        text: Update the driver.
  sources:
    - CUDA 13.0 include/driver_types.h
    - https://github.com/mp3guy/ElasticFusion/issues/171
    - https://github.com/fofr/cog-consistent-character/issues/19
    - https://github.com/huggingface/candle/issues/353
  examples:
    - 'GPUassert: invalid device symbol main.cu 51'
    - 'cuModuleGetFunction failed: named symbol not found'
    - log: 'Unexpected error from cudaGetDeviceCount(). Error 500: named symbol not found'
      says: Docker Desktop
    - log: 'cuGetProcAddress failed: CUDA_ERROR_NOT_FOUND'
      says: too old
  near_misses:
    - 'dyld: symbol not found in flat namespace'
