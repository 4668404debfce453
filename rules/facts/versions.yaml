# Versions and hardware, as tools print them.

- fact: cuda
  about: the version of the CUDA toolkit or runtime in use, as in 12.4
  match:
    - compilation tools, release (?<value>\d+\.\d+)
    - CUDA compiler identification is NVIDIA (?<value>\d+\.\d+)
    - Found CUDA(?:Toolkit)?:.{0,200}?found (?:suitable )?version "(?<value>\d+\.\d+)
    - 'CUDA runtime version ?: (?<value>\d+\.\d+)'
  else: near('(?:\bcuda[-/]|CUDA[\\/]{1,2}v|cuda:)(\d{1,2}\.\d)\b')

- fact: driver
  about: the version of the NVIDIA driver, as in 550.54.14
  match:
    - 'Driver Version ?: (?<value>\d{3}\.\d+(?:\.\d+)?)'
    - Kernel Module (?:for \w+ )?(?<value>\d{3}\.\d+(?:\.\d+)?)
    - 'driver version ?: (?<value>\d{3}\.\d+(?:\.\d+)?)'

- fact: driver_cuda
  about: the newest CUDA that the driver supports, as nvidia-smi shows it
  match:
    - 'Driver Version: [\d.]+ CUDA Version: (?<value>\d+\.\d+)'

- fact: gpu
  about: the name of the GPU, as in RTX 4090
  match:
    - 'GeForce (?<value>(?:[RG]TX?|MX) ?\d{3,4}(?: Ti)?)'
    - NVIDIA (?<value>(?:G?[HB][123]00|GB10|H20|[AH]800|A100|A10G?|A[34]0|L40S?|L20|L4))\b
    - NVIDIA (?<value>RTX (?:PRO \d{4}|A\d{3,4}|\d{4} Ada))
    - Tesla (?<value>K[248]0|M[46]0|P(?:4|40|100)|V100|T4)
    - Quadro (?<value>(?:RTX |[KMPT]|G[PV])\d{3,4})

- fact: sm
  about: the GPU's compute capability, as in 86
  match:
    - with CUDA capability sm_(?<value>\d+)
  else: >-
    first(replace(near('(?i)(?:is of cuda|, compute) capability:? \(?(\d{1,2}\.\d)\b'), '.', ''),
          gpu(log.gpu).sm)

- fact: torch
  about: the version of PyTorch, as in 2.4.1
  match:
    - '(?i)torch version ?: (?<value>[12]\.\d+(?:\.\d+)?)'
  else: near('\btorch(?:==|-| )([12]\.\d+\.\d+)')

- fact: torch_cuda
  about: the CUDA version that PyTorch was built for, as in 12.1
  match:
    - 'used to build PyTorch ?: (?<value>\d+\.\d+)'
  else: join(near('\d\+cu(\d\d)\d\b'), '.', near('\d\+cu\d\d(\d)\b'))

- fact: matlab
  about: the MATLAB release, as in R2023b
  else: near('\b(R20\d\d[ab])\b')

- fact: gpu_context
  about: the text around the finding concerns a GPU, and not just a host called gpu01
  else: if(near('(?i)cuda|nvcc|nvidia|(?<![a-z])(?!(?-i)gpu(?:-\d|\d\d))gpu|cudnn|cublas|tensorrt|nccl|rocm|\bhip|\.cuh?\b|/ATen/'), 'yes')

- fact: pasted
  about: few lines stand around the finding, so someone asks about it, GPU or none
  else: not has(near('\A(?:.*+\n){20}'))
