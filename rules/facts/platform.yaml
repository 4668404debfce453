# Where the log was written. Paths are too common to look for in a whole log, so most of these
# facts are read from the text around each finding.

# Nearly every diagnosis asks for this. Its patterns start at rare characters, which is faster.
- fact: platform
  about: linux, windows or macos
  else: >-
    first(if(line ~ '\blib[\w+-]+\.so\b|NVRM', 'linux'),
          if(near('File\x20"/(?!Users|Library|System|Applications|private|opt/(?!conda)|usr/local/)'), 'linux'),
          if(log.wsl, 'linux'),
          if(near(':(?<=\b[A-Za-z]:)[\\/]{1,2}(?:Users|Program|PROGRA|Windows)|:(?<=\b[A-Z]:)(?<!/.:)(?:\\{1,2}|/)\w[\w\x20.-]+[\\/]|:(?<=\b[c-z]:)(?<![/\\%-].:)\\{1,2}(?![nrt][^a-z]|[ux][\da-f]{2})\w[\w.-]+\\|\.(?<=\w\.)(?:dll|exe|vcxproj|mexw64)\b|LNK\d{4}|MSB\d{4}|C(?<=error\sC)\d{4}|WinError|_amd64(?<=win_amd64)'), 'windows'),
          if(near('\.dylib\b|Apple\sclang|/Applications/|\.mexmaci|/opt/homebrew|x_(?<=macosx_)'), 'macos'),
          if(near('/(?:usr|home|opt|tmp|var|dev|root)/|\.so\b|linux'), 'linux'))

- fact: wsl
  about: the log comes from the Windows Subsystem for Linux
  match:
    - microsoft-standard-WSL
    - /usr/lib/wsl/
    - WSL environment detected
  else: if(near('\bWSL2?\b|/mnt/[cd]/'), 'yes')

- fact: container
  about: the log comes from a container or its runtime
  else: if(near('\b[Dd]ocker\b|nvidia-container|containerd|kubelet|\b[Pp]odman\b|[Aa]pptainer|[Ss]ingularity|root@[0-9a-f]{12}\b'), 'yes')

- fact: jetson
  about: the log comes from a Jetson board
  else: if(near('[Jj]etson|[Tt]egra\b|JetPack|\bL4T\b|\bl4t\b|NvRmMem'), 'yes')

- fact: conda
  about: the program runs in a conda environment
  else: if(near('(?i)(?:conda|miniforge|mambaforge|micromamba)\d?[\\/]'), 'yes')

- fact: python
  about: the program is written in Python
  else: if(near('Traceback \(most|(?:site|dist)-packages|\.py\b|\b(?:Import|Runtime|OS|Value|Assertion|NotImplemented)Error\b'), 'yes')

- fact: packager
  about: apt or dnf
  else: >-
    first(if(near('Red Hat|\.el\d+|\.fc\d\d|redhat-linux|\b(?:dnf|yum)\b|Rocky|CentOS|Fedora'), 'dnf'),
          if(near('Ubuntu|Debian|x86_64-linux-gnu|dist-packages|\bapt(?:-get)?\b'), 'apt'))

# A command marked PLATFORM is shown when the fact on_PLATFORM is true.

- fact: on_windows
  about: show commands for Windows
  else: log.platform == 'windows'

- fact: on_linux
  about: show commands for Linux
  else: first(log.platform, 'linux') == 'linux'

- fact: on_apt
  about: show commands for Debian and Ubuntu
  else: log.on_linux and first(log.packager, 'apt') == 'apt'

- fact: on_dnf
  about: show commands for Fedora, Red Hat and their kin
  else: log.on_linux and log.packager == 'dnf'

- fact: on_conda
  about: show commands for conda
  else: log.conda

- fact: time
  about: the time stamp nearest the finding, by which the logs of one job are put in order
  else: >-
    first(extract(line, '\d\d-?\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?'),
          near('\d\d-?\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?'))

- fact: zluda
  about: PyTorch's CUDA build is meant to run on an AMD GPU, through ZLUDA
  else: has(near('(?i)zluda|webui-(?:amdgpu|directml)'))
