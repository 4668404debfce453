# GPUs in Kubernetes: the scheduler, the device plugin and the GPU Operator.

- id: kubernetes-gpu-unavailable
  title: no node has a free {resource}
  match:
    - 'Insufficient (?<resource>nvidia\.com/[\w.-]*\w|[\w.-]+/v?gpu[\w-]*|gpu\.intel\.com/\w+|[\w.-]+/(?:nvidia-gpu|vcuda-\w+))'
  cancelled_by:
    - Successfully assigned
  causes:
    - summary: the nodes advertise none, because the GPU's device plugin is missing or failing
      fix:
        text: >-
          Look at each node's allocatable resources. If there is none, install the device plugin or
          GPU Operator, and read its log. NVIDIA's needs nvidia as the node's default runtime.
        commands:
          - linux: kubectl describe nodes | grep -E '^Name:|gpu|nvidia.com/'
    - summary: other pods hold all the GPUs, or the pod asks for more than one node has
      fix:
        text: Ask for fewer, free or add GPUs, or share them with time-slicing or MIG.
    - summary: MIG or sharing gives the resource another name
      fix:
        text: Request the name that the node lists, such as nvidia.com/mig-1g.10gb.
  sources:
    - https://github.com/NVIDIA/k8s-device-plugin/issues/36
  examples:
    - '0/3 nodes are available: 3 Insufficient nvidia.com/gpu.'
    - '0/1 nodes are available: 1 Insufficient amd.com/gpu.'
  near_misses:
    - '0/3 nodes are available: 3 Insufficient cpu.'

- id: kubernetes-plugin-no-driver
  title: the device plugin cannot see the NVIDIA driver
  match:
    - '(?:(?:Failed to (?:initialize|start) (?:NVML|nvml)(?: with error)?|Detected non-NVML platform): )?could not load NVML library'
    - 'Detected non-NVML platform: could not load NVML(?: library)?: libnvidia-ml\.so\.1: cannot open shared object file: No such file or directory'
    - Incompatible strategy detected auto
    - invalid device discovery strategy
    - No devices found\. Waiting indefinitely
  causes:
    - summary: the loader does not find libnvidia-ml.so.1, or the image has musl, as Alpine does
      when: if(line ~ 'gonvml', 'yes', 'no')
      fix:
        text: >-
          Use a glibc image started with --gpus all, and add the folder of the library to
          LD_LIBRARY_PATH.
    - summary: its pod does not run under the NVIDIA container runtime
      fix:
        text: >-
          Install nvidia-container-toolkit on the node, make nvidia the default runtime and restart
          containerd or Docker, which can stop the node's containers. Or give the plugin
          runtimeClassName: nvidia, as k3s needs.
        commands:
          - sudo nvidia-ctk runtime configure --runtime=containerd --set-as-default
    - summary: the node has no GPU or no working driver
      fix:
        text: Check nvidia-smi on the node. Keep the plugin off CPU nodes with a nodeSelector.
  sources:
    - https://github.com/NVIDIA/k8s-device-plugin/blob/HEAD/internal/plugin/factory.go
    - https://github.com/NVIDIA/k8s-device-plugin/issues/23
  examples:
    - 'Failed to initialize NVML: could not load NVML library.'
    - 'Detected non-NVML platform: could not load NVML library: libnvidia-ml.so.1: cannot open shared object file: No such file or directory'
    - 'factory.go:112] Incompatible strategy detected auto'
    - 'error getting plugins: invalid device discovery strategy'
    - 'main.go:287] No devices found. Waiting indefinitely.'
  near_misses:
    - 'factory.go:107] Detected NVML platform: found NVML library'

