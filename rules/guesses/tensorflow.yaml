# Guesses about TensorFlow, JAX and XLA as they run.

- fact: names_device_only
  about: TensorFlow names a node's device beside a mistake in the model, its data or its files
  else: >-
    line ~ 'wrapped_\w+/job:|\[\[(?:\{\{)?[Nn]ode\b|Shape mismatch' and
    not line ~ '(?i)cuda|dnn|blas|kernel|xla|launch|memory|only support|assign a device|colocat' and
    has(near('(?i)Invalid.?Argument|Out.?Of.?Range|NotFoundError|uninitialized value|Shape mismatch'))

- id: guess-xla
  title: TensorFlow or JAX seems unable to run on the GPU
  rank: guess
  match:
    - '(?i)stream[_ ]?executor(?!/platform)|\bxla(?:_gpu|::gpu)|\bjax[_-](?:cuda|rocm)|\b(?:DNN|BLAS) (?:library|support|GEMM|SGEMM|xGEMM)\w*|device:(?:XLA_)?GPU:\d|\b(?:Xla|Jax)RuntimeError(?=.*(?:gpu|gemm|ptx|cuda))|\bcuda_(?:dnn|blas|driver|executor|fft|event|timer|platform|solvers)\.cc'
    - '\b(?:\w*gpu_\w+|asm_compiler|nvptx_\w+|\w*bfc_allocator|\w+_autotuner|conv_algorithm_picker|redzone_allocator|buffer_comparator)\.(?:cc|h):\d+\]|stream->|JIT compilation failed|Failed to create session(?! \w)|RESOURCE_EXHAUSTED|Resource ?[Ee]xhausted|Dst tensor is not init|stream is uninitialized or in an error state|(?:Physical|Virtual|Visible) devices cannot|[Mm]emory growth|backend:? .?(?:cuda|gpu|rocm)\b|--xla_gpu_\w+|\bCudnnRNN\w*|\bjaxlib[/.](?:gpu|cuda)|\bPJRT\b|[Mm]osaic GPU|\bpallas\.(?:triton|mosaic_gpu)\.|(?:only supports?|support) (?:the )?NHWC'
    - '(?:Xla|Jax)RuntimeError: (?:INTERNAL|UNKNOWN|FAILED_PRECONDITION)'
  needs: >-
    log.running and
    (has(near('(?i)tensorflow|jax|xla|No DNN in|keras|\{\{node|\[Op:|InternalError: ')) or line ~
    'RESOURCE_EXHAUSTED: Out of memory|stream is uninit|NHWC|devices cannot be|emory growth') and not line ~
    '(?i)register \w+ factory|already (?:been )?registered|\btpu|dso_loader|callback|XlaRuntime.*\bcpu\b(?!.*gpu)|quota|grpc|Theano optimization|\bhost\b.*memory' and
    (not line ~ '(?i)exhausted' or line ~ '(?i)memory|OOM|alloc') and not line ~
    'by allocator (?:mkl)?cpu' and not log.names_device_only
  follows: guess-[!g]*
  causes:
    - summary: a convolution needs more scratch memory than TensorFlow allows
      when: if(line ~ 'scratch memory.*limit', 'yes', 'no')
      fix:
        text: >-
          Raise TF_CUDNN_WORKSPACE_LIMIT_IN_MB, or use a smaller batch or image.
    - summary: the workers have different numbers of GPUs, or run different steps
      when: if(line ~ 'Collective ops is aborted', 'yes', 'no')
      fix:
        text: >-
          Give every worker the same number of visible GPUs and the same code, and restart them all.
          The first worker to fail has the reason.
    - summary: XLA's compiler has a bug with this computation
      when: if(line ~ 'RET_CHECK', 'yes', 'no')
      fix:
        text: >-
          Upgrade {log.program|the framework}, and report a small case if it remains. Meanwhile run
          that function without jit, or on the CPU.
    - summary: Pallas cannot lower this kernel for the GPU
      when: if(line ~ 'pallas\.(?:triton|mosaic)', 'yes', 'no')
      fix:
        text: >-
          Upgrade JAX, make block sizes powers of 2, and check the kernel with interpret=True.
         
    - summary: >-
        the work needs more memory than is free, and the framework reserves most of the GPU at its
        start
      when: line ~ '(?i)exhausted|out.of.memory|OOM|alloc|Dst tensor|create session|copying input tensor'
      fix:
        text: >-
          Lower the batch size, and stop other programs on the GPU. Set
          TF_FORCE_GPU_ALLOW_GROWTH=true or XLA_PYTHON_CLIENT_PREALLOCATE=false.
    - summary: XLA does not find ptxas or libdevice, or they are too old for the GPU
      when: line ~ '(?i)ptx|libdevice|nvlink|JIT compil|asm_compiler'
      fix:
        text: >-
          Install the toolkit or pip's nvidia-cuda-nvcc package, put its ptxas on PATH, and set
          XLA_FLAGS=--xla_gpu_cuda_data_dir to its root.
    - summary: the GPUs are configured after their first use, or not all alike
      when: line ~ 'devices cannot|emory growth'
      fix:
        text: >-
          Make the tf.config calls right after the import, for every GPU, and restart a notebook
          first.
    - summary: the model runs on the CPU, which lacks this layout or operation
      when: line ~ 'NHWC|No OpKernel'
      fix:
        text: >-
          Check that the framework lists the GPU, and install its CUDA build. On the CPU, use
          channels_last (NHWC) and the plain layers.
    - summary: the operation or variable cannot be placed on that device
      when: line ~ '(?i)assign a device|located in device|colocat|unknown device'
      fix:
        text: >-
          Check that the framework lists that GPU, and allow soft placement. Under XLA, keep
          variables out of int32, or pass jit_compile=False.
    - summary: an empty tensor, or one with more than 2^31 elements, reached a GPU kernel
      when: line ~ 'work_element_count|launch_config'
      fix:
        text: >-
          Check for an empty batch, as when the last is split over GPUs, and lower the batch or
          image size.
    - summary: a kernel faulted, or the driver reset the GPU
      when: line ~ '(?i)event|memcpy|sync|illegal|launch.fail'
      fix:
        text: >-
          Try a smaller batch, check the inputs for NaN and bad indices, and look for an Xid in
          dmesg. Use the CUDA and cuDNN of this release.
    - summary: CUDA or cuDNN is missing, or is not the version that this release needs
      fix:
        text: >-
          Install tensorflow[and-cuda] or jax[cuda13] (cuda12 with a driver before 580) in a fresh
          environment, and take other CUDA folders off LD_LIBRARY_PATH.
    - summary: the GPU's memory is taken
      fix:
        text: >-
          Stop other programs on it, and set TF_FORCE_GPU_ALLOW_GROWTH=true or
          XLA_PYTHON_CLIENT_PREALLOCATE=false.
    - summary: the driver is too old, or the operation has no GPU kernel
      fix:
        text: Update the driver. Allow soft placement, so that such operations run on the CPU.
    - summary: the GPU is older or newer than this release supports
      when: line ~ '(?i)\bsm_?\d|capabilit|kernel image'
      fix:
        text: >-
          Upgrade {log.program|the framework} for a new GPU, or take a release from its time for an
          old one.
  sources:
    - https://github.com/jax-ml/jax/blob/HEAD/docs/installation.md
    - https://github.com/jax-ml/jax/blob/HEAD/docs/gpu_memory_allocation.rst
    - https://github.com/google/flax/issues/5010
    - https://github.com/inoryy/reaver/issues/4
    - https://github.com/jax-ml/jax/issues/19453
    - https://github.com/jax-ml/jax/issues/13823
    - https://github.com/ROCm/ROCm/issues/1206
  examples:
    - 'jax: the StreamExecutor did not wake'
    - 'InvalidArgumentError: No DNN in stream executor.'
    - 'F tensorflow/core/common_runtime/gpu/gpu_frob.cc:30] Check failed: frob'
    - 'XlaRuntimeError: INTERNAL: an unsupported value or parameter was passed to the function'
    - 'InvalidArgumentError (see above for traceback): CPU FrobOp only supports NHWC.'
    - 'Could not predict x. Not Enough GPU memory? INVALID_ARGUMENT: stream is uninitialized or in an error state'
    - log: 'jax._src.pallas.triton.lowering.TritonLoweringException: Exception while lowering eqn:'
      says: 'Pallas'
    - log: 'XlaRuntimeError: INTERNAL: RET_CHECK failure (xla/hlo/ir/hlo_computation.cc:962) ShapeUtil::Compatible(a, b)'
      says: 'compiler has a bug'
    - log: 'Collective ops is aborted by: Device /job:localhost/replica:0/task:0/device:GPU:1 is joining a group with size2, but that group has size 3 [Op:CollectiveReduceV2]'
      says: 'workers'
    - log: 'F tensorflow/stream_executor/rocm/rocm_dnn.cc:3527] Failed to allocate scratch memory - Requested memory size (6576668672) exceeds the max memory limit (4294967296).'
      says: 'scratch'
  near_misses:
    - 'frob: the ThreadExecutor did not wake'
    - 'RESOURCE_EXHAUSTED: Quota exceeded for tensorflow-serving'
    - 'Exception: Failed to create session for user in keras-tuner dashboard'
    - 'InvalidArgumentError: {{function_node __wrapped__StridedSlice_device_/job:localhost/replica:0/task:0/device:GPU:0}} slice index 1 of dimension 0 out of bounds. [Op:StridedSlice]'
    - 'ResourceExhaustedError: OOM when allocating tensor with shape[102760448,30] and type double on /device:CPU:0 by allocator mklcpu [Op:OneHot]'
    - |
      InvalidArgumentError: You must feed a value for placeholder tensor 'input' with dtype float
      [[{{node input}} = Placeholder[dtype=DT_FLOAT, _device="/job:localhost/replica:0/task:0/device:GPU:0"]()]]
    - 'InvalidArgumentError: {{function_node __wrapped__AddV2_device_/job:localhost/replica:0/task:0/device:GPU:0}} cannot compute AddV2 as input #1 was expected to be a float tensor [Op:AddV2]'
    - 'keras: AssertionError: AbstractConv2d Theano optimization failed: do you have a BLAS library installed Theano can link against?'

