# Guesses about installing ROCm, its kernel driver, its runtime, its compiler and its tools.

- fact: everyday_hip_name
  about: a name in the line starts with hip, as a joint's does, and is no part of HIP's API
  else: >-
    line ~ '\bhip[A-Z]' and not has(near('(?i)\broc|\bamd|gpu|cuda|\bhip\b')) and not line ~
    'hip(?:[A-Z]{2}|Error|Success|Malloc|Free|Mem|Host|Device|Get|Set|Stream|Event|Module|Launch|Graph|Init|Func|Ctx|Ipc|Driver|Runtime|Pointer|Occupancy|Tex|Array|Data|Ext|Peek|Create|Bind|Thread|Block)'

- fact: everyday_hip
  about: HIP or HSA stands in the line, and nothing near it speaks of computing
  else: >-
    line ~ '\b(?:HIP|HSA)\b' and (line ~ 'GlobalProtect' or not
    has(near('(?i)\broc|amd|gpu|cuda|device|kernel|runtime|driver|memory|stream|torch|compil|librar|\b(?:hip|hsa)(?:\w|\W{1,3}(?:error|fail|call|api|init|backend|sdk|support))')))

- id: guess-rocm-repository
  title: AMD's package repository seems out of reach or out of date
  rank: guess
  match:
    - '(?i)\b40[34]\b|fetch|\bGPG\b|signature|signed|Release file|Hash Sum|metadata'
  needs: >-
    line ~ '(?:repo\.radeon|packages\.amd)\.com' and not line ~ '\.whl|manylinux|curl --fail'
  causes:
    - summary: apt's sqv no longer accepts the SHA1 signature on the repository's key
      when: has(near('sqv|SHA1'))
      fix:
        text: >-
          Import AMD's current rocm.gpg.key, or use your distribution's own ROCm packages.
    - summary: the signing key is missing or has expired
      when: line ~ '(?i)GPG|signature|signed'
      fix:
        text: >-
          Import rocm.gpg.key again, into the keyring that the entry's signed-by names, as ROCm's
          install guide shows.
    - summary: the entry names a version, or a release of the distribution, that AMD does not publish
      when: if(line ~ 'unexpected size|Hash Sum', 'no')
      fix:
        text: >-
          Install the amdgpu-install package made for your exact release, which rewrites the
          entries, and disable older ROCm and amdgpu entries.
    - summary: the package lists are stale, or the mirror is in the middle of an update
      fix:
        text: >-
          Clean and refresh the package lists, and try again later. An entry with a fixed version is
          steadier than one with latest or debian.
  sources:
    - https://github.com/ROCm/ROCm/issues/1551
    - https://github.com/ROCm/ROCm/issues/6070
    - https://github.com/ROCm/ROCm/issues/2787
  examples:
    - 'E: The repository ''https://repo.radeon.com/rocm/apt/4.2 ubuntu InRelease'' is not signed.'
    - 'E: Failed to fetch http://repo.radeon.com/rocm/apt/debian/pool/main/r/rock-dkms_3.5-32_all.deb  404  Not Found'
  near_misses:
    - 'E: The repository ''https://apt.example.org stable InRelease'' is not signed.'

- id: guess-rocm-packages
  title: the system's ROCm packages seem to conflict or to be missing
  rank: guess
  match:
    - '(?<![a-z])(?:rocm|rock-dkms|amdgpu|amdkfd|hsa-?(?:rocr|runtime|kmt)|hip-(?:runtime|dev|base)|miopen|migraphx|rccl|openmp-extras|hipcc|rocminfo|(?:roc|hip)(?:blas|fft|solver|sparse|rand|decode|profiler|tracer)|comgr)'
  needs: >-
    line ~ '\bE: |dpkg: |Depends: |nothing provides|[Nn]o match for|find a match|Error: Package|conflicts with|Problem(?: \d+)?: |target not found|installation candidate|scriptlet failed'
    and not line ~ '\.com/|ERROR: |\d{4}-\d\d-\d\d|\bpip\b'
  causes:
    - summary: a package's script failed, or an older ROCm still owns its files
      when: line ~ 'dpkg|scriptlet|conflicts with'
      fix:
        text: >-
          Read the lines above this one, and run apt --fix-broken install. An old ROCm must be
          removed before a new one is installed; no ROCm program runs in between.
    - summary: AMD's repositories are not both set up, or are for another release of the distribution
      fix:
        text: >-
          Install the amdgpu-install package made for your exact release: ROCm needs its amdgpu
          repository as well as the rocm one. On Red Hat's kin, enable EPEL and CRB too.
    - summary: the distribution's ROCm packages are mixed with AMD's
      fix:
        text: >-
          Keep to one source and version. With apt, pin AMD's repository in
          /etc/apt/preferences.d/rocm-pin-600.
  sources:
    - https://github.com/ROCm/ROCm/issues/3354
    - https://github.com/ROCm/ROCm/issues/5963
    - https://github.com/ROCm/ROCm/issues/556
  examples:
    - 'Error: Unable to find a match: amdgpu-dkms'
    - 'dpkg: error processing package rocm-opencl (--remove):'
  near_misses:
    - 'dpkg: error processing package rockdodger (--configure):'

