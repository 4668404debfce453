# A PyTorch build that does not suit the machine, or sees no GPU.

- id: torch-gpu-unsupported
  title: this PyTorch build has no code for the GPU
  match:
    - with CUDA capability sm_(?<target>\d+) is not compatible with the current PyTorch
    - which is of (?:cuda capability|compute capability \(CC\)) (?<capability>\d+\.\d)
    - PyTorch no longer supports this GPU because it is too old
    - requires CUDA_VERSION >= \d+ (?:for|to)
  needs: not (first(capability == '12.1', 'no') and has(near('- \(12\.0\)')))
  let:
    sm: first(target, replace(capability, '.', ''), log.sm)
    old: first(line ~ 'too old', 'no') or sm < 75
    lacking: >-
      has(framework('torch').cuda) and first(device(0).sm == sm, 'yes') and not framework('torch',
      device(0).sm).runs
  doctor: lacking
  causes:
    - summary: >-
        the GPU[[ (sm_{sm}, {arch(sm).generation})]] is newer than this PyTorch build[[ for CUDA
        {log.torch_cuda}]][[; it needs CUDA {arch(sm).first_cuda} or later]]
      when: not old
      check: if(lacking and device(0).sm >= 75, 'yes')
      observed: >-
        PyTorch {framework('torch').version} has code for {framework('torch').targets}, and this
        GPU is sm_{device(0).sm}
      fix:
        text: >-
          Install {torch_gpu(sm).build|a newer PyTorch build}, with the command from
          pytorch.org/get-started. Upgrade torchvision, torchaudio and compiled extensions with it.
          Use the Python that runs the program: a portable app has its own, and an old Python gets
          only old builds.
        commands:
          - python -c "import torch; print(torch.__version__, torch.cuda.get_arch_list())"
    - summary: >-
        this PyTorch build has dropped the GPU's generation[[ (sm_{sm}, {arch(sm).generation})]]
      when: old
      check: if(lacking and device(0).sm < 75, 'yes')
      observed: >-
        PyTorch {framework('torch').version} has code for {framework('torch').targets}, and this
        GPU is sm_{device(0).sm}
      fix:
        text: >-
          Install {torch_gpu(sm).build|an older PyTorch build that still has this architecture};
          pytorch.org/get-started lists previous versions. Otherwise build PyTorch from source with
          TORCH_CUDA_ARCH_LIST[[={arch(sm).capability}]], or run on the CPU.
    - summary: only a second GPU, such as one for the display, is unsupported
      when: if(not first(line ~ 'Found GPU[1-9]', 'no'), 'no')
      fix:
        text: Hide it by naming the others in CUDA_VISIBLE_DEVICES.
  avoid: installing another CUDA toolkit, which PyTorch's wheels do not use
  sources:
    - torch 2.16.0 torch/cuda/__init__.py
    - torch 1.13.1 torch/cuda/__init__.py
    - https://github.com/282857341/nnFormer/issues/104
  examples:
    - log: >-
        NVIDIA GeForce RTX 5080 with CUDA capability sm_120 is not compatible with the current
        PyTorch installation.
      says: newer.*12\.8
    - log: Found GPU0 NVIDIA GeForce GTX 1070 which is of compute capability (CC) 6.1.
      says: dropped
    - log: PyTorch no longer supports this GPU because it is too old.
      says: dropped
    - machine:
        framework.cuda: '12.4'
        framework.runs: 'no'
        device.sm: '120'
    - Found GPU0 TITAN V which requires CUDA_VERSION >= 9000 for optimal performance
  near_misses:
    - The current PyTorch install supports CUDA capabilities sm_75 sm_80 sm_86 sm_90.
    - log: RTX 5080 with CUDA capability sm_120 is not compatible with the current PyTorch
      machine:
        framework.cuda: '12.8'
        framework.runs: 'yes'
        device.sm: '120'

- id: torch-minor-capability
  title: PyTorch warns of a GPU that it can run
  severity: note
  match:
    - which is of cuda capability 12\.1\b
  needs: has(near('- \(12\.0\)'))
  causes:
    - summary: code for sm_120 also runs on sm_121
      fix:
        text: This is harmless, and nothing needs doing.
  sources:
    - torch 2.8.0 torch/cuda/__init__.py
  examples:
    - |-
      Found GPU0 NVIDIA GB10 which is of cuda capability 12.1.
      Minimum and Maximum cuda capability supported by this version of PyTorch is
      (8.0) - (12.0)
  near_misses:
    - |-
      Found GPU0 NVIDIA GB10 which is of cuda capability 12.1.
      Minimum and Maximum cuda capability supported by this version of PyTorch is
      (5.0) - (9.0)

