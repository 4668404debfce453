# The statuses of cuDNN. Mixed and mismatched versions are in cudnn-versions.yaml.

- id: cudnn-error
  title: cuDNN failed with {cudnn_status(code).name}
  rank: symptom
  match:
    - \b(?<code>%{cudnn_status.name})\b
    - (?i)(?:cudnn failure|cudnn error|cudnn status)(?:\scode)?\s?[:=]?\s?\(?(?<code>\d{1,4})(?![\w.])(?!.{0,200}_STATUS_)
    - CUDNN_STATUS_SUCCESS\s?\((?<code>\d{1,4}) vs\. 0\)(?!\s*CUDNN)
    - '\bcudnn(?!Get\w*Version|GetProperty)[A-Z]\w+(?:\(.{0,400}?\))?:? (?:failed with(?: error| status)?|returned(?: error| status)?|failed)(?: code)?:? \(?(?<code>\d{1,4})(?![\w.])(?!.{0,200}_STATUS_)'
    - 'Error while calling cudnn[A-Z].{1,600}? code: (?<code>\d{1,4}), reason: (?!CU[A-Z]+_STATUS)'
  # Two statuses are no failures, and cuDNN's own trace lists each engine that it passes over.
  where: >-
    cudnn_status(code).number != 1004 and cudnn_status(code).number != 1006
    and not (line ~ 'Plan failed with|\b[iw]! |(?:Warning|Info): CUDNN_STATUS')
  unless: >-
    ROCm\serror|(?:\bcase|\breturn|#\s*define)\s+\(?CUDNN_STATUS_|[=!]=\s*CUDNN_STATUS_(?!SUCCESS)\w+\s*(?:\)|&&|\|\||:\s*$)|CUDNN_STATUS_\w+(?:\s*=\s*\d|;\s*$)|^\s*\d+\s\|\s|was\snot\sdeclared|undeclared|"\sis\sundefined|enumeration\svalue|\[\s+(?:RUN|OK)\s+\]\s[\w./]*(?:_STATUS_|_ERROR_|cudaError)|::test\S+\sPASSED
  follows: &roots [device-assert-*, kernel-assertion, cuda-device-assert, cuda-illegal-address,
                   cudnn-version-*]
  causes:
    - summary: '{cudnn_status(code).meaning}'
      fix:
        text: '{cudnn_status(code).advice}'
  sources:
    - cuDNN 9 include/cudnn_graph.h
    - https://github.com/davisking/dlib/blob/HEAD/dlib/cuda/cudnn_dlibapi.cpp
  examples:
    - 'RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH'
    - 'CUDNN failure 3007'
    - 'Check failed: status == CUDNN_STATUS_SUCCESS (6 vs. 0)'
    - cudnnConvolutionForward failed with status 3007
    - 'Error while calling cudnnAddTensor(context()) in file cudnn_dlibapi.cpp:78. code: 3007, reason: A call to cuDNN failed'
  near_misses:
    - 'cudnnCreate: CUDNN_STATUS_SUCCESS'
    - '    case CUDNN_STATUS_ARCH_MISMATCH:'
    - 'w! Warning: CUDNN_STATUS_NOT_SUPPORTED_SHAPE; Reason: engine 4 skipped'
    - '[ RUN      ] Status/CUDNN_STATUS_BAD_PARAM'
    - 'cudnnGetVersion() returned 2000'

- id: cudnn-cannot-start
  title: cuDNN could not start, or failed internally
  rank: symptom
  refines:
    cudnn-error: cudnn_status(code).name ~ 'STATUS_(?:NOT_INITIALIZED|INTERNAL_ERROR|ALLOC_FAILED)$'
  follows: *roots
  causes:
    - like: zluda-mismatch
      when: if(log.zluda, 'yes', 'no')
    - like: memory-reserved
    - &full
      summary: the GPU is out of memory
      check: if(driver().count == 1 and device(0).free < size('400 MiB'), 'yes')
      observed: only {human(device(0).free)} is free before the program starts
      fix:
        text: >-
          Use a smaller batch or input[[ ({if(log.program == 'Darknet', 'raise subdivisions in the
          cfg file')})]], and see what other processes hold in nvidia-smi. TensorFlow takes nearly
          all of it unless TF_FORCE_GPU_ALLOW_GROWTH=true is set.
    - &unsuited
      summary: this cuDNN does not suit the driver, the GPU or {log.program|the framework}
      when: first(log.build_predates_gpu, near('Possibly insufficient driver'))
      fix:
        text: >-
          Install the cuDNN version that {log.program|the framework} was built for, on a CUDA that
          knows this GPU[[ ({arch(log.sm).first_cuda} or later)]], and take other copies out of
          LD_LIBRARY_PATH. With pip, keep one of nvidia-cudnn-cu11, -cu12 and -cu13. A new GPU may
          need a newer framework, and a new CUDA a newer driver.[[ {log.refit}]]
    - &crashed
      summary: >-
        an earlier kernel crashed, as on a label out of range, or a tensor is on another device
      fix:
        text: >-
          Rerun with CUDA_LAUNCH_BLOCKING=1, or on the CPU, to see the real error. In PyTorch, try
          torch.backends.cudnn.benchmark = False; torch.backends.cudnn.enabled = False shows whether
          cuDNN is at fault.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/40646
    - https://github.com/jax-ml/jax/issues/28752
    - https://stackoverflow.com/questions/66588715/runtimeerror-cudnn-error-cudnn-status-not-initialized-using-pytorch
  examples:
    - log: 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'
      says: out of memory
    - log: 'E cuda_dnn.cc:329] Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR'
      says: reserved
    - log: 'cuDNN error: CUDNN_STATUS_INTERNAL_ERROR'
      machine: {driver.count: 1, device.free: 90000000}
  near_misses:
    - 'I cuda_dnn.cc:424] Loaded cuDNN version 8902'

- id: cudnn-unavailable
  title: TensorFlow or JAX could not use cuDNN
  rank: vague
  match:
    - Failed to get convolution algorithm\. This is probably because cuDNN
    - DNN library initialization failed
    - DNN library is not found
    - Fail to find the dnn implementation
    - RET_CHECK failure \S+ dnn != nullptr
    - Failed to call (?:Then|Do)Rnn(?:Forward|Backward)
    - 'cuDNN (?:launch failure|Backward \w+ function launch failure) : input shape'
  causes:
    - *unsuited
    - like: memory-reserved
      summary: the framework or another process holds nearly all GPU memory
      when: near('get convolution|find the dnn|Rnn(?:For|Back)ward|launch failure')
    - summary: cuDNN is not installed, or another package downgraded it
      fix:
        text: >-
          On Linux, the extras tensorflow[and-cuda] and jax[cuda12] bring a matching one. Installing
          PyTorch beside them can replace it with an older one: upgrade nvidia-cudnn again.
    - summary: the recurrent layer's batch or sequences are too large, or one is empty
      when: line ~ 'Rnn'
      fix:
        text: Use a smaller batch or shorter sequences, and drop sequences that are fully masked.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/34888
    - https://github.com/jthlab/phlash/issues/31
    - https://github.com/allenai/unified-io-inference/issues/5
    - https://github.com/jax-ml/jax/issues/14801
    - https://github.com/tensorflow/tensorflow/issues/35950
    - https://github.com/kimmo1019/Roundtrip/issues/4
  examples:
    - 'UnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize'
    - 'XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed.'
    - 'UNIMPLEMENTED: DNN library is not found.'
    - 'UnknownError: Fail to find the dnn implementation.'
    - 'INTERNAL: RET_CHECK failure (xla/service/gpu/gpu_compiler.cc:626) dnn != nullptr'
    - 'InternalError: Failed to call ThenRnnForward with model config: [rnn_mode]: 2, 0, 0'
    - 'InternalError: cuDNN launch failure : input shape ([64,128,1,1])'
  near_misses:
    - 'This TensorFlow binary is optimized with oneAPI Deep Neural Network Library (oneDNN)'

- id: cudnn-execution-failed
  title: a cuDNN kernel did not run
  rank: symptom
  refines:
    cudnn-error: cudnn_status(code).name ~ 'EXECUTION_FAILED(?:_CUDART)?$|MAPPING_ERROR'
  follows: *roots
  causes:
    - *unsuited
    - *full
    - *crashed
    - summary: another CUDA context is current, such as that of pycuda.autoinit
      when: has(near('pycuda|A call to cuDNN failed'))
      fix:
        text: Import pycuda.autoprimaryctx in its place, so that all libraries share one context.
  sources:
    - https://stackoverflow.com/questions/57124735/cudnn-error-cudnn-status-execution-failed-while-using-flair
    - https://github.com/ageitgey/face_recognition/issues/992
  examples:
    - 'RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED'
    - 'RuntimeError: Error while calling cudnnConvolutionForward( context(), &alpha) in file cudnn_dlibapi.cpp:1007. code: 7, reason: A call to cuDNN failed'
    - log: |
        cuDNN status Error in: file: C:/darknet/src/convolutional_kernels.cu : line: 544
        cuDNN Error: CUDNN_STATUS_EXECUTION_FAILED
      says: 'or Darknet'
  near_misses:
    - '  CUDNN_STATUS_EXECUTION_FAILED = 5000,'

- id: cudnn-not-supported
  title: cuDNN has no kernel for this layer
  rank: symptom
  refines:
    cudnn-error: cudnn_status(code).number == 3000
  follows: *roots
  causes:
    - summary: the tensor is too large, with over 2^31 elements or a batch over 65535
      fix:
        text: Use a smaller batch or input, or process it in chunks. A full GPU gives this too.
    - summary: the input is not contiguous
      fix:
        text: Call .contiguous() on it after permute, transpose or slicing.
    - summary: this cuDNN lacks the shape or data type on this GPU
      fix:
        text: >-
          Update {log.program|the framework} and cuDNN, or run that layer in float32 or with
          torch.backends.cudnn.enabled = False.
  sources:
    - https://github.com/pytorch/pytorch/issues/1664
    - https://github.com/loeweX/Greedy_InfoMax/pull/4
  examples:
    - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.'
  near_misses:
    - 'UserWarning: Plan failed with a cudnnException: cudnn_status: CUDNN_STATUS_NOT_SUPPORTED'

- id: cudnn-bad-param
  title: cuDNN was given an invalid tensor or parameter
  rank: symptom
  refines:
    cudnn-error: cudnn_status(code).number == 2000
  follows: *roots
  causes:
    - summary: ONNX Runtime fused layers into one that cuDNN rejects
      when: has(near('FusedConv|onnxruntime.*cudnnAddTensor'))
      fix:
        text: Set graph_optimization_level to ORT_ENABLE_BASIC, or update onnxruntime-gpu.
    - summary: Darknet's headers and the cuDNN that it loads are of different versions or CUDAs
      when: has(near('dark_cuda\.c'))
      fix:
        text: >-
          Keep one cuDNN, made for this CUDA, and rebuild Darknet from clean, or build it with
          CUDNN=0.
    - summary: a tensor is empty, or its shape or data type does not fit the layer
      fix:
        text: >-
          Print the input's shape and type: look for a dimension of 0, an input smaller than the
          filter, and float64 or integers among float32. The CPU gives a clearer error, and
          CUDNN_LOGLEVEL_DBG=2 with CUDNN_LOGDEST_DBG=stderr names the parameter.
    - summary: '{log.program|the program} was written for another version of cuDNN'
      fix:
        text: Use the cuDNN version that it was built for, or update it, or build it without cuDNN.
  sources:
    - https://stackoverflow.com/questions/55042931/cudnn-error-cudnn-status-bad-param-can-someone-explain-why-i-am-getting-this-er
    - https://github.com/AlexeyAB/darknet/issues/8759
    - https://github.com/microsoft/onnxruntime/issues/20276
  examples:
    - 'RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM'
  near_misses:
    - '    return CUDNN_STATUS_BAD_PARAM;'

- id: cudnn-no-algorithm
  title: cuDNN found no algorithm for a layer
  rank: symptom
  match:
    - Unable to find a valid cuDNN algorithm to run convolution
    - (?:GET|FIND) was unable to find an engine to execute this computation
    - no valid convolution algorithms available in CuDNN
    - No algorithm worked(?:!|\s*$)
    - Failed to determine best cudnn convolution algorithm
    - (?:RuntimeError|cuDNN Error|cudnn_frontend).{0,120}No (?:valid execution plans built|execution plans (?:support the graph|built successfully))
    - 'CUDNN_FE failure \d+: (?:HEURISTIC_QUERY_FAILED|CUDNN_BACKEND_API_FAILED|GRAPH_\w+)'
    - cuDNN did not return a suitable algorithm
    - cuDNN isn't found [\w-]+ algo
  follows: [cudnn-version-*, cudnn-part-missing]
  needs: not has(near('DNN library is not found'))
  causes:
    - summary: the GPU has no free memory for any algorithm's workspace
      fix:
        text: >-
          Use a smaller batch or input, and close other processes on the GPU. In TensorFlow, set
          TF_FORCE_GPU_ALLOW_GROWTH=true.
    - *unsuited
    - summary: cuDNN does not take the input's data type or shape on this GPU
      when: if(line ~ 'execution plans|CUDNN_FE', 'no')
      fix:
        text: >-
          Try float32, or float16 in place of bfloat16, which needs compute capability 8.0. Check
          that the input's channels fit the layer; the CPU gives a clearer error.
    - summary: cuDNN lacks this data type or operation on this GPU
      when: line ~ 'execution plans'
      fix:
        text: >-
          Upgrade cuDNN, or use float16 or float32; bfloat16 and fused attention need compute
          capability 8.0. In PyTorch, call torch.backends.cuda.enable_cudnn_sdp(False), or upgrade
          2.5.0, which chose cuDNN's attention by default.
    - summary: this cuDNN has no engine for the layer on this GPU, or cannot load its engines
      when: line ~ 'CUDNN_FE'
      fix:
        text: >-
          Use another cuDNN 9 release or another onnxruntime-gpu; cuDNN 9.11 dropped GPUs older
          than Turing. Keep one cuDNN, and NVRTC, on the library path.
  sources:
    - https://github.com/zcablii/LSKNet/issues/67
    - https://github.com/gistvision/e2sri/issues/13
    - https://github.com/vllm-project/vllm/issues/5465
    - https://github.com/microsoft/onnxruntime/issues/26274
    - https://github.com/RoudyES/Darknet-Yolov4-EmguCV/issues/1
    - https://github.com/AlexeyAB/darknet/issues/7092
  examples:
    - 'RuntimeError: Unable to find a valid cuDNN algorithm to run convolution'
    - 'RuntimeError: GET was unable to find an engine to execute this computation'
    - 'RuntimeError: no valid convolution algorithms available in CuDNN'
    - 'NotFoundError: No algorithm worked!'
    - 'UNKNOWN: Failed to determine best cudnn convolution algorithm for: %conv'
    - '[cudnn_frontend] Error: No execution plans built successfully.'
    - 'RuntimeError: cuDNN Frontend error: No execution plans support the graph.'
    - 'CUDNN_FE failure 8: HEURISTIC_QUERY_FAILED ; GPU=0'
    - 'error: (-217:Gpu API call) cuDNN did not return a suitable algorithm for convolution.'
    - 'Error: cuDNN isn''t found BWD-filter algo for convolution.'
  near_misses:
    - 'cudnn.benchmark: found a valid cuDNN algorithm'

- id: cudnn-rnn-eval-mode
  title: cuDNN cannot differentiate a recurrent layer in evaluation mode
  match:
    - cudnn RNN backward can only be called in training mode
  causes:
    - summary: the forward pass ran after model.eval()
      fix:
        text: >-
          Call model.train() again after validation. For gradients in evaluation mode, run the
          forward pass under torch.backends.cudnn.flags(enabled=False).
  sources:
    - torch 2.16.0 torch/lib/libtorch_cuda.so
  examples:
    - 'RuntimeError: cudnn RNN backward can only be called in training mode'
  near_misses:
    - cudnn RNN backward took 3 ms

- id: cudnn-plan-skipped
  title: PyTorch skipped a cuDNN plan and used another
  severity: note
  match:
    - Plan failed with a cudnnException
  causes:
    - summary: PyTorch 2.3.0 prints this while it tries plans, and the results are unaffected
      fix:
        text: Ignore it, or upgrade to PyTorch 2.3.1 or later.
  sources:
    - https://github.com/pytorch/pytorch/issues/121834
  examples:
    - 'UserWarning: Plan failed with a cudnnException: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_SUPPORTED'
  near_misses:
    - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED'

- id: cudnn-call-failed
  title: a cuDNN call failed, and the program did not say why
  rank: vague
  match:
    - CUDNN error executing cudnn[A-Z]
    - 'cuDNN status Error in: file'
  follows: [cudnn-*, cuda-*]
  causes:
    - summary: the layer has a shape, or was fused in a way, that this cuDNN does not support
      when: if(line ~ 'status Error', 'no')
      fix:
        text: Upgrade ONNX Runtime, or lower graph_optimization_level to ORT_ENABLE_BASIC. Check the size of the input.
    - summary: cuDNN is not the version that the program was built for, or the GPU is out of memory
      fix:
        text: Install the CUDA and cuDNN versions that this release requires, keep other copies off the library path, and check nvidia-smi for free memory.
  sources:
    - https://github.com/microsoft/onnxruntime/issues/4566
    - https://github.com/microsoft/onnxruntime/issues/11548
    - https://github.com/AlexeyAB/darknet/issues/7622
  examples:
    - '[ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running BatchNormalization node. Status Message: CUDNN error executing cudnnBatchNormalizationForwardInference(CudnnHandle())'
    - 'cuDNN status Error in: file: src/dark_cuda.c : cudnn_handle()'
  near_misses:
    - CUDNN executing cudnnAddTensor

- id: cudnn-layer-falls-back
  title: a layer runs without cuDNN
  severity: note
  match:
    - 'is not supported by cudnn, MXN[Ee][Tt]'
    - 'Engine CUDNN is not available for operator'
  causes:
    - summary: cuDNN lacks this form of the layer, so the framework uses a GPU kernel of its own
      fix:
        text: >-
          This is harmless, though it can be slower. A build for a newer CUDA and cuDNN may cover
          it.
  sources:
    - https://github.com/apache/mxnet/issues/13623
    - https://github.com/facebookresearch/DensePose/issues/80
  examples:
    - 'src/operator/nn/convolution.cu:148: This convolution is not supported by cudnn, MXNET convolution is applied.'
    - 'I0724 operator.cc:169] Engine CUDNN is not available for operator MaxPool.'
  near_misses:
    - 'Engine CUDNN is selected for operator Conv'
