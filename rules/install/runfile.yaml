# NVIDIA's .run installers for the driver and the toolkit.

- id: installer-x-running
  title: the driver installer will not run beside an X server
  match:
    - You appear to be running an X server
    - It appears that an X server is running\. Please exit X
  cancelled_by:
    - Installation of the NVIDIA Accelerated Graphics Driver
  causes:
    - summary: the desktop is running
      fix:
        text: >-
          Log in on a text console (Ctrl+Alt+F3), stop the display manager, which closes your
          desktop session, and run the installer again. Your distribution's driver package needs
          none of this.
        commands:
          - sudo systemctl isolate multi-user.target
    - summary: a server that has ended left /tmp/.X0-lock behind
      fix:
        text: If no X or VNC server runs, delete the lock file or pass --no-x-check.
  sources:
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/misc.c
  examples:
    - 'ERROR: You appear to be running an X server; please exit X before installing.'
    - It appears that an X server is running. Please exit X before installation.
  near_misses:
    - |
      -> You appear to be running an X server.  (Answer: Continue installation)
      -> Installation of the NVIDIA Accelerated Graphics Driver for Linux-x86_64 is now complete.

- id: installer-tools-missing
  title: the driver installer lacks build tools
  match:
    - 'Unable to find the development tool \W[\w+-]+\W in your path'
    - You do not appear to have libc header files installed
    - Failed CC sanity check
    - Unable to find the (?:system|module) utility `[\w-]+`; please make sure
    - 'CONFIG_UNWINDER_ORC=y, please install libelf'
  needs: not (line ~ 'libelf') or log.gpu_context
  causes:
    - summary: the kernel's build needs libelf
      when: line ~ 'libelf'
      fix:
        text: Install libelf-dev or elfutils-libelf-devel, and build again.
    - summary: this is a minimal system or a container, without kmod or binutils
      when: line ~ 'utility'
      fix:
        text: >-
          Install the package that the message names. A container uses the driver of its host, so
          install only the toolkit there (--toolkit).
    - summary: gcc, make or the C library's headers are not installed
      fix:
        text: Install them with the kernel's headers, and run the installer again.
        commands:
          - apt: sudo apt install build-essential linux-headers-$(uname -r)
          - dnf: sudo dnf install gcc make kernel-devel-$(uname -r)
  sources:
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/misc.c
  examples:
    - 'ERROR: Unable to find the development tool `cc` in your path; please make sure'
    - 'ERROR: You do not appear to have libc header files installed on your system.'
    - '*** Failed CC sanity check. Bailing out! ***'
    - 'ERROR: Unable to find the module utility `modprobe`; please make sure you have the package ''kmod'' installed.'
    - log: |
        Makefile:976: *** "Cannot generate ORC metadata for CONFIG_UNWINDER_ORC=y, please install libelf-dev".  Stop.
        ERROR: The nvidia kernel module was not created.
      says: libelf
  near_misses:
    - '-> Performing CC sanity check with CC="/usr/bin/cc".'

- id: installer-module-load
  title: the installer built the NVIDIA module but cannot load it
  rank: symptom
  match:
    - 'Unable to load the kernel module ''nvidia[\w-]*\.ko'''
    - 'Unable to load the ''nvidia[\w-]*'' kernel module'
  follows: ['nvrm-*', 'module-*']
  causes:
    - summary: nouveau or vfio-pci still holds the GPU
      check: system().bound_to ~ 'nouveau|vfio'
      observed: the GPU is bound to {system().bound_to}
      fix:
        text: >-
          Blacklist nouveau, rebuild the initramfs, reboot and install again. The kernel messages
          at the end of /var/log/nvidia-installer.log give the exact reason.
    - summary: Secure Boot refuses the unsigned module
      fix:
        text: Sign it and enrol the key with mokutil, or turn Secure Boot off.
    - summary: >-
        the headers or gcc are not the running kernel's, or this driver does not support the GPU
      fix:
        text: >-
          Match the headers to uname -r and gcc to /proc/version, and pick a driver that lists the
          GPU.
  sources:
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/kernel.c
    - https://github.com/NVIDIA/gpu-operator/issues/8
  examples:
    - "ERROR: Unable to load the kernel module 'nvidia.ko'.  This happens most frequently"
    - "ERROR: Unable to load the 'nvidia-drm' kernel module."
    - log: "ERROR: Unable to load the kernel module 'nvidia.ko'."
      machine:
        system.bound_to: nouveau
  near_misses:
    - 'Unable to load: nvidia-installer ncurses v6 user interface'

