# Guesses about finding and running the toolchain.

- id: guess-toolkit-missing
  title: the CUDA toolkit seems not to be found
  rank: guess
  match:
    - (?i)\bnvcc(?:\.exe)?\b(?! (?:fatal|error))|\bcuda[ _-]?(?:toolkit|home|path|root|sdk|install|compiler|dir|lib(?:64|rary)? (?:path|dir)|include (?:path|dir))|\b(?:ptxas|cicc|nvlink|fatbinary|libdevice|libnvvm|nvdisasm|cuobjdump)\b(?! +(?:fatal|error))
    - 'cannot get program for cu\b'
  needs: >-
    not line ~ 'Policy CMP' and (line ~ 'cuda[^ :;]*:/\S*/nvcc. failed' or log.running and line ~
    '(?i)\bfind\b|found|\blocate|missing|no such file|not (?:installed|exist|set|defined|recognized|specified|in (?:the |your )?path)|invalid|checking for|can ?not compile|execvp|get program|auto.?detect|not (?:be )?(?:available|detected|determine)|未找到|不是内部|nicht gefunden|introuvable|no se enc|не найден') and
    not line ~ 'find some dependencies for'
  causes:
    - summary: clang does not find the toolkit, or does not know this version of it
      when: if(line ~ 'clang|--cuda-path', 'yes', 'no')
      fix:
        text: >-
          Pass --cuda-path with the toolkit's root. Use a newer clang, or a CUDA version that this
          one supports.
    - summary: CUDA_HOME holds a list of folders
      when: if(line ~ 'cuda[^ :;]*[:;]+[/A-Z]\S*nvcc|[ ''":]:/\S*nvcc', 'yes', 'no')
      fix:
        text: Set CUDA_HOME to one path, with no colon, as in /usr/local/cuda.
    - summary: the script expects the libraries in lib64 beside nvcc's bin folder
      when: if(line ~ '\blib64\b', 'yes', 'no')
      fix:
        text: >-
          Set CUDAHOME or CUDA_HOME to a toolkit with that layout. For a distribution's or conda's
          toolkit, correct the lib64 path in the script.
    - summary: nvcc does not find its nvvm folder
      when: if(line ~ '\bcicc\b|nvvm|libdevice', 'yes', 'no')
      fix:
        text: >-
          Call nvcc in the toolkit's own bin folder, not a copy or a link, and install the toolkit's
          nvvm package.
    - summary: the toolkit is installed, and the build does not know where
      check: if(has(located('nvcc').file) and not located('nvcc').found, 'yes')
      observed: nvcc is in {located('nvcc').dir}
      fix:
        text: >-
          Set CUDA_HOME and CUDA_PATH to it, as in /usr/local/cuda, and put its bin folder on PATH.
          On a cluster, load the cuda module.
    - summary: only the driver or the runtime libraries are installed
      check: located('nvcc').file == ''
      observed: no nvcc is in the known places
      fix:
        text: >-
          Install the full CUDA toolkit with nvcc, in the version that the program needs, or use a
          devel image.
    - summary: a variable or a cached setting names a toolkit that is gone
      fix:
        text: >-
          Check that CUDA_HOME, CUDA_PATH and CUDACXX each hold one path that exists, and delete the
          build folder. sudo and IDEs do not see your shell's PATH.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/install.rst
    - https://github.com/ilyaevseev/ffmpeg-build/issues/4
    - https://github.com/xmake-io/xmake/issues/2134
  examples:
    - 'ERROR: cuda_sdk not found'
    - 'error: compiler.lua:37: cannot get program for cu'
  near_misses:
    - 'frob: hunted for the Android SDK, but it is missing'
    - 'Error: Could not find some dependencies for pytorch: mkl >=2018, cudatoolkit >=9.0,<9.1'
    - ' CUDA_SDK_ROOT_DIR                CUDA_SDK_ROOT_DIR-NOTFOUND'

