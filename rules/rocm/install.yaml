# Installing ROCm and its kernel module.

- id: amdgpu-dkms-failed
  title: the amdgpu kernel module failed to build
  match:
    - 'Bad return status for module build on kernel: .{0,80} Consult /var/lib/dkms/amdgpu/'
    - Consult /var/lib/dkms/amdgpu/\S+ for more
    - 'error processing package (?:amdgpu|rock)-dkms\b'
    - amdgpu dkms failed for running kernel
    - '(?:\*\*\* \[|recipe for target ).{0,60}/dkms/amdgpu/'
    - '(?:amd/(?:amdgpu|amdkcl|amdkfd|display)|include/kcl)/[\w/.]+\.[ch]:\d+:\d+: (?:fatal )?error: '
    - 'dma_resv->seq is missing'
    - 'File: /var/lib/dkms/amdgpu/\S+ does not exist'
  causes:
    - summary: an earlier version was not removed cleanly
      when: line ~ 'dkms.conf'
      fix:
        text: Move that version's folder out of /var/lib/dkms/amdgpu, and install again.
    - summary: this amdgpu-dkms does not support the kernel, which is usually newer than it
      fix:
        text: >-
          Install the newest amdgpu-install for your distribution, or boot a kernel that this ROCm
          lists. DKMS builds for every installed kernel, so the failing one may not be the running
          one.
    - summary: the kernel's own amdgpu driver is enough
      fix:
        text: >-
          With a recent kernel, install with amdgpu-install --usecase=rocm --no-dkms and remove the
          package amdgpu-dkms. The GPU then depends on the kernel's own driver, so check that it
          supports the card.
    - summary: the kernel's headers, or the compiler that built it, are missing
      fix:
        text: Install linux-headers for that kernel. The first error in make.log tells which it is.
  sources:
    - https://github.com/ROCm/ROCm/issues/3883
    - https://github.com/ROCm/ROCm/issues/5074
    - https://github.com/ROCm/ROCm/issues/4926
    - https://github.com/ROCm/ROCm/issues/3379
    - https://github.com/ROCm/legacy-rocm-build/issues/1033
  examples:
    - |
      Error! Bad return status for module build on kernel: 6.14.0-24-generic (x86_64)
      Consult /var/lib/dkms/amdgpu/6.12.12-2164967.24.04/build/make.log for more information.
    - 'dpkg: error processing package amdgpu-dkms (--configure):'
    - 'WARNING: amdgpu dkms failed for running kernel'
    - 'make[1]: *** [/var/lib/dkms/amdgpu/17.50-511655/build/amd/amdkcl] Error 2'
    - "amd/amdgpu/amdgpu_drv.c:3098:10: error: 'const struct drm_driver' has no member named 'date'"
    - 'Makefile:52: *** dma_resv->seq is missing. exit....  Stop.'
    - 'File: /var/lib/dkms/amdgpu/2.7-27/source/dkms.conf does not exist.'
  near_misses:
    - 'CC [M]  /var/lib/dkms/amdgpu/1.9-211.el7/build/amd/amdgpu/amdgpu_vf_error.o'

- id: rocm-package-dependencies
  title: the ROCm packages do not fit this system's packages
  match:
    - '(?:\brocm-|\bamdgpu|\bhip-runtime|\bhipsolver|\brocblas|\brocsolver|openmp-extras|mivisionx)[\w.:+-]* : Depends: .{1,120} (?:is to be installed|is not installable|is not going to be installed)'
    - 'nothing provides .{1,100} needed by (?:rocm|amdgpu|hip)'
    - Unable to locate package (?:rocm|amdgpu|hsa-runtime|hip-|rock-dkms)
    - 'trying to overwrite .{1,4}opt/(?:rocm|amdgpu)'
    - 'Unsupported \S*\s?OS: /etc/os-release ID'
  causes:
    - summary: packages of two ROCm installations claim the same files
      when: line ~ 'overwrite'
      fix:
        text: >-
          Keep to one release. If two are installed, amdgpu-install --uninstall --rocmrelease=all
          removes every ROCm package, and no ROCm program runs until you install one again. Do not
          mix versioned and unversioned packages.
    - summary: apt prefers the distribution's older ROCm packages to AMD's
      when: if(line ~ 'is to be installed', 'yes', if(line ~ 'Unable|nothing|Unsupported', 'no'))
      fix:
        text: >-
          Pin AMD's repository at priority 600 in /etc/apt/preferences.d/rocm-pin-600, as its
          install guide shows, and run apt update.
    - summary: AMD's repository is not set up, or is for another release of the distribution
      fix:
        text: >-
          Install the amdgpu-install package made for your exact release, and refresh the package
          lists. If ROCm does not list that release, use the distribution's own packages or a
          container. WSL needs a ROCm version that has a WSL release. Red Hat's kin also need EPEL
          and CRB.
  sources:
    - https://github.com/ROCm/ROCm/issues/5797
    - https://github.com/ROCm/ROCm/issues/6117
    - https://github.com/ROCm/ROCm/issues/3924
    - https://github.com/ROCm/ROCm/issues/3415
  examples:
    - log: ' rocm-dev : Depends: hipcc (= 1.1.1.70101-38~24.04) but 5.7.1-3 is to be installed'
      says: priority 600
    - '  - nothing provides perl-File-BaseDir needed by hip-devel-5.7.0-1.x86_64'
    - 'E: Unable to locate package hsa-runtime-rocr4wsl-amdgpu'
    - " trying to overwrite '/opt/rocm-6.0.2/.info/version', which is also in package rocm-core6.0.2"
    - 'Unsupported DEB-based OS: /etc/os-release ID ''pop'''
  near_misses:
    - 'E: Unable to locate package hipchat'

- id: rocm-repository-missing
  title: AMD's repository has nothing at the configured address
  match:
    - "Failed to download metadata for repo '(?:amdgpu|rocm|ROCm)"
    - "repository '\\S*radeon\\S* \\w+ Release' does not have a Release file"
  causes:
    - summary: the entry names a version, or a release of the distribution, that AMD does not publish
      fix:
        text: >-
          Reinstall the amdgpu-install package for your exact release, which rewrites the entries,
          and disable old or proprietary amdgpu entries in /etc/apt/sources.list.d or
          /etc/yum.repos.d. On Red Hat's kin, put a supported minor release in the address.
  sources:
    - https://github.com/ROCm/ROCm/issues/5954
    - https://github.com/ROCm/ROCm/issues/5968
  examples:
    - "Error: Failed to download metadata for repo 'amdgpu': Cannot download repomd.xml"
    - "E: The repository 'https://radeon.example/amdgpu/7.2/ubuntu noble Release' does not have a Release file."
  near_misses:
    - "Error: Failed to download metadata for repo 'appstream': Cannot download repomd.xml"
