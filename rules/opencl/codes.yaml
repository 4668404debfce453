# Every OpenCL status, from data/tables/opencl_status.tsv, and those that have several causes.

- id: opencl-error
  title: OpenCL error {opencl_status(code).number}[[, {opencl_status(code).name}]]
  rank: symptom
  match:
    - \b(?<code>%{opencl_status.name})\b
    - >-
      (?:\b(?:clGetPlatform|clGetDevice|clGetKernel|clGetProgram|clGetEvent|clCreate|clBuildProgram|clCompileProgram|clLinkProgram|clEnqueue|clSetKernelArg|clFinish|clFlush|clWaitForEvents|clRelease)\w*(?= failed:)\s+\w+:|Error: (?:Context|CommandQueue|create_buffer) failed:|Error calling (?:cl)?[A-Z]\w+:(?= (?:OutOfResources|MemObject|InvalidCommandQueue|InvalidWork|BuildProgram))|OpenCL [Ee]rror:)(?= (?<code>%{opencl_status.short}|%{opencl_status.words}|%{opencl_status.camel})\b)
    - >-
      (?i)\bOpenCL (?:API )?(?:error|failure|exception)(?: code)?\s?[:=#]?\s?[(\[]?(?<code>-[1-9]\d{0,3})(?![\w-]|\.\d)
    - >-
      (?:\bclGetPlatformIDs|\bclGetDevice|\bclCreate|\bclBuildProgram|\bclCompileProgram|\bclLinkProgram|\bclEnqueue|\bclSetKernelArg|\bclFinish|\bclFlush|\bclWaitForEvents)\w*(?:\(\))?(?:[\s:,(\[=]|failed|with|returned|[Ee]rror|code|status|<unknown){1,16}(?<code>-[1-9]\d{0,3})(?![\w-]|\.\d)
    - >-
      (?=(?:[Ee]rror|ERROR)(?: code)?:? \(?(?<code>-[1-9]\d{0,3})\)?:? (?:in|from|on|at|when calling|calling|executing) cl[A-Z]).{1,48}?(?:\bclGetPlatformIDs|\bclGetDevice|\bclCreate|\bclBuildProgram|\bclEnqueue|\bclSetKernelArg|\bclFinish|\bclWaitForEvents)
    - 'CL ERROR CODE : (?<code>-[1-9]\d{0,3})\b(?!, info:getPlatform)'
  where: has(opencl_status(code).number)
  # Source code, compilers quoting it, the self-tests at the end of clinfo, and a tuner's trials.
  unless: >-
    (?:\bcase|\breturn|[=!]=|#\s*define)\s*\(?CL_(?!SUCCESS)|CL_\w+(?:\s+=?\s*-\d+,?\s*$|\)*;\s*$|\s*[=!]=)|^\s*\d+\s\|\s|\bf?printf\s?\(|was\snot\sdeclared|undeclared|has\sno\s(?:member|attribute)|\(NULL,\s|\bTuning\s\d+/\d
  causes:
    - summary: '{opencl_status(code).meaning}'
      fix:
        text: '{opencl_status(code).advice}'
    - summary: the program's OpenCL code is meant for AMD GPUs
      when: >-
        if(has(near('GeForce|Quadro|Tesla')) and has(near('(?i)xmrig|scratchpad|xmr-stak')), 'yes', 'no')
      fix:
        text: >-
          Turn its OpenCL backend off, and use its CUDA backend for an NVIDIA GPU.
  sources:
    - https://github.com/KhronosGroup/OpenCL-Headers/blob/HEAD/CL/cl.h
    - https://github.com/lachesis/scallion/issues/73
    - https://github.com/alibaba/MNN/issues/3811
    - https://github.com/xmrig/xmrig/issues/1609
  examples:
    - log: 'clBuildProgram(): CL_COMPILER_NOT_AVAILABLE'
      says: no OpenCL compiler
    - log: 'clCreateContext(): CL_DEVICE_NOT_AVAILABLE'
      says: cannot be used now
    - log: 'clEnqueueNDRangeKernel(): CL_INVALID_WORK_GROUP_SIZE'
      says: local work size
    - 'pyopencl._cl.LogicError: clSetKernelArg failed: INVALID_ARG_SIZE'
    - 'pyopencl.LogicError: clCreateBuffer failed: invalid buffer size'
    - 'OpenCL error -46 on line 252 of gemm.cc'
    - 'clCreateKernel failed with error code -45'
    - 'Error -52 in clEnqueueNDRangeKernel'
    - 'pyopencl._cl.RuntimeError: Context failed: OUT_OF_HOST_MEMORY'
    - 'CL ERROR CODE : -58, info:clEvent'
  near_misses:
    - 'clCreateContextFromType(NULL, CL_DEVICE_TYPE_DEFAULT)  Success (1)'
    - '#define CL_OUT_OF_RESOURCES                         -5'
    - '    case CL_INVALID_VALUE:'
    - 'OpenCL error -555'
    - 'clFinish returned 0'
    - 'Tuning 3/55 failed: CL_INVALID_WORK_GROUP_SIZE'
    - 'Build status: CL_BUILD_IN_PROGRESS'

- id: opencl-kernel-fault
  title: an OpenCL kernel crashed or ran out of resources
  rank: symptom
  refines:
    opencl-error: opencl_status(code).number ~ '^-(?:5|36|9999)$'
  match:
    - 'NVIDIA: ILLEGAL READ OR WRITE TO A BUFFER'
    - 'UNKNOWN ERROR: -9999\b'
  follows: ['xid*', 'amdgpu-*', opencl-build-failed]
  causes:
    - summary: a kernel read or wrote out of bounds, which a later call reports
      fix:
        text: >-
          Call clFinish after each launch to find the kernel, and check its indices against the
          buffers' sizes; Oclgrind finds the line. If the program is not yours, update it and the
          GPU driver, and return to stock clocks.
    - summary: the job needs more memory, registers or local memory than the device has
      fix:
        text: Use a smaller problem, batch or work-group size, and close other GPU programs.
    - summary: a kernel ran for seconds on a GPU that drives a display, and the watchdog stopped it
      fix:
        text: >-
          Split the work into shorter launches, or use a GPU without a display. On Windows the
          timeout is the registry value TdrDelay.
  sources:
    - https://github.com/XMPPwocky/nodebeefcl/issues/1
    - https://github.com/mbevand/silentarmy/issues/6
    - https://github.com/nginnever/zogminer/issues/85
  examples:
    - 'clEnqueueReadBuffer (-5)'
    - 'Error calling EnqueueReadBuffer: OutOfResources'
    - 'pyopencl._cl.LogicError: clFinish failed: <unknown error -9999>'
    - '[OPENCL]:CL ERROR:NVIDIA: ILLEGAL READ OR WRITE TO A BUFFER'
    - 'Exception in main training loop: UNKNOWN ERROR: -9999'
  near_misses:
    - 'clEnqueueReadBuffer (-30)'

# OpenCL's errors are negative, and these are numbers of CUDA's.
- id: opencl-driver-error
  title: the OpenCL driver returned {code}, which is no OpenCL status
  rank: symptom
  match:
    - Unknown OpenCL [Ee]rror:? \(?(?<code>999|221)\b
  follows: ['nvml-*', 'xid*']
  causes:
    - summary: NVIDIA's driver is in a bad state, or is only partly installed
      fix:
        text: Reboot, and check nvidia-smi and clinfo. If it persists, update or reinstall the driver.
  sources:
    - https://github.com/lightvector/KataGo/issues/582
    - https://github.com/lightgbm-org/LightGBM/issues/1410
  examples:
    - 'OpenCL error at openclhelpers.cpp, func err, line 502, error Unknown OpenCL error 999'
  near_misses:
    - 'Unknown OpenCL error: -9999'

- id: opencl-out-of-memory
  title: the OpenCL device is out of memory
  refines:
    opencl-error: >-
      opencl_status(code).number ~ '^-4$' or opencl_status(code).number ~ '^-61$' and line ~ 'DAG'
  match:
    - Not enough allocatable device memory
    - 'Error -4: Setting args for the DAG kernel'
  causes:
    - summary: the miner's data set (DAG) no longer fits this GPU
      when: if(has(near('\bDAG\b')), 'yes', 'no')
      fix:
        text: >-
          It grows with the chain and needs one large buffer. Set GPU_MAX_ALLOC_PERCENT=100 and
          GPU_SINGLE_ALLOC_PERCENT=100 for AMD, and on Windows enlarge the page file to the memory
          of all GPUs. Otherwise use a GPU with more memory.
    - summary: the buffers do not fit in the GPU's free memory
      fix:
        text: >-
          Use a smaller problem, batch, tile or workload setting, close other programs that use the
          GPU, and release buffers between steps. Drivers allocate at first use, so the failing call
          may not be the one that asked for too much.
    - summary: one buffer is over the limit for a single allocation
      fix:
        text: >-
          Compare it with "Max memory allocation" in clinfo, and split it. AMD's driver raises the
          limit with GPU_SINGLE_ALLOC_PERCENT=100 and GPU_MAX_ALLOC_PERCENT=100.
  sources:
    - https://github.com/hashcat/hashcat/blob/HEAD/src/backend.c
    - https://github.com/ethereum-mining/ethminer/issues/484
    - https://github.com/genesismining/sgminer-gm/issues/58
  examples:
    - 'pyopencl._cl.MemoryError: clEnqueueNDRangeKernel failed: MEM_OBJECT_ALLOCATION_FAILURE'
    - '* Device #1: Not enough allocatable device memory for this attack.'
    - 'Creating DAG buffer failed: clCreateBuffer: CL_INVALID_BUFFER_SIZE (-61)'
    - '[10:32:57] Error -4: Setting args for the DAG kernel and/or executing it.'
  near_misses:
    - 'clCreateBuffer(): CL_INVALID_HOST_PTR'

- id: opencl-wrong-result
  title: the GPU's result differs from the known answer
  match:
    - 'in OpenCL calculation: (?:expected|Update your GPU drivers)'
    - OpenCL self-check mismatch
    - ATTENTION! (?:OpenCL|CUDA|HIP) kernel self-test failed
  causes:
    - summary: the driver compiles the kernel wrongly
      fix:
        text: >-
          Install another version of the vendor's own driver, update the program, and delete its
          kernel cache and tuning files. If that fails, as it often does on integrated GPUs, use
          another device or the CPU build.
    - summary: the GPU is unstable
      fix:
        text: Undo any overclock or undervolt, and check the cooling and the power supply.
  avoid: turning the self-test off, which leaves the results wrong
  sources:
    - https://github.com/hashcat/hashcat/blob/HEAD/src/selftest.c
    - https://github.com/leela-zero/leela-zero/issues/2207
  examples:
    - 'Error in OpenCL calculation: expected 0.31 got 0.12 (error=158.3%)'
    - 'what():  OpenCL self-check mismatch.'
    - '* Device #1: ATTENTION! OpenCL kernel self-test failed.'
    - 'Error in OpenCL calculation: Update your GPU drivers or reduce the amount of games played simultaneously.'
  near_misses:
    - 'Starting self-test. Please be patient...'

- id: opencl-call-failed
  title: the OpenCL call {call} failed
  rank: vague
  match:
    - 'what\(\): (?<call>cl(?!GetPlatformIDs|BuildProgram)[A-Z]\w+)\s*$'
  causes:
    - summary: the driver is broken or was updated without a reboot, or the wrong device is chosen
      fix:
        text: >-
          Check clinfo, reboot, update the vendor's driver, and select the GPU's platform.
          cl::Error's err() gives the code.
    - summary: the device ran out of memory, or a kernel faulted or ran too long
      fix:
        text: Use a smaller batch or problem, redo the program's tuning, and remove any overclock.
  sources:
    - https://github.com/leela-zero/leela-zero/issues/1363
    - https://github.com/LuxCoreRender/LuxMark/issues/8
  examples:
    - |
      terminate called after throwing an instance of 'cl::Error'
        what():  clFinish
  near_misses:
    - '  what():  close failed'

- id: intel-runtime-abort
  title: Intel's GPU compute runtime aborted
  rank: vague
  match:
    - 'Abort was called at \d+ line in file:'
  causes:
    - summary: under WSL, it does not fit Intel's Windows driver
      when: if(has(near('os_interface/windows/wddm')), 'yes', 'no')
      fix:
        text: >-
          Update the Intel driver in Windows, and take a current runtime from Intel's repository in
          place of the distribution's.
    - summary: >-
        its version does not suit this kernel, or its gmmlib and compiler are of other versions
      fix:
        text: >-
          Update the kernel and all of intel-opencl-icd, Level Zero, gmmlib and IGC from one
          release. If you use another vendor's GPU, move intel.icd out of /etc/OpenCL/vendors.
  sources:
    - https://github.com/intel/compute-runtime/issues/861
    - https://github.com/intel/compute-runtime/issues/254
    - https://github.com/intel/compute-runtime/issues/688
  examples:
    - |
      Abort was called at 15 line in file:
      ../../neo/shared/source/gmm_helper/resource_info.cpp
  near_misses:
    - abort() has been called

- id: intel-buffer-too-large
  title: one buffer is larger than the Intel GPU allows
  match:
    - 'can NOT allocate memory block with size larger than 4GB'
  causes:
    - summary: Arc A cards limit each allocation to 4 GB, however much memory is free
      fix:
        text: >-
          Use a smaller batch, image or context, half precision, or sliced attention, so that no
          tensor is that large.
  sources:
    - https://github.com/intel/intel-extension-for-pytorch/issues/325
    - https://github.com/intel/intel-extension-for-pytorch/issues/492
  examples:
    - 'RuntimeError: Current platform can NOT allocate memory block with size larger than 4GB! Tried to allocate 7.62 GiB'
  near_misses:
    - 'Max memory allocation size = 4GB'
