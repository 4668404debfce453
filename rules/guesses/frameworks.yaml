# Guesses about frameworks other than PyTorch, TensorFlow and JAX as they run.

- id: guess-cpu-build
  title: this build seems to have no GPU support
  rank: guess
  match:
    - '(?i)(?:\bnot|n''t) (?:been )?(?:compiled|built?|linked|configured|installed) (?:with|for|against) (?:\w+ )?(?:cuda|gpu|cudnn|nccl|opencl|rocm)|(?:compiled|built) without (?:cuda|gpu|cudnn|opencl)|\b(?:no|without) (?:cuda|gpu) support|\b(?:cuda|gpu)(?: \w+){0,2} (?:is |was )?(?:not enabled|disabled)|\bcu(?:blas|tlass) is not enabled|\bcpu[ -]only (?:build|version|caffe|mode)|(?:cuda|gpu)\b.{0,60}\bcpu (?:version|build)\b|\b(?:re)?(?:compile|build) (?:\S+ )?with \S*(?:cuda|gpu)|\b(?:cuda|gpu) (?:code|support|backend) (?:is |was )?not (?:compiled|built)|\bsure you have a CUDA build|\bthrow_no_cuda|(?<!torch)\.cuda is not available'
  needs: not log.compiling
  causes:
    - summary: the CPU build of PyTorch is installed, as pip's default is on Windows
      when: line ~ '(?i)\b(?:py)?torch (?:is |was )?not'
      fix:
        text: >-
          Uninstall torch, and install it with the --index-url for CUDA from pytorch.org's Get
          Started page.
    - summary: JAX is installed without its CUDA plugin
      when: line ~ '(?i)\bjax'
      fix:
        text: Install jax[cuda13], or jax[cuda12] with a driver before 580. On Windows, use WSL 2.
    - summary: this TensorFlow has no GPU support, as on Windows after 2.10
      when: line ~ '(?i)tensorflow'
      fix:
        text: Install tensorflow[and-cuda] on Linux or in WSL 2.
    - summary: the CPU package of Paddle is installed
      when: line ~ '(?i)paddle'
      fix:
        text: >-
          Uninstall paddlepaddle, and install paddlepaddle-gpu for your CUDA. Or pass use_gpu=False.
    - summary: its build does not match the installed PyTorch
      when: line ~ '(?i)xformers'
      fix:
        text: Reinstall xformers and torch together, from the same CUDA index.
    - summary: the CPU build of {log.program|the program or package} is installed
      fix:
        text: Install its GPU build for your CUDA version, after you uninstall the CPU one.
    - summary: it was compiled where no CUDA toolkit was found
      fix:
        text: >-
          Put nvcc on PATH, set CUDA_HOME, and rebuild from clean with the project's CUDA option on.
          For PyTorch extensions built without a GPU, set FORCE_CUDA=1.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
    - https://github.com/astra-toolbox/astra-toolbox/issues/331
    - https://github.com/mlc-ai/mlc-llm/issues/1634
  examples:
    - 'No GPU support available'
    - 'Exception: CUBLAS is not enabled.'
  near_misses:
    - 'frob: error: sorry, not configured for SSL'
    - Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.

- id: guess-onnxruntime
  title: ONNX Runtime seems unable to use its GPU provider
  rank: guess
  match:
    - (?i)(?:CUDA|TensorRT|ROCm|MIGraphX|Dml) ?(?:Execution ?Provider|EP\b)|onnxruntime_providers_(?:cuda|tensorrt|shared)|GetProviderInfo_CUDA|ExecutionProvider_(?:CUDA|Tensorrt)|execution.providers?\b(?=.*\bcuda)|\bBFCArena|bfc_arena|memory for requested buffer|providers[/\\]cuda[/\\]|CUDA_PATH is set but|onnxruntime::Cuda\w+
  needs: not log.compiling and not log.linking
  causes:
    - summary: the installed package has no provider for AMD GPUs or DirectML
      when: >-
        if(line ~ '(?i)(?:ROCm|MIGraphX|Dml)Exec' and line ~ '(?i)unknown provider|not (?:in )?avail', 'yes', 'no')
      fix:
        text: >-
          Ask only for providers that get_available_providers() lists. Or replace the package with
          AMD's build for your ROCm, or with onnxruntime-directml; onnxruntime-gpu is for NVIDIA.
    - summary: the model and its input need more memory than the GPU has free
      when: line ~ '(?i)arena|memory'
      fix:
        text: >-
          Use a smaller batch, image or number of threads, and stop other programs on the GPU. Set
          arena_extend_strategy to kSameAsRequested.
    - summary: a node's GPU kernel does not take this input, or the build does not fit the GPU
      when: line ~ 'while running'
      fix:
        text: >-
          Try the CPU provider to tell, or a lower graph_optimization_level. Upgrade
          onnxruntime-gpu, with the CUDA and cuDNN that it names.
    - summary: the CPU package is installed, alone or over the GPU one
      fix:
        text: >-
          Uninstall both onnxruntime and onnxruntime-gpu, then install only onnxruntime-gpu.
          get_available_providers() must list the provider. In .NET, reference
          Microsoft.ML.OnnxRuntime.Gpu alone.
    - summary: >-
        it was built for other major versions of CUDA, cuDNN or TensorRT, or does not find them
      fix:
        text: >-
          Install the versions that its release names, and put their folders on LD_LIBRARY_PATH, or
          PATH on Windows. Importing torch first can load them.
  sources:
    - https://github.com/microsoft/onnxruntime/blob/HEAD/onnxruntime/core/session/provider_bridge_ort.cc
  examples:
    - 'frob: cannot have the ROCMExecutionProvider'
    - log: 'EP Error Unknown Provider Type: ROCMExecutionProvider when using [''ROCMExecutionProvider'']'
      says: 'no provider for AMD'
  near_misses:
    - 'frob: cannot have the CPUExecutionProvider'

