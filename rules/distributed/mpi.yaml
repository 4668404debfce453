# MPI and UCX with GPU memory. Their faults that have nothing to do with GPUs are left alone.

- id: mpi-not-cuda-aware
  title: MPI was given memory that it cannot read, most often a GPU buffer
  match:
    - Read -1, expected \d+, errno = 14
    - 'process_vm_readv.{0,120}Bad address'
    - GPU_SUPPORT_ENABLED is requested, but GTL library is not linked
    - MPI (?:library |implementation )?is not (?:CUDA|GPU)-aware
    - no copy across memory types transport
  # A host's name, such as gpu01, does not show that the job uses a GPU. An excerpt of nothing but
  # UCX's lines does not show that it uses none.
  needs: >-
    has(log.gpu_context) or has(near('(?i)across memory types|openacc'))
    or (line ~ 'UCX +ERROR' and not has(near('(?m)^(?!.*UCX)\s*\S')))
  unless: (?i)warning
  causes:
    - summary: UCX sees GPU memory, but has no transport that copies it
      when: line ~ 'memory types'
      fix:
        text: Add cuda_copy to UCX_TLS, or unset it, and check that ucx_info -d lists cuda_copy on every node.
    - summary: this MPI, or the UCX under it, was built without CUDA
      when: if(line ~ 'GTL', 'no')
      fix:
        text: >-
          Load or build a CUDA-aware one (--with-cuda for both), or switch off the program's
          GPU-aware option so that it copies through the host.
        commands:
          - linux: ompi_info --parsable --all | grep mpi_built_with_cuda_support:value
    - summary: GPU support is not switched on or linked
      fix:
        text: >-
          With Cray MPICH, load a craype-accel module, relink, and set MPICH_GPU_SUPPORT_ENABLED=1.
          With MVAPICH2, set MV2_USE_CUDA=1.
    - summary: the buffer is host memory that was freed, or is shorter than the message
      when: if(line ~ 'GTL|-aware', 'no')
      fix:
        text: Check the buffer and the count of each send.
  sources:
    - https://github.com/NVIDIA/multi-gpu-programming-models/issues/13
    - https://github.com/open-mpi/ompi/blob/HEAD/docs/tuning-apps/accelerators/cuda.rst
    - https://github.com/openucx/ucx/issues/8469
  examples:
    - |
      Rank 0 uses GPU 0
      [node01:09699] Read -1, expected 65536, errno = 14
    - |
      $ mpirun -n 2 ./jacobi_cuda
      [node01] process_vm_readv: Bad address
    - 'MPIDI_CRAY_init: GPU_SUPPORT_ENABLED is requested, but GTL library is not linked'
    - 'ERROR: the MPI library is not CUDA-aware'
    - 'select.c:634  UCX  ERROR   no copy across memory types transport to node1: self/memory - Destination is unreachable'
    - 'cma_ep.c:81 UCX  ERROR process_vm_readv(pid=41 length=8192) returned -1: Bad address'
  near_misses:
    - '[node01:09699] Read -1, expected 65536, errno = 14'
    - '[gpu01:09699] Read -1, expected 65536, errno = 14'
    - |
      $ mpirun -n 2 ./heat
      cma_ep.c:81 UCX  ERROR process_vm_readv(pid=41 length=8192) returned -1: Bad address

