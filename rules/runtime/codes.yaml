# Every error of the CUDA runtime and driver, from data/tables/cuda_error.tsv. A code that has
# several causes gets a rule that refines this one.

- id: cuda-error
  title: CUDA error {cuda_error(code).number}, {cuda_error(code).message}
  rank: symptom
  match:
    # These few come from little else, if they are the whole of an error line.
    - '(?<=[Ee]rror:\x20|ERROR:\x20)(?<code>misaligned address|invalid resource handle|invalid device context|hardware stack error)\.?$'
    - (?<!==\x20)\b(?<code>%{cuda_error.name}|%{cuda_error.driver_name})\b
    - >-
      \b(?<alone>(?<code>%{cuda_error.message}|all CUDA-capable devices are busy or unavailable|no CUDA-capable device is available))(?!\w)
    # A message that any program could print, after words that name CUDA.
    - >-
      (?:(?:CUDA|[Cc]uda)[\w:]{0,8}\s?(?:[Rr]untime|[Dd]river|[Ee]rr|ERR|[Ff]ail|FAIL|[Ee]xception|[Aa]ssert|API|[Kk]ernel|[Cc]all|CALL|CHECK|[Cc]heck|[Ww]arning)|GPU\s?[Aa]ssert|GPU\s[Ee]rror|Error\s\[CUDA\]|\bcuda[A-Z][a-z]\w+|\bcu(?:Init|Ctx|Mem|Module|Launch|Device|Stream|Event|Link|Func|Graph|Ipc)|pycuda\.|thrust::|parallel_for\sfailed|trivial_device_copy|CUDA\s\w{3,12}\sfailed(?=:)|[Kk]ernel\slaunch\sfailed|CUDA\sRT\scall|error\sin\s\w+_cuda|\[CUDA(?=\])|failed\swith\serror\s<|failed\sto\ssynchronize|failed\son\s\d\w\w\sstep|unable\sto\screate\sstream|bytes\srequested;\sstatus).{0,240}?(?:[:=>,)\]-]\s*['"(]?|['"(]|\d\s|(?:with|error|error\scode|status|failed)\s)\b(?<code>%{cuda_error.message}|%{cuda_error.other_message})(?!\w|\s(?:type|to|for)\b)
    # Such a message beside the name of a CUDA source file.
    - >-
      \b(?!file|not\x20)(?<code>%{cuda_error.message})['".]? (?:at|in) (?:line \d+ in file |file )?\S*(?:\.cuh?|pythonInterface\.c(?:pp)?)\b(?![/\\])
    - >-
      (?:\.cuh?|\b(?:gpu|cuda)[\w-]{0,20}\.cpp)[:(]\x20?\d+\)?(?:, code: \d+, reason)?: (?!file)(?<code>%{cuda_error.message})(?:\.?$|(?=Traceback))
    # RELION's and Amber's forms, and the capitals of Blender's loader.
    - >-
      \b(?<code>%{cuda_error.message}) (?:in \S+ at line \d+ \(error-code|launching kernel\b)
    - '\bcu(?:Init|CtxCreate): (?<code>Unknown error|Out of memory|Invalid value|Operation not permitted)'
    # The form of the CUDA samples, and the plain words of many programs.
    - >-
      \(error code (?<code>%{cuda_error.message})\)!|(?<=\b[Ee]rror:\x20|ERROR:\x20|failed:\x20)(?:CUDA|[Cc]uda|GPU):? (?<code>[Oo]ut of memory)(?!\.\sTried)
    # A number alone. Where a name or a message follows, that is read instead, because some numbers
    # changed their meaning in CUDA 10.1.
    - >-
      (?i)(?:cuda error|cuda return code|cuda runtime error|cuda driver error|cuda api error|cuda failure|cuda runtime failure|cudaError(?:_t)?|cuda_error|CUresult|CudaAPIError|cuda (?:initialization failure|execution failed|call failed|failed) with error|cuda call failed|cuda: device: \d+ thread exited|cudart\.cuda\w+ error|failed cuda call \w+\([^()]{0,80}\))(?::?\s(?:(?:with\s)?code|number|status|in\s\w+))?\s?[:=#]?\s?(?:[(\[]|'#)?(?<code>[1-9]\d{0,2})(?![\w/%-]|[.:,]\d)(?!.{0,240}(?:%{cuda_error.message}|cudaError[a-z]|CUDA_ERROR_|_STATUS_|CUFFT_))
    - >-
      \b(?:cuda[A-Z]|cu(?=Init|Ctx|Mem|Module|Launch|Device|Stream|Event|Graph|Link|Func|Ipc|Array|Tex|Pointer))\w+(?:\([^()]{0,80}\))?:? (?:returned(?: error| status)?|failed with(?: error| status)?|failed\s?:|failed, ret)(?: code)?(?::?\s\(?|\s?[=\[(]\s?)(?<code>[1-9]\d{0,2})(?![\w/%-]|[.:,]\d|\s(?:devices?|GPUs?|bytes))(?!.{0,240}(?:%{cuda_error.message}|cudaError[A-Z]|CUDA_ERROR_))
    - >-
      (?:cudaSuccess|Cuda check failed)\s?\((?<code>[1-9]\d{0,2}) vs\. 0\)(?!.{0,80}(?:%{cuda_error.message}|%{cuda_error.other_message}|cudaError[A-Z]))
    - cudaSuccess\. (?<code>[1-9]\d{0,2}) vs 0\.(?!.{0,240}:\d+:\s[A-Za-z])|\(error code = CU(?:DA)?:(?<code>[1-9]\d{0,2})\)
    - '\[(?<code>[1-9]\d{0,2})\] Call to cu(?!Link)\w+ results in UNKNOWN_CUDA_ERROR'
    - 'Runtime API error : \d+ \| (?<code>%{cuda_error.message})'
  where: >-
    has(cuda_error(code).number) and cuda_error(code).number != 600
    and not (has(alone) and has(cuda_error(code).generic))
  # HIP shares the messages. NCCL's INFO lines are faults that it works round.
  # The rest is source code, header listings and compilers quoting them.
  unless: >-
    HIP\s(?:[Ee]rror|runtime|failure)|\[HIP\]|ROCm\serror|NCCL\sINFO|Skipping\stactic|\bhip(?:Error|[A-Z]\w+\()|(?:\bcase|\breturn|[=!]=|#\s*define|\*\s.*::)\s*\(?(?:\w+(?:::|\.))*(?!cudaErrorCudartUnloading.*CUDA)(?:cudaError[A-Z]|CUDA_ERROR_)|(?:cudaError[A-Z]|CUDA_ERROR_)\w+(?:\s*=\s*\d|\)*;\s*$|\s*[=!]=)|^\s*\d+\s\|\s|\b(?:printf|fprintf|puts)\s?\(|was\snot\sdeclared|undeclared|"\sis\sundefined|has\sno\s(?:member|attribute)|enumeration\svalue|is\sdeprecated|Count(?:\(\))?\sreturned:?\s[1-8]\b|\[\s+(?:RUN|OK)\s+\]\s[\w./]*(?:_STATUS_|_ERROR_|cudaError)|::test\S+\sPASSED
  causes:
    - summary: a kernel crashed, which is what the number 4 meant before CUDA 10.1
      when: >-
        line ~ '(?i)error(?: code| in \w+)?[\s:=(#]+4(?!\d)' and not line ~ '(?i)driver|unloading|deinit|CUresult'
      fix:
        text: >-
          Look for an earlier kernel that goes out of bounds, with compute-sanitizer, and check the
          sizes and types of the buffers that you pass.
    - summary: '{cuda_error(code).meaning}'
      fix:
        text: '{cuda_error(code).advice}'
  sources:
    - https://github.com/brichard19/BitCrack/issues/293
    - CUDA 13.0 include/driver_types.h
    - CUDA 13.0 include/cuda.h
    - https://github.com/3dem/relion/blob/HEAD/src/acc/cuda/cuda_settings.h
    - https://github.com/facebookarchive/caffe2/issues/1936
    - https://github.com/CMU-Perceptual-Computing-Lab/openpose/issues/1389
    - https://github.com/denizyuret/Knet.jl/issues/219
    - https://github.com/NVIDIA/nvImageCodec/issues/34
    - https://github.com/numba/numba/issues/7006
    - https://github.com/AndreiBarsan/DynSLAM/issues/52
    - https://github.com/dusty-nv/jetson-inference/issues/350
    - https://github.com/AdaptiveCpp/AdaptiveCpp/issues/1118
  examples:
    - 'Error: hardware stack error'
    - 'CUDA error at main.cu:40 code=21(cudaErrorInvalidMemcpyDirection) "cudaMemcpy(a, b, n, k)"'
    - 'CUDADriverError: CUDA_ERROR_ALREADY_MAPPED'
    - 'copy failed: invalid pitch argument'
    - 'RuntimeError: CUDA error: operation not permitted'
    - 'cuModuleLoad failed: file not found'
    - log: 'Cuda failure: 714'
      says: stack
    - log: 'CUDA error 72'
      says: stack
    - 'call to cuStreamSynchronize returned error 718'
    - 'Check failed: error == cudaSuccess (21 vs. 0)'
    - 'RuntimeError: CUDA failed with error operation not permitted'
    - Error operation not permitted at line 351 in file /src/csrc/pythonInterface.c
    - Failed to launch vectorAdd kernel (error code operation not permitted)!
    - 'Error: sum.cu:55, code: 800, reason: operation not permitted'
    - '[LightGBM] [Fatal] [CUDA] operation not permitted src/io/cuda/cuda_tree.cpp 37'
    - cudaGetDeviceCount failed operation not permitted
    - 'Cuda failure: status=800'
    - 'ERROR: operation not permitted in src/ml_optimiser_mpi.cpp at line 128 (error-code 800)'
    - 'CUDA cuInit: Operation not permitted'
    - 'error == cudaSuccess. 36 vs 0. Error at: caffe2/core/context_gpu.cu:343'
    - 'Cuda check failed (800 vs. 0): operation not permitted'
    - 'Check failed: error == cudaSuccess (21 vs. 0) was encoutered'
    - 'ERROR: InitError: cudart.cudaMemcpy error 21'
    - 'failed cuda call cuGraphicsMapResources(r): 208'
    - 'RuntimeError: CUDA Runtime failure: ''#21'' at python/image.cpp:64'
    - 'CudaAPIError: [208] Call to cuMemMap results in UNKNOWN_CUDA_ERROR'
    - 'cuGraphicsMapResources failed with error(208)'
    - 'MemoryBlock.h(239) : cudaSafeCall() Runtime API error : 800 | operation not permitted.'
  near_misses:
    - 'CUDA error: no error'
    - 'CUDA error 0'
    - 'cudaStreamQuery: cudaErrorNotReady'
    - 'CUDA error 555'
    - '    cudaErrorInvalidPitchValue            =     12,'
    - '  if (status == cudaErrorPeerAccessAlreadyEnabled) {'
    - '  case CUDA_ERROR_ALREADY_MAPPED:'
    - 'main.cu(9): error: identifier "cudaErrorContained" is undefined'
    - 'mount: /data: operation not permitted'
    - "/usr/local/cuda/include/crt/math.h:3:10: fatal error: 'cmath' file not found"
    - 'a.c:7:3: runtime error: load of misaligned address 0x55d1 for type int'
    - 'RuntimeError: HIP error: invalid pitch argument'
    - 'cudaGetDeviceCount returned 2'
    - 'kernel.cu:3: file not found'
    - NCCL INFO transport/p2p.cc:290 Cuda failure 'operation not permitted'
    - '[       OK ] Errors.cudaErrorMemoryAllocation (0 ms)'
