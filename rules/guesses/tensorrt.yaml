# Guesses about TensorRT and the servers that run models.

- id: guess-tensorrt-load
  title: the program seems unable to find the TensorRT that it needs
  rank: guess
  match:
    - (?i)(?<![a-z])(?:lib)?(?:nvinfer(?=[_.\d])(?!1::)|nvonnxparser)|\btensorrt(?= (?:librar|is not|not|install|version))
  needs: (log.unloadable or log.version_clash) and not line ~ '(?i)engine|Error Code'
  causes:
    - summary: TensorRT is missing, or is of another major version
      fix:
        text: >-
          Install the version that the program was built with, for your CUDA, together with its
          Python package.
    - summary: its libraries are not on the search path
      fix:
        text: Add TensorRT's lib folder to LD_LIBRARY_PATH, or to PATH on Windows.
  sources:
    - https://github.com/NVIDIA/TensorRT/blob/HEAD/README.md
    - https://github.com/autowarefoundation/autoware/issues/5523
  examples:
    - 'cuda, cudnn, tensorrt libraries are not found'
  near_misses:
    - 'frob: TensorBoard is not at hand; missing'

- id: guess-tensorrt-unstarted
  title: TensorRT seems unable to start
  rank: guess
  match:
    - factory function returned nullptr
  needs: has(near('(?i)tensorrt|\btrt\b'))
  causes:
    - summary: this TensorRT is for a newer CUDA than the driver supports, or no GPU is visible
      fix:
        text: >-
          Check nvidia-smi. Install the build for your CUDA, such as tensorrt-cu12, since plain
          tensorrt takes the newest, or update the driver.
    - summary: the GPU is too old for this release, or one of its libraries is missing
      fix:
        text: Create the logger with trt.Logger.VERBOSE to see which.
  sources:
    - https://github.com/NTUYWANG103/APEX_AIMBOT/issues/139
  examples:
    - |
      builder = trt.Builder(logger)
      TypeError: pybind11::init(): factory function returned nullptr
  near_misses:
    - 'TypeError: pybind11::init(): factory function returned nullptr'

- id: guess-tensorrt-engine
  title: a TensorRT engine seems not to load
  rank: guess
  match:
    - (?i)deseriali[sz]|\bserialization|\bengine file|\bplan file|\bplugin ?(?:creator|registry)|\.(?:engine|plan|trt)\b
  needs: >-
    log.running and has(near('(?i)tensorrt|\btrt|nvinfer|CudaEngine')) and not line ~
    '(?i)\bbuild|creat(?:e|ing) |safetensor|pickle|json|\| Command: |find engine cache'
  causes:
    - summary: the engine was built with another TensorRT version, or on another GPU
      fix:
        text: Rebuild the engine from the model, on this machine and with this TensorRT.
    - summary: a plugin that it uses is not registered
      fix:
        text: >-
          Call initLibNvInferPlugins, and load the project's plugin library, before you deserialise.
    - summary: the file is missing or incomplete
      fix:
        text: Check its path and size, and read it in binary mode.
  sources:
    - https://github.com/NVIDIA/TensorRT/blob/HEAD/include/NvInferRuntime.h
  examples:
    - 'trt_frob: cannot deserialise the thing'
  near_misses:
    - 'frob: cannot deserialise the thing'
    - |
      File "tensorrt_llm/models/model_weights_loader.py", line 155
      safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge
    - '[TRT]    could not find engine cache networks/ssd_mobilenet_v2_coco.uff.1.1.8501.GPU.FP32.engine'

