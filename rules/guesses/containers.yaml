# Guesses about container engines, their images, and Kubernetes.

- id: guess-container
  title: the container runtime seems unable to hand over the GPU
  rank: guess
  match:
    - 'nvidia-(?:container[\w-]*|ctk|docker|cdi\S*)|libnvidia-container|\bCDI (?:\w+ )?(?:device|spec|registry|vendor)|(?i)\bnvidia (?:container )?runtime|\bnvidia container (?:toolkit|cli)|Container Device Interface|runtime(?: \w+)?\W{1,3}nvidia|capabilities: \[\[gpu|runtimes\.d/nvidia|\bnvidia\.runtime|\bnvidia-toolkit|\bnvidia_driver_\d+|nvidia-docker \|.*|oci-nvidia-hook|hooks/nvidia|\bnvproxy|\bnvidia.com/gpu=(?:all|GPU-)'
    - '(?:OCI runtime \w+ failed|response from daemon)(?=.*(?:/dev/nvidia|libnvidia-|libcuda\.|(?:bin|run)/nvidia-))'
  needs: >-
    (log.running or line ~ 'OCI runtime|response from daemon|nvidia-container-cli') and
    (log.gpu_context or has(near('(?i)docker|podman|container|cri-?o|kube|/cdi\b|CDI device')))
  follows: ['guess-[!g]*']
  causes:
    - summary: the NVIDIA runtime does not find runc, which it wraps
      when: line ~ '"runc"|runc path'
      fix:
        text: >-
          Install runc, or add crun to runtimes in the toolkit's config.toml. Podman needs only
          --device nvidia.com/gpu=all.
    - summary: >-
        nvidia-docker 1 is retired, and needs its plugin service, its volume and nvidia-modprobe
      when: line ~ 'nvidia-docker\S* \||nvidia_driver_\d|nvidia-docker-plugin|nvidia-docker\.sock'
      fix:
        text: Replace it with nvidia-container-toolkit and docker run --gpus all.
    - summary: the toolkit's ldconfig setting does not fit this host
      when: line ~ 'ldconfig|ldcache'
      fix:
        text: >-
          In /etc/nvidia-container-runtime/config.toml, set ldconfig to "@/sbin/ldconfig", or to
          "@/sbin/ldconfig.real" where that exists. Upgrade the toolkit.
    - summary: the hook may not change cgroups, as under a rootless engine, LXC or Slurm
      when: line ~ 'cgroup|device rules|bpf_'
      fix:
        text: >-
          Upgrade the toolkit, and use CDI. A rootless engine without CDI needs no-cgroups = true in
          the toolkit's config.toml, which applies to root's containers too.
    - summary: WSL does not get the GPU from Windows
      when: line ~ 'WSL|/dev/dxg|dxcore|/wsl/'
      fix:
        text: >-
          Install the current NVIDIA driver in Windows and none in Linux, use WSL 2, and run wsl
          --update.
    - summary: the container asks for a GPU that the host does not list
      when: line ~ '(?i)device error|unknown device|invalid device|VISIBLE_DEVICES'
      fix:
        text: >-
          Put an index or UUID from nvidia-smi -L, or all, in --gpus or NVIDIA_VISIBLE_DEVICES, and
          create the container anew. In Kubernetes, restart the device plugin, and check that a
          shared GPU's pod went through its scheduler.
    - summary: the image needs a newer driver than the host has
      when: line ~ '(?i)requirement error|condition|cuda ?>='
      fix:
        text: >-
          Update the host's driver, or take an image whose CUDA is no newer than nvidia-smi shows.
    - summary: the host's driver was updated, and the old kernel module is still loaded
      when: line ~ '(?i)mismatch'
      fix:
        text: Reboot the host.
    - summary: the image or a volume already holds a file that the runtime mounts from the driver
      when: line ~ '(?i)file exists|file creation|already exists|device or resource busy'
      fix:
        text: >-
          Keep driver libraries out of the image, and do not mount the host's /run or /usr/lib
          folders, which hold them and nvidia-persistenced's socket.
    - summary: the CDI specification is missing, older than the driver, or unknown to the engine
      when: line ~ '(?i)\bCDI\b|Device Interface|/gpu=|(?:mount|stat).*no such file'
      fix:
        text: >-
          With the driver loaded, restart nvidia-cdi-refresh.service, or with an older toolkit run
          nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml. Create the container anew. Docker
          needs version 25 or later for CDI.
    - summary: the host's driver is not loaded, or a GPU does not answer
      when: line ~ '(?i)nvml|driver (?:error|rpc)|detection error|load library|timed out'
      fix:
        text: >-
          Run nvidia-smi on the host, and look for an Xid in dmesg. Install or rebuild the driver,
          and reboot. Docker Desktop for Linux and the Docker snap may not see it.
    - summary: a rootless engine, a snap, SELinux or a file's mode blocks the hook
      when: line ~ '(?i)permission|not permitted|read-only|selinux|apparmor'
      fix:
        text: >-
          Check the permissions of the path and SELinux's log. Rootless engines need CDI or
          no-cgroups = true, and the Docker snap is best replaced by Docker's own packages.
    - summary: the toolkit's mode needs the NVIDIA runtime itself, as on a Jetson
      when: line ~ '(?i)--runtime|\bcsv\b|tegra'
      fix:
        text: Start the container with --runtime=nvidia in place of --gpus.
    - summary: gVisor supports only certain drivers
      when: line ~ 'nvproxy'
      fix:
        text: Install one that runsc nvproxy list-supported-drivers names, or update gVisor.
    - summary: the setting for the mode names one that this command lacks
      when: line ~ 'discovery mode'
      fix:
        text: >-
          Leave --mode and NVIDIA_CTK_CDI_GENERATE_MODE at auto, also in the environment file of
          nvidia-cdi-refresh.service.
    - summary: the NVIDIA Container Toolkit is missing, old or not registered with the runtime
      fix:
        text: >-
          Install the current nvidia-container-toolkit, run nvidia-ctk runtime configure with
          --runtime=docker or --runtime=containerd, and restart that engine, which can stop running
          containers.
    - summary: the host's driver does not work, or is too old for the image
      fix:
        text: >-
          Run nvidia-smi on the host. Mend or update the driver, or take an image for an older CUDA.
    - summary: the CDI specification is stale, or the runtime is rootless or a snap
      fix:
        text: >-
          Renew the specification after each driver update, as nvidia-cdi-refresh.service does.
          Rootless Docker needs no-cgroups = true in the toolkit's config.toml.
  sources:
    - https://github.com/NVIDIA/cloud-native-docs/blob/HEAD/container-toolkit/troubleshooting.md
  examples:
    - 'frob: nvidia-ctk ended in failure'
    - 'docker: Error response from daemon: cannot frob libnvidia-frob.so'
  near_misses:
    - 'docker: Error response from daemon: pull access denied for nvidia/frob'
    - 'docker: Error response from daemon: OCI runtime create failed: exec: "frob": not found'
    - 'docker: Error response from daemon: Conflict. The container name "/nvidia-smi" is already in use'
    - '[CDI] ERROR: WELD-001408 CDI bean registry could not be created'
    - 'ERROR: CDI specification violation: bean has no default constructor'
    - 'nvidia-docker | 2017/09/19 18:46:49 Error: Got permission denied while trying to connect to the Docker daemon socket'
    - 'nvidia-docker | 2017/04/28 16:20:38 Error: Error response from daemon: manifest for acme/trainer:gpu not found'

