# Guesses about installing the driver and the toolkit.

- id: guess-module-build
  title: the NVIDIA kernel module seems not to build for this kernel
  rank: guess
  match:
    - (?i)\berror\b|\bfailed\b|\bbad exit status|\bmissing\b|\bunable\b|错误|\bFehler\b|\berreur\b|ошибка|エラー
  needs: >-
    (log.compiling or line ~ '(?i)dkms|modpost|kernel (?:module|header|source)|akmod|module build|symvers|bad exit status|Hunk #') and
    has(near('dkms/nvidia|-m nvidia|\bnvidia/\d{3}\.|NV_EXCLUDE_BUILD|IGNORE_MISSING_MODULE_SYMVERS|nvidia-installer|kernel(?:-open)?/nvidia|nvidia(?:-\w+)?/(?:nv|uvm)[\w-]*\.[cho]\b|\bnv-linux\.h|kernel/nv[\w-]*\.c:|(?i)nvidia\S* (?:dkms|kernel module)|nvidia-dkms|kmod-nvidia|nvidia-kmod|nvidia-drivers-\d|nvidia-(?:open|current)/\d|module nvidia\S*\.ko'))
    and (log.compiling or line ~ '(?i)build|compil|dkms|modpost|header|source|symvers|Hunk #')
  causes:
    - summary: the compiler is not the one that built the kernel
      when: if(has(near('cc_version_check')), 'yes', 'no')
      fix:
        text: >-
          Install the gcc that /proc/version names, and select it with CC.
    - summary: DKMS still has the entry of a driver that is gone
      when: line ~ 'dkms\.conf|already (?:contains|installed|built)'
      fix:
        text: >-
          See dkms status, and remove the stale version with dkms remove. Only if that fails, move
          the folder of that one version out of /var/lib/dkms/nvidia. Then install the driver again.
    - summary: the kernel was built with another compiler, whose options this one lacks
      when: >-
        line ~ '(?i)unrecognized command|unknown argument|compiler|gcc-\d+: not'
      fix:
        text: Install the gcc or clang that /proc/version names, and select it with CC.
    - summary: the driver does not support a real-time kernel
      when: line ~ '(?i)real.?time|PREEMPT_RT'
      fix:
        text: >-
          Boot a generic kernel, or build with IGNORE_PREEMPT_RT_PRESENCE=1, which NVIDIA does not
          support.
    - summary: the kernel is newer than this driver supports
      fix:
        text: >-
          Install the newest driver that supports your GPU, or boot the previous or an LTS kernel.
    - summary: the headers of the running kernel are missing
      fix:
        text: Install linux-headers-$(uname -r), or kernel-devel, and run dkms autoinstall.
    - summary: the compiler is not the gcc version that built the kernel
      fix:
        text: >-
          Install the gcc that /proc/version names and select it with CC. The first error is in
          make.log under /var/lib/dkms/nvidia.
  sources:
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/kernel.c
    - https://github.com/microsoft/pai/issues/3413
    - https://github.com/NVIDIA/gpu-operator/issues/18
  examples:
    - 'ERROR: Failed to run ''/usr/sbin/dkms build -m nvidia -v 410.73 -k 4.4.0-62-generic'':'
    - 'nvidia-uvm/uvm_pmm_gpu.c:2631:5: 错误：隐式声明函数‘hmm_range_fault_begin’'
  near_misses:
    - 'frob: building the zfs kernel module failed'

