# Optional kernels that are missing, where the program goes on without them.

- id: attention-package-skipped
  title: an optional attention package is not in use
  severity: warning
  match:
    - '(?i)(?:flash[ _-]?att(?:n|ention)|sage[ _-]?att(?:n|ention)|xformers)[ -]?\d?`? (?:package )?(?:is )?not (?:installed|available)'
    - 'import flash_attn (?:\w+ )?fail, please install FlashAttention'
    - '`flash-attention` package not found, consider installing'
    - 'o module ''xformers''\. Proce(?:eding|ssing) without'
    - 'Your Flash Attention 2 installation seems to be broken'
    - 'Supported flash-attn versions are'
  unless: >-
    (?:Error|Exception|ERROR|FATAL|error)[]:]|\bERROR\b|\[E\]
  causes:
    - summary: these fused layers are not in flash-attn's wheel
      when: if(line ~ 'rms_norm|rotary', 'yes', 'no')
      fix:
        text: >-
          This is harmless, and costs a little speed. To have them, run pip install
          --no-build-isolation . in csrc/layer_norm or csrc/rotary of the source of your flash-attn
          release. Recent releases have no csrc/rotary.
    - summary: the installed flash-attn does not fit
      when: if(line ~ 'broken|versions are', 'yes', 'no')
      fix:
        text: >-
          You can ignore this, as other attention code runs instead. For full speed, install a
          flash-attn version that the program supports, built for your PyTorch and CUDA.
    - summary: xFormers is optional, and is missing or not asked for
      when: if(line ~ '(?i)xformers', 'yes', 'no')
      fix:
        text: >-
          This is harmless: PyTorch 2 has efficient attention of its own. To use it, install
          xformers together with torch from the same index; Stable Diffusion WebUI does so when
          started with --xformers.
    - summary: SageAttention is optional, and is missing or does not import
      when: if(line ~ '(?i)sage[ _-]?att', 'yes', 'no')
      fix:
        text: >-
          Ignore this unless you select it. Otherwise install the sageattention wheel for your
          PyTorch and CUDA, and Triton (triton-windows on Windows).
    - summary: flash-attn is optional, and is missing or does not import
      when: >-
        if(line ~ '(?i)^(?!.*(?:rms_norm|rotary|broken|versions are)).*flash[ _-]?att', 'yes', 'no')
      fix:
        text: >-
          This is harmless if the program goes on: it uses slower attention, with more memory. For
          full speed on an Ampere or newer GPU, install flash-attn with --no-build-isolation, or its
          wheel for your PyTorch and CUDA. If it is installed, python -c "import flash_attn" shows
          why it fails.
  sources:
    - https://github.com/jamiepine/voicebox/issues/695
    - https://github.com/InternLM/xtuner/issues/295
    - https://github.com/QwenLM/Qwen/issues/1034
    - https://github.com/unslothai/unsloth/blob/HEAD/unsloth/models/_utils.py
    - https://github.com/NVIDIA/TransformerEngine/blob/HEAD/transformer_engine/pytorch/attention/dot_product_attention/backends.py
  examples:
    - 'Warning: flash-attn is not installed. Will only run the manual PyTorch version.'
    - 'Warning: import flash_attn rms_norm fail, please install FlashAttention layer_norm to get higher efficiency'
    - '`flash-attention` package not found, consider installing for better performance: No module named ''flash_attn''.'
    - 'No module ''xformers''. Proceeding without it.'
    - 'Unsloth: Your Flash Attention 2 installation seems to be broken?'
    - 'UserWarning: Supported flash-attn versions are >= 2.1.1, <= 2.7.4. Found flash-attn 2.8.0.'
  near_misses:
    - 'ImportError: xformers is not installed'

- id: attention-falls-back
  title: the fastest attention kernel does not suit this call
  severity: note
  match:
    - 'attention kernel not used because|Memory efficient kernel not used because'
    - 'Flash Attention is disabled as it requires a GPU with Ampere'
    - 'Error running sage attention: .{0,300}using pytorch attention instead'
  causes:
    - summary: it does not cover this GPU, data type, mask or head size
      fix:
        text: >-
          This is harmless if the program goes on, since another kernel takes over. FlashAttention
          needs an Ampere or newer GPU, and float16 or bfloat16. If "No available kernel" follows,
          allow the math backend in the code's sdpa_kernel or sdp_kernel call.
  sources:
    - torch 2.9.0 torch/lib/libtorch_cuda.so
    - https://github.com/yatengLG/ISAT_with_segment_anything/issues/210
    - https://github.com/comfyanonymous/ComfyUI/blob/HEAD/comfy/ldm/modules/attention.py
  examples:
    - 'UserWarning: Memory efficient kernel not used because:'
    - 'UserWarning: Flash Attention is disabled as it requires a GPU with Ampere (8.0) CUDA capability.'
    - 'Error running sage attention: Unsupported head_dim: 160, using pytorch attention instead.'
  near_misses:
    - 'Using pytorch attention in VAE'

