# OpenCL finds no driver or no device.

- id: opencl-no-platform
  title: no OpenCL driver is installed or loads
  refines:
    opencl-error: opencl_status(code).number ~ '^-1001$'
  match:
    - ATTENTION! No OpenCL.{0,60}compatible platform found
    - no CL platforms available to ICD loader
    - (?i)(?:\bno|failed to find any|could not find any|unable to find any|cannot find any) OpenCL platforms?\b
    - Number of platforms:? 0\s*$
    - 'platforms: -1001\b'
    - ATTENTION! No OpenCL.{0,40} installation found
    - 'what\(\): clGetPlatformIDs\b'
    - (?i)failed to get OpenCL platform
    - 'FINALLY: opencl is NOT AVAILABLE'
    - 'MCXCL ERROR\(-?1001\)'
  follows: ['nvml-*', 'rocm-no-*', load-library-missing]
  causes: &causes
    - &container
      summary: the container lacks the file that registers NVIDIA's OpenCL driver
      when: has(log.container)
      fix:
        text: >-
          Start it with --gpus all and the compute capability, and create the ICD file in the image.
          For an AMD or Intel GPU, pass /dev/dri (and /dev/kfd) and install the vendor's runtime.
        commands:
          - linux: mkdir -p /etc/OpenCL/vendors && echo libnvidia-opencl.so.1 > /etc/OpenCL/vendors/nvidia.icd
    - summary: WSL has no OpenCL driver for NVIDIA GPUs
      when: has(log.wsl)
      fix:
        text: Use the program's CUDA backend, run it on Windows itself, or build PoCL with CUDA.
    - summary: conda's OpenCL loader does not see the system's drivers
      when: has(log.conda)
      fix:
        text: Install ocl-icd-system in the environment, or pocl to run on the CPU.
        commands:
          - linux: conda install -c conda-forge ocl-icd-system
    - summary: only the loader is installed, without a vendor's driver (ICD)
      fix:
        text: >-
          Install the GPU driver with its OpenCL part: libnvidia-compute or nvidia-opencl-icd,
          rocm-opencl-runtime, intel-opencl-icd, or pocl-opencl-icd for the CPU. On Linux a file in
          /etc/OpenCL/vendors must name a library that exists.
        commands:
          - clinfo -l
    - summary: the driver is installed, but cannot reach the GPU
      fix:
        text: >-
          Reboot after a driver update, and check that nvidia-smi or rocminfo works. If only root
          succeeds, load nvidia-uvm, or for AMD and Intel join the groups render and video.
  sources:
    - https://github.com/hashcat/hashcat/issues/1207
    - https://github.com/hashcat/hashcat/issues/4113
    - https://github.com/inducer/pyopencl/blob/HEAD/pyopencl/__init__.py
    - https://github.com/ROCm/ROCm/issues/307
    - https://github.com/LeelaChessZero/lc0/issues/988
    - https://github.com/fangq/mcxcl/issues/52
    - https://github.com/ROCm/legacy-rocm-build/issues/1412
  examples:
    - 'ERROR: clGetPlatformIDs(-1001)'
    - log: |
        File "/opt/conda/lib/python3.11/site-packages/pyopencl/__init__.py", line 9, in f
        pyopencl._cl.LogicError: clGetPlatformIDs failed: PLATFORM_NOT_FOUND_KHR
      says: conda
    - 'ATTENTION! No OpenCL, HIP or CUDA compatible platform found.'
    - 'RuntimeError: no CL platforms available to ICD loader. Install a CL driver'
    - 'Failed to find any OpenCL platforms.'
    - 'Number of platforms                               0'
    - '[AVHWDeviceContext @ 0x55] Failed to get number of OpenCL platforms: -1001.'
    - ATTENTION! No OpenCL, Metal, HIP or CUDA installation found.
    - |
      terminate called after throwing an instance of 'cl::Error'
        what():  clGetPlatformIDs
    - Failed to get OpenCL platforms
    - '[opencl_init] FINALLY: opencl is NOT AVAILABLE on this system.'
    - 'MCXCL ERROR(1001):Unknown in unit mcx_host.cpp:243'
  near_misses:
    - 'Number of platforms                               1'
    - 'Number of platforms: 0 skipped, 3 built'

