# Guesses about batch systems, clouds and monitors.

- id: guess-slurm
  title: the batch system seems unable to grant the GPUs
  rank: guess
  match:
    - '(?i)\bgres\b|(?-i:GRES|\bTRES)|\bn?gpus?\b(?![-:])|gpus?.per.\w+|\b(?:nvml|rsmi)\b|/dev/nvidia'
  where: >-
    line ~
    '\b(?:srun|sbatch|salloc|scontrol|slurm\w*): (?:error|fatal)|\b[qb]sub: |Unable to run job|\b(?:error|fatal): .*\bgres[/.]|Job not submitted|\bGRES\b(?! file)|\bcondor_\w+|Reason=gres'
  needs: >-
    not line ~ 'Unable to open file|Invalid account'
  causes:
    - summary: the GPU's type in the configuration is no part of the name that Slurm detects
      when: if(line ~ 'GRES type', 'yes', 'no')
      fix:
        text: >-
          Use that name, or a part of it such as a100, as the type in slurm.conf and gres.conf.
          slurmd -G prints it.
    - summary: this cluster or workflow tool expects another form of request
      when: line ~ '(?i)format|acceptable|syntax|not a valid'
      fix:
        text: >-
          Try --gpus=N in place of --gres=gpu:N, or the reverse, with no extra quotes. Update the
          tool that submits the job.
    - summary: the account or QOS limits the number of GPUs
      when: line ~ '(?i)QOS|Assoc|limit|policy'
      fix:
        text: Read the limits with sacctmgr show qos, and ask for a number within them.
    - summary: Slurm was built without the GPU's management library, or cannot load it
      when: line ~ '(?i)nvml|rsmi|autodetect'
      fix:
        text: >-
          Rebuild it where that library is installed, or list the GPUs in gres.conf with File= and
          no AutoDetect.
    - summary: the step asks for other GPUs than its job holds
      when: line ~ '(?i)bind|per.task|step'
      fix:
        text: >-
          Give srun the same GPU options as sbatch, or none. Prefer --gpus-per-node, and leave
          --gpu-bind out.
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
    - 'Error: GRES file could not be parsed'
    - 'sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified for gpu'
    - 'sbatch: error: Unable to open file gpu.sh'

- id: guess-dcgm
  title: DCGM seems to fail
  rank: guess
  match:
    - '(?i)(?<![a-z])(?:lib)?dcgm|nv-hostengine|host engine|\bnvvs\b|(?:setting|watching) (?:watches|fields)|Profiling module'
  needs: log.running and has(near('(?i)dcgm|nv-hostengine|NVIDIA host|nvvs|watches\. Result'))
  follows: guess-[!g]*
  causes:
    - summary: the IMEX daemon is not running
      when: line ~ '(?i)imex'
      fix:
        text: >-
          It is needed only for NVLink between nodes: there, start nvidia-imex. On a single node the
          report is harmless.
    - summary: a diagnostic found a fault, or lacks its plugins for this CUDA
      when: line ~ '(?i)diag|nvvs|plugin'
      fix:
        text: >-
          Run dcgmi diag on idle GPUs with persistence mode on, and read nvvs.log and dmesg. Install
          DCGM's package for the driver's CUDA version.
    - summary: the counters file names a field that this DCGM or GPU lacks
      when: line ~ '(?i)counter|csv|field'
      fix:
        text: Start from the default-counters.csv of the same release.
    - summary: profiling metrics need a data-centre GPU, SYS_ADMIN and no other profiler
      when: line ~ '(?i)prof|watch|module'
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
    - https://github.com/NVIDIA/NVSentinel/issues/1471
  examples:
    - DcgmFrobber failed to wake
  near_misses:
    - 'error: cannot read /src/dcgm/notes'

