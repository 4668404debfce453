# How Ollama finds GPUs. Its model runner's errors are in ggml.yaml.

- id: ollama-cuda-start
  title: Ollama could not start CUDA (error {code}), so it runs on the CPU
  severity: warning
  match:
    - '(?:cuda driver library|nvcuda|cudart|nvml vram) init failure: (?<code>\d+)'
    - 'cuInit err: (?<code>\d+)'
  # Error 999 has a rule of its own, except from NVML.
  unless: (?:nvcuda init failure|cudart init failure|cuInit err):\s999
  cancelled_by:
    - msg="inference compute".{0,80}? library=(?:cuda|CUDA|rocm|ROCm)
  causes:
    - summary: the container lacks a library that WSL's driver needs since release 555
      when: code == 500
      fix:
        text: >-
          Update Docker Desktop, or the NVIDIA Container Toolkit inside WSL.
    - summary: '{cuda_error(code).meaning}'
      when: has(cuda_error(code).meaning) and not line ~ 'nvml' and code != 999 and code != 3
      fix:
        text: '{cuda_error(code).advice}'
    - summary: the nvidia_uvm module is not loaded, or is stuck after a suspend or a driver update
      fix:
        text: Stop Ollama and other CUDA programs, reload the module or reboot, and start it again.
        commands:
          - linux: sudo rmmod nvidia_uvm; sudo nvidia-modprobe -u
    - summary: its container has no access to the GPU
      fix:
        text: Start it with --gpus all, and check that nvidia-smi works inside it.
  sources:
    - https://github.com/ollama/ollama/blob/HEAD/docs/troubleshooting.mdx
    - https://github.com/ollama/ollama/issues/3024
  examples:
    - log: 'msg="Unable to load cudart library" error="cuda driver library init failure: 999"'
      says: nvidia_uvm
    - 'cuInit err: 100'
  near_misses:
    - 'msg="Searching for GPU library" name=libcuda.so*'

- id: ollama-gpu-skipped
  title: Ollama left a GPU unused
  severity: warning
  match:
    - 'msg="NVIDIA driver too old"(?:.{0,160}?required_driver="(?<wanted>\d+))?'
    - CUDA GPU is too old\. (?:Falling back to CPU mode\. )?Compute Capability detected
    - compute capability not in compiled architectures
    - CPU does not have (?:AVX or AVX2, disabling GPU support|minimum vector extensions, GPU inference disabled)
    - 'error="symbol lookup for cu\w+ failed'
  causes:
    - summary: the driver is too old for this Ollama
      when: line ~ 'driver too old|symbol lookup'
      fix:
        text: >-
          Update the NVIDIA driver[[ to {wanted} or newer]]. Current releases need 550, and 570 for
          the oldest GPUs.
    - summary: this build has no code for the GPU; Ollama needs compute capability 5.0 or more
      when: line ~ '(?i)compute capability'
      fix:
        text: Use the latest official build. For an older GPU, build Ollama for its architecture.
    - summary: the CPU, often a virtual one, shows no AVX
      when: line ~ 'CPU does not'
      fix:
        text: Update Ollama, or set the virtual machine's CPU type to host.
  sources:
    - https://github.com/ollama/ollama/blob/HEAD/discover/cuda_compat.go
    - https://github.com/ollama/ollama/blob/HEAD/docs/gpu.mdx
    - https://github.com/ollama/ollama/issues/6604
  examples:
    - log: 'level=WARN msg="NVIDIA driver too old" device="Tesla P40" compute=6.1 driver=535 required_driver="570 or newer"'
      says: '570'
    - 'msg="[0] CUDA GPU is too old. Compute Capability detected: 3.5"'
    - msg="skipping CUDA device — compute capability not in compiled architectures"
    - msg="CPU does not have AVX or AVX2, disabling GPU support."
    - 'level=INFO source=gpu.go:568 msg="unable to load cuda driver library" library=C:\WINDOWS\system32\nvcuda.dll error="symbol lookup for cuCtxCreate_v3 failed"'
  near_misses:
    - msg="CPU has AVX2"

