# Whose failure it is, so that advice can name the package, program or library.

- fact: compiled_packages
  about: a regex for the GPU packages, with the larger ones that do other work too
  else: >-
    join(log.gpu_packages, '|vllm|deepspeed|detectron2|dgl|jaxlib|torchvision|torchaudio|maskrcnn.benchmark|groundingdino|sam2|pcdet|basicsr|horovod|torchcodec')

- fact: failing_module
  about: the module that the line cannot find or load, unless its name is as bare as _C
  else: >-
    first(extract(line, '-packages[/\\]+(?!(?:torch|nvidia)[/\\])([A-Za-z]\w+)\S*\.(?:so|pyd|dll)\b'),
          extract(line, '(?:named|from|module|importing) [\x27"`](?!torch\b|_(?:C|ext)\b)(\w+)'),
          extract(line, 'importing (?!(?:_C|_ext|runtime|core|driver)\b)(\w+):'),
          extract(line, '(?<![\w.-])(?!_(?:C|ext)\.)(\w+)\.(?:cpython-|cp3\d|abi3\.)'))

- fact: named_package
  about: the package of that module, or else the GPU package that the line names
  else: >-
    first(python_extension(log.failing_module).package, log.failing_module,
          extract(line, join('(?i)(?<![\w-])(?:lib)?(', log.compiled_packages, ')(?![a-z])')))

- fact: calling_package
  about: the innermost GPU package in the traceback above the line
  else: >-
    above(join('File "?(?:[^"\n]*[/\\])?(', log.compiled_packages, ')[/\\][^"\n]*\.pyx?(?:", line |:)\d'))

- fact: package
  about: the package that the line names, or else the one that its traceback ends in
  else: first(log.named_package, log.calling_package)

- fact: program_nearby
  about: >-
    the first program of data/tables/program.tsv that left its mark in
    the lines around the finding
  else: program(join(first(above('^(?:.*+\n){1,10}\z'), ''), first(near('\A(?:.*+\n?){1,6}'), ''))).name

- fact: program
  about: the name of the program or framework that reports the finding
  else: >-
    first(program(line).name, program(log.raised_in).name,
    if(has(program(log.program_nearby).standalone), log.program_nearby), log.calling_package)

- fact: refit
  about: a sentence on how to get a build of it that fits the GPU
  else: program(log.program).refit

- fact: extension
  about: the name of the GPU extension that the line, or the build or import around it, concerns
  else: >-
    first(extract(line, '(?:[Ww]heels? for|Failed to build|[Bb]uilding extension) \W?([A-Za-z][\w.-]{0,30}\w)\b'),
          if(not log.compiling, log.named_package),
          above('(?:[Bb]uilding wheel for|setup\.py (?:install|develop) for) ([A-Za-z][\w.-]*\w)'),
          near('(?:[Ff]ailed building wheel for|Building extension module) ([A-Za-z][\w.-]{0,30}\w)\b'),
          log.calling_package,
          extract(line, join('(?i)[/\\]((?!cutlass)(?:', log.compiled_packages, '))[/\\]')))

- fact: gpu_library
  about: the GPU library that the compiler's or linker's message names
  else: >-
    first(if(line ~ '\bcub::', 'CUB'), if(line ~ '\bgdr_\w+_t\b', 'GDRCopy'),
    if(line ~ '(?i)(?:error|reference|find).*(?:nvinfer|nvonnx|nvparsers)', 'TensorRT'),
    extract(line, '(?i)(?:error|reference to|find|symbol).*?(?:\W|-l|\blib|_)(cudnn|cublas|cusparse|cusolver|cufft|curand|cupti|cutensor|nccl|nvml|nvtx|nvrtc|nvjpeg|nvshmem|optix|thrust|cutlass|cudf|rmm|raft|cuvs|rocblas|hipblas|miopen|magma|eigen|tensorflow)'))
