# What ptxas and nvlink refuse: resources, instructions and separately compiled device code.

- id: ptxas-shared-memory
  title: a kernel declares too much static shared memory
  match:
    - uses too much shared data
  causes:
    - summary: static __shared__ arrays are limited to 48 KB a block on every GPU
      fix:
        text: >-
          Shrink the tile or block size, or move the arrays to dynamic shared memory (extern
          __shared__) and raise cudaFuncAttributeMaxDynamicSharedMemorySize. In someone else's
          code, update it, and compile only for your GPU's architecture, since the sizes often
          depend on the target.
  sources:
    - https://github.com/ggml-org/llama.cpp/issues/16081
  examples:
    - 'ptxas error   : Entry function ''_Z1kv'' uses too much shared data (0xc400 bytes, 0xc000 max)'
  near_misses:
    - 'ptxas info    : Used 32 registers, 49152 bytes smem'

- id: ptxas-constant-memory
  title: the code declares too much constant memory
  match:
    - uses too much (?:global )?constant data
    - 'uses too much data for compiler-generated constants'
  causes:
    - summary: the device link gathers more of the optimizer's constants than fit
      when: if(line ~ 'compiler-generated', 'yes', 'no')
      fix:
        text: >-
          Compile with -Xptxas --disable-optimizer-constants. Or turn relocatable device code off
          where the project allows it, as with AMReX_GPU_RDC=OFF.
    - summary: __constant__ variables are limited to 64 KB in all
      when: if(line ~ 'compiler-generated', 'no')
      fix:
        text: >-
          Move the large tables to __device__ memory, or pass them as const __restrict__ pointers.
          A table defined in a header counts once for each file that includes it.
  sources:
    - CUDA 13.0 bin/ptxas
    - https://github.com/BLAST-WarpX/warpx/issues/5976
  examples:
    - 'ptxas error   : File uses too much global constant data (0x27100 bytes, 0x10000 max)'
    - 'nvlink error   : Entry function ''_Z1kv'' uses too much data for compiler-generated constants; please recompile with -Xptxas --disable-optimizer-constants'
  near_misses:
    - 'ptxas info    : 0 bytes gmem, 360 bytes cmem[0]'

- id: kernel-parameters-too-large
  title: a kernel's parameters are too large
  match:
    - uses too much parameter space
    - Formal parameter space overflowed
  causes:
    - summary: parameters are limited to 4 KB, or 32 KB from CUDA 12.1 on sm_70 and later
      fix:
        text: >-
          Copy the large struct or array to device memory and pass a pointer. Or use CUDA 12.1 or
          newer and drop the targets below sm_70.
  sources:
    - CUDA 13.0 bin/ptxas
  examples:
    - 'ptxas error   : Entry function ''_Z1k1B'' uses too much parameter space (0x9c40 bytes, 0x7ffc max).'
    - 'a.cu(1): Error: Formal parameter space overflowed (40000 bytes required, max 4096 bytes allowed) in function _Z1k1B'
  near_misses:
    - 'ptxas info    : Function properties for _Z1k1B'

- id: ptxas-register-limit
  title: a function needs more registers than its limit allows
  match:
    - with max regcount of \d+ calls function
    - Register allocation failed with register count
    - 'Insufficient registers \(\d+\) to compile instruction'
  causes:
    - summary: the block has too many threads, or too large a tile, for the registers that each needs
      when: if(line ~ 'C760\d|Insufficient|allocation failed', 'yes', 'no')
      fix:
        text: >-
          Use fewer warps or a smaller tile. A block shares 65536 registers, and a thread gets 255
          at most.
    - summary: __launch_bounds__ or -maxrregcount caps the kernel below what its code needs
      fix:
        text: >-
          Raise or remove the cap, or compile the called functions with the same -maxrregcount.
          Inlining them, or building without -G, also helps.
  sources:
    - CUDA 13.0 bin/ptxas
    - CUDA 13.0 bin/nvlink
    - https://github.com/NVIDIA/cutlass/issues/2904
  examples:
    - 'nvlink error   : entry function ''_Z1kv'' with max regcount of 64 calls function ''_Z1fv'' with regcount of 86'
    - 'ptxas fatal   : (C7600) Register allocation failed with register count of ''64''.'
    - 'ptxas fatal   : (C7602) Insufficient registers (128) to compile instruction at line 1582 in function k. Try to compile with register target of 154 or higher.'
  near_misses:
    - 'ptxas info    : Used 64 registers'

