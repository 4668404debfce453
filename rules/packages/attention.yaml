# flash-attn, xFormers, SageAttention and FlashInfer.

- id: flash-attn-old-gpu
  title: FlashAttention does not run on this GPU
  match:
    - FlashAttention only supports (?:Ampere|Hopper) GPUs or newer
    - 'Expected is_sm(?:80|8x|90)(?: \|\| is_sm\w+)* to be true'
    - FlashAttention backward for head dim > \d+ requires A100
    - 'FATAL: FlashAttention requires building with sm version'
    - implementation='triton' is unsupported on this GPU generation
  causes:
    - summary: PyTorch's own attention picked a kernel that this GPU lacks, as 2.0.0 does for heads over 64
      when: >-
        if(line ~ 'Expected is_sm80(?: \|\| is_sm90)? to', 'yes', 'no')
      fix:
        text: >-
          Upgrade PyTorch, and flash-attn if the traceback ends in it. Or call
          torch.backends.cuda.enable_flash_sdp(False).
    - summary: >-
        FlashAttention 2 needs an Ampere GPU (RTX 30, A100) or newer, and version 3 needs Hopper
      fix:
        text: >-
          Turn it off: load the model with attn_implementation='sdpa' or 'eager', or use xFormers.
          If the machine mixes GPUs, hide the older ones with CUDA_VISIBLE_DEVICES.
    - summary: AlphaFold 3's Triton attention needs an Ampere GPU or newer
      when: line ~ 'GPU generation'
      fix:
        text: Pass --flash_attention_implementation=xla.
  sources:
    - https://github.com/Dao-AILab/flash-attention/blob/HEAD/csrc/flash_attn/flash_api.cpp
    - https://github.com/google-deepmind/alphafold3/issues/46
    - https://github.com/ssbuild/chatglm2_finetuning/issues/6
  examples:
    - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'
    - 'RuntimeError: Expected is_sm80 || is_sm90 to be true, but got false.'
    - 'RuntimeError: FlashAttention backward for head dim > 192 requires A100/A800 or H100/H800'
    - 'FATAL: FlashAttention requires building with sm version sm80-sm90, but was built for < 8.0!'
    - 'ValueError: implementation=''triton'' is unsupported on this GPU generation.'
  near_misses:
    - Using FlashAttention-2 backend.

- id: flash-attn-hopper-kernel
  title: FlashAttention 3's Hopper kernel was run on another GPU
  refines:
    cuda-invalid-argument: line ~ 'flash-attention.hopper'
    cuda-no-kernel-image: line ~ 'flash-attention.hopper'
  causes:
    - summary: xFormers picks it on Blackwell GPUs such as the RTX 50 series, where it cannot run
      fix:
        text: >-
          Turn xFormers off (--disable-xformers in ComfyUI) or uninstall it, and use PyTorch's
          sdpa attention. Or upgrade it, or rebuild it without FlashAttention 3.
  sources:
    - https://github.com/facebookresearch/xformers/issues/1323
    - https://github.com/facebookresearch/xformers/issues/1329
  examples:
    - 'CUDA error (/src/xformers/third_party/flash-attention/hopper/flash_fwd_launch_template.h:188): invalid argument'
  near_misses:
    - 'CUDA error (src/flash_fwd_launch_template.h:88): invalid argument'

