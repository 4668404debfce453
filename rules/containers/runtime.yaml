# Getting a GPU into a container: Docker, Podman, CDI and the NVIDIA runtime.

- id: container-toolkit-missing
  title: Docker has no way to hand out NVIDIA GPUs
  match:
    - 'could not select device driver \\*"(?:nvidia|cdi)?\\*" with capabilities: \[\[[\w ]*(?:gpu|compute|utility)'
    - failed to discover GPU vendor from CDI
    - 'nvidia-container-(?:runtime-hook|runtime|toolkit|cli)\\*"?: (?:executable file not found|no such file or directory)'
    - 'Command not found: nvidia-container-cli'
  causes:
    - summary: Apptainer was told to use nvidia-container-cli, which the host lacks
      when: if(line ~ 'container creation failed', 'yes', 'no')
      fix:
        text: >-
          Use plain --nv, without --nvccli and with "use nvidia-container-cli = no" in
          apptainer.conf, or install nvidia-container-toolkit.
    - summary: the NVIDIA Container Toolkit is not installed, or Docker was not restarted since
      fix:
        text: >-
          Install nvidia-container-toolkit on the host from NVIDIA's repository, register it and
          restart Docker, which stops running containers.
        commands:
          - linux: sudo nvidia-ctk runtime configure --runtime=docker && sudo systemctl restart docker
    - summary: this Docker cannot use the host's toolkit
      fix:
        text: >-
          Replace the snap or Docker Desktop for Linux with Docker Engine. On Windows, use the WSL 2
          backend with a current NVIDIA driver.
    - summary: the host has no NVIDIA GPU, as on a Mac
      fix:
        text: Remove --gpus or the compose file's GPU reservation, and use a CPU image.
  sources:
    - https://github.com/docker/cli/issues/2425
    - https://github.com/NVIDIA/enroot/blob/HEAD/conf/hooks/98-nvidia.sh
    - https://github.com/gglyptodon/helixer-docker/issues/5
  examples:
    - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
    - 'Error response from daemon: failed to discover GPU vendor from CDI: no known GPU vendor found'
    - 'exec: "nvidia-container-runtime-hook": executable file not found in $PATH.'
    - '[ERROR] Command not found: nvidia-container-cli'
    - 'FATAL:   container creation failed: exec: "/usr/bin/nvidia-container-cli": stat /usr/bin/nvidia-container-cli: no such file or directory'
  near_misses:
    - 'could not select device driver "" with capabilities: [[tpu]]'

- id: container-runtime-unknown
  title: the container engine has no runtime named nvidia
  match:
    - '[Uu]nknown runtime specified nvidia'
    - 'unknown or invalid runtime name: nvidia'
    - 'OCI runtime \\*"nvidia\\*" not found'
    - 'specified both as a flag and in the configuration file: (?:default-)?runtimes?: .{0,60}nvidia'
    - 'Default docker runtime is not nvidia'
  causes:
    - summary: the script needs nvidia as Docker's default runtime
      when: if(line ~ 'Default docker runtime', 'yes', 'no')
      fix:
        text: >-
          Run sudo nvidia-ctk runtime configure --runtime=docker --set-as-default, and restart
          Docker, which stops running containers. If Docker does not start, check the syntax of
          /etc/docker/daemon.json.
    - summary: it is registered twice, in a systemd drop-in and in daemon.json, so Docker does not start
      when: line ~ 'both as a flag'
      fix:
        text: >-
          Take the runtime's flag out of the file that systemctl cat docker shows, run systemctl
          daemon-reload, and start Docker.
    - summary: Podman needs no such runtime
      when: line ~ 'OCI runtime .{1,3}nvidia'
      fix:
        text: >-
          Run nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml, and pass --device
          nvidia.com/gpu=all in place of --runtime.
    - summary: the NVIDIA runtime is not registered in /etc/docker/daemon.json
      fix:
        text: >-
          Install nvidia-container-toolkit, register it and restart Docker, which stops running
          containers.
        commands:
          - linux: sudo nvidia-ctk runtime configure --runtime=docker && sudo systemctl restart docker
    - summary: >-
        the command or compose file is written for nvidia-docker2, or Docker Desktop is in use
      fix:
        text: >-
          Use --gpus all in place of --runtime=nvidia. On Linux, docker context use default selects
          the host's engine.
  sources:
    - https://github.com/rapidsai/node/issues/324
    - https://github.com/NVIDIA/nvidia-docker/issues/1544
    - https://github.com/NVIDIA-ISAAC-ROS/isaac_ros_common/issues/2
  examples:
    - 'docker: Error response from daemon: Unknown runtime specified nvidia.'
    - 'Error response from daemon: unknown or invalid runtime name: nvidia'
    - 'Error: default OCI runtime "nvidia" not found: invalid argument'
    - log: 'the following directives are specified both as a flag and in the configuration file: runtimes: (from flag: [nvidia], from file: map[nvidia:map[]])'
      says: twice
    - 'Default docker runtime is not nvidia!, please make sure the following line is'
  near_misses:
    - 'Error response from daemon: unknown or invalid runtime name: runsc'

