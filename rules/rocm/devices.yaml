# ROCm cannot reach the GPU.

- id: rocm-no-access
  title: this user may not open the AMD GPU
  match:
    - 'Unable to open /dev/kfd read-write: (?:Permission denied|Operation not permitted)'
    - '(?:open /dev/kfd|/dev/kfd\W?): [Pp]ermission denied'
    - is not member of "(?:render|video)" group, the default DRM access
  causes:
    - summary: a rootless container has lost the user's groups
      when: has(near('\bno(?:group|body)\b'))
      fix:
        text: >-
          With Podman and crun, start it with --group-add keep-groups. The user must be in render
          and video on the host.
    - summary: the user is not in the groups that own /dev/kfd and /dev/dri/renderD*
      fix:
        text: >-
          Join the groups render and video, then log in again. Start a container with --device
          /dev/kfd --device /dev/dri and --group-add with those groups' numbers on the host.
        commands:
          - linux: sudo usermod -aG render,video "$USER"
  sources:
    - https://github.com/ROCm/rocminfo/blob/HEAD/rocminfo.cc
    - https://github.com/ROCm/ROCm/issues/2886
  examples:
    - 'Unable to open /dev/kfd read-write: Permission denied'
    - 'error="open /dev/kfd: permission denied"'
    - 'user is not member of "render" group, the default DRM access group.'
    - log: |
        Unable to open /dev/kfd read-write: Permission denied
        user is not member of "nogroup" group, the default DRM access group.
      says: rootless
  near_misses:
    - 'user is member of render group'

- id: rocm-no-driver
  title: the amdgpu kernel driver is not running
  match:
    - ROCk module is NOT (?:loaded|live)
    - (?i:d)river not initialized \(amdgpu not found in modules\)
    - 'Unable to open /dev/kfd read-write: No such (?:file|device)'
    - 'adding custom device \W{1,2}/dev/kfd\W{1,2}: no such file'
    - 'FATAL: Module amdgpu not found'
    - could not insert 'amdgpu'
    - AMDSMI_STATUS_DRIVER_NOT_LOADED\b
  follows: ['amdgpu-*']
  causes:
    - summary: WSL and Docker Desktop have no amdgpu module and no /dev/kfd
      when: has(log.wsl) or has(near('Docker Desktop|desktop-linux'))
      fix:
        text: >-
          In WSL, use AMD's WSL runtime with the matching Windows driver, and give containers
          /dev/dxg; rocm-smi does not work there. On Linux use Docker Engine, not Docker Desktop.
    - summary: the module is not loaded, or is blacklisted
      fix:
        text: >-
          Load it and read what dmesg says of amdgpu. Remove a blacklist entry in /etc/modprobe.d
          and the boot option nomodeset. Give a container --device /dev/kfd --device /dev/dri; WSL
          and Docker Desktop have no /dev/kfd.
        commands:
          - sudo modprobe amdgpu
    - summary: amdgpu-dkms was not built for the running kernel
      fix:
        text: >-
          Check dkms status. Boot a kernel that this ROCm release supports, or use the kernel's own
          driver (amdgpu-install --no-dkms, with linux-modules-extra on Ubuntu).
    - summary: Secure Boot rejects the unsigned module
      when: if(line ~ 'Key was rejected|Required key', 'yes')
      fix:
        text: Enrol the DKMS key with mokutil --import, or turn Secure Boot off.
  sources:
    - https://github.com/ROCm/rocminfo/blob/HEAD/rocminfo.cc
    - https://github.com/ROCm/ROCm/issues/5074
    - https://github.com/ROCm/ROCm/issues/5007
    - https://github.com/ROCm/ROCm/issues/3413
  examples:
    - 'ROCk module is NOT loaded, possibly no GPU devices'
    - log: |
        WSL environment detected.
        ERROR:root:Driver not initialized (amdgpu not found in modules)
      says: /dev/dxg
    - 'Unable to open /dev/kfd read-write: No such file or directory'
    - 'docker: Error response from daemon: error gathering device information while adding custom device "/dev/kfd": no such file or directory.'
    - 'modprobe: FATAL: Module amdgpu not found in directory /lib/modules/6.8.0-45-generic'
    - log: "modprobe: ERROR: could not insert 'amdgpu': Key was rejected by service"
      says: Secure Boot
    - 'Error code: 34 | AMDSMI_STATUS_DRIVER_NOT_LOADED - Driver not loaded'
  near_misses:
    - 'ROCk module is loaded'