- id: guess-rocm-setting
  title: the AMD GPU seems to refuse a change of its settings
  rank: guess
  match:
    - '\bERROR: (?:\d+ )?GPU\[\d+\]'
  needs: >-
    line ~ '(?i)to (?:re)?set'
  causes:
    - summary: the driver does not allow the change
      fix:
        text: >-
          Run it as root, and set the performance level to manual before you choose clocks.
          Overclocking and higher power limits need the boot option amdgpu.ppfeaturemask=0xffffffff,
          and can make the GPU unstable.
    - summary: this GPU or kernel does not offer it, as integrated and virtual GPUs often do not
      fix:
        text: >-
          Keep to the card's range, update ROCm and the kernel, or use amd-smi.
  sources:
    - https://github.com/ROCm/ROCm/issues/5231
    - https://github.com/ROCm/ROCm/issues/5315
  examples:
    - 'ERROR: GPU[0]   : Unable to set Power OverDrive to 500W'
  near_misses:
    - 'GPU[0] : Temperature: 53.0c'

- id: guess-rocm-runtime
  title: ROCm's runtime seems unable to start on this GPU
  rank: guess
  match:
    - '(?i)\bhsa (?:runtime|api call)|\bhsa_iterate_agents|\bamd_(?:topology|gpu_agent|memory_region)\.cpp|\bNo DRM devices available|remapped mmio page|\bamdgpu-arch tool'
  causes:
    - summary: the amdgpu driver has not taken the GPU, or this user cannot reach it
      fix:
        text: >-
          Check that /dev/kfd exists, and read the amdgpu and kfd lines of dmesg. Join the groups
          render and video, and give a container /dev/kfd and /dev/dri.
    - summary: this ROCm does not support one of the GPUs, or does not fit the kernel driver
      fix:
        text: >-
          Use a ROCm release and kernel that AMD lists for the GPU, and hide an integrated one with
          ROCR_VISIBLE_DEVICES. Older cards need a slot with PCIe atomics.
  sources:
    - https://github.com/ROCm/ROCm/issues/659
    - https://github.com/ROCm/ROCm/issues/5951
    - https://github.com/ROCm/ROCm/issues/1152
  examples:
    - 'Initializing the hsa runtime failed.'
    - 'ERROR: No DRM devices available. Exiting'
  near_misses:
    - 'The hsa runtime has started.'

- id: guess-rocm-tool-missing
  title: a part of ROCm's toolchain seems to be missing
  rank: guess
  match:
    - '(?i)unable to find (?:library -lstdc\+\+|ld\.lld)|Executable "[\w.-]+" doesn.t exist|could not find llvm-\w+|Can.t exec "|Can.t locate \S+\.pm'
    - '(?<=/bin/)clang(?:\+\+)?: (?:No such file|not found)'
  needs: >-
    has(near('/opt/rocm|\bamd(?:clang|flang)|\bhipcc\b|\broc-obj|RocmDevice'))
  causes:
    - summary: ROCm's clang picks the newest GCC, whose C++ library is not installed
      when: line ~ 'stdc'
      fix:
        text: >-
          Find "Selected GCC installation" in the output of clang -v, and install libstdc++-dev of
          that version.
    - summary: a Perl module that the script needs is not installed
      when: line ~ '\.pm'
      fix:
        text: >-
          Install it from the distribution, such as libfile-which-perl for File::Which.
    - summary: only a part of ROCm is installed, or the tool looks in another folder
      fix:
        text: >-
          Install rocm-hip-sdk, and rocm-openmp-sdk for OpenMP or Fortran. Set ROCM_PATH to the
          installation, and put its bin and llvm/bin folders on PATH.
  sources:
    - https://github.com/ROCm/ROCm/issues/2031
    - https://github.com/ROCm/ROCm/issues/1808
    - https://github.com/ROCm/ROCm/issues/5998
    - https://github.com/kokkos/kokkos-kernels/issues/2137
  examples:
    - |
      $ amdclang++ hello.cpp
      ld.lld: error: unable to find library -lstdc++
    - 'sh: /opt/rocm-5.6.1/llvm/bin/clang: not found'
  near_misses:
    - |
      $ clang++ hello.cpp
      ld.lld: error: unable to find library -lstdc++

- id: guess-rocm-compiler-crash
  title: ROCm's compiler seems to have crashed
  rank: guess
  match:
    - 'error in backend|LLVM ERROR(?!: out of)|frontend command failed|UNREACHABLE executed|\bllvm::.*Assertion'
  needs: >-
    has(near('amdgcn|/opt/rocm|rocm-llvm|Target/AMDGPU/|\bgfx\d{3}|\bhipcc\b'))
  causes:
    - summary: a bug in this release of the compiler
      fix:
        text: >-
          Try a newer ROCm, or the last one that worked. Meanwhile compile that file with -O1 and
          without -g.
    - summary: the kernel uses a type or instruction that this gfx target lacks
      fix:
        text: >-
          Build for your own GPU's target alone, and avoid long double and 128-bit arithmetic in
          device code.
  sources:
    - https://github.com/ROCm/ROCm/issues/3383
    - https://github.com/ROCm/ROCm/issues/2918
    - https://github.com/ROCm/ROCm/issues/995
  examples:
    - |
      fatal error: error in backend: unsupported libcall legalization
      InstalledDir: /opt/rocm-6.1.2/llvm/bin
    - 'UNREACHABLE executed at /data/llvm-project/llvm/lib/Target/AMDGPU/SIFrameLowering.cpp:1047!'
  near_misses:
    - 'fatal error: error in backend: unsupported libcall legalization'

