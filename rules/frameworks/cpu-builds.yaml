# Programs and libraries that were built without GPU support.

- id: framework-cpu-build
  title: the framework was built without GPU support
  match:
    - (?:module 'faiss'|'module' object) has no attribute '(?:StandardGpuResources|Gpu\w+|index_cpu_to_\w*gpu\w*)'
    - Compile with USE_CUDA=1 to enable GPU usage
    - 'MXNetError: .{0,160}?GPU is not enabled'
    - Cannot use GPU in CPU-only Caffe
    - (?:Device API|nullptr Target) (?:cuda|gpu) is not enabled
    - This CTranslate2 package was not compiled with CUDA support
    - the candle crate has not been built with cuda support
    - Torch device type CUDA did not initialise on the current machine
    - intended to be used with GPUs but you have not compiled Kaldi with CUDA
    - Operator \w+ is not implemented for GPU
    - not implemented for CPU ONLY build
    - Operator \w+ does not support cuda device
    - '\[Open3D E(?:RROR|rror)\].{0,300}?(?:Unimplemented|Unsupported) device(?!.{0,40}BUILD_CUDA)'
    - Simulation device "GPU" is not supported on this system
    - Dummy neural net backend
    - 'Exception: Unknown Projector[23]D'
    - 'Cannot detect local CUDA GPU target'
    - '\.cpp:\d+\] CPU-only Mode'
    - '\[mmdeploy\] \[error\] \S+ Device "cuda" not found'
    - 'module ''pycolmap'' has no attribute ''patch_match_stereo'''
  causes:
    - summary: TVM was built without CUDA
      when: line ~ 'nullptr Target' or (line ~ 'Device API' and has(near('(?i)\btvm')))
      fix:
        text: >-
          Install the wheel for your CUDA, or build it with USE_CUDA=ON.
    - summary: faiss-cpu is installed, alone or over faiss-gpu
      when: line ~ 'has no attribute .(?!patch)'
      fix:
        text: >-
          Uninstall faiss-cpu, then install faiss-gpu with pip or conda. It exists only for x86-64
          Linux.
    - summary: this is MXNet's CPU package
      when: line ~ 'USE_CUDA|MXNet|implemented for GPU'
      fix:
        text: Replace mxnet with the package for your CUDA, such as mxnet-cu117, or use mx.cpu().
    - summary: Caffe was built with CPU_ONLY
      when: line ~ 'Caffe|CPU-only Mode'
      fix:
        text: >-
          Set solver_mode: CPU or call caffe.set_mode_cpu(), or rebuild Caffe without CPU_ONLY.
    - summary: this is DGL's CPU package
      when: line ~ 'Device API|support cuda device' and not has(near('(?i)\btvm'))
      fix:
        text: >-
          Reinstall dgl as the CUDA build that matches your torch, with the command from DGL's
          install page.
    - summary: CTranslate2's wheels have CUDA only on x86-64 Linux and Windows
      when: line ~ 'CTranslate2'
      fix:
        text: Use device='cpu', or build it from source with -DWITH_CUDA=ON.
    - summary: candle's cuda feature is off
      when: line ~ 'candle'
      fix:
        text: Build with --features cuda, or enable it for candle-core in Cargo.toml.
    - summary: the project references TorchSharp's CPU package, or no GPU is usable
      when: line ~ 'Torch device'
      fix:
        text: >-
          Reference TorchSharp-cuda-windows or TorchSharp-cuda-linux in place of TorchSharp-cpu, and
          check nvidia-smi.
    - summary: Kaldi's configure script did not find nvcc
      when: line ~ 'Kaldi'
      fix:
        text: >-
          In src, run ./configure --cudatk-dir=/usr/local/cuda, then make clean, make depend and
          make.
    - summary: this is spconv's CPU package
      when: line ~ 'CPU ONLY'
      fix:
        text: >-
          Uninstall spconv and cumm, then install the wheel for your CUDA, such as spconv-cu118 or
          spconv-cu120.
    - summary: this Open3D has no CUDA module, or found no GPU when it was imported
      when: line ~ 'Open3D'
      fix:
        text: >-
          Check nvidia-smi, then build Open3D with -DBUILD_CUDA_MODULE=ON, or use the device CPU:0.
    - summary: qiskit-aer is installed, alone or over qiskit-aer-gpu
      when: line ~ 'Simulation device'
      fix:
        text: >-
          In a fresh environment on x86-64 Linux, install only qiskit-aer-gpu, and check nvidia-smi.
    - summary: KataGo was built with no backend
      when: line ~ 'Dummy neural'
      fix:
        text: Rebuild it with -DUSE_BACKEND=CUDA, TENSORRT or OPENCL.
    - summary: this ASTRA was built without CUDA
      when: line ~ 'Projector'
      fix:
        text: >-
          Install the CUDA build from the astra-toolbox channel, and check it with astra.test().
    - summary: this TVM was built without CUDA, or sees no GPU
      when: line ~ 'GPU target'
      fix:
        text: >-
          Install the wheel for your CUDA, or build it with USE_CUDA=ON, and check nvidia-smi.
    - summary: this is MMDeploy's runtime for the CPU
      when: line ~ 'mmdeploy'
      fix:
        text: >-
          Uninstall mmdeploy-runtime and install only mmdeploy-runtime-gpu, or build the SDK with
          cuda in MMDEPLOY_TARGET_DEVICES.
    - summary: this pycolmap was built without CUDA, as pip's default is
      when: line ~ 'pycolmap'
      fix:
        text: >-
          Install a CUDA build of pycolmap, or compile it against a COLMAP that has CUDA.
  sources:
    - https://github.com/facebookresearch/faiss/issues/2892
    - https://github.com/lucasjinreal/Shadowless/issues/1
    - https://github.com/YuvalNirkin/face_segmentation/issues/20
    - https://github.com/huggingface/candle/blob/HEAD/candle-core/src/error.rs
    - https://github.com/dotnet/TorchSharp/blob/HEAD/src/TorchSharp/Torch.cs
    - https://github.com/kaldi-asr/kaldi/blob/HEAD/egs/wsj/s5/local/chain/e2e/run_tdnn_flatstart.sh
    - https://github.com/apache/mxnet/blob/HEAD/src/imperative/imperative.cc
    - https://github.com/open-mmlab/mmdetection3d/issues/2061
    - https://github.com/dmlc/dgl/issues/5946
    - https://github.com/isl-org/Open3D/issues/3077
    - https://github.com/Qiskit/qiskit-aer/issues/2351
    - https://github.com/lightvector/KataGo/issues/93
    - https://github.com/astra-toolbox/astra-toolbox/issues/434
    - https://github.com/mlc-ai/mlc-llm/issues/778
    - https://github.com/BVLC/caffe/issues/948
    - https://github.com/open-mmlab/mmdeploy/issues/1173
    - https://github.com/colmap/colmap/issues/2457
  examples:
    - log: 'AttributeError: module ''faiss'' has no attribute ''StandardGpuResources'''
      says: faiss-cpu
    - log: 'src/storage/storage.cc:118: Compile with USE_CUDA=1 to enable GPU usage'
      says: MXNet
    - 'MXNetError: src/ndarray/ndarray.cc:1285: GPU is not enabled'
    - log: 'F0101 common.cpp:66] Cannot use GPU in CPU-only Caffe: check mode.'
      says: Caffe
    - log: 'DGLError: Check failed: allow_missing: Device API cuda is not enabled.'
      says: DGL
    - 'ValueError: This CTranslate2 package was not compiled with CUDA support'
    - 'Error: the candle crate has not been built with cuda support'
    - 'System.InvalidOperationException: Torch device type CUDA did not initialise on the current machine.'
    - This script is intended to be used with GPUs but you have not compiled Kaldi with CUDA
    - log: 'MXNetError: Operator _zeros is not implemented for GPU.'
      says: MXNet
    - log: 'RuntimeError: SpconvOps_get_indice_pairs.cc(65) not implemented for CPU ONLY build.'
      says: spconv
    - log: 'DGLError: Operator COOToCSR does not support cuda device.'
      says: DGL
    - 'RuntimeError: [Open3D ERROR] MemoryManager::GetDeviceMemoryManager: Unimplemented device'
    - 'RuntimeError: Simulation device "GPU" is not supported on this system'
    - 'what():  Dummy neural net backend: NeuralNet::loadModelFile unimplemented'
    - |
      proj_id = astra.create_projector('cuda', proj_geom, vol_geom)
      Exception: Unknown Projector2D.
    - 'ValueError: Cannot detect local CUDA GPU target!'
    - 'F0819 17:48:49.322376 23278 data_layer.cpp:353] CPU-only Mode'
    - log: '[2022-10-09 17:13:30.872] [mmdeploy] [error] [common.cpp:68] Device "cuda" not found'
      says: 'MMDeploy'
    - log: 'AttributeError: module ''pycolmap'' has no attribute ''patch_match_stereo'''
      says: 'pycolmap'
    - log: 'tvm._ffi.base.TVMError: codegen.cc:27: Check failed: bf != nullptr Target cuda is not enabled'
      says: 'USE_CUDA'
    - 'src/codegen/codegen.cc:27: Check failed: bf != nullptr Target cuda is not enabled'
  near_misses:
    - Loading faiss with AVX2 support.

