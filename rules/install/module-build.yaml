# Building the kernel module, through DKMS, akmods or NVIDIA's installer.

- fact: nvidia_module_build
  about: the text around the finding is a build of NVIDIA's kernel module
  match:
    - /var/lib/dkms/nvidia
    - DKMS make\.log for nvidia
    - NV_KERNEL_MODULES=
    - nvidia-installer\.log
  else: >-
    if(near('nvidia[\w-]*-dkms|nvidia-dkms|dkms.{0,30}nvidia|[Mm]odule nvidia|nvidia/\d{3}\.|NVIDIA-Linux|kernel-open|nvidia/nv[\w-]*\.[co]\b|CONFTEST|kmod-nvidia|nvidia-kmod|Setting up nvidia-driver'), 'yes')

- id: kernel-headers-missing
  title: the kernel's headers are missing, so the NVIDIA module cannot be built
  match:
    - Unable to find the kernel source tree for the currently running kernel
    - 'Your kernel headers for kernel (?<kernel>\S+) cannot be found'
    - 'Module build for (?:kernel (?<kernel>\S+)|the currently running kernel) was skipped since the'
    - 'The kernel header file ''\S+'' does not exist'
    - Unable to determine the target kernel version
    - The Module\.symvers file is missing, or does not contain
    - The kernel source path '\S+' does not exist
    - driver installation is unable to locate the kernel source
    - '\*\*\* /(?:usr/)?lib/modules/(?<kernel>[^/\s]+)/build/?: No such file or directory'
    - 'Unable to determine the version of the kernel sources located in'
    - 'Neither the ''\S+'' nor the ''\S+'' kernel header file exists'
  # DKMS prints the same for any module, so another's name nearby rules the driver out.
  needs: >-
    line ~ 'source tree|header file|symvers|driver installation|kernel sources|target kernel' or log.nvidia_module_build or
    has(near('kernel-open')) or
    (line ~ 'Your kernel headers' and not has(near('\w-dkms\b|/var/lib/dkms/|/usr/src/\w|[Mm]odule:? \w|dkms (?:install|build)|dkms: ')))
  cancelled_by:
    - Installation of the NVIDIA Accelerated Graphics Driver
    - Building initial module for
  causes:
    - summary: this old driver cannot read the Module.symvers of Linux 5.4 and later
      when: line ~ 'symvers'
      fix:
        text: Update the driver, or set IGNORE_MISSING_MODULE_SYMVERS=1 for the build.
    - summary: the headers of {kernel|the running kernel} are not installed
      fix:
        text: >-
          Install the headers of exactly that kernel, then run dkms autoinstall or the installer
          again.
        commands:
          - apt: sudo apt install linux-headers-$(uname -r)
          - dnf: sudo dnf install kernel-devel-$(uname -r)
    - summary: the repositories no longer carry headers for that kernel
      fix:
        text: Update the kernel and its headers together, and reboot first.
    - summary: this is WSL or a container, which uses the host's driver
      when: has(log.wsl) or has(log.container)
      fix:
        text: Install only cuda-toolkit here. A driver container needs the host kernel's headers.
  sources:
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/kernel.c
    - https://github.com/dell/dkms/blob/HEAD/dkms.in
    - https://github.com/Tk-Glitch/PKGBUILDS/issues/414
    - https://github.com/NVIDIA/open-gpu-kernel-modules/issues/255
  examples:
    - 'Error! Your kernel headers for kernel 6.19.6 cannot be found at /lib/modules/6.19.6/build'
    - 'ERROR: Unable to find the kernel source tree for the currently running kernel.'
    - |
      Setting up nvidia-dkms-550 (550.54.14-0ubuntu1) ...
      Error! Your kernel headers for kernel 6.8.0-40-generic cannot be found at /lib/modules/6.8.0-40-generic/build
    - |
      Setting up nvidia-kernel-dkms (535.183.01-1) ...
      Module build for kernel 6.1.0-18-amd64 was skipped since the
    - "ERROR: The kernel header file '/usr/src/linux/include/linux/kernel.h' does not exist."
    - |
      make NV_KERNEL_MODULES="nvidia"
      *** Unable to determine the target kernel version. ***
    - |
      DKMS make.log for nvidia-435.27.08 for kernel 5.4.2
      The Module.symvers file is missing, or does not contain any
    - |
      nvidia-installer.log
      ERROR: The kernel source path '/usr/src/linux' does not exist.
    - The driver installation is unable to locate the kernel source. Please make sure that the kernel source packages are installed
    - |
      make[2]: Entering directory '/src/open-gpu-kernel-modules/kernel-open'
      make[2]: *** /lib/modules/5.17.8-300.fc36.x86_64/build: No such file or directory.  Stop.
    - 'ERROR: Unable to determine the version of the kernel sources located in ''/lib/modules/3.7.0/build''.'
    - 'ERROR: Neither the ''/usr/src/linux/include/linux/version.h'' nor the ''/usr/src/linux/include/generated/uapi/linux/version.h'' kernel header file exists.'
  near_misses:
    - |
      Setting up zfs-dkms (2.1.11-1) ...
      Error! Your kernel headers for kernel 6.1.0-18-amd64 cannot be found at /lib/modules

