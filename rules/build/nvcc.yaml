# The nvcc driver: its options, its files, and the programs that it runs.

- id: nvcc-unknown-option
  title: nvcc does not know the option {option}
  match:
    - 'nvcc fatal : Unknown option ''(?<option>[^''\n]{1,80})'''
  causes:
    - summary: device emulation is gone from the toolkit
      when: if(option ~ 'deviceemu|device-emul', 'yes', 'no')
      fix:
        text: Remove the option, and run on a GPU. Debug with cuda-gdb or compute-sanitizer.
    - summary: this toolkit no longer builds 32-bit code
      when: if(option ~ '^-*m32$', 'yes', 'no')
      fix:
        text: >-
          Drop the option and build for 64 bits; with Visual Studio, choose the platform x64.
    - summary: the option is newer than this nvcc, so an old toolkit is being used
      when: >-
        has(extract(option, '^-*(std|threads|t\d*$|generate-dependencies-with-compile|M[DMF]|forward-unknown|extended-lambda|allow-unsupported|compress-mode|split-compile|static-global|diag-suppress|list-gpu|use-local-env|Ofast-compile|Wno-deprecated-gpu|expt-|device-entity|dlto|optix-ir)'))
      fix:
        text: >-
          Check which nvcc runs and its version: an old one in /usr/bin often hides a newer one.
          Point PATH and CUDA_HOME at a newer toolkit, or drop the option.
        commands:
          - nvcc --version
    - summary: a host compiler or linker option was passed straight to nvcc
      fix:
        text: >-
          Wrap it: -Xcompiler=OPTION for the compiler, or -Xlinker for -Wl options. In CMake, limit
          such options with $<$<COMPILE_LANGUAGE:CXX>:...>; they often come from an imported target
          such as MPI, OpenMP or Threads. From CUDA 10.2, -forward-unknown-to-host-compiler passes
          them all on.
  sources:
    - CUDA 13.0 bin/nvcc
    - https://github.com/longcw/faster_rcnn_pytorch/issues/25
  examples:
    - log: 'nvcc fatal   : Unknown option ''-fPIC'''
      says: host compiler
    - log: 'nvcc fatal   : Unknown option ''-generate-dependencies-with-compile'''
      says: newer than this nvcc
    - log: |
        nvcc fatal   : Unknown option '-m32'
      says: 32-bit
    - log: 'nvcc fatal   : Unknown option ''std'''
      says: old toolkit
  near_misses:
    - 'gcc: error: unrecognized command-line option ''-fPIE2'''

- id: nvcc-option-to-host-compiler
  title: nvcc's options were given to another compiler
  match:
    - '(?:error: unrecognized command.line option|error: unknown argument:|error: unsupported option) \W{1,3}-{1,2}(?:Xcompiler|Xptxas|Xcudafe|expt-[\w-]+|extended-lambda|generate-code|compiler-options|ptxas-options|use_fast_math|ccbin|diag[_-]suppress|compress-mode|rdc=|maxrregcount|arch=(?:sm|compute)_)'
    - unrecognized debug output level \W{1,3}encode
    - 'error: (?:=?sm_\d\d+|arch=compute_\d\S*): No such file'
  causes:
    - summary: this nvcc is too old for the option, and passes it on to the host compiler
      when: line ~ 'compress-mode'
      fix:
        text: >-
          Make the build use the nvcc of CUDA 12.8 or later, with -DCMAKE_CUDA_COMPILER and a fresh
          cache; an older /usr/bin/nvcc often comes first.
    - summary: the build uses one set of flags, or one compiler, for both CUDA and C++ files
      fix:
        text: >-
          Compile .cu files with nvcc, and keep its options out of CFLAGS and CXXFLAGS. In CMake,
          put them in CMAKE_CUDA_FLAGS or inside $<$<COMPILE_LANGUAGE:CUDA>:...>. Kokkos needs
          nvcc_wrapper as the C++ compiler. For clangd, list them under CompileFlags, Remove in
          .clangd.
  sources:
    - CUDA 13.0 bin/nvcc
    - https://github.com/ggml-org/llama.cpp/issues/14260
  examples:
    - 'g++: error: unrecognized command-line option ‘--expt-relaxed-constexpr’'
    - 'g++: error: unrecognized debug output level ‘encode’'
    - 'gcc-12: error: unrecognized command-line option ‘-compress-mode=size’'
    - 'g++: error: =sm_50: No such file or directory'
  near_misses:
    - 'g++: error: unrecognized command-line option ‘-arch’'

