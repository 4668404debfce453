# OpenCV's cuda modules and its DNN backend.

- id: opencv-dnn-on-cpu
  title: OpenCV's DNN module has no CUDA backend, so it runs on the CPU
  severity: warning
  match:
    - DNN module was not built with CUDA backend
  causes:
    - summary: OpenCV from pip, conda or the distribution is built without CUDA
      fix:
        text: >-
          Ignore this if the CPU will do. Build OpenCV with opencv_contrib and -DWITH_CUDA=ON
          -DWITH_CUDNN=ON -DOPENCV_DNN_CUDA=ON. CMake's summary must say YES for both CUDA and
          cuDNN.
    - summary: a pip package of OpenCV hides your own build
      fix:
        text: See which copy is imported, and uninstall opencv-python and its variants.
        commands:
          - python -c "import cv2; print(cv2.__file__, cv2.cuda.getCudaEnabledDeviceCount())"
  sources:
    - OpenCV 4.6.0 libopencv_dnn.so
    - https://github.com/opencv/opencv/issues/15858
  examples:
    - '[ WARN:0@9.371] global net_impl.cpp:178 setUpNet DNN module was not built with CUDA backend; switching to CPU'
  near_misses:
    - '--   NVIDIA CUDA:                   YES (ver 12.4, CUFFT CUBLAS)'

