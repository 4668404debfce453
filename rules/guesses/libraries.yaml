# Guesses about NVIDIA's libraries.

- id: guess-library-load
  title: the program seems unable to load a CUDA library
  rank: guess
  match:
    - (?i)(?<![a-z])(?:lib)?(?:cudart|cublas|cufft|curand|cusolver|cusparse|cutensor|nvrtc|nvjitlink|nvjpeg|nvToolsExt|cufile|jcuda|npp[ics][a-z]*(?=\.so|64_))|\bcuda (?:runtime )?(?:API )?(?:librar(?:y|ies)|dlls?|libs)\b|\blibnccl\b
  needs: log.unloadable and not line ~ '_STATUS_'
  causes:
    - summary: one of Julia's artifacts is incomplete
      when: line ~ '\.julia.artifacts'
      fix:
        text: >-
          Delete that folder under .julia/artifacts, and run Pkg.instantiate() to download it again.
    - summary: the program needs the libraries of another CUDA version than the installed one
      fix:
        text: >-
          Install the major version that it was built for, beside any other, or take a build for
          your CUDA. The number in the file's name tells which.
    - summary: the library is installed where the loader does not look
      fix:
        text: >-
          Add its folder, such as /usr/local/cuda/lib64 or the lib folder of an nvidia wheel, to
          LD_LIBRARY_PATH. On Windows, add the toolkit's bin folder (bin\x64 from CUDA 13) to PATH;
          Python needs os.add_dll_directory.
  avoid: linking one major version's file to another's name
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
    - https://github.com/cp2k/cp2k/issues/3553
    - https://github.com/JuliaGPU/CUDA.jl/issues/1003
  examples:
    - 'DeePMD-kit: Cannot find libcudart.so.11.0'
  near_misses:
    - 'frob: hunted for FFTW, but it is missing'

- id: guess-symbol
  title: a GPU library seems to be of another version than the program expects
  rank: guess
  match:
    - (?i)undefined symbol|symbol (?:lookup|not found)|entry point|(?:find|load|resolve) (?:the )?(?:symbol|function)|procedure could not
  needs: >-
    not log.linking and line ~
    '\b_*(?:cu(?:da|dnn|blas|sparse|solver|fft|pti)?|nccl|nv(?:ml|rtc|JitLink)|hip)[A-Z]|lib(?:cu(?:d|bl|sp|so|ff|pt)|nv|nccl|torch_cuda|c10_cuda|amdhip)|nvinfer'
  causes:
    - summary: an older copy of the library is loaded first
      fix:
        text: >-
          See with ldd or LD_DEBUG=libs which copy is used. Take other CUDA folders out of
          LD_LIBRARY_PATH, or out of PATH on Windows.
    - summary: the driver or the library is older than the one that the program was built with
      fix:
        text: Update it, or rebuild or reinstall the program for the installed version.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
    - https://github.com/escontra/gauss_gym/issues/16
  examples:
    - 'Warp CUDA error: Function cuDeviceGetUuid_f: a suitable driver entry point was not found'
  near_misses:
    - 'frob: cannot resolve function sqlite3_frob'

- id: guess-cuda-version
  title: the CUDA version seems not to fit the program
  rank: guess
  match:
    - '(?i)\bcuda(?: toolkit| runtime)?[ _-]?(?:versions?|v?\d+\.\d)|\bversions? of cuda|\bnvcc version'
  needs: >-
    log.running and (log.version_clash or line ~ '(?i)support|requir') and not line ~
    '(?i)PyTorch version:|Could not collect'
  causes:
    - summary: the program was built for another CUDA version than the one that it finds
      fix:
        text: >-
          Compare nvcc --version with the version that the program or torch.version.cuda names.
          Install that toolkit, and point CUDA_HOME and PATH at it, or install a build for yours.
    - summary: the program is older than this CUDA
      fix:
        text: Update the program, or install an older toolkit beside the new one.
    - summary: the driver is too old for it
      fix:
        text: Update the driver until nvidia-smi shows at least that CUDA version.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
    - https://github.com/stereolabs/zed-sdk/issues/175
  examples:
    - 'ERROR : Found CUDA 10.1 but the ZED SDK requires 10.0'
  near_misses:
    - 'frob: error: we dislike this version of Java'

