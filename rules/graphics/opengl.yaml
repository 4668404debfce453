# OpenGL in a window: GLX, WGL and Mesa's loader, and sharing with CUDA.

- id: gl-driver-not-loaded
  title: OpenGL cannot load a driver for the GPU
  match: &mesa_failed
    - 'MESA-LOADER: failed to open (?:swrast|iris|i965|radeonsi|nouveau|crocus|r600|vmwgfx)'
    - 'libGL error: (?:No matching fbConfigs or visuals found|unable to load driver: |failed to load driver: )'
  follows: [load-libstdcxx-too-old, 'nvml-*']
  # The loader's own reason says more.
  unless: GLIBCXX_|CXXABI_
  # Mesa tries its software driver last.
  needs: has(near('swrast')) or found('glx-*') or found('gl-no-context') or found('gl-version-*')
  let: &mesa_lets
    mesa: has(near('MESA-LOADER|unable to load driver'))
  causes: &mesa_causes
    - like: flatpak-driver
    - summary: an old libstdc++ from conda or the program keeps Mesa's driver from loading
      when: mesa
      fix:
        text: >-
          Update libstdcxx-ng in the conda environment, or put the system's libstdc++.so.6 in
          LD_PRELOAD. The message names only the last path tried; LIBGL_DEBUG=verbose shows the
          real reason.
        commands:
          - conda: conda install -c conda-forge libstdcxx-ng
    - summary: the X server runs on NVIDIA's driver, but the program gets only Mesa's libraries
      fix:
        text: >-
          Install libnvidia-gl in the driver's version, also its 32-bit build for Steam and Wine,
          and reboot. Start a container with --gpus all -e NVIDIA_DRIVER_CAPABILITIES=all; update
          the runtime of a Flatpak or Snap.
    - summary: Mesa's drivers are not installed, or the container has no /dev/dri
      when: mesa
      fix:
        text: Install libgl1-mesa-dri (mesa-dri-drivers), and give a container --device /dev/dri.
    - &remote
      summary: the display is remote or virtual, and has no GPU behind it
      fix:
        text: >-
          Over ssh -X, VNC or Xvfb, use VirtualGL, render off-screen with EGL, or set
          LIBGL_ALWAYS_SOFTWARE=1 and unset LIBGL_ALWAYS_INDIRECT.
  sources:
    - https://github.com/jessfraz/dockerfiles/issues/253
    - https://github.com/VirtualGL/virtualgl/issues/59
    - https://github.com/Witko/nvidia-xrun/issues/20
  examples:
    - log: |
        libGL error: No matching fbConfigs or visuals found
        libGL error: failed to load driver: swrast
      says: libnvidia-gl
    - log: 'libGL error: MESA-LOADER: failed to open swrast: /usr/lib/dri/swrast_dri.so: cannot open shared object file'
      says: libstdc
  near_misses:
    - 'libGL: Using DRI3 for screen 0'

- id: gl-driver-skipped
  title: OpenGL cannot load the GPU's driver, and may draw in software
  severity: warning
  match: *mesa_failed
  needs: not has(near('swrast'))
  let: *mesa_lets
  causes: *mesa_causes
  sources:
    - https://github.com/VirtualGL/virtualgl/issues/59
  examples:
    - 'libGL error: MESA-LOADER: failed to open iris: /usr/lib/dri/iris_dri.so: cannot open shared object file'
    - 'libGL error: failed to load driver: nouveau'
  near_misses:
    - 'libGL error: failed to load driver: swrast'

