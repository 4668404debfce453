# Guesses about frameworks and their kernels as they run.

- id: guess-torch-operator
  title: a PyTorch companion's compiled operators seem to be missing
  rank: guess
  match:
    - '\b(?:torchvision|torchaudio|torch_(?:scatter|sparse|cluster)|xformers|_C\w*|sgl_kernel|fbgemm)::\w+|''_OpNamespace''|\w+_impl: implementation for'
  where: line ~ '(?i)does not exist|no such operator|has no attribute|could not run|not found'
  causes:
    - summary: the package was built for another PyTorch, or for the CPU alone
      fix:
        text: Reinstall it together with torch, in matching versions and from the same CUDA index.
    - summary: it was compiled without CUDA
      fix:
        text: Set CUDA_HOME and FORCE_CUDA=1, and rebuild it from clean.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
  examples:
    - 'frob: torch_cluster::frob was not found'
  near_misses:
    - 'frob: std::frob was not found'

- id: guess-cpu-build
  title: this build seems to have no GPU support
  rank: guess
  match:
    - '(?i)(?:\bnot|n''t) (?:been )?(?:compiled|built?|linked|configured|installed) (?:with|for|against) (?:\w+ )?(?:cuda|gpu|cudnn|nccl|opencl|rocm)|(?:compiled|built) without (?:cuda|gpu|cudnn|opencl)|\b(?:no|without) (?:cuda|gpu) support|\b(?:cuda|gpu)(?: \w+){0,2} (?:is |was )?(?:not enabled|disabled)|\bcpu[ -]only (?:build|version|caffe|mode)|(?:cuda|gpu)\b.{0,60}\bcpu (?:version|build)\b|\b(?:re)?(?:compile|build) (?:\S+ )?with \S*(?:cuda|gpu)|\b(?:cuda|gpu) (?:code|support|backend) (?:is |was )?not (?:compiled|built)|\bthrow_no_cuda|(?<!torch)\.cuda is not available'
  needs: not log.compiling
  causes:
    - summary: the CPU build of the program or package is installed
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
  examples:
    - 'No GPU support available'
  near_misses:
    - 'frob: error: sorry, not configured for SSL'
    - Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.

- id: guess-attention
  title: a fused attention kernel seems unusable here
  rank: guess
  match:
    - (?i)(?<![a-z])(?:flash[ _-]?att(?:n|ention)|flashinfer|sage[ _-]?attention|xformers|natten\b|memory_efficient_attention)
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the batch is padded on the right, which this attention code refuses when it generates
      when: line ~ 'padding_side'
      fix:
        text: Set tokenizer.padding_side = 'left', or use_cache=False while you train and evaluate.
    - summary: the package does not fit this PyTorch or CUDA
      fix:
        text: >-
          Install its wheel for your exact PyTorch, CUDA and Python, or rebuild it with
          --no-build-isolation.
    - summary: the kernel does not support this GPU, data type or head size
      fix:
        text: >-
          Use float16 or bfloat16 on the GPU. FlashAttention 2 needs Ampere or later. Or choose
          another backend, such as attn_implementation="sdpa".
    - summary: the package is missing, or the option that asks for it is on by default
      fix:
        text: >-
          Import it by itself to see why it fails. PyTorch's own attention needs no package: turn
          the option off, in the program or the model's config.json.
  sources:
    - https://github.com/Dao-AILab/flash-attention/blob/HEAD/README.md
  examples:
    - 'frob: the SageAttention pass failed'
  near_misses:
    - 'ModuleNotFoundError: No module named ''natten'''

