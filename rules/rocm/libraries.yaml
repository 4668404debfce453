# MIOpen, the BLAS libraries, RCCL and PyTorch's remarks on ROCm.

- id: miopen-database
  title: MIOpen cannot use its kernel cache
  match:
    - 'sqlite_db\.[ch]pp:\d+: (?:open memvfs|Internal error while accessing SQLite|Cannot open database|Timeout while waiting)'
    - 'filesystem.{0,120}/\.(?:config|cache)/miopen'
  causes:
    - summary: the cache is on a network or read-only file system, shared by many ranks, or damaged
      fix:
        text: >-
          Point MIOPEN_USER_DB_PATH and MIOPEN_CUSTOM_CACHE_DIR at a writable local folder, one for
          each job and node. Or delete ~/.cache/miopen and ~/.config/miopen, which are rebuilt.
  sources:
    - https://github.com/ROCm/MIOpen/issues/2214
    - https://github.com/ROCm/MIOpen/issues/1427
    - https://github.com/ROCm/tensorflow-upstream/issues/1419
  examples:
    - 'MIOpen Error: /src/sqlite_db.cpp:212: Internal error while accessing SQLite database: disk I/O error'
    - 'what():  boost::filesystem::permissions: No such file or directory: "/home/user/.config/miopen//gfx906_60.ufdb.txt"'
  near_misses:
    - 'MIOpen(HIP): Info2 [GetInstalledPathFile] inexact find database search'

