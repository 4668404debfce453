# NVENC and NVDEC, mostly through FFmpeg, which OBS, HandBrake, Jellyfin and Plex use too.

- id: nvenc-driver-too-old
  title: the driver is too old for this program's NVENC version
  match:
    - 'Driver does not support the required nvenc API version(?:\. Required: (?<api>\d+\.\d) Found: (?<offered>\d+\.\d))?'
    - Current Driver Version does not support this NvEncodeAPI version
    - installed NVIDIA driver does not support this NVENC version
    - NV_ENC_ERR_INVALID_VERSION(?![,:;])
  causes:
    - summary: it was built for a newer NVENC API[[ ({api})]] than the driver offers[[ ({offered})]]
      fix:
        text: >-
          Update the NVIDIA driver[[ to {if(log.platform == 'windows', nvenc_api(api).driver_windows,
          nvenc_api(api).driver)} or newer]]. If the GPU gets no newer driver, use an older release
          of the program, or build FFmpeg with older nv-codec-headers[[ ({offered})]].
  sources:
    - https://github.com/FFmpeg/nv-codec-headers/blob/HEAD/README
    - https://github.com/HandBrake/HandBrake/issues/5641
  examples:
    - log: '[h264_nvenc @ 0x55d0] Driver does not support the required nvenc API version. Required: 12.2 Found: 12.1'
      says: '550\.54'
    - 'LoadNvEncApi : Current Driver Version does not support this NvEncodeAPI version, please upgrade driver'
    - The installed NVIDIA driver does not support this NVENC version, try updating the driver.
    - 'NvEncOpenEncodeSessionEx() failed: NV_ENC_ERR_INVALID_VERSION'
    - log: '[h264_nvenc @ 0x55d0] Driver does not support the required nvenc API version. Required: 13.1 Found: 13.0'
      says: '13\.1'
  near_misses:
    - '[h264_nvenc @ 0x55d0] Loaded Nvenc version 12.2'

- id: nvenc-session-refused
  title: the GPU refused to open an encoding session
  match:
    - 'OpenEncodeSessionEx failed: [a-z ]+ \((?<code>\d+)\)'
    - '[Nn]vEncOpenEncodeSessionEx\(.{0,80}?\)(?: returned error| failed:|:) (?<code>[1-9]\d*)'
    - 'NVENC Error: (?:Too many concurrent sessions|Unsupported device)'
  let:
    full: first(code == 10 or code == 21, line ~ 'Too many')
  causes:
    - summary: the limit on simultaneous sessions is reached, or the GPU's memory is full
      when: full
      fix:
        text: >-
          Run fewer encodes at once, and close recorders and stale ffmpeg processes. GeForce drivers
          allow only a few sessions for the whole machine, and newer ones allow more. If there are
          none, reboot: a driver update or a suspend gives this too.
        commands:
          - nvidia-smi encodersessions
    - summary: this GPU has no NVENC unit, like the A100, H100, GT 1030 and most MX chips
      when: if(full, 'no')
      fix:
        text: Check NVIDIA's encode support matrix. Without NVENC, use libx264 or another GPU.
    - summary: a container has only some of the machine's GPUs, or lacks the video libraries
      when: if(full, 'no', if(log.container, 'yes'))
      fix:
        text: >-
          Start it with all GPUs and NVIDIA_DRIVER_CAPABILITIES=compute,video,utility, and choose
          the GPU inside it. If only the first GPU works, try another driver release.
    - summary: the driver's encoder library does not fit the loaded driver
      when: if(full, 'no')
      fix:
        text: Reboot after a driver update, or reinstall the driver.
  sources:
    - https://github.com/HandBrake/HandBrake/issues/1998
    - https://github.com/NVIDIA/nvidia-docker/issues/1514
    - https://github.com/rigaya/NVEnc/issues/173
  examples:
    - log: '[h264_nvenc @ 0x55d0] OpenEncodeSessionEx failed: out of memory (10): (no details)'
      says: fewer encodes
    - log: '[h264_nvenc @ 0x55d0] OpenEncodeSessionEx failed: unsupported device (2)'
      says: no NVENC
    - 'NvEncoder : m_nvenc.nvEncOpenEncodeSessionEx(&encodeSessionExParams, &hEncoder) returned error 2 at NvEncoder.cpp:55'
    - log: 'NVENC Error: Too many concurrent sessions. Try closing other recording software'
      says: fewer encodes
    - 'Error on NvEncOpenEncodeSessionEx(device_type=NV_ENC_DEVICE_TYPE_CUDA): 10'
  near_misses:
    - '[h264_nvenc @ 0x55d0] Nvenc initialized successfully'

