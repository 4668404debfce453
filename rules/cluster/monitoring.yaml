# Tools that read or set a GPU's state through nvidia-smi, NV-CONTROL and NVAPI.

- id: nvidia-smi-value-missing
  title: a monitoring tool asks nvidia-smi for a value that it does not report
  match:
    - '(?:with base 10|convert string to float): [bu]?[''"] ?\[(?:Not Supported|N/A|Unknown Error|Insufficient Permissions)\]'
    - Field "[\w. ]+" is not a valid field to query
  causes:
    - summary: this driver has another name for the field, or lacks it
      when: line ~ 'valid field'
      fix:
        text: Update the driver or the tool, or drop the field from the query.
        commands:
          - nvidia-smi --help-query-gpu
    - summary: the GPU does not report this value, and the tool reads the placeholder as a number
      when: if(line ~ 'valid field', 'no')
      fix:
        text: >-
          Update the tool, or make it skip values in brackets. Laptop, older GeForce, MIG and
          unified-memory GPUs omit some, as do Windows and WSL.
  sources:
    - https://github.com/wookayin/gpustat/issues/6
    - https://github.com/anderskm/gputil/issues/5
    - https://github.com/plambe/zabbix-nvidia-smi-multi-gpu/issues/17
  examples:
    - log: 'ValueError: invalid literal for int() with base 10: ''[Not Supported]'''
      says: placeholder
    - log: Field "clocks_throttle_reasons.unknown" is not a valid field to query.
      says: another name
  near_misses:
    - 'ValueError: could not convert string to float: ''N/A'''

- id: gpu-monitor-failed
  title: a tool cannot query the GPUs
  rank: vague
  match:
    - nvidia-smi.{0,200}returned non-zero exit status
    - Error on querying NVIDIA devices
    - No GPU to monitor
    - 'nvtop: \S+ \w+: Assertion'
    - 'command failed: code: \d+ \| command: nvidia-smi'
  causes:
    - summary: the driver is not working here, or was updated without a reboot
      fix:
        text: >-
          Run nvidia-smi by hand for the real message. Reboot after a driver update, install the
          driver if it is missing, and start a container with --gpus all.
    - summary: the tool does not suit this driver or GPU
      when: if(line ~ 'Assertion', 'yes')
      fix:
        text: >-
          If nvidia-smi works, update the tool and its nvidia-ml-py, and check that it was built for
          this vendor's GPUs. A distribution's nvtop is often too old, above all in WSL, and
          Homebrew's may not find libnvidia-ml.so.1.
    - summary: a running container lost its GPUs when systemd reloaded its cgroups
      fix:
        text: >-
          If it worked for a while, restart the container, and pass the /dev/nvidia* nodes with
          --device as well.
  sources:
    - https://github.com/Syllo/nvtop/blob/HEAD/src/nvtop.c
    - https://github.com/wookayin/gpustat/issues/142
    - https://github.com/Syllo/nvtop/issues/271
    - https://github.com/utkuozdemir/nvidia_gpu_exporter/issues/354
  examples:
    - 'subprocess.CalledProcessError: Command ''[''nvidia-smi'', ''-L'']'' returned non-zero exit status 9.'
    - Error on querying NVIDIA devices. Use --debug flag for details
    - No GPU to monitor.
    - 'nvtop: ./src/extract_gpuinfo_intel.c:226: parse_drm_fdinfo_intel: Assertion `!cache_entry_check'' failed.'
    - 'err="command failed: code: 255 | command: nvidia-smi --query-gpu=timestamp'
  near_misses:
    - 'subprocess.CalledProcessError: Command ''[''git'', ''status'']'' returned non-zero exit status 1.'

- id: gpu-setting-refused
  title: the GPU refuses a change of its power limit or clocks
  severity: warning
  match:
    - (?:power management limit is not supported|clocks is not supported).{1,24}GPU
    - does not have permission to change clocks
    - is not a valid power limit which should be between
  causes:
    - summary: the change needs root
      when: line ~ 'permission'
      fix:
        text: Run it with sudo, or as administrator, on the host.
    - summary: the limit is outside the card's range
      when: line ~ 'valid power'
      fix:
        text: Choose a value in the range that the message gives.
    - summary: the firmware of laptop and some GeForce GPUs fixes this setting
      when: line ~ 'not supported'
      fix:
        text: >-
          Limit the clocks with nvidia-smi -lgc instead. On a laptop, nvidia-powerd and the maker's
          power profile set the power limit.
  sources:
    - https://github.com/NVIDIA/open-gpu-kernel-modules/issues/483
    - https://github.com/Dreaming-Codes/nvidia_oc/pull/22
  examples:
    - log: 'Changing power management limit is not supported for GPU: 00000000:01:00.0.'
      says: firmware
    - The current user does not have permission to change clocks for GPU 00000000:01:00.0.
    - Provided power limit 50.00 W is not a valid power limit which should be between 100.00 W and 300.00 W
  near_misses:
    - Power limit for GPU 00000000:01:00.0 was set to 250.00 W from 300.00 W.

