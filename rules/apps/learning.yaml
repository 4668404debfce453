# Limits of Faiss, gradient boosting and Darknet on a GPU.

- id: faiss-cublas
  title: Faiss's matrix product failed in cuBLAS
  match:
    - Faiss assertion '?err == CUBLAS_STATUS_SUCCESS'? failed
  causes:
    - summary: this Faiss is an old build, such as faiss-gpu 1.7.2, made for an older CUDA and GPU
      fix:
        text: >-
          Upgrade faiss-gpu with pip or conda to a current release, for a CUDA that knows the GPU.
    - summary: the GPU is out of memory
      fix:
        text: Add and search in smaller batches, and free PyTorch's cache first.
  sources:
    - https://github.com/facebookresearch/faiss/issues/2064
    - https://github.com/facebookresearch/faiss/issues/34
  examples:
    - 'Faiss assertion ''err == CUBLAS_STATUS_SUCCESS'' failed in void faiss::gpu::runMatrixMult() at MatrixMult-inl.cuh:265; details: cublas failed (13)'
  near_misses:
    - 'Faiss assertion ''nlist > 0'' failed'

- id: faiss-gpu-limit
  title: the request is beyond what a Faiss GPU index supports
  match:
    - GPU (?:IVF )?index only supports (?:min/max-K selection|nprobe selection|k <=) (?:up to )?(?<limit>\d+)
    - Device \d+ has \d+ bytes of shared memory, while \d+ bits per code
    - isSupportedPQCodeLength\(\S*\)' failed
    - This index type is not implemented on GPU
  causes:
    - summary: k and nprobe may not exceed {limit}
      when: has(limit)
      fix:
        text: Lower them, or search a CPU copy made with index_gpu_to_cpu.
    - summary: the lookup tables of the product quantizer do not fit in shared memory
      when: line ~ 'shared memory'
      fix:
        text: Use fewer sub-quantizers, or set useFloat16 in the cloner's options.
    - summary: only some index types and code sizes exist on the GPU
      when: line ~ 'PQCodeLength|index type'
      fix:
        text: >-
          Use a Flat, IVFFlat, IVFScalarQuantizer or IVFPQ index, the last with at most 96
          sub-quantizers of 8 bits. Keep others, such as HNSW, on the CPU.
  sources:
    - https://github.com/facebookresearch/faiss/blob/HEAD/faiss/gpu/impl/IndexUtils.cu
    - https://github.com/facebookresearch/faiss/blob/HEAD/faiss/gpu/GpuIndexIVFPQ.cu
    - https://github.com/facebookresearch/faiss/blob/HEAD/faiss/gpu/GpuCloner.cpp
  examples:
    - 'failed: GPU index only supports min/max-K selection up to 2048 (requested 5000)'
    - 'failed: Device 0 has 49152 bytes of shared memory, while 8 bits per code and 64 sub-quantizers requires 65536 bytes.'
    - 'Error: ''IVFPQ::isSupportedPQCodeLength(subQuantizers_)'' failed: Number of bytes per encoded vector / sub-quantizers (256) is not supported'
    - log: 'GpuCloner.cpp:230: This index type is not implemented on GPU.'
      says: only some
  near_misses:
    - Successfully loaded faiss with AVX2 support.

- id: boosting-gpu-limit
  title: the GPU learner does not support this setting
  match:
    - bin size \d+ cannot run on GPU
    - (?<setting>rsm|sampling_unit option) on GPU is supported (?:only )?for
    - (?<setting>Multiple eval sets) are not supported on GPU
    - 'Cat[Bb]oostError: .{0,200}?\b(?<setting>\w+) (?:is unimplemented for task type|(?:is|are)\snot\ssupported\s(?:for|on))\sGPU'
    - (?<setting>categorical features), gpu evaluation impossible
  causes:
    - summary: LightGBM's OpenCL learner takes at most 256 bins for a feature
      when: not has(setting)
      fix:
        text: >-
          Keep max_bin at 255 or less, and encode categorical features that have more values as
          numbers. Or use device='cpu'.
    - summary: CatBoost has it only on the CPU ({setting})
      when: has(setting)
      fix:
        text: Leave it out (rsm is also called colsample_bylevel), or use task_type='CPU'.
  sources:
    - lightgbm 4.7.0 lightgbm/lib/lib_lightgbm.so
    - catboost 1.2.10 catboost/_catboost.so
    - https://github.com/catboost/catboost/issues/276
    - https://github.com/catboost/catboost/issues/1764
  examples:
    - '[LightGBM] [Fatal] bin size 257 cannot run on GPU'
    - 'CatBoostError: catboost_options.cpp:637: Error: rsm on GPU is supported for pairwise modes only'
    - 'CatBoostError: Multiple eval sets are not supported on GPU'
    - '_catboost.CatboostError: json_helper.h:194: Error: change of option metrics is unimplemented for task type GPU'
    - 'CatBoostError: evaluator.cpp:21: Model contains categorical features, gpu evaluation impossible'
  near_misses:
    - '[LightGBM] [Info] Size of histogram bin entry: 8'