- id: kubernetes-plugin-watcher
  title: the device plugin cannot watch the kubelet's folder
  match:
    - 'failed to create FS watcher(?: for \S+)?: (?:too many open files|no such file|no space left)'
    - 'Failed to created FS watcher'
  needs: log.gpu_context or line ~ 'device-plugins' or has(near('NVML'))
  causes:
    - summary: the node has run out of inotify instances or watches
      when: if(line ~ 'no such file', 'no', if(line ~ 'too many|no space', 'yes'))
      fix:
        text: >-
          Raise the sysctls fs.inotify.max_user_instances and fs.inotify.max_user_watches on the
          node.
    - summary: this kubelet keeps its device-plugins folder elsewhere
      when: not line ~ 'too many|no space'
      fix:
        text: Point the plugin's hostPath volume at the kubelet's own device-plugins folder.
  sources:
    - https://github.com/NVIDIA/k8s-device-plugin/blob/HEAD/cmd/nvidia-device-plugin/main.go
    - https://github.com/k3s-io/k3s/issues/443
  examples:
    - 'failed to create FS watcher for /var/lib/kubelet/device-plugins/: too many open files'
    - |
      2019/10/30 11:16:23 Loading NVML
      2019/10/30 11:16:23 Failed to created FS watcher.
  near_misses:
    - Starting FS watcher for /var/lib/kubelet/device-plugins

- id: kubernetes-runtime-missing
  title: the node's container runtime has no nvidia handler
  match:
    - 'no runtime for \\*"nvidia[\w-]*\\*" is configured'
    - 'RuntimeClass \\*"nvidia\\*" not found'
    - failed to find runtime handler nvidia
  cancelled_by:
    - Started container
  causes:
    - summary: the cluster has no RuntimeClass named nvidia
      when: line ~ 'RuntimeClass'
      fix:
        text: 'Create one with handler: nvidia, or remove runtimeClassName if nvidia is the default.'
    - summary: containerd's configuration lacks the NVIDIA runtime
      fix:
        text: >-
          Install nvidia-container-toolkit on the node, register it and restart containerd. k3s,
          RKE2 and MicroK8s keep config.toml elsewhere: give the GPU Operator's toolkit
          CONTAINERD_CONFIG and CONTAINERD_SOCKET.
        commands:
          - sudo nvidia-ctk runtime configure --runtime=containerd
    - summary: the GPU Operator's toolkit pod is still waiting for the driver
      fix:
        text: Read the logs of nvidia-driver-daemonset and nvidia-container-toolkit-daemonset.
  sources:
    - https://github.com/NVIDIA/gpu-operator/issues/730
    - https://github.com/NVIDIA/k8s-device-plugin/issues/479
  examples:
    - 'failed to get sandbox runtime: no runtime for "nvidia" is configured'
    - 'pod rejected: RuntimeClass "nvidia" not found'
    - failed to find runtime handler nvidia from runtime list
  near_misses:
    - 'failed to get sandbox runtime: no runtime for "kata" is configured'

- id: kubernetes-gpu-admission
  title: the node could not give the pod its GPU
  match:
    - 'cannot allocate (?:unhealthy devices|unregistered device) (?:nvidia\.com/|gpu\.intel\.com/|[\w.]+/v?gpu)'
    - 'devices unavailable for (?:nvidia\.com/|gpu\.intel\.com/|[\w.]+/v?gpu)'
    - 'device plugin GetPreferredAllocation rpc failed.{0,200}?(?:nvml|NVML)'
  follows: ['xid*']
  causes:
    - summary: the plugin can no longer query a GPU
      when: if(line ~ 'GetPreferredAllocation', 'yes', 'no')
      fix:
        text: >-
          Run nvidia-smi on the node. If a GPU is lost, look for an Xid in dmesg, then drain the
          node and reboot it. Otherwise restart the plugin's pod.
    - summary: the pod started before the device plugin had registered, as after a reboot
      fix:
        text: >-
          Delete the pod so that it is created again. A Deployment or Job does that by itself.
          If new pods fail too, restart the kubelet.
    - summary: the plugin marked a GPU unhealthy
      fix:
        text: Look for Xids in the node's dmesg, mend that fault, and restart the device plugin.
  sources:
    - https://github.com/kubernetes/kubernetes/issues/125579
    - https://github.com/kubernetes/kubernetes/issues/130145
    - https://github.com/NVIDIA/k8s-device-plugin/issues/231
    - https://github.com/intel/intel-device-plugins-for-kubernetes/issues/1553
  examples:
    - 'Allocate failed due to no healthy devices present; cannot allocate unhealthy devices nvidia.com/gpu'
    - 'Allocate failed due to requested number of devices unavailable for nvidia.com/gpu. Requested: 1'
    - 'Allocate failed due to device plugin GetPreferredAllocation rpc failed with err: rpc error: code = Unknown desc = error creating nvml.Device 3: nvml: GPU is lost'
    - 'Allocate failed due to no healthy devices present; cannot allocate unhealthy devices gpu.intel.com/i915, which is unexpected'
  near_misses:
    - 'cannot allocate unhealthy devices example.org/fpga'

