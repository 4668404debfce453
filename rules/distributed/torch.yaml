# torch.distributed, torchrun and DistributedDataParallel.

- id: torch-distributed-no-nccl
  title: this PyTorch has no {backend}
  match:
    - Distributed package doesn't have (?<backend>NCCL|MPI) built.in
  causes:
    - summary: only a PyTorch that is built from source has the MPI backend
      when: backend == 'MPI'
      fix:
        text: Use init_process_group("nccl") for GPUs, or "gloo".
    - summary: the builds for Windows and macOS have none
      when: if(log.platform == 'linux' and not log.jetson, 'no')
      fix:
        text: >-
          Use init_process_group("gloo"), or run one process without the distributed launcher. For
          NCCL, use Linux or WSL 2.
    - summary: this is a CPU-only or Jetson build
      fix:
        text: Install a CUDA build with the command from pytorch.org/get-started, or use gloo.
  sources:
    - https://github.com/bmaltais/kohya_ss/issues/1347
  examples:
    - "RuntimeError: Distributed package doesn't have NCCL built in"
  near_misses:
    - "    raise RuntimeError(\"Distributed package doesn't have NCCL built in\")"

- id: torch-distributed-windows
  title: torch.distributed cannot start its transport on Windows
  match:
    - use_libuv was requested but PyTorch was buil[dt] without libuv
    - 'makeDeviceFor(?:Hostname|Interface)\(\): unsupported gloo device'
    - No rendezvous handler for (?:env|tcp)://
  causes:
    - summary: this build lacks libuv, which the store uses by default since PyTorch 2.4
      when: line ~ 'libuv'
      fix:
        text: >-
          Set USE_LIBUV=0, or add ?use_libuv=0 to init_method. With one GPU, run the script without
          torchrun.
        env:
          USE_LIBUV: '0'
    - summary: this build's gloo has no working transport
      when: line ~ 'gloo'
      fix:
        text: >-
          With one GPU, skip init_process_group. Otherwise set GLOO_SOCKET_IFNAME to a real network
          adapter, install another PyTorch release (2.7.1 works where 2.8 fails), or use WSL 2.
    - summary: PyTorch 1.7 on Windows can meet only through a file
      when: line ~ 'rendezvous'
      fix:
        text: >-
          Upgrade PyTorch and use the gloo backend, or pass a file:// init_method, or run one
          process.
  sources:
    - https://github.com/hiyouga/LlamaFactory/issues/7806
    - PyTorch 2.16 torch/lib/libtorch_cpu.so
    - torch 2.1.2 torch/distributed/rendezvous.py
    - https://github.com/RVC-Boss/GPT-SoVITS/issues/2626
  examples:
    - 'RuntimeError: use_libuv was requested but PyTorch was build without libuv support'
    - 'RuntimeError: makeDeviceForHostname(): unsupported gloo device'
    - log: 'RuntimeError: No rendezvous handler for env://'
      says: file
  near_misses:
    - 'TCPStore: using the libuv backend'

- id: torch-distributed-port-in-use
  title: the port for the ranks' rendezvous is in use
  severity: warning
  match:
    - The server socket has failed to listen on any local network address.{0,200}?(?:ddress already in use|EADDRINUSE|10048)
    - 'TCPStore\(.{0,160} RuntimeError: Address already in use'
    - 'init_process_group\(.{0,160} RuntimeError: Address already in use'
  causes:
    - summary: another job, or a process left from the last run, holds the port (29500 by default)
      fix:
        text: >-
          Choose another with torchrun --master_port 29501, accelerate's --main_process_port or
          MASTER_PORT, or end your leftover process.
        commands:
          - linux: ss -ltnp
  sources:
    - https://github.com/meta-pytorch/torchtune/issues/392
    - https://github.com/pytorch/pytorch/issues/72816
  examples:
    - 'DistNetworkError: The server socket has failed to listen on any local network address. port: 29500, name: EADDRINUSE'
    - |
      store = TCPStore(master_addr, master_port, world_size, start_daemon)
      RuntimeError: Address already in use
    - |
      dist.init_process_group('nccl')
      RuntimeError: Address already in use
  near_misses:
    - 'OSError: [Errno 98] Address already in use'

