# Building C++ and CUDA extensions with torch.utils.cpp_extension.

- id: torch-extension-cuda-mismatch
  title: the CUDA toolkit does not match the one that PyTorch was built with
  match:
    - The detected CUDA version \((?<toolkit_version>[\d.]+)\) mismatches the version that was used to compile PyTorch \((?<built>[\d.]+)\)
    - The detected CUDA version \(%s\) mismatches the version[^\n]{0,200}?\W'(?<toolkit_version>\d+\.\d+)', '(?<built>\d+\.\d+)'
    - 'Cuda extensions are being compiled with a version of Cuda that does not match(?: the version used to compile Pytorch binaries\. Pytorch binaries were compiled with Cuda (?<built>\d+\.\d+))?'
  causes:
    - summary: >-
        nvcc[[ {toolkit_version}]] differs from the CUDA[[ {built}]] that this PyTorch was built
        for
      check: if(nvcc().version == toolkit_version and framework('torch').cuda == built, 'yes')
      observed: >-
        {nvcc().path} is CUDA {nvcc().version}, and PyTorch is built for {framework('torch').cuda}
      fix:
        text: >-
          Install the CUDA[[ {built}]] toolkit beside the present one and point CUDA_HOME and PATH
          at it, so that the versions match. Or install the PyTorch build for your toolkit[[, CUDA
          {toolkit_version},]] with the command from pytorch.org/get-started. The driver can stay.
    - summary: pip's isolated build fetched another PyTorch than the one you installed
      when: near('pip-build-env|builds-v0')
      fix:
        text: Install again with --no-build-isolation.
    - summary: the right toolkit is installed, and the build finds another first
      fix:
        text: >-
          PyTorch takes CUDA_HOME, then CUDA_PATH, then the nvcc on PATH, then /usr/local/cuda. Set
          CUDA_HOME to the right one, such as $CONDA_PREFIX, in the shell that builds.
  avoid: deleting the check, which gives an extension that fails to load
  sources:
    - https://github.com/icip-cas/AutoAlign/issues/25
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/utils/cpp_extension.py
    - https://github.com/NVIDIA/apex/blob/HEAD/setup.py
  examples:
    - |
      The detected CUDA version (11.8) mismatches the version that was used to compile
      PyTorch (12.1). Please make sure to use the same CUDA versions.
    - 'RuntimeError: (''The detected CUDA version (%s) mismatches the version that was used to compilePyTorch (%s). Please make sure to use the same CUDA versions.'', ''13.0'', ''12.8'')'
    - 'RuntimeError: Cuda extensions are being compiled with a version of Cuda that does not match the version used to compile Pytorch binaries.  Pytorch binaries were compiled with Cuda 11.7.'
    - log: The detected CUDA version (13.0) mismatches the version that was used to compile PyTorch (12.8).
      machine:
        nvcc.version: '13.0'
        framework.cuda: '12.8'
  near_misses:
    - The detected CUDA version (12.4) has a minor version mismatch with the version that was used to compile PyTorch (12.1).
    - log: The detected CUDA version (13.0) mismatches the version that was used to compile PyTorch (12.8).
      machine:
        nvcc.version: '12.8'
        framework.cuda: '12.8'

- id: torch-extension-harmless-warning
  title: PyTorch's extension builder prints a warning that does not stop it
  severity: note
  match:
    - has a minor version mismatch with the version that was used to compile PyTorch
    - There are no \S{1,200} version bounds defined for CUDA version
    - TORCH_CUDA_ARCH_LIST is not set, (?:all archs for visible cards|using TORCH_CUDA_ARCH_LIST=)
    - 'Attempted to use ninja as the BuildExtension backend but'
    - 'environment variable `?CUB_HOME`? was not found'
  needs: log.pasted or not line ~ 'use ninja' or has(log.gpu_context)
  causes:
    - summary: the toolkit and PyTorch's CUDA differ only in the minor version
      when: if(line ~ 'minor version', 'yes', 'no')
      fix:
        text: >-
          This is usually harmless. If the build failed, look for the first compiler error below
          this line. To be rid of it, point CUDA_HOME at the toolkit that matches
          torch.version.cuda.
    - summary: the toolkit is newer than the table of compilers in this PyTorch
      when: if(line ~ 'version bounds', 'yes', 'no')
      fix:
        text: >-
          This is harmless: nvcc checks the compiler itself. If the build failed, look for the first
          compiler error below this line.
    - summary: it builds for the GPUs in this machine
      when: if(line ~ 'ARCH_LIST', 'yes', 'no')
      fix:
        text: >-
          This is harmless. To hide it, or to build for other GPUs, set TORCH_CUDA_ARCH_LIST to
          their compute capability, as in "8.6".
    - summary: without ninja, the files are compiled one at a time
      when: if(line ~ 'ninja', 'yes', 'no')
      fix:
        text: >-
          This is harmless. For a faster build, run pip install ninja. If the build failed, look for
          the first compiler error below this line.
    - summary: the project looks for a separate copy of CUB
      when: if(line ~ 'CUB_HOME', 'yes', 'no')
      fix:
        text: >-
          This is harmless from CUDA 11 on, which includes CUB. With an older toolkit, download CUB
          and set CUB_HOME to its folder.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/utils/cpp_extension.py
    - https://github.com/facebookresearch/pytorch3d/blob/HEAD/setup.py
  examples:
    - 'UserWarning: The detected CUDA version (12.4) has a minor version mismatch with the version that was used to compile PyTorch (12.1).'
    - 'UserWarning: There are no g++ version bounds defined for CUDA version 12.4'
    - 'UserWarning: TORCH_CUDA_ARCH_LIST is not set, all archs for visible cards are included for compilation.'
    - |
      UserWarning: Attempted to use ninja as the BuildExtension backend but we could not find ninja.
      /usr/local/cuda/bin/nvcc -c ops.cu -o ops.o
    - 'UserWarning: The environment variable `CUB_HOME` was not found. NVIDIA CUB is required for compilation'
    - 'TORCH_CUDA_ARCH_LIST is not set, using TORCH_CUDA_ARCH_LIST=''8.6+PTX'' for visible GPU architectures.'
  near_misses:
    - TORCH_CUDA_ARCH_LIST=8.6

