# Guesses about the driver's libraries, tools and services.

- id: guess-driver-library
  title: the program seems unable to use the driver's library, libcuda
  rank: guess
  match:
    - (?i)\b(?:libcuda|nvcuda|libnvidia-(?:ptxjitcompiler|fatbinaryloader|nvvm|gpucomp))\b|\bcuda driver (?:library|api|dll)
  needs: log.unloadable
  causes:
    - like: flatpak-driver
    - summary: this is a Mac, for which NVIDIA's drivers ended with macOS 10.13
      when: if(log.platform == 'macos', 'yes', 'no')
      fix:
        text: Use the program's CPU or Metal mode, or a machine with an NVIDIA GPU.
    - summary: the NVIDIA driver is not installed, or its library is out of this process's reach
      check: if(not driver().found, 'yes')
      observed: the loader finds no libcuda.so.1
      fix:
        text: >-
          Run nvidia-smi. If it fails, install the driver; the CUDA toolkit does not hold this
          library. Start a container with --gpus all, and a job on a node that has a GPU.
    - summary: the driver's files are incomplete, or of two versions
      when: line ~ 'libnvidia-'
      fix:
        text: Reinstall the driver and reboot. A container must get all its libraries from the host.
    - summary: the driver is too old for the function that the program looks up
      fix:
        text: Update the driver, or use a build for the CUDA version that nvidia-smi shows.
    - summary: the program asks for libcuda.so, and only libcuda.so.1 is installed
      fix:
        text: >-
          Link libcuda.so to the driver's libcuda.so.1 in a folder on LD_LIBRARY_PATH. On WSL, add
          /usr/lib/wsl/lib.
  sources:
    - https://github.com/JuliaGPU/CUDA.jl/issues/841
    - https://github.com/NVIDIA/warp/issues/672
  examples:
    - 'Warp CUDA error: Could not open libcuda.so.'
  near_misses:
    - 'error: cannot open libcudaflow.cfg'

- id: guess-driver-version
  title: the driver's version seems not to fit the program
  rank: guess
  match:
    - (?i)\b(?:nvidia|cuda|gpu|graphics|display)[ _-]drivers?
    - (?i)\bdriver(?= version| is| \d)
  needs: >-
    log.version_clash and log.gpu_context and
    not line ~ '(?i)odbc|jdbc|database|\bsql|mongo|chrome ?driver|webdriver' and
    not line ~ 'GL version'
  causes:
    - summary: gVisor's nvproxy knows only certain driver versions
      when: line ~ 'nvproxy'
      fix:
        text: Install one that runsc nvproxy list-supported-drivers names, or update runsc.
    - summary: the driver is older than the CUDA version that the program was built with
      fix:
        text: >-
          Compare the CUDA version that nvidia-smi shows with the program's. Update the NVIDIA
          driver, or install a build for an older CUDA.
    - summary: the driver was updated, and the old kernel module is still loaded
      check: nvml().status == 18
      observed: NVML reports a driver/library version mismatch
      fix:
        text: >-
          Reboot. If the mismatch stays, keep one version of the driver's packages and reinstall it.
    - summary: a stub, a compat folder or a leftover copy of libcuda comes before the driver's
      fix:
        text: >-
          Take folders named stubs or compat out of LD_LIBRARY_PATH, and install no driver inside a
          container or WSL.
  sources:
    - https://github.com/JuliaGPU/CUDA.jl/blob/HEAD/docs/src/installation/troubleshooting.md
    - https://github.com/google/gvisor/issues/10605
  examples:
    - 'frob: error: your graphics driver predates this version; is an NVIDIA card fitted?'
    - 'frob: GPU error: driver 390 is of the wrong version'
    - 'FATAL ERROR: creating loader: registering nvproxy driver: unsupported Nvidia driver version: 535.161.08'
  near_misses:
    - 'error: the ODBC driver version is too old'
    - |
      Using CUDA device 0
      Error: cannot connect to the database: driver version is too old
    - |
      Using CUDA device 0
      ERROR: ODBC Driver 17 for SQL Server is not compatible with this version
    - |
      Using CUDA device 0
      selenium.common.exceptions.WebDriverException: chrome driver version 114 is incompatible

