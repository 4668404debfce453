# ONNX Runtime's GPU providers.

- id: onnxruntime-provider-load
  title: ONNX Runtime cannot load its GPU provider
  match:
    - LoadLibrary failed with error (?:12[67]|1114) .{0,200}?when trying to load ".{0,300}?onnxruntime_providers_(?:cuda|tensorrt)
    - Error loading ".{0,300}?onnxruntime_providers_(?:cuda|tensorrt)\.dll" which depends on
    - 'Failed to load library \S*libonnxruntime_providers_(?:cuda|tensorrt)\.so with error: .{0,100}'
    - CUDA_PATH is set but CUDA wasn'?t able to be loaded
    - 'AppendExecutionProvider_(?:Cuda|CUDA|Tensorrt): Failed to load shared library'
    - 'cannot import name ''\w+'' from ''onnxruntime\.capi\._pybind_state'''
  follows: cuda-unknown-error
  causes:
    - summary: TensorRT is not installed, or is another major version
      when: line ~ 'providers_tensorrt'
      fix:
        text: >-
          Install the TensorRT version that this release lists and add its lib folder to the
          library path, or leave TensorrtExecutionProvider out of the providers.
    - summary: >-
        the CUDA or cuDNN major version that this build needs is missing[[: it looks for
        {extract(line, '((?:lib)?(?:cu|nv)\w+\.(?:so[.\d]*\d|dll))(?::|" which is missing)')}]]
      fix:
        text: >-
          Install the CUDA and cuDNN versions that this onnxruntime-gpu requires, and add their
          folders to PATH on Windows or LD_LIBRARY_PATH on Linux. Up to 1.18 the default is CUDA 11
          with cuDNN 8; 1.19 moved to CUDA 12 with cuDNN 9, and 1.27 to CUDA 13. Or install the
          release that fits your CUDA. To reuse PyTorch's copies, import torch first or call
          onnxruntime.preload_dlls().
    - summary: >-
        onnxruntime and onnxruntime-gpu have overwritten each other, or the Visual C++ runtime is
        old
      when: if(line ~ 'pybind_state|error 1114', 'yes')
      fix:
        text: >-
          Uninstall both and install only onnxruntime-gpu. On Windows, install the latest Visual C++
          Redistributable.
  sources:
    - onnxruntime-gpu 1.18.0 onnxruntime/capi/onnxruntime_pybind11_state*.so
    - https://github.com/saddam213/OnnxStack/issues/140
    - https://github.com/microsoft/onnxruntime/issues/2184
    - https://github.com/microsoft/onnxruntime/issues/2861
  examples:
    - >-
      FAIL : LoadLibrary failed with error 126 "" when trying to load
      "C:\env\onnxruntime_providers_cuda.dll"
    - log: >-
        Error loading "C:\env\onnxruntime_providers_cuda.dll" which depends on "cudnn64_9.dll"
        which is missing.
      says: cudnn64_9
    - log: >-
        FAIL : Failed to load library libonnxruntime_providers_cuda.so with error:
        libcublasLt.so.11: cannot open shared object file
      says: libcublasLt
    - CUDA_PATH is set but CUDA wasnt able to be loaded.
    - '[ErrorCode:Fail] OrtSessionOptionsAppendExecutionProvider_Cuda: Failed to load shared library'
    - 'ImportError: cannot import name ''get_all_providers'' from ''onnxruntime.capi._pybind_state'''
  near_misses:
    - LoadLibrary failed with error 126 "" when trying to load "C:\env\custom_ops.dll"

