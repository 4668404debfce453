# Guesses about MATLAB's GPU builds, kernels and functions.

- id: guess-matlab-build
  title: MATLAB seems unable to build GPU code
  rank: guess
  match:
    - \b(?:distcomp(?=\W+gpu)|mexcuda|mxGPU\w+|mxInitGPU|mex_CUDA_\w+|gpu(?=\.lib\b)|(?<=find library .)(?:mw)?gpu|MW_NVCC_PATH|GPU Coder|checkGpuInstall|gpucoder|vl_compilenn|nvmex)\b
    - Unable to (?:read|write)(?= .*CUDA.*\.mex[aw]64)
    - '(?<=extern.include.)(?:matrix|mex|tmwtypes)\.h(?=[(:]\d)'
    - '\bGPU code generation|\bcoder\.gpu\w+'
  needs: >-
    (log.gpu_context or not line ~ 'extern.include') and not has(near('Unsupported architecture PCWIN'))
  causes:
    - summary: this compiler cannot read MATLAB's own headers
      when: if(line ~ 'extern.include.\w+\.h[(:]', 'yes', 'no')
      fix:
        text: >-
          Select a compiler that this MATLAB release lists, with mex -setup C++. If the error
          remains, the header is damaged: repair MATLAB.
    - summary: the MEX file is locked, or its folder is not yours
      when: if(line ~ '(?i)permission|Unable to (?:read|write)', 'yes', 'no')
      fix:
        text: >-
          Run clear mex, and build in a writable folder that no virus scanner holds.
    - summary: the GPU header of Parallel Computing Toolbox is not on the include path
      when: if(line ~ 'mxGPUArray\.h', 'yes', 'no')
      fix:
        text: >-
          Build with mexcuda, or add toolbox/parallel/gpu/extern/include with -I; before R2019b it
          is under toolbox/distcomp.
    - summary: MatConvNet finds no toolkit or compiler that it can use
      when: if(has(near('vl_compilenn')), 'yes', 'no')
      fix:
        text: >-
          Pass vl_compilenn the toolkit's folder as cudaRoot, with cudaMethod nvcc, and put cl.exe's
          folder on PATH on Windows.
    - summary: GPU Coder's environment is incomplete
      when: if(line ~ 'Coder|coder|Code Generation|emlc', 'yes', 'no')
      fix:
        text: >-
          Run coder.checkGpuInstall. It needs a supported compiler and toolkit, and NVIDIA_CUDNN and
          NVIDIA_TENSORRT for those libraries.
    - summary: the toolkit or the compiler is not the version that this MATLAB release supports
      fix:
        text: >-
          Install the CUDA version that gpuDevice shows as ToolkitVersion, point MW_NVCC_PATH at its
          bin folder, and pick a supported compiler with mex -setup C++. mexcuda -v shows the first
          error.
    - summary: Parallel Computing Toolbox is missing, or the build uses its old paths
      fix:
        text: >-
          Check ver. From R2019b on, toolbox/distcomp is toolbox/parallel. Build with mexcuda, which
          links the GPU library.
  sources:
    - https://github.com/vlfeat/matconvnet/blob/HEAD/doc/site/docs/install.md
    - https://github.com/vlfeat/matconvnet/issues/1242
    - https://github.com/vlfeat/matconvnet/issues/966
  examples:
    - 'Error using vl_compilenn>search_cuda_devkit (line 715)'
    - 'GPU code generation failed to frob'
    - 'Unable to read ''...\Kilosort2\CUDA\mexThSpkPC.mexw64''. Change file permission to readable.'
    - log: |
        data.cu
        c:\matlab\r2016b\extern\include\matrix.h(1436) : fatal error C1071: unexpected end of file found in comment
      says: 'own headers'
  near_misses:
    - Error using mex
    - 'Error using distcomp.remoteparfor: worker aborted during execution of the parfor loop'
    - 'Error using distcomp/feature: The parallel pool has shut down'