- id: glx-context-failed
  title: the X server refused to create an OpenGL context
  rank: symptom
  match:
    - 'X Error of failed request: (?:BadValue|BadAlloc|BadMatch)\b.{0,80} Major opcode of failed request: \d+ \((?:NV-)?GLX\)'
    - 'X Error of failed request: GLXBad(?:Context|Drawable|Window)'
    - 'GLX: Failed to create context: (?:BadValue|BadAlloc|BadMatch|GLXBadContext)'
    - 'extension "GLX" missing on display'
    - "couldn't (?:find RGB GLX visual|get an RGB, Double-buffered visual)"
    - 'GLX: (?:GLX version 1\.3 is required|No GLXFBConfigs returned|Failed to find a suitable GLXFBConfig|GLX extension not found)'
    - Could not initialize GLX
    - 'Unable to create a suitable GLXContext'
    - 'QOpenGLWidget: Failed to create context'
    - 'error_code (?:2|8|11) request_code \d+ \((?:NV-)?GLX\)'
    - 'neither GLX nor EGL are enabled'
  follows: [gl-driver-not-loaded, load-libstdcxx-too-old, 'nvml-*', 'xorg-*']
  # Headless test runs print some of these as warnings, and carry on.
  cancelled_by:
    - (?<!failed,\x20)\b\d+ (?:tests passed|passed in \d)
  causes:
    - summary: Qt did not load its OpenGL plugin for X11
      when: if(line ~ 'neither GLX nor EGL', 'yes', 'no')
      fix:
        text: >-
          Run with QT_DEBUG_PLUGINS=1 to see why the plugins in xcbglintegrations do not load, and
          unset QT_XCB_GL_INTEGRATION. A bundled Qt must ship that folder.
    - summary: Steam is 32-bit, and the driver's 32-bit libraries are missing or of another version
      when: if(has(near('SteamUpdateUI|ubuntu12_32')), 'yes', 'no')
      fix:
        text: >-
          Install the i386 build of libnvidia-gl, or lib32-nvidia-utils, in the driver's version.
    - like: flatpak-driver
    - summary: the NVIDIA driver was updated, and the old kernel module is still loaded
      when: if(log.on_windows, 'no')
      check: nvml().status == 18
      observed: NVML reports a driver and library version mismatch
      fix:
        text: Reboot. Until then nvidia-smi reports a version mismatch.
    - *remote
    - summary: the OpenGL libraries do not belong to the driver that runs the X server
      fix:
        text: >-
          Reinstall the NVIDIA driver with its OpenGL libraries, and look for glx errors in
          Xorg.0.log. A container needs NVIDIA_DRIVER_CAPABILITIES=all. On a hybrid laptop, set
          __GLX_VENDOR_LIBRARY_NAME=nvidia only together with __NV_PRIME_RENDER_OFFLOAD=1. In conda,
          an old libstdc++ keeps Mesa from loading: update libstdcxx-ng.
        commands:
          - glxinfo -B
  sources:
    - https://github.com/openai/mujoco-py/issues/591
    - https://github.com/openai/mujoco-py/issues/34
    - https://github.com/glfw/glfw/issues/522
    - https://github.com/NVIDIA/nvidia-docker/issues/1438
    - https://github.com/napari/napari/issues/3579
    - https://github.com/lutris/lutris/issues/3495
    - https://github.com/ValveSoftware/steam-for-linux/issues/7933
    - https://github.com/rockchip-linux/libmali/issues/75
  examples:
    - |
      X Error of failed request:  BadValue (integer parameter out of range for operation)
        Major opcode of failed request:  152 (GLX)
    - "GLFWError: (65543) b'GLX: Failed to create context: BadValue (integer parameter out of range for operation)'"
    - 'Xlib:  extension "GLX" missing on display ":99".'
    - "Error: couldn't find RGB GLX visual or fbconfig"
    - 'GLFW error 65542: GLX: GLX version 1.3 is required'
    - 'Could not initialize GLX'
    - 'OGRE EXCEPTION(3:RenderingAPIException): Unable to create a suitable GLXContext in GLXContext::GLXContext'
    - 'QOpenGLWidget: Failed to create context'
    - 'X Error of failed request:  GLXBadContextTag'
    - 'GLFW error 65545: GLX: Failed to find a suitable GLXFBConfig'
    - '(Details: serial 207 error_code 2 request_code 151 (GLX) minor_code 34)'
    - 'QXcbIntegration: Cannot create platform OpenGL context, neither GLX nor EGL are enabled'
  near_misses:
    - |
      X Error of failed request:  BadValue (integer parameter out of range for operation)
        Major opcode of failed request:  140 (RANDR)
    - |
      Xlib:  extension "GLX" missing on display ":99".
      === 30 passed in 4.1s ===

