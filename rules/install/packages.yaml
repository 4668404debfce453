# NVIDIA's packages and repositories under apt, dnf and pacman. Each rule needs an NVIDIA package, key
# or host, so that other packaging failures are left alone.

- id: repository-key
  title: the signing key of an NVIDIA repository is missing or out of date
  match:
    - 'NO_PUBKEY (?:A4B469963BF863CC|F60F4B3D7FA2AF80|DDCAE044F796ECB0|6ED91CA3AC1160CD)'
    - '(?:GPG error|signature verification failed): \S*(?:nvidia|cuda|cudnn)'
    - 'The repository ''\S*(?:nvidia|cuda|cudnn)[^''\n]*'' is (?:not|no longer) signed'
    - The public (?:CUDA|cudnn\S*) GPG key does not appear to be installed
    - 'Public key for (?:cuda|nvidia|libnvidia|libcu)\S+\.rpm is not installed'
    - Signing key on \w*A4B469963BF863CC is not bound
    - repomd\.xml signature could not be verified for (?:lib)?nvidia
  cancelled_by:
    - 'Setting up cuda-(?:toolkit|keyring|cudart)'
  unless: '[Bb]arracuda'
  causes:
    - summary: apt's sqv no longer accepts the SHA1 signature on the repository's key
      when: has(near('SHA1 is not considered')) or line ~ 'repos/debian12/.*not signed'
      fix:
        text: >-
          Switch to NVIDIA's repository for your own release of the distribution, with its
          cuda-keyring. Until then, move the list out of /etc/apt/sources.list.d.
    - summary: the key of a local repository was not copied to apt's keyrings
      when: line ~ 'file:|public \w+ GPG'
      fix:
        text: Install the key that came with it, then run apt update.
        commands:
          - sudo cp /var/*-repo-*/*-keyring.gpg /usr/share/keyrings/
    - summary: the container toolkit's key is missing or has expired
      when: line ~ 'github\.io|DDCAE044|6ED91CA3'
      fix:
        text: Import its gpgkey again, as the toolkit's install guide shows, then run apt update.
    - summary: >-
        NVIDIA changed the CUDA repository's key in 2022, and this system or image lacks the new
        one
      fix:
        text: >-
          Install the cuda-keyring package from the repository's folder, or import its 3bf863cc.pub
          (D42D0685.pub for RPM). In a Dockerfile, use a newer base image, or delete cuda.list and
          nvidia-ml.list from /etc/apt/sources.list.d if you install nothing from them.
  avoid: --allow-unauthenticated, which turns the check off
  sources:
    - https://github.com/thsno02/ocr/issues/39
    - https://github.com/NVIDIA/nvidia-docker/issues/1631
    - https://github.com/claytono/infra/pull/1335
    - https://github.com/NVIDIA/nvidia-docker/issues/836
  examples:
    - 'the public key is not available: NO_PUBKEY A4B469963BF863CC'
    - log: 'W: GPG error: file:/var/cuda-repo-ubuntu2204-12-4-local  InRelease: The following signatures'
      says: local
    - "E: The repository 'https://example.org/compute/cuda/repos/ubuntu1804/x86_64  InRelease' is not signed."
    - The public CUDA GPG key does not appear to be installed.
    - Public key for cuda-cudart-11-2-11.2.152-1.x86_64.rpm is not installed
    - 'Signing key on EB693B3035CD5710E231E123A4B469963BF863CC is not bound: SHA1 is not considered secure'
    - '[Errno -1] repomd.xml signature could not be verified for nvidia-docker'
  near_misses:
    - 'W: GPG error: https://example.org/apt stable InRelease: NO_PUBKEY 0123456789ABCDEF'
    - 'E: The repository ''https://apt.barracuda.example stable InRelease'' is not signed.'

- id: repository-listed-twice
  title: an NVIDIA repository is listed twice with different keys
  match:
    - 'Conflicting values set for option Signed-By regarding source \S*(?:nvidia|cuda)'
  causes:
    - summary: an old source list duplicates the one that the keyring package or the guide added
      fix:
        text: Remove the older .list file or entry, the one without signed-by, then run apt update.
        commands:
          - grep -rn nvidia /etc/apt/sources.list /etc/apt/sources.list.d
  sources:
    - https://github.com/NVIDIA/libnvidia-container/issues/194
  examples:
    - 'E: Conflicting values set for option Signed-By regarding source https://example.org/cuda/repos/ /:'
  near_misses:
    - 'E: Conflicting values set for option Signed-By regarding source https://example.org/docker/ jammy:'