- id: flash-attn-input
  title: FlashAttention does not take this input
  match:
    - FlashAttention (?:on Ampere/Ada cards )?only supports? fp16(?:,| and) bf16
    - FlashAttention (?:forward |backward )?only supports head dimension at most
    - 'RuntimeError: Only support head size \d'
    - 'This flash attention build does not support'
    - 'RuntimeError: query and (?:key|value) must have the same dtype'
    - 'Paged KV cache block size must be divisible by 256'
  causes:
    - summary: its paged cache works in blocks of 256 tokens
      when: if(line ~ 'Paged KV', 'yes', 'no')
      fix:
        text: >-
          Set the server's block size to 256, or choose another attention backend.
    - summary: part of the model, such as a norm or the rotary embedding, gives float32
      when: if(line ~ 'same dtype', 'yes', 'no')
      fix:
        text: >-
          Load the whole model in bfloat16 or float16 and run it under torch.autocast, or cast
          query, key and value to one dtype. Or use attn_implementation='sdpa'.
    - summary: the feature was left out when this copy was compiled, as in the one that vLLM ships
      when: line ~ 'build does not'
      fix:
        text: >-
          Choose another attention backend, or upgrade the server. For your own build, unset the
          FLASH_ATTENTION_DISABLE_ variables and rebuild.
    - summary: the attention heads have a size that its kernels do not cover
      when: line ~ 'head (?:dimension|size)'
      fix:
        text: Use attn_implementation='sdpa' or 'eager' for this model.
    - summary: the tensors are float32, or FP8 on a GPU or build without it
      when: line ~ 'fp16'
      fix:
        text: >-
          Load the model with dtype=torch.bfloat16 or torch.float16 (torch_dtype in older
          Transformers), or run it under torch.autocast. For float32, use
          attn_implementation='sdpa'.
    - summary: flash-attn was built for another PyTorch, if the tensors are in half precision already
      when: if(line ~ 'fp16', 'yes', 'no')
      fix:
        text: >-
          Rebuild it against the installed torch with FLASH_ATTENTION_FORCE_BUILD=TRUE. NVIDIA's
          containers have a PyTorch of their own, which the wheels do not fit.
  sources:
    - https://github.com/Dao-AILab/flash-attention/blob/HEAD/csrc/flash_attn/flash_api.cpp
    - https://github.com/Dao-AILab/flash-attention/issues/1290
    - https://github.com/Dao-AILab/flash-attention/issues/915
  examples:
    - 'RuntimeError: FlashAttention only support fp16 and bf16 data type'
    - log: 'RuntimeError: FlashAttention forward only supports head dimension at most 256'
      says: heads
    - 'RuntimeError: Only support head size 64, 128, and 256 for now'
    - 'RuntimeError: FlashAttention on Ampere/Ada cards only supports fp16 and bf16 data type'
    - log: |
        RuntimeError: This flash attention build does not support tanh softcapping.
      says: 'left out'
    - 'RuntimeError: query and key must have the same dtype'
    - 'RuntimeError: Paged KV cache block size must be divisible by 256'
  near_misses:
    - Flash Attention 2.0 only supports torch.float16 and torch.bfloat16 dtypes

