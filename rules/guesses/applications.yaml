# Guesses about applications, and about bindings for other languages.

- id: guess-optix
  title: OptiX seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])(?:lib)?(?:nv)?optix|(?-i:\bRTresult\b)
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the program does not find its PTX files
      when: if(has(near('File not found.*PTXFile')), 'yes', 'no')
      fix:
        text: >-
          Run it from the folder that holds its ptx folder, or mend the path that was compiled in.
    - summary: OptiX cannot compile or link the program's kernels
      when: if(line ~ '(?i)ModuleCreate|PipelineCreate|COMPILE ERROR' and not line ~ '7200|7001', 'yes', 'no')
      fix:
        text: >-
          Read its log for the first line that starts with Error. Compile the PTX with a toolkit no
          newer than the driver and the OptiX SDK that the project names, or try another driver.
    - summary: OptiX cannot read the PTX
      when: if(line ~ '\b7200\b|(?i)invalid (?:ptx )?input', 'yes', 'no')
      fix:
        text: >-
          Rebuild it with a toolkit that the driver supports, and end the embedded text with a NUL.
    - summary: OptiX finds an argument invalid
      when: if(line ~ '\b7001\b|INVALID_VALUE', 'yes', 'no')
      fix:
        text: >-
          Initialise every field of the options, and build with the OptiX SDK version that the code
          was written for.
    - summary: the denoiser's weights are missing, or the GPU has no memory left for it
      when: line ~ '(?i)denois'
      fix:
        text: >-
          Check that the driver installed /usr/share/nvidia/nvoptix.bin, and mount it into a
          container. Or choose OpenImageDenoise.
    - summary: OptiX cannot write its cache
      when: line ~ '(?i)cache|database'
      fix:
        text: Set OPTIX_CACHE_PATH to a folder that you can write to, or delete the old cache.
    - summary: the driver is too old for this OptiX version
      fix:
        text: Update the NVIDIA driver, or use a release built with an older OptiX.
    - summary: the driver's OptiX library is missing, as in containers and WSL
      fix:
        text: >-
          Install the full driver, with libnvoptix. Start a container with
          NVIDIA_DRIVER_CAPABILITIES=all.
    - summary: the scene does not fit the GPU's memory, or the GPU is too old
      fix:
        text: Simplify the scene, or render with CUDA or the CPU.
  sources:
    - https://github.com/NVIDIA/optix-dev/blob/HEAD/include/optix_types.h
    - https://github.com/NVlabs/instant-ngp/issues/35
    - https://github.com/fudan-zvg/gaussian-raytracing/issues/6
  examples:
    - 'Uncaught exception: Optix call ''optixInit()'' failed.'
    - log: 'RuntimeError: Optix call ''optixModuleCreateFromPTX( optix, data, size )'' failed. Log:'
      says: 'cannot compile'
  near_misses:
    - 'frob: the Embree pass failed'

- id: guess-renderer
  title: the renderer's GPU backend seems to fail
  rank: guess
  match:
    - '\bjit_(?:cuda|optix)_\w+|\bcuda_(?:ad_)?(?:rgb|spectral|mono)\w*'
    - '\b(?:Cycles|Octane(?:Render)?|Redshift|V-Ray|Arnold|[Ii]ray|IRAY|LuxCore\w*|Karma|KeyShot|OIDN)\b(?=.*\b(?:GPU|CUDA|VRAM)\b)|\b(?:GPU|CUDA) (?:denois|render)\w+|\bCUDA queue\b|\bOIDN device'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: this release of Mitsuba and Dr.Jit does not suit the driver or the GPU
      when: line ~ 'jit_|cuda_'
      fix:
        text: >-
          Upgrade mitsuba and drjit together. If it began with a new driver, go back to the last one
          that worked. An llvm variant runs on the CPU.
    - summary: the build lacks this variant
      when: line ~ 'variant'
      fix:
        text: Choose one from mitsuba.variants(), or enable it in mitsuba.conf and rebuild.
    - summary: the denoiser cannot run on this GPU
      when: line ~ '(?i)denois|OIDN'
      fix:
        text: Denoise on the CPU, or update the driver.
    - summary: the renderer finds no GPU that it supports
      fix:
        text: >-
          Check nvidia-smi, and that the job or notebook has a GPU. Update the driver and the
          renderer, and select the GPU in its settings.
    - summary: the scene does not fit the GPU's memory, or the driver reset the GPU
      fix:
        text: >-
          Use smaller textures and tiles, close other programs, and remove any overclock. Or render
          on the CPU.
  sources:
    - https://github.com/mitsuba-renderer/mitsuba3/issues/685
    - https://github.com/mitsuba-renderer/mitsuba3/issues/803
    - https://github.com/ynshung/blender-colab/issues/20
  examples:
    - 'Critical Dr.Jit compiler failure: jit_cuda_compile(): compilation failed.'
    - 'frob: error: Octane lost a GPU'
  near_misses:
    - 'Critical Dr.Jit compiler failure: jit_llvm_compile(): compilation failed.'
    - 'Error: Redshift COPY failed for table devices'
    - 'Error: Redshift device table load failed'
    - 'Error: Karma device farm timed out'

