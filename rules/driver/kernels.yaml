# The program holds no code that this GPU or this driver can run.

- id: cuda-no-kernel-image
  title: the program has no code for this GPU
  refines:
    cuda-error: cuda_error(code).number == 209 or cuda_error(code).number == 98
  match:
    - No binary for GPU\. Your nvidia driver may be out-of-date
    - 'miner not compiled for the gpu architecture'
  let:
    sm: first(log.sm, device(0).sm)
    capability: first(arch(sm).capability, device(0).capability)
    torch: has(near('(?i)torch|RuntimeError:\sCUDA error'))
    variable: first(program_code(device(0).sm).barred_by, if(torch, framework('torch', device(0).sm).barred_by))
  works: if(system().running, if(torch, framework('torch', device(0).sm).runs, program_code(device(0).sm).runs))
  causes:
    - summary: this is a ROCm build, and it leaves out the AMD GPU's gfx target
      when: log.rocm_build
      fix:
        text: >-
          Find the target with rocminfo and rebuild with it in GPU_TARGETS, or borrow a related one
          with HSA_OVERRIDE_GFX_VERSION.
    - summary: >-
        this PyTorch build has no kernels for the GPU's architecture[[ (sm_{sm})]], which is too new
        or too old for it
      when: torch
      check: not framework('torch', device(0).sm).runs and not has(variable)
      observed: >-
        PyTorch {framework('torch', device(0).sm).version} holds
        {framework('torch', device(0).sm).targets}, and the {device(0).name} is sm_{device(0).sm}
      fix:
        text: >-
          Install {torch_gpu(sm).build|a PyTorch build that lists it (cu128 or newer for RTX 50
          cards, cu126 or cu118 for GTX 900 and 1000 cards)}, with the command from
          pytorch.org/get-started. A GPU older than any build needs PyTorch compiled from source.
        commands:
          - python -c "import torch; print(torch.cuda.get_device_capability(), torch.cuda.get_arch_list())"
    - summary: a compiled extension was built for other GPUs
      when: torch
      fix:
        text: >-
          Rebuild it with TORCH_CUDA_ARCH_LIST set to the GPU's compute capability, after deleting
          its build folder and pip's cached wheel.
        env:
          TORCH_CUDA_ARCH_LIST: '{capability}'
    - summary: >-
        {log.program|it} was compiled for other architectures than this GPU's[[ (sm_{sm})]]
      when: not torch
      check: not program_code(device(0).sm).runs and not has(variable)
      observed: >-
        {program_code(device(0).sm).path} holds {program_code(device(0).sm).targets}, and the
        {device(0).name} is sm_{device(0).sm}
      fix:
        text: >-
          Rebuild for the GPU's compute capability, with -gencode
          arch=compute_{sm|XY},code=sm_{sm|XY} or CMAKE_CUDA_ARCHITECTURES={sm|native}[[, using CUDA
          {arch(sm).first_cuda} or later]]. {log.refit|For a ready-made program, choose a build that
          lists the GPU.} An old GPU needs a build made with an older CUDA, a new GPU a newer one.
        commands:
          - nvidia-smi --query-gpu=name,compute_cap --format=csv
        env:
          NVCC_APPEND_FLAGS: >-
            {if(not program_code(device(0).sm).runs and not program_code(device(0).sm).direct,
                join(env('NVCC_APPEND_FLAGS'), if(env('NVCC_APPEND_FLAGS'), ' ', ''),
                     '-gencode arch=compute_', sm, ',code=sm_', sm))}
    - summary: CUDA_FORCE_PTX_JIT or CUDA_DISABLE_PTX_JIT bars the only code that suits this GPU
      check: if(has(variable), 'yes', if(env('CUDA_FORCE_PTX_JIT') == '' and env('CUDA_DISABLE_PTX_JIT') == '', 'no'))
      observed: '{variable} is 1[[, and the program holds {program_code(device(0).sm).targets}]]'
      fix:
        text: Unset it. These variables serve only to test that a program holds both kinds of code.
        env:
          variable: null
    - summary: the kernel was not registered, as when toolkit versions are mixed or device linking is missed
      when: if(torch or not has(code) or cuda_error(code).number != 98, 'no')
      fix:
        text: Compile and link everything with one toolkit, and device-link code built with -rdc.
  avoid: updating the driver, which adds no code to the program
  sources:
    - CUDA 13.0 include/driver_types.h
    - https://github.com/ComputationalRadiationPhysics/cuda_memtest/issues/33
    - https://github.com/Comfy-Org/ComfyUI/issues/7378
    - https://github.com/mumax/3/issues/278
    - https://github.com/fireice-uk/xmr-stak/issues/295
  examples:
    - log: 'CUDA error at a.cu:9: no kernel image is available for execution on the device'
      says: gencode
    - log: 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
      says: PyTorch
    - 'Error: invalid device function 8'
    - No binary for GPU. Your nvidia driver may be out-of-date
    - log: cudaErrorNoKernelImageForDevice
      says: sm_90
      machine: {device.sm: 90, program_code.runs: no}
    - log: |
        ggml_cuda_init: found 1 ROCm devices:
        CUDA error: invalid device function
      says: ROCm
    - 'WARNING: NVIDIA GPU 0: miner not compiled for the gpu architecture 20.'
  near_misses:
    - 'grub: no kernel image found'
    - log: cudaErrorNoKernelImageForDevice
      machine: {device.sm: 90, program_code.runs: yes}

- id: cuda-ptx-too-new
  title: the driver is too old to compile the program's PTX
  refines:
    cuda-error: cuda_error(code).number == 222
  let:
    sm: first(log.sm, device(0).sm)
    built_with: first(log.cuda, log.torch_cuda)
  causes:
    - summary: >-
        the toolkit[[ (CUDA {built_with})]] is newer than the driver[[ (CUDA {log.driver_cuda})]],
        and {log.program|the program} has no machine code for this GPU
      check: if(minor(built_with) > driver().cuda, 'yes')
      observed: the driver here supports CUDA up to {driver().cuda}
      fix:
        text: >-
          Update the NVIDIA driver[[ to {toolkit(minor(built_with)).driver} or newer]]. Or rebuild
          with machine code for the GPU (-arch=native[[ or -arch=sm_{sm}]]), or with a toolkit no
          newer than the CUDA version that nvidia-smi shows.[[ {log.refit}]]
  sources:
    - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
    - https://github.com/NVIDIA/gvdb-voxels/issues/120
  examples:
    - 'CUDA error at k.cu:11: the provided PTX was compiled with an unsupported toolchain.'
    - log: |
        Cuda compilation tools, release 12.8, V12.8.93
        CUDA_ERROR_UNSUPPORTED_PTX_VERSION
      says: '570'
      machine: {driver.cuda: '12.2'}
  near_misses:
    - 'warning: building with an unsupported toolchain'
