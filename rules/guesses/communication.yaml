# Guesses about communication between GPUs: NCCL, MPI, UCX and RDMA.

- id: guess-nccl-network
  title: NCCL's ranks seem unable to reach each other
  rank: guess
  match:
    - (?i)(?<![a-z])[nr]ccl
  needs: >-
    log.running and not line ~ 'NET/OFI' and line ~
    '(?i)socket|connect|network|\bNET/|ibv_|infiniband|\bIB\b|bootstrap|interface|rdma|Net device'
  causes:
    - &informs
      summary: the line only informs, and NCCL usually goes on
      when: line ~ 'NCCL INFO' and not line ~ '-> \d|(?i)abort|retry|time.?out'
      fix:
        text: >-
          Ignore it if the job runs. If the job fails, look for the first line with NCCL WARN.
    - summary: locked memory is limited, or GPU memory cannot be registered
      when: line ~ '(?i)reg_mr|reg_dmabuf|create_(?:cq|qp)|register'
      fix:
        text: >-
          Make ulimit -l unlimited inside the job (--ulimit memlock=-1 for Docker), and load
          nvidia-peermem. NCCL_NET_GDR_LEVEL=LOC goes through the host.
    - summary: the ranks differ in NCCL version, network or message size
      when: line ~ '(?i)truncated|wrong (?:type|magic)|mismatch'
      fix:
        text: >-
          Use one environment and the same NCCL_ variables everywhere, and end processes left from
          an earlier run.
    - summary: NCCL_NET or NCCL_NET_PLUGIN names a plugin that does not load here
      when: line ~ '(?i)plugin|network \S+ not found'
      fix:
        text: Unset them, or put the plugin and its libraries on LD_LIBRARY_PATH.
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

