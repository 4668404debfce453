# Guesses about jobs on several GPUs: their launchers, and the ways to split a model.

- id: guess-parallel-size
  title: the number of processes seems not to fit the way the model is split
  rank: guess
  match:
    - '(?i)world[ _]?size|(?:tensor|pipeline|model|sequence|context|expert|data)[ _-]para(?:llel(?:ism)?)?(?![a-z])|\b(?:tp|pp|sp|ep|dp)_(?:size|degree)|number of (?:gpus|processes|ranks)|\b(?:num|n)_gpus?\b|nproc.per.node|is not divisible by'
  needs: >-
    log.running and line ~
    '(?i)divisible|divide|multiple of|equal|!=|match|must be(?! specified)|should (?:not )?be|(?:larger|greater|bigger|less|more) than|exceed|but only'
    and (line ~ '(?i)world_size|para(?:llel|\b|_)|gpu|(?<!block)_size|nproc' or line ~ '(?i)world.?size' and
    (log.gpu_job or line ~ '(?i)rank|engine|checkpoint|batch|\bMP\b') or
    has(near('(?i)vllm|sglang|megatron|\[rank\d')))
  causes:
    - summary: the batch is too small to share among the GPUs
      when: if(line ~ '(?i)batch.?size' and line ~ '(?i)must be|should|less than', 'yes', 'no')
      fix:
        text: >-
          Raise it to a multiple of their number, or set the size for each GPU instead.
    - summary: a collective's output is not the input's size times the number of ranks
      when: if(line ~ 'times input tensor|output size times', 'yes', 'no')
      fix:
        text: >-
          Give every rank an input of one size, and size the output for the group that is passed. If
          a library makes the call, upgrade it.
    - summary: the checkpoint or engine was made for another number of GPUs
      when: line ~ '(?i)checkpoint|engine|\bMP\b'
      fix:
        text: >-
          Start one process for each of its shards, or convert it again for the number that you
          have.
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
    - 'ValueError: world size must be a multiple of the chunk size'
    - 'ValueError: paragraph count does not match the number of processes'
    - 'AssertionError: Number of gpus or cpus must be specified'
    - 'IMAGEIO FFMPEG_WRITER WARNING: input image is not divisible by macro_block_size=16, resizing'

- id: guess-sharding
  title: the model seems not to fit the way it is sharded
  rank: guess
  match:
    - '\bFSDP\d?\b|FlatParam|\bDTensor\b|\bDeviceMesh\b|\bfully_shard|FullyShardedDataParallel|\bShardedTensor|\bflatten (?:integer dtype )?tensors|sharding strategy'
    - '(?:Runtime|Value|Assertion)Error(?=: )'
  needs: >-
    log.running and line ~ 'Error: ' and
    not first(log.raised_in, '') ~ '^File "[^"]*[/\\]test_\w+\.py' and (line ~
    'FSDP|FlatParam|DTensor|DeviceMesh|[sS]hard(?:ed[DT]|ing str|\b.*fully)|fully_shard|flatten (?:integer dtype )?tensors'
    or (line ~ 'must be 2-D' and has(near('fsdp|\[rank\d+\]')) and not has(near('deepspeed'))) or log.raised_in ~
    'distributed[/\\](?:fsdp|_?tensor|_composable)[/\\]') and not line ~ '(?i)(?<!Mesh\(.)cuda|nccl'
  causes:
    - summary: a module is wrapped twice
      when: if(line ~ 'already have FSDP|should not include FSDP', 'yes', 'no')
      fix:
        text: >-
          Wrap each module once. Leave the ones that you wrap yourself out of auto_wrap_policy and
          ignored_modules.
    - summary: the weights are quantised in a format that cannot be sharded
      when: if(line ~ 'incompatible with.*quantized', 'yes', 'no')
      fix:
        text: >-
          Use DDP or ZeRO stage 2, or load unquantised weights. bitsandbytes' 4-bit format can be
          sharded, with bnb_4bit_quant_storage.
    - summary: one operation gets tensors of two device meshes, or of none
      when: if(line ~ 'same mesh|cross-mesh|no DeviceMesh', 'yes', 'no')
      fix:
        text: >-
          Take all meshes from one init_device_mesh, pass it to FSDP as device_mesh, and parallelise
          every layer. Clip gradients for each mesh on its own, and leave sync_module_states off.
    - summary: a layer runs while FSDP or ZeRO stage 3 has its weight split among the ranks
      when: if(line ~ 'must be 2-D', 'yes', 'no')
      fix:
        text: >-
          Call the wrapped model, not the inner one or its generate method. Otherwise gather the
          weights first, with summon_full_params or GatheredParameters.
    - summary: an operation mixes a sharded tensor with a plain one
      when: line ~ 'mixed torch.Tensor'
      fix:
        text: >-
          Apply fully_shard to the root module too, and call the module itself so that its weights
          are gathered, or convert with full_tensor() or distribute_tensor. Create the optimiser
          after sharding, and shard all of its parameters.
    - summary: weights of different types share one FSDP unit
      when: line ~ 'dtype'
      fix:
        text: >-
          Load the model and its adapters in one dtype. For QLoRA, set bnb_4bit_quant_storage to it.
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
    - https://github.com/pytorch/torchtitan/issues/1325
    - https://github.com/pytorch/pytorch/issues/117126
  examples:
    - 'ValueError: `FlatParameter` requires uniform `requires_grad`'
    - |
      File "/env/torch/distributed/fsdp/_runtime_utils.py", line 9, in frob
      AssertionError: frob is not ready
    - 'ValueError: All operands in aten.stack.default must have the same mesh, but got DeviceMesh(''cuda'', [1, 3]) and DeviceMesh(''cuda'', [[0, 1], [2, 3]]).'
  near_misses:
    - 'ImportError: cannot import name ''DTensor'' from ''torch.distributed.tensor'''
    - 'ValueError: cannot flatten ragged tensors of different rank'