- id: torch-cpu-build
  title: this PyTorch was built without CUDA
  match:
    - Torch not compiled with CUDA enabled
    - PyTorch is not linked with support for cuda devices
    - without ATen_cuda library
    - module 'torch\._C' has no attribute '_cuda_\w+'
    - object has no attribute '_cuda_(?:setDevice|getDevice\w*|init)'
    - type torch\.cuda\.\w+ not available
    - Could not run 'aten::[\w.]+' with arguments from the 'CUDA' backend
    - libcudart functions unavailable
    - 'Tried to instantiate dummy base class (?:Stream|Event|CUDAGraph|_Cuda\w+)'
    - 'Need to provide pin_memory allocator to use pin memory'
    - 'pin_memory=True requires a CUDA or other accelerator'
  unless: memory monitor disabled
  causes:
    - &zluda-inactive
      summary: the GPU is an AMD one, and ZLUDA is not active
      when: if(log.zluda, 'yes', 'no')
      fix:
        text: >-
          Start the program with --use-zluda or its ZLUDA launcher, with the HIP SDK that it names
          on PATH. ZLUDA needs the CUDA build of PyTorch: delete the venv and .zluda folders to have
          both set up again. --use-directml is the slower way.
    - summary: pinned memory needs a GPU build
      when: if(line ~ 'pin_memory', 'yes', 'no')
      fix:
        text: >-
          Pass pin_memory=False where there is no GPU.
    - summary: this operator has no CUDA kernel, if other GPU code works
      when: line ~ 'aten::' and not line ~ 'aten::(?:empty|normal_|zero|fill|as_strided)'
      fix:
        text: Run that one call on the CPU, or on a dense, unquantized tensor.
    - summary: a Mac has no CUDA
      when: first(log.platform == 'macos', 'no') or has(near('File "/Users/'))
      fix:
        text: >-
          Use the device 'mps' on Apple silicon, or 'cpu', wherever the code says 'cuda' or
          .cuda().
    - summary: the CPU-only build is installed, which is what a plain pip install gives on Windows
      check: if(framework('torch').found and not framework('torch').gpu and system().has_gpu, 'yes')
      observed: PyTorch {framework('torch').version} in {framework('torch').path} has no GPU support
      fix:
        text: >-
          Reinstall torch as a CUDA build, with the --index-url command from
          pytorch.org/get-started. Uninstall torch, torchvision and torchaudio first, or pip keeps
          the CPU build; in conda, remove cpuonly too. On a Jetson, use NVIDIA's wheel for your
          JetPack.
        commands:
          - python -c "import torch; print(torch.__version__, torch.version.cuda)"
    - summary: the machine has no NVIDIA GPU, but the code asks for one
      fix:
        text: >-
          Run on the CPU: use device = 'cuda' if torch.cuda.is_available() else 'cpu', and replace
          .cuda() with .to(device). An AMD GPU needs the ROCm build.
    - summary: a later install replaced the CUDA build, or the program runs in another Python
      when: if(not line ~ 'not compiled with CUDA|_cuda_|dummy base', 'no')
      fix:
        text: >-
          Print torch.__version__ and sys.executable from the program itself. Install the CUDA build
          with that Python (python_embeded in portable ComfyUI), after the project's requirements.
    - summary: a C++ program lost libtorch_cuda when it was linked
      when: line ~ 'not linked|ATen_cuda|aten::' and not has(log.python)
      fix:
        text: >-
          Use the CUDA build of LibTorch and link torch_cuda with -Wl,--no-as-needed, or with MSVC
          add -INCLUDE:?warp_size@cuda@at@@YAHXZ.
  avoid: installing the CUDA toolkit, which does not change the wheel
  sources:
    - torch 2.16.0 torch/cuda/__init__.py
    - torch 2.16.0 torch/lib/libtorch_cpu.so
    - https://stackoverflow.com/questions/68477345
    - https://github.com/XingangPan/DragGAN/issues/37
    - https://github.com/pytorch/pytorch/issues/159774
    - https://github.com/CS1o/Stable-Diffusion-Info/issues/46
  examples:
    - log: 'AssertionError: Torch not compiled with CUDA enabled'
      says: CPU-only
    - log: 'AssertionError: Torch not compiled with CUDA enabled'
      machine:
        framework.found: 'yes'
        framework.gpu: 'no'
        system.has_gpu: 'yes'
    - log: PyTorch is not linked with support for cuda devices
      says: LibTorch|libtorch
    - 'RuntimeError: Cannot initialize CUDA without ATen_cuda library.'
    - 'AttributeError: module ''torch._C'' has no attribute ''_cuda_setDevice'''
    - 'TypeError: type torch.cuda.FloatTensor not available.'
    - Could not run 'aten::empty_strided' with arguments from the 'CUDA' backend.
    - 'AssertionError: libcudart functions unavailable. It looks like you have a broken build?'
    - 'NotImplementedError: Could not run ''aten::normal_'' with arguments from the ''CUDA'' backend.'
    - 'RuntimeError: Tried to instantiate dummy base class Event'
    - 'AttributeError: ''module'' object has no attribute ''_cuda_setDevice'''
    - 'RuntimeError: Need to provide pin_memory allocator to use pin memory.'
    - 'RuntimeError: pin_memory=True requires a CUDA or other accelerator backend; no pinned memory allocator is available on this system.'
    - log: |
        Launching Web UI with arguments: --use-zluda
        AssertionError: Torch not compiled with CUDA enabled
      says: ZLUDA
  near_misses:
    - raise AssertionError("Torch not compiled with CUDA enabled")
    - log: 'AssertionError: Torch not compiled with CUDA enabled'
      machine:
        framework.found: 'yes'
        framework.gpu: 'yes'
        system.has_gpu: 'yes'