- id: guess-mex-compiler
  title: MATLAB seems to lack a compiler that fits
  rank: guess
  match:
    - (?i)\bsupported compiler|\bmex\b|_mex\.o|\bmex(?:w|a|maci)64\b
    - 'gcc: error(?=: \S+\.lib\b)'
  needs: >-
    (log.gpu_context or has(near('(?i)nvmex|TIGRE|matconvnet|vl_(?:nn|compilenn)'))) and line ~
    '(?i)compiler|Unrecognized switch|undefined ref|unresolved|invalid mex|gcc: error: \S+\.lib\b' and
    (not line ~ 'gcc: error' or has(near('Error using mex')))
  causes:
    - summary: this MATLAB release's mex is older than the build script needs
      when: if(line ~ 'Unrecognized switch', 'yes', 'no')
      fix:
        text: >-
          Use a newer MATLAB, or remove that option from the script.
    - summary: the MEX file's libraries are missing, or it was built for another MATLAB or CUDA
      when: if(line ~ '(?i)invalid mex', 'yes', 'no')
      fix:
        text: >-
          Put that CUDA's bin folder on PATH, or its lib64 on LD_LIBRARY_PATH, or rebuild the file
          with mexcuda.
    - summary: no compiler is selected that both this MATLAB and its CUDA support
      fix:
        text: >-
          Install a Visual Studio with the C++ tools, or a gcc, that the release lists, and select
          it with mex -setup C++. MinGW does not work with nvcc.
    - summary: the project's own mex options name another compiler version
      fix:
        text: Correct them, and read mex -v for where it looks.
  sources:
    - https://github.com/CERN/TIGRE/issues/185
    - https://github.com/ShaoqingRen/faster_rcnn/issues/199
    - https://github.com/vlfeat/matconvnet/issues/1197
  examples:
    - 'nms_gpu_mex.o:(.data$r+0x0): undefined reference to `??_7type_info@@6B@'''
    - |
      vl_imreadjpeg_old.cu
      Error using mex
      gcc: error: gdiplus.lib: No such file or directory
      Error in vl_compilenn (line 500)
  near_misses:
    - |
      Error using mex
      No supported compiler was found.
    - |
      Cache hits (CUDA)  3
      Unsupported compiler calls             0

- id: guess-gpu-mex
  title: a GPU MEX function seems to fail
  rank: guess
  match:
    - 'Error using (?:(?:Ax|Atb)(?:_mex)?|mex(?:MP|WtW|SVD|GetSpikes|Clustering|Distances|ThSpk)\w*|spikedetector\w*|astra_mex\w*|\w*(?:[a-z_](?:gpu|cuda)_|(?:GPU|CUDA)_?)mex\w*|mex_?\w*(?i:gpu|cuda)\w*)\b'
  follows: guess-[!g]*
  causes:
    - summary: the GPU is out of memory, or the input is too large or has the wrong type
      fix:
        text: >-
          Try a smaller input in single precision. reset(gpuDevice) recovers from a failed kernel,
          and erases all gpuArrays.
    - summary: the MEX file was built for another GPU or CUDA version
      fix:
        text: >-
          Update the driver, and compile it again for your GPU's compute capability.
    - summary: Windows' watchdog ended a long kernel
      fix:
        text: >-
          Raise TdrDelay, or use a GPU that drives no display.
  sources:
    - https://github.com/CERN/TIGRE/issues/166
    - https://github.com/CERN/TIGRE/issues/35
  examples:
    - 'Error using Ax_mex'
  near_misses:
    - 'Error using mex'

- id: guess-matlab-kernel
  title: MATLAB seems unable to load a CUDA kernel
  rank: guess
  match:
    - '\bCUDAKernel\b|\bhandleKernelArgs\b'
  where: >-
    not line ~ '::|torch|\.c(?:u|pp)\b|feval'
  causes:
    - summary: the PTX file was not built, or is not on the path
      fix:
        text: >-
          Compile the .cu file with mexcuda -ptx or nvcc -ptx, with the toolkit that this MATLAB
          release supports, and pass both files' full paths.
    - summary: the arguments do not match the kernel's prototype
      fix:
        text: >-
          Check their number and types, and the name of the entry point.
  sources:
    - https://github.com/WiseLabAEP/GMMNLSE-Solver-FINAL/issues/10
  examples:
    - 'Error using parallel.internal.gpu.handleKernelArgs'
  near_misses:
    - 'Error using parallel.Pool'