- id: repository-broken
  title: the package manager cannot read an NVIDIA repository
  match:
    - 'is not known on line \d+ in source list \S*(?:nvidia|cuda)'
    - 'Malformed (?:entry|line) \d+ in (?:list file|source list) \S*(?:nvidia|cuda)'
    - 'The repository ''\S*(?:nvidia|cuda|cudnn)[^''\n]*'' (?:does not have|no longer has) a Release file'
    - 'Failed to fetch \S*(?:nvidia\.(?:com|cn|github)|/cuda/repos)\S* (?:File has unexpected size|Hash Sum mismatch|404)'
    - Failed to fetch \S*(?:nvidia\.(?:com|cn|github)|/cuda/repos)\S* (?:gnutls_handshake|Could not (?:handshake|connect|resolve)|Certificate verification|Connection (?:failed|timed))
    - Failed to download metadata for repo '(?:cuda|nvidia|libnvidia)
    - File not found - /var/(?:cuda|cudnn|nccl|nv-tensorrt)[\w.-]*repo
    - 'Unsupported distribution!\s+# Check \S*nvidia'
  unless: '[Bb]arracuda'
  causes:
    - summary: the local repository was deleted, and its source list was left behind
      when: line ~ 'file:/|File not found'
      fix:
        text: >-
          Move its .list file out of /etc/apt/sources.list.d, and run apt update.
    - summary: a firewall, proxy or missing certificate blocks the connection
      when: >-
        has(near('handshake|Could not (?:connect|resolve)|Certificate verif|Connection
        (?:failed|timed)|Curl error \((?:6|7|28|35|60)\)'))
      fix:
        text: >-
          Give the package manager your proxy, which sudo drops from the environment, update
          ca-certificates, or use a mirror.
    - summary: the mirror is out of step, or a proxy serves a stale index
      when: line ~ 'Failed to (?:fetch|download)'
      fix:
        text: >-
          Clean and refresh the package lists, and try again later. If you install nothing from it,
          move its list out of /etc/apt/sources.list.d.
    - summary: the source list holds an error page, or names a release that NVIDIA does not serve
      fix:
        text: >-
          Remove that file from /etc/apt/sources.list.d and add the repository again: cuda-keyring
          for CUDA, or the generic stable/deb list for the container toolkit.
  sources:
    - https://github.com/NVIDIA/nvidia-docker/issues/1058
    - https://github.com/NVIDIA/nvidia-docker/issues/1731
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/1781
    - https://github.com/NVIDIA/nvidia-docker/issues/1230
  examples:
    - "E: Type '<!doctype' is not known on line 1 in source list /etc/apt/sources.list.d/nvidia-docker.list"
    - 'E: Malformed entry 1 in list file /etc/apt/sources.list.d/cuda.list (Component)'
    - "E: The repository 'https://example.org/nvidia-docker disco Release' does not have a Release file."
    - 'E: Failed to fetch https://example.org/cuda/repos/x86_64/Packages.gz  Hash Sum mismatch'
    - 'E: Failed to fetch https://example.org/cuda/repos/x86_64/Packages  gnutls_handshake() failed: Error in the push function.'
    - 'Error: Failed to download metadata for repo ''cuda-rhel8-x86_64'''
    - |
      Err:2 file:/var/cuda-repo-11-0-local  Release
        File not found - /var/cuda-repo-11-0-local/Release (2: No such file or directory)
    - |
      # Unsupported distribution!
      # Check https://nvidia.github.io/nvidia-docker
  near_misses:
    - "E: The repository 'https://example.org/ppa noble Release' does not have a Release file."
    - 'E: The repository ''https://apt.barracuda.example stable Release'' does not have a Release file.'

- id: package-not-found
  title: the package manager has no {package}
  match:
    - 'Unable to locate package (?<package>(?:lib)?(?:nvidia|cuda|cudnn|cublas|nccl|nvinfer|tensorrt)[\w.+-]*)'
    - 'Package ''(?<package>(?:lib)?(?:nvidia|cuda|cudnn|cublas|nccl|nvinfer)[\w.+-]*)'' has no installation candidate'
    - 'Version ''\S+'' for ''(?<package>(?:lib)?(?:nvidia|cuda|cudnn|cublas|nccl|nvinfer)[\w.+-]*)'' was not found'
    - '(?:No match for argument|Unable to find a match): (?<package>(?:lib|a?kmod-|xorg-x11-drv-)?(?:nvidia|cuda|cudnn|nccl)[\w.+-]*)'
    - 'No package matching ''(?<package>(?:lib)?(?:nvidia|cuda|cudnn|nccl)[\w.+-]*)'' (?:is|found) available'
    - 'error: target not found: (?<package>(?:lib32-|opencl-|linux\w*-)?(?:nvidia|cuda|cudnn)[\w.+-]*)'
  follows: ['repository-*', package-module-stream]
  causes:
    - summary: the samples are no longer packaged, or not in this image's repository
      when: if(package ~ 'cuda-samples', 'yes', 'no')
      fix:
        text: >-
          Clone NVIDIA/cuda-samples from GitHub at the tag of your CUDA version. Before CUDA 11.6
          the package is in NVIDIA's CUDA repository.
    - summary: the NVIDIA Container Toolkit's repository is not set up
      when: package ~ 'container|docker'
      fix:
        text: >-
          Add the libnvidia-container repository and its key as the toolkit's install guide shows,
          refresh the package lists, and install nvidia-container-toolkit. It replaces
          nvidia-docker2.
    - summary: the repository that holds it is not set up, or the package lists are stale
      fix:
        text: >-
          Add NVIDIA's CUDA repository for your exact release and architecture (cuda-keyring with
          apt), and refresh the lists. A distribution's own driver is in restricted, non-free or
          RPM Fusion.
    - summary: this release of the distribution has it under another name or version
      fix:
        text: >-
          List what is on offer. Old CUDA versions exist only for older releases, and Arch's legacy
          drivers only in the AUR.
        commands:
          - apt: apt-cache search --names-only 'cuda-toolkit|cudnn|nvidia-driver'
  sources:
    - https://github.com/NVIDIA/nvidia-docker/issues/1238
    - https://github.com/rocky-linux/rockylinux.org/issues/201
    - https://github.com/NVIDIA/ansible-role-nvidia-driver/issues/60
    - https://github.com/NVIDIA/nvidia-docker/issues/784
  examples:
    - log: 'E: Unable to locate package nvidia-container-toolkit'
      says: Container Toolkit
    - "E: Package 'nvidia-driver' has no installation candidate"
    - "E: Version '8.1.0.77-1+cuda11.2' for 'libcudnn8' was not found"
    - 'No match for argument: akmod-nvidia'
    - 'fatal: [node]: FAILED! => {"msg": "No package matching ''cuda-drivers-510'' is available"}'
    - 'error: target not found: nvidia-390xx'
    - log: |
        E: Unable to locate package cuda-samples-9-0
      says: samples
  near_misses:
    - 'E: Unable to locate package libfoo-dev'

- id: package-dependencies
  title: the dependencies of NVIDIA's packages cannot be met
  match:
    - '(?<package>(?:nvidia|cuda|cudnn|libcu(?:file|blas|fft|solver|sparse)|libnccl|nvinfer|nsight|tensorrt)[\w.+-]*)(?::\w+)? ?: (?:Pre)?Depends: (?<wanted>[\w.+-]+)'
    - '(?<package>(?:lib)?(?:nvidia|cuda)[\w.+-]*)(?::\w+)? : (?:Conflicts|Breaks): (?<wanted>[\w.+-]+)'
    - 'nothing provides (?<wanted>\S+) .{0,60}?needed by (?:\d:)?(?<package>(?:a?kmod-|dkms-)?(?:nvidia|cuda))'
    - 'package (?<package>(?:a?kmod-)?(?:nvidia|cuda)\S+) (?:from \S+ )?requires (?<wanted>\S+).{0,60} but none of the providers'
    - 'Package: (?:\d:)?(?<package>(?:kmod-)?nvidia\S+) \(\S+\) Requires: (?<wanted>\S+)'
    - (?<package>(?:libcudnn|libnccl|libnvinfer)[\w.+-]*) depends on (?<wanted>[\w.+-]+)[^\n]{0,60}; however
    - 'cannot install both (?<package>(?:a?kmod-|lib)?(?:nvidia|cuda)\S+)(?: from \S+)? and (?<wanted>\S+)'
    - package (?<package>(?:a?kmod-)?(?:nvidia|cuda)\S+) (?:from \S+ )?conflicts with (?<wanted>\S+) provided by
    - '(?<package>(?:lib)?(?:nvidia|cuda|cudnn|nccl|nvinfer|nsight|tensorrt)[\w.+-]*)(?::\w+)? : (?:依赖|依存|Hängt ab von|Dépend|Depende|Dipende|Зависит): (?<wanted>[\w.+-]+)'
  follows: ['repository-*', package-module-stream, package-file-conflict]
  unless: '[Bb]arracuda|insight'
  causes:
    - summary: the repository has no precompiled module for this kernel yet
      when: if(wanted ~ '^(?:nvidia-kmod|kmod-nvidia|kernel)', 'yes', 'no')
      fix:
        text: >-
          Wait for it and keep the previous kernel, or change to a DKMS stream, such as
          nvidia-driver:open-dkms, which needs EPEL and kernel-devel. Keep one repository for all
          the driver's packages.
    - summary: a precompiled module and a DKMS module are both asked for
      when: has(wanted) and line ~ 'kmod-nvidia.*conflicts with.*kmod-nvidia'
      fix:
        text: >-
          Keep one kind. To change it, run dnf module switch-to nvidia-driver:STREAM with
          --allowerasing, and read what it would remove.
    - summary: >-
        {package} and {wanted} must have exactly the same version, and apt picks the newest of one
      when: >-
        package ~ 'cudnn|nccl|nvinfer|tensorrt' and wanted ~
        'cudnn|nccl|nvinfer|nvonnx|nvparsers|cublas|cuda-'
      fix:
        text: >-
          Name one version for all the related packages, as in {wanted}=VERSION, with the +cuda
          suffix of your toolkit. If {wanted} is not on offer, add NVIDIA's CUDA repository.
        commands:
          - apt: apt-cache madison {wanted}
    - summary: the repository is meant for another release of the distribution, which had {wanted}
      when: wanted ~ '^(libtinfo5|libncurses5|liburcu|libssl|libc6|libstdc|libgcc|python)'
      fix:
        text: >-
          Use NVIDIA's repository for your own release, with a CUDA version that it offers. For an
          older CUDA, use the runfile with --toolkit, or install {wanted} from the older release.
    - summary: dkms and the OpenCL and Vulkan loaders come from EPEL, which is not enabled
      when: has(near('(?:provides|Requires:) (?:dkms|ocl-icd|opencl-filesystem|vulkan-filesystem)'))
      fix:
        text: Install epel-release, then try again.
    - summary: '{package|a package} does not fit {wanted|another}: packages of two versions or sources are mixed, held or half installed'
      fix:
        text: >-
          If the driver works, install only cuda-toolkit (or cuda-toolkit-X-Y), which needs no
          driver. Otherwise keep one repository for the driver and give all its packages the same
          version. As a last step, purge the old NVIDIA packages and reinstall; the GPU is unusable
          in between.
        commands:
          - apt: apt-mark showhold; apt-cache policy {wanted}
          - apt: sudo apt --fix-broken install
  sources:
    - https://forums.developer.nvidia.com/t/ubuntu-cuda-11-8-package-wrong-dependency-on-cuda-drivers/238891
    - https://github.com/NVIDIA/yum-packaging-precompiled-kmod/issues/50
    - https://github.com/negativo17/nvidia-driver/issues/134
    - https://github.com/NVIDIA/yum-packaging-precompiled-kmod/issues/50
    - https://github.com/NVIDIA/yum-packaging-precompiled-kmod/issues/50
  examples:
    - log: ' cuda : Depends: cuda-12-4 (>= 12.4.1) but it is not going to be installed'
      says: mixed
    - log: ' nsight-systems-2023.1.2 : Depends: libtinfo5 but it is not installable'
      says: another release
    - ' libnvidia-gl-550 : Conflicts: libnvidia-gl'
    - log: '  - nothing provides dkms needed by kmod-nvidia-latest-dkms-3:550.54.15-1.el9.x86_64'
      says: EPEL
    - 'Problem: package nvidia-driver-3:555.42.02-1.el8.x86_64 requires nvidia-kmod-common = 3:555.42.02, but none of the providers can be installed'
    - |
      Error: Package: 3:kmod-nvidia-latest-dkms-440.33.01-1.el7.x86_64 (cuda)
                 Requires: dkms
    - ' libcufile-11-5 : Depends: liburcu6 but it is not installable'
    - '  linux-modules-nvidia-470-5.11.0-25-generic: Depends: nvidia-kernel-common-470 (<= 470.57.02-1) but 470.63.01 is to be installed'
    - ' libcudnn7-dev depends on libcudnn7 (= 7.6.5.32-1+cuda10.1); however:'
    - ' Problem: cannot install both nvidia-driver-3:525.60.11-1.fc37.x86_64 and nvidia-driver-3:520.56.06-1.fc37.x86_64'
    - 'Problem 1: package nvidia-driver-3:545.23.08-1.fc37.x86_64 from cuda-fedora37-x86_64 conflicts with xorg-x11-drv-nvidia provided by xorg-x11-drv-nvidia-3:550.78-1.fc40.x86_64'
    - ' cuda : 依赖: cuda-10-0 (>= 10.0.130) 但是它将不会被安装'
    - log: |
        Problem: package nvidia-driver-3:555.42.02-1.el8.x86_64 from cuda-rhel8-x86_64 requires nvidia-kmod-common = 3:555.42.02, but none of the providers can be installed
      says: precompiled
  near_misses:
    - ' libdrm-dev : Depends: libdrm2 (= 2.4.67) but 2.4.68 is to be installed'
    - ' libinsighttoolkit5-dev : Depends: libgdcm-dev but it is not going to be installed'

- id: package-held
  title: apt will not change the NVIDIA packages that are on hold
  match:
    - Held packages were changed and -y was used without
  needs: has(near('libcudnn|libnccl|libcublas|libnvinfer'))
  causes:
    - summary: NVIDIA's images hold cuDNN, NCCL and cuBLAS at the versions that fit their CUDA
      fix:
        text: >-
          If the installed version will do, do not install it again. Otherwise pass
          --allow-change-held-packages, and name a version with the +cuda suffix of the image.
  sources:
    - https://github.com/NVIDIA/TensorRT-LLM/pull/669
    - https://github.com/waspinator/deep-learning-explorer/issues/7
  examples:
    - |
      The following held packages will be changed:
        libcudnn8
      E: Held packages were changed and -y was used without --allow-change-held-packages.
  near_misses:
    - |
      The following held packages will be changed:
        kubelet
      E: Held packages were changed and -y was used without --allow-change-held-packages.

- id: package-pacman-driver
  title: pacman cannot upgrade the NVIDIA driver's packages together
  match:
    - (?:breaks dependency|unable to satisfy dependency) '(?i:nvidia)[^'\n]{0,60}' required by (?<package>\S+)
    - \b(?<package>[\w-]*nvidia[\w.:-]*) and \S*nvidia\S* are in conflict
  causes:
    - summary: '{package} is built for another driver version, as when a repository or mirror lags'
      fix:
        text: >-
          Refresh the mirrors and run pacman -Syu again later. If {package} is a module for a kernel
          that you no longer use, remove it. Otherwise replace it with the DKMS package, such as
          nvidia-open-dkms; the GPU has no driver if you reboot before that is built.
  avoid: >-
    skipping the dependency check, which leaves the module and the libraries at different versions
  sources:
    - https://github.com/CachyOS/CachyOS-PKGBUILDS/issues/548
    - https://github.com/CachyOS/distribution/issues/502
  examples:
    - ':: installing nvidia-utils (570.133.07-2) breaks dependency ''nvidia-utils=570.124.04'' required by nvidia'
    - ':: nvidia-470xx-utils and nvidia-utils are in conflict'
  near_misses:
    - ':: installing icu (75.1-1) breaks dependency ''libicuuc.so=74-64'' required by electron'

