# Guesses about packages of GPU kernels, and the model servers that use them.

- id: guess-attention
  title: a fused attention kernel seems unusable here
  rank: guess
  match:
    - '(?i)(?<![a-z])(?:flash[ _-]?att(?:n|ention)|flashinfer|sage[ _-]?att(?:n|ention)|xformers|natten\b|memory_efficient_attention|scaled_dot_product|flex_?attention|(?-i:fmha)|(?:context|fused) FMHA|FMHA.?(?:kernel|runner)|cutlass[FB]\b|\bFA[234]\b(?= (?:is|does|only|req|not|version))|No available kernel|Invalid attention backend for|Query/Key/Value should)'
    - '\bBatch(?:Prefill|Decode)With\w+'
  needs: >-
    log.running and not has(near('Ignoring this choice')) and not log.graph_compiler_failed and
    not line ~ '(?i)(?:failed to|git) clone|Caused by: \w+ = |^\s*from \S+ import '
  follows: guess-[!g]*
  causes:
    - summary: this FlashInfer lacks the model's head size, group size or cache type on this GPU
      when: if(line ~ 'Batch(?:Prefill|Decode)With', 'yes', 'no')
      fix:
        text: >-
          Upgrade FlashInfer with the server, or choose another attention backend. Try without an
          FP8 KV cache, and with GPUs of one kind.
    - summary: the backend that was chosen does not exist for this GPU or engine
      when: if(line ~ 'Invalid attention backend', 'yes', 'no')
      fix:
        text: >-
          Unset VLLM_ATTENTION_BACKEND, so that vLLM chooses one.
    - summary: ONNX has no operator for the fused kernel
      when: if(line ~ 'ONNX export', 'yes', 'no')
      fix:
        text: >-
          Load the model with attn_implementation='eager', or with its flash attention option off,
          before you export it.
    - summary: this ggml backend has no flash attention for the model
      when: if(line ~ 'FLASH_ATTN_EXT', 'yes', 'no')
      fix:
        text: >-
          Turn it off with --flash-attn off (in older releases, leave -fa out), or update the
          program.
    - summary: the backend and the code that calls it are of different releases
      when: if(line ~ 'unexpected keyword|argument\(s\) but received', 'yes', 'no')
      fix:
        text: >-
          Upgrade the server, reinstall the attention package in the version that it names, or
          choose another backend.
    - summary: Triton's attention kernel does not compile for this GPU
      when: if(line ~ 'triton_flash_attention', 'yes', 'no')
      fix:
        text: >-
          In vLLM on ROCm, set VLLM_USE_TRITON_FLASH_ATTN=0, or upgrade vLLM and Triton.
    - summary: >-
        the model is in float32 or on the CPU, and the kernel takes only half precision on the GPU
      when: line ~ '(?i)fp16|bf16|float32|dtype|data type|\bcpu\b'
      fix:
        text: >-
          Load it with dtype=torch.bfloat16 or float16 (torch_dtype in older transformers), and move
          it to the GPU.
    - summary: the GPU is too old or too new for this kernel
      when: line ~ '(?i)ampere|hopper|turing|capabilit|\bsm_?\d|architecture|no kernel'
      fix:
        text: >-
          FlashAttention 2 needs Ampere or later, and 3 needs Hopper. Upgrade {log.package|the
          package} for a new GPU, or use attn_implementation='sdpa' or 'eager'.
    - summary: the batch is padded on the right, which this attention code refuses when it generates
      when: line ~ 'padding_side'
      fix:
        text: Set tokenizer.padding_side = 'left', or use_cache=False while you train and evaluate.
    - summary: >-
        {log.package|the package} does not fit this PyTorch or CUDA
      fix:
        text: >-
          Install its wheel for your exact PyTorch, CUDA and Python, or rebuild it with
          --no-build-isolation. If this began with an upgrade, go back one release.
    - summary: the kernel does not support this GPU, data type or head size
      fix:
        text: >-
          Use float16 or bfloat16 on the GPU. FlashAttention 2 needs Ampere or later. Or choose
          another backend, such as attn_implementation="sdpa".
    - summary: the package is missing, or the option that asks for it is on by default
      fix:
        text: >-
          Import it by itself to see why it fails. PyTorch's own attention needs no package: turn
          the option off, in the program or the model's config.json.
  sources:
    - https://github.com/Dao-AILab/flash-attention/blob/HEAD/README.md
    - https://github.com/NVIDIA/TensorRT-LLM/issues/2369
    - https://github.com/vllm-project/vllm/issues/4514
    - https://github.com/flashinfer-ai/flashinfer/issues/258
  examples:
    - 'frob: the SageAttention pass failed'
    - log: |
        UnsupportedOperatorError: ONNX export failed on an operator with unrecognized namespace flash_attn::_flash_attn_forward.
      says: ONNX
    - log: |
        RuntimeError: BatchPrefillWithPagedKVCache failed to dispatch with dtype Half
      says: FlashInfer
    - log: |
        ValueError: Invalid attention backend for cuda, with use_v1: False use_mla: False
      says: chosen
  near_misses:
    - 'ModuleNotFoundError: No module named ''natten'''
    - 'ValueError: FMHA loan number is not valid'
    - 'Failed to clone https://github.com/flashinfer-ai/flashinfer.git at ''06309c4e'', verify ref exists on remote.'