- id: guess-bitsandbytes
  title: bitsandbytes seems unable to use the GPU
  rank: guess
  match:
    - (?i)(?<![a-z])(?:lib)?bitsandbytes
  needs: log.running and line ~ '(?i)cuda|gpu|rocm|install|version|librar|binary|\.so\b|\.dll'
  follows: guess-[!g]*
  causes:
    - summary: this bitsandbytes has no binary for your CUDA, GPU or system
      fix:
        text: Upgrade it, and run python -m bitsandbytes to see what it finds.
    - summary: PyTorch is a CPU build, or CUDA's libraries are not on the search path
      fix:
        text: >-
          Check torch.cuda.is_available(), and add the libraries of torch.version.cuda to
          LD_LIBRARY_PATH.
  sources:
    - https://github.com/bitsandbytes-foundation/bitsandbytes/blob/HEAD/docs/source/installation.mdx
  examples:
    - 'frob: the bitsandbytes binary failed'
  near_misses:
    - 'ERROR: No matching distribution found for bitsandbytes==9'

- id: guess-quantisation
  title: a quantised kernel seems unusable here
  rank: guess
  match:
    - (?i)(?<![a-z])(?:exllama\w*|marlin|(?:auto_?)?gptq|(?:auto)?awq|torchao|deep_?gemm|nvfp4|mxfp4|fp8|transformer[_ ]engine)(?![a-z/-])(?<!-awq|-gptq|-fp8|fp4-)
  needs: log.running and line ~ '(?i)kernel|cuda|gpu|device|capabilit|extension|backend|gemm'
  follows: guess-[!g]*
  causes:
    - summary: this GPU has no kernel for the format
      fix:
        text: >-
          Native FP8 needs compute capability 8.9, and FP4 10.0. Choose another quantisation or
          backend, or an unquantised model.
    - summary: the kernels were not built, or were built for another PyTorch
      when: if(log.unloadable, 'yes')
      fix:
        text: Reinstall the package from a wheel for your PyTorch and CUDA, or build it from source.
    - summary: the layer's shape does not suit the kernel
      fix:
        text: Keep all layers on the GPU, use float16, and try a smaller tensor-parallel size.
  sources:
    - https://github.com/vllm-project/vllm/blob/HEAD/docs/features/quantization/README.md
    - https://github.com/AutoGPTQ/AutoGPTQ/issues/402
  examples:
    - 'ERROR:auto_gptq.nn_modules.qlinear.qlinear_exllama:exllama_kernels not installed.'
  near_misses:
    - 'Marlin: error: thermal runaway'

- id: guess-triton
  title: Triton seems unable to compile or launch a kernel
  rank: guess
  match:
    - \btriton\.(?:compiler|runtime|jit)|@jit functions|(?i)\btriton (?:kernel|error|compil)|\b(?:torch\._)?inductor(?:Error|\b(?!/))|\bTritonGPU|PassManager::run|\btriton::|MmaLayout
  needs: log.running and not line ~ '(?i)inductor [A-Z]\d|henr'
  follows: guess-[!g]*
  causes:
    - summary: this Triton does not fit PyTorch, the GPU or the driver
      fix:
        text: >-
          Install the version that your PyTorch requires, or upgrade both, and delete
          ~/.triton/cache. Old GPUs are not supported.
    - summary: a C compiler, Python's headers or libcuda is missing
      fix:
        text: Install gcc and python3-dev, and check that ldconfig -p lists libcuda.so.
    - summary: the kernel does not suit this GPU or input
      fix:
        text: Use smaller blocks or fewer stages, or run in eager mode with TORCHDYNAMO_DISABLE=1.
  sources:
    - https://github.com/triton-lang/triton/blob/HEAD/README.md
  examples:
    - 'frob: the Triton kernel did not finish'
  near_misses:
    - 'frob: Triton is not a planet'

- id: guess-onnxruntime
  title: ONNX Runtime seems unable to use its GPU provider
  rank: guess
  match:
    - (?i)(?:CUDA|TensorRT|ROCm|MIGraphX|Dml) ?(?:Execution ?Provider|EP\b)|onnxruntime_providers_(?:cuda|tensorrt|shared)|GetProviderInfo_CUDA|ExecutionProvider_(?:CUDA|Tensorrt)
  needs: not log.compiling and not log.linking
  causes:
    - summary: the CPU package is installed, alone or over the GPU one
      fix:
        text: >-
          Uninstall both onnxruntime and onnxruntime-gpu, then install only onnxruntime-gpu.
          get_available_providers() must list the provider.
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
  near_misses:
    - 'frob: cannot have the CPUExecutionProvider'