- id: guess-nccl-fails
  title: communication between GPUs seems to fail
  rank: guess
  match:
    - '(?i)(?<![a-z])(?:[nr]ccl|nvshmem|msccl)|\btransport/(?:p2p|shm|net\w*)\.c[cu]:\d|(?:ProcessGroup|Work|Py)NCCL|\bDeepEP\b|(?:nvl|rdma)_chunked_(?:recv|send)_tokens|custom.all.?reduce|symmetric.?memory|\bnvidia-imex|\bMNNVL\b|\bNVLS\b'
  needs: log.running and not line ~ 'TORCH_CHECK\('
  follows: guess-[!g]*
  causes:
    - summary: DeepEP's chunk and buffer sizes do not suit this number of ranks
      when: if(line ~ 'chunked_(?:recv|send)_tokens', 'yes', 'no')
      fix:
        text: >-
          Use the Config from Buffer.get_dispatch_config and get_combine_config, or enlarge the
          receive buffers in your own.
    - summary: each rank sees only its own GPU, so symmetric memory takes them for the same one
      when: if(line ~ 'overlapping devices', 'yes', 'no')
      fix:
        text: >-
          In vLLM, set VLLM_ALLREDUCE_USE_SYMM_MEM=0. Otherwise keep all GPUs visible, and call
          torch.cuda.set_device(local_rank).
    - summary: a rank cannot open another GPU's memory
      when: if(line ~ 'IPC handle', 'yes', 'no')
      fix:
        text: >-
          Keep all the node's GPUs visible to each process, and upgrade NCCL. NCCL_P2P_DISABLE=1
          runs without it.
    - summary: the build does not find NVSHMEM
      when: if(line ~ '(?i)find NVSHMEM', 'yes', 'no')
      fix:
        text: >-
          Install NVSHMEM for your CUDA, and name its folder in NVSHMEM_HOME or NVSHMEM_DIR,
          whichever the project reads.
    - summary: this build has no NCCL, which several GPUs need
      when: if(line ~ 'USE_NCCL', 'yes', 'no')
      fix:
        text: >-
          Install NCCL and rebuild with USE_NCCL, or use one GPU.
    - summary: the build found no NCCL, and goes on without it
      when: line ~ 'NCCL not found'
      fix:
        text: >-
          Ignore this with one GPU. For several, install libnccl2 and libnccl-dev, and configure
          again.
    - *informs
    - summary: NCCL_ALGO or NCCL_PROTO allows nothing that this operation can use
      when: line ~ '(?i)no algorithm'
      fix:
        text: >-
          Unset both, or limit them to one operation, as in NCCL_ALGO=allreduce:tree.
    - summary: this build has no NCCL, as on Windows and macOS, or for the CPU
      when: >-
        line ~
        '(?i)built.in|not (?:compiled|built|available|enabled|installed)|without nccl|OpKernel|no nccl'
      fix:
        text: >-
          In PyTorch use the gloo backend, and in TensorFlow HierarchicalCopyAllReduce, without XLA.
          On Linux, install NCCL and the framework's CUDA build, or rebuild it with USE_NCCL.
    - summary: several ranks use one GPU
      when: line ~ '(?i)duplicate|same (?:gpu|device)|invalid ?usage|invalid device|device_id'
      fix:
        text: >-
          Start one process per GPU, with --nproc_per_node no higher than their number, and call
          torch.cuda.set_device(local_rank) or cudaSetDevice first.
    - summary: one rank died, is slow or skipped the call, or the GPUs cannot reach each other
      when: line ~ '(?i)time.?out|timed out|watchdog|heartbeat|stuck|hang'
      fix:
        text: >-
          Read the log of the rank that reports no timeout, and give all ranks the same collectives.
          If the first one hangs, try NCCL_P2P_DISABLE=1 and set NCCL_SOCKET_IFNAME.
    - summary: the GPU has no memory left for the library's buffers
      when: line ~ '(?i)out of memory|alloc(?!\.h|ator is not)|heap'
      fix:
        text: >-
          Leave 1 to 2 GB free with a smaller batch or memory fraction. For host buffers, try
          NCCL_CUMEM_HOST_ENABLE=0 and ulimit -l unlimited.
    - summary: NVLink's fabric is not set up, or is in a bad state
      when: line ~ '(?i)nvls|multicast|mnnvl|imex|nvlink|fabric'
      fix:
        text: >-
          Check nvidia-fabricmanager and, across nodes, nvidia-imex. NCCL_NVLS_ENABLE=0 and
          NCCL_MNNVL_ENABLE=0 run without those features.
    - summary: this NCCL does not fit the driver, the GPU or the framework
      when: line ~ '(?i)version|insufficient|kernel image|device function|symbol'
      fix:
        text: >-
          Use the NCCL that came with the framework on every node, built for a CUDA that nvidia-smi
          allows. A new GPU needs a current one.
    - summary: the server's own all-reduce needs working peer access
      when: line ~ '(?i)custom.all|symmetric'
      fix:
        text: Pass --disable-custom-all-reduce.
    - summary: NVSHMEM chose the wrong adapter or interface, or lacks GPUDirect
      when: line ~ '(?i)nvshmem|deepep'
      fix:
        text: >-
          Run with NVSHMEM_DEBUG=INFO. Set NVSHMEM_HCA_LIST and NVSHMEM_IB_GID_INDEX, and load
          nvidia-peermem and gdrdrv.
    - summary: NCCL lacks this operation or data type
      when: line ~ '(?i)(?:not |un)support|data ?type|dtype'
      fix:
        text: >-
          Cast the tensor and keep it on the GPU, use all_gather or all_reduce, or upgrade PyTorch
          and NCCL. The loaded NCCL must be of the version that the program was built with.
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
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/tuning/tuning.cc
    - https://github.com/horovod/horovod/issues/1634
  examples:
    - 'frob: the nccl ring failed'
  near_misses:
    - 'frob: the token ring failed'

