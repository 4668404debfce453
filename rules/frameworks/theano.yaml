# Theano and Lasagne.

- id: theano-no-gpu
  title: Theano cannot start its GPU backend
  rank: symptom
  match:
    - Could not initialize pygpu, support disabled
    - CUDA is installed, but device gpu\d* is not available
    - pygpu was configured but could not be imported
    - requires GPU support -- see
    - 'ContextNotDefined: context name'
    - not found\. Cannot unpickle (?:CudaNdarray|GpuArray)
    - nvcc compiler not found on
  causes:
    - summary: libgpuarray did not choose a device
      when: has(near('Unknown device error'))
      fix:
        text: >-
          Name one, as with device=cuda0, or update libgpuarray.
    - summary: libgpuarray cannot load the driver or a library of the toolkit
      when: >-
        has(near('GpuArrayException: .{0,3}(?:Error loading library|Could not load)'))
      fix:
        text: >-
          Check nvidia-smi, and put the toolkit's libraries, above all NVRTC and cuBLAS, on
          LD_LIBRARY_PATH, or its bin folder on PATH on Windows. Update libgpuarray.
    - summary: CUDA does not start or finds no GPU, as when nvidia_uvm is not loaded
      when: >-
        if(line ~ 'unknown error' or has(near('GpuArrayException: .{0,3}(?:cuInit|No CUDA dev)')), 'yes',
        'no')
      fix:
        text: >-
          Check the driver with nvidia-smi, and CUDA_VISIBLE_DEVICES. Run nvidia-modprobe -u -c 0 as
          root, or reboot.
    - summary: pygpu, CUDA or cuDNN is missing or newer than Theano knows
      fix:
        text: >-
          Install pygpu with conda, use device=cuda, and give cuDNN's folders in .theanorc as
          dnn.include_path and dnn.library_path. The traceback that follows names the part that
          failed.
    - summary: Theano runs on the CPU, and the code or saved model needs the GPU
      when: line ~ 'requires GPU|context name|unpickle'
      fix:
        text: >-
          Set THEANO_FLAGS=device=cuda,floatX=float32 (device=gpu up to Theano 0.8), with nvcc on
          PATH.
    - summary: nvcc is not on PATH
      when: line ~ 'nvcc compiler'
      fix:
        text: Add the CUDA toolkit's bin folder to PATH, or set cuda.root in .theanorc.
  sources:
    - https://github.com/Theano/Theano/issues/6638
    - https://github.com/Theano/Theano/issues/6417
    - https://github.com/Lasagne/Lasagne/blob/HEAD/lasagne/layers/dnn.py
    - https://github.com/Theano/Theano/blob/HEAD/theano/gpuarray/type.py
    - https://github.com/philferriere/dlwin/issues/41
    - https://github.com/Theano/Theano/issues/5928
  examples:
    - 'ERROR (theano.gpuarray): Could not initialize pygpu, support disabled'
    - 'WARNING (theano.sandbox.cuda): CUDA is installed, but device gpu is not available'
    - 'ERROR (theano.gpuarray): pygpu was configured but could not be imported or is too old'
    - 'ImportError: requires GPU support -- see http://lasagne.readthedocs.org/en/latest/user/installation.html'
    - 'ContextNotDefined: context name None not defined'
    - 'ImportError: Cuda not found. Cannot unpickle CudaNdarray'
    - 'ERROR (theano.sandbox.cuda): nvcc compiler not found on $PATH.'
    - log: |
        ERROR (theano.gpuarray): Could not initialize pygpu, support disabled
        GpuArrayException: Error loading library: 0
      says: 'cannot load'
  near_misses:
    - 'Mapped name None to device cuda: Tesla K80'

- id: theano-old-backend
  title: the code uses Theano's removed GPU backend
  match:
    - the old GPU back-end
  causes:
    - summary: Theano 1.0 has only the gpuarray backend
      fix:
        text: >-
          Install pygpu and set device=cuda instead of device=gpu in .theanorc or THEANO_FLAGS. Code
          that imports theano.sandbox.cuda needs Theano 0.9 or older.
  sources:
    - https://github.com/Theano/Theano/blob/HEAD/theano/configdefaults.py
  examples:
    - 'ValueError: You are tring to use the old GPU back-end. It was removed from Theano.'
  near_misses:
    - 'Using gpu device 0: GeForce GTX 980'

