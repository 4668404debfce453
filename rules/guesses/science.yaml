# Guesses about simulation codes and other programs for science.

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

- id: guess-gromacs
  title: GROMACS seems unable to run this job on the GPU
  rank: guess
  match:
    - '\bGPUs?\b|\bgpu_?(?:id|tasks)\b|\b(?:cu|cl|Vk)FFT\b'
  needs: >-
    log.running and has(near('(?i)\bgromacs|\bgmx(?:_mpi)?\b|\bmdrun\b')) and not line ~
    'cudaError|CUDA error'
  follows: guess-[!g]*
  causes:
    - summary: the ranks, threads and GPUs do not fit each other
      when: if(line ~ '(?i)rank|thread|task|gpu_?id', 'yes')
      fix:
        text: >-
          Start with -ntmpi 1 and -ntomp set to the cores. For several GPUs, use a multiple of their
          number as ranks, with -npme 1.
    - summary: the build has no support for this GPU, or the driver is too old for it
      when: if(line ~ '(?i)detect|compatible|built|compiled', 'yes')
      fix:
        text: >-
          Read gmx --version and the GPU section of md.log. Rebuild with -DGMX_GPU=CUDA for your
          compute capability, or update the driver.
    - summary: a setting of the simulation has no GPU version
      fix:
        text: >-
          Move that task to the CPU with -update cpu, -bonded cpu or -pme cpu, or update GROMACS.
    - like: simulation-blew-up
      summary: the system blew up
  sources:
    - https://github.com/gromacs/gromacs/blob/HEAD/src/gromacs/taskassignment/decidegpuusage.cpp
  examples:
    - |
      Program: gmx mdrun
      Fatal error: frobbing cannot be done on GPUs
  near_misses:
    - |
      Program: gmx grompp
      Fatal error: No such moleculetype SOL

- id: guess-lammps
  title: LAMMPS seems unable to run this input on the GPU
  rank: guess
  match:
    - '\bERROR\b'
  needs: >-
    log.running and line ~
    '\bGPUs?\b|/(?:gpu|kk)\b|\b(?:on|for|use|initialize) (?:the )?accelerator\b|\baccelerator (?:librar|packag|shar)|\bpackage (?:gpu|kokkos)|\bKOKKOS\b'
    and (line ~ '\(\S*(?:src|\.\.)/\S+\.(?:cpp|h):\d+\)\s*$' or
    has(near('LAMMPS|\blmp(?:_\w+)?\b')))
  follows: guess-[!g]*
  causes:
    - summary: the GPU has too little memory for the atoms and their neighbours
      when: line ~ '(?i)memory'
      fix:
        text: Use more GPUs, fewer ranks on each, or a shorter cutoff.
    - summary: a style or setting does not go with the accelerator package
      when: if(line ~ '(?i)style|newton|neigh|requires|must|cannot use', 'yes')
      fix:
        text: >-
          Check with lmp -h that the style has a /gpu or /kk version. Run with -sf gpu -pk gpu 1, or
          -k on g 1 -sf kk, and set newton and neigh as the message asks.
    - summary: it was built without the package, or for another GPU or precision
      fix:
        text: >-
          Rebuild with PKG_GPU, GPU_API=cuda and your GPU_ARCH, or with PKG_KOKKOS and your
          Kokkos_ARCH option.
    - summary: the GPU is hidden, or several ranks may not share it
      fix:
        text: Check nvidia-smi, also for its compute mode, and start with one rank for each GPU.
  sources:
    - https://github.com/lammps/lammps/blob/HEAD/src/GPU/gpu_extra.h
  examples:
    - 'ERROR: Cannot use frob with pair style lj/cut/gpu (src/GPU/frob.cpp:72)'
  near_misses:
    - 'ERROR: Lost atoms: original 100 current 98 (src/thermo.cpp:488)'
    - 'ERROR: accelerator lattice file not found (src/lattice.cpp:42)'

