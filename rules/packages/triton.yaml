# Triton, and torch.compile, which runs on it.

- id: triton-no-c-compiler
  title: Triton finds no C compiler
  match:
    - Failed to find C(?:\+\+)? compiler\. Please specify via C(?:C|XX)
  causes:
    - summary: >-
        Triton compiles a small launcher at run time, and slim or runtime images have no compiler
      fix:
        text: >-
          Install gcc, g++ and Python's headers, or name a compiler in CC and CXX. On Windows,
          upgrade triton-windows, which bundles one.
        commands:
          - apt: sudo apt install build-essential python3-dev
          - dnf: sudo dnf install gcc gcc-c++ python3-devel
  sources:
    - triton 3.9.0 triton/runtime/build.py
    - https://github.com/jamiepine/voicebox/issues/877
  examples:
    - 'RuntimeError: Failed to find C compiler. Please specify via CC environment variable.'
    - 'RuntimeError: Failed to find C++ compiler. Please specify via CXX environment variable'
  near_misses:
    - '-- Check for working C compiler: /usr/bin/cc - skipped'

- id: triton-launcher-build
  title: Triton cannot compile its launcher or kernel
  rank: symptom
  match:
    - Command '\[.{0,600}?(?:cuda_utils|__triton_launcher|triton_\.cpython|/triton/(?:backends/nvidia|third_party/cuda|common)/)
    - '(?:cuda_utils|__triton_launcher|tmp\w{8}[\\/]main)\.c[:(]\d+.{0,40}?(?:Python\.h: No such file|include file:? ''Python\.h'')'
    - '(?:cuda_utils|__triton_launcher)\.cp3\d+-win_amd64\.\w+''.{0,300}\]'' returned non-zero'
  needs: has(near('(?i)triton|cuda'))
  causes:
    - summary: Triton's own ptxas refuses the kernel, often because the GPU is newer than it
      when: if(line ~ '/bin/ptxas\S*\x27, ', 'yes', 'no')
      fix:
        text: >-
          Upgrade PyTorch with its Triton, or set TRITON_PTXAS_PATH to the ptxas of a toolkit that
          knows the GPU.
    - summary: Python's development headers are missing
      fix:
        text: >-
          Install python3-dev (python3-devel with dnf) for the Python in use, so that Python.h
          exists. An embedded Python on Windows needs the include and libs folders of a full
          install of the same version.
    - summary: the linker cannot find libcuda.so
      fix:
        text: >-
          Add the toolkit's lib64/stubs folder to LIBRARY_PATH, or point TRITON_LIBCUDA_PATH at the
          folder that holds the driver's libcuda.so.
  sources:
    - https://github.com/pytorch/pytorch/issues/92745
    - https://github.com/woct0rdho/triton-windows/issues/156
    - https://github.com/triton-lang/triton/issues/8096
  examples:
    - >-
      subprocess.CalledProcessError: Command '['/usr/bin/gcc', '/tmp/t/cuda_utils.c', '-O3']'
      returned non-zero exit status 1.
    - '/tmp/tmpab12cd34/cuda_utils.c:5:10: fatal error: Python.h: No such file or directory'
    - log: |
        subprocess.CalledProcessError: Command '['/env/triton/backends/nvidia/bin/ptxas', '-v', '--gpu-name=sm_110a']' returned non-zero exit status 255.
      says: ptxas
    - '''/PDB:C:\\Temp\\tmp_n91qykt\\cuda_utils.cp311-win_amd64.pdb'']'' returned non-zero exit status 2.'
  near_misses:
    - 'src/module.c:5:10: fatal error: Python.h: No such file or directory'

- id: triton-old-ptxas
  title: Triton's bundled ptxas does not know sm_{sm}
  match:
    - "fatal : Value 'sm_(?<sm>\\d+)[af]?' is not defined for option 'gpu-name'"
    - '''sm_(?<sm>\d+)[af]?'' is not a recognized processor for this target'
    - PTX \.version \d+\.\d+ does not support \.target sm_(?<sm>\d+)
  needs: has(near('[Tt]riton'))
  causes:
    - summary: the GPU is newer than this Triton
      fix:
        text: >-
          Upgrade PyTorch and Triton to a build for the GPU, or set TRITON_PTXAS_PATH to the ptxas
          of a newer toolkit[[ (CUDA {arch(sm).first_cuda} or later)]]. If
          the log names ptxas-blackwell, set TRITON_PTXAS_BLACKWELL_PATH.
  sources:
    - triton 3.9.0 triton/knobs.py
    - https://github.com/triton-lang/triton/issues/8539
    - https://github.com/triton-inference-server/server/issues/8632
    - https://github.com/NixOS/nixpkgs/issues/406675
  examples:
    - |-
      triton.runtime.errors.PTXASError: PTXAS error
      ptxas fatal   : Value 'sm_103a' is not defined for option 'gpu-name'
    - |-
      Compiling with Triton
      'sm_120' is not a recognized processor for this target (ignoring processor)
    - 'triton_heuristics.py:539] ptxas /tmp/k.ptx, line 6; error   : PTX .version 8.4 does not support .target sm_120a'
  near_misses:
    - 'ptxas fatal   : Value ''sm_30'' is not defined for option ''gpu-name'''

