# Guesses about graphics and video APIs.

- fact: graphics_context
  about: the text around the finding concerns a GPU or drawing with one
  else: >-
    has(near('(?i)cuda|nvidia|geforce|radeon|\bamd|\bintel\b|gpu|graphics|vulkan|opengl|direct(?:x|3d)|d3d|dxgi|shader|\bmesa\b|wayland|\bx11\b'))

- id: guess-egl
  title: EGL seems unable to use the GPU
  rank: guess
  match:
    - (?<![A-Za-z])(?:lib)?EGL(?![a-z])|\begl[A-Z]\w+
    - 'raw_code: Some\(12(?:289|29\d|30[0-2])\), raw_os_message'
  needs: >-
    log.running and not line ~ '(?i)android|emulation' and not has(near('Exception ignored in'))
  follows: guess-[!g]*
  causes:
    - summary: this release of Mesa or of the driver refuses the context that the program asks for
      when: if(line ~ 'raw_os_message', 'yes', 'no')
      fix:
        text: >-
          Reboot if the driver was just updated. Otherwise update the program and the driver, or go
          back to the last that worked.
    - summary: this release of the driver's Wayland support has a bug with the program
      when: line ~ 'eglSwap|eglSetDamage|egl\w*DmaBuf'
      fix:
        text: >-
          EGL started, and fails while drawing. Update egl-wayland, the driver and the program, or
          run it under XWayland.
    - like: flatpak-driver
    - summary: rendering without a display through EGL exists only on Linux
      when: line ~ '(?i)headless.*this platform'
      fix:
        text: On Windows and macOS, render in a hidden window instead.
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
    - https://github.com/Robbyant/lingbot-map/issues/99
    - https://github.com/NVIDIA/egl-wayland2/issues/47
    - https://github.com/alacritty/alacritty/issues/8476
  examples:
    - 'frob: EGL port 3 is not readable'
    - 'Error: Error { raw_code: Some(12297), raw_os_message: None, kind: BadMatch }'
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
    - \b(?:freeglut|Pangolin X11|OGRE EXCEPTION|RenderingAPIException|OSMesa\w*|glfw[A-Z]\w+|rendering window|qglx_\w+|FBConfigs?|vtk\w*OpenGL\w+|(?i:moderngl|mgl)\.(?:error\.)?Error|SDL_GL_\w+|wgl[A-Z]\w+|glewInit|QOpenGL\w+|pyglet\.gl|matching render driver|(?i:pbuffer)|VirtualGL|GL_FRAMEBUFFER_\w+|GL context)\b
    - '\b(?:MESA-LOADER|swrast|\w+_dri\.so|DRI[23]|QGLX?\w+|QRhiGles2|GdkGL\w*|GLContext\w*|GLXContext|LWJGL\w*|GLException|glutin|NoAvailablePixelFormat|NoSuchConfigException|epoxy_\w+|libGLU?(?=\.so)|libOpenGL|opengl32|GLES\d?|(?i:pixel format) (?=not accel))\b'
    - '\bGLFWError|\b_glfw[A-Z]\w+|\bGL_(?:ARB|EXT|OES)_\w+|\bGL version\b'
    - 'function ''gl[A-Z]\w+'' not found|\bprofileImpl GL|\bglamor\d*(?=: Failed| X acceleration failed)'
    - '\bOpen GL Context|\bmakeCurrent\(\) failed'
  needs: >-
    (log.unstarted or log.version_clash or line ~ 'function .gl[A-Z]|profileImpl|glamor|Could not load OpenGL' or log.running and line ~
    '(?i)context|window|graphic|support|driver|framebuffer|pixel format|display|visual|current|swap|pbuffer|glX\w+ fail|glfw|GLFW|GL_(?:ARB|EXT)') and not line ~
    '(?i)could NOT find \w+ \(|package|config(?:uration)? key|FileNotFound|ItemIdentity' and
    not line ~ 'GLAD (?i:alert|data)'
  follows: guess-[!g]*
  causes:
    - summary: the driver reset the GPU, or the display changed, and the context is lost
      when: if(line ~ '(?i)swap(?:ping |_)?buffers', 'yes', 'no')
      fix:
        text: >-
          Update the graphics driver, remove any overclock, and start the program again.
    - summary: the loaded OpenGL is too old to have this function, as over Remote Desktop
      when: line ~ 'function .gl[A-Z]\w+. not found'
      fix:
        text: >-
          Install the GPU maker's driver, and start the program at the machine's own screen.
    - summary: QEMU's virtual GPU needs a display with OpenGL
      when: line ~ 'display backend does not have'
      fix:
        text: >-
          Add gl=on to -display or -spice, or use -display egl-headless. In virt-manager, turn on
          OpenGL for the Spice display.
    - summary: the program's JOGL is older than the driver, and misreads its profiles
      when: line ~ 'Profile GL\w+ is not avail|profileImpl'
      fix:
        text: >-
          Update the program, or its JOGL libraries. With Mesa, try MESA_GL_VERSION_OVERRIDE=3.0.
    - summary: Qt cannot get this OpenGL version through Wayland's EGL
      when: if(has(near('QEGLPlatformContext|qt.qpa.wayland')), 'yes', 'no')
      fix:
        text: >-
          Start it with QT_QPA_PLATFORM=xcb. With Nix, build the program from the same nixpkgs as
          the system's Mesa.
    - like: flatpak-driver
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
          GPU in Windows' graphics settings. In a virtual machine, turn 3D acceleration on. Without
          a GPU, Mesa's llvmpipe draws in software.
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
    - https://github.com/peterspackman/crystalexplorer/issues/22
    - https://github.com/kendzi/kendzi3d/issues/41
    - https://github.com/getsolus/packages/issues/10764
    - https://github.com/napari/napari/issues/804
    - https://github.com/airumu/CrashEdit/issues/7
  examples:
    - 'frob: cannot get hold of a GLX context'
    - '  what():  Pangolin X11: Unable to retrieve framebuffer options'
    - 'ERROR: is_viable: Error initializing GLAD'
    - 'SDL_CreateRenderer failed: Couldn''t find matching render driver'
    - 'frob: cannot make a QGLContext'
    - 'frob: error: no GL_ARB_frob'
    - 'AttributeError: function ''glBindFramebuffer'' not found'
    - 'vtkOSOpenGLRenderWindow (0x2138a60): GL version 2.1 with the gpu_shader4 extension is not supported by your graphics driver but is required for the new OpenGL rendering backend.'
    - 'Failed To Create Open GL Context'
    - 'composeAndFlush: makeCurrent() failed'
    - 'com.jogamp.opengl.GLException: Error swapping buffers'
  near_misses:
    - 'frob: cannot get hold of an SSL context'
    - 'ERROR: GLAD alerts download failed: dataset not found'
    - 'ERROR: libGL.so.1 is fine, but the config key ''window'' is missing'

