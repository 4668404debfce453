# The loader finds a library, but the copy that it picked lacks a symbol or a symbol version.

- id: load-symbol-undefined
  title: the loaded {library(symbol(name).library).name} lacks a symbol that {extract(user, '[^/]+$')} needs
  match:
    - '(?<user>[^\s:''"]+): undefined symbol: (?<name>\w+)(?:, version \S+)?'
    - '(?<user>[^\s:''"]+): symbol (?<name>\w+),? version \S+ not defined in file'
  where: >-
    has(symbol(name).library) and user != 'error' and not name ~ 'RegisterLinkedBinary|^mx'
    and name ~ '^(?:__)?(?:[a-z]+[0-9]?[a-z]*[A-Z]|rocblas_|hsa_|nvshmem_)'
  let:
    lib: symbol(name).library
    product: library(lib).name
    driver: library(lib).part == 'driver'
    unbound: not binding(name, user).ok
    owner: binding(name, user).owner
  works: binding(name, user).ok
  causes:
    - summary: a Go program calls NVML although the library did not load
      when: if(name ~ '^nvml(?:ErrorString|Init)' and line ~ 'symbol lookup error', 'yes', 'no')
      fix:
        text: >-
          Check that libnvidia-ml.so.1 is installed or mounted into the container. Call nvml.Init
          first and stop if it fails, and link with -Wl,-z,lazy.
    - summary: the Python binding of NVML is newer than the driver
      when: name ~ '^nvml' and line ~ 'AttributeError'
      fix:
        text: >-
          Update the driver, or install an nvidia-ml-py whose version is no newer than the driver's.
    - summary: the NVIDIA driver is older than the program needs
      when: driver
      fix:
        text: >-
          Update the driver[[ to one for CUDA {symbol(name).since} or later]], or use a build or
          Python binding for an older one. An extension must also be linked with -l{lib}.
    - summary: a Go program that loads the driver late was linked to bind every symbol at start
      when: >-
        driver and line ~ 'symbol lookup error' and not user ~ '\.so\b'
        and not name ~ '^nvml(?:ErrorString|Init)'
      fix:
        text: >-
          If it is written in Go, build it with -ldflags=-extldflags=-Wl,-z,lazy, and without the
          -z now that hardening flags and Go plugins add.
    - summary: an older copy of {product} shadows the one that it was built with
      when: if(driver, 'no')
      check: unbound and has(binding(name, user).other)
      observed:
        - the loader picks {binding(name, user).path} through {binding(name, user).via}
        - '{binding(name, user).other} has {name}'
      fix:
        text: >-
          Remove the older CUDA's folder from LD_LIBRARY_PATH, or unset it, or put the folder of the
          newer lib{lib} first. pip keeps its own under site-packages/nvidia.
        env: &choose_copy
          LD_LIBRARY_PATH: >-
            {if(not binding(name, user).via ~ '^(?:LD_PRELOAD|RPATH)$',
                prepend('LD_LIBRARY_PATH', binding(name, user).other_dir))}
          LD_PRELOAD: >-
            {if(binding(name, user).via == 'RPATH', prepend('LD_PRELOAD', binding(name, user).other),
                if(binding(name, user).via == 'LD_PRELOAD', without('LD_PRELOAD', binding(name, user).path)))}
    - summary: the installed copy of {product} is another version than it was built for
      when: if(driver, 'no')
      check: >-
        unbound and not has(binding(name, user).other) and (has(owner) or not reference(name, '').exported)
      observed: "{if(has(owner), owner, reference(name, '').file)} does not export {name}"
      fix:
        text: >-
          Upgrade {product}[[ ({library(lib).pip} in pip)]] to match[[: {name} needs version
          {symbol(name).since}]][[; {name} was removed in {symbol(name).removed}]]. Or rebuild or
          reinstall {log.package|the package} with the CUDA that it runs with. With pip, keep one of
          its -cu11, -cu12 and -cu13 variants and force its reinstall, as they can overwrite each
          other.
    - summary: it was linked without {product}
      when: if(line ~ ' version ', 'no')
      check: unbound and not has(binding(name, user).other) and not has(owner) and reference(name, '').exported
      observed: '{reference(name, '''').file} exports {name}, and is not among the libraries that it loads'
      fix:
        text: Rebuild it with -l{lib} after its object files.
  sources:
    - https://github.com/pytorch/pytorch/issues/111469
    - https://github.com/pytorch/pytorch/issues/144244
    - https://github.com/NVIDIA/go-nvml/issues/82
    - https://github.com/NVIDIA/go-nvml/issues/18
  examples:
    - log: 'ImportError: /env/nvidia/cusparse/lib/libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1, version libnvJitLink.so.12'
      says: LD_LIBRARY_PATH
    - log: 'AttributeError: /usr/lib/libnvidia-ml.so.1: undefined symbol: nvmlDeviceGetComputeRunningProcesses_v2'
      says: Update the driver
    - 'OSError: /env/libcublas.so.11: symbol cublasLtGetStatusString version libcublasLt.so.11 not defined in file libcublasLt.so.11 with link time reference'
    - './bin/fan2go: symbol lookup error: ./bin/fan2go: undefined symbol: nvmlSystemGetCudaDriverVersion_v2'
  near_misses:
    - 'ImportError: /env/ext.so: undefined symbol: PyUnicode_FromFormat'
    - 'ImportError: /env/ext.so: undefined symbol: cuda_forward'

- id: load-version-missing
  title: "{extract(file, '[^/]+$')} is another version than the program was built with"
  match:
    - '(?<file>[^\s:''"]*lib(?<lib>[\w+-]+)\.so[.\d]*): version [`''](?<name>[\w.]+)'' not found(?: \(required by (?<user>[^\s)]+))?'
  where: has(library(lib).name)
  works: binding(name, user).ok
  causes:
    - summary: another version of {library(lib).name} was linked or copied under this name, or comes first
      check: not provides(file, name).defined
      observed:
        - '{file} does not define {name}'
        - '{provides(file, name).other} does'
      fix:
        text: >-
          Remove that symlink, which cannot work. Install the version that has {name} and put it
          first on LD_LIBRARY_PATH, or rebuild the program with the installed CUDA.
        env: *choose_copy
  sources:
    - glibc 2.36, ld.so
  examples:
    - "./app: /usr/local/cuda/lib64/libcudart.so.12: version `libcudart.so.12' not found (required by ./app)"
  near_misses:
    - "./app: /usr/lib/libssl.so.1.1: version `OPENSSL_1_1_1' not found (required by ./app)"

- id: load-libstdcxx-too-old
  title: the loaded libstdc++ is older than the GPU code needs
  match:
    - '(?:(?<file>[^\s:''"]*libstdc\+\+\.so\.6): )?version [`''](?<name>(?:GLIBCXX_3\.4\.|CXXABI_1\.3\.)\d+)'' not found(?: \(required by (?<user>[^\s)]+))?'
  needs: log.gpu_context or has(near('\.mexa64|_dri\.so|libGL|vulkan|torch|triton|tensorflow|deepspeed')) and not has(near('tflite_runtime|tensorflow/lite/'))
  works: binding(name, user).ok and binding(name, user).outcome == 'ok' and provides(file, name).defined
  causes:
    - summary: MATLAB ships its own, older libstdc++
      when: has(near('MATLAB|\.mexa64'))
      fix:
        text: >-
          Start MATLAB with LD_PRELOAD set to the system's libstdc++.so.6, or link the MEX file with
          -static-libstdc++, or build it with the gcc that this release supports.
    - summary: conda or the application bundles an older libstdc++, which hides the system's
      check: not provides(file, name).defined and has(provides(file, name).other)
      observed: '{file} lacks {name}, and {provides(file, name).other} has it'
      fix:
        text: Update or remove the bundled copy, or preload the newer one with LD_PRELOAD.
        commands:
          - conda: conda install -c conda-forge libstdcxx-ng
          - env {join('LD_PRELOAD=', provides(file, name).other)} COMMAND
    - summary: the code was built with a newer gcc than this system has
      check: not provides(file, name).defined and not has(provides(file, name).other)
      observed: no libstdc++ in the known places has {name}
      fix:
        text: >-
          Put that gcc's lib64 on LD_LIBRARY_PATH (on a cluster, load its module), or rebuild here.
  avoid: overwriting the system's libstdc++
  sources:
    - https://github.com/fangq/mmc/issues/106
    - https://github.com/huxingyi/dust3d/issues/157
  examples:
    - "ImportError: /opt/conda/lib/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by /env/ops_cuda.so)"
  near_misses:
    - "node: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.21' not found (required by node)"
    - |
      ModuleNotFoundError: No module named 'tensorflow'
      ImportError: /usr/lib/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by /usr/lib/python3/tflite_runtime/_pywrap.so)

- id: load-glibc-too-old
  title: the GPU code was built for a newer glibc than this system has
  match:
    - '(?<file>[^\s:''"]*lib(?:c|m|pthread)\.so\.\d): version [`''](?<name>GLIBC_[\d.]+)'' not found'
  needs: log.gpu_context or has(near('(?i)gpu|flash_attn|triton|xformers|vllm|bitsandbytes|spconv|isaac|libpyg|torch_(?:scatter|sparse|cluster)|nvcv|libcu(?:blas|rand|fft|solver|sparse)|libnv(?:infer|rtc)'))
  causes:
    - summary: the binary needs {name}, and comes from a newer distribution
      check: not provides(file, name).defined
      observed: '{file} does not define {name}'
      fix:
        text: >-
          Build {log.extension|the package} from source here, install an older release or
          conda-forge's build of it, or run it in a container with a newer distribution.
  avoid: upgrading glibc by hand, which can leave the system unable to start
  sources:
    - glibc 2.36, ld.so
  examples:
    - "ImportError: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.32' not found (required by /env/flash_attn_2_cuda.so)"
  near_misses:
    - "node: /lib64/libc.so.6: version `GLIBC_2.28' not found (required by node)"
    - 'ImportError: /lib64/libc.so.6: version `GLIBC_2.14'' not found (required by tensorflow/python/_pywrap_tensorflow.so)'