- id: guess-tensorrt-assertion
  title: the program's check of its TensorRT engine seems to fail
  rank: guess
  match:
    - '(?i)\bengine\w*(?= != nullptr)|\bgetNb(?:Bindings|IOTensors)|\bgetBinding[A-Z]\w+|\bgetTensorDataType'
  needs: >-
    line ~ 'Assertion' and (line ~ 'getNb|getBinding|getTensor' or has(near('(?i)yolo|tensorrt|\btrt|nvinfer|cuda')))
  causes:
    - summary: the model was exported with other inputs or outputs than the program expects
      when: line ~ 'getNb|getBinding|getTensor'
      fix:
        text: >-
          Export it with the project's own script and options, as with or without NMS. polygraphy
          inspect model lists the tensors.
    - summary: the engine did not load, as when another TensorRT version or GPU built it
      fix:
        text: >-
          Read TensorRT's error above. Check the file's path, load its plugins first, and rebuild
          the engine on this machine.
  sources:
    - https://github.com/zzz3bbb3/yolov7-pose/issues/30
    - https://github.com/Linaom1214/TensorRT-For-YOLO-Series/issues/18
  examples:
    - 'yolov7_pose.cpp:306: int main(int, char**): Assertion `engine != nullptr'' failed.'
  near_misses:
    - 'sound.cpp:306: int main(int, char**): Assertion `engine != nullptr'' failed.'