- id: cpu-only-build
  title: the program says that it was built without GPU support
  severity: warning
  rank: vague
  match:
    - (?i)(?:compiled|built) without (?:cuda|gpu)\b
    - (?i)(?:not|n't)(?:\sbeen)?\s+(?:compiled|buil[dt]) with (?:cuda|gpu)\b(?! ?\d| kernel|-aware)
    - (?i)\b(?:cuda|gpu) support (?:is |was )?not(?=\s(?:enabled|compiled|built|included))
    - (?i)please (?:compile|recompile|rebuild) .{0,40}?with (?:cuda|gpu|-D\w*_(?:cuda|gpu)\w*=(?:on|1))\b(?! ?[\d>])
    - (?i)\bcuda (?:is |was )?not enabled\b
    - Set BUILD_CUDA_MODULE=ON
    - (?i)does not (?:have|include) (?:GPU|CUDA) support
    - 'GPU code not compiled'
    - 'Selected CUDA mining without having compiled with'
  unless: SKIP|[Ss]kipp|#\s*(?:error|warning)|\bIf (?:you|it|the)\b
  causes:
    - summary: this is the package xgboost-cpu, or a build for a platform with no CUDA wheel
      when: if(line ~ 'XGBoost is not', 'yes', 'no')
      fix:
        text: >-
          Ignore this if the CPU will do. Otherwise uninstall it and install xgboost with pip, or
          conda's py-xgboost-gpu.
    - summary: COLMAP's solver, Ceres, was built without CUDA or cuDSS
      when: if(line ~ 'Ceres', 'yes', 'no')
      fix:
        text: >-
          This is harmless: bundle adjustment runs on the CPU. For the GPU, build Ceres with CUDA
          and cuDSS, then rebuild COLMAP.
    - summary: this is a CPU-only build
      fix:
        text: >-
          Ignore this if the CPU will do. Otherwise install the GPU build for your CUDA in its
          place, or rebuild it with its CUDA option on and nvcc on PATH. A PyTorch extension
          that is built where no GPU is visible, as in docker build, often needs FORCE_CUDA=1.
  sources:
    - https://github.com/k2-fsa/k2/blob/HEAD/k2/csrc/pytorch_context.cu
    - https://github.com/JeanLucPons/VanitySearch/issues/149
    - https://github.com/ethereum-mining/ethminer/issues/73
  examples:
    - 'Note: this binary was compiled without CUDA support'
    - '[W] k2 was not compiled with CUDA. Return a CPU context.'
    - 'Warning: GPU support was not enabled at compile time'
    - Please compile with -DSHERPA_ONNX_ENABLE_GPU=ON. Fallback to cpu!
    - 'Warning: CUDA is not enabled, using the CPU'
    - WARNING:root:This caffe2 python run does not have GPU support. Will run in CPU only mode.
    - '[Open3D WARNING] Set BUILD_CUDA_MODULE=ON to compile for CUDA support.'
    - 'Warning: GPU code not compiled, using the CPU'
    - 'Selected CUDA mining without having compiled with -DETHASHCUDA=1 or -DBUNDLE=cudaminer'
    - 'WARNING  | nndet.core.boxes.nms:<module>:26 - nnDetection was not build with GPU support!'
  near_misses:
    - '-- Building without CUDA support'
    - The extension was not compiled with CUDA 12.1
    - 'SKIPPED [1] test_ops.py:4: not compiled with CUDA'

- id: cpu-only-build-refused
  title: the program needs a GPU, and was built without support for one
  rank: vague
  refines:
    cpu-only-build: >-
      (line ~ '(?i:error|exception|fatal|panic|what\(\)|check failed)[:!\]]|\[F\]'
      or line ~ '\b(?:ERROR|FATAL)\s|requested.*\bbut\b|code not compiled')
      and not line ~ '(?i)warn|\binfo\b|fall(?:ing)? ?back|^-- '
  let:
    option: near('\b((?:[A-Z]+_)+(?:CUDA|GPU)\w*=(?:ON|1)|--(?:enable|with)-(?:cuda|gpu))')
  causes:
    - summary: GPU video decoding is left out of the prebuilt package
      when: line ~ '(?i)GPU decoder|nvdec|cuvid'
      fix:
        text: Build it from source with FFmpeg and NVIDIA's Video Codec SDK, or decode on the CPU.
    - summary: >-
        the installed {log.program|package} is its CPU-only build, or CUDA was switched off or not found when it
        was compiled
      fix:
        text: >-
          Install the GPU build for your CUDA, after uninstalling the CPU one, which can hide it. Or
          rebuild from a clean folder with its CUDA option on[[ ({option})]] and nvcc on PATH, and
          check that the configure output finds CUDA.
    - summary: the GPU was asked for, but is not needed
      fix:
        text: Select the CPU in the program's options.
  sources:
    - https://github.com/k2-fsa/k2/blob/HEAD/k2/csrc/log.h
    - https://github.com/apache/mxnet/blob/HEAD/src/engine/threaded_engine_pooled.cc
    - https://github.com/glotzerlab/hoomd-examples/issues/36
  examples:
    - 'RuntimeError: implicit was built without CUDA'
    - '[F] k2 compiled without CUDA support'
    - 'MXNetError: Please compile with CUDA enabled'
    - 'DECORDError: CUDA not enabled. Requested context GPU(0).'
    - log: 'RuntimeError: [Open3D Error] Unsupported device "CUDA:0". Set BUILD_CUDA_MODULE=ON to compile for CUDA support.'
      says: BUILD_CUDA_MODULE=ON
    - A GPU was requested, but this program was compiled without GPU support
    - 'RuntimeError: This build of HOOMD does not include GPU support.'
    - 'GPU code not compiled, use -DWITHGPU when compiling.'
  near_misses:
    - 'UserWarning: built without CUDA, so errors are computed on the CPU'
    - 'info: compiled without GPU support'
    - '/src/error.cpp: built without CUDA; 0 errors'

- id: framework-device-unsupported
  title: the library has no backend for the GPU that it was asked to use
  rank: vague
  match:
    - '(?:Error|Exception): (?:Unsupported|Unknown|Invalid) (?:device|backend)(?: type)?:? \W?(?:cuda|CUDA)\b(?!:\d|\s\w)'
  causes:
    - summary: the installed package is its CPU-only build
      fix:
        text: Install its CUDA build, for a PyTorch companion such as torchcodec from the same index as torch. Or pass the device cpu for this step.
    - summary: this call names the GPU in another way
      fix:
        text: Look up the names that it takes, such as gpu or cuda:0.
  sources:
    - https://github.com/meta-pytorch/torchcodec/issues/442
  examples:
    - 'RuntimeError: Unsupported device: cuda'
  near_misses:
    - 'RuntimeError: Unsupported device: mps'