- id: guess-amdgpu-memory
  title: AMD's kernel driver seems unable to give a program its memory
  rank: guess
  match:
    - 'Failed to create BO on domain|init_user_pages: Failed|Failed to (?:evict process queues|quiesce KFD)'
  causes:
    - summary: GPU memory or host RAM is used up
      when: if(line ~ 'queues|KFD', 'no')
      fix:
        text: >-
          Use a smaller batch or fewer processes, and pin less host memory. On an APU, raise the UMA
          frame buffer in the BIOS.
    - summary: a program hung the GPU, or the driver has a bug
      fix:
        text: >-
          Read the first amdgpu line in dmesg, and reboot. Update the kernel and linux-firmware, or
          amdgpu-dkms.
  sources:
    - https://github.com/ROCm/ROCm/issues/242
    - https://github.com/ROCm/ROCm/issues/2032
  examples:
    - '[51389.814840] kfd2kgd: Failed to create BO on domain VRAM. ret -12'
  near_misses:
    - 'kfd kfd: amdgpu: added device 1002:73bf'

- id: guess-rocm-target
  title: this ROCm build seems not to support the GPU
  rank: guess
  match:
    - \bgfx\d{2,3}[\da-f]\b|\bHSA_OVERRIDE_GFX_VERSION\b|\b(?:AMD)?GPU_TARGETS\b|\bPYTORCH_ROCM_ARCH\b
    - '\bagent detector could not identify'
  needs: >-
    not log.installing and line ~
    '(?i)support|arch|target|invalid|unknown|binary|code object|kernel|librar|requir|only|expect|\bISA' and
    not log.rocm_in_passing
  causes:
    - summary: Triton has no backend for this GPU
      when: line ~ '^(?=.*(?i:triton|loc\()).*unsupported target'
      fix:
        text: >-
          It needs an Instinct from MI100 on, or a recent Radeon. Turn the Triton kernels and
          torch.compile off, or use a fork that adds this target.
    - summary: a plain C++ compiler was given HIP's options
      when: line ~ '(?i)unrecogni[sz]ed command'
      fix:
        text: Compile with hipcc or ROCm's clang++, in a clean build folder.
    - summary: the compiler sees no GPU to take the target from
      when: line ~ '(?i)detect|determine|identify'
      fix:
        text: Name the target with --offload-arch, or GPU_TARGETS for CMake.
    - summary: the feature exists only for other AMD GPUs
      when: line ~ '(?i)requires gfx|only|supported on gfx'
      fix:
        text: >-
          Turn it off, or choose another backend or number format. Update the program, which may
          then pick one that fits.
    - summary: the build holds no code for this GPU's gfx target[[, {extract(line, '(gfx[0-9a-f]+)')}]]
      fix:
        text: >-
          Read the target in rocminfo, and install a build that has it, or rebuild with it in
          GPU_TARGETS or PYTORCH_ROCM_ARCH. For a near relative of a supported GPU, try
          HSA_OVERRIDE_GFX_VERSION.
    - summary: an integrated GPU is picked up too
      fix:
        text: Select the discrete one with HIP_VISIBLE_DEVICES.
  sources:
    - https://github.com/ROCm/rocm-install-on-linux/blob/HEAD/docs/reference/install-faq.rst
    - https://github.com/vllm-project/vllm/issues/34641
    - https://github.com/kokkos/kokkos/issues/2792
    - https://github.com/spack/spack/issues/27967
    - https://github.com/Said-Akbar/triton-gcn5/issues/4
  examples:
    - 'frob: error: gfx1036 is an odd target'
    - 'clang-10: error: ROCm agent detector could not identify any valid targets'
  near_misses:
    - 'frob: error: gfx is an odd target'
    - 'failed to execute:/opt/rocm/lib/llvm/bin/clang++  --offload-arch=gfx1201 -O3 -x hip test.cpp'

- id: guess-rocm-start
  title: ROCm seems unable to find its GPU or its libraries
  rank: guess
  match:
    - \b(?:ROCm|HIP|HSA|ROCk|AMD GPU)(?![A-Za-z])|\b(?:rocminfo|rocm[_-]smi|amd[_-]?smi|hsa_init|hipInit|hipGetDevice\w*|libamdhip\w*|libhsa\S*|hipcc|amdgpu-arch|offload-arch(?!=)|rocm_agent_enumerator|rsmi_init|ROCM_(?:PATH|HOME))|(?<=/dev/)kfd
    - '\bentry point hip[A-Z]\w+'
  needs: >-
    (log.unstarted or log.unloadable) and not line ~ '(?i)memory|REGISTERS|(?:Can.t|cannot) exec' and
    not log.everyday_hip and
    not log.rocm_in_passing
  causes:
    - summary: an optional part of ROCm's runtime is not installed
      when: line ~ 'libhsa-(?:amd-aqlprofile|ext-)'
      fix:
        text: >-
          Only profilers need aqlprofile, from the package hsa-amd-aqlprofile, and only old HSAIL
          programs the finalizer. If the program fails, look for another error.
    - summary: ROCm in WSL needs a release, a Windows driver and a GPU that AMD lists together
      when: if(log.wsl or has(near('WSL environment')), 'yes', 'no')
      fix:
        text: >-
          Follow AMD's WSL guide: install its Adrenalin driver in Windows and the matching ROCm,
          with no amdgpu-dkms.
    - summary: the HIP runtime is older than the program
      when: line ~ '(?i)entry point|undefined symbol'
      fix:
        text: >-
          Install the HIP SDK or ROCm version that it was built for, update the GPU driver, and put
          that version first on the search path.
    - summary: this user or container cannot reach /dev/kfd and /dev/dri
      fix:
        text: >-
          Join the groups render and video, and log in again. Pass both devices to a container.
          rocminfo must list the GPU.
    - summary: the amdgpu driver is not loaded, or ROCm does not support this GPU or kernel
      fix:
        text: Read dmesg and dkms status, and check ROCm's compatibility list.
    - summary: ROCm is missing, or is of another version than the program expects
      fix:
        text: Install that version, set ROCM_PATH, and add its lib folder to LD_LIBRARY_PATH.
  sources:
    - https://github.com/ROCm/rocm-install-on-linux/blob/HEAD/docs/reference/install-faq.rst
    - https://github.com/Acly/krita-ai-diffusion/issues/1140
    - https://github.com/ROCm/legacy-rocm-build/issues/5106
    - https://github.com/ROCm/ROCm/issues/1374
  examples:
    - 'frob: cannot wake or start ROCm'
    - 'The procedure entry point hipFrob could not be found'
    - log: |
        LoadLib(libhsa-amd-aqlprofile64.so) failed: libhsa-amd-aqlprofile64.so: cannot open shared object file: No such file or directory
      says: optional part
  near_misses:
    - 'frob: cannot start the SHIP'
    - 'ValueError: HIP 27989 not found in the star catalogue'
    - 'fatal: cannot obtain manifest https://github.com/RadeonOpenCompute/ROCm.git'
    - 'NotImplementedError: ''aten::frob'' is only available for these backends: [CPU, CUDA, HIP, XLA].'