- id: module-build-compiler
  title: the NVIDIA module is built with another compiler than the kernel was
  match:
    - 'error: unrecognized command.line option \W{1,3}(?<flag>-(?:ftrivial-auto-var-init|fmin-function-alignment|mharden-sls|fzero-call-used-regs|mindirect-branch|mfunction-return|fstack-protector-strong|fstrict-flex-arrays|fsanitize=bounds|Qunused-arguments|mno-global-merge|mretpoline|mllvm|fsplit-lto-unit|mstack-alignment))'
    - Failed CC version check
    - The CC version check failed
    - '(?<flag>gcc-\d+): (?:command )?not found'
    - 'The kernel was built with gcc version .{0,120} but the current compiler version'
    - '(?:gcc-version-check|Compiler version check) failed:'
    - 'The major and minor number of the compiler used to compile the kernel'
    - 'The compiler used to compile the kernel (?:\(gcc [\d.]+\) does not|was gcc)'
  needs: log.nvidia_module_build or line ~ 'version.check|used to compile'
  cancelled_by:
    - Installation of the NVIDIA Accelerated Graphics Driver
  let:
    built_by: first(near('kernel was built by:[^\n]*?gcc-(\d+)'), extract(flag, 'gcc-(\d+)'))
  causes:
    - summary: the kernel was built with clang, and the module with gcc
      when: has(flag) and flag ~ 'Qunused|global-merge|mretpoline|mllvm|lto-unit|stack-align'
      fix:
        text: Build the module with CC=clang LLVM=1, or boot a kernel that was built with gcc.
    - summary: the default gcc is older or newer than the kernel's[[, which is gcc {built_by}]]
      fix:
        text: >-
          Install the gcc version that /proc/version names[[ (gcc-{built_by})]], select that same
          compiler with CC or update-alternatives, and build again. Ubuntu 22.04's newer kernels
          need gcc-12. If only the minor version differs, IGNORE_CC_MISMATCH=1 skips the check.
        commands:
          - cat /proc/version; cc --version
  avoid: >-
    leaving the system's gcc pointed at an old version for CUDA's sake; give nvcc -ccbin instead
  sources:
    - https://github.com/Frogging-Family/nvidia-all/issues/36
    - https://github.com/NVIDIA/gpu-operator/issues/564
    - https://github.com/NVIDIA/open-gpu-kernel-modules/blob/HEAD/kernel-open/conftest.sh
  examples:
    - log: |
        CC [M]  /var/lib/dkms/nvidia/535.98/build/nvidia/nv.o
        cc: error: unrecognized command-line option '-ftrivial-auto-var-init=zero'
      says: older
    - log: |
        DKMS make.log for nvidia-550.78 for kernel 6.9.1
        cc: error: unrecognized command-line option ‘-Qunused-arguments’
      says: clang
    - |
      DKMS make.log for nvidia-390.48 for kernel 4.15.0
      *** Failed CC version check. ***
    - |
      nvidia-installer log file '/var/log/nvidia-installer.log'
      -> The CC version check failed:
    - |
      DKMS make.log for nvidia-550.78 for kernel 6.8.0
      /bin/sh: 1: gcc-12: not found
    - |
      ERROR: The kernel was built with gcc version 7.3.0, but the current compiler version is cc 7.4.0
      Consult /var/lib/dkms/nvidia/410.73/build/make.log
    - 'gcc-version-check failed:'
    - 'gcc-version-check failed:'
    - 'The major and minor number of the compiler used to compile the kernel:'
    - 'The compiler used to compile the kernel (gcc 4.4) does not exactly match the current compiler (gcc 4.5).'
  near_misses:
    - |
      CC [M]  /var/lib/dkms/zfs/2.1.5/build/module/zfs.o
      gcc: error: unrecognized command-line option '-ftrivial-auto-var-init=zero'

