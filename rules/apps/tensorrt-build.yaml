# Building a TensorRT engine from a model.

- id: tensorrt-gpu-unsupported
  title: this TensorRT does not support the GPU
  match:
    - Target GPU SM (?<sm>\d+) is not supported by this TensorRT release
    - 'Unsupported SM: 0x(?<high>[0-9a-f])0(?<low>\d)\b'
    - '(?:Assertion failed: |trtSmToCask: 0 \()Unsupported SM'
    - Assertion major >= 0 && major < 10 failed
    - Assertion upperBound != 0 failed\. Unknown embedded device
  let:
    sm: first(join(replace(replace(high, 'a', '10'), 'c', '12'), low), log.sm)
  causes:
    - summary: this TensorRT does not know the Jetson module, such as the 16 GB Xavier NX
      when: line ~ 'embedded device'
      fix:
        text: >-
          Upgrade JetPack, and with it TensorRT. For JetPack 4.6, NVIDIA offers a patched TensorRT
          8.2.1.9.
    - summary: the GPU[[ (sm_{sm})]] is newer than this TensorRT
      when: (sm >= 75 or line ~ 'major < 10') and not line ~ 'embedded'
      fix:
        text: >-
          Upgrade TensorRT[[, to a build for CUDA {arch(sm).first_cuda} or later]].
          RTX 30 cards need TensorRT 7.2 with CUDA 11, RTX 40 cards 8.5, and RTX 50 cards 10.8.
    - summary: TensorRT has dropped this GPU's architecture[[ ({arch(sm).generation})]]
      when: sm < 75 and not line ~ 'major < 10|embedded'
      fix:
        text: >-
          Install an older TensorRT: 8.5 for Kepler and Maxwell, 8.6 for Pascal (GTX 10), and 10.4
          for Volta. Or run the model with ONNX Runtime's CUDA provider.
  sources:
    - https://github.com/NVIDIA/TensorRT/issues/2727
    - https://github.com/NVIDIA/TensorRT/issues/3589
    - https://github.com/NVIDIA/TensorRT/issues/3826
    - https://github.com/DDTRobot/tita_rl_sim2sim2real/issues/7
    - https://github.com/NVIDIA/TensorRT/issues/1866
  examples:
    - log: 'Error Code 9: API Usage Error (Target GPU SM 120 is not supported by this TensorRT release.)'
      says: '12\.8'
    - log: '[TRT] [E] 1: Unsupported SM: 0x601'
      says: Pascal
    - '[F] [TRT] Assertion failed: Unsupported SM.'
    - log: 'Error Code 2: Internal Error (Assertion major >= 0 && major < 10 failed. )'
      says: newer
    - log: 'Error Code 2: Internal Error (Assertion upperBound != 0 failed. Unknown embedded device detected.'
      says: Jetson
  near_misses:
    - '[I] SMs: 6'

- id: tensorrt-plugin-missing
  title: TensorRT has neither a layer nor a plugin for an operator of the model
  match:
    - 'getPluginCreator could not find plugin:? (?<op>\w+)'
    - 'Cannot find plugin: (?<op>\w+), version:'
    - Plugin not found, are the plugin name, version, and namespace correct
    - Cannot deserialize plugin since corresponding (?:IPluginCreator\w*|plugin creator) not found
    - 'No importer registered for op: (?<op>\w++)(?!\. Attempting)'
    - 'Validator error: .{0,200}?Unsupported operation _?(?<op>\w+)'
  let:
    op: near('(?:find plugin:?|registered for op:) (\w+)')
    loading: has(near('[Dd]eserializ'))
  causes:
    - summary: the plugin[[ {op}]] is not registered in this process
      when: if(loading or op ~ 'TRT|Plugin|_|^MMCV|Layer', 'yes')
      fix:
        text: >-
          Call trt.init_libnvinfer_plugins(logger, '') (initLibNvInferPlugins in C++) first. Load a
          project's own plugin library before that, with ctypes.CDLL, LD_PRELOAD or trtexec
          --staticPlugins (formerly --plugins), built for this TensorRT.
    - summary: this TensorRT does not know the operator[[ {op}]]
      when: if(loading, 'no', if(not op ~ 'TRT|Plugin|_|^MMCV|Layer', 'yes'))
      fix:
        text: >-
          Upgrade TensorRT, or export with an older ONNX opset. Otherwise replace the operator in
          the model, or write a plugin for it.
  sources:
    - https://github.com/onnx/onnx-tensorrt/blob/HEAD/onnxOpImporters.cpp
    - https://github.com/onnx/onnx-tensorrt/issues/800
    - https://github.com/open-mmlab/mmdeploy/issues/38
  examples:
    - log: '[E] [TRT] 3: getPluginCreator could not find plugin: Round version: 1'
      says: Upgrade TensorRT
    - log: 'IPluginRegistry::getCreator: Error Code 4: API Usage Error (Cannot find plugin: EfficientNMS_TRT, version: 1'
      says: init_libnvinfer_plugins
    - '[8] Assertion failed: creator && "Plugin not found, are the plugin name, version, and namespace correct?"'
    - Cannot deserialize plugin since corresponding IPluginCreator not found in Plugin Registry
    - '[8] No importer registered for op: DCNv2_TRT'
    - '[TensorRT] ERROR: UffParser: Validator error: up/Resize: Unsupported operation _ResizeBilinear'
  near_misses:
    - '[TRT] [I] No importer registered for op: TRTBatchedNMS. Attempting to import as plugin.'
    - 'Cannot find plugin: eslint, version 3'

