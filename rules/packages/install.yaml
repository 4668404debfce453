# Installing GPU packages with pip, uv, Poetry and conda.

- id: pip-cuda-build-not-found
  title: the package index has no {package} {version}+{tag}
  match:
    - (?:satisfies the requirement|No matching distribution found for|there is no version of) (?<package>torch\w*|xformers|jaxlib)==(?<version>[\w.]+)\+(?<tag>(?:cu|rocm)[\w.]+)
  causes:
    - summary: JAX's old CUDA builds are on a page of their own
      when: package == 'jaxlib'
      fix:
        text: >-
          Install jax[cuda13] or jax[cuda12] instead, or add -f with JAX's jax_cuda_releases.html
          page.
    - summary: builds tagged +{tag} are only on PyTorch's own index
      when: package != 'jaxlib'
      fix:
        text: >-
          Add --extra-index-url with PyTorch's index for {tag}; pytorch.org/get-started lists the
          commands for previous versions.
    - summary: that release has no such wheel for this Python or platform
      fix:
        text: >-
          Use a 64-bit Python that the release supports[[ ({torch(minor(version)).python})]], on
          Linux or Windows.[[ Its builds are {torch(minor(version)).builds}.]]
  sources:
    - https://github.com/harlanhong/ACTalker/issues/10
  examples:
    - log: 'ERROR: No matching distribution found for torch==2.1.2+cu121'
      says: own index
  near_misses:
    - 'ERROR: No matching distribution found for torchmetrics==9.9'