- id: package-module-stream
  title: dnf's module streams hide the NVIDIA driver
  match:
    - '(?:nvidia|cuda)\S* (?:from \S+ )?is filtered out by modular filtering'
    - 'filtered out by modular filtering for argument: \S*(?:nvidia|cuda)'
    - 'nothing provides requested module\(nvidia-driver'
  causes:
    - summary: the enabled nvidia-driver stream is not the one that holds this package
      fix:
        text: >-
          Reset the module and enable the stream you want, such as open-dkms or latest-dkms. If
          your driver comes from RPM Fusion, run dnf module disable nvidia-driver instead.
        commands:
          - sudo dnf module reset nvidia-driver && dnf module list nvidia-driver
  sources:
    - https://github.com/rocky-linux/rockylinux.org/issues/201
    - https://github.com/amazonlinux/amazon-linux-2023/issues/316
  examples:
    - '  - package nvidia-settings-3:580.65.06-1.el9.x86_64 is filtered out by modular filtering'
    - 'All matches were filtered out by modular filtering for argument: cuda-drivers'
    - ' Problem: nothing provides requested module(nvidia-driver:open-dkms)'
  near_misses:
    - '  - package nodejs-1:20.5.1-1.el9.x86_64 is filtered out by modular filtering'

- id: package-file-conflict
  title: two NVIDIA packages hold the same file
  match:
    - 'trying to overwrite (?:shared )?''\S+'', which is also in package (?<owner>(?:lib)?(?:nvidia|cuda|cublas|cudnn|nvjpeg)[\w.+:-]*)'
    - 'conflicts with file from package (?<owner>(?:xorg-x11-drv-|lib)?(?:nvidia|cuda)\S*)'
    - '(?:found|clashes with) ''diversion of \S+(?: to \S+)? by (?<owner>(?:lib)?nvidia[\w.+-]*)'
    - conflicts between attempted installs of (?<owner>\S*(?:nvidia|cuda)\S*)
    - '(?<owner>(?:lib32-)?(?:nvidia|opencl-nvidia|cuda|cudnn)[\w-]*): /\S+ exists in filesystem'
  causes:
    - summary: '{owner} is left from another version, or comes from another repository'
      fix:
        text: >-
          Remove {owner}, then let the package manager finish (apt --fix-broken install). Removing
          a driver package can leave the GPU unusable until then. Afterwards take NVIDIA's packages
          from one repository only.
    - summary: '{owner} left its diversions behind'
      when: line ~ 'diversion'
      fix:
        text: >-
          List them with dpkg-divert --list, remove each with dpkg-divert --package {owner} --remove
          FILE, and run apt --fix-broken install.
  avoid: --force-overwrite as the whole fix, which leaves both versions installed
  sources:
    - https://askubuntu.com/questions/1084873/ubuntu-18-04-updates-blocked-by-nvidia-340-driver-problems-trying-to-overwrite
    - https://github.com/negativo17/nvidia-driver/issues/162
  examples:
    - " trying to overwrite '/usr/bin/nvidia-powerd', which is also in package nvidia-kernel-common-535 535.86.05"
    - 'file /usr/bin/nvidia-smi from install of nvidia-driver-cuda conflicts with file from package xorg-x11-drv-nvidia-cuda-3:550.78'
    - |
      dpkg-divert: error: mismatch on package
        found 'diversion of /usr/lib/libGL.so.1 to /usr/lib/libGL.so.1.distrib by nvidia-340'
    - file /etc/X11/xorg.conf.d/10-nvidia.conf conflicts between attempted installs of xorg-x11-nvidia-3:560.35.03-2.el9.x86_64 and nvidia-driver-3:560.35.03-1.el9.x86_64
    - 'nvidia-utils: /usr/lib/libGLX_nvidia.so.0 exists in filesystem'
  near_misses:
    - " trying to overwrite '/usr/bin/node', which is also in package nodejs 12.22"

