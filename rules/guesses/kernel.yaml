# Guesses about the kernel modules, the PCI bus and the display server.

- fact: routine_boot_remark
  about: a GPU's kernel driver prints the line on healthy machines too
  else: >-
    line ~ 'find any crtc|No compatible format found|PCI ROM header signature|locate a BIOS ROM|ucode is not available'

- id: guess-module-load
  title: the NVIDIA kernel module seems not to load
  rank: guess
  match:
    - (?i)\bnvidia(?:[_-](?:uvm|drm|modeset|peermem|current|\d{3}))?
  needs: >-
    log.running and not line ~ 'modpost|NVRM: nvidia.ko|\(EE\)|undefined!' and line ~
    '(?i)modprobe|insmod|rmmod|kernel (?:module|driver)|\.ko\b|mknod|Unknown symbol|disagrees about|vermagic|version magic|(?:load|insert|remove|find)\w* (?:the )?(?:module|nvidia\S* (?:module|driver))|module \W?nvidia|nvidia\S* (?:module|driver) (?:is |was )?not loaded'
  causes:
    - summary: the kernel's own DRM modules are missing, as in minimal cloud images
      when: if(line ~ 'nvidia.drm kernel module', 'yes', 'no')
      fix:
        text: >-
          Install linux-modules-extra-$(uname -r), or kernel-modules-extra. A machine without a
          display can pass --no-drm to the installer.
    - summary: nvidia-modprobe is older than the driver, and cannot load nvidia-uvm
      when: >-
        line ~ 'nvidia-modprobe: unrecognized'
      fix:
        text: >-
          Install the nvidia-modprobe of the driver's version.
    - summary: a program or the desktop still uses the module
      when: line ~ '(?i)in use|unload|rmmod|remove|busy|already'
      fix:
        text: >-
          Find it with sudo fuser -v /dev/nvidia*, and stop it and nvidia-persistenced. Stopping the
          display manager ends the desktop session. Or reboot.
    - summary: nvidia-peermem was built without the InfiniBand driver's peer-memory interface
      when: line ~ 'peermem'
      fix:
        text: >-
          Install MLNX_OFED or DOCA first and then reinstall the NVIDIA driver, or use DMA-BUF,
          which needs no such module.
    - summary: the module was built for another kernel, or beside another version of the driver
      when: line ~ '(?i)symbol|magic|exec format|invalid module'
      fix:
        text: >-
          Reinstall this kernel's headers and one version of the driver, run depmod -a, rebuild the
          initramfs and reboot.
    - summary: the driver finds no GPU that it supports
      when: line ~ 'No such device'
      fix:
        text: >-
          Read the NVRM lines in dmesg. An old GPU needs a legacy branch, and Blackwell the open
          modules.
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
    - https://github.com/cbuchner1/CudaMiner/issues/133
    - https://github.com/aws/aws-parallelcluster-cookbook/pull/3031
  examples:
    - 'frob: insmod of nvidia_uvm did not work'
    - log: |
        ERROR: The nvidia-drm kernel module failed to load.
      says: DRM modules
  near_misses:
    - 'frob: insmod of zfs did not work'