- id: onnxruntime-runs-on-cpu
  title: ONNX Runtime has no GPU provider and will use the CPU
  severity: warning
  rank: symptom
  match:
    - Specified provider '(?:CUDA|Tensorrt)ExecutionProvider' is not in available provider names
    - Failed to create CUDAExecutionProvider
    - Failed to create TensorrtExecutionProvider
    - 'No execution providers registered successfully'
  causes:
    - summary: the Rust crate ort lacks its cuda feature, or CUDA and cuDNN do not load
      when: if(line ~ 'registered successfully', 'yes', 'no')
      fix:
        text: >-
          Enable the feature in Cargo.toml, and install the CUDA and cuDNN that this ort names.
          RUST_LOG=ort=debug shows the reason.
    - summary: TensorRT is missing, or is another version
      when: line ~ 'create Tensorrt'
      fix:
        text: >-
          Install the TensorRT version that this release lists and add it to the library path, or
          leave TensorrtExecutionProvider out of the providers.
    - summary: CUDA or cuDNN is missing, or is another major version than this build needs
      when: line ~ 'Failed to create'
      fix:
        text: >-
          Install the CUDA and cuDNN versions that this onnxruntime-gpu requires and add them to
          PATH or LD_LIBRARY_PATH, or import torch first to reuse its copies. From 1.27 the default
          build is for CUDA 13; 1.19 to 1.26 are for CUDA 12.
    - summary: the CPU package onnxruntime is installed, alone or over onnxruntime-gpu
      fix:
        text: Uninstall both onnxruntime and onnxruntime-gpu, then install only onnxruntime-gpu.
  sources:
    - onnxruntime-gpu 1.32.0 onnxruntime/capi/onnxruntime_inference_collection.py
    - https://github.com/pykeio/ort/issues/281
  examples:
    - log: >-
        UserWarning: Specified provider 'CUDAExecutionProvider' is not in available provider names.
      says: CPU package
    - >-
      [W:onnxruntime:Default] Failed to create CUDAExecutionProvider. Require cuDNN 9.* and CUDA
      12.*.
    - log: '[W:onnxruntime:Default] Failed to create TensorrtExecutionProvider.'
      says: TensorRT
    - '[WARN  ort::execution_providers] No execution providers registered successfully. Falling back to CPU.'
  near_misses:
    - 'Applied providers: [''CUDAExecutionProvider'', ''CPUExecutionProvider'']'

- id: onnxruntime-cpu-package
  title: the installed ONNX Runtime has no CUDA provider
  match:
    - 'Asked to use (?:CUDA|Tensorrt)ExecutionProvider(?: as an ONNX Runtime|, but `onnxruntime-gpu` package)'
    - entry point named 'OrtSessionOptionsAppendExecutionProvider_CUDA'
    - CUDA execution provider is not enabled in this build
    - '--execution-providers?: invalid choice: ''cuda'''
    - Failed to find CUDA shared provider
    - (?i)(?:error|exception)\W.{0,80}?CUDAExecutionProvider\W{0,2} (?:is\s)?(?:not\s(?:avai\w+(?!\sprovider\snames)|found|supported)|unavailable)
  causes:
    - summary: the Rust crate ort was built without its cuda feature
      when: if(line ~ '\bort::', 'yes', 'no')
      fix:
        text: >-
          Enable that feature in Cargo.toml. With load-dynamic, point ORT_DYLIB_PATH to a GPU build
          of ONNX Runtime.
    - summary: the CPU package is installed, alone or over the GPU one
      fix:
        text: >-
          Remove both, then install only onnxruntime-gpu (Microsoft.ML.OnnxRuntime.Gpu for .NET).
    - summary: the Java package is the CPU one, or its CUDA libraries do not load
      when: line ~ 'shared provider'
      fix:
        text: >-
          Depend on onnxruntime_gpu alone, and install the CUDA and cuDNN versions that it requires.
  sources:
    - optimum 1.17.1 optimum/onnxruntime/utils.py
    - https://github.com/facefusion/facefusion/issues/48
    - https://github.com/iperov/DeepFaceLive/issues/13
  examples:
    - 'ValueError: Asked to use CUDAExecutionProvider as an ONNX Runtime execution provider, but the available execution providers are'
    - Unable to find an entry point named 'OrtSessionOptionsAppendExecutionProvider_CUDA' in DLL 'onnxruntime'.
    - 'OnnxRuntimeException: CUDA execution provider is not enabled in this build.'
    - 'run.py: error: argument --execution-providers: invalid choice: ''cuda'' (choose from ''cpu'')'
    - log: 'OrtException: Error code - ORT_EP_FAIL - message: Failed to find CUDA shared provider'
      says: Java
    - 'FaceDetector error: CUDAExecutionProvider is not avaiable in onnxruntime'
  near_misses:
    - Using CUDAExecutionProvider