- id: guess-architecture
  title: the GPU's architecture seems not to fit the build
  rank: guess
  match:
    - (?i)\b(?:sm[_ ]?|compute_?)(?:[1-9]\d|1[0-2]\d)[af]?\b|compute[ _]cap(?:abilit|\b)|\b(?:cuda|gpu)[ _](?:arch|capabilit)\w*|\b(?:ampere|hopper|turing|blackwell) (?:gpu|or|and|arch)|kernel image|invalid device (?:function|symbol)|image for module|(?:mismatch of|unsupported) architecture \(?(?=.*(?:kernel|cuda))|binary ?for ?gpu
  needs: >-
    not log.linking and not log.installing and line ~
    '(?i)support|requir|unknown|invalid|not (?:defined|compat|avail)|\bno(?: |binary)|cannot (?:target|find image)|only|least|mismatch|incompat|\bneeds?\b|must'
    and not line ~ 'Cannot use FA version|No such file|Unsupported \.version' and
    (log.gpu_context or not line ~ '(?i)kernel image' or line ~ '(?i)no kernel image|device')
  causes:
    - summary: >-
        the installed {first(extract(line,
        '(?i)(?<![\w/\\-])(pytorch|tensorflow|jax|paddle|mxnet|numba)\b'), log.extension)|package}
        was built without this GPU's architecture
      when: >-
        if(line ~ '(?i)pytorch|\btorch\b|bitsandbytes|triton|xformers|tensorflow|\bjax|recognized processor'
        or has(log.raised_in), 'yes', 'no')
      fix:
        text: >-
          For a new GPU, upgrade it to a build for a newer CUDA; RTX 50 cards need one for 12.8 or
          later. For an old GPU, take an older release or its build for an older CUDA.
    - summary: the program was not built for this GPU
      fix:
        text: >-
          Look up the compute capability with nvidia-smi --query-gpu=compute_cap --format=csv.
          Rebuild with it set in -arch, CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST, or install
          a build that has it.
    - summary: the toolkit is too old for the target, or has dropped it
      fix:
        text: >-
          Use a newer CUDA and a newer driver for a new GPU; RTX 50 cards need 12.8. Remove old
          targets from the flags: CUDA 12 starts at sm_50 and CUDA 13 at sm_75.
    - summary: the feature needs a newer GPU
      fix:
        text: >-
          Turn it off or choose another backend or data type, or use an older release of the
          program.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
    - https://github.com/mitsuba-renderer/mitsuba3/issues/685
  examples:
    - 'fatal   : Unsupported .target ''sm_87'''
  near_misses:
    - 'frob: built for sm_80'
    - 'Error: Samsung SM 950 drive is not supported by this firmware tool'
    - 'grub-install: error: invalid kernel image, only bzImage is supported'
    - 'kexec: Cannot load /boot/vmlinuz: unknown kernel image format'

- id: guess-host-compiler
  title: the host compiler seems not to fit this CUDA toolkit
  rank: guess
  match:
    - (?i)host[ _]compiler|\bccbin\b|\b(?:gcc|clang|msvc|visual studio)\b|\bcl\.exe|g\+\+|\bcompiler \(c\+\+
  needs: >-
    not log.linking and line ~ '(?i)cuda|nvcc|host.compiler|pytorch' and line ~
    '(?i)support|version|too old|compatib|(?:not|to) find|not found' and
    (log.gpu_context or line ~ 'PyTorch' and not line ~ 'Your compiler .* may be ABI')
  causes:
    - summary: this clang is older than the toolkit, or a part of the toolkit is missing
      when: if(line ~ '__clang_cuda|clang.*CUDA version', 'yes', 'no')
      fix:
        text: >-
          Use a newer clang, or point --cuda-path at a whole toolkit of a version that it supports.
    - summary: the compiler is too old
      when: if(line ~ '(?i)too old|minimum|less than|or later|at least', 'yes', 'no')
      fix:
        text: >-
          Install or load a newer gcc that the toolkit supports, and select it with CC and CXX.
    - summary: the compiler is newer than this toolkit supports
      fix:
        text: >-
          Install an older gcc or Visual Studio toolset, and select it with -ccbin, CUDAHOSTCXX or
          CC and CXX. Or use a newer CUDA. With CMake, delete the cache first.
    - summary: nvcc does not find the compiler
      when: if(line ~ '(?i)(?:not|to) find|not found', 'yes')
      fix:
        text: >-
          Install g++. On Windows, install Visual Studio's C++ tools and build from the x64 Native
          Tools prompt.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
  examples:
    - 'frob: error: CUDA dislikes this version of clang'
  near_misses:
    - 'frob: error: Qt dislikes this version of clang'

- id: guess-nvcc-crash
  title: the CUDA compiler seems to crash
  rank: guess
  match:
    - Segmentation fault|(?i)internal (?:compiler )?error|\bKilled\b|ACCESS_VIOLATION|died (?:due|with)
    - '\blgenfe\b'
  needs: >-
    line ~ '\b(?:nvcc|cicc|ptxas|cudafe|nvlink|lgenfe)|\.cuh?\(\d+\): (?i:internal)' or
    line ~ '\bKilled\s*$' and has(above('Building wheel for (?:flash.attn|xformers|pytorch3d|mmcv|vllm|apex|mamba).*\n\z'))
  causes:
    - summary: Visual Studio's compiler does not start
      when: if(line ~ '\bcl\.exe', 'yes', 'no')
      fix:
        text: >-
          Build from the x64 Native Tools prompt of a Visual Studio that the toolkit supports, or
          repair that installation.
    - summary: the compiler has a bug with this code or this host compiler
      fix:
        text: >-
          Try another CUDA release, or an older host compiler through -ccbin. Check that no other
          program on PATH has the name of one of its tools. A lower optimisation level for that file
          may avoid it.
    - summary: the build ran out of memory or stack
      when: if(line ~ 'Killed|signal 9', 'yes')
      fix:
        text: >-
          Run fewer jobs, as with -j2 or MAX_JOBS=2, build for one architecture, and raise ulimit
          -s.
  sources:
    - https://github.com/Dao-AILab/flash-attention/blob/HEAD/README.md
  examples:
    - 'frob: cicc hit an Internal Error'
    - 'frob: error in the lgenfe output'
  near_misses:
    - |
      nvcc k.cu && ./a.out
      Segmentation fault (core dumped)

- id: guess-nvcc-fails
  title: a stage of the CUDA compiler seems to reject the build
  rank: guess
  match:
    - \b(?:nvcc|ptxas|nvlink|fatbinary|cicc)\s+(?:fatal|error)|\b(?:ptxas|fatbinary|cicc|cudafe\+\+|cuobjdump|nvdisasm)\W{1,2}(?:failed|exited|returned)|\bnvopencc (?:INTERNAL )?ERROR|\bptxas \S+, line \d+; (?:error|fatal)|(?i:catastrophic error)(?=.*(?:tmpxft|mapped memory))
  follows: guess-[!g]*
  causes:
    - summary: the build makes the warnings of ptxas errors, and a debug build raises one
      when: if(line ~ 'Stack size for entry', 'yes', 'no')
      fix:
        text: >-
          Build without -G, or remove -Werror all-warnings, or pass -Xptxas
          --suppress-stack-size-warning.
    - summary: device code calls a function in another file, or launches a kernel
      when: >-
        if(line ~ '(?i)Unresolved extern|Undefined reference|requires separate comp', 'yes', 'no')
      fix:
        text: >-
          Compile every CUDA file with -rdc=true, or CUDA_SEPARABLE_COMPILATION in CMake, and link
          them all with nvcc and -lcudadevrt. Rebuild from clean, with the same -arch throughout.
    - summary: a device function or library is in the device link twice, or out of order
      when: if(line ~ 'Multiple definition|cudadevrt', 'yes', 'no')
      fix:
        text: Mark functions in headers inline, list each object once, and put -lcudadevrt last.
    - summary: ptxas or nvlink is from an older toolkit than the code that it is given
      when: if(line ~ 'Unsupported \.version|newer than toolkit|ABI version', 'yes', 'no')
      fix:
        text: >-
          Put the bin folder of the newest toolkit first on PATH, check ptxas --version, and rebuild
          from clean.
    - summary: this nvcc does not know that C++ standard
      when: if(line ~ 'option .-*std|c\+\+\d\d', 'yes', 'no')
      fix:
        text: >-
          Use a newer CUDA toolkit, or lower -std: C++14 needs CUDA 9, C++17 CUDA 11 and C++20 CUDA
          12. An old nvcc in /usr/bin may come first on PATH.
    - summary: nvcc gets an option of the host compiler, or of a newer nvcc
      when: if(line ~ 'Unknown option', 'yes', 'no')
      fix:
        text: >-
          Pass host options through -Xcompiler, or add --forward-unknown-to-host-compiler. In CMake,
          limit them with $<COMPILE_LANGUAGE:CXX>.
    - summary: an option is empty, badly quoted or written as MSVC's, and splits the command
      when: >-
        if(line ~ '(?i)single input file|what to do with|Stray|No input files|expected a number', 'yes', 'no')
      fix:
        text: >-
          Read the command in a verbose build. Quote paths and -D definitions that hold spaces, and
          pass options such as /EHsc through -Xcompiler.
    - summary: an option reaches nvcc twice with different values
      when: if(line ~ 'redefinition of', 'yes', 'no')
      fix:
        text: >-
          Read the command in a verbose build, and remove one of them, such as a second -std or
          -ccbin.
    - summary: a kernel needs more shared memory, constant memory or registers than the target has
      when: >-
        if(line ~ '(?i)too much|exceeds|overflow|regcount|max(?:imum)? (?:reg|allowed)|Register alloc', 'yes', 'no')
      fix:
        text: >-
          Use smaller tiles or blocks, and build for your GPU's architecture alone. Static shared
          memory ends at 48 KB; more must be dynamic.
    - summary: >-
        an instruction does not exist on one of the target architectures, or in this toolkit
      when: >-
        if(line ~ 'requires (?:\.target|PTX)|not supported (?:on|for) \.?target|Illegal instruction|Unknown modifier', 'yes', 'no')
      fix:
        text: >-
          Set -arch or TORCH_CUDA_ARCH_LIST to your GPU's alone, with the suffix a where the code
          needs it, as in sm_90a. Use a newer CUDA, or turn off the kernel that needs a newer GPU.
    - summary: a file cannot be read or written
      when: if(line ~ '(?i)not open|n.t open|not create|Permission|No space', 'yes', 'no')
      fix:
        text: >-
          Check the path, and point TMPDIR, or TEMP on Windows, at a writable folder with room and a
          plain name.
    - summary: the compiler ran out of memory
      when: if(line ~ '(?i)Memory allocation|out of memory', 'yes', 'no')
      fix:
        text: Run fewer jobs, as with -j2 or MAX_JOBS=2, and build for one architecture.
    - summary: nvcc cannot use the host compiler
      when: if(line ~ '(?i)host compiler|cl\.exe|vcvars|Visual Studio|ccbin', 'yes', 'no')
      fix:
        text: >-
          Name a supported one with -ccbin. On Windows, build for 64 bits from the x64 Native Tools
          prompt, with a PATH that is short and holds no quotes.
    - summary: an option or a target does not exist in this version of the toolkit
      fix:
        text: >-
          Check nvcc --version, and use the CUDA version that the project names, or a newer one. Set
          -arch to your GPU's, and pass the host compiler's options through -Xcompiler.
    - summary: parts or objects of two toolkits are mixed
      fix:
        text: Keep one toolkit on PATH, and build afresh.
    - summary: nvcc cannot run the host compiler, or a path with spaces splits the command
      fix:
        text: >-
          Install a supported g++ or Visual Studio, and name it with -ccbin. Build in a plain
          folder, with a plain TEMP.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/README.md
    - https://github.com/NVIDIA/cuml/issues/5047
  examples:
    - cicc fatal frob
  near_misses:
    - 'ptxas info    : 0 bytes gmem'

- id: guess-extension-build
  title: a CUDA extension of PyTorch seems not to build
  rank: guess
  match:
    - (?i)(?:error|fail\w*|to|not) (?:to )?(?:build|compil)|(?:build|compilation) fail
  needs: >-
    (line ~ '(?i)\bcuda[ /](?:extension|op|kernel)s?\b|\bcpp_extension\b|\bdetectron2\b' or
    line ~ join('(?i)(?<![\w/\\-])(?:', log.gpu_packages, ')(?![\w/\\])')) and
    not has(near('cannot specify .{1,3}-o')) and not line ~ '(?i)\bengine\b' and
    not (log.build_error_near and found('torch-extension-build-failed')) and
    (log.gpu_context or not line ~ '(?i)\bapex (?:class|trigger|test)|triton-')
  follows: guess-[!g]*
  causes:
    - summary: the toolkit is missing, or is not the version that PyTorch was built with
      fix:
        text: >-
          Make nvcc --version agree with torch.version.cuda, and set CUDA_HOME. The first error
          above, or in pip install -v, gives the reason.
    - summary: pip builds {log.extension|the package} in isolation, without the installed PyTorch
      fix:
        text: >-
          Install PyTorch and ninja first, and pass --no-build-isolation. Or take a prebuilt wheel
          for your PyTorch, CUDA and Python.
    - summary: the host compiler does not fit, or memory ran out
      fix:
        text: >-
          Use a gcc or Visual Studio that the toolkit supports, and set MAX_JOBS=2 and
          TORCH_CUDA_ARCH_LIST. Or try another release of {log.extension|the package}.
  sources:
    - https://github.com/facebookresearch/detectron2/blob/HEAD/INSTALL.md
    - https://github.com/Dao-AILab/flash-attention/blob/HEAD/README.md
    - https://github.com/GVCLab/PersonaLive/issues/51
  examples:
    - 'Failed to build pycuda'
  near_misses:
    - 'ERROR: Failed building wheel for lxml'
    - 'Error: failed to build apex classes: deploy to the org was rejected'
    - 'ERROR: Failed to build triton-cli for Joyent'

- id: guess-general-nvcc
  title: nvcc seems to fail, and the log does not say why
  rank: guess
  match:
    - \bnvcc(?:\.exe)?\b|\bNVCC(?= failed)|\.cu\.(?:pic\.)?o(?:bj)?\b|MSB6006(?=.*(?i:gpu|cuda)\w*\.vcxproj)|Cuda\.vcxproj(?=\s:\serror)|\b(?:ptxas|fatbinary) command
  where: line ~ '(?i)failed|exited with|return code|errors occurred|non-zero|error generating|was not created|\.cmake:\d'
  needs: 'not has(near(''(?:\d\)?|cc|\+\+|plus) ?: (?:fatal )?error(?! MSB| U1077|  : One|: (?:ptxas|fatbinary) command)|not found|No such file''))'
  follows: guess-*
  causes:
    - summary: the reason is further up
      fix:
        text: Build again with one job and verbose output, and read the first error.
    - summary: the toolkit does not fit the host compiler, the GPU's architecture or the project
      fix:
        text: >-
          Check nvcc --version against what the project or torch.version.cuda names, and select a
          supported gcc or Visual Studio with -ccbin.
    - summary: nvcc was killed, or cannot start its host compiler
      fix:
        text: >-
          Lower the number of jobs, as with -j2 or MAX_JOBS=2. On Windows, build from the x64 Native
          Tools prompt of a Visual Studio that the toolkit supports.
  sources:
    - https://github.com/lbin/DCNv2/issues/15
  examples:
    - 'frob: the nvcc step failed'
  near_misses:
    - 'frob: the gcc step failed'

- id: guess-gpu-setup-script
  title: the setup script's own handling of CUDA seems to break
  rank: guess
  match:
    - '\b(?:Attribute|Key|Type|Value|Index|Name|UnboundLocal|UnicodeDecode)Error\b|\bInvalidVersion\b|\[WinError 2\]|\b(?:Import|ModuleNotFound)Error(?=.*pkg_resources)'
  needs: >-
    line ~ '(?:Key|Name)Error: (?:name )?.(?:nvcc|CUDA_?(?:HOME|PATH)|bare_metal)' or
    log.raised_in ~ '(?s)(?:setup\.py|cpp_extension\.py|<string>)", line.*(?i:cuda|nvcc)' or
    line ~ 'IndexError' and has(above('arch_list.*\n\z')) or
    line ~ 'UnicodeDecode' and log.raised_in ~ 'cpp_(?:extension|builder)\.py' or
    line ~ 'pkg_resources|_msvccompiler' and log.raised_in ~ 'cpp_extension\.py' or
    line ~ 'WinError 2|NoneType' and has(near('check_output\(\[.{0,30}nvcc'))
  follows: guess-[!g]*
  causes:
    - summary: no GPU is visible, as in docker build, so PyTorch has no architecture to build for
      when: if(line ~ 'IndexError' and has(near('arch_list')), 'yes', 'no')
      fix:
        text: Set TORCH_CUDA_ARCH_LIST to your GPU's compute capability, as in 8.6.
    - summary: PyTorch cannot decode the compiler's localised output
      when: if(line ~ 'UnicodeDecode', 'yes', 'no')
      fix:
        text: >-
          Install Visual Studio's English language pack and set VSLANG=1033, or upgrade PyTorch. The
          compiler's own error may be hidden behind this one.
    - summary: setuptools is too new for this PyTorch's extension builder
      when: if(line ~ 'pkg_resources|_msvccompiler', 'yes', 'no')
      fix:
        text: Install 'setuptools<70', or upgrade PyTorch.
    - summary: the script was written for Python 2
      when: if(line ~ 'iteritems', 'yes', 'no')
      fix:
        text: >-
          Replace iteritems with items, or use a port of the project.
    - summary: it finds no toolkit, or cannot read the version of this one
      fix:
        text: >-
          Set CUDA_HOME to the toolkit's root, check that nvcc --version runs, and install a CUDA
          build of PyTorch first. Update the project, or use the CUDA version that it names.
    - summary: it was written for another version of PyTorch or setuptools
      fix:
        text: >-
          Install the versions that it names. Give extra_compile_args both a cxx and an nvcc entry.
  sources:
    - https://github.com/NVIDIA/apex/issues/1546
    - https://github.com/vllm-project/vllm/issues/2309
    - https://github.com/pytorch/pytorch/issues/63584
  examples:
    - |
      File "setup.py", line 56, in locate_cuda
          for k, v in cudaconfig.iteritems():
      AttributeError: 'dict' object has no attribute 'iteritems'
  near_misses:
    - |
      File "setup.py", line 56, in read_version
      KeyError: 'name'

- id: guess-general-extension-tools
  title: the build of a GPU extension seems to use the wrong C++ tools, or none
  rank: guess
  match:
    - 'command ''[^''\n]*(?:cl|link)\.exe'' failed|Microsoft Visual C\+\+ 14\.\d or greater is required|command ''[^''\n]*(?:gcc|g\+\+|c\+\+)'' failed: No such|''which'', ''c\+\+'''
    - '(?i)(?:ninja|msvc) is required|checking compiler version|MSVC/GCC/CLANG|DISTUTILS_USE_SDK|\bcompiler_so\b|where., .cl\b'
  needs: >-
    line ~ 'C\+\+ extensions|MSVC/GCC' or
    has(near('\bnvcc\b|\.cu\b|cpp_extension|rasteriz|simple.knn|tinycuda|pycuda|_cuda\b|GPU Computing'))
  follows: guess-*
  causes:
    - summary: ninja is not installed, or its folder is not on PATH
      when: if(line ~ '(?i)ninja', 'yes', 'no')
      fix:
        text: >-
          Install it with pip install ninja, and activate the environment so that its programs are
          found.
    - summary: the setup script works only with Unix compilers
      when: if(line ~ 'compiler_so', 'yes', 'no')
      fix:
        text: Use a Windows port of the project, or build under WSL.
    - summary: the compiler is missing, not on PATH, or the 32-bit one
      fix:
        text: >-
          Install g++, or on Windows the Visual Studio C++ tools that your CUDA supports, and build
          from the x64 Native Tools Command Prompt with DISTUTILS_USE_SDK=1.
    - summary: the compiler's own error is further up
      fix:
        text: >-
          Build again with pip install -v and MAX_JOBS=1, and read the first error.
  sources:
    - https://github.com/graphdeco-inria/gaussian-splatting/issues/146
    - https://github.com/NVlabs/tiny-cuda-nn/issues/399
  examples:
    - |
      building 'diff_gaussian_rasterization._C' extension
      error: command 'cl.exe' failed: None
    - |
      File "torch/utils/cpp_extension.py", line 9, in build
      RuntimeError: MSVC is required here
  near_misses:
    - |
      building 'lxml.etree' extension
      error: command 'cl.exe' failed: None
    - 'meson: error: ninja is required'

- id: guess-toolkit-version-file
  title: the program seems to read CUDA's version from a file that is gone
  rank: guess
  match:
    - '\bversion\.(?:txt|json)\b'
  where: >-
    line ~ '(?i)cuda[\d.-]*(?:[/\\]+v[\d.]+)?[/\\]+version\.'
  causes:
    - summary: newer toolkits have version.json in place of version.txt, and some packages have neither
      fix:
        text: >-
          Read the version with nvcc --version, or update the project. For an old script, create
          version.txt with one line such as "CUDA Version 11.8.0".
    - summary: no toolkit is installed in that folder
      fix:
        text: >-
          Install one, or point CUDA_HOME at yours.
  sources:
    - https://github.com/iPERDance/iPERCore/issues/52
  examples:
    - 'cat: /usr/local/cuda/version.txt: No such file or directory'
  near_misses:
    - 'cat: /opt/app/version.txt: No such file or directory'

- id: guess-general-build-step
  title: the build of GPU code seems to stop here
  rank: guess
  match:
    - '\berr(?=or\b)|\bld(?=: cannot find)'
  needs: >-
    not line ~ 'error MSB\d' and
    (log.compiling or log.linking or line ~ 'ninja: error|<command-line>') and (found('msbuild-nvcc-failed') or
    found('cuda-object-failed') and not line ~ '\.cu[(:]\d|No such file' or
    found('torch-extension-build-failed') and (log.gpu_context or has(near('wheels? for'))))
  follows: guess-*
  causes:
    - summary: a library that the project needs is not installed, or the checkout is incomplete
      when: if(line ~ 'No such file|file not found|C1083|cannot find|LNK1104|LNK1181', 'yes', 'no')
      fix:
        text: >-
          Install the development package that has this file, or add its folder to CPATH or
          LIBRARY_PATH; nvcc needs its own -I. Run git submodule update --init --recursive.
    - summary: a -D option that reaches nvcc is empty or malformed
      when: if(line ~ '<command-line>', 'yes', 'no')
      fix:
        text: >-
          Build with VERBOSE=1, and look for a definition with no name or a doubled -D. Keep compiler
          flags out of add_definitions.
    - summary: the code was written for another version of PyTorch, CUDA or the compiler
      fix:
        text: >-
          Install the versions that the project names, or update it, and delete the build folder.
          Pass the project's C++ standard to nvcc too.
    - summary: the code was written for Linux, and MSVC rejects it
      when: if(first(log.on_windows, 'no'), 'yes', 'no')
      fix:
        text: >-
          Use a Windows port or a prebuilt package, or build under WSL.
  sources:
    - https://github.com/mapillary/inplace_abn/issues/32
    - https://github.com/lbin/DCNv2/issues/15
  examples:
    - |
      src/a_cuda.cpp:3:10: error: 'blur' is ambiguous
      RuntimeError: Error compiling objects for extension
  near_misses:
    - 'src/a.cpp:3:10: error: ''blur'' was not declared in this scope'

- id: guess-nvcc-unrunnable
  title: this nvcc seems unable to run here
  rank: guess
  match:
    - '\b(?:nvcc|ptxas|cicc|nvlink)\b'
  where: >-
    line ~ 'cannot execute binary|Exec format error|(?:nvcc|ptxas|cicc)\W+Permission denied|denied: \S*(?:nvcc|ptxas)|nvcc: (?:line )?1: .*(?:Syntax error|ELF)'
  causes:
    - summary: the file is not executable, or its disk is mounted noexec
      when: if(line ~ 'denied', 'yes', 'no')
      fix:
        text: >-
          Check it with ls -l, and that the path names the program and not a folder. Restore the
          permission with chmod +x.
    - summary: the toolkit is for another CPU architecture, or the file is damaged
      fix:
        text: >-
          Compare what file prints for nvcc with uname -m, and install the toolkit for this machine.
          Jetson boards take it from JetPack.
  sources:
    - https://github.com/spack/spack/issues/8768
  examples:
    - '/usr/local/cuda/bin/nvcc: cannot execute binary file: Exec format error'
  near_misses:
    - './app: cannot execute binary file: Exec format error'

- id: guess-general-host-command
  title: the host compiler seems to reject what nvcc hands it
  rank: guess
  match:
    - '(?<![\w.-])(?:gcc|g\+\+|c\+\+|cc1plus|clang): (?:fatal )?error: (?!linker command)|Command line error D80\d\d|\.s:\d+: Error: '
  needs: >-
    log.host_tool_refuses and found('cuda-object-failed') or line ~ 'cannot specify' and
    has(near('\bnvcc\b|wheel for transformer|cpp_extension')) or line ~ 'D80' and has(near('\.cu\b|\bnvcc\b'))
  follows: guess-[!g]*
  causes:
    - summary: an option with a space or a comma in it is split on its way through nvcc
      when: if(line ~ 'cannot specify', 'yes', 'no')
      fix:
        text: >-
          Read the command in a verbose build. Set CC and CXX to plain compilers, and remove stray
          words from CFLAGS, CXXFLAGS and -Xcompiler.
    - summary: the assembler is older than the compiler, or is for another CPU
      when: if(line ~ '\.s:\d', 'yes', 'no')
      fix:
        text: Upgrade or load binutils, or remove -march=native.
    - summary: a path is wrong, or holds a space that splits the command
      when: if(line ~ 'No such file|D8003', 'yes', 'no')
      fix:
        text: Quote it, or build in a plain folder. Check that the checkout is complete.
    - summary: the options are meant for another compiler, CPU or build type
      fix:
        text: >-
          Build with VERBOSE=1, and remove that option from nvcc's flags. With FindCUDA, set
          CUDA_PROPAGATE_HOST_FLAGS=OFF.
    - summary: nvcc runs another host compiler than the rest of the build
      fix:
        text: Select it with -ccbin, CUDAHOSTCXX or CUDA_HOST_COMPILER, and configure from clean.
  sources:
    - https://github.com/Kitware/CMake/blob/HEAD/Modules/FindCUDA.cmake
  examples:
    - |
      cc1plus: error: bad value (‘armv8-a’) for ‘-march=’ switch
      CMake Error at a_generated_a.cu.o.cmake:207 (message):
  near_misses:
    - 'cc1plus: error: bad value (‘armv8-a’) for ‘-march=’ switch'

- id: guess-first-generation-target
  title: the build seems to target the first generation of CUDA GPUs
  rank: guess
  match:
    - 'External calls are not supported|Recursive function call is not supported|Double is not supported\. Demoting'
  causes:
    - summary: old toolkits default to sm_10, which has no function calls and no double
      fix:
        text: Set -arch to your GPU's, at least sm_20, or sm_13 for double alone.
    - summary: a device function is declared here and defined in another file
      when: if(line ~ 'External calls', 'yes', 'no')
      fix:
        text: Move its body into a header.
  sources:
    - https://github.com/ThomasKroes/exposure-render/issues/4
    - https://github.com/cudpp/cudpp/issues/77
  examples:
    - 'Utilities.cuh(47): Error: External calls are not supported (found non-inlined call to _ZN4Vec3IfEC2Ev)'
  near_misses:
    - 'Error: external links are not supported'

- id: guess-cuda-fortran-compiler
  title: a compiler without CUDA Fortran seems to read CUDA Fortran
  rank: guess
  match:
    - 'Error: (?:Invalid character in name|Unclassifiable statement|Syntax error)'
  needs: has(above('(?i)(?:, ?(?:device|pinned|managed|constant|shared)\b.*::|attributes ?\((?:global|device)\)|call \w+ ?<<<).*\n(?:.*\n){0,2}\z'))
  causes:
    - summary: the build uses gfortran
      fix:
        text: >-
          Use nvfortran from the HPC SDK with -cuda: set FC, take an MPI that wraps it, and
          configure from clean.
  sources:
    - https://github.com/flexi-framework/galaexi/issues/1
  examples:
    - |
      92 | REAL,DEVICE,ALLOCATABLE :: d_f
         |     1
      Error: Invalid character in name at (1)
  near_misses:
    - 'Error: Invalid character in name at (1)'

- id: guess-foreign-option
  title: a compiler in a GPU build seems to get another compiler's options
  rank: guess
  match:
    - 'Command line error D8021|unrecognized command.line option|[Uu]nknown argument|unsupported option'
  needs: >-
    line ~ '[ ‘''`](?:-gencode|-Xptxas|-Xcompiler|-ccbin|--?expt-|-rdc|--generate-code|-forward-unknown|--cuda-(?:path|gpu-arch))'
    or line ~ 'D8021' and log.gpu_context
  follows: guess-[!g]*
  causes:
    - summary: the build passes clang's CUDA options to gcc
      when: if(line ~ '--cuda-(?:path|gpu-arch)', 'yes', 'no')
      fix:
        text: >-
          Build with clang, or select the project's configuration for nvcc with gcc.
    - summary: clangd reads nvcc's options from compile_commands.json
      when: >-
        if(line ~ 'Unknown argument: ', 'yes', 'no')
      fix:
        text: >-
          This affects only the editor. List the options under CompileFlags, Remove in .clangd.
    - summary: the build passes gcc's options to MSVC
      when: if(line ~ 'D8021', 'yes', 'no')
      fix:
        text: >-
          Remove options such as -Wno-cpp and -Wextra from setup.py or the CMake files, or use a
          Windows port of the project.
    - summary: nvcc's options reach the host compiler or clang
      when: >-
        if(line ~ '-(?:gencode|arch|Xcompiler|Xptxas|ccbin|-?expt|rdc|-?use_fast|-?generate-code|forward-unknown)', 'yes', 'no')
      fix:
        text: >-
          Give them to CUDA files only, as with $<COMPILE_LANGUAGE:CUDA>, and compile those files
          with nvcc.
  sources:
    - https://github.com/rbgirshick/py-faster-rcnn/issues/623
    - https://github.com/clangd/clangd/issues/1938
  examples:
    - |
      cl : Command line error D8021 : invalid numeric argument '/Frob'
      frob: stopped the CUDA build
    - 'gcc: error: unrecognized command-line option ''--cuda-path=external/cuda_nvcc'''
    - 'error: Unknown argument: ''-rdc=true'''
  near_misses:
    - 'g++: error: unrecognized command-line option ''-mfrob'''

- id: guess-build-resources
  title: the build of GPU code seems to run out of memory or disk space
  rank: guess
  match:
    - 'No space left|quota exceeded|(?i:out of (?:memory|heap)|memory exhausted|cannot allocate memory)|Killed(?: signal| \(program)|\bC1060\b|Error 137\b'
  needs: >-
    line ~ 'tmpxft_|catastrophic error|\.cu\.o' or line ~ 'cc1plus|C1060|virtual memory' and
    has(near('\bnvcc\b|\.cu\b|CUDA object'))
  causes:
    - summary: the temporary or the build folder is full
      when: if(line ~ 'space left|quota', 'yes', 'no')
      fix:
        text: Point TMPDIR, or TEMP on Windows, at a larger disk, and build for one architecture.
    - summary: each CUDA file can need several gigabytes, and too many compile at once
      fix:
        text: >-
          Run fewer jobs, as with -j2 or MAX_JOBS=2, and build for your GPU's architecture alone.
          Give a container or WSL more memory.
  sources:
    - https://github.com/Dao-AILab/flash-attention/blob/HEAD/README.md
  examples:
    - 'a.cu(1): catastrophic error: frob is out of heap'
  near_misses:
    - 'a.cpp(1): fatal error C1060: compiler is out of heap space'

- id: guess-clang-backend
  title: clang's GPU back end seems to fail
  rank: guess
  match:
    - 'error in backend|frontend command failed'
  needs: has(near('-sm_\d+\S*\.cu\b|nvptx|--cuda-gpu-arch'))
  causes:
    - summary: this clang cannot translate a construct that nvcc accepts
      fix:
        text: >-
          Use a newer clang, or compile that file with nvcc. Another optimisation level, or a build
          without debug information, may avoid it.
  sources:
    - https://github.com/llvm/llvm-project/issues/97898
  examples:
    - |
      fatal error: error in backend: Cannot select: stacksave
      clang++: note: diagnostic msg: /tmp/host-sm_75-8d8351.cu
  near_misses:
    - 'fatal error: error in backend: Cannot select: stacksave'

- id: guess-sycl-build
  title: a SYCL build seems not to fit its compiler
  rank: guess
  match:
    - '(?i)(?<![a-z])(?:sycl|dpcpp|dpct)(?![a-z])'
  needs: >-
    log.compiling or log.linking or line ~ 'option .-fsycl|argument: .-fsycl' or
    has(above('CMake Error.*\n(?:.*\n){0,3}\z'))
  causes:
    - summary: oneMKL or oneDNN is missing, or of another oneAPI release than the compiler
      when: if(line ~ '(?i)MKL|DNN', 'yes', 'no')
      fix:
        text: >-
          Install the whole oneAPI Base Toolkit, source its setvars script, and configure from
          clean.
    - summary: the build does not use a SYCL compiler
      fix:
        text: >-
          Source oneAPI's setvars script, or open its 64-bit prompt on Windows. Configure from clean
          with icpx as the C++ compiler, or icx on Windows.
    - summary: >-
        the code was written for another oneAPI release, or this revision's SYCL backend is broken
      fix:
        text: Use the release that the project names, or update the project.
  sources:
    - https://github.com/ggml-org/llama.cpp/pull/13406
    - https://github.com/ikawrakow/ik_llama.cpp/issues/830
  examples:
    - 'a.cpp:3:1: error: no member named ''frob'' in namespace ''sycl'''
  near_misses:
    - 'a.cpp:3:1: error: no member named ''frob'' in namespace ''std'''

- id: guess-extension-object-missing
  title: the compile step of a CUDA extension seems to have made no object file
  rank: guess
  match:
    - 'No such file or directory|LNK1181'
  needs: >-
    line ~ '(?:error:|cannot find) \S*build/temp\.\S+\.o: |LNK1181.*build.temp\.win\S+\.obj' and
    (log.gpu_context or line ~ log.gpu_packages) or
    has(above(join('\bnvcc .* -o ', extract(line, 'error: ([\w/-]+\.o): '), ' ')))
  causes:
    - summary: the build runs in Visual Studio's 32-bit prompt
      when: if(line ~ 'temp\.win32', 'yes', 'no')
      fix:
        text: >-
          Delete the build folder, and build in the "x64 Native Tools Command Prompt".
    - summary: ninja's -v in PyTorch's cpp_extension.py was changed to --version, which builds nothing
      when: if(line ~ 'build.temp\.', 'yes', 'no')
      fix:
        text: >-
          Undo that edit, or install PyTorch again. Then delete the build folder, build again, and
          mend the first error of the compiler.
    - summary: nvcc or an earlier step failed
      fix:
        text: >-
          Read the first error further up, with one job, as with MAX_JOBS=1. Check that nvcc
          compiles a small file.
  sources:
    - https://github.com/NVlabs/tiny-cuda-nn/issues/304
    - https://github.com/NVlabs/tiny-cuda-nn/issues/399
    - https://github.com/jkjung-avt/tensorrt_demos/issues/222
  examples:
    - 'g++: error: /src/tiny-cuda-nn/bindings/torch/build/temp.linux-x86_64-3.8/tinycudann/bindings.o: No such file or directory'
    - log: |
        LINK : fatal error LNK1181: impossible d'ouvrir le fichier 'C:\tiny-cuda-nn\build\temp.win32-cpython-310\Release\format.obj'
      says: '32-bit'
    - |
      nvcc -ccbin g++ -c -o yolo_layer.o yolo_layer.cu
      g++: error: yolo_layer.o: No such file or directory
  near_misses:
    - 'g++: error: build/temp.linux-x86_64-3.8/src/parser.o: No such file or directory'

- id: guess-plugin-unbuilt
  title: the project's TensorRT plugin library seems not to be built, or not to load
  rank: guess
  match:
    - '\blib(?:yolo_?layer|myplugins|nvdsinfer_custom\w*|mmdeploy_tensorrt_ops|\w+_trt_plugins?)\.so\b'
  needs: log.unloadable
  causes:
    - summary: it was not built on this machine, or lies in another folder
      fix:
        text: >-
          Run make in the plugin's folder, read its first error, and start the program from the
          folder that the README names.
    - summary: it was built for another TensorRT or CUDA
      fix:
        text: >-
          Run ldd on it to see what is missing, and rebuild it from clean.
  sources:
    - https://github.com/jkjung-avt/tensorrt_demos/issues/515
  examples:
    - 'ERROR: failed to load ./plugins/libyolo_layer.so.  Did you forget to do a "make" in the "./plugins/" subdirectory?'
  near_misses:
    - 'ERROR: failed to load ./plugins/libaudio.so'

- id: guess-nvcc-cache
  title: a compiler cache seems unable to run nvcc
  rank: guess
  match:
    - 'sccache: (?:error|caused by): .*\bnvcc\b'
  causes:
    - summary: sccache does not know this nvcc or one of its options
      fix:
        text: >-
          Update sccache, or build CUDA files without it: clear CMAKE_CUDA_COMPILER_LAUNCHER, or set
          GGML_CCACHE=OFF for ggml. It cannot cache nvcc's precompiled headers.
  sources:
    - https://github.com/mozilla/sccache/issues/2828
  examples:
    - 'sccache: error: PCH not supported by nvcc'
  near_misses:
    - 'sccache: error: Server startup failed'