- id: guess-container-request
  title: the request for a GPU seems not to suit this container engine
  rank: guess
  match:
    - 'invalid argument(?=.*--gpus)|flag is only(?<=--gpus flag is only)|reservations\.devices|resources\.limits(?= Additional property devices)|custom device \W{1,2}/dev/(?:dri|dxg)|find group (?:render|video)|device driver \W{1,2}amd'
    - 'exec(?=: --nv: not found)'
    - '\breservations(?= (?:value |Additional ).*devices)|(?i)\bdevice[ _]?requests?\b|NVIDIA_DRIVER_CAPABILITIES|driver capabilit|\bcapabilit\w+(?=.*\bcompute,\w)|(?:property|option|key)(?=.*\W(?:gpus|device_ids)\W)|(?:flag|option): --gpus?\b'
  needs: >-
    (line ~ '(?i)reservations|property devices|DeviceRequests|device_requests|DRIVER_CAPABILITIES|compute,' or log.gpu_context or
    has(near('(?i)docker|podman|compose|daemon|singularity|services\.'))) and not line ~
    'argument --gpus|docker run|(?i)\busb'
  causes:
    - summary: the GPU is listed under limits
      when: if(line ~ 'resources\.limits', 'yes', 'no')
      fix:
        text: >-
          Move devices to deploy.resources.reservations, with capabilities: [gpu].
    - summary: Swarm does not know device reservations
      when: has(near('docker stack|swarm'))
      fix:
        text: >-
          Advertise the GPUs as node-generic-resources in daemon.json and reserve them under
          generic_resources, or use docker compose.
    - summary: a driver capability is misspelt, or the toolkit does not allow it
      when: line ~ '(?i)capabilit.*compute,|driver.capab'
      fix:
        text: >-
          Set NVIDIA_DRIVER_CAPABILITIES to all, or to names from supported-driver-capabilities in
          the toolkit's config.toml.
    - summary: >-
        --nv stands after the image's name
      when: line ~ '--nv:'
      fix:
        text: >-
          Put it before: singularity exec --nv IMAGE COMMAND.
    - summary: >-
        the host lacks that device or group, as Docker Desktop and hosts without a GPU driver do
      when: line ~ '/dev/|group|amd'
      fix:
        text: >-
          Check ls /dev/dri and getent group render, and pass the group by its number. For an AMD
          GPU use --device /dev/kfd --device /dev/dri.
    - summary: the request is malformed, or the engine is too old for it
      fix:
        text: >-
          Write --gpus all, or --gpus '"device=0,1"' with both quotes. In Compose, give driver:
          nvidia, count or device_ids, and capabilities: [gpu]. Upgrade Docker and Compose.
  sources:
    - https://github.com/NVIDIA/nvidia-docker/issues/1165
    - https://github.com/jade-hpc-gpu/jade-hpc-gpu.github.io/issues/82
    - https://github.com/docker/cli/issues/3051
    - https://github.com/manascb1344/zonos-api/issues/2
  examples:
    - 'docker: invalid argument "0,1" for "--gpus" flag: count must be an integer'
    - '/.singularity.d/actions/exec: 9: exec: --nv: not found'
    - 'docker: invalid device request'
    - 'services.api.deploy.resources.limits Additional property devices is not allowed'
  near_misses:
    - 'train.py: error: argument --gpus: invalid int value'
    - 'usb 1-1: device request failed with error -71'
    - 'Error: unsupported driver capability: snapshots'
    - 'Error: UPnP device request timed out'
    - 'libusb: error: device request failed: pipe error'
    - 'Error: OAuth device request failed: invalid_client'