- id: mpi-cuda-ipc-failed
  title: MPI could not share GPU memory between processes
  match:
    - The call to cuIpc(?:Get|Open)MemHandle failed
    - UCX ERROR .{0,80}cuIpc(?:Get|Open)MemHandle.{0,160}
    - failed to open ipc mem handle
  causes:
    - summary: UCC's own CUDA transport cannot map the other rank's buffer
      when: if(line ~ 'UCC +ERROR', 'yes', 'no')
      fix:
        text: >-
          Select each rank's GPU before UCC starts, and let it see all of the node's GPUs.
          UCC_CL_BASIC_TLS=ucp,nccl leaves the transport out.
    - summary: the buffer comes from a memory pool or managed memory, which CUDA IPC cannot share
      when: if(line ~ 'cuIpcGet', 'yes')
      fix:
        text: Allocate MPI's buffers with plain cudaMalloc. In Julia set JULIA_CUDA_MEMORY_POOL=none.
    - summary: the ranks cannot see or reach each other's GPUs
      fix:
        text: >-
          Let every rank see all of the node's GPUs (--gpus-per-node, not per task), or switch IPC
          off with --mca btl_smcuda_use_cuda_ipc 0 or UCX_TLS=^cuda_ipc.
  sources:
    - https://github.com/JuliaGPU/CUDA.jl/issues/1398
    - https://github.com/openucx/ucx/blob/HEAD/src/uct/cuda/cuda_ipc/cuda_ipc_cache.c
    - https://github.com/openucx/ucx/issues/6560
  examples:
    - 'The call to cuIpcGetMemHandle failed. This means the GPU RDMA protocol cannot be used.'
    - 'cuda_ipc_cache.c:288  UCX  ERROR cuIpcOpenMemHandle() failed: invalid argument'
    - 'cuda_ipc_cache.c:154 Fatal: failed to open ipc mem handle. addr:(nil) len:0 (Element already exists)'
  near_misses:
    - 'UCX  DEBUG cuIpcOpenMemHandle() succeeded'

- id: mpi-cuda-support-off
  title: MPI runs without its CUDA support
  severity: warning
  refines:
    load-driver-library-missing: line ~ 'unable to open mca_.*\(ignored\)'
  match:
    - CUDA-aware support is disabled
    - transports? \S{0,80}'(?:cuda\w*|gdr_copy)'\S{0,80} (?:is|are) not available, please use one or more of
    - 'Open MPI is built with CUDA awareness but this support is disabled'
    - 'GPU-aware MPI was not detected, will not use direct GPU'
    - '(?:Turning off|Disabling) GPU-aware MPI'
    - 'assumes GPU-aware MPI is available'
  causes:
    - summary: MPICH_GPU_SUPPORT_ENABLED is not set
      when: if(line ~ 'Detected MPICH', 'yes', 'no')
      fix:
        text: >-
          This is harmless, but slower. With Cray MPICH, set MPICH_GPU_SUPPORT_ENABLED=1.
    - summary: this MPI's GPU support is not switched on
      when: line ~ 'MV2_USE_CUDA|Spectrum'
      fix:
        text: >-
          This is harmless, but slower. Set MV2_USE_CUDA=1 for MVAPICH2, or pass -gpu to Spectrum
          MPI's mpirun.
    - summary: LAMMPS cannot tell whether this MPI takes GPU buffers
      when: line ~ 'assumes'
      fix:
        text: >-
          Ignore this if the run works. If it crashes in MPI, pass -pk kokkos gpu/aware off.
    - summary: conda's Open MPI has it switched off by default
      when: line ~ 'CUDA awareness'
      fix:
        text: >-
          Ignore this unless you pass GPU buffers to MPI. Then set OMPI_MCA_opal_cuda_support=true.
    - summary: the program could not tell that this MPI takes GPU buffers
      when: line ~ 'GPU-aware' and not line ~ 'assumes|MV2_USE_CUDA|Spectrum'
      fix:
        text: >-
          This is harmless: it copies through the host. Use a CUDA-aware MPI. If yours is one, set
          GMX_FORCE_GPU_AWARE_MPI=1 for GROMACS, or pass -pk kokkos gpu/aware on to LAMMPS.
    - summary: this node has no driver, or one older than MPI was built for
      when: line ~ 'aware support is disabled|libcuda'
      fix:
        text: Run on a GPU node, or update the driver. Programs that use no GPU can ignore it.
    - summary: UCX_TLS names a transport that this UCX was built without
      when: line ~ 'UCX'
      fix:
        text: Use a UCX built with --with-cuda, or correct UCX_TLS. ucx_info -d lists what it has.
  sources:
    - https://github.com/open-mpi/ompi/issues/9690
    - https://github.com/openucx/ucx/blob/HEAD/src/ucp/core/ucp_context.c
    - https://github.com/alibaba/lightweight-neural-architecture-search/issues/24
    - https://github.com/open-mpi/ompi/issues/12279
    - https://github.com/gromacs/gromacs/blob/HEAD/src/gromacs/taskassignment/decidegpuusage.cpp
    - https://github.com/lammps/lammps/blob/HEAD/src/KOKKOS/kokkos.cpp
  examples:
    - 'CUDA-aware support is disabled.'
    - "UCX  WARN  transports 'cuda_copy','cuda_ipc' are not available, please use one or more of: tcp"
    - 'For Linux 64, Open MPI is built with CUDA awareness but this support is disabled by default.'
    - 'mca_base_component_repository_open: unable to open mca_accelerator_cuda: libcuda.so.1: cannot open shared object file: No such file or directory (ignored)'
    - 'GPU-aware MPI was not detected, will not use direct GPU communication.'
    - 'WARNING: Detected MPICH. Disabling GPU-aware MPI'
    - 'WARNING: Kokkos with GPU-enabled backend assumes GPU-aware MPI is available, but cannot determine if this is the case'
  near_misses:
    - "UCX  WARN  transport 'rc' is not available, please use one or more of: cuda_copy, tcp"

