# Launchers that fail before a multi-GPU job starts. MPI jobs that use no GPU are left alone.

- fact: gpu_job
  about: the text around the finding belongs to a job on several GPUs
  else: >-
    has(log.gpu_context) or
    has(near('(?i)horovod|deepspeed|rccl|nvshmem|megatron|torch|tensorflow|trt.?llm|(?:reduce|gather|scatter|alltoall|sendrecv|broadcast)_perf'))

- id: launcher-ssh-failed
  title: the launcher cannot log in to the other nodes
  match:
    - could not connect to some hosts via ssh
    - ssh not successful for host
    - 'Using hostfile at \S+ but host=\S+ was not reachable via ssh'
    - 'ssh: (?:connect to host \S+ port \d+: |Could not resolve hostname)'
    - Host key verification failed
    - 'Permission denied \(publickey'
    - ssh exited with exit code 255
  needs: >-
    line ~ 'some hosts|not successful|hostfile' or
    (log.gpu_job and has(near('\b(?:mpirun|mpiexec|horovodrun|pdsh|ORTE|PRTE|hostfile)\b')) and
    not has(near('Could not read from remote repo')))
  causes:
    - summary: no ssh server answers at that name and port
      when: if(line ~ 'connect to host|resolve', 'yes', if(line ~ 'key', 'no'))
      fix:
        text: >-
          Check the hosts after -H and in the hostfile, and start sshd on every node or in every
          container. Give another port with --mca plm_rsh_args "-p PORT", horovodrun -p or deepspeed
          --ssh_port. In Kubernetes, wait until all workers are up.
    - summary: ssh asks for a password, or does not know the node's key yet
      fix:
        text: >-
          Copy your key to each node with ssh-copy-id, and log in once to accept its host key. ssh
          NODE hostname must work with no question, as the user who runs the job.
    - summary: a hostfile is read although the job is for one machine
      when: if(line ~ 'hostfile', 'yes', 'no')
      fix:
        text: Move that file away, or pass --hostfile with one that lists only localhost.
  sources:
    - https://github.com/horovod/horovod/issues/504
    - https://github.com/volcano-sh/volcano/issues/2226
    - https://github.com/horovod/horovod/blob/HEAD/horovod/runner/launch.py
    - https://github.com/deepspeedai/DeepSpeed/blob/HEAD/deepspeed/launcher/runner.py
  examples:
    - 'RuntimeError: could not connect to some hosts via ssh'
    - 'ssh not successful for host node2:'
    - 'RuntimeError: Using hostfile at /job/hostfile but host=node1 was not reachable via ssh.'
    - log: |
        $ mpirun -np 8 -H node1:4,node2:4 -x NCCL_DEBUG=INFO python train.py
        ssh: connect to host node1 port 50000: Connection refused
        ORTE was unable to reliably start one or more daemons.
      says: no ssh server
    - log: |
        $ mpirun -H node1:8,node2:8 ./build/all_reduce_perf
        Host key verification failed.
      says: password
    - |
      cmd = pdsh -S -w node1,node2 python -m deepspeed.launcher.launch
      node2: Permission denied (publickey,password).
    - |
      $ deepspeed train.py
      pdsh@node1: node2: ssh exited with exit code 255
  near_misses:
    - |
      $ git clone git@example.com:nccl-tests.git
      Permission denied (publickey).
    - |
      $ mpirun -H node1,node2 ./heat
      Host key verification failed.