- id: triton-old-toolkit-check
  title: this Triton does not know the CUDA version
  match:
    - Triton only supports? CUDA 10\.0 or higher
  causes:
    - summary: it is older than the CUDA toolkit whose ptxas it uses
      fix:
        text: Upgrade Triton, or unset TRITON_PTXAS_PATH so that it uses its bundled ptxas.
  sources:
    - triton 3.9.0 triton/backends/nvidia/compiler.py
    - https://github.com/kijai/ComfyUI-WanVideoWrapper/issues/540
  examples:
    - 'RuntimeError: Triton only support CUDA 10.0 or higher, but got CUDA version: 13.0'
    - 'RuntimeError: Triton only supports CUDA 10.0 or higher, but got CUDA version: 12.8'
  near_misses:
    - 'Triton version: 3.4.0, CUDA 13.0'

- id: triton-shared-memory
  title: a Triton kernel needs more {lower(resource)} than the GPU has
  match:
    - 'out of resource: (?<resource>shared memory|threads|tensor memory), Required: (?<need>\d+), Hardware limit: (?<limit>\d+)'
    - '(?<resource>Shared memory) size limit exceeded: requested (?<need>\d+), available: (?<limit>\d+)'
  unless: Ignoring this choice|for benchmark choice|select_algorithm\.py:\d+\]|[Ss]kipping|Autotuning failed with
  causes:
    - summary: 'its tiles were tuned for a larger GPU: it needs {need}, and the limit is {limit}'
      fix:
        text: >-
          Lower num_stages or the block sizes in the kernel's config, or use float16. If the kernel
          is a library's, upgrade the library or choose another attention or MoE backend.
  sources:
    - triton 3.9.0 triton/runtime/errors.py
    - https://github.com/sgl-project/sglang/issues/3451
    - https://github.com/ROCm/rocm-jax/issues/404
  examples:
    - >-
      triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072,
      Hardware limit: 101376.
    - 'RESOURCE_EXHAUSTED: Shared memory size limit exceeded: requested 73728, available: 65536'
  near_misses:
    - >-
      out of resource: shared memory, Required: 131072, Hardware limit: 101376. Ignoring this
      choice.

- id: triton-missing
  title: Triton is not installed
  rank: symptom
  match:
    - Cannot find a working triton installation
    - 'ModuleNotFoundError: No module named ''triton'''
    - Windows not yet supported for torch\.compile
  unless: WARNING|[Ww]arning
  needs: not found('xformers-no-triton')
  causes:
    - summary: PyTorch brings Triton along only on Linux
      fix:
        text: >-
          On Linux, install the triton version that your torch requires. On Windows, install
          triton-windows or use WSL. On macOS there is none. Or turn torch.compile off with
          TORCHDYNAMO_DISABLE=1.
  sources:
    - torch 2.16.0 torch/_inductor/exc.py
    - torch 2.1.2 torch/_dynamo/eval_frame.py
  examples:
    - 'torch._inductor.exc.TritonMissing: Cannot find a working triton installation.'
    - 'ModuleNotFoundError: No module named ''triton'''
    - 'RuntimeError: Windows not yet supported for torch.compile'
  near_misses:
    - |-
      A matching Triton is not available, some optimizations will not be enabled
      ModuleNotFoundError: No module named 'triton'