- id: miopen-failed
  title: MIOpen could not build or run a kernel
  rank: symptom
  match:
    - '(?:Error|error|failed)\W{1,3}miopenStatus(?:UnknownError|InternalError|NotImplemented|NotInitialized|AllocFailed|BadParm|UnsupportedOp)'
    - 'MIOpen\(HIP\): Error \[(?:Compile|BuildHip|BuildOcl|BuildAsm|Do)\]'
    - 'Code object build failed\. Source: '
    - status == miopenStatusSuccess \([1-9]
    - 'No suitable algorithm was found to execute the required convolution'
    - 'MIOpen Error: \S+\.[ch]pp:\d+:'
  follows: [miopen-database, 'hip-*', 'rocm-*', rocblas-no-kernels]
  causes:
    - summary: MIOpen compiles kernels at run time, and finds no C++ headers
      when: if(has(near('file not found')), 'yes', if(not line ~ 'HIPRTC_ERROR_COMPILATION|Code object build', 'no'))
      fix:
        text: >-
          Install libstdc++-dev for the newest GCC on the machine, or on Windows the Visual Studio
          C++ build tools, and the ROCm development packages.
    - summary: this MIOpen does not support the GPU, or does not match the installed ROCm
      fix:
        text: >-
          Install a current PyTorch or ROCm build for the GPU's gfx target, and unset
          HSA_OVERRIDE_GFX_VERSION. MIOPEN_LOG_LEVEL=5 shows the reason, and
          torch.backends.cudnn.enabled = False avoids MIOpen.
    - summary: its cache is stale or cannot be written
      fix:
        text: >-
          Delete ~/.cache/miopen and ~/.config/miopen, or point MIOPEN_USER_DB_PATH and
          MIOPEN_CUSTOM_CACHE_DIR at a local folder.
    - like: miopen-workspace
  sources:
    - https://github.com/ROCm/ROCm/issues/5441
    - https://github.com/ROCm/ROCm/issues/5941
    - https://github.com/ROCm/ROCm/issues/2054
  examples:
    - 'RuntimeError: miopenStatusUnknownError'
    - 'MIOpen(HIP): Error [BuildHip] HIPRTC status = HIPRTC_ERROR_COMPILATION (6), source file: naive_conv.cpp'
    - 'what():  /src/hipoc/hipoc_program.cpp:304: Code object build failed. Source: naive_conv.cpp'
    - 'F rocm_dnn.cc:2707] Check failed: status == miopenStatusSuccess (7 vs. 0)'
    - 'MIOpen Error: /src/ocl/convolutionocl.cpp:1275: No suitable algorithm was found to execute the required convolution'
    - 'MIOpen Error: /MIOpen/src/ocl/convolutionocl.cpp:150: Invalid filter channel number'
  near_misses:
    - '    miopenStatusUnknownError = 7,'

- id: miopen-remark
  title: MIOpen has no tuned kernel ready
  severity: note
  match:
    - 'MIOpen\(HIP\): Warning \[(?:SQLiteBase\] (?:Unable to read|Missing) system database|IsEnoughWorkspace\])'
    - 'MIOpen\(HIP\): Warning \[\w+\] File is unreadable'
  causes:
    - summary: it compiles or chooses another kernel instead
      fix:
        text: >-
          It is harmless: the results are right, and only the first run of each shape is slow.
          MIOPEN_FIND_MODE=FAST shortens it.
  sources:
    - https://github.com/ROCm/MIOpen/issues/1427
    - https://github.com/ROCm/MIOpen/issues/26
  examples:
    - 'MIOpen(HIP): Warning [SQLiteBase] Missing system database file: gfx1030_40.kdb Performance may degrade.'
    - 'MIOpen(HIP): Warning [FindRecordUnsafe] File is unreadable: /opt/rocm/miopen/share/miopen/db/gfx803_32.cd.pdb.txt'
  near_misses:
    - 'MIOpen(HIP): Info [Handle] stream: 0, device_id: 0'

- id: hipblas-failed
  title: a matrix operation failed on the AMD GPU
  rank: symptom
  match:
    - '(?:[Ee]rror|failed|returned|status)\W{1,3}(?:HIPBLAS_STATUS_(?!SUCCESS)[A-Z_]+|rocblas_status_(?!success)[a-z_]+)\b(?!\s*[;)])'
    - 'ROCm error: CUBLAS_STATUS_'
  follows: [rocblas-no-kernels, 'hip-*', 'rocm-*', 'device-assert-*']
  causes:
    - summary: no memory is left for the library's handle or workspace
      when: line ~ 'ALLOC_FAILED|memory_error|NOT_INITIALIZED'
      fix:
        text: Use a smaller batch or model, and stop other programs on the GPU.
    - summary: the library has no kernel for this GPU, data type or shape
      fix:
        text: >-
          Use a current build for the gfx target in rocminfo, and hide an integrated GPU with
          HIP_VISIBLE_DEVICES. In PyTorch, TORCH_BLAS_PREFER_HIPBLASLT=0 falls back to rocBLAS.
    - summary: libraries of two ROCm versions are loaded
      fix:
        text: Take /opt/rocm/lib off LD_LIBRARY_PATH when the program brings its own ROCm.
  sources:
    - https://github.com/ROCm/ROCm/issues/6082
  examples:
    - 'RuntimeError: CUDA error: HIPBLAS_STATUS_INVALID_VALUE when calling `hipblasLtMatmulAlgoGetHeuristic( ltHandle)`'
    - 'ROCm error: CUBLAS_STATUS_INTERNAL_ERROR'
  near_misses:
    - '  if (status != HIPBLAS_STATUS_SUCCESS) {'

- id: hipblaslt-fallback
  title: PyTorch uses hipBLAS, because hipBLASLt does not support this GPU
  severity: note
  match:
    - 'UserWarning: Attempting to use hipBLASLt on an? unsupported architecture'
  causes:
    - summary: hipBLASLt has kernels for only some gfx targets
      fix:
        text: It is harmless, and the results are the same. TORCH_BLAS_PREFER_HIPBLASLT=0 silences it.
  sources:
    - https://github.com/ROCm/ROCm/issues/4437
  examples:
    - 'UserWarning: Attempting to use hipBLASLt on an unsupported architecture! Overriding blas backend to hipblas'
  near_misses:
    - 'RuntimeError: Attempting to use hipBLASLt on a unsupported architecture!'

- id: hipblaslt-unsupported
  title: hipBLASLt does not support this GPU
  match:
    - 'RuntimeError: Attempting to use hipBLASLt on an? unsupported architecture'
  causes:
    - summary: this PyTorch prefers hipBLASLt and does not fall back
      fix:
        text: Turn it off, or upgrade PyTorch.
        env:
          TORCH_BLAS_PREFER_HIPBLASLT: '0'
  sources:
    - https://github.com/ROCm/ROCm/issues/4440
  examples:
    - 'RuntimeError: Attempting to use hipBLASLt on a unsupported architecture!'
  near_misses:
    - 'UserWarning: Attempting to use hipBLASLt on an unsupported architecture! Overriding blas backend to hipblas'

- id: rocm-attention-experimental
  title: PyTorch leaves its fast attention kernels off on this AMD GPU
  severity: warning
  match:
    - attention on \w+ (?:\w+ )?GPU is still experimental
  causes:
    - summary: they count as experimental here, so attention is slower and uses more memory
      fix:
        text: >-
          It is harmless, but attention is slower and needs more memory. Turn them on, and check
          that the results hold.
        env:
          TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL: '1'
  sources:
    - https://github.com/ROCm/ROCm/issues/6034
  examples:
    - 'UserWarning: Flash Efficient attention on Current AMD GPU is still experimental. Enable it with TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1.'
  near_misses:
    - 'export TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1'

- id: rccl-system-setting
  title: RCCL advises a system setting
  severity: warning
  match:
    - Missing "(?<setting>iommu=pt|HSA_FORCE_FINE_GRAIN_PCIE=1)" from
    - NUMA auto balancing enabled which can lead to variability
  causes:
    - summary: without it, transfers between GPUs can be slow or hang
      fix:
        text: >-
          {if(setting == 'iommu=pt', 'Add iommu=pt to the kernel command line and reboot.',
          if(has(setting), 'Set HSA_FORCE_FINE_GRAIN_PCIE=1.', 'Run sysctl kernel.numa_balancing=0 as root.'))}
  sources:
    - https://github.com/ROCm/rccl/blob/HEAD/src/init.cc
  examples:
    - log: 'NCCL WARN Missing "iommu=pt" from kernel command line which can lead to system instablity or hang!'
      says: reboot
    - log: 'NCCL WARN NUMA auto balancing enabled which can lead to variability in the RCCL performance!'
      says: sysctl
  near_misses:
    - 'Kernel command line: ro quiet iommu=pt'

- id: amdsmi-unavailable
  title: PyTorch cannot start AMD SMI
  severity: note
  match:
    - "UserWarning: Can't initialize amdsmi"
  causes:
    - summary: the library needs the amdgpu kernel module, which WSL does not have
      fix:
        text: >-
          It is harmless if PyTorch finds your GPU, which it then counts through HIP.
  sources:
    - https://github.com/ROCm/ROCm/issues/5007
  examples:
    - "torch/cuda/__init__.py:736: UserWarning: Can't initialize amdsmi - Error code: 34"
  near_misses:
    - 'Successfully installed amdsmi-6.4.0'

- id: amdgpu-names-missing
  title: libdrm does not find its list of GPU names
  severity: note
  match:
    - 'amdgpu\.ids: No such file or directory'
  causes:
    - summary: the copy of libdrm in a wheel looks for the list in another place
      fix:
        text: >-
          It is harmless: only the GPU's displayed name suffers. To silence it, install
          libdrm-amdgpu-common, or link /usr/share/libdrm/amdgpu.ids to the path that is named.
  sources:
    - https://github.com/ROCm/pytorch/issues/984
    - https://github.com/pytorch/pytorch/pull/147791
  examples:
    - '/opt/amdgpu/share/libdrm/amdgpu.ids: No such file or directory'
  near_misses:
    - /usr/share/libdrm/amdgpu.ids

- id: rocm-smi-failed
  title: ROCm's monitoring library cannot read a value from the GPU
  severity: warning
  rank: vague
  match:
    - (?:ERROR|[Ee]rror|failed).{0,60}\b(?:RSMI|AMDSMI)_STATUS_(?!SUCCESS|DRIVER_NOT_LOADED)[A-Z]
    - 'Exception caught: (?:map::at|rsmi_)'
    - ROCm SMI returned \d+ \(the expected value
    - 'Expected integer value from monitor, but got'
    - 'ERROR: GPU\[\d+\]\s*:\s(?!.{0,20}to\s(?:re)?set)(?=.*(?i:clock|volt|power|fan|temp))'
    - 'WARNING: ROCm SMI: Failed to get'
  needs: line ~ '(?i)smi|from monitor' or has(near('(?i)rocm|GPU\['))
  causes:
    - summary: the binding does not fit the installed ROCm
      when: if(line ~ '_STATUS_INVAL\b', 'yes', 'no')
      fix:
        text: >-
          Install the amdsmi or pyrsmi release that is made for your ROCm version.
    - summary: the GPU is asleep, and its sensors are empty
      when: line ~ 'from monitor, but got'
      fix:
        text: >-
          It wakes when it gets work. To keep it awake, write on to its power/control file under
          /sys/bus/pci/drivers/amdgpu.
    - summary: this GPU or kernel does not offer the sensor, as with integrated and older GPUs
      fix:
        text: >-
          It is harmless to compute. Update ROCm and the kernel, ask for the one GPU with -d, or use
          amd-smi. Changing settings needs root, and overclocking amdgpu.ppfeaturemask.
    - summary: the GPU has hung or is asleep, if every value is missing
      fix:
        text: Read dmesg, and reboot if it shows a failed reset.
  sources:
    - https://github.com/ROCm/ROC-smi/issues/95
    - https://github.com/ROCm/rocm_smi_lib/issues/167
    - https://github.com/ROCm/rocm_smi_lib/issues/82
    - https://github.com/ROCm/hip/issues/2277
    - https://github.com/ROCm/rocm_smi_lib/issues/217
    - https://github.com/aristocratos/btop/issues/794
    - https://github.com/ROCm/pyrsmi/issues/28
  examples:
    - 'ERROR: 2 GPU[0]: od volt: RSMI_STATUS_NOT_SUPPORTED: This function is not supported in the current environment.'
    - |
      GPU[0] : sclk clock level: 1 (7Mhz)
      Exception caught: map::at
    - ERROR:root:ROCm SMI returned 8 (the expected value is 0)
    - |
      rocm-smi
      Expected integer value from monitor, but got ""
    - 'ERROR: GPU[0] : sclk clock is unsupported'
    - '2024/03/11 (08:14:08) | WARNING: ROCm SMI: Failed to get VRAM utilization'
  near_misses:
    - 'Exception caught: map::at'

- id: xla-rocm-bitcode-missing
  title: XLA cannot find ROCm's device libraries
  match:
    - 'bitcode module (?:is required by this HLO module but was )?not found at \S*(?:opencl|oc[km]l|oclc_\w+)[\w.]*\.bc'
  causes:
    - summary: ROCM_PATH is not set, so it looks in the current folder
      fix:
        text: >-
          Set ROCM_PATH=/opt/rocm, and check that rocm-device-libs is installed.
  sources:
    - https://github.com/ROCm/legacy-rocm-build/issues/1796
    - https://github.com/ROCm/tensorflow-upstream/issues/2026
  examples:
    - 'INTERNAL: bitcode module not found at ./opencl.bc'
  near_misses:
    - 'Linking bitcode module ./opencl.bc'

- id: rocm-smi-mutex
  title: ROCm's monitoring library cannot take its lock
  match:
    - 'Failed to initialize RSMI device mutex'
  causes:
    - summary: a killed program left the lock held, or several started at once
      fix:
        text: >-
          Stop the programs that use it, delete /dev/shm/rocm_smi*, and update ROCm.
  sources:
    - https://github.com/ROCm/rocm_smi_lib/issues/88
  examples:
    - 'Failed to initialize RSMI device mutex after 5 seconds. Previous execution may not have shutdown cleanly.'
  near_misses:
    - 'pthread_mutex_timedlock() returned 131'