- id: guess-mpi
  title: MPI or UCX seems unable to handle GPU memory
  rank: guess
  match:
    - '\b(?:UCX|UCC|MPI|MPICH|MVAPICH2?|HCOLL|GTL|GPUDirect|gdr_?copy|GDRCopy|GDRCOPY|gdrdrv)(?![a-zA-Z]).*|\b(?:MPID[IR]?|[ou]pal|mca|uc[tp])_\w*(?:cuda|gpu|GPU)\w*|\b(?:smcuda|common_cuda|mpi-common-cuda|gdr_(?:open|pin_buffer|map))\b|The call to cu[A-Z]\w+'
    - 'Assertion failed in file(?= \S*(?:_gpu|gpu_|cuda))|\bprocess_vm_readv'
  needs: >-
    log.running and (line ~ '(?i)cuda|\bgpu|_gpu|gdr|rocm|(?-i:\bcu[A-Z]|\bGTL)' or (line ~
    'Bad address' and log.gpu_context)) and not line ~ 'dkms|\.service'
  causes:
    - summary: ROCm cannot export this buffer to another process
      when: if(line ~ 'rocm_ipc', 'yes', 'no')
      fix:
        text: >-
          Pass MPI whole buffers from hipMalloc, and update ROCm and UCX together. UCX_TLS=^rocm_ipc
          avoids the transport, and HSA_ENABLE_IPC_MODE_LEGACY=0 suits newer kernels.
    - summary: GDRCopy's kernel module is not loaded, or does not fit its library
      when: line ~ '(?i)gdr'
      fix:
        text: >-
          Run its insmod.sh as root, and pass /dev/gdrdrv to a container. UCX_TLS=^gdr_copy runs
          without it.
    - summary: the ranks cannot share this GPU buffer
      when: line ~ '(?i)ipc'
      fix:
        text: >-
          Let each rank see all the node's GPUs, and allocate MPI's buffers with plain cudaMalloc.
          UCX_TLS=^cuda_ipc or --mca btl_smcuda_use_cuda_ipc 0 avoids it.
    - summary: the GPU was not selected before MPI started, or this MPI does not suit the driver
      when: line ~ '\bcu[A-Z]'
      fix:
        text: >-
          Select it before MPI_Init, and use an MPI built for your CUDA. Try --mca btl ^smcuda, or
          UCX_MEMTYPE_CACHE=n.
    - summary: Cray MPICH's GPU library is not linked or not switched on
      when: line ~ 'GTL|cray|MPIDI_CRAY'
      fix:
        text: >-
          Load the craype-accel module for your GPU, link again, and set
          MPICH_GPU_SUPPORT_ENABLED=1.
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

- id: guess-mpi-device-pointer
  title: MPI seems to read GPU memory as if it were host memory
  rank: guess
  match:
    - 'invalid permissions for mapped object|Signal code: Invalid permissions'
    - 'Segmentation fault'
  needs: >-
    log.gpu_context and
    (has(near('(?m)^\W*#[0-2] .*(?:mpi_memcpy|MPIR_\w*(?i:copy|cpy)|opal_convertor_|ucp_\w*(?:pack|memcpy))'))
    or has(near('(?i)memcpy.*\n.*\bMPID\w*_copy\b')) or (line ~ '(?i)invalid permissions' and has(near('libuc[tp]|libmpi|mca_btl|\bP?MPI_[A-Z]'))))
  follows: guess-[!g]*
  causes:
    - summary: Cray MPICH's GPU support is off
      when: has(near('/opt/cray|cray_mpi'))
      fix:
        text: Load the craype-accel module, link again, and set MPICH_GPU_SUPPORT_ENABLED=1.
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
    - https://github.com/parthenon-hpc-lab/parthenon/issues/964
  examples:
    - |
      Sending a CUDA buffer
      Caught signal 11 (Segmentation fault: invalid permissions for mapped object at address 0x7f1a5fe00000)
       5  libucp.so.0(ucp_tag_send_nbr+0x87)
    - |
      Running with CUDA
      srun: error: task 0: Segmentation fault
      #0  0x01 in _cray_mpi_memcpy_rome ()
  near_misses:
    - 'Caught signal 11 (Segmentation fault: invalid permissions for mapped object at address 0x7f1a5fe00000)'