- id: opencl-no-device
  title: OpenCL finds no usable device
  refines:
    opencl-error: opencl_status(code).number ~ '^-1$'
  match:
    - No devices found/left
    - (?i)\bno (?:usable |suitable |compatible )?OpenCL(?:[ -](?:capable|compatible|GPU))? devices? (?:were |was )?(?:found|available|detected)
    - (?i)(?:failed to|could not|unable to|cannot) find any (?:usable |suitable )?OpenCL devices?
    - No usable mining devices found
  follows: [opencl-no-platform, 'opencl-build-*', opencl-out-of-memory, 'rocm-no-*', cuda-unknown-error]
  # hashcat and others report an empty platform, and go on with the next.
  cancelled_by:
    - 'Device #\d+: [^\n]{1,120}\dMCU'
  causes:
    - summary: the miner's CUDA build does not fit this driver
      when: >-
        if(has(near('CUDA Error ?: ')), 'yes', 'no')
      fix:
        text: >-
          Take a newer miner, or rebuild it with the CUDA version that nvidia-smi shows.
    - summary: AMD's OpenCL driver lacks its compiler library, comgr
      when: >-
        if(has(near('libamd_comgr\S*: cannot open')), 'yes', 'no')
      fix:
        text: >-
          Reinstall comgr and rocm-opencl-runtime from one ROCm release, and put ROCm's lib folder
          on the library path.
    - *container
    - summary: no OpenCL driver (ICD) for this GPU is installed
      fix:
        text: >-
          Install the vendor's runtime in a release that still supports the card. For NVIDIA,
          /etc/OpenCL/vendors/nvidia.icd must hold libnvidia-opencl.so.1. Mesa's Rusticl shows a GPU
          only with RUSTICL_ENABLE=radeonsi or iris. Without a GPU, install PoCL.
    - summary: the program asks the wrong platform, or for the wrong type of device
      fix:
        text: >-
          List the platforms, and select the one that has the GPU in the program's options. If the
          program stops at an empty one, such as Mesa's, move that .icd file away.
        commands:
          - clinfo -l
    - summary: the user may not open the GPU's device files
      when: if(log.on_windows, 'no')
      fix:
        text: >-
          Join the groups render and video and log in again. Give a container /dev/dri and, for AMD,
          /dev/kfd.
  sources:
    - https://github.com/hashcat/hashcat/issues/436
    - https://github.com/ROCm/ROCm/issues/977
    - https://github.com/lightgbm-org/LightGBM/issues/1998
    - https://github.com/openmm/openmm/issues/2541
    - https://github.com/ethereum-mining/ethminer/blob/HEAD/ethminer/main.cpp
  examples:
    - 'ERROR: clGetDeviceIDs(-1)'
    - 'ERROR: No devices found/left'
    - 'No OpenCL devices found'
    - 'Error: could not find any OpenCL devices'
    - 'Error: No usable mining devices found'
    - 'clGetDeviceIDs(): CL_DEVICE_NOT_FOUND'
  near_misses:
    - 'clCreateContextFromType(NULL, CL_DEVICE_TYPE_CPU)  No devices found in platform'
    - |
      clGetDeviceIDs(): CL_DEVICE_NOT_FOUND
      * Device #1: NVIDIA GeForce RTX 3060, 11904/12044 MB (3011 MB allocatable), 28MCU

- id: opencl-skipped
  title: the program finds no OpenCL device, and goes on without one
  severity: warning
  refines:
    opencl-no-platform: &goes_on >-
      line ~ '(?i)fall(?:ing|s)? ?back|\b(?:using|on|to) (?:the )?CPU|disabl|skipp|\bwarn(?:ing)?\b|\binfo\b|^\s*-- '
    opencl-no-device: *goes_on
  causes: *causes
  sources:
    - https://github.com/hashcat/hashcat/issues/436
  examples:
    - 'No OpenCL platforms found, falling back to CPU'
    - 'OpenCL Platform #1: Mesa, skipped! No OpenCL compatible devices found'
  near_misses:
    - 'No OpenCL platforms found'

