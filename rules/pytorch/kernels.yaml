# Kernels that a device or a build lacks.

- id: torch-no-attention-kernel
  title: none of the allowed attention kernels suits this GPU and input
  match:
    - No available kernel\. Aborting execution
    - 'cutlass[FB]: no kernel found to launch'
  causes:
    - summary: >-
        the code allows only the flash or memory-efficient kernel, which this GPU, build or dtype
        lacks
      fix:
        text: >-
          Allow the math backend too (SDPBackend.MATH in sdpa_kernel, or enable_math=True), or
          remove that context manager. The flash kernel needs Ampere or newer, float16 or bfloat16,
          and no mask.
    - summary: >-
        the model is in bfloat16, which the memory-efficient kernel lacks on GPUs older than Ampere
      when: line ~ 'cutlass'
      fix:
        text: >-
          Load it in float16, or call torch.backends.cuda.enable_mem_efficient_sdp(False) and
          enable_flash_sdp(False), or upgrade PyTorch.
  sources:
    - torch 1.13.1 torch/lib/libtorch_cpu.so
    - https://github.com/ROCm/ROCm/issues/4499
    - torch 2.16.0 torch/lib/libtorch_cuda.so
  examples:
    - 'RuntimeError: No available kernel.  Aborting execution.'
    - 'RuntimeError: cutlassF: no kernel found to launch!'
  near_misses:
    - No available kernel named python3