- id: guess-registry
  title: NVIDIA's container registry seems to refuse the image
  rank: guess
  match:
    - '(?i)unauthori[sz]ed|denied|manifest|not found|forbidden|(?:to|not) (?:pull|resolve|authorize)|ImagePull'
  where: >-
    line ~ 'nvcr\.io|(?<![\w./-]|docker )(?:docker\.io/)?(?:nvidia/(?:cuda|opengl|cudagl)|rocm/(?:pytorch|tensorflow|dev-[\w.-]+|vllm)|dustynv/[\w-]+)[:,]'
  needs: >-
    not line ~ '(?i)no space left'
  causes:
    - like: registry-login
      summary: the image needs a login, or the stored key has expired
      when: if(not line ~ 'nvcr', 'no', if(line ~ '(?i)auth|denied|40[13]', 'yes'))
    - summary: the tag[[ {extract(line, '(?:nvcr\.io|nvidia|rocm|dustynv)/[\w./-]+:(\w[\w.-]*\w)')}]] was withdrawn, or does not exist for this architecture
      fix:
        text: Choose one from the image's page. A Jetson's must fit its L4T release.
    - summary: the image is private, as those under nvidian/ and early-access teams are
      when: if(not line ~ 'nvcr', 'no')
      fix:
        text: Ask for access, or build it from the project's Dockerfile.
  sources:
    - https://github.com/NVlabs/alpasim/issues/44
    - https://github.com/NVIDIA/NeMo-Retriever/issues/138
  examples:
    - 'Error response from daemon: pull access denied for nvcr.io/nvidia/frob'
  near_misses:
    - 'Error response from daemon: pull access denied for example.org/frob'
    - 'Error: failed to pull nvcr.io/nvidia/pytorch:24.01-py3: write /var/lib/docker/tmp: no space left on device'

- id: guess-image-platform
  title: the GPU image seems to be built for another processor
  rank: guess
  match:
    - '(?i)exec format error'
  needs: >-
    line ~ 'nvidia_entrypoint' or (line ~ 'exec user process|^exec /' and has(near('(?i)nvidia/cuda|nvcr\.io|--gpus|runtime.nvidia|jetson|jetpack')))
  causes:
    - summary: an x86 image runs on a Jetson or another Arm machine
      fix:
        text: Use an image with an arm64 tag, on a Jetson one made for its L4T release.
    - summary: the image was built on an Arm machine, such as a Mac, and runs on x86
      fix:
        text: Build it with --platform linux/amd64.
  sources:
    - https://github.com/runpod-workers/worker-comfyui/issues/13
    - https://github.com/NVIDIA/nvidia-docker/issues/1019
  examples:
    - 'exec /opt/nvidia/nvidia_entrypoint.sh: exec format error'
  near_misses:
    - 'standard_init_linux.go:178: exec user process caused "exec format error"'

