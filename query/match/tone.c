#include "match/tone.h"

#include "gpufix/regex.h"

static const char failure[] =
    "(?i)error(?!_t\\b|\\w*=\\d|s?\\.\\w| (?:handl|check))|\\berr:|\\bfatal|exception\\b|\\bfault"
    "|\\bpanic|:\\d+: attempt to |\\.lua:\\d+: (?!in )"
    "|(?:code|status)\\W+(?:-107374|0xc0|322122)|(?-i:[a-z]OOM\\b)"
    "|(?<![a-z])fail(?:s|ed|ure)?(?![a-z])|\\bassertion|gpuassert|\\bcrash(?:ed)?\\b|\\babort"
    "|\\b(?:cannot|unable|killed|died|oom|segfault|sigsegv|exhausted|denied|illegal|missing|404)\\b"
    "|n't\\b|\\b(?:could|can|does|do|did|is|are|was|were|has) not\\b"
    "|\\bnot (?:found|supp|enough|suffic)"
    "|\\bno (?:such|(?:\\S+ ){1,4}(?:found|detected|available|support))|\\bmismatch|\\btoo old\\b"
    "|\\b(?:un|in)(?:supported|defined|declared|resolved|valid|compatible|sufficient)"
    "|\\bE: |\\bDepends: .* but |\\btimeout (?:wait|while)|out of date"
    "|\\btimed out|out.of.memory|nccl warn"
    "|(?-i:\\bNo \\w|\\[[EF]\\]|\\(EE\\)|\\b[EF]\\d{4} |: [EF] \\w+/)"
    "|(?-i:\\bCL_(?:INVALID|OUT_OF|MEM_OBJ)|\\bcl[A-Z]\\w+ ?\\(-\\d|NVFORTRAN-[SF]|NVC\\+\\+-[SF])"
    "|what\\(\\):|\\bnon-zero status|\\bbad (?:exit|return)|\\bterminating\\b|\\btimeout:"
    "|\\bunknown (?:\\w+coder|header type|cu|filter|cmake)|\\(rev ff\\)|\\bimpossible|\\bfaulty"
    "|\\bincorrect|\\bno (?:capable|usable|compatible|suitable)|NVRM: .*legacy|not implem"
    "|\\bnot (?:loaded|fully|in path|able)|terminate called|\\bviolation|\\bRIP: |WARNING: CPU"
    "|\\bunhealthy|GGML_ASSERT|\\bunrecogni[sz]ed|\\bmultiple definition|\\brelocation "
    "|\\b(?:forbidden|unauthori[sz]ed|refused|rejected|corrupt\\w*|unsatisfiable|hangs|hung)\\b"
    "|\\bnot (?:permitted|respond|initiali[sz]ed|allowed)|blocked for more than|\\bcritical\\b"
    "|\\b(?:context|device|gpu) (?:was |is )?lost|exists in filesystem|No rule to make target"
    "|(?-i:\\bBUG:|\\bERR[O!\\]]|\\bErr(?:`| ?[[(])|\\bFailed[A-Z]|\\bE\\d{8} )"
    // In other languages:
    "|错误|失败|无法|不足|未检测到|找不到|未定义|无效|没有规则|エラー|されていない|오류"
    "|[Оо]шибка|\\b(?:fehler|erreur|errore|erro)\\b";

// How a program refuses to go on. A long log has such words in its advice and its settings too.
static const char refusal[] =
    "(?i)\\b(?:not compatible|but not available|outdated|not ready|seems? not to|no longer)\\b"
    "|\\bnot detected"
    "|\\b(?:exceeds|exceeded|must (?:have|use|be set)|requires|is (?:required|needed))\\b"
    "|\\bconflict"
    "|\\bonly (?:supports?|supported|works|available)\\b|\\bor (?:above|higher|later|newer),"
    "|\\btoo (?:large|big|small|many|few|low)\\b";

// What else a warning about a GPU is known by.
static const char complaint[] =
    "(?i)^(?=.*(?:gpu|cud|nvi|nccl|cubl|tensorrt|opencl|sm_|gfx|kernel|p2p|peer|vram|cpu|att[en]))"
    ".*(?:warn|\\[W\\]|fall\\w* ?back|to cpu|\\bno (?:gpu|cuda)|\\bnot (?:\\w+ed\\b|avail)|: None)";

