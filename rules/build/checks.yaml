# Checks that a project makes of the GPU toolchain in its own words: #error, CMake, configure, setup.py.

- id: build-check-failed
  title: the project's own check rejects the GPU toolchain
  rank: vague
  match:
    - '(?:error|C1189) ?: #error(?: directive)?:? (?<text>.{1,200})'
    - 'CMake Error at (?!.{0,200}Modules.(?:Internal.)?CMake).{1,200}?\((?:message|MESSAGE)\): (?<text>.{1,200})'
    - 'configure: error: (?<text>.{1,200})'
    - '\*\*\*configure failed: (?<text>.{1,200})'
    - 'static assertion failed(?::| with) (?<text>.{0,200}(?:CUDA_ARCH|CUDA \w*ersion|CUDA \d|ompute capab|\bnvcc).{0,100})'
    - ':\d+: \*\*\* (?!No rule|recipe|missing sep)(?<text>.{1,200}?)\. Stop\.'
    - 'ERROR: Problem encountered: (?<text>.{1,200})'
    - 'UNABLE to CONFIGURE with GIVEN OPTIONS .{0,60} (?:-{3,} )?(?<text>.{1,200})'
    - '(?:Error|Exception): (?<text>(?:Unsupported CUDA version|CUDA version [\d.]+ is not supported)(?!.{0,12}detected|.*(?i:driver)).{0,100})'
    - '(?<text>Unsupported CUDA_VERSION .{1,100})'
  where: >-
    not text ~ '(?i)^\W*(?:Command failed|(?!cu|nv|opencv_cu|nccl|tensorrt|optix|thrust)[\w+]+(?: [\d.]+)? (?:was |is )?(?:not found|required))'
    and text ~ '(?i)(?<![a-z/\\.=-])(?:cuda(?:cc|rt|toolkit)?|cudnn|cudev|cub|thrust(?!_(?-i:[a-z]))|cutlass|nvcc|nccl|tensorrt|optix|nvml|cublas|cufft|compute capabilit\w+|sm_\d\d|compiler nvidia|gpu (?:support|architecture|backend)s?)(?![a-z/\\]|-\d|=OFF)'
    or line ~ 'host_config\.h'
  let:
    addon: extract(text, '(?i)(cudnn|nccl|tensorrt|optix)')
    absent: text ~ '(?i)not (?:be(?:en)? )?(?:found|detected|installed|available|set|defined)|(?:not|n.t|unable to|failed to) (?:find|locate|detect)|\bno (?:cuda|nvcc)|missing|is required|requires'
    host: text ~ '(?i)\bgcc|g\+\+|clang|msvc|visual studio|host compiler' or line ~ 'host_config\.h'
    target: text ~ '(?i)arch(?!ive)|capabilit|sm_\d'
    plain: text ~ '(?i)CUDACC|nvcc_wrapper|neither NVCC|compiler NVIDIA should|(?:use|with|by|using|requires?) nvcc|#error.*CUDA compiler'
  causes:
    - summary: the host compiler is too old for the C++ standard that nvcc is asked for
      when: if(has(near('-std=c\+\+(?:0x|1y|1z|2a) which is not')), 'yes', 'no')
      fix:
        text: >-
          Use a newer gcc and CMake, so that the standard is passed under its final name.
    - summary: the installed MAGMA is not configured for CUDA
      when: if(line ~ 'One of (?:MAGMA_)?HAVE_CU', 'yes', 'no')
      fix:
        text: >-
          Build against a MAGMA made with CUDA, define the macro that the message names, or build
          without MAGMA.
    - summary: the build could not fetch or build a dependency
      when: line ~ 'FetchContent\.cmake'
      fix:
        text: >-
          Read the lines above for Git's or the compiler's error. Without access to the network,
          point FETCHCONTENT_SOURCE_DIR_<NAME> at a local copy.
    - summary: a CUDA-only file is compiled in a build without CUDA
      when: if(line ~ 'CUDA support (?:must be|is required)', 'yes', 'no')
      fix:
        text: >-
          Configure with CUDA, or leave that part out of a CPU build. Update the project if its
          build does not do so itself.
    - summary: the project carries its own copy of CUB, which clashes with the toolkit's
      when: if(line ~ 'CUB_NS_', 'yes', 'no')
      fix:
        text: >-
          Update the project to a release that uses the toolkit's CUB, or build with the older CUDA
          that it names. Take the bundled copy off the include path, and unset CUB_HOME.
    - summary: OpenGL's header must come before CUDA's
      when: if(text ~ 'gl headers before', 'yes', 'no')
      fix:
        text: >-
          Include GL/gl.h first. On a Jetson, edit cuda_gl_interop.h so that it includes GL/gl.h
          unconditionally.
    - like: optix-sdk-missing
      when: if(has(near('(?i)optix')) and absent, 'yes', 'no')
    - summary: OpenCV's CUDA modules are in opencv_contrib
      when: if(text ~ 'cudev', 'yes', 'no')
      fix:
        text: >-
          Get opencv_contrib of the same version, and name its modules folder in
          OPENCV_EXTRA_MODULES_PATH.
    - summary: the Makefile wants the toolkit's version in a variable
      when: if(text ~ 'CUDA_VER is not set', 'yes', 'no')
      fix:
        text: >-
          Set it to the version that nvcc --version shows, as in make CUDA_VER=12.2.
    - summary: CUDA code goes to the plain host compiler
      when: plain
      fix:
        text: >-
          Compile the file with nvcc, as a .cu file or with -x cu. For Kokkos, set
          CMAKE_CXX_COMPILER to its own, current bin/nvcc_wrapper in a clean build folder.
    - summary: the build targets no GPU architecture, or one that the project does not support
      when: target
      fix:
        text: >-
          Build for your GPU's compute capability alone, with -DCMAKE_CUDA_ARCHITECTURES=86 or the
          like, -arch, TORCH_CUDA_ARCH_LIST or the project's own option, and drop the older targets.
          A GPU below the stated minimum needs an older release of the project.
    - summary: the host compiler does not suit this CUDA toolkit
      when: host
      fix:
        text: >-
          Install a compiler version that the message allows, and select it with CC, CXX and
          CUDAHOSTCXX in a clean build folder. Or upgrade the CUDA toolkit.
    - summary: the development files of {addon} are not installed, or not where the build looks
      when: has(addon) and absent
      fix:
        text: >-
          Install {addon} with its headers, for your CUDA version. Set the project's variable for
          its root folder, or add that folder to CMAKE_PREFIX_PATH, and configure with a fresh
          cache.
    - summary: the CUDA toolkit is not installed, or not where the build looks
      when: absent and not has(addon)
      fix:
        text: >-
          Install the full toolkit, put its bin folder on PATH, and name its root in CUDA_HOME and
          -DCUDAToolkit_ROOT (-DCUDA_TOOLKIT_ROOT_DIR in older projects, --with-cuda for
          configure), with a fresh cache. Or turn the project's CUDA option off.
    - summary: the version or options in use are not among those that the project supports
      fix:
        text: >-
          Read the condition just above the line that the message names. Update the project, or
          install the {addon|CUDA} version that its README lists.
    - summary: the build finds another toolkit than you intend
      when: if(absent or has(addon), 'no')
      fix:
        text: >-
          Put the right toolkit's nvcc first on PATH, point CUDA_HOME and the project's own path
          options at the same one, and configure from clean.
  sources:
    - https://github.com/kokkos/kokkos/blob/HEAD/core/src/setup/Kokkos_Setup_Cuda.hpp
    - https://github.com/NVlabs/tiny-cuda-nn/blob/HEAD/include/tiny-cuda-nn/common.h
    - https://github.com/Kitware/CMake/blob/HEAD/Modules/FindCUDA.cmake
    - https://github.com/kaldi-asr/kaldi/issues/3016
    - https://github.com/3dem/relion/issues/871
    - https://github.com/kaldi-asr/kaldi/issues/4518
    - https://github.com/vllm-project/vllm/issues/7368
  examples:
    - log: 'Kokkos_Setup_Cuda.hpp:54:2: error: #error "KOKKOS_ENABLE_CUDA defined but the compiler is not defining the __CUDACC__ macro as expected"'
      says: plain host compiler
    - log: 'a.h(9): fatal error C1189: #error:  "Cuda device capability >= 3.0 is required."'
      says: architecture
    - log: |
        CMake Error at CMakeLists.txt:20 (message):
          Cannot find TensorRT library.
      says: files of TensorRT
    - log: 'configure: error: "CUDA is required"'
      says: toolkit is not installed
    - log: '***configure failed: CUDA 9_1 does not support g++ (g++-7).'
      says: host compiler
    - 'common.h(9): error: static assertion failed with "MIN_GPU_ARCH=750 must bound __CUDA_ARCH__=520 from below"'
    - 'crt/host_config.h:127:2: error: #error -- ICC is not supported as a host compiler!'
    - 'Makefile:100: *** For CUDA versions < 11.7 a target CUDA architecture must be explicitly provided via CUDA_DOCKER_ARCH.  Stop.'
    - 'meson.build:10:2: ERROR: Problem encountered: nvcc was not detected'
    - |
      UNABLE to CONFIGURE with GIVEN OPTIONS (see configure.log for details):
      -----
      CUDA compiler you provided cannot be found or does not work
    - 'RuntimeError: Unsupported CUDA version: 13.0'
    - 'Unsupported CUDA_VERSION (CUDA_VERSION=10_0), please report it to Kaldi mailing list'
    - log: |
        cub/util_namespace.cuh:46:2: error: #error CUB requires a definition of CUB_NS_QUALIFIER when CUB_NS_PREFIX/POSTFIX are defined.
      says: 'own copy'
    - log: |
        CMake Error at /usr/share/cmake-3.30/Modules/FetchContent.cmake:1918 (message):
          Build step for cutlass failed: 1
      says: fetch or build
  near_misses:
    - 'a.h:9:2: error: #error "OpenSSL 3 is required"'
    - 'configure: error: libbarracuda is required'
    - |
      CMake Error at CMakeLists.txt:20 (message):
        Boost was not found in /opt/cuda-app/deps
    - 'Makefile:9: *** No rule to make target ''cuda.o''.  Stop.'
    - |
      CMake Error at CMakeLists.txt:20 (message):
        OpenMP not found. Building with CUDA requires it
    - |
      CMake Error at run.cmake:112 (message):
        Command failed: cmake -DWITH_CUDA=ON