- id: torch-distributed-rendezvous
  title: the ranks did not all meet at the start
  rank: symptom
  match:
    - Timed out after \d+ seconds waiting for clients\. \d+/\d+ clients joined
    - The client socket has (?:timed out after|failed to connect to any network address)
    - Timed out initializing process group in store based barrier
    - 'rendezvous\.api\.Rendezvous(?:Timeout|Connection)Error'
    - retrieving ncclUniqueId from \[\d+\] via c10d key-value store
    - 'DistStoreError: (?:wait timeout after|Socket Timeout)'
    - 'TCPStore\(.{0,160} RuntimeError: (?:connect\(\) timed out|Connection (?:timed out|refused)|Permission denied|No route to host)'
    - 'TCPStore\(.{0,160} ValueError: host not found'
  needs: not log.python_bug or line ~ 'TCPStore|host not found'
  follows: [cuda-*, rank-killed]
  causes:
    - summary: rank 0 cannot be reached at MASTER_ADDR and MASTER_PORT
      when: if(line ~ 'client socket|ConnectionError|TCPStore', 'yes')
      fix:
        text: >-
          Give all nodes the same address of rank 0, one that they can route to and not localhost,
          and open the port, which must be above 1023. On a single machine use 127.0.0.1.
    - summary: some ranks died, are slow or were never started
      fix:
        text: >-
          Read each rank's log. The world size must equal nodes times processes per node, and each
          node needs its own --node_rank. If rank 0 is merely slow, raise init_process_group's
          timeout.
  sources:
    - https://github.com/vllm-project/vllm/issues/12189
    - https://github.com/vllm-project/vllm/issues/15744
    - PyTorch 2.16 torch/distributed/distributed_c10d.py
  examples:
    - 'DistStoreError: Timed out after 601 seconds waiting for clients. 1/4 clients joined.'
    - 'DistNetworkError: The client socket has timed out after 600s while trying to connect to (10.0.0.1, 29500).'
    - 'RuntimeError: Timed out initializing process group in store based barrier on rank: 0'
    - 'torch.distributed.elastic.rendezvous.api.RendezvousTimeoutError'
    - '[1] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store'
    - 'torch.distributed.DistStoreError: wait timeout after 600000ms, keys: /default_pg/0//cuda//0'
    - |
      store = TCPStore(master_addr, master_port, world_size, start_daemon)
      ValueError: host not found: Name or service not known
    - |
      return TCPStore(
      RuntimeError: Connection timed out
  near_misses:
    - '[c10d] The client socket has connected to [localhost]:29500'

- id: torch-distributed-not-launched
  title: distributed code ran without a process group
  match:
    - 'env:// rendezvous: environment variable \w+ expected, but not set'
    - Default process group (?:has not been|is not) initialized
    - (?<=KeyError:\x20)'(?:LOCAL_RANK|WORLD_SIZE)'
    - 'KeyError: ''RANK'''
    - 'KeyError: ''SLURM_(?:PROCID|LOCALID|NTASKS|NODELIST)'''
  needs: 'not line ~ ''KeyError: .RANK'' or has(near(''environ|os\.py''))'
  causes:
    - summary: the script expects to be started by Slurm
      when: line ~ 'SLURM_'
      fix:
        text: Start it with srun, or select its PyTorch launcher, often --launcher pytorch, and use torchrun.
    - summary: the script was started with plain python, or never calls init_process_group
      fix:
        text: >-
          Start it with torchrun --nproc_per_node N, which sets RANK, WORLD_SIZE and MASTER_ADDR,
          and call init_process_group first.
    - summary: a single-GPU run uses SyncBatchNorm or DistributedSampler
      when: near('batchnorm\.py|DistributedSampler')
      fix:
        text: Use plain BatchNorm (BN in place of SyncBN) and an ordinary sampler.
  sources:
    - https://stackoverflow.com/questions/56805951/valueerror-error-initializing-torch-distributed-using-env-rendezvous-enviro
    - PyTorch 2.16 torch/distributed/distributed_c10d.py
    - https://github.com/microsoft/Swin-Transformer/issues/379
  examples:
    - 'ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable RANK expected, but not set'
    - 'ValueError: Default process group has not been initialized, please make sure to call init_process_group.'
    - 'KeyError: ''LOCAL_RANK'''
    - |
      rank = int(os.environ['RANK'])
      KeyError: 'RANK'
    - log: |
        torch.cuda.set_device(int(os.environ['SLURM_PROCID']))
        KeyError: 'SLURM_PROCID'
      says: Slurm
  near_misses:
    - 'Default process group initialized with backend nccl'
    - |
      df['RANK']
      KeyError: 'RANK'

- id: torch-distributed-cpu-tensor
  title: a collective was given a tensor that NCCL cannot send
  match:
    - No backend type associated with device type cpu
    - Tensors must be CUDA and dense
  causes:
    - summary: the tensor or metric is on the CPU, and the process group has only NCCL
      fix:
        text: >-
          Move it to the rank's GPU first, or create the group with backend="cpu:gloo,cuda:nccl". In
          Lightning, keep metrics as attributes of the module, and log CPU values without sync_dist.
  sources:
    - PyTorch 2.16 torch/lib/libtorch_cpu.so
  examples:
    - 'RuntimeError: No backend type associated with device type cpu'
    - 'RuntimeError: Tensors must be CUDA and dense'
  near_misses:
    - 'backend nccl is associated with device type cuda'

- id: ddp-ranks-differ
  title: the ranks have different models or make different calls
  match:
    - DDP expects same model across all ranks
    - appears not to match (?:sizes|strides) of the same param in process 0
    - Detected mismatch between collectives on ranks
  follows: [collective-timeout]
  causes:
    - summary: the model or the control flow depends on the rank or on its data
      fix:
        text: >-
          Build the same model on every rank before wrapping it, and make the same collective calls
          in the same order with the same shapes.
    - summary: the comparison itself failed, because the GPUs cannot communicate
      when: if(line ~ 'inconsistent 0 params', 'yes')
      fix:
        text: Select each rank's GPU first, then try NCCL_P2P_DISABLE=1 with NCCL_DEBUG=INFO.
  sources:
    - PyTorch 2.16 torch/lib/libtorch_cpu.so
  examples:
    - 'RuntimeError: DDP expects same model across all ranks, but Rank 1 has 12 params, while rank 0 has inconsistent 10 params.'
    - 'RuntimeError: params[3] in this process with sizes [8] appears not to match sizes of the same param in process 0.'
    - 'RuntimeError: Detected mismatch between collectives on ranks.'
  near_misses:
    - 'DDP: the model is the same across all ranks'

- id: ddp-unused-parameters
  title: some parameters got no gradient under DistributedDataParallel
  match:
    - Expected to have finished reduction in the prior iteration
  causes:
    - summary: a part of the model, or one of its outputs, does not reach the loss
      fix:
        text: >-
          Freeze or remove those parameters, which TORCH_DISTRIBUTED_DEBUG=DETAIL names, or pass
          find_unused_parameters=True.
    - summary: some steps skip a branch or the backward pass, or gradient checkpointing hides the gradients
      fix:
        text: >-
          Call backward after every training forward, and evaluate under torch.no_grad(). Checkpoint
          with use_reentrant=False.
  sources:
    - https://github.com/pytorch/pytorch/issues/43259
  examples:
    - 'RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one.'
  near_misses:
    - 'Warning: find_unused_parameters=True was specified in DDP constructor, but did not find any'

- id: ddp-parameter-ready-twice
  title: a parameter got two gradients in one step of distributed training
  match:
    - Expected to mark a variable ready only once
    - 'Gradient computed twice for this partition'
  causes:
    - summary: under ZeRO, a shared or checkpointed layer runs backward twice
      when: if(line ~ 'this partition', 'yes', 'no')
      fix:
        text: >-
          Checkpoint with use_reentrant=False, or switch gradient checkpointing off for layers that
          run several times. ZeRO stage 1 allows it, and another DeepSpeed version may too.
    - summary: reentrant gradient checkpointing, or use outside forward, runs its hook twice
      fix:
        text: >-
          Checkpoint with use_reentrant=False and set find_unused_parameters=False, or pass
          static_graph=True.
    - summary: the model runs forward several times for one backward, or is wrapped twice
      fix:
        text: >-
          Join the inputs into one forward call, and let only one of the script, Accelerate and the
          trainer wrap the model.
  sources:
    - https://github.com/Lightning-AI/pytorch-lightning/issues/4033
    - https://github.com/OpenBMB/MiniCPM-V/issues/423
  examples:
    - 'RuntimeError: Expected to mark a variable ready only once.'
    - 'AssertionError: The parameter 657 has already been reduced.             Gradient computed twice for this partition.'
  near_misses:
    - 'Reducer buckets have been rebuilt in this iteration.'

- id: fsdp-mixed-dtypes
  title: FSDP cannot shard parameters of mixed or integer types
  match:
    - Must flatten tensors with uniform dtype
    - Cannot flatten integer dtype tensors
  causes:
    - summary: quantized weights or adapters are stored in another type than the rest of the model
      fix:
        text: >-
          Load the whole model in one dtype and cast the adapters to it. For QLoRA, use 4-bit with
          bnb_4bit_quant_storage set to that dtype; FSDP cannot shard 8-bit weights.
  sources:
    - https://github.com/axolotl-ai-cloud/axolotl/issues/2250
    - https://github.com/axolotl-ai-cloud/axolotl/issues/1482
  examples:
    - 'ValueError: Must flatten tensors with uniform dtype but got torch.float32 and torch.bfloat16'
    - 'ValueError: Cannot flatten integer dtype tensors'
  near_misses:
    - 'FSDP: flattened 12 tensors'

- id: rank-killed
  title: a rank was killed by signal {signal}
  rank: vague
  match:
    - 'failed \(exitcode: -(?<signal>7|9)\) local_rank'
    - exits with return code = -(?<signal>7|9)\b
    - 'process \d+ terminated with signal SIGKILL'
    - 'noticed that process rank \d+ with PID .{0,80} exited on signal 9 '
  let:
    signal: '9'
  needs: log.gpu_context or has(near('(?i)deepspeed|horovod'))
  causes:
    - summary: the host, not the GPU, ran out of memory
      when: signal == 9
      fix:
        text: >-
          Confirm it in dmesg. Ask for more RAM, use fewer data loader workers, and avoid loading a
          whole model on the CPU in every rank.
    - summary: /dev/shm is full
      when: signal == 7
      fix:
        text: Start the container with --ipc=host or a larger --shm-size.
  sources:
    - https://github.com/hpcaitech/ColossalAI/issues/3514
    - https://github.com/hpcaitech/ColossalAI/issues/3556
    - https://github.com/deepspeedai/DeepSpeed/blob/HEAD/deepspeed/launcher/launch.py
  examples:
    - log: |
        Using 4 GPUs
        ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -9) local_rank: 3 (pid: 81)
      says: host
    - |
      Setting ds_accelerator to cuda
      [ERROR] [launch.py:321:sigkill_handler] ['python', 'train.py'] exits with return code = -9
    - |
      Using 4 GPUs
      torch.multiprocessing.spawn.ProcessExitedException: process 0 terminated with signal SIGKILL
    - |
      $ horovodrun -np 4 python train.py --gpu
      mpirun noticed that process rank 1 with PID 0 on node n1 exited on signal 9 (Killed).
  near_misses:
    - 'GPU 0: torch.distributed.elastic.multiprocessing.api:failed (exitcode: 1) local_rank: 0'