- id: darknet-out-of-memory
  title: Darknet could not allocate its network on the GPU
  match:
    - Try to set subdivisions=64 in your cfg-file
    - 'CUDA Error: out of memory (?:\./)?darknet: '
  needs: has(near('out of memory'))
  causes:
    - summary: a mini-batch at this resolution does not fit
      fix:
        text: >-
          In the .cfg file, raise subdivisions (up to batch), lower width and height, or set
          random=0. For detection, set batch=1 and subdivisions=1.
  sources:
    - https://github.com/AlexeyAB/darknet/blob/HEAD/src/dark_cuda.c
  examples:
    - " Try to set subdivisions=64 in your cfg-file.\n CUDA Error: out of memory"
    - "CUDA Error: out of memory\ndarknet: ./src/cuda.c:36: check_error: Assertion `0' failed."
  near_misses:
    - " Try to set subdivisions=64 in your cfg-file.\n CUDA Error: no CUDA-capable device is detected"

- id: faiss-assertion
  title: Faiss's GPU code failed one of its own checks
  rank: vague
  match:
    - 'Faiss assertion .{1,200}? failed in .{0,200}?faiss::gpu::'
  causes:
    - summary: several threads use one StandardGpuResources or GPU index at once
      when: if(line ~ 'head_|mallocCurrent_|allocs_', 'yes', if(line ~ 'cudaSuccess', 'no'))
      fix:
        text: >-
          Give each thread its own StandardGpuResources, or put a lock round every call, searches
          included.
    - summary: the GPU has too little free memory
      fix:
        text: >-
          Free the GPU, shrink the scratch space with setTempMemory(), and add and search in smaller
          batches.
    - summary: this Faiss was built for another GPU, or for a CUDA newer than the driver
      fix:
        text: >-
          Check nvidia-smi, and install a current faiss-gpu with pip or conda, or build it for this
          GPU's architecture.
  sources:
    - https://github.com/facebookresearch/faiss/issues/2175
    - https://github.com/facebookresearch/faiss/issues/238
  examples:
    - log: Faiss assertion 'p + size == head_' failed in void faiss::gpu::StackDeviceMemory::Stack::returnAlloc(char*, size_t, cudaStream_t)
      says: threads
    - log: Faiss assertion 'err == cudaSuccess' failed in faiss::gpu::StackDeviceMemory::Stack::Stack(int, size_t)
      says: memory
  near_misses:
    - Faiss assertion 'd == index->d' failed in void faiss::IndexShards::add()

- id: faiss-cpu-remark
  title: Faiss has no GPU indexes to load
  severity: note
  match:
    - 'Failed to load GPU Faiss: '
  causes:
    - summary: faiss-cpu is installed, and looks for them at every import
      fix:
        text: Ignore it unless you want GPU indexes; those need faiss-gpu.
  sources:
    - https://github.com/facebookresearch/faiss/blob/HEAD/CHANGELOG.md
  examples:
    - 'Failed to load GPU Faiss: name ''GpuIndexIVFFlat'' is not defined.'
  near_misses:
    - Successfully loaded faiss with AVX2 support.

- id: lightgbm-gpu-split
  title: LightGBM's GPU learner computed an impossible split
  rank: symptom
  match:
    - Bug in GPU histogram!
    - 'Check failed: \(?best_split_info\.(?:left|right)_count'
    - 'Check failed: .{1,120}? at \S*treelearner/cuda/'
  needs: has(log.gpu_context)
  causes:
    - summary: single-precision histograms lost accuracy, or this release has a bug
      fix:
        text: >-
          Upgrade LightGBM, set gpu_use_dp=true, or raise min_data_in_leaf. Otherwise try the other
          learner (device 'cuda' or 'gpu'), or device='cpu'.
    - summary: the data does not fit in the GPU's memory, which OpenCL does not report
      fix:
        text: Lower max_bin, or use fewer rows or features.
  sources:
    - https://github.com/lightgbm-org/LightGBM/issues/4946
    - https://github.com/lightgbm-org/LightGBM/issues/2793
    - https://github.com/lightgbm-org/LightGBM/issues/6329
  examples:
    - 'lightgbm.basic.LightGBMError: Bug in GPU histogram! split 11937: 12, smaller_leaf: 10245'
    - |
      [LightGBM] [Info] This is the GPU trainer!!
      [LightGBM] [Fatal] Check failed: (best_split_info.left_count) > (0) at serial_tree_learner.cpp, line 682
    - 'LightGBMError: Check failed: (split_indices_block_size_data_partition) > (0) at src/treelearner/cuda/cuda_data_partition.cpp, line 280 .'
  near_misses:
    - '[LightGBM] [Fatal] Check failed: (best_split_info.left_count) > (0) at serial_tree_learner.cpp, line 682'