- id: guess-module-fails
  title: the NVIDIA kernel driver seems to report a fault
  rank: guess
  match:
    - '\bNVRM:? |\bnvidia[-_](?:modeset|drm|uvm|nvlink|nvswitch)\b|\bnv_drm_\w+|\[nvidia\]|\bGSP\b(?=.*(?:RPC|firmware|RM|GPU))'
    - '\bnvidia(?:-gpu)? [\da-f]{4,8}:[\da-f]{2}:|\bnvidia: (?!Process)|\[nvidia_\w+\]|\b_nv\d+(?:rm|kms)\b|\bRmInit\w+|\bnvidia_(?:frontend\w+|stack_\w+)'
  needs: >-
    (log.running and not line ~ '(?i)taint|verification failed|nvAssert|nvCheck' and
    (line ~ 'NVRM|nvidia \d|\[nvidia|RIP: |WARNING: CPU|\+0x\w+/0x' or
    line ~ '(?i)error|fail|fault|timed? ?out|unable|cannot|n.t |could not|invalid|out of|corrupt|usercopy')) and
    not log.routine_boot_remark
  follows: guess-[!g]*
  causes:
    - summary: the driver is older than the kernel's checks of copies to user space
      when: if(line ~ 'usercopy', 'yes', 'no')
      fix:
        text: >-
          Update the driver, or boot with slab_common.usercopy_fallback=y, which relaxes that check.
    - summary: an NVLink does not come up
      when: if(line ~ '(?i)\bk?nvlink\w+(?:_IMPL|_GH100)', 'yes', 'no')
      fix:
        text: >-
          Check nvidia-smi nvlink --status, and that Fabric Manager has the driver's version. If a
          link stays down after a power cycle, have the hardware checked.
    - summary: the firmware gave the GPU no address space for its memory windows (BARs)
      when: line ~ 'I/O region|BAR\d is|mem_region|map regi'
      fix:
        text: >-
          Turn on Above 4G Decoding and turn off CSM in the BIOS, or boot with pci=realloc. Give a
          virtual machine more 64-bit MMIO space.
    - summary: nouveau, vfio-pci or a framebuffer driver took the GPU first
      when: line ~ 'probe routine|already|ownership'
      fix:
        text: See which with lspci -k. Blacklist nouveau or unbind the other, rebuild the initramfs and reboot.
    - summary: the machine shows no NVIDIA GPU
      when: line ~ '(?i)No NVIDIA'
      fix:
        text: >-
          Look for it with lspci. Enable it in the BIOS or the laptop's hybrid mode. If there is
          none, the message is harmless and the driver can be removed.
    - summary: the kernel module and the rest of the driver are of two versions
      when: line ~ '(?i)mismatch|version'
      fix:
        text: Reboot. If that does not help, reinstall one version and rebuild the initramfs.
    - summary: the GPU's GSP firmware is missing, or has hung
      when: line ~ '(?i)gsp|firmware|\brpc|booter|WPR'
      fix:
        text: >-
          Power the machine off and on, and reinstall or update the driver with its firmware
          package. With the proprietary modules, NVreg_EnableGpuFirmware=0 turns GSP off.
    - summary: the GPU gets no interrupts
      when: line ~ '(?i)\birq\b|interrupt|\bMSI'
      fix:
        text: >-
          Update the BIOS, and switch NVreg_EnableMSI. In a virtual machine, check how the
          hypervisor passes interrupts.
    - summary: the IOMMU blocks its transfers
      when: line ~ '(?i)iommu|DMAR|AMD-Vi|\bDMA\b|swiotlb'
      fix:
        text: >-
          Update the BIOS, or boot with iommu=pt, which lets the host's devices reach all memory.
    - summary: this driver does not support the CPU's indirect branch tracking
      when: line ~ 'ENDBR|\bIBT\b'
      fix:
        text: >-
          Update the driver. Until then ibt=off lets it load, at the cost of that protection against
          exploits.
    - summary: the GPU's memory, or the host's, is used up
      when: line ~ '(?i)alloc|out of memory|NO_MEMORY'
      fix:
        text: Check nvidia-smi and free -h, and close what holds the memory.
    - summary: the GPU's video BIOS cannot be read
      when: line ~ '(?i)vbios|\bROM\b'
      fix:
        text: >-
          Power the machine off and on. For a virtual machine, hide the hypervisor or give it the
          ROM as a file.
    - summary: a monitor, its cable or its mode upsets the display engine
      when: line ~ '(?i)EDID|display|\bflip|\bDP-\d|HDMI|\bhead\b'
      fix:
        text: >-
          Try another cable or port and a lower refresh rate, without VRR or HDR. Boot with
          nvidia-drm.modeset=1.
    - summary: the driver could not save or restore the GPU across sleep
      when: line ~ '(?i)suspend|resume|hibernat|pmops|Preserve'
      fix:
        text: >-
          Enable nvidia-suspend, nvidia-resume and nvidia-hibernate, and leave room in
          NVreg_TemporaryFilePath for the video memory.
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
    - https://github.com/NVIDIA/open-gpu-kernel-modules/blob/HEAD/kernel-open/nvidia/nv-pci.c
    - https://github.com/NVIDIA/NVSentinel/issues/1748
  examples:
    - 'kernel: NVRM: GPU1 kbifCacheVFInfo_GB100: Unable to read NV_PF0_INITIAL_AND_TOTAL_VFS'
    - 'nvidia 0000:07:00.0: DMAR: the read was denied'
    - log: |
        NVRM: knvlinkUpdatePostRxDetectLinkMask_IMPL: Failed to update Rx Detect Link mask!
      says: NVLink
    - '[   33.916409] Bad or missing usercopy whitelist? Kernel memory exposure attempt detected from SLUB object ''nvidia_stack_cache'' (offset 11440, size 3)!'
  near_misses:
    - 'nvidia-modeset: Loading NVIDIA Kernel Mode Setting Driver'
    - 'nvidia 0000:01:00.0: [drm] No compatible format found'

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

