# Guesses about containers, clusters, communication between GPUs, and profilers.

- id: guess-container
  title: the container runtime seems unable to hand over the GPU
  rank: guess
  match:
    - 'nvidia-(?:container[\w-]*|ctk|docker|cdi\S*)|libnvidia-container|\bCDI (?:device|spec)|(?i)\bnvidia runtime|runtime(?: \w+)?\W{1,3}nvidia|capabilities: \[\[gpu|runtimes\.d/nvidia|\bnvidia\.runtime|\bnvidia-toolkit'
  needs: log.running or line ~ 'OCI runtime'
  follows: guess-[!g]*
  causes:
    - summary: the setting for the mode names one that this command lacks
      when: line ~ 'discovery mode'
      fix:
        text: >-
          Leave --mode and NVIDIA_CTK_CDI_GENERATE_MODE at auto, also in the environment file of
          nvidia-cdi-refresh.service.
    - summary: the NVIDIA Container Toolkit is missing, old or not registered with the runtime
      fix:
        text: >-
          Install the current nvidia-container-toolkit, run nvidia-ctk runtime configure, and
          restart Docker or containerd, which stops running containers.
    - summary: the host's driver does not work, or is too old for the image
      fix:
        text: >-
          Run nvidia-smi on the host. Mend or update the driver, or take an image for an older CUDA.
    - summary: the CDI specification is stale, or the runtime is rootless or a snap
      fix:
        text: >-
          Run nvidia-ctk cdi generate after each driver update. Rootless Docker needs no-cgroups =
          true in the toolkit's config.toml.
  sources:
    - https://github.com/NVIDIA/cloud-native-docs/blob/HEAD/container-toolkit/troubleshooting.md
  examples:
    - 'frob: nvidia-ctk ended in failure'
  near_misses:
    - 'docker: Error response from daemon: pull access denied for nvidia/frob'

- id: guess-kubernetes
  title: Kubernetes seems unable to offer the GPU
  rank: guess
  match:
    - (?:nvidia|amd)\.com/(?:v?gpu|mig|v1)|(?i)\b(?:libvgpu\.so|nvidia-gpu\.sock|k8s-device-plugin|k8s-driver-manager|gpushare|hami-\w+|nvidia-device-plugin|gpu-operator|gpu-feature-discovery|nvidia-\w+-(?:validator|daemonset))
    - 'device plugin PreStartContainer'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the namespace does not allow the privileged pods that the GPU's software needs
      when: line ~ 'PodSecurity'
      fix:
        text: Label that namespace, and no other, with pod-security.kubernetes.io/enforce=privileged.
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
          Run nvidia-ctk runtime configure, and make nvidia the default runtime or set
          runtimeClassName.
    - summary: all GPUs are taken, or the driver's pod failed
      fix:
        text: >-
          Check the other pods' requests and the node's taints. With the GPU Operator, read the log
          of the driver's pod first.
  sources:
    - https://github.com/NVIDIA/cloud-native-docs/blob/HEAD/gpu-operator/troubleshooting.rst
  examples:
    - 'frob: the gpu-operator cannot settle'
    - 'Error: device plugin PreStartContainer rpc failed with err: json: cannot unmarshal object into Go struct field'
  near_misses:
    - 'frob: the etcd-operator cannot settle'

- id: guess-slurm
  title: the batch system seems unable to grant the GPUs
  rank: guess
  match:
    - (?i)\bgres\b|\bn?gpus?\b(?![-:])
  where: 'line ~ ''\b(?:srun|sbatch|salloc|slurm\w*): (?:error|fatal)|\b[qb]sub: |Unable to run job'''
  causes:
    - summary: the request does not fit the partition
      fix:
        text: >-
          See what sinfo -o "%P %G" offers, and ask for a GPU partition with --gres=gpu:N within
          your limits.
    - summary: gres.conf and slurm.conf do not match the node's GPUs
      fix:
        text: >-
          As administrator, compare slurmd -G with both files. The driver must be loaded before
          slurmd starts.
  sources:
    - https://github.com/SchedMD/slurm/blob/HEAD/doc/html/gres.shtml
  examples:
    - 'slurmd: error: frobbing the gpu went wrong'
  near_misses:
    - 'sbatch: error: Invalid account'

