# Causes that rules in several files have. A rule takes one with `- like: NAME`.

- cause: cublas-workspace
  summary: cuBLAS needs a fixed workspace
  fix:
    text: Set CUBLAS_WORKSPACE_CONFIG=:4096:8 before the program starts.
    env:
      CUBLAS_WORKSPACE_CONFIG: ':4096:8'

- cause: decoder-profile
  summary: the stream is damaged, or the GPU's decoder lacks its profile or size
  fix:
    text: Decode it on the CPU, or convert it to 8-bit 4:2:0.

- cause: extension-fork
  summary: another release or fork of the extension is installed
  fix:
    text: >-
      Uninstall it, delete its build folder, and reinstall the version or submodule that this
      project names, with --no-cache-dir.

- cause: fails-under-load
  summary: the GPU computes wrongly or drops out under load
  fix:
    text: >-
      Look for an Xid in dmesg, remove any overclock, and check cooling and power. If it recurs
      in another slot, replace the card.

- cause: flash-attn-renamed
  summary: the code imports the extension of flash-attn 1, which version 2 renamed
  when: if(line ~ 'flash_attn_cuda', 'yes', 'no')
  fix:
    text: >-
      Update the program, or install the flash-attn version that it names.

- cause: flatpak-driver
  summary: Flatpak has no copy of exactly the host's NVIDIA driver
  when: if(has(near('(?i)flatpak')), 'yes', 'no')
  fix:
    text: >-
      Reboot after a driver update, and run flatpak update. A very new driver may not be
      published for Flatpak yet.

- cause: lua-torch-stale
  summary: Lua Torch's cutorch is missing or out of date
  fix:
    text: Reinstall torch, cutorch and cunn with luarocks, in that order.

- cause: memory-reserved
  summary: TensorFlow or JAX reserved nearly all GPU memory, leaving none for the library
  when: has(log.reserves_memory)
  fix:
    text: >-
      Close other processes on the GPU, and let memory grow on demand with
      TF_FORCE_GPU_ALLOW_GROWTH=true or XLA_PYTHON_CLIENT_PREALLOCATE=false.

- cause: miopen-workspace
  summary: there is too little memory for the convolution
  fix:
    text: Use a smaller batch or image, and try MIOPEN_FIND_MODE=FAST.

- cause: opencv-without-cuda
  summary: the OpenCV that CMake finds has no CUDA modules
  fix:
    text: >-
      Build OpenCV with -DWITH_CUDA=ON and opencv_contrib, and point OpenCV_DIR at that build.

- cause: optix-sdk-missing
  summary: the OptiX SDK is a download of its own, and CMake does not know where it is
  fix:
    text: >-
      Install the SDK version that the project names, and pass its folder, which holds
      include/optix.h, as -DOptiX_INSTALL_DIR or the project's own variable.

- cause: pdsh-missing
  summary: the launcher's helper is missing
  fix:
    text: Install pdsh on the launching node, or choose another with --launcher.

- cause: registry-login
  summary: there is no login, or the stored key has expired
  fix:
    text: >-
      Run docker login nvcr.io with the user $oauthtoken and a current NGC API key, as the same
      user who pulls. For a public image, docker logout nvcr.io also helps.

- cause: simulation-blew-up
  summary: the simulation blew up, and its coordinates became invalid indices
  fix:
    text: >-
      Minimise and equilibrate first, shorten the time step, and run a few steps on the CPU for
      a clearer message.

- cause: tensorflow-skipped-library
  summary: TensorFlow could not load a CUDA library, as a warning above says
  when: found('load-*-skipped')
  fix:
    text: >-
      Install the CUDA and cuDNN versions that this TensorFlow release needs, and put their
      folders on LD_LIBRARY_PATH (PATH on Windows).

- cause: torch-sees-no-gpu
  summary: PyTorch is a CPU-only build, or sees no GPU
  fix:
    text: Check torch.cuda.is_available(), and install a CUDA build of PyTorch if it is False.

- cause: wayland-surface
  summary: the window's surface does not work with this GPU, as under Wayland on a second GPU
  fix:
    text: >-
      Run the program under XWayland by unsetting WAYLAND_DISPLAY, or on the GPU that drives the
      display. Update the driver, and boot NVIDIA's with nvidia-drm.modeset=1.

- cause: zluda-mismatch
  summary: ZLUDA lacks this call, or does not fit the HIP SDK or the AMD driver
  when: has(near('(?i)zluda'))
  fix:
    text: >-
      Install the HIP SDK and driver versions that your ZLUDA build names, with rocBLAS files
      for this GPU, and start the program through its ZLUDA launcher.
