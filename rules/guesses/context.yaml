# The failing line names no GPU, and the lines around it do. These know least of all, so each asks
# for a kind of failure that the thing nearby can cause.

- id: guess-general-framework-load
  title: a framework's native library seems not to load
  rank: guess
  match:
    - 'WinError (?:126|127|193|1114)\b|DLL load failed'
  needs: >-
    has(above(join('(?i)(?:site|dist)-packages[/\\]+(?:mxnet|paddle|cntk|tvm|ctranslate2|llama_cpp|dgl|',
    log.gpu_packages, ')[/\\].*\n(?:.*\n){0,6}\z'))) or
    has(above('(?:DLL|LoadLibrary)\(.*(?i:cud|cublas|nvinfer|nvml).*\n(?:.*\n){0,4}\z'))
  follows: guess-*
  causes:
    - summary: its GPU build does not find the CUDA or cuDNN libraries that it was built for
      fix:
        text: >-
          Install that CUDA and cuDNN version, and put their bin folders on PATH. From Python 3.8
          on, name them with os.add_dll_directory too.
    - summary: the Visual C++ runtime is missing or old
      fix:
        text: Install the latest Visual C++ Redistributable (x64).
  sources:
    - https://github.com/hetong007/d2l-1day-cv-hackathon/issues/1
  examples:
    - |
      File "C:\Python37\lib\site-packages\mxnet\base.py", line 204, in _load_lib
        lib = ctypes.CDLL(lib_path[0], ctypes.RTLD_LOCAL)
      File "C:\Python37\lib\ctypes\__init__.py", line 356, in __init__
        self._handle = _dlopen(self._name, mode)
      OSError: [WinError 126] 找不到指定的模块。
    - |
      ---> 75   ctypes.WinDLL(build_info.cudart_dll_name)
           76   except OSError:
      OSError: [WinError 126] The specified module could not be found
  near_misses:
    - |
      File "C:\Python37\lib\site-packages\shapely\geos.py", line 145, in <module>
      OSError: [WinError 126] The specified module could not be found

- id: guess-general-opencl-step
  title: a step in setting up OpenCL seems to fail
  rank: guess
  match:
    - '(?i)(?:creat|build|compil|load|enqueu|launch|run|allocat)\w* (?:\w+ ){0,2}(?:kernel|program|command queue|buffer|context)\b'
  needs: >-
    log.running and has(above('(?im)^(?!.*\b(?:no|not|off|false|disabled)\b).*(?<![\w/-])opencl(?![\w/-]).*\n(?:.*\n){0,8}\z'))
  follows: guess-*
  causes:
    - summary: the kernel's source is not found, or a cached binary is stale
      when: if(line ~ '(?i)kernel|program', 'yes', 'no')
      fix:
        text: >-
          Delete the program's kernel cache, and run it from the folder that holds its .cl files.
    - summary: the device lacks the memory
      when: line ~ '(?i)buffer|allocat'
      fix:
        text: Use a smaller work size. clinfo shows the largest single allocation.
    - summary: the program took the wrong device, or this driver cannot run its kernels
      fix:
        text: Choose the platform and device that clinfo lists for your GPU, and update its driver.
  sources:
    - https://github.com/johguse/profanity/issues/52
  examples:
    - |
      Initializing OpenCL...
        Building program...OK
      std::runtime_error - failed to create kernel "profanity_init"
  near_misses:
    - |
      OpenCL: no
      error: failed to load the kernel image

- id: guess-general-cuda-step
  title: a step in setting up CUDA seems to fail
  rank: guess
  match:
    - '(?i)(?:creat|launch|allocat|initiali[sz]|cop[yi]|synchroni[sz]|select|set)\w* (?:\w+ ){0,2}(?:device|kernel|stream|context|engine|backend|texture)\b'
  needs: >-
    log.running and not line ~ '(?i)audio|sound|alsa|video|camera|rtsp|input|block|loop|network|usb|ssl|jupyter|docker|sql' and
    has(above('(?im)^(?!.*\b(?:no|not|off|false|disabled|cpu)\b).*(?<![\w/=-])(?:cuda|geforce|tensorrt)(?![\w/-]).*\n(?:.*\n){0,2}\z'))
  follows: guess-*
  causes:
    - summary: the build does not fit this GPU or driver
      fix:
        text: >-
          Check nvidia-smi. Update the driver, and use a build for your GPU's compute capability.
    - summary: the GPU's memory is full
      fix:
        text: Close other programs that use it, and try a smaller model, batch or input.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/Common/helper_cuda.h
  examples:
    - |
      Using CUDA with 2 cards
      frob: could not create the context
  near_misses:
    - |
      Using CUDA with 2 cards
      frob: could not create the audio stream

- id: guess-general-link-option
  title: the linker of a CUDA extension seems to get an option that it lacks
  rank: guess
  match:
    - unrecognized (?:command.line )?option
  needs: has(above('(?:nvcc|-lcudart|-L\S*cuda).*\n\z'))
  follows: guess-*
  causes:
    - summary: Python's distutils took the compiler for one that knows -R
      when: if(line ~ '\W-R', 'yes', 'no')
      fix:
        text: >-
          In setup.py, replace runtime_library_dirs with -Wl,-rpath,FOLDER in extra_link_args.
    - summary: nvcc split an option at its commas
      when: if(line ~ '\W-W[pla]\W', 'yes', 'no')
      fix:
        text: Keep such options out of -Xcompiler, or escape each comma with a backslash.
    - summary: the host compiler is older than the project needs, or of another kind
      fix:
        text: Select a newer gcc that the toolkit supports with CC, CXX and -ccbin.
  sources:
    - https://github.com/eragonruan/text-detection-ctpn/issues/109
  examples:
    - log: |
        g++ -shared gpu_nms.o -L/usr/local/cuda/lib64 -R/usr/local/cuda/lib64 -lcudart -o gpu_nms.so
        g++: error: unrecognized command line option ‘-R’
      says: rpath
  near_misses:
    - |
      g++ -shared nms.o -R/usr/local/lib -o nms.so
      g++: error: unrecognized command line option ‘-R’

- id: guess-general-jit-module
  title: an extension that PyTorch builds on first use seems to have left no module
  rank: guess
  match:
    - No module named|DLL load failed|cannot open shared object
  needs: has(above('_import_module_from_library.*\n(?:.*\n){0,8}\z'))
  follows: guess-*
  causes:
    - summary: its build failed earlier, or its cache is stale
      fix:
        text: >-
          Delete its folder in torch_extensions, put ninja, nvcc and the host compiler on PATH, and
          rebuild with verbose=True to see the compiler's error.
  sources:
    - https://github.com/unlimblue/KNN_CUDA/issues/21
  examples:
    - |
      File "torch/utils/cpp_extension.py", line 1699, in _import_module_from_library
        file, path, description = imp.find_module(module_name, [path])
      ImportError: No module named 'knn'
  near_misses:
    - "ImportError: No module named 'knn'"
