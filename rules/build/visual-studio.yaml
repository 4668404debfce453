# CUDA with MSVC and MSBuild.

- id: msvc-traditional-preprocessor
  title: CUDA's C++ headers need MSVC's conforming preprocessor
  match:
    - (?:error|C1189)[^\n]{0,40}?MSVC/cl\.exe with traditional preprocessor is used
  causes:
    - summary: recent CCCL headers reject MSVC's default preprocessor
      fix:
        text: >-
          Pass /Zc:preprocessor to cl.exe, and -Xcompiler=/Zc:preprocessor to nvcc. Setting the
          environment variable CL to /Zc:preprocessor does both without editing the project.
  sources:
    - https://github.com/NVIDIA/cccl/blob/HEAD/libcudacxx/include/cuda/std/__cccl/preprocessor.h
  examples:
    - 'preprocessor.h(20): fatal error C1189: #error:  MSVC/cl.exe with traditional preprocessor is used.'
  near_misses:
    - cl.exe /Zc:preprocessor /c a.cpp

- id: msvc-library-rejects-clang
  title: Visual Studio's C++ library takes clang for an old nvcc
  refines:
    host-msvc-unsupported: 'line ~ ''yvals_core\.h:\d+:\d+: error'''
  causes:
    - summary: its version check assumes that only nvcc compiles CUDA
      fix:
        text: Update Visual Studio, or define _ALLOW_COMPILER_AND_STL_VERSION_MISMATCH.
  sources:
    - https://github.com/microsoft/STL/issues/2359
  examples:
    - 'yvals_core.h:582:2: error: STL1002: Unexpected compiler version, expected CUDA 10.1 Update 2 or newer.'
  near_misses:
    - 'yvals_core.h(888): error STL1002: Unexpected compiler version, expected CUDA 12.4 or newer.'

- id: msvc-environment-missing
  title: the Visual Studio build environment is not set up
  match:
    - Could not set up the environment for Microsoft Visual Studio
    - Microsoft Visual Studio configuration file '[^'\n]{1,60}' could not be found
    - C1083[^\n]{0,80}?\W(?:crtdefs|corecrt|vcruntime|assert|stddef|basetsd)\.h\W
    - CMAKE_CUDA_COMPILER not set, after EnableLanguage
    - 'Failed to run .{1,200}?Visual Studio.{1,200}?\(The system cannot find the (?:file|path)'
  needs: log.gpu_context and (not (line ~ 'EnableLanguage') or has(near('''nmake''')))
  causes:
    - summary: -ccbin names a Visual Studio that is not installed there
      when: line ~ 'Failed to run'
      fix:
        text: Install a Visual Studio that the toolkit supports, and point -ccbin at the folder of its cl.exe.
    - summary: cl.exe runs without the variables that vcvars64.bat sets
      fix:
        text: >-
          Build from the "x64 Native Tools Command Prompt" of the Visual Studio that you mean to
          use, and take hand-added MSVC folders off PATH.
    - summary: vcvars64.bat fails, because PATH is too long or holds quotes or an ampersand
      when: line ~ 'Could not set up'
      fix:
        text: >-
          Run the .bat file that the message names to see its error, and shorten or clean PATH.
          From a developer prompt, --use-local-env makes nvcc skip it.
    - summary: the Windows SDK or the x64 C++ tools are not installed
      fix:
        text: >-
          Add the "Desktop development with C++" workload, with a Windows SDK, in the Visual Studio
          Installer.
  sources:
    - https://github.com/NVlabs/tiny-cuda-nn/issues/359
    - https://github.com/NVlabs/instant-ngp/issues/709
    - https://github.com/NVIDIA/cuda-samples/issues/163
    - CUDA 13.0 bin/nvcc
    - https://github.com/NVlabs/instant-ngp/issues/65
    - https://github.com/ShaoqingRen/faster_rcnn/issues/187
  examples:
    - 'nvcc fatal   : Could not set up the environment for Microsoft Visual Studio using ''C:/VS/VC/Auxiliary/Build/vcvars64.bat'''
    - 'nvcc fatal   : Microsoft Visual Studio configuration file ''vcvars64.bat'' could not be found for installation at ''C:/VS'''
    - 'CUDA\v12.4\include\crt/host_config.h(231): fatal error C1083: Cannot open include file: ''crtdefs.h'': No such file or directory'
    - |
      'nmake' '-?'
      CMake Error: CMAKE_CUDA_COMPILER not set, after EnableLanguage
    - |
      nvcc -ccbin "C:\VS" a.cu
      Failed to run C:/Program Files (x86)/Microsoft Visual Studio 12.0/VC/bin/x86_amd64 (The system cannot find the file specified.).
  near_misses:
    - 'main.c(1): fatal error C1083: Cannot open include file: ''corecrt.h'': No such file or directory'
    - 'CMake Error: CMAKE_CUDA_COMPILER not set, after EnableLanguage'

