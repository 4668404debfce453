# CUDA graph capture.

- id: cuda-graph-capture-violation
  title: a call that cannot be recorded ran during CUDA graph capture
  refines:
    cuda-error: >-
      cuda_error(code).number == 900 or cuda_error(code).number == 905
      or cuda_error(code).number == 906 or cuda_error(code).number == 907
  match:
    - 'RuntimeError: Cannot (?:call|copy) .{1,80}? during CUDA graph capture'
  follows: cutlass-internal-error
  causes:
    - summary: the captured code synchronises, allocates or loads a module
      fix:
        text: >-
          Move .item(), .cpu(), prints of tensors, cudaMalloc and synchronising calls outside the
          capture, and warm up once before it so that compiling and loading are done.
    - summary: the framework captures a model or option that does not support graphs
      when: near('vllm|sglang|ggml')
      fix:
        text: >-
          Run without graphs: --enforce-eager in vLLM, --disable-cuda-graph in SGLang,
          GGML_CUDA_DISABLE_GRAPHS=1 in llama.cpp.
    - summary: another stream or thread used the GPU during the capture
      when: if(cuda_error(code).number != 900, 'yes')
      fix:
        text: >-
          Launch everything on the capturing stream, not the default one. For other threads, capture
          in thread-local mode (capture_error_mode="thread_local").
  sources:
    - https://github.com/sgl-project/sglang/issues/7918
    - https://github.com/google-deepmind/mujoco_warp/issues/425
    - https://github.com/vllm-project/vllm/issues/4432
  examples:
    - 'RuntimeError: CUDA error: operation not permitted when stream is capturing'
    - log: "Cuda failure 'dependency created on uncaptured work in another stream'"
      says: another stream
    - 'RuntimeError: Cannot call CUDAGeneratorImpl::current_seed during CUDA graph capture.'
  near_misses:
    - 'Capturing CUDA graphs: 100%'

- id: cuda-graph-capture-invalidated
  title: an earlier error spoiled a CUDA graph capture
  rank: symptom
  refines:
    cuda-error: cuda_error(code).number == 901
  follows: [cuda-graph-capture-violation]
  causes:
    - summary: a call inside the capture synchronised, allocated or ran out of memory
      fix:
        text: >-
          Find the first error above this one and move that call outside the capture; warm up once
          before capturing, and leave GPU memory free for it. To run without graphs, pass
          --enforce-eager to vLLM or --disable-cuda-graph to SGLang, or use torch.compile's default
          mode.
    - summary: another thread used the GPU during the capture
      fix:
        text: >-
          Keep other threads, such as a data loader that pins memory, off the GPU meanwhile, or
          capture with capture_error_mode="thread_local".
  sources:
    - https://github.com/google-deepmind/mujoco_warp/issues/425
  examples:
    - 'RuntimeError: CUDA error: operation failed due to a previous error during capture'
  near_misses:
    - 'operation failed due to a previous error'

- id: torch-graph-output-overwritten
  title: a CUDA graph's output was used after the next run had overwritten it
  match:
    - accessing (?:gradient )?tensor output of CUDAGraphs that has been overwritten
  causes:
    - summary: torch.compile's reduce-overhead and max-autotune modes reuse their output buffers
      fix:
        text: >-
          Clone the output outside the compiled function, or call
          torch.compiler.cudagraph_mark_step_begin() before each run. The modes default and
          max-autotune-no-cudagraphs use no graphs.
  sources:
    - torch 2.16.0 torch/_inductor/cudagraph_trees.py
  examples:
    - 'RuntimeError: Error: accessing tensor output of CUDAGraphs that has been overwritten by a subsequent run.'
  near_misses:
    - skipping cudagraphs due to mutated inputs
