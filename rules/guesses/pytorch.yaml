# Guesses about PyTorch, and the training libraries on top of it, as they run.

- id: guess-torch-operator
  title: a PyTorch companion's compiled operators seem to be missing
  rank: guess
  match:
    - '\b(?:torchvision|torchaudio|torch_(?:scatter|sparse|cluster)|xformers|_C\w*|sgl_kernel|fbgemm)::\w+|''_OpNamespace''|custom C\+\+ ops|\b(?:torchao|vllm|_moe_C|_rocm_C|flash_attn\w*|pyg|mmcv|detectron2|torch_spline_conv)::\w+|\w+_impl: implementation for'
  where: line ~ '(?i)does not exist|custom C\+\+ ops|no such operator|has no attribute|could not run|not found'
  let:
    package: log.package
  causes:
    - summary: the operator runs only on the GPU, and was given CPU tensors
      when: if(line ~ 'from the .CPU. backend', 'yes', 'no')
      fix:
        text: >-
          Move the model and its input to the GPU, with nothing offloaded. To run on the CPU,
          install the package's CPU build.
    - summary: >-
        {package|the package} was built for another PyTorch, or for the CPU alone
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
    - summary: mmcv 1 passes a GPU's number where PyTorch 2.1 and later expect a device
      when: if(line ~ 'int. object has no attribute .type', 'yes', 'no')
      fix:
        text: >-
          Use PyTorch 2.0 or earlier, or pass torch.device('cuda', device) to _get_stream in
          mmcv/parallel/_functions.py.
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
    - https://github.com/open-mmlab/mmdetection/issues/10720
  examples:
    - 'AttributeError: ''DataParallel'' object has no attribute ''fc'''
    - |
      File "/env/site-packages/torch/nn/parallel/_functions.py", line 117, in _get_stream
        if device.type == "cpu":
      AttributeError: 'int' object has no attribute 'type'
  near_misses:
    - 'AttributeError: ''ResNet'' object has no attribute ''fc'''

- id: guess-apex
  title: NVIDIA's Apex seems not to fit this PyTorch
  rank: guess
  match:
    - 'IndexError|RuntimeError|AssertionError|ImportError|ModuleNotFoundError|AttributeError|ZeroDivisionError|name .(?:amp|apex). is not defined'
  needs: >-
    log.raised_in ~ '[/\\]apex[/\\]' and (not line ~ '(?:Runtime|Assertion)Error' or
    line ~ 'strided tensors') or line ~ 'apex.s Fused' or line ~ 'name .(?:amp|apex). is not' or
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
          Build the Apex commit that the project names against your PyTorch, with its CUDA
          extensions, or uninstall it if it is optional. Or turn its fp16 option off, or replace
          apex.amp with torch.amp.
  sources:
    - https://github.com/NVIDIA/apex/issues/1303
    - https://github.com/zengyan-97/CCLM/issues/11
    - https://github.com/hpcaitech/Open-Sora/issues/673
  examples:
    - |
      if cached_x.grad_fn.next_functions[1][0].variable is not x:
      IndexError: tuple index out of range
    - 'AssertionError: Recovering T5LayerNorm requires the original layer to be apex''s Fused RMS Norm.'
  near_misses:
    - |
      x = shape[1]
      IndexError: tuple index out of range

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

- id: guess-torch-process
  title: CUDA seems to be shared wrongly between processes
  rank: guess
  match:
    - '(?i)\bfork(?:ed|ing|s)?\b|start.method|new processes|notebook_launcher|from your notebook|another process|\bIPC\b|CudaIPC|_share_cuda|_new_shared_cuda|rebuild_cuda_tensor|pidfd_|producer process'
  needs: >-
    not log.compiling and not log.installing and (line ~ '(?i)cuda|\bgpus?\b|pidfd_getfd' or
    log.raised_in ~ 'shared?_cuda') and not line ~
    '(?i)nccl|ucx|transport/p2p|memory\b.*another process|another process.*(?:memory|using)|in use|used by|fork(?:/exec|: )'
    and has(log.python)
  causes:
    - summary: the parent used CUDA before it forked
      when: line ~ '(?i)fork|start.method|new processes|notebook'
      fix:
        text: >-
          Start workers with spawn, as by multiprocessing.set_start_method('spawn'), or use
          num_workers=0. In a notebook, restart it and make no CUDA call or import that touches the
          GPU before the launch.
    - summary: expandable segments are shared through a call that the container or kernel refuses
      when: line ~ 'pidfd|expandable'
      fix:
        text: Take expandable_segments out of PYTORCH_CUDA_ALLOC_CONF.
    - summary: only the process that allocated a tensor can share it, and only while it lives
      fix:
        text: Send tensor.clone() or a CPU copy, and keep the sender running.
    - summary: this system cannot share GPU memory between processes
      fix:
        text: >-
          Pass CPU tensors on Windows, WSL and Jetson. Keep processes that share GPU tensors in one
          container.
  sources:
    - https://github.com/pytorch/pytorch/issues/134755
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/multiprocessing/reductions.py
  examples:
    - 'RuntimeError: Attempted to send CUDA tensor received from another process; this is not currently supported.'
  near_misses:
    - 'RuntimeError: Attempted to send a closed handle'
    - 'RuntimeError: cannot fork a daemon'