- id: ptxas-launch-bounds-too-high
  title: a kernel's launch bounds ask for more threads than this GPU target holds
  match:
    - 'ptxas error : Value of threads per SM for entry \S+ is out of range'
  causes:
    - summary: threads times blocks in __launch_bounds__ exceeds the limit, and warnings are errors
      fix:
        text: >-
          Lower the second argument for that architecture: sm_75 holds 1024 threads a
          multiprocessor, and sm_86 and sm_89 hold 1536. Or update the project, drop that target, or
          remove -Werror, since ptxas then only ignores the bound.
  sources:
    - CUDA 13.0 bin/ptxas
  examples:
    - 'ptxas error   : Value of threads per SM for entry _Z1kv is out of range. .minnctapersm will be ignored'
  near_misses:
    - 'ptxas warning : Value of threads per SM for entry _Z1kv is out of range. .minnctapersm will be ignored'

- id: ptxas-instruction-needs-target
  title: the code uses instructions that the GPU target lacks
  match:
    - (?:Feature|Instruction|Modifier) '[^\n]{1,120}' requires \.target sm_(?<needed>\d+)
    - (?:Feature|Instruction|Modifier) '[^\n]{1,120}' (?:is )?not supported on \.target '(?<target>\w+)'
    - Instruction '[^\n]{1,120}' cannot be compiled for architecture '(?<target>\w+)'
    - (?:CUDA (?:atomics|synchronization primitives) are only supported for sm_(?<needed>\d+)|This file requires compute capability 7\.0)
  causes:
    - summary: the instruction belongs to another generation of GPUs than this target
      when: >-
        if(has(target) and (line ~ 'wgmma' and not target ~ '_90' or
        line ~ 'tcgen05' and target ~ '_(?:\d\d|12\d)[af]?$'), 'yes', 'no')
      fix:
        text: >-
          wgmma exists only on sm_90a, and tcgen05 only on data-centre Blackwell such as sm_100a,
          not on RTX 50 cards. Take other targets out of this file's build, or use the project's
          kernels for your GPU, which may need a newer release.
    - summary: the instruction exists only on the architecture-specific target
      when: >-
        first(target, '') ~ '^sm_(90|1\d\d)$' and
        not line ~ 'wgmma.*sm_1\d\d|tcgen05.*sm_(?:90|12\d)'
      fix:
        text: >-
          Compile for {target}a, as in -gencode arch=compute_{extract(target,
          '(\d+)')}a,code={target}a (the suffix a also works in CMAKE_CUDA_ARCHITECTURES and
          TORCH_CUDA_ARCH_LIST). If it still fails, this GPU needs another code path.
    - summary: the build includes an architecture that is too old for this code
      fix:
        text: >-
          Compile only for architectures that have it[[, sm_{needed} and later]]: set -arch,
          CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST to your GPU's compute capability and
          clear the build folder. If the GPU itself lacks it, turn off that feature or guard it
          with __CUDA_ARCH__.
  sources:
    - CUDA 13.0 bin/ptxas
    - https://github.com/NVIDIA/cccl/blob/HEAD/libcudacxx/include/cuda/barrier
  examples:
    - log: 'ptxas a.ptx, line 24; error   : Feature ''cp.async.commit_group'' requires .target sm_80 or higher'
      says: too old
    - log: 'ptxas a.ptx, line 21; error   : Instruction ''wgmma.fence'' not supported on .target ''sm_90'''
      says: architecture-specific
    - 'ptxas a.ptx, line 21; error   : Instruction ''tcgen05.alloc'' cannot be compiled for architecture ''sm_120a'''
    - 'barrier:15:4: error: #error "CUDA synchronization primitives are only supported for sm_70 and up."'
    - log: |
        ptxas w.ptx, line 20; error   : Instruction 'wgmma.fence' not supported on .target 'sm_120'
      says: another generation
  near_misses:
    - 'ptxas info    : Compiling entry function ''_Z1kv'' for ''sm_80'''

- id: ptxas-instruction-too-new
  title: the code uses PTX instructions newer than this toolkit
  match:
    - (?:Feature|Instruction|Modifier) '[^\n]{1,120}' requires PTX ISA \.version
    - 'ptxas [^\n]{1,200}?; error : (?:Unknown modifier|Not a name of any known instruction)'
  causes:
    - summary: the inline PTX was written for a newer CUDA
      fix:
        text: >-
          Upgrade the CUDA toolkit to the version that the project asks for, or use an older
          release of the project.
  sources:
    - CUDA 13.0 bin/ptxas
  examples:
    - 'ptxas a.ptx, line 9; error   : Feature ''mbarrier.try_wait'' requires PTX ISA .version 7.8 or later'
    - 'ptxas a.ptx, line 9; error   : Unknown modifier ''.L2::128B'''
  near_misses:
    - 'keymap: error : Unknown modifier ''Hyper'''