- id: guess-nvml-fails
  title: the program seems unable to query the GPU through NVML
  rank: guess
  match:
    - (?i)(?<![a-z])(?:py)?nvml|nvidia-(?:smi|ml)\b(?![\w-]*\.(?:sh|log|csv)\b)
    - FunctionNotFound errors(?= occurred while calling)
  needs: >-
    log.running and not line ~ 'exists in filesystem|overwrite|container name' and
    not line ~ 'you may want to|tf_env_collect\.sh'
  follows: guess-[!g]*
  unless: '\(\): Not Supported' # a sensor that this GPU lacks
  causes:
    - summary: the toolkit's stub of NVML was loaded in place of the driver's
      when: line ~ '(?i)\bstub|\bGDK\b'
      fix:
        text: Take folders named stubs out of LD_LIBRARY_PATH, and link with no rpath to them.
    - summary: the driver is older than the binding, and lacks this function
      when: line ~ '(?i)function.?not.?found|undefined symbol|entry point'
      fix:
        text: Update the driver, or install an older nvidia-ml-py or tool.
    - summary: the GPU has hung or dropped off the bus while the program ran
      when: line ~ '(?i)\b999\b|code Unknown|GPU is lost' and not line ~ '(?i)nvml.?init|initiali'
      fix:
        text: >-
          Reboot, and go back to stock clocks and voltage. If it recurs, look for an Xid in dmesg,
          and with the power off check that card's riser and power cables.
    - summary: the driver is missing or not loaded, or the container was started without the GPU
      check: if(not nvml().found or nvml().status == 9, 'yes')
      observed: NVML is missing or finds no driver
      fix:
        text: >-
          Run nvidia-smi on the host, and install or load the driver if it fails; on a machine with
          no GPU, turn the program's GPU support off. Start a container with --gpus all or the
          nvidia runtime, and restart one that lost its GPU in a systemd reload of its cgroups.
          Check the permissions of /dev/nvidia*. On Windows, an old program misses nvml.dll, which
          has moved to System32: update it, or copy the file beside it.
    - summary: the driver was updated, and its library no longer matches the loaded kernel module
      check: nvml().status == 18
      observed: NVML reports a driver/library version mismatch
      fix:
        text: Reboot.
    - summary: this GPU or driver does not offer the query, or it needs root
      when: if(line ~ '(?i)not.?supported|permission', 'yes')
      fix:
        text: >-
          Update the driver and the binding, such as nvidia-ml-py. GeForce cards, MIG, WSL and
          Jetson lack many queries: catch the error, or turn that metric off.
  sources:
    - https://github.com/NVIDIA/cloud-native-docs/blob/HEAD/container-toolkit/troubleshooting.md
    - https://github.com/nanopool/Claymore-Dual-Miner/issues/101
  examples:
    - 'frob: fatal: the NVML poller gave up'
    - 'NVML: cannot get fan speed, error 999 (an internal driver error occurred)'
    - 'ERROR: Some FunctionNotFound errors occurred while calling:'
  near_misses:
    - 'nvmlDeviceGetFanSpeed(): Not Supported'
    - 'error: cannot read /src/nvml/notes'
    - 'docker: Error response from daemon: Conflict. The container name "nvidia-smi" is already in use'
    - 'bash: ./nvidia-smi-logger.sh: Permission denied'
    - 'However, if that is not the situation, you may want to disable NVML'
    - 'tf_env_collect.sh: line 77: nvidia-smi: command not found'
    - 'ucx-py 0.16.0 requires pynvml, which is not installed.'

