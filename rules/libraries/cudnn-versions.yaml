# The cuDNN that was loaded is not the one that the program needs, or is not whole.

- id: cudnn-version-mismatch
  title: cuDNN {loaded} was loaded, but the program was built for {built}
  match:
    - 'Loaded runtime CuDNN library: (?<loaded>\d+(?:\.\d+)*)(?: \([^)]*\))? but source was compiled with:? (?<built>\d+(?:\.\d+)*)'
    - 'cudnn version mismatch: compiled with (?<built>\d+); detected (?<loaded>\d+)'
  causes:
    - summary: the cuDNN that the loader finds is older, or of another major version
      check: if(gpu_library('cuDNN').version == loaded, 'yes')
      observed: '{gpu_library(''cuDNN'').path} is version {loaded}'
      fix:
        text: >-
          Install cuDNN {built}, or a newer one of the same major version. In a Python environment
          upgrade the nvidia-cudnn package, which installing PyTorch may have downgraded. Or go back
          to a framework release that was built for cuDNN {loaded}.
    - summary: the right cuDNN is installed, but another comes first on the library path
      fix:
        text: Take the folder with cuDNN {loaded} out of LD_LIBRARY_PATH (PATH on Windows).
        commands:
          - linux: ldconfig -p | grep libcudnn
  sources:
    - https://github.com/googlecolab/colabtools/issues/2329
    - https://github.com/Qsingle/MegEngine_CU11/issues/2
  examples:
    - 'E cuda_dnn.cc:359] Loaded runtime CuDNN library: 9.1.0 but source was compiled with: 9.3.0.'
    - 'Loaded runtime CuDNN library: 7102 (compatibility version 7100) but source was compiled with 7004'
    - log: 'Loaded runtime CuDNN library: 9.1.0 but source was compiled with: 9.3.0.'
      machine: {gpu_library.version: 9.1.0}
    - 'cudnn version mismatch: compiled with 8101; detected 8204 at runtime'
  near_misses:
    - 'I cuda_dnn.cc:424] Loaded cuDNN version 90300'
    - log: 'Loaded runtime CuDNN library: 9.1.0 but source was compiled with: 9.3.0.'
      machine: {gpu_library.version: 9.3.0}

- id: cudnn-version-mixed
  title: two versions of cuDNN are mixed in one program
  refines:
    cudnn-error: cudnn_status(code).number == 1002
  match:
    - 'cuDNN version (?:incompatibility|mismatch): PyTorch was compiled against'
    - 'Could not load library libcudnn_\w+\.so[.\d]*\. Error: .{0,300}?(?:undefined symbol|symbol _Z)(?:.{0,600}?version libcudnn_\w+)?'
    - 'libcudnn_\w+\.so[.\d]*: undefined symbol: \w+, version libcudnn_'
    - version libcudnn_\w+\.so[.\d]* not defined in file
    - 'Could not load symbol cudnn\w+\. Error'
  let:
    loaded: replace(near('found runtime version \((\d+, \d+, \d+)\)'), ', ', '.')
    copy: loader(join('libcudnn.so.', major(loaded))).path
  causes:
    - summary: a second cuDNN on the library path shadows the one that the program brings
      check: >-
        if(loader(join('libcudnn.so.', major(loaded))).via == 'LD_LIBRARY_PATH'
           and gpu_library('cuDNN').version == loaded, 'yes')
      observed: LD_LIBRARY_PATH supplies {copy}, which is version {loaded}
      fix: &unshadow
        text: >-
          Remove the CUDA and cuDNN folders from LD_LIBRARY_PATH (PATH on Windows), or unload their
          modules, so that one cuDNN is loaded.
        commands:
          - linux: unset LD_LIBRARY_PATH
    - summary: another package replaced the environment's cuDNN with a different version
      fix:
        text: >-
          Reinstall the nvidia-cudnn version that the framework pins, and keep only one of its cu11,
          cu12 and cu13 packages: they overwrite each other's files.
        commands:
          - python -m pip check
  sources:
    - https://github.com/pytorch/functorch/issues/926
    - PyTorch 2.16 torch/backends/cudnn/__init__.py
    - https://github.com/litagin02/Style-Bert-VITS2/issues/172
    - https://github.com/mav-rik/facerestore_cf/issues/27
  examples:
    - 'RuntimeError: cuDNN version incompatibility: PyTorch was compiled  against (9, 1, 0) but found runtime version (8, 9, 7).'
    - log: 'cuDNN version incompatibility: PyTorch was compiled against (9, 8, 0) but found runtime version (9, 1, 0).'
      machine: {loader.via: LD_LIBRARY_PATH, gpu_library.version: 9.1.0}
    - 'RuntimeError: cuDNN error: CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH'
    - 'Could not load library libcudnn_cnn_train.so.8. Error: /usr/lib/libcudnn_cnn_train.so.8: undefined symbol: _ZN5cudnn3cnn5queryEv'
    - 'python: /usr/lib/libcudnn_adv.so.9: undefined symbol: _ZN5cudnn5queryEv, version libcudnn_graph.so.9'
    - 'version libcudnn_ops_infer.so.8 not defined in file libcudnn_ops_infer.so.8'
    - 'Could not load symbol cudnnGetLibConfig. Error code 127'
  near_misses:
    - 'cuDNN version: 90100'
    - 'Could not load library libcudnn_ops_infer.so.8. Error: libcudnn_ops_infer.so.8: cannot open shared object file'

- id: cudnn-part-missing
  title: cuDNN could not load one of its parts
  rank: symptom
  refines:
    cudnn-error: cudnn_status(code).number == 1008
  match:
    - Invalid handle\. Cannot load symbol (?:cudnn|cublas)\w+
  follows: [load-library-missing, load-dll-missing]
  causes:
    - summary: a library of cuDNN, or the cuBLAS or NVRTC that it needs, is not on the library path
      fix:
        text: >-
          Add the folders of cuDNN, cuBLAS and NVRTC to LD_LIBRARY_PATH (PATH on Windows); with pip
          they are under site-packages/nvidia. If one is absent, install it; all must be for the
          same major version of CUDA.
    - summary: a second cuDNN on the library path shadows part of the one that the program brings
      fix: *unshadow
  sources:
    - https://github.com/NVIDIA/cosmos/issues/75
    - https://github.com/PaddlePaddle/PaddleOCR/issues/16512
  examples:
    - 'RuntimeError: cuDNN error: CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED'
    - Invalid handle. Cannot load symbol cublasLtCreate
  near_misses:
    - '  CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED = 1008,'

- id: cudnn-version-dropped-gpu
  title: this cuDNN no longer supports the GPU
  match:
    - cuDNN version \d+ is not compatible with devices with SM <
  causes:
    - summary: from 9.11 cuDNN needs compute capability 7.5, and a visible GPU is older
      fix:
        text: >-
          Install a PyTorch build that still supports it, such as the cu126 one, with the cuDNN that
          it pins. If the old card is not needed, hide it with CUDA_VISIBLE_DEVICES.
  sources:
    - PyTorch 2.16 torch/backends/cudnn/__init__.py
  examples:
    - 'RuntimeError: cuDNN version 91900 is not compatible with devices with SM < 7.5.'
  near_misses:
    - 'f"cuDNN version {version} is not compatible with devices with SM < 7.5. "'