- id: flash-attn-unavailable
  title: the model asks for FlashAttention, which is not usable here
  rank: symptom
  match:
    - FlashAttention ?\d has been toggled on, but it cannot be used
    - Flash Attention \d is not available on CPU
    - 'ModuleNotFoundError: No module named ''flash_attn(?:_interface|_3)?'''
    - 'not found in your environment: flash_attn'
    - Could not run 'flash_attn::\w+' with arguments from the 'CPU' backend
    - does not support Flash Attention \d(?:\.0)? yet
    - 'NameError: name ''_?flash_attn_\w*func'' is not defined'
    - '(?i)Error: (?:flash attention|flashattention|flash_attn)(?=\s?2?\sis\s(?:not\sinstalled|required))'
    - 'assert FLASH_ATTN_2_AVAILABLE (?:\^+ )?AssertionError'
    - 'Error: .{0,80}Make sure flash_attn is installed'
    - 'feature, the `flash-attn` package must be installed'
  unless: WARNING|[Ww]arning|Failed to import
  let:
    on_cpu: has(near('not available on CPU|from the ''CPU'' backend'))
  causes:
    - summary: the model is on the CPU, or PyTorch sees no GPU
      when: on_cpu
      fix:
        text: >-
          Load it with attn_implementation='sdpa' or 'eager', or move it to the GPU. If
          torch.cuda.is_available() is False, check CUDA_VISIBLE_DEVICES and install a CUDA build
          of PyTorch.
    - summary: FlashAttention 3 is a package of its own, for Hopper GPUs
      when: line ~ 'flash_attn_(?:interface|3)'
      fix:
        text: >-
          Build it in the hopper folder of the flash-attention repository, or select FlashAttention
          2 or sdpa.
    - summary: flash-attn is not installed, or its version does not fit
      when: not on_cpu and not line ~ 'does not support'
      fix:
        text: >-
          Load the model with attn_implementation='sdpa', which needs no extra package, or install
          the flash-attn build that matches your torch and CUDA.
        commands:
          - pip install flash-attn --no-build-isolation
    - summary: this model class has no FlashAttention code
      when: line ~ 'does not support'
      fix:
        text: Load it with attn_implementation='eager' or 'sdpa', or upgrade transformers.
    - summary: it is installed but fails to import, or cannot be installed here
      when: if(on_cpu or line ~ 'does not support', 'no')
      fix:
        text: >-
          Run python -c "import flash_attn" to see why. It needs an Ampere or newer GPU, and has
          official wheels only for Linux; elsewhere turn the option off, also in the model's
          config.json.
  sources:
    - transformers 4.44.2 transformers/modeling_utils.py
    - https://github.com/ace-step/ACE-Step-1.5/issues/105
    - https://github.com/huggingface/transformers/blob/HEAD/src/transformers/modeling_utils.py
    - https://github.com/Wan-Video/Wan2.1/issues/40
    - https://github.com/Pointcept/Pointcept/issues/479
    - https://github.com/comfyanonymous/ComfyUI/blob/HEAD/comfy/ldm/modules/attention.py
  examples:
    - log: >-
        ImportError: FlashAttention2 has been toggled on, but it cannot be used due to the
        following error: the package flash_attn seems to be not installed.
      says: not installed
    - log: 'ValueError: Flash Attention 2 is not available on CPU.'
      says: on the CPU
    - 'ModuleNotFoundError: No module named ''flash_attn'''
    - >-
      ImportError: This modeling file requires the following packages that were not found in your
      environment: flash_attn.
    - >-
      NotImplementedError: Could not run 'flash_attn::_flash_attn_forward' with arguments from the
      'CPU' backend.
    - log: 'ValueError: LlamaModel does not support Flash Attention 2.0 yet.'
      says: model class
    - 'NameError: name ''flash_attn_func'' is not defined'
    - 'AssertionError: Flash attention is not installed, but is required'
    - log: |
        ModuleNotFoundError: No module named 'flash_attn_interface'
      says: 'FlashAttention 3'
    - |
      assert FLASH_ATTN_2_AVAILABLE
      AssertionError
    - 'AssertionError: PointTransformerV3: Make sure flash_attn is installed.'
    - 'To use the `--use-flash-attention` feature, the `flash-attn` package must be installed first.'
  near_misses:
    - 'WARNING flash attention is off: ModuleNotFoundError: No module named ''flash_attn'''

- id: flash-attn-toolkit
  title: flash-attn cannot be built with this CUDA toolkit
  match:
    - FlashAttention(?:-3)? is only supported on CUDA (?<needed>\d+\.\d) and above
  causes:
    - summary: the nvcc that the build found is older than CUDA {needed}
      fix:
        text: >-
          Point CUDA_HOME and PATH at a newer toolkit that matches torch.version.cuda, or install a
          prebuilt wheel from the project's releases.
        commands:
          - nvcc --version
  sources:
    - https://github.com/Dao-AILab/flash-attention/blob/HEAD/setup.py
  examples:
    - 'RuntimeError: FlashAttention is only supported on CUDA 11.7 and above.'
  near_misses:
    - '"FlashAttention is only supported on CUDA {} and above. "'