- id: guess-basecaller
  title: Dorado's GPU kernels seem to fail
  rank: guess
  match:
    - '\bKoi\b'
  needs: log.running and line ~ '\[error\].*Koi.*(?i:fail|kernel|cuda|support)'
  follows: guess-[!g]*
  causes:
    - summary: the chunk or batch size does not suit the model or the GPU
      fix:
        text: >-
          Leave the chunk size at its default, lower --batchsize, and update Dorado and the driver.
  sources:
    - https://github.com/nanoporetech/dorado/issues/1435
  examples:
    - '[error] Koi tiled path failed 1'
  near_misses:
    - '[error] Koinos path failed 1'
    - '[error] Koi feeder offline'

- id: guess-rust-binding
  title: a CUDA call of a Rust program seems to fail
  rank: guess
  match:
    - 'value: (?:\w+\()*(?:InvalidContext|NoDevice|InvalidPtx|NoBinaryForGpu|IllegalAddress|LaunchFailed|InvalidDevice|OutOfMemory|UnknownError)\b'
    - 'value: (?:\w+\()*AllocError'
    - 'value: (?:LoadLibraryExW|DlOpen) '
  needs: has(near('(?i)panicked at .*(?:cuda|icicle|cust\b|gpu)')) or line ~ 'Ptx|Gpu'
  follows: guess-[!g]*
  causes:
    - summary: the crate does not find the CUDA libraries that it loads
      when: if(line ~ 'LoadLibraryExW|DlOpen', 'yes', 'no')
      fix:
        text: >-
          Update the crate, enable its feature for your CUDA version, and put the toolkit's
          libraries on PATH or LD_LIBRARY_PATH.
    - summary: no CUDA context is current in this thread
      when: line ~ 'Context'
      fix:
        text: >-
          Create the context before any other call, keep it alive, and make it current in each
          thread.
    - summary: the driver is missing or old, or the kernels were built for another GPU
      fix:
        text: >-
          Check nvidia-smi. Run cargo clean, and rebuild with a toolkit no newer than the CUDA
          version that it shows.
    - summary: the GPU is out of memory, or a kernel faulted
      fix:
        text: Use a smaller input, and run under compute-sanitizer.
  sources:
    - https://github.com/zkonduit/ezkl/issues/882
    - https://github.com/succinctlabs/sp1/issues/2950
    - https://github.com/EricLBuehler/mistral.rs/issues/323
  examples:
    - |
      thread 'main' panicked at src/icicle.rs:76:50:
      called `Result::unwrap()` on an `Err` value: InvalidContext
    - |
      thread 'main' panicked at frob-gpu/src/lib.rs:3:1:
      called `Result::unwrap()` on an `Err` value: AllocError
    - |
      thread 'main' panicked at cudarc-0.11.1/src/driver/sys/mod.rs:38:71:
      called `Result::unwrap()` on an `Err` value: LoadLibraryExW { source: Os { code: 126 } }
  near_misses:
    - |
      thread 'main' panicked at src/audio.rs:76:50:
      called `Result::unwrap()` on an `Err` value: NoDevice

- id: guess-status-name
  title: a binding seems to report CUDA error {number}, {cuda_error(number).message}
  rank: guess
  match:
    - '\b(?:Error)?(?<name>(?:Invalid|Illegal|Launch|Misaligned|Unsupported|Insufficient|NoDevice|NoKernel|OutOfMemory|NoBinary|NotInitialized|Deinitialized|OperatingSystem|MapFailed|PeerAccess)[A-Za-z]*)\b'
  needs: >-
    log.running and has(number) and (line ~ '(?i)cuda|\bgpu\b' or has(near('CudaException'))) and not line ~ 'GL::|wgpu'
  let:
    number: >-
      first(cuda_error(join('cudaError', name)).number, if(name == 'InvalidHandle', 400),
      if(name == 'InvalidContext', 201), if(name ~ '^Not', 3), if(name ~ '^De', 4),
      if(name == 'OutOfMemory', 2), if(name == 'NoBinaryForGPU', 209), if(name == 'LaunchFailed', 719))
  causes:
    - summary: '{cuda_error(number).meaning}'
      fix:
        text: '{cuda_error(number).advice}'
  sources:
    - https://github.com/gorgonia/gorgonia/issues/376
    - https://github.com/kunzmi/ImageStackAlignator/issues/20
  examples:
    - 'panic: Failed to load module "sigmoid64" data for Device GPU(0) context 475055283029: InvalidPtx'
    - 'ManagedCuda.CudaException: ''ErrorInvalidHandle: This indicates that a resource handle was not valid.'''
  near_misses:
    - 'panic: cannot open the socket: InvalidValue'

