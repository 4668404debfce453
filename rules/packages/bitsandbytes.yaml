# bitsandbytes and quantized models.

- id: bitsandbytes-setup
  title: bitsandbytes cannot load its CUDA library
  rank: symptom
  match:
    - CUDA Setup failed despite (?:GPU|CUDA) being available
    - Could not find the bitsandbytes (?:CUDA|ROCm) binary at
    - Configured (?:CUDA|ROCm) binary not found at
    - 'CUDA SETUP: (?:Required library version not found|Setup Failed|CUDA detection failed)'
    - Could not load bitsandbytes native library
    - bitsandbytes library load error
    - 'libbitsandbytes_cpu\.so: undefined symbol: c\w+'
    - not available in CPU-only version of bitsandbytes
    - '''NoneType'' object has no attribute ''c(?:quantize|dequantize|adam32bit|get_col_row)\w*''|name ''str2optimizer\w+'' is not defined'
    - function 'c(?:get_col_row_stats|quantize_blockwise\w*|adam32bit\w*|dequantize_blockwise\w*)' not found
    - name 'cuda_setup' is not defined
    - 'bin [A-Za-z]:\\.{0,200}\\libbitsandbytes_cpu\.so'
    - 'argument of type ''WindowsPath'' is not iterable'
  needs: not line ~ 'is not iterable' or has(near('bitsandbytes'))
  causes:
    - summary: this bitsandbytes has no binary for PyTorch's CUDA version or for this platform
      fix:
        text: >-
          Upgrade bitsandbytes; Windows needs 0.43 or later. Run outside any source checkout of it.
          If no wheel covers your CUDA, set BNB_CUDA_VERSION to one that is installed, or build
          from source with -DCOMPUTE_BACKEND=cuda.
        commands:
          - pip install -U bitsandbytes
          - python -m bitsandbytes
    - summary: it cannot find the CUDA runtime libraries
      fix:
        text: >-
          Add the folder that holds libcudart and libcusparse for PyTorch's CUDA version to
          LD_LIBRARY_PATH.
    - like: torch-sees-no-gpu
  avoid: copying a CUDA binary over libbitsandbytes_cpu.so
  sources:
    - https://github.com/bitsandbytes-foundation/bitsandbytes/blob/HEAD/bitsandbytes/cextension.py
    - bitsandbytes 0.41.1 bitsandbytes/cuda_setup/main.py
    - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/1614
    - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/124
    - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/581
    - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/32
  examples:
    - CUDA Setup failed despite GPU being available. Please run the following command
    - Could not find the bitsandbytes CUDA binary at PosixPath('/env/libbitsandbytes_cuda124.so')
    - 'RuntimeError: Configured CUDA binary not found at /env/libbitsandbytes_cuda130.so'
    - 'CUDA SETUP: Required library version not found: libbitsandbytes_cuda122.so.'
    - 'Could not load bitsandbytes native library: ''NoneType'' object has no attribute ''split'''
    - 'bitsandbytes library load error: bad magic'
    - 'AttributeError: /env/libbitsandbytes_cpu.so: undefined symbol: cget_col_row_stats'
    - 'RuntimeError: Method ''cquantize'' not available in CPU-only version of bitsandbytes.'
    - 'AttributeError: ''NoneType'' object has no attribute ''cquantize_blockwise_fp16_nf4'''
    - 'AttributeError: function ''cget_col_row_stats'' not found'
    - 'NameError: name ''cuda_setup'' is not defined'
    - 'bin C:\Python310\lib\site-packages\bitsandbytes\libbitsandbytes_cpu.so'
    - |
      File "C:\env\bitsandbytes\cextension.py", line 31, in initialize
      TypeError: argument of type 'WindowsPath' is not iterable
  near_misses:
    - 'CUDA SETUP: Loading binary /env/libbitsandbytes_cuda118.so...'
    - 'TypeError: argument of type ''WindowsPath'' is not iterable'

- id: bitsandbytes-cpu-only
  title: bitsandbytes loaded without GPU support
  severity: warning
  match:
    - The installed version of bitsandbytes was compiled without GPU support
    - libcudart\.so not found in any environmental path
  # On Linux it goes on to look elsewhere.
  needs: not line ~ 'environmental path' or has(near('WindowsPath|\\site-packages\\'))
  causes:
    - summary: it found no usable CUDA and fell back to its CPU library
      fix:
        text: >-
          Ignore this unless you use 4-bit or 8-bit models or optimizers. Otherwise check that
          torch.cuda.is_available() is True and upgrade bitsandbytes; Windows needs 0.43 or later.
        commands:
          - pip install -U bitsandbytes
  sources:
    - bitsandbytes 0.41.1 bitsandbytes/cextension.py
  examples:
    - 'UserWarning: The installed version of bitsandbytes was compiled without GPU support.'
    - |
      D:\env\lib\site-packages\bitsandbytes\cuda_setup\main.py:166
      CUDA_SETUP: WARNING! libcudart.so not found in any environmental path.
  near_misses:
    - 'CUDA SETUP: Detected CUDA version 118'
    - 'CUDA_SETUP: WARNING! libcudart.so not found in any environmental path.'