- id: guess-device-node
  title: the program seems unable to open an NVIDIA device file
  rank: guess
  match:
    - (?<=/dev/)nvidia(?:\d+|ctl|-uvm|-modeset|-caps|-nvswitch\w*|-fs\d*)|(?<=/dev/)gdrdrv
  needs: log.running
  causes:
    - summary: the device file has not been made, because its module is not loaded
      check: has(system().missing_node)
      observed: '{system().missing_node} is absent'
      fix:
        text: >-
          Run nvidia-smi and nvidia-modprobe -u -c=0 on the host, as root, before the program or
          container starts.
    - summary: this user or container may not open it
      fix:
        text: >-
          Check ls -l /dev/nvidia*, and join the group that owns them, often video. Start a
          container with --gpus all.
  sources:
    - https://github.com/NVIDIA/cloud-native-docs/blob/HEAD/container-toolkit/troubleshooting.md
  examples:
    - 'frob: cannot map /dev/nvidiactl'
  near_misses:
    - 'frob: cannot map /dev/null'

- id: guess-windows-crash
  title: a program seems to crash inside a GPU driver on Windows
  rank: guess
  match:
    - (?i)\b(?:nvlddmkm|nvoglv|nvwgf2um|nvd3dum|nvopencl|nvcuda|nvapi|nvgpucomp|nvptxjit|OpenCLOn12|amdocl|atio6axx|amdkmdag|amdhip|igdrcl)\w*
    - '(?i)VIDEO.TDR.(?:FAILURE|TIMEOUT.DETECTED)'
    - '(?i)\b(?:ig\d+icd|igxelpicd|igd\d+(?:um|ium)|igc|igvk|atidxx|amdxc|amdxx|amdvlk|atiogl|atiumd|aticfx|nvldumd|nvppex|nvspcap|nvcuvid|nvEncodeAPI)(?:32|64|d64|x)?\.dll'
  needs: line ~ '(?i)fault|crash|violation|exception|0xc0000|stopped|TDR|event id'
  causes:
    - summary: Microsoft's OpenCL compatibility pack stands in for the GPU's own driver
      when: line ~ '(?i)OpenCLOn12'
      fix:
        text: >-
          Select the GPU maker's OpenCL platform, or uninstall the "OpenCL and OpenGL Compatibility
          Pack".
    - summary: the graphics driver is faulty or damaged
      fix:
        text: Make a clean install of the newest driver, or go back to the last one that worked.
    - summary: the GPU is unstable, or a long kernel ran into Windows' timeout (TDR)
      fix:
        text: >-
          Remove any overclock, close overlays, and shorten the work of each launch or raise
          TdrDelay.
    - summary: the program hands the driver invalid data
      fix:
        text: Update the program, and report the crash to its authors.
  sources:
    - https://github.com/KhronosGroup/OpenCL-ICD-Loader/blob/HEAD/README.md
    - https://github.com/Chia-Network/bladebit/issues/291
  examples:
    - 'Faulting module name: nvcuda64.dll'
    - 'VIDEO_TDR_FAILURE (116)'
    - 'frob: exception in igvk64.dll'
  near_misses:
    - 'Faulting module name: ntdll.dll'

- id: guess-service
  title: one of the driver's services seems not to start
  rank: guess
  match:
    - \bnvidia-(?:persistenced|powerd|suspend|resume|hibernate)\b
  needs: log.running
  causes:
    - summary: the kernel module is not loaded, or is of another version than the service
      fix:
        text: Run nvidia-smi, and read journalctl -u for the service. Reboot after a driver update.
    - summary: the package that holds the service is not installed
      when: line ~ '(?i)\bunit\b.*(?:not exist|not found)|exec \S+ no such file'
      fix:
        text: >-
          Install it in your driver's version: nvidia-persistenced is a package of its own on some
          distributions, and the other services come with the driver's utilities.
    - summary: the machine lacks Dynamic Boost, which nvidia-powerd serves
      when: line ~ 'powerd'
      fix:
        text: Disable the service; the GPU works without it.
  sources:
    - https://github.com/NVIDIA/open-gpu-kernel-modules/blob/HEAD/kernel-open/nvidia/nv.c
  examples:
    - 'frob: nvidia-hibernate did not wake'
    - log: 'Failed to enable unit: Unit file nvidia-persistenced.service does not exist.'
      says: not installed
  near_misses:
    - 'frob: systemd-hibernate did not wake'