- id: onnxruntime-providers-unset
  title: ONNX Runtime needs to be told which providers to use
  match:
    - you are required to explicitly set the providers parameter
  causes:
    - summary: GPU builds from 1.9 on do not choose for themselves
      fix:
        text: Pass providers=['CUDAExecutionProvider', 'CPUExecutionProvider'] to InferenceSession.
  sources:
    - onnxruntime-gpu 1.15.1 onnxruntime/capi/onnxruntime_inference_collection.py
  examples:
    - >-
      ValueError: Since ORT 1.9, you are required to explicitly set the providers parameter when
      instantiating InferenceSession.
  near_misses:
    - 'providers parameter: [''CPUExecutionProvider'']'

- id: onnxruntime-binding
  title: GPU memory was bound to a session that runs on the CPU
  rank: symptom
  match:
    - There's no data transfer registered for copying tensors from
  causes:
    - summary: >-
        the CUDA provider is not active, often because onnxruntime was installed over
        onnxruntime-gpu
      fix:
        text: >-
          Uninstall both and install only onnxruntime-gpu, with the CUDA and cuDNN that it
          requires. Check that session.get_providers() lists CUDAExecutionProvider.
  sources:
    - https://github.com/kornia/kornia/pull/2631
    - https://github.com/visomaster/VisoMaster/issues/104
  examples:
    - >-
      RuntimeError: Error when binding input: There's no data transfer registered for copying
      tensors from Device:[DeviceType:1]
  near_misses:
    - 'RuntimeError: Error when binding input: unexpected shape'

- id: onnxruntime-out-of-memory
  title: ONNX Runtime ran out of memory
  match:
    - Failed to allocate memory for requested buffer of size
    - Available memory of \d+ is smaller than requested bytes of
  needs: has(near('(?i)onnxruntime|BFCArena'))
  causes:
    - summary: >-
        the input or the sessions together need more than the device, or gpu_mem_limit, allows
      fix:
        text: >-
          Reduce the batch size, input size or number of threads and sessions. Raise gpu_mem_limit
          if you set it, and set arena_extend_strategy to kSameAsRequested.
  sources:
    - onnxruntime-gpu 1.18.0 onnxruntime/capi/onnxruntime_pybind11_state*.so
  examples:
    - >-
      onnxruntime::BFCArena::AllocateRawInternal Failed to allocate memory for requested buffer of
      size 4294967296
    - >-
      onnxruntime::BFCArena::AllocateRawInternal Available memory of 0 is smaller than requested
      bytes of 256
  near_misses:
    - Failed to allocate memory for requested buffer of size 12

- id: onnxruntime-cpu-nodes
  title: ONNX Runtime keeps some nodes on the CPU
  severity: note
  match:
    - Some nodes were not assigned to the preferred execution providers
    - Memcpy nodes are added to the graph
    - 'CUDA kernel not (?:supported\. Fallback to CPU|found in registries for Op)'
    - 'This model has shape massaging nodes that will execute on CPU'
  causes:
    - summary: shape operations, and those with no GPU kernel, run on the CPU
      fix:
        text: >-
          This is harmless. If it is slow, set log_severity_level=1 to see which nodes they are, and
          upgrade onnxruntime-gpu or export with another opset.
  sources:
    - onnxruntime-gpu 1.32.0 onnxruntime/capi/onnxruntime_pybind11_state*.so
    - https://github.com/microsoft/onnxruntime/issues/3221
    - https://github.com/microsoft/onnxruntime-genai/issues/848
  examples:
    - >-
      Some nodes were not assigned to the preferred execution providers which may or may not have
      an negative impact
    - 12 Memcpy nodes are added to the graph main_graph for CUDAExecutionProvider.
    - '[W:onnxruntime:Default, cuda_execution_provider.cc:1400 GetCapability] CUDA kernel not supported. Fallback to CPU execution provider for Op type: Conv node name: depthwise'
    - '[W:onnxruntime:, inference_session.cc:1934 Initialize] This model has shape massaging nodes that will execute on CPU.'
  near_misses:
    - All nodes placed on [CUDAExecutionProvider].