- id: guess-vulkan
  title: Vulkan seems unable to use the GPU
  rank: guess
  match:
    - (?i)(?<![a-z])(?:lib)?vulkan(?![a-z])|(?-i:\bvk(?:Create|Enumerate|Allocate|Queue)\w+|\bVK_ERROR_\w+|\bvk::[A-Z]\w+|\bVk(?:Result|Device|Instance|Swapchain)\w*|\bVUID-\w+|\bVK_SUCCESS\b)|\bvalidation layers\b(?=.*(?:requested|available|support|found|missing))|\bcreat(?:e|ing) (?:a |the )?(?:logical device(?!\s/dev)|swap ?chain)
    - '\bvk(?:Get|Wait|Acquire|Bind|Map|Begin|End|Device|Cmd|Reset)[A-Z]\w+|\bVulkan[A-Z]\w+|\b(?:DXVK|Dxvk\w+|vkd3d|RADV|radv|MoltenVK|vulkano|ash::vk|[Zz]ink(?=:)|ZINK(?=:))\b'
    - 'No surface extension found'
    - 'init GPU context: Platform\(Init\(ERROR_'
    - 'Renderer does not support display'
    - 'Failed to initialize RHI device'
  needs: >-
    log.running and not line ~ '<(?:Info|Debug|Warning)>|not supported \[Vulkan\d|returned zero modifiers'
  follows: guess-[!g]*
  causes:
    - summary: this build of the program has no Vulkan backend
      when: line ~ '(?i)vulkan is not enabled|(?:built|compiled) without'
      fix:
        text: >-
          Install a build that has it, or rebuild with the project's Vulkan option on.
    - summary: the build lacks a tool that compiles its shaders
      when: line ~ 'GLSLC_EXECUTABLE|vulkan-shaders'
      fix:
        text: >-
          Install glslc or the Vulkan SDK, update the checkout, and configure in a clean folder. A
          cross build needs vulkan-shaders-gen built for the host.
    - summary: Wine cannot load the system's Vulkan, or was built without it
      when: line ~ 'err:vulkan:\w*init'
      fix:
        text: >-
          Install both the 64-bit and the 32-bit Vulkan loader and driver, and use a Wine built with
          Vulkan.
    - summary: GTK's Vulkan renderer has a bug, or meets one in the driver
      when: line ~ 'gskvulkan|gdkvulkan|Gsk[:-]|Gdk[:-]'
      fix:
        text: >-
          Start the program with GSK_RENDERER=gl or cairo, and update GTK and the driver.
    - summary: no Vulkan driver that can draw to a window is installed
      when: line ~ 'No surface extension'
      fix:
        text: >-
          Install mesa-vulkan-drivers or the GPU maker's driver, and check with vulkaninfo
          --summary.
    - summary: the driver cannot share images with the compositor (DRM format modifiers)
      when: line ~ 'DRM format|physical_device_drm|modifiers\.size'
      fix:
        text: >-
          On AMD, remove AMDVLK so that Mesa's RADV is used; cards before Vega lack modifiers. On
          NVIDIA, update the driver and boot with nvidia-drm.modeset=1. Run on the GPU that drives
          the display, or try gamescope's --backend sdl.
    - summary: the driver's compiler rejects one of the program's shaders
      when: line ~ '(?i)(?:compil|creat)\w* ?(?:\w+ ?)?pipeline|ShaderModule'
      fix:
        text: >-
          Update the driver and the program, and delete the shader cache. On AMD, try Mesa's RADV in
          place of AMDVLK.
    - like: flatpak-driver
    - summary: the program is 32-bit, and the driver's 32-bit libraries are missing
      when: >-
        if(has(near('Build: x86 |i386|lib32|ELFCLASS')) and line ~ '(?i)instance|load|adapter', 'yes', 'no')
      fix:
        text: Install the i386 or lib32 packages of the Vulkan loader and of your driver.
    - summary: the driver or the GPU lacks an extension or feature that the program asks for
      when: line ~ '(?i)extension|feature|support VK_'
      fix:
        text: >-
          Compare with vulkaninfo, and update the driver. On AMD, try Mesa's RADV in place of
          AMDVLK. Select the discrete GPU with VK_DRIVER_FILES.
    - summary: this GPU cannot show images on that display
      when: line ~ '(?i)present(?!\W*$)|surface|swap.?chain|support display'
      fix:
        text: >-
          Run at the machine's own screen or in the program's offscreen mode. On a laptop use
          prime-run, and under Wayland boot with nvidia-drm.modeset=1 or try X11.
    - summary: NVIDIA's Vulkan library is there, but cannot reach its driver
      when: line ~ 'libGLX_nvidia'
      fix:
        text: >-
          Check nvidia-smi, and reboot after an update. A container needs
          NVIDIA_DRIVER_CAPABILITIES=all, libEGL and libXext.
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
        text: >-
          Update the driver, and select it with VK_DRIVER_FILES, or use the program's OpenGL mode.
    - summary: an overlay's layer interferes
      fix:
        text: Try VK_LOADER_LAYERS_DISABLE=~implicit~, and read the output of VK_LOADER_DEBUG=all.
  sources:
    - https://github.com/KhronosGroup/Vulkan-Loader/blob/HEAD/docs/LoaderDebugging.md
    - https://github.com/hyprwm/Hyprland/issues/1946
    - https://github.com/doitsujin/dxvk/issues/426
    - https://github.com/doitsujin/dxvk/issues/64
    - https://github.com/ValveSoftware/gamescope/issues/727
    - https://github.com/godotengine/godot/issues/58414
    - https://github.com/flxzt/rnote/issues/1412
    - https://github.com/Tk-Glitch/PKGBUILDS/issues/324
    - https://github.com/zed-industries/zed/issues/30224
    - https://github.com/mani-skill/ManiSkill/issues/402
    - https://github.com/o3de/ROSConDemo/issues/269
  examples:
    - 'vulkan: physical device queue doesn''t support presenting on our surface'
    - 'frob: vkWaitForFences did not return'
    - 'ERROR: No surface extension found, is a driver installed?'
    - 'Unable to init GPU context: Platform(Init(ERROR_INITIALIZATION_FAILED))'
    - log: |
        sh: 1: Vulkan_GLSLC_EXECUTABLE-NOTFOUND: not found
      says: compiles its shaders
    - log: |
        Check failed: (allow_missing) is false: Device API vulkan is not enabled.
      says: no Vulkan backend
    - 'RuntimeError: Create window failed: Renderer does not support display.'
    - 'RHISystem: Failed to initialize RHI device'
  near_misses:
    - 'frob: the Metal pass failed'
    - 'ABS(type=f16,ne_a=[128,2,2,2],v=0): not supported [Vulkan0]'
    - 'Error: failed to create logical device /dev/mapper/vg0'
    - 'Error: validation layers rejected the request payload'
    - 'RuntimeError: Expected one of cpu, cuda, lazy, vulkan, mps device type at start of device string: aaaaa'
    - '[gamescope] [Error] vulkan: vkGetPhysicalDeviceFormatProperties2 returned zero modifiers for DRM format 0x38344241 (VkResult: 0)'