- id: container-gpus-flag
  title: this Docker is too old to ask for GPUs
  match:
    - 'unknown flag: --gpus'
    - 'Unsupported config option for [\w.'' -]{1,60}: ''(?:runtime|gpus|device_requests)'''
    - 'reservations value Additional properties are not allowed \(''devices'''
    - 'nvidia-docker: (?:command )?not found'
    - 'Additional property gpus is not allowed'
    - '"--gpus" requires API version|device_requests param is not supported in API'
  needs: not (line ~ '''runtime''') or log.gpu_context
  causes:
    - summary: the gpus key needs Compose 2.30
      when: line ~ 'property gpus'
      fix:
        text: Upgrade Compose, or ask for the GPU under deploy.resources.reservations.devices.
    - summary: nvidia-docker is retired
      when: line ~ 'nvidia-docker'
      fix:
        text: Install nvidia-container-toolkit, and use docker run --gpus all.
    - summary: --gpus needs Docker 19.03, and GPU reservations need Compose 1.28
      when: not (line ~ 'nvidia-docker')
      fix:
        text: Upgrade Docker, use the docker compose plugin, and install nvidia-container-toolkit.
  sources:
    - https://github.com/NVIDIA/nvidia-docker/issues/1165
    - https://github.com/johannes-graeter/limo/issues/79
  examples:
    - 'unknown flag: --gpus'
    - |
      runtime: nvidia
      Unsupported config option for services.web: 'runtime'
    - "services.web.deploy.resources.reservations value Additional properties are not allowed ('devices' was unexpected)"
    - 'bash: nvidia-docker: command not found'
    - 'services.app Additional property gpus is not allowed'
    - '"--gpus" requires API version 1.40, but the Docker daemon API version is 1.39'
  near_misses:
    - 'unknown flag: --platform'

- id: container-gpu-request
  title: the container's GPU request is malformed
  match:
    - cannot set both Count and DeviceIDs on device request
    - unsupported capabilities found in '
  causes:
    - summary: a list of GPUs lost its quotes, or is given together with a count
      when: line ~ 'DeviceIDs'
      fix:
        text: >-
          Write --gpus '"device=0,1"' with both pairs of quotes. In a compose file, give count or
          device_ids, not both.
    - summary: NVIDIA_DRIVER_CAPABILITIES holds a name that the toolkit does not allow
      when: line ~ 'capabilities'
      fix:
        text: >-
          Use all, or names from the allowed list with no quotes or spaces.
          supported-driver-capabilities in config.toml sets that list.
  sources:
    - https://github.com/NVIDIA/nvidia-container-toolkit/blob/HEAD/cmd/nvidia-container-runtime-hook/container_config.go
  examples:
    - 'docker: Error response from daemon: cannot set both Count and DeviceIDs on device request.'
    - unsupported capabilities found in 'compute,gfx' (allowed 'compute')
  near_misses:
    - docker run --gpus '"device=0,1"' app

- id: container-hook-needs-runtime
  title: this system needs the NVIDIA runtime, not --gpus alone
  match:
    - invoking the NVIDIA Container Runtime Hook directly
  causes:
    - summary: >-
        the toolkit is in CSV or CDI mode, as on a Jetson, where the hook cannot run by itself
      fix:
        text: 'Start the container with --runtime=nvidia, or with runtime: nvidia in a compose file.'
  sources:
    - https://github.com/NVIDIA/nvidia-container-toolkit/blob/HEAD/cmd/nvidia-container-runtime-hook/hook_config.go
  examples:
    - invoking the NVIDIA Container Runtime Hook directly (e.g. specifying the docker --gpus flag) is not supported.
  near_misses:
    - "Auto-detected mode as 'csv'"

