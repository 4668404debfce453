# MATLAB at run time: selecting a GPU, and computing with gpuArray.

- id: matlab-toolkit-version
  title: ToolkitVersion is the CUDA inside MATLAB, not the installed toolkit
  severity: note
  match:
    - 'ToolkitVersion: (?<version>\d+(?:\.\d)?)'
  needs: has(near('DriverVersion|CUDADevice|ComputeCapability|gpuDevice'))
  causes:
    - summary: MATLAB ships its own CUDA {version} and always reports that one, so nothing is broken
      fix:
        text: >-
          gpuArray needs no toolkit, only a driver whose DriverVersion is {version} or more. For
          CUDA MEX files, install toolkit {version} beside any other and point MW_NVCC_PATH at its
          bin folder. Only a newer MATLAB release brings a newer CUDA.
  avoid: repointing or replacing MATLAB's CUDA libraries, whose ABI differs between versions
  sources:
    - https://www.mathworks.com/help/releases/R2021a/parallel-computing/gpu-support-by-release.html
    - https://github.com/vlfeat/matconvnet/issues/143
  examples:
    - |
      DriverVersion: 11.2000
      ToolkitVersion: 10.1000
  near_misses:
    - if g.ToolkitVersion >= 9.1
    - 'ToolkitVersion: 3.1'

- id: matlab-no-gpu
  title: MATLAB finds no GPU that it can use
  rank: symptom
  match:
    - No supported GPU device was found on this computer
    - Unable to find (?:a )?supported GPU device
    - GPU support for deep neural networks requires Parallel Computing Toolbox and a supported GPU
    - (?:There is a problem with the (?:graphics|CUDA) driver) or with this GPU device
    - 'Compatible GPU\s+: FAILED'
    - neural networks requires a GPU device with compute capability
    - The CUDA driver could not be loaded\.
  causes:
    - summary: >-
        the NVIDIA driver is missing, or older than the CUDA[[ {matlab(log.matlab).cuda}]] that
        this MATLAB ships
      fix:
        text: >-
          Check that nvidia-smi lists the GPU, update the NVIDIA driver[[ to
          {toolkit(matlab(log.matlab).cuda).driver} or later]], reboot, and run gpuDevice again.
          Installing a CUDA toolkit does not help. On a cluster, ask the scheduler for a GPU.
          With no NVIDIA GPU, turn off the program's GPU option.
    - summary: the GPU is too old for this MATLAB release, or is not an NVIDIA GPU
      when: gpu(log.gpu).sm < matlab(log.matlab).oldest_sm
      fix:
        text: >-
          Compare the card's compute capability with the release's GPU requirements[[: {log.matlab}
          needs {arch(matlab(log.matlab).oldest_sm).capability} or more]]. Use a newer GPU, an
          older MATLAB, or the CPU. AMD, Intel and Apple GPUs are not supported.
    - summary: the GPU is newer than this MATLAB release
      when: gpu(log.gpu).sm > matlab(log.matlab).newest_sm
      fix:
        text: >-
          Update MATLAB. From R2020b, parallel.gpu.enableCUDAForwardCompatibility(true) is a
          stopgap, which can give wrong answers.
  sources:
    - https://www.mathworks.com/matlabcentral/answers/282830-matlab-gpu-computing-support-for-nvidia-cuda-enabled-gpus
    - https://github.com/MouseLand/Kilosort/issues/113
    - https://github.com/MouseLand/Kilosort/issues/161
    - https://mathworks.com/help/parallel-computing/gpu-computing-requirements.html
    - https://github.com/nightrome/matconvnet-calvin/issues/6
  examples:
    - |
      Error using gpuDevice (line 26)
      No supported GPU device was found on this computer.
    - Unable to find supported GPU device. For more information on GPU support, see GPU Support by Release.
    - GPU support for deep neural networks requires Parallel Computing Toolbox and a supported GPU device.
    - There is a problem with the graphics driver or with this GPU device.
    - 'Compatible GPU           : FAILED (Unable to query the device)'
    - Training convolutional neural networks requires a GPU device with compute capability 3.0 or higher.
    - The CUDA driver could not be loaded. The library name used was 'nvcuda.dll'.
  near_misses:
    - 'Compatible GPU           : PASSED'