- id: gl-version-too-old
  title: the display's driver lacks the OpenGL version that the program needs
  match:
    - 'WGL: (?:The driver does not appear to support OpenGL|Driver does not support (?:OpenGL (?:ES )?version|the requested OpenGL profile)|OpenGL profile requested but)'
    - '(?:X Error of failed request|Failed to create context): GLXBadFBConfig'
    - 'GLSL (?:ES )?\d\.\d0 is not supported\. Supported versions'
    - 'RuntimeError: Using gl\w+ with no OpenGL context'
    - 'LWJGLException: Pixel format not accelerated'
    - OpenGL (?:version )?\d\.\d\+?(?=\s(?:or\s\w+\s)?is\s(?:required|not\ssupported)|\sor\slater\simplementation)
    - driver does not support any of the supported OpenGL versions
  follows: [gl-driver-not-loaded, load-libstdcxx-too-old]
  unless: RuntimeError:\sOpenGL\s4\.4
  causes:
    - summary: the GPU's own driver is not in use, as in a virtual machine or a remote session
      fix:
        text: >-
          Install or update the vendor's graphics driver, for the integrated GPU too, and start the
          program at the machine itself or through VirtualGL. A data-centre GPU on Windows needs a vGPU driver in WDDM
          mode. Mesa's llvmpipe works without a GPU.
        commands:
          - linux: glxinfo -B
    - summary: the program runs on an old or integrated GPU
      fix:
        text: >-
          Select the discrete GPU in Windows' graphics settings, or on Linux with
          __NV_PRIME_RENDER_OFFLOAD=1 __GLX_VENDOR_LIBRARY_NAME=nvidia. Or ask for a lower version or
          a core profile; with Mesa, try MESA_GL_VERSION_OVERRIDE=4.5.
  sources:
    - https://github.com/thomwolf/Magic-Sand/issues/9
    - https://github.com/NVlabs/instant-ngp/issues/1328
    - https://github.com/vurtun/nuklear/issues/364
    - https://github.com/napari/napari/issues/804
    - https://github.com/wipeout-phantom-edition/wipeout-phantom-edition/issues/34
  examples:
    - 'GLFW error #65542: WGL: The driver does not appear to support OpenGL'
    - 'Error 65543: GLX: Failed to create context: GLXBadFBConfig'
    - '0:1(10): error: GLSL 3.30 is not supported. Supported versions are: 1.10, 1.20, 1.30'
    - 'RuntimeError: Using glBindFramebuffer with no OpenGL context.'
    - 'org.lwjgl.LWJGLException: Pixel format not accelerated'
    - A graphics card and driver with support for OpenGL 3.3 or higher is required.
    - Your video card driver does not support any of the supported OpenGL versions.
    - 'GLFW error 65543: WGL: OpenGL profile requested but WGL_ARB_create_context_profile is unavailable'
  near_misses:
    - 'OpenGL shading language version string: 1.30'

