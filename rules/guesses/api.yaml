# Guesses about code that was written for another version of a GPU library.

- id: guess-tensorrt-api
  title: the code seems written for another version of TensorRT
  rank: guess
  match:
    - \bnv(?:infer1|onnxparser|caffeparser1|uffparser)\b|\btensorrt(?:_bindings)?\b|\bNvInfer\w*|\bI(?:Builder|CudaEngine|ExecutionContext|Plugin|NetworkDefinition)\w*
  needs: >-
    (log.compiling or line ~ 'has no attribute|incompatible (?:function|constructor) arg') and
    has(near('(?i)nv(?:infer|onnx|caffe|uff)|tensorrt|trt|cuda|IPluginV\d|INetworkDef|IBuilderConfig|IPluginCreator'))
  causes:
    - summary: TensorRT 10 removed the calls that TensorRT 8 deprecated
      when: >-
        if(line ~ 'destroy|[bB]inding|enqueue|[wW]orkspace|MaxBatchSize|build(?:Cuda)?Engine|build_(?:cuda_)?engine|max_batch|add(?:Convolution|Pooling|Deconvolution|FullyConnected)\b', 'yes', 'no')
      fix:
        text: >-
          Use TensorRT 8, or port the code: buildSerializedNetwork, setMemoryPoolLimit, named I/O
          tensors with enqueueV3, the Nd layers, and delete in place of destroy.
    - summary: TensorRT has removed or changed this part of its API
      fix:
        text: >-
          Use the TensorRT version that the project names, or the project's branch for yours.
          TensorRT 8 and 10 each removed many calls; the migration guide lists their successors.
    - summary: headers or bindings of two TensorRT versions are mixed, or a header is not included
      fix:
        text: >-
          Keep one TensorRT on the include path, include NvInfer.h and NvInferPlugin.h, and build
          afresh.
  sources:
    - https://github.com/NVIDIA/TensorRT/blob/HEAD/CHANGELOG.md
  examples:
    - 'TypeError: incompatible constructor arguments for tensorrt.Frob'
  near_misses:
    - '/src/tensorrt/demo/a.cpp:3:1: error: expected '';'''
    - 'Program.cs(12,9): error CS0246: The type or namespace name ''IPluginManager'' could not be found'
    - 'Main.cs(5,1): error CS0246: The type or namespace name ''IBuilder'' could not be found'