- id: nvcc-stray-input
  title: nvcc cannot tell which file to compile
  match:
    - A single input file is required for a non-link phase
    - 'nvcc fatal : Don''t know what to do with'
    - 'nvcc fatal : No input files specified'
  causes:
    - summary: nvcc was run with no source file
      when: line ~ 'No input files'
      fix:
        text: >-
          Name the .cu file, or check the variable that should hold it. To test the installation,
          run nvcc --version.
    - summary: an MSVC-style option such as /EHsc, /MP or /utf-8 reached nvcc
      when: log.platform == 'windows' or near('\s/(?:EHsc|MP|utf-8|W\d|bigobj)')
      fix:
        text: >-
          Pass it as -Xcompiler=/EHsc. In CMake, limit add_compile_options and add_definitions to
          C++ with $<$<COMPILE_LANGUAGE:CXX>:...>.
    - summary: a path with spaces, an empty variable or a stray word split the command
      fix:
        text: >-
          Print the full command (make VERBOSE=1, ninja -v), and quote the path or remove the word
          that is not an option.
    - summary: the file has a suffix that nvcc does not handle, such as .cuh, .cl or .so.1
      fix:
        text: >-
          Compile only .cu, .c and .cpp files, or add -x cu. Pass versioned libraries with
          -Xlinker. OpenCL kernels are built by the OpenCL runtime, not by nvcc.
  sources:
    - https://github.com/parallel101/course/issues/27
    - CUDA 13.0 bin/nvcc
  examples:
    - 'nvcc fatal   : A single input file is required for a non-link phase when an outputfile is specified'
    - 'nvcc fatal   : Don''t know what to do with ''kernel.cl'''
    - |
      make: nvcc -o app
      nvcc fatal   : No input files specified; use option --help for more information
  near_misses:
    - 'make: don''t know what to do with ''all'''

- id: nvcc-standard-unknown
  title: this nvcc does not know the standard {standard}
  match:
    - Value '(?<standard>[\w+]+)' is not defined for option 'std'
  let:
    since: >-
      if(standard == 'c++14', '9.0', if(standard == 'c++17', '11.0', if(standard == 'c++20', '12.0',
      if(standard == 'c++23', '13.3'))))
  causes:
    - summary: the toolkit is too old for {standard}
      when: has(since)
      check: if(nvcc().version < since, 'yes')
      observed: '{nvcc().path} is CUDA {nvcc().version}'
      fix:
        text: >-
          Upgrade to CUDA {since} or newer. If one is installed, the distribution's old nvcc in
          /usr/bin comes first: set PATH, CUDA_HOME or CMAKE_CUDA_COMPILER to the new one and clear
          the build folder.
        commands:
          - nvcc --version
    - summary: nvcc takes only plain names of the standards that it supports
      when: not has(since)
      fix:
        text: >-
          Pass -std=c++17 or -std=c++20, not a gnu++ or draft name. In CMake, set
          CMAKE_CUDA_STANDARD apart from the C++ standard, with CMAKE_CUDA_EXTENSIONS off.
  sources:
    - https://github.com/loki-47-6F-64/sunshine/issues/361
    - CUDA 13.0 bin/nvcc
  examples:
    - log: 'nvcc fatal   : Value ''c++17'' is not defined for option ''std'''
      says: too old
    - log: 'nvcc fatal   : Value ''gnu++17'' is not defined for option ''std'''
      says: plain names
    - log: 'nvcc fatal   : Value ''c++20'' is not defined for option ''std'''
      machine:
        nvcc.version: '11.8'
    - log: |
        nvcc fatal   : Value 'c++23' is not defined for option 'std'
      says: CUDA 13\.3
  near_misses:
    - 'nvcc fatal   : Value ''sm_30'' is not defined for option ''gpu-name'''
    - log: 'nvcc fatal   : Value ''c++20'' is not defined for option ''std'''
      machine:
        nvcc.version: '12.4'