- id: guess-distrobox
  title: the box seems unable to take over the host's NVIDIA files
  rank: guess
  match:
    - 'Read-only file system|mount target|bind mount'
  needs: line ~ 'nvidia' and has(near('nvidia integration|distrobox|/run/host/'))
  causes:
    - summary: this Distrobox does not fit the layout of the host's driver
      fix:
        text: >-
          Update Distrobox and create the box again. Or leave out --nvidia, and pass
          --additional-flags '--device nvidia.com/gpu=all' with the NVIDIA Container Toolkit.
    - summary: a package wants to replace a file that is mounted from the host
      fix:
        text: Install no driver packages in the box.
  sources:
    - https://github.com/89luca89/distrobox/issues/1095
    - https://github.com/89luca89/distrobox/issues/1177
  examples:
    - |
      Setting up host's nvidia integration...
      mkdir: cannot create directory '/usr/lib64/nvidia/xorg': Read-only file system
  near_misses:
    - 'mkdir: cannot create directory ''/data'': Read-only file system'

- id: guess-enroot
  title: Pyxis or Enroot seems unable to start the container
  rank: guess
  match:
    - '\bpyxis: {2,}(?!\[INFO)\S.*|\benroot-\w+: .*'
    - '\bpyxis: (?:couldn.t mkdir|seccomp)'
  needs: >-
    not has(near('nvidia-container-cli: \w+ error'))
  causes:
    - summary: Enroot's folders are full, or this user may not create them
      when: if(line ~ 'No space|mkdir|Write failed|quota', 'yes')
      fix:
        text: >-
          In /etc/enroot/enroot.conf, point ENROOT_RUNTIME_PATH, ENROOT_CACHE_PATH and
          ENROOT_DATA_PATH at writable folders with enough space, and Pyxis's runtime_path too.
    - summary: the image cannot be fetched, or lacks the command
      fix:
        text: >-
          Write it as REGISTRY#IMAGE:TAG, or as a path that starts with / or ./, and keep the
          registry's key in ~/.config/enroot/.credentials. Try enroot import and enroot start on the
          node.
    - summary: the node does not allow user namespaces, or lacks Enroot's helpers
      when: if(line ~ 'namespace|seccomp|capabilit|not permitted|command not found', 'yes')
      fix:
        text: Have an administrator run enroot-check on the node, and install the enroot+caps package.
  sources:
    - https://github.com/NVIDIA/pyxis/issues/12
    - https://github.com/NVIDIA/pyxis/issues/53
    - https://github.com/NVIDIA/pyxis/issues/127
  examples:
    - "slurmstepd: error: pyxis:     mkdir: cannot create directory '/run/enroot': Permission denied"
    - 'slurmstepd: error: pyxis: seccomp filter failed: Function not implemented'
  near_misses:
    - 'pyxis: importing docker image: ubuntu'

- id: guess-checkpoint
  title: a checkpoint of a GPU process seems to fail
  rank: guess
  match:
    - '\bcuda[_-](?:plugin\b(?=.*(?:restore|checkpoint))|checkpoint\b)|\bhandle_device_vma'
    - 'criu/mount\.c(?=.*nvidia)'
  causes:
    - summary: CRIU does not know the mounts that the NVIDIA hook made
      when: if(line ~ 'mount\.c', 'yes', 'no')
      fix:
        text: >-
          Give the container its GPU through CDI, so that the runtime knows the mounts, or declare
          them with --external and --enable-external-masters.
    - summary: the driver is too old, or CRIU does not find its CUDA plugin or cuda-checkpoint
      fix:
        text: >-
          Update the driver and CRIU. Put cuda-checkpoint on root's PATH and cuda_plugin.so in
          CRIU's plugin folder.
    - summary: the process does not use CUDA, or uses what cannot be saved
      fix:
        text: >-
          For a process without CUDA the message is harmless: read the later errors. Otherwise avoid
          managed and IPC memory, and restore on the same kind of GPU.
  sources:
    - https://github.com/checkpoint-restore/criu/issues/3040
    - https://github.com/checkpoint-restore/criu/issues/2953
    - https://github.com/NVIDIA/cuda-checkpoint/issues/19
    - https://github.com/checkpoint-restore/criu/issues/2472
  examples:
    - 'Error (cuda_plugin.c:221): cuda_plugin: Failed to launch cuda-checkpoint to retrieve restore tid: Could not find restore thread for process ID 1697607'
    - '(00.007387) Error (criu/mount.c:757): mnt: 637:./usr/lib/firmware/nvidia/550.127.05/gsp_tu10x.bin doesn''t have a proper root mount'
  near_misses:
    - 'Error: cannot load the checkpoint on cuda'

