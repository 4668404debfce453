# The kinds of failure that guesses pair with a subject. Each is read from the matched line.
#
# Guesses yield to one another in four steps. One for a subject and a kind follows nothing. One for
# any failure of a component follows `guess-[!g]*`. Those that know only that a GPU is meant are
# named `guess-gpu-*` and follow the same. `guess-general-*` know least, and follow all. Within a
# step the earliest line and the longest match win.

- fact: compiling
  about: the line is a compiler's error
  else: >-
    line ~ '(?:\(\d+(?:,\d+)?\) ?|", line \d+|\.(?:[ch](?:c|pp|xx|h)?|cuh?|hip|inl|[fF]90):\d+(?::\d+)?): (?:fatal |catastrophic )?(?:错误|Fehler|erreur|ошибка|エラー|error\b)(?!: \(-\d|\s*$)|error:? C\d{4}|error ?: (?:class|namespace|no instance|initialization with) |error\[E\d+\]|\.go:\d+:\d+:|(?i)not declared|undeclared|does not name a type|has no member named|identifier \S+ is undefined'

- fact: linking
  about: the line is a linker's error
  else: >-
    line ~ '[Uu]ndefined reference|unresolved external|LNK\d{4}|\b(?:ld|lld|lld-link)(?:\.\w+)?:[ /]|file (?:format )?not recognized|未定义的引用|无法解析的外部符号|外部シンボル|référence indéfinie|[Nn]icht definierter Verweis|referencia a .* sin definir|неопределённая ссылка|定義されていない参照|cannot find -l|multiple definition|referenced (?:from|by DSO)|\brelocation (?:R_|trunc)'

- fact: installing
  about: the line is a package manager's error
  else: >-
    line ~ '(?i)satisfies the req|matching distribution|wheels? for|(?:failed to|unable to|not) (?:download|fetch(?! Resource)|install)\b|Failed to build [a-z]\S*$|nothing provides|but you have|which is (?:incompatible|not installed)|\bE: |\bdpkg|\bDepends:|\bnpm |PackagesNotFound|find some dependencies|\.whl\b|\bpip\._|uninstall |package metadata|Error: Package|find a match|-removal script|InRelease|signatures were|failed to solve'

- fact: running
  about: the line is a program's own failure, and no ordinary mistake in a script or a file name
  else: >-
    not (log.compiling or log.linking or log.installing or log.model_file_missing or
    line ~ '\b(?:cp|mv|rm|cd|ls|mkdir|tar|cat|wget|curl|unzip|gzip|chmod|ssh|scp|sha\d+sum): |cannot create regular file|can.t open file .*\.py|syntax error near|Error opening output file|loading shared libraries: lib(?:z|ssl|crypto|python|tinfo)[\d.]*\.so' or
    line ~ 'fatal: unable to access|pull access denied|manifest (?:for|unknown)|Job failed: exit' or
    line ~ '(?:FileNotFound|FileExists|Permission|IsADirectory)Error(?!.*(?:\.(?:so|dll)\b|/dev/|nvcc|nvidia-smi|ptxas))' or
    line ~ '\b(?:Attribute|Type|Name|Key|Index|Syntax|Indentation|UnboundLocal|ZeroDivision|Unicode\w+|JSONDecode|HTTP|URL|SSL|Validation|Operational)Error|\bMemoryError: Unable\b|No module named|cannot import name|(?i)unrecognized arguments|invalid choice|state_dict|address already in use|No space left|quota exceeded|CMake Error|Cannot specify .* for target|\.(?:ya?ml|json|txt|csv|cfg|toml|png|jpg|pth?|ckpt|safetensors|md|log|sh)\W{0,2}(?:$|No such|not found|does not)')

- fact: unloadable
  about: something cannot be found or loaded
  else: >-
    log.running and
    line ~ '(?i)(?<!down|up|work|over|off)load|dlopen|\bopen(?:ed|ing)?\b|\bfind\b|found|\blocate|missing|no such file|not (?:installed|exist|present)|UnsatisfiedLink'

- fact: unstarted
  about: something does not start, or is not there
  else: >-
    log.running and
    line ~ '(?i)(?<![a-z])(?:re)?init|(?-i:Init)|\bcreat|\bstart|detect|avai?l?a|\bfind\b|found|enumerat|\bquery|\bno (?:\S+ ){0,3}(?:device|gpu|platform|adapter|driver)|(?:to|not) (?:get|open|access|use|obtain)\b'

- fact: version_clash
  about: two versions do not fit
  else: >-
    log.running and
    line ~ '(?i)(?<!con)version|incompatib|not compatib|too (?:old|new)|out.?(?:of.)?date|newer|older\b|or (?:later|higher|above)|bindings are for|(?:compiled|built) (?:with|against|for)|upgrade|\bupdate|>= ?\d+\.\d'

