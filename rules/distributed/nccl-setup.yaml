# NCCL could not set up the GPUs of one machine.

- id: nccl-duplicate-gpu
  title: two ranks use the same GPU
  match:
    - Duplicate GPU detected
    - Multiple Ranks are using the same GPU
    - Inconsistent compute device and `device_id` on rank
    - Tensor found on device cuda:\d+ but backend constrained to
  causes:
    - summary: the ranks do not select their own GPU, so all use GPU 0
      fix:
        text: >-
          Call torch.cuda.set_device(int(os.environ["LOCAL_RANK"])), or cudaSetDevice, before the
          first collective.
    - summary: more processes were started than there are visible GPUs
      check: if(driver().count == 1, 'yes')
      observed: only one GPU is visible
      fix:
        text: >-
          Start one per GPU: match --nproc_per_node to CUDA_VISIBLE_DEVICES. To test on one GPU, use
          the gloo backend.
    - summary: the ranks run on MIG instances or shares of one GPU, or each job step sees the same GPU
      fix:
        text: >-
          Give each rank a whole GPU. Under Slurm, request --gpus-per-node with as many tasks, and
          start torchrun only once on each node.
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/init.cc
    - torch 2.1.2 torch/distributed/fsdp/_init_utils.py
  examples:
    - |
      ncclInvalidUsage: This usually reflects invalid usage of NCCL library.
      Duplicate GPU detected : rank 0 and rank 1 both on CUDA device 1000
    - 'NCCL WARN Multiple Ranks are using the same GPU/Partition.'
    - log: 'Duplicate GPU detected : rank 0 and rank 1 both on CUDA device 1000'
      says: more processes
      machine: {driver.count: 1}
    - 'ValueError: Inconsistent compute device and `device_id` on rank 1: cuda:0 vs cuda:1'
    - 'ValueError: Tensor found on device cuda:0 but backend constrained to cuda:1'
  near_misses:
    - 'NCCL INFO comm 0x55 rank 1 nranks 2 cudaDev 1 busId 2000 - Init COMPLETE'
    - log: 'Duplicate GPU detected : rank 0 and rank 1 both on CUDA device 1000'
      machine: {driver.count: 8}

- id: nccl-shared-memory
  title: NCCL could not get shared memory
  match:
    - Error while (?:creating|attaching to) shared memory segment (?:/dev/shm/)?nccl-
    - failed to extend /dev/shm/nccl-
    - NCCL WARN Call to posix_fallocate failed
    - unlink shared memory /dev/shm/nccl-\w+ failed
  causes:
    - summary: /dev/shm is too small or full; a container has 64 MB by default
      when: if(line ~ 'unlink', 'no')
      fix:
        text: >-
          Start the container with --ipc=host or --shm-size=8g. In Kubernetes, mount an emptyDir
          with medium Memory on /dev/shm. NCCL_SHM_DISABLE=1 avoids it, at a cost in speed.
        commands:
          - df -h /dev/shm
    - summary: the segment was removed, or the ranks see different /dev/shm folders
      when: line ~ 'unlink|attaching'
      fix:
        text: Set RemoveIPC=no in /etc/systemd/logind.conf, and let containers share --ipc=host.
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
    - https://github.com/vllm-project/vllm/issues/4383
  examples:
    - 'Error while creating shared memory segment /dev/shm/nccl-a1B2c3 (size 9637888)'
    - 'NCCL WARN Error: failed to extend /dev/shm/nccl-a1B2c3 to 9637892 bytes'
    - 'NCCL WARN Call to posix_fallocate failed : No space left on device'
    - log: 'NCCL WARN unlink shared memory /dev/shm/nccl-a1B2c3 failed, error: No such file or directory'
      says: removed
  near_misses:
    - 'NCCL INFO Allocated 4194660 bytes of shared memory in /dev/shm/nccl-a1B2c3'

- id: nccl-out-of-memory
  title: NCCL could not allocate its buffers
  match:
    - 'Failed to CUDA (?:calloc|malloc|host alloc)(?: async)? \d+ bytes'
  follows: [cuda-*]
  causes:
    - summary: pinned host memory ran out, or is limited as in WSL
      when: line ~ 'host alloc'
      fix:
        text: Free host RAM, make ulimit -l unlimited, and try NCCL_CUMEM_HOST_ENABLE=0.
    - summary: the GPU is full, often with the framework's cached memory
      fix:
        text: >-
          Use a smaller batch or memory fraction so that 1 to 2 GB stay free, and check nvidia-smi
          for other processes. Call torch.cuda.set_device(local_rank) first, so that the ranks do
          not all use GPU 0.
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/include/alloc.h
  examples:
    - NCCL WARN Failed to CUDA calloc 10485760 bytes
  near_misses:
    - NCCL INFO Cuda Alloc Size 10485760 pointer 0x7f00