- id: torch-extension-compiler-version
  title: the host compiler is outside the range that CUDA {cuda} supports
  match:
    - \((?<have>[\d.]+)\) is (?<side>greater|less) than the (?:maximum|minimum) required version by CUDA (?<cuda>\d+\.\d+)
  causes:
    - summary: version {have} of the compiler is too new for this toolkit
      when: side == 'greater'
      fix:
        text: >-
          Install an older compiler within the range that the message gives[[, such as
          g++-{toolkit(cuda).gcc}]], and set CC and CXX to it for the build. Or move to a newer
          toolkit, with the PyTorch built for it.
    - summary: version {have} of the compiler is too old for this toolkit
      when: side == 'less'
      fix:
        text: >-
          Install a newer g++ within the range that the message gives, or load its module, and set
          CC and CXX to it. A version of 0.0.0 means that CXX names something that PyTorch does not
          recognise, such as a wrapper.
  sources:
    - https://github.com/mit-han-lab/torchsparse/issues/189
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/utils/cpp_extension.py
  examples:
    - log: 'RuntimeError: The current installed version of g++ (13.2.0) is greater than the maximum required version by CUDA 11.8.'
      says: too new
    - log: 'RuntimeError: The current installed version of g++ (4.8.5) is less than the minimum required version by CUDA 11.8 (6.0.0).'
      says: too old
  near_misses:
    - The current installed version of g++ is 11.4.0

- id: torch-extension-old-gcc
  title: the compiler is too old for PyTorch's headers
  match:
    - (?:trying to build PyTorch with|You're running) a too old version of GCC
  causes:
    - summary: the g++ in use predates the version that the message asks for
      fix:
        text: >-
          Install a newer g++ that your CUDA toolkit still supports (gcc-toolset on Red Hat,
          gxx_linux-64 in conda, or a cluster module), set CC and CXX to it, and clear the build
          folder.
  sources:
    - https://github.com/deepspeedai/DeepSpeed/issues/7143
    - https://github.com/jwyang/faster-rcnn.pytorch/issues/819
  examples:
    - 'C++17.h:16:2: error: #error "You''re trying to build PyTorch with a too old version of GCC. We need GCC 9 or later."'
  near_misses:
    - Building PyTorch with GCC 9.4

- id: torch-extension-unknown-arch
  title: this PyTorch does not know the architecture {capability}
  match:
    - Unknown CUDA arch \((?<capability>[^)\n]{0,80})\) or GPU not supported
  causes:
    - summary: PyTorch is older than the GPU, or than a value in TORCH_CUDA_ARCH_LIST
      fix:
        text: >-
          Upgrade PyTorch[[ to a build for CUDA {arch(extract(capability,
          '^(\d+\.\d)')).first_cuda} or newer]]. Or set TORCH_CUDA_ARCH_LIST to the newest
          architecture that it knows, with PTX, as in "8.6+PTX".
    - summary: TORCH_CUDA_ARCH_LIST is malformed
      when: not (capability ~ '^\d+\.\d[af]?(\+PTX)?$')
      fix:
        text: >-
          Write capabilities with a dot, joined by semicolons or spaces, as in "8.0;8.6+PTX", with
          no quotes inside the value.
  sources:
    - https://github.com/OpenBMB/BMTrain/issues/83
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/utils/cpp_extension.py
  examples:
    - log: 'ValueError: Unknown CUDA arch (8.9) or GPU not supported'
      says: older than the GPU
    - log: 'ValueError: Unknown CUDA arch (sm_86) or GPU not supported'
      says: malformed
  near_misses:
    - Unknown CPU arch (riscv64)

- id: torch-extension-no-gpu-visible
  title: PyTorch cannot tell which GPU to build the extension for
  match:
    - 'IndexError: list index out of range'
    - Unknown compute capability\. (?:Specify the target compute capabilities|Ensure PyTorch with CUDA)
    - No GPUs found\. Please specify the target GPU architectures
  needs: has(near('in _get_cuda_arch_flags|arch_list\[-1\]')) or not line ~ 'IndexError'
  causes:
    - summary: no GPU is visible during the build, as in docker build or on a login node
      fix:
        text: >-
          Set TORCH_CUDA_ARCH_LIST to the target's compute capability before building, as in
          "8.6+PTX"; tiny-cuda-nn reads TCNN_CUDA_ARCHITECTURES=86. If a GPU should be visible,
          check nvidia-smi, and that PyTorch is a CUDA build.
  sources:
    - https://github.com/tianweiy/CenterPoint/issues/234
    - https://github.com/pytorch/pytorch/issues/137261
    - https://github.com/NVlabs/tiny-cuda-nn/blob/HEAD/bindings/torch/setup.py
  examples:
    - |
      File "torch/utils/cpp_extension.py", line 1561, in _get_cuda_arch_flags
          arch_list[-1] += '+PTX'
      IndexError: list index out of range
    - 'OSError: Unknown compute capability. Specify the target compute capabilities in the TCNN_CUDA_ARCHITECTURES environment variable'
    - 'RuntimeError: No GPUs found. Please specify the target GPU architectures or build on a machine with GPUs.'
    - 'OSError: Unknown compute capability. Ensure PyTorch with CUDA support is installed.'
  near_misses:
    - |
      File "train.py", line 9, in main
      IndexError: list index out of range