- id: ollama-runs-on-cpu
  title: Ollama found no GPU, so it runs on the CPU
  severity: warning
  rank: symptom
  follows: [ollama-*]
  match:
    - no compatible GPUs were discovered
    - msg="no GPU detected"
    - msg="inference compute" id=(?:cpu|0|"") library=cpu
    - msg="failure during (?:llama-server )?GPU discovery"
    - No NVIDIA(?:/AMD)? GPU detected\. Ollama will run in CPU-only mode
  cancelled_by:
    - msg="inference compute".{0,80}? library=(?:cuda|CUDA|rocm|ROCm|Vulkan|[Mm]etal)
  causes:
    - summary: Ollama's ROCm does not support this AMD GPU, or HSA_OVERRIDE_GFX_VERSION is wrong
      when: >-
        if(near('(?i)discovery.*(?:/rocm|ROCR_VISIBLE_DEVICES:\d)|combination.*compute=gfx'), 'yes', 'no')
      fix:
        text: >-
          Set HSA_OVERRIDE_GFX_VERSION to the nearest supported chip, such as 10.3.0 for gfx1031, in
          the service's environment, or unset a wrong value. Or use the Vulkan backend.
    - summary: the driver is not working, or was not ready when Ollama started
      fix:
        text: >-
          Ignore this on a machine with no GPU. Otherwise check nvidia-smi, update an old driver,
          and restart Ollama. After a suspend, reload the nvidia_uvm module or reboot.
          OLLAMA_DEBUG=2 logs why each GPU was passed over.
    - summary: a container or a variable hides the GPU
      when: if(near('CUDA_VISIBLE_DEVICES:[^ \]]') or log.container, 'yes')
      fix:
        text: >-
          Start the container with --gpus all, with the NVIDIA Container Toolkit on the host. Unset
          CUDA_VISIBLE_DEVICES and OLLAMA_LLM_LIBRARY in the service's environment.
    - summary: Ollama's own GPU libraries, in lib/ollama, are missing or left from another version
      fix:
        text: Reinstall it whole. Some distributions have them in a package such as ollama-cuda.
  sources:
    - https://github.com/ollama/ollama/blob/v0.11.0/discover/gpu.go
    - https://github.com/ollama/ollama/blob/HEAD/docs/troubleshooting.mdx
    - https://github.com/ollama/ollama/issues/12708
  examples:
    - level=INFO source=gpu.go:386 msg="no compatible GPUs were discovered"
    - level=INFO source=routes.go:1042 msg="no GPU detected"
    - level=INFO source=types.go:50 msg="inference compute" id=cpu library=cpu compute=""
    - level=INFO source=runner.go:464 msg="failure during GPU discovery" error="runner crashed"
    - 'WARNING: No NVIDIA/AMD GPU detected. Ollama will run in CPU-only mode.'
    - log: 'level=INFO msg="failure during GPU discovery" OLLAMA_LIBRARY_PATH="[/usr/lib/ollama /usr/lib/ollama/rocm]" error="runner crashed"'
      says: 'ROCm'
  near_misses:
    - level=INFO msg="inference compute" id=GPU-1 library=CUDA compute=8.6

- id: ollama-layout
  title: Ollama cannot fit the requested layers on the GPU
  match:
    - memory layout cannot be allocated with num_gpu = \d+
  causes:
    - summary: num_gpu forces more layers onto the GPU than its memory holds
      fix:
        text: Remove num_gpu so that Ollama chooses, or lower it or num_ctx.
  sources:
    - https://github.com/ollama/ollama/blob/427e2c962aebf94d34381cd71b80af9b28b17c84/llm/server.go
  examples:
    - 'Error: 500 Internal Server Error: memory layout cannot be allocated with num_gpu = 99'
  near_misses:
    - msg="model layout did not fit, applying backoff"

- id: ollama-gpu-lost
  title: Ollama lost its access to the GPU while it ran
  severity: warning
  match:
    - cuda driver library failed to get device context (?<code>800|999|46)(?!\d)
  causes:
    - summary: a systemd reload on the host took the GPU away from its container
      when: if(code == 800, 'yes')
      fix:
        text: >-
          Restart the container. To prevent it, pass the GPU through CDI, or add "exec-opts":
          ["native.cgroupdriver=cgroupfs"] to /etc/docker/daemon.json and restart Docker.
    - summary: the machine was suspended, or the GPU faulted
      fix:
        text: Stop Ollama and reload the nvidia_uvm module, or reboot. Look for an Xid in dmesg.
  sources:
    - https://github.com/ollama/ollama/issues/6928
    - https://github.com/ollama/ollama/pull/7519
  examples:
    - cuda driver library failed to get device context 800time=2024-09-24T00:41:06.577Z level=WARN
  near_misses:
    - msg="updating cuda memory data"

- id: ollama-32-bit-library
  title: Ollama passed over the driver's 32-bit library
  severity: note
  refines:
    load-driver-library-missing: line ~ 'library to query for Nvidia GPUs.*ELFCLASS32'
  causes:
    - summary: it tries every copy of the library that it finds
      fix:
        text: Ignore it, and read what it says about the 64-bit copy.
  sources:
    - https://github.com/ollama/ollama/issues/5453
  examples:
    - 'Unable to load /usr/lib32/libcuda.so.535.183.01 library to query for Nvidia GPUs: /usr/lib32/libcuda.so.535.183.01: wrong ELF class: ELFCLASS32'
  near_misses:
    - './app: error while loading shared libraries: libcuda.so.1: wrong ELF class: ELFCLASS32'

