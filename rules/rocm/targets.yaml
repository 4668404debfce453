# A ROCm program or library has no code for this GPU's gfx target.

- id: rocm-no-code-for-gpu
  title: the program has no code for this AMD GPU[[ ({target})]]
  refines:
    hip-error: hip_error(code).number ~ '^(?:98|200|209|218|303)$'
  match:
    - Unable to find code object for all current devices
    - 'HSA_STATUS_ERROR_(?:INVALID_ISA|ILLEGAL_INSTRUCTION|INVALID_CODE_OBJECT): The '
    - has no device code compatible with HIP arch
    - 'addFatBinary\(.{0,40}Assertion'
    - No device code available for function
    - hip_global\.cpp\s?:\s?\d+.{0,60}Cannot find Symbol
    - 'No compatible code objects found for: (?<target>gfx\w+)'
    - 'callbackQueue aborting with status: 0x100f'
    - 'HIP binary kernel for this graphics card'
    - 'HIP error: Invalid device function'
  let: &lets
    target: >-
      first(extract(line, '(?:GPU arch ?:|AMDGPU version ?:|gpu_type=|gfx_target=|_lazy_)\s*(gfx[0-9a-f]+)'),
            near('(?:Name:\s+|Device \d+: [^\n]{1,60}, |AMD arch: |gcnArchName\W+|compute=|Devices:\s+\S*)(gfx[0-9a-f]+)'))
    override: gfx(target).override
  causes: &causes
    - summary: AMD's ROCm packages no longer support {target} ({gfx(target).family})
      when: has(gfx(target).dropped)
      fix:
        text: >-
          Use an older ROCm, or your distribution's packages if they still include {target}.
          AMD's TheRock project has untested builds for gfx900, gfx906 and gfx90c. A Vulkan backend
          needs no ROCm.
    - summary: the build leaves out the GPU's gfx target
      fix:
        text: >-
          Find the target with rocminfo, and install a newer ROCm build that includes it, or rebuild
          with it in PYTORCH_ROCM_ARCH, GPU_TARGETS or --offload-arch. {if(has(override),
          join('On Linux, HSA_OVERRIDE_GFX_VERSION=', override, ' may work too: it runs the code of a related GPU.'),
          if(has(target), 'Unset any HSA_OVERRIDE_GFX_VERSION of another family.',
          'On Linux a Radeon can borrow related code: HSA_OVERRIDE_GFX_VERSION=10.3.0 for RX 6000, 11.0.0 for RX 7000.'))}
        env:
          HSA_OVERRIDE_GFX_VERSION: '{if(log.on_linux, override)}'
    - summary: the program also picked up the processor's integrated GPU
      when: if(gfx(target).integrated, 'yes')
      fix:
        text: >-
          If there is a discrete GPU, show only that one with HIP_VISIBLE_DEVICES or
          ROCR_VISIBLE_DEVICES, or turn the integrated one off in the BIOS.
  sources:
    - https://github.com/ROCm/ROCm/issues/4380
    - https://github.com/ROCm/ROCm/issues/5555
    - https://github.com/ROCm/ROCm/issues/3040
    - https://github.com/ROCm/ROCm/issues/6049
    - https://github.com/Comfy-Org/ComfyUI/issues/3574
    - https://github.com/ROCm/TheRock/blob/HEAD/SUPPORTED_GPUS.md
    - https://github.com/ROCm/hip/issues/499
    - https://github.com/ROCm/MIVisionX/issues/1437
    - https://github.com/ROCm/hip/issues/2245
    - https://github.com/Bforartists/Bforartists/issues/4537
  examples:
    - 'RuntimeError: HIP error: invalid device function'
    - 'guarantee(false && "Unable to find code object for all current devices!")'
    - 'aborting with error : HSA_STATUS_ERROR_INVALID_ISA: The instruction set architecture is invalid. code: 0x100f'
    - 'ERROR: HIP kernel flash_attn_ext_f16 has no device code compatible with HIP arch 1300.'
    - log: |
        Device 0: AMD Radeon RX 6700 XT, gfx1031 (0x1031), VMM: no, Wave Size: 32
        ROCm error: invalid device function
      says: HSA_OVERRIDE_GFX_VERSION=10.3.0 may work
    - 'hip_code_object.cpp:762: hip::FatBinaryInfo** hip::StatCO::addFatBinary(const void*, bool): Assertion `err == hipSuccess'' failed.'
    - 'what():  No device code available for function: _Z3foo, for agent: gfx803'
    - 'hip_global.cpp:114 : Cannot find Symbol with name: _Z6kernel'
    - ':1:hip_fatbin.cpp :536 : 9585 us:  No compatible code objects found for: gfx1030, value of HIP_FORCE_SPIRV_CODEOBJECT: 0'
    - ':0:rocdevice.cpp :2180: 19701820608 us: Device::callbackQueue aborting with status: 0x100f'
    - 'HIP binary kernel for this graphics card compute capability (11.0) not found.'
    - 'HIP error: Invalid device function'
  near_misses:
    - 'RuntimeError: CUDA error: invalid device function'