- id: guess-kubernetes
  title: Kubernetes seems unable to offer the GPU
  rank: guess
  match:
    - '(?:nvidia|amd)\.com/(?:v?gpu|mig|v1)(?!=(?:all|GPU-))|ClusterPolicy(?=.*nvidia)|\.(?:io|com|sh)/(?:nvidia-gpu|v?gpu|vcuda)|\bgpu\.intel\.com/(?:i915|xe)|(?i)\b(?:libvgpu\.so|nvidia-gpu\.sock|k8s-device-plugin|k8s-driver-manager|gpushare|gpu-manager\.sock|hami-\w+|nvidia-(?:gpu-)?device-plugin|gpu-operator|gpu-feature-discovery|nvidia-[\w-]+-(?:validator|daemonset|ctr)|(?:driver|toolkit|cuda|plugin)-validation|nvidia-mig-manager|RuntimeClass\W+nvidia)|/run/nvidia/(?:driver|toolkit|validations)'
    - 'device plugin PreStartContainer|\bAllocate failed due to'
    - '(?:[Nn]o nodes|node\(s\)|nodes are available|[Uu]nschedulable)(?=.*(?i:(?<![/-])\bgpus?\b(?!-)))'
    - 'nodes are available: \d+ ExceedsGPUQuota'
  needs: >-
    (log.running or line ~ 'nvidia-driver-') and not line ~ 'CDI devices' and (not line ~
    'Allocate failed' or log.gpu_context or line ~ 'binding pod')
  follows: guess-[!g]*
  causes:
    - summary: the GPU is requested for the whole pod
      when: >-
        if(line ~ 'supported values: .cpu', 'yes', 'no')
      fix:
        text: >-
          Move the request under the container's resources.limits.
    - summary: the device plugin stopped, or two of them serve this node
      when: if(line ~ 'ListAndWatch ended', 'yes', 'no')
      fix:
        text: >-
          Read its log. Run one plugin on each node: Bottlerocket and some other node images bring
          their own.
    - summary: the image does not fit the chart or manifest
      when: line ~ 'executable file not found'
      fix:
        text: Use the image tag that belongs to the chart's version.
    - summary: no node carries the labels of Node Feature Discovery
      when: line ~ '(?i)kernel (?:full )?version|any nodes'
      fix:
        text: >-
          Check that it runs, and that a node has a GPU and the label
          feature.node.kubernetes.io/pci-10de.present.
    - summary: the GPU Operator's resource definitions are missing or old
      when: line ~ 'no matches for kind|CRD'
      fix:
        text: Install or upgrade the operator with its CRDs, or turn off the part that expects it.
    - summary: the pod passed its share of a GPU, or bypassed the scheduler that shares them
      when: line ~ '(?i)hami|vgpu|gpushare|gpu-mem|vcuda|binding pod'
      fix:
        text: >-
          Raise its limit, such as nvidia.com/gpumem. Check the logs of that scheduler and its
          webhook, set no nodeName, and run no second device plugin.
    - summary: the operator's driver pod cannot build or load the module
      when: line ~ '(?i)nvidia-driver-|driver-validation|/run/nvidia/driver|driver-manager'
      fix:
        text: >-
          Read its log. It needs headers for the running kernel from a reachable repository, and
          neither nouveau nor Secure Boot. With a driver on the host, set driver.enabled=false.
    - summary: the node's containerd does not know the NVIDIA runtime
      when: line ~ '(?i)(?<!OCI )runtime|toolkit'
      fix:
        text: >-
          Install the toolkit and create the RuntimeClass nvidia. On k3s, RKE2 and MicroK8s, give
          the operator their own CONTAINERD_CONFIG and CONTAINERD_SOCKET.
    - summary: the pod started before the plugin registered, or a GPU is marked unhealthy
      when: line ~ '(?i)Admission|allocate|unhealthy'
      fix:
        text: >-
          Look for an Xid in the node's dmesg, restart the device plugin's pod, and delete the
          failed pod.
    - summary: a taint, selector or quota keeps the pod off the GPU nodes
      when: line ~ '(?i)taint|quota|affinity|selector'
      fix:
        text: >-
          Add a toleration for nvidia.com/gpu, and compare the node's labels and the namespace's
          ResourceQuota with the pod.
    - summary: the namespace does not allow the privileged pods that the GPU's software needs
      when: line ~ 'PodSecurity'
      fix:
        text: >-
          Label that namespace, and no other, with pod-security.kubernetes.io/enforce=privileged.
    - summary: the pod's request for GPUs is not valid
      when: line ~ 'Invalid value|Required value'
      fix:
        text: >-
          Put a whole number under resources.limits, and leave requests out or make it equal. To
          share a GPU, set up time-slicing or MIG.
    - summary: the device plugin is too old for this version of the kubelet
      when: line ~ 'cannot unmarshal'
      fix:
        text: Update the plugin to a release that supports your Kubernetes.
    - summary: the device plugin is not running on the node, or finds no GPU
      fix:
        text: Read its pod's log and kubectl describe node. nvidia-smi must work on the node.
    - summary: the node's container runtime is not set to NVIDIA's
      fix:
        text: >-
          Run nvidia-ctk runtime configure with --runtime=containerd or --runtime=crio, and make
          nvidia the default runtime or set runtimeClassName.
    - summary: all GPUs are taken, or the driver's pod failed
      fix:
        text: >-
          Check the other pods' requests and the node's taints. With the GPU Operator, read the log
          of the driver's pod first.
  sources:
    - https://github.com/NVIDIA/cloud-native-docs/blob/HEAD/gpu-operator/troubleshooting.rst
    - https://github.com/kai-scheduler/KAI-Scheduler/issues/649
    - https://github.com/intel/intel-device-plugins-for-kubernetes/issues/2305
    - https://github.com/bottlerocket-os/bottlerocket/issues/4250
    - https://github.com/tkestack/gpu-manager/issues/24
  examples:
    - 'frob: the gpu-operator cannot settle'
    - 'Error: device plugin PreStartContainer rpc failed with err: json: cannot unmarshal object into Go struct field'
    - 'frob: no nodes were found with a free GPU'
    - 'The StatefulSet "jellyfin" is invalid: spec.template.spec.resources.limits[gpu.intel.com/i915]: Unsupported value: "gpu.intel.com/i915": supported values: "cpu", "hugepages-", "memory"'
    - 'Warning  FailedScheduling  default-scheduler  0/2 nodes are available: 2 ExceedsGPUQuota.'
  near_misses:
    - 'frob: the etcd-operator cannot settle'
    - 'Allocate failed due to rpc error: no free smarter-devices/fuse'
    - '0/3 nodes are available: 3 Insufficient cpu. pod gpu-test'