- id: guess-dcgm
  title: DCGM seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])(?:lib)?dcgm|nv-hostengine|host engine
  needs: log.running and has(near('(?i)dcgm|nv-hostengine|NVIDIA host'))
  follows: guess-[!g]*
  causes:
    - summary: profiling metrics need a data-centre GPU, SYS_ADMIN and no other profiler
      when: line ~ '(?i)prof'
      fix:
        text: >-
          Remove the DCGM_FI_PROF fields from the counters, or run with --cap-add SYS_ADMIN and stop
          other profilers.
    - summary: the host engine is not running, or cannot reach the driver
      fix:
        text: >-
          Check nvidia-smi, start the nvidia-dcgm service, and try dcgmi discovery -l. A container
          needs the NVIDIA runtime.
    - summary: this DCGM does not fit the driver, the GPU or its client
      fix:
        text: >-
          Install the newest DCGM for the CUDA version that nvidia-smi shows, and the same version
          for exporter and host engine.
  sources:
    - https://github.com/NVIDIA/DCGM/blob/HEAD/dcgmlib/dcgm_errors.h
  examples:
    - DcgmFrobber failed to wake
  near_misses:
    - 'error: cannot read /src/dcgm/notes'

- id: guess-nccl-network
  title: NCCL's ranks seem unable to reach each other
  rank: guess
  match:
    - (?i)(?<![a-z])[nr]ccl
  needs: >-
    log.running and not line ~ 'NET/OFI' and line ~
    '(?i)socket|connect|network|\bNET/|ibv_|infiniband|\bIB\b|bootstrap|interface|rdma|Net device'
  causes:
    - summary: the ranks see different numbers of network adapters
      when: line ~ 'Net device counts'
      fix:
        text: >-
          Check ibstat on every node, and list the same working adapters in NCCL_IB_HCA.
          NCCL_IGNORE_NET_MISMATCH=1 runs on regardless.
    - summary: NCCL picked a network interface that the other nodes cannot reach
      fix:
        text: >-
          Set NCCL_SOCKET_IFNAME to the right one on every node, and open the firewall between them.
          NCCL_DEBUG=INFO shows its choice.
    - summary: InfiniBand or RoCE is misconfigured, or locked memory is limited
      fix:
        text: >-
          Set ulimit -l unlimited, and check NCCL_IB_HCA and NCCL_IB_GID_INDEX. NCCL_IB_DISABLE=1
          tells whether that is the fault.
    - summary: another rank died first
      fix:
        text: Look for the earliest error in the logs of all ranks.
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/docs/userguide/source/troubleshooting/networking_troubleshooting.rst
  examples:
    - 'frob: nccl cannot ring the far socket'
    - 'n1:7:7 [0] init.cc:1490 NCCL WARN Detected mixed local Net device counts across ranks (min 7, max 8).'
  near_misses:
    - 'frob: cannot ring the far socket'

- id: guess-nccl-fails
  title: communication between GPUs seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])(?:[nr]ccl|nvshmem)|(?:ProcessGroup|Work)NCCL|\bDeepEP\b
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: another rank failed first, or the ranks make different calls
      fix:
        text: >-
          Run with NCCL_DEBUG=INFO, and read the first warning or error of all ranks. Give each rank
          its own GPU.
    - summary: shared memory is too small, as in a container
      fix:
        text: Start it with --shm-size=1g --ulimit memlock=-1, or with --ipc=host.
    - summary: >-
        peer-to-peer transfers or the chosen network do not work, or NCCL does not fit the driver
      fix:
        text: >-
          Try NCCL_P2P_DISABLE=1, then NCCL_IB_DISABLE=1 and NCCL_SOCKET_IFNAME. Use one NCCL
          version everywhere, built for a CUDA that the driver supports.
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
    - https://github.com/NVIDIA/nccl/blob/HEAD/docs/userguide/source/troubleshooting/gpu_troubleshooting.rst
  examples:
    - 'frob: the nccl ring failed'
  near_misses:
    - 'frob: the token ring failed'

- id: guess-mpi
  title: MPI or UCX seems unable to handle GPU memory
  rank: guess
  match:
    - \b(?:UCX|MPI|MPICH|GPUDirect|gdr_?copy|GDRCopy|GDRCOPY|gdrdrv)(?![a-zA-Z])
    - 'Assertion failed in file(?= \S*(?:_gpu|gpu_|cuda))'
  needs: log.running and line ~ '(?i)cuda|gpu|gdr' and not line ~ 'dkms|\.service'
  causes:
    - summary: the MPI library was built without CUDA support, or it is switched off
      fix:
        text: >-
          Check ompi_info or ucx_info -d for cuda, and load a CUDA-aware build. Cray MPICH needs
          MPICH_GPU_SUPPORT_ENABLED=1.
    - summary: a direct transport between GPUs does not work here
      fix:
        text: >-
          Load nvidia-peermem, or leave it out with UCX_TLS=^cuda_ipc,gdr_copy. Select each rank's
          GPU before MPI_Init.
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/docs/userguide/source/troubleshooting/gpu_troubleshooting.rst
    - https://github.com/parthenon-hpc-lab/parthenon/issues/1102
  examples:
    - 'frob: MPI cannot send from a GPU buffer'
    - 'Assertion failed in file ../src/mpid/common/cray/cray_gpu_ops.c at line 188'
  near_misses:
    - 'frob: MPI cannot send to rank 3'
    - 'modprobe: FATAL: Module gdrdrv not found in directory /lib/modules/6.9/'