- id: gl-software-rendering
  title: graphics are drawn by the CPU, not the GPU
  severity: warning
  match:
    - 'OpenGL renderer(?: string)?: (?:Gallium [\d.]+ on )?(?:llvmpipe|softpipe|GDI Generic|Software Rasterizer|Microsoft Basic)'
    - (?i)lavapipe is not a conformant vulkan implementation
    - 'MESA: error: ZINK: failed to choose pdev'
    - 'glx: failed to create drisw screen'
    - '\[0 llvmpipe \(LLVM'
  causes:
    - summary: Vulkan's first device is Mesa's CPU driver
      when: if(line ~ '\[0 llvmpipe', 'yes', 'no')
      fix:
        text: >-
          Install the GPU driver's Vulkan ICD, and check vulkaninfo --summary. A container needs
          NVIDIA_DRIVER_CAPABILITIES=all.
    - summary: Mesa also offers its CPU driver, or tries Zink first
      when: if(line ~ '(?i)lavapipe|ZINK', 'yes', 'no')
      fix:
        text: >-
          Ignore it if vulkaninfo --summary or glxinfo -B shows your GPU, and the program is fast.
    - summary: WSL's Mesa does not pick its Direct3D 12 driver
      when: has(log.wsl)
      fix:
        text: >-
          Run wsl --update, update Mesa and the Windows driver, and set GALLIUM_DRIVER=d3d12 and
          MESA_D3D12_DEFAULT_ADAPTER_NAME to the GPU's name.
    - summary: the GPU's graphics driver is not loaded, or the session has no access to it
      fix:
        text: >-
          Check nvidia-smi, and that libnvidia-gl is installed. A container needs
          NVIDIA_DRIVER_CAPABILITIES=all, VNC needs VirtualGL, and a hybrid laptop needs
          __NV_PRIME_RENDER_OFFLOAD=1 __GLX_VENDOR_LIBRARY_NAME=nvidia. In WSL, set
          GALLIUM_DRIVER=d3d12.
  sources:
    - https://github.com/VirtualGL/virtualgl/issues/59
    - https://github.com/microsoft/WSL/issues/11086
    - https://github.com/microsoft/wslg/issues/1470
  examples:
    - 'OpenGL renderer string: llvmpipe (LLVM 15.0.7, 256 bits)'
    - 'WARNING: lavapipe is not a conformant vulkan implementation, testing use only.'
    - 'MESA: error: ZINK: failed to choose pdev'
    - 'glx: failed to create drisw screen'
    - '[0 llvmpipe (LLVM 15.0.7, 256 bits)]  queueC=0[1]  queueG=0[1]  queueT=0[1]'
  near_misses:
    - 'OpenGL renderer string: NVIDIA GeForce RTX 3060/PCIe/SSE2'

- id: cuda-gl-interop-failed
  title: CUDA cannot share memory with the OpenGL context
  refines:
    cuda-error: >-
      cuda_error(code).number == 219 or (cuda_error(code).number ~ '^(?:304|801|999|205|100|101)$'
      and line ~ '(?i)GraphicsGL|GLRegister|GLGetDevices|GLSetGLDevice|GraphicsMap|GraphicsEGL|opengl|register_gl')
  match:
    - (?i:opengl)\b.{0,80}OS call failed or operation not supported on this OS
    - 'GaussianView OS call failed or operation not supported on this OS'
    - 'This application tries to use CUDA/OpenGL interop'
    - 'ImageHandler::initialize\(sl::Mat&\) : Err \[|\[ZED Depth Viewer\] Cuda Error: cudaErrorInvalidValue'
  causes:
    - summary: WSL does not support sharing between CUDA and OpenGL
      when: has(log.wsl)
      fix:
        text: Run on Windows or native Linux, or use the program's option to copy through the host.
    - summary: OpenGL runs on the integrated GPU, or another GPU than CUDA does
      fix:
        text: >-
          Run the program on the NVIDIA GPU: choose High performance in Windows' graphics settings,
          or on Linux use PRIME offload. With several GPUs, give CUDA the one that drives the
          display.
        commands:
          - linux: __NV_PRIME_RENDER_OFFLOAD=1 __GLX_VENDOR_LIBRARY_NAME=nvidia glxinfo -B
    - summary: the context is drawn by Mesa, or none is current on this thread
      fix:
        text: >-
          Remote displays, WSL and containers without NVIDIA_DRIVER_CAPABILITIES=all have no NVIDIA
          OpenGL: turn the sharing off there, or use a pure CUDA path such as nvdiffrast's
          RasterizeCudaContext. In your own code, make the context current before registering.
  sources:
    - https://github.com/NVlabs/nvdiffrast/issues/131
    - https://github.com/graphdeco-inria/gaussian-splatting/issues/12
    - https://github.com/graphdeco-inria/gaussian-splatting/issues/970
    - https://github.com/newton-physics/newton/issues/767
    - https://github.com/stereolabs/zed-sdk/issues/687
  examples:
    - 'RuntimeError: Cuda error: 304[cudaGraphicsGLRegisterBuffer(&s.cudaPosBuffer, s.glPosBuffer, cudaGraphicsRegisterFlagsWriteDiscard);]'
    - 'CUDA error at simpleGL.cu:422 code=999(cudaErrorUnknown) "cudaGraphicsGLRegisterBuffer(res, vbo, flags)"'
    - 'cannot map the OpenGL texture: OS call failed or operation not supported on this OS'
    - |
      LINE 322, FUNC sibr::GaussianView::GaussianView
      OS call failed or operation not supported on this OS
    - 'This application tries to use CUDA/OpenGL interop.'
    - 'Warp CUDA error 999: unknown error (in function wp_cuda_graphics_register_gl_buffer, warp.cu:4227)'
    - 'in bool ImageHandler::initialize(sl::Mat&) : Err [999]: unknown error.'
  near_misses:
    - 'CUDA error at main.cu:9 code=304(cudaErrorOperatingSystem) "cudaGetDeviceCount(&n)"'