- id: triton-version-mismatch
  title: the installed Triton is not the version that this package expects
  match:
    - cannot import name '\w+' from 'triton\.[\w.]+'
    - No module named 'triton\.(?<part>ops|common|language|backends|compiler)\b
    - module 'triton(?:\.\w+)*' has no attribute '\w+'
    - '\b[2-9] compatible backends for target'
    - '(?:CompiledKernel|JITFunction|Autotuner|KernelMetadata|ASTSource|CUDAOptions)'' (?:object )?has no attribute'
    - 'TypeError: (?:autotune|ast_to_ttir|(?:Autotuner|JITFunction|ASTSource|AttrsDescriptor)\.__init__)\(\)'
    - 'Cannot set attribute ''src'' directly'
    - 'dot\(\) got an unexpected keyword argument ''trans_[ab]'''
    - 'pre_hook\(\) got an unexpected keyword argument ''reset_only'''
  causes:
    - summary: the kernel was written for a prerelease of Triton 2.0
      when: if(line ~ 'trans_[ab]', 'yes', 'no')
      fix:
        text: >-
          Install the triton version that the project pins, or write tl.dot(a, tl.trans(b)).
          DNABERT-2 uses PyTorch's attention if you uninstall triton, and MPT with
          attn_impl='torch'.
    - summary: an old bitsandbytes imports triton.ops, which Triton 3.2 removed
      when: has(part) and part == 'ops'
      fix:
        text: Upgrade bitsandbytes to 0.45.1 or later.
    - summary: a leftover or local folder named triton hides the package
      when: line ~ 'module .triton. has no attribute .(?:__version__|jit|language|cdiv|Config)'
      fix:
        text: >-
          Print triton.__path__. Rename a folder of your own; otherwise uninstall every Triton
          package, delete what remains of its folder, and reinstall the one that your torch
          requires.
    - summary: torch and its kernel libraries each work with one release of Triton
      fix:
        text: >-
          Install the triton version that your torch requires, which pip check names, and keep only
          one of triton, pytorch-triton and triton-windows. Upgrade the package that imports it.
  sources:
    - https://github.com/ROCm/ROCm/issues/4698
    - bitsandbytes 0.41.1 bitsandbytes/triton/int8_matmul_mixed_dequanitze.py
    - https://github.com/pytorch/torchtitan/issues/55
    - https://github.com/facebookresearch/xformers/issues/1138
    - https://github.com/MAGICS-LAB/DNABERT_2/issues/70
    - https://github.com/mosaicml/llm-foundry/issues/78
  examples:
    - 'ImportError: cannot import name ''triton_key'' from ''triton.compiler.compiler'''
    - log: 'ModuleNotFoundError: No module named ''triton.ops'''
      says: bitsandbytes
    - 'AttributeError: module ''triton.language'' has no attribute ''make_tensor_descriptor'''
    - 'RuntimeError: 2 compatible backends for target (cuda) ([<class ''c.CUDABackend''>, <class ''nvi.CUDABackend''>]). There should only be one.'
    - 'AttributeError: type object ''CompiledKernel'' has no attribute ''launch_enter_hook'''
    - 'TypeError: autotune() got an unexpected keyword argument ''use_cuda_graph'''
    - 'AttributeError: Cannot set attribute ''src'' directly. Use ''_unsafe_update_src()'''
    - log: |
        AttributeError: module 'triton' has no attribute '__version__'
      says: 'leftover'
    - 'TypeError: dot() got an unexpected keyword argument ''trans_b'''
    - 'TypeError: NoneSupportRestorer.pre_hook() got an unexpected keyword argument ''reset_only'''
  near_misses:
    - 'ModuleNotFoundError: No module named ''tritonclient'''