- id: guess-cudnn-load
  title: the program seems unable to find the cuDNN that it needs
  rank: guess
  match:
    - (?i)(?<![a-z])(?:lib)?cudnn
  needs: >-
    (log.unloadable or log.version_clash or log.running and line ~ '(?i)not (?:avail|enabled)') and
    not line ~ '(?i)algorithm|engine|\bplan'
  causes:
    - summary: cuDNN is missing, or is of another major version
      fix:
        text: >-
          Install the cuDNN version that the program was built with, for its CUDA version, as with
          pip's nvidia-cudnn-cu12. Versions 7, 8 and 9 do not replace each other.
    - summary: the loader does not see it, or finds another copy first
      check: if(not gpu_library('cuDNN').found and has(installed('libcudnn.so').dir), 'yes')
      observed: a copy is in {installed('libcudnn.so').dir}
      fix:
        text: >-
          Put its folder first on LD_LIBRARY_PATH, or on PATH on Windows. Where a wheel brings its
          own cuDNN, take the system's off LD_LIBRARY_PATH. cuDNN 8 also depends on zlib.
  sources:
    - https://github.com/NVIDIA/cudnn-frontend/blob/HEAD/docs/reference/faq.mdx
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
  examples:
    - 'frob: hunted for cuDNN, but it is missing'
  near_misses:
    - 'frob: hunted for oneDNN, but it is missing'

- id: guess-cudnn-fails
  title: a call of cuDNN seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])cudnn|\bmha_graph\b
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: cuDNN has no engine for this operation on this GPU
      when: if(line ~ '(?i)support|engine|\bplans?\b', 'yes', 'no')
      fix:
        text: >-
          Upgrade cuDNN. Its fused attention needs an Ampere or newer GPU; on an older one, build or
          run without it.
    - summary: PyTorch's cuDNN attention fails with this GPU, shape or cuDNN, or memory ran out
      when: line ~ 'mha_graph'
      fix:
        text: >-
          Call torch.backends.cuda.enable_cudnn_sdp(False), or upgrade PyTorch together with its
          cuDNN. Try a smaller batch.
    - summary: the GPU has too little free memory for cuDNN's workspace
      fix:
        text: >-
          Check nvidia-smi and lower the batch size. In TensorFlow, set
          TF_FORCE_GPU_ALLOW_GROWTH=true.
    - summary: this cuDNN does not fit the framework, the CUDA version or the GPU
      fix:
        text: >-
          Use the version that the framework names, and take other copies off LD_LIBRARY_PATH. A new
          GPU needs a recent build.
    - summary: cuDNN does not support this input
      fix:
        text: >-
          Check its shape and data type, and make it contiguous. Run once on the CPU or with cuDNN
          off for a clearer message.
  sources:
    - https://github.com/NVIDIA/cudnn-frontend/blob/HEAD/docs/reference/faq.mdx
    - https://github.com/dotnet/TorchSharp/issues/886
  examples:
    - 'Unhandled exception at 0x00007FF9DC0F420D (cudnn64_8.dll) in dotnet.exe: Fatal program exit requested.'
    - log: 'RuntimeError: Expected mha_graph->execute(handle, variant_pack, workspace_ptr.get()).is_good() to be true, but got false.'
      says: 'attention'
  near_misses:
    - 'frob: cuDNN 9.1 is ready'

- id: guess-cublas-fails
  title: a call of cuBLAS seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])cublas
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the GPU is out of memory
      fix:
        text: Check nvidia-smi, and lower the batch size or stop other programs.
    - summary: an earlier kernel failed, or the matrices' shapes or types are wrong
      fix:
        text: >-
          Run with CUDA_LAUNCH_BLOCKING=1, or on the CPU, to see the first error. Check indices,
          dimensions and whether the GPU supports the data type.
    - summary: this cuBLAS does not fit the program or the GPU
      fix:
        text: >-
          Take other CUDA versions off LD_LIBRARY_PATH, and upgrade to a build whose CUDA knows the
          GPU.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/Common/helper_cuda.h
    - https://github.com/SpikeInterface/spikeinterface/issues/702
  examples:
    - 'sgemm in CUBLAS failed'
  near_misses:
    - 'frob: the OpenBLAS pass failed'

