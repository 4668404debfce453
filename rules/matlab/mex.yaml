# Building and loading CUDA MEX files.

- id: mex-no-compiler
  title: mexcuda finds no host compiler that it supports
  match:
    - No supported compiler (?:or SDK )?was found|A supported compiler was not found
    - Supported compiler not detected
    - Unsupported VS C\+\+ compiler, ver
    - 'Host Compiler\s+: FAILED'
    - Unable to find cl\.exe
    - mex_CUDA_\w+\.xml not found
  needs: log.gpu_context or has(near('vl_compilenn|TIGRE'))
  causes:
    - summary: the project's CUDA options file is not in the current folder
      when: line ~ '\.xml'
      fix:
        text: >-
          Change to the project's MATLAB folder, and rename the file for your Visual Studio version
          to that name.
    - summary: vl_compilenn looks for cl.exe where Visual Studio 2015 kept it
      when: line ~ 'find cl'
      fix:
        text: Add MSVC's bin\Hostx64\x64 folder to PATH, or set cl_path in vl_compilenn.m to it.
    - summary: >-
        no C++ compiler is installed that both this MATLAB release and its CUDA[[
        {matlab(log.matlab).cuda}]] accept
      fix:
        text: >-
          On Windows, install a Visual Studio version that the release lists for GPU computing,
          with the "Desktop development with C++" workload, and select it with mex -setup C++.
          MinGW cannot compile CUDA. On Linux, use a supported gcc[[,
          {toolkit(matlab(log.matlab).cuda).gcc} at the newest]]. mexcuda -v shows what it looked
          for.
    - summary: the CUDA toolkit that this release expects is not found
      fix:
        text: >-
          Install the toolkit version that gpuDevice shows as ToolkitVersion, and set MW_NVCC_PATH
          to its bin folder with setenv.
  sources:
    - https://github.com/MouseLand/Kilosort/issues/173
    - https://github.com/MouseLand/Kilosort/issues/416
    - https://github.com/CERN/TIGRE/issues/80
    - https://github.com/vlfeat/matconvnet/blob/HEAD/matlab/vl_compilenn.m
    - https://github.com/CERN/TIGRE/issues/343
    - https://github.com/CERN/TIGRE/issues/185
  examples:
    - |
      Error using mex
      No supported compiler was found.
      Error in mexcuda (line 166)
    - |
      Error using mexcuda
      Supported compiler not detected.
    - |
      Error using vl_compilenn
      Unsupported VS C++ compiler, ver >=14.0 required (VS 2015).
    - |
      CUDA Environment : PASSED
      Host Compiler            : FAILED
    - |
      Error using vl_compilenn>check_clpath
      Unable to find cl.exe
    - mex_CUDA_win64.xml not found. You may need to rename the existing files depending on your MVS version
  near_misses:
    - |
      Error using mex
      No supported compiler was found.
      Error in build_all (line 3)

- id: mex-compiler-not-for-cuda
  title: the compiler selected for mex cannot be used for CUDA
  severity: warning
  match:
    - selected C\+\+ compiler is not supported for CUDA compilation
    - Selected compiler '(?:NVIDIA CUDA Compiler|nvcc)' is not supported
  cancelled_by:
    - MEX completed successfully
  causes:
    - summary: >-
        mex is set to MinGW, or to a Visual Studio that this MATLAB release does not support for
        CUDA
      fix:
        text: >-
          This is often harmless. If the build then succeeds, mexcuda found another one. Otherwise
          install a Visual Studio version that the release supports, and select it with mex -setup
          C++.
  sources:
    - https://github.com/MouseLand/Kilosort/issues/456
    - https://github.com/CERN/TIGRE/issues/775
  examples:
    - 'Warning: The selected C++ compiler is not supported for CUDA compilation. Searching for a supported compiler.'
    - 'Warning: Selected compiler ''NVIDIA CUDA Compiler'' is not supported and no other supported compiler was found.'
  near_misses:
    - MEX configured to use 'NVIDIA CUDA Compiler' for CUDA language compilation.

- id: mex-toolkit-not-found
  title: MATLAB cannot find the CUDA[[ {version}]] toolkit that it builds with
  match:
    - Version (?<version>\d+\.\d+) of the CUDA toolkit could not be found
    - No CUDA toolkit installation could be found
    - Could not find a valid NVCC executable
    - The NVCC compiler '[^\n]{1,200}' does not appear to be valid
    - 'Unable to set the command line path to point to \S*nvcc'
  cancelled_by:
    - MEX completed successfully
  causes:
    - summary: >-
        each MATLAB release needs one toolkit version, and that one is not installed or not where
        MATLAB looks
      fix:
        text: >-
          Install CUDA {first(version, matlab(log.matlab).cuda)|of the version that gpuDevice shows
          as ToolkitVersion} beside any other toolkit, leaving out its driver. Then run
          setenv('MW_NVCC_PATH', its bin folder). For MatConvNet, also pass 'cudaRoot' to
          vl_compilenn.
  sources:
    - https://github.com/cortex-lab/KiloSort/issues/179
    - https://github.com/vlfeat/matconvnet/issues/77
    - https://github.com/vlfeat/matconvnet/issues/1215
  examples:
    - 'Warning: Version 10.1 of the CUDA toolkit could not be found. If installed, set MW_NVCC_PATH environment variable.'
    - |
      Error using vl_compilenn>search_cuda_devkit
      Could not find a valid NVCC executable
    - The NVCC compiler '/opt/cuda/bin/nvcc' does not appear to be valid.
    - 'Unable to set the command line path to point to ''/cuda/bin/nvcc'' correctly.'
    - 'Warning: No CUDA toolkit installation could be found. If installed, set MW_NVCC_PATH'
  near_misses:
    - 'Warning: Setting the ''MW_NVCC_PATH'' environment variable to ''/opt/cuda/bin'''