- id: guess-python-cuda
  title: a Python binding of CUDA seems to fail
  rank: guess
  match:
    - '(?i)(?<![a-z])(?:cupyx?|pycuda|pygpu|GpuArrayException|numba[._ -]cuda|cudadrv|skcuda|scikits\.cuda|cuda (?:mode pipeline|environment)|cuda\.jit|DeviceNDArray|__cuda_array_interface__|array device|CudaAPIError|CudaSupportError|GPU is not accessible)(?![a-z])'
  needs: (log.running or line ~ 'TypeError.*(?:cupy|DeviceNDArray)')
  follows: guess-[!g]*
  causes:
    - summary: Windows does not find CUDA's DLLs, or Python is a 32-bit build
      when: if(line ~ '(?i)loading library', 'yes', 'no')
      fix:
        text: >-
          Use 64-bit Python, and put the toolkit's bin folder on PATH.
    - summary: a variable names a file that this process does not see
      when: if(line ~ 'NUMBA\w* .*(?:not a valid|does not exist)', 'yes', 'no')
      fix:
        text: >-
          Unset the variable, or point it at the driver's libcuda.so.1. An IDE in a Flatpak or Snap
          sees other files than a terminal.
    - summary: NumPy and GPU arrays are mixed
      when: line ~ '(?i)numpy|ndarray|array_interface'
      fix:
        text: >-
          Convert with cupy.asarray() on the way in, and with cupy.asnumpy() or .get() on the way
          out.
    - summary: the array lies on another GPU than the current one
      when: line ~ '(?i)current device|array device'
      fix:
        text: Work inside with cupy.cuda.Device(n), or copy the array over.
    - summary: the kernel uses Python or NumPy features that Numba cannot compile for the GPU
      when: line ~ '(?i)pipeline|Typing|Lowering'
      fix:
        text: >-
          Use scalars, the math module and arrays that are passed in. Return nothing, and allocate
          with cuda.local.array.
    - summary: nvcc or its host compiler is missing, or the kernel does not compile
      when: line ~ '(?i)nvcc|compil'
      fix:
        text: >-
          Put nvcc on PATH, with a gcc or Visual Studio's cl.exe that it supports, and read its
          output below the line.
    - summary: a context was left on the stack, or belongs to another thread
      when: line ~ '(?i)context|resource handle'
      fix:
        text: >-
          Pair each push or make_context with a pop, also after an exception, and use one context in
          each thread.
    - summary: CuPy is missing, or is being built from source without a toolkit
      when: line ~ '(?i)environment|accessible|install'
      fix:
        text: >-
          Install the wheel for your CUDA, such as cupy-cuda12x, and check that import cupy works.
    - summary: the driver's libcuda is missing, or a stub of it is loaded
      when: line ~ 'cuInit|driver init|SupportError'
      fix:
        text: >-
          Check nvidia-smi, update or reinstall the driver, and take any stubs folder off
          LD_LIBRARY_PATH.
    - summary: '{log.program|the package} is for another CUDA version, or is installed twice'
      fix:
        text: >-
          Keep one build that matches your toolkit and driver, and upgrade it. {log.refit|For CuPy
          that is a wheel such as cupy-cuda12x.}
    - summary: it does not find the toolkit or the driver
      fix:
        text: Check nvidia-smi, and set CUDA_PATH and CUDA_HOME to the toolkit.
    - summary: the process has no valid context, as after a fork or in another thread
      fix:
        text: Start workers with spawn, and make the context current in the thread that uses it.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
    - https://github.com/uw-ipd/tmol/issues/108
  examples:
    - 'numba.cuda.cudadrv.driver.LinkerError: [218] Call to cuLinkAddData results in UNKNOWN_CUDA_ERROR'
  near_misses:
    - 'ERROR: No matching distribution found for cupy==99'
    - 'cupy/_core/core.pyx: ValueError: operands could not be broadcast together with shapes (3,) (4,)'

