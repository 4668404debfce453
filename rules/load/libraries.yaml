# A program or framework cannot load a GPU library on Linux or macOS.

- id: load-library-missing
  title: the loader cannot find {file}
  match:
    - '(?<file>lib(?<lib>[\w+-]+)\.so(?:\.(?<version>\d[\d.]*))?): (?:cannot open shared object(?: file)?|wrong ELF class|file too short|invalid ELF header)'
    - >-
      (?<file>lib(?<lib>[\w+-]+)\.so(?:\.(?<version>\d[\d.]*))?): (?:Kann die Shared-Object-Datei|no se puede abrir el fichero|Ne peut ouvrir le fichier|impossibile aprire il file|não é possível abrir|невозможно открыть|无法打开共享对象文件|共有オブジェクトファイルを開けません|동적 오브젝트 파일을)
    - (?<file>lib(?<lib>[\w+-]+)\.so(?:\.(?<version>\d[\d.]*))?) (?:=> not found|is not found or cannot be loaded|not found in the system path)
    - >-
      (?:Could not load (?:dynamic )?library|Couldn't open CUDA library|Could not dlopen library|Cannot load|CuPy failed to load|Error loading shared library|Failure finding|Unable to load any of|Unable to open library|Could not open library|could not load library|Failed to dlopen):? ?\W{0,2}(?<file>lib(?<lib>[\w+-]+)\.so(?:\.(?<version>\d+(?:\.\d+)*))?)(?![\w.]*\W{1,3}(?:Error|dlerror)\W.*(?:cannot open|symbol|version))
  where: has(library(lib).name)
  let: &lets
    name: library(lib).name
    part: library(lib).part
    program: first(extract(line, '(\S+):\serror while loading shared'), '')
    lost: not loader(file, program).found
    copy: loader(file, program).copy
    nearest: loader(file, program).file
    cuda: if(part == 'toolkit', soname(join(lib, '.', version)).cuda)
    series: if(part == 'toolkit', soname(join(lib, '.', version)).major)
    wheel: >-
      if(part == 'toolkit', if(series >= 13, library(lib).pip, join(library(lib).pip, '-cu', series)),
         if(lib ~ '^cudnn' and version >= 8,
            join('nvidia-cudnn-cu', first(if(log.cuda == 11, '11'), if(version >= 9 and log.cuda >= 13, '13'), '12'), '==', major(version), '.*')))
  works: loader(file, program).ok
  causes: &causes
    - summary: '{name} is obsolete[[: CUDA {library(lib).removed} removed it]]'
      when: has(library(lib).instead)
      fix:
        text: >-
          Update or rebuild the program that needs it, or install an older release[[
          ({library(lib).pip} in pip)]] and add its folder to LD_LIBRARY_PATH.
    - summary: JetPack's CUDA libraries are missing, or are for another release than the program
      when: has(log.jetson) or (has(near('aarch64')) and first(cuda < 11, 'no'))
      fix:
        text: >-
          Install nvidia-jetpack, and use a build made for your JetPack version. In a container,
          use --runtime nvidia and an image for the same L4T release.
    - summary: >-
        CTranslate2, under faster-whisper and WhisperX, does not find the cuDNN that it was built
        for
      when: lib ~ '^cudnn' and has(near('(?i)ctranslate2|faster.whisper|whisperx'))
      fix:
        text: >-
          Upgrade ctranslate2 to 4.6.3 or later, which needs no cuDNN. Otherwise 4.5 and later need
          cuDNN 9 and older ones cuDNN 8, with its folder on LD_LIBRARY_PATH.
    - summary: the nvidia-* packages that PyTorch loads are missing or damaged
      when: >-
        has(above('(?:from torch\._C import|in _load_global_deps).*\n(?:.*\n){0,6}.*\z')) and not
        has(log.jetson) and not has(near('aarch64')) and part != 'rocm'
      fix:
        text: >-
          Reinstall torch with its dependencies, best in a fresh environment. Removing one variant
          of an nvidia-* package can delete the files of another, and --no-deps or a lock file can
          leave them out. Otherwise add the library's folder to LD_LIBRARY_PATH.
    - summary: '{file} is installed where the loader does not look'
      check: lost and copy == 'usable'
      observed:
        - it is {nearest}
        - the module {loader(file, program).module} provides it
        - the loader first meets {loader(file, program).obstacle}, which is damaged
      fix:
        text: >-
          Add its folder to LD_LIBRARY_PATH, or to /etc/ld.so.conf.d and run ldconfig.[[ Look in
          {if(not has(nearest), if(lib ~ 'cupti', '/usr/local/cuda/extras/CUPTI/lib64',
          if(part == 'rocm', '/opt/rocm/lib', if(log.python,
          '/usr/local/cuda/lib64, $CONDA_PREFIX/lib and site-packages/nvidia/*/lib',
          '/usr/local/cuda/lib64'))))}.]]
        env:
          LD_LIBRARY_PATH: "{prepend('LD_LIBRARY_PATH', loader(file, program).dirs)}"
    - summary: >-
        the program was built for {if(has(cuda), join('CUDA ', cuda), join(name, ' ', version))|another
        release}, and another version is installed
      when: if(not has(version), 'no')
      check: lost and copy == 'other'
      observed:
        - it needs {file}, and this machine has {nearest}
        - that copy belongs to CUDA {loader(file, program).cuda}
      fix:
        text: >-
          Install {if(has(cuda), join('the CUDA ', cuda, ' toolkit or runtime'), join(name, ' ',
          version))|that version} beside the other. Or rebuild the program, or upgrade or reinstall
          {first(near('-packages[/\\](tensorflow|torch|mxnet|paddle|onnxruntime|jaxlib|dgl|mmcv|cupy|vllm)[/\\]'),
          log.extension)|its package} in a build that matches the installed version.
        commands:
          - pip install {if(log.python, wheel)}
    - summary: '{name} is not installed'
      when: if(lib ~ '^(?:OpenCL|vulkan)$', 'yes')
      check: lost and copy == 'none'
      observed: no lib{lib} is in the toolkits, environments or other known places
      fix:
        text: >-
          Install {name}[[ (package {library(lib).runtime}[[, or {library(lib).pip} in pip]])]];
          the driver does not include it. In a container use a runtime image, not a base one. Or
          use a CPU build of the program.
    - summary: '{name} is installed, but the link named {file} is missing'
      when: if(not has(version), 'yes')
      check: lost and copy == 'unlinked'
      observed: '{nearest} exists, but no {file}'
      fix:
        text: >-
          {if(has(version), 'Run ldconfig on its folder, which makes the link.',
          'The name without a version is a symlink from the development package: install that, or make the link.')}
        commands:
          - ln -s {extract(nearest, '[^/]+$')} {join(loader(file, program).dir, '/', file)}
    - summary: the installed copy is broken, unreadable or for another architecture
      when: if(line ~ 'wrong ELF|too short|invalid ELF|Permission denied', 'yes')
      check: lost and copy == 'broken' or not lost and first(not path(loader(file, program).path).readable, 'no')
      observed:
        - "{nearest} {if(lost, loader(file, program).defect, 'is not readable by other users')}"
        - '{loader(file, program).beside} is sound'
      fix:
        text: >-
          Reinstall {name} for this architecture, readable by all. Copy libraries with cp -P, which
          keeps their links. In a Git checkout, run git lfs pull.
  avoid: linking another major version under this name, because the interfaces differ
  sources:
    - https://github.com/CortexFoundation/Cortex_Release/issues/1
    - https://github.com/NVIDIA/cuml/issues/7314
    - https://github.com/PaddlePaddle/Paddle/issues/50195
    - https://github.com/cupy/cupy/blob/HEAD/cupy_backends/cuda/_softlink.pyx
    - glibc 2.36, ld.so and its translations
  examples:
    - log: './app: error while loading shared libraries: libcudart.so.11.0: cannot open shared object file: No such file or directory'
      says: LD_LIBRARY_PATH
    - log: 'OSError: libcudnn.so: cannot open shared object file: No such file or directory'
      says: symlink
    - log: 'ImportError: /usr/local/cuda/lib64/libcublas.so.12: file too short'
      says: broken
    - 'ImportError: libcublas.so.9.0: 无法打开共享对象文件: 没有那个文件或目录'
    - '        libnccl.so.2 => not found'
    - log: 'ImportError: libvulkan.so.1: cannot open shared object file: No such file or directory'
      says: libvulkan1
    - 'ImportError: librocprofiler-register.so.0: cannot open shared object file: No such file or directory'
    - 'RuntimeError: Library libcublas.so.12 is not found or cannot be loaded'
    - 'Unable to load any of {libcudnn_ops.so.9.1.0, libcudnn_ops.so.9.1, libcudnn_ops.so.9, libcudnn_ops.so}'
    - "W dso_loader.cc:59] Could not load dynamic library 'libcupti.so.11.0'; dlerror: libcupti.so.11.0: cannot open shared object file"
    - log: |
        from torch._C import *
        ImportError: libcudnn.so.9: cannot open shared object file: No such file or directory
      says: 'nvidia-'
    - log: |
        INFO:faster_whisper:Processing audio
        Unable to load any of {libcudnn_ops.so.9.1.0, libcudnn_ops.so.9}
      says: 'CTranslate2'
  near_misses:
    - 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
    - 'NCCL INFO NET/Plugin : dlerror=libnccl-net.so: cannot open shared object file: No such file or directory'

- id: load-library-skipped
  title: TensorFlow cannot load {file}, so it does not use the GPU
  severity: warning
  refines:
    load-library-missing: >-
      line ~ 'Could not (?:load dynamic|dlopen) library|Couldn.t open CUDA library|dlerror: '
      and not lib ~ 'cupti' and library(lib).part != 'driver'
  let: *lets
  works: loader(file, program).ok
  causes: *causes
  avoid: installing the newest CUDA; each TensorFlow release needs one particular version
  sources:
    - https://github.com/microsoft/DirectML/issues/18
  examples:
    - "W dso_loader.cc:64] Could not load dynamic library 'libcudnn.so.8'; dlerror: libcudnn.so.8: cannot open shared object file: No such file or directory"
  near_misses:
    - 'I dso_loader.cc:49] Successfully opened dynamic library libcudnn.so.8'

- id: load-driver-library-missing
  title: the loader cannot find {file}, which comes with the NVIDIA driver
  refines:
    load-library-missing: library(lib).part == 'driver'
  let: &driver_lets
    program: first(extract(line, '(\S+):\serror while loading shared'), '')
    lost: not loader(file, program).found
    copy: loader(file, program).copy
    nearest: loader(file, program).file
    core: lib ~ '^(?:cuda|nvidia-ml)$'
  works: loader(file, program).ok
  causes: &driver_causes
    - summary: this is a Jetson container that was started without the NVIDIA runtime
      when: has(log.jetson) or library(lib).runtime == 'nvidia-jetpack'
      fix:
        text: >-
          Run it with --runtime nvidia. For docker build, set "default-runtime" to "nvidia" in
          /etc/docker/daemon.json. On the board itself, reinstall JetPack's nvidia-l4t packages.
    - summary: the driver's folder is not searched, or lacks the link named {file}
      when: if(has(log.wsl) or not has(version), 'yes')
      check: lost and copy ~ 'usable|unlinked'
      observed: it is {nearest}
      fix:
        text: >-
          Add the folder to LD_LIBRARY_PATH, or run ldconfig. WSL 2 keeps it in /usr/lib/wsl/lib,
          and Kubernetes often in /usr/local/nvidia/lib64.[[ {if(not has(version),
          'If only the name that ends in .1 exists, make a symlink to it.')}]]
        env:
          LD_LIBRARY_PATH: "{prepend('LD_LIBRARY_PATH', loader(file, program).dirs)}"
    - summary: the container was started without the GPU[[, or without its {if(not core, 'video and graphics')} libraries]]
      when: if(log.container, 'yes')
      check: lost and copy == 'none' and system().container
      observed: this is a container, and {file} is not in it
      fix:
        text: >-
          Start it with --gpus all (apptainer --nv), with the NVIDIA Container Toolkit on the
          host.[[ Set {if(not core, 'NVIDIA_DRIVER_CAPABILITIES=all')} too.]] docker build has no
          GPU, so do GPU steps at run time.
    - summary: the NVIDIA driver[[, or its package {library(lib).runtime},]] is not installed
      when: if(has(near('/proc/driver/nvidia/version does not exist')), 'yes')
      check: lost and copy == 'none' and not system().container
      observed: '{file} is in none of the known places'
      fix:
        text: >-
          Install the NVIDIA driver; the CUDA toolkit does not include this library. On a cluster
          run on a GPU node, and under WSL 2 install the Windows driver only. With no NVIDIA GPU,
          use a CPU build.
    - summary: the driver's files are broken
      check: lost and copy == 'broken'
      observed: '{nearest} {loader(file, program).defect}'
      fix:
        text: Reinstall the driver's packages, then run ldconfig.
  avoid: putting the toolkit's stubs on LD_LIBRARY_PATH; the program then loads, and every call fails
  sources:
    - https://github.com/leejet/stable-diffusion.cpp/issues/1352
    - https://github.com/dmlc/gluon-cv/issues/1644
    - https://github.com/THU-MIG/yolov10/issues/395
  examples:
    - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
    - log: 'Could not load library libcudnn_cnn_infer.so.8. Error: libcuda.so: cannot open shared object file: No such file or directory'
      says: /usr/lib/wsl/lib
    - '[h264_nvenc @ 0x55d0] Cannot load libnvidia-encode.so.1'
    - 'Failed to dlopen libcuda.so.1'
  near_misses:
    - 'ImportError: libcudf.so: cannot open shared object file: No such file or directory'

- id: load-driver-library-skipped
  title: TensorFlow cannot load the NVIDIA driver's {file}, so it uses the CPU
  severity: warning
  refines:
    load-driver-library-missing: line ~ 'Could not (?:load dynamic|dlopen) library|Couldn.t open CUDA library'
  let: *driver_lets
  works: loader(file, program).ok
  causes: *driver_causes
  sources:
    - https://github.com/microsoft/DirectML/issues/18
  examples:
    - "W dso_loader.cc:55] Could not load dynamic library 'libcuda.so.1'; dlerror: libcuda.so.1: cannot open shared object file: No such file or directory"
    - log: |
        W dso_loader.cc:64] Could not load dynamic library 'libcuda.so.1'; dlerror: libcuda.so.1: cannot open shared object file: No such file or directory
        I cuda_diagnostics.cc:156] kernel driver does not appear to be running on this host (n1): /proc/driver/nvidia/version does not exist
      says: is not installed
  near_misses:
    - 'I dso_loader.cc:49] Successfully opened dynamic library libcuda.so.1'