- id: egl-call-failed
  title: an EGL call failed with {code}
  rank: vague
  match:
    - (?i:fail|error|could not|unable to).{0,90}\b(?<code>EGL_BAD_[A-Z_]+|EGL_NOT_INITIALIZED)
  unless: gl_display\.cc|gl_surface_egl\.cc|angle_platform|gl_factory\.cc|libEGL\swarning|EGL\sDriver\smessage|baseOperation|E/(?:libEGL|EGL_emulation)
  needs: not found('egl-cleanup-at-exit')
  causes:
    - summary: the GPU has no memory for another context, or the process was forked
      when: if(line ~ 'EGL_BAD_ALLOC', 'yes', 'no')
      fix:
        text: >-
          Run fewer renderers at once, close those that are done, and start workers with spawn.
    - summary: the GPU's EGL driver is missing, or does not fit the window system
      fix:
        text: >-
          Update the graphics driver, and reboot. NVIDIA's needs egl-wayland and
          nvidia-drm.modeset=1 under Wayland; else run under X11. A container needs
          NVIDIA_DRIVER_CAPABILITIES=all.
    - summary: >-
        the program loads its own older libraries, or asks for a version or format that the GPU
        lacks
      fix:
        text: >-
          Preload the system's libwayland-client or libstdc++ in place of an AppImage's or conda's.
          eglinfo lists what the driver offers; LIBGL_ALWAYS_SOFTWARE=1 works without a GPU.
  sources:
    - https://github.com/xbmc/xbmc/issues/20615
    - https://github.com/rust-windowing/glutin/issues/1188
  examples:
    - failed to create platform window surface (EGL_BAD_NATIVE_WINDOW)
    - 'Could not create default EGL display: EGL_BAD_PARAMETER. Aborting...'
  near_misses:
    - '[ERROR:gl_display.cc(786)] eglInitialize failed with error EGL_NOT_INITIALIZED'

