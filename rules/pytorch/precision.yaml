# Half and mixed precision.

- id: bfloat16-unsupported
  title: this GPU lacks the number formats that came with Ampere
  match:
    - Bfloat16 is only supported on GPUs with compute capability
    - Current CUDA Device does not support bfloat16
    - Your setup doesn't support bf16/gpu
    - bf16 mixed precision requires (?:PyTorch >= 1\.10 and )?a supported device
    - Feature '\.bf16' requires \.target sm_80
    - '--tf32 requires Ampere or a newer GPU arch'
    - Unsupported conversion from bf16 to f16
    - bf16 is only supported on A100\+ GPUs
    - '(?i)error: .{0,80}?b(?:f|float)16 is (?:not|only) supported.{0,60}?(?:gpu|cuda|ampere|sm_?80|compute cap|your device)'
  causes:
    - summary: bfloat16 needs an Ampere GPU (compute capability 8.0) or newer
      fix:
        text: >-
          Use float16: --dtype=half in vLLM, fp16=True and bf16=False for a Trainer, or
          torch.float16 in code. Use float32 if the model overflows.
    - like: torch-sees-no-gpu
      summary: PyTorch sees no GPU at all
      when: if(line ~ 'setup|mixed precision', near('CUDA is not available'), 'no')
    - summary: TF32 needs an Ampere GPU or newer
      when: line ~ 'tf32'
      fix:
        text: Set tf32=False, and bf16=False with it.
  sources:
    - vllm 0.6.3 vllm/worker/worker.py
    - torch 2.16.0 torch/amp/autocast_mode.py
    - transformers 5.27.1 transformers/training_args.py
    - https://github.com/Tractables/pyjuice/issues/20
  examples:
    - 'ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0.'
    - 'RuntimeError: Current CUDA Device does not support bfloat16. Please switch dtype to float16.'
    - 'ValueError: Your setup doesn''t support bf16/gpu.'
    - 'ValueError: bf16 mixed precision requires a supported device.'
    - 'ptxas /tmp/k.ptx, line 70; error   : Feature ''.bf16'' requires .target sm_80 or higher'
    - 'ValueError: --tf32 requires Ampere or a newer GPU arch, cuda>=11 and torch>=1.7'
    - Unsupported conversion from bf16 to f16
    - 'ValueError: Type bf16 is not supported on your device.'
    - 'bf16 is only supported on A100+ GPUs'
  near_misses:
    - INFO Casting torch.bfloat16 to torch.float16.

