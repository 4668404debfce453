# GPU packages whose versions must agree.

- id: package-built-for-other-torch
  title: a package was built for another PyTorch or CUDA than the installed one
  match:
    - was built using (?:PyTorch|CUDA) \S+ But you are using
    - Framework \w+ installed with version \S+ but found version
    - 'Failed to import libnatten'
  causes:
    - summary: >-
        the framework changed after {log.package|the package} was compiled, or the wheel is for
        another one
      fix:
        text: >-
          Install the wheel that matches your PyTorch and CUDA, or reinstall with --no-cache-dir so
          that it is rebuilt. Or go back to the version that it was built for.
  sources:
    - https://github.com/k2-fsa/k2/blob/HEAD/k2/python/k2/__init__.py
    - https://github.com/horovod/horovod/blob/HEAD/horovod/common/exceptions.py
    - https://github.com/LMMMEng/OverLoCK/issues/5
  examples:
    - |
      ImportError: k2 was built using CUDA 11.7
      But you are using CUDA 11.8 to run it.
    - 'HorovodVersionMismatchError: Framework pytorch installed with version 1.9.0 but found version 1.10.0.'
    - log: |
        ImportError: Failed to import libnatten. This could be due to an invalid/incomplete install.
      says: NATTEN|natten
  near_misses:
    - k2 was built using CUDA 11.7

- id: mmcv-version
  title: the installed MMCV is outside the range that this toolbox accepts
  match:
    - MMCV==\S+ is used but incompatible
  causes:
    - summary: each OpenMMLab release works with a few versions of MMCV
      fix:
        text: >-
          Uninstall mmcv and mmcv-full, then mim install a version in the range shown (named
          mmcv-full before 2.0). It is compiled from source unless a wheel matches your torch and
          CUDA.
  sources:
    - https://github.com/open-mmlab/mmdetection/blob/HEAD/mmdet/__init__.py
  examples:
    - 'AssertionError: MMCV==2.2.0 is used but incompatible. Please install mmcv>=2.0.0rc4, <2.2.0.'
  near_misses:
    - 'MMCV: 2.1.0'