- id: torch-distributed-remark
  title: torch.distributed printed a harmless warning
  severity: note
  match:
    - destroy_process_group\(\) was not called before program exit
    - process group has NOT been destroyed before we destruct ProcessGroupNCCL
    - The hostname of the client socket cannot be retrieved
    - The (?:client|server) socket cannot be initialized .{0,120}Address family not supported
    - as (?:devices? used by this process (?:is|are)|device used by this process is) currently unknown
    - 'process group has NOT been destroyed before it is being'
    - 'No device id is provided via `init_process_group`'
    - 'Guessing device ID based on global rank'
    - 'barrier\(\): using the device under current context'
    - 'Environment variable NCCL_\w+ is deprecated; use TORCH_NCCL'
    - 'was specified in DDP constructor, but did not find any unused'
    - 'Grad strides do not match bucket view strides'
    - 'Was asked to gather along dimension 0, but all input tensors'
    - 'Using the loopback address as fallback'
  causes:
    - summary: the program ended without closing its process group
      when: line ~ 'destroy'
      fix:
        text: >-
          This is harmless: call destroy_process_group() at the end. If the job failed, the cause is
          further up.
    - summary: IPv6 or reverse name lookup is unavailable, and PyTorch goes on without it
      when: line ~ 'socket cannot'
      fix:
        text: Ignore this. If the job hangs, set MASTER_ADDR to an IPv4 address.
    - summary: PyTorch guessed the rank's GPU from its number
      when: line ~ 'currently unknown|(?i)device id|current context'
      fix:
        text: >-
          Nothing is wrong if that is the right GPU. Otherwise call
          torch.cuda.set_device(local_rank) first, or pass device_id to init_process_group.
    - summary: the variable has a new name
      when: line ~ 'is deprecated'
      fix:
        text: >-
          Ignore this, or use the name that starts with TORCH_NCCL.
    - summary: DistributedDataParallel searches for unused parameters at each step, and finds none
      when: line ~ 'find any unused'
      fix:
        text: >-
          This costs only a little time. Set find_unused_parameters=False, unless some steps skip
          parts of the model.
    - summary: a gradient has another memory layout than its parameter
      when: line ~ 'Grad strides'
      fix:
        text: >-
          This is harmless, and costs a copy. Call .contiguous() after permute, transpose or
          rearrange, and choose channels_last before wrapping the model.
    - summary: under DataParallel each GPU returns a loss of its own
      when: line ~ 'asked to gather'
      fix:
        text: >-
          This is harmless. Call .mean() on the result, or move to DistributedDataParallel.
    - summary: the host's name does not resolve, so Gloo listens on the loopback address
      when: line ~ 'loopback'
      fix:
        text: >-
          Ignore this on one machine. Between nodes, set GLOO_SOCKET_IFNAME or add the name to
          /etc/hosts.
  sources:
    - https://github.com/ROCm/ROCm/issues/4386
    - https://github.com/sgl-project/sglang/issues/7590
    - https://github.com/pytorch/pytorch/issues/126275
    - https://github.com/pytorch/pytorch/issues/178977
    - https://github.com/huggingface/accelerate/issues/3744
    - https://github.com/ray-project/ray/issues/64810
    - https://github.com/cszn/KAIR/issues/103
    - https://github.com/CompVis/latent-diffusion/issues/281
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/nn/parallel/_functions.py
  examples:
    - 'Warning: WARNING: destroy_process_group() was not called before program exit, which can leak resources.'
    - 'WARNING: process group has NOT been destroyed before we destruct ProcessGroupNCCL.'
    - '[c10d] The hostname of the client socket cannot be retrieved. err=-3'
    - '[c10d] The server socket cannot be initialized on [::]:29500 (errno: 97 - Address family not supported by protocol).'
    - '[Rank 0] using GPU 0 to perform barrier as devices used by this process are currently unknown.'
    - 'WARNING: process group has NOT been destroyed before it is being destructed.'
    - 'UserWarning: No device id is provided via `init_process_group` or `barrier `.'
    - 'Guessing device ID based on global rank. This can cause a hang if rank to GPU mapping is heterogeneous.'
    - 'UserWarning: barrier(): using the device under current context.'
    - 'Warning: Environment variable NCCL_ASYNC_ERROR_HANDLING is deprecated; use TORCH_NCCL_ASYNC_ERROR_HANDLING instead'
    - 'Warning: find_unused_parameters=True was specified in DDP constructor, but did not find any unused parameters'
    - 'UserWarning: Grad strides do not match bucket view strides.'
    - 'UserWarning: Was asked to gather along dimension 0, but all input tensors were scalars'
    - 'Warning: Unable to resolve hostname to a (local) address. Using the loopback address as fallback.'
  near_misses:
    - '[c10d] The server socket has started to listen on [::]:29500.'