- id: guess-relion
  title: RELION seems to fail on the GPU
  rank: guess
  match:
    - '\bGPU-function|\b(?:cuda|hip|acc)_\w+\.(?:h|cuh?|cpp)\b|CudaCustomAllocator'
  needs: log.running and has(near('(?i)relion|GPU-function|CudaCustomAllocator'))
  follows: guess-[!g]*
  causes:
    - summary: the GPU's memory ran out
      fix:
        text: >-
          Run one worker on each GPU, use a smaller box, fewer classes or no padding, and leave room
          with --free_gpu_memory.
    - summary: it was built for another GPU, or a newer CUDA than the driver's
      fix:
        text: Rebuild with -DCUDA_ARCH set to your compute capability, and check nvidia-smi.
  sources:
    - https://github.com/3dem/relion/blob/HEAD/src/error.h
  examples:
    - 'ERROR: frob in /opt/relion/src/acc/cuda/cuda_fft.h at line 9'
  near_misses:
    - 'ERROR: frob in /opt/relion/src/image.h at line 9'

- id: guess-quda
  title: QUDA seems not to be built or set up for this job
  rank: guess
  match:
    - '\bQUDA(?:_[A-Z_]+)?\b|\bERROR(?=: .*\(rank \d+, host \S+ \S+:\d+ in )'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the build leaves out this operator or precision, or is for another GPU
      when: if(line ~ '(?i)built|enable|compiled', 'yes')
      fix:
        text: Rebuild with the QUDA_ option that it needs, and QUDA_GPU_ARCH set to your GPU.
    - summary: the tuning cache is from another build
      when: if(line ~ '(?i)tun|cache|version', 'yes')
      fix:
        text: Point QUDA_RESOURCE_PATH at an empty folder.
    - summary: the ranks, the GPUs and the lattice do not fit each other
      fix:
        text: >-
          Start one rank for each GPU, with a grid that divides the lattice and fits their memory.
  sources:
    - https://github.com/lattice/quda/blob/HEAD/include/instantiate.h
  examples:
    - 'ERROR: QUDA_PRECISION=12 does not enable half precision'
  near_misses:
    - 'ERROR: QUDAX is missing'

- id: guess-amrex
  title: an AMReX program seems to fail on the GPU
  rank: guess
  match:
    - 'amrex::(?:Abort|Error)|AMReX_(?:Gpu|Arena)\w*'
  needs: log.running and line ~ '(?i)gpu|cuda|\bhip|sycl|arena'
  follows: guess-[!g]*
  causes:
    - summary: the grids do not fit the GPU, or ranks that share it each reserve most of it
      when: if(line ~ '(?i)memory|arena', 'yes')
      fix:
        text: Use more GPUs with one rank on each, or lower amrex.the_arena_init_size.
    - summary: a kernel read out of bounds, or read host memory
      fix:
        text: >-
          Build in debug mode and run under compute-sanitizer. amrex.the_arena_is_managed=1 tells
          whether host code reads GPU data.
    - summary: the build is for another GPU, or MPI is not GPU-aware
      fix:
        text: Rebuild for your GPU's architecture, and try amrex.use_gpu_aware_mpi=0.
  sources:
    - https://github.com/AMReX-Codes/amrex/blob/HEAD/Docs/sphinx_documentation/source/GPU.rst
  examples:
    - 'amrex::Abort::0::the GPU frobber failed'
  near_misses:
    - 'amrex::Abort::0::MLMG failed to converge'