- id: guess-off-the-bus
  title: the GPU seems to be powered down or off the bus
  rank: guess
  match:
    - (?i)\(rev ff\)|header type .?(?:7f|127)|\bD3cold\b|off the bus|(?<!MIG\x20)device handle for
    - '(?i)\bpower state|\bPCI(?:e)? (?:bus|rescan)|config space'
  needs: >-
    has(near('(?i)nvidia|\bgpu|vfio')) and not line ~ '(?i)interrupt|bus.?id|Bus Error|sysfsdev|0000-0000'
  causes:
    - summary: power saving turned it off, and it did not wake
      fix:
        text: >-
          Reboot. On a laptop, turn off bbswitch or runtime power management for it, and try
          pcie_port_pm=off. Choose hybrid graphics in the BIOS.
    - summary: the card lost power or its link, or overheated
      fix:
        text: >-
          Look for Xid 79 in dmesg. With the power off, reseat the card, its riser and its cables.
  sources:
    - https://github.com/Askannz/optimus-manager/issues/334
    - https://github.com/wookayin/gpustat/issues/125
  examples:
    - 'frob: error: the GPU went off the bus'
    - 'frob: the NVIDIA card is not on the PCI bus'
  near_misses:
    - '03:00.0 Network controller: Intel Wireless 7260 (rev ff)'
    - 'error: failed to get MIG device handle for GPU 0'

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

- id: guess-passthrough
  title: passing the GPU to a virtual machine seems to fail
  rank: guess
  match:
    - (?i)\bvfio|\bmdev\b|\biommu\b
    - '\bhostpci\d|\bmoving device BAR|\bMMIO range'
  needs: >-
    log.running and
    has(near('(?i)nvidia|\bv?gpu|\bvga\b|10de:|x-vga|multifunction=on|/mdev/|sysfsdev=\S+-\w{12}'))
  causes:
    - summary: the guest has no room for the GPU's memory windows (BARs)
      when: line ~ 'device BAR|MMIO range'
      fix:
        text: >-
          Enlarge the virtual machine's 64-bit MMIO window, update the hypervisor, or turn Resizable
          BAR off in the host's firmware.
    - summary: the host's vGPU manager refused to start the mediated device (mdev)
      when: has(near('/mdev/|sysfsdev=\S+-\w{12}|mdev='))
      fix:
        text: >-
          Read journalctl -u nvidia-vgpu-mgr. The profile must fit the free memory and the other
          vGPUs' type, and the host driver must fit the kernel.
    - summary: the GPU did not survive its reset
      when: line ~ '(?i)reset|\bFLR\b|D3|header type'
      fix:
        text: >-
          Power the host off and on. Pass all its functions together; many Radeons need the
          vendor-reset module.
    - summary: the GPU's ROM cannot be read
      when: line ~ '(?i)\brom\b'
      fix:
        text: Give the virtual machine a copy with romfile=, or set rombar=0.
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
    - https://github.com/cloud-hypervisor/cloud-hypervisor/issues/6147
  examples:
    - 'frob: vfio cannot take the GPU'
    - 'TASK ERROR: cannot prepare hostpci0, the GPU'
  near_misses:
    - 'frob: vfio cannot take the network card'

- id: guess-switcher
  title: the laptop seems unable to switch to its NVIDIA GPU
  rank: guess
  match:
    - (?i)\b(?:bumblebeed?|bbswitch|optirun|primus(?:run)?|optimus|prime-(?:select|run)|envycontrol|supergfx\w*)\b|(?:unload|remove) \W?nouveau|(?:secondary|discrete) GPU|setup GPU
  needs: >-
    log.running and not line ~ 'nouveau [\d:.]+: ' and
    has(near('(?i)gpu|nvidia|nouveau|bumblebee(?:d|.daemon|\.conf|\.socket|/)|bbswitch|primusrun|primus: |optirun|prime-'))
  causes:
    - summary: the laptop's firmware lacks the ACPI method that bbswitch calls
      when: >-
        if(has(near('bbswitch: (?:failed to evaluate|No suitable _DSM)')), 'yes', 'no')
      fix:
        text: >-
          Drop bbswitch, and use the NVIDIA driver's runtime power management
          (NVreg_DynamicPowerManagement=0x02), which needs Turing or newer.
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
    - https://github.com/Bumblebee-Project/bbswitch/issues/221
  examples:
    - 'optirun: cannot frob the discrete GPU'
  near_misses:
    - 'error: cannot find Optimus Prime'
    - 'Error: bumblebee-status module battery failed to load'
    - '** (RuntimeError) Bumblebee could not load the tokenizer'
    - 'Error: primus connection failed: websocket closed'

