# Loading and unloading NVIDIA's kernel modules.

- id: module-signature-rejected
  title: the kernel refuses the NVIDIA module's signature
  match:
    - 'nvidia[\w.-]*''?: (?:Key was rejected by service|Required key not available)'
    - 'nvidia[\w.-]*\.ko\S* ?\)?: (?:-1 )?Required key not available'
    - 'kernel module failed to load,? (?:most likely |likely )?because it was not signed'
    - 'Kernel module load error: (?:Key was rejected by service|Required key not available)'
    - 'kernel module failed to load\. Secure boot is enabled'
    - 'The signed kernel module failed to load'
  cancelled_by:
    - 'NVRM: loading NVIDIA UNIX'
  works: has(system().module)
  causes:
    - summary: Secure Boot is on, and the module is unsigned or its key is not enrolled
      check: if(system().secure_boot and not has(system().module), 'yes')
      observed: Secure Boot is on, and no NVIDIA module is loaded
      fix:
        text: >-
          Enrol the signing key with mokutil --import, reboot, and confirm it in the blue MOK
          screen. The key is /var/lib/shim-signed/mok/MOK.der on Ubuntu, /var/lib/dkms/mok.pub with
          plain DKMS and /etc/pki/akmods/certs/public_key.der on Fedora. Or install your
          distribution's signed modules, or turn Secure Boot off in the firmware.
        commands:
          - mokutil --sb-state
  avoid: reinstalling the same driver, which leaves the key untrusted
  sources:
    - https://github.com/acidanthera/bugtracker/issues/2237
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/kernel.c
    - https://github.com/luckyyyyy/blog/issues/72
  examples:
    - "modprobe: ERROR: could not insert 'nvidia': Key was rejected by service"
    - 'FATAL: Error inserting nvidia (/lib/modules/3.10.0/extra/nvidia.ko): Required key not available'
    - 'ERROR: The kernel module failed to load, because it was not signed by a key that is trusted'
    - '-> Kernel module load error: Key was rejected by service'
    - log: "modprobe: ERROR: could not insert 'nvidia': Required key not available"
      machine:
        system.secure_boot: yes
    - 'ERROR: The kernel module failed to load. Secure boot is enabled on this system'
    - 'The signed kernel module failed to load.'
  near_misses:
    - "modprobe: ERROR: could not insert 'vboxdrv': Key was rejected by service"

- id: module-not-found
  title: this kernel has no NVIDIA module
  match:
    - 'Module nvidia(?:[-_](?:uvm|drm|modeset|current|\d+)[\w-]*)? not found(?: in directory /(?:usr/)?lib/modules/(?<kernel>[\w.+-]+))?'
    - 'could not find module by name=''nvidia(?!.(?:peermem|fs))'
    - 'module not found: .nvidia(?:_(?:uvm|drm|modeset))?\b'
    - 'Module gdrdrv not found(?: in directory /(?:usr/)?lib/modules/(?<kernel>[\w.+-]+))?'
  follows: ['module-build-*', kernel-headers-missing, dkms-build-failed]
  cancelled_by:
    - 'NVRM: loading NVIDIA UNIX'
    - 'Setting up nvidia-(?:dkms|kernel-dkms)'
  causes:
    - summary: WSL uses the Windows driver and has no NVIDIA module
      when: has(log.wsl)
      fix:
        text: >-
          Install no driver in WSL. Update the Windows driver, and use /usr/lib/wsl/lib/nvidia-smi.
    - summary: the module was not built for {kernel|the running kernel}, often after a kernel update
      fix:
        text: >-
          Install this kernel's headers and let DKMS rebuild the module, or reinstall the driver
          package. Then reboot. The previous kernel works meanwhile. Debian names the module
          nvidia-current. Without DKMS, install the module package for this kernel, such as Ubuntu's
          linux-modules-nvidia.
        commands:
          - apt: sudo apt install linux-headers-$(uname -r)
          - dnf: sudo dnf install kernel-devel-$(uname -r)
          - sudo dkms autoinstall
    - summary: the driver is not installed, or the kernel was updated without a reboot
      fix:
        text: Reboot, and install your distribution's NVIDIA driver if dkms status lists none.
  sources:
    - https://github.com/kmod-project/kmod/blob/HEAD/tools/modprobe.c
    - https://github.com/negativo17/nvidia-driver/issues/105
    - https://github.com/NVIDIA/gdrcopy/issues/331
  examples:
    - log: 'modprobe: FATAL: Module nvidia not found in directory /lib/modules/6.8.0-40-generic'
      says: 6\.8\.0-40
    - "modprobe: ERROR: ../libkmod/libkmod-module.c:832 could not find module by name='nvidia_384'"
    - "==> ERROR: module not found: 'nvidia_uvm'"
    - 'modprobe: FATAL: Module gdrdrv not found in directory /lib/modules/6.9/'
  near_misses:
    - 'modprobe: FATAL: Module nvidiafb not found in directory /lib/modules/6.8.0-40-generic'