- id: guess-simulation
  title: the simulation's GPU code seems to fail
  rank: guess
  match:
    - '\bOpenMMException\b|\bexclusion count\b|\b(?:CUDA|GPU)(?=.*\b(?:atoms?|particles?|neighbou?r|PME|pairlist)\b)'
    - '\bRequired CUDA functionality|\b(?:pmemd\.cuda|GPU.resident|CUDASOAintegrate|GpuBuffer)|launching kernel k[A-Z]\w+'
  needs: >-
    log.running and line ~
    '(?i)cuda|gpu|opencl|(?:down|up)loading array|(?:launching|invoking|compiling|creating) kernel|FFT|this device'
  follows: guess-[!g]*
  causes:
    - like: simulation-blew-up
      summary: the system blew up, which GPU code often reports as its own error
    - summary: the GPU is full, or the driver does not fit the build
      fix:
        text: >-
          Check nvidia-smi, and install a build for a CUDA version no newer than the one that it
          shows.
    - summary: the GPU code lacks this feature or precision
      when: if(line ~ '(?i)support|implemented|compatible', 'yes')
      fix:
        text: Turn the feature off, use single or mixed precision, or run on the CPU.
  sources:
    - https://github.com/openmm/openmm/blob/HEAD/platforms/cuda/src/CudaContext.cpp
    - https://github.com/QMCPACK/qmcpack/issues/450
  examples:
    - 'OpenMMException: Error downloading array energyBuffer: Invalid error code (700)'
    - 'ERROR Required CUDA functionality not implemented. Contact developers.'
  near_misses:
    - 'OpenMMException: Called setPositions() on a Context with the wrong number of positions'
    - 'OpenMMException: Error reading kernel parameters from XML'

- id: guess-kokkos
  title: Kokkos seems to fail on the GPU
  rank: guess
  match:
    - '\bKokkos(?:::\w+| ERROR)'
  needs: log.running and line ~ 'Cuda|HIP|SYCL|inaccessible'
  follows: guess-[!g]*
  causes:
    - summary: host code reads a view that lives on the GPU, or the reverse
      when: line ~ 'inaccessible'
      fix:
        text: >-
          Copy it with create_mirror_view and deep_copy, or move the loop into a parallel_for.
    - summary: a team or its scratch memory is too large for the GPU
      when: line ~ 'team|scratch'
      fix:
        text: Use Kokkos::AUTO for the team size, and ask for less scratch memory at level 0.
    - summary: the build is for another GPU, or a kernel faulted
      fix:
        text: >-
          Set the Kokkos_ARCH option of your GPU, and rebuild with
          Kokkos_ENABLE_DEBUG_BOUNDS_CHECK=ON to find a bad index.
  sources:
    - https://github.com/kokkos/kokkos/blob/HEAD/core/src/Cuda/Kokkos_Cuda_Parallel_Team.hpp
  examples:
    - 'Kokkos::View ERROR: attempt to access inaccessible memory space'
  near_misses:
    - 'Kokkos::OpenMP ERROR: too many threads'