- id: guess-xorg
  title: the display server seems unable to start on the NVIDIA GPU
  rank: guess
  match:
    - \(EE\) NVIDIA|\bNVIDIA\((?:GPU-|G)?\d\)|\bnvidia_drv\b|\bNV-GLX\b|\bNV-CONTROL\b|\bnvidia-(?:settings|xconfig)\b|provider with name NVIDIA
    - '\bmodule "(?:nvidia|glxserver_nvidia)"|(?:assigning value \S+ to|querying) attribute\b(?=.*\[(?:gpu|fan):)|\bcontrol display is'
  needs: log.running and not line ~ '(?i)driver is not loaded'
  causes:
    - summary: X does not find NVIDIA's module on its path
      when: line ~ '(?i)load\w* .*module|module does not'
      fix:
        text: >-
          Install the driver's X package, and name its folder in ModulePath, or XorgModulePath for
          Bumblebee.
    - summary: the driver is too old for this X server
      when: line ~ '\bABI\b'
      fix:
        text: Update the driver, or keep the older X server for a legacy GPU.
    - summary: no monitor is attached to this GPU
      when: line ~ '(?i)no (?:display|screen|device)|display device'
      fix:
        text: Set AllowEmptyInitialConfiguration and the right BusID in xorg.conf.
    - summary: the tool has no X server on the GPU, or may not change this setting
      when: line ~ '(?i)assigning|attribute|control display'
      fix:
        text: >-
          Set DISPLAY and XAUTHORITY, and enable Coolbits with nvidia-xconfig for fans and clocks.
          Many settings need root, and do not work under Wayland.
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
    - '(EE) frob: cannot have module "nvidia"'
  near_misses:
    - '(II) NVIDIA(0): Setting mode "NULL"'

- id: guess-general-screens
  title: the X server seems to find no GPU that it can drive
  rank: guess
  match:
    - \bno screens found|\bNo devices detected|none have a usable configuration
  needs: line ~ '\(EE\)'
  follows: guess-*
  causes:
    - summary: xorg.conf names a driver or a BusID that does not fit the machine
      fix:
        text: >-
          Read the first (EE) line of the Xorg log. Move /etc/X11/xorg.conf aside, or correct it
          from lspci.
    - summary: the GPU's kernel driver is not loaded
      fix:
        text: Check lspci -k and dmesg, reinstall the driver for this kernel, and boot without nomodeset.
    - summary: another display server holds the GPU, or no monitor is attached
      fix:
        text: >-
          Start X on a free virtual terminal, or use a nested server. With NVIDIA's driver and no
          monitor, set AllowEmptyInitialConfiguration.
  sources:
    - https://github.com/mviereck/x11docker/issues/63
  examples:
    - |
      Fatal server error:
      (EE) no screens found(EE)
  near_misses:
    - 'error: no screens found for this user'

- id: guess-fabric
  title: the NVLink fabric seems not to be ready
  rank: guess
  match:
    - (?i)fabric[ _-]?manager|nvswitch|\bnvlink (?!error|fatal|warning)|\bnvidia-imex|\bNVLS\b
    - 'allocate Imex session'
  needs: >-
    log.running and not line ~ 'Insufficient Permissions' and
    not line ~ '(?i)hyperledger|service fabric|cisco'
  causes:
    - summary: another IMEX daemon holds the driver's one session
      when: if(line ~ 'Imex session', 'yes', 'no')
      fix:
        text: >-
          Run one on each node. With Kubernetes ComputeDomains, disable the host's nvidia-imex
          service.
    - summary: fabricmanager.cfg belongs to another release of the fabric manager
      when: if(line ~ 'config file item', 'yes', 'no')
      fix:
        text: >-
          Use the configuration and topology files that came with the installed release, and check
          that the paths in it exist.
    - summary: it started before the other instances or the GPUs were ready
      when: has(near('not all local fabric manager instances'))
      fix:
        text: >-
          Start nvidia-fabricmanager again once nvidia-smi lists every GPU.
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
    - https://github.com/pytorch/ci-infra/issues/552
    - https://github.com/siderolabs/extensions/issues/511
    - https://github.com/NVIDIA/aicr/pull/2520
  examples:
    - 'frob: cannot talk to the NVSwitch'
    - log: |
        [ERROR] not all local fabric manager instances finished their configuration
        [ERROR] fabric manager error handler is called for unhandled config error type 8
      says: started before
    - 'Failed to allocate Imex session: NV_ERR_IN_USE'
  near_misses:
    - 'frob: cannot talk to the switch'
    - 'nv-fabricmanager: error while loading shared libraries: libz.so.1: cannot open'
    - 'Error: Hyperledger Fabric Manager failed to enroll the peer'
    - 'ERROR: Service Fabric Manager is unavailable'
    - 'Error: Cisco Fabric Manager could not connect to the switch'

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