- id: guess-rocm-fails
  title: a ROCm library or kernel seems to fail
  rank: guess
  match:
    - \b(?:ROCm|HIP|HSA)(?![A-Za-z])|\bhip[A-Z]\w+|\b(?:hip_\w+|roc(?:device|virtual|memory))\.cpp|AMD_COMGR|\blibamd_comgr|\bAMDGPUISD|\bhsa(?:Kmt|_(?!mir|let|circ))\w+|(?i)(?<![a-z])(?:roc|hip)(?:blas|fft|solver|sparse|rand)
    - '(?i)(?<![a-z])(?:migraphx|tensile(?=library|host)|aotriton|rocprim|rocwmma|rocprof\w*|roctracer|rocdecode|rocjpeg|hipify|ck_tile|composable.kernel|zluda)|(?-i:\bHSA_STATUS_\w+|\brocr::)'
    - '\(Producer: ''LLVM'
  needs: >-
    log.running and not log.everyday_hip and
    not log.everyday_hip_name and
    not log.rocm_in_passing and
    (not line ~ 'Producer: ' or has(near('(?i)rocm|amdgcn|gfx\d')) and
    extract(line, 'Producer: .LLVM ?(\d+)') != extract(line, 'Reader: .LLVM ?(\d+)'))
  follows: guess-[!g]*
  causes:
    - summary: a bitcode file comes from another LLVM than the one that reads it
      when: >-
        line ~ 'Producer: .LLVM'
      fix:
        text: >-
          Use a build of the program whose LLVM is at least as new as ROCm's, or the ROCm version
          that it was built for.
    - summary: the GPU's slot or virtual machine has no PCIe atomics
      when: line ~ '(?i)atomic|hostcall|present state'
      fix:
        text: Use a slot that is wired to the CPU, or a newer ROCm.
    - summary: the processes cannot share GPU memory
      when: line ~ '(?i)ipc|peer'
      fix:
        text: >-
          Try HSA_ENABLE_IPC_MODE_LEGACY=0, boot with iommu=pt, and start a container with
          --ipc=host.
    - summary: hipBLASLt has no kernel for this GPU and shape
      when: line ~ 'No hipBLASLt solution'
      fix:
        text: >-
          rocBLAS then falls back to its own, so look further if the run fails.
          ROCBLAS_USE_HIPBLASLT=0 skips the attempt.
    - summary: the build does not support this GPU, or mixes ROCm versions
      fix:
        text: >-
          Compare rocminfo's gfx target with the build's, and use one current ROCm throughout. Hide
          an integrated GPU with HIP_VISIBLE_DEVICES. A near relative of a supported GPU may run
          with HSA_OVERRIDE_GFX_VERSION.
    - summary: the GPU is out of memory, or a kernel faulted
      when: if(line ~ '(?i)alloc|0x1016', 'yes')
      fix:
        text: >-
          Check amd-smi or rocm-smi, and use a smaller batch. AMD_LOG_LEVEL=3 and
          AMD_SERIALIZE_KERNEL=3 show the call that fails.
  sources:
    - https://github.com/ROCm/rocm-install-on-linux/blob/HEAD/docs/reference/install-faq.rst
    - https://github.com/LykosAI/StabilityMatrix/issues/1390
  examples:
    - 'frob: the rocFFT pass failed'
    - 'rocBLAS error: No hipBLASLt solution found'
    - 'frob: the MIGraphX pass failed'
    - log: |
        TVMError: /opt/rocm/amdgcn/bitcode/ocml.bc: error: Unknown attribute kind (86) (Producer: 'LLVM16.0.0git' Reader: 'LLVM 15.0.7')
      says: another LLVM
  near_misses:
    - 'frob: the hip joint failed'
    - 'error: the tensile strength is out of range'
    - 'ERROR: HIP joint angle out of range'
    - 'Error: failed to load bone hipLeft from the rig'
    - 'ERROR: HIP check failed: GlobalProtect device is not compliant'
    - 'error: hsa_mir_21 not found in the annotation'
    - 'parm:           send_sigterm:Send sigterm to HSA process on unhandled exception (0 = disable, 1 = enable) (int)'
    - 'ManifestInvalidRevisionError: revision refs/tags/rocm-6.4.1 in rocm-core not found'
    - 'ValueError: Unsupported platform, please use CUDA, ROCm, Neuron, OpenVINO, or CPU.'
    - 'error: Unknown attribute kind (86) (Producer: ''LLVM16.0.0'' Reader: ''LLVM 15.0.7'')'
    - 'SET_ROWS(type_src=f32,type_dst=q4_1,ne=[256,11,1,7]): not supported [ROCm0]'

