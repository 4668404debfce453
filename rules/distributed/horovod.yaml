# Horovod.

- id: horovod-not-built
  title: Horovod was built without a part that the job needs
  match:
    - Extension horovod\.\w+ has not been built
    - NCCL 2\.0 library or its later version was not found
    - 'Neither MPI nor Gloo support has been built'
  unless: '[Ww]arning'
  causes:
    - summary: neither MPI nor CMake was there when Horovod was installed
      when: line ~ 'Neither MPI'
      fix:
        text: Install Open MPI, or CMake for Gloo, and reinstall Horovod with --no-cache-dir.
    - summary: the build did not find NCCL
      when: line ~ 'NCCL'
      fix:
        text: >-
          Install NCCL with its headers, and name its folder in HOROVOD_NCCL_HOME, or in
          HOROVOD_NCCL_INCLUDE and HOROVOD_NCCL_LIB.
    - summary: the framework was missing or failed to compile when Horovod was installed
      fix:
        text: >-
          Install the framework first, then reinstall Horovod with --no-cache-dir,
          HOROVOD_GPU_OPERATIONS=NCCL and HOROVOD_WITH_PYTORCH=1 or HOROVOD_WITH_TENSORFLOW=1, which
          show the build error. horovodrun --check-build lists the result.
  sources:
    - https://github.com/horovod/horovod/blob/HEAD/docs/troubleshooting.rst
    - https://github.com/horovod/horovod/blob/HEAD/horovod/common/util.py
  examples:
    - 'ImportError: Extension horovod.torch has not been built: mpi_lib_v2.so not found'
    - log: 'error: NCCL 2.0 library or its later version was not found (see error above).'
      says: NCCL
    - 'ValueError: Neither MPI nor Gloo support has been built. Try reinstalling Horovod'
  near_misses:
    - Extension horovod.torch loaded

- id: horovod-device-mismatch
  title: one rank runs on the CPU while the others use GPUs
  match:
    - 'CPU/GPU device selection: One rank specified device'
  causes:
    - summary: the framework found no GPU on one node
      fix:
        text: >-
          Check nvidia-smi and the GPU build on every node, pass the environment on with mpirun -x
          LD_LIBRARY_PATH -x PATH, and pin each rank to the GPU of hvd.local_rank().
  sources:
    - https://github.com/horovod/horovod/blob/HEAD/horovod/common/controller.cc
  examples:
    - 'FailedPreconditionError: Mismatched ALLREDUCE CPU/GPU device selection: One rank specified device GPU, but another rank specified device CPU.'
  near_misses:
    - 'Mismatched data types: One rank had type float32'

- id: horovod-ranks-stalled
  title: some Horovod ranks never joined an operation
  rank: vague
  match:
    - Horovod has been shut down\. This was caused by
    - were submitted to be reduced, gathered or broadcasted by subset of ranks
  needs: not log.python_bug
  causes:
    - summary: one rank failed or finished early
      fix:
        text: >-
          Find the first error in the logs of all ranks. Give every rank the same number of steps or
          call hvd.join(), and keep collectives out of code that only rank 0 runs.
    - summary: the nodes cannot reach each other
      fix:
        text: Run with NCCL_DEBUG=INFO, and set NCCL_SOCKET_IFNAME.
  sources:
    - https://github.com/horovod/horovod/blob/HEAD/horovod/common/common.h
  examples:
    - 'HorovodInternalError: Horovod has been shut down. This was caused by an exception on one of the ranks'
    - One or more tensors were submitted to be reduced, gathered or broadcasted by subset of ranks and are waiting
  near_misses:
    - |
      KeyError: 'label'
      Horovod has been shut down. This was caused by an exception on one of the ranks

- id: launcher-too-few-slots
  title: the launcher has fewer slots than the job has GPU processes
  match:
    - 'There are not enough slots available in the system'
    - 'Process number should not be larger than total available slots'
  needs: has(near('(?i)horovod|nccl|gres=gpu|all_reduce_perf'))
  causes:
    - summary: a host counts as one slot unless it is given more
      fix:
        text: >-
          Write -H host1:4,host2:4, or slots=4 in the hostfile, with the number of GPUs. Under a
          scheduler, request one task for each GPU.
  sources:
    - https://github.com/horovod/horovod/issues/978
    - https://github.com/horovod/horovod/issues/2090
  examples:
    - |
      $ horovodrun -np 2 -H localhost python train.py
      There are not enough slots available in the system to satisfy the 2 slots
    - |
      File "horovod/run/gloo_run.py", line 9
      ValueError: Process number should not be larger than total available slots.
  near_misses:
    - 'There are not enough slots available in the system to satisfy the 2 slots'