- id: nvcc-32-bit-host
  title: nvcc is paired with a 32-bit or non-MSVC compiler
  match:
    - Host compiler targets unsupported OS
    - asm operand type size\(\d\) does not match type/size implied by constraint 'r'
    - Cannot compile in the \d+-bit mode when the host compiler targets
    - (?:32 bit compilation is only supported for|Compiling in the 32-bit mode for device architecture)
    - 'nvcc fatal : Unsupported host compiler '''
    - 'first parameter of allocation function must be of type "size_t"'
  causes:
    - summary: the x86 cl.exe, or MinGW's gcc, is first on PATH, or the project's platform is Win32
      fix:
        text: >-
          Build for x64 with MSVC: open the "x64 Native Tools Command Prompt", or pass -A x64 to
          CMake, and clear the build folder. Point -ccbin at the cl.exe under Hostx64\x64.
    - summary: inline PTX passes a 64-bit value as "r"
      when: has(extract(line, 'asm operand'))
      fix:
        text: In your own asm statement, use the constraint "l" for pointers and 64-bit integers.
  sources:
    - CUDA 13.0 bin/nvcc
    - CUDA 13.0 bin/cudafe++
    - https://github.com/huggingface/candle/issues/2633
  examples:
    - 'nvcc fatal   : Host compiler targets unsupported OS.'
    - 'cuda_fp16.hpp(1724): error: asm operand type size(8) does not match type/size implied by constraint ''r'''
    - 'nvcc fatal   : Cannot compile in the 64-bit mode when the host compiler targets x86.'
    - 'nvcc fatal   : 32 bit compilation is only supported for Microsoft Visual Studio 2013 and earlier'
    - 'nvcc fatal   : Unsupported host compiler ''x86_amd64'''
    - 'C:\CUDA\v12.9\include\crt/common_functions.h(267): error: first parameter of allocation function must be of type "size_t"'
  near_misses:
    - Host compiler targets x86_64

- id: msbuild-cuda-integration-missing
  title: Visual Studio has no CUDA integration
  match:
    - No CUDA toolset found
  causes:
    - summary: >-
        the toolkit was installed before this Visual Studio, without Visual Studio Integration, or
        beside Build Tools only
      fix:
        text: >-
          Copy the files in the toolkit's extras\visual_studio_integration\MSBuildExtensions to
          Visual Studio's MSBuild\Microsoft\VC\v170\BuildCustomizations (v160 for 2019), or rerun
          the CUDA installer. Or avoid the need: pass -T cuda= with the toolkit's folder, or use -G
          Ninja from an x64 developer prompt. Then clear the build folder.
  sources:
    - https://github.com/ollama/ollama/pull/2040
    - https://github.com/Kitware/CMake/blob/HEAD/Modules/CMakeDetermineCompilerId.cmake
  examples:
    - |
      CMake Error at CMakeDetermineCompilerId.cmake:503 (message):
        No CUDA toolset found.
  near_misses:
    - -- Selecting CUDA toolset 12.4

