# Guesses about graphics, OpenCL and ROCm.

- id: guess-egl
  title: EGL seems unable to use the GPU
  rank: guess
  match:
    - (?<![A-Za-z])(?:lib)?EGL(?![a-z])|\begl[A-Z]\w+
  needs: >-
    log.running and not line ~ '(?i)android|emulation' and not has(near('Exception ignored in'))
  follows: guess-[!g]*
  causes:
    - summary: the driver's EGL library or its vendor file is missing
      fix:
        text: >-
          Install the driver's GL package, with libEGL_nvidia and 10_nvidia.json in
          /usr/share/glvnd/egl_vendor.d. A container needs graphics in NVIDIA_DRIVER_CAPABILITIES.
    - summary: the program picks a wrong device, or may not open it
      fix:
        text: >-
          Select the device by the program's setting, such as EGL_DEVICE_ID, and join the groups
          video and render for /dev/dri. Reboot after a driver update.
    - summary: it asks for a display that is not there, or EGL fails under Wayland
      fix:
        text: >-
          Use its headless mode and unset DISPLAY, or render with OSMesa. On a desktop, update
          egl-wayland and boot with nvidia-drm.modeset=1, or run under X11.
  sources:
    - https://github.com/NVIDIA/libglvnd/blob/HEAD/src/EGL/icd_enumeration.md
  examples:
    - 'frob: EGL port 3 is not readable'
  near_misses:
    - 'frob: the BEAGLE is not readable'

- id: guess-interop
  title: CUDA and the graphics API seem not to run on the same GPU
  rank: guess
  match:
    - \b(?:cuda|cu)(?:Graphics|GL|D3D\d+)[A-Z]\w+|(?i)\b(?:cuda|gl|opengl)[ /-]interop|\bregister\w* (?:the )?(?:open)?gl (?:buffer|texture)
  needs: log.running
  causes:
    - summary: OpenGL runs on the integrated GPU, in software or over a remote display
      fix:
        text: >-
          Check the renderer with glxinfo -B. Set __NV_PRIME_RENDER_OFFLOAD=1 and
          __GLX_VENDOR_LIBRARY_NAME=nvidia, or choose the NVIDIA GPU in Windows' graphics settings.
          WSL has no such interop.
    - summary: no graphics context is current in this thread
      fix:
        text: Create it before you register a buffer, and use both from one thread.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
  examples:
    - 'frob: CUDA interop did not work'
  near_misses:
    - 'frob: COM interop did not work'

- id: guess-opengl
  title: OpenGL seems not to get a context from the GPU's driver
  rank: guess
  match:
    - (?<![A-Za-z])(?:OpenGL|GLX|glx(?= visual)|libGL|GLFW|GLEW|GLAD|WGL|VGL)(?![A-Za-z])|\bgladLoad\w+|\bglX[A-Z]\w+|\bGLXBad\w+
    - \b(?:freeglut|Pangolin X11|OGRE EXCEPTION|RenderingAPIException|WebGL2?|OSMesa\w*|glfw[A-Z]\w+|rendering window|qglx_\w+|FBConfigs?|vtk\w*OpenGL\w+|(?i:moderngl|mgl)\.(?:error\.)?Error|SDL_GL_\w+|wgl[A-Z]\w+|glewInit|QOpenGL\w+|pyglet\.gl|matching render driver|initialize Graphics? Device|(?i:pbuffer)|VirtualGL|GL_FRAMEBUFFER_\w+|GL context)\b
  needs: >-
    (log.unstarted or log.version_clash or log.running and line ~
    '(?i)context|window|graphic|support|driver|framebuffer|pixel format|display|visual|current|pbuffer|glX\w+ fail') and not line ~
    '(?i)could NOT find \w+ \(|package|FileNotFound|ItemIdentity'
  follows: guess-[!g]*
  causes:
    - summary: PyOpenGL does not find the GLUT or GLU library
      when: line ~ 'function glu'
      fix:
        text: Install freeglut and GLU. On Windows, put a 64-bit freeglut.dll on PATH.
    - summary: >-
        the GPU's own driver is missing or old, as in a virtual machine or over Remote Desktop
      when: has(log.platform) and log.on_windows
      fix:
        text: >-
          Install the vendor's current driver, for the integrated GPU too, and choose the discrete
          GPU in Windows' graphics settings. Without one, Mesa's llvmpipe draws in software.
    - summary: there is no display with a GPU, as over SSH or in a container
      fix:
        text: >-
          Use the program's EGL or headless mode, VirtualGL, or xvfb-run. A container needs graphics
          in NVIDIA_DRIVER_CAPABILITIES.
    - summary: the driver's OpenGL libraries are missing, or do not match its kernel module
      fix:
        text: >-
          Check the renderer and version with glxinfo -B. Update or reinstall the graphics driver,
          and reboot.
    - summary: another GPU, or a copy of libGL or libstdc++ from conda, is used
      fix:
        text: >-
          Choose the GPU with prime-run. In conda, update libstdcxx-ng or preload the system's
          libstdc++.so.6. LIBGL_ALWAYS_SOFTWARE=1 draws without the GPU.
  sources:
    - https://github.com/NVIDIA/libglvnd/blob/HEAD/README.md
    - https://github.com/stevenlovegrove/Pangolin/issues/909
    - https://github.com/SimulaVR/Simula/issues/165
    - https://github.com/raysan5/raylib/issues/3493
    - https://github.com/oOo0oOo/LeanDoomed/issues/2
  examples:
    - 'frob: cannot get hold of a GLX context'
    - '  what():  Pangolin X11: Unable to retrieve framebuffer options'
    - 'ERROR: is_viable: Error initializing GLAD'
    - 'FATAL: Failed to initialize Graphics Device'
    - 'SDL_CreateRenderer failed: Couldn''t find matching render driver'
  near_misses:
    - 'frob: cannot get hold of an SSL context'