- id: guess-amdgpu
  title: AMD's kernel driver seems to report a fault
  rank: guess
  match:
    - \bamdgpu(?:[] :_]|-dkms)|\b(?:amd)?kfd[ :]
    - '\[drm:(?:amdgpu|psp|smu|gfx_v|sdma_v|gmc_v|dc_|dm_)\w*|\[amdgpu\]|\bkgd2kfd\w*'
  needs: >-
    log.running and line ~ '(?i)error|fail|fault|timeout|RIP:|reject|unable|cannot|can.t' and
    not log.routine_boot_remark
  follows: guess-[!g]*
  causes:
    - summary: the driver cannot talk to the GPU's power management firmware
      when: line ~ 'powerplay|\bSMU\b|\bsmu_v'
      fix:
        text: >-
          If the GPU works, only its clocks and sensors are affected. Otherwise remove any overclock
          and amdgpu.ppfeaturemask, power the machine off and on, and update the kernel and
          linux-firmware.
    - summary: the display firmware (DMUB) or the kernel's display code has a bug
      when: line ~ 'DMUB|DMCUB|dc_dmub|REG_WAIT|\bdcn\d|flip_done'
      fix:
        text: >-
          If it began with an update, go back to the previous linux-firmware or kernel, and rebuild
          the initramfs; else update both. On a laptop, amdgpu.dcdebugmask=0x10 turns panel
          self-refresh off.
    - summary: the GPU did not wake from power saving
      when: line ~ '(?i)power state|\bD3|resume'
      fix:
        text: >-
          Reboot, and try amdgpu.runpm=0 or pcie_port_pm=off. For an external GPU, check its cable.
    - summary: a firmware file is missing, or too old for this GPU
      when: line ~ '(?i)firmware|\.bin\b|ucode'
      fix:
        text: >-
          Update linux-firmware, or firmware-amd-graphics on Debian, and rebuild the initramfs. If
          it began with an update, go back to the previous one.
    - summary: a program read or wrote outside its GPU memory
      when: line ~ '(?i)page fault|UTCL2|protection.fault|VM.?fault'
      fix:
        text: >-
          Update the program with Mesa or ROCm, and use a build for this GPU's gfx target. If all
          programs fault, boot with iommu=pt.
    - summary: the GPU's slot has no PCIe atomics
      when: line ~ '(?i)atomics'
      fix:
        text: Use a slot that is wired to the CPU.
    - summary: the firmware leaves no room for its memory window
      when: line ~ '\bBAR'
      fix:
        text: Turn on Above 4G Decoding in the BIOS, or boot with pci=realloc.
    - summary: this kernel, driver or firmware does not fit the GPU
      fix:
        text: >-
          Update the kernel and linux-firmware, or go back to the last that worked. Use amdgpu-dkms
          only with a kernel that its ROCm release lists.
    - summary: a program hung the GPU, or the GPU is unstable
      when: if(line ~ 'ring \S+ timeout|killed entity', 'yes')
      fix:
        text: Read the first amdgpu line in dmesg, remove any overclock, and reboot.
  sources:
    - https://github.com/ROCm/rocm-install-on-linux/blob/HEAD/docs/reference/install-faq.rst
    - https://github.com/Dasharo/dasharo-issues/issues/1812
    - https://github.com/ublue-os/bazzite/issues/5820
  examples:
    - 'amdgpu: frobbing failed'
    - '[drm:psp_hw_start] *ERROR* frobbing failed'
    - log: |
        [ 3182.434060] amdgpu: [powerplay] Failed to send message 0x2d, response 0xffffffff
      says: power management
  near_misses:
    - 'amdgpu: Topology: Add dGPU node'
    - 'amdgpu 0000:03:00.0: [drm] Cannot find any crtc or sizes'
    - 'amdgpu 0000:01:00.0: amdgpu: Trusted Memory Zone (TMZ) feature not supported'

- id: guess-hip-status
  title: a call seems to fail with HIP error {hip_error(code).number}, {hip_error(code).name}
  rank: guess
  match:
    - '\b(?<code>hipError[A-Z]\w+)'
    - '\bhip[A-Z]\w+.{0,60}?(?:error|code|status|returned|with)\W{1,3}(?<code>[1-9]\d{0,2})\b'
  needs: >-
    log.running and has(hip_error(code).number) and
    not log.rocm_in_passing
  causes:
    - summary: >-
        {hip_error(code).meaning}
      fix:
        text: >-
          {hip_error(code).advice}
    - summary: this build has no code for the GPU, or the process cannot reach it
      fix:
        text: >-
          Compare rocminfo's gfx target with the build's, and check access to /dev/kfd. Hide an
          integrated GPU with HIP_VISIBLE_DEVICES.
  sources:
    - https://github.com/ROCm/HIPIFY/blob/HEAD/src/CUDA2HIP_Runtime_API_types.cpp
  examples:
    - 'frob: hipFrobAll failed with status 701'
  near_misses:
    - 'frob: shipOrder failed with status 701'
    - ' * @return #hipSuccess, #hipErrorInvalidHandle, #hipErrorInvalidValue'

