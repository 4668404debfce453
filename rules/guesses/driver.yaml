# Guesses about the driver, its kernel module and its installation.

- id: guess-driver-library
  title: the program seems unable to use the driver's library, libcuda
  rank: guess
  match:
    - (?i)\b(?:libcuda|nvcuda|libnvidia-(?:ptxjitcompiler|fatbinaryloader|nvvm|gpucomp))\b|\bcuda driver (?:library|api|dll)
  needs: log.unloadable
  causes:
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
  needs: log.version_clash and log.gpu_context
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

- id: guess-nvml-fails
  title: the program seems unable to query the GPU through NVML
  rank: guess
  match:
    - (?i)(?<![a-z])(?:py)?nvml|nvidia-(?:smi|ml)\b
  needs: log.running
  follows: guess-[!g]*
  unless: '\(\): Not Supported' # a sensor that this GPU lacks
  causes:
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
          Run nvidia-smi on the host, and install or load the driver if it fails. Start a container
          with --gpus all or the nvidia runtime, and restart one that lost its GPU in a systemd
          reload of its cgroups. Check the permissions of /dev/nvidia*. On Windows, an old program
          misses nvml.dll, which has moved to System32: update it, or copy the file beside it.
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
          Jetson lack many queries: turn that metric off.
  sources:
    - https://github.com/NVIDIA/cloud-native-docs/blob/HEAD/container-toolkit/troubleshooting.md
    - https://github.com/nanopool/Claymore-Dual-Miner/issues/101
  examples:
    - 'frob: fatal: the NVML poller gave up'
    - 'NVML: cannot get fan speed, error 999 (an internal driver error occurred)'
  near_misses:
    - 'nvmlDeviceGetFanSpeed(): Not Supported'
    - 'error: cannot read /src/nvml/notes'

- id: guess-module-build
  title: the NVIDIA kernel module seems not to build for this kernel
  rank: guess
  match:
    - (?i)\berror\b|\bfailed\b|\bbad exit status|\bmissing\b|\bunable\b|错误|\bFehler\b|\berreur\b|ошибка|エラー
  needs: >-
    (log.compiling or line ~ '(?i)dkms|modpost|kernel (?:module|header|source)|akmod|module build|symvers|bad exit status|Hunk #') and
    has(near('dkms/nvidia|-m nvidia|\bnvidia/\d{3}\.|NV_EXCLUDE_BUILD|IGNORE_MISSING_MODULE_SYMVERS|nvidia-installer|kernel(?:-open)?/nvidia|nvidia(?:-\w+)?/(?:nv|uvm)[\w-]*\.[cho]\b|\bnv-linux\.h|kernel/nv[\w-]*\.c:|(?i)nvidia\S* (?:dkms|kernel module)|nvidia-dkms|module nvidia\S*\.ko'))
    and (log.compiling or line ~ '(?i)build|compil|dkms|modpost|header|source|symvers|Hunk #')
  causes:
    - summary: the kernel is newer than this driver supports
      fix:
        text: >-
          Install the newest driver that supports your GPU, or boot the previous or an LTS kernel.
    - summary: the headers of the running kernel are missing
      fix:
        text: Install linux-headers-$(uname -r), or kernel-devel, and run dkms autoinstall.
    - summary: the compiler is not the gcc version that built the kernel
      fix:
        text: >-
          Install the gcc that /proc/version names and select it with CC. The first error is in
          make.log under /var/lib/dkms/nvidia.
  sources:
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/kernel.c
    - https://github.com/microsoft/pai/issues/3413
  examples:
    - 'ERROR: Failed to run ''/usr/sbin/dkms build -m nvidia -v 410.73 -k 4.4.0-62-generic'':'
    - 'nvidia-uvm/uvm_pmm_gpu.c:2631:5: 错误：隐式声明函数‘hmm_range_fault_begin’'
  near_misses:
    - 'frob: building the zfs kernel module failed'

