# Errors of nvcc that no other rule knows, told apart by the file in which they arise.
# nvcc writes "file(9): error: ", as among host compilers only Intel's classic one does.

- id: torch-headers-rejected
  title: the compiler fails inside PyTorch's own headers
  rank: vague
  match:
    - '(?=torch\w*[\\/]+(?:(?:lib[\\/]+)?include|c10|aten)[\\/])\S{1,160}\(\d+\): error ?:.{0,100}'
    - '(?=torch/include/)\S{1,160}:\d+:\d+: error: (?!#).{0,100}'
  needs: log.gpu_context or line ~ '\(\d+\). error|(?:cloneable|boxing)\.h:'
  causes:
    - summary: the macro small of windows.h collides with a name in PyTorch's header
      when: if(line ~ 'CUDACachingAllocator.*invalid combination of type', 'yes', 'no')
      fix:
        text: 'Define WIN32_LEAN_AND_MEAN, or add #undef small after windows.h is included.'
    - summary: nvcc with MSVC rejects some constexpr members in this PyTorch's headers
      when: line ~ 'may not be initialized|in-class initializer|cast\.h\('
      fix:
        text: >-
          Upgrade PyTorch, or include ATen/ATen.h in place of torch/extension.h in the .cu files.
          As a stopgap, edit the named header: change constexpr to const, and in pybind11's cast.h
          return *((type*)this->value).
    - summary: this mix of PyTorch, CUDA toolkit and host compiler versions does not compile
      fix:
        text: >-
          Use the toolkit that matches torch.version.cuda, and a gcc or Visual Studio version that
          both support, selected with CC and CXX. If they already agree, try another gcc, or a newer
          or older PyTorch. Then delete the build folder. A prebuilt wheel of {log.extension|the
          extension} avoids the build.
    - summary: the extension sets an older C++ standard than this PyTorch needs
      fix:
        text: >-
          Remove its -std flag from setup.py, or raise it; PyTorch needs C++17 from 2.1, and its
          current releases C++20, which takes CUDA 12 or later.
  sources:
    - https://github.com/pytorch/pytorch/issues/27958
    - https://github.com/meder411/MappedConvolutions/issues/2
    - https://github.com/rusty1s/pytorch_scatter/issues/175
  examples:
    - log: 'torch/include\torch/csrc/jit/argument_spec.h(161): error: member "torch::jit::ArgumentSpecCreator::DEPTH_LIMIT" may not be initialized'
      says: constexpr
    - 'torch/include/torch/csrc/api/include/torch/nn/cloneable.h:68:61: error: invalid static_cast from type'
    - 'D:/source/pytorch\c10/util/ArrayRef.h(144): error: variable in constexpr function does not have automatic storage duration'
  near_misses:
    - 'torch/include/c10/util/Half.h(9): warning: statement is unreachable'

- id: library-headers-rejected
  title: nvcc fails inside the headers of {library}
  rank: vague
  match:
    - '(?=(?<library>boost|Eigen|eigen|fmt|spdlog|absl|protobuf|nlohmann|pybind11|glm|glog|opencv|pcl|tbb|tensorflow)\d?[\\/])\b\S{1,160}(?<!\.cu)\(\d+\): error ?:.{0,100}'
    - '(?<library>boost)/\S{1,80}: error: \W{1,4}noinline\W{1,4} was not declared'
  needs: >-
    not has(near('compilation aborted for|\bicp?c\b')) and
    not log.test_expectation
  causes:
    - summary: nvcc cannot evaluate the assert in Abseil's string_view
      when: line ~ 'constexpr function return is non-constant'
      fix:
        text: Add -DNDEBUG to the nvcc command.
    - summary: arithmetic on half values is missing for the target architecture, or defined twice
      when: line ~ '(?i)eigen' and line ~ 'more than one (?:operator|conversion)|half'
      fix:
        text: >-
          Build for your GPU's architecture alone, sm_53 or later. Use the Eigen that the project
          bundles, or update it to 3.4.
    - summary: this version of {library} and this nvcc do not work together
      fix:
        text: >-
          Update {library}, or use the version that the project bundles or names. Otherwise try a
          newer CUDA toolkit, and pass nvcc the same -std as the C++ compiler.
    - summary: a .cu file includes host code that it does not need
      fix:
        text: Move the code that uses {library} into a .cpp file, which nvcc does not parse.
  sources:
    - https://github.com/AngusG/tensorflow-xnor-bnn/issues/10
    - https://github.com/NVlabs/instant-ngp/issues/1064
    - https://github.com/milakov/nnForge/issues/1
    - https://github.com/fmtlib/fmt/pull/1521
  examples:
    - log: 'absl/strings/string_view.h(496): error: constexpr function return is non-constant'
      says: assert
    - log: 'eigen\src/Core/products/GeneralMatrixVector.h(510): error : more than one operator "+=" matches these operands:'
      says: half
    - '/usr/include/boost/assert.hpp:102:47: error: ‘noinline’ was not declared in this scope'
  near_misses:
    - 'boost/config.hpp(9): error C2143: syntax error'
    - |
      boost/config.hpp(9): error: expected a ";"
      compilation aborted for a.cpp (code 2)
    - '/src/opencv/a.cu(9): error: identifier "x" is undefined'
    - 'C:\opencv\modules\dnn\test\test_common.impl.hpp(145): error: Value of: matched'

