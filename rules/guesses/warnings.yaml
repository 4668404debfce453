# Guesses for a warning that is all that a short log holds.

- id: guess-warning-cpu
  title: the program seems to run without the GPU
  severity: warning
  rank: guess
  match:
    - '(?i)(?:\bno|(?:\bnot|cannot|n''t|unable to|failed to) (?:find|detect|use|init\w*|(?:pre)?load))\b(?: [\w-]+){0,3} (?:gpu|cuda|nvidia|opencl)s?(?![\w.-])|\b(?:gpu|cuda|nvidia|opencl)s?\b(?: (?:device|support|acceleration|backend|driver|runtime|functionality|is|are|was|will|be)s?){0,4} (?:not (?:be )?(?:avail|found|detect|used|install|enabled|set prop)|unavail|disabled)|without (?:gpu|cuda|cudss|cudnn)|not (?:built|compiled) with (?:gpu|cuda)|(?:back|switching|defaulting) to (?:the )?cpu\b(?!-)|GPUs?: None|\busing 0 GPUs|\bus(?:e|ing) (?:the )?cpu instead|\b(?:using|use)[ _](?:gpu|cuda): False|\bslow\w* on (?:the )?cpu\b|\b(?:gpu|cuda)\b.{0,50}\bnot (?:avail|found|detect).{0,40}\b(?:using|on) (?:the )?cpu\b|\busing cpu.only mode'
  needs: >-
    log.gpu_context and not line ~
    '(?i)\bmps\b|NCCL INFO|version bounds|peer|P2P|extension|kernel|plugin|process|graph|GPU.?Direct|SKIPPED|\s{3}disabled|not init'
  causes:
    - summary: JAX's CUDA plugin is not installed, or does not start
      when: line ~ '(?i)\bjax|GPU/TPU'
      fix:
        text: >-
          Install jax[cuda12] or jax[cuda13], whichever the driver supports, and take other CUDA
          folders off LD_LIBRARY_PATH.
    - summary: TensorFlow does not find CUDA's libraries
      when: line ~ '(?i)tensorflow'
      fix:
        text: >-
          On Linux, install tensorflow[and-cuda]. On Windows, releases after 2.10 use the GPU only
          under WSL2.
    - summary: this OpenCV was built without CUDA, as the pip packages are
      when: line ~ '\bcv::|OpenCV|DNN module'
      fix:
        text: Build OpenCV with opencv_contrib, WITH_CUDA=ON and OPENCV_DNN_CUDA=ON.
    - summary: the script lacks the tool with which it looks for a GPU
      when: line ~ '\blspci\b'
      fix:
        text: Install lspci, from the package pciutils, and run it again.
    - summary: a CPU-only build is installed
      fix:
        text: >-
          Install the CUDA build of the program or its framework. For PyTorch,
          torch.cuda.is_available() must be true.
    - summary: the driver or CUDA's libraries are missing, or the GPU is hidden
      fix:
        text: >-
          Run nvidia-smi. Check CUDA_VISIBLE_DEVICES and LD_LIBRARY_PATH, and start a container with
          --gpus all.
    - summary: no GPU is meant to be used
      fix:
        text: Ignore the message.
  sources:
    - https://github.com/RVC-Project/Retrieval-based-Voice-Conversion-WebUI/issues/2067
    - https://github.com/YoshitakaMo/localcolabfold/issues/281
    - https://github.com/mlc-ai/mlc-llm/issues/339
  examples:
    - 'Failed to detect local GPU, falling back to CPU as a target'
  near_misses:
    - 'frob: using the CPU, as asked'

- id: guess-warning-architecture
  title: the build seems not to be made for this GPU
  severity: warning
  rank: guess
  match:
    - (?i)\b(?:gpu|sm|cuda) arch\w*|compute capabilit|cuda capabilit|\bsm_\d+|\bgfx\d{3}
  where: >-
    line ~
    '(?i)n.t (?:compiled|support|compat)|not (?:yet )?(?:compiled|support|compat|found|built)|unsupported|below|too old|minimum'
  causes:
    - summary: it holds no code for this compute capability
      fix:
        text: >-
          Install a build that has it, or rebuild with it in -arch or TORCH_CUDA_ARCH_LIST. Until
          then it may start slowly, or fail.
    - summary: the GPU is too old for a feature
      fix:
        text: Use an older release, or let the program do without it.
  sources:
    - https://github.com/SxJyJay/MSMDFusion/issues/32
  examples:
    - 'warning: frob is not built for sm_89'
  near_misses:
    - 'warning: frob is built for sm_89'