- id: guess-direct3d
  title: Direct3D seems unable to use the GPU
  rank: guess
  match:
    - '\b(?:I?D3D|Direct3D ?|DirectX ?|d3d)(?:9|1[012])(?!\d)|\bDXGI(?![a-z])|(?i:0x887A00[\da-f]{2}\b)|\b887A00[\dA-F]{2}\b|\bDXVA2?\b|\bRenderTexture\.Create\b'
    - 'InitializeEngineGraphics'
    - '\bGetDeviceRemovedReason|-2005270\d{3}\b|\bD3DERR_\w+|(?i:\b0x8876[\da-f]{4}\b)|\bDirect3D\b|\bD3D(?= [Dd]evice| error 0x)|\b(?:SharpDX|DX1[12])\b'
    - '\bSharpGenException\b'
    - '[a-z]D3D1[12](?=[A-Z])|\bcreate (?:graphics |compute )?pipeline state(?=.*0x8007)'
    - '\bDx error: '
  needs: >-
    log.running and not line ~ '(?i)nvenc|cuda|\.(?:h|lib)\b' and
    (log.graphics_context or not line ~ '\bDX1' or line ~ '(?i)device|render|init|support|feature|adapter')
  follows: guess-[!g]*
  causes:
    - summary: a shader does not fit its pipeline, or is not compiled or signed DXIL
      when: if(line ~ '(?i)pipeline state|PipelineState\b', 'yes', 'no')
      fix:
        text: >-
          Update the program and the driver, or choose its Vulkan renderer. In your own code, the
          debug layer names the mismatch; dxc needs dxil.dll beside it in older releases.
    - summary: a call got an argument or format that this GPU does not accept
      when: line ~ '(?i)80070057|E_INVALIDARG|INVALIDCALL'
      fix:
        text: >-
          Update the program and the driver, and try another resolution or renderer. In your own
          code, the debug layer names the argument.
    - summary: Proton's translation to Vulkan lacks a feature, or its NVAPI support breaks the game
      when: line ~ '\b(?:err|fixme):(?:vkd3d-proton:)?(?:d3d1[12]|dxgi|vkd3d)\w*:'
      fix:
        text: >-
          Try a newer Proton and GPU driver. If it began with DLSS or ray tracing, turn those off,
          or set PROTON_DISABLE_NVAPI=1.
    - summary: Windows reset the GPU after a fault, a long job or a lack of memory (TDR)
      when: >-
        line ~ '(?i)887A00(?:0[567]|20)|-200527052[123]|removed|hung|suspend|device.?(?:lost|reset)'
      fix:
        text: >-
          Give it less work at once, or raise TdrDelay. Update the driver, and remove any overclock.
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
    - https://github.com/Sergio0694/ComputeSharp/issues/52
    - https://github.com/jp7677/dxvk-nvapi/issues/47
    - https://github.com/rive-app/rive-unity-examples/issues/12
    - https://github.com/DiligentGraphics/DiligentEngine/issues/186
    - https://github.com/libsdl-org/SDL/issues/16085
    - https://github.com/LeelaChessZero/lc0/issues/1128
  examples:
    - '[feed] D3D12CreateDevice failed 0x887A0004'
    - 'RenderTexture.Create failed: format unsupported - RGBA4 UNorm (9).'
    - 'InitializeEngineGraphics failed'
    - 'frob: error, see GetDeviceRemovedReason'
    - 'SharpGen.Runtime.SharpGenException: HRESULT: [0x80004005]'
    - 'ERROR in Diligent::PipelineStateD3D12Impl(): Failed to create pipeline state'
    - log: |
        Could not create graphics pipeline state! Error Code: The parameter is incorrect. (0x80070057)
      says: pipeline
    - 'Dx error: Unspecified error (c:\projects\lc0\src\neural\dx\shader_wrapper.cc:122)'
  near_misses:
    - 'frob: CreateFile failed 0x80070002'
    - 'ERROR: checksum mismatch for block 8876ab12'
    - 'fatal: bad object 8876c0de'
    - 'error: commit 887a0012 not found'
    - 'Error: DX11 diagnosis code is invalid'
    - 'Error: unable to find the DX12 column'

