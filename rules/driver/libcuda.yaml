# The driver's own library: absent, too old, a stub, or out of step with the kernel module.

- fact: torch_driver_cuda
  about: the newest CUDA that the driver supports, as PyTorch prints it
  else: >-
    join(near('too old \(found version (\d{1,2})0\d0\)'), '.',
         near('too old \(found version \d{1,2}0(\d)0\)'))

- id: cuda-driver-insufficient
  title: >-
    {if(has(absent) or not has(line), 'CUDA finds no NVIDIA driver',
        if(has(old), 'the NVIDIA driver is too old for this build',
           'the NVIDIA driver is missing or too old for the CUDA runtime'))}
  refines:
    cuda-error: cuda_error(code).number == 35
  match:
    - (?<absent>Found no NVIDIA driver on your system)
    - '(?<old>The NVIDIA driver on your system is too old)(?: \(found version \d+\))?'
    - (?<absent>CUDA driver library cannot be found)
    - '(?<absent>"cuda" is an NVIDIA driver library and can only be found)'
    - '(?<absent>failed to load library cuda: try setting)'
  let:
    needed: first(log.torch_cuda, log.cuda)
    offered: first(log.torch_driver_cuda, log.driver_cuda)
  works: >-
    driver().ok and first(major(driver().cuda) >= major(needed),
                          if(not has(old) and has(driver().runtime), driver().runtime_status == 0),
                          if(has(absent) or not has(line), 'yes'))
  doctor: >-
    system().has_gpu and not driver().found
    and (system().nodes or not system().container) and first(system().bound_to, '') != 'vfio-pci'
  causes:
    - summary: on a Mac, CUDA needs NVIDIA's web driver for that very build of macOS
      when: has(near('(?<![:\w])/Users/|\.dylib'))
      fix:
        text: >-
          Install the web driver and then the CUDA driver. Both ended with macOS 10.13; on a later
          one use the program's CPU mode.
    - summary: the driver is older than the CUDA version that {log.program|the program} was built with
      when: if(has(old), 'yes', if(has(absent), 'no', major(offered) < major(needed)))
      check: >-
        driver().found and not driver().stub
        and first(major(driver().cuda) < major(needed), if(driver().runtime_status == 35, 'yes'))
      observed:
        - '{driver().path} supports CUDA up to {driver().cuda}'
        - the program needs CUDA {first(needed, driver().runtime)}
      fix:
        text: >-
          Update the NVIDIA driver[[ to {toolkit(minor(needed)).driver} or newer]], or use a build
          for an older CUDA[[ ({first(offered, driver().cuda)} at most)]]. In a container or WSL,
          the driver is the host's.
    - summary: no NVIDIA driver is installed, or its libcuda is missing
      when: if(has(old), 'no', if(has(absent), 'yes'))
      check: >-
        not driver().found and not has(system().libcuda_dir) and system().has_gpu
        and not system().container
      observed:
        - the loader finds no libcuda.so.1
        - the kernel module {system().module} is loaded
      fix:
        text: >-
          Install your system's NVIDIA driver package and reboot; the CUDA toolkit does not include
          it. Under WSL, install it in Windows only.
        commands:
          - nvidia-smi
    - summary: there is no GPU here, or the container or job was given none
      when: if(has(old), 'no')
      check: >-
        not driver().found and not has(system().libcuda_dir)
        and (not system().has_gpu or system().container)
      observed:
        - the loader finds no libcuda.so.1, so no NVIDIA driver is installed here
        - "{if(not system().has_gpu, 'no NVIDIA GPU shows on the PCI bus or in /dev')}"
        - "{if(system().container, 'this is a container')}"
      fix:
        text: >-
          Run on a machine, node or notebook runtime that has an NVIDIA GPU, or choose the program's
          CPU mode; an AMD card needs its ROCm build. Start a container with --gpus all; docker
          build has no GPU.
    - summary: the driver's libcuda is installed where the loader does not look
      when: if(has(old) or log.on_windows, 'no')
      check: not driver().found and has(system().libcuda_dir)
      observed: libcuda.so.1 is in {system().libcuda_dir}
      fix:
        text: Add the folder that holds libcuda.so.1 to LD_LIBRARY_PATH, or to ld.so.conf.
        env:
          LD_LIBRARY_PATH: "{prepend('LD_LIBRARY_PATH', system().libcuda_dir)}"
    - summary: a stub or damaged libcuda hides the driver's own
      when: if(has(old) or log.on_windows, 'no')
      check: has(driver().load_error) or (driver().stub and driver().status != 34)
      observed:
        - '{driver().load_error}'
        - the loader picks {driver().path}
      fix:
        text: Remove that copy or take its folder out of LD_LIBRARY_PATH; else reinstall the driver.
        env:
          LD_LIBRARY_PATH: >-
            {first(without('LD_LIBRARY_PATH', driver().entry),
                   prepend('LD_LIBRARY_PATH', system().libcuda_dir))}
  avoid: installing a newer CUDA toolkit, which only raises the driver that is needed
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/c10/cuda/CUDAFunctions.cpp
    - https://github.com/NVIDIA/numba-cuda/blob/HEAD/numba_cuda/numba/cuda/cudadrv/driver.py
    - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
    - https://github.com/fireice-uk/xmr-stak/issues/287
    - https://github.com/tinygrad/tinygrad/blob/HEAD/tinygrad/runtime/support/c.py
  examples:
    - 'CUDA error at a.cu:9: CUDA driver version is insufficient for CUDA runtime version'
    - log: 'RuntimeError: Found no NVIDIA driver on your system. Please check that you have one'
      says: no NVIDIA driver
    - log: 'RuntimeError: The NVIDIA driver on your system is too old (found version 11040).'
      says: 11\.4 at most
    - 'numba.cuda.cudadrv.error.CudaSupportError: CUDA driver library cannot be found.'
    - log: cudaErrorInsufficientDriver
      says: no GPU here
      machine: {driver.found: no, driver.stub: no, system.has_gpu: no}
    - log: cudaErrorInsufficientDriver
      says: /usr/local/nvidia/lib64
      machine: {driver.found: no, driver.stub: no, system.libcuda_dir: /usr/local/nvidia/lib64}
    - machine: {driver.found: no, system.has_gpu: yes, system.container: no}
    - 'DynamicLibNotFoundError: "cuda" is an NVIDIA driver library and can only be found via system search.'
    - 'AttributeError: failed to load library cuda: try setting CUDA_PATH?'
  near_misses:
    - 'CUDA Driver Version / Runtime Version 12.4 / 12.4'
    - log: cudaErrorInsufficientDriver
      machine: {driver.found: yes, driver.stub: no, driver.cuda: '13.0', driver.runtime_status: 0}