- id: nccl-nvls-failed
  title: NCCL could not set up NVLink multicast
  match:
    - nvls\.cc:\d+ (?:\(\w+\) )?NCCL WARN Cuda failure (?!2 |'out of memory).{0,80}
    - Failed to bind NVLink SHARP \(NVLS\) Multicast memory.{0,120}
  causes:
    - summary: the fabric manager or an NVSwitch is in a bad state, or the VM hides multicast
      fix:
        text: >-
          Set NCCL_NVLS_ENABLE=0 to run without it. To mend it, restart nvidia-fabricmanager and
          reset the GPUs, or reboot; either ends every job on the node.
        env:
          NCCL_NVLS_ENABLE: '0'
  sources:
    - https://github.com/NVIDIA/nccl/issues/1788
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/transport/nvls.cc
  examples:
    - "transport/nvls.cc:158 NCCL WARN Cuda failure 1 'invalid argument'"
    - 'NCCL WARN Failed to bind NVLink SHARP (NVLS) Multicast memory of size 2097152 : CUDA error 401'
  near_misses:
    - 'NCCL INFO NVLS multicast support is not available on dev 0'

- id: nccl-cumem-failed
  title: NCCL could not allocate through CUDA's virtual memory calls
  match:
    - (?:transport/shm\.cc|alloc\.h):\d+ NCCL WARN Cuda failure (?:1 'invalid argument|217 '[^']+|801 '[^']+)
  causes:
    - summary: host allocations, used since NCCL 2.24, need NUMA support that containers and VMs may lack
      fix:
        text: Set NCCL_CUMEM_HOST_ENABLE=0, or give Docker --cap-add SYS_NICE, or upgrade NCCL.
        env:
          NCCL_CUMEM_HOST_ENABLE: '0'
    - summary: the driver or the virtual GPU lacks these calls for device memory
      fix:
        text: Set NCCL_CUMEM_ENABLE=0, or update the driver.
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
  examples:
    - "transport/shm.cc:590 NCCL WARN Cuda failure 217 'peer access is not supported between these two devices'"
  near_misses:
    - "include/alloc.h:228 NCCL WARN Cuda failure 2 'out of memory'"

- id: nccl-p2p-disabled
  title: peer-to-peer is off between GPUs that NVLink connects
  match:
    - P2P is disabled between NVLINK connected GPUs
  unless: NCCL\sINFO
  causes:
    - summary: an NVLink or the fabric manager has failed
      fix:
        text: >-
          Check the links and the nvidia-fabricmanager service, and reboot if they are down.
          NCCL_IGNORE_DISABLED_P2P=1 runs on over a slower path.
        commands:
          - nvidia-smi nvlink --status
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/graph/paths.cc
  examples:
    - 'NCCL WARN P2P is disabled between NVLINK connected GPUs 1 and 0.'
  near_misses:
    - 'NCCL INFO P2P is disabled between connected GPUs 1 and 0.'

- id: nccl-mnnvl-failed
  title: NVLink between nodes is present but does not work
  match:
    - MNNVL \(cliqueSize \d+\) is available but not (?:working|supported)
  causes:
    - summary: the IMEX service or its channel is not set up for this job
      fix:
        text: >-
          Check nvidia-imex-ctl -N, and that the job can open /dev/nvidia-caps-imex-channels.
          NCCL_MNNVL_ENABLE=0 uses the ordinary network.
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/mnnvl.cc
  examples:
    - 'NCCL WARN MNNVL (cliqueSize 8) is available but not working on this system.'
  near_misses:
    - 'NCCL INFO MNNVL busId 0x1000 fabric UUID 0.0 cliqueId 0x0 state 3'

- id: nccl-topology-unreadable
  title: NCCL cannot read the PCI topology
  match:
    - Could not find real path of /sys/class/pci_bus
    - Attribute (?:busid|class|dev|rank|arch) of node \w+ not found
  unless: NCCL\sINFO
  needs: has(near('(?i)nccl'))
  causes:
    - summary: /sys does not show the GPUs' PCI buses, as in WSL and some VMs and sandboxes
      fix:
        text: Upgrade NCCL, or mount the host's /sys. Otherwise use the gloo backend.
    - summary: a topology file does not fit the GPUs that are visible
      when: if(line ~ 'Attribute', 'yes', 'no')
      fix:
        text: >-
          Unset NCCL_TOPO_FILE, or upgrade the network plugin that sets it, such as aws-ofi-nccl.
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/docs/userguide/source/troubleshooting/gpu_troubleshooting.rst
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/graph/xml.h
    - https://github.com/aws/aws-ofi-nccl/issues/785
  examples:
    - 'graph/xml.cc:332 NCCL WARN Could not find real path of /sys/class/pci_bus/0000:01/../../0000:01:00.0'
    - NCCL WARN Attribute busid of node nic not found
  near_misses:
    - 'NCCL INFO Topology detection : could not read /sys/devices/pci0000:00/max_link_speed, ignoring'

- id: nccl-ranks-disagree
  title: the ranks disagree about NCCL's version, settings or sizes
  match:
    - Mismatched NCCL version detected
    - 'essage truncated : receiv(?:ed|ing) [\d,]+ bytes instead of'
    - 'Bootstrap Root : (?:mismatch in|rank \d+ of \d+ ranks has already checked in)'
    - 'socketFinalizeAccept: wrong type \d != \d'
    - 'NET/(?:IB|Socket) : .{0,60}?collective mismatch'
  needs: log.gpu_context or not line ~ 'truncated'
  causes:
    - summary: some nodes chose InfiniBand and others plain sockets
      when: line ~ 'wrong type'
      fix:
        text: >-
          Compare the "Using network" lines under NCCL_DEBUG=INFO. Install rdma-core and expose
          the adapters on every node, or set NCCL_IB_DISABLE=1 on all.
    - summary: the nodes run different versions of NCCL, or different NCCL_ variables
      when: if(line ~ 'Bootstrap Root|collective mismatch', 'no')
      fix:
        text: Use one image or environment everywhere. NCCL_DEBUG=VERSION prints each rank's version.
    - summary: the ranks pass different sizes, or have a wrong rank or world size
      fix:
        text: >-
          Give every rank the same counts and types in the same order, a rank of its own and the
          same world size. End processes left from an earlier run.
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/bootstrap.cc
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/init.cc
    - https://github.com/NVIDIA/nccl-tests/issues/188
    - https://github.com/tensorflow/tensorflow/issues/34375
  examples:
    - 'NCCL WARN Mismatched NCCL version detected : rank 8 version 22705 rank 0 version 22803'
    - 'NCCL WARN Message truncated : received 1024 bytes instead of 256'
    - 'NCCL WARN Bootstrap Root : rank 1 of 4 ranks has already checked in'
    - 'misc/socket.cc:441 NCCL WARN socketFinalizeAccept: wrong type 4 != 3'
    - 'NCCL WARN NET/IB : collective mismatch error local size 348160 remote 32768'
  near_misses:
    - 'MPI_ERR_TRUNCATE: message truncated'
    - 'rpc: message truncated : received 512 bytes instead of 256'

- id: nccl-bus-error
  title: a process died of a bus error inside NCCL
  match:
    - 'Caught signal 7 \(Bus error: nonexistent physical address'
    - 'Fatal Python error: Bus error'
  needs: has(near('\bnccl[A-Z]|libnccl|NCCL'))
  causes:
    - summary: /dev/shm is too small for NCCL's buffers, as it is in a container by default
      fix:
        text: >-
          Start the container with --shm-size=8g or --ipc=host; in Kubernetes, mount an emptyDir of
          medium Memory at /dev/shm. NCCL_SHM_DISABLE=1 avoids it, at some cost in speed.
        commands:
          - df -h /dev/shm
  sources:
    - https://github.com/deepspeedai/DeepSpeed/issues/2638
  examples:
    - |
      [worker-0:2121 :0:7025] Caught signal 7 (Bus error: nonexistent physical address)
      ==== backtrace (tid: 7025) ====
      2 0x0000000000068d7c ncclGroupEnd() ???:0
    - |
      host:3346:3346 [0] NCCL INFO Channel 00 : 0[1] -> 1[2] via SHM/direct/direct
      Fatal Python error: Bus error
  near_misses:
    - '[worker-0:2121 :0:7025] Caught signal 7 (Bus error: nonexistent physical address)'