- id: guess-julia
  title: a Julia GPU package seems unable to work here
  rank: guess
  match:
    - \b(?:CUDA|AMDGPU|CUDAnative|CUDAdrv|CuArrays|GPUCompiler)\.jl\b(?!:\d)|\bCUDA_\w+_jll\b|\bDevice capability v\d|\bInvalidIRError\b|\bCu(?:Device)?(?:Array|Vector|Matrix)s?\b|\b(?:GPUArrays|KernelAbstractions)\b(?!\W)|\bKernelError:\s(?:kernel|passing|recursion)|[Ss]calar indexing is disallowed
    - 'precompile (?:CUDA|cuDNN|AMDGPU|CuArrays|CUDAnative|GPUCompiler|\w+CUDAExt) \['
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the packages do not fit this Julia or one another
      when: if(line ~ 'precompile', 'yes', 'no')
      fix:
        text: >-
          Run Pkg.update() in a fresh environment, on a current official Julia. The error below this
          line names the package at fault.
    - summary: a GPU array reached code that works on the CPU, element by element
      when: line ~ '(?i)scalar|CPU address|pointer|Ptr\{'
      fix:
        text: >-
          Use broadcasting and array operations, move the model and all data with cu() or gpu, or
          copy back with Array().
    - summary: the kernel or its arguments use what the GPU cannot run
      when: line ~ 'InvalidIR|KernelError|bits|inline'
      fix:
        text: >-
          Pass only isbits values and GPU arrays, keep types stable, allocate nothing and return
          nothing. @device_code_warntype shows the place.
    - summary: the driver is missing or too old for the runtime that was chosen
      fix:
        text: >-
          Check nvidia-smi and CUDA.versioninfo(). Update the packages, or choose an older runtime
          with CUDA.set_runtime_version!.
    - summary: the packages were precompiled without a GPU, or system libraries come first
      fix:
        text: Precompile again on the GPU's node, and take CUDA folders off LD_LIBRARY_PATH.
  sources:
    - https://github.com/JuliaGPU/CUDA.jl/blob/HEAD/docs/src/installation/troubleshooting.md
    - https://github.com/JuliaGPU/CUDA.jl/issues/2519
  examples:
    - 'frob: CUDA.jl did not wake'
    - log: 'Failed to precompile CUDA [052768ef-5323-5732-b1bb-66c8b64840ba] to "jl_6F04.tmp".'
      says: 'do not fit'
  near_misses:
    - 'frob: Plots.jl did not wake'
    - 'ValueError: Julia KernelError: bandwidth must be positive'
    - 'ERROR: LoadError: KernelError: bandwidth must be positive'
    - 'ERROR: BoundsError: attempt to access 3-element CuArray{Float32, 1} at index [4]'