- id: torch-launcher-argument
  title: the script does not accept the launcher's local rank
  match:
    - 'unrecognized arguments: --local[-_]rank'
  causes:
    - summary: >-
        torch.distributed.launch passes --local-rank since PyTorch 2.0, and --local_rank before
      fix:
        text: >-
          Accept both with add_argument('--local-rank', '--local_rank', type=int), or start it with
          torchrun and read os.environ['LOCAL_RANK'].
  sources:
    - https://github.com/skycrapers/TecoGAN-PyTorch/issues/31
    - https://github.com/hkchengrex/XMem/issues/18
  examples:
    - 'train.py: error: unrecognized arguments: --local-rank=0'
  near_misses:
    - 'train.py: error: unrecognized arguments: --local-dir'

- id: checkpoint-gpu-count
  title: the checkpoint was split for another number of GPUs
  match:
    - Loading a checkpoint for MP=\d+ but world size is
    - checkpoint being loaded used a DP world size of
  causes:
    - summary: the folder holds no checkpoint files
      when: line ~ 'MP=0'
      fix:
        text: Correct --ckpt_dir, or download the weights again.
    - summary: it needs one process and GPU for each of its shards
      fix:
        text: >-
          Set --nproc_per_node to that number, or merge or reshard the checkpoint
          (ds_to_universal.py or zero_to_fp32.py for DeepSpeed).
  sources:
    - https://github.com/meta-llama/llama/blob/HEAD/llama/generation.py
  examples:
    - log: 'AssertionError: Loading a checkpoint for MP=2 but world size is 1'
      says: one process
    - 'ZeRORuntimeException: The checkpoint being loaded used a DP world size of 8 but the current world size is 4.'
  near_misses:
    - Loading a checkpoint for step 100