- id: guess-wsl
  title: the GPU seems out of reach in WSL
  rank: guess
  match:
    - \bWSL2?\b|\blibdxcore\b|(?<=/dev/)dxg\b
  needs: log.running and line ~ '(?i)gpu|cuda|nvidia|dxcore|dxg'
  follows: guess-[!g]*
  causes:
    - summary: the Windows driver or WSL is too old
      fix:
        text: >-
          Update the GPU driver in Windows, run wsl --update and wsl --shutdown, and check that wsl
          -l -v shows version 2.
    - summary: a Linux driver inside WSL hides the one that Windows provides
      fix:
        text: >-
          Put /usr/lib/wsl/lib first on LD_LIBRARY_PATH. Install only cuda-toolkit in WSL, never a
          driver.
  sources:
    - https://github.com/NVIDIA/cloud-native-docs/blob/HEAD/container-toolkit/release-notes.md
  examples:
    - 'frob: cannot reach the GPU from WSL2'
  near_misses:
    - 'frob: cannot mount the drive in WSL2'

- id: guess-mig
  title: the GPU's MIG or vGPU setup seems to be at fault
  rank: guess
  match:
    - \bMIG\b|\bv[Gg][Pp][Uu]\b|\bnvidia-(?:gridd|vgpu\w*|mig\S*)
  needs: >-
    log.running and
    (log.gpu_context or line ~ '(?i)vgpu|MIG-[\da-f]{8}|MIG (?:mode|device|config|profile|strateg|partition)|\b\dg\.\d+gb')
  follows: guess-[!g]*
  causes:
    - summary: the program takes CUDA_VISIBLE_DEVICES for a list of numbers, and it holds a MIG UUID
      when: line ~ 'invalid literal for int'
      fix:
        text: >-
          Update the program. Or give a container just that instance, and leave CUDA_VISIBLE_DEVICES
          unset inside it.
    - summary: the label names no entry of the MIG configuration, or the manager is too old for it
      when: line ~ 'validate MIG config'
      fix:
        text: >-
          Compare the node's nvidia.com/mig.config label with the names in the ConfigMap, and use
          the ConfigMap of this MIG manager's version.
    - summary: the kernel does not let mig-parted map the GPU's registers
      when: if(line ~ 'bar0 MMIO', 'yes', 'no')
      fix:
        text: >-
          Update mig-parted, and run it as root with the driver loaded. As a last resort boot with
          iomem=relaxed, which weakens a guard of the kernel.
    - summary: the guest's driver does not match the host's vGPU manager, or has no licence
      when: line ~ '(?i)vgpu|grid'
      fix:
        text: >-
          Install the guest driver of the same vGPU release, and check the licence with nvidia-smi
          -q.
    - summary: MIG mode is on, and no instance exists or none is selected
      fix:
        text: >-
          List them with nvidia-smi -L, create one with nvidia-smi mig -cgi PROFILE -C, and put its
          UUID in CUDA_VISIBLE_DEVICES.
    - summary: the GPU is in use, or does not offer that profile
      fix:
        text: >-
          Stop its clients, monitoring included, and see nvidia-smi mig -lgip. A change of mode may
          need a reset, which ends all work on the GPU.
  sources:
    - https://github.com/NVIDIA/cloud-native-docs/blob/HEAD/gpu-operator/gpu-operator-mig.rst
    - https://github.com/mbilker/vgpu_unlock-rs/issues/29
    - https://github.com/NVIDIA/mig-parted/issues/5
  examples:
    - 'nvidia-vgpud[2009]: error: failed to send vGPU configuration info to RM: 6'
    - 'error: failed to get MIG device handle for GPU 0'
    - 'frob: cannot use MIG-377e0049-554c-540b-93c6-d0976f8426cb'
    - log: |
        ValueError: invalid literal for int() with base 10: 'MIG-e3e1cf80-63a6-5b1d-8237-3daa43edde87'
      says: list of numbers
  near_misses:
    - 'frob: the migration failed'
    - 'Error: MIG welder controller did not respond'
    - 'ERROR: MIG instance-group-1 failed to create instances in us-central1-a'
    - 'ERROR: [Mig 66-99] MIG core generation failed'

