# Guesses about OpenCL, SYCL and the programs that mine or crack with them.

- id: guess-opencl-platform
  title: OpenCL seems to find no usable device
  rank: guess
  match:
    - (?i)(?<![a-z])(?:lib|py)?opencl|\bclGet(?:Platform|Device)IDs|\bclCreateContext|(?<=[(-])1001\b|CL_(?:PLATFORM|DEVICE)_NOT_\w+
  needs: >-
    (log.unstarted or log.unloadable or line ~ 'clGet(?:Platform|Device)IDs|CL ERROR') and
    line ~ '(?i)opencl|(?-i:\bcl[A-Z]|CL[ _])' and not line ~ '(?i)kernel|program|buffer|\(NULL,|<none>|precompiled|cache' and
    not log.rocm_in_passing and
    not line ~ '\w-opencl\.so'
  causes:
    - summary: Android hides the vendor's OpenCL library from the app
      when: has(near('(?i)android|adreno|libOpenCL-pixel'))
      fix:
        text: >-
          Declare libOpenCL.so with uses-native-library in its manifest. Some phones have no OpenCL.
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
    - https://github.com/tensorflow/tensorflow/issues/60720
  examples:
    - 'frob: cannot wake or start OpenCL'
  near_misses:
    - 'frob: cannot wake or start OpenAL'
    - 'GitCommandError: ''fetch --tags tag rocm-6.1.1'' on OpenCL-ICD-Loader failed: could not find remote ref'
    - 'RuntimeError: Expected one of cpu, cuda, opengl, opencl, hip device type at start of device string: aaaaa'
    - 'OpenCL device 0 - Precompiled code 840e.openclbin not found. Compiling ...'

- id: guess-opencl-fails
  title: an OpenCL call or kernel seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])(?:py)?opencl|(?-i:\bcl(?:Build|Create|Enqueue|Finish|Flush|SetKernel|WaitFor)\w*|\bcl::\w*Error|\bocl::|\bcreate a (?:device group|compute context|compute program|compute kernel)|\bbuild program executable|\w\.cl(?=[:(]\d|\W+line \d)|(?:kernel|program)\b.*\.cl\b|\bCL_(?:INVALID|OUT_OF|MEM_OBJ|BUILD)\w+)
    - '\b(?:clblast|CLBlast\w*|clBLAS|clFFT|ViennaCL|viennacl|boost::compute|[Rr]usticl|pocl|POCL|[Bb]eignet|Aparapi|JOCL|Cloo|OCL(?= ?(?i:err|fail))(?!.*(?:UML|invariant)))\b|\bcl(?:Compile|Link|Release|GetKernel|GetProgram|GetEvent|SVM)[A-Z]\w+'
    - '\(cl_[a-z]\w+\)|\bcl_(?:khr|amd|nv|intel)_\w+'
    - '\bLLVMIR binary to IL|\bCompiling LLVM IRs to exe|\bTuner failed to find working conf|\bFrontend phase failed|\bHSAIL\b|Irreducible ControlFlow'
  needs: >-
    log.running and not line ~ '\(NULL,|<none>|not found\. Compiling' and
    not log.rocm_in_passing and
    not line ~ '\w-opencl\.so'
  follows: guess-[!g]*
  causes:
    - summary: this driver's compiler is stricter than the one that the kernel was written for
      when: >-
        has(near('error: (?:incompatible (?:pointer|integer)|implicit declaration|.*changes address space)'))
      fix:
        text: >-
          Correct the kernel's source at the first error of the build log, often with a cast or an
          address space, or update the program.
    - summary: the kernel uses double, which this device lacks
      when: has(near('call to .\w+. is ambiguous'))
      fix:
        text: >-
          Look for cl_khr_fp64 in clinfo. Without it, use float or another device; with it, cast the
          arguments to one type.
    - summary: FFmpeg tried Intel's extension for sharing frames with OpenCL
      when: line ~ 'va_api_media_sharing'
      fix:
        text: >-
          That is harmless on another maker's GPU. On Intel's, install a current intel-opencl-icd.
    - summary: this build has no OpenCL support
      when: if(line ~ '(?i)unsupported (?:kind|backend)|(?:built|compiled) without', 'yes', 'no')
      fix:
        text: >-
          Install the OpenCL headers and loader, and rebuild the library.
    - summary: the device lacks this extension, such as double precision
      when: line ~ 'cl_(?:khr|amd|nv|intel)_|(?i:double|fp64)'
      fix:
        text: See clinfo. Use single precision, or another device.
    - summary: the device's memory is full, or an earlier kernel faulted or met the watchdog
      when: >-
        line ~ 'clEnqueue(?:Read|Write|Map|Copy)|clFinish|clWaitFor|clCreateBuffer|(?i:alloc|memory)'
      fix:
        text: >-
          Use smaller buffers and shorter kernels, and check their indices. A transfer or a wait
          often reports the kernel before it.
    - summary: the driver's compiler produces wrong code for this kernel
      when: line ~ '(?i)self.?test|mismatch|incorrect|wrong'
      fix:
        text: >-
          Update the GPU's driver and the program, use the maker's own OpenCL driver, and remove any
          overclock.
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
    - https://github.com/Bdot42/mfakto/issues/42
    - https://github.com/jellyfin/jellyfin/issues/11022
    - https://github.com/openmm/openmm/issues/2986
    - https://github.com/diku-dk/futhark/issues/439
    - https://github.com/DeltaGroupNJUPT/Vina-GPU-2.0/issues/39
    - https://github.com/ROCm/ROCm/issues/995
  examples:
    - '3 OpenCL - Error computing forces with OpenCL platform'
    - 'frob: CLBlast cannot frob'
    - 'frob: error: no cl_khr_frob'
    - 'Error: Frontend phase failed compilation.'
    - log: |
        failed to build program executable!
        log:<kernel>:63:10 error: incompatible pointer types assigning to 'const __global int *'
      says: stricter
    - '  what():  Tuner failed to find working configuration.'
  near_misses:
    - 'frob: the OpenAL pass failed'
    - 'error: main.cl: unbound variable FOO'
    - 'Error: cannot resolve host mirror.uchile.cl'
    - 'ERROR: OCL error: invariant violated in the UML model'
    - 'Cannot find library "vicuna-v1-7b-q4f16_0-opencl.so" and other library candidate'
    - 'RuntimeError: Expected one of cpu, cuda, opengl, opencl, hip device type at start of device string: aaaaa'

- id: guess-intel
  title: Intel's GPU runtime seems not to work
  rank: guess
  match:
    - '\bMFX(?:_ERR\w+)?\b|\b(?:h264|hevc|av1|vpp)_qsv\b|\b(?:SYCL|sycl(?=::)|Level.Zero|iHD_drv_video)\b|\bZE_RESULT_ERROR\w+|\b(?:PI|UR_RESULT)_ERROR_\w+|\bintel_gpu\b|"GPU" name is not registered'
    - '\bDRM_IOCTL_I915_\w+'
    - '\bNative API (?:failed|returns)|\bze(?:Init|Module|Kernel|Command|Mem|Device|Driver)[A-Z]?\w*|\blib(?:ze_(?:loader|intel_gpu)|sycl|igdrcl|igc|mfx|vpl)\b'
    - '(?i)\b(?:level_zero|ggml.sycl|dpct|oneapi(?=::| device)|acpp|hipsycl|adaptivecpp)\b|\bqsv(?==|@| (?:device|session|accel|[de]..?code))|\bException caught at file|(?-i:\bUR (?:error|backend)\b)|\bprogram was built for \d+ devices'
  needs: >-
    log.running and (log.graphics_context or
    has(near('(?i)sycl|oneapi|native api|qsv|level_zero|mfx(?:_|.*session)|\b(?:lib)?ze|_ERROR_(?!TIMEOUT)|i915|\blib(?:igc|igdrcl|mfx|vpl)|iHD_|\bUR (?:error|backend)|dpct|adaptivecpp')))
  follows: guess-[!g]*
  causes:
    - summary: SYCL lists no GPU
      when: if(line ~ 'sycl_device_count', 'yes', 'no')
      fix:
        text: >-
          Update the GPU driver, and check with sycl-ls. On Windows, uninstall Microsoft's OpenCL,
          OpenGL and Vulkan Compatibility Pack, which can hide the GPU.
    - summary: the SYCL device is another maker's GPU, for which the program was not compiled
      when: has(near('SYCL device:? .*(?:GeForce|NVIDIA|Tesla|Radeon)'))
      fix:
        text: >-
          Build for that GPU's target with a SYCL compiler that has its backend, or select another
          device.
    - summary: the kernel asks for a larger work-group than this GPU allows
      when: has(near('number of work-items|INVALID_WORK_GROUP_SIZE'))
      fix:
        text: >-
          Update the program, or use a smaller batch. In your own kernel, keep within the device's
          max_work_group_size; integrated GPUs allow less.
    - summary: the program, oneAPI's runtime and the driver are of versions that do not fit
      when: line ~ 'UR error|INVALID_(?:ARGUMENT|VALUE|BINARY|KERNEL)|UNSUPPORTED'
      fix:
        text: >-
          Update PyTorch or the program together with the GPU driver. Do not source setvars.sh for a
          pip build, which brings its own runtime.
    - summary: a kernel faulted or ran too long, or GPU memory ran out
      when: line ~ 'DEVICE_LOST'
      fix:
        text: >-
          Use a smaller model, batch or image, and update the driver. Restart the program, which
          cannot go on after this.
    - summary: the driver's compiler rejects a kernel
      when: has(near('Build program log|was built for \d'))
      fix:
        text: >-
          Update the GPU driver and the program together, and clear the cache that
          SYCL_CACHE_PERSISTENT keeps.
    - summary: the GPU's memory is full, or one buffer is over its limit
      when: line ~ '(?i)memory|resources|alloc'
      fix:
        text: Use a smaller model, batch or context.
    - summary: oneAPI's environment is not set, or is of another version than the build
      when: line ~ '(?i)libsycl|libmkl|libur_|libsvml'
      fix:
        text: >-
          Source setvars.sh of the version that the program was built with. A pip build brings its
          own, and needs none.
    - summary: Intel's compute or media runtime is missing, or is too old for this GPU
      fix:
        text: >-
          Install a current driver: the OpenCL and Level Zero packages for computing, and the VPL
          runtime and media driver for video. clinfo, sycl-ls or vainfo must list the GPU.
    - summary: the process may not open the GPU
      fix:
        text: Join the group render, and give a container --device /dev/dri.
    - summary: the machine has no Intel GPU, or it is switched off
      fix:
        text: Select the CPU, or the backend of your GPU's maker.
    - summary: an integrated GPU is used beside the discrete one
      when: if(has(near('UHD|Iris')) and line ~ '(?i)level.zero|sycl', 'yes', 'no')
      fix:
        text: Select one with ONEAPI_DEVICE_SELECTOR, as in level_zero:0.
  sources:
    - https://github.com/openvinotoolkit/openvino.genai/issues/920
    - https://github.com/intel/cartwheel-ffmpeg/issues/334
    - https://github.com/lu-zero/mfx_dispatch/issues/30
    - https://github.com/intel/ipex-llm/issues/13065
    - https://github.com/intel/ipex-llm/issues/11305
    - https://github.com/immich-app/immich/issues/14050
    - https://github.com/intel/ipex-llm/issues/12986
    - https://github.com/pytorch/pytorch/issues/190972
    - https://github.com/intel/intel-xpu-backend-for-triton/issues/5815
    - https://github.com/ggml-org/llama.cpp/issues/14689
    - https://github.com/UoB-HPC/BabelStream/issues/50
    - https://github.com/intel/ipex-llm/pull/11774
  examples:
    - '[h264_qsv @ 0x269cba0] Error initializing an internal MFX session'
    - 'DRM_IOCTL_I915_GEM_APERTURE failed: Invalid argument'
    - 'frob: zeModuleCreate failed'
    - 'Failed to set value ''qsv=hw'' for option ''init_hw_device'''
    - 'RuntimeError: UR error'
    - log: |
        The number of work-items in each dimension of a work-group cannot exceed {512, 512, 512} for this device
        Exception caught at file:/app/ggml/src/ggml-sycl/ggml-sycl.cpp, line:3600
      says: work-group
    - log: |
        Using SYCL device GeForce GTX 960
        terminate called after throwing an instance of 'cl::sycl::exception'
      says: another maker
    - log: |
        GGML_ASSERT: ggml-sycl.cpp:18283: main_gpu_id<g_all_sycl_device_count
      says: lists no GPU
  near_misses:
    - '[libx264 @ 0x269cba0] Error initializing an internal session'
    - 'qsv: error: CSV header is missing'
    - 'Error: MFX effect could not be loaded'
    - 'ERROR: PI_ERROR_TIMEOUT while reading GPIO'
    - 'Exception caught at file parser.cpp line 20: bad input'
    - 'ERROR: ACPP expression value is missing'

- id: guess-opencl-status
  title: a call seems to fail with {opencl_status(code).name}
  rank: guess
  match:
    - '(?:\bcl[A-Z]\w+|(?i:opencl)|\b(?:CL|OCL|cl::Error)\b|(?i:nd.?range)|\b(?:Retain|Release) Object).{0,100}?[\s:=(\[#](?<code>-(?:[2-9]|[1-7]\d|1001))(?![\w-]|\.\d)'
  needs: log.running and has(opencl_status(code).number) and not line ~ '\(NULL,|Tuning'
  causes:
    - summary: >-
        {opencl_status(code).meaning}
      fix:
        text: >-
          {opencl_status(code).advice}
    - summary: the driver is old, or the program runs on another device than you meant
      fix:
        text: Update the GPU's driver, and select the device by the number that clinfo -l shows.
  sources:
    - https://github.com/darktable-org/darktable/issues/2110
    - https://github.com/DeadSix27/waifu2x-converter-cpp/issues/257
    - https://github.com/openmm/openmm/issues/1886
  examples:
    - 'frob: OpenCL cannot frob (-54)'
    - 'enqueue ndrange error (-5)'
    - 'Exception: Error initializing context: Retain Object (-34)'
  near_misses:
    - 'frob: OpenAL cannot frob (-54)'

- id: guess-xpu
  title: PyTorch seems unable to use the Intel GPU
  rank: guess
  match:
    - '(?i)(?<![a-z])xpu(?![a-z])|\bipex\b|intel.extension.for.pytorch|could not (?:create|execute) (?:a primitive|an engine|a memory)'
  needs: >-
    (log.running or line ~ 'AttributeError') and not has(near('(?i)paddle|kunlun')) and
    not line ~ '(?i)cuda|\bmps\b|GPU/XPU' and
    has(near('(?i)(?<![a-z])xpu|\bipex|level.zero|could not create an engine'))
  follows: guess-[!g]*
  causes:
    - summary: a package is newer than this PyTorch, which has no torch.xpu yet
      when: if(line ~ 'has no attribute .xpu.', 'yes', 'no')
      fix:
        text: >-
          It happens with any GPU. Update PyTorch, or install an older
          {log.calling_package|diffusers or accelerate}.
    - summary: a tensor on the GPU is sent to another process
      when: >-
        line ~ '_share_f\w+: only available on CPU'
      fix:
        text: >-
          Return tensor.cpu() from the worker, and move it back in the receiver.
    - summary: oneDNN got the wrong one of several Intel GPUs, or does not know this one
      when: line ~ 'could not create (?:a primitive|an engine)'
      fix:
        text: >-
          Hide the integrated GPU with ONEAPI_DEVICE_SELECTOR, and update the driver and PyTorch's
          XPU build.
    - summary: the GPU's memory is full, or one buffer is over its limit
      when: line ~ '(?i)memory|alloc'
      fix:
        text: Use a smaller model, batch or image.
    - summary: this PyTorch is not the XPU build, or does not fit its extension
      fix:
        text: >-
          Install a current torch from the xpu index, which needs no extension. An older one needs
          intel-extension-for-pytorch of the same version, imported first.
    - summary: the driver is missing or old, or out of reach
      fix:
        text: >-
          Install the current GPU driver with its Level Zero and OpenCL packages. Join the group
          render, and give a container /dev/dri.
    - summary: an integrated GPU gets in the way, or the operation has no XPU version
      fix:
        text: >-
          Select one GPU with ONEAPI_DEVICE_SELECTOR, and use float32 or run that step on the CPU.
  sources:
    - https://github.com/intel/ipex-llm/issues/11525
    - https://github.com/pytorch/pytorch/issues/189811
    - https://github.com/intel/intel-extension-for-pytorch/issues/718
    - https://github.com/intel/ipex-llm/issues/10605
  examples:
    - 'RuntimeError: the xpu frob is missing'
    - log: |
        device='xpu:0')]'. Reason: 'RuntimeError('_share_fd_: only available on CPU')'
      says: another process
  near_misses:
    - 'RuntimeError: could not create a primitive'
    - 'ValueError: choose one of cpu, cuda, xpu'