- id: collective-unsupported
  title: this backend lacks the collective operation
  match:
    - (?:ProcessGroupNCCL does not|ProcessGroupGloo does not)\ssupport \w+
    - no support for \w+ in Gloo process group
    - is not supported for NCCL process group
    - 'device_ids not supported for the selected backend'
  unless: falling back
  causes:
    - summary: barrier() takes device_ids only with NCCL, which Windows lacks
      when: if(line ~ 'device_ids', 'yes', 'no')
      fix:
        text: >-
          Call dist.barrier() without device_ids, or train on Linux with the nccl backend.
    - summary: NCCL cannot send the tensor's type
      when: line ~ 'data type'
      fix:
        text: Cast it, or upgrade PyTorch, whose later releases add bfloat16 and float8.
    - summary: gloo and old releases of NCCL support only some operations
      fix:
        text: >-
          Use the nccl backend on Linux for GPU tensors, upgrade PyTorch, or use all_gather or
          all_reduce instead.
  sources:
    - torch 2.1.2 torch/lib/libtorch_cpu.so
    - https://github.com/meituan/YOLOv6/issues/361
  examples:
    - 'RuntimeError: ProcessGroupNCCL does not support gather'
    - 'RuntimeError: no support for _allgather_base in Gloo process group'
    - log: 'TypeError: Input tensor data type is not supported for NCCL process group: Short'
      says: type
    - 'RuntimeError: Function argument device_ids not supported for the selected backend gloo'
  near_misses:
    - 'UserWarning: ProcessGroupGloo does not support reduce_scatter, falling back with all reduce!'

