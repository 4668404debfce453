# Guesses about profilers and debuggers.

- id: guess-debugger
  title: cuda-gdb seems unable to take over the GPU
  rank: guess
  match:
    - '\bCUDBG_ERROR_\w+'
    - '\bcuda-gdb\b|(?i)\bCUDA debugg(?:er|ing)\b|\blibcudadebugger'
    - '(?<=cuda-gdb/)\S{1,80}: internal-error'
  needs: not log.installing
  causes:
    - summary: cuda-gdb needs a Python or curses library that is not installed
      when: if(line ~ '(?i)python|tinfo|curses', 'yes', 'no')
      fix:
        text: Install the version that the message names, or use the cuda-gdb of a newer toolkit.
    - summary: the GPU drives a display, and cannot be halted
      when: if(line ~ 'WATCHDOGGED', 'yes', 'no')
      fix:
        text: >-
          Set CUDA_DEBUGGER_SOFTWARE_PREEMPTION=1, or debug on a GPU without a display.
    - summary: cuda-gdb itself has a bug
      when: if(line ~ 'internal-error', 'yes', 'no')
      fix:
        text: Use the cuda-gdb of a newer toolkit, or plain gdb for host code.
    - summary: cuda-gdb does not fit the driver, or another debugger holds the GPU
      fix:
        text: >-
          Use the cuda-gdb of a CUDA version that nvidia-smi allows, or update the driver. End other
          debugging sessions.
  sources:
    - https://github.com/NVIDIA/cuda-gdb/blob/HEAD/gdb/cuda/cuda-api.c
    - https://github.com/NVIDIA/cuda-gdb/issues/5
  examples:
    - 'fatal:  All CUDA devices are used for display and cannot be used while debugging. (error code = CUDBG_ERROR_ALL_DEVICES_WATCHDOGGED(0x18)'
    - 'cuda-gdb: failed to frob'
    - log: |
        cuda-gdb/7.12/gdb/block.c:456: internal-error: set_block_compunit_symtab: Assertion `gb->compunit_symtab == NULL' failed.
      says: 'plain gdb'
  near_misses:
    - 'fatal: GDB_ERROR_UNKNOWN'

- id: guess-nsys
  title: Nsight Systems seems unable to record or read a profile
  rank: guess
  match:
    - '\bnsys(?:-ui|-rep)?\b(?!-)|(?i)nsight[ -]systems|(?-i:\bQuadD(?![a-z])\w*)|\bqd(?:strm|rep)\w*|Importer error status|No reports were generated|ToolsInjection'
  needs: >-
    not log.compiling and not log.linking and not log.installing and not line ~ 'error status: (?!Import|The imp|An unk)|were generated(?!\W*$)|nsys\W+invalid value'
  causes:
    - summary: no recording is under way in that session
      when: if(has(near('not applicable in this state')), 'yes', 'no')
      fix:
        text: >-
          The capture range has already stopped it; look for the report named above. Use either nsys
          start and stop or a capture range, and list the sessions with nsys sessions list.
    - &no_window
      summary: the window needs a display and the X11 libraries of Qt
      when: if(has(near('platform plugin .xcb')), 'yes', 'no')
      fix:
        text: >-
          Install libxcb-cursor0 and libxcb-xinerama0, and set DISPLAY. On a server, collect the
          report on the command line and open it on your own machine.
    - summary: it is not installed, and the toolkit has only a script that starts it
      when: if(line ~ '(?i)not (?:found|installed)|n.t been installed|no such file', 'yes', 'no')
      fix:
        text: Install it from NVIDIA's repository or site, and run it from its own folder.
    - summary: >-
        the importer is missing, or the report is from a newer version than the one that reads it
      when: >-
        if(line ~ '(?i)import|qdstrm|qdrep|nsys-rep|Unknown (?:driver|runtime) API', 'yes', 'no')
      fix:
        text: >-
          Install a current Nsight Systems from NVIDIA, and record and open the report with that one
          version. Its QdstrmImporter converts a .qdstrm file.
    - summary: the program ended or was killed before anything was recorded
      when: if(line ~ '(?i)No reports|not contain|no data|no CUDA', 'yes', 'no')
      fix:
        text: >-
          Check that it reaches the capture range, such as cudaProfilerStart, and exits normally.
          Try without --capture-range and --delay.
    - summary: the kernel forbids CPU sampling
      when: if(line ~ '(?i)perf_event|paranoid|sampling', 'yes', 'no')
      fix:
        text: Pass --sample=none --cpuctxsw=none, or lower kernel.perf_event_paranoid to 2.
    - summary: this nsys is older than the driver, the GPU or the program's CUDA
      fix:
        text: >-
          Update Nsight Systems; the copy in an old toolkit or a distribution's package lags behind.
    - summary: nsys lacks a permission, or space for its temporary files
      fix:
        text: >-
          Point TMPDIR at a writable folder with room. GPU metrics need root, or --cap-add=SYS_ADMIN
          in a container.
  sources:
    - https://github.com/vllm-project/vllm/issues/20178
    - https://github.com/JuliaGPU/CUDA.jl/issues/1282
  examples:
    - 'nsys: the agent failed to frob'
  near_misses:
    - 'nsys_count: invalid value'
    - 'Importer failed on row 3'
    - 'ERROR: No reports were generated for this quarter'
    - 'Error: connect ECONNREFUSED 127.0.0.1:5432 while running nsys-backup'
    - 'ERROR: Nsys Platform daemon failed to load plugin'
    - 'ERROR: cannot load QuadDecoder firmware'
    - 'error: QuadDraw failed: index out of range'

- id: guess-kernel-profiler
  title: the profiler seems unable to measure the program's kernels
  rank: guess
  match:
    - '(?i)\bnvprof\b|\bnvvp\b|nsight[ -]compute|nv-nsight-cu|\bncu-(?:ui|rep)\b|\bncu\b|(?<![a-z])cupti|\bNVP[AW]_\w+|ERR_NVGPUCTRPERM|\bperfworks'
    - '(?i)==(?:ERROR|WARNING|PROF)== |(?<==)=(?:=|\d+==) (?:Error|Warning): (?=.*(?:profil|metric|event|cuda))|(?:unable|failed) to profile (?:application|kernel)'
    - '(?i)==Error== ?(?:LaunchFailed|The application returned|An error occurred while trying)'
  needs: >-
    not log.linking and not log.installing and (log.running or line ~ 'CUPTI_ERROR') and not line ~ '(?i)\bncu\b(?!-)(?!.*(?:profil|kernel|cuda))|Sanitizer|profile application \w|^\W*==ERROR== (?!.*(?:profil|kernel|cuda|gpu|device|driver|metric|section|launch|application|target))|XPU|PTI_(?<!CUPTI_)'
  causes:
    - summary: the GPU's counters are in use, or are sampled too often
      when: if(line ~ 'GPU Metrics|PeriodicSampler', 'yes', 'no')
      fix:
        text: >-
          Stop DCGM and other profilers, lower --gpu-metrics-frequency, or upgrade Nsight Systems.
    - summary: the profile holds no kernel
      when: if(line ~ 'no such table', 'yes', 'no')
      fix:
        text: >-
          Check that the program launches kernels while the profiler records, and that it ends
          normally.
    - *no_window
    - summary: the target is a script, not a program
      when: if(line ~ 'not an executable', 'yes', 'no')
      fix:
        text: >-
          Name the interpreter, as in ncu python train.py.
    - summary: it is not installed, and the toolkit has only a script that starts it
      when: >-
        if(line ~ '(?i)^(?!.*cupti).*(?:not (?:found|installed)|n.t been installed|no such file)', 'yes', 'no')
      fix:
        text: Install it from NVIDIA's repository or site, and run it from its own folder.
    - summary: CUPTI's library is not on the library path
      when: if(line ~ '(?i)libcupti|cupti64|load|dlopen|not available', 'yes', 'no')
      fix:
        text: >-
          Add the toolkit's extras/CUPTI/lib64 to LD_LIBRARY_PATH, or to PATH on Windows, in the
          CUDA version that the program was built for.
    - summary: the program launched no kernel that the profiler saw
      when: if(line ~ '(?i)No kernels|no profile data|not connect|before first', 'yes', 'no')
      fix:
        text: >-
          Check that it runs without the profiler and that the kernel filter matches. Pass
          --target-processes all to ncu, or --profile-child-processes to nvprof.
    - summary: profiling of unified memory fails on this system
      when: if(line ~ '(?i)unified memory', 'yes', 'no')
      fix:
        text: Pass --unified-memory-profiling off, or use nsys.
    - summary: another profiler or monitor holds the counters
      when: if(line ~ '(?i)resource|MULTIPLE_SUBSCRIBERS|already|lock', 'yes', 'no')
      fix:
        text: >-
          Run one profiler at a time, and pause DCGM with dcgmi profile --pause. Point TMPDIR at a
          folder of your own.
    - summary: the program itself fails, or does not survive the replay of its kernels
      when: >-
        if(line ~ '(?i)returned (?:an error|non-zero)|received signal|LaunchFailed', 'yes', 'no')
      fix:
        text: >-
          Run it alone, and under compute-sanitizer. Then profile fewer kernels, or pass
          --replay-mode application to ncu.
    - summary: this GPU or profiler version has no such metric or section
      when: if(line ~ '(?i)metric|section', 'yes', 'no')
      fix:
        text: >-
          List them with ncu --query-metrics and --list-sections; nvprof's names do not carry over.
    - summary: the Visual Profiler needs Java 8 and a display
      when: if(line ~ '(?i)nvvp|java', 'yes', 'no')
      fix:
        text: Start it with nvvp -vm and the path of a Java 8 runtime, or use Nsight Systems.
    - summary: the driver lets only administrators read the GPU's performance counters
      fix:
        text: >-
          Run the profiler with sudo, and a container with --cap-add=SYS_ADMIN. To allow all users,
          set the nvidia module's NVreg_RestrictProfilingToAdminUsers=0, or on Windows allow access
          under Developer in the NVIDIA Control Panel.
    - summary: this version of the profiler or of CUPTI does not support the GPU or the driver
      fix:
        text: >-
          Use the one from a toolkit that fits both, and update the driver. nvprof does not support
          Ampere or later: use nsys and ncu. Current ncu does not support Pascal or earlier.
    - summary: another tool uses the counters, or the program fails by itself
      fix:
        text: Pause DCGM and other profilers, and run the program once without profiling.
  sources:
    - https://github.com/pytorch/kineto/issues/859
    - https://github.com/NVIDIA/apex/issues/737
  examples:
    - 'CUPTI could not frob the buffer'
    - '==ERROR== Failed to frob the kernel'
    - |
      ==Error==LaunchFailed
      ==PROF==Trying to shutdown target application
  near_misses:
    - 'ncu: failed to read package.json'
    - '==12==ERROR: AddressSanitizer: heap-use-after-free'
    - '==ERROR== build script failed'

- id: guess-sanitizer-start
  title: the memory checker seems unable to run the program
  rank: guess
  match:
    - '(?i)\bcompute-sanitizer\b|\bcuda-memcheck\b|libsanitizer-\w+|Internal (?:Sanitizer|Memcheck) Error|========= (?:Error|Internal)'
  needs: >-
    log.running and not line ~ '(?i)error summary|===== (?!Error: |Internal [SM])'
  follows: guess-[!g]*
  causes:
    - summary: the checker does not fit the driver or the GPU, or its installation is incomplete
      fix:
        text: >-
          Run the compute-sanitizer in the bin folder of a full toolkit that nvidia-smi allows. It
          replaced cuda-memcheck, which CUDA 12 no longer has.
    - summary: the program ends before its first CUDA call, or makes it in a child process
      fix:
        text: Check that it runs alone, and pass --target-processes all.
    - summary: the checker ran out of memory, or Windows has the debugger interface off
      fix:
        text: >-
          Use a smaller input, or --force-synchronization-limit 1. On Windows, run the toolkit's
          EnableDebuggerInterface.bat as administrator.
  sources:
    - https://github.com/intel/llvm/issues/17007
  examples:
    - 'compute-sanitizer: unable to frob'
  near_misses:
    - '========= Error summary of the test run: failed'

- id: guess-profiler
  title: PyTorch's profiler seems unable to trace the GPU
  rank: guess
  match:
    - '(?i)(?<![a-z])kineto(?![a-z]|_LIBRARY)|\bPTI_ERROR\w*'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the profiler was stopped twice, or two profilers overlap
      when: line ~ 'not running|already (?:enabled|running)'
      fix:
        text: >-
          Start and stop it once, in one thread. Do not wrap a trainer that has its own profiler in
          torch.profiler.profile.
    - summary: Intel's profiling library does not match this oneAPI
      when: >-
        if(line ~ '\bPTI_|XPU', 'yes', 'no')
      fix:
        text: >-
          Install the intel-pti version that this PyTorch requires, and take other oneAPI versions
          off the library path.
    - summary: its CUPTI does not fit the driver or the GPU
      fix:
        text: >-
          Use a PyTorch built for a CUDA that nvidia-smi allows and that knows the GPU, and take
          other copies of libcupti off the library path.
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
    - log: |
        RuntimeError: Can't disable Kineto profiler when it's not running
      says: stopped twice
  near_misses:
    - 'frob: no insight was gained'
    - 'Error: failed to read PTI_CONFIG from the environment'
    - 'ERROR: Kinetochore segmentation failed on frame 12'
    - 'ValueError: kinetoplast reads are missing from the assembly'