- id: guess-opencv
  title: OpenCV seems to lack its CUDA modules
  rank: guess
  match:
    - \bcv2?(?:\.|::)(?:cuda|gpu)|\bgpu(?:mat)?\.hpp(?=:\d)|\bopencv_cuda\w+|\bcuda_GpuMat\b|\bcuda::GpuMat\b|(?<=cv2. has no attribute .)cuda
  needs: not log.linking and not line ~ 'Assertion'
  causes:
    - summary: OpenCV's generator of Python type stubs fails on a CUDA module
      when: if(line ~ 'Failed to resolve "cv2', 'yes', 'no')
      fix:
        text: >-
          Build a newer release, with opencv and opencv_contrib at the same tag, or leave out the
          module that the message names.
    - summary: the driver is missing or too old, or OpenCV was built for another GPU
      when: line ~ 'Gpu API call'
      fix:
        text: Check nvidia-smi, and rebuild with CUDA_ARCH_BIN set to your GPU's compute capability.
    - summary: the code uses OpenCV 2's gpu module, which OpenCV 3 replaced
      when: >-
        if(line ~ 'gpu(?:mat)?\.hpp|cv::gpu', 'yes', 'no')
      fix:
        text: >-
          Build against OpenCV 2.4 alone, or port the code to cv::cuda and remove the old headers.
    - summary: this OpenCV was built without CUDA, as the pip packages are
      fix:
        text: >-
          Build it with WITH_CUDA=ON and the opencv_contrib modules, and uninstall opencv-python,
          which would hide it. cv2.getBuildInformation() shows what is in use.
    - summary: it was built for another GPU, or the code is for another OpenCV version
      fix:
        text: >-
          Set CUDA_ARCH_BIN to your GPU's compute capability. cv::gpu became cv::cuda in OpenCV 3.
  sources:
    - https://github.com/opencv/opencv_contrib/blob/HEAD/modules/cudaarithm/CMakeLists.txt
  examples:
    - 'frob: cannot reach cv2.cuda.frob'
    - log: '''Failed to resolve "cv2.cudacodec" namespace against "cv2".'
      says: 'type stubs'
  near_misses:
    - 'frob: cannot reach cv2.frob'

- id: guess-device-number
  title: the program seems to expect a GPU as a plain number
  rank: guess
  match:
    - '(?i)with base 10: .(?:GPU-|MIG-|cuda(?![\w-])|NoDevFiles|Failed to initialize NVML|NVIDIA-SMI|\[?N/A|\[Not Supported)'
  needs: log.gpu_context
  causes:
    - summary: CUDA_VISIBLE_DEVICES holds UUIDs, as some schedulers set it
      when: line ~ '(?:GPU|MIG)-'
      fix:
        text: >-
          Upgrade {log.program|the program}, or set the variable to the indices that nvidia-smi -L
          shows for the same GPUs. On a shared machine, name only the GPUs that your job was given.
    - summary: it reads the output of nvidia-smi, which failed or has another form
      when: not line ~ '(?:GPU|MIG)-|(?i)cuda'
      fix:
        text: Run nvidia-smi and mend any error, or name the GPU yourself.
    - summary: the device option is 'cuda' where it wants a number
      when: not line ~ '(?:GPU|MIG)-'
      fix:
        text: Give 0 or 'cuda:0', as its help says.
  sources:
    - https://github.com/vllm-project/vllm/issues/13815
    - https://github.com/beta-team/beta-recsys/issues/343
  examples:
    - 'ValueError: invalid literal for int() with base 10: ''GPU-52a3a85d-3c55-ca3a-a955-82c69ed360fc'''
  near_misses:
    - 'ValueError: invalid literal for int() with base 10: ''N/A'''
    - 'ValueError: invalid literal for int() with base 10: ''cuda-book'''

- id: guess-lua-torch
  title: Lua Torch's GPU packages seem broken or out of step
  rank: guess
  match:
    - '\b(?:lib)?(?:cutorch|cunn|THCUNN|THC)\b|\.lua:\d+: '
  needs: >-
    log.running and line ~ '\.lua:\d|luajit|/lua/|(?:package|module) .?cu(?:nn|torch)' and (line ~
    'cutorch|cunn|THC\w|/THC|THC\.|/cudnn/' or line ~ 'index a string value' and
    has(near('cutorch|cunn|setup_gpu')))
  follows: ['guess-[!g]*', 'guess-gpu-*']
  causes:
    - summary: torch, nn, cutorch and cunn are of different dates, or were built for another CUDA
      fix:
        text: >-
          Run luarocks install for torch, nn, cutorch and cunn, in that order, with the nvcc of a
          CUDA version from their time on PATH.
    - summary: the model or its input is not on the GPU, or has the wrong size
      fix:
        text: Call :cuda() on the model, the criterion and the data, and check their sizes.
  sources:
    - https://github.com/torch/distro/issues/68
    - https://github.com/torch/ezinstall/issues/7
  examples:
    - 'luajit: error loading module ''libcunn'' from file ''/usr/local/lib/lua/5.1/libcunn.so'':'
  near_misses:
    - 'lua/5.2/image/init.lua:49: attempt to call global ''unpack'' (a nil value)'
    - 'lua: init.lua:12: THC level is invalid'

