# Rendering without a display: EGL, and simulators that use it.

- id: egl-no-device
  title: EGL finds no GPU for rendering without a display
  match:
    - Cannot initialize a (?:headless )?EGL (?:device )?display
    - (?:unable to|Could not) find (?:an )?EGL device for CUDA device
    - unable to find CUDA device \d+ among \d+ EGL devices
    - '\begl(?:Initialize|CreateContext|GetDisplay)(?:\(\))? failed'
    - 'err = (?:12289|12290|12296|EGL_NOT_INITIALIZED|EGL_BAD_ACCESS|EGL_BAD_DISPLAY), baseOperation = eglInitialize'
    - (?i)(?:failed to|unable to|could not|cannot|can't) init(?:ialize)? EGL\b
    - 'RuntimeError: (?:Failed to initialize OpenGL|OpenGL 4\.4 or later is required)'
    - MUJOCO_EGL_DEVICE_ID (?:environment variable )?must be an integer between
    - 'EGL device \d+, CUDA device \d+ is not readable'
    - 'ValueError: Invalid device ID \(\d+\)'
    - 'glutil\.cpp:\d+\] eglMakeCurrent\(\) failed'
  # Browsers try several backends in turn.
  unless: gl_display\.cc|gl_surface_egl\.cc|angle_platform|gl_factory\.cc|libEGL\swarning
  follows: ['nvml-*', load-libstdcxx-too-old, 'load-driver-*']
  causes:
    - summary: the driver was updated, and its libraries no longer match the loaded module
      when: if(line ~ 'Error creating GL context|GL context creation failed', 'yes', 'no')
      fix:
        text: >-
          Reboot. If nvidia-smi works already, check that eglinfo does.
    - summary: the GPU's /dev/nvidia node is absent or closed to this user
      when: line ~ 'not readable'
      fix:
        text: >-
          Start the container with --gpus all, and check the permissions of /dev/nvidia*.
    - summary: nvdiffrast's OpenGL rasterizer needs NVIDIA's EGL
      when: has(near('nvdiffrast|glutil\.cpp|OpenGL 4\.4 or later'))
      fix:
        text: Use RasterizeCudaContext in place of RasterizeGLContext; it needs no OpenGL.
    - summary: NVIDIA's EGL library or its vendor file is missing
      fix:
        text: >-
          Install libegl1 and libnvidia-gl in the driver's version; headless packages and
          --no-opengl-files leave it out. Start a container with NVIDIA_DRIVER_CAPABILITIES=all.
          /usr/share/glvnd/egl_vendor.d/10_nvidia.json must exist and name libEGL_nvidia.so.0.
        commands:
          - linux: ldconfig -p | grep libEGL
    - summary: the machine has no GPU that EGL can use, as on a CPU node or in WSL
      fix:
        text: >-
          Render in software: install libosmesa6, and set MUJOCO_GL=osmesa and
          PYOPENGL_PLATFORM=osmesa.
    - summary: the program loads another libEGL, or picks a device that it may not open
      fix:
        text: >-
          Preload the system's libEGL.so.1 in place of conda's, and unset DISPLAY. EGL numbers GPUs
          apart from CUDA: choose yours with MUJOCO_EGL_DEVICE_ID or EGL_DEVICE_ID.
  sources:
    - https://github.com/facebookresearch/habitat-sim/issues/1829
    - https://github.com/facebookresearch/habitat-lab/issues/1239
    - https://github.com/mmatl/pyrender/issues/92
    - https://github.com/NVlabs/nvdiffrast/issues/99
    - https://github.com/facebookresearch/habitat-lab/issues/303
    - https://github.com/mmatl/pyrender/issues/247
    - https://github.com/NVlabs/nvdiffrast/issues/45
    - https://github.com/alacritty/alacritty/issues/2243
  examples:
    - 'ImportError: Cannot initialize a EGL device display. This likely means that your EGL driver does not support the PLATFORM_DEVICE extension'
    - 'Platform::WindowlessEglApplication::tryCreateContext(): unable to find EGL device for CUDA device 0'
    - 'Platform::WindowlessEglApplication::tryCreateContext(): unable to find CUDA device 0 among 2 EGL devices in total'
    - log: '[F glutil.cpp:338] eglInitialize() failed'
      says: RasterizeCudaContext
    - |
      OpenGL.error.GLError: GLError(
        err = 12289,
        baseOperation = eglInitialize,
    - 'Unable to initialize EGL'
    - 'RuntimeError: Failed to initialize OpenGL'
    - 'RuntimeError: The MUJOCO_EGL_DEVICE_ID environment variable must be an integer between 0 and -1 (inclusive), got 0.'
    - 'Check failed: isNvidiaGpuReadable(eglDevId) [EGL] EGL device 0, CUDA device 0 is not readable'
    - 'ValueError: Invalid device ID (0)'
    - '[E glutil.cpp:248] eglMakeCurrent() failed when setting GL context'
  near_misses:
    - 'I WindowlessContext.cpp:99] [EGL] Detected 4 EGL devices'
    - '[ERROR:gl_display.cc(786)] eglInitialize failed with error EGL_NOT_INITIALIZED'
    - 'libEGL warning: failed to init EGL'

- id: gl-no-context
  title: the renderer has no OpenGL context
  rank: symptom
  match:
    - 'FatalError: gladLoadGL error'
    - an OpenGL platform library has not been loaded into this process
    - 'GLEW initi?alization error: Missing GL version'
    - '(?:GlfwError: Failed to initialize|ERROR: could not initialize|Open3D WARNING\] Failed to initialize) GLFW'
    - 'bad X server connection\. DISPLAY=.{0,40}Aborting'
    - 'NoSuchDisplayException: Cannot connect to'
    - 'NullFunctionError: Attempt to call an undefined function gl(?!ut)'
    - '\(standalone\) XOpenDisplay: cannot open display'
    - 'OSError: Could not init glfw'
  follows: ['gl-*', 'glx-*', 'egl-*', load-libstdcxx-too-old]
  causes:
    - summary: ModernGL asks for an X display, and there is none
      when: line ~ 'standalone'
      fix:
        text: Create the context with backend='egl', or run under xvfb-run.
    - summary: there is no display to open a window on
      when: if(near('DISPLAY environment variable is missing|Failed to open display'), 'yes')
      fix:
        text: >-
          Set DISPLAY, run under xvfb-run, or render off-screen: set {if(has(near('(?i)mujoco|dm_control')),
          'MUJOCO_GL', 'PYOPENGL_PLATFORM (MUJOCO_GL for MuJoCo)')} to egl before the import, or to
          osmesa without a GPU.
    - summary: mujoco-py loaded the wrong GLEW for this kind of rendering
      when: line ~ 'GLEW'
      fix:
        text: >-
          For a window, install libglew-dev and put libGLEW.so in LD_PRELOAD. For off-screen
          rendering, unset LD_PRELOAD.
    - summary: the OpenGL driver is missing, or the context belongs to another thread
      fix:
        text: >-
          Check that glxinfo -B works, and create and use the renderer in one thread. A container
          needs NVIDIA_DRIVER_CAPABILITIES=all.
  sources:
    - https://github.com/Farama-Foundation/Gymnasium/issues/411
    - https://github.com/google-deepmind/mujoco/issues/716
    - https://github.com/openai/mujoco-py/issues/44
    - https://github.com/zhangyp15/OccFormer/issues/23
    - https://github.com/mmatl/pyrender/issues/6
    - https://github.com/iffyloop/TripoSR-Bake/issues/1
    - https://github.com/cvg/nicer-slam/issues/8
  examples:
    - 'mujoco.FatalError: gladLoadGL error'
    - 'mujoco.FatalError: an OpenGL platform library has not been loaded into this process, this most likely means that a valid OpenGL context has not been created'
    - 'ERROR: GLEW initalization error: Missing GL version'
    - 'mujoco_py.cymj.GlfwError: Failed to initialize GLFW'
    - 'ERR| vtkXOpenGLRenderWindow (0x2dddf00): bad X server connection. DISPLAY=. Aborting.'
    - 'pyglet.canvas.xlib.NoSuchDisplayException: Cannot connect to "None"'
    - 'OpenGL.error.NullFunctionError: Attempt to call an undefined function glGenVertexArrays, check for bool(glGenVertexArrays) before calling'
    - 'Exception: (standalone) XOpenDisplay: cannot open display'
    - |
      [Open3D WARNING] GLFW Error: X11: The DISPLAY environment variable is missing
      [Open3D WARNING] Failed to initialize GLFW
    - 'OSError: Could not init glfw:'
  near_misses:
    - 'INFO:absl:Successfully imported OpenGL backend: glfw'

- id: egl-mesa-probe
  title: Mesa could not open a device
  severity: warning
  match:
    - 'libEGL warning: (?:failed to open /dev/dri|egl: failed to create dri2 screen|DRI[23](?: error)?: |MESA-LOADER)'
    - 'libEGL warning: (?:pci id for fd \d+: \S+ driver \(null\)|failed to get driver name for fd)'
    - 'libGL error: MESA-LOADER: failed to retrieve device information'
  causes:
    - summary: EGL tries each installed driver, and Mesa's does not fit or may not open the GPU
      fix:
        text: >-
          It is harmless if the program renders at full speed. If it is slow or fails, join the
          group render, or on NVIDIA check that egl_vendor.d/10_nvidia.json is installed. A
          container needs /dev/dri, or NVIDIA_DRIVER_CAPABILITIES=all.
  sources:
    - https://github.com/facebookresearch/habitat-sim/issues/2443
    - https://github.com/crosswire/xiphos/issues/1230
    - https://github.com/RPi-Distro/repo/issues/89
  examples:
    - 'libEGL warning: failed to open /dev/dri/renderD128: Permission denied'
    - 'libEGL warning: pci id for fd 24: 1234:1111, driver (null)'
    - 'libGL error: MESA-LOADER: failed to retrieve device information'
  near_misses:
    - 'libEGL debug: Native platform type: x11 (autodetected)'

- id: omniverse-gpu-rejected
  title: Isaac Sim's RTX renderer rejects the GPU or its driver
  match:
    - rtx driver verification failed
    - 'Raytracing is not supported on GPU: \d'
    - 'No device could be created\. Some known system issues'
  follows: [vulkan-no-driver, vulkan-nvidia-driver-failed]
  causes:
    - summary: the driver is not one that this release accepts
      fix:
        text: >-
          Install the driver version that the release's requirements name, or upgrade Isaac Sim. If
          the log misreads a suitable version, pass --/rtx/verifyDriverVersion/enabled=false.
    - summary: the GPU has no ray tracing cores, or Vulkan does not see it
      fix:
        text: >-
          Use an RTX GPU; A100 and H100 have no such cores. Check vulkaninfo --summary, and start a
          container with NVIDIA_DRIVER_CAPABILITIES=all.
  sources:
    - https://github.com/isaac-sim/IsaacLab/issues/852
    - https://github.com/isaac-sim/IsaacSim/issues/794
  examples:
    - '[Error] [carb.scenerenderer-rtx.plugin] rtx driver verification failed.'
    - '[Error] [gpu.foundation.plugin] Raytracing is not supported on GPU: 0. Hardware, driver or Operating system upgrade is required.'
    - '[Error] [gpu.foundation.plugin] No device could be created. Some known system issues:'
  near_misses:
    - './runheadless.sh --/rtx/verifyDriverVersion/enabled=false'

- id: pyopengl-library-missing
  title: Python cannot load the OpenGL library of its rendering backend
  match:
    - "'NoneType' object has no attribute '(?:eglQueryString|eglGetCurrentContext|glGetError)'"
    - Unable to load (?:EGL|OpenGL|OSMesa) library
    - 'ImportError: Library "(?:GLU|GL|EGL)" not found'
  causes:
    - summary: libEGL or libOSMesa, whichever PYOPENGL_PLATFORM or MUJOCO_GL selects, is not installed
      fix:
        text: >-
          Install it; the NVIDIA driver and the container runtime do not bring the vendor-neutral
          libEGL. In conda, an old libstdc++ can keep OSMesa from loading: update libstdcxx-ng.
        commands:
          - apt: sudo apt install libegl1 libgl1 libglu1-mesa libopengl0 libosmesa6
          - dnf: sudo dnf install libglvnd-egl libglvnd-opengl mesa-libOSMesa
    - summary: the variables were copied from a Linux recipe
      when: if(log.platform ~ 'windows|macos', 'yes', 'no')
      fix:
        text: Unset PYOPENGL_PLATFORM and MUJOCO_GL, also where the script sets them.
  sources:
    - https://github.com/Lifelong-Robot-Learning/LIBERO/issues/91
  examples:
    - "AttributeError: 'NoneType' object has no attribute 'eglQueryString'"
    - log: |
        File "C:\Users\user\venv\lib\site-packages\OpenGL\platform\egl.py", line 73, in EGL
        ImportError: ('Unable to load EGL library', "Could not find module 'EGL'")
      says: Linux recipe
    - 'ImportError: Library "GLU" not found.'
  near_misses:
    - "AttributeError: 'NoneType' object has no attribute 'glob'"

- id: egl-cleanup-at-exit
  title: an EGL context was freed after EGL had shut down
  severity: note
  match:
    - 'err = EGL_NOT_INITIALIZED, baseOperation = egl(?:DestroyContext|MakeCurrent)'
  needs: has(near('__del__'))
  causes:
    - summary: Python destroyed the renderer while exiting
      fix:
        text: >-
          It is harmless, and did not cause the exit: if the run failed, look above it. Closing the
          environment or renderer before the end silences it.
  sources:
    - https://github.com/huggingface/lerobot/issues/2731
  examples:
    - |
      Exception ignored in: <function MjRenderContext.__del__ at 0x7a4966b6e170>
      OpenGL.raw.EGL._errors.EGLError: EGLError(
        err = EGL_NOT_INITIALIZED,
        baseOperation = eglDestroyContext,
  near_misses:
    - |
      err = EGL_NOT_INITIALIZED,
      baseOperation = eglInitialize,

- id: omniverse-cuda-unusable
  title: Isaac Sim skips the GPU, because CUDA does not start
  severity: warning
  match:
    - 'Skipping NVIDIA GPU due CUDA being in bad state'
  causes:
    - summary: the driver is stuck after a suspend or an update
      fix:
        text: Reboot, or stop GPU programs and reload nvidia_uvm.
    - summary: CUDA and Vulkan do not see the same GPUs
      fix:
        text: >-
          Unset CUDA_VISIBLE_DEVICES, and choose the GPU in Isaac Sim's settings. A virtual GPU may
          need a newer release.
  sources:
    - https://github.com/isaac-sim/IsaacSim/issues/794
  examples:
    - '[Warning] [gpu.foundation.plugin] Skipping NVIDIA GPU due CUDA being in bad state: NVIDIA RTX Pro 6000'
  near_misses:
    - '[Warning] [gpu.foundation.plugin] Skipping unsupported non-NVIDIA GPU: Intel(R) UHD Graphics'

- id: depth-engine-no-gpu
  title: the depth camera's engine cannot use the GPU
  rank: symptom
  match:
    - 'Depth engine create and initialize failed'
  follows: ['egl-*', 'gl-*', 'glx-*']
  causes:
    - summary: it needs OpenGL 4.4 or Direct3D 11 on a real GPU, and the session has none
      fix:
        text: >-
          Update the graphics driver, and check glxinfo -B. Over SSH, set DISPLAY to a local X
          session that is logged in. A container needs NVIDIA_DRIVER_CAPABILITIES=all.
  sources:
    - https://github.com/microsoft/Azure-Kinect-Sensor-SDK/issues/1939
    - https://github.com/orbbec/OrbbecSDK/issues/201
  examples:
    - 'depth_engine_start_helper(). Depth engine create and initialize failed with error code: 206.'
  near_misses:
    - 'Depth engine got nvram data size:490872'

- id: pyrender-osmesa-old
  title: this PyOpenGL lacks the OSMesa function that pyrender needs
  match:
    - 'cannot import name .OSMesaCreateContextAttribs'
  causes:
    - summary: pyrender pins PyOpenGL 3.1.0, which is too old for its OSMesa backend
      fix:
        text: >-
          Upgrade PyOpenGL after installing pyrender, in spite of pip's warning, and install
          libosmesa6. With a GPU, PYOPENGL_PLATFORM=egl also avoids it.
  sources:
    - https://github.com/mmatl/pyrender/issues/210
    - https://github.com/mcfletch/pyopengl/issues/70
  examples:
    - 'ImportError: cannot import name ''OSMesaCreateContextAttribs'' from ''OpenGL.osmesa'''
  near_misses:
    - 'from OpenGL.osmesa import OSMesaCreateContextAttribs'

- id: mujoco-py-library-path
  title: mujoco-py wants another folder on LD_LIBRARY_PATH
  match:
    - 'Missing path to your environment variable\.'
  causes:
    - summary: it checks for MuJoCo's bin folder and for NVIDIA's driver folder
      fix:
        text: >-
          Add the folder that the message names to LD_LIBRARY_PATH before Python starts. An IDE
          needs it in its run configuration.
  sources:
    - https://github.com/openai/mujoco-py/blob/master/mujoco_py/builder.py
  examples:
    - 'Exception: Missing path to your environment variable.'
  near_misses:
    - 'Added the path to your environment variable.'