- id: xformers-without-kernels
  title: xFormers has no CUDA kernels loaded
  match:
    - xFormers wasn't build with CUDA support
    - No such operator xformers::\w+
    - Could not run 'xformers::\w+' with arguments from the 'CUDA' backend
  causes:
    - summary: xFormers was built for another PyTorch, or without CUDA
      fix:
        text: >-
          Reinstall the xformers release that matches your torch, from the same CUDA index; from
          0.0.36 one wheel fits every PyTorch that it supports. Or turn it off or uninstall it:
          PyTorch 2 has efficient attention built in.
        commands:
          - python -m xformers.info
  sources:
    - xformers 0.0.28.post3 xformers/ops/fmha/common.py
    - https://github.com/kijai/ComfyUI-DepthAnythingV2/issues/27
  examples:
    - |-
      No operator found for `memory_efficient_attention_forward` with inputs:
          xFormers wasn't build with CUDA support
    - 'RuntimeError: No such operator xformers::efficient_attention_forward_cutlass'
    - >-
      NotImplementedError: Could not run 'xformers::efficient_attention_forward_cutlass' with
      arguments from the 'CUDA' backend.
  near_misses:
    - 'build.cuda_version: 1201'

- id: xformers-no-operator
  title: xFormers has no attention kernel for this call
  rank: symptom
  match:
    - No operator found for `memory_efficient_attention_\w+` with inputs
    - 'but your GPU has capability \(\d+, \d\) \(too (?:new|old)\)'
  causes:
    - summary: the tensors are on the CPU
      when: has(near('device=cpu \(supported'))
      fix:
        text: Move the model to the GPU, or turn xFormers off (XFORMERS_DISABLED=1 for DINOv2).
    - summary: the GPU is newer than this xFormers
      when: has(near('\(too new\)')) and not has(near('\(too old\)|device=cpu'))
      fix:
        text: >-
          Upgrade xformers together with torch, or uninstall it or turn it off (--disable-xformers
          in ComfyUI) so that PyTorch's sdpa attention is used.
    - summary: its kernels do not cover this GPU, dtype or head size
      fix:
        text: >-
          Read the reason listed under each kernel. Use float16, install the xformers release that
          matches your torch and GPU, or turn it off and use PyTorch's scaled_dot_product_attention
          (sdpa).
  sources:
    - xformers 0.0.28.post3 xformers/ops/fmha/dispatch.py
    - https://github.com/kijai/ComfyUI-DepthAnythingV2/issues/27
    - https://github.com/unslothai/unsloth/issues/4200
  examples:
    - log: |-
        NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:
        `cutlassF` is not supported because:
            device=cpu (supported: {'cuda'})
      says: on the CPU
    - 'requires device with capability <= (9, 0) but your GPU has capability (12, 0) (too new)'
  near_misses:
    - Using xformers cross attention

- id: attention-built-for-other-gpu
  title: the memory-efficient attention kernel was built for another GPU
  match:
    - 'FATAL: (?:this function|kernel \S+) is for sm\d+(?:-sm\d+)?, but was built for sm\d+'
  causes:
    - summary: >-
        PyTorch or xFormers is older than the GPU, and fell back to code for an old architecture
      fix:
        text: >-
          Upgrade PyTorch, and xformers with it, to a build for this GPU; the RTX 50 series needs
          the cu128 build or later.
  sources:
    - https://github.com/RVC-Boss/GPT-SoVITS/issues/2388
  examples:
    - 'FATAL: this function is for sm80, but was built for sm370'
  near_misses:
    - this function is for sm80 and later

- id: xformers-mismatch
  title: xFormers was built for another PyTorch
  severity: warning
  match:
    - xFormers can't load C\+\+/CUDA extensions
  causes:
    - summary: a CPU-only build of PyTorch has replaced the CUDA one
      when: has(near('you have \S+\+cpu'))
      fix:
        text: >-
          Reinstall torch and xformers together from PyTorch's index for your CUDA, which pip takes
          with --index-url.
    - summary: >-
        its compiled kernels fit one PyTorch build only[[, here {near('PyTorch (\S+) with CUDA')}]]
      fix:
        text: >-
          Ignore this if the program does not use xFormers. Otherwise reinstall the xformers release
          that matches your torch, from the same CUDA index. From 0.0.34, which needs PyTorch 2.10,
          a wheel also fits later releases.
        commands:
          - python -m xformers.info
  sources:
    - https://github.com/invoke-ai/InvokeAI/issues/5065
    - https://github.com/facebookresearch/xformers/blob/HEAD/xformers/_cpp_lib.py
    - https://github.com/yangjianxin1/Firefly/issues/258
  examples:
    - log: |
        WARNING[XFORMERS]: xFormers can't load C++/CUDA extensions. xFormers was built for:
            PyTorch 2.1.0+cu121 with CUDA 1201 (you have 2.1.0+cpu)
      says: CPU-only
    - 'WARNING[XFORMERS]: xFormers can''t load C++/CUDA extensions. xFormers was built for:'
  near_misses:
    - 'xformers version: 0.0.28'