- id: peer-access-unavailable
  title: some GPUs have no direct path to each other
  severity: note
  match:
    - 'Cannot enable P2P access from \d'
  causes:
    - summary: they hang on different CPU sockets, or the cards lack peer access, so copies go through the host
      fix:
        text: >-
          It is harmless, but slower. For speed, choose GPUs that nvidia-smi topo -m shows close
          together.
  sources:
    - https://github.com/PaddlePaddle/models/issues/5360
  examples:
    - 'W1023 17:00:11.081976  6741 parallel_executor.cc:601] Cannot enable P2P access from 0 to 4'
  near_misses:
    - 'Enabled P2P access from 0 to 1'

- id: gdrcopy-driver-missing
  title: GDRCopy cannot open its kernel driver
  match:
    - 'Is gdrdrv driver installed and loaded'
    - 'unable to open GDR driver, is gdrdrv\.ko loaded'
  causes:
    - summary: gdrdrv is not loaded, or /dev/gdrdrv was not created
      fix:
        text: >-
          As root, run GDRCopy's insmod.sh, which also creates the device file; modprobe alone does
          not. Rebuild the module after a kernel or driver update.
    - summary: a container was not given the device
      fix:
        text: >-
          Pass it --device /dev/gdrdrv.
  sources:
    - https://github.com/NVIDIA/gdrcopy/issues/251
    - https://github.com/NVIDIA/gdrcopy/issues/72
    - https://github.com/NVIDIA/gdrcopy/issues/234
  examples:
    - 'gdr_open error: Is gdrdrv driver installed and loaded?'
    - 'GDRCOPY library "libgdrapi.so" unable to open GDR driver, is gdrdrv.ko loaded?'
  near_misses:
    - 'closing gdrdrv'