- id: guess-repository
  title: NVIDIA's package repository seems out of reach or out of date
  rank: guess
  match:
    - (?i)\b40[34]\b|fetch|download|\bGPG\b|signature|signed|Release file|checksum|Hash Sum|unexpected size|Signed-By|Conflicting values|metadata|resolve
    - '(?i)connect|certificate|handshake|timed out|\bnot known\b'
  where: >-
    line ~
    '(?i)developer\.download\.nvidia|nvidia\.github\.io|repo\.download\.nvidia|/compute/(?:cuda|machine-learning)/repos/|cuda-(?:rhel|fedora|repo)'
  causes:
    - summary: the repository is listed twice, with different keys
      when: line ~ 'Signed-By|multiple times'
      fix:
        text: Find both with grep -r nvidia /etc/apt/sources.list*, and remove the older entry.
    - summary: the package lists are stale, or the mirror is in the middle of an update
      when: line ~ '(?i)by-hash|Hash Sum|unexpected size|checksum|BADSIG'
      fix:
        text: >-
          Run apt-get clean and apt-get update, and try again later, with https in the address. In a
          Dockerfile that needs no more CUDA packages, delete the NVIDIA entry first.
    - summary: a proxy, a firewall or the name server blocks the address
      when: line ~ '(?i)resolv|connect|certificate|handshake|timed out'
      fix:
        text: >-
          Try it with curl from the same machine or container, and give the package manager your
          proxy and its certificate.
    - summary: >-
        the address names a distribution, architecture or file that the repository does not have
      fix:
        text: >-
          Take the address from NVIDIA's install guide for your release. The machine-learning and
          nvidia-docker repositories are retired: remove their entries.
    - summary: the signing key has changed, or the repository is listed twice
      fix:
        text: >-
          Install the current cuda-keyring package, and keep one NVIDIA entry in
          /etc/apt/sources.list.d.
  sources:
    - https://github.com/NVIDIA/cuda-repo-management/blob/HEAD/README.md
  examples:
    - 'frob: error 404 for https://mirror.example/nvidia/cuda-repo/x.bin'
    - 'frob: cannot connect to nvidia.github.io'
  near_misses:
    - 'frob: error 404 for https://example.org/cuda/x.bin'