- id: guess-module-load
  title: the NVIDIA kernel module seems not to load
  rank: guess
  match:
    - (?i)\bnvidia(?:[_-](?:uvm|drm|modeset|peermem|current|\d{3}))?
  needs: >-
    log.running and not line ~ 'modpost|NVRM: nvidia.ko' and line ~
    '(?i)modprobe|insmod|rmmod|kernel module|\.ko\b|(?:load|insert)\w* (?:the )?(?:module|nvidia\S* (?:module|driver))'
  causes:
    - summary: the module was not built for the running kernel
      fix:
        text: >-
          Check dkms status, install this kernel's headers, reinstall the driver and reboot. dmesg
          gives the kernel's reason.
    - summary: Secure Boot rejects the unsigned module
      fix:
        text: >-
          Check mokutil --sb-state. Enrol the signing key with mokutil --import, or use the
          distribution's signed modules.
    - summary: nouveau, vfio-pci or an older NVIDIA module holds the GPU
      fix:
        text: >-
          See lspci -k. Blacklist nouveau, rebuild the initramfs and reboot. To unload a module,
          first stop the display manager and all that uses the GPU.
  sources:
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/kernel.c
  examples:
    - 'frob: insmod of nvidia_uvm did not work'
  near_misses:
    - 'frob: insmod of zfs did not work'

- id: guess-module-fails
  title: the NVIDIA kernel driver seems to report a fault
  rank: guess
  match:
    - '\bNVRM: |\bnvidia[-_](?:modeset|drm|uvm|nvlink|nvswitch)\b|\bnv_drm_\w+|\[nvidia\]|\bGSP\b(?=.*(?:RPC|firmware|RM|GPU))'
  needs: >-
    log.running and line ~ '(?i)error|fail|fault|timed? ?out|unable|cannot|n.t |could not|RIP: |WARNING: CPU|\+0x\w+/0x|invalid|out of|corrupt' and not line ~
    '(?i)taint|verification failed|nvAssert|nvCheck'
  follows: guess-[!g]*
  causes:
    - summary: the window through which the CPU reaches the GPU's memory is full
      when: if(line ~ 'VA space|BAR1', 'yes', 'no')
      fix:
        text: >-
          Compare its use in nvidia-smi -q -d MEMORY, and enable Resizable BAR in the firmware.
    - summary: this driver release has a bug with this kernel or GPU
      fix:
        text: >-
          Update the driver within the production branch, or go back to the last driver and kernel
          that worked. Look above in dmesg for the first Xid.
    - summary: the GPU did not come back from suspend or power saving
      fix:
        text: Reboot. Enable the nvidia-suspend and nvidia-resume services, and try pcie_aspm=off.
    - summary: the GPU has a power, seating or heat problem
      fix:
        text: >-
          Remove any overclock, watch the temperature, and with the power off reseat the card and
          its cables.
  sources:
    - https://github.com/NVIDIA/open-gpu-kernel-modules/blob/HEAD/kernel-open/nvidia/nv.c
    - https://github.com/NVIDIA/nccl/issues/2241
  examples:
    - 'kernel: NVRM: GPU1 kbifCacheVFInfo_GB100: Unable to read NV_PF0_INITIAL_AND_TOTAL_VFS'
  near_misses:
    - 'nvidia-modeset: Loading NVIDIA Kernel Mode Setting Driver'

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

- id: guess-xorg
  title: the display server seems unable to start on the NVIDIA GPU
  rank: guess
  match:
    - \(EE\) NVIDIA|\bNVIDIA\((?:GPU-|G)?\d\)|\bnvidia_drv\b|\bNV-GLX\b|\bNV-CONTROL\b|\bnvidia-(?:settings|xconfig)\b|provider with name NVIDIA
  needs: log.running
  causes:
    - summary: X did not load the NVIDIA driver, or names its PRIME provider differently
      when: line ~ 'provider'
      fix:
        text: >-
          See xrandr --listproviders, where it may be NVIDIA-G0. If it is absent, read Xorg.0.log
          and boot with nvidia-drm.modeset=1.
    - summary: the kernel module is not loaded, or is of another version than the X driver
      fix:
        text: Run nvidia-smi and read dmesg. Reinstall one version of the driver and reboot.
    - summary: >-
        xorg.conf does not fit the machine, as on a laptop whose screen hangs on the integrated GPU
      fix:
        text: >-
          Move /etc/X11/xorg.conf aside, and choose the GPU with prime-select or PRIME render
          offload.
    - summary: the session runs on Wayland or on another GPU
      fix:
        text: Log in to an X11 session on the NVIDIA GPU. For Wayland, set nvidia-drm.modeset=1.
  sources:
    - https://github.com/NVIDIA/open-gpu-kernel-modules/blob/HEAD/README.md
  examples:
    - 'frob: nvidia_drv did not wake'
  near_misses:
    - '(II) NVIDIA(0): Setting mode "NULL"'

