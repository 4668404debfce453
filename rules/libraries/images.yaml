# Loading and processing images on the GPU: nvJPEG, NPP and DALI.

- id: nvjpeg-error
  title: nvJPEG could not decode or encode an image
  rank: symptom
  match:
    - (?i)nvjpeg (?:error|failed with code) \W?(?<code>[1-9]\d?)\b
    - 'nvjpeg(?:Decode|GetImageInfo)\w*\sfailed:\s(?<code>[1-9]\d?)\b'
  causes:
    - summary: the GPU ran out of memory, often on one very large image
      when: if(code == 5, 'yes', if(code == 3 or code == 4, 'no'))
      fix:
        text: >-
          Use a smaller batch and fewer decoder threads, scale down oversized images, or decode on
          the CPU (device='cpu').
    - summary: the file is damaged, or is not a kind of JPEG that nvJPEG reads
      when: if(code == 3 or code == 4, 'yes')
      fix:
        text: Find the image and encode it again or remove it, or decode on the CPU.
    - summary: this nvJPEG does not suit the GPU or the driver
      fix:
        text: Upgrade DALI or torchvision to a current build for your CUDA, and update the driver.
  sources:
    - https://github.com/NVIDIA/DALI/issues/1137
    - https://github.com/NVIDIA/DALI/issues/119
    - https://github.com/NVIDIA/DALI/issues/3160
    - https://github.com/NVIDIA/nvImageCodec/issues/30
  examples:
    - log: 'NVJPEG error "5" : NVJPEG_STATUS_ALLOCATOR_FAILURE n02130308/val_00033687.JPEG'
      says: out of memory
    - log: 'RuntimeError: nvjpegDecode failed: 3'
      says: damaged
    - '[ERROR] Could not encode jpeg code stream - nvjpeg error #8 (internal error)'
  near_misses:
    - NVJPEG_VERSION=11.1.1.245

- id: dali-pipeline-failed
  title: an operator of a DALI pipeline failed
  rank: vague
  follows: [nvjpeg-error, gpu-allocation-failed]
  match:
    - 'Critical error (?:in|when building) pipeline:'
    - 'Error in thread \d+: nvml error'
  needs: has(near('(?i)dali|(?:CPU|GPU|Mixed) operator'))
  causes:
    - summary: the operator does not exist for this device
      when: if(has(near('not registered for (?:gpu|mixed)')), 'yes', 'no')
      fix:
        text: >-
          Image decoders take device='mixed' or 'cpu', never 'gpu'. A build without nvJPEG, as on
          older Jetsons, has only 'cpu'.
    - summary: DALI's use of NVML fails, as it does in WSL
      when: if(has(near('nvml error')), 'yes', 'no')
      fix:
        text: Upgrade DALI, or set DALI_DISABLE_NVML=1.
    - summary: a sample is missing or damaged, or does not fit the operator
      fix:
        text: >-
          The lines that follow name the operator and often the file. Check that file, the paths and
          the shapes, and try the operator on the CPU.
    - summary: the GPU is full, or this DALI does not suit the driver
      fix:
        text: >-
          Lower the batch size and prefetch_queue_depth. Install the current DALI for your CUDA
          version, and update the driver.
  sources:
    - https://github.com/NVIDIA/DALI/issues/297
    - https://github.com/cceyda/image-checker/issues/2
    - https://github.com/NVIDIA/DALI/issues/2712
    - https://github.com/NVIDIA/DALI/issues/4382
  examples:
    - |
      RuntimeError: Critical error in pipeline:
      Error when executing Mixed operator decoders__Image
    - log: |
        RuntimeError: Critical error when building pipeline:
        [/opt/dali/operator_factory.h:54] Operator "ImageDecoder" not registered for gpu.
      says: 'does not exist'
    - |
      Error when executing Mixed operator decoders__Image, instance name: "__Image_4", encountered:
      Error in thread 0: nvml error (999): A nvml internal driver error occurred
  near_misses:
    - 'Critical error in pipeline: stage deploy exited with 1'

- id: npp-error
  title: NPP failed with {code}
  rank: symptom
  match:
    - \b(?<code>NPP_CUDA_KERNEL_EXECUTION_ERROR|NPP_SIZE_ERROR|NPP_STEP_ERROR|NPP_NULL_POINTER_ERROR)\b
  unless: \bcase\s|\breturn\s|_ERROR\s*=|error_entry|_ERROR";|declared|undefined
  causes:
    - summary: its kernel did not run
      when: code ~ 'KERNEL'
      fix:
        text: >-
          Pass device pointers to buffers of the full size, and use an NPP whose CUDA supports both
          the GPU and the driver.
    - summary: the image is empty, or its region or line step is wrong
      when: not code ~ 'KERNEL'
      fix:
        text: Give the step in bytes, and keep the region inside the image.
  sources:
    - https://github.com/opencv/opencv/blob/HEAD/modules/core/src/cuda_info.cpp
  examples:
    - 'error: (-217:Gpu API call) NPP_CUDA_KERNEL_EXECUTION_ERROR [Code = -1000] in function ''sum'''
  near_misses:
    - '    case NPP_SIZE_ERROR:'

- id: vision-library-error
  title: a CV-CUDA or nvImageCodec call failed
  rank: vague
  match:
    - '(?:Error|ERROR|rror\]|what\(\)):?\s.{0,120}?(?:NVCV_ERROR_|NVIMGCODEC_STATUS_(?!SUCCESS))[A-Z_]+'
  unless: declared|undefined|enumeration
  follows: [cuda-*]
  causes:
    - summary: the GPU has too little free memory
      when: line ~ 'OUT_OF_MEMORY|ALLOCATOR'
      fix:
        text: >-
          Use fewer or smaller images at a time.
    - summary: the image has a layout, stride or type that the call does not take
      fix:
        text: >-
          The text after the status says which. Make the tensor contiguous, on the GPU, and in a
          layout and type that the operator lists.
  sources:
    - https://github.com/CVCUDA/CV-CUDA/issues/218
    - https://github.com/NVIDIA/nvImageCodec/issues/3
  examples:
    - 'RuntimeError: NVCV_ERROR_INVALID_ARGUMENT: Pitch of dimension 0 must be == 1920 (packed), but it is 2048'
  near_misses:
    - '    case NVCV_ERROR_INVALID_ARGUMENT:'