- id: load-library-by-name
  title: the program cannot load {library(lib).name}
  match:
    - Unable to dynamically load the "(?<lib>[\w-]+)" shared library
    - 'Library not loaded: \S*lib(?<lib>[\w+-]+)[.\d]*\.dylib'
    - DllNotFoundException:? Unable to load (?:DLL|shared library) '(?:lib)?(?<lib>[A-Za-z][\w-]*?)(?:64)?(?:_\d+)*(?:\.\w+)?'
    - 'UnsatisfiedLinkError: no (?:jni|J)?(?<lib>\w+) in java\.library\.path'
    - 'OSError: library (?<lib>\w+) not found'
  where: has(library(lib).name)
  causes:
    - summary: it is not on the library search path, or only under another version's name
      fix:
        text: >-
          Add its folder to LD_LIBRARY_PATH (PATH on Windows, DYLD_LIBRARY_PATH on macOS), and use a
          build of the program for the installed CUDA version.
    - summary: '{library(lib).name} is not installed'
      fix:
        text: >-
          Install {if(library(lib).part == 'driver', 'the NVIDIA driver', library(lib).name)}, or
          use a CPU build. macOS has had no CUDA since 10.2.
  sources:
    - https://github.com/coreylowman/cudarc/blob/HEAD/src/lib.rs
  examples:
    - 'Unable to dynamically load the "nvrtc" shared library - searched for library names: ["libnvrtc.so"].'
    - 'dyld: Library not loaded: @rpath/libcudart.8.0.dylib'
    - "System.DllNotFoundException: Unable to load DLL 'nvcuda': The specified module could not be found."
    - 'java.lang.UnsatisfiedLinkError: no jnicudart in java.library.path'
    - 'OSError: library nvvm not found'
  near_misses:
    - 'dyld: Library not loaded: @rpath/libomp.dylib'