- id: nvenc-feature-unsupported
  title: the GPU's encoder lacks a feature that was asked for
  match:
    - '_nvenc(?: @ \w+)?\] (?<what>10 bit encode|YUV4\d\dP|Codec|Lossless encoding|Temporal AQ|RC lookahead|Weighted Prediction) not supported'
    - '_nvenc(?: @ \w+)?\] (?<what>B frames as references|Each B frame as reference|\w+ B frame reference mode|Multiple reference frames|Interlaced encoding) (?:are|is) not supported'
    - '_nvenc(?: @ \w+)?\] (?<what>Width|Height|Max B-frames) \d+ exceeds? \d+'
  # Sunshine tries every encoder at its start, and reports those that fail.
  cancelled_by: &probed
    - 'Found (?:H\.264 )?encoder:? (?:nvenc: \[)?h264_(?:nvenc|vaapi|qsv|amf)'
  causes:
    - summary: the source is 10-bit, 4:2:2 or 4:4:4, which this GPU cannot encode in that codec
      when: what ~ '10 bit|YUV'
      fix:
        text: >-
          Convert it with -pix_fmt yuv420p (-vf scale_cuda=format=yuv420p for frames on the GPU), or
          use hevc_nvenc for 10 bits.
    - summary: the GPU is too old for the codec
      when: what == 'Codec'
      fix:
        text: Use h264_nvenc. HEVC needs a GTX 950 or later, and AV1 an RTX 40 or later.
    - summary: the frame is too large for the codec
      when: what ~ 'Width|Height'
      fix:
        text: Scale it down to 4096 pixels or less, or use hevc_nvenc, which goes up to 8192.
    - summary: the GPU is too old for B-frames or B-frame references in this codec
      when: what ~ 'B.frame'
      fix:
        text: Add -b_ref_mode 0, and -bf 0 if it still fails.
    - summary: 'this GPU does not offer: {what}'
      when: not what ~ '10 bit|YUV|Codec|Width|Height|B.frame'
      fix:
        text: Turn that option off, name a preset such as medium, or deinterlace the source.
  sources:
    - FFmpeg 5.1 libavcodec.so.59
  examples:
    - log: '[h264_nvenc @ 0x55d0] 10 bit encode not supported'
      says: yuv420p
    - log: '[hevc_nvenc @ 0x55d0] B frames as references are not supported'
      says: b_ref_mode
    - '[h264_nvenc @ 0x55d0] Width 7680 exceeds 4096'
    - log: '[hevc_nvenc @ 0x55d0] Middle B frame reference mode is not supported'
      says: 'B-frame'
  near_misses:
    - '[libx264 @ 0x55d0] Lossless encoding not supported'

- id: nvenc-no-capable-device
  title: no GPU can encode with these settings
  rank: symptom
  follows: [nvenc-*, cuda-*, load-*]
  match:
    - (?<codec>\w+)_nvenc\b.{0,24}?No (?:NVENC )?capable devices found
    - Provided device doesn't support required NVENC features
  cancelled_by: *probed
  causes:
    - summary: AV1 encoding needs an RTX 40 or later, and 8-bit or 10-bit 4:2:0 video
      when: line ~ 'av1_nvenc'
      fix:
        text: Use hevc_nvenc or h264_nvenc, or add -pix_fmt yuv420p.
    - summary: the encoder lacks the pixel format, frame size or B-frame mode
      fix:
        text: >-
          Try -pix_fmt yuv420p and -b_ref_mode 0; H.264 is limited to 4096 pixels. -loglevel verbose
          names the missing feature.
    - summary: the GPU has no NVENC unit, or none for this codec
      fix:
        text: Check NVIDIA's encode support matrix, and otherwise use libx264 or libx265.
    - summary: the driver is too old, or a container lacks its video libraries
      fix:
        text: >-
          Update the driver and reboot. Start a container with --gpus all and
          NVIDIA_DRIVER_CAPABILITIES=compute,video,utility.
  sources:
    - FFmpeg 5.1 libavcodec.so.59
    - https://github.com/TNTwise/REAL-Video-Enhancer/issues/250
  examples:
    - log: '[av1_nvenc @ 0000021627f791c0] No capable devices found'
      says: RTX 40
    - '[h264_nvenc @ 0x55d0] Provided device doesn''t support required NVENC features'
  near_misses:
    - '[h264_nvenc @ 0x55d0] 1 CUDA capable devices found'
    - |
      Error: [av1_nvenc @ 0x55d0] Provided device doesn't support required NVENC features
      Info: Found H.264 encoder: h264_nvenc [nvenc]