- id: guess-physics
  title: the physics engine seems to fail on the GPU
  rank: guess
  match:
    - '\bPxg[A-Z]\w+|\bPx(?:Gpu|Cuda)\w+|\bPhysX\w*\b(?=.*(?:GPU|Gpu|CUDA|[Cc]uda))|\bNvFlex\w*|\bgpu_(?:max|found_lost|total_aggregate|collision|heap|temp_buffer)\w+|\b(?:Contact|Patch|[Cc]ollision\w*) (?:buffer|stack\w*) overflow|\bGymPhysX\w*|\bgym_cuda\b'
  needs: >-
    log.running and (not line ~ '(?:buffer|stack\w*) overflow' or
    has(near('(?i)physx|\bgpu|isaac|\bPxg|increase')))
  causes:
    - summary: one of the simulation's fixed GPU buffers is too small
      when: line ~ '(?i)overflow|increase|capacity'
      fix:
        text: >-
          Raise the capacity that the message names, such as that for contacts or pairs, or simulate
          fewer environments.
    - summary: the scene does not fit the GPU's memory, or the simulation blew up
      fix:
        text: >-
          Simulate fewer environments, and look for NaN or overlapping bodies. The CPU pipeline
          gives clearer errors.
    - summary: this PhysX has no code for the GPU, or cannot load the driver
      fix:
        text: >-
          Check nvidia-smi, and that libcuda.so is on the library path. A new GPU needs a recent
          release.
  sources:
    - https://github.com/isaac-sim/IsaacLab/blob/HEAD/docs/source/refs/troubleshooting.rst
  examples:
    - 'frob: PxgFrobCore failed'
  near_misses:
    - 'frob: PhysX failed to cook a mesh'
    - 'ERROR: Contact buffer overflow in address book sync'

- id: guess-reconstruction
  title: the reconstruction's GPU step seems to fail
  rank: guess
  match:
    - '(?i)\b(?:SiftGPU|PopSift|CudaSift|CuTexImage|ProgramCU|PyramidCU|SiftMatchCU|patch_match_cuda|gpu_mat\.h|cudacc\.cc|DeviceCache|CudaDeviceMemoryPitched)|\bdepthMap/cuda'
  needs: >-
    log.running and (not line ~ 'DeviceCache' or
    log.gpu_context or has(near('(?i)alicevision|meshroom|depthmap')))
  follows: guess-[!g]*
  causes:
    - summary: the images or matches do not fit the GPU's memory
      fix:
        text: Lower the image size (max_image_size or the downscale factor) and max_num_matches.
    - summary: the build has no code for this GPU, or has no display for OpenGL
      fix:
        text: Use a CUDA build for your GPU's compute capability, or turn use_gpu off for this step.
    - summary: the display's watchdog ended a long kernel
      fix:
        text: Use smaller images, or a GPU that drives no display.
  sources:
    - https://github.com/colmap/colmap/blob/HEAD/doc/faq.rst
  examples:
    - 'frob: SiftGPU failed to frob'
  near_misses:
    - 'frob: SIFT failed to frob'
    - 'ERROR: DeviceCache failed to refresh bluetooth devices'

- id: guess-neural-rendering
  title: a kernel for NeRFs or Gaussian splats seems to fail
  rank: guess
  match:
    - '\b(?:FullyFused|Cutlass)MLP\b|\btiny-cuda-nn\b|\btcnn(?:::|\.)\w|\b_?[Rr]asterize_?[Gg]aussians\w*|\b_RasterizeToPixels\w*'
  needs: log.running and not line ~ 'ImportError|DLL load'
  follows: guess-[!g]*
  causes:
    - summary: no Gaussians are left, or none is in view
      when: line ~ '\[0, '
      fix:
        text: Check the camera poses and the initial point cloud, and prune less.
    - summary: the fused network is too wide for this GPU
      when: line ~ 'MLP'
      fix:
        text: Lower n_neurons, or use CutlassMLP in place of FullyFusedMLP.
    - summary: the extension was built for another GPU
      fix:
        text: >-
          Delete its build folder, and rebuild with your compute capability in
          TCNN_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST.
    - summary: the scene does not fit the GPU's memory
      fix:
        text: Use fewer or smaller images, or a smaller batch.
  sources:
    - https://github.com/NVlabs/tiny-cuda-nn/blob/HEAD/src/fully_fused_mlp.cu
  examples:
    - 'frob: FullyFusedMLP failed to frob'
  near_misses:
    - 'frob: the MLP failed to frob'

