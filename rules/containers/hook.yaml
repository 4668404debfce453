# Errors of nvidia-container-cli, which mounts the host's driver into a starting container. The
# wordings run to the end of the message, so that they win over rules for the same words elsewhere.

- id: container-driver-too-old
  title: the image needs a newer driver than the host has
  match:
    - 'unsatisfied condition: cuda ?>= ?(?<wanted>\d+\.\d+)'
    - 'requirement error: unsatisfied condition: (?:brand|driver)'
    - 'This container was built for NVIDIA Driver Release (?<release>[\d.]+) or later, but'
    - 'unsupported CUDA version: driver (?!0\.0)[\d.]+ < image (?<wanted>\d+\.\d+)'
  causes:
    - summary: the host's driver is too old for the image's CUDA[[ {wanted}]]
      check: if(not system().container, driver().cuda < wanted)
      observed: the driver supports CUDA up to {driver().cuda}
      fix:
        text: >-
          Update the driver on the host[[ to {first(release, toolkit(wanted).driver)} or later]] (in
          Windows, for WSL), or use an older image tag whose CUDA is no newer than nvidia-smi shows.
          Within one major version, -e NVIDIA_DISABLE_REQUIRE=1 skips the check and often works.
  avoid: installing a newer CUDA toolkit on the host, which containers do not use
  sources:
    - https://github.com/NVIDIA/nvidia-docker/issues/688
    - https://github.com/NVIDIA/nvidia-container-toolkit/blob/HEAD/internal/requirements/constraints/binary.go
    - https://github.com/NVIDIA/nvidia-docker/issues/177
  examples:
    - 'nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.8, please update your driver'
    - 'nvidia-container-cli: requirement error: unsatisfied condition: brand = tesla'
    - 'ERROR: This container was built for NVIDIA Driver Release 545.23 or later, but'
    - log: 'requirement error: unsatisfied condition: cuda>=12.8'
      machine:
        system.container: no
        driver.cuda: '12.2'
    - 'nvidia-docker | 2016/08/22 12:54:02 Error: unsupported CUDA version: driver 7.5 < image 8.0'
  near_misses:
    - 'NVIDIA_REQUIRE_CUDA=cuda>=12.4 brand=tesla,driver>=470,driver<471'

- id: container-host-driver
  title: the container toolkit cannot reach the host's NVIDIA driver
  match:
    - 'nvidia-container-cli(?:\.real)?: initialization error: load library failed: libnvidia-ml\.so\.1(?:: cannot open shared object file(?:: no such file or directory)?)?'
    - 'nvidia-container-cli(?:\.real)?: initialization error: (?:driver (?:rpc )?error: (?:failed to process request|timed out)|nvml error: driver not loaded|cuda error: (?:unknown error|no cuda-capable device is detected))'
  follows: ['module-*', 'nvrm-*']
  causes:
    - summary: the nvidia-uvm module is not loaded, and a rootless or nested engine cannot load it
      when: >-
        if(line ~ 'cuda error: unknown', 'yes', 'no')
      fix:
        text: >-
          On the host run nvidia-modprobe -u -c=0, also at each boot, and check that /dev/nvidia-uvm
          exists. After a suspend, reload nvidia_uvm or reboot.
    - summary: on a Jetson, this user may not open the GPU's devices
      when: >-
        if(has(log.jetson) or has(near('jetpack')), 'yes', 'no')
      fix:
        text: >-
          Add the user to the group video, and use an image for this JetPack release.
    - summary: a Jetson needs JetPack's own container packages
      when: has(log.jetson)
      fix:
        text: >-
          Install nvidia-container from the JetPack repository in place of the desktop build, and
          run with --runtime nvidia.
    - summary: the driver is slow to start, since persistence mode is off
      when: line ~ 'timed out'
      fix:
        text: Enable nvidia-persistenced on the host, and look for Xids in dmesg.
    - summary: the host has no working NVIDIA driver
      check: if(not system().container, not nvml().ok)
      observed: NVML does not start on this machine either
      fix:
        text: >-
          Run nvidia-smi on the host. If it fails, install the driver, or rebuild it for this
          kernel, and reboot. With no NVIDIA GPU, drop --gpus or the GPU reservation.
    - summary: Docker Desktop for Linux or the Docker snap cannot see the host's driver
      fix:
        text: >-
          Use Docker Engine (docker context use default, or install docker-ce) with
          nvidia-container-toolkit. On Windows, update the driver, WSL and Docker Desktop. A Jetson
          needs JetPack's own container packages and an l4t image.
  sources:
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/154
    - https://github.com/NVIDIA/libnvidia-container/issues/135
    - https://github.com/NVIDIA/nvidia-container-runtime/issues/85
  examples:
    - 'nvidia-container-cli: initialization error: load library failed: libnvidia-ml.so.1: cannot open shared object file: no such file or directory: unknown.'
    - 'nvidia-container-cli: initialization error: driver error: failed to process request'
    - 'nvidia-container-cli: initialization error: nvml error: driver not loaded: unknown.'
    - log: 'nvidia-container-cli: initialization error: nvml error: driver not loaded'
      machine:
        system.container: no
        nvml.ok: no
  near_misses:
    - 'nvc.c:412] dxcore initialization failed, continuing assuming a non-WSL environment'

