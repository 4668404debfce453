# A GPU program, or the whole toolkit, is not found.

- id: tool-missing
  title: '{file} is not found'
  match:
    - >-
      (?<![\w.+/-])(?<dir>/\S*/)?(?<file>[\w+-]+)\W{0,3}(?::|：) ?(?:[Cc]ommand not found|No such file or directory|Permission denied|Kommando nicht gefunden|Befehl nicht gefunden|commande introuvable|orden no encontrada|comando non trovato|comando não encontrado|команда не найдена|未找到命令|命令未找到|명령을 찾을 수 없습니다|コマンドが見つかりません|没有那个文件或目录|Aucun fichier ou dossier|Datei oder Verzeichnis nicht gefunden|No existe el archivo|Нет такого файла)
    - '(?<![\w.+/-])(?<dir>/\S*/)?(?<file>[\w+-]+): not found'
    - 'execvp: (?<dir>/\S*/)?(?<file>[\w+-]+): '
    - 'command not found: (?<file>[\w+-]+)'
    - Command '(?<file>[\w+-]+)' not found, (?:but can be installed|but there are|did you mean)
    - The program '(?<file>[\w+-]+)' is currently not installed
    - '''(?<file>[\w+-]+)(?:\.exe)?'' (?:is not recognized as|不是内部或外部命令|不是內部或外部命令|n.est pas reconnu en tant|は、内部コマンド|não é reconhecido como|은\(는\) 내부 또는)'
    - 'No such file or directory: b?''(?<dir>[^'']*/)?(?<file>[\w+-]+)'''
    - 'exec: \\?"(?<file>[\w+-]+)\\?": executable file not found'
    - error invoking '(?<file>nvcc) (?:--version'|.{0,600}\[Errno 2\])
    - (?:The )?(?<file>nvcc) (?:binary could not be located|was not found|not in path)
    - (?:Unknown compiler\(s\)|Could not find suitable CUDA compiler)\W{1,6}(?<file>nvcc)\b
    - 'error: command ''(?<dir>[^''\n]*[/\\])?(?<file>nvcc|hipcc)(?:\.exe)?'' failed: No such file'
    - '无法将“(?<file>[\w+-]+)”项识别为'
    - 'CreateProcess\(NULL, (?<file>[\w+-]+) '
    - '"(?<file>[\w+-]+)(?:\.exe)?" (?:ist entweder falsch geschrieben|no se reconoce como un comando|не является внутренней|non è riconosciuto come)'
    - 'Error: spawn (?<file>[\w+-]+) ENOENT'
  where: has(tool(file).name) and tool(file).part != 'internal'
  unless: '(?i)(?<!cargo:)warn|which: no |tf_env_collect\.sh'
  # Meson tries every compiler that it knows, and the HPC SDK's are only some of them.
  needs: >-
    (tool(file).package != 'nvhpc' or not has(near('\[''(?:cc|c\+\+|gfortran)''\],')))
    and not (file == 'hipconfig' and has(near('--rocmpath failed, assuming')))
  let:
    part: tool(file).part
    lost: if(has(dir), not path(join(dir, file)).runnable, not located(file).found)
    place: located(file).file
    retired: first(has(tool(file).removed) and nvcc().version >= tool(file).removed, 'no')
    variable: variable_for(join(dir, file)).name
    link: path(join(dir, file)).dangling
    whole: variable_for(join(dir, file)).rest == ''
  # Under run, a path that came from a variable is mended once no variable leads to it.
  works: not lost or (has(dir) and system().running and variable == '')
  causes:
    - summary: this OpenMM compiles its kernels with nvcc, and looks for it in one place
      when: if(has(near('Error launching CUDA compiler')), 'yes', 'no')
      fix:
        text: Set OPENMM_CUDA_COMPILER to the full path of nvcc, or upgrade OpenMM.
    - summary: CUDA {tool(file).removed} removed {tool(file).name}
      when: has(tool(file).removed) and not log.cuda < tool(file).removed
      check: lost and place == '' and retired
      observed: nvcc is {nvcc().version}
      fix:
        text: '{tool(file).instead}'
    - summary: the build expects it in {dir}, and the toolkit is elsewhere
      when: has(dir)
      check: lost and place != '' and if(system().running or variable != '', 'yes')
      observed:
        - it is {place}
        - "{if(variable != '', variable)} is {env(variable)}"
        - "{if(link != '', link)} is a symlink to a folder that is gone"
      fix:
        text: >-
          Set CUDA_HOME, or the build's CUDA_PATH, to the one folder above the bin that holds
          {file}, with no colon in it. Or make /usr/local/cuda a symlink to that folder.
        commands:
          - export {if(variable == '' and link == '', join('CUDA_HOME=', located(file).root))}
          - sudo ln -sfn {located(file).root} {if(join(link, '/bin/') == dir, link)}
        env:
          variable: '{if(whole, place, located(file).root)}'
    - summary: '{file} is installed, but its folder is not on PATH'
      when: if(has(dir), 'no', if(part == 'driver' and has(log.wsl), 'yes'))
      check: lost and place != ''
      observed:
        - it is {place}
        - the module {located(file).module} provides it
      fix:
        text: >-
          Add {located(file).dir|its folder} to PATH.[[ It is usually {if(not has(place),
          if(part == 'toolkit', if(log.on_windows, '%CUDA_PATH%\bin', '/usr/local/cuda/bin'),
          if(part == 'rocm', '/opt/rocm/bin', if(file == 'trtexec', '/usr/src/tensorrt/bin',
          if(part == 'driver', if(log.on_windows, 'C:\Windows\System32', '/usr/bin, or /usr/lib/wsl/lib under WSL'))))))}.]]
          sudo resets PATH, and on a cluster you may need to load a module.
        env:
          PATH: "{prepend('PATH', located(file).dir)}"
    - summary: '{if(part == ''driver'', ''the NVIDIA driver'', tool(file).name)} is not installed'
      check: lost and place == '' and located(file).broken == '' and not retired
      observed: '{file} is in none of the toolkits, environments or other known places'
      fix:
        text: >-
          {if(part == 'driver',
          'Install the NVIDIA driver with its utilities. Start a container with --gpus all; on a cluster, use a GPU node. Jetson boards have tegrastats instead.',
          if(part == 'toolkit',
          'Install the CUDA toolkit: the driver, PyTorch and runtime images do not include it. In a container use a devel image.',
          'Install it.'))} The package is {tool(file).package}.
        commands:
          - conda: conda install -c conda-forge {tool(file).conda}
    - summary: '{file} is there, but cannot be run'
      when: if(line ~ 'Permission denied', 'yes')
      check: lost and place == '' and located(file).broken != ''
      observed: '{located(file).broken} is not executable, or is a dangling link'
      fix:
        text: Restore its execute permission with chmod +x, or reinstall {tool(file).package}.
  sources:
    - https://github.com/cbuchner1/ccminer/issues/60
    - https://github.com/NVIDIA/cuda-samples/issues/47
    - https://github.com/inducer/pycuda/blob/HEAD/setup.py
    - https://github.com/Dao-AILab/flash-attention/blob/HEAD/setup.py
    - https://github.com/microsoft/Graphormer/issues/124
  examples:
    - log: '/bin/bash: nvcc: command not found'
      says: /usr/local/cuda/bin
    - log: 'make: /usr/local/cuda/bin/nvcc: No such file or directory'
      says: CUDA_HOME
    - log: 'sh: 1: cuda-memcheck: not found'
      says: compute-sanitizer
    - 'zsh: command not found: nvidia-smi'
    - 'make: execvp: nvcc: 权限不够'
    - "Command 'nvcc' not found, but can be installed with:"
    - "The program 'nvcc' is currently not installed."
    - "'nvcc' is not recognized as an internal or external command,"
    - "FileNotFoundError: [Errno 2] No such file or directory: ':/usr/local/cuda/bin/nvcc'"
    - 'exec: "nvidia-smi": executable file not found in $PATH'
    - "pytools.prefork.ExecError: error invoking 'nvcc --version': [Errno 2]"
    - 'OSError: The nvcc binary could not be located in your $PATH.'
    - "meson.build:1:0: ERROR: Unknown compiler(s): [['nvcc']]"
    - 'error: command '':/usr/local/cuda/bin/nvcc'' failed: No such file or directory'
    - 'nvcc : 无法将“nvcc”项识别为 cmdlet、函数、脚本文件或可运行程序的名称。'
    - 'process_begin: CreateProcess(NULL, nvcc -c a.cu, ...) failed.'
    - 'Der Befehl "nvcc" ist entweder falsch geschrieben oder konnte nicht gefunden werden.'
    - 'Error: spawn nvcc ENOENT'
    - log: |
        CUDA platform error: Error launching CUDA compiler: 32512
        sh: 1: /usr/local/cuda/bin/nvcc: not found
      says: 'OPENMM_CUDA_COMPILER'
  near_misses:
    - |
      'hipconfig' is not recognized as an internal or external command,
      Warning: hipconfig --rocmpath failed, assuming /opt/rocm
    - '/bin/bash: cmake: command not found'
    - '/bin/bash: run-nvcc: command not found'
    - |
      meson.build:1:0: ERROR: Unknown compiler(s): [['cc'], ['gcc'], ['clang'], ['nvc']]
      Running `nvc --version` gave "[Errno 2] No such file or directory: 'nvc'"
    - 'tf_env_collect.sh: line 77: nvidia-smi: command not found'