- id: guess-miner
  title: the miner seems unable to work on this GPU
  rank: guess
  match:
    - '\bDAG\b|\b(?:ethash|etchash|kawpow|cryptonight|equihash|autolykos)\w*|\[CUDA\] Error gpu \d'
  needs: >-
    log.running and line ~ '(?i)(?<!\w)(?:gpu|cuda|opencl|vram)' and not line ~
    '(?i)airflow|\bray\b|\btask|pool|stratum'
  follows: guess-[!g]*
  causes:
    - summary: Windows ended a long kernel
      when: if(line ~ '\[CUDA\] Error gpu', 'yes', 'no')
      fix:
        text: >-
          In xmr-stak's nvidia.txt, raise bfactor and lower the threads and blocks.
    - summary: the DAG or the work does not fit the GPU's memory
      fix:
        text: >-
          Lower the intensity, or choose a coin with a smaller DAG. On Windows, enlarge the page
          file.
    - summary: the GPU is unstable
      fix:
        text: >-
          Remove the overclock, above all of the memory, and check the riser and the power supply.
    - summary: this miner does not fit the GPU or driver
      fix:
        text: Update both, or take its build for your CUDA version.
  sources:
    - https://github.com/ethereum-mining/ethminer/blob/HEAD/libethash-cuda/CUDAMiner.cpp
  examples:
    - 'GPU2: the DAG is invalid'
  near_misses:
    - 'airflow: the DAG failed'
    - 'ERROR: DAG train_gpu_model import failed'

- id: guess-speech
  title: the speech or translation toolkit seems to fail on the GPU
  rank: guess
  match:
    - '\bcu-(?:device|allocator|matrix|vector|array|kernels)\w*\.(?:cc|h|cu)\b|\b(?:SelectGpuId\w*|CuDevice|CuMemoryAllocator)\b|\b(?:compute|get)_(?:ctc|rnnt)_loss\b|\bwarp-?(?:ctc|rnnt)\b(?!-)|\bk2/csrc/\w+\.cu|\btensors/gpu/\w+'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the batch does not fit the GPU's memory, or several jobs share the GPU
      fix:
        text: >-
          Use a smaller batch. With Kaldi, run no more jobs than GPUs, or use exclusive mode and
          --use-gpu=wait.
    - summary: it was built for another GPU architecture or CUDA version
      fix:
        text: >-
          Rebuild it from clean for your GPU's compute capability, with the CUDA of the framework.
    - summary: a label or a length is out of range
      fix:
        text: >-
          Check the labels against the vocabulary, and that no input is empty or shorter than its
          target.
  sources:
    - https://github.com/kaldi-asr/kaldi/issues/2076
  examples:
    - 'ERROR (frob:Frob():cu-matrix.cc:12) frob failed'
  near_misses:
    - 'ERROR (frob:Frob():kaldi-matrix.cc:12) frob failed'
    - 'Error: failed to start warp-ctc-docs server'

- id: guess-mobile-delegate
  title: TensorFlow Lite's GPU delegate seems to fail
  rank: guess
  match:
    - '(?i)\b(?:TfLite)?Gpu ?Delegate\w*|\bkGpuService\b|\bdelegates/gpu/'
  needs: log.running
  causes:
    - summary: the app lacks the delegate's library, or the device's Play services do
      when: if(line ~ 'NoClassDefFound|ClassNotFound|delegate module', 'yes', 'no')
      fix:
        text: >-
          Add both tensorflow-lite-gpu and tensorflow-lite-gpu-api, in the version of the runtime.
          With Play services, ask TfLiteGpu.isGpuDelegateAvailable() first.
    - summary: the delegate is used from another thread
      when: line ~ '(?i)thread'
      fix:
        text: Create it and run the model on the same thread.
    - summary: the app may not load OpenCL, or has no OpenGL context
      when: line ~ '(?i)opencl|\begl|GpuService'
      fix:
        text: >-
          On Android, declare libOpenCL.so with uses-native-library in the manifest. On a server,
          install EGL, and give a container graphics in NVIDIA_DRIVER_CAPABILITIES.
    - summary: the model has an operator, a dynamic shape or a size that the delegate lacks
      fix:
        text: >-
          Export it with fixed shapes and a batch of one, and check the sizes of the inputs. Or run
          it on the CPU.
  sources:
    - https://github.com/tensorflow/tensorflow/issues/45142
  examples:
    - 'frob: the GPU delegate failed'
    - log: 'java.lang.NoClassDefFoundError: Failed resolution of: Lorg/tensorflow/lite/gpu/GpuDelegateFactory$Options;'
      says: 'lacks the delegate'
  near_misses:
    - 'frob: the NNAPI delegate failed'

