# nvcc refuses, or cannot find, its host compiler or a GPU target.

- id: host-compiler-unsupported
  title: this CUDA toolkit does not support the host compiler
  match:
    - unsupported GNU version! gcc (?:versions later than (?<limit>\d+(?:\.\d+)?)|[\d.]+ and up)
    - unsupported (?<clang>clang) version! clang version must be less than \d+
    - The version \('?\d+'?\) of the host compiler \('(?<clang>[\w ]+)'\) is not supported
  let: &host_lets
    hint: first(near('^(.*nvcc"? .*\.cu\b.*)'), '')
    other: host_compiler(hint).other
    chooser: host_compiler(hint).chosen_by
    by_default: chooser ~ '^(?:PATH|NVCC_CCBIN)$' and nvcc(hint).version >= 12.6
  works: host_compiler(hint).accepted
  doctor: located('nvcc').found and host_compiler('').refused
  causes:
    - summary: the host compiler is newer than this toolkit accepts[[, which is gcc {limit} at most]]
      check: host_compiler(hint).refused and (not has(limit) or limit == host_compiler(hint).limit)
      observed:
        - >-
          nvcc {nvcc(hint).version} takes {host_compiler(hint).kind} up to {host_compiler(hint).limit},
          and {host_compiler(hint).path} is {host_compiler(hint).version}
        - it is chosen by {chooser}
        - '{other} is version {host_compiler(hint).other_version}, and nvcc accepts it'
      fix:
        text: >-
          [[{if(not has(other), join('Install gcc and g++ ', first(limit, host_compiler(hint).limit), '.'))} ]]Give
          nvcc an older compiler with -ccbin[[ {first(other, join('g++-', major(limit)))}]], or in
          CMake with CUDAHOSTCXX or -DCMAKE_CUDA_HOST_COMPILER and a fresh cache; PyTorch extensions
          take CC and CXX. Or upgrade to a newer CUDA toolkit.[[
          {if(clang ~ 'Apple', 'On a Mac, select older Xcode tools with xcode-select.')}]]
        env: &choose_host
          NVCC_CCBIN: '{if(by_default, other)}'
          NVCC_APPEND_FLAGS: "{if(not by_default and chooser != 'CUDAHOSTCXX', join(env('NVCC_APPEND_FLAGS'), ' -ccbin ', other))}"
          CUDAHOSTCXX: "{if(env('CUDAHOSTCXX') != '' or has(near('CMake')), other)}"
    - summary: the build uses another nvcc or compiler than you intend
      when: if(not line ~ '/usr/include/|conda|/envs/', 'no')
      fix:
        text: >-
          The path in the message shows the toolkit: the distribution's old one in /usr often hides
          a newer one. An active conda environment brings its own compiler through CC, CXX and
          NVCC_PREPEND_FLAGS; install an older gxx_linux-64 there.
  avoid: editing host_config.h or passing -allow-unsupported-compiler, which often only fails later
  sources:
    - CUDA 13.0 include/crt/host_config.h
    - https://github.com/griegler/pyfusion/issues/4
  examples:
    - log: 'crt/host_config.h:132:2: error: #error -- unsupported GNU version! gcc versions later than 11 are not supported!'
      says: -ccbin g\+\+-11
    - 'crt/host_config.h:151:2: error: -- unsupported clang version! clang version must be less than 16 and greater than 3.2'
    - "nvcc fatal   : The version ('90000') of the host compiler ('Apple clang') is not supported"
  near_misses:
    - 'cc1plus: warning: unsupported option for this GNU version'

- id: host-msvc-unsupported
  title: this CUDA toolkit does not support this Visual Studio
  match:
    - unsupported Microsoft Visual Studio version!
    - nvcc cannot find a supported (?:cl version|version of Microsoft Visual Studio)
    - 'STL1002: Unexpected compiler version, expected CUDA (?<needed>\d+\.\d+)'
    - 'Update >= \d is not supported yet!'
  causes:
    - summary: the MSVC toolset is newer than the toolkit[[, and needs CUDA {needed} or later]]
      fix:
        text: >-
          Upgrade to a newer CUDA toolkit: Visual Studio 2022 17.10 needs 12.4, and 2026 needs 13.2.
          Or install an older MSVC toolset, such as 14.39 or v142, and select it with -ccbin, CMake's
          -T, or vcvars64.bat -vcvars_ver=14.39.
    - summary: the build picks an older toolkit, or another Visual Studio, than you intend
      fix:
        text: >-
          Compare the toolkit's path in the log with the one that you want, and correct CUDA_PATH,
          CUDA_HOME and PATH. With several Visual Studios, build from the right one's x64 prompt
          with DISTUTILS_USE_SDK=1. CUDA 13 no longer takes Visual Studio 2017.
  avoid: editing host_config.h or passing -allow-unsupported-compiler, which often only fails later
  sources:
    - CUDA 13.0 include/crt/host_config.h
    - https://github.com/fireice-uk/xmr-stak/issues/962
    - https://github.com/opencv/opencv/issues/7080
  examples:
    - 'host_config.h(153): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version! Only the versions between 2017 and 2022 (inclusive) are supported!'
    - 'nvcc fatal   : nvcc cannot find a supported version of Microsoft Visual Studio.'
    - 'yvals_core.h(888): error: static assertion failed with "error STL1002: Unexpected compiler version, expected CUDA 12.4 or newer."'
    - 'C1189 #error:  Microsoft Visual Studio 2015 Update >= 2 is not supported yet!'
  near_misses:
    - 'error STL1000: Unexpected compiler version, expected Clang 17.0.0 or newer.'

