# Guesses about importing compiled extensions of PyTorch.

- id: guess-extension-missing
  title: a package's compiled GPU extension seems to be missing
  rank: guess
  match:
    - (?i)\b\w+_(?:cuda(?:_\w+)?|kernels?|ext|gpu)\b|\b_(?:C|ext)\b|\b_C_[a-z]+\b|\b(?:\w+DeformableAttention|amp_C|diff_gaussian_rasterization|simple_knn)\b
  where: >-
    line ~
    '(?:No module named|\bname|_ext\S* has no attribute|module.* has no attribute) .{0,40}(?:[\w.]_(?:cuda(?:_(?:core|oflex|ext))?|kernels)\b|(?<!tensorflow|multi)_gpu\W?$|\b(?:exllama|awq|marlin|quant|gptq)\w*_ext\b|MultiScaleDeform|DeformableAttention. from .[\w.]*ops\b|amp_C|_rasterization|simple_knn)|(?:name|named) .(?:(?:vllm|mmcv|detectron2|pytorch3d|maskrcnn_benchmark|groundingdino|sam2)\.)?_(?:C(?:_[a-z]+)?|ext)\b'
    and not line ~ '\b(?:use|has|is|with|no|on|to|enable|args)_(?:cuda|gpu)|\b(?:num|n|multi|set|get)_gpu|\b(?:num|n|all|conv)_kernels'
  needs: >-
    (not line ~ '_kernels\b' or log.gpu_job or line ~ 'exl|awq|gptq|cpm|marlin|triton|fused|quant')
    and not line ~ 'from \S*config'
  causes:
    - like: flash-attn-renamed
    - summary: the project's own selective_scan kernels were not built; mamba-ssm lacks them
      when: if(line ~ 'selective_scan_cuda_(?:core|oflex)', 'yes', 'no')
      fix:
        text: >-
          Run pip install --no-build-isolation . in its kernels/selective_scan folder, with an nvcc
          that matches torch.version.cuda.
    - summary: >-
        {log.extension|the package} was installed without building its CUDA extension
      fix:
        text: >-
          Install a prebuilt wheel for your PyTorch and CUDA. Or install the toolkit that matches
          torch.version.cuda, set CUDA_HOME, and reinstall with pip install --no-build-isolation, or
          run the project's build step. Watch for a compile error. Where no GPU is visible, as in
          docker build, set FORCE_CUDA=1 and TORCH_CUDA_ARCH_LIST.
    - summary: the extension was built for another PyTorch, CUDA or Python, and failed to import
      fix:
        text: >-
          Import it by itself to see why. Take a wheel for your versions, or delete the build folder
          and rebuild.
    - summary: Python imports the source folder in place of the installed package
      fix:
        text: Run from another folder, or install with pip install -e.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
    - https://github.com/Dao-AILab/flash-attention/issues/535
  examples:
    - 'NameError: name ''frob_quant_kernels'' is not defined'
    - 'NameError: name ''selective_scan_cuda_core'' is not defined'
  near_misses:
    - 'NameError: name ''use_cuda'' is not defined'
    - 'ModuleNotFoundError: No module named ''jupyter_kernels'''
    - 'NameError: name ''gabor_kernels'' is not defined'
    - 'ImportError: cannot import name ''_C'' from ''config.defaults'''