- id: guess-vulkan
  title: Vulkan seems unable to use the GPU
  rank: guess
  match:
    - (?i)(?<![a-z])(?:lib)?vulkan(?![a-z])|(?-i:\bvk(?:Create|Enumerate|Allocate|Queue)\w+|\bVK_ERROR_\w+|\bvk::[A-Z]\w+|\bVk(?:Result|Device|Instance|Swapchain)\w*|\bVUID-\w+|\bVK_SUCCESS\b)|\bvalidation layers\b|\bcreate (?:a |the )?(?:logical device(?!\s/dev)|swap ?chain)
  needs: log.running and not line ~ '<(?:Info|Debug|Warning)>|not supported \[Vulkan\d'
  follows: guess-[!g]*
  causes:
    - summary: the validation layers are not installed
      when: line ~ '(?i)validation.?layer|LAYER_KHRONOS'
      fix:
        text: Install the Vulkan SDK or vulkan-validationlayers, or use a release build.
    - summary: the program breaks a rule of the Vulkan specification
      when: line ~ 'VUID-'
      fix:
        text: >-
          Look the VUID up in the specification, and mend the first such error. If the program is
          not yours, update it.
    - summary: the GPU's memory is full, or the work ran past the driver's timeout
      when: line ~ '(?i)memory|alloc|vkQueueSubmit|fence|\blost\b'
      fix:
        text: Use a smaller model, tile, batch or resolution, and close other GPU programs.
    - summary: the driver's Vulkan library or its ICD file is missing
      fix:
        text: >-
          Run vulkaninfo --summary. Install the loader and the GPU's driver: NVIDIA's GL package,
          with nvidia_icd.json, or mesa-vulkan-drivers. Reboot after an update. A container needs
          graphics in NVIDIA_DRIVER_CAPABILITIES.
    - summary: the driver or the GPU lacks a feature, or another GPU is chosen
      fix:
        text: Update the driver, and select it with VK_DRIVER_FILES, or use the program's OpenGL mode.
    - summary: an overlay's layer interferes
      fix:
        text: Try VK_LOADER_LAYERS_DISABLE=~implicit~, and read the output of VK_LOADER_DEBUG=all.
  sources:
    - https://github.com/KhronosGroup/Vulkan-Loader/blob/HEAD/docs/LoaderDebugging.md
    - https://github.com/hyprwm/Hyprland/issues/1946
  examples:
    - 'vulkan: physical device queue doesn''t support presenting on our surface'
  near_misses:
    - 'frob: the Metal pass failed'
    - 'ABS(type=f16,ne_a=[128,2,2,2],v=0): not supported [Vulkan0]'
    - 'Error: failed to create logical device /dev/mapper/vg0'