- id: triton-old-gpu
  title: the GPU is too old for Triton
  match:
    - which is too old to be supported by the triton GPU compiler
    - 'Cannot select: intrinsic %llvm\.nvvm\.shfl\.sync'
  causes:
    - summary: Triton, and so torch.compile, needs compute capability 7.0 or newer
      fix:
        text: >-
          Run in eager mode: remove torch.compile, pass backend='eager', or set
          TORCHDYNAMO_DISABLE=1.
        env:
          TORCHDYNAMO_DISABLE: '1'
  sources:
    - torch 2.16.0 torch/_inductor/exc.py
  examples:
    - 'RuntimeError: Found Tesla P100 which is too old to be supported by the triton GPU compiler'
    - 'LLVM ERROR: Cannot select: intrinsic %llvm.nvvm.shfl.sync.bfly.i32'
  near_misses:
    - Found Tesla T4, compiling with the triton GPU compiler

- id: triton-compiler-failed
  title: Triton's compiler failed on a kernel
  rank: symptom
  match:
    - 'RuntimeError: PassManager::run failed'
    - mma layout conversion is only supported on Ampere
    - Assertion `false && "computeCapability not supported
    - 'IndexError: map::at'
  let:
    sm: first(near('(?:compute-capability=|"cuda:)(\d{2,3})'), log.sm)
  needs: has(near('(?i)triton')) or not line ~ 'map::at'
  causes:
    - summary: the GPU is newer than this Triton
      when: line ~ 'computeCapability'
      fix:
        text: Upgrade PyTorch and Triton together; the RTX 50 series needs Triton 3.3 or later.
    - summary: this release of Triton has a bug for the kernel
      fix:
        text: >-
          Install the Triton version that your torch requires, or upgrade both with the package
          that holds the kernel. Meanwhile choose another backend, or turn torch.compile off.
    - summary: the GPU[[ (sm_{sm})]] is older than Ampere, and so not fully supported by Triton
      when: sm < 80
      fix:
        text: >-
          Use float16, or go back to Triton 3.2 or older with its PyTorch. Or avoid the kernel:
          choose sdpa attention, and turn torch.compile off.
  sources:
    - https://github.com/triton-lang/triton/issues/6087
    - https://github.com/AnswerDotAI/fastkmeans/issues/7
    - https://github.com/sgl-project/sglang/issues/913
  examples:
    - 'RuntimeError: PassManager::run failed'
    - Assertion `!srcMmaLayout.isAmpere() && "mma -> mma layout conversion is only supported on Ampere"' failed.
    - Assertion `false && "computeCapability not supported"' failed.
    - |
      File "triton/backends/nvidia/compiler.py", line 216, in make_llir
      IndexError: map::at
  near_misses:
    - 'IndexError: map::at'

- id: triton-no-driver
  title: Triton finds no GPU driver
  rank: symptom
  match:
    - 'RuntimeError: 0 active drivers \(\[\]\)'
    - libcuda\.so cannot found
  causes:
    - summary: Triton cannot locate the driver's libcuda.so
      when: line ~ 'libcuda'
      fix:
        text: >-
          Run ldconfig on the driver's folder (/usr/lib64-nvidia on Colab), or set
          TRITON_LIBCUDA_PATH to it. If only libcuda.so.1 is there, add a symlink named libcuda.so.
    - summary: no GPU is visible to the process that imports the kernels
      fix:
        text: >-
          Run it where nvidia-smi works: on a GPU node, or in a container started with --gpus all.
          For a CPU-only job, do not import or install the package that uses Triton.
  sources:
    - triton 3.9.0 triton/runtime/driver.py
    - triton 3.9.0 triton/backends/nvidia/driver.py
  examples:
    - 'RuntimeError: 0 active drivers ([]). There should only be one.'
    - log: 'AssertionError: libcuda.so cannot found!'
      says: cannot locate
  near_misses:
    - 1 active drivers found

- id: triton-windows-dll
  title: Windows cannot load a part of Triton
  match:
    - DLL load failed while importing (?:libtriton|cuda_utils|__triton_launcher)
  causes:
    - summary: the Visual C++ runtime is old, or the cache was built by another Python or Triton
      fix:
        text: >-
          Install the latest Visual C++ Redistributable, delete the .triton\cache folder in your
          profile, and install the triton-windows version that matches your torch.
  sources:
    - https://github.com/woct0rdho/triton-windows/blob/HEAD/README.md
  examples:
    - 'ImportError: DLL load failed while importing libtriton: A dynamic link library (DLL) initialization routine failed.'
  near_misses:
    - 'ImportError: DLL load failed while importing _imaging'

- id: triton-cache-race
  title: processes collided in Triton's cache
  match:
    - 'FileNotFoundError: .{0,200}?\.triton/cache/\S+\.tmp\.pid_'
  causes:
    - summary: several ranks compile the same kernel into one folder
      fix:
        text: Upgrade Triton, or give each rank its own TRITON_CACHE_DIR on a local disk.
  sources:
    - https://github.com/vllm-project/vllm/issues/6276
    - https://github.com/sgl-project/sglang/issues/464
  examples:
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''/root/.triton/cache/a95d/kernel.json.tmp.pid_33358_98246'''
  near_misses:
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''/tmp/a.json.tmp.pid_1'''

- id: triton-kernel-rejected
  title: Triton could not compile a kernel
  rank: vague
  match:
    - 'triton\.compiler\.(?:errors\.)?CompilationError: at \d+:\d+'
    - Internal Triton PTX codegen error
  causes:
    - summary: a block's size, such as the head dimension, is not a power of 2
      when: if(has(near('must be a power of 2')), 'yes', 'no')
      fix:
        text: >-
          Pad that dimension to a power of 2, or upgrade the package that holds the kernel.
    - summary: often the kernel was written for another version of Triton
      fix:
        text: >-
          Read the reason below the quoted source. Install the Triton version that the kernel's
          package requires, or upgrade the package with torch.
    - summary: or it uses a type that the GPU lacks, such as bfloat16 before Ampere
      fix:
        text: Use float16, or choose a backend without Triton.
  sources:
    - https://github.com/triton-lang/triton/issues/1137
    - https://github.com/pytorch/torchdynamo/issues/886
    - https://github.com/pytorch/pytorch/issues/133321
  examples:
    - 'triton.compiler.errors.CompilationError: at 12:8:'
    - 'RuntimeError: Internal Triton PTX codegen error:'
  near_misses:
    - from triton.compiler.errors import CompilationError

- id: triton-layout-failed
  title: Triton cannot lay out a kernel for this GPU
  match:
    - 'LLVM ERROR: Failed to compute parent layout'
  causes:
    - summary: this Triton fails on the kernel for Volta and Turing GPUs
      fix:
        text: >-
          In vLLM, turn off chunked prefill and prefix caching, which use that kernel. Or try another
          Triton version, or a newer GPU.
  sources:
    - https://github.com/verl-project/verl/issues/1633
  examples:
    - 'LLVM ERROR: Failed to compute parent layout for slice layout.'
  near_misses:
    - 'LLVM ERROR: out of memory'

- id: inductor-no-compiler
  title: torch.compile cannot run a compiler
  match:
    - 'Compiler: (?:cl|cl\.exe) is not found'
    - 'No working C\+\+ compiler found in torch'
    - 'Permission denied: ''nvcc'''
  causes:
    - summary: a folder on PATH cannot be read, so the search for nvcc fails
      when: line ~ 'nvcc'
      fix:
        text: >-
          Put the toolkit's bin folder first on PATH, and take unreadable folders off it, such as
          Windows' under WSL.
    - summary: no C++ compiler is on PATH
      when: not line ~ 'nvcc'
      fix:
        text: >-
          Install g++, or on Windows Visual Studio's C++ build tools and start from their x64
          prompt. TORCHDYNAMO_DISABLE=1 runs without compiling.
  sources:
    - https://github.com/pytorch/pytorch/issues/157458
    - https://github.com/pytorch/pytorch/issues/185733
  examples:
    - 'torch._dynamo.exc.InternalTorchDynamoError: RuntimeError: Compiler: cl is not found.'
    - 'InvalidCxxCompiler: No working C++ compiler found in torch._inductor.config.cpp.cxx: (None, ''g++'')'
    - 'InductorError: PermissionError: [Errno 13] Permission denied: ''nvcc'''
  near_misses:
    - 'PermissionError: [Errno 13] Permission denied: ''gcc'''

- id: triton-windows-tools
  title: Triton for Windows lacks a tool with which it compiles
  severity: warning
  match:
    - '(?:WARNING|UserWarning): Failed to find (?:CUDA|MSVC|Windows SDK|Python libs)\.(?!\w)'
  needs: >-
    log.gpu_context or line ~ 'triton|CUDA|Python libs'
  causes:
    - summary: an embedded Python, as in portable ComfyUI, has no include and libs folders
      when: if(line ~ 'Python libs', 'yes', 'no')
      fix:
        text: >-
          Ignore this unless you use Triton, SageAttention or torch.compile. Otherwise copy both
          folders from a full Python of the same version.
    - summary: an old triton-windows needs the CUDA toolkit and Visual Studio
      when: if(line ~ 'CUDA\.|MSVC|SDK', 'yes', 'no')
      fix:
        text: >-
          Ignore this unless you use Triton, SageAttention or torch.compile. Otherwise upgrade
          triton-windows, which now brings its own tools, or install the CUDA 12 toolkit (named in
          CUDA_PATH), MSVC and the Windows SDK.
  sources:
    - https://github.com/woct0rdho/triton-windows/issues/37
    - https://github.com/woct0rdho/triton-windows/issues/113
    - https://github.com/YanWenKun/ComfyUI-Windows-Portable/issues/47
  examples:
    - 'WARNING: Failed to find CUDA.'
  near_misses:
    - 'WARNING: Failed to find CUDA.so'

- id: inductor-choice-skipped
  title: torch.compile's autotuner dropped a kernel that does not fit this GPU
  severity: note
  match:
    - 'Ignoring this choice\.'
    - 'for benchmark choice Triton'
  needs: >-
    has(near('select_algorithm|out of resource|[Tt]riton'))
  causes:
    - summary: it tries many tile sizes, and some need more shared memory than the GPU has
      fix:
        text: >-
          This is harmless: it picks the fastest of the others. The default mode of torch.compile
          skips this search.
  sources:
    - torch 2.9.0 torch/_inductor/select_algorithm.py
  examples:
    - 'E0101 select_algorithm.py:2100] Ignoring this choice.'
    - 'Exception out of resource: shared memory, Required: 131072, Hardware limit: 101376. for benchmark choice TritonTemplateCaller'
  near_misses:
    - 'Ignoring this choice of colour'

- id: triton-no-ptxas
  title: Triton cannot find ptxas
  match:
    - '`ptxas` was searched in TRITON_PTXAS_PATH'
    - 'RuntimeError: Cannot find ptxas'
  causes:
    - summary: this build of Triton does not bring a ptxas that runs here
      fix:
        text: >-
          Reinstall the Triton that your PyTorch requires, or set TRITON_PTXAS_PATH to the ptxas of
          a CUDA toolkit.
  sources:
    - https://github.com/pytorch/pytorch/issues/90136
    - https://github.com/pytorch/builder/issues/1318
  examples:
    - 'RuntimeError: `ptxas` was searched in TRITON_PTXAS_PATH, /usr/local/cuda/bin/ or PATH but a working version could not be found.'
    - 'RuntimeError: Cannot find ptxas'
  near_misses:
    - 'export TRITON_PTXAS_PATH=/usr/local/cuda/bin/ptxas'
