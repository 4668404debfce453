# Guesses about frameworks and compiled packages.

- fact: gpu_extension
  about: the line names a compiled module that only exists for the GPU
  else: >-
    line ~
    '(?:named .?|importing |PyInit_|[/\\])(?:\w+\.)*_?(?:MultiScaleDeform|(?:awq|marlin|quant|gptq)\w*_ext\b|\d\d_C\b|raymarching|(?:grid|hash|sh|freq)_?encoder|custom_rasterizer|diff_(?:gauss|surfel)|simple_knn|pointnet2|pointops|chamfer_?3D|DCNv[234]\b|PyNv(?:Video)?Codec|pyngp|core_cc\b|thunder[sg][vb]m|yolo_cpp_dll(?!_no)|gpu_nms|(?<=named .|named |importing )fused(?:_\w+)?(?!\w))'

- id: guess-extension-missing
  title: a package's compiled GPU extension seems to be missing
  rank: guess
  match:
    - (?i)\b\w+_(?:cuda|cuda_ext|kernels?|ext|gpu)\b|\b_(?:C|ext)\b|\b(?:MultiScaleDeformableAttention|amp_C|diff_gaussian_rasterization|simple_knn)\b
  where: >-
    line ~
    '(?:No module named|\bname|_ext\S* has no attribute|module.* has no attribute) .{0,40}(?:[\w.]_(?:cuda|kernels)\b|(?<!tensorflow|multi)_gpu\W?$|\b(?:exllama|awq|marlin|quant|gptq)\w*_ext\b|MultiScaleDeform|amp_C|_rasterization|simple_knn)|(?:name|named) .(?:(?:vllm|mmcv|detectron2|pytorch3d|maskrcnn_benchmark|groundingdino|sam2)\.)?_(?:C|ext)\b'
    and not line ~ '\b(?:use|has|is|with|no|on|to|enable|args)_(?:cuda|gpu)|\b(?:num|n|multi|set|get)_gpu|\b(?:num|n|all|conv)_kernels'
  causes:
    - summary: the package was installed without building its CUDA extension
      fix:
        text: >-
          Install the toolkit that matches torch.version.cuda, set CUDA_HOME, and reinstall with pip
          install --no-build-isolation, or run the project's build step. Watch for a compile error.
    - summary: the extension was built for another PyTorch, CUDA or Python, and failed to import
      fix:
        text: >-
          Import it by itself to see why. Take a wheel for your versions, or delete the build folder
          and rebuild.
    - summary: Python imports the source folder in place of the installed package
      fix:
        text: Run from another folder, or install with pip install -e.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
  examples:
    - 'NameError: name ''frob_kernels'' is not defined'
  near_misses:
    - 'NameError: name ''use_cuda'' is not defined'

- id: guess-extension-abi
  title: a compiled extension seems built for another PyTorch
  rank: guess
  match:
    - undefined symbol|DLL load failed|Symbol not found|procedure could not be found
  where: >-
    line ~
    '_ZN\w{0,6}(?:c10|2at|5torch|caffe2)|(?:_cuda|/_C|_ext|_kernels?)\.\S*so: undefined|importing \w*(?i:cuda|gpu|flash_attn|exllama|triton|awq|gptq|marlin|_kernels?\b|attn|attention|rasteriz|fused|pointnet|chamfer)'
  causes:
    - summary: Python does not find a CUDA DLL that it needs
      when: >-
        if(line ~ 'specified module could not', 'yes', 'no')
      fix:
        text: >-
          Install the CUDA version that it was built with, and call os.add_dll_directory on its
          bin folder before the import; Python 3.8 and later ignore PATH for this.
    - summary: the extension was built against another version of PyTorch or CUDA
      fix:
        text: >-
          Install the wheel that matches your PyTorch, CUDA and Python, or rebuild it against the
          installed PyTorch with pip install --no-build-isolation --no-cache-dir --force-reinstall
          --no-deps.
    - summary: PyTorch's libraries are not loaded yet
      fix:
        text: Import torch before the extension.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
  examples:
    - 'frob: Symbol not found: _ZN3c104frobEv'
  near_misses:
    - 'frob: Symbol not found: _ZN5boost4frobEv'

