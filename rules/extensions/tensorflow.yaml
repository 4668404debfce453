# Building and loading custom TensorFlow operations.

- id: tensorflow-op-abi
  title: a custom operation does not fit the installed TensorFlow
  match:
    - 'undefined symbol:\s*_Z(?=N|T[IV]N)[A-Z]{1,3}10tensorflow\w+'
  causes:
    - summary: it was compiled with another C++ ABI setting, or not linked with TensorFlow
      fix:
        text: >-
          Rebuild it with the flags of tf.sysconfig.get_compile_flags() and get_link_flags(), which
          give the right -D_GLIBCXX_USE_CXX11_ABI and -ltensorflow_framework. Remove the script's
          own ABI flag, and put the link flags after the source files.
    - summary: it was built for another version of TensorFlow
      fix:
        text: >-
          Recompile it in this environment, or install the TensorFlow version that the package was
          released for.
  sources:
    - https://github.com/charlesq34/pointnet2/issues/142
    - https://github.com/orendv/learning_to_sample/issues/3
    - https://github.com/NVlabs/stylegan2-ada/issues/91
  examples:
    - 'NotFoundError: tf_sampling_so.so: undefined symbol: _ZTIN10tensorflow8OpKernelE'
    - 'NotFoundError: tf_approxmatch_so.so: undefined symbol:_ZN10tensorflow7strings6StrCatB5cxx11ERKNS0_8AlphaNumE'
  near_misses:
    - 'ImportError: app.so: undefined symbol: _ZN2cv6String8allocateEm'

- id: tensorflow-op-paths
  title: the build of a custom operation cannot find part of TensorFlow
  match:
    - '(?:third_party/gpus/cuda\w*/[\w/]+|cuda/cuda_config|nsync_cv|tensorflow/core/(?:framework/(?:op|op_kernel|register_types|op_def\.pb)|util/(?:cuda|gpu)_\w+))\.h(?:: |：)No such file'
    - cannot find -ltensorflow_framework
  causes:
    - summary: TensorFlow renamed its cuda_ helper headers to gpu_
      when: if(line ~ 'core/util/', 'yes', 'no')
      fix:
        text: >-
          Include gpu_kernel_helper.h in place of cuda_kernel_helper.h, or the reverse for an old
          TensorFlow, or install the version that the project names.
    - summary: TensorFlow's headers expect the toolkit under third_party/gpus/cuda
      when: line ~ 'third_party'
      fix:
        text: >-
          Make a folder in which third_party/gpus/cuda is a symlink to the toolkit's root, and add
          it to the include path with -I.
    - summary: the script's paths are those of another TensorFlow version
      fix:
        text: >-
          Take the flags from tf.sysconfig.get_compile_flags() and get_link_flags(), which name the
          include folders and libtensorflow_framework.so.1 or .2. Or install the TensorFlow version
          that the project names; cuda_config.h is in the wheels from 1.5.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/15002
    - https://github.com/AngusG/tensorflow-xnor-bnn/issues/10
  examples:
    - 'gpu_kernel_helper.h:22:53: fatal error: third_party/gpus/cuda/include/cuda_fp16.h: No such file or directory'
    - '/usr/bin/ld: cannot find -ltensorflow_framework'
  near_misses:
    - 'a.cc:2:10: fatal error: third_party/zlib/zlib.h: No such file or directory'

- id: tensorflow-op-not-built
  title: a custom TensorFlow operation was not compiled
  rank: symptom
  match:
    - 'Setting up TensorFlow plugin \W\w+\.cu\W:.{0,60}Failed!'
    - NVCC returned an error\. See below
    - 'NotFoundError: (?!\S*\blib[\w-]+\.so)\S{1,300}\.so: cannot open shared object file'
    - '(?<=/)tf_(?:sampling|grouping|interpolate|nndistance|approxmatch)_so\.so: cannot open shared'
  causes:
    - summary: its compile script was never run, or failed
      when: line ~ 'cannot open shared'
      fix:
        text: >-
          Set the CUDA and TensorFlow paths in the project's compile script or Makefile, run it,
          and check that the .so file appears where the code loads it from.
    - summary: nvcc is missing, or it or the host compiler does not suit this TensorFlow
      fix:
        text: >-
          Put the nvcc of TensorFlow's CUDA version on PATH (10.0 for 1.14 and 1.15), with gcc 7 or
          older. On Windows, add MSVC's folder to compiler_bindir_search_path in custom_ops.py.
    - summary: the flags in custom_ops.py do not suit this TensorFlow
      when: if(line ~ 'cannot open shared', 'no')
      fix:
        text: Add --std=c++11 -DNDEBUG to its nvcc command, and try -D_GLIBCXX_USE_CXX11_ABI=1.
  sources:
    - https://github.com/NVlabs/stylegan2-ada/issues/91
    - https://github.com/mikael-alafriz-deel/lucid-sonic-dreams/issues/22
    - https://github.com/simonmeister/UnFlow/issues/61
    - https://github.com/charlesq34/pointnet2/issues/49
  examples:
    - 'Setting up TensorFlow plugin "fused_bias_act.cu": Compiling... Failed!'
    - 'RuntimeError: NVCC returned an error. See below for full command line and output log:'
    - 'errors_impl.NotFoundError: ./backward_warp_op.so: cannot open shared object file: No such file or directory'
    - 'tf_ops/sampling/tf_sampling_so.so: cannot open shared object file: No such file or directory'
  near_misses:
    - 'Setting up TensorFlow plugin "fused_bias_act.cu": Compiling... Loading... Done.'
    - 'errors_impl.NotFoundError: libhdfs.so: cannot open shared object file'