- id: nvenc-bad-setting
  title: NVENC refused a setting
  match:
    - _nvenc @ \w+\] (?:\[Eval @ \w+\] Undefined constant or missing '\(' in '|Unable to parse (?:"\w+" )?option value ")(?<value>[\w.-]+)
    - 'InitializeEncoder failed: (?:invalid|unsupported) param \(\d+\)'
    - 'Cannot get the preset configuration: unsupported param'
  causes:
    - summary: the presets p1 to p7 need FFmpeg 4.4, built with NVENC 10 or later
      when: has(value) and value ~ '^p\d'
      fix:
        text: Use a newer FFmpeg, built with current nv-codec-headers, or -preset medium.
    - summary: "'{value}' is a value of another encoder or another release"
      when: has(value) and not value ~ '^p\d'
      fix:
        text: Use -preset p1 (fastest) to p7, -tune hq or ll, and -cq in place of -crf.
        commands:
          - ffmpeg -h encoder=h264_nvenc
    - summary: new drivers have dropped the old presets that this program asks for
      when: line ~ 'preset configuration'
      fix:
        text: Update FFmpeg or the program, and use the presets p1 to p7.
    - summary: the frame is too small, or the level, profile or bit rate does not fit it
      when: line ~ 'InitializeEncoder'
      fix:
        text: >-
          Leave -level and -profile out, and try -pix_fmt yuv420p, -bf 0 and a frame of at least
          256 by 256. The end of the line may name the setting.
  sources:
    - FFmpeg 5.1 libavcodec.so.59
    - https://github.com/jellyfin/jellyfin/issues/7944
  examples:
    - log: '[h264_nvenc @ 0x55d0] Unable to parse option value "p4"'
      says: nv-codec-headers
    - log: '[h264_nvenc @ 0x55d0] Unable to parse option value "veryfast"'
      says: fastest
    - '[h264_nvenc @ 0x55d0] InitializeEncoder failed: invalid param (8): Invalid Level.'
    - '[h264_nvenc @ 0x55d0] Cannot get the preset configuration: unsupported param (12)'
  near_misses:
    - '[libx264 @ 0x55d0] Unable to parse option value "p4"'

- id: nvdec-unsupported
  title: the GPU cannot decode this video
  match:
    - Hardware is lacking required capabilities
    - cuvidCreateDecoder\(.{0,60}?\) failed -> CUDA_ERROR_(?:INVALID_VALUE|NOT_SUPPORTED).{0,30}
    - '_cuvid @ \w+\] (?:Codec \w+|Bit depth \d+(?: with this chroma format)?) is not supported'
    - Video (?:width|height) \d+ not within range from \d+ to \d+
    - 'Failed setup for format cuda: hwaccel initialisation returned error'
    - (?:Codec|Resolution|MBCount) not supported on this GPU
    - 'nvcodec/cuda_\w+\.cc:\d+: (?:Invalid codec|Check failed: bsf)'
  # FFmpeg goes on with its software decoder where it can.
  cancelled_by:
    - 'video: ?\d+[kK]i?B audio:'
  rank: symptom
  follows: [nvdec-surfaces, cuda-no-device, cuda-out-of-memory, cuda-driver-*, load-*]
  causes:
    - summary: Decord's GPU reader does not take this codec
      when: line ~ 'nvcodec/'
      fix:
        text: >-
          Read this file with ctx=cpu(0), or convert it to H.264 or HEVC.
    - summary: NVDEC on this GPU lacks the codec, bit depth, chroma format or frame size
      fix:
        text: >-
          Decode on the CPU: drop -hwaccel cuda and any _cuvid decoder, or turn hardware decoding
          off for that codec in the media server. AV1 needs an RTX 30, and 10-bit or 4:2:2 H.264 an
          RTX 50.
    - summary: the driver is too old or lacks its video libraries, or the GPU's memory is full
      when: if(line ~ 'Failed setup|cuvidCreateDecoder', near('Cannot load|out of memory'), 'no')
      fix:
        text: >-
          If every file fails, update the driver, check nvidia-smi, and give a container
          NVIDIA_DRIVER_CAPABILITIES=compute,video,utility.
  sources:
    - FFmpeg 5.1 libavcodec.so.59
    - https://github.com/dmlc/decord/issues/217
  examples:
    - '[h264 @ 0x55d0] Hardware is lacking required capabilities'
    - '[hevc @ 0x55d0] cuvidCreateDecoder(&decoder->decoder, params) failed -> CUDA_ERROR_INVALID_VALUE: invalid argument'
    - '[av1_cuvid @ 0x55d0] Codec av1_cuvid is not supported.'
    - '[h264 @ 0x55d0] Video width 7680 not within range from 48 to 4096'
    - '[hevc @ 0x55d0] Failed setup for format cuda: hwaccel initialisation returned error.'
    - 'HandleVideoSequence : Codec not supported on this GPU at NvDecoder.cpp:245'
    - 'DECORDError: src/video/nvcodec/cuda_parser.cc:33: Invalid codec: vp8'
    - '[h264_cuvid @ 0x55d0] Bit depth 10 with this chroma format is not supported.'
  near_misses:
    - '[hevc @ 0x55d0] Failed setup for format vaapi: hwaccel initialisation returned error.'

- id: nvdec-surfaces
  title: NVDEC has too few or too many frame surfaces
  match:
    - No decoder surfaces left
    - cuvidCreateDecoder\(.{0,60}?\) failed -> CUDA_ERROR_INVALID_VALUE.{0,20} .{0,40}?Using more than 32 \(\d+\) decode surfaces
  causes:
    - summary: the filters and the encoder hold more frames than the decoder has
      when: line ~ 'surfaces left'
      fix:
        text: Put -extra_hw_frames 8 before -i, or lower the encoder's lookahead and B-frames.
    - summary: each decoding thread adds a surface, and the limit is 32
      when: not line ~ 'surfaces left'
      fix:
        text: Put -threads 1 before -i, and lower -extra_hw_frames.
  sources:
    - FFmpeg 5.1 libavcodec.so.59
  examples:
    - '[h264 @ 0x55d0] No decoder surfaces left'
    - log: |
        [h264 @ 0x55d0] decoder->cvdl->cuvidCreateDecoder(&decoder->decoder, params) failed -> CUDA_ERROR_INVALID_VALUE: invalid argument
        [h264 @ 0x55d0] Using more than 32 (33) decode surfaces might cause nvdec to fail.
      says: threads
  near_misses:
    - '[h264 @ 0x55d0] NVDEC capabilities:'

- id: ffmpeg-frames-misplaced
  title: FFmpeg cannot pass frames between a GPU step and a CPU step
  rank: symptom
  follows: [nvdec-*, cuda-*, load-*]
  match:
    - Impossible to convert between the formats supported by the filter
  needs: 'has(near(''hwaccel(?:_output_format)? cuda|_(?:cuda|npp|cuvid)(?![a-z])|(?:src|dst|pixfmt): ?cuda''))'
  causes:
    - summary: the frames are in GPU memory and a filter or -pix_fmt needs them on the host, or the reverse
      fix:
        text: >-
          Drop -hwaccel_output_format cuda, or use GPU filters such as scale_cuda throughout. To mix
          them, put hwdownload,format=nv12 before a CPU filter and hwupload_cuda before a GPU one.
  sources:
    - FFmpeg 5.1 libavfilter.so.8
  examples:
    - Impossible to convert between the formats supported by the filter 'Parsed_scale_cuda_0' and the filter 'auto_scale_0'
  near_misses:
    - Impossible to convert between the formats supported by the filter 'Parsed_scale_vaapi_0' and the filter 'auto_scale_0'

- id: ffmpeg-without-nvidia
  title: this FFmpeg was built without {name}
  match:
    - Unknown (?:en|de)coder '(?<name>\w*(?:nvenc|cuvid|nvmpi|nvv4l2)\w*)'
    - 'No such filter: ''(?<name>\w+_(?:cuda|npp))'''
    - 'Unrecognized hwaccel: (?<name>cuda|cuvid|nvdec)'
  causes:
    - summary: a Jetson's codecs need a patched FFmpeg
      when: if(line ~ 'nvmpi|nvv4l2', 'yes', 'no')
      fix:
        text: >-
          Run the ffmpeg that was built with them; ffmpeg -encoders lists what each one has.
    - summary: the encoder's old name was removed
      when: name ~ '^nvenc'
      fix:
        text: Use h264_nvenc or hevc_nvenc.
    - summary: ready-made builds leave the NPP filters out, and FFmpeg 9 has removed them
      when: name ~ '_npp'
      fix:
        text: Use scale_cuda, or build an older FFmpeg with --enable-libnpp --enable-nonfree.
    - summary: the ffmpeg that is first on PATH, often conda's or a Python package's, lacks it
      fix:
        text: >-
          Use a build with NVIDIA support, or install nv-codec-headers and build FFmpeg again. On a
          Jetson, use NVIDIA's own build or GStreamer.
        commands:
          - ffmpeg -hide_banner -encoders
  sources:
    - https://github.com/markus-perl/ffmpeg-build-script/issues/196
  examples:
    - Unknown encoder 'h264_nvenc'
    - '[AVFilterGraph @ 0x55d0] No such filter: ''scale_npp'''
    - 'Unrecognized hwaccel: cuvid.'
  near_misses:
    - Unknown encoder 'libx264'

- id: ffmpeg-configure-nvidia
  title: FFmpeg's configure cannot enable its NVIDIA support
  rank: symptom
  match:
    - 'ERROR: (?:cuda\w*|cuvid|nvenc|nvdec|ffnvcodec) requested,? but not (?:found|all dependencies are satisfied)'
    - 'ERROR: (?:failed checking for nvcc|libnpp not found|libnpp support is (?:deprecated|removed))'
    - 'ERROR: (?:nvmpi|ffnvcodec|libvmaf_cuda|nvv4l2)\b.{0,40}not found using pkg-config'
  causes:
    - summary: pkg-config does not see the library
      when: if(line ~ 'using pkg-config', 'yes', 'no')
      fix:
        text: >-
          Install it, and add the folder of its .pc file to PKG_CONFIG_PATH. ffbuild/config.log ends
          with the failed test.
    - summary: nv-codec-headers is missing, or of a version that this FFmpeg does not accept
      when: not line ~ 'nvcc|libnpp|cuda_llvm'
      fix:
        text: >-
          Install nv-codec-headers, and put the folder of ffnvcodec.pc on PKG_CONFIG_PATH.
          ffbuild/config.log names the version that is wanted.
    - summary: nvcc is not on PATH, or no longer has the old target that configure tries
      when: line ~ 'nvcc'
      fix:
        text: >-
          Put the toolkit's bin folder on PATH, and add --nvccflags="-gencode
          arch=compute_75,code=sm_75 -O2". The end of ffbuild/config.log has nvcc's own message.
    - summary: the toolkit's folders were not given, or this FFmpeg or CUDA 13 rules NPP out
      when: line ~ 'libnpp'
      fix:
        text: >-
          Drop --enable-libnpp and use scale_cuda; current FFmpeg has no NPP filters. With an older
          FFmpeg and CUDA 12, add --extra-cflags=-I/usr/local/cuda/include
          --extra-ldflags=-L/usr/local/cuda/lib64.
    - summary: --enable-cuda-llvm needs clang
      when: line ~ 'cuda_llvm'
      fix:
        text: Install clang, or drop that option.
  sources:
    - https://github.com/jrottenberg/ffmpeg/issues/372
    - https://github.com/fastvideo/gpu-camera-sample/issues/5
  examples:
    - 'ERROR: cuda requested, but not all dependencies are satisfied: ffnvcodec'
    - log: 'ERROR: failed checking for nvcc.'
      says: nvccflags
    - 'ERROR: libnpp support is removed in this version'
    - 'ERROR: nvmpi not found using pkg-config'
  near_misses:
    - 'ERROR: libx264 not found'

- id: obs-without-nvenc
  title: OBS found no working NVENC encoder
  severity: warning
  match:
    - '\[NVENC\] Test process failed: (?<reason>\w+)'
  causes:
    - summary: the driver is too old for this OBS
      when: reason == 'outdated_driver'
      fix:
        text: Update the NVIDIA driver, or use an older OBS if the GPU gets no newer one.
    - summary: other programs hold all encoding sessions
      when: reason == 'session_limit'
      fix:
        text: Close other recorders and streaming programs, and restart OBS.
    - summary: the GPU has no NVENC that this OBS supports
      when: reason ~ 'devices'
      fix:
        text: Check NVIDIA's encode support matrix, and otherwise use x264.
    - summary: the driver's libraries are missing or do not start; with no NVIDIA GPU this is normal
      when: not reason ~ 'outdated|session|devices'
      fix:
        text: >-
          Install the driver with its encode and CUDA libraries, and reboot. After a driver update,
          a Flatpak needs flatpak update.
  sources:
    - https://github.com/obsproject/obs-studio/blob/HEAD/plugins/obs-nvenc/obs-nvenc-test/obs-nvenc-test.cpp
  examples:
    - log: '[NVENC] Test process failed: outdated_driver'
      says: too old
  near_misses:
    - '[obs-nvenc] NVENC version: 12.2 (compiled) / 13.0 (driver)'

- id: ffmpeg-cuda-start
  title: FFmpeg could not start CUDA
  rank: vague
  follows: [cuda-*, load-*]
  match:
    - Could not dynamically load CUDA
    - _nvenc @ \w+\] (?:Cannot init CUDA|No CUDA capable devices found)
    - device type cuda needed for codec
    - Failed to create specified HW device
  cancelled_by: *probed
  needs: not line ~ 'HW device' or log.gpu_context or line ~ 'allocate memory'
  causes:
    - summary: the GPU has no memory left for another CUDA context
      when: line ~ 'allocate memory'
      fix:
        text: >-
          Use fewer decoders or loader workers at once, and check nvidia-smi for other processes.
    - summary: the FFmpeg libraries that the program loads were built without CUDA
      when: line ~ 'HW device'
      fix:
        text: Install an FFmpeg whose ffmpeg -hwaccels lists cuda, first on the library path.
    - summary: the NVIDIA driver is missing or not working, or a container has no GPU
      fix:
        text: >-
          Check nvidia-smi as the same user, and reboot after a driver update. A container needs
          --gpus all and NVIDIA_DRIVER_CAPABILITIES=compute,video,utility. With no NVIDIA GPU, turn
          hardware acceleration off.
  sources:
    - FFmpeg 5.1 libavutil.so.57
    - https://github.com/meta-pytorch/torchcodec/issues/566
    - https://github.com/meta-pytorch/torchcodec/issues/566
  examples:
    - '[AVHWDeviceContext @ 0x55d0] Could not dynamically load CUDA'
    - '[h264_nvenc @ 0x55d0] Cannot init CUDA'
    - 'No device available for decoder: device type cuda needed for codec h264.'
    - |
      decoder = VideoDecoder(path, device="cuda")
      RuntimeError: Failed to create specified HW device. Cannot allocate memory.
    - 'RuntimeError: Failed to create specified HW device. Cannot allocate memory.'
  near_misses:
    - 'No device available for decoder: device type vaapi needed for codec h264.'