- id: msbuild-cuda-version-missing
  title: the project imports the build rules of CUDA {version}, which are not installed
  match:
    - BuildCustomizations[\\/]{1,2}CUDA (?<version>\d+\.\d+)\.(?:props|targets)(?!\()
  where: line ~ 'MSB4019|not found|MSB4226|未找到|找不到'
  causes:
    - summary: the project file names another CUDA version than the installed one
      fix:
        text: >-
          Edit the .vcxproj, and change both "CUDA {version}.props" and "CUDA {version}.targets" to
          the installed version. Or install CUDA {version}.
    - summary: that toolkit's Visual Studio Integration is missing
      fix:
        text: >-
          Copy the files in the toolkit's extras\visual_studio_integration\MSBuildExtensions into
          the BuildCustomizations folder that the message names.
  sources:
    - https://github.com/dlunion/tensorRTIntegrate/issues/15
  examples:
    - 'a.vcxproj(55,5): error MSB4019: The imported project "C:\VS\BuildCustomizations\CUDA 11.1.props" was not found.'
  near_misses:
    - Importing C:\VS\BuildCustomizations\CUDA 11.1.props

- id: msbuild-toolkit-directory
  title: MSBuild does not know where the CUDA toolkit is
  match:
    - The CUDA Toolkit (?:v[\d.]* )?directory '[^'\n]{0,200}' does not exist
  causes:
    - summary: >-
        the variable CUDA_PATH_V with the toolkit's version, such as CUDA_PATH_V12_4, is unset or
        stale
      fix:
        text: >-
          Set it and CUDA_PATH to the toolkit's folder, then restart Visual Studio or the terminal.
          Or set CudaToolkitDir in the project. Remove the files of uninstalled versions from
          BuildCustomizations if MSBuild picks those.
  sources:
    - https://github.com/NVlabs/instant-ngp/issues/1067
  examples:
    - 'CUDA 12.4.targets(606,9): error : The CUDA Toolkit v12.4 directory '''' does not exist.'
  near_misses:
    - The output directory 'x64' does not exist.

- id: msbuild-nvcc-failed
  title: nvcc failed under MSBuild
  rank: vague
  match:
    - MSB3721[^\n]{0,200}?nvcc(?:\.exe)?\b
  needs: not log.build_error_near
  causes:
    - summary: MSVC cannot write the program database, the .pdb file
      when: if(has(above('error C10(?:33|41)')), 'yes', 'no')
      fix:
        text: >-
          Pass /FS to the host compiler, delete the .pdb file, and build outside a folder that is
          synced or scanned.
    - summary: MSB3721 only reports nvcc's exit code; the real error is printed above it
      fix:
        text: >-
          Read the Output window rather than the Error List, or run the quoted command in an x64
          developer prompt. The usual causes are a Visual Studio toolset newer than the toolkit
          supports, and a compute_ value under CUDA C/C++, Device, Code Generation that it lacks.
    - summary: nvcc gets a wrong platform or path from the project
      fix:
        text: >-
          Build for x64, keep characters outside ASCII out of the project's folder and TEMP, and
          look for empty or stale folders in the quoted command. Check that CUDA_PATH names the
          toolkit's folder with its version.
  sources:
    - https://github.com/AlexeyAB/darknet/issues/1994
    - https://github.com/NVIDIA/cuda-samples/issues/163
  examples:
    - 'CUDA 12.4.targets(799,9): error MSB3721: The command ""C:\CUDA\v12.4\bin\nvcc.exe" -c a.cu" exited with code 1.'
  near_misses:
    - 'masm.targets(70,5): error MSB3721: The command "ml64.exe /c a.asm" exited with code 1.'

- id: msvc-runtime-mismatch
  title: CUDA and C++ objects use different MSVC runtimes
  match:
    - LNK2038:[^\n]{1,40}?(?:RuntimeLibrary|_ITERATOR_DEBUG_LEVEL)
  where: line ~ '\.cu\.obj|cuda[\w-]*\.obj'
  causes:
    - summary: the .cu files are compiled with another of /MD, /MT, /MDd and /MTd than the rest
      fix:
        text: >-
          Give nvcc the same one, as in -Xcompiler=/MD, or set CMAKE_MSVC_RUNTIME_LIBRARY. Do not
          mix Debug and Release libraries.
  sources:
    - https://github.com/davisking/dlib/issues/1448
    - https://github.com/opencv/opencv/issues/27019
  examples:
    - 'a.lib(b.obj) : error LNK2038: mismatch detected for ''RuntimeLibrary'': value ''MT_StaticRelease'' doesn''t match value ''MD_DynamicRelease'' in k.cu.obj'
  near_misses:
    - 'a.lib(b.obj) : error LNK2038: mismatch detected for ''RuntimeLibrary'': value ''MT_StaticRelease'' doesn''t match value ''MD_DynamicRelease'' in main.obj'

- id: cuda-code-needs-posix-names
  title: CUDA code uses {name}, which MSVC does not define
  match:
    - 'identifier "(?<name>uint|ushort|ulong|u_int\w*|ssize_t|M_(?:PI|SQRT|E\b|LN|LOG|[12]_)\w*|__u?int128(?:_t)?|__builtin_(?:clz|ctz|popcount|expect)\w*|and|or|not|asm|__asm__)" is undefined'
  needs: (log.gpu_context or line ~ '\b[A-Za-z]:[\\/].*\.h\w*\(\d+\). error ?. id') and not line ~ 'boost|(?:^|\s)/(?:usr|home|opt)/'
  causes:
    - summary: math.h defines it there only on request
      when: name ~ '^M_'
      fix:
        text: Pass -D_USE_MATH_DEFINES to nvcc, or define the constant in the file.
    - summary: the code relies on a name that GCC or Linux provides
      when: not name ~ '^M_'
      fix:
        text: >-
          Replace it with standard C++ or add a typedef: unsigned int for uint, && for and. Or
          update the project, or build under WSL.
  sources:
    - https://github.com/ml-rust/numr/issues/7
    - https://github.com/dmlc/xgboost/issues/3033
    - https://github.com/cudpp/cudpp/issues/166
  examples:
    - log: 'a.cu(55): error: identifier "M_PI" is undefined'
      says: on request
    - 'a.cu(5): error : identifier "uint" is undefined'
  near_misses:
    - 'a.cu(5): error: identifier "uint32_t" is undefined'
    - 'a.c(9): error: identifier "uint" is undefined'

- id: gcc-flags-for-msvc
  title: the build passes GCC's options to MSVC
  match:
    - 'error D8021 ?:.{1,60}?/W\w+'
  needs: log.gpu_context or has(near('_nms\b|torch'))
  causes:
    - summary: the project's flags were written for Linux
      fix:
        text: >-
          Remove the -W options, such as -Wno-unused-function, from extra_compile_args in setup.py
          or from the CMake flags. Or use the project's Windows branch.
  sources:
    - https://github.com/CharlesShang/FastMaskRCNN/issues/173
  examples:
    - |
      building 'nms.gpu_nms' extension
      cl : Command line error D8021 : invalid numeric argument '/Wno-unused-function'
  near_misses:
    - 'cl : Command line error D8021 : invalid numeric argument ''/Wextra'''