- id: guess-attention-input
  title: a fused attention kernel seems to refuse its input
  rank: guess
  match:
    - '\bcu_seqlens\w*|\battn_bias\w*|is not correctly aligned|(?i:\bhead[ _]?(?:size|dim\w*))\b(?=.*(?:support|multiple of|at most))|\bseqlens_k\b|\bsoftmax_lse\b'
    - 'invalid dtype for bias|\(\*bias\): last dimension'
  needs: >-
    log.running and line ~ 'Error' and (not line ~ '(?i)head size' or log.gpu_job or line ~
    '(?i)att(?:n|ention)|supported head|multiple of (?:8|16)\b')
  causes:
    - summary: the attention mask has another dtype or layout than the kernel takes
      when: if(line ~ 'dtype for bias|\*bias', 'yes', 'no')
      fix:
        text: >-
          Pass mask.to(query.dtype).contiguous(), and load the whole model in one dtype. If the call
          is a library's, upgrade it and PyTorch, or use attn_implementation='eager'.
    - summary: the mask, the sequence lengths or the head size do not suit the kernel
      fix:
        text: >-
          Use another backend, such as attn_implementation='sdpa' or 'eager'. In your own code, make
          the tensors contiguous, pad a mask's rows to a multiple of 8, and give cu_seqlens as
          int32.
    - summary: the model code was written for other versions
      fix:
        text: >-
          Install the transformers and flash-attn versions that the project names, or upgrade
          PyTorch and xformers.
  sources:
    - https://github.com/Dao-AILab/flash-attention/issues/742
    - https://github.com/facebookresearch/xformers/issues/813
    - https://github.com/vllm-project/vllm/issues/1007
    - https://github.com/pytorch/pytorch/issues/109607
  examples:
    - 'RuntimeError: cu_seqlens_q must have shape (batch_size + 1)'
    - 'RuntimeError: invalid dtype for bias - should match query''s dtype'
  near_misses:
    - 'TypeError: forward() got an unexpected keyword argument ''cu_seqlens'''
    - 'ValueError: head size must be a multiple of 512 sectors'

- id: guess-bitsandbytes
  title: bitsandbytes seems unable to use the GPU
  rank: guess
  match:
    - '(?i)(?<![a-z])(?:lib)?bitsandbytes|csrc[/\\](?:ops\.(?:cu|hip)|pythonInterface)|\bc(?:adam32bit|quantize_blockwise|dequantize_blockwise|get_col_row|igemmlt|int8_vector)\w*|\bstr2optimizer\w+|\bquant_state\b|\b(?:Linear|Params)(?:4bit|8bitLt)\b|CUDA Setup failed'
  needs: >-
    (log.running or line ~ 'undefined symbol|NoneType|str2optimizer') and line ~
    '(?i)cuda|gpu|rocm|install|version|librar|binary|\.so\b|\.dll|csrc|blockwise|32bit|col_row|str2opt|quant_state'
  follows: guess-[!g]*
  causes:
    - summary: a paged optimizer needs unified memory, which WSL and Windows lack in part
      when: line ~ 'pythonInterface'
      fix:
        text: Use adamw_8bit or another optimizer that is not paged, or upgrade bitsandbytes.
    - summary: this bitsandbytes has no binary for your CUDA, GPU or system
      fix:
        text: Upgrade it, and run python -m bitsandbytes to see what it finds.
    - summary: PyTorch is a CPU build, or CUDA's libraries are not on the search path
      fix:
        text: >-
          Check torch.cuda.is_available(), and add the libraries of torch.version.cuda to
          LD_LIBRARY_PATH.
  sources:
    - https://github.com/bitsandbytes-foundation/bitsandbytes/blob/HEAD/docs/source/installation.mdx
  examples:
    - 'frob: the bitsandbytes binary failed'
  near_misses:
    - 'ERROR: No matching distribution found for bitsandbytes==9'