- id: guess-module-signature
  title: Secure Boot seems to keep the driver's module from loading
  rank: guess
  match:
    - '(?i)secure ?boot|\bMOK\b|mokutil|\b(?:un)?signed (?:kernel )?module|module (?:is not signed|signing|signature)|\bkey (?:was rejected|not available)|\bsign-file\b|kernel lockdown'
  needs: >-
    not line ~ '(?i)taint' and (has(near('(?i)nvidia|amdgpu')) or line ~ 'kernel module' and
    not has(near('(?i)could not insert|vbox|virtualbox|vmware|vmmon|zfs|wireguard|v4l2|evdi|\brtl\d|\bwl\b|wifi')))
  causes:
    - summary: the module is unsigned, or the firmware does not trust its key
      fix:
        text: >-
          Enrol the signing key with mokutil --import, and confirm it on the blue screen at the next
          boot. Or install the distribution's signed modules. Turning Secure Boot off is the last
          resort, and can make an encrypted disk ask for its recovery key.
    - summary: the module failed for another reason
      fix:
        text: Read the kernel's reason in dmesg.
  sources:
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/kernel.c
  examples:
    - 'frob: cannot insert nvidia.ko while Secure Boot is on'
  near_misses:
    - 'modprobe: vboxdrv cannot load as a kernel module under Secure Boot'
    - 'error: cannot turn on Secure Boot for this image'
    - 'modprobe: ERROR: could not insert ''facetimehd'': the kernel module is unsigned and Secure Boot is on'

- id: guess-nouveau
  title: the nouveau driver seems to have the GPU
  rank: guess
  match:
    - '(?i)\b(?:nouveau|nova_core|nvkm_\w+)'
  needs: >-
    log.running and not line ~ '(?i)libGL|MESA|falling back|not currently loaded|missing firmware .{0,60} for |(?:unload|remove) \W?nouveau' and
    line ~ '(?i)nouveau [\d:.]+: |nvkm|kernel|nouveau\W+driver|driver\W+nouveau|modprobe|nouveau module (?:is|was)|loaded|in use|nvidia|\bdrm|gpu|blacklist'
  causes:
    - summary: nouveau is loaded, so NVIDIA's driver cannot take the GPU
      fix:
        text: >-
          If you need CUDA or NVIDIA's driver, install it, put blacklist nouveau and options nouveau
          modeset=0 in a file in /etc/modprobe.d, rebuild the initramfs and reboot.
    - summary: nouveau supports this GPU badly, or lacks its firmware
      when: >-
        if(line ~ 'nouveau [\d:.]+: |nvkm', 'yes')
      fix:
        text: Update the kernel, Mesa and linux-firmware. On a laptop, try nouveau.runpm=0.
  sources:
    - https://github.com/mattshma/bigdata/issues/133
  examples:
    - 'frob: cannot go on while nouveau is loaded'
  near_misses:
    - 'erreur : impossible de créer un nouveau fichier'
    - 'error: cannot open art-nouveau.png'
    - 'Erreur : le nouveau module est introuvable'
    - 'Error: Nouveau search index failed: couchdb driver timeout'
    - 'rmmod: ERROR: Module nouveau is not currently loaded'

- id: guess-xid
  title: the driver seems to report Xid {code}, {xid(code).meaning}
  rank: guess
  match:
    - '(?i)(?<![a-z])xid(?:[ _]?(?:critical|error|event|code|id)s?)*(?: ?\(PCI[^)]*\))?[\s:=("]{1,4}(?<code>\d{1,3})\b'
  needs: >-
    has(xid(code).meaning) and xid(code).action != 'none' and line ~ '(?i)gpu|nvidia|NVRM|dcgm|nvml' and not line ~ 'transaction'
  causes:
    - summary: >-
        {xid(code).meaning}
      fix:
        text: >-
          {xid_action(xid(code).action).advice}
  sources:
    - https://github.com/NVIDIA/gpu-operator/issues/1065
    - https://github.com/akash-network/support/issues/244
  examples:
    - 'frob: GPU 3 is unhealthy, xid_code=74'
  near_misses:
    - 'ERROR: transaction with xid 74 was aborted'

