# Guesses about video and image pipelines.

- id: guess-image-fails
  title: decoding on the GPU seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])(?:nvjpeg|nvimgcodec|nvimagecodec|nvidia\.dali)|\bDALI\b|\bNVCV_ERROR\w+
  needs: >-
    log.running and (not line ~ '(?i)(?<!nvidia\.)\bDALI\b' or log.gpu_job or line ~
    '(?i)pipeline|operator|decod|iterator|dali[/:_]')
  follows: guess-[!g]*
  causes:
    - summary: a file is damaged, or in a format that the GPU's decoder lacks
      fix:
        text: Find the file, and decode it on the CPU or convert it.
    - summary: the GPU is out of memory, or the package is for another CUDA
      fix:
        text: Lower the batch size and prefetch depth, and install the build for your CUDA version.
  sources:
    - https://github.com/NVIDIA/cuda-samples/blob/HEAD/Common/helper_cuda.h
  examples:
    - 'frob: the nvJPEG pass failed'
  near_misses:
    - 'frob: the libjpeg pass failed'
    - 'ERROR: DALI bus write failed on address 3'
    - 'ERROR: DALI alignment failed for chain A'

- id: guess-video-codec
  title: the GPU's video encoder or decoder seems to fail
  rank: guess
  match:
    - (?i)(?<![a-z])(?:nvenc|nvdec|ffnvcodec|(?:nv)?cuvid|nv_enc_|libnvidia-encode|nvh26[45]\w+|nvcodec|nvidia_drv_video|vdpau_nvidia|nvv4l2(?:dec|h26)|NvVideo(?:En|De)c|PyNv(?:Video)?Codec)
    - '\bcuda(?:upload|download|convert(?:scale)?|scale)\d*\b|\bgstcuda\w+'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: FFmpeg's NVIDIA headers are missing, or do not fit this FFmpeg
      when: line ~ 'ffnvcodec|requested'
      fix:
        text: >-
          Install a matching nv-codec-headers, and put the folder of ffnvcodec.pc on
          PKG_CONFIG_PATH.
    - summary: this FFmpeg is too old for the option
      when: line ~ '(?i)\boption\b|Undefined constant'
      fix:
        text: >-
          The presets p1 to p7 need a newer FFmpeg, built with recent nv-codec-headers. ffmpeg -h
          encoder=h264_nvenc lists what yours takes.
    - summary: the VA-API or VDPAU driver cannot reach NVIDIA's decoder
      when: line ~ 'drv_video|vdpau'
      fix:
        text: >-
          Set LIBVA_DRIVER_NAME=nvidia and NVD_BACKEND=direct, and boot with nvidia-drm.modeset=1.
          NVD_LOG=1 vainfo says more.
    - like: decoder-profile
      when: line ~ '(?i)cuvid(?:Decode|CreateDecoder|Parse|Map)|chroma'
    - summary: the frames reach the encoder without their GPU context
      when: >-
        if(line ~ 'hw_frames_ctx', 'yes', 'no')
      fix:
        text: >-
          Pass -hwaccel cuda -hwaccel_output_format cuda to a current FFmpeg, or upload the frames
          with hwupload_cuda.
    - summary: the encoder rejects a setting, such as a preset, profile or size
      when: line ~ '(?i)Invalid (?:argument|param)|parameter passed .* invalid|INVALID_PARAM|_nvenc\b.*not supported'
      fix:
        text: >-
          Start from the default settings and a preset from p1 to p7, and add yours back one by one.
          Try -pix_fmt yuv420p, and follow any hint in the line.
    - summary: a container on the Jetson lacks the codec's device nodes
      when: line ~ '/dev/nvhost|NVMEDIA|NvMM'
      fix:
        text: Start it with --runtime nvidia, from an image for the same JetPack release.
    - summary: the program runs on a laptop's integrated GPU, or the driver is older than it needs
      when: line ~ 'nvEnc(?:Register|Initialize)\w+\(.*returned error'
      fix:
        text: >-
          Update the NVIDIA driver, and choose the NVIDIA GPU for the program in Windows' graphics
          settings.
    - summary: the driver is too old for the program, or its video libraries are missing
      fix:
        text: >-
          Update the driver, with its encode and decode packages. A container needs video in
          NVIDIA_DRIVER_CAPABILITIES.
    - summary: this GPU does not support the codec, pixel format or size
      fix:
        text: >-
          Check NVIDIA's support matrix, and try 8-bit yuv420p H.264. Some GPUs, such as the A100
          and most MX models, have no encoder.
    - summary: too many sessions are open, or the GPU's memory is full
      fix:
        text: Close other programs that record or stream.
    - summary: the machine has no NVIDIA GPU, and the program only tried this encoder
      when: has(near('Radeon|Intel\(R\)|Trying encoder'))
      fix:
        text: Choose another encoder, such as AMF, Quick Sync, VA-API or libx264.
  sources:
    - https://github.com/FFmpeg/nv-codec-headers/blob/HEAD/README
    - https://github.com/jellyfin/jellyfin/issues/7944
    - https://github.com/polygraphene/ALVR/issues/506
    - https://github.com/idavis/jetson-containers/issues/28
    - https://github.com/ikenainanodesu/SEI-Stamper/issues/5
  examples:
    - '[h264_nvenc @ 0x91ff40] Error setting option preset to value p4.'
    - log: '[av1_nvenc @ 0x55d0] AV1 High Profile not supported, required for 4:4:4 encoding'
      says: 'rejects a setting'
    - 'frob: cudaconvertscale0 failed'
  near_misses:
    - 'frob: the libx264 pass failed'