- id: guess-cuda-api
  title: the code seems written for another version of a GPU library
  rank: guess
  match:
    - (?<![\w/.-])(?:(?:cuda|cudnn|cublas|cusparse|cusolver|cufft|curand|cupti|nccl|nvml|nvtx|nvrtc|nvjpeg|[oO]ptix|hip|rocblas|miopen)[A-Z]\w+|(?:CUDA_[RC]|CUDNN|CUBLAS|CUSPARSE|CUFFT|NVML|NV_ENC|CU_[A-Z]+)_\w+|VK_(?!(?:OEM|MEDIA|VOLUME|BROWSER|LAUNCH|GAMEPAD)_)[A-Z]+_\w+|Vk(?!Client|Api|Bot)[A-Z]\w+|CL_(?:DEVICE|MEM|KERNEL|PLATFORM)_\w+|dim3|Nv(?:Ds|Buf)[A-Z]\w+|\w+ExecutionProvider_(?:CUDA|Tensor[Rr][Tt])\w*|Eigen::GpuDevice|(?:thrust|cub|cutlass|cuda|wmma|rmm|cudf|raft|cuvs)::\w+|cu(?:Ctx|Mem|Device|Module|Graph)[A-Z]\w+|(?<=namespace .)(?:cub|thrust)|atomic(?:Add|CAS)|__(?:grid_constant__|dp[24]a|ldg|nv_\w+|half(?![a-z])\w*|shfl\w*|(?:any|all|ballot)_sync|h(?:max|min|add|mul|fma)\w*))(?![\w.]*[(:]\d)
    - '(?<![\w/.-])(?:atomic(?:Max|Min|Exch|Sub|Or|And)\w*|CUDA_ERROR_\w+|CUSOLVER_\w+|CURAND_\w+|NVRTC_\w+|OPTIX_\w+|NCCL_[A-Z]\w+|CUVID\w+|CU(?:deviceptr|context|stream|result|(?:tensorMap|launch|graph|mem|device|func|kernel)\w*)|nppi?[A-Z]\w+|cutensor[A-Z]\w+|nv(?:shmem\w*|mpi)_\w+|cooperative_groups|nvcuda|gdr_\w+_t)(?![\w.]*[(:]\d)'
  needs: >-
    (log.compiling or line ~ '\berror ?: (?:no |more than one |function \x22|identifier )') and not line ~
    'No such file|file not found|expected .{1,4} before|(?i)check(?!Error\(cu)|unused|failed with error' and
    not log.everyday_hip_name
  follows: [guess-texture-api, guess-opencv-api, guess-torch-api]
  causes:
    - summary: the 32-bit MSVC is in use
      when: if(has(near('Host[Xx]\d\d\W+x86\W+cl')), 'yes', 'no')
      fix:
        text: >-
          CUDA needs 64-bit code. Build with a 64-bit Python, from the x64 Native Tools prompt.
    - summary: CUDA 13 removed this field of cudaDeviceProp
      when: >-
        if(line ~ 'cudaDeviceProp.*(?:[cC]lockRate|computeMode|deviceOverlap|kernelExecTimeout|MultiDevice|maxTexture1DLinear|PerfRatio)', 'yes', 'no')
      fix:
        text: Read it with cudaDeviceGetAttribute, update the project, or build with CUDA 12.
    - summary: a major release of CUDA changed this function's parameters
      when: >-
        if(line ~ 'cuCtxCreate|cudaMem(?:Advise|PrefetchAsync)|cudaMemLocation|cudaGraph(?:Instantiate|ExecUpdate|\w*(?:Edges|Dependencies))|cudaStreamGetCaptureInfo', 'yes', 'no')
      fix:
        text: >-
          Update the project, or use the CUDA version that it names. In CUDA 13, cuCtxCreate takes a
          second argument that may be NULL, and cudaMemAdvise and cudaMemPrefetchAsync take a
          cudaMemLocation.
    - summary: the code was written for another major version of cuDNN
      when: if(line ~ '(?i:cudnn)[A-Z_]', 'yes', 'no')
      fix:
        text: >-
          Install the cuDNN version that the project names, update the project, or build without
          cuDNN. cuDNN 8 removed the calls that choose a convolution algorithm, and cuDNN 9 the old
          RNN calls.
    - summary: CUDA 11 and 12 removed most of cuSPARSE's old interface
      when: >-
        if(line ~ 'cusparse[SDCZX](?:csr|hyb|gtsv|dense|csc)|cusparse(?:SolveAnalysis|Hyb|\w*Csr\w*Info)|CUSPARSE_\w*ALG|csr\w+Info_t', 'yes', 'no')
      fix:
        text: >-
          Port the call to the generic one, such as cusparseSpMV, cusparseSpMM or cusparseSpSV. Or
          update the project, or build with the older toolkit that it names.
    - summary: the video codec headers are of another version than the code
      when: if(line ~ 'NV_ENC|NVENC|CUVID|cudaVideo', 'yes', 'no')
      fix:
        text: >-
          Install the nv-codec-headers or Video Codec SDK release that goes with this version of
          FFmpeg or the project, or update both.
    - summary: >-
        this toolkit's Thrust and CUB have dropped the name, or no longer include its header for you
      when: if(line ~ '(?:thrust|cub)::|namespace .(?:thrust|cub)', 'yes', 'no')
      fix:
        text: >-
          Include the header that declares it, such as thrust/sort.h or thrust/execution_policy.h.
          CUDA 13 removed many old helpers: use their cuda::std counterparts, update the project, or
          build with CUDA 12.
    - summary: the project defines a function that CUDA now has
      when: >-
        if(line ~ 'atomic(?:Add|CAS|Max|Min|Exch).*(?:already|redefin)|(?:already|redefin).*atomic[A-Z]', 'yes', 'no')
      fix:
        text: >-
          Remove its copy, or guard it with #if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600 for
          atomicAdd on double.
    - summary: the target architecture has no atomic operation for this type
      when: if(line ~ 'no (?:instance|matching).*atomic[A-Z]', 'yes', 'no')
      fix:
        text: >-
          Build for sm_60 or later for double, sm_70 for half and sm_80 for bfloat16, and drop older
          targets. Cast 64-bit integers to unsigned long long, or write the operation with
          atomicCAS.
    - summary: one of the target architectures, or this toolkit, lacks the intrinsic
      when: >-
        if(line ~ '[ "‘''](?:__(?:shfl|ldg|dp[24]a|h[a-z]+2?\b|ballot|any|all|syncwarp|activemask|reduce_|nanosleep|\w*bfloat)|nvcuda|wmma)\w*\W.*(?:undefined|not declared)|must be a namespace', 'yes', 'no')
      fix:
        text: >-
          Set -arch or TORCH_CUDA_ARCH_LIST to your GPU's alone: half arithmetic needs sm_53, __dp4a
          sm_61 and bfloat16 sm_80. Otherwise use a newer CUDA.
    - summary: the OptiX SDK is of another version than the code
      when: if(line ~ '(?<![a-z])[oO]ptix[A-Z]|OPTIX_', 'yes', 'no')
      fix:
        text: >-
          Install the SDK version that the project names, and point the build at it; several can
          stand side by side.
    - summary: the Vulkan or OpenCL headers are older or newer than the code
      when: >-
        if(line ~ '\bVK_[A-Z]|\bCL_[A-Z]|\bVk[A-Z]', 'yes', 'no')
      fix:
        text: >-
          Update the project, or build with the version of the Vulkan headers or OpenCL headers
          that it names. Many projects can leave that backend out.
    - summary: the code needs a newer C++ standard than nvcc is given
      when: >-
        if(line ~ 'initialization with|initializer list', 'yes', 'no')
      fix:
        text: >-
          Pass -std=c++17 to nvcc, or -std=c++11 to an old one.
    - summary: gcc 14 made this warning an error
      when: >-
        if(line ~ 'Wincompatible-pointer|Wint-conversion|Wimplicit-function', 'yes', 'no')
      fix:
        text: >-
          Cast the argument, as to (void **) for cudaMalloc and its kin, or pass -Wno-error= with
          the warning's name in CFLAGS.
    - summary: an expression mixes half or bfloat16 with another type
      when: if(line ~ 'ambiguous|more than one|conversion function' and line ~ 'half|bfloat', 'yes', 'no')
      fix:
        text: >-
          Cast both sides to one type, as with __half2float, or update the project: CUDA 12.2 added
          operators that make such code ambiguous.
    - summary: the installed version does not have this name, or has changed it
      fix:
        text: >-
          Build with the {log.gpu_library|CUDA or library} version that the project names, or update
          the project. A new name needs an upgrade, and a removed one an older release; toolkits can
          be installed side by side.
    - summary: warp functions now take a mask
      when: line ~ '__(?:shfl|ballot|any|all)'
      fix:
        text: Use the _sync form, as in __shfl_down_sync(0xffffffff, value, offset).
    - summary: its header is not included, or an older copy of the header comes first
      fix:
        text: >-
          Include the library's header, and keep one toolkit on the include path. Compile device
          code with nvcc, as a .cu file.
    - summary: it exists only for newer GPU architectures
      fix:
        text: Set -arch or TORCH_CUDA_ARCH_LIST to your GPU's, and drop older targets.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
    - https://github.com/zhouyuchong/gst-nvinfer-custom/issues/1
    - https://github.com/NVIDIA/cudnn-frontend/issues/47
  examples:
    - 'a.cpp:3:1: error: cannot convert ''int'' to ''cusparseFrob_t'''
    - 'gstnvinfer_meta_utils.cpp:496:11: error: ''struct NvDsInferTensorMeta'' has no member named ''maintain_aspect_ratio'''
    - log: 'network.c:660:42: error: passing argument 1 of cudaHostAlloc from incompatible pointer type [-Wincompatible-pointer-types]'
      says: gcc 14
    - 'a.cpp:3:1: error: cannot frob nppiFrob_8u'
  near_misses:
    - 'a.cu(3): error: identifier "total" is undefined'
    - 'src/planner.cpp:41:9: error: ''hipAngle'' was not declared in this scope'
    - 'src/leg.cpp:88:3: error: no member named ''hipJoint'' in ''Skeleton'''
    - 'input.cpp:12:10: error: ''VK_OEM_PLUS'' was not declared in this scope'
    - 'keys.c:30:7: error: ''VK_MEDIA_NEXT_TRACK'' undeclared (first use in this function)'
    - 'bot.go:14:2: undefined: VkClient'
    - 'main.cpp:9:5: error: ''__halfway'' was not declared in this scope'

- id: guess-torch-api
  title: the extension seems written for another version of PyTorch
  rank: guess
  match:
    - \b(?:at|c10|torch)::\w+|\bTHC[A-Za-z]\w+(?!\w*\.c)|\baoti_torch_\w+|\bAT_[A-Z_]+|\bScalarConvert\b|\bTH(?:Float|Double|Long|Int|Byte)[A-Z]\w+
    - '(?<=fatal )error(?=: .?(?:ATen|c10)/)|\b(?:C10|TORCH)_[A-Z_]{4,}\b'
    - '\bTH_[A-Z_]{4,}\b'
  needs: >-
    log.compiling and not (line ~ '\bTH_' and not line ~ 'torch') and
    (log.gpu_context or line ~ 'cutorch|\bTH[A-Z]|\bAT_(?:CHECK|ERROR|ASSERT|DISPATCH|WARN)|\bat::|c10::Device|flash_attn') and
    not log.cpu_kernel
  causes:
    - summary: MSVC refuses a conversion that gcc allows
      when: if(line ~ 'C2398|C2397|narrowing', 'yes', 'no')
      fix:
        text: >-
          Add a static_cast to the type that the message names, or update the project.
    - summary: the Lua package is newer than the installed Torch7
      when: if(has(near('luarocks|cutorch|cunn\b')), 'yes', 'no')
      fix:
        text: Run luarocks install torch, and then install cutorch and cunn again.
    - summary: the installed PyTorch is a CPU build, or of a version without this header
      when: if(line ~ '(?:ATen|c10|torch)/[\w/]+\.h\W+(?:No such|file not)', 'yes', 'no')
      fix:
        text: >-
          Install a CUDA build of the PyTorch version that the project names, and build through
          torch.utils.cpp_extension, which sets the include path.
    - summary: PyTorch 1.11 removed the TH and THC interface
      when: if(line ~ '\bTH[CA-Z]', 'yes', 'no')
      fix:
        text: >-
          Use a port of the project, or replace THCudaCheck by C10_CUDA_CHECK and the rest by ATen's
          calls. Or install an older PyTorch.
    - summary: PyTorch has changed this part of its C++ API
      fix:
        text: >-
          Update {log.extension|the extension}, or install the PyTorch version that it names. Common
          changes: AT_CHECK to TORCH_CHECK, type() to scalar_type(), data to data_ptr, and THC to
          ATen.
    - summary: the compiler or the C++ standard does not fit this PyTorch
      fix:
        text: >-
          Use the toolkit that matches torch.version.cuda, remove the extension's own -std flag so
          that PyTorch picks the standard, and delete the build folder.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
    - https://github.com/torch/cutorch/issues/172
    - https://github.com/Dao-AILab/flash-attention/issues/63
  examples:
    - 'roi_cuda.cpp:3:1: error: cannot frob a c10::Frob'
    - 'a.cu:1:1: error: cannot frob C10_FROBBED'
    - |
      cutorch/Storage.c:46:45: error: ‘TH_STORAGE_VIEW’ undeclared
      make: stopped the CUDA build
  near_misses:
    - 'a.cpp:3:1: error: cannot frob a std::string'
    - 'fs.c:19:22: error: ''AT_FDCWD'' undeclared (first use in this function)'
    - 'auxv.c:9:20: error: ''AT_HWCAP2'' undeclared (first use in this function)'
    - |
      -- CUDA not found
      vllm/csrc/cpu/attention.cpp:301:22: error: use of undeclared identifier 'omp_get_thread_num'; did you mean 'at::get_thread_num'?

- fact: cpu_kernel
  about: the compiler's error lies in a kernel for the CPU
  else: >-
    line ~ '(?:[/\\](?:cpu|xnnpack|mkldnn)[/\\][\w/\\]+|torchinductor_\S+)\.cpp:\d'

- id: guess-gpu-option
  title: the code seems to use its GPU half, which is switched off or of another version
  rank: guess
  match:
    - '(?<![\w/.\\-])(?:\w*_(?:on)?gpu(?:_\w+)?|gpu_\w+|(?:[gs]et_)?cuda_\w+|CHECK_CUDA|(?:CUDA|CUDNN|CUBLAS)_(?:POST_KERNEL_)?CHECK|CUDA_KERNEL_LOOP|CAFFE_CUDA_NUM_THREADS)(?![\w./\\-])'
    - '(?<![\w/.\\-])(?:Cuda|Hip)[A-Z]\w*(?=. is not a member| in namespace)|(?<=Kokkos::)Cuda\w*'
  needs: >-
    log.compiling and line ~ 'not declared|undeclared|is undefined|no member|not a member|member function declared|conflicting decl|implicit decl|C3861|C2065|C2039'
  follows: guess-*-api
  causes:
    - summary: >-
        the library declares its CUDA parts only when it is built with CUDA, and read by nvcc
      when: if(line ~ 'RAJA|Kokkos', 'yes', 'no')
      fix:
        text: >-
          Turn its CUDA option on, and compile this file with nvcc, as with -x cu or nvcc_wrapper.
    - summary: the GPU option is off for this file, and the code does not guard its GPU calls
      fix:
        text: >-
          Set the option for the whole project, as with GPU=1 or -DGPU in Darknet, and rebuild from
          clean. For a CPU-only build, as with Caffe's CPU_ONLY, put the GPU calls under #ifndef
          CPU_ONLY or the project's own guard.
    - summary: it was written for another version or fork of the library, or an installed header hides the right one
      fix:
        text: >-
          Update the project and its submodules, and take other copies of the library off the
          include path.
  sources:
    - https://github.com/farmingyard/caffe-mobilenet/issues/7
    - https://github.com/CMU-Perceptual-Computing-Lab/openpose/issues/1069
    - https://github.com/AlexeyAB/darknet/issues/151
    - https://github.com/llnl/RAJA/issues/1125
  examples:
    - 'conv_dw_layer.cpp:125:5: error: ‘caffe_gpu_set’ was not declared in this scope'
    - 'convolutional_kernels.cu(177): error : class "layer" has no member "output_gpu"'
    - 'a.cpp:30:20: error: ''CudaKernel'' is not a member of ''RAJA::statement'''
  near_misses:
    - 'src/gpu_info.cpp:12:5: error: ‘uint32_t’ was not declared in this scope'

- id: guess-cython-kernel
  title: the Cython wrapper of a CUDA kernel seems not to fit this Python
  rank: guess
  match:
    - '\b(?:gpu_(?:nms|mv)|\w+_gpu)\.(?:cpp|hpp|pyx)\b'
  needs: >-
    log.compiling and line ~ '__pyx|PyThreadState|_nms\(|tp_print'
  causes:
    - summary: its generated C++ file is from an old Cython
      fix:
        text: >-
          Delete the generated .cpp file and the build folder, upgrade Cython, and build again.
    - summary: NumPy's integer types differ on this platform
      fix:
        text: >-
          Give the wrapper's arrays the kernel's type, np.int32_t for int, or cast the pointer to
          int*.
  sources:
    - https://github.com/rbgirshick/py-faster-rcnn/issues/623
  examples:
    - 'nms/gpu_nms.hpp:1:6: error:   initializing argument 1 of ''void _nms(int*, int*, const float*, int, int, float, int)'' [-fpermissive]'
  near_misses:
    - 'nms/cpu_nms.c:9:6: error: ''PyThreadState'' has no member named ''exc_type'''

- id: guess-texture-api
  title: the code seems to use texture references, which CUDA 12 removed
  rank: guess
  match:
    - '\btexture(?= is not a template|. (?:does not name|is undefined|was not decl))|template named .texture|\bcuda(?:Bind|Unbind)(?:Texture|Surface)\w*|\b(?:texture|surface)Reference\b|\bcu(?:Tex|Surf)Ref\w+|\btex[123]D(?:fetch|Layered)?\b|\bsurface(?= is not a template)'
  needs: >-
    (log.compiling or line ~ 'error ?: ') and (log.gpu_context or line ~ 'not a template|Reference|cuda')
    and not line ~ '\.(?:hlsl|glsl|frag|fx|cg)|[sS]hader'
  causes:
    - summary: the toolkit is CUDA 12 or later
      fix:
        text: >-
          Port the code to texture objects, with cudaTextureObject_t and cudaCreateTextureObject. Or
          update the project, or build with CUDA 11.8.
    - summary: the host compiler reads CUDA code
      fix:
        text: Compile the file with nvcc, as a .cu file.
  sources:
    - CUDA 13.0 bin/nvcc
  examples:
    - 'a.cpp:3:1: error: cannot frob a textureReference'
  near_misses:
    - 'a.cpp:3:1: error: ‘texture’ was not declared in this scope'

- id: guess-opencv-api
  title: the code seems written for an OpenCV with other CUDA modules
  rank: guess
  match:
    - '\bcv::(?:cuda|gpu|cudacodec|cudev)\b|\bGpuMat\b|\bDNN_(?:BACKEND|TARGET)_CUDA\w*|opencv2/(?:cud\w+|gpu(?:/\w+)?)\.hpp|(?<=‘|\x27)(?:cuda|gpu)(?=\W+(?:in namespace|is not a member of) .cv\b)'
  needs: log.compiling or log.linking
  causes:
    - summary: OpenCV 3 replaced cv::gpu and its header by cv::cuda and one header a module
      when: if(line ~ '\bgpu\b', 'yes', 'no')
      fix:
        text: Port the code, or build against OpenCV 2.4.
    - summary: this OpenCV is older than its CUDA backend for dnn
      when: if(line ~ 'DNN_', 'yes', 'no')
      fix:
        text: Build OpenCV 4.2 or newer with -DWITH_CUDA=ON and -DOPENCV_DNN_CUDA=ON.
    - like: opencv-without-cuda
      summary: >-
        the OpenCV that the build finds has no CUDA modules, as distributions' packages have none
    - summary: the module's header or library is left out, or the call has changed
      fix:
        text: >-
          Include its header, such as opencv2/cudaimgproc.hpp, link its library, and use the OpenCV
          version that the project names.
  sources:
    - https://github.com/opencv/opencv/issues/25426
  examples:
    - 'a.cpp:3:1: error: cannot frob a GpuMat'
  near_misses:
    - 'a.cpp:3:1: error: cannot frob a cv::Mat'

- id: guess-tensorflow-op
  title: a custom operation seems not to fit this TensorFlow
  rank: guess
  match:
    - '-ltensorflow_framework|\blibtensorflow_framework|\bthird_party/gpus/\w+|\b(?:tensorflow|tsl|xla)/(?:core|stream_executor|platform|compiler)/[\w/.]+\.h\b|\bnsync_\w+\.h|\btensorflow::\w+|\bcuda/cuda_config\.h'
    - '(?<=fatal )error(?=: (?:third_party/gpus|tensorflow)/)'
  needs: >-
    (log.compiling or log.linking) and (log.gpu_context or line ~ 'gpus|-ltensorflow_fr|packages/tensorflow\w*/include/') and not has(near('(?i)bazel'))
  causes:
    - summary: the compiler or its C++ standard does not fit this TensorFlow's headers
      when: >-
        if(line ~ '/include/tensorflow/\S+:\d+: error', 'yes', 'no')
      fix:
        text: Use a gcc of the age of that TensorFlow, with the -std that it was built with.
    - summary: TensorFlow's headers look for CUDA's under third_party/gpus/cuda/include
      when: if(line ~ 'third_party/gpus|cuda_config', 'yes', 'no')
      fix:
        text: >-
          Create that path under TensorFlow's include folder as a symbolic link to the toolkit's
          include folder.
    - summary: the build script has fixed paths or flags that do not fit the installed TensorFlow
      fix:
        text: >-
          Take them from tf.sysconfig.get_compile_flags() and get_link_flags(), which give the
          include folder, the C++ ABI and the versioned library.
    - summary: the operation was written for another version of TensorFlow, often 1.x
      fix:
        text: >-
          Install the version that the project names, or use a port of it. Pass -DGOOGLE_CUDA=1 and
          -DNDEBUG to nvcc.
  sources:
    - https://github.com/tensorflow/custom-op/issues/101
  examples:
    - 'op_gpu.cc:3:1: error: cannot frob a tensorflow::Frob on the GPU'
    - 'op_gpu.cc:1:1: fatal error: tensorflow/frob: it is not on the GPU'
  near_misses:
    - 'op.cc:3:1: error: cannot frob a tensorflow::Frob'