- id: guess-openvino
  title: OpenVINO seems unable to run the model on the GPU
  rank: guess
  match:
    - '\[GPU\] |\b(?:clDNN|cldnn)\b|\bprogram_builder\.cpp'
  needs: log.running and has(near('(?i)openvino|intel_gpu|src.inference.src|cldnn'))
  causes:
    - summary: the GPU's memory is full, or one buffer is over its limit
      when: line ~ '(?i)memory|alloc|resources'
      fix:
        text: Use a smaller input or batch, or a compressed model.
    - summary: the GPU plugin cannot compile this model, or its shapes
      fix:
        text: >-
          Update OpenVINO and the GPU driver, give the model static shapes, or run it on the CPU.
    - summary: the device is not Intel's, or its compute runtime is missing
      fix:
        text: >-
          Choose Intel's GPU by number, as in GPU.0. On Linux, install intel-opencl-icd and join the
          group render.
  sources:
    - https://github.com/openvinotoolkit/openvino/issues/26259
    - https://github.com/intel/openvino-ai-plugins-gimp/issues/105
  examples:
    - |
      RuntimeError: Exception from src/inference/src/core.cpp:104:
      [GPU] the frob failed
  near_misses:
    - '[GPU] the frob failed'

- id: guess-other-vendor
  title: the GPU's CUDA-like runtime seems to fail
  rank: guess
  match:
    - '\b(?:MUSA|MACA) (?:[Ee]rror|runtime|driver|out of)|\b(?:musa|mc)Error[A-Z]\w+|\bMTGPU:|\bmu(?:DNN|BLAS)\b'
  needs: log.running and not line ~ 'MAC address'
  causes:
    - summary: the GPU's memory is full
      when: line ~ '(?i)memory'
      fix:
        text: Use a smaller model or batch.
    - summary: the driver, the toolkit and the framework's build are not of one release
      fix:
        text: Use the versions or the container image that the GPU's maker lists together.
    - summary: a kernel faulted, or is not ported to this GPU
      fix:
        text: Read dmesg, and run that step on the CPU or in float32.
  sources:
    - https://github.com/MooreThreads/torch_musa/issues/75
    - https://github.com/MooreThreads/torch_musa/issues/12
  examples:
    - 'RuntimeError: MUSA error: unknown error'
  near_misses:
    - 'error: no genus Musa in the table'
    - 'Error: MACA error: invalid MAC address'