- id: opencv-without-cuda
  title: this OpenCV was built without the CUDA function that was called
  match:
    - The library is compiled without (?:CUDA|GPU) support
    - CUDA support is not enabled in this OpenCV build
    - disabled for current build or platform\)? in (?:function '?)?throw_no_cuda
    - module 'cv2(?:\.cv2)?\.cuda' has no attribute '\w+
    - module 'cv2(?:\.cv2|\.dnn)?' has no attribute '(?:cuda\w*|DNN_\w+_CUDA\w*)'
    - 'preferableBackend != DNN_BACKEND_CUDA \|\| IS_DNN_CUDA_TARGET'
    - 'preferableBackend != DNN_BACKEND_OPENCV \|\| preferableTarget == DNN_TARGET_CPU'
    - 'opencv2/(?:cuda\w+|gpu/gpu)\.hpp(?:\W{1,3}: No such file|: (?=[^\s\d]))'
  let:
    video: has(near('cudacodec|video_(?:reader|writer)|createVideo(?:Reader|Writer)'))
  causes:
    - summary: OpenCV from pip, conda or the distribution is built without CUDA
      fix:
        text: >-
          Build OpenCV with -DWITH_CUDA=ON and OPENCV_EXTRA_MODULES_PATH set to opencv_contrib's
          modules, plus -DOPENCV_DNN_CUDA=ON for networks. Uninstall opencv-python, which would hide
          that build. Or use the CPU functions.
    - summary: cudacodec needs NVIDIA's Video Codec SDK when OpenCV is built
      when: if(video and line ~ 'current build', 'yes', if(not video, 'no'))
      fix:
        text: >-
          Copy the SDK's headers into the toolkit's include folder, and configure with
          -DWITH_NVCUVID=ON -DWITH_NVCUVENC=ON until the summary lists both.
    - summary: the DNN backend is CUDA, and the target is not
      when: if(not line ~ 'IS_DNN_CUDA_TARGET', 'no')
      fix:
        text: Also call setPreferableTarget(cv2.dnn.DNN_TARGET_CUDA).
    - summary: OpenCV 3 replaced the gpu module
      when: line ~ 'gpu/gpu'
      fix:
        text: Include the opencv2/cuda*.hpp headers and use cv::cuda, or build with OpenCV 2.4.
  sources:
    - OpenCV 4.6.0 libopencv_core.so
    - https://github.com/opencv/opencv/issues/17582
    - https://github.com/opencv/opencv/issues/21726
    - https://github.com/opencv/opencv/issues/17372
  examples:
    - 'error: (-216:No CUDA support) The library is compiled without CUDA support in function ''throw_no_cuda'''
    - 'error: (-213) CUDA support is not enabled in this OpenCV build (missing HAVE_CUDA)'
    - The called functionality is disabled for current build or platform in function 'throw_no_cuda'
    - 'AttributeError: module ''cv2.cuda'' has no attribute ''resize'''
    - 'AttributeError: module ''cv2'' has no attribute ''cudacodec'''
    - 'error: (-215:Assertion failed) preferableBackend != DNN_BACKEND_CUDA || IS_DNN_CUDA_TARGET(preferableTarget)'
    - 'a.cpp:3:10: fatal error: opencv2/cudaarithm.hpp: No such file or directory'
    - 'OpenCV(4.5.0) Error: The function/feature is not implemented (The called functionality is disabled for current build or platform) in throw_no_cuda, file private.cuda.hpp, line 112'
    - 'a.cpp:13:34: fatal error: opencv2/cudaarithm.hpp: 没有那个文件或目录'
    - 'error: (-215:Assertion failed) preferableBackend != DNN_BACKEND_OPENCV || preferableTarget == DNN_TARGET_CPU || preferableTarget == DNN_TARGET_OPENCL'
  near_misses:
    - 'AttributeError: module ''cv2'' has no attribute ''aruco'''

- id: opencv-configure-cuda
  title: OpenCV's CMake options do not allow a CUDA build
  match:
    - OpenCV requires enabled 'cudev' module
    - CUDA backend for DNN module requires CC 5\.3 or higher
  causes:
    - summary: the CUDA modules are in opencv_contrib
      when: line ~ 'cudev'
      fix:
        text: >-
          Get opencv_contrib of the same version, and pass
          -DOPENCV_EXTRA_MODULES_PATH=opencv_contrib/modules. A BUILD_LIST must name cudev.
    - summary: CUDA_ARCH_BIN lists GPUs that this release's DNN backend does not support
      when: line ~ 'CC 5'
      fix:
        text: Set CUDA_ARCH_BIN to your GPU's compute capability alone. Below 5.3, use OpenCV 4.3 or later.
  sources:
    - https://github.com/opencv/opencv/issues/14205
    - https://github.com/opencv/opencv/issues/15930
  examples:
    - 'CUDA: OpenCV requires enabled ''cudev'' module from ''opencv_contrib'''
    - CUDA backend for DNN module requires CC 5.3 or higher.  Please remove
  near_misses:
    - '--     cuDNN:                       YES (ver 8.9.7)'

- id: opencv-gpu-call
  title: a CUDA call in OpenCV failed with "{cuda_error(code).message}"
  rank: symptom
  match:
    - Gpu API call(?:\) | \()(?<code>%{cuda_error.message})
  # The other messages name CUDA clearly enough for the general rules.
  where: has(cuda_error(code).generic)
  causes:
    - summary: a GpuMat is empty, or is a region whose start is not aligned for a texture
      when: if(line ~ 'bindTexture|createTexture', 'yes', 'no')
      fix:
        text: >-
          Check that the image was read and uploaded, and clone() a region of interest before you
          pass it.
    - summary: the images do not fit, or GpuMat objects pile up in a loop
      when: cuda_error(code).number == 2
      fix:
        text: Reuse or release them, work on smaller images, and check nvidia-smi for other processes.
    - summary: '{cuda_error(code).meaning}'
      when: cuda_error(code).number != 2
      fix:
        text: '{cuda_error(code).advice}'
    - summary: OpenCV was built for another GPU
      when: if(cuda_error(code).number == 2, 'no')
      fix:
        text: Rebuild it with CUDA_ARCH_BIN set to this GPU's compute capability.
  sources:
    - https://github.com/bytedeco/javacv/issues/1788
    - https://github.com/fixstars/libSGM/issues/30
    - https://github.com/jaredraycoleman/lane_detection/issues/1
  examples:
    - log: 'gpu_mat.cu:116: error: (-217:Gpu API call) out of memory in function ''allocate'''
      says: GpuMat
    - 'OpenCV Error: Gpu API call (unknown error) in allocate, file gpu_mat.cu, line 116'
    - log: 'OpenCV Error: Gpu API call (invalid argument) in bindTexture, file common.hpp, line 102'
      says: 'aligned'
  near_misses:
    - 'error: (-4:Insufficient memory) Failed to allocate 6220800 bytes in function ''OutOfMemoryError'''

- id: opencv-matrix-misplaced
  title: an OpenCV function was given a matrix in the wrong memory
  match:
    - You should explicitly call download method for (?:cuda|gpu)::GpuMat object
    - getGpuMat is available only for (?:cuda|gpu)::GpuMat
    - Expected Ptr<cv::cuda::GpuMat> for argument
  causes:
    - summary: cuda functions take a GpuMat, and all others a Mat or a NumPy array
      fix:
        text: Call upload() before the cuda function, and download() before any other.
  sources:
    - https://github.com/opencv/opencv/issues/6349
    - opencv-python-headless 5.1.0 cv2/cv2.abi3.so
  examples:
    - 'error: (-213) You should explicitly call download method for cuda::GpuMat object in function getMat_'
    - 'error: (-213) getGpuMat is available only for cuda::GpuMat and cuda::HostMem'
    - '>  - Expected Ptr<cv::cuda::GpuMat> for argument ''src'''
  near_misses:
    - '>  - Expected Ptr<cv::UMat> for argument ''src'''

- id: opencv-video-source
  title: OpenCV's GPU video reader cannot open the file or stream
  refines:
    cuda-error: line ~ 'CuvidVideoSource' and cuda_error(code).number == 301
  causes:
    - summary: OpenCV's FFmpeg backend is missing, and NVIDIA's own reader takes only local files
      fix:
        text: >-
          Check that cv2.getBuildInformation() says YES for FFMPEG, and rebuild with it if not. On
          Windows, the opencv_videoio_ffmpeg DLL must lie beside the program or on PATH.
    - summary: the path or address is wrong
      fix:
        text: Try it with cv2.VideoCapture or ffprobe.
  sources:
    - https://github.com/opencv/opencv/issues/23519
  examples:
    - 'OpenCV Error: Gpu API call (CUDA_ERROR_FILE_NOT_FOUND [Code = 301]) in CuvidVideoSource, file cuvid_video_source.cpp, line 66'
  near_misses:
    - 'cuModuleLoad failed: CUDA_ERROR_FILE_NOT_FOUND'
