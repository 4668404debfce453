# Guesses about installing and importing compiled Python packages.

- id: guess-package-missing
  title: a GPU package, or its compiled part, seems to be missing
  rank: guess
  match:
    - 'No module named|does not define (?:module export|init) function|halted; None in sys'
  needs: >-
    (log.gpu_package or line ~ 'named .?(?:[\w.]*gpu_ops|cuda_?(?:ops|ext|kernel|functional)\w*|fused(?:_\w+)?\b|(?:deform_conv|upfirdn2d|bias_act)\W*$)|PyInit_\w*(?:cuda|gpu)' or
    has(above('Detected CUDA files(?:.*\n){1,6}Loading extension module')))
    and not (line ~ 'triton' and has(above('(?:_is_triton_available|A matching Triton is not).*\n(?:.*\n){0,6}\z')))
    and not line ~ 'unavailable_reason'
  follows: guess-[!g]*
  let:
    package: first(log.named_package, extract(line, 'named \W?(\w+)'))
  causes:
    - summary: the program blocked its import, since its option is off
      when: line ~ 'halted'
      fix:
        text: >-
          Turn the option on, as with --xformers, or remove the extension that needs the package.
    - summary: the script is from another release than the installed package
      when: >-
        if(line ~ 'named .?\w+\.(?:\w+\.)*(?:models?|layers|utils|\w+_manager|bench)\b', 'yes', 'no')
      fix:
        text: >-
          Check out the examples at the tag of the installed {package|package}, or install the
          version that the program names.
    - summary: the package is there without its compiled part, or Python imports its source folder
      when: if(line ~ 'named .?\w+\.\w', 'yes', 'no')
      fix:
        text: >-
          Run from another folder. Reinstall {package|it} from a wheel for your CUDA, PyTorch and
          Python, or rebuild it with nvcc on PATH.
    - summary: it is not installed for this Python
      fix:
        text: >-
          Install {package|it} with python -m pip, from the wheel for your CUDA, PyTorch and Python.
          Its name may end in -cu12 or -cuda12x, or the project may ship it.
    - summary: it is the project's own extension, and was not compiled for this Python
      fix:
        text: >-
          Run the project's build step in this environment, usually pip install --no-build-isolation
          in the extension's folder, with a CUDA toolkit that matches the framework's.
    - summary: its compilation at first use failed, and left an empty cache
      when: if(line ~ 'fused|_plugin|cpu_adam|deform_conv|upfirdn2d|bias_act' or has(above('cpp_extension|Loading extension')), 'yes')
      fix:
        text: >-
          Delete its folder in ~/.cache/torch_extensions and run again to see the compiler's error.
          It needs nvcc, ninja and a C++ compiler on PATH.
    - summary: the installed version has no such module
      fix:
        text: Install the version that the program names.
  sources:
    - https://github.com/open-mmlab/OpenPCDet/issues/704
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
    - https://github.com/cupy/cupy/issues/4696
    - https://github.com/NVIDIA/cuml/issues/6018
    - https://github.com/yerfor/GeneFacePlusPlus/issues/27
    - https://github.com/NVIDIA/TensorRT-LLM/issues/1068
    - https://github.com/TencentARC/GFPGAN/issues/191
  examples:
    - '(see https://github.com/chainer/chainer#installation).No module named ''cupy.util'''
    - 'ModuleNotFoundError: No module named ''pynvjitlink'''
    - 'ModuleNotFoundError: No module named ''custom_rasterizer'''
    - log: |
        ModuleNotFoundError: No module named 'tensorrt_llm.models.llama.weight'
      says: another release
    - log: |
        ImportError: No module named 'deform_conv'
      says: first use
  near_misses:
    - 'ModuleNotFoundError: No module named ''yaml'''
    - |
      File "xformers/__init__.py", line 55, in _is_triton_available
        from xformers.triton.softmax import softmax as triton_softmax  # noqa
      ModuleNotFoundError: No module named 'triton'
    - |
      A matching Triton is not available, some optimizations will not be enabled.
      Error caught was: No module named 'triton'
    - 'Found comfy_kitchen backend triton: {''available'': False, ''disabled'': True, ''unavailable_reason'': "ImportError: No module named ''triton''", ''capabilities'': []}'

- id: guess-package-api
  title: a GPU package seems to be of another version than the code expects
  rank: guess
  match:
    - cannot import name|has no attribute
  needs: >-
    line ~ 'cannot import name|(?:module|type object) .\S+ has no attribute' and (log.gpu_package or line ~
    'Gpu[A-Z]|multi_gpu') and not line ~ 'partially initialized module .torch\b'
  follows: guess-[!g]*
  let:
    package: extract(line, '(?:from|module|object) .(\w+)')
  causes:
    - summary: the package of that name on PyPI is an unrelated project
      when: if(line ~ '(?:from|module) .(?:nunchaku|apex)\b', 'yes', 'no')
      fix:
        text: >-
          If it came from there, uninstall it. Install the project's own release with the Python
          that runs the program.
    - summary: the name was added or removed in another release
      fix:
        text: >-
          Upgrade or downgrade {package|the package} to the version that the program names, or one
          from the time of its last commit, and keep one copy of it. Or update the program.
    - summary: a CPU build, another package of that name or a local folder is imported
      fix:
        text: >-
          Print the module's __file__, and reinstall or rebuild its GPU build in place of it.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
    - https://github.com/nunchux-ai/ComfyUI-nunchaku/issues/68
  examples:
    - 'ImportError: cannot import name ''frob'' from ''spconv'''
  near_misses:
    - 'ImportError: cannot import name ''frob'' from ''yaml'''
    - 'AttributeError: partially initialized module ''torch'' has no attribute ''cuda'' (most likely due to a circular import)'

