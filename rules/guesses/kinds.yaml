# The kinds of failure that guesses pair with a subject. Each is read from the matched line.
#
# Guesses yield to one another in four steps. One for a subject and a kind follows nothing. One for
# any failure of a component follows `guess-[!g]*`. Those that know only that a GPU is meant are
# named `guess-gpu-*` and follow the same. `guess-general-*` know least, and follow all. Within a
# step the earliest line and the longest match win.

- fact: compiling
  about: the line is a compiler's error
  else: >-
    line ~ '(?:\(\d+(?:,\d+)?\) ?|\.(?:[ch](?:c|pp|xx|h)?|cuh?|hip|inl|[fF]90):\d+(?::\d+)?): (?:fatal |catastrophic )?(?:错误|Fehler|erreur|ошибка|エラー|error\b)(?!: \(-\d|\s*$)|error:? C\d{4}|error ?: (?:class|namespace|no instance) |error\[E\d+\]|\.go:\d+:\d+:|(?i)not declared|undeclared|does not name a type|identifier \S+ is undefined'

- fact: linking
  about: the line is a linker's error
  else: >-
    line ~ '[Uu]ndefined reference|unresolved external|LNK\d{4}|\b(?:ld|lld)(?:\.\w+)?:[ /]|file (?:format )?not recognized|未定义的引用|定義されていない参照|cannot find -l|multiple definition|referenced (?:from|by DSO)|\brelocation (?:R_|trunc)'

- fact: installing
  about: the line is a package manager's error
  else: >-
    line ~ '(?i)satisfies the req|matching distribution|wheels? for|(?:failed to|unable to|not) (?:download|fetch|install)\b|Failed to build [a-z]\S*$|nothing provides|but you have|which is incompatible|\bE: |\bdpkg|\bDepends:|\bnpm |PackagesNotFound|\.whl\b|\bpip\._|uninstall |package metadata|Error: Package|find a match|-removal script|InRelease|signatures were|failed to solve'

- fact: running
  about: the line is a program's own failure, and no ordinary mistake in a script or a file name
  else: >-
    not (log.compiling or log.linking or log.installing or log.model_file_missing or
    line ~ '\b(?:cp|mv|rm|cd|ls|mkdir|tar|cat|wget|curl|unzip|chmod): |cannot create regular file|fatal: (?:repository|destination|not a git|unable to access)|No such (?:container|image)|loading shared libraries: lib(?:z|ssl|crypto|python|tinfo)[\d.]*\.so' or
    line ~ '(?:FileNotFound|FileExists|Permission|IsADirectory)Error(?!.*(?:\.(?:so|dll)\b|/dev/|nvcc|nvidia-smi|ptxas))' or
    line ~ '\b(?:Attribute|Type|Name|Key|Index|Syntax|Indentation|UnboundLocal|ZeroDivision|Unicode\w+|JSONDecode|HTTP|URL|SSL|Validation|Operational)Error|\bMemoryError: Unable\b|No module named|cannot import name|(?i)unrecognized arguments|invalid choice|state_dict|address already in use|No space left|quota exceeded|CMake Error|\.(?:ya?ml|json|txt|csv|cfg|toml|png|jpg|pth?|ckpt|safetensors|md|log|sh)\W{0,2}(?:$|No such|not found|does not)')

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
    line ~ '(?i)(?<!con)version|incompatib|not compatib|too (?:old|new)|out.?(?:of.)?date|newer|older\b|or (?:later|higher|above)|(?:compiled|built) (?:with|against|for)|upgrade|\bupdate|>= ?\d+\.\d'

- fact: raised_in
  about: the innermost frame of the traceback above the line, with its code
  else: above('(File "[^"\n]+", line \d+.*\n(?:(?!.*File ").*\n){0,5})\z')

- fact: raised_on_gpu
  about: that frame lies in a GPU package, or calls CUDA
  else: >-
    has(above('(?:_cuda\w*\(|\bcuda\.\w+\().*\n\z')) or log.raised_in ~
    '[/\\"](?:torch[/\\](?:cuda|backends[/\\]cudnn)|cupyx?|cupy_backends|pycuda|numba[/\\]cuda|tensorrt\w*|torch2trt|triton|bitsandbytes|flash_attn|xformers|spconv|cumm|cudf|cuml|rmm|pynvml|skcuda|pygpu|cudarray|tinycudann|nvdiffrast)[/\\](?!.*[/\\](?:examples?|samples?|tests?)[/\\])|\n.*(?:_cuda\w*[.(]|\bcuda\.\w+\(|\bcuda[A-Z]\w+\(|_gpu\()'

- fact: gpu_package
  about: the line names a Python package that is compiled for the GPU
  else: >-
    line ~
    '(?i)(?<![\w/\\-])(?:tensorrt|pycuda|cupy|cudf|cuml|cugraph|rmm|cuda|pynvml|triton|flash.attn|flashinfer|xformers|sageattention|bitsandbytes|apex|spconv|cumm|mmcv|pytorch3d|kaolin|nvdiffrast|tinycudann|gsplat|MinkowskiEngine|torchsparse|torch.(?:scatter|sparse|cluster)|mamba.ssm|causal.conv1d|transformer.engine|deep.(?:gemm|ep)|sgl.kernel|cutlass|pygpu|pyopencl|pyds|nvidia|tensorrt_(?:llm|bindings)|[\w-]+-gpu|(?!(?:use|has|is|no|to)_)[\w-]+[_-](?:cuda\d*x?|cu1\d+))(?![a-z_/\\])'

- fact: names_gpu
  about: the line or the one above names a GPU, in a word, a symbol or the end of a path
  else: >-
    has(above('(?im)(?:cuda|gpu|nvidia|cudnn|tensorrt)[^\s/\\]*+(?:[/\\][^\s/\\]*+)?(?:[ \t].*)?\n\z')) or
    line ~ '(?i)(?:cuda|gpu|nvidia|cudnn|tensorrt)[^\s/\\]*+(?:[/\\][^\s/\\]*+)?(?!\S)'