- id: guess-torch-precision
  title: tensors of half or lower precision seem to meet code that does not take them
  rank: guess
  match:
    - '\b(?:Half|BFloat16|Float8\w*|ComplexHalf|HalfTensor|BFloat16Tensor)\b|\btorch\.(?:b?float16|half|float8\w+)\b|\b(?:b?float16|bf16|fp16)\b|(?<=CUDA and )dtype|CUDAType'
  needs: >-
    line ~ '(?:Runtime|Type|Value|NotImplemented|Assertion)Error|Exception|not implemented' and line
    ~ '(?i)expected|same|match|implemented|support|promot|got|!=|must|cannot|can.t|overflow' and
    (line ~ 'Half|BFloat16|Float8|torch\.|CUDA and dtype|CUDAType' or log.raised_on_gpu) and not
    line ~
    '(?i)\bmps\b|mlx|\bxpu|npu\b|has no attribute|capabilit|ampere|\b(?:gpu|device)s? (?:does|do) ?n'
    and not line ~ '\*\*\{.*\}\):(?!.*(?:Half|BFloat16|Float8|dtype))|Cannot merge two lists'
    and (not line ~ '\bHalf\b' or line ~ '(?i)type|tensor|float|c10::|\x27Half|cuda|input')
  follows: guess-[!g]*
  causes:
    - summary: the model runs on the CPU, which lacks many half-precision operations
      when: line ~ '(?i)cpu|_impl_|LayerNormKernelImpl'
      fix:
        text: >-
          Check torch.cuda.is_available(), install a CUDA build if it is false, and move the model
          to the GPU. On the CPU, use float32.
    - summary: NumPy has no such type
      when: line ~ 'unsupported ScalarType'
      fix:
        text: Convert with .float().cpu() first.
    - summary: a constant is too large for float16
      when: line ~ 'overflow'
      fix:
        text: Use torch.finfo(x.dtype).min for masks, or run in bfloat16.
    - summary: few operations take FP8 weights
      when: line ~ '(?i)float8'
      fix:
        text: >-
          Choose the float16 or bfloat16 weights, or cast the FP8 ones before this step. Upgrade
          PyTorch and the program.
    - summary: the operation has no kernel for this dtype
      when: if(line ~ '(?i)implemented|support', 'yes')
      fix:
        text: Cast with .float() for this step, outside autocast, or upgrade PyTorch.
    - summary: the input and the weights have different dtypes
      fix:
        text: >-
          Load every part of the model in one dtype and cast the input with .to(model.dtype), or run
          under torch.autocast. Labels and indices must be .long().
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/amp/autocast_mode.py
  examples:
    - 'RuntimeError: expected m1 and m2 to have the same dtype, but got: c10::BFloat16 != float'
  near_misses:
    - 'ValueError: Half of the rows must be empty'
    - 'RuntimeError: expected scalar type Long but found Int'
    - 'TorchRuntimeError: Failed running call_function getitem(*(FakeTensor(..., size=(s64,), dtype=torch.bfloat16), 1), **{}): got AssertionError()'