- id: toolkit-incomplete
  title: nvcc cannot find its own {file}
  match:
    - >-
      (?<![\w.+-])(?<file>cicc|cudafe\+\+): (?:[Cc]ommand not found|not found|No such file or directory|Permission denied)
    - 'sh: (?:line )?(?:1: )?(?<file>ptxas|fatbinary|nvlink): (?:command not found|not found|Permission denied)'
    - '/(?<file>link\.stub): (?:No such file|Permission denied)'
  let:
    file: nvcc().missing
    astray: nvcc().astray
    broken: nvcc().missing != '' and nvcc().missing == file
  works: nvcc().missing == ''
  doctor: located('nvcc').found and broken
  causes:
    - summary: nvcc was started through a symlink or copy outside its toolkit
      check: broken and astray
      observed: "{nvcc().path} has no nvcc.profile beside it[[, as {extract(nvcc().real, '.+')} has]]"
      fix:
        text: >-
          nvcc looks for its stages beside the name that it was started by. Put the toolkit's own
          bin folder first on PATH, and remove the link or copy.
        env:
          PATH: "{prepend('PATH', extract(nvcc().real, '(.+)/'))}"
    - summary: the toolkit is incomplete
      check: broken and not astray
      observed:
        - '{nvcc().root} lacks {file}, or has it without the permission to use it'
        - there is one in {located(file).dir}
      fix:
        text: >-
          Reinstall cuda-nvcc and cuda-nvvm in one version, or the whole toolkit. cicc belongs in
          nvvm/bin, link.stub in bin/crt, and the other stages beside nvcc.
        env:
          PATH: "{if(file != 'cicc', prepend('PATH', located(file).dir))}"
  sources:
    - CUDA 13.0 bin/nvcc.profile
  examples:
    - 'sh: 1: cicc: not found'
    - 'sh: 1: /usr/local/cuda/bin/../nvvm/bin/cicc: not found'
    - 'sh: line 1: fatbinary: command not found'
    - log: 'cc1plus: fatal error: /usr/local/cuda/bin/crt/link.stub: No such file or directory'
      machine: {nvcc.missing: link.stub, nvcc.astray: no}
  near_misses:
    - log: 'sh: 1: cicc: not found'
      machine: {nvcc.missing: libdevice, nvcc.astray: no}
    - '#$ "$CICC_PATH/cicc" --c++17 --gnu_version=120200'