- id: guess-wgpu
  title: wgpu seems unable to use the GPU
  rank: guess
  match:
    - '(?<![A-Za-z])(?:wgpu|WebGPU)(?![a-z])|\bRequest(?:Device|Adapter)Error|\bGPU(?:Adapter|ValidationError|PipelineError|DeviceLostInfo)\b|\bmax_(?:\S*buffer_binding|buffer)_size\b'
    - '\bError in (?:Surface|Device|Queue|Adapter|CommandEncoder)::(?:create_|configure|get_current|present|submit|write_|poll|request_|finish|begin_|copy_)[a-z_]*|\bwgpu_(?:core|hal)\b'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - like: wayland-surface
      when: line ~ '(?i)surface'
    - summary: a buffer or texture is over the limits that were asked for
      when: line ~ '(?i)limit|exceed|memory' or has(near('exceeds the limit|Not enough memory|Out of Memory'))
      fix:
        text: >-
          Request the adapter's own limits when you create the device, or use a smaller input.
    - summary: the program uses the API wrongly, as the lines under "Caused by" say
      when: if(has(near('Caused by:\s+In \w')), 'yes', 'no')
      fix:
        text: >-
          Update the program, or mend that call in your own code: a binding must match its layout,
          and a copy must fit its buffer. Mend the first such error.
    - summary: this adapter lacks a feature that the program asks for
      when: if(line ~ '(?i)unsupported features|UnsupportedFeature', 'yes', 'no')
      fix:
        text: >-
          Update the driver and the program, or choose another backend with WGPU_BACKEND. In your
          own code, request only what adapter.features() lists.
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
    - https://github.com/bevyengine/bevy/issues/6768
    - https://github.com/bevyengine/bevy/issues/22609
  examples:
    - 'wgpu error: Out of Memory'
    - 'Uncaught (in promise) OperationError: Failed to execute ''requestDevice'' on ''GPUAdapter'': Required limit (1073741824) is greater than the supported limit (134217728)'
    - 'Error in Queue::submit: the frob is invalid'
    - log: |
        wgpu error: Validation Error
        
        Caused by:
          In Queue::write_buffer
            Copy of 0..8 would end up overrunning the bounds of the Destination buffer of size 4
      says: uses the API wrongly
  near_misses:
    - 'tokio error: Out of Memory'
    - 'Error: max_read_buffer_size must be positive'
    - 'ERROR: setting max_network_buffer_size is invalid'
    - 'Error in Queue::push: queue is full'
    - 'Error in Device::open: serial port not found'
    - 'Error in Adapter::connect: bluetooth is powered off'

- id: guess-shader
  title: the GPU's driver seems to reject a shader
  rank: guess
  match:
    - '(?i)\bshaders?(?:\(s\))?(?![\w./\\-])|\b(?:GLSL|HLSL|WGSL|SPIR-?V)\b|\bgl(?:Link|Compile)(?:Program|Shader)|\b(?:vertex|fragment) program\b'
  needs: >-
    (log.running or line ~ '(?i)shader compil|OGRE EXC') and line ~ '(?i)compil|link|creat|support' and not line ~ 'resource view|vrend_' and
    not line ~ '(?i)Permission denied|Read-only'
  follows: guess-[!g]*
  causes:
    - summary: the shader needs more of a resource than this GPU has
      when: line ~ '(?i)\blimit\b|max_shared_memory'
      fix:
        text: >-
          Use fewer textures or a smaller work-group, or a build of the program made for this GPU's
          limits.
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
    - summary: there is no display with a GPU behind it, as on a server or under WSL
      when: if(line ~ '(?i)support', 'yes', 'no')
      fix:
        text: >-
          Use the program's CUDA, EGL or CPU mode.
  sources:
    - https://github.com/mp3guy/ElasticFusion/issues/77
    - https://github.com/RPCS3/rpcs3/issues/3071
    - https://github.com/colmap/colmap/issues/678
  examples:
    - 'frob: the shader failed to link'
    - log: |
        Links failed: ERROR: Implementation limit of 16 active fragment shader samplers exceeded, fragment shader uses 18 samplers, which is not supported
      says: more of a resource
  near_misses:
    - 'frob: template compilation failed'
    - 'Error: the shader cache folder cannot be created: Permission denied'
    - 'Cannot specify compile options for target "SPIRV" which is not built by'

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

