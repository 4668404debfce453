# The words by which a line reports trouble. Guesses are tried only on such lines.
# These are plain regexes, and each sees one line.

- tone: failure
  match:
    # Something stopped:
    - '(?i)\b(?:abort|assert(?:ion|:)|caught signal|crash(?:ed)?\b|critical\b|died\b|fatal|fault|killed\b|panic|segfault\b|sigsegv\b|terminating\b|terminate called|what\(\):|GGML_ASSERT|gpuassert)'
    - '(?i)(?:\b|(?<=[_\d]))(?:fail(?:s|ed|ure)?(?![a-z])|out.?of.?(?:memory|resource))'
    - '(?i)e(?:rror(?<!-Werror)(?!_t\b|\w*=\d|s?\.\w| (?:handl|check))|xception\b)'
    - '(?i)\b(?:bad (?:address|exit|return)|(?:code|status)\W+(?:-107374|0xc0|322122)|exited with (?:code |status )?-?[1-9]|non-zero status|404\b)'
    # It hangs, or the device is gone:
    - '(?i)\b(?:blocked for more than|hangs\b|hung\b|timed out|timeout(?::| wait| while)|ring \S+ timeout|(?:context|device|gpu) (?:was |is )?lost|fallen off)'
    # A denial:
    - '(?i)\b(?:cannot|(?:could|can|are|does|do|did|has|is|was|were|would) not|unable|denied|forbidden|refused|reject(?:ed|s)|missing|exhausted|oom|too old)\b|n''t\b'
    - '(?i)\bno (?:such|capable|usable|compatible|suitable|rule to make target|(?:\S+ ){1,4}(?:found|detected|available|support))'
    - '(?i)\bnot (?:found|supp|enough|suffic|implem|loaded|fully|in path|able|permitted|respond|allowed|initiali[sz]ed)'
    # Something is wrong:
    - '(?i)\b(?:corrupt|illegal\b|impossible|in(?:correct|valid|compatible|sufficient)|misaligned|mismatch|out of date|violation)'
    - '(?i)\bun(?:authori[sz]ed|declared|defined|healthy|recogni[sz]ed|resolved|satisfiable|expected\b|implemented|supported|known (?:\w+coder|header type|cu|gpu|symbol|filter|cmake|argument))'
    # What particular tools say:
    - '(?i)\b(?:Depends: .* but |exists in filesystem|duplicate GPU|has no member|multiple definition|relocation |nccl warn|NVRM: .*legacy|RIP: |warning: CPU|E: |err:)'
    - '\b(?:No \w|Failed[A-Z]|CrashLoopBackOff|ImagePullBackOff|CL_(?:INVALID|OUT_OF|MEM_OBJ)|cl[A-Z]\w+ ?\(-\d|NVFORTRAN-[SF]|NVC\+\+-[SF])'
    - 'OOM\b|PAGE_FAULT|[a-z]Failed: |^[\w.]+\.[a-z]+(?:Invalid|\w*Failed|NotSupp|NotInit)|KilledWorker|^StopIteration|UNREACHABLE exec|\.lua:\d+: (?!in )|:(?: \*\*\* |\d+: attempt to )'
    # Levels of loggers:
    - '\b(?:[EF]\d{4} |F \w+/|E\d{8} |BUG:|ERR[O!\]]|Err(?:`| ?[[(]))|\[[EF]\]|\((?:EE|rev ff)\)|: [EF] \w+/'
    # Other languages:
    - '(?i)\b(?:erro|erreur|fehler)\b|rence indé|nicht definiert|sin definir'
    - '(?=[\x80-\xff])(?:错误|异常|出错|失败|不支持|无法|不足|未检测到|找不到|未定义|无效|没有规则|外部シンボル|エラー|されていない|오류|Ошибка|ошибка|неопредел)'

# How a program refuses to go on. A long log has such words in its advice and its settings too, so
# they count only in a short one.
- tone: refusal
  match:
    - '(?i)\b(?:not compatible|but not available|outdated|not ready|seems? not to|no longer)\b'
    - '(?i)\b(?:not detected|found no\b|found: NO\b|not in \w+ format|in use by another|stopped responding|non-existent)'
    - '(?i)\b(?:(?:cu|nv|hip)\w+(?:\(\))? returned -?[1-9]|NOTFOUND\b|is referenced by DSO|conflict|is \w* ?broken)'
    - '(?i)\b(?:exceeds|exceeded|must (?:have|use|run|not|be set)|requires?|is (?:required|needed)|too (?:large|big|small|many|few|low))\b'
    - '(?i)\b(?:please (?:re)?(?:compile|build|install|upgrade|update)\b|only (?:supports?|supported|works|available)\b|or (?:above|higher|later|newer),)'