- id: kubernetes-shared-gpu-request
  title: a pod asks for more than one share of a GPU
  match:
    - maximum request size for shared resources is 1
  causes:
    - summary: time-slicing or MPS is on, and several shares would not give more compute
      fix:
        text: >-
          Request one nvidia.com/gpu. With time-slicing, failRequestsGreaterThanOne: false allows
          more.
  sources:
    - https://github.com/NVIDIA/k8s-device-plugin/blob/HEAD/README.md
  examples:
    - 'request for ''nvidia.com/gpu: 2'' too large: maximum request size for shared resources is 1'
  near_misses:
    - 'nvidia.com/gpu.replicas: 4'

- id: operator-kernel-unresolved
  title: the GPU Operator's driver pod finds no packages for the node's kernel
  match:
    - Could not resolve Linux kernel version
    - 'Unable to find a match: kernel-(?:headers|devel|core)-\d'
  needs: line ~ 'resolve' or has(near('nvidia-driver-(?:ctr|daemonset)|installation of NVIDIA driver version|Installing Linux kernel headers'))
  causes:
    - summary: the repositories no longer carry headers for the running kernel
      fix:
        text: >-
          Upgrade the node's kernel and reboot, or use a precompiled driver image. Or install the
          driver on the host and set driver.enabled=false.
    - summary: the pod cannot reach the package repositories
      fix:
        text: Check its DNS and proxy, or point driver.repoConfig at a mirror.
    - summary: on Red Hat, the entitlement or the release that the pod uses does not cover this kernel
      when: if(line ~ '\.el\d', 'yes', 'no')
      fix:
        text: >-
          Renew the entitlement, or on OpenShift upgrade the Operator so that it builds with the
          Driver Toolkit.
  sources:
    - https://github.com/NVIDIA/gpu-driver-container/blob/HEAD/ubuntu22.04/nvidia-driver
    - https://github.com/NVIDIA/gpu-operator/issues/234
  examples:
    - Could not resolve Linux kernel version
    - |
      Starting installation of NVIDIA driver version 450.80.02 for Linux kernel version 4.18.0-305.el8.x86_64
      Error: Unable to find a match: kernel-headers-4.18.0-305.el8.x86_64
  near_misses:
    - Resolving Linux kernel version...
    - 'Error: Unable to find a match: kernel-devel-4.18.0-305.el8.x86_64'

- id: operator-driver-image
  title: the GPU Operator has no driver image for {system}
  match:
    - 'nvidia/driver:[\d.]+-(?<system>[\w.-]+)\\*"?: (?:not found|(?:rpc error: code = Unknown desc = )?(?:Error response from daemon: )?manifest for |rpc error: code = NotFound|manifest unknown)'
  causes:
    - summary: >-
        NVIDIA publishes driver images only for the operating systems that the operator supports
      fix:
        text: >-
          Install the driver on the host and set driver.enabled=false, or use a supported OS on the
          node. If the OS is supported, upgrade the operator or set a driver.version that has an
          image for it.
  sources:
    - https://github.com/NVIDIA/gpu-operator/issues/418
    - https://github.com/NVIDIA/gpu-operator/issues/2225
  examples:
    - 'Failed to pull image "example.org/nvidia/driver:550.90.07-debian12": rpc error: code = NotFound desc = failed to pull'
    - 'Failed to pull image "nvcr.io/nvidia/driver:450.80.02-centos7": rpc error: code = Unknown desc = Error response from daemon: manifest for nvcr.io/nvidia/driver:450.80.02-centos7 not found'
  near_misses:
    - Pulling image "example.org/nvidia/driver:550.90.07-ubuntu22.04"