- id: torch-sees-no-gpu
  title: the program needs a GPU, and PyTorch sees none
  rank: symptom
  match:
    - Torch is not able to use GPU
    - No supported gpu backend found
    - (?:CUDA|GPU)Accelerator`? can not run on your system
    - 'But your machine only has: \[[\d\]]'
    - GPUs requested but none are available
    - Invalid CUDA '-{0,2}device[= ]\S+ requested
    - CUDA unavailable, invalid device \S+ requested
    - 'Unsloth(?: cannot find any torch accelerator|: No NVIDIA GPU found| currently only works on NVIDIA)'
    - No GPU found\. A GPU is needed for
    - GPU is required to (?:run|quantize)
    - Cannot access accelerator device when none is available
    - torch\.cuda\.is_available\(\) should be True but is False
    - (?<=Error:\x20|Exception:\x20)(?:CUDA|Cuda|cuda) (?:is not availab(?:le|el)|not available|is unavailable|unavailable)
    - Unable to proceed, no GPU resources available
    - 'ValueError: Expected a cuda device, but got: cpu'
    - ProcessGroupNCCL is only supported with GPUs, no GPUs found
    - half precision evaluation \(`?--[bf][fp]16_full_eval`?\) can only be used on
    - fp16 mixed precision requires a GPU
    - Device \d+ is not recognized, available devices are integers
    - Invalid device argument \S{0,12} ?did you call init\?
    - (?<=Error:\x20|Exception:\x20)(?:No GPUs? (?:devices? )?(?:is |are |were |was )?(?:available|found|detected)|GPU is not available|CUDA (?:device not found|is required(?! but not available for bits)))
    - No slot '\d+' specified on host
    - FSDP needs a non-CPU accelerator device
    - device_id cuda:\d+ is out of range
    - Your device does not support the current version of Torch/CUDA
    - assert ?\(?torch\.cuda\.is_available\(\)\)?(?:, ?["'].{0,100})? (?:\^+ )?AssertionError
    - Type fp16 is not supported on your device
    - '(?:Error|Exception): .{0,60}?(?:(?<=only\x20ava\w{2})able for CUDA devices|Only GPU is supported|You need to have an Nvidia GPU|requires a CUDA\b(?=.{0,10}(?:GPU|device)))'
  needs: 'log.python or not line ~ ''(?i)\b(?:Error|Exception): cuda'''
  causes:
    - summary: a setup script builds its operators only if it finds both a GPU and the toolkit
      when: if(line ~ 'availabel' or has(above('File .{0,200}setup\.py')), 'yes', 'no')
      fix:
        text: >-
          Set CUDA_HOME to a toolkit with nvcc, and build where torch.cuda.is_available() is true,
          which it is not during docker build.
    - *zluda-inactive
    - summary: spaCy reaches the GPU through CuPy, which is missing or sees none
      when: if(has(near('thinc[/\\]util\.py')), 'yes', 'no')
      fix:
        text: >-
          Check nvidia-smi, and install the one CuPy wheel for your CUDA, such as cupy-cuda12x.
          cupy.cuda.runtime.getDeviceCount() shows why it fails.
    - summary: DeepSpeed's launcher counts only the visible GPUs, or the slots of its hostfile
      when: line ~ 'No slot'
      fix:
        text: >-
          Unset CUDA_VISIBLE_DEVICES and choose GPUs with --include localhost:1. In a hostfile,
          slots must count every GPU.
    - summary: fewer GPUs are visible than the program asks for
      when: >-
        line ~ 'only has: \[\d|did you call init|No slot|is out of range'
        or has(near('device_count\(\): [1-9]'))
      fix:
        text: >-
          Use device numbers from 0 to one less than torch.cuda.device_count(), start no more
          processes than that, and check CUDA_VISIBLE_DEVICES.
    - summary: the CPU-only build of PyTorch is installed
      check: if(framework('torch').found and not framework('torch').gpu and system().has_gpu, 'yes')
      observed: PyTorch {framework('torch').version} in {framework('torch').path} has no GPU support
      fix:
        text: >-
          If this prints None for CUDA, reinstall torch as a CUDA build with the --index-url
          command from pytorch.org/get-started. An AMD GPU needs the ROCm build.
        commands:
          - python -c "import torch; print(torch.__version__, torch.version.cuda); torch.zeros(1).cuda()"
    - summary: the driver is missing or too old for this build, or the GPU is hidden
      check: if(system().has_gpu and not driver().ok, 'yes')
      observed: >-
        this machine has an NVIDIA GPU, but the driver does not give this process a working one
      fix:
        text: >-
          Check that nvidia-smi works in the same shell, and update the driver if its CUDA version
          is below PyTorch's, or install a build for an older CUDA: the default wheels now need CUDA
          13 and driver 580. Check CUDA_VISIBLE_DEVICES; a container needs --gpus all, and a batch
          job or a Colab runtime must request a GPU.
    - summary: the machine has no supported GPU
      fix:
        text: >-
          Select the CPU in the program's options, such as device=cpu or accelerator='cpu', and
          turn fp16 off.
    - summary: DeepSpeed refuses float16 on the CPU and on GPUs older than Volta
      when: line ~ 'Type fp16'
      fix:
        text: Check ds_report. On an older GPU, turn fp16 off in the config; Pascal also works with DS_ALLOW_DEPRECATED_FP16=1.
    - summary: PyTorch sees the GPU, but these weights were left on the CPU
      when: >-
        if(not line ~ 'Expected a cuda device', 'no',
        has(near('(?i)rank\d|fsdp|bitsandbytes|offload')))
      fix:
        text: >-
          Pass a cuda device or a device_map on the GPU. Quantised layers cannot be offloaded to the
          CPU.
  avoid: skipping the program's test for a GPU, which only hides the failure
  sources:
    - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/9402
    - pytorch-lightning 2.6.6 lightning_fabric/connector.py
    - ultralytics 8.4.190 ultralytics/utils/torch_utils.py
    - unsloth 2026.10.9 unsloth/device_type.py
    - transformers 4.44.2 transformers/quantizers/quantizer_awq.py
    - accelerate 1.16.0 accelerate/utils/modeling.py
    - https://github.com/deepspeedai/DeepSpeed/blob/HEAD/deepspeed/launcher/runner.py
    - https://github.com/lllyasviel/stable-diffusion-webui-forge/issues/2191
    - https://github.com/llmir/FedICRA/issues/2
    - https://github.com/01-ai/Yi/issues/392
  examples:
    - 'RuntimeError: Torch is not able to use GPU; add --skip-torch-cuda-test to COMMANDLINE_ARGS'
    - 'MisconfigurationException: No supported gpu backend found!'
    - '`CUDAAccelerator` can not run on your system since the accelerator is not available.'
    - 'You requested gpu: [0] But your machine only has: []'
    - 'MisconfigurationException: GPUs requested but none are available.'
    - log: |-
        ValueError: Invalid CUDA 'device=1' requested.
        torch.cuda.device_count(): 1
      says: fewer GPUs
    - 'AssertionError: CUDA unavailable, invalid device 0 requested'
    - 'NotImplementedError: Unsloth cannot find any torch accelerator? You need a GPU.'
    - 'RuntimeError: No GPU found. A GPU is needed for quantization.'
    - 'RuntimeError: GPU is required to run AWQ quantized model.'
    - 'RuntimeError: Cannot access accelerator device when none is available.'
    - 'ValueError: torch.cuda.is_available() should be True but is False.'
    - 'AssertionError: CUDA is not available'
    - 'RuntimeError: Unable to proceed, no GPU resources available'
    - 'ValueError: Expected a cuda device, but got: cpu'
    - log: 'RuntimeError: Torch is not able to use GPU'
      machine:
        system.has_gpu: 'yes'
        driver.ok: 'no'
    - log: 'You requested gpu: [0, 1] But your machine only has: [0]'
      says: fewer GPUs
    - 'ValueError: ProcessGroupNCCL is only supported with GPUs, no GPUs found!'
    - 'ValueError: FP16 Mixed precision training with AMP or APEX (`--fp16`) and FP16 half precision evaluation (`--fp16_full_eval`) can only be used on CUDA devices.'
    - 'ValueError: fp16 mixed precision requires a GPU (not ''cpu'').'
    - 'ValueError: Device 0 is not recognized, available devices are integers(for GPU/XPU)'
    - 'RuntimeError: Invalid device argument 1: did you call init?'
    - 'RuntimeError: No GPU available'
    - 'ValueError: No slot ''1'' specified on host ''localhost'''
    - 'RuntimeError: FSDP needs a non-CPU accelerator device, but no accelerator device is detected.'
    - 'ValueError: device_id cuda:4 is out of range. Please use a device index less than the number of accelerators available: 4.'
    - 'RuntimeError: Your device does not support the current version of Torch/CUDA! Consider download another version'
    - |
      assert torch.cuda.is_available()
      AssertionError
    - log: 'ValueError: Type fp16 is not supported on your device.'
      says: DeepSpeed
    - 'Exception: This implementation is only avaliable for CUDA devices.'
    - log: |
        File "/env/site-packages/thinc/util.py", line 233, in require_gpu
        ValueError: No GPU devices detected
      says: CuPy
  near_misses:
    - 'SKIPPED test_ops.py:12: CUDA is not available'
    - log: 'RuntimeError: Torch is not able to use GPU'
      machine:
        system.has_gpu: 'yes'
        driver.ok: 'yes'
    - 'SKIPPED [1] test_train.py:4: Error: CUDA is not available'

- id: torch-runs-on-cpu
  title: PyTorch sees no GPU and carries on with the CPU
  severity: warning
  match:
    - User provided device_type of 'cuda', but CUDA is not available
    - GradScaler is enabled, but CUDA is not available
    - argument is set as true but no accelerator is found
    - Neither CUDA nor MPS are available - defaulting to CPU
    - FP16 is not supported on CPU; using FP32 instead
    - 'float16` cannot run with `cpu` device'
    - 'TORCH CUDA version not installed/working'
    - 'The unoptimized RealESRGAN is slow on CPU'
    - 'Using CPU\. Note: This module is much faster with a GPU'
    - 'Setting accelerator to CPU\. If you have GPU'
    - 'CUDA is not available or torch_xla is imported'
    - 'with CUDA enabled'', memory monitor disabled'
  needs: >-
    log.pasted or not line ~ 'pin_memory|argument is set' or log.gpu_context or has(near('\+cu\d'))
  causes:
    - *zluda-inactive
    - summary: PyTorch is a CPU-only build, or the GPU is not visible
      fix:
        text: >-
          Ignore this on a machine with no GPU. Otherwise check nvidia-smi, and if
          torch.version.cuda is None, install a CUDA build with the --index-url command from
          pytorch.org/get-started.
    - summary: the pipeline is only being offloaded to save GPU memory
      when: if(not line ~ 'float16`', 'no')
      fix:
        text: Ignore the message if it runs on the GPU afterwards.
  sources:
    - torch 2.16.0 torch/utils/data/dataloader.py
    - torch 1.13.1 torch/cuda/amp/grad_scaler.py
    - https://github.com/Vchitect/Latte/issues/23
    - https://github.com/MouseLand/cellpose/issues/809
    - https://github.com/TencentARC/GFPGAN/issues/229
    - easyocr 1.7.2 easyocr/easyocr.py
    - https://github.com/deepspeedai/DeepSpeed/blob/HEAD/accelerator/real_accelerator.py
  examples:
    - 'UserWarning: User provided device_type of ''cuda'', but CUDA is not available. Disabling'
    - 'UserWarning: torch.cuda.amp.GradScaler is enabled, but CUDA is not available.  Disabling.'
    - |
      Training on GPU 0
      UserWarning: 'pin_memory' argument is set as true but no accelerator is found
    - Neither CUDA nor MPS are available - defaulting to CPU.
    - 'UserWarning: FP16 is not supported on CPU; using FP32 instead'
    - 'Pipelines loaded with `dtype=torch.float16` cannot run with `cpu` device.'
    - '[INFO] TORCH CUDA version not installed/working.'
    - 'UserWarning: The unoptimized RealESRGAN is slow on CPU. We do not use it.'
    - 'Using CPU. Note: This module is much faster with a GPU.'
    - '[WARNING] Setting accelerator to CPU. If you have GPU or other accelerator, we were unable to detect it.'
    - 'UserWarning: CUDA is not available or torch_xla is imported. Disabling autocast.'
    - 'Warning: caught exception ''Torch not compiled with CUDA enabled'', memory monitor disabled'
  near_misses:
    - 'GPU available: True (cuda), used: True'