- id: guess-quantisation
  title: a quantised kernel seems unusable here
  rank: guess
  match:
    - '(?i)(?<![a-z])(?:exllama\w*|marlin|machete|(?:auto_?)?gptq|(?:auto)?awq|torchao|deep_?gemm|nvfp4|mxfp[48]|fp8|transformer[_ ]engine|nunchaku|compressed.tensors|quantization (?:method|scheme)|_scaled_mm|_int_mm|int4pack|thread_[kmn]\b|min_thread_[kn]|size_[kn] = )(?![a-z/-])(?<!-awq|-gptq|-fp8|fp4-)|(?:size|dimension) of mat[12](?= to be divisible)'
  needs: >-
    log.running and line ~
    '(?i)kernel|cuda|gpu|device|capabilit|extension|backend|gemm|thread_[kmn]|divisible|_mm\b|\bsm_?\d'
    and (not line ~ '(?i)\bmarlin\b' or log.gpu_job or line ~
    '(?i)kernel|capabilit|gemm|quant|gptq|awq|thread_|divisible|\bsm_?\d')
  follows: guess-[!g]*
  causes:
    - summary: this release does not know the checkpoint's format
      when: if(line ~ 'Unknown quantization method', 'yes', 'no')
      fix:
        text: >-
          Upgrade the server, or use a checkpoint in one of the formats that it lists. If the name
          is empty, correct quantization_config in the model's config.json.
    - summary: this release has no kernel for the format on this GPU yet
      when: if(line ~ '(?i)not (?:yet )?implemented for (?:blackwell|sm)', 'yes', 'no')
      fix:
        text: >-
          Upgrade the server or package, or use a checkpoint in another format.
    - summary: a layer's size, or its share on each GPU, is no multiple of the kernel's tile
      when: line ~ '(?i)divisible|thread_[kmn]|multiple of|aligned'
      fix:
        text: >-
          Try a smaller tensor-parallel size, or another quantization kernel or group size. In your
          own code, pad the matrices, for FP8 to multiples of 16.
    - summary: this GPU has no kernel for the format
      fix:
        text: >-
          Marlin usually needs compute capability 8.0, native FP8 8.9, and FP4 10.0. Upgrade
          {log.package|the server or package}, or choose another quantisation or backend, or an
          unquantised model.
    - summary: the kernels were not built, or were built for another PyTorch
      when: if(log.unloadable, 'yes')
      fix:
        text: >-
          Reinstall {log.package|the package} from a wheel for your PyTorch and CUDA, or build it
          from source.
    - summary: the layer's shape does not suit the kernel
      fix:
        text: Keep all layers on the GPU, use float16, and try a smaller tensor-parallel size.
  sources:
    - https://github.com/vllm-project/vllm/blob/HEAD/docs/features/quantization/README.md
    - https://github.com/AutoGPTQ/AutoGPTQ/issues/402
    - https://github.com/vllm-project/vllm/issues/22276
  examples:
    - 'ERROR:auto_gptq.nn_modules.qlinear.qlinear_exllama:exllama_kernels not installed.'
    - 'RuntimeError: Expected trailing dimension of mat1 to be divisible by 16 but got mat1 shape: (3x5).'
  near_misses:
    - 'Marlin: error: thermal runaway'
    - 'Error: Marlin device not responding on /dev/ttyUSB0'

- fact: graph_compiler_failed
  about: the line reports a failure in torch.compile's own passes, before Triton or a C compiler runs
  else: >-
    (line ~ 'InductorError: |LoweringException: |NoValidChoicesError: |backend=.(?:inductor|<vllm.*>). raised|torch\._inductor\.exc\.|inductor/aoti_'
    or line ~ '(?:Runtime|Assertion|Index)Error' and first(log.raised_in, '') ~ '^File "[^"]*[/\\]_inductor[/\\]')
    and not join(line, first(near(' raised:\s*(.*)'), '')) ~
    '(?i:triton|compiler\b|ptxas|cuda error|shared mem)|CompilationError|CalledProcess|FileNotFound|CppCompile|PassManager|fp8e[45]|active drivers|\btl\.|\.(?:so|dll)\b|DLL load'