- id: project-needs-newer-version
  title: the project needs a newer {product} than the build found
  rank: symptom
  match:
    - '(?:Error|Exception): .{0,80}?\b(?<text>(?=CUDA|cuDNN|nvcc)\w+ (?:[Tt]oolkit |version )*(?:>= ?)?\d[\d.]*\+? (?:or \w+ )?is required)'
    - '(?:Error|Exception): .{0,80}?(?<text>only supported on CUDA \d[\d.]* (?:and|or) \w+)'
    - 'Error: (?<text>Unsupported CUDA version [\d.]+) detected'
  refines:
    build-check-failed: >-
      text ~ '(?i)(?:cuda|cudnn|nvcc|nccl|tensorrt|optix)\D{0,30}\d|too (?:old|low)'
      and text ~ '(?i)too (?:old|low)|at least|(?:or|and) (?:higher|newer|later|above|greater|up)|minimum|>=? ?\d|\d\+|\d is required|requires? \w+ v?\d|(?:below|older than|less than) \d'
      and not text ~ '(?i)arch|capabilit|sm_\d|\bgcc|g\+\+|clang|msvc|cmake|c\+\+'
  let:
    product: first(extract(text, '(?i)(cudnn|nccl|tensorrt|optix)'), 'CUDA')
  causes:
    - summary: an old GLM tests CUDA_VERSION, which only cuda.h defines
      when: if(line ~ 'GLM requires CUDA', 'yes', 'no')
      fix:
        text: >-
          Include cuda.h before GLM, or update GLM.
    - summary: the installed {product} is older than the project accepts
      fix:
        text: >-
          Upgrade {product} to the version that the message names, or check out an older release of
          the project.
    - summary: an old copy comes first, or is left in the build's cache
      when: if(product != 'CUDA', 'no')
      fix:
        text: >-
          The build goes by nvcc --version, not by nvidia-smi. Point PATH, CUDA_HOME and CUDACXX at
          the newer toolkit, not at /usr/bin/nvcc, and delete the build folder.
    - summary: the project's check cannot read a version as new as yours
      fix:
        text: >-
          Update the project. From cuDNN 8, the version is in cudnn_version.h, where old CMake code
          does not look.
  sources:
    - https://github.com/NVlabs/tiny-cuda-nn/blob/HEAD/CMakeLists.txt
    - https://github.com/BVLC/caffe/blob/HEAD/cmake/Cuda.cmake
    - https://github.com/microsoft/vcpkg/issues/3441
    - https://github.com/merzlab/QUICK/issues/89
    - https://github.com/g-truc/glm/issues/182
  examples:
    - 'RuntimeError: CUDA 12.0 or higher is required to build the package.'
    - 'RuntimeError: mamba_ssm is only supported on CUDA 11.6 and above.'
    - 'Error: Unsupported CUDA version 11.1 detected.'
    - 'a.cuh:9:2: error: #error "CUDA versions below 12 are not supported."'
    - |
      CMake Error at cmake/Cuda.cmake:227 (message):
        cuDNN version >3 is required.
    - |
      CMake Error at CMakeLists.txt:90 (message):
        CUDA version too low. tiny-cuda-nn require CUDA 10.2 or higher.
  near_misses:
    - 'RuntimeError: Python 3.9 or higher is required'
    - 'Note: CUDA 12.0 or higher is required for this option.'