- id: cuda-home-unset
  title: the build cannot find a CUDA toolkit
  match:
    - CUDA_HOME (?:environment variable is not set|does not exist, unable to compile)
    - CUDA_HOME (?:is not set|not found|is None)
    - '(?:Could not|Cannot|Unable to) (?:find|locate) (?:the |a )?CUDA (?:[Tt]oolkit|installation|home|path)\b(?!;| for)'
    - Please specify the desired CUDA Toolkit version
  unless: '(?i)warn'
  let:
    home: path(join(env('CUDA_HOME'), '/bin/nvcc')).runnable and env('CUDA_HOME') != ''
    lost: not home and (env('CUDA_HOME') != '' or not located('nvcc').found)
  works: not lost
  causes:
    - summary: a toolkit is installed, but CUDA_HOME does not name it
      check: lost and located('nvcc').file != ''
      observed: nvcc is {located('nvcc').file}
      fix:
        text: >-
          Set CUDA_HOME (CUDA_PATH on Windows) to the folder above nvcc's bin, such as
          /usr/local/cuda or $CONDA_PREFIX.
        env:
          CUDA_HOME: "{located('nvcc').root}"
    - summary: no toolkit is installed; the driver and PyTorch's wheels do not include nvcc
      check: lost and located('nvcc').file == ''
      observed: nvcc is in none of the known places
      fix:
        text: >-
          Install the CUDA toolkit[[ {log.torch_cuda}]] in the version of torch.version.cuda, use a
          devel image, or install a prebuilt wheel of the package.
        commands:
          - conda: conda install -c conda-forge cuda-toolkit
    - summary: the installed PyTorch is a CPU build, which ignores CUDA_HOME
      when: if(not has(near('torch')), 'no')
      check: framework('torch').found and not framework('torch').gpu
      observed: '{framework(''torch'').path} was built without CUDA'
      fix:
        text: Install a CUDA build of PyTorch, then build with pip's --no-build-isolation.
  sources:
    - https://github.com/mesonbuild/meson/blob/HEAD/mesonbuild/dependencies/cuda.py
    - https://github.com/Netflix/vmaf/issues/1401
  examples:
    - 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
    - 'AssertionError: CUDA_HOME is not set'
    - 'RuntimeError: Could not find CUDA installation'
    - "ERROR: Please specify the desired CUDA Toolkit version (e.g. dependency('cuda', version : '>=10.1'))"
  near_misses:
    - No CUDA runtime is found, using CUDA_HOME='/usr/local/cuda'