- id: nvcc-standard-ignored
  title: nvcc ignores {flag}
  severity: warning
  match:
    - The (?<flag>-std=[\w+]+) flag is not supported with the configured host compiler
  causes:
    - summary: MSVC has no switch for C++11, which it always provides
      when: if(flag ~ '11$', 'yes', 'no')
      fix:
        text: >-
          With Visual Studio this is harmless; remove the flag to be rid of it. On Linux, select gcc
          4.7 or later with -ccbin.
    - summary: the host compiler is too old for that standard
      fix:
        text: >-
          This is harmless if the build succeeds. If errors follow, upgrade gcc or Visual Studio, or
          select a newer one with -ccbin.
  sources:
    - CUDA 13.0 bin/nvcc
  examples:
    - 'nvcc warning : The -std=c++17 flag is not supported with the configured host compiler. Flag will be ignored.'
  near_misses:
    - nvcc -std=c++17 -c a.cu

- id: nvcc-option-repeated
  title: nvcc was given {option} twice
  match:
    - 'nvcc fatal : redefinition of (?:argument|keyword) ''(?<option>[\w-]+)'''
  causes:
    - summary: the architecture is set in two places
      when: if(line ~ 'gpu-architecture', 'yes', 'no')
      fix:
        text: >-
          Keep one -arch: remove it from the project's flags or from yours. For several targets, use
          one -gencode each.
    - summary: two parts of the build each add the option, and this nvcc accepts it once
      fix:
        text: >-
          Print the full command and drop the duplicate. For -std or -ccbin in CMake, take it out of
          the CUDA flags and set CMAKE_CUDA_STANDARD or CMAKE_CUDA_HOST_COMPILER; with FindCUDA,
          set CUDA_PROPAGATE_HOST_FLAGS to OFF.
  sources:
    - CUDA 13.0 bin/nvcc
    - https://github.com/Celebrandil/CudaSift/issues/11
  examples:
    - 'nvcc fatal   : redefinition of argument ''std'''
  near_misses:
    - 'nvcc warning : incompatible redefinition for option ''std'', the last value of this option was used'