- id: guess-kubernetes-claim
  title: Kubernetes seems unable to prepare the pod's GPU claim
  rank: guess
  match:
    - '(?:gpu|compute-domain)\.(?:nvidia|amd|intel)\.com(?!/(?:i915|xe))|ResourceClaim \S*(?:imex|gpu)|\bComputeDomain|dra-driver-(?:nvidia-)?gpu'
  needs: log.running or line ~ 'fetch ResourceClaim'
  causes:
    - summary: a node of the ComputeDomain is not ready yet
      when: if(line ~ 'not ready in ComputeDomain', 'yes', 'no')
      fix:
        text: >-
          A short wait is harmless. If it lasts, read the log of the domain's daemon pod on that
          node, and check that the host runs no nvidia-imex of its own.
    - summary: the kubelet asks for a version of the DRA API that the cluster does not serve
      when: if(line ~ 'could not find the requested resource', 'yes', 'no')
      fix:
        text: >-
          Run the same Kubernetes release on the nodes as on the control plane, or turn that version
          of resource.k8s.io on.
    - summary: >-
        the DRA driver's kubelet plugin is not running on this node, or cannot find the driver
      fix:
        text: >-
          Read that pod's log, and check its node selector, tolerations and nvidiaDriverRoot.
          kubectl get resourceslices must list the node.
    - summary: dynamic resource allocation or CDI is off, or the versions do not fit
      fix:
        text: >-
          Enable both in the cluster and its runtime, and install the DRA driver's release for your
          Kubernetes. Then delete the pod and its claim.
  sources:
    - https://github.com/kubernetes-sigs/dra-driver-nvidia-gpu/issues/814
    - https://github.com/kubernetes-sigs/dra-driver-nvidia-gpu/issues/766
    - https://github.com/kubernetes-sigs/dra-driver-nvidia-gpu/issues/1162
  examples:
    - 'Failed to prepare dynamic resources: DRA driver compute-domain.nvidia.com is not registered'
    - 'Failed to prepare dynamic resources: failed to fetch ResourceClaim imex-channel-0-hlldb referenced by pod a: the server could not find the requested resource'
  near_misses:
    - 'Failed to prepare dynamic resources: DRA driver net.example.com is not registered'

