# JAX, and the XLA compiler that it shares with TensorFlow.

- id: xla-out-of-memory
  title: XLA ran out of GPU memory
  match:
    - '(?:RESOURCE_EXHAUSTED|Resource exhausted): Out of memory (?:while trying to allocate|allocating)'
    - Out of memory while trying to allocate [\d.]+ ?(?:bytes|[KMG]iB)
    - 'RESOURCE_EXHAUSTED: Failed to allocate request for'
  # XLA words it alike on a TPU or CPU, and other programs use the bare phrase.
  needs: >-
    log.gpu_context or (not has(near('\bTPU\b|libtpu|CpuDevice|JAX_PLATFORMS=cpu'))
      and (line ~ 'iB' or has(near('(?i)xla|jax|tensorflow|resource.exhausted'))))
  causes:
    - summary: the computation needs more memory than XLA's pool holds
      fix:
        text: >-
          Reduce the batch size or the input, or use jax.checkpoint. Where JAX stops at its
          preallocated 75% of the GPU, XLA_PYTHON_CLIENT_MEM_FRACTION=.95 gives it more.
    - summary: another process or framework has reserved the GPU
      fix:
        text: >-
          Check nvidia-smi. To share the GPU, set XLA_PYTHON_CLIENT_PREALLOCATE=false, and hide it
          from TensorFlow if that only loads data.
  sources:
    - https://github.com/jax-ml/jax/blob/HEAD/docs/gpu_memory_allocation.rst
    - https://github.com/jax-ml/jax/issues/788
  examples:
    - 'XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory allocating 8589934592 bytes.'
    - Out of memory while trying to allocate 12.50GiB.
    - 'RESOURCE_EXHAUSTED: Failed to allocate request for 1.00GiB (1073741824B) on device ordinal 0'
  near_misses:
    - 'RESOURCE_EXHAUSTED: Quota exceeded for requests'
    - 'db: Out of memory while trying to allocate 1024 bytes'
    - |
      jax.devices(): [TPU v4]
      RESOURCE_EXHAUSTED: Failed to allocate request for 1.00GiB (1073741824B) on device ordinal 0

- id: xla-libdevice-missing
  title: XLA cannot find CUDA's libdevice
  match:
    - libdevice not found at
    - libdevice is required by this HLO module but was not found
  causes:
    - summary: libdevice comes with nvcc, which is not installed or not where XLA looks
      fix:
        text: >-
          Install the cuda-nvcc package (nvidia-cuda-nvcc-cu12 with pip), and set
          XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR, where DIR holds nvvm/libdevice.
        commands:
          - linux: find /usr/local /usr/lib /opt -name 'libdevice*.bc'
  sources:
    - tensorflow 2.13.1 tensorflow/libtensorflow_cc.so.2
    - https://github.com/tensorflow/tensorflow/issues/60790
  examples:
    - 'InternalError: libdevice not found at ./libdevice.10.bc'
    - libdevice is required by this HLO module but was not found at ./libdevice.10.bc
  near_misses:
    - Linking with libdevice from /usr/local/cuda/nvvm/libdevice

- id: xla-libdevice-folder
  title: XLA did not find CUDA's libdevice folder
  severity: warning
  match:
    - Can't find libdevice directory
  causes:
    - summary: nvcc's files are not where XLA looks, so some kernels will fail to compile
      fix:
        text: >-
          Install the cuda-nvcc package, and set XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR, where DIR
          holds nvvm/libdevice.
  sources:
    - tensorflow 2.13.1 tensorflow/libtensorflow_cc.so.2
    - https://github.com/tensorflow/tensorflow/issues/60790
  examples:
    - W nvptx_compiler.cc:56] Can't find libdevice directory ${CUDA_DIR}/nvvm/libdevice.
  near_misses:
    - Found libdevice directory /usr/local/cuda/nvvm/libdevice