- id: guess-torch-compile
  title: torch.compile seems unable to compile this model
  rank: guess
  match:
    - 'InductorError|LoweringException|NoValidChoicesError|BackendCompilerFailed|backend=.inductor|torch\._inductor\.exc\.|(?:Runtime|Assertion|Index)Error'
  # The last test passes over mistakes that fail in eager mode too.
  needs: >-
    log.graph_compiler_failed and
    not has(near('raised:\s*\w+: (?:(?:the )?derivative for|one of the variables needed)'))
  follows: guess-[!g]*
  causes:
    - summary: no FlexAttention kernel fits this head size, block size or GPU
      when: if(has(near('flex_attention')) and has(near('NoValidChoices')), 'yes', 'no')
      fix:
        text: >-
          Upgrade PyTorch. Try the default mask block size, a head size that is a power of two, or
          smaller blocks in kernel_options.
    - summary: the kernel takes only contiguous inputs
      when: if(has(near('must be contiguous')), 'yes', 'no')
      fix:
        text: >-
          Call .contiguous() on the tensor that the message names.
    - summary: Inductor fails on symbolic shapes
      when: >-
        if(has(near('Error: .*(?:Symbol|SymInt|Relational|\b(?:s|u|zuf)\d+\b)')), 'yes', 'no')
      fix:
        text: >-
          Compile with dynamic=False, or pad the inputs to a few fixed sizes.
    - summary: this PyTorch's compiler has a bug, or lacks an operation of the model
      fix:
        text: >-
          Upgrade PyTorch with the Triton that it requires. Meanwhile leave that function out with
          torch.compiler.disable, or turn compiling off with TORCHDYNAMO_DISABLE=1 (--enforce-eager
          in vLLM).
    - summary: the model fails without the compiler too
      fix:
        text: >-
          Run it once uncompiled, which gives a plainer error.
    - summary: the cache holds code from another version or GPU
      fix:
        text: >-
          Point TORCHINDUCTOR_CACHE_DIR at an empty folder, and run again.
  sources:
    - https://github.com/pytorch/pytorch/issues/100806
  examples:
    - 'torch._inductor.exc.InductorError: KeyError: ''op566'''
    - log: |
        torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised:
        LoweringException: TypeError: cannot determine truth value of Relational
      says: symbolic
    - log: |
        NoValidChoicesError: No choices to select, please consider adding ATEN into max_autotune_gemm_backends config
          target: flex_attention_backward
      says: FlexAttention
  near_misses:
    - |
      torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised:
      RuntimeError: derivative for aten::heaviside is not implemented
    - |
      test/inductor/test_sum.py failed "AssertionError: Tensor-likes are not close!