- id: guess-intel-driver
  title: Intel's kernel driver seems to report a fault
  rank: guess
  match:
    - '\b(?:i915|xe) [\da-f]{4}:[\da-f]{2}:|\[drm:(?:i915|intel|xe)_\w+|\bGT\d: G[Uu]C\b'
  needs: log.running and not log.routine_boot_remark
  follows: guess-[!g]*
  causes:
    - summary: its firmware is missing, or does not fit the driver
      when: if(line ~ '(?i)firmware|load failed', 'yes')
      fix:
        text: Update linux-firmware, rebuild the initramfs and reboot.
    - summary: this kernel is too old for the GPU, or has a bug
      fix:
        text: >-
          Update the kernel and Mesa, or boot the last kernel that worked. Prefer the kernel's own
          driver to a DKMS backport.
    - summary: a long or faulty job hung the GPU
      fix:
        text: >-
          Give it less work at once, and update its compute or media runtime. Reboot if it stays
          stuck.
  sources:
    - https://github.com/intel-gpu/intel-gpu-i915-backports/issues/41
    - https://github.com/clearlinux/distribution/issues/2907
  examples:
    - 'i915 0000:00:02.0: [drm] *ERROR* the frob failed'
  near_misses:
    - 'e1000e 0000:00:1f.6: the frob failed'
    - 'i915 0000:00:02.0: [drm] Cannot find any crtc or sizes'

- id: guess-gpu-reset
  title: the kernel seems to reset a GPU that hung
  rank: guess
  match:
    - 'Resetting GPU for hang|recover hung GPU|\b\w+_gpu_reset_for_timeout\+0x|\b(?:etnaviv|v3d|panfrost|panthor|lima) \S+ (?:MMU fault|gpu sched timeout|job timeout)'
    - '\[radeon\]\] \*ERROR\* radeon: (?:fence wait timed out|failed testing IB)'
  needs: >-
    line ~ 'drm|etnaviv|v3d|panfrost|panthor|lima'
  causes:
    - summary: a bug in this kernel or Mesa
      fix:
        text: >-
          Update both, or go back to the last kernel that worked. Remove any overclock.
    - summary: one job ran longer than the driver's time limit
      fix:
        text: >-
          Split long compute work into smaller dispatches.
  sources:
    - https://github.com/raspberrypi/linux/issues/6660
    - https://github.com/etnaviv/etna_viv/issues/18
    - https://github.com/NixOS/nixpkgs/issues/31154
  examples:
    - 'etnaviv 0000:00:06.0: recover hung GPU!'
    - '[drm:uvd_v1_0_ib_test [radeon]] *ERROR* radeon: fence wait timed out.'
  near_misses:
    - '[drm] Initialized v3d 1.0.0'

- id: guess-mac-gpu-panic
  title: macOS seems to have stopped because its GPU no longer answers
  rank: guess
  match:
    - 'GPU Panic: |NVRM\[\d+/[\d:]+\]: Read Error'
  causes:
    - summary: the discrete GPU fails when it changes its power state, as in ageing MacBook Pros
      when: line ~ 'mux-regs'
      fix:
        text: >-
          Keep the Mac on its integrated GPU, without an external display, or turn automatic
          graphics switching off. If it recurs, the logic board needs repair.
    - summary: an external GPU lost its link or its power
      fix:
        text: >-
          Check the Thunderbolt cable and the enclosure's power supply, and connect it before you
          boot. NVIDIA's web driver must be the one for this exact macOS build.
  sources:
    - https://github.com/codykrieger/gfxCardStatus/issues/316
    - https://github.com/learex-zz/macOS-eGPU/issues/8
  examples:
    - 'panic(cpu 0 caller 0xffffff7fb12de8d7): "GPU Panic: mux-regs 4 3 7f 0 0 0 severity 3'
    - 'panic(cpu 2 caller 0xffffff7fa21c15ef): NVRM[0/133:0:0]: Read Error 0x00000000: CFG 0xffffffff'
  near_misses:
    - 'panic(cpu 2 caller 0xffffff801af53db5): mp_rv_action() entry: 6 of 8 responses'