- id: guess-warning-memory
  title: the GPU's memory seems to be nearly used up
  severity: warning
  rank: guess
  match:
    - (?i)out.of.memory|insufficien|not enough|low on|low (?:gpu )?vram|\bOOM\b
  needs: >-
    line ~ '(?i)gpu|cuda|vram' and line ~ '(?i)memory|vram|space' and not line ~
    '(?i)avoid|\bif you'
  causes:
    - summary: the model does not fit, and the program gave up
      when: if(line ~ '(?i)abort', 'yes', 'no')
      fix:
        text: >-
          Stop other processes that nvidia-smi shows, or take a smaller or quantised model.
    - summary: the work barely fits
      fix:
        text: >-
          This is harmless if the run finishes, and costs only speed. Otherwise lower the batch size
          or the resolution, and stop other processes that nvidia-smi shows.
  sources:
    - https://github.com/3dem/relion/issues/427
    - https://github.com/deepfakes/faceswap/issues/1175
    - https://github.com/invoke-ai/InvokeAI/issues/6106
  examples:
    - 'warning: frob is low on GPU memory'
  near_misses:
    - 'warning: frob is low on disk space'

- id: guess-warning-version
  title: the versions of the GPU's software seem to differ
  severity: warning
  rank: guess
  match:
    - (?i)\b(?:cudnn|cublas|cuda|tensorrt|nccl|(?:nvidia|gpu) driver)\b
  where: >-
    line ~
    '(?i)(?:linked|compiled|built) (?:against|with|for) .*\bbut\b|mismatch|too old|out.?(?:of.)?date|older than|incompatib'
  causes:
    - summary: another version is loaded than the program was built with
      fix:
        text: >-
          A difference in the minor version is often harmless. If it fails later, install the
          version named, such as that cuDNN or CUDA, first on the library path, or update the
          driver.
  sources:
    - https://github.com/wang-xinyu/tensorrtx/issues/1345
    - https://github.com/stereolabs/zed-ros-wrapper/issues/874
  examples:
    - '[ INFO] [1669890207.268928840]: ZED connection -> NVIDIA DRIVER OUT OF DATE'
  near_misses:
    - 'warning: frob was built with zlib 1.3, but found 1.2'

- id: guess-warning-extension
  title: a faster GPU part seems not to load
  severity: warning
  rank: guess
  match:
    - '(?i)\b(?:cuda|gpu|custom|fused|triton|exllama\w*)[ -](?:extension|kernel|op|operator|plugin|compiled|implementation)s?\b'
    - '(?i)(?<![a-z])(?<package>flash.?att(?:n|ention)|flashinfer|sage.?att(?:n|ention)|xformers|(?<!Salesforce )apex(?! class)|cudnn|bitsandbytes|transformer.engine|mamba.ssm|causal.conv1d|selective.scan|deep.?gemm|liger.kernel|cpm.kernels|tiny.?cuda.?nn|nvdiffrast|natten|torchao|deepspeed|triton(?! (?:inference|server)))(?![a-z])'
    - '(?i)\bload \w+ kernel \(your torch/cuda'
  where: >-
    line ~
    '(?i)not (?:be )?(?:install|avail|found|built|compiled|load|import|detected)|(?:n.t|cannot|not|to) (?:load|import|build|find|compile)|unavail|no module named|import.{0,60} fail|failed.{0,30}fall\w* ?back'
  causes:
    - summary: xFormers is missing, or was built for another PyTorch or CUDA
      when: line ~ '(?i)xformers'
      fix:
        text: >-
          This is harmless if the program goes on. To use it, install xformers together with torch,
          from the same index. python -m xformers.info shows what it was built for.
    - summary: Apex is optional, and is missing or lacks its CUDA extensions
      when: line ~ '(?i)\bapex\b'
      fix:
        text: >-
          This is harmless if the program goes on. For full speed, install Apex from NVIDIA's
          repository with APEX_CPP_EXT=1 APEX_CUDA_EXT=1; the apex on the package index is unrelated.
    - summary: Triton is optional, and PyTorch brings it only on Linux
      when: line ~ '(?i)\btriton\b'
      fix:
        text: >-
          This is harmless if the program goes on. To use it, install the triton that your PyTorch
          names, or triton-windows on Windows.
    - summary: its build saw no GPU or no toolkit, and left the CUDA part out
      when: if(line ~ '(?i)skipping compil|will not be built', 'yes', 'no')
      fix:
        text: >-
          It then runs only on the CPU. Install the CUDA toolkit and a CUDA build of PyTorch, set
          CUDA_HOME, and rebuild; where no GPU is visible, also set FORCE_CUDA=1 and
          TORCH_CUDA_ARCH_LIST.
    - summary: >-
        {first(package, log.named_package)|the package} or its compiled kernel is missing, or was
        built for another PyTorch or CUDA
      fix:
        text: >-
          This is harmless if the program goes on, though it is slower. For full speed, install
          {package|it} in the build for your PyTorch and CUDA. To compile it, install ninja and the
          matching CUDA toolkit, and set CUDA_HOME.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
    - https://github.com/facebookresearch/DONERF/issues/9
    - https://github.com/facebookresearch/sam3/issues/397
  examples:
    - 'warning: frob''s fused kernels are unavailable'
    - 'UserWarning: Cannot import apex RMSNorm, switch to vanilla implementation'
    - 'WARNING! - import of cuda kernels for ''depth'' failed - falling back to PyTorch'
    - 'Failed to load cv_utils kernel (your torch/cuda setup may not be supported): Cannot install kernel from repo kernels-community/cv_utils'
  near_misses:
    - 'warning: frob''s icons are unavailable'