- id: guess-windows-crash
  title: a program seems to crash inside a GPU driver on Windows
  rank: guess
  match:
    - (?i)\b(?:nvlddmkm|nvoglv|nvwgf2um|nvd3dum|nvopencl|nvcuda|nvapi|nvgpucomp|nvptxjit|OpenCLOn12|amdocl|atio6axx|amdkmdag|amdhip|igdrcl)\w*
    - '(?i)VIDEO.TDR.(?:FAILURE|TIMEOUT.DETECTED)'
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
      when: line ~ '(?i)\bunit\b.*(?:not exist|not found)'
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

- id: guess-repository
  title: NVIDIA's package repository seems out of reach or out of date
  rank: guess
  match:
    - (?i)\b40[34]\b|fetch|download|\bGPG\b|signature|signed|Release file|checksum|Hash Sum|unexpected size|Signed-By|Conflicting values|metadata|resolve
  where: >-
    line ~
    '(?i)developer\.download\.nvidia|nvidia\.github\.io|repo\.download\.nvidia|cuda-(?:rhel|fedora|repo)'
  causes:
    - summary: >-
        the address names a distribution, architecture or file that the repository does not have
      fix:
        text: >-
          Take the address from NVIDIA's install guide for your release. The machine-learning and
          nvidia-docker repositories are retired: remove their entries.
    - summary: the signing key has changed, or the repository is listed twice
      fix:
        text: >-
          Install the current cuda-keyring package, and keep one NVIDIA entry in
          /etc/apt/sources.list.d.
    - summary: a mirror is in the middle of an update, or a proxy blocks it
      fix:
        text: Clean the package cache and try again later.
  sources:
    - https://github.com/NVIDIA/cuda-repo-management/blob/HEAD/README.md
  examples:
    - 'frob: error 404 for https://mirror.example/nvidia/cuda-repo/x.bin'
  near_misses:
    - 'frob: error 404 for https://example.org/cuda/x.bin'

- id: guess-system-packages
  title: the system's NVIDIA packages seem to conflict or to be missing
  rank: guess
  match:
    - \b(?:lib)?nvidia-(?:driver|x11-drv|dkms|kernel|utils|compute|gl|open|container|docker|fabric|cuda-toolkit|\d{3})|\bcuda-(?:drivers|toolkit|runtime|\d+-\d)|\blib(?:cudnn|nvinfer|nccl)\d*(?![\w.])|kmod-nvidia|\blibcu(?:blas|file|fft|sparse)-\d|\bnvidia-(?:settings|modprobe|persistenced|prime|firmware|l4t|jetpack|fs|gds|gfx)|\bnvidia-\d{3}xx|(?<![a-z])(?:lib32|linux\w*|modules|video)-nvidia|\bnsight-(?:systems|compute)|\bcuda-(?:repo|keyring|compat|nvcc|cudart)|\bubuntu-drivers
  where: >-
    line ~
    '(?i)\bE: |dpkg|Depends|broken|conflict|overwrite|nothing provides|no match for|locate package|installation candidate|error processing|filtered out|target not found|failed retrieving|ebuilds|::gentoo failed|diversion of|update-alternatives|scriptlet|Problem(?: \d+)?: |transaction|could not satisfy|Depsolve|Failed to install a?kmod'
  causes:
    - summary: >-
        RPM Fusion's nonfree repository is not enabled, or has no such branch for this release
      when: >-
        line ~ 'akmod-nvidia|xorg-x11-drv-nvidia' and line ~ '(?i)no match|Failed to install|unable to find'
      fix:
        text: Enable it, then see what dnf search akmod-nvidia offers.
    - summary: NVIDIA's repository is not set up for this release, or lacks that version
      fix:
        text: >-
          Install cuda-keyring for your distribution, update the package lists, and see what
          apt-cache policy or dnf list offers.
    - summary: packages from the distribution and from NVIDIA, or of two versions, are mixed
      fix:
        text: >-
          Keep to one source and pin the same version for all of them. Try apt --fix-broken install;
          before you remove packages, read the list, as the display may depend on them.
    - summary: the kernel module failed to build during the installation
      fix:
        text: Install the running kernel's headers, and read make.log under /var/lib/dkms.
  sources:
    - https://github.com/NVIDIA/cuda-repo-management/blob/HEAD/README.md
    - https://github.com/psygreg/linuxtoys/issues/731
  examples:
    - 'frob: cannot go on, cuda-drivers is broken'
    - 'Failed to install akmod-nvidia-580xx xorg-x11-drv-nvidia-580xx-cuda'
  near_misses:
    - 'E: Unable to locate package libfoo-dev'

