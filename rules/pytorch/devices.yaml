# Tensors, models and checkpoints on the wrong device.

- id: torch-device-mismatch
  title: one operation got tensors on different devices
  match:
    - Expected all tensors to be on the same device
    - Expected object of (?:device type|backend) (?:cuda|CUDA|cpu|CPU) but got (?:device type|backend) (?:cuda|CUDA|cpu|CPU)
    - (?i)expected (?:object of type|type) (?:Variable\[)?torch\.(?:cuda\.(?<kind>\w+)\]? but (?:found type|got) (?:Variable\[)?torch\.\k<kind>|(?<plain>\w+)\]? but (?:found type|got) (?:Variable\[)?torch\.cuda\.\k<plain>)
    - 'expected (?:device|backend) (?<wanted>cuda:\d+|cpu|CUDA|CPU)(?: and dtype \w+)? but got (?:device|backend) (?!\k<wanted>)(?:cuda|cpu|CUDA|CPU)'
    - Input type \((?:torch\.cuda\.\w+\) and (?:weight|bias) type \(torch\.\w+|(?:torch\.|CPU)\w+\) and (?:weight|bias) type \((?:torch\.cuda\.|CUDA)\w+|CUDA\w+\) and weight type \((?:torch\.|CPU)\w+)\) should be the same
    - indices should be either on cpu or on the same device as the indexed tensor
    - Input, output and indices must be on the current device
    - (?:Input and (?:hidden|parameter) tensors are not at the same device|(?:are located|tensors are) on different GPUs)
    - is on CPU, but expected (?:it|them) to be on GPU
    - Tensor on device (?:cuda:\d+|cpu|meta) is not on the expected device (?:cuda|cpu|meta)
    - Attempted to set the storage of a tensor on device "(?:cuda|cpu)
    - All input tensors (?:must|need to) be on the same (?:device|GPU)
    - 'RuntimeError: [\w.() ]{1,40} must be (?:a CUDA tensor|on CUDA)'
    - Pointer argument (?:\(at \d+\) )?cannot be accessed from Triton
    - (?:to|must|should) be on the same device(?:, but|\. Got| but|, got).{0,160}?cuda
    - to have the same device as tensor for
    - Tensors of the same index must be on the same device
    - Expected \w+(?:\.is_cuda\(\)|\.device\(\)\.is_cuda\(\)) to be true
    - found two different devices (?:cuda|cpu, cuda)
    - Cannot assign node feature .{1,60}? on device cuda:\d+ to a graph on device cpu
    - (?:to|must|should) be on (?:the )?same device(?! as the indexed).{0,160}?(?:is on|on|got|found) (?:cuda|cpu)
    - to have (?:CPU|CUDA) (?:Backend|DeviceType), but got tensor with
    - Expected a Tensor of type torch\.(?:cuda\.\w+ but found a type torch\.\w+Tensor|\w+Tensor but found a type torch\.cuda)
    - invalid combination of arguments - got \((?=[^)]*torch\.cuda\.)(?=[^)]*torch\.[A-Z])
    - \.is_cuda\(\) ?(?:INTERNAL )?ASSERT FAILED
    - (?:Gather|Broadcast) function not implemented for CPU tensors
    - expected input tensor to be on GPU
    - Input tensors need to be on the same GPU
    - Found param \S+ with type torch\.\w+Tensor, expected torch\.cuda
    - legacy constructor (?:expects|for) device type
    - 'TypeError: expected (?:CPU \(got CUDA|TensorOptions\(.{0,200}?device=cuda|torch\.\w+Tensor \(got torch\.cuda)'
    - Expect graphs to batch have the same context
    - and device context (?:cuda|cpu)\S* But got
    - at::cuda::check_device\(.{0,80}?failed
    - 'pointer resides on host memory and is not registered with any CUDA'
    - 'Error: [\w.,() ]{1,60} must be on (?:the same (?:CUDA device|GPU)|gpu\b|GPU\b|CUDA, got)'
    - 'Specified device cuda:\d+ does not match device of data'
  causes:
    - summary: the model makes a trial pass on the CPU while it is built, and one of its layers runs only on the GPU
      when: has(near('m\.stride = torch\.tensor'))
      fix:
        text: >-
          Move the model and the dummy input to the GPU for that pass, or set the strides by hand.
    - summary: the kernel[[ of {log.calling_package}]] runs only on a GPU, and was given a CPU tensor
      when: if(line ~ 'is_cuda\(\) to be true|must be (?:a CUDA tensor|on CUDA)', 'yes', 'no')
      fix:
        text: >-
          Move the model and its input to the GPU, with nothing offloaded. To run or export it on
          the CPU, use a pure PyTorch version of the operator.
    - summary: some weights were never loaded, or were offloaded, and are still on the meta device
      when: line ~ '\bmeta\b'
      fix:
        text: >-
          Make sure that the model fits on the GPU and that the checkpoint has every weight, or
          load it with no device_map (and low_cpu_mem_usage=False in Diffusers or older
          Transformers).
    - summary: the tensors are on two different GPUs
      when: line ~ 'cuda:\d.*cuda:\d|different GPUs|device \d does not equal'
      fix:
        text: >-
          Move one with .to(other.device) instead of naming a fixed GPU. With DataParallel,
          register tensors as parameters or buffers; if device_map='auto' split the model, keep it
          on one GPU with CUDA_VISIBLE_DEVICES=0.
    - summary: the model was left on the CPU while its input is on the GPU
      when: line ~ 'Input type \((?:torch\.cuda|CUDA)'
      fix:
        text: >-
          Call model.to(device). Layers kept in a plain list or made in forward() are not moved:
          use nn.ModuleList, and create them in __init__.
    - summary: >-
        an input, label, index or newly made tensor is on the CPU while the rest is on the GPU
      fix:
        text: >-
          Move the model and every tensor to the same device: x = x.to(device), keeping the result.
          Create tensors with device=x.device, and use register_buffer for a module's constants.
    - summary: the code indexes a CPU tensor with GPU indices, which old PyTorch releases allowed
      when: line ~ 'indices should be either'
      fix:
        text: >-
          Move the indexed tensor to the GPU where it is made, or index it with indices.cpu(). Or
          use the torch version that the project names.
    - summary: the optimizer's state was made or loaded before the model was moved
      when: has(near('torch[\\/]optim[\\/]|Tensors of the same index'))
      fix:
        text: Call model.to(device) before creating the optimizer and loading its state.
    - summary: torch.Tensor() and torch.FloatTensor() make only CPU tensors
      when: 'line ~ ''legacy constructor|TypeError: expected (?:CPU|TensorOptions|torch)'''
      fix:
        text: >-
          Use torch.tensor(data, device=device), or tensor.to(device, dtype) for an existing one.
    - summary: >-
        if the traceback ends in a library, it has offloaded part of the model or does not fit the
        versions around it
      fix:
        text: >-
          Turn off CPU offload, device_map='auto' or the low-VRAM option, so that the model is on
          one GPU. Upgrade the library or plug-in, or install the transformers version that the
          project names.
  sources:
    - torch 2.16.0 torch/lib/libtorch_cpu.so
    - https://github.com/rotem-shalev/Ham2Pose/pull/6
    - https://stackoverflow.com/questions/63211463
    - https://stackoverflow.com/questions/67257940
    - https://stackoverflow.com/questions/53628940
    - https://stackoverflow.com/questions/67496616
    - https://github.com/sgl-project/sglang/issues/5182
    - https://github.com/dmlc/dgl/blob/HEAD/python/dgl/heterograph.py
    - torch 2.1.2 torch/nn/parallel/_functions.py
    - https://github.com/INK-USC/RE-Net/issues/54
    - https://github.com/NVIDIA/MinkowskiEngine/issues/468
    - https://github.com/deepspeedai/DeepSpeed/issues/3795
    - https://github.com/HZAI-ZJNU/Mamba-YOLO/issues/26
    - https://github.com/MzeroMiko/VMamba/issues/107
  examples:
    - log: >-
        RuntimeError: Expected all tensors to be on the same device, but found at least two
        devices, cuda:0 and cuda:1!
      says: two different GPUs
    - log: >-
        RuntimeError: Expected object of device type cuda but got device type cpu for argument #1
        'self'
      says: on the CPU
    - >-
      RuntimeError: Expected object of type torch.FloatTensor but found type torch.cuda.FloatTensor
    - 'RuntimeError: expected device cuda:0 but got device cpu'
    - log: >-
        RuntimeError: Input type (torch.cuda.FloatTensor) and weight type (torch.FloatTensor)
        should be the same
      says: model was left
    - >-
      RuntimeError: indices should be either on cpu or on the same device as the indexed tensor
      (cpu)
    - 'RuntimeError: Input, output and indices must be on the current device'
    - 'RuntimeError: Input and hidden tensors are not at the same device'
    - 'RuntimeError: Tensor for argument #2 ''mat1'' is on CPU, but expected it to be on GPU'
    - 'RuntimeError: Tensor on device cpu is not on the expected device cuda:0!'
    - >-
      RuntimeError: Attempted to set the storage of a tensor on device "cuda:0" to a storage on
      different device "cpu".
    - 'RuntimeError: All input tensors must be on the same device. Received cpu and cuda:0'
    - 'RuntimeError: points must be a CUDA tensor'
    - 'ValueError: Pointer argument (at 0) cannot be accessed from Triton (cpu tensor?)'
    - 'RuntimeError: expected self and mask to be on the same device, but got mask on cuda:0 and self on cuda:1'
    - 'RuntimeError: Expected tensor for argument #1 ''input'' to have the same device as tensor for argument #2 ''weight''; but device 1 does not equal 0'
    - 'RuntimeError: Tensors of the same index must be on the same device and the same dtype except `step` tensors'
    - 'RuntimeError: Expected x.is_cuda() to be true, but got false.'
    - 'RuntimeError: Unhandled FakeTensor Device Propagation for aten.mm.default, found two different devices cuda:0, cpu'
    - 'DGLError: Cannot assign node feature "h" on device cuda:0 to a graph on device cpu.'
    - 'RuntimeError: grid_sampler(): expected input and grid to be on same device, but input is on cuda:0 and grid is on cpu'
    - 'RuntimeError: Expected tensor to have CPU Backend, but got tensor with CUDA Backend'
    - 'RuntimeError: Expected a Tensor of type torch.FloatTensor but found a type torch.cuda.FloatTensor for sequence element 1'
    - 'TypeError: torch.index_select received an invalid combination of arguments - got (torch.cuda.FloatTensor, int, torch.LongTensor)'
    - 'RuntimeError: iter.device(arg).is_cuda() INTERNAL ASSERT FAILED at "Loops.cuh":94'
    - 'AssertionError: Gather function not implemented for CPU tensors'
    - 'ValueError: SyncBatchNorm expected input tensor to be on GPU'
    - 'TypeError: Input tensors need to be on the same GPU, but found the following tensor and device combinations:'
    - 'RuntimeError: Found param conv1.weight with type torch.FloatTensor, expected torch.cuda.FloatTensor.'
    - log: 'RuntimeError: legacy constructor expects device type: cpu but device type: cuda was passed'
      says: torch.Tensor
    - 'TypeError: expected CPU (got CUDA)'
    - 'DGLError: Check failed: component->Context() == ctx (cpu:0 vs. cuda:0) : Expect graphs to batch have the same contextcuda:0), but got cpu:0'
    - 'DGLError: Expect argument "u" to have data type torch.int64 and device context cuda:0. But got torch.int64 and cpu.'
    - 'RuntimeError: src/convolution_gpu.cu:66, assertion (at::cuda::check_device({in_feat, kernel})) failed. in_feat and kernel must be on the same device'
    - 'RuntimeError: Some of weight/gradient/input tensors are located on different GPUs.'
    - 'RuntimeError: The specified pointer resides on host memory and is not registered with any CUDA device.'
    - 'ValueError: residual must be on the same CUDA device'
    - 'RuntimeError: Specified device cuda:0 does not match device of data cuda:1'
    - 'ValueError: Pointer argument cannot be accessed from Triton (cpu tensor?)'
  near_misses:
    - 'RuntimeError: Expected object of type torch.LongTensor but found type torch.FloatTensor'
    - 'TypeError: max received an invalid combination of arguments - got (torch.FloatTensor, str)'

- id: torch-needs-cpu-tensor
  title: a GPU tensor was passed where a CPU tensor is needed
  match:
    - can(?:'|’)t convert (?:cuda:\d+ device type|CUDA) tensor to numpy
    - '''lengths'' argument should be a 1D CPU int64 tensor, but got \dD cuda'
    - cannot pin '(?:torch\.cuda\.|CUDA)\w+' only (?:dense )?CPU
    - Could not run 'quantized::\w+(?:\.\w+)?' with arguments from the '(?:Quantized)?CUDA' backend
  causes:
    - summary: DeepSpeed pins a buffer that was made on the GPU
      when: if(line ~ 'cannot pin' and has(near('deepspeed/')), 'yes', 'no')
      fix:
        text: >-
          Upgrade DeepSpeed, do not make CUDA the default device or tensor type, or set pin_memory
          to false in the offload settings.
    - summary: the DataLoader pins memory, but the dataset already returns GPU tensors
      when: line ~ 'cannot pin'
      fix:
        text: >-
          Return CPU tensors from the dataset and move each batch afterwards, or set
          pin_memory=False.
    - summary: pack_padded_sequence wants its lengths on the CPU
      when: line ~ 'lengths'
      fix:
        text: Pass lengths.cpu().
    - summary: NumPy, and so matplotlib and scikit-learn, cannot read GPU memory
      when: line ~ 'numpy'
      fix:
        text: >-
          Copy the tensor to the host first: tensor.detach().cpu().numpy(), or .item() for one
          number. Do so for each tensor in a list.
    - summary: PyTorch's int8 quantized operators run only on the CPU
      when: line ~ 'quantized::'
      fix:
        text: >-
          Keep the quantized model and its input on the CPU. For the GPU, quantize with torchao,
          bitsandbytes or TensorRT.
  sources:
    - https://stackoverflow.com/questions/57727372
    - torch 2.16.0 torch/lib/libtorch_cpu.so
    - torch 2.16.0 torch/storage.py
    - https://github.com/deepspeedai/DeepSpeed/issues/5472
  examples:
    - log: 'TypeError: can''t convert cuda:0 device type tensor to numpy.'
      says: NumPy
    - >-
      RuntimeError: 'lengths' argument should be a 1D CPU int64 tensor, but got 1D cuda:0 Long
      tensor
    - 'RuntimeError: cannot pin ''torch.cuda.FloatTensor'' only dense CPU tensors can be pinned'
    - 'NotImplementedError: Could not run ''quantized::linear_dynamic'' with arguments from the ''CUDA'' backend.'
    - 'RuntimeError: cannot pin ''CUDABFloat16Type'' only dense CPU tensors can be pinned'
  near_misses:
    - 'RuntimeError: Can''t call numpy() on Tensor that requires grad.'

- id: torch-generator-device
  title: the random generator is on another device than the tensor
  match:
    - Expected a '(?:cuda|cpu)' device type for generator but found '(?:cuda|cpu)'
    - Cannot generate a cpu tensor from a generator of type cuda
  causes:
    - summary: >-
        the default tensor type or device is CUDA, or the generator was made for the other device
      fix:
        text: >-
          Pass generator=torch.Generator(device=...) for the expected device to the DataLoader or
          call, or drop torch.set_default_tensor_type and move tensors with .to(device).
  sources:
    - torch 2.16.0 torch/lib/libtorch_cpu.so
  examples:
    - 'RuntimeError: Expected a ''cuda'' device type for generator but found ''cpu'''
    - 'ValueError: Cannot generate a cpu tensor from a generator of type cuda.'
  near_misses:
    - 'RuntimeError: Expected a ''mps'' device type for generator but found ''cpu'''

- id: torch-data-parallel-device
  title: DataParallel's model is not on its first GPU
  match:
    - module must have its parameters and buffers on device cuda:\d+ \(device_ids\[0\]\)
    - DistributedDataParallel device_ids and output_device arguments only work
    - all tensors must be on devices\[0\]
  causes:
    - summary: device_map='auto' spread the model over several GPUs in each process
      when: line ~ 'index=\d\),|index=\d.*index=\d'
      fix:
        text: >-
          Give each process its own GPU with device_map={{'': local_rank}, or run one process
          without a launcher.
    - summary: the model was not moved to device_ids[0] before it was wrapped
      fix:
        text: >-
          Call model.to(f'cuda:{{device_ids[0]}') first. To use other GPUs, select them with
          CUDA_VISIBLE_DEVICES and keep numbering from 0.
  sources:
    - torch 2.16.0 torch/nn/parallel/data_parallel.py
    - https://github.com/chenyiwan/chatglm-6b-fine-tuning/issues/11
  examples:
    - >-
      RuntimeError: module must have its parameters and buffers on device cuda:0 (device_ids[0])
      but found one of them on device: cpu
    - >-
      ValueError: DistributedDataParallel device_ids and output_device arguments only work with
      single-device/multiple-device GPU modules or CPU modules
    - 'RuntimeError: all tensors must be on devices[0]'
    - 'ValueError: DistributedDataParallel device_ids and output_device arguments only work with single-device/multiple-device GPU modules or CPU modules, but got device_ids [1], output_device 1, and module parameters {device(type=''cuda'', index=0), device(type=''cuda'', index=1)}.'
  near_misses:
    - model = DataParallel(model, device_ids=[0, 1])

- id: torch-device-string
  title: the library does not understand the device's name
  match:
    - 'Invalid device string: ''(?:cuda|gpu|\d)'
    - 'device type at start of device string: (?:gpu|GPU|CUDA|\d)'
    - 'RuntimeError: Device index must not be negative'
    - 'ValueError: unsupported device (?:cuda:\d|gpu)'
    - 'device type at start of device string: (?:auto|None)\b'
    - 'don''t know how to restore data location of .{1,60}?tagged with (?:gpu|\d|auto)'
    - 'SafetensorError: device (?:cuda|gpu)\S* is invalid'
    - 'Expected a (?:torch\.device|cuda device) with a specified index or an integer'
  causes:
    - summary: torch.cuda.set_device needs a GPU's number, and got None or plain 'cuda'
      when: line ~ 'specified index'
      fix:
        text: Pass 0 or 'cuda:0'. If it comes from local_rank, start the script with torchrun.
    - summary: CTranslate2, under faster-whisper and WhisperX, takes the GPU's number apart
      when: line ~ 'unsupported device'
      fix:
        text: >-
          Pass device='cuda' and device_index=0.
    - summary: a GPU is named 'cuda' or 'cuda:N', with one number and no spaces
      fix:
        text: >-
          Write 'cuda:0' rather than 'gpu', '0', -1 or 'cuda:0,1'. Choose several GPUs with
          CUDA_VISIBLE_DEVICES, and 'cpu' for none.
  sources:
    - https://github.com/EleutherAI/lm-evaluation-harness/issues/400
    - https://github.com/HRNet/HigherHRNet-Human-Pose-Estimation/issues/46
    - torch 2.16.0 torch/lib/libtorch_python.so
    - https://github.com/absadiki/subsai/issues/72
    - https://github.com/LARS-research/RED-GNN/issues/13
  examples:
    - 'RuntimeError: Invalid device string: ''cuda:0,1'''
    - 'RuntimeError: Expected one of cpu, cuda, xpu device type at start of device string: gpu'
    - 'RuntimeError: Device index must not be negative'
    - 'ValueError: unsupported device cuda:0'
    - 'RuntimeError: Expected one of cpu, cuda, xpu device type at start of device string: auto'
    - 'RuntimeError: don''t know how to restore data location of torch.storage.UntypedStorage (tagged with gpu)'
    - 'safetensors_rust.SafetensorError: device cuda is invalid'
    - 'ValueError: Expected a torch.device with a specified index or an integer, but got:None'
  near_misses:
    - 'RuntimeError: Invalid device string: ''npu:a'''

- id: accelerate-no-peer-access
  title: Accelerate refuses peer-to-peer transfers on RTX 40 GPUs
  match:
    - series doesn't support faster communication broadband via P2P or IB
  causes:
    - summary: these GPUs have no peer-to-peer access, and NCCL can hang when it tries
      fix:
        text: >-
          Set NCCL_P2P_DISABLE=1 and NCCL_IB_DISABLE=1, or start the script with accelerate launch.
        env:
          NCCL_P2P_DISABLE: '1'
          NCCL_IB_DISABLE: '1'
  sources:
    - accelerate 1.16.0 accelerate/state.py
  examples:
    - >-
      NotImplementedError: Using RTX 4000 series doesn't support faster communication broadband via
      P2P or IB.
  near_misses:
    - 'NCCL INFO Channel 00 : 0[0] -> 1[1] via P2P/IPC'

- id: cuda-after-fork
  title: a forked process cannot use its parent's CUDA context
  match:
    - Cannot re-initialize CUDA in forked subprocess
    - CUDA initialized before forking
    - Lightning can't create new processes if CUDA is already initialized
    - CUDA has been initialized before the `notebook_launcher`
    - 'from your notebook, you need to avoid running any instruction using `torch\.cuda`'
  causes:
    - summary: CUDA was started before the process forked
      fix:
        text: >-
          Use the spawn start method: multiprocessing.set_start_method('spawn') under if __name__ ==
          '__main__'. Or leave the GPU alone until after the fork; a Dataset should return CPU
          tensors, or use num_workers=0. Under Gunicorn or Celery, load the model in each worker:
          drop --preload, or use --pool=solo.
    - summary: vLLM forked its workers after the program had touched the GPU
      when: has(near('\bvllm\b|VllmWorker'))
      fix:
        text: Set VLLM_WORKER_MULTIPROC_METHOD=spawn.
        env:
          VLLM_WORKER_MULTIPROC_METHOD: spawn
    - summary: a notebook cell, or an import, used the GPU before the launcher forked
      when: line ~ 'Lightning|notebook'
      fix:
        text: >-
          Restart the kernel and keep every CUDA call, model loading included, inside the training
          function. Or run it as a script.
  sources:
    - torch 2.16.0 torch/cuda/__init__.py
    - https://github.com/NVIDIA/numba-cuda/blob/HEAD/numba_cuda/numba/cuda/cudadrv/driver.py
    - pytorch-lightning 2.6.6 lightning_fabric/strategies/launchers/multiprocessing.py
    - accelerate 1.16.0 accelerate/launchers.py
    - https://github.com/fastai/fastai/issues/4015
  examples:
    - 'RuntimeError: Cannot re-initialize CUDA in forked subprocess.'
    - 'numba.cuda.cudadrv.error.CudaDriverError: CUDA initialized before forking'
    - 'RuntimeError: Lightning can''t create new processes if CUDA is already initialized.'
    - 'RuntimeError: CUDA has been initialized before the `notebook_launcher` could create a forked subprocess.'
    - 'ValueError: To launch a multi-GPU training from your notebook, you need to avoid running any instruction using `torch.cuda` in any cell.'
  near_misses:
    - 'huggingface/tokenizers: The current process just got forked'

- id: torch-gpu-only-operator
  title: an operator that exists only for the GPU was given CPU tensors
  rank: symptom
  match:
    - 'Error: (?:Not|\w+ (?:is )?not) implement(?:ed)? on (?:the )?(?:CPU|cpu)\b'
    - 'Error: .{0,60}?(?:CPU not supported|is not supported on CPUs?(?:[.!]|$))'
    - implicit gemm only support cuda
    - weights that need to be quantified should be on the CUDA
    - '\.cpp"?:\d+(?:, please report a bug to PyTorch)?\W+CPU not supported'
  needs: log.python or line ~ 'AssertionError|NotImplementedError'
  causes:
    - summary: the model or its input is on the CPU, or PyTorch sees no GPU
      fix:
        text: >-
          Move both to the GPU with .cuda(). If torch.cuda.is_available() is False, install a CUDA
          build of PyTorch and rebuild the extension. Without a GPU, use a pure PyTorch version of
          the operator.
    - summary: >-
        {log.calling_package|the extension} was built as a CPU stub, because its setup found no
        toolkit
      fix:
        text: >-
          Set CUDA_HOME, and rebuild the extension.
  sources:
    - https://github.com/aqlaboratory/openfold/issues/340
    - https://github.com/traveller59/spconv/blob/HEAD/spconv/pytorch/ops.py
    - https://github.com/open-mmlab/mmdetection/issues/6047
    - https://github.com/CharlesShang/DCNv2/issues/100
    - https://github.com/erikwijmans/Pointnet2_PyTorch/issues/184
  examples:
    - 'RuntimeError: Not implemented on the CPU'
    - 'NotImplementedError: Deformable Conv is not supported on CPUs!'
    - 'AssertionError: implicit gemm only support cuda'
    - 'AssertionError: The weights that need to be quantified should be on the CUDA device'
    - 'RuntimeError: DeformConv is not implemented on CPU'
    - 'RuntimeError: Not implement on cpu'
    - 'RuntimeError: false INTERNAL ASSERT FAILED at "pointnet2_ops/_ext-src/src/sampling.cpp":83, please report a bug to PyTorch. CPU not supported'
    - 'RuntimeError: attn_softmax_inplace_forward_ not implemented on CPU'
  near_misses:
    - 'UserWarning: FP16 is not supported on CPU; using FP32 instead'
    - 'Error: CPU not supported: AVX2 is required'

- id: torch-optimizer-device
  title: the optimizer's state is on the wrong device for its options
  match:
    - If capturable=(?:False|True), (?:params|state_steps)
    - '`fused=True` requires all the params to be'
  causes:
    - summary: PyTorch 1.12.0 cannot resume Adam from a checkpoint on the GPU
      when: line ~ 'capturable=False'
      fix:
        text: >-
          Upgrade to 1.12.1 or later, or set optimizer.param_groups[0]['capturable'] = True after
          loading.
    - summary: the parameters were on the CPU when the optimizer was made
      fix:
        text: Move the model to the GPU first, or turn fused and capturable off.
  sources:
    - torch 2.1.2 torch/optim/adam.py
  examples:
    - log: 'AssertionError: If capturable=False, state_steps should not be CUDA tensors.'
      says: 1.12.0
    - 'RuntimeError: `fused=True` requires all the params to be floating point Tensors of supported devices: [''cuda'']'
  near_misses:
    - Adam(capturable=False, fused=None)

- id: torch-data-parallel-replica
  title: the model does not work when DataParallel splits it over GPUs
  match:
    - Caught StopIteration in replica \d+ on device
    - ather got an input of invalid size
    - Input tensor at index \d+ has invalid shape \[
  causes:
    - summary: >-
        replicas have no parameters() since PyTorch 1.5, and the model calls next(self.parameters())
      when: line ~ 'StopIteration'
      fix:
        text: >-
          Take the dtype or device from an input instead, upgrade the library that holds the model,
          or use torch 1.4.
    - summary: the outputs of the GPUs differ in a dimension other than the first
      when: not line ~ 'StopIteration'
      fix:
        text: >-
          Put the batch first, pad to one length (total_length in pad_packed_sequence), and use a
          batch size that divides by the number of GPUs, with drop_last=True.
    - summary: the code was written for one GPU
      fix:
        text: Select one with CUDA_VISIBLE_DEVICES=0, or use DistributedDataParallel.
  sources:
    - https://github.com/pytorch/pytorch/issues/52289
    - https://github.com/e-bug/volta/issues/17
    - https://github.com/Morizeyao/GPT2-Chinese/issues/118
  examples:
    - log: 'StopIteration: Caught StopIteration in replica 0 on device 0.'
      says: parameters
    - 'RuntimeError: Gather got an input of invalid size: got [2, 3], but expected [2, 4]'
    - 'RuntimeError: Input tensor at index 1 has invalid shape [1, 5, 256], but expected [1, 6, 256]'
  near_misses:
    - 'StopIteration: Caught StopIteration in DataLoader worker process 0.'

- id: torch-shared-tensor-lifetime
  title: a process ended while others still held its GPU tensors
  severity: warning
  rank: symptom
  match:
    - Producer process has been terminated before all shared CUDA tensors released
  causes:
    - summary: the sender exited first, perhaps after an earlier error
      fix:
        text: >-
          This is harmless at the end of a good run. Otherwise keep the sender alive until the
          receivers have deleted the tensors, or send CPU tensors. A Dataset should return CPU
          tensors when num_workers is above 0.
  sources:
    - https://github.com/Lucaslab-Berkeley/Leopard-EM/pull/72
  examples:
    - '[W CudaIPCTypes.cpp:15] Producer process has been terminated before all shared CUDA tensors released.'
  near_misses:
    - Producer process started

- id: torch-rng-state-device
  title: a random state was loaded onto the GPU
  match:
    - RNG state must be a torch\.ByteTensor
  causes:
    - summary: torch.load's map_location moved it there with the rest of the checkpoint
      fix:
        text: Pass state.cpu() to set_rng_state, or load with map_location='cpu'.
  sources:
    - torch 2.1.2 torch/lib/libtorch_cpu.so
  examples:
    - 'TypeError: RNG state must be a torch.ByteTensor'
  near_misses:
    - RNG state saved

- id: program-single-gpu-only
  title: the program runs on one GPU only
  match:
    - '(?i)(?:Error|Exception): .{0,60}does not support multi[ -]GPU'
    - MMDataParallel only supports single GPU
  causes:
    - summary: several GPUs need one process each
      when: if(line ~ 'MMDataParallel', 'yes', 'no')
      fix:
        text: >-
          Start it with tools/dist_train.sh, or with torchrun and --launcher pytorch.
    - summary: several GPUs are visible to it
      fix:
        text: >-
          Show it one, as with CUDA_VISIBLE_DEVICES=0, set before Python starts. A newer release may
          support more.
  sources:
    - https://github.com/unslothai/unsloth/issues/1046
    - https://github.com/hiyouga/LlamaFactory/issues/4667
    - https://github.com/open-mmlab/mmdetection/issues/6701
  examples:
    - 'RuntimeError: Unsloth currently does not support multi GPU setups - but we are working on it!'
    - 'AssertionError: MMDataParallel only supports single GPU training, if you need to train with multiple GPUs, please use MMDistributedDataParallelinstead.'
  near_misses:
    - 'Note: this demo does not support multi-GPU'

- id: torch-async-keyword
  title: the code passes async to .cuda(), which Python 3.7 made a keyword
  match:
    - 'SyntaxError: invalid syntax'
    - 'cuda\(\) got an unexpected keyword argument ''async'''
  needs: line ~ 'async' or has(above('cuda\(.{0,20}async ?=.*\n.*\n?\z'))
  causes:
    - summary: it was written for PyTorch 0.3
      fix:
        text: Replace async=True with non_blocking=True.
  sources:
    - https://github.com/GengDavid/pytorch-cpn/issues/25
  examples:
    - |
      target = target.cuda(async=True)
                               ^
      SyntaxError: invalid syntax
    - 'TypeError: cuda() got an unexpected keyword argument ''async'''
  near_misses:
    - |
      target = target.cuda(async=True)
      AttributeError: 'dict' object has no attribute 'cuda'

- id: torch-tensor-not-shareable
  title: a GPU tensor cannot be passed to another process
  refines:
    cuda-invalid-argument: line ~ 'StorageSharing'
  match:
    - 'RuntimeError: _share_f\w+: only available on CPU'
  causes:
    - summary: a Dataset, a queue or a worker's arguments hold tensors that are on the GPU
      fix:
        text: >-
          Send CPU tensors and move them in the process that uses them, or set num_workers=0.
    - summary: this release of PyTorch cannot share them, as with share_memory() in 1.12.0
      fix:
        text: Upgrade PyTorch.
  sources:
    - https://github.com/pytorch/pytorch/issues/80733
    - https://github.com/pytorch/pytorch/issues/1707
  examples:
    - 'RuntimeError: _share_fd_: only available on CPU'
    - 'RuntimeError: cuda runtime error (11) : invalid argument at torch/csrc/generic/StorageSharing.cpp:248'
  near_misses:
    - 'RuntimeError: nms: only available on CPU'
