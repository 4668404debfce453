# Building OpenCV's CUDA modules, and linking with them.

- id: opencv-toolkit-too-new
  title: OpenCV's CUDA modules do not compile with this toolkit
  match:
    - 'no instance of overloaded function "cv::cudev::'
    - 'cuda4dnn[^\n]{0,120}?error(?: C\d+)?: [^\n]{0,30}?(?:ambiguous overload for|overloaded functions have similar)'
    - 'cudev[^\n]{0,120}?error: (?:"cuda" is ambiguous|incomplete type|\w+ is not a template)'
  causes:
    - summary: this OpenCV release is older than the CUDA toolkit
      fix:
        text: >-
          Build a newer release, with opencv and opencv_contrib at the same tag, or use an older
          toolkit. CUDA 12.2 needs OpenCV 4.9, and CUDA 12.4 needs 4.10.
  sources:
    - https://github.com/opencv/opencv_contrib/issues/3728
    - https://github.com/opencv/opencv_contrib/pull/3744
    - https://github.com/opencv/opencv/pull/23037
  examples:
    - 'reduce.hpp(385): error: no instance of overloaded function "cv::cudev::blockReduce" matches the argument list'
    - 'cuda4dnn/primitives/normalize_bbox.hpp:114:24: error: ambiguous overload for ''operator!='''
    - 'modules/cudev/test/test_cvt.cu(104): error: "cuda" is ambiguous'
  near_misses:
    - 'a.cu(3): error: no instance of overloaded function "cv::resize" matches the argument list'

- id: opencv-cudart-target
  title: the linker cannot find opencv_dep_cudart
  match:
    - cannot find -lopencv_dep_cudart
  causes:
    - summary: an old OpenCV's CMake files define that name only for the shared CUDA runtime
      fix:
        text: >-
          Configure with -DCUDA_USE_STATIC_CUDA_RUNTIME=OFF in a clean build folder, or upgrade
          OpenCV.
  sources:
    - https://github.com/opencv/opencv/issues/6542
    - https://github.com/Celebrandil/CudaSift/issues/9
  examples:
    - '/usr/bin/ld: cannot find -lopencv_dep_cudart'
  near_misses:
    - '/usr/bin/ld: cannot find -lopencv_core'

- id: opencv-cuda-not-linked
  title: the link lacks OpenCV's CUDA modules
  match:
    - 'undefined reference to ?\W{1,3}cv::(?:cuda|gpu|cudacodec)::'
    - 'LNK20\d\d.{1,200}?__cdecl cv::(?:cuda|gpu)::'
    - cannot find -lopencv_(?:cuda|gpu)\w*
  causes:
    - summary: the module's library is not on the link line
      fix:
        text: >-
          Link all of OpenCV_LIBS, or add the module, such as opencv_cudaarithm or
          opencv_cudaimgproc (opencv_gpu in OpenCV 2).
    - like: opencv-without-cuda
      summary: the OpenCV that is linked was built without CUDA, or is not the one of the headers
  sources:
    - https://github.com/openalpr/openalpr/issues/438
    - https://github.com/mdaiter/openMVG/issues/3
  examples:
    - 'a.so: undefined reference to `cv::cuda::Stream::waitForCompletion()'''
    - 'a.obj : error LNK2019: unresolved external symbol "int __cdecl cv::cuda::getCudaEnabledDeviceCount(void)"'
    - '/usr/bin/ld: cannot find -lopencv_cudaarithm'
  near_misses:
    - 'a.so: undefined reference to `cv::String::deallocate()'''

- id: opencv-headers-lack-cuda
  title: OpenCV's headers lack the CUDA name that the code uses
  match:
    - 'DNN_(?:BACKEND|TARGET)_CUDA\w*\W{1,4}:? (?:is not a member|was not declared|undeclared)'
    - '\b(?:cuda|gpu)\W{1,4} in namespace \W{1,4}cv\W{1,4} does not name'
  causes:
    - summary: the CUDA backend for networks came with OpenCV 4.2
      when: line ~ 'DNN_'
      fix:
        text: >-
          Build OpenCV 4.2 or later with -DWITH_CUDA=ON -DOPENCV_DNN_CUDA=ON, and point OpenCV_DIR
          at it.
    - summary: the header is not included, or the code is for another OpenCV version
      when: not line ~ 'DNN_'
      fix:
        text: >-
          Include opencv2/core/cuda.hpp, from an OpenCV built with CUDA. cv::gpu became cv::cuda in
          OpenCV 3.
  sources:
    - https://github.com/spmallick/learnopencv/issues/573
    - https://github.com/stephanecharette/DarkHelp/issues/13
  examples:
    - 'DarkHelp.cpp:169:44: error: ‘DNN_BACKEND_CUDA’ is not a member of ‘cv::dnn’'
    - 'a.cpp:10:3: error: ''cuda'' in namespace ''cv'' does not name a type'
  near_misses:
    - 'a.cpp:169:44: error: ‘DNN_BACKEND_HALIDE’ is not a member of ‘cv::dnn’'