# What else a warning is known by, in a short log.
- tone: complaint
  match:
    - '(?i)warn|\[W\]|fall\w* ?back|to cpu|\bno (?:gpu|cuda)'
    - ': W \w+/|\bW\d{4} '
    - '(?i)^(?=.*(?:gpu|cud|nvi|nccl|cubl|tensorrt|opencl|sm_|gfx|kernel|p2p|peer|vram|cpu|att[en])).*(?:\bnot (?:\w+ed\b|avail)|: None)'

# The program carries on.
- tone: survival
  match:
    - '(?i)\b(?:warn\w*|(?<![a-z] )info|debug(?!.*<Critical)|(?<!\. )(?:note|notice|hint)) ?[]:]|\wWarning:|\b(?:warning|note) [A-Z#]+\d'
    - '\b(?:(?<!NCCL )WARN\w*|(?<!DEBUG=)INFO|DEBUG)\b|: [IW] \w+/|\b[IW]\d{4}(?:\d{4})? (?!.*\d\] [\w.]+Error: )'
    - '<(?:Info|Warning|Debug)>|\((?:WW|II)\)|\[[IW][]:]|level=(?:info|warn|debug)|sub-?optimal|tainting kernel'
    - '(?i)fall\w* ?back|, using |\b(?:skip|ignor|deprecated\b|slower\b|(?:might|may) be (?:very )?slow|(?:proceed|continu|disabl)ing)'
    - '(?i)\b(?:(?:using|switching to|running on|defaulting to) (?:the )?cpu|will (?:not )?(?:be|use|run)\b)'

# Lines that have such words, and yet report no trouble.
- tone: chatter
  match:
    - '(?i:\b(?:optional\b(?!/)|not (?:needed|requested|an? error)|succeeded with non-fatal))|failed to find ggml_backend_|register \w+ factory'
    # What stands beside many errors, whatever their cause:
    - '_USE_\w+_DSA|be asynchronously reported|Traceback \(most|detected during|ncurses|^parm: |^\s*[A-Z_]+ {2,}[A-Z_]+-NOTFOUND'
    # A person's words around a pasted log:
    - '\bI(?:''m|''ve| (?:am|was|have|had|get|got|try|tried|can|could|would|use|know|met|ran|want)\b)'
    - '(?i)\b(?:getting|got|get|met|with) the (?:following|below) error'
    # Advice for a case that need not be:
    - '^(?!.*(?i:error|fail|cannot|unable|\bno\b|not found)).*\. If (?:that|this|you)\b.* (?:might|may)\b'
    # A status or a measurement:
    - '\] \((?:==|\*\*|--|\+\+)\) '
    - '(?i)\bno (?:error|(?:\w+ ){1,2}(?:errors|leaks))|errors: none|Could not collect'
    - '(?i)\b0 (?:errors|failures)|(?=[0waf])(?:(?<![a-z] )|\b(?:with|and|found) )\b0 (?:error|fail)'
    - '(?i)(?:error|fail)[\w ]{0,30}[:=] ?0\s*$|error\W+\d+\.\d+(?:e-?\d+)?\s*$|\b(?:max\w*|mean|rel\w*|abs\w*|l2|rms) error'
    - '(?i:(?:support|version|available|enabled) *: +(?:no|not)\b)|- Has \w+ support:|: No CUDA\s*$|(?<!what\(\)): {3,}\w+\s*$'
    - '^(?:[^\s\d]*+\d\S*+ |\W)*--\s|^\W*(?:checking|Requirement already|Collecting) '
    # Code, a command or a stack frame:
    - '\bFile "|^(?:[^\s\d]*+\d\S*+ |\W)*\d+ \| (?!\d{4}-)| -[co] (?!.*(?:failed: |exited with))'
    - '^\s*(?:(?:#(?! +(?:SIG|EXCEPTION_|C +\[))|\$|#define|//|assert|raise|except|>>>) |f?printf ?\(|warnings\.warn\(|(?:std::)?c(?:err|out) <<)'
    - 'Error in \S+ \(line|^(?!.*(?:failure|failed)).*(?:\);|\) \{|endl;)\s*$|\.py:\d+\] {3,}\S'
    # A test's or a build tool's summary:
    - 'FAILED(?::| +\]| \S+::)|\.\.\. ?(?:FAIL|\*+Failed)|\(Failed\)|\b(?:FAIL|ERROR): test|::\S+ FAILED|\d/\d+ failed|\): not supported \['
    - ': \*\*\* (?:\[|Waiting)|recipe for target|\d errors? detected in|could not compile `'
    - '^(?!.*(?:nvcc|nvidia-smi|ptxas|triton|-lcuda)).*non-zero exit status (?!322)'

