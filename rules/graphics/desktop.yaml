# Graphics drivers under desktop programs: crashes, resets, shared buffers and video decoding.

- id: graphics-driver-crash
  title: the program crashed inside the graphics driver ({module})
  rank: vague
  match:
    - '(?:segfault at .{0,90} in |general protection (?:fault )?ip:.{0,60} in |(?:#|frame:) C \[|Faulting module name: |(?:#0|SIGSEGV\S*|fault\.) +0x\w+ in .{0,60} from \S*/|Exception thrown at \w+ \(|[Aa]ccess [Vv]iolation.{0,50}module ''?)(?<module>libnvidia-e?glcore|(?:radeonsi|iris|i965|nouveau|r600)_dri|libgallium|libvulkan_(?:radeon|intel)|nvoglv\d\d|nvwgf2um\w*|atio6axx|atioglxx|atig(?:lp|6p|6t)xx|aticfx\d\d|atiu(?:md|xp)\w+|nvldumd\w*|igd(?:umd|10um|12um)\w+|amdvlk64|OpenCLOn12|nvopencl\d*|amdocl\d*|igdrcl\d*|(?:ig4|ig7|ig75|ig8|ig9|ig11|igxelp)icd(?:32|64)|igvk64|igd10iumd64|amdxx64|atidxx64|amdxc64|nvd3dumx)'
    - '<signal handler called>.{0,80}\s#\d+\s+0x\w+ in .{0,80}/(?<module>libigc|libigdrcl|libamdocl\d*|libnvidia-[\w-]+|radeonsi_dri|libgallium)\b'
    - '#[0-2] 0x\w+ in _nv\d+(?<module>e?glcore)\b'
    - '\(crashed\) 0 (?<module>nvoglv\d\d|nvwgf2um\w*|atio6axx|atioglxx|atidxx\d\d|amdvlk64|igd10iumd\d\d)\.dll'
  let:
    maker: >-
      if(module ~ '^(?:nv|libnvidia|e?glcore)', 'NVIDIA''s', if(module ~ '^(?:ati|amd|libamd)', 'AMD''s',
      if(module ~ '_dri|gallium|libvulkan', 'Mesa''s', if(module ~ '^(?:lib)?ig', 'Intel''s'))))
  causes:
    - summary: the integrated Intel GPU's driver is old, or no longer fits this Windows
      when: if(line ~ '\big(?:\d|xelp|d(?:umd|1)|vk)', 'yes', 'no')
      fix:
        text: >-
          Install Intel's newest driver for this GPU, or run the program on the discrete GPU through
          Windows' graphics settings.
    - summary: this OpenCL driver is faulty, or is left over from another GPU
      when: module ~ 'igdrcl|libigc|amdocl|nvopencl'
      fix:
        text: >-
          Update the driver of that GPU, often the integrated one, or go back to the last that
          worked. Meanwhile turn OpenCL off in the program (--disable-opencl for darktable).
    - summary: Microsoft's OpenCL layer over Direct3D crashes when a program lists the platforms
      when: module == 'OpenCLOn12'
      fix:
        text: >-
          Uninstall the OpenCL and OpenGL Compatibility Pack, and use the GPU vendor's driver.
    - summary: a bug in this version of {maker|the} graphics driver
      fix:
        text: >-
          Update the graphics driver, or go back to the last one that worked. Turn off overlays and
          threaded optimisation, or try the program's other renderer.
    - summary: the program passed a bad pointer or size, or GPU memory ran out
      fix:
        text: >-
          Update the program and its mods, and lower its graphics settings. In your own code, run
          with a debug context or Vulkan's validation layers.
  sources:
    - https://github.com/ValveSoftware/Dota-2/issues/1309
    - https://github.com/supertuxkart/stk-code/issues/2837
    - https://github.com/hashcat/hashcat/issues/3216
    - https://github.com/darktable-org/darktable/issues/2871
    - https://github.com/darktable-org/darktable/issues/6059
    - https://github.com/MultiMC/Launcher/issues/1535
    - https://github.com/IrisShaders/Iris/issues/778
    - https://github.com/iree-org/iree/issues/19465
    - https://github.com/gephi/gephi/issues/591
    - https://github.com/lgsvl/simulator/issues/1012
    - https://github.com/RedisDesktop/rdm-debug-symbols/issues/57
  examples:
    - 'sober[50316]: segfault at f0 ip 00007f88a23bca10 sp 00007f889e3fc448 error 4 in libnvidia-glcore.so.560.35.03[dbca10]'
    - |
      # Problematic frame:
      # C  [nvoglv64.dll+0xd7a0b1]
    - 'Faulting module name: nvwgf2umx.dll, version: 31.0.15.3623'
    - 'Faulting module name: OpenCLOn12.dll, version: 0.0.0.0'
    - 'darktable.exe caused an Access Violation in module igdrcl64.dll'
    - |
      #2  0x00007fd7f68906a0 in <signal handler called> () at /usr/lib/libc.so.6
      #3  0x00007fd7acd2d217 in  () at /usr/lib/libigc.so.1
    - '# C  [ig4icd64.dll+0x30b3b5]'
    - '# C  [radeonsi_dri.so+0x3655a2]'
    - 'traps: matmul[2158766] general protection fault ip:74f917453420 sp:7fffb4a6d860 error:0 in amdvlk64.so[74f9167dc000+2951000]'
    - |
      Problematic frame:
      C  [aticfx32.dll+0x2e7c1]
    - '#1  0x007f45bb8ec113 in _nv043glcore'
    - |
      Thread 34 (crashed)
       0  nvoglv32.dll + 0x985b60
  near_misses:
    - '''app.exe'' (Win32): Loaded ''C:\Windows\System32\nvoglv64.dll''.'

- id: direct3d-device-removed
  title: Windows reset the GPU under the program
  rank: symptom
  match:
    - (?<!case\x20|==\x20)\bDXGI_ERROR_DEVICE_(?=REMOVED|HUNG|RESET)
    - GPU device instance has been suspended
    - (?i)(?:\b|0x)887A000[56]\b
    - OpenGL driver lost connection with the display driver
    - 'exiting due to D3D device being lost'
    - 'HRESULT = .{0,90}? GetDeviceRemovedReason '
  follows: [windows-driver-reset]
  causes:
    - summary: >-
        one piece of work ran past the 2 seconds that the watchdog (TDR) allows, or GPU memory ran
        out
      fix:
        text: >-
          Use a smaller batch, tile size or resolution, or raise TdrDelay in the registry's
          GraphicsDrivers key and reboot.
    - summary: the driver or the card is unstable
      fix:
        text: >-
          Update the graphics driver, or go back to the last one that worked. Remove any overclock
          and overlay, and check power and cooling.
    - summary: the program made the GPU fault
      fix:
        text: >-
          Update it. In your own code, turn on the Direct3D debug layer and read
          GetDeviceRemovedReason.
  sources:
    - https://github.com/DiligentGraphics/DiligentCore/issues/288
    - https://github.com/sygh-JP/FbxModelViewer/issues/1
    - https://github.com/microsoft/DirectX-Graphics-Samples/issues/534
    - https://github.com/carla-simulator/carla/issues/6559
    - https://github.com/RPCS3/rpcs3/issues/2131
  examples:
    - 'Device removal has been triggered for the following reason (DXGI_ERROR_DEVICE_HUNG: The Device took an unreasonable amount of time'
    - 'RuntimeError: The GPU device instance has been suspended. Use GetDeviceRemovedReason to determine the appropriate action.'
    - --> hr = 0x887A0005
    - The NVIDIA OpenGL driver lost connection with the display driver due to exceeding the Windows Time-Out limit
    - 'Unreal Engine is exiting due to D3D device being lost.'
    - 'thrown: HRESULT = La instancia de dispositivo de GPU se ha suspendido. Use GetDeviceRemovedReason para averiguar cuál es la acción adecuada.'
  near_misses:
    - if (hr == DXGI_ERROR_DEVICE_REMOVED)
    - commit 3f887a0005be

- id: gbm-buffer-failed
  title: the program cannot share GPU buffers with the desktop
  severity: warning
  match:
    - Failed to create GBM buffer of size
    - GBM-DRV error \(
    - 'DRM_IOCTL_MODE_CREATE_DUMB failed: Permission denied'
    - explicit sync is used, but no acquire point is set
  causes:
    - summary: WebKitGTK's DMA-BUF renderer fails on NVIDIA's driver, and leaves the window blank
      fix:
        text: Start the program with WEBKIT_DISABLE_DMABUF_RENDERER=1.
    - summary: NVIDIA's GBM or Wayland support is off or out of date
      fix:
        text: >-
          Boot with nvidia-drm.modeset=1, and update the driver, egl-gbm and egl-wayland. For an
          explicit sync error, set __NV_DISABLE_EXPLICIT_SYNC=1.
  sources:
    - https://github.com/dlenski/gp-saml-gui/issues/127
    - https://github.com/ttytm/webview/issues/31
    - https://github.com/NVIDIA/egl-wayland/issues/90
  examples:
    - 'Failed to create GBM buffer of size 800x573: Invalid argument'
    - 'src/nv_gbm.c:288: GBM-DRV error (nv_gbm_create_device_native): nv_common_gbm_create_device failed (ret=-1)'
    - 'KMS: DRM_IOCTL_MODE_CREATE_DUMB failed: Permission denied'
    - 'wp_linux_drm_syncobj_surface_v1#40: error 4: explicit sync is used, but no acquire point is set'
  near_misses:
    - Created gbm renderer for '/dev/dri/card0'

- id: vaapi-failed
  title: VA-API finds no working driver for video on the GPU
  rank: symptom
  match:
    - vaInitialize failed with error code
    - Failed to initialise VAAPI connection
    - No VA display found for device
  causes:
    - summary: NVIDIA's driver has no VA-API of its own, and the bridge to it does not start
      when: if(near('(?i)nvidia'), 'yes')
      fix:
        text: >-
          Use NVDEC and NVENC directly, or update nvidia-vaapi-driver, set LIBVA_DRIVER_NAME=nvidia
          and NVD_BACKEND=direct, and boot with nvidia-drm.modeset=1. After a suspend, reload
          nvidia_uvm.
    - summary: the render node is missing, closed to this user, or another GPU's
      fix:
        text: >-
          Choose the right /dev/dri/renderD node, add the user to the render group, and give a
          container --device /dev/dri.
    - summary: the GPU's VA driver is not installed
      fix:
        text: >-
          Install intel-media-va-driver or mesa-va-drivers, correct or unset LIBVA_DRIVER_NAME, and
          test with vainfo. A GPU newer than the distribution needs a newer driver and libva.
  sources:
    - https://github.com/elFarto/nvidia-vaapi-driver/blob/HEAD/README.md
    - https://github.com/jellyfin/jellyfin/issues/2467
    - https://github.com/jellyfin/jellyfin/issues/10979
  examples:
    - vaInitialize failed with error code -1 (unknown libva error),exit
    - '[AVHWDeviceContext @ 0x5654] Failed to initialise VAAPI connection: -1 (unknown libva error).'
    - '[AVHWDeviceContext @ 0x5623] No VA display found for device /dev/dri/renderD128.'
    - log: |
        libva info: Trying to open /usr/lib/dri/nvidia_drv_video.so
        vaInitialize failed with error code 1 (operation failed),exit
      says: NVDEC
  near_misses:
    - 'libva info: va_openDriver() returns 0'

- id: virtualgl-failed
  title: VirtualGL cannot reach the GPU
  match:
    - '\[VGL\] ERROR:'
  causes:
    - summary: no X server runs on the GPU, or this user may not open it
      fix:
        text: >-
          Run vglserver_config, join the vglusers group and restart the display manager; VGL_DISPLAY
          names the server. Without one, use the EGL back end: vglrun -d egl.
    - summary: the GPU's OpenGL libraries or device nodes are missing
      fix:
        text: >-
          Install the driver's OpenGL libraries. A container needs NVIDIA_DRIVER_CAPABILITIES=all
          and /dev/dri.
  sources:
    - https://github.com/VirtualGL/virtualgl/blob/HEAD/server/faker.cpp
  examples:
    - '[VGL] ERROR: Could not open display :0.'
  near_misses:
    - '[VGL] NOTICE: Automatically setting VGL_CLIENT environment variable to'

- id: unreal-render-timeout
  title: Unreal Engine's render thread did not respond
  rank: symptom
  match:
    - 'GameThread timed out waiting for RenderThread'
  follows: ['vulkan-*']
  causes:
    - summary: Vulkan runs in software or on the wrong GPU, as in a container or over a remote desktop
      fix:
        text: >-
          Check that vulkaninfo --summary lists the GPU, and select its driver with VK_DRIVER_FILES.
          A container needs NVIDIA_DRIVER_CAPABILITIES=all. Without a screen, pass -RenderOffScreen.
    - summary: the GPU is overloaded, or has hung
      fix:
        text: Lower the quality level, close other GPU programs, and look for an Xid in dmesg.
  sources:
    - https://github.com/carla-simulator/carla/issues/8369
  examples:
    - 'GameThread timed out waiting for RenderThread after 60.00 secs'
  near_misses:
    - 'GameThread finished waiting for RenderThread'

- id: chromium-gpu-process
  title: Chromium or Electron cannot start its GPU process
  match:
    - 'GPU process isn''t usable\. Goodbye'
  causes:
    - summary: the sandbox keeps the process from starting, as on a network drive or with an old Electron
      fix:
        text: >-
          Update the program, and run it from a local disk. To test this cause, start it once with
          --disable-gpu-sandbox.
    - summary: the graphics driver crashes it, or its cache is stale
      fix:
        text: >-
          Update the driver, and delete the GPUCache folder of the program's profile. --disable-gpu
          draws in software.
  sources:
    - https://github.com/electron/minimal-repro/issues/814
    - https://github.com/jshea2/OSC-for-OBS/issues/33
  examples:
    - '[34403:0723/144548.719365:FATAL:gpu_data_manager_impl_private.cc(445)] GPU process isn''t usable. Goodbye.'
  near_misses:
    - '[2172:0822/183037.026:ERROR:viz_main_impl.cc(195)] Exiting GPU process due to errors during initialization'

- id: nvidia-gbm-backend
  title: NVIDIA's GBM backend did not load
  match:
    - 'MESA-LOADER: failed to open nvidia(?:-drm)?: '
  causes:
    - summary: a sandbox keeps the program from loading the driver's file
      when: line ~ 'Permission denied'
      fix:
        text: Update the program, or run it under Xwayland.
    - summary: the backend is not installed where libgbm looks
      fix:
        text: >-
          Install the driver's whole GL package, which has nvidia-drm_gbm.so, in a container or
          Flatpak too. Unset GBM_BACKEND if another GPU drives the display.
  sources:
    - https://github.com/SpacingBat3/WebCord/issues/433
  examples:
    - 'MESA-LOADER: failed to open nvidia-drm: /usr/lib/gbm/nvidia-drm_gbm.so: cannot open shared object file: Permission denied (search paths /usr/lib/gbm, suffix _gbm)'
  near_misses:
    - 'MESA-LOADER: failed to retrieve device information'

- id: vmware-3d-failed
  title: VMware's virtual GPU rejected a command
  match:
    - 'VMware: vmw_ioctl_command error'
  causes:
    - summary: its OpenGL 3 mode fails with this program
      fix:
        text: >-
          Set SVGA_VGPU10=0, which falls back to OpenGL 2.1, or LIBGL_ALWAYS_SOFTWARE=1, which is
          slow. Update VMware and the guest's Mesa.
  sources:
    - https://github.com/gazebosim/gazebo-classic/issues/1950
    - https://github.com/uuvsimulator/uuv_simulator/issues/59
  examples:
    - 'VMware: vmw_ioctl_command error Invalid argument.'
  near_misses:
    - 'OpenGL vendor string: VMware, Inc.'

- id: directx-runtime-missing
  title: a library of the old DirectX runtime is missing
  match:
    - '(?i)(?:because|failed to load) (?:d3dx9_|d3dx10_|d3dx11_|d3dcompiler_)(?:[23]\d|4[0-3])\.dll'
  avoid: downloading single DLLs from the web
  causes:
    - summary: Windows does not ship it, whatever its DirectX version
      fix:
        text: >-
          Install Microsoft's DirectX End-User Runtime (June 2010). Under Wine, add it with
          winetricks.
  sources:
    - https://github.com/ataulien/GD3D11/issues/53
    - https://github.com/milkdrop2077/MilkDrop3/issues/24
  examples:
    - 'The code execution cannot proceed because d3dx11_43.dll was not found.'
  near_misses:
    - 'Loaded d3dx9_43.dll'

- id: sway-refuses-nvidia
  title: Sway does not start on NVIDIA's driver unless told to
  match:
    - 'Proprietary Nvidia drivers are NOT supported'
  causes:
    - summary: it checks for the nvidia module, even if another GPU drives the screen
      fix:
        text: >-
          Start it with --unsupported-gpu, and boot with nvidia-drm.modeset=1.
  sources:
    - https://github.com/swaywm/sway/blob/1.8/sway/main.c
  examples:
    - '[ERROR] [sway/main.c:62] Proprietary Nvidia drivers are NOT supported. Use Nouveau.'
  near_misses:
    - 'sway version 1.9'

- id: screen-capture-import-failed
  title: the captured screen cannot be passed to the GPU that encodes it
  match:
    - 'Couldn''t import RGB Image: \w+'
  causes:
    - summary: the display hangs on one GPU, and the encoder runs on another
      fix:
        text: >-
          Capture and encode on the same GPU: set adapter_name and output_name, or connect the
          monitor to the GPU that encodes. In a virtual machine, remove the emulated display.
    - summary: the driver cannot import this framebuffer
      fix:
        text: >-
          Update Sunshine and the driver, boot NVIDIA's with nvidia-drm.modeset=1, or choose another
          capture method.
  sources:
    - https://github.com/LizardByte/Sunshine/issues/4940
    - https://github.com/LizardByte/Sunshine/issues/2487
  examples:
    - '[2026-04-02 10:00:00]: Error: Couldn''t import RGB Image: 00003003'
  near_misses:
    - 'Info: Screencasting with KMS'

- id: screen-capture-not-permitted
  title: the program may not read the GPU's framebuffer
  match:
    - 'Couldn''t get handle for DRM Framebuffer'
  rank: symptom
  cancelled_by:
    - 'Info: Found H\.264 encoder'
  causes:
    - summary: capture through KMS needs CAP_SYS_ADMIN, which an update of the program removes
      fix:
        text: >-
          Choose another capture method, or run setcap cap_sys_admin+p on the program's real path.
          That capability gives it nearly the powers of root.
  sources:
    - https://github.com/LizardByte/Sunshine/issues/4968
  examples:
    - 'Error: Couldn''t get handle for DRM Framebuffer [146]: Probably not permitted'
  near_misses:
    - 'Info: Found monitor for DRM screencasting'

- id: dxvk-nvapi-no-gpu
  title: DXVK's NVAPI finds no NVIDIA GPU, so DLSS and Reflex are off
  severity: warning
  match:
    - 'NVIDIA or other suitable device not found'
  causes:
    - summary: DXVK reports the GPU as AMD's, or the game runs on another GPU
      fix:
        text: >-
          Set PROTON_FORCE_NVAPI=1, or DXVK_ENABLE_NVAPI=1 in Wine, and take vendor overrides out of
          dxvk.conf. On a laptop, start the game with prime-run. Without an NVIDIA GPU this is
          harmless.
  sources:
    - https://github.com/jp7677/dxvk-nvapi/issues/126
  examples:
    - 'NvAPI_Initialize: NVIDIA or other suitable device not found or initialization failed'
  near_misses:
    - 'NvAPI_Initialize: OK'

- id: wayland-explicit-sync
  title: the compositor closed the connection over explicit synchronisation
  match:
    - 'wp_linux_drm_syncobj_\w+[#@]\d+: error \d'
    - 'error \d+ on object wp_linux_drm_syncobj'
  # WebKitGTK's case has a fix of its own.
  needs: not found('gbm-buffer-failed')
  causes:
    - summary: the program and NVIDIA's driver, from 555 on, disagree about who synchronises the surface
      fix:
        text: >-
          Update the driver, egl-wayland, the compositor and the program. Until then set
          __NV_DISABLE_EXPLICIT_SYNC=1, or run it under XWayland by unsetting WAYLAND_DISPLAY.
  sources:
    - https://github.com/emilk/egui/issues/5269
    - https://github.com/zed-industries/zed/issues/17129
  examples:
    - 'wp_linux_drm_syncobj_manager_v1#55: error 0: surface already exists'
    - 'Protocol error 0 on object wp_linux_drm_syncobj_manager_v1@55:'
  near_misses:
    - 'interface: ''wp_linux_drm_syncobj_manager_v1'', version: 1, name: 55'

- id: headset-display-not-leased
  title: the VR compositor cannot take over the headset's display
  match:
    - 'VRInitError_Compositor_CannotDRMLeaseDisplay'
    - 'CHmdWindowSDL: Failed to create direct mode surface'
  causes:
    - summary: the desktop does not lease displays (DRM leasing)
      fix:
        text: >-
          Use X11, or a Wayland desktop with leasing, such as Plasma or GNOME 47 and later. NVIDIA's
          driver needs nvidia-drm.modeset=1.
    - summary: the headset is on another GPU, or the desktop uses it as a monitor
      fix:
        text: >-
          Plug it into the GPU that renders, turn it off in the display settings, and replug it.
  sources:
    - https://github.com/hyprwm/Hyprland/issues/8568
    - https://github.com/ValveSoftware/SteamVR-for-Linux/issues/496
  examples:
    - 'Failed to start compositor: VRInitError_Compositor_CannotDRMLeaseDisplay'
    - 'CHmdWindowSDL: Failed to create direct mode surface'
  near_misses:
    - 'Direct mode features: present'

- id: metal-compiler-failed
  title: Apple's Metal compiler cannot build a shader
  match:
    - '(?:pipeline compile failed \(Error code \d\):|new_\w+_pipeline_state:) "?Compiler encountered an internal error'
    - 'MTLCompiler: Compilation failed with XPC_ERROR'
    - 'pipeline compile failed \(Error code 2\)'
    - 'is using language version \d\.\d which is incompatible with this OS'
  causes:
    - summary: the shaders were built for a newer macOS
      when: line ~ 'language version'
      fix:
        text: >-
          Update macOS, or rebuild them with an older -mmacosx-version-min.
    - summary: the compiler in this GPU's driver crashes, most often on Intel Macs
      when: not line ~ 'language version'
      fix:
        text: >-
          Update macOS and the program, or try its other renderer. In your own code, simplify the
          shader; MVK_CONFIG_DEBUG=1 makes MoltenVK print it.
  sources:
    - https://github.com/KhronosGroup/MoltenVK/issues/1183
    - https://github.com/gfx-rs/wgpu/issues/5788
    - https://github.com/ImVexed/muon/issues/11
  examples:
    - |
      [mvk-error] VK_ERROR_INITIALIZATION_FAILED: Render pipeline compile failed (Error code 2):
      Compiler encountered an internal error.
    - 'MTLCompiler: Compilation failed with XPC_ERROR_CONNECTION_INTERRUPTED on 1 try'
    - 'Function fragmentShader is using language version 2.1 which is incompatible with this OS.'
    - '[mvk-error] VK_ERROR_INITIALIZATION_FAILED: Compute pipeline compile failed (Error code 2):'
  near_misses:
    - 'javac: Compiler encountered an internal error'