- id: flash-attn-model-unready
  title: FlashAttention needs the model in half precision on the GPU
  severity: warning
  match:
    - 'with a model not initialized on GPU\. (?:Please m|M)ake sure'
    - 'attempting to use Flash Attention \S+ without specifying a'
    - 'only supports torch\.float16 and torch\.bfloat16 dtypes, but the current'
    - 'seems to be silently casted in float32'
  unless: >-
    Error: 
  causes:
    - summary: the model was loaded on the CPU
      when: if(line ~ 'not initialized', 'yes', 'no')
      fix:
        text: >-
          This is harmless if a trainer or model.to('cuda') moves it before it runs. Loading it with
          device_map='cuda' avoids the message.
    - summary: the model was loaded in float32
      when: if(line ~ 'dtype', 'yes', 'no')
      fix:
        text: >-
          This is harmless under autocast or mixed-precision training. Otherwise load it with
          dtype=torch.bfloat16 or torch.float16 (torch_dtype in older Transformers).
    - summary: a norm or embedding layer is kept in float32, as PEFT does for training
      when: if(line ~ 'silently casted', 'yes', 'no')
      fix:
        text: >-
          This is harmless: the input is cast back to half precision for the kernel.
  sources:
    - transformers 4.44.2 transformers/modeling_utils.py
  examples:
    - 'You are attempting to use Flash Attention 2.0 with a model not initialized on GPU. Make sure to move the model to GPU'
    - 'You are attempting to use Flash Attention 2.0 without specifying a torch dtype.'
    - 'Flash Attention 2.0 only supports torch.float16 and torch.bfloat16 dtypes, but the current dype in LlamaModel is torch.float32.'
    - 'The input hidden states seems to be silently casted in float32, this might be related to the fact you have upcasted embedding'
    - 'You are attempting to use Flash Attention 2 with a model not initialized on GPU. Please make sure to have access to a GPU'
  near_misses:
    - 'Using Flash Attention 2.0 with torch.bfloat16'

- id: apex-fallback
  title: the program does without Apex's fused kernels
  severity: warning
  match:
    - 'apex was installed without --cuda_ext'
    - 'Apex (?:is|are) not installed\. Falling back'
  causes:
    - summary: Megatron finds neither Transformer Engine nor Apex
      when: if(line ~ 'Transformer Engine', 'yes', 'no')
      fix:
        text: >-
          This is harmless, and only slower. For full speed, install transformer_engine[pytorch]
          with --no-build-isolation.
    - summary: Apex is missing, or was installed without its CUDA extensions
      fix:
        text: >-
          This is harmless, and only slower. For full speed, install Apex from NVIDIA's repository
          with APEX_CPP_EXT=1 APEX_CUDA_EXT=1 (--cpp_ext --cuda_ext in old releases) and
          --no-build-isolation, using the nvcc that matches torch.version.cuda.
  sources:
    - https://github.com/NVIDIA/apex/issues/86
    - https://github.com/NVIDIA/apex/issues/717
    - https://github.com/NVIDIA/Megatron-LM/blob/HEAD/megatron/core/distributed/fsdp/src/megatron_fsdp/mixed_precision.py
  examples:
    - 'Warning:  apex was installed without --cuda_ext.  FusedAdam will be unavailable.'
    - 'UserWarning: Transformer Engine and Apex are not installed. Falling back to Torch optimizers.'
  near_misses:
    - 'Successfully installed apex-0.1'