- id: fp8-unsupported
  title: this GPU cannot compute in this 8-bit float type
  match:
    - type fp8e4nv not supported in this architecture
    - fp8e4nv data type is not supported on CUDA arch
    - _scaled_mm is only supported on CUDA devices with compute capability
    - Conversion from/to f8e4m3nv is only supported on compute capability
    - 'Error: Device compute capability 8\.9 or higher required for FP8'
  causes:
    - summary: float8_e4m3fn needs compute capability 8.9 (RTX 40, L4, H100) or newer
      fix:
        text: >-
          Use fp8_e5m2, bfloat16 or float16 weights, or an INT8, AWQ or GPTQ model. If the weights
          are only stored as FP8, turning torch.compile off is enough.
  sources:
    - triton 3.9.0 triton/language/core.py
    - transformer-engine 2.22.0 transformer_engine/pytorch/quantization.py
  examples:
    - >-
      ValueError("type fp8e4nv not supported in this architecture. The supported fp8 dtypes are
      ('fp8e4b15', 'fp8e5')")
    - 'AssertionError: fp8e4nv data type is not supported on CUDA arch < 89'
    - >-
      RuntimeError: torch._scaled_mm is only supported on CUDA devices with compute capability >=
      9.0 or 8.9
    - Conversion from/to f8e4m3nv is only supported on compute capability >= 90
    - 'AssertionError: Device compute capability 8.9 or higher required for FP8 execution.'
  near_misses:
    - 'model weight dtype torch.float8_e4m3fn, manual cast: torch.bfloat16'

- id: torch-half-on-cpu
  title: a half-precision model is running on the CPU
  match:
    - '"(?:addmm_impl_cpu_|LayerNormKernelImpl|\w+_cpu|\w+_channels_last|\w+_kernel_impl|baddbmm_with_gemm|compute_indices_weights_\w+|unfolded2d_copy|re\w+_pad\dd|avg_pool\dd|max_pool\dd|slow_conv\w+)" not implemented for ''Half'''
    - 'not supported on CPUType for Half'
  follows: cuda-unknown-error
  causes:
    - summary: the model is on the CPU, where this PyTorch has no float16 kernel for the operation
      fix:
        text: >-
          Move it to the GPU; if torch.cuda.is_available() is False, install a CUDA build of
          PyTorch[[{if(log.zluda, ', and check that ZLUDA finds the HIP SDK')}]]. To stay on the
          CPU, use float32: model.float(), or the program's --no-half option.
  sources:
    - https://github.com/SCIR-HI/Huatuo-Llama-Med-Chinese/issues/43
    - https://github.com/lm-sys/FastChat/issues/3153
  examples:
    - 'RuntimeError: "addmm_impl_cpu_" not implemented for ''Half'''
    - 'RuntimeError: _th_index_select not supported on CPUType for Half'
  near_misses:
    - 'RuntimeError: "log_softmax_cpu" not implemented for ''Long'''

- id: torch-cuda-type-unsupported
  title: the GPU kernel {op} does not take {type} tensors
  match:
    - '"(?<op>\w*_cuda\w*)" not implemented for ''(?<type>\w+)'''
    - '"(?<op>\w+_out_frame|\w+_nhwc\w*|nms_kernel|\w*deform\w*|roi_align\w*|\w+_gpu\w*)" not implemented for ''(?<type>Half|BFloat16)'
    - '(?<op>[\w.]+): Low precision dtypes not supported\. Got (?<type>\w+)'
    - '\b(?<op>\w+)"? not implemented for ''(?<type>Float8\w+)'
    - '(?<op>\w+) not supported on CUDAType for (?<type>\w+)'
  needs: log.gpu_context or not line ~ 'Low precision|cpu'
  causes:
    - summary: FP8 is a storage type, and the program computes with it uncast
      when: if(line ~ 'Float8', 'yes', 'no')
      fix:
        text: >-
          Update the program and its custom nodes, and use the FP8 checkpoint that was made for it.
          Or turn its FP8 options off, and load the float16 or bfloat16 file.
    - summary: this PyTorch is too old to have the bfloat16 kernel
      when: type == 'BFloat16' and not op ~ '_amp_'
      fix:
        text: Upgrade PyTorch, or load the model in float16.
    - summary: the float16 gradient scaler was given bfloat16 parameters
      when: op ~ '_amp_foreach'
      fix:
        text: >-
          Train with bf16=True and fp16=False, which needs no GradScaler. On GPUs older than
          Ampere, load the trainable parameters in float32.
    - summary: the loss needs its class labels as 64-bit integers
      when: op ~ 'nll_loss'
      fix:
        text: Convert the targets with target.long().
    - summary: this PyTorch has no such kernel for the type
      fix:
        text: >-
          Cast the tensor for this operation, usually with .float(), or load the model in float16
          or float32. A newer PyTorch covers more operations for BFloat16 and Float8.
  sources:
    - https://github.com/ROCm/ROCm/issues/6019
    - https://github.com/jhb86253817/PIPNet/issues/6
    - https://github.com/Comfy-Org/ComfyUI/issues/14285
    - https://github.com/cubiq/ComfyUI_IPAdapter_plus/issues/413
  examples:
    - 'NotImplementedError: "addmm_cuda" not implemented for ''Float8_e4m3fn'''
    - log: >-
        RuntimeError: "nll_loss_forward_reduce_cuda_kernel_2d_index" not implemented for 'Int'
      says: labels
    - log: 'RuntimeError: "_amp_foreach_non_finite_check_and_unscale_cuda" not implemented for ''BFloat16'''
      says: scaler
    - 'RuntimeError: "upsample_nearest2d_out_frame" not implemented for ''BFloat16'''
    - |
      x = x.cuda().half()
      RuntimeError: linalg.inv: Low precision dtypes not supported. Got Half
    - 'baddbmm_cuda not implemented for ''Float8_e4m3fn'''
    - 'RuntimeError: _th_floor_out not supported on CUDAType for Long'
  near_misses:
    - 'RuntimeError: "addmm_cpu" not implemented for ''Long'''

- id: torch-unscale-fp16
  title: mixed-precision training was given float16 parameters
  match:
    - Attempting to unscale FP16 gradients
  causes:
    - summary: GradScaler needs the trainable parameters in float32
      fix:
        text: >-
          Load the model, or at least the parameters being trained, in float32 and let autocast do
          the casting. On Ampere or newer, train in bfloat16 with no scaler.
  sources:
    - torch 1.13.1 torch/cuda/amp/grad_scaler.py
  examples:
    - 'ValueError: Attempting to unscale FP16 gradients.'
  near_misses:
    - Gradient overflow. Skipping step, reducing loss scale to 32768.0

- id: torch-precision-mismatch
  title: one operation got tensors of different precision
  match:
    - Input type \((?:torch\.cuda\.|CUDA)\w+\) and weight type \((?:torch\.cuda\.|CUDA)\w+\) should be the same
    - 'Input type \([\w: ]+\) and bias type \([\w: ]+\) should be the same'
    - expected scalar type (?:Half|BFloat16|Float) but found (?:Half|BFloat16|Float)\b
    - (?:mat2|m2) (?:must|to) have the same dtype, but got.{0,60}
    - (?i)expected (?:object of type|type) (?:Variable\[)?torch\.cuda\.\w+\]? but (?:found type|got) (?:Variable\[)?torch\.cuda\.\w+
    - to have scalar type Long; but got (?:torch\.cuda\.|CUDA)\w+
    - 'Expected query, key, and value to have the same dtype'
    - 'Index put requires the source and destination dtypes match'
    - 'Promotion for Float8 Types is not supported'
    - 'expected (?:backend CUDA|device cuda:\d) and dtype \w+ but got (?:backend CUDA|device cuda:\d) and dtype \w+'
  where: line ~ '(?i)cuda|Half|BFloat16|Float8'
  needs: log.gpu_context or line ~ 'Float8|query'
  causes:
    - summary: the weights are stored in FP8, and this node or layer does not cast them
      when: line ~ 'Float8'
      fix:
        text: >-
          Update the program and its nodes, choose the quantization setting that fits the
          checkpoint, or load float16 or bfloat16 weights.
    - summary: >-
        the input and the weights have different types, as when only one was cast to half precision
      fix:
        text: >-
          Cast one to the other's dtype, as in x.to(model.dtype), x.float() or model.float(), or
          run the forward pass under torch.autocast('cuda'). Load all parts of a pipeline with the
          same dtype; in Stable Diffusion WebUI, pass --no-half.
    - summary: integers and floats are mixed, and labels and indices must be 64-bit integers
      when: line ~ 'Long'
      fix:
        text: >-
          Convert indices with .long(), and numbers for arithmetic with .float(). PyTorch before 1.5
          promotes few types by itself, so upgrade, or use the version that the project names.
  sources:
    - https://stackoverflow.com/questions/65210442
    - torch 2.16.0 torch/lib/libtorch_cpu.so
    - https://github.com/kijai/ComfyUI-WanVideoWrapper/issues/905
    - https://github.com/Shakker-Labs/ComfyUI-IPAdapter-Flux/issues/10
    - https://github.com/WongKinYiu/PyTorch_YOLOv4/issues/84
  examples:
    - 'RuntimeError: Input type (torch.cuda.ByteTensor) and weight type (torch.cuda.FloatTensor) should be the same'
    - |
      x = conv(x.cuda())
      RuntimeError: Input type (float) and bias type (c10::Half) should be the same
    - |
      y = model(x.cuda())
      RuntimeError: expected scalar type Half but found Float
    - |
      y = model(x.cuda())
      RuntimeError: mat1 and mat2 must have the same dtype, but got Float and Half
    - log: 'RuntimeError: Expected object of type torch.cuda.LongTensor but found type torch.cuda.FloatTensor for argument #2 ''target'''
      says: 64-bit
    - 'RuntimeError: Expected tensor for argument #1 ''indices'' to have scalar type Long; but got torch.cuda.FloatTensor instead'
    - 'RuntimeError: Expected query, key, and value to have the same dtype, but got query.dtype: struct c10::Half key.dtype: struct c10::BFloat16'
    - |
      x = x.cuda()
      RuntimeError: Index put requires the source and destination dtypes match, got Half for the destination and Float for the source.
    - 'RuntimeError: Promotion for Float8 Types is not supported, attempted to promote Float8_e4m3fn and BFloat16'
    - 'RuntimeError: expected backend CUDA and dtype Float but got backend CUDA and dtype Long'
    - 'RuntimeError: Input type (torch.cuda.FloatTensor) and weight type (CUDABFloat16Type) should be the same'
  near_misses:
    - 'RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same'
    - |
      y = model(x.cuda())
      RuntimeError: mat1 and mat2 must have the same dtype, but got Double and Float
    - 'RuntimeError: expected scalar type BFloat16 but found Float'

- id: float16-overflow
  title: values overflowed in float16
  match:
    - 'NansException: A tensor with (?:all )?NaNs was produced'
    - Current loss scale already at minimum
    - cannot be converted to type (?:at|c10)::Half without overflow
    - Minimum loss scale reached
  causes:
    - summary: half precision gives NaN, as it often does on GTX 16 cards and with SDXL's VAE
      when: line ~ 'NaNs'
      fix:
        text: >-
          {if(line ~ 'in VAE', 'Start with --no-half-vae, or use a VAE made for fp16.',
          'Turn on "Upcast cross attention layer to float32", or start with --no-half.')}
    - summary: the checkpoint, VAE or LoRA is damaged, or belongs to another model family
      when: line ~ 'NaNs'
      fix:
        text: Load another checkpoint without LoRAs, and download the failing one again.
    - summary: the gradients are NaN or infinite at every loss scale
      when: line ~ 'loss scale'
      fix:
        text: >-
          Train in bf16 on Ampere or newer, above all if the model was pretrained in it. Otherwise
          lower the learning rate, or use float32.
    - summary: >-
        a constant, such as the -1e9 of an attention mask, is beyond the 65504 that float16 holds
      when: line ~ 'without overflow'
      fix:
        text: Use torch.finfo(x.dtype).min or -1e4, or run that step in float32.
  avoid: turning the NaN check off, which only hides the broken result
  sources:
    - https://github.com/AUTOMATIC1111/stable-diffusion-webui/blob/HEAD/modules/devices.py
    - https://github.com/deepspeedai/DeepSpeed/blob/HEAD/deepspeed/runtime/fp16/loss_scaler.py
    - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/12561
    - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/9646
    - torch 2.1.2 torch/lib/libtorch_cpu.so
  examples:
    - 'modules.devices.NansException: A tensor with all NaNs was produced in Unet.'
    - 'Exception: Current loss scale already at minimum - cannot decrease scale anymore. Exiting run.'
    - log: 'modules.devices.NansException: A tensor with all NaNs was produced in VAE.'
      says: no-half-vae
    - log: 'RuntimeError: value cannot be converted to type at::Half without overflow: -1e+09'
      says: constant
    - 'FloatingPointError: Minimum loss scale reached (0.0001). Your loss is probably exploding.'
  near_misses:
    - '[deepspeed] OVERFLOW! Rank 0 Skipping step. Attempted loss scale: 65536, reducing to 32768'

- id: torch-autocast-bce
  title: binary cross-entropy cannot run under autocast
  match:
    - torch\.nn\.BCELoss are unsafe to autocast
  causes:
    - summary: its gradients can overflow in float16
      fix:
        text: >-
          Remove the sigmoid and use BCEWithLogitsLoss, or compute the loss on float32 values with
          autocast off.
  sources:
    - torch 2.16.0 torch/lib/libtorch_cpu.so
  examples:
    - 'RuntimeError: torch.nn.functional.binary_cross_entropy and torch.nn.BCELoss are unsafe to autocast.'
  near_misses:
    - criterion = torch.nn.BCELoss()

- id: ultralytics-amp-off
  title: Ultralytics turned mixed precision off
  severity: warning
  match:
    - Anomalies were detected with AMP on your system
  causes:
    - summary: float16 gave wrong results on this GPU with this PyTorch and cuDNN
      fix:
        text: >-
          Training goes on in float32, with more memory; amp=False skips the check. A current
          PyTorch build and driver often mend it.
  sources:
    - ultralytics 8.4.190 ultralytics/utils/checks.py
  examples:
    - 'AMP: checks failed. Anomalies were detected with AMP on your system that may lead to NaN losses'
  near_misses:
    - 'AMP: checks passed'

- id: torch-grad-scaler-misused
  title: the gradient scaler of mixed precision was called out of step
  match:
    - No inf checks were recorded
    - unscale_\(\) has already been called on this optimizer
  causes:
    - summary: none of the optimizer's parameters received a gradient
      when: line ~ 'inf checks'
      fix:
        text: >-
          Check that they have requires_grad=True (is_trainable=True for a loaded adapter), that the
          loss depends on them, and that scaler.scale(loss).backward() runs before scaler.step().
    - summary: the gradients were unscaled twice in one step
      when: line ~ 'already'
      fix:
        text: >-
          With gradient accumulation, unscale and clip only on the step that updates. With a
          Trainer, upgrade transformers and accelerate together.
  sources:
    - torch 2.1.2 torch/cuda/amp/grad_scaler.py
  examples:
    - 'AssertionError: No inf checks were recorded for this optimizer.'
    - log: 'RuntimeError: unscale_() has already been called on this optimizer since the last update().'
      says: twice
  near_misses:
    - scaler.unscale_(optimizer)

- id: sampling-nan
  title: the model gave NaN or infinite scores, so no token can be sampled
  match:
    - 'RuntimeError: probability tensor contains either `?inf'
  rank: symptom
  causes:
    - summary: the activations overflow in float16
      fix:
        text: >-
          Load the model in bfloat16, or in float32 on a GPU older than Ampere.
    - summary: the model is split over GPUs whose direct transfers corrupt data
      fix:
        text: >-
          Try it on one GPU, with CUDA_VISIBLE_DEVICES=0. If that works, update the driver, and
          check the IOMMU and ACS settings of the board.
    - summary: the weights are damaged, or the sampling settings are extreme
      fix:
        text: >-
          Check the checkpoint for NaN after fine-tuning, pad batches on the left, and keep the
          temperature well above 0.
  sources:
    - https://github.com/JIA-Lab-research/LongLoRA/issues/165
    - https://github.com/ProjectD-AI/llama_inference/issues/11
    - https://github.com/OpenBMB/MiniCPM-V/issues/549
  examples:
    - 'RuntimeError: probability tensor contains either `inf`, `nan` or element < 0'
  near_misses:
    - 'probability tensor contains 5 elements'