- id: xla-ptxas-missing
  title: XLA cannot run ptxas
  match:
    - No PTX compilation provider is available
    - (?:Error:|F (?:external|tensorflow)/).{0,200}?(?:Failed to launch ptxas|Couldn't (?:invoke|find a suitable version of) ptxas|Couldn't get ptxas)
  causes:
    - summary: ptxas comes with nvcc, which is not installed or not on PATH
      fix:
        text: >-
          Install nvidia-cuda-nvcc-cu12 with pip (nvidia-cuda-nvcc for CUDA 13), or cuda-nvcc with
          conda, and put its ptxas on PATH or name the toolkit with
          XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR.
  sources:
    - jax-cuda12-pjrt 0.12.2 jax_plugins/xla_cuda12/xla_cuda_plugin.so
    - https://github.com/wutzebaer/tensorflow-5090/issues/3
  examples:
    - No PTX compilation provider is available. Neither ptxas/nvlink nor nvjtlink is available.
    - 'XlaRuntimeError: INTERNAL: Failed to launch ptxas'
  near_misses:
    - |-
      W redzone_allocator.cc:314] INTERNAL: Failed to launch ptxas
      Relying on driver to perform ptx compilation.

- id: xla-driver-compiles
  title: XLA lets the driver compile its kernels
  severity: warning
  match:
    - Relying on driver to perform ptx compilation
    - Falling back to the CUDA driver for PTX compilation
  causes:
    - summary: ptxas is missing, or too old for this GPU
      fix:
        text: >-
          This is usually harmless, and only slows the start. Install a newer cuda-nvcc package and
          put its ptxas first on PATH.
  sources:
    - tensorflow 2.13.1 tensorflow/libtensorflow_cc.so.2
  examples:
    - Relying on driver to perform ptx compilation.
    - Falling back to the CUDA driver for PTX compilation; ptxas does not support CC 8.9
  near_misses:
    - Compiled cluster using XLA!

- id: xla-old-ptxas
  title: XLA's ptxas is too old
  match:
    - '(?:Error|UNIMPLEMENTED): .{0,200}?ptxas too old'
    - ptxas returned an error during compilation of ptx to sass
    - '(?i)Internal: Could not find the corresponding function'
  refines:
    cuda-symbol-not-loaded: line ~ 'failed to get PTX kernel'
  unless: Relying on driver
  causes:
    - summary: the ptxas that XLA found predates this GPU or this release of XLA
      fix:
        text: >-
          Upgrade nvidia-cuda-nvcc-cu12 (nvidia-cuda-nvcc for CUDA 13, cuda-nvcc with conda) and the
          framework, and take older toolkits off PATH; CUDA_ROOT or
          XLA_FLAGS=--xla_gpu_cuda_data_dir selects one.
  sources:
    - tensorflow 2.13.1 tensorflow/libtensorflow_cc.so.2
    - https://github.com/jax-ml/jax/issues/16546
    - https://github.com/patrick-kidger/diffrax/issues/88
  examples:
    - >-
      XlaRuntimeError: UNIMPLEMENTED: /usr/bin/ptxas ptxas too old. Falling back to the driver to
      compile.
    - F nvptx_compiler.cc:435] ptxas returned an error during compilation of ptx to sass
    - 'jaxlib.xla_extension.XlaRuntimeError: INTERNAL: Could not find the corresponding function'
    - 'E cuda_driver.cc:625] failed to get PTX kernel "compare_3" from module: CUDA_ERROR_NOT_FOUND: named symbol not found'
  near_misses:
    - Using /usr/local/cuda/bin/ptxas with version 12.8