- id: xformers-flash-attn-version
  title: xFormers rejects the installed flash-attn
  match:
    - 'ImportError: Requires Flash-Attention version >='
  causes:
    - summary: each xformers release accepts a narrow range of flash-attn versions
      fix:
        text: >-
          Install a flash-attn version in the range that the message gives, or upgrade xformers
          with its torch, or uninstall the one that you do not need.
  sources:
    - xformers 0.0.28.post3 xformers/ops/fmha/flash.py
  examples:
    - 'ImportError: Requires Flash-Attention version >=2.7.1,<=2.7.4 but got 2.8.0.'
  near_misses:
    - Using Flash-Attention version 2.7.4

- id: xformers-no-triton
  title: xFormers runs without Triton
  severity: note
  match:
    - A matching Triton is not available, some optimizations will not be enabled
  causes:
    - summary: Triton is optional, and is not installed by default on Windows
      fix:
        text: >-
          Ignore this and the traceback that follows it. If you want those kernels on Windows,
          install triton-windows.
  sources:
    - https://github.com/facebookresearch/xformers/blob/HEAD/xformers/__init__.py
  examples:
    - A matching Triton is not available, some optimizations will not be enabled
  near_misses:
    - 'Requirement already satisfied: triton==3.1.0'

- id: sageattention-kernel
  title: SageAttention has no kernel for this GPU
  rank: symptom
  match:
    - SM\d\d kernel is not available\.
    - cannot import name 'sageattn_\w+' from 'sageattention'
    - 'ModuleNotFoundError: No module named ''sageattention'''
    - 'ValueError: Unsupported CUDA architecture: sm\d+'
    - 'feature, the `sageattention` package must be installed'
  unless: WARNING|[Ww]arning
  causes:
    - summary: it is missing, is version 1, or was built for another PyTorch or GPU
      fix:
        text: >-
          Install the SageAttention 2 wheel that matches your torch and CUDA, or rebuild it from a
          clean folder on this GPU. It needs Ampere or newer. Or select sdpa attention instead.
  sources:
    - https://github.com/thu-ml/SageAttention/issues/173
    - https://github.com/thu-ml/SageAttention/issues/158
    - https://github.com/thu-ml/SageAttention/blob/HEAD/sageattention/core.py
    - https://github.com/comfyanonymous/ComfyUI/blob/HEAD/comfy/ldm/modules/attention.py
    - https://github.com/Haoming02/sd-webui-forge-classic/issues/627
  examples:
    - >-
      AssertionError: SM89 kernel is not available. Make sure you GPUs with compute capability 8.9.
    - 'ImportError: cannot import name ''sageattn_qk_int8_pv_fp16_triton'' from ''sageattention'''
    - 'ModuleNotFoundError: No module named ''sageattention'''
    - 'ValueError: Unsupported CUDA architecture: sm75'
    - 'To use the `--use-sage-attention` feature, the `sageattention` package must be installed first.'
    - 'Error running sageattn: SM89 kernel is not available.  attention.py :: ERROR'
  near_misses:
    - Using sage attention

- id: flashinfer-architecture
  title: the attention kernels do not support the GPU that was detected
  match:
    - FlashInfer requires (?:GPUs with )?sm75
    - SGLang only supports sm75 and above
    - No supported CUDA architectures found for major versions
  causes:
    - summary: the GPU is older than Turing, or the architecture list or toolkit leaves it out
      fix:
        text: >-
          On Turing or newer, set TORCH_CUDA_ARCH_LIST and FLASHINFER_CUDA_ARCH_LIST to the GPU's
          own capability, and use a toolkit new enough for it. On older GPUs choose another
          attention backend or server.
  sources:
    - flashinfer-python 0.7.8.post1 flashinfer/jit/core.py
    - sglang 1.0.1 sglang/srt/model_executor/model_runner_components/load_model_utils.py
  examples:
    - 'RuntimeError: FlashInfer requires GPUs with sm75 or higher'
    - 'RuntimeError: SGLang only supports sm75 and above.'
    - 'RuntimeError: No supported CUDA architectures found for major versions [12].'
  near_misses:
    - Using FlashInfer for top-p & top-k sampling.