- id: bitsandbytes-chatter
  title: bitsandbytes reports on its own work
  severity: note
  match:
    - Welcome to bitsandbytes\. For bug reports
    - The following directories listed in your path were found to be non-existent
    - 'MatMul8bitLt: inputs will be cast from'
    - 'Found duplicate CUDA runtime files \(see below\)'
    - 'as expected! Searching further paths'
    - 'Found duplicate \[''libcudart\.so'
    - 'Only slow 8-bit matmul is supported for your GPU'
    - 'Input type into Linear4bit is torch\.float16'
    - 'environment variable detected; loading libbitsandbytes'
  causes:
    - summary: 8-bit layers compute in float16
      when: if(line ~ 'will be cast', 'yes', 'no')
      fix:
        text: >-
          This is harmless. Load the model with dtype=torch.float16 to avoid the cast.
    - summary: a variable overrides its choice of library
      when: if(line ~ 'variable detected', 'yes', 'no')
      fix:
        text: >-
          This is harmless if you meant it. Otherwise unset BNB_CUDA_VERSION.
    - summary: fast 8-bit products need a Turing GPU or newer
      when: if(line ~ 'slow 8-bit', 'yes', 'no')
      fix:
        text: >-
          This is harmless, but slow. 4-bit or float16 is faster on this GPU.
    - summary: 4-bit layers compute in float32 by default
      when: if(line ~ 'Linear4bit', 'yes', 'no')
      fix:
        text: >-
          This is harmless, but slow. Set bnb_4bit_compute_dtype=torch.float16 or bfloat16 in
          BitsAndBytesConfig.
    - summary: it prints a banner, and its search for CUDA, even when all is well
      when: not line ~ 'Linear4bit|slow 8-bit|variable detected|will be cast'
      fix:
        text: This is harmless if the model loads. Upgrade bitsandbytes to be rid of it.
  sources:
    - bitsandbytes 0.41.1 bitsandbytes/cuda_setup/main.py
    - https://github.com/bitsandbytes-foundation/bitsandbytes/blob/HEAD/bitsandbytes/cextension.py
  examples:
    - Welcome to bitsandbytes. For bug reports, please run
    - >-
      WARNING: The following directories listed in your path were found to be non-existent:
      {PosixPath('/x')}
    - >-
      UserWarning: MatMul8bitLt: inputs will be cast from torch.float32 to float16 during
      quantization
    - 'UserWarning: /opt/conda did not contain [''libcudart.so''] as expected! Searching further paths...'
    - 'UserWarning: Found duplicate [''libcudart.so'', ''libcudart.so.11.0''] files: {PosixPath(''/usr/local/cuda/lib64/libcudart.so'')}..'
    - 'WARNING: Compute capability < 7.5 detected! Only slow 8-bit matmul is supported for your GPU!'
    - 'UserWarning: Input type into Linear4bit is torch.float16, but bnb_4bit_compute_dtype=torch.float32 (default).'
    - 'WARNING: BNB_CUDA_VERSION=122 environment variable detected; loading libbitsandbytes_cuda122.so.'
    - 'Found duplicate CUDA runtime files (see below).'
  near_misses:
    - Collecting bitsandbytes

- id: bitsandbytes-int8
  title: the 8-bit matrix multiplication of bitsandbytes failed
  match:
    - cublasLt ran into an error!
  causes:
    - summary: this bitsandbytes has no working int8 kernel for the GPU, as with an H100 before 0.45
      fix:
        text: Upgrade bitsandbytes, or load the model in 4-bit or float16 instead of load_in_8bit.
  sources:
    - https://github.com/bitsandbytes-foundation/bitsandbytes/blob/HEAD/bitsandbytes/backends/cuda/ops.py
  examples:
    - 'Exception: cublasLt ran into an error!'
  near_misses:
    - raise Exception('cublasLt ran into an error!')

- id: bitsandbytes-no-kernel
  title: this bitsandbytes has no code for the GPU
  refines:
    cuda-no-kernel-image: &bitsandbytes line ~ 'at line \d+ in file .*csrc.ops\.cu'
    cuda-symbol-not-loaded: *bitsandbytes
  causes:
    - summary: its binary was not compiled for this GPU's architecture
      fix:
        text: >-
          Upgrade bitsandbytes, with a PyTorch build for a CUDA version that supports the GPU, or
          compile it from source. Meanwhile use plain AdamW instead of an 8-bit optimizer, and no
          quantization.
        commands:
          - pip install -U bitsandbytes
  sources:
    - https://github.com/bmaltais/kohya_ss/issues/192
    - https://github.com/bitsandbytes-foundation/bitsandbytes/blob/HEAD/csrc/compat.cuh
  examples:
    - Error no kernel image is available for execution on the device at line 167 in file D:\src\bitsandbytes\csrc\ops.cu
    - Error named symbol not found at line 74 in file /src/csrc/ops.cu
  near_misses:
    - Error named symbol not found at line 74 in file /src/solver.cu