- id: guess-installer
  title: NVIDIA's installer seems to fail
  rank: guess
  match:
    - (?i)nvidia[ -]installer|cuda[ -]installer|NVIDIA-Linux-\w+|kernel/dkms\.conf|\blibglx\.so' is not|\bcuda_[\d.]+_\S*\.run
  follows: guess-[!g]*
  causes:
    - summary: a driver is in use, or was installed by another method
      fix:
        text: >-
          Read /var/log/nvidia-installer.log and cuda-installer.log. Prefer the distribution's
          packages; if a driver works already, install the toolkit alone with --toolkit.
    - summary: the kernel's headers or a matching gcc are missing, or nouveau is loaded
      fix:
        text: Install them, blacklist nouveau, reboot, and run the installer from a text console.
    - summary: the download is damaged, or the temporary folder is full
      fix:
        text: Compare the checksum, and pass --tmpdir.
  sources:
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/kernel.c
  examples:
    - 'frob: the cuda installer ended with a failure'
  near_misses:
    - 'frob: the rust installer ended with a failure'

- id: guess-fabric
  title: the NVLink fabric seems not to be ready
  rank: guess
  match:
    - (?i)fabric[ _-]?manager|nvswitch|\bnvlink (?!error|fatal|warning)|\bnvidia-imex|\bNVLS\b
  needs: log.running
  causes:
    - summary: the fabric manager is not running, or is not of the driver's exact version
      fix:
        text: >-
          Install the nvidia-fabricmanager that matches nvidia-smi, and start its service. Read
          /var/log/fabricmanager.log.
    - summary: a link or a switch is faulty
      fix:
        text: >-
          Look for Xid and SXid in dmesg, and at nvidia-smi nvlink -s. Drain the node before you
          reboot it.
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/docs/userguide/source/troubleshooting/gpu_troubleshooting.rst
  examples:
    - 'frob: cannot talk to the NVSwitch'
  near_misses:
    - 'frob: cannot talk to the switch'
    - 'nv-fabricmanager: error while loading shared libraries: libz.so.1: cannot open'

- id: guess-mig
  title: the GPU's MIG or vGPU setup seems to be at fault
  rank: guess
  match:
    - \bMIG\b|\bv[Gg][Pp][Uu]\b|\bnvidia-(?:gridd|vgpu\w*|mig\S*)
  needs: log.running
  follows: guess-[!g]*
  causes:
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
  examples:
    - 'nvidia-vgpud[2009]: error: failed to send vGPU configuration info to RM: 6'
    - 'error: failed to get MIG device handle for GPU 0'
  near_misses:
    - 'frob: the migration failed'

- id: guess-mps
  title: CUDA's multi-process service seems to fail
  rank: guess
  match:
    - \bMPS (?:server|client|control|daemon)|nvidia-cuda-mps
  needs: log.running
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