- id: operator-validation
  title: the GPU Operator cannot validate the node
  rank: symptom
  match:
    - 'error validating (?<part>driver|toolkit) installation'
    - failed to validate the driver, retrying
    - Failed to create symlinks under /dev/char
  cancelled_by:
    - all validations are successful
  causes:
    - summary: the validator cannot create the /dev/char links
      when: has(near('symlink creator|Failed to create symlinks'))
      fix:
        text: >-
          Upgrade the operator, or set DISABLE_DEV_CHAR_SYMLINK_CREATION=true in the ClusterPolicy's
          validator.driver.env.
    - summary: the driver or the toolkit is not ready on this node
      fix:
        text: >-
          Read the logs of nvidia-driver-daemonset and nvidia-container-toolkit-daemonset. With
          driver.enabled=false, nvidia-smi must work on the host.
  sources:
    - https://github.com/NVIDIA/gpu-operator/blob/HEAD/cmd/nvidia-validator/main.go
  examples:
    - 'level=error msg="error validating toolkit installation: exit status 1"'
    - failed to validate the driver, retrying after 5 seconds
    - Failed to create symlinks under /dev/char that point to all possible NVIDIA character devices.
  near_misses:
    - creating symlinks under /dev/char that correspond to NVIDIA character devices

- id: operator-driver-missing
  title: the GPU Operator's driver folder is empty
  rank: symptom
  refines:
    tool-missing: file == 'nvidia-smi' and line ~ 'chroot. failed to run'
  follows: [operator-kernel-unresolved, dkms-build-failed]
  causes:
    - summary: the driver pod has not installed the driver, or the host has none
      fix:
        text: >-
          Read the log of nvidia-driver-daemonset and mend its first error. With
          driver.enabled=false, install the driver on the host.
  sources:
    - https://github.com/NVIDIA/gpu-operator/issues/1063
  examples:
    - 'chroot: failed to run command ''nvidia-smi'': No such file or directory'
  near_misses:
    - 'bash: nvidia-smi: command not found'

- id: kubernetes-gpu-pod-failing
  title: a pod of NVIDIA's GPU stack keeps failing or waiting
  rank: vague
  match:
    - \bnvidia-[\w-]+ \d/\d (?:Init:)?(?:CrashLoopBackOff|RunContainerError|ImagePullBackOff)
    - '\bnvidia-(?:container-toolkit-daemonset|device-plugin-daemonset|operator-validator|dcgm-exporter)-\w+ 0/\d Init:\d/\d \d+ (?:[1-9]\d+m|\d+[hd])'
  causes:
    - summary: the driver or the container toolkit is not working on its node
      fix:
        text: >-
          Read kubectl logs --all-containers for this pod, and those of the driver and toolkit pods,
          on which the others wait. With a driver on the host, set driver.enabled=false; else
          blacklist nouveau and turn Secure Boot off.
    - summary: the container runtime is not set up for NVIDIA's
      fix:
        text: >-
          Make nvidia the default runtime. On k3s, RKE2 and MicroK8s, give the toolkit their own
          CONTAINERD_CONFIG and CONTAINERD_SOCKET.
  sources:
    - https://github.com/NVIDIA/gpu-operator/issues/545
    - https://github.com/NVIDIA/gpu-operator/issues/528
    - https://github.com/NVIDIA/gpu-operator/issues/331
  examples:
    - nvidia-operator-validator-d5c26   0/1     Init:CrashLoopBackOff   4 (24s ago)     25m
    - 'nvidia-container-toolkit-daemonset-c5xck   0/1     Init:0/1           0          15m'
  near_misses:
    - nvidia-device-plugin-daemonset-l2c24   1/1     Running   0   110m

- id: kubernetes-plugin-registration
  title: the device plugin cannot register with the kubelet
  match:
    - Could not register device plugin
  causes:
    - summary: the kubelet's socket is elsewhere, or its plugin API is of another version
      fix:
        text: >-
          Mount this kubelet's own device-plugins folder, use a plugin release made for this
          Kubernetes, and restart the kubelet. Before Kubernetes 1.10, turn on the DevicePlugins
          feature gate.
    - summary: the kubelet was restarting, or SELinux keeps the plugin from its socket
      fix:
        text: >-
          Delete the plugin's pod so that it registers again, and run it privileged where SELinux is
          enforced.
  sources:
    - https://github.com/NVIDIA/k8s-device-plugin/blob/HEAD/internal/plugin/server.go
  examples:
    - 'Could not register device plugin: rpc error: code = Unimplemented desc = unknown service deviceplugin.Registration'
  near_misses:
    - Registered device plugin for 'nvidia.com/gpu' with Kubelet