- id: tensorrt-onnx-node
  title: TensorRT cannot import a node of the ONNX model
  rank: symptom
  follows: [tensorrt-plugin-missing, tensorrt-explicit-batch, tensorrt-shapes-conflict]
  match:
    - While parsing node number \d+ \[(?<op>\w+)
    - 'In node -?\d+ (?:with name: .{0,200}?)?\(\w+\): (?:UNSUPPORTED_NODE|UNSUPPORTED_GRAPH|INVALID_NODE|INVALID_GRAPH|INVALID_VALUE)'
    - 'ERROR: \S*(?:builtin_op_importers|onnxOpImporters|ModelImporter|onnx2trt_utils)\.cpp:\d+ In function \w+'
    - 'Assertion failed: \(?(?:inputs\.at\(\d\)\.is_(?:weights|tensor)|ctx->tensors\(\)\.count|convertOnnxWeights|convertDtype)'
    - 'Unsupported ONNX data type: (?:UINT8|DOUBLE)'
  causes:
    - summary: the node[[ ({op})]] has an input that must be constant, or a type or mode that TensorRT lacks
      fix:
        text: >-
          Fold the model's constants, with Polygraphy or onnxsim, and try a newer TensorRT. If it
          still fails, the assertion below names the limit: export with fixed shapes or another
          opset, or rewrite that operation.
        commands:
          - polygraphy surgeon sanitize --fold-constants model.onnx -o folded.onnx
    - summary: the model has uint8 or double tensors
      when: if(near('(?i)Unsupported ONNX data type|\bUINT8\b'), 'yes', 'no')
      fix:
        text: Change them to float32 or int32 in the export.
  sources:
    - https://github.com/onnx/onnx-tensorrt/blob/HEAD/ModelImporter.cpp
    - https://github.com/onnx/onnx-tensorrt/issues/478
  examples:
    - '[E] [TRT] ModelImporter.cpp:720: While parsing node number 12 [Pad -> "53"]:'
    - 'In node 5 (importTopK): UNSUPPORTED_NODE: Assertion failed: inputs.at(1).is_weights()'
    - 'ERROR: builtin_op_importers.cpp:2593 In function importResize:'
    - '[8] Assertion failed: inputs.at(1).is_weights()'
    - 'Unsupported ONNX data type: UINT8 (2)'
  near_misses:
    - '[V] [TRT] Parsing node: Pad_12 [Pad]'

- id: tensorrt-explicit-batch
  title: the ONNX parser needs a network with an explicit batch
  match:
    - only supports TensorRT INetworkDefinitions with an explicit batch dimension
  causes:
    - summary: the code was written for TensorRT 6 or older
      fix:
        text: Call create_network(1 << int(trt.NetworkDefinitionCreationFlag.EXPLICIT_BATCH)).
  sources:
    - https://github.com/onnx/onnx-tensorrt/blob/c153211418a7c57ce071d9ce2a41f8d1c85a878f/ModelImporter.cpp
  examples:
    - This version of the ONNX parser only supports TensorRT INetworkDefinitions with an explicit batch dimension.
  near_misses:
    - '[I] Max batch: explicit batch'

- id: tensorrt-profile-missing
  title: the model's shapes and the optimization profile do not agree
  match:
    - Network has dynamic or shape inputs, but no optimization profile has been defined
    - Static model does not take explicit shapes
    - (?:dynamic input is missing dimensions in profile|profile (?:\d+ )?is missing values for shape input)
    - has static dimensions that don't match kMIN dimensions in profile
  let:
    static: line ~ '[Ss]tatic'
  causes:
    - summary: an input is dynamic, and no range was given for it
      when: not static
      fix:
        text: >-
          Add an optimization profile with profile.set_shape(name, min, opt, max) for each dynamic
          input (set_shape_input for a shape tensor) and config.add_optimization_profile, or give
          trtexec --minShapes, --optShapes and --maxShapes. Or export with fixed shapes.
    - summary: the model was exported with fixed shapes
      when: static
      fix:
        text: Leave the shape options out, or export the ONNX model again with dynamic axes.
  sources:
    - https://github.com/NVIDIA/TensorRT/blob/HEAD/samples/common/sampleEngines.cpp
    - https://github.com/onnx/onnx-tensorrt/issues/518
    - https://github.com/NVIDIA/TensorRT/issues/4204
  examples:
    - '[TensorRT] ERROR: Network has dynamic or shape inputs, but no optimization profile has been defined.'
    - log: '[E] Static model does not take explicit shapes since the shape of inference tensors will be determined by the model itself'
      says: dynamic axes
    - 'Error Code 4: Internal Error (x: dynamic input is missing dimensions in profile 0.)'
    - Input tensor x has static dimensions that don't match kMIN dimensions in profile index 0.
  near_misses:
    - '[W] Dynamic dimensions required for input: x, but no shapes were provided.'

- id: tensorrt-no-tactic
  title: TensorRT found no way to run a layer
  match:
    - (?:[Cc]ould not find any implementation for node|[Cc]ould not find any supported formats consistent with input/output data types)
  causes:
    - summary: every tactic needs more workspace or GPU memory than there is
      fix:
        text: >-
          Raise the workspace limit (set_memory_pool_limit, or trtexec
          --memPoolSize=workspace:4096), free the GPU, and lower the largest batch and shape of the
          profile.
    - summary: this TensorRT has no kernel for the layer in that precision or shape
      fix:
        text: >-
          Try a newer TensorRT, build without INT8 or FP16, and fold the model's constants with
          polygraphy surgeon sanitize. trtexec --verbose tells why each tactic was skipped.
  sources:
    - https://github.com/wang-xinyu/tensorrtx/issues/855
    - https://github.com/open-mmlab/mmdeploy/issues/1059
  examples:
    - '[E] Error[10]: Error Code 10: Internal Error (Could not find any implementation for node MaxPool_1.)'
  near_misses:
    - '[V] [TRT] LegacySASSConvolution has no valid tactics for this config, skipping'

- id: tensorrt-out-of-memory
  title: TensorRT ran out of GPU memory
  match:
    - 'Error Code 2: OutOfMemory'
    - Requested amount of GPU memory \(\d+ bytes\) could not be allocated
    - 'requires \d+ bytes of scratch space, but only'
  cancelled_by:
    - Skipping tactic \d+ due to insuff?icient memory
  causes:
    - summary: a plugin's scratch space grows with the largest batch and length that the engine allows
      when: if(line ~ 'scratch space', 'yes', 'no')
      fix:
        text: >-
          Build with a smaller largest batch and input; in TensorRT-LLM, lower --max_batch_size,
          --max_seq_len and --max_num_tokens. If the GPU has the room, raise the workspace limit.
    - summary: the engine and its buffers do not fit beside what else is on the GPU
      fix:
        text: >-
          Check nvidia-smi for other processes, and release the PyTorch model first. Build with a
          smaller largest batch and shape, a smaller workspace, or lower precision.
  sources:
    - https://github.com/NVIDIA/TensorRT/issues/2643
    - https://github.com/NVIDIA/TensorRT-LLM/issues/2688
  examples:
    - '[E] 2: [executionContext.cpp::ExecutionContext::409] Error Code 2: OutOfMemory (no further information)'
    - '[W] Requested amount of GPU memory (6871947673 bytes) could not be allocated.'
    - log: '[TRT] [E] Error Code 4: Internal Error (Internal error: plugin node PLUGIN_V2_GPTAttention_0 requires 210571452800 bytes of scratch space, but only 47697362944 is available.'
      says: 'scratch'
  near_misses:
    - 'java.lang.OutOfMemoryError: Java heap space'

- id: tensorrt-shapes-conflict
  title: the model's own shapes do not work with this input shape
  match:
    - reshape (?:changes|would change) volume
    - reshape wildcard -1 has no integer solution
    - (?:kMIN|kOPT|kMAX) values for profile \d+ violate shape constraints
    - IShuffleLayer applied to shape tensor must have 0 or 1 reshape dimensions
    - broadcast dimensions must be conformable
    - all concat input tensors must have the same dimensions
  causes:
    - summary: an old TensorRT cannot evaluate the padding that PyTorch exports
      when: line ~ 'shape tensor must'
      fix:
        text: Upgrade TensorRT, or export with fixed shapes and fold the constants with onnxsim.
    - summary: the export baked in one batch or image size, although the input is marked dynamic
      fix:
        text: >-
          Build and run with the shape that the model was exported with. Or export it again with
          dynamic axes, with no size turned into a Python number, and test another shape in ONNX
          Runtime first.
    - summary: TensorRT cannot work out a shape that the export computes at run time
      when: if(line ~ 'shape tensor must', 'no')
      fix:
        text: >-
          Simplify the model with onnxsim or polygraphy surgeon sanitize --fold-constants, and try a
          newer TensorRT.
  sources:
    - https://github.com/NVIDIA/TensorRT/issues/3405
    - https://github.com/NVIDIA/TensorRT/issues/2487
    - https://github.com/lix19937/tensorrt-insight/issues/23
    - https://github.com/NVIDIA/TensorRT/issues/1870
  examples:
    - 'Error Code 4: Miscellaneous (IShuffleLayer Reshape_1: reshape changes volume. Reshaping [1,3] to [2,4].)'
    - 'IShuffleLayer Reshape_966: reshape wildcard -1 has no integer solution.'
    - 'Error[4]: kOPT values for profile 0 violate shape constraints'
    - 'Reshape_3: IShuffleLayer applied to shape tensor must have 0 or 1 reshape dimensions: dimensions were [-1,2]'
    - 'Error Code 4: Miscellaneous (IElementWiseLayer Mul_1384: broadcast dimensions must be conformable)'
    - 'Error Code 4: Internal Error (Concat_3: all concat input tensors must have the same dimensions except on the concatenation axis)'
  near_misses:
    - 'ValueError: cannot reshape array of size 3 into shape (2,4)'

- id: tensorrt-int8-scales
  title: TensorRT has no scales for an INT8 engine
  match:
    - Calibration failure occurr?ed with no scaling factors detected
  causes:
    - summary: INT8 is on, and there is no calibrator or it gave no data
      fix:
        text: >-
          Set a calibrator whose get_batch returns real batches, and delete an empty calibration
          cache. Or use a model with quantize nodes, or build without INT8 and with float inputs.
  sources:
    - https://github.com/CaoWGG/TensorRT-CenterNet/issues/7
    - https://github.com/NVIDIA/TensorRT/issues/1326
  examples:
    - 'ERROR: Calibration failure occurred with no scaling factors detected.'
  near_misses:
    - '[TRT] [I] Calibration completed in 12.4 seconds.'

- id: tensorrt-cublas-lt
  title: TensorRT's call of cuBLASLt failed
  match:
    - 'Assertion (?:failed: )?cublasStatus == CUBLAS_STATUS_SUCCESS'
  causes:
    - summary: CUDA 10.2 lacks its cuBLAS patches, or another cuBLAS was loaded than TensorRT expects
      fix:
        text: >-
          Install both patches of CUDA 10.2, or move to CUDA 11 or later with the matching TensorRT.
          Meanwhile, build with trtexec --tacticSources=-cublasLt,+cublas.
  sources:
    - https://github.com/onnx/onnx-tensorrt/issues/617
  examples:
    - '[ltWrapper.cpp::setupHeuristic::327] Error Code 2: Internal Error (Assertion cublasStatus == CUBLAS_STATUS_SUCCESS failed. )'
  near_misses:
    - '[TRT] [I] [MemUsageChange] Init cuBLAS/cuBLASLt: CPU +175, GPU +70'

- id: tensorrt-builder-resource
  title: TensorRT cannot load its builder's resource library
  match:
    - 'Unable to load library: (?:lib)?nvinfer_builder_resource.{0,200}'
  causes:
    - summary: this TensorRT asks for an executable stack, which glibc 2.41 refuses
      when: line ~ 'executable stack'
      fix:
        text: Upgrade TensorRT to a release after 10.8.
    - summary: the pip package of TensorRT 10.2.0 asks for a Windows resource that it lacks
      when: line ~ 'resource_win'
      fix:
        text: Install another release of tensorrt.
    - summary: it is loaded at run time, and its folder is not searched
      fix:
        text: >-
          Put the folder with all of TensorRT's libraries on LD_LIBRARY_PATH (PATH on Windows), or
          copy this one beside nvinfer. Both must be of the same version.
  sources:
    - https://github.com/cyrusbehr/tensorrt-cpp-api/issues/78
    - https://github.com/TNTwise/REAL-Video-Enhancer/issues/85
    - https://github.com/NVIDIA/TensorRT/issues/3983
  examples:
    - 'Error Code 6: Internal Error (Unable to load library: libnvinfer_builder_resource.so.8.6.1)'
  near_misses:
    - '[TRT] [V] Loaded shared library libnvinfer_builder_resource.so.8.6.1'

- id: tensorrt-internal-error
  title: TensorRT failed one of its own checks
  rank: vague
  match:
    - 'Error Code [12]: (?:Internal Error \(Assertion (?!engine(?:Ptr)? !=)|Myelin \((?!Error \d+ destroying))'
  needs: not found('cuda-*')
  causes:
    - summary: a CUDA call failed while the engine ran
      when: if(line ~ 'Platform \(Cuda\) error|executeMyelinGraph', 'yes', 'no')
      fix:
        text: >-
          Check that each tensor has a GPU buffer of its size, and that memory is free. Run the
          engine with the GPU model and the CUDA context that built or loaded it.
    - summary: the libraries of two TensorRT versions are mixed
      when: line ~ 'validateCaskKLib'
      fix:
        text: >-
          Keep one TensorRT on PATH or LD_LIBRARY_PATH, and take trtexec and all its libraries from
          the same package.
    - summary: this is often a bug in TensorRT that the model brings out, or follows an earlier error
      fix:
        text: >-
          Try the latest TensorRT, fold the model's constants with polygraphy surgeon sanitize, and
          build in FP32 with fixed shapes. polygraphy debug reduce finds the layer.
  sources:
    - https://github.com/NVIDIA/TensorRT/issues/1950
    - https://github.com/NVIDIA/TensorRT/issues/4572
    - https://github.com/NVIDIA/TensorRT/issues/4080
  examples:
    - '[E] 2: [pluginV2DynamicExtRunner.cpp::execute::115] Error Code 2: Internal Error (Assertion status == kSTATUS_SUCCESS failed. )'
    - log: '[TensorRT-LLM][ERROR] 1: [runner.cpp::executeMyelinGraph::682] Error Code 1: Myelin ([cask.cpp:exec:972] Platform (Cuda) error)'
      says: 'CUDA call'
  near_misses:
    - '[V] [TRT] Timing Runner: {ForeignNode[a...b]} (Myelin[0x80000023])'

- id: tensorrt-build-failed
  title: TensorRT could not build the engine
  rank: vague
  follows: [tensorrt-*]
  match:
    - '\[E\] (?:Engine (?:could not be created from network|set up failed)|Failed to parse onnx file)'
    - Network must have at least one output
    - 'TensorRT: export failure .{0,20}?(?:__enter__|''NoneType'' object|TensorRT engine build failed|pybind11::init)'
    - 'Error Code 2: Internal Error \(Assertion engine(?:Ptr)? != nullptr failed'
    - (?i)Failed to (?:create|build) (?:the\s)?(?:TensorRT|CUDA) engine
    - '&&&& FAILED TensorRT\.trtexec'
  needs: not log.model_file_missing
  causes:
    - summary: the ONNX model was not parsed, or no output was marked
      when: line ~ 'one output|parse onnx'
      fix:
        text: >-
          Check what parser.parse() returns, and print parser.get_error(i) for the node that it
          refused. Make sure that the file is whole and that its external weights lie beside it.
    - summary: an earlier step failed
      fix:
        text: >-
          The first line marked [E] has the reason, and trtexec --verbose shows more. Check that
          this TensorRT supports the GPU and the driver's CUDA version, and that GPU memory is free.
  sources:
    - https://github.com/ultralytics/ultralytics/issues/20872
    - https://github.com/NVIDIA/TensorRT/blob/HEAD/samples/common/sampleEngines.cpp
    - https://github.com/open-mmlab/mmdeploy/issues/1063
  examples:
    - '[07/19/2025-23:34:55] [E] Engine could not be created from network'
    - 'TensorRT: export failure 12.4s: __enter__'
    - '[TensorRT] ERROR: Network must have at least one output'
    - '[builder.cpp::buildSerializedNetwork::636] Error Code 2: Internal Error (Assertion engine != nullptr failed. )'
    - 'AssertionError: Failed to create TensorRT engine'
    - '&&&& FAILED TensorRT.trtexec [TensorRT v8601] # trtexec --onnx=model.onnx'
  near_misses:
    - '&&&& PASSED TensorRT.trtexec [TensorRT v8601]'
    - |
      Could not open file model.onnx
      [E] Failed to parse onnx file

- id: tensorrt-remark
  title: TensorRT makes a remark that needs no action
  severity: note
  match:
    - Your ONNX model has been generated with INT64 weights
    - Skipping tactic \d+ due to insuff?icient memory
    - Some tactics do not have sufficient workspace memory to run
    - TensorRT encountered issues when converting weights between types
    - CUDA lazy loading is not enabled
    - TensorRT was linked against cu\w+(?:/\w+)? (?:LT )?[\d.]+ but loaded
    - Using default stream in enqueue
    - The logger passed into createInfer\w+ differs
    - 'Skipping tactic 0x\w+ due to exception'
    - 'weights are affected by this issue: Detected'
    - 'Detected invalid timing cache, setup a local cache'
    - 'Make sure input \S+ has Int64 binding'
    - 'Device memory is insufficient to use tactic'
    - 'weights outside the range of INT32 was clamped'
  causes:
    - summary: no timing cache was given, so every kernel is timed anew
      when: line ~ 'timing cache'
      fix:
        text: >-
          This is harmless. A saved timing cache only shortens later builds.
    - summary: TensorRT 10 keeps this input as int64, where older releases narrowed it
      when: line ~ 'Int64 binding'
      fix:
        text: >-
          This is harmless as long as the program fills that input with int64 values.
    - summary: weights were narrowed to a smaller type
      when: line ~ 'weights'
      fix:
        text: Ignore it unless the engine's results differ from the model's; then build in FP32.
    - summary: a candidate kernel did not fit the memory or the layer, so others were tried
      when: line ~ 'tactic'
      fix:
        text: >-
          This is harmless if the engine is built. More free memory or a larger workspace may give a
          faster one.
    - summary: all kernels are loaded at the start, which takes some memory
      when: line ~ 'lazy'
      fix:
        text: This is harmless. Set CUDA_MODULE_LOADING=LAZY, which CUDA 11.7 and later honour.
    - summary: a library's minor version differs from the one TensorRT was built with
      when: line ~ 'linked against'
      fix:
        text: That is usually harmless. If not, install the version that the line names first.
    - summary: the default stream, or a second logger, was passed
      when: line ~ 'default stream|logger passed'
      fix:
        text: This is harmless. Pass a stream of your own for speed, and share one logger.
  sources:
    - https://github.com/NVIDIA/TensorRT-LLM/issues/493
    - https://github.com/spacewalk01/depth-anything-tensorrt/issues/6
    - https://github.com/microsoft/onnxruntime/issues/22164
    - https://github.com/NVIDIA/TensorRT/issues/3101
    - https://github.com/NVIDIA/TensorRT/issues/1221
    - https://github.com/NVIDIA/TensorRT/issues/4493
    - https://github.com/ultralytics/yolov5/issues/12248
    - https://github.com/onnx/onnx-tensorrt/blob/84b5be1d6fc03564f2c0dba85a2ee75bad242c2e/onnx2trt_utils.cpp
  examples:
    - '[W] [TRT] Your ONNX model has been generated with INT64 weights, while TensorRT does not natively support INT64.'
    - '[W] [TRT] Skipping tactic 3 due to insufficient memory on requested size of 9385 detected for tactic 0x4.'
    - '[I] [TRT] Some tactics do not have sufficient workspace memory to run.'
    - '[W] [TRT] TensorRT encountered issues when converting weights between types and that could affect accuracy.'
    - '[W] [TRT] CUDA lazy loading is not enabled.'
    - '[W] [TRT] TensorRT was linked against cuDNN 8.6.0 but loaded cuDNN 8.5.0'
    - '[TRT] [W] Using default stream in enqueueV3() may lead to performance issues'
    - '[TRT] [W] The logger passed into createInferRuntime differs from one already provided'
    - '[2024-09-20 12:15:43   ERROR] Error Code: 9: Skipping tactic 0xaa15e43058248292 due to exception canImplement1'
    - '[W] - 131 weights are affected by this issue: Detected subnormal FP16 values.'
    - '[W] [TRT] Detected invalid timing cache, setup a local cache instead'
    - '[W] [TRT] ModelImporter.cpp:503: Make sure input input_ids has Int64 binding.'
    - '[TRT] [W] Tactic Device request: 448MB Available: 425MB. Device memory is insufficient to use tactic.'
    - '[TRT] [W] onnx2trt_utils.cpp:400: One or more weights outside the range of INT32 was clamped'
  near_misses:
    - '[I] [TRT] Local timing cache in use.'

- id: tensorrt-weights-count
  title: a layer's weights do not fit the network that was defined
  match:
    - kernel weights has count \d+ but \d+ was expected
    - number of kernel weights does not match tensor dimensions
  causes:
    - summary: the definition has another number of classes, or is for another size or release of the model
      fix:
        text: >-
          Set the class count (kNumClass or CLASS_NUM in tensorrtx) and the model variant to those
          of the weights, use the branch for that release, and build again.
    - summary: the input has other channels, or is NHWC where NCHW is expected
      fix:
        text: Give the input's dimensions in the order that the parser expects.
  sources:
    - https://github.com/wang-xinyu/tensorrtx/issues/877
    - https://github.com/nwesem/mtcnn_facenet_cpp_tensorRT/issues/5
  examples:
    - '[E] [TRT] 3: (Unnamed Layer* 280) [Convolution]:kernel weights has count 3456 but 48960 was expected'
    - 'Error Code 4: Internal Error (conv1: number of kernel weights does not match tensor dimensions)'
  near_misses:
    - 'Total Weights Memory: 48960'

- id: tensorrt-uff-failed
  title: TensorRT cannot read the UFF model
  match:
    - '(?i)UffParser: (?:Parser error|Graph error|Unsupported number of graph|Could not open|Could not read)'
  causes:
    - summary: the .uff file is not at that path, or is empty
      when: line ~ 'number of graph|Could not'
      fix:
        text: Download or convert it, and run from the folder that the program expects.
    - summary: the inputs are registered with the wrong names or shapes, or UFF lacks an operation
      fix:
        text: >-
          Register each input with its real name and dimensions, and convert with the TensorFlow
          version that the project names. TensorRT 9 dropped UFF, so prefer an export to ONNX with
          tf2onnx.
  sources:
    - https://github.com/tensorlayer/HyperPose/issues/299
    - https://github.com/NVIDIA-developer-blog/code-samples/issues/9
  examples:
    - log: 'ERROR: UffParser: Unsupported number of graph 0'
      says: path
    - '[TensorRT] ERROR: UFFParser: Parser error: input_2: Invalid number of Dimensions 0'
  near_misses:
    - '[TensorRT] INFO: UFFParser: parsing input_2'

- id: tensorrt-converter-missing
  title: a PyTorch operation cannot be converted to TensorRT
  rank: symptom
  match:
    - object has no attribute '_trt'
    - \[Error thrown at \S{0,60}?core/(?:conversion|partitioning|lowering|compiler)
  causes:
    - summary: torch2trt has no converter for it, as its "known unsupported method" warnings say
      when: line ~ '_trt'''
      fix:
        text: >-
          Replace that operation or register a converter, and keep the model and inputs on the GPU.
          Or export to ONNX and build with trtexec.
    - summary: Torch-TensorRT cannot convert it in this form
      when: line ~ 'thrown at' and not line ~ 'engine failed'
      fix:
        text: >-
          Upgrade Torch-TensorRT together with PyTorch, use ir='dynamo', or leave the operation to
          PyTorch with torch_executed_ops. Or export to ONNX.
    - summary: TensorRT could not build the converted network
      when: line ~ 'engine failed'
      fix:
        text: >-
          Its reason is logged above; turn on debug logging if it is not. Raise workspace_size, and
          free GPU memory.
  sources:
    - https://github.com/NVIDIA-AI-IOT/torch2trt/issues/48
    - https://github.com/NVIDIA-AI-IOT/torch2trt/issues/150
  examples:
    - 'AttributeError: ''Tensor'' object has no attribute ''_trt'''
    - 'RuntimeError: [Error thrown at core/conversion/conversion.cpp:220] List type. Only a single tensor or a TensorList type is supported.'
  near_misses:
    - 'AttributeError: ''Tensor'' object has no attribute ''_trace'''

- id: tensorrt-error
  title: TensorRT refused the model or a call
  rank: vague
  follows: [cuda-*, cudnn-*, cublas-*, tensorrt-engine-*, tensorrt-gpu-unsupported, tensorrt-no-tactic,
    tensorrt-onnx-node, tensorrt-out-of-memory, tensorrt-plugin-missing, tensorrt-profile-missing,
    tensorrt-input-unset, tensorrt-shape*, tensorrt-weights-count]
  match:
    - '\[TRT\] \[E\]|\[E\] \[TRT\]|\[TensorRT\] ERROR|ERROR: \[TRT\]'
    - 'Error Code \d+: (?:API Usage Error|Miscellaneous|Internal Error) \('
    - '\.cpp \(\d+\) - (?:Assertion|TRTInternal|cuTensor|Myelin|Safe) Error in \w+|failed to execute TensorRT context'
    - 'Parameter check failed at: \S+\.(?:cpp|h)::[\w:]+::\d+, condition'
  where: not line ~ 'destroying'
  # Harmless lines, and those of the other last resorts.
  unless: >-
    register\splugin\screator|Skipping\stactic|\[W\]|WARNING|one\soutput|[12]:\s(?:Internal\sError\s\((?:Assertion|Engine)|Myelin)|Deserialize\sthe\scuda
  cancelled_by:
    - '&&&& PASSED TensorRT'
    - 'serialize cuda engine to file: .{1,300}? successfully'
  needs: not log.model_file_missing
  causes:
    - summary: the weights or the model's definition do not fit the code that builds the network
      when: >-
        if(line ~ '(?:Network|Layers)\.(?:cpp|h)::(?:\w+::)*(?:add|Plugin)|isValidDims', 'yes', 'no')
      fix:
        text: >-
          An earlier layer was not created. Use weights, a .wts or a prototxt of the model version
          and size that the converter names, and check the number of classes. For ONNX, try a newer
          TensorRT.
    - summary: the engine has fewer optimization profiles than execution contexts
      when: if(line ~ 'getNbOptimizationProfiles', 'yes', 'no')
      fix:
        text: >-
          Build it with one profile for each context or thread, or use profile 0.
    - summary: the model or its sample input was on the CPU
      when: if(line ~ 'TensorLocation::kHOST', 'yes', 'no')
      fix:
        text: >-
          Move both to the GPU with .cuda() before the conversion.
    - summary: the current GPU changed after the builder or engine was created
      when: if(line ~ 'device different than|on a different device', 'yes', 'no')
      fix:
        text: >-
          Select the GPU before you create it, and keep that one current. CUDA_VISIBLE_DEVICES with
          one GPU rules this out.
    - summary: the INT8 calibration cache belongs to another network
      when: if(line ~ '_Map_base::at' and has(near('(?i)calib')), 'yes', 'no')
      fix:
        text: >-
          Delete the cache and calibrate again from a folder that holds images, or build with FP16.
    - summary: this device has no DLA, or the layer cannot run on it
      when: if(line ~ '\bDLA|OnDLA|dlaEngine|RegionType::kNVM', 'yes', 'no')
      fix:
        text: >-
          Build for the GPU alone, or allow GPU fallback. Among Jetsons, only Xavier, AGX Orin and
          Orin NX have a DLA.
    - summary: this TensorRT has no 64-bit numbers
      when: if(line ~ '(?i)\b(?:i|f|int|float)64\b|\bdouble\b', 'yes', 'no')
      fix:
        text: >-
          Cast inputs and constants to int32 and float32, or use TensorRT 10, which has int64.
    - summary: the call does not suit the engine's batch mode
      when: line ~ 'hasImplicitBatch'
      fix:
        text: >-
          An engine with an implicit batch needs execute or enqueue with a batch size; one with an
          explicit batch needs the V2 or V3 calls.
    - summary: a CUDA call failed inside TensorRT
      when: >-
        if(line ~ '(?i)Error Code \d+: (?:Cuda|Cask|CuTensor)', 'yes', 'no')
      fix:
        text: >-
          Check nvidia-smi for the driver's version and free memory. Use the engine on the GPU that
          built it, with one CUDA context, and give each tensor a GPU buffer of its size.
    - summary: cuDNN or cuBLAS does not start
      when: >-
        if(line ~ '(?i)Error Code \d+: Cu(?:dnn|blas)|initialize cu(?:dnn|blas)', 'yes', 'no')
      fix:
        text: >-
          Install the cuDNN and CUDA versions that match this TensorRT, on a Jetson those of its
          JetPack, and take other copies off the library path. Free GPU memory.
    - summary: a layer's inputs have different data types, or one that it does not take
      when: line ~ '(?i)incompatible (?:input )?types|same (?:data ?)?type|types? .{0,30}(?:Int32|Int64|Bool)|must (?:have|be of) type'
      fix:
        text: >-
          Cast them to the same type in the model, such as with .float(), and export it again.
    - summary: the model has a layer, type or dynamic shape that this TensorRT cannot handle
      fix:
        text: >-
          Upgrade TensorRT, simplify the ONNX model with onnxsim, or export it with fixed shapes and
          another opset. trtexec --verbose shows the layer.
    - summary: a call was given a shape, index or setting that the network or engine does not allow
      when: if(line ~ 'API Usage|Parameter check', 'yes')
      fix:
        text: >-
          The condition in the line names it. Compare the inputs' names, shapes and types with the
          engine's, and use the API of the installed TensorRT version.
    - summary: the engine comes from another TensorRT version or GPU
      fix:
        text: Rebuild the engine on this machine, with the TensorRT that will run it.
  sources:
    - https://github.com/onnx/onnx-tensorrt/issues/381
    - https://github.com/NVIDIA/TensorRT/issues/3671
    - https://github.com/NVIDIA-AI-IOT/torch2trt/issues/916
    - https://github.com/NVIDIA-AI-IOT/torch2trt/issues/669
    - https://github.com/lewes6369/TensorRT-Yolov3/issues/26
  examples:
    - log: '[TensorRT] ERROR: Parameter check failed at: ../builder/Network.h::setName::83, condition: (n) != nullptr'
      says: call
    - 'Error Code 9: Internal Error (Floor_45: IUnaryLayer cannot be used to compute a shape tensor)'
    - '[TRT]    failed to execute TensorRT context on device GPU'
    - log: 'Error Code 9: Internal Error (Builder was created on device different than current device.'
      says: 'current GPU'
    - 'ERROR: Parameter check failed at: ../builder/Network.cpp::addConcatenation::162, condition: (inputs[j]) != nullptr'
  near_misses:
    - '[TRT] [E] Could not register plugin creator - ::FlattenConcat_TRT version 1'
    - '[TRT] [W] Unable to determine GPU memory usage'
    - |
      Could not open file model.onnx
      [E] [TRT] ModelImporter.cpp:914: Failed to parse ONNX model from file: model.onnx!

- id: tensorrt-driver-error
  title: a driver call failed inside TensorRT
  rank: vague
  match:
    - 'RuntimeError: Driver error:'
  needs: has(near('(?i)tensorrt|torch2trt|cuda_engine'))
  causes:
    - summary: this TensorRT was built for another CUDA or cuDNN version than PyTorch loads
      fix:
        text: >-
          Install the TensorRT build that matches torch.version.cuda and its cuDNN, and update the
          driver if it is older than that CUDA.
    - summary: the GPU ran out of memory while the engine was built
      fix:
        text: >-
          Lower the workspace size, and close other GPU programs.
  sources:
    - https://github.com/Megvii-BaseDetection/YOLOX/issues/232
  examples:
    - |
      engine = builder.build_cuda_engine(network)
      RuntimeError: Driver error:
  near_misses:
    - 'RuntimeError: Driver error: no such table'

- id: tensorrt-weights-file-differs
  title: TensorRT got no network or engine from the model's weights
  rank: symptom
  match:
    - 'nvinfer1::.{0,300}Assertion `(?:engine != nullptr|scale_1|weightMap\..{0,200}|(?:conv|upsample|deconv|pool|cat)\w*)'' failed'
    - 'addScale::\d+, condition: shift\.count > 0'
  follows: [cuda-*, cudnn-*, tensorrt-engine-*, tensorrt-gpu-unsupported, tensorrt-weights-count,
    tensorrt-out-of-memory, tensorrt-plugin-missing]
  causes:
    - summary: the weights are from another version or size of the model than this code builds
      when: if(near('APIToModel|addScale|addBatchNorm|upsample|weightMap|\.wts'), 'yes', 'no')
      fix:
        text: >-
          Use the tag of the converter that matches the model's release, export the .wts file again
          from your own checkpoint, and set the number of classes in the header before you rebuild.
    - summary: building or loading the engine failed
      fix:
        text: >-
          Read TensorRT's first line marked [E] above. Rebuild the engine on this machine, with the
          TensorRT, CUDA and cuDNN that will run it.
  sources:
    - https://github.com/wang-xinyu/tensorrtx/issues/982
    - https://github.com/wang-xinyu/tensorrtx/issues/631
  examples:
    - 'yolov5.cpp:245: void APIToModel(unsigned int, nvinfer1::IHostMemory**, bool&): Assertion `engine != nullptr'' failed.'
    - '[E] [TRT] Parameter check failed at: ../builder/Network.cpp::addScale::434, condition: shift.count > 0 ? (shift.values != nullptr) : (shift.values == nullptr)'
    - 'model.cpp:257: nvinfer1::IPluginV2Layer* addYoLoLayer(bool): Assertion `weightMap.find(lname + ".strides") != weightMap.end() && "Not found `strides`, please check gen_wts.py!!!"'' failed.'
  near_misses:
    - 'audio.cpp:9: void play(): Assertion `engine != nullptr'' failed.'