- id: host-compiler-missing
  title: nvcc cannot run its host compiler
  match:
    - '(?<named>[^\s:]+): No such file or directory nvcc fatal : Failed to preprocess host compiler'
    - Failed to preprocess host compiler properties
    - (?:error trying to exec|cannot execute) \W{1,3}(?<plus>cc1plus)\W
    - '(?<![^\s>=])(?<![^]]: )(?:(?<plus>gcc|g\+\+)|(?<named>g(?:cc|\+\+)-[\d.]+)): No such file or directory'
    - 'The compiler specified via option --compiler-bindir ''(?<named>[^''\n]{1,200})'' does not exist'
    - '(?<![^\s>=])(?<named>/\S{1,200}/(?:gcc|g\+\+|cc|c\+\+|clang)(?:-[\d.]+)?): No such file or directory\s+CMake Error at \S{1,200}\.cu\.o'
    - 'ccache: invalid option -- .E'
  needs: not has(plus) or log.gpu_context or has(near('_kernels?\.o\b'))
  let: *host_lets
  works: host_compiler(hint).accepted
  doctor: located('nvcc').found and (not host_compiler('').found or first(host_compiler('').error ~ 'cc1plus', 'no'))
  causes:
    - summary: the host compiler[[ {named}]] is not installed, or -ccbin names a path that does not exist
      when: if(has(plus), 'no')
      check: not host_compiler(hint).found
      observed:
        - '{host_compiler(hint).path}, chosen by {chooser}, does not exist'
        - nvcc works with {other}
      fix:
        text: >-
          Install g++, or point -ccbin, NVCC_CCBIN, CUDAHOSTCXX or CC at one that exists. Check for
          a dangling gcc link in the toolkit's bin.
        env: *choose_host
    - summary: gcc is installed without the g++ of the same version
      when: if(has(plus) or has(near('cc1plus')), 'yes')
      check: host_compiler(hint).found and not host_compiler(hint).accepted and host_compiler(hint).error ~ 'cc1plus'
      observed:
        - '{host_compiler(hint).path} is version {host_compiler(hint).version}, and has no cc1plus'
        - nvcc works with {other}
      fix:
        text: >-
          Install the g++ package whose version matches gcc --version, such as g++-12 for gcc 12
          (gcc-c++ in dnf), or pass a complete compiler with -ccbin.
        env: *choose_host
    - summary: what -ccbin names is not a working compiler
      when: if(has(plus), 'no', if(line ~ 'ccache', 'yes'))
      fix:
        text: >-
          Give it one program, with no wrapper or options, so not "ccache g++"; PyTorch passes CC
          there. Check that it can preprocess an empty file. On Windows, build from an x64 developer
          prompt.
  sources:
    - https://github.com/ChristophReich1996/Cell-DETR/issues/13
    - CUDA 13.0 bin/nvcc
    - https://github.com/cbuchner1/CudaMiner/issues/168
  examples:
    - "g++-9: No such file or directory\nnvcc fatal   : Failed to preprocess host compiler properties."
    - 'nvcc fatal   : Failed to preprocess host compiler properties.'
    - log: "gcc: fatal error: cannot execute 'cc1plus': execvp: No such file or directory\nnvcc fatal   : Failed to preprocess host compiler properties."
      says: g\+\+ of the same version
    - |
      nvcc -c a.cu -o a.o
      gcc: No such file or directory
    - 'nvcc fatal   : The compiler specified via option --compiler-bindir ''/usr/bin/g++-9'' does not exist'
    - |
      /usr/bin/gcc-7: No such file or directory
      CMake Error at cuda_compile_generated_a.cu.o.cmake:207 (message):
    - |
      /usr/bin/ccache: invalid option -- 'E'
      CMake Error at cuda_compile_generated_a.cu.o.cmake:207 (message):
    - |
      [rank3]: Compiling the CUDA module with nvcc
      [rank3]: gcc: No such file or directory
  near_misses:
    - "gcc: fatal error: cannot execute 'cc1plus': execvp: No such file or directory"