- id: module-build-kernel-api
  title: this NVIDIA driver does not compile for this kernel
  match:
    - 'GPL-incompatible module nvidia[\w-]*\.ko uses GPL-only symbol'
    - 'modpost: "\w+" \[[^\]\s]*nvidia[\w-]*\.ko\] undefined'
    - '(?:nvidia(?:-drm|-uvm|-modeset|-peermem)?/(?:nv|uvm|os-|linux_nv)[\w-]*|\bnv-linux|common/inc/nv[\w-]*|nvidia/[\d.]+/build/(?:nv|os-)[\w-]*)\.[ch]:\d+:\d+: (?:fatal )?error: (?=\S)(?:implicit declaration|no previous prototype|too (?:few|many) arguments|.{0,120}(?:No such file or directory|has no member named|incompatible pointer type|undeclared|conflicting types|redefinition of|unknown type name|read-only member|incomplete type))'
  follows: [module-build-compiler]
  let:
    version: near('(?:dkms/nvidia[\w-]*/|for nvidia[a-z-]*[-/]|NVIDIA-Linux-\w+-)(\d{3}\.\d+(?:\.\d+)?)')
  causes:
    - summary: the build does not see the symbols of a module that this one depends on
      when: if(line ~ 'undefined!', 'yes', 'no')
      fix:
        text: >-
          Build that module first, and name its Module.symvers in KBUILD_EXTRA_SYMBOLS. Check that
          the headers are those of this kernel. If the symbol is the kernel's own, update the
          driver.
    - summary: >-
        the kernel is newer than driver {version|in use}, and changed an interface that it uses
      fix:
        text: >-
          Update the driver to the latest release of its branch or a newer branch. Until one
          supports this kernel, boot the previous or an LTS kernel. Legacy branches need your
          distribution's patched package.
    - summary: the kernel keeps a symbol from proprietary modules
      when: if(not (line ~ 'GPL-only'), 'no')
      fix:
        text: On Turing or later, use the open kernel modules.
  avoid: editing the module's licence string
  sources:
    - https://github.com/xanmod/linux/issues/411
    - https://github.com/NVIDIA/open-gpu-kernel-modules/pull/951
    - https://github.com/anduril/jetpack-nixos/issues/352
  examples:
    - "ERROR: modpost: GPL-incompatible module nvidia.ko uses GPL-only symbol '__rcu_read_lock'"
    - 'ERROR: modpost: "follow_pfn" [/tmp/build/nvidia.ko] undefined!'
    - "nvidia/os-mlock.c:42:12: error: implicit declaration of function 'follow_pfn'"
    - 'common/inc/nv-linux.h:119:10: fatal error: asm/kmap_types.h: No such file or directory'
    - '/var/lib/dkms/nvidia/340.108/build/nv-dma.c:44:11: error: no previous prototype for ''nv_create_dma_map_scatterlist'''
    - 'nv-linux.h:75:28: error: linux/config.h: No such file or directory'
    - log: |
        ERROR: modpost: "host1x_fence_extract" [/build/kernel-open/nvidia-drm.ko] undefined!
      says: symbols
  near_misses:
    - "ERROR: modpost: GPL-incompatible module zfs.ko uses GPL-only symbol 'bio_start_io_acct'"

- id: module-build-realtime
  title: the NVIDIA module refuses to build for a {kind} kernel
  match:
    - Failed (?<kind>PREEMPT_RT|Xen) sanity check
  causes:
    - summary: NVIDIA does not support this kind of kernel
      fix:
        text: >-
          Use a generic or low-latency kernel. To build anyway, unsupported, set
          IGNORE_PREEMPT_RT_PRESENCE=1 or IGNORE_XEN_PRESENCE=1 for the installer or DKMS.
  sources:
    - https://github.com/NVIDIA/open-gpu-kernel-modules/blob/HEAD/kernel-open/conftest.sh
  examples:
    - '*** Failed PREEMPT_RT sanity check. Bailing out! ***'
  near_misses:
    - '-> Performing PREEMPT_RT check.'

