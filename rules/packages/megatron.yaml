# Megatron, Transformer Engine and Apex.

- id: transformer-engine-incomplete
  title: Transformer Engine's compiled parts are not installed
  match:
    - Found empty `transformer-engine` meta package
    - No module named 'transformer_engine_(?:torch|jax|extensions)'
  unless: WARNING|[Ww]arning
  causes:
    - summary: it was installed without the extra for your framework
      fix:
        text: >-
          Install it with that extra; the build needs nvcc and the cuDNN headers. If you do not
          use it, uninstall it.
        commands:
          - pip install --no-build-isolation "transformer-engine[pytorch]"
  sources:
    - transformer-engine 2.22.0 transformer_engine/common/__init__.py
  examples:
    - 'RuntimeError: Found empty `transformer-engine` meta package installed.'
    - 'ModuleNotFoundError: No module named ''transformer_engine_torch'''
  near_misses:
    - Successfully installed transformer_engine_torch-2.8.0

- id: transformer-engine-no-attention
  title: Transformer Engine has no attention backend for this call
  match:
    - No dot product attention (?:backend is available|support) for the provided inputs
  causes:
    - summary: the backend that was chosen is missing, or lacks this GPU, head size, mask or dtype
      fix:
        text: >-
          Run with NVTE_DEBUG=1 NVTE_DEBUG_LEVEL=2 to see why each is ruled out. Use
          --attention-backend auto and unset NVTE_FLASH_ATTN and NVTE_FUSED_ATTN; install a
          flash-attn version that it supports, or a newer cuDNN.
  sources:
    - transformer-engine 2.22.0 transformer_engine/pytorch/attention/dot_product_attention/dot_product_attention.py
  examples:
    - 'ValueError: No dot product attention backend is available for the provided inputs.'
  near_misses:
    - Running with FusedAttention backend

- id: transformer-engine-cudnn
  title: cuDNN failed in Transformer Engine's fused attention
  rank: symptom
  match:
    - 'fused_attn\w*\.(?:cu|cpp):\d+ in function .{1,80}?: cuDNN Error'
  follows: [cudnn-version-*]
  unless: SUBLIBRARY
  causes:
    - summary: this cuDNN does not suit Transformer Engine, or lacks a kernel for the shape
      fix:
        text: >-
          Set NVTE_FUSED_ATTN=0 (--attention-backend flash in Megatron) to use flash-attn instead.
          Or upgrade cuDNN and Transformer Engine together, with one cuDNN and NVRTC on the
          library path.
  sources:
    - https://github.com/NVIDIA/TransformerEngine/issues/651
    - https://github.com/NVIDIA/Megatron-LM/issues/1882
  examples:
    - 'RuntimeError: fused_attn_f16_arbitrary_seqlen.cu:373 in function operator(): cuDNN Error: CUDNN_BACKEND_OPERATION failed'
  near_misses:
    - Building CUDA object fused_attn_f16_arbitrary_seqlen.cu.o

- id: apex-amp-missing
  title: the installed apex has no amp
  match:
    - cannot import name 'amp' from 'apex'
    - cannot import name 'UnencryptedCookieSessionFactoryConfig'
    - Please install apex from
    - module 'apex' has no attribute 'amp'
  needs: has(near('\bapex\b'))
  causes:
    - summary: pip install apex gives an unrelated package, not NVIDIA's
      when: if(line ~ 'Cookie', 'yes')
      fix:
        text: Uninstall it, and build Apex from NVIDIA's repository.
    - summary: NVIDIA's Apex has dropped amp, or its checkout hides the installed package
      when: if(line ~ 'Cookie|Please install', 'no')
      fix:
        text: >-
          Use torch.amp instead, or uninstall apex if it is only imported when present. Old code
          needs Apex 25.05 or older, built from source.
    - summary: NVIDIA's Apex is not installed
      when: line ~ 'Please install'
      fix:
        text: >-
          Build it from NVIDIA's repository (the apex on the package index is unrelated), or run
          without --fp16.
  sources:
    - https://github.com/NVIDIA/apex/blob/HEAD/README.md
  examples:
    - 'ImportError: cannot import name ''amp'' from ''apex'' (unknown location)'
    - |
      File "apex/__init__.py", line 13
      ImportError: cannot import name 'UnencryptedCookieSessionFactoryConfig' from 'pyramid.session'
    - log: 'ImportError: Please install apex from https://www.github.com/nvidia/apex to use fp16 training.'
      says: not installed
    - 'AttributeError: module ''apex'' has no attribute ''amp'''
  near_misses:
    - 'ImportError: cannot import name ''UnencryptedCookieSessionFactoryConfig'' from ''pyramid.session'''

- id: megatron-max-connections
  title: Megatron's overlap of communication needs one CUDA queue
  match:
    - environment variable CUDA_DEVICE_MAX_CONNECTIONS to 1(?! for)
  needs: line ~ 'Error'
  causes:
    - summary: CUDA_DEVICE_MAX_CONNECTIONS is not 1
      fix:
        text: Set CUDA_DEVICE_MAX_CONNECTIONS=1 on every node before the job starts.
  sources:
    - https://github.com/verl-project/verl/pull/7040
  examples:
    - 'RuntimeError: Using async gradient all reduce requires setting the environment variable CUDA_DEVICE_MAX_CONNECTIONS to 1'
  near_misses:
    - it is recommended to set the environment variable CUDA_DEVICE_MAX_CONNECTIONS to 1 for maximum speedup

- id: transformer-engine-check-failed
  title: Transformer Engine failed one of its own checks
  rank: vague
  match:
    - 'transformer_engine/\S{1,120}:\d+ in function \w+: (?:Assertion failed|Unable|Unsupported|Invalid)'
  follows: [cuda-*, cublas-*, cudnn-*]
  causes:
    - summary: the wheel was built for a newer CUDA than the driver or the runtime that is loaded
      when: line ~ 'entry point'
      fix:
        text: >-
          Install the release that matches the CUDA of your PyTorch, build it from source, or update
          the driver.
    - summary: a tensor is empty or on the CPU, or has a shape or type that the kernel does not take
      fix:
        text: >-
          The text after the condition says which. FP8 needs dimensions that are multiples of 16.
    - summary: this release does not support the recipe on this GPU or CUDA
      fix:
        text: >-
          Upgrade Transformer Engine, or turn FP8 off.
  sources:
    - https://github.com/NVIDIA/TransformerEngine/issues/2258
    - https://github.com/NVIDIA/TransformerEngine/issues/935
  examples:
    - 'transformer_engine/common/transformer_engine.cpp:39 in function CheckInputTensor: Assertion failed: t.data.dptr != nullptr. Input x is not allocated!'
  near_misses:
    - 'File "transformer_engine/pytorch/module/linear.py", line 552, in backward'

- id: transformer-engine-no-toolkit
  title: Transformer Engine cannot find {file}
  match:
    - Command .ldconfig -p \| grep .(?<file>lib(?:nvrtc|curand))\W+ returned non-zero
  causes:
    - summary: it looks in CUDA_HOME and the loader's cache, and a toolkit from conda or pip is in neither
      fix:
        text: >-
          Set CUDA_HOME to the folder whose lib holds {file}, such as $CONDA_PREFIX, or install the
          CUDA toolkit.
  sources:
    - https://github.com/ArcInstitute/evo2/issues/99
  examples:
    - "subprocess.CalledProcessError: Command 'ldconfig -p | grep 'libnvrtc'' returned non-zero exit status 1."
  near_misses:
    - "subprocess.CalledProcessError: Command 'ldconfig -p | grep 'libssl'' returned non-zero exit status 1."