- id: load-library-truncated
  title: '{file} is damaged'
  rank: symptom
  match:
    - '(?<file>lib[\w+-]*(?:cuda|cublas|cudnn|nccl|nvinfer|hip|rocm)[\w+-]*\.so[.\d]*): (?:ELF load command past end of file|cannot read file data|file too short|invalid ELF header)'
  where: not file ~ '[a-z]hip|barracuda'
  causes:
    - summary: the download or the unpacking was cut short, often by a full disk
      fix:
        text: >-
          Check the free space with df -h, and install the package again. In a Git
          checkout, the file may be only a pointer: run git lfs pull.
  sources:
    - https://github.com/ollama/ollama/issues/9069
  examples:
    - 'error while loading shared libraries: libggml_cuda_v11.so: ELF load command past end of file'
  near_misses:
    - 'libssl.so.3: file too short'

- id: load-static-tls
  title: a library is loaded too late to get its thread-local storage
  match:
    - '(?<lib>[^\s:''"]+\.so[\d.]*): cannot allocate memory in static TLS block'
    - 'cannot load any more object with static TLS'
  needs: log.gpu_context or log.jetson or has(near('torch|tensorflow|libGL|deepstream|paddle|tensorrt'))
  unless: WARNING
  causes:
    - summary: libraries that were loaded earlier used up the reserve, as is common on Jetson and other ARM machines
      fix:
        text: >-
          Import torch, or the failing package, first, before cv2 and sklearn. Or put {lib|the
          library that fails} in LD_PRELOAD.
  sources:
    - https://github.com/ultralytics/ultralytics/issues/5260
  examples:
    - 'ImportError: /usr/lib/python3/dist-packages/torch.libs/libgomp-804f19d4.so.1.0.0: cannot allocate memory in static TLS block'
    - |
      from torch._C import *
      ImportError: dlopen: cannot load any more object with static TLS
  near_misses:
    - 'ImportError: /usr/lib/libjemalloc.so.2: cannot allocate memory in static TLS block'