- id: toolkit-headers-rejected
  title: the compiler fails inside CUDA's own headers
  rank: vague
  match:
    - '(?=(?:(?:local|opt)/cuda[\d.-]*|(?i:cuda)[\\/]+v[\d.]+|targets/\w+-linux)[\\/]+include[\\/]|(?:thrust|cub|cutlass|cute)[\\/])\b\S{1,200}\(\d+\): error ?(?:C(?!1189)\d{4}|#[\w-]+)?:.{0,100}'
    - '(?=(?:(?:local|opt)/cuda[\d.-]*|targets/\w+-linux)/include/|include/(?:thrust|cub)/)\S{1,200}:\d+: error: (?!#).{0,100}'
    - '(?<![\w.-])(?=cuda_(?:fp\d+|bf16|runtime\w*)\.h)[\w.]+(?:\(\d+\): error ?:|:\d+:\d+: error:) (?!#).{0,100}'
    - 'cuda_runtime\.h:\d+:\d+: fatal error: host_config\.h'
    - '(?=(?:cutlass|cute)/)\b\S{1,200}", line \d+: error: .{0,100}'
  causes:
    - summary: MSVC's security checks make a deprecated C function an error
      when: if(line ~ 'error C4996', 'yes', 'no')
      fix:
        text: >-
          Define _CRT_SECURE_NO_WARNINGS, or turn off SDL checks (/sdl-) for that file.
    - summary: this version of MSVC cannot compile CUTLASS's templates
      when: if(line ~ '(?:cute|cutlass)[/\\].*error C2(?!039)', 'yes', 'no')
      fix:
        text: >-
          Update Visual Studio and the project's CUTLASS, and pass /Zc:__cplusplus and /permissive-.
          Or build under WSL.
    - summary: the project carries its own copy of CUB or Thrust, which clashes with the toolkit's
      when: >-
        if(line ~ '(?:cub|thrust)[/\\].*(?:already been (?:defined|declared)|redefinition of|redeclaration)', 'yes', 'no')
      fix:
        text: >-
          Update the project, or take its bundled copy off the include path. Or build with the older
          CUDA that it names.
    - summary: MSVC reports an old C++ standard, so CUTLASS leaves its C++17 parts out
      when: if(line ~ 'C2039.*cutlass::platform|\\cutlass.*must have a constant value', 'yes', 'no')
      fix:
        text: >-
          Pass /Zc:__cplusplus to MSVC, and -Xcompiler /Zc:__cplusplus to nvcc. For flash-attn, set
          DISTUTILS_USE_SDK=1, which adds it.
    - summary: nvcc does not support clang's libc++ here
      when: if(line ~ 'libc\+\+ is not supported', 'yes', 'no')
      fix:
        text: Remove -stdlib=libc++ from the CUDA files' flags, and build with libstdc++.
    - summary: a file includes both HIP's and CUDA's headers, or defines CUDA's types itself
      when: if(line ~ '(?:vector_types|cuda_fp16)\.h.*(?:conflict|redefinition)', 'yes', 'no')
      fix:
        text: >-
          Include only one of them: in a HIP port, remove leftovers such as
          device_launch_parameters.h. Rename types of your own that are called float2, int3 or half.
    - summary: the project makes warnings errors, and CUDA's headers raise one
      when: if(line ~ '\[-Werror=|will be done before that of', 'yes', 'no')
      fix:
        text: >-
          Pass the toolkit's include folder with -isystem, or remove -Werror.
    - summary: a macro of windows.h, such as small, min or max, collides with a name in the header
      when: log.on_windows and line ~ 'dispatch_segmented_sort|invalid combination of type|illegal token on right'
      fix:
        text: >-
          Include Thrust and CUB before windows.h, or define WIN32_LEAN_AND_MEAN and NOMINMAX and
          #undef small. A newer CUDA toolkit avoids the name small.
    - summary: the distribution's toolkit in /usr/include is mixed with another
      when: line ~ '/usr/include/cuda' and line ~ 'redeclar|redefin|already'
      fix:
        text: >-
          Use one of them for both nvcc and the headers: set CUDA_HOME and PATH to it, and drop
          -I/usr/include. Or remove nvidia-cuda-toolkit, checking what else that removes.
    - summary: a file that the host compiler builds includes headers that only nvcc can compile
      when: line ~ '(?:\.cuh|thrust/system/cuda\S*|crt/\S*):\d+:\d+'
      fix:
        text: Rename the including file to .cu, or keep the include out of .cpp files.
    - summary: >-
        the code was written for another version of the toolkit, or of its Thrust, CUB or CUTLASS
      fix:
        text: >-
          Update the project and its submodules, or build with the CUDA version that it names. In
          your own code, follow the "instantiation of" lines to the call that passes a wrong type.
    - summary: headers of two versions are mixed, or the host compiler is too new for this toolkit
      fix:
        text: >-
          Keep one toolkit on the include path, with no copy from /usr/include, conda or the
          project before it. Select a supported compiler with -ccbin, and pass -std=c++17.
  sources:
    - https://github.com/flatironinstitute/finufft/issues/574
    - https://github.com/NVIDIA/cub/issues/103
    - https://github.com/sandialabs/omega_h/issues/366
    - https://github.com/open-mmlab/mmdetection/issues/887
    - https://github.com/jwyang/faster-rcnn.pytorch/issues/400
    - https://github.com/Xtra-Computing/thundersvm/issues/275
    - https://github.com/ROCm/HIPIFY/issues/1630
    - https://github.com/3dem/relion/issues/939
    - https://github.com/Dao-AILab/flash-attention/pull/1932
    - https://github.com/nunchux-ai/nunchaku/issues/54
  examples:
    - '/usr/local/cuda/include/thrust/system/cuda/detail/core/util.h(225): error: incomplete type is not allowed'
    - log: '/usr/local/cuda/include/cub/util_device.cuh:160:5: error: expected unqualified-id'
      says: only nvcc
    - '/usr/include/cuda_fp16.h(90): error: invalid redeclaration of type name "__half2"'
    - 'targets/x86_64-linux/include/crt/host_defines.h:86: error: "__forceinline__" redefined [-Werror]'
    - 'include/cuda_runtime.h:78:25: fatal error: host_config.h: No such file or directory'
    - log: |
        /usr/local/cuda/include/cub/util_debug.cuh(184): error: function "cub::Debug" has already been defined
      says: 'own copy'
    - '"/src/include/cute/swizzle.hpp", line 235: error: static assertion failed'
  near_misses:
    - '/usr/local/cuda/include/cuda_fp16.h(9): warning: statement is unreachable'
    - '/home/user/cuda/include/util.h(9): error: identifier "x" is undefined'