- id: guess-collective-layout
  title: a collective seems to be given tensors that it cannot send
  rank: guess
  match:
    - 'Tensors must be (?:contiguous|non-overlapping)'
    - '(?:Runtime|Value|Type)Error\b'
  needs: >-
    line ~ 'Tensors must be (?:contiguous|non-overlapping)|CollectiveFingerPrint' or (line ~
    '(?i)scalar type|tensor (?:type|size|list)|dtype|same (?:size|type)' and (line ~
    'ProcessGroup\w+::' or
    has(above('(?:\bdist\.|\bgroup\.|_pg\.)_?(?:broadcast|all_?(?:reduce|gather|to)|reduce|gather|scatter)\w*\(.*\n(?:.*\^\n)?\z'))))
  causes:
    - summary: the backend lacks this data type, as older gloo lacks bfloat16
      when: line ~ 'scalar type'
      fix:
        text: Use nccl on Linux, or train in fp16 or fp32. Or upgrade PyTorch.
    - summary: the ranks pass different sizes or types, or make different calls
      when: not line ~ 'Tensors must be'
      fix:
        text: >-
          Make the same calls in the same order on every rank, with tensors of one shape and type.
          TORCH_DISTRIBUTED_DEBUG=DETAIL shows the difference.
    - summary: it is a transposed or sliced view, often a weight from a converted checkpoint
      fix:
        text: >-
          Pass tensor.contiguous(). If DeepSpeed fails as it starts, set p.data =
          p.data.contiguous() for each parameter first, or update transformers and accelerate.
  sources:
    - https://github.com/hiyouga/LlamaFactory/issues/850
    - https://github.com/deepspeedai/DeepSpeed/issues/6571
    - https://github.com/kohya-ss/sd-scripts/issues/1047
    - https://github.com/Lightning-AI/pytorch-lightning/issues/19680
  examples:
    - 'RuntimeError: Tensors must be contiguous'
    - |
      dist._broadcast_coalesced(
      RuntimeError: Invalid scalar type
  near_misses:
    - 'ValueError: array must be contiguous'
    - |
      x = frob(y)
      RuntimeError: Invalid scalar type

- id: guess-general-distributed
  title: PyTorch's processes seem unable to work together
  rank: guess
  match:
    - '\bDist(?:Network|Store|Backend)Error|\bTCPStore|\bc10d\b|\bgloo\b|enforce fail(?=.*gloo)|\bRendezvous\w*Error|\bProcessGroup\w+|\b[Dd]istributed package|torch\.distributed\b(?!\.(?:elastic|launch|run))|\b(?:client|server) socket|monitoredBarrier|tensorpipe|(?i)process.?group|\brendezvous|network addresses of \(|store.based barrier|\b[Ss]top_waiting|\ball_?(?:reduce|gather)|reduce_scatter|\bon rank \d'
    - '(?:Runtime|Value|Timeout|Connection\w*)Error(?=: )'
  needs: >-
    (log.running or line ~ '(?i)already in use') and line ~
    'default process group|Dist\w+Error|Rendezvous\w*Error|(?:Runtime|Value|Timeout|Assertion)Error|c10d|gloo[:/]' and not
    line ~ 'ChildFailed|FakeTensor\(|leaf Variable|checkpoint metadata|^\s*\d\. \(' and (line ~
    'Dist\w+Error|TCPStore|c10d|gloo[:/]|Rendezvous\w*Error|Distributed package|torch\.distributed|tensorpipe|ProcessGroup|process_group|(?i)default process group|gloo (?:device|backend|conn)|new group.s world size|rendezvous handler|network addresses|store.based|stop_waiting|monitoredBarrier'
    or (log.gpu_job and line ~
    '(?i)rank.*cuda:\d|cuda:\d.*rank|process.?group|gloo|rendezvous|(?:client|server) socket|all_?(?:reduce|gather)|reduce_scatter')
    or log.raised_in ~
    'distributed[/\\](?:distributed_c10d|rendezvous|elastic[/\\](?:rendezvous|utils))')
  follows: guess-*
  causes:
    - summary: init_method is empty, or is no URL that PyTorch knows
      when: if(line ~ 'No rendezvous handler', 'yes', 'no')
      fix:
        text: >-
          Pass init_method='env://' under torchrun, often through the script's --dist_url, or
          tcp://HOST:PORT.
    - summary: the host's name does not resolve
      when: if(line ~ 'network addresses of', 'yes', 'no')
      fix:
        text: >-
          If only IPv6 fails and the job starts, ignore it. Otherwise give MASTER_ADDR an IP
          address, or add the name to /etc/hosts on every node.
    - summary: a group names more ranks than the job has
      when: if(line ~ 'new group.s world size', 'yes', 'no')
      fix:
        text: >-
          Start more processes, or lower the tensor or pipeline parallel size.
    - summary: on Windows, the store cannot open or reach its socket
      when: >-
        if(line ~ 'DistNetworkError: Unknown error', 'yes', 'no')
      fix:
        text: >-
          Set MASTER_ADDR=127.0.0.1 and a free MASTER_PORT, and use the gloo backend. With one GPU,
          run the script without torchrun. If it began with PyTorch 2.2.0, change to another
          release.
    - summary: the process group is created twice
      when: if(line ~ 'twice', 'yes', 'no')
      fix:
        text: >-
          Guard init_process_group with is_initialized(), or call destroy_process_group between
          runs.
    - summary: another job holds the port
      when: line ~ '(?i)in use|EADDRINUSE|to (?:bind|listen)|stop_waiting'
      fix:
        text: Choose another with --master_port or MASTER_PORT, or end your leftover process.
    - summary: this build or backend lacks the feature, as on Windows
      when: line ~ '(?i)built.in|libuv|unsupported gloo|no rendezvous handler|backend|not support'
      fix:
        text: >-
          Use nccl for GPU tensors on Linux, and gloo for CPU tensors and on Windows, there with
          USE_LIBUV=0. The MPI backend needs a build from source.
    - summary: the rank uses another GPU than its own
      when: line ~ 'cuda:\d'
      fix:
        text: Call torch.cuda.set_device(local_rank) first, and load checkpoints with map_location.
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
    - https://github.com/pytorch/pytorch/issues/116056
    - https://github.com/facebookresearch/swav/issues/2
  examples:
    - 'torch.distributed.DistNetworkError: Connection reset by peer'
    - |
      File "/env/torch/distributed/rendezvous.py", line 9, in frob
      RuntimeError: Socket Timeout
    - 'torch.distributed.DistNetworkError: Unknown error'
    - log: |
        RuntimeError: No rendezvous handler for ://
      says: init_method
  near_misses:
    - 'kill: cannot signal the process group 12'
    - 'RuntimeError: could not kill process group 4312'
    - 'RuntimeError: rendezvous with the ISS failed: delta-v exceeded'
    - 'RuntimeError: gloo gateway route is not valid'
    - 'TorchRuntimeError: Failed running call_method reshape(*(FakeTensor(..., device=''cuda:0'', size=(1, 1024, 1, 8)), 1, 1024, 16), **{}): shape ''[1, 1024, 16]'' is invalid for input of size 8192'
    - 'RuntimeError: Failed to find forward kernel ''frob'' from module ''cost'' for device ''cuda:0'''

- id: guess-general-rank-crash
  title: a rank of a GPU job seems to have crashed in native code
  rank: guess
  match:
    - 'exitcode ?: -(?:11|6)\b|signal SIG(?:SEGV|ABRT)|Signal (?:11|6) \(SIG\w+\) received by PID|return code = -(?:11|6)\b|terminated with exit code 32212\d+'
  needs: (log.gpu_context or has(near('\bn_gpus\b'))) and line ~ 'torch|received by PID|launch\.py'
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

- id: guess-general-paddle-launch
  title: a worker of Paddle's launcher has failed, and its error is in another file
  rank: guess
  match:
    - 'ABORT!!! Out of all \d+ trainers|Container failed !!!'
  needs: line ~ 'trainers' or log.gpu_context
  follows: guess-*
  causes:
    - summary: the launcher's options stand after the script's name
      when: >-
        if(has(near('unrecognized arguments: --gpus')), 'yes', 'no')
      fix:
        text: >-
          Put --gpus before it: python -m paddle.distributed.launch --gpus 0,1 train.py.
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
    - https://github.com/PaddlePaddle/PaddleOCR/issues/3327
  examples:
    - 'ERROR 2021-07-21 18:25:47,709 launch_utils.py:584] ABORT!!! Out of all 4 trainers, the trainer process with rank=[1, 2, 3] was aborted. Please check its log.'
  near_misses:
    - |
      Pod failed
      Container failed !!!

- id: guess-general-ssh
  title: the launcher seems unable to start its workers on the other nodes
  rank: guess
  match:
    - '(?i)\b(?:ssh|pdsh|hostfile|host key|publickey)\b'
  needs: >-
    ((line ~ '(?i)hostfile|launcher|hosts via' and line ~ 'Error: ' and not line ~ 'FileNotFound')
    or (log.gpu_job and has(near('(?i)mpirun|mpiexec|horovod|deepspeed|pdsh|colossalai|hostfile'))
    and not has(near('remote repo|git clone')))) and (not line ~ '(?i)hostfile' or log.gpu_job or
    line ~ '(?i)slot|Hostfile (?:contains|is )')
  follows: guess-*
  causes:
    - summary: the hostfile is malformed, or names other hosts than the command
      when: if(line ~ '(?i)hostfile', 'yes')
      fix:
        text: Write one line such as node1 slots=8 for each node. For one machine, leave it out.
    - summary: ssh asks a question, or no server answers
      fix:
        text: >-
          Copy your key to each node with ssh-copy-id. ssh NODE hostname must work with no question,
          also between containers.
    - like: pdsh-missing
  sources:
    - https://github.com/deepspeedai/DeepSpeed/issues/4907
  examples:
    - |
      horovodrun -np 8 frob.py
      frob: ssh to node2 failed
  near_misses:
    - 'frob: ssh to node2 failed'
    - 'Error: invalid hostfile entry on line 3 of /etc/hosts'

- id: guess-horovod
  title: Horovod seems to fail
  rank: guess
  match:
    - '(?i)(?<![\w/-])horovod|horovod/\w+/mpi_lib\S+ undefined symbol|\bhvd\.\w+|\bHOROVOD_\w+|\bbyteps\b'
  needs: >-
    log.running or line ~ 'horovod[./]\w+[./]mpi_lib' or (line ~ 'wheel for horovod' and
    log.gpu_context)
  follows: guess-[!g]*
  causes:
    - summary: it was built for another framework version, or without NCCL or MPI
      when: if(line ~ '(?i)built|build|import|symbol|mpi_lib|version|install', 'yes')
      fix:
        text: >-
          Install the framework first, then reinstall Horovod with --no-cache-dir,
          HOROVOD_GPU_OPERATIONS=NCCL and HOROVOD_WITH_PYTORCH=1 or HOROVOD_WITH_TENSORFLOW=1.
          horovodrun --check-build shows what it has.
    - summary: one rank failed, finished early or made another call
      fix:
        text: >-
          Find the first error of all ranks. Call hvd.init() first, pin each rank to the GPU of
          hvd.local_rank(), and give all the same steps and shapes.
    - summary: the nodes cannot reach each other
      fix:
        text: Check ssh between them, and set --network-interface and NCCL_SOCKET_IFNAME.
  sources:
    - https://github.com/horovod/horovod/blob/HEAD/docs/install.rst
    - https://github.com/horovod/horovod/issues/103
  examples:
    - 'ValueError: Horovod has not been initialized; use hvd.init().'
    - 'NotFoundError: /env/site-packages/horovod/tensorflow/mpi_lib.cpython-36m-x86_64-linux-gnu.so: undefined symbol: _ZNSt6thread15_M_start_threadEv'
  near_misses:
    - 'FileNotFoundError: No such file or directory: ''/src/horovod/data.csv'''

- id: guess-launcher-variables
  title: the script seems to run without the launcher that it expects
  rank: guess
  match:
    - '\b(?:LOCAL_RANK|WORLD_SIZE|MASTER_(?:ADDR|PORT)|RANK(?=[\x27"`]| expected| is not)|SLURM_(?:PROCID|LOCALID|NTASKS\w*|GPUS\w*|JOB_GPUS|STEP_GPUS|NODELIST)|OMPI_COMM_WORLD_\w+)\b|--local.rank|(?i)process group (?:\w+ ){0,3}not (?:been )?initiali[sz]ed|distributed (?:\w+ ){0,2}not (?:been )?initiali[sz]ed|--ntasks|\bNoDevFiles'
  needs: >-
    line ~ 'Error|Exception|error: ' and not line ~ '(?i)os\.environ\[.*\] = |srun:|sbatch:|\bsql|nccl|divisible' and
    (not line ~ '\bRANK\b' or log.gpu_job) and (not line ~ 'SLURM_|ntasks' or log.gpu_job or line ~
    'Lightning') and (not line ~ 'WORLD_SIZE|MASTER_(?:ADDR|PORT)' or log.gpu_job or line ~
    'KeyError|(?i)environ|env://')
  causes:
    - summary: the Slurm job does not give it one task and one GPU for each process
      when: line ~ 'SLURM|ntasks|NoDevFiles'
      fix:
        text: >-
          Request GPUs with --gres=gpu:N, set --ntasks-per-node=N, and start it with srun. Outside
          Slurm, select the script's PyTorch launcher.
    - summary: the launcher and the script spell the rank's option differently
      when: line ~ '--local.rank'
      fix:
        text: Accept both --local-rank and --local_rank, or use torchrun and read LOCAL_RANK.
    - summary: it was started with plain python
      fix:
        text: >-
          Start it with torchrun --nproc_per_node N, even for one GPU, which sets RANK, WORLD_SIZE
          and MASTER_ADDR.
    - summary: distributed code runs before init_process_group, or in a run on one GPU
      fix:
        text: >-
          Call it first, or turn off the distributed option, SyncBatchNorm and DistributedSampler.
  sources:
    - https://github.com/huggingface/accelerate/blob/HEAD/src/accelerate/state.py
  examples:
    - 'KeyError: ''MASTER_ADDR'''
  near_misses:
    - 'KeyError: ''RANK'''
    - 'KeyError: ''SLURM_NTASKS'''
    - |
      Using CUDA
      ValueError: RANK of the matrix must be 2
    - 'NameError: name ''WORLD_SIZE'' is not defined'
    - 'Error: MASTER_PORT is not set for redis replica'
    - 'Error: CHANGE MASTER TO failed: MASTER_PORT out of range'
    - 'os.environ[''MASTER_PORT''] = ''9994'' # modify if RuntimeError: Address already in use'

- id: guess-ddp
  title: the model seems not to suit DistributedDataParallel
  rank: guess
  match:
    - '\bDDP\b|DistributedDataParallel|find_unused_parameters|static_graph|\breducer\.cpp|\bSyncBatchNorm|modified by an inplace operation(?=: \[torch\.cuda\.\w+ \[\d+\]\])'
  needs: >-
    (log.running or line ~ 'DistributedDataParallel. object') and line ~ 'Error|Exception' and not
    line ~ '(?i)nccl|interactive|notebook' and (not line ~ '\bDDP\b|static_graph' or log.gpu_job or
    line ~ '(?i)\brank ?\d|param|module|gradient')
  follows: guess-[!g]*
  causes:
    - summary: backward ran for a forward pass that did not go through the wrapper
      when: if(line ~ 'expect_autograd_hooks_', 'yes', 'no')
      fix:
        text: >-
          Call the wrapped model, not model.module, and keep forward and backward on the same side
          of no_sync. Try without static_graph.
    - summary: all of the model's parameters are frozen
      when: line ~ 'is not needed'
      fix:
        text: >-
          Set requires_grad on those that you train, such as the adapters. A model for inference
          alone needs no wrapper.
    - summary: the wrapper hides the model's own attributes
      when: line ~ 'object has no attr'
      fix:
        text: Reach them through model.module.
    - summary: forward runs twice before backward, or the code changes a tensor in place
      when: line ~ 'inplace'
      fix:
        text: >-
          Pass forward_sync_buffers=False to the wrapper (broadcast_buffers=False before PyTorch
          2.13). If one GPU fails too, find the operation with
          torch.autograd.set_detect_anomaly(True).
    - summary: the model is not wholly on this rank's GPU
      when: if(line ~ '(?i)device|gpu|cuda', 'yes')
      fix:
        text: >-
          Call torch.cuda.set_device(local_rank), move the model there without device_map, and pass
          device_ids=[local_rank].
    - summary: some parameters get no gradient, or get one twice
      fix:
        text: >-
          Freeze unused ones or pass find_unused_parameters=True, and checkpoint with
          use_reentrant=False. At least one must require a gradient.
    - summary: the ranks build different models, or take different branches
      fix:
        text: Make them alike. TORCH_DISTRIBUTED_DEBUG=DETAIL names the difference.
  sources:
    - https://github.com/pytorch/pytorch/issues/100243
  examples:
    - 'AssertionError: DistributedDataParallel is not needed when a module doesn''t have any parameter that requires a gradient.'
  near_misses:
    - 'Error: DDP connection to the Meteor server was lost'
    - 'ValueError: DDP shipping terms require a customs rank'
    - 'ValueError: static_graph has no vertex 12'

- id: guess-trainer-strategy
  title: the trainer's way of using several GPUs seems not to fit how it was started
  rank: guess
  match:
    - 'notebook_launcher|interactive environment|distributed mode|\bstrategy=\W{1,2}(?:ddp|dp|fsdp|deepspeed)|\b(?:DDP|FSDP|DeepSpeed)\w*Strategy|\bAcceleratorState|MirroredStrategy|\bCollective ops|\bNCCL_P2P_DISABLE'
  needs: >-
    line ~ 'Error|Exception' and (log.gpu_job or line ~
    '(?i)device_map|strategy=|\wStrategy|notebook_l|AcceleratorState|Collective ops') and not line ~
    'ImportError'
  causes:
    - summary: a notebook can start workers only by forking, before CUDA is used
      when: line ~ 'notebook|interactive'
      fix:
        text: >-
          Restart the kernel and keep all CUDA calls inside the training function, with
          strategy="ddp_notebook" in Lightning. Or run it as a script.
    - summary: the model is spread over the GPUs and also copied to each
      when: line ~ 'device_map|-bit'
      fix:
        text: >-
          Load it whole on each rank's own GPU, or keep device_map="auto" and start the script with
          plain python.
    - summary: these GPUs lack peer-to-peer transfers
      when: line ~ 'P2P'
      fix:
        text: Set NCCL_P2P_DISABLE=1 and NCCL_IB_DISABLE=1, or start it with accelerate launch.
    - summary: the strategy is created too late, or the model outside its scope
      when: line ~ 'Mirrored|Collective ops'
      fix:
        text: >-
          Create it before any other TensorFlow call, and build and compile the model in
          strategy.scope().
    - summary: the strategy, the number of devices and the launcher do not agree
      fix:
        text: >-
          Set them up once, before the model, with names that this version of the trainer knows. Try
          one GPU first.
  sources:
    - https://github.com/huggingface/accelerate/blob/HEAD/src/accelerate/launchers.py
    - https://github.com/Lightning-AI/pytorch-lightning/blob/HEAD/src/lightning/pytorch/strategies/launchers/multiprocessing.py
  examples:
    - 'RuntimeError: frob cannot use notebook_launcher twice'
  near_misses:
    - 'Error: HBase cannot start in distributed mode'
    - 'Error: no merge strategy works in an interactive environment'

- id: guess-deepspeed
  title: DeepSpeed's settings seem not to fit the job
  rank: guess
  match:
    - '\bZeRO\b|\bZeRO[-\d]|(?i)\bzero[ _-]?(?:stage|[23]\b|offload)|(?<![\w/.-])deepspeed(?![\w/.-])|\bDeepSpeed[A-Z]\w+|\bds_(?:config|id|status)|ZeroParamStatus|micro_batch_(?:size_)?per_gpu|loss scale'
    - '\bds_(?:numel|shape)|\bDummy(?:Optim|Scheduler)\b|''weight'' must be 2-D'
    - '(?:Runtime|Assertion)Error\b'
  needs: >-
    line ~ 'ds_numel|Dummy(?:Optim|Scheduler)' or (log.running and line ~
    '(?:Runtime|Value|Assertion|NotImplemented)Error|Exception: ' and not line ~
    '(?i)cuda|nvcc|ninja|extension|install|\bop\b|launcher|hostfile' and (line ~
    'ZeRO|ZeroParam|per_gpu|loss scale already' or log.raised_in ~
    'deepspeed[/\\]runtime[/\\](?:zero|pipe)' or (line ~ '(?i)deepspeed' and line ~
    '(?i)compatible|support|config|optimizer|zero') or (log.gpu_job and line ~
    '(?i)zero[ _-]?(?:stage|[23]\b|offload)|\bds_(?:config|id|status)|loss scale') or (line ~
    'must be 2-D' and has(near('deepspeed')))))
  follows: guess-[!g]*
  causes:
    - summary: a value is "auto", and nothing fills it in
      when: if(line ~ 'not found in kwargs', 'yes', 'no')
      fix:
        text: >-
          Write a number in its place in the DeepSpeed config.
    - summary: Accelerate's placeholder stands for a section that the DeepSpeed config lacks
      when: if(line ~ 'cannot create a .Dummy', 'yes', 'no')
      fix:
        text: >-
          Add the optimizer or scheduler section to the config, or create a real one in the script.
    - summary: the config asks for things that do not go together, or lacks a key
      when: >-
        if(line ~ 'only makes sense with|not currently compatible|in DeepSpeed Config|not a supported DeepSpeed', 'yes', 'no')
      fix:
        text: >-
          Change the setting that the message names. For inference without ZeRO stage 3, set the
          stage to 0; the optimizer's type is a name such as Adam or AdamW.
    - summary: ZeRO stage 3 prefetched a weight that the step did not use as before
      when: if(line ~ 'INFLIGHT|swap buffer', 'yes', 'no')
      fix:
        text: >-
          Upgrade DeepSpeed, and run the same layers on every rank. Try stage3_prefetch_bucket_size
          0, or stage 2.
    - summary: the script was not started with one process for each GPU
      when: line ~ 'Dummy|\bMP\b' and not line ~ 'cannot create'
      fix:
        text: >-
          Start it with deepspeed, torchrun or accelerate launch, with as many processes as visible
          GPUs.
    - summary: a weight is used while ZeRO stage 3 has it split among the ranks
      when: line ~ '2-D|ds_numel'
      fix:
        text: >-
          Call the model that DeepSpeed returns, gather weights with
          deepspeed.zero.GatheredParameters, or use stage 2.
    - summary: its configuration disagrees with the trainer's arguments or the number of GPUs
      when: line ~ '(?i)batch|mismatch|correct the following'
      fix:
        text: >-
          Set those values to "auto". train_batch_size must equal the micro batch times the
          accumulation steps times the GPUs.
    - summary: gradients overflow in fp16
      when: line ~ '(?i)loss scale|overflow'
      fix:
        text: Use bf16 on a GPU that has it, lower the learning rate, and check the data for NaN.
    - summary: ZeRO does not know this optimizer, or it is defined twice
      when: line ~ '(?i)optimizer'
      fix:
        text: >-
          Define it in one place. With offload, use DeepSpeedCPUAdam or set
          zero_force_ds_cpu_optimizer to false.
    - summary: the checkpoint was saved with another number of GPUs
      when: line ~ '(?i)checkpoint|world size'
      fix:
        text: Resume with the same number, or convert it with ds_to_universal.py or zero_to_fp32.py.
    - summary: >-
        ZeRO stage 3 does not go with device_map, quantised weights or layers that only some ranks
        run
      fix:
        text: Load the model without them, or use stage 2.
    - summary: this DeepSpeed does not fit PyTorch, transformers or accelerate
      fix:
        text: Install the versions that the project pins.
  sources:
    - https://github.com/deepspeedai/DeepSpeed/blob/HEAD/deepspeed/runtime/engine.py
    - https://github.com/deepspeedai/DeepSpeed/blob/HEAD/deepspeed/runtime/config.py
    - https://github.com/modelscope/ms-swift/issues/783
  examples:
    - 'AssertionError: frob is incompatible with ZeRO stage 2'
    - 'AttributeError: ''DummyOptim'' object has no attribute ''step'''
    - |
      File "/env/deepspeed/runtime/zero/stage3.py", line 9, in frob
      AssertionError: frob
  near_misses:
    - 'ValueError: cannot divide by zero 3 times'
    - 'ValueError: Please provide a dataset path when using deepspeed'
    - 'RuntimeError: loss scale must be positive for this insurance portfolio'

- id: guess-ray
  title: Ray seems unable to give the job its GPUs
  rank: guess
  match:
    - '(?i)placement.group|node types can fulfill|resource (?:request|demand)|cluster resources|\bray\b(?![ _-]?(?:trac|cast|gen|march|quer))'
  needs: >-
    log.running and line ~ '(?i)\bgpus?\b|num_gpus' and
    has(near('(?i)\bray\b(?![ _-]?trac)|raylet|autoscaler|placement.group|node types can')) and not
    line ~ '(?i)out of memory|cuda error|optix|vulkan'
  causes:
    - summary: the job asks for more GPUs than Ray has free
      fix:
        text: >-
          Compare ray status with the workers times the GPUs of each. End actors left from earlier
          runs, or ask for fewer.
    - summary: Ray did not detect the GPUs, or knows the node by another address
      fix:
        text: >-
          Check nvidia-smi, and start each node with --num-gpus. For vLLM, set VLLM_HOST_IP to the
          address that ray status shows.
    - summary: the task did not ask for a GPU, so Ray hid them
      fix:
        text: Give it num_gpus=1, or use_gpu=True.
  sources:
    - https://github.com/vllm-project/vllm/blob/HEAD/docs/serving/distributed_troubleshooting.md
  examples:
    - 'ValueError: Cannot provide a placement group with 8 GPUs'
  near_misses:
    - 'error: ray tracing is not supported by this GPU'

- id: guess-general-workers
  title: a model server's GPU workers seem to hang or to have died
  rank: guess
  match:
    - '\bshm_broadcast|\bRPC call to \w+|\bEngine(?:Core|Dead)\w*|\b(?:Vllm)?Worker(?:Proc\w*)?\b(?=.*(?:died|failed))|[Ww]atchdog timeout|Engine (?:core|loop|iteration|process)\b'
  needs: >-
    has(near('(?i)vllm|sglang|shm_broadcast')) and line ~
    '(?i)timed out|timeout|died|dead|hang|found in|initialization failed|failed to start'
  follows: guess-*
  causes:
    - summary: a worker failed first
      fix:
        text: >-
          Read the first traceback above this one. If there is none, look for oom-kill or an Xid in
          dmesg.
    - summary: the GPU's memory or /dev/shm ran out
      fix:
        text: >-
          Lower the memory fraction and the maximum length, and give a container a larger
          --shm-size.
    - summary: transfers between the GPUs hang, or kernels are still compiling
      fix:
        text: Try NCCL_P2P_DISABLE=1 with --disable-custom-all-reduce, then --enforce-eager.
  sources:
    - https://github.com/vllm-project/vllm/blob/HEAD/docs/usage/troubleshooting.md
  examples:
    - |
      vllm is serving
      TimeoutError: RPC call to execute_model timed out.
  near_misses:
    - 'TimeoutError: RPC call to get_user timed out.'
    - |
      vllm is serving
      ERROR: Worker failed to download the tokenizer

- id: guess-megatron
  title: Megatron's settings seem not to fit this installation
  rank: guess
  match:
    - 'CUDA_DEVICE_MAX_CONNECTIONS|gradient.accumulation.fusion|fused_weight_gradient\w*|\b(?:masked.softmax|rope|bias.\w+).fusion|\bscaled_\w*softmax_cuda|persist.layer.norm|(?:model|tensor|pipeline|data|expert|context).parallel group'
    - 'communication overlap|tp.comm.overlap|(?i)\buserbuffers?\b'
    - 'Fused kernels configured but not installed'
    - 'is not supported in FusedLayerNorm'
  needs: line ~ 'Error|ERROR:\sFused|Exception'
  causes:
    - summary: Apex's fused layer has no RMSNorm
      when: if(line ~ 'in FusedLayerNorm', 'yes', 'no')
      fix:
        text: >-
          Install Transformer Engine and pass --transformer-impl transformer_engine, or upgrade
          Megatron.
    - summary: GPT-NeoX's fused kernels were not built in this environment
      when: line ~ 'Fused kernels configured'
      fix:
        text: >-
          Build them with the command in the message, using the nvcc of the CUDA that PyTorch was
          built for.
    - summary: overlapping communication with compute does not suit this model, build or machine
      when: line ~ '(?i)overlap|userbuffer'
      fix:
        text: Leave --tp-comm-overlap out, or update Megatron together with Transformer Engine.
    - summary: its overlap of communication needs one queue on the GPU
      when: line ~ 'MAX_CONNECTIONS'
      fix:
        text: Set CUDA_DEVICE_MAX_CONNECTIONS as the message says, on every node.
    - summary: the parallel groups are used before they are set up, or are set up twice
      when: line ~ 'group'
      fix:
        text: Call initialize_model_parallel once, after init_process_group, in each process.
    - summary: a fused kernel of Apex or Transformer Engine is not installed
      when: not line ~ '(?i)group|MAX_CONNECTIONS|in FusedLayerNorm|overlap|userbuffer|kernels configured'
      fix:
        text: >-
          Build Apex with its C++ and CUDA extensions, or turn the fusion off, as with
          --no-gradient-accumulation-fusion or --no-masked-softmax-fusion.
  sources:
    - https://github.com/NVIDIA/Megatron-LM/blob/HEAD/megatron/training/arguments.py
    - https://github.com/modelscope/ms-swift/issues/5240
    - https://github.com/EleutherAI/gpt-neox/issues/610
    - https://github.com/alibaba/Pai-Megatron-Patch/issues/257
  examples:
    - 'AssertionError: tensor model parallel group is not initialized'
    - 'AssertionError: Buffer name should be set to configure communication overlap settings'
    - 'ERROR: Fused kernels configured but not installed.'
    - 'AssertionError: (RMSNorm) is not supported in FusedLayerNorm'
  near_misses:
    - 'AssertionError: the user group is not initialized'

- id: guess-xla-distributed
  title: the processes of a JAX or TensorFlow job seem unable to meet
  rank: guess
  match:
    - '\bCoordination ?[Ss]ervice|PjRT_Client_Connect|Wait_for_all_tasks_to_register|jax\.distributed|\bclique\b|\bGetKeyValue\(|CollectiveExecutor|\bTF_CONFIG|coordinator_address|join the rendezvous'
  needs: >-
    log.running and has(near('(?i)\bjax|\bxla|pjrt|tensorflow|TF_CONFIG|all_tasks_to_register')) and not line ~
    '(?i)\btpu|out of (?:memory|range)|End of sequence|nccl'
  causes:
    - summary: fewer processes were started than the job expects, or one ended early
      fix:
        text: >-
          Start all of them at once, each with its own process_id or TF_CONFIG index and the same
          num_processes, and run the same collective steps in each.
    - summary: they cannot reach the coordinator, or one is slow to start
      fix:
        text: >-
          Give all one address and an open port, unset HTTP_PROXY and HTTPS_PROXY for the job, and
          raise the initialisation timeout.
    - summary: NCCL hangs between the GPUs
      fix:
        text: Run with NCCL_DEBUG=INFO, set NCCL_SOCKET_IFNAME, and try NCCL_P2P_DISABLE=1.
  sources:
    - https://github.com/jax-ml/jax/issues/22740
    - https://github.com/ayaka14732/llama-2-jax/issues/20
    - https://github.com/tensorflow/tensorflow/issues/60706
  examples:
    - 'jaxlib.xla_extension.XlaRuntimeError: DEADLINE_EXCEEDED: Barrier timed out. Barrier_id: PjRT_Client_Connect.'
  near_misses:
    - 'networkx.NetworkXError: the clique is not in the graph'

- id: guess-sequence-parallel
  title: the package for splitting a sequence among GPUs seems to be missing or unfit
  rank: guess
  match:
    - '(?i)\b(?:xfuser|yunchang|ulysses|ring.flash.attn)\b'
  needs: >-
    line ~ 'Error' and (log.gpu_job or line ~
    '(?i)xfuser|yunchang|attention|ulysses.(?:size|degree)')
  follows: guess-[!g]*
  causes:
    - summary: xfuser, yunchang or flash-attn is missing, or of another version
      when: if(line ~ '(?i)package|module|import', 'yes')
      fix:
        text: >-
          Install the versions that the project names, or run on one GPU with both degrees set to 1.
    - summary: the degrees do not fit the processes or the attention heads
      fix:
        text: >-
          Make the Ulysses degree times the ring degree equal --nproc_per_node, with a Ulysses
          degree that divides the heads.
  sources:
    - https://github.com/Tencent-Hunyuan/HunyuanWorld-Voyager/issues/5
  examples:
    - 'AssertionError: Ulysses Attention and Ring Attention requires xfuser package.'
  near_misses:
    - 'ValueError: the book Ulysses is not in the library'

- id: guess-launcher-remark
  title: the launcher seems only to report a default
  severity: warning
  rank: guess
  follows: guess-warning-*
  match:
    - 'Redirects are currently not supported'
    - 'not passed to `accelerate launch` and had defaults'
    - 'Unable to find hostfile, will proceed'
    - '`srun` command is available on your system but'
    - 'constraints for invoking optimized fused softmax kernel'
  causes:
    - summary: torchrun cannot redirect its workers' output on this system
      when: line ~ 'Redirects'
      fix:
        text: >-
          This is harmless, and is printed on import. Any failure has another cause.
    - summary: accelerate has no configuration file
      when: line ~ 'accelerate'
      fix:
        text: >-
          This is harmless if the defaults suit you. Run accelerate config, or pass --num_processes
          and --mixed_precision.
    - summary: DeepSpeed was given no other nodes
      when: line ~ 'hostfile'
      fix:
        text: >-
          Ignore this on one machine. For several, pass --hostfile.
    - summary: Lightning found Slurm, but was not started by it
      when: line ~ 'srun'
      fix:
        text: >-
          Ignore this in an interactive or one-node job. For several nodes, start it with srun and
          one task for each GPU.
    - summary: the sequence length or the number of heads does not suit Megatron's fused softmax
      when: line ~ 'fused softmax'
      fix:
        text: >-
          It goes on with a slower kernel. Ignore this if you use FlashAttention.
  sources:
    - https://github.com/tatsu-lab/stanford_alpaca/issues/150
    - https://github.com/huggingface/accelerate/blob/HEAD/src/accelerate/commands/launch.py
    - https://github.com/deepspeedai/DeepSpeed/blob/HEAD/deepspeed/launcher/runner.py
    - https://github.com/Lightning-AI/pytorch-lightning/blob/HEAD/src/lightning/fabric/plugins/environments/slurm.py
    - https://github.com/IEIT-Yuan/Yuan-2.0/issues/86
  examples:
    - 'NOTE: Redirects are currently not supported in Windows or MacOs.'
    - 'The following values were not passed to `accelerate launch` and had defaults used instead:'
    - '[WARNING] [runner.py:202:fetch_hostfile] Unable to find hostfile, will proceed with training with local resources only.'
    - 'PossibleUserWarning: The `srun` command is available on your system but is not used.'
    - 'WARNING: constraints for invoking optimized fused softmax kernel are not met. We default back to unfused kernel invocations.'
  near_misses:
    - 'Using hostfile /job/hostfile'

- id: guess-gradients-differ
  title: the ranks seem to end a step with different gradients
  rank: guess
  match:
    - 'gradients are inconsistent between workers'
  causes:
    - summary: one rank ran out of memory, or skipped part of the model
      fix:
        text: >-
          Look above for an out-of-memory warning, and lower --max-tokens. In fairseq, pass
          --ddp-backend=legacy_ddp (no_c10d in old releases).
    - summary: the gradients overflowed
      fix:
        text: >-
          If grad_norm is nan or inf, lower the learning rate or train without --fp16.
  sources:
    - https://github.com/facebookresearch/fairseq/issues/1359
    - https://github.com/facebookresearch/fairseq/issues/3920
  examples:
    - 'AssertionError: Fatal error: gradients are inconsistent between workers'
  near_misses:
    - 'gradients are consistent between workers'
