# Guesses about display servers, their drivers and browsers.

- id: guess-wayland
  title: the program seems unable to share GPU buffers with the desktop
  rank: guess
  match:
    - '(?i)\bdma-?bufs?\b|\b(?:lib)?gbm(?:_\w+)?\b|\beglCreate(?:Platform)?WindowSurface|\begl-?(?:wayland|streams?)\b'
  needs: >-
    log.running and line ~ '(?i)egl|import|surface|device|buffer|gbm_' and not line ~ '(?i)nccl|nvbuf|rdma|mlx|ibv_|android' and
    (log.graphics_context or line ~ '(?i)dma-?buf|egl|gbm_(?:bo|surface|create|device)|libgbm|gbm (?:device|surface|buffer)|drm')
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
    - 'Error: gbm failed to allocate the buffer for 5000 trees'
    - 'ImportError: cannot import gbm from h2o'

- id: guess-kms
  title: the program seems unable to drive the display directly
  rank: guess
  match:
    - '\bdrm(?:Open|SetMaster|Mode[A-Z]|Prime[A-Z])\w*|\b(?i:drm (?:master|magic|node))\b'
    - '(?<=/dev/dri/)(?:card|renderD)\d+|\bDRM_IOCTL_MODE\w+|\b(?i:drm (?:device|backend)|kms device|atomic (?:commit|modeset))|\bkwin_wayland_drm'
    - '\(EE\) Failed to create gbm$'
    - '(?i)nvidia.drm(?=.*modeset)'
  needs: >-
    log.running and
    not line ~ '(?i)widevine|fairplay|playready|licen[cs]e|transaction|\bEGL DRM'
  follows: guess-[!g]*
  causes:
    - summary: the device is absent, or this user or container may not open it
      when: line ~ '/dev/dri/|create gbm' and not line ~ 'universal planes|atomic'
      fix:
        text: >-
          Check ls -l /dev/dri, join the groups render and video, and give a container --device
          /dev/dri.
    - summary: a display server already owns the GPU's outputs
      when: if(line ~ 'universal planes', 'no')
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
    - https://github.com/kasmtech/KasmVNC/issues/256
    - https://github.com/games-on-whales/wolf/issues/107
  examples:
    - 'ERROR(drm_mmal.c:690) : drmOpen(vc4) failed: No such file or directory'
    - 'frob: cannot open /dev/dri/card1'
    - '(EE) Failed to create gbm'
    - 'ERROR | Nvidia DRM is not loaded with the flag modeset=1'
  near_misses:
    - 'Error: Failed to create gbm model: invalid n.trees'
    - 'INFO <general>: CDRMUtils::InitDrm - successfully authorized drm magic'
    - 'ERROR: atomic commit failed: transaction was rolled back'
    - 'Error: DRM device limit reached for this Widevine licence'

- id: guess-glx-request
  title: the X server seems to refuse a request for OpenGL
  rank: guess
  match:
    - 'X Error(?: of failed request)?'
  needs: has(near('\((?:NV-)?GLX\)|X_GLX|GLXBad'))
  causes:
    - like: flatpak-driver
    - summary: the driver's libraries do not match its kernel module, as after an update
      fix:
        text: >-
          Run nvidia-smi and reboot. If glxinfo -B still fails, reinstall one version of the driver.
    - summary: the display is remote, or PRIME offload is asked of a GPU that X does not drive
      fix:
        text: >-
          Over SSH or VNC, use VirtualGL or a headless mode. On a laptop, see that xrandr
          --listproviders has the NVIDIA provider before you use prime-run.
    - summary: the program asks for a newer OpenGL than the driver has
      fix:
        text: Compare with glxinfo -B, and update the driver.
  sources:
    - https://github.com/glfw/glfw/blob/HEAD/src/glx_context.c
  examples:
    - |
      X Error: BadFrob
        Major opcode: 152 (GLX)
  near_misses:
    - |
      X Error: BadFrob
        Major opcode: 12 (X_ConfigureWindow)