- id: guess-opencl-platform
  title: OpenCL seems to find no usable device
  rank: guess
  match:
    - (?i)(?<![a-z])(?:lib|py)?opencl|\bclGet(?:Platform|Device)IDs|\bclCreateContext|(?<=[(-])1001\b|CL_(?:PLATFORM|DEVICE)_NOT_\w+
  needs: >-
    (log.unstarted or log.unloadable or line ~ 'clGet(?:Platform|Device)IDs|CL ERROR') and
    line ~ '(?i)opencl|(?-i:\bcl[A-Z]|CL[ _])' and not line ~ '(?i)kernel|program|buffer|\(NULL,|<none>'
  causes:
    - summary: the GPU's OpenCL driver is not installed or not registered
      fix:
        text: >-
          Run clinfo. Install the maker's OpenCL package and the ICD loader; /etc/OpenCL/vendors
          must hold its .icd file, also in a container.
    - summary: the GPU's driver does not work, or this user may not use it
      fix:
        text: >-
          Check nvidia-smi or rocminfo, reboot after a driver update, and join the groups video and
          render.
    - summary: the program picks another platform or device
      fix:
        text: Select it by the number that clinfo -l shows.
  sources:
    - https://github.com/KhronosGroup/OpenCL-ICD-Loader/blob/HEAD/README.md
  examples:
    - 'frob: cannot wake or start OpenCL'
  near_misses:
    - 'frob: cannot wake or start OpenAL'

- id: guess-opencl-fails
  title: an OpenCL call or kernel seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])(?:py)?opencl|(?-i:\bcl(?:Build|Create|Enqueue|Finish|Flush|SetKernel|WaitFor)\w*|\bcl::\w*Error|\bocl::|\bcreate a (?:device group|compute context|compute program|compute kernel)|\bbuild program executable|\w\.cl\b|\bCL_(?:INVALID|OUT_OF|MEM_OBJ|BUILD)\w+)
  needs: log.running and not line ~ '\(NULL,|<none>'
  follows: guess-[!g]*
  causes:
    - summary: the driver's compiler rejects the kernel, or has a bug
      fix:
        text: >-
          Read the build log, update the program and the GPU's driver, and clear the program's
          kernel cache.
    - summary: the work or its buffers are too large for the device
      fix:
        text: >-
          Lower the work-group size, the batch or the intensity. clinfo shows the limits. On a GPU
          with a display, a watchdog also ends long kernels.
    - summary: the program runs on another platform than the GPU maker's
      fix:
        text: >-
          Select the device by the number that clinfo -l shows, and install the maker's own OpenCL
          driver in place of Mesa's or Microsoft's. Or turn OpenCL off in the program.
  sources:
    - https://github.com/KhronosGroup/OpenCL-ICD-Loader/blob/HEAD/README.md
    - https://github.com/openmm/openmm/issues/1638
  examples:
    - '3 OpenCL - Error computing forces with OpenCL platform'
  near_misses:
    - 'frob: the OpenAL pass failed'

- id: guess-rocm-target
  title: this ROCm build seems not to support the GPU
  rank: guess
  match:
    - \bgfx\d{2,3}[\da-f]\b|\bHSA_OVERRIDE_GFX_VERSION\b|\b(?:AMD)?GPU_TARGETS\b|\bPYTORCH_ROCM_ARCH\b
  needs: >-
    not log.installing and line ~
    '(?i)support|arch|target|invalid|unknown|binary|code object|kernel|librar'
  causes:
    - summary: the build holds no code for this GPU's gfx target
      fix:
        text: >-
          Read the target in rocminfo, and install a build that has it, or rebuild with it in
          GPU_TARGETS or PYTORCH_ROCM_ARCH. For a near relative of a supported GPU, try
          HSA_OVERRIDE_GFX_VERSION.
    - summary: an integrated GPU is picked up too
      fix:
        text: Select the discrete one with HIP_VISIBLE_DEVICES.
  sources:
    - https://github.com/ROCm/rocm-install-on-linux/blob/HEAD/docs/reference/install-faq.rst
  examples:
    - 'frob: error: gfx1036 is an odd target'
  near_misses:
    - 'frob: error: gfx is an odd target'