- id: guess-miopen
  title: MIOpen seems unable to build or run a kernel
  rank: guess
  match:
    - '(?i)(?<![a-z])miopen'
  needs: >-
    not (log.installing or log.linking or line ~ '(?i)\.(?:so|dll)\b|cmake') and
    (log.running or line ~ 'MIOpen\(') and
    not line ~ 'conflicts with file'
  causes:
    - summary: the C++ library's headers, which it compiles against, are missing
      when: has(near('''\w+'' file not found|HIPRTC_ERROR_COMPILATION'))
      fix:
        text: Install g++ and the libstdc++-dev of the newest GCC on the machine.
    - summary: its kernel cache is stale, shared or not writable
      fix:
        text: >-
          Clear ~/.cache/miopen and ~/.config/miopen, or point MIOPEN_USER_DB_PATH and
          MIOPEN_CUSTOM_CACHE_DIR at a local folder.
    - summary: this MIOpen does not support the GPU or the operation
      fix:
        text: >-
          Install a newer ROCm build made for rocminfo's gfx target. In PyTorch,
          torch.backends.cudnn.enabled = False avoids MIOpen.
    - like: miopen-workspace
      summary: the GPU has no room for its workspace
  sources:
    - https://github.com/ROCm/legacy-rocm-build/issues/6150
    - https://github.com/ryujaehun/pytorch-gpu-benchmark/issues/19
  examples:
    - 'MIOpen(HIP): Error [Frob] hiprtc gave up'
  near_misses:
    - 'frob: cannot read /src/miopen/notes'
    - 'file /opt/rocm from install of miopengemm-1.0.1-1.x86_64 conflicts with file from package hip_base-1.2.17263-1.x86_64'

- id: guess-rocm-crash
  title: the program seems to crash inside ROCm's runtime
  rank: guess
  match:
    - 'Segmentation fault|\bsegfault\b|\bSIG(?:SEGV|ABRT)\b|general protection|\bAssertion\b|(?i)access.violation'
  needs: >-
    not log.compiling and (line ~ '\b(?:hip|rocr|amd)::|rocclr|hipamd|libamdhip|libhsa|librocblas|/opt/rocm\S*/bin/' or
    has(above('(?m)^:\d:(?:hip_\w+|roc[a-z]+)\.cpp(?!.*Fail).*\n\z')) or
    has(near('(?m)^\W*(?:#\d|\[? ?\d\]?) .*(?:libamdhip|amdhip64|libhsa-runtime|librocblas|libamdocl|libamd_comgr|rocm-llvm|\brocr::)')))
  causes:
    - summary: ROCm's compiler crashed on a kernel, or met Mesa's copy of LLVM
      when: has(near('(?m)^#0 .*(?:libamd_comgr|libLLVM)'))
      fix:
        text: >-
          Try a newer ROCm, or the last one that worked. If the program also uses OpenGL, check
          whether it runs without.
    - summary: the program has no code for one of the GPUs, often the integrated one
      fix:
        text: >-
          Select the discrete GPU with ROCR_VISIBLE_DEVICES. Use a build for rocminfo's gfx target,
          or set HSA_OVERRIDE_GFX_VERSION to that of a near relative; a wrong value crashes too.
    - summary: two ROCm versions are mixed, or this one does not fit the kernel's driver
      fix:
        text: Keep one on LD_LIBRARY_PATH, and use a kernel that its release lists.
  sources:
    - https://github.com/JuliaGPU/AMDGPU.jl/issues/371
    - https://github.com/gentoo/gentoo/pull/27552
    - https://github.com/ROCm/ROCm/issues/4354
    - https://github.com/ROCm/ROCm/issues/1486
  examples:
    - 'frob got SIGSEGV in libhsa-runtime64.so.1'
    - |
      :3:rocdevice.cpp :3030: 1326121023 us: Number of allocated hardware queues with low priority: 0
      ./webui.sh: line 304:  8976 Segmentation fault      (core dumped) python
    - log: |
        Program terminated with signal SIGSEGV, Segmentation fault.
        #0  0x00007f3b3e930909 in ?? () from /opt/rocm/lib/libamd_comgr.so.2
      says: compiler crashed
  near_misses:
    - 'frob got SIGSEGV in libship.so'

- id: guess-hip-link
  title: the code for an AMD GPU seems not to link
  rank: guess
  match:
    - 'undefined (?:hidden |protected )?symbol|undefined reference|amdgcn-link|device librar'
  needs: >-
    (line ~ '__oc[km]l_|__hip_|amdgcn-link|ROCm device lib|\W(?:__)?hip[A-Z]\w+\W*$' and not line ~ 'ImportError|OSError|lookup' or
    line ~ 'lld: .*(?:hidden|protected) symbol' and has(near('amdgcn|/opt/rocm|\bgfx\d|hipcc|comgr'))) and
    not log.everyday_hip_name
  causes:
    - summary: ROCm's device libraries are missing, or belong to another compiler
      when: if(line ~ '__oc[km]l|device lib', 'yes')
      fix:
        text: >-
          Install rocm-device-libs of the same ROCm as clang, and name them with --rocm-path or
          --rocm-device-lib-path.
    - summary: a device function is defined in another file, or is inline with no definition
      fix:
        text: >-
          Compile and link every file with -fgpu-rdc, and link with hipcc or --hip-link. In OpenCL,
          make such functions static inline.
    - summary: a plain linker was used without HIP's runtime
      fix:
        text: Link with hipcc, or add -lamdhip64 or the CMake target hip::host.
  sources:
    - https://github.com/ggml-org/llama.cpp/blob/HEAD/docs/build.md
  examples:
    - |
      lld: error: undefined hidden symbol: frob
      clang: error: amdgcn-link frobbed
  near_misses:
    - 'ld.lld: error: undefined symbol: frob'
    - '/usr/bin/ld: leg.o: undefined reference to `hipTorque'''

- id: guess-rocm-cmake
  title: CMake seems not to find a part of ROCm
  rank: guess
  match:
    - '(?i)(?:"|\bFind|NOT find |for )(?:hip(?:blas\w*|fft|sparse\w*|rand|solver|cub|rtc|-lang)?|roc(?:m\w*|blas|fft|sparse|rand|solver|prim|thrust|wmma)|miopen|rccl|AMDDeviceLibs|amd_comgr|hsa-runtime64|hsakmt)(?:Config|-config)?(?="|\.cmake| \()'
    - '\bcommand "hip_\w+'
  needs: has(near('(?i)cmake'))
  causes:
    - summary: the project uses HIP's old FindHIP module, which CMake does not find
      when: line ~ 'command "hip_'
      fix:
        text: Add ROCm's lib/cmake/hip folder to CMAKE_MODULE_PATH.
    - summary: ROCm is not on the search path
      fix:
        text: Pass -DCMAKE_PREFIX_PATH=/opt/rocm, set ROCM_PATH, and configure in a clean folder.
    - summary: that library's development package is not installed
      fix:
        text: Install it, such as hipblas-dev, or all of them with rocm-hip-sdk.
  sources:
    - https://github.com/ggml-org/llama.cpp/blob/HEAD/ggml/src/ggml-hip/CMakeLists.txt
  examples:
    - 'frob: CMake cannot use "rocprim"'
    - 'CMake Error: Unknown CMake command "hip_frob".'
  near_misses:
    - 'frob: CMake cannot use "rocksdb"'

- fact: rocm_in_passing
  about: the line names ROCm, and is about Git, a download or a manual, or repeats a command
  else: >-
    line ~ '\bparm: |failed to execute:/|obtain manifest|Manifest\w*Error|GitCommandError|refs/(?:tags|heads)/|\[MIRROR\]|\.pdf\b|\* @(?:return|param)'

- id: guess-amdgpu-build
  title: AMD's kernel module seems not to build for this kernel
  rank: guess
  match:
    - '(?i)\berror\b|\bfailed\b|bad exit status'
  needs: >-
    (log.compiling or line ~ '(?i)dkms\.conf|module build|kernel (?:header|package)|bad exit status|module source') and
    has(near('dkms/amdgpu|(?:amdgpu|rock)-dkms|amdgpu[-/][\d.]+-\d|amd/amd(?:gpu|kcl|kfd)/'))
  causes:
    - summary: DKMS still has the entry of a driver that is gone
      when: line ~ 'dkms\.conf|already|module source'
      fix:
        text: >-
          See dkms status, and remove the stale version with dkms remove. Only if that fails, move
          the folder of that one version out of /var/lib/dkms/amdgpu.
    - summary: this ROCm release does not support the kernel
      fix:
        text: >-
          Boot a kernel that its release lists, or install a newer ROCm. Or keep the kernel's own
          amdgpu driver, with amdgpu-install --no-dkms.
    - summary: the headers of an installed kernel are missing
      fix:
        text: Install them, and read the first error in make.log under /var/lib/dkms/amdgpu.
  sources:
    - https://github.com/ROCm/legacy-rocm-build/issues/6193
    - https://github.com/ROCm/legacy-rocm-build/issues/2155
  examples:
    - |
      Building amdgpu-dkms for 6.9.1
      frob: the module build failed
  near_misses:
    - |
      Building zfs-dkms for 6.9.1
      frob: the module build failed

- id: guess-general-rocm
  title: the program seems to fail inside a ROCm package
  rank: guess
  match:
    - 'Error\b|\bERROR\b|Exception\b'
  needs: >-
    not (log.compiling or log.installing) and (log.raised_in ~ '[/\\](?:amdsmi|pyrsmi|rocm_sdk\w*|_rocm_\w+|hip|rocm_smi\w*)[/\\.]' or
    line ~ 'ERROR: (?:Load|Init|UndefRef)' and has(near('packages/AMDGPU/|@ AMDGPU ')))
  follows: guess-*
  causes:
    - summary: ROCm is missing or incomplete, or is of another version than the package expects
      fix:
        text: Check rocminfo, install the ROCm version that the package names, and set ROCM_PATH.
    - summary: the process cannot reach the GPU, or ROCm does not support it
      fix:
        text: >-
          Join the groups render and video, and give a container /dev/kfd and /dev/dri. Compare the
          gfx target with the package's list.
  sources:
    - https://github.com/JuliaGPU/AMDGPU.jl/issues/680
    - https://github.com/JuliaGPU/AMDGPU.jl/issues/153
  examples:
    - |
      ERROR: UndefRefError: frob
        [1] get_default_agent
          @ ~/.julia/packages/AMDGPU/t1BEF/src/agent.jl:114
  near_misses:
    - |
      ERROR: UndefRefError: frob
          @ ~/.julia/packages/Plots/t1BEF/src/a.jl:114

- id: guess-general-hip-build
  title: the code seems not to fit this ROCm
  rank: guess
  match:
    - '\berror\b'
  needs: >-
    (log.compiling or line ~ 'error: (?:no |use of|unknown|static)|/comgr-\w+/input/') and (line ~ '/opt/rocm|/comgr-\w+/input/|(?:\.hip|_hip\.(?:h|cpp)):|\bhip[A-Z]' or has(near('generated when compiling for (?:gfx|host)')) and has(near('gfx\d|/opt/rocm|hipcc'))) and
    not log.everyday_hip_name
  follows: guess-*
  causes:
    - summary: the header is written for C++, or relies on another being included first
      when: >-
        line ~ '/opt/rocm\S+\.h:\d.*(?:must use .struct. tag|unknown type name .bool|variably modified)'
      fix:
        text: >-
          Compile the file as C++, or include stdbool.h first. A newer ROCm may have mended the
          header.
    - summary: >-
        it was written for another ROCm release, and each major one renames and removes parts of HIP
      fix:
        text: >-
          Use the ROCm version that the project names, or the project's newest release. For hipBLAS
          types and warp functions ending in _sync, the version matters most.
    - summary: >-
        headers of two installations are mixed, often the distribution's in /usr/include/hip
      fix:
        text: >-
          Keep one, and set ROCM_PATH, HIP_PATH and CMAKE_PREFIX_PATH to it. Build in a clean folder
          with its own clang.
    - summary: it does not support one of the gfx targets
      fix:
        text: Set GPU_TARGETS or PYTORCH_ROCM_ARCH to just the target that rocminfo shows.
  sources:
    - https://github.com/ROCm/rocm-examples/issues/89
    - https://github.com/ggml-org/ggml/issues/1210
    - https://github.com/deepspeedai/DeepSpeed/issues/3653
  examples:
    - |
      a.h:292:10: error: use of undeclared identifier 'h2div'
      2 errors generated when compiling for gfx803.
    - log: |
        /opt/rocm-6.4.1/include/rdc/rdc.h:659:3: error: unknown type name 'bool'
      says: written for C
    - 'csrc/includes/reduction_utils_hip.h:278:43: error: excess elements in struct initializer'
    - 'RuntimeError: compile failed: /tmp/comgr-b82ca8/input/<null>:25:37: error: C-style cast from ''float'' to ''__bf16'' is not allowed'
  near_misses:
    - |
      a.h:292:10: error: use of undeclared identifier 'frob'
      2 errors generated.

- id: guess-rocm-mixed
  title: parts of ROCm seem to be missing or of different versions
  rank: guess
  match:
    - '(?<=/opt/)rocm|\blib(?:amd_smi|hiprtc|amdhip64|hsa-runtime64|rocm_smi64|amd_comgr)|\bamdhip64|\bamdsmi\b|offload-arch|language hip'
  needs: >-
    line ~ '(?i)undefined symbol|version \S+ not found|exec\w* (?:.|stack)|No module named|Error loading|unrecogni[sz]ed command|not recognized' and (not log.compiling or line ~ 'offload-arch|language hip')
  causes:
    - summary: a plain C++ compiler was given HIP's options
      when: line ~ 'offload-arch|language hip'
      fix:
        text: >-
          Compile with hipcc or ROCm's clang++, as CXX and CMAKE_HIP_COMPILER, in a clean build
          folder.
    - summary: this library is marked as needing an executable stack, which glibc 2.41 refuses
      when: line ~ 'executable stack'
      fix:
        text: Install a newer build of it, or run patchelf --clear-execstack on a copy.
    - summary: two versions are installed, or a pip package is of another one
      fix:
        text: >-
          See where /opt/rocm points, and keep one release on PATH and LD_LIBRARY_PATH. Install
          amdsmi and the framework for that release.
    - summary: only a part of ROCm is installed
      fix:
        text: Install rocm-hip-sdk, or the HIP SDK on Windows, and set ROCM_PATH.
  sources:
    - https://github.com/ROCm/amdsmi/issues/186
    - https://github.com/ROCm/TheRock/issues/474
  examples:
    - 'AttributeError: /opt/rocm-7.0.1/lib/libamd_smi.so: undefined symbol: amdsmi_get_gpu_partition_metrics_info'
  near_misses:
    - 'cp: cannot create /opt/rocm/x: Permission denied'

- id: guess-aiter
  title: AMD's AITER kernels seem not to support this GPU or input
  rank: guess
  match:
    - '(?:Runtime|Assertion|Value|Import)Error\b'
  needs: log.raised_in ~ '/aiter(?:_meta)?/' or line ~ '\[aiter\]'
  causes:
    - summary: they are written for recent Instinct GPUs, and for certain shapes and data types
      fix:
        text: >-
          Turn them off, as with VLLM_ROCM_USE_AITER=0 or SGLANG_USE_AITER=0, or choose a Triton
          backend.
    - summary: this AITER does not fit the server or ROCm, or its cache of builds is stale
      fix:
        text: Use the commit that the server's ROCm image pins, and remove its jit/build folder.
  sources:
    - https://github.com/kyuz0/amd-strix-halo-vllm-toolboxes/issues/73
    - https://github.com/lumi-ai-factory/laifs-container-recipes/issues/8
  examples:
    - |
      File "/venv/aiter/jit/core.py", line 1205, in wrapper
      RuntimeError: invalid argument for fmha_v3_varlen_fwd
  near_misses:
    - |
      File "/venv/waiter/core.py", line 1205, in wrapper
      RuntimeError: invalid argument

- id: guess-hip-ray-tracing
  title: HIP RT seems unable to trace rays on this GPU
  rank: guess
  match:
    - '\bHIP[ -]?RT\b|\bhiprt(?!c)[A-Z_]\w+|\bbuild [BT]LAS\b'
  needs: >-
    not (log.compiling or log.linking) and has(near('\bHIP|hiprt'))
  causes:
    - summary: this build's ray-tracing kernels do not fit the GPU or its driver
      fix:
        text: >-
          Turn HIP RT off, which leaves plain HIP rendering on. Update the program and the driver,
          and prefer the maker's own build.
  sources:
    - https://github.com/Bforartists/Bforartists/issues/4912
    - https://github.com/ROCm/legacy-rocm-build/issues/4526
  examples:
    - |
      I0201 20:55:23.429134 18988 device.cpp:42] HIPEW initialization succeeded
      Error: Failed to build BLAS
  near_misses:
    - 'error: Failed to build BLAS'