// The program carries on.
static const char survived[] =
    "(?i:\\b(?:warn\\w*|info|debug|note|notice|hint) ?[]:]|\\wWarning:|\\b(?:warning|note) "
    "[A-Z#]+\\d)"
    "|\\b(?:(?<!NCCL )WARN\\w*|(?<!DEBUG=)INFO|DEBUG)\\b|: [IW] \\w+/"
    "|\\b[IW]\\d{4}(?:\\d{4})? (?!.*\\d\\] [\\w.]+Error: )|<(?:Info|Warning|Debug)>"
    "|\\((?:WW|II)\\)|\\[[IW][]:]|level=(?:info|warn|debug)"
    "|(?i:\\bskip|\\bignor|fall\\w* ?back|, using )"
    "|(?i:\\b(?:using|switching to|running on|defaulting to) (?:the )?cpu|\\bdeprecated\\b)"
    "|(?i:\\b(?:proceed|continu|disabl)ing|\\bwill (?:not )?(?:be|use|run)\\b|\\bslower\\b)"
    "|sub-?optimal";

// Lines that have such words, and yet report no trouble.
static const char no_message[] =
    "(?i:\\boptional\\b|\\bnot (?:needed|requested))|register \\w+ factory"
    // What stands beside many errors, whatever their cause:
    "|_USE_\\w+_DSA|be asynchronously reported|Traceback \\(most|detected during|ncurses"
    // A status or a measurement:
    "|(?i:\\bno error|\\bno (?:\\w+ ){1,2}(?:errors|leaks)|errors: none|\\b0 (?:error|fail))"
    "|(?i:(?:error|fail)[\\w ]*[:=] ?0\\s*$|Could not collect)"
    "|(?i:\\b(?:max\\w*|mean|rel\\w*|abs\\w*|l2|rms) error|error\\W+\\d+\\.\\d+(?:e-?\\d+)?\\s*$)"
    "|(?i:(?:support|version|available|enabled) *: +(?:no|not)\\b)|- Has \\w+ support:"
    "|: No CUDA\\s*$|: {3,}\\w+\\s*$"
    "|^(?:\\S*\\d\\S* |\\W)*--\\s|^\\W*(?:checking|Requirement already|Collecting) "
    // Code, a command or a stack frame:
    "|\\bFile \"|^(?:\\S*\\d\\S* |\\W)*\\d+ \\| (?!\\d{4}-)| -[co] (?!.*failed: )"
    "|^\\s*(?:[#$]|#define|//|assert|raise|except) "
    "|Error in \\S+ \\(line|^\\s*(?:f?printf ?\\(|(?:std::)?c(?:err|out) <<)"
    "|^(?!.*(?:failure|failed)).*(?:\\);|\\) \\{|endl;)\\s*$|\\.py:\\d+\\] {3,}\\S"
    // A test's or a build tool's summary:
    "|FAILED(?::| +\\]| \\S+::)|\\.\\.\\. ?(?:FAIL|\\*+Failed)|\\(Failed\\)|\\b(?:FAIL|ERROR): test"
    "|::\\S+ FAILED|\\d/\\d+ failed"
    "|: \\*\\*\\* (?!No rule)|recipe for target|^(?!.*nvcc).*non-zero exit status (?!322)"
    "|errors? detected in|could not compile `";

// What an exception or a compiler's error goes on to say does not soften it.
static const char verdict[] = "[a-z](?:Error|Exception): |\\d\\)? ?: (?:fatal )?error\\b";

// A program logs what its child prints as information, whatever that says.
static const char relay[] = "^.*?\\b(?:INFO|DEBUG|DBG)\\b.*?\\bstderr\\b\\W*";

// Where the pattern first matches, or the line's length.
static size_t place_in(const char *pattern, const char *line, size_t length) {
    gf_regex *regex = gf_regex_shared(pattern);
    return gf_regex_find(regex, line, length, 0) ? (size_t)(gf_regex_group(regex, 0).start - line)
                                                 : length;
}

static bool comes_before_verdict(const char *pattern, const char *line, size_t length) {
    size_t place = place_in(pattern, line, length);
    return place < length && place <= place_in(verdict, line, length);
}

gf_tone gf_tone_of(const char *line, size_t length, gf_line_setting setting) {
    gf_regex *relayed = gf_regex_shared(relay);
    if (gf_regex_find(relayed, line, length, 0)) {
        line += gf_regex_group(relayed, 0).length;
        length -= gf_regex_group(relayed, 0).length;
    }
    bool fails = setting.under_heading || place_in(failure, line, length) < length ||
                 (setting.chosen && place_in(refusal, line, length) < length);
    if ((!fails && !(setting.chosen && place_in(complaint, line, length) < length)) ||
        comes_before_verdict(no_message, line, length))
        return GF_TONE_PLAIN;
    if (!fails)
        return GF_TONE_WARNS;
    return comes_before_verdict(survived, line, length) ? GF_TONE_SURVIVES : GF_TONE_FAILS;
}