- id: pip-torch-not-found
  title: no PyTorch wheel fits this request
  match:
    - (?:satisfies the requirement|No matching distribution found for) (?<package>torch|torchvision|torchaudio)(?:[=><~]=(?<version>[\d.]+))?(?= \(|$)
    - Distribution `(?<package>torch|torchvision|torchaudio)==(?<version>[\d.]+).{0,120}? can't be installed because it doesn't have a source distribution
    - (?<package>torch|torchvision|torchaudio)[=><]=(?<version>[\d.]+)\S* has no wheels with a matching
    - Unable to find installation candidates for (?<package>torch|torchvision|torchaudio) \(
  causes:
    - summary: uv locked the version without a +cu tag, which on this index is the ARM build
      when: if(line ~ 'registry\+\S+/whl/cu', near('only has wheels for.*aarch64'), 'no')
      fix:
        text: >-
          Pin the tagged version, as in torch==2.5.1+cu124, and take torchvision and torchaudio from
          the same index. Then run uv lock --upgrade.
    - summary: this looks like an Intel Python on a Mac, whose last PyTorch is 2.2.2
      when: if(line ~ '2\.2\.2\)|macosx\w+x86_64', 'yes', 'no')
      fix:
        text: >-
          On Apple silicon, install an arm64 Python. On an Intel Mac, ask for torch 2.2.2.
    - summary: the index has no wheel for this Python version or platform
      fix:
        text: >-
          Use a 64-bit Python version that the release supports[[
          ({torch(minor(version)).python})]], or a newer release; the newest Python often has no
          wheels yet. CUDA builds exist only for Linux and Windows, and not for Alpine.
    - summary: the CUDA index does not exist, or does not carry this release
      fix:
        text: >-
          Copy the --index-url command from pytorch.org/get-started.[[ PyTorch {minor(version)} is
          published for {torch(minor(version)).builds}.]] The tag need not equal the CUDA version
          in nvidia-smi.
  sources:
    - https://github.com/visualbruno/ComfyUI-Trellis2/issues/131
    - https://github.com/astral-sh/uv/issues/10843
    - https://github.com/astral-sh/uv/issues/8746
    - https://github.com/disler/always-on-ai-assistant/issues/2
    - https://github.com/astral-sh/uv/issues/10843
  examples:
    - 'ERROR: Could not find a version that satisfies the requirement torch (from versions: none)'
    - >-
      error: Distribution `torch==2.5.1 @ registry+https://index.example/cu124` can't be installed
      because it doesn't have a source distribution or wheel for the current platform
    - Because torch==2.6.0 has no wheels with a matching platform tag
    - Unable to find installation candidates for torch (2.3.0)
  near_misses:
    - 'ERROR: No matching distribution found for torchtext==0.3'

- id: pip-linux-only-package
  title: '{package} has no wheel for this platform'
  match:
    - (?:satisfies the requirement|No matching distribution found for|Unable to find installation candidates for|there is no version of|Distribution `) ?(?<package>nvidia[-_][\w-]+[-_]cu1\d|cuda-python|triton|jax-cuda\d+-\w+|(?:cudf|cuml|cugraph)-cu1\d|tensorrt[-_](?:libs|bindings)|nvidia-(?:cublas|cufile|nccl))(?![\w-])
    - (?<package>nvidia_\w+|triton|flash_attn|xformers|sageattention|nunchaku|torch(?=-[\d.]+(?:\+cu|a0))|onnxruntime_gpu|mmcv\w*)-\d\S*\.whl is not a supported wheel on this platform
    - '(?<package>nvidia-[\w-]+|triton|xformers|bitsandbytes)[=><]=\S+ has no wheels with a matching platform'
  let:
    minor: extract(line, '-cp3(\d+)-cp3')
  causes:
    - summary: uv takes a package only from the first index that has it
      when: line ~ 'there is no version of'
      fix:
        text: Drop the extra index, or pin the package to the index that has this version.
    - summary: the wheel is for another Python or operating system than this one
      when: line ~ 'cp3\d+.*not a supported wheel'
      fix:
        text: >-
          Pick the file whose cp3XX tag and platform match your Python[[, or use Python 3.{minor}]];
          pip debug --verbose lists the tags that it accepts.
    - summary: it is not published for this system, and the requirements were probably written on Linux
      fix:
        text: >-
          On Windows or macOS, remove the pin or mark it with ; sys_platform == 'linux', or work in
          WSL 2. NCCL exists only for Linux; for Triton on Windows, use triton-windows.
    - summary: on Linux, the index lacks this version, or Python, glibc or the CPU type does not fit
      fix:
        text: >-
          Upgrade pip, loosen the pin, and use a supported Python version on a glibc system. RAPIDS
          and TensorRT may need --extra-index-url with NVIDIA's index.
  sources:
    - https://github.com/thewh1teagle/kokoro-onnx/issues/129
    - https://github.com/astral-sh/uv/issues/9901
    - https://github.com/tensorflow/tensorflow/issues/64525
    - https://github.com/astral-sh/uv/issues/10604
    - https://github.com/NVIDIA/cuda-python/issues/54
    - https://github.com/AI-Hypercomputer/maxdiffusion/issues/393
  examples:
    - 'ERROR: No matching distribution found for nvidia-nccl-cu12==2.20.5'
    - log: >-
        ERROR: flash_attn-2.7.4-cp310-cp310-linux_x86_64.whl is not a supported wheel on this
        platform.
      says: another Python
    - 'Because there is no version of nvidia-cudnn-cu12{sys_platform == ''linux''}==9.1.0.70'
    - 'Unable to find installation candidates for cuda-python (12.3.0)'
    - 'and nvidia-cuda-cccl>=13.1.115 has no wheels with a matching platform tag (e.g., `macosx_15_0_arm64`), we can conclude that'
  near_misses:
    - 'ERROR: No matching distribution found for tritonclient==9'

- id: pip-gpu-package-not-found
  title: the package index has no fitting {package}
  match:
    - (?:satisfies the requirement|No matching distribution found for) (?<package>(?:faiss|onnxruntime|paddlepaddle)[-_]gpu|(?:cupy|mxnet|spconv|dgl)[-_]cu\w+|cudatoolkit)(?![\w-])
  causes:
    - summary: cudatoolkit is a conda package
      when: package == 'cudatoolkit'
      fix:
        text: >-
          Install it with conda, or drop it: PyTorch's pip wheels bring their own CUDA libraries.
    - summary: CuPy's wheels are named by major CUDA version
      when: package ~ 'cupy'
      fix:
        text: >-
          Install cupy-cuda11x, cupy-cuda12x or cupy-cuda13x, with a Python version that it
          supports.
    - summary: it has no wheel for this Python version or platform on this index
      fix:
        text: >-
          Use an older Python version or loosen the pin. faiss-gpu is for x86-64 Linux alone, and
          old releases of it come from conda. Recent paddlepaddle-gpu comes from Paddle's own index,
          and Jetson builds from NVIDIA. On macOS, install the CPU package.
  sources:
    - https://github.com/facebookresearch/faiss/issues/888
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
  examples:
    - 'ERROR: No matching distribution found for faiss-gpu'
  near_misses:
    - 'ERROR: No matching distribution found for faiss-cpu'

- id: pip-tensorflow-gpu
  title: the tensorflow-gpu package is gone
  match:
    - The "tensorflow-gpu" package has been removed
    - (?:satisfies the requirement|No matching distribution found for) tensorflow[-_]gpu
  causes:
    - summary: GPU support is part of the tensorflow package, and old releases need an old Python
      fix:
        text: >-
          On Linux or WSL 2, pip install 'tensorflow[and-cuda]'. Native Windows has GPU support
          only up to TensorFlow 2.10, with Python 3.10 or older; TensorFlow 1.x needs a 64-bit
          Python 3.7 or older.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/60886
    - https://github.com/tensorflow/tensorflow/issues/62073
  examples:
    - The "tensorflow-gpu" package has been removed!
    - 'ERROR: No matching distribution found for tensorflow-gpu==1.15'
  near_misses:
    - 'Requirement already satisfied: tensorflow-gpu'

- id: pip-nvidia-placeholder
  title: pip got NVIDIA's placeholder instead of the real package
  match:
    - is only a placeholder project on PyPI
    - The installation of [\w-]+ for version \S+ failed\. This is a special placeholder package
    - 'RuntimeError: Didn''t find wheel for (?:cu|lib|nvidia|tensorrt|rmm|pylib)'
  causes:
    - summary: the real wheels are on NVIDIA's index, and only for some platforms
      fix:
        text: >-
          Add --extra-index-url with NVIDIA's index, as the message shows. If you already do, no
          wheel fits: use Linux or WSL 2 with a supported Python version and a recent glibc and
          pip, or install with conda.
  sources:
    - https://github.com/NVIDIA/cudf/issues/14532
  examples:
    - The package you are trying to install is only a placeholder project on PyPI
    - |-
      The installation of cudf-cu12 for version 24.6.0 failed.
      This is a special placeholder package which downloads a real wheel package
    - 'RuntimeError: Didn''t find wheel for tensorrt-llm 0.11.0'
  near_misses:
    - Collecting placeholder

- id: pip-build-needs-torch
  title: the extension's build cannot see PyTorch
  match:
    - 'ModuleNotFoundError: No module named ''torch'''
    - 'Building cuda extension requires PyTorch\b.{0,40}install PyTorch first'
  let:
    package: >-
      first(near(join('(?i)(?<![a-z])(', log.compiled_packages, ')(?![a-z])')),
      if(has(near('(?i)mamba|cuda|rasteriz|gptq|awq')), 'the extension'))
  needs: >-
    has(package) and (line ~ 'PyTorch first' or has(above('setup\.py", line .*\n.*\n\z')) or
    has(near('get_requires_for_build|pip-build-env|build_meta|egg_info did not run|Getting requirements to build')))
  causes:
    - summary: its setup.py imports torch, but pip and uv build in an isolated environment
      fix:
        text: >-
          Install torch, setuptools, wheel and ninja first, then install {package} with
          --no-build-isolation.
  sources:
    - https://github.com/Dao-AILab/flash-attention/blob/HEAD/setup.py
  examples:
    - |-
      Collecting flash-attn
        Getting requirements to build wheel ... error
            ModuleNotFoundError: No module named 'torch'
    - 'Building cuda extension requires PyTorch (>=1.13.0) being installed, please install PyTorch first: No module named torch'
  near_misses:
    - |-
      File "train.py", line 1, in <module>
      ModuleNotFoundError: No module named 'torch'

- id: gpu-module-missing
  title: the Python module {module} is not installed
  rank: symptom
  match:
    - 'ModuleNotFoundError: No module named ''(?<module>%{python_package.module})'''
    - for more information on how to install (?<module>xformers)
    - 'import of (?<module>xformers) halted'
  unless: WARNING|[Ww]arning|Failed to import
  causes:
    - summary: Stable Diffusion WebUI blocks it unless it is asked for
      when: line ~ 'halted'
      fix:
        text: Add --xformers to COMMANDLINE_ARGS, or uninstall xformers.
    - summary: it is missing from the environment that runs the program
      fix:
        text: '{python_package(module).advice}'
  sources:
    - https://github.com/NVIDIA/apex/blob/HEAD/README.md
    - https://github.com/traveller59/spconv/blob/HEAD/README.md
    - diffusers 0.44.0 diffusers/models/attention.py
    - https://github.com/lllyasviel/stable-diffusion-webui-forge/issues/323
  examples:
    - 'ModuleNotFoundError: No module named ''pycuda'''
    - 'ModuleNotFoundError: Refer to the documentation for more information on how to install xformers'
    - 'ModuleNotFoundError: import of xformers halted; None in sys.modules'
  near_misses:
    - 'ModuleNotFoundError: No module named ''cuda_helpers'''
    - 'WARNING: ModuleNotFoundError: No module named ''apex'''

- id: conda-no-cuda-driver
  title: conda sees no driver that fits the GPU package
  match:
    - nothing provides __cuda\b
    - __cuda[ \d.,<>=*]*which is missing on the system
    - feature:/[\w-]+::__cuda==
    - (?:No candidates were found for|[Mm]issing virtual packages?:?) '?__cuda\b
    - 'has constraint __cuda '
    - 'Virtual package ''__cuda'' does not match'
    - 'would require __cuda \S+ for which no'
  causes:
    - summary: the __cuda virtual package comes from the driver, which is absent here or too old
      fix:
        text: >-
          On a login node or in a container build, set CONDA_OVERRIDE_CUDA to the CUDA version of
          the machine that will run it (for pixi, cuda under system-requirements). Otherwise
          install or update the driver.
  sources:
    - https://github.com/KosinskiLab/AlphaPulldownSnakemake/issues/28
    - https://github.com/mamba-org/mamba/issues/969
    - https://github.com/prefix-dev/pixi/issues/3949
    - https://github.com/fieldsoftheworld/ftw-baselines/issues/117
  examples:
    - '- nothing provides __cuda needed by pytorch-2.1.0-cuda120py311_0'
    - __cuda >=12 , which is missing on the system.
    - '- feature:/linux-64::__cuda==11.4=0'
    - No candidates were found for __cuda *.
    - '- package cudatoolkit-11.0.3-h15472ef_6 has constraint __cuda >=11.0 conflicting with __cuda-10.2-0'
    - 'Virtual package ''__cuda'' does not match any of the available virtual packages on your machine: [__unix=0=0]'
    - 'jaxlib 0.6.0 would require __cuda *, for which no candidates were found.'
  near_misses:
    - 'virtual packages : __cuda=12.4=0'

- id: conda-cuda-package-not-found
  title: conda's channels have no fitting {package}
  match:
    - '(?:not available from current channels|ResolvePackageNotFound): (?:- \S+ ){0,12}?- (?:\w+::)?(?<package>cudatoolkit|pytorch-cuda|cudnn|cuda-[\w-]+|xformers|pytorch3d|faiss-gpu)'
    - nothing provides (?:requested )?(?<package>cudatoolkit|pytorch-cuda|cudnn|cuda-[\w-]+|libcu(?:blas|fft|sparse|solver)[\w-]*)
    - (?<package>cudatoolkit|pytorch-cuda|cuda-toolkit)[ \d.=*<>,]*does not exist \(perhaps a typo
  causes:
    - summary: its makers publish it for conda only on some systems, mostly Linux
      when: if(package ~ 'xformers|pytorch3d|faiss', 'yes', 'no')
      fix:
        text: >-
          Install {package} with pip or from source, or work in WSL 2. On Linux, add the channel
          that its install guide names.
    - summary: the channel that has it is not listed, or no such version exists
      when: if(package ~ 'xformers|pytorch3d|faiss', 'no')
      fix:
        text: >-
          Add -c conda-forge, or -c pytorch -c nvidia for pytorch-cuda. cudatoolkit ends at 11.8;
          later ones are cuda-toolkit with cuda-version. PyTorch 2.6 and later have no pytorch-cuda
          package: install them with pip.
    - summary: the platform has no CUDA packages
      when: if(near('osx-(?:arm)?64'), 'yes')
      fix:
        text: On macOS, remove the CUDA packages from the command or environment file.
  sources:
    - https://github.com/pytorch/pytorch/issues/58681
    - https://github.com/vt-vl-lab/3d-photo-inpainting/issues/120
    - https://github.com/XPixelGroup/DiffBIR/issues/25
  examples:
    - |-
      PackagesNotFoundError: The following packages are not available from current channels:

        - cudatoolkit=12.1
    - '- nothing provides cuda-cudart >=11.8,<12.0 needed by pytorch-cuda-11.8-h7e8668a_3'
    - pytorch-cuda 12.6**  does not exist (perhaps a typo or a missing channel).
  near_misses:
    - |-
      PackagesNotFoundError: The following packages are not available from current channels:

        - libcurl=99

- id: extension-wheel-download-failed
  title: the extension's setup.py cannot download its prebuilt wheel
  match:
    - 'Guessing wheel URL: \S+ (?:\S.* )?error: <urlopen error'
  causes:
    - summary: this machine does not reach GitHub, where the wheel is
      fix:
        text: >-
          Set https_proxy, or download the wheel at the address in the log elsewhere and install that
          file. Or build from source with the package's FORCE_BUILD variable set to TRUE, as in
          FLASH_ATTENTION_FORCE_BUILD.
  sources:
    - https://github.com/state-spaces/mamba/issues/55
  examples:
    - |
      Guessing wheel URL:  https://example.com/causal_conv1d-1.1.1-linux_x86_64.whl
      error: <urlopen error [Errno 110] Connection timed out>
  near_misses:
    - 'error: <urlopen error [Errno 110] Connection timed out>'

- id: launcher-torch-install
  title: the launcher's installation of PyTorch failed
  rank: vague
  match:
    - 'RuntimeError: Couldn''t install torch'
  causes:
    - summary: the PyTorch that it pins has no wheel for this Python
      fix:
        text: >-
          Install the 64-bit Python version that the project names, 3.10 for Stable Diffusion WebUI,
          delete its venv folder and start again.
    - summary: the download of several gigabytes broke off, or the disk is full
      fix:
        text: Run the command from the log by hand with --no-cache-dir, and read pip's error.
  sources:
    - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/3780
    - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/17295
  examples:
    - 'RuntimeError: Couldn''t install torch.'
  near_misses:
    - 'RuntimeError: Couldn''t install gfpgan.'

- id: extension-wheel-not-moved
  title: the extension's setup.py cannot move the wheel that it downloaded
  match:
    - 'Invalid cross-device link: ''\S+torch\d\S+\.whl'''
  causes:
    - summary: the temporary folder and pip's cache are on different file systems
      fix:
        text: >-
          Install with --no-cache-dir, or set TMPDIR to a folder beside pip's cache. Or download the
          wheel at the address in the log and install that file.
  sources:
    - https://github.com/Dao-AILab/flash-attention/issues/875
  examples:
    - 'error: [Errno 18] Invalid cross-device link: ''flash_attn-2.5.6+cu122torch2.2cxx11abiFALSE-cp310-cp310-linux_x86_64.whl'' -> ''/tmp/a.whl'''
  near_misses:
    - 'OSError: [Errno 18] Invalid cross-device link: ''a.txt'' -> ''/tmp/a.txt'''

- id: pip-cuda-extra-missing
  title: pip installed the package without its CUDA extra
  severity: warning
  match:
    - 'does not (?:provide the|have an) extra (?:named )?[''`](?:and-cuda|cuda[\w-]*)[''`]'
  causes:
    - summary: this release has no extra of that name, often because pip fell back to an old one
      fix:
        text: >-
          Check the name in the install guide, and upgrade pip and Python. JAX, and TensorFlow since
          2.11, have CUDA builds only for Linux; on Windows, use WSL 2.
  sources:
    - https://github.com/jax-ml/jax/issues/17634
  examples:
    - 'WARNING: jax 0.4.6 does not provide the extra ''cuda12_pip'''
  near_misses:
    - 'WARNING: typer 0.12.3 does not provide the extra ''all'''