- id: guess-apptainer
  title: Apptainer seems unable to pass the host's GPU driver into the container
  rank: guess
  match:
    - '\bnvliblist|\brocmliblist|\bnvccli\b|\bnv (?:files|binar|librar)|(?:not found|undefined symbol|cannot open)(?=.*\.singularity\.d/libs)'
  needs: log.running or line ~ 'GLIBC'
  causes:
    - summary: the host's libraries need a newer glibc than the image has
      when: line ~ 'GLIBC|symbol'
      fix:
        text: >-
          Rebuild the image on a distribution as new as the host's, or take the library out of
          nvliblist.conf.
    - summary: this node has no GPU driver, or its files are not where Apptainer looks
      fix:
        text: >-
          Run on a GPU node with nvidia-smi on PATH, and list missing libraries in nvliblist.conf.
    - summary: --nvccli needs nvidia-container-cli and a writable image
      fix:
        text: Use plain --nv, before the image's name.
  sources:
    - https://github.com/apptainer/singularity/issues/1829
    - https://github.com/apptainer/apptainer/issues/1893
    - https://github.com/apptainer/apptainer/issues/598
  examples:
    - 'FATAL: cannot read nvliblist.conf here'
  near_misses:
    - 'FATAL: container creation failed: mount source /data does not exist'

- id: guess-driver-placeholder
  title: a library of the GPU's driver seems to be an empty file
  rank: guess
  match:
    - 'file too short'
  needs: >-
    line ~ 'libcuda\.so|libnvidia-|aarch64-linux-gnu/(?:tegra/|nvidia/|lib(?!curl|cups)(?:cu|nv))'
  causes:
    - summary: the container runs without the NVIDIA runtime, which mounts the real file over it
      fix:
        text: >-
          Start it with --gpus all, or on a Jetson with --runtime nvidia. For docker build, make
          nvidia the default runtime.
    - summary: >-
        the image was committed under another driver or JetPack, or the installation is damaged
      fix:
        text: >-
          Rebuild the image from a base that fits the host. Outside a container, reinstall the
          package that owns the file.
  sources:
    - https://github.com/Thinklab-SJTU/R3Det_Tensorflow/issues/78
    - https://github.com/dusty-nv/jetson-inference/issues/1733
  examples:
    - 'frob: error: /usr/lib/x86_64-linux-gnu/libnvidia-frob.so.1: file too short'
  near_misses:
    - 'frob: error: /usr/lib/aarch64-linux-gnu/libcurl.so.4: file too short'

- id: guess-kubernetes-driver
  title: a Kubernetes pod for the GPU seems not to find the driver
  rank: guess
  match:
    - '(?i)\bNVML\b|libnvidia-ml|\bno devices? found|incompatible (?:strategy|platform)|invalid device discovery'
  needs: >-
    log.running and
    has(near('(?i)device.plugin|kubelet|FS watcher|gpu-operator|feature.discovery|\bkubectl')) and
    log.gpu_context and not line ~ 'nvidia-container-cli|mismatch'
  causes:
    - summary: the pod does not run under the NVIDIA runtime
      fix:
        text: >-
          Install nvidia-container-toolkit on the node, and make nvidia the default runtime or set
          runtimeClassName: nvidia.
    - summary: the node has no GPU or no working driver, or keeps the driver elsewhere
      fix:
        text: >-
          Check nvidia-smi on the node, and the plugin's NVIDIA_DRIVER_ROOT. Keep it off CPU nodes
          with a nodeSelector.
    - summary: the container lost its GPUs when systemd reloaded, if it worked for a while
      fix:
        text: Restart the pod, and update the toolkit or use CDI.
  sources:
    - https://github.com/NVIDIA/k8s-device-plugin/blob/HEAD/README.md
  examples:
    - |
      Starting FS watcher.
      frob: cannot wake NVML for nvidia GPUs
  near_misses:
    - 'kubelet: error: no devices found for the volume'