- id: xla-compiler-remark
  title: XLA remarks on its compilation
  severity: note
  match:
    - Because the driver is older than the (?:ptxas|PTX compiler) version
    - '''\+ptx\d+'' is not a recognized feature for this target'
    - 'Delay kernel timed out: measured time has sub-optimal accuracy'
    - 'Skipping the delay kernel, measurement accuracy'
    - 'All configs were filtered out because none of them'
  causes:
    - summary: kernels are timed less exactly while the fastest is chosen
      when: if(line ~ '(?i)delay kernel', 'yes', 'no')
      fix:
        text: >-
          This is harmless. Upgrade TensorFlow or JAX if the lines flood the log.
    - summary: compiling or tuning takes a slower route
      fix:
        text: >-
          This is harmless. Updating the driver restores parallel compilation where the
          message says that it is off.
  sources:
    - tensorflow 2.13.1 tensorflow/libtensorflow_cc.so.2
    - tensorflow 2.22.1 tensorflow/libtensorflow_framework.so.2
    - https://github.com/tensorflow/tensorflow/issues/73487
    - https://github.com/openxla/xla/blob/5e30dc0a9b0c8be740ef7717da55eb41d1ff5cd0/xla/service/gpu/autotuning/dot_search_space.cc
  examples:
    - Because the driver is older than the ptxas version, XLA is disabling parallel compilation
    - '''+ptx85'' is not a recognized feature for this target (ignoring feature)'
    - 'E cuda_timer.cc:86] Delay kernel timed out: measured time has sub-optimal accuracy.'
    - 'W0000 00:00:1723232765.694990 1705064 gpu_timer.cc:114] Skipping the delay kernel, measurement accuracy will be reduced'
    - 'I external/xla/xla/service/gpu/autotuning/dot_search_space.cc:200] All configs were filtered out because none of them sufficiently match the hints.'
  near_misses:
    - XLA service initialized for platform CUDA

- id: xla-jit-failed
  title: TensorFlow could not compile a GPU kernel
  rank: vague
  match:
    - JIT compilation failed\.
  needs: has(near('Op:|\{\{(?:function_)?node |at node |tensorflow|_DEVICE_|device:GPU'))
  causes:
    - summary: it usually cannot find libdevice or ptxas, which come with nvcc
      fix:
        text: >-
          Install the cuda-nvcc package, and set XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR, where DIR
          holds nvvm/libdevice (on AMD, set ROCM_PATH).
  sources:
    - tensorflow 2.13.1 tensorflow/libtensorflow_cc.so.2
    - https://github.com/ROCm/ROCm/issues/3835
  examples:
    - 'UnknownError: JIT compilation failed. [Op:FloorMod]'
  near_misses:
    - 'pcre2: JIT compilation failed.'
    - 'node v18: JIT compilation failed.'

- id: xla-autotuning-failed
  title: XLA found no kernel that works for an operation
  rank: symptom
  match:
    - Autotuning failed for HLO
  causes:
    - summary: this release has no working kernel for the GPU, or no memory is free to try one
      fix:
        text: >-
          Set XLA_FLAGS=--xla_gpu_autotune_level=0, or try another release of JAX. If the GPU is
          nearly full, reduce the batch size.
    - summary: its ptxas or cuDNN is too old for the GPU, or comes from another toolkit
      fix:
        text: >-
          Upgrade {log.program|the framework} with its NVIDIA wheels, and take other toolkits off
          PATH and LD_LIBRARY_PATH.
  sources:
    - https://github.com/jax-ml/jax/issues/33715
  examples:
    - 'jax.errors.JaxRuntimeError: INTERNAL: Autotuning failed for HLO: %gemm with error: NOT_FOUND: No valid config found!'
  near_misses:
    - Autotuning took 3.1 s

- id: jax-runs-on-cpu
  title: JAX is falling back to the CPU
  severity: warning
  match:
    - but a CUDA-enabled jaxlib is not installed
    - No GPU/TPU found, falling back to CPU
  causes:
    - summary: JAX's CUDA plugin is not installed, or did not start
      check: if(framework('jax').found and not framework('jax').gpu, 'yes')
      observed: JAX {framework('jax').version} has no GPU plugin beside it
      fix:
        text: >-
          Ignore this if the CPU will do. Otherwise install it with the command below, or
          jax[cuda12] for a driver before 580 or a GPU before Turing; it exists only for Linux and
          WSL 2. If it is installed, JAX_PLATFORMS=cuda shows why it fails.
        commands:
          - pip install -U "jax[cuda13]"
  sources:
    - https://github.com/jax-ml/jax/blob/HEAD/jax/_src/xla_bridge.py
    - https://github.com/conda-forge/jaxlib-feedstock/issues/285
  examples:
    - An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed.
    - WARNING:absl:No GPU/TPU found, falling back to CPU.
    - log: No GPU/TPU found, falling back to CPU.
      machine:
        framework.found: 'yes'
        framework.gpu: 'no'
  near_misses:
    - 'jax.devices (1 total, 1 local): [CudaDevice(id=0)]'