- id: gl-context-refused
  title: the program cannot create an OpenGL context
  rank: vague
  match:
    - (?i)(?:failed to|could not|couldn't|unable to|cannot|can't)\screate\s(?:an?\s|the\s)?(?:Open|E)?GL context\b(?! with requested)
    - Cannot create GLX context
    - 'NoSuchConfigException: No standard config'
    - 'GLX: Failed to load GLX'
    - Failed to initialize GL(?:EW|AD)\b
  follows: ['gl-driver-*', load-libstdcxx-too-old, 'nvml-*']
  unless: (?i)warn|fall(?:ing)?.?back
  causes:
    - summary: the graphics driver is missing or old, or was updated without a reboot
      fix:
        text: >-
          Install or update the vendor's driver and reboot. On Linux, glxinfo -B must name the GPU;
          a container needs NVIDIA_DRIVER_CAPABILITIES=all.
    - summary: the GPU, virtual machine or remote display lacks the OpenGL version that is asked for
      fix:
        text: >-
          Select the discrete GPU, ask for a lower version, or render in software with
          LIBGL_ALWAYS_SOFTWARE=1 (QT_OPENGL=software on Windows). Without a display, use xvfb-run
          or EGL.
    - summary: the program's own libraries, or Wayland, keep the driver from loading
      when: if(log.on_windows, 'no')
      fix:
        text: >-
          Update libstdcxx-ng in conda, or preload the system's libstdc++.so.6; for a Flatpak, run
          flatpak update. Under Wayland, try X11 with QT_QPA_PLATFORM=xcb or SDL_VIDEODRIVER=x11.
  sources:
    - https://github.com/nextcloud/desktop/pull/4821
    - https://github.com/Polytonic/Glitter/issues/12
    - https://github.com/LWJGLX/lwjgl3-swt/issues/1
  examples:
    - Failed to create OpenGL context for format QSurfaceFormat(version 2.0)
    - 'vtkXOpenGLRenderWindow (0x55): Cannot create GLX context.  Aborting.'
    - 'pyglet.window.NoSuchConfigException: No standard config is available.'
    - 'GLFW Error 65542: GLX: Failed to load GLX'
    - Failed to initialize GLAD
  near_misses:
    - 'krita.opengl: Failed to create an OpenGL context with requested bit depth. Requested: 10 Actual: 8'

- id: gl-shader-rejected
  title: the OpenGL driver rejects a shader
  rank: symptom
  match:
    - '(?<![\w./\\-])\d\(\d+\) : error C\d{4}:'
    - 'ERROR: \d:\d+: '''' : version ''\d+'' is not supported'
    - 'GLSL (?:Shader compilation|Program link) failed'
    - 'ERROR: \d:\d+: ''[^'']{0,60}'' : (?=[a-z])'
    - '(?<![\w./\\:-])0:\d+\(\d+\): (?:preprocessor )?error: (?!GLSL)'
  follows: [gl-version-too-old]
  causes:
    - summary: text comes before the shader's #version, which only some drivers accept
      when: line ~ 'must appear'
      fix:
        text: >-
          Put #version on the first line, and only once. If the shader is not yours, update the
          program.
    - summary: 'the context is older than the shader''s #version, or is OpenGL ES'
      when: if(line ~ 'must appear', 'no', if(line ~ 'version', 'yes'))
      fix:
        text: >-
          Ask for a core profile of that version, update the driver, and run on the discrete GPU.
          macOS stops at OpenGL 4.1.
    - summary: >-
        this vendor's compiler is stricter than the one that the shader was tested with, or has a
        bug
      fix:
        text: >-
          Update the program or shader pack, and the driver, and run on the discrete GPU, not the
          integrated one. In your own shader, mend the line in
          brackets; glslangValidator checks it against the standard.
  sources:
    - https://github.com/dune3d/dune3d/issues/131
    - https://github.com/jeske/SimpleScene/issues/7
    - https://github.com/mp3guy/ElasticFusion/issues/35
    - https://github.com/mp3guy/ElasticFusion/issues/77
    - https://github.com/beyond-all-reason/RecoilEngine/issues/410
    - https://github.com/luanti-org/luanti/issues/3682
  examples:
    - '0(38) : error C5025: lvalue in assignment too complex'
    - log: 'ERROR: 0:19: '''' :  version ''330'' is not supported'
      says: '#version'
    - 'GLSL Shader compilation failed: Shaders/draw_global_surface.vert:'
    - 'ERROR: 0:41: ''scalar swizzle'' : not supported for this version or the enabled extensions'
    - '0:31(1): preprocessor error: #version must appear on the first line'
  near_misses:
    - 'main.cpp(38) : error C2065: ''x'': undeclared identifier'