- id: container-driver-in-image
  title: the image already holds NVIDIA driver files
  match:
    - 'mount error: file creation failed: \S+: file exists'
  needs: log.gpu_context
  causes:
    - summary: the image is for servers, and a Jetson mounts its own libraries over it
      when: if(line ~ 'aarch64', 'yes', 'no')
      fix:
        text: Use an l4t image made for this JetPack release.
    - summary: driver libraries were baked into the image, and clash with those that the host mounts
      fix:
        text: >-
          Remove libnvidia-*.so* and libcuda.so* from the image's /usr/lib/x86_64-linux-gnu in a
          container started without --gpus, and commit it. Better, rebuild the image without driver
          packages and without nvidia as the default runtime.
  sources:
    - https://github.com/knaw-huc/loghi/issues/3
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/274
  examples:
    - 'nvidia-container-cli: mount error: file creation failed: /merged/usr/lib/libnvidia-ml.so.1: file exists: unknown.'
  near_misses:
    - "mkdir: cannot create directory '/usr/local/cuda': File exists"

- id: container-persistenced-socket
  title: the socket of nvidia-persistenced cannot be mounted
  match:
    - 'nvidia-persistenced/socket: no such (?:device or address|file or directory)'
  causes:
    - summary: the container also mounts the host's /run or /var/run
      when: line ~ 'no such device'
      fix:
        text: >-
          Mount only the paths that you need under /run, not the whole folder or this socket.
          Otherwise update nvidia-container-toolkit, or stop nvidia-persistenced so that no socket
          is mounted.
    - summary: the service is stopped, but the CDI specification still lists its socket
      when: line ~ 'no such file'
      fix:
        text: Start nvidia-persistenced, or run nvidia-ctk cdi generate again.
  sources:
    - https://github.com/NVIDIA/nvidia-docker/issues/1690
  examples:
    - 'mount error: file creation failed: /merged/run/nvidia-persistenced/socket: no such device or address'
  near_misses:
    - '    hostPath: /run/nvidia-persistenced/socket'

- id: container-cgroups
  title: the container toolkit cannot set the container's device rules
  match:
    - 'mount error: failed to add device rules'
    - 'container error: cgroup subsystem devices not found'
    - 'mount error: (?:open|write) (?:failed|error): /sys/fs/cgroup/devices'
  causes:
    - summary: the toolkit is too old for cgroup v2
      when: line ~ 'subsystem devices'
      fix:
        text: Upgrade nvidia-container-toolkit to 1.8 or later.
    - summary: the engine is rootless or runs in LXC, and may not change cgroups
      fix:
        text: >-
          Set no-cgroups = true in /etc/nvidia-container-runtime/config.toml, or use CDI, and
          upgrade the toolkit. Containers
          run by root then need their /dev/nvidia* devices passed explicitly.
    - summary: hardening of the BPF compiler rejects the device filter
      when: if(not (line ~ 'load program'), 'no')
      fix:
        text: Upgrade the toolkit, or lower the sysctl net.core.bpf_jit_harden from 2 to 1.
  sources:
    - https://github.com/NVIDIA/nvidia-docker/issues/1688
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/1482
  examples:
    - 'nvidia-container-cli: mount error: failed to add device rules: unable to find any existing device filters'
    - 'nvidia-container-cli: container error: cgroup subsystem devices not found: unknown.'
    - 'nvidia-container-cli: mount error: open failed: /sys/fs/cgroup/devices/user.slice/devices.allow: permission denied'
    - log: 'mount error: failed to add device rules: write /sys/fs/cgroup/devices.allow: operation not permitted'
      says: rootless
  near_misses:
    - 'mount error(13): Permission denied'