- id: guess-extension-abi
  title: a compiled extension seems built for another PyTorch
  rank: guess
  match:
    - undefined symbol|DLL load failed|Symbol not found|procedure could not be found
  where: >-
    line ~
    '_ZN\w{0,6}(?:c10|2at|5torch|caffe2)|(?:\b(?!lib(?!torch|c10))\w*_cuda|/_C|_ext|_kernels?)\.\S*so: undefined|importing \w*(?i:cuda|gpu|flash_attn|exllama|triton|awq|gptq|marlin|attn|attention|rasteriz|fused|pointnet|chamfer|nvdiffrast|gsplat|cumesh|voxel|spconv|kaolin|nunchaku|gemm|knn|natten|mamba)'
  causes:
    - summary: the build left out one of the package's own kernels, as for a GPU that it does not know yet
      when: >-
        if(line ~ 'undefined symbol: _Z\d+[a-z]\w*N2at6Tensor', 'yes', 'no')
      fix:
        text: >-
          Update the package, delete its build folder, and rebuild it with your GPU in
          TORCH_CUDA_ARCH_LIST. Or install a released wheel.
    - summary: Python does not find a CUDA DLL that it needs
      when: >-
        if(line ~ 'specified module could not', 'yes', 'no')
      fix:
        text: >-
          Install the CUDA version that it was built with, and call os.add_dll_directory on its
          bin folder before the import; Python 3.8 and later ignore PATH for this.
    - summary: >-
        {log.extension|the extension} was built against another version of PyTorch or CUDA
      fix:
        text: >-
          Install the wheel that matches your PyTorch, CUDA and Python, or rebuild it against the
          installed PyTorch with pip install --no-build-isolation --no-cache-dir --force-reinstall
          --no-deps.
    - summary: PyTorch's libraries are not loaded yet
      fix:
        text: Import torch before the extension.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
    - https://github.com/vllm-project/vllm/issues/20514
    - https://github.com/PozzettiAndrea/ComfyUI-TRELLIS2/issues/40
  examples:
    - 'frob: Symbol not found: _ZN3c104frobEv'
    - log: |
        ImportError: DLL load failed while importing _nvdiffrast_c: The specified procedure could not be found.
      says: 'nvdiffrast\w* was built'
  near_misses:
    - 'frob: Symbol not found: _ZN5boost4frobEv'
    - 'ImportError: DLL load failed while importing _kernels: The specified module could not be found.'
    - 'symbol lookup error: /usr/local/lib/libpoints_cuda.so: undefined symbol: _ZNK5gtsam6Factor5rekeyEv'

- id: guess-extension-jit
  title: a CUDA extension seems not to compile when it is first used
  rank: guess
  match:
    - (?i)\b(?:pytorch|cuda) plugin\b|\b(?:building|loading|to load|to build) (?:the )?(?:custom )?(?:cuda )?(?:extension|kernel|op)s?\b|(?:cannot|could not|unable to|failed to) (?:jit )?(?:compile|build) (?:\S+ ){0,3}cuda (?:librar|ext|op|kernel)
  needs: log.running and line ~ '(?i)cuda|pytorch'
  causes:
    - summary: nvcc, ninja or a host compiler that fits is missing
      fix:
        text: >-
          Install the toolkit that matches torch.version.cuda, ninja, and a gcc or Visual Studio
          that it supports. Set CUDA_HOME.
    - summary: a stale build lies in the cache
      fix:
        text: >-
          Delete the extension's folder in ~/.cache/torch_extensions, and run again to see the
          compiler's first error. A prebuilt wheel of {log.extension|the package}, if there is one,
          needs no compiler.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
  examples:
    - 'frob: the CUDA plugin "blur" failed'
  near_misses:
    - 'frob: the audio plugin "blur" failed'

- id: guess-hub-kernel
  title: a prebuilt kernel from the model hub seems not to load
  rank: guess
  match:
    - 'kernels-community|pip install kernels|Could not load kernel class'
  needs: line ~ 'Error' and not line ~ 'HTTPError|Client Error'
  causes:
    - summary: the kernels package is missing, or the hub has no build for this PyTorch and CUDA
      fix:
        text: >-
          Upgrade kernels, and use a PyTorch release that the kernel lists among its builds. Or
          choose a built-in implementation, such as sdpa.
  sources:
    - https://github.com/huggingface/transformers/blob/HEAD/src/transformers/integrations/hub_kernels.py
  examples:
    - 'ImportError: Failed to load `kernels-community/deep-gemm`'
  near_misses:
    - 'ImportError: Failed to load `onnx-community/bert`'
    - 'huggingface_hub.errors.HfHubHTTPError: 401 Client Error for url: kernels-community/activation'

