# Which Python package a failure is about, so that advice can name it.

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

- fact: zluda
  about: PyTorch's CUDA build is meant to run on an AMD GPU, through ZLUDA
  else: has(near('(?i)zluda|webui-(?:amdgpu|directml)'))
