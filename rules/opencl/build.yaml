# Building OpenCL kernels and host programs.

- id: opencl-build-failed
  title: the OpenCL driver could not compile a kernel
  refines:
    opencl-error: >-
      opencl_status(code).number ~ '^-(?:11|15)$'
      or (opencl_status(code).number ~ '^-9999$' and line ~ '(?i)build|compil')
  match:
    - (?i)(?:failed to|could not|cannot|unable to) (?:build|compile) (?:the )?OpenCL (?:program|kernel|source)
    - 'OpenCL program build log: '
    - 'Kernel \S+\.cl build failed'
    - 'failed to compile program .{1,40}\.cl'''
    - 'Cannot build GPU program: '
    - 'what\(\): clBuildProgram\b'
    - '<kernel>:\d+:\d+: (?:fatal )?error: |Build log: In file included from <kernel>'
    - 'cl(?:Link|Compile)Program\(\): CL_'
    - 'error: implicit declaration of function ''amd_\w+'''
  follows: ['opencl-build-*']
  causes:
    - summary: the kernel is built by PoCL for the CPU, whose LLVM is older than the processor
      when: if(has(near('unknown target CPU')), 'yes', 'no')
      fix:
        text: >-
          Install the GPU maker's OpenCL driver and select its device, or update PoCL.
    - summary: a kernel that is written for AMD's driver is compiled by another platform
      when: if(has(near('function .amd_(?:bfe|bitalign)|extension .cl_amd_')), 'yes', 'no')
      fix:
        text: >-
          Select AMD's OpenCL platform by the number that clinfo -l shows, as with platform_index.
          If it is not listed, install AMD's driver with its OpenCL part.
    - summary: the compiler does not find a file that the kernel includes
      when: has(near('<kernel>.*file not found'))
      fix:
        text: >-
          Run the program from its own folder, in a path without spaces or accents, or pass the
          folder with -I in the build options.
    - summary: this OpenCL build of GROMACS does not suit the NVIDIA GPU
      when: has(near('GROMACS|NBNXN')) and has(near('NVIDIA'))
      fix:
        text: Use a CUDA build of GROMACS (-DGMX_GPU=CUDA).
    - summary: the kernel uses double or half precision, which the device lacks or has not enabled
      when: has(near('(?:requires|unsupported|unknown).{0,40}cl_khr_fp(?:64|16)|[Dd]ouble type is not supported'))
      fix:
        text: >-
          Use single precision. If clinfo lists cl_khr_fp64 or cl_khr_fp16, enable it with #pragma
          OPENCL EXTENSION.
    - summary: this vendor's compiler rejects the kernel's source
      fix:
        text: >-
          Mend the first error in the build log (clGetProgramBuildInfo with CL_PROGRAM_BUILD_LOG).
          Compilers differ on address spaces, inline functions and include paths, and OpenCL C 2.0
          needs -cl-std. If the program is not yours, update it.
    - summary: the OpenCL driver is old or incomplete, or the wrong device was chosen
      fix:
        text: >-
          Update to the GPU vendor's own runtime, select that platform and device (clinfo -l), and
          delete the program's kernel cache.
  sources:
    - https://github.com/s-u/OpenCL/issues/9
    - https://github.com/hashcat/hashcat/pull/174
    - https://github.com/darktable-org/darktable/issues/20179
    - https://github.com/lightgbm-org/LightGBM/issues/5914
    - https://github.com/hashcat/hashcat/issues/373
    - https://github.com/hashcat/hashcat/issues/4328
    - https://github.com/fireice-uk/xmr-stak-amd/issues/161
    - https://github.com/hashcat/hashcat/issues/3662
  examples:
    - 'clBuildProgram failed (with -11)'
    - 'Error: Failed to compile opencl source (from CL to LLVM IR).'
    - 'OpenCL program build log: dnn/dummy'
    - '* Device #1: Kernel /usr/share/hashcat/OpenCL/shared.cl build failed.'
    - log: |
        k.cl:3:5: error: use of type 'double' requires cl_khr_fp64 support
        clBuildProgram(): CL_BUILD_PROGRAM_FAILURE
      says: precision
    - '[dt_opencl_device_init] failed to compile program `basic.cl''!'
    - '[LightGBM] [Fatal] Cannot build GPU program: Build Program Failure'
    - |
      terminate called after throwing an instance of 'cl::BuildError'
        what():  clBuildProgram
    - '<kernel>:13:10: fatal error: ''inc_hash_constants.h'' file not found'
    - 'clLinkProgram(): CL_LINK_PROGRAM_FAILURE'
    - log: |
        wolf-aes.cl:79:14: error: implicit declaration of function 'amd_bfe' is invalid in OpenCL
      says: another platform
    - log: |
        clBuildProgram(): CL_BUILD_PROGRAM_FAILURE
        error: unknown target CPU 'generic'
        * Device #1: Kernel shared.cl build failed.
      says: PoCL
  near_misses:
    - 'Building OpenCL program... done'

