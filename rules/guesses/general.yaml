# Guesses for lines that name only the GPU and a kind of failure.

- id: guess-memory
  title: the GPU seems to be out of memory
  rank: guess
  match:
    - '(?i)out.of.(?:\w+ )?memory|\bOOM\b|(?-i:(?<=[a-z])OOM\b)|(?:not (?:have )?enough|n\x27t have enough|[iu]nsufficient|no free|exceeds?(?: the)?(?: available)?) (?:\w+ ){0,2}(?:memory|vram)|(?:to|not|n''t) (?:m?alloc|reserve(?! cache))|alloc\w*(?:\(\))? (?:has )?(?:fail|error)|\b(?:cuda|hip)Malloc\w*(?=.*fail)|\bcuMemAlloc|resource.exhausted|\bbad_alloc|(?:less than|only) \S+ ?\w* (?:of )?(?:gpu|device|video) memory|(?:gpu|device|video) memory (?:while only|is (?:full|too|exhaust|low|not (?:suff|enough)|insuff))|显存不足|OutOfMemory'
  needs: >-
    log.running and (log.raised_on_gpu or line ~ 'torch\.OutOfMem|BFCArena|Error Code \d|XlaRuntime' or
    (log.gpu_context and line ~ '(?i)out of memory' and not line ~ '(?i)kill|heap|java|cc1|fatal')
    or line ~
    '(?i)(?<![a-z])(?:cuda|gpu|vram|cudnn|cublas|rmm|rapids)(?![\w.-]*[/\\])|\.cuh?\b|cuMem|\bhip[A-Z]|\bHIP\b|thrust::|(?:device|video) memory|显存')
    and not line ~ '(?i)shared mem|\bhost|pinned|\bcpu|slurm|srun|oom.kill|\bdrm\b|GPU memory\? (?!RES)'
  causes:
    - summary: the work needs more memory than the GPU has
      fix:
        text: >-
          Lower the batch size, the resolution or the context, or use a smaller model or lower
          precision.
    - summary: other processes hold the memory
      fix:
        text: >-
          Look at nvidia-smi, and stop your own stale ones, or choose a free GPU with
          CUDA_VISIBLE_DEVICES.
    - summary: PyTorch's pool is fragmented
      when: if(not has(near('(?i)torch')), 'no')
      fix:
        text: Set PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True.
  sources:
    - https://github.com/jax-ml/jax/blob/HEAD/docs/gpu_memory_allocation.rst
    - https://github.com/JeanLucPons/VanitySearch/issues/139
  examples:
    - 'GPUEngine: out of memory'
  near_misses:
    - 'frob: cannot reserve a slab on the heap'
    - 'Failed to save: Unable to reserve cache with key cuda_installer-linux, another job may be creating this cache.'