- id: warp-function-without-sync
  title: the code uses warp functions that Volta and later dropped
  match:
    - Instruction '(?:shfl|vote)' without '\.sync' is not supported
  refines:
    api-undeclared: name ~ '^__shfl(_up|_down|_xor)?$'
  causes:
    - summary: one of the targets is older than sm_30, which has no shuffles
      when: if(line ~ '__shfl' and has(near('compute_[12]\d\b')), 'yes', 'no')
      fix:
        text: >-
          Remove compute_20 and older from the -gencode options.
    - summary: __shfl, __any, __all and __ballot do not exist for sm_70 and later
      fix:
        text: >-
          Use the _sync forms with a mask, as in __shfl_down_sync(0xffffffff, v, n), or update the
          project. As a stopgap before CUDA 13, -gencode arch=compute_60,code=compute_60 still runs
          on newer GPUs.
  sources:
    - CUDA 13.0 bin/ptxas
  examples:
    - 'ptxas a.ptx, line 9; error   : Instruction ''shfl'' without ''.sync'' is not supported on .target sm_70 and higher from PTX ISA version 6.4'
    - 'a.cu(9): error: identifier "__shfl_down" is undefined'
  near_misses:
    - 'a.cu(9): warning: function "__shfl_down" was declared deprecated'

- id: device-code-not-relocatable
  title: device code calls across files without separate compilation
  match:
    - Unresolved extern function '
    - kernel launch from __device__ or __global__ functions requires separate compilation
    - calling a __global__ function\([^\n]{1,200}?\) from a __(?:global|device)__ function\([^\n]{1,200}?\) is only allowed on
  causes:
    - summary: a math function is called with mixed types, for which the device has no overload
      when: if(line ~ 'function ._Z\d(?:pow|fmin|fmax|fmod|atan2)[fdi]{2}\b', 'yes', 'no')
      fix:
        text: >-
          Give both arguments one type, as in powf(x, 2.0f), or use a newer toolkit.
    - summary: >-
        a __device__ function is defined in another file, or a kernel launches a kernel, and
        relocatable device code is off
      fix:
        text: >-
          Compile and link with -rdc=true (CUDA_SEPARABLE_COMPILATION ON in CMake, -fgpu-rdc
          for clang), adding
          -lcudadevrt for launches from kernels. Or move the definition into a header as an inline
          function.
    - summary: the function is declared but never defined for the device
      fix:
        text: >-
          Check that its definition has the same signature and __device__, and that its file is in
          the build. c++filt makes the name readable.
  sources:
    - https://github.com/ORNL/HeCBench/issues/109
    - CUDA 13.0 bin/nvcc
    - https://github.com/NVlabs/tiny-cuda-nn/issues/88
  examples:
    - 'ptxas fatal   : Unresolved extern function ''_Z5scalef'''
    - 'a.cu(1): error: kernel launch from __device__ or __global__ functions requires separate compilation mode'
    - 'a.cu(1): error: calling a __global__ function("child") from a __global__ function("parent") is only allowed on the compute_35 architecture or above'
  near_misses:
    - 'a.obj : error LNK2001: unresolved external symbol scale'

- id: device-link-missing
  title: relocatable device code was linked without the device link step
  match:
    - (?:undefined reference to|unresolved external symbol|undefined symbol:) ?\W{0,4}(?:__cudaRegisterLinkedBinary|__fatbinwrap)_\w+
    - 'LNK20(?:01|19): [^_\n]{1,60}__cudaRegisterLinkedBinary_\w+'
  causes:
    - summary: objects built with -rdc=true or -dc went straight to the host linker
      fix:
        text: >-
          Link with nvcc, or run nvcc -dlink on the objects and add its output and -lcudadevrt to
          the link. In CMake, set CUDA_SEPARABLE_COMPILATION ON on the final target, and
          CUDA_RESOLVE_DEVICE_SYMBOLS ON on a static library.
  sources:
    - https://github.com/wpybtw/Skywalker/issues/6
    - https://github.com/Jij-Inc/OpenJij/issues/95
  examples:
    - 'a.cudafe1.cpp:(.text+0x15): undefined reference to `__cudaRegisterLinkedBinary_300b4dcc_4_a_cu_main'''
    - 'gpu.lib(kernel.obj) : error LNK2001: 外部シンボル "__cudaRegisterLinkedBinary_41_tmpxft_00004298" は未解決です。'
  near_misses:
    - 'a.cudafe1.cpp:(.text+0x15): undefined reference to `__cudaRegisterFatBinary'''

