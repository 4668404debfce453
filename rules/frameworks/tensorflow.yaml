# TensorFlow. What it shares with JAX is in xla.yaml.

- id: tensorflow-out-of-memory
  title: TensorFlow ran out of GPU memory
  match:
    - O?OM when allocating tensor (?:with|of) shape
    - Allocator \(GPU_\d+_bfc\) ran out of memory trying to allocate
    - Dst tensor is not initialized
    - ResourceExhaustedError:.{0,200}?failed to allocate memory
    - bfc_allocator\.cc:\d+\] Ran out of memory trying to allocate
  unless: device:CPU:0 by allocator (?:cpu|mklcpu)|caller indicates
  causes:
    - summary: a whole data set is being copied to the GPU at once
      when: line ~ 'Dst tensor'
      fix:
        text: >-
          Feed it in smaller batches with a generator, or build the tf.data.Dataset under
          tf.device('/CPU:0').
    - summary: the model and its batch need more memory than the GPU has
      fix:
        text: >-
          Reduce the batch size, the input resolution or the model, or use mixed precision. When
          building models in a loop, call tf.keras.backend.clear_session() between them.
    - summary: another process holds the memory, as TensorFlow reserves nearly all of it by default
      fix:
        text: >-
          Check nvidia-smi and close other notebooks or jobs. Set TF_FORCE_GPU_ALLOW_GROWTH=true in
          each process that shares the GPU.
  sources:
    - tensorflow 2.13.1 tensorflow/libtensorflow_framework.so.2
    - https://github.com/Azure/MachineLearningNotebooks/issues/880
  examples:
    - >-
      OOM when allocating tensor with shape[64,256,56,56] and type float on /device:GPU:0 by
      allocator GPU_0_bfc
    - Allocator (GPU_0_bfc) ran out of memory trying to allocate 1.5GiB (rounded to 1610612736)
    - log: >-
        InternalError: Failed copying input tensor from CPU:0 to GPU:0 in order to run _EagerConst:
        Dst tensor is not initialized.
      says: whole data set
    - >-
      ResourceExhaustedError: {{function_node __wrapped__Mul_device_GPU:0}} failed to allocate
      memory [Op:Mul]
    - W tensorflow/core/common_runtime/gpu/gpu_bfc_allocator.cc:275] Ran out of memory trying to allocate 1.2GiB.
  near_misses:
    - OOM when allocating tensor with shape[9,9] and type float on /device:CPU:0 by allocator cpu

- id: tensorflow-pool-too-large
  title: TensorFlow or JAX could not reserve the GPU memory that it wanted
  refines:
    cuda-out-of-memory: line ~ 'failed to allocate \S+ \(\d+ bytes\) from device'
  cancelled_by:
    - Epoch \d+/\d+
  causes:
    - summary: >-
        it reserves most of the GPU at the start, and another process or the display holds part of
        it
      fix:
        text: >-
          Check nvidia-smi and close other jobs, or let memory grow on demand with
          TF_FORCE_GPU_ALLOW_GROWTH=true or XLA_PYTHON_CLIENT_PREALLOCATE=false. It retries with
          less, so a run that goes on is sound.
    - summary: the model and its batch need more memory than the GPU has
      fix:
        text: Reduce the batch size or the input.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/8170
  examples:
    - 'cuda_driver.cc:732] failed to allocate 7.92G (8504035072 bytes) from device: CUDA_ERROR_OUT_OF_MEMORY: out of memory'
  near_misses:
    - |
      cuda_driver.cc:732] failed to allocate 7.92G (8504035072 bytes) from device: CUDA_ERROR_OUT_OF_MEMORY
      Epoch 2/10

