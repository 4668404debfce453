# OptiX, and Blender's renderer Cycles, which words CUDA's errors in its own way.

- id: optix-driver-too-old
  title: the driver is too old for this program's OptiX
  match:
    - OPTIX_ERROR_UNSUPPORTED_ABI_VERSION(?!\s*[=,)]|:\s*(?:$|return))
    - (?i)optix.{0,80}?(?:code|error):? \(?7801\b
    - OptiX initialization failed because the installed NVIDIA driver is too old
  causes:
    - summary: OptiX is part of the driver, and the program was built with a newer SDK
      fix:
        text: Update the NVIDIA driver, or use a build made with an older OptiX SDK.
  sources:
    - https://github.com/NVIDIA/optix-dev/blob/HEAD/include/optix_types.h
    - https://github.com/blender/cycles/blob/HEAD/src/device/optix/device.cpp
  examples:
    - 'OPTIX_ERROR_UNSUPPORTED_ABI_VERSION: Optix call ''optixInit()'' failed'
    - Optix call (optixInit()) failed with code 7801 (line 150)
    - OptiX initialization failed because the installed NVIDIA driver is too old. Please update to the latest driver first!
  near_misses:
    - '    OPTIX_ERROR_UNSUPPORTED_ABI_VERSION = 7801,'

- id: optix-library-missing
  title: the driver's OptiX library did not load
  match:
    - OPTIX_ERROR_(?:LIBRARY|ENTRY_SYMBOL)_NOT_FOUND(?!\s*[=,)]|:\s*(?:$|return))
    - (?i)optix.{0,80}?(?:code|error):? \(?780[45]\b
    - (?:Failed to load|Error reading) OptiX library
    - Unable to load denoiser weights
  # Blender tries OptiX at every start, and goes on without it.
  unless: OptiX\sinitialization\sfailed\swith\serror\scode
  let:
    legacy: line ~ 'OptiX library'
  causes:
    - summary: the program uses OptiX 6, which drivers from 590 on have dropped
      when: if(legacy, log.driver >= 590, 'no')
      fix:
        text: Use a release built on OptiX 7 or later, or go back to an older driver, of the 580 series.
    - summary: the container was given only the driver's compute libraries
      when: if(log.container, 'yes')
      fix:
        text: >-
          Start it with NVIDIA_DRIVER_CAPABILITIES=all and a current NVIDIA Container Toolkit. The
          denoiser also needs the host's /usr/share/nvidia/nvoptix.bin.
    - summary: the driver is old, or was installed without libnvoptix, as on servers and under WSL
      fix:
        text: >-
          Install the whole of a current driver; on Ubuntu, libnvidia-gl of the same version has it.
          Under WSL, use the program's CUDA mode or run it on Windows.
  sources:
    - https://github.com/owl-project/NVISII/issues/107
    - https://github.com/NVIDIA/nvidia-docker/issues/990
    - https://github.com/DeclanRussell/NvidiaAIDenoiser/issues/34
  examples:
    - 'RuntimeError: OPTIX_ERROR_LIBRARY_NOT_FOUND: Library not found'
    - Optix call (optixInit()) failed with code 7804 (line 152)
    - log: '[OptiX]: Failed to load OptiX library'
      says: OptiX 6
    - '[ 2][    DENOISER]: Unable to load denoiser weights'
  near_misses:
    - '  return OPTIX_ERROR_LIBRARY_NOT_FOUND, 0'

- id: cycles-out-of-memory
  title: the scene does not fit in the GPU's memory
  rank: symptom
  follows: [cycles-kernel-fault]
  match:
    - System is out of GPU (?:and shared host )?memory
    - Out of memory in (?:CUDA queue|cu[A-Z]\w+\()
    - Failed to (?:create|retain) CUDA context \(Out of memory\)
  causes:
    - summary: its textures, geometry and render buffers are too large, or the GPU is shared
      fix:
        text: >-
          Close other GPU programs and the rendered viewport. Under Simplify, limit the texture size
          and subdivision; use a smaller tile size, and denoise on the CPU. Or render on the CPU.
  sources:
    - https://github.com/blender/cycles/blob/HEAD/src/device/device.cpp
  examples:
    - 'Error: System is out of GPU and shared host memory'
    - Out of memory in CUDA queue enqueue (integrator_shade_surface)
    - Failed to retain CUDA context (Out of memory)
  near_misses:
    - 'Fra:1 Mem:112.30M (Peak 130.02M) | Sample 1/128'

- id: cycles-kernel-fault
  title: a Cycles kernel crashed on the GPU
  match:
    - (?:Illegal address|Illegal instruction|Misaligned address|Launch failed|Launch exceeded timeout) in (?:CUDA queue|cu[A-Z]\w+\()
    - Failed to (?:create|retain) CUDA context \((?:Illegal address|Launch failed)\)
    - 'CUDA error at cuCtxCreate: (?:Illegal address|Launch failed)'
  causes:
    - summary: the GPU's memory is nearly full, or the driver or Blender has a bug
      fix:
        text: >-
          Restart Blender, simplify the scene, and switch between CUDA and OptiX with the CPU
          unticked. Update Blender and the driver.
    - summary: the GPU is overclocked or unstable
      fix:
        text: Return it to reference clocks. If a simple scene fails too, test the card.
    - summary: Windows reset the driver after a long kernel
      when: line ~ 'timeout'
      fix:
        text: Use smaller tiles, raise TdrDelay, or render on a GPU that drives no display.
  sources:
    - https://github.com/blender/cycles/blob/HEAD/src/device/cuda/queue.cpp
    - https://github.com/KillzXGaming/Switch-Toolbox/issues/657
  examples:
    - Illegal address in CUDA queue copy_from_device (integrator_shade_surface)
    - Failed to retain CUDA context (Illegal address)
    - 'CUDA error at cuCtxCreate: Illegal address'
  near_misses:
    - Illegal instruction (core dumped)

- id: cycles-no-kernel
  title: this Blender has no Cycles kernel that the GPU can load
  match:
    - CUDA binary kernel for this graphics card compute capability \([\d.]+\) not found
    - CUDA (?:backend requires|device supported only with) compute capability [\d.]+ or up
    - CUDA nvcc compiler not found\. Install CUDA toolkit
    - Failed to load (?:CUDA|OptiX) kernel from '
    - CUDA kernel compilation failed, see console
  causes:
    - summary: the GPU is too old for this Blender
      when: line ~ 'or up'
      fix:
        text: Render on the CPU, or use an older Blender.
    - summary: the GPU is newer than this Blender, or the package was built without GPU kernels
      fix:
        text: Install a current build from blender.org in place of the distribution's.
    - summary: the driver is too old for its kernels
      fix:
        text: Update the NVIDIA driver.
  sources:
    - https://github.com/blender/cycles/blob/HEAD/src/device/cuda/device_impl.cpp
  examples:
    - CUDA binary kernel for this graphics card compute capability (8.6) not found.
    - CUDA backend requires compute capability 5.0 or up, but found 3.5.
    - CUDA nvcc compiler not found. Install CUDA toolkit in default location.
    - Failed to load OptiX kernel from 'lib/kernel_optix.ptx' (OPTIX_ERROR_INTERNAL_COMPILER_ERROR)
    - CUDA kernel compilation failed, see console for details.
  near_misses:
    - Loading render kernels (may take a few minutes the first time)

- id: cycles-no-device
  title: Cycles found no GPU of the requested type
  match:
    - Found no Cycles device of the specified type
    - No compatible GPUs found for (?:Cycles|path tracing)
  causes:
    - summary: >-
        the session has no GPU, its driver is missing or too old, or this Blender does not support
        the GPU
      fix:
        text: >-
          Check nvidia-smi in the same shell; in a notebook, choose a GPU runtime. Or render with
          --cycles-device CPU. Builds from blender.org have the GPU kernels that some distributions
          leave out.
    - summary: OPTIX was asked for, and the driver's OptiX library is missing
      fix:
        text: Use --cycles-device CUDA, or give a container NVIDIA_DRIVER_CAPABILITIES=all.
  sources:
    - https://github.com/drmichaeldouglass/blenderGoogleGPU/issues/5
  examples:
    - 'Error: Found no Cycles device of the specified type'
    - No compatible GPUs found for Cycles
  near_misses:
    - blender -b scene.blend -f 1 -- --cycles-device CUDA

- id: optix-call-failed
  title: an OptiX call failed
  rank: vague
  match:
    - \bOPTIX_ERROR_(?!LIBRARY_NOT|ENTRY_SYMBOL|UNSUPPORTED_ABI)[A-Z_]+\b(?!\s*[=,;]|:\s*(?:$|return))
    - 'OptiX Error: |Could not initialize OptiX'
    - 'jit_optix_(?:compile|check)\(\): '
  unless: \bcase\s|\breturn\s|[=!]=\s*OPTIX|(?i:warn)
  causes:
    - summary: the driver's OptiX is too old for the program, or has a bug with it
      fix:
        text: >-
          Update the NVIDIA driver, or go back to the last one that worked, and update the program.
          Meanwhile use its CUDA or CPU mode. A container needs NVIDIA_DRIVER_CAPABILITIES=all.
    - summary: the scene does not fit in the GPU's memory
      when: if(line ~ 'MEMORY', 'yes')
      fix:
        text: Close other GPU programs, and reduce the geometry, textures or resolution.
    - summary: the program passed invalid input, or PTX for another GPU or a newer CUDA
      fix:
        text: >-
          Turn on OptiX's validation mode and log callback, and compile the PTX with a toolkit no
          newer than the driver.
  sources:
    - https://github.com/NVIDIA/optix-dev/blob/HEAD/include/optix_types.h
    - https://github.com/mitsuba-renderer/drjit-core/blob/HEAD/src/optix_core.cpp
    - https://github.com/mitsuba-renderer/mitsuba3/issues/1559
  examples:
    - 'jit_optix_check(): API error 7200 (OPTIX_ERROR_INVALID_INPUT): "Invalid input"'
    - 'RuntimeError: Could not initialize OptiX!'
    - 'Critical Dr.Jit compiler failure: jit_optix_compile(): optixPipelineCreate() failed'
  near_misses:
    - '    OPTIX_ERROR_INVALID_VALUE = 7001,'

- id: optix-denoiser-failed
  title: the OptiX denoiser did not start
  match:
    - 'Failed to create OptiX denoiser'
    - '(?:GPU|OptiX) denoiser creation has failed'
  follows: [optix-library-missing]
  causes:
    - summary: the driver's weights file, nvoptix.bin, is not visible, as in a container, Flatpak or Colab
      fix:
        text: >-
          Provide /usr/share/nvidia/nvoptix.bin from the same driver version; a current NVIDIA
          Container Toolkit mounts it. Or choose OpenImageDenoise as the denoiser.
    - summary: the GPU has too little memory left, or its driver is too old
      fix:
        text: Denoise on the CPU, lower the resolution, or update the driver.
  sources:
    - https://github.com/ynshung/blender-colab/issues/22
    - https://github.com/flathub/org.blender.Blender/issues/146
  examples:
    - 'Failed to create OptiX denoiser'
    - 'E1216 11:29:07.508268  1742 denoiser_gpu.cpp:119] GPU denoiser creation has failed.'
  near_misses:
    - 'Loading denoising kernels'