- id: host-cl-missing
  title: nvcc cannot find Visual Studio's cl.exe
  match:
    - Cannot find compiler 'cl(?:\.exe)?' in PATH
    - Compiler 'cl\.exe' in PATH different than the one specified with -ccbin
    - Command '\['where', 'cl'\]' returned non-zero exit status
  causes:
    - summary: PATH and -ccbin name two different copies of cl.exe
      when: if(line ~ 'different than', 'yes', 'no')
      fix:
        text: >-
          Take hand-added MSVC folders off PATH, and build from the x64 Native Tools Command Prompt
          of the Visual Studio that -ccbin names.
    - summary: the shell does not have Visual Studio's environment
      fix:
        text: >-
          Build from the x64 Native Tools Command Prompt, or run vcvars64.bat first. Or put MSVC's
          bin\Hostx64\x64 folder on PATH, or pass it with -ccbin.
    - summary: the C++ build tools are not installed
      fix:
        text: >-
          Install Visual Studio Build Tools with "Desktop development with C++", in a version that
          your CUDA supports. nvcc cannot use MinGW.
  sources:
    - https://github.com/elda27/pydrr/issues/6
  examples:
    - "nvcc fatal   : Cannot find compiler 'cl.exe' in PATH"
    - "nvcc fatal   : Compiler 'cl.exe' in PATH different than the one specified with -ccbin"
    - "subprocess.CalledProcessError: Command '['where', 'cl']' returned non-zero exit status 1."
  near_misses:
    - "subprocess.CalledProcessError: Command '['where', 'git']' returned non-zero exit status 1."

- id: nvcc-target-unsupported
  title: this CUDA toolkit cannot compile for sm_{sm}
  match:
    - Unsupported gpu architecture \W{1,3}(?:compute|sm)_(?<sm>\d+)(?<variant>[af])?\W
    - Value '(?:compute|sm)_(?<sm>\d+)(?<variant>[af])?' is not defined for option '(?:gpu-name|gpu-architecture|arch|gpu-code)'
  unless: triton|Internal Triton
  let:
    hint: first(near(join('^(.*nvcc"? .*(?:compute|sm)_', sm, '.*)')), '')
    target: join(sm, first(variant, ''))
    cuda: first(nvcc(hint).version, log.cuda)
    refused: not nvcc_target(target, hint).ok
    other: nvcc_target(target, hint).other
    last: arch(sm).last_cuda
    dropped: has(last) and not cuda <= last
  works: nvcc_target(target, hint).ok
  causes:
    - summary: sm_{sm} has no form with the suffix {variant|a}
      when: if(has(variant) and sm < 90, 'yes', 'no')
      fix:
        text: >-
          Write sm_{sm} alone. The suffixes exist only from sm_90 on.
    - summary: CUDA 13 renamed sm_101 to sm_110
      when: sm == 101 and if(log.cuda < 13, 'no', 'yes')
      fix:
        text: >-
          Write 110 for 101 in the flags or CMAKE_CUDA_ARCHITECTURES, and 11.0 for 10.1 in
          TORCH_CUDA_ARCH_LIST. Only Thor boards need it, so you can also drop it.
    - summary: sm_21 has no virtual architecture of its own
      when: sm == 21 and not log.cuda >= 9
      fix:
        text: Change the flag to -gencode arch=compute_20,code=sm_21. CUDA 9 and later support neither.
    - summary: CUDA[[ {cuda}]] no longer supports sm_{sm}[[ ({arch(sm).generation})]]; the last that does is {last}
      when: has(last) and not log.cuda <= last
      check: refused and dropped
      observed:
        - '{nvcc(hint).path} is CUDA {cuda}; its oldest target is sm_{nvcc(hint).oldest_sm}'
        - '{if(other != '''', other)} is CUDA {nvcc_target(target, hint).other_version}, and takes it'
      fix:
        text: >-
          Remove {sm} from the -gencode or -arch flags, CMAKE_CUDA_ARCHITECTURES or
          TORCH_CUDA_ARCH_LIST, and name your own GPU's architecture. If you do have such a GPU, build
          with CUDA {last} or older.
        env: &choose_nvcc
          PATH: "{prepend('PATH', extract(other, '(.+)/'))}"
          CUDA_HOME: '{nvcc_target(target, hint).other_root}'
          CUDACXX: "{if(other != '', other)}"
    - summary: the toolkit is too old for sm_{sm}[[, which needs CUDA {arch(sm).first_cuda} or later]]
      when: if(not has(arch(sm).sm) and sm < 121 or log.cuda > last, 'no')
      check: refused and not dropped
      observed:
        - '{nvcc(hint).path} is CUDA {cuda}; its newest target is sm_{nvcc(hint).newest_sm}'
        - '{if(other != '''', other)} is CUDA {nvcc_target(target, hint).other_version}, and takes it'
      fix:
        text: >-
          Upgrade to a newer CUDA toolkit, and check that nvcc --version shows it: an old
          /usr/bin/nvcc often comes first on PATH. Or remove {sm} from the -gencode flags,
          CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST, and build an older target with PTX.
        env: *choose_nvcc
    - summary: there is no such architecture
      when: not has(arch(sm).sm) and sm < 121
      check: refused
      observed: nvcc takes {nvcc(hint).targets}
      fix:
        text: Name the GPU's compute capability without the dot, as in -arch=sm_86, or use -arch=native.
        commands:
          - nvidia-smi --query-gpu=compute_cap --format=csv
  avoid: changing the driver, which does not affect nvcc's targets
  sources:
    - https://github.com/ggml-org/whisper.cpp/issues/3030
    - https://github.com/lisa-analysis-tools/GBGPU/issues/7
    - https://github.com/vlfeat/matconvnet/issues/338
  examples:
    - log: "nvcc fatal   : Unsupported gpu architecture 'compute_35'"
      says: no longer supports sm_35
    - log: "nvcc fatal   : Unsupported gpu architecture 'compute_120'"
      says: needs CUDA 12\.8
    - log: "nvcc fatal   : Unsupported gpu architecture 'compute_21'"
      says: compute_20
    - log: "nvcc fatal   : Unsupported gpu architecture 'compute_8'"
      says: no such architecture
    - "ptxas fatal   : Value 'sm_30' is not defined for option 'gpu-name'"
    - log: |
        nvcc fatal   : Unsupported gpu architecture 'sm_86a'
      says: no form
    - log: |
        nvcc fatal   : Unsupported gpu architecture 'sm_101'
      says: renamed
  near_misses:
    - "nvcc warning : The 'compute_35' architecture is deprecated, and may be removed in a future release"