- id: guess-profiler
  title: the GPU profiler seems unable to collect data
  rank: guess
  match:
    - (?i)(?<![a-z])(?:cupti|kineto|nvprof|nsight|nsys\b|ncu\b|nvperf|nvvp\b)|==(?:PROF|ERROR)==(?! \w+Sanitizer)
  needs: log.running and not line ~ '\d==ERROR|npm'
  follows: guess-[!g]*
  causes:
    - summary: Intel's profiling library does not match this oneAPI
      when: >-
        if(line ~ '\bPTI_|XPU', 'yes', 'no')
      fix:
        text: >-
          Install the intel-pti version that this PyTorch requires, and take other oneAPI versions
          off the library path.
    - summary: the profiler or CUPTI does not fit the driver or the GPU
      fix:
        text: >-
          Use the version that came with the program's CUDA, or a newer Nsight, with
          extras/CUPTI/lib64 on the library path. nvprof does not support compute capability 8.0 and
          later.
    - summary: GPU counters are reserved to administrators
      fix:
        text: >-
          Run as root, add --cap-add SYS_ADMIN to a container, or set
          NVreg_RestrictProfilingToAdminUsers=0.
    - summary: another tool holds the counters, or the program fails by itself
      fix:
        text: Pause DCGM and other profilers, and run the program once without profiling.
  sources:
    - https://github.com/pytorch/kineto/blob/HEAD/libkineto/src/init.cpp
  examples:
    - 'frob: kineto could not gather the trace'
  near_misses:
    - 'frob: no insight was gained'

- id: guess-rdma
  title: RDMA between the GPUs seems to fail
  rank: guess
  match:
    - \bibv_\w+|(?i)\b(?:ibgda|ibrc|rdma|infiniband)\b|(?:nvidia|nv)[_-]peer_?mem|\bRNIC\b|\brdma_\w+\.cpp|\bmlx5_\d|\bNIXL_ERR\w+|\bmooncake\b
  needs: log.running and has(near('(?i)nvshmem|deep_?ep|mooncake|failed for slice|nixl|cuda|\bgpu'))
  causes:
    - summary: the wrong adapter or GID is chosen, or the InfiniBand or RoCE link is down
      fix:
        text: >-
          Check ibstat and ib_write_bw between the nodes, and set the library's HCA list and GID
          index.
    - summary: GPU memory cannot be registered
      fix:
        text: >-
          Load nvidia-peermem, and set ulimit -l unlimited. A container needs /dev/infiniband and
          IPC_LOCK.
  sources:
    - https://github.com/deepseek-ai/DeepEP/issues/289
    - https://github.com/NVIDIA/nccl/blob/HEAD/docs/userguide/source/troubleshooting/networking_troubleshooting.rst
  examples:
    - 'frob: ibv_create_ah failed for GPU 0'
  near_misses:
    - 'frob: ibv_create_ah failed for disk 0'

- id: guess-registry
  title: NVIDIA's container registry seems to refuse the image
  rank: guess
  match:
    - '(?i)unauthori[sz]ed|denied|manifest|not found|forbidden|(?:to|not) (?:pull|resolve|authorize)|ImagePull'
  where: >-
    line ~ 'nvcr\.io|(?<![\w./-]|docker )(?:docker\.io/)?(?:nvidia/(?:cuda|opengl|cudagl)|rocm/(?:pytorch|tensorflow|dev-[\w.-]+|vllm)|dustynv/[\w-]+)[:,]'
  causes:
    - summary: the image needs a login, or the stored key has expired
      when: if(not line ~ 'nvcr', 'no', if(line ~ '(?i)auth|denied|40[13]', 'yes'))
      fix:
        text: >-
          Run docker login nvcr.io with the user $oauthtoken and a current NGC API key, as the same
          user who pulls. For a public image, docker logout nvcr.io also helps.
    - summary: the tag was withdrawn, or does not exist for this architecture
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

- id: guess-container-request
  title: the request for a GPU seems not to suit this container engine
  rank: guess
  match:
    - 'invalid argument(?=.*--gpus)|flag is only(?<=--gpus flag is only)|reservations\.devices|custom device \W{1,2}/dev/(?:dri|dxg)|find group (?:render|video)|device driver \W{1,2}amd'
    - 'exec(?=: --nv: not found)'
  needs: >-
    has(near('(?i)docker|podman|compose|daemon|singularity|services\.')) and not line ~ 'argument --gpus|docker run'
  causes:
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
          nvidia, count and capabilities: [gpu]. Upgrade Docker and Compose.
  sources:
    - https://github.com/NVIDIA/nvidia-docker/issues/1165
    - https://github.com/jade-hpc-gpu/jade-hpc-gpu.github.io/issues/82
  examples:
    - 'docker: invalid argument "0,1" for "--gpus" flag: count must be an integer'
    - '/.singularity.d/actions/exec: 9: exec: --nv: not found'
  near_misses:
    - 'train.py: error: argument --gpus: invalid int value'