- id: guess-video-filter
  title: FFmpeg's frames seem not to be where a GPU filter needs them
  rank: guess
  match:
    - (?i)\bhw(?:upload|download|map|accel)|_(?:cuda|npp)(?:_\d+)?(?=[ '])|AVHW(?:Device|Frames)Context|hardware (?:device|frames|accelerator)|transfer data to output frame|usable surface formats|decoder surfaces
    - '\bHW (?:device|frames?|decoder)\b|\bav_hw(?:device|frame)_\w+'
  needs: >-
    log.running and has(near('@ (?:0x|0000)[\da-f]+\]|Parsed_|ffmpeg|(?i)cuda|torchaudio')) and
    (has(near('@ (?:0x|0000)[\da-f]+\]|Parsed_|(?i)ffmpeg|filter')) or line ~ '(?i)hw|hardware|frame|surfaces') and not line ~
    '(?i)vaapi|qsv|mfx|videotoolbox'
  follows: guess-[!g]*
  causes:
    - summary: the GPU's decoder or its driver cannot handle this stream
      when: if(line ~ 'decode picture|create surface|surface formats', 'yes', 'no')
      fix:
        text: >-
          Update the driver and the player, or choose another hardware decoder. Decode on the CPU to
          see whether the file is damaged.
    - summary: the process was forked after it used CUDA, or the GPU is full
      when: line ~ '(?i)creat' and has(log.python)
      fix:
        text: >-
          Start workers with spawn, and open fewer decoders at once: each makes a context on the
          GPU.
    - summary: filters for the CPU and for the GPU are chained without a transfer
      fix:
        text: >-
          Use -hwaccel cuda -hwaccel_output_format cuda, and put hwupload_cuda or
          hwdownload,format=nv12 between them. Plain hwupload needs -init_hw_device and
          -filter_hw_device.
    - summary: FFmpeg cannot reach the GPU, or was built without this filter
      fix:
        text: >-
          Check nvidia-smi and ffmpeg -filters. A container needs video in
          NVIDIA_DRIVER_CAPABILITIES.
    - summary: the GPU does not support this codec or pixel format
      fix:
        text: Convert to nv12 first, or decode on the CPU.
  sources:
    - https://github.com/keylase/nvidia-patch/issues/533
    - https://github.com/elFarto/nvidia-vaapi-driver/issues/343
  examples:
    - '[hwmap @ 0x55d0] Failed to map frame: -38.'
    - '[frob @ 0x55d0] av_hwframe_get_buffer failed'
    - log: '[ffmpeg/video] h264: hardware accelerator failed to decode picture'
      says: 'this stream'
    - '[ffmpeg/video] h264: Hardware does not offer any usable surface formats.'
  near_misses:
    - '[Parsed_overlay_2 @ 0x55d0] Can''t overlay yuva420p on p010le'
    - 'RuntimeError: CUDA Error encountered in <function CompiledLib.bn_mean_var_cuda at 0x7f>'

- id: guess-video-buffer
  title: a hardware video buffer seems not to be usable
  rank: guess
  match:
    - '(?i)\bnvbuf(?:_utils|surf\w*|fer_\w+)|\bNVMM\b|\bNvDdk\w+|\bNVMAP_IOC\w+'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the camera delivered no frame
      when: line ~ 'dmabuf_fd -1|FromFd' and has(near('(?i)argus'))
      fix:
        text: Check its cable, its driver and the sensor mode, and restart nvargus-daemon.
    - summary: the program was built for another JetPack or DeepStream release
      fix:
        text: >-
          Rebuild it for the installed L4T version. For jetson-inference, configure with
          -DENABLE_NVMM=OFF.
    - summary: EGL cannot start, because DISPLAY is forwarded or wrong
      fix:
        text: Unset DISPLAY, or use the local screen. Start a container with --runtime nvidia.
    - summary: the frame's format or size does not suit the converter
      fix:
        text: >-
          Put nvvidconv or nvvideoconvert before the element, with even dimensions and NV12 or RGBA.
  sources:
    - https://github.com/dusty-nv/jetson-inference/issues/1493
    - https://github.com/dusty-nv/jetson-utils/issues/101
    - https://github.com/jocover/jetson-ffmpeg/issues/32
  examples:
    - 'nvbuf_utils: dmabuf_fd 1292 mapped entry NOT found'
  near_misses:
    - '[gstreamer] gstDecoder failed to retrieve next image buffer'

- id: guess-deepstream
  title: a DeepStream pipeline seems to fail
  rank: guess
  match:
    - (?i)deepstream(?!\.io)|(?<![a-z])(?:lib)?nvds(?=\w)|\b(?:gst-?)?(?:nvinfer(?:server)?|nvstreammux|nvtracker|nvvideoconvert|nvv4l2\w+|nveglglessink)\b|\bpyds\b|Backend has maxBatchSize|\b(?:create_)?(?:primary|secondary)_gie|\bNvMultiObjectTracker|\bgstnv(?:tracker|infer|dsosd)
    - 'ERROR from src_bin_muxer: '
  needs: log.running and not has(near('config file. No such file'))
  follows: guess-[!g]*
  causes:
    - summary: the muxer has no output size
      when: if(line ~ 'Output (?:width|height) not set', 'yes', 'no')
      fix:
        text: >-
          Set width and height in the streammux group, or on the nvstreammux element.
    - summary: DeepStream does not fit the driver, CUDA or TensorRT, or its plugins did not load
      fix:
        text: >-
          Install the exact versions that this release names, or use its container. Delete
          ~/.cache/gstreamer-1.0 and run gst-inspect-1.0 on the element.
    - summary: the model's configuration or its engine is wrong
      fix:
        text: >-
          Check the paths in the config file, delete the engine so that it is rebuilt, and recompile
          a custom parser for this release.
    - summary: there is no display, or the source cannot be decoded
      fix:
        text: Use fakesink or a file sink, and test the stream by itself.
  sources:
    - https://github.com/NVIDIA-AI-IOT/deepstream_python_apps/blob/HEAD/FAQ.md
  examples:
    - 'frob: the nvstreammux pad failed'
    - 'ERROR from src_bin_muxer: Output width not set'
  near_misses:
    - 'frob: the qtdemux pad failed'
    - 'Error: deepstream.io connection failed'
    - 'ERROR: nvds record missing in CVE feed'

- id: guess-gxf
  title: a graph of Isaac ROS or Holoscan seems not to start
  rank: guess
  match:
    - '\bGXF_(?:FAILURE\b|(?!SUCCESS)[A-Z]+_[A-Z_]+\b)|\[Nitros(?:Node|Context|Publisher)\]'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: one component failed, and said why further up
      fix:
        text: Look for the first ERROR line of the log; GXF_FAILURE only passes it on.
    - summary: the GPU's libraries cannot start in this session
      fix:
        text: >-
          Unset DISPLAY when X11 is forwarded over SSH, and use the driver or JetPack that this
          release names.
    - summary: packages of two releases are mixed
      fix:
        text: >-
          Bring all to one release, run git lfs pull, and rebuild with clean build and install
          folders.
  sources:
    - https://github.com/NVIDIA-ISAAC-ROS/isaac_ros_image_pipeline/issues/44
    - https://github.com/NVIDIA-ISAAC-ROS/isaac_ros_compression/issues/7
  examples:
    - '[ERROR] [1715867988.552110679] [encoder]: [NitrosNode] runGraphAsync Error: GXF_FAILURE'
  near_misses:
    - '[INFO] [1744146074.536387884] [resize_node]: [NitrosNode] Initializing NitrosNode'
    - 'error: GXF_HEADER packet is invalid'

- id: guess-opencv-module
  title: one of OpenCV's CUDA modules seems to reject its input
  rank: guess
  match:
    - '(?i)error: \(-\d+|OpenCV(?:\(\S+\))? Error:'
  needs: line ~ 'modules[/\\]cud(?:a[a-z]+|ev)[/\\]|cuda4dnn|cuda_gpu_mat'
  causes:
    - summary: the GPU's decoder lacks this codec, chroma format or frame size
      when: line ~ 'cudacodec'
      fix:
        text: >-
          Check NVIDIA's support matrix, and convert the video to 8-bit 4:2:0, or read it with
          VideoCapture on the CPU.
    - summary: the driver's libnvcuvid is missing, or the SDK's stub is loaded instead
      when: line ~ 'cudacodec'
      fix:
        text: >-
          Give a container video in NVIDIA_DRIVER_CAPABILITIES, and keep stubs off LD_LIBRARY_PATH.
    - summary: the CUDA version of the function takes fewer types than the CPU's, or the image is empty
      fix:
        text: >-
          Read the condition. Convert the image to the type and number of channels that it names,
          and check that it was uploaded.
    - summary: this OpenCV does not fit the GPU, CUDA or cuDNN
      fix:
        text: Rebuild a current release with your GPU in CUDA_ARCH_BIN.
  sources:
    - https://github.com/opencv/opencv/issues/22374
    - https://github.com/opencv/opencv_contrib/issues/3411
  examples:
    - 'OpenCV(4.2.0) modules/cudacodec/src/video_decoder.cpp:101: error: (-210:Unsupported format or combination of formats) Video source is not supported by hardware video decoder in function ''create'''
  near_misses:
    - 'OpenCV(4.2.0) modules/videoio/src/cap_images.cpp:293: error: (-215:Assertion failed) !_filename.empty()'

- id: guess-screen-capture
  title: NVIDIA's screen capture seems to fail
  rank: guess
  match:
    - '(?i)(?<![a-z])(?:nvfbc|nvifr|libnvidia-fbc)'
  needs: log.running
  follows: guess-[!g]*
  causes:
    - summary: the session is Wayland, or the driver was updated without a reboot
      when: if(line ~ '(?i)version mismatch', 'yes', 'no')
      fix:
        text: >-
          Reboot. NvFBC needs an X11 session; under Wayland, capture with KMS or PipeWire.
    - summary: NvFBC is not offered on this GPU or session
      fix:
        text: >-
          It needs X11, and many drivers allow it only on professional cards. Choose another capture
          method, such as KMS or PipeWire.
    - summary: the driver's capture library is missing
      fix:
        text: >-
          Install libnvidia-fbc in the version of the driver. A container needs
          NVIDIA_DRIVER_CAPABILITIES=all.
  sources:
    - https://github.com/gmbeard/shadow-cast/issues/33
  examples:
    - 'frob: the NvFBC session failed'
  near_misses:
    - 'frob: the KMS session failed'

- id: guess-vision-library
  title: one of NVIDIA's vision libraries seems to fail
  rank: guess
  match:
    - '\bVPI_ERROR_\w+|\bNV_OF_\w+|\bNvOF\w+|\bNVCV_ERR_\w+|\bNv(?:VFX|AFX|AR)_\w+|\bjetson[._]utils\b|\bNvMedia\w+|\bNVXIO\b'
  needs: log.running and not line ~ 'video(?:Source|Output)' # a camera, a file or a stream
  follows: guess-[!g]*
  causes:
    - summary: the image is empty, or is not in GPU memory
      when: line ~ 'cudaImage'
      fix:
        text: >-
          Check that the capture did not time out and return None, and convert arrays with
          cudaFromNumpy.
    - summary: this GPU or backend lacks the feature, or the format or size of the image
      fix:
        text: >-
          Check the library's table of GPUs and formats, and try NV12 or RGBA with the CUDA backend.
    - summary: the library does not fit the driver or JetPack, or its models are missing
      fix:
        text: >-
          Install the release for your driver or JetPack, with the model files for your GPU. Start a
          container with NVIDIA_DRIVER_CAPABILITIES=all.
  sources:
    - https://github.com/dusty-nv/jetson-utils/issues/101
  examples:
    - 'frob: NvOFFrob failed'
  near_misses:
    - 'frob: vpiFrob failed'
    - 'Exception: jetson.utils -- failed to create videoSource device'

- id: guess-general-encoder-start
  title: the NVIDIA encoder that was chosen seems not to start
  rank: guess
  match:
    - 'avcodec_(?:find_encoder\w*|open2?)\W{0,3} ?failed|Error while opening encoder|Could not open encoder'
  needs: has(above('(?i)nvenc.*\n(?:.*\n){0,2}\z'))
  follows: guess-*
  causes:
    - summary: the program's FFmpeg was built without this encoder
      when: if(line ~ 'find_encoder', 'yes', 'no')
      fix:
        text: Use the program's official build, or rebuild it with NVENC and nv-codec-headers.
    - summary: the driver is too old for this build, or the GPU lacks the codec or a setting
      fix:
        text: Update the driver, and try 8-bit H.264 with the default settings.
  sources:
    - https://github.com/HandBrake/HandBrake/issues/2250
  examples:
    - |
      encavcodecInit: H.265 (Nvidia NVENC)
      encavcodecInit: avcodec_find_encoder failed
  near_misses:
    - |
      encavcodecInit: H.265 (libx265)
      encavcodecInit: avcodec_find_encoder failed