- id: load-executable-stack
  title: the loader refuses a library that asks for an executable stack
  match:
    - 'cannot enable executable stack as shared object requires'
  needs: log.gpu_context or line ~ 'torch|ctranslate|onnxruntime|paddle|tensorflow|mxnet'
  causes:
    - summary: the wheel is marked that way, which glibc 2.41 and SELinux no longer allow
      fix:
        text: >-
          Upgrade {extract(line, '(torch|ctranslate2|onnxruntime|paddle|tensorflow|mxnet)')|the
          package}. If its version is pinned, run patchelf --clear-execstack on the library that the
          message names.
  sources:
    - https://github.com/open-webui/open-webui/issues/10575
    - https://github.com/conda-forge/pytorch-cpu-feedstock/issues/350
  examples:
    - 'ImportError: libctranslate2-d3638643.so.4.4.0: cannot enable executable stack as shared object requires: Invalid argument'
  near_misses:
    - 'ImportError: libgame.so: cannot enable executable stack as shared object requires: Invalid argument'

- id: load-map-failed
  title: a GPU library cannot be mapped into memory
  match:
    - 'failed to map segment from shared object|cannot map zero-fill pages'
  needs: log.gpu_context or line ~ 'lib(?:cu(?!rl|ps)|nv|torch)'
  causes:
    - summary: its folder is mounted noexec, as /tmp often is
      when: if(line ~ '/tmp/|/dev/shm/|cache/', 'yes')
      fix:
        text: >-
          Move it to a disk that allows execution. For compiled kernels, set TMPDIR,
          TRITON_CACHE_DIR and TORCH_EXTENSIONS_DIR.
    - summary: >-
        the process may not have that much virtual memory, as on login nodes and shared hosts
      fix:
        text: >-
          Check ulimit -v, and raise it or the job's memory limit; CUDA's libraries take gigabytes.
          Where there is no GPU, install the CPU build.
  sources:
    - https://github.com/pytorch/pytorch/issues/16558
    - https://github.com/LibreTranslate/LibreTranslate/issues/655
  examples:
    - 'ImportError: libtorch_cuda.so: failed to map segment from shared object'
  near_misses:
    - 'ImportError: libz.so.1: failed to map segment from shared object'

- id: load-monitor-library-skipped
  title: a monitor cannot load NVIDIA's library, so it shows no NVIDIA GPU
  severity: note
  refines:
    load-driver-library-missing: line ~ 'NVIDIA GPUs will not be detected'
  causes:
    - summary: the machine has no NVIDIA driver, or the program cannot see it
      fix:
        text: >-
          Ignore this without an NVIDIA GPU. Otherwise check that nvidia-smi works, and that
          ldconfig -p lists libnvidia-ml.so.1.
  sources:
    - https://github.com/aristocratos/btop/issues/794
  examples:
    - 'INFO: Failed to load libnvidia-ml.so, NVIDIA GPUs will not be detected: libnvidia-ml.so.1: cannot open shared object file: No such file or directory'
  near_misses:
    - 'libnvidia-ml.so.1: cannot open shared object file'