- id: guess-cloud
  title: the cloud seems to have no GPU for this account or region
  rank: guess
  match:
    - '(?i)\bquota\b|LimitExceeded|service limit|POOL_EXHAUSTED|Insufficient\w*Capacity|(?:insufficient|sufficient \S+|no|out of(?: host)?) capacity|enough resources|STOCKOUT|SkuNotAvailable|AllocationFailed|\bresource(?= \S+/acceleratorTypes/)|usage limits|ResourcesUnavailable|not (?:available|supported) in (?:\S+ ){1,3}(?:region|zone)|no longer any instances|guest accelerators|(?:instance|machine) type'
  needs: >-
    line ~
    '(?i)gpus?\b|accelerator|nvidia|\b[gp]\d[a-z]*\.\d*x?large|Standard_?N[CDV]|\b(?:a[234]|g2)-(?:high|ultra|mega|standard)|\b[AHV]100'
    and not line ~ '(?i)disk quota|\bpods? |scheduler|\bnodes\b|node\(s\)|\bpod\b ' and
    not line ~ '(?:Global|DynamoDB) Accelerator'
  causes:
    - summary: no machine type that the node pool allows has this GPU, or none is on offer
      when: if(line ~ 'no instance type', 'yes', 'no')
      fix:
        text: >-
          Compare the pool's requirements with the pod's: instance family, zone and capacity type.
          Then check the account's GPU quota.
    - summary: the machine type or its settings do not go with this GPU
      when: line ~ '(?i)migration|maintenance|(?:instance|machine) type'
      fix:
        text: >-
          Choose a type that the zone offers with it. On Google Cloud, set the maintenance policy to
          TERMINATE.
    - summary: the account's GPU quota is too low or used up
      fix:
        text: >-
          Request more for that GPU and region, or wait until a free allowance renews. New accounts
          often have none. On Hugging Face, log in or pass a token.
    - summary: the zone does not offer this GPU, or has none free
      fix:
        text: Try another zone or GPU type, or try again later.
  sources:
    - https://github.com/vanvalenlab/kiosk-console/issues/367
    - https://github.com/bsteuber/lizzie-gcloud-setup/issues/6
    - https://github.com/aws/karpenter-provider-aws/issues/5527
  examples:
    - 'ValueError: Accelerator "K80" is not available in "us-central1" region/zone.'
  near_misses:
    - 'Error: Quota ''CPUS_ALL_REGIONS'' exceeded.'
    - 'OSError: Disk quota exceeded: /home/user/gpu'
    - 'Error: AWS Global Accelerator quota exceeded for this account'
    - 'Error: creating DynamoDB Accelerator cluster: InsufficientClusterCapacity'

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

- id: guess-environment-module
  title: the cluster's module for the GPU seems not to load
  rank: guess
  match:
    - '(?i)\b(?:cuda\w*|cudnn|nccl|nvhpc|rocm|craype-accel)\b'
  needs: line ~ '(?i)\bLmod\b|modulefile|ModuleCmd_|\bmodule load\b|module\(s\)'
  causes:
    - summary: it has another name or version here, or needs another module first
      fix:
        text: Find it with module spider or module avail, on the kind of node that the job runs on.
    - summary: it conflicts with a module that is loaded
      fix:
        text: Run module purge, and load the compiler, CUDA and MPI in that order.
  sources:
    - https://github.com/TACC/Lmod/issues/828
    - https://github.com/kokkos/kokkos-kernels/pull/1508
  examples:
    - 'Lmod has detected the following error: Cannot load module "CUDA/12.1" because it is frobbed'
  near_misses:
    - 'Lmod has detected the following error: Cannot load module "R/4.2"'

- id: guess-cloud-driver
  title: the cloud's installer of GPU drivers seems to fail
  rank: guess
  match:
    - '\b(?:Nvidia|Amd)GpuDriver\w*|cos-gpu-installer|cos-extensions|install_gpu_driver|nvidia-driver-installer|install-driver\.sh'
    - 'GPU driver install\w+'
    - '\bnvidiaConfigFail|\bGPU configuration failed'
  needs: not line ~ 'install-driver' or log.gpu_context
  causes:
    - summary: Secure Boot keeps the unsigned module from loading
      fix:
        text: >-
          Install a signed driver, or create the machine without Secure Boot if your policy allows
          it.
    - summary: it has no driver for this image's kernel or this GPU, or cannot download one
      fix:
        text: >-
          Read its log on the machine. Choose a supported image or a newer driver, and allow
          outbound access.
  sources:
    - https://github.com/GoogleCloudPlatform/container-engine-accelerators/issues/237
    - https://github.com/microsoftarchive/BatchAI/issues/39
  examples:
    - 'frob: cos-gpu-installer failed'
    - 'Error: failed to verify GPU driver installation: exit status 255'
    - 'Cluster error: nvidiaConfigFail: NVIDIA GPU configuration failed unexpectedly'
  near_misses:
    - 'frob: the extension CustomScript failed'