- id: torch-extension-no-nvcc
  title: the extension's build finds no nvcc
  match:
    - name '(?:bare_metal_version|nvcc_cuda_version)' is not defined
    - '(?:Error|UserWarning): \S+ was requested, but nvcc was not found'
    - Cannot find CUDA_HOME\. CUDA must be available
    - '"/bin/nvcc", "-V"\].{0,60} (?:[~^]+ )?TypeError: unsupported operand'
    - 'Command ''\[''(?:which|where)'', ''nvcc''\]'' returned non-zero'
    - 'The CUDA \w+ path could not be located in'
    - 'CUDA was not found on the system, please set the CUDA_HOME'
    - '"/bin/nvcc", "-V"\](?s:.{0,900}?)FileNotFoundError: \[WinError 2\]'
    - 'nvcc not found at ''[^''\n]{1,200}''\. Ensure CUDA path'
  cancelled_by:
    - Successfully (?:installed|built)
  causes:
    - summary: setup.py expects bin, include and lib64 under one root, and this toolkit differs
      when: line ~ 'path could not be located'
      fix:
        text: >-
          Set CUDAHOME to the toolkit's root, such as /usr/local/cuda. For the distribution's
          toolkit, change lib64 in setup.py to lib/x86_64-linux-gnu; on Windows, to lib/x64, with
          nvcc.exe for nvcc.
    - summary: >-
        no CUDA toolkit is installed or named in CUDA_HOME; PyTorch's wheels do not include nvcc
      fix:
        text: >-
          Install the toolkit that matches torch.version.cuda and point CUDA_HOME at it, or use a
          devel image, or install a prebuilt wheel.
    - summary: the PyTorch that the build sees is CPU-only
      fix:
        text: Install a CUDA build of torch first, then the extension with --no-build-isolation.
  sources:
    - https://github.com/NVIDIA/apex/blob/HEAD/setup.py
    - https://github.com/vllm-project/vllm/issues/2021
    - https://github.com/vllm-project/vllm/issues/1441
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/utils/cpp_extension.py
    - https://github.com/NVIDIA/apex/issues/1549
    - https://github.com/state-spaces/mamba/issues/639
  examples:
    - 'NameError: name ''bare_metal_version'' is not defined'
    - 'RuntimeError: --cuda_ext was requested, but nvcc was not found.'
    - 'RuntimeError: Cannot find CUDA_HOME. CUDA must be available to build the package.'
    - |
      raw_output = subprocess.check_output([cuda_dir + "/bin/nvcc", "-V"], universal_newlines=True)
      TypeError: unsupported operand type(s) for +: 'NoneType' and 'str'
    - 'CalledProcessError: Command ''[''which'', ''nvcc'']'' returned non-zero exit status 1.'
    - 'OSError: The CUDA lib64 path could not be located in /usr/lib64'
    - 'RuntimeError: CUDA was not found on the system, please set the CUDA_HOME or the CUDA_PATH'
    - |
      raw_output = subprocess.check_output([cuda_dir + "/bin/nvcc", "-V"])
      FileNotFoundError: [WinError 2] The system cannot find the file specified
    - '<string>:118: UserWarning: mamba_ssm was requested, but nvcc was not found.'
    - log: |
        FileNotFoundError: nvcc not found at '/usr/local/cuda/bin/nvcc'. Ensure CUDA path '/usr/local/cuda' is correct.
      says: CUDA_HOME
  near_misses:
    - 'NameError: name ''cuda_version'' is not defined'

- id: torch-extension-ninja-missing
  title: PyTorch cannot find ninja
  match:
    - Ninja is required to load C\+\+ extensions
    - 'With dlink=True, ninja is required to build'
  causes:
    - summary: ninja is not installed, or its folder is not on PATH
      fix:
        text: >-
          Install ninja in this environment, and activate the environment so that ninja --version
          works in the same shell or job.
        commands:
          - python -m pip install ninja
  sources:
    - https://github.com/unlimblue/KNN_CUDA/issues/14
  examples:
    - 'RuntimeError: Ninja is required to load C++ extensions'
    - 'AssertionError: With dlink=True, ninja is required to build cuda extension deep_ep_cpp.'
  near_misses:
    - Attempted to use ninja as the BuildExtension backend but we could not find ninja.