- id: guess-feature-needs-gpu
  title: a feature that runs only on an NVIDIA GPU seems to have got none
  rank: guess
  match:
    - '(?i)\b(?:requires?|needs?|only (?:\w+ ){1,2}(?:on|with|for)|supports? only|only supports?|(?:run|running) (?:\w+ ){0,4}(?:on|with)(?: a machine with)?) (?:an? |the )?(?:nvidia )?(?:cuda|gpu)s?\b(?![ _-]?(?:\d|[<>=]|toolkit|version|graph|arch|compute|memory))|\bsupports NVIDIA CUDA only|\b(?:can.?t|cannot|unable to) run (?:on|via|with) (?:the )?gpu\b|\bCPU training is not allowed|\bunsupported device target gpu|\bnot (?:be )?(?:run|used|supported) (?:on|with) (?:the )?CPU\b(?=.*(?:cuda|gpu))|\binstalled in gpu version|\bno GPU available|not initialized on GPU'
  needs: log.running and line ~ 'Error|Exception|ERROR'
  follows: ['guess-[!g]*', 'guess-gpu-*']
  causes:
    - summary: >-
        the framework sees no GPU: it is a CPU-only build, or the driver is missing
      fix:
        text: Check nvidia-smi and torch.cuda.is_available(), and install the CUDA build.
    - summary: the model or its input was left on the CPU
      fix:
        text: Load it with device_map='cuda' or .to('cuda'), with no layers offloaded.
    - summary: the machine has no NVIDIA GPU
      fix:
        text: >-
          Turn that feature off, such as half precision, quantization or a fused kernel, and select
          the CPU.
  sources:
    - https://github.com/huggingface/transformers/blob/HEAD/src/transformers/quantizers/quantizer_higgs.py
    - https://github.com/yhcc/CNN_Nested_NER/issues/6
  examples:
    - 'NotImplementedError: HIGGS quantization is only supported on GPU. Please use a different quantizer.'
  near_misses:
    - 'NotImplementedError: this quantization is only supported on TPU.'

- id: guess-paddle-crash
  title: Paddle seems to have crashed
  rank: guess
  match:
    - '`(?:Segmentation fault|Process abort signal|Erroneous arithmetic operation)` is detected by the operating system|Can not import paddle core'
  needs: not has(near('(?i)use_gpu\W{1,2}false|mkldnn|onednn'))
  causes:
    - summary: paddlepaddle-gpu was built for another CUDA or cuDNN, or does not find them
      fix:
        text: >-
          Install the wheel for your CUDA from its install page, put the matching cuDNN on
          LD_LIBRARY_PATH, and run paddle.utils.run_check(). Try use_gpu=False to tell.
    - summary: it does not fit the toolkit built on it, or clashes with another package
      fix:
        text: >-
          Install the Paddle version that PaddleOCR or PaddleDetection names, in a fresh
          environment.
  sources:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/3345
    - https://github.com/PaddlePaddle/PaddleOCR/issues/10014
  examples:
    - 'FatalError: `Segmentation fault` is detected by the operating system.'
  near_misses:
    - 'FatalError: `Termination signal` is detected by the operating system.'

- id: guess-gpu-option-renamed
  title: the code seems to use a GPU option of another release of its framework
  rank: guess
  match:
    - 'unexpected keyword argument .(?:gpus|auto_select_gpus|use_gpu|gpu_id|n_gpus?)\b|\bcuda\(\) got an unexpected keyword|DeviceProperties. object has no attribute|has no attribute .(?:GPUOptions|experimental_list_devices|list_physical_devices|_get_available_gpus|set_memory_growth|CuDNN\w+|Cudnn\w+|is_gpu_available)'
  needs: >-
    not line ~ 'argument .(?:use_gpu|gpu_id|n_gpus?)\b' or line ~ '__init__' or
    has(near('(?i)torch|paddle|xgb|spacy|tensorflow|scvi|cuda'))
  causes:
    - summary: TensorFlow 2 merged the cuDNN layers into the plain ones
      when: if(line ~ 'CuDNN(?:LSTM|GRU)', 'yes', 'no')
      fix:
        text: >-
          Use LSTM or GRU, which run on cuDNN when their activations and other settings are the
          defaults.
    - summary: Lightning 2 replaced gpus
      when: line ~ 'argument .(?:auto_select_)?gpus'
      fix:
        text: Pass accelerator='gpu' and devices=N.
    - summary: TensorFlow 2 moved it
      when: line ~ 'attribute' and not line ~ 'DeviceProperties|CuDNN(?:LSTM|GRU)'
      fix:
        text: >-
          Use tf.compat.v1 for old code, and tf.config.list_physical_devices and set_memory_growth
          in new code.
    - summary: the installed release is older or newer than the code
      fix:
        text: Install the version that the project names.
  sources:
    - https://github.com/facebookresearch/xformers/issues/818
    - https://github.com/keras-team/keras/issues/13684
    - https://github.com/tensorflow/tensorflow/issues/28232
  examples:
    - 'TypeError: Trainer.__init__() got an unexpected keyword argument ''gpus'''
    - log: 'AttributeError: module ''tensorflow.keras.layers'' has no attribute ''CuDNNLSTM'''
      says: 'merged'
  near_misses:
    - 'TypeError: Trainer.__init__() got an unexpected keyword argument ''logger'''
    - 'TypeError: render() got an unexpected keyword argument ''gpu_id'''