- id: guess-tensorrt-fails
  title: TensorRT seems to reject the model or its input
  rank: guess
  match:
    - (?i)\btensorrt(?![_ -]?llm)|\[TRT\]|\btrtexec\b|\bPolygraphyException\b|\b(?:onnx|torch)2trt\b|\bTRT\b(?![ -]LLM)|\bnvinfer1\b|(?-i:\bError Code \d+:\s(?:Internal|Misc|API Usage|Cuda|Myelin|Cask|Seriali)|\b[Ee]ngine binding|\bModelImporter\.cpp)
    - '\b(?:IBuilder(?:Config)?|IExecutionContext|ICudaEngine|INetworkDefinition|IRuntime|I[A-Z]\w+Layer)(?:::| cannot| must)|\b(?:enqueueV[23]|execute_async_v[23]|execute_v2|buildSerializedNetwork|setBindingDimensions|setInputShape)\b|\bMyelin(?:\s?\(|Error|\sError)|\bmyelin[A-Z]\w+|\bN[Vv](?:DLA|Dla)|\bDLA [Cc]ore|\bbinding of given name|\bTrtBackend|\bpwgen::Pwgen|\btorch[_-]tensorrt\b|\bTRTEngineOp|\bengine cache is full|\b(?:INT8|Int8) calibrat'
  needs: >-
    log.running and not has(near('error: +model file .* was not found')) and
    not line ~ 'dlopen some GPU|\| Command: |process has died|engine cache \S+\.engine|cache file (?:invalid|not found), profiling' and (not line ~
    '\bTRT\b(?!\])|\bIBuilder::|\bI[A-Z]\w+Layer' or log.gpu_job or
    has(near('(?i)tensorrt|\[TRT\]|engine|onnx|tensor|Error Code|plugin|\[E\]|TRT_')))
  follows: guess-[!g]*
  causes:
    - summary: a plugin was built for another GPU, or got more than it can take
      when: if(line ~ '(?i)assert' and line ~ '(?i)plugin|backend_ops|nms', 'yes', 'no')
      fix:
        text: >-
          Rebuild the plugin for this GPU and this TensorRT. For NMS, lower the number of boxes
          (top_k), which is at most 4096.
    - summary: this Paddle was built without TensorRT
      when: if(line ~ 'tensorrt_subgraph_pass has not been registered', 'yes', 'no')
      fix:
        text: >-
          Install a Paddle Inference build with TensorRT, and that TensorRT version, or turn
          TensorRT off in the configuration.
    - summary: MMDeploy's runtime was built without this backend
      when: if(line ~ 'Net backend not found', 'yes', 'no')
      fix:
        text: >-
          Uninstall mmdeploy-runtime, install only mmdeploy-runtime-gpu, and put the libraries of
          TensorRT and cuDNN on the library path.
    - summary: the weights do not fit the network that the code builds
      when: if(line ~ 'isValidDims', 'yes', 'no')
      fix:
        text: >-
          Use weights of the model version and size that the converter names, and check the input
          size and the number of classes.
    - summary: a CUDA call failed inside TensorRT
      when: line ~ '(?i)Cuda (?:Runtime|Driver|Error)|Cask|resource handle|enqueue|execute'
      fix:
        text: >-
          Load and run the engine in one CUDA context, on the GPU that built it, and give each
          tensor a GPU buffer of its size. Check the free memory.
    - summary: the program's tensor names or count differ from the engine's
      when: line ~ '(?i)\bbinding(?! ?dim)|tensor name|given name'
      fix:
        text: >-
          List the engine's inputs and outputs with polygraphy inspect model. Use those names, or
          export the model with the project's own script.
    - summary: INT8 calibration lacks data, or its cache is stale
      when: if(line ~ '(?i)calibrat(?!or\*)|dynamic range|\bscales?\b', 'yes', 'no')
      fix:
        text: >-
          Check the calibration images and their batch size, and delete the calibration cache. Try
          FP16 to rule out the model.
    - summary: the DLA cannot run this layer, or this device has none
      when: line ~ 'DLA|Dla'
      fix:
        text: Allow GPU fallback, use FP16 or INT8 with fixed shapes, or run on the GPU.
    - summary: a plugin is missing, or is of another version
      when: line ~ '(?i)plugin'
      fix:
        text: >-
          Call initLibNvInferPlugins, and load the project's plugin library, rebuilt for this
          TensorRT.
    - summary: an input's shape is not set, or lies outside the profile
      when: if(line ~ '(?i)profile|dimensions|input.?shape|batch', 'yes', if(line ~ 'Assertion|(?i)build|convert|export|onnx2', 'no'))
      fix:
        text: >-
          Build the engine with minimum, best and maximum shapes that cover it, and set the shape
          before each run.
    - summary: this TensorRT does not support an operator or data type of the model
      fix:
        text: >-
          Use a newer TensorRT, export with another opset, and fold constants with polygraphy or
          onnxsim. trtexec --verbose names the layer; cast its inputs to one data type.
    - summary: the workspace is too small, or TensorRT does not fit the GPU or CUDA
      fix:
        text: >-
          Raise the workspace limit, free the GPU's memory, and rebuild the engine with a version
          made for this GPU.
    - summary: the project was written for another TensorRT release
      when: if(has(near('incompatible function arguments')), 'yes')
      fix:
        text: >-
          Install the TensorRT version that it names, with the matching CUDA and cuDNN, or update
          the project. Then rebuild its plugins and the engine.
  sources:
    - https://github.com/NVIDIA/TensorRT/blob/HEAD/include/NvInferRuntime.h
    - https://github.com/open-mmlab/mmdeploy/issues/757
    - https://github.com/NVIDIA/TensorRT/issues/3933
    - https://github.com/tensorflow/tensorflow/issues/21081
    - https://github.com/open-mmlab/mmdeploy/issues/2007
    - https://github.com/PaddlePaddle/Paddle/issues/34689
  examples:
    - '2022-07-18 11:34:14,224 - mmdeploy - ERROR - visualize tensorrt model failed.'
    - 'polygraphy.exception.exception.PolygraphyException: Invalid Engine. Please ensure the engine was built correctly'
    - 'frob: enqueueV3 failed'
    - 'ResourceExhaustedError: Requested batch size is not available and engine cache is full'
    - log: '[mmdeploy] [error] [net_module.cpp:47] Net backend not found: tensorrt, available backends: [("onnxruntime", 0)]'
      says: 'MMDeploy'
  near_misses:
    - 'frob: the TensorBoard pass failed'
    - '[E] ModelImporter.cpp:780: Input is not a regular file: models'
    - 'frob: failed to calibrate the camera'
    - 'ERROR: myelin segmentation failed for subject 3'
    - 'ERROR: TRT timezone is unknown'
    - 'ERROR: IBuilder::Build failed for target docs'
    - 'Error: IMapLayer cannot be null'
    - '[ERROR] [tensorrt_yolox_node_exe-2]: process has died [pid 89, exit code 127, cmd ''tensorrt_yolox_node_exe'']'
    - |
      error:  model file 'networks/ssd.uff' was not found.
      [TRT]    detectNet -- failed to initialize.

