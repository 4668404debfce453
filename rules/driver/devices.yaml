# The driver starts, but the GPU that the program wants is hidden, absent, taken or full.

- id: cuda-no-device
  title: CUDA sees no GPU
  refines:
    cuda-error: cuda_error(code).number == 100
  match:
    - No CUDA GPUs are available
    - Attempting to deserialize object on a CUDA device but torch\.cuda\.is_available\(\) is False
    - There (?:are no available device\(s\) that support|is no device supporting) CUDA
    - (?i)(?:error(?!\(")|fatal|exception)\W.{0,60}no CUDA(?:-capable| capable|-enabled)? (?:devices?|GPUs?) (?:were |was |are |is )?(?:found|detected|available)
  follows: [cuda-unknown-error]
  let:
    here: driver().status == 100
  works: if(line ~ 'deserialize', if(not driver().ok, 'no'), driver().ok)
  doctor: driver().status == 100 and (system().has_gpu or nvml().count > 0)
  causes:
    - summary: the CPU-only build of the framework is installed
      when: >-
        if(line ~ '(?i)Error: .*no cuda (?:device|gpu)s? (?:\w+ )?(?:found|detected)' and log.python, 'yes', 'no')
      fix:
        text: >-
          If torch.version.cuda is None, install a CUDA build of PyTorch.
    - summary: PyInstaller bundled the build machine's libcuda
      when: if(has(near('Failed to execute script|/_MEI\d')), 'yes', 'no')
      fix:
        text: Leave libcuda.so and libnvidia-* out of the bundle, so that this machine's driver is used.
    - summary: CUDA_VISIBLE_DEVICES hides every GPU
      check: here and system().masked and nvml().count > 0 and nvml().selected == 0
      observed: >-
        CUDA_VISIBLE_DEVICES is '{env('CUDA_VISIBLE_DEVICES')}', which selects none of the
        {nvml().count} GPU(s) here
      fix:
        text: >-
          Unset it, or list indexes that nvidia-smi -L shows, counting from 0. Look in the script
          too: an empty value, -1 or an index past the last GPU hides them all.
        env:
          CUDA_VISIBLE_DEVICES: null
    - summary: the container or job was given no GPU, or may not open its device nodes
      when: if(log.container, 'yes')
      check: >-
        here and not first(nvml().count > 0, 'no') and system().has_gpu
        and (has(system().denied_node) or (has(system().module) and has(system().missing_node)
             and system().missing_node != '/dev/nvidia-uvm'))
      observed:
        - this process may not open {system().denied_node}[[, of group {system().node_group}]]
        - '{system().missing_node} is missing'
      fix:
        text: >-
          Start the container with --gpus all, or ask the scheduler for a GPU (--gres=gpu:1). On a
          host, /dev/nvidia* must exist and be open to your user.
    - summary: the driver's kernel module is not loaded, or this machine has no NVIDIA GPU
      check: >-
        here and not has(system().module) and not system().nodes and not system().wsl
        and not first(nvml().count > 0, 'no')
      observed: no nvidia kernel module is loaded[[; NVIDIA GPUs on the bus {system().pci_gpus}]]
      fix:
        text: >-
          Run nvidia-smi. If it fails, reinstall the driver for the running kernel and reboot. In a
          notebook, choose a GPU runtime.
    - summary: the model was saved on a GPU and is loaded where PyTorch has none
      when: line ~ 'deserialize'
      fix:
        text: >-
          To use the CPU, pass map_location='cpu' to torch.load. To use a GPU, check nvidia-smi and
          that torch.version.cuda is not None.
    - summary: the GPU is in MIG mode and has no instance
      check: here and nvml().mig and not system().masked
      observed: a GPU has MIG enabled, and CUDA sees no instance
      fix:
        text: Have a MIG instance created, or MIG turned off; nvidia-smi -L lists the instances.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/c10/cuda/CUDAFunctions.cpp
    - https://github.com/vllm-project/vllm/issues/807
    - https://github.com/pyinstaller/pyinstaller/issues/2956
  examples:
    - 'CUDA error at a.cu:9: no CUDA-capable device is detected'
    - 'RuntimeError: No CUDA GPUs are available'
    - There are no available device(s) that support CUDA
    - 'Error: no CUDA devices found'
    - log: 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.'
      says: map_location
    - log: cudaErrorNoDevice
      says: CUDA_VISIBLE_DEVICES
      machine: {driver.status: 100, system.masked: yes, nvml.count: 2, nvml.selected: 0}
  near_misses:
    - 'INFO: no CUDA devices found, which is fine for this test'
    - log: cudaErrorNoDevice
      machine: {driver.found: no, system.masked: yes, system.has_gpu: no, system.nodes: no}
    - '    throw std::runtime_error("No CUDA capable GPUs found.\n");'

- id: cuda-invalid-device
  title: the program asks for a GPU that it cannot see
  refines:
    cuda-error: cuda_error(code).number == 101 and not line ~ 'GraphicsGL'
  match:
    - device >= 0 && device < num_gpus INTERNAL ASSERT FAILED
    - Attempting to deserialize object on CUDA device (?<index>\d+) but torch\.cuda\.device_count\(\) is \d+
    - 'AssertionError: Invalid device id'
  let:
    index: >-
      first(near('\bcuda:(\d{1,2})\b(?!\.)'), near('(?:[sS]et_?[dD]evice|cuda\.Device|\.cuda)\((\d+)\)'),
            near('\bdevice=(\d+), num_gpus'))
    all_visible: not system().masked or nvml().selected == nvml().count
    past_end: >-
      driver().count > 0
      and first(index + 0 >= driver().count, if(system().running and driver().count == 1, 'yes'))
    at_start: not has(line) or line ~ 'cudaGetDeviceCount|cuInit'
  works: >-
    if(driver().status == 101, 'no',
       if(nvml().count > 0, driver().ok and (at_start or index + 0 < driver().count)))
  doctor: driver().status == 101
  causes:
    - summary: a process can use only one MIG instance, although PyTorch counts them all
      when: has(near('\bMIG[- ](?:\dg|[0-9a-f]{8})'))
      fix:
        text: >-
          Give each process one instance, with its MIG UUID in CUDA_VISIBLE_DEVICES, and use cuda:0
          in it.
    - summary: the call manages unified memory in a way that this system lacks, as on Windows
      when: has(near('MemAdvise|MemPrefetch|UnifiedAllocator'))
      fix:
        text: >-
          Skip cudaMemAdvise and cudaMemPrefetchAsync where the attribute concurrentManagedAccess is
          0.
    - summary: the index[[ {index}]] is past the last GPU
      check: past_end and (all_visible or first(index + 0 >= nvml().count, 'no'))
      observed: this process sees {driver().count} GPU(s), so the highest index is {driver().count - 1}
      fix:
        text: >-
          Use an index below the number of GPUs, such as cuda:0, and start no more processes on a
          node (--nproc_per_node) than it has GPUs. Load a checkpoint with map_location.
        commands:
          - nvidia-smi -L
    - summary: CUDA_VISIBLE_DEVICES renumbers the GPUs from 0, and the program uses the old number
      check: past_end and not all_visible and first(index + 0 < nvml().count, 'yes')
      observed: >-
        CUDA_VISIBLE_DEVICES is '{env('CUDA_VISIBLE_DEVICES')}', which leaves {driver().count} of
        {nvml().count} GPUs
      fix:
        text: >-
          Count within that list: with CUDA_VISIBLE_DEVICES=2, that GPU is device 0. Set it before
          the program first uses CUDA.
    - summary: CUDA_VISIBLE_DEVICES names a GPU twice, or one of the GPUs has failed
      when: if(at_start, 'yes')
      check: if(driver().status == 101, if(nvml().repeated, 'yes'), 'no')
      observed: CUDA_VISIBLE_DEVICES is '{env('CUDA_VISIBLE_DEVICES')}'
      fix:
        text: List each GPU once, or unset the variable. Check that nvidia-smi shows every GPU.
        env:
          CUDA_VISIBLE_DEVICES: null
  sources:
    - CUDA 13.0 include/driver_types.h
    - https://github.com/vllm-project/vllm/issues/6056
    - https://github.com/taichi-dev/taichi/issues/424
  examples:
    - 'RuntimeError: CUDA error: invalid device ordinal'
    - 'RuntimeError: device >= 0 && device < num_gpus INTERNAL ASSERT FAILED at "CUDAContext.cpp":50'
    - 'RuntimeError: Attempting to deserialize object on CUDA device 2 but torch.cuda.device_count() is 1.'
    - 'AssertionError: Invalid device id'
    - log: |
        x = torch.ones(1, device='cuda:3')
        RuntimeError: CUDA error: invalid device ordinal
      says: index 3
      machine: {driver.status: 0, driver.count: 1, system.masked: no}
  near_misses:
    - 'Using device ordinal 1'
    - log: |
        x = torch.ones(1, device='cuda:3')
        RuntimeError: CUDA error: invalid device ordinal
      machine: {driver.status: 0, driver.count: 8, system.masked: no}

- id: cuda-device-unavailable
  title: the GPU accepts no new context
  refines:
    cuda-error: cuda_error(code).number == 46
  match:
    - make_default_context\(\) wasn't able to create a context on any of the \d+ detected devices
  works: driver().kernel
  doctor: device(0).mode == 'prohibited'
  causes:
    - summary: OpenGL draws on another GPU than the one that CUDA uses
      when: if(line ~ 'GraphicsGL|cudaGL|setGlDevice', 'yes', 'no')
      fix:
        text: >-
          Run the program on the NVIDIA GPU, with prime-run or the graphics settings of Windows.
    - summary: the GPU is in exclusive compute mode, and another process holds it
      check: device(0).mode == 'exclusive' and if(device(0).processes > 0, 'yes')
      observed: GPU 0 is exclusive[[ and held by process {device(0).holder}]][[ ({device(0).holder_name})]]
      fix:
        text: >-
          Wait for that process, or give each process its own GPU with CUDA_VISIBLE_DEVICES. An
          administrator can allow sharing with nvidia-smi -c DEFAULT.
        commands:
          - nvidia-smi --query-gpu=index,compute_mode,memory.used --format=csv
    - summary: the GPU is full, or stuck after a fault or a suspend
      check: if(driver().failure == 46, 'yes', if(driver().kernel, 'no'))
      observed: creating a context on GPU {driver().failed_gpu} fails in the same way
      fix:
        text: >-
          End leftover processes that nvidia-smi lists, and look for an Xid in dmesg; if there is
          one, reboot. On a virtual GPU, check its licence.
    - summary: the compute mode prohibits all contexts
      check: device(0).mode == 'prohibited'
      observed: GPU 0 is in prohibited mode
      fix:
        text: Ask the scheduler for the GPU, or have an administrator run nvidia-smi -c DEFAULT.
  sources:
    - CUDA 13.0 include/driver_types.h
    - https://github.com/inducer/pycuda/blob/HEAD/pycuda/tools.py
    - https://github.com/sgl-project/sglang/issues/3658
  examples:
    - 'RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable'
    - "RuntimeError: make_default_context() wasn't able to create a context on any of the 1 detected devices"
    - log: cudaErrorDevicesUnavailable
      says: exclusive
      machine: {device.mode: exclusive, device.processes: 1}
    - log: 'cudaGraphicsGLRegisterBuffer failed: cudaErrorDevicesUnavailable'
      says: OpenGL
  near_misses:
    - 'umount: /mnt: device is busy'
    - log: cudaErrorDevicesUnavailable
      machine: {device.mode: exclusive, device.processes: 0}

- id: cuda-out-of-memory
  title: CUDA ran out of memory
  refines:
    cuda-error: cuda_error(code).number == 2
  match:
    - 'ERROR: out of memory in \S+\.cuh? at line'
    - 'cudaCheck\b.{0,120}\s\w+Error: out of memory$'
  let:
    pinned: has(near('cudaMallocHost|cudaHostAlloc|cudaHostRegister|cuMemHostAlloc|cuMemAllocHost|pin_memory'))
    index: first(near('\b(?:cuda:|GPU |device )(\d{1,2})\b(?!\.)'), '0')
    taken: device(index).used / device(index).total
    wanted: size(near('(?i)(?:allocat\w+|alloc) (\d[\d.]* ?[KMGT]i?B)'))
  causes:
    - summary: the process may not reserve that much address space
      when: if(line ~ 'MemAddressReserve', 'yes', 'no')
      fix:
        text: >-
          Lift the limit with ulimit -v unlimited, or turn off the program's virtual memory pool.
    - summary: the GPU has no room even for a context
      when: >-
        line ~ 'cudaSetDevice|CtxCreate|PrimaryCtxRetain|cuInit|GetDeviceCount' or
        has(above('_cuda_(?:setDevice|init)\(.*\n\z'))
      fix:
        text: >-
          See with nvidia-smi what fills it, and stop your own stale processes or choose a free
          GPU with CUDA_VISIBLE_DEVICES. If it is empty, lift any limit on the address space
          (ulimit -v).
    - summary: a miner's intensity is too high, or Windows' page file is too small for all the cards
      when: has(near('(?i)\bminer\b|stratum|scrypt|cryptonight|ethash'))
      fix:
        text: >-
          Lower the intensity, and make the page file as large as the memory of all GPUs together.
    - summary: the work needs more memory than the GPU has
      when: if(wanted > 0, 'yes')
      check: if(wanted > device(index).total, 'yes')
      observed: it asked for {human(wanted)}, and the GPU has {human(device(index).total)}
      fix:
        text: >-
          Use a smaller batch, model or problem size, lower precision, or fewer processes per GPU,
          and free buffers that are no longer needed.
    - summary: another process holds much of the GPU's memory
      check: >-
        not pinned and not first(wanted > device(index).total, 'no')
        and if(taken > 0.33, 'yes', if(taken < 0.05, 'no'))
      observed:
        - only {human(device(index).free)} of {human(device(index).total)} is free on GPU {index}
        - >-
          process {device(index).holder}[[ ({device(index).holder_name})]] holds
          {human(device(index).held)}
      fix:
        text: >-
          Wait for it or end it if it is yours, or choose a free GPU with CUDA_VISIBLE_DEVICES.
        commands:
          - nvidia-smi
    - summary: pinned host memory ran out, not the GPU's
      when: if(pinned, 'yes')
      fix:
        text: Pin less memory (pin_memory=False) or free host RAM. WSL allows little pinned memory.
    - summary: the driver cannot reserve its address space
      when: if(line ~ 'cudaGetDeviceCount|cuInit', 'yes')
      check: driver().status == 2
      observed: cuInit itself fails with this error here
      fix:
        text: >-
          Lift the limit on virtual memory (ulimit -v unlimited). Under AddressSanitizer, set
          ASAN_OPTIONS=protect_shadow_gap=0.
  doctor: driver().status == 2
  sources:
    - CUDA 13.0 include/driver_types.h
    - https://github.com/3dem/relion/issues/668
    - https://github.com/pjreddie/darknet/issues/499
    - https://github.com/andersbll/neural_artistic_style/issues/26
    - https://github.com/alexis78/ccminer/issues/6
  examples:
    - 'CUDA error at a.cu:9: out of memory'
    - 'ERROR: out of memory in /src/acc/cuda/custom_allocator.cuh at line 435 (error-code 2)'
    - log: 'cudaMallocHost(&p, n) failed: cudaErrorMemoryAllocation'
      says: pinned
    - log: CUDA_ERROR_OUT_OF_MEMORY
      says: another process
      machine: {device.used: 70000000000, device.total: 80000000000}
    - |
      File "cudarray/wrap/cudart.pyx", line 12, in cudarray.wrap.cudart.cudaCheck (./cudarray/wrap/cudart.cpp:763)
      ValueError: out of memory
    - log: 'cuCtxCreate failed: CUDA_ERROR_OUT_OF_MEMORY'
      says: even for a context
    - log: 'cuMemAddressReserve failed: CUDA_ERROR_OUT_OF_MEMORY'
      says: address space
    - log: |
        torch._C._cuda_setDevice(device)
        RuntimeError: CUDA error: out of memory
      says: even for a context
  near_misses:
    - 'cc1plus: out of memory allocating 65536 bytes'
    - log: CUDA_ERROR_OUT_OF_MEMORY
      machine: {device.used: 500000000, device.total: 80000000000}

- id: gpu-list-too-short
  title: the program picks a GPU from a list that is too short
  rank: vague
  match:
    - '\b(?:gpus?|gpu_(?:ids|devices|list)|physical_devices)\[\w.{0,80} (?:[~^]+ )?\S*IndexError: list index out'
  causes:
    - summary: more processes run on this node than it has visible GPUs
      when: if(line ~ 'rank', 'yes')
      fix:
        text: Start at most one for each GPU that nvidia-smi -L and CUDA_VISIBLE_DEVICES leave.
    - summary: the framework sees no GPU at all, so the list is empty
      fix:
        text: >-
          Print the list. Install the framework's GPU build with the CUDA libraries that it needs,
          or skip this line on a CPU.
  sources:
    - https://github.com/horovod/horovod/issues/1755
  examples:
    - |
      tf.config.experimental.set_visible_devices(gpus[hvd.local_rank()], 'GPU')
      IndexError: list index out of range
  near_misses:
    - |
      print(rows[hvd.local_rank()])
      IndexError: list index out of range
