# A kernel crashed. These errors stick: every later call in the process fails with the same code.

- id: cuda-illegal-address
  title: a kernel made an illegal memory access
  refines:
    cuda-error: cuda_error(code).number == 700
  follows: [device-assert-*, sanitizer-invalid-access]
  causes:
    - summary: the scene outgrew PhysX's GPU buffers, or the simulation blew up
      when: if(line ~ 'PhysX|Pxg[A-Z]', 'yes', 'no')
      fix:
        text: >-
          Run fewer environments, and raise the GPU buffer sizes in the PhysX settings. Look for
          bodies that overlap at the start, and for NaN in the actions.
    - summary: COLMAP's dense stereo ran out of memory or past the display watchdog, or its build does not fit the GPU
      when: has(near('colmap/|PatchMatch|graphics card timeout detection'))
      fix:
        text: >-
          Lower --PatchMatchStereo.max_image_size. On a GPU that drives a display, raise TdrDelay on
          Windows, or stop the desktop on Linux. Otherwise rebuild for this GPU, or with another
          CUDA version.
    - &unmapped-data
      summary: an OpenACC or OpenMP region uses data that was not copied to the GPU
      when: >-
        if(has(near('Accelerator Fatal Error|call to cu\w+ returned error \d|Failing in Thread:')), 'yes', 'no')
      fix:
        text: >-
          Set NV_ACC_NOTIFY=1 to see the last kernel. Check its data clauses and array bounds, above
          all for members of derived types, or build with -gpu=mem:managed. Try another NVHPC
          release.
    - summary: a kernel indexed out of bounds, or used a host, freed or null pointer
      fix:
        text: >-
          The call that reports it is seldom the guilty one. Rerun with CUDA_LAUNCH_BLOCKING=1 to
          find the kernel, and under compute-sanitizer (build with -lineinfo) to find the line.
          Check labels, indices and data types. If only large inputs fail, a 32-bit index overflows
          or memory ran out: use 64-bit offsets or a smaller batch.
        commands:
          - compute-sanitizer --tool memcheck PROGRAM
    - summary: a kernel was given data that lives on the CPU or on another GPU
      fix:
        text: >-
          Put all inputs on one device and select it first (cudaSetDevice, torch.cuda.set_device).
          If only GPU 0 works, choose the GPU with CUDA_VISIBLE_DEVICES.
    - summary: >-
        a kernel of {log.program|a library} has a bug for this GPU or shape, or the GPU is unstable
      fix:
        text: >-
          Update {log.program|the library} and the driver, or go back to the versions that worked.
          {log.refit|Rebuild extensions for this GPU, and try without fused attention, CUDA graphs
          or cudnn.benchmark.} If unrelated programs fail too, undo any overclock and look for an
          Xid in dmesg.
    - summary: one of the inference server's kernels has a bug for this model, GPU or batch
      when: has(near('\b(?:vllm|sglang)/'))
      fix:
        text: >-
          Upgrade the server. To find the kernel, turn CUDA graphs off (--enforce-eager in vLLM,
          --disable-cuda-graph in SGLang), then try another attention backend,
          --disable-custom-all-reduce and a smaller batch.
    - summary: this release of ggml has a bug with the model or with several GPUs
      when: has(near('ggml[-_]cuda'))
      fix:
        text: >-
          Update llama.cpp or Ollama. Meanwhile try flash attention off, GGML_CUDA_DISABLE_GRAPHS=1,
          a smaller batch (-ub), or one GPU.
    - summary: >-
        a TensorRT engine was given buffers that are too small, on the host, or from another context
      when: has(near('\[TRT\]|\[TensorRT\]'))
      fix:
        text: >-
          Give every input and output a GPU buffer for its current shape and type, in the engine's
          order. Use one execution context for each thread, on the engine's GPU. If trtexec fails
          too, upgrade TensorRT.
    - like: simulation-blew-up
      when: has(near('OpenMM|/openmm/|GROMACS|pmemd|\bNAMD|LAMMPS'))
    - summary: the card's overclock or the miner's intensity is too high
      when: log.mining
      fix:
        text: >-
          Lower the memory and core clocks and the intensity, check the risers and the power supply,
          and update the miner.
    - summary: the splatting rasterizer was built for another GPU, or the model has another format or too many points
      when: has(near('(?i)gaussian.?(?:rasteriz|view|splat)|rasterize_gaussians|occurred during rendering'))
      fix:
        text: >-
          Rebuild it with TORCH_CUDA_ARCH_LIST set for this GPU. In the viewer, load a model with
          the SH degree that it expects, and try a smaller scene or resolution.
  avoid: catching the error and going on, since the context is lost until the process restarts
  sources:
    - CUDA 13.0 include/driver_types.h
    - https://github.com/nodrogluap/OpenDBA/issues/5
    - https://github.com/AronKovacs/g-style/issues/1
    - https://github.com/colmap/colmap/issues/1020
    - https://github.com/isaac-sim/OmniIsaacGymEnvs/issues/64
  examples:
    - 'RuntimeError: CUDA error: an illegal memory access was encountered'
    - 'call to cuStreamSynchronize returned error 700: Illegal address during kernel execution'
    - 'CUDA error 77'
    - log: A CUDA error occurred during rendering:an illegal memory access was encountered.
      says: splatting
    - log: 'openmm.OpenMMException: Error downloading array energySum: CUDA_ERROR_ILLEGAL_ADDRESS (700)'
      says: 'simulation blew up'
    - log: '[TRT] [E] 1: Cuda Runtime (an illegal memory access was encountered)'
      says: 'TensorRT engine'
    - log: 'CUDA error at /home/user/colmap/src/mvs/gpu_mat.h:348 - an illegal memory access was encountered'
      says: 'COLMAP'
    - log: '[Error] [omni.physx.plugin] PhysX error: SynchronizeStreams cuEventRecord failed with error 700'
      says: 'PhysX'
    - log: |
        Failing in Thread:1
        call to cuStreamSynchronize returned error 700: Illegal address during kernel execution
      says: 'NV_ACC_NOTIFY'
    - 'CUDA: Device: 0 Thread exited with code: 77'
  near_misses:
    - 'RuntimeError: HIP error: an illegal memory access was encountered'