- id: launcher-daemon-failed
  title: mpirun cannot start its daemon on the other nodes
  match:
    - '(?:\borted|\bprted|hydra_pmi_proxy): (?:command not found|not found|No such file|error while loading)'
    - RTE was unable to reliably start one or more daemons
    - RTE has lost communication with a remote daemon
    - RTE does not know how to route a message
    - RTE daemon has unexpectedly failed after launch
  needs: log.gpu_job
  follows: [launcher-ssh-failed, mpi-cannot-connect, 'cuda-*', 'nccl-*', 'xid*', rank-killed]
  causes:
    - summary: MPI is not on the PATH of a non-interactive shell there, or is another version
      fix:
        text: >-
          Install the same MPI in the same folder on every node, and call mpirun by its full path
          or with --prefix. With containers, ssh must lead into the container, not to its host.
    - summary: ssh needs a password, or a firewall blocks the way back
      fix:
        text: >-
          Make mpirun -H NODE1,NODE2 hostname work first: it needs ssh without a password between
          all nodes, and open TCP ports within the cluster.
  sources:
    - https://github.com/horovod/horovod/issues/1021
    - https://github.com/horovod/horovod/issues/301
    - https://github.com/volcano-sh/volcano/issues/2226
  examples:
    - |
      $ horovodrun -np 3 -H node1:3 python keras_mnist.py
      bash: orted: command not found
    - |
      $ horovodrun -np 2 -H node1,node2 python train.py
      ORTE was unable to reliably start one or more daemons.
    - |
      $ horovodrun -np 2 -H node1,node2 python train.py
      ORTE has lost communication with a remote daemon.
    - |
      $ horovodrun -np 2 -H node1,node2 python train.py
      ORTE does not know how to route a message to the specified daemon
    - |
      $ horovodrun -np 2 -H node1,node2 python train.py
      An ORTE daemon has unexpectedly failed after launch and before
  near_misses:
    - |
      $ mpirun -H node1,node2 ./heat
      bash: orted: command not found

- id: mpi-cannot-connect
  title: MPI's processes cannot reach each other over the network
  match:
    - Open MPI failed to TCP connect to a peer MPI process
    - A process or daemon was unable to complete a TCP connection
    - At least one pair of MPI processes are unable to reach each other
    - Unable to find a set of common task-to-task communication interfaces
  needs: log.gpu_job or line ~ 'task-to-task'
  causes:
    - summary: it chose an interface that leads nowhere, such as docker0, or a firewall is in the way
      fix:
        text: >-
          Name the interface that joins the nodes in --mca btl_tcp_if_include, --mca
          oob_tcp_if_include and NCCL_SOCKET_IFNAME, or in horovodrun --network-interface. Open TCP
          ports between the nodes, and give containers --network host.
  sources:
    - https://github.com/horovod/horovod/issues/2043
    - https://github.com/NVIDIA/nccl-tests/issues/264
  examples:
    - |
      $ mpirun -H node1,node2 ./build/all_reduce_perf
      WARNING: Open MPI failed to TCP connect to a peer MPI process.  This
    - |
      $ horovodrun -np 2 -H node1,node2 python train.py
      A process or daemon was unable to complete a TCP connection
    - |
      $ mpirun -H node1,node2 ./build/all_reduce_perf
      At least one pair of MPI processes are unable to reach each other for
    - 'Exception: Unable to find a set of common task-to-task communication interfaces: [(0, {})]'
  near_misses:
    - A process or daemon was unable to complete a TCP connection

- id: mpi-start-refused
  title: MPI does not start the job's processes
  match:
    - has detected an attempt to run as root
    - The application appears to have been direct launched using "srun"
    - 'Fatal error in P?MPI_Init(?:_thread)?: '
    - 'An error occurred in MPI_Init'
  needs: log.gpu_job
  rank: symptom
  causes:
    - summary: Open MPI refuses to run as root
      when: line ~ 'as root'
      fix:
        text: Run it as an ordinary user. In a container, pass --allow-run-as-root.
    - summary: the launcher does not belong to the MPI that the program was built with
      when: if(line ~ 'as root', 'no')
      fix:
        text: >-
          Use the mpirun of the library that ldd shows, in one version on every node. Under Slurm,
          pass srun --mpi=pmix, or another of srun --mpi=list. Try a plain MPI program first.
    - summary: the network or the shared memory that MPI chose does not work here
      when: if(line ~ 'as root', 'no')
      fix:
        text: Try UCX_TLS=tcp,self, or --mca pml ob1 --mca btl tcp,self, and raise ulimit -l.
  sources:
    - https://github.com/NVIDIA/nccl-tests/issues/92
  examples:
    - log: |
        $ mpirun -np 2 ./build/all_reduce_perf
        mpirun has detected an attempt to run as root.
      says: root
    - |
      $ srun ./build/all_reduce_perf
      The application appears to have been direct launched using "srun",
    - |
      $ mpirun -hosts node0,node1 -np 2 ./build/all_reduce_perf
      Abort(3712399) on node 0 (rank 0 in comm 0): Fatal error in PMPI_Init: Other MPI error, error stack:
    - |
      $ srun ./build/all_reduce_perf
      *** An error occurred in MPI_Init
  near_misses:
    - mpirun has detected an attempt to run as root.