- id: guess-system-packages
  title: the system's NVIDIA packages seem to conflict or to be missing
  rank: guess
  match:
    - \b(?:lib)?nvidia-(?:driver|x11-drv|dkms|kernel|utils|compute|gl|open|container|docker|fabric|cuda-toolkit|\d{3})|\bcuda-(?:drivers|toolkit|runtime|\d+-\d)|\blib(?:cudnn|nvinfer|nccl)\d*(?![\w.])|kmod-nvidia|\blibcu(?:blas|file|fft|sparse)-\d|\bnvidia-(?:settings|modprobe|persistenced|prime|firmware|l4t|jetpack|fs|gds|gfx)|\bnvidia-\d{3}xx|(?<![a-z])(?:lib32|linux\w*|modules|video)-nvidia|\bnsight-(?:systems|compute)|\bcuda-(?:repo|keyring|compat|nvcc|cudart)|\bubuntu-drivers
    - '\blibcuda1?[.-]|\blibnvidia-\w+|\blibxnvctrl|\bcuda(?= :)|\b(?:tensorrt|cudnn\d*)(?= :)|\bnvidia-kmod-\d|\bopencl-nvidia|\bdatacenter-gpu-manager'
  where: >-
    not line ~ 'Signed-By' and line ~
    '(?i)\bE: |dpkg|Depends|broken|conflict|overwrite|nothing provides|no match for|locate package|installation candidate|error processing|filtered out|target not found|failed retrieving|ebuilds|::gentoo failed|diversion of|update-alternatives|scriptlet|Problem(?: \d+)?: |transaction|could not satisfy|Depsolve|Failed to install a?kmod|exists in filesystem|modular|backup link|Fehler beim|erreur de traitement|Hängt ab|Dépend|Depende|Зависит|依赖|依存|软件包|\.rpm\b|but none of|is needed by nvidia|unresolvable'
  causes:
    - summary: '{extract(line, ''(\S+) .*is needed by'')|a package} is not installed'
      when: if(line ~ 'is needed by nvidia-kmod', 'yes', 'no')
      fix:
        text: >-
          Install it, then run akmods --force.
    - summary: two packages that do the same job exclude each other
      when: >-
        if(line ~ ' : Conflicts: ', 'yes', 'no')
      fix:
        text: >-
          Refresh the lists and upgrade the whole system, in case the conflict is mended. Otherwise
          keep {extract(line, '(\S+) : Conflicts')|one of them} or {extract(line, 'Conflicts:
          (\S+)')|the other}, and read what apt would remove.
    - summary: the container holds the host's driver files, which a package tries to replace
      when: line ~ 'cross-device|backup link|resource busy|Read-only'
      fix:
        text: >-
          Install no driver in the image: take cuda-toolkit, not cuda or nvidia-driver. Build the
          image with the runc runtime.
    - summary: two packages, or a runfile, own the same file or diversion
      when: line ~ '(?i)overwrite|diver[st]|exists in filesystem|conflicts with file'
      fix:
        text: >-
          Remove the older driver package that the message names, or run nvidia-uninstall for a
          runfile. Then finish the installation, as with apt --fix-broken install, and read what it
          would remove. Do so before you reboot.
    - summary: dnf's module stream hides this version
      when: line ~ '(?i)modular|stream'
      fix:
        text: >-
          Run dnf module reset nvidia-driver, then enable the stream that you want, such as
          open-dkms.
    - summary: the downloaded file is incomplete, or is a web page
      when: line ~ '(?i)format archive|corrupt|end of file|not an rpm|Unsupported file'
      fix:
        text: Check its size and checksum, and download it again.
    - summary: the package's setup script failed, most often in building the kernel module
      when: line ~ '--configure|post-install|scriptlet'
      fix:
        text: >-
          Read the lines above and make.log under /var/lib/dkms. Install the running kernel's
          headers, or a newer driver for a new kernel, then run dpkg --configure -a.
    - summary: the driver packages must all be upgraded in one step
      when: line ~ 'breaks dependency|could not satisfy'
      fix:
        text: >-
          Upgrade the whole system, with the module, the utilities and their lib32 or AUR companions
          together.
    - summary: >-
        RPM Fusion's nonfree repository is not enabled, or has no such branch for this release
      when: >-
        line ~ 'akmod-nvidia|xorg-x11-drv-nvidia' and line ~ '(?i)no match|Failed to install|unable to find'
      fix:
        text: Enable it, then see what dnf search akmod-nvidia offers.
    - summary: NVIDIA's repository is not set up for this release, or lacks that version
      fix:
        text: >-
          Install cuda-keyring for your distribution, update the package lists, and see what
          apt-cache policy or dnf list offers.
    - summary: packages from the distribution and from NVIDIA, or of two versions, are mixed
      fix:
        text: >-
          Keep to one source and pin the same version for all of them. Try apt --fix-broken install;
          before you remove packages, read the list, as the display may depend on them.
    - summary: the kernel module failed to build during the installation
      fix:
        text: Install the running kernel's headers, and read make.log under /var/lib/dkms.
  sources:
    - https://github.com/NVIDIA/cuda-repo-management/blob/HEAD/README.md
    - https://github.com/psygreg/linuxtoys/issues/731
    - https://github.com/pop-os/pop/issues/1681
    - https://github.com/terrapkg/packages/issues/10361
  examples:
    - 'frob: cannot go on, cuda-drivers is broken'
    - 'Failed to install akmod-nvidia-580xx xorg-x11-drv-nvidia-580xx-cuda'
    - 'frob: cannot go on, libnvidia-decode is broken'
    - log: |
        system76-power : Conflicts: nvidia-prime
        E: Broken packages
      says: exclude
    - log: |
        error: Failed build dependencies:
                gcc-c++ is needed by nvidia-kmod-3:590.48.01-4.fc43.aarch64
      says: gcc-c++
  near_misses:
    - 'E: Unable to locate package libfoo-dev'

- id: guess-installer
  title: NVIDIA's installer seems to fail
  rank: guess
  match:
    - (?i)nvidia[ -]installer|cuda[ -]installer|NVIDIA-Linux-\w+|kernel/dkms\.conf|\blibglx\.so' is not|\bcuda_[\d.]+_\S*\.run
    - '\bERROR\b|\bError\b|\b[Ff]ailed\b|filesystem_error|Not enough space'
  follows: ['guess-[!g]*', 'guess-gpu-*']
  needs: >-
    line ~ '(?i)nvidia[ -]installer|cuda[ -]installer|NVIDIA-Linux-|kernel/dkms|libglx|\bcuda_[\d.]+_\S*\.run' or
    log.running and
    line ~ '(?i)install|kernel|driver|module|file ?system|space|extract|tool|log file|signal|stuck' and
    has(above('(?i)nvidia[ -]installer|cuda[ _-]install|NVIDIA-Linux-|cuda_[\d.]+_\S*(?:\.run|linux)|NVIDIA Accelerated Graphics|Installing the NVIDIA display'))
  causes:
    - summary: this is only a remark of an installation without DKMS
      when: line ~ 'kernel/dkms\.conf'
      fix:
        text: >-
          It is harmless if the installer goes on, as in the driver container. Look for a later
          error.
    - summary: the temporary folder is too small, or the installer may not write there
      when: line ~ '(?i)space|filesystem_error|extract|permission|writ'
      fix:
        text: >-
          Free some space, or pass --tmpdir with a folder on a larger disk. Without root, pass
          --toolkit and a --toolkitpath of your own.
    - summary: the desktop or another program is using the GPU
      when: line ~ '(?i)X server|in use|already (?:be )?loaded'
      fix:
        text: >-
          Switch to a text console, run sudo systemctl isolate multi-user.target, which ends the
          desktop session, and stop nvidia-persistenced.
    - summary: a build tool is missing, or gcc is not of the version that the installer expects
      when: line ~ '(?i)\b(?:g?cc|make|ld)\b|compiler|\btool\b'
      fix:
        text: >-
          Install gcc, make, pkg-config and the C library's headers. The driver needs the gcc that
          built the kernel; for the toolkit alone, --override skips the check.
    - summary: a driver is in use, or was installed by another method
      fix:
        text: >-
          Read /var/log/nvidia-installer.log and cuda-installer.log. Prefer the distribution's
          packages; if a driver works already, install the toolkit alone with --toolkit.
    - summary: the kernel's headers or a matching gcc are missing, or nouveau is loaded
      fix:
        text: Install them, blacklist nouveau, reboot, and run the installer from a text console.
    - summary: the download is damaged, or the temporary folder is full
      fix:
        text: Compare the checksum, and pass --tmpdir.
  sources:
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/kernel.c
    - https://github.com/NVIDIA/gpu-operator/issues/137
  examples:
    - 'frob: the cuda installer ended with a failure'
    - |
      Running ./NVIDIA-Linux-x86_64-550.78.run
      ERROR: the frob is stuck
  near_misses:
    - 'frob: the rust installer ended with a failure'

- id: guess-nixos-options
  title: NixOS seems to reject the NVIDIA driver's options
  rank: guess
  match:
    - 'hardware\.nvidia|\bnvidia-x11|\bnixGL|builder for(?= \S+-nvidia-[\w.-]+\.drv)|\bNV[Ii][Dd][Ii][Aa] drivers?\b'
  needs: has(near('Failed assertions|nixos|/nix/store'))
  causes:
    - summary: the Nix expression does not fit this version of the driver
      when: >-
        has(near('nixGL|nixgl|install: cannot stat'))
      fix:
        text: >-
          Give nixGL the exact version of the host's driver with nvidiaVersion, and update it and
          nixpkgs. Without NVIDIA's driver, use nixGLIntel.
    - summary: the options do not fit this release of NixOS or this driver
      fix:
        text: >-
          Read the assertion: set hardware.nvidia.open, and give PRIME its bus IDs. An old driver
          needs Wayland off.
    - summary: the driver does not fit the kernel
      fix:
        text: >-
          Choose a newer hardware.nvidia.package, or the default kernel in place of the latest.
  sources:
    - https://github.com/NixOS/nixpkgs/issues/31325
    - https://github.com/nix-community/nixGL/issues/3
  examples:
    - |
      Failed assertions:
      - NVidia drivers don't support wayland
  near_misses:
    - 'error: the NVIDIA driver is in a mood'

- id: guess-driver-download
  title: a script seems unable to fetch this version of the driver or toolkit
  rank: guess
  match:
    - '(?i)(?:download|fetch)\w* (?:the )?(?:\w+ )?driver'
    - '\b404\b(?=\W+Not Found)|(?<=ERROR )404\b'
    - '(?i)\bdriver version(?=.*download)'
  needs: >-
    if(line ~ '(?i)driver', has(near('(?i)nvidia|\bgpu driver')), has(near('download\.nvidia\.c\S+\.(?:run|exe|tgz|xz|zip)')))
  causes:
    - summary: NVIDIA does not publish this version at the address that the script builds
      fix:
        text: >-
          Fetch the runfile of exactly the host's version by hand, from the data-centre downloads if
          need be, or move the host to a version that is published. For a toolkit, copy the address
          from the CUDA Toolkit Archive.
    - summary: a proxy or firewall blocks the download
      fix:
        text: Try the address with curl from the same machine or container.
  sources:
    - https://github.com/Steam-Headless/docker-steam-headless/issues/184
    - https://github.com/Steam-Headless/docker-steam-headless/issues/109
    - https://github.com/eyalroz/cuda-api-wrappers/issues/346
    - https://github.com/GoogleCloudPlatform/cos-gpu-installer/issues/80
  examples:
    - 'ERROR: Unable to download driver from NVIDIA'
    - |
      Downloading from: http://developer.download.nvidia.com/compute/cuda/11.6/cuda_11.6.0_win10_network.exe
      Invoke-WebRequest : 404 - Not Found
    - 'failed to get the GPU driver version: the download broke'
  near_misses:
    - 'ERROR: Unable to download driver for Chrome'
    - |
      Downloading https://example.org/nvidia/model.bin
      ERROR 404: Not Found.

- id: guess-jetson-flash
  title: flashing the Jetson seems to fail
  rank: guess
  match:
    - 'Failed flashing t(?:186|194|210|23\d|26\d)|timeout in USB write|\btegra(?:rcm|devflash|flash)\w*|\bl4t_initrd_flash|probing the target board|\bNV3P_SERVER'
  causes:
    - summary: the board is not in recovery mode, or its USB link drops
      fix:
        text: >-
          Power it off and enter recovery mode again until lsusb shows NVIDIA. Use another cable,
          straight to a host that is not a virtual machine, with USB autosuspend off.
    - summary: the board configuration or the release is not the one for this module and carrier
      fix:
        text: >-
          Use the carrier maker's files and a host system that this JetPack supports. For a module
          without eMMC, use l4t_initrd_flash.sh. Flashing erases the board.
  sources:
    - https://github.com/anduril/jetpack-nixos/issues/47
    - https://github.com/jetsonhacks/bootFromExternalStorage/issues/36
    - https://github.com/anduril/jetpack-nixos/issues/33
  examples:
    - 'Failed flashing t186ref.'
    - 'ERROR: might be timeout in USB write.'
    - '[  19.2084 ] 000000004d4d2c01: E> NV3P_SERVER: Failed to initialize partition table from GPT.'
  near_misses:
    - 'Failed flashing the ESP32.'
    - 'ERROR: Failed flashing t100 tablet'

- id: guess-repository-key
  title: the signing key of NVIDIA's repository seems to be missing
  rank: guess
  match:
    - '(?i)\bGPG\b|\bpublic (?:\w+ )?key|NO_PUBKEY|EXPKEYSIG|\bkeyring\b(?![\w.-])|\bapt-key\b'
  needs: >-
    line ~ '(?i)(?<![\w/])(?:cuda|nvidia|libcudnn|libnccl)' and not line ~ 'Signed-By|nvidia\.github'
  causes:
    - summary: the key is not imported, or NVIDIA has replaced it
      fix:
        text: >-
          With apt, install the current cuda-keyring package; a local repository has its key under
          /var/cuda-repo-*. With dnf or zypper, add the current .repo file again and clean the
          cache.
  sources:
    - https://github.com/NVIDIA/gpu-driver-container/blob/HEAD/ubuntu22.04/install.sh
  examples:
    - 'frob: cannot check the GPG key of the CUDA packages'
  near_misses:
    - 'frob: cannot check the GPG key of the Docker packages'

- id: guess-general-packages
  title: installing NVIDIA's packages seems to fail
  rank: guess
  match:
    - '\bE: |\bdpkg(?:-\w+)?: |\bDepends: |Errors were encountered|Transaction (?:test|check) error|failed to (?:commit|prepare) transaction|Unsupported distribution|Failed to update apt cache'
  needs: >-
    has(near('(?:Setting up|Unpacking|install|Installing|Upgrading|processing:|changed:)\s+(?:\S+ ){0,6}(?:(?:lib)?nvidia-|cuda(?:-|\s)|libcudnn|libnccl|libnvinfer)|nvidia\.github\.io')) and
    not line ~ '(?i)fetch|lock|locate|space|candidate|not found|repository|interrupted' and
    (not line ~ 'Depends: |processing package' or line ~ '(?i)cuda|nvidia|libcu|libnv')
  follows: guess-*
  causes:
    - summary: the packages are on hold
      when: line ~ 'Held packages were'
      fix:
        text: >-
          See apt-mark showhold. If the hold is no longer wanted, release it with apt-mark unhold.
    - summary: the repository has no list for this distribution
      when: line ~ 'Unsupported dist'
      fix:
        text: >-
          Use the address that NVIDIA's current install guide gives; the container toolkit has one
          stable list for all distributions.
    - summary: packages of two versions or two sources are mixed
      fix:
        text: >-
          Keep to one repository and pin one version for all of them. Try apt --fix-broken install,
          and read what it would remove first.
    - summary: the driver's kernel module failed to build
      fix:
        text: Install the running kernel's headers, and read make.log under /var/lib/dkms.
  sources:
    - https://github.com/NVIDIA/gpu-driver-container/blob/HEAD/ubuntu22.04/precompiled/nvidia-driver
  examples:
    - |
      Setting up nvidia-driver-550 (550.54.15) ...
      E: frobbing went wrong
  near_misses:
    - |
      Setting up nginx (1.24) ...
      E: frobbing went wrong
    - |
      Setting up nvidia-driver-550 (550.54.15) ...
      dpkg: error processing package mysql-server (--configure):

- id: guess-archive
  title: a download of CUDA or one of its libraries seems to be missing or damaged
  rank: guess
  match:
    - '\b(?:gzip|tar(?: \(child\))?|xz|unzip|sha\d+sum|md5sum): |COPY failed|ADD failed|(?i)checksum|not a (?:zip|gzip|tar)|End-of-central|\b40[34]\W{1,3}(?:Not Found|Forbidden)'
  needs: >-
    has(near('(?i)(?<![\w-])(?:cudnn|tensorrt|nccl|cuda|libcutensor|Video_Codec_SDK)[\w.+-]*\d[\w.+-]*\.(?:tgz|txz|tar|zip|run)\b|download\.nvidia\.c\S+\.(?:deb|rpm|pin|pub)\b')) and not line ~ 'E: |Err:|Cannot (?:mkdir|write)|Permission'
  causes:
    - summary: >-
        the address is out of date, or needs a login, so a web page was saved in the file's place
      fix:
        text: >-
          Look at it with the file command. Take the current address from NVIDIA's archive, and
          download it with curl -fL or a browser. cuDNN, NCCL and TensorRT are also in NVIDIA's
          package repositories.
    - summary: the download was cut short, or is not where the script looks
      fix:
        text: Compare its size, name and checksum, and download it again into that folder.
  sources:
    - https://github.com/NVIDIA/TensorRT/blob/HEAD/README.md
  examples:
    - |
      tar -xf cudnn-linux-x86_64-9.1.tar.xz
      xz: frob is not recognized
  near_misses:
    - |
      tar -xf cifar-10.tar.xz
      xz: frob is not recognized

- id: guess-driver-manager
  title: the distribution's driver tool seems to fail
  rank: guess
  match:
    - '(?:Error|Exception)\b|\b(?:ubuntu-drivers|mhwd|nvidia-detect|nvidia-inst|akmods)\b'
  needs: >-
    log.raised_in ~ 'UbuntuDrivers|ubuntu-drivers|NvidiaDetector' or
    line ~ '\b(?:mhwd|nvidia-detect|nvidia-inst|akmods)\b' and log.gpu_context
  follows: guess-[!g]*
  causes:
    - summary: the tool does not understand the names or versions of today's driver packages
      fix:
        text: >-
          Update the system, or install the driver's package directly, as with apt install
          nvidia-driver-VERSION.
    - summary: the running kernel's headers are missing, or another driver is installed
      fix:
        text: Install the headers, keep one driver from one source, and reboot.
  sources:
    - https://github.com/canonical/ubuntu-drivers-common/issues/105
    - https://github.com/canonical/ubuntu-drivers-common/issues/75
  examples:
    - |
      File "/usr/lib/python3/dist-packages/UbuntuDrivers/detect.py", line 8, in frob
      KeyError: 3
  near_misses:
    - 'mhwd: the network driver failed'

- id: guess-driver-patch
  title: a patch seems not to fit this version of the NVIDIA driver
  rank: guess
  match:
    - '(?i)\bpatch(?:es|ing)?\b|\bhunks?\b'
  needs: >-
    not log.compiling and has(near('libnvidia-(?:encode|fbc)|NVIDIA-Linux-\S+ --apply-patch|Detected nvidia driver version'))
  causes:
    - summary: it was written for another version
      fix:
        text: >-
          Update the script or package that carries it, or install a driver version that it lists.
    - summary: the file is already patched, or the patch was damaged in the download
      fix:
        text: >-
          Restore the original, and fetch the patch again as a raw file.
  sources:
    - https://github.com/keylase/nvidia-patch/issues/763
    - https://github.com/anomixer/proxmox-vgpu-installer/issues/2
  examples:
    - 'Error: Could not find bytes ''\xe8\x35'' to patch in ''/usr/lib/libnvidia-encode.so.550.54.14''.'
  near_misses:
    - 'error: patch failed: src/main.c:12'