- id: mpi-cuda-call-failed
  title: a CUDA call inside MPI or UCX failed
  match:
    - 'The call to cu(?!Ipc)[A-Z]\w+(?:\(.{0,80}\))? failed'
    - 'help-mpi-common-cuda\.txt / cu\w+ failed'
    - 'cuda_(?:copy|ipc)_\w+\.[ch]:\d+\s+UCX\s+ERROR\s+cu(?!Ipc)[A-Z].{0,200}'
    - 'attempt to allocate cuda memory without active context'
  unless: 'out of memory|illegal memory'
  follows: [mpi-cuda-ipc-failed]
  causes:
    - summary: UCX runs on a thread that has no current CUDA context
      when: if(line ~ 'without active context', 'yes', 'no')
      fix:
        text: >-
          Call cudaSetDevice on that thread before it communicates, or upgrade UCX.
    - summary: UCX asked for fabric memory, which needs an IMEX channel
      when: if(line ~ 'cuMemCreate.*not permitted', 'yes', 'no')
      fix:
        text: >-
          Set UCX_CUDA_COPY_ENABLE_FABRIC=no, or upgrade UCX. For NVLink between nodes, give the job
          a channel in /dev/nvidia-caps-imex-channels.
    - summary: the GPU was not selected before MPI started, or its context ended first
      fix:
        text: >-
          Select each rank's GPU before MPI_Init, and free buffers and call MPI_Finalize before the
          GPU is reset.
    - summary: this MPI or UCX does not suit the driver, the GPU or this kind of memory
      fix:
        text: >-
          Upgrade them to a build made for your CUDA, and use and plain cudaMalloc buffers. Try
          --mca pml ucx or --mca btl ^smcuda, or UCX_MEMTYPE_CACHE=n. File I/O and some collectives
          need host buffers.
    - summary: a kernel had faulted, or the GPU is full
      fix:
        text: Run one rank under compute-sanitizer, and watch nvidia-smi.
  sources:
    - https://github.com/open-mpi/ompi/issues/11798
    - https://github.com/STREAmS-CFD/STREAmS-2/issues/12
    - https://github.com/xcompact3d/x3d2/pull/292
    - https://github.com/openucx/ucx/issues/10004
  examples:
    - 'The call to cuMemcpyAsync failed. This is a unrecoverable error and will'
    - '1 more process has sent help message help-mpi-common-cuda.txt / cuEventCreate failed'
    - 'cuda_copy_md.c:688  UCX  ERROR cuMemGetAddressRange(0x75e0ba800000) error: named symbol not found'
    - 'cuda_copy_md.c:396  UCX  ERROR   attempt to allocate cuda memory without active context'
  near_misses:
    - 'The call to munmap failed.'

- id: mpi-slingshot-failed
  title: a transfer over the Slingshot network failed
  rank: symptom
  needs: line ~ 'cxil_map' or log.gpu_context or has(near('HIP initialized'))
  match:
    - 'cxil_map: write error'
    - 'OFI poll failed .{0,80}Input/output error - (?:UNDELIVERABLE|CANCELED|PTLTE_NOT_FOUND)'
  causes:
    - summary: the adapter could not register a GPU buffer
      when: if(line ~ 'cxil_map', 'yes', 'no')
      fix:
        text: >-
          Pass MPI plain device allocations, not pooled or managed ones, and link Cray's GTL. Try
          FI_MR_CACHE_MONITOR=userfaultfd, FI_MR_CACHE_MAX_COUNT=0 or
          FI_CXI_SAFE_DEVMEM_COPY_THRESHOLD=0.
    - summary: another rank or its node died first
      fix:
        text: >-
          Look for an earlier error, or an out-of-memory kill, in the job's log, and report a
          failing node to the site.
    - summary: the adapter's queues or its cache of registered memory gave out
      fix:
        text: >-
          Try FI_CXI_RX_MATCH_MODE=software and FI_MR_CACHE_MONITOR=memhooks, and see the known
          issues of your site.
  sources:
    - https://github.com/BLAST-WarpX/warpx/issues/4234
    - https://github.com/BLAST-WarpX/warpx/issues/4235
    - https://github.com/eth-cscs/cscs-docs/issues/161
  examples:
    - 'cxil_map: write error'
    - |
      HIP initialized with 8192 devices.
      MPIDI_OFI_handle_cq_error(1062): OFI poll failed (ofi_events.c:1064:MPIDI_OFI_handle_cq_error:Input/output error - UNDELIVERABLE)
  near_misses:
    - 'MPIDI_OFI_handle_cq_error(1062): OFI poll failed (ofi_events.c:1064:MPIDI_OFI_handle_cq_error:Input/output error - UNDELIVERABLE)'