- id: torch-dll-load
  title: Windows cannot load PyTorch's {dll}
  match:
    - WinError (?<code>12[67]|182|193|1114)\].{0,160}? Error loading "?[^"]{0,240}?torch[\\/]+lib[\\/]+(?<dll>[\w.-]+\.dll)
  needs: log.gpu_context or dll ~ '^(?:cu|nv|caffe2_nvrtc)'
  causes:
    - summary: ZLUDA's stand-ins need AMD's HIP SDK
      when: log.zluda
      fix:
        text: >-
          Install the HIP SDK version that the project names, put its bin folder on PATH, and open a
          new terminal.
    - summary: PyTorch 2.4.0 needs libomp140.x86_64.dll and does not ship it
      when: dll == 'fbgemm.dll' and code == 126
      fix:
        text: >-
          Upgrade to torch 2.4.1 or later, or install the MSVC C++ build tools from the Visual
          Studio installer.
    - summary: >-
        the Visual C++ runtime is missing or old, or another package loaded an older copy first
      fix:
        text: >-
          Install the latest Microsoft Visual C++ Redistributable (x64), and import torch before
          PyQt and similar packages. If it began with an upgrade of torch, go back one release.
    - summary: the DLLs come from different installs
      fix:
        text: >-
          Take other CUDA and cuDNN folders off PATH, and reinstall torch in a fresh environment,
          all from pip or all from conda.
    - summary: the CUDA build cannot load without an NVIDIA driver
      when: if(not dll ~ 'nvrtc|cuda', 'no')
      fix:
        text: Install or update the driver. With no NVIDIA GPU, install the CPU build.
  avoid: downloading single DLLs from the web into System32
  sources:
    - https://github.com/pytorch/pytorch/issues/131662
    - https://github.com/kohya-ss/sd-scripts/issues/1597
    - https://github.com/patientx/ComfyUI-Zluda/issues/5
  examples:
    - log: >-
        OSError: [WinError 126] The specified module could not be found. Error loading
        "C:\cuda-env\torch\lib\fbgemm.dll" or one of its dependencies.
      says: libomp140
    - >-
      OSError: [WinError 127] The specified procedure could not be found. Error loading
      "C:\env\torch\lib\c10_cuda.dll" or one of its dependencies.
  near_misses:
    - 'OSError: [WinError 126] The specified module could not be found'