- id: matlab-device-index
  title: MATLAB has no GPU with the index {index}
  match:
    - 'Invalid CUDA device id: (?<index>-?\d+)\. Select a device id'
  causes:
    - summary: the program names a GPU that this machine lacks; MATLAB counts them from 1
      fix:
        text: Set the program's GPU id to 1, or to another index up to gpuDeviceCount.
  sources:
    - https://github.com/nightrome/matconvnet-calvin/issues/14
  examples:
    - 'Invalid CUDA device id: 2. Select a device id from the range 1:1.'
  near_misses:
    - 'Index: 1'

- id: matlab-driver-too-old
  title: the NVIDIA driver is too old for this MATLAB
  match:
    - 'driver was found, but it is too old\.(?: The (?:CUDA|graphics) driver on your system supports CUDA version [\d.]+ The required CUDA version is (?<cuda>\d+\.\d+))?'
    - GPU computing in MATLAB requires a newer graphics driver
    - The CUDA driver was found, but the function
    - 'Graphics driver is out of date\. Download'
  let:
    wanted: first(cuda, matlab(log.matlab).cuda)
  causes:
    - summary: MATLAB ships CUDA[[ {wanted}]] libraries that the driver predates
      fix:
        text: >-
          Update the NVIDIA graphics driver[[ to {if(log.on_windows,
          toolkit(wanted).driver_windows, toolkit(wanted).driver)} or later]] and reboot. If the
          card has no newer driver, use an older MATLAB release.
  avoid: installing a CUDA toolkit, which gpuArray does not use
  sources:
    - https://github.com/MouseLand/Kilosort/issues/241
  examples:
    - The CUDA driver was found, but it is too old. The CUDA driver on your system supports CUDA version 9.1. The required CUDA version is 10.1 or greater.
    - GPU computing in MATLAB requires a newer graphics driver. Download and install the latest graphics driver for your GPU from NVIDIA.
    - The CUDA driver was found, but the function "cuDriverGetVersion" was not found.
    - 'Graphics driver is out of date. Download and install the latest graphics driver for your GPU from NVIDIA.'
  near_misses:
    - The CUDA driver was found.

- id: matlab-gpu-too-new
  title: the GPU is newer than this MATLAB release
  match:
    - has a higher compute capability (?:\([\d.]+\) )?than (?:is )?supported by
    - 'property ''ComputeCapability'' of class ''GpuConfig'': Invalid value'
  needs: log.gpu_context
  causes:
    - summary: >-
        MATLAB's GPU libraries hold no code for this[[ {arch(log.sm).generation}]] architecture
      fix:
        text: >-
          Update MATLAB to a release newer than the GPU: Ampere needs R2021a, and Blackwell a
          release after R2025b. Until then, parallel.gpu.enableCUDAForwardCompatibility(true)
          recompiles the libraries. That can give wrong answers, so check results against the CPU,
          and set CUDA_CACHE_MAXSIZE to 536870912 or more so that it happens once.
  avoid: installing a newer CUDA toolkit, which MATLAB does not use for gpuArray
  sources:
    - https://es.mathworks.com/help/parallel-computing/parallel.gpu.enablecudaforwardcompatibility.html
    - https://www.mathworks.com/matlabcentral/answers/592198
    - https://uk.mathworks.com/matlabcentral/answers/581927-gpu-coder-error-invalid-computecapability-value-7-5
  examples:
    - GPU device is not supported because it has a higher compute capability (12.0) than supported by the CUDA libraries included with MATLAB.
    - 'Error setting property ''ComputeCapability'' of class ''GpuConfig'': Invalid value ''7.5''.'
  near_misses:
    - parallel.gpu.enableCUDAForwardCompatibility(true)

- id: matlab-recompiling-libraries
  title: MATLAB recompiles its GPU libraries for a GPU newer than itself
  severity: warning
  match:
    - CUDA driver must recompile the GPU libraries
  causes:
    - summary: >-
        this MATLAB release predates the GPU's architecture, so the driver compiles every kernel
        from PTX
      fix:
        text: >-
          Wait, since it can take up to an hour, and set CUDA_CACHE_MAXSIZE to 536870912 or more in
          the system environment so that the result is kept. Recompiled libraries can fail or give
          wrong answers; the real fix is a newer MATLAB release.
  sources:
    - https://ww2.mathworks.cn/help/parallel-computing/parallel.gpu.enablecudaforwardcompatibility.html
    - https://github.com/MouseLand/Kilosort/issues/295
  examples:
    - 'Warning: The CUDA driver must recompile the GPU libraries because your device is more recent than the libraries.'
  near_misses:
    - Recompiling the MEX files for the GPU