- id: ollama-no-layers-fit
  title: Ollama put no layer on the GPU, so the model runs on the CPU
  severity: warning
  match:
    - library=cuda layers\.requested=-1 layers\.model=\d+ layers\.offload=0 
    - gpu has too little memory to allocate any layers
    - insufficient VRAM to load any model layers
  causes:
    - summary: the context's buffers alone exceed the GPU's free memory
      fix:
        text: >-
          Lower num_ctx and OLLAMA_NUM_PARALLEL, use a smaller model, or close other programs on the
          GPU.
  sources:
    - https://github.com/ollama/ollama/issues/10765
  examples:
    - msg=offload library=cuda layers.requested=-1 layers.model=35 layers.offload=0 layers.split=""
    - level=DEBUG msg="gpu has too little memory to allocate any layers"
    - level=DEBUG msg="insufficient VRAM to load any model layers"
  near_misses:
    - msg=offload library=cuda layers.requested=-1 layers.model=65 layers.offload=45 layers.split=""

- id: ollama-memory-wait
  title: Ollama stopped waiting for an unloaded model's memory
  severity: note
  match:
    - gpu VRAM usage didn't recover within timeout
  causes:
    - summary: the driver reports freed memory late, or another program took it
      fix:
        text: Ignore it. If a model failed or runs on the CPU, the reason is earlier in the log.
  sources:
    - https://github.com/ollama/ollama/issues/10823
  examples:
    - level=WARN source=sched.go:676 msg="gpu VRAM usage didn't recover within timeout" seconds=5.5
  near_misses:
    - msg="gpu VRAM free memory converged after 0.25 seconds"

- id: ollama-installer-no-gpu
  title: Ollama's installer cannot see a GPU
  severity: warning
  match:
    - 'Unable to detect NVIDIA/AMD GPU\. Install lspci'
  causes:
    - summary: the installer looks for GPUs with lspci or lshw, and has neither
      fix:
        text: >-
          If nvidia-smi works, ignore this: Ollama finds the GPU when it starts. Otherwise install
          pciutils and run the installer again.
    - summary: the machine or container was given no GPU
      fix:
        text: >-
          Check that lspci lists it, and start a container with --gpus all.
  sources:
    - https://github.com/ollama/ollama/issues/14661
  examples:
    - 'WARNING: Unable to detect NVIDIA/AMD GPU. Install lspci or lshw to automatically detect and install GPU dependencies.'
  near_misses:
    - '>>> NVIDIA GPU installed.'

- id: ollama-remark
  title: Ollama remarks on the GPUs that it found
  severity: note
  rank: vague
  match:
    - 'user overrode visible devices'
    - 'entering low vram mode'
    - 'unable to refresh free memory, using old values'
  causes:
    - summary: a variable limits the GPUs that it may use
      when: line ~ 'overrode'
      fix:
        text: >-
          This is harmless if you meant it. If a GPU is missing, unset CUDA_VISIBLE_DEVICES for the
          service.
    - summary: it found no GPU at all
      when: if(line ~ '="0 B"', 'yes', 'no')
      fix:
        text: >-
          It runs on the CPU. Check nvidia-smi, update the driver, and start a container with --gpus
          all. OLLAMA_DEBUG=1 shows why discovery failed.
    - summary: the GPUs have less memory than its threshold, so it keeps the default context short
      when: line ~ 'low vram' and not line ~ '="0 B"'
      fix:
        text: >-
          This is harmless. OLLAMA_CONTEXT_LENGTH sets the context.
    - summary: asking the GPU for its free memory took too long
      when: line ~ 'refresh'
      fix:
        text: >-
          This is harmless if models load. Otherwise update Ollama and the driver.
  sources:
    - https://github.com/ollama/ollama/blob/HEAD/discover/runner.go
    - https://github.com/ollama/ollama/blob/e42300f25b646c2b261261758edbacebd40f00f0/server/routes.go
  examples:
    - 'level=WARN source=runner.go:464 msg="user overrode visible devices" CUDA_VISIBLE_DEVICES=0'
    - 'level=INFO source=routes.go:1646 msg="entering low vram mode" "total vram"="8.0 GiB" threshold="20.0 GiB"'
    - 'level=WARN source=runner.go:356 msg="unable to refresh free memory, using old values"'
  near_misses:
    - 'level=INFO msg="inference compute" library=CUDA'