- id: rocblas-no-kernels
  title: '{if(line ~ ''(?i)blaslt'', ''hipBLASLt'', ''rocBLAS'')} has no kernels for this GPU[[ ({target})]]'
  match:
    - '(?:rocBLAS|rocblaslt) error: (?:Cannot read|Could not load) .{0,300}?TensileLibrary'
    - 'rocBLAS error: Could not initialize Tensile'
  let: *lets
  causes:
    - summary: hipBLASLt has no kernels for {target|this GPU}, and the program can do without it
      when: if(line ~ 'rocblaslt', 'yes', 'no')
      fix:
        text: >-
          Set TORCH_BLAS_PREFER_HIPBLASLT=0 and DISABLE_ADDMM_CUDA_LT=1, so that PyTorch uses
          rocBLAS, or install a newer ROCm build that includes this target.
    - summary: the HIP SDK for Windows has no kernels for {target|this GPU}
      when: line ~ 'Program Files'
      fix:
        text: >-
          Windows ignores HSA_OVERRIDE_GFX_VERSION. Use a newer HIP SDK or a rocBLAS built for this
          target, or the program's Vulkan backend.
    - summary: the process cannot open the GPU
      when: if(line ~ 'No devices found', 'yes', 'no')
      fix:
        text: >-
          Pass /dev/kfd and /dev/dri to the container, and restart it if it lost them. On the host,
          join the groups render and video.
    - summary: the library's kernel files leave out {target|this GPU}
      fix:
        text: >-
          Install a ROCm or PyTorch build whose library folder has files for {target|the gfx target
          in rocminfo}{if(gfx(target).dropped, ', such as an older release')|, such as a newer release}.
          {if(has(override), join('On Linux, HSA_OVERRIDE_GFX_VERSION=', override, ' may work too.'),
          'HSA_OVERRIDE_GFX_VERSION helps only if a target of the same family is listed.')}
        env:
          HSA_OVERRIDE_GFX_VERSION: '{if(log.on_linux, override)}'
    - summary: the program also picked up the processor's integrated GPU
      fix:
        text: If there is a discrete GPU, show only that one with HIP_VISIBLE_DEVICES.
    - summary: the program ships the library without its folder of kernels
      fix:
        text: >-
          Point ROCBLAS_TENSILE_LIBPATH or HIPBLASLT_TENSILE_LIBPATH at rocblas/library or
          hipblaslt/library of the same ROCm version. TORCH_BLAS_PREFER_HIPBLASLT=0 keeps PyTorch
          off hipBLASLt.
  sources:
    - https://github.com/ROCm/ROCm/issues/3840
    - https://github.com/ROCm/ROCm/issues/4625
    - https://github.com/ROCm/ROCm/issues/6203
    - https://github.com/leejet/stable-diffusion.cpp/issues/160
    - https://github.com/vladmandic/sdnext/issues/4574
  examples:
    - log: 'rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek for GPU arch : gfx1032'
      says: VERSION=10.3.0
    - log: 'rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: No such file or directory for GPU arch : gfx906'
      says: older release
    - 'rocblaslt error: Cannot read "TensileLibrary_lazy_gfx1201.dat": No such file or directory'
    - 'rocBLAS error: Could not initialize Tensile host: No devices found'
    - log: |
        rocblaslt error: Could not load "TensileLibrary_lazy_gfx1030.dat"
      says: do without
  near_misses:
    - '-- Installing: /opt/rocm/lib/rocblas/library/TensileLibrary.dat'