- id: guess-opencl-crash
  title: the program seems to crash in its OpenCL driver
  rank: guess
  match:
    - 'Segmentation fault|\bBus error|\bSIG(?:SEGV|BUS)\b|(?i:access.violation)'
  needs: >-
    has(above('(?i)(?:(?:compil|build|initiali[sz])\w* (?:\w+ )?opencl|clinfo|beignet).*\n(?:.*\n)?\z'))
  follows: guess-[!g]*
  causes:
    - summary: the driver's compiler has a bug with this kernel
      fix:
        text: >-
          Update the GPU's driver and the program, and delete the program's kernel cache.
    - summary: an OpenCL driver for other hardware is installed too
      fix:
        text: >-
          Point OCL_ICD_VENDORS at a folder with your GPU's .icd file alone. Beignet and Mesa's
          Clover often crash on GPUs that are not theirs.
  sources:
    - https://github.com/lightgbm-org/LightGBM/issues/526
    - https://github.com/lightgbm-org/LightGBM/issues/2550
  examples:
    - |
      [LightGBM] [Info] Compiling OpenCL Kernel with 256 bins...
      Segmentation fault (core dumped)
  near_misses:
    - |
      Loading data...
      Segmentation fault (core dumped)

- id: guess-intel-counters
  title: the monitor seems unable to read the Intel GPU's counters
  rank: guess
  match:
    - '\bPMU\b|\bintel_gpu_top\b'
  needs: >-
    has(near('(?i)intel.?gpu|i915|initialize PMU! '))
  causes:
    - summary: reading them needs CAP_PERFMON
      fix:
        text: >-
          Run the tool as root, or give it the capability with setcap cap_perfmon=+ep. A container
          needs it too, and Debian may need a lower kernel.perf_event_paranoid.
    - summary: the tool knows only the i915 driver, and the GPU runs on xe or in a virtual machine
      fix:
        text: >-
          Update the tool, or use gputop or nvtop.
  sources:
    - https://github.com/aristocratos/btop/issues/942
  examples:
    - |
      Failed to initialize PMU! (Permission denied)
      intel_gpu_top exited
  near_misses:
    - 'armv8-pmu: failed to probe PMU!'