- id: package-driver-in-container
  title: a package tries to replace the driver files that the host mounted
  match:
    - unable to make backup link of '\S*(?:nvidia|libcuda|libnvcuvid)\S*' before installing new version
  causes:
    - summary: >-
        the NVIDIA driver is being installed in a container, which gets its driver from the host
      fix:
        text: >-
          Install no driver packages in a container. Use cuda-toolkit-X-Y or a devel image instead
          of cuda or nvidia-cuda-toolkit, which pull the driver in. If you must have them, install
          while the container runs without --gpus and the nvidia runtime.
  sources:
    - https://github.com/NVIDIA/nvidia-docker/issues/1287
    - https://github.com/89luca89/distrobox/issues/1054
  examples:
    - ' unable to make backup link of ''./usr/bin/nvidia-smi'' before installing new version: Invalid cross-device link'
  near_misses:
    - ' unable to make backup link of ''./usr/bin/git'' before installing new version: Invalid cross-device link'

- id: package-firmware-split
  title: linux-firmware-nvidia clashes with the old linux-firmware
  match:
    - 'linux-firmware-nvidia: \S+ exists in filesystem'
  causes:
    - summary: Arch split linux-firmware in 2025, and pacman cannot replace the old package's links
      fix:
        text: >-
          Remove the old package and install it again at once. Do not reboot in between, since the
          machine has no firmware then.
        commands:
          - sudo pacman -Rdd linux-firmware && sudo pacman -Syu linux-firmware
  sources:
    - https://github.com/winesapOS/winesapOS/issues/1080
  examples:
    - 'linux-firmware-nvidia: /usr/lib/firmware/nvidia/ad103 exists in filesystem'
  near_misses:
    - 'python-six: /usr/lib/python3.12/six.py exists in filesystem'