- id: guess-tensorflow-kernel
  title: TensorFlow seems to have no kernel for an operation on this device
  rank: guess
  match:
    - 'No registered ''\w+'' OpKernel for ''?(?:XLA_)?GPU\w*''? devices|Could not find device for node'
  needs: >-
    line ~ 'No registered' or has(near('registered for op \w+ ?:\s+device=.GPU.\s+\[Op'))
  causes:
    - summary: the operation runs only on a GPU, and TensorFlow sees none
      when: if(line ~ 'Could not find device', 'yes', 'no')
      fix:
        text: >-
          Check tf.config.list_physical_devices('GPU'), and do not place the operation on the CPU.
    - summary: its GPU kernel is missing, or does not take this data type
      when: if(line ~ 'No registered', 'yes', 'no')
      fix:
        text: >-
          Cast the inputs to a type that the message lists for the GPU, usually float32, or run the
          operation under tf.device('/CPU:0'). A newer TensorFlow may have the kernel.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/22042
  examples:
    - 'NotFoundError: No registered ''ResourceScatterNdUpdate'' OpKernel for ''GPU'' devices compatible with node {{node ResourceScatterNdUpdate}}'
    - log: |
        NotFoundError: Could not find device for node: {{node GenerateBoundingBoxProposals}}
        All kernels registered for op GenerateBoundingBoxProposals:
          device='GPU'
         [Op:GenerateBoundingBoxProposals] name:
      says: only on a GPU
  near_misses:
    - 'NotFoundError: No registered ''Log'' OpKernel for ''CPU'' devices compatible with node {{node Log}}'
    - 'NotFoundError: Could not find device for node: {{node TruncateMod}} = TruncateMod[T=DT_BFLOAT16]'