- id: container-ldconfig
  title: the container toolkit cannot run ldconfig
  match:
    - 'ldcache error: (?:open failed|process \S+ (?:failed|terminated))'
    - 'nvidia-container-cli\.ldconfig value \S+ is not host-relative'
    - 'nvc_ldcache\.c:\d+\] could not start'
  causes:
    - summary: the toolkit's ldconfig setting does not fit this host
      fix:
        text: >-
          In /etc/nvidia-container-runtime/config.toml, set ldconfig to "@/sbin/ldconfig", or to
          "@/sbin/ldconfig.real" where that file exists. Then upgrade nvidia-container-toolkit,
          since old versions block system calls that a newer ldconfig makes.
  sources:
    - https://github.com/NVIDIA/libnvidia-container/issues/177
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/830
    - https://github.com/apptainer/apptainer/issues/2028
  examples:
    - 'nvidia-container-cli: ldcache error: open failed: /sbin/ldconfig.real: no such file or directory'
    - 'error loading config: nvidia-container-cli.ldconfig value "/usr/sbin/ldconfig" is not host-relative'
    - 'E0216 13:44:10.419067 1 nvc_ldcache.c:411] could not start /usr/sbin/ldconfig: process execution failed: no such file or directory'
  near_misses:
    - 'nvc.c:365] using ldcache /etc/ld.so.cache'

- id: container-unknown-gpu
  title: the container asks for a GPU that the host does not have
  match:
    - 'nvidia-container-cli(?:\.real)?: device error: (?:\S+: )?unknown device'
  causes:
    - summary: the pod bypassed the scheduler extender of GPU sharing
      when: line ~ 'no-gpu-has'
      fix:
        text: >-
          Check that kube-scheduler is configured with the gpushare extender, and that the pod does
          not set nodeName.
    - summary: the index or UUID in --gpus, device_ids or NVIDIA_VISIBLE_DEVICES is wrong or stale
      fix:
        text: >-
          Use an id from nvidia-smi -L on the host, or all. After a change of GPU or MIG layout,
          create the container anew or restart the device plugin. If a GPU is missing from the
          list, look for Xids in dmesg.
  sources:
    - https://github.com/NVIDIA/nvidia-docker/issues/1264
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/29
    - https://github.com/AliyunContainerService/gpushare-device-plugin/issues/19
  examples:
    - 'nvidia-container-cli: device error: 1: unknown device: unknown.'
  near_misses:
    - 'mount: unknown device /dev/sdb1'

- id: container-gpu-faulty
  title: the container toolkit cannot query one of the GPUs
  match:
    - 'nvidia-container-cli(?:\.real)?: detection error: nvml error: (?:unknown error|not found|function not found)(?:: unknown)?'
  follows: ['xid*']
  causes:
    - summary: the driver is too old for a GPU on the host, or is badly installed
      fix:
        text: >-
          Run nvidia-smi on the host. If it shows ERR! or fails, update the driver and reboot.
          Upgrade nvidia-container-toolkit too.
    - summary: a GPU has hung or fallen off the bus
      fix:
        text: >-
          Look for Xids in dmesg. Reboot to get the GPU back, and check its power and seating if it
          recurs.
  sources:
    - https://github.com/NVIDIA/nvidia-docker/issues/1348
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/632
  examples:
    - 'nvidia-container-cli: detection error: nvml error: unknown error: unknown.'
  near_misses:
    - 'Failed to initialize NVML: Unknown Error'