- id: kernel-template-hidden
  title: a kernel template is launched from a file that does not define it
  match:
    - hidden symbol \W{1,4}_Z\w+\W{1,4} isn't defined
    - 'error(?: #[\w-]+)? ?: when "-static-global-template-stub=true"'
  needs: line ~ 'static-global' or has(near('static-global-template-stub|cudafe1'))
  causes:
    - summary: >-
        CUDA 13 makes kernel templates private to their file, and kernels hidden in shared
        libraries
      fix:
        text: >-
          Define the template in a header, or launch it from the file that instantiates it. To
          restore the old behaviour, add -static-global-template-stub=false and
          -device-entity-has-hidden-visibility=false, or use -rdc=true.
  sources:
    - CUDA 13.0 bin/nvcc
  examples:
    - |
      a.cudafe1.cpp:(.text+0x9e): undefined reference to `void k<int>(int*)'
      ld: a.out: hidden symbol `_Z1kIiEvPT_' isn't defined
    - 'a.cu(1): error #20280-D: when "-static-global-template-stub=true" in whole program compilation mode'
  near_misses:
    - 'ld: a.out: hidden symbol `_Z1fv'' isn''t defined'

- id: nvlink-undefined
  title: the device linker cannot find a definition
  match:
    - 'nvlink (?:error|fatal) : Undefined reference to '''
  causes:
    - summary: NVSHMEM was built without IBGDA, or its device library is not linked
      when: if(line ~ 'nvshmemi?_', 'yes', 'no')
      fix:
        text: >-
          Build NVSHMEM with NVSHMEM_IBGDA_SUPPORT=1 if the name has ibgda in it, point NVSHMEM_DIR
          at that copy, and link its static device library.
    - summary: >-
        the object or library that defines it is missing, or was not built as relocatable device
        code for this architecture
      fix:
        text: >-
          Compile every .cu file with -rdc=true and the same -arch, and give all the objects to the
          device link. Device code links from static libraries only. Launches from kernels need
          -lcudadevrt. After an interrupted build, rebuild from clean.
    - summary: the function has no device definition
      fix:
        text: >-
          Mark the definition __device__ (or !$acc routine, or declare target), and define
          templates in headers.
  sources:
    - CUDA 13.0 bin/nvlink
  examples:
    - 'nvlink error   : Undefined reference to ''_Z5scalef'' in ''a.o'''
  near_misses:
    - 'ld: undefined reference to ''scale'''

- id: nvlink-target-missing
  title: an object has no device code for the target of the link
  severity: warning
  match:
    - 'nvlink warning : SM Arch \(''\w+''\) not found in'
  causes:
    - summary: >-
        the files were compiled and linked for different architectures, so kernels will be missing
        at run time
      fix:
        text: >-
          Do not ignore it: the kernels of that object may be missing at run time. Give the link
          step the same -arch or -gencode options as the compile steps.
  sources:
    - CUDA 13.0 bin/nvlink
  examples:
    - 'nvlink warning : SM Arch (''sm_52'') not found in ''a.o'''
  near_misses:
    - 'nvlink info    : 0 bytes gmem'

- id: nvlink-multiple-definition
  title: device code is defined more than once
  match:
    - 'nvlink (?:error|fatal) : Multiple definition of '''
  causes:
    - summary: a header defines a __device__ function or variable, or an object is linked twice
      fix:
        text: >-
          Make the function inline or static. Declare the variable extern in the header and define
          it in one .cu file.
    - summary: the code is not written to be relocatable
      fix:
        text: >-
          If the definitions are in a library such as OpenCV, turn off -rdc or
          CUDA_SEPARABLE_COMPILATION, or link its shared build.
  sources:
    - CUDA 13.0 bin/nvlink
  examples:
    - 'nvlink error   : Multiple definition of ''_Z5scalef'' in ''b.o'', first defined in ''a.o'''
  near_misses:
    - 'ld: multiple definition of `scale'''