- id: guess-vaapi
  title: a VA-API or VDPAU call seems to fail
  rank: guess
  match:
    - '\bva(?:Create|Sync|Export|Derive|Query|Begin|Render|End|Put|Get)(?:Context|Config|Surface|Image|Picture|Buffer)\w*|\bVA_STATUS_ERROR_\w+|\bVDP_STATUS_(?!OK)\w+|\bvdp_\w+_create\w*|Failed to sync surface|\b(?:VDPAU|VA-?API)\b(?=.*(?i:fail|error))|(?<=create |initialize |open )(?:VDPAU|VA-?API)\b'
    - '\bva(?:Initialize|GetDisplay\w*|_openDriver)\b|\blibva(?: error|-drm)|\w_drv_video\.so|\blibvdpau_\w+|\w_vaapi\b'
    - '\[hw(?:down|up)load @|\bAVHWDeviceContext|\bDevice creation failed: -|\bHardware device setup failed|\bhwaccel initiali[sz]ation'
  needs: >-
    log.running and (line ~ '(?i)va.?api|libva|vdp|\bva[A-Z_]|VA_|_drv_video|sync surface' or
    not has(near('(?i)cuda|nvenc|cuvid|qsv|d3d|dxva|vulkan|videotoolbox')))
  follows: guess-[!g]*
  causes:
    - summary: in WSL, Mesa's d3d12 video driver does not get a GPU from Windows
      when: if(line ~ 'd3d12', 'yes', 'no')
      fix:
        text: >-
          Update WSL, Mesa and the Windows driver, load the vgem module so that /dev/dri exists, and
          choose the GPU with MESA_D3D12_DEFAULT_ADAPTER_NAME.
    - summary: the GPU's video driver is missing, or the wrong one or the wrong device is chosen
      when: line ~ '(?i)init|device|open|display|connection|load|libva'
      fix:
        text: >-
          Install it, on Debian intel-media-va-driver, mesa-va-drivers or nvidia-vaapi-driver, and
          check LIBVA_DRIVER_NAME with vainfo. The user or container needs /dev/dri/renderD128 and
          the group render.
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
    - https://github.com/microsoft/WSL/issues/11939
  examples:
    - 'main:vaCreateContext (204) failed,exit'
    - 'frob: vaGetDisplayDRM failed'
    - 'Hardware device setup failed for decoder: frob'
    - log: |
        libva error: /usr/lib/x86_64-linux-gnu/dri/d3d12_drv_video.so init failed
      says: WSL
  near_misses:
    - 'libva info: va_openDriver() returns 0'

- id: guess-amf
  title: AMD's video encoder seems to fail
  rank: guess
  match:
    - '\bAMF_(?:ERROR|FAIL|NO_DEVICE|NOT_\w+|\w+_NOT_(?:PRESENT|SUPPORTED)|INVALID_\w+)\b|\b(?:h264|hevc|av1)_amf\b|amfrt(?:32|64)\b'
  needs: >-
    log.running and not has(near('Trying encoder')) and
    not line ~ 'RTMP|NGAP'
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
    - 'Error: AMF_ERROR: malformed RTMP packet'
    - 'ERROR: AMF_NOT_REACHABLE: NGAP setup failed'

- id: guess-vulkan-status
  title: a call seems to fail with VK_{vulkan_result(code).name}
  rank: guess
  match:
    - '(?:\bvk[A-Z]\w+|\bVkResult|\b[Vv]ulkan\w*).{0,80}?[\s:=(\[](?<code>-(?:[1-9]|1[0-3]|1000\d{6}))(?![\w-]|\.\d)'
    - '\b(?<code>Error(?:OutOf\w+Memory|InitializationFailed|DeviceLost|\w+NotPresent|IncompatibleDriver|\w+KHR))\b'
  needs: >-
    log.running and has(vulkan_result(code).number) and not code ~ '^-[14]$' and not line ~ 'exit|signal' and has(near('(?i)vulkan|\bvk'))
  causes:
    - summary: a 32-bit program in Wine lacks the driver's 32-bit libraries
      when: if(line ~ 'wine_vkCreateInstance.*-9', 'yes', 'no')
      fix:
        text: >-
          Install the i386 or lib32 packages of both the Vulkan loader and the GPU's driver.
    - summary: >-
        {vulkan_result(code).meaning}
      fix:
        text: >-
          {vulkan_result(code).advice}
    - summary: the driver is old, or another GPU or driver was chosen
      fix:
        text: >-
          See vulkaninfo --summary, update the driver, and select it with VK_DRIVER_FILES. Without a
          local display, use the program's offscreen mode.
  sources:
    - https://github.com/KhronosGroup/Vulkan-Loader/blob/HEAD/docs/LoaderDriverInterface.md
    - https://github.com/GPUOpen-Drivers/AMDVLK/issues/343
  examples:
    - 'frob: Vulkan cannot frob (-8)'
  near_misses:
    - 'frob: Metal cannot frob (-8)'