- id: guess-rocm-start
  title: ROCm seems unable to find its GPU or its libraries
  rank: guess
  match:
    - \b(?:ROCm|HIP|HSA|ROCk|AMD GPU)(?![A-Za-z])|\b(?:rocminfo|rocm[_-]smi|amd[_-]?smi|hsa_init|hipInit|hipGetDevice\w*|libamdhip\w*|libhsa\S*|hipcc|amdgpu-arch|offload-arch(?!=)|rocm_agent_enumerator|ROCM_(?:PATH|HOME))|(?<=/dev/)kfd
  needs: >-
    (log.unstarted or log.unloadable) and not line ~ '(?i)memory|REGISTERS|(?:Can.t|cannot) exec'
  causes:
    - summary: this user or container cannot reach /dev/kfd and /dev/dri
      fix:
        text: >-
          Join the groups render and video, and log in again. Pass both devices to a container.
          rocminfo must list the GPU.
    - summary: the amdgpu driver is not loaded, or ROCm does not support this GPU or kernel
      fix:
        text: Read dmesg and dkms status, and check ROCm's compatibility list.
    - summary: ROCm is missing, or is of another version than the program expects
      fix:
        text: Install that version, set ROCM_PATH, and add its lib folder to LD_LIBRARY_PATH.
  sources:
    - https://github.com/ROCm/rocm-install-on-linux/blob/HEAD/docs/reference/install-faq.rst
  examples:
    - 'frob: cannot wake or start ROCm'
  near_misses:
    - 'frob: cannot start the SHIP'

- id: guess-rocm-fails
  title: a ROCm library or kernel seems to fail
  rank: guess
  match:
    - \b(?:ROCm|HIP|HSA)(?![A-Za-z])|\bhip[A-Z]\w+|\b(?:hip_\w+|roc(?:device|virtual|memory))\.cpp|AMD_COMGR|\blibamd_comgr|\bAMDGPUISD|\bhsa(?:Kmt|_)\w+|(?i)(?<![a-z])(?:miopen|(?:roc|hip)(?:blas|fft|solver|sparse|rand))
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: hipBLASLt has no kernel for this GPU and shape
      when: line ~ 'No hipBLASLt solution'
      fix:
        text: >-
          rocBLAS then falls back to its own, so look further if the run fails.
          ROCBLAS_USE_HIPBLASLT=0 skips the attempt.
    - summary: the build does not support this GPU, or mixes ROCm versions
      fix:
        text: >-
          Compare rocminfo's gfx target with the build's, and use one ROCm version throughout. Hide
          an integrated GPU with HIP_VISIBLE_DEVICES.
    - summary: the GPU is out of memory, or a kernel faulted
      fix:
        text: >-
          Check amd-smi or rocm-smi, and use a smaller batch. AMD_LOG_LEVEL=3 and
          AMD_SERIALIZE_KERNEL=3 show the call that fails.
    - summary: MIOpen's cache is stale or not writable
      when: if(not line ~ '(?i)miopen', 'no')
      fix:
        text: Clear ~/.cache/miopen, or set MIOPEN_USER_DB_PATH.
  sources:
    - https://github.com/ROCm/rocm-install-on-linux/blob/HEAD/docs/reference/install-faq.rst
    - https://github.com/LykosAI/StabilityMatrix/issues/1390
  examples:
    - 'frob: the rocFFT pass failed'
    - 'rocBLAS error: No hipBLASLt solution found'
  near_misses:
    - 'frob: the hip joint failed'

- id: guess-amdgpu
  title: AMD's kernel driver seems to report a fault
  rank: guess
  match:
    - \bamdgpu(?:[] :_]|-dkms)|\b(?:amd)?kfd[ :]
  needs: log.running and line ~ '(?i)error|fail|fault|timeout|RIP:'
  follows: guess-[!g]*
  causes:
    - summary: this kernel, driver or firmware does not fit the GPU
      fix:
        text: >-
          Update the kernel and linux-firmware. Use amdgpu-dkms only with a kernel that its ROCm
          release lists.
    - summary: a program hung the GPU, or the GPU is unstable
      fix:
        text: Read the first amdgpu line in dmesg, remove any overclock, and reboot.
  sources:
    - https://github.com/ROCm/rocm-install-on-linux/blob/HEAD/docs/reference/install-faq.rst
  examples:
    - 'amdgpu: frobbing failed'
  near_misses:
    - 'amdgpu: Topology: Add dGPU node'