- id: nvcc-option-malformed
  title: an option given to nvcc is malformed
  match:
    - 'nvcc fatal : ''[^''\n]{0,40}'': expected a number'
    - 'nvcc fatal : (?:argument expected after|No value specified for option)'
    - 'fatal : ''[^''\n]{0,200}'' is not in ''keyword=value'' format'
    - 'nvcc fatal : (?:Value of -arch option|Incompatible code generation requested|Option ''--generate-code)'
    - 'nvcc fatal : Value ''[^''\n]{0,60}'' is not defined for option ''(?!std|gpu-|arch)'
    - 'generated for non family-specific and family-specific GPU arch'
  causes:
    - summary: a CMake option that holds a number was declared or set as a switch
      when: >-
        if(line ~ '.(?:ON|OFF|TRUE|FALSE).: expected a number', 'yes', 'no')
      fix:
        text: >-
          Find the value in the full command, usually after --threads, and give its variable a
          number, as in -Donnxruntime_NVCC_THREADS=1.
    - summary: one architecture is listed both with and without the suffix f
      when: if(line ~ 'family-specific', 'yes', 'no')
      fix:
        text: >-
          Keep one of the two, as in 100f alone, in -gencode, CMAKE_CUDA_ARCHITECTURES or
          TORCH_CUDA_ARCH_LIST. The project may add one of them itself.
    - summary: the name of a temporary file holds a comma, which MATLAB takes from the date format
      when: line ~ 'fatbinary'
      fix:
        text: >-
          Keep commas out of the build and TEMP paths. Under mexcuda on Windows, set the regional
          format to English (United States).
    - summary: a -gencode or -arch value is incomplete or lost its quotes
      when: line ~ 'keyword=value|-arch|code generation|generate-code'
      fix:
        text: >-
          Write each target as -gencode arch=compute_86,code=sm_86, with no spaces and code no
          lower than arch. Check for an empty variable in it, and for commas or spaces in the build
          and TEMP paths.
    - summary: the option has a host compiler's form, such as -Os or -Werror=x, or an empty value
      fix:
        text: >-
          Print the full command. Give nvcc -O0 to -O3, and pass the host compiler's forms with
          -Xcompiler.
  sources:
    - CUDA 13.0 bin/nvcc
    - https://github.com/MouseLand/Kilosort/issues/8
    - https://github.com/MouseLand/Kilosort/issues/515
    - https://github.com/microsoft/onnxruntime/issues/19833
  examples:
    - 'nvcc fatal   : ''fast'': expected a number'
    - 'nvcc fatal   : argument expected after ''-I'''
    - 'fatbinary fatal   : ''57_device.compute_35.cubin'' is not in ''keyword=value'' format'
    - 'nvcc fatal   : Value of -arch option (''sm_80'') must be a virtual code architecture'
    - 'nvcc fatal   : Value ''return-type'' is not defined for option ''Werror'''
    - log: |
        nvcc fatal   : The same GPU code (`sm_100`) generated for non family-specific and family-specific GPU arch
      says: suffix f
  near_misses:
    - 'config.ini: ''fast'': expected a number'

- id: nvcc-ptx-many-targets
  title: nvcc cannot write one PTX or cubin file for several targets
  match:
    - is not allowed when compiling for multiple GPU (?:architectures|code instances)
  causes:
    - summary: -ptx, -cubin or -E is combined with more than one architecture
      fix:
        text: >-
          Give that step one -arch, or use -fatbin. In CMake, set one value in that target's
          CUDA_ARCHITECTURES. If sccache or ccache adds the option, update it or turn it off for
          CUDA.
  sources:
    - CUDA 13.0 bin/nvcc
  examples:
    - 'nvcc fatal   : Option ''--ptx (-ptx)'' is not allowed when compiling for multiple GPU architectures'
  near_misses:
    - 1 error generated when compiling for sm_52.

- id: nvcc-native-without-gpu
  title: -arch=native found no GPU, so nvcc builds for its default target
  severity: warning
  match:
    - Cannot find valid GPU for '-arch=native'
  causes:
    - summary: no GPU is visible while building, as in docker build or on a login node
      fix:
        text: >-
          The build goes on, but its kernels may be slow or fail on your GPU. Name the target, as in
          -arch=sm_86 or CMAKE_CUDA_ARCHITECTURES=86, so that the program fits the GPU that will run
          it.
  sources:
    - CUDA 13.0 bin/nvcc
  examples:
    - 'nvcc warning : Cannot find valid GPU for ''-arch=native'', default arch is used'
  near_misses:
    - nvcc -arch=native -c a.cu

- id: nvcc-cannot-write
  title: nvcc cannot write its temporary files
  match:
    - '(?:nvcc|ptxas|fatbinary|nvlink) fatal : (?:[Cc]ould not open out ?put file|Output file ''[^''\n]{1,200}'' could not be opened)'
    - tmpxft_[^\n]{0,120}?No space left on device
    - 'error while writing generated C(?:\+\+)? file: No space left on device'
  causes:
    - summary: TEMP or TMPDIR holds a list of folders
      when: if(line ~ ';.*tmpxft_', 'yes', 'no')
      fix:
        text: >-
          Set it to one folder. The other entries belong in PATH.
    - summary: the temporary or output folder is full, missing or not writable
      fix:
        text: >-
          Point TMPDIR (TEMP and TMP on Windows) at a writable folder with several gigabytes free
          and a short ASCII path, and check that the output folder exists. Fewer parallel jobs and
          GPU targets need less space.
        commands:
          - linux: df -h /tmp .
  sources:
    - CUDA 13.0 bin/nvcc
  examples:
    - 'nvcc fatal   : Could not open output file ''/scratch/tmpxft_00002a5f_0000000a'''
    - 'fatal error: error writing to /tmp/tmpxft_00002a5f_0-6_a.ii: No space left on device'
    - 'Product.h(145): catastrophic error: error while writing generated C file: No space left on device'
  near_misses:
    - 'cp: error writing ''/tmp/a'': No space left on device'