- id: tensorflow-workspace-short
  title: TensorFlow chose a slower algorithm to save GPU memory
  severity: note
  match:
    - The caller indicates that this is n
  unless: '(?i)Allocator \((?:mkl)?cpu'
  causes:
    - summary: a faster algorithm's scratch space did not fit
      fix:
        text: This is harmless, and the run goes on. A smaller batch size may be faster.
  sources:
    - tensorflow 2.13.1 tensorflow/libtensorflow_framework.so.2
  examples:
    - >-
      Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.1GiB with freed_by_count=0. The
      caller indicates that this is not a failure, but may mean that there could be performance
      gains
  near_misses:
    - Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.1GiB (rounded to 2254857830)
    - 'Allocator (mklcpu) ran out of memory trying to allocate 1GiB. The caller indicates that this is not a failure'

- id: tensorflow-skips-gpu
  title: TensorFlow cannot load its GPU libraries and will use the CPU
  severity: warning
  rank: symptom
  match:
    - Cannot dlopen some GPU libraries
  causes:
    - summary: >-
        the CUDA or cuDNN version that this TensorFlow was built for is not installed or not found
      fix:
        text: >-
          Ignore this if the CPU will do. On Linux or WSL 2, pip install 'tensorflow[and-cuda]'.
          Otherwise install the CUDA and cuDNN versions listed for your release and add them to
          LD_LIBRARY_PATH (PATH on Windows). TF_CPP_MAX_VLOG_LEVEL=3 names the missing library.
    - summary: pip's NVIDIA packages are installed, and TensorFlow does not look in their folders
      when: if(log.on_windows, 'no')
      fix:
        text: >-
          Add each site-packages/nvidia/*/lib to LD_LIBRARY_PATH, or link their libraries into the
          tensorflow folder, as its install guide shows.
  sources:
    - tensorflow 2.22.1 tensorflow/libtensorflow_framework.so.2
  examples:
    - >-
      W gpu_device.cc:2251] Cannot dlopen some GPU libraries. Please make sure the missing
      libraries mentioned above are installed properly
  near_misses:
    - I gpu_device.cc:2021] Created device /device:GPU:0 with 22000 MB memory

- id: tensorflow-no-driver
  title: TensorFlow did not find the CUDA libraries at import
  severity: warning
  rank: vague
  match:
    - Could not find cuda drivers on your machine, GPU will not be used
    - 'kernel driver does not appear to be running on this host'
  cancelled_by:
    - Created device \S+device:GPU:\d
  causes:
    - summary: there is no NVIDIA driver, or the CUDA runtime is not on the library path
      fix:
        text: >-
          Ignore this on a machine with no GPU, or if tf.config.list_physical_devices('GPU') lists
          yours. Otherwise check nvidia-smi, install the driver, and pip install
          'tensorflow[and-cuda]'.
  sources:
    - tensorflow 2.22.1 tensorflow/libtensorflow_framework.so.2
    - https://github.com/openxla/xla/blob/HEAD/xla/stream_executor/cuda/cuda_diagnostics.cc
  examples:
    - I cudart_stub.cc:28] Could not find cuda drivers on your machine, GPU will not be used.
    - 'I tensorflow/stream_executor/cuda/cuda_diagnostics.cc:156] kernel driver does not appear to be running on this host (box): /proc/driver/nvidia/version does not exist'
  near_misses:
    - |-
      Could not find cuda drivers on your machine, GPU will not be used.
      Created device /job:localhost/replica:0/task:0/device:GPU:0 with 9000 MB memory

- id: tensorflow-no-device
  title: TensorFlow sees no GPU and will use the CPU
  severity: warning
  rank: symptom
  match:
    - 'ailed call to cuInit: (?:UNKNOWN ERROR |CUresult)\((?:303|34|-1)\)'
  refines:
    cuda-no-device: line ~ '[Ff]ailed call to cuInit'
  causes:
    - summary: CUDA_VISIBLE_DEVICES hides every GPU, or the container or job was given none
      fix:
        text: >-
          Ignore this on a machine with no GPU. Otherwise unset CUDA_VISIBLE_DEVICES or set it to
          0, also in the script. Start a container with --gpus all, and in a notebook choose a GPU
          runtime.
    - summary: the NVIDIA driver is not installed or not loaded, or its libcuda.so.1 is not found
      when: if(near('kernel driver does not appear to be running|UNKNOWN ERROR'), 'yes')
      fix:
        text: Run nvidia-smi. If it fails, install or reinstall the driver and reboot.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/255
  examples:
    - 'E cuda_driver.cc:282] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected'
    - log: 'E cuda_driver.cc:313] failed call to cuInit: UNKNOWN ERROR (303)'
      says: not installed
    - 'E cuda_driver.cc:481] failed call to cuInit: CUresult(-1)'
  near_misses:
    - 'CUDA error at a.cu:9: no CUDA-capable device is detected'

- id: tensorflow-sees-no-gpu
  title: the program needs a GPU, and TensorFlow sees none
  rank: symptom
  match:
    - 'SystemError: GPU device not found'
    - Not enough GPU hardware devices available
    - device:GPU:\d+ unknown device
    - we expect the following devices to be available
    - 'set_memory_growth\(\w+\[\d\], (?:enable=)?True\) (?:[~^]+ )?IndexError: list index'
  causes:
    - summary: this TensorFlow has no GPU support, or cannot load its CUDA libraries
      fix:
        text: >-
          On Linux or WSL 2, pip install 'tensorflow[and-cuda]'. Native Windows has GPU support
          only up to TensorFlow 2.10, with CUDA 11.2 and cuDNN 8.1.
    - summary: no GPU is visible
      fix:
        text: Check nvidia-smi and CUDA_VISIBLE_DEVICES. In a notebook, choose a GPU runtime.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/34385
    - https://github.com/tensorflow/tensorflow/issues/38090
  examples:
    - 'SystemError: GPU device not found'
    - 'AssertionError: Not enough GPU hardware devices available'
    - 'RuntimeError: /job:localhost/replica:0/task:0/device:GPU:0 unknown device.'
    - 'ValueError: To call `multi_gpu_model` with `gpus=2`, we expect the following devices to be available: [''/cpu:0'', ''/gpu:0'', ''/gpu:1''].'
    - |
      tf.config.experimental.set_memory_growth(gpus[0], True)
      IndexError: list index out of range
  near_misses:
    - 'Found GPU at: /device:GPU:0'

- id: tensorflow-device-placement
  title: TensorFlow cannot place an operation on the GPU
  rank: symptom
  match:
    - Cannot assign a device (?:for operation|to node).{0,400}?(?i:gpu)
    - No OpKernel was registered to support Op '(?:Cudnn|Nccl)\w+'
    - '(?:only supports (?:the )?NHWC(?: tensor format)?(?: on device type CPU| on the CPU| for now| on CPU)|Conv2DCustomBackprop\w+ only supports NHWC)'
    - 'No OpKernel was registered to support Op ''\w+''.{0,400}? Registered devices: \[(?:(?:XLA_)?CPU|XLA_GPU|, ?)+\],? Registered kernels: device=''GPU'''
    - 'Could not find device for node: .{0,40}?Cudnn'
    - 'Could not satisfy (?:explicit )?device specification ''[^'']*(?i:gpu)'
  causes:
    - like: tensorflow-skipped-library
    - summary: TensorFlow sees no GPU, or not that one
      fix:
        text: >-
          Check tf.config.list_physical_devices('GPU'). If it is empty, install a GPU build with
          its CUDA libraries, as with pip install 'tensorflow[and-cuda]'. To stay on the CPU, use
          channels_last and plain LSTM or GRU layers.
    - summary: the operation has no GPU kernel
      when: if(not line ~ 'Cannot assign', 'no')
      fix:
        text: >-
          Let it fall back to the CPU with tf.config.set_soft_device_placement(True), or
          allow_soft_placement=True in a session's config.
  sources:
    - tensorflow 2.22.1 tensorflow/libtensorflow_framework.so.2
    - tensorflow 2.13.1 tensorflow/libtensorflow_cc.so.2
    - https://github.com/microsoft/tensorflow-directml-plugin/issues/220
    - https://github.com/tensorflow/tensorflow/issues/124880
  examples:
    - >-
      InvalidArgumentError: Cannot assign a device for operation add: node add was explicitly
      assigned to /device:GPU:0
    - >-
      InvalidArgumentError: No OpKernel was registered to support Op 'CudnnRNN' used by node lstm
    - 'InvalidArgumentError: Default MaxPoolingOp only supports NHWC on device type CPU'
    - 'No OpKernel was registered to support Op ''GatherPoint'' with these attrs. Registered devices: [CPU], Registered kernels: device=''GPU'''
    - 'Could not find device for node: {{node CudnnRNN}} = CudnnRNN[T=DT_FLOAT]'
    - 'InvalidArgumentError: Could not satisfy device specification ''/job:worker/replica:0/task:0/device:GPU:0''. enable_soft_placement=1.'
  near_misses:
    - 'Cannot assign a device for operation add: it was explicitly assigned to /job:ps/task:1'

- id: tensorflow-gpu-failed
  title: TensorFlow could not use the GPU
  rank: vague
  match:
    - 'InternalError: Failed to create session\.'
    - 'event_mgr\.cc:\d+\] Unexpected Event status: 1'
    - 'InternalError.{0,40}: GPU sync failed|(?:GPU->CPU|CPU->GPU) Memcpy failed'
    - 'Check failed: stream->parent\(\)->GetConvolve\w*Algorithms'
    - stream did not block host until done
    - 'Failed to get device properties, error code: \d'
  causes:
    - summary: another process holds the memory, or the driver is too old for this build
      fix:
        text: >-
          Check nvidia-smi, close other jobs or choose a free GPU with CUDA_VISIBLE_DEVICES, and
          set TF_FORCE_GPU_ALLOW_GROWTH=true. Update the driver if its CUDA version is below
          TensorFlow's.
    - summary: a kernel crashed
      when: not line ~ 'create session|device properties'
      fix:
        text: >-
          Use a smaller batch, and the CUDA and cuDNN versions listed for this TensorFlow. The
          CUDA error printed before this line names the fault.
    - summary: >-
        cuDNN did not start: it is another version than this TensorFlow needs, or memory is short
      when: line ~ 'GetConvolve'
      fix:
        text: >-
          Install the cuDNN version listed for this TensorFlow, and let memory grow on demand
          (allow_growth).
  sources:
    - https://github.com/KDD-OpenSource/DeepADoTS/issues/92
    - https://github.com/tensorflow/tensorflow/issues/45658
    - https://github.com/tensorflow/tensorflow/issues/1450
    - https://github.com/tensorflow/tensorflow/issues/11040
    - https://github.com/tensorflow/tensorflow/issues/26255
  examples:
    - 'tensorflow.python.framework.errors_impl.InternalError: Failed to create session.'
    - 'F tensorflow/core/common_runtime/gpu/gpu_event_mgr.cc:273] Unexpected Event status: 1'
    - 'tensorflow.python.framework.errors_impl.InternalError: GPU sync failed'
    - log: 'F conv_ops.cc:671] Check failed: stream->parent()->GetConvolveAlgorithms(&algorithms)'
      says: cuDNN
    - 'InternalError: stream did not block host until done; was already in an error state'
    - 'E tensorflow/core/grappler/clusters/utils.cc:83] Failed to get device properties, error code: 30'
  near_misses:
    - 'ssh: Failed to create session.'

- id: tensorflow-gpu-ignored
  title: TensorFlow ignores a GPU and may use the CPU
  severity: warning
  match:
    - 'Ignoring (?:visible )?gpu device \(device: \d'
  causes:
    - summary: the GPU has fewer cores than TensorFlow asks of a second GPU
      when: has(near('minimum required count'))
      fix:
        text: Set TF_MIN_GPU_MULTIPROCESSOR_COUNT to its core count.
    - summary: its compute capability is below the minimum of this build
      fix:
        text: Use an older TensorFlow, build it from source for this capability, or use a newer GPU.
  sources:
    - tensorflow 2.13.1 tensorflow/libtensorflow_framework.so.2
  examples:
    - >-
      Ignoring visible gpu device (device: 0, name: GeForce GTX 760) with Cuda compute capability
      3.0.
  near_misses:
    - 'Adding visible gpu devices: 0'

- id: tensorflow-jit-from-ptx
  title: this TensorFlow has no compiled kernels for the GPU
  severity: warning
  match:
    - TensorFlow was not built with CUDA kernel binaries compatible with compute capability
  causes:
    - summary: >-
        the GPU is newer than the build, so the driver must compile its kernels, which may fail
      fix:
        text: >-
          Upgrade TensorFlow, or use tf-nightly or NVIDIA's container. If it works as it is, set
          CUDA_CACHE_MAXSIZE=4294967296 so that the wait happens once.
  sources:
    - tensorflow 2.22.1 tensorflow/libtensorflow_framework.so.2
  examples:
    - TensorFlow was not built with CUDA kernel binaries compatible with compute capability 12.0.
  near_misses:
    - 'device: 0, name: NVIDIA L4, compute capability: 8.9'

- id: tensorflow-configured-late
  title: TensorFlow's GPUs were configured after they had started
  match:
    - (?:Physical|Virtual|Visible) devices cannot be modified after being initialized
    - Memory growth cannot differ between GPU devices
    - is being mapped to multiple (?:CUDA )?devices
  causes:
    - summary: something used the GPU first, or only some GPUs were configured
      fix:
        text: >-
          Call set_memory_growth for every GPU right after importing TensorFlow, and restart a
          notebook's kernel. Setting TF_FORCE_GPU_ALLOW_GROWTH=true does the same with no code.
    - summary: two sessions in one process have different visible_device_list settings
      when: line ~ 'mapped'
      fix:
        text: >-
          Give every session the same config, from the first one on, or choose the GPU with
          CUDA_VISIBLE_DEVICES.
  sources:
    - tensorflow 2.13.1 tensorflow/python/eager/context.py
  examples:
    - 'RuntimeError: Physical devices cannot be modified after being initialized'
    - 'ValueError: Memory growth cannot differ between GPU devices'
    - log: 'AlreadyExistsError: TensorFlow device (GPU:0) is being mapped to multiple CUDA devices (1 now, and 0 previously)'
      says: sessions
  near_misses:
    - 1 Physical GPUs, 1 Logical GPUs

- id: keras-cudnn-mask
  title: cuDNN's recurrent kernel does not take this mask
  match:
    - You are passing a RNN mask that does not correspond to
  causes:
    - summary: the sequences are padded on the left, or one is fully masked
      fix:
        text: >-
          Pad with padding='post' and drop empty sequences, or pass use_cudnn=False to the layer.
  sources:
    - keras 3.16.0 keras/src/backend/tensorflow/rnn.py
  examples:
    - 'assertion failed: [You are passing a RNN mask that does not correspond to right-padded sequences, while using cuDNN'
  near_misses:
    - Layer lstm will use cuDNN kernels

- id: tensorflow-registered-twice
  title: TensorFlow registered a plugin twice
  severity: note
  match:
    - Unable to register cu(?:DNN|FFT|BLAS) factory
    - computation placer already registered
  causes:
    - summary: two of its libraries hold the same start-up code
      fix:
        text: >-
          This is harmless, and the GPU still works. If no GPU is listed, the reason is in another
          line.
  sources:
    - tensorflow 2.22.1 tensorflow/libtensorflow_framework.so.2
    - https://github.com/sehoffmann/dmlcloud/issues/38
  examples:
    - >-
      E cuda_dnn.cc:9261] Unable to register cuDNN factory: Attempting to register factory for
      plugin cuDNN when one has already been registered
    - W computation_placer.cc:177] computation placer already registered.
  near_misses:
    - Unable to register node with API server

- id: tensorflow-numa
  title: TensorFlow cannot tell the GPU's NUMA node
  severity: note
  match:
    - successful NUMA node read from SysFS had negative value
    - could not open file to read NUMA node
    - Could not identify NUMA node of
  causes:
    - summary: desktops, virtual machines and WSL do not report one
      fix:
        text: 'This is harmless: TensorFlow uses node 0.'
  sources:
    - tensorflow 2.13.1 tensorflow/libtensorflow_framework.so.2
  examples:
    - >-
      successful NUMA node read from SysFS had negative value (-1), but there must be at least one
      NUMA node
    - 'could not open file to read NUMA node: /sys/bus/pci/devices/0000:01:00.0/numa_node'
    - Could not identify NUMA node of platform GPU id 0, defaulting to 0.
  near_misses:
    - 'NUMA node0 CPU(s): 0-15'

- id: tensorflow-no-tensorrt
  title: TensorFlow runs without TensorRT
  severity: note
  refines:
    load-library-skipped: lib ~ '^nvinfer'
  match:
    - 'TF-TRT Warning: (?:Could not find TensorRT|Cannot dlopen some TensorRT libraries)'
  causes:
    - summary: TensorRT is optional, and only TF-TRT conversion uses it
      fix:
        text: Ignore this unless you convert models with TF-TRT. The GPU works without it.
  sources:
    - https://github.com/verlab/DescriptorReasoning_ACCV_2024/issues/5
  examples:
    - 'W py_utils.cc:38] TF-TRT Warning: Could not find TensorRT'
    - >-
      W dso_loader.cc:64] Could not load dynamic library 'libnvinfer.so.7'; dlerror:
      libnvinfer.so.7: cannot open shared object file
  near_misses:
    - 'ImportError: libnvinfer.so.8: cannot open shared object file'

- id: tensorflow-launch-size
  title: a tensor is empty or too large for a GPU kernel
  match:
    - 'Check failed: work_element_count >=? 0'
  causes:
    - summary: the number of elements overflowed 32 bits
      when: line ~ '\(-\d'
      fix:
        text: Reduce the batch size or the input, so that no tensor has over 2.1 billion elements.
    - summary: an empty tensor reached the kernel
      when: not line ~ '\(-\d'
      fix:
        text: >-
          Look for a zero in the shapes: an empty batch, an input too small for the layers, or a
          last batch smaller than the number of GPUs. Newer TensorFlow releases accept more of
          these.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/24784
    - https://github.com/tensorflow/tensorflow/issues/57495
  examples:
    - log: 'F gpu_launch_config.h:129] Check failed: work_element_count > 0 (0 vs. 0)'
      says: empty
    - log: 'F cuda_launch_config.h:127] Check failed: work_element_count > 0 (-608567296 vs. 0)'
      says: overflow
  near_misses:
    - 'Check failed: count > 0 (0 vs. 0)'

- id: tensorflow-dll-load
  title: Windows cannot load TensorFlow's GPU build
  rank: symptom
  match:
    - 'ImportError: DLL load failed(?: while importing _pywrap\w+)?(?:: | with error code)'
  needs: has(near('pywrap_tensorflow')) and log.gpu_context
  causes:
    - summary: the CPU lacks AVX, which the builds since TensorFlow 1.6 need
      when: if(line ~ '\(DLL\)|-1073741795', 'yes', 'no')
      fix:
        text: >-
          Use a conda build or TensorFlow 1.5, or build it from source. If the CPU has AVX, install
          the Microsoft Visual C++ Redistributable (x64).
    - summary: tensorflow-gpu 1.x needs one exact CUDA and cuDNN version on PATH
      fix:
        text: >-
          Install the pair listed for your release (CUDA 8.0 with cuDNN 5.1 up to 1.2 and cuDNN 6 up
          to 1.4, CUDA 9.0 up to 1.12, then 10.0), and add their bin folders to PATH.
    - summary: the Visual C++ runtime is missing, or the CPU lacks AVX
      fix:
        text: >-
          Install the Microsoft Visual C++ Redistributable (x64). Without AVX, use TensorFlow 1.5 or
          a conda build.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/12098
    - https://github.com/tensorflow/tensorflow/issues/13715
    - https://github.com/tensorflow/tensorflow/issues/34561
  examples:
    - |
      File "C:\envs\tf-gpu\tensorflow\python\pywrap_tensorflow_internal.py", line 18
      ImportError: DLL load failed: The specified module could not be found.
    - log: |
        File "C:\envs\tf-gpu\tensorflow\python\pywrap_tensorflow_internal.py", line 18
        ImportError: DLL load failed: A dynamic link library (DLL) initialization routine failed.
      says: 'lacks AVX, which'
  near_misses:
    - |
      File "C:\envs\tf\tensorflow\python\pywrap_tensorflow_internal.py", line 18
      ImportError: DLL load failed: The specified module could not be found.

- id: keras-gpu-api-removed
  title: this Keras no longer has {name}
  match:
    - cannot import name '(?<name>multi_gpu_model|CuDNNLSTM|CuDNNGRU)\b
  causes:
    - summary: tf.distribute replaced it
      when: name ~ 'multi'
      fix:
        text: >-
          Build and compile the model inside tf.distribute.MirroredStrategy().scope(). With one GPU,
          remove the import.
    - summary: LSTM and GRU now use cuDNN by themselves
      when: name ~ 'CuDNN'
      fix:
        text: >-
          Use them with their default activations, or import the old layer from
          tf.compat.v1.keras.layers.
  sources:
    - https://github.com/keras-team/keras/issues/14440
    - https://github.com/Kaggle/docker-python/pull/841
  examples:
    - 'ImportError: cannot import name ''multi_gpu_model'' from ''keras.utils'''
    - log: 'ImportError: cannot import name ''CuDNNLSTM'' from ''keras.layers'''
      says: cuDNN
  near_misses:
    - 'ImportError: cannot import name ''Adam'' from ''keras.optimizers'''

- id: tensorflow-slower-on-gpu
  title: TensorFlow will not use the fastest kernels of this GPU
  severity: warning
  match:
    - will not use cuDNN kernels?(?= since)
  causes:
    - summary: the recurrent layer has options that cuDNN lacks
      fix:
        text: >-
          This is harmless, but slower. For cuDNN, keep activation='tanh',
          recurrent_activation='sigmoid', recurrent_dropout=0 and unroll=False.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/40944
  examples:
    - WARNING:tensorflow:Layer lstm will not use cuDNN kernels since it doesn't meet the criteria.
  near_misses:
    - Layer lstm will use cuDNN kernels when running on GPU.

- id: tensorflow-variable-elsewhere
  title: a TensorFlow function uses a variable that lies on another device
  match:
    - 'Trying to access resource .{0,400}?located in device \S+(?:GPU:\d+ from device|CPU:\d+ from device \S+GPU)'
  causes:
    - summary: XLA cannot reach across devices, and int32 variables always stay on the CPU
      fix:
        text: Make such variables int64, or turn XLA off with jit_compile=False.
    - summary: the model was built on one device and is run on another
      fix:
        text: Build and run it under the same tf.device or strategy scope.
  sources:
    - https://github.com/keras-team/keras-core/issues/77
    - https://github.com/rstudio/tensorflow/issues/558
  examples:
    - 'InvalidArgumentError: Trying to access resource v/1 located in device /job:localhost/replica:0/task:0/device:CPU:0 from device /job:localhost/replica:0/task:0/device:GPU:0'
  near_misses:
    - 'Trying to access resource v/1 located in device /job:localhost/device:CPU:1 from device /job:localhost/device:CPU:0'

- id: tensorflow-strategy-on-cpu
  title: TensorFlow's distribution strategy got no GPU
  severity: warning
  rank: vague
  match:
    - 'non-GPU devices in `tf\.distribute\.Strategy`'
  causes:
    - summary: TensorFlow sees no GPU, or is a CPU build
      fix:
        text: >-
          Ignore this if the CPU will do. Otherwise check nvidia-smi and
          tf.config.list_physical_devices('GPU'), and install tensorflow[and-cuda], or the CUDA and
          cuDNN that this release needs. On Windows, releases after 2.10 need WSL2.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/37618
  examples:
    - 'WARNING:tensorflow:There are non-GPU devices in `tf.distribute.Strategy`, not using nccl allreduce.'
  near_misses:
    - 'INFO:tensorflow:Using MirroredStrategy with devices (''/job:localhost/replica:0/task:0/device:GPU:0'',)'

- id: tensorflow-pinned-memory-short
  title: TensorFlow cannot pin that much host memory
  severity: warning
  rank: vague
  match:
    - 'could not allocate pinned host memory of size'
  causes:
    - summary: the host's RAM is short, or Windows or WSL limits pinned memory
      fix:
        text: >-
          Ignore it if the run goes on, since a smaller block is tried next. Otherwise feed the data
          in smaller batches with tf.data, and not as one array.
  sources:
    - https://github.com/openxla/xla/blob/3262826f68c347eff74892aabdfbf00f5929dac0/xla/stream_executor/integrations/device_host_allocator.h
  examples:
    - 'W ./tensorflow/core/common_runtime/gpu/gpu_host_allocator.h:44] could not allocate pinned host memory of size: 8589934592'
  near_misses:
    - 'allocated pinned host memory of size: 1024'

- id: keras-mixed-precision-slow
  title: mixed precision will not speed up Keras here
  severity: warning
  match:
    - 'Mixed precision compatibility check \(\w+\): WARNING'
    - 'GPUs? may run slowly with dtype policy'
  causes:
    - summary: the GPU has no tensor cores, which came with compute capability 7.0, or there is no GPU
      fix:
        text: >-
          This is harmless, and still saves memory. If it is slower, use the float32 policy.
          tf.config.list_physical_devices('GPU') shows whether the GPU is found.
  sources:
    - https://github.com/keras-team/tf-keras/blob/HEAD/tf_keras/mixed_precision/device_compatibility_check.py
  examples:
    - |
      WARNING:tensorflow:Mixed precision compatibility check (mixed_float16): WARNING
      Your GPU may run slowly with dtype policy mixed_float16 because it does not have compute capability of at least 7.0. Your GPU:
    - 'Your GPU may run slowly with dtype policy mixed_float16 because it does not have compute capability of at least 7.0.'
  near_misses:
    - 'INFO:tensorflow:Mixed precision compatibility check (mixed_float16): OK'

- id: tensorflow-grouped-convolution
  title: this TensorFlow runs grouped convolutions only on a GPU
  match:
    - 'conv implementation does not support grouped convolutions'
  causes:
    - summary: the input has more channels than the layer was built for, which counts as groups
      fix:
        text: >-
          Match the images to the model's input shape, as with color_mode='grayscale'.
    - summary: the model uses groups, and runs on the CPU
      fix:
        text: >-
          Check that tf.config.list_physical_devices('GPU') lists the GPU, or upgrade TensorFlow.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/42177
    - https://github.com/tensorflow/tensorflow/issues/53631
  examples:
    - 'UnimplementedError: Fused conv implementation does not support grouped convolutions for now.'
  near_misses:
    - 'frob does not support grouped convolutions'