- id: bitsandbytes-paged-optimizer
  title: a paged optimizer of bitsandbytes cannot use managed memory here
  refines:
    cuda-invalid-device: &paging line ~ 'csrc.pythonInterface'
    cuda-not-supported: *paging
  causes:
    - summary: Windows, WSL and virtual GPUs restrict the unified memory that paging needs
      fix:
        text: >-
          Choose an optimizer that is not paged, such as adamw_8bit or adamw_torch, or upgrade
          bitsandbytes.
  sources:
    - https://github.com/bitsandbytes-foundation/bitsandbytes/blob/HEAD/csrc/pythonInterface.cpp
  examples:
    - Error invalid device ordinal at line 359 in file /src/csrc/pythonInterface.c
  near_misses:
    - Error invalid device ordinal at line 9 in file /src/solver.cu

- id: bitsandbytes-required
  title: the quantized model needs bitsandbytes and a GPU
  match:
    - Using `(?:bitsandbytes` \d-bit quantization|load_in_8bit=True`) requires
    - CUDA is required but not available for bitsandbytes
    - 'PackageNotFoundError: (?:No package metadata was found for )?bitsandbytes'
    - 'are supported by the bitsandbytes version you have installed'
  causes:
    - summary: bitsandbytes or accelerate is missing or old, or PyTorch sees no GPU
      fix:
        text: >-
          Upgrade both and restart Python. The same message appears when torch.cuda.is_available()
          is False: then install a CUDA build of PyTorch, or load the model without quantization.
        commands:
          - pip install -U bitsandbytes accelerate
  sources:
    - transformers 4.44.2 transformers/quantizers/quantizer_bnb_4bit.py
  examples:
    - >-
      ImportError: Using `bitsandbytes` 4-bit quantization requires the latest version of
      bitsandbytes
    - 'RuntimeError: CUDA is required but not available for bitsandbytes.'
    - 'importlib.metadata.PackageNotFoundError: No package metadata was found for bitsandbytes'
    - 'RuntimeError: None of the available devices `available_devices = None` are supported by the bitsandbytes version you have installed'
  near_misses:
    - 'Requirement already satisfied: bitsandbytes'

- id: bitsandbytes-quantized-twice
  title: bitsandbytes was asked to quantize weights that are not floats
  match:
    - quantization only supports 16/32-bit floats
  causes:
    - summary: the checkpoint is quantized already, or part of it was offloaded and loaded again
      fix:
        text: >-
          Load an unquantized checkpoint or drop the quantization option, keep the model on the GPU,
          and upgrade transformers, accelerate and bitsandbytes together.
  sources:
    - https://github.com/bitsandbytes-foundation/bitsandbytes/blob/HEAD/bitsandbytes/functional.py
  examples:
    - 'ValueError: Blockwise quantization only supports 16/32-bit floats, but got torch.uint8'
  near_misses:
    - Blockwise quantization with 16/32-bit floats

- id: bitsandbytes-weights-unquantized
  title: a bitsandbytes layer lacks its quantization state
  match:
    - '(?:Parameter|Int8Params|Params4bit|Tensor|MatmulLtState)'' object has no attribute ''(?:S?CB|quant_state|compress_statistics|memory_efficient_backward)'''
    - 'assert quant_state is not None (?:\^+ )?AssertionError'
    - '''QuantState'' object is not subscriptable'
    - 'FP4 quantization state not initialized'
  causes:
    - summary: bitsandbytes, transformers, peft and accelerate are from different times
      fix:
        text: Upgrade them together, or install the bitsandbytes that the model was saved with.
    - summary: the layer never reached the GPU, where it is quantized
      fix:
        text: >-
          Load the whole model with device_map={{'': 0}, and do not offload it or cast it
          afterwards.
  sources:
    - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/1268
    - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/825
    - https://github.com/bitsandbytes-foundation/bitsandbytes/blob/HEAD/bitsandbytes/nn/modules.py
  examples:
    - 'AttributeError: ''Parameter'' object has no attribute ''SCB'''
    - |
      assert quant_state is not None
      AssertionError
    - 'TypeError: ''QuantState'' object is not subscriptable'
    - 'AssertionError: FP4 quantization state not initialized. Please call .cuda() or .to(device) on the LinearFP4 layer first.'
  near_misses:
    - 'AttributeError: ''Parameter'' object has no attribute ''weight'''

- id: bitsandbytes-empty-tensor
  title: a kernel of bitsandbytes cannot launch for this tensor
  refines:
    cuda-invalid-configuration: *bitsandbytes
  causes:
    - summary: the tensor is empty, as when ZeRO or FSDP leaves a rank an empty share
      fix:
        text: >-
          Use plain AdamW in place of the 8-bit optimizer, or another ZeRO stage. Upgrade
          bitsandbytes, and check that no batch is empty.
  sources:
    - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/875
  examples:
    - Error invalid configuration argument at line 117 in file /src/bitsandbytes/csrc/ops.cu
  near_misses:
    - Error invalid configuration argument at line 74 in file /src/solver.cu