- id: module-wrong-kernel
  title: the NVIDIA module does not fit the running kernel
  match:
    - 'nvidia[\w.-]*''?: (?:Exec format error|Invalid module format|Unknown symbol in module)'
    - 'nvidia(?:_uvm|_drm|_modeset)?: (?:disagrees about version of symbol|Unknown symbol \w+ \(err|version magic '')'
    - 'Kernel module load error: (?:Exec format error|Invalid module format)'
    - 'Error inserting nvidia\w* \(\S+\): (?=Invalid module format|Unknown symbol)'
  unless: 'peermem|nvidia[-_](?:fs|smi|container|ctk|docker|settings)|bash: '
  cancelled_by:
    - 'nvidia-uvm: Loaded the UVM driver'
  causes:
    - summary: it was built against other kernel headers, or with another compiler
      fix:
        text: >-
          Reinstall the headers of the running kernel, rebuild the module with DKMS or by
          reinstalling the driver, and reboot.
        commands:
          - apt: sudo apt install --reinstall linux-headers-$(uname -r)
          - dkms status
    - summary: >-
        modules of two driver versions are mixed, or one that it needs (such as drm) is missing
      fix:
        text: >-
          Keep one driver installation and rebuild the initramfs. Cloud kernels keep drm in
          linux-modules-extra or kernel-modules-extra.
  sources:
    - https://github.com/kmod-project/kmod/blob/HEAD/tools/modprobe.c
  examples:
    - "modprobe: ERROR: could not insert 'nvidia': Exec format error"
    - 'nvidia: disagrees about version of symbol module_layout'
    - '-> Kernel module load error: Exec format error'
    - 'FATAL: Error inserting nvidia_current (/lib/modules/3.2.0/updates/dkms/nvidia_current.ko): Invalid module format'
  near_misses:
    - 'bash: /usr/bin/nvidia-smi: Exec format error'