- id: cuda-source-rejected
  title: the compiler rejects the way a file uses a GPU library
  rank: vague
  match:
    - '(?:\.cuh?|cudnn\w*\.h(?:pp)?)\(\d+\): error ?(?:#[\w-]+)?:'
    - 'cudnn\.hpp:\d+:\d+: error:'
  # An error that names nothing of a GPU library is a mistake in the program.
  where: >-
    line ~ 'cudnn\w*\.\w+[(:]|: error.*(?:\b(?:at|c10|torch|thrust|cub|cuda|cutlass|cute|Eigen|cooperative_groups|nvinfer1|tensorflow)::|"(?:cuda|cublas|cusparse|cufft|nccl|TH)[A-Z]|"(?:aoti_|AT_|C10_|TORCH_)|__half|__nv_)'
  causes:
    - summary: CUDA 9 made the bits of __half private
      when: if(line ~ '"__half" has no member "x"', 'yes', 'no')
      fix:
        text: >-
          Convert it to __half_raw, which has x, or build with CUDA 8.
    - summary: the allocation gets the pointer itself, not its address
      when: >-
        if(line ~ 'overloaded function "cudaMalloc(?:Host|Managed)?"' and not has(near('argument types are: \([^,]*\*\*')), 'yes', 'no')
      fix:
        text: >-
          Pass the address, as in cudaMalloc(&pointer, bytes).
    - summary: the operation was written for another version of TensorFlow, often 1.x
      when: line ~ 'tensorflow::'
      fix:
        text: >-
          Install the TensorFlow version that the project names, or use a port of the project.
          TensorFlow 2.10 and later also need -std=c++17.
    - summary: the code was written for another major version of cuDNN
      when: line ~ '(?i)cudnn'
      fix:
        text: >-
          Install the cuDNN version that the project names, take its cuDNN files from a newer
          release, or build without cuDNN (USE_CUDNN off in Caffe).
    - summary: >-
        if the code builds for others, it was written for another version of CUDA or of
        {log.gpu_library|that library}
      fix:
        text: >-
          Compare nvcc --version and the library's version with the project's README. Update the
          project and its submodules, or install the versions that it names, and build from clean.
    - summary: the call passes a wrong type, or lacks an include
      fix:
        text: Mend the first error only, since later ones often follow from it.
  sources:
    - CUDA 13.0 bin/nvcc
    - https://github.com/ronghanghu/cmn/issues/10
    - https://github.com/NVlabs/stylegan2-ada/issues/104
    - https://github.com/jolibrain/deepdetect/issues/197
  examples:
    - 'a.cu(9): error: no instance of overloaded function "thrust::sort" matches the argument list'
    - log: 'include/caffe/util/cudnn.hpp(112): error: too few arguments in function call'
      says: cuDNN
    - log: |
        a.cu(1): error: no instance of overloaded function "cudaMalloc" matches the argument list
      says: address
    - 'include/caffe/util/cudnn.hpp:142:27: error: expected primary-expression before ''mode'''
  near_misses:
    - 'a.cu(9): error: identifier "dimGrid" is undefined'