- id: pip-torch-pin-conflict
  title: '{package} needs another version of PyTorch'
  severity: warning
  match:
    - \b(?<package>xformers|torchvision|torchaudio|vllm) \S+ requires torch==(?<version>[\d.]+)\S*, but you(?:'ll)? have torch
  needs: >-
    log.pasted or line ~ 'xformers|vllm' or log.gpu_context or has(near('\+cu\d'))
  causes:
    - summary: its compiled kernels fit only PyTorch {version}
      fix:
        text: >-
          Install torch and {package} in one command, from the same CUDA index, so that pip picks
          releases that match. Or go back to torch {version}.
  sources:
    - https://github.com/facebookresearch/xformers/issues/1052
  examples:
    - xformers 0.0.22 requires torch==2.0.1, but you have torch 2.1.0 which is incompatible.
  near_misses:
    - requests 2.31.0 requires idna==3.4, but you have idna 2.0

- id: extension-signature-mismatch
  title: the Python code does not match the compiled GPU extension
  match:
    - 'TypeError: (?:causal_conv1d_\w+|(?:varlen_)?[fb]wd|rasterize_gaussians\w*|selective_scan\w*)\(\): incompatible function arguments'
    - cannot import name '\w+' from 'flash_attn\b
    - 'Error: No module named ''flash_attn\.\w+'
    - GaussianRasterizationSettings\.__new__\(\) (?:got an unexpected|missing)
    - 'TypeError: _?flash_attn_\w+\(\) (?:got an unexpected keyword|missing \d+ required|takes \w+)'
    - '(?:too many|not enough) values to unpack \(expected (?<unpacked>[45678])\b'
  unless: WARNING|[Ww]arning
  needs: >-
    not has(unpacked) or has(above('(?:unpad_input|flash_attn_\w*cuda\.\w+)\(.*\n(?:\W*\n)?.*\z'))
  causes:
    - summary: flash-attn's unpad_input returns five values since 2.7, and returned four before
      when: if(has(unpacked) and has(near('unpad_input')), 'yes', 'no')
      fix:
        text: >-
          Take its first four values with [:4], or install the flash-attn that the project pins.
    - summary: mamba-ssm and causal-conv1d are from releases that do not go together
      when: line ~ 'causal_conv1d|selective_scan'
      fix:
        text: >-
          Install the causal-conv1d and mamba-ssm versions that the project pins, or upgrade both;
          1.1.1 of each is a pair that old projects use.
    - summary: the code was written for another release of flash-attn
      when: line ~ 'flash_attn' or has(unpacked)
      fix:
        text: >-
          Install the version that the project pins. Version 2 renamed flash_attn_unpadded_* to
          flash_attn_varlen_* and removed flash_attn.flash_attention.
    - like: extension-fork
      summary: another release or fork of {log.package|the extension} is installed
  sources:
    - https://github.com/bowang-lab/U-Mamba/issues/21
    - https://github.com/hustvl/Vim/issues/95
    - https://github.com/ArcInstitute/evo2/issues/70
    - https://github.com/microsoft/LLaVA-Rad/issues/17
  examples:
    - log: 'TypeError: causal_conv1d_fwd(): incompatible function arguments. The following argument types are supported:'
      says: causal-conv1d
    - 'TypeError: varlen_fwd(): incompatible function arguments.'
    - 'ImportError: cannot import name ''flash_attn_unpadded_func'' from ''flash_attn.flash_attn_interface'''
    - 'ModuleNotFoundError: No module named ''flash_attn.flash_attention'''
    - 'TypeError: GaussianRasterizationSettings.__new__() got an unexpected keyword argument ''antialiasing'''
    - 'TypeError: flash_attn_func() got an unexpected keyword argument ''window_size'''
    - log: |
        x, indices, cu_lens, max_s = unpad_input(qkv, key_padding_mask)
        ValueError: too many values to unpack (expected 4)
      says: 2\.7
  near_misses:
    - 'TypeError: imread(): incompatible function arguments.'

- id: torch-too-old
  title: this PyTorch is too old to have {name}
  match:
    - module 'torch(?:\.cuda|\.amp|\.backends\.cuda|\.cuda\.amp)?' has no attribute '(?<name>amp|autocast|GradScaler|custom_fwd|float[48]_\w+|OutOfMemoryError|mem_get_info|is_bf16_supported|sdp_kernel|enable_\w+_sdp)'
    - No module named '(?<name>torch\.cuda\.amp)'
    - cannot import name '(?<name>GradScaler|autocast|amp)' from 'torch\.(?:amp|cuda)
    - 'scaled_dot_product_attention\(\) got an unexpected keyword argument ''(?<name>enable_gqa|scale)'''
    - '(?<name>allow_fp16_accumulation) is not available in this version|Unknown attribute (?<name>allow_fp16_accumulation)'
  causes:
    - summary: the faster float16 accumulation came with PyTorch 2.7
      when: if(line ~ 'fp16_accumulation', 'yes', 'no')
      fix:
        text: >-
          Choose fp16 in place of fp16_fast, or turn fp16 accumulation off. Or upgrade PyTorch to
          2.7 or later.
    - summary: the code uses a GPU feature of a later release
      fix:
        text: >-
          Upgrade PyTorch: torch.cuda.amp needs 1.6, the first float8 types 2.1, and
          torch.amp.GradScaler 2.3; float8_e8m0fnu and float4 came much later. Or install an older
          version of the library that uses it.
  sources:
    - https://github.com/kijai/ComfyUI-CogVideoXWrapper/issues/12
    - https://github.com/alanqrwang/keymorph/issues/11
    - https://github.com/kijai/ComfyUI-WanVideoWrapper/issues/446
    - https://github.com/kijai/ComfyUI-WanVideoWrapper/issues/68
  examples:
    - 'AttributeError: module ''torch.cuda'' has no attribute ''amp'''
    - 'AttributeError: module ''torch'' has no attribute ''float8_e4m3fn'''
    - 'ModuleNotFoundError: No module named ''torch.cuda.amp'''
    - 'ImportError: cannot import name ''GradScaler'' from ''torch.amp'''
    - 'AttributeError: module ''torch'' has no attribute ''float4_e2m1fn_x2'''
    - 'TypeError: scaled_dot_product_attention() got an unexpected keyword argument ''enable_gqa'''
    - 'ValueError: torch.backends.cuda.matmul.allow_fp16_accumulation is not available in this version of torch'
  near_misses:
    - 'AttributeError: module ''torch'' has no attribute ''tensr'''

- id: framework-cudnn-differs
  title: cuDNN is not the version that the framework was built with
  severity: warning
  match:
    - The installed Paddle is compiled with CUDNN
    - 'cuDNN lib mismatch: linked-against'
  causes:
    - summary: another cuDNN comes first on the library path
      fix:
        text: >-
          A small difference is usually harmless. If the run fails, install the cuDNN version that
          it was compiled with and put it first on LD_LIBRARY_PATH or PATH.
  sources:
    - https://github.com/PaddlePaddle/Paddle/issues/18807
    - https://github.com/apache/mxnet/blob/HEAD/src/base.cc
  examples:
    - 'WARNING: device: 0. The installed Paddle is compiled with CUDNN 8.2, but CUDNN version in your machine is 7.6'
    - 'src/base.cc:80: cuDNN lib mismatch: linked-against version 8005 != compiled-against version 8004.'
  near_misses:
    - 'device: 0, cuDNN Version: 8.2.'

- id: pip-torch-unresolvable
  title: the requirements pin a version that {package} was not built for
  match:
    - \b(?<package>xformers|vllm|torchvision(?= \S+\+cu)|torchaudio(?= \S+\+cu)) \S+ depends on torch==
    - 'Because (?:all versions of )?(?<package>torch\w*|xformers|vllm|flash-attn)==\S+ depends on (?:torch|cuda-|nvidia-|triton)'
  causes:
    - summary: each release of {package} needs exactly one version of torch and of the CUDA packages
      fix:
        text: >-
          Drop one of the pins so that pip picks a pair that matches, and take both from the same
          CUDA index.
  sources:
    - https://github.com/bytedance/MVDream-threestudio/issues/29
    - https://github.com/VisoMasterFusion/VisoMaster-Fusion/issues/261
  examples:
    - |
      The conflict is caused by:
        The user requested torch==2.0.0
        xformers 0.0.26.post1 depends on torch==2.3.0
    - 'Because torch==2.11.0+cu130 depends on cuda-toolkit[cublas]==13.0.2 and you require cuda-toolkit==13.2.1'
  near_misses:
    - timm 0.9.2 depends on torch>=1.7

- id: binding-registered-twice
  title: two compiled packages clash in one process
  match:
    - 'generic_type: (?:type "\w+" is already registered|cannot initialize type "\w+": an object with that name)'
    - 'into a Python object \(type not registered yet'
  needs: log.gpu_context or has(near('DeviceProperties|spconv|cumm|tv::Tensor|ExternalAllocator'))
  causes:
    - summary: the GPU builds of Paddle and PyTorch define the same type
      when: line ~ 'DeviceProperties'
      fix:
        text: >-
          Run them in separate processes, or install the CPU build of one. Newer releases of both
          may go together.
    - summary: spconv and cumm are installed in several variants, or do not match
      when: has(near('spconv|cumm|tv::Tensor|ExternalAllocator'))
      fix:
        text: >-
          Uninstall every spconv and cumm package that pip lists, then install the one spconv wheel
          for your CUDA, which brings its cumm.
    - summary: >-
        the module is loaded twice: from two copies, or again after a failed import
      fix:
        text: >-
          Restart Python and read the first error. Keep one copy of the package, and rebuild it
          against the installed PyTorch.
  sources:
    - https://github.com/PaddlePaddle/Paddle/issues/56812
    - https://github.com/traveller59/spconv/issues/630
    - https://github.com/lightningpixel/modly/issues/237
  examples:
    - 'ImportError: generic_type: type "_gpuDeviceProperties" is already registered!'
    - 'ImportError: arg(): could not convert default argument ''workspace: tv::Tensor'' in function ''f'' into a Python object (type not registered yet?)'
  near_misses:
    - 'ImportError: generic_type: type "InterpreterWrapper" is already registered!'