- id: opencl-build-mesa-library
  title: Mesa's OpenCL driver has no kernel library for this GPU
  match:
    - cannot open file '\S*/clc/[\w-]+\.bc'
  causes:
    - summary: the program runs on Mesa's old Clover driver, whose libclc does not know the GPU
      fix:
        text: >-
          Install rocm-opencl-runtime, or use Rusticl with RUSTICL_ENABLE=radeonsi, and select that
          platform. OCL_ICD_VENDORS can name the one .icd file to load.
  sources:
    - https://github.com/ngscopeclient/scopehal-apps/issues/384
    - https://github.com/ROCm/ROCm/issues/2934
  examples:
    - |
      ERROR: OpenCL error: clBuildProgram (-11)
      fatal error: cannot open file '/usr/share/clc/gfx1010-amdgcn-mesa-mesa3d.bc': No such file or directory
  near_misses:
    - "fatal error: cannot open file 'main.bc'"

- id: opencl-sdk-not-found
  title: CMake cannot find OpenCL
  match:
    - 'Could NOT find OpenCL \(missing:'
  # With two dashes, it is the status line of an optional search.
  unless: --\sCould\sNOT
  causes:
    - summary: the OpenCL headers and the loader's development link are not installed
      fix:
        text: >-
          Install them, or set OpenCL_INCLUDE_DIR and OpenCL_LIBRARY to those of the CUDA toolkit,
          ROCm or the Khronos OpenCL SDK.
        commands:
          - apt: sudo apt install ocl-icd-opencl-dev opencl-headers
          - dnf: sudo dnf install ocl-icd-devel opencl-headers
  sources:
    - CMake 3.25 Modules/FindOpenCL.cmake
  examples:
    - '  Could NOT find OpenCL (missing: OpenCL_LIBRARY OpenCL_INCLUDE_DIR)'
  near_misses:
    - '-- Could NOT find OpenCL (missing: OpenCL_LIBRARY OpenCL_INCLUDE_DIR)'

- id: opencl-target-version-unset
  title: the OpenCL headers chose their default version
  severity: note
  match:
    - CL_(?:HPP_)?TARGET_OPENCL_VERSION is not defined
  causes:
    - summary: the build does not say which OpenCL version it is written for
      fix:
        text: >-
          It is harmless. To silence it, define CL_TARGET_OPENCL_VERSION, or
          CL_HPP_TARGET_OPENCL_VERSION in C++, as 120 or 300.
  sources:
    - https://github.com/KhronosGroup/OpenCL-Headers/blob/HEAD/CL/cl_version.h
  examples:
    - 'note: #pragma message: cl_version.h: CL_TARGET_OPENCL_VERSION is not defined. Defaulting to 300 (OpenCL 3.0)'
  near_misses:
    - 'cc -DCL_TARGET_OPENCL_VERSION=120 -c main.c'

- id: opencl-clang-header-missing
  title: the OpenCL driver's compiler lacks Clang's own header
  match:
    - '''opencl-c(?:-base)?\.h'' file not found'
    - 'could not find file ''.{0,200}?opencl-c-base\.h'
  causes:
    - summary: the Clang version that the driver was built with is not installed, or not in the sandbox
      fix:
        text: >-
          Install that version's headers, such as libclang-common-N-dev or clangN-libs, or use the
          program outside Flatpak.
  sources:
    - https://github.com/night199uk/resolve-flatpak/issues/52
    - https://github.com/H3rz3n/Davinci-Resolve-Fedora-38-39-40-Fix/issues/6
  examples:
    - '- Build log: <built-in>:1:10: fatal error: ''opencl-c-base.h'' file not found'
    - '- Build log: fatal error: malformed or corrupted AST file: ''could not find file ''/usr/lib/clang/17/include/opencl-c-base.h'' referenced by AST file ''/tmp/comgr-1156ea/include/opencl1.2-c.pch'''''
  near_misses:
    - '-- Installing: /usr/lib/clang/17/include/opencl-c-base.h'
