// A rule of rank `guess` knows a subject, such as cuDNN's libraries, and not a message. Its
// wordings are too common to scan a log for, and would raise false alarms there. So they are tried
// last, on the few lines with which the log fails.
#include "match/guess.h"

#include <string.h>

#include "match/needs.h"
#include "match/tone.h"

enum {
    LINES_BEFORE = 2, // of the likeliest error
    LINES_AFTER = 6,
    LAST_LINES = 12,
    HEADED_LINES = 3,
    SHORT_LOG_LINES = 20, // someone chose these lines, so each may matter
    OUTLIVING_LINES = 100,
    LONGEST_LINE = 1000,
};

// CMake indents the text of a warning, which then reads like an error.
static const char warning_heading[] = "CMake (?:Deprecation )?Warning.*\n(?:(?:  .*|\\r?)\n)*  \\z";

static size_t line_start(const gf_block *block, size_t at) {
    const char *stop = memrchr(block->text, '\n', at);
    return stop ? (size_t)(stop - block->text) + 1 : 0;
}

// Of a message that repeats, only the first and the last place are kept.
static uint64_t last_read(const gf_hit *hit) {
    return hit->count > 2 && hit->last_line > hit->place.end_line ? hit->last_line
                                                                  : hit->place.end_line;
}

typedef struct {
    gf_matcher *matcher;
    gf_rules *rules;
    gf_log *log;
    size_t known_hits;
    uint64_t last_marked; // the likeliest error's line or, if that is a heading, the last under it
    bool chosen;          // the log is short, and no rule accounts for why someone pasted it
    bool may_warn;
    bool outlived; // the log goes on long after the lines in hand
} search;

// A rule has read the line already, and found it harmless.
static bool is_taken(const search *s, uint64_t line) {
    const gf_log *log = s->log;
    for (const gf_hit *hit = log->hits; hit < log->hits + s->known_hits; hit++)
        if (hit->stands &&
            (line == hit->last_line || (hit->place.line <= line && line <= last_read(hit))))
            return true;
    return line <= log->recovery_line;
}

static bool is_under_warning(const gf_block *line) {
    size_t start = line->from > LONGEST_LINE ? line->from - LONGEST_LINE : 0;
    size_t end = line->from + 2 < line->to ? line->from + 2 : line->to;
    return gf_regex_find(gf_regex_shared(warning_heading), line->text, end, start);
}

// A heading says little without the line below it.
static void add_message(gf_hit *hit) {
    const char *message =
        gf_capture(&hit->arena, "\\A.*\\n[ \\t]*(\\S[^\\t\\n]{0,199})$", hit->after);
    if (!message)
        return;
    hit->place.evidence = gf_arena_printf(&hit->arena, "%s %s", hit->place.evidence, message);
    hit->place.end_line++;
}

// Keeps only the guesses whose severity the line and the log bear out.
static void try_line(const search *s, const gf_block *line) {
    gf_log *log = s->log;
    gf_line_setting setting = {
        .marked = log->error_line.line <= line->line && line->line <= s->last_marked,
        .chosen = s->chosen,
    };
    gf_span text = {line->text + line->from, line->to - line->from};
    gf_tone heard = gf_tone_of(s->rules, text, setting);
    if (heard == GF_TONE_FAILS && is_under_warning(line))
        heard = GF_TONE_SURVIVES;
    if (heard == GF_TONE_PLAIN || (heard != GF_TONE_FAILS && !s->may_warn))
        return;
    size_t first = log->hit_count, kept = first;
    gf_matcher_guess(s->matcher, line, log);
    for (size_t i = kept; i < log->hit_count; i++) {
        const gf_rule *rule = gf_rules_find(s->rules, log->hits[i].rule);
        bool blames = rule && rule->severity == GF_ERROR;
        log->hits[i].survived = blames && (heard == GF_TONE_SURVIVES || s->outlived);
        if (line->line == log->error_line.line && line->line < s->last_marked)
            add_message(&log->hits[i]);
        if (blames ? heard != GF_TONE_WARNS : rule && s->may_warn)
            log->hits[kept++] = log->hits[i];
        else
            gf_arena_free(&log->hits[i].arena);
    }
    log->hit_count = kept;
    gf_check_needs(s->rules, log, first);
}