- id: container-cdi-spec
  title: the CDI description of the GPUs is missing or stale
  match:
    - 'unresolvable CDI devices [\w.]*nvidia\.com/'
    - 'failed to stat CDI host device \\*"/dev/(?:nvidia|dri/)'
    - '(?:cannot stat `|failed to fulfil mount request: open |error mounting \\*")/(?:usr|lib|run/nvidia/driver)\S*(?:libnvidia|libcuda|lib\w+_nvidia|nvidia_\w+\.json|_nvidia\w*\.json).{0,400}?[Nn]o such file'
    - 'stat nvidia\.com/gpu=\S+: no such file'
    - failed to parse CDI Spec \S*nvidia
    - 'failed to generate CDI spec:'
  causes:
    - summary: this Jetson has no CDI specification for its GPU and PVA
      when: if(line ~ 'nvidia\.com/pva', 'yes', 'no')
      fix:
        text: >-
          Install the full nvidia-jetpack, then run sudo nvidia-ctk cdi generate --mode=csv
          --output=/etc/cdi/nvidia.yaml.
    - summary: the pod's runtime class uses the Operator's management devices, which have no entry for each GPU
      when: if(line ~ 'management\.nvidia\.com/gpu=GPU', 'yes', 'no')
      fix:
        text: >-
          Leave runtimeClassName out, or set DEVICE_LIST_STRATEGY=cdi-cri for the device plugin.
          Upgrade the Operator, and restart its toolkit pod.
    - summary: the runtime writes the specification on the fly, and could not
      when: if(line ~ 'runtime\.nvidia\.com/', 'yes', 'no')
      fix:
        text: >-
          Check that nvidia-smi works on the host, and upgrade the toolkit. nvidia-ctk cdi generate
          prints the real error.
    - summary: a Jetson was taken for a machine with a discrete GPU
      when: >-
        if(line ~ 'minor number: Not Supported', 'yes', 'no')
      fix:
        text: >-
          Generate the specification with nvidia-ctk cdi generate --mode=csv.
    - summary: the engine is too old for the specification that this toolkit writes
      when: has(near('failed to parse CDI Spec'))
      fix:
        text: Update Podman or Docker, or generate the specification with an older toolkit.
    - summary: nvidia-ctk does not find the driver's libraries
      when: line ~ 'failed to generate'
      fix:
        text: >-
          Check that nvidia-smi works; at boot the module may not be loaded yet.
          For a driver in an unusual place, pass --library-search-path
          or --driver-root, and update the toolkit.
    - summary: no CDI specification was generated, or the driver or devices changed since
      fix:
        text: >-
          Generate it again, and after every driver update. Delete older copies in /etc/cdi and
          /var/run/cdi, and create the container anew. Recent toolkits do this in
          nvidia-cdi-refresh.service.
        commands:
          - linux: sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml
    - summary: the engine does not read it, or the device has another name there
      when: if(line ~ 'stat nvidia\.com', 'yes')
      fix:
        text: >-
          Use a name from nvidia-ctk cdi list. CDI needs Podman 4.1, or Docker 25 with the cdi
          feature on. In Kubernetes, restart the toolkit and device plugin pods.
  sources:
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/434
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/885
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/63
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/1860
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/735
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/1239
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/1537
    - https://github.com/NVIDIA-ISAAC-ROS/isaac_ros_common/issues/163
  examples:
    - 'Error: setting up CDI devices: unresolvable CDI devices nvidia.com/gpu=all'
    - 'failed to inject devices: failed to stat CDI host device "/dev/nvidia-uvm": no such file or directory'
    - 'Error: crun: cannot stat `/usr/lib64/libEGL_nvidia.so.550.78`: No such file or directory'
    - 'Error: stat nvidia.com/gpu=0: no such file or directory'
    - log: 'failed to parse CDI Spec "/etc/cdi/nvidia.yaml": failed to unmarshal CDI Spec: json: unknown field "additionalGids"'
      says: too old
    - log: 'ERRO[0000] failed to generate CDI spec: failed to create edits common for entities: failed to locate libcuda.so.535.183.06'
      says: library-search-path
    - 'unresolvable CDI devices nvidia.com/gpu=all, nvidia.com/pva=all: unknown.'
  near_misses:
    - 'unresolvable CDI devices vendor.example/fpga=0'