- id: cuda-driver-stub
  title: the program loaded the stub libcuda instead of the driver
  refines:
    cuda-error: cuda_error(code).number == 34
  works: driver().ok
  doctor: driver().stub
  causes:
    - summary: a folder of the toolkit's stubs is on the library path, ahead of the driver
      check: driver().stub and has(driver().entry) and not has(driver().preload)
      observed:
        - the loader picks the stub {driver().path}, through LD_LIBRARY_PATH
        - "{if(not system().has_gpu, 'this machine has no NVIDIA GPU either')}"
      fix:
        text: >-
          Take {driver().entry|the stubs folder} out of LD_LIBRARY_PATH. Stubs serve only for
          linking; at run time the library must come from the NVIDIA driver.
        env:
          LD_LIBRARY_PATH: "{without('LD_LIBRARY_PATH', driver().entry)}"
    - summary: the stub is reached through the program's rpath, ld.so.conf or a copy of it
      check: if(driver().stub, not has(driver().entry) and not has(driver().preload))
      observed: the loader picks the stub {driver().path}
      fix:
        text: >-
          Link without an rpath to the stubs folder, remove any libcuda.so.1 that points at a stub,
          and run ldconfig.
        env:
          LD_LIBRARY_PATH: "{prepend('LD_LIBRARY_PATH', system().libcuda_dir)}"
    - summary: no real driver is present, as in a container started without a GPU
      check: if(driver().stub, not system().has_gpu, if(driver().found, 'no'))
      observed: no NVIDIA GPU shows on the PCI bus or in /dev
      fix:
        text: Run where a GPU and its driver are; start a container with --gpus all.
    - summary: LD_PRELOAD names the stub
      check: driver().stub and has(driver().preload)
      observed: LD_PRELOAD holds {driver().preload}
      fix:
        text: Take the stub out of LD_PRELOAD.
        env:
          LD_PRELOAD: "{without('LD_PRELOAD', driver().preload)}"
  avoid: linking the stub as libcuda.so.1, which lets a program start but never reach a GPU
  sources:
    - CUDA 13.0 include/driver_types.h
    - https://github.com/NixOS/nixpkgs/issues/320145
  examples:
    - 'CUDA error at a.cu:9: CUDA driver is a stub library'
    - log: 'cuInit: CUDA_ERROR_STUB_LIBRARY'
      says: /opt/cuda/stubs
      machine: {driver.stub: yes, driver.entry: /opt/cuda/stubs, system.has_gpu: yes}
  near_misses:
    - 'nvcc a.cu -L/usr/local/cuda/lib64/stubs -lcuda'
    - log: 'cuInit: CUDA_ERROR_STUB_LIBRARY'
      machine: {driver.found: no, driver.stub: no, system.has_gpu: no}