- id: msbuild-cuda-task-failed
  title: MSBuild cannot run CUDA's build task
  match:
    - 'CUDA ?[\d.]*\.targets\(\d+,\d+\): error MSB(?=4062|4018|4044|4175|3686)\d+'
    - Nvda\.Build\.CudaTasks\.\w+" task could not be loaded
  causes:
    - summary: the task is compiled in the TEMP folder, which is not writable or is being cleaned
      when: line ~ 'MSB(?:3686|4175)'
      fix:
        text: >-
          Point TEMP and TMP at a folder of your own, exempt it from the virus scanner, and build
          with fewer parallel jobs.
    - summary: the toolkit's Visual Studio Integration is incomplete
      fix:
        text: >-
          Copy all files of extras\visual_studio_integration\MSBuildExtensions, with the DLL, into
          Visual Studio's BuildCustomizations folder, or reinstall that component. Old toolkits
          also need .NET Framework 3.5.
  sources:
    - https://github.com/microsoft/caffe/issues/50
    - https://github.com/brian-team/brian2genn/issues/127
    - https://github.com/NVIDIA/gvdb-voxels/issues/101
  examples:
    - 'CUDA 11.0.targets(772,9): error MSB3686: Unable to create Xaml task.'
    - 'error MSB4062: The "Nvda.Build.CudaTasks.SanitizePaths" task could not be loaded from the assembly'
  near_misses:
    - 'Microsoft.Common.targets(9,5): error MSB4062: The "Csc" task could not be loaded'

- id: setup-nvcc-needs-unix
  title: this setup.py drives nvcc in a way that works only on Linux
  match:
    - "'MSVCCompiler' object has no attribute 'compiler_so'"
    - Don't know how to compile \S{1,200}\.cu to
  causes:
    - summary: it patches the Unix compiler of distutils, which MSVC builds do not use
      fix:
        text: >-
          Use a Windows port of the project's setup.py, build under WSL, or drop the GPU extension
          and use its CPU version.
  sources:
    - https://github.com/jwyang/faster-rcnn.pytorch/issues/752
    - https://github.com/rbgirshick/py-faster-rcnn/issues/11
  examples:
    - "AttributeError: 'MSVCCompiler' object has no attribute 'compiler_so'"
    - 'error: Don''t know how to compile nms/nms_kernel.cu to build\nms_kernel.obj'
  near_misses:
    - 'error: Don''t know how to compile a.f90 to a.obj'