- id: guess-matlab
  title: MATLAB seems unable to use the GPU
  rank: guess
  match:
    - \b(?:gpuArray|gpuDevice\w*|parallel[.:]gpu|CUDAKernel)\b
    - '\bgpuArrays\b|\bGPU arrays?\b(?<!for GPU arrays)|variable size allowed on the device'
    - '\blibmwgpu\w*|\bmwgpu\w*\.dll'
  needs: log.running and not has(log.python) and not line ~ 'theano|pygpu'
  follows: guess-[!g]*
  causes:
    - summary: gpuDevice got an index that names no GPU
      when: has(near('using gpuDevice.*\s+.*(?i:positive integer|index)'))
      fix:
        text: >-
          Check gpuDeviceCount, and pass an index from 1 up to it. If it is 0, check the driver with
          nvidia-smi, or run on the CPU.
    - summary: the array has more elements than a gpuArray or this GPU can hold
      when: if(line ~ '(?i)variable size|too large|exceed|maximum', 'yes', 'no')
      fix:
        text: Split the work into smaller pieces, and use single precision.
    - summary: some inputs are on the GPU and others are not
      when: if(line ~ '(?i)both|same (?:type|class)|mix', 'yes', 'no')
      fix:
        text: >-
          Move them all with gpuArray, or back with gather. For a MatConvNet network, use
          vl_simplenn_move or its move method.
    - summary: the function does not take this kind of gpuArray
      when: >-
        if(line ~ '(?i)type|not supported|Undefined (?:function|operator)|Conversion|must be', 'yes', 'no')
      fix:
        text: >-
          Call gather on the input, or convert it with full, double or single. A newer MATLAB
          supports more functions on the GPU.
    - summary: the driver is too old, or this MATLAB release does not support the GPU
      fix:
        text: >-
          Update the driver, and run gpuDevice. A GPU newer than the release needs a newer MATLAB,
          or parallel.gpu.enableCUDAForwardCompatibility(true).
    - summary: the GPU is out of memory, or an earlier kernel failed
      fix:
        text: >-
          Use smaller arrays or batches. reset(gpuDevice) clears the GPU, and all gpuArrays with it.
    - summary: the function does not take gpuArrays, or Parallel Computing Toolbox is missing
      fix:
        text: Call gather on its input, and check ver.
  sources:
    - https://github.com/vlfeat/matconvnet/blob/HEAD/doc/site/docs/install.md
    - https://github.com/MouseLand/Kilosort/issues/383
    - https://github.com/nightrome/matconvnet-calvin/issues/7
  examples:
    - 'Error using gpuArray/subsasgn'
    - 'Frobbing gpuArrays is not possible'
    - 'Error: Can''t reload ''/Applications/MATLAB_R2018a.app/bin/maci64/libmwgpu.dylib'''
    - log: |
        Error using gpuDevice (line 26)
        The input argument must be a positive integer or [].
      says: index
  near_misses:
    - 'frob: the cell array did not fit in'

- id: guess-matlab-unbuilt
  title: a GPU MEX function seems not to be built, or not to load
  rank: guess
  match:
    - '\bvl_nn\w+|\bmex(?:MP|WtW|SVD|GetSpikes|Clustering|Distances|ThSpk)\w*|\b\w+_(?:gpu|cuda)_?mex\b'
  needs: not log.linking and line ~ '(?i)undefined|unrecognized|script|not found|invalid mex|无效|未定义'
  causes:
    - summary: the MEX file's libraries are missing, or it was built for another MATLAB
      when: if(line ~ '(?i)invalid|无效', 'yes', 'no')
      fix:
        text: >-
          Put the bin folder of its CUDA and cuDNN on PATH, or their lib64 on LD_LIBRARY_PATH, or
          compile it again.
    - summary: it was never compiled, or its folder is not on MATLAB's path
      fix:
        text: >-
          Run the project's build script, such as vl_compilenn with enableGpu or mexGPUall, read its
          errors, and add the output folder to the path.
  sources:
    - https://github.com/vlfeat/matconvnet/blob/HEAD/doc/site/docs/install.md
  examples:
    - 'Undefined frob vl_nnfrob'
  near_misses:
    - 'Undefined function or variable vl_sift'