- id: guess-zero-gpu
  title: the Space seems not to follow the rules of ZeroGPU
  rank: guess
  match:
    - '\bZeroGPU|\bspaces\.GPU|`spaces`|Stateless GPU|GPU task aborted|requested GPU duration'
    - '(?:Runtime)?Error(?=: )'
  unless: (?i)quota
  needs: >-
    line ~ 'ZeroGPU|spaces\.GPU|`spaces`|Stateless GPU|GPU task|GPU duration' or log.raised_in ~
    '/spaces/zero/'
  follows: guess-[!g]*
  causes:
    - summary: CUDA is used outside a function marked with @spaces.GPU
      fix:
        text: >-
          Import spaces before torch, run GPU code only in such functions, and return CPU data from
          them.
    - summary: the function ran longer than it asked for, or PyTorch is a version that ZeroGPU lacks
      fix:
        text: >-
          Adjust duration= in the decorator, and use a PyTorch version that its documentation lists.
  sources:
    - https://github.com/jasongzy/Make-It-Animatable/issues/12
    - https://github.com/lenML/Speech-AI-Forge/issues/143
  examples:
    - 'gradio.exceptions.Error: ''GPU task aborted'''
    - |
      File "/env/spaces/zero/wrappers.py", line 9, in worker_init
      RuntimeError: frob
  near_misses:
    - 'ValueError: tabs and spaces are mixed'

- id: guess-tuning
  title: a tool seems unable to read or set the GPU's fans or clocks
  rank: guess
  match:
    - '\bXNVCtrl|\bNV-CONTROL|\bnvidia-settings\b|\bCoolbits|\bGPU(?:Target|Fan|Graphics|Memory|Power|Current|Core|Over)[A-Z]\w+|\[(?:gpu|fan):\d+\]|target specification(?=.*(?:gpu|fan):)|\bNv(?:API|Api)_\w+|\bNVAPI_\w+'
  needs: log.running and not line ~ '(?i)dxvk|wine|\.desktop|\.service'
  follows: guess-[!g]*
  causes:
    - summary: >-
        the GPU does not offer this function, as a laptop's or one without a display often does not
      when: line ~ '(?i)nvapi'
      fix:
        text: Update the program and the driver, or turn that sensor or feature off.
    - summary: the change needs Coolbits and root
      when: not line ~ '(?i)nvapi'
      fix:
        text: >-
          Set Coolbits in xorg.conf (4 for fans, 8 for clocks), restart X, and run the tool as root.
    - summary: no X server runs on this GPU, or it has no such target
      when: not line ~ '(?i)nvapi'
      fix:
        text: >-
          Set DISPLAY and XAUTHORITY, and see nvidia-settings -q gpus -q fans. Under Wayland or
          without a display, use a tool built on NVML.
  sources:
    - https://github.com/nan0s7/nfancurve/issues/23
    - https://github.com/foucault/nvfancontrol/issues/31
  examples:
    - 'frob: cannot frob GPUFanControlState'
  near_misses:
    - 'frob: cannot frob CPUFanControlState'

