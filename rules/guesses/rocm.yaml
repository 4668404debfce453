# Guesses about installing ROCm, its runtime, its compiler and its tools.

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
    - '(?<![a-z])(?:rocm|rock-dkms|amdgpu|amdkfd|hsa-?(?:rocr|runtime|kmt)|hip-(?:runtime|dev|base)|miopen|migraphx|rccl|(?:roc|hip)(?:blas|fft|solver|sparse|rand|decode|profiler|tracer)|comgr)'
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
  examples:
    - |
      $ amdclang++ hello.cpp
      ld.lld: error: unable to find library -lstdc++
  near_misses:
    - |
      $ clang++ hello.cpp
      ld.lld: error: unable to find library -lstdc++

- id: guess-rocm-compiler-crash
  title: ROCm's compiler seems to have crashed
  rank: guess
  match:
    - 'error in backend|LLVM ERROR(?!: out of)|frontend command failed|\bllvm::.*Assertion'
  needs: >-
    has(near('amdgcn|/opt/rocm|rocm-llvm|\bgfx\d{3}|\bhipcc\b'))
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
  examples:
    - |
      fatal error: error in backend: unsupported libcall legalization
      InstalledDir: /opt/rocm-6.1.2/llvm/bin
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