- id: cuda-home-wrong
  title: '{variable|CUDA_HOME} names a folder that does not exist'
  severity: warning
  let:
    variable: stale_root().name
  doctor: variable != ''
  works: variable == ''
  causes:
    - summary: the toolkit was moved or removed, or the variable holds a list
      check: variable != ''
      observed: '{variable} is {env(variable)}'
      fix:
        text: Set it to the one folder above nvcc's bin, or unset it.
        env:
          variable: "{located('nvcc').root}"
  sources:
    - https://github.com/mesonbuild/meson/blob/HEAD/mesonbuild/dependencies/cuda.py
  examples:
    - machine: {stale_root.name: CUDA_PATH, env.CUDA_PATH: /usr/local/cuda-11.8}
      says: cuda-11\.8
  near_misses:
    - machine: {stale_root.name: ''}

- id: toolkit-not-on-path
  title: a CUDA toolkit is installed, but nvcc is not on PATH
  severity: note
  doctor: not located('nvcc').found and located('nvcc').file != ''
  works: located('nvcc').found
  causes:
    - summary: NVIDIA's installers leave PATH as it is
      check: not located('nvcc').found
      observed: nvcc is {located('nvcc').file}
      fix:
        text: To compile CUDA code, add its folder to PATH. Programs that are already built do not need it.
        env:
          PATH: "{prepend('PATH', located('nvcc').dir)}"
  sources:
    - https://github.com/cbuchner1/ccminer/issues/60
  examples:
    - machine: {located.found: no, located.file: /usr/local/cuda/bin/nvcc}
  near_misses:
    - machine: {located.found: no, located.file: ''}