- id: installer-packaged-driver
  title: the runfile meets a driver from the package manager
  match:
    - canceled due to the availability or presence of an alternate driver installation
    - Existing package manager installation of the driver found
  cancelled_by:
    - 'Toolkit:\s+Installed in'
  causes:
    - summary: a packaged driver is installed, and two installations would overwrite each other
      fix:
        text: >-
          Keep the packaged driver. For CUDA, run the runfile with --toolkit, or untick Driver. To
          switch to the runfile's driver, first remove the packages, which leaves the GPU unusable
          until it is installed.
  sources:
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/misc.c
  examples:
    - 'ERROR: The installation was canceled due to the availability or presence of an alternate driver installation.'
    - Existing package manager installation of the driver found. It is strongly recommended
  near_misses:
    - '-> There appears to already be a driver installed on your system (version: 550.78).'

- id: installer-gcc-check
  title: the CUDA installer rejects this gcc
  match:
    - Failed to verify gcc version
    - 'Installation Failed\. Using unsupported Compiler'
    - 'unsupported compiler: [\d.]+ Use --override'
  causes:
    - summary: gcc is missing, or newer than this toolkit supports
      fix:
        text: >-
          Install build-essential, a supported gcc[[ (up to {toolkit(minor(log.cuda)).gcc})]] or a
          newer toolkit. --override skips the check, but nvcc will still need that gcc through
          -ccbin.
  sources:
    - https://docs.nvidia.com/cuda/cuda-installation-guide-linux/
  examples:
    - ' Failed to verify gcc version. See log at /var/log/cuda-installer.log for details.'
    - 'Toolkit:  Installation Failed. Using unsupported Compiler.'
    - 'Error: unsupported compiler: 7.3.0. Use --override to override this check.'
  near_misses:
    - '[INFO]: gcc version: gcc version 11.4.0'

- id: installer-extraction
  title: the CUDA runfile cannot unpack itself
  match:
    - Ensure there is enough space in /tmp and that the installation package
    - An error occurred during extraction\. See log at /var/log/cuda
    - 'boost::filesystem::\w+: .{0,300}(?:/usr/local/cuda|/builds/(?:cuda|nsight|libcu))'
    - 'Not enough space on part?ition mounted at'
  causes:
    - summary: the disk that holds /usr/local is full
      when: line ~ 'boost::'
      fix:
        text: >-
          Free some space, or pass --installpath= with a folder on a larger disk. On a CI runner,
          install only the packages that you need.
    - summary: '/tmp is too small: the runfile unpacks several gigabytes there'
      fix:
        text: Pass --tmpdir= with a folder on a larger disk, and set TMPDIR to it.
    - summary: the download is incomplete
      fix:
        text: Compare its md5sum with NVIDIA's list, and download it again.
  sources:
    - https://github.com/spack/spack/issues/22083
    - https://github.com/compiler-explorer/infra/pull/286
    - https://github.com/Jimver/cuda-toolkit/issues/370
  examples:
    - Ensure there is enough space in /tmp and that the installation package is not corrupt
    - An error occurred during extraction. See log at /var/log/cuda-installer.log for details.
    - 'what():  boost::filesystem::create_symlink: No such file or directory: "libnvvm.so.4.0.0", "/usr/local/cuda-12.5/nvvm/lib64/libnvvm.so.4"'
    - 'Not enough space on parition mounted at /tmp. Need 5091561472 bytes.'
  near_misses:
    - 'tar: Extraction failed.'

- id: installer-libxml2
  title: the CUDA installer needs libxml2.so.2
  match:
    - 'cuda-installer: error while loading shared libraries: libxml2\.so\.2'
  causes:
    - summary: libxml2 is not installed, or the distribution has moved on to libxml2.so.16
      fix:
        text: >-
          Install the system's libxml2, or its legacy package. Or install CUDA from packages instead
          of the runfile.
  sources:
    - https://github.com/conda-forge/cudatoolkit-dev-feedstock/issues/78
    - https://github.com/spack/spack/pull/14758
  examples:
    - './cuda-installer: error while loading shared libraries: libxml2.so.2: cannot open shared object file'
  near_misses:
    - 'xmllint: error while loading shared libraries: libxml2.so.2'