- id: guess-solver-backend
  title: the solver library seems unable to use its GPU backend
  rank: guess
  match:
    - '\b(?:(?<name>PETSC) ERROR|(?<name>MFEM) (?:abort|Error)|gko::\w+|magma_\w+|(?<name>HYPRE|hypre|OCCA|occa|Umpire|RAJA|[Gg]inkgo|libCEED|DBCSR|ELPA|SLATE|SUNDIALS|Tpetra|Trilinos|HOOMD|StarPU|starpu|PaRSEC|heFFTe))(?![a-zA-Z])'
    - '\[(?:CUDA|HIP|OpenCL|SYCL|dpcpp)\] mode is not enabled'
  needs: >-
    log.running and line ~
    '(?i)(?<![\w/-])(?:cuda|gpus?|(?-i:HIP)|sycl|opencl)(?![\w/-])|(?-i:Allocator .?DEVICE\b)|occa mode|magma_init|device memory'
    and not line ~ 'Configure options'
  follows: guess-[!g]*
  causes:
    - summary: MAGMA found no usable GPU when it started, or was never started
      when: if(line ~ 'magma_init', 'yes', 'no')
      fix:
        text: >-
          Call magma_init first, and check that the driver is new enough for the CUDA that MAGMA was
          built with. With PyTorch, use the official binaries or the MAGMA release that its build
          expects.
    - summary: '{name|the library} was built without this backend'
      when: >-
        if(line ~ '(?i)not (?:enabled|built|compiled|configured|support)|without|backend|unknown',
        'yes')
      fix:
        text: >-
          Configure it again with CUDA or HIP switched on and the toolkit's module loaded, in a
          clean folder. Check that the summary lists the backend.
    - summary: the problem does not fit the GPU, or ranks that share it each reserve a pool
      when: if(line ~ '(?i)memory|alloc', 'yes')
      fix:
        text: Use more GPUs with one rank on each, or a smaller problem or pool.
    - summary: '{name|it} is built for another GPU, or this rank has none'
      fix:
        text: >-
          Build it for your GPU's architecture, run on a GPU node, and start one rank for each GPU.
    - summary: host data reached GPU code, or MPI is not GPU-aware
      fix:
        text: >-
          Use the GPU types for all matrices and vectors, and switch off the program's GPU-aware MPI
          option to test.
  sources:
    - https://github.com/Nek5000/nekRS/issues/369
    - https://github.com/llnl/smith/issues/1158
  examples:
    - 'Error in device_t: Active occa mode does not match selected backend!'
    - 'Error: [HIP] mode is not enabled'
  near_misses:
    - '[0]PETSC ERROR: Configure options --with-cuda'
    - 'Error: HIP joint angle out of range in Legion robot'
    - 'ERROR: unknown DEVICE in Umpire scoreboard'
    - 'ERROR: RAJA hip replacement record is invalid'

- id: guess-science-kernel
  title: a GPU kernel of a science package seems to fail
  rank: guess
  match:
    - '(?:Runtime|Memory|Logic)Error\b'
  needs: >-
    log.raised_in ~
    '[/\\](?:gpu4pyscf|hoomd|cryosparc.\w+|pygamd|tomocupy|httomolibgpu|abtem|pyxrf|rapids_singlecell)[/\\]'
    and line ~ '(?i)kernel|gpu|cuda'
  follows: ['guess-[!g]*', 'guess-gpu-*']
  let:
    name: extract(log.raised_in, '-packages[/\\](\w+)')
  causes:
    - summary: '{name|the package} was built for another GPU or CUDA version'
      fix:
        text: >-
          Install its newest build for your CUDA, with the CuPy that it names, or compile it for
          your compute capability.
    - summary: the input is too large for the GPU, or the code fails on several GPUs
      fix:
        text: Try a smaller system on one GPU, chosen with CUDA_VISIBLE_DEVICES.
  sources:
    - https://github.com/pyscf/gpu4pyscf/issues/316
    - https://github.com/pyscf/gpu4pyscf/issues/595
  examples:
    - |
      File "/env/gpu4pyscf/lib/cusolver.py", line 167, in eigh
      RuntimeError: failed in eigh kernel
  near_misses:
    - |
      File "/env/hoomd/md/pair.py", line 9, in run
      RuntimeError: Error computing cell list

- id: guess-offload-runtime
  title: a region offloaded with OpenACC or OpenMP seems to fail as it runs
  rank: guess
  match:
    - '\bCRAY_ACC_ERROR|\blibcrayacc|\bHX_CU_\w+|\blibgomp: .*(?:cu[A-Z]\w+|offload|device|GCN|mapped)|\bcall to cu[A-Z]\w+ returned|\bcu\w+ returns error code|Present table (?:dump|overlap)|\bcopy(?:in|out) (?:Symbol )?Memcpy'
  needs: log.running
  causes:
    - summary: the GPU or pinned memory ran out, or a thread has no GPU context
      when: line ~ '(?i)alloc|memory'
      fix:
        text: >-
          Use fewer ranks and OpenMP threads for each GPU, and select the device before the first
          allocation.
    - summary: a kernel uses data that is not on the device, or reads out of bounds
      fix:
        text: >-
          Check the data clauses. NVCOMPILER_ACC_NOTIFY=3, CRAY_ACC_DEBUG=2 or GOMP_DEBUG=1 shows
          the last region, and compute-sanitizer the access.
    - summary: the program was built for another GPU, or the compiler has a bug
      fix:
        text: Rebuild for your GPU's architecture, and try another release of the compiler.
  sources:
    - https://github.com/E3SM-Project/E3SM/issues/2074
    - https://github.com/ecmwf-ifs/dwarf-p-cloudsc/pull/88
  examples:
    - 'Fatal error: expression ''HX_CU_CALL_CHECK(frob)'' (value 1) is not equal to expression ''HX_SUCCESS'' (value 0)'
  near_misses:
    - 'libgomp: Thread creation failed: Resource temporarily unavailable'
    - 'ERROR: Present table is empty'