- id: torch-extension-msvc-missing
  title: PyTorch cannot find the MSVC compiler
  rank: symptom
  match:
    - Error checking compiler version for (?:cl\b|\S+ \[WinError 2\])
    - Could not find MSVC/GCC/CLANG installation on this computer
    - MSVC is required to load C\+\+ extensions
    - 'Could not locate a supported Microsoft Visual C\+\+ installation'
    - 'CreateProcess failed: The system cannot find the file specified'
  needs: not line ~ 'CreateProcess' or has(near('\bcl /showIncludes .*(?:TORCH_EXT|CUDA)'))
  cancelled_by:
    - Successfully (?:installed|built)
  causes:
    - summary: cl.exe runs, and PyTorch cannot decode its localised output
      when: if(line ~ 'codec can', 'yes', 'no')
      fix:
        text: >-
          This line alone is harmless. Install Visual Studio's English language pack and set
          VSLANG=1033, so that the compiler's own error can be read.
    - summary: cl.exe is not on PATH
      fix:
        text: >-
          Install Visual Studio Build Tools with "Desktop development with C++", and run from the
          "x64 Native Tools Command Prompt" with DISTUTILS_USE_SDK=1 set.
    - summary: the project looks for Visual Studio in fixed folders
      when: line ~ 'installation'
      fix:
        text: >-
          Add the folder of your cl.exe to the search list in its custom_ops.py or setup.py. Old
          lists lack Visual Studio 2022, which is under Program Files.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/utils/cpp_extension.py
    - https://github.com/NVlabs/stylegan2-ada-pytorch/issues/97
    - https://github.com/NVlabs/tiny-cuda-nn/blob/HEAD/bindings/torch/setup.py
    - https://github.com/NVlabs/stylegan2-ada-pytorch/issues/97
  examples:
    - 'UserWarning: Error checking compiler version for cl: [WinError 2] The system cannot find the file specified'
    - 'RuntimeError: Could not find MSVC/GCC/CLANG installation on this computer.'
    - 'UserWarning: Error checking compiler version for g++: [WinError 2] The system cannot find the file specified'
    - 'RuntimeError: MSVC is required to load C++ extensions'
    - 'RuntimeError: Could not locate a supported Microsoft Visual C++ installation'
    - |
      cl /showIncludes -DTORCH_EXTENSION_NAME=bias_act_plugin "-IC:\CUDA\v11.1\include" -c bias_act.cpp /Fobias_act.o
      CreateProcess failed: The system cannot find the file specified.
  near_misses:
    - Error checking compiler version for clang-tidy
    - 'CreateProcess failed: The system cannot find the file specified.'

- id: torch-extension-sdk-variable
  title: PyTorch needs DISTUTILS_USE_SDK in a developer prompt
  match:
    - VC environment is activated but DISTUTILS_USE_SDK is not set
  causes:
    - summary: setuptools would activate Visual Studio's environment a second time
      fix:
        text: Set the variable in the same prompt and build again.
        commands:
          - set DISTUTILS_USE_SDK=1
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/utils/cpp_extension.py
  examples:
    - 'UserWarning: It seems that the VC environment is activated but DISTUTILS_USE_SDK is not set.'
  near_misses:
    - set DISTUTILS_USE_SDK=1

- id: extension-submodule-missing
  title: the header library {library} is missing, which is no fault of the GPU
  severity: warning
  match:
    - '(?:fatal error: |error C1083: [^:]{1,60}: '')(?:third_?party/)?(?<library>[\w-]+)/[\w./-]+(?=\W{1,3}No such file)'
  where: >-
    not line ~ '(?i): \S*(?:cu|gpu|nv|thrust|torch|aten|c10|\bthc?/|caffe|tensor|hip|roc|optix|crt/|sys/|linux/|\bcl/|\bgl/|cooperative)\S*\W{1,3}No such'
  needs: line ~ '\.cuh?\b' or (library == 'glm' and log.gpu_context)
  causes:
    - summary: the repository was cloned or downloaded without its submodules
      fix:
        text: Fetch them and build again.
        commands:
          - git submodule update --init --recursive
    - summary: >-
        {library} is not installed, or nvcc does not get its include folder
      fix:
        text: Install its development package, and pass its folder with -I or add it to CPATH.
  sources:
    - https://github.com/graphdeco-inria/gaussian-splatting/issues/2
    - https://github.com/nerfstudio-project/gsplat/issues/746
  examples:
    - 'forward.cu:12:10: fatal error: glm/glm.hpp: No such file or directory'
    - 'kernel.cu(12): fatal error C1083: No se puede abrir el archivo incluir: ''opencv2/opencv.hpp'': No such file or directory'
  near_misses:
    - 'main.cpp:3:10: fatal error: glm/glm.hpp: No such file or directory'

- id: torch-extension-cache-stale
  title: a just-in-time extension was never built
  rank: symptom
  match:
    - 'torch_extensions[\\/][^\n]{1,200}?\.so: cannot open shared object file'
    - No module named '?(?:upfirdn2d|bias_act|filtered_lrelu|nvdiffrast)_plugin
    - "ImportError: No module named '(?:fused|upfirdn2d)'"
  needs: not line ~ '''fused''' or has(near('torch'))
  causes:
    - summary: its build failed or was interrupted, and left an incomplete folder in the cache
      fix:
        text: >-
          Delete the folder of {extract(line, '\w+_plugin')|that extension} under
          ~/.cache/torch_extensions (or TORCH_EXTENSIONS_DIR), and run once in a single process to
          see the compiler's error. The build needs ninja, a C++ compiler (cl.exe on Windows), and
          an nvcc that matches torch.version.cuda.
  sources:
    - https://github.com/NVlabs/stylegan2-ada-pytorch/issues/215
    - https://github.com/NVlabs/stylegan2-ada-pytorch/issues/11
  examples:
    - 'ImportError: /home/user/.cache/torch_extensions/py310_cu121/fused/fused.so: cannot open shared object file: No such file or directory'
    - 'ImportError: No module named ''upfirdn2d_plugin'''
    - |
      File "torch/utils/cpp_extension.py", line 1079, in load
      ImportError: No module named 'fused'
  near_misses:
    - Using /home/user/.cache/torch_extensions/py310_cu121 as PyTorch extensions root...