- id: configure-drops-cuda
  title: the project is being built without CUDA
  severity: warning
  rank: symptom
  match:
    - Disabling CUDA support for dlib
    - DLIB WILL NOT USE CUDA
    - Looking for a CUDA compiler - NOTFOUND
    - CUDA was found but your compiler failed to compile a simple CUDA program
    - cuDNN V5\.0 OR GREATER NOT FOUND
    - CUDA will not be used! If you have already installed
    - 'Disabling GPU compilation'
    - 'CUDA compilation is disabled \(due to'
    - 'No NVCC detected\. Disable CUDA'
    - 'OpenCV is not able to find/configure CUDA SDK'
    - 'Not compiling with CUDA\.\s+Suppress this warning'
    - 'Building shared library with no GPU support'
    - 'CMake Warning at \S{1,200} \(message\): (?:cuBLAS|CUDA) not found$'
    - '-- (?:Disabling|Disable) CUDA support(?! for dlib)'
    - 'CUDA is (?:disabled|not detected by cmake)\. Building without'
    - '-- CUDA (?:was )?not found'
    - 'configure: WARNING: CUDA not found'
    - 'checking for nvcc\.\.\. no$'
    - 'WARNING: CPU_ONLY build set'
    - 'Found cuDNN, but we failed to compile the dlib'
  causes:
    - summary: PyTorch saw no GPU when setup.py ran
      when: if(line ~ 'CPU_ONLY', 'yes', 'no')
      fix:
        text: >-
          This is harmless if you want a CPU build. Otherwise install a CUDA build of PyTorch, set
          CUDA_HOME, and build again with --force_cuda.
    - summary: CUDA does not work with this compiler, as with MinGW on Windows
      when: if(line ~ 'compilation is disabled', 'yes', 'no')
      fix:
        text: Configure in a clean folder with Visual Studio's compiler on Windows, or gcc on Linux.
    - summary: the project also needs the OptiX SDK
      when: line ~ '(?i)optix'
      fix:
        text: >-
          Install it, and pass its folder with -D in the variable that the message names.
    - summary: its test for the toolkit or cuDNN failed, so the result will run on the CPU
      fix:
        text: >-
          This is harmless if you want a CPU build. Otherwise install the CUDA toolkit and cuDNN
          with their headers, put nvcc on PATH, and name their folders in CMAKE_PREFIX_PATH or
          CUDA_TOOLKIT_ROOT_DIR (--cudatk-dir for Kaldi). Then delete the build folder and build
          again.
    - summary: nvcc does not support the host compiler
      when: near('(?:compiler|we) failed to compile')
      fix:
        text: >-
          Select an older gcc with CC, CXX and -DCUDA_HOST_COMPILER, or a Visual Studio that the
          toolkit supports. Or upgrade the toolkit.
  sources:
    - https://github.com/davisking/dlib/issues/2708
    - https://github.com/mmp/pbrt-v4/issues/160
    - https://github.com/k2-fsa/fast_rnnt/issues/12
    - https://github.com/davisking/dlib/issues/3029
    - https://github.com/OpenMoonRay/openmoonray/issues/65
    - OpenCV's CMake files
    - https://github.com/pytorch/pytorch/blob/HEAD/cmake/Dependencies.cmake
    - https://github.com/NervanaSystems/deepspeech/pull/8
    - https://github.com/colmap/colmap/blob/HEAD/cmake/FindDependencies.cmake
    - https://github.com/BVLC/caffe/blob/HEAD/cmake/Dependencies.cmake
    - https://github.com/openucx/ucx/blob/HEAD/config/m4/cuda.m4
    - https://github.com/NVIDIA/MinkowskiEngine/blob/HEAD/setup.py
    - https://github.com/davisking/dlib/issues/3029
  examples:
    - '-- Disabling CUDA support for dlib.  DLIB WILL NOT USE CUDA'
    - '-- *** CUDA was found but your compiler failed to compile a simple CUDA program so dlib isn''t going to use CUDA.'
    - '-- *** cuDNN V5.0 OR GREATER NOT FOUND.  ***'
    - CUDA will not be used! If you have already installed cuda drivers
    - '  Found CUDA but PBRT_OPTIX7_PATH is not set.  Disabling GPU compilation.'
    - '-- CUDA compilation is disabled (due to only Visual Studio compiler supported on your platform).'
    - '-- No NVCC detected. Disable CUDA support'
    - '-- *** Since a functional cuDNN is not found DLIB WILL NOT USE CUDA.'
    - '-- Looking for a CUDA compiler - NOTFOUND'
    - '  OpenCV is not able to find/configure CUDA SDK (required by WITH_CUDA).'
    - '  Not compiling with CUDA.  Suppress this warning with -DUSE_CUDA=OFF.'
    - '-- Building shared library with no GPU support'
    - |
      CMake Warning at CMakeLists.txt:305 (message):
        cuBLAS not found
    - '-- Disabling CUDA support (not found)'
    - '-- -- CUDA is disabled. Building without it...'
    - '-- CUDA not found. Skipping CUDA build'
    - 'configure: WARNING: CUDA not found'
    - 'checking for nvcc... no'
    - '| WARNING: CPU_ONLY build set  |'
    - '-- *** Found cuDNN, but we failed to compile the dlib/cmake_utils/test_for_cudnn project.'
  near_misses:
    - '-- Enabling CUDA support for dlib.  DLIB WILL USE CUDA'