- id: guess-gpu-monitor
  title: a GPU monitor seems unable to read the GPU
  rank: guess
  match:
    - '(?i)(?<![\w/-])(?:nvtop|nvitop|gpustat|jtop|jetson.stats|tegrastats|nvidia.gpu.exporter|nvidia_smi|radeontop|amdgpu_top|intel_gpu_top|zeus\.device)(?![\w/-])|\bGPU (?:stats|statistics|metrics|usage|utili[sz]ation|temperature|telemetry|monitor\w*|info(?:rmation)?)\b|\bJtop\w+'
    - '(?<=from |exec |run |parse )nvidia-smi'
  needs: >-
    (log.running or line ~ 'from nvidia-smi') and not line ~ '\.service\b|ExecStart' and
    not line ~ '(?i)\b(?:push|upload|send|post)\w* (?:the )?GPU'
  follows: ['guess-[!g]*', 'guess-gpu-*']
  causes:
    - summary: jtop's service is stopped, or is older than this JetPack
      when: line ~ '(?i)jtop|jetson'
      fix:
        text: Upgrade jetson-stats, restart jtop.service, and log in again.
    - summary: it may not read the kernel's counters
      when: line ~ 'intel_gpu_top|PMU'
      fix:
        text: Give it CAP_PERFMON, and a container /dev/dri.
    - summary: the driver does not work here, or the monitor's container or service cannot reach it
      fix:
        text: >-
          Run nvidia-smi as the same user. Reboot after a driver update, and start a container with
          --gpus all and the utility capability.
    - summary: the GPU does not report this value, or the monitor is older than the driver
      fix:
        text: Update the monitor and its nvidia-ml-py, or leave that value out.
  sources:
    - https://github.com/Syllo/nvtop/issues/300
  examples:
    - 'frob: error: cannot gather GPU metrics'
    - 'error: Unable to fetch any events from nvidia-smi'
  near_misses:
    - 'frob: error: cannot gather disk metrics'
    - 'ERROR: could not push GPU metrics to the gateway: connection refused'

- id: guess-stress-test
  title: a GPU seems to fail its stress test
  rank: guess
  match:
    - '(?i)\bgpu[_-]burn\b|\bcuda_memtest|\bmemtest_?(?:vulkan|G80|CL)\b|\bnvbandwidth\b|Gflop/s\)(?=.*\bDIED)'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: >-
        the test was built for another GPU, or finds too little free memory, if it fails at once
      fix:
        text: >-
          Rebuild it for your compute capability, run it from its own folder, and stop other work on
          the GPU.
    - like: fails-under-load
  sources:
    - https://github.com/wilicc/gpu-burn/blob/HEAD/gpu_burn-drv.cpp
  examples:
    - 'frob: cuda_memtest found an error in block 7'
  near_misses:
    - 'memtest86 found an error in block 7'

- id: guess-dask-worker
  title: a Dask worker on a GPU seems to die
  rank: guess
  match:
    - '\bKilledWorker|\bNanny failed|to (?:re)?start worker'
  needs: has(near('(?i)dask.cu(?:da|df)|CUDACluster|ucx://'))
  follows: ['guess-[!g]*', 'guess-gpu-*']
  causes:
    - summary: its GPU or the host ran out of memory
      fix:
        text: >-
          Read the worker's own log. Use smaller partitions, and set device_memory_limit so that it
          spills.
    - summary: UCX is set up wrongly, or the packages are of different releases
      fix:
        text: >-
          Try protocol="tcp", and install dask-cuda and the other RAPIDS packages from one release.
  sources:
    - https://github.com/NVIDIA/cudf/issues/6086
  examples:
    - |
      cluster = LocalCUDACluster()
      RuntimeError: Nanny failed to start.
  near_misses:
    - |
      cluster = LocalCluster()
      RuntimeError: Nanny failed to start.

- id: guess-affinity-unknown
  title: Dask seems unable to bind a worker to its GPU's cores
  severity: warning
  rank: guess
  match:
    - 'Cannot get CPU affinity for device with index'
  causes:
    - summary: NVML does not say which cores are near the GPU, as under WSL
      fix:
        text: >-
          This is harmless: the workers may run on any core.
  sources:
    - https://github.com/rapidsai/dask-cuda/issues/816
  examples:
    - 'UserWarning: Cannot get CPU affinity for device with index 0, setting default affinity'
  near_misses:
    - 'Warning: cannot set CPU affinity for thread 3'