- id: guess-jetson
  title: a part of JetPack seems to fail
  rank: guess
  match:
    - \bNv(?:Rm|MM|Media|Map|Dla|Buf)[A-Za-z]\w*|(?i)\b(?:nvargus\w*|libargus|jetpack|nvgpu|nvmap|nvvidconv|nvpmodel|nvpm|tegra\w*|libnvdla\w*|nvidia-l4t|nvv4l2\w*|cudla\w*)\b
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

- id: guess-off-the-bus
  title: the GPU seems to be powered down or off the bus
  rank: guess
  match:
    - (?i)\(rev ff\)|header type .?(?:7f|127)|\bD3cold\b|off the bus|(?<!MIG\x20)device handle for
  needs: has(near('(?i)nvidia|\bgpu|vfio'))
  causes:
    - summary: power saving turned it off, and it did not wake
      fix:
        text: >-
          Reboot. On a laptop, turn off bbswitch or runtime power management for it, and try
          pcie_port_pm=off.
    - summary: the card lost power or its link, or overheated
      fix:
        text: >-
          Look for Xid 79 in dmesg. With the power off, reseat the card, its riser and its cables.
  sources:
    - https://github.com/Askannz/optimus-manager/issues/334
    - https://github.com/wookayin/gpustat/issues/125
  examples:
    - 'frob: error: the GPU went off the bus'
  near_misses:
    - '03:00.0 Network controller: Intel Wireless 7260 (rev ff)'
    - 'error: failed to get MIG device handle for GPU 0'

- id: guess-module-rejects-gpu
  title: this driver seems not to support the GPU
  rank: guess
  match:
    - (?i)not supported by|\blegacy\b|will ignore|requires use of
  where: 'line ~ ''NVRM: '''
  causes:
    - summary: the open kernel modules do not fit it, or it needs them
      when: line ~ '(?i)\bopen\b'
      fix:
        text: Use the proprietary modules before Turing, and the open ones from Blackwell on.
    - summary: the GPU is newer or older than this driver
      fix:
        text: Install a newer driver, or the legacy branch that NVIDIA lists for it.
    - summary: it is a virtual GPU
      fix:
        text: Install the vGPU (GRID) guest driver that your cloud or host provides.
  sources:
    - https://github.com/NVIDIA/open-gpu-kernel-modules/blob/HEAD/README.md
    - https://github.com/siderolabs/talos/issues/9861
  examples:
    - 'NVRM: installed in this system is not supported by the'
  near_misses:
    - 'usb: this frob is not supported by us'

- id: guess-switcher
  title: the laptop seems unable to switch to its NVIDIA GPU
  rank: guess
  match:
    - (?i)\b(?:bumblebeed?|bbswitch|optirun|primus(?:run)?|optimus|prime-(?:select|run)|envycontrol|supergfx\w*)\b|(?:unload|remove) \W?nouveau|(?:secondary|discrete) GPU|setup GPU
  needs: >-
    log.running and not line ~ 'nouveau [\d:.]+: ' and
    has(near('(?i)gpu|nvidia|nouveau|bumblebee|bbswitch|primus|optirun|prime-'))
  causes:
    - summary: nouveau or a running session holds the GPU
      fix:
        text: >-
          Blacklist nouveau, rebuild the initramfs and reboot. Switch only while the display manager
          is stopped.
    - summary: >-
        the driver's module is missing for this kernel, or the switcher's daemon is not running
      fix:
        text: >-
          Check dkms status and the switcher's service, and that its settings name the right module
          and BusID.
    - summary: two switchers or power managers are installed
      fix:
        text: 'Keep one. Current drivers need none: use PRIME render offload.'
  sources:
    - https://github.com/Askannz/optimus-manager/issues/115
  examples:
    - 'optirun: cannot frob the discrete GPU'
  near_misses:
    - 'error: cannot find Optimus Prime'