- id: mex-gpu-library-not-linked
  title: the MEX file is not linked with MATLAB's GPU library
  match:
    - (?:undefined reference to|unresolved external symbol|undefined symbol:) ?\W{0,4}(?:__imp_)?(?:mxGPU\w+|mxInitGPU|mxIsGPUArray)
  causes:
    - summary: the code calls the mxGPU API, which plain mex does not link
      fix:
        text: >-
          Build with mexcuda. With mex or a makefile, add -lmwgpu and -L for
          matlabroot/bin/glnxa64; on Windows link gpu.lib from
          matlabroot\extern\lib\win64\microsoft.
  sources:
    - https://github.com/zhangliliang/RPN_BF/issues/7
  examples:
    - 'kernel.cpp:(.text+0x1d): undefined reference to `mxInitGPU'''
  near_misses:
    - 'kernel.cpp:(.text+0x1d): undefined reference to `mxGetPr'''

- id: mex-api-mismatch
  title: the MEX file was compiled for one MEX API and linked for another
  match:
    - (?i)compiled with one API and linked with another
    - was compiled with -R201[78][ab] and linked with -R201[78][ab]
  needs: log.gpu_context or has(near('(?i)vl_\w+|matconvnet|TIGRE|_gpu'))
  causes:
    - summary: >-
        since R2018a the API flag must be the same when compiling and linking, and -largeArrayDims
        selects -R2017b
      fix:
        text: >-
          Give both steps the same flag, -R2017b or -R2018a. In MatConvNet's vl_compilenn.m, remove
          -largeArrayDims from the link flags. Then delete the old objects and build again.
  sources:
    - https://github.com/vlfeat/matconvnet/issues/1129
  examples:
    - |
      Error using mexcuda
      MEX File Compiled With One API And Linked With Another
    - '''vl_nnconv.mexw64'' was compiled with -R2018a and linked with -R2017b.'
  near_misses:
    - mex -R2018a -c kernel.cpp
    - '''readcsv.mexw64'' was compiled with -R2018a and linked with -R2017b.'