- id: guess-math-fails
  title: a call of a CUDA library seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])(?:cufft|curand|cusolver|cusparse|cutensor|cudss|custatevec|cuquantum|nvcomp\b|cutlass|amgx)|\bcuplan\b|\bplan \dd \w+ fft|\b(?:vk|cl)FFT|\bNPP_\w+|\bMAGMA\b(?!.*(?:gene|SNP|GWAS))|\bmagma_[a-z]+\(
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the library does not match the CUDA version, the driver or the GPU
      fix:
        text: >-
          Install or make a build for this GPU's architecture, with a CUDA that the driver supports.
          Keep other copies of the library off LD_LIBRARY_PATH.
    - summary: the GPU has too little memory for the workspace
      fix:
        text: Check nvidia-smi, and use a smaller problem or batch.
    - summary: it does not support these sizes or data types, or the input holds NaN
      fix:
        text: >-
          Check the arguments against the library's manual, and try a small case in single
          precision.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/Common/helper_cuda.h
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
    - https://github.com/NVIDIA/AMGX/issues/27
  examples:
    - 'AMGX ERROR: Error initializing amgx core.'
  near_misses:
    - 'frob: the FFTW pass failed'
    - 'Exception: MAGMA gene analysis failed'

- id: guess-image-fails
  title: decoding on the GPU seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])(?:nvjpeg|nvimgcodec|nvimagecodec|nvidia\.dali)|\bDALI\b(?!\s(?:bus|gateway|master|ballast|lamp|line))|\bNVCV_ERROR\w+
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: a file is damaged, or in a format that the GPU's decoder lacks
      fix:
        text: Find the file, and decode it on the CPU or convert it.
    - summary: the GPU is out of memory, or the package is for another CUDA
      fix:
        text: Lower the batch size and prefetch depth, and install the build for your CUDA version.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/Common/helper_cuda.h
  examples:
    - 'frob: the nvJPEG pass failed'
  near_misses:
    - 'frob: the libjpeg pass failed'
    - 'ERROR: DALI bus write failed on address 3'

- id: guess-jit-fails
  title: compiling a kernel at run time seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])(?:nvrtc|nvjitlink|nvvm|jitify|hiprtc)|\bPTX\b|\b(?:cubin|fatbin|libdevice)\b
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the HIP runtime of the version in the file's name is not installed
      when: line ~ '(?i)hiprtc\d*\.(?:dll|so)'
      fix:
        text: Install that HIP SDK or ROCm, and put its bin or lib folder on the search path.
    - summary: the toolkit is newer than the driver, which cannot read its PTX
      fix:
        text: >-
          Update the driver, or use a toolkit no newer than the CUDA version that nvidia-smi shows.
    - summary: the compiler library is too old for this GPU, or does not find CUDA's headers
      fix:
        text: >-
          Upgrade the program or framework to a build for a newer CUDA, and set CUDA_PATH to a full
          toolkit of that version.
    - summary: the kernel's source has an error, or the cache is stale
      fix:
        text: Read the compiler's log near this line, and clear the program's kernel cache.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
    - https://github.com/JuliaGPU/CUDA.jl/blob/HEAD/docs/src/installation/troubleshooting.md
    - https://github.com/FLAMEGPU/FLAMEGPU2/issues/1192
    - https://github.com/lshqqytiger/ZLUDA/issues/3
  examples:
    - 'JitifyCache.cu(422): Error compiling runtime agent function'
  near_misses:
    - 'frob: the PPTX did not open'

- id: guess-tensorrt-load
  title: the program seems unable to find the TensorRT that it needs
  rank: guess
  match:
    - (?i)(?<![a-z])(?:lib)?(?:nvinfer(?=[_.\d])|nvonnxparser)|\btensorrt(?= (?:librar|is not|not|install|version))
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

- id: guess-tensorrt-engine
  title: a TensorRT engine seems not to load
  rank: guess
  match:
    - (?i)deseriali[sz]|\bserialization|\bengine file|\bplan file|\bplugin ?(?:creator|registry)|\.(?:engine|plan|trt)\b
  needs: >-
    log.running and has(near('(?i)tensorrt|\btrt|nvinfer|CudaEngine')) and not line ~
    '(?i)\bbuild|creat(?:e|ing) '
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

- id: guess-tensorrt-fails
  title: TensorRT seems to reject the model or its input
  rank: guess
  match:
    - (?i)\btensorrt(?![_-]?llm)|\[TRT\]|\btrtexec\b|\bPolygraphyException\b|\b(?:onnx|torch)2trt\b|\bTRT\b|\bnvinfer1\b|(?-i:\bError Code \d+:\s(?:Internal|Misc|API Usage|Cuda|Myelin|Cask|Seriali)|\bUffParser|\b[Ee]ngine binding|\bModelImporter\.cpp)
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: this TensorRT does not support an operator or data type of the model
      fix:
        text: >-
          Use a newer TensorRT, export with another opset, and fold constants with polygraphy or
          onnxsim. trtexec --verbose names the layer; cast its inputs to one data type.
    - summary: an input's shape lies outside the optimisation profile, or is not set
      fix:
        text: >-
          Give each dynamic input minimum, best and maximum shapes, and set its shape before you
          run.
    - summary: the workspace is too small, or TensorRT does not fit the GPU or CUDA
      fix:
        text: >-
          Raise the workspace limit, free the GPU's memory, and rebuild the engine with a version
          made for this GPU.
  sources:
    - https://github.com/NVIDIA/TensorRT/blob/HEAD/include/NvInferRuntime.h
    - https://github.com/open-mmlab/mmdeploy/issues/757
    - https://github.com/NVIDIA/TensorRT/issues/3933
  examples:
    - '2022-07-18 11:34:14,224 - mmdeploy - ERROR - visualize tensorrt model failed.'
    - 'polygraphy.exception.exception.PolygraphyException: Invalid Engine. Please ensure the engine was built correctly'
  near_misses:
    - 'frob: the TensorBoard pass failed'
    - '[E] ModelImporter.cpp:780: Input is not a regular file: models'

