# cuFile, the library of GPUDirect Storage.

- id: cufile-error
  title: GPUDirect Storage could not be used
  rank: vague
  match:
    - 'ERROR\s+(?:cufio-[\w-]+:|cufio:)\d+\s'
    - '\bcuFile(?=\w* error(?: at)?:)'
  causes:
    - summary: the nvidia-fs module is not loaded, or the storage driver or file system does not support GPUDirect Storage
      fix:
        text: >-
          Run gdscheck -p from the toolkit's gds/tools folder, and read cufile.log. To go through
          host memory instead, set KVIKIO_COMPAT_MODE=ON (LIBCUDF_CUFILE_POLICY=OFF in older cuDF),
          or allow_compat_mode in cufile.json.
    - summary: a container lacks the device nodes or the udev data
      fix:
        text: Pass it /dev/nvidia-fs* and mount /run/udev read-only.
  sources:
    - https://github.com/NVIDIA/gds-nvidia-fs/issues/31
    - https://github.com/rapidsai/kvikio/issues/283
    - https://github.com/NVIDIA/cudf/issues/14933
  examples:
    - '[pid=4 tid=4] ERROR  cufio-fs:204 NVMe Driver not registered with nvidia-fs!!!'
    - 'RuntimeError: cuFile error at: file_handle.hpp:177: internal error'
  near_misses:
    - '[pid=4 tid=4] NOTICE  cufio-drv:720 running in compatible mode'