- id: cuda-object-failed
  title: a CUDA file failed to compile
  rank: vague
  match:
    - 'detected in the compilation of "(?=[^"\n]{0,300}(?:\.cu"|tmpxft))'
    - 'CMake Error at \S{1,200}_generated_\S{1,100}\.(?:cu|cpp|cc)\.o\S* \(message\)'
    - recipe for target '(?=[^'\n]{0,300}(?:\.cu\.o|obj/\w+_kernels\.o|\.build_release/cuda/[\w/]+\.o)' failed)
    - ': \*\*\* \[(?=[^\]\n]{0,300}(?:\.cu\.o|obj/\w+_kernels\.o|\.build_release/cuda/[\w/]+\.o)\] (?:Error|错误|Fehler|Erreur|Ошибка|エラー|오류|Errore|Erro) \d)'
    - 'error: ?(?=\S{1,300}(?:\.cu\.o|_(?:cuda|gpu)\w*\.o):)\S+: ?No such file or directory'
    - 'Error using vl_compilenn>nvcc_compile'
    - 'LNK1(?:104|181): cannot open (?:input )?file ''(?=[^''\n]{0,300}(?:\.cu|temp\.win-[^''\n]{0,200}_(?:cuda|gpu)\w*)\.obj'')'
    - 'MSB8066\b(?=.{0,600}\.cu\b)'
    - 'crosstool_wrapper_driver_is_not_gcc failed: error executing'
  # Where the compiler's own error is in sight, that is the one to judge.
  needs: >-
    not has(near('[\d)] ?. (?:fatal |catastrophic )?error\b(?! MSB)|(?i:error)\sC(?:1041|1128)')) and not log.host_tool_refuses
  causes:
    - summary: a header or source file could not be opened, or the compiler ran out of memory
      when: if(line ~ 'catastrophic error', 'yes', 'no')
      fix:
        text: >-
          Read the line above that starts with "catastrophic error". Fetch the submodules, and add
          the folder of that header, or of the toolkit's headers, to the include path. For memory,
          run fewer jobs.
    - summary: the Makefile's variable for nvcc is empty
      when: >-
        if(has(above('-(?:gencode|arch=\w+|ccbin): (?:command )?not found')), 'yes', 'no')
      fix:
        text: >-
          Set NVCC to the full path of nvcc, such as /usr/local/cuda/bin/nvcc.
    - summary: nvcc crashed
      when: has(near('\] Error 139'))
      fix:
        text: >-
          Upgrade the CUDA toolkit, or select a host compiler that it supports with -ccbin.
    - summary: Bazel's CUDA wrapper only passes on the compiler's failure
      when: line ~ 'crosstool'
      fix:
        text: >-
          Build with --verbose_failures and read the error below the command. Exit 4 or "Killed"
          means too little memory: lower --jobs. Otherwise use the gcc, Bazel and CUDA versions that
          this release was tested with.
    - summary: FlashAttention's kernels need compute capability 8.0 or later
      when: if(has(near('flash_\w+_sm80')) and has(near('sm_[567]\d\b')), 'yes', 'no')
      fix:
        text: >-
          Build without FlashAttention for an older GPU, or for sm_80 and later alone.
    - summary: the shell does not find nvcc
      when: if(has(near('\.o\] Error 127')), 'yes', 'no')
      fix:
        text: >-
          Put the toolkit's bin folder on PATH, or set NVCC to nvcc's full path.
    - summary: the file is a TensorRT plugin, written for another version of TensorRT
      when: if(line ~ '(?i)yolo_?layer|myplugins|trt_?plugin', 'yes', 'no')
      fix:
        text: >-
          Read the first error above. Use the TensorRT version that the project names, or its branch
          for yours, and give the build TensorRT's include folder.
    - summary: this line only sums up; nvcc's own error is further up
      fix:
        text: >-
          Build again with one job and VERBOSE=1, and read the first error. The usual ones are an
          architecture flag that this toolkit does not support, a gcc or Visual Studio that is too
          new for it, and a wrong path to the toolkit or cuDNN. An old project may need the CUDA
          version that it names.
  sources:
    - https://github.com/BVLC/caffe/issues/6046
    - https://github.com/BVLC/caffe/issues/2728
    - https://github.com/ShaoqingRen/faster_rcnn/issues/187
    - https://github.com/vlfeat/matconvnet/blob/HEAD/matlab/vl_compilenn.m
    - https://github.com/cbuchner1/CudaMiner/issues/168
    - https://github.com/NVIDIA/NvPipe/issues/60
    - https://github.com/mp3guy/ElasticFusion/issues/242
    - https://github.com/tensorflow/tensorflow/issues/58413
    - https://github.com/boncey/Flickr4Java/issues/483
    - https://github.com/BachiLi/diffvg/issues/56
    - https://github.com/AlexeyAB/darknet/issues/3903
  examples:
    - 3 errors detected in the compilation of "/tmp/tmpxft_0000258d_00000000-4_tile_layer.cpp4.ii".
    - 'CMake Error at cuda_compile_generated_tile_layer.cu.o.cmake:266 (message):'
    - 'make: *** [.build_release/cuda/src/caffe/solvers/sgd_solver.o] Error 1'
    - 'g++: error: tf_sampling_g.cu.o: No such file or directory'
    - Error using vl_compilenn>nvcc_compile (line 540)
    - 'Makefile:92: recipe for target ''obj/convolutional_kernels.o'' failed'
    - 'make[2]: *** [CMakeFiles/warpctc.dir/src/warpctc_generated_reduce.cu.o] 错误 1'
    - 'LINK : fatal error LNK1104: cannot open file ''Debug\compact_app.cu.obj'''
    - 'error MSB8066: Custom build for ''C:\src\reduce.cu'' exited with code 1.'
    - 'ERROR: BUILD:436:15: C++ compilation of rule ''//a:b'' failed (Exit 4): crosstool_wrapper_driver_is_not_gcc failed: error executing command'
    - 'CMake Error at diffvg_generated_diffvg.cpp.o.Release.cmake:280 (message):'
    - log: |
        make: *** [obj/convolutional_kernels.o] Error 127
      says: 'not find nvcc'
  near_misses:
    - 'make: *** [build/main.o] Error 1'
    - 1 error detected in the compilation of "main.cpp".
    - |
      a.cu(1): error: expected a ";"
      1 error detected in the compilation of "a.cu".

