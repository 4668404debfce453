# Models that Transformers and Accelerate spread over GPUs with device_map.

- id: device-map-offloaded
  title: the model does not fit in GPU memory
  match:
    - Some modules are dispatched on the CPU or the disk
    - You are trying to offload the whole model to the disk
    - The current `device_map` had weights offloaded to the disk
    - We need an `offload_dir` to dispatch this model
    - Found modules on cpu/disk\. Using Exllama
    - You can't move a model that has some modules offloaded
    - precision with CPU or disk offload
  causes:
    - summary: device_map found too little free GPU memory and put layers elsewhere
      fix:
        text: >-
          Free the GPU (nvidia-smi shows who holds it), or use 4-bit or a smaller model. To offload
          on purpose, pass offload_folder and do not call .to() on the model; bitsandbytes also
          needs llm_int8_enable_fp32_cpu_offload=True, and GPTQ before Transformers 5
          use_exllama=False (formerly disable_exllama=True).
    - like: torch-sees-no-gpu
      summary: PyTorch sees no GPU, so nothing could be put on one
  sources:
    - transformers 5.27.1 transformers/quantizers/quantizer_bnb_4bit.py
    - accelerate 1.16.0 accelerate/big_modeling.py
    - optimum 1.17.1 optimum/gptq/quantizer.py
  examples:
    - 'ValueError: Some modules are dispatched on the CPU or the disk.'
    - 'ValueError: You are trying to offload the whole model to the disk.'
    - 'ValueError: The current `device_map` had weights offloaded to the disk. Please provide an `offload_folder` for them.'
    - 'ValueError: We need an `offload_dir` to dispatch this model according to this `device_map`'
    - 'ValueError: Found modules on cpu/disk. Using Exllama or Exllamav2 backend requires all the modules to be on GPU.'
    - 'RuntimeError: You can''t move a model that has some modules offloaded to cpu or disk.'
    - 'ValueError: You can''t train a model that has been loaded in 8-bit or 4-bit precision with CPU or disk offload.'
  near_misses:
    - Some parameters are on the meta device because they were offloaded to the cpu.

- id: device-map-training
  title: the model's device_map does not suit this training run
  match:
    - You can't train a model that has been loaded (?:with `device_map='auto'`|in 8-bit (?:or 4-bit )?precision on (?:a different|multiple) device)
    - Zero-3 is not compatible with
  causes:
    - summary: >-
        device_map='auto' spread the model over several GPUs, while each process expects it on its
        own
      fix:
        text: >-
          Load it with device_map={{'': Accelerator().local_process_index}. To keep it split,
          start one process with plain python; to use one GPU, set CUDA_VISIBLE_DEVICES=0 before
          importing torch.
    - summary: ZeRO-3 shards the model itself
      when: line ~ 'Zero-3'
      fix:
        text: >-
          Remove device_map, and in older Transformers low_cpu_mem_usage, from from_pretrained. Or
          use ZeRO-2.
  sources:
    - accelerate 1.16.0 accelerate/accelerator.py
    - https://github.com/huggingface/transformers/blob/HEAD/src/transformers/integrations/accelerate.py
  examples:
    - 'ValueError: You can''t train a model that has been loaded in 8-bit precision on a different device than the one you''re training on.'
    - log: 'ValueError: DeepSpeed Zero-3 is not compatible with passing a `device_map`.'
      says: ZeRO-3
  near_misses:
    - Loading the model with device_map='auto'

- id: quantized-model-moved
  title: a bitsandbytes model was moved after loading
  match:
    - (?:`\.to`|Calling `(?:cuda|to)\(\)`) is not supported for `[48]-bit`
  causes:
    - summary: the code calls .to() or .cuda() on it
      fix:
        text: Remove that call, and choose the GPU with device_map when loading.
    - summary: Accelerate makes the call, because it is newer than Transformers or bitsandbytes
      when: if(near('in dispatch_model'), 'yes')
      fix:
        text: Upgrade the three together, or pin accelerate to the version that the project names.
        commands:
          - pip install -U transformers accelerate bitsandbytes
  sources:
    - transformers 4.44.2 transformers/modeling_utils.py
  examples:
    - 'ValueError: `.to` is not supported for `4-bit` or `8-bit` bitsandbytes models.'
  near_misses:
    - Loading the 4-bit model

- id: offloaded-pipeline-moved
  title: a pipeline that is already placed was moved to the GPU
  match:
    - It seems like you have activated (?:sequential model offloading|a device mapping strategy)
    - has been loaded with `accelerate` and therefore cannot be moved
  causes:
    - summary: offloading or a device_map already places its parts, and .to() would undo that
      fix:
        text: >-
          Remove pipe.to('cuda'), or the offloading or low-VRAM option. A part that was loaded
          with device_map counts as offloaded too, so load it without.
    - summary: device_map has placed the model already
      when: line ~ '`accelerate`'
      fix:
        text: Remove the device argument from pipeline().
  sources:
    - diffusers 0.44.0 diffusers/pipelines/pipeline_utils.py
    - https://github.com/huggingface/diffusers/issues/10403
    - https://github.com/huggingface/transformers/blob/HEAD/src/transformers/pipelines/base.py
  examples:
    - 'ValueError: It seems like you have activated sequential model offloading by calling `enable_sequential_cpu_offload`'
    - log: 'ValueError: The model has been loaded with `accelerate` and therefore cannot be moved to a specific device.'
      says: device_map
  near_misses:
    - pipe.enable_sequential_cpu_offload()

- id: weights-on-meta-device
  title: some weights were never loaded onto a real device
  rank: symptom
  match:
    - Cannot copy out of meta tensor
    - cannot be called on meta tensors
    - is on the meta device, we need a `value`
  needs: log.gpu_context or line ~ 'put in on \d' or has(near('device_map'))
  causes:
    - summary: the model did not fit in GPU memory, so device_map offloaded parts of it
      fix:
        text: >-
          Free the GPU or use a smaller or quantized model, and do not call .to() or .cuda() on a
          model with a device_map.
    - summary: the checkpoint lacks weights that the model has
      fix:
        text: >-
          Use the transformers or diffusers version that it was saved with, and load it with no
          device_map. Diffusers and older Transformers also need low_cpu_mem_usage=False.
    - summary: >-
        the model's own code computes while it is built, which a newer Transformers does on the meta
        device
      when: if(not line ~ 'cannot be called', 'no')
      fix:
        text: Install the transformers version that the model names.
  sources:
    - https://github.com/huggingface/accelerate/blob/HEAD/src/accelerate/utils/modeling.py
  examples:
    - |
      model.to("cuda")
      NotImplementedError: Cannot copy out of meta tensor; no data!
    - 'ValueError: weight is on the meta device, we need a `value` to put in on 0.'
    - log: |
        model = load(name, device_map="auto")
        RuntimeError: Tensor.item() cannot be called on meta tensors
      says: 'did not fit'
  near_misses:
    - 'NotImplementedError: Cannot copy out of meta tensor; no data!'

- id: exllama-buffer-small
  title: the input is longer than ExLlama's buffer
  match:
    - 'The temp_state buffer is too small'
  causes:
    - summary: the buffer for act-order GPTQ models holds 2048 tokens by default
      fix:
        text: >-
          Call auto_gptq's exllama_set_max_input_length(model, n), with n at least the batch size
          times the length, or set max_input_length in GPTQConfig.
  sources:
    - auto-gptq 0.7.1 auto_gptq/utils/exllama_utils.py
  examples:
    - 'RuntimeError: The temp_state buffer is too small in the exllama backend'
  near_misses:
    - 'temp_state buffer allocated'
