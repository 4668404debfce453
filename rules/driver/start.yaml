# The driver is there, but does not start or does not work.

- id: cuda-initialization-failed
  title: CUDA could not be initialised in this process
  refines:
    cuda-error: cuda_error(code).number == 3
  match:
    - CUDA driver initialization failed, you might not have a CUDA gpu
  doctor: driver().status == 3
  works: if(not driver().ok, 'no')
  causes:
    - summary: the process was forked after its parent had used CUDA
      when: >-
        if(near('DataLoader worker|multiprocessing|\bfork|[Cc]elery|gunicorn'), 'yes',
        if(log.on_windows or line ~ 'UserWarning' or
        not has(log.python) and line ~ 'GetDeviceCount|cuInit', 'no'))
      check: if(driver().status == 3, 'no')
      fix:
        text: >-
          Start workers with spawn instead of fork (multiprocessing.set_start_method('spawn')), or
          touch CUDA only after the fork. Keep GPU tensors out of DataLoader workers.
    - summary: the driver itself does not start
      check: driver().status == 3
      observed: cuInit fails with the same error in a fresh process
      fix:
        text: >-
          Check nvidia-smi and the NVRM lines in dmesg. Update a driver that is older than the
          program's CUDA, and reboot after that; a machine with
          NVSwitch also needs nvidia-fabricmanager running.
    - summary: the program calls the driver API before cuInit
      when: if(near('pycuda|\bcu(?:Ctx|Device|Mem|Module)[A-Z]\w+') and not (line ~ 'cuInit'), 'yes', 'no')
      fix:
        text: Call cuInit(0) first, in each process; with PyCUDA, import pycuda.autoinit.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/c10/cuda/CUDAFunctions.cpp
    - CUDA 13.0 include/cuda.h
  examples:
    - 'RuntimeError: CUDA error: initialization error'
    - 'RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu.'
    - log: 'cuDeviceGet failed: CUDA_ERROR_NOT_INITIALIZED'
      says: cuInit
    - machine: {driver.status: 3}
    - log: 'UserWarning: CUDA initialization: CUDA driver initialization failed, you might not have a CUDA gpu.'
      says: driver itself
  near_misses:
    - 'database: initialization error'

- id: cuda-unknown-error
  title: CUDA failed with an unknown error
  rank: symptom
  refines:
    cuda-error: cuda_error(code).number == 999
  match:
    - CUDA unknown error - this may be due to an incorrectly set up environment
    - '(?:cuInit err|nvcuda init failure|cudart init failure): 999\b'
    - 'Error: unknown error: \S+\.cuh?:\d+'
  let:
    here: driver().status == 999 or first(driver().failure == 999, 'no')
    at_start: not has(line) or line ~ 'cuInit|[Ii]nit|GetDeviceCount|set up environment'
    node: first(system().denied_node, system().missing_node)
  works: if(at_start, driver().ok, if(not driver().ok, 'no'))
  doctor: driver().status == 999 or driver().failure == 999
  causes:
    - summary: the program is older than the GPU, and its CUDA does not know it
      when: if(line ~ 'cudaFree\(0\)|cudaSetDevice' and line ~ '\b30\b', 'yes', 'no')
      fix:
        text: >-
          Use a build made with a newer CUDA, or rebuild it for this GPU's architecture.
    - summary: the driver's compiler failed on the program's PTX
      when: if(line ~ 'cuLink(?:Complete|AddData|AddFile)|cuModuleLoad', 'yes', 'no')
      fix:
        text: >-
          Update the driver, or use a build with machine code for this GPU. Check that
          libnvidia-ptxjitcompiler is installed in the driver's version.
    - like: zluda-mismatch
      when: log.zluda
    - summary: the GPU's memory ran out, which WSL can report in this way
      when: if(not at_start and has(near('/mnt/[c-h]/|WSL')), 'yes', 'no')
      fix:
        text: >-
          Watch nvidia-smi during the run, and use a smaller batch, model or share of the memory.
    - summary: the video decoder failed on this stream
      when: line ~ 'cuvid(?:Parse|Decode)'
      fix:
        text: Check the input for damage by decoding it on the CPU, and restart the process.
    - summary: an earlier kernel crashed or ran past the watchdog
      when: if(line ~ 'Synchronize|DeviceToHost|DtoH|with sync|patch_match', 'yes', 'no')
      fix:
        text: >-
          Run the program under compute-sanitizer, and try a smaller input. On Windows, raise
          TdrDelay. If it strikes at random, remove any overclock.
    - summary: a card in the mining rig is overclocked too far, or has a bad riser or power supply
      when: has(near('(?i)ethminer|cudaminer|ccminer|cryptonight|xmrig|stratum|scanhash_|\bT-?REX\b|(?:nb|lol|phoenix)miner|\bMiner is\b'))
      fix:
        text: >-
          Return its clocks to stock and lower the intensity, then check its riser and power cables.
          Restart the machine after such a fault.
    - summary: the nvidia_uvm module is stuck, often after a suspend or a driver update
      check: here and not has(node)
      observed: a fresh process fails in the same way, although the device nodes are in order
      fix:
        text: End all CUDA programs and reload the module, or reboot.
        commands:
          - linux: sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm
    - summary: a device node such as /dev/nvidia-uvm is missing or closed to this user
      when: if(log.on_windows, 'no')
      check: here and has(node)
      observed: "{node} is {if(has(system().denied_node), 'closed to this process', 'missing')}"
      fix:
        text: >-
          Have nvidia-modprobe create the nodes, and pass them all to a container. If nvidia-uvm
          does not load, the kernel may be newer than the driver supports.
        commands:
          - linux: sudo nvidia-modprobe -u -c 0
    - summary: the GPU faulted or was reset, or it is too old for this CUDA version
      fix:
        text: >-
          Look for an Xid in dmesg, or for nvlddmkm in the Windows event log, and reboot. Update the
          driver; a legacy GPU needs a build for an older CUDA.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/c10/cuda/CUDAFunctions.cpp
    - https://github.com/mumax/3/issues/167
    - https://github.com/ollama/ollama/issues/5453
    - https://github.com/mp3guy/ElasticFusion/issues/22
    - https://github.com/ethereum-mining/ethminer/issues/880
    - https://github.com/liunian-Jay/MU-GOT/issues/7
    - https://github.com/mumax/3/issues/273
  examples:
    - 'failed call to cuInit: CUDA_ERROR_UNKNOWN: unknown error'
    - 'RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment'
    - 'cuInit err: 999'
    - 'Error: unknown error: /src/convenience.cuh:68'
    - log: 'cuInit: CUDA_ERROR_UNKNOWN'
      says: nvidia-modprobe
      machine: {driver.status: 999, system.missing_node: /dev/nvidia-uvm}
    - log: 'cudaDeviceSynchronize failed: cudaErrorUnknown'
      says: kernel crashed
    - |
      File "/mnt/f/model/vary_b.py", line 313, in forward
      RuntimeError: CUDA error: unknown error
  near_misses:
    - 'git: unknown error'
    - log: 'cuInit: CUDA_ERROR_UNKNOWN'
      machine: {driver.found: no, system.missing_node: /dev/nvidiactl}