- id: dkms-build-failed
  title: the NVIDIA kernel module failed to build
  rank: symptom
  match:
    - 'Bad return status for module build on kernel: (?<kernel>\S+)'
    - 'An error occurred while performing the step: "(?:Building kernel modules|Checking to see whether the nvidia)'
    - 'The nvidia[\w-]* kernel module was not created'
    - Unable to build the (?:NVIDIA|Unified Memory) kernel module
    - 'dkms install (?:--no-depmod )?(?:-m )?nvidia[^\n]{0,80} (?:exited|returned) \d'
    - Failed to run `/usr/s?bin/dkms \w+ -m nvidia
    - 'Building and installing nvidia[\w-]*-kmod ?\[FAILED\]'
    - DKMS module 'nvidia[\w.-]*' failed to build
    - \*\*\* \[[^\]\n]{0,80}/(?:var/lib/dkms/nvidia|NVIDIA-Linux-)[^\]\n]{1,120}\] Error
    - Building rpms failed; see /var/cache/akmods/nvidia
    - Build of nvidia[\w-]*\.ko failed for
    - \*\*\* \[[^\]\n]{0,60}\bnvidia(?:-\w+)?/nv[\w-]*\.o\] Error
    - '(?:/var/lib/dkms/nvidia\S+|common/inc/nv[\w-]*)\.[ch]:\d+:\d+: error:'
    - 'Running %post for akmod-nvidia'
    - dkms autoinstall on \S+ failed for .{0,100}?\bnvidia
    - 'Building DKMS module: nvidia\S* FAILED'
    - '\bnvidia(?:-\w+)?/nv[\w-]*\.o: file not recognized'
  needs: >-
    not (line ~ 'Bad return') or first(near('Consult /var/lib/dkms/([\w-]+)') ~ 'nvidia',
    near('failed for .*\bnvidia'), log.nvidia_module_build,
    near('\buvm/+Module\.symvers'))
  follows: ['module-build-*', kernel-headers-missing, installer-tools-missing]
  causes:
    - summary: the module was built, and akmods could not install its package
      when: if(has(near('Could not install newly built RPMs')), 'yes', 'no')
      fix:
        text: >-
          Read the log that it names. On Silverblue and its relatives, do not run akmods by hand:
          layer akmod-nvidia with rpm-ostree.
    - summary: the kernel was built with clang and LTO, and the module with GNU tools
      when: if(has(near('file (?:format )?not recognized')), 'yes', 'no')
      fix:
        text: >-
          Install clang and lld, and build the module with LLVM=1.
    - summary: kernel {kernel|in use} is newer than this driver supports
      fix:
        text: >-
          Install a newer driver, or boot the previous kernel. The first error in make.log, or in
          /var/log/nvidia-installer.log, gives the exact reason.
        commands:
          - grep -m5 -iE 'error|not found' /var/lib/dkms/nvidia*/*/build/make.log
    - summary: the compiler is not the one that built the kernel
      fix:
        text: >-
          Install the gcc version that /proc/version names and make it the default for the build.
    - summary: the kernel headers are missing or incomplete
      fix:
        text: >-
          Reinstall linux-headers or kernel-devel for that kernel, then run sudo dkms autoinstall.
  sources:
    - https://github.com/dell/dkms/blob/HEAD/dkms.in
    - https://github.com/teejee2008/ukuu-plus/issues/43
    - https://github.com/NVIDIA/open-gpu-kernel-modules/issues/501
    - https://github.com/fedora-silverblue/issue-tracker/issues/286
    - https://github.com/void-linux/void-packages/issues/48504
    - https://github.com/fedora-silverblue/issue-tracker/issues/356
    - https://github.com/damentz/liquorix-package/issues/198
  examples:
    - |
      Error! Bad return status for module build on kernel: 6.11.0-9-generic (x86_64)
      Consult /var/lib/dkms/nvidia/470.256.02/build/make.log for more information.
    - 'ERROR: An error occurred while performing the step: "Building kernel modules".'
    - 'ERROR: The nvidia kernel module was not created.'
    - 'ERROR: Unable to build the NVIDIA kernel module.'
    - "==> WARNING: `dkms install --no-depmod nvidia/550.78 -k 6.10.1-arch1-1' exited 10"
    - 'ERROR: Failed to run `/usr/sbin/dkms build -m nvidia -v 440.82 -k 5.8.0`:'
    - 'akmods[812]: Building and installing nvidia-kmod [FAILED]'
    - DKMS module 'nvidia-367.35' failed to build, please check /var/lib/dkms
    - 'make[2]: *** [scripts/Makefile.build:252: /var/lib/dkms/nvidia/530.41.03/build/nvidia-drm/nvidia-drm-drv.o] Error 1'
    - 'akmods: Building rpms failed; see /var/cache/akmods/nvidia/550.78-1-for-6.9.failed.log for details'
    - 'Error! Build of nvidia.ko failed for: 5.4.0 (x86_64)'
    - 'make[3]: *** [scripts/Makefile.build:243: nvidia/nv.o] Error 1'
    - '/var/lib/dkms/nvidia/550/build/nvidia/nv.c:100:1: error: expected '','' or '';'' before ''DMA_BUF'''
    - 'error: Running %post for akmod-nvidia: bwrap(/bin/sh): Child process killed by signal 1'
    - 'Building DKMS module: nvidia-535.154.05... FAILED!'
    - 'nvidia/nv-platform.o: file not recognized: file format not recognized'
    - 'dkms autoinstall on 6.15.2-1-liquorix-amd64/x86_64 failed for nvidia(10)'
    - |
      NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.
      ERROR: An error occurred while performing the step: "Building kernel modules".
  near_misses:
    - |
      Error! Bad return status for module build on kernel: 6.11.0-9-generic (x86_64)
      Consult /var/lib/dkms/virtualbox/7.0.16/build/make.log for more information.