- id: cuda-code-needs-gcc
  title: nvcc with MSVC rejects CUDA code that builds on Linux
  rank: vague
  match:
    - '\.cuh?\(\d+\): error(?: ?: (?:(?:expression|function call) must have a constant value|"#" not expected here)| C(?:2975|3615|2131))'
  needs: line ~ '\b[A-Za-z]:[\\/]|vcxproj|C\d{4}'
  causes:
    - summary: MSVC has no variable-length arrays, and is stricter about constants and macros
      fix:
        text: >-
          Update the project and Visual Studio, or use its Windows branch, a prebuilt wheel or WSL.
          To port it, give arrays a constant size, mark constants that lambdas use static
          constexpr, and move #if lines out of macro arguments.
  sources:
    - https://github.com/facebookarchive/caffe2/issues/997
    - https://github.com/cupy/cupy/issues/4984
  examples:
    - 'C:/src/sort.cuh(42): error : function call must have a constant value in a constant expression'
    - 'cupy_thrust.cu(145): error C3615: constexpr function ''operator ()'' cannot result in a constant expression'
  near_misses:
    - '/src/a.cu(42): error: expression must have a constant value'

- id: msvc-formal-parameter-bug
  title: nvcc hands MSVC a template that it rejects
  match:
    - 'illegal type for non-type template parameter ''__formal'''
  causes:
    - summary: a bug in the nvcc of CUDA 10 with Visual Studio 2019, which comes and goes
      fix:
        text: >-
          Build again, since it often passes on another try. To be rid of it, upgrade the CUDA
          toolkit.
  sources:
    - https://github.com/NVIDIA/thrust/issues/1090
    - https://github.com/opencv/opencv/issues/17289
  examples:
    - 'util_type.cuh(891): error C2993: ''T'': illegal type for non-type template parameter ''__formal'''
  near_misses:
    - 'a.cpp(9): error C2993: ''float'': illegal type for non-type template parameter ''N'''

- id: msbuild-cuda-version-empty
  title: the project imports the build rules of CUDA without a version
  match:
    - 'BuildCustomizations[\\/]{1,2}CUDA \.(?:props|targets)'
  causes:
    - summary: the project takes the version from a variable that is empty or names another folder
      fix:
        text: >-
          Set CUDA_PATH to the toolkit's folder, which ends in its version, and open a new prompt.
          Or write the version into the .vcxproj.
  sources:
    - https://github.com/brian-team/brian2genn/issues/127
  examples:
    - 'runner.vcxproj(30,3): error MSB4019: The imported project "C:\VS\BuildCustomizations\CUDA .props" was not found.'
  near_misses:
    - 'Importing C:\VS\BuildCustomizations\CUDA 12.4.props'

- id: nvcc-cannot-start-cl
  title: nvcc cannot run Visual Studio's compiler
  match:
    - 'cl\.exe'' died with status 0xC000(?:007B|0135|0139)'
  causes:
    - summary: cl.exe loads a DLL that is missing, or of the wrong version or bitness
      fix:
        text: >-
          Start the build, or MATLAB, from the x64 Native Tools prompt of the Visual Studio that it
          uses, and take other Visual Studio folders off PATH. If cl alone fails there too, repair
          Visual Studio.
  sources:
    - https://github.com/vlfeat/matconvnet/issues/802
  examples:
    - 'nvcc error   : ''C:/VS/VC/bin/cl.exe'' died with status 0xC000007B'
  near_misses:
    - 'nvcc error   : ''cl.exe'' died with status 0x00000002'

- id: intellisense-rejects-cuda
  title: Visual Studio's editor does not understand CUDA's syntax
  severity: note
  match:
    - 'E0029\s+expected an expression'
  needs: line ~ '\.cuh?\b' or has(near('<<<'))
  causes:
    - summary: IntelliSense marks every <<< launch, though nvcc compiles it
      fix:
        text: >-
          This is harmless, and does not stop a build. Set the Error List to "Build Only" to see the
          real errors, if any.
  sources:
    - https://github.com/pjreddie/darknet/issues/1430
    - https://github.com/justincely/genetic_gpu/issues/3
  examples:
    - 'Error (active)  E0029  expected an expression  cuda_ga  F:\research2\kernel.cu  355'
  near_misses:
    - 'Error (active)  E0029  expected an expression  app  main.cpp  12'