- id: guess-nvml-text
  title: a program seems to misread the GPU's name from NVML
  rank: guess
  match:
    - 'has no attribute .decode|codec can''t decode'
  needs: has(near('(?i)nvml|nvgpu|querying NVIDIA'))
  causes:
    - summary: pynvml returns text instead of bytes since 11.5
      when: line ~ 'attribute'
      fix:
        text: Upgrade the program, or remove its .decode(), or install pynvml 11.4.1.
    - summary: early 555 drivers return garbage under WSL
      when: line ~ 'codec'
      fix:
        text: Update the Windows driver.
  sources:
    - https://github.com/rossumai/nvgpu/issues/29
    - https://github.com/wookayin/gpustat/issues/170
  examples:
    - |
      gpu = nvmlDeviceGetName(handle).decode('utf-8')
      AttributeError: 'str' object has no attribute 'decode'
  near_misses:
    - 'AttributeError: ''str'' object has no attribute ''decode'''

- id: guess-faiss-save
  title: Faiss seems to be asked to save an index that is on the GPU
  rank: guess
  match:
    - know how to serialize this type of index
  causes:
    - summary: only CPU indexes can be written
      fix:
        text: Save faiss.index_gpu_to_cpu(index), and move it back after reading.
  sources:
    - https://github.com/facebookresearch/faiss/issues/38
  examples:
    - 'RuntimeError: Error in void faiss::write_index(const faiss::Index*, faiss::IOWriter*) at index_write.cpp:464: don''t know how to serialize this type of index'
  near_misses:
    - 'TypeError: don''t know how to serialize this type of object'

- id: guess-boosting
  title: a gradient boosting library seems unable to use the GPU
  rank: guess
  match:
    - '(?i)xgboost|lightgbm|catboost|gpu_hist|gpu_predictor|n_gpus <=|GPU Tree Learner|CUDA Tree Learner'
  needs: >-
    log.running and line ~
    '(?i)(?<![a-z])(?:gpus?|cuda|opencl)(?![a-z]*[/\\]\w+[/\\]lib)|device ordinal' and not line ~
    '(?i)out of memory|bad_alloc'
  follows: guess-[!g]*
  causes:
    - summary: an internal check of CatBoost's GPU code failed
      when: if(line ~ 'catboost/cuda/.*Condition violated', 'yes', 'no')
      fix:
        text: >-
          Upgrade CatBoost, restart the process, and make a new Pool for each fit. Or train on the
          CPU.
    - summary: it asks for more GPUs than are visible, or for a number beyond them
      when: if(line ~ 'n_gpus <=', 'yes', 'no')
      fix:
        text: >-
          Check gpu_id, n_gpus and CUDA_VISIBLE_DEVICES; the visible GPUs are numbered from 0.
    - summary: XGBoost 2 replaced gpu_hist and gpu_id
      when: line ~ 'gpu_hist|gpu_id|gpu_predictor'
      fix:
        text: Pass tree_method='hist' and device='cuda'.
    - summary: the GPU code does not support this setting or data
      when: line ~ '(?i)bin|support(?:ed)? (?:on|for|in)|implemented|split|option|can.t be|impossible|task type'
      fix:
        text: >-
          Lower max_bin to 255, reduce the categories, or drop the option that it names. Or train on
          the CPU.
    - summary: '{log.program|the library} was built without GPU support'
      fix:
        text: >-
          Install its GPU build: pip's xgboost or catboost, or LightGBM compiled with USE_CUDA or
          USE_GPU.
    - summary: no GPU is visible, or the driver is too old for this build
      fix:
        text: >-
          Check nvidia-smi and CUDA_VISIBLE_DEVICES, and update the driver. LightGBM's device=gpu
          needs OpenCL.
  sources:
    - https://github.com/dmlc/xgboost/blob/HEAD/src/gbm/gbtree.cc
    - https://github.com/catboost/catboost/issues/2144
    - https://github.com/dmlc/xgboost/issues/4084
    - https://github.com/catboost/catboost/issues/1675
  examples:
    - 'CatBoostError: frob is unavailable on GPU'
    - '_catboost.CatBoostError: catboost_options.cpp:936: On GPU loss MultiClass can''t be used with ordered boosting'
    - log: 'Check failed: n_gpus <= n_available_devices (2 vs. 1) Starting from gpu id: 3'
      says: 'more GPUs'
    - log: 'CatBoostError: catboost/cuda/data/binarizations_manager.h:74: Condition violated: `featureId < Cursor'''
      says: 'internal check'
  near_misses:
    - 'XGBoostError: label must be in [0,1]'
    - 'XGBoostError: Check failed: bin size must be positive'
    - 'lightgbm.basic.LightGBMError: Cannot open data file gpu/train.bin'