- id: guess-triton
  title: Triton seems unable to compile or launch a kernel
  rank: guess
  match:
    - '\btriton\.(?:compiler|runtime|jit|language|backends)|@jit functions|(?i)\btriton(?= (?:kernel|error|compil|gpu|install|only|requires|support|package|backend|is not supported(?! as)))|\btorch\._inductor|\bInductorError|backend=.inductor|\binductor (?:backend|compil|lower)|\bTritonGPU|PassManager::run|\btriton::|MmaLayout'
    - '\b(?:cuda|hip)_utils\.c|__triton_launcher|[/\\]triton[/\\]+(?:runtime|backends|third_party)|\bTRITON_(?:PTXAS|LIBCUDA|CACHE)\w*|\btl\.\w+\(|\bfp8e[45]\w*|active drivers|via CC environment|\b(?:tt|ttg|ttng|triton_gpu)\.\w+. op\b|\bmlir::triton|BackendCompilerFailed|\bCppCompileError|Compiler: \S+ is not found'
    - 'LLVM ERROR(?=.*(?:(?<!data )[Ll]ayout|nvvm|\b[Mm]ma|f16))|(?:Runtime|Compilation|CalledProcess|Assertion|FileNotFound|Index)Error'
    - 'KeyError: \(.2-\.-[01]-\.-0-|object is not a mapping'
  needs: >-
    not log.compiling and not log.installing and (log.running or line ~
    'InductorError|FileNotFound|map::at|KeyError: \(.2-|is not a mapping')
    and not line ~ '(?i)triton.?(?:server|client|inference)'
    and not log.graph_compiler_failed and not line ~ 'not raised|\]\s+raise |self\.assert'
    and (not has(near('CppCompileError')) or has(near('\.cuh?\b|cuda\.h|-lcuda|USE_CUDA')))
    and (line ~
    '(?i)triton(?:\S| (?:kernel|error|compil|gpu|install|only|requires|support|package|backend|is not supp))|InductorError|backend=.inductor|\binductor (?:backend|compil|lower)|\._inductor|@jit|PassManager|MmaLayout|_utils\.c|\btl\.|fp8e[45]|active drivers|via CC|\btt\w*\.\w+. op|Compiler: \S+ is not|CppCompile|LLVM ERROR(?!.*\bv\d+b?f16,ch)|KeyError: \(.2-'
    or has(above('\*\*self\.nargs.*\n(?:\W*\n)?\z'))
    or log.raised_in ~ '[/\\](?:triton|_inductor)[/\\]' or line ~ 'CalledProcess.*-lcuda\b')
  follows: guess-[!g]*
  causes:
    - summary: Triton's autotuner was entered by two threads, as under nn.DataParallel
      when: if(line ~ 'is not a mapping', 'yes', 'no')
      fix:
        text: >-
          Use one process per GPU, with DistributedDataParallel, or one GPU.
    - summary: Triton 2 prints this miss in its cache before the real error
      when: >-
        if(line ~ 'KeyError: \(.2-', 'yes', 'no')
      fix:
        text: >-
          Read the last error of the traceback, which says why the kernel did not compile.
    - summary: Triton looks for the driver with /sbin/ldconfig, which this system lacks
      when: if(line ~ 'ldconfig', 'yes', 'no')
      fix:
        text: >-
          Set TRITON_LIBCUDA_PATH to the folder that holds libcuda.so, which on NixOS is
          /run/opengl-driver/lib.
    - summary: the kernel's tiles need more shared memory than this GPU has
      when: line ~ '(?i)shared mem|OutOfResources'
      fix:
        text: >-
          Use smaller block sizes or fewer num_stages, a smaller head size or half precision, or
          another backend.
    - summary: Triton's FP8 type needs compute capability 8.9
      when: line ~ 'fp8e[45]|tt\.fp_to_fp|f8E4M3'
      fix:
        text: >-
          On an older GPU, use fp8_e5m2, float16 or bfloat16 weights, or run without torch.compile.
    - summary: Triton finds no GPU or driver
      when: line ~ 'active drivers|libcuda'
      fix:
        text: >-
          Check nvidia-smi and torch.cuda.is_available(), and start a container with --gpus all.
          Without a GPU, uninstall triton or the package that imports it.
    - summary: a tensor given to the kernel is on the CPU or on another GPU
      when: line ~ '(?i)cpu tensor|pointer argument'
      fix:
        text: Move the model and its input to one GPU, and make that the current device.
    - summary: a C compiler, Python's headers or libcuda is missing, which Triton needs as it runs
      when: >-
        if(line ~
        '(?i)gcc|g\+\+|\bcc\b|\bcl\b|tcc|C(?:\+\+)? compiler|CppCompile|_utils\.c|CalledProcess|Python\.h',
        'yes', if(line ~ '\W op |LLVM ERROR|Triton Error|TRITON_MAX_BLOCK|CompilationError', 'no'))
      fix:
        text: >-
          Install gcc, g++ and python3-dev, or set CC, and check that ldconfig -p lists libcuda.so.
          On Windows, install Visual Studio's C++ tools, and give an embedded Python its include and
          libs folders.
    - summary: the GPU is older or newer than this Triton supports
      when: line ~ '(?i)too old|capabilit|\bsm_?\d|LLVM ERROR|map::at|\bmma|PassManager'
      fix:
        text: >-
          Upgrade PyTorch and Triton for a new GPU. For one before Ampere, use an older release and
          float16 (or TRITON_F32_DEFAULT=ieee), or turn off the feature that uses Triton, such as
          torch.compile or chunked prefill.
    - summary: this Triton does not fit PyTorch, the GPU or the driver
      fix:
        text: >-
          Install the version that your PyTorch requires, or upgrade both, and delete
          ~/.triton/cache. Old GPUs are not supported.
    - summary: the kernel does not suit this GPU or input
      fix:
        text: Use smaller blocks or fewer stages, or run in eager mode with TORCHDYNAMO_DISABLE=1.
  sources:
    - https://github.com/triton-lang/triton/blob/HEAD/README.md
    - https://github.com/NixOS/nixpkgs/issues/426296
    - https://github.com/fla-org/flash-linear-attention/issues/66
  examples:
    - 'frob: the Triton kernel did not finish'
    - 'torch._inductor.exc.InductorError: FileNotFoundError: [Errno 2] No such file or directory: ''/nope/gcc'''
    - 'LLVM ERROR: cannot convert this layout'
    - 'UNREACHABLE executed at /project/lib/Dialect/TritonGPU/Transforms/TritonGPUConversion.cpp:45!'
    - log: |
        error: 'tt.fp_to_fp' op operand #0 must be floating-point or ranked tensor of floating-point values
      says: FP8
  near_misses:
    - 'frob: Triton is not a planet'
    - 'RuntimeError: the Triton server is not ready'
    - 'RuntimeError: Triton is below the horizon'
    - 'ERROR: inductor value must be positive'
    - 'ValueError: Inductor has no second pin'
    - 'torch._inductor.exc.InductorError: CppCompileError: C++ compile error'
    - 'AssertionError: (<class ''RuntimeError''>, <class ''torch._dynamo.exc.BackendCompilerFailed''>) not raised'

