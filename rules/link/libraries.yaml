# The linker does not find a GPU library. Translated tools keep the codes and the file names.

- id: link-library-missing
  title: the linker cannot find {library(lib).name}
  match:
    - cannot find -l:?(?:lib)?(?<lib>[\w+-]++)(?!::)
    - cannot find (?<dir>/\S*/)lib(?<lib>[\w+-]+)\.(?:so|a)\b
    - unable to find library -l(?<lib>[\w+-]+)
    - 'library not found(?:: | for -l)(?<lib>[\w+-]+)'
    - 'ld: library ''(?<lib>[\w+-]+)'' not found'
    - >-
      (?:no se puede encontrar|ne peut (?:pas )?trouver|impossibile trovare|não foi possível localizar|невозможно найти|не вдалося знайти|找不到) -l(?<lib>[\w+-]+)
    - -l(?<lib>[\w+-]+) (?:kann nicht gefunden|が見つかりません|bulunamadı)
    - LNK(?:1104|1181).{0,200}?\b(?<lib>[A-Za-z][\w-]*?)(?:64)?(?:_\d+)?\.lib\b
    - 'lld-link: error: could not open .{0,200}?\b(?<lib>[A-Za-z][\w-]*?)(?:64)?(?:_\d+)?\.lib\b'
    - MEX cannot find library '(?<lib>[\w+-]+)'
    - could not find native static library .(?<lib>[\w-]+)
    - No rule to make target .(?<dir>/(?:\S*/)?)lib(?<lib>[\w+-]+)\.(?:so|a)\b
    - (?<dir>/[^\s']*/)lib(?<lib>[\w+-]+)\.(?:so|a)[.\d]*', needed by '.{1,200}?', missing and no known rule
    - 'error: (?<dir>/\S*/)lib(?<lib>[\w+-]+)\.(?:so|a)[.\d]*: No such file or directory'
    - '/lib(?<lib>[\w+-]+)\.(?:so|a)[.\d]*: (?:file not recognized|file format not recognized|error adding symbols: [Ff]ile in wrong format)'
    - nvlink (?:fatal|error) ?:? Could not open input file '\S*?lib(?<lib>[\w+-]+)\.a'
    - 'cannot find -lCUDA_(?<lib>\w+?)_LIBRARY-NOTFOUND'
  where: has(library(lib).name) and not lib ~ '^opencv|nvbuf_utils'
  let:
    name: library(lib).name
    part: library(lib).part
    removed: library(lib).removed
    hint: >-
      first(near(join('^(?!.* -c )(.*(?:nvcc|cc|\+\+|clang)(?:-\d+)?"? .*-l', lib, '\b.*)')),
            near('(Linking C(?:XX)?) '), '')
    lost: not link(lib, hint).found
    copy: link(lib, hint).copy
    file: link(lib, hint).file
    retired: first(has(removed) and nvcc().version >= removed, 'no')
    stubbed: part == 'driver' and lib ~ '^(nv)?cuda$|ml$'
    cuda: first(log.cuda, nvcc().version)
    suffix: if(part == 'toolkit' or stubbed, if(cuda >= 11, join('-', replace(cuda, '.', '-'))), '')
  works: if(has(dir), path(join(dir, 'lib', lib, '.so')).exists, link(lib, hint).ok)
  causes:
    - summary: the cross compiler finds only this machine's copy of {name}
      when: if(line ~ 'gcc-cross/', 'yes', 'no')
      fix:
        text: >-
          Install CUDA's cross packages, such as cuda-cross-aarch64, and pass the lib and lib/stubs
          folders under targets/aarch64-linux with -L.
    - summary: MinGW's linker does not read LIB, and does not know CUDA's folder
      when: >-
        if(line ~ '(?i)mingw.*ld(?:\.exe)?: cannot find -l(?:cu|nv)', 'yes', 'no')
      fix:
        text: >-
          Add %CUDA_PATH%\lib\x64 to LIBRARY_PATH, or pass it with -L, which Go takes from
          CGO_LDFLAGS.
    - summary: the variable that names its folder is empty
      when: if(dir == '/', 'yes', 'no')
      fix:
        text: >-
          Set the project's CUDA, cuDNN or TensorRT folder option, as its build script shows, and
          configure again.
    - summary: '{name} is obsolete[[: CUDA {removed} removed it]]'
      when: has(library(lib).instead) and not log.cuda < removed
      check: lost and copy != 'usable' and retired
      observed: nvcc is {nvcc().version}, and no linkable copy is in the known places
      fix:
        text: '{library(lib).instead}'
    - summary: the build names it in {dir}, which does not have it
      when: has(dir)
      check: not path(join(dir, 'lib', lib, '.so')).exists and copy == 'usable'
      observed: it is {file}
      fix:
        text: >-
          The path is hard-coded, or cached from another toolkit. Delete CMakeCache.txt and
          configure again, or correct the path[[ to {link(lib, hint).dir}]].
    - summary: the link needs the toolkit's stub of {name}, since the real one comes with the driver
      when: stubbed and log.on_linux
      check: not has(dir) and lost and copy == 'usable'
      observed: it is {file}, where {link(lib, hint).by} does not look
      fix:
        text: >-
          Pass -L{link(lib, hint).dir|/usr/local/cuda/lib64/stubs}, or add that folder to
          LIBRARY_PATH; under WSL use /usr/lib/wsl/lib. Never put stubs on LD_LIBRARY_PATH.
        env:
          LIBRARY_PATH: "{prepend('LIBRARY_PATH', link(lib, hint).dirs)}"
    - summary: '{name} is installed where the linker does not look'
      when: if(stubbed or log.on_windows, 'no')
      check: not has(dir) and lost and copy == 'usable'
      observed:
        - it is {file}, where {link(lib, hint).by} does not look
        - that copy belongs to CUDA {link(lib, hint).cuda}
        - the module {link(lib, hint).module} provides it
        - "{extract(stale_root().name, '.+')} is {env(stale_root().name)}, which does not exist"
      fix:
        text: >-
          Pass its folder with -L, or add the folder to LIBRARY_PATH.
          {if(has(link(lib, hint).dir), 'The program will need it at run time too.',
          if(part == 'toolkit', if(log.conda,
          'Conda keeps it in $CONDA_PREFIX/lib, while builds look in $CUDA_HOME/lib64.',
          if(name == 'CUPTI', 'It is often in /usr/local/cuda/extras/CUPTI/lib64.',
          'It is usually in /usr/local/cuda/lib64; check CUDA_HOME.')),
          if(part == 'rocm', 'It is usually in /opt/rocm/lib.', '')))}
        commands:
          - linux: find /usr /opt -name {if(not has(file), join('lib', lib, '.*'))}
        env:
          LIBRARY_PATH: "{prepend('LIBRARY_PATH', link(lib, hint).dirs)}"
          LD_LIBRARY_PATH: "{prepend('LD_LIBRARY_PATH', link(lib, hint).run_dirs)}"
    - summary: the folder of {lib}.lib is not among the linker's library paths
      when: first(log.on_windows, 'no')
      fix:
        text: >-
          Add it, usually %CUDA_PATH%\lib\x64, to Additional Library Directories, /LIBPATH or the
          LIB variable, and build for x64: there are no 32-bit GPU libraries. cuDNN and TensorRT
          have lib folders of their own, and NVTX is under NVTOOLSEXT_PATH.
    - summary: '{name} is not installed'
      when: if(lib ~ '^(?:OpenCL|vulkan)$', 'yes')
      check: lost and copy == 'none' and not retired
      observed: no lib{lib} is in the toolkits, environments or other known places
      fix:
        text: >-
          {if(part == 'matlab', 'Install Parallel Computing Toolbox, and build with mexcuda.',
          if(part == 'driver' and not stubbed,
          'Install that part of the driver, or link with the stubs of the Video Codec SDK.',
          'Install its development package, or use a devel image in a container.'))}[[ The package
          is {library(lib).apt}.]][[ It needs CUDA {library(lib).since} or later.]]
        commands:
          - apt: sudo apt-get install {join(library(lib).apt, suffix)}
          - dnf: sudo dnf install {join(library(lib).dnf, suffix)}
          - conda: conda install -c conda-forge {library(lib).conda}
    - summary: only the run-time part of {name} is installed, without the development link lib{lib}.so
      when: if(log.on_windows, 'no')
      check: lost and copy == 'unlinked' and not retired
      observed: '{file} exists, but no lib{lib}.so'
      fix:
        text: >-
          Install the -dev or -devel package, which has the symlink; pip's wheels never do. Or
          link the versioned file, as in -l:{extract(file, '[^/]+$')|libNAME.so.N}.
        commands:
          - apt: sudo apt-get install {join(library(lib).apt, suffix)}
          - dnf: sudo dnf install {join(library(lib).dnf, suffix)}
          - ln -s {extract(file, '[^/]+$')} {join(link(lib, hint).dir, '/lib', lib, '.so')}
    - summary: the installed copy of {name} is broken, unreadable or for another architecture
      when: if(near('skipping incompatible|not recognized|in wrong format'), 'yes')
      check: lost and copy == 'broken' or not lost and first(not path(file).readable, 'no')
      observed:
        - "{file} {first(link(lib, hint).defect, 'is not readable by other users')}"
        - '{link(lib, hint).beside} is sound'
      fix:
        text: Reinstall its package[[, {library(lib).apt},]] for this architecture, and drop any -m32.
        commands:
          - ln -sf {extract(link(lib, hint).beside, '[^/]+$')} {file}
  avoid: setting only LD_LIBRARY_PATH, which -l ignores, or reinstalling everything
  sources:
    - https://github.com/ivan-chai/torch-linear-assignment/issues/2
    - https://github.com/dhcode-cpp/X-R1/issues/68
    - https://github.com/yunchih/ORB-SLAM2-GPU2016-final/issues/6
    - GNU binutils 2.40, ld and its translations
    - https://github.com/NVIDIA/TensorRT/issues/3722
    - https://github.com/clab/dynet/issues/562
    - https://github.com/PaddlePaddle/PaddleX/issues/1079
    - https://github.com/gorgonia/cu/issues/55
  examples:
    - log: '/usr/bin/ld: cannot find -lcublas'
      says: LIBRARY_PATH
    - MEX cannot find library 'cudart' specified with the -l option.
    - log: '/usr/bin/ld: cannot find -lcuda: No such file or directory'
      says: stubs
    - log: '/usr/bin/ld.gold: error: cannot find -lnvToolsExt'
      says: nvtx3
    - log: '/usr/bin/ld: cannot find /usr/local/cuda-11.2/lib64/libcufft.so: No such file or directory'
      says: CMakeCache
    - 'ld.lld: error: unable to find library -lcudnn'
    - 'mold: fatal: library not found: nccl'
    - 'ld: library not found for -lcudart'
    - "ld: library 'cudart' not found"
    - '/usr/bin/ld : ne peut pas trouver -lcurand : Aucun fichier ou dossier de ce type'
    - '/usr/bin/ld: 找不到 -lnvinfer'
    - '/usr/bin/ld: -lcusparse kann nicht gefunden werden'
    - log: "LINK : fatal error LNK1181: cannot open input file 'cublas.lib'"
      says: LIBPATH
    - 'LINK : fatal error LNK1104: 无法打开文件“C:\NvToolsExt\lib\x64\nvToolsExt64_1.lib”'
    - "lld-link: error: could not open 'cudart_static.lib': no such file or directory"
    - 'error: could not find native static library `cudart_static`, perhaps an -L flag is missing?'
    - "make[2]: *** No rule to make target '/usr/lib/x86_64-linux-gnu/libcuda.so', needed by 'app'.  Stop."
    - "ninja: error: '/usr/local/cuda/lib64/libcublas.so', needed by 'app', missing and no known rule to make it"
    - 'g++: error: /usr/local/cuda/lib64/libcudart.so: No such file or directory'
    - '/usr/bin/ld: /usr/local/cuda/lib64/libcufft.so: file not recognized: file truncated'
    - "nvlink fatal   : Could not open input file '/usr/local/cuda/lib64/libcudadevrt.a'"
    - '/usr/bin/ld: cannot find -lCUDA_cublas_device_LIBRARY-NOTFOUND'
    - '/usr/local/cuda-10.2/lib64/libcudnn.so: error adding symbols: File in wrong format'
    - '/usr/bin/ld: cannot find -lnvdsgst_meta'
    - '/usr/bin/ld:/opt/cuda/lib64/libcudnn.so: file format not recognized; treating as linker script'
    - 'make[2]: *** No rule to make target ''/libcudnn.so'', needed by ''demo/infer''.  Stop.'
  near_misses:
    - '/usr/bin/ld: cannot find -lssl'
    - '/usr/bin/ld: cannot find -lcudawrappers'
    - "LINK : fatal error LNK1104: cannot open file 'python311.lib'"

- id: link-dependency-missing
  title: the linker cannot find {library(lib).name}, which another library needs
  match:
    - 'warning: (?<file>lib(?<lib>[\w+-]+)\.so(?:\.[\d.]+)?), needed by (?<user>\S+), not found'
  where: has(library(lib).name)
  works: loader(file).found
  causes:
    - summary: a Jetson's driver libraries are missing, or are not mounted during docker build
      when: if(line ~ 'libnv(?:dla|rm|os|media|buf|argus|socsys|vic)', 'yes', 'no')
      fix:
        text: >-
          Reinstall the nvidia-l4t packages of your JetPack. For docker build, make nvidia Docker's
          default runtime.
    - summary: the machine that builds has no driver, as in a container build or on a login node
      when: library(lib).part == 'driver'
      fix:
        text: >-
          Link the toolkit's stub too, with -L/usr/local/cuda/lib64/stubs -l{lib}, or pass
          -Wl,--allow-shlib-undefined. The real library is found at run time.
    - summary: '{file} is installed where the linker does not look for what libraries need'
      check: not loader(file).found and loader(file).copy == 'usable'
      observed: it is {loader(file).file}
      fix:
        text: -L does not apply here. Pass -Wl,-rpath-link,FOLDER, or add the folder to LD_LIBRARY_PATH.
        env:
          LD_LIBRARY_PATH: "{prepend('LD_LIBRARY_PATH', loader(file).dirs)}"
    - summary: '{user} was built for a version of {library(lib).name} that is not installed'
      when: if(library(lib).part == 'driver', 'no')
      check: not loader(file).found and loader(file).copy ~ 'other|none'
      observed: the nearest is {loader(file).file}
      fix:
        text: >-
          Rebuild or reinstall it with the installed CUDA, or install the version that has {file}.
  sources:
    - https://github.com/open-mmlab/mmdeploy/issues/246
  examples:
    - log: '/usr/bin/ld: warning: libcuda.so.1, needed by /opt/x/libinfer.so, not found (try using -rpath or -rpath-link)'
      says: stub
    - log: '/usr/bin/ld: warning: libcudart.so.10.2, needed by /opt/x/libcv.so, not found (try using -rpath or -rpath-link)'
      says: rpath-link
  near_misses:
    - '/usr/bin/ld: warning: libpng12.so.0, needed by /opt/x/libcv.so, not found (try using -rpath or -rpath-link)'

- id: link-jetson-libraries
  title: the link lacks a Jetson's system libraries
  match:
    - 'undefined reference to ?\W{1,3}(?:nvdla::|NvRm[A-Z]|NvOs[A-Z]|NvMedia[A-Z]|NvBuf(?:Surf|fer)|EGLStream::|Argus::)'
    - '(?:cannot|could not) find -lnvbuf_utils'
    - 'LIB_NVBUF linked by target'
  causes:
    - summary: JetPack 5 replaced nvbuf_utils with NvBufSurface, and a PC has neither
      when: line ~ '(?i)nvbuf'
      fix:
        text: >-
          On a Jetson, use a version of the project for your JetPack. From JetPack 5, link
          -lnvbufsurface and -lnvbufsurftransform. On a PC, turn the project's NVMM option off.
    - summary: docker build does not mount the board's driver libraries
      fix:
        text: >-
          Set "default-runtime": "nvidia" in /etc/docker/daemon.json and build without BuildKit, or
          link with -Wl,--allow-shlib-undefined.
    - summary: their folder is not in the link
      fix:
        text: >-
          Pass /usr/lib/aarch64-linux-gnu/tegra with both -L and -Wl,-rpath-link.
  sources:
    - https://github.com/dusty-nv/jetson-containers/issues/1185
    - https://github.com/jocover/jetson-ffmpeg/issues/136
    - https://github.com/dusty-nv/jetson-inference/issues/1312
  examples:
    - 'libnvinfer.so: undefined reference to `nvdla::createWisdom()'''
    - '/usr/bin/ld: cannot find -lnvbuf_utils'
    - |
      LIB_NVBUF
          linked by target "nvmpi" in directory /src
  near_misses:
    - 'a.o: undefined reference to `NvidiaLogo::draw()'''

- id: link-mac-framework
  title: the linker cannot use CUDA.framework
  match:
    - 'ld: (?:can''t map file|file not found|framework not found).{0,60}?(?i:cuda\.framework|CUDA$)'
  causes:
    - summary: the build names the framework's folder, or an architecture that it lacks
      fix:
        text: >-
          Link /usr/local/cuda/lib/libcuda.dylib, or pass -F/Library/Frameworks -framework CUDA, and
          build for x86_64 alone. CUDA 10.2 was the last for macOS.
  sources:
    - https://github.com/pytorch/pytorch/issues/8101
    - https://github.com/openmm/openmm/issues/95
  examples:
    - 'ld: can''t map file, errno=22 file ''/Library/Frameworks/cuda.framework'' for architecture x86_64'
  near_misses:
    - 'ld: framework not found Cocoa'

- id: link-wrong-machine
  title: a GPU library is for another CPU architecture than the program
  match:
    - '(?<lib>\w+)\.lib(?:\(\S+\))? ?: (?:warning LNK4272|fatal error LNK1112)'
  where: has(library(lib).name)
  causes:
    - summary: a 32-bit library is in a 64-bit link, or the reverse
      fix:
        text: >-
          Build for x64, link from the toolkit's lib\x64 rather than lib\Win32, and configure with a
          fresh cache.
  sources:
    - https://github.com/apache/tvm/issues/605
  examples:
    - 'C:\CUDA\v8.0\lib\Win32\cuda.lib : warning LNK4272: library machine type ''X86'' conflicts with target machine type ''x64'''
  near_misses:
    - 'zlib.lib : warning LNK4272: library machine type ''X86'' conflicts with target machine type ''x64'''