- id: toolkits-mixed
  title: the build mixes parts of different CUDA toolkits
  match:
    - Input file '[^\n]{1,300}' (?:newer than toolkit|abi does not match|ABI version '\d+' is incompatible)
    - CUDA compiler and CUDA toolkit headers are incompatible
    - macro "__cudaLaunch" (?:passed \d arguments|requires \d arguments)
    - 'fatbinary fatal : (?:Unknown option|fatbinary elf mismatch)'
    - version of CUB in your include path is not compatible with this release of Thrust
    - Found two conflicting CUDA (?:installs|versions)
    - \(usually determined by nvcc\), but the CUDA headers say
    - 'Command-line error: invalid option: --(?:orig_src_path_name|static-host-stub|device-hidden-visibility)'
    - '(?:undefined reference to \W{1,3}\w+@|undefined symbol: (?!cublas)\w+,? version )libcublasLt\.so'
    - '__args_arr\W{1,4} was not declared'
  needs: not (line ~ 'libcublasLt' and found('link-dependency-missing'))
  let: &stray
    hint: first(near('^(.*nvcc"? .*\.cu\b.*)'), '')
    stray: stray_part(hint).path
  causes:
    - summary: a separate copy of CUB comes before the toolkit's
      when: if(line ~ 'version of CUB', 'yes', 'no')
      fix:
        text: >-
          From CUDA 11 on, use the toolkit's CUB: unset CUB_HOME, and take the other copy off the
          include path.
    - summary: the fatbinary of CUDA 13 has no --image, which older compilers and scripts pass
      when: if(line ~ 'Unknown option .-+image\b', 'yes', 'no')
      fix:
        text: >-
          Use a newer clang or release of the project, or build with CUDA 12.9. If an older nvcc
          passes it, put that nvcc's own bin folder first on PATH.
    - summary: libcublas meets the libcublasLt of another CUDA version
      when: line ~ 'libcublasLt'
      fix:
        text: >-
          Remove the other CUDA's folder from LD_LIBRARY_PATH, or put the folder of this libcublas
          first. Look for a second copy in conda, pip's nvidia packages or /usr/lib.
    - summary: nvcc comes from one toolkit, and headers, tools or libraries from a different one
      check: if(stray ~ if(line ~ 'headers', '\.h$', if(line ~ 'nvlink|fatbinary', 'nvlink$|fatbinary$')), 'yes')
      observed: &versions nvcc is CUDA {nvcc(hint).version}, and {stray} is CUDA {stray_part(hint).version}
      fix:
        text: >-
          Use one toolkit throughout: make PATH, CUDA_HOME and every -I and -L name the same
          folder, and rebuild from clean. The usual strays are the distribution's nvcc in /usr/bin,
          CUDA packages of other versions in a conda or pip environment, and a bundled copy of CUB.
        commands:
          - linux: which -a nvcc ptxas nvlink
          - windows: where nvcc
  sources:
    - https://github.com/ihaque/memtestG80/issues/15
    - CUDA 13.0 bin/nvlink
    - https://github.com/NVIDIA/cccl/blob/HEAD/libcudacxx/include/cuda/std/__cccl/cuda_toolkit.h
    - https://github.com/NVIDIA/cccl/blob/HEAD/thrust/thrust/system/cuda/config.h
    - https://github.com/pytorch/pytorch/issues/108931
    - https://github.com/Karbo123/segmentator/issues/5
    - https://github.com/pytorch/pytorch/issues/67897
    - https://github.com/AlexeyAB/darknet/issues/2290
  examples:
    - 'nvlink fatal   : Input file ''libcudadevrt.a:cuda_device_runtime.o'' newer than toolkit (124 vs 120)'
    - 'cuda_toolkit.h:41:8: error: #error "CUDA compiler and CUDA toolkit headers are incompatible, please check your include paths"'
    - 'a.cudafe1.stub.c:14:9: error: macro "__cudaLaunch" passed 2 arguments, but takes just 1'
    - 'fatbinary fatal   : Unknown option ''-image'''
    - 'config.h:79:2: error: #error The version of CUB in your include path is not compatible with this release of Thrust.'
    - 'Found two conflicting CUDA installs:'
    - FindCUDA says CUDA version is 11.8 (usually determined by nvcc), but the CUDA headers say the version is 12.1.
    - 'Command-line error: invalid option: --orig_src_path_name'
    - 'libcublas.so: undefined reference to `cublasLtDDDMatmul@libcublasLt.so.11'''
    - 'a.cudafe1.stub.c:17:87: error: ‘__args_arr’ was not declared in this scope'
  near_misses:
    - 'make: Warning: File ''a.cu'' newer than target'