- id: guess-extension-jit
  title: a CUDA extension seems not to compile when it is first used
  rank: guess
  match:
    - (?i)\b(?:pytorch|cuda) plugin\b|\b(?:building|loading|to load|to build) (?:the )?(?:custom )?(?:cuda )?(?:extension|kernel|op)s?\b
  needs: log.running and line ~ '(?i)cuda|pytorch'
  causes:
    - summary: nvcc, ninja or a host compiler that fits is missing
      fix:
        text: >-
          Install the toolkit that matches torch.version.cuda, ninja, and a gcc or Visual Studio
          that it supports. Set CUDA_HOME.
    - summary: a stale build lies in the cache
      fix:
        text: >-
          Delete the extension's folder in ~/.cache/torch_extensions, and run again to see the
          compiler's first error.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
  examples:
    - 'frob: the CUDA plugin "blur" failed'
  near_misses:
    - 'frob: the audio plugin "blur" failed'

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

- id: guess-matlab
  title: MATLAB seems unable to use the GPU
  rank: guess
  match:
    - \b(?:gpuArray|gpuDevice\w*|parallel[.:]gpu|CUDAKernel)\b
  needs: log.running and not has(log.python) and not line ~ 'theano|pygpu'
  follows: guess-[!g]*
  causes:
    - summary: the driver is too old, or this MATLAB release does not support the GPU
      fix:
        text: >-
          Update the driver, and run gpuDevice. A GPU newer than the release needs a newer MATLAB,
          or parallel.gpu.enableCUDAForwardCompatibility(true).
    - summary: the GPU is out of memory, or an earlier kernel failed
      fix:
        text: >-
          Use smaller arrays or batches. reset(gpuDevice) clears the GPU, and all gpuArrays with it.
    - summary: the function does not take gpuArrays, or Parallel Computing Toolbox is missing
      fix:
        text: Call gather on its input, and check ver.
  sources:
    - https://github.com/vlfeat/matconvnet/blob/HEAD/doc/site/docs/install.md
    - https://github.com/MouseLand/Kilosort/issues/383
  examples:
    - 'Error using gpuArray/subsasgn'
  near_misses:
    - 'frob: the cell array did not fit in'

- id: guess-package-missing
  title: a GPU package, or its compiled part, seems to be missing
  rank: guess
  match:
    - No module named
  needs: log.gpu_package or line ~ 'named .(?:[\w.]*gpu_ops|pynvjitlink|ptxcompiler|cubinlinker)'
  follows: guess-[!g]*
  let:
    package: extract(line, 'named \W?(\w+)')
  causes:
    - summary: the package is there without its compiled part, or Python imports its source folder
      when: if(line ~ 'named .?\w+\.\w', 'yes', 'no')
      fix:
        text: >-
          Run from another folder. Reinstall {package|it} from a wheel for your CUDA, PyTorch and
          Python, or rebuild it with nvcc on PATH.
    - summary: it is not installed for this Python
      fix:
        text: >-
          Install {package|it} with python -m pip, in the build for your CUDA version, whose name may
          end in -cu12 or -cuda12x. A project's own extension must be built first.
    - summary: the installed version has no such module
      fix:
        text: Install the version that the program names.
  sources:
    - https://github.com/open-mmlab/OpenPCDet/issues/704
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
    - https://github.com/cupy/cupy/issues/4696
    - https://github.com/NVIDIA/cuml/issues/6018
  examples:
    - '(see https://github.com/chainer/chainer#installation).No module named ''cupy.util'''
    - 'ModuleNotFoundError: No module named ''pynvjitlink'''
  near_misses:
    - 'ModuleNotFoundError: No module named ''yaml'''

- id: guess-package-api
  title: a GPU package seems to be of another version than the code expects
  rank: guess
  match:
    - cannot import name|has no attribute
  needs: >-
    line ~ 'cannot import name|module .\S+ has no attribute' and (log.gpu_package or line ~
    'Gpu[A-Z]|multi_gpu')
  follows: guess-[!g]*
  let:
    package: extract(line, '(?:from|module) .(\w+)')
  causes:
    - summary: the name was added or removed in another release
      fix:
        text: >-
          Upgrade or downgrade {package|the package} to the version that the program names, or one
          from the time of its last commit, and keep one copy of it. Or update the program.
    - summary: a CPU build, another package of that name or a local folder is imported
      fix:
        text: Print the module's __file__, and reinstall its GPU build in place of it.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
  examples:
    - 'ImportError: cannot import name ''frob'' from ''spconv'''
  near_misses:
    - 'ImportError: cannot import name ''frob'' from ''yaml'''