- id: nvenc-call-failed
  title: NVENC failed to start or to encode
  rank: vague
  follows: [nvenc-*, cuda-*, load-*]
  match:
    - (?i:fail|error|result).{0,120}?\bNV_ENC_ERR_(?!NEED_MORE)[A-Z_]+
    - _nvenc @ \w+\] (?:Failed |\w+\sfailed|Could not register|The minimum required Nvidia driver)
    - Failed to open NVENC codec
  cancelled_by: *probed
  causes:
    - summary: CUDA cannot start, as when nvidia_uvm is not loaded
      when: if(line ~ 'Generic error in an external', 'yes', 'no')
      fix:
        text: >-
          Run nvidia-modprobe -u -c 0, or reboot after a suspend or a driver update. A container
          needs video and compute in NVIDIA_DRIVER_CAPABILITIES.
    - summary: the GPU is out of memory, or has too many encoding sessions
      when: if(line ~ '(?i)out.of.memory', 'yes')
      fix:
        text: Close other encoders and GPU programs, and lower the resolution or the lookahead.
    - summary: the driver is too old for this program, or was updated without a reboot
      when: if(line ~ 'minimum required|not implemented', 'yes')
      fix:
        text: >-
          Update the NVIDIA driver and reboot. If it began with a new driver or FFmpeg, go back to
          the last one that worked.
    - summary: this GPU does not accept a setting
      when: if(line ~ '(?i)param', 'yes')
      fix:
        text: >-
          Try a default preset, H.264 with yuv420p at no more than 4096 pixels, and no B-frames,
          multipass or lookahead. Or encode on the CPU with x264.
  sources:
    - https://github.com/moonlight-stream/moonlight-qt/issues/486
    - https://github.com/mdhiggins/sickbeard_mp4_automator/issues/1455
    - https://github.com/FFmpeg/nv-codec-headers/blob/HEAD/include/ffnvcodec/nvEncodeAPI.h
    - https://github.com/obsproject/obs-studio/issues/5723
  examples:
    - log: 's_nvenc.nvEncEncodePicture call failed: NV_ENC_ERR_INVALID_PARAM'
      says: setting
    - '[hevc_nvenc @ 000001b129250800] Failed locking bitstream buffer: not enough buffer (14)'
    - log: '[hevc_nvenc @ 0x55d0] InitializeEncoder failed: out of memory (10)'
      says: out of memory
    - 'Failed to open NVENC codec: Function not implemented'
    - log: 'Failed to open NVENC codec: Generic error in an external library'
      says: 'nvidia_uvm'
  near_misses:
    - 'Open encoding session result: NV_ENC_SUCCESS.'