- id: container-device-node
  title: a GPU device file that the container needs is missing on the host
  match:
    - 'adding custom device \\*"(?<node>/dev/nvidia[\w/-]*)'
    - 'mount error: stat failed: (?<node>/dev/nvidia[\w/-]*)'
  causes:
    - summary: '{node} does not exist until its kernel module is loaded and used'
      fix:
        text: >-
          Load the modules and create the files before the container starts, also at boot. Prefer
          --gpus all to listing devices by hand.
        commands:
          - linux: nvidia-smi && sudo nvidia-modprobe -u -c=0
    - summary: the host has no such GPU, or is WSL, which has only /dev/dxg
      fix:
        text: Remove the device from the command or compose file.
  sources:
    - https://github.com/NVIDIA/nvidia-docker/issues/288
  examples:
    - 'error gathering device information while adding custom device "/dev/nvidia0": no such file or directory'
    - 'nvidia-container-cli: mount error: stat failed: /dev/nvidia-modeset: no such file or directory'
  near_misses:
    - 'error gathering device information while adding custom device "/dev/ttyUSB0": no such file'

- id: container-image-tag
  title: there is no image nvidia/cuda:{tag}
  match:
    - 'manifest for \S*nvidia/cuda(?:gl)?:(?<tag>[\w.-]+) not found'
    - 'nvidia/cuda(?:gl)?:(?<tag>[\w.-]+): (?:not found|reading manifest|manifest unknown)'
  causes:
    - summary: NVIDIA deletes old CUDA images, and publishes no latest tag or two-part versions
      fix:
        text: >-
          Use a current tag with the full version, flavour and system, such as
          12.8.1-devel-ubuntu22.04. The image's Docker Hub page lists them.
  sources:
    - https://github.com/NVIDIA/nvidia-docker/issues/1735
    - https://github.com/NVIDIA/nvidia-docker/issues/1454
  examples:
    - 'Error response from daemon: manifest for nvidia/cuda:11.0-base not found: manifest unknown'
    - 'ERROR: failed to solve: nvidia/cuda:10.2-devel-ubuntu18.04: not found'
  near_misses:
    - "Unable to find image 'nvidia/cuda:12.4.1-base-ubuntu22.04' locally"

- id: container-no-gpu
  title: the container was started without a GPU
  severity: warning
  match:
    - 'The NVIDIA Driver was not detected\. GPU functionality will not be available'
  causes:
    - summary: no GPU was requested, so the host's driver was not mounted
      fix:
        text: >-
          Start it with docker run --gpus all, a GPU reservation in compose, an nvidia.com/gpu limit
          in Kubernetes, or --nv in Apptainer. The host needs the driver and
          nvidia-container-toolkit. Ignore this if the container only builds code.
  avoid: installing the driver in the image
  sources:
    - https://github.com/NVIDIA/nvidia-docker/issues/1071
  examples:
    - 'WARNING: The NVIDIA Driver was not detected.  GPU functionality will not be available.'
  near_misses:
    - 'NOTE: MOFED driver for multi-node communication was not detected.'

- id: container-cuda-failed
  title: CUDA does not start in this container
  rank: vague
  match:
    - The NVIDIA Driver is present, but CUDA failed to initialize
  causes:
    - summary: the image's CUDA, or its compat libraries, do not fit the host's driver
      when: near('error 80[34]')
      fix:
        text: >-
          Update the host's driver, or use an image whose CUDA is no newer than nvidia-smi shows. If
          the driver is the newer one, take /usr/local/cuda/compat out of LD_LIBRARY_PATH and
          upgrade nvidia-container-toolkit.
    - summary: CUDA does not start on the host either, or /dev/nvidia-uvm is not passed in
      fix:
        text: >-
          Run a CUDA program on the host. Reload nvidia_uvm or reboot, and on an NVSwitch machine
          start nvidia-fabricmanager.
  sources:
    - https://github.com/ai-dynamo/nixl/issues/441
    - https://github.com/netease-youdao/QAnything/issues/125
  examples:
    - 'ERROR: The NVIDIA Driver is present, but CUDA failed to initialize.  GPU functionality will not be available.'
  near_misses:
    - 'NOTE: CUDA Forward Compatibility mode ENABLED.'