- id: torch-cuda-wheels-missing
  title: the NVIDIA packages that PyTorch loads are not installed
  match:
    - lib\w+\.so\.\*\[0-9\] not found in the system path
  causes:
    - summary: >-
        torch was installed without its nvidia-* dependencies, as Poetry does with 2.0.1 and 2.1.0
      fix:
        text: >-
          Reinstall torch with pip, or lock another version of it. For a machine with no GPU,
          install the CPU build.
  sources:
    - torch 2.16.0 torch/__init__.py
    - https://github.com/finic-ai/rag-stack/issues/44
  examples:
    - 'ValueError: libcublas.so.*[0-9] not found in the system path [''/app'']'
  near_misses:
    - ffmpeg not found in the system path

- id: torch-needs-magma
  title: this PyTorch was built without MAGMA
  match:
    - on a CUDA tensor requires compiling PyTorch with MAGMA
    - MAGMA library not found in compilation
  causes:
    - summary: the GPU version of this linear algebra routine is not in the build
      fix:
        text: >-
          Install an official PyTorch wheel or rebuild with MAGMA. As a stopgap, run that one call
          on tensor.cpu().
  sources:
    - https://github.com/ROCm/ROCm/issues/5156
  examples:
    - >-
      RuntimeError: Calling torch.linalg.cholesky on a CUDA tensor requires compiling PyTorch with
      MAGMA.
    - 'RuntimeError: inverse: MAGMA library not found in compilation. Please rebuild with MAGMA.'
  near_misses:
    - '-- MAGMA not found. Compiling without MAGMA support'