- id: torch-tensor-too-large
  title: a tensor has too many elements for this GPU kernel
  match:
    - Expected canUse32BitIndexMath\(
    - tensor must fit into 32-bit index math
    - only supports (?:output |input )?tensors with less than INT_MAX elements
    - nonzero is not supported for tensors with more than INT_MAX elements
  causes:
    - summary: the kernel counts with 32 bits, so it takes about 2.1 billion elements at most
      fix:
        text: >-
          Reduce the batch size or resolution, or split the tensor into chunks or tiles for this
          call. Newer PyTorch releases lift the limit for more operations.
  sources:
    - https://github.com/pytorch/pytorch/issues/80020
    - https://github.com/hustvl/BoxTeacher/issues/11
  examples:
    - >-
      RuntimeError: Expected canUse32BitIndexMath(input) && canUse32BitIndexMath(output) to be
      true, but got false.
    - 'RuntimeError: input tensor must fit into 32-bit index math'
    - >-
      RuntimeError: upsample_nearest3d only supports output tensors with less than INT_MAX elements
    - 'RuntimeError: nonzero is not supported for tensors with more than INT_MAX elements'
  near_misses:
    - if (canUse32BitIndexMath(input)) {

- id: torch-deterministic
  title: deterministic mode forbids this GPU operation
  match:
    - 'RuntimeError: Deterministic behavior was enabled with either'
    - 'RuntimeError: \w*cuda\w*.{0,60}? does not have a deterministic implementation'
    - '[Dd]eterministic GPU implementation of .{1,80}? not (?:currently )?available'
  causes:
    - summary: TensorFlow has no deterministic GPU kernel for the operation
      when: line ~ 'GPU implementation'
      fix:
        text: >-
          Upgrade TensorFlow, run that operation under tf.device('/CPU:0'), or do without
          enable_op_determinism() and TF_DETERMINISTIC_OPS.
    - like: cublas-workspace
      summary: cuBLAS is deterministic only with a fixed workspace
      when: line ~ 'behavior was enabled'
    - summary: the operation has no deterministic CUDA kernel
      when: if(line ~ 'GPU implementation', 'no')
      fix:
        text: >-
          Call torch.use_deterministic_algorithms(True, warn_only=True), or run that operation on
          the CPU.
  sources:
    - torch 1.13.1 torch/lib/libtorch_cpu.so
    - https://github.com/tensorflow/tensorflow/issues/47174
  examples:
    - log: >-
        RuntimeError: Deterministic behavior was enabled with either
        `torch.use_deterministic_algorithms(True)`
      says: cuBLAS
    - 'RuntimeError: cumsum_cuda_kernel does not have a deterministic implementation'
    - 'UnimplementedError: A deterministic GPU implementation of DepthwiseConvBackpropFilter is not currently available.'
  near_misses:
    - 'UserWarning: cumsum_cuda_kernel does not have a deterministic implementation'

- id: torch-slower-kernel
  title: PyTorch is not using its fastest kernel
  severity: note
  match:
    - Torch was not compiled with (?:flash|memory efficient) attention
    - Not enough SMs to use max_autotune_gemm mode
    - TensorFloat32 tensor cores for float32 matrix multiplication available but not enabled
    - RNN module weights are not part of single contiguous chunk
    - 'that has Tensor Cores\. To properly utilize them'
    - 'TensorFloat-32 \(TF32\) has been disabled as it might'
    - 'skipping cudagraphs due to'
    - 'Online softmax is disabled on the fly'
    - 'using the pipelines sequentially on GPU'
    - 'Unable to hit fast path of CUDAGraphs'
    - 'CUDAGraph supports dynamic shapes by recording'
    - 'cudagraph partition due to'
  causes:
    - summary: this build, like most for Windows, leaves that attention kernel out
      when: if(line ~ 'not compiled with', 'yes', 'no')
      fix:
        text: >-
          This is harmless: PyTorch uses another attention kernel, and installing flash-attn does
          not change that. The CUDA builds for Linux and WSL 2 have it.
    - summary: TensorFloat-32 is off
      when: if(line ~ 'TensorFloat|Tensor Cores', 'yes', 'no')
      fix:
        text: >-
          This is harmless. torch.set_float32_matmul_precision('high') trades a little precision for
          speed.
    - summary: the weights were moved or copied, as DataParallel does
      when: if(line ~ 'RNN module', 'yes', 'no')
      fix:
        text: >-
          This is harmless, but costs memory. Call flatten_parameters() on the RNN at the start of
          forward().
    - summary: the pipeline is called once for each input
      when: if(line ~ 'sequentially', 'yes', 'no')
      fix:
        text: >-
          This is harmless. For more speed, pass it a dataset or a list, with batch_size.
    - summary: torch.compile left out an optimisation that does not suit this GPU or model
      when: if(line ~ 'SMs|cudagraph|softmax', 'yes', 'no')
      fix:
        text: >-
          This is harmless, and results are unaffected. The default mode of torch.compile asks for
          neither max-autotune nor CUDA graphs.
    - summary: torch.compile records CUDA graphs again and again
      when: if(line ~ 'CUDAGraph', 'yes', 'no')
      fix:
        text: >-
          This is harmless, but costs time and memory. Pad the inputs to a few fixed sizes, run
          inference under torch.no_grad(), or use the default mode of torch.compile.
  sources:
    - torch 2.16.0 torch/_inductor/utils.py
    - torch 2.16.0 torch/_inductor/compile_fx.py
    - https://github.com/Lightning-AI/pytorch-lightning/blob/HEAD/src/lightning/fabric/accelerators/cuda.py
    - pyannote.audio 4.0.7 pyannote/audio/utils/reproducibility.py
    - transformers 4.44.2 transformers/pipelines/base.py
    - torch 2.9.0 torch/_inductor/cudagraph_trees.py
    - torch 2.9.0 torch/_inductor/cudagraph_utils.py
    - https://github.com/pytorch/pytorch/issues/172942
  examples:
    - 'UserWarning: 1Torch was not compiled with flash attention.'
    - W0101 torch/_inductor/utils.py:1250] Not enough SMs to use max_autotune_gemm mode
    - >-
      UserWarning: TensorFloat32 tensor cores for float32 matrix multiplication available but not
      enabled.
    - 'UserWarning: RNN module weights are not part of single contiguous chunk of memory.'
    - 'You are using a CUDA device (''NVIDIA A10'') that has Tensor Cores. To properly utilize them, you should set'
    - 'ReproducibilityWarning: TensorFloat-32 (TF32) has been disabled as it might lead to reproducibility issues'
    - 'skipping cudagraphs due to cpu device (arg0_1).'
    - 'Online softmax is disabled on the fly since Inductor decides to split the reduction.'
    - 'You seem to be using the pipelines sequentially on GPU.'
    - 'UserWarning: Unable to hit fast path of CUDAGraphs because of pending, uninvoked backwards.'
    - 'CUDAGraph supports dynamic shapes by recording a new graph for each distinct input size.'
    - 'cudagraph partition due to non gpu ops'
  near_misses:
    - Using pytorch cross attention

- id: spconv-no-kernel
  title: spconv has no kernel for this layer
  match:
    - can't find suita(?:ble|lbe) algorithm
    - tensorview/cuda/nvrtc\.h\(\d+\)
    - 'not implemented in c\+\+, must be overrided in python'
  needs: has(near('spconv|cumm|all_profile_res|tensorview|algorithm for \d'))
  causes:
    - summary: libspconv was generated for other GPUs, and cannot compile kernels at run time
      when: if(line ~ 'overrided', 'yes', 'no')
      fix:
        text: >-
          Generate and build it again with this GPU's compute capability in CUMM_CUDA_ARCH_LIST.
    - summary: the features and weights differ in type, as in evaluation under mixed precision
      when: if(line ~ 'nvrtc', 'no')
      fix:
        text: Run the sparse layers in float32, with autocast off.
    - summary: the wheel does not cover this GPU
      fix:
        text: >-
          Uninstall spconv and cumm, and install the pair for a CUDA version that supports the GPU.
  sources:
    - https://github.com/traveller59/spconv/issues/563
  examples:
    - 'RuntimeError: !all_profile_res.empty() assert faild. can''t find suitable algorithm for 0'
    - 'RuntimeError: /io/include/tensorview/cuda/nvrtc.h(96)'
    - |
      what():  spconvlib/spconv/csrc/sparse/convops/ConvTunerSimple_cached_get_nvrtc_params.cc(18)
      not implemented in c++, must be overrided in python!!!
  near_misses:
    - 'ssh: can''t find suitable algorithm'

- id: torch-second-derivative
  title: a fused GPU kernel has no second derivative
  match:
    - 'derivative for ''?(?:aten::)?(?:_?cudnn_|_thnn_fused_|_scaled_dot_product_(?!\w*cpu)|_(?:efficient|flash)_attention|grid_sampler_\dd_backward)'
  causes:
    - summary: only the plain attention kernel can be differentiated twice
      when: line ~ 'attention'
      fix:
        text: Run the forward pass under torch.nn.attention.sdpa_kernel(SDPBackend.MATH).
    - summary: >-
        cuDNN's layers cannot be differentiated twice, as gradient penalties and meta-learning ask
      when: line ~ 'cudnn'
      fix:
        text: Run the forward pass under torch.backends.cudnn.flags(enabled=False).
    - summary: this PyTorch lacks the formula
      fix:
        text: Upgrade PyTorch, or write the layer with plain tensor operations.
  sources:
    - https://github.com/pytorch/pytorch/issues/116348
    - https://github.com/facebookresearch/higher/issues/4
  examples:
    - 'RuntimeError: derivative for aten::_scaled_dot_product_efficient_attention_backward is not implemented'
  near_misses:
    - 'RuntimeError: derivative for floor_divide is not implemented'

- id: deformable-batch-step
  title: a deformable kernel cannot split this batch
  match:
    - 'batch % im2col_step_? == 0'
    - 'im2col step must divide batchsize'
  causes:
    - summary: it works through the batch in steps of im2col_step, usually 64 or 32
      fix:
        text: >-
          Keep the batch at most that large, or a multiple of it with drop_last=True, or raise
          im2col_step.
  sources:
    - https://github.com/fundamentalvision/Deformable-DETR/issues/224
    - https://github.com/MVIG-SJTU/AlphaPose/issues/632
  examples:
    - 'RuntimeError: batch % im2col_step_ == 0 INTERNAL ASSERT FAILED'
    - 'AssertionError: im2col step must divide batchsize'
  near_misses:
    - 'im2col_step = 64'

- id: torch-fuser-source
  title: TorchScript's fuser wrote a kernel that does not compile
  match:
    - 'default_program\(\d+\): error: extra text after expected end of number'
  causes:
    - summary: the fuser misprints a huge constant, such as the smallest float in an attention mask
      fix:
        text: >-
          Turn the fuser off with PYTORCH_TENSOREXPR=0, or run the model under
          torch.jit.optimized_execution(False). Or mask with a modest value such as -1e4, and trace
          again.
  sources:
    - https://github.com/pytorch/pytorch/issues/53252
    - https://github.com/pytorch/serve/issues/2728
  examples:
    - 'RuntimeError: default_program(24): error: extra text after expected end of number'
  near_misses:
    - 'a.c(24): error: extra text after expected end of number'