- id: guess-general-import
  title: a GPU package seems to fail while it is imported
  rank: guess
  match:
    - '(?:Attribute|Type|Key|Name|Import|Assertion|Value)Error\b'
  needs: >-
    log.raised_in_gpu_package and log.raised_in ~ '-packages.*, in <module>' and
    not has(above('(?i)(?:numpy|\bnp\.|pkg_resources|distutils|collections|typing).*\n.*\z')) and
    not line ~ '(?i)numpy|protobuf|pkg_resources|distutils|collections|typing|transformers|huggingface'
  follows: guess-*
  causes:
    - summary: its build does not match the installed PyTorch or CUDA, or lacks its GPU part
      fix:
        text: >-
          Reinstall {extract(log.raised_in, '-packages[/\\](\w+)')|it} from the wheel that matches
          your PyTorch and CUDA versions, or rebuild it with nvcc on PATH.
    - summary: a package that it depends on is of another version
      fix:
        text: Run pip check, and install the versions that it names.
  sources:
    - https://github.com/gcorso/DiffDock/issues/113
  examples:
    - |
      File "/env/site-packages/torch_spline_conv/__init__.py", line 11, in <module>
          torch.ops.load_library(importlib.machinery.PathFinder().find_spec(
      AttributeError: 'NoneType' object has no attribute 'origin'
  near_misses:
    - |
      File "/env/site-packages/yaml/__init__.py", line 11, in <module>
      AttributeError: 'NoneType' object has no attribute 'origin'

- id: guess-package-install
  title: no build of a GPU package seems to fit this system
  rank: guess
  match:
    - '(?i)matching distribution|satisfies the requirement|not a supported wheel|nothing provides|installation candidates|no candidate is found|no (?:version of|wheels)|source distribution or wheel|not available from current channels|placeholder (?:project|package)|metadata-generation-failed|requires a different Python|install torch'
  needs: >-
    log.gpu_package or line ~
    '\+(?:cu\d|rocm)|__cuda|cudatoolkit|\dgpu\b|(?:for|requirement|install|of) \W?(?:torch(?:vision|audio)?|jaxlib|vllm|sglang)\b(?!-)|nvidia-\w|deepspeed-\d|(?:tensorflow|onnxruntime|cupy|jax)[-_]rocm'
    or line ~ 'placeholder' and has(near('(?i)nvidia')) or line ~ 'metadata-gen' and
    has(near('tensorflow-gpu-2\.12'))
  follows: guess-[!g]*
  let:
    package: extract(line, '(?:requirement|found for|candidates for|version of) \W?([A-Za-z][\w-]+)')
  causes:
    - summary: the wheel's tags name another Python, system or processor
      when: if(line ~ 'not a supported wheel', 'yes', 'no')
      fix:
        text: >-
          Compare its name, as cp311 and win_amd64, with pip debug --verbose. Take the wheel for
          your Python, or make an environment with the Python that it names.
    - summary: the tensorflow-gpu package was retired
      when: has(near('tensorflow-gpu-2\.12'))
      fix:
        text: >-
          Install tensorflow[and-cuda] on Linux or in WSL 2, and take tensorflow-gpu out of the
          requirements.
    - summary: conda sees no NVIDIA driver that is new enough
      when: line ~ '__cuda'
      fix:
        text: >-
          Update the driver, or set CONDA_OVERRIDE_CUDA to the CUDA version when you install for
          another machine.
    - summary: the index has the package, but not the version asked for
      when: >-
        if(line ~ '[=>]=\d.*from versions: \d', 'yes', 'no')
      fix:
        text: >-
          Choose one of the listed versions, or add the maker's index with --extra-index-url.
          Nightly builds are deleted after a while, and pip lists only those that fit this Python
          and system.
    - summary: that version[[ of {package}]] has no build for this Python, system or processor
      fix:
        text: >-
          See which exist, and use a 64-bit Python of a version that has one, often not the newest.
          Or build from source. Many are for Linux alone.
    - summary: the build is on its maker's own index or channel
      fix:
        text: >-
          Use the command from its install guide, with its --index-url or channel, and upgrade pip.
          The index of each CUDA version holds only some releases.
    - summary: pip cannot reach the index
      fix:
        text: Look for a proxy or certificate error above, or download the wheel by hand.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
    - https://github.com/googlecolab/colabtools/issues/4431
    - https://github.com/ROCm/ROCm/issues/3986
  examples:
    - 'frob: error: no matching distribution for spconv-cu999'
    - 'error: no installation candidates for jaxlib'
    - 'ERROR: No matching distribution found for tensorflow-rocm==2.16.1'
    - 'pdm.exceptions.CandidateNotFound: No candidate is found for `torch` that matches the environment or hashes'
  near_misses:
    - 'ERROR: No matching distribution found for lxml==99'
    - |
      GPU model: NVIDIA P100
      InvalidArgumentError: You must feed a value for placeholder tensor 'input_1' with dtype float

- id: guess-package-load
  title: a GPU package's compiled part seems not to load
  rank: guess
  match:
    - DLL load failed|undefined symbol|cannot open shared object|module could not be found|its dependencies|WinError (?:12[67]|193|1114)|not a valid Win32|Could not find module
  needs: >-
    not log.linking and not line ~ 'unavailable_reason' and (log.raised_on_gpu or log.gpu_package or line ~
    join('-packages[/\\](?:', log.gpu_packages, ')[/\\]|[/\\]_?(?:', log.gpu_packages, ')[\w.-]*\.(?:so|pyd|dll)') or line ~
    'lib(?:c10|torch)[._]|torch_extensions|-packages[/\\][\w-]*(?:cuda|gpu)|(?:cuda|gpu)[\w.-]*\.(?:so\S*: undefined|pyd)|importing _C: .*(?:procedure|program|程序|プロシージャ)' or
    log.raised_in ~ 'cpp_extension\.py|_rasterization|diff_gauss|simple_knn' or
    has(above('Loading extension module.*\n\z')) or
    has(above('thunder[sg][vb]m\w*\.py.*\n(?:.*\n){1,5}\z')) or
    log.gpu_context and line ~ 'DLL load failed(?: while importing (?:_C|_ext|_pywrap_tensorflow\w*|onnxruntime\w*|_swigfaiss\w*))\b|(?:libmxnet|dgl|lantern|ctranslate2|llama|xgboost)\.dll' or
    has(above('in init cuda\.bindings.*\n\z')) or
    has(near('from (?:pycuda|cupy|tensorrt)\S* import|tfjs-node-gpu')) or
    has(above('(?i)-packages[/\\][\w-]*(?:gpu|cuda)[\w-]*[/\\](?:.*\n){1,7}\z')))
  follows: guess-[!g]*
  causes:
    - summary: '{log.package|it} compiles this file on first use, and that build failed'
      when: >-
        if(line ~ '(?:_ext|torch_extensions)/\S+\.so: cannot open', 'yes', 'no')
      fix:
        text: >-
          Install ninja and the toolkit that matches torch.version.cuda, delete the folder that
          should hold the file, and run again to see the first error.
    - summary: cuda-python needs pywin32, whose DLLs are missing or of two releases
      when: if(line ~ 'importing win32api', 'yes', 'no')
      fix:
        text: >-
          Reinstall pywin32 with the Python that runs the program, or upgrade cuda-python.
    - summary: it links to Python's shared library, which is not installed or not on the search path
      when: if(line ~ 'libpython\d', 'yes', 'no')
      fix:
        text: >-
          Install your distribution's libpython of that version, or add the environment's lib folder
          to LD_LIBRARY_PATH. With pyenv, build Python with --enable-shared.
    - summary: the MKL or BLAS library beside PyTorch is of another version, or is missing
      when: >-
        line ~
        '(?i:mkl|openblas|iJIT|omp_|libiomp|libomp)|symbol: (?:cblas_\w+|[sdcz][a-z]{3,5}_)\b'
      fix:
        text: >-
          Reinstall PyTorch from pip's wheels, which bring their own. Under conda, install the mkl
          release from PyTorch's time; on a Jetson, libopenblas-dev.
    - summary: files of two PyTorch installations are mixed
      when: >-
        line ~ 'lib(?:torch|c10|shm)\w*\.so: undefined symbol: _Z|torch/_C\.'
      fix:
        text: >-
          Uninstall torch until pip finds none, delete its leftover folder, and install it again.
          Take any other libtorch off LD_LIBRARY_PATH.
    - summary: >-
        the Visual C++ runtime is missing or old, or another package loaded an older DLL first
      when: line ~ '1114|initialization routine|(?:fbgemm|c10|shm|asmjit|torch_python)\.dll'
      fix:
        text: >-
          Install the current Visual C++ Redistributable for x64, and import the GPU package before
          others, such as PyQt. Reinstall it if that does not help.
    - summary: it was built with a newer gcc than the libstdc++ that is loaded
      when: >-
        line ~ 'undefined symbol: _Z\w{0,3}St'
      fix:
        text: Update conda's libstdcxx-ng, or rebuild it with the compiler of this environment.
    - summary: >-
        {log.package|it} was built for another version of CUDA, PyTorch or a package beside it
      fix:
        text: >-
          Reinstall or rebuild it to match the installed ones, after you delete its build folder or
          cache. Or go back to the versions that its wheel names.
    - summary: a library that it depends on is not on the search path
      fix:
        text: >-
          See which with ldd, or dumpbin /dependents. Add CUDA's folder to LD_LIBRARY_PATH, or on
          Windows to PATH and os.add_dll_directory, and install the Visual C++ runtime.
  sources:
    - https://github.com/BoChenGroup/PyDPM/issues/4
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
    - https://github.com/NVIDIA/TensorRT-LLM/issues/6102
    - https://github.com/yuxumin/PoinTr/issues/8
  examples:
    - |
      File "C:\env\spconv\core.py", line 1, in <module>
      frob: DLL load failed
    - log: |
        ImportError: /env/site-packages/knn_cuda/csrc/_ext/knn/knn.so: cannot open shared object file: No such file or directory
      says: knn_cuda compiles
  near_misses:
    - |
      File "C:\env\lxml\core.py", line 1, in <module>
      frob: DLL load failed

- id: guess-package-required
  title: a GPU package that the program needs seems to be missing
  rank: guess
  match:
    - '(?i)install|requires|is required|\bno\b|available|found|import'
  needs: >-
    (not log.installing or line ~ '(?:sure|need|have) to install|is not installed') and line ~
    '(?:Error|Exception|ERROR)\b' and line ~
    '(?i)(?:please|to|must|pip) install|requires(?! strides)|is required|: No (?:bitsandbytes|xformers|package metadata)|(?:not|n.t) (?:be )?(?:installed|available|found|import)'
    and not line ~ 'No module named|cannot import name' and line ~ join('(?i)(?<![\w/-])(?:',
    log.gpu_packages, '|auto-awq|fused kernels|fbgemm|deepspeed|faiss-gpu|onnxruntime-gpu|DALI)(?![\w/])') and
    (not line ~ '(?i)\b(?:apex|cutlass|triton)\b' or line ~
    '(?i)install|(?:apex|cutlass|triton)\W+(?:package|is (?:needed|required))|package \W?(?:apex|cutlass|triton)|metadata|import |module|librar|kernel|cuda|gpu|nvidia|fp16|amp\b|torch')
  follows: guess-[!g]*
  let:
    package: extract(line, join('(?i)(?<![\w/-])(', log.gpu_packages, ')(?![\w/])'))
  causes:
    - summary: xformers uses Triton only on GPUs of compute capability 8.0 and later
      when: if(line ~ 'Triton is needed for', 'yes', 'no')
      fix:
        text: >-
          Install triton if it is missing. On an older GPU, set XFORMERS_ENABLE_TRITON=1 or use
          another attention.
    - summary: CuPy's wheels do not bring NCCL
      when: if(line ~ 'NCCL.*CuPy', 'yes', 'no')
      fix:
        text: >-
          Install nvidia-nccl-cu12 or nvidia-nccl-cu13, whichever matches CuPy, or nccl from
          conda-forge.
    - summary: it is not installed for the Python that runs the program
      fix:
        text: >-
          Install {package|it} with python -m pip, in the build for your CUDA and PyTorch, and
          restart. A portable or one-click app has a Python of its own.
    - summary: it is installed, but is too old or fails to import
      fix:
        text: >-
          Import it by itself to see why, and reinstall it for this PyTorch. Or turn off the option
          that needs it.
  sources:
    - https://github.com/oobabooga/textgen/issues/6545
    - https://github.com/huggingface/transformers/issues/36139
    - https://github.com/hiyouga/LlamaFactory/issues/4229
  examples:
    - 'ImportError: Loading an AWQ quantized model requires auto-awq library (pip install autoawq)'
    - 'ValueError: auto-awq kernels is needed. Make sure to install the auto-awq kernels'
    - 'RuntimeError: NCCL is not available. Please confirm that NCCL is enabled in CuPy.'
    - 'RuntimeError: Triton is needed for forward pass but it is not available!'
  near_misses:
    - 'ImportError: Loading this model requires the sentencepiece library'
    - 'ValueError: the cutlass is not available in this shop'
    - 'Exception: Apex class not found in package crm'

- id: guess-long-paths
  title: a GPU package's files seem to have paths too long for Windows
  rank: guess
  match:
    - 'Filename too long|Long Path support|WinError 206|\[Errno 2\](?=.*composable_kernel)'
  needs: >-
    has(near('flash.att|xformers|cutlass|composable_kernel|tensor_operation_instance|(?i)cuda'))
  causes:
    - summary: Windows allows 260 characters unless long paths are enabled
      fix:
        text: >-
          Install a prebuilt wheel. Or enable long paths in Windows, run git config --global
          core.longpaths true, and build in a short folder.
  sources:
    - https://github.com/Dao-AILab/flash-attention/issues/1631
    - https://github.com/Dao-AILab/flash-attention/issues/1469
  examples:
    - 'error: unable to create file library/src/tensor_operation_instance/gpu/gemm/a.cpp: Filename too long'
  near_misses:
    - 'error: unable to create file node_modules/a.js: Filename too long'

- id: guess-wheel-download
  title: the download of a GPU package seems to have failed
  rank: guess
  match:
    - 'DO NOT MATCH THE HASHES|\.whl is invalid|BadZipFile|\bMemoryError\b|Failed to extract|cross-device link|urlopen error|Read timed out|IncompleteRead|Remote end closed|HTTP [Ee]rror 40'
  needs: >-
    has(near('(?:nvidia[-_][\w-]+|flash_attn|cupy_cuda\w+|tensorrt\w*|\w+_gpu|\w+_cu1\d)-\d\S*\.whl|(?:\+|%2B)cu1\d+\S*\.whl|download `nvidia-|Guessing wheel URL'))
  causes:
    - summary: the build and pip's cache lie on different file systems
      when: line ~ 'cross-device'
      fix:
        text: Install with --no-cache-dir, or put TMPDIR on the cache's file system.
    - summary: that wheel does not exist, or its address cannot be reached
      when: line ~ 'urlopen|HTTP'
      fix:
        text: >-
          Choose a wheel for your PyTorch, CUDA and Python from the project's releases, and set a
          proxy if you need one. Or build from source.
    - summary: >-
        the wheels take gigabytes, and the memory is full
      when: if(line ~ 'Memory', 'yes')
      fix:
        text: Install with --no-cache-dir.
    - summary: the download broke off, or a damaged copy is cached
      fix:
        text: >-
          Download it again with --no-cache-dir and a longer --timeout (UV_HTTP_TIMEOUT for uv), or
          fetch the wheel by hand and compare its hash before you install it.
  sources:
    - https://github.com/sunsetcoder/flash-attention-windows/issues/1
  examples:
    - 'ERROR: Wheel ''flash-attn'' located at flash_attn-2.7.0.post2-cp310-cp310-win_amd64.whl is invalid.'
  near_misses:
    - 'ERROR: Wheel ''lxml'' located at lxml-5.0-cp310-cp310-win_amd64.whl is invalid.'

- id: guess-package-skew
  title: a GPU package seems not to fit the versions of the packages around it
  rank: guess
  match:
    - 'unexpected keyword argument|positional arguments?\b|incompatible function arguments|cannot import name|(?:module|type object) .\S+ has no attribute|No module named|binary incompatibility|_ARRAY_API|failed to import'
  needs: >-
    line ~ 'Error' and (log.raised_on_gpu or
    has(near('(?:jax_triton|triton|mamba_ssm|flashinfer|apex)/\S+\.py:\d+: \w+Error')) or
    has(above('from (?:pycuda|cumm|spconv)\S* import .*\n\z')) or
    line ~ 'module .vllm\._custom_ops' or
    log.raised_in ~ 'utils[/\\]cpp_extension\.py' and line ~ '_write_ninja_file' or
    line ~ ' hipify\(\) got|_distributed_c10d\.\w+. has no')
  follows: ['guess-[!g]*', 'guess-gpu-*']
  let:
    imported: >-
      above(join('from ([a-z]\w+)[\w.]* import .*\b', extract(line, 'cannot import name .(\w+)'), '\b'))
  causes:
    - summary: numba and numba-cuda are of releases that do not go together
      when: if(line ~ 'numba\.cuda', 'yes', 'no')
      fix:
        text: >-
          Upgrade both, or uninstall numba-cuda to use the CUDA target that comes with numba.
    - summary: spconv and cumm are of releases that do not go together
      when: if(has(near('from cumm|[/\\]cumm[/\\]')), 'yes', 'no')
      fix:
        text: >-
          Uninstall every variant of both that pip lists, then install one spconv wheel, which
          brings its cumm.
    - summary: >-
        {log.calling_package|the package} or one that it uses was upgraded without the other
      fix:
        text: >-
          Upgrade {log.calling_package|the package in the last frame}, or go back to the release[[
          of {imported}]] that it was written for. pip check and the project's requirements name the
          versions.
    - summary: its compiled part is of another release, or Python imports its source folder
      fix:
        text: Run from another folder, delete its build folder, and reinstall it.
  sources:
    - https://github.com/NVIDIA/cudf/issues/6014
    - https://github.com/jax-ml/jax-triton/issues/196
    - https://github.com/inducer/pycuda/issues/101
  examples:
    - |
      File "/env/cudf/utils/cudautils.py", line 7, in <module>
          from numba import cuda, numpy_support
      ImportError: cannot import name 'numpy_support'
    - 'AttributeError: module ''vllm._custom_ops'' has no attribute ''silu_and_mul'''
  near_misses:
    - |
      File "/env/yaml/load.py", line 7, in <module>
      ImportError: cannot import name 'numpy_support'

- id: guess-package-conflict
  title: the versions asked of GPU packages seem to contradict one another
  rank: guess
  match:
    - '(?i)(?:requires .{1,60})?none of the providers|depends on|conflict\w*|not installable|ResolutionImpossible'
  needs: >-
    line ~
    'none of the providers|Because |which conflicts|not installable|conflicting|ResolutionImpossible'
    and (log.gpu_package or line ~ '\+cu1|pytorch-cuda|cudatoolkit|cudnn|vllm|cuda-toolkit|nvidia-\w')
  causes:
    - summary: >-
        each build of {log.named_package|a GPU package} pins its own CUDA libraries and PyTorch
      fix:
        text: >-
          Keep the pin of the framework, drop those of its companions and of the CUDA packages, and
          take all from the same index or channel in a fresh environment.
    - summary: no build exists for this Python, platform or driver
      fix:
        text: >-
          Use the Python version that the project names. For conda without a driver that fits,
          update it or set CONDA_OVERRIDE_CUDA.
  sources:
    - https://github.com/mhpi/hydroDL/issues/24
    - https://github.com/VisoMasterFusion/VisoMaster-Fusion/issues/261
  examples:
    - 'error: package torchaudio-2.0.2-py310_cu117 requires pytorch-cuda 11.7.*, but none of the providers can be installed'
  near_misses:
    - 'error: Because flask==2.0 depends on werkzeug==2.0 and you require werkzeug==3.0'

- id: guess-cuda-home-none
  title: a path to the CUDA toolkit seems to be unset
  rank: guess
  match:
    - 'os\.PathLike object, not .?NoneType|for \+: ''NoneType'' and ''str'''
  needs: >-
    has(above('(?m)^.*[(\[].*(?:CUDA_(?:HOME|PATH)|cuda_(?:home|dir|nvcc)\b).*\n(?:.*\n){0,10}.*\z'))
  causes:
    - summary: CUDA_HOME or CUDA_PATH is not set, or no toolkit is installed
      fix:
        text: Install the CUDA toolkit, set both variables to its root, and open a new terminal.
    - summary: JAX 0.4.35 cannot find the folder of pip's nvcc package
      when: has(near('cuda_nvcc'))
      fix:
        text: Upgrade JAX.
  sources:
    - https://github.com/cswry/OSEDiff/issues/20
    - https://github.com/EleutherAI/gpt-neox/issues/559
    - https://github.com/jax-ml/jax/issues/24684
  examples:
    - |
      cuda_lib_path = os.path.join(CUDA_HOME, lib_dir)
        File "/env/lib/python3.7/posixpath.py", line 80, in join
          a = os.fspath(a)
      TypeError: expected str, bytes or os.PathLike object, not NoneType
  near_misses:
    - |
      path = os.path.join(DATA_HOME, name)
      TypeError: expected str, bytes or os.PathLike object, not NoneType

- id: guess-import-swallowed
  title: a GPU package seems to have failed to import unnoticed
  rank: guess
  match:
    - 'NameError: (?:global )?name'
  follows: ['guess-[!g]*', 'guess-gpu-*']
  needs: >-
    line ~ join('name .(?:', log.gpu_packages,
    '|tcnn|gpu_ops|bnb|trt|_?flash_(?:attn|supports)\w+|selective_scan_fn|Mamba2?|FusedAdam|FusedLayerNorm|QuantizeConfig). is not defined')
  causes:
    - summary: its import failed inside a try block, and the program went on without it
      fix:
        text: >-
          Import the package[[ behind {extract(line, 'name .(\w+)')}]] by itself to see why, and
          install its build for your CUDA and PyTorch.
  sources:
    - https://github.com/nerfstudio-project/nerfstudio/issues/724
    - https://github.com/JCruan519/VM-UNet/issues/14
    - https://github.com/explosion/thinc/issues/76
  examples:
    - 'NameError: name ''tcnn'' is not defined'
  near_misses:
    - 'NameError: name ''cnn'' is not defined'

- id: guess-isaac-gym-import
  title: Isaac Gym seems not to import
  rank: guess
  match:
    - imported before isaacgym|No gym module found|(?:from|named) .isaacgym\b|libpython3\.[678]m?\.so
  needs: line ~ 'Error' and has(near('isaacgym|No gym module'))
  causes:
    - summary: torch was imported first
      when: line ~ 'imported before'
      fix:
        text: Put import isaacgym at the top of the entry script, before anything that imports torch.
    - summary: its binding does not find the environment's libpython
      when: line ~ 'libpython'
      fix:
        text: Add $CONDA_PREFIX/lib to LD_LIBRARY_PATH, or install your distribution's libpython.
    - summary: it is not installed for this Python, or does not run on this system
      when: if(line ~ 'imported before|libpython', 'no')
      fix:
        text: >-
          It needs x86-64 Linux and Python 3.6 to 3.8. Run pip install -e . in the python folder of
          NVIDIA's archive, and rename any folder of yours that is called isaacgym.
  sources:
    - https://github.com/PKU-MARL/DexterousHands/issues/1
    - https://github.com/leggedrobotics/legged_gym/issues/21
  examples:
    - 'ImportError: PyTorch was imported before isaacgym modules.  Please import torch after isaacgym modules.'
  near_misses:
    - 'ImportError: libpython3.8.so.1.0: cannot open shared object file: No such file or directory'

- id: guess-library-file
  title: a GPU library's file seems to be there, but cannot be loaded
  rank: guess
  match:
    - 'file too short|invalid ELF|ELF (?:load|file)|wrong ELF class|cannot read file data|(?:failed to|cannot) map|executable stack|static TLS|(?:GLIBCX?X?|CXXABI|GOMP)_[\d.]+. not found|WinError (?:193|1455|8|225|1392|4551)\]|not a valid Win32|paging file|cannot restore segment'
  needs: >-
    (log.raised_on_gpu or line ~ join('[/\\ ](?:lib)?(?:', log.gpu_packages,
    '|torch|c10|caffe2|tensorflow|jaxlib|paddle|mxnet|ctranslate2|onnxruntime|vllm|cu(?:da|dnn|blas|sparse|solver|fft|rand)|nccl|nvinfer|nvrtc|nvJitLink)(?:[/\\]|[\w.-]*\.(?:so|dll|pyd))')) and
    (log.gpu_package or log.raised_on_gpu or line ~ '(?i)cuda|lib(?:cu|nv|nccl)' or
    not line ~ '_[\d.]+. not found')
  causes:
    - summary: glibc 2.41 and later refuse a library that asks for an executable stack
      when: line ~ 'executable stack'
      fix:
        text: >-
          Upgrade {log.package|the package}, or back that file up and clear its flag with patchelf
          --clear-execstack.
    - summary: the process is short of memory or address space, as these libraries take gigabytes
      when: line ~ '\bmap\b|paging file|WinError (?:1455|8)\]'
      fix:
        text: >-
          Raise ulimit -v or the job's memory limit, leave the login node, and start fewer workers.
          On Windows, enlarge the paging file.
    - summary: the folder is mounted noexec, or a security policy blocks the file
      when: line ~ '\bmap\b|restore segment|WinError (?:225|4551)\]'
      fix:
        text: Ask the administrator where programs may run, and install the environment there.
    - summary: it was loaded too late to get thread-local storage
      when: line ~ 'static TLS'
      fix:
        text: >-
          Import {log.package|this package} first, or put the named library in LD_PRELOAD.
    - summary: it was built on a newer system than this one
      when: line ~ '_[\d.]+. not found'
      fix:
        text: >-
          For GLIBCXX or CXXABI, update libstdc++, under conda with libstdcxx-ng. For GLIBC, take an
          older wheel, build {log.package|the package} from source, or use a container.
    - summary: the file is damaged, as by a full disk or a broken download
      when: line ~ 'short|ELF|read file|Win32|Error (?:193|1392)'
      fix:
        text: >-
          Check the free space, and reinstall {log.package|the package} with --force-reinstall
          --no-cache-dir.
    - summary: the file is for another processor or system
      when: line ~ 'ELF|Win32|Error 193'
      fix:
        text: Use a 64-bit Python, and the package's build for this platform.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/__init__.py
  examples:
    - 'ImportError: /env/torch/lib/libc10.so: cannot restore segment prot after reloc'
  near_misses:
    - 'ImportError: /env/lxml/etree.so: cannot restore segment prot after reloc'

- id: guess-build-isolated
  title: a GPU extension's build seems not to see PyTorch
  rank: guess
  match:
    - 'No module named .(?:torch|packaging|psutil|wheel).'
  needs: >-
    has(near('pip-build-env|get_requires_for_build|build wheel|egg_info|builds-v\d|pip-install-')) and (line ~
    'torch' or has(near('flash.attn|mamba|causal.conv1d|apex')))
  causes:
    - summary: pip builds in an isolated environment, or PyTorch is not installed yet
      fix:
        text: >-
          Install torch, ninja, packaging, psutil and wheel first, then the extension with
          --no-build-isolation.
  sources:
    - https://github.com/Dao-AILab/flash-attention/blob/HEAD/README.md
  examples:
    - |
      File "/tmp/pip-build-env-a/overlay/setuptools/build_meta.py", line 3, in run_setup
      ModuleNotFoundError: No module named 'torch'
  near_misses:
    - 'ModuleNotFoundError: No module named ''torch'''

- id: guess-package-versions
  title: GPU packages seem to be of versions that do not go together
  rank: guess
  match:
    - '(?i)incompatib|not compatib|(?:compiled|built) (?:with|against|for)|mismatch|requires|too (?:old|new)|newer than|(?:or|and) (?:later|higher|above)|>=|<=|upgrade'
  needs: >-
    log.running and line ~ '(?:Runtime|Import|Assertion|Value|OS)Error|Exception' and line ~
    '(?i)version|\d\.\d' and not line ~
    '(?i)capabilit|\bsm_?\d|driver|numpy|protobuf|python ?[<>=\d]' and line ~
    join('(?i)(?<![\w/\\-])(?:', log.gpu_packages,
    '|jaxlib|jax.cuda\w*|deepspeed|detectron2|vllm|dgl|torch(?:vision|audio)(?=.*cuda))(?![a-z/\\])')
    and (not line ~ '(?i)\b(?:apex|triton|cutlass)\b' or log.gpu_job or line ~
    'ImportError|(?i)(?:apex|triton|cutlass)\W* ?(?:version|[<>=\d])')
  follows: guess-[!g]*
  causes:
    - summary: one was installed or upgraded without the others
      fix:
        text: >-
          Install the version[[ of {log.named_package}]] that the message names. Take the framework
          and its compiled packages for one CUDA version and from one index, best in a fresh
          environment.
    - summary: an old copy or build hides the new one
      fix:
        text: >-
          Uninstall {log.named_package|the package} until pip finds none, delete its build folder,
          and reinstall it with --no-cache-dir.
  sources:
    - https://github.com/jax-ml/jax/blob/HEAD/jax/_src/lib/__init__.py
  examples:
    - 'ImportError: frob is incompatible with spconv 1.2'
  near_misses:
    - 'ImportError: frob is incompatible with lxml 1.2'
    - 'RuntimeError: Salesforce Apex API version 58.0 or later is required'
    - 'ValueError: Triton protocol version 2.1 is incompatible with this ATM'

- id: guess-mixed-install
  title: files of two releases of a GPU package seem to be mixed
  rank: guess
  match:
    - has the wrong size, try recompiling|size changed, may indicate binary incompat
  needs: >-
    line ~ join('Error: (?:', log.gpu_packages, '|cuda)\.')
  causes:
    - summary: an upgrade, or a second build of {log.named_package|the package}, left files behind
      fix:
        text: >-
          Uninstall every variant that pip list shows, delete what remains of its folder in
          site-packages, and install one.
  sources:
    - https://github.com/chenyuntc/simple-faster-rcnn-pytorch/issues/188
  examples:
    - 'ValueError: cupy.cuda.runtime.PointerAttributes has the wrong size, try recompiling. Expected 48, got 40'
  near_misses:
    - 'ValueError: numpy.ufunc has the wrong size, try recompiling. Expected 192, got 216'

- id: guess-conda-link
  title: conda seems unable to finish installing a CUDA package
  rank: guess
  match:
    - 'post-link script failed|error occurred while installing package|CondaVerificationError|ClobberError|SafetyError|InvalidArchiveError'
  needs: >-
    line ~ '(?i)(?:::|pkgs[/\\]|for )[\w.-]*(?:cuda|cudnn|nccl|libcu(?:blas|fft|sparse|solver|rand)|libnpp|nsight)'
  causes:
    - summary: cudatoolkit-dev runs NVIDIA's installer, which needs Linux, a download and gigabytes in /tmp
      when: if(line ~ 'cudatoolkit-dev', 'yes', 'no')
      fix:
        text: >-
          Install cuda-toolkit or cuda-nvcc instead, which are ordinary packages.
    - summary: the package's script cannot run, as when PATH is too long for cmd.exe or access is denied
      when: if(line ~ 'post-link|installing package', 'yes', 'no')
      fix:
        text: >-
          Read its stderr below. Shorten PATH, and use a fresh prompt and an environment that you
          own. Or install the framework with pip, whose wheels need no such script.
    - summary: the copy in conda's cache is damaged, or two channels supply the same files
      fix:
        text: >-
          Check the free disk space, run conda clean --packages --tarballs, and make a new
          environment that takes all CUDA packages from one channel.
  sources:
    - https://github.com/conda-forge/cudatoolkit-dev-feedstock/issues/81
    - https://github.com/Ecogenomics/CheckM/issues/392
    - https://github.com/pytorch/pytorch/issues/61366
  examples:
    - 'LinkError: post-link script failed for package conda-forge::cudatoolkit-dev-11.7.0-h1de0b5d_6'
  near_misses:
    - 'LinkError: post-link script failed for package defaults::qt-5.9.7-vc14h73c81de_0'

- id: guess-torch-cuda-none
  title: the code seems to read a CUDA version that this PyTorch does not have
  rank: guess
  match:
    - '''NoneType'' object (?:has no attribute ''(?:split|replace|startswith)''|is not subscriptable)|got ''NoneType''|not ''NoneType''|of ''NoneType'' and'
  needs: >-
    has(above('(?i)(?:version\.cuda|cuda_version).*\n(?:\W*\n)?\z'))
  causes:
    - summary: PyTorch is a CPU-only, Mac or ROCm build, so torch.version.cuda is None
      fix:
        text: >-
          With an NVIDIA GPU, install a CUDA build of PyTorch first, and the package with
          --no-build-isolation. Otherwise leave the package out.
  sources:
    - https://github.com/StarkWizard/cairo-llm/issues/7
  examples:
    - |
      CUDA_VERSION = "".join(os.environ.get("CUDA_VERSION", default_cuda_version).split("."))
      AttributeError: 'NoneType' object has no attribute 'split'
  near_misses:
    - |
      name = os.environ.get('USER').split('.')
      AttributeError: 'NoneType' object has no attribute 'split'

- id: guess-cudnn-two-wheels
  title: a framework's own cuDNN seems not to load beside another
  rank: guess
  match:
    - 'WinError 127\]'
  needs: >-
    line ~ 'paddle[/\\].*cudnn\w*\.dll'
  causes:
    - summary: PyTorch or another package loaded a different cuDNN into the process first
      fix:
        text: >-
          Keep Paddle and PyTorch in separate environments or processes, or install builds with the
          same cuDNN. Packages such as albumentations import torch whenever it is installed.
    - summary: another cuDNN or CUDA comes first on PATH
      fix:
        text: >-
          Take those folders off PATH, and reinstall the framework in a fresh environment.
  sources:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/14904
    - https://github.com/PaddlePaddle/Paddle/issues/75939
  examples:
    - 'OSError: [WinError 127] The specified procedure could not be found. Error loading "F:\venv\lib\site-packages\paddle\..\nvidia\cudnn\bin\cudnn_cnn64_9.dll" or one of its dependencies.'
  near_misses:
    - 'OSError: [WinError 127] The specified procedure could not be found. Error loading "F:\venv\lib\site-packages\paddle\libs\mklml.dll"'

- id: guess-torch-source-stub
  title: pip seems to have found no PyTorch wheel, and fallen back on an old source archive
  rank: guess
  match:
    - 'No module named .?tools\.nnwrap|package directory .torch/cuda. does not exist'
  causes:
    - summary: there is no wheel for this Python, system or processor
      fix:
        text: >-
          Use a 64-bit Python and a current pip, with the command from pytorch.org/get-started. On a
          Jetson, install NVIDIA's wheel for your JetPack.
  sources:
    - https://stackoverflow.com/questions/59129241
    - https://github.com/dusty-nv/jetbot_ros/issues/18
  examples:
    - 'ModuleNotFoundError: No module named ''tools.nnwrap'''
    - 'error: package directory ''torch/cuda'' does not exist'
  near_misses:
    - 'ModuleNotFoundError: No module named ''tools.train'''

- id: guess-rocm-version-file
  title: a build script seems unable to read ROCm's version
  rank: guess
  match:
    - 'FileNotFoundError'
  where: line ~ '/rocm[^/]*/\.info/version'
  causes:
    - summary: ROCm's development packages are missing, or the script expects an older layout
      fix:
        text: >-
          Install rocm-dev, set ROCM_PATH and ROCM_HOME to ROCm's root, and take the package's
          newest release.
  sources:
    - https://github.com/deepspeedai/DeepSpeed/issues/2080
  examples:
    - "FileNotFoundError: [Errno 2] No such file or directory: '/opt/rocm/.info/version-dev'"
  near_misses:
    - "FileNotFoundError: [Errno 2] No such file or directory: '/opt/app/.info/version'"