- id: matlab-gpu-support-ending
  title: a later MATLAB will drop this GPU
  severity: note
  match:
    - Support for GPU devices with [Cc]ompute [Cc]apability [\d.]+ will be removed
  causes:
    - summary: the GPU works in this release, and is only announced as deprecated
      fix:
        text: >-
          This is harmless for now. Check the GPU requirements before you update
          MATLAB.
  sources:
    - https://ww2.mathworks.cn/matlabcentral/answers/1839898-missing-nvtoolsext64_1-lib
  examples:
    - 'Warning: Support for GPU devices with Compute Capability 3.5 will be removed in a future MATLAB release.'
  near_misses:
    - 'ComputeCapability: ''3.5'''

- id: matlab-toolbox-missing
  title: MATLAB lacks Parallel Computing Toolbox
  match:
    - Could not locate the base directory for (?<folder>distcomp|parallel)\b
    - (?:Undefined|Unrecognized) (?:function or variable|function|variable) \W{1,4}(?:gpuArray|gpuDevice|gpuDeviceCount|gpuDeviceTable|mexcuda|parallel\.gpu\.\w+)\b
    - (?:gpuArray|gpuDevice\w*|mexcuda)'? requires (?:the )?Parallel Computing Toolbox
    - Unable to resolve the name '?(?:parallel\.gpu|gpuArray)\.
    - '(?:未定义函数或变量|函数或变量|未定义与.{1,40}对应的函数) \W{1,3}(?:gpuArray|gpuDevice(?:Count)?|mexcuda)\b'
  causes:
    - summary: >-
        Parallel Computing Toolbox, which holds all of MATLAB's GPU support, is not installed or
        not licensed
      fix:
        text: >-
          Run ver and license('test','Distrib_Computing_Toolbox'). Install Parallel Computing
          Toolbox from Add-Ons, or turn off the program's GPU option. mexcuda also needs R2015b or
          later.
    - summary: the script asks for the toolbox by its old folder name
      when: >-
        has(folder) and first(folder, '') == 'distcomp' and first(log.matlab, 'R2019b') ~ 'R2019b|R20[2-9]'
      fix:
        text: >-
          R2019b renamed toolbox/distcomp to toolbox/parallel. Change distcomp to parallel in the
          build script.
  sources:
    - https://github.com/vlfeat/matconvnet/issues/1114
    - https://github.com/ucsb-goard-lab/EstrousNet/pull/7
  examples:
    - |
      Error using toolboxdir
      Could not locate the base directory for distcomp.
    - Undefined function 'gpuArray' for input arguments of type 'double'.
    - gpuDeviceCount requires Parallel Computing Toolbox.
    - Unable to resolve the name 'parallel.gpu.CUDAKernel'.
    - '未定义函数或变量 ''gpuDevice''。'
  near_misses:
    - Undefined function 'myfilter' for input arguments of type 'double'.

- id: matlab-out-of-memory
  title: MATLAB ran out of GPU memory
  match:
    - Out of memory on device\.
    - GPU out of memory\. Try reducing
    - parallel:gpu:array:OOM
    - The GPU failed to allocate memory\. To continue
    - '设备上的内存不足'
    - 'out of GPU memory error'
  needs: log.gpu_context or has(near('Error (?:using|in) |MATLAB|To view more detail'))
  causes:
    - summary: the arrays and their temporaries do not fit in the GPU's memory
      fix:
        text: >-
          Lower the batch size (MiniBatchSize) or the image size, or work in chunks. Use single
          instead of double, and clear or gather gpuArrays that are done with. gpuDevice shows
          AvailableMemory.
    - summary: other programs or parallel workers hold part of the memory
      fix:
        text: >-
          Look at nvidia-smi, and use one worker for each GPU. reset(gpuDevice) frees MATLAB's
          share, but erases every gpuArray.
  sources:
    - https://github.com/vlfeat/matconvnet/issues/1137
    - https://github.com/vlfeat/matconvnet-fcn/issues/36
    - https://github.com/vlfeat/matconvnet/blob/HEAD/matlab/src/bits/data.cu
  examples:
    - Out of memory on device. To view more detail about available memory on the GPU, use 'gpuDevice()'.
    - GPU out of memory. Try reducing 'MiniBatchSize' using the trainingOptions function.
    - 'identifier: ''parallel:gpu:array:OOM'''
    - The GPU failed to allocate memory. To continue, reset the GPU by running 'gpuDevice(1)'.
    - |
      错误使用 gpuArray
      设备上的内存不足。
    - |
      Error using vl_nnconv
      out of GPU memory error
  near_misses:
    - Out of memory. Type "help memory" for your options.
    - 'install failed: Out of memory on device.'