- id: nvidia-settings-refused
  title: NVIDIA's X driver refuses a fan or clock setting
  match:
    - Error assigning value \S+ to attribute '
    - Error resolving target specification
    - XNVCtrl \w+\(\w+\) failed
  causes:
    - summary: the GPU has no fan of that number, or X does not run on it
      when: line ~ 'resolving'
      fix:
        text: >-
          Use a target that nvidia-settings -q fans or -q gpus lists, and give each GPU a screen
          with nvidia-xconfig --enable-all-gpus. Most laptops do not expose their fans.
    - summary: Coolbits is not set, or the X server runs without root
      fix:
        text: >-
          Set Coolbits (4 for fans, 8 for clocks) in xorg.conf and restart X. From driver 465, also
          set needs_root_rights=yes in /etc/X11/Xwrapper.config or run the tool as root. Wayland
          needs a tool that uses NVML.
  sources:
    - https://github.com/NVIDIA/nvidia-settings/blob/HEAD/src/query-assign.c
    - https://github.com/foucault/nvfancontrol/issues/35
    - https://github.com/wotikama/nvidiafan/issues/4
  examples:
    - log: 'ERROR: Error assigning value 55 to attribute ''GPUTargetFanSpeed'' (host:1[fan:0]) as specified in assignment'
      says: Coolbits
    - log: 'ERROR: Error resolving target specification ''fan-0'' (No targets match target specification)'
      says: no fan
    - 'ERROR - Could not update fan speed: XNVCtrl SetAttr(THERMAL_COOLER_LEVEL) failed; error 0'
  near_misses:
    - Attribute 'GPUFanControlState' (host:0[gpu:0]) assigned value 1.

- id: nvidia-settings-no-display
  title: the tool finds no X display that runs on NVIDIA's driver
  rank: symptom
  match:
    - The control display is undefined
    - Unable to find display on any available system
    - do not appear to be using the NVIDIA X driver
    - extension "NV-(?:CONTROL|GLX)" missing on display
    - 'NV-CONTROL X extension not found'
  # nvidia-bug-report.sh runs these tools wherever it is started.
  needs: not has(above('(?:nvidia-settings -q all|glxinfo|xrandr --verbose)(?:.*\n){1,8}\z')) or not has(near('_{40}'))
  causes:
    - summary: it runs over ssh, as a service or under Wayland
      when: if(line ~ 'NV-GLX', 'no')
      fix:
        text: >-
          Set DISPLAY=:0 and XAUTHORITY to a running X server's. A headless machine needs one, from
          nvidia-xconfig --allow-empty-initial-configuration; or use nvidia-smi.
    - summary: the display is driven by the integrated GPU, nouveau or a remote server
      fix:
        text: >-
          Check nvidia-smi. On a hybrid laptop, select the GPU with prime-select, or with Bumblebee
          run optirun nvidia-settings -c :8. Programs on the other GPU need Mesa's libGL.
  sources:
    - https://github.com/NVIDIA/nvidia-settings/blob/HEAD/src/nvidia-settings.c
    - https://github.com/amonakov/primus/issues/117
    - https://github.com/dankamongmen/GreenWithEnvy/issues/9
  examples:
    - 'ERROR: The control display is undefined; please run `nvidia-settings --help` for usage information.'
    - 'ERROR: Unable to find display on any available system'
    - You do not appear to be using the NVIDIA X driver.
    - log: 'Xlib:  extension "NV-GLX" missing on display ":0".'
      says: integrated
    - 'NV-CONTROL X extension not found.'
  near_misses:
    - 'Xlib:  extension "RANDR" missing on display ":99".'
    - |
      ____________________________________________

      /usr/bin/nvidia-settings -q all

      ERROR: Unable to find display on any available system

