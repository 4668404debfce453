# A program cannot load a GPU library on Windows.

- id: load-dll-missing
  title: Windows cannot load {file}
  match:
    - >-
      (?:Could not (?:load (?:dynamic )?library|locate|find(?: module)?|dlopen library)|Couldn't open CUDA library|Cannot load|[Ff]ailed to (?:load|open)(?: library)?|Unable to load(?: DLL| library)?|Failure finding|cannot proceed because|can't start because|which depends on|while loading shared libraries|由于找不到|计算机中丢失|система не обнаружила|компьютере отсутствует|no se encontró|fortgesetzt werden, da):? ?\W{0,2}(?:[A-Za-z]:\\.{0,200}?\\)?(?<file>(?<lib>[A-Za-z][\w-]*?)(?:64|32)?(?:_(?<version>\d+)[\d_.]*)?\.dll)
    - >-
      \b(?<file>(?<lib>[A-Za-z][\w-]*?)(?:64|32)?(?:_(?<version>\d+)[\d_.]*)?\.dll)\W{0,2} (?:is not found or cannot be loaded|was not found|could not be found|が見つからない|がないため|auf dem Computer fehlt|est introuvable|não foi encontrado)
    - >-
      \b(?=(?<file>[\w.-]+\.dll))(?<lib>[A-Za-z][\w-]*?)(?:64|32)?(?:_(?<version>\d+)[\d_.]*)?\.dll (?:is missing|not found)
  where: has(library(lib).name) or lib == 'zlibwapi'
  let: &lets
    name: library(lib).name
    driver: first(library(lib).part == 'driver', 'no')
    cuda: if(library(lib).part == 'toolkit', soname(join(lib, '.', version)).cuda)
  causes: &causes
    - summary: ZLUDA's copy of {file} cannot load the HIP runtime
      when: line ~ '(?i)zluda'
      fix:
        text: >-
          Install the HIP SDK version that this ZLUDA was built for, and leave only that one in
          HIP_PATH and PATH.
    - summary: '{file} comes with the NVIDIA driver, which is missing or too old'
      when: driver
      fix:
        text: >-
          Install or update the NVIDIA driver; the CUDA toolkit does not include this file. With no
          NVIDIA GPU, use the CPU build of the program.
    - summary: >-
        CTranslate2, under faster-whisper and WhisperX, does not find the cuDNN that it was built
        for
      when: lib ~ '^cudnn' and has(near('(?i)ctranslate2|faster.whisper|whisperx'))
      fix:
        text: >-
          Upgrade ctranslate2 to 4.6.3 or later, which needs no cuDNN. Otherwise 4.5 and later need
          cuDNN 9 and older ones cuDNN 8, with its folder on PATH.
    - summary: cuDNN 8 cannot load its dependency zlibwapi.dll
      when: lib == 'zlibwapi' or first(file ~ 'cudnn_cnn\w+_8' and line ~ 'code 1(?:26|93)', 'no')
      fix:
        text: >-
          Put the 64-bit zlibwapi.dll in a folder on PATH, with all of cuDNN's DLLs and CUDA's bin.
          Error 193 means that a 32-bit copy was found. cuDNN 9 does not need it.
    - summary: the folder of {file} is not on PATH
      when: if(driver or lib == 'zlibwapi', 'no')
      fix:
        text: >-
          Add it to PATH and open a new terminal. It is usually
          {if(lib ~ 'cupti', '%CUDA_PATH%\extras\CUPTI\lib64', if(library(lib).part == 'toolkit',
          '%CUDA_PATH%\bin (bin\x64 from CUDA 13)', join('the bin or lib folder of ', name)))|beside the program},
          or site-packages\nvidia\*\bin from pip. Python 3.8 and later may also need
          os.add_dll_directory.
        commands:
          - where {file}
    - summary: >-
        the program needs {if(has(cuda), join('CUDA ', cuda), join(name, ' ', version))|this library},
        and that version is not installed
      when: if(driver or lib == 'zlibwapi', 'no')
      fix:
        text: >-
          Install {if(has(cuda), join('the CUDA ', cuda, ' toolkit'), name)|it} beside any other
          version, or use a build of the program for the version that you have.
    - summary: the machine has no NVIDIA GPU
      when: if(not line ~ 'dlerror', 'no')
      fix:
        text: >-
          Ignore the message: TensorFlow runs on the CPU.
    - summary: >-
        {file} is there, but a DLL that it needs is not
      when: if(driver or line ~ 'dlerror', 'no')
      fix:
        text: >-
          List them with dumpbin /dependents. Install the latest Visual C++ Redistributable, and
          copy all DLLs of a library, not one.
  avoid: renaming another version's DLL, or fetching one from a DLL download site
  sources:
    - https://github.com/SYSTRAN/faster-whisper/issues/1276
    - https://github.com/Softcatala/whisper-ctranslate2/issues/41
    - https://github.com/Purfview/whisper-standalone-win/issues/169
    - https://github.com/CS1o/Stable-Diffusion-Info/issues/10
  examples:
    - 'nvcuda.dll not found'
    - log: 'RuntimeError: Library cublas64_12.dll is not found or cannot be loaded'
      says: PATH
    - log: Could not load library cudnn_cnn_infer64_8.dll. Error code 126
      says: zlibwapi
    - log: The code execution cannot proceed because nvcuda.dll was not found.
      says: driver
    - Could not locate cudnn_ops64_9.dll. Please make sure it is in your library path!
    - "FileNotFoundError: Could not find module 'C:\\CUDA\\bin\\nvrtc64_120_0.dll' (or one of its dependencies)."
    - 'Die Ausführung des Codes kann nicht fortgesetzt werden, da cudart64_110.dll nicht gefunden wurde.'
    - 'darknet.exe: error while loading shared libraries: cudnn64_8.dll: cannot open shared object file'
    - log: |
        Failed to load ZLUDA: Could not find module 'C:\webui\.zluda\nvrtc64_112_0.dll' (or one of its dependencies).
      says: ZLUDA
  near_misses:
    - The code execution cannot proceed because VCRUNTIME140.dll was not found.