- id: ddp-buffers-changed
  title: DistributedDataParallel overwrote a buffer that the backward pass needs
  match:
    - 'modified by an inplace operation: \[torch\.cuda\.\w+ \[\d+\]\] is at version'
  needs: >-
    has(near('parallel[/\\]distributed\.py|DistributedDataParallel|\[rank\d|torchrun|torch\.distributed'))
  causes:
    - summary: >-
        the model runs forward twice before backward, and each run broadcasts its BatchNorm buffers
        anew
      fix:
        text: >-
          Pass forward_sync_buffers=False to DistributedDataParallel (broadcast_buffers=False before
          PyTorch 2.13), or convert the model to SyncBatchNorm.
    - summary: the code changes a tensor in place, if it fails on one GPU too
      fix:
        text: Find the operation with torch.autograd.set_detect_anomaly(True).
  sources:
    - https://github.com/pytorch/pytorch/issues/175024
    - https://github.com/Little-Podi/AiATrack/issues/7
  examples:
    - |
      File "torch/nn/parallel/distributed.py", line 619, in forward
      RuntimeError: one of the variables has been modified by an inplace operation: [torch.cuda.FloatTensor [256]] is at version 7; expected version 6
  near_misses:
    - 'RuntimeError: one of the variables has been modified by an inplace operation: [torch.cuda.FloatTensor [256]] is at version 7; expected version 6'