- id: guess-mixed-precision
  title: mixed precision seems to overflow, or to be set up wrongly
  rank: guess
  match:
    - '(?i)grad_?scaler|\bunscale|inf checks|loss.scal(?:e|er|ing)\b|\bautocast\b|mixed.precision|\bAMP\b|\bnans?\b(?=.*(?:\bhalf.(?:prec|type)|fp16|float16))|(?:\bhalf.(?:prec|type)|fp16|float16)(?=.*\bnans?\b)'
  needs: >-
    log.running and line ~ 'Error|Exception' and (not line ~ '(?i)\bamp\b' or log.gpu_context) and
    not line ~ '(?i)\bmps\b|&amp' and (log.gpu_job or line ~
    '(?i)float|[bf][fp]16|dtype|unsafe|device|grad|unscale_|inf checks|optimizer|\bnan|minimum')
  follows: guess-[!g]*
  causes:
    - summary: values overflow float16, or became NaN
      when: line ~ '(?i)\bnan|overflow|minimum|underflow'
      fix:
        text: >-
          Use bfloat16 or float32, lower the learning rate, and check the data for NaN. GTX 16 cards
          often need float32.
    - summary: the gradient scaler has no float32 gradients to work on, or is called out of order
      when: line ~ '(?i)scaler|unscale|inf checks'
      fix:
        text: >-
          Keep the trainable parameters in float32 with requires_grad, and give them to the
          optimizer. Call scale(loss).backward(), step and update once each.
    - summary: the framework sees no GPU, or the GPU lacks the type
      fix:
        text: >-
          Check torch.cuda.is_available(), and install a CUDA build. bfloat16 needs Ampere or later.
          Or turn fp16 and bf16 off.
    - summary: an operation is not safe under autocast
      fix:
        text: Run it in float32, inside torch.autocast('cuda', enabled=False).
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/amp/grad_scaler.py
  examples:
    - 'RuntimeError: unscale_() is being called after step().'
  near_misses:
    - 'ValueError: the amp is not plugged in'
    - 'ValueError: autocast of ''12'' to int failed'
    - 'ValueError: the half life must not be NaN'
    - 'decimal.InvalidOperation Error: mixed precision operands in DECIMAL column'
    - 'ValueError: Unscale factor must be positive'

- id: guess-torch-allocator
  title: PyTorch's GPU memory allocator seems to fail
  rank: guess
  match:
    - 'Caching(?:Host)?Allocator|MallocAsync(?:Allocator)?|(?i:expandable.segment\w*)|PYTORCH_(?:CUDA_|HIP_)?ALLOC_CONF|\bAllocatorConfig|[Aa]llocator (?:backend|config)|max_split_size_mb'
  needs: >-
    log.running and not line ~ '(?i)out of memory|frame #|try setting'
  causes:
    - summary: a CUDA graph or memory pool was freed or emptied while it was in use
      when: if(line ~ 'captures_underway|use_count > 0', 'yes', 'no')
      fix:
        text: >-
          Do not call empty_cache during a capture, and keep the pool alive as long as its graphs
          and tensors. Or turn CUDA graphs off, and upgrade PyTorch.
    - summary: >-
        the GPU ran out of memory, and the allocator failed while reporting it, as on MIG or WSL
      when: line ~ '(?i)nvml|handles_|free_upper'
      fix:
        text: Lower the batch size or free memory on the GPU.
    - summary: an allocator option is misspelt, or does not suit this PyTorch or system
      fix:
        text: >-
          Unset PYTORCH_CUDA_ALLOC_CONF and PYTORCH_ALLOC_CONF, or set them before torch is
          imported. Turn off expandable_segments and cudaMallocAsync (--disable-cuda-malloc in
          ComfyUI).
    - summary: an earlier kernel failed, or this release has a bug
      fix:
        text: Run with CUDA_LAUNCH_BLOCKING=1, and upgrade PyTorch and the driver.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/c10/cuda/CUDACachingAllocator.cpp
  examples:
    - 'RuntimeError: it != blocks.end() INTERNAL ASSERT FAILED at "c10/cuda/CUDACachingAllocator.cpp":1'
  near_misses:
    - 'RuntimeError: the pool allocator failed'

- id: guess-determinism
  title: deterministic mode seems to meet an operation that lacks it on the GPU
  rank: guess
  match:
    - '(?i)\b(?:non-?)?determinis(?:tic|m)\b(?: (?:GPU )?(?:implementation|behavior|algorithms?))?'
  needs: log.running and line ~ '(?i)cuda|\bgpu|cublas|cudnn|xla|deterministic implementation'
  causes:
    - summary: the operation has no deterministic GPU kernel in this release
      fix:
        text: >-
          Turn determinism off, or pass warn_only=True to torch.use_deterministic_algorithms. In
          TensorFlow, drop enable_op_determinism or TF_DETERMINISTIC_OPS. Or upgrade, or run that
          step on the CPU.
    - like: cublas-workspace
      when: line ~ '(?i)cublas'
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/__init__.py
  examples:
    - 'RuntimeError: frob_cuda has no deterministic algorithm'
  near_misses:
    - 'error: the replay is not deterministic'