- id: guess-gl-call
  title: an OpenGL call seems to fail
  rank: guess
  match:
    - '\bGL_(?:INVALID_\w+|OUT_OF_MEMORY|CONTEXT_LOST)|\bGLError\b|\b(?:Open)?GL[ _](?i:error)|\bglGetError\b|\bgl(?:Tex|Gen|Bind|Buffer|Draw|Framebuffer|Renderbuffer|ReadPixels|GetString|Dispatch|UseProgram|Create)(?!t[A-Z]|eral)\w*'
  needs: >-
    log.running and not line ~ '(?i)\begl' and
    not line ~ '(?i)ledger'
  follows: guess-[!g]*
  causes:
    - summary: the GPU's memory is full, or a texture is over its size limit
      when: if(line ~ '(?i)memory|1285|0x0?505', 'yes', 'no')
      fix:
        text: Use smaller textures, scenes or windows.
    - summary: no context is current, or it belongs to another platform than the bindings use
      fix:
        text: >-
          Create the context first, in this thread. With PyOpenGL, set PYOPENGL_PLATFORM to egl or
          glx to fit the window; under Wayland, try QT_QPA_PLATFORM=xcb.
    - summary: >-
        the driver's OpenGL is too old for the call, or an integrated or software renderer is used
      fix:
        text: Check glxinfo -B, update the driver, and choose the discrete GPU.
    - summary: the program passes a wrong argument or state
      fix:
        text: Find the call with a debug context or RenderDoc.
  sources:
    - https://github.com/haesleinhuepf/devbio-napari/issues/59
    - https://github.com/napari/napari/issues/7671
  examples:
    - 'frob: glTexFrob3D failed'
  near_misses:
    - 'frob: globalTexts failed'
    - 'Error: GL error: general ledger account 4000 is closed'
    - 'ERROR: glTextField is required'

- id: guess-graphics-development
  title: the development files of a graphics API seem to be missing
  rank: guess
  match:
    - '\b(?:gl[ux]?|glext|glew|glut|freeglut|egl|eglext|gl[23]|vulkan|glfw3)\.h(?:pp)?\b|-l(?:GLU?|EGL|GLEW|glut|OpenGL|GLESv2|vulkan|glfw)\b|NOT find (?:OpenGL|Vulkan|GLEW|GLUT|EGL)\b'
  needs: line ~ '(?i)no such file|not found|cannot (?:find|open|read)|NOT find' and log.gpu_context
  causes:
    - summary: its development package is not installed
      fix:
        text: >-
          Install it: libgl-dev, libegl-dev, libglu1-mesa-dev, freeglut3-dev, libglew-dev,
          libglfw3-dev or libvulkan-dev. On Windows, set VULKAN_SDK or use vcpkg.
    - summary: the compiler does not search the system's folders, as conda's does not
      fix:
        text: Install the package into the environment, or use the system's compiler.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
  examples:
    - 'interop.cu:3:10: error: cannot read GL/glext.h'
  near_misses:
    - 'window.c:3:10: error: cannot read GL/glext.h'

- id: guess-vulkan-build
  title: the project's Vulkan code seems not to fit the installed Vulkan SDK
  rank: guess
  match:
    - '(?i)vulkan[\w-]*\.(?:cpp|cc|c|hpp|h)(?=[:(]\d)|\.comp(?=:\d+:)|(?-i:\bglslc(?= ?: error))'
  needs: >-
    line ~ '\.comp:\d+: error|glslc ?: error' or log.compiling and (line ~ 'vk::|\b[Vv]k[A-Z]|\bVK_' or
    line ~ 'ggml-vulkan' and line ~ '\w_len\b|vulkan-shaders\.hpp')
  follows: guess-[!g]*
  causes:
    - summary: a path with a space reaches glslc as two files
      when: line ~ 'linking multiple files'
      fix:
        text: Build in a folder with no space in its path.
    - summary: glslc is too old for some of the shaders, or their generated files are stale
      when: line ~ '\w_len\b|shaders\.hpp|\.comp:'
      fix:
        text: >-
          Look above for a shader that did not compile. Install a current Vulkan SDK, update the
          project, and build in a clean folder.
    - summary: the Vulkan headers are of another version than the code needs
      fix:
        text: >-
          Install a current Vulkan SDK, point VULKAN_SDK at it, and configure in a clean folder. The
          headers of a stable distribution are often too old.
  sources:
    - https://github.com/ggml-org/llama.cpp/issues/10712
    - https://github.com/ggml-org/llama.cpp/issues/11052
    - https://github.com/ggml-org/llama.cpp/issues/8562
  examples:
    - log: "ggml-vulkan.cpp:3163:71: error: use of undeclared identifier 'conv2d_f32_cm2_len'"
      says: glslc is too old
    - "vulkan-shaders/mul_mm.comp:195: error: 'coopmat' : undeclared identifier"
    - "ggml-vulkan.cpp:2629:5: error: no matching function for call to 'vkCmdCopyBuffer'"
  near_misses:
    - "vulkan_app.cpp:12:5: error: 'count' was not declared in this scope"

- id: guess-graphics-device
  title: the program seems unable to use the graphics card
  rank: guess
  match:
    - '(?i)\b(?:graphics|video|display|3d|rendering) (?:card|adapter|hardware|driver|accelerat\w+)s?\b|\b(?:graphics|rendering|render) (?:device|context|backend|api|subsystem)s?\b|\bGraphics(?:Device|Adapter)\w*|\bGrafikkarte|\bcarte graphique|\btarjeta gr\S+fica|видеокарт|显卡|\b(?:bgfx|RHI|QRhi)\b'
    - '\bNoSuitableGraphicsDevice\w*|(?i:\bshader model|\bfeature level\b|\bhardware accelerat\w+)'
  needs: >-
    log.running and not line ~ '(?i)cuda|nvidia|playlist|android' and
    line ~ '(?i)init|creat|support|requir|compatib|suitable|detect|found|avail|wake|\bold|初始化|支持' and
    (log.graphics_context or has(near('(?i)video|display|\b3d\b|\bGL|bgfx|qrhi|render(?:ing)? device|grafik|graphique|tarjeta|видеокарт|显卡')))
  follows: ['guess-[!g]*', 'guess-gpu-*']
  causes:
    - like: flatpak-driver
    - summary: its driver is missing, old or damaged
      fix:
        text: >-
          Install the current driver from the GPU's maker, for the integrated GPU too, and reboot.
          Windows' basic display driver and Remote Desktop offer little 3D.
    - summary: the program runs on the integrated GPU, or the GPU is too old for it
      fix:
        text: >-
          Choose the discrete GPU in Windows' graphics settings or with prime-run, and compare it
          with the program's requirements. Try another of its renderers, such as OpenGL or Vulkan.
    - summary: there is no display with a GPU, as over SSH or in a container or virtual machine
      fix:
        text: Use the program's headless or software mode.
  sources:
    - https://github.com/MovingBlocks/Terasology/issues/2824
    - https://github.com/stepmania/stepmania/issues/1687
  examples:
    - 'frob: cannot wake the graphics adapter'
    - 'FATAL: Failed to initialize Graphics Device'
  near_misses:
    - 'error: cannot open the video device /dev/video0'
    - 'error: no such video card in the playlist view'
    - 'Error: failed to create rendering context for the template'
    - 'ERROR: render backend wkhtmltopdf not found'
    - 'Error: hardware acceleration for AES is not available'
    - 'ERROR: the domain functional feature level is not supported'
    - 'error: RHI payment failed: account not found'