- id: guess-direct3d
  title: Direct3D seems unable to use the GPU
  rank: guess
  match:
    - '\b(?:I?D3D|Direct3D ?|DirectX ?|d3d)(?:9|1[012])(?!\d)|\bDXGI(?![a-z])|(?i:(?:\b|0x)887A00[\da-f]{2}\b)|\bDirectML\b|\bDml(?:Execution|Graph)\w+|\bDXVA2?\b|\bRenderTexture\.Create\b'
    - 'InitializeEngineGraphics'
  needs: log.running and not line ~ '(?i)nvenc|cuda|\.(?:h|lib)\b'
  follows: guess-[!g]*
  causes:
    - summary: Unity runs without a graphics device
      when: line ~ 'RenderTexture\.Create.*unsupported'
      fix:
        text: >-
          Drop -nographics or the headless option, and use a virtual display, or turn the cameras
          off.
    - summary: the GPU or its driver lacks the feature level, or the wrong adapter is used
      fix:
        text: >-
          Update the graphics driver, and read the feature levels in dxdiag. On a laptop, choose the
          discrete GPU for the program in Windows' graphics settings.
    - summary: the GPU is out of memory
      when: if(line ~ '(?i)8007000e|memory|texture', 'yes')
      fix:
        text: Lower the resolution, texture quality or batch size, and close other GPU programs.
    - summary: a debug layer, an overlay or a remote session interferes
      fix:
        text: >-
          Turn off the debug layer and overlays, and run at the machine's own screen. Or select the
          program's Vulkan, OpenGL or CPU mode.
  sources:
    - https://github.com/Tape-Worm/Gorgon/issues/24
    - https://github.com/microsoft/onnxruntime/issues/21432
    - https://github.com/microsoft/DirectX-Graphics-Samples/issues/6
    - https://github.com/tawnkramer/sdsandbox/issues/12
  examples:
    - '[feed] D3D12CreateDevice failed 0x887A0004'
    - 'RenderTexture.Create failed: format unsupported - RGBA4 UNorm (9).'
    - 'InitializeEngineGraphics failed'
  near_misses:
    - 'frob: CreateFile failed 0x80070002'

- id: guess-wgpu
  title: wgpu seems unable to use the GPU
  rank: guess
  match:
    - '(?<![A-Za-z])(?:wgpu|WebGPU)(?![a-z])|\bRequest(?:Device|Adapter)Error|\bGPU(?:Adapter|ValidationError|PipelineError|DeviceLostInfo)\b|\bmax_\S*buffer\w*_size\b'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: a buffer or texture is over the limits that were asked for
      when: line ~ '(?i)limit|exceed|memory'
      fix:
        text: >-
          Request the adapter's own limits when you create the device, or use a smaller input.
    - summary: no adapter works, because the Vulkan or Direct3D driver is missing or old
      fix:
        text: >-
          Update the graphics driver and reboot. On Linux, vulkaninfo --summary must list the GPU.
    - summary: the chosen backend or adapter has a fault
      fix:
        text: >-
          Try another with WGPU_BACKEND set to vulkan, dx12 or gl, and run with RUST_LOG=warn.
  sources:
    - https://github.com/gfx-rs/wgpu/issues/951
    - https://github.com/iced-rs/iced/issues/194
    - https://github.com/softwiredtech/stable-diffusion-webgpu/issues/1
  examples:
    - 'wgpu error: Out of Memory'
    - 'Uncaught (in promise) OperationError: Failed to execute ''requestDevice'' on ''GPUAdapter'': Required limit (1073741824) is greater than the supported limit (134217728)'
  near_misses:
    - 'tokio error: Out of Memory'