- id: cuda-driver-mismatch
  title: libcuda does not fit the loaded kernel module
  refines:
    cuda-error: cuda_error(code).number == 803 or cuda_error(code).number == 804
  match:
    - kernel version (?<module>\d{3}\.[\d.]+) does not match DSO version (?<library>\d{3}\.[\d.]+)
  let:
    here: driver().status == 803 or driver().status == 804
    shadowed: >-
      has(driver().entry) and driver().dir != first(system().libcuda_dir, driver().dir)
      or driver().path ~ 'compat'
  works: driver().ok
  doctor: driver().status == 803 or driver().status == 804
  causes:
    - summary: a libcuda from a cuda-compat folder or another driver hides the one that fits
      when: if(log.on_windows, 'no', if(has(module), if(log.container, 'yes')))
      check: here and shadowed
      observed:
        - the loader picks {driver().path}[[, version {driver().version}]]
        - the kernel module is {system().module}
      fix:
        text: >-
          Take {driver().dir|the compat folder} off the library path (LD_LIBRARY_PATH or
          ld.so.conf). Forward compatibility needs a data-centre GPU and a compat library newer than
          the driver; otherwise update the host's driver, or use an image with an older CUDA.
        env:
          LD_LIBRARY_PATH: >-
            {first(without('LD_LIBRARY_PATH', driver().entry),
                   prepend('LD_LIBRARY_PATH', system().libcuda_dir))}
    - summary: the driver was updated, and the old kernel module is still loaded
      when: if(has(module) and not has(log.container), 'yes')
      check: here and not shadowed
      observed: libcuda is {driver().version}, and the kernel module is {system().module}
      fix:
        text: >-
          Reboot. If the versions still differ, reinstall the driver from one source, so that its
          libraries and kernel module match.
        commands:
          - linux: cat /proc/driver/nvidia/version
  sources:
    - CUDA 13.0 include/driver_types.h
    - https://github.com/AIR-DISCOVER/ICRA2024-Sim2Real-AXS/issues/5
  examples:
    - 'Error 803: system has unsupported display driver / cuda driver combination'
    - 'Error 804: forward compatibility was attempted on non supported HW'
    - log: 'kernel version 535.54.3 does not match DSO version 535.86.5 -- cannot find working devices'
      says: Reboot
    - log: cudaErrorSystemDriverMismatch
      says: /usr/local/cuda/compat
      machine:
        driver.status: 803
        driver.dir: /usr/local/cuda/compat
        driver.path: /usr/local/cuda/compat/libcuda.so.1
  near_misses:
    - 'kernel version seems to match DSO: 535.86.5'
    - log: cudaErrorSystemDriverMismatch
      machine: {driver.status: 100, driver.path: /usr/local/cuda/compat/libcuda.so.1}