- id: apptainer-no-driver
  title: Apptainer found no GPU driver on this host
  severity: warning
  match:
    - Could not find any nv (?:files|libraries|binaries) on this host
    - 'Could not find any rocm (?:files|libraries) on this host'
  causes:
    - summary: this host has no ROCm, or its libraries are not in ldconfig's cache
      when: line ~ 'any rocm'
      fix:
        text: >-
          Run it on a node with an AMD GPU, and put rocminfo on PATH. If the image has its own ROCm
          and sees the GPU, ignore this.
    - summary: this is a login or CPU node
      when: if(line ~ 'any rocm', 'no')
      fix:
        text: Run it in a job on a GPU node, such as with --gres=gpu:1, or drop --nv.
    - summary: nvidia-smi is not on PATH, or the driver's libraries are not in ldconfig's cache
      when: if(line ~ 'any rocm', 'no')
      fix:
        text: Put them there, or list their full paths in nvliblist.conf.
  sources:
    - https://github.com/apptainer/apptainer/blob/HEAD/internal/pkg/runtime/launch/launcher_linux.go
  examples:
    - 'WARNING: Could not find any nv files on this host!'
    - 'WARNING: Could not find any rocm libraries on this host!'
  near_misses:
    - 'INFO:    Converting SIF file to temporary sandbox...'