- id: onnxruntime-tensorrt-failed
  title: ONNX Runtime's TensorRT provider cannot build this model
  rank: symptom
  match:
    - 'TensorRT input: \S+ has no shape specified'
    - TensorRT EP (?:failed to create|could not build) [Ee]ngine
  causes:
    - summary: the model lacks the shapes of its inner tensors
      when: line ~ 'no shape'
      fix:
        text: Run python -m onnxruntime.tools.symbolic_shape_infer on it first.
    - summary: TensorRT rejected a layer or a dynamic shape, or ran out of workspace
      fix:
        text: >-
          Read TensorRT's error above. Fix the input shapes or set trt_profile_min_shapes and its
          companions, raise trt_max_workspace_size, or use CUDAExecutionProvider alone.
  sources:
    - https://github.com/microsoft/onnxruntime/issues/3034
    - https://github.com/microsoft/onnxruntime/issues/3414
  examples:
    - log: '[ONNXRuntimeError] : 1 : FAIL : TensorRT input: x has no shape specified. Please run shape inference on the onnx model first.'
      says: shapes
    - '[ONNXRuntimeError] : 11 : EP_FAIL : TensorRT EP failed to create engine from network.'
  near_misses:
    - TensorRT EP engine cache loaded

- id: onnxruntime-discovery-failed
  title: ONNX Runtime cannot list the graphics devices
  severity: note
  match:
    - 'GPU device discovery failed: '
  causes:
    - summary: it reads /sys/class/drm, which WSL and many containers lack
      fix:
        text: Ignore it. The CUDA provider does not depend on that list.
  sources:
    - https://github.com/opendatalab/MinerU/issues/4110
  examples:
    - '[W:onnxruntime:Default, device_discovery.cc:164] GPU device discovery failed: Failed to open file'
  near_misses:
    - GPU device discovery finished

- id: onnxruntime-folder-broken
  title: ONNX Runtime's package folder is empty or hidden
  match:
    - 'module ''onnxruntime'' has no attribute ''(?:InferenceSession|SessionOptions|get_available_providers|get_device|set_default_logger_severity|GraphOptimizationLevel)'''
  causes:
    - summary: onnxruntime and onnxruntime-gpu share one folder, and removing one emptied it
      fix:
        text: Uninstall both, then install only the one that you need.
    - summary: a folder named onnxruntime hides the package
      fix:
        text: Run from another folder.
  sources:
    - https://github.com/Gourieff/comfyui-reactor-node/issues/236
    - https://github.com/microsoft/onnxruntime/issues/2068
  examples:
    - 'AttributeError: module ''onnxruntime'' has no attribute ''InferenceSession'''
  near_misses:
    - 'AttributeError: module ''onnxruntime'' has no attribute ''frob'''

- id: onnxruntime-convolution-fallback
  title: ONNX Runtime runs a convolution with cuDNN's fallback kernels
  severity: warning
  match:
    - 'running in Fallback mode\. May be extremely slow'
  causes:
    - summary: cudnn_conv_algo_search is DEFAULT, which selects those kernels
      fix:
        text: >-
          This is harmless, but slow. For speed, set the CUDA provider's option
          cudnn_conv_algo_search to HEURISTIC or EXHAUSTIVE.
  sources:
    - https://github.com/microsoft/onnxruntime/blob/HEAD/onnxruntime/core/providers/cuda/nn/conv.cc
  examples:
    - '[W:onnxruntime:defaultenv, conv.cc:425 UpdateState] OP Conv(Conv_0) running in Fallback mode. May be extremely slow.'
  near_misses:
    - 'frob: running in Fallback mode'