- id: guess-shader
  title: the GPU's driver seems to reject a shader
  rank: guess
  match:
    - '(?i)\bshaders?(?:\(s\))?(?![\w./\\-])|\b(?:GLSL|HLSL|WGSL|SPIR-?V)\b|\bgl(?:Link|Compile)(?:Program|Shader)|\b(?:vertex|fragment) program\b'
  needs: (log.running or line ~ '(?i)shader compil|OGRE EXC') and line ~ '(?i)compil|link|creat|support' and not line ~ 'resource view'
  follows: guess-[!g]*
  causes:
    - summary: the program runs on an integrated GPU, or on a driver with an older OpenGL
      fix:
        text: >-
          Check the renderer and version with glxinfo -B. Update the driver, and choose the discrete
          GPU.
    - summary: this vendor's compiler is stricter than the one that the shader was tested with
      fix:
        text: >-
          Update the program or shader pack, and clear its shader cache. In your own shader, mend
          the first error in the log.
  sources:
    - https://github.com/mp3guy/ElasticFusion/issues/77
    - https://github.com/RPCS3/rpcs3/issues/3071
  examples:
    - 'frob: the shader failed to link'
  near_misses:
    - 'frob: template compilation failed'

- id: guess-intel
  title: Intel's GPU runtime seems not to work
  rank: guess
  match:
    - '\bMFX(?:_ERR\w+)?\b|\b(?:h264|hevc|av1|vpp)_qsv\b|\b(?:SYCL|sycl(?=::)|Level.Zero|iHD_drv_video)\b|\bZE_RESULT_ERROR\w+|\b(?:PI|UR_RESULT)_ERROR_\w+|\bintel_gpu\b|"GPU" name is not registered'
    - '\bDRM_IOCTL_I915_\w+'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: Intel's compute or media runtime is missing, or is too old for this GPU
      fix:
        text: >-
          Install a current one: the OpenCL and Level Zero packages for computing, and the VPL
          runtime and media driver for video. clinfo, sycl-ls or vainfo must list the GPU.
    - summary: the process may not open the GPU
      fix:
        text: Join the group render, and give a container --device /dev/dri.
    - summary: the machine has no Intel GPU, or it is switched off
      fix:
        text: Select the CPU, or the backend of your GPU's maker.
  sources:
    - https://github.com/openvinotoolkit/openvino.genai/issues/920
    - https://github.com/intel/cartwheel-ffmpeg/issues/334
    - https://github.com/lu-zero/mfx_dispatch/issues/30
  examples:
    - '[h264_qsv @ 0x269cba0] Error initializing an internal MFX session'
    - 'DRM_IOCTL_I915_GEM_APERTURE failed: Invalid argument'
  near_misses:
    - '[libx264 @ 0x269cba0] Error initializing an internal session'

- id: guess-omniverse
  title: Isaac Sim seems unable to use the GPU
  rank: guess
  match:
    - '\bgpu\.foundation\b|\bGPU Foundation\b|\bcarb\.(?:graphics|cudainterop|glinterop)|\brtx\.\w+\.plugin|\bomni\.(?:physx|hydra|rtx)\b(?=.*(?:GPU|CUDA|[Cc]uda|RTX|Hydra))'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: Vulkan does not see an RTX GPU
      fix:
        text: >-
          Check vulkaninfo --summary. Start a container with NVIDIA_DRIVER_CAPABILITIES=all, and use
          headless mode without a display. WSL has no NVIDIA Vulkan driver.
    - summary: the driver is not one that this release supports, or CUDA is in a bad state
      fix:
        text: Install the driver version that its requirements name, and reboot.
    - summary: the scene does not fit the GPU's memory
      fix:
        text: Use fewer environments and cameras.
  sources:
    - https://github.com/isaac-sim/IsaacLab/issues/987
    - https://github.com/isaac-sim/IsaacLab/issues/3792
  examples:
    - '[Error] [omni.kit.renderer.plugin] GPU Foundation is not initialized!'
  near_misses:
    - '[Error] [omni.kit.browser] the folder is not initialized!'