- id: guess-kubernetes-claim
  title: Kubernetes seems unable to prepare the pod's GPU claim
  rank: guess
  match:
    - '(?:gpu|compute-domain)\.(?:nvidia|amd|intel)\.com|\bComputeDomain|dra-driver-(?:nvidia-)?gpu'
  needs: log.running
  causes:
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
  examples:
    - 'Failed to prepare dynamic resources: DRA driver compute-domain.nvidia.com is not registered'
  near_misses:
    - 'Failed to prepare dynamic resources: DRA driver net.example.com is not registered'

- id: guess-cloud
  title: the cloud seems to have no GPU for this account or region
  rank: guess
  match:
    - '(?i)\bquota\b|LimitExceeded|service limit|POOL_EXHAUSTED|InsufficientInstanceCapacity|SkuNotAvailable|AllocationFailed|\bresource(?= \S+/acceleratorTypes/)|usage limits|ResourcesUnavailable|not available in \S+ (?:region|zone)'
  needs: >-
    line ~ '(?i)gpus?\b|accelerator|nvidia|\b[gp]\d[a-z]*\.\d*x?large|Standard_?N[CDV]' and not line ~ '(?i)disk quota'
  causes:
    - summary: the account's GPU quota is too low or used up
      fix:
        text: >-
          Request more for that GPU and region, or wait until a free allowance renews. New accounts
          often have none.
          On Hugging Face, log in or pass a token.
    - summary: the zone does not offer this GPU, or has none free
      fix:
        text: Try another zone or GPU type, or try again later.
  sources:
    - https://github.com/vanvalenlab/kiosk-console/issues/367
    - https://github.com/bsteuber/lizzie-gcloud-setup/issues/6
  examples:
    - 'ValueError: Accelerator "K80" is not available in "us-central1" region/zone.'
  near_misses:
    - 'Error: Quota ''CPUS_ALL_REGIONS'' exceeded.'
    - 'OSError: Disk quota exceeded: /home/user/gpu'

- id: guess-parallel-size
  title: the number of processes seems not to fit the way the model is split
  rank: guess
  match:
    - '(?i)world[ _]?size|(?:tensor|pipeline|model|sequence|context|expert|data)[ _-]para(?:llel(?:ism)?)?(?![a-z])|\b(?:tp|pp|sp|ep|dp)_(?:size|degree)|number of (?:gpus|processes|ranks)|\b(?:num|n)_gpus?\b|nproc.per.node|is not divisible by'
  needs: >-
    log.running and line ~ '(?i)divisible|divide|multiple of|equal|!=|match|must be|should (?:not )?be|(?:larger|greater|bigger|less|more) than|exceed|but only' and (line ~ '(?i)world.?size|para(?!m)|gpu|_size|nproc' or has(near('(?i)vllm|sglang|megatron|\[rank\d')))
  causes:
    - summary: the job was started with another number of processes than the configuration needs
      fix:
        text: >-
          Start one for each GPU with torchrun --nproc_per_node or mpirun -n. Their number must be a
          multiple of the tensor times the pipeline parallel size; on one GPU set both to 1.
    - summary: the heads, layers, batch or sequence cannot be divided among that many GPUs
      fix:
        text: >-
          Choose a parallel size that divides them, usually 2, 4 or 8, or pad the batch or sequence.
  sources:
    - https://github.com/verl-project/verl/issues/1191
    - https://github.com/NVIDIA/TensorRT-LLM/issues/108
    - https://github.com/vllm-project/vllm/issues/6385
  examples:
    - 'AssertionError: Engine world size (2) != Runtime world size (1)'
  near_misses:
    - 'AssertionError: 25 is not divisible by 4'
    - 'AttributeError: ''Namespace'' object has no attribute ''world_size'''
    - 'ValueError: the checkpoint does not match pretrained model params'