- id: vllm-workers-stalled
  title: vLLM is waiting for its workers
  severity: warning
  match:
    - 'No available shared memory broadcast block found in'
  causes:
    - summary: a worker is still compiling or loading weights
      fix:
        text: >-
          Wait: on a first start this passes after some minutes.
    - summary: the workers hang in a transfer between the GPUs
      fix:
        text: >-
          Try NCCL_P2P_DISABLE=1 with --disable-custom-all-reduce, then --enforce-eager. If the
          first helps, switch ACS or the IOMMU off.
    - summary: a worker has died
      fix:
        text: Look for an earlier error from a worker.
  sources:
    - https://github.com/QwenLM/Qwen3-VL/issues/1793
    - https://github.com/vllm-project/vllm/issues/43420
  examples:
    - 'INFO 10-22 09:43:49 [shm_broadcast.py:466] No available shared memory broadcast block found in 60 seconds.'
  near_misses:
    - 'INFO [shm_broadcast.py:289] vLLM message queue communication handle'

- id: checkpoint-parallel-prefix
  title: the checkpoint's names differ from the model's by the prefix of a multi-GPU wrapper
  # A wrapped model that gets prefixed names, or a lone missing layer, has another fault.
  needs: >-
    (log.gpu_context or has(near('DataParallel'))) and
    if(line ~ 'Missing', has(near('Unexpected key\(s\) in state_dict: "(?!module\.)')),
       not has(near('state_dict for \w*DataParallel')))
  match:
    - '(?:Unexpected|Missing) key\(s\) in state_dict: "module\.'
    - 'unexpected key "module\.[\w.]+" in state_dict'
  causes:
    - summary: it was saved from inside DataParallel or DistributedDataParallel
      when: line ~ '(?i)unexpected'
      fix:
        text: >-
          Strip "module." from its keys before loading, as with key.removeprefix("module."), or wrap
          the model first. Save model.module.state_dict() in future.
    - summary: the model is wrapped in DataParallel or DistributedDataParallel, and was saved without it
      when: line ~ 'Missing'
      fix:
        text: >-
          Load the checkpoint before wrapping, or into model.module.
  sources:
    - https://github.com/pytorch/pytorch/issues/3805
    - https://github.com/abeardear/pytorch-YOLO-v1/issues/4
    - https://github.com/VITA-Group/EnlightenGAN/issues/30
  examples:
    - |
      model.cuda()
      RuntimeError: Error(s) in loading state_dict for VGG:
      Unexpected key(s) in state_dict: "module.features.0.weight", "module.features.0.bias"
    - |
      Using GPU 0
      KeyError: 'unexpected key "module.conv1_1.weight" in state_dict'
  near_misses:
    - |
      Error(s) in loading state_dict for DataParallel:
      Unexpected key(s) in state_dict: "module.encoder.bn1.num_batches_tracked"