// Tries the lines from `first` to `last`, as far as the block holds them.
static void try_lines(const search *s, gf_block block, uint64_t first, uint64_t last) {
    block.from = line_start(&block, block.from);
    for (; block.from && block.line > first; block.line--)
        block.from = line_start(&block, block.from - 1);
    for (; block.from < block.length && block.line <= last; block.from = block.to + 1) {
        gf_range rest = {block.from, block.length};
        block.to = gf_whole_lines(block.text, (gf_range){block.from, block.from}, rest).end;
        // A long line is a command or data, unless it is the error, whose head then says enough.
        gf_block head = block;
        if (block.line == s->log->error_line.line && block.to - block.from > LONGEST_LINE)
            head.to = block.from + LONGEST_LINE;
        if (block.line >= first && head.to - head.from <= LONGEST_LINE && !is_taken(s, block.line))
            try_line(s, &head);
        block.line += block.to < block.length && block.text[block.to] == '\n';
    }
}

static bool has_guessed(const search *s) {
    for (size_t i = s->known_hits; i < s->log->hit_count; i++)
        if (s->log->hits[i].stands)
            return true;
    return false;
}

static uint64_t back(uint64_t line, uint64_t count) {
    return line > count ? line - count : 1;
}

// The likeliest error may stand inside a warning.
static bool has_failed(gf_rules *rules, const gf_log *log) {
    const char *error = log->error_line.evidence;
    return error && gf_tone_of(rules, (gf_span){error, strlen(error)}, (gf_line_setting){}) !=
                        GF_TONE_SURVIVES;
}

static void try_around_error(search s) {
    const gf_log *log = s.log;
    uint64_t error = log->error_line.line;
    s.outlived = log->lines > error + OUTLIVING_LINES &&
                 gf_has_tone(s.rules, "level", log->error_line.evidence);
    try_lines(&s, log->around_error, back(error, LINES_BEFORE), error + LINES_AFTER);
    // A stack trace may stand between the message and a last word such as "Aborted".
    if (error > LINES_BEFORE + 1 && !has_guessed(&s))
        try_lines(&s, log->around_error, back(error, LAST_LINES), error - LINES_BEFORE - 1);
}

static void guess(gf_matcher *matcher, gf_rules *rules, const gf_block *end, gf_log *log) {
    if (log->silenced_error)
        return;
    bool has_warning = false;
    for (size_t i = 0; i < log->hit_count; i++) {
        const gf_rule *rule =
            log->hits[i].stands ? gf_rules_find(rules, log->hits[i].rule) : nullptr;
        if (rule && rule->severity == GF_ERROR)
            return;
        has_warning =
            has_warning || (rule && rule->severity == GF_WARNING); // a note may be a banner
    }
    const char *evidence = log->error_line.evidence;
    uint64_t first = back(log->lines, LAST_LINES - 1), error = log->error_line.line;
    bool chosen = log->lines <= SHORT_LOG_LINES && (evidence || !has_warning);
    search s = {.matcher = matcher,
                .rules = rules,
                .log = log,
                .known_hits = log->hit_count,
                .last_marked =
                    gf_has_tone(rules, "heading", evidence) ? error + HEADED_LINES : error,
                .chosen = chosen,
                .may_warn = chosen && !has_warning && !has_failed(rules, log)};
    if (evidence) {
        try_around_error(s);
        first = first > error + LINES_AFTER ? first : error + LINES_AFTER + 1;
    }
    try_lines(&s, *end, first, log->lines);
    s.outlived = true;
    if (!evidence && log->lines <= SHORT_LOG_LINES) {
        try_lines(&s, *end, 1, first - 1);
        first = 1;
    }
    for (size_t i = 0; !evidence && i < log->mishap_count && log->mishaps[i].line < first; i++)
        try_lines(&s, log->mishaps[i], log->mishaps[i].line, log->mishaps[i].line);
}

void gf_guess(gf_matcher *matcher, gf_rules *rules, const gf_block *end, gf_log *log) {
    guess(matcher, rules, end, log);
    log->mishap_count = 0;
    gf_arena_free(&log->mishap_arena);
}