- id: matlab-array-too-large
  title: a gpuArray has too many elements
  match:
    - Maximum variable size allowed on the (?:device|GPU) is exceeded
  causes:
    - summary: >-
        a gpuArray holds at most intmax('int32') elements, about 2.1 billion, however much memory
        is free
      fix:
        text: >-
          Split the data into smaller chunks or lower the batch size. Check for an unintended size,
          such as a row combined with a column, or zeros(n) meant as zeros(n,1).
  sources:
    - https://github.com/LidkeLab/smite/issues/17
    - https://github.com/vlfeat/matconvnet/issues/178
  examples:
    - |
      Error using gpuArray
      Maximum variable size allowed on the device is exceeded.
  near_misses:
    - Maximum variable size allowed by the program is exceeded.

- id: matlab-needs-gather
  title: a gpuArray is used where MATLAB needs an ordinary array
  match:
    - Conversion to \w+ from gpuArray is not possible
    - (?:Undefined function|Check for [\w ]+ call to function|Incorrect number or types of inputs)[^\n]{0,80}? of type 'gpuArray'
    - Instead its type was gpuArray
  follows: [mex-not-compiled]
  causes:
    - summary: the result is assigned into a CPU array, or passed to a function with no GPU support
      fix:
        text: >-
          Bring it back with gather(x), or create the target on the GPU with zeros(n,'like',x). If
          the function is a MEX file, check that it was compiled with GPU support and is on the
          path.
  sources:
    - https://github.com/zhiwu-huang/LieNet/issues/1
  examples:
    - Conversion to double from gpuArray is not possible.
    - Undefined function 'smooth3' for input arguments of type 'gpuArray'.
    - 'Expected input number 1 to be one of these types: double. Instead its type was gpuArray.'
  near_misses:
    - Conversion to double from cell is not possible.

- id: matlab-arrays-mixed
  title: a MEX function got some arrays on the GPU and some on the CPU
  match:
    - (?:are not both CPU or GPU arrays|[A-Z]{4} do not have compatible formats)
  causes:
    - summary: the network and the data are in different places, or have different types
      fix:
        text: >-
          Move both to the GPU, with gpuArray(data) and vl_simplenn_move(net, 'gpu') or
          net.move('gpu'), and make both single.
  sources:
    - https://github.com/vlfeat/matconvnet/blob/HEAD/matlab/src/vl_nnconv.cu
  examples:
    - DATA and FILTERS do not have compatible formats.
  near_misses:
    - The files do not have compatible formats.

- id: matlab-complex-result
  title: a GPU function would turn real input into a complex result
  match:
    - needs to return a complex result, but this is not supported for real input
  causes:
    - summary: >-
        the input has negative or out-of-range values, and gpuArray functions do not widen to
        complex
      fix:
        text: Wrap the input in complex(), or clamp it if those values are a mistake.
  sources:
    - http://www.mathworks.com/help/distcomp/establish-arrays-on-a-gpu.html
  examples:
    - 'POWER: needs to return a complex result, but this is not supported for real input X and Y on the GPU.'
  near_misses:
    - 'Warning: Imaginary parts of complex X and/or Y arguments ignored.'

- id: matlab-arrayfun-unsupported
  title: arrayfun cannot compile this function for the GPU
  match:
    - Error using (?:gpuArray[/.])arrayfun [^\n]{0,200}?(?:unsupported|not supported)
    - Function passed as first input argument contains unsupported
    - Package functions and MCOS class methods are unsupported
  causes:
    - summary: on the GPU, arrayfun takes only scalar, element-wise code
      fix:
        text: >-
          Remove array creation, object methods, package functions and varargin from the function,
          and pass outside values as extra inputs, or index them from a nested function. Otherwise
          vectorise the code on whole gpuArrays.
  sources:
    - https://www.mathworks.com/matlabcentral/answers/158536-what-is-wrong-with-my-arrayfun-function
    - https://ww2.mathworks.cn/matlabcentral/answers/110787-error-using-gpuarray-arrayfun-use-of-functional-workspace-is-not-supported
  examples:
    - |
      Error using gpuArray/arrayfun
      Use of functional workspace is not supported.
    - Function passed as first input argument contains unsupported or unknown function 'zeros'.
    - Package functions and MCOS class methods are unsupported
  near_misses:
    - |
      Error using arrayfun
      Non-scalar in Uniform output, at index 1, output 1.

