# PyTorch's GPU allocator.

# The sizes choose the cause. Unused reserve is "cached" up to PyTorch 1.3, the total reserve less
# the allocated part up to 2.0, and "reserved but unallocated" since.
- id: torch-out-of-memory
  title: PyTorch ran out of GPU memory
  match:
    - (?:CUDA|HIP) out of memory\. Tried to allocate
    - '(?:OutOfMemory|Runtime)Error: (?:CUDA|HIP|GPU) [Oo]ut of memory'
    - Allocation on device \d+ would exceed allowed memory
    - 'OutOfMemoryError: Allocation on device'
    - This error means you ran out of memory on your GPU
  let:
    index: first(extract(line, 'GPU (\d+)'), '0')
    report: >-
      if(line ~ 'unallocated|in total by PyTorch|cached\)', line,
      first(near('(?s)(?:Tried\s+to\s+allocate|Currently allocated).{0,900}'), line))
    request: >-
      size(extract(report, '(?:to\s+allocate|Requested\s*:)\s+([\d.]+\s+(?:[KMGT]iB|bytes))'))
    total: >-
      size(first(extract(report, '(?:capaci?ty\s+of|Device limit\s*:)\s+([\d.]+\s+\w+)'),
      extract(report, '([\d.]+\s+\w+)\s+total\s+capacity')))
    free: >-
      size(first(extract(report, 'to CUDA\):\s+([\d.]+\s+\w+)'), extract(report,
      '([\d.]+\s+\w+)\s+(?:is\s+)?free')))
    tensors: >-
      size(first(extract(report, 'Currently allocated\s*:\s+([\d.]+\s+\w+)'), extract(report,
      '([\d.]+\s+\w+)\s+(?:is|already)\s+allocated')))
    spare: >-
      first(size(extract(report, '([\d.]+\s+\w+)\s+(?:is\s+reserved|cached)')),
      size(extract(report, '([\d.]+\s+\w+)\s+reserved\s+in')) - tensors)
    own: first(size(extract(report, 'this\s+process\s+has\s+([\d.]+\s+[KMG]iB)')), tensors + spare)
    others: total - free - own
    cap: size(extract(report, '([\d.]+\s+\w+)\s+allowed;'))
    impossible: first(request > total, report ~ 'more than 1EB')
    crowded: others > total / 5 and others > size('1.5 GiB') and others + free > request
    fragmented: spare + free > request and spare > total / 10
  causes:
    - summary: an option keeps every model on the GPU
      when: >-
        has(near('vram state to: HIGH_VRAM'))
      fix:
        text: >-
          Start the program without --highvram, --gpu-only, --always-high-vram or --always-gpu.
    - summary: an extension, such as a Gaussian rasterizer, was built for another GPU and asks for a garbage size
      when: >-
        first(request > size('1 TiB') or has(above('rasterize_gaussians\(.*\n\z')) and request > size('8 GiB'), 'no')
      fix:
        text: >-
          Delete its build folder, and rebuild it on this GPU with the toolkit that matches
          torch.version.cuda and this compute capability in TORCH_CUDA_ARCH_LIST. If no extension is
          involved, check the shapes.
    - summary: >-
        the model and its batch need more memory than the GPU has[[: tensors already fill
        {if(tensors > total / 2, human(tensors))} of {human(total)}]]
      fix:
        text: >-
          Reduce the batch size, the image resolution or the sequence length. If that is not
          enough, use half precision, gradient checkpointing, CPU offload, or a smaller or
          quantized model.
    - summary: one request[[ of {human(request)}]] is too large for the GPU[['s {human(total)}]]
      when: >-
        impossible or (has(request) and has(total) and request > total / 3 and not
        first(fragmented, 'no') and not first(crowded, 'no'))
      fix:
        text: >-
          Look at the shapes in the last line of the traceback. Reduce the input size, resolution,
          sequence length or batch, or work in chunks or tiles. Attention grows with the square of
          the length unless it uses scaled_dot_product_attention or FlashAttention; an unintended
          broadcast does the same.
    - summary: >-
        the GPU has room ({human(free)} free), so the system's own memory may have run out
      when: >-
        first(free > request * 4 and free > size('2 GiB') and not has(cap), 'no')
      fix:
        text: >-
          Windows and WSL back GPU memory with RAM and the page file: close other programs and
          enlarge the page file, or WSL's memory and swap. Elsewhere, another process may have held
          the memory for a moment.
    - summary: the process is capped at {human(cap)} by set_per_process_memory_fraction
      when: has(cap) and first(cap < total * 9 / 10, 'no')
      fix:
        text: Raise the fraction or remove the call.
    - summary: the allocator is capped by per_process_memory_fraction
      when: line ~ 'preemptively rejected'
      fix:
        text: >-
          Raise the fraction in PYTORCH_CUDA_ALLOC_CONF or set_per_process_memory_fraction, or use a
          smaller batch.
    - summary: >-
        another process holds the memory[[: about {human(others)} of {human(total)} is in use
        outside this one's PyTorch]]
      when: crowded
      check: >-
        if(crowded and device(index).held > others / 2 and device(index).total > total * 19 / 20
        and device(index).total < total * 21 / 20, 'yes')
      observed: process {device(index).holder} holds {human(device(index).held)} of this GPU
      fix:
        text: >-
          Find the other process with nvidia-smi (rocm-smi on AMD) and stop it if it is yours, or
          pick a free GPU with CUDA_VISIBLE_DEVICES. If every rank of one job sits on GPU 0, call
          torch.cuda.set_device(local_rank) first and load checkpoints with map_location='cpu'.
    - summary: >-
        the cache is fragmented[[: {human(spare)} is reserved but unused, in pieces too small for
        {human(request)}]]
      when: fragmented
      fix:
        text: >-
          Set PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True (PYTORCH_HIP_ALLOC_CONF on AMD). On
          Windows, or before PyTorch 2.1, use max_split_size_mb:128 instead.
        env:
          PYTORCH_CUDA_ALLOC_CONF: '{if(log.on_windows or report ~ ''total\s+capacity;'', ''max_split_size_mb:128'', ''expandable_segments:True'')}'
    - summary: the server's KV cache leaves too little for the weights and activations
      when: has(near('\b(?:vllm|sglang)/')) and not first(crowded, 'no')
      fix:
        text: >-
          In vLLM, lower --gpu-memory-utilization, --max-model-len or --max-num-seqs, or add
          --enforce-eager; in SGLang, lower --mem-fraction-static or --chunked-prefill-size. If it
          fails while loading, raise the tensor parallel size or use a quantized model.
    - summary: tensors are kept alive from one step to the next
      fix:
        text: >-
          Run evaluation and inference under torch.no_grad(), and store loss.item() or
          tensor.detach() rather than the tensor. In a notebook, restart the kernel to drop earlier
          models.
  avoid: calling torch.cuda.empty_cache(), which the allocator has already tried
  sources:
    - https://github.com/lllyasviel/FramePack/issues/132
    - torch 2.8.0 torch/lib/libc10_cuda.so
    - https://github.com/pytorch/pytorch/issues/16417
    - https://github.com/Tianhao-Qi/Mask2DiT/issues/4
    - https://github.com/RLinf/RLinf/issues/255
    - https://github.com/ROCm/ROCm/issues/4742
    - https://stackoverflow.com/questions/63293620
    - https://github.com/ingra14m/Deformable-3D-Gaussians/issues/57
    - https://github.com/donydchen/mvsplat/issues/104
    - https://github.com/lllyasviel/Fooocus/issues/1684
  examples:
    - log: >-
        CUDA out of memory. Tried to allocate 108.00 MiB. GPU 0 has a total capacity of 24.00 GiB of
        which 15.34 GiB is free.
      says: page file
    - log: >-
        CUDA out of memory. Tried to allocate 64.00 MiB. GPU 0 has a total capacity of 15.70 GiB of
        which 20.00 MiB is free. Including non-PyTorch memory, this process has 15.60 GiB memory in
        use. Of the allocated memory 15.10 GiB is allocated by PyTorch, and 90.00 MiB is reserved
        by PyTorch but unallocated.
      says: model and its batch
    - log: >-
        HIP out of memory. Tried to allocate 96.00 GiB. GPU 0 has a total capacty of 23.98 GiB of
        which 20.00 GiB is free. Of the allocated memory 3.50 GiB is allocated by PyTorch, and
        10.00 MiB is reserved by PyTorch but unallocated.
      says: one request
    - log: >-
        CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 39.50 GiB of
        which 1.00 GiB is free. Process 71 has 38.40 GiB memory in use. Of the allocated memory
        26.00 GiB is allocated by PyTorch, with 20.00 MiB allocated in private pools (e.g., CUDA
        Graphs), and 11.90 GiB is reserved by PyTorch but unallocated.
      says: fragmented
    - log: >-
        CUDA out of memory. Tried to allocate 20.00 MiB (GPU 0; 10.76 GiB total capacity; 1.20 GiB
        already allocated; 5.56 MiB free; 1.25 GiB reserved in total by PyTorch)
      says: another process
    - log: >-
        CUDA out of memory. Tried to allocate 1.00 GiB (GPU 0; 11.17 GiB total capacity; 6.90 GiB
        already allocated; 0 bytes free; 3.80 GiB cached)
      says: fragmented
    - log: >-
        CUDA out of memory. Tried to allocate 1.00 GiB (GPU 0; 23.70 GiB total capacity; 5.50 GiB
        already allocated; 17.00 GiB free; 5.92 GiB allowed; 5.52 GiB reserved in total by PyTorch)
      says: capped
    - log: |-
        CUDA out of memory. Tried to allocate 20.00 MiB (GPU 0; 10.76 GiB total
        capacity; 1.20 GiB already allocated; 5.56 MiB free; 1.25 GiB reserved
        in total by PyTorch)
      says: another process
    - log: CUDA out of memory. Tried to allocate more than 1EB memory.
      says: one request
    - log: >-
        CUDA out of memory. Tried to allocate 20.00 MiB (GPU 0; 16.00 GiB total capacity; 1.00 GiB
        already allocated; 0 bytes free; 1.00 GiB reserved in total by PyTorch)
      machine:
        device.held: '15000000000'
        device.total: '17179869184'
    - log: 'torch.OutOfMemoryError: CUDA out of memory.'
      says: model and its batch
    - log: |-
        Allocation on device 0 would exceed allowed memory. (out of memory)
        Currently allocated     : 2.10 GiB
        Requested               : 18.00 GiB
        Device limit            : 8.00 GiB
      says: one request
    - 'torch.OutOfMemoryError: Allocation on device'
    - This error means you ran out of memory on your GPU.
    - log: |
        torch.OutOfMemoryError: CUDA out of memory. Allocation was preemptively rejected because it would exceed per_process_memory_fraction limit.
      says: 'capped'
  near_misses:
    - 'RuntimeError: DefaultCPUAllocator: not enough memory: you tried to allocate 4096000 bytes.'
    - 'except torch.cuda.OutOfMemoryError:'

- id: out-of-memory-retried
  title: the program ran out of GPU memory and is trying again
  severity: warning
  match:
    - Ran out of memory when regular VAE (?:de|en)coding
    - 'Warning: out of memory, sleep for'
    - Attempting to copy inputs of .{1,160} to CPU due to CUDA OOM
    - 'memory allocation failed with OOM on device \d+ while trying'
    - 'memory mapping failed with OOM on device \d+'
  causes:
    - summary: recent PyTorch logs each failed attempt before it empties its cache and tries again
      when: if(line ~ 'with OOM on device', 'yes', 'no')
      fix:
        text: >-
          This is harmless unless an OutOfMemoryError follows. TORCH_CPP_LOG_LEVEL=ERROR hides it; a
          smaller batch or a lower gpu_memory_utilization avoids it.
    - summary: the image is too large for ComfyUI's VAE to convert in one piece
      when: line ~ 'regular VAE'
      fix:
        text: It carries on in tiles. The tiled VAE nodes skip the failed attempt.
    - summary: the input is too large for the memory that is free
      fix:
        text: >-
          If it is slow or never finishes, use a lower resolution or a smaller batch, and close
          other programs that nvidia-smi lists.
  sources:
    - https://github.com/Comfy-Org/ComfyUI/blob/HEAD/comfy/sd.py
    - https://github.com/facebookresearch/detectron2/blob/HEAD/detectron2/utils/memory.py
    - https://github.com/Zz-ww/SadTalker-Video-Lip-Sync/issues/78
    - https://github.com/pytorch/pytorch/issues/193195
  examples:
    - 'Warning: Ran out of memory when regular VAE decoding, retrying with tiled VAE decoding.'
    - 'Warning: out of memory, sleep for 1s'
    - Attempting to copy inputs of <function pairwise_iou> to CPU due to CUDA OOM
    - '[W812 CUDACachingAllocator.cpp:3933] memory allocation failed with OOM on device 1 while trying to allocate 20971520 bytes'
    - '[W CUDACachingAllocator.cpp:508] expandable_segments: memory mapping failed with OOM on device 0'
  near_misses:
    - Using tiled VAE decoding.

- id: torch-allocator-nvml-assert
  title: PyTorch's allocator failed while reporting that memory ran out
  match:
    - NVML_SUCCESS == r INTERNAL ASSERT FAILED at .{0,160}CUDACachingAllocator
  causes:
    - summary: >-
        the GPU is out of memory, and on a MIG slice or a Jetson the NVML query for the report
        fails too
      fix:
        text: >-
          Treat it as out of memory: reduce the batch size or the model, or ask for a larger MIG
          slice. On a Jetson, close other programs, as the GPU shares the system's RAM.
  sources:
    - https://github.com/pytorch/pytorch/issues/112377
    - https://github.com/pytorch/pytorch/issues/185240
  examples:
    - >-
      RuntimeError: NVML_SUCCESS == r INTERNAL ASSERT FAILED at
      "../c10/cuda/CUDACachingAllocator.cpp":830
  near_misses:
    - 'RuntimeError: n > 0 INTERNAL ASSERT FAILED at "../c10/core/TensorImpl.cpp":83'

- id: torch-driver-api-missing
  title: PyTorch cannot use the libraries of the NVIDIA driver
  match:
    - INTERNAL ASSERT FAILED at "\S*c10/cuda/driver_api\.cpp
    - nvmlInit_v2_\(\) INTERNAL ASSERT FAILED
  causes:
    - summary: NVML does not start, usually because the driver was updated without a reboot
      when: line ~ 'nvmlInit'
      fix:
        text: Run nvidia-smi, and reboot if it reports a version mismatch.
    - summary: >-
        the driver is too old for this PyTorch, or its libcuda.so or libnvidia-ml.so.1 is not found
      fix:
        text: >-
          Update the driver, or upgrade PyTorch if it is 2.1. On WSL, add /usr/lib/wsl/lib to
          LD_LIBRARY_PATH.
    - summary: the GPU ran out of memory, and PyTorch failed while reporting that
      fix:
        text: Reduce the batch size or the model.
  sources:
    - https://github.com/pytorch/pytorch/issues/112957
  examples:
    - 'RuntimeError: handle_0 INTERNAL ASSERT FAILED at "../c10/cuda/driver_api.cpp":15'
    - 'RuntimeError: NVML_SUCCESS == DriverAPI::get()->nvmlInit_v2_() INTERNAL ASSERT FAILED'
  near_misses:
    - '[ 12%] Building CXX object c10/cuda/driver_api.cpp.o'

- id: torch-allocator-setting
  title: PyTorch rejects the allocator's settings
  match:
    - Unrecognized CachingAllocator option
    - Unrecognized key '\w*' in (?:CUDA )?allocator config
    - CachingAllocator option max_split_size_mb too small
    - Allocator backend parsed at runtime != allocator backend parsed at load time
    - cudaMallocAsync does not yet support
    - 'INTERNAL ASSERT FAILED at "\S*CUDAMallocAsyncAllocator'
  causes:
    - summary: the cudaMallocAsync backend lacks a feature that CUDA graphs or sharing need
      when: line ~ '(?i)cudaMallocAsync'
      fix:
        text: >-
          Remove backend:cudaMallocAsync from PYTORCH_CUDA_ALLOC_CONF; in ComfyUI, pass
          --disable-cuda-malloc.
    - summary: PYTORCH_CUDA_ALLOC_CONF was changed after torch was imported
      when: line ~ 'parsed at runtime'
      fix:
        text: >-
          Set PYTORCH_CUDA_ALLOC_CONF before Python starts, or before the first import of torch. In
          ComfyUI, pass --disable-cuda-malloc.
    - summary: PYTORCH_CUDA_ALLOC_CONF is misspelt, or has an option that this PyTorch lacks
      when: if(line ~ 'cudaMallocAsync', 'no')
      fix:
        text: >-
          Write it as name:value pairs joined by commas, with no quotes inside, or unset it and
          PYTORCH_ALLOC_CONF, its newer name. expandable_segments needs PyTorch 2.1, and
          max_split_size_mb must exceed 20.
        env:
          PYTORCH_CUDA_ALLOC_CONF: null
  sources:
    - torch 2.16.0 torch/lib/libc10_cuda.so
    - https://github.com/pytorch/pytorch/issues/139382
  examples:
    - 'RuntimeError: Unrecognized CachingAllocator option: expandable_segments'
    - "ValueError: Unrecognized key 'max_split_size' in CUDA allocator config."
    - 'RuntimeError: CachingAllocator option max_split_size_mb too small, must be > 20'
    - log: Allocator backend parsed at runtime != allocator backend parsed at load time
      says: after torch
    - 'RuntimeError: cudaMallocAsync does not yet support checkPoolLiveAllocations.'
    - 'RuntimeError: free_upper_bound + pytorch_used_bytes[device] <= device_total INTERNAL ASSERT FAILED at "../c10/cuda/CUDAMallocAsyncAllocator.cpp":527'
  near_misses:
    - export PYTORCH_CUDA_ALLOC_CONF=max_split_size_mb:128

- id: torch-expandable-segments-failed
  title: PyTorch's expandable segments failed on this system
  match:
    - (?:!block->expandable_segment_|!handles_\.at\(i\)) INTERNAL ASSERT FAILED
    - 'RuntimeError: CUDA driver error: device not ready'
    - Expandable segments are not compatible with memory pool
  causes:
    - summary: >-
        expandable_segments:True is set, which fails under WSL, on a full GPU and with memory pools
      fix:
        text: >-
          Set PYTORCH_CUDA_ALLOC_CONF=expandable_segments:False and restart. If the GPU is nearly
          full, also use a smaller batch or model.
        env:
          PYTORCH_CUDA_ALLOC_CONF: 'expandable_segments:False'
  sources:
    - https://github.com/pytorch/pytorch/issues/188008
    - https://github.com/noonghunna/club-3090/issues/60
    - vllm 0.8.5 vllm/device_allocator/cumem.py
  examples:
    - 'RuntimeError: !handles_.at(i) INTERNAL ASSERT FAILED at "c10/cuda/CUDACachingAllocator.cpp":427'
    - 'RuntimeError: CUDA driver error: device not ready'
    - 'AssertionError: Expandable segments are not compatible with memory pool.'
  near_misses:
    - 'cudaEventQuery: device not ready'

- id: torch-expandable-segments-ipc
  title: tensors in expandable segments cannot be shared between processes here
  match:
    - does not support the pidfd_open syscall
    - 'pidfd_getfd: Operation not permitted'
    - Tensors allocated with expandable_segments:True cannot be shared
  needs: log.gpu_context or log.python
  causes:
    - summary: sharing them needs a recent kernel and permission to use pidfd_getfd
      fix:
        text: >-
          Set PYTORCH_CUDA_ALLOC_CONF=expandable_segments:False for the processes that exchange
          tensors.
        env:
          PYTORCH_CUDA_ALLOC_CONF: expandable_segments:False
  sources:
    - torch 2.16.0 torch/lib/libc10_cuda.so
  examples:
    - >-
      RuntimeError: The kernel on this machine does not support the pidfd_open syscall needed to
      use IPC for CUDA tensors
    - 'RuntimeError: pidfd_getfd: Operation not permitted'
    - >-
      RuntimeError: Tensors allocated with expandable_segments:True cannot be shared between
      processes.
  near_misses:
    - 'gdb: pidfd_getfd: Operation not permitted'

- id: torch-page-file
  title: Windows ran out of virtual memory while loading PyTorch's GPU libraries
  match:
    - WinError 1455\].{0,160}? Error loading ".{0,200}?torch
    - 'DLL load failed.{0,60}?: (?:The paging file is too small|页面文件太小)'
  needs: log.gpu_context or has(near('torch'))
  causes:
    - summary: >-
        every worker process commits gigabytes for the CUDA DLLs, and the page file is too small
      fix:
        text: >-
          Use fewer DataLoader workers (num_workers=0 to test), or enlarge the page file under
          System Properties, Advanced, Performance, Virtual memory.
  sources:
    - https://github.com/yassouali/pytorch-segmentation/issues/118
  examples:
    - >-
      OSError: [WinError 1455] The paging file is too small for this operation to complete. Error
      loading "C:\env\torch\lib\cudnn_cnn_infer64_8.dll" or one of its dependencies.
    - |
      from torch._C import *
      ImportError: DLL load failed: The paging file is too small for this operation to complete.
  near_misses:
    - 'OSError: [WinError 1455] The paging file is too small for this operation to complete'

- id: batch-skipped-for-memory
  title: the program ran out of GPU memory and left out a batch
  severity: warning
  match:
    - 'WARNING: ran out of memory, skipping batch'
  causes:
    - summary: that input does not fit in the GPU's memory, and has no result
      fix:
        text: Use a smaller batch or input, or a GPU with more memory.
  sources:
    - https://github.com/jwohlwend/boltz/issues/167
  examples:
    - '| WARNING: ran out of memory, skipping batch'
  near_misses:
    - 'WARNING: empty input, skipping batch'

- id: no-batch-size-fits
  title: even a batch of one does not fit in GPU memory
  match:
    - 'RuntimeError: No executable batch size found, reached zero'
  causes:
    - summary: the model and its optimizer fill the GPU by themselves
      fix:
        text: >-
          Free the GPU (nvidia-smi shows who holds it). Shorten the inputs, turn on gradient
          checkpointing, or use LoRA, 4-bit weights or a smaller model. With auto_find_batch_size
          off, the real error shows.
  sources:
    - https://github.com/huggingface/accelerate/blob/HEAD/src/accelerate/utils/memory.py
  examples:
    - 'RuntimeError: No executable batch size found, reached zero.'
  near_misses:
    - 'Found executable batch size 8'

- id: comfyui-dynamic-vram
  title: ComfyUI's dynamic VRAM failed to map or move weights
  match:
    - 'VBAR allocation failed'
    - 'HostBuffer\.\w+ failed'
    - 'RuntimeError: Fault failed: \d'
  rank: symptom
  causes:
    - summary: pinned host memory ran short, or another program or GPU holds much of it
      when: if(line ~ 'HostBuffer', 'yes', 'no')
      fix:
        text: >-
          Update ComfyUI with its requirements, and start it with --disable-pinned-memory.
    - summary: its allocator, comfy-aimdo, does not work with this driver, GPU or custom node
      fix:
        text: >-
          Update ComfyUI with its requirements. If it still fails, start it with
          --disable-dynamic-vram.
  sources:
    - https://github.com/Comfy-Org/ComfyUI/issues/16225
    - https://github.com/Comfy-Org/ComfyUI/issues/14250
    - https://github.com/Comfy-Org/comfy-aimdo/issues/100
  examples:
    - 'MemoryError: VBAR allocation failed'
    - 'RuntimeError: HostBuffer.read_file_slice failed'
    - 'RuntimeError: Fault failed: 2'
  near_misses:
    - 'aimdo: src/model-vbar.c:74:WARNING:VBAR 0000024A04168030: Page 521 pin_count=4'

- id: vllm-wake-up-out-of-memory
  title: the GPU has no room for vLLM's memory pool
  refines:
    cuda-out-of-memory: line ~ 'cumem_allocator\.cpp'
  causes:
    - summary: the trainer still holds GPU memory when vLLM wakes up from sleep
      fix:
        text: >-
          Lower the rollout's gpu_memory_utilization, offload the parameters and the optimizer, and
          call torch.cuda.empty_cache() before wake_up().
    - summary: another process took the memory meanwhile
      fix:
        text: Look for it in nvidia-smi, or give generation GPUs of its own.
  sources:
    - https://github.com/vllm-project/vllm/pull/12981
    - https://github.com/verl-project/verl/issues/302
  examples:
    - 'CUDA Error: out of memory at /workspace/csrc/cumem_allocator.cpp:62'
  near_misses:
    - 'CUDA Error: out of memory at /workspace/csrc/cache.cpp:62'