- id: guess-general-distributed
  title: PyTorch's processes seem unable to work together
  rank: guess
  match:
    - '\bDist(?:Network|Store|Backend)Error|\bTCPStore|\bc10d\b|\bgloo\b|enforce fail(?=.*gloo)|(?i)process.?group|\brendezvous|network addresses of \('
  needs: >-
    log.running and line ~ 'Dist\w+Error|(?:Runtime|Value)Error|c10d|gloo[:/]' and not line ~ 'ChildFailed'
  follows: guess-*
  causes:
    - summary: one rank died first, and the others lost their connection to it
      fix:
        text: Look for the earliest error in the logs of all ranks, and for oom-kill in dmesg.
    - summary: the ranks cannot reach rank 0, or disagree on their number
      fix:
        text: >-
          Start them with torchrun. Give all the same MASTER_ADDR, a free MASTER_PORT and the right
          world size, and set GLOO_SOCKET_IFNAME and NCCL_SOCKET_IFNAME.
    - summary: the process group is created twice, or used before it exists
      fix:
        text: Call init_process_group once in each process, guarded by is_initialized().
  sources:
    - https://github.com/facebookresearch/pycls/issues/142
  examples:
    - 'torch.distributed.DistNetworkError: Connection reset by peer'
  near_misses:
    - 'kill: cannot signal the process group 12'

- id: guess-nccl-topology
  title: NCCL seems unable to map the machine's topology
  rank: guess
  match:
    - '(?<![a-z])(?:search|paths|topo|xml|rings|connect)\.cc|NCCL_(?:TOPO|GRAPH)_FILE|\bring \d+ does not|No transport found'
  needs: line ~ 'NCCL'
  causes:
    - summary: a topology or graph file for another machine is in use
      fix:
        text: >-
          Look for NCCL_TOPO_FILE and NCCL_GRAPH_FILE in the environment and in /etc/nccl.conf, and
          remove those that do not fit.
    - summary: this release does not understand the machine, or a virtual machine hides its links
      fix:
        text: >-
          Upgrade NCCL or RCCL, and compare nvidia-smi topo -m on all nodes. NCCL_P2P_DISABLE=1 may
          get round it.
  sources:
    - https://github.com/NVIDIA/nccl/issues/1008
    - https://github.com/ROCm/rccl/issues/1728
  examples:
    - 'graph/paths.cc:82 NCCL WARN Failed to find reverse path from remNode 0/200000'
  near_misses:
    - 'graph/paths.cc:82 cannot find a route'

- id: guess-general-hip-build
  title: the code seems not to fit this ROCm
  rank: guess
  match:
    - '\berror\b'
  needs: >-
    (log.compiling or line ~ 'error: (?:no |use of|unknown|static)') and (line ~ '/opt/rocm|\.hip:|\bhip[A-Z]' or has(near('generated when compiling for (?:gfx|host)')) and has(near('gfx\d|/opt/rocm|hipcc')))
  follows: guess-*
  causes:
    - summary: >-
        it was written for another ROCm release, and each major one renames and removes parts of HIP
      fix:
        text: >-
          Use the ROCm version that the project names, or the project's newest release. For hipBLAS
          types and warp functions ending in _sync, the version matters most.
    - summary: >-
        headers of two installations are mixed, often the distribution's in /usr/include/hip
      fix:
        text: >-
          Keep one, and set ROCM_PATH, HIP_PATH and CMAKE_PREFIX_PATH to it. Build in a clean folder
          with its own clang.
    - summary: it does not support one of the gfx targets
      fix:
        text: Set GPU_TARGETS or PYTORCH_ROCM_ARCH to just the target that rocminfo shows.
  sources:
    - https://github.com/ROCm/rocm-examples/issues/89
    - https://github.com/ggml-org/ggml/issues/1210
  examples:
    - |
      a.h:292:10: error: use of undeclared identifier 'h2div'
      2 errors generated when compiling for gfx803.
  near_misses:
    - |
      a.h:292:10: error: use of undeclared identifier 'frob'
      2 errors generated.

- id: guess-rocm-mixed
  title: parts of ROCm seem to be missing or of different versions
  rank: guess
  match:
    - '(?<=/opt/)rocm|\blib(?:amd_smi|hiprtc|amdhip64|hsa-runtime64|rocm_smi64|amd_comgr)|\bamdhip64|\bamdsmi\b|offload-arch|language hip'
  needs: >-
    line ~ '(?i)undefined symbol|version \S+ not found|exec\w* (?:.|stack)|No module named|Error loading|unrecogni[sz]ed command|not recognized' and (not log.compiling or line ~ 'offload-arch|language hip')
  causes:
    - summary: a plain C++ compiler was given HIP's options
      when: line ~ 'offload-arch|language hip'
      fix:
        text: >-
          Compile with hipcc or ROCm's clang++, as CXX and CMAKE_HIP_COMPILER, in a clean build
          folder.
    - summary: this library is marked as needing an executable stack, which glibc 2.41 refuses
      when: line ~ 'executable stack'
      fix:
        text: Install a newer build of it, or run patchelf --clear-execstack on a copy.
    - summary: two versions are installed, or a pip package is of another one
      fix:
        text: >-
          See where /opt/rocm points, and keep one release on PATH and LD_LIBRARY_PATH. Install
          amdsmi and the framework for that release.
    - summary: only a part of ROCm is installed
      fix:
        text: Install rocm-hip-sdk, or the HIP SDK on Windows, and set ROCM_PATH.
  sources:
    - https://github.com/ROCm/amdsmi/issues/186
    - https://github.com/ROCm/TheRock/issues/474
  examples:
    - 'AttributeError: /opt/rocm-7.0.1/lib/libamd_smi.so: undefined symbol: amdsmi_get_gpu_partition_metrics_info'
  near_misses:
    - 'cp: cannot create /opt/rocm/x: Permission denied'

