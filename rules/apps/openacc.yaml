# OpenACC and OpenMP offload with NVIDIA's HPC compilers.

- id: openacc-data-not-present
  title: a variable is not on the GPU where the code expects it
  match:
    - 'FATAL ERROR: data in [\w ]{1,20}? clause was not found on device'
    - 'FATAL ERROR: variable in data clause is partially present on the device'
  causes:
    - summary: no data region covers it at this point
      when: not line ~ 'partially'
      fix:
        text: >-
          Add the variable that the line names to an enter data or data directive, after it is
          allocated. A structure's pointer members need their own, after the parent.
    - summary: an overlapping range is already there, with other bounds or from freed memory
      when: line ~ 'partially'
      fix:
        text: Use the same bounds everywhere, and run exit data delete before the host frees it.
  sources:
    - https://github.com/E3SM-Project/E3SM/issues/4363
    - https://github.com/MPAS-Dev/MPAS-Model/issues/1006
  examples:
    - 'FATAL ERROR: data in PRESENT clause was not found on device 1: name=density host:0x5841ba50'
    - 'FATAL ERROR: variable in data clause is partially present on the device: name=a'
  near_misses:
    - '12, Generating present(a(:))'

- id: openacc-wrong-target
  title: the program has no offload code for this GPU
  match:
    - 'This file was compiled: -(?:ta|acc|gpu)='
    - 'Accelerator Fatal Error: (?:This file was compiled(?!: -)|Failed to find device function|No (?:CUDA|NVIDIA/CUDA) (?:device code|version of this construct) available)'
    - Rebuild this file with -(?:gpu=|ta=tesla:)cc\d+ to use
  let:
    sm: near('Rebuild this file with \S*?cc(\d+)')
  causes:
    - summary: it was compiled for another architecture
      fix:
        text: Compile and link everything with -gpu=cc{sm|XY}, or with -gpu=ccall.
    - summary: the code did not load, although the target is right
      fix:
        text: >-
          Give the link step the same -acc, -mp=gpu and -gpu options, and use a CUDA version that
          the driver supports. An earlier fault on the GPU can also end in this message.
  sources:
    - https://github.com/horses-framework/horses3d-gpu/issues/65
  examples:
    - log: |
        Accelerator Fatal Error: This file was compiled: -acc=gpu -gpu=cc70
        Rebuild this file with -gpu=cc86 to use NVIDIA Tesla GPU 0
      says: cc86
    - Rebuild this file with -gpu=cc80 to use NVIDIA Tesla GPU 0
    - 'This file was compiled: -ta=tesla:cc70'
    - 'Accelerator Fatal Error: No CUDA device code available'
  near_misses:
    - nvfortran -acc -gpu=cc80 -c a.f90

- id: openmp-offload-failed
  title: an OpenMP target region could not run on the GPU
  rank: vague
  match:
    - failure of target construct while offloading is mandatory
    - 'libgomp: target function wasn''t mapped'
  causes:
    - summary: the program has no code for this GPU, or sees no GPU
      fix:
        text: >-
          Compile and link every part with the same offload options for this GPU
          (--offload-arch=native in Clang, -foffload in GCC), and check that the job has a GPU.
    - summary: the region used data that is not mapped, or crashed
      fix:
        text: >-
          Build with -g and run with LIBOMPTARGET_INFO=-1 to see the mappings, and map what each
          pointer points to.
  sources:
    - https://github.com/llvm/llvm-project/issues/60221
    - https://github.com/llvm/llvm-project/issues/56790
  examples:
    - 'Libomptarget fatal error 1: failure of target construct while offloading is mandatory'
    - 'libgomp: target function wasn''t mapped'
  near_misses:
    - 'libgomp: Thread creation failed: Resource temporarily unavailable'