- id: module-insert-failed
  title: the NVIDIA module does not load
  rank: symptom
  match:
    - 'could not insert ''nvidia(?:[-_](?:drm|modeset|current|\d+)\w*)?(?<!uvm)'': (?<reason>No such device|Operation not permitted|Invalid argument|Input/output error|Device or resource busy|Cannot allocate memory|Bad address|Package not installed)'
    - 'Failed to insert module ''nvidia(?:_drm|_modeset)?'': (?<reason>No such device|Operation not permitted|Cannot allocate memory)'
    - 'NVRM: (?:No NVIDIA (?:GPU|graphics adapter) found|None of the NVIDIA (?:devices|graphics adapters) were initialized)'
    - The NVIDIA probe routine failed for \d+ device
    - (?:could not insert module|[Ff]ailed to load module) \S*nvidia[\w-]*\.ko\b
    - '(?:nvidia: probe of \S+ failed|probe with driver nvidia failed)'
    - 'Error inserting nvidia\w* \(\S+\): (?<reason>No such device|Operation not permitted)'
  follows: ['nvrm-*']
  cancelled_by:
    - 'NVRM: loading NVIDIA UNIX'
  causes:
    - summary: the module was compressed in a way that this kernel cannot unpack
      when: if(has(near('(?i)decompression failed with status')), 'yes', 'no')
      fix:
        text: >-
          Update dkms or akmods and rebuild it. The kernel needs xz --check=crc32.
    - summary: Secure Boot locks unsigned modules out, or modprobe ran without root
      when: has(reason) and reason ~ 'permitted|Package not'
      fix:
        text: >-
          Run it as root on the host. If mokutil --sb-state says enabled, enrol the module's key or
          turn Secure Boot off.
    - summary: nouveau or vfio-pci holds the GPU
      check: system().bound_to ~ 'nouveau|vfio' and not (line ~ 'permitted')
      observed: the GPU is bound to {system().bound_to}
      fix:
        text: >-
          See which driver is in use. Blacklist nouveau or release the GPU from vfio-pci, rebuild
          the initramfs and reboot.
        commands:
          - 'lspci -nnk -d 10de:'
          - sudo dmesg | grep NVRM
    - summary: this driver does not support the GPU
      fix:
        text: Install a legacy branch for an old GPU, or the newest open driver for a new one.
    - summary: no NVIDIA GPU is present or switched on
      check: system().pci_gpus == 0 and not system().wsl and not system().jetson
      observed: the PCI bus has no NVIDIA GPU
      fix:
        text: Enable it in the BIOS or the laptop's GPU switch, or attach it to the virtual machine.
  sources:
    - https://github.com/NVIDIA/open-gpu-kernel-modules/blob/HEAD/kernel-open/nvidia/nv.c
    - https://github.com/GoogleCloudPlatform/container-engine-accelerators/issues/302
    - https://github.com/ublue-os/akmods/issues/318
  examples:
    - log: "modprobe: ERROR: could not insert 'nvidia': No such device"
      says: nouveau
    - log: "systemd-modules-load[41]: Failed to insert module 'nvidia': Operation not permitted"
      says: Secure Boot
    - 'NVRM: No NVIDIA GPU found.'
    - log: "modprobe: ERROR: could not insert 'nvidia': No such device"
      machine:
        system.bound_to: nouveau
    - log: 'NVRM: No NVIDIA GPU found.'
      machine:
        system.pci_gpus: 0
        system.bound_to: none
        system.wsl: no
        system.jetson: no
    - 'NVRM: The NVIDIA probe routine failed for 1 device(s).'
    - 'Failed to load kernel module, err: failed to load GPU drivers: failed to load module /usr/local/nvidia/drivers/nvidia.ko: exit status 1'
    - 'nvidia: probe of 0000:01:00.0 failed with error -1'
    - 'FATAL: Error inserting nvidia (/lib/modules/3.2.0/updates/dkms/nvidia_current.ko): No such device'
    - log: |
        modprobe: ERROR: could not insert 'nvidia': Invalid argument
        kernel: decompression failed with status 6
      says: crc32
  near_misses:
    - "modprobe: ERROR: could not insert 'kvm_amd': No such device"

- id: module-peermem
  title: nvidia-peermem does not load, so GPUDirect RDMA cannot use it
  match:
    - 'could not insert ''nvidia_peermem'': (?:Invalid argument|Unknown symbol)'
    - 'could not insert ''nv_peer_mem'': (?:Invalid argument|Unknown symbol)'
    - '(?:nvidia_peermem|nv_peer_mem): (?:Unknown symbol|disagrees about version of symbol) ib_'
  causes:
    - summary: the driver was built before MLNX_OFED or DOCA was installed, or without them
      fix:
        text: >-
          Install OFED first, then rebuild or reinstall the NVIDIA driver. With the open kernel
          module and Linux 5.12 or later, NCCL can use DMA-BUF and needs no peermem. nvidia-peermem
          replaces the older nv_peer_mem.
  sources:
    - https://github.com/NVIDIA/gpu-operator/issues/2868
    - https://github.com/Mellanox/nv_peer_memory/issues/84
  examples:
    - "modprobe: ERROR: could not insert 'nvidia_peermem': Invalid argument"
    - 'nvidia_peermem: Unknown symbol ib_register_peer_memory_client (err -2)'
    - "modprobe: ERROR: could not insert 'nv_peer_mem': Invalid argument"
  near_misses:
    - 'nvidia_peermem         16384  0'