- id: apptainer-host-libraries
  title: the host's libraries that --nv binds are too new for the image
  match:
    - version \W(?:GLIBC|GLIBCXX|CXXABI)_[\w.]+\W not found \(required by /\.singularity\.d/libs/
  causes:
    - summary: the host's OpenGL libraries need a newer glibc than the image has
      fix:
        text: >-
          Rebuild the image on a distribution as new as the host. Or take the library that the
          message names out of nvliblist.conf, so that the image uses its own libglvnd, or try
          --nvccli.
  sources:
    - https://github.com/apptainer/apptainer/issues/945
    - https://github.com/apptainer/apptainer/issues/598
  examples:
    - 'glxgears: /lib64/libc.so.6: version `GLIBC_2.34'' not found (required by /.singularity.d/libs/libGLX.so.0)'
  near_misses:
    - 'app: /lib64/libc.so.6: version `GLIBC_2.34'' not found (required by app)'

- id: container-gpu-too-new
  title: this NGC image does not support the GPU
  match:
    - GPU, which is not yet supported in this version of the container
    - No supported GPU\(s\) detected to run this container
    - 'GPU, which is not supported by this container'
  causes:
    - summary: the GPU is older than the image supports
      when: if(has(near('is not supported by this')), 'yes', 'no')
      fix:
        text: >-
          Use an older tag of the image, whose release notes list this GPU's compute capability, or
          a newer GPU.
    - summary: the image is older than the GPU[[ ({log.gpu})]]
      fix:
        text: >-
          Use a newer tag of the base image[[, with CUDA {arch(log.sm).first_cuda} or later]]. If
          the program runs in spite of the message, it can be ignored.
    - summary: CUDA cannot start on the host
      when: if(has(near('not yet supported')), 'no')
      fix:
        text: Check nvidia-smi there, and on an NVSwitch machine start nvidia-fabricmanager.
  sources:
    - https://github.com/HuangJunJie2017/BEVDet/issues/314
    - https://github.com/NVIDIA/DeepLearningExamples/issues/964
    - https://github.com/fauxpilot/fauxpilot/issues/69
  examples:
    - 'WARNING: Detected NVIDIA GeForce RTX 4090 GPU, which is not yet supported in this version of the container'
    - 'ERROR: No supported GPU(s) detected to run this container'
    - 'ERROR: Detected NVIDIA Tesla K40m GPU, which is not supported by this container'
  near_misses:
    - 'NOTE: CUDA Forward Compatibility mode ENABLED.'

- id: container-nvidia-docker-1
  title: the first nvidia-docker cannot reach the driver
  match:
    - 'create nvidia_driver_[\d.]+: (?:VolumeDriver\.Create|Error looking up volume plugin|found reference)'
    - Could not load UVM kernel module
    - 'nvidia-docker(?:-plugin)? \| [\d/: ]*Error: (?!unsupported CUDA version: driver [1-9]|.*Docker daemon|.*No such (?:image|container)|.*manifest for|.*pull access)'
    - 'nvidia_driver[_/]\d\S+ invalid cross-device link'
  causes:
    - summary: nvidia-docker 1 is retired, and needs its plugin service and nvidia-modprobe
      fix:
        text: >-
          Replace it with nvidia-container-toolkit and docker run --gpus all. To keep it, check
          the driver with nvidia-smi, install nvidia-modprobe, restart the nvidia-docker service,
          and keep its volume folder on the same file system as the driver.
  sources:
    - https://github.com/NVIDIA/nvidia-docker/issues/148
    - https://github.com/NVIDIA/nvidia-docker/issues/106
    - https://github.com/NVIDIA/nvidia-docker/issues/190
    - https://github.com/NVIDIA/nvidia-docker/issues/47
  examples:
    - 'Error response from daemon: create nvidia_driver_375.26: VolumeDriver.Create: internal error'
    - 'Error: Could not load UVM kernel module. Is nvidia-modprobe installed?'
    - 'nvidia-docker | 2016/09/04 14:43:17 Error: unsupported CUDA version: driver 0.0 < image 8.0'
    - 'Error: link /usr/bin/nvidia-smi /mnt/docker/volumes/nvidia_driver_352.79/_data/bin/nvidia-smi: invalid cross-device link'
  near_misses:
    - 'Error response from daemon: create data: VolumeDriver.Create: internal error'
    - 'nvidia-docker | 2017/09/19 18:46:49 Error: Got permission denied while trying to connect to the Docker daemon socket'
    - 'nvidia-docker | 2016/01/11 13:07:47 Error: No such image or container: acme/theano'

- id: container-registry-login
  title: NVIDIA's registry wants a login for this image
  match:
    - 'nvcr\.io/v2/\S+ unauthorized'
  causes:
    - like: registry-login
    - summary: the image is private, or its name is wrong
      fix:
        text: >-
          Look it up in the NGC catalogue. If it is absent, build it from the project's Dockerfile.
  sources:
    - https://github.com/NVIDIA/semantic-segmentation/issues/7
    - https://github.com/NVIDIA-NeMo/Speech/issues/243
  examples:
    - 'Get https://nvcr.io/v2/nvidia/pytorch/manifests/19.05-py3: unauthorized: authentication required'
  near_misses:
    - 'Get https://example.org/v2/frob/manifests/1: unauthorized: authentication required'

- id: container-seccomp-clone3
  title: the container runtime is too old for this Docker
  severity: warning
  match:
    - error adding seccomp filter rule for syscall clone3
  needs: log.gpu_context
  causes:
    - summary: the runc inside an old nvidia-container-runtime does not know clone3
      fix:
        text: Upgrade the NVIDIA Container Toolkit and runc, or go back to the previous Docker.
  sources:
    - https://github.com/dusty-nv/jetson-containers/issues/533
  examples:
    - |
      $ docker run --runtime nvidia l4t-base
      docker: Error response from daemon: error adding seccomp filter rule for syscall clone3: permission denied
  near_misses:
    - 'docker: Error response from daemon: error adding seccomp filter rule for syscall clone3: permission denied'
    - 'adding seccomp filter rule for syscall clone3'

- id: container-cdi-off
  title: this Docker has CDI devices switched off
  match:
    - 'could not select device driver \\*"cdi\\*" with capabilities: \[\[?\]'
  causes:
    - summary: the feature is optional in this release
      fix:
        text: >-
          Update Docker, or add "features": {{"cdi": true} to its daemon.json and restart it, which
          stops running containers. nvidia-ctk cdi list must show the GPU.
    - summary: at boot, Docker starts before the CDI specification is written
      fix:
        text: >-
          Order docker.service after the unit that generates it, and start the container again.
  sources:
    - https://github.com/NixOS/nixpkgs/issues/305312
    - https://github.com/NixOS/nixpkgs/issues/337873
    - https://github.com/NixOS/nixpkgs/issues/353059
  examples:
    - 'docker: Error response from daemon: could not select device driver "cdi" with capabilities: [].'
    - 'error="could not select device driver \"cdi\" with capabilities: [[]]"'
  near_misses:
    - 'CDI spec directories: /etc/cdi'