- id: guess-rdma
  title: RDMA between the GPUs seems to fail
  rank: guess
  match:
    - \bibv_\w+|(?i)\b(?:ibgda|ibrc|rdma|infiniband)\b|(?:nvidia|nv)[_-]peer_?mem|\bRNIC\b|\brdma_\w+\.cpp|\bmlx5_\d|\bNIXL_ERR\w+|\bregister (?:GPU )?MR\b|\bmooncake\b
  needs: >-
    log.running and (log.gpu_job or has(near('(?i)deep_?ep|mooncake|failed for slice|nixl'))) and
    not line ~ '\bNFS\b'
  causes:
    - summary: the adapter cannot map GPU memory, or the buffer is larger than the GPU's BAR1
      when: >-
        if(line ~ 'reg_mr.*(?:Invalid argument|Input/output error|Bad address)|register (?:GPU )?MR', 'yes', 'no')
      fix:
        text: >-
          Load nvidia-peermem, or use a kernel and rdma-core with DMA-BUF. If only large buffers
          fail, compare them with BAR1 in nvidia-smi -q.
    - summary: NIXL's UCX has no CUDA support, or another UCX is loaded
      when: line ~ 'NIXL_ERR'
      fix:
        text: >-
          Install the NIXL wheel for your CUDA, take other copies of UCX off LD_LIBRARY_PATH, and
          keep cuda_copy in UCX_TLS. UCX_LOG_LEVEL=info gives the reason.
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
    - https://github.com/ai-dynamo/nixl/issues/334
    - https://github.com/openucx/ucx/issues/9589
    - https://github.com/openucx/ucx/issues/4513
    - https://github.com/Mellanox/gpu_direct_rdma_access/issues/5
  examples:
    - 'frob: ibv_create_ah failed for GPU 0'
    - 'Couldn''t register GPU MR'
  near_misses:
    - 'frob: ibv_create_ah failed for disk 0'
    - |
      Using CUDA device 0
      ERROR: failed to mount NFS over rdma: connection refused

- id: guess-peer-data
  title: copies between GPUs seem to deliver wrong data
  rank: guess
  match:
    - 'Verification error @ element \d+: val|\bsimpleP2P\b|\bp2pBandwidthLatencyTest\b'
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
    - 'ERROR: Verification error @ element 3 of the XML signature'

- id: guess-companion-module
  title: a kernel module that serves the GPU seems not to compile
  rank: guess
  match:
    - Bad return status for module build
  needs: has(near('gdrdrv|nvidia-fs|nv_peer_mem|nvidia-peer|dkms/(?:dxgkrnl|\S*i915|bbswitch|vendor-reset)'))
  causes:
    - summary: it does not find the driver's sources, or does not support this kernel
      fix:
        text: >-
          Read the make.log that the message names. Install the driver's DKMS sources first, and
          take the module's newest release or boot an older kernel. A Jetson's driver has no such
          sources.
  sources:
    - https://github.com/NVIDIA/gdrcopy/issues/198
  examples:
    - |
      Loading new gdrdrv-2.2 DKMS files...
      Error! Bad return status for module build on kernel: 4.15.0-143-generic (arm64)
    - |
      Error! Bad return status for module build on kernel: 6.5.0-35-generic (x86_64)
      Consult /var/lib/dkms/dxgkrnl/5.6/build/make.log for more information.
  near_misses:
    - |
      Loading new zfs-2.2 DKMS files...
      Error! Bad return status for module build on kernel: 4.15.0-143-generic (arm64)

- id: guess-general-mpi
  title: MPI seems unable to start or connect the ranks of a GPU job
  rank: guess
  match:
    - '\b(?:Open ?MPI|mpirun|mpiexec|[OP]RTE|[op]rted|PMIx?|PMIX|P?MPI_Init\w*|hydra_\w+|HYD[A-Z]?_\w+|UCX +ERROR|btl_\w+|openib|libmpi\w*|mpi4py|mpi\.h|mpicc|mpicxx)\b|\bslots\b(?= (?:available|that))'
  needs: >-
    log.gpu_job and not line ~
    'MPI_ABORT|non-zero|exited on signal|job to be terminated|Primary job|noticed that'
  follows: guess-*
  causes:
    - summary: MPI is not installed, or not on the paths of every node
      when: line ~ 'libmpi|mpi4py|mpi\.h|mpic[cx]|not found'
      fix:
        text: >-
          Install Open MPI with its headers, and mpi4py for Python. Set MPI_HOME, PATH and
          LD_LIBRARY_PATH, and call mpirun by its full path or with --prefix.
    - summary: more ranks are asked for than the hosts have slots
      when: line ~ 'slots'
      fix:
        text: >-
          Write -H host1:4,host2:4, or slots=4 in the hostfile. Under a scheduler, request one task
          for each GPU.
    - summary: Open MPI refuses to run as root
      when: line ~ 'as root'
      fix:
        text: Run it as an ordinary user, or in a container pass --allow-run-as-root.
    - summary: the launcher does not belong to the MPI that the program uses
      fix:
        text: >-
          Use one MPI on every node, with its own mpirun. Under Slurm, pass srun --mpi=pmix, or
          another of srun --mpi=list.
    - summary: the nodes cannot reach each other on the network that MPI chose
      fix:
        text: >-
          Make mpirun hostname work over ssh without a password. Name the interface with --mca
          btl_tcp_if_include or UCX_NET_DEVICES, and raise ulimit -l.
  sources:
    - https://github.com/openucx/ucx/blob/HEAD/docs/source/faq.md
  examples:
    - |
      Starting nccl-tests
      PMIX ERROR: UNREACHABLE in file frob.c
  near_misses:
    - 'PMIX ERROR: UNREACHABLE in file frob.c'