- id: guess-general-framework
  title: a framework seems unable to use the GPU
  rank: guess
  match:
    - '(?i)(?<![a-z/\\])(?:mxnet|theano|aesara|pytensor|chainer|paddle(?:paddle)?|oneflow|mindspore|megengine|jittor|cntk|dynet|caffe2?|dgl|taichi|tinygrad|tvm|open3d|faiss|thinc|spacy|ctranslate2|cnmem|dlib)(?:Error|Exception)?(?![a-z/\\])|(?:Runtime|Value|Assertion|OS|Import|MXNet|DGL|External)Error|Exception|Check failed'
  needs: >-
    log.running and
    line ~ '(?i)(?<![a-z/\\])(?<!multi_)(?:cuda|gpu|cudnn|cnmem|gpuarray)(?![a-z/\\])' and
    has(near('(?i)mxnet|theano|aesara|pytensor|chainer|paddle|oneflow|mindspore|megengine|jittor|cntk|dynet|\bdgl|taichi|tinygrad|\btvm|faiss|thinc|spacy|ctranslate2|cnmem|\bdlib'))
  follows: guess-*
  causes:
    - summary: Taichi cannot load the driver's libcuda.so, or finds no GPU
      when: if(line ~ 'Arch\.cuda', 'yes', 'no')
      fix:
        text: >-
          Check nvidia-smi, and put the folder with libcuda.so on LD_LIBRARY_PATH (/usr/lib/wsl/lib
          under WSL). Or pass arch=ti.cpu.
    - summary: the GPU has too little free memory, or the framework reserves too much of it
      when: line ~ '(?i)memory|cnmem|alloc'
      fix:
        text: >-
          Lower the batch size or the reserved share, such as lib.cnmem or
          FLAGS_fraction_of_gpu_memory_to_use, and stop other programs on the GPU.
    - summary: the CPU package[[ of {log.program}]] is installed, or one for another CUDA version
      fix:
        text: >-
          Keep only the framework's GPU build for your CUDA, such as paddlepaddle-gpu, faiss-gpu or
          an mxnet-cu package, with the cuDNN that it names.
    - summary: the driver is missing or too old, or the build is older than the GPU
      fix:
        text: >-
          Check nvidia-smi, and update the driver. A framework that is no longer developed needs a
          GPU and toolkit of its time, or its CPU mode.
    - summary: the operation has no GPU version, or its data is on the CPU
      fix:
        text: Move all inputs to one device, or run that step on the CPU.
  sources:
    - https://github.com/Theano/Theano/blob/HEAD/theano/gpuarray/__init__.py
    - https://github.com/dmlc/dgl/blob/HEAD/src/runtime/c_runtime_api.cc
  examples:
    - 'MXNetError: the GPU frobber is unhappy'
    - log: |
        File "taichi/lang/misc.py", line 757, in adaptive_arch_select
        RuntimeError: Arch=[<Arch.cuda: 3>] is not supported
      says: 'Taichi cannot'
  near_misses:
    - 'MXNetError: the shapes do not agree'
    - 'error: the paddle hit the ball'
    - 'TVMError: Check failed: (f != nullptr) is false: Cannot find function mlc.multi_gpu.SendFromLastGroupToWorker0'
    - 'MXNetError: Error in operator conv0: Shape inconsistent, Provided = [64,3,3,3], inferred shape=(64,1,3,3) on gpu(0)'

- id: guess-onnxruntime-crash
  title: ONNX Runtime seems to crash as it starts its GPU provider
  rank: guess
  match:
    - 'was sent (?:SIG(?:SEGV|ABRT)|code 13[49])'
  needs: has(above('(?:CUDA|Tensorrt)ExecutionProvider'))
  causes:
    - summary: the driver is too old for this build's CUDA, or the container does not get the GPU
      fix:
        text: >-
          Run nvidia-smi in the container. Update the driver, and put compute in
          NVIDIA_DRIVER_CAPABILITIES.
    - summary: this ONNX Runtime does not fit its cuDNN or the GPU
      fix:
        text: Try the newest image or the last that worked. The CPU provider tells if the GPU is at fault.
  sources:
    - https://github.com/immich-app/immich/issues/10343
  examples:
    - |
      INFO     Setting execution providers to ['CUDAExecutionProvider', 'CPUExecutionProvider']
      ERROR    Worker (pid:696) was sent SIGSEGV!
  near_misses:
    - |
      INFO     Setting execution providers to ['CPUExecutionProvider']
      ERROR    Worker (pid:696) was sent SIGSEGV!