- id: hashcat-driver-rejected
  title: hashcat will not use this device's driver
  match:
    - Outdated or broken (?:AMD|Apple|Intel|NVIDIA) [\w ]{1,20}'.{1,80}' detected
    - Unstable OpenCL driver detected
    - Unsupported AMD HIP runtime version '
    - is missing from (?:HIPRTC|HIP|CUDA|NVRTC|OpenCL) shared library
  cancelled_by:
    - 'Device #\d+: [^\n]{1,120}\dMCU'
  causes:
    - summary: AMD's HIP SDK is not installed, or is of another version than this hashcat needs
      when: if(line ~ 'from HIP', 'yes', 'no')
      fix:
        text: >-
          Install the current HIP SDK or ROCm, and update hashcat. To use OpenCL or another maker's
          GPU instead, pass --backend-ignore-hip.
    - summary: the driver is older than hashcat accepts, or is known to give wrong results
      fix:
        text: >-
          Install the vendor's current driver or OpenCL runtime, and update hashcat. Choose another
          device with -d, or the CPU with -D 1; hashcat -I lists them.
  avoid: --force, under which results can be silently wrong
  sources:
    - https://github.com/hashcat/hashcat/blob/HEAD/src/backend.c
    - https://github.com/hashcat/hashcat/issues/3920
  examples:
    - "* Device #1: Outdated or broken Intel OpenCL runtime '1.2.0.25' detected!"
    - '* Device #1: Unstable OpenCL driver detected!'
    - Unsupported AMD HIP runtime version '0.0.3240' detected! Falling back to OpenCL...
    - hiprtcCompileProgram is missing from HIPRTC shared library.
    - log: |
        hiprtcCompileProgram is missing from HIPRTC shared library.
      says: HIP SDK
  near_misses:
    - |
      * Device #2: Unstable OpenCL driver detected!
      * Device #1: NVIDIA GeForce RTX 3060, 11904/12044 MB, 28MCU

- id: hashcat-without-cuda
  title: hashcat cannot use CUDA, and falls back to OpenCL
  severity: warning
  match:
    - Failed to initialize NVIDIA RTC library
    - CUDA SDK Toolkit not installed or incorrectly installed
  causes:
    - summary: the driver is there, but NVRTC from the CUDA toolkit is not
      fix:
        text: >-
          Install a CUDA toolkit that the driver supports, and put its library folder on PATH or
          LD_LIBRARY_PATH. To stay on OpenCL, pass --backend-ignore-cuda.
  sources:
    - https://github.com/hashcat/hashcat/blob/HEAD/src/backend.c
  examples:
    - 'Failed to initialize NVIDIA RTC library.'
    - '* Device #1: CUDA SDK Toolkit not installed or incorrectly installed.'
  near_misses:
    - 'Successfully initialized NVIDIA CUDA library.'

- id: opencl-llvm-clash
  title: two copies of LLVM are loaded into one process
  match:
    - 'CommandLine Error: Option ''[\w-]+'' registered more than once'
    - 'Option (?:''[\w-]+'' )?already exists!'
  needs: has(near('(?i)opencl|clinfo|pocl|beignet|hashcat|rocm|\bhip|mesa|vulkan|sycl|spirv|triton'))
  causes:
    - summary: several OpenCL or graphics drivers, or one and the program, each bring LLVM
      fix:
        text: >-
          Keep only the driver that you use: point OCL_ICD_VENDORS at a folder with its .icd file
          alone. Else use builds that share one libLLVM, or that link it statically and hidden.
  sources:
    - https://github.com/pocl/pocl/issues/474
    - https://github.com/Oblomov/clinfo/issues/24
    - https://github.com/llvm/llvm-project/issues/54583
  examples:
    - |
      $ clinfo
      : CommandLine Error: Option 'enable-value-profiling' registered more than once!
    - 'clinfo: Assertion `findOption(Name) == Values.size() && "Option already exists!"'' failed.'
  near_misses:
    - |
      $ bpftrace -l
      : CommandLine Error: Option 'help-list' registered more than once!

- id: opencl-loader-unversioned
  title: the OpenCL loader in use is not the one that the program was linked with
  severity: note
  match:
    - 'libOpenCL\.so\.1: no version information available'
  causes:
    - summary: a vendor's copy, such as CUDA's, comes first on the library path
      fix:
        text: >-
          This is harmless unless a function is missing. Put the system's libOpenCL.so.1 (ocl-icd)
          first to silence it.
  sources:
    - https://github.com/Oblomov/clinfo/issues/97
  examples:
    - './clinfo: /usr/lib/libOpenCL.so.1: no version information available (required by ./clinfo)'
  near_misses:
    - 'bash: libtinfo.so.6: no version information available (required by bash)'