- id: ptxas-older-than-ptx
  title: ptxas knows PTX up to {known}, and was given {given}
  rank: symptom
  match:
    - Unsupported \.version (?<given>\d+\.\d+); current version is '(?<known>[\d.]+)
  let: *stray
  causes:
    - summary: the driver compiles this PTX, and is older than the toolkit that wrote it
      when: line ~ 'ptx input'
      fix:
        text: >-
          Update the NVIDIA driver, or use a toolkit no newer than the CUDA version that nvidia-smi
          shows.
    - summary: >-
        an older ptxas comes first on PATH, or the parts of the toolkit have different versions
      when: not (line ~ 'ptx input')
      check: if(stray ~ 'ptxas$', 'yes')
      observed: *versions
      fix:
        text: >-
          Put the bin folder of the newest toolkit first on PATH, or upgrade the old one, often in
          /usr/bin. With conda or pip, give the nvcc and nvvm packages the same version. In CMake,
          also set CMAKE_CUDA_COMPILER and clear the cache.
        commands:
          - linux: which -a nvcc ptxas
  sources:
    - https://github.com/conda-forge/cudatoolkit-dev-feedstock/issues/66
    - https://github.com/open-mmlab/OpenPCDet/issues/934
    - https://github.com/FlashML-org/FreeToken/issues/167
  examples:
    - 'ptxas a.ptx, line 9; fatal   : Unsupported .version 8.5; current version is ''7.5'''
  near_misses:
    - '.version 8.5'

- id: nvlink-skipping-library
  title: nvlink skips a host library
  severity: note
  match:
    - 'nvlink warning : Skipping incompatible'
  causes:
    - summary: >-
        the library holds no device code: since glibc 2.34, libpthread.a, librt.a and libdl.a are
        empty
      fix:
        text: This is harmless. If the build failed, look for another error.
  sources:
    - CUDA 13.0 bin/nvlink
  examples:
    - 'nvlink warning : Skipping incompatible ''/usr/lib/librt.a'' when searching for -lrt'
  near_misses:
    - 'ld: skipping incompatible /usr/lib/libcudart.so when searching for -lcudart'

- id: nvlink-empty-archive
  title: nvlink cannot read the empty {library}
  match:
    - 'nvlink fatal : Could not open input file ''[^''\n]{0,200}?(?<library>lib(?:pthread|rt|dl)\.a)'''
  causes:
    - summary: glibc 2.34 and later ship it as an empty archive, which older toolkits reject
      fix:
        text: >-
          Upgrade to CUDA 11.7 or newer. Or keep that archive out of the device link: in CMake,
          point the cache variable that names it, such as OpenMP_pthread_LIBRARY, at the shared
          library.
  sources:
    - https://github.com/chrismile/CloudRendering/issues/8
    - https://github.com/gnina/gnina/issues/140
  examples:
    - 'nvlink fatal   : Could not open input file ''/usr/lib/x86_64-linux-gnu/libpthread.a'''
  near_misses:
    - 'nvlink fatal   : Could not open input file ''a.o'''