- id: guess-gpu-index
  title: the program seems to ask for a GPU that is not there
  rank: guess
  match:
    - (?i)\b(?:invalid|wrong|bad|illegal) (?:cuda |gpu )(?:device|id|index|number|ordinal)|\b(?:gpu device|gpu|cuda device)[ _]?(?:id|index|number|#?[1-9](?!\)))\b.{0,40}(?:not exist|out of range|invalid|not (?:found|avail))|\b(?:not enough|more|fewer) GPUs|\b(?:available|requested) GPUs\b|\binvalid device (?:ordinal|id|index)|\bnot enough (?:cuda )?devices|\bonly (?:has\W{1,2})?\[?\d+ (?:visible |cuda )?(?:gpus?|devices?)\b|\brequested gpu\b|\b(?:at least|exactly) (?:[2-9]|two) (?:visible )?gpus|\bvisible gpu count|\bneed \d+ (?:\w+ )?gpu
    - '(?i)\b(?:gpu|cuda device) ?#?\d+ (?:is invalid|does not exist|is not (?:a )?valid)'
  needs: log.running and log.gpu_context
  follows: guess-[!g]*
  causes:
    - summary: the index or the number of GPUs is more than the process sees
      fix:
        text: >-
          Count them with nvidia-smi -L. Numbers start at 0, among those that CUDA_VISIBLE_DEVICES
          leaves; change the program's setting to fit.
    - summary: no GPU is visible at all
      fix:
        text: Check the driver with nvidia-smi, and request GPUs for the container or job.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/Common/helper_cuda.h
  examples:
    - 'frob: error: we want more GPUs'
    - 'frob: error: GPU 0 does not exist'
  near_misses:
    - 'frob: error: we want more CPUs'

- id: guess-gpu-absent
  title: the program seems to find no usable GPU
  rank: guess
  match:
    - (?i)(?:\bno(?! such)|(?:\bnot|cannot|n't) (?:find|detect|get|see|access|use|open|query|obtain|determine|load(?= (?:the )?\w+ driver))|(?:to|failed) (?:retrieve|find|detect|get|query|access|enumerate|open|set|obtain|determine|read(?= gpu))|error (?:getting|reading|querying|opening)) (?:[a-z-]+ ){0,4}\W?(?:cuda|gpu|nvidia)s?(?![\w/.=]\w|_(?!resource))
    - (?i)(?<![\w/.-])(?:cuda|gpu|nvidia)s?(?:\s#?0)?(?:[ -](?:capable|enabled|device|driver|card|backend|runtime|support|acceleration|gpu)s?){0,2} (?:is |are |was |were )?(?:not (?:be )?(?:avai?l?a|found|detected|installed|present|working|loaded|usable|supported|initiali[sz]ed)|(?:could not|cannot) be (?:found|loaded|used|init)|unavail|required|missing)
    - (?i)\b(?:init(?:iali[sz](?:e|ing))?|start|creat(?:e|ing)) (?:the |a )?(?:cuda|gpu|nvidia)(?![\w/.-]\w)|\b(?:cuda|gpu) (?:\w+ )?(?:init(?:ial|\w* (?:fail|err))|setup|context creation)|\bcuInit|\bregistered platform with name\W+cuda|\bcu(?:da)?(?:GetDeviceCount|DeviceGet|CtxCreate|SetDevice|GetDeviceProp)|\bcuda\.(?:is_available|device_count)|\b(?:num|n)_(?:cuda_devices|gpus?) > 0|\bdevice cuda:\d+ not found|(?:cuda|gpu)\W+no (?:\w+ ){0,2}devices?\b|(?:未检测到|找不到|没有).{0,15}(?:gpu|cuda)|\bkeine (?:cuda|gpu|nvidia)|\b(?:requires?|needs?) (?:(?:an? |at least (?:1|one) )(?:\w+ ){0,2}(?:cuda device|(?:cuda[ -](?:\w+ )?)?gpu)\b|(?:the )?(?:gpu|cuda) (?:support|execution|resources|backend)|cuda\W*$)|\bwithout a gpu\b|\b(?:only (?:works?|runs?|supported|implemented|available)|(?:works?|runs?) only) (?:on|for|with) (?:the |a )?(?:gpu|cuda)s?\b(?! ?[\d>])
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the program's kernels are missing, or were built for another GPU
      when: line ~ '(?i)load\w* (?:the )?(?:module|kernel)|\bptx\b'
      fix:
        text: >-
          Run it from the folder that holds its PTX or cubin, and rebuild for your GPU's compute
          capability.
    - summary: the NVIDIA driver is missing, not loaded, or too old for this build
      check: if(not driver().found, 'yes')
      observed: the loader finds no libcuda.so.1
      fix:
        text: >-
          Run nvidia-smi. If it fails, install the driver or reboot. The CUDA version that it shows
          must be at least the program's.
    - summary: the GPU is hidden from the process
      fix:
        text: >-
          Check CUDA_VISIBLE_DEVICES. Start a container with --gpus all, and request a GPU for a job
          or notebook. A GPU in exclusive mode serves only one process.
    - summary: a CPU-only build is installed, or the machine has no NVIDIA GPU
      fix:
        text: >-
          Install the CUDA build of the program or its framework, or select its CPU mode. For
          PyTorch, torch.cuda.is_available() must be true.
  sources:
    - https://github.com/ollama/ollama/blob/HEAD/docs/troubleshooting.mdx
    - https://github.com/NervanaSystems/neon/issues/21
  examples:
    - 'RuntimeError: Can''t find CUDA capable GPU'
    - 'frob: error: we see no friendly GPU here'
    - 'frob: error: GPU acceleration is missing'
    - 'frob: cannot start the GPU'
  near_misses:
    - 'frob: no GPU here, using the CPU'
    - '[    10.021] (==) No monitor specified for screen "nvidia".'

- id: guess-gpu-fault
  title: a kernel seems to fault on the GPU
  rank: guess
  match:
    - (?i)illegal (?:memory|address|instruction|access)|misaligned|launch fail|(?:kernel|launch)\w* (?:(?:launch|execution|call|run|invocation) )?(?:fail|error)|LAUNCH_FAILED|ILLEGAL_ADDRESS|(?:to|not) launch (?:\w+ ){0,2}kernel|device.side assert|\b(?:cuda|cu)(?:Device|Stream|Ctx|Event|Thread)Synchronize|\bcu(?:da)?(?:LaunchKernel|Memcpy|GetLastError)
    - '(?i)\b(?:failed|unable) to launch on the gpu'
  needs: >-
    log.running and
    line ~ '(?i)(?<![a-z])(?:cuda|gpu)(?![\w.-]*[/\\])|\bcu[A-Z]|\.cu\b|kernel launch fail|device.side assert|illegal memory access' and not line ~ 'GPU process'
  follows: guess-[!g]*
  causes:
    - summary: a kernel used a pointer that is not aligned for its type
      when: line ~ '(?i)misaligned'
      fix:
        text: >-
          Make the tensors contiguous, pad sizes and offsets to 16 bytes, and find the access with
          compute-sanitizer.
    - summary: an assertion in a kernel failed, often on an index or label that is out of range
      when: line ~ '(?i)device.side assert|ERROR_ASSERT'
      fix:
        text: Read the assertion above, or run on the CPU for a clear message.
    - summary: a kernel read or wrote out of bounds, perhaps an earlier one
      fix:
        text: >-
          Run with CUDA_LAUNCH_BLOCKING=1 or under compute-sanitizer to find it. Check indices,
          labels, sizes and that each pointer is on the right device.
    - summary: the program was not built for this GPU, or the launch is too large
      fix:
        text: >-
          Update or rebuild {log.program|it} for your GPU's compute capability, and try a smaller
          input or block size.[[ {log.refit}]]
    - summary: the GPU is unstable, or a watchdog ended the kernel
      fix:
        text: Look for Xid in dmesg, and remove any overclock.
  sources:
    - https://github.com/JuliaGPU/CUDA.jl/blob/HEAD/docs/src/development/debugging.md
    - https://github.com/vlfeat/matconvnet/issues/39
  examples:
    - 'Program received signal CUDA_EXCEPTION_1, Lane Illegal Address.'
    - 'frob: the blur failed to launch on the GPU'
  near_misses:
    - 'jupyter: could not launch the python kernel'
    - 'Cannot setup GPU : kernel setup error : Cannot unload nouveau'

- id: guess-gpu-lost
  title: the GPU seems to hang or to drop out
  rank: guess
  match:
    - (?i)\bgpu\b.{0,20}\b(?:hang|hung|lost|bad state|fallen|crash|reset|not respond|locked|stuck|fell)|\b[RG]TX .{0,20}(?:not|n.?t) respon|\bdevice (?:was |is |has been )?(?:lost|removed|hung)|DXGI_ERROR_DEVICE_\w+
  needs: log.running and line ~ '(?i)gpu|dxgi|d3d|graphics|[RG]TX' and not line ~ 'kIOGPU'
  follows: guess-[!g]*
  causes:
    - summary: the driver reset the GPU after a fault or a long kernel
      fix:
        text: >-
          Read the Xid in dmesg, or Windows' event log. Update the driver, and give the GPU less
          work at once.
    - summary: the GPU has a power, heat or seating problem
      fix:
        text: >-
          Remove any overclock, watch the temperature, and check its cables and riser with the power
          off.
  sources:
    - https://github.com/NVIDIA/open-gpu-kernel-modules/blob/HEAD/kernel-open/nvidia/nv.c
    - https://github.com/iperov/DeepFaceLab/issues/5419
  examples:
    - '0%|     | 0/3602 [00:00<?, ?it/s]NVIDIA GeForce RTX 3060 Ti doesnt response, terminating it.'
  near_misses:
    - 'frob: error: the USB device was removed'

- id: guess-gpu-placement
  title: data seems to lie on the wrong device
  rank: guess
  match:
    - (?i)(?:must|should|to) (?:be|reside) (?:an? (?:\w+ )?|on (?:the |a )?(?:same )?)?(?:cuda|gpu)\b(?![ _]\d)|\b(?:requires|expects) an? (?:\w+ )?(?:cuda|gpu) (?:tensor|array)|\bdevice mismatch|\bmix\w* (?:gpu and cpu|cpu and gpu)|\bgpu\(\d\) vs|CPUDevice.*CUDADevice|\bon a different (?:cuda device|gpu)|\bdevice cuda\S* does not match|\bexpected (?:\w+ ){0,4}(?:cuda|gpu)\b|\bnot (?:an? |on (?:the )?)(?:cuda|gpu) tensor|\bis_cuda\b|\b(?:same|different) devices?\b(?=.*\bcuda)|\bcuda:\d device type|\bcpu\b(?=.*\bcuda\b)|\bcuda\b(?=.*\bcpu\b)|torch\.cuda\.\w+Tensor
  needs: >-
    (log.running or line ~ 'TypeError') and log.gpu_context and
    (has(log.python) or line ~ '(?i)tensor\b|device') and not line ~ 'inplace operation|\dD tensor|(?i)dimension' and
    (not line ~ '(?i)cpu' or
    line ~ '(?i)tensor|expected|generator|must be|should be|mismatch|\bmix|different|on device')
  follows: guess-[!g]*
  causes:
    - summary: a tensor or the model is still on the CPU, or on another GPU
      fix:
        text: >-
          Move the model and every input to one device with .to(device), and check that the model is
          not partly offloaded. Call .cpu() on a tensor before NumPy reads it.
    - summary: PyTorch sees no GPU, so everything stayed on the CPU
      fix:
        text: Check torch.cuda.is_available(), and install a CUDA build if it is false.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
  examples:
    - 'RuntimeError: frob wants things to be on the GPU'
  near_misses:
    - 'RuntimeError: frob wants things to be on the disk'

- id: guess-gpu-call
  title: a CUDA call seems to fail
  rank: guess
  match:
    - (?i)(?<![\w/.-])(?:cuda|gpu)(?=[]:_ ]{0,2}(?:(?:runtime|driver|api|call|kernel|platform|backend|device|operation|function|internal|fatal|check)[ _]?){0,2}(?:err(?:or)?|fail(?:ed|ure)?|exception|assert)\b)|(?-i:\b(?:cuda|cu(?=Mem|Module|Stream|Ctx|Device))(?=[A-Z]\w+(?:\(.*\))?\W{1,3}(?:failed|returned|error)))|(?-i:\bCUDA(?=_ERROR_|_CHECK|_SAFE_CALL|_CALL))
    - (?i)(?<=error in |error on |error from |failed on )(?:the )?(?:cuda|gpu)(?![\w/.-]\w)|(?:error|failed to|(?:not|unable to)) (?:copy|sync|transfer|upload|launch|select|switch|bind|regist)\w* (?:\w+ ){0,4}(?:cuda|gpu)(?![\w/.-]\w)|(?-i:(?<=\w)\.cuh?(?=>?(?::| at line |, line |\()\d))
    - \b(?:cuda(?=[A-Z][a-z]+[A-Z(]|Error|Success|Malloc|Free|Memset)|cu(?=(?:Ctx|Mem|Module|Stream|Event|Link|Func)[A-Z])|THCuda(?=Check)|Cuda(?=Exception|Error)|CU(?=result| Error)|thrust(?=::system))
    - (?i)\b(?:cuda|gpu)(?=[ -](?:\w+ )?(?:execution|function|computation|worker|thread|process(?:ing)?|transfer|copy|sync\w*|solver|last|creation) (?:has )?(?:fail|error))
    - '(?<=failed on |failed to |failed in |error in |error on )(?:gpu|cuda)(?=[A-Z_]\w)|(?<![\w/.-])(?:gpu|cuda)(?=[A-Z_]\w+(?:\(\))?:? (?:has )?(?:failed|returned error))'
    - '\b\w+_(?:STATUS|ERROR|ERR)_(?:CUDA|GPU)(?:_\w+)?\b'
  needs: >-
    log.running and not line ~
    '^(?!.*(?:cuda[A-Z]|CUDA|Cuda)).*Assertion|Check failed(?!.*(?i:cuda))|(?i)gpu.process|chrom'
  follows: ['guess-[!g]*', 'guess-gpu-*']
  unless: '\): warning (?:#\d+-D|C\d{4})' # the compiler's, about a file named kernel.cu
  causes:
    - summary: a kernel got an empty array
      when: if(line ~ '(?i)empty (?:array|tensor|input)', 'yes', 'no')
      fix:
        text: >-
          Skip the launch when there is nothing to work on, and find out why the input is empty.
    - summary: CUDA was called while the process was exiting
      when: line ~ '(?i)shutting|unloading|deinit'
      fix:
        text: >-
          Free GPU objects before main returns, not in static or global destructors. If another
          error ended the program, look above for it.
    - summary: no context is current in this thread, or the handle belongs to another
      when: >-
        line ~
        '(?i)invalid.?(?:device.)?(?:context|(?:resource.)?handle)|context (?:is|was|has been) destroyed|no current'
      fix:
        text: >-
          Call cudaSetDevice or cuCtxSetCurrent in each thread, and use streams and modules on the
          GPU that made them.
    - summary: a kernel that is compiled at run time did not build or load
      when: line ~ '(?i)\bcompiling|\blink(?:ing)? error|load\w* (?:\w+ )?module|ModuleLoad'
      fix:
        text: >-
          Check that nvcc and the host's compiler run. Keep one CUDA toolkit on the path, no newer
          than the driver, and clear the program's kernel cache.
    - summary: a copy's pointer, size or direction is wrong
      when: line ~ 'Memcpy|Memset'
      fix:
        text: >-
          Check that the allocation succeeded, that the size is in bytes, and which pointer is on
          the GPU.
    - summary: the build does not fit this GPU or driver
      fix:
        text: >-
          Run nvidia-smi. Update the driver and {log.program|the program}, and use or compile a
          build for your GPU's compute capability and for a CUDA version that the driver
          supports.[[ {log.refit}]]
    - summary: the GPU is out of memory
      fix:
        text: Watch nvidia-smi during the run, and use a smaller batch or input.
    - summary: an earlier kernel faulted
      fix:
        text: >-
          Run with CUDA_LAUNCH_BLOCKING=1 or under compute-sanitizer to find the first error. If it
          strikes at random, remove any overclock, look for an Xid in dmesg, and reboot.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/Common/helper_cuda.h
    - https://github.com/ethereum-mining/ethminer/issues/902
  examples:
    - 'Fatal GPU error: CUDA error in func dev::eth::CUDAMiner::search at line 503'
    - 'frob: GPU call failed while frobbing'
    - 'frob: error 7 at blur.cu:31'
    - 'frob: error near cudaFrobAll'
    - 'frob: the GPU solver failed'
    - 'frob: gpu_sort_rows() failed'
    - 'frob: failed with FROB_ERROR_CUDA'
  near_misses:
    - 'frob: RPC call failed while frobbing'
    - 'RuntimeError: size mismatch, m1: [256 x 200], m2: [256 x 200] at /pytorch/aten/src/THC/generic/THCTensorMathBlas.cu:283'

- id: guess-gpu-library-load
  title: a library that was built for the GPU seems not to load
  rank: guess
  match:
    - (?i)(?<![\w-])[\w-]*(?:cuda|gpu|nvidia)[\w-]*\.(?:so|dll|pyd|dylib|node)\b
    - (?i)specified module could not|\bdlopen|error(?:\scode)?\W+126\b|(?:to|not) load (?:the )?(?:shared |native |dynamic )?library
  needs: log.unloadable and log.names_gpu
  follows: guess-[!g]*
  causes:
    - summary: the CPU build is installed, or the GPU part was not built
      fix:
        text: >-
          Check that the file exists. If not, install or compile the program's GPU build, in a
          version that fits its other packages, such as PyTorch.
    - summary: a CUDA library that it depends on is missing, or is of another version
      fix:
        text: >-
          See which with ldd, or dumpbin /dependents on Windows. Install that CUDA or cuDNN version,
          and add its folder to LD_LIBRARY_PATH or PATH. Python on Windows needs
          os.add_dll_directory.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
  examples:
    - 'frob: frob_gpu.dll is missing'
    - |
      Loading engines/frob-cuda12/engine.node
      The specified module could not be found.
  near_misses:
    - 'frob: frob_cpu.dll is missing'
    - 'frob: cannot dlopen /opt/envs/gpu/lib/libfrob.so'
    - 'Error loading shared library libicudata.so.64: No such file or directory (needed by /usr/bin/brig)'

- id: guess-gpu-unsupported
  title: the GPU or its backend seems not to support what the program asks
  rank: guess
  match:
    - '(?i)\bunsupported (?:\w+ )?(?:gpu|cuda|graphics card)|\b(?:gpu|cuda|graphics card)s?(?: \w+){0,2} (?:does not|doesn''t|do not) support|(?:not (?:yet )?(?:supported|implemented)|unsupported) (?:on|by|for|with) (?:this |your |the )?(?:current )?(?:gpu|cuda)\b|\b(?:gpu|graphics card) is too old|\bcurrent GPU\b(?=.*capabilit)|\bcompute capabilit\w+ (?:\S+ ){0,2}(?:not enough|too (?:low|old))|\bunsupported sm.?\d|\brequires (?:sm|compute capability)[ _]?\d|\bonly supported on \S+ GPUs|\bno (?:cuda|gpu) implementation|not (?:yet )?(?:supported|implemented|defined) (?:\S+ ){0,4}(?:in|on) (?:the )?(?:cuda|gpu)s?\b|\bon gpu not implemented|\b(?:cuda|gpu) \w+ (?:is )?not (?:yet )?implemented|\bgpu (?:\w+ ){0,2}implementation (?:\S+ ){0,6}not (?:\w+ )?available'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the GPU is older or newer than this build supports
      fix:
        text: >-
          Compare its compute capability with the program's requirements. Update
          {log.program|the program} and the driver for a new GPU, or use an older release for an old
          one.[[ {log.refit}]]
    - summary: the GPU has no ray-tracing cores, or an integrated one was chosen
      when: if(line ~ '(?i)ray.?trac', 'yes', 'no')
      fix:
        text: Select an RTX GPU, or turn off ray tracing.
    - summary: the operation or data type has no GPU version
      fix:
        text: Use float32, turn the feature off, or run that step on the CPU.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
  examples:
    - 'frob: error: blur is not implemented on the GPU'
  near_misses:
    - 'frob: error: blur is not implemented on the web'

- id: guess-data-type
  title: the GPU seems not to support this data type
  rank: guess
  match:
    - (?i)\b(?:bfloat16|bf16|float16|fp16|fp8|float8\w*|tf32|half precision|double precision|fp64)\b
  needs: >-
    log.running and line ~ '(?i)support|requir' and line ~ '(?i)\b(?:gpu|cuda|device|hardware)s?\b'
    and log.gpu_context and not line ~ '(?i)\b(?:cpu|mps)\b'
  causes:
    - summary: the GPU is too old for it
      fix:
        text: >-
          bfloat16 and TF32 need compute capability 8.0, and FP8 8.9. Choose float16 or float32 in
          the program's settings.
    - summary: the program is running on the CPU, or its build is too old for the GPU
      fix:
        text: Check that the framework sees the GPU, and upgrade it.
  sources:
    - https://github.com/Dao-AILab/flash-attention/blob/HEAD/README.md
  examples:
    - 'frob: error: this GPU lacks support for tf32'
  near_misses:
    - 'frob: error: this CPU lacks support for bf16'

- id: guess-launch-limits
  title: a kernel seems to ask for more than the GPU allows
  rank: guess
  match:
    - (?i)shared (?:memory|data)|\bsmem\b|threads per block|too many (?:resources|registers|blocks)|invalid configuration|\b(?:grid|block) (?:size|dim)\w*
  needs: >-
    log.running and line ~ '(?i)cuda|gpu|ptxas|\.cuh?\b|threads per|kernel launch' and not line ~
    '(?i)nccl|/dev/shm|dataloader|region'
  causes:
    - summary: the block or grid size is zero, or too large
      fix:
        text: >-
          Check for an empty input. Use at most 1024 threads per block, and fewer for a kernel with
          many registers.
    - summary: the kernel needs more shared memory than this GPU has
      when: if(line ~ '(?i)shared|smem', 'yes')
      fix:
        text: >-
          Use smaller tiles or a narrower layer. Above 48 KB, use dynamic shared memory and raise the limit with
          cudaFuncSetAttribute.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
  examples:
    - 'frob: error: the GPU dislikes this grid size'
  near_misses:
    - 'frob: error: the disk dislikes this block size'

- id: guess-cuda-graph
  title: capturing a CUDA graph seems to fail
  rank: guess
  match:
    - (?i)\bcuda[ _]?graphs?\b|\bstream is capturing|\b(?:graph|stream) captur
    - '\bgraph executable\b'
    - 'StreamBeginCapture'
  needs: log.running and (log.gpu_context or line ~ 'XLA')
  causes:
    - summary: XLA's command buffers, which are CUDA graphs, fail
      when: line ~ '(?i)command buffer|CaptureToGraph'
      fix:
        text: >-
          Update the driver and XLA, or turn them off with
          XLA_FLAGS=--xla_gpu_enable_command_buffer= and no value.
    - summary: the captured code synchronises, allocates or copies to the CPU
      fix:
        text: >-
          Move such calls out of the capture, or turn graphs off, as with --enforce-eager or
          --disable-cuda-graph.
    - summary: the GPU has too little memory left for the graphs
      fix:
        text: Capture fewer or smaller batch sizes, and leave more memory free.
  sources:
    - https://github.com/vllm-project/vllm/blob/HEAD/docs/configuration/conserving_memory.md
    - https://github.com/vllm-project/vllm/blob/HEAD/docs/usage/troubleshooting.md
    - https://github.com/elixir-nx/nx/issues/1602
  examples:
    - 'frob: cannot record the CUDA graph'
    - 'EXLA on CUDA: error: no graph executable to update'
    - 'XlaRuntimeError: UNIMPLEMENTED: StreamBeginCaptureToGraph is not implemented for CUDA below version 12.3.'
  near_misses:
    - 'frob: cannot record the call graph'

- id: guess-cache-memory
  title: the model server's cache seems not to fit the GPU
  rank: guess
  match:
    - (?i)\bkv[ _-]cache|\bcache blocks|gpu.memory.utilization|mem.fraction.static
  needs: >-
    log.running and line ~ '(?i)memory|larger|enough|insufficient|\bfit\b|allocat' and
    log.gpu_context
  causes:
    - summary: the weights leave too little memory for the context
      fix:
        text: >-
          Lower the maximum length (max_model_len) or the number of sequences, or use a quantised
          model or more GPUs.
    - summary: the server's share of the memory does not fit what is free
      fix:
        text: >-
          Stop other processes on the GPU, and adjust gpu_memory_utilization or mem-fraction-static.
  sources:
    - https://github.com/vllm-project/vllm/blob/HEAD/docs/configuration/conserving_memory.md
  examples:
    - 'frob: error: the KV cache wants more GPU memory'
  near_misses:
    - 'frob: error: the KV cache has a bad key'

- id: guess-hardware
  title: the GPU's hardware seems to report a fault
  rank: guess
  match:
    - \bECC\b|(?i)\buncorrectable|row.remap|\binfoROM\b|retired pages|\bS?Xid\b
  needs: log.running and line ~ '(?i)gpu|cuda|nvidia|NVRM|infoROM'
  causes:
    - summary: the GPU's memory or one of its links is failing
      fix:
        text: >-
          Read nvidia-smi -q -d ECC,ROW_REMAPPER and the Xid in dmesg. Drain the node and reboot; if
          it returns, have the GPU replaced.
    - summary: a program's illegal access is reported as an Xid
      when: line ~ 'Xid'
      fix:
        text: If only one program triggers it, run that under compute-sanitizer.
  sources:
    - https://github.com/NVIDIA/DCGM/blob/HEAD/dcgmlib/dcgm_errors.h
  examples:
    - 'frob: error: the GPU''s row remapper is sad'
  near_misses:
    - 'EDAC MC0: uncorrectable error on DIMM 2'

- id: guess-library-crash
  title: the program seems to crash inside a GPU library
  rank: guess
  match:
    - Segmentation fault|\bsegfault\b|\bSIGSEGV\b|ACCESS_VIOLATION
  needs: >-
    line ~ ' in lib(?:cuda|nvidia-|cudnn|cublas|nvinfer|nccl|amdhip)' or
    has(near('(?m)(?:#[0-3] .* from |^\W*C +\[|^\W*\[? ?[0-3]\]? )\S*(?:lib(?:cuda\.|nvidia-|cudnn|cublas|nvinfer|nccl|amdhip)|nvcuda|nvoglv|cudnn)'))
    or has(near('(?m)(?:PC: @ +0x\w+ |#[0-3] +0x\w+ in )(?:cu(?:dnn|blas|fft|sparse|solver|da)?|nccl)[A-Z]'))
  follows: guess-[!g]*
  causes:
    - summary: libraries of different versions are mixed, or the driver was updated without a reboot
      fix:
        text: >-
          Reboot, and keep one version of CUDA and cuDNN on LD_LIBRARY_PATH, the one whose headers
          the program was built with. ldd shows which copies are loaded.
    - summary: the program passes a bad pointer, or uses the GPU after a fork or during exit
      fix:
        text: >-
          Run it under compute-sanitizer or gdb. Free GPU objects before the end, and start workers
          with spawn.
    - summary: this driver or library release has a bug
      fix:
        text: Try the newest, or the last that worked.
  sources:
    - https://github.com/JuliaGPU/CUDA.jl/blob/HEAD/docs/src/development/debugging.md
  examples:
    - frob got SIGSEGV in libcublas.so.12
    - |
      PC: @     0x2add859c3897 cudnnAddTensor
      *** SIGSEGV (@0x703101e04) received by PID 30140 (TID 0x2add7741f080); stack trace: ***
  near_misses:
    - frob got SIGSEGV in libc.so.6

- id: guess-kernel-assertion
  title: a check inside a kernel seems to fail
  rank: guess
  match:
    - 'thread: \[\d|during kernel execution'
  causes:
    - summary: an index, a label or a value is out of range
      fix:
        text: >-
          Check the inputs against the sizes, as labels against the number of classes, and look for
          NaN. Run on the CPU or with CUDA_LAUNCH_BLOCKING=1 to find the call.
  sources:
    - https://github.com/JuliaGPU/CUDA.jl/blob/HEAD/docs/src/development/debugging.md
  examples:
    - 'frob: check failed in thread: [3,0,0]'
  near_misses:
    - 'frob: check failed in thread 3'

- id: guess-general-killed
  title: the system seems to have killed a GPU job, as it does when RAM runs out
  rank: guess
  match:
    - \bKilled\s*$
  needs: has(near('(?i)\bcuda|\bnvcc\b|TORCH_CUDA')) and not line ~ '(?i)kill -|timeout'
  follows: guess-*
  causes:
    - summary: the host's memory ran out, not the GPU's
      fix:
        text: >-
          Look for oom-kill in dmesg. Add RAM or swap, or raise the job's limit. Use fewer workers,
          and MAX_JOBS=2 while kernels compile.
    - summary: a scheduler or a person ended it
      fix:
        text: Check the job's time limit and log.
  sources:
    - https://github.com/kg-git-dev/trellis-refactored/issues/12
  examples:
    - |
      Loading the model onto cuda
      Killed
  near_misses:
    - |
      Sorting the table
      Killed

- id: guess-general-frames
  title: the program seems to fail inside a GPU package or call
  rank: guess
  match:
    - (?:Error|Exception)\b
  needs: >-
    log.running and line ~ '(?:Runtime|OS|System|Import)Error|\bException:|AssertionError\W*$' and
    log.raised_on_gpu and
    not line ~ '(?i)shape|dtype|sizes? of|model (?:arch|type)' and
    (line ~ '(?:OS|System|Import)Error' or not log.raised_in ~ '[/\\](?:tensorrt_llm|modelopt|torchao)[/\\]')
  follows: guess-*
  causes:
    - summary: PyTorch has loaded another cuDNN than it was built with
      when: if(log.raised_in ~ 'backends[/\\]cudnn', 'yes', 'no')
      fix:
        text: >-
          Take other copies of cuDNN off LD_LIBRARY_PATH, or upgrade PyTorch, whose wheels bring
          their own.
    - summary: the package does not match the CUDA version, the driver or the GPU
      fix:
        text: >-
          Check nvidia-smi, and install or rebuild {log.program|the package of the last frame} for
          your CUDA and PyTorch versions.[[ {log.refit}]]
    - summary: the GPU is hidden or out of memory, or an earlier kernel failed
      fix:
        text: >-
          Check torch.cuda.is_available(), use a smaller batch, and run with CUDA_LAUNCH_BLOCKING=1.
    - summary: the call does not support this input
      fix:
        text: Check its device, data type and shape.
  sources:
    - https://github.com/Megvii-BaseDetection/YOLOX/issues/232
  examples:
    - |
      File "/env/spconv/ops.py", line 9, in run
          return op(x)
      RuntimeError: status 3
  near_misses:
    - |
      File "/env/spconv/ops.py", line 9, in run
      File "/env/yaml/load.py", line 9, in run
      RuntimeError: status 3
    - |
      File "/usr/lib/python3/dist-packages/tensorrt_llm/runtime/model_runner_cpp.py", line 301, in generate
        raise RuntimeError(message)
      RuntimeError: Streaming is not supported in C++ session.

- id: guess-general-assertion
  title: a check in the program's GPU code seems to fail
  rank: guess
  match:
    - (?i)assert
  where: line ~ '\.cuh?\W{1,3}\d|/(?:cuda|gpu)/\w+\.(?:cc|cpp|h)\W{1,3}\d'
  needs: not log.compiling
  follows: guess-*
  causes:
    - summary: a CUDA call failed just before
      fix:
        text: >-
          Read the lines above. Check nvidia-smi for free memory, and that the program was built for
          your GPU's compute capability.
    - summary: the GPU code does not support this size, shape or data type
      fix:
        text: >-
          Read the condition, try a smaller or more usual input or the CPU mode, and update
          {log.program|the program}.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/Common/helper_cuda.h
    - https://github.com/OpenRLHF/OpenRLHF/issues/866
  examples:
    - 'INTERNAL ASSERT FAILED at "../aten/src/ATen/cuda/CUDAContext.cpp":49'
  near_misses:
    - 'frob: blur.cc:40: void blur(int): Assertion `n % 32 == 0'' failed.'

- id: guess-general-crash
  title: the program seems to crash as it turns to the GPU
  rank: guess
  match:
    - '%{segfault.text}'
    - Segmentation fault|\bSIGSEGV\b|Floating point exception|(?i)access violation|\b0xC0000(?:005|409)\b|\b32212(?:25477|26505)\b|\b-?107374(?:1819|0791)\b|\bSEHException\b
  needs: >-
    line ~ '(?i)(?:--gpu\b|(?:device|provider|backend|process)\W{1,4}(?:cuda|gpu)\b)' or
    has(above('(?im)^(?!.*(?:\bcpu\b|warn|\bno\b|false|done|finish|complete|successfully)).*(?<![\w/.=-])(?:cuda|gpu|cudnn|nvidia|tensorrt|opencl)(?![\w/-]).*\n\z'))
  follows: guess-*
  causes:
    - summary: the build does not fit this GPU, driver or CUDA version
      fix:
        text: >-
          Check nvidia-smi, and update the driver if its CUDA version is below the program's. Rebuild
          for your GPU's compute capability, and keep one version of CUDA and cuDNN on the library
          path.[[ {log.refit}]]
    - summary: an allocation on the GPU failed, and the program did not check it
      fix:
        text: Watch the memory in nvidia-smi, and try a smaller batch or input.
    - summary: the fault is in the program's own code
      fix:
        text: Get a backtrace with gdb, and run it under compute-sanitizer.
  sources:
    - https://github.com/JuliaGPU/CUDA.jl/blob/HEAD/docs/src/development/debugging.md
  examples:
    - |
      Copying the weights to GPU 0
      Segmentation fault (core dumped)
    - 'Command ''frob --device cuda'' returned non-zero exit status 3221226505.'
    - |
      Module smooth load on device 'cuda:0' took 0.57 ms  (cached)
      段错误 (核心已转储)
  near_misses:
    - |
      Copying the weights to GPU 0
      Writing the summary
      Segmentation fault (core dumped)
    - |
      I dso_loader.cc:139] successfully opened CUDA library libcupti.so.8.0 locally
      Segmentation fault

- id: guess-general-start
  title: the program's GPU part seems not to start
  rank: guess
  match:
    - (?i)initiali[sz]|(?<![a-z])init(?![a-z_])|(?-i:(?<=[a-z])Init\b)
  needs: >-
    log.running and line ~ '(?i)(?:cuda|gpu(?!-|stack))(?!\S*[/\\])' and not line ~ '(?i)already|fork|before'
  follows: guess-*
  causes:
    - summary: the installed jaxlib is a build for the CPU only
      when: if(has(near('registered platform with name')), 'yes', 'no')
      fix:
        text: >-
          Uninstall jax and jaxlib, and install jax[cuda12] or jax[cuda13].
    - summary: the driver is missing, not loaded, or too old for this build
      fix:
        text: Run nvidia-smi. If it fails, or shows an older CUDA, install a newer driver and reboot.
    - summary: the GPU is hidden from the process, or is full
      fix:
        text: >-
          Check CUDA_VISIBLE_DEVICES and the free memory, and start a container with --gpus all.
    - summary: this build does not support the GPU
      fix:
        text: >-
          Use a build for your GPU's compute capability, or the program's CPU mode.[[ {log.refit}]]
  sources:
    - https://github.com/ollama/ollama/blob/HEAD/docs/troubleshooting.mdx
  examples:
    - 'E0515 09:22:40.092267 265 server.cc:243] CudaDriverHelper has not been initialized.'
  near_misses:
    - 'E0515 09:22:40.092267 265 server.cc:243] ModelStore has not been initialized.'

- id: guess-gpu-exit-status
  title: Windows seems unable to load a DLL that a GPU program needs
  rank: guess
  match:
    - (?i)-10737415(?:15|11|02)\b|-1073741701\b|\b0xC0000(?:135|139|142|07B)\b|\b32212257(?:81|85|94)\b
  needs: log.gpu_context
  follows: guess-[!g]*
  causes:
    - summary: a DLL of CUDA, cuDNN or the driver is missing, or is of another version
      fix:
        text: >-
          Start the program from Explorer, which names the DLL, or list them with dumpbin
          /dependents. Install the CUDA version that it was built for, and add its bin folder to
          PATH.
    - summary: the Visual C++ runtime is missing or old
      fix:
        text: Install the current Visual C++ Redistributable for x64.
  sources:
    - https://github.com/TabbyML/tabby/issues/3844
  examples:
    - 'frob-cuda117.exe exited with status code -1073741515'
  near_misses:
    - 'frob.exe exited with status code -1073741515'

- id: guess-gpu-status
  title: the program seems to report CUDA error {cuda_error(code).number}, {cuda_error(code).message}
  rank: guess
  match:
    - '(?i)(?<![a-z])(?<code>%{cuda_error.message}|%{cuda_error.other_message})(?!\w|\s(?:type|to|for)\b)'
    - '(?i)\b(?:error|code|status)[ :=(]{1,3}(?<code>7(?:0[012]|1[04-9])|209|218|222|999)(?![\w/%-]|[.:,]\d)'
  needs: >-
    log.running and has(cuda_error(code).number) and not code ~
    '(?i)^(?:out of memory|unknown error|(?:file )?not (?:found|ready)|launch failed)' and not line
    ~ '\bHIP\b|\bhip[A-Z]|Errno|ioctl|/dev/|NVML|NVRM|nvidia-|OpenCL|\bcl[A-Z]|Vulkan|=========' and
    (not has(cuda_error(code).generic) and log.gpu_context or
    has(above('\bcu(?:da)?[A-Z]\w+\(.*\n\z')) or line ~
    '(?i)(?<![\w/-])(?:cuda|gpu)(?![\w.-]*[/\\])|\.cuh?\b|(?-i:\bcu[A-Z])')
  follows: ['guess-[!g]*', guess-gpu-absent]
  causes:
    - summary: '{cuda_error(code).meaning}'
      fix:
        text: >-
          {cuda_error(code).advice}
    - summary: an earlier kernel failed, or the build does not fit this GPU or driver
      fix:
        text: >-
          Run with CUDA_LAUNCH_BLOCKING=1 or under compute-sanitizer to find the first error. Update
          the driver, and use a build for your GPU's compute capability.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/Common/helper_cuda.h
    - https://github.com/diku-dk/futhark/issues/1117
  examples:
    - 'frob: the GPU blur failed, Invalid Resource Handle'
    - |
      CUDA call
        cuFrob(0)
      failed with error code 716
  near_misses:
    - 'frob: the disk blur failed, operation not supported'
    - 'frob: failed with error code 716'

- id: guess-sanitizer
  title: CUDA's memory checker seems to have found a fault
  rank: guess
  match:
    - '========= (?=[A-Z])'
  needs: >-
    line ~
    '__(?:global|shared|local)__|(?i)misaligned|out.of.(?:bounds|range)|hazard|\bwarp\b|\bcuda|divergent|\bUVM\b|sanitizer'
    and not line ~ '===\s*$|ERROR SUMMARY'
  causes:
    - summary: a kernel used a pointer that is not aligned for its type
      when: line ~ '(?i)misaligned'
      fix:
        text: Align the buffer and its offsets, and declare shared arrays with __align__.
    - summary: the tool does not fit the driver or the GPU
      when: line ~ '(?i)internal|not supported|initiali[sz]e|attach'
      fix:
        text: >-
          Use compute-sanitizer from a toolkit that matches the driver; it replaces cuda-memcheck.
    - summary: a kernel reads or writes out of bounds, or its threads are not synchronised
      fix:
        text: >-
          Compile with -lineinfo, and check the index at the line that the first report names
          against the buffer's size.
  sources:
    - https://github.com/JuliaGPU/CUDA.jl/blob/HEAD/docs/src/development/debugging.md
  examples:
    - '========= Invalid __constant__ read, out of range'
  near_misses:
    - '========= Invalid configuration file'

- id: guess-general-gpu-failure
  title: the program's GPU part seems to fail
  rank: guess
  match:
    - '(?i)(?<![\w/\\.="-])(?<!\x27(?=\w+\x27))(?:gpu|cuda)(?:\s?#?\d)?(?![\w/\\=-]|\.\w)'
  needs: >-
    log.running and line ~ '(?i)error|fatal|exception|panic|\bfail|abort' and not line ~
    '[a-z]Error: |(?i)time.?out|connect|usage|argument|option|config|download|http|\btests?\b|\bbuild|compil|install|\bmake\b|chrom|gpu.process|metal|webgpu|\bpods?\b|\bjob\b|\bfile\b|dataset|licen[sc]e'
  follows: guess-*
  causes:
    - summary: the GPU version lacks this feature, size or data type
      when: >-
        if(line ~ '(?i)support|implement|\bonly\b|\bmust\b|exceed|\btoo\b|limit|\bsize|dimension',
        'yes', 'no')
      fix:
        text: >-
          Read the condition in the line. Change that setting, or run this step on the CPU, which
          often gives a clearer message.
    - summary: the program cannot use the GPU, or its build does not fit the GPU or driver
      fix:
        text: >-
          Run nvidia-smi in the same shell or container. Update the driver and
          {log.program|the program}, and use a build for your CUDA version and your GPU's compute
          capability.[[ {log.refit}]]
    - summary: the work does not fit the GPU's memory
      fix:
        text: Watch nvidia-smi during the run, and use a smaller batch or input.
    - summary: a kernel faulted
      fix:
        text: >-
          Run with CUDA_LAUNCH_BLOCKING=1 or under compute-sanitizer, and look for an Xid in dmesg.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/Common/helper_cuda.h
  examples:
    - 'frob: error: the blur went wrong on GPU 1'
  near_misses:
    - 'frob: error: the blur went wrong in /opt/gpu/blur'
    - 'error: ''gpu'' is no number'
    - 'ERROR: GPU price scraper failed: timeout'

- id: guess-general-status-words
  title: a CUDA call seems to fail
  rank: guess
  match:
    - '(?:[Ee]rror|failed|assert)\W{1,3}(?<code>unknown error|invalid argument|initialization error|out of memory|operation not supported)\b'
  needs: line ~ '\.cuh?\b|(?i:cuda|gpu|kinfu|kfusion|device_memory)[\w/.-]*\.(?:cpp|cc|hp*)\W{1,7}\d'
  follows: guess-[!g]*
  causes:
    - summary: '{cuda_error(code).meaning|the call failed}'
      fix:
        text: '{cuda_error(code).advice|Run it under compute-sanitizer.}'
    - summary: the build does not fit this GPU or driver
      fix:
        text: >-
          Check nvidia-smi. Update the driver, and rebuild for your GPU's compute capability.
  sources:
    - https://github.com/mihaibujanca/dynamicfusion/issues/77
  examples:
    - 'KinFu2 error: unknown error /home/user/dynamicfusion/kfusion/src/device_memory.cpp:85'
  near_misses:
    - 'frob error: unknown error /home/user/frob/src/socket.cpp:85'