- id: nvcc-target-malformed
  title: nvcc does not understand the GPU architecture '{target}'
  match:
    - Unsupported gpu architecture '(?<target>(?!(?:compute|sm)_\d+[af]?')[^']{0,40})'
    - Value '(?<target>native|all|all-major)' is not defined for option 'gpu-architecture'
  cancelled_by:
    - building nvidia compute capability detector
  causes:
    - summary: this nvcc or CMake is too old to know '{target}'
      when: target ~ 'native|all'
      fix:
        text: >-
          native needs CUDA 11.6 and CMake 3.24. Upgrade them, or name the architecture, as in
          -arch=sm_86 or -DCMAKE_CUDA_ARCHITECTURES=86.
    - summary: the variable that should hold the GPU's compute capability is empty
      when: target ~ '^(?:compute|sm)_$|^$'
      fix:
        text: >-
          Find it after compute_ in the Makefile or script, and set it to your GPU's number, such as
          86. Where the build detects the number itself, it saw no GPU, or CMake is older
          than 3.24 and does not know native.
        commands:
          - nvidia-smi --query-gpu=compute_cap --format=csv
    - summary: the build could not detect a GPU, or was given a badly written architecture
      when: if(target ~ '^(?:compute|sm)_$|^$', 'no')
      fix:
        text: >-
          Set it by hand, as in -arch=sm_86, -DCMAKE_CUDA_ARCHITECTURES=86 or
          TORCH_CUDA_ARCH_LIST=8.6.
        commands:
          - nvidia-smi --query-gpu=compute_cap --format=csv
  sources:
    - CUDA 13.0 bin/nvcc
  examples:
    - log: "nvcc fatal   : Unsupported gpu architecture 'compute_'"
      says: is empty
    - log: "nvcc fatal   : Value 'native' is not defined for option 'gpu-architecture'"
      says: CUDA 11\.6
  near_misses:
    - "nvcc fatal   : Unsupported gpu architecture 'compute_90a'"
    - |
      nvcc fatal   : Value 'native' is not defined for option 'gpu-architecture'
      building nvidia compute capability detector...

- id: nvcc-cannot-build
  title: nvcc cannot build a small CUDA program
  rank: vague
  follows: [host-compiler-*, toolkit-incomplete]
  doctor_full: located('nvcc').found and not nvcc_build().ok
  works: nvcc_build().ok
  causes:
    - summary: the toolkit is incomplete, or does not suit the host compiler or nvcc's variables
      check: not nvcc_build().ok
      observed: '{nvcc_build().error}'
      fix:
        text: >-
          Check NVCC_PREPEND_FLAGS and NVCC_APPEND_FLAGS, and that all the toolkit's packages have
          one version. gpufix run -- nvcc FILE.cu diagnoses the error itself.
  sources:
    - CUDA 13.0 bin/nvcc
  examples:
    - machine: {located.found: yes, nvcc_build.ok: no}
  near_misses:
    - machine: {located.found: yes, nvcc_build.ok: yes}