- id: device-code-too-large
  title: the GPU code makes the binary too large to link
  match:
    - 'relocation truncated to fit: R_(?:X86_64|AARCH64)_\w+'
    - relocation R_X86_64_\w+ out of range
    - 'LNK1248: image size|failed to convert GOTPCREL relocation'
  needs: log.gpu_context or has(near('nv_fatbin|nvFatBin|hipFatBin'))
  causes:
    - summary: code for many architectures pushed the binary past 2 GB
      fix:
        text: >-
          Build for fewer architectures {if(has(near('(?i)hip_?FatBin')), '(GPU_TARGETS or
          PYTORCH_ROCM_ARCH), without -g, and add --offload-compress', '(CMAKE_CUDA_ARCHITECTURES or
          TORCH_CUDA_ARCH_LIST), without -G, and add -Xfatbin=-compress-all')}. Link the GPU
          libraries shared rather than static. If large static arrays are the cause, allocate them
          at run time or use -mcmodel=medium.
  sources:
    - https://github.com/ginkgo-project/ginkgo/issues/1734
    - https://github.com/pytorch/pytorch/issues/39968
    - https://github.com/ROCm/legacy-rocm-build/issues/1765
  examples:
    - 'a.cu.o:(.text+0x1f): relocation truncated to fit: R_X86_64_PC32 against `.nvFatBinSegment'''
    - 'ld.lld: error: a.cu.o:(.text+0x1f): relocation R_X86_64_PC32 out of range'
    - |
      Linking CXX shared library torch_cuda.dll
      LINK : fatal error LNK1248: image size (80000000) exceeds maximum allowable size
    - log: |
        crtstuff.c:(.text+0xb): relocation truncated to fit: R_X86_64_PC32 against symbol `__TMC_END__' defined in .hipFatBinSegment section
      says: 'PYTORCH_ROCM_ARCH'
  near_misses:
    - 'solver.o:(.text+0x1f): relocation truncated to fit: R_X86_64_PC32 against `.bss'''

- id: cuda-object-not-pic
  title: a CUDA object was compiled without -fPIC
  match:
    - (?:\.cu\.o|_cuda\.o|cuda_\w+\.o|link\.o|cuda\w*\.a\()[^\n]{0,200}?can ?not be used when making a (?:shared|PIE) object
  causes:
    - summary: nvcc does not make position-independent code unless asked
      fix:
        text: >-
          Add -Xcompiler -fPIC to the nvcc compile and -dlink commands (POSITION_INDEPENDENT_CODE
          ON in CMake), and rebuild from clean.
  sources:
    - CUDA 13.0 bin/nvcc
    - https://github.com/KlausT/ccminer/issues/215
  examples:
    - 'ld: a.cu.o: relocation R_X86_64_PC32 against symbol `n'' can not be used when making a shared object; recompile with -fPIC'
    - 'ld: x15/cuda_x14_shabal512.o: relocation R_X86_64_32S against `.bss'' can not be used when making a PIE object; recompile with -fPIC'
  near_misses:
    - 'ld: util.o: relocation R_X86_64_32 against `.rodata'' can not be used when making a shared object; recompile with -fPIC'

- id: fatbin-defined-twice
  title: link-time optimisation merges the device code of several files
  match:
    - symbol \W{1,3}fatbinData\W{1,3} is already defined
    - 'undefined reference to \W{1,3}fatbinData\b'
  causes:
    - summary: nvcc's objects were compiled with the host compiler's -flto
      fix:
        text: >-
          Remove -flto or add -Xcompiler -fno-lto for the CUDA files. In CMake, turn
          CMAKE_INTERPROCEDURAL_OPTIMIZATION off; pybind11 and distributions' flags turn it on.
  sources:
    - https://github.com/kokkos/kokkos/issues/4757
    - https://github.com/awslabs/palace/pull/341
  examples:
    - '/tmp/ccV0aTQL.s:2225: Error: symbol `fatbinData'' is already defined'
    - 'ltrans22.ltrans.o:<artificial>:__fatDeviceText: error: undefined reference to ''fatbinData'''
  near_misses:
    - '/tmp/a.s:9: Error: symbol `main'' is already defined'

- id: cuda-symbol-defined-twice
  title: the link has two copies of the same CUDA code
  rank: symptom
  match:
    - 'multiple definition of \W{1,3}(?=__device_stub_|__cudaRegisterLinkedBinary)'
    - '(?:\.cu\.o|\.cu\.obj|tmpxft\w+)\b.{0,200}?(?:multiple definition of|error LNK2005)'
    - 'error: redefinition of \W{1,3}const unsigned char def_module_id_str'
    - 'LNK2005\b.{0,100}?\bcudart(?:_static)?\.lib'
    - 'LNK2005\b.{1,400}? already defined in \S{1,200}\.cu\.obj\)'
  causes:
    - summary: the library was built with CUDA, and your code includes its headers without that setting
      when: if(line ~ '(?i)::(?:cuda|gpu)::.*already defined in \S+\.lib', 'yes', 'no')
      fix:
        text: >-
          Link the library through its CMake target, or define the same macros as its build, such as
          DLIB_USE_CUDA.
    - summary: both the static and the shared CUDA runtime are linked
      when: line ~ 'cudart\w*\.lib'
      fix:
        text: >-
          Use one for every target and library: set CMAKE_CUDA_RUNTIME_LIBRARY to Shared where
          CUDA::cudart is linked, or link cudart_static.lib alone.
    - summary: one library or object appears twice in the device link
      when: line ~ 'def_module_id'
      fix:
        text: >-
          Name each static library once on that command.
    - summary: the same objects go through two device links
      when: line ~ 'RegisterLinkedBinary'
      fix:
        text: >-
          Device-link once, in the final target: turn CUDA_RESOLVE_DEVICE_SYMBOLS off for static
          libraries, or CUDA_SEPARABLE_COMPILATION where it is not needed.
    - summary: a header defines the function or variable, or a .cu file is both included and built
      fix:
        text: >-
          Mark it inline or static, or keep only its declaration in the header. Do not #include a
          .cu file that the build also compiles.
  sources:
    - https://github.com/traveller59/spconv/issues/99
    - https://github.com/trilinos/Trilinos/issues/2891
    - https://github.com/ceres-solver/ceres-solver/issues/981
    - https://github.com/davisking/dlib/issues/1599
  examples:
    - 'link.stub:(.text+0x6400): multiple definition of `__cudaRegisterLinkedBinary_62_tmpxft'''
    - 'kernel.cu.obj : error LNK2005: "void __cdecl add(void)" already defined in main.cu.obj'
    - 'link.stub:92:118: error: redefinition of ‘const unsigned char def_module_id_str_48_tmpxft []’'
    - 'error LNK2005: cudaFree already defined in cudart.lib(cudart64_110.dll)'
    - 'LNK2005 "void __cdecl dlib::cuda::set_device(int)" already defined in dlib.lib(dlib_generated_cuda_dlib.cu.obj)'
  near_misses:
    - 'a.cpp.o: multiple definition of `add()'''

- id: static-runtime-needs-libraries
  title: the static CUDA runtime needs system libraries that the link lacks
  match:
    - 'libcudart_static\.a\(.{1,200}?(?: .{0,40}?)?undefined reference to (?:symbol )?\W{1,3}(?=dl|shm_|pthread_|sem_|clock_)\w+'
    - 'cudart_static\.lib\(\S{1,100} : error LNK20\d\d: unresolved external symbol _{0,2}imp_+[A-Z]\w+'
  causes:
    - summary: the Windows SDK's libraries are not linked
      when: if(line ~ 'LNK20', 'yes', 'no')
      fix:
        text: >-
          Link kernel32.lib, user32.lib and advapi32.lib, and build in an x64 developer prompt.
    - summary: libdl, librt or libpthread is missing, or comes before it
      when: if(line ~ 'LNK20', 'no')
      fix:
        text: Add -ldl -lrt -lpthread after -lcudart_static, or link CUDA::cudart_static in CMake.
  sources:
    - https://github.com/microsoft/onnxruntime/issues/3024
    - https://github.com/cbuchner1/CudaMiner/issues/115
    - https://github.com/MrGF/py-faster-rcnn-windows/issues/30
  examples:
    - |
      libcudart_static.a(libcudart_static.a.o): In function `cudart::cuosLoadLibrary(char const*)':
      (.text+0x5fc8c): undefined reference to `dlerror'
    - 'cudart_static.lib(out_cudart_win32_64.obj) : error LNK2001: unresolved external symbol __imp_CreateFileW'
  near_misses:
    - 'libglfw3.a(glx.c.o): undefined reference to symbol ''dlclose@@GLIBC_2.2.5'''

- id: ptxas-rejects-code
  title: ptxas rejects the PTX of a kernel
  rank: vague
  match:
    - 'ptxas .{1,200}?, line \d+; (?:error|fatal) :'
    - 'ptxas fatal : (?:Ptx assembly aborted|SM version specified by)'
  unless: triton
  causes:
    - summary: clang writes a symbol name that ptxas cannot read
      when: if(line ~ 'Parsing error' and has(near('clang')), 'yes', 'no')
      fix:
        text: >-
          Use a newer clang, or compile with nvcc. Building without debug information and with
          -DNDEBUG often avoids it.
    - summary: the code's inline PTX needs a newer toolkit, or another target architecture
      fix:
        text: >-
          Build for your GPU's compute capability alone, and upgrade to the CUDA version that the
          project names. Check that the ptxas on PATH belongs to the same toolkit as nvcc.
    - summary: an asm statement has a wrong operand type or syntax
      fix:
        text: Compile with --keep, and read the line of the .ptx file that the message names.
  sources:
    - CUDA 13.0 bin/ptxas
    - https://github.com/kokkos/kokkos/issues/7948
  examples:
    - 'ptxas /tmp/a.ptx, line 27; error   : Arguments mismatch for instruction ''mov'''
    - 'ptxas fatal   : Ptx assembly aborted due to errors'
  near_misses:
    - 'ptxas /tmp/a.ptx, line 27; warning : Double is not supported. Demoting to float'