- id: build-gpu-undetected
  title: the build cannot detect the GPU, and falls back to default architectures
  severity: warning
  rank: symptom
  match:
    - 'Automatic GPU detection failed\. Building for'
    - 'Unable to detect CUDA version, default to'
    - 'GPU detection failed -- something seems'
    - 'Torch did not find available GPUs on this system'
    - '\*\*\* WARNING: Cannot check compute capability'
  causes:
    - summary: a cross build cannot run the program that detects the GPU
      when: if(has(near('cross-compiling mode')), 'yes', 'no')
      fix:
        text: >-
          Do not ignore it: configuring fails. Name the target's architecture in
          TORCH_CUDA_ARCH_LIST or CUDA_ARCH_BIN, so that nothing is detected.
    - summary: no GPU is visible while it builds, or nvcc cannot compile and run its test program
      fix:
        text: >-
          This is harmless if the defaults include your GPU, and is expected in docker build. Name
          your GPU's architecture yourself, with TORCH_CUDA_ARCH_LIST, CUDA_ARCH_BIN,
          CUPY_NVCC_GENERATE_CODE or the project's own option. The defaults build slowly, and may hold one that this toolkit
          rejects. If there is a GPU, check nvidia-smi and nvcc --version.
  sources:
    - https://github.com/CMU-Perceptual-Computing-Lab/openpose/issues/1753
    - https://github.com/mlc-ai/mlc-llm/issues/339
    - https://github.com/ginkgo-project/ginkgo/issues/156
    - https://github.com/NVIDIA/apex/blob/HEAD/setup.py
    - https://github.com/spack/spack/issues/34223
    - https://github.com/OE4T/meta-tegra/issues/378
  examples:
    - '-- Automatic GPU detection failed. Building for all known architectures.'
    - 'target_kind.cc:163: Warning: Unable to detect CUDA version, default to "-arch=sm_50" instead'
    - '  GPU detection failed -- something seems to be wrong with the CUDA'
    - 'Warning: Torch did not find available GPUs on this system.'
    - '*** WARNING: Cannot check compute capability'
  near_misses:
    - '-- Autodetected CUDA architecture(s): 8.6'

- id: build-toolkit-paths-differ
  title: nvcc and CUDA_PATH belong to different folders
  severity: warning
  rank: symptom
  match:
    - 'WARNING: nvcc path != CUDA_PATH'
  causes:
    - summary: two toolkits are mixed, or CUDA_PATH names the bin folder
      fix:
        text: >-
          This is harmless if one path is a link to the other. Otherwise set CUDA_PATH to the
          toolkit's root, and put its bin folder first on PATH.
  sources:
    - https://github.com/cupy/cupy/issues/1225
  examples:
    - '*** WARNING: nvcc path != CUDA_PATH'
  near_misses:
    - 'nvcc path: /usr/local/cuda/bin/nvcc'