- id: guess-general-import
  title: a GPU package seems to fail while it is imported
  rank: guess
  match:
    - '(?:Attribute|Type|Key|Name|Import|Assertion|Value)Error\b'
  needs: >-
    log.raised_in_gpu_package and log.raised_in ~ '-packages.*, in <module>' and
    not has(above('(?i)(?:numpy|\bnp\.|pkg_resources|distutils|collections|typing).*\n.*\z')) and
    not line ~ '(?i)numpy|protobuf|pkg_resources|distutils|collections|typing|transformers|huggingface'
  follows: guess-*
  causes:
    - summary: its build does not match the installed PyTorch or CUDA, or lacks its GPU part
      fix:
        text: >-
          Reinstall {extract(log.raised_in, '-packages[/\\](\w+)')|it} from the wheel that matches
          your PyTorch and CUDA versions, or rebuild it with nvcc on PATH.
    - summary: a package that it depends on is of another version
      fix:
        text: Run pip check, and install the versions that it names.
  sources:
    - https://github.com/gcorso/DiffDock/issues/113
  examples:
    - |
      File "/env/site-packages/torch_spline_conv/__init__.py", line 11, in <module>
          torch.ops.load_library(importlib.machinery.PathFinder().find_spec(
      AttributeError: 'NoneType' object has no attribute 'origin'
  near_misses:
    - |
      File "/env/site-packages/yaml/__init__.py", line 11, in <module>
      AttributeError: 'NoneType' object has no attribute 'origin'

- id: guess-package-install
  title: no build of a GPU package seems to fit this system
  rank: guess
  match:
    - (?i)matching distribution|satisfies the requirement|not a supported wheel|nothing provides
  needs: log.gpu_package or line ~ '\+(?:cu\d|rocm)|__cuda|cudatoolkit'
  follows: guess-[!g]*
  causes:
    - summary: that version has no build for this Python, system or processor
      fix:
        text: >-
          See which exist, and use a Python version that has one, or build from source. Many are for
          Linux alone.
    - summary: the build is on its maker's own index or channel
      fix:
        text: >-
          Use the command from its install guide, with its --index-url or channel, and upgrade pip.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
  examples:
    - 'frob: error: no matching distribution for spconv-cu999'
  near_misses:
    - 'ERROR: No matching distribution found for lxml==99'

- id: guess-package-load
  title: a GPU package's compiled part seems not to load
  rank: guess
  match:
    - DLL load failed|undefined symbol|cannot open shared object|module could not be found|its dependencies|WinError (?:12[67]|193|1114)|not a valid Win32|Could not find module
  needs: >-
    not log.linking and (log.raised_on_gpu or log.gpu_package or log.gpu_extension or line ~
    join('-packages[/\\](?:', log.gpu_packages, ')[/\\]') or line ~
    'lib(?:c10|torch)[._]|torch_extensions|-packages[/\\][\w-]*(?:cuda|gpu)|(?:cuda|gpu)[\w.-]*\.(?:so\S*: undefined|pyd)|importing _C: .*(?:procedure|program|程序|プロシージャ)' or
    log.raised_in ~ 'cpp_extension\.py|_rasterization|diff_gauss|simple_knn' or
    has(above('thunder[sg][vb]m\w*\.py.*\n(?:.*\n){1,5}\z')) or
    log.gpu_context and line ~ 'DLL load failed(?: while importing (?:_C|_ext|_pywrap_tensorflow\w*|onnxruntime\w*|_swigfaiss\w*))\b|(?:libmxnet|dgl|lantern|ctranslate2|llama|xgboost)\.dll' or
    has(near('from (?:pycuda|cupy|tensorrt)\S* import|tfjs-node-gpu')) or
    has(above('(?i)-packages[/\\][\w-]*(?:gpu|cuda)[\w-]*[/\\](?:.*\n){1,7}\z')))
  follows: guess-[!g]*
  causes:
    - summary: it was built with a newer gcc than the libstdc++ that is loaded
      when: >-
        line ~ 'undefined symbol: _Z\w{0,3}St'
      fix:
        text: Update conda's libstdcxx-ng, or rebuild it with the compiler of this environment.
    - summary: it was built for another CUDA or PyTorch version
      fix:
        text: >-
          Reinstall or rebuild it for the installed ones, after you delete its build folder or
          cache.
    - summary: a library that it depends on is not on the search path
      fix:
        text: >-
          See which with ldd, or dumpbin /dependents. Add CUDA's folder to LD_LIBRARY_PATH, or on
          Windows to PATH and os.add_dll_directory, and install the Visual C++ runtime.
  sources:
    - https://github.com/BoChenGroup/PyDPM/issues/4
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
  examples:
    - |
      File "C:\env\spconv\core.py", line 1, in <module>
      frob: DLL load failed
  near_misses:
    - |
      File "C:\env\lxml\core.py", line 1, in <module>
      frob: DLL load failed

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

- id: guess-package-required
  title: a GPU package that the program needs seems to be missing
  rank: guess
  match:
    - '(?i)(?<![\w/-])(?:auto[-_]?(?:awq|gptq)|gptqmodel|apex|xformers|triton|cupy|pycuda|tensorrt|cudf|cuml|mamba[-_]ssm|causal[-_]conv1d|torch[-_](?:sparse|scatter|cluster)|pyg-lib|spconv|nvdiffrast|tinycudann|tiny-cuda-nn|MinkowskiEngine|transformer[-_ ]engine|torchao|fbgemm|deepspeed|bitsandbytes|liger[-_]kernel|pynvjitlink|ptxcompiler|pynvml|flash[-_]attn|mmcv-full|exllamav2|flashinfer|nunchaku|natten|faiss-gpu|onnxruntime-gpu|DALI)(?![\w/])'
  needs: >-
    (not log.installing or line ~ '(?:sure|need|have) to install|is not installed') and
    line ~ '(?:Error|Exception)\b' and line ~
    '(?i)(?:please|to|must|pip) install|requires(?! strides)|is required|: No (?:bitsandbytes|xformers)|(?:not|n.t) (?:be )?(?:installed|available|found|import)'
  follows: guess-[!g]*
  causes:
    - summary: it is not installed for the Python that runs the program
      fix:
        text: >-
          Install it with python -m pip, in the build for your CUDA and PyTorch, and restart. A
          portable or one-click app has a Python of its own.
    - summary: it is installed, but is too old or fails to import
      fix:
        text: >-
          Import it by itself to see why, and reinstall it for this PyTorch. Or turn off the option
          that needs it.
  sources:
    - https://github.com/oobabooga/textgen/issues/6545
    - https://github.com/huggingface/transformers/issues/36139
    - https://github.com/hiyouga/LlamaFactory/issues/4229
  examples:
    - 'ImportError: Loading an AWQ quantized model requires auto-awq library (pip install autoawq)'
    - 'ValueError: auto-awq kernels is needed. Make sure to install the auto-awq kernels'
  near_misses:
    - 'ImportError: Loading this model requires the sentencepiece library'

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

- id: guess-long-paths
  title: a GPU package's files seem to have paths too long for Windows
  rank: guess
  match:
    - 'Filename too long|Long Path support|WinError 206|\[Errno 2\](?=.*composable_kernel)'
  needs: >-
    has(near('flash.att|xformers|cutlass|composable_kernel|tensor_operation_instance|(?i)cuda'))
  causes:
    - summary: Windows allows 260 characters unless long paths are enabled
      fix:
        text: >-
          Install a prebuilt wheel. Or enable long paths in Windows, run git config --global
          core.longpaths true, and build in a short folder.
  sources:
    - https://github.com/Dao-AILab/flash-attention/issues/1631
    - https://github.com/Dao-AILab/flash-attention/issues/1469
  examples:
    - 'error: unable to create file library/src/tensor_operation_instance/gpu/gemm/a.cpp: Filename too long'
  near_misses:
    - 'error: unable to create file node_modules/a.js: Filename too long'

- id: guess-wheel-download
  title: the download of a GPU package seems to have failed
  rank: guess
  match:
    - 'DO NOT MATCH THE HASHES|\.whl is invalid|BadZipFile|\bMemoryError\b|Failed to extract'
  needs: >-
    has(near('(?:nvidia[-_][\w-]+|flash_attn|cupy_cuda\w+|tensorrt\w*|\w+_gpu|\w+_cu1\d)-\d\S*\.whl|(?:\+|%2B)cu1\d+\S*\.whl|download `nvidia-'))
  causes:
    - summary: >-
        the wheels take gigabytes, and the memory is full
      when: if(line ~ 'Memory', 'yes')
      fix:
        text: Install with --no-cache-dir.
    - summary: the download broke off, or a damaged copy is cached
      fix:
        text: >-
          Download it again with --no-cache-dir and a longer --timeout (UV_HTTP_TIMEOUT for uv), or
          fetch the wheel by hand and install that file.
  sources:
    - https://github.com/sunsetcoder/flash-attention-windows/issues/1
  examples:
    - 'ERROR: Wheel ''flash-attn'' located at flash_attn-2.7.0.post2-cp310-cp310-win_amd64.whl is invalid.'
  near_misses:
    - 'ERROR: Wheel ''lxml'' located at lxml-5.0-cp310-cp310-win_amd64.whl is invalid.'

- id: guess-package-skew
  title: a GPU package seems not to fit the versions of the packages around it
  rank: guess
  match:
    - 'unexpected keyword argument|positional arguments?\b|incompatible function arguments|cannot import name|(?:module|type object) .\S+ has no attribute|No module named|binary incompatibility|_ARRAY_API|failed to import'
  needs: >-
    line ~ 'Error' and (log.raised_on_gpu or
    has(near('(?:jax_triton|triton|mamba_ssm|flashinfer|apex)/\S+\.py:\d+: \w+Error')) or
    has(above('from pycuda\S* import .*\n\z')))
  follows: ['guess-[!g]*', 'guess-gpu-*']
  causes:
    - summary: one of them was upgraded without the other
      fix:
        text: >-
          Run pip check, and install the versions that the package or the project names, best in a
          fresh environment. The last frame above names the package.
    - summary: its compiled part is of another release, or Python imports its source folder
      fix:
        text: Run from another folder, delete its build folder, and reinstall it.
  sources:
    - https://github.com/NVIDIA/cudf/issues/6014
    - https://github.com/jax-ml/jax-triton/issues/196
    - https://github.com/inducer/pycuda/issues/101
  examples:
    - |
      File "/env/cudf/utils/cudautils.py", line 7, in <module>
          from numba import cuda, numpy_support
      ImportError: cannot import name 'numpy_support'
  near_misses:
    - |
      File "/env/yaml/load.py", line 7, in <module>
      ImportError: cannot import name 'numpy_support'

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

- id: guess-package-conflict
  title: the versions asked of GPU packages seem to contradict one another
  rank: guess
  match:
    - '(?i)(?:requires .{1,60})?none of the providers|depends on|conflict\w*|not installable|ResolutionImpossible'
  needs: >-
    line ~
    'none of the providers|Because |which conflicts|not installable|conflicting|ResolutionImpossible'
    and (log.gpu_package or line ~ '\+cu1|pytorch-cuda|cudatoolkit|cudnn|vllm')
  causes:
    - summary: each build of a GPU package pins its own CUDA libraries and PyTorch
      fix:
        text: >-
          Keep the pin of the framework, drop those of its companions and of the CUDA packages, and
          take all from the same index or channel in a fresh environment.
    - summary: no build exists for this Python, platform or driver
      fix:
        text: >-
          Use the Python version that the project names. For conda without a driver that fits,
          update it or set CONDA_OVERRIDE_CUDA.
  sources:
    - https://github.com/mhpi/hydroDL/issues/24
    - https://github.com/VisoMasterFusion/VisoMaster-Fusion/issues/261
  examples:
    - 'error: package torchaudio-2.0.2-py310_cu117 requires pytorch-cuda 11.7.*, but none of the providers can be installed'
  near_misses:
    - 'error: Because flask==2.0 depends on werkzeug==2.0 and you require werkzeug==3.0'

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

- id: guess-hub-kernel
  title: a prebuilt kernel from the model hub seems not to load
  rank: guess
  match:
    - 'kernels-community|pip install kernels|Could not load kernel class'
  needs: line ~ 'Error'
  causes:
    - summary: the kernels package is missing, or the hub has no build for this PyTorch and CUDA
      fix:
        text: >-
          Upgrade kernels, and use a PyTorch release that the kernel lists among its builds. Or
          choose a built-in implementation, such as sdpa.
  sources:
    - https://github.com/huggingface/transformers/blob/HEAD/src/transformers/integrations/hub_kernels.py
  examples:
    - 'ImportError: Failed to load `kernels-community/deep-gemm`'
  near_misses:
    - 'ImportError: Failed to load `onnx-community/bert`'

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

- id: guess-extension-fork
  title: the compiled extension seems to be another version than the code expects
  rank: guess
  match:
    - 'values to unpack|unexpected keyword argument|required positional argument|incompatible function arguments|has no attribute'
  needs: >-
    line ~ 'module .(?:\w+_(?:cuda|CUDA)|[\w.]+\.(?:csrc|_C|_ext)|MultiScaleDeform\w+). has no' and
    not line ~ 'torch\._C' or not line ~ 'attribute' and
    has(above('(?:rasterizer\(|RasterizationSettings\(|cov3D_precomp|unpad_input\(|\b_C\.\w+\(|\w_cuda\.\w+\().*\n(?:\W*\n)?.*\z'))
  follows: guess-extension-missing
  causes:
    - summary: another release or fork of it is installed under the same name
      fix:
        text: >-
          Uninstall it, delete its build folder, and reinstall the version or submodule that this
          project names, with --no-cache-dir.
  sources:
    - https://github.com/graphdeco-inria/gaussian-splatting/issues/473
    - https://github.com/nerfstudio-project/nerfstudio/issues/3308
  examples:
    - |
      rendered_image, radii = rasterizer(
      ValueError: too many values to unpack (expected 2)
    - 'AttributeError: module ''gsplat_cuda'' has no attribute ''fully_fused_projection_fwd'''
  near_misses:
    - |
      a, b = line.split()
      ValueError: too many values to unpack (expected 2)

- id: guess-extension-unloaded
  title: a package's CUDA extension seems not to have loaded
  rank: guess
  match:
    - '''NoneType'' object (?:has no attribute|is not callable)'
  needs: >-
    line ~
    'CameraModelType|ContractionType|ray_aabb|_gaussians|_(?:fwd|bwd)\b|ms_deform|bias_act|upfirdn2d|\w_cuda\b(?<!is_cuda|use_cuda|to_cuda)'
    or
    has(above('(?:getattr\(_C\b|\b(?:_C|_plugin|_backend|\w+_cuda)\.\w+\(|(?:causal_conv1d|selective_scan|flash_attn|sageattn)\w*\().*\n(?:\W*\n)?.*\z'))
  causes:
    - summary: it compiles on first use, and nvcc was not found or the build failed
      fix:
        text: >-
          Put the nvcc that matches torch.version.cuda on PATH, delete its folder in
          ~/.cache/torch_extensions, and run again. Or install a wheel for your PyTorch and CUDA.
    - summary: it is not installed, or fails to import, and the package went on without it
      fix:
        text: >-
          Import the extension by itself to see why, and reinstall the version that the project
          names.
  sources:
    - https://github.com/xxlong0/Wonder3D/issues/104
    - https://github.com/xg-chu/GPAvatar/issues/17
    - https://github.com/state-spaces/mamba/issues/786
  examples:
    - 'AttributeError: ''NoneType'' object has no attribute ''project_gaussians_forward'''
  near_misses:
    - 'AttributeError: ''NoneType'' object has no attribute ''forward'''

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

- id: guess-cuda-home-none
  title: a path to the CUDA toolkit seems to be unset
  rank: guess
  match:
    - 'os\.PathLike object, not .?NoneType|for \+: ''NoneType'' and ''str'''
  needs: >-
    has(above('(?m)^.*[(\[].*(?:CUDA_(?:HOME|PATH)|cuda_(?:home|dir|nvcc)\b).*\n(?:.*\n){0,10}.*\z'))
  causes:
    - summary: CUDA_HOME or CUDA_PATH is not set, or no toolkit is installed
      fix:
        text: Install the CUDA toolkit, set both variables to its root, and open a new terminal.
    - summary: JAX 0.4.35 cannot find the folder of pip's nvcc package
      when: has(near('cuda_nvcc'))
      fix:
        text: Upgrade JAX.
  sources:
    - https://github.com/cswry/OSEDiff/issues/20
    - https://github.com/EleutherAI/gpt-neox/issues/559
    - https://github.com/jax-ml/jax/issues/24684
  examples:
    - |
      cuda_lib_path = os.path.join(CUDA_HOME, lib_dir)
        File "/env/lib/python3.7/posixpath.py", line 80, in join
          a = os.fspath(a)
      TypeError: expected str, bytes or os.PathLike object, not NoneType
  near_misses:
    - |
      path = os.path.join(DATA_HOME, name)
      TypeError: expected str, bytes or os.PathLike object, not NoneType

- id: guess-import-swallowed
  title: a GPU package seems to have failed to import unnoticed
  rank: guess
  match:
    - 'NameError: (?:global )?name ''(?:tcnn|gpu_ops|cupy|cudf|pycuda|xformers|bnb|trt|triton|spconv|pynvml|flash_attn\w*|sageattn\w*|selective_scan_fn|Mamba2?|FusedAdam|FusedLayerNorm|QuantizeConfig)'' is not defined'
  follows: ['guess-[!g]*', 'guess-gpu-*']
  causes:
    - summary: its import failed inside a try block, and the program went on without it
      fix:
        text: >-
          Import the package by itself to see why, and install the build for your CUDA and PyTorch.
  sources:
    - https://github.com/nerfstudio-project/nerfstudio/issues/724
    - https://github.com/JCruan519/VM-UNet/issues/14
    - https://github.com/explosion/thinc/issues/76
  examples:
    - 'NameError: name ''tcnn'' is not defined'
  near_misses:
    - 'NameError: name ''cnn'' is not defined'

- id: guess-extension-unbuilt
  title: a project's CUDA extension seems not to be built for this Python
  rank: guess
  match:
    - No module named|does not define (?:module export|init) function
  needs: log.gpu_extension or line ~ 'PyInit_\w*(?:cuda|gpu)'
  follows: ['guess-extension-*', 'guess-package-missing']
  causes:
    - summary: the extension was not compiled, or was compiled for another Python
      fix:
        text: >-
          Run the project's build step in this environment, usually pip install --no-build-isolation
          in the extension's folder, with a CUDA toolkit that matches the framework's.
    - summary: its compilation at first use failed, and left an empty cache
      fix:
        text: >-
          Delete its folder in ~/.cache/torch_extensions and run again to see the compiler's error.
          It needs nvcc, ninja and a C++ compiler on PATH.
  sources:
    - https://github.com/yerfor/GeneFacePlusPlus/issues/27
  examples:
    - "ModuleNotFoundError: No module named 'custom_rasterizer'"
  near_misses:
    - "ModuleNotFoundError: No module named 'yaml'"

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

- id: guess-isaac-gym-import
  title: Isaac Gym seems not to import
  rank: guess
  match:
    - imported before isaacgym|No gym module found|(?:from|named) .isaacgym\b|libpython3\.[678]m?\.so
  needs: line ~ 'Error' and has(near('isaacgym|No gym module'))
  causes:
    - summary: torch was imported first
      when: line ~ 'imported before'
      fix:
        text: Put import isaacgym at the top of the entry script, before anything that imports torch.
    - summary: its binding does not find the environment's libpython
      when: line ~ 'libpython'
      fix:
        text: Add $CONDA_PREFIX/lib to LD_LIBRARY_PATH, or install your distribution's libpython.
    - summary: it is not installed for this Python, or does not run on this system
      when: if(line ~ 'imported before|libpython', 'no')
      fix:
        text: >-
          It needs x86-64 Linux and Python 3.6 to 3.8. Run pip install -e . in the python folder of
          NVIDIA's archive, and rename any folder of yours that is called isaacgym.
  sources:
    - https://github.com/PKU-MARL/DexterousHands/issues/1
    - https://github.com/leggedrobotics/legged_gym/issues/21
  examples:
    - 'ImportError: PyTorch was imported before isaacgym modules.  Please import torch after isaacgym modules.'
  near_misses:
    - 'ImportError: libpython3.8.so.1.0: cannot open shared object file: No such file or directory'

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