- id: package-setup-failed
  title: dpkg could not set up an NVIDIA package
  rank: vague
  match:
    - 'error processing package (?<package>(?:lib|system76-driver-|linux-modules-|xserver-xorg-video-)?(?:nvidia|cuda)[\w.+-]*)'
    - 'Errors were encountered while processing: (?:/\S+/(?:\d+-)?)?(?<package>(?:lib)?(?:nvidia|cuda)[a-z\d.+-]*)'
    - error processing archive \S*?/(?:\d+-)?(?<package>(?:lib)?(?:nvidia|cuda)[a-z\d.+-]*)_
    - 'dependency problems prevent configuration of (?<package>(?:lib)?(?:nvidia|cuda)[\w.+-]*)'
    - '(?:处理软件包|Fehler beim Bearbeiten des Paketes|erreur de traitement du paquet|error al procesar el paquete|ошибка при обработке пакета|dpkg: パッケージ|erro ao processar o pacote|nell''elaborare il pacchetto|błąd przetwarzania pakietu) (?<package>(?:lib|system76-driver-)?(?:nvidia|cuda)[a-z\d.+-]*)'
  causes:
    - summary: '{package} conflicts with another package that is installed'
      when: if(has(near('\) (?:breaks|conflicts with) \S+ and is')), 'yes', 'no')
      fix:
        text: >-
          Remove the one of the two that you do not need, after reading what apt would remove with
          it. Then run sudo apt --fix-broken install.
    - summary: the host's driver files are mounted into this container, and cannot be replaced
      when: if(has(near('Invalid cross-device link')), 'yes', 'no')
      fix:
        text: >-
          Install no driver packages in a container. The NVIDIA runtime brings the host's.
    - summary: the package's script ran a python3 that is not the system's
      when: has(near('No module named .(?:Quirks|apt_pkg|apport)'))
      fix:
        text: >-
          Point /usr/bin/python3 back at the distribution's Python, then run sudo dpkg --configure
          -a.
    - summary: the disk is full
      when: has(near('No space left on device'))
      fix:
        text: >-
          Free some space; the whole toolkit takes several gigabytes. Then run sudo apt-get -f
          install.
    - summary: >-
        the Jetson's packages do not know this carrier board, or are installed outside a flashed
        system
      when: package ~ 'l4t'
      fix:
        text: >-
          On another maker's board, hold nvidia-l4t-bootloader and the nvidia-l4t-kernel packages
          with apt-mark, and update with the maker's image. In a container or chroot, start from an
          L4T image or run apply_binaries.sh first.
    - summary: the kernel module did not build, usually because the kernel is newer than the driver
      when: if(package ~ 'dkms', 'yes')
      fix:
        text: >-
          Read /var/lib/dkms/nvidia/*/build/make.log. Install the kernel's headers, a newer driver
          or the previous kernel, then run sudo dpkg --configure -a.
    - summary: packages of two driver versions conflict
      fix:
        text: Run sudo apt --fix-broken install and read the first error that it prints.
  sources:
    - https://github.com/compiler-explorer/infra/issues/1722
    - https://github.com/Seeed-Studio/Linux_for_Tegra/issues/41
    - https://github.com/mdegans/tegrity/issues/1
    - https://github.com/NVIDIA/nvidia-installer/issues/17
    - https://github.com/pop-os/pop/issues/1650
    - https://github.com/microsoftarchive/BatchAI/issues/39
  examples:
    - 'dpkg: error processing package nvidia-dkms-535 (--configure):'
    - |
      Errors were encountered while processing:
       nvidia-dkms-575-open
    - 'dpkg: error processing archive /var/cache/apt/archives/libnvidia-gl-390_390.48_amd64.deb (--unpack):'
    - log: 'dpkg: error processing package nvidia-l4t-bootloader (--configure):'
      says: carrier board
    - 'dpkg: dependency problems prevent configuration of nvidia-driver-535:'
    - 'dpkg: 处理软件包 nvidia-dkms-470 (--configure)时出错：'
    - 'dpkg: erro ao processar o pacote system76-driver-nvidia (--configure):'
    - log: |
        dpkg: dependency problems prevent configuration of nvidia-docker:
         nvidia-docker2 (2.0.2) breaks nvidia-docker and is installed.
      says: conflicts
  near_misses:
    - 'dpkg: error processing package mysql-server (--configure):'

- id: ldconfig-not-symlink
  title: ldconfig finds a copy where it expects a link
  severity: note
  match:
    - '/lib(?:cuda|cudnn\w*|nvinfer\w*)\.so\.\d+ is not a symbolic link'
  causes:
    - summary: Windows provides WSL's driver libraries as plain files
      when: line ~ '/wsl/'
      fix:
        text: This is harmless and CUDA works. Updating WSL and the Windows driver may silence it.
    - summary: the library was copied without its links
      when: not (line ~ '/wsl/')
      fix:
        text: >-
          This is harmless. To silence it, copy the files again with cp -P, or restore the links.
  sources:
    - https://github.com/microsoft/WSL/issues/5548
  examples:
    - '/sbin/ldconfig.real: /usr/lib/wsl/lib/libcuda.so.1 is not a symbolic link'
  near_misses:
    - 'ldconfig: /usr/lib/libfoo.so.1 is not a symbolic link'

- id: package-unfree
  title: Nix refuses to build {package}, whose licence is not free
  match:
    - Package \W{1,3}(?<package>(?:cuda|libcu|libn[pv]|nvidia|nccl|tensorrt)[\w.+-]*).{0,300}has an unfree license
  causes:
    - summary: CUDA and NVIDIA's driver are unfree packages
      fix:
        text: >-
          Set config.allowUnfree = true where nixpkgs is imported, or NIXPKGS_ALLOW_UNFREE=1, with
          --impure for a flake.
  sources:
    - https://github.com/flox/flox/issues/679
    - https://github.com/NixOS/nixpkgs/issues/312766
  examples:
    - 'error: Package ‘cudatoolkit-11.7.0’ in /nix/store/x-source/common.nix:334 has an unfree license (‘unfree’), refusing to evaluate.'
  near_misses:
    - 'error: Package ‘vscode-1.85’ in /nix/store/x-source/vscode.nix:60 has an unfree license (‘unfree’), refusing to evaluate.'

- id: package-flatpak-driver
  title: Flatpak cannot install its copy of the NVIDIA driver
  match:
    - (?:Failed to (?:install|update)|Nothing matches) org\.freedesktop\.Platform\.GL(?:32)?\.nvidia
    - 'driver ''nvidia-[\d-]+'' for Flatpak has not been found'
  causes:
    - summary: >-
        Flathub has no runtime of exactly the host driver's version yet, or its download failed
      fix:
        text: >-
          Run flatpak repair and flatpak update again later. Drivers from the CUDA repository may
          get none: use a version from NVIDIA's driver downloads or your distribution.
  sources:
    - https://github.com/flathub/org.freedesktop.Platform.GL.nvidia/issues/213
    - https://github.com/flatpak/flatpak/issues/1702
  examples:
    - 'error: Failed to install org.freedesktop.Platform.GL.nvidia-545-23-08: Error pulling from repo'
    - 'Graphics driver ''nvidia-390-59'' for Flatpak has not been found on your system.'
  near_misses:
    - Installing org.freedesktop.Platform.GL.nvidia-550-78

- id: package-kmod-not-ready
  title: no precompiled NVIDIA module exists yet for the new kernel
  match:
    - 'Skipping kernel installation since no kernel module package kmod-nvidia'
    - 'package akmods-\S+ from \S+ requires \(kernel-devel-matched'
  needs: has(near('nvidia'))
  causes:
    - summary: the repositories' kernel-devel lags behind the system's kernel
      when: line ~ 'akmods'
      fix:
        text: Refresh the metadata and try again some hours later.
    - summary: NVIDIA's module packages follow each kernel update by some days
      fix:
        text: >-
          Stay on the present kernel and update later, or switch to a -dkms module stream, which
          builds the module itself.
  sources:
    - https://github.com/NVIDIA/yum-packaging-precompiled-kmod/issues/27
    - https://github.com/fedora-silverblue/issue-tracker/issues/511
  examples:
    - 'NOTE: Skipping kernel installation since no kernel module package kmod-nvidia-470.57.02-4.18.0-305.17.1 for kernel version 4.18.0-305.17.1.el8_4 and NVIDIA driver 470.57.02 could be found'
    - |
      $ rpm-ostree install akmod-nvidia
      Problem 1: package akmods-0.5.8-2.fc39.noarch from fedora requires (kernel-devel-matched if kernel-core), but none
  near_misses:
    - 'Installing: kmod-nvidia-515.48.07-4.18.0-372.9.1'

- id: download-not-found
  title: a file from NVIDIA's server was not downloaded
  rank: symptom
  match:
    - '(?:download\.nvidia\.com|developer\.nvidia\.com/compute)/\S+.{0,300}?(?:Error 404|404\)? Not Found|error: 404)'
    - 'download\.nvidia\.com.{0,100} connected\. HTTP request sent, awaiting response\.\.\. 404'
    - 'cannot access archive ''\S*(?:cuda-keyring|cuda-repo|cudnn-local)'
  unless: 'Failed\sto\sfetch|Ign:'
  causes:
    - summary: the address is built from a release of the distribution, or a version, that NVIDIA does not serve
      fix:
        text: >-
          Take the address from NVIDIA's download page or archive. Its repositories cover only LTS
          and other supported releases, each with the CUDA versions of its time; otherwise use the
          distribution's own packages.
    - summary: the file was renamed or withdrawn
      fix:
        text: >-
          Update the script. A repository is now added with its current cuda-keyring package.
  sources:
    - https://github.com/NVIDIA/deepops/issues/480
    - https://github.com/Jimver/cuda-toolkit/issues/365
    - https://github.com/adoptium/infrastructure/issues/2853
    - https://github.com/kornyhiv/frigatenvr-easyinstallation/issues/7
  examples:
    - 'Failed to download key at https://download.nvidia.com/cuda/repos/ubuntu1910/x86_64/7fa2af80.pub: HTTP Error 404: Not Found'
    - |
      Connecting to download.nvidia.com (download.nvidia.com)|192.0.2.1|:443... connected.
      HTTP request sent, awaiting response... 404 Not Found
    - 'dpkg: error: cannot access archive ''cuda-keyring_1.1-1_all.deb'': No such file or directory'
  near_misses:
    - |
      Connecting to download.nvidia.com (download.nvidia.com)|192.0.2.1|:443... connected.
      HTTP request sent, awaiting response... 200 OK

- id: package-nix-build-failed
  title: Nix cannot build {package}
  rank: vague
  match:
    - '(?:builder for|Cannot build) ''/nix/store/\w{32}-(?<package>(?:cudatoolkit|cuda_\w+|cudnn|nvidia-(?:x11|open|settings))[\w.-]*)\.drv'''
  causes:
    - summary: the driver does not support this kernel yet
      when: package ~ '^nvidia-(?:x11|open)' and not (package ~ 'nixGL')
      fix:
        text: >-
          Select an older boot.kernelPackages, or a newer driver in hardware.nvidia.package.
    - summary: the package is broken in this revision of nixpkgs, or the build ran out of space
      fix:
        text: >-
          Read the error with nix log, and check the free space in /tmp. Update nixpkgs, or pin the
          last revision that built.
  sources:
    - https://github.com/NixOS/nixpkgs/issues/74720
    - https://github.com/NixOS/nixpkgs/issues/139327
  examples:
    - 'builder for ''/nix/store/88l0mjgisahp4qrpymwm5nzal07iykdz-cudatoolkit-10.1.243.drv'' failed with exit code 1'
  near_misses:
    - 'builder for ''/nix/store/0c55vkshc00ldkfbwlq6146jglrg2k91-hello-3.5.drv'' failed with exit code 2'

- id: package-ubuntu-drivers-crash
  title: ubuntu-drivers stumbles over a package's name
  match:
    - "local variable 'version' (?:referenced before assignment|where it is not)"
  needs: has(near('UbuntuDrivers|ubuntu-drivers'))
  causes:
    - summary: an old ubuntu-drivers-common cannot read names that end in -open or -server
      fix:
        text: >-
          Upgrade ubuntu-drivers-common, or apt install the package that ubuntu-drivers devices
          recommends.
  sources:
    - https://github.com/canonical/ubuntu-drivers-common/issues/75
    - https://github.com/canonical/ubuntu-drivers-common/pull/79
  examples:
    - |
      File "/usr/lib/python3/dist-packages/UbuntuDrivers/detect.py", line 839, in nvidia_desktop_pre_installation_hook
      UnboundLocalError: local variable 'version' referenced before assignment
  near_misses:
    - "UnboundLocalError: local variable 'version' referenced before assignment"