- id: guess-wayland
  title: the program seems unable to share GPU buffers with the desktop
  rank: guess
  match:
    - '(?i)\bdma-?bufs?\b|\b(?:lib)?gbm(?:_\w+)?\b|\beglCreate(?:Platform)?WindowSurface|\begl-?(?:wayland|streams?)\b'
  needs: >-
    log.running and line ~ '(?i)egl|import|surface|device|buffer|gbm_' and not line ~ '(?i)nccl|nvbuf|rdma|mlx|ibv_|android'
  causes:
    - summary: NVIDIA's Wayland support is off or out of date
      fix:
        text: >-
          Boot with nvidia-drm.modeset=1, and update the driver, egl-wayland and egl-gbm together.
          Until then, run the program under XWayland or X11.
    - summary: the desktop runs on one GPU and the program on another
      fix:
        text: Run both on the same GPU, and unset GBM_BACKEND and the PRIME offload variables.
  sources:
    - https://github.com/mpv-player/mpv/issues/11774
    - https://github.com/alacritty/alacritty/issues/5473
  examples:
    - '[destroyed object]: error 7: importing the supplied dmabufs failed'
  near_misses:
    - 'frob: the gbm model failed to converge'

- id: guess-vaapi
  title: a VA-API or VDPAU call seems to fail
  rank: guess
  match:
    - '\bva(?:Create|Sync|Export|Derive|Query|Begin|Render|End|Put|Get)(?:Context|Config|Surface|Image|Picture|Buffer)\w*|\bVA_STATUS_ERROR_\w+|\bVDP_STATUS_(?!OK)\w+|\bvdp_\w+_create\w*|Failed to sync surface|\b(?:VDPAU|VA-?API)\b(?=.*(?i:fail|error))|(?<=create |initialize |open )(?:VDPAU|VA-?API)\b'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the driver does not support this codec, profile or call
      fix:
        text: >-
          Compare with what vainfo lists. NVIDIA's bridge to VA-API only decodes, so use NVDEC and
          NVENC directly, or software.
    - summary: the stream is damaged, or the driver is old
      fix:
        text: Try the stream without hardware acceleration, and update the video driver.
  sources:
    - https://github.com/elFarto/nvidia-vaapi-driver/issues/61
  examples:
    - 'main:vaCreateContext (204) failed,exit'
  near_misses:
    - 'libva info: va_openDriver() returns 0'

- id: guess-amf
  title: AMD's video encoder seems to fail
  rank: guess
  match:
    - '\bAMF_(?:ERROR|FAIL|NO_DEVICE|NOT_\w+|\w+_NOT_(?:PRESENT|SUPPORTED)|INVALID_\w+)\b|\b(?:h264|hevc|av1)_amf\b|amfrt(?:32|64)\b'
  needs: log.running and not has(near('Trying encoder'))
  follows: guess-[!g]*
  causes:
    - summary: the machine has no AMD GPU, or its driver lacks the AMF runtime
      fix:
        text: >-
          Install AMD's full driver, or choose another encoder, such as NVENC or libx264. With Mesa
          on Linux, use VA-API.
    - summary: this GPU or driver cannot encode this codec, size or pixel format
      fix:
        text: >-
          Update the driver, and try 8-bit H.264 at a common size. Some entry-level Radeons have no
          encoder.
  sources:
    - https://github.com/WyattBlue/auto-editor/issues/231
    - https://github.com/obsproject/obs-amd-encoder/issues/253
    - https://github.com/jackun/TestAMFVFW/issues/4
  examples:
    - '[h264_amf @ 0000022352842300] DLL amfrt64.dll failed to open'
    - 'AMF failed with error: AMF_ENCODER_NOT_PRESENT'
  near_misses:
    - '  Stream #0:0 -> #0:0 (rawvideo (native) -> h264 (h264_amf))'

- id: guess-kms
  title: the program seems unable to drive the display directly
  rank: guess
  match:
    - '\bdrm(?:Open|SetMaster|Mode[A-Z]|Prime[A-Z])\w*|\b(?i:drm (?:master|magic|node))\b'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: a display server already owns the GPU's outputs
      fix:
        text: >-
          Run the program from a text console with the desktop stopped, or use its X11 or Wayland
          mode.
    - summary: no KMS driver is loaded, or this user may not open it
      fix:
        text: >-
          Check that /dev/dri/card* exists, and join the group video. NVIDIA's driver needs
          nvidia-drm.modeset=1.
  sources:
    - https://github.com/6by9/drm_mmal/issues/4
    - https://github.com/avafinger/nanopi-m4-ubuntu-base-minimal/issues/23
  examples:
    - 'ERROR(drm_mmal.c:690) : drmOpen(vc4) failed: No such file or directory'
  near_misses:
    - 'INFO <general>: CDRMUtils::InitDrm - successfully authorized drm magic'