- id: module-in-use
  title: the GPU's kernel module is in use
  match:
    - 'Module nvidia\w* is in use'
    - 'An NVIDIA kernel module ''[\w-]+'' appears to (?:already be|be already) loaded'
    - Could not unload NVIDIA driver kernel modules
    - 'NVRM: Attempting to remove (?:minor )?device \S+ with non-zero usage count'
    - 'could not remove ''(?:nouveau|nvidia\w*)'': (?:Device or resource busy|Resource temporarily)|Module nouveau is in use'
  cancelled_by:
    - 'Installation of the NVIDIA Accelerated Graphics Driver'
  causes:
    - summary: the console or the display server runs on nouveau
      when: line ~ 'nouveau'
      fix:
        text: >-
          Blacklist nouveau in /etc/modprobe.d, rebuild the initramfs and reboot. Do so only with
          another driver installed for the screen.
    - summary: the display server, nvidia-persistenced or a GPU program holds it
      fix:
        text: >-
          Stop the programs that fuser lists. From a text console, stop the display manager, which
          closes your desktop session, then unload the modules and try again. A reboot also loads a
          newly installed module.
        commands:
          - sudo fuser -v /dev/nvidia*
          - sudo systemctl isolate multi-user.target
          - sudo modprobe -r nvidia_drm nvidia_modeset nvidia_uvm nvidia
  avoid: rmmod -f, which can crash the kernel
  sources:
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/kernel.c
    - https://github.com/Arc-Compute/LibVF.IO/issues/20
    - https://github.com/Askannz/optimus-manager/issues/115
  examples:
    - 'rmmod: ERROR: Module nvidia is in use by: nvidia_modeset'
    - "ERROR: An NVIDIA kernel module 'nvidia-drm' appears to already be loaded in your kernel."
    - Could not unload NVIDIA driver kernel modules, driver is in use
    - 'NVRM: Attempting to remove device 0000:01:00.0 with non-zero usage count!'
    - 'modprobe: ERROR: could not remove ''nouveau'': Device or resource busy'
  near_misses:
    - 'rmmod: ERROR: Module snd is in use'

- id: module-taints-kernel
  title: the NVIDIA module taints the kernel
  severity: note
  match:
    - 'nvidia: (?:module verification failed|loading out-of-tree module taints|module license ''NVIDIA'' taints)'
  causes:
    - summary: the kernel notes every module from outside its own tree, and loads it all the same
      fix:
        text: It is harmless, and can be ignored.
  sources:
    - https://github.com/geerlingguy/raspberry-pi-pcie-devices/issues/549
  examples:
    - 'nvidia: module verification failed: signature and/or required key missing - tainting kernel'
  near_misses:
    - 'zfs: loading out-of-tree module taints kernel.'

- id: module-unknown-platform
  title: the driver does not recognise the chipset or CPU
  severity: note
  match:
    - Chipset Setup Function Error
    - Unrecognized AMD processor (?:0x\w+ )?in cpuidInfoAMD
  causes:
    - summary: the open kernel module prints this on machines where the GPU works
      fix:
        text: It is harmless. If the GPU does fail, look for another message.
  sources:
    - https://github.com/NVIDIA/open-gpu-kernel-modules/issues/421
    - https://github.com/NVIDIA/open-gpu-kernel-modules/issues/120
  examples:
    - 'NVRM objClInitPcieChipset: *** Chipset Setup Function Error!'
    - 'NVRM cpuidInfoAMD: Unrecognized AMD processor in cpuidInfoAMD'
    - 'NVRM: cpuidInfoAMD: Unrecognized AMD processor 0x1a in cpuidInfoAMD. Assuming new Ryzen'
  near_misses:
    - 'smpboot: CPU0: AMD Ryzen 9 5950X 16-Core Processor'