- id: guess-xla
  title: TensorFlow or JAX seems unable to run on the GPU
  rank: guess
  match:
    - (?i)stream[_ ]?executor|\bxla(?:_gpu|::gpu)|\bjax[_-](?:cuda|rocm)|\b(?:DNN|BLAS) (?:library|support|GEMM|SGEMM|xGEMM)\w*|device:GPU:\d|\b(?:Xla|Jax)RuntimeError(?=.*(?:gpu|gemm|ptx|cuda))|\bgpu_device\.cc|\bcuda_(?:dnn|blas|driver|executor)\.cc
  needs: log.running and has(near('(?i)tensorflow|jax|xla|No DNN in')) and not line ~ '(?i)register'
  follows: guess-[!g]*
  causes:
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
  sources:
    - https://github.com/jax-ml/jax/blob/HEAD/docs/installation.md
    - https://github.com/jax-ml/jax/blob/HEAD/docs/gpu_memory_allocation.rst
  examples:
    - 'jax: the StreamExecutor did not wake'
    - 'InvalidArgumentError: No DNN in stream executor.'
  near_misses:
    - 'frob: the ThreadExecutor did not wake'

- id: guess-python-cuda
  title: a Python binding of CUDA seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])(?:cupy|pycuda|pygpu|GpuArrayException|numba[._ -]cuda|cudadrv|skcuda|scikits\.cuda)(?![a-z])
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the package is for another CUDA version, or is installed twice
      fix:
        text: >-
          Keep one build, such as cupy-cuda12x, that matches your toolkit and driver, and upgrade
          it.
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