- id: guess-kernel-cache
  title: the cache of compiled GPU kernels seems unusable
  rank: guess
  match:
    - '\[(?:Errno|WinError) (?!12[67])\d+\]'
  where: >-
    line ~
    '[/\\](?:\.triton\b|torchinductor_|torch_extensions|torch_compile_cache|\.cupy\b|\.deep_gemm\b|\.cache[/\\]+(?:flashinfer|pycuda))'
  causes:
    - summary: the folder is not writable, or the disk is full
      fix:
        text: >-
          Point TRITON_CACHE_DIR, TORCHINDUCTOR_CACHE_DIR, TORCH_EXTENSIONS_DIR or CUPY_CACHE_DIR at
          a local folder of your own. In a container, set HOME too.
    - summary: several processes share it, or a run left it damaged
      fix:
        text: >-
          Stop the jobs that use it, delete the cache folder, which is rebuilt, and give each rank
          its own. Upgrade PyTorch and Triton.
    - summary: the path is too long for Windows, or a virus scanner holds the file
      when: line ~ 'WinError|:\\'
      fix:
        text: Enable long paths, or move the cache to a short path.
  sources:
    - https://github.com/pytorch/pytorch/issues/173679
    - https://github.com/kijai/ComfyUI-WanVideoWrapper/issues/220
  examples:
    - 'PermissionError: [Errno 13] Permission denied: ''/.triton'''
  near_misses:
    - 'PermissionError: [Errno 13] Permission denied: ''/.cache'''

- id: guess-kernel-input
  title: a GPU kernel seems to refuse the size or layout of its input
  rank: guess
  match:
    - '(?i)\b(?:multiples? of|divisible by|power of (?:2|two)|(?:must|has to) be (?:a )?contiguous|non-contiguous tensor|must be an? (?:int|float) tensor|must have dimensions|not contiguous|must have (?:shape|dtype)|check failed|failed to dispatch data type|must divide|im2col.step|only supports?)\b'
  needs: >-
    log.running and line ~ '(?:Runtime|Value|Assertion)Error|failed to dispatch' and not line ~
    '(?i)cuda ?(?:success|error)' and (log.raised_on_gpu or has(above('(?:\b_(?:C|ext|backend)\.\w+|\.cuda)\(.*\n.*\z')) or line ~
    '(?i)causal_conv1d|selective_scan|triton|cutlass|cuda kernel|\.cu\b|FP8 exec|im2col|arguments for cudnn_|at::Tensor.*failed to dispatch')
  follows: ['guess-[!g]*', 'guess-gpu-*']
  causes:
    - summary: >-
        {log.package|the extension} lacks this data type, or was built for another PyTorch
      when: if(line ~ 'failed to dispatch', 'yes', 'no')
      fix:
        text: >-
          Install the wheel that matches your torch, or rebuild it. Otherwise cast the input to a
          type that it takes, usually float16.
    - summary: the tensor is a view, as after permute, transpose or slicing
      when: if(line ~ 'contiguous', 'yes', 'no')
      fix:
        text: >-
          Call .contiguous() on it before this call, and on the gradient in a custom backward.
    - summary: the batch size is no multiple of im2col_step
      when: line ~ 'im2col'
      fix:
        text: Use a batch size below im2col_step or a multiple of it, or raise that setting.
    - summary: the kernel was written for certain sizes, types and layouts
      fix:
        text: >-
          Compare the shapes with the condition in the message: pad the size, often to a multiple of
          8, and call .contiguous().
    - summary: this release of the kernel lacks the case
      fix:
        text: >-
          Upgrade {log.package|the package}, or use its plain PyTorch path.
  sources:
    - https://github.com/state-spaces/mamba/issues/351
    - https://github.com/nerfstudio-project/nerfstudio/issues/843
    - https://github.com/MIC-DKFZ/nnUNet/issues/127
    - https://github.com/woct0rdho/SageAttention/issues/46
  examples:
    - 'RuntimeError: causal_conv1d only supports channel dimension divisible by 8 for now'
    - |
      data = data.cuda(gpu_id, non_blocking=True)
      RuntimeError: Source tensor must be contiguous.
    - 'RuntimeError: void transpose_pad_permute_cuda(at::Tensor, at::Tensor, long long) failed to dispatch data type BFloat16'
  near_misses:
    - 'ValueError: embed_dim must be divisible by num_heads'