- id: guess-deepstream
  title: a DeepStream pipeline seems to fail
  rank: guess
  match:
    - (?i)deepstream|(?<![a-z])(?:lib)?nvds|\b(?:gst-?)?(?:nvinfer(?:server)?|nvstreammux|nvtracker|nvvideoconvert|nvv4l2\w+|nveglglessink)\b|\bpyds\b|Backend has maxBatchSize
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: DeepStream does not fit the driver, CUDA or TensorRT, or its plugins did not load
      fix:
        text: >-
          Install the exact versions that this release names, or use its container. Delete
          ~/.cache/gstreamer-1.0 and run gst-inspect-1.0 on the element.
    - summary: the model's configuration or its engine is wrong
      fix:
        text: >-
          Check the paths in the config file, delete the engine so that it is rebuilt, and recompile
          a custom parser for this release.
    - summary: there is no display, or the source cannot be decoded
      fix:
        text: Use fakesink or a file sink, and test the stream by itself.
  sources:
    - https://github.com/NVIDIA-AI-IOT/deepstream_python_apps/blob/HEAD/FAQ.md
  examples:
    - 'frob: the nvstreammux pad failed'
  near_misses:
    - 'frob: the qtdemux pad failed'

- id: guess-optix
  title: OptiX seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])(?:lib)?(?:nv)?optix
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the driver is too old for this OptiX version
      fix:
        text: Update the NVIDIA driver, or use a release built with an older OptiX.
    - summary: the driver's OptiX library is missing, as in containers and WSL
      fix:
        text: >-
          Install the full driver, with libnvoptix. Start a container with
          NVIDIA_DRIVER_CAPABILITIES=all.
    - summary: the scene does not fit the GPU's memory, or the GPU is too old
      fix:
        text: Simplify the scene, or render with CUDA or the CPU.
  sources:
    - https://github.com/NVIDIA/optix-dev/blob/HEAD/include/optix_types.h
    - https://github.com/NVlabs/instant-ngp/issues/35
  examples:
    - 'Uncaught exception: Optix call ''optixInit()'' failed.'
  near_misses:
    - 'frob: the Embree pass failed'

- id: guess-rapids
  title: a RAPIDS library seems to fail
  rank: guess
  match:
    - '(?i)(?<![a-z])(?:lib)?(?:cudf|cuml|cugraph|cuvs|cuspatial|dask.cuda)(?![a-z])|\b(?:RMM|RAFT) (?:failure|error)|\brmm::|\bspark\.rapids\.\w|(?<=Retry)OOM\b'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the data does not fit the GPU's memory
      fix:
        text: >-
          Read fewer rows or columns at once, use smaller partitions, or turn on spilling or managed
          memory.
    - summary: the RAPIDS packages do not fit each other, the driver or the GPU
      fix:
        text: >-
          Install one RAPIDS release in a fresh environment, for a CUDA version that nvidia-smi
          allows. Recent releases need compute capability 7.0, or 7.5 with CUDA 13.
    - summary: the operation does not support this data type or size
      fix:
        text: Cast the columns, and keep each under 2^31 rows or characters.
  sources:
    - https://github.com/rapidsai/rmm/blob/HEAD/cpp/include/rmm/detail/error.hpp
  examples:
    - CUGRAPH failure at frob.cpp:3
  near_misses:
    - 'raft: failed to elect a leader'

- id: guess-storage
  title: GPUDirect Storage seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])(?:cufile|kvikio|nvidia[_-]fs)\b|\bcuFile[A-Z]\w+
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the nvidia-fs module is not loaded, or the file system does not support it
      fix:
        text: >-
          Run gdscheck -p and read cufile.log. Set allow_compat_mode in cufile.json to go through
          the CPU.
  sources:
    - https://github.com/NVIDIA/cloud-native-docs/blob/HEAD/gpu-operator/gpu-operator-rdma.rst
  examples:
    - 'frob: cuFileFrob failed'
  near_misses:
    - 'frob: fopen failed'