- fact: raised_in
  about: the innermost frame of the traceback above the line, with its code
  else: >-
    first(above('(File "[^"\n]++", line \d.*+\n(?:(?!.*File ").*+\n){0,5}+)\z'),
          above('([/\\]\S+\.pyx?(?::\d+,?)? in .*+\n(?:(?!.*\.pyx?(?::\d+,?)? in ).*+\n){0,12}+)\z'))

- fact: gpu_packages
  about: a regex for the Python packages and extensions that are compiled for the GPU
  else: >-
    join('tensorrt(?:.llm|_bindings)?|torch.?(?:2trt|tensorrt)|pycuda|skcuda|cupyx?|cupy_backends|pygpu|pyopencl|pyds|pynvml|cudarray|cutlass|tilelang|triton',
    '|cudf|cuml|cugraph|cucim|cuspatial|cuvs|rmm|pylib(?:raft|cudf|cugraph)|nvtabular|cuquantum|cuequivariance\w*|cvcuda|PyNvVideoCodec|PyNvCodec|tsnecuda|thundersvm|gpustat|nvitop',
    '|flash.attn|flashinfer|xformers|sageattention|natten|apex|mamba.ssm|causal.conv1d|transformer.engine|deep.(?:gemm|ep)|sgl.kernel|liger.kernel|grouped.gemm|megablocks|tutel|fastmoe|lightseq',
    '|bitsandbytes|autoawq(?:.kernels)?|auto.gptq|gptqmodel|exllamav\d|nunchaku|eetq|aqlm',
    '|spconv|cumm|mmcv|pytorch3d|kaolin|nvdiffrast|tinycudann|gsplat|nerfacc|MinkowskiEngine|torchsparse|torch.(?:scatter|sparse|cluster|spline.conv|points.kernels)|pyg.lib',
    '|diff.(?:gauss|surfel)\w*(?:-rasterization)?|simple.knn|pointnet2\w*|pointops\w*|chamfer(?:dist|_?3D)|(?:neural|soft).renderer|torchmcubes|custom.rasterizer\w*|inplace.abn|DCNv[234]|spatial.correlation.sampler',
    '|warp(?:rnnt|ctc).pytorch|warp.lang|pykeops|isaacgym|curobo|lietorch|droid.backends',
    '|MultiScaleDeform\w*|(?:awq|marlin|quant|gptq|exllama)\w*_ext|(?:amp|\d\d)_C|raymarching\w*|(?:grid|hash|sh|freq)_?encoder|pyngp|core_cc|thundergbm|yolo_cpp_dll|gpu_nms',
    '|(?:upfirdn2d|bias_act|filtered_lrelu|nvdiffrast|renderutils)_plugin\w*|fused.(?:ssim|adam|dense|lamb)|cpu_adam|pynvjitlink|ptxcompiler|cubinlinker|nvshmem4py|nixl|kvikio|ucxx|cuopt|cusignal',
    '|flash.mla|flash.attn.interface|sageattn\w*|spas.sage.attn|torchao|fbgemm.gpu|tiny-cuda-nn|vox2seq|diffoctreerast|cumesh\w*|o.voxel|bmtrain|knn.cuda|flex.gemm|pytorch.quantization|modelopt|cuvslam|cuda.bindings')

- fact: raised_in_gpu_package
  about: that frame lies in one of them
  else: >-
    log.raised_in ~ join('[/\\"](?:torch[/\\](?:cuda|backends[/\\]cudnn)|numba[/\\]cuda|', log.gpu_packages,
    ')[/\\](?!.*[/\\](?:examples?|samples?|tests?)[/\\])')

- fact: raised_on_gpu
  about: that frame lies in one of them, or calls CUDA
  else: >-
    has(above('(?:_cuda\w*\(|\bcuda\.\w+\().*\n\z')) or log.raised_in_gpu_package or
    log.raised_in ~ '\n.*(?:_cuda\w*[.(]|\bcuda\.\w+\(|\bcuda[A-Z]\w+\(|_gpu\()'

- fact: gpu_package
  about: the line names such a package
  else: >-
    line ~ join('(?i)(?<![\w/\\-])(?:PyInit_)?_?(?:', log.gpu_packages,
    '|cuda|nvidia|[\w-]+-gpu|(?!(?:use|has|is|no|to)_)[\w-]+[_-](?:cuda\d*x?|cu1\d+))(?![a-z_/\\])')

- fact: names_gpu
  about: the line or the one above names a GPU, in a word, a symbol or the end of a path
  else: >-
    has(above('(?im)(?:cuda|gpu|nvidia|cudnn|tensorrt)[^\s/\\]*+(?:[/\\][^\s/\\]*+)?(?:[ \t].*)?\n\z')) or
    line ~ '(?i)(?:cuda|gpu|nvidia|cudnn|tensorrt|provider_bridge)[^\s/\\]*+(?:[/\\][^\s/\\]*+)?(?!\S)'