- id: guess-warning-peer
  title: the GPUs seem unable to reach each other directly
  severity: warning
  rank: guess
  match:
    - (?i)\bP2P\b|peer.to.peer|peer access
  needs: line ~ '(?i)cannot|not |unable|disabled' and log.gpu_context and not line ~ 'NCCL INFO'
  causes:
    - summary: the board or the GPUs do not offer it
      fix:
        text: >-
          This is harmless: transfers go through the host, which is only slower. nvidia-smi topo -m
          shows which pairs are linked.
  sources:
    - https://github.com/PaddlePaddle/models/issues/5360
    - https://github.com/NVIDIA/nccl/blob/HEAD/docs/userguide/source/troubleshooting/gpu_troubleshooting.rst
  examples:
    - 'warning: GPU 0 has peer access disabled'
  near_misses:
    - 'warning: the torrent has P2P disabled'

- id: guess-warning-deprecated
  title: the code uses a GPU interface that is being retired
  severity: warning
  rank: guess
  match:
    - '(?i)\b(?:torch\.(?:backends\.)?cud\w+|cupy\.\w+|numba\.cuda|PYTORCH_(?:CUDA|HIP)_ALLOC_CONF|is_gpu_available)'
  where: >-
    line ~ '(?i)deprecated|FutureWarning|no longer recommended|use the new API'
  follows: guess-warning-[!ds]*
  causes:
    - summary: mixed precision has moved from torch.cuda.amp to torch.amp
      when: if(line ~ 'cuda\.amp', 'yes', 'no')
      fix:
        text: >-
          This is harmless. To silence it, write torch.amp.autocast('cuda') and
          torch.amp.GradScaler('cuda'), or upgrade the library that calls it.
    - summary: sdp_kernel has a successor
      when: if(line ~ 'sdp_kernel', 'yes', 'no')
      fix:
        text: >-
          This is harmless. To silence it, use torch.nn.attention.sdpa_kernel.
    - summary: the variable has a new name
      when: if(line ~ 'ALLOC_CONF', 'yes', 'no')
      fix:
        text: >-
          This is harmless. Keep the old name on PyTorch 2.9, which can ignore
          PYTORCH_ALLOC_CONF for CUDA.
    - summary: TF32 has new settings
      when: if(line ~ 'TF32', 'yes', 'no')
      fix:
        text: >-
          This is harmless. To silence it, set fp32_precision in place of allow_tf32, or upgrade the
          library that sets it.
    - summary: the program is older than the library that it calls
      fix:
        text: >-
          This is harmless, as the call still works. Update the program, or change the call as the
          message says, before you upgrade the library again.
  sources:
    - torch 2.9.0 torch/cuda/amp/autocast_mode.py
    - torch 2.9.0 torch/backends/cuda/__init__.py
    - https://github.com/sniklaus/revisiting-sepconv/issues/5
    - https://github.com/pytorch/pytorch/issues/183387
  examples:
    - 'FutureWarning: `torch.cuda.amp.autocast(args...)` is deprecated. Please use `torch.amp.autocast(''cuda'', args...)` instead.'
  near_misses:
    - 'FutureWarning: `torch.range` is deprecated'

- id: guess-warning-precision
  title: the program seems to use another precision than the one asked for
  severity: warning
  rank: guess
  match:
    - '(?i)\b(?:bfloat16|bf16|float16|fp16|fp8|tf32|half.precision|mixed.precision|autocast)\b'
  needs: >-
    line ~ '(?i)(?:not|n.t|only|un) ?(?:\w+ )?support' and line ~ '(?i)\b(?:gpu|cuda|current device)s?\b' and
    line ~ '(?i)fall\w* ?back|disabl|instead|switch|skip|\bset\w* .*32|will (?:use|change)' and not line ~ '(?i)\bmps\b'
  causes:
    - summary: the GPU is too old for that type
      fix:
        text: >-
          This is harmless if the results are good. bfloat16 and TF32 need an Ampere GPU or newer,
          and FP8 an RTX 40 or H100. Choose float16 or float32 yourself to silence it.
    - like: torch-sees-no-gpu
      summary: PyTorch sees no GPU
  sources:
    - https://github.com/facebookresearch/dinov3/issues/74
  examples:
    - 'warning: this GPU does not support bf16, falling back to fp16'
  near_misses:
    - 'warning: this CPU does not support bf16, falling back to fp32'