- id: guess-video-codec
  title: the GPU's video encoder or decoder seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])(?:nvenc|nvdec|ffnvcodec|(?:nv)?cuvid|nv_enc_|libnvidia-encode|nvh26[45]\w+|nvfbc|nvcodec)
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the frames reach the encoder without their GPU context
      when: >-
        if(line ~ 'hw_frames_ctx', 'yes', 'no')
      fix:
        text: >-
          Pass -hwaccel cuda -hwaccel_output_format cuda to a current FFmpeg, or upload the frames
          with hwupload_cuda.
    - summary: the encoder rejects a setting, such as a preset, profile or size
      when: line ~ '(?i)Invalid (?:argument|param)|INVALID_PARAM|_nvenc\b.*not supported'
      fix:
        text: >-
          Start from the default settings and a preset from p1 to p7, and add yours back one by one.
          Try -pix_fmt yuv420p, and follow any hint in the line.
    - summary: a container on the Jetson lacks the codec's device nodes
      when: line ~ '/dev/nvhost|NVMEDIA|NvMM'
      fix:
        text: Start it with --runtime nvidia, from an image for the same JetPack release.
    - summary: the program runs on a laptop's integrated GPU, or the driver is older than it needs
      when: line ~ 'nvEnc(?:Register|Initialize)\w+\(.*returned error'
      fix:
        text: >-
          Update the NVIDIA driver, and choose the NVIDIA GPU for the program in Windows' graphics
          settings.
    - summary: the driver is too old for the program, or its video libraries are missing
      fix:
        text: >-
          Update the driver, with its encode and decode packages. A container needs video in
          NVIDIA_DRIVER_CAPABILITIES.
    - summary: this GPU does not support the codec, pixel format or size
      fix:
        text: >-
          Check NVIDIA's support matrix, and try 8-bit yuv420p H.264. Some GPUs, such as the A100
          and most MX models, have no encoder.
    - summary: too many sessions are open, or the GPU's memory is full
      fix:
        text: Close other programs that record or stream.
    - summary: the machine has no NVIDIA GPU, and the program only tried this encoder
      when: has(near('Radeon|Intel\(R\)|Trying encoder'))
      fix:
        text: Choose another encoder, such as AMF, Quick Sync, VA-API or libx264.
  sources:
    - https://github.com/FFmpeg/nv-codec-headers/blob/HEAD/README
    - https://github.com/jellyfin/jellyfin/issues/7944
    - https://github.com/polygraphene/ALVR/issues/506
    - https://github.com/idavis/jetson-containers/issues/28
    - https://github.com/ikenainanodesu/SEI-Stamper/issues/5
  examples:
    - '[h264_nvenc @ 0x91ff40] Error setting option preset to value p4.'
    - log: '[av1_nvenc @ 0x55d0] AV1 High Profile not supported, required for 4:4:4 encoding'
      says: 'rejects a setting'
  near_misses:
    - 'frob: the libx264 pass failed'