- id: torch-extension-build-failed
  title: a CUDA extension failed to compile
  rank: vague
  match:
    - Error compiling objects for extension
    - Error building extension '\w+'
    - 'error: command ''[^''\n]{0,200}nvcc(?:\.exe)?'' failed'
    - Setting up PyTorch plugin "\w+"\.\.\. Failed!
    - (?:Failed building wheel for |Building wheel for (?=\S+ \([\w.]+\) did not run)|Could not build wheels for |Failed to build `)(?<package>flash[-_]attn|xformers|diff[-_]gaussian[-_]rasterization|simple[-_]knn|tinycudann|mamba[-_]ssm|causal[-_]conv1d|sageattention|transformer[-_]engine\w*|auto[-_]gptq|gsplat|nvdiffrast|pointnet2\w*|mmcv(?:[-_]full)?|pycuda|apex|pytorch3d|detectron2|torch[-_](?:scatter|sparse|cluster)|(?i:minkowskiengine|groundingdino)|torchsparse|natten|nerfacc|pointops|cupy|autoawq\w*|fused[-_]ssim|raymarching|torch[-_]points[-_]kernels|(?:grid|sh|freq)encoder|(?i:MultiScaleDeformableAttention|DCNv\d)|spatial[-_]correlation[-_]sampler|neural[-_]renderer\w*|lietorch|droid[-_]backends|kaolin|pcdet|exllama\w*|selective[-_]scan\w*|inplace[-_]abn|warp[-_]?(?:ctc|rnnt)\w*|diff[-_]\w+[-_]rasterization|(?!nvidia|jax)\w+[-_]cuda(?![\w-]))\b
    - Command '\['ninja', '-v'.{0,20}\]' returned non-zero
    - 'Command ''\[''[^''\n]{0,200}nvcc(?:\.exe)?'', ''(?!-V|--version).{0,4000}?\]'' returned non-zero'
    - 'VerificationError: (?:Compile|Link)Error: command'
  # Where the compiler's own error is in sight, that is the one to judge.
  needs: >-
    not log.build_error_near and not has(near('cannot specify .{1,3}-o')) and
    (log.gpu_context or has(package) or log.extension ~ log.gpu_packages or
   
    line ~ 'PyTorch plugin|extension .(?:slstm|fused|upfirdn|inplace_abn|exllama|wkv|chamfer|nvdiffrast|gsplat|_raymarch|_grid_?enc|deform|knn|selective_scan|cpu_adam|flash|rwkv|lietorch|dcn|splat|render_utils|raster|nms|roi_|correlation|emd|pointnet|voxel|bias_act|quant|marlin)')
  causes:
    - summary: the build uses the distribution's nvcc in /usr/bin, which is often older than PyTorch's CUDA
      when: if(line ~ '/usr/bin/nvcc', 'yes', 'no')
      fix:
        text: >-
          Compare its --version with torch.version.cuda. Point CUDA_HOME and PATH at the matching
          toolkit, and read the first error above.
    - summary: TorchSparse needs Google's sparsehash headers
      when: if(log.extension == 'torchsparse', 'yes', 'no')
      fix:
        text: >-
          Install libsparsehash-dev, or google-sparsehash in conda. If it is there, read the first
          error above.
    - summary: Transformer Engine's build does not find cuDNN or nvcc
      when: if(package ~ '^transformer', 'yes', 'no')
      fix:
        text: >-
          Set CUDNN_PATH to the folder that holds cuDNN's include and lib, such as
          site-packages/nvidia/cudnn, and CUDA_HOME to a full toolkit.
    - summary: sLSTM's kernels need nvcc and compute capability 8.0 or later
      when: if(line ~ 'extension .slstm_', 'yes', 'no')
      fix:
        text: >-
          Install the toolkit that matches torch.version.cuda. On an older GPU, set backend to
          "vanilla" in the sLSTM configuration.
    - summary: the extension is written for PyTorch 0.4, and gcc's own error is further up
      when: line ~ 'VerificationError'
      fix:
        text: >-
          Check that make.sh finds nvcc and CUDA's headers. Or use the project's branch for PyTorch
          1.0 or later.
    - summary: Windows did not find a program that the build starts, usually cl.exe or nvcc
      when: has(near('error:\s\[WinError 2\]'))
      fix:
        text: >-
          Build in the "x64 Native Tools Command Prompt" with DISTUTILS_USE_SDK=1, and check that
          CUDA_HOME names a full toolkit.
    - summary: PyCUDA compiles against the CUDA toolkit, which it did not find or could not use
      when: line ~ 'pycuda'
      fix:
        text: >-
          Install the toolkit and a C++ compiler, put nvcc on PATH, and install again in a new
          shell. Or take the prebuilt package from conda-forge.
    - summary: this line only sums up; the compiler's own error is further up
      fix:
        text: >-
          Find the first "error" or "Killed" above it, rebuilding with MAX_JOBS=1 and pip's -v if
          needed. Check that CUDA_HOME names a toolkit whose nvcc --version matches
          torch.version.cuda, that the toolkit supports your gcc or Visual Studio, and that
          {log.extension|the extension} supports this PyTorch version. A prebuilt wheel for your
          torch and CUDA avoids the build.
    - summary: pip builds it without the installed PyTorch, or with no toolkit
      when: if(not has(package) or package ~ 'pycuda|cupy', 'no')
      fix:
        text: >-
          Install PyTorch, ninja and packaging first, set CUDA_HOME to a full toolkit, and pass
          --no-build-isolation.
    - summary: the parallel compilers ran out of memory, or built for the wrong GPUs
      when: if(line ~ 'pycuda|VerificationError', 'no')
      fix:
        text: >-
          Set MAX_JOBS=2, and TORCH_CUDA_ARCH_LIST to your GPU's compute capability alone. Delete
          the build folder first.
  avoid: changing ['ninja', '-v'] to ['ninja', '--version'], which skips the build
  sources:
    - https://github.com/perrying/ssn-pytorch/issues/8
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/utils/cpp_extension.py
    - https://github.com/NVlabs/stylegan3/blob/HEAD/torch_utils/custom_ops.py
    - https://github.com/dipy/cudipy/issues/5
    - https://github.com/jwyang/faster-rcnn.pytorch/issues/163
    - https://github.com/NX-AI/xlstm/issues/54
    - https://github.com/NVIDIA/TransformerEngine/issues/954
    - https://github.com/mit-han-lab/torchsparse/issues/198
  examples:
    - |
      building 'ops_cuda' extension
      RuntimeError: Error compiling objects for extension
    - 'RuntimeError: Error building extension ''fused'': [1/2] nvcc -c fused.cu'
    - 'error: command ''/usr/local/cuda/bin/nvcc'' failed with exit code 1'
    - |
      x = x.cuda()
      Setting up PyTorch plugin "bias_act_plugin"... Failed!
    - 'ERROR: Failed building wheel for flash-attn'
    - |
      nvcc -c ops.cu
      subprocess.CalledProcessError: Command '['ninja', '-v']' returned non-zero exit status 1.
    - 'subprocess.CalledProcessError: Command ''[''/usr/local/cuda/bin/nvcc'', ''-c'', ''a.cu'']'' returned non-zero exit status 2.'
    - |
      Including CUDA code.
      cffi.error.VerificationError: CompileError: command 'gcc' failed with exit status 1
    - '× Failed to build `gsplat==1.4.0`'
    - 'RuntimeError: Error building extension ''slstm_HS128BS8NH4NS4DBfDRbDWbDGbDSbDAfNG4SA1GRCV0GRC0d0FCV0FC0d0'''
    - '× Building wheel for sageattention (pyproject.toml) did not run successfully.'
    - log: |
        Running setup.py install for torchsparse ... error
        RuntimeError: Error compiling objects for extension
      says: 'sparsehash'
  near_misses:
    - |
      building 'tokenizer_cpp' extension
      RuntimeError: Error compiling objects for extension

- id: torch-headers-missing
  title: the compiler cannot find PyTorch's headers
  match:
    - '(?<=error: |include file: ''|error: '')torch/(?:extension|torch|script|all|library|serialize/tensor)\.h\W{0,2}:? ?(?:No such file|file not found)'
  causes:
    - summary: PyTorch's include folders are not on the include path
      fix:
        text: >-
          Build through setup.py with torch.utils.cpp_extension, or add the folders of its
          include_paths(). In CMake, use find_package(Torch) and link TORCH_LIBRARIES.
    - summary: the PyTorch in this environment is too old to have the header
      fix:
        text: Upgrade PyTorch, or activate the right environment; torch/extension.h came with 1.0.
  sources:
    - https://github.com/CharlesShang/DCNv2/issues/6
  examples:
    - 'vision.h:2:29: fatal error: torch/extension.h: No such file or directory'
  near_misses:
    - 'a.cpp:2:10: fatal error: app/extension.h: No such file or directory'

- id: torch-cuda-not-linked
  title: the link lacks PyTorch's CUDA libraries
  match:
    - 'undefined reference to \W{1,3}(?:c10|at)::cuda::'
    - 'LNK20\d\d.{1,200}?__cdecl (?:c10|at)::cuda::'
    - 'LNK20\d\d.{1,200}?@cuda@(?:at|c10)@@'
  causes:
    - summary: the target is built as a CPU extension, or against a CPU build of PyTorch
      fix:
        text: >-
          Install a CUDA build of PyTorch or LibTorch, and use CUDAExtension in setup.py. By hand,
          link c10_cuda and torch_cuda, from the same version as the headers.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/utils/cpp_extension.py
    - https://github.com/pytorch/pytorch/pull/35659
  examples:
    - 'a.cpp:(.text+0x10): undefined reference to `c10::cuda::getCurrentCUDAStream(signed char)'''
    - 'a.obj : error LNK2019: unresolved external symbol "class c10::cuda::CUDAStream __cdecl c10::cuda::getCurrentCUDAStream(short)"'
    - 'Error LNK2001 unresolved external symbol ?warp_size@cuda@at@@YAHXZ'
  near_misses:
    - 'a.cpp:(.text+0x10): undefined reference to `c10::Error::what()'''

- id: extension-newer-libstdcxx
  title: the extension needs a newer libstdc++ than the one that is loaded
  match:
    - 'undefined symbol: (?:_ZNSt15__exception_ptr13exception_ptr\d+_M_\w+|_ZSt28__throw_bad_array_new_length\w*|_ZNSt7__cxx111\dbasic_o?stringstream\w+C1Ev)'
  needs: log.gpu_context or has(near('torch|\b_C\.|_ext\b'))
  causes:
    - summary: it was compiled with the system's newer gcc, and runs with conda's older libstdc++
      fix:
        text: >-
          Update libstdcxx-ng in the environment, or delete the build folder and rebuild with
          conda's own gcc and gxx, or an older gcc.
        commands:
          - conda: conda install -c conda-forge libstdcxx-ng
  sources:
    - https://github.com/IDEA-Research/Grounded-Segment-Anything/issues/15
  examples:
    - '_C.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZNSt15__exception_ptr13exception_ptr9_M_addrefEv'
  near_misses:
    - 'libparser.so: undefined symbol: _ZSt28__throw_bad_array_new_lengthv'

- id: torch-extension-compiler-abi
  title: PyTorch doubts that the C++ compiler suits it
  severity: warning
  rank: symptom
  match:
    - Your compiler \([^)\n]{1,200}\) (?:may be ABI-incompatible with PyTorch|is not compatible with the compiler Pytorch was)
  needs: log.pasted or has(log.gpu_context)
  cancelled_by:
    - Successfully (?:installed|built)
  causes:
    - summary: the compiler is an old gcc, or is not named g++
      fix:
        text: >-
          This is harmless if the compiler is a recent g++ under another name. Otherwise set
          CXX=g++, in a version that the message and your CUDA toolkit accept, then delete the build
          folder and rebuild. An extension built with too old a gcc may crash when it runs.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/utils/cpp_extension.py
  examples:
    - |
      Your compiler (g++ 4.8.5) may be ABI-incompatible with PyTorch!
      /usr/local/cuda/bin/nvcc -c ops.cu -o ops.o
  near_misses:
    - Your compiler (g++ 11.4) is supported.