- id: ffmpeg-cuda-format
  title: a CUDA filter of FFmpeg does not take the frames' pixel format
  match:
    - _(?:cuda|npp)(?:_\d+)? @ \w+\] Unsupported (?:input|output|main input|overlay input) format
    - Can't overlay \w+ on (?:nv12|p010|yuv)
    - Invalid output format \w+ for hwframe download
  causes:
    - summary: hwdownload can give only the format that the frames already have
      when: line ~ 'download'
      fix:
        text: Follow it with format=nv12 (p010le for 10 bits), and convert after that.
    - summary: the source is 10-bit, or in another layout than the filter needs
      when: not line ~ 'download'
      fix:
        text: >-
          Convert first with scale_cuda=format=yuv420p, which an overlay with alpha needs too. Or
          use a newer FFmpeg, or filter on the CPU.
  sources:
    - https://github.com/chrisbenincasa/tunarr/issues/1272
  examples:
    - '[Parsed_scale_cuda_0 @ 0x55d0] Unsupported input format: yuv420p10le'
    - '[Parsed_overlay_cuda_3 @ 0x55d0] Can''t overlay yuva420p on nv12'
    - '[hwdownload @ 0x55d0] Invalid output format yuv420p for hwframe download.'
  near_misses:
    - '[Parsed_scale_vaapi_0 @ 0x55d0] Unsupported input format: rgb24'