- id: rocm-gpu-skipped
  title: the program does not support this AMD GPU[[ ({target})]], and leaves it out
  severity: warning
  match:
    - 'Ignoring visible gpu device .{0,160}with AMDGPU version'
    - amdgpu is not supported
    - 'dropping ROCm device \S+ no rocblas support for gfx target'
  let: *lets
  causes: *causes
  sources:
    - https://github.com/ROCm/ROCm/issues/2945
    - https://github.com/ROCm/ROCm/issues/3835
  examples:
    - 'Ignoring visible gpu device (device: 0, name: AMD Radeon RX 7600, pci bus id: 0000:0d:00.0) with AMDGPU version : gfx1102. The supported AMDGPU versions are gfx1030, gfx1100.'
    - 'level=WARN source=amd_linux.go:378 msg="amdgpu is not supported" gpu=0 gpu_type=gfx1031'
    - 'level=WARN source=amd.go:1 msg="dropping ROCm device — no rocblas support for gfx target" gfx_target=gfx1031'
  near_misses:
    - 'level=INFO source=amd_linux.go:386 msg="amdgpu is supported" gpu=0 gpu_type=gfx1100'

- id: rocm-runtime-crash
  title: the program crashed inside ROCm's runtime
  rank: vague
  match:
    - 'segfault at .{0,80} in lib(?:amdhip64|hsa-runtime64)'
    - '#[0-2]\s+0x\w+ in .{0,200} (?:at|from) \S*lib(?:amdhip64|hsa-runtime64)'
    - '_Tp = hip::DeviceFunc\*.{0,400}Assertion'
  needs: has(near('(?i)segfault|SIGSEGV|Segmentation|Assertion'))
  follows: ['rocm-*', 'hip-*', 'amdgpu-*']
  causes:
    - summary: the build has no code for this GPU, or picked up the processor's integrated one
      fix:
        text: >-
          Hide the integrated GPU with HIP_VISIBLE_DEVICES. Use a build for the gfx target that
          rocminfo shows, or set HSA_OVERRIDE_GFX_VERSION to a near relative, such as 10.3.0 for
          RDNA 2.
    - summary: the libraries of two ROCm versions are mixed, or do not fit the kernel
      fix:
        text: Keep one version on LD_LIBRARY_PATH, and update it with the kernel.
  sources:
    - https://github.com/ROCm/hip/issues/3282
    - https://github.com/invoke-ai/InvokeAI/issues/4035
    - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/12376
  examples:
    - 'python3[15122]: segfault at 20 ip 00007f44bdeb40a7 sp 00007f417aa34010 error 4 in libamdhip64.so[7f44bde00000+3f3000]'
    - |
      signal 11: SIGSEGV
      #0  0x00007fffa6ed9cd8 in  () at /opt/rocm/hip/lib/libamdhip64.so.5
    - 'stl_vector.h:1125: operator[](size_type) [with _Tp = hip::DeviceFunc*; size_type = long unsigned int]: Assertion ''__n < this->size()'' failed.'
  near_misses:
    - 'python3[15122]: segfault at 20 ip 00007f44bdeb40a7 sp 00007f417aa34010 error 4 in libc.so.6'
    - '#0  0x00007fffa6ed9cd8 in wait () at /opt/rocm/lib/libhsa-runtime64.so.1'