- id: installer-failed
  title: the NVIDIA installer failed
  rank: vague
  match:
    - Install of driver component failed
    - 'Installation has failed\. Please see the file ''\S*nvidia-installer\.log'
    - Installation failed\. See log at /var/log/cuda-installer\.log
    - '\[ERROR\]: Install of \d{3}\.[\d.]+ failed, quitting'
    - '(?:Toolkit|Driver):\s+Installation Failed'
    - 'Installation has failed\. You may find suggestions on fixing installation problems'
  causes:
    - summary: >-
        its driver step failed, usually on nouveau, a running desktop, a loaded driver or missing
        headers
      fix:
        text: >-
          If nvidia-smi already works, skip the driver: run the CUDA runfile with --toolkit.
          Otherwise the installer's own log has the reason.
        commands:
          - gpufix /var/log/nvidia-installer.log
  sources:
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/install-from-cwd.c
    - https://github.com/emergingstack/es-dev-stack/pull/6
  examples:
    - '[ERROR]: Install of driver component failed.'
    - "ERROR: Installation has failed.  Please see the file '/var/log/nvidia-installer.log' for details."
    - ' Installation failed. See log at /var/log/cuda-installer.log for details.'
    - '[ERROR]: Install of 535.54.03 failed, quitting'
    - 'Toolkit:  Installation Failed'
    - 'ERROR: Installation has failed.  You may find suggestions on fixing installation problems in the README'
  near_misses:
    - 'Logfile is /var/log/cuda-installer.log'

- id: installer-driver-skipped
  title: the CUDA installer did not install a driver
  severity: note
  match:
    - Incomplete installation! This installation did not install the CUDA Driver
  causes:
    - summary: the driver was not selected, and the toolkit is installed all the same
      fix:
        text: >-
          It is harmless if nvidia-smi shows a driver as new as the message asks for.
  sources:
    - https://docs.nvidia.com/cuda/cuda-installation-guide-linux/
  examples:
    - '***WARNING: Incomplete installation! This installation did not install the CUDA Driver.'
  near_misses:
    - 'Driver:   Installed'

- id: installer-windows
  title: NVIDIA's Windows installer failed
  match:
    - '(?:NVIDIA|CUDA) Installer (?:[Ff]ailed|cannot continue)'
    - graphics driver could not find compatible graphics hardware
    - 'cuda_(?:installer|1\d)\S*\.exe'' failed with exit code'
    - 'NVIDIA graphics driver is not compatible with this version of Windows'
    - 'NVIDIA ?安装程序(?:失败|无法继续)|此图形驱动程序无法找到兼容的图形硬件'
    - '(?i)already have a newer version of the NVIDIA FrameView'
    - 'ERROR: \[NVI2\.NVMsiPhase\]'
    - 'cuda_1\d\S*\.exe" .{0,200}\] was not successful'
  causes:
    - summary: a newer FrameView SDK came with the graphics driver
      when: line ~ '(?i)frameview'
      fix:
        text: Uninstall NVIDIA FrameView SDK in Windows' list of apps, and run the installer again.
    - summary: the package is for another version of Windows, or is Standard where DCH is installed
      when: line ~ 'version of Windows'
      fix:
        text: Update Windows, and download the DCH driver for that version and for your GPU.
    - summary: a silent install names a component that this version lacks
      when: line ~ 'exit code' and not line ~ '2147944003'
      fix:
        text: >-
          Check the names after -s against the list in NVIDIA's Windows install guide, which differs
          from the Linux packages. Check the free disk space too.
    - summary: the bundled driver is older than the GPU, or than the installed driver
      fix:
        text: >-
          Install the current driver for your GPU first. Then choose Custom in the CUDA installer
          and untick the driver components.
    - summary: an Nsight or Visual Studio Integration component failed
      when: if(line ~ 'compatible graphics|兼容', 'no', if(line ~ 'MsiPhase|2147944003', 'yes'))
      fix:
        text: >-
          Close Visual Studio, or choose Custom and untick Nsight VSE and Visual Studio Integration.
  sources:
    - https://github.com/philferriere/dlwin/issues/47
    - https://github.com/hyperfield/ai-file-sorter/issues/28
    - https://github.com/Jimver/cuda-toolkit/issues/388
    - https://github.com/pytorch/pytorch/issues/34821
    - https://github.com/chocolatey/choco/issues/2214
  examples:
    - NVIDIA Installer failed
    - This graphics driver could not find compatible graphics hardware.
    - 'Error: The process ''D:\a\cuda_installer-windows-10.0.17763-x64_12.8.1.exe'' failed with exit code 3772776473'
    - log: The standard NVIDIA graphics driver is not compatible with this version of Windows.
      says: Windows
    - 'NVIDIA 安装程序失败'
    - 'You already have a newer version of the NVIDIA Frameview SDK installed'
    - '    289.428 |    ERROR: [NVI2.NVMsiPhase] 827@CNVMsiPhase::InvokePhase : Caught exception Exception {0x80070643 - Fatal error during installation.'
    - 'ERROR: Running ["C:\Temp\cuda_11.2.2_461.33_win10.exe" /s ] was not successful. Exit code was ''-522190759''.'
  near_misses:
    - NVIDIA Installer has finished