- id: guess-passthrough
  title: passing the GPU to a virtual machine seems to fail
  rank: guess
  match:
    - (?i)\bvfio|\bmdev\b|\biommu\b
  needs: log.running and has(near('(?i)nvidia|\bgpu|\bvga\b|10de:|x-vga|multifunction=on'))
  causes:
    - summary: the guest's memory cannot be locked
      when: line ~ '(?i)MAP_DMA|dma_map'
      fix:
        text: >-
          Raise QEMU's memlock limit, or the pod's memory overhead, or give the guest less RAM.
    - summary: the IOMMU is off, or the GPU shares its group
      fix:
        text: >-
          Turn on VT-d or AMD-Vi and intel_iommu=on, and pass every device of the group, with the
          GPU's audio function.
    - summary: a host driver or the boot console still holds the GPU
      fix:
        text: Check lspci -k, and bind it to vfio-pci at boot.
  sources:
    - https://github.com/NVIDIA/cloud-native-docs/blob/HEAD/gpu-operator/troubleshooting.rst
    - https://github.com/kubevirt/kubevirt/issues/14593
  examples:
    - 'frob: vfio cannot take the GPU'
  near_misses:
    - 'frob: vfio cannot take the network card'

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
  needs: log.running and line ~ '(?i)gpu|cuda'
  causes:
    - summary: it is overclocked, undervolted or too hot
      fix:
        text: Go back to stock clocks, and watch the temperature under load.
    - summary: its power supply, riser or memory is failing
      fix:
        text: >-
          Look for an Xid in dmesg. With the power off check the cables, and try the card in another
          slot.
  sources:
    - https://github.com/trexminer/T-Rex/issues/557
    - https://github.com/Undertrey/FarmWatchBot/issues/10
  examples:
    - 'frob: error: GPU 2 overheats'
    - 'hwmc GPU4: unable to get fan speed - Unknown Error (999)'
  near_misses:
    - 'frob: error: CPU 2 overheats'

- id: guess-pci
  title: the PCI bus seems unable to serve the GPU
  rank: guess
  match:
    - '\bBAR \d|\bAER: |\bprobe (?:of|with driver)|\bPCIe (?:link|Bus)'
    - 'resize PCIe BARs'
  needs: >-
    line ~ '(?i)nvidia|amdgpu' or has(near('NVRM: |\[10de:'))
  causes:
    - summary: the firmware leaves no room for the GPU's memory window
      when: if(line ~ 'BAR', 'yes')
      fix:
        text: >-
          Turn on Above 4G Decoding and turn off CSM in the BIOS, or boot with pci=realloc. Give a
          virtual machine more 64-bit MMIO space. For an external GPU, turn Resizable BAR off.
    - summary: the link is unstable, or the card lacks power
      fix:
        text: >-
          Try pcie_aspm=off or a lower PCIe generation in the BIOS. With the power off, reseat the
          card, its riser and its cables.
  sources:
    - https://github.com/Bumblebee-Project/Bumblebee/issues/739
    - https://github.com/NVIDIA/open-gpu-kernel-modules/issues/1109
  examples:
    - 'nvidia 0000:01:00.0: AER: device recovery failed'
    - 'NVRM: Fatal Error while attempting to resize PCIe BARs.'
  near_misses:
    - 'iwlwifi 0000:02:00.0: AER: device recovery failed'

- id: guess-setting
  title: the GPU seems to refuse a change of its settings
  rank: guess
  match:
    - '(?i)(?:set|chang|enabl|disabl|lock)\w* (?:the )?(?:\w+ ){0,2}(?:persistence|compute mode|driver model|clocks?\b|power limit|ECC|fan speed|fan curve|accounting|frequency|offset|pstate|voltage|power cap)|\breset \w+ pstate|clocks table|\breset(?:ting)? (?:of |this )?GPU|sufficient permissions'
  needs: log.running and line ~ '(?i)\bgpu\b|nvidia-smi|clocks table'
  causes:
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
  examples:
    - 'Unable to set persistence mode for GPU 0000:01:00.0: Insufficient Permissions'
  near_misses:
    - 'Unable to set the clock of the CPU'