- id: guess-mps
  title: CUDA's multi-process service seems to fail
  rank: guess
  match:
    - \bMPS (?:server|client|control|daemon)|nvidia-cuda-mps
  needs: >-
    log.running and
    (log.gpu_context or line ~ 'MPS (?:control )?daemon|MPS client')
  follows: guess-[!g]*
  causes:
    - summary: the MPS daemon is not running, belongs to another user or uses another pipe folder
      fix:
        text: >-
          Start nvidia-cuda-mps-control -d, with the same CUDA_MPS_PIPE_DIRECTORY for it and its
          clients. Containers need --ipc=host.
    - summary: the server is stuck after a client's fault
      fix:
        text: >-
          Read the logs in /var/log/nvidia-mps. Restart the daemon, which ends its clients' work.
  sources:
    - https://github.com/SchedMD/slurm/blob/HEAD/doc/html/gres.shtml
  examples:
    - 'frob: cannot greet the MPS daemon'
  near_misses:
    - 'RuntimeError: MPS backend is not on this Mac'
    - 'Error: could not connect to the MPS server of Citrix'
    - 'Error: unable to find MPS control file'

- id: guess-jetson
  title: a part of JetPack seems to fail
  rank: guess
  match:
    - \bNv(?:Rm|MM|Media|Map|Dla|Buf)[A-Za-z]\w*|(?i)\b(?:nvargus\w*|libargus|jetpack(?= ?\d|.*(?:jetson|l4t|nvidia|cuda|version))|nvgpu|nvmap|nvvidconv|nvpmodel|nvpm|tegra\w*|libnvdla\w*|nvidia-l4t|nvv4l2\w*|cudla\w*)\b
  needs: log.running and not line ~ '(?i)android|compose|wordpress'
  follows: guess-[!g]*
  causes:
    - summary: the program or container was built for another JetPack release
      fix:
        text: >-
          Compare /etc/nv_tegra_release with the build's L4T version, and use packages or images
          made for it.
    - summary: the process cannot reach the GPU's devices
      fix:
        text: >-
          Join the groups video and render, and start containers with --runtime nvidia. For a
          camera, restart nvargus-daemon.
    - summary: the memory that CPU and GPU share is used up
      fix:
        text: Watch tegrastats, close other programs, and use a smaller model or fewer streams.
  sources:
    - https://github.com/dusty-nv/jetson-containers/blob/HEAD/docs/setup.md
    - https://github.com/jocover/jetson-ffmpeg/issues/119
  examples:
    - 'Could not create Default NvBufferSession'
  near_misses:
    - 'error: Jetpack Compose needs a newer Kotlin'
    - 'Jetpack: Error: site is not connected (xml_rpc-32700)'