- id: sycl-failed
  title: the SYCL runtime has no suitable device, or its backend failed
  rank: vague
  match:
    - No device of requested type
    - 'Native API failed\. Native API returns:'
    - 'Required aspect fp64 is not supported on the device'
  causes:
    - summary: the GPU has no double precision
      when: has(near('(?i)fp64|double (?:type|precision)'))
      fix:
        text: >-
          Use float32. On an Arc card, OverrideDefaultFP64Settings=1 and IGC_EnableDPEmulation=1
          emulate it, slowly.
    - summary: the GPU's runtime or SYCL's plugin for it is missing
      when: if(line ~ 'requested type', 'yes')
      fix:
        text: >-
          Source oneAPI's setvars.sh and run sycl-ls. Install or update the GPU's Level Zero or
          OpenCL driver, or the CUDA or HIP plugin; join the render group, and check
          ONEAPI_DEVICE_SELECTOR.
    - summary: the program has no code for this device
      when: if(line ~ 'INVALID_BINARY', 'yes')
      fix:
        text: Add the device's target to -fsycl-targets.
    - summary: a kernel faulted or ran too long, or GPU memory ran out
      when: if(line ~ 'requested type', 'no')
      fix:
        text: >-
          Use a smaller model or problem, and update the driver. SYCL_UR_TRACE=2 shows the call that
          fails.
  sources:
    - https://github.com/intel/llvm/issues/7588
    - https://github.com/oneapi-src/oneAPI-samples/issues/1337
    - https://github.com/intel/llvm/issues/15203
    - https://github.com/intel/intel-extension-for-pytorch/issues/285
    - https://github.com/intel/intel-xpu-backend-for-triton/issues/1840
  examples:
    - log: 'what():  No device of requested type available. -1 (PI_ERROR_DEVICE_NOT_FOUND)'
      says: sycl-ls
    - log: 'what(): Native API failed. Native API returns: -42 (PI_ERROR_INVALID_BINARY)'
      says: no code
    - 'RuntimeError: Required aspect fp64 is not supported on the device'
  near_misses:
    - ') --->        pi_result : PI_SUCCESS'

- id: plaidml-no-device
  title: PlaidML has no device set up
  match:
    - 'No devices found\. Please run plaidml-setup'
    - 'Unable to find any PlaidML devices'
  causes:
    - summary: no device was chosen for this user, or the GPU counts as experimental
      fix:
        text: >-
          Run plaidml-setup as the same user and enable experimental devices, or set
          PLAIDML_EXPERIMENTAL=1 and PLAIDML_DEVICE_IDS.
    - summary: the GPU has no OpenCL driver
      fix:
        text: >-
          Install the vendor's OpenCL runtime, and check that clinfo lists the GPU.
  sources:
    - https://github.com/plaidml/plaidml/issues/1760
    - https://github.com/NervanaSystems/ngraph/issues/3783
  examples:
    - 'PlaidMLError: No devices found. Please run plaidml-setup.'
    - 'RuntimeError: Unable to find any PlaidML devices'
  near_misses:
    - 'INFO:plaidml:Opening device "opencl_cpu.0"'

- id: opencl-self-test-failed
  title: the OpenCL device gave wrong results in a self-test
  match:
    - 'Beignet: self-test failed'
    - 'OpenCL[^\]]{0,30}\]\.\.\. FAILED \((?:cmp|get_hash)_?'
  causes:
    - summary: Beignet, Intel's abandoned OpenCL driver, does not work with this GPU and kernel
      when: has(near('Beignet'))
      fix:
        text: >-
          Remove beignet-opencl-icd. Install intel-opencl-icd if the GPU is Broadwell or newer, or
          choose another device.
    - summary: the driver compiles this kernel wrongly
      fix:
        text: >-
          Update the GPU driver and the program, and delete its cached kernels. Choose another
          device, or the CPU format, until the test passes: the results cannot be trusted.
  sources:
    - https://github.com/openwall/john/issues/1571
    - https://github.com/openwall/john/issues/2051
  examples:
    - 'Beignet: self-test failed: (3, 7, 5) + (5, 7, 3) returned (3, 7, 5)'
    - 'Testing: descrypt-opencl, traditional crypt(3) [DES OpenCL]... FAILED (cmp_all(0))'
  near_misses:
    - 'Testing: descrypt-opencl, traditional crypt(3) [DES OpenCL]... PASS'

- id: openvino-no-gpu
  title: OpenVINO finds no Intel GPU
  match:
    - '\[GPU\] Context was not initialized for \S+ device'
  causes:
    - summary: its GPU device means Intel's GPUs only
      fix:
        text: With another maker's GPU, use the device CPU, or a CUDA or ROCm runtime.
    - summary: Intel's OpenCL driver is missing, or the process may not open the GPU
      fix:
        text: >-
          Install intel-opencl-icd, join the group render, and give a container --device /dev/dri.
          clinfo -l must list the GPU.
  sources:
    - https://github.com/openvinotoolkit/openvino.genai/issues/920
  examples:
    - '[GPU] Context was not initialized for 0 device'
  near_misses:
    - '[CPU] Context was not initialized for 0 device'