- id: cuda-source-missing
  title: the build cannot find its CUDA file {file}
  rank: symptom
  match:
    - '(?:cc|\+\+|cc1plus): (?:fatal )?error: (?=\S+(?:\.cu|_cuda\.c(?:c|pp)?):)(?<file>\S+): No such file or directory'
    - 'No rule to make target .(?<file>[\w./-]+\.(?:cu(?:\.o)?|ptx)|[\w./-]*(?:(?<![a-z])cuda\w*|gpu)\.o)\W'
    - 'No rule to make target .(?<file>\S*(?:(?:local|opt)/cuda|(?:cuda|CUDA)/\d|TensorRT-\d)\S*\.(?:h|hpp|cuh|mk))\W'
    - '错误：(?<file>\S+\.cu)：没有那个文件或目录'
  causes:
    - summary: CMake wrote the PTX file under another name than the project expects
      when: if(file ~ '\.ptx$', 'yes', 'no')
      fix:
        text: Update CMake and the project, and configure in a clean folder.
    - summary: the build remembers the headers of a toolkit that has moved or changed
      when: if(file ~ '\.(?:h|hpp|cuh|mk)$', 'yes', 'no')
      fix:
        text: >-
          Run make clean, or delete the build folder, and set the project's CUDA or cuDNN path to
          where it is installed.
    - summary: the Makefile of one of NVIDIA's samples is broken in this release
      when: if(has(near('cuda-samples|Makefile\.ph_build')), 'yes', 'no')
      fix:
        text: >-
          Build the others with make -k, or only the sample that you need, in its own folder.
    - summary: the checkout is incomplete, or the build runs in another folder than it expects
      fix:
        text: >-
          Fetch the submodules with git submodule update --init --recursive, and build from the
          folder that the README names.
    - summary: the build files are from another version of the project
      fix:
        text: >-
          Configure again in a clean folder, and drop any edited Makefile that names files which
          have moved.
  sources:
    - https://github.com/cs-heibao/PFPNet_Pytorch/issues/3
    - https://github.com/AlexeyAB/darknet/issues/2668
    - https://github.com/tusen-ai/simpledet/issues/93
    - https://github.com/cs-heibao/PFPNet_Pytorch/issues/5
    - https://github.com/xing0047/TPS/issues/2
    - https://github.com/mmp/pbrt-v4/issues/56
  examples:
    - 'gcc: error: nms/nms_kernel.cu: No such file or directory'
    - 'make: *** No rule to make target ''obj/cuda.o'', needed by ''darknet''. Stop.'
    - 'make: *** No rule to make target `/CUDA/9.1.85/include/cudnn.h'', needed by `build/softmax.o''.  Stop.'
    - 'gcc: 错误：nms/nms_kernel.cu：没有那个文件或目录'
    - 'gcc: error: resample2d_cuda.cc: No such file or directory'
  near_misses:
    - 'make: *** No rule to make target ''main.o'', needed by ''app''. Stop.'

