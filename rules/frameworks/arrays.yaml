# CuPy, Numba, PyCUDA and RAPIDS.

- id: cupy-out-of-memory
  title: CuPy ran out of GPU memory
  match:
    - Out of memory allocating [\d,]+ bytes \(allocated so far
    - ': out of memory to allocate \d+ bytes \(total|OutOfMemoryError: out of memory to allocate'
  causes:
    - summary: the arrays do not fit on the GPU
      fix:
        text: >-
          Use smaller arrays or float32, or work in chunks. Delete arrays that you no longer need,
          and check nvidia-smi for other processes. cupy.get_default_memory_pool().free_all_blocks()
          hands cached memory to other libraries.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/cupy/cuda/memory.pyx
    - https://github.com/chainer/chainer/issues/5621
  examples:
    - >-
      cupy.cuda.memory.OutOfMemoryError: Out of memory allocating 8,000,000,000 bytes (allocated so
      far: 512 bytes).
    - >-
      cupy.cuda.memory.OutOfMemoryError: out of memory to allocate 8000000 bytes (total 9000000
      bytes)
    - 'Exception in main training loop: out of memory to allocate 205520896 bytes (total 16068929536 bytes)'
  near_misses:
    - Out of memory allocating 4096 bytes

- id: cupy-source-build
  title: CuPy could not be built from source
  rank: symptom
  match:
    - Your CUDA environment is invalid\. Please check above error log
    - (?:Failed building wheel|Could not build wheels) for cupy\b(?!-)
  causes:
    - summary: the package named cupy compiles itself, and needs a whole toolkit and a C++ compiler
      fix:
        text: >-
          Install the wheel for your CUDA instead: cupy-cuda12x, cupy-cuda13x or cupy-cuda11x. To
          build it, point CUDA_PATH at the toolkit.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/install/cupy_builder/cupy_setup_build.py
    - https://github.com/cupy/cupy/issues/8701
    - https://github.com/Fannovel16/ComfyUI-Frame-Interpolation/issues/30
  examples:
    - 'Exception: Your CUDA environment is invalid. Please check above error log.'
    - 'ERROR: Failed building wheel for cupy'
  near_misses:
    - raise Exception('Your CUDA environment is invalid. Please check above error log.')

- id: cupy-toolkit-missing
  title: CuPy cannot find the CUDA toolkit
  rank: symptom
  match:
    - Failed to auto-detect CUDA root directory
    - Failed to find CUDA headers\. Please install CUDA toolkit headers
    - CuPy is not correctly installed
    - CUDA environment is not correctly set up
    - Failed to import CuPy\.
  needs: not has(near('numpy\.core\.multiarray|numpy\.dtype size|module ''numpy'' has no'))
  causes:
    - summary: Chainer needs CuPy 7, and a newer one is installed
      when: has(near('No module named .cupy\.util'))
      fix:
        text: >-
          Install the CuPy wheel for your CUDA at a version below 8, such as "cupy-cuda110<8".
    - summary: no toolkit matches the CuPy wheel, or it is not where CuPy looks
      fix:
        text: >-
          Keep one CuPy package, the one for your CUDA (such as cupy-cuda12x), and set CUDA_PATH to
          that toolkit, with its libraries on LD_LIBRARY_PATH or PATH. Or let pip bring them:
          cupy-cuda12x[ctk].
    - summary: CuPy itself is missing or broken, or is of another release than its caller
      fix:
        text: >-
          Reinstall CuPy with pip's --no-cache-dir; Chainer needs the release of its own number.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/cupy/_environment.py
    - https://github.com/cupy/cupy/blob/HEAD/cupy/_core/core.pyx
    - https://github.com/cupy/cupy/issues/4696
  examples:
    - 'RuntimeError: Failed to auto-detect CUDA root directory.'
    - 'RuntimeError: Failed to find CUDA headers. Please install CUDA toolkit headers'
    - 'ImportError: CuPy is not correctly installed.'
    - 'RuntimeError: CUDA environment is not correctly set up'
    - Failed to import CuPy.
  near_misses:
    - |-
      Failed to import CuPy.
      Original error: ImportError: numpy.core.multiarray failed to import

- id: cupy-several-packages
  title: several CuPy packages are installed
  severity: warning
  match:
    - CuPy may not function correctly because multiple CuPy packages are installed
  causes:
    - summary: they overwrite each other's files
      fix:
        text: >-
          Uninstall all that the message lists, then install only the one for your CUDA, such as
          cupy-cuda12x.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/cupy/_environment.py
  examples:
    - CuPy may not function correctly because multiple CuPy packages are installed
  near_misses:
    - Successfully installed cupy-cuda12x-13.3.0

- id: cupy-missing
  title: the program needs CuPy for the GPU
  rank: symptom
  match:
    - Cannot use GPU, Cu[Pp]y is not installed
    - GPU is not accessible\. Was the library installed correctly
    - 'Error: No module named ''?cupy(?:''|$)'
    - (?:'module' object|chainer[\w.]*') has no attribute 'cupy'
  unless: WARNING|[Ww]arning
  causes:
    - summary: CuPy is not installed in this environment, or fails to import
      fix:
        text: >-
          Install the wheel for your CUDA, such as cupy-cuda12x, and restart Python. If it is
          there, the command below shows the real error.
        commands:
          - python -c "import cupy; cupy.zeros(1)"
  sources:
    - https://github.com/explosion/spaCy/issues/6586
    - https://github.com/explosion/spaCy/issues/13700
    - https://github.com/apple2373/chainer-simple-fast-rnn/issues/3
  examples:
    - 'ValueError: Cannot use GPU, CuPy is not installed'
    - 'ValueError: GPU is not accessible. Was the library installed correctly?'
    - 'ModuleNotFoundError: No module named ''cupy'''
    - 'AttributeError: ''module'' object has no attribute ''cupy'''
  near_misses:
    - 'ModuleNotFoundError: No module named ''cups'''

- id: cuda-python-moved
  title: cuda-python no longer has the module {module}
  match:
    - cannot import name '(?<module>cuda|cudart|nvrtc)' from 'cuda'
  causes:
    - summary: cuda-python 13 moved it into cuda.bindings
      fix:
        text: Import driver, runtime or nvrtc from cuda.bindings instead, or pin the older package.
        commands:
          - pip install "cuda-python<13"
  sources:
    - https://github.com/levipereira/deepstream-yolo-e2e/issues/19
  examples:
    - 'ImportError: cannot import name ''cudart'' from ''cuda'' (unknown location)'
  near_misses:
    - 'ImportError: cannot import name ''cuda'' from ''chainer'''

- id: gpu-array-conversion
  title: host and GPU arrays were mixed
  match:
    - Implicit conversion to a (?:host )?NumPy array (?:via __array__ )?is not allowed
    - 'TypeError: Unsupported type <class ''numpy\.ndarray''>'
    - incompatible array types are mixed in the forward
    - numpy and cupy must not be used together
    - non-scalar numpy\.ndarray cannot be used for
    - has incorrect type \(expected cupy\.
    - object __array__ method not producing an array
    - '''numpy\.ndarray'' object has no attribute ''get'''
    - 'object is not iterable\. Consider using `\.to_arrow'
  needs: line ~ 'Implicit|are mixed|non-scalar|to_arrow' or has(near('cupy|from_gpu'))
  causes:
    - summary: cuDF does not iterate over GPU data
      when: if(line ~ 'not iterable', 'yes', 'no')
      fix:
        text: >-
          Use a column operation, or copy the values to the host with .to_pandas().
    - summary: CuPy and cuDF never copy between the host and the GPU unasked
      fix:
        text: >-
          Bring a GPU array to the host with .get() or cupy.asnumpy() (.to_numpy() in cuDF), and
          send a NumPy array to the GPU with cupy.asarray().
    - summary: Chainer's model and its input are on different devices
      when: line ~ 'are mixed|used together'
      fix:
        text: Call model.to_gpu(), and send the input with chainer.cuda.to_gpu().
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/cupy/_core/core.pyx
    - https://github.com/chainer/chainer/blob/HEAD/chainer/utils/__init__.py
    - https://github.com/cupy/cupy/blob/HEAD/cupy/_core/core.pyx
    - https://github.com/oreilly-japan/deep-learning-from-scratch-2/issues/4
    - https://github.com/fbpic/fbpic/issues/742
    - https://github.com/rapidsai/cudf/blob/eabba98c593b4603240b187e9207f01d5459e248/python/cudf/cudf/utils/utils.py
  examples:
    - 'TypeError: Implicit conversion to a NumPy array is not allowed.'
    - |-
      File "cupy/_core/_kernel.pyx", line 145
      TypeError: Unsupported type <class 'numpy.ndarray'>
    - 'TypeError: incompatible array types are mixed in the forward input (Convolution2DFunction).'
    - 'ValueError: numpy and cupy must not be used together'
    - 'ValueError: non-scalar numpy.ndarray cannot be used for fill'
    - 'TypeError: Argument ''a'' has incorrect type (expected cupy._core.core._ndarray_base, got numpy.ndarray)'
    - |
      File "cupy/core/core.pyx", line 9
      ValueError: object __array__ method not producing an array
    - |
      a = cupy.asnumpy(b).get()
      AttributeError: 'numpy.ndarray' object has no attribute 'get'
    - 'TypeError: Series object is not iterable. Consider using `.to_arrow()`, `.to_pandas()` or `.values_host` if you wish to iterate over the values.'
  near_misses:
    - |-
      File "encode.py", line 9
      TypeError: Unsupported type <class 'numpy.ndarray'>

- id: numba-nvvm-missing
  title: Numba has no working NVVM compiler
  match:
    - libNVVM cannot be found
    - No supported GPU compute capabilities found
    - Missing libdevice file
    - 'NvvmError: Failed to (?:compile|verify)'
    - 'ERROR: failed to open nvvm'
  causes:
    - summary: the CUDA toolkit's NVVM is missing, or does not suit this Numba
      fix:
        text: >-
          Install numba-cuda with its CUDA libraries, or point CUDA_HOME at a toolkit. With conda,
          install cuda-nvcc and cuda-nvrtc for CUDA 12, or cudatoolkit for CUDA 11.
        commands:
          - pip install "numba-cuda[cu12]"
    - summary: the toolkit is newer than this Numba, or too old for the GPU
      when: line ~ 'NvvmError'
      fix:
        text: Upgrade Numba, or install a toolkit version that it supports.
  sources:
    - numba 0.58.1 numba/cuda/cudadrv/nvvm.py
    - https://github.com/xinzhuma/monodle/issues/23
    - https://github.com/numba/numba/issues/10169
  examples:
    - 'NvvmSupportError: libNVVM cannot be found.'
    - 'NvvmSupportError: No supported GPU compute capabilities found.'
    - 'RuntimeError: Missing libdevice file.'
    - 'numba.cuda.cudadrv.error.NvvmError: Failed to verify'
    - 'ERROR: failed to open nvvm'
  near_misses:
    - Finding nvvm from CUDA_HOME

- id: numba-launch
  title: a Numba kernel was called with no grid
  match:
    - Kernel launch configuration was not specified
  causes:
    - summary: a @cuda.jit kernel needs its blocks and threads
      fix:
        text: Call it as kernel[blocks, threads](arguments).
  sources:
    - https://github.com/NVIDIA/numba-cuda/blob/HEAD/numba_cuda/numba/cuda/errors.py
  examples:
    - 'ValueError: Kernel launch configuration was not specified. Use the syntax:'
  near_misses:
    - 'Kernel launch configuration: 128 blocks'

- id: numba-performance
  title: Numba says that a kernel could run faster
  severity: note
  match:
    - will likely result in GPU under.utilization
    - Host array used in CUDA kernel will incur copy overhead
  causes:
    - summary: the grid is small, or host arrays are copied at each launch
      fix:
        text: >-
          This is harmless. Launch more blocks, and keep data on the GPU with
          cuda.to_device().
  sources:
    - https://github.com/NVIDIA/numba-cuda/blob/HEAD/numba_cuda/numba/cuda/dispatcher.py
  examples:
    - >-
      NumbaPerformanceWarning: Grid size 1 will likely result in GPU under-utilization due to low
      occupancy.
    - >-
      NumbaPerformanceWarning: Host array used in CUDA kernel will incur copy overhead to/from
      device.
  near_misses:
    - 'NumbaDeprecationWarning: The ''nopython'' keyword argument was not supplied'

- id: pycuda-context-left
  title: a PyCUDA context was still active at exit
  rank: vague
  match:
    - The context stack was not empty upon module cleanup
  causes:
    - summary: a make_context() or push() has no pop(), perhaps because an earlier error skipped it
      fix:
        text: >-
          Call ctx.pop() once for each, in a finally block, or let pycuda.autoinit manage the
          context.
  sources:
    - https://github.com/inducer/pycuda/blob/HEAD/src/cpp/cuda.hpp
    - https://github.com/NVIDIA/TensorRT/issues/2357
  examples:
    - 'PyCUDA ERROR: The context stack was not empty upon module cleanup.'
  near_misses:
    - PyCUDA version 2024.1, context created

- id: pycuda-compile-failed
  title: nvcc could not compile PyCUDA's kernel
  rank: vague
  match:
    - 'CompileError: nvcc (?:compilation|preprocessing) of \S+ failed'
  # A mistake in the kernel's own source is no fault of the GPU stack.
  needs: not has(near('kernel\.cu\(\d+\):\serror'))
  causes:
    - summary: nvcc lacks a host compiler that it supports, or does not know the GPU
      fix:
        text: >-
          Read nvcc's output below this line. On Windows, put the folder of cl.exe on PATH; for a
          new GPU, install a newer toolkit.
  sources:
    - https://github.com/inducer/pycuda/blob/HEAD/pycuda/compiler.py
  examples:
    - 'pycuda.driver.CompileError: nvcc compilation of /tmp/a/kernel.cu failed'
  near_misses:
    - nvcc compilation of kernel.cu finished
    - |
      CompileError: nvcc compilation of /tmp/a/kernel.cu failed
      kernel.cu(93): error: identifier "compare" is undefined

- id: rmm-out-of-memory
  title: RAPIDS ran out of GPU memory
  match:
    - 'std::bad_alloc: (?:out_of_memory|CUDA error|RMM failure).{0,300}'
    - Maximum pool size exceeded
  where: line ~ 'bad_alloc|RMM'
  causes:
    - summary: the data and its temporary copies do not fit on the GPU, or in RMM's pool
      fix:
        text: >-
          Work in smaller chunks or partitions (dask-cudf), or let data spill to the host with
          CUDF_SPILL=on or rmm.reinitialize(managed_memory=True). Raise the pool's maximum if you
          set one, and check nvidia-smi for other processes.
  sources:
    - https://github.com/rapidsai/rmm/blob/HEAD/cpp/include/rmm/detail/error.hpp
  examples:
    - >-
      MemoryError: std::bad_alloc: out_of_memory: CUDA error at:
      rmm/mr/device/cuda_memory_resource.hpp:70
    - 'RMM failure at: pool_memory_resource.hpp:313: Maximum pool size exceeded'
  near_misses:
    - 'MemoryError: std::bad_alloc'

- id: rapids-old-gpu
  title: the GPU is too old for RAPIDS
  match:
    - 'UnsupportedCUDAError: A GPU with NVIDIA'
  causes:
    - summary: RAPIDS 24.02 dropped Pascal GPUs such as the P100
      fix:
        text: Use a newer GPU, such as a T4, or RAPIDS 23.12 or older.
  sources:
    - https://github.com/NVIDIA/cudf/pull/15053
  examples:
    - 'cudf.errors.UnsupportedCUDAError: A GPU with NVIDIA Volta (Compute Capability 7.0) or newer architecture is required.'
  near_misses:
    - 'except UnsupportedCUDAError:'

- id: cupy-api-removed
  title: this CuPy no longer has {name}
  match:
    - module 'cupy(?:\.cuda)?' has no attribute '(?<name>compile_with_cache|util|core)'
  causes:
    - summary: the code was written for an older CuPy
      fix:
        text: >-
          Use cupy.RawModule or cupy.RawKernel for compile_with_cache, and cupy.memoize for
          cupy.util.memoize. Or install an older version: 12 still has compile_with_cache, and 7 has
          util.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/docs/source/upgrade.rst
  examples:
    - 'AttributeError: module ''cupy.cuda'' has no attribute ''compile_with_cache'''
  near_misses:
    - 'AttributeError: module ''cupy'' has no attribute ''aray'''

- id: cupy-compile-failed
  title: CuPy could not compile a kernel
  rank: vague
  match:
    - cupy\.cuda\.compiler\.CompileException
  unless: except\s|failed to open (?:lib)?nvrtc-builtins # nvrtc-builtins-mismatch
  causes:
    - summary: if the error is in a CUDA or CuPy header, the toolkit does not match the wheel
      fix:
        text: >-
          Keep one CuPy package, the one for your CUDA, point CUDA_PATH at that toolkit, and delete
          ~/.cupy/kernel_cache. If a header is missing, install the whole toolkit, or let pip bring
          it with the [ctk] extra.
    - summary: otherwise the kernel's own source is at fault
      fix:
        text: Set CUPY_DUMP_CUDA_SOURCE_ON_ERROR=1 to see it with line numbers.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/cupy/cuda/compiler.py
  examples:
    - 'cupy.cuda.compiler.CompileException: kern.cu(3): error: identifier "x" is undefined'
  near_misses:
    - 'except cupy.cuda.compiler.CompileException:'

- id: numba-kernel-invalid
  title: Numba cannot compile this function for the GPU
  match:
    - Failed in cuda mode pipeline
    - CUDA kernel must have void return type
  causes:
    - summary: the kernel returns a value
      when: line ~ 'void'
      fix:
        text: Write results into an array argument, or mark a helper with device=True.
    - summary: >-
        it uses something that CUDA kernels lack, such as array creation, lists or most NumPy
        functions
      when: not line ~ 'void'
      fix:
        text: >-
          Work on scalars with the math module, pass arrays in or use cuda.local.array, and call
          only @cuda.jit(device=True) functions. The next lines name the call.
  sources:
    - https://github.com/NVIDIA/numba-cuda/blob/HEAD/numba_cuda/numba/cuda/decorators.py
  examples:
    - 'TypingError: Failed in cuda mode pipeline (step: nopython frontend)'
    - log: 'TypeError: CUDA kernel must have void return type.'
      says: returns
  near_misses:
    - 'TypingError: Failed in nopython mode pipeline (step: nopython frontend)'

- id: numba-no-driver
  title: Numba cannot start the CUDA driver
  rank: vague
  match:
    - 'CudaSupportError: Error at driver init'
    - '\[-1 ?\] ?[Cc]all to cuInit results in UNKNOWN_CUDA_ERROR'
  causes:
    - summary: it loaded the toolkit's stub of libcuda, or a broken copy
      when: line ~ 'UNKNOWN_CUDA_ERROR'
      fix:
        text: >-
          Take any stubs folder off LD_LIBRARY_PATH, or name the driver's libcuda.so.1 in
          NUMBA_CUDA_DRIVER. If nvidia-smi fails too, reinstall the driver.
    - summary: there is no working NVIDIA driver or GPU here
      fix:
        text: >-
          Check nvidia-smi, and start a container with --gpus all. If libcuda is in an unusual
          place, as in WSL, name it in NUMBA_CUDA_DRIVER. NUMBA_ENABLE_CUDASIM=1 runs without a GPU.
  sources:
    - https://github.com/NVIDIA/numba-cuda/blob/HEAD/numba_cuda/numba/cuda/cudadrv/driver.py
    - https://github.com/numba/numba/issues/8395
  examples:
    - 'numba.cuda.cudadrv.error.CudaSupportError: Error at driver init:'
    - '[-1] Call to cuInit results in UNKNOWN_CUDA_ERROR:'
  near_misses:
    - 'CUDA driver init: ok'

- id: pycuda-argument-type
  title: a PyCUDA kernel was given a plain Python value
  match:
    - 'invalid type on parameter #\d+ \(0-based\)'
  causes:
    - summary: arguments need a size that the kernel can know
      fix:
        text: >-
          Wrap numbers, as in numpy.int32(n) or numpy.float32(x), and pass arrays as GPUArray or
          device pointers.
  sources:
    - https://github.com/inducer/pycuda/blob/HEAD/pycuda/driver.py
  examples:
    - 'TypeError: invalid type on parameter #2 (0-based)'
  near_misses:
    - invalid type on parameter x

- id: pycuda-without-opengl
  title: PyCUDA was built without OpenGL interop
  match:
    - PyCUDA was compiled without GL
  causes:
    - summary: it is off by default
      fix:
        text: Uninstall PyCUDA and build it from source after ./configure.py --cuda-enable-gl.
  sources:
    - https://github.com/inducer/pycuda/blob/HEAD/pycuda/gl/__init__.py
  examples:
    - 'ImportError: PyCUDA was compiled without GL extension support'
  near_misses:
    - PyCUDA 2024.1 with GL

- id: cudf-column-limit
  title: a column or an input is too large for cuDF
  match:
    - exceeds size_type range
    - exceeds (?:the )?column size limit
    - is too large for (?:a )?cudf column
    - (?i)cudf failure at.{0,240}?\b(?:too large|exceeds?|overflow)
  needs: has(near('(?i)cudf|size_type'))
  causes:
    - summary: the file is more than cuDF's reader takes at once, about 2 GB
      when: line ~ '(?i)/io/|input'
      fix:
        text: Split it into smaller files, or read it in chunks with byte_range or the blocksize of dask-cudf.
    - summary: >-
        a column holds at most 2.1 billion rows, list elements or, in older releases, characters
      fix:
        text: >-
          Keep the data in smaller partitions with dask-cudf and avoid compute() on all of it, or
          read it in chunks. Newer releases allow larger string columns.
  sources:
    - https://github.com/NVIDIA/cudf/issues/7991
    - https://github.com/NVIDIA/cudf/issues/10898
    - https://github.com/NVIDIA-NeMo/Curator/issues/174
  examples:
    - 'RuntimeError: cuDF failure at: concatenate.cu:365: Total number of concatenated rows exceeds size_type range'
    - 'CUDF failure at: sizes_to_offsets_iterator.cuh:320: Size of output exceeds the column size limit'
    - 'RuntimeError: total size of strings is too large for cudf column'
    - 'RuntimeError: CUDF failure at: cpp/src/io/json/nested_json_gpu.cu:86: Given JSON input is too large'
  near_misses:
    - value exceeds the column size limit of VARCHAR(20)

- id: rapids-check-failed
  title: a RAPIDS library refused its input
  rank: vague
  match:
    - '(?:CUDF|cuDF|cuGraph) failure at:'
    - RAFT failure at file=
    - 'cuGraph failure at file='
  unless: '(?i)decompression failed|cannot open file|no such file|corrupt|magic' # a bad input file
  follows: [cuda-*, cudf-*, rmm-*]
  causes:
    - summary: the call got a type, option or empty input that its GPU version does not support
      fix:
        text: >-
          The text after the file name says which. Convert the columns' types, drop nulls or change
          that option, or run this step on the CPU.
    - summary: this release has a bug, or the RAPIDS packages are of different releases
      fix:
        text: Upgrade them all to one release, in a fresh environment.
  sources:
    - https://github.com/rapidsai/cugraph/issues/3331
    - https://github.com/NVIDIA/cuvs/issues/623
    - https://github.com/rapidsai/cugraph/issues/1714
  examples:
    - 'RuntimeError: CUDF failure at: cpp/src/binaryop/binaryop.cpp:205: Unsupported operator for these types'
    - 'RuntimeError: RAFT failure at file=nn_descent.cuh line=1446: The metric for NN Descent should be L2Expanded'
    - 'cuGraph failure at file=graph.cu line=267: Invalid input argument'
  near_misses:
    - 'raft: leader election failure at term 4'
    - 'RuntimeError: CUDF failure at: /opt/cpp/src/io/comp/uncomp.cpp:284: ZLIB decompression failed'

- id: arrayfire-error
  title: an ArrayFire call failed inside its GPU backend
  rank: vague
  match:
    - 'ArrayFire (?:Exception \(Internal error:998|Error \(998)'
  follows: [cuda-*, opencl-*, nvrtc-*]
  causes:
    - summary: NVRTC does not find the builtins library of its own version
      when: if(has(near('NVRTC Error\(7\)')), 'yes', 'no')
      fix:
        text: >-
          Put ArrayFire's lib folder, or that of the toolkit it was built with, first on
          LD_LIBRARY_PATH, so that the right libnvrtc-builtins loads.
    - summary: the driver was updated without a restart, or is too old for this ArrayFire
      fix:
        text: >-
          Reboot, and check that af::info() lists the GPU.
    - summary: ArrayFire's CUDA does not suit the GPU, so a kernel failed to compile
      fix:
        text: >-
          Set AF_PRINT_ERRORS=1 and AF_TRACE=all to see the real error. Upgrade ArrayFire, or try
          its OpenCL backend.
  sources:
    - https://github.com/arrayfire/arrayfire/issues/1258
    - https://github.com/arrayfire/arrayfire/issues/2618
  examples:
    - 'what():  ArrayFire Exception (Internal error:998):'
  near_misses:
    - 'ArrayFire Exception (Invalid input size:203):'

- id: scikit-cuda-no-library
  title: scikit-cuda does not find a CUDA library
  match:
    - 'OSError: (?:cublas|cusolver|cufft|cusparse|CUDA runtime|CUDA driver) library not found'
    - 'CUSOLVER library only available in CUDA 7'
  causes:
    - summary: it tries a fixed list of library versions, and the installed CUDA is newer
      fix:
        text: >-
          Install scikit-cuda from its repository, or use a CUDA that it lists. CuPy does the same
          work with current releases.
    - summary: the toolkit's libraries are not on the library path
      fix:
        text: >-
          Add its lib64 folder to LD_LIBRARY_PATH, or its bin folder to PATH on Windows.
  sources:
    - https://github.com/lebedov/scikit-cuda/issues/277
    - https://github.com/lebedov/scikit-cuda/issues/321
  examples:
    - 'OSError: cublas library not found'
    - 'ImportError: CUSOLVER library only available in CUDA 7.0 and later'
  near_misses:
    - 'OSError: sndfile library not found'

- id: cupy-other-device
  title: the array is on another GPU than the current one
  match:
    - 'Array device must be same as the current device'
    - 'The device where the array resides \(\d+\) is different from the current device'
  causes:
    - summary: CuPy runs each operation on the current device
      fix:
        text: >-
          Wrap the code in with cupy.cuda.Device(n):, or copy the array there with cupy.asarray().
          In Chainer, call chainer.cuda.get_device_from_id(n).use(). To use one GPU, set
          CUDA_VISIBLE_DEVICES and device 0.
  sources:
    - https://github.com/chainer/chainer/issues/2141
  examples:
    - 'ValueError: Array device must be same as the current device: array device = 1 while current = 0'
    - 'ValueError: The device where the array resides (0) is different from the current device (1).'
  near_misses:
    - 'ValueError: Array shape must be same as the current shape'

- id: dask-cuda-context-exists
  title: a Dask worker used a GPU before it was given its own
  severity: warning
  match:
    - 'A CUDA context for device \S+ (?:\(\S+\) )?already exists on process ID'
    - 'should have a CUDA context assigned to device'
  causes:
    - summary: an import started CUDA early, so workers may share one GPU
      fix:
        text: >-
          This is harmless with one GPU. With several, import GPU libraries after the cluster has
          started, and upgrade RAPIDS.
  sources:
    - https://github.com/rapidsai/dask-cuda/issues/721
    - https://github.com/NVIDIA-Merlin/Merlin/issues/1079
  examples:
    - 'UserWarning: A CUDA context for device 14 already exists on process ID 3287969.'
    - 'UserWarning: Worker with process ID 100 should have a CUDA context assigned to device 1, but instead the CUDA context is on device 0.'
  near_misses:
    - 'Created a CUDA context for device 0'

- id: python-cuda-compiler-remark
  title: CuPy or PyCUDA remarks on compiling a kernel
  severity: note
  match:
    - 'Jitify is performing a one-time only warm-up'
    - 'The CUDA compiler succeeded, but said the following'
  causes:
    - summary: CuPy fills its cache of headers
      when: line ~ 'Jitify'
      fix:
        text: >-
          This is harmless, and happens once for each cache folder.
    - summary: nvcc printed a warning or, on Windows, the name of the file
      when: line ~ 'succeeded'
      fix:
        text: >-
          The kernel was built. Ignore it unless the lines below it point at a mistake in your code.
  sources:
    - https://github.com/cupy/cupy/blob/HEAD/cupy/cuda/jitify.pyx
    - https://github.com/inducer/pycuda/blob/HEAD/pycuda/compiler.py
  examples:
    - 'PerformanceWarning: Jitify is performing a one-time only warm-up to populate the persistent cache, this may take a few seconds'
    - 'UserWarning: The CUDA compiler succeeded, but said the following:'
  near_misses:
    - 'The CUDA compiler identification is NVIDIA 12.4.131'

- id: pycuda-cleanup-skipped
  title: PyCUDA could not free an object from another thread
  severity: warning
  match:
    - 'in out-of-thread context could not be cleaned up'
  causes:
    - summary: its context is current in another thread
      fix:
        text: >-
          This is harmless at exit, and leaks GPU memory before it. Free the object in the thread
          that made it, between ctx.push() and ctx.pop().
  sources:
    - https://github.com/inducer/pycuda/blob/HEAD/src/cpp/cuda.hpp
  examples:
    - 'UserWarning: device_allocation in out-of-thread context could not be cleaned up'
  near_misses:
    - 'context cleaned up'

- id: cudf-version-probe-failed
  title: cuDF cannot ask the driver for its version
  severity: warning
  rank: vague
  match:
    - 'UserWarning: Error getting driver and runtime versions'
  causes:
    - summary: Numba finds no GPU or no driver
      fix:
        text: >-
          Ignore it on a machine with no GPU. Otherwise check nvidia-smi and start a container with
          --gpus all. Under WSL, put /usr/lib/wsl/lib first on LD_LIBRARY_PATH.
  sources:
    - https://github.com/NVIDIA/cudf/issues/19089
  examples:
    - 'cudf/utils/_ptxcompiler.py:64: UserWarning: Error getting driver and runtime versions:'
  near_misses:
    - 'driver and runtime versions: 12.4, 12.4'

- id: cuda-python-module-deprecated
  title: cuda-python has moved its modules
  severity: note
  rank: vague
  match:
    - 'The cuda\.(?:cudart|cuda|nvrtc) module is deprecated and will be removed'
  causes:
    - summary: a package imports the old names
      fix:
        text: >-
          This is harmless with cuda-python 12. Upgrade that package, or import from cuda.bindings,
          before you move to 13.
  sources:
    - https://github.com/NVIDIA/cuda-python/blob/38b31da374edb1d3da2b97559d5c14a99c63b60d/cuda_bindings/cuda/cudart.pyx
  examples:
    - 'FutureWarning: The cuda.cudart module is deprecated and will be removed in a future release, please switch to use the cuda.bindings.runtime module instead.'
  near_misses:
    - 'from cuda.bindings import runtime'

- id: python-cudnn-skipped
  title: CuPy or Chainer goes on without cuDNN
  severity: warning
  match:
    - 'UserWarning: cuDNN is not enabled\.(?: Please reinstall CuPy after you install cudnn)?'
    - '(?i)cudnn library could not be loaded'
  causes:
    - summary: the cuDNN that this CuPy was built for is not installed
      fix:
        text: >-
          Ignore it unless you run neural networks, which are slower without it. Install that cuDNN,
          as with python -m cupyx.tools.install_library --library cudnn --cuda 11.x, and reinstall a
          CuPy that was built from source. CuPy 14 and later have no cuDNN support.
  sources:
    - https://github.com/chainer/chainer/blob/HEAD/chainer/backends/cuda.py
    - https://github.com/cupy/cupy/blob/HEAD/cupy/_environment.py
  examples:
    - |
      chainer/backends/cuda.py:143: UserWarning: cuDNN is not enabled.
      Please reinstall CuPy after you install cudnn
    - 'cupy/_environment.py:447: UserWarning: cuDNN library could not be loaded.'
  near_misses:
    - 'cuDNN is enabled'