- id: guess-nccl-fabric
  title: NCCL's libfabric plugin seems unable to use the network adapter
  rank: guess
  match:
    - '\bWARN NET(?=/OFI)|\bfi_getinfo|\blibfabric\b'
  needs: log.running and log.gpu_context
  causes:
    - summary: the EFA or Slingshot devices are not there, or not passed to the container
      fix:
        text: >-
          Run fi_info -p efa, or -p cxi, where the job runs. A container needs /dev/infiniband and
          --ulimit memlock=-1, and EFA a security group that allows all traffic within itself.
    - summary: the plugin, libfabric and NCCL do not fit each other
      fix:
        text: >-
          Install them together, as the EFA installer does, and take other copies off
          LD_LIBRARY_PATH. NCCL_NET=Socket tells whether the plugin is at fault.
  sources:
    - https://github.com/aws/aws-ofi-nccl/issues/1020
    - https://github.com/aws/aws-ofi-nccl/issues/803
  examples:
    - 'nccl_net_ofi_rdma_init:7978 NCCL WARN NET/OFI OFI fi_getinfo() call failed: No data available'
  near_misses:
    - 'MPI_Init: fi_getinfo failed'

- id: guess-sharding
  title: the model seems not to fit the way it is sharded
  rank: guess
  match:
    - '\bFSDP\d?\b|FlatParam|\bDTensor\b|\bDeviceMesh\b|\bfully_shard|FullyShardedDataParallel'
  needs: >-
    log.running and line ~ 'Error: '
  causes:
    - summary: frozen and trainable parameters share one FSDP unit, as with LoRA
      when: line ~ 'requires_grad'
      fix:
        text: Set use_orig_params=True, or wrap the trainable layers on their own.
    - summary: >-
        a part of the model is not wrapped, or its weights are shared or used outside forward
      fix:
        text: >-
          Check the wrap policy, keep tied weights in one unit, and call the model itself rather
          than its parts. Gather full parameters before you save or read them.
    - summary: >-
        the model was placed or quantised before sharding, or the libraries do not fit this PyTorch
      fix:
        text: >-
          Load it in one dtype without device_map, select each rank's GPU first, and upgrade PyTorch
          with accelerate and transformers.
  sources:
    - https://github.com/huggingface/transformers/issues/27542
    - https://github.com/pytorch/pytorch/issues/83052
  examples:
    - 'ValueError: `FlatParameter` requires uniform `requires_grad`'
  near_misses:
    - 'ImportError: cannot import name ''DTensor'' from ''torch.distributed.tensor'''

- id: guess-general-rank-crash
  title: a rank of a GPU job seems to have crashed in native code
  rank: guess
  match:
    - 'exitcode ?: -(?:11|6)\b|signal SIG(?:SEGV|ABRT)|Signal (?:11|6) \(SIG\w+\) received by PID|return code = -(?:11|6)\b'
  needs: log.gpu_context and line ~ 'torch|received by PID|launch\.py'
  follows: guess-*
  causes:
    - summary: NCCL or the links between the GPUs fail, if one GPU works
      fix:
        text: >-
          Run with NCCL_DEBUG=INFO, and try NCCL_P2P_DISABLE=1 and NCCL_IB_DISABLE=1. Give a
          container more shared memory.
    - summary: an extension or library was built for another PyTorch or CUDA
      fix:
        text: >-
          Set PYTHONFAULTHANDLER=1 to see where it dies, run on one GPU, and reinstall that package
          for this PyTorch.
  sources:
    - https://github.com/universome/inr-gan/issues/13
    - https://github.com/open-mmlab/Amphion/issues/167
  examples:
    - |
      Using 2 GPUs
      ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -11) local_rank: 0
  near_misses:
    - 'ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -11) local_rank: 0'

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