- id: flashinfer-version
  title: FlashInfer's packages have different versions
  match:
    - flashinfer-(?<part>cubin|jit-cache) version \(\S+\) does not match flashinfer version
  causes:
    - summary: flashinfer-{part} was not upgraded together with flashinfer-python
      fix:
        text: Install the same version of both, or uninstall flashinfer-{part}.
  sources:
    - flashinfer-python 0.7.8.post1 flashinfer/jit/env.py
  examples:
    - 'RuntimeError: flashinfer-cubin version (0.5.2) does not match flashinfer version (0.5.3).'
  near_misses:
    - Successfully installed flashinfer-cubin-0.5.3

- id: flashinfer-workspace
  title: FlashInfer's workspace is too small for this batch
  match:
    - (?:Failed to allocate|Buffer overflow when allocating) memory for batch_\w+ with size
  causes:
    - summary: the workspace has a fixed size, which models with many heads or long batches exceed
      fix:
        text: >-
          Enlarge it with SGLANG_FLASHINFER_WORKSPACE_SIZE or
          VLLM_FLASHINFER_WORKSPACE_BUFFER_SIZE, in bytes. Or lower the batch size, upgrade the
          server, or choose another attention backend.
  sources:
    - flashinfer-python 0.7.8.post1 flashinfer/data/include/flashinfer/allocator.h
    - https://github.com/sgl-project/sglang/issues/1323
  examples:
    - 'RuntimeError: Failed to allocate memory for batch_prefill_tmp_v with size 450494464 and alignment 16 in AlignedAllocator'
  near_misses:
    - Failed to allocate memory for buffer with size 64

- id: flashinfer-jit-failed
  title: FlashInfer could not compile its kernels
  rank: vague
  match:
    - Could not find nvcc and default cuda_home=
    - 'RuntimeError: Ninja build failed\.'
  needs: line ~ 'nvcc' or has(near('flashinfer'))
  causes:
    - summary: >-
        it compiles on first use, and the CUDA toolkit is missing, incomplete or too old for the GPU
      fix:
        text: >-
          Point CUDA_HOME at a full toolkit that matches torch.version.cuda, and delete
          ~/.cache/flashinfer. Or install the prebuilt flashinfer-jit-cache, or choose another
          attention backend.
  sources:
    - flashinfer-python 0.7.8.post1 flashinfer/jit/cpp_ext.py
  examples:
    - 'RuntimeError: Could not find nvcc and default cuda_home=''/usr/local/cuda'' doesn''t exist'
    - |
      File "flashinfer/jit/cpp_ext.py", line 260, in run_ninja
      RuntimeError: Ninja build failed. Ninja output:
  near_misses:
    - 'RuntimeError: Ninja build failed.'

- id: deep-gemm-failed
  title: DeepGEMM cannot run this matrix product
  rank: vague
  match:
    - 'Assertion error \(?\S{0,200}?(?:deepgemm|deep_gemm|csrc/(?:jit_kernels|jit/|apis/|utils/layout))'
    - 'name ''deep_gemm'' is not defined'
  follows: [nvcc-*, cuda-*]
  causes:
    - summary: DeepGEMM has no kernels for this GPU; it is written for Hopper and the B200
      fix:
        text: >-
          Switch it off with VLLM_USE_DEEP_GEMM=0 or SGLANG_ENABLE_JIT_DEEPGEMM=0, or choose another
          backend for the model.
    - summary: its version is not the one that the server was written for
      when: if(line ~ 'Assertion', 'yes')
      fix:
        text: >-
          Install the commit that the server pins, or upgrade both.
    - summary: its run-time compiler found no nvcc, or an old one
      fix:
        text: >-
          Set CUDA_HOME to a toolkit of 12.9 or later.
  sources:
    - https://github.com/deepseek-ai/DeepGEMM/issues/140
    - https://github.com/sgl-project/sglang/issues/37105
    - https://github.com/sgl-project/sglang/issues/13468
  examples:
    - 'RuntimeError: Failed: Assertion error csrc/utils/layout.hpp:57 ''Unknown recipe'''
    - 'NameError: name ''deep_gemm'' is not defined'
  near_misses:
    - 'Assertion error (src/parser.cc:12): unexpected token'