- id: load-dll-skipped
  title: TensorFlow cannot load {file}, so it does not use the GPU
  severity: warning
  refines:
    load-dll-missing: >-
      line ~ 'Could not (?:load dynamic|dlopen) library|Couldn.t open CUDA library' and not lib ~ 'cupti'
  let: *lets
  causes: *causes
  avoid: upgrading TensorFlow past 2.10, the last with GPU support on Windows outside WSL
  sources:
    - https://github.com/microsoft/DirectML/issues/18
  examples:
    - "W dso_loader.cc:64] Could not load dynamic library 'cudart64_110.dll'; dlerror: cudart64_110.dll not found"
  near_misses:
    - 'I dso_loader.cc:49] Successfully opened dynamic library cudart64_110.dll'

- id: load-entry-point-missing
  title: Windows loaded a version of {library(symbol(name).library).name} that lacks {name}
  match:
    - procedure entry point (?<name>\w+) could not be located
    - 无法定位程序输入点 ?(?<name>\w+)
  where: has(symbol(name).library)
  causes:
    - summary: the NVIDIA driver is older than the program needs
      when: library(symbol(name).library).part == 'driver'
      fix:
        text: Update the NVIDIA driver, or use a build of the program for an older CUDA.
    - summary: an older copy of the DLL comes first on PATH
      fix:
        text: >-
          List the copies with where, and take the older one off PATH or out of the program's
          folder.[[ {name} needs version {symbol(name).since} or later.]]
  sources:
    - CUDA 13.0 include/cuda.h
  examples:
    - The procedure entry point cuMemCreate could not be located in the dynamic link library app.exe.
    - 无法定位程序输入点 cublasSetWorkspace_v2 于动态链接库 app.dll 上。
  near_misses:
    - The procedure entry point OPENSSL_sk_new could not be located in the dynamic link library a.dll.

- id: load-binding-dll
  title: a Python binding cannot load CUDA's DLLs
  rank: symptom
  match:
    - 'import (?:pycuda\._driver|cupy|tensorrt)\W{0,3} Traceback .{0,30} File .{0,40} ImportError: DLL load failed'
    - '(?:pycuda\._driver|cupy[\w.]*|tensorrt[\w.]*) import .{0,80} ImportError: DLL load failed'
  causes:
    - summary: the CUDA version that it was built for is not installed, or Python does not search its folder
      fix:
        text: >-
          Install that toolkit, or reinstall {near('pycuda|cupy|tensorrt')|the package} for yours.
          Put its bin folder on PATH; Python 3.8 and later also need os.add_dll_directory before the
          import.
    - summary: no NVIDIA driver is installed
      fix:
        text: >-
          Check that nvidia-smi works.
  sources:
    - https://github.com/BoChenGroup/PyDPM/issues/4
  examples:
    - |
      from pycuda._driver import * # noqa
      ImportError: DLL load failed: The specified module could not be found.
    - |
      > py -3.8 -c"import pycuda._driver"
      Traceback (most recent call last):
        File "<string>", line 1, in <module>
      ImportError: DLL load failed: The specified module could not be found.
  near_misses:
    - |
      from PIL import _imaging
      ImportError: DLL load failed: The specified module could not be found.

- id: load-cudnn-abort
  title: the program died as it loaded cuDNN
  rank: vague
  match:
    - 'exit code -1073740791 \(0xC0000409'
  needs: has(above('(?i)cudnn.*\n(?:.*\n){0,3}.*\z'))
  causes:
    - summary: >-
        cuDNN 8 probably cannot load zlibwapi.dll or one of its own DLLs, and the IDE hides the
        message
      fix:
        text: >-
          Run it from a terminal to see which. Put the 64-bit zlibwapi.dll and all of cuDNN's DLLs
          on PATH, in the version that the framework names.
  sources:
    - https://github.com/zhixuhao/unet/issues/240
    - https://github.com/SYSTRAN/faster-whisper/issues/64
  examples:
    - |
      Loaded cuDNN version 8400
      Process finished with exit code -1073740791 (0xC0000409)
  near_misses:
    - 'Process finished with exit code -1073740791 (0xC0000409)'