- id: kernels-replaced-by-reference
  title: slower PyTorch code stands in for a GPU kernel
  severity: warning
  match:
    - 'The fast path is not available because one? of'
    - 'is falling back to its reference PyTorch implementation'
    - 'cannot find cuda-compiled version of RoPE2D'
    - 'Using a slow implementation for the \w+ module'
    - 'can be accelerated via the ''torch-scatter'''
    - 'Fail to import ``MultiScaleDeformableAttention``'
    - 'or higher to use optimized CUDA operations'
    - 'we will default to dequantizing the model'
    - 'comfy_kitchen backend cuda: \{''available'': False'
  causes:
    - summary: the kernels of this Mamba or linear attention model are not installed
      when: if(line ~ 'fast path|reference PyTorch', 'yes', 'no')
      fix:
        text: >-
          Results are right, so you can ignore it, but it is much slower. Install causal-conv1d with
          --no-build-isolation, and mamba-ssm or flash-linear-attention, as the message names.
    - summary: the optional curope extension is not built
      when: if(line ~ 'RoPE2D', 'yes', 'no')
      fix:
        text: >-
          This is harmless, and a little slower. To build it, run python setup.py build_ext
          --inplace in croco/models/curope, with the nvcc that matches torch.version.cuda.
    - summary: tiny-cuda-nn is missing, or does not import
      when: if(line ~ 'slow implementation', 'yes', 'no')
      fix:
        text: >-
          It works, but much more slowly. Install tiny-cuda-nn's bindings/torch with
          --no-build-isolation and the nvcc that matches torch.version.cuda.
    - summary: torch-scatter is optional, and is not installed
      when: if(line ~ 'torch-scatter', 'yes', 'no')
      fix:
        text: >-
          This is harmless. For more speed, install torch-scatter from PyG's wheel page for your
          PyTorch and CUDA.
    - summary: mmcv was installed without its compiled operators
      when: if(line ~ 'mmcv', 'yes', 'no')
      fix:
        text: >-
          Ignore this unless your model uses them. Otherwise run mim install mmcv, or mmcv-full
          before 2.0.
    - summary: ComfyUI's own kernels for quantised models need a PyTorch built for a newer CUDA
      when: if(line ~ 'optimized CUDA|comfy_kitchen', 'yes', 'no')
      fix:
        text: >-
          It runs, but more slowly, and ComfyUI asks you to upgrade. Update the driver and reinstall
          torch, torchvision and torchaudio from the index that it names, such as cu130, which needs
          an RTX 20 or newer GPU.
    - summary: the kernels for this quantised format are missing, or the GPU is too old for them
      when: if(line ~ 'dequantizing', 'yes', 'no')
      fix:
        text: >-
          It works, but takes two to four times the memory. Install what the message names, such as
          a newer triton and the kernels package, or use a GPU with the compute capability that it
          asks for.
  sources:
    - transformers 4.57.1 transformers/models/mamba/modeling_mamba.py
    - https://github.com/huggingface/transformers/pull/48185
    - nerfstudio 1.1.5 nerfstudio/utils/printing.py
    - torch-geometric 2.8.1 torch_geometric/utils/_scatter.py
    - https://github.com/open-mmlab/mmcv/blob/HEAD/mmcv/cnn/bricks/transformer.py
    - https://github.com/comfyanonymous/ComfyUI/blob/HEAD/comfy/quant_ops.py
    - https://github.com/huggingface/transformers/blob/HEAD/src/transformers/quantizers/quantizer_finegrained_fp8.py
    - https://github.com/PKU-YuanGroup/Open-Sora-Plan/issues/269
    - https://github.com/Comfy-Org/ComfyUI/issues/11699
  examples:
    - 'The fast path is not available because one of the required library is not installed. Falling back to torch implementation.'
    - '`chunk_gated_delta_rule` is falling back to its reference PyTorch implementation because `fla` is not installed.'
    - 'Warning, cannot find cuda-compiled version of RoPE2D, using a slow pytorch version instead'
    - 'WARNING: Using a slow implementation for the SHEncoding module.'
    - 'UserWarning: The usage of `scatter(reduce=''max'')` can be accelerated via the ''torch-scatter'' package, but it was not found'
    - 'UserWarning: Fail to import ``MultiScaleDeformableAttention`` from ``mmcv.ops.multi_scale_deform_attn``'
    - 'WARNING: You need pytorch with cu130 or higher to use optimized CUDA operations.'
    - 'MXFP4 quantization requires triton >= 3.4.0 and kernels installed, we will default to dequantizing the model to bf16'
    - 'Found comfy_kitchen backend cuda: {''available'': False, ''disabled'': True, ''unavailable_reason'': ''DLL load failed while importing _C'', ''capabilities'': []}'
  near_misses:
    - 'The fast path is available'