- id: guess-kernel-backend
  title: the chosen GPU kernel seems not to support this model or setting
  rank: guess
  match:
    - '(?i)triton|marlin|machete|cutlass|flash_?mla|paged_?attention|deep_?(?:gemm|ep)|trtllm|\bkernels?\b|attention backend'
  needs: >-
    log.running and line ~ '(?:Error|Exception): ' and not line ~ '\bTPU\b|SerializeError' and line ~
    '(?i)not (?:yet )?(?:support|implement)|unsupported|only support|requires?\b' and (line ~
    '(?i)triton(?! ?(?:server|client))|marlin|machete|cutlass|flash_?mla|paged_?att|deep_?gemm|trtllm'
    or has(near('vllm|sglang'))) and (not line ~ '(?i)\b(?:triton|marlin|machete|cutlass)\b' or
    log.gpu_job or line ~
    '(?i)kernel|backend|quant|gptq|awq|att(?:n|ention)|\bmoe|\bmla|dtype|(?:fp|bf|int)\d+\b|\bW\dA\d|\bsm_?\d')
  follows: ['guess-[!gk]*', 'guess-gpu-*']
  causes:
    - summary: the backend lacks this GPU, head size, data type or feature
      fix:
        text: >-
          Let the server choose its attention and quantization backends, or name another. Turn off
          the feature that the message names, such as an FP8 cache.
    - summary: this release is older than the model or the GPU
      fix:
        text: Upgrade the server together with its kernel packages.
  sources:
    - https://github.com/vllm-project/vllm/blob/HEAD/vllm/v1/attention/backends/triton_attn.py
  examples:
    - 'NotImplementedError: Marlin W8A8 is not supported.'
  near_misses:
    - 'NotImplementedError: an even kernel is not supported.'
    - 'Error: Marlin does not support G29: unsupported command'
    - 'ValueError: Triton is not supported as a central body'
    - 'RuntimeError: vllm: Mosaic failed to compile TPU kernel: Not Implemented: The last dim size is not 128'

- id: guess-sparse-convolution
  title: a sparse convolution seems to fail on the GPU
  rank: guess
  match:
    - '(?:indice|maxpool|reordering)\w*\.cu(?:\.h)? \d+|\[Exception\|(?:implicit_gemm|indice_conv|native_pair)|Your points vanished|N > 0 assert'
  causes:
    - summary: the GPU is out of memory, or the extension was built for another GPU
      fix:
        text: >-
          Lower the batch size or the number of voxels. Rebuild it with your compute capability in
          TORCH_CUDA_ARCH_LIST, or move to spconv 2.
    - summary: a sample has no points left
      fix:
        text: >-
          Check the point cloud range, the voxel size and the spatial shape, and skip empty samples.
  sources:
    - https://github.com/open-mmlab/mmdetection3d/issues/2816
  examples:
    - 'RuntimeError: mmcv/ops/csrc/pytorch/cuda/sparse_indice.cu 126'
  near_misses:
    - 'RuntimeError: src/indices.cc 126'

- id: guess-rasterizer-overflow
  title: the Gaussian rasterizer seems to have counted its tiles wrongly
  rank: guess
  match:
    - 'integer multiplication overflow|Storage size calculation overflowed|have been dumped in .crash_[fb]w'
  needs: has(near('(?i)rasteriz|gaussian|splat|crash_[fb]w'))
  causes:
    - summary: it was built for another GPU, so its first kernel never ran
      fix:
        text: >-
          Delete its build folder, and rebuild it on this GPU, or with your compute capability in
          TORCH_CUDA_ARCH_LIST.
    - summary: the Gaussians are NaN or huge, or lie on another GPU than the current one
      fix:
        text: Check their scales and the cameras, and select the GPU with CUDA_VISIBLE_DEVICES.
    - summary: CUB's symbols clash with those of another extension
      fix:
        text: >-
          Add -Xcompiler -fno-gnu-unique to nvcc's arguments in its setup.py, and rebuild it with
          the toolkit that matches torch.version.cuda.
  sources:
    - https://github.com/spla-tam/SplaTAM/issues/106
    - https://github.com/EnVision-Research/LucidDreamer/issues/41
  examples:
    - |
      color = _C.rasterize_gaussians(*args)
      RuntimeError: numel: integer multiplication overflow
  near_misses:
    - 'RuntimeError: numel: integer multiplication overflow'