# What an exception or a compiler's error goes on to say is neither survival nor chatter.
- tone: verdict
  match:
    - '(?:[a-z]Error|Exception|[a-z] exception): |\d\)? ?: (?:fatal )?error\b|\(core dumped\)'

# A program logs what its child prints as information, and rustc as a note, whatever it says.
# Only the rest of such a line counts.
- tone: relay
  match:
    - '\b(?:INFO|DEBUG|DBG)\b.*?\bstderr\b\W*|= note: '

# An error whose message is on the lines below.
- tone: heading
  match:
    - '(?:Error|ERROR|Exception)\b.*:\s*$|Error using |CMake Error'

# A logger's level, which unlike an exception does not end a program.
- tone: level
  match:
    - '^(?!.*(?:[a-z]Error: |(?i)fatal)).*(?:\bERROR\s|\[error]|\(EE\))'

# A mistake that any program can report, GPU or none. No guess and no vague rule counts on such a line.
- tone: mundane
  match:
    # A shape, an index or a label:
    - '(?i)not be broadcast|DimensionMismatch|BoundsError|shape (?:inconsistent|mismatch)|shapes? .{0,40}(?:not aligned|do not match|cannot be multiplied)|cannot reshape|length of values'
    - '(?i)inconsistent numbers of samples|number of classes|labels? must be|size mismatch(?:, m1| for )|multi-target|size of tensor a |is invalid for input of size|subscript indices must|index exceeds (?:matrix|array|the number)|matrix dimensions must'
    # A file of data or settings:
    - '(?i)(?:cannot|could not|failed to|unable to) open (?:data|image|video|config\w*|label|weights?) file|decompression failed|config(?:uration)? file parsing failed|NO_SUCHFILE'
    - '(?i)(?:no such file|not found|n.t exist|not exist|(?:not|to|n.t) (?:open|find|read|load))\b.{0,200}\.(?:csv|tsv|png|jpe?g|mp4|wav|parquet|npy|h5|tfrecord|cfg)\b|\.(?:csv|tsv|png|jpe?g|mp4|wav|parquet|npy|h5|tfrecord|cfg)\W{0,3} ?(?:no such file|not found|does not exist)'
    - 'FileNotFoundError: (?!.*(?:triton|torchinductor|cuda)).*\.(?:json|ya?ml|txt|pth?|ckpt|pkl|npz|safetensors)\W*$'
    # A repository, an image or a hub:
    - 'fatal: (?:repository|destination|not a git|clone of|Remote branch)|error: pathspec|(?:GatedRepo|RepositoryNotFound|HFValidation)Error'
    - 'No such (?:container|image)|container name .* in use|invalid reference format|Docker daemon socket|(?:pull access denied|manifest) for (?!nvcr|nvidia)|^(?!.*(?:nvcr|nvidia/)).*manifest unknown'
    # A script that is named like the package that it imports:
    - 'partially initialized module .(?:torch|cupy|numba|tensorrt). has no attribute .cuda'
    # Names that only hold the letters of CUDA:
    - '(?i)icudata|barracuda|cudatext'
    # A list of all backends is about none of them:
    - 'one of cpu, |these backends: \[|CUDA, ROCm, '

# An exception that no earlier trouble with the GPU leads to. An index, a name or None may go wrong
# because a GPU or an extension is missing, so those are not here.
- tone: ordinary
  match:
    - '^(?!.*(?i:cuda|gpu|device|nv[a-z]|\.(?:so|dll|cubin|ptx|engine)\b)).*\b(?:(?:Key|ZeroDivision|Unicode\w+|JSONDecode|Parser|Scanner|Syntax|Indentation|HTTP|URL|SSL|Permission|IsADirectory|FileExists)Error: |TypeError: .*(?:unexpected keyword|positional argument|not JSON serial|can only concat))'

# An exception that a mere warning about the GPU or an extension does not lead to.
- tone: aside
  match:
    - '^(?!.*(?i:cuda|gpu|device|nv[a-z]|cudnn|nccl|kernel|half|float16|compil|build|extension|librar|version|memory|NoneType|out of range|\.(?:so|dll)\b)).*\b(?:Runtime|Type|Value|Attribute|Index|_?LinAlg)Error: '

# The program itself calls the line a warning. NCCL, the kernel and Kubernetes call errors so.
- tone: caution
  match:
    - '\b(?:User|Runtime)Warning: |(?:NCCL|Error: ).*(*SKIP)(*FAIL)|\bWARNING\b(?!.*(?:NCCL|CPU: \d|Error: ))'