- id: guess-oneccl
  title: communication between Intel GPUs seems to fail
  rank: guess
  match:
    - '\boneCCL\b|\bCCL_ERROR\b|\b[xX][cC][cC][lL]\b|device type xpu'
  needs: log.running and (not line ~ 'device type xpu' or line ~ 'backend type')
  causes:
    - summary: the process group has no backend for Intel GPUs
      when: line ~ 'backend type'
      fix:
        text: Create it with xccl, or with ccl after importing oneccl_bindings_for_pytorch.
    - summary: the GPU's memory ran out
      when: line ~ '(?i)out.of.\w*.memory'
      fix:
        text: Use a smaller batch or model, and update oneCCL.
    - summary: the ranks cannot open each other's GPU memory
      fix:
        text: >-
          Give a container all of /dev/dri, with by-path, and --ipc=host. Try
          CCL_ZE_IPC_EXCHANGE=sockets.
    - summary: oneCCL, PyTorch and the GPU's driver do not fit each other
      fix:
        text: >-
          Install them from one release, and update the kernel. CCL_LOG_LEVEL=info shows what is
          loaded.
  sources:
    - https://github.com/vllm-project/vllm/issues/14747
    - https://github.com/intel/llm-scaler/issues/486
  examples:
    - 'RuntimeError: oneCCL: ze_fd_manager.cpp:214 fill_device_fds: EXCEPTION: open failed'
  near_misses:
    - 'ccl: error: cannot load the Lisp image'

- id: guess-ucx-warning
  title: UCX's settings seem not to fit this node
  severity: warning
  rank: guess
  needs: log.gpu_context
  match:
    - 'UCX\s+WARN\s+(?:network devices?|transports?|unused env)'
  causes:
    - summary: this UCX does not know the variable
      when: line ~ 'unused env'
      fix:
        text: >-
          This is harmless. Unset it, or set UCX_WARN_UNUSED_ENV_VARS=n.
    - summary: UCX_NET_DEVICES or UCX_TLS names something that is not here
      when: line ~ 'available'
      fix:
        text: >-
          UCX goes on with the rest, perhaps more slowly. Choose from what ucx_info -d lists, or
          unset the variable.
  sources:
    - https://github.com/openucx/ucx/issues/8808
    - https://github.com/openucx/ucx/blob/HEAD/src/ucs/config/parser.c
  examples:
    - |
      [gpu01:41] ucp_context.c:1028 UCX  WARN  network device 'mlx5_0:1' is not available, please use one or more of: 'eth0'(tcp)
      Using GPU 0
  near_misses:
    - 'UCX  WARN  transport ''rc'' is not available'

- id: guess-collective-remark
  title: NCCL or torch.distributed seems only to remark on a setting
  severity: warning
  rank: guess
  where: line ~ '(?i)warn' and not line ~ 'Error'
  match:
    - '(?:NCCL|c10d|FSDP|ProcessGroup|torch\.distributed|[/\\]distributed[/\\]).*(?:deprecated|has no effect|experimental|will be removed)'
  causes:
    - summary: a variable or call is outdated, or does not apply here
      fix:
        text: >-
          This is harmless, and the job goes on. Unset it or use the replacement that the message
          names. If a library makes the call, update that library.
  sources:
    - https://github.com/pytorch/pytorch/issues/46220
  examples:
    - '[W Utils.hpp:136] Warning: TORCH_NCCL_AVOID_RECORD_STREAMS=1 has no effect for point-to-point collectives.'
  near_misses:
    - 'RuntimeError: NCCL_FROB is deprecated'