- id: guess-ollama-runner
  title: Ollama's runner crashed, and did not say why
  rank: guess
  match:
    - '(?:llama runner|llama-server) process (?:has terminated|no longer running): (?:exit status (?!0xc000001d)|signal: (?:abort|segm)|\d|-1)'
  needs: >-
    log.running and has(near('(?i)cuda|rocm|vram')) and not
    has(near('unknown model architecture|not within the file bounds|wrong number of tensors|invalid magic|has wrong shape|missing tensor'))
  follows: guess-[!g]*
  causes:
    - summary: a library of the GPU backend is missing
      when: line ~ '0xc0000135|status 127'
      fix:
        text: >-
          Reinstall Ollama and the GPU's driver, and check that no virus scanner removed a DLL.
    - summary: this Ollama is too old for the model, or has a bug on this GPU
      fix:
        text: >-
          Update Ollama and the driver. The reason is further up in the server's log; OLLAMA_DEBUG=1
          adds more.
    - summary: the model and its context do not fit in the GPU's memory
      fix:
        text: Lower num_ctx, num_gpu or OLLAMA_NUM_PARALLEL, or take a smaller quantization.
  sources:
    - https://github.com/ollama/ollama/issues/4334
    - https://github.com/ollama/ollama/issues/5669
    - https://github.com/ollama/ollama/issues/11504
  examples:
    - |
      level=INFO source=memory.go:309 msg="offload to rocm" layers.requested=-1
      level=ERROR source=sched.go:339 msg="error loading llama server" error="llama runner process has terminated: exit status 0xc0000005 "
    - |
      time=2027-01-03 level=INFO msg="inference compute" library=CUDA name=CUDA0
      Error: llama-server process has terminated: exit status 2
  near_misses:
    - 'Error: llama runner process has terminated: exit status 0xc0000409'
    - |
      ggml_cuda_init: found 1 CUDA devices
      llama_model_load: error loading model: unknown model architecture: 'qwen3'
      Error: llama runner process has terminated: exit status 2

- id: guess-tensorrt-parser
  title: TensorRT's parser seems unable to import the model
  rank: guess
  match:
    - onnx2trt_onnx\.ModelProto
    - '\bIn node -?\d+ (?:\((?:import|parse)|with name)|\b(?:UNSUPPORTED_(?:NODE|GRAPH)\w*)|\bis_(?:weights|tensor)\(\)|\bctx->(?:tensors|network|getOpset)\w*\(|\b(?:builtin_op_importers|onnxOpImporters|onnx2trt_utils|importerUtils|onnxOpCheckers)\b|While parsing node number|No importer registered|\bconvert(?:OnnxWeights|Dtype|Axis)\(|\b(?:Uff|Caffe)Parser\b|could not parse layer type|(?i:(?:to|not) parse (?:the )?onnx)'
  needs: >-
    log.running and (not line ~ '(?i)parse (?:the )?onnx' or has(near('(?i)tensorrt|\btrt'))) and
    (not line ~ 'UNSUPPORTED_|parsing node number' or
    has(near('(?i)tensorrt|\btrt|onnx|In node|Assertion failed|node number \d+ \[')))
  causes:
    - summary: the file is damaged, or is too new for this parser
      when: line ~ '(?i)protobuf|ir.?version|from file'
      fix:
        text: >-
          Check its size, since a Git LFS pointer is tiny, and run onnx.checker on it. Keep external
          weight files beside it.
    - summary: an operator needs a constant where the graph computes a value
      when: if(line ~ '(?i)is_weights|initializer|constant', 'yes')
      fix:
        text: >-
          Fold constants with polygraphy surgeon sanitize --fold-constants or onnxsim, and export
          with fixed shapes.
    - summary: this TensorRT lacks the operator, its opset or its data type
      fix:
        text: >-
          Use a newer TensorRT, or export with another opset. Otherwise replace the operator, or
          load a plugin for it.
  sources:
    - https://github.com/onnx/onnx-tensorrt/issues/414
  examples:
    - '[6] Assertion failed: axes.is_weights()'
    - '[libprotobuf ERROR text_format.cc:298] Error parsing text-format onnx2trt_onnx.ModelProto: 1:1: Invalid control characters encountered in text.'
  near_misses:
    - 'frob: failed to parse ONNX model'
    - 'ERROR: In node 3 (worker): connection refused'
    - 'error: UNSUPPORTED_NODE_TYPE in AST visitor'
    - 'Error: While parsing node number 4 of the XML tree'