- id: installer-cannot-write
  title: the NVIDIA installer may not write its files
  match:
    - nvidia-installer must be run as root
    - 'ERROR: Unable to create ''\S+'' for copying'
    - 'Permission denied\. Unable to write to \S*cuda'
  causes:
    - summary: the toolkit's folder belongs to root
      when: line ~ 'Unable to write to'
      fix:
        text: Run it with sudo, or pass --toolkit and --installpath= with a folder of your own.
    - summary: it runs without root, or the files are read-only or mounted from a host
      fix:
        text: >-
          Run it with sudo, on the host: a container gets the driver from there. On an immutable
          system, use the distribution's driver package or image.
  sources:
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/misc.c
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/files.c
  examples:
    - 'ERROR: nvidia-installer must be run as root'
    - 'ERROR: Unable to create ''/usr/lib/libcuda.so'' for copying (Read-only file system)'
    - 'Permission denied. Unable to write to /usr/local/cuda-11.8/'
  near_misses:
    - 'cp: cannot create regular file ''/usr/lib/libz.so'': Read-only file system'

- id: installer-remark
  title: the NVIDIA installer remarks on something optional
  severity: note
  match:
    - nvidia-installer was forced to guess the X library path
    - Unable to find a suitable destination to install 32-bit
    - 'Missing recommended library: lib(?:GL|X)'
    - distribution-provided pre-install script failed
    - 'Unable to determine the path to install the libglvnd EGL'
    - 'Unable to determine the default X library path'
    - 'no Vulkan ICD loader was detected'
    - 'You specified the .--no-kernel-modules?. command line'
    - 'The nvidia-drm module will not be installed'
  causes:
    - summary: Vulkan's loader is not installed
      when: if(line ~ 'Vulkan', 'yes', 'no')
      fix:
        text: >-
          It is harmless for CUDA. For Vulkan programs, install libvulkan1 or vulkan-loader.
    - summary: an option told it to leave out a kernel module
      when: if(line ~ 'kernel-module|nvidia-drm', 'yes', 'no')
      fix:
        text: >-
          It is harmless if that was meant, as in a container. The host's nvidia module must have
          the same version, and Wayland and PRIME need nvidia-drm.
    - summary: Ubuntu's script always fails, to point to the packaged driver
      when: line ~ 'pre-install'
      fix:
        text: It is harmless. Choose Continue, or install the distribution's driver package instead.
    - summary: X, 32-bit or OpenGL development files are absent, and CUDA needs none of them
      when: if(line ~ 'pre-install|Vulkan|kernel-module|nvidia-drm', 'no')
      fix:
        text: >-
          It is harmless for compute. For a desktop, 32-bit games or the graphical samples, install
          pkg-config, xorg-dev and libglvnd-dev, libc6:i386, or libglu1-mesa-dev and freeglut3-dev,
          and run the installer again.
  sources:
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/files.c
    - https://github.com/MicrosoftDocs/azure-docs/issues/59945
    - https://github.com/BVLC/caffe/issues/2591
    - https://github.com/luckyyyyy/blog/issues/72
    - https://github.com/NVIDIA/gpu-operator/issues/357
    - https://github.com/NVIDIA/nvidia-installer/blob/main/misc.c
  examples:
    - 'WARNING: nvidia-installer was forced to guess the X library path ''/usr/lib'''
    - 'WARNING: Unable to find a suitable destination to install 32-bit compatibility libraries.'
    - 'Missing recommended library: libGLU.so'
    - log: The distribution-provided pre-install script failed!  Are you sure you want to continue?
      says: Continue
    - 'WARNING: Unable to determine the path to install the libglvnd EGL vendor library config files.'
    - 'WARNING: Unable to determine the default X library path. The path /tmp/null/lib will be used'
    - 'WARNING: This NVIDIA driver package includes Vulkan components, but no Vulkan ICD loader was detected on this system.'
    - 'WARNING: You specified the ''--no-kernel-module'' command line option, nvidia-installer will not install a kernel module'
    - 'WARNING: The nvidia-drm module will not be installed. As a result, DRM-KMS will not function with this installation of the NVIDIA driver.'
  near_misses:
    - 'Missing recommended library: libpng.so'
    - Installing 32-bit compatibility libraries.