- id: nunchaku-format
  title: the Nunchaku model or settings do not suit this GPU
  match:
    - 'Please use "(?:fp4|int4)" quantization for'
    - 'Assertion (?:failed: |`)this->shape\.dataExtent == other'
    - 'isTypeMatch<half_t>\(_in_feats'
    - 'Assertion failed: m > 0 && m <= 8, file'
    - 'Assertion (?:failed: |`)wscales\.dtype\(\) =='
    - 'Assertion (?:failed: |`)rotary_emb\.shape\[0\] \* rotary_emb'
  causes:
    - summary: this release of Nunchaku does not take the batch or image size for this model
      when: if(line ~ 'rotary_emb', 'yes', 'no')
      fix:
        text: >-
          Try a batch of 1, and update Nunchaku and its nodes together.
    - summary: its kernel takes a batch of at most 8
      when: line ~ 'm <= 8'
      fix:
        text: Lower the batch size.
    - summary: RTX 20 and other Turing GPUs lack bfloat16
      when: line ~ 'isTypeMatch'
      fix:
        text: Choose float16 in the loader, and a model that supports these GPUs.
    - summary: >-
        FP4 models are for Blackwell GPUs such as the RTX 50 series, and INT4 models for older ones
      fix:
        text: >-
          Download the fp4 or int4 file that fits your GPU, and update Nunchaku and its nodes
          together. Hopper GPUs such as the H100 run neither.
  sources:
    - https://github.com/nunchux-ai/nunchaku/issues/212
    - https://github.com/nunchux-ai/nunchaku/issues/447
    - https://github.com/nunchux-ai/ComfyUI-nunchaku/issues/471
    - https://github.com/nunchux-ai/nunchaku/issues/218
    - https://github.com/Haoming02/sd-webui-forge-classic/issues/535
    - https://github.com/nunchux-ai/nunchaku/issues/878
  examples:
    - 'Please use "fp4" quantization for Blackwell GPUs.'
    - 'Assertion failed: this->shape.dataExtent == other.shape.dataExtent, file src\Tensor.h, line 371'
    - 'Assertion failed: isTypeMatch<half_t>(_in_feats.dtype()), file gemv_awq.cu, line 254'
    - 'Assertion failed: m > 0 && m <= 8, file gemv_awq.cu, line 276'
    - 'Assertion failed: wscales.dtype() == Tensor::FP8_E4M3, file nunchaku\src\kernels\zgemm\gemm_w4a4_launch_impl.cuh, line 147'
    - 'Assertion failed: rotary_emb.shape[0] * rotary_emb.shape[1] == M, file gemm_w4a4_launch_impl.cuh, line 353'
  near_misses:
    - 'Loading weights from svdq-int4-flux.1-dev'

- id: sageattention-head-size
  title: SageAttention does not take the head size of this model
  match:
    - 'headdim should be in \[64, 96, 128\]'
  causes:
    - summary: it was turned on for every model, and its kernels cover only three sizes
      fix:
        text: >-
          Run this model without it: drop --use-sage-attention, or select sdpa. A current ComfyUI
          falls back by itself.
  sources:
    - https://github.com/xinsir6/ControlNetPlus/issues/82
    - https://github.com/modelscope/DiffSynth-Studio/issues/403
  examples:
    - 'AssertionError: headdim should be in [64, 96, 128].'
  near_misses:
    - 'headdim = 64'
