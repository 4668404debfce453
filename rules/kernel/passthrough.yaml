# Handing a GPU to a virtual machine, whole (VFIO) or in parts (vGPU).

- id: vfio-group
  title: the device cannot be passed through, for lack of an IOMMU group of its own
  match:
    - vfio.{0,40}group \d+\sis not viable
    - host doesn't support passthrough of host PCI devices
    - cannot prepare PCI pass-through, IOMMU not present
    - 'Cannot reset device \S+ depends on group \d+ which is not owned'
  causes:
    - summary: another device of its IOMMU group is not bound to vfio-pci
      when: line ~ 'viable|not owned'
      fix:
        text: >-
          Bind every function of the group to vfio-pci, the GPU's audio and USB functions too. If
          the host needs one of them, move the card to another slot.
    - summary: the IOMMU is off
      when: if(line ~ 'viable|not owned', 'no')
      fix:
        text: Enable VT-d or AMD-Vi in the BIOS, and boot with intel_iommu=on iommu=pt.
  sources:
    - https://github.com/64kramsystem/vga-passthrough/issues/15
    - https://github.com/BigAnteater/KVM-GPU-Passthrough/issues/19
    - https://github.com/joeknock90/Single-GPU-Passthrough/issues/103
  examples:
    - log: 'qemu-system-x86_64: -device vfio-pci,host=01:00.0: vfio 0000:01:00.0: group 1 is not viable'
      says: vfio-pci
    - log: 'libvirt.libvirtError: unsupported configuration: host doesn''t support passthrough of host PCI devices'
      says: IOMMU is off
    - 'TASK ERROR: cannot prepare PCI pass-through, IOMMU not present'
    - 'qemu-system-x86_64: vfio: Cannot reset device 0000:03:00.0, depends on group 14 which is not owned.'
  near_misses:
    - 'vfio-pci 0000:01:00.0: Adding to iommu group 1'

- id: vfio-device-stuck
  title: the passed-through device is held by the host, or did not survive its reset
  match:
    - Unknown PCI header type '127'
    - 'vfio-pci [\da-f:.]+ (?=BAR \d: can''t reserve|not ready \d+ms after .{0,20}giving up|Invalid PCI ROM header|Unable to change power state)'
    - 'vfio: Unable to power on device, stuck in D3'
  causes:
    - summary: the host's boot framebuffer or driver still uses the GPU
      when: if(line ~ 'reserve|ROM header', 'yes')
      fix:
        text: >-
          Bind it to vfio-pci at boot, and add video=efifb:off or initcall_blacklist=sysfb_init. The
          GPU that the host booted with may need a copy of its VBIOS as romfile.
    - summary: the GPU does not come back from a reset or from power saving
      fix:
        text: >-
          Power the host fully off and on, and update its BIOS. Boot with
          vfio-pci.disable_idle_d3=1. AMD's Polaris, Vega and Navi 1x cards need the vendor-reset
          module.
  sources:
    - https://github.com/bryansteiner/gpu-passthrough-tutorial/issues/39
    - https://github.com/gnif/vendor-reset/issues/25
    - https://github.com/joeknock90/Single-GPU-Passthrough/issues/5
  examples:
    - 'libvirt.libvirtError: internal error: Unknown PCI header type ''127'' for device ''0000:01:00.0'''
    - log: 'vfio-pci 0000:01:00.0: BAR 1: can''t reserve [mem 0xd0000000-0xdfffffff 64bit pref]'
      says: framebuffer
    - 'qemu-system-x86_64: vfio: Unable to power on device, stuck in D3'
  near_misses:
    - 'vfio-pci 0000:0c:00.0: enabling device (0400 -> 0403)'

- id: windows-device-stopped
  title: Windows has stopped the GPU (code 43)
  rank: symptom
  match:
    - (?i)Windows has stopped this device.{0,50}\(Code 43\)
  needs: has(near('(?i)nvidia|geforce|quadro|radeon|gpu|[GR]TX|graphics|vfio|passthrough'))
  causes:
    - summary: in a virtual machine, the driver refuses the hypervisor or cannot read the VBIOS
      fix:
        text: >-
          Use driver 465 or later, or hide KVM and set a Hyper-V vendor_id. Boot the guest with
          UEFI, give it the card's VBIOS as romfile, and add a virtual battery for a laptop's GPU.
    - summary: the driver is damaged, or the card is short of power or faulty
      fix:
        text: Clean-install the driver, then check the card's seating and power cables.
  sources:
    - https://github.com/QaidVoid/Complete-Single-GPU-Passthrough/issues/12
    - https://github.com/sk1080/nvidia-kvm-patcher/issues/16
    - https://github.com/jscinoz/optimus-vfio-docs/issues/2
  examples:
    - 'NVIDIA GeForce GTX 1080: Windows has stopped this device because it has reported problems. (Code 43)'
  near_misses:
    - 'Unknown USB Device: Windows has stopped this device because it has reported problems. (Code 43)'

- id: vgpu-start-failed
  title: the host cannot start the virtual GPU
  rank: vague
  match:
    - 'error: vmiop_(?:env_)?log:'
    - \[nvidia-vgpu-vfio\] \S+ start failed
    - 'GPU not supported by vGPU at PCI'
    - 'vfio (?:error: )?[\da-f]{8}-[\da-f-]{27}: (?:failed to read device config space|error getting device from group)'
  causes:
    - summary: the virtual machine has no UUID
      when: line ~ 'VM UUID'
      fix:
        text: >-
          Add -uuid with one to QEMU's arguments.
    - summary: the card or the profile is not one that this vGPU Manager supports
      fix:
        text: >-
          The first error in journalctl -u nvidia-vgpu-mgr names the step. Use a card and host
          kernel that the vGPU release lists, and a stock profile that fits the card's free memory.
    - summary: the host is not prepared, or an earlier guest left the GPU stuck
      fix:
        text: >-
          Enable the IOMMU and SR-IOV, restart nvidia-vgpud and nvidia-vgpu-mgr, and create the
          mediated device again. Else reboot the host.
  sources:
    - https://github.com/mbilker/vgpu_unlock-rs/issues/5
    - https://github.com/NVIDIA/nvidia-installer/issues/15
    - https://github.com/DualCoder/vgpu_unlock/issues/110
    - https://github.com/mbilker/vgpu_unlock-rs/issues/29
    - https://github.com/DualCoder/vgpu_unlock/issues/71
    - https://github.com/mbilker/vgpu_unlock-rs/issues/6
  examples:
    - 'nvidia-vgpu-mgr[8626]: error: vmiop_log: (0x0): init_device_instance failed for inst 0 with error 1'
    - '[nvidia-vgpu-vfio] 7ece9ff1-b292-474e-aaf4-58e863ae2053: start failed. status: 0x1'
    - 'nvidia-vgpud[2009]: GPU not supported by vGPU at PCI Id: 0:1:0:0'
    - 'vfio 00000000-0000-0000-0000-000000000100: failed to read device config space: Bad address'
  near_misses:
    - 'nvidia-vgpu-mgr[780]: notice: vmiop_log: (0x0): display_init inst: 0 successful'
