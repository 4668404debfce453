# Compiling and linking at run time, with NVRTC and nvJitLink.

- id: nvrtc-error
  title: NVRTC failed with {nvrtc_status(code).name}
  rank: vague
  match:
    - \b(?<code>%{nvrtc_status.name})\b
    - 'NVRTC_ERROR unknown \((?<code>\d+)\)'
  unless: >-
    ROCm\serror|(?:\bcase|\breturn|#\s*define)\s+\(?NVRTC_ERROR_|[=!]=\s*NVRTC_ERROR_(?!SUCCESS)\w+\s*(?:\)|&&|\|\||:\s*$)|NVRTC_ERROR_\w+(?:\s*=\s*\d|;\s*$)|^\s*\d+\s\|\s|was\snot\sdeclared|undeclared|"\sis\sundefined|enumeration\svalue
  causes:
    - summary: '{nvrtc_status(code).meaning}'
      fix:
        text: '{nvrtc_status(code).advice}'
  sources:
    - CUDA 13.0 include/nvrtc.h
  examples:
    - 'NVRTCError: NVRTC_ERROR_COMPILATION (6)'
    - 'cupy.cuda.nvrtc.NVRTCError: NVRTC_ERROR unknown (7)'
  near_misses:
    - '  NVRTC_ERROR_COMPILATION = 6,'

- id: nvrtc-unknown-architecture
  title: this NVRTC does not know the GPU's architecture
  match:
    - 'nvrtc: error: invalid value for --gpu-architecture'
  causes:
    - summary: the NVRTC in use is older than the GPU
      fix:
        text: >-
          Upgrade {log.program|the package that brings it, such as PyTorch or CuPy,} to a build with
          a newer CUDA[[: sm_{log.sm} needs {arch(log.sm).first_cuda}]]. The RTX 30 series needs
          11.1, RTX 40 needs 11.8 and RTX 50 needs 12.8.
    - summary: the NVRTC in use has dropped this old GPU
      when: log.sm < 75
      fix:
        text: Use a build for an older CUDA; 13 dropped Maxwell, Pascal and Volta.
  avoid: updating the driver or the system's toolkit, when the package bundles its own NVRTC
  sources:
    - https://github.com/StelaBou/HyperReenact/issues/7
  examples:
    - log: 'RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)'
      says: older than the GPU
  near_misses:
    - 'nvrtc: error: invalid value for --std(-std)'

- id: nvrtc-builtins-mismatch
  title: NVRTC cannot use its builtins library
  match:
    - 'nvrtc: error: failed to (?:open|load) (?:nvrtc-|libnvrtc-(?=builtins\.dylib))?builtins[\w.]*'
    - 'nvrtc: error: failed to open (?<file>libnvrtc-builtins\.so(?:\.\d+)+)'
    - 'builtins: link error: Invalid value'
  let:
    lost: not loader(file).found
  works: loader(file).ok
  causes:
    - summary: nvrtc-builtins of exactly NVRTC's version is not on the library path
      when: line ~ 'failed to'
      check: lost
      observed:
        - "{if(loader(file).copy == 'usable', 'it is', 'the nearest is')} {loader(file).file}"
        - "{if(loader(file).copy == 'none', file)} is in none of the known places"
      fix:
        text: >-
          Add the folder that holds it to LD_LIBRARY_PATH (PATH on Windows); with pip it is under
          site-packages/nvidia. If it is absent, install NVRTC of that version.
        env:
          LD_LIBRARY_PATH: "{prepend('LD_LIBRARY_PATH', loader(file).dirs)}"
    - summary: parts of two different CUDA toolkits are mixed
      fix:
        text: Leave one toolkit, the system's or the environment's, on the library path.
  avoid: linking another version's builtins to that name
  sources:
    - CUDA 13.0 lib64/libnvrtc.so.13
    - https://github.com/openmm/openmm/issues/4058
  examples:
    - 'nvrtc: error: failed to open nvrtc-builtins64_121.dll.'
    - 'nvrtc: error: failed to open libnvrtc-builtins.so.13.0.'
    - 'Error compiling program: builtins: link error: Invalid value'
    - 'cupy.cuda.compiler.CompileException: nvrtc: error: failed to open libnvrtc-builtins.dylib'
  near_misses:
    - 'Installing libnvrtc-builtins.so.12.1'

- id: nvrtc-header-missing
  title: NVRTC cannot find the header {header}
  match:
    - '[Cc]atastrophic error: (?:cannot|could not) open source file "(?<header>[^"]+)"'
  needs: near('(?i)nvrtc|cupy|jitify|CompileException|default_program|no directories in search list')
  causes:
    - summary: the temporary folder's path has characters outside ASCII
      when: if(header ~ '\.cubin\.cu$', 'yes', 'no')
      fix:
        text: >-
          Set TEMP, TMP and CUPY_CACHE_DIR to folders whose paths are plain ASCII, or upgrade CuPy.
    - summary: the toolkit's headers are not installed, or are not where the library looks
      when: header ~ '^(?:cuda|vector_|crt/|cooperative|mma|cub/|thrust/|nv/|curand)'
      fix:
        text: >-
          Install the CUDA runtime headers of the same version as NVRTC (the toolkit,
          cuda-cudart-dev or nvidia-cuda-runtime), and point CUDA_PATH at them. cub/, thrust/, nv/
          and cuda/std/ are in CCCL, which CUDA 13 keeps under include/cccl.
    - summary: NVRTC searches no folders of its own, and cannot compile host headers
      fix:
        text: Pass -I for your own headers, and use cuda/std/ in place of the standard ones.
  sources:
    - CUDA 13.0 lib64/libnvrtc.so.13
    - https://github.com/cupy/cupy/issues/2100
  examples:
    - log: 'cupy.cuda.compiler.CompileException: k.cu(2): catastrophic error: cannot open source file "cuda_fp16.h"'
      says: toolkit
    - log: 'CompileException: Catastrophic error: cannot open source file "C:\Users\黄\AppData\Local\Temp\tmpg4c62iyd\7cb9_2.cubin.cu"'
      says: 'ASCII'
    - 'default_program(1): catastrophic error: cannot open source file "cuda_runtime.h"'
  near_misses:
    - 'main.c(1): catastrophic error: cannot open source file "mkl.h"'

- id: nvjitlink-error
  title: nvJitLink failed with {nvjitlink_status(code).name}
  rank: symptom
  match:
    - \b(?<code>%{nvjitlink_status.name})\b
  unless: >-
    ROCm\serror|(?:\bcase|\breturn|#\s*define)\s+\(?NVJITLINK_ERROR_|[=!]=\s*NVJITLINK_ERROR_(?!SUCCESS)\w+\s*(?:\)|&&|\|\||:\s*$)|NVJITLINK_ERROR_\w+(?:\s*=\s*\d|;\s*$)|^\s*\d+\s\|\s|was\snot\sdeclared|undeclared|"\sis\sundefined|enumeration\svalue
  causes:
    - summary: '{nvjitlink_status(code).meaning}'
      fix:
        text: '{nvjitlink_status(code).advice}'
  sources:
    - CUDA 13.0 include/nvJitLink.h
  examples:
    - 'NvJitLinkError: NVJITLINK_ERROR_PTX_COMPILE error when calling nvJitLinkAddData'
  near_misses:
    - '    case NVJITLINK_ERROR_PTX_COMPILE:'

- id: nvjitlink-too-old
  title: nvJitLink is older than the compiler whose code it was given
  match:
    - may need newer version of nvJitLink library
  causes:
    - summary: another package, often PyTorch, pinned an older nvJitLink than NVVM or NVRTC
      fix:
        text: >-
          Install nvidia-nvjitlink in a version no older than nvidia-cuda-nvcc and
          nvidia-cuda-nvrtc, or lower those to match it. Keep other toolkits out of
          LD_LIBRARY_PATH.
  sources:
    - https://github.com/numba/numba/issues/10353
  examples:
    - 'Linker error log: ERROR 4 in nvvmAddNVVMContainerToProgram, may need newer version of nvJitLink library'
  near_misses:
    - Using nvJitLink library 12.8

- id: runtime-kernel-build-failed
  title: the framework could not compile its kernels
  rank: vague
  match:
    - CUDA kernel build failed with error code
    - 'Run cmd failed: \W?\S*nvcc(?:\.exe)?\b'
    - CUDA backend can't find NVCC
  causes:
    - summary: Jittor's own CUDA is too old for the system's compiler
      when: line ~ 'Run cmd'
      fix:
        text: >-
          Install an older g++ and name it in cc_path, or name a newer toolkit in nvcc_path. Then
          run python -m jittor_utils.clean_cache all.
    - summary: nvcc is not on PATH
      when: line ~ 'find NVCC'
      fix:
        text: Add the bin folder of the toolkit that the program was built for to PATH.
    - summary: this release does not work with this CUDA version or GPU, or the kernel has an error
      fix:
        text: >-
          Read the compiler's first error above this line. If it is not in your own kernel, upgrade
          {log.program|the framework} or go back to the CUDA version that it was tested with.
  sources:
    - https://github.com/NVIDIA/warp/issues/1604
    - https://github.com/Jittor/jittor/issues/438
    - https://github.com/deeplearning4j/deeplearning4j-examples/issues/279
  examples:
    - 'Exception: CUDA kernel build failed with error code 6'
    - 'RuntimeError: [f log.cc:608] Check failed ret(256) == 0(0) Run cmd failed: "/home/a/.cache/jittor/jtcuda/cuda11.2_cudnn8_linux/bin/nvcc" "a.cu"'
    - 'java.lang.RuntimeException: CUDA backend can''t find NVCC within PATH environment variable'
  near_misses:
    - 'RuntimeError: Run cmd failed: "/usr/bin/g++" "a.cc"'