- id: guess-tensorrt-llm
  title: TensorRT-LLM seems to reject the engine or the request
  rank: guess
  match:
    - '(?i)\btensorrt.?llm\b|\btrt[ -]?llm\b|\bTllmException|\bmMax(?:Context|Input|Seq|Batch|Beam)\w+|\bengine for rank'
  # Its name is also that of a package, a command, an image and a container, and people write it
  # around their logs. So the line must have the form of a program's message.
  needs: >-
    log.running and line ~
    '\[(?:TRT-|TensorRT-)LLM\]|Exception|Error\b|ERROR|\b[EF]\d{4} |\.(?:cc|cpp|py):\d|[a-z]: \S|mMax|for rank|^\W*(?:Cannot|Could not|Failed|Unable) '
    and not line ~
    '(?i)out of memory|\.so\b|huggingface|tokenizer|text proto|model directory|unknown model: |command not found|access denied|<(?:class .)?tensorrt_llm\.|^[\w-]+-\d +\| (?!.*(?:trt|tensorrt).?llm)'
  follows: guess-[!g]*
  causes:
    - summary: the model did not load, for a reason that the server logged earlier
      when: if(line ~ 'has no loaded version', 'yes', 'no')
      fix:
        text: >-
          Read the first error above. Usually the engine was built by another release than the
          server's container holds, or for another number of GPUs.
    - summary: this release does not read the checkpoint's architecture or quantization
      when: if(line ~ '(?i)weight|_scale|checkpoint|expected tensors', 'yes', 'no')
      fix:
        text: >-
          Look the model and its quantization up in the support matrix. Convert it with the scripts
          of the release that runs it, or upgrade TensorRT-LLM.
    - summary: the number of ranks differs from the engine's parallelism
      when: line ~ '(?i)\bmpi|world.?size|\btp\b|\branks\b|engine for rank'
      fix:
        text: >-
          Start it with mpirun -n equal to tp_size times pp_size, or rebuild the engine for your
          number of GPUs.
    - summary: the request is larger than the engine or its cache allows
      when: line ~ '(?i)max.?(?:context|input|seq|num|batch|beam|prompt|attention)|exceed|kv.?cache|length'
      fix:
        text: >-
          Shorten it, or rebuild with a larger max_input_len, max_seq_len, max_num_tokens or
          max_batch_size. Adjust the share of memory for the KV cache.
    - summary: the kernel does not exist for this GPU or data type
      when: line ~ '(?i)support|\barch|\bsm_?\d|fp[48]|fmha|dispatch'
      fix:
        text: >-
          FP8 needs compute capability 8.9 and FP4 a Blackwell GPU. Choose another quantisation, or
          turn off context FMHA.
    - summary: the engine or checkpoint comes from another release
      fix:
        text: >-
          Convert and build it again with the TensorRT-LLM version that runs it, on the same kind of
          GPU.
    - summary: the model does not fit the GPU's memory
      fix:
        text: Lower the batch size and the length, or use a quantised model or more GPUs.
  sources:
    - https://github.com/NVIDIA/TensorRT-LLM/blob/HEAD/cpp/tensorrt_llm/runtime/worldConfig.cpp
  examples:
    - 'frob: TRT-LLM failed to frob'
    - log: '[TRT-LLM] [RANK 7] [E] Failed to initialize executor on rank 7: ''0.w3.input_scale'''
      says: 'does not read'
  near_misses:
    - 'frob: the LLM failed to frob'
    - 'E0617 11:16:30.424716 31125 model_repository_manager.cc:1335] Poll failed for model directory ''tensorrt_llm'': failed to read text proto'
    - 'bash: trtllm-serve: command not found'
    - 'pull access denied for tensorrt_llm/release, repository does not exist or may require ''docker login'''
    - 'ValueError: mutable default <class ''tensorrt_llm.lora_manager.LoraBuildConfig''> for field lora_config is not allowed: use default_factory'
    - 'trt-llm-build-1  | error: creating server: Internal - failed to load all models'
    - 'InferenceServerException: Request for unknown model: ''tensorrt_llm'' is not found'
    - 'Currently, the quantization is failed when you build w4a8_mxfp4_fp8 engine using `trtllm-build`.'