- id: guess-video-filter
  title: FFmpeg's frames seem not to be where a GPU filter needs them
  rank: guess
  match:
    - (?i)\bhw(?:upload|download|map|accel)|_(?:cuda|npp)(?:_\d+)?(?=[ '])|AVHW(?:Device|Frames)Context|hardware (?:device|frames|accelerator)|transfer data to output frame|decoder surfaces
  needs: >-
    log.running and has(near('@ (?:0x|0000)[\da-f]+\]|Parsed_|ffmpeg')) and not line ~
    '(?i)vaapi|qsv|videotoolbox'
  follows: guess-[!g]*
  causes:
    - summary: filters for the CPU and for the GPU are chained without a transfer
      fix:
        text: >-
          Use -hwaccel cuda -hwaccel_output_format cuda, and put hwupload_cuda or
          hwdownload,format=nv12 between them. Plain hwupload needs -init_hw_device and
          -filter_hw_device.
    - summary: FFmpeg cannot reach the GPU, or was built without this filter
      fix:
        text: >-
          Check nvidia-smi and ffmpeg -filters. A container needs video in
          NVIDIA_DRIVER_CAPABILITIES.
    - summary: the GPU does not support this codec or pixel format
      fix:
        text: Convert to nv12 first, or decode on the CPU.
  sources:
    - https://github.com/keylase/nvidia-patch/issues/533
  examples:
    - '[hwmap @ 0x55d0] Failed to map frame: -38.'
  near_misses:
    - '[Parsed_overlay_2 @ 0x55d0] Can''t overlay yuva420p on p010le'

- id: guess-simulation
  title: the simulation's GPU code seems to fail
  rank: guess
  match:
    - '\bOpenMMException\b|\bexclusion count\b|\b(?:CUDA|GPU)(?=.*\b(?:atoms?|particles?|neighbou?r|PME|pairlist)\b)'
  needs: >-
    log.running and line ~ '(?i)cuda|gpu|opencl|(?:down|up)loading array|kernel|FFT|this device'
  follows: guess-[!g]*
  causes:
    - summary: the system blew up, which GPU code often reports as its own error
      fix:
        text: >-
          Minimise and equilibrate first, shorten the time step, and run a few steps on the CPU for
          a clearer message.
    - summary: the GPU is full, or the driver does not fit the build
      fix:
        text: >-
          Check nvidia-smi, and install a build for a CUDA version no newer than the one that it
          shows.
    - summary: the GPU code lacks this feature or precision
      fix:
        text: Turn the feature off, use single or mixed precision, or run on the CPU.
  sources:
    - https://github.com/openmm/openmm/blob/HEAD/platforms/cuda/src/CudaContext.cpp
  examples:
    - 'OpenMMException: Error downloading array energyBuffer: Invalid error code (700)'
  near_misses:
    - 'OpenMMException: Called setPositions() on a Context with the wrong number of positions'

- id: guess-kokkos
  title: Kokkos seems to fail on the GPU
  rank: guess
  match:
    - '\bKokkos(?:::\w+| ERROR)'
  needs: log.running and line ~ 'Cuda|HIP|SYCL|inaccessible'
  follows: guess-[!g]*
  causes:
    - summary: host code reads a view that lives on the GPU, or the reverse
      when: line ~ 'inaccessible'
      fix:
        text: >-
          Copy it with create_mirror_view and deep_copy, or move the loop into a parallel_for.
    - summary: a team or its scratch memory is too large for the GPU
      when: line ~ 'team|scratch'
      fix:
        text: Use Kokkos::AUTO for the team size, and ask for less scratch memory at level 0.
    - summary: the build is for another GPU, or a kernel faulted
      fix:
        text: >-
          Set the Kokkos_ARCH option of your GPU, and rebuild with
          Kokkos_ENABLE_DEBUG_BOUNDS_CHECK=ON to find a bad index.
  sources:
    - https://github.com/kokkos/kokkos/blob/HEAD/core/src/Cuda/Kokkos_Cuda_Parallel_Team.hpp
  examples:
    - 'Kokkos::View ERROR: attempt to access inaccessible memory space'
  near_misses:
    - 'Kokkos::OpenMP ERROR: too many threads'

- id: guess-renderer
  title: the renderer's GPU backend seems to fail
  rank: guess
  match:
    - '\bjit_(?:cuda|optix)_\w+|\bcuda_(?:ad_)?(?:rgb|spectral|mono)\w*'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: this release of Mitsuba and Dr.Jit does not suit the driver or the GPU
      fix:
        text: >-
          Upgrade mitsuba and drjit together. If it began with a new driver, go back to the last one
          that worked. An llvm variant runs on the CPU.
    - summary: the build lacks this variant
      when: line ~ 'variant'
      fix:
        text: Choose one from mitsuba.variants(), or enable it in mitsuba.conf and rebuild.
  sources:
    - https://github.com/mitsuba-renderer/mitsuba3/issues/685
    - https://github.com/mitsuba-renderer/mitsuba3/issues/803
  examples:
    - 'Critical Dr.Jit compiler failure: jit_cuda_compile(): compilation failed.'
  near_misses:
    - 'Critical Dr.Jit compiler failure: jit_llvm_compile(): compilation failed.'

- id: guess-texture
  title: a CUDA texture seems not to be created
  rank: guess
  match:
    - '(?i)\btexture (?:object|memory|reference)|\bcuda\w*Texture\w*|\bbindTexture'
  needs: log.running and (log.gpu_context or line ~ 'Texture object creation')
  follows: guess-[!g]*
  causes:
    - summary: the image or volume is empty, or larger than a texture may be
      fix:
        text: Check its size and type, and split or downscale it.
    - summary: the build has no code for this GPU, or the GPU is full
      fix:
        text: Rebuild for your GPU's compute capability, and check nvidia-smi.
  sources:
    - https://github.com/CERN/TIGRE/blob/HEAD/Common/CUDA/Siddon_projection.cu
  examples:
    - 'Ax:Siddon_projection Texture object creation fail'
  near_misses:
    - 'frob: cannot read texture wood.png'

- id: guess-basecaller
  title: Dorado's GPU kernels seem to fail
  rank: guess
  match:
    - '\bKoi\b'
  needs: log.running and line ~ '\[error\]'
  follows: guess-[!g]*
  causes:
    - summary: the chunk or batch size does not suit the model or the GPU
      fix:
        text: >-
          Leave the chunk size at its default, lower --batchsize, and update Dorado and the driver.
  sources:
    - https://github.com/nanoporetech/dorado/issues/1435
  examples:
    - '[error] Koi tiled path failed 1'
  near_misses:
    - '[error] Koinos path failed 1'

- id: guess-opencv-module
  title: one of OpenCV's CUDA modules seems to reject its input
  rank: guess
  match:
    - '(?i)error: \(-\d+|OpenCV(?:\(\S+\))? Error:'
  needs: line ~ 'modules[/\\]cud(?:a[a-z]+|ev)[/\\]|cuda4dnn|cuda_gpu_mat'
  causes:
    - summary: the GPU's decoder lacks this codec, chroma format or frame size
      when: line ~ 'cudacodec'
      fix:
        text: >-
          Check NVIDIA's support matrix, and convert the video to 8-bit 4:2:0, or read it with
          VideoCapture on the CPU.
    - summary: the driver's libnvcuvid is missing, or the SDK's stub is loaded instead
      when: line ~ 'cudacodec'
      fix:
        text: >-
          Give a container video in NVIDIA_DRIVER_CAPABILITIES, and keep stubs off LD_LIBRARY_PATH.
    - summary: the CUDA version of the function takes fewer types than the CPU's, or the image is empty
      fix:
        text: >-
          Read the condition. Convert the image to the type and number of channels that it names,
          and check that it was uploaded.
    - summary: this OpenCV does not fit the GPU, CUDA or cuDNN
      fix:
        text: Rebuild a current release with your GPU in CUDA_ARCH_BIN.
  sources:
    - https://github.com/opencv/opencv/issues/22374
    - https://github.com/opencv/opencv_contrib/issues/3411
  examples:
    - 'OpenCV(4.2.0) modules/cudacodec/src/video_decoder.cpp:101: error: (-210:Unsupported format or combination of formats) Video source is not supported by hardware video decoder in function ''create'''
  near_misses:
    - 'OpenCV(4.2.0) modules/videoio/src/cap_images.cpp:293: error: (-215:Assertion failed) !_filename.empty()'

- id: guess-video-buffer
  title: a hardware video buffer seems not to be usable
  rank: guess
  match:
    - '(?i)\bnvbuf(?:_utils|surf\w*|fer_\w+)|\bNVMM\b|\bNvDdk\w+|\bNVMAP_IOC\w+'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the program was built for another JetPack or DeepStream release
      fix:
        text: >-
          Rebuild it for the installed L4T version. For jetson-inference, configure with
          -DENABLE_NVMM=OFF.
    - summary: EGL cannot start, because DISPLAY is forwarded or wrong
      fix:
        text: Unset DISPLAY, or use the local screen. Start a container with --runtime nvidia.
    - summary: the frame's format or size does not suit the converter
      fix:
        text: >-
          Put nvvidconv or nvvideoconvert before the element, with even dimensions and NV12 or RGBA.
  sources:
    - https://github.com/dusty-nv/jetson-inference/issues/1493
    - https://github.com/dusty-nv/jetson-utils/issues/101
    - https://github.com/jocover/jetson-ffmpeg/issues/32
  examples:
    - 'nvbuf_utils: dmabuf_fd 1292 mapped entry NOT found'
  near_misses:
    - '[gstreamer] gstDecoder failed to retrieve next image buffer'

- id: guess-rust-binding
  title: a CUDA call of a Rust program seems to fail
  rank: guess
  match:
    - 'value: (?:\w+\()*(?:InvalidContext|NoDevice|InvalidPtx|NoBinaryForGpu|IllegalAddress|LaunchFailed|InvalidDevice|OutOfMemory|UnknownError)\b'
  needs: has(near('(?i)panicked at .*(?:cuda|icicle|cust\b|gpu)')) or line ~ 'Ptx|Gpu'
  follows: guess-[!g]*
  causes:
    - summary: no CUDA context is current in this thread
      when: line ~ 'Context'
      fix:
        text: >-
          Create the context before any other call, keep it alive, and make it current in each
          thread.
    - summary: the driver is missing or old, or the kernels were built for another GPU
      fix:
        text: >-
          Check nvidia-smi. Run cargo clean, and rebuild with a toolkit no newer than the CUDA
          version that it shows.
    - summary: the GPU is out of memory, or a kernel faulted
      fix:
        text: Use a smaller input, and run under compute-sanitizer.
  sources:
    - https://github.com/zkonduit/ezkl/issues/882
  examples:
    - |
      thread 'main' panicked at src/icicle.rs:76:50:
      called `Result::unwrap()` on an `Err` value: InvalidContext
  near_misses:
    - |
      thread 'main' panicked at src/audio.rs:76:50:
      called `Result::unwrap()` on an `Err` value: NoDevice

- id: guess-status-name
  title: a binding seems to report CUDA error {number}, {cuda_error(number).message}
  rank: guess
  match:
    - '\b(?:Error)?(?<name>(?:Invalid|Illegal|Launch|Misaligned|Unsupported|Insufficient|NoDevice|NoKernel|OutOfMemory|NoBinary|NotInitialized|Deinitialized)[A-Za-z]*)\b'
  needs: >-
    log.running and has(number) and (line ~ '(?i)cuda|\bgpu\b' or has(near('CudaException'))) and not line ~ 'GL::|wgpu'
  let:
    number: >-
      first(cuda_error(join('cudaError', name)).number, if(name == 'InvalidHandle', 400),
      if(name == 'InvalidContext', 201), if(name ~ '^Not', 3), if(name ~ '^De', 4),
      if(name == 'OutOfMemory', 2), if(name == 'NoBinaryForGPU', 209), if(name == 'LaunchFailed', 719))
  causes:
    - summary: '{cuda_error(number).meaning}'
      fix:
        text: '{cuda_error(number).advice}'
  sources:
    - https://github.com/gorgonia/gorgonia/issues/376
    - https://github.com/kunzmi/ImageStackAlignator/issues/20
  examples:
    - 'panic: Failed to load module "sigmoid64" data for Device GPU(0) context 475055283029: InvalidPtx'
    - 'ManagedCuda.CudaException: ''ErrorInvalidHandle: This indicates that a resource handle was not valid.'''
  near_misses:
    - 'panic: cannot open the socket: InvalidValue'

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

- id: guess-gxf
  title: a graph of Isaac ROS or Holoscan seems not to start
  rank: guess
  match:
    - '\bGXF_(?!SUCCESS)[A-Z_]{5,}\b|\[Nitros(?:Node|Context|Publisher)\]'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: one component failed, and said why further up
      fix:
        text: Look for the first ERROR line of the log; GXF_FAILURE only passes it on.
    - summary: the GPU's libraries cannot start in this session
      fix:
        text: >-
          Unset DISPLAY when X11 is forwarded over SSH, and use the driver or JetPack that this
          release names.
    - summary: packages of two releases are mixed
      fix:
        text: >-
          Bring all to one release, run git lfs pull, and rebuild with clean build and install
          folders.
  sources:
    - https://github.com/NVIDIA-ISAAC-ROS/isaac_ros_image_pipeline/issues/44
    - https://github.com/NVIDIA-ISAAC-ROS/isaac_ros_compression/issues/7
  examples:
    - '[ERROR] [1715867988.552110679] [encoder]: [NitrosNode] runGraphAsync Error: GXF_FAILURE'
  near_misses:
    - '[INFO] [1744146074.536387884] [resize_node]: [NitrosNode] Initializing NitrosNode'

- id: guess-ollama-runner
  title: Ollama's runner crashed, and did not say why
  rank: guess
  match:
    - '(?:llama runner|llama-server) process (?:has terminated|no longer running): (?:exit status (?!0xc000001d)|signal: (?:abort|segm)|\d|-1)'
  needs: log.running and has(near('(?i)cuda|rocm|vram'))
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

- id: guess-dependent-library-load
  title: a library that is built on CUDA seems not to be found
  rank: guess
  match:
    - '\blib(?:cue_ops|amgxsh|sl_zed|popsift|nvvpi|nvcv_\w+|cudla|rmm|warp(?:ctc|rnnt)|myplugins|transformer_engine|thunder[sg][vb]m)\.so'
  needs: log.unloadable
  causes:
    - summary: its folder is not on the library search path
      fix:
        text: >-
          Find the file, and add its folder to LD_LIBRARY_PATH, or run ldconfig after you install
          it.
    - summary: the package that holds it is not built or installed, or is of another release
      fix:
        text: >-
          Build or install it for your CUDA version, in the release that the program was built
          against. On a Jetson, start containers with --runtime nvidia.
  sources:
    - https://github.com/Xtra-Computing/thundersvm/issues/256
  examples:
    - 'ImportError: librmm.so: cannot open shared object file: No such file or directory'
  near_misses:
    - 'ImportError: libgeos.so: cannot open shared object file: No such file or directory'