- id: container-hook-failed
  title: the NVIDIA container hook failed
  rank: vague
  match:
    - 'nvidia-container-cli(?:\.real)?: (?:initialization|detection|mount|container|device|requirement) error'
    - 'error running (?:prestart )?hook[^\n]{0,120}?stderr: Auto-detected mode as'
    - error executing hook \S*nvidia-(?:ctk|cdi-hook|container)
    - nvidia-container-runtime\S{0,20} did not terminate succ?ess?fully
    - hooks\.d/98-nvidia\.sh exited with return code
    - The NVIDIA (?:LXC hook|container tools) couldn't be found
    - nvidia-container-cli failed with
    - 'error running hook: .{0,60}exec command: \[\S*nvidia-container-cli'
    - 'fork/exec \S*nvidia-(?:cdi-hook|ctk|container[\w-]*): no such file'
    - 'Failed to run mount hooks'
    - 'error running hook: signal: segmentation fault'
  needs: log.gpu_context or not (line ~ 'mount hooks')
  causes:
    - summary: the container is nested, as in kind, and the outer one masks /proc/driver/nvidia
      when: >-
        if(has(near('stat failed: /proc/driver/nvidia')), 'yes', 'no')
      fix:
        text: >-
          Run umount -R /proc/driver/nvidia in the outer container, and start the inner one again.
    - summary: the linker's cache lists a library of a driver that is gone
      when: >-
        has(near('detection error: open failed: \S+\.so\S*: no such file'))
      fix:
        text: >-
          Run sudo ldconfig on the host, remove what is left of the old driver, and restart the
          container engine.
    - summary: WSL's copy of the Windows driver is incomplete, or changed while WSL ran
      when: if(line ~ '/usr/lib/wsl/', 'yes', 'no')
      fix:
        text: >-
          Update the NVIDIA driver on Windows, then run wsl --update and wsl --shutdown. Install no
          Linux driver inside WSL.
    - summary: CRIU cannot save a container that holds a GPU
      when: if(line ~ 'criu failed', 'yes', 'no')
      fix:
        text: >-
          Read criu-dump.log. It needs CRIU 4 with its CUDA plugin and cuda-checkpoint, and the
          toolkit's mounts declared as external.
    - summary: the driver's root folder that the toolkit was given does not exist
      when: if(line ~ 'change root failed', 'yes', 'no')
      fix:
        text: >-
          Correct root in the toolkit's config.toml: / for a driver on the host, /run/nvidia/driver
          for a driver container, which must be running.
    - summary: a hook crashed, most often NVIDIA's, when it is older than the driver
      when: line ~ 'segmentation fault'
      fix:
        text: >-
          If the container asks for a GPU, check nvidia-smi on the host. Then update the NVIDIA
          Container Toolkit, or on Windows Docker Desktop, WSL and the driver.
    - summary: the hook may not read the container's files or the driver's
      when: >-
        if(line ~ '(?i)permission denied', 'yes', 'no')
      fix:
        text: >-
          Check the ownership and permissions along the path in the message, and SELinux's log. Keep
          the container's root off a network disk that squashes root.
    - summary: Docker is a snap, whose files are read-only
      when: line ~ '/snap/docker'
      fix:
        text: >-
          Refresh the snap, or use Docker's own packages with nvidia-container-toolkit. Images and
          volumes do not move over by themselves.
    - summary: LXC runs NVIDIA's hook, which needs an unprivileged container and a working toolkit
      when: line ~ 'mount hooks'
      fix:
        text: >-
          Use an unprivileged container, and check nvidia-smi and nvidia-container-cli info on the
          host. If the container starts with nvidia.runtime=false, update LXD or the toolkit.
    - summary: the configuration names a hook program that is not installed
      when: line ~ 'fork/exec'
      fix:
        text: >-
          Reinstall nvidia-container-toolkit with its base package, and run nvidia-ctk cdi generate
          again.
    - summary: rootless Podman runs the old OCI hook, or a CDI specification that is out of date
      when: line ~ 'executing hook'
      fix:
        text: >-
          Upgrade the toolkit, move oci-nvidia-hook.json out of /usr/share/containers/oci/hooks.d,
          run nvidia-ctk cdi generate again, and use --device nvidia.com/gpu=all.
    - summary: the host's driver or the container toolkit is not in working order
      fix:
        text: >-
          Check that nvidia-smi works on the host, and install or upgrade all of
          nvidia-container-toolkit's packages in one version. This command shows the step that
          fails.
        commands:
          - linux: sudo nvidia-container-cli -k -d /dev/tty info
  sources:
    - https://github.com/NVIDIA/nvidia-container-runtime/issues/49
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/46
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/104
    - https://github.com/NVIDIA/enroot/issues/128
    - https://github.com/canonical/lxd/issues/4539
    - https://github.com/void-linux/void-packages/issues/55062
    - https://github.com/canonical/lxd/issues/11427
    - https://github.com/easydiffusion/easydiffusion/issues/21
    - https://github.com/NVIDIA/nvidia-docker/issues/1785
    - https://github.com/NVIDIA/nvidia-docker/issues/1225
    - https://github.com/NVIDIA/cuda-checkpoint/issues/16
    - https://github.com/ublue-os/aurora/issues/606
  examples:
    - 'nvidia-container-cli: detection error: open failed: /usr/lib/libnvidia-tls.so: permission denied'
    - 'error running hook: signal: segmentation fault, stdout: , stderr: Auto-detected mode as ''legacy'''
    - 'Error: OCI runtime error: crun: error executing hook `/usr/bin/nvidia-ctk` (exit code: 1)'
    - 'OCI runtime create failed: nvidia-container-runtime did not terminate successfully: exit status 2: unknown.'
    - '[ERROR] /etc/enroot/hooks.d/98-nvidia.sh exited with return code 1'
    - 'Error: The NVIDIA LXC hook couldn''t be found'
    - 'FATAL: container creation failed: nvidia-container-cli failed with exit status 1'
    - 'error running hook: exit status 1, stdout: , stderr: exec command: [/usr/bin/nvidia-container-cli --load-kmods configure'
    - 'error running hook #0: fork/exec /usr/bin/nvidia-cdi-hook: no such file or directory'
    - |
      $ lxc config set c1 nvidia.runtime=true
      lxc c1 20230301193658.390 ERROR    conf - conf.c:lxc_setup:4437 - Failed to run mount hooks
    - 'error running hook #0: error running hook: signal: segmentation fault, stdout: , stderr:: unknown'
    - 'nvidia-container-cli: mount error: stat failed: /usr/lib/wsl/lib/libcuda.so.1: no such file or directory'
    - log: |
        nvidia-container-cli: detection error: open failed: /usr/lib/libnvidia-tls.so.570.153.02: no such file or directory: unknown
      says: cache
  near_misses:
    - 'exec command: [/usr/bin/nvidia-container-cli --load-kmods configure --device=all]'
    - 'lxc_setup: 3388 Failed to run mount hooks'

