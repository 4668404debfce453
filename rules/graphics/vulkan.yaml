# Every Vulkan error result, from data/tables/vulkan_result.tsv, and the loader's own messages.

- id: vulkan-error
  title: Vulkan failed with VK_{vulkan_result(code).name}
  rank: symptom
  match:
    - \bVK_(?<code>%{vulkan_result.name})\b
    # Without VK_, some of the names are Windows errors too.
    - >-
      (?:(?<!\w)vk[A-Z]\w+(?: \([^()]{0,80}\))? failed(?: with|:)|VkResult(?: is|:)|Vulkan error:?|VulkanError\W|value:) "?(?<code>%{vulkan_result.name})\b
    - (?:vk::[\w:]+|ggml_vulkan:.{0,100}):? (?:error )?(?<code>%{vulkan_result.camel})\b
    - >-
      (?:\bvkCreate|\bvkQueue|\bvkAllocate|\bvkEnumerate|\bvkWaitFor|\bvkDeviceWait|\bvkMapMemory|VkResult)\w*(?:\(\))?(?:[\s:,(\[=]|failed|with|returned|[Ee]rror|code|result){1,12}(?<code>-[1-9]\d{0,9})(?![\w-]|\.\d)
    - 'Vulkan Error ?: (?<code>-[1-9]\d{0,9}) : '
  where: has(vulkan_result(code).number)
  # Source code; Mesa's drivers declining a GPU that is not theirs; a resized window.
  unless: >-
    (?:\bcase|\breturn|[=!]=|#\s*define)\s*\(?VK_ERROR|VK_ERROR_\w+(?:\s*=\s*-\d|;\s*$|\s*[=!]=)|^\s*\d+\s\|\s|was\snot\sdeclared|undeclared|enumeration\svalue|/src/(?:intel|amd|freedreno|panfrost|broadcom|asahi|virtio|nouveau|imagination)/.*(?:INCOMPATIBLE_DRIVER|INITIALIZATION_FAILED)|[Rr]ecreat
  causes:
    - summary: the driver's shader compiler fails on one of the program's shaders
      when: >-
        if(line ~ '(?i)create(?:Compute|Graphics)Pipeline' and line ~ '(?i)unknown|initiali|-13\b', 'yes', 'no')
      fix:
        text: >-
          Update the GPU driver and the program. The drivers of phones often reject large compute
          shaders: there, use the OpenCL or CPU backend, or another data type.
    - summary: '{vulkan_result(code).meaning}'
      fix:
        text: '{vulkan_result(code).advice}'
  sources:
    - https://github.com/KhronosGroup/Vulkan-Headers/blob/HEAD/include/vulkan/vulkan_core.h
    - https://github.com/SaschaWillems/Vulkan/issues/3
    - https://github.com/ggml-org/llama.cpp/issues/9452
    - https://github.com/taichi-dev/taichi/issues/4495
  examples:
    - log: 'Could not create instance: VK_ERROR_LAYER_NOT_PRESENT'
      says: layer
    - 'Fatal : VkResult is "ERROR_OUT_OF_POOL_MEMORY" in main.cpp at line 42'
    - 'RuntimeError: vk::PhysicalDevice::createDeviceUnique: ErrorExtensionNotPresent'
    - 'vkCreateDevice failed -8'
    - 'vkCreateInstance (&info, NULL, instance) failed: ERROR_EXTENSION_NOT_PRESENT (-7)'
    - log: |
        vk::Device::createComputePipeline: ErrorUnknown
      says: shader compiler
    - 'RuntimeError: [vulkan_device.cpp:submit@1456] Vulkan Error : -3 : failed to submit command buffer'
  near_misses:
    - '    VK_ERROR_DEVICE_LOST = -4,'
    - '  if (result == VK_ERROR_OUT_OF_DATE_KHR) {'
    - 'ERROR: [../src/intel/vulkan/anv_device.c:1228] Code 0 : VK_ERROR_INCOMPATIBLE_DRIVER'
    - 'CreateFile failed: ERROR_NOT_PERMITTED'

- id: vulkan-no-driver
  title: Vulkan finds no working driver for the GPU
  refines:
    vulkan-error: >-
      vulkan_result(code).number ~ '^-9$' or (vulkan_result(code).number ~ '^-3$'
      and line ~ '(?i)Instance|EnumeratePhysical|createDevice')
  match:
    - 'CreateInstance: Found no drivers!'
    - Failed to detect any valid GPUs in the current config
    - Cannot create Vulkan instance
    - Failed to create any GPU devices
    - Cannot find a compatible Vulkan (?:device|installable client driver)
    - 'ggml_vulkan: No devices found'
    - 'RuntimeError: (?:failed to find a|Cannot find a suitable) rendering device'
    - Cannot find cuda device suitable for rendering
    - 'Some required Vulkan extension is not present'
    - 'Unable to find a GPU! Make sure you have installed required drivers'
    - 'vulkaninfo\.(?:h|c|cpp):\d+: ?failed with (?:VK_)?ERROR_INITIALIZATION_FAILED'
    - 'vkEnumeratePhysicalDevices failed 5\b'
    - no vulkan device$
    - 'Vulkan Driver is required to run the engine'
    - 'terminator_CreateDevice: Failed in ICD'
    - (?i)(?:failed|unable) to\screate (?:a )?Vulkan instance
    - 'DXVK: No adapters found'
    - No suitable (?:GPU|graphics) adapters? found
    - Failed to find an appropriate adapter
    - failed to find (?:GPUs with Vulkan support|a suitable GPU!)
    - '(?:init GPU context|open a window): NoSupportedDeviceFound'
  follows: ['nvml-*', vulkan-nvidia-driver-failed, 'load-driver-*']
  causes:
    - summary: WSL has no NVIDIA Vulkan driver
      when: has(log.wsl)
      fix:
        text: >-
          Run the program on Windows or native Linux, or use its CUDA backend. Mesa's dzn driver
          offers only a part of Vulkan.
    - summary: MoltenVK is listed only for programs that ask for portability drivers
      when: has(near('MoltenVK|libc\+\+abi|\.dylib|portability'))
      fix:
        text: >-
          Install MoltenVK, and create the instance with VK_KHR_portability_enumeration and its
          ENUMERATE_PORTABILITY flag.
    - summary: the GPU's Vulkan driver is missing or too old
      fix:
        text: >-
          Install or update the vendor's full driver; compute-only installs and some old GPUs have
          no Vulkan. On Linux that is libnvidia-gl in the driver's version, with
          /usr/share/vulkan/icd.d/nvidia_icd.json, or mesa-vulkan-drivers for AMD and Intel. Steam
          and Wine need the 32-bit package too.
        commands:
          - vulkaninfo --summary
    - &container
      summary: the container was not given the driver's graphics libraries
      when: if(log.on_windows, 'no', log.container)
      fix:
        text: >-
          Start it with --gpus all -e NVIDIA_DRIVER_CAPABILITIES=all, and install libegl1 and
          libxext6 in the image. If /etc/vulkan/icd.d has no nvidia_icd.json, update the container
          toolkit or mount the host's file.
    - summary: a layer of AMD's integrated graphics hides the other GPU
      when: has(near('array was too small|AMD_switchable|PhysicalDevices failed 5|no vulkan device'))
      fix:
        text: Update both GPUs' drivers, or set DISABLE_LAYER_AMD_SWITCHABLE_GRAPHICS_1=1.
    - summary: the driver is installed but cannot start, or is not the one selected
      fix:
        text: >-
          Reboot after a driver update, and check nvidia-smi. Unset VK_ICD_FILENAMES and
          VK_DRIVER_FILES, or point them at the GPU's own file. VK_LOADER_DEBUG=all shows what the
          loader tries.
  sources:
    - https://github.com/KhronosGroup/Vulkan-Loader/blob/HEAD/loader/loader.c
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/1124
    - https://github.com/InternRobotics/InternUtopia/issues/81
    - https://github.com/Glavnokoman/vuh/issues/67
    - https://github.com/haosulab/SAPIEN/issues/194
    - https://github.com/bevyengine/bevy/issues/12739
    - https://github.com/xinntao/Real-ESRGAN/issues/817
    - https://github.com/xinntao/Real-ESRGAN/issues/76
    - https://github.com/carla-simulator/carla/issues/2379
    - https://github.com/ValveSoftware/Proton/issues/2059
    - https://github.com/doitsujin/dxvk/issues/5548
    - https://github.com/gfx-rs/wgpu/issues/3392
    - https://github.com/zed-industries/zed/issues/13441
  examples:
    - 'ERROR at ./vulkaninfo/vulkaninfo.h:649:vkCreateInstance failed with ERROR_INCOMPATIBLE_DRIVER'
    - 'RuntimeError: vk::Instance::enumeratePhysicalDevices: ErrorInitializationFailed'
    - 'ERROR: [Loader Message] Code 0 : vkCreateInstance: Found no drivers!'
    - 'ERROR: [Loader Message] Code 0 : setup_loader_term_phys_devs:  Failed to detect any valid GPUs in the current config'
    - 'Cannot create Vulkan instance.'
    - '[Error] [omni.gpu_foundation_factory.plugin] Failed to create any GPU devices, including an attempt with compatibility mode.'
    - 'Cannot find a compatible Vulkan device or driver. Try updating your video driver'
    - 'ggml_vulkan: No devices found.'
    - 'RuntimeError: failed to find a rendering device'
    - 'RuntimeError: Cannot find cuda device suitable for rendering cuda:0'
    - 'Some required Vulkan extension is not present. You may not use the renderer to render'
    - 'thread ''main'' panicked at ''Unable to find a GPU! Make sure you have installed required drivers!'''
    - '/build/vulkaninfo/vulkaninfo.h:477: failed with ERROR_INITIALIZATION_FAILED'
    - 'vkEnumeratePhysicalDevices failed 5'
    - 'no vulkan device'
    - 'LogLinux: Warning: MessageBox: Vulkan Driver is required to run the engine.'
    - 'ERROR: terminator_CreateDevice: Failed in ICD libGLX_nvidia.so.0 vkCreateDevicecall'
    - 'err:   DxvkInstance::createInstance: Failed to create Vulkan instance'
    - 'warn:  DXVK: No adapters found. Please check your device filter settings and Vulkan setup.'
    - thread 'main' panicked at 'No suitable GPU adapters found on the system!'
    - thread 'main' panicked at 'Failed to find an appropriate adapter', src/main.rs:88:14
    - failed to find GPUs with Vulkan support!
    - 'Unable to init GPU context: NoSupportedDeviceFound'
  near_misses:
    - 'ggml_vulkan: Found 1 Vulkan devices:'

- id: vulkan-nvidia-driver-failed
  title: NVIDIA's Vulkan driver is installed but does not start
  match:
    - Could not get 'vkCreateInstance' via 'vk_icdGetInstanceProcAddr' for ICD \S*nvidia
  follows: ['nvml-*']
  causes:
    - summary: the NVIDIA kernel module is not loaded, or is of another version than the libraries
      fix:
        text: >-
          Check nvidia-smi, and reboot after a driver update. If the program is meant to use another
          GPU, ignore this line.
    - *container
  sources:
    - https://github.com/NVIDIA/nvidia-container-toolkit/issues/191
  examples:
    - "ERROR: [Loader Message] Code 0 : loader_scanned_icd_add: Could not get 'vkCreateInstance' via 'vk_icdGetInstanceProcAddr' for ICD libGLX_nvidia.so.0"
  near_misses:
    - 'DRIVER: Searching for ICD drivers named libGLX_nvidia.so.0'

- id: vulkan-driver-skipped
  title: the Vulkan loader skipped a driver that does not apply
  severity: note
  match:
    - Received return code -\d+ from call to vkCreateInstance in ICD (?!\S*nvidia)
    - Failed to CreateInstance in ICD \d+\. Skipping ICD
    - Requested ICD \S+ was wrong bit-type
    - '(?:Loader Message\]|\[loader\]|INFO:) .{0,80}/libvulkan_\w+\.so: wrong ELF class: ELFCLASS32'
    - '(?:freedreno/vulkan/tu_knl\.cc|asahi/vulkan/hk_physical_device\.c):\d+.{0,12} failed to open device \S+ \(VK_ERROR_INCOMPATIBLE_DRIVER'
  causes:
    - summary: drivers for other GPUs, or for 32-bit programs, are installed too
      fix:
        text: It is harmless, and can be ignored if vulkaninfo --summary lists your GPU.
  sources:
    - https://github.com/KhronosGroup/Vulkan-Loader/blob/HEAD/loader/loader.c
    - https://github.com/KhronosGroup/Vulkan-Loader/issues/1567
    - https://github.com/o3de/o3de/issues/19435
  examples:
    - 'terminator_CreateInstance: Received return code -3 from call to vkCreateInstance in ICD /usr/lib/libvulkan_virtio.so. Skipping this driver.'
    - 'WARNING: [Loader Message] Code 0 : terminator_CreateInstance: Failed to CreateInstance in ICD 3.  Skipping ICD.'
    - 'INFO: Requested ICD /usr/lib32/libvulkan_radeon.so was wrong bit-type. Ignoring this JSON'
    - 'ERROR: [Loader Message] Code 0 : /usr/lib/i386-linux-gnu/libvulkan_radeon.so: wrong ELF class: ELFCLASS32'
    - 'TU: error: ../src/freedreno/vulkan/tu_knl.cc:369: failed to open device /dev/dri/renderD128 (VK_ERROR_INCOMPATIBLE_DRIVER)'
  near_misses:
    - 'Received return code -3 from call to vkCreateInstance in ICD libGLX_nvidia.so.0. Skipping this driver.'

- id: vulkan-cannot-present
  title: Vulkan cannot show the GPU's images on this display
  refines:
    vulkan-error: vulkan_result(code).number ~ '^-(?:3|13)$' and line ~ '(?i)Surface|Swapchain'
  causes:
    - summary: the display belongs to another GPU, or is remote
      fix:
        text: >-
          On a hybrid laptop, set __NV_PRIME_RENDER_OFFLOAD=1 and __VK_LAYER_NV_optimus=NVIDIA_only,
          or run the desktop on the NVIDIA GPU. Over ssh or VNC, use the program's off-screen mode.
    - summary: the driver's display support is off, or the driver was updated since boot
      fix:
        text: >-
          Reboot, and on Wayland boot with nvidia-drm.modeset=1 and update the driver, or run the
          program under Xwayland by unsetting WAYLAND_DISPLAY. Test with vkcube.
  sources:
    - https://github.com/carla-simulator/carla/issues/2138
  examples:
    - 'VulkanRHI::vkGetPhysicalDeviceSurfaceFormatsKHR(Device, Surface, &NumFormats, nullptr) failed, VkResult=-3'
  near_misses:
    - 'vkCreateSwapchainKHR failed: VK_ERROR_OUT_OF_DEVICE_MEMORY'

- id: vulkan-device-lost
  title: the GPU crashed or was reset under Vulkan
  rank: symptom
  refines:
    vulkan-error: vulkan_result(code).number ~ '^-4$'
  match:
    - The CS has been cancelled because the context is lost
    - Parent device is lost
    - 'ggml_vulkan: device lost on'
  follows: ['xid*', 'amdgpu-*', windows-driver-reset, vulkan-out-of-memory]
  causes:
    - like: wayland-surface
      when: if(has(near('Surface::configure')), 'yes', 'no')
    - summary: one submission ran past the driver's timeout, or GPU memory ran short
      fix:
        text: >-
          Give the GPU less at a time: a smaller batch, tile or resolution. The timeout is TdrDelay
          on Windows and amdgpu.lockup_timeout for AMD on Linux.
    - summary: a bug in the program or the driver made the GPU fault
      fix:
        text: >-
          Update both, or go back to the driver that worked, and turn overlays off. The validation
          layers and the Xid or amdgpu lines in dmesg tell more.
    - summary: the GPU is unstable
      fix:
        text: Return to stock clocks, and check the cooling and the power supply.
  sources:
    - https://github.com/SaschaWillems/Vulkan/issues/354
    - https://github.com/hrydgard/ppsspp/issues/14279
    - https://github.com/leejet/stable-diffusion.cpp/issues/2000
    - https://github.com/wezterm/wezterm/issues/5446
  examples:
    - 'what():  vk::Queue::submit: ErrorDeviceLost'
    - 'vkQueueSubmit failed -4'
    - 'radv/amdgpu: The CS has been cancelled because the context is lost. This context is innocent.'
    - 'wgpu error: Validation Error: Parent device is lost'
    - 'ggml_vulkan: device lost on Vulkan0'
    - 'RuntimeError: [vulkan_device.cpp:submit@1456] Vulkan Error : -4 : failed to submit command buffer'
  near_misses:
    - 'vkQueueSubmit returned 0'

- id: vulkan-out-of-memory
  title: Vulkan could not allocate GPU memory
  refines:
    vulkan-error: >-
      vulkan_result(code).number ~ '^-2$' or line ~ 'GetMemoryTypeFromPropertiesExcluding'
  match:
    - 'ggml_vulkan: Device memory allocation of size \d+ failed'
    - 'DxvkMemoryAllocator: Memory allocation failed'
    - 'Error allocating memory ErrorOutOfDeviceMemory'
    - '(?i)loading failed \(out of VRAM\?\)'
  causes:
    - summary: the window is on a remote desktop, to which the GPU cannot present
      when: has(near('(?i)swap.?chain'))
      fix:
        text: Run at the machine's own screen, or render off-screen, as with -RenderOffScreen.
    - summary: one buffer is over the driver's limit for a single allocation, often 2 or 4 GiB
      when: has(near('exceeds device (?:memory allocation|buffer size) limit'))
      fix:
        text: >-
          Use a smaller context, batch or image, flash attention or tiling, so that the buffer
          shrinks. More free memory does not help.
    - summary: the job needs more memory than the GPU has free
      fix:
        text: >-
          Use a smaller model, context, tile or texture size, or put fewer layers on the GPU, and
          close other GPU programs. Check that it is not running on the integrated GPU.
  sources:
    - https://github.com/ggml-org/llama.cpp/issues/13250
    - https://github.com/ggml-org/llama.cpp/issues/8492
    - https://github.com/ParisNeo/lollms-webui/issues/430
    - https://github.com/nomic-ai/gpt4all/issues/1843
    - https://github.com/carla-simulator/carla/issues/7164
    - https://github.com/asujaykk/Self-Driving-Car-CARLA-ROS2/issues/1
  examples:
    - 'vkAllocateMemory failed -2'
    - log: |
        ggml_vulkan: Device memory allocation of size 4342230552 failed.
        ggml_vulkan: Requested buffer size exceeds device memory allocation limit: ErrorOutOfDeviceMemory
      says: single allocation
    - 'err:   DxvkMemoryAllocator: Memory allocation failed'
    - 'Error allocating memory ErrorOutOfDeviceMemory'
    - 'GPU loading failed (Out of VRAM?)'
    - 'DeviceMemoryManager->GetMemoryTypeFromPropertiesExcluding(MemoryReqs.memoryTypeBits, MemoryPropertyFlags, TypeIndex, &TypeIndex) failed, VkResult=-8'
  near_misses:
    - 'ggml_vulkan: Found 2 Vulkan devices:'

- id: vulkan-software-crash
  title: the program crashed after Vulkan chose the software renderer
  match:
    - 'lavapipe is not a conformant vulkan implementation'
  needs: has(near('Segmentation fault'))
  causes:
    - summary: it picked lavapipe instead of the GPU's driver
      fix:
        text: >-
          Set VK_ICD_FILENAMES to the GPU's file, such as /usr/share/vulkan/icd.d/nvidia_icd.json.
          If that file is missing, install the driver's graphics libraries, or give a container
          NVIDIA_DRIVER_CAPABILITIES=all.
  sources:
    - https://github.com/leggedrobotics/legged_gym/issues/62
  examples:
    - |
      WARNING: lavapipe is not a conformant vulkan implementation, testing use only.
      Unhandled descriptor set 433
      Segmentation fault (core dumped)
  near_misses:
    - 'WARNING: lavapipe is not a conformant vulkan implementation, testing use only.'

- id: vulkan-icd-file-missing
  title: the NVIDIA driver's Vulkan or EGL description is missing
  severity: warning
  match:
    - Failed to find Vulkan ICD file
    - 'Failed to find glvnd ICD file'
  causes:
    - summary: the driver was installed without its graphics part, as on servers and in containers
      fix:
        text: >-
          Ignore it if rendering works. Otherwise install the driver's libnvidia-gl package, which
          holds the ICD files nvidia_icd.json and 10_nvidia.json, and check with vulkaninfo. A
          container needs graphics in NVIDIA_DRIVER_CAPABILITIES.
  sources:
    - https://github.com/mani-skill/ManiSkill/issues/674
    - https://github.com/haosulab/SAPIEN/blob/master/python/py_package/_vulkan_tricks.py
  examples:
    - 'UserWarning: Failed to find Vulkan ICD file. This is probably due to an incorrect or partial installation'
    - 'UserWarning: Failed to find glvnd ICD file. This is probably due to an incorrect or partial installation'
  near_misses:
    - Found Vulkan ICD file

- id: vulkan-portability-not-enumerated
  title: the program does not ask for portability drivers, such as MoltenVK
  match:
    - 'Found drivers that contain devices which support the portability subset'
  causes:
    - summary: the loader hides them unless the instance opts in
      fix:
        text: >-
          Update the program. In your own code, enable VK_KHR_portability_enumeration and set
          VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR.
  sources:
    - https://github.com/KhronosGroup/Vulkan-Loader/blob/main/loader/trampoline.c
  examples:
    - 'vkCreateInstance: Found drivers that contain devices which support the portability subset, but the instance does not enumerate portability drivers!'
  near_misses:
    - 'VK_KHR_portability_subset : extension revision 1'

- id: vulkan-no-16-bit-storage
  title: the GPU's Vulkan driver lacks 16-bit storage, which ggml needs
  match:
    - 'ggml_vulkan: device \S+ does not support 16-bit storage'
  causes:
    - summary: the GPU or its driver is too old for this feature
      fix:
        text: >-
          Update the driver, or select another GPU with GGML_VK_VISIBLE_DEVICES. Otherwise use a CPU
          or OpenCL build.
  sources:
    - https://github.com/ggml-org/llama.cpp/issues/9064
  examples:
    - 'ggml_vulkan: device Vulkan0 does not support 16-bit storage.'
  near_misses:
    - 'ggml_vulkan: Found 1 Vulkan devices:'