- id: guess-browser-gpu
  title: Chromium's GPU process seems to fail
  rank: guess
  match:
    - '\bGPU process\b|\b(?:gpu_(?:process_host|init|channel\w*|memory_buffer\w*|data_manager\w*)|viz_main_impl|command_buffer_proxy_impl|gl_(?:display|factory|surface\w*|context\w*)|angle_platform_impl|shared_image\w+)\.cc'
  # A headless browser in a test run prints these, and draws in software.
  needs: >-
    (log.pasted or line ~ 'FATAL') and line ~ '\.cc[(:]\d' and
    not line ~ '(?i)vsync|passthrough|multiple threads|dri3|mediapipe'
  follows: guess-[!g]*
  causes:
    - summary: its sandbox cannot start, as on a network drive or in a container
      fix:
        text: >-
          Install the program on a local disk, and update it. To test, pass --disable-gpu-sandbox,
          which weakens its protection.
    - summary: the graphics driver or the shader cache is at fault
      fix:
        text: >-
          Update the driver, and delete the GPUCache folder in the program's profile. --disable-gpu
          draws without the GPU.
  sources:
    - https://github.com/webui-dev/webui/issues/6
    - https://github.com/electron/electron/issues/38707
  examples:
    - '[1:ERROR:gpu_channel_manager.cc(88)] the frob failed'
  near_misses:
    - '[1:ERROR:network_service.cc(88)] the frob failed'

- id: guess-webgl
  title: the browser seems unable to use the GPU
  rank: guess
  match:
    - '(?i)\bwebgl(?:2|renderer|context\w*|program)?\b|CONTEXT_LOST_WEBGL'
  needs: log.running and not line ~ '(?i)\bbuild|npm|module|import'
  causes:
    - summary: >-
        the page used up the GPU's memory, or ran too long, and the browser took its context away
      when: line ~ '(?i)lost|memory|too many'
      fix:
        text: >-
          Use a smaller model, scene or canvas, dispose of tensors and textures, and keep few
          contexts open. Restart the browser.
    - summary: hardware acceleration is off, or the browser blocks this driver
      fix:
        text: >-
          See chrome://gpu or about:support. Turn acceleration on, update the graphics driver, and
          restart the browser.
    - summary: a headless browser has no GPU
      fix:
        text: Give Chromium a GPU, or let it draw in software with --use-angle=swiftshader.
  sources:
    - https://github.com/vladmandic/human/issues/268
    - https://github.com/tensorflow/tfjs/issues/756
  examples:
    - 'frob: the webgl backend failed'
  near_misses:
    - 'frob: the websocket backend failed'

- id: guess-mesa
  title: the open-source graphics driver seems to fail a check of its own
  rank: guess
  match:
    - '\bAssertion\b|\bACO ERROR|\bMESA: error|\bMesa \S+ implementation error|\bNIR validation failed'
  needs: >-
    line ~ '\.\./src/(?:intel|amd|gallium|mesa|nouveau|freedreno|panfrost|broadcom|compiler/(?:nir|spirv|glsl))/|amdvlk|ACO ERROR|MESA: error|Mesa \S+ implementation|NIR validation' and
    not line ~ '(?i)zink|pdev'
  causes:
    - summary: this release of the driver has a bug
      fix:
        text: >-
          Update Mesa, or go back to the last version that worked, and clear
          ~/.cache/mesa_shader_cache. On AMD, use RADV in place of AMDVLK.
    - summary: the program uses the API wrongly
      fix:
        text: >-
          Update it, or select another of its renderers. Its authors can find the call with the
          validation layers.
  sources:
    - https://github.com/hrydgard/ppsspp/issues/11882
    - https://github.com/GPUOpen-Drivers/AMDVLK/issues/45
  examples:
    - 'frob: ../src/gallium/drivers/iris/iris_frob.c:29: Assertion `x'' failed.'
  near_misses:
    - 'frob: ../src/net/socket.c:29: Assertion `x'' failed.'