- id: guess-warning-determinism
  title: a GPU operation may give slightly different results from run to run
  severity: warning
  rank: guess
  match:
    - '(?i)non-?deterministic|not have a deterministic'
  where: >-
    line ~ '(?i)cuda|cudnn|cublas|attention|\bgpu\b'
  causes:
    - summary: its fastest kernel adds in no fixed order
      fix:
        text: >-
          This is harmless unless runs must match exactly. Then call
          torch.use_deterministic_algorithms(True) with CUBLAS_WORKSPACE_CONFIG=:4096:8, and run on
          the CPU any operation that it refuses.
  sources:
    - torch 2.9.0 torch/lib/libtorch_cuda.so
  examples:
    - 'UserWarning: Memory Efficient attention defaults to a non-deterministic algorithm.'
  near_misses:
    - 'warning: the order of the tests is non-deterministic'

- id: guess-warning-slower
  title: the program seems to use slower code in place of a GPU kernel
  severity: warning
  rank: guess
  match:
    - '(?i)\b(?:slow(?:er)?|pure|naive|vanilla|native|reference|unfused|non-fused) (?:\w+[ -]){0,2}?(?:py)?(?:torch|attention|implementation|kernel)\b|\bfall\w* ?back to (?:the )?(?:(?:py)?torch|eager|sdpa|math)\b'
  needs: >-
    line ~ '(?i)using|\buse\b|fall|switch|instead' and not line ~ '(?i)\b(?:mps|xpu|npu)\b' and
    line ~ '(?i)cuda|\bgpu|attention|attn|triton|fused'
  follows: guess-warning-[!s]*
  causes:
    - summary: an optional kernel is not installed, or does not suit this GPU or input
      fix:
        text: >-
          This is harmless if the program goes on, though it is slower. For full speed, install the
          package that it names, or build its extension with the CUDA toolkit that matches the framework's.
  sources:
    - https://github.com/facebookresearch/DONERF/issues/9
  examples:
    - 'warning: frob is using the pure PyTorch attention instead'
  near_misses:
    - 'Warning: using the slow pure-python implementation of the parser'

- id: guess-warning-gpu-unused
  title: the program seems to have been told to use the CPU
  severity: warning
  rank: guess
  match:
    - '(?i)you have a (?:cuda device|gpu)|(?:gpu|cuda)s? (?:is |are |was )?(?:available|detected|found),? but'
  where: >-
    line ~ '(?i)should (?:probably )?(?:run|use)|not (?:being )?us(?:ed?|ing)\b|us(?:ing|es) (?:the )?cpu'
  causes:
    - summary: it uses the GPU only when asked to
      fix:
        text: >-
          It works, but slowly. Pass the option that the message names, such as --cuda,
          device='cuda' or accelerator='gpu'.
  sources:
    - https://github.com/Lightning-AI/pytorch-lightning/blob/HEAD/src/lightning/pytorch/trainer/setup.py
  examples:
    - 'WARNING: a GPU is available, but the program does not use it'
  near_misses:
    - 'WARNING: a GPU is available, but it is hot'

- id: guess-warning-package
  title: an optional GPU package seems to be missing
  severity: warning
  rank: guess
  match:
    - '(?i)not (?:be )?(?:installed|available|found|imported)|(?:cannot|n''t|not|unable to|failed to) import|No module named'
  let:
    package: extract(line, join('(?i)(?<![\w/\\.-])(', log.gpu_packages, ')(?![\w/\\]|\.\w)'))
  needs: has(package) and not line ~ '(?i)\bapex\b'
  follows: guess-warning-[!dps]*
  causes:
    - summary: it is not installed for this Python, or does not import
      fix:
        text: >-
          This is harmless unless you need the feature that uses it. Otherwise install {package|it}
          in the build for your CUDA and PyTorch. If it is installed, import it by itself to see why
          it fails.
  sources:
    - https://github.com/facebookresearch/sam2/pull/155
  examples:
    - 'Warning: pytorch3d is not installed, mesh rendering disabled'
  near_misses:
    - 'Warning: pandas is not installed, export disabled'
