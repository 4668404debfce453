# Inference servers: vLLM, SGLang, TGI and ExLlama, and Ray under them.

- id: vllm-context-too-long
  title: the KV cache cannot hold one request of the model's full length
  match:
    - is larger than the maximum number of tokens that can be stored in KV cache
    - KV cache is needed, which is larger than the available KV cache memory
  causes:
    - summary: too little GPU memory is left after the weights for this context length
      fix:
        text: >-
          Lower --max-model-len[[ to {near('(?:stored in KV cache \(|maximum model length is
          )(\d+)')} or less]], or raise --gpu-memory-utilization. For the full length, use
          --kv-cache-dtype fp8, a quantized model or a larger --tensor-parallel-size.
  sources:
    - vllm 0.6.3 vllm/worker/worker.py
    - vllm 0.36.0 vllm/v1/core/kv_cache_planning.py
    - https://github.com/vllm-project/vllm/issues/20148
  examples:
    - >-
      ValueError: The model's max seq len (32768) is larger than the maximum number of tokens that
      can be stored in KV cache (9120).
    - >-
      ValueError: To serve at least one request with the model's max seq len (8192), (2.00 GiB KV
      cache is needed, which is larger than the available KV cache memory (1.10 GiB).
  near_misses:
    - 'INFO GPU KV cache size: 91,200 tokens'

- id: vllm-no-cache-memory
  title: no GPU memory is left for vLLM's KV cache
  match:
    - No available memory for the cache blocks
  causes:
    - summary: the weights and the profiling run use up vLLM's share of the GPU
      fix:
        text: >-
          Raise --gpu-memory-utilization, lower --max-model-len and --max-num-seqs, or add
          --enforce-eager. If the weights alone fill the GPU, use a smaller or quantized model or a
          larger --tensor-parallel-size.
    - summary: another process holds part of the GPU
      fix:
        text: Check nvidia-smi, and stop it if it is yours or choose another GPU.
  sources:
    - vllm 0.6.3 vllm/worker/worker.py
    - https://github.com/vllm-project/vllm/issues/17431
  examples:
    - 'ValueError: No available memory for the cache blocks.'
  near_misses:
    - 'INFO Available KV cache memory: 12.10 GiB'

- id: vllm-gpu-in-use
  title: less GPU memory is free than vLLM was told to take
  match:
    - on startup is less than desired GPU memory utilization
    - Error in memory profiling\. Initial free memory
  causes:
    - summary: another process is using the GPU
      fix:
        text: >-
          Find it with nvidia-smi and stop it if it is yours, or lower --gpu-memory-utilization to
          fit what is free. Workers of an earlier run can outlive it. Start servers that share a GPU
          one after the other.
    - summary: >-
        the desktop, or the system's cache on a GPU that shares its RAM, holds part of the memory
      when: if(not line ~ 'on startup', 'no')
      fix:
        text: Lower --gpu-memory-utilization to below the free share that the message shows.
  sources:
    - vllm 0.36.0 vllm/v1/worker/gpu_worker.py
    - https://github.com/vllm-project/vllm/issues/20305
  examples:
    - >-
      ValueError: Free memory on device (9.10/23.60 GiB) on startup is less than desired GPU memory
      utilization (0.9, 21.24 GiB).
    - 'AssertionError: Error in memory profiling. Initial free memory 100, current free memory 200.'
  near_misses:
    - >-
      Free memory on device (23.1/23.6 GiB) on startup. Desired GPU memory utilization is (0.9,
      21.2 GiB).

- id: vllm-too-many-sequences
  title: vLLM has no memory for this many sequences at once
  match:
    - CUDA out of memory occurred when warming up
    - exceeds available Mamba cache blocks
  causes:
    - summary: '--max-num-seqs is too high for what the model leaves free'
      fix:
        text: >-
          Lower --max-num-seqs. If it failed while warming up, lowering --gpu-memory-utilization
          also helps.
  sources:
    - vllm 0.36.0 vllm/v1/worker/gpu/pool/pooling_runner.py
    - vllm 0.36.0 vllm/config/compilation.py
  examples:
    - 'RuntimeError: CUDA out of memory occurred when warming up sampler with 1024 dummy requests.'
    - 'ValueError: max_num_seqs (256) exceeds available Mamba cache blocks (90).'
  near_misses:
    - INFO warming up model with 256 dummy requests

- id: server-no-platform
  title: the inference server finds no GPU platform
  rank: symptom
  match:
    - 'RuntimeError: Failed to infer device type'
    - No accelerator \(CUDA, XPU
  causes:
    - summary: no GPU or driver is visible to the process
      check: if(driver().status == 100 or not driver().found, 'yes')
      observed: >-
        {if(driver().found, 'the driver reports no usable GPU', 'the loader finds no NVIDIA
        driver')}
      fix:
        text: >-
          Check that nvidia-smi works in the same place; start a container with --gpus all, and
          check CUDA_VISIBLE_DEVICES. VLLM_LOGGING_LEVEL=DEBUG shows why detection failed.
    - summary: the installed build is for other hardware
      fix:
        text: >-
          The default wheel is for NVIDIA GPUs. Install the ROCm or CPU build for other machines.
  sources:
    - vllm 0.36.0 vllm/config/device.py
    - sglang 1.0.1 sglang/srt/utils/device.py
    - https://github.com/ROCm/ROCm/issues/3914
  examples:
    - 'RuntimeError: Failed to infer device type'
    - log: 'RuntimeError: Failed to infer device type'
      machine:
        driver.found: 'no'
    - 'RuntimeError: No accelerator (CUDA, XPU, HPU) is available.'
  near_misses:
    - INFO Automatically detected platform cuda.

- id: vllm-too-few-gpus
  title: the parallel size exceeds the number of visible GPUs
  match:
    - is larger than the number of available GPUs \(
    - The number of required GPUs exceeds the total number of available GPUs
    - to be less than (?:or equal to )?(?:the )?max local gpu count
    - 'DP adjusted local rank \d+ is out of bounds'
  causes:
    - summary: >-
        the tensor parallel size times the pipeline parallel size asks for more GPUs than are
        visible
      fix:
        text: >-
          Lower the tensor, pipeline or data parallel size, or expose more GPUs through
          CUDA_VISIBLE_DEVICES or the container's --gpus. Across machines, pass --nnodes or
          --distributed-executor-backend ray. With Ray, check that ray status lists them all.
  sources:
    - vllm 0.36.0 vllm/config/parallel.py
    - megatron-core 0.16.1 megatron/core/parallel_state.py
  examples:
    - World size (4) is larger than the number of available GPUs (2) in this node.
    - >-
      ValueError: The number of required GPUs exceeds the total number of available GPUs in the
      placement group.
    - 'AssertionError: please set tensor_parallel_size (4) to be less than max local gpu count (2)'
    - 'AssertionError: DP adjusted local rank 1 is out of bounds for 1 devices.'
  near_misses:
    - INFO world_size=2 rank=0 local_rank=0
    - 'ValueError: world_size (7) is not divisible by 2'

- id: ray-no-gpu
  title: Ray has fewer GPUs than the job asks for
  match:
    - No available node types can fulfill resource requests? .{0,120}?GPU
    - Ray does not allocate any GPUs on the driver node
    - Total available GPUs [\d.]+ is less than total desired GPUs
  causes:
    - summary: Ray did not detect the GPUs, or other actors hold them
      fix:
        text: >-
          Compare ray status with nvidia-smi. Restart Ray where the GPUs are visible, with
          --num-gpus if need be, or ask for fewer GPUs per task or worker. Start vLLM on a node
          that has a GPU, with VLLM_HOST_IP set to the address that Ray knows it by.
  sources:
    - ray 2.61.0 ray/autoscaler/v2/event_logger.py
    - vllm 0.8.5 vllm/executor/ray_distributed_executor.py
  examples:
    - 'Error: No available node types can fulfill resource request {''GPU'': 1.0, ''CPU'': 1.0}.'
    - 'ValueError: Ray does not allocate any GPUs on the driver node.'
    - 'ValueError: Total available GPUs 0 is less than total desired GPUs 8'
  near_misses:
    - 'Error: No available node types can fulfill resource request {''CPU'': 64.0}.'

- id: tensor-parallel-size
  title: the model's layers do not divide among the GPUs or the kernel's tiles
  match:
    - must be divisible by tensor parallel size
    - is not aligned with the quantized weight shape
    - is not divisible by weight quantization block_[nk]
    - 'is not divisible by (?:min_thread_[kn]|tile_[kn]_size|thread_[mkn]) ='
    - 'Invalid thread config: (?:thread_m_blocks|max_m_blocks)'
    - 'is not compatible with sharding on \d|groups cannot be evenly distributed on \d'
    - 'tensor parallelization but the model does not support'
  causes:
    - summary: this model cannot be split across GPUs in this release
      when: if(line ~ 'model does not support', 'yes', 'no')
      fix:
        text: >-
          Pass --tensor-parallel-size 1, or upgrade vLLM and transformers.
    - summary: the number of shards does not divide a layer
      when: if(line ~ 'sharding on|evenly distributed', 'yes', 'no')
      fix:
        text: >-
          Use a number of GPUs that divides it, usually a power of two (--num-shard, or
          tensor_parallel_shards in MLC), or another quantization.
    - summary: its attention heads or quantization blocks do not divide by the tensor parallel size
      fix:
        text: >-
          Choose a --tensor-parallel-size that divides them, usually a smaller power of two, and
          use the other GPUs with --pipeline-parallel-size, or with expert parallelism for an MoE
          model.
    - summary: Marlin's tiles do not fit the layer, even on one GPU
      when: line ~ 'thread|tile_'
      fix:
        text: >-
          Upgrade vLLM, choose the plain kernel with --quantization gptq or awq, or take another
          quantization of the model.
  sources:
    - vllm 0.36.0 vllm/config/model.py
    - vllm 0.6.3 vllm/model_executor/layers/quantization/gptq.py
    - https://github.com/vllm-project/vllm/issues/9913
    - https://github.com/huggingface/text-generation-inference/issues/564
    - https://github.com/mlc-ai/mlc-llm/issues/3004
  examples:
    - >-
      ValueError: Total number of attention heads (32) must be divisible by tensor parallel size
      (3).
    - 'ValueError: The input size is not aligned with the quantized weight shape.'
    - >-
      ValueError: The output_size of gate's and up's weight = 192 is not divisible by weight
      quantization block_n = 128.
    - 'ValueError: Weight input_size_per_partition = 10944 is not divisible by min_thread_k = 128.'
    - 'RuntimeError: Invalid thread config: thread_m_blocks = 1, thread_k = -1, thread_n = -1'
    - 'AssertionError: The choosen size 50432 is not compatible with sharding on 3 shards'
    - 'ValueError: The linear dimension 16384 has 409 groups under group size 40. The groups cannot be evenly distributed on 2 GPUs.'
    - 'NotImplementedError: Trying to run tensor parallelization but the model does not support it yet!'
  near_misses:
    - INFO tensor_parallel_size=2

- id: quantization-unsupported
  title: the model's quantization has no kernel for this GPU
  match:
    - is not supported for the current GPU\. Minimum capability
    - Quantization scheme is not supported for (?:', ')?the current GPU
    - 'Error: (?:FP8|MXFP4) quantiz(?:ed models|ation) is only supported on GPUs with compute capability'
    - Failed to find a kernel that can implement the .{1,40}? layer
  causes:
    - summary: >-
        its kernels need a higher compute capability[[ ({near('(?:Minimum|Min|Required) capability:
        (\d+)')})]] than the GPU has
      fix:
        text: >-
          Use a checkpoint in a format that the GPU supports, such as GPTQ or plain float16, or run
          on a newer GPU.
    - summary: no kernel takes this layer shape or group size
      when: line ~ 'find a kernel'
      fix:
        text: >-
          Read the reason listed for each kernel. Try a smaller --tensor-parallel-size, or a
          checkpoint with group size 128.
  sources:
    - vllm 0.36.0 vllm/config/vllm.py
    - vllm 0.36.0 vllm/model_executor/kernels/linear/__init__.py
  examples:
    - >-
      ValueError: The quantization method awq is not supported for the current GPU. Minimum
      capability: 75. Current capability: 70.
    - 'RuntimeError: Quantization scheme is not supported for the current GPU. Min capability: 80.'
    - 'ValueError: FP8 quantized models is only supported on GPUs with compute capability >= 8.9'
    - 'ValueError: Failed to find a kernel that can implement the WNA16 linear layer. Reasons:'
  near_misses:
    - INFO The model is convertible to awq_marlin during runtime.

- id: vllm-quantization-dtype
  title: the model or its quantization does not work with this dtype
  match:
    - torch\.\w+ is not supported for quantization method \w+\. Supported dtypes
    - 'does not support float16\. Reason: Numerical instability'
  causes:
    - summary: the model overflows in float16, which is all that this GPU or quantization offers
      when: if(line ~ 'Numerical instability', 'yes', 'no')
      fix:
        text: >-
          On Ampere or later, pass --dtype bfloat16, with weights that a Marlin kernel takes. On an
          older GPU, pass --dtype float32 with unquantized weights, or use another model.
    - summary: its GPU kernels take only the dtypes that the message lists
      when: not line ~ 'Numerical instability'
      fix:
        text: >-
          Pass --dtype float16, or drop --quantization so that the server may choose a Marlin
          kernel.
  sources:
    - vllm 0.8.5 vllm/config.py
    - https://github.com/vllm-project/vllm/issues/28857
  examples:
    - 'ValueError: torch.bfloat16 is not supported for quantization method gptq. Supported dtypes: [torch.float16]'
    - log: 'Value error, The model type ''gemma3'' does not support float16. Reason: Numerical instability. Please use bfloat16 or float32 instead.'
      says: 'overflows'
  near_misses:
    - Casting torch.bfloat16 to torch.float16.

- id: vllm-attention-backend
  title: no attention backend of vLLM suits this model on this GPU
  match:
    - No valid attention backend found for
    - Sinks are only supported in FlashAttention 3
  causes:
    - summary: the chosen backend lacks a feature, dtype or head size on this GPU
      fix:
        text: >-
          Upgrade vLLM, or choose the Triton backend with --attention-backend TRITON_ATTN
          (VLLM_ATTENTION_BACKEND in older releases). Remove any forced backend or --kv-cache-dtype
          that the listed reasons name.
    - summary: the model's attention exists only for newer GPUs
      when: if(line ~ 'compute capability not supported', 'yes', 'no')
      fix:
        text: >-
          If every backend gives this reason, run the model on a GPU that its card names, usually
          Hopper or newer.
  sources:
    - vllm 0.36.0 vllm/v1/attention/backends/flash_attn.py
    - vllm 0.36.0 vllm/platforms/rocm.py
  examples:
    - 'ValueError: No valid attention backend found for cuda with head_size=576'
    - 'AssertionError: Sinks are only supported in FlashAttention 3'
  near_misses:
    - INFO Using Flash Attention backend.

- id: server-kernels-missing
  title: the inference server's compiled kernels did not load
  rank: symptom
  match:
    - '''_OpNamespace'' ''(?:_C|_moe_C|_C_cache_ops|_C_cuda_utils|vllm|sgl_kernel)'' object has no attribute'
    - Could not load any common_ops library
    - cannot import name '\w+' from '(?:sgl_kernel|vllm\.vllm_flash_attn)
  causes:
    - summary: >-
        the kernels were built for another release, PyTorch or GPU, or a source checkout hides them
      fix:
        text: >-
          Reinstall vllm, or sglang with its kernel package (sglang-kernel, formerly sgl-kernel), in
          a fresh environment so that it brings the torch version that matches. Run from outside its
          source folder, and rebuild an editable install after each pull.
    - summary: >-
        a library that the kernels need is missing, such as libnuma or the CUDA version that they
        were built for
      when: if(near('libnuma'), 'yes', if(not line ~ 'common_ops', 'no'))
      fix:
        text: >-
          Read the import error that follows. Install libnuma1 (numactl-libs with dnf), or the
          kernel wheel for the CUDA of your PyTorch.
  sources:
    - https://github.com/sgl-project/sglang/issues/5668
    - https://github.com/vllm-project/vllm/issues/9100
  examples:
    - 'AttributeError: ''_OpNamespace'' ''_C'' object has no attribute ''rms_norm'''
    - 'ImportError: [sgl_kernel] CRITICAL: Could not load any common_ops library!'
    - >-
      ImportError: cannot import name 'flash_attn_varlen_func' from 'vllm.vllm_flash_attn' (unknown
      location)
  near_misses:
    - 'AttributeError: ''_OpNamespace'' ''aten'' object has no attribute ''foo'''

- id: vllm-slower-path
  title: vLLM falls back to a slower method
  severity: note
  match:
    - Custom allreduce is disabled because
    - Cannot use FlashAttention-2 backend for
    - Cannot use FA version \d
    - Using 'pin_memory=False' as WSL is detected
    - 'Using default (?:MoE|W8A8 Block FP8 kernel) config\. Performance might'
    - 'FlashInfer is not available\. Falling back'
    - 'does not have native support for FP[48] computation'
    - 'support torch\.bfloat16\. Falling back to'
    - 'SymmMemCommunicator: Device capability'
    - 'quantization is not fully optimized yet'
  unless: device 'cpu'
  causes:
    - summary: FlashAttention 2 needs an Ampere GPU or newer
      when: if(line ~ 'FA version|FlashAttention-2', 'yes', 'no')
      fix:
        text: >-
          This is harmless. vLLM takes another attention backend, which is a little slower.
    - summary: no tuned kernel settings exist for this GPU and model
      when: if(line ~ 'Using default', 'yes', 'no')
      fix:
        text: >-
          This is harmless. For more speed, tune them with the scripts in benchmarks/kernels.
    - summary: the optional FlashInfer is not installed
      when: if(line ~ 'FlashInfer', 'yes', 'no')
      fix:
        text: >-
          This is harmless. Install flashinfer-python for faster sampling.
    - summary: the GPU is too old to compute in that data type, so a wider or similar one is used
      when: if(line ~ 'native support|bfloat16', 'yes', 'no')
      fix:
        text: >-
          This is usually harmless. Native bfloat16 needs compute capability 8.0, FP8 8.9 and FP4
          10.0; a few models overflow in float16.
    - summary: an optional speed-up does not suit these GPUs or this system
      fix:
        text: This is harmless. The server works without it, a little more slowly.
  sources:
    - vllm 0.6.3 vllm/distributed/device_communicators/custom_all_reduce.py
    - vllm 0.6.3 vllm/attention/selector.py
    - https://github.com/vllm-project/vllm/blob/HEAD/vllm/model_executor/layers/fused_moe/fused_moe.py
    - https://github.com/vllm-project/vllm/blob/HEAD/vllm/model_executor/layers/quantization/utils/marlin_utils_fp8.py
    - https://github.com/vllm-project/vllm/blob/HEAD/vllm/config/model.py
    - https://github.com/vllm-project/vllm/blob/HEAD/vllm/distributed/device_communicators/symm_mem.py
    - https://github.com/vllm-project/vllm/blob/9ec8257914b129080a8b4eab65da400eaaca6300/vllm/v1/sample/ops/topk_topp_sampler.py
  examples:
    - WARNING Custom allreduce is disabled because your platform lacks GPU P2P capability
    - INFO Cannot use FlashAttention-2 backend for Volta and Turing GPUs.
    - >-
      ERROR Cannot use FA version 2 is not supported due to FA2 is only supported on devices with
      compute capability >= 8
    - WARNING Using 'pin_memory=False' as WSL is detected.
    - 'WARNING [fused_moe.py:668] Using default MoE config. Performance might be sub-optimal!'
    - 'WARNING [topk_topp_sampler.py:69] FlashInfer is not available. Falling back to the PyTorch-native implementation of top-p & top-k sampling.'
    - 'WARNING [marlin_utils_fp8.py:82] Your GPU does not have native support for FP8 computation but FP8 quantization is being used.'
    - 'WARNING [config.py:2700] Your device ''Tesla T4'' (with compute capability 7.5) doesn''t support torch.bfloat16. Falling back to torch.float16 for compatibility.'
    - 'WARNING [symm_mem.py:58] SymmMemCommunicator: Device capability 8.6 not supported, communicator is not available.'
    - 'WARNING config.py:244] awq quantization is not fully optimized yet. The speed can be slower than non-quantized models.'
  near_misses:
    - disable_custom_all_reduce=False
    - 'Your device ''cpu'' doesn''t support torch.bfloat16. Falling back to torch.float16'

- id: sglang-no-cache-memory
  title: too little GPU memory is left for SGLang's KV cache
  match:
    - Not enought? memory\. Please try to increase --mem-fraction-static
    - (?:Prefill|Decode) out of memory\. Try to lower your batch size
    - Loaded weights leave no GPU memory for the KV cache
  causes:
    - summary: the weights leave too little of SGLang's share of the GPU
      fix:
        text: >-
          Raise --mem-fraction-static, or lower --max-running-requests and --context-length. If the
          weights nearly fill the GPU, raise --tp or use a quantized model, and check nvidia-smi
          for other processes.
  sources:
    - sglang 1.0.1 sglang/srt/model_executor/pool_configurator.py
    - sglang 1.0.1 sglang/srt/mem_cache/allocation.py
    - sglang 1.0.1 sglang/srt/mem_cache/kv_cache_configurator.py
  examples:
    - 'RuntimeError: Not enough memory. Please try to increase --mem-fraction-static.'
    - 'RuntimeError: Prefill out of memory. Try to lower your batch size.'
    - 'ValueError: Loaded weights leave no GPU memory for the KV cache under --mem-fraction-static=0.8.'
  near_misses:
    - server_args=ServerArgs(mem_fraction_static=0.88)

- id: sglang-unbalanced-memory
  title: SGLang's GPUs have different amounts of free memory
  match:
    - 'Error: The memory capacity is unbalanced'
  causes:
    - summary: another process occupies one of them, or the GPUs differ in size
      fix:
        text: >-
          Find the process with nvidia-smi and stop it if it is yours, or choose equal, idle GPUs
          with CUDA_VISIBLE_DEVICES.
  sources:
    - sglang 1.0.1 sglang/srt/distributed/bootstrap.py
  examples:
    - 'ValueError: The memory capacity is unbalanced. Some GPUs may be occupied by other processes.'
  near_misses:
    - Load weight begin. avail mem=78.2 GB

- id: sglang-graph-capture
  title: SGLang could not capture its CUDA graphs
  rank: vague
  match:
    - 'Capture (?:prefill )?(?:cuda|CUDA) graph failed:'
  unless: (?:Key|Type|Name|Attribute)Error|shapes cannot be multiplied
  causes:
    - summary: memory ran out, or a kernel failed during the capture
      fix:
        text: >-
          Read the error after the colon. For memory, lower --mem-fraction-static or
          --cuda-graph-max-bs-decode (--cuda-graph-max-bs in older releases). --disable-cuda-graph
          avoids the capture, at a cost in speed.
    - summary: the attention backend has no kernel for the model's head size
      when: line ~ 'dispatch head_dim'
      fix:
        text: Upgrade SGLang and FlashInfer, or pass --attention-backend triton.
  sources:
    - sglang 1.0.1 sglang/srt/model_executor/runner/decode_cuda_graph_runner.py
    - https://github.com/sgl-project/sglang/issues/1751
  examples:
    - 'Exception: Capture cuda graph failed: plan failed'
    - 'Exception: Capture prefill CUDA graph failed: plan failed'
  near_misses:
    - 'Capture cuda graph end. Time elapsed: 6.2 s'
    - 'Exception: Capture cuda graph failed: TypeError: ''NoneType'' object is not subscriptable'

- id: exllama-out-of-memory
  title: the model and its cache do not fit on the GPUs
  match:
    - Insufficient (?:VRAM (?:in split )?for model and cache|space in device allocation)
  causes:
    - summary: ExLlama reserves the cache for the full context length while it loads
      fix:
        text: >-
          Lower max_seq_len, use a 4-bit or 8-bit cache or a smaller quantization, or give more
          memory in gpu_split.
  sources:
    - https://github.com/turboderp-org/exllamav2/blob/HEAD/exllamav2/model.py
    - https://github.com/oobabooga/textgen/issues/7105
  examples:
    - 'RuntimeError: Insufficient VRAM for model and cache'
    - 'RuntimeError: Insufficient VRAM in split for model and cache'
  near_misses:
    - Insufficient space on device

- id: tgi-warmup-failed
  title: Text Generation Inference failed to warm up
  rank: symptom
  match:
    - Not enough memory to handle \d+ (?:prefill|total) tokens
  causes:
    - summary: the weights leave too little GPU memory for the warm-up batch
      fix:
        text: >-
          Lower --max-batch-prefill-tokens, --max-input-tokens and --max-total-tokens, or use
          --quantize or more shards. If small values fail too, the real error is in the traceback
          above.
  sources:
    - https://github.com/huggingface/text-generation-inference/issues/710
    - https://github.com/huggingface/text-generation-inference/issues/1164
  examples:
    - 'RuntimeError: Not enough memory to handle 4096 prefill tokens. You need to decrease `--max-batch-prefill-tokens`'
  near_misses:
    - Warming up model with 4096 prefill tokens

- id: vllm-build-no-cuda
  title: vLLM's build found no CUDA
  match:
    - 'RuntimeError: Unknown runtime environment'
  needs: has(near('vllm'))
  causes:
    - summary: >-
        pip found no wheel and builds from source, with a CPU-only PyTorch or on an unsupported
        system
      fix:
        text: >-
          Use Linux or WSL 2 with a Python version that has a wheel, and a CUDA build of torch. For
          a machine with no GPU, build with VLLM_TARGET_DEVICE=cpu.
  sources:
    - https://github.com/vllm-project/vllm/blob/HEAD/setup.py
  examples:
    - |
      File "vllm/setup.py", line 400, in get_vllm_version
      RuntimeError: Unknown runtime environment
  near_misses:
    - 'RuntimeError: Unknown runtime environment: node'

- id: vllm-engine-died
  title: vLLM's engine process ended, and this line does not say why
  rank: vague
  match:
    - Engine core initialization failed\. See root cause above
    - 'EngineDeadError: (?:EngineCore encountered|Background loop|Task finished)'
  needs: not log.python_bug
  causes:
    - summary: the real error is further up, in the lines of EngineCore or a worker
      fix:
        text: Read the first traceback there; VLLM_LOGGING_LEVEL=DEBUG shows more.
    - summary: often it is a lack of GPU memory
      fix:
        text: >-
          Check nvidia-smi, lower --max-model-len or --gpu-memory-utilization, and try
          --enforce-eager.
    - summary: if no traceback is there, the process was killed or could not start
      fix:
        text: >-
          Look in dmesg for the system's out-of-memory killer, and give a container more RAM and
          --ipc=host. In a script, create the LLM under if __name__ == '__main__'.
  sources:
    - https://github.com/vllm-project/vllm/blob/HEAD/vllm/v1/engine/utils.py
  examples:
    - 'RuntimeError: Engine core initialization failed. See root cause above.'
    - 'vllm.v1.engine.exceptions.EngineDeadError: EngineCore encountered an issue.'
  near_misses:
    - |
      OSError: no file named config.json
      RuntimeError: Engine core initialization failed. See root cause above.

- id: kv-transfer-failed
  title: the KV cache could not be sent between the prefill and decode servers
  rank: symptom
  match:
    - 'exception KVTransferError\('
  follows: [nccl-ib-*]
  causes:
    - summary: the other server crashed or restarted
      fix:
        text: >-
          Read its log first, and restart both.
    - summary: RDMA between the two does not work, or the transfer engine has a bug in this release
      fix:
        text: >-
          Test the link with transfer_engine_bench, name the adapters with
          --disaggregation-ib-device, and use the Mooncake version that the server pins.
  sources:
    - https://github.com/kvcache-ai/Mooncake/issues/2177
  examples:
    - 'Prefill transfer failed for request rank=7 with exception KVTransferError(bootstrap_room=6): Decode instance could be dead'
  near_misses:
    - 'class KVTransferError(Exception):'

- id: vllm-no-pinned-memory
  title: vLLM's model runner needs pinned memory, which is off
  match:
    - 'RuntimeError: UVA is not available'
  causes:
    - summary: vLLM turns pinned memory off under WSL 2
      fix:
        text: >-
          Set VLLM_WSL2_ENABLE_PIN_MEMORY=1, or upgrade vLLM. A WSL kernel before 4.19.121 also
          needs wsl --update.
  sources:
    - https://github.com/vllm-project/vllm/issues/47292
    - https://github.com/vllm-project/vllm/issues/47579
  examples:
    - 'RuntimeError: UVA is not available'
  near_misses:
    - 'UVA is available'

- id: vllm-requests-preempted
  title: vLLM pauses requests for lack of KV cache
  severity: warning
  match:
    - 'mode because there is not enough KV cache space'
  causes:
    - summary: the running requests need more cache than there is
      fix:
        text: >-
          Results are unaffected, but it is slower. Raise gpu_memory_utilization or
          tensor_parallel_size, or lower max_num_seqs.
  sources:
    - https://github.com/vllm-project/vllm/blob/9ec8257914b129080a8b4eab65da400eaaca6300/vllm/core/scheduler.py
  examples:
    - 'WARNING scheduler.py:1057] Sequence group 0 is preempted by PreemptionMode.RECOMPUTE mode because there is not enough KV cache space.'
  near_misses:
    - 'GPU KV cache usage: 99.0%'

- id: vllm-mixed-gpus
  title: the GPUs differ, so CUDA and nvidia-smi may number them differently
  severity: warning
  match:
    - 'Detected different devices in the system'
  needs: log.gpu_context
  causes:
    - summary: CUDA lists the fastest GPU first
      fix:
        text: >-
          Ignore it if the right GPUs are used. Otherwise set CUDA_DEVICE_ORDER=PCI_BUS_ID, and
          choose them with CUDA_VISIBLE_DEVICES.
  sources:
    - https://github.com/vllm-project/vllm/blob/HEAD/vllm/platforms/cuda.py
  examples:
    - 'WARNING [cuda.py:400] Detected different devices in the system: NVIDIA A100, NVIDIA T400. Please make sure to set `CUDA_DEVICE_ORDER=PCI_BUS_ID` to avoid unexpected behavior.'
  near_misses:
    - 'Detected 2 devices in the system'
    - 'Detected different devices in the system: eth0, eth1'