- id: guess-compositor
  title: the Wayland compositor seems unable to draw with the GPU
  rank: guess
  match:
    - '\bwlr_\w*(?:render|backend|egl|drm|allocator)\w*|(?i:WLRRenderer)|\bwlroots\b|\bCBackend::create|\[(?:render|backend/drm)/[\w/]+\.c:|\[GLES2\]|\bEGLImage\b|\bkwin_scene_opengl|\b[Aa]quamarine(?=.*(?:GPU|drm|render))'
  needs: >-
    log.running and not line ~ '(?i)package|dependency|pkg-config|protocol'
  causes:
    - summary: NVIDIA's driver is not loaded, is half updated, or runs without modesetting
      fix:
        text: >-
          Check nvidia-smi, boot with nvidia-drm.modeset=1, and update the driver together with
          egl-wayland and egl-gbm. Then reboot.
    - summary: the compositor picks the wrong GPU, or Mesa lacks a driver for it
      fix:
        text: >-
          Name the card in WLR_DRM_DEVICES, AQ_DRM_DEVICES or KWIN_DRM_DEVICES, and update Mesa and
          the compositor together. A virtual machine needs 3D acceleration.
  sources:
    - https://github.com/hyprwm/Hyprland/issues/5862
    - https://github.com/NVIDIA/egl-wayland/issues/90
  examples:
    - '[CRITICAL] Critical error thrown: wlr_gles2_renderer_create_with_drm_fd() failed!'
    - '00:00:00.734 [ERROR] [GLES2] GL_INVALID_OPERATION error generated. EGLImage not supported'
  near_misses:
    - 'error: package ''wlroots'' not found'

- id: guess-virgl
  title: the host seems unable to run the virtual machine's 3D commands
  rank: guess
  match:
    - '\bvrend_\w+: context error|\bvirgl\w*(?=:? (?:could not|failed))'
  needs: >-
    log.running
  causes:
    - summary: the host's OpenGL lacks what the guest uses, or virglrenderer has a bug
      fix:
        text: >-
          Update virglrenderer and Mesa on the host, and the guest's driver. Or turn the machine's
          3D acceleration off.
  sources:
    - https://github.com/virtio-win/kvm-guest-drivers-windows/issues/943
  examples:
    - 'vrend_compile_shader: context error reported 6 "" Illegal shader 0'
  near_misses:
    - '[drm] features: +virgl +edid'

- id: guess-wayland-protocol
  title: the compositor seems to have closed the program's connection
  rank: guess
  match:
    - Error 71 \(.{1,40}\) dispatching to Wayland display
    - 'Wayland connection experienced a fatal error: Protocol error'
  follows: guess-[!g]*
  causes:
    - summary: with NVIDIA's driver, the program and egl-wayland disagree about explicit sync
      fix:
        text: >-
          Update the driver, egl-wayland and the program. Until then set
          __NV_DISABLE_EXPLICIT_SYNC=1, or WEBKIT_DISABLE_DMABUF_RENDERER=1 for a WebKitGTK program.
    - summary: the program or its toolkit breaks another rule of the protocol
      fix:
        text: Run it under XWayland. WAYLAND_DEBUG=1 shows the request that was refused.
  sources:
    - https://github.com/NVIDIA/egl-wayland/issues/78
    - https://github.com/NVIDIA/egl-wayland/issues/118
  examples:
    - 'Gdk-Message: 12:41:50.763: Error 71 (Protocol error) dispatching to Wayland display.'
    - 'The Wayland connection experienced a fatal error: Protocol error'
  near_misses:
    - 'Gdk-Message: 12:41:50.763: Error 32 (Broken pipe) dispatching to Wayland display.'

- id: guess-blender-display
  title: Blender seems to need a display for OpenGL
  rank: guess
  match:
    - Unable to open a display
  causes:
    - summary: EEVEE and Workbench draw with OpenGL, even in the background
      fix:
        text: >-
          Render with -E CYCLES, or use Blender 3.4 or later, which draws through EGL. Otherwise run
          it under xvfb-run, or set DISPLAY to an X server that this user may open.
  sources:
    - https://github.com/nytimes/rd-blender-docker/issues/38
    - https://github.com/allenai/objaverse-rendering/issues/16
  examples:
    - 'Unable to open a display'
  near_misses:
    - 'xterm: unable to open display :0'