- id: mpi-not-found
  title: this multi-GPU program does not find MPI
  match:
    - 'fatal error: ''?mpi\.h\b'
    - 'libmpi(?:ch|_cxx)?\.so[.\d]*: cannot open shared object'
    - 'cannot find -lmpi\b'
    - No module named 'mpi4py'
  needs: >-
    has(near('(?i)horovod|deepspeed|[nr]ccl|nvshmem|\.cu\b|t(?:ensor)?rt.?llm|(?:reduce|gather|scatter|alltoall|sendrecv|broadcast)_perf'))
  causes:
    - summary: DeepSpeed looks for MPI because no launcher has set the ranks
      when: if(line ~ 'mpi4py' and has(near('(?i)deepspeed')), 'yes', 'no')
      fix:
        text: >-
          Start the script with deepspeed, torchrun or accelerate launch. To run it under mpirun,
          install mpi4py.
    - summary: MPI is not installed, or lies in a folder that is not searched
      fix:
        text: >-
          Install Open MPI with its headers (and mpi4py for Python), or load its module. Build with
          MPI_HOME set to the folder that holds include/mpi.h, as mpicc -show prints it. At run time,
          add its lib folder to LD_LIBRARY_PATH and pass that on with mpirun -x.
  sources:
    - https://github.com/NVIDIA/nccl-tests/issues/213
    - https://github.com/deepspeedai/DeepSpeed/blob/HEAD/deepspeed/comm/comm.py
  examples:
    - |
      In file included from all_reduce.cu:8:
      common.h:15:10: fatal error: mpi.h: No such file or directory
    - './all_reduce_perf: error while loading shared libraries: libmpi.so.40: cannot open shared object file'
    - |
      Linking all_reduce.o > ../build/all_reduce_perf
      /usr/bin/ld: cannot find -lmpi
    - log: |
        Not using the DeepSpeed or dist launchers, attempting to detect MPI environment...
        ModuleNotFoundError: No module named 'mpi4py'
      says: DeepSpeed
  near_misses:
    - 'heat.c:1:10: fatal error: mpi.h: No such file or directory'

- id: deepspeed-hostfile
  title: DeepSpeed's launcher cannot use the nodes it was given
  match:
    - 'Error: launcher ''\w+'' not installed'
    - ', unable to proceed with launching'
    - Num nodes is >1 but no extra nodes available via hostfile
    - 'Hostname ''\S+'' not found in hostfile'
  causes:
    - like: pdsh-missing
      summary: the program that starts the other nodes is missing
      when: line ~ 'not installed'
    - summary: the hostfile is missing, or is not in DeepSpeed's format
      when: not (line ~ 'not installed')
      fix:
        text: >-
          Pass --hostfile with one line such as node1 slots=8 for each node, and use the same names
          in --include.
  sources:
    - https://github.com/deepspeedai/DeepSpeed/blob/HEAD/deepspeed/launcher/runner.py
    - https://github.com/stanford-crfm/mistral/issues/38
  examples:
    - "RuntimeError: launcher 'pdsh' not installed."
    - 'ValueError: Hostfile contains a bad entry: node1 4, unable to proceed with launching'
    - 'ValueError: Num nodes is >1 but no extra nodes available via hostfile'
    - "ValueError: Hostname 'node3' not found in hostfile"
  near_misses:
    - Unable to find hostfile, will proceed with training with local resources only.

- id: lightning-slurm-tasks
  title: Slurm's tasks do not match the GPUs that Lightning was given
  match:
    - 'in Lightning, but the number of (?:tasks per node|nodes) configured in SLURM'
    - in your SLURM bash script, but this variable is not supported
  causes:
    - summary: Lightning expects srun to start one task for each GPU
      fix:
        text: >-
          Set --ntasks-per-node to devices and --nodes to num_nodes, leave --ntasks out, and start
          the script with srun.
  sources:
    - https://github.com/Lightning-AI/pytorch-lightning/blob/HEAD/src/lightning/fabric/plugins/environments/slurm.py
  examples:
    - 'ValueError: You set `devices=4` in Lightning, but the number of tasks per node configured in SLURM `--ntasks-per-node=1` does not match.'
    - 'RuntimeError: You set `--ntasks=4` in your SLURM bash script, but this variable is not supported.'
  near_misses:
    - SLURM auto-requeueing enabled. Setting signal handlers.