- id: theano-cudnn
  title: Theano cannot use cuDNN
  rank: symptom
  match:
    - You enabled cuDNN, but we aren't able to use it
    - Can not use cuDNN on context
    - 'ImportError: (?:cuDNN|dnn) not available'
  causes:
    - summary: its compiler does not find cudnn.h or the library, or the version is too new
      fix:
        text: >-
          Install a cuDNN version of that time (5.1 for Theano 0.9, 7 for 1.0), and name its folders
          in .theanorc as dnn.include_path and dnn.library_path, and on LD_LIBRARY_PATH.
          dnn.enabled=False runs without it.
  sources:
    - https://github.com/Theano/Theano/blob/HEAD/theano/gpuarray/__init__.py
  examples:
    - 'RuntimeError: You enabled cuDNN, but we aren''t able to use it: cannot compile with cuDNN.'
    - 'Can not use cuDNN on context None: cannot compile with cuDNN. We got this error:'
    - 'ImportError: dnn not available'
  near_misses:
    - Using cuDNN version 7005 on context None

- id: theano-pygpu-version
  title: Theano and libgpuarray do not match
  match:
    - libgpuarray is not in sync
    - Wrong major API version for gpuarray
  causes:
    - summary: each Theano needs one series of pygpu
      fix:
        text: >-
          Install them together with conda: Theano 0.9 needs pygpu 0.6, and Theano 1.0 needs 0.7.
  sources:
    - https://github.com/Theano/Theano/blob/HEAD/theano/gpuarray/__init__.py
  examples:
    - 'ValueError: Your installed version of libgpuarray is not in sync with the current Theano version.'
    - 'RuntimeError: (''Wrong major API version for gpuarray:'', 2)'
  near_misses:
    - libgpuarray 0.7.6

- id: theano-nvcc-failed
  title: Theano could not compile its GPU code
  rank: vague
  match:
    - Failed to compile cuda_ndarray\.cu
    - '''nvcc return status'', \d'
  causes:
    - summary: >-
        usually the host compiler, CUDA or cuDNN is a version that nvcc or this Theano does not
        support
      fix:
        text: >-
          Read nvcc's output above. Select a supported gcc or cl.exe with nvcc.compiler_bindir in
          .theanorc, put CUDA's libraries on the library path, and run theano-cache purge. With a
          recent CUDA or cuDNN, upgrade Theano and use device=cuda.
  sources:
    - https://github.com/Theano/Theano/blob/rel-0.9.0rc4/theano/sandbox/cuda/__init__.py
  examples:
    - 'ERROR (theano.sandbox.cuda): Failed to compile cuda_ndarray.cu: (''nvcc return status'', 1, ''for cmd'', ''nvcc -shared'')'
    - 'Exception: (''The following error happened while compiling the node'', GpuDnnConv, ''nvcc return status'', 2)'
  near_misses:
    - nvcc return status 0

- id: theano-out-of-memory
  title: Theano ran out of GPU memory
  match:
    - 'MemoryError: (?:\(.)?Error allocating \d+ bytes of device memory'
    - cnmemInit call failed! Reason=CNMEM_STATUS_OUT_OF_MEMORY
  causes:
    - summary: the pool asks for more than is free
      when: line ~ 'cnmemInit'
      fix:
        text: Lower lib.cnmem, and check nvidia-smi for other processes.
    - summary: the batch, the model or a shared data set does not fit
      fix:
        text: >-
          Reduce the batch size or the input, keep the data set on the host, and check nvidia-smi
          for other processes.
  sources:
    - https://github.com/Theano/Theano/blob/rel-0.9.0rc4/theano/sandbox/cuda/cuda_ndarray.cu
  examples:
    - 'MemoryError: Error allocating 411041792 bytes of device memory (out of memory).'
    - 'RuntimeError: initCnmem: cnmemInit call failed! Reason=CNMEM_STATUS_OUT_OF_MEMORY. numdev=1'
  near_misses:
    - 'CNMeM is enabled with initial size: 80.0% of memory'

- id: theano-backend-deprecated
  title: Theano uses its old GPU backend
  severity: note
  match:
    - 'The cuda backend is deprecated and will be removed'
  causes:
    - summary: the flags say device=gpu
      fix:
        text: >-
          This is harmless in Theano 0.9. For later releases, install pygpu and set device=cuda.
  sources:
    - https://github.com/Theano/Theano/blob/5c24da0b30300a0480146bafbf2754ecd8426c92/theano/sandbox/cuda/__init__.py
  examples:
    - 'WARNING (theano.sandbox.cuda): The cuda backend is deprecated and will be removed in the next release (v0.10).  Please switch to the gpuarray backend.'
  near_misses:
    - 'Using gpu device 0: Tesla K80'

- id: theano-cudnn-newer
  title: cuDNN is newer than this Theano knows
  severity: note
  match:
    - 'Your [cC]uDNN version is more recent th[ae]n'
  causes:
    - summary: Theano was released before this cuDNN
      fix:
        text: >-
          This is harmless if the model compiles. Otherwise upgrade Theano, or install a cuDNN
          version that the line names.
  sources:
    - https://github.com/Theano/Theano/issues/6704
  examples:
    - 'theano/gpuarray/dnn.py:184: UserWarning: Your cuDNN version is more recent than Theano.'
  near_misses:
    - 'Using cuDNN version 7103 on context None'