- id: guess-aiter
  title: AMD's AITER kernels seem not to support this GPU or input
  rank: guess
  match:
    - '(?:Runtime|Assertion|Value|Import)Error\b'
  needs: log.raised_in ~ '/aiter(?:_meta)?/' or line ~ '\[aiter\]'
  causes:
    - summary: they are written for recent Instinct GPUs, and for certain shapes and data types
      fix:
        text: >-
          Turn them off, as with VLLM_ROCM_USE_AITER=0 or SGLANG_USE_AITER=0, or choose a Triton
          backend.
    - summary: this AITER does not fit the server or ROCm, or its cache of builds is stale
      fix:
        text: Use the commit that the server's ROCm image pins, and remove its jit/build folder.
  sources:
    - https://github.com/kyuz0/amd-strix-halo-vllm-toolboxes/issues/73
    - https://github.com/lumi-ai-factory/laifs-container-recipes/issues/8
  examples:
    - |
      File "/venv/aiter/jit/core.py", line 1205, in wrapper
      RuntimeError: invalid argument for fmha_v3_varlen_fwd
  near_misses:
    - |
      File "/venv/waiter/core.py", line 1205, in wrapper
      RuntimeError: invalid argument

- id: guess-spack
  title: Spack seems unable to satisfy the GPU variants
  rank: guess
  match:
    - '==> Error: '
  needs: >-
    line ~ '(?i)(?<!~)(?:cuda|rocm)|amdgpu_target' and line ~ '(?i)satisf|conflict|concretiz|must|requires|variant'
  causes:
    - summary: the architecture is not named, or this version of the package does not know it
      fix:
        text: >-
          Add cuda_arch=80 or amdgpu_target=gfx90a with your own value, for the dependencies too.
          spack info lists the values.
    - summary: the compiler or a variant conflicts with this CUDA or ROCm
      fix:
        text: >-
          Read the conflict below, and choose a newer toolkit or an older compiler in the spec.
  sources:
    - https://github.com/spack/spack/issues/28554
    - https://github.com/spack/spack/pull/36450
  examples:
    - '==> Error: cp2k+cuda cuda_arch=80 is unsatisfiable, errors are:'
  near_misses:
    - '==> Error: cp2k~cuda is unsatisfiable, errors are:'

- id: guess-peer-data
  title: copies between GPUs seem to deliver wrong data
  rank: guess
  match:
    - 'Verification error @ element|\bsimpleP2P\b|\bp2pBandwidthLatencyTest\b'
  needs: log.running
  causes:
    - summary: the IOMMU or PCIe ACS diverts peer-to-peer traffic
      fix:
        text: >-
          Boot with iommu=pt or the IOMMU off, and switch ACS off in the BIOS; this weakens the
          isolation of devices. Meanwhile set NCCL_P2P_DISABLE=1.
    - summary: the driver offers peer access on cards that lack it, as some did for GeForce cards
      fix:
        text: Update the driver.
  sources:
    - https://github.com/aikitoria/open-gpu-kernel-modules/issues/8
  examples:
    - 'Verification error @ element 0: val = nan, ref = 0.000000'
  near_misses:
    - 'Verification error: certificate has expired'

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

- id: guess-general-paddle-launch
  title: a worker of Paddle's launcher has failed, and its error is in another file
  rank: guess
  match:
    - 'ABORT!!! Out of all \d+ trainers|Container failed !!!'
  needs: line ~ 'trainers' or log.gpu_context
  follows: guess-*
  causes:
    - summary: the launcher only reports that a worker ended
      fix:
        text: Read log/workerlog.N of the rank that it names.
    - summary: NCCL is missing, or the GPUs cannot reach each other, if one GPU works
      fix:
        text: >-
          Run paddle.utils.run_check(). Install NCCL for this CUDA, give a container more shared
          memory, and name only GPUs that exist in --gpus.
  sources:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/3394
    - https://github.com/PaddlePaddle/Paddle/issues/56392
  examples:
    - 'ERROR 2021-07-21 18:25:47,709 launch_utils.py:584] ABORT!!! Out of all 4 trainers, the trainer process with rank=[1, 2, 3] was aborted. Please check its log.'
  near_misses:
    - |
      Pod failed
      Container failed !!!

- id: guess-collective-layout
  title: a collective was given a tensor that is not contiguous
  rank: guess
  match:
    - 'Tensors must be (?:contiguous|non-overlapping)'
  causes:
    - summary: it is a transposed or sliced view, often a weight from a converted checkpoint
      fix:
        text: >-
          Pass tensor.contiguous(). If DeepSpeed fails as it starts, set p.data =
          p.data.contiguous() for each parameter first, or update transformers and accelerate.
  sources:
    - https://github.com/hiyouga/LlamaFactory/issues/850
    - https://github.com/deepspeedai/DeepSpeed/issues/6571
  examples:
    - 'RuntimeError: Tensors must be contiguous'
  near_misses:
    - 'ValueError: array must be contiguous'

- id: guess-checkpoint
  title: a checkpoint of a GPU process seems to fail
  rank: guess
  match:
    - '\bcuda[_-](?:plugin\b(?=.*(?:restore|checkpoint))|checkpoint\b)|\bhandle_device_vma'
  causes:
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
  examples:
    - 'Error (cuda_plugin.c:221): cuda_plugin: Failed to launch cuda-checkpoint to retrieve restore tid: Could not find restore thread for process ID 1697607'
  near_misses:
    - 'Error: cannot load the checkpoint on cuda'