- id: torch-extension-no-runtime
  title: PyTorch sees no GPU while it builds extensions
  severity: warning
  rank: symptom
  match:
    - No CUDA runtime is found, using CUDA_HOME=
  causes:
    - summary: torch.cuda.is_available() is false, so many projects leave their CUDA code out
      fix:
        text: >-
          This is harmless only if you mean to run on the CPU. In docker build or on a login node,
          set FORCE_CUDA=1 and TORCH_CUDA_ARCH_LIST. Elsewhere, check nvidia-smi, and install a CUDA
          build of PyTorch that the driver supports. Then delete the build folder and rebuild.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/utils/cpp_extension.py
  examples:
    - No CUDA runtime is found, using CUDA_HOME='/usr/local/cuda'
  near_misses:
    - using CUDA_HOME=/usr/local/cuda

- id: extension-kernels-not-linked
  title: the extension was linked without its own CUDA code
  rank: symptom
  match:
    - '\.so: undefined symbol: (?=_Z\d+\w*?(?:[Ll]aunch|_cuda|[Kk]ernel|_gpu|CUDA)|\w+La[un]+cher\b)\w+'
  needs: log.gpu_context or has(near('torch|tensorflow')) or line ~ '(?i)kernel_?launch|La[un]+cher.*[Gg]pu'
  causes:
    - summary: its .cu file was not compiled, or is missing from the sources
      fix:
        text: >-
          Delete the build folder and rebuild with nvcc on PATH, checking that the .cu file
          compiles. Give it another base name than the .cpp file, or their objects overwrite each
          other.
    - summary: the function is declared with other argument types than it is defined with
      fix:
        text: Make the declaration in the .cpp file match the definition in the .cu file.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/utils/cpp_extension.py
    - https://github.com/pytorch/extension-cpp/issues/23
  examples:
    - 'ImportError: ops.cpython-38-x86_64-linux-gnu.so: undefined symbol: _Z26ball_query_kernel_launcheriiifiPKfS0_Pi'
  near_misses:
    - 'ImportError: ops.so: undefined symbol: _Z5parsePKc'

