# CUDA refused a launch or a call. The context stays usable.

- id: cuda-invalid-configuration
  title: a kernel was launched with an invalid grid or block size
  refines:
    cuda-error: cuda_error(code).number == 9
  match:
    - CUDA kernel launch blocks must be positive, but got N=
    - Grid dimensions \S*\s?(?:should be non-null|are not positive)
  causes:
    - summary: the miner's intensity does not suit this GPU or algorithm
      when: if(log.mining, 'yes', 'no')
      fix:
        text: >-
          Set a lower intensity, or fewer threads and blocks, and update the miner.
    - summary: the grid has size zero, because the input is empty
      fix:
        text: >-
          Check that the input was really loaded and has no dimension of 0, and skip the launch when
          there is nothing to do.
    - summary: the block or the grid is over the limit
      fix:
        text: >-
          Keep threads per block (x*y*z) within 1024, and the grid's y and z within 65535. In
          {log.program|a framework}, use a smaller batch or image, and upgrade it: newer kernels
          split large inputs themselves.
    - summary: spconv was left with no points, or was built for another GPU
      when: has(near('spconv|tensorview|assert faild'))
      fix:
        text: >-
          Check that the input is not empty and that its coordinates lie inside the point cloud
          range and spatial shape. Otherwise install the spconv wheel for your CUDA, or rebuild it
          for this GPU's architecture.
    - summary: >-
        a PyTorch kernel got a batch or a dimension above 65535, as attention does on long videos
      when: has(near('scaled_dot_product_attention|memory_efficient_attention|flash_attn'))
      fix:
        text: >-
          Reduce the batch size, the number of frames or the resolution, or process the input in
          chunks.
    - summary: Thrust or CUB was built for another GPU, or two of its versions are linked together
      when: if(line ~ 'radix_sort|thrust::|cub::', 'yes', 'no')
      fix:
        text: >-
          Build every part with one toolkit, and for this GPU's architecture. If the failure began
          with a new toolkit, try a later one.
  sources:
    - https://github.com/Celebrandil/CudaSift/issues/50
    - https://github.com/for-aiur/yolo_cpp/issues/5
    - https://github.com/traveller59/spconv/issues/419
    - https://github.com/KlausT/ccminer/issues/51
  examples:
    - 'RuntimeError: CUDA error: invalid configuration argument'
    - log: N > 0 assert faild. CUDA kernel launch blocks must be positive, but got N= 0
      says: spconv
    - 'ERROR: Grid dimensions should be non-null'
    - log: 'Cuda error in func ''scanhash_bitcoin'' at line 199 : invalid configuration argument.'
      says: 'intensity'
  near_misses:
    - 'error: invalid configuration file'