- id: onnxruntime-scatter-remark
  title: ONNX Runtime's ScatterND assumes distinct indices on the GPU
  severity: note
  match:
    - 'ScatterND with reduction==''none'' only guarantees'
  causes:
    - summary: it says so for every such node
      fix:
        text: >-
          This is harmless unless the model writes twice to one index. log_severity_level=3 hides
          it.
  sources:
    - https://github.com/microsoft/onnxruntime/blob/0b87bccca826d31ca5550db5f6fd8ceada29e6a0/onnxruntime/core/providers/cuda/tensor/scatter_nd.h
  examples:
    - '[W:onnxruntime:Default, scatter_nd.h:51 ScatterNDWithAtomicReduction] ScatterND with reduction==''none'' only guarantees to be correct if indices are not duplicated.'
  near_misses:
    - 'Op type: ScatterND'

- id: onnxruntime-session-on-cpu
  title: the ONNX Runtime session has only the CPU provider
  severity: note
  rank: vague
  match:
    - 'Applied providers: \[''CPUExecutionProvider''\]'
  causes:
    - summary: the CPU package is installed, or the CUDA provider was not asked for or did not load
      fix:
        text: >-
          Ignore this if the CPU will do. Otherwise uninstall onnxruntime, install the
          onnxruntime-gpu for your CUDA and cuDNN, and pass providers=['CUDAExecutionProvider'].
          Importing torch first can load those libraries.
  sources:
    - https://github.com/deepinsight/insightface/issues/2394
    - https://github.com/deepinsight/insightface/issues/2344
  examples:
    - 'Applied providers: [''CPUExecutionProvider''], with options: {''CPUExecutionProvider'': {}}'
  near_misses:
    - 'Applied providers: [''CUDAExecutionProvider'', ''CPUExecutionProvider'']'

- id: onnxruntime-directml-failed
  title: ONNX Runtime's DirectML provider failed with {code}
  rank: vague
  match:
    - 'providers\\+dml\\.{1,260}? Exception\(\d+\) tid\(\w+\) (?<code>80070057|887A0004|8000400[125])\b'
  causes:
    - summary: the DirectML.dll that was loaded is too old, or the adapter lacks Direct3D 12
      when: if(code ~ '887A0004|80004002' or line ~ 'dml_provider_factory', 'yes', 'no')
      fix:
        text: >-
          Put the DirectML.dll of the version that this ONNX Runtime needs beside the program, so
          that Windows' own is not used. Update the graphics driver, and try another device_id: 0
          can be Windows' software adapter.
    - summary: DirectML does not take this operator, data type or shape
      when: if(code ~ '887A0004', 'no', 'yes')
      fix:
        text: >-
          Upgrade onnxruntime-directml and the graphics driver, or export the model with fixed
          shapes and another opset. Check the input with the CPU provider.
    - summary: the session has options that DirectML does not support
      when: if(code ~ '887A0004', 'no')
      fix:
        text: >-
          Set execution_mode to ORT_SEQUENTIAL and enable_mem_pattern to False, and call Run from
          one thread at a time.
  sources:
    - https://github.com/microsoft/onnxruntime/issues/20464
    - https://github.com/microsoft/onnxruntime/issues/20575
    - https://github.com/yalue/onnxruntime_go/issues/107
  examples:
    - log: 'onnxruntime\core\providers\dml\DmlExecutionProvider\src\MLOperatorAuthorImpl.cpp(2482)\onnxruntime.dll!00007FFDEA13C46F: (caller: 00007FFDEA13DC21) Exception(3) tid(1828) 80070057 The parameter is incorrect.'
      says: operator
    - log: 'onnxruntime\core\providers\dml\dml_provider_factory.cc(520)\onnxruntime.dll!00007FFBDAE7F9B9: (caller: 00007FFBDAE7FB21) Exception(1) tid(93ac) 887A0004'
      says: too old
  near_misses:
    - 'onecore\shell\frob.cpp(20)\shell32.dll!00007FFBDAE7F9B9: (caller: 00007FFBDAE7FB21) Exception(1) tid(93ac) 80070057 The parameter is incorrect.'