- id: extension-not-loaded
  title: the compiled extension {module} did not load
  rank: symptom
  match:
    - 'NameError: name ''(?<module>exllama\w*_ext|\w+_cuda)'' is not defined'
  where: not module ~ '^(?:use|is|has|no|to|with|on)_'
  needs: module ~ '_ext$' or has(near('_cuda\.\w+\('))
  causes:
    - summary: its import failed and the package hid the error; usually it was built for another PyTorch or CUDA
      fix:
        text: >-
          Run python -c "import torch, {module}" to see why. Install the wheel that matches your
          PyTorch, CUDA and Python, or rebuild it with nvcc on PATH.
  sources:
    - https://github.com/turboderp-org/exui/issues/61
  examples:
    - 'NameError: name ''exllamav2_ext'' is not defined'
  near_misses:
    - 'NameError: name ''use_cuda'' is not defined'

- id: torch-extension-flags-key
  title: the extension's extra_compile_args lacks the key {key}
  match:
    - 'KeyError: ''(?<key>cxx|nvcc)'''
  needs: has(near('extra_postargs|cpp_extension'))
  causes:
    - summary: PyTorch reads both cxx and nvcc when extra_compile_args is a dictionary
      fix:
        text: >-
          Give both keys in setup.py's extra_compile_args, with an empty list where there are no
          flags. Or upgrade PyTorch, which in later releases adds them itself.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/utils/cpp_extension.py
    - https://github.com/facebookresearch/mvp/issues/1
  examples:
    - |
      post_cflags = extra_postargs['cxx']
      KeyError: 'cxx'
  near_misses:
    - |
      compiler = settings['cxx']
      KeyError: 'cxx'

