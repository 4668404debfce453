# Sharing a GPU with MIG, MPS and vGPU, and resetting it.

- id: gpu-reset-busy
  title: the GPU is in use, so it cannot be reset or repartitioned
  match:
    - 'GPU \S+: ?In use by another client'
    - 'Unable to (?:destroy|enable|disable) (?:GPU instance|compute instance|MIG Mode)[^\n]{0,80}In use by another client'
    - 'MIG mode is in pending (?:enable|disable) state'
    - 'is currently (?:being used by one or more other processes|in use by another process)\b.{0,40}(?:CUDA|Fabric)'
    - Unable to reset GPU \S+ because it's being used
  causes:
    - summary: a program, a monitoring service or nvidia_drm still holds it
      fix:
        text: >-
          Stop the GPU jobs, DCGM, nvidia-persistenced and the display manager, unload nvidia_drm,
          and try again. A reset or reboot ends whatever still runs. In a virtual machine only a
          reboot may work.
        commands:
          - linux: sudo fuser -v /dev/nvidia*
  sources:
    - https://github.com/NVIDIA/mig-parted/issues/181
  examples:
    - '  GPU 00000000:01:00.0: In use by another client'
    - 'Unable to destroy GPU instance ID  1 from GPU  0: In use by another client'
    - 'Warning: MIG mode is in pending enable state for GPU 00000000:00:04.0:Not Supported'
    - 00000000:07:00.0 is currently being used by one or more other processes (e.g. CUDA application
    - Unable to reset GPU 00000000:01:00.0 because it's being used by some other process
  near_misses:
    - 'Enabled MIG Mode for GPU 00000000:10:1C.0'

- id: mig-no-room
  title: the MIG instance does not fit on the GPU
  match:
    - '(?:Unable to create a|Failed to create|error creating) (?:GPU|[Cc]ompute) instances?[^\n]{0,80}Insufficient Resources'
  causes:
    - summary: existing instances take the slices or the placement that this profile needs
      fix:
        text: >-
          See what is free, and create the largest instances first. To start again, destroy the idle
          ones with nvidia-smi mig -dci and then -dgi.
        commands:
          - sudo nvidia-smi mig -lgip
  sources:
    - https://github.com/kubernetes-sigs/dra-driver-nvidia-gpu/issues/35
  examples:
    - 'Unable to create a GPU instance on GPU  0 using profile 9: Insufficient Resources'
  near_misses:
    - 'Successfully created GPU instance ID  9 on GPU  0 using profile MIG 1g.5gb (ID 19)'

- id: mig-no-instances
  title: MIG is on, but the GPU has no usable instances
  match:
    - MIG mode is enabled, but no MIG devices were found
    - '[Aa]t least one device with migEnabled=true was not configured correctly'
    - 'invalid MIG configuration: '
  causes:
    - summary: no instances were created, or a reboot cleared them
      fix:
        text: >-
          Create them with nvidia-smi mig -cgi PROFILE -C, or turn MIG off with nvidia-smi -mig 0
          while the GPU is idle.
    - summary: the device plugin's single strategy needs the same profile on all GPUs of the node
      when: not (line ~ 'MIG mode is enabled')
      fix:
        text: Use the mixed MIG strategy, or partition all the GPUs alike.
  sources:
    - https://github.com/SchedMD/slurm/blob/HEAD/src/plugins/gpu/nvml/gpu_nvml.c
    - https://github.com/NVIDIA/k8s-device-plugin/blob/HEAD/internal/rm/device_map.go
  examples:
    - 'slurmd: error: MIG mode is enabled, but no MIG devices were found.'
    - at least one device with migEnabled=true was not configured correctly
    - 'invalid MIG configuration: more than one MIG device type present on node'
  near_misses:
    - 'Enabled MIG Mode for GPU 00000000:10:1C.0'

- id: mig-unsupported
  title: MIG cannot be turned on for this GPU
  match:
    - 'Unable to enable MIG Mode for GPU \S+ Not Supported'
  causes:
    - summary: the GPU has no MIG, or is in graphics mode
      fix:
        text: >-
          MIG needs an A30, A100, H100 or later data centre GPU, or an RTX PRO Blackwell in compute
          mode. Share other GPUs with MPS or time-slicing.
  sources:
    - https://github.com/NVIDIA/k8s-device-plugin/blob/HEAD/vendor/github.com/NVIDIA/go-nvml/pkg/nvml/nvml.h
  examples:
    - 'Unable to enable MIG Mode for GPU 00000000:01:00.0: Not Supported'
  near_misses:
    - 'Enabled MIG Mode for GPU 00000000:10:1C.0'

- id: mig-no-permission
  title: the user may not manage MIG instances
  match:
    - (?:Failed|Unable) to \w+ (?:a )?(?:GPU|compute) instances?[^\n]{0,80}?Insufficient Permissions
  causes:
    - summary: MIG commands need root, or the mig-config and mig-monitor capabilities
      fix:
        text: >-
          Run it with sudo on the host. A container needs SYS_ADMIN and
          NVIDIA_MIG_CONFIG_DEVICES=all or NVIDIA_MIG_MONITOR_DEVICES=all.
  sources:
    - https://github.com/Project-HAMi/HAMi/issues/1044
  examples:
    - 'Failed to display compute instances: Insufficient Permissions'
  near_misses:
    - 'Failed to display GPU instances: Not Found'

- id: vgpu-unlicensed
  title: the vGPU has no licence
  severity: warning
  match:
    - 'nvidia-gridd.{0,30}Failed to (?:acquire|renew|acquire/renew) license'
    - 'License Status\s+: Unlicensed'
    - 'Valid GRID license not found'
  cancelled_by:
    - License acquired successfully
  causes:
    - summary: the guest cannot get a licence, so the GPU is slowed and CUDA may stop working
      fix:
        text: >-
          Put a valid token in /etc/nvidia/ClientConfigToken, set FeatureType in gridd.conf, check
          the clock and the route to the licence server, and restart nvidia-gridd.
  sources:
    - https://docs.nvidia.com/grid/14.0/grid-licensing-user-guide/index.html
    - https://github.com/GreenDamTan/fastapi-dls_mirror/issues/3
  examples:
    - 'nvidia-gridd[801]: Failed to acquire license from licences.example.org'
    - '        License Status                    : Unlicensed (Restricted)'
    - 'Valid GRID license not found. GPU features and performance will be restricted.'
  near_misses:
    - '        License Status                    : Licensed (Expiry: 2026-1-1)'

- id: vgpu-version-mismatch
  title: the vGPU guest driver does not fit the host's
  match:
    - 'Incompatible Guest/Host drivers'
  causes:
    - summary: the guest driver is newer than the host's vGPU Manager, or too old for it
      fix:
        text: >-
          Install the guest driver from the same vGPU release as the host, or upgrade the host
          first.
  sources:
    - https://docs.nvidia.com/grid/latest/grid-vgpu-release-notes-generic-linux-kvm/index.html
  examples:
    - 'vmiop_log: (0x0): Incompatible Guest/Host drivers: Guest VGX version is newer than the maximum'
  near_misses:
    - 'vmiop_log: (0x0): Guest NVIDIA Driver Version: 535.161.08'