- id: kubernetes-gpu-unhealthy
  title: the device plugin took a GPU out of service
  rank: symptom
  match:
    - nvidia\.com/\S+ device marked unhealthy
    - Marking all devices as unhealthy
  follows: ['xid*', 'nvml-*']
  causes:
    - summary: the driver reported an Xid, or NVML cannot watch this GPU
      fix:
        text: >-
          Look for the Xid in the node's dmesg and mend that. Then restart the plugin, since many
          releases never mark a GPU healthy again. DP_DISABLE_HEALTHCHECKS lists Xids to ignore.
  sources:
    - https://github.com/NVIDIA/k8s-device-plugin/blob/HEAD/internal/rm/health.go
    - https://github.com/NVIDIA/k8s-device-plugin/issues/111
  examples:
    - '''nvidia.com/gpu'' device marked unhealthy: GPU-7540a9b3'
    - 'health.go:142] Error waiting for event: ERROR_UNKNOWN; Marking all devices as unhealthy'
  near_misses:
    - '''example.org/fpga'' device marked unhealthy: 0'

- id: kubernetes-mps-daemon
  title: the device plugin cannot reach its MPS daemon
  match:
    - error waiting for MPS daemon
    - using MPS requires --mps-root
  causes:
    - summary: the MPS control daemon's own DaemonSet is not running on the node
      fix:
        text: >-
          Deploy the plugin with its Helm chart, with GPU feature discovery on, so that the node
          gets the label nvidia.com/mps.capable. A daemon started by hand on the host is not used.
  sources:
    - https://github.com/NVIDIA/k8s-device-plugin/issues/634
    - https://github.com/NVIDIA/k8s-device-plugin/issues/1132
  examples:
    - 'Failed to start plugin: error waiting for MPS daemon: error checking MPS daemon health'
    - 'unable to validate flags: using MPS requires --mps-root to be specified'
  near_misses:
    - '"MPS daemon is healthy" resource="nvidia.com/gpu"'