- id: kernel-build-skipped
  title: an optional CUDA kernel did not compile
  severity: warning
  match:
    - 'Failed to build CUDA kernels for \w+\. Falling back'
    - 'Could not load the custom kernel for multi-scale'
    - 'Failed to launch Triton kernels, likely due to missing CUDA toolkit'
  causes:
    - summary: Whisper's word timing wants Triton, which PyTorch does not bring on Windows
      when: if(line ~ 'launch Triton', 'yes', 'no')
      fix:
        text: >-
          Ignore this: the transcript is the same, and only the word timestamps take longer. For
          full speed, install triton-windows, or on Linux a C compiler and Python's headers.
    - summary: it is compiled on first use, and a tool is missing or does not fit PyTorch
      fix:
        text: >-
          You can ignore this, as slower PyTorch code runs instead. For full speed, install ninja, a
          C++ compiler and the CUDA toolkit that matches torch.version.cuda, put nvcc on PATH, and
          delete the torch_extensions cache folder.
  sources:
    - https://github.com/futscdav/Chunkmogrify/issues/7
    - transformers 4.44.2 transformers/models/mra/modeling_mra.py
    - https://github.com/octimot/StoryToolkitAI/issues/79
    - https://github.com/openai/whisper/blob/HEAD/whisper/timing.py
  examples:
    - 'UserWarning: Failed to build CUDA kernels for bias_act. Falling back to slow reference implementation. Details:'
    - 'Could not load the custom kernel for multi-scale deformable attention: CUDA_HOME is unset'
    - 'UserWarning: Failed to launch Triton kernels, likely due to missing CUDA toolkit; falling back to a slower DTW implementation...'
  near_misses:
    - 'Setting up PyTorch plugin "bias_act_plugin"... Done.'

- id: onnxruntime-provider-missing
  title: a node runs on the CPU for lack of ONNX Runtime's GPU build
  severity: warning
  match:
    - 'Onnxruntime not found or doesn''t come with acceleration providers'
  causes:
    - summary: onnxruntime-gpu is missing, or the CPU package hides it
      fix:
        text: >-
          Ignore this unless you use DWPose. Otherwise uninstall onnxruntime and onnxruntime-gpu,
          then install only onnxruntime-gpu, for PyTorch's CUDA and with ComfyUI's own Python.
  sources:
    - https://github.com/Fannovel16/comfyui_controlnet_aux/issues/75
    - https://github.com/cubiq/ComfyUI_InstantID/issues/44
  examples:
    - 'UserWarning: DWPose: Onnxruntime not found or doesn''t come with acceleration providers, switch to OpenCV with CPU device.'
  near_misses:
    - 'DWPose: Onnxruntime with acceleration providers detected'

- id: sam2-post-processing-skipped
  title: SAM 2 runs without its CUDA extension
  severity: warning
  match:
    - 'UserWarning: (?:cannot import name ''_C'' from ''sam2''|\S*sam2/_C\.so: undefined symbol)'
    - 'Skipping the post-processing step due to the error above'
  causes:
    - summary: the extension was not built, or was built for another PyTorch
      fix:
        text: >-
          You can ignore this: it only fills small holes in the masks. To have it, point CUDA_HOME
          at the toolkit that matches torch.version.cuda, and run python setup.py build_ext
          --inplace in the checkout.
  sources:
    - https://github.com/yangchris11/samurai/issues/62
    - https://github.com/facebookresearch/sam2/issues/661
  examples:
    - 'UserWarning: cannot import name ''_C'' from ''sam2'' (/src/sam2/__init__.py)'
    - 'Skipping the post-processing step due to the error above. You can still use SAM 2'
  near_misses:
    - 'ImportError: cannot import name ''_C'' from ''sam2'''

- id: unsloth-patch-skipped
  title: Unsloth leaves some layers as they are
  severity: note
  match:
    - 'Not an error, but Unsloth cannot patch'
    - 'Unsloth should be imported before'
  causes:
    - summary: those layers have no LoRA adapter, or have a bias or dropout
      when: if(line ~ 'cannot patch', 'yes', 'no')
      fix:
        text: >-
          This is harmless, and a little slower. Its fastest kernels need lora_dropout=0 and
          bias='none'.
    - summary: it patches transformers, trl and peft as it is imported
      when: if(line ~ 'imported before', 'yes', 'no')
      fix:
        text: >-
          Training works, but may be slower or use more memory. Put import unsloth first.
  sources:
    - https://github.com/unslothai/unsloth/blob/HEAD/unsloth/models/llama.py
    - https://github.com/unslothai/unsloth/blob/HEAD/unsloth/_gpu_init.py
  examples:
    - 'Not an error, but Unsloth cannot patch MLP layers with our manual autograd engine'
    - 'UserWarning: WARNING: Unsloth should be imported before transformers to ensure all optimizations are applied.'
  near_misses:
    - 'Unsloth: Will patch your computer to enable 2x faster free finetuning.'