- id: guess-extension-fork
  title: the compiled extension seems to be another version than the code expects
  rank: guess
  match:
    - 'values to unpack|unexpected keyword argument|required positional argument|incompatible function arguments|has no attribute'
  needs: >-
    line ~ 'module .\S+\._ext\.\w+. has no attribute .\w*cuda|module ._ext. has no attribute .\w+_(?:for|back)ward' or
    line ~ 'module .(?:\w+_(?:cuda|CUDA)|torchsparse.backend|[\w.]+\.(?:csrc|_C|_ext)|MultiScaleDeform\w+). has no' and
    not line ~ 'torch\._C' or
    not line ~ 'attribute' and
    has(above('(?:rasterizer\(|RasterizationSettings\(|cov3D_precomp|unpad_input\(|\b_C\.\w+\(|\w_cuda\.\w+\().*\n(?:\W*\n)?.*\z'))
  follows: guess-extension-missing
  causes:
    - like: extension-fork
      summary: >-
        another release or fork of {log.extension|the extension} is installed under the same name
    - summary: it was built with its CPU part alone, because the build saw no GPU or no toolkit
      when: if(line ~ 'has no attribute', 'yes', 'no')
      fix:
        text: >-
          Set CUDA_HOME and FORCE_CUDA=1, delete its build folder, and reinstall it with
          --no-cache-dir.
  sources:
    - https://github.com/graphdeco-inria/gaussian-splatting/issues/473
    - https://github.com/nerfstudio-project/nerfstudio/issues/3308
    - https://github.com/mit-han-lab/torchsparse/issues/59
    - https://github.com/NVlabs/PWC-Net/issues/103
  examples:
    - |
      rendered_image, radii = rasterizer(
      ValueError: too many values to unpack (expected 2)
    - 'AttributeError: module ''gsplat_cuda'' has no attribute ''fully_fused_projection_fwd'''
    - 'AttributeError: module ''torchsparse_backend'' has no attribute ''kernel_hash_forward'''
    - 'AttributeError: module ''correlation_package._ext.corr'' has no attribute ''corr_cuda_forward'''
  near_misses:
    - |
      a, b = line.split()
      ValueError: too many values to unpack (expected 2)

- id: guess-extension-unloaded
  title: a package's CUDA extension seems not to have loaded
  rank: guess
  match:
    - '''NoneType'' object (?:has no attribute|is not callable)'
  needs: >-
    line ~
    'CameraModelType|ContractionType|ray_aabb|_gaussians|_(?:fwd|bwd)\b|ms_deform|bias_act|upfirdn2d|\w_cuda\b(?<!is_cuda|use_cuda|to_cuda)'
    or
    has(above('(?:getattr\(_C\b|\b(?:_C|_plugin|_backend|\w+_cuda)\.\w+\(|(?:causal_conv1d|selective_scan|flash_attn|sageattn)\w*\().*\n(?:\W*\n)?.*\z'))
  causes:
    - summary: >-
        {log.extension|the extension} compiles on first use, and nvcc was not found or the build
        failed
      fix:
        text: >-
          Put the nvcc that matches torch.version.cuda on PATH, delete its folder in
          ~/.cache/torch_extensions, and run again. Or install a wheel for your PyTorch and CUDA.
    - summary: it is not installed, or fails to import, and the package went on without it
      fix:
        text: >-
          Import the extension by itself to see why, and reinstall the version that the project
          names.
  sources:
    - https://github.com/xxlong0/Wonder3D/issues/104
    - https://github.com/xg-chu/GPAvatar/issues/17
    - https://github.com/state-spaces/mamba/issues/786
  examples:
    - 'AttributeError: ''NoneType'' object has no attribute ''project_gaussians_forward'''
  near_misses:
    - 'AttributeError: ''NoneType'' object has no attribute ''forward'''

- id: guess-general-operator-import
  title: a package's compiled GPU extension seems not to import
  rank: guess
  match:
    - '(?i)(?:failed|unable) to (?:import|load)|(?:cannot|could not) import(?! name)'
  needs: >-
    line ~ join('(?i)(?:import|load) (?:the )?\W?(?:', log.gpu_packages, ')\W? (?:module|extension|op|kernel)')
  follows: guess-*
  causes:
    - summary: >-
        {log.extension|the extension} was not built, or was built for another PyTorch or CUDA
      fix:
        text: >-
          Import it by itself to see why. Rebuild the extension in this environment, with the
          toolkit that matches torch.version.cuda.
  sources:
    - https://github.com/xinntao/EDVR/issues/25
  examples:
    - 'ImportError: Failed to import DCNv2 module'
  near_misses:
    - 'ImportError: Failed to import yaml module'