- id: wsl-no-adapter
  title: WSL sees no NVIDIA GPU
  match:
    - WSL environment detected but no adapters were found
  causes:
    - summary: Windows has no NVIDIA driver with WSL support, or is too old to share the GPU
      fix:
        text: >-
          Install the current NVIDIA driver in Windows (10 21H2 or 11), then update and restart WSL
          2, which closes its programs. nvidia-smi should then work in WSL.
        commands:
          - wsl --update; wsl --shutdown
    - summary: the machine has no NVIDIA GPU
      fix:
        text: Drop --gpus or the GPU reservation, and use the CPU image or profile.
  avoid: installing a Linux NVIDIA driver inside WSL
  sources:
    - https://github.com/AbdBarho/stable-diffusion-webui-docker/issues/117
  examples:
    - 'nvidia-container-cli: initialization error: WSL environment detected but no adapters were found: unknown'
  near_misses:
    - 'attempting to load dxcore to see if we are running under Windows Subsystem for Linux (WSL)'

- id: wsl-adapter-query
  title: WSL logged a refused query to the GPU
  severity: note
  match:
    - 'dxgkio_(?:query_adapter_info|is_feature_enabled): Ioctl failed'
  causes:
    - summary: WSL prints this on machines where CUDA works too
      fix:
        text: >-
          Ignore this if nvidia-smi works. If CUDA does fail, update the Windows driver and run wsl
          --update.
  sources:
    - https://github.com/microsoft/WSL/issues/11293
  examples:
    - 'misc dxg: dxgk: dxgkio_query_adapter_info: Ioctl failed: -22'
  near_misses:
    - 'hv_vmbus: registering driver dxgkrnl'