- id: guess-unknown-error
  title: the driver seems to be in a bad state
  rank: guess
  match:
    - (?i)CUDA_ERROR_UNKNOWN|cudaErrorUnknown|\bunknown error\b|\b(?:code|error)[ :=(]+999\b
  needs: log.running and line ~ '(?i)cuda|\bcu[A-Z]|\bgpu\b'
  follows: guess-[!g]*
  causes:
    - summary: the driver did not survive a suspend, an update or an earlier fault
      fix:
        text: >-
          Reboot. On Linux it may be enough to stop all GPU programs and reload nvidia_uvm with
          rmmod and modprobe.
    - summary: the GPU is unstable, or a kernel faulted
      fix:
        text: Look for an Xid in dmesg, remove any overclock, and run under compute-sanitizer.
  sources:
    - https://github.com/trexminer/T-Rex/issues/557
    - https://github.com/JuliaGPU/CUDA.jl/blob/HEAD/docs/src/installation/troubleshooting.md
    - https://github.com/halide/Halide/issues/8513
  examples:
    - 'Error: CUDA error: <Unknown error> cuInit failed'
  near_misses:
    - 'frob: the disk says unknown error'

- id: guess-unstable
  title: the GPU seems to be unstable
  rank: guess
  match:
    - (?i)overclock|incorrect (?:result|share)|temperature limit|overheat|\bfaulty\b|problem with GPU|GPU ?\d+ (?:are|is) stopped|find nonce
    - '(?:get|read) (?:fan speed|temperature|power usage)(?=.{0,40}\b999\b)'
    - '(?i)not validate|\b(?:invalid|wrong|bad|incorrect) (?:nonce|hash|solution|share|result)|compute error|\bhw errors?|verif\w+ (?:failed )?on (?:the )?(?:cpu|host)|\bthermal (?:limit|shutdown|throttl)|too hot|\bwatchdog\b(?! observer)'
  needs: >-
    log.running and line ~ '(?i)gpu|cuda' and
    not line ~ '(?i)hash (?:for|of) (?:the )?(?:file|package)' and
    not line ~ 'UTCL2'
  causes:
    - summary: it is overclocked, undervolted or too hot
      fix:
        text: Go back to stock clocks, and watch the temperature under load.
    - summary: its power supply, riser or memory is failing
      fix:
        text: >-
          Look for an Xid in dmesg. With the power off check the cables, and try the card in another
          slot.
    - summary: the program computes wrongly on this GPU or driver
      fix:
        text: Update it, use a build for your GPU's architecture, and lower its intensity.
  sources:
    - https://github.com/trexminer/T-Rex/issues/557
    - https://github.com/Undertrey/FarmWatchBot/issues/10
  examples:
    - 'frob: error: GPU 2 overheats'
    - 'hwmc GPU4: unable to get fan speed - Unknown Error (999)'
    - 'GPU #1: error: wrong nonce'
  near_misses:
    - 'frob: error: CPU 2 overheats'
    - 'ERROR: watchdog observer failed to start for gpu_jobs'
    - 'Error: invalid hash for file cuda_12.4.tar.gz'
    - 'amdgpu: Faulty UTCL2 client ID: CPC'

- id: guess-setting
  title: the GPU seems to refuse a change of its settings
  rank: guess
  match:
    - '(?i)(?:set|chang|enabl|disabl|lock)\w* (?:the )?(?:\w+ ){0,2}(?:persistence|compute mode|driver model|clocks?\b|power limit|ECC|fan speed|fan curve|accounting|frequency|offset|pstate|voltage|power cap|power states|power profile|performance level)|\breset \w+ pstate|clocks table|\breset(?:ting)? (?:of |this )?GPU|sufficient permissions'
  needs: >-
    log.running and line ~ '(?i)\bgpu\b|nvidia-smi|clocks table|\blact|corectrl' and not line ~ '\[drm'
  causes:
    - summary: a saved value is outside the card's range, or needs the manual performance level
      when: has(near('(?i)\blact|corectrl|error from daemon|pp_od_clk'))
      fix:
        text: >-
          Set the performance level to manual, and keep within OD_RANGE in pp_od_clk_voltage. If
          every change fails, remove the old values from the tool's configuration.
    - summary: the change needs root, or an administrator
      fix:
        text: Run it with sudo on the host, not in a container or WSL.
    - summary: this GPU does not offer it, as GeForce, laptop and virtual GPUs often do not
      fix:
        text: >-
          Update the driver and the tool, keep to the card's range, or leave the setting out. Tuning
          an AMD GPU needs amdgpu.ppfeaturemask.
    - summary: the GPU is in use or drives a display
      fix:
        text: Stop its programs and nvidia-persistenced. In place of a reset, reboot.
  sources:
    - https://github.com/NVIDIA/open-gpu-kernel-modules/issues/1223
    - https://github.com/ilya-zlobintsev/LACT/issues/460
  examples:
    - 'Unable to set persistence mode for GPU 0000:01:00.0: Insufficient Permissions'
  near_misses:
    - 'Unable to set the clock of the CPU'

- id: guess-monitor-parser
  title: a tool seems to misread nvidia-smi's output
  rank: guess
  match:
    - '(?:Value|Index|Key|Attribute|Type|UnicodeDecode)Error\b'
  needs: >-
    log.raised_in ~ '(?i)[/\\](?:GPUtil|gpuinfo|gpustat|nvitop|nvgpu|nvsmi|setGPU|nvidia.smi|nvidia.htop)[/\\.]|, in \w*(?:gpu_(?:mem|info|usage|stat)|free_gpu|nvidia_smi|_smi_|detect_gpu|driver_version)'
  follows: guess-[!g]*
  causes:
    - summary: nvidia-smi printed an error or N/A in place of the value
      fix:
        text: Run it by hand. Reboot after a driver update, and start a container with --gpus all.
    - summary: its output has changed with the driver
      fix:
        text: Update the tool, or move to one that uses nvidia-ml-py.
  sources:
    - https://github.com/tyz1994/gpuinfo/issues/3
    - https://github.com/anderskm/gputil/issues/55
  examples:
    - |
      File "/env/gpuinfo/GPUInfo.py", line 84, in get_info
          mem=int(arrs[5][:-3])
      ValueError: invalid literal for int() with base 10: '--shared-fi'
  near_misses:
    - |
      File "/env/cpuinfo/info.py", line 84, in get_info
          mem=int(arrs[5][:-3])
      ValueError: invalid literal for int() with base 10: 'x'

- id: guess-warning-sensor
  title: a GPU seems to have stopped answering its monitor
  severity: warning
  rank: guess
  match:
    - '(?i)(?:get|read) (?:fan speed|temperature|power usage)(?=.{0,40}\b(?:999|code 15)\b)'
  needs: line ~ '(?i)gpu|nvml'
  causes:
    - summary: it is overclocked, or its riser or power supply is failing
      fix:
        text: >-
          Reboot and go back to stock clocks. If it recurs, check that card's riser and cables with
          the power off.
  sources:
    - https://github.com/trexminer/T-Rex/issues/491
  examples:
    - '20210430 11:59:16 WARN: NVML: can''t get fan speed for GPU #4, error code 999'
  near_misses:
    - 'WARN: NVML: can''t get fan speed for GPU #0, error code 3'

- id: guess-driver-files-mixed
  title: the NVIDIA driver's libraries seem to be of two versions
  rank: guess
  match:
    - '\blib(?:(?:GLX|EGL|GLESv2)_nvidia|nvidia-(?:gl\w+|egl\w+|tls|rtcore))\.so|\b_nv\d+\w*(?:glcore|tls|gl)\b'
  needs: line ~ 'undefined symbol|symbol lookup|version .* not found'
  causes:
    - summary: files of an earlier driver are left, or a container or sandbox brings its own
      fix:
        text: >-
          Compare the versions in ldconfig -p | grep nvidia with nvidia-smi. Reinstall the driver by
          one method only, and reboot. An image must hold no driver, and Flatpak needs flatpak update.
  sources:
    - https://github.com/tianon/dockerfiles/issues/112
  examples:
    - 'symbol lookup error: /usr/lib/libGLX_nvidia.so.0: undefined symbol: _nv001glcore'
  near_misses:
    - 'symbol lookup error: /usr/lib/libgtk-3.so.0: undefined symbol: g_task_set_name'

- id: guess-driver-function
  title: the program seems not to find one of the driver's functions
  rank: guess
  match:
    - '\bcu(?:Get|Mem|Ctx|Device|Stream|Module|Library|Launch|Func|Graph|Event|Tensor|Kernel|Link|Occupancy|Pointer|Array|Tex|Green)[A-Z]\w*|\bcuMemcpy\w+|\bmissing function: cu\w+|\bcudaGetDriverEntryPoint\w*'
  needs: >-
    not (log.compiling or log.linking) and
    line ~ '(?i)entry.?point|dlsym|ProcAddress|(?:load|find|resolve|locate)\w* (?:\w+ ){0,2}(?:func|symbol|procedure)|undefined symbol|missing function|(?:load|resolve) \W?cu[A-Z]|Einsprungpunkt|输入点'
  causes:
    - summary: no NVIDIA driver is installed, since every version has this function
      when: line ~ '\bcu(?:GetError(?:String|Name)|DeviceGet(?:Count)?)\b'
      fix:
        text: >-
          Check nvidia-smi. Install the driver, start a container with --gpus all, or select the
          program's CPU backend.
    - summary: the driver is older than the CUDA version that the program was built with
      fix:
        text: Update the NVIDIA driver, or use a build for the CUDA version that nvidia-smi shows.
    - summary: >-
        the program is too old for this driver, and asks for the function in a way that it no longer
        accepts
      fix:
        text: Update the program or package, or go back to the previous driver.
    - summary: a stub or a stand-in for libcuda is loaded
      fix:
        text: Take stubs and compat folders out of LD_LIBRARY_PATH, and check LD_PRELOAD.
  sources:
    - https://github.com/NVIDIA/warp/blob/HEAD/warp/native/cuda_util.cpp
    - https://github.com/numba/numba/issues/3963
  examples:
    - 'frob: cannot look up the entry point cuMemCreate'
    - log: |
        rhiCudaDriverApiInit(): could not find symbol "cuGetErrorString"
      says: no NVIDIA driver
  near_misses:
    - 'frob: cannot look up the entry point currentTime'

- id: guess-general-driver
  title: the NVIDIA driver seems not to work
  rank: guess
  match:
    - '(?i)\b(?:nvidia|cuda|gpu) (?:kernel |gpu |graphics |display )?drivers?\b|(?<=/proc/driver/)nvidia'
  needs: log.running and not line ~ '(?i)error code|driver api|driver error|qualified'
  follows: ['guess-[!g]*', 'guess-gpu-*']
  causes:
    - summary: it is not installed or not loaded, or was updated without a reboot
      fix:
        text: >-
          Run nvidia-smi. Reboot first; if it still fails, reinstall the driver and read the NVRM
          lines of dmesg.
    - summary: it is too old for the program, or too new for the GPU
      fix:
        text: Install the newest driver that lists your GPU.
    - summary: the process cannot reach it
      fix:
        text: Start a container with --gpus all. In WSL, install the driver in Windows only.
  sources:
    - https://github.com/canonical/hardware-observer-operator/issues/352
  examples:
    - 'frob: cannot greet the NVIDIA driver'
  near_misses:
    - 'frob: cannot greet the printer driver'
    - 'Picking NVIDIA driver sources from /usr/src. If that does not meet your expectation, you might have a stale driver'

- id: guess-miner-crash
  title: a GPU of the mining rig seems to crash or stall
  rank: guess
  match:
    - '(?i)Segmentation fault|\bcrashed\b|unexpected exit|thread terminated|no temps|\b(?:hung|hangs|stuck|not responding|unrecoverable|dead)\b|cuda exception|failed to enqueue job|failure, disabling|\bcode:? 999'
  needs: >-
    has(near('(?i)\bt-?rex(?::| -c| exited)|(?:nb|lol|phoenix|teamred|eth|cc|\bg)miner|/hive/miners|Team Red Miner|GPU \d+ (?:ERROR - |failure, disabling)|Mining program unexp|GPU driver error, no temps'))
  follows: guess-[!g]*
  causes:
    - summary: a card is overclocked too far, most often its memory
      fix:
        text: >-
          Go back to stock clocks, lower the intensity and restart the rig. Leave the cards out one
          by one to find it.
    - summary: a riser, a cable or the power supply is failing
      fix:
        text: >-
          Look for an Xid or amdgpu line in dmesg. With the power off, reseat or swap them.
    - summary: this release of the miner does not suit the driver, or its settings are wrong
      fix:
        text: >-
          Read the lines above, and try another release of the miner or of the driver.
  sources:
    - https://github.com/trexminer/T-Rex/issues/1216
    - https://github.com/trexminer/T-Rex/issues/1260
    - https://github.com/NebuTech/NBMiner/issues/666
  examples:
    - '20211014 11:36:56 TREX: Thread terminated, error code 999'
    - '[12:24:45] ERROR - Mining program unexpected exit..'
    - 'GPU driver error, no temps'
  near_misses:
    - 'ERROR: the data miner crashed'