- id: launcher-hung-up
  title: torchrun stopped its workers when its terminal closed
  needs: log.gpu_context
  match:
    - 'Received (?:1|Signals\.SIGHUP) death signal, shutting down'
    - 'SignalException: Process \d+ got signal: 1\b'
  causes:
    - summary: it got SIGHUP, which it handles even under nohup
      fix:
        text: >-
          Start the job in tmux or screen, with setsid, or through the batch system, and resume from
          the last checkpoint.
  sources:
    - https://github.com/pytorch/pytorch/issues/76894
    - https://github.com/open-mmlab/mmrotate/issues/210
  examples:
    - |
      Using 4 GPUs
      WARNING:torch.distributed.elastic.agent.server.api:Received 1 death signal, shutting down workers
    - |
      Using 4 GPUs
      torch.distributed.elastic.multiprocessing.api.SignalException: Process 8665 got signal: 1
  near_misses:
    - |
      Using 4 GPUs
      torch.distributed.elastic.multiprocessing.api.SignalException: Process 8665 got signal: 15

- id: accelerate-one-process
  title: accelerate was asked for several GPUs but one process
  match:
    - 'You need to use at least 2 processes to use `--multi_gpu`'
  causes:
    - summary: --num_processes is 1, or only one GPU is visible
      fix:
        text: >-
          With one GPU, drop --multi_gpu. Otherwise set --num_processes to the number of GPUs, and
          check CUDA_VISIBLE_DEVICES.
  sources:
    - https://github.com/huggingface/accelerate/blob/HEAD/src/accelerate/commands/launch.py
  examples:
    - 'ValueError: You need to use at least 2 processes to use `--multi_gpu`.'
  near_misses:
    - 'accelerate launch --multi_gpu --num_processes 2 train.py'

- id: ray-gpu-count
  title: Ray was told to use more GPUs than it sees
  match:
    - 'Attempting to start raylet with \d+ GPUs?,'
    - 'Found \d+ GPUs on your machine \(GPU devices found'
  causes:
    - summary: num_gpus is higher than the number of visible GPUs
      fix:
        text: >-
          Lower num_gpus, to 0 without a GPU, or add the GPUs to CUDA_VISIBLE_DEVICES before Ray
          starts.
    - summary: PyTorch or TensorFlow is a CPU-only build
      when: line ~ 'on your machine'
      fix:
        text: >-
          Install its CUDA build, and check that it sees the GPU outside Ray.
  sources:
    - https://github.com/ray-project/ray/blob/HEAD/python/ray/_private/resource_and_label_spec.py
    - https://github.com/ray-project/ray/blob/HEAD/rllib/utils/error.py
  examples:
    - 'ValueError: Attempting to start raylet with 4 GPU, but CUDA_VISIBLE_DEVICES contains [''0''].'
    - 'RuntimeError: Found 0 GPUs on your machine (GPU devices found: [])! If your machine'
  near_misses:
    - 'Started a local Ray instance with 4 GPUs'

- id: xla-too-few-devices
  title: the computation is mapped over more devices than JAX sees
  needs: log.gpu_context
  match:
    - 'but only \d+ XLA devices are available'
  causes:
    - summary: pmap's leading axis is longer than the number of GPUs
      fix:
        text: >-
          Size that axis with jax.local_device_count(), and check jax.devices() and
          CUDA_VISIBLE_DEVICES. Code written for a TPU often assumes 8.
  sources:
    - https://github.com/jax-ml/jax/blob/HEAD/jax/_src/pmap.py
  examples:
    - |
      [CudaDevice(id=0)]
      ValueError: compiling computation that requires 8 logical devices, but only 1 XLA devices are available (num_replicas=8)
  near_misses:
    - 'ValueError: compiling computation that requires 9 replicas, but only 8 XLA devices are available'