- id: dkms-stale-entry
  title: DKMS has leftovers of another NVIDIA driver
  match:
    - 'DKMS tree already contains: nvidia'
    - 'File: /var/lib/dkms/nvidia\S+/dkms\.conf does not exist'
    - for nvidia[\w-]*\.ko\S* is not newer than what is already found in kernel
    - 'Directory: /usr/src/nvidia\S+ does not exist'
  causes:
    - summary: an earlier version was not removed cleanly
      fix:
        text: >-
          Remove that version with dkms remove nvidia/VERSION --all, which deletes its modules. If
          its source is gone, move its folder out of /var/lib/dkms/nvidia. Then install again; dkms install --force replaces a module that is left over.
        commands:
          - ls -l /var/lib/dkms/nvidia*
  sources:
    - https://github.com/dell/dkms/blob/HEAD/dkms.in
  examples:
    - 'Error! DKMS tree already contains: nvidia-535.54.03'
    - 'File: /var/lib/dkms/nvidia/450.57/source/dkms.conf does not exist.'
    - |
      Error! Module version 535.54.03 for nvidia.ko
      is not newer than what is already found in kernel 6.2.0-26-generic (535.54.03).
    - |
      Error! Could not find module source directory.
      Directory: /usr/src/nvidia-535.54.03 does not exist.
  near_misses:
    - 'Error! DKMS tree already contains: zfs-2.1.5'

- id: module-patch-rejected
  title: a patch for the NVIDIA module's source does not apply
  match:
    - 'saving rejects to file (?:kernel[\w-]*/)?(?:nvidia(?:-drm|-uvm|-modeset)?/|common/inc/nv)'
    - 'Error! Application of patch \S+ failed\. Check /var/lib/dkms/nvidia'
  causes:
    - summary: the patch was written for another driver version, or this driver already has the fix
      fix:
        text: >-
          Update the package or script that carries the patches. Otherwise choose a driver version
          that it lists for your kernel, or boot an older kernel.
  sources:
    - https://github.com/Frogging-Family/nvidia-all/issues/145
    - https://github.com/pop-os/nvidia-graphics-drivers-470/issues/27
  examples:
    - '1 out of 3 hunks FAILED -- saving rejects to file nvidia-drm/nvidia-drm-connector.c.rej'
    - |
      Error! Application of patch buildfix_kernel_6.19_part2.patch failed.
      Check /var/lib/dkms/nvidia/470.256.02/build for more information.
  near_misses:
    - '1 out of 3 hunks FAILED -- saving rejects to file src/main.c.rej'

- id: module-peermem-build
  title: a GPUDirect kernel module does not build
  match:
    - 'Consult /var/lib/dkms/(?:nv_peer_mem|nvidia-peer-memory)/'
    - 'Bad return status for module build on kernel: .{0,80} Consult /var/lib/dkms/(?:nv_peer_mem|nvidia-peer-memory)/'
    - '"nvidia_p2p_\w+" \[\S+\] undefined'
  causes:
    - summary: >-
        nv_peer_mem is retired: drivers from R470 on bring nvidia-peermem
      when: if(line ~ 'gdrdrv|nvidia.fs', 'no')
      fix:
        text: >-
          Remove nvidia-peer-memory, install OFED, reinstall the driver, and run modprobe
          nvidia-peermem.
    - summary: the build does not find the driver's symbols, or OFED's sources
      fix:
        text: Build the driver with DKMS for this kernel first, so that its Module.symvers exists.
  sources:
    - https://github.com/Mellanox/nv_peer_memory/issues/119
    - https://github.com/Mellanox/nv_peer_memory/issues/52
  examples:
    - 'Consult /var/lib/dkms/nv_peer_mem/1.2/build/make.log for more information.'
    - |
      Error! Bad return status for module build on kernel: 5.15.0-88-generic (x86_64)
      Consult /var/lib/dkms/nv_peer_mem/1.2/build/make.log for more information.
    - 'ERROR: "nvidia_p2p_dma_map_pages" [/build/nv_peer_mem.ko] undefined!'
  near_misses:
    - 'Consult /var/lib/dkms/zfs/2.1/build/make.log for more information.'