- id: guess-monitor-crash
  title: a GPU monitor seems to trip over this GPU or kernel
  rank: guess
  match:
    - '\bAssertion\b'
  needs: line ~ '(?:rocm|amd)_smi\w*\.cc|extract_gpuinfo'
  causes:
    - summary: it, or the SMI library under it, does not expect what the driver reports
      fix:
        text: >-
          Update the monitor and rocm-smi-lib, from source if the distribution's are old, or turn
          its GPU panel off.
  sources:
    - https://github.com/aristocratos/btop/issues/1056
    - https://github.com/Syllo/nvtop/issues/300
  examples:
    - 'btop: /builddir/rocm_smi_lib-rocm-6.2.1/src/rocm_smi.cc:133: uint64_t get_multiplier_from_str(char): Assertion `false'' failed.'
  near_misses:
    - 'btop: src/btop_draw.cpp:133: int draw(): Assertion `false'' failed.'

- id: guess-mpi-device-pointer
  title: MPI seems to read GPU memory as if it were host memory
  rank: guess
  match:
    - 'invalid permissions for mapped object|Signal code: Invalid permissions'
  needs: >-
    log.gpu_context and has(near('libuc[tp]|libmpi|mca_btl|\bP?MPI_[A-Z]'))
  causes:
    - summary: this MPI or UCX is not CUDA-aware, or its GPU transport is left out
      fix:
        text: >-
          Load a build made with --with-cuda, and keep cuda_copy in UCX_TLS. Or turn off the
          program's GPU-aware option.
    - summary: UCX remembers the wrong kind of memory for the buffer
      fix:
        text: >-
          Set UCX_MEMTYPE_CACHE=n.
  sources:
    - https://github.com/openucx/ucx/blob/HEAD/docs/source/faq.md
  examples:
    - |
      Sending a CUDA buffer
      Caught signal 11 (Segmentation fault: invalid permissions for mapped object at address 0x7f1a5fe00000)
       5  libucp.so.0(ucp_tag_send_nbr+0x87)
  near_misses:
    - 'Caught signal 11 (Segmentation fault: invalid permissions for mapped object at address 0x7f1a5fe00000)'

- id: guess-enroot
  title: Pyxis or Enroot seems unable to start the container
  rank: guess
  match:
    - '\bpyxis: {2,}(?!\[INFO)\S.*|\benroot-\w+: .*'
    - '\bpyxis: (?:couldn.t mkdir|seccomp)'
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

- id: guess-spark
  title: Spark or YARN seems unable to give its executors a GPU
  rank: guess
  match:
    - 'com\.nvidia\.spark|Spark GPU Plugin|\bGpu(?:Discoverer|ResourceHandler)|(?i)resource:? gpu\b|yarn\.io/gpu'
  follows: guess-[!g]*
  causes:
    - summary: the GPU resources are not configured, or do not match the node
      fix:
        text: >-
          Set spark.executor.resource.gpu.amount=1 and a discoveryScript that exists on every node,
          with no more executors than GPUs.
    - summary: the plugin's jar is not on the executors' classpath, or is for another Spark or CUDA
      fix:
        text: Add it to spark.executor.extraClassPath. The executor's own log has the first error.
    - summary: the driver did not work yet when the node's manager started
      fix:
        text: Check nvidia-smi on the node, and restart the NodeManager or worker.
  sources:
    - https://github.com/NVIDIA/cudf-spark/issues/498
    - https://github.com/NVIDIA/cudf-spark/issues/636
  examples:
    - 'ERROR TaskSchedulerImpl: Lost an executor 0 (already removed): Unable to create executor due to com.nvidia.spark.SQLPlugin'
  near_misses:
    - 'ERROR TaskSchedulerImpl: Lost executor 3: Remote RPC client disassociated.'

- id: guess-companion-module
  title: a kernel module that builds on NVIDIA's driver seems not to compile
  rank: guess
  match:
    - Bad return status for module build
  needs: has(near('gdrdrv|nvidia-fs|nv_peer_mem|nvidia-peer'))
  causes:
    - summary: it does not find the driver's sources, or does not support this kernel
      fix:
        text: >-
          Read the make.log that the message names. Install the driver's DKMS sources first, and
          take the module's newest release. A Jetson's driver has no such sources.
  sources:
    - https://github.com/NVIDIA/gdrcopy/issues/198
  examples:
    - |
      Loading new gdrdrv-2.2 DKMS files...
      Error! Bad return status for module build on kernel: 4.15.0-143-generic (arm64)
  near_misses:
    - |
      Loading new zfs-2.2 DKMS files...
      Error! Bad return status for module build on kernel: 4.15.0-143-generic (arm64)