- id: guess-keops
  title: KeOps seems unable to compile or load its kernel
  rank: guess
  match:
    - '\[KeOps\]|libKeOps\w+'
    - 'KeyError: .nvrtc'
  follows: guess-[!g]*
  causes:
    - summary: its cache was built for another GPU or CUDA, or holds a failed build
      fix:
        text: Run pykeops.clean_pykeops(), and upgrade pykeops.
    - summary: the CUDA toolkit or a compiler that fits is missing
      when: if(line ~ 'KeyError', 'yes')
      fix:
        text: >-
          Install the whole toolkit, set CUDA_PATH, and run pykeops.test_torch_bindings() from a
          terminal.
  sources:
    - https://github.com/getkeops/keops/issues/28
    - https://github.com/getkeops/keops/issues/288
  examples:
    - 'ModuleNotFoundError: No module named ''libKeOpstorchf44721a1c0'''
    - 'KeyError: ''nvrtc'''
  near_misses:
    - 'ModuleNotFoundError: No module named ''pykeops'''

- id: guess-model-server
  title: the model server seems unable to use the GPU as it is set up
  rank: guess
  match:
    - '(?i)\bmax[_-](?:model[_-]len|num[_-](?:batched[_-]tokens|seqs)|total[_-]tokens|batch[_-]prefill[_-]tokens)|\bkv[ _-]cache|memory profiling|infer device type|\bUVA(?= is not)|Unspecified ?Platform|cache_max_entry_count|memory capacity is unbalanced|No accelerator(?= \(| (?:is |was )?(?:avail|found))'
  needs: >-
    log.running and line ~ 'Error' and not line ~ '(?i)derived|rope|prompt|\bkey\b' and (line ~
    '(?i)memory|stored|available.*blocks|infer device|UVA\b|Platform|accelerator' or line ~
    '(?i)cache' and log.gpu_context)
  follows: ['guess-[!g]*', 'guess-gpu-*']
  causes:
    - summary: the server finds no GPU, or is a build for other hardware
      when: line ~ '(?i)device type|Platform|No accelerator'
      fix:
        text: >-
          Check nvidia-smi and torch.cuda.is_available(), start a container with --gpus all, and
          install the server's build for your hardware or for the CPU.
    - summary: pinned memory is off, as under WSL
      when: line ~ 'UVA'
      fix:
        text: Upgrade the server, and turn off CPU offloading.
    - summary: the weights leave too little GPU memory for the cache
      when: line ~ '(?i)memory|cache|blocks'
      fix:
        text: >-
          Lower max_model_len or the number of sequences, raise gpu_memory_utilization, or use a
          quantised model or more GPUs.
    - summary: other processes take or free memory on the same GPU
      fix:
        text: Look at nvidia-smi, and start one server at a time on a free GPU.
  sources:
    - https://github.com/vllm-project/vllm/blob/HEAD/docs/configuration/conserving_memory.md
  examples:
    - 'RuntimeError: Error in memory profiling'
  near_misses:
    - 'ValueError: the prompt is longer than max_model_len'
    - 'Error: KV cache blocks are corrupt in consul store'
    - 'RuntimeError: UVA sensor read failed'

- id: guess-runtime-source
  title: a kernel that is generated at run time seems not to compile
  rank: guess
  match:
    - '\bdefault_program\(\d+\): (?:catastrophic )?error'
  causes:
    - summary: the kernel's source has an error, or uses a type or function that this NVRTC lacks
      fix:
        text: >-
          Read the line that it quotes. If the code is yours, correct it; otherwise upgrade the
          framework together with its NVRTC.
    - summary: TorchScript's fuser generated bad code
      fix:
        text: Run with PYTORCH_JIT=0, or remove torch.jit.script from that function.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/aten/src/ATen/native/cuda/jit_utils.cpp
  examples:
    - 'default_program(335): error: identifier "y" is undefined'
  near_misses:
    - 'main_program(335): error: identifier "y" is undefined'

- id: guess-spconv-signal
  title: spconv seems to crash with an arithmetic signal
  rank: guess
  match:
    - 'Floating point exception|SIGFPE'
  needs: >-
    has(near('spconv|\bcumm\b'))
  causes:
    - summary: spconv 2.3.6 and its cumm were built before NumPy 2
      fix:
        text: >-
          Uninstall both and install spconv 2.3.8, as spconv-cu126: the cu120 packages end at 2.3.6.
          Or install numpy<2.
  sources:
    - https://github.com/VAST-AI-Research/UniRig/issues/49
    - https://github.com/traveller59/spconv/issues/743
  examples:
    - |
      [SPARSE][CONV] spconv algo: auto
      Floating point exception (core dumped)
  near_misses:
    - 'Floating point exception (core dumped)'