- id: gpu-type-rejected
  title: the compiler rejects the way the code uses a GPU library
  rank: vague
  match:
    - '(?<![\w-])(?=error ?(?:C\d{4}|#[\w-]+)?: ).{1,200}?(?<![\w:])(?:thrust::|cuda::std::|cutlass::|nvinfer1::|cv::cuda::|cv::gpu::|nvcuda::|cooperative_groups::|hipblas\w+_t\b|hipDataType|__hip_bfloat|rocprim::|hipcub::)'
  needs: not (found('cuda-source-rejected') or found('*-headers-rejected') or line ~ 'what\(\)|system_error|bad_alloc|[Ee]xception')
  causes:
    - summary: >-
        if the code builds for others, it was written for another version of CUDA, ROCm or
        {log.gpu_library|that library}
      fix:
        text: >-
          Update the project and its submodules, or install the versions that its README names, and
          build from clean.
    - summary: the call passes a wrong type, or lacks an include
      fix:
        text: >-
          Mend the first error only, since later ones often follow from it.
  sources:
    - https://github.com/NVIDIA/cccl/issues/1087
    - https://github.com/ggml-org/llama.cpp/issues/1087
  examples:
    - 'error : class "cuda::std::__4::iterator_traits<int>" has no member "value_type"'
    - 'ggml-cuda.cu:1375:36: error: cannot initialize return object of type ''hipDataType'' with an rvalue'
  near_misses:
    - 'a.cpp:9:3: error: ‘rocket::thrust::max’ is private within this context'

- fact: host_tool_refuses
  about: the host compiler or assembler rejects its command or input close by
  else: >-
    has(near('(?m)^(?:(?:gcc|g\+\+|c\+\+|cc1plus|clang): (?:fatal (?=error: cannot specify))?error: (?!\S+\.o: |linker command)|\S+\.s:\d+: Error: ).{0,280}$'))

- fact: build_error_near
  about: a compiler's, linker's or ninja's own error is close by, on a line short enough for a guess
  else: >-
    has(near('(?m)^.{0,700}(?:[\d)] ?: (?:fatal |catastrophic )?error\b(?! MSB)|ld: cannot find|C1083. Cannot open compiler gen|error LNK(?:1104|1181|2001|2019)|ninja: error).{0,280}$'))
