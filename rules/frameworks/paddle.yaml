# PaddlePaddle.

- id: paddle-cpu-build
  title: this PaddlePaddle was built without CUDA
  match:
    - use_gpu cannot be set as true while you are using paddlepaddle cpu
    - Cannot use GPU because you have installed CPU version PaddlePaddle
    - (?:since PaddlePaddle|Paddle) is not compiled with CUDA
    - Cannot use CUDAPlace in CPU only version
    - Cannot run operator on place CUDAPlace
    - 'Please compile with gpu to Enable(?:Use)?Gpu'
  causes:
    - summary: the CPU package paddlepaddle is installed
      fix:
        text: Replace it with the paddlepaddle-gpu build for your CUDA, or set use_gpu to False.
  sources:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/4750
    - paddlepaddle 3.3.1 paddle/device/__init__.py
    - https://github.com/PaddlePaddle/ERNIE/issues/69
    - https://github.com/PaddlePaddle/models/issues/1564
    - https://github.com/docker-archive-public/docker.kitematic/issues/5781
  examples:
    - Config use_gpu cannot be set as true while you are using paddlepaddle cpu version !
    - Cannot use GPU because you have installed CPU version PaddlePaddle.
    - 'ValueError: The device should not be ''gpu'', since PaddlePaddle is not compiled with CUDA'
    - 'EnforceNotMet: Cannot use CUDAPlace in CPU only version'
    - 'EnforceNotMet: Cannot run operator on place CUDAPlace(0)'
    - 'E1111 15:42:00.882297 20327 analysis_config.cc:73] Please compile with gpu to EnableGpu()'
  near_misses:
    - PaddlePaddle works well on 1 GPU.

- id: paddle-library-missing
  title: Paddle cannot load {library|cuDNN}
  rank: symptom
  match:
    - The third-party dynamic library \((?<library>(?:lib)?(?:cu|nccl|nvrtc|nvinfer)[\w.;-]+)\) that Paddle depends on
    - Cannot load cudnn shared library
  causes:
    - summary: NCCL, which training on several GPUs needs, is not installed
      when: if(line ~ 'libnccl', 'yes', 'no')
      fix:
        text: >-
          Install libnccl2 and libnccl-dev for your CUDA version, or use one GPU.
    - summary: >-
        the CUDA or cuDNN version that this paddlepaddle-gpu was built for is missing or not found
      fix:
        text: >-
          Install the CUDA and cuDNN of that version, and add their folder to LD_LIBRARY_PATH
          (PATH on Windows). On Linux, Paddle opens the name with no version, such as libcudnn.so,
          so that symlink must exist. Or install the paddlepaddle-gpu build for the CUDA that you
          have.
  sources:
    - https://github.com/PaddlePaddle/Paddle/issues/29428
    - https://github.com/multimodal-art-projection/MAP-NEO/issues/3
  examples:
    - 'RuntimeError: (PreconditionNotMet) The third-party dynamic library (cudnn64_8.dll) that Paddle depends on is not configured correctly.'
    - 'PreconditionNotMetError: Cannot load cudnn shared library. Cannot invoke method cudnnGetVersion.'
  near_misses:
    - The third-party dynamic library (mklml.dll) that Paddle depends on is not configured correctly.

- id: paddle-out-of-memory
  title: Paddle ran out of GPU memory
  match:
    - Out of memory error on GPU \d+\. Cannot allocate
    - Insufficient GPU memory to allocation
    - 'Allocate too much memory for the GPU memory pool'
  causes:
    - summary: the predictor reserves a pool as large as the GPU
      when: line ~ 'too much memory'
      fix:
        text: >-
          Lower the first argument of enable_use_gpu, or gpu_mem in PaddleOCR, to about 500.
    - summary: the batch is too large, or another process holds the GPU
      fix:
        text: >-
          Reduce the batch size or the image size, and check nvidia-smi for other processes.
          FLAGS_allocator_strategy=auto_growth stops old releases from reserving most of the GPU.
  sources:
    - paddlepaddle 3.3.1 paddle/distributed/auto_tuner/utils.py
    - https://github.com/PaddlePaddle/PaddleOCR/issues/1882
  examples:
    - Out of memory error on GPU 0. Cannot allocate 256.000000MB memory on GPU 0
    - 'EnforceNotMet: Insufficient GPU memory to allocation.'
    - 'E0130 10:18:57.178395  9272 analysis_predictor.cc:585] Allocate too much memory for the GPU memory pool, assigned 8000 MB'
  near_misses:
    - Out of memory error on host

- id: paddle-gpu-unsupported
  title: this PaddlePaddle has no code for the GPU
  severity: warning
  match:
    - The GPU architecture in your current machine is \w+, which is not compatible with Paddle
    - 'Mismatched GPU Architecture: The installed PaddlePaddle package was compiled for'
    - 'The GPU compute capability in your current machine is \d+, which is not supported by Paddle'
  causes:
    - summary: the wheel was built for other GPU architectures
      fix:
        text: >-
          Install the paddlepaddle-gpu build for a CUDA version that covers this GPU, or build it
          from source.
  sources:
    - https://github.com/PaddlePaddle/Paddle/issues/54713
  examples:
    - >-
      The GPU architecture in your current machine is Pascal, which is not compatible with Paddle
      installation with arch: 70 75 80
    - >-
      Mismatched GPU Architecture: The installed PaddlePaddle package was compiled for 61 70 75
      ,but your current GPU is 120
    - 'W0722 gpu_resources.cc:106] The GPU compute capability in your current machine is 90, which is not supported by Paddle'
  near_misses:
    - 'Please NOTE: device: 0, GPU Compute Capability: 8.6'

- id: paddle-runs-on-cpu
  title: Paddle sees no GPU and will use the CPU
  severity: warning
  match:
    - You are using GPU version Paddle, but your CUDA device is not set properly
    - 'Compiled with WITH_GPU, but no GPU found in runtime'
  causes:
    - summary: no GPU is visible, or the driver is too old for this build
      fix:
        text: >-
          Ignore this if the CPU will do. Otherwise check nvidia-smi and CUDA_VISIBLE_DEVICES, and
          start a container with --gpus all. Update the driver, or install the paddlepaddle-gpu
          build for an older CUDA.
  sources:
    - paddlepaddle 3.3.1 paddle/base/framework.py
    - https://github.com/PaddlePaddle/PaddleOCR/issues/9637
  examples:
    - 'UserWarning: You are using GPU version Paddle, but your CUDA device is not set properly. CPU device will be used by default.'
    - 'W0404 13:53:59.584630  4046 init.cc:179] Compiled with WITH_GPU, but no GPU found in runtime.'
  near_misses:
    - PaddlePaddle works well on 1 GPU.

- id: paddle-device-remark
  title: Paddle reports the GPU and CUDA versions that it uses
  severity: note
  rank: vague
  match:
    - 'Please NOTE: device: \d+, (?:GPU Compute|CUDA) Capability'
  causes:
    - summary: it prints this at every start
      fix:
        text: >-
          This is harmless, and the driver API may be newer than the runtime. If the run then hangs
          or fails, install the paddlepaddle-gpu build for a CUDA that knows this GPU.
  sources:
    - https://github.com/PaddlePaddle/Paddle/issues/23487
  examples:
    - 'W0404 16:40:48.365986 14840 device_context.cc:237] Please NOTE: device: 0, CUDA Capability: 61, Driver API Version: 10.1, Runtime API Version: 10.0'
  near_misses:
    - 'device: 0, cuDNN Version: 7.6.'