- id: video-driver-not-loaded
  title: NVIDIA's VA-API or VDPAU driver did not load, so video is decoded on the CPU
  severity: warning
  match:
    - nvidia_drv_video\.so init failed
    - Failed to open VDPAU backend libvdpau_nvidia\.so
  causes:
    - summary: nvidia-vaapi-driver cannot reach the GPU
      when: line ~ 'drv_video'
      fix:
        text: >-
          Update it, set NVD_BACKEND=direct, and boot with nvidia-drm.modeset=1. NVD_LOG=1 vainfo
          gives the reason. Firefox also needs MOZ_DISABLE_RDD_SANDBOX=1.
    - summary: VDPAU tries NVIDIA's driver by default, and it is not installed
      when: line ~ 'VDPAU'
      fix:
        text: >-
          On an Intel or AMD GPU ignore it, or set VDPAU_DRIVER to va_gl or radeonsi. On an NVIDIA
          GPU, install the driver's VDPAU library.
  sources:
    - https://github.com/elFarto/nvidia-vaapi-driver/issues/261
    - https://github.com/moonlight-stream/moonlight-qt/issues/1313
  examples:
    - 'libva error: /usr/lib/dri/nvidia_drv_video.so init failed'
    - 'Failed to open VDPAU backend libvdpau_nvidia.so: cannot open shared object file: No such file or directory'
  near_misses:
    - 'libva info: Trying to open /usr/lib/dri/nvidia_drv_video.so'