- id: guess-device-map
  title: a quantised or offloaded model seems to be placed wrongly
  rank: guess
  match:
    - '\b(?:hf_)?device_map\b|\boffload_(?:folder|dir)|(?i:\b[48].?bit\b(?! (?:int|unsigned|float|PNG)))|dispatched (?:on|to|with) (?:\w+ )?(?i:cpu|gpu|disk|devices|accelerate)|meta (?:tensor|device)|device meta|(?:cpu|CPU)[ _]offload\w*|cpu/disk|offloaded to (?:the )?(?i:cpu|disk)|model to the disk'
  needs: >-
    log.running and line ~ '(?:Value|Runtime|NotImplemented)Error|Exception' and (not line ~
    '(?i)[48].?bit' or line ~
    '(?i)(?:[48].?bit|quantiz).*(?:model|precision|gpu|cuda)|model.*[48].?bit') and not line ~
    '(?i)install|version of|fake|state dict|/dev/' and (not line ~ '(?i)[48].?bit' or line ~
    '(?i)quanti|bitsandbytes|load(?:ed|_in)|train|precision|gpu|cuda|device|\.to\b|dtype')
  follows: guess-[!g]*
  causes:
    - summary: >-
        device_map='auto' spreads one model over the GPUs, which clashes with a process for each
      when: line ~ '(?i)distributed|different device|multiple devices|zero'
      fix:
        text: >-
          Under accelerate or torchrun, drop device_map or give each process its own GPU with
          device_map={{'': local_rank}. Or start one process with python.
    - summary: the model is already placed, and cannot be moved or cast
      when: line ~ '`\.\w+|\.(?:to|cuda|half)\b|\bmove|\bcast'
      fix:
        text: >-
          Remove .to(), .cuda() and .half(), and pass device_map and the dtype when you load it. Or
          upgrade transformers, accelerate and bitsandbytes together.
    - summary: the model does not fit the GPU's free memory, so parts were left on the CPU or disk
      fix:
        text: >-
          Free the GPU, or take a smaller or quantised model. Check torch.cuda.is_available(). To
          offload on purpose, set max_memory and offload_folder.
    - summary: the model's code does not support this way of loading
      fix:
        text: >-
          Load it without device_map, then call .to('cuda'). Or install the transformers version
          that it names.
  sources:
    - https://github.com/huggingface/accelerate/blob/HEAD/src/accelerate/big_modeling.py
  examples:
    - 'ValueError: FrobModel does not support `device_map=''auto''`.'
  near_misses:
    - 'ValueError: only 8-bit images are supported'
    - 'ValueError: cannot load 8-bit WAV: model expects 16-bit samples'
    - 'RuntimeError: event dispatched to a closed handler'
    - 'ValueError: device_map has no entry for /dev/sda'
    - 'RuntimeError: TLS checksum offloaded to the NIC failed'

- id: guess-general-torch-version
  title: the code seems to use GPU features of another PyTorch release
  rank: guess
  match:
    - 'has no attribute|cannot import name|No module named|async ?= ?True|invalid syntax'
  needs: >-
    line ~
    '(?:module|from|named) .torch\.(?:cuda|amp|backends|distributed|compiler|_inductor|_dynamo|nn\.attention|accelerator|library)\b|module .torch\S* has no attribute .(?:float[48]_|bfloat16|_?cuda|_scaled_mm|scaled_dot|autocast|accelerator|compile)'
    or line ~ 'syntax' and has(above('cuda\(.*async ?=.*\n.*\n?\z'))
  follows: guess-*
  causes:
    - summary: a local file hides a module that torch imports, or two releases are mixed
      when: if(line ~ 'partially initialized', 'yes', 'no')
      fix:
        text: >-
          Restart Python and rename any such file. Otherwise uninstall torch, delete its leftover
          folder, and install it again.
    - summary: async is a keyword since Python 3.7
      when: line ~ 'syntax'
      fix:
        text: Write non_blocking=True in its place.
    - summary: a CPU-only build of PyTorch is installed
      when: line ~ '_cuda_'
      fix:
        text: Install the CUDA build, or remove the call that selects a GPU.
    - summary: PyTorch is older or newer than {log.calling_package|the code} expects
      fix:
        text: >-
          Upgrade torch together with its companions, or install the versions that the project
          names. The last frame above names the package that asks.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/amp/__init__.py
  examples:
    - 'AttributeError: module ''torch.compiler'' has no attribute ''frob'''
  near_misses:
    - 'AttributeError: module ''torch'' has no attribute ''frob'''

- id: guess-torch-backend
  title: a PyTorch operator seems to have no kernel for this tensor's device
  rank: guess
  match:
    - 'arguments from the ''\w*(?:CUDA|CPU)\w*'' backend|RNG state|is only available for these backends'
  needs: >-
    line ~ 'Error' and line ~ 'CUDA|RNG state' and (not line ~ 'RNG state' or line ~ 'ByteTensor' or
    log.gpu_context)
  follows: guess-[!g]*
  causes:
    - summary: a checkpoint's random state was mapped to the GPU
      when: line ~ 'RNG'
      fix:
        text: Load it with map_location='cpu', or call .cpu() on the state.
    - summary: quantised operators run on the CPU alone
      when: line ~ '(?i)quantized'
      fix:
        text: Keep the quantised model and its input on the CPU, or export it to TensorRT.
    - summary: the operator does not take sparse tensors
      when: line ~ 'the .Sparse'
      fix:
        text: Convert with .to_dense(), or upgrade PyTorch.
    - summary: PyTorch or the operator's package is a CPU build
      fix:
        text: >-
          Reinstall them together from the same CUDA index, or rebuild the package with
          FORCE_CUDA=1. With LibTorch, link torch_cuda so that the linker keeps it.
    - summary: the tensor is on the wrong device for it
      fix:
        text: Move it with .cuda() or .cpu().
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/aten/src/ATen/core/dispatch/OperatorEntry.cpp
  examples:
    - 'RuntimeError: cannot call frob with arguments from the ''QuantizedCUDA'' backend'
  near_misses:
    - 'RuntimeError: cannot call frob with arguments from the ''MPS'' backend'
    - 'ValueError: RNG state is the wrong size'

- id: guess-tensor-size
  title: a tensor seems too large for a GPU kernel
  rank: guess
  match:
    - '(?i)32.?bit index\w*|canUse32BitIndexMath|\bINT_MAX\b|numeric_limits<int(?:32_t)?>::max|too many (?:\(>\d+\) )?dims|\b65535\b|\b2147483647\b'
  needs: >-
    log.running and line ~ 'RuntimeError' and (log.gpu_context or line ~
    '(?i)index ?math|tensor|numel|output.size')
  causes:
    - summary: the kernel counts elements with 32 bits, or its grid has a limit
      fix:
        text: >-
          Split the batch, or lower the resolution or the number of frames, or use tiling. A newer
          PyTorch may lift the limit.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/aten/src/ATen/native/cuda/UpSampleNearest2d.cu
  examples:
    - 'RuntimeError: frob only takes output tensors with less than INT_MAX elements'
  near_misses:
    - 'RuntimeError: the port must be below 65535'
    - 'RuntimeError: output file is larger than 2147483647 bytes'

- id: guess-deepspeed-operator
  title: DeepSpeed seems unable to build or run one of its GPU operators
  rank: guess
  match:
    - '\b(?:DeepSpeedCPUAdam|(?:CPUAdam|FusedAdam|AsyncIO|Inference|Utils)Builder|ds_opt_adam|cpu_adam|fused_adam|async_io|transformer_inference|DS_BUILD_\w+|op_builder|CUDAMismatchException|MissingCUDAException)\b'
  needs: >-
    not log.compiling and not log.linking and not line ~ 'No module named|Error building' and (not
    line ~ '\basync_io\b' or has(near('(?i)deepspeed|libaio')))
  causes:
    - summary: the libaio headers are missing
      when: line ~ '(?i)async_?io'
      fix:
        text: Install libaio-dev, or libaio-devel.
    - summary: >-
        the operator is compiled on first use, and nvcc is missing or is not PyTorch's version
      fix:
        text: >-
          Run ds_report. Install ninja and the toolkit that matches torch.version.cuda, and set
          CUDA_HOME. The first compiler error above gives the reason.
    - summary: a failed or stale build lies in the cache
      fix:
        text: >-
          Delete the operator's folder in ~/.cache/torch_extensions, or reinstall with
          DS_BUILD_CPU_ADAM=1 or DS_BUILD_FUSED_ADAM=1.
  sources:
    - https://github.com/deepspeedai/DeepSpeed/blob/HEAD/op_builder/builder.py
  examples:
    - 'AttributeError: ''DeepSpeedCPUAdam'' object has no attribute ''frob'''
  near_misses:
    - 'AttributeError: ''Adam'' object has no attribute ''frob'''
    - 'AttributeError: module ''app'' has no attribute ''async_io'''
    - 'thread ''main'' panicked: async_io reactor failed to start'

- id: guess-torch-cuda-call
  title: PyTorch's CUDA interface seems to be used in a way that it refuses
  rank: guess
  match:
    - '(?:Value|Runtime|Assertion|Type)Error: '
  needs: >-
    log.raised_in ~ 'torch[/\\]cuda[/\\](?:streams|graphs|memory|random|nvtx|_utils)\.py' and line ~
    '(?i)event|stream|generator|fraction|expected a|device|graph|nvtx|argument to \w*memory'
    or line ~ 'invalid argument to (?:reset_\w+_)?memory_stats'
  follows: ['guess-[!g]*', 'guess-gpu-*']
  causes:
    - summary: the events were made without timing, or have not happened yet
      when: line ~ '(?i)event'
      fix:
        text: >-
          Create both with torch.cuda.Event(enable_timing=True), record them, and synchronise before
          elapsed_time.
    - summary: the call was given the CPU, because PyTorch sees no GPU or is a CPU build
      fix:
        text: Check torch.cuda.is_available(), and pass a CUDA device, or skip the call on the CPU.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/cuda/streams.py
  examples:
    - |
      File "/env/torch/cuda/streams.py", line 243, in elapsed_time
          return super().elapsed_time(end_event)
      ValueError: Both events must be created with argument 'enable_timing=True'.
    - 'RuntimeError: invalid argument to reset_peak_memory_stats'
  near_misses:
    - 'ValueError: Both events must be in the calendar'

- id: guess-graph-order
  title: a CUDA graph seems to be recorded or replayed out of order
  rank: guess
  match:
    - 'CUDAGraph::\w+ without|graphs must be captured on|Capture must end on|overwritten by a subsequent run|already owns a captured graph'
    - 'Offset increment outside graph capture'
  causes:
    - summary: an earlier capture failed, and left the random generator in capture mode
      when: if(line ~ 'Offset increment', 'yes', 'no')
      fix:
        text: >-
          Find the capture's error further up, and restart the process with CUDA graphs off, as with
          enforce_eager=True. Falling back within the same process does not help.
    - summary: a later run of the compiled model reused the output's memory
      when: line ~ 'overwritten'
      fix:
        text: Clone the output, or call torch.compiler.cudagraph_mark_step_begin() before each run.
    - summary: the capture is missing, failed, or ran on the wrong stream
      fix:
        text: >-
          Capture with torch.cuda.graph(g), which takes a side stream, and replay only after it has
          ended without an error. Call reset() before you capture again.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/aten/src/ATen/cuda/CUDAGraph.cpp
    - https://github.com/ace-step/ACE-Step-1.5/issues/616
  examples:
    - 'RuntimeError: Called CUDAGraph::replay without a preceding successful capture.'
    - 'RuntimeError: CUDA graphs must be captured on a non-default stream.'
    - 'RuntimeError: Offset increment outside graph capture encountered unexpectedly.'
  near_misses:
    - 'RuntimeError: Called Graph::replay without a recording'

- id: guess-general-exception
  title: the program seems to refuse its GPU settings, or to find no GPU
  rank: guess
  match:
    - '\b\w*(?:Error|Exception)(?::|\s*$)'
  needs: >-
    log.running and (line ~
    '(?:Runtime|Value|Assertion|NotImplemented|Environment|Misconfiguration)(?:Error|Exception): .*(?<![\w/\\.=''"-])(?i:cuda|gpus?)(?![\w/\\=''"-]|\.\w)'
    and not line ~ '(?i)shape|column|derived|expected one of|size of|dimension|inplace|\bfile\b|\bpath\b|director|device=.cuda' or
    line ~ 'AssertionError\W*$' and has(above('\bassert .*(?i:cuda|gpu).*\n(?:\W*\n)?\z')))
  follows: guess-*
  causes:
    - summary: PyTorch was told to raise an error whenever the host waits for the GPU
      when: if(line ~ 'called a synchronizing', 'yes', 'no')
      fix:
        text: >-
          Remove the call that waits, such as .item() or indexing with a mask, or set
          torch.cuda.set_sync_debug_mode(0).
    - summary: a tensor or the model is on the CPU, or on another GPU
      when: line ~ '(?i)(?:\bon|\bin|\bto|same|share an?|type|be an?) (?:the )?(?:cuda|gpu)|tensor'
      fix:
        text: Move the model and every input to one device with .to(device), with no part offloaded.
    - summary: the number or the indices of the GPUs do not fit the launch
      when: >-
        line ~ '(?i)gpus|\bids?\b|ind(?:ex|ices)|number|rank|\bcount\b|VISIBLE_DEVICES' or
        has(above('assert .*(?:device_count|n(?:um)?_?gpu).*\n(?:\W*\n)?\z'))
      fix:
        text: >-
          Count them with nvidia-smi -L, and make the program's GPU option, CUDA_VISIBLE_DEVICES and
          the number of processes agree.
    - summary: the GPU code lacks this option, data type or size
      when: line ~ '(?i)support|implement|only|cannot|can.t'
      fix:
        text: >-
          Turn off what the message names, run that step on the CPU, or upgrade
          {log.calling_package|the package}.
    - summary: the framework sees no GPU, or is a CPU-only build
      fix:
        text: >-
          Check nvidia-smi and torch.cuda.is_available(), and install the CUDA build. Without a GPU,
          turn the program's CUDA option off.
    - summary: >-
        the GPU part of {log.calling_package|the package} was not built, or does not fit this GPU or
        CUDA
      fix:
        text: Reinstall it from a wheel for your CUDA and PyTorch, or rebuild it with nvcc on PATH.
  sources:
    - https://github.com/THUDM/KOBE/issues/30
  examples:
    - |
      assert config.use_cuda == use_cuda
      AssertionError
  near_misses:
    - |
      assert config.seed == seed
      AssertionError
    - 'ValueError: no such column: ''gpu'''
    - 'ValueError: User-specified context_length (128000) is greater than the derived context_length (32768). This may lead to incorrect model outputs or CUDA errors.'

- id: guess-torch-placement
  title: tensors seem to lie on different devices
  rank: guess
  match:
    - '(?i)\b(?:same|expected|different|two|single) devices?\b|\bon devices?\[|DeviceType::CUDA|\bdevice_ids\b|\bmap_location\b|\bCUDAGuardImpl|\bdevice type\b|coordinates must have the same backend'
  needs: >-
    log.running and line ~ '(?:Runtime|Value|Assertion)Error' and line ~
    '(?i)tensor|parameters|weight|cuda|map_location|device_ids|Features and coord' and not line ~
    '(?i)\b(?:mps|xpu|npu|xla|hpu|meta)\b|privateuse|capabilit|kernel image'
  follows: guess-[!g]*
  causes:
    - summary: the checkpoint was saved on a GPU that this process does not see
      when: line ~ 'map_location'
      fix:
        text: >-
          Load it with map_location='cpu'. If there is a GPU, check torch.cuda.is_available() and
          install a CUDA build.
    - summary: the model is not on the first GPU that its wrapper names
      when: line ~ 'device_ids|devices\['
      fix:
        text: >-
          Move it to cuda:N of device_ids[0] before you wrap it. For DistributedDataParallel, use
          one GPU in each process.
    - summary: an input, a new tensor or part of the model is on the CPU or another GPU
      fix:
        text: >-
          Move them to one device with .to(device), make new tensors with device=x.device, and
          register constants as buffers. Try one GPU, with nothing offloaded.
    - summary: PyTorch sees no GPU, so the tensors stayed on the CPU
      fix:
        text: Check torch.cuda.is_available(), and install a CUDA build.
  sources:
    - https://github.com/BlackSamorez/tensor_parallel/issues/79
    - https://github.com/meta-pytorch/torchrec/issues/995
  examples:
    - 'RuntimeError: All tensors must be on devices[0]: 0'
    - 'RuntimeError: t == DeviceType::CUDA INTERNAL ASSERT FAILED'
  near_misses:
    - 'ValueError: the two partitions are not on the same device'
    - 'ValueError: input and output must be on the same device for hard links'
    - 'ValueError: unknown device type ''sensor'' in module zigbee'
    - 'ValueError: parameter src and dst must be on the same device'

- id: guess-warning-torch-cpu
  title: the model seems to run on the CPU
  severity: warning
  rank: guess
  match:
    - '(?i)\b(?:fp16|float16|half|bf16|autocast|amp|GradScaler)\b.{0,60}\b(?:on|with|for) .?cpu\b|\b(?:inference|training|running) on (?:the )?CPU\b(?! ?#?\d)|GPU available but not used|no accelerator is found'
  needs: not line ~ '(?i)\bmps\b' and line ~ '(?i)warn|not |cannot'
  follows: guess-[!g]*
  causes:
    - summary: the program was told to use the CPU, or uses it by default
      when: if(line ~ '(?i)(?:CUDA|GPU) (?:is )?available', 'yes')
      fix:
        text: Pass its device option, such as device='cuda' or accelerator='gpu'.
    - summary: PyTorch is a CPU-only build, or sees no GPU
      fix:
        text: >-
          Check nvidia-smi and torch.cuda.is_available(), and install the CUDA build. Without a GPU,
          use float32.
  sources:
    - https://github.com/lhotse-speech/lhotse/issues/840
  examples:
    - 'UserWarning: Performing inference on CPU when CUDA is available'
  near_misses:
    - 'Performing inference on CPU, as asked'
    - 'warning: tests are running on CPU 3, not pinned'

- id: guess-torch-algorithm
  title: no convolution algorithm seems to run on this GPU
  rank: guess
  match:
    - '(?i)\b(?:find|get|determine) (?:an? |the |best |valid |working )*(?:engine to execute|convolution algorithm)|No algorithm worked|no valid convolution'
  needs: log.running and not line ~ '(?i)cudnn'
  follows: guess-[!g]*
  causes:
    - summary: too little GPU memory is free for its workspace
      fix:
        text: >-
          Lower the batch size or the resolution, and stop other programs on the GPU. In TensorFlow,
          turn on memory growth.
    - summary: the cuDNN that is loaded does not fit the framework or the GPU
      fix:
        text: >-
          Take other CUDA and cuDNN folders off LD_LIBRARY_PATH, and reinstall the framework with
          its own. Try float32 on an older GPU.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/aten/src/ATen/native/cudnn/Conv_v8.cpp
  examples:
    - 'frob: error: could not determine the best convolution algorithm'
  near_misses:
    - 'frob: error: could not determine the best sorting algorithm'

- id: guess-torch-fuser
  title: TorchScript's fuser seems to fail on a GPU kernel
  rank: guess
  match:
    - 'ASSERT FAILED'
  needs: >-
    line ~ 'jit/codegen/(?:cuda|fuser)|third_party/nvfuser|tensorexpr/cuda_codegen'
  causes:
    - summary: the fuser has a bug for these operations or shapes
      fix:
        text: >-
          Run with PYTORCH_JIT=0, or call the model under torch.jit.optimized_execution(False). A
          newer PyTorch may have the fix.
  sources:
    - https://github.com/csarofeen/pytorch/issues/2066
  examples:
    - 'RuntimeError: false INTERNAL ASSERT FAILED at "/opt/pytorch/pytorch/torch/csrc/jit/codegen/cuda/compute_at_map.cpp":898'
  near_misses:
    - 'RuntimeError: false INTERNAL ASSERT FAILED at "torch/csrc/jit/ir/alias_analysis.cpp":608'

- id: guess-nan-scores
  title: a speech or language model seems to give NaN on the GPU
  rank: guess
  match:
    - 'Expected parameter logits'
  needs: >-
    line ~ 'shape \(\d+, \d{5,}\)' and has(near('nan\]+, device=.cuda'))
  causes:
    - summary: float16 overflows, or gives NaN on this GPU, as on the GTX 16 series
      fix:
        text: >-
          Run the model in float32, in Whisper with fp16=False, or in bfloat16 on Ampere and newer.
    - summary: the input or the weights hold NaN already
      fix:
        text: >-
          Try another input, and the same one on the CPU.
  sources:
    - https://github.com/jianfch/stable-ts/issues/440
  examples:
    - |
      ValueError: Expected parameter logits (Tensor of shape (1, 51865)) of distribution Categorical(logits: torch.Size([1, 51865])) to satisfy the constraint IndependentConstraint(Real(), 1), but found invalid values:
      tensor([[nan, nan, nan,  ..., nan, nan, nan]], device='cuda:0')
  near_misses:
    - |
      ValueError: Expected parameter logits (Tensor of shape (8, 4)) of distribution Categorical(logits: torch.Size([8, 4])) to satisfy the constraint IndependentConstraint(Real(), 1), but found invalid values:
      tensor([[nan, nan, nan, nan]], device='cuda:0')

- id: guess-batch-per-gpu
  title: the batch seems not to divide among the GPUs
  rank: guess
  match:
    - '(?i)multiple of (?:the |# |number of )*GPUs?\b(?: count)?|cannot be evenly split into \d+ slices'
    - 'AssertionError'
    - 'batch<1 not supported for Multi-GPU'
  needs: >-
    line ~ '(?i)batch.*(?:multiple of.*GPU)|evenly split into|batch<1' or has(above('(?i)assert .*batch\w* ?% ?\S*(?:gpu|device).*\n(?:\W*\n)?\z'))
  causes:
    - summary: each GPU takes an equal share of the batch
      fix:
        text: >-
          Use a batch size that is a multiple of the number of GPUs, or show the program fewer with
          CUDA_VISIBLE_DEVICES.
  sources:
    - https://github.com/WongKinYiu/ScaledYOLOv4/issues/76
    - https://github.com/maszhongming/MatchSum/issues/11
    - https://github.com/d2l-ai/d2l-zh/issues/354
    - https://github.com/ultralytics/ultralytics/issues/14548
  examples:
    - 'AssertionError: batch-size 64 not multiple of GPU count 3'
    - |
      assert args.batch_size % len(devices) == 0
      AssertionError
    - 'ValueError: AutoBatch with batch<1 not supported for Multi-GPU training, please specify a valid batch size, i.e. batch=16.'
  near_misses:
    - |
      assert args.batch_size % 2 == 0
      AssertionError