- id: nvapi-error
  title: a call to NVAPI failed
  rank: vague
  match:
    - 'NVIDIAApiException: NVAPI_\w+'
    - NvAPI_\w+(?=(?:\(\))?\sfailed)
    - 'Failed to initialize NVAPI with error'
  causes:
    - summary: the GPU looks like NVIDIA's, but NVIDIA's driver is absent, as in Wine or a virtual machine
      when: if(line ~ 'Failed to initialize NVAPI', 'yes', 'no')
      fix:
        text: >-
          On Windows, reinstall the driver. In Proton, set PROTON_ENABLE_NVAPI=1, or
          PROTON_HIDE_NVIDIA_GPU=1 to do without it.
    - summary: NVAPI was not initialized, or the driver was replaced since
      when: if(line ~ 'NOT_INITIALIZED', 'yes', 'no')
      fix:
        text: >-
          Restart the program; your own code must call NvAPI_Initialize first. If that call fails,
          reinstall the driver.
    - summary: the driver was updated or reset while the program ran
      when: >-
        if(line ~ 'DEVICE_NOT_FOUND|HANDLE_INVALIDATED|GPU_NOT_POWERED', 'yes', 'no')
      fix:
        text: >-
          Restart the program, or reboot. A laptop's GPU also vanishes while it sleeps.
    - summary: the GPU does not offer this function, as a laptop's does not for its fans
      when: if(line ~ 'NOT_SUPPORTED', 'yes')
      fix:
        text: Update the program, or turn its NVIDIA sensor or feature off.
    - summary: the driver is damaged or too old, or drives no display
      fix:
        text: >-
          Clean-install the current driver. A GPU in TCC mode, or behind a laptop's integrated GPU,
          has no displays for NVAPI.
  sources:
    - https://github.com/Rem0o/FanControl.Releases/issues/287
    - https://github.com/falahati/NvAPIWrapper/issues/44
    - https://github.com/kaleb422/NVapi-write-value-to-monitor/issues/4
    - https://github.com/domschl/WinSteamOnMac/issues/1
  examples:
    - log: 'NvAPIWrapper.Native.Exceptions.NVIDIAApiException: NVAPI_NOT_SUPPORTED'
      says: does not offer
    - NvAPI_EnumNvidiaDisplayHandle() failed with status -6
    - 'Failed to initialize NVAPI with error (0xFFFFFFFE), which is required when running on NVIDIA hardware'
  near_misses:
    - 'NvAPI_Initialize: OK'

- id: gpu-sensor-error
  title: nvidia-smi cannot read a value from the GPU
  severity: warning
  rank: vague
  match:
    - \b(?:P\d+|ERR!) ERR! / (?:\d+W|ERR!)
    - 'CUDA Version: ERR!'
  causes:
    - summary: nvidia-smi cannot use libcuda, which is damaged or of another driver version
      when: line ~ 'CUDA Version'
      fix:
        text: >-
          Take stubs and compat folders out of LD_LIBRARY_PATH, and reinstall the driver. In WSL, do
          that in Windows and install none in Linux.
    - summary: the GPU has faulted, or a fan or sensor has failed
      fix:
        text: >-
          A single ERR! for power can be passing. If it stays, look for an Xid in dmesg, reboot,
          update the driver, and check the fans and power cables.
  sources:
    - https://github.com/NVIDIA/open-gpu-kernel-modules/issues/1193
    - https://github.com/Azure/azhpc-diagnostics/issues/77
    - https://github.com/microsoft/WSL/issues/11589
  examples:
    - '| N/A   29C    P0   ERR! / 250W |    593MiB / 16160MiB |      0%      Default |'
    - '| NVIDIA-SMI 545.46   Driver Version: 546.80   CUDA Version: ERR!     |'
  near_misses:
    - npm ERR! code ENOENT

- id: gpu-burn-failed
  title: gpu-burn's worker for a GPU died
  rank: symptom
  match:
    - 'No clients are alive!'
    - '\(DIED!\)'
  needs: >-
    not line ~ 'DIED' or line ~ 'errors: '
  causes:
    - summary: the test could not start its kernel, if it fails at once
      fix:
        text: >-
          Rebuild it with COMPUTE set to your compute capability, run it in the folder of
          compare.fatbin or compare.ptx, and check nvidia-smi.
    - like: fails-under-load
  sources:
    - https://github.com/wilicc/gpu-burn/issues/69
  examples:
    - 'No clients are alive!  Aborting'
    - '30.0%  proc''d: -1 (0 Gflop/s)   errors: 1579  (DIED!)  temps: 30 C'
  near_misses:
    - 'GPU 1: OK'

- id: tracker-no-gpu-metrics
  title: an experiment tracker goes on without GPU metrics
  severity: warning
  match:
    - 'GPU monitoring failed getting GPU reading, switching off'
    - 'Failed to retrieve gpu (?:information|static info|total energy|power|utilization)'
  causes:
    - summary: NVML is out of reach, or this GPU does not report the value
      fix:
        text: >-
          This is harmless for the job itself. For the metrics, check nvidia-smi in the same
          container, and update the tracker and nvidia-ml-py.
  sources:
    - https://github.com/clearml/clearml/blob/HEAD/clearml/utilities/resource_monitor.py
    - https://github.com/mlco2/codecarbon/blob/HEAD/codecarbon/core/gpu.py
  examples:
    - 'ClearML Monitor: GPU monitoring failed getting GPU reading, switching off GPU monitoring'
    - '[codecarbon WARNING @ 10:00:00] Failed to retrieve gpu total energy consumption'
  near_misses:
    - 'ClearML Monitor: Could not detect iteration reporting'