- id: nvcc-out-of-memory
  title: the compiler ran out of host memory
  match:
    - '''[\w+.-]+'' died due to signal 9\b'
    - '''[\w+.-]+'' died with status 0xC000(?:012D|0017)'
    - '(?:ptxas|nvlink|nvcc) fatal : Memory allocation failure'
    - '(?i)catastrophic error: out of memory'
    - (?:Killed|已杀死|Getötet) signal terminated program (?:cc1plus|cicc)
    - 'internal compiler error: Killed \(program cc1plus'
    - 'fatal error C1060: '
    - 'FAILED: \[code=(?:137|255)\] [^\n]{0,300}?\.(?:cu\.o|o)\s[^\n]{0,4000}?\sKilled$'
    - '\.cu\.o\] Error 137\b'
    - 'If this is not desired, please set os\.environ.{1,30}\s+(?:warnings\.warn\(\s+)?Killed$'
    - '# --error 0x89 --'
    - '(?:\bKilled|已杀死)\s+CMake Error at \S{1,200}\.cu\.o'
    - 'virtual memory exhausted: |cc1plus: out of memory allocating'
    - 'LLVM ERROR: out of memory\s+(?:Allocation failed\s+)?nvcc error'
    - 'FAILED: \[code=137\] '
    - 'CUDACOMPILE : LLVM error : out of memory'
    - '\bKilled\s+(?:ninja: build stopped: |error: command ''\S{1,200}nvcc)'
    - 'fatal error C1002: compiler is out of heap|error C3859: Failed to create virtual memory'
  needs: log.gpu_context or line ~ 'cicc|cudafe|ptxas|0x89|died with status'
  causes:
    - summary: 'too many parallel jobs used up the RAM: one CUDA file can need several gigabytes'
      fix:
        text: >-
          Build with fewer jobs: MAX_JOBS=2 for PyTorch extensions, -j2 for make, ninja and cmake
          --build, and NVCC_THREADS=1. Compile for your GPU's architecture only. If one job still
          fails, add swap or enlarge the page file, or raise the memory limit of the container, WSL
          or batch job.
  sources:
    - https://github.com/NVlabs/curobo/issues/109
    - https://github.com/microsoft/onnxruntime/issues/18579
    - https://github.com/cms-sw/cmssw/issues/43117
    - https://github.com/DualSPHysics/DualSPHysics/issues/47
    - https://github.com/NVIDIA/cutlass/issues/339
    - https://github.com/kg-git-dev/trellis-refactored/issues/12
    - https://github.com/EndlessReform/fish-speech.rs/issues/33
    - https://github.com/dusty-nv/rovernet/issues/2
    - https://github.com/microsoft/onnxruntime/issues/25377
  examples:
    - 'nvcc error   : ''cicc'' died due to signal 9 (Kill signal)'
    - 'nvcc error   : ''cl.exe'' died with status 0xC000012D'
    - 'ptxas fatal   : Memory allocation failure'
    - 'a.cu(1): catastrophic error: out of memory'
    - |
      nvcc -c a.cu
      g++: fatal error: Killed signal terminated program cc1plus
    - |
      nvcc -c a.cu
      g++: internal compiler error: Killed (program cc1plus)
    - 'a.cu(9): fatal error C1060: compiler is out of heap space'
    - |
      FAILED: [code=255] build/a.o
      nvcc -c a.cu -o build/a.o
      Killed
    - 'make[3]: *** [a.dir/conv2d_sm80.cu.o] Error 137'
    - |
      UserWarning: TORCH_CUDA_ARCH_LIST is not set, all archs for visible cards are included for compilation.
      If this is not desired, please set os.environ['TORCH_CUDA_ARCH_LIST'].
        warnings.warn(
      Killed
    - |
      nvcc -c flash_fwd.cu
        # --error 0x89 --
    - |
      Killed
      CMake Error at THC_generated_THCTensorMathCompareT.cu.o.cmake:264 (message):
    - |
      nvcc -c a.cu
      virtual memory exhausted: Cannot allocate memory
    - |
      LLVM ERROR: out of memory
      nvcc error   : 'cicc' died with status 0xC0000409
    - |
      FAILED: [code=137] build/fwd_sm80.o
      nvcc -c fwd_sm80.cu
    - |
      nvcc -c a.cu
      Killed
      ninja: build stopped: subcommand failed.
    - 'a.cu(9): fatal error C1002: compiler is out of heap space in pass 2'
    - 'CUDACOMPILE : LLVM error : out of memory [D:\build\providers_cuda.vcxproj]'
  near_misses:
    - 'g++: fatal error: Killed signal terminated program cc1plus'

- id: nvcc-crashed
  title: '{tool|a stage of nvcc} crashed'
  match:
    - '''(?<tool>cicc|cudafe(?:\+\+)?|ptxas|nvlink|fatbinary)'' died (?:due to signal (?:4|6|8|11)\b|with status 0xC0000(?:005|409|0FD|374))'
    - Internal Compiler Error \(codegen\)
    - '(?<tool>ptxas) fatal : (?:\(C\d+\) )?Internal (?:compiler )?error'
    - '\(\d+\): internal error ?: assertion failed'
    - '(?:\.cuh?|cudafe1[\w.]*):\d+:\d+: internal compiler error: (?!Killed)'
    - 'nvcc"? [^\n&;]{0,1000}\.cu\b[^\n&;]{0,200} Segmentation fault'
    - '(?:Segmentation fault|Aborted) \(core dumped\)\s+CMake Error at \S{1,200}\.cu\.o'
    - '\.cuh?\(\d+\): fatal error C1001: '
  causes:
    - summary: the 32-bit cl.exe is in use, or the Visual Studio toolset is newer than this toolkit
      when: has(tool) and first(tool, '') == 'cudafe++' and line ~ '0xC0000'
      fix:
        text: >-
          Build from the "x64 Native Tools Command Prompt", so that cl.exe comes from Hostx64\x64,
          after clearing the build folder. If it still crashes, use an older toolset or a newer
          CUDA toolkit.
    - summary: >-
        a bug in this toolkit's compiler, often set off by a host compiler newer than it supports
      fix:
        text: >-
          Upgrade the CUDA toolkit or try another version, with a supported host compiler.
          As a workaround, lower the optimisation of that file (-Xptxas -O1), drop -G, or raise the
          stack limit with ulimit -s.
    - summary: the toolkit's files are damaged, or parts of two toolkits are mixed
      fix:
        text: >-
          Compile a trivial .cu file. If that crashes too, keep one toolkit on PATH, or install it
          again.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/27576
    - CUDA 13.0 bin/nvcc
    - https://github.com/IntelligentSoftwareSystems/Galois/issues/195
    - https://github.com/ComputationalRadiationPhysics/picongpu/issues/4730
    - https://github.com/NVIDIA/cuda-samples/issues/17
  examples:
    - log: 'nvcc error   : ''cudafe++'' died with status 0xC0000005 (ACCESS_VIOLATION)'
      says: 32-bit
    - log: 'nvcc error   : ''ptxas'' died due to signal 11 (Invalid memory reference)'
      says: a bug
    - 'a.cu(9): Error: Internal Compiler Error (codegen): "there was an error in verifying the lgenfe output!"'
    - 'ptxas fatal   : Internal error: writing file'
    - 'andersen.cu(1379): internal error: assertion failed: conv_glvalue_expr_to_prvalue: bad expr'
    - '/tmp/tmpxft_0001ace7_00000000-6_CudaEvent.cudafe1.stub.c:12:1016: internal compiler error: Segmentation fault'
    - |
      /usr/local/cuda/bin/nvcc -o a.o -c a.cu
      Segmentation fault (core dumped)
    - |
      Aborted (core dumped)
      CMake Error at a_generated_a.cu.o.cmake:279 (message):
    - 'kernel.cu(44): fatal error C1001: Internal compiler error.'
  near_misses:
    - 'nvcc error   : ''cicc'' died due to signal 2'
    - |
      ./a.out
      Segmentation fault (core dumped)

- id: nvcc-outside-its-toolkit
  title: nvcc cannot find the rest of its toolkit
  match:
    - Path to libdevice library not specified
  causes:
    - summary: >-
        nvcc is run through a symlink or copy, such as /usr/bin/nvcc, away from its nvcc.profile
      check: if(has(nvcc().real), 'yes')
      observed: '{nvcc().path} is a link to {nvcc().real}'
      fix:
        text: >-
          Put the toolkit's own bin folder first on PATH, set CUDA_HOME to the toolkit, and clear
          the build folder. sudo resets PATH, so build without it.
        commands:
          - linux: export PATH=/usr/local/cuda/bin:$PATH
  sources:
    - https://github.com/facebookarchive/caffe2/issues/410
    - https://github.com/CharlesShang/DCNv2/issues/110
  examples:
    - 'nvcc fatal   : Path to libdevice library not specified'
    - log: 'nvcc fatal   : Path to libdevice library not specified'
      machine:
        nvcc.real: /usr/local/cuda/bin/nvcc
  near_misses:
    - '#$ NVVMIR_LIBRARY_DIR=/usr/local/cuda/nvvm/libdevice'
    - log: 'nvcc fatal   : Path to libdevice library not specified'
      machine:
        nvcc.real: ''

- id: nvcc-deprecated-targets
  title: nvcc warns that old GPU targets will be dropped
  severity: note
  match:
    - architectures are deprecated, and may be removed in a future release
    - Support for offline compilation for architectures prior to
  causes:
    - summary: the build includes old architectures, which this toolkit still compiles
      fix:
        text: >-
          This is harmless; if the build failed, look for another error. Name only your GPU's
          architecture, or add -Wno-deprecated-gpu-targets.
  sources:
    - CUDA 13.0 bin/nvcc
    - https://github.com/MouseLand/Kilosort/issues/436
  examples:
    - 'nvcc warning : The ''compute_35'' and ''sm_35'' architectures are deprecated, and may be removed in a future release'
    - 'nvcc warning : Support for offline compilation for architectures prior to ''<compute/sm/lto>_75'' will be removed in a future release'
  near_misses:
    - nvcc -Wno-deprecated-gpu-targets -c a.cu

- id: nvcc-refuses-command
  title: '{tool} refuses its command line or an input file'
  rank: vague
  match:
    - '(?<tool>nvcc|nvlink|fatbinary) fatal : \S'
    - '(?<tool>nvlink) error : \S'
  causes:
    - summary: a definition with quotes in it reaches nvcc, as from PCL's or VTK's CMake files
      when: if(line ~ 'Stray', 'yes', 'no')
      fix:
        text: >-
          Print the command with VERBOSE=1, and keep that -D option out of the CUDA target, as with
          remove_definitions.
    - summary: libcudadevrt must come last in the device link
      when: if(line ~ 'after cudadevrt', 'yes', 'no')
      fix:
        text: >-
          Take it out of the library list, since nvcc and -cuda add it themselves, or move it to the
          end.
    - summary: a file that it should read was not made, or its path is mangled
      when: line ~ 'Could not (?:open|find)'
      fix:
        text: >-
          Look for an earlier error, and build from clean in a short path without spaces or
          characters outside ASCII. With ccache, set CMAKE_CUDA_USE_RESPONSE_FILE_FOR_INCLUDES=0.
    - summary: nvcc does not support this host compiler
      when: line ~ '(?i)compiler'
      fix:
        text: Select a supported one with -ccbin or CUDAHOSTCXX, such as g++ on Linux.
    - summary: the build's flags or objects are meant for another version of the toolkit
      fix:
        text: >-
          Print the full command with VERBOSE=1, and remove or correct what the message names. Use
          the CUDA version that the project names, and build from clean.
  sources:
    - CUDA 13.0 bin/nvcc
    - https://github.com/RMonica/ros_kinfu/issues/11
  examples:
    - 'nvcc fatal   : Could not open options file ''x.rsp'''
    - 'nvlink error   : Size doesn''t match for ''table'' in ''a.o'', first specified in ''b.o'''
  near_misses:
    - 'nvcc warning : Cannot find valid GPU'

- id: nvcc-generated-code-rejected
  title: the host compiler rejects the code that nvcc generated
  rank: symptom
  match:
    - '\.cudafe1\.(?:stub\.c|cpp)(?::\d+:\d+|\(\d+\)): error'
    - 'error: style of line directive is a GCC extension'
  needs: log.gpu_context
  causes:
    - summary: -pedantic with -Werror reaches the host compiler
      when: line ~ 'line directive'
      fix:
        text: Remove -pedantic and -Wpedantic from the flags of CUDA files.
    - summary: this toolkit mistranslates the code for this host compiler or C++ standard
      fix:
        text: >-
          Use a newer toolkit, or an older host compiler, and make sure that nvcc and the CUDA
          headers come from the same toolkit. Kernels in anonymous namespaces, or with private types
          as template arguments, often set it off.
  sources:
    - CUDA 13.0 bin/nvcc
  examples:
    - '/tmp/tmpxft_1-6_a.cudafe1.stub.c:6:1: error: reference to ''_GLOBAL__N_'' is ambiguous'
    - 'a.cudafe1.cpp:1:3: error: style of line directive is a GCC extension [-Werror]'
  near_misses:
    - 'a.cudafe1.cpp:1:3: warning: style of line directive is a GCC extension'

- id: host-compiler-option-unknown
  title: nvcc's host compiler does not know {option}
  rank: vague
  match:
    - 'error: unrecognized command.line option \W{1,3}(?<option>-[\w=+-]+)'
  needs: has(above('(?:\bnvcc |Building (?:NVCC|CUDA) ).*\n?\z')) or has(near('command .\S*nvcc. failed'))
  causes:
    - summary: -Xcompiler splits its argument at commas
      when: option ~ '^-W[pl]$'
      fix:
        text: >-
          Escape the comma with a backslash, or keep that flag away from nvcc.
    - summary: the compiler that nvcc runs is older than the one that the flags were chosen for
      fix:
        text: >-
          Select a newer one with -ccbin or CMAKE_CUDA_HOST_COMPILER, or take the flag out of the
          CUDA flags; with FindCUDA, set CUDA_PROPAGATE_HOST_FLAGS to OFF.
  sources:
    - https://github.com/nullsatz/gputools/issues/12
    - https://github.com/TheHPXProject/hpx/issues/3883
  examples:
    - |
      nvcc -c -Xcompiler "-Wp,-D_FORTIFY_SOURCE=2" a.cu
      gcc: error: unrecognized command line option ‘-Wp’
  near_misses:
    - 'gcc: error: unrecognized command line option ‘-faligned-new’'

- id: cuda-source-is-link-text
  title: a CUDA file holds the text of a symbolic link, which is no fault of the GPU
  severity: warning
  match:
    - '\.cu\(1\): error: this declaration has no storage class or type specifier'
  causes:
    - summary: an archive or Git on Windows turned the link into a file of one line
      fix:
        text: >-
          Fetch the project with git clone, on Windows with -c core.symlinks=true. Or replace the
          file with a copy of the one that it names.
  sources:
    - https://github.com/SeanNaren/warp-ctc/issues/143
  examples:
    - 'src/ctc_entrypoint.cu(1): error: this declaration has no storage class or type specifier'
  near_misses:
    - 'src/reduce.cu(41): error: this declaration has no storage class or type specifier'