- id: hami-error
  title: HAMi's GPU sharing refused a call
  match:
    - \[HAMI-core ERROR
  causes:
    - summary: the pod passed its share of the GPU's memory
      when: line ~ 'OOM|res=2\b'
      fix:
        text: Raise the pod's nvidia.com/gpumem limit, or use a smaller batch or model.
    - summary: its libvgpu does not suit this driver or CUDA version
      when: if(line ~ 'OOM', 'no')
      fix:
        text: Upgrade HAMi. To confirm, run the pod on a whole GPU with CUDA_DISABLE_CONTROL=true.
  sources:
    - https://github.com/Project-HAMi/HAMi/issues/662
    - https://github.com/Project-HAMi/HAMi-core/issues/55
  examples:
    - log: '[HAMI-core ERROR (pid:30 thread=140382094939712 allocator.c:53)]: Device 0 OOM 3171158016 / 3145728000'
      says: gpumem
  near_misses:
    - '[HAMI-core Msg(30:140387636202368:libvgpu.c:836)]: Initializing.....'

- id: kubernetes-gpu-sharing-scheduler
  title: the scheduler that shares GPUs did not place the pod
  match:
    - 'no binding pod found on node'
    - 'hami-vgpuDeviceSharing error|CardInsufficient(?:Memory|Core)'
  causes:
    - summary: the pod bypassed HAMi's or Volcano's scheduler, because its webhook was not reached
      when: line ~ 'binding'
      fix:
        text: >-
          Check that the API server reaches the webhook, and that the pod has that schedulerName and
          no nodeName.
    - summary: >-
        no GPU has that much memory or compute left, or the device plugin has not registered it
      fix:
        text: >-
          Ask for less, and read the node's annotations and the logs of the scheduler and the device
          plugin. Do not run NVIDIA's plugin beside it.
  sources:
    - https://github.com/Project-HAMi/HAMi/issues/653
    - https://github.com/volcano-sh/volcano/issues/4511
  examples:
    - 'Allocate failed due to rpc error: code = Unknown desc = no binding pod found on node k8s-master'
    - '0/1 nodes are unavailable: 1 hami-vgpuDeviceSharing error.'
  near_misses:
    - '0/1 nodes are available: 1 Insufficient memory.'

- id: kubernetes-gpu-taint
  title: the pod does not tolerate the taint of the GPU nodes
  match:
    - 'had (?:untolerated )?taints? \{nvidia\.com/gpu'
  needs: >-
    extract(line, '0/(\d+) nodes') == extract(line, '(\d+) node\(s\) had (?:untolerated )?taints? \{nvidia')
  causes:
    - summary: GPU nodes are tainted to keep other pods off
      fix:
        text: >-
          Request nvidia.com/gpu in the limits, and add a toleration for that key with the effect
          NoSchedule.
  sources:
    - https://github.com/NVIDIA/gpu-operator/issues/457
  examples:
    - '0/3 nodes are available: 3 node(s) had untolerated taint {nvidia.com/gpu: present}.'
  near_misses:
    - '0/3 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'

- id: kubernetes-plugin-remark
  title: the device plugin goes on without a feature of this GPU
  severity: warning
  match:
    - 'is too old to support healthchecking'
    - 'Ignoring error getting (?:device memory|memory info for device)'
    - 'Invalid configuration detected for mig-strategy=single'
    - 'MPS sharing is not supported for MIG devices'
  causes:
    - summary: NVML does not report this GPU's events, as under WSL
      when: line ~ 'healthchecking'
      fix:
        text: >-
          Ignore this if the node still offers the GPU. If it is marked unhealthy, set
          DP_DISABLE_HEALTHCHECKS=xids in the plugin's pod.
    - summary: NVML reports no memory size, as for a GPU that shares the system's
      when: line ~ 'getting'
      fix:
        text: >-
          This is harmless: the GPU is still offered.
    - summary: the single strategy needs all GPUs of the node split alike
      when: line ~ 'mig-strategy'
      fix:
        text: >-
          Give them all one MIG profile, or set the strategy to mixed.
    - summary: the plugin cannot combine MPS with MIG
      when: line ~ 'MPS'
      fix:
        text: >-
          Share MIG devices by time slicing, or turn MIG off.
  sources:
    - https://github.com/NVIDIA/k8s-device-plugin/blob/HEAD/internal/rm/health.go
    - https://github.com/NVIDIA/k8s-device-plugin/blob/HEAD/internal/rm/devices.go
    - https://github.com/NVIDIA/k8s-device-plugin/blob/HEAD/internal/lm/mig-strategy.go
    - https://github.com/NVIDIA/k8s-device-plugin/blob/HEAD/cmd/mps-control-daemon/mps/manager.go
  examples:
    - 'W0101 health.go:110] Device GPU-1a2b is too old to support healthchecking.'
    - 'W0101 devices.go:77] Ignoring error getting device memory: Not Supported'
    - 'W0101 mig-strategy.go:240] Invalid configuration detected for mig-strategy=single: more than one MIG device type present on node'
    - 'W0101 manager.go:88] MPS sharing is not supported for MIG devices; skipping daemon creation'
  near_misses:
    - 'Registered device plugin for nvidia.com/gpu with Kubelet'

- id: minikube-gpus-flag
  title: minikube cannot hand out GPUs with this driver or runtime
  match:
    - 'The gpus flag (?:can only be used with|must be passed a value)'
  causes:
    - summary: --gpus needs Docker as both
      fix:
        text: >-
          Run minikube start --driver docker --container-runtime docker --gpus all, with the NVIDIA
          Container Toolkit on the host. A cluster that exists keeps its driver, so name a new one
          with -p.
  sources:
    - https://github.com/kubernetes/minikube/blob/HEAD/cmd/minikube/cmd/start.go
  examples:
    - 'X Exiting due to MK_USAGE: The gpus flag can only be used with the docker driver and docker container-runtime'
  near_misses:
    - 'minikube start --driver docker --gpus all'

- id: operator-no-gpu-node
  title: the GPU Operator sees no node with a GPU
  severity: warning
  match:
    - 'No GPU node (?:found, watching for new|can be found in the cluster|in the cluster, do not)'
    - 'No NFD label found, polling for new nodes'
    - 'Could not get any nodes to match \S*(?:10de|nvidia\.com)'
    - 'Could not find kernel full version'
  causes:
    - summary: Node Feature Discovery has not labelled one
      fix:
        text: >-
          Ignore this while the cluster has no GPU node. Otherwise check that the NFD worker runs
          there and tolerates its taints, and that the node has the label
          feature.node.kubernetes.io/pci-10de.present.
  sources:
    - https://github.com/NVIDIA/gpu-operator/blob/HEAD/controllers/clusterpolicy_controller.go
    - https://github.com/NVIDIA/gpu-operator/issues/64
    - https://github.com/NVIDIA/gpu-operator/issues/64
  examples:
    - 'No GPU node found, watching for new nodes to join the cluster.'
    - 'INFO controllers.ClusterPolicy No NFD label found, polling for new nodes.'
    - '"logger":"controller_clusterpolicy","msg":"Could not get any nodes to match pci-0302_10de.present=true label"'
    - 'Failed to apply transformation ''nvidia-driver-daemonset'' with error: ''ERROR: Could not find kernel full version: ('''', '''')'''
  near_misses:
    - 'Number of nodes with GPU label {"NodeCount": 2}'

- id: operator-runtime-unreachable
  title: the GPU Operator's toolkit cannot reach or configure the container runtime
  match:
    - 'unable to dial: dial unix /runtime/sock-dir/'
    - 'error running nvidia-toolkit: unable to (?:determine runtime options|setup runtime)'
  causes:
    - summary: the host has no containerd command to print its configuration
      when: if(line ~ 'config dump', 'yes', 'no')
      fix:
        text: >-
          Upgrade the Operator, and set RUNTIME_CONFIG_SOURCE=file in toolkit.env.
    - summary: k3s, RKE2, k0s and MicroK8s keep containerd in other places
      fix:
        text: >-
          Set CONTAINERD_CONFIG and CONTAINERD_SOCKET in toolkit.env. For k3s and RKE2 the socket is
          /run/k3s/containerd/containerd.sock.
    - summary: the node runs another runtime than the toolkit expects
      fix:
        text: >-
          Compare kubectl get nodes -o wide with the toolkit pod's RUNTIME. If the node already has
          the NVIDIA runtime, set toolkit.enabled=false.
  sources:
    - https://github.com/NVIDIA/gpu-operator/issues/406
    - https://github.com/NVIDIA/gpu-operator/issues/1099
  examples:
    - 'level=warning msg="Error signaling containerd, attempt 5/6: unable to dial: dial unix /runtime/sock-dir/containerd.sock: connect: no such file or directory"'
    - 'level=error msg="error running nvidia-toolkit: unable to determine runtime options: unable to load containerd config: failed to load config: failed to run command chroot [/host containerd config dump]: exit status 127"'
  near_misses:
    - 'dial unix /run/containerd/containerd.sock: connect: no such file or directory'

- id: kubernetes-plugin-gpu-query
  title: the device plugin cannot query a GPU
  match:
    - 'error (?:visiting device|building (?:GPU |MIG )?Device): error getting .{0,120}'
  causes:
    - summary: this is a Jetson, whose GPU has no minor number
      when: >-
        if(line ~ 'minor number: Not Supported', 'yes', 'no')
      fix:
        text: >-
          Upgrade the plugin. If its MPS daemon fails in this way, share the GPU by time-slicing.
    - summary: with MIG on, the plugin may not read the parent GPU
      when: if(line ~ '(?i)permissions', 'yes', 'no')
      fix:
        text: >-
          Give its container NVIDIA_MIG_MONITOR_DEVICES=all and the SYS_ADMIN capability, as the
          Helm chart does when migStrategy is set.
    - summary: the GPU does not report this value, as when it shares the memory of the host
      when: if(line ~ '(?i)(?<!number:\s)not supported', 'yes', 'no')
      fix:
        text: >-
          Upgrade the device plugin or the GPU Operator.
    - summary: a GPU has failed, or the plugin is too old for it
      fix:
        text: >-
          Run nvidia-smi on the node and look for an Xid in dmesg. If all GPUs answer, upgrade the
          plugin.
  sources:
    - https://github.com/NVIDIA/k8s-device-plugin/issues/399
    - https://github.com/NVIDIA/k8s-device-plugin/issues/229
    - https://github.com/NVIDIA/k8s-device-plugin/issues/1412
  examples:
    - 'error starting plugins: error visiting devices: error visiting device: error getting device memory info: Insufficient Permissions'
    - 'error visiting device: error building Device: error getting device paths: error getting GPU device minor number: Not Supported'
  near_misses:
    - 'error getting device memory info from the BMC'