- id: gpu-usb-c-timeout
  title: the GPU's USB-C controller does not answer
  severity: note
  match:
    - 'nvidia-gpu [\da-f:.]+: i2c timeout error'
  causes:
    - summary: many Turing cards announce a USB-C port that they lack; CUDA does not use it
      fix:
        text: >-
          It is harmless unless you use that port. Blacklisting i2c_nvidia_gpu silences it.
  sources:
    - https://github.com/endlessm/linux/pull/545
    - https://github.com/NVIDIA/open-gpu-kernel-modules/issues/361
  examples:
    - 'nvidia-gpu 0000:01:00.3: i2c timeout error e0000000'
  near_misses:
    - 'nouveau 0000:01:00.0: i2c: aux 000a: begin idle timeout ffffffff'

- id: driver-tool-no-module
  title: one of NVIDIA's tools finds no running driver
  rank: symptom
  match:
    - Failed to query NVIDIA devices\. Please ensure
    - 'ERROR: NVIDIA driver is not loaded'
    - 'ERROR: Unable to load info from any available system'
    - nvidia-persistenced failed to initialize\. Check syslog
    - Failed to start (?:nvidia-persistenced\.service - )?NVIDIA Persistence Daemon
    - (?:mknod .{0,20}/dev/nvidiactl c .{0,120}|/modprobe nvidia[\w-]*' )failed with exit code
    - 'Job for nvidia-persistenced\.service failed'
    - 'ERROR: Unable to query GPU information'
    - 'ERROR! Allocate Root client failed'
  follows: ['module-*', 'nvrm-*']
  cancelled_by:
    - 'NVRM: loading NVIDIA UNIX'
    - 'Started (?:nvidia-persistenced\.service - )?NVIDIA Persistence Daemon'
  causes:
    - summary: the NVIDIA kernel module is not loaded, so /dev/nvidia* is missing
      fix:
        text: >-
          Reboot if the driver was just installed. Otherwise load the module by hand to see why it
          fails; Secure Boot, nouveau and a failed DKMS build are the usual reasons. On a hybrid
          laptop, check that prime-select is not set to intel.
        commands:
          - sudo modprobe nvidia
  sources:
    - https://github.com/NVIDIA/nvidia-persistenced/blob/HEAD/nvidia-persistenced.c
    - https://github.com/NVIDIA/nvidia-settings/blob/HEAD/src/libXNVCtrlAttributes/NvCtrlAttributesNvml.c
    - https://github.com/fgci-org/ansible-role-cuda/issues/20
    - https://github.com/openSUSE/SUSEPrime/issues/31
    - https://github.com/OpenGamingCollective/cardwire/issues/89
  examples:
    - 'ERROR: NVIDIA driver is not loaded'
    - 'nvidia-persistenced[90]: Failed to query NVIDIA devices. Please ensure that the NVIDIA device files (/dev/nvidia*) exist'
    - 'ERROR: Unable to load info from any available system'
    - nvidia-persistenced failed to initialize. Check syslog for more details.
    - 'systemd[1]: Failed to start NVIDIA Persistence Daemon.'
    - 'systemd-udevd[500]: Process ''/usr/bin/bash -c ''/usr/bin/mknod -Z -m 666 /dev/nvidiactl c $(grep nvidia-frontend /proc/devices) 255'''' failed with exit code 1.'
    - 'Job for nvidia-persistenced.service failed because the control process exited with error code.'
    - 'ERROR: Unable to query GPU information'
    - 'nvidia-powerd[2138]: ERROR! Allocate Root client failed 0x59'
    - 'nvidia: Process ''/sbin/modprobe nvidia-drm'' failed with exit code 1.'
  near_misses:
    - 'nvidia-persistenced[90]: device 0000:01:00.0 - registered'

- id: module-fallback
  title: the NVIDIA module did not load at boot
  rank: symptom
  match:
    - NVIDIA kernel module (?:missing|not found)\. Falling back to [Nn]ouveau
    - 'Cannot access secondary GPU - error: Could not load GPU driver'
  follows: [module-not-found, module-signature-rejected, module-insert-failed, 'nvrm-*']
  cancelled_by:
    - 'NVRM: loading NVIDIA UNIX'
  causes:
    - summary: the module has not been built for this kernel
      fix:
        text: >-
          Install this kernel's headers (kernel-devel), rebuild the module with akmods --force or
          dkms autoinstall, and reboot once the build has ended.
    - summary: Secure Boot refuses the unsigned module
      fix:
        text: >-
          If mokutil --sb-state says enabled, enrol the key with mokutil --import and rebuild the
          module, or turn Secure Boot off.
    - summary: the driver does not support this GPU, or the GPU is switched off
      fix:
        text: >-
          sudo modprobe nvidia and dmesg give the reason. An old GPU needs a legacy branch, and a
          laptop must not be in integrated-only mode.
  sources:
    - https://github.com/gridhead/nvidia-auto-installer-for-fedora-linux/issues/288
    - https://github.com/bayasdev/envycontrol/issues/121
    - https://github.com/Bumblebee-Project/Bumblebee/issues/321
  examples:
    - NVIDIA kernel module missing. Falling back to nouveau
    - '[ERROR]Cannot access secondary GPU - error: Could not load GPU driver'
  near_misses:
    - Starting Fallback to nouveau as nvidia did not load...

- id: module-version-mismatch
  title: the loaded NVIDIA module and the rest of the driver have different versions
  match:
    - 'API mismatch: the (?:client|NVIDIA kernel module)'
    - 'Version mismatch: nvidia(?:-modeset)?\.ko\('
  let:
    client: near('has the version (\d+(?:\.\d+)+), but')
    module: near('module has\s+(?:NVRM:\s+)?the version (\d+(?:\.\d+)+)')
  causes:
    - summary: >-
        the driver was updated[[ to {client}]] while the old module[[ {module}]] stayed loaded
      when: if(client < module, 'no')
      fix:
        text: Reboot, or stop all GPU programs and reload the nvidia modules.
    - summary: the initramfs still holds the old module, if this follows a reboot
      when: first(if(line ~ '\.ko', 'yes'), if(client < module, 'no'))
      fix:
        text: Check that dkms status shows the new version, rebuild the initramfs and reboot.
        commands:
          - apt: sudo update-initramfs -u
          - dnf: sudo dracut --force
    - summary: >-
        libraries of another driver[[ ({client})]] are left on the system or in a container image
      fix:
        text: >-
          Keep one installation, from packages or from a runfile (nvidia-uninstall removes that
          one), and reboot. Take driver libraries out of images and of LD_LIBRARY_PATH.
        commands:
          - ldconfig -p | grep -E 'libcuda\.|libnvidia-ml'
  sources:
    - https://github.com/NVIDIA/open-gpu-kernel-modules/blob/HEAD/src/nvidia/arch/nvalloc/unix/src/osapi.c
    - https://github.com/NVIDIA/open-gpu-kernel-modules/blob/HEAD/kernel-open/nvidia-drm/nvidia-drm.c
  examples:
    - log: |
        NVRM: API mismatch: the client has the version 550.90.07, but
        NVRM: this kernel module has the version 550.54.14.  Please
      says: updated to 550.90.07
    - 'Version mismatch: nvidia-modeset.ko(535.54.03) nvidia-drm.ko(550.78)'
  near_misses:
    - 'API mismatch: the server speaks version 2'

- id: device-node-unopenable
  title: the program cannot open {node}
  rank: symptom
  match:
    - (?:could not open the device file|[Ff]ailed to open) (?<node>/dev/nvidia[\w-]*)
  follows: ['module-*', 'nvrm-*', adapter-init-failed, 'xid*']
  causes:
    - summary: the user may not open it
      when: line ~ 'ermi'
      fix:
        text: >-
          Join the node's group, often video, and log in again. A container or job must be given the
          GPU.
        commands:
          - ls -l /dev/nvidia*
    - summary: the module is not loaded, or nothing created the node
      when: line ~ 'No such'
      fix:
        text: Load the modules and create the nodes; start a container with --gpus all.
        commands:
          - sudo nvidia-modprobe -u -c 0
    - summary: the driver could not start the GPU
      when: if(line ~ 'ermi', 'no')
      fix:
        text: >-
          The NVRM lines in dmesg give the reason. Power the machine off and on, and update the
          driver.
  sources:
    - https://github.com/Bumblebee-Project/Bumblebee/issues/206
    - https://github.com/NVIDIA/k8s-device-plugin/issues/222
  examples:
    - log: 'NVIDIA: could not open the device file /dev/nvidiactl (Permission denied).'
      says: may not
    - log: 'NVIDIA: could not open the device file /dev/nvidia0 (Input/output error).'
      says: could not start
  near_misses:
    - 'Failed to open /dev/video0: Permission denied'

- id: module-gpudirect-stale
  title: '{module} does not fit the NVIDIA driver that is loaded'
  match:
    - '(?<module>\w+): (?:Unknown symbol|disagrees about version of symbol) nvidia_p2p_'
    - 'could not insert (?:module )?\S*?(?<module>gdrdrv|nvidia[_-]fs)\S*: (?:Invalid|Unknown symbol)'
  causes:
    - summary: the module is under the GPL, and may not use the proprietary driver's symbols
      when: has(near('uses symbols from proprietary module nvidia'))
      fix:
        text: Install NVIDIA's open kernel modules in place of the proprietary ones, and reboot.
    - summary: it was built against another version of the driver, or the driver is not loaded
      fix:
        text: >-
          Check that nvidia-smi works. Then rebuild the module against the sources of that driver in
          /usr/src, or reinstall its DKMS package.
  sources:
    - https://github.com/NVIDIA/gdrcopy/issues/13
    - https://github.com/NVIDIA/gds-nvidia-fs/issues/41
  examples:
    - '[55580.715174] gdrdrv: disagrees about version of symbol nvidia_p2p_get_pages'
    - 'insmod: ERROR: could not insert module gdrdrv/gdrdrv.ko: Invalid parameters'
    - log: |
        nvidia_fs: module using GPL-only symbols uses symbols from proprietary module nvidia.
        nvidia_fs: Unknown symbol nvidia_p2p_get_pages (err -2)
      says: open kernel modules
  near_misses:
    - 'zfs: disagrees about version of symbol module_layout'

- id: module-uvm-refused
  title: the nvidia-uvm module, which CUDA needs, does not load
  rank: symptom
  match:
    - '(?:Failed to insert module|could not insert) ''nvidia\w{0,12}[-_]uvm'': (?<reason>No such device|Operation not permitted|Invalid argument|Input/output error|Device or resource busy|Cannot allocate memory|Bad address|Package not installed)'
  follows: ['nvrm-*', module-insert-failed]
  cancelled_by:
    - 'nvidia-uvm: Loaded the UVM driver'
  causes:
    - summary: modprobe ran without root, or Secure Boot locks unsigned modules out
      when: reason ~ 'permitted'
      fix:
        text: >-
          Run it as root on the host. If mokutil --sb-state says enabled, enrol the module's key or
          turn Secure Boot off.
    - summary: the main nvidia module, on which it depends, was not running
      fix:
        text: >-
          If nvidia-smi works now, run sudo modprobe nvidia-uvm. Otherwise read the NVRM lines of
          dmesg: nouveau may hold the GPU and need blacklisting, the GPU may be switched off, or
          this driver may not support it.
    - summary: it is from another driver version than the loaded nvidia module
      fix:
        text: >-
          Reboot. If it still fails, reinstall the driver and rebuild the initramfs.
  sources:
    - https://github.com/NVIDIA/open-gpu-kernel-modules/blob/HEAD/kernel-open/nvidia/nv.c
  examples:
    - |
      systemd-modules-load[412]: Failed to insert module 'nvidia_uvm': No such device
      kernel: NVRM: loading NVIDIA UNIX x86_64 Kernel Module  550.54.14
    - 'modprobe: ERROR: could not insert ''nvidia_uvm'': Operation not permitted'
  near_misses:
    - |
      systemd-modules-load[412]: Failed to insert module 'nvidia_uvm': No such device
      kernel: nvidia-uvm: Loaded the UVM driver, major device number 511.