- id: torch-extension-no-compiler
  title: PyTorch finds no C++ compiler for its extension
  match:
    - 'Command ''\[''which'', ''[cg]\+\+''\]'' returned non-zero'
  needs: line ~ 'c\+\+' or has(near('torch'))
  causes:
    - summary: g++ is not installed, or not on PATH
      fix:
        text: >-
          Install g++ (build-essential in apt, gxx_linux-64 in conda) or load its module, or set CXX
          to one that your CUDA toolkit supports.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/utils/cpp_extension.py
  examples:
    - 'subprocess.CalledProcessError: Command ''[''which'', ''c++'']'' returned non-zero exit status 1.'
  near_misses:
    - 'subprocess.CalledProcessError: Command ''[''which'', ''git'']'' returned non-zero exit status 1.'

- id: extension-asks-to-be-built
  title: the project's CUDA extension is not built
  rank: symptom
  match:
    - 'Please compile \w+ CUDA op with'
    - 'Could not import _ext module\.\s+Please see the setup'
    - 'could not compile GPU \w+ extensions'
  causes:
    - summary: its build was never run in this environment, or failed
      fix:
        text: >-
          Build the extension as the README says, with make.sh or setup.py in its folder, and read
          the first compiler error. It needs CUDA_HOME and PATH to name a toolkit that matches
          torch.version.cuda, and a g++ which that toolkit supports.
    - summary: it was built for another PyTorch or CUDA
      fix:
        text: >-
          Delete its build folder, and build it again.
  sources:
    - https://github.com/Picsart-AI-Research/SeMask-Segmentation/issues/17
    - https://github.com/openvinotoolkit/nncf/issues/3033
  examples:
    - 'Please compile MultiScaleDeformableAttention CUDA op with the following commands:'
    - |
      ImportError: Could not import _ext module.
      Please see the setup instructions in the README
    - 'RuntimeError: CUDA is available for PyTorch, but NNCF could not compile GPU quantization extensions.'
  near_misses:
    - 'Please compile the documentation first'

- id: torch-extension-lock-stale
  title: PyTorch waits for the lock of an extension's build
  rank: symptom
  match:
    - 'file_baton\.py", line \d+, in wait'
  causes:
    - summary: an interrupted build left its lock file behind
      fix:
        text: >-
          Make sure that no other process is building it. Then delete the file named lock in the
          extension's folder under ~/.cache/torch_extensions (or TORCH_EXTENSIONS_DIR), and run
          again.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/utils/file_baton.py
  examples:
    - |
      File "torch/utils/file_baton.py", line 42, in wait
          time.sleep(self.wait_seconds)
      KeyboardInterrupt
  near_misses:
    - 'File "torch/utils/file_baton.py", line 49, in release'

- id: extension-left-out
  title: the project goes on without its compiled CUDA extension
  severity: warning
  rank: symptom
  match:
    - 'Just-in-time loading and compiling the CUDA kernels of \w+ was unsuccessful'
    - 'Cannot import [\w ]{1,40}\. Ignore this warning if .{1,80}install BasicSR with compiling'
    - '\b\w+_cu (?:binary )?not found, (?:jit|JIT) compiling'
  causes:
    - summary: the installed extension is missing or was built for another PyTorch, so it is compiled now
      when: if(line ~ '_cu .*not found', 'yes', 'no')
      fix:
        text: >-
          This only delays the first start. To avoid it, install the package again with the Python
          and PyTorch that run it, and --no-build-isolation.
    - summary: BasicSR was installed without its extensions
      when: if(line ~ 'BasicSR', 'yes', 'no')
      fix:
        text: >-
          This is harmless unless the model needs them, as EDVR and StyleGAN2 do. Then set
          BASICSR_JIT=True, or install with BASICSR_EXT=True, with nvcc on PATH.
    - summary: the build failed, usually for want of nvcc or ninja
      when: if(line ~ 'unsuccessful', 'yes', 'no')
      fix:
        text: >-
          Read the error that follows. Install ninja, and set CUDA_HOME to a toolkit that matches
          torch.version.cuda. This is harmless if you run on the CPU.
  sources:
    - https://github.com/asappresearch/sru/issues/190
    - https://github.com/XPixelGroup/BasicSR/issues/331
    - https://github.com/NVlabs/curobo/issues/75
  examples:
    - 'cuda_functional.py:23: UserWarning: Just-in-time loading and compiling the CUDA kernels of SRU was unsuccessful. Got the following error:'
    - 'Cannot import dcn. Ignore this warning if dcn is not used. Otherwise install BasicSR with compiling dcn.'
    - '[Warning] [curobo] geom_cu binary not found, jit compiling...'
  near_misses:
    - '[Warning] parser not found, JIT compiling...'

- id: apex-option-unknown
  title: apex's build option went to another package
  match:
    - 'error: option (?<option>--(?:cuda|cpp)_ext) not recognized'
  causes:
    - summary: only NVIDIA's apex knows {option}, and another package's setup.py got it
      fix:
        text: >-
          Install from a clone of github.com/NVIDIA/apex, as PyPI's apex is unrelated. Install its
          requirements first, then run this in the clone. Old releases need python setup.py install
          --cpp_ext --cuda_ext instead.
        commands:
          - APEX_CPP_EXT=1 APEX_CUDA_EXT=1 pip install -v --no-build-isolation .
  sources:
    - https://github.com/facebookresearch/maskrcnn-benchmark/issues/1346
    - https://github.com/NVIDIA/apex/blob/HEAD/README.md
  examples:
    - log: 'error: option --cuda_ext not recognized'
      says: APEX_CUDA_EXT
  near_misses:
    - 'error: option --single-version-externally-managed not recognized'