- id: nvdec-library-failed
  title: the program cannot load the driver's video decoder
  rank: symptom
  follows: [load-*]
  match:
    - Failed loading nvcuvid
    - Cannot load cuvid[A-Z]\w+
    - 'CUDA error \d{4,} at line \d+ in file \S*nvcodec/'
  causes:
    - summary: a container was not given the driver's video libraries, or they are not installed
      fix:
        text: >-
          Start it with --gpus all and NVIDIA_DRIVER_CAPABILITIES=compute,video,utility. On the
          host, install libnvidia-decode or libnvcuvid1 in the version of the driver.
    - summary: the driver is too old for this FFmpeg
      when: if(line ~ 'Cannot load', 'yes')
      fix:
        text: Update the NVIDIA driver, or use an older FFmpeg.
  sources:
    - https://github.com/blakeblackshear/frigate/issues/7635
    - https://github.com/dmlc/decord/issues/145
  examples:
    - '[h264_cuvid @ 0x555afcf47540] Failed loading nvcuvid.'
    - log: Cannot load cuvidGetDecodeStatus
      says: too old
    - 'CUDA error 3000 at line 341 in file /workspace/decord/src/video/nvcodec/cuda_threaded_decoder.cc'
  near_misses:
    - 'Loaded sym: cuvidGetDecodeStatus'

- id: nvdec-stream-failed
  title: the GPU's video decoder failed on this stream
  rank: vague
  match:
    - 'HW decoder faced error|Cuvid parser (?:faced error|exception happened)'
  follows: [nvdec-*, cuda-*]
  causes:
    - summary: the stream is damaged, lost packets, or does not start with its headers and a key frame
      fix:
        text: >-
          Check that ffmpeg decodes it on the CPU. Use TCP for RTSP, and create the decoder anew
          after an error.
    - like: decoder-profile
      summary: NVDEC on this GPU lacks the profile, bit depth or frame size
  sources:
    - https://github.com/NVIDIA/VideoProcessingFramework/issues/481
    - https://github.com/NVIDIA/VideoProcessingFramework/issues/438
  examples:
    - 'HW decoder faced error. Re-create instance.'
  near_misses:
    - 'HW decoder initialized'