- id: guess-tensorflow-cancelled
  title: a GPU step of TensorFlow seems to have failed, and cancelled the others
  rank: guess
  match:
    - RecvAsync is cancelled
  follows: guess-*
  causes:
    - summary: cuDNN's LSTM or GRU kernel failed, or the GPU's memory ran out
      fix:
        text: >-
          Set TF_FORCE_GPU_ALLOW_GROWTH=true, lower the batch size, and check that no sequence is
          empty or wholly masked. The first error is in the console that started Python.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/33721
  examples:
    - 'CancelledError:  [_Derived_]RecvAsync is cancelled.'
  near_misses:
    - 'CancelledError: Session has been closed.'

- id: guess-tensorflow-plugin
  title: TensorFlow's Metal plugin seems to be for another release
  rank: guess
  match:
    - '\blibmetal_plugin\.dylib'
  needs: line ~ '(?i)symbol|not found|not loaded'
  causes:
    - summary: TensorFlow was upgraded beyond what the plugin supports
      fix:
        text: >-
          Install the TensorFlow version that your tensorflow-metal was made for. Or
          uninstall the plugin to run on the CPU.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/84167
  examples:
    - 'NotFoundError: dlopen(site-packages/tensorflow-plugins/libmetal_plugin.dylib, 0x0006): Symbol not found: __ZN3tsl8internal10LogMessageC1EPKcii'
  near_misses:
    - 'ImportError: dlopen(tensorflow/python/_pywrap_tensorflow_internal.so, 6): Symbol not found: _clock_gettime'