- id: cuda-launch-failure
  title: a kernel crashed while it ran
  rank: symptom
  refines:
    cuda-error: cuda_error(code).number == 719 or cuda_error(code).number == 53
  follows: [device-assert-*, sanitizer-invalid-access]
  causes:
    - *unmapped-data
    - summary: a thread's stack overflowed
      when: if(has(near('(?:Lane|Warp) (?:User|Syscall|Hardware) Stack Overflow')), 'yes', 'no')
      fix:
        text: >-
          Raise cudaLimitStackSize with cudaDeviceSetLimit, or avoid recursion and large local
          arrays.
    - summary: a kernel went out of bounds, often in shared memory, or hit a trap
      fix:
        text: >-
          Rerun with CUDA_LAUNCH_BLOCKING=1 to find the kernel, and under compute-sanitizer to find
          the access. Check the size of dynamic shared memory in the launch. In {log.program|a
          framework}, check labels and indices, try a smaller batch or input, and upgrade it.[[
          {log.refit}]]
        commands:
          - compute-sanitizer --tool memcheck PROGRAM
    - summary: the GPU or its driver failed, if the crash comes at random
      fix:
        text: >-
          Look for an Xid in dmesg. Undo any overclock, check power and temperature, and update the
          driver or go back to the last one that worked. If it began after a suspend, reboot.
    - summary: the display watchdog reset the GPU during a long kernel
      when: if(log.on_windows, 'yes')
      fix:
        text: Keep each launch under 2 seconds with smaller batches, or raise TdrDelay on Windows.
    - summary: a miner's settings or the card's overclock are too high
      when: log.mining
      fix:
        text: >-
          Lower the memory and core clocks and the intensity (threads and blocks), raise bfactor on
          a GPU that drives a display, and check the risers and the power supply.
    - summary: a label is not below the number of classes
      when: line ~ '\(External\) CUDA error'
      fix:
        text: Compare the labels with num_classes in the configuration.
  sources:
    - CUDA 13.0 include/driver_types.h
    - https://github.com/shocker-0x15/OptiX_Utility/issues/18
    - https://github.com/KlausT/ccminer/issues/77
    - https://github.com/xmrig/xmrig-nvidia/issues/203
    - https://github.com/PaddlePaddle/PaddleDetection/issues/8492
  examples:
    - 'RuntimeError: CUDA error: unspecified launch failure'
    - 'cuda runtime error (4) : unspecified launch failure at THCTensorCopy.c:18'
    - 'pycuda._driver.LaunchError: cuCtxSynchronize failed: launch failed'
    - 'Check failed: e == cudaSuccess || e == cudaErrorCudartUnloading: CUDA: unspecified launch failure'
    - log: '[CUDA] Error gpu 0: <cryptonight_extra_cpu_final>:391 "unspecified launch failure"'
      says: miner
    - 'call to cuStreamSynchronize returned error 719: Launch failed'
  near_misses:
    - 'job 12: launch failed'

