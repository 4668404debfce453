# Compiled packages that do not match the installed PyTorch.

- id: torch-extension-abi
  title: a compiled extension was built for another PyTorch
  match:
    - 'undefined symbol: (?<symbol>_Z(?:N|NK|NR|NKR|T[IV]N)(?:2at|3c10|5torch|6caffe2)\w+)'
    - 'undefined symbol: (?<symbol>THPVariable\w+|aoti_torch_\w+)'
    - '(?:libtorch_cuda_(?:cu|cpp)|libcaffe2\w*)\.so: cannot open shared object file'
    - 'DLL load failed while importing (?:flash_attn_(?:2_)?cuda|_fused|_qattn_\w+|selective_scan_cuda|exllama\w+|\w+_cuda|_C_flashattention|_flash_attn\w*):'
    - 'OSError: Could not load this library: \S*(?:torchaudio|torchvision|torch_\w+|pyg)\S*'
    - Cannot find DGL C\+\+ \w+ library at
    - 'Cannot load (?:Graphbolt|DGL) C\+\+ (?:sparse )?library'
  unless: Failed to load image Python extension|UserWarning|WARNING|Skipping import
  let:
    package: log.package
  causes:
    - summary: PyTorch's own libraries come from two builds, or its build from source is broken
      when: >-
        if(line ~ 'torch/lib/lib(?:torch|c10|shm)\w*\.so: undefined', 'yes', 'no')
      fix:
        text: >-
          Take any other libtorch off LD_LIBRARY_PATH. Uninstall torch until pip finds none, and
          install it again, or rebuild it from clean.
    - summary: PyTorch does not find its own NVRTC stub
      when: if(line ~ 'libcaffe2_nvrtc', 'yes', 'no')
      fix:
        text: >-
          Add the torch/lib folder in site-packages to LD_LIBRARY_PATH, or upgrade PyTorch.
    - summary: >-
        {package|an extension, such as torchvision or torchaudio,} was compiled against a different
        version of PyTorch than the one installed[[ ({log.torch})]]
      fix:
        text: >-
          Install the wheel that matches your torch and CUDA versions, or rebuild it against the
          installed torch: delete its build folder and reinstall with pip's --no-build-isolation
          --no-cache-dir --force-reinstall --no-deps. Or go back to the torch version that it was
          built for, or uninstall it if it is only imported when present.[[ {if(package ~
          '^flash.attn', 'flash-attn downloads a wheel again unless FLASH_ATTENTION_FORCE_BUILD=TRUE
          is set.')}]]
        commands:
          - python -c "import torch; print(torch.__version__, torch.compiled_with_cxx11_abi())"
    - summary: the two were built with different C++ ABI settings
      when: if(symbol ~ 'cxx11|Ss', near('cxx11abi'), 'no')
      fix:
        text: >-
          Choose the wheel whose cxx11abiTRUE or cxx11abiFALSE tag matches
          torch.compiled_with_cxx11_abi().
    - summary: the libraries of a second PyTorch are found first
      fix:
        text: >-
          Remove any other libtorch or torch/lib folder from LD_LIBRARY_PATH, and keep one torch in
          the environment.
  sources:
    - https://github.com/Dao-AILab/flash-attention/issues/853
    - https://github.com/semchan/NLUT/issues/15
    - https://github.com/ROCm/ROCm/issues/5245
    - torch 2.16.0 torch/_ops.py
    - https://github.com/dmlc/dgl/blob/HEAD/python/dgl/sparse/__init__.py
    - https://github.com/dmlc/dgl/issues/7450
    - https://github.com/pytorch/pytorch/issues/31554
    - https://github.com/pytorch/pytorch/issues/32638
  examples:
    - log: >-
        ImportError: /env/site-packages/flash_attn_2_cuda.so: undefined symbol:
        _ZN3c105ErrorC2ENS_14SourceLocationESs
      says: flash-attn was compiled
    - 'ImportError: /src/ops.so: undefined symbol: THPVariableClass'
    - 'ImportError: libtorch_cuda_cpp.so: cannot open shared object file: No such file or directory'
    - >-
      ImportError: DLL load failed while importing flash_attn_2_cuda: The specified procedure could
      not be found.
    - 'OSError: Could not load this library: /env/site-packages/torch_scatter/_version_cuda.so'
    - 'FileNotFoundError: Cannot find DGL C++ graphbolt library at /env/libgraphbolt_pytorch_2.3.0.so'
    - 'ImportError: Cannot load Graphbolt C++ library'
    - log: |
        ImportError: common_ops.abi3.so: undefined symbol: _ZN3c104cuda9SetDeviceEa
      says: sgl-kernel was
  near_misses:
    - 'ImportError: /src/ops.so: undefined symbol: _ZN2cv3MatC1Ev'
    - 'Skipping import of cpp extensions: torchao/_C.abi3.so: undefined symbol: _ZN3c105ErrorC2Ev'

- id: torch-extension-dll
  title: Windows cannot load the compiled part of {package}
  match:
    - DLL load failed while importing (?:_(?:C|ext)|(?<package>\w+_(?:cuda|CUDA)|nvdiffrast_plugin\w*|custom_rasterizer_kernel|(?:bias_act|upfirdn2d|filtered_lrelu)_plugin|exllama\w+))\b
    - WinError 127\](?=.{0,100}$)
  let:
    package: >-
      first(log.calling_package,
      near('(mmcv|detectron2|pytorch3d|diff_gaussian_rasterization|simple_knn|kaolin|nunchaku|xformers|gsplat|torch_(?:sparse|scatter|cluster))'))
  needs: has(package)
  causes:
    - summary: it is compiled on first use, and the cached copy is stale
      when: if(package ~ '_plugin', 'yes', 'no')
      fix:
        text: >-
          Delete the torch_extensions folder under %LOCALAPPDATA%, and run again with cl.exe and the
          nvcc that matches torch.version.cuda on PATH.
    - summary: >-
        {package} was built for another version of PyTorch or CUDA
      fix:
        text: >-
          Install the wheel that matches your torch and CUDA versions, or delete its build folder
          and rebuild it against the installed torch with --no-build-isolation.
        commands:
          - python -c "import torch; print(torch.__version__, torch.version.cuda)"
    - summary: PyTorch is a CPU-only build, or is not imported first
      fix:
        text: Install a CUDA build of torch, and put import torch before the extension.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
    - https://github.com/NVlabs/nvdiffrast/issues/46
    - https://github.com/kijai/ComfyUI-Hunyuan3DWrapper/issues/14
  examples:
    - |
      File "C:\env\mmcv\utils\ext_loader.py", line 13, in load_ext
      ImportError: DLL load failed while importing _ext: The specified procedure could not be found.
    - |
      File "C:\env\torch_sparse\__init__.py", line 19, in <module>
      OSError: [WinError 127] The specified procedure could not be found
    - 'ImportError: DLL load failed while importing nvdiffrast_plugin: The specified module could not be found.'
    - 'ImportError: DLL load failed while importing custom_rasterizer_kernel: The specified module could not be found.'
  near_misses:
    - 'ImportError: DLL load failed while importing _ext: The specified module could not be found.'

- id: torch-libraries-not-loaded
  title: an extension cannot find PyTorch's {file}
  match:
    - '(?<file>lib(?:c10|c10_cuda|torch_cuda|torch_cpu|torch_python|torch))\.so: cannot open shared object file'
  unless: Failed to load image Python extension|UserWarning|WARNING
  causes:
    - summary: >-
        {log.calling_package|the extension} was built for CUDA, and the installed PyTorch is a
        CPU-only build
      when: file ~ 'cuda'
      fix:
        text: >-
          Install the CUDA build of torch that matches the extension, or reinstall the extension
          for the CPU.
    - summary: >-
        {log.calling_package|the extension} is imported before torch, or was built for another
        PyTorch
      fix:
        text: >-
          Put import torch first; if that does not help, rebuild the extension against the
          installed torch. For a C++ program, add LibTorch's lib folder to LD_LIBRARY_PATH.
  sources:
    - https://github.com/pablopalafox/npms/pull/8
    - https://github.com/pytorch/pytorch/issues/110074
  examples:
    - log: 'ImportError: libc10.so: cannot open shared object file: No such file or directory'
      says: before torch
    - log: 'OSError: libtorch_cuda.so: cannot open shared object file: No such file or directory'
      says: CPU-only
  near_misses:
    - 'ImportError: libc100.so: cannot open shared object file'

- id: torch-companion-mismatch
  title: '{package} does not match the installed PyTorch'
  match:
    - Detected that PyTorch and (?<package>\w+) were compiled with different CUDA
    - '(?:No such operator|operator) (?<package>torchvision)::nms(?: does not exist|$)'
    - Couldn't load custom C\+\+ ops
    - Could not run '(?<package>torchvision)::\w+' with arguments from the 'CUDA' backend
    - partially initialized module '(?<package>torchvision)' has no attribute 'extension'
  let:
    package: first('torchvision', '')
  causes:
    - summary: PyG's extensions are built for one PyTorch and CUDA
      when: if(line ~ 'torch_(?:sparse|scatter|cluster|spline)', 'yes', 'no')
      fix:
        text: >-
          Uninstall {package}, and install it with --no-cache-dir and -f set to the page at
          data.pyg.org/whl for your torch and CUDA.
    - summary: '{package} is a CPU-only build beside a CUDA build of torch'
      when: line ~ 'Could not run'
      fix:
        text: >-
          Reinstall {package} from the same CUDA index as torch, with the --index-url command from
          pytorch.org/get-started.
    - summary: torch and {package} come from different releases or CUDA builds
      fix:
        text: >-
          Reinstall torch and {package} together, in one command and from the same index, so that
          their versions and +cu tags match.[[ PyTorch {log.torch} pairs with torchvision
          {torch(minor(log.torch)).torchvision}.]]
        commands:
          - python -m pip list
    - summary: >-
        torch is a custom build, as on a Jetson or in NVIDIA's containers, which pip's {package}
        does not fit
      when: if(has(log.jetson), 'yes')
      fix:
        text: >-
          Take {package} from the same source as torch, or build its matching release from source
          with --no-build-isolation.
  sources:
    - torchvision 0.29.2 torchvision/extension.py
    - https://github.com/mli/autocut/issues/106
    - https://github.com/fudan-generative-vision/hallo/issues/98
    - https://github.com/ultralytics/yolov5/issues/1272
    - https://github.com/rusty1s/pytorch_sparse/issues/49
  examples:
    - >-
      RuntimeError: Detected that PyTorch and torch_sparse were compiled with different CUDA
      versions.
    - 'RuntimeError: operator torchvision::nms does not exist'
    - >-
      RuntimeError: Couldn't load custom C++ ops. This can happen if your PyTorch and torchvision
      versions are incompatible
    - log: >-
        NotImplementedError: Could not run 'torchvision::nms' with arguments from the 'CUDA'
        backend.
      says: CPU-only
    - 'AttributeError: partially initialized module ''torchvision'' has no attribute ''extension'''
  near_misses:
    - boxes = torch.ops.torchvision.nms(boxes, scores, 0.5)

- id: torchvision-image-extension
  title: torchvision's image decoder did not load
  severity: warning
  match:
    - Failed to load image Python extension
  needs: >-
    log.pasted or log.gpu_context or has(near('\+cu\d'))
  causes:
    - summary: torchvision was built for another PyTorch, or libjpeg or libpng is missing
      fix:
        text: >-
          Ignore this unless you use torchvision.io. Otherwise reinstall torch and torchvision
          together as a matching pair.
  sources:
    - torchvision 0.17.2 torchvision/io/image.py
  examples:
    - >-
      UserWarning: Failed to load image Python extension: libtorch_cuda_cu.so: cannot open shared
      object file
  near_misses:
    - Failed to load image cat.png

- id: torch-extension-skipped
  title: an optional extension does not match PyTorch and was left out
  severity: warning
  match:
    - An issue occurred while importing '(?:pyg-lib|torch-\w+)'
    - 'Skipping import of cpp extensions(?: due to incompatible torch version|: )'
    - 'TensorDispatcher: dlopen failed'
  causes:
    - summary: it was built for CUDA, and the installed PyTorch is a CPU-only build
      when: line ~ 'lib(?:c10|torch)_cuda\.so'
      fix:
        text: Install the CUDA build of torch, or the CPU wheel of the extension.
    - summary: >-
        {log.named_package|it} was built for another version of PyTorch or CUDA
      fix:
        text: >-
          Ignore this if the program works. Otherwise reinstall the release that matches your
          torch and CUDA; PyG's extensions come from its own wheel page, one for each torch
          version.
  sources:
    - torch-geometric 2.8.1 torch_geometric/typing.py
    - torchao 0.18.0 torchao/__init__.py
    - https://github.com/dmlc/dgl/issues/3705
  examples:
    - 'UserWarning: An issue occurred while importing ''torch-scatter''. Disabling its usage.'
    - Skipping import of cpp extensions due to incompatible torch version 2.8.0+cu128 for torchao version 0.14.1
    - 'tensordispatch.cc:43: TensorDispatcher: dlopen failed: libtensoradapter_pytorch_1.10.1.so: cannot open shared object file'
    - log: |
        UserWarning: An issue occurred while importing 'torch-scatter'. Disabling its usage. Stacktrace: libc10_cuda.so: cannot open shared object file
      says: 'CPU-only'
  near_misses:
    - Successfully installed torch-scatter-2.1.2

- id: extension-without-cuda
  title: a PyTorch extension was built without its GPU kernels
  match:
    - implementation for device cuda:\d+ not found
    - 'RuntimeError: (?:\w+ is not|Not) compiled with (?:GPU|CUDA) support'
    - is not compiled with GPU support
    - Failed to load custom C\+\+ ops\. Running on CPU mode Only
    - 'Error: The MinkowskiEngine was compiled with CPU_ONLY'
    - requires cuda extensions
    - Could not run '(?!aten|quantized|torchvision|xformers)\w+::[\w.]+' with arguments from the 'CUDA' backend
    - has no attribute '(?:gpu_ctc|gpu_rnnt)'
    - '\._ext\.\w+'' has no attribute ''\w+_cuda'''
    - 'MinkowskiEngineBackend[\w.]*'' (?:object )?has no attribute ''\w*GPU'
  causes:
    - summary: this vLLM was built without that kernel for this GPU
      when: if(line ~ 'run ._(?:moe_)?C::', 'yes', 'no')
      fix:
        text: >-
          Install the release wheel or image, or rebuild it with this GPU in TORCH_CUDA_ARCH_LIST.
          If the kernel is for other GPUs, as Machete is for Hopper, use another quantisation.
    - summary: >-
        no CUDA toolkit or GPU was visible when {log.package|it} was built, or a CPU wheel was
        installed
      fix:
        text: >-
          Reinstall the wheel that matches your torch and CUDA (mim install for mmcv). Or point
          CUDA_HOME at the toolkit, delete the build folder and rebuild with FORCE_CUDA=1; inside
          docker build, set TORCH_CUDA_ARCH_LIST too.
    - summary: MinkowskiEngine was built where PyTorch saw no GPU
      when: line ~ 'Minkowski'
      fix:
        text: Rebuild it on a GPU node, or with python setup.py install --force_cuda.
    - summary: Apex was installed without its CUDA extensions
      when: line ~ 'requires cuda ext'
      fix:
        text: >-
          Reinstall it from its source folder with APEX_CPP_EXT=1 APEX_CUDA_EXT=1 (--cpp_ext
          --cuda_ext in old releases) and --no-build-isolation.
  sources:
    - https://github.com/open-mmlab/mmcv/blob/HEAD/mmcv/ops/csrc/common/pytorch_device_registry.hpp
    - https://github.com/open-mmlab/mmcv/issues/2099
    - https://github.com/filaPro/oneformer3d/issues/109
    - https://github.com/NVIDIA/apex/blob/HEAD/apex/optimizers/fused_adam.py
    - https://github.com/jwyang/faster-rcnn.pytorch/issues/188
    - https://github.com/NVIDIA/MinkowskiEngine/issues/107
    - https://github.com/vllm-project/vllm/issues/16131
  examples:
    - 'RuntimeError: roi_align_forward_impl: implementation for device cuda:0 not found.'
    - 'RuntimeError: Not compiled with GPU support'
    - DeformConv is not compiled with GPU support
    - 'UserWarning: Failed to load custom C++ ops. Running on CPU mode Only!'
    - 'AssertionError: The MinkowskiEngine was compiled with CPU_ONLY flag.'
    - log: 'RuntimeError: apex.optimizers.FusedAdam requires cuda extensions'
      says: Apex
    - 'NotImplementedError: Could not run ''torch_scatter::scatter_max'' with arguments from the ''CUDA'' backend.'
    - 'AttributeError: module ''warpctc_pytorch'' has no attribute ''gpu_ctc'''
    - 'AttributeError: module ''model.roi_align._ext.roi_align'' has no attribute ''roi_align_forward_cuda'''
    - 'AttributeError: ''MinkowskiEngineBackend.CoordsManager'' object has no attribute ''getKernelMapGPU'''
  near_misses:
    - XGBoost version not compiled with GPU support.

- id: gsplat-no-toolkit
  title: gsplat cannot compile its kernels
  match:
    - No CUDA toolkit found\. (?:gsplat|NerfAcc) will be disabled
  causes:
    - summary: it compiles on first use, and nvcc is not on PATH
      fix:
        text: >-
          Install the CUDA toolkit that matches torch.version.cuda and add its bin folder to PATH,
          or install a prebuilt gsplat wheel. On Windows, run from the x64 Native Tools prompt.
  sources:
    - https://github.com/nerfstudio-project/gsplat/issues/249
    - https://github.com/apple/ml-sharp/issues/52
  examples:
    - 'gsplat: No CUDA toolkit found. gsplat will be disabled.'
  near_misses:
    - 'gsplat: Setting up CUDA with MAX_JOBS=10'

- id: gptq-kernels-missing
  title: a quantisation package runs without its CUDA kernels
  severity: warning
  match:
    - CUDA extension not installed\.
    - CUDA kernels for auto_gptq are not installed
    - 'AutoAWQ could not load \w+ kernels extension'
  causes:
    - summary: AutoAWQ's kernels are missing, or were built for another PyTorch or CUDA
      when: if(line ~ 'AutoAWQ', 'yes', 'no')
      fix:
        text: >-
          Ignore this unless you load AWQ models. Install the autoawq-kernels wheel that matches
          your torch and CUDA, or rebuild the extension from source, with CUDA_HOME set.
    - summary: its wheel was built for another PyTorch or CUDA, or without nvcc
      fix:
        text: >-
          Ignore this unless you load GPTQ models, which then run very slowly. Install the auto-gptq
          wheel that matches your torch and CUDA, or build it from source with nvcc on PATH.
  sources:
    - https://github.com/AutoGPTQ/AutoGPTQ/issues/246
    - https://github.com/AutoGPTQ/AutoGPTQ/issues/694
    - https://github.com/casper-hansen/AutoAWQ/issues/579
  examples:
    - CUDA extension not installed.
    - >-
      WARNING:CUDA kernels for auto_gptq are not installed, this will result in very slow inference
      speed.
    - 'UserWarning: AutoAWQ could not load GEMM kernels extension. Details: No module named ''awq_ext'''
  near_misses:
    - Building CUDA extension

- id: extension-not-built
  title: the compiled module {module} is missing
  match:
    - 'Error: No module named ''(?<module>amp_C|apex_C|fused_\w+_cuda|fused_\w+_lib|scaled_\w+_cuda|mmcv\._ext|flash_attn_(?:\d_)?cuda|dropout_layer_norm|rotary_emb|selective_scan_cuda|causal_conv1d_cuda|MultiScaleDeformableAttention|diff_gaussian_rasterization|simple_knn(?:\._C)?|vllm\._C|_turbomind|tinycudann|nvdiffrast|pointnet2_ops|\w*_CUDA|pyngp|\w+_gpu\.\w+_ops|torch_(?:scatter|sparse|cluster)\.\w+_cpu|(?:spconv|cumm)\.core_cc[\w.]*|(?:detectron2|pytorch3d|kaolin|maskrcnn_benchmark)\._C)'''
    - 'NameError: name ''(?<module>autogptq_cuda\w*|quant_cuda|awq_ext|exllama_kernels)'' is not defined'
    - cannot import name '(?<module>_C|\w+_cuda)' from (?:partially initialized module )?'(?:detectron2|pytorch3d|kaolin|maskrcnn_benchmark|groundingdino|sam2|diff_gaussian\w+|pcdet|mmdet3?d?|mmcv)\b
    - the custom CUDA extension (?<module>fused_\w+_cuda) module is not found
    - Could not find compatible (?<module>tinycudann) extension for compute capability (?<sm>\d+)
    - '''NoneType'' object has no attribute ''(?<module>causal_conv1d)_fwd'''
    - 'Error: No module named ''?(?<module>[\w.]*(?:gpu_nms|_cuda|\._ext(?:\.[\w.]+)?)|DCN|chamfer(?:_3D)?|emd|pointops2?|curope|gridencoder|_(?:raymarching|gridencoder|shencoder)|DCNv[234]|pointnet2(?:_utils)?|depthwise_conv2d_implicit_gemm|spatial_correlation_sampler(?:_backend)?|neural_renderer|soft_renderer|diff_\w+_rasterization\w*|fused_ssim|inplace_abn|[\w.]*voxel_(?:op|layer)|cuda_functional|_k2|_*warp_?(?:rnnt|ctc)\w*|torchsparse\.backend|MinkowskiEngineBackend[\w.]*)(?:''|$)'
    - cannot import name '?(?<module>\w+_cuda|gpu_nms|deform_conv_ext)(?:'(?! from '(?:torch|transformers|accelerate|numba)\b)|$)
    - 'NameError: name ''(?<module>\w+_cuda|deform_conv_ext|fused_act_ext|upfirdn2d_ext)'' is not defined'
    - import (?<module>_ext) as _backend (?:ModuleNotFound|Import)Error
    - kernels are not installed\. Please install (?<module>AWQ)
    - 'Error: (?<module>selective_scan_cuda) is not installed'
    - 'AssertionError: \w+ miss in module (?<module>_ext)'
    - '''NoneType'' object has no attribute ''(?<module>int[48]WeightExtraction)Half'''
  unless: WARNING|[Ww]arning
  where: >-
    not module ~
    '^(?:use|no|is|has|to|with|on|enable|check|init|get|setup|args?)_|^(?:sphinx|docs?)\.'
  # emd is also a package for signal processing.
  needs: module != 'emd' or log.gpu_context or has(near('(?i)chamfer|point|torch|metric|loss'))
  causes:
    - summary: the package compiles it on first use, and hides that build's failure
      when: if(module == 'cuda_functional', 'yes', 'no')
      fix:
        text: >-
          Import sru.cuda_functional to see the error. It needs ninja, nvcc and a gcc that nvcc
          supports.
    - like: flash-attn-renamed
    - summary: this pyarrow was built without CUDA, as pip's is
      when: if(module == 'pyarrow._cuda', 'yes', 'no')
      fix:
        text: >-
          Uninstall pip's pyarrow, install the CUDA build from conda-forge in the version that cuDF
          asks for, and restart Python.
    - summary: ChatGLM's quantised layers need cpm_kernels, which is missing or does not import
      when: if(line ~ 'WeightExtraction', 'yes', 'no')
      fix:
        text: >-
          Run pip install cpm_kernels. If it is installed, import it by itself to see why it fails;
          on Windows it trips over entries of PATH that are not folders.
    - summary: mmcv's compiled part is left over from another release
      when: if(line ~ 'miss in module', 'yes', 'no')
      fix:
        text: >-
          Uninstall mmcv and mmcv-full, delete any build folder and _ext file, and install one of
          them again with mim install.
    - summary: spconv or cumm is half built, or installed in several variants
      when: module ~ 'core_cc'
      fix:
        text: >-
          Uninstall every spconv and cumm package that pip lists, then install the one wheel for
          your CUDA, such as spconv-cu118.
    - summary: tiny-cuda-nn was built for a newer GPU, or does not load with this PyTorch
      when: has(sm)
      fix:
        text: Reinstall it with TCNN_CUDA_ARCHITECTURES={sm}, --no-build-isolation and --no-cache-dir.
    - summary: causal-conv1d is not installed, or was built for another PyTorch
      when: module ~ 'causal_conv1d'
      fix:
        text: Install the version that your mamba-ssm expects, built against the installed torch.
        commands:
          - pip install --no-build-isolation --no-cache-dir causal-conv1d
    - summary: Apex was installed without its CUDA extensions
      when: module ~ '^(?:amp_C|apex_C|fused_\w+_cuda|scaled_)'
      fix:
        text: >-
          Reinstall NVIDIA's Apex from its source folder, with a toolkit that matches
          torch.version.cuda. Megatron can do without, given --no-gradient-accumulation-fusion.
        commands:
          - linux: APEX_CPP_EXT=1 APEX_CUDA_EXT=1 pip install -v --no-build-isolation .
    - summary: >-
        Python imports a checkout of vLLM, or vLLM was installed on a system that it has no kernels
        for
      when: module == 'vllm._C'
      fix:
        text: >-
          Run from a folder that holds no vllm folder, or build the checkout with pip install -e. On
          Windows, use WSL 2.
    - summary: mamba-ssm was installed without its CUDA kernels, or for another PyTorch
      when: module ~ '^selective_scan_cuda'
      fix:
        text: >-
          Install the wheel that matches your torch and CUDA, or reinstall it with
          MAMBA_KEEP_CUDA_BUILD=TRUE and --no-build-isolation. A project that ships its own
          selective_scan needs that built instead.
    - summary: the project's submodules were not fetched, or did not compile
      when: module ~ '^(?:diff_\w+_rasterization|simple_knn|fused_ssim)'
      fix:
        text: >-
          Run git submodule update --init --recursive, then pip install --no-build-isolation on each
          folder under submodules, with the nvcc that matches torch.version.cuda on PATH (and cl.exe
          on Windows).
    - summary: this part of flash-attn is not in its wheel
      when: module ~ '^(?:dropout_layer_norm|rotary_emb|fused_dense_lib)$'
      fix:
        text: >-
          Run pip install --no-build-isolation . in its folder of the flash-attention repository:
          csrc/layer_norm, csrc/fused_dense_lib or, in older releases, csrc/rotary.
    - summary: >-
        the CUDA extension[[ of {log.package}]] was never built, or was built for another Python or
        GPU
      fix:
        text: >-
          Install the full wheel for your torch and CUDA (for mmcv, mim install mmcv, or mmcv-full
          before 2.0), or build the extension with CUDA_HOME set and nvcc on PATH: run pip install
          --no-build-isolation . in the folder with its setup.py, or the project's make or make.sh.
    - summary: Python imports a source checkout instead of the installed package
      fix:
        text: >-
          Run from a folder that does not hold a copy of the package. If it is installed whole, the
          code was written for another version of it.
    - summary: BasicSR compiles its operators only when asked
      when: (line ~ 'NameError' or log.package == 'basicsr') and module ~ '^(?:deform_conv|fused_act|upfirdn2d)_ext'
      fix:
        text: Set BASICSR_JIT=True when you run it, or reinstall it with BASICSR_EXT=True.
    - summary: autoawq-kernels is missing, or was built for another PyTorch
      when: module ~ '(?i)awq'
      fix:
        text: >-
          Install the autoawq-kernels wheel that matches your torch and CUDA, or build it from
          source.
  sources:
    - https://github.com/NVIDIA/apex/blob/HEAD/apex/normalization/fused_layer_norm.py
    - https://github.com/open-mmlab/mmcv/blob/HEAD/mmcv/utils/ext_loader.py
    - https://github.com/ROCm/ROCm/issues/4578
    - https://github.com/PromtEngineer/localGPT/issues/251
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
    - megatron-core 0.16.1 megatron/core/tensor_parallel/layers.py
    - https://github.com/NVlabs/tiny-cuda-nn/blob/HEAD/bindings/torch/tinycudann/modules.py
    - https://github.com/state-spaces/mamba/issues/467
    - https://github.com/endernewton/tf-faster-rcnn/issues/471
    - https://github.com/CharlesShang/DCNv2/issues/24
    - https://github.com/casper-hansen/AutoAWQ/issues/370
    - https://github.com/open-mmlab/OpenPCDet/issues/704
    - https://github.com/PennyLaneAI/pennylane-lightning-gpu/issues/141
    - https://github.com/yuxumin/PoinTr/issues/35
    - https://github.com/open-mmlab/mmcv/blob/HEAD/mmcv/utils/ext_loader.py
    - https://github.com/zai-org/ChatGLM-6B/issues/1393
    - https://github.com/rapidsai-community/rapidsai-csp-utils/issues/61
    - https://github.com/asappresearch/sru/issues/109
  examples:
    - log: 'ModuleNotFoundError: No module named ''fused_layer_norm_cuda'''
      says: Apex
    - 'ModuleNotFoundError: No module named ''mmcv._ext'''
    - 'NameError: name ''autogptq_cuda_256'' is not defined'
    - 'ImportError: cannot import name ''_C'' from ''detectron2'' (/src/detectron2/__init__.py)'
    - 'RuntimeError: gradient_accumulation_fusion set to True but the custom CUDA extension fused_weight_gradient_mlp_cuda module is not found.'
    - 'OSError: Could not find compatible tinycudann extension for compute capability 86.'
    - 'AttributeError: ''NoneType'' object has no attribute ''causal_conv1d_fwd'''
    - 'ImportError: No module named gpu_nms'
    - 'ModuleNotFoundError: No module named ''pointnet2._ext'''
    - 'ImportError: cannot import name ''deform_conv_cuda'''
    - 'NameError: name ''selective_scan_cuda'' is not defined'
    - |
      import _ext as _backend
      ModuleNotFoundError: No module named '_ext'
    - log: 'AssertionError: Marlin kernels are not installed. Please install AWQ compatible Marlin kernels from AutoAWQ_kernels.'
      says: autoawq-kernels
    - 'ModuleNotFoundError: No module named ''_turbomind'''
    - 'ModuleNotFoundError: No module named ''spconv.core_cc'''
    - 'ModuleNotFoundError: No module named ''pennylane_lightning_gpu.lightning_gpu_qubit_ops'''
    - 'ModuleNotFoundError: No module named ''chamfer'''
    - log: |
        ModuleNotFoundError: No module named 'dropout_layer_norm'
      says: 'part of flash-attn'
    - log: |
        ModuleNotFoundError: No module named 'simple_knn'
      says: 'submodules'
    - log: |
        ModuleNotFoundError: No module named 'selective_scan_cuda'
      says: 'mamba-ssm'
    - log: |
        ModuleNotFoundError: No module named 'vllm._C'
      says: 'checkout of vLLM'
    - 'RuntimeError: selective_scan_cuda is not installed. To use Mamba-1, reinstall with:'
    - 'AssertionError: active_rotated_filter_forward miss in module _ext'
    - 'AttributeError: ''NoneType'' object has no attribute ''int4WeightExtractionHalf'''
  near_misses:
    - 'ModuleNotFoundError: No module named ''cuda_helpers'''
    - 'NameError: name ''use_cuda'' is not defined'
    - 'ModuleNotFoundError: No module named ''_ext'''
    - 'ModuleNotFoundError: No module named ''docs._ext'''
    - 'ModuleNotFoundError: No module named ''emd'''

- id: groundingdino-not-built
  title: Grounding DINO's CUDA extension was not built
  match:
    - 'NameError: name ''_C'' is not defined'
  needs: has(near('ms_deform_attn'))
  causes:
    - summary: CUDA_HOME was unset when it was installed, so the build skipped the extension
      fix:
        text: >-
          Point CUDA_HOME at a toolkit that matches torch.version.cuda, delete the build folder,
          and reinstall with pip install --no-build-isolation -e .
  sources:
    - https://github.com/IDEA-Research/GroundingDINO/blob/HEAD/README.md
  examples:
    - |
      output = _C.ms_deform_attn_forward(
      NameError: name '_C' is not defined
  near_misses:
    - 'NameError: name ''_C'' is not defined'

- id: tinycudann-lower-architecture
  title: tiny-cuda-nn was built for an older GPU
  severity: warning
  match:
    - 'tinycudann was built for lower compute capability'
    - 'FullyFusedMLP is not supported for the selected architecture'
  causes:
    - summary: it runs without its fastest kernels, which need compute capability 7.5
      fix:
        text: >-
          This is harmless, and only slower. If your GPU is that new, reinstall it with
          --no-cache-dir and TCNN_CUDA_ARCHITECTURES set to its capability, such as 86.
  sources:
    - https://github.com/ayaanzhaque/instruct-nerf2nerf/issues/73
  examples:
    - 'UserWarning: tinycudann was built for lower compute capability (61) than the system''s (86).'
    - 'tiny-cuda-nn warning: FullyFusedMLP is not supported for the selected architecture 61. Falling back to CutlassMLP.'
  near_misses:
    - 'Building tinycudann for compute capability 86'

- id: extension-no-kernel-image
  title: '{package} has no code for this GPU'
  refines:
    cuda-no-kernel-image: >-
      not line ~ 'flash-attention.hopper|csrc.ops\.cu' and
      line ~ '(?i)error in \w*(?:deformable|im2col|nnd)|CUDA kernel failed :|(?:RMSNorm|KVCache\w*) failed|\b(?:nunchaku|spconv|mmcv|mmdet3d|detectron2|maskrcnn_benchmark|flash.attn|xformers|sgl.kernel|pytorch3d|kaolin|FlashMLA)[/\\-]'
  let:
    package: first(log.package, 'a compiled extension')
  causes:
    - summary: FlashMLA's kernels are written for Hopper and the data-centre Blackwell GPUs
      when: if(line ~ 'FlashMLA', 'yes', 'no')
      fix:
        text: >-
          On other GPUs, choose another attention backend, such as Triton or FlashInfer.
    - summary: '{package} was compiled for other architectures than this GPU''s[[ (sm_{log.sm})]]'
      fix:
        text: >-
          Upgrade it to a wheel that lists the GPU. Or delete its build folder and rebuild it with
          --no-cache-dir, the toolkit that matches torch.version.cuda, and the GPU's compute
          capability in TORCH_CUDA_ARCH_LIST.
        commands:
          - nvidia-smi --query-gpu=name,compute_cap --format=csv
    - summary: its kernels need a newer GPU
      fix:
        text: >-
          See which GPUs it supports, and on an older one choose another backend.
    - summary: PyTorch itself has no code for the GPU
      fix:
        text: >-
          Compare torch.cuda.get_arch_list() with the GPU, and install
          {torch_gpu(log.sm).build|a PyTorch build that lists it} first.
  avoid: updating the driver, which adds no code to the package
  sources:
    - https://github.com/fundamentalvision/Deformable-DETR/issues/88
    - https://github.com/nunchux-ai/ComfyUI-nunchaku/issues/92
    - https://github.com/sgl-project/sglang/issues/7249
    - https://github.com/deepseek-ai/FlashMLA/issues/39
  examples:
    - 'error in ms_deformable_im2col_cuda: no kernel image is available for execution on the device'
    - log: 'CUDA error: no kernel image is available for execution on the device (at C:\nunchaku\src\kernels\misc_kernels.cu:266)'
      says: nunchaku
  near_misses:
    - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