- id: guess-gpu-server
  title: NVIDIA's inference server seems unable to run a model on the GPU
  rank: guess
  match:
    - '\b(?:UNAVAILABLE|TRITONBACKEND_\w+|TRITONSERVER_\w+|KIND_GPU)\b|\b(?:compatible|runnable) profiles?\b|\bmatch a profile in manifest|\bNIM(?:Profile\w+|_MODEL_PROFILE)'
  needs: >-
    log.running and (line ~ '(?i)gpu|cuda|create stream|tensorrt|\bplan\b|(?-i:\bNIM)|in manifest' or line ~
    'profile' and log.gpu_context) and not line ~ '(?i)to connect|unauthorized'
  follows: guess-[!g]*
  causes:
    - summary: no profile of this NIM fits the GPUs or their free memory
      when: line ~ '(?i)profile'
      fix:
        text: >-
          Run list-model-profiles in the container, free the GPUs, and choose one with
          NIM_MODEL_PROFILE.
    - summary: the container has no GPU, or its CUDA is too new for the driver
      fix:
        text: >-
          Start it with --gpus all, and take a release that the driver supports. A vGPU needs a
          licence, and lacks some CUDA features.
    - summary: the engine was built with another TensorRT or GPU
      fix:
        text: Rebuild it in the TensorRT container of the server's release, on this GPU.
    - summary: the models do not fit the GPU's memory
      fix:
        text: Lower the count in instance_group, or max_batch_size.
  sources:
    - https://github.com/triton-inference-server/server/issues/5197
  examples:
    - 'frob: error: UNAVAILABLE: the GPU instance did not come up'
  near_misses:
    - 'frob: error: UNAVAILABLE: connection refused'
    - 'InferenceServerException: [StatusCode.UNAVAILABLE] failed to connect to all addresses gpu-server:8001'

- id: guess-tensorrt-outputs
  title: TensorRT's results seem to differ from the reference
  rank: guess
  match:
    - Difference exceeds tolerance
  needs: has(near('(?i)\btrt|tensorrt'))
  causes:
    - summary: a layer overflows or loses precision in FP16, BF16 or INT8
      fix:
        text: >-
          Compare in FP32 first, and keep the layers that differ, often normalisation and softmax,
          in FP32. The default tolerance of 1e-5 is too tight for lower precisions.
    - summary: this TensorRT has a bug with one of the layers
      fix:
        text: Try the newest release, and find the layer with polygraphy debug reduce.
  sources:
    - https://github.com/NVIDIA/TensorRT/issues/4361
  examples:
    - |
      [E]         FAILED | Output: 'output' | Difference exceeds tolerance (rel=0.1, abs=0.1)
      [E] FAILED | Runtime: 24.394s | Command: polygraphy run model.onnx --onnxrt --trt
  near_misses:
    - 'ERROR: Difference exceeds tolerance in the ledger'