- id: guess-julia
  title: a Julia GPU package seems unable to work here
  rank: guess
  match:
    - \b(?:CUDA|AMDGPU|CUDAnative|CUDAdrv|CuArrays|GPUCompiler)\.jl\b(?!:\d)|\bCUDA_\w+_jll\b|\bDevice capability v\d|\bInvalidIRError\b|\bCu(?:Device)?(?:Array|Vector|Matrix)\{
  needs: log.running
  follows: guess-[!g]*
  causes:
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
  examples:
    - 'frob: CUDA.jl did not wake'
  near_misses:
    - 'frob: Plots.jl did not wake'

- id: guess-opencv
  title: OpenCV seems to lack its CUDA modules
  rank: guess
  match:
    - \bcv2?(?:\.|::)(?:cuda|gpu)|\bgpu(?:mat)?\.hpp(?=:\d)|\bopencv_cuda\w+|\bcuda_GpuMat\b|\bcuda::GpuMat\b|(?<=cv2. has no attribute .)cuda
  needs: not log.linking and not line ~ 'Assertion'
  causes:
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
  near_misses:
    - 'frob: cannot reach cv2.frob'

- id: guess-llama-cpp
  title: the GPU backend of llama.cpp seems to fail
  rank: guess
  match:
    - \bggml[_-](?:backend_)?(?:cuda|vulkan|hip|opencl)\w*|\b(?:CUDA|ROCm|Vulkan)\d (?:buffer|backend)
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the model and its context do not fit the GPU's memory
      fix:
        text: Offload fewer layers, shorten the context, or use a smaller quantisation.
    - summary: the build does not fit this GPU or driver
      fix:
        text: Update the program and the driver, or rebuild for your GPU's architecture.
    - summary: a kernel has a bug with this model
      fix:
        text: Try without flash attention and with one GPU, and report it.
  sources:
    - https://github.com/ollama/ollama/blob/HEAD/docs/troubleshooting.mdx
  examples:
    - 'ggml_cuda_frob: that did not work'
  near_misses:
    - 'llama_model_load: failed to load model'

- id: guess-device-number
  title: the program seems to expect a GPU as a plain number
  rank: guess
  match:
    - '(?i)with base 10: .(?:GPU-|MIG-|cuda|NoDevFiles|Failed to initialize NVML|NVIDIA-SMI|\[?N/A|\[Not Supported)'
  needs: log.gpu_context
  causes:
    - summary: CUDA_VISIBLE_DEVICES holds UUIDs, as some schedulers set it
      when: line ~ '(?:GPU|MIG)-'
      fix:
        text: >-
          Upgrade the program, or set the variable to the indices that nvidia-smi -L shows for the
          same GPUs. Inside a job or container they usually start at 0.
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

- id: guess-kernel-cache
  title: the cache of compiled GPU kernels seems unusable
  rank: guess
  match:
    - '\[(?:Errno|WinError) (?!12[67])\d+\]'
  where: >-
    line ~
    '[/\\](?:\.triton\b|torchinductor_|torch_extensions|torch_compile_cache|\.cupy\b|\.deep_gemm\b|\.cache[/\\]+(?:flashinfer|pycuda))'
  causes:
    - summary: the folder is not writable, or the disk is full
      fix:
        text: >-
          Point TRITON_CACHE_DIR, TORCHINDUCTOR_CACHE_DIR, TORCH_EXTENSIONS_DIR or CUPY_CACHE_DIR at
          a local folder of your own. In a container, set HOME too.
    - summary: several processes share it, or a run left it damaged
      fix:
        text: >-
          Delete the cache folder, which is rebuilt, and give each rank its own. Upgrade PyTorch and
          Triton.
    - summary: the path is too long for Windows, or a virus scanner holds the file
      when: line ~ 'WinError|:\\'
      fix:
        text: Enable long paths, or move the cache to a short path.
  sources:
    - https://github.com/pytorch/pytorch/issues/173679
    - https://github.com/kijai/ComfyUI-WanVideoWrapper/issues/220
  examples:
    - 'PermissionError: [Errno 13] Permission denied: ''/.triton'''
  near_misses:
    - 'PermissionError: [Errno 13] Permission denied: ''/.cache'''

- id: guess-attention-input
  title: a fused attention kernel seems to refuse its input
  rank: guess
  match:
    - '\bcu_seqlens\w*|\battn_bias\w*|is not correctly aligned|(?i:\bhead[ _]?(?:size|dim\w*))\b(?=.*(?:support|multiple of|at most))|\bseqlens_k\b|\bsoftmax_lse\b'
  needs: log.running and line ~ 'Error'
  causes:
    - summary: the mask, the sequence lengths or the head size do not suit the kernel
      fix:
        text: >-
          Use another backend, such as attn_implementation='sdpa' or 'eager'. In your own code, make
          the tensors contiguous, pad a mask's rows to a multiple of 8, and give cu_seqlens as
          int32.
    - summary: the model code was written for other versions
      fix:
        text: >-
          Install the transformers and flash-attn versions that the project names, or upgrade
          PyTorch and xformers.
  sources:
    - https://github.com/Dao-AILab/flash-attention/issues/742
    - https://github.com/facebookresearch/xformers/issues/813
  examples:
    - 'RuntimeError: cu_seqlens_q must have shape (batch_size + 1)'
  near_misses:
    - 'TypeError: forward() got an unexpected keyword argument ''cu_seqlens'''

- id: guess-kernel-input
  title: a GPU kernel seems to refuse the size or layout of its input
  rank: guess
  match:
    - '(?i)\b(?:multiples? of|divisible by|power of (?:2|two)|(?:must|has to) be contiguous|must be an? (?:int|float) tensor|must have dimensions|not contiguous|must have (?:shape|dtype)|check failed|only supports?)\b'
  needs: >-
    log.running and line ~ '(?:Runtime|Value|Assertion)Error' and not line ~
    '(?i)cuda ?(?:success|error)' and (log.raised_on_gpu or has(above('\b_(?:C|ext|backend)\.\w+\(.*\n.*\z')) or line ~
    '(?i)causal_conv1d|selective_scan|triton|cutlass|cuda kernel|\.cu\b|FP8 exec')
  follows: ['guess-[!g]*', 'guess-gpu-*']
  causes:
    - summary: the kernel was written for certain sizes, types and layouts
      fix:
        text: >-
          Compare the shapes with the condition in the message: pad the size, often to a multiple of
          8, and call .contiguous().
    - summary: this release of the kernel lacks the case
      fix:
        text: Upgrade the package, or use its plain PyTorch path.
  sources:
    - https://github.com/state-spaces/mamba/issues/351
    - https://github.com/nerfstudio-project/nerfstudio/issues/843
  examples:
    - 'RuntimeError: causal_conv1d only supports channel dimension divisible by 8 for now'
  near_misses:
    - 'ValueError: embed_dim must be divisible by num_heads'

- id: guess-lua-torch
  title: Lua Torch's GPU packages seem broken or out of step
  rank: guess
  match:
    - '\b(?:lib)?(?:cutorch|cunn|THCUNN|THC)\b|\.lua:\d+: '
  needs: >-
    log.running and line ~ '\.lua:\d|luajit|/lua/' and (line ~ 'cutorch|cunn|THC|/cudnn/' or
    line ~ 'index a string value' and has(near('cutorch|cunn|setup_gpu')))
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

- id: guess-data-parallel
  title: the model seems to fail when DataParallel spreads it over GPUs
  rank: guess
  match:
    - 'AssertionError|RuntimeError|TypeError|AttributeError|ValueError|IndexError'
  needs: >-
    line ~ 'DataParallel. object has no|not supported in scatter' or
    (log.raised_in ~
    'parallel[/\\](?:parallel_apply|_functions|scatter_gather|replicate|comm)\.py|cuda[/\\]comm\.py'
    and not log.raised_in ~ 'raise output|reraise|= module\(' and not line ~ 'chunk expects')
  follows: ['guess-[!g]*', 'guess-gpu-*']
  causes:
    - summary: the code was written for one GPU, or the last batch is smaller than their number
      fix:
        text: >-
          Try one GPU with CUDA_VISIBLE_DEVICES=0. For several, make the batch size a multiple of
          their number with drop_last=True, or use DistributedDataParallel.
    - summary: an input or output is on the CPU, or is not a tensor with the batch first
      fix:
        text: >-
          Pass and return only tensors on the device, alone or in tuples and dicts, and use the
          PyTorch version that the project names.
    - summary: the wrapper hides the model's own attributes
      when: line ~ 'DataParallel. object'
      fix:
        text: Reach them through model.module.
  sources:
    - https://github.com/pytorch/pytorch/issues/11793
    - https://github.com/shubham-goel/ucmr/issues/10
    - https://github.com/happinesslz/EPNet/issues/37
  examples:
    - 'AttributeError: ''DataParallel'' object has no attribute ''fc'''
  near_misses:
    - 'AttributeError: ''ResNet'' object has no attribute ''fc'''

- id: guess-sparse-convolution
  title: a sparse convolution seems to fail on the GPU
  rank: guess
  match:
    - '(?:indice|maxpool|reordering)\w*\.cu(?:\.h)? \d+|\[Exception\|(?:implicit_gemm|indice_conv|native_pair)|Your points vanished|N > 0 assert'
  causes:
    - summary: the GPU is out of memory, or the extension was built for another GPU
      fix:
        text: >-
          Lower the batch size or the number of voxels. Rebuild it with your compute capability in
          TORCH_CUDA_ARCH_LIST, or move to spconv 2.
    - summary: a sample has no points left
      fix:
        text: >-
          Check the point cloud range, the voxel size and the spatial shape, and skip empty samples.
  sources:
    - https://github.com/open-mmlab/mmdetection3d/issues/2816
  examples:
    - 'RuntimeError: mmcv/ops/csrc/pytorch/cuda/sparse_indice.cu 126'
  near_misses:
    - 'RuntimeError: src/indices.cc 126'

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

- id: guess-kernel-backend
  title: the chosen GPU kernel seems not to support this model or setting
  rank: guess
  match:
    - '(?i)triton|marlin|machete|cutlass|flash_?mla|paged_?attention|deep_?(?:gemm|ep)|trtllm|\bkernels?\b|attention backend'
  needs: >-
    log.running and line ~ '(?:Error|Exception): ' and line ~
    '(?i)not (?:yet )?(?:support|implement)|unsupported|only support|requires?\b' and (line ~
    '(?i)triton(?! ?(?:server|client))|marlin|machete|cutlass|flash_?mla|paged_?att|deep_?gemm|trtllm'
    or has(near('vllm|sglang')))
  follows: ['guess-[!gk]*', 'guess-gpu-*']
  causes:
    - summary: the backend lacks this GPU, head size, data type or feature
      fix:
        text: >-
          Let the server choose its attention and quantization backends, or name another. Turn off
          the feature that the message names, such as an FP8 cache.
    - summary: this release is older than the model or the GPU
      fix:
        text: Upgrade the server together with its kernel packages.
  sources:
    - https://github.com/vllm-project/vllm/blob/HEAD/vllm/v1/attention/backends/triton_attn.py
  examples:
    - 'NotImplementedError: Marlin W8A8 is not supported.'
  near_misses:
    - 'NotImplementedError: an even kernel is not supported.'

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

- id: guess-rasterizer-overflow
  title: the Gaussian rasterizer seems to have counted its tiles wrongly
  rank: guess
  match:
    - 'integer multiplication overflow|Storage size calculation overflowed'
  needs: has(near('rasteriz'))
  causes:
    - summary: it was built for another GPU, so its first kernel never ran
      fix:
        text: >-
          Delete its build folder, and rebuild it on this GPU, or with your compute capability in
          TORCH_CUDA_ARCH_LIST.
    - summary: the Gaussians are NaN or huge, or lie on another GPU than the current one
      fix:
        text: Check their scales and the cameras, and select the GPU with CUDA_VISIBLE_DEVICES.
  sources:
    - https://github.com/spla-tam/SplaTAM/issues/106
  examples:
    - |
      color = _C.rasterize_gaussians(*args)
      RuntimeError: numel: integer multiplication overflow
  near_misses:
    - 'RuntimeError: numel: integer multiplication overflow'

- id: guess-apex
  title: NVIDIA's Apex seems not to fit this PyTorch
  rank: guess
  match:
    - 'IndexError|ImportError|ModuleNotFoundError|AttributeError|ZeroDivisionError|name .(?:amp|apex). is not defined'
  needs: >-
    log.raised_in ~ '[/\\]apex[/\\]' or line ~ 'name .(?:amp|apex). is not' or
    has(above('(?:cached_x\.grad_fn|reducing loss scale to (?:0\.0\b|\S+e-\d\d\d)).*\n(?:.*\n){0,12}\z'))
  follows: ['guess-[!g]*', 'guess-gpu-*']
  causes:
    - summary: the loss is NaN, so the loss scale fell to zero
      when: has(near('Gradient overflow'))
      fix:
        text: Lower the learning rate, check the data, or train with opt_level O0.
    - summary: Apex and PyTorch are from different times, or Apex is not installed
      fix:
        text: >-
          Build the Apex commit that the project names against your PyTorch. Or turn its fp16 option
          off, or replace apex.amp with torch.amp.
  sources:
    - https://github.com/NVIDIA/apex/issues/1303
    - https://github.com/zengyan-97/CCLM/issues/11
  examples:
    - |
      if cached_x.grad_fn.next_functions[1][0].variable is not x:
      IndexError: tuple index out of range
  near_misses:
    - |
      x = shape[1]
      IndexError: tuple index out of range

- id: guess-gpu-option-renamed
  title: the code seems to use a GPU option of another release of its framework
  rank: guess
  match:
    - 'unexpected keyword argument .(?:gpus|auto_select_gpus|use_gpu|gpu_id|n_gpus?)\b|\bcuda\(\) got an unexpected keyword|DeviceProperties. object has no attribute|has no attribute .(?:GPUOptions|experimental_list_devices|list_physical_devices|_get_available_gpus|set_memory_growth|CuDNN\w+|Cudnn\w+|is_gpu_available)'
  causes:
    - summary: Lightning 2 replaced gpus
      when: line ~ 'argument .(?:auto_select_)?gpus'
      fix:
        text: Pass accelerator='gpu' and devices=N.
    - summary: TensorFlow 2 moved it
      when: line ~ 'attribute' and not line ~ 'DeviceProperties'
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
  examples:
    - 'TypeError: Trainer.__init__() got an unexpected keyword argument ''gpus'''
  near_misses:
    - 'TypeError: Trainer.__init__() got an unexpected keyword argument ''logger'''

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

- id: guess-keops
  title: KeOps seems unable to compile or load its kernel
  rank: guess
  match:
    - '\[KeOps\]|libKeOps\w+'
  follows: guess-[!g]*
  causes:
    - summary: its cache was built for another GPU or CUDA, or holds a failed build
      fix:
        text: Run pykeops.clean_pykeops(), and upgrade pykeops.
    - summary: the CUDA toolkit or a compiler that fits is missing
      fix:
        text: >-
          Install the whole toolkit, set CUDA_PATH, and run pykeops.test_torch_bindings() from a
          terminal.
  sources:
    - https://github.com/getkeops/keops/issues/28
    - https://github.com/getkeops/keops/issues/288
  examples:
    - 'ModuleNotFoundError: No module named ''libKeOpstorchf44721a1c0'''
  near_misses:
    - 'ModuleNotFoundError: No module named ''pykeops'''

- id: guess-no-devices-counted
  title: the program seems to have counted no GPUs
  rank: guess
  match:
    - ZeroDivisionError|IndexError|Invalid device id
  needs: >-
    has(above('(?:[%/] ?[\w.]*(?:device_count\(\)|n(?:um)?_?gpus?\b)|\bdevice_ids\[0\]).*\n(?:\W*\n)?.*\z'))
  causes:
    - summary: the framework sees no GPU
      fix:
        text: >-
          Check that nvidia-smi works and that CUDA_VISIBLE_DEVICES hides nothing, and install a CUDA
          build of the framework that suits the driver.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/nn/parallel/data_parallel.py
  examples:
    - |
      device = rank % torch.cuda.device_count()
      ZeroDivisionError: integer division or modulo by zero
  near_misses:
    - |
      mean = total / count
      ZeroDivisionError: division by zero

- id: guess-pin-memory
  title: the thread that pins batches for the GPU seems to have died
  rank: guess
  match:
    - Pin memory thread exited|in pin memory thread
  follows: guess-*
  causes:
    - summary: the workers ran out of file descriptors, shared memory or RAM
      fix:
        text: >-
          Use fewer workers and raise ulimit -n, or call
          torch.multiprocessing.set_sharing_strategy('file_system'). In Docker, raise --shm-size.
    - summary: PyTorch 1.7 cannot combine pinning with persistent workers
      when: if(has(near('expected 2, got 0')), 'yes')
      fix:
        text: Upgrade PyTorch, or pass persistent_workers=False.
    - summary: an error that is printed further up ended the thread
      fix:
        text: Run with pin_memory=False and num_workers=0 to see it.
  sources:
    - https://github.com/pengxingang/Pocket2Mol/issues/29
    - https://github.com/open-mmlab/mmpretrain/issues/472
  examples:
    - 'RuntimeError: Pin memory thread exited unexpectedly'
  near_misses:
    - 'RuntimeError: the writer thread exited unexpectedly'

- id: guess-tensor-passed-on
  title: a GPU tensor seems to be passed on by a process that does not own it
  rank: guess
  match:
    - send CUDA tensor received from another process
  causes:
    - summary: only the process that allocated a tensor can share it
      fix:
        text: Send tensor.clone(), or move it to the CPU first.
  sources:
    - https://github.com/pytorch/pytorch/issues/134755
  examples:
    - 'RuntimeError: Attempted to send CUDA tensor received from another process; this is not currently supported.'
  near_misses:
    - 'RuntimeError: Attempted to send a closed handle'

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
