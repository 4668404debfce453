# The GPU is too small, too old or too new, in any program's own words. These rules are vague, so
# that one which knows the program comes first.

- id: gpu-allocation-failed
  title: the program could not get the GPU memory that it needs
  rank: vague
  match:
    - (?i)(?:not enough|insufficient|out of) (?:GPU|device|video|CUDA) (?:video\s)?memory
    - (?i)not enough VRAM|insufficient VRAM|(?:not enough memory on|insufficient memory on)\s(?:the\s)?(?:GPU|CUDA|graphics)
    - (?i)(?:GPU|device|CUDA) memory allocation (?:fail|error\b)
    - (?i)(?:(?:fail(?:ed)?|unable) to|could not|cannot|can't) allocate (?:[\w.]+\s){0,4}?(?:(?:on|in|from|of)\s(?:the\s)?)?\[?(?:GPU|CUDA|VRAM|device(?=\]|\s(?:memory|buffer|array|data|vector|\[?\d|'cuda)))\b
    - (?i)(?:error|out of memory) allocating (?:[\w.]+\s){0,3}?(?:GPU|CUDA|device) memory
    - (?i)(?:\bGPU(?:\s?#?\d+:)?|\bDevice|Cuda\w*Allocator) out of memory|out of memory on (?:the\s)?(?:GPU|CUDA|device)
    - PxgCudaDeviceMemoryAllocator fail(?:ed)? to allocate memory
    - 'CudaException: ErrorOutOfMemory'
    - Not enough memory, use lower resolution
    - 'instance of ''thrust::[\w:]{0,60}?bad_alloc'''
    - 'cudaAllocMapped\(\) failed to allocate'
    - '(?:_sort|_scan|_key|reduce|copy_if|unique|partition):? failed to get memory buffer'
    - 'temporary_buffer::allocate: get_temporary_buffer failed'
  # Advice, warnings, recoveries, source code and the kernel's own log.
  unless: >-
    (?i)\b(?:if|(?:may|might)(?!\sbe\sdue)|avoid|prevent|risk|info|debug|note|tip|hint|passed)\b|in\scase|Enough\sGPU\smemory\?(?!.*RESOURCE_EXHAUSTED)|warn(?!ing\s:\sPxg)|\[W\]|\bW\d{4}\s|:\s[WI]\s|retry|trying\sagain|fall(?:ing|s)?\s?back|skipping|printf|\bputs\b|cout|cerr|throw\s|\bwhen\s(?:there|you)|NVRM|amdgpu|nouveau|\[drm|\b[\da-f]{4}:[\da-f]{2}:[\da-f]{2}\.\d:|\b(?:kvm|adb|VirtualBox|usb|loop\d+)\b|/dev/(?:sd|nvme|mapper)
  causes:
    - summary: the work needs more memory than the GPU has
      fix:
        text: >-
          Use a smaller batch, model, image or problem size, or fewer environments, threads or
          processes on each GPU. Otherwise use a GPU with more memory, or the CPU.
    - summary: another process, or an earlier run, holds much of it
      fix:
        text: >-
          See what nvidia-smi lists and close it, or choose a free GPU with CUDA_VISIBLE_DEVICES. If
          use grows during the run, buffers are not being freed.
    - summary: CUDA does not work at all, if even a small allocation fails
      when: if(line ~ '(?i)enough|insufficient|out of', 'no')
      fix:
        text: >-
          Check that nvidia-smi works, and update the driver if it is older than the CUDA that the
          program was built with.
  sources:
    - https://github.com/alicevision/Meshroom/issues/2485
    - https://github.com/MiguelMonteiro/CRFasRNNLayer/issues/18
    - https://github.com/isaac-sim/IsaacGymEnvs/issues/256
    - https://github.com/NVIDIA/DALI/issues/1137
    - https://github.com/3dem/relion/blob/HEAD/src/error.h
    - https://github.com/mitsuba-renderer/drjit-core/blob/HEAD/src/malloc.cpp
    - https://github.com/h2oai/h2o4gpu/issues/762
    - https://github.com/dusty-nv/jetson-inference/issues/1525
    - https://github.com/MouseLand/Kilosort/issues/28
    - https://github.com/NVIDIA/MinkowskiEngine/issues/288
  examples:
    - Not enough GPU memory to compute a single tile.
    - 'Error: insufficient VRAM for this scene'
    - DeviceMemoryAllocator.h:68] GPU memory allocation failed (might be due to insufficient memory)
    - Can't allocate 129499136 bytes on device 0.
    - 'RuntimeError: jit_malloc(): out of memory! Could not allocate 4294967296 bytes of device memory.'
    - Out of memory allocating 8000000000 bytes of device memory
    - 'ERROR: CudaCustomAllocator out of memory'
    - You ran out of memory on the GPU(s).
    - PxgCudaDeviceMemoryAllocator fail to allocate memory 100663296 bytes!! Result = 2
    - 'ManagedCuda.CudaException: ErrorOutOfMemory: The API call failed'
    - 'RuntimeError: Not enough memory, use lower resolution (max approx. 448x448).'
    - 'terminate called after throwing an instance of ''thrust::system::detail::bad_alloc'''
    - 'Exception: jetson.utils -- cudaAllocMapped() failed to allocate memory'
    - 'what():  radix_sort: failed to get memory buffer'
    - 'MemoryError: std::bad_alloc: temporary_buffer::allocate: get_temporary_buffer failed'
  near_misses:
    - If you run out of GPU memory, lower the batch size.
    - 'WARNING: Not enough GPU memory to capture CUDA graphs.'
    - Failed to allocate CUDA memory with byte size 78643200 on GPU 0, falling back to pinned system memory
    - 'usb usb1-port2: could not allocate device number'
    - 'fork: Cannot allocate memory'
    - printf("Failed to allocate device memory");
    - 'mlx5_core 0000:3b:00.0: Failed to allocate device memory'
    - '--low-vram   use this when there is insufficient VRAM'
    - 'usb 1-1: unable to allocate device data'

- id: gpu-generation-unsupported
  title: the program does not support this GPU's architecture
  rank: vague
  match:
    - (?i)\b(?:requires?|needs?|at least|(?:error|exception|fatal|below|meet)\b.{0,80}?minimum|only (?:supports?|supported|available|works))\b.{0,70}?\b(?:compute|CUDA|device) capabi?l\w+\W.{0,24}?\d
    - (?i)compute capabilit\w+\W.{0,60}?\b(?:(?:is|are)\srequired|not\s(?:yet\s|currently\s)?(?:supported|compatible)|unsupported|too\s(?:low|old)|insufficient|is\sbelow)
    - (?i)(?:unsupported|insufficient|incompatible) (?:CUDA\s|GPU\s|device\s)?compute capabilit
    - (?i)compute cap (?:[5678]|9|1)(?=\d*\sis\snot\s(?:supported|compatible))
    - (?i)(?:Error|Exception|assert\w*)\b.{0,160}?Unsupported (?:GPU arch|CUDA arch|SM version)
    - (?:Error|[Aa]ssert\w*)\b.{0,160}?(?:\.cuh?\b|gemm|cutlass|csrc/).{0,80}?Unsupported [Aa]rch
    - (?i)requires sm_?\d\d|(?:requires Ampere|requires Hopper|requires Blackwell)\s(?:GPU|or\s|and\s|arch)|(?=only (?:supports|supported on) (?:NVIDIA\s)?(?:sm_?\d\d|Volta|Turing|Ampere|Hopper|Blackwell))\w+\s(?:supports|supported on) (?:NVIDIA|sm|Volta|Turing|Ampere|Hopper|Blackwell)
    - (?i)\bGPU is too old
    - Your GPU doesn't support FP16|kernel requires \d+\.\d capability
    - program was not compiled for SM \d+
    - OpenCV was not built to work with the selected device
    - binary does not include support for the CUDA architecture
    - No compiled \w+ for (?:a compute capability less than )?CUDA device capability
    - '(?:Error|Exception): Unknown arch: sm_?\d'
    - 'expects arch to be one of .{0,160}?but got|KeyError: ''sm_\d{2,3}[af]?''|--gpu-name option: Cannot find option named'
    - 'Triton support is only enabled for Ampere GPUs'
  # Compilers, source code, skipped tests and remarks.
  unless: >-
    (?i)(?<!#)#\s*error|static.assert|ptxas|nvcc\sfatal|(?<!:)//|^\W*(?:#|\*|--)\s|printf|cout|cerr|throw\s|TORCH_CHECK|skip|waiv|xfail|\b(?:info|debug|note)\b|\bI\d{4}\s|:\sI\s|deprecated|satisfied|as\sit\shas|\(y/n\)|\bOK\b|This\s(?:container|image)|Cannot\suse\sFA\sversion|CUDA\sGPU\sis\stoo\sold
  let:
    built: line ~ '(?i)compile|built|binary'
  causes:
    - summary: this release has the kernel for one architecture only
      when: if(line ~ 'capability ==? ?\d', 'yes', 'no')
      fix:
        text: >-
          Upgrade to a release that has it for your GPU, or choose another backend or the plain
          operation.
    - summary: XLA's Triton kernels need an Ampere GPU or newer
      when: if(line ~ 'Triton support is only', 'yes', 'no')
      fix:
        text: >-
          Choose the program's plain XLA attention in place of its Triton or Pallas one, or use a
          newer GPU.
    - summary: the build was made for other GPUs than this one
      when: if(built, 'yes')
      fix:
        text: >-
          Rebuild it with this GPU's compute capability (CMAKE_CUDA_ARCHITECTURES,
          TORCH_CUDA_ARCH_LIST or CUDA_ARCH_BIN), or install the build or image that is made for
          it.[[ {log.refit}]]
    - summary: the GPU is older than {log.program|the program}, or one of its kernels, needs
      when: if(line ~ '(?i)requir|need|least|minimum|too (?:old|low)|below|insufficient|FP16' and not built, 'yes')
      fix:
        text: >-
          Compare the message with nvidia-smi --query-gpu=name,compute_cap --format=csv. Turn off
          the feature that needs it, use an older release or the CPU, or move to a newer GPU. With
          several GPUs, hide the old one with CUDA_VISIBLE_DEVICES.
    - summary: the GPU is newer than this release knows
      when: if(line ~ '(?i)too (?:old|low)|FP16', 'no')
      fix:
        text: >-
          Upgrade {log.program|the program} to a release built with a CUDA that knows the GPU.
          Kernels written for Hopper or the B200 do not run on RTX cards, so choose another backend
          there.
    - summary: the check found no NVIDIA GPU at all, or the driver is too old for the program
      fix:
        text: >-
          Check that nvidia-smi works, and update the NVIDIA driver. CUDA does not run on AMD or
          Intel GPUs.
  sources:
    - https://github.com/graphdeco-inria/gaussian-splatting/issues/206
    - https://github.com/facebookresearch/xformers/issues/685
    - https://github.com/spacemeshos/gpu-post/issues/15
    - https://github.com/NetEase-FuXi/EETQ/issues/30
    - https://github.com/alicevision/Meshroom/issues/203
    - https://github.com/LeelaChessZero/lc0/blob/HEAD/src/neural/backends/cuda/network_cuda.cc
    - https://github.com/Leanny/SeedSearcher/issues/48
    - https://github.com/NVIDIA/cutlass/issues/2802
    - https://github.com/openxla/xla/blob/HEAD/xla/backends/gpu/codegen/triton/support.cc
  examples:
    - log: Sorry, need at least compute capability 7.0+!
      says: older
    - 'Error: GPU compute capability 3.0 is not supported'
    - 'RuntimeError: Unsupported compute capability: 12.0'
    - log: 'Error: Runtime compute cap 75 is not compatible with compile time compute cap 80'
      says: made for other
    - 'AssertionError: Unsupported CUDA architecture sm_120'
    - 'RuntimeError: Assertion error (csrc/apis/gemm.hpp:100): false and "Unsupported architecture"'
    - 'RuntimeError: This kernel requires sm_90 or newer'
    - 'ValueError: Your GPU is too old'
    - 'GPU #0: FATAL: the ''t'' kernel requires 5.0 capability!'
    - 'GPU plugin exception: This program was not compiled for SM 35'
    - 'error: (-217:Gpu API call) OpenCV was not built to work with the selected device.'
    - The GROMACS binary does not include support for the CUDA architecture of a detected GPU
    - 'NotImplementedError: No compiled cutlass_scaled_mm for a compute capability less than CUDA device capability: 120'
    - 'Error: Minimum compute capability 6.0 required, found 5.2'
    - 'System.Exception: Unknown arch: sm86'
    - 'AssertionError: FP8 block scaled GEMM requires Hopper and CUDA >= 12.9.'
    - 'OpError: expects arch to be one of [''sm_100a'', ''sm_100f''], but got sm_121a'
    - 'KeyError: ''sm_107a'''
    - 'tileiras: for the --gpu-name option: Cannot find option named ''sm_75''!'
    - 'jaxlib.xla_extension.XlaRuntimeError: FAILED_PRECONDITION: Triton support is only enabled for Ampere GPUs (compute capability 8.0) and up, but got compute capability 7.5.'
    - log: 'RuntimeError: torch._grouped_mm is only supported on CUDA devices with compute capability = 9.0'
      says: 'one architecture'
  near_misses:
    - '  Device 0: NVIDIA GeForce RTX 3060, compute capability 8.6, VMM: yes'
    - 'Error: Unsupported architecture: armv7l'
    - tests/test_fp8.py::test_gemm SKIPPED (requires compute capability 8.9)
    - // atomicAdd(__half2) is only supported with compute capability 60 and above
    - 'Minimum compute capability: 5.0'
    - 'Error: the kernel package has an Unsupported architecture'
    - 'Use FlashInfer? (need CUDA w/ compute capability 80;86;89;90) (y/n): n'
    - 'Your GPU will likely run quickly with dtype policy mixed_float16 as it has compute capability of at least 7.0. Your GPU: Tesla T4, compute capability 7.5'

- id: gpu-generation-degraded
  title: the program goes without a feature that this GPU's architecture lacks
  severity: warning
  rank: vague
  refines:
    gpu-generation-unsupported: >-
      line ~ '(?i)warn|\[W\]|\bW\d{4} |: W |fall(?:ing|s)? ?back|disabl|ignor|instead|slower'
  causes:
    - summary: GROMACS holds no code for this GPU, so it does not use it
      when: if(line ~ 'binary does not include support', 'yes', 'no')
      fix:
        text: >-
          Rebuild it for this GPU's architecture, with CMAKE_CUDA_ARCHITECTURES or, in older
          releases, GMX_CUDA_TARGET_SM.
    - summary: the GPU is older than that feature needs, or newer than this release knows
      fix:
        text: >-
          If the slower path or the CPU will do, ignore it. Otherwise use a newer GPU, or a release
          of the program that supports this one.
  sources:
    - https://github.com/koharu-rs/koharu/issues/576
  examples:
    - GPU compute capability 7.5 is below the minimum required 8.0; falling back to CPU.
  near_misses:
    - 'Error: GPU compute capability 3.0 is not supported'

- id: gpu-cores-unknown
  title: the program does not know how many cores this GPU has
  severity: note
  match:
    - MapSMto(?:Cores|ArchName) for SM \d+\.\d is undefined
    - Can't determine number of cores\. Unknown SM version
  causes:
    - summary: its copy of the CUDA samples' table is older than the GPU
      fix:
        text: >-
          This is harmless: only the printed core count or name is wrong. If a kernel then fails,
          rebuild for this GPU's architecture.
  sources:
    - https://github.com/wang-bin/QtAV/issues/1005
    - https://github.com/Nerei/kinfu_remake/issues/9
  examples:
    - MapSMtoCores for SM 8.9 is undefined.  Default to use 128 Cores/SM
    - Can't determine number of cores. Unknown SM version 5.0!
  near_misses:
    - '(128) Multiprocessors, (128) CUDA Cores/MP:    16384 CUDA Cores'

- id: gpu-index-invalid
  title: the program was told to use a GPU that it does not have
  rank: vague
  match:
    - '(?i)Invalid (?:GPU|CUDA) (?:id|device(?:\sid|\sindex)?)\b:? \W?\d'
    - 'Error: GPU \d+\sis\sinvalid|Illegal value for DeviceIndex'
    - unable to bind to CUDA device \d+
    - '''visible_device_list'' listed an invalid (?:GPU|Device) id'
    - Invalid device ordinal value \(\d+\)\. Valid range
    - Device id must be less than GPU count
    - Invalid CUDAPlace\(\d+\), must inside
    - GPU device id \(\d+\) is invalid|Unknown GPU with Device ID \d
    - 'Invalid device_id \d+ specified|requested CUDA device could not be loaded'
  unless: (?i)warn|printf|fall(?:ing)?\s?back
  causes:
    - summary: TensorFlow skipped a weak GPU, and still counts it
      when: line ~ 'ordinal value'
      fix:
        text: Expose only the strong GPU with CUDA_VISIBLE_DEVICES, or lower TF_MIN_GPU_MULTIPROCESSOR_COUNT.
    - summary: the number is past the last GPU that the process sees
      fix:
        text: >-
          Most programs count from 0, and only among the GPUs in CUDA_VISIBLE_DEVICES, so with one
          GPU use 0. nvidia-smi -L lists them. In a distributed job use the local rank, and start no
          more processes on a node than it has GPUs.
    - summary: no GPU is usable at all
      when: if(line ~ '\b0 visible|GPU 0 is|(?i)(?:id|device|index):? \W?0\b|count is:? 0', 'yes')
      fix:
        text: >-
          Check nvidia-smi in the same job or container, and update a driver that is older than the
          program's CUDA.
    - summary: the GPU is in exclusive mode and taken, or its memory is full
      when: line ~ 'could not be loaded'
      fix:
        text: See who uses it with nvidia-smi, and give each process a GPU of its own.
  sources:
    - https://github.com/facebookresearch/faiss/issues/1491
    - https://github.com/dmlc/gluon-cv/issues/724
    - https://github.com/nanoporetech/dorado/issues/1128
    - https://github.com/czimaginginstitute/AreTomo2/issues/31
    - https://github.com/horovod/horovod/issues/520
    - https://github.com/tensorflow/tensorflow/issues/32793
    - https://github.com/jessemelpolio/Faster_RCNN_for_DOTA/issues/9
    - https://github.com/PaddlePaddle/PaddleOCR/issues/15497
    - https://github.com/microsoft/CNTK/issues/1835
    - https://github.com/hashcat/hashcat/blob/HEAD/src/backend.c
    - https://github.com/openmm/openmm/issues/3518
  examples:
    - 'Error: ''device_ < getNumDevices()'' failed: Invalid GPU device 1'
    - log: 'Error: GPU 0 is invalid, skip'
      says: no GPU
    - 'FATAL ERROR: Pe 0 unable to bind to CUDA device 1 on node1 because only 1 devices are present'
    - 'InvalidArgumentError: ''visible_device_list'' listed an invalid GPU id ''1'' but visible device count is 1'
    - 'MXNetError: Check failed: exec_ctx.dev_id < device_count_ (1 vs. 1) Invalid GPU Id: 1, Valid device id should be less than device_count: 1'
    - 'ValueError: Device id must be less than GPU count, but received id is: 3. GPU count is: 1'
    - Invalid CUDAPlace(1), must inside [0, 1), because GPU number on your machine is 1
    - 'ValueError: Specified GPU device id (0) is invalid.'
    - log: 'InvalidArgumentError: Invalid device ordinal value (1). Valid range is [0, 0].'
      says: skipped
    - 'Invalid device_id 3 specified.'
  near_misses:
    - Invalid device id 0x1234 on the USB bus
    - 'Adding visible gpu devices: 0'

- id: gpu-shared-memory-short
  title: a kernel needs more shared memory than this GPU has for a block
  rank: vague
  match:
    - (?i)requires (?:more|too much) (?:dynamic\s)?shared memory
    - (?i)(?:not enough|insufficient) (?:dynamic\s)?shared memory
  where: line ~ '(?i)cuda|\bgpu|kernel|per block'
  unless: (?i)warn|\bshm\b|printf|fall(?:ing)?\s?back
  causes:
    - summary: the kernel was sized for a data-centre GPU, or the input is too large for it
      fix:
        text: >-
          Use smaller tiles, blocks or dimensions, or another backend, and update {log.program|the
          program}. A T4 gives a block 64 KB, later RTX cards 99 KB, an A100 163 KB and an H100 227
          KB.
  sources:
    - https://github.com/daniil-shmelev/pySigLib/issues/56
    - https://github.com/pyscf/gpu4pyscf/issues/275
  examples:
    - CUDA branched log sig requires more dynamic shared memory than this CUDA device supports
    - 'RuntimeError: not enough shared memory on this GPU'
  near_misses:
    - 'ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).'

- id: gpu-kernel-unsupported
  title: one of the program's kernels does not run on this GPU
  match:
    - '(?i)kernel is not supported on (?:your|this) GPU|can''t query kernel attributes'
    - 'cutlass\w*\.cu:\d+\] Check failed: operation != nullptr'
  unless: printf|(?i:warn|skip|fall(?:ing)?\s?back)
  causes:
    - summary: the GPU is older than the kernel needs, as a Turing is for bfloat16
      fix:
        text: >-
          Use float16 or another attention or quantization backend, and look up the oldest GPU that
          the library supports.
    - summary: this build has no code for the GPU
      fix:
        text: >-
          Upgrade {log.program|the library}, or build it for this architecture.[[ {log.refit}]]
  sources:
    - https://github.com/nunchux-ai/nunchaku/issues/295
    - https://github.com/NVIDIA/cuEquivariance/issues/29
    - https://github.com/Oneflow-Inc/oneflow/issues/9843
  examples:
    - |
      This kernel is not supported on your GPU
      what():  CUDA error: unspecified launch failure (at /nunchaku/src/Tensor.h:97)
    - 'RuntimeError: can''t query kernel attributes'
    - 'conv_cutlass_kernels.cu:138] Check failed: operation != nullptr'
  near_misses:
    - 'printf("This kernel is not supported on your GPU");'

- id: gpu-not-in-build
  title: the package has no kernels compiled for this GPU
  severity: warning
  match:
    - 'your gpu arch \(\d+, \d\) isn''t compiled in prebuilt'
    - 'binary does not contain required device architecture'
  causes:
    - summary: the miner was compiled without this GPU's architecture
      when: if(line ~ 'required device architecture', 'yes', 'no')
      fix:
        text: >-
          Take a build for an older CUDA if the GPU is old, or rebuild with its compute capability
          in CUDA_ARCH.
    - summary: the wheel was built with a CUDA that is older than the GPU
      when: if(not line ~ 'prebuilt', 'no')
      fix:
        text: >-
          Install spconv and cumm for a newer CUDA (11.8 or later for RTX 40 cards). Where no wheel
          knows the GPU, build both for its architecture with CUMM_CUDA_ARCH_LIST; RTX 50 cards need
          CUDA 12.8.
  sources:
    - https://github.com/SxJyJay/MSMDFusion/issues/32
    - https://github.com/fireice-uk/xmr-stak/issues/2195
  examples:
    - '[WARNING]your gpu arch (8, 9) isn''t compiled in prebuilt, may cause invalid device function.'
    - log: 'CUDA [9.1/9.0] GPU#0, device architecture 21: "GeForce GT 430"... WARNING: skip device - binary does not contain required device architecture'
      says: 'miner'
  near_misses:
    - 'your gpu arch (8, 6) is compiled in prebuilt'

- id: gpu-memory-nearly-full
  title: the program warns that little GPU memory is left
  severity: warning
  match:
    - 'Ignoring required free GPU memory amount'
    - 'The available space on the GPU after initialization'
    - 'less than 75% (?:GPU|gpu) memory available for training'
  causes:
    - summary: other processes, or other CatBoost jobs of a parallel search, hold part of it
      when: if(line ~ 'less than 75', 'yes', 'no')
      fix:
        text: >-
          Ignore it if training finishes. Otherwise close what nvidia-smi lists, run one fit at a
          time with n_jobs=1, or lower gpu_ram_part.
    - summary: too many processes share the GPU, or the problem is too large for it
      fix:
        text: >-
          Run fewer MPI processes or threads on each GPU, use a smaller box or pool size, and close
          other programs that nvidia-smi lists.
  sources:
    - https://github.com/3dem/relion/issues/427
    - https://github.com/catboost/catboost/blob/HEAD/catboost/cuda/cuda_lib/gpu_single_worker.h
  examples:
    - 'WARNING: Ignoring required free GPU memory amount of 200 MB, due to space insufficiency.'
    - 'WARNING: The available space on the GPU after initialization (13 MB) might be insufficient for the expectation step.'
    - 'Warning: less than 75% GPU memory available for training. Free: 730.125 Total: 15095.0625'
  near_misses:
    - 'Free GPU memory: 200 MB'