- id: jax-no-gpu-backend
  title: JAX cannot start its GPU backend
  rank: symptom
  match:
    - 'RuntimeError: Unable to initialize backend ''(?:cuda|gpu|rocm)'''
    - Unknown backend:? '?(?:gpu|GPU|cuda)\b
    - Backend 'cuda' is not in the list of known backends
  causes:
    - summary: ROCm was asked for, and JAX's plugin for it is missing or sees no AMD GPU
      when: if(line ~ 'backend .rocm', 'yes', 'no')
      fix:
        text: >-
          With an AMD GPU, check rocminfo and install the plugin for your ROCm and JAX versions.
          Otherwise unset JAX_PLATFORMS.
    - summary: the CUDA plugin is missing, or does not match jax and jaxlib
      when: if(line ~ 'backend .rocm', 'no')
      fix:
        text: >-
          Install them together with pip install -U "jax[cuda13]", on Linux or WSL 2. A driver
          before 580, or a GPU before Turing, needs jax[cuda12].
    - summary: no GPU is visible, or the driver is too old
      when: if(line ~ 'backend .rocm', 'no', if(line ~ 'No visible GPU|no supported devices', 'yes'))
      check: if(driver().status == 100 or not driver().found, 'yes')
      observed: >-
        {if(driver().found, 'the driver reports no usable GPU', 'the loader finds no NVIDIA
        driver')}
      fix:
        text: >-
          Check nvidia-smi and CUDA_VISIBLE_DEVICES, and update the driver. JAX_PLATFORMS=cpu runs
          without a GPU.
    - summary: other CUDA libraries are found first, or the GPU has no memory free
      when: if(not line ~ 'Unable to initialize backend .(?:cuda|gpu)', 'no')
      fix:
        text: >-
          Unset LD_LIBRARY_PATH, and set XLA_PYTHON_CLIENT_PREALLOCATE=false in each process that
          shares the GPU.
  sources:
    - https://github.com/jax-ml/jax/blob/HEAD/jax/_src/xla_bridge.py
    - https://github.com/YoshitakaMo/localcolabfold/issues/17
  examples:
    - >-
      RuntimeError: Unable to initialize backend 'cuda': FAILED_PRECONDITION: No visible GPU
      devices.
    - >-
      RuntimeError: Unknown backend: 'gpu' requested, but no platforms that are instances of gpu
      are present.
    - 'Backend ''cuda'' is not in the list of known backends: [''cpu'', ''tpu''].'
    - log: 'RuntimeError: Unable to initialize backend ''cuda'': no devices'
      machine:
        driver.found: 'yes'
        driver.status: '100'
    - 'RuntimeError: Unknown backend GPU'
    - log: 'RuntimeError: Unable to initialize backend ''rocm'': Backend ''rocm'' is not in the list of known backends: [''cpu'', ''tpu'', ''cuda''].'
      says: 'ROCm was asked'
  near_misses:
    - 'INFO:jax._src.xla_bridge:Unable to initialize backend ''rocm'': module has no attribute'

- id: jax-cuda-libraries
  title: JAX finds no fitting {library}
  match:
    - Unable to load (?<library>CUDA|cu[A-Z]\w+)\. Is it installed\?
    - Outdated (?<library>CUDA|cu[A-Z]\w+) installation found
    - Found (?<library>CUDA|cu[A-Z]\w+) version \d+, but JAX was built against version
  causes:
    - summary: >-
        {library} is missing, a system CUDA on LD_LIBRARY_PATH shadows the wheels, or another
        package pinned older ones
      fix:
        text: >-
          Unset LD_LIBRARY_PATH, then upgrade JAX with its NVIDIA wheels: pip install -U
          "jax[cuda13]", or jax[cuda12] if that is the one you have. PyTorch pins the same wheels,
          so it may need an environment of its own.
  sources:
    - https://github.com/jax-ml/jax/blob/HEAD/jax_plugins/cuda/__init__.py
  examples:
    - 'RuntimeError: Unable to load cuSPARSE. Is it installed?'
    - Outdated cuDNN installation found.
    - >-
      CUDA backend failed to initialize: Found CUDA version 12010, but JAX was built against
      version 12020, which is newer.
  near_misses:
    - Unable to load libfoo. Is it installed?

- id: jax-plugin-mismatch
  title: the parts of JAX do not match
  match:
    - JAX plugin jax.cuda\w+ version \S+ is installed, but it is not compatible
    - PJRT_Api already exists for device type cuda
    - jaxlib version \S+ is newer than and incompatible with jax
    - but this version of jax requires version
    - '(?<=AttributeError:\x20)module ''jaxlib\.[\w.]+'' has no attribute'
    - No registered implementation for (?:untyped |FFI )?custom call to .{1,80}? for (?:platform )?CUDA
    - 'Jax plugin configuration error: Plugin module'
    - '(?:''jax\._src\.lib[\w.]*'' has no attribute|cannot import name ''\w+'' from ''jax\._src\.lib'')'
    - 'MLIR translation rule for primitive ''\w+'' not found for platform (?:cuda|gpu)'
  needs: log.gpu_context or not line ~ 'jaxlib.*has no attribute'
  causes:
    - summary: jax, jaxlib and the plugin were upgraded separately, or two plugins are installed
      fix:
        text: >-
          Keep one of the cuda12 and cuda13 plugins, and upgrade all parts together so that their
          versions match: pip install -U "jax[cuda13]", or jax[cuda12].
    - summary: the library that supplies the call was built without CUDA, or for another JAX
      when: line ~ 'custom call'
      fix:
        text: Rebuild it with CUDA against the installed jaxlib.
  sources:
    - https://github.com/jax-ml/jax/blob/HEAD/jaxlib/plugin_support.py
    - https://github.com/jax-ml/jax/blob/HEAD/jax/_src/lib/__init__.py
    - https://github.com/jax-ml/jax/issues/26750
    - https://github.com/flatironinstitute/jax-finufft/issues/193
    - https://github.com/prs-eth/thera/issues/7
    - https://github.com/jax-ml/jax/issues/18275
  examples:
    - >-
      RuntimeWarning: JAX plugin jax_cuda12_plugin version 0.5.1 is installed, but it is not
      compatible with the installed jaxlib version 0.6.2
    - 'ALREADY_EXISTS: PJRT_Api already exists for device type cuda'
    - 'RuntimeError: jaxlib version 0.4.33 is newer than and incompatible with jax version 0.4.26.'
    - 'RuntimeError: jaxlib is version 0.1.69, but this version of jax requires version >= 0.3.22.'
    - |
      File "jax_plugins/xla_cuda12/__init__.py", line 96, in initialize
      AttributeError: module 'jaxlib.xla_client' has no attribute 'register_custom_type_id_handler'
    - log: 'XlaRuntimeError: UNIMPLEMENTED: No registered implementation for custom call to nufft2d2f for platform CUDA'
      says: without CUDA
    - 'Jax plugin configuration error: Plugin module %s could not be loaded'
    - 'AttributeError: module ''jax._src.lib.triton'' has no attribute ''register_compilation_handler'''
    - 'NotImplementedError: MLIR translation rule for primitive ''pallas_call'' not found for platform cuda'
  near_misses:
    - Successfully installed jax_cuda12_plugin-0.6.2
    - 'Unable to initialize backend ''tpu'': module ''jaxlib.xla_extension'' has no attribute ''get_tpu_client'''

- id: xla-runtime-missing
  title: the framework cannot load the CUDA runtime
  match:
    - cudaGetErrorString symbol not found
  causes:
    - summary: >-
        the CUDA version that this TensorFlow or jaxlib was built for is not installed or not found
      fix:
        text: >-
          Install that exact version (TensorFlow 1.15 and 2.0 need CUDA 10.0, not 10.1) and add it
          to PATH or LD_LIBRARY_PATH, or install the build for the CUDA that you have.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/34354
    - https://github.com/jax-ml/jax/issues/11828
  examples:
    - 'InternalError: cudaGetDevice() failed. Status: cudaGetErrorString symbol not found.'
  near_misses:
    - cudaGetErrorString(status)

- id: xla-gpu-failed
  title: XLA failed while it built or ran a GPU program
  rank: vague
  match:
    - Failed to execute XLA Runtime executable(?=.{0,200}gpu)
    - 'INTERNAL: (?:ptxas|nvlink) exited with non-zero error code'
    - No BLAS support (?:for|in) stream
  causes:
    - summary: the GPU is too old for this jaxlib
      when: line ~ '\bsm_[35]\d? does not'
      fix:
        text: Use a newer GPU, a jaxlib from its time, or JAX_PLATFORMS=cpu.
    - summary: often the CUDA libraries or tools that it found are another version than jaxlib's
      fix:
        text: >-
          Upgrade with pip install -U "jax[cuda13]" (or jax[cuda12], if you have that), unset
          LD_LIBRARY_PATH and take other toolkits off PATH. The end of the message names the call
          that failed.
    - summary: or too little GPU memory is left outside its pool
      fix:
        text: >-
          Check nvidia-smi, and set XLA_PYTHON_CLIENT_PREALLOCATE=false or lower
          XLA_PYTHON_CLIENT_MEM_FRACTION.
  sources:
    - https://github.com/jax-ml/jax/issues/13758
    - https://github.com/jax-ml/jax/issues/18514
  examples:
    - 'XlaRuntimeError: INTERNAL: Failed to execute XLA Runtime executable: run time error: custom call ''xla.gpu.gemm'' failed'
    - 'XlaRuntimeError: INTERNAL: nvlink exited with non-zero error code 256'
    - 'XlaRuntimeError: INTERNAL: No BLAS support for stream'
  near_misses:
    - 'INTERNAL: Failed to execute XLA Runtime executable: host callback failed'

- id: xla-operation-unsupported
  title: XLA cannot compile one of the operations for the GPU
  match:
    - 'Detected unsupported operations when trying to compile graph .{0,200}?on XLA_GPU_JIT'
  causes:
    - summary: the function is compiled with XLA, which lacks the operation that the line names
      fix:
        text: >-
          Pass jit_compile=False to model.compile or tf.function, or move that operation, such as a
          cuDNN RNN or a string operation, out of the compiled part.
  sources:
    - https://github.com/keras-team/keras-core/issues/611
  examples:
    - 'INVALID_ARGUMENT: Detected unsupported operations when trying to compile graph step[] on XLA_GPU_JIT: CudnnRNN'
  near_misses:
    - 'Detected unsupported operations when trying to compile graph step[] on XLA_CPU_JIT: StringSplit'

- id: xla-unified-memory-refused
  title: XLA cannot reserve unified memory
  match:
    - 'failed to alloc \d+ bytes unified memory; result: \w+(?:: [\w\x20]+)?'
  causes:
    - summary: the program reserves several times the GPU's memory, which this node cannot give
      fix:
        text: >-
          Unset TF_FORCE_UNIFIED_MEMORY, or lower XLA_PYTHON_CLIENT_MEM_FRACTION to what the GPU and
          the job's RAM hold together. WSL and most virtual GPUs cannot oversubscribe.
  sources:
    - https://github.com/YoshitakaMo/localcolabfold/issues/179
  examples:
    - 'failed to alloc 47987818496 bytes unified memory; result: CUDA_ERROR_INVALID_VALUE: invalid argument'
  near_misses:
    - allocated 47987818496 bytes unified memory

- id: xla-ptxas-miscompiles
  title: XLA warns that this ptxas can give wrong results
  severity: warning
  match:
    - 'is known to miscompile XLA code'
  causes:
    - summary: an old toolkit supplies the ptxas that XLA found
      fix:
        text: >-
          Install a newer nvidia-cuda-nvcc-cu12 (cuda-nvcc with conda), and put its ptxas first on
          PATH.
  sources:
    - https://github.com/google-deepmind/alphafold/issues/329
  examples:
    - '*** WARNING *** You are using ptxas 11.0.221, which is older than 11.1. ptxas before 11.1 is known to miscompile XLA code, leading to incorrect results'
  near_misses:
    - 'Using ptxas 12.8 to compile XLA code'

- id: jax-cuda12-gpu-too-new
  title: this JAX plugin for CUDA 12 has no code for the GPU
  match:
    - JAX CUDA 12 wheels only support pre-Ampere GPUs
  causes:
    - summary: Ampere and newer GPUs need the plugin for CUDA 13
      fix:
        text: >-
          Uninstall jax-cuda12-plugin and jax-cuda12-pjrt, then pip install -U "jax[cuda13]", which
          needs driver 580 or later. With an older driver, pin JAX to 0.12.2 or older.
  sources:
    - https://github.com/jax-ml/jax/blob/main/jax_plugins/cuda/__init__.py
  examples:
    - 'RuntimeError: JAX CUDA 12 wheels only support pre-Ampere GPUs (compute capability < 8.0), but found 8.6'
  near_misses:
    - Installing the JAX CUDA 12 wheels

- id: xla-slow-compilation
  title: XLA takes long to compile
  severity: note
  match:
    - 'Very slow compile\?\s+If you want to file a bug'
    - 'slow_operation_alarm\.cc:\d+\] \S'
  needs: log.pasted or log.gpu_context
  causes:
    - summary: the program is large, or many kernels are being timed
      fix:
        text: >-
          This is harmless if the run goes on, and happens once for each shape. Replace long Python
          loops by lax.scan, pass big arrays as arguments, and turn on the persistent compilation
          cache.
  sources:
    - https://github.com/jax-ml/jax/issues/26098
    - https://github.com/sokrypton/ColabFold/issues/162
  examples:
    - '[Compiling module input_reduce_fusion for GPU] Very slow compile? If you want to file a bug, run with envvar XLA_FLAGS=--xla_dump_to=/tmp/foo and attach the results.'
    - |
      XLA service 0x55 initialized for platform CUDA
      E external/xla/xla/service/slow_operation_alarm.cc:133] The operation took 2m29.0445135s
  near_misses:
    - 'Finished XLA compilation of jit(f) in 0.2 sec'

- id: xla-start-remark
  title: TensorFlow or JAX remarks on something optional at its start
  severity: note
  rank: vague
  match:
    - 'GPU interconnect information not available'
    - 'Not creating XLA devices, tf_xla_enable_xla_devices'
    - 'Could not get kernel mode driver version'
  unless: xla_cpu_device\.cc
  causes:
    - summary: the GPU has no NVLink fabric to describe
      when: line ~ 'interconnect'
      fix:
        text: >-
          This is harmless, and the GPU is used. TF_CPP_MIN_LOG_LEVEL=2 hides it.
    - summary: the old XLA_GPU devices are no longer listed
      when: line ~ 'XLA devices'
      fix:
        text: >-
          This is harmless. tf.config.list_physical_devices('GPU') shows whether the GPU is found.
    - summary: XLA cannot read the driver's version, as under WSL
      when: line ~ 'kernel mode'
      fix:
        text: >-
          This is harmless if the GPU is listed among the devices.
  sources:
    - https://github.com/QuantEcon/lecture-python-programming/issues/441
    - https://github.com/tensorflow/tensorflow/issues/44683
    - https://github.com/openxla/xla/blob/HEAD/xla/stream_executor/cuda/cuda_executor.cc
  examples:
    - 'W1128 09:40:28.909620    2774 cuda_executor.cc:1802] GPU interconnect information not available: INTERNAL: NVML doesn''t support extracting fabric info or NVLink is not used by the device.'
    - 'I tensorflow/compiler/jit/xla_gpu_device.cc:99] Not creating XLA devices, tf_xla_enable_xla_devices not set'
    - 'E0000 00:00:1.1 1 cuda_executor.cc:1523] Could not get kernel mode driver version: INVALID_ARGUMENT'
  near_misses:
    - 'I tensorflow/compiler/xla/service/service.cc:168] XLA service 0x55 initialized for platform CUDA'
    - 'I tensorflow/compiler/jit/xla_cpu_device.cc:41] Not creating XLA devices, tf_xla_enable_xla_devices not set'

- id: xla-memory-tight
  title: TensorFlow or JAX is close to the limit of the GPU's memory
  severity: warning
  match:
    - 'Garbage collection: deallocate free memory regions'
    - 'Can''t reduce memory use below'
  causes:
    - summary: the work barely fits
      fix:
        text: >-
          Ignore it if the run goes on. If it repeats or memory runs out, lower the batch size or
          the size of the input, or use mixed precision.
  sources:
    - https://github.com/openxla/xla/blob/HEAD/xla/tsl/framework/bfc_allocator.cc
    - https://github.com/openxla/xla/blob/HEAD/xla/hlo/transforms/simplifiers/hlo_rematerialization.cc
  examples:
    - 'W tensorflow/core/common_runtime/bfc_allocator.cc:343] Garbage collection: deallocate free memory regions (i.e., allocations) so that we can re-allocate a larger region to avoid OOM due to memory fragmentation.'
    - 'W external/xla/xla/service/hlo_rematerialization.cc:2946] Can''t reduce memory use below 17.5GiB (18790481920 bytes) by rematerialization; only reduced to 20.1GiB (21582210662 bytes)'
  near_misses:
    - 'Garbage collection: 12 objects freed'

- id: xla-candidates-disagree
  title: kernels that XLA compared gave different results
  severity: warning
  match:
    - 'Results do not match the reference\. This is likely'
    - 'Results mismatch between different (?:convolution|GEMM) algorithms'
    - 'buffer_comparator\.cc:\d+\] Difference at \d'
  causes:
    - summary: the candidates round differently, or one of them has a bug on this GPU
      fix:
        text: >-
          This is often harmless; compare a result with the CPU's. If they differ, upgrade JAX or
          TensorFlow, or set XLA_FLAGS=--xla_gpu_enable_triton_gemm=false.
  sources:
    - https://github.com/openxla/xla/blob/5e30dc0a9b0c8be740ef7717da55eb41d1ff5cd0/xla/service/gpu/autotuning/gemm_fusion_autotuner.cc
    - https://github.com/openxla/xla/blob/5e30dc0a9b0c8be740ef7717da55eb41d1ff5cd0/xla/service/gpu/autotuning/conv_algorithm_picker.cc
  examples:
    - 'E external/xla/xla/service/gpu/autotuning/gemm_fusion_autotuner.cc:1137] Results do not match the reference. This is likely a bug/unexpected loss of precision.'
    - 'E external/xla/xla/service/gpu/conv_algorithm_picker.cc:700] Results mismatch between different convolution algorithms.'
    - 'E0000 00:00:1.1 1 buffer_comparator.cc:157] Difference at 16: 0, expected 18.4532'
  near_misses:
    - 'Results do not match the reference file'

- id: jax-other-backend-absent
  title: JAX notes that a backend for other hardware is absent
  severity: note
  rank: vague
  match:
    - '(?:INFO|\bI\d{4}|:\d\d,\d{3}(?= Unable)).{0,120}?Unable to initialize backend ''(?:rocm|tpu|tpu_driver)''.*'
  causes:
    - summary: it tries every backend at the start
      fix:
        text: >-
          This is harmless unless you have that hardware. jax.devices() shows whether your GPU is
          used; if not, install JAX with its CUDA or ROCm plugin.
  sources:
    - https://github.com/jax-ml/jax/blob/HEAD/jax/_src/xla_bridge.py
    - https://github.com/sokrypton/ColabFold/issues/629
  examples:
    - 'INFO:jax._src.xla_bridge:Unable to initialize backend ''rocm'': module ''jaxlib.xla_extension'' has no attribute ''GpuAllocatorConfig'''
    - '2024-07-10 15:30:10,449 Unable to initialize backend ''rocm'': NOT_FOUND: Could not find registered platform with name: "rocm". Available platform names are: Host Interpreter CUDA'
  near_misses:
    - 'RuntimeError: Unable to initialize backend ''rocm'': no devices'