- id: cuda-system-not-ready
  title: the GPUs are not ready, because their NVLink fabric is not up
  refines:
    cuda-error: cuda_error(code).number == 802
  works: driver().ok
  doctor: driver().status == 802
  causes:
    - summary: Fabric Manager is not running, or is not of the driver's version
      check: driver().status == 802 and if(system().nvswitch, 'yes')
      observed: this machine has NVSwitches, and cuInit fails with the same error
      fix:
        text: >-
          Install nvidia-fabricmanager in exactly the driver's version[[ ({system().module})]] and
          start it, on the host.
        commands:
          - linux: sudo systemctl enable --now nvidia-fabricmanager
    - summary: a virtual machine was given GPUs of an NVSwitch board without the switches
      check: if(driver().status != 802 or system().nvswitch, 'no')
      fix:
        text: >-
          Ask the provider to set the fabric up. For a single GPU, load the nvidia module with
          NVreg_NvLinkDisable=1.
  sources:
    - CUDA 13.0 include/driver_types.h
  examples:
    - 'Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'
    - machine: {driver.status: 802, system.nvswitch: yes}
    - '  what():  Error (gpu_burn-drv.cpp:298): system not yet initialized'
  near_misses:
    - 'audio: system not yet initialized'

- id: driver-unresponsive
  title: the NVIDIA driver hangs or crashes
  doctor: >-
    driver().outcome == 'timeout' or driver().outcome == 'crash'
    or (driver().found and (nvml().outcome == 'timeout' or nvml().outcome == 'crash'))
  let:
    outcome: if(driver().outcome == 'ok', nvml().outcome, driver().outcome)
    step: if(driver().outcome == 'ok', 'starting NVML', driver().step)
  causes:
    - summary: the driver hangs, as it does after a GPU fault
      check: outcome == 'timeout'
      observed: the probe timed out while {step}
      fix:
        text: >-
          Look for an Xid in dmesg, then drain the machine and reboot it. If the driver is only slow
          to wake, start nvidia-persistenced, or raise GPUFIX_PROBE_SECONDS.
    - summary: the driver's library crashes, so it is damaged or mixed with another version
      check: outcome == 'crash'
      observed:
        - the probe crashed while {step}
        - libcuda is {driver().path}
      fix:
        text: Check LD_PRELOAD and LD_LIBRARY_PATH for stray copies, then reinstall the driver.
  sources:
    - https://github.com/NVIDIA/open-gpu-kernel-modules/issues/446
  examples:
    - machine: {driver.outcome: timeout, driver.step: starting the driver}
    - machine: {driver.outcome: crash}
      says: crashes
  near_misses:
    - 'INFO: task jbd2 blocked for more than 120 seconds.'