- id: installer-old-perl
  title: the old CUDA runfile does not find its own Perl module
  match:
    - Can't locate InstallUtils\.pm in @INC
  causes:
    - summary: Perl 5.26 and later no longer search the current folder
      fix:
        text: >-
          Unpack the runfile with --tar mxvf, and run it again with PERL5LIB set to the folder that
          holds InstallUtils.pm.
  sources:
    - https://github.com/spack/spack/issues/23402
  examples:
    - Can't locate InstallUtils.pm in @INC (you may need to install the InstallUtils module)
  near_misses:
    - Can't locate FindBin.pm in @INC

- id: installer-damaged
  title: the NVIDIA runfile is damaged
  match:
    - 'Error in MD5 checksums'
    - 'cuda_\d[\w.]+linux(?:\.run)?: FAILED'
  needs: log.gpu_context
  causes:
    - summary: the download is incomplete, was changed in transfer, or is an error page
      fix:
        text: >-
          Download it again, and compare its md5sum with NVIDIA's list. Do not open it in an editor.
  sources:
    - https://github.com/CBICA/CaPTk/issues/1497
    - https://github.com/chainer/chainer-test/pull/506
  examples:
    - |
      $ sh cuda_10.1.run
      Error in MD5 checksums: 1f3b is different from 8f4a
    - 'cuda_10.1.105_418.39_linux: FAILED'
  near_misses:
    - |
      $ sh VBoxLinuxAdditions.run
      Error in MD5 checksums: 1f3b is different from 8f4a

- id: installer-archive-damaged
  title: a download of CUDA or one of its libraries is not the expected archive
  match:
    - 'stdin: not in gzip format|is not a Debian format archive|computed checksums? did NOT match'
    - 'COPY failed: (?:stat|file not found).{0,160}cudnn\S+\.(?:tgz|deb|xz)'
  needs: >-
    has(near('(?i)\b(?:cudnn|cuda|nccl|tensorrt|nv-tensorrt)[_-][\w.+-]+\.(?:tgz|tar|txz|deb|exe)\b'))
  causes:
    - summary: the file is a login or error page, is cut short, or was never downloaded
      fix:
        text: >-
          Look at it with ls -l and file. Download it again with curl -fL, or in a browser where
          NVIDIA asks for a login. Unpack with tar -xf, which finds the compression itself.
    - summary: NVIDIA has replaced the file, and the script holds the old name or checksum
      fix:
        text: Update the script, or use NVIDIA's packages or a container image that has the library.
  sources:
    - https://github.com/kriyeng/yolo-on-colab-notebook/issues/5
    - https://github.com/unnonouno/cudnnenv/issues/88
    - https://github.com/NVIDIA/nvidia-docker/issues/306
  examples:
    - "dpkg-deb: error: 'cuda-repo-ubuntu1604.deb' is not a Debian format archive"
    - |
      $ tar -xzvf cudnn-10.0-linux-x64-v7.5.0.56.tar
      gzip: stdin: not in gzip format
    - 'COPY failed: stat /var/lib/docker/tmp/docker-builder4/cudnn-8.0-linux-x64-v6.0.tgz: no such file or directory'
  near_misses:
    - |
      $ tar -xzvf jdk-8u65-linux-x64.tar.gz
      gzip: stdin: not in gzip format

- id: installer-libglvnd-incomplete
  title: the NVIDIA installer stops at an incomplete libglvnd
  match:
    - 'ERROR: An incomplete installation of libglvnd was found'
  causes:
    - summary: only some of the vendor-neutral OpenGL libraries are installed
      fix:
        text: >-
          Install the rest from your distribution, or pass --install-libglvnd, which overwrites
          them. For CUDA alone, pass --no-opengl-files.
  sources:
    - https://github.com/NVIDIA/nvidia-installer/blob/main/files.c
  examples:
    - 'ERROR: An incomplete installation of libglvnd was found. All of the essential libglvnd libraries are present'
  near_misses:
    - 'Found libglvnd libraries: libGL.so.1'