- id: catboost-gpu-state
  title: CatBoost's GPU learner cannot start
  match:
    - 'Error: device already requested \d'
    - 'Condition violated: `State == nullptr'
    - Environment for task type \[GPU\] not found
    - 'train_model\.cpp:\d+: GPU Device not found'
  causes:
    - summary: another fit in this process is running on the GPU, or was interrupted
      when: line ~ 'requested|nullptr'
      fix:
        text: Restart the Python process or notebook kernel, and run one fit at a time (n_jobs=1).
    - summary: this CatBoost was built without CUDA, or sees no GPU
      when: line ~ 'not found'
      fix:
        text: >-
          Install the current wheel with pip on Linux or Windows, check nvidia-smi and update the
          driver. Or use task_type='CPU'.
  sources:
    - https://github.com/catboost/catboost/issues/1898
    - https://github.com/catboost/catboost/issues/230
  examples:
    - 'CatBoostError: catboost/cuda/cuda_lib/devices_provider.h:185: Error: device already requested 0'
    - 'CatBoostError: catboost/cuda/cuda_lib/cuda_manager.cpp:201: Condition violated: `State == nullptr'''
    - 'CatBoostError: Environment for task type [GPU] not found'
    - '_catboost.CatboostError: catboost/libs/train_lib/train_model.cpp:738: GPU Device not found.'
  near_misses:
    - 'CatBoostError: All features are either constant or ignored.'

- id: xgboost-gpu-check-failed
  title: a check in XGBoost's GPU code failed
  rank: vague
  match:
    - 'XGBoostError.{0,300}?\.cuh?:\d+: (?:Check failed|Exception in gpu_hist)'
  where: line ~ 'gpu_|device'
  follows: [cuda-*, boosting-*, xgboost-*]
  causes:
    - summary: this release has a bug with these parameters or this data on the GPU
      fix:
        text: Upgrade XGBoost. If the run works with tree_method='hist' on the CPU, take the unusual parameters out one at a time.
    - summary: the data and the model are on different devices, or the GPUs are of different kinds
      fix:
        text: Show it one GPU with CUDA_VISIBLE_DEVICES, and set the device again after loading a model.
  sources:
    - https://github.com/dmlc/xgboost/issues/6989
    - https://github.com/dmlc/xgboost/issues/4245
  examples:
    - 'xgboost.core.XGBoostError: [14:37:47] src/tree/updater_gpu_hist.cu:533: Check failed: out_preds_d.DeviceIdx() == device_id (-1 vs. 0)'
  near_misses:
    - 'XGBoostError: [14:37:47] src/objective/regression_obj.cu:43: Check failed: info.labels_.Size() == preds.Size()'

- id: boosting-step-on-cpu
  title: a boosting library does a step of GPU training another way
  severity: note
  match:
    - 'is not implemented in cuda version\. Fall back to'
    - 'Using sparse features with CUDA is currently not supported'
    - 'GPU acceleration is disabled because no non-trivial dense'
    - 'is/are not implemented for GPU'
  causes:
    - summary: CatBoost computes this metric on the CPU, and so only every few iterations
      when: line ~ 'is/are'
      fix:
        text: >-
          This is harmless: training still runs on the GPU. Set metric_period to choose how often.
    - summary: this metric or objective has no CUDA version, so the CPU computes it
      when: line ~ 'Fall back'
      fix:
        text: >-
          This is harmless: the trees are still built on the GPU.
    - summary: sparse features are stored as dense ones
      when: line ~ 'sparse'
      fix:
        text: >-
          This is harmless, but takes more memory. is_enable_sparse=False silences it.
    - summary: every feature is constant or sparse, so training runs on the CPU
      when: line ~ 'non-trivial'
      fix:
        text: >-
          This is harmless for a tiny data set. Otherwise check the features, and lower
          min_data_in_bin or min_data_in_leaf.
  sources:
    - https://github.com/microsoft/LightGBM/blob/HEAD/src/metric/metric.cpp
    - https://github.com/microsoft/LightGBM/blob/HEAD/src/io/dataset.cpp
    - https://github.com/pycaret/pycaret/issues/3273
    - https://github.com/catboost/catboost/issues/2716
  examples:
    - '[LightGBM] [Warning] Metric auc is not implemented in cuda version. Fall back to evaluation on CPU.'
    - '[LightGBM] [Warning] Using sparse features with CUDA is currently not supported.'
    - '[LightGBM] [Warning] GPU acceleration is disabled because no non-trivial dense features can be found'
    - 'Default metric period is 5 because AUC is/are not implemented for GPU'
  near_misses:
    - '[LightGBM] [Info] This is the GPU trainer!!'

- id: darknet-cpu-build
  title: Darknet was built without the GPU
  severity: warning
  match:
    - 'GPU isn''t used\s*$'
  causes:
    - summary: the Makefile has GPU=0, or CMake found no CUDA
      fix:
        text: >-
          Ignore this if the CPU will do. Otherwise set GPU=1 and CUDNN=1 in the Makefile, put nvcc
          on PATH, and run make clean and make.
  sources:
    - https://github.com/AlexeyAB/darknet/blob/HEAD/src/darknet.c
  examples:
    - ' GPU isn''t used '
  near_misses:
    - 'the GPU isn''t used much'