- id: guess-general-container-hook
  title: the hook that hands the GPU to a container seems to fail
  rank: guess
  match:
    - 'running (?:\w+ )?hook|executing hook|run mount hooks'
  needs: has(near('(?i)--gpus|nvidia'))
  follows: guess-*
  causes:
    - summary: the engine and the NVIDIA Container Toolkit do not fit each other
      fix:
        text: >-
          Upgrade both, check that nvidia-ctk cdi list shows the GPU, and pass --device
          nvidia.com/gpu=all in place of --gpus.
    - summary: the host's driver does not work, or the hook lacks permission
      fix:
        text: >-
          Run nvidia-smi and nvidia-container-cli info on the host. LXC's hook needs an unprivileged
          container.
  sources:
    - https://github.com/containerd/nerdctl/issues/4614
    - https://github.com/canonical/lxd/issues/11427
  examples:
    - |
      $ nerdctl run --gpus 0 frob
      error running createRuntime hook #0: exit status 1
  near_misses:
    - |
      $ nerdctl run frob
      error running createRuntime hook #0: exit status 1

- id: guess-kubernetes-dri
  title: Kubernetes seems unable to give a pod an Intel or AMD GPU
  rank: guess
  match:
    - '(?i)failed to \w+(?=.*/dev/(?:dri|kfd))'
  needs: has(near('kubelet|gpu_plugin\.go|device plugin'))
  causes:
    - summary: the node has not loaded the GPU's kernel driver or its firmware
      fix:
        text: >-
          Check ls /dev/dri and dmesg on the node. Minimal systems such as Talos need an extension
          for i915, xe or amdgpu.
    - summary: the device plugin does not expect this node's device files
      fix:
        text: Update the plugin, and restart its pod.
  sources:
    - https://github.com/intel/intel-device-plugins-for-kubernetes/issues/1710
    - https://github.com/intel/intel-device-plugins-for-kubernetes/issues/2296
  examples:
    - 'kubelet Error: failed to mkdir "/dev/dri/by-path/card": file exists'
  near_misses:
    - 'kubelet Error: failed to mkdir "/data/card": file exists'

- id: guess-kubevirt
  title: KubeVirt seems unable to hand the GPU to a virtual machine
  rank: guess
  needs: log.running
  match:
    - '\b(?:PCI|MDEV_PCI)_RESOURCE_(?:NVIDIA|AMD)_\w+|\bvirt-(?:launcher|handler)\b(?=.*(?:nvidia\.com|v?GPU))'
  causes:
    - summary: the device is not permitted, or another plugin offers it
      fix:
        text: >-
          List it under permittedHostDevices in the KubeVirt resource, as a PCI or a mediated
          device, with the resource name that the node shows. Set externalResourceProvider when
          NVIDIA's plugin offers it.
    - summary: the node is not prepared for passthrough or vGPU
      fix:
        text: >-
          Switch the IOMMU on, and check that vfio-pci or the vGPU manager holds the GPU.
  sources:
    - https://github.com/kubevirt/kubevirt/issues/11135
  examples:
    - 'level=error msg="PCI_RESOURCE_NVIDIA_COM_GRID_P40-1Q not set for resource nvidia.com/GRID_P40-1Q"'
  near_misses:
    - 'level=error msg="PCI_RESOURCE_INTEL_COM_SRIOV not set for resource intel.com/sriov"'

- id: guess-graphics-entry-point
  title: a Direct3D library seems not to be the one that the program expects
  rank: guess
  match:
    - 'procedure entry point (?:D3D|DXGI|CreateDXGI)\w+ could not be located'
  causes:
    - summary: a d3d11.dll or dxgi.dll in the program's folder, as from DXVK, ENB or ReShade, hides the system's
      fix:
        text: >-
          Move that copy out of the folder, or update the mod. Do not replace the DLLs in System32.
    - summary: this Windows is too old for the program
      fix:
        text: >-
          Update Windows, or use an older release of the program.
  sources:
    - https://github.com/TanninOne/modorganizer/issues/363
    - https://github.com/doitsujin/dxvk/issues/2121
    - https://github.com/Freelancer-Sirius-Revival/FLSR/issues/363
  examples:
    - 'The procedure entry point DXGId3d10GetLayeredDeviceSize could not be located in the dynamic link library dxgi.dll'
  near_misses:
    - 'The procedure entry point OPENSSL_sk_new could not be located'