- id: cuda-launch-timeout
  title: a kernel outlasted the display watchdog
  refines:
    cuda-error: cuda_error(code).number == 702
  causes:
    - summary: the GPU drives a display, so the watchdog ends kernels after a few seconds
      fix:
        text: >-
          Split the work into shorter launches (a smaller batch, grid or tile), or compute on a GPU
          with no display. Otherwise raise TdrDelay in the registry on Windows and reboot, or set
          Option "Interactive" "0" in xorg.conf on Linux; the screen then freezes while kernels run.
    - summary: the kernel never ends
      fix:
        text: Look for an endless loop, and for a barrier or lock that only some threads reach.
    - summary: the GPU hung, if the same work usually finishes in time
      fix:
        text: Undo any overclock, update the driver, and look for an Xid in dmesg.
  sources:
    - CUDA 13.0 include/driver_types.h
    - https://github.com/ethereum-mining/ethminer/issues/823
  examples:
    - 'CUDA error: the launch timed out and was terminated'
    - 'Cuda failure: 6'
  near_misses:
    - 'error: the launch of worker 3 timed out'

- id: cuda-misaligned-address
  title: a kernel used a misaligned address
  refines:
    cuda-error: cuda_error(code).number == 716
  follows: [sanitizer-invalid-access]
  causes:
    - summary: a pointer was cast to a wider type at an offset that is not a multiple of its size
      fix:
        text: >-
          Round each offset into a shared buffer up to the type's size (8 bytes for double, 16 for
          float4). compute-sanitizer names the access.
        commands:
          - compute-sanitizer --tool memcheck PROGRAM
    - summary: a sliced or odd-sized tensor reached a vectorised kernel
      when: log.python
      fix:
        text: >-
          Find the call with CUDA_LAUNCH_BLOCKING=1 and pass it a .clone() of the slice, or pad the
          last dimension to a multiple of 8. Updating {log.program|the library}, or running without
          half precision, often mends it.
    - summary: the pointer is garbage after an earlier out-of-bounds write
      fix:
        text: Mend the first error that compute-sanitizer reports. Undo any overclock.
  sources:
    - https://github.com/MegviiRobot/MegBA/issues/43
  examples:
    - 'RuntimeError: CUDA error: misaligned address'
    - 'GPUassert: misaligned address kernel.cu 88'
    - 'Error: misaligned address'
  near_misses:
    - 'runtime error: store to misaligned address 0x7ffd for type long'

- id: cuda-illegal-instruction
  title: a kernel ran an illegal instruction
  refines:
    cuda-error: cuda_error(code).number == 715
  causes:
    - summary: the card's overclock or the miner's intensity is too high
      when: log.mining
      fix:
        text: >-
          Return to reference clocks, above all for the memory, and check the risers and the power
          supply.
    - summary: the kernel uses instructions that this GPU lacks, or a library has a bug on it
      fix:
        text: >-
          Rebuild for exactly this GPU's architecture[[ (sm_{log.sm})]], or update {log.program|the
          library} and the driver. CUDA_LAUNCH_BLOCKING=1 shows which kernel it is.
    - summary: the kernel corrupted its stack or misused a barrier
      fix:
        text: Run it under compute-sanitizer, with --tool memcheck and then --tool synccheck.
    - summary: the GPU is unstable, if it fails at random
      fix:
        text: Undo any overclock, look for an Xid in dmesg, and try another GPU.
  sources:
    - CUDA 13.0 include/driver_types.h
    - https://github.com/ethereum-mining/ethminer/issues/902
  examples:
    - 'RuntimeError: CUDA error: an illegal instruction was encountered'
    - log: 'Fatal GPU error: CUDA error in func dev::eth::CUDAMiner::search at line 503 an illegal instruction was encountered'
      says: 'overclock'
  near_misses:
    - 'Illegal instruction (core dumped)'

- id: cuda-ecc-uncorrectable
  title: the GPU's memory has an uncorrectable ECC error
  refines:
    cuda-error: cuda_error(code).number == 214
  causes:
    - summary: a hardware fault in the GPU's memory, not a bug in the program
      fix:
        text: >-
          Move the job to another GPU and read the counters. A reboot, or a GPU reset (which ends
          every job on it), retires the bad memory. Replace the card if the errors return or
          remapping has failed.
        commands:
          - nvidia-smi -q -d ECC,ROW_REMAPPER,PAGE_RETIREMENT
  avoid: switching ECC off, which leaves the results silently wrong
  sources:
    - https://github.com/nagadit/DeepFaceLab_Linux/issues/89
  examples:
    - 'RuntimeError: CUDA error: uncorrectable ECC error encountered'
  near_misses:
    - 'Volatile Uncorr. ECC 0'

- fact: mining
  about: a cryptocurrency miner wrote the lines nearby
  else: >-
    has(near('(?i)(?:\b|cuda|eth|cc|nsf)miner|\bmining|cryptonight|ethash|\bscrypt|xmrig|scanhash_|func .set_header'))