- id: nvfbc-unavailable
  title: the driver refuses NvFBC screen capture
  severity: warning
  match:
    - 'This hardware does not support NvFBC'
  causes:
    - summary: this driver allows NvFBC only on professional GPUs
      fix:
        text: >-
          Ignore this if capture works. Otherwise upgrade the program, or choose another capture
          method, such as KMS or X11. NVENC encoding works without NvFBC.
  sources:
    - https://github.com/LizardByte/Sunshine/issues/95
  examples:
    - 'Error: Failed to create session: This hardware does not support NvFBC'
  near_misses:
    - 'Info: Screencasting with NvFBC'

- id: sunshine-no-nvenc
  title: Sunshine cannot encode with NVENC
  rank: vague
  match:
    - 'Couldn''t find any (?:working )?encoder matching \[nvenc\]'
  follows: [nvenc-*, ffmpeg-*, video-*]
  causes:
    - summary: the driver's encoder library is missing or too old, or this Sunshine was built without CUDA
      fix:
        text: >-
          Read the errors after "Trying encoder [nvenc]". Update the driver and Sunshine, or leave
          the encoder setting empty so that it picks another.
  sources:
    - https://github.com/loki-47-6F-64/sunshine/issues/95
  examples:
    - 'Fatal: Couldn''t find any encoder matching [nvenc]'
  near_misses:
    - 'Fatal: Couldn''t find any encoder matching [vaapi]'

- id: ffmpeg-no-filter-device
  title: an FFmpeg filter was given no hardware device
  rank: symptom
  match:
    - 'A hardware device reference is required to'
  follows: [nvdec-*, cuda-*, load-*, ffmpeg-cuda-start, vaapi-failed]
  causes:
    - summary: the command uploads frames without naming a device
      fix:
        text: >-
          For NVIDIA, use hwupload_cuda, or put -init_hw_device cuda=gpu -filter_hw_device gpu
          before the input. For VA-API, pass -vaapi_device /dev/dri/renderD128.
    - summary: the hardware decoder did not start, so the filter inherited no device
      fix:
        text: >-
          Read the errors above this one, and check that the GPU decodes this codec.
  sources:
    - https://github.com/keylase/nvidia-patch/issues/533
  examples:
    - '[hwupload @ 0x5619affd9880] A hardware device reference is required to upload frames to.'
  near_misses:
    - '[hwupload @ 0x5619affd9880] Surface format is nv12.'

- id: ffmpeg-nvidia-option-deprecated
  title: an NVIDIA option of FFmpeg is deprecated
  severity: note
  match:
    - 'The selected preset is deprecated\. Use p1'
    - 'defaulting hwaccel_output_format to cuda'
    - 'This encoder is deprecated, use ''\w+_nvenc'' instead'
  causes:
    - summary: the encoder has an old name
      when: line ~ 'encoder is'
      fix:
        text: >-
          This is harmless for now. Write -c:v h264_nvenc or hevc_nvenc.
    - summary: the preset has an old name
      when: line ~ 'preset'
      fix:
        text: >-
          This is harmless for now. Use -preset p1 (fastest) to p7 (best), with -tune hq or ll.
    - summary: the command says -hwaccel cuvid
      when: line ~ 'hwaccel'
      fix:
        text: >-
          This is harmless for now. Write -hwaccel cuda -hwaccel_output_format cuda.
  sources:
    - https://github.com/FFmpeg/FFmpeg/blob/85b8d59ec763a7f3352cbae38ec3b75af9585cdb/libavcodec/nvenc.c
    - https://github.com/FFmpeg/FFmpeg/blob/HEAD/fftools/ffmpeg_demux.c
    - https://github.com/FFmpeg/FFmpeg/blob/n4.3/libavcodec/nvenc_h264.c
  examples:
    - '[h264_nvenc @ 0x55] The selected preset is deprecated. Use p1 to p7 + -tune or fast/medium/slow.'
    - 'WARNING: defaulting hwaccel_output_format to cuda for compatibility with old commandlines.'
    - '[nvenc @ 0x55] This encoder is deprecated, use ''h264_nvenc'' instead'
  near_misses:
    - 'ffmpeg -hwaccel cuda -hwaccel_output_format cuda -i in.mp4'