- id: gpu-test-failed
  title: CUDA does not work on this machine
  let:
    code: if(driver().status == 0, driver().failure, driver().status)
  # The statuses that are left out have rules of their own.
  doctor: >-
    has(driver().load_error)
    or (not driver().stub and not (driver().status ~ '^(0|2|3|100|101|802|803|804|999)$'))
    or not (driver().failure ~ '^(0|999)$')
  causes:
    - summary: 'the driver reports error {code|codes}[[: {cuda_error(code).meaning}]]'
      check: not has(driver().load_error) and not (code ~ '^-')
      observed: it failed while {first(driver().failed_step, driver().step)}[[ on GPU {driver().failed_gpu}]]
      fix:
        text: '{cuda_error(code).advice|Look for NVRM lines in dmesg.}'
    - summary: the GPU computes wrong results
      check: not has(driver().load_error) and code ~ '^-'
      observed: a test kernel on GPU {driver().failed_gpu} gave wrong numbers
      fix:
        text: Stop using this GPU, undo any overclocking, and test it with dcgmi diag -r 3.
    - summary: libcuda is damaged, or is for another kind of processor
      check: has(driver().load_error)
      observed: '{driver().load_error}'
      fix:
        text: Remove that copy from the library path, or reinstall the driver.
        env:
          LD_LIBRARY_PATH: "{prepend('LD_LIBRARY_PATH', system().libcuda_dir)}"
  works: driver().ok
  sources:
    - CUDA 13.0 include/cuda.h
  examples:
    - machine: {driver.stub: no, driver.status: 0, driver.failure: 214}
      says: error 214
    - machine: {driver.stub: no, driver.status: 0, driver.failure: -1}
      says: wrong results
  near_misses:
    - 'Result = PASS'

- id: cuda-runtime-too-new
  title: the installed CUDA runtime is newer than the driver supports
  doctor: driver().runtime_status == 35
  causes:
    - summary: the driver is of an older major version than the runtime
      check: driver().runtime_status == 35
      observed: '{driver().runtime_path} refuses a driver for CUDA {driver().cuda}'
      fix:
        text: >-
          Update the driver[[ to {toolkit(driver().runtime).driver} or newer]], or use a toolkit for
          CUDA {driver().cuda|of the driver's version}.
  sources:
    - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
  examples:
    - machine: {driver.runtime_status: 35, driver.cuda: '12.2'}
  near_misses:
    - 'CUDA Driver Version / Runtime Version 12.4 / 12.6'

- id: gpu-library-broken
  title: '{name|a GPU library} is installed but does not work'
  let:
    name: >-
      first(if(not gpu_library('cuBLAS').ok, 'cuBLAS'), if(not gpu_library('cuDNN').ok, 'cuDNN'),
            if(not gpu_library('cuFFT').ok, 'cuFFT'), if(not gpu_library('NCCL').ok, 'NCCL'),
            if(not gpu_library('NVRTC').ok, 'NVRTC'))
  doctor_full: has(name)
  causes:
    - summary: the library, or one that it needs, is damaged or missing
      check: has(gpu_library(name).load_error) or gpu_library(name).outcome == 'crash'
      observed:
        - '{gpu_library(name).load_error}'
        - '{gpu_library(name).path} crashed in a small call'
      fix:
        text: Reinstall it whole, and keep only one version of it on the library path.
    - summary: its version does not suit this driver or GPU, or a variable misleads it
      check: if(has(gpu_library(name).status), 'yes')
      observed: '{gpu_library(name).path} returned status {gpu_library(name).status}'
      fix:
        text: >-
          Install the build of it for this CUDA version[[ ({driver().cuda} at most)]] and GPU, and
          check the variables that it reads.
  sources:
    - CUDA 13.0 include/cublas_api.h
  examples:
    - machine: {gpu_library.ok: no, gpu_library.load_error: 'libcublasLt.so.13: file too short'}
  near_misses:
    - 'cuBLAS version 13.0.2'

- id: driver-entry-point-missing
  title: the program cannot look up the driver's function {call}
  match:
    - 'Failed to get driver entry point ''(?<call>cu\w+)'''
    - 'failed to load cuda func: (?<call>cu[A-Z]\w+)'
  causes:
    - summary: this release of Warp asks for it in a way that drivers from 580 on refuse
      when: call == 'cuDeviceGetUuid'
      fix:
        text: >-
          Upgrade warp-lang, or the Isaac Sim that bundles it. If the GPU is listed below and the
          program runs, it can be ignored.
    - summary: the driver is older than the CUDA that the program was built with
      fix:
        text: >-
          Update the NVIDIA driver.
  sources:
    - https://github.com/escontra/gauss_gym/issues/16
    - https://github.com/NVIDIA/warp/issues/940
    - https://github.com/MegEngine/MegEngine/issues/454
  examples:
    - 'Warp CUDA error: Failed to get driver entry point ''cuDeviceGetUuid'' (CUDA error 1)'
    - 'err: failed to load cuda func: cuMemcpy2D_v2_ptds'
  near_misses:
    - 'Got driver entry point ''cuDeviceGetUuid'''