- id: torch-math-library
  title: PyTorch does not fit the math or MPI library that is installed
  match:
    - 'undefined symbol: iJIT_\w+'
    - 'libtorch_cpu\.so: undefined symbol: (?:[sdcz]\w{3,5}_|cblas_\w+|mkl_\w+)\b'
    - 'lib(?:mkl_\w+|openblas|mpi_cxx)\.so[.\d]*: cannot open shared object file'
  needs: has(near('libtorch|torch[/\\]__init__|import torch\b|_load_global_deps'))
  causes:
    - summary: conda's PyTorch needs a symbol that MKL 2024.1 removed
      when: line ~ 'iJIT_'
      fix:
        text: Run conda install "mkl<2024.1", or install PyTorch with pip.
    - summary: conda's MKL is missing, or is of another release or channel
      when: line ~ 'mkl|iJIT_'
      fix:
        text: >-
          Install mkl from the channel that PyTorch came from, or install PyTorch with pip in a
          fresh environment.
    - summary: this build, like NVIDIA's for Jetson, uses the system's OpenBLAS and OpenMPI
      when: not line ~ 'mkl|iJIT_'
      fix:
        text: >-
          Install libopenblas-dev and libopenmpi-dev. If another version is wanted, take the wheel
          for your JetPack or system release.
  sources:
    - https://github.com/pytorch/pytorch/issues/123097
    - https://github.com/pytorch/pytorch/issues/51092
  examples:
    - 'ImportError: torch/lib/libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent'
    - 'ImportError: torch/lib/libtorch_cpu.so: undefined symbol: sgesdd_'
    - |
      File "/env/torch/__init__.py", line 189, in _load_global_deps
      OSError: libmpi_cxx.so.20: cannot open shared object file: No such file or directory
  near_misses:
    - 'ImportError: libopenblas.so.0: cannot open shared object file: No such file or directory'