- id: mex-file-invalid
  title: MATLAB cannot load a GPU MEX file
  rank: symptom
  match:
    - Invalid MEX[- ]file
    - MEX 文件 .{1,200}无效
    - '\.mex\w{3,6}'' is not a MEX file'
  needs: log.gpu_context or has(near('_gpu|vl_nn|vl_imread|astra_mex|caffe_?\.mex|At?b?x?_mex|mex(?:MP|Wt|SVD|GetSpikes|ThSpk|Clustering)'))
  causes:
    - summary: the file lies on a file system that is mounted noexec
      when: if(has(near('failed to map segment')), 'yes', 'no')
      fix:
        text: >-
          Move the project to a folder where programs may run, and compile it there.
    - summary: >-
        a library that the MEX file needs, usually the CUDA runtime or cuDNN that it was built
        with, is not found
      when: near('module could not be found|cannot open shared|Missing dependent|not loaded|找不到指定的模块')
      fix:
        text: >-
          Recompile it on this machine with mexcuda. For a prebuilt file, install the CUDA version
          that it was built for and put its bin folder on PATH (lib64 on LD_LIBRARY_PATH on Linux)
          before MATLAB starts. ldd, or Dependencies on Windows, names the missing library.
    - summary: it was built with a newer compiler than the libstdc++ inside MATLAB
      when: has(near('GLIBCXX|CXXABI|__cxx11'))
      fix:
        text: >-
          Rebuild with the gcc version that this MATLAB release supports, or start MATLAB with
          LD_PRELOAD set to the system's libstdc++.so.6.
    - summary: it was built for another MATLAB release or CUDA version
      fix:
        text: >-
          Delete the old MEX files and rebuild them in this release, with the toolkit that
          gpuDevice shows as ToolkitVersion.
  sources:
    - https://github.com/ShaoqingRen/faster_rcnn/issues/162
    - https://github.com/MouseLand/Kilosort/issues/400
  examples:
    - 'Invalid MEX-file ''C:\work\nms_gpu_mex.mexw64'': The specified module could not be found.'
    - 'MEX 文件 ''C:\work\vl_nnconv.mexw64'' 无效: 找不到指定的模块。'
    - '''C:\Kilosort\CUDA\spikedetector3.mexw64'' is not a MEX file.'
  near_misses:
    - 'Invalid MEX-file ''C:\work\readcsv.mexw64'': The specified module could not be found.'

- id: mex-not-compiled
  title: the GPU MEX function {name} has not been compiled
  match:
    - Attempt to execute SCRIPT (?<name>vl_\w+) as a function
    - Execution of script (?<name>vl_\w+) as a function is not supported
    - '(?:Undefined|Unrecognized) function (?:or variable )?''(?<name>vl_nn(?:conv|pool|bnorm)|caffe_|Ax_mex|Atb_mex|getGpu\w+_mex|mexThSpkPC|mexMP\w+|mexWtW2|mexSVDsmall2|mexGetSpikes2|spikedetector3\w*|mexGPUall|vl_(?:compilenn|setupnn|simplenn)|\w+_(?:gpu|cuda)_mex)'''
    - '尝试将 SCRIPT (?<name>vl_\w+)'
  causes:
    - summary: the project's folder is not on MATLAB's path
      when: if(name ~ 'GPUall|compilenn|setupnn|simplenn', 'yes', 'no')
      fix:
        text: >-
          Change to the folder that holds {name}.m, or add the project with addpath(genpath(...)).
    - summary: the MEX file was never built, or is not on the path
      fix:
        text: >-
          Run the project's compile script (vl_compilenn and then vl_setupnn in MatConvNet,
          mexGPUall in Kilosort, Compile in TIGRE) and fix its first error. Add the folder of MEX
          files to the path; which -all {name} must list the MEX file first.
  sources:
    - https://github.com/vlfeat/matconvnet/issues/1025
  examples:
    - 'Attempt to execute SCRIPT vl_nnconv as a function:'
    - 'Execution of script vl_nnpool as a function is not supported:'
    - Undefined function or variable 'mexThSpkPC'.
    - Undefined function 'caffe_' for input arguments of type 'char'.
    - Undefined function 'spikedetector3' for input arguments of type 'gpuArray'.
    - '尝试将 SCRIPT vl_nnconv 作为函数执行:'
  near_misses:
    - 'Attempt to execute SCRIPT setup as a function:'

- id: mex-built-without-gpu
  title: the MEX files were compiled without GPU support
  match:
    - GPU support not compiled
    - An input is not a numeric array \(or GPU support not compiled\)
  needs: near('vl_\w+|Error using')
  causes:
    - summary: MatConvNet was built for the CPU only, and was given a gpuArray
      fix:
        text: >-
          Rebuild with vl_compilenn('enableGpu', true), and check that no other copy comes first on
          the path. To stay on the CPU, leave the list of GPUs empty.
    - summary: the GPU build failed or is stale, since the toolkit is not the CUDA version of this MATLAB release
      fix:
        text: >-
          Compare nvcc --version with ToolkitVersion in gpuDevice. Delete matlab/mex, and build with
          that toolkit, or with 'cudaMethod', 'nvcc' and 'cudaRoot'.
  sources:
    - https://github.com/vlfeat/matconvnet/blob/HEAD/matlab/src/bits/datamex.cu
    - https://github.com/vlfeat/matconvnet/blob/HEAD/matlab/src/vl_tmove.cu
  examples:
    - |
      Error using vl_nnconv
      An input is not a numeric array (or GPU support not compiled).
    - |
      Error using vl_nnpool
      GPU support not compiled.
  near_misses:
    - 'vl_compilenn: GPU support compiled.'

- id: matconvnet-compiler-guessed
  title: MatConvNet does not find a compiler on PATH, and looks for it elsewhere
  severity: warning
  rank: symptom
  match:
    - 'CL\.EXE not found in PATH\. Trying to guess'
    - 'NVCC not found in the command line path'
  causes:
    - summary: its guess at Visual Studio's folder predates Visual Studio 2017
      when: if(line ~ 'CL\.EXE', 'yes', 'no')
      fix:
        text: >-
          This is harmless if the build goes on. Otherwise add the folder of cl.exe,
          VC\Tools\MSVC\VERSION\bin\Hostx64\x64, to PATH and restart MATLAB.
    - summary: the nvcc on PATH is not the one in cudaRoot
      when: if(line ~ 'NVCC', 'yes', 'no')
      fix:
        text: >-
          This is harmless if the build goes on. Otherwise put that toolkit's bin folder first on
          PATH, and set MW_NVCC_PATH to it.
  sources:
    - https://github.com/vlfeat/matconvnet/blob/HEAD/matlab/vl_compilenn.m
  examples:
    - 'Warning: CL.EXE not found in PATH. Trying to guess out of mex setup.'
    - 'Warning: NVCC not found in the command line path or the one found does not matches ''/usr/local/cuda/bin/nvcc''.'
  near_misses:
    - 'MEX completed successfully.'