- id: guess-paddle-operator
  title: a custom CUDA operator of Paddle seems not to build
  rank: guess
  match:
    - 'builded fail|\b(?:GradOpPtr|SingleGradOpMaker|PD_BUILD_OP)\b|\bpaddle::(?:platform|framework|operators)\b'
  needs: log.compiling or line ~ 'builded fail'
  causes:
    - summary: the operator is written for another Paddle version
      when: if(log.compiling, 'yes')
      fix:
        text: Install the Paddle version that the project names, or check out its release for yours.
    - summary: nvcc is missing, or is not of the CUDA version that Paddle was built with
      fix:
        text: >-
          Compare nvcc --version with paddle.version.cuda(), and set CUDA_HOME. Build the operator
          with its setup.py to see the compiler's error.
  sources:
    - https://github.com/PaddlePaddle/models/issues/4490
    - https://github.com/PaddlePaddle/Paddle3D/issues/411
  examples:
    - 'gather_point_op.cc:97:14: error: ‘GradOpPtr’ has not been declared'
    - 'ERROR - ms_deform_attn builded fail!'
  near_misses:
    - 'main.cc:97:14: error: ‘GradientPtr’ has not been declared'

- id: guess-mxnet-operator
  title: MXNet seems to have no GPU version of an operator
  rank: guess
  match:
    - 'Operator \w+ cannot be run; requires at least one of FCompute'
  causes:
    - summary: this MXNet was built without CUDA, or Python loads a CPU copy first
      fix:
        text: >-
          Uninstall mxnet, and install the mxnet-cu package for your CUDA, or rebuild with
          USE_CUDA=1. mxnet.__file__ shows the copy in use.
  sources:
    - https://github.com/apache/mxnet/issues/5378
  examples:
    - 'mxnet.base.MXNetError: c_api_ndarray.cc:274: Operator _ones cannot be run; requires at least one of FCompute<xpu>, NDArrayFunction, FCreateOperator be registered'
  near_misses:
    - 'mxnet.base.MXNetError: Operator frob is not registered'

- id: guess-paddle-kernel
  title: Paddle seems to have no GPU kernel for an operation
  rank: guess
  match:
    - 'with key [([](?:backend:)?GPU\b'
  needs: line ~ 'kernel' and line ~ 'not (?:found|registered)'
  causes:
    - summary: the operation has no GPU kernel for this data type, or this is the CPU package
      fix:
        text: >-
          Cast its input to float32, or leave it out of mixed precision. Otherwise install the current
          paddlepaddle-gpu.
  sources:
    - https://github.com/PaddlePaddle/Paddle/pull/50880
  examples:
    - 'NotFoundError: The kernel (reduce_max) with key (GPU, Undefined(AnyLayout), float16) is not found and GPU kernel cannot fallback to CPU one'
  near_misses:
    - 'NotFoundError: The kernel with key (CPU, Undefined(AnyLayout), float16) of kernel `matmul` is not registered'

- id: guess-warp
  title: Warp seems unable to build or load a kernel
  rank: guess
  match:
    - '\bWarp (?:CUDA|NVRTC) (?:compilation )?error\b.*|Failed to load CUDA module ''.*| load on device ''cuda:\d+'' took .*\(error\)'
  needs: not line ~ '(?i)libcuda|nvcuda|driver|memory'
  follows: guess-[!g]*
  causes:
    - summary: the kernel cache is stale, or warp-lang does not fit the package that uses it
      fix:
        text: >-
          Call wp.clear_kernel_cache(), and install the warp-lang version that the package names, or
          upgrade both.
    - summary: the driver is too old for this Warp, or an earlier kernel crashed
      fix:
        text: >-
          Read the first Warp CUDA error of the log. Update the driver, and set
          wp.config.verify_cuda = True to find a kernel that crashes.
  sources:
    - https://github.com/google-deepmind/mujoco_warp/issues/783
    - https://github.com/google-deepmind/mujoco_warp/issues/1280
  examples:
    - 'Warp CUDA error: Failed to lookup kernel function narrowphase_443686ff_cuda_kernel_forward in module'
  near_misses:
    - 'Error: Warp terminal failed to load module'