- id: torch-without-distributed
  title: this PyTorch was built without torch.distributed
  match:
    - 'module ''torch\.distributed'' has no attribute ''(?:init_process_group|is_initialized|ReduceOp|ProcessGroup|get_rank|group)'''
    - 'No module named ''torch\._C\._distributed_c10d'''
  causes:
    - summary: NVIDIA's wheels for Jetson, and old or ROCm builds for Windows, leave it out
      fix:
        text: >-
          Install a build for which torch.distributed.is_available() is true. For one GPU, turn
          distributed mode off, or guard the call with that test.
  sources:
    - https://github.com/cavalleria/cavaface/issues/62
  examples:
    - 'AttributeError: module ''torch.distributed'' has no attribute ''init_process_group'''
    - 'ModuleNotFoundError: No module named ''torch._C._distributed_c10d''; ''torch._C'' is not a package'
  near_misses:
    - 'AttributeError: module ''torch.distributed'' has no attribute ''frob'''

- id: torch-nvtx-missing
  title: the code calls NVTX, which a CPU-only PyTorch lacks
  match:
    - NVTX functions not installed
  causes:
    - summary: a CPU-only build is installed, as conda often picks from an old environment file
      fix:
        text: >-
          Look for cpu in conda list pytorch. Reinstall a CUDA build, with pip or from one conda
          channel.
        commands:
          - python -c "import torch; print(torch.__version__, torch.version.cuda)"
    - summary: the machine has no NVIDIA GPU
      fix:
        text: Remove the torch.cuda.nvtx calls, which only label a profile.
  sources:
    - https://github.com/RosettaCommons/RFdiffusion/issues/19
  examples:
    - 'RuntimeError: NVTX functions not installed. Are you sure you have a CUDA build?'
  near_misses:
    - 'Build with NVTX support'