- id: rocm-no-device
  title: ROCm finds no usable GPU
  rank: symptom
  refines:
    hip-error: hip_error(code).number == 100 or line ~ 'hipGetDeviceCount'
    cuda-no-device: line ~ '(?i)rocm|/hip/'
  match:
    - No HIP GPUs are available
    - no ROCm-capable device is detected
    - 'failed call to hipInit: '
    - 'Call returned (?:HSA_STATUS_ERROR_OUT_OF_RESOURCES|HSA_STATUS_ERROR: |4104\b)'
    - 'Unable to open /dev/kfd read-write: (?:Invalid argument|Cannot allocate memory|Bad address|Resource temporarily)'
    - (?i)hsa_init(?:\(\))? failed
    - 'thunk_proxy::QueryAdapterInfo\(.{0,60}Assertion'
    - 'HSA Error: Incompatible kernel and userspace'
    - 'ROCR: unsupported GPU'
  follows: ['amdgpu-*', rocm-no-access, rocm-no-driver]
  let:
    opened: line ~ 'kfd read-write'
  causes:
    - summary: in WSL, the program uses the Linux runtime, or the Windows driver does not match
      when: has(log.wsl) or line ~ 'thunk_proxy|ROCR:\sunsupported'
      fix:
        text: >-
          Install the newest ROCm for WSL and the Adrenalin driver that it names, check that AMD
          lists this GPU for WSL, and disable an unsupported integrated one. For PyTorch, replace
          the libhsa-runtime64.so in torch/lib with the one in /opt/rocm/lib.
    - summary: the user or container has no access to /dev/kfd and /dev/dri
      when: if(opened or log.on_windows, 'no')
      fix:
        text: >-
          Join the groups render and video and log in again. Start a container with --device
          /dev/kfd --device /dev/dri. Then rocminfo should list the GPU.
    - summary: the kernel driver did not take the GPU, or this ROCm does not support it
      fix:
        text: >-
          Look for amdgpu and kfd errors in dmesg, and reboot. Use a ROCm release, driver and kernel
          that AMD lists together for this GPU. Older cards need a slot with PCIe atomics.
    - summary: a variable hides the GPU
      when: if(opened, 'no')
      fix:
        text: >-
          Unset HIP_VISIBLE_DEVICES, ROCR_VISIBLE_DEVICES, CUDA_VISIBLE_DEVICES and a malformed
          HSA_OVERRIDE_GFX_VERSION.
  sources:
    - https://github.com/ROCm/ROCm/issues/2232
    - https://github.com/ROCm/ROCm/issues/2941
    - https://github.com/ROCm/ROCm/issues/5379
    - https://github.com/ROCm/ROCm/issues/3677
    - https://github.com/ROCm/ROCm/issues/4460
    - https://github.com/ROCm/legacy-rocm-build/issues/3402
  examples:
    - 'RuntimeError: No HIP GPUs are available'
    - "error: 'no ROCm-capable device is detected'(100) at hipInfo.cpp:20"
    - 'E rocm_driver.cc:302] failed call to hipInit: HIP_ERROR_InvalidDevice'
    - 'hsa api call failure at line 900, file: rocminfo.cc. Call returned 4104'
    - log: 'Unable to open /dev/kfd read-write: Invalid argument'
      says: dmesg
    - 'hsa_init failed with 1008'
    - 'rocminfo: ./sources/wsl/libhsakmt/src/thunk_proxy/thunk_proxy.cpp:111: void thunk_proxy::QueryAdapterInfo(D3DKMT_HANDLE, ATIADAPTERINFO*): Assertion `ret == STATUS_SUCCESS'' failed.'
    - 'UserWarning: HIP initialization: Unexpected error from hipGetDeviceCount(). Error 101: hipErrorInvalidDevice'
    - 'HSA Error: Incompatible kernel and userspace, Vega 20 disabled. Upgrade amdgpu.'
    - 'No CUDA GPUs are available. Exception raised from device_count_ensure_non_zero at c10/hip/HIPFunctions.cpp:131'
    - 'ROCR: unsupported GPU'
  near_misses:
    - 'ggml_cuda_init: found 1 ROCm devices:'

- id: zluda-failed
  title: ZLUDA cannot run a test on the AMD GPU
  rank: symptom
  match:
    - 'ZLUDA device failed to pass basic operation test'
    - 'Failed to (?:install|load) ZLUDA|Load ZLUDA: function'
  causes:
    - summary: its download failed
      when: if(line ~ 'urlopen|SSL|HTTP|timed out', 'yes', 'no')
      fix:
        text: >-
          Check the network, the proxy and the clock, and update Python's certificates with pip
          install -U certifi. Then start again.
    - summary: the HIP SDK is missing or is not the version that this ZLUDA needs, or has no libraries for this GPU
      fix:
        text: >-
          Install the HIP SDK version that the project names, with rocBLAS files for your GPU's gfx
          target, and put it on PATH. Then delete the .zluda and venv folders so that they are set
          up again.
  sources:
    - https://github.com/CS1o/Stable-Diffusion-Info/issues/41
    - https://github.com/lshqqytiger/stable-diffusion-webui-amdgpu/issues/601
    - https://github.com/lshqqytiger/ZLUDA/issues/85
  examples:
    - 'ZLUDA device failed to pass basic operation test: index=0, device_name=AMD Radeon RX 6800 XT [ZLUDA]'
    - 'Failed to install ZLUDA: name ''HIPSDK'' is not defined'
  near_misses:
    - 'Device: cuda:0 AMD Radeon RX 6800 XT [ZLUDA]'