- id: gl-call-failed
  title: an OpenGL call failed
  rank: vague
  match:
    - GLError\(\s*err = (?:128\d|GL_)
    - (?:OpenGL Error|GL ERROR):? .{0,12}(?:GL_INVALID_|GL_OUT_OF_MEMORY|\(128\d\))
    - (?:Offscreen|Default) framebuffer is not complete
    - 'OpenGL error 0x\w+ in or before mjr_makeContext'
  causes:
    - summary: MuJoCo's context has no usable framebuffer
      when: line ~ 'framebuffer is not complete, error 0x'
      fix:
        text: >-
          Try MUJOCO_GL=egl, or osmesa, which draws on the CPU. For off-screen rendering with
          mujoco-py, take libGLEW out of LD_PRELOAD.
    - summary: MuJoCo got no usable context from GLFW, as under Wayland
      when: if(line ~ 'mjr_makeContext', 'yes', 'no')
      fix:
        text: >-
          Ignore it if the picture is right. Otherwise use an X11 session, or render off-screen with
          MUJOCO_GL=egl.
    - summary: on Wayland, PyOpenGL and the window toolkit use different interfaces
      when: has(near('OpenGL ES \d|(?i:wayland)'))
      fix:
        text: Set QT_QPA_PLATFORM=xcb and PYOPENGL_PLATFORM=glx.
    - summary: the GPU's memory is full, or the image is larger than it allows
      when: if(line ~ 'MEMORY|1285|ffscreen', 'yes', if(line ~ 'INVALID_ENUM|1280', 'no'))
      fix:
        text: >-
          Use a smaller resolution, fewer samples or fewer renderers, and free those that are done.
    - summary: the context is another thread's, or comes from a driver that lacks the feature
      fix:
        text: >-
          Create and use the renderer in one thread and process. Check with glxinfo -B that the
          discrete GPU draws and not the integrated one, and update its driver; without a display,
          use EGL.
    - summary: the program passed a wrong object or value
      fix:
        text: >-
          Update it. In your own code, a debug context (KHR_debug) names the call and the reason.
  sources:
    - https://github.com/mp3guy/ElasticFusion/issues/61
    - https://github.com/pixpark/gpupixel/issues/194
    - https://github.com/napari/docs/issues/956
    - https://github.com/openai/gym/issues/3003
    - https://github.com/google-deepmind/dm_control/issues/91
    - https://github.com/stevenlovegrove/Pangolin/issues/149
  examples:
    - |
      OpenGL.error.GLError: GLError(
          err = 1282,
          description = b'invalid operation',
    - log: GL ERROR 0x0505 GL_OUT_OF_MEMORY in func:active()
      says: memory
    - 'mujoco.FatalError: Offscreen framebuffer is not complete, error 0x8cdd'
    - 'WARNING: OpenGL error 0x502 in or before mjr_makeContext'
    - 'ERROR: Default framebuffer is not complete, error 0x0'
  near_misses:
    - 'OpenGL Error: GL_NO_ERROR'

- id: pyopengl-wrong-platform
  title: PyOpenGL sees no current context
  match:
    - 'Error: Attempt to retrieve context when no valid context'
  causes:
    - summary: on Wayland it looks for an EGL context, and the window has a GLX one, or the reverse
      fix:
        text: >-
          Set PYOPENGL_PLATFORM before the first import of OpenGL: glx for a window on X11 or
          XWayland, egl for a native Wayland one.
    - summary: the call comes before the window exists, or from another thread
      fix:
        text: >-
          Create the context and make it current first.
  sources:
    - https://github.com/mcfletch/pyopengl/issues/172
    - https://github.com/newton-physics/newton/issues/763
  examples:
    - 'OpenGL.error.Error: Attempt to retrieve context when no valid context'
  near_misses:
    - 'Retrieved a valid context'