- id: guess-gpu-binding
  title: a Java or .NET binding seems unable to use CUDA
  rank: guess
  match:
    - '\b(?:ND4J|Nd4jBackend|JCublasBackend|jnind4jcuda|jnicu[a-z]+|JCu(?:da|blas|fft|dnn|rand|sparse)\w*|ILGPU|ManagedCuda|Alea\.[A-Z]\w+|Cudafy|TornadoVM)\b|\bjcuda\.\w|\bjcu(?:blas|fft|dnn|rand|sparse)\w*-|\bexec\w+ failed; Error code: \[\d+\]|\bbytedeco\.cuda\b'
  needs: >-
    log.running and (not line ~ 'ND4J|Nd4j' or line ~ '(?i)dependenc|backend|cuda' and
    log.gpu_context)
  follows: guess-[!g]*
  causes:
    - summary: a kernel read or wrote out of bounds
      when: >-
        if(line ~ 'Error code: \[(?:77|700)\]', 'yes', 'no')
      fix:
        text: >-
          Check indices and shapes, and that no array is used after its workspace has closed.
          Upgrade the binding.
    - summary: its native part is for another CUDA version, or does not find CUDA's libraries
      fix:
        text: >-
          Take the package for your CUDA version and platform, with all its parts in one release.
          Put that toolkit on PATH or LD_LIBRARY_PATH, and run a 64-bit process.
    - summary: the driver is missing or old, or this release does not know the GPU
      fix:
        text: Check nvidia-smi, and update the driver and the binding.
    - summary: a kernel faulted, or the GPU's memory is full
      fix:
        text: >-
          Check indices and sizes, and dispose of GPU buffers yourself: the garbage collector does
          not see their size.
  sources:
    - https://github.com/deepjavalibrary/djl/blob/HEAD/docs/development/troubleshooting.md
    - https://github.com/m4rs-mt/ILGPU/blob/HEAD/Src/ILGPU/Runtime/Cuda/CudaException.cs
    - https://github.com/deeplearning4j/deeplearning4j/issues/8253
  examples:
    - 'frob: ILGPU failed to frob'
    - 'java.lang.RuntimeException: execIndexReduce failed; Error code: [77]'
    - 'java.lang.ExceptionInInitializerError: unable to load from [jcublas2-linux-x86_64.so]'
  near_misses:
    - 'frob: ND4J failed: shapes differ'
    - 'ERROR: Alea.js seed is invalid'

- id: guess-dlss
  title: DLSS seems not to start
  rank: guess
  match:
    - '\bNVSDK_NGX_\w+|\b_?nvngx\w*|\bDLSS\b|\bNGX\b(?= (?:core|feature|runtime|[Ii]nit))|\b0x[Bb][Aa][Dd]0000[\dA-Fa-f]\b'
  needs: >-
    log.running and (line ~ '(?i)ngx' or line ~ 'DLSS' and (log.gpu_context or line ~
    '(?i)init|creat|load|support|avail|feature|evaluat|upscal|frame|\.dll|0xbad'))
  follows: guess-[!g]*
  causes:
    - summary: the program does not run on an RTX GPU, or the driver is too old
      fix:
        text: >-
          Update the NVIDIA driver, and choose the RTX GPU for the program. Other makers' GPUs
          cannot run DLSS.
    - summary: the feature's library is missing, or an overlay or mod replaced it
      fix:
        text: >-
          Check that nvngx_dlss.dll lies beside the program, and try without mods. Under Wine or
          Proton, it needs DXVK-NVAPI.
  sources:
    - https://github.com/faisalkindi/DLSS5oneclick/issues/62
    - https://github.com/Dagherbou/OptiScaler_DLSSNR/issues/54
  examples:
    - 'frob: NVSDK_NGX_VULKAN_Init failed'
  near_misses:
    - 'frob: ngx_http_frob failed'
    - 'ERROR: DLSS repository deposit failed'