- id: matlab-data-lost
  title: a gpuArray outlived its device
  match:
    - (?:The data|gpuArray) no longer exists on the (?:device|GPU)
  causes:
    - summary: the GPU was reset or selected again, which erases every gpuArray
      fix:
        text: >-
          Call gpuDevice(n) once, before any gpuArray is made, and gather what you need before
          reset(gpuDevice). If a CUDA error came first, fix that and restart MATLAB.
  sources:
    - https://github.com/vlfeat/matconvnet/issues/40
  examples:
    - |
      Error using gpuArray/gather
      The data no longer exists on the device.
  near_misses:
    - The file no longer exists on the device.

- id: matlab-cuda-failure
  title: a GPU computation failed inside MATLAB
  rank: vague
  match:
    - An unexpected error occurred (?:during CUDA execution|trying to launch a kernel|on the device|trying to retrieve CUDA device properties)
    - An error occurred during PTX compilation
  causes:
    - summary: >-
        an earlier kernel failed, often in a MEX file, and MATLAB reports it at the next GPU call
      fix:
        text: >-
          Update the driver, restart MATLAB, and put wait(gpuDevice) after each MEX or CUDAKernel
          call to find the one that fails. Recompile MEX files with mexcuda for this GPU and MATLAB
          release, and check their input sizes and types.
    - summary: the GPU is newer than this MATLAB release, or the driver is out of date
      when: near('PTX compilation|retrieve CUDA device')
      fix:
        text: >-
          Update the NVIDIA driver, and use a MATLAB release that supports the GPU's architecture
          natively.
    - summary: a long kernel on a GPU that drives a display was stopped by the watchdog
      fix:
        text: >-
          If gpuDevice shows KernelExecutionTimeout 1, work in smaller pieces, or raise TdrDelay on
          Windows.
  sources:
    - https://github.com/vlfeat/matconvnet/issues/75
    - https://github.com/vlfeat/matconvnet/issues/1171
    - https://github.com/MouseLand/Kilosort/issues/161
  examples:
    - |
      Error using gpuArray/subsref
      An unexpected error occurred during CUDA execution.
    - An error occurred during PTX compilation of <image>.
  near_misses:
    - An unexpected error occurred during file download.

- id: matlab-gpu-data-invalid
  title: a gpuArray function was given NaN, Inf or empty data
  rank: symptom
  match:
    - 'Error using gpuArray/(?=eig|svd)\w+ .{0,40}?(?:NaN or Inf|did not converge)'
    - 'Error using gpuArray/subs\w+ (?:Subscript indices must|Index exceeds)'
  causes:
    - summary: an earlier step produced bad values; the GPU is usually not at fault
      fix:
        text: >-
          Stop there with dbstop if error, and look at the input. In Kilosort, batches without
          spikes do this: check the channel map and the number of channels, remove dead channels,
          and raise the batch size ops.NT.
  sources:
    - https://github.com/MouseLand/Kilosort/issues/204
    - https://github.com/MouseLand/Kilosort/issues/360
    - https://github.com/MouseLand/Kilosort/issues/502
  examples:
    - |
      Error using gpuArray/eig
      Input matrix contains NaN or Inf.
    - |
      Error using gpuArray/subsref
      Subscript indices must either be real positive integers or logicals.
  near_misses:
    - |
      Error using eig
      Input matrix contains NaN or Inf.

- id: matlab-gpu-function-limit
  title: the gpuArray version of a function does not take this input
  rank: vague
  match:
    - 'Error using gpuArray\S*(?: \(line \d+\))? .{0,120}?(?:not (?:\w+ )?support|support only)'
    - 'Sparse gpuArray(?:s| matrices) are not supported'
  causes:
    - summary: on the GPU, many functions take fewer types and options, such as no sparse or integer data
      fix:
        text: >-
          Convert the input with full or single, or gather it and run this step on the CPU. Newer
          MATLAB releases lift many such limits.
  sources:
    - https://github.com/vfitoolkit/VFIToolkit-matlab/issues/23
    - https://github.com/vfitoolkit/VFIToolkit-matlab/issues/23
  examples:
    - |
      Error using gpuArray/reshape
      Sparse gpuArray matrices are not supported for this function.
    - 'Sparse gpuArray matrices are not supported for this function.'
  near_misses:
    - |
      Error using subsasgn
      Tables do not support this indexing.