- id: guess-volunteer-client
  title: a volunteer computing client seems unable to use the GPU
  rank: guess
  match:
    - '\bGPU computing disabled|\bmissing (?:\w+ )?GPU\b|\bGPU missing|\bBAD_WORK_UNIT|\bFahCore(?=.*(?:GPU|CUDA|OpenCL))'
  needs: has(near('(?i)boinc|FahCore|Folding@home')) and log.gpu_context
  causes:
    - summary: the client runs as a service, or starts before the driver
      when: if(line ~ 'daemon|missing', 'yes')
      fix:
        text: >-
          On Windows, install it without the service option. On Linux, add its user to the groups
          video and render, and restart it.
    - summary: the driver's OpenCL or CUDA part is missing
      fix:
        text: Install the vendor's full driver, and check clinfo.
    - summary: the GPU is unstable
      fix:
        text: Remove any overclock, and check its temperature.
  sources:
    - https://github.com/BOINC/boinc/issues/4525
  examples:
    - |
      Starting BOINC client
      Error: Application uses missing NVIDIA GPU
  near_misses:
    - |
      Starting BOINC client
      Error: missing application file

- id: guess-easybuild
  title: EasyBuild's compute capabilities seem not to fit the build
  rank: guess
  match:
    - 'cuda.compute.capabilities|CUDA Compute Capabilit\w+|CUDA sanity check'
  needs: has(near('(?i)easybuild|easyblock|eessi|sanity check|parse configuration options'))
  causes:
    - summary: the list is missing, or has a value that this EasyBuild or CUDA does not know
      fix:
        text: >-
          Pass --cuda-compute-capabilities=8.0 with your own values, and update EasyBuild for new
          ones.
    - summary: the package builds for other capabilities than were asked for, or without PTX
      fix:
        text: >-
          Read the files in the log. Ask for one capability, or pass
          --cuda-sanity-check-accept-missing-ptx for this package.
  sources:
    - https://github.com/easybuilders/easybuild-easyblocks/issues/4036
    - https://github.com/EESSI/software-layer/pull/1452
  examples:
    - 'ERROR: EasyBuild found no CUDA Compute Capabilities to frob'
  near_misses:
    - 'ERROR: EasyBuild found no sources to frob'

- id: guess-cmssw
  title: CMSSW seems to find no GPU for a module that needs one
  rank: guess
  match:
    - 'requested service .* (?:CUDA|ROCm)Service|ModuleTypeResolverAlpaka had no backends'
  causes:
    - summary: the node has no working GPU, or the job's configuration does not ask for one
      fix:
        text: >-
          Check nvidia-smi or rocminfo on the worker, inside the container. Compare the module's
          backend with process.options.accelerators, and load the accelerator's configuration.
  sources:
    - https://github.com/cms-sw/cmssw/issues/40714
    - https://github.com/cms-sw/cmssw/issues/46624
  examples:
    - "Service Request unable to find requested service with compiler type name ' CUDAService'."
  near_misses:
    - "Service Request unable to find requested service with compiler type name ' TFileService'."