- id: guess-nixos-options
  title: NixOS seems to reject the NVIDIA driver's options
  rank: guess
  match:
    - 'hardware\.nvidia|\bnvidia-x11|\bnixGL|builder for(?= \S+-nvidia-[\w.-]+\.drv)|\bNV[Ii][Dd][Ii][Aa] drivers?\b'
  needs: has(near('Failed assertions|nixos|/nix/store'))
  causes:
    - summary: the options do not fit this release of NixOS or this driver
      fix:
        text: >-
          Read the assertion: set hardware.nvidia.open, and give PRIME its bus IDs. An old driver
          needs Wayland off.
    - summary: the driver does not fit the kernel
      fix:
        text: >-
          Choose a newer hardware.nvidia.package, or the default kernel in place of the latest.
  sources:
    - https://github.com/NixOS/nixpkgs/issues/31325
  examples:
    - |
      Failed assertions:
      - NVidia drivers don't support wayland
  near_misses:
    - 'error: the NVIDIA driver is in a mood'

- id: guess-driver-download
  title: a script seems unable to fetch this version of the driver or toolkit
  rank: guess
  match:
    - '(?i)(?:download|fetch)\w* (?:the )?(?:\w+ )?driver'
    - '\b404\b(?=\W+Not Found)|(?<=ERROR )404\b'
  needs: >-
    if(line ~ '(?i)driver', has(near('(?i)nvidia')), has(near('download\.nvidia\.c\S+\.(?:run|exe|tgz|xz|zip)')))
  causes:
    - summary: NVIDIA does not publish this version at the address that the script builds
      fix:
        text: >-
          Fetch the runfile of exactly the host's version by hand, from the data-centre downloads if
          need be, or move the host to a version that is published. For a toolkit, copy the address from the CUDA
          Toolkit Archive.
    - summary: a proxy or firewall blocks the download
      fix:
        text: Try the address with curl from the same machine or container.
  sources:
    - https://github.com/Steam-Headless/docker-steam-headless/issues/184
    - https://github.com/Steam-Headless/docker-steam-headless/issues/109
    - https://github.com/eyalroz/cuda-api-wrappers/issues/346
  examples:
    - 'ERROR: Unable to download driver from NVIDIA'
    - |
      Downloading from: http://developer.download.nvidia.com/compute/cuda/11.6/cuda_11.6.0_win10_network.exe
      Invoke-WebRequest : 404 - Not Found
  near_misses:
    - 'ERROR: Unable to download driver for Chrome'
    - |
      Downloading https://example.org/nvidia/model.bin
      ERROR 404: Not Found.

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

- id: guess-jetson-flash
  title: flashing the Jetson seems to fail
  rank: guess
  match:
    - 'Failed flashing t\d+|timeout in USB write|\btegra(?:rcm|devflash|flash)\w*|\bl4t_initrd_flash|probing the target board'
  causes:
    - summary: the board is not in recovery mode, or its USB link drops
      fix:
        text: >-
          Power it off and enter recovery mode again until lsusb shows NVIDIA. Use another cable,
          straight to a host that is not a virtual machine, with USB autosuspend off.
    - summary: the board configuration or the release is not the one for this module and carrier
      fix:
        text: >-
          Use the carrier maker's files and a host system that this JetPack supports. Flashing
          erases the board.
  sources:
    - https://github.com/anduril/jetpack-nixos/issues/47
    - https://github.com/jetsonhacks/bootFromExternalStorage/issues/36
  examples:
    - 'Failed flashing t186ref.'
    - 'ERROR: might be timeout in USB write.'
  near_misses:
    - 'Failed flashing the ESP32.'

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

- id: guess-warning-platform
  title: the driver seems not to know this board
  severity: warning
  rank: guess
  match:
    - not been qualified on this platform
  causes:
    - summary: NVIDIA has not tested the driver with this chipset
      fix:
        text: >-
          Ignore this if the GPU works. Otherwise try a newer driver, or a platform that NVIDIA
          supports.
  sources:
    - https://github.com/geerlingguy/raspberry-pi-pcie-devices/issues/509
  examples:
    - The NVIDIA GPU driver for AArch64 has not been qualified on this platform
  near_misses:
    - 'NVRM: loading NVIDIA UNIX aarch64 Kernel Module'