- id: fsdp-wrap-class-missing
  title: FSDP does not find the layer class that it was told to wrap
  match:
    - 'Could not find (?:the|a) transformer layer class .{0,80}in the model'
  causes:
    - summary: the setting names a class of another model
      fix:
        text: >-
          Print the model, and put the class of its repeated block, such as Qwen2DecoderLayer, in
          fsdp_transformer_layer_cls_to_wrap. If you set none, correct the model's
          _no_split_modules.
  sources:
    - https://github.com/huggingface/accelerate/blob/HEAD/src/accelerate/utils/fsdp_utils.py
  examples:
    - 'ValueError: Could not find the transformer layer class LlamaDecoderLayer in the model.'
  near_misses:
    - 'fsdp_transformer_layer_cls_to_wrap: LlamaDecoderLayer'

- id: zero-parameters-in-flight
  title: the layers that ran are not those that ZeRO stage 3 expected
  match:
    - 'RuntimeError: still have inflight params'
    - 'disagreement between rank0 and rank\d+: rank0'
  causes:
    - summary: the ranks ran different layers or different numbers of steps
      when: if(line ~ 'disagreement', 'yes', 'no')
      fix:
        text: >-
          Let every rank run the same modules in the same order, in evaluation too, with a dummy
          input for a branch that its batch skips. Pass synced_gpus=True to generate, or use ZeRO
          stage 2.
    - summary: the layers that run depend on the data, or differ between training and evaluation
      fix:
        text: >-
          Upgrade DeepSpeed, set stage3_prefetch_bucket_size to 0, or use ZeRO stage 2. For a
          mixture of experts, mark its block with deepspeed.utils.set_z3_leaf_modules.
  sources:
    - https://github.com/deepspeedai/DeepSpeed/issues/5828
    - https://github.com/deepspeedai/DeepSpeed/issues/4808
    - https://github.com/deepspeedai/DeepSpeed/issues/5799
  examples:
    - 'RuntimeError: still have inflight params [{''id'': 723, ''status'': ''AVAILABLE'', ''numel'': 4194304}]'
    - 'RuntimeError: disagreement between rank0 and rank1: rank0: [12, 13], rank1: [14]'
  near_misses:
    - 'raise RuntimeError(f"still have inflight params "'

- id: data-parallel-empty-share
  title: DataParallel had no part of the batch left for a GPU
  needs: has(near('forward\(\) (?:missing \d+ required positional|takes at least)'))
  match:
    - 'Caught TypeError in replica [1-9]\d* on device'
  causes:
    - summary: the batch, often the last one, splits into fewer parts than there are GPUs
      fix:
        text: >-
          Make the batch size a multiple of the number of GPUs and set drop_last=True, pass all
          arguments by position, or use fewer GPUs.
  sources:
    - https://github.com/pytorch/pytorch/issues/52260
    - https://github.com/clovaai/deep-text-recognition-benchmark/issues/200
  examples:
    - |
      TypeError: Caught TypeError in replica 6 on device 6.
      TypeError: forward() missing 1 required positional argument: 'x'
  near_misses:
    - |
      TypeError: Caught TypeError in replica 0 on device 0.
      TypeError: forward() missing 1 required positional argument: 'x'

- id: sync-batch-norm-alone
  title: SyncBatchNorm runs outside DistributedDataParallel
  match:
    - 'SyncBatchNorm is only supported (?:within torch|for DDP with single GPU)'
  causes:
    - summary: the model is set up for several GPUs, but was not started with one process for each
      fix:
        text: >-
          On one GPU, use plain BatchNorm (BN for SyncBN in the configuration). Otherwise start it
          with torchrun, and convert the layers before wrapping the model.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/nn/modules/batchnorm.py
  examples:
    - 'AttributeError: SyncBatchNorm is only supported within torch.nn.parallel.DistributedDataParallel'
  near_misses:
    - 'Converted the model to SyncBatchNorm'
