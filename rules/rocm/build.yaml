# Building HIP programs.

- id: hip-standard-headers-missing
  title: the HIP compiler cannot find the C++ standard library
  match:
    - "(?:__clang_hip_\\w+\\.h|cuda_wrappers/\\w+):\\d+:\\d+: fatal error: '\\w+' file not found"
    - (?:__clang_\w+\.h:\d+:\d+:\serror:\s")?Could not find standard C\+\+ header 'cmath'
    - 'miopen_\w+\.hpp:\d+:\d+: fatal error: ''[a-z_]+'' file not found'
  needs: has(near('(?i)rocm|hip|gfx\d'))
  causes:
    - summary: MIOpen compiles kernels as it runs, and needs Visual Studio's headers for that
      when: if(line ~ '\\miopen_', 'yes', 'no')
      fix:
        text: >-
          Install the Visual Studio Build Tools with the C++ workload, or update ROCm's packages.
    - summary: clang picks the newest GCC on the machine, whose C++ headers are not installed
      fix:
        text: >-
          See "Selected GCC installation" in hipcc -v, and install that version's headers: usually
          libstdc++-12-dev on Ubuntu 22.04 and libstdc++-14-dev on 24.04. On Windows, build from a
          Visual Studio developer prompt.
  sources:
    - https://github.com/ROCm/ROCm/issues/4612
    - https://github.com/ROCm/ROCm/issues/2639
    - https://github.com/ROCm/legacy-rocm-build/issues/6150
  examples:
    - "/opt/rocm-5.4.3/llvm/lib/clang/15.0.0/include/__clang_hip_runtime_wrapper.h:50:10: fatal error: 'cmath' file not found"
    - "/opt/rocm/lib/llvm/include/__clang_cuda_math_forward_declares.h:9:2: error: \"Could not find standard C++ header 'cmath'.\""
    - 'MIOpen(HIP): C:\Temp\comgr-9004\include\miopen_type_traits.hpp:151:10: fatal error: ''type_traits'' file not found'
  near_misses:
    - "main.cpp:1:10: fatal error: 'cmath' file not found"

- id: hip-rocm-not-found
  title: the build cannot find ROCm
  match:
    - cannot find (?:ROCm device library|HIP runtime)
    - Failed to find (?:ROCm root directory|a default HIP architecture)
    - 'package configuration file provided by "(?:hip|HIP|roc(?!ks)|ROCM|hsa-runtime|amd_comgr|AMDDeviceLibs|miopen|rccl)[\w-]*"'
    - does not contain the HIP runtime CMake package
    - cannot determine amdgcn architecture
    - 'By not providing "Find(?:hip|HIP|roc(?!ks)|ROCM|hsa-runtime|amd_comgr|AMDDeviceLibs|miopen|rccl)[\w-]*\.cmake"'
  causes:
    - summary: no GPU is visible, so the build cannot detect its target
      when: line ~ 'architecture'
      fix:
        text: Name it, as in -DCMAKE_HIP_ARCHITECTURES=gfx1100 or --offload-arch=gfx1100.
    - summary: ROCm is installed where the build does not look
      fix:
        text: >-
          Set ROCM_PATH to its folder, usually /opt/rocm, add that to CMAKE_PREFIX_PATH, and compile
          with ROCm's own clang. HIP_DEVICE_LIB_PATH names the amdgcn/bitcode folder. Unset a stale
          HIP_PATH, and configure in an empty build folder.
    - summary: only the ROCm runtime is installed
      fix:
        text: Install rocm-hip-sdk, which has rocm-device-libs and the libraries' development files.
  sources:
    - https://github.com/ROCm/ROCm/issues/5773
    - https://github.com/ROCm/ROCm/issues/1750
    - CMake 3.25 Modules/CMakeDetermineHIPCompiler.cmake
    - https://github.com/ggml-org/llama.cpp/issues/27710
  examples:
    - "clang++: error: cannot find ROCm device library; provide its path via '--rocm-path'"
    - '  Failed to find ROCm root directory.'
    - '  Could not find a package configuration file provided by "hipblas" with any of'
    - '  does not contain the HIP runtime CMake package, expected at one of:'
    - 'clang: error: cannot determine amdgcn architecture: amdgpu-arch: ; consider passing it via ''--offload-arch'''
    - '  By not providing "Findhipblas.cmake" in CMAKE_MODULE_PATH this project has'
  near_misses:
    - '  Could not find a package configuration file provided by "RocksDB" with any of'
    - 'Could not find a package configuration file provided by "rocksdb" with any'

- id: rocm-imported-file-missing
  title: ROCm's CMake package names a file that is not installed
  match:
    - The imported target "(?:hsa-runtime64|hsakmt|hip|hip-lang|hiprtc|roc)::[\w-]+" references the file
  causes:
    - summary: ROCm for WSL has its own libhsa-runtime64, with another version in its name
      when: line ~ 'hsa-runtime64::'
      fix:
        text: >-
          In ROCm's lib folder, make the name that CMake asks for a symbolic link to the installed
          libhsa-runtime64.so.1.
    - summary: the HIP SDK for Windows has wrong paths in its package for CMake's HIP language
      when: line ~ 'hip-lang::' and has(near('Program Files'))
      fix:
        text: Use find_package(hip) in place of enable_language(HIP), or a newer HIP SDK.
    - summary: the installation is incomplete, or mixes two versions
      fix:
        text: Reinstall the package that owns the file, and configure in a clean folder.
  sources:
    - https://github.com/ROCm/ROCm/issues/3606
    - https://github.com/ROCm/ROCm/issues/2996
  examples:
    - log: |
        CMake Error at /opt/rocm/lib/cmake/hsa-runtime64/hsa-runtime64Targets.cmake:80 (message):
          The imported target "hsa-runtime64::hsa-runtime64" references the file
             "/opt/rocm/lib/libhsa-runtime64.so.1.13.60103"
      says: WSL
  near_misses:
    - The imported target "Qt5::Gui" references the file

- id: hip-target-unknown
  title: the HIP compiler does not know the target {target}
  match:
    - (?:invalid target ID|[Uu]nsupported HIP gpu architecture:?) '?(?<target>[\w:;,+-]+)
  causes:
    - summary: this ROCm is older than the GPU, or the list of targets is malformed
      fix:
        text: >-
          Upgrade ROCm, or name only your own GPU's target from rocminfo in GPU_TARGETS,
          PYTORCH_ROCM_ARCH or --offload-arch. Separate several with semicolons inside quotes.
  sources:
    - clang 14, the driver's diagnostics
  examples:
    - "clang: error: invalid target ID 'gfx1201'; format is a processor name followed by an optional colon-delimited list of features"
  near_misses:
    - 'hipcc --offload-arch=gfx1201 -c main.hip'

- id: hip-platform-undefined
  title: the HIP headers do not know which vendor to build for
  match:
    - 'error: .{0,20}Must define exactly one of __HIP_PLATFORM_'
  causes:
    - summary: a plain C++ compiler includes the HIP headers
      fix:
        text: >-
          Add -D__HIP_PLATFORM_AMD__, link the CMake target hip::host, or compile with hipcc. ROCm 6
          no longer accepts __HIP_PLATFORM_HCC__.
  sources:
    - https://github.com/ROCm/ROCm/issues/1789
    - https://github.com/ROCm/HIP/blob/HEAD/include/hip/hip_runtime.h
  examples:
    - '/opt/rocm/include/hip/hip_runtime.h:66:2: error: #error ("Must define exactly one of __HIP_PLATFORM_AMD__ or __HIP_PLATFORM_NVIDIA__");'
  near_misses:
    - 'g++ -D__HIP_PLATFORM_AMD__ -c main.cpp'

- id: hip-compiler-is-wrapper
  title: CMake does not accept hipcc as its HIP compiler
  match:
    - is set to the hipcc wrapper
  causes:
    - summary: CMake's HIP language drives clang itself
      fix:
        text: >-
          Unset HIPCXX and CMAKE_HIP_COMPILER, or set them to the clang++ in the folder that
          hipconfig -l prints, and configure in an empty build folder.
  sources:
    - CMake 3.25 Modules/CMakeDetermineHIPCompiler.cmake
  examples:
    - '  CMAKE_HIP_COMPILER is set to the hipcc wrapper:'
  near_misses:
    - '-- The HIP compiler identification is Clang 18.0.0'

- id: hip-shared-memory
  title: a kernel needs more shared memory than this AMD GPU has
  match:
    - 'error: local memory \((?<used>\d+)\) exceeds limit \((?<limit>\d+)\)'
  causes:
    - summary: it asks for {used} bytes of LDS, and a block may have {limit}
      fix:
        text: Use smaller tiles or __shared__ arrays. Sizes tuned for NVIDIA GPUs often do not fit.
  sources:
    - https://github.com/ROCm/ROCm/issues/3403
  examples:
    - "lds.cpp:27:17: error: local memory (90000) exceeds limit (65536) in 'void f(float*)'"
  near_misses:
    - '  Local memory size                               65536 (64KiB)'

- id: composable-kernel-target
  title: Composable Kernel does not compile for this Radeon
  match:
    - '(?:composable_kernel/include|\bck_tile)/\S+:\d+:\d+: error: '
    - 'undeclared identifier ''CK_(?:TILE_)?BUFFER_RESOURCE'
  needs: line ~ 'BUFFER_RESOURCE' or has(near('when compiling for gfx1[0-2]\d\d'))
  causes:
    - summary: this version's kernels are written for Instinct GPUs
      fix:
        text: >-
          Use a release that lists your gfx target. For flash-attn, build and run its Triton backend
          with FLASH_ATTENTION_TRITON_AMD_ENABLE=TRUE, or use PyTorch's own attention.
  sources:
    - https://github.com/Dao-AILab/flash-attention/issues/1215
    - https://github.com/ROCm/flash-attention/issues/80
    - https://github.com/ROCm/flash-attention/issues/111
  examples:
    - |
      csrc/composable_kernel/include/ck_tile/core/arch/atomic_hip.hpp:66:19: error: static assertion failed: wrong! not implemented
      1 error generated when compiling for gfx1100.
    - 'a.hpp:29:36: error: use of undeclared identifier ''CK_TILE_BUFFER_RESOURCE_3RD_DWORD'''
  near_misses:
    - |
      csrc/composable_kernel/include/ck_tile/core/config.hpp:9:1: error: expected ';'
      1 error generated when compiling for gfx942.

- id: hip-instruction-unsupported
  title: the kernel uses an instruction that this AMD GPU target lacks
  match:
    - '''__builtin_amdgcn_\w+'' needs target feature'
    - 'Cannot select: intrinsic %llvm\.amdgcn'
    - 'Illegal instruction detected: Invalid dpp_ctrl'
  causes:
    - summary: the code is written for another family, as matrix (MFMA) code is for Instinct GPUs
      fix:
        text: >-
          Name only targets that the project supports in GPU_TARGETS, PYTORCH_ROCM_ARCH or
          --offload-arch, leaving out an integrated GPU. Else update it and ROCm, or turn that
          kernel off.
  sources:
    - https://github.com/ROCm/TheRock/issues/3671
    - https://github.com/ROCm/legacy-rocm-build/issues/2685
    - https://github.com/ROCm/hcc/issues/754
  examples:
    - 'rocflop.cpp:75:22: error: ''__builtin_amdgcn_mfma_f32_16x16x16f16'' needs target feature mai-insts'
    - 'LLVM ERROR: Cannot select: intrinsic %llvm.amdgcn.ds.bpermute'
    - 'error: Illegal instruction detected: Invalid dpp_ctrl value: broadcasts are not supported on GFX10+'
  near_misses:
    - 'error: ''__builtin_ia32_crc32si'' needs target feature sse4.2'

- id: hip-compiler-broken
  title: CMake cannot compile a test program with the HIP compiler
  rank: vague
  match:
    - 'CMakeTestHIPCompiler\.cmake:\d+ \(message\)'
    - 'Check for working (?:C|CXX) compiler: .{0,60}(?:ROCm|rocm).{0,50} - broken'
  causes:
    - summary: ROCm's clang does not find Visual Studio's 64-bit libraries
      when: if(has(near('clang(?:\+\+)?\.exe')), 'yes', 'no')
      fix:
        text: >-
          Install the C++ workload with a Windows SDK, and configure in an empty folder from the x64
          Native Tools prompt.
    - summary: ROCm's clang picks the newest gcc, whose C++ library is not installed
      fix:
        text: >-
          Find "Selected GCC installation" in the output of ROCm's clang -v, and install
          libstdc++-dev of that version. Then configure in an empty folder.
    - summary: ROCm is incomplete, or two versions are mixed
      fix:
        text: >-
          Read the compiler's own error below this line. Install rocm-hip-sdk, and point ROCM_PATH
          and HIPCXX at one version.
  sources:
    - https://github.com/ROCm/legacy-rocm-build/issues/5104
    - https://github.com/ggml-org/llama.cpp/issues/2843
  examples:
    - 'CMake Error at /usr/share/cmake-3.28/Modules/CMakeTestHIPCompiler.cmake:73 (message):'
    - '-- Check for working C compiler: C:/opt/rocm/lib/llvm/bin/clang.exe - broken'
  near_misses:
    - '-- Check for working HIP compiler: /opt/rocm/llvm/bin/clang++ - skipped'

- id: hip-device-link-failed
  title: the code for an AMD GPU does not link
  match:
    - 'undefined (?:hidden |protected )?symbol: __(?:ockl|ocml|oclc|hip_gpubin_handle|hip_fatbin)'
    - 'undefined (?:hidden|protected) symbol: \S.{0,300} \W*referenced by \S*(?:-gfx\w+|comgr-)'
    - 'amdgcn-link command failed'
  causes:
    - summary: ROCm's linker does not start, because a system library is missing
      when: if(has(near('lld:.error while loading shared')), 'yes', 'no')
      fix:
        text: Install the library that it names, or a ROCm release that is built for this distribution.
    - summary: ROCm's device libraries are missing, or are of another version than the compiler
      when: line ~ '__oc'
      fix:
        text: >-
          Install rocm-device-libs of the same release, and set ROCM_PATH or HIP_DEVICE_LIB_PATH. On
          Windows, update the driver and the HIP SDK together.
    - summary: >-
        a device function lies in another file, or objects of relocatable device code are linked
        plainly
      fix:
        text: >-
          Compile everything with -fgpu-rdc, and link with hipcc -fgpu-rdc --hip-link. Turn off
          link-time optimisation.
    - summary: the function has no device definition, or is inline without static
      fix:
        text: >-
          Define it as static inline or __device__ in a header. If the code built before, return to
          that ROCm release.
  sources:
    - https://github.com/AdaptiveCpp/AdaptiveCpp/issues/1723
    - https://github.com/AMReX-Codes/pyamrex/pull/350
    - https://github.com/openwall/john/issues/5778
  examples:
    - 'ld.lld: error: undefined hidden symbol: __ockl_get_group_id'
    - |
      lld: error: undefined hidden symbol: expf
      >>> referenced by /tmp/fattn-gfx1030-87b27f.o:(f)
    - 'clang++: error: amdgcn-link command failed with exit code 1'
  near_misses:
    - |
      ld.lld: error: undefined hidden symbol: main
      >>> referenced by crt1.o

- fact: rocm_build
  about: the text around the finding shows a ROCm build, and no sign of NVIDIA's tools or cards
  else: >-
    has(near('\+rocm\d|found [1-9] ROCm devices|\bhipcc\b|--offload-arch=gfx|-D__HIP_PLATFORM_(?:AMD|HCC)__'))
    and not has(near('\bnvcc\b|\+cu1\d|GeForce|HIP_PLATFORM.(?:nvidia|NVIDIA|NVCC)'))

- id: rocm-meets-cuda-code
  title: code that is made for CUDA is used with ROCm
  match:
    - 'fatal error: ''(?<file>[\w./]+)'' file not found'
    - 'error: unknown argument: ''-{1,2}(?:gencode|Xcompiler|Xptxas|expt-|use_fast_math|generate-code)\S*'
    - 'Error: lib(?:cuda|cublas|cudnn|cusparse|nvrtc)\w*\.so[.\d]*: cannot open shared object file.*'
    - 'Error: CUDA_HOME environment variable is not set.*'
    - 'Error: Found no NVIDIA driver on your system.*'
  where: not has(file) or header(file).part == 'toolkit'
  needs: log.rocm_build
  causes:
    - summary: a file or a build option was not ported to HIP
      when: if(line ~ '\.h\b|\.cuh\b|argument|option', 'yes', 'no')
      fix:
        text: >-
          Build the project's ROCm version or fork. In your own code, run hipify over every source
          and header, and keep CUDA's headers and nvcc's options out of the HIP build.
    - summary: a package is the CUDA build, or supports only NVIDIA's GPUs
      fix:
        text: >-
          Install its ROCm build, or uninstall it if it is optional. Check that torch.version.hip is
          still set: installing such a package can replace PyTorch with the CUDA build.
  avoid: installing CUDA, which does not run on an AMD GPU
  sources:
    - https://github.com/rahul-goel/fused-ssim/pull/29
    - https://github.com/rmurai0610/diff-gaussian-rasterization-w-pose/pull/4
  examples:
    - log: |
        /opt/rocm/bin/hipcc -c csrc/attention.hip
        csrc/attention.hip:3:10: fatal error: 'cuda_bf16.h' file not found
      says: ported
    - |
      /opt/rocm/bin/hipcc --expt-relaxed-constexpr -c csrc/attention.hip
      clang++: error: unknown argument: '--expt-relaxed-constexpr'
    - log: |
        torch 2.3.0+rocm6.0
        OSError: libcudart.so.12: cannot open shared object file: No such file or directory
      says: package
    - |
      torch.__version__ = 2.3.0+rocm6.0
      OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.
    - |
      torch 2.3.0+rocm6.0
      RuntimeError: Found no NVIDIA driver on your system.
  near_misses:
    - |
      hipcc -D__HIP_PLATFORM_NVIDIA__ -c a.cpp
      a.cpp:3:10: fatal error: 'cuda_runtime.h' file not found