- id: cuda-invalid-argument
  title: a CUDA call or kernel launch had an invalid argument
  rank: symptom
  refines:
    cuda-error: cuda_error(code).number == 1
  causes:
    - summary: the data lies on another GPU than the current one, as in a worker of several
      when: >-
        if(line ~ '\.cu:\d+: invalid' and has(near('multiprocessing|(?i)ddp|DataParallel')), 'yes', 'no')
      fix:
        text: >-
          Select the worker's GPU first (torch.cuda.set_device), or show each process one GPU with
          CUDA_VISIBLE_DEVICES.
    - summary: compute-sanitizer reports a query that the program expects to fail
      when: if(line ~ 'Program hit.*PointerGetAttribute', 'yes', 'no')
      fix:
        text: >-
          Ignore it if the program runs, or pass --report-api-errors no.
    - summary: the pointer is not host memory that was pinned and mapped
      when: if(line ~ 'HostGetDevicePointer', 'yes', 'no')
      fix:
        text: >-
          Allocate it with cudaHostAlloc, or register it with cudaHostRegister, with the flag for
          mapped memory, and check that this succeeded.
    - summary: ComfyUI's asynchronous allocator may not work with this GPU or driver
      when: has(near('[/\\]comfy[/\\]'))
      fix:
        text: >-
          Start ComfyUI with --disable-cuda-malloc.
    - summary: the .wts file does not fit this version of the TensorRT converter
      when: if(line ~ 'yololayer\.cu', 'yes', 'no')
      fix:
        text: >-
          Export it again with the gen_wts.py of the same checkout, from a checkpoint of the model
          release that it names.
    - summary: an OpenGL image or buffer is too large, or its format cannot be shared with CUDA
      when: line ~ 'GraphicsGLRegister'
      fix:
        text: Lower the resolution, and use 1, 2 or 4 channels. Run OpenGL on the same NVIDIA GPU.
    - summary: the video decoder refuses this size, format or number of surfaces
      when: if(line ~ 'cuvidCreateDecoder', 'yes', 'no')
      fix:
        text: >-
          Check the codec, bit depth and size against your GPU's NVDEC support, and use fewer
          decoding threads (-threads 1 in FFmpeg).
    - summary: the driver is too old to know this attribute
      when: if(line ~ 'DeviceGetAttribute', 'yes', 'no')
      fix:
        text: >-
          Update the driver, or use a build for an older CUDA.
    - summary: the pointer is not managed memory, or this system cannot move its pages
      when: if(line ~ 'MemPrefetch|MemAdvise', 'yes', 'no')
      fix:
        text: >-
          Allocate it with cudaMallocManaged, and make the call only where concurrentManagedAccess
          is 1, which it is not on Windows or WSL.
    - summary: the memory cannot be shared with the other process
      when: if(line ~ 'Ipc(?:Open|Get)|IPC handle', 'yes', 'no')
      fix:
        text: >-
          Share only memory from cudaMalloc, not from a pool, and keep it allocated meanwhile. In
          containers, let both see the same GPUs and share their IPC and PID namespaces. Doing that
          with --ipc=host and --pid=host also exposes the host's processes to them.
    - summary: the symbol is not a device variable of this program, or the copy is too large
      when: >-
        if(line ~ '(?:To|From)Symbol', 'yes', 'no')
      fix:
        text: >-
          Pass the __device__ or __constant__ variable itself, check the size, and build for this
          GPU's architecture.
    - summary: the kernel asks for more shared memory than this GPU has
      when: >-
        if(line ~ 'FuncSetAttribute', 'yes', 'no')
      fix:
        text: >-
          Compare it with the GPU's limit, and use smaller tiles or a build made for this GPU.
    - summary: a texture's descriptor, format or pitch is invalid
      when: >-
        if(line ~ '(?i)texture|SurfaceObject|Malloc(?:3D)?Array', 'yes', 'no')
      fix:
        text: >-
          Zero the descriptors before you fill them. Check the size against the GPU's limits, the
          pitch's alignment, and that linear filtering is used only with floats.
    - summary: the array is larger than the buffer that was made for the engine's input
      when: line ~ 'cuMemcpy(?:HtoD|DtoH)Async failed'
      fix:
        text: >-
          Resize the input to the engine's shape, and give it the engine's data type, usually
          float32 or int32, in a contiguous array.
    - summary: a TensorRT engine was given a wrong buffer or stream, or runs on another GPU
      when: has(near('\[TRT\]|\[TensorRT\]')) and not line ~ 'cuMemcpy'
      fix:
        text: >-
          Set each input's shape, and give every tensor a GPU buffer of that size. Load and run the
          engine with the same GPU and context current.
    - summary: Darknet was built for another GPU or CUDA version
      when: >-
        has(near('dark_cuda|darknet: '))
      fix:
        text: >-
          Set ARCH in the Makefile to your GPU's compute capability, update Darknet, and rebuild
          after make clean. Then check the cfg file's sizes.
    - summary: this old PyTorch was built with a CUDA that does not know the GPU
      when: line ~ 'THCGeneral\.cpp'
      fix:
        text: >-
          Install a build for a newer CUDA: an RTX 20 needs CUDA 10 and an RTX 30 CUDA 11. Setting
          cudnn.benchmark = False may hide the message.
    - summary: xformers or FlashAttention has no kernel that fits this GPU and shape
      when: has(near('xformers|flash_attn|flash-attention'))
      fix:
        text: >-
          Upgrade it together with PyTorch, or turn it off and use PyTorch's own
          scaled_dot_product_attention. A smaller batch or head size may also fit.
    - summary: >-
        a launch got an empty input, or a block, grid or shared memory beyond the GPU's limits
      fix:
        text: >-
          Keep threads per block within 1024, the grid above 0 and its y and z within 65535; a
          smaller batch often does it. Over 48 KB of dynamic shared memory needs
          cudaFuncAttributeMaxDynamicSharedMemorySize, and a GPU that has that much.
    - summary: >-
        {log.program|the program or an extension} was built for another GPU or CUDA version, or this
        release has a bug
      when: first(log.build_predates_gpu, if(has(log.program) and not line ~ '(?i)memcpy|memset|free', 'yes'))
      fix:
        text: >-
          Upgrade it and its extensions, or go back to a release that worked. {log.refit|Otherwise
          rebuild them for this GPU's architecture with a CUDA that the driver supports.}
    - summary: a copy, memset or free got a wrong pointer, size or direction
      when: line ~ '(?i)memcpy|memset|cudaFree|cuMemFree' or near('cudaMemcpy')
      fix:
        text: >-
          Check that the allocation succeeded (the GPU may be full), that the size in bytes fits
          both buffers, and that host and device pointers are not swapped. compute-sanitizer names
          the failing call.
    - summary: the host refused to pin that much memory
      when: near('pin_memory|HostRegister|HostAlloc|MallocHost|(?i)pinned')
      fix:
        text: >-
          Use less pinned memory (pin_memory=False), add RAM, or raise the locked-memory limit with
          ulimit -l.
    - summary: the server's custom all-reduce does not work between these GPUs
      when: line ~ 'custom_all_reduce'
      fix:
        text: >-
          Pass --disable-custom-all-reduce, and remove expandable_segments:True from
          PYTORCH_CUDA_ALLOC_CONF.
    - summary: PyTorch's expandable segments or symmetric memory do not work on this system
      when: 'line ~ ''RuntimeError: CUDA driver error'''
      fix:
        text: >-
          Remove expandable_segments:True from PYTORCH_CUDA_ALLOC_CONF, or update the driver. A
          smaller batch helps if the GPU is nearly full. Upgrade a PyTorch that is older than the
          GPU.
  sources:
    - https://github.com/cupy/cupy/issues/2118
    - https://github.com/triton-lang/triton/issues/580
    - https://github.com/NolenChen/3DStructurePoints/issues/4
    - https://github.com/quangnhat185/darknet_for_colab/issues/13
    - https://github.com/jkjung-avt/tensorrt_demos/issues/266
    - https://github.com/wang-xinyu/tensorrtx/issues/896
    - https://github.com/Comfy-Org/ComfyUI/issues/3099
    - https://github.com/lattice/quda/issues/1065
    - https://github.com/JuliaGPU/CUDA.jl/issues/1415
    - https://github.com/lightgbm-org/LightGBM/issues/6811
    - https://github.com/gnina/libmolgrid/issues/66
  examples:
    - log: 'RuntimeError: Triton Error [CUDA]: invalid argument'
      says: launch
    - log: 'cudaMemcpy(d, h, n, cudaMemcpyHostToDevice) failed: invalid argument'
      says: copy
    - 'cuda runtime error (11) : invalid argument at THCGeneral.cpp:405'
    - log: 'Failed: Cuda error csrc/custom_all_reduce.cuh:453 ''invalid argument'''
      says: all-reduce
    - 'Error: sum.cu:55, code: 1, reason: invalid argument'
    - Failed to launch vectorAdd kernel (error code invalid argument)!
    - 'Error: invalid argument launching kernel kNLSkinTest'
    - 'CUDA cuInit: Invalid value'
    - '  what():  radix_sort: failed on 1st step: invalid argument'
    - 'nvidia   thread #0 failed with error <reg>:53 "invalid argument"'
    - '/workspace/src/tree/updater_gpu_hist.cu: 279: invalid argument'
    - log: '[TRT] [E] IExecutionContext::enqueueV3: Error Code 1: Cuda Runtime (invalid argument)'
      says: 'TensorRT engine'
    - log: 'cudaIpcOpenMemHandle failed: cudaErrorInvalidValue'
      says: shared with the other
    - log: 'cudaMemPrefetchAsync failed: cudaErrorInvalidValue'
      says: not managed
    - log: 'cuDeviceGetAttribute failed: CUDA_ERROR_INVALID_VALUE'
      says: too old
    - log: 'cuvidCreateDecoder failed: CUDA_ERROR_INVALID_VALUE'
      says: video decoder
    - log: 'CUDA error 1 at /home/user/tensorrtx/yolov5/yololayer.cu:52'
      says: 'wts'
    - log: |
        File "C:\ComfyUI\comfy\model_management.py", line 300, in model_load
        RuntimeError: CUDA error: invalid argument
      says: 'ComfyUI'
    - log: 'cudaHostGetDevicePointer failed with error invalid argument'
      says: 'pinned and mapped'
    - log: '========= Program hit CUDA_ERROR_INVALID_VALUE (error 1) due to "invalid argument" on CUDA API call to cuPointerGetAttribute.'
      says: 'expects to fail'
    - log: 'lightgbm.basic.LightGBMError: [CUDA] invalid argument /tmp/lightgbm/src/boosting/goss.hpp 63'
      says: '^LightGBM was built'
    - log: |
        CUDA error: invalid argument
          current device: 0, in function ggml_cuda_kernel_launch at ggml/src/ggml-cuda/common.cuh:1633
      says: '^ggml was built'
    - log: |
        grid_maker.cu:417: invalid argumentTraceback (most recent call last):
          File "torch/multiprocessing/spawn.py", line 199, in spawn
      says: 'another GPU'
  near_misses:
    - "kernel.cu:9:7: error: invalid argument type 'float2' to unary expression"
    - 'open /usr/local/cuda/version.json: invalid argument'

- id: cuda-launch-out-of-resources
  title: a block needs more registers than the GPU has
  refines:
    cuda-error: cuda_error(code).number == 701
  match:
    - Number of threads per block exceeds kernel limit
  causes:
    - summary: registers per thread times threads per block exceed the limit, usually 65536
      fix:
        text: >-
          Launch fewer threads per block (try 256), or cap the registers with
          __launch_bounds__(threads) or -maxrregcount. nvcc -Xptxas -v prints each kernel's count.
          Debug builds (-G) and double precision need more. If the kernel is {log.program|a
          library}'s, upgrade it or rebuild it for this GPU, and try float32.
    - summary: a launch through the driver API passes the wrong number or size of arguments
      fix:
        text: Match each argument's type to the kernel's, such as numpy.int32 for an int.
  sources:
    - CUDA 13.0 include/driver_types.h
    - https://github.com/jacobaustin123/Titan/issues/25
  examples:
    - 'CUDA error: too many resources requested for launch'
    - 'ERROR: Number of threads per block exceeds kernel limit (1024 > 640).'
  near_misses:
    - 'sbatch: error: too many resources requested'

- id: cuda-invalid-context
  title: the calling thread has no valid CUDA context
  refines:
    cuda-error: cuda_error(code).number == 201 or cuda_error(code).number == 709
  match:
    - invalid device context - no currently active context\?
  causes:
    - summary: cuda.close() or a device reset ended the context that Numba still uses
      when: if(line ~ 'Call to cu\w+ results in CUDA_ERROR_CONTEXT_IS_DESTROYED', 'yes', 'no')
      fix:
        text: >-
          Remove that call, and restart the process or the notebook's kernel.
    - summary: CUDA is called from a thread in which no context is current
      fix:
        text: >-
          Make the context current in that thread: cudaSetDevice, cuCtxSetCurrent, or in PyCUDA
          ctx.push() and ctx.pop() around the work. pycuda.autoinit serves only the thread that
          imports it.
    - summary: the context was destroyed while objects in it were still alive
      when: if(cuda_error(code).number == 709, 'yes')
      fix:
        text: >-
          Free buffers, streams and engines before cudaDeviceReset or cuCtxDestroy. Let libraries
          share the primary context (cuDevicePrimaryCtxRetain, pycuda.autoprimaryctx).
    - summary: the context was never created, because the GPU is full or the driver failed
      fix:
        text: >-
          Check the status of cuInit and cuCtxCreate, or the log's first error, and see that
          nvidia-smi works and shows free memory.
    - summary: the context was inherited through fork
      fix:
        text: Start workers with the spawn method, or first use CUDA after the fork.
  sources:
    - https://github.com/jkjung-avt/tensorrt_demos/issues/63
    - https://github.com/inducer/pycuda/blob/HEAD/src/cpp/cuda.hpp
  examples:
    - 'cuMemAlloc failed: CUDA_ERROR_INVALID_CONTEXT'
    - log: 'Error Code 1: Cuda Runtime (context is destroyed)'
      says: destroyed
    - >-
      LogicError: explicit_context_dependent failed: invalid device context - no currently active
      context?
  near_misses:
    - 'BitBlt: invalid device context'

- id: cuda-invalid-handle
  title: a stream, event or kernel was used outside the context that owns it
  refines:
    cuda-error: cuda_error(code).number == 400
  causes:
    - summary: the module did not load, so it has no functions
      when: >-
        if(line ~ 'ModuleGetFunction', 'yes', 'no')
      fix:
        text: >-
          Read the error above it. Reinstall the framework with the CUDA version that matches it
          and the driver, and check that the GPU has free memory.
    - summary: an event was never recorded, or was made without timing
      when: if(line ~ 'EventElapsedTime', 'yes', 'no')
      fix:
        text: >-
          Record both events on one GPU, wait for the second, and create them without
          cudaEventDisableTiming.
    - summary: CUDA and OpenGL cannot share this buffer
      when: line ~ 'cudaGraphics'
      fix:
        text: >-
          Update the driver, and run OpenGL on the same NVIDIA GPU. With nvdiffrast, use
          RasterizeCudaContext.
    - summary: FlashInfer's kernel does not fit this GPU, or this release has a bug
      when: if(log.program == 'FlashInfer', 'yes', 'no')
      fix:
        text: '{log.refit}'
    - summary: it was created on one GPU and used while another was current
      fix:
        text: >-
          Select the owning device first (cudaSetDevice, torch.cuda.set_device), or show the process
          one GPU with CUDA_VISIBLE_DEVICES.
    - summary: two libraries or threads use different contexts
      when: near('pycuda|TensorRT|\[TRT\]')
      fix:
        text: >-
          Share the primary context (pycuda.autoprimaryctx), or push the context that created the
          object before each use and pop it afterwards.
    - summary: the handle was never created, or is already destroyed
      fix:
        text: Check the call that creates it, and record both events before cudaEventElapsedTime.
    - summary: the kernel never loaded, because the build has no code for this GPU
      when: first(log.build_predates_gpu, near('cuLaunchKernel\(function, gridX'))
      fix:
        text: Install a newer build, or make one for this GPU's architecture.[[ {log.refit}]]
  sources:
    - https://github.com/ggml-org/llama.cpp/issues/2269
    - https://github.com/NVlabs/nvdiffrast/issues/167
  examples:
    - 'CUDA error 400 at main.cu:33: invalid resource handle'
    - log: 'cudaEventElapsedTime failed: cudaErrorInvalidResourceHandle'
      says: never recorded
  near_misses:
    - 'CloseHandle: invalid handle'

- id: cuda-peer-access-unsupported
  title: two GPUs cannot reach each other's memory
  refines:
    cuda-error: cuda_error(code).number == 217
  causes:
    - summary: the program assumes peer-to-peer access, which these GPUs or this board lack
      fix:
        text: >-
          Most GeForce cards and many virtual machines have none. Set NCCL_P2P_DISABLE=1, and pass
          --disable-custom-all-reduce to vLLM or SGLang. In your own code ask
          cudaDeviceCanAccessPeer first.
        commands:
          - nvidia-smi topo -p2p r
  sources:
    - https://github.com/sgl-project/sglang/issues/1509
  examples:
    - "Failed: Cuda error reduce.cuh:30 'peer access is not supported between these two devices'"
  near_misses:
    - 'Peer access from GPU0 -> GPU1 : No'

- id: cuda-not-supported
  title: this GPU, driver or platform lacks a CUDA feature that the program uses
  rank: symptom
  refines:
    cuda-error: cuda_error(code).number == 801
  match:
    - cudaMallocAsync not supported
  causes:
    - like: zluda-mismatch
    - summary: the driver or the GPU lacks the asynchronous allocator, which needs CUDA 11.2
      when: line ~ 'cudaMallocAsync not'
      fix:
        text: >-
          Update the driver, or choose another allocator, such as spark.rapids.memory.gpu.pool=ARENA
          or an RMM pool.
    - summary: GPU memory is shared between processes, which Windows, WSL and Jetson restrict
      when: has(near('StorageSharing|_share_cuda_|reductions\.py|Ipc[A-Z]'))
      fix:
        text: >-
          Pass CPU tensors between processes and move them to the GPU afterwards, or load data with
          num_workers=0.
    - summary: the program needs managed or pinned memory, which WSL, Windows and vGPUs restrict
      when: if(line ~ 'Managed|MemAdvise|MemPrefetch|HostRegister', 'yes', 'no')
      fix:
        text: >-
          Turn that feature off, as with pin_memory=False or a plain allocator, or run on native
          Linux. On a vGPU, the host must enable unified memory.
    - summary: the allocator needs memory pools or virtual memory, which old GPUs, virtual GPUs and Windows' TCC mode lack
      fix:
        text: >-
          Switch it off: remove expandable_segments and cudaMallocAsync from
          PYTORCH_CUDA_ALLOC_CONF, pass --disable-cuda-malloc to ComfyUI, or build llama.cpp with
          GGML_CUDA_NO_VMM=ON. On Windows, nvidia-smi shows whether the GPU is in TCC or WDDM mode.
    - summary: the vGPU is unlicensed or has unified memory off, or the driver is too old
      fix:
        text: >-
          Check the licence and the profile with nvidia-smi -q; only C and Q profiles run CUDA, and
          the guest's driver must suit the host's. Otherwise update the driver.
    - summary: >-
        {log.program|a library} uses a feature that this GPU or driver lacks, or that a container or WSL hides
      fix:
        text: >-
          Update the driver, or use a build for the CUDA version that nvidia-smi shows.
          CUDA_LAUNCH_BLOCKING=1 shows which call it is; try without fused attention, pinned memory
          or memory shared between processes.
  sources:
    - https://github.com/Comfy-Org/ComfyUI/issues/940
    - https://github.com/unslothai/unsloth/issues/1446
    - https://github.com/pytorch/pytorch/issues/135126
    - https://github.com/NVIDIA/cudf-spark/issues/5242
    - https://github.com/patientx/ComfyUI-Zluda/issues/230
  examples:
    - log: 'RuntimeError: CUDA error: operation not supported'
      says: allocator
    - 'RMM failure at: cuda_async_memory_resource.hpp:67: cudaMallocAsync not supported with this CUDA driver/runtime version'
    - log: 'cudaMemPrefetchAsync failed: operation not supported'
      says: 'managed or pinned'
    - log: |
        Device: cuda:0 AMD Radeon RX 6600 [ZLUDA]
        RuntimeError: CUDA error: operation not supported
      says: 'ZLUDA'
  near_misses:
    - 'setxattr /data: operation not supported'

- id: cuda-driver-shutting-down
  title: CUDA was called while the process was exiting
  rank: vague
  refines:
    cuda-error: cuda_error(code).number == 4 and code != '4'
  causes:
    - summary: a global object or a background thread used the GPU after the runtime had unloaded
      fix:
        text: >-
          Release GPU objects and join threads before main returns, not in static destructors.
          Results written earlier are sound. If the exit was not intended, mend the error above it.
  sources:
    - CUDA 13.0 include/driver_types.h
  examples:
    - 'Check failed: error == cudaSuccess (29 vs. 0)  driver shutting down'
  near_misses:
    - 'INFO SparkContext: driver shutting down'

- id: cuda-call-failed
  title: '{call|a CUDA call} failed, and the program did not say why'
  rank: vague
  follows: [cuda-*, cublas-*, cudnn-*, darknet-*, faiss-*, ggml-*, gpu-allocation-failed]
  match:
    - \b(?<call>cuda(?:Malloc|Memcpy|Memset|SetDevice|GetDeviceProperties|DeviceSynchronize|StreamSynchronize|StreamCreate|HostAlloc)\w*)(?:\([^()]{0,80}\))?:? (?:[Ff]ailed|FAILED|[Ee]rror)\b(?!\s(?:code\s)?0|:\sno\serror|\s(?:check|handl))
    - (?:[Aa]ssertion|Check failed:).{0,120}?==\s?(?:cudaSuccess|CUDA_SUCCESS)\b
    - '(?:FATAL ERROR|Fatal error|Exception): CUDA error(?!:\sno\serror)'
    - (?:CUDA|GPU) kernel (?:launch|execution) failed
    - '(?:cuda\.c:\d+: (?:void )?check_error|CheckCudaError|reportCudaError).{0,24}? Assertion|CUDA status Error: file:'
    - A GPU-function failed to execute
    - 'ND4JException: CUDA exception'
    - '\[KeOps\] Cuda error|\bCU Error \(\d+\)|CUDA Error.{0,40}? while calling \w+ \(cu[A-Z]'
    - 'Error: <unknown> at \S+\.cuh?:\d'
    - 'Caught cudaException|CUDA error with code\s?\d{4}'
    - 'Unknown CUresult: \d'
    - '\.cu:\d+: (?!.{0,300}block: \[).{1,300}?: Assertion `(?:0|false)'' failed'
    - 'panicked at \S*[/\\]cuda\.rs:[\d:]+ called `Result::unwrap\(\)` on an `Err` value: (?:UnknownError|InvalidPtx|NoDevice|OutOfMemory|IllegalAddress|LaunchFailed|NoBinaryForGpu)'
    - '(?=\w*(?:gpu|Gpu|GPU|[Cc]uda)\w*\()(?!.{0,300}block: \[).{1,200}?\): Assertion `(?:0|false)'' failed'
    - '/cuda/\w+\.c(?:pp)?:\d+: \w+: Assertion `(?:0|false)'' failed'
    - '[Ff]ailed to open CUDA IPC handle(?!\w)'
  unless: printf|puts|cout|cerr|throw\s|(?i:warn|retry|fall(?:ing)?\s?back)|^\s*\d+\s\|\s|pinned\smemory
  causes:
    - summary: the two processes cannot share GPU memory
      when: if(line ~ 'IPC handle', 'yes', 'no')
      fix:
        text: >-
          Run both on one machine, and let both see the GPU that holds the memory. Containers must
          share their IPC and PID namespaces.
    - summary: RELION ran out of GPU memory, or was built for another GPU
      when: if(line ~ 'A GPU-function failed', 'yes', 'no')
      fix:
        text: >-
          The ERROR line above names the fault. Run one MPI follower on each GPU, with fewer
          threads, a smaller box or --pad 1. Rebuild with -DCUDA_ARCH set for this GPU and a toolkit
          that the driver supports.
    - summary: Darknet ran out of GPU memory, or was built for another GPU
      when: >-
        if(line ~ 'cuda\.c:\d+: (?:void )?check_error|CUDA status Error: file', 'yes', 'no')
      fix:
        text: >-
          The line that starts with "CUDA Error" says which. Raise subdivisions, or lower width and
          height, in the cfg file. Set ARCH in the Makefile to your GPU's compute capability, and
          rebuild after make clean.
    - summary: the video library of the driver is missing, or a stub of it was loaded
      when: if(line ~ 'with code\s?\d{4}' and has(near('NvDecoder|NvEncoder')), 'yes', 'no')
      fix:
        text: >-
          Keep the Video Codec SDK's stubs off the library path, and start a container with video in
          NVIDIA_DRIVER_CAPABILITIES.
    - summary: parts of two CUDA toolkits are mixed
      when: line ~ 'KeOps'
      fix:
        text: >-
          Keep one toolkit on PATH and the library path, of the version that the framework was built
          for, and clear the library's kernel cache.
    - summary: no GPU is usable, because the driver is missing or older than the toolkit
      fix:
        text: >-
          Check that nvidia-smi works and shows a CUDA version no older than the program's. Print
          cudaGetErrorString of the call's result to see the reason.
    - summary: the GPU has too little free memory
      when: if(call ~ 'Malloc', 'yes', if(call ~ 'Device(?:Prop|$)', 'no'))
      fix:
        text: Allocate less, and check nvidia-smi for other processes.
    - summary: the build has no code for this GPU, or an earlier kernel crashed
      when: if(call ~ 'Synchronize' or line ~ 'kernel|GPU-function|<unknown>|NoBinary|Illegal|Launch', 'yes')
      fix:
        text: >-
          Rebuild for this GPU's architecture (-arch=native), with a toolkit no newer than the
          driver, which cannot load newer PTX. If it still fails, run it under compute-sanitizer,
          which names the first bad call or memory access.[[ {log.refit}]]
  sources:
    - CUDA 13.0 include/cuda_runtime_api.h
    - https://github.com/pjreddie/darknet/issues/2139
    - https://github.com/tensorflow/tensorflow/issues/776
    - https://github.com/deeplearning4j/nd4j/issues/2451
    - https://github.com/3dem/relion/blob/HEAD/src/error.h
    - https://github.com/getkeops/keops/issues/361
    - https://github.com/brichard19/BitCrack/issues/38
    - https://github.com/mumax/3/issues/110
    - https://github.com/ccsb-scripps/AutoDock-GPU/issues/260
    - https://github.com/risc0/risc0/issues/1193
    - https://github.com/ccsb-scripps/AutoDock-GPU/issues/147
    - https://github.com/cdcseacave/openMVS/issues/1043
    - https://github.com/pjreddie/darknet/issues/2139
    - https://github.com/3dem/relion/issues/715
    - https://github.com/Netflix/vmaf/issues/1420
    - https://github.com/triton-inference-server/server/issues/6872
  examples:
    - cudaMalloc failed!
    - cudaMemcpy failed!
    - 'main: main.cu:42: int main(): Assertion `err == cudaSuccess'' failed.'
    - 'FATAL ERROR: CUDA error cudaStreamSynchronize(stream) in file src/CudaTileListKernel.cu, function buildTileLists'
    - log: CUDA kernel launch failed
      says: no code
    - 'org.nd4j.linalg.exception.ND4JException: CUDA exception happened. Terminating. Last op: [null]'
    - 'RuntimeError: [KeOps] Cuda error.'
    - 'RuntimeError: <unknown> at /opt/MinkowskiEngine/src/gpu.cu:100'
    - 'Caught cudaException'
    - 'CUDA error with code 35331168'
    - 'cuda/init.go:60 Unknown CUresult: 4294967295'
    - 'app: ./cuda/kernel_ad.cu:404: void gpu_gradient_minAD(uint32_t, float*): Assertion `0'' failed.'
    - |
      thread 'main' panicked at src/hal/cuda.rs:434:63:
      called `Result::unwrap()` on an `Err` value: UnknownError
    - 'autodock_gpu: ./host/src/performdocking.cpp:234: void setup_gpu_for_docking(GpuData&, GpuTempData&): Assertion `0'' failed.'
    - 'UtilCUDA.h:65: CUresult SEACAVE::CUDA::__reportCudaError(CUresult, LPCSTR): Assertion `"CudaError" == __null'' failed.'
    - log: 'darknet: ./src/cuda.c:36: check_error: Assertion `0'' failed.'
      says: 'Darknet'
    - log: 'A GPU-function failed to execute.'
      says: 'RELION'
    - 'ffmpeg: ../src/cuda/common.c:166: vmaf_cuda_buffer_alloc: Assertion `0'' failed.'
    - 'error: failed to register CUDA shared memory region: failed to open CUDA IPC handle: invalid argument'
    - log: 'failed to open CUDA IPC handle: invalid argument'
      says: 'share GPU memory'
  near_misses:
    - printf("cudaMalloc failed!");
    - fprintf(stderr, "cudaSetDevice failed!  Do you have a CUDA-capable GPU installed?");
    - 'cudaMemcpy error: no error'
    - assert(err == cudaSuccess);

- id: peer-copy-corrupt
  title: data that is copied between GPUs arrives wrong
  match:
    - Invalid value when checking the pattern at
  causes:
    - summary: the IOMMU or PCIe ACS diverts peer-to-peer traffic
      fix:
        text: >-
          On bare metal, boot with iommu=pt or the IOMMU off, and disable ACS in the BIOS; this
          weakens the isolation of devices. Then update the driver and the firmware.
  sources:
    - https://github.com/NVIDIA/nvbandwidth/issues/19
  examples:
    - ' Invalid value when checking the pattern at <0x7fac6200e480>'
  near_misses:
    - Invalid value when checking the options