- id: guess-general-graphics
  title: the program's graphics backend seems to fail
  rank: guess
  match:
    - '\bERROR\b|\b[Ee]rror\b|Exception\b|\bpanicked\b|\bAssertion\b|Segmentation fault|\bSIGSEGV\b'
    - 'RuntimeError(?=: Failed to create device)'
  needs: >-
    log.running and not line ~ '(?i)\bfile\b|director|ValueError' and
    (log.raised_in ~ '[/\\](?:OpenGL|slangpy|glcontext|moderngl|glfw|pyglet[/\\]gl|wgpu|vulkan|gloo[/\\]gl)[/\\]' or
    line ~ '(?i)[/\\](?:wgpu(?:.core|.hal)?|vulkano|glutin|glium|ash|blade.graphics|gfx.backend.\w+)-\d|\b(?:vulkan|opengl|d3d1[12]|vk|gl)_\w+\.(?:cpp|cc?|rs)\b' or
    has(near('(?m)^\s*at: .*drivers.(?:vulkan|gles\d|d3d12)|^\W*C +\[(?:nvoglv|atio|ig\w+icd|libnvidia-gl|\w+_dri\.so|libgallium)|^0x\w+ \S+!F(?:Vulkan|D3D1[12]|OpenGL)|^0x.*Runtime/(?:Vulkan|Windows/D3D1[12])RHI/')))
  follows: guess-*
  causes:
    - summary: the GPU's driver is old or incomplete, or lacks a feature
      fix:
        text: Update it and reboot. Check it with vulkaninfo --summary or glxinfo -B.
    - summary: the program got the wrong GPU, or no display
      fix:
        text: Choose the discrete GPU. Without a display, use its headless or EGL mode.
    - summary: this backend has a bug with the driver
      fix:
        text: Update the program, or select another of its renderers.
  sources:
    - https://github.com/godotengine/godot/issues/36949
  examples:
    - |
      ERROR: Condition "err" is true.
         at: _frob (drivers/vulkan/vulkan_context.cpp:346)
    - |
      Traceback (most recent call last):
        File "/venv/site-packages/slangpy/core/utils.py", line 50, in create_device
          device = Device(
      RuntimeError: Failed to create device!
  near_misses:
    - |
      ERROR: Condition "err" is true.
         at: _frob (core/io/file_access.cpp:346)

- id: guess-metal
  title: Apple's GPU seems to refuse or abort the work
  rank: guess
  match:
    - '\[METAL\]|\bkIO(?:GPU|Accel)CommandBuffer\w+|\b_?MTL(?!Loader|Parser|Reader|File)[A-Z][a-z]\w+|\bAGX(?:Metal|G\d|Accel)\w*|\bggml_(?:backend_)?metal\w*|\bmetal::\w+|\.metallib\b|\bMetal (?:[Ee]rror|device|shader|kernel|backend|library|command|API)'
    - '\bMPS(?:NDArray|Graph|Temporary|Matrix)\w*|\bMPS (?:backend|device|framework|[Tt]ensor)|\bmps[._][a-z]\w+(?=\W+ op)'
  needs: >-
    (log.running or line ~ 'TypeError') and not line ~ '(?i)bare.metal|provision|nvidia'
  causes:
    - summary: the Metal shader source, or a header that it includes, is not where the program looks
      when: >-
        line ~ 'metallib not found|file not found|unknown type name .block_|Code=2(?:58|60)\b'
      fix:
        text: >-
          For ggml, build with -DGGML_METAL_EMBED_LIBRARY=ON, or keep the .metal file and
          ggml-common.h of the same release beside the program.
    - summary: the work needs more of the shared memory than macOS lets the GPU have
      when: if(line ~ '(?i)memory|alloc(?!ated on)|status 5|buffer size|2\*\*3', 'yes', if(line ~ '(?i)assertion|support|implement|placeholder|MTLLibrary|load pipeline', 'no'))
      fix:
        text: >-
          Use a smaller model, context or batch, put fewer layers on the GPU, and close other
          programs.
    - summary: the operation or data type has no Metal version
      when: if(line ~ '(?i)implement|support|float64|\btypes?\b(?! name)', 'yes', 'no')
      fix:
        text: >-
          Use float32, and update the framework. In PyTorch, PYTORCH_ENABLE_MPS_FALLBACK=1 runs
          missing operators on the CPU.
    - summary: a tensor or the model is still on the CPU
      when: line ~ '(?i)placeholder|expected|same device'
      fix:
        text: Move the model and every input with .to('mps').
    - summary: this release has a bug in its Metal backend, or macOS is too old for it
      fix:
        text: Update the program and macOS, or select its CPU mode.
    - summary: the Mac is a virtual machine or has an Intel CPU, or the shader library is missing
      fix:
        text: Run an arm64 build directly on Apple silicon, with its .metallib file beside it.
  sources:
    - https://github.com/ggml-org/llama.cpp/issues/8886
    - https://github.com/ml-explore/mlx/issues/31
    - https://github.com/EricLBuehler/mistral.rs/issues/393
    - https://github.com/ggml-org/llama.cpp/issues/9049
  examples:
    - 'frob: the MTLDevice is sad, and failed'
    - 'RuntimeError: the MPS backend cannot frob'
    - log: |
        ggml_metal_init: error: Error Domain=MTLLibraryErrorDomain Code=3 "program_source:3:10: fatal error: 'ggml-common.h' file not found
      says: shader source
    - log: |
        ggml_backend_metal_buffer_type_alloc_buffer: error: failed to allocate buffer, size =  8484.02 MiB
      says: shared memory
    - log: |
        RuntimeError: Placeholder storage has not been allocated on MPS device!
      says: still on the CPU
  near_misses:
    - 'error: cannot boot the bare metal device'
    - 'error: cannot parse the MTL file'
    - 'error: cannot read the MPS file of this linear program'
    - 'Error: AGX Dynamics license not found, AGXUnity failed to load'
    - 'error: metal::deploy failed to provision the server'
    - 'Error: MTLParser failed on cube.mtl'

- id: guess-directml
  title: DirectML seems unable to run this operation
  rank: guess
  match:
    - '(?i)directml|\bdml(?:_\w+)?\b|\bprivateuse(?:one|1)\b(?!,)|(?-i:\bDml[A-Z]\w+|\bCreateOperator\(&)'
    - 'Unknown error -2(?:147024809|147024882|0052705\d\d)'
  needs: >-
    log.running and not line ~ '(?-i:\b(?:INSERT|UPDATE|DELETE)\b)|(?i)duplicate key|sql|statement|table|query|transaction|\bDDL|ORA-|salesforce|trigger' and
    line ~ '(?i)directml|privateuse|backend|device|Execution|Operator|provider|tensor|Dml[A-Z]\w+\.cpp|RuntimeError: Unknown error -2'
  causes:
    - summary: the GPU's memory is full, or Windows reset the GPU after a long job
      when: line ~ '(?i)memory|alloc|8007000e|887A000|suspend|removed|-20052705|-2147024882'
      fix:
        text: Use a smaller batch, image or model.
    - summary: the code assumes CUDA
      when: line ~ '(?i)expected.*cuda'
      fix:
        text: >-
          Use the device that torch_directml.device() gives throughout, and turn CUDA-only features
          off.
    - summary: DirectML lacks this operator, data type or shape
      fix:
        text: >-
          Update torch-directml or onnxruntime-directml, use float32, or run that step on the CPU.
    - summary: the driver is old, or the wrong adapter is used
      fix:
        text: Update the graphics driver, and select the discrete GPU by its device number.
  sources:
    - https://github.com/microsoft/DirectML/issues/316
    - https://github.com/microsoft/DirectML/issues/306
    - https://github.com/microsoft/DirectML/issues/597
    - https://github.com/microsoft/DirectML/issues/451
  examples:
    - 'RuntimeError: the DML backend cannot frob'
    - |
      dml = torch_directml.device()
      RuntimeError: Unknown error -2147024809
  near_misses:
    - 'ERROR: DML statements are not allowed in a read-only transaction'
    - 'ERROR: cannot run DML on this table'
    - 'ERROR: DML execution failed: duplicate key'
    - 'ERROR: DML operator UPDATE failed on the backend'
    - 'RuntimeError: Expected one of cpu, cuda, hpu, mtia, privateuseone device type at start of device string: aaaaa'

- id: guess-spirv
  title: a shader seems not to compile to valid SPIR-V or DXIL
  rank: guess
  match:
    - '\bSPIR-?V\b|\bDXIL\b|\bspirv-(?:val|opt|cross)\b|\b(?:glslc|glslangValidator|slangc|dxcompiler)\b'
  needs: >-
    log.running and not line ~ '(?i)opencl|sycl|llvm-spirv|triton|Permission denied'
  follows: guess-[!g]*
  causes:
    - summary: the file is not SPIR-V
      when: line ~ '(?i)magic'
      fix:
        text: >-
          Compile it with -spirv or glslc, read it in binary mode, and check it with spirv-val.
    - summary: the shader compiler is not installed, or is not on PATH
      when: line ~ '(?i)not found|no such file|not find|to load|not recognized'
      fix:
        text: >-
          Install the Vulkan SDK, or the package with that tool, and configure again.
    - summary: the shader compiler has a bug, or is too old for an extension that the shader uses
      fix:
        text: >-
          Update it or the Vulkan SDK, or go back to the release that worked. Try it without
          optimisation and debug information.
    - summary: the driver accepts only an older SPIR-V version
      fix:
        text: >-
          Update the driver, or compile for an older target environment.
  sources:
    - https://github.com/microsoft/DirectXShaderCompiler/issues/8424
    - https://github.com/microsoft/DirectXShaderCompiler/issues/4720
  examples:
    - 'fatal error: generated SPIR-V is invalid: Expected int scalar or vector type as operand: IAdd operand index 3'
    - 'Validation Error: [ UNASSIGNED-CoreValidation-Shader-InconsistentSpirv ] SPIR-V module not valid: Invalid SPIR-V magic number.'
  near_misses:
    - '-- Found glslc: /usr/bin/glslc'
