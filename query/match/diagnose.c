// From scanned logs, or from the machine alone, to a report.
#include <stdlib.h>
#include <string.h>

#include "match/rank.h"
#include "verify/verdict.h"

enum {
    MAX_FINDINGS = 100,
    MAX_VERIFIED = 5, // probes take time, and what comes later is seldom the cause
};

typedef struct {
    gf_rules *rules;
    gf_machine *machine;
    gf_report *report;
    gf_suspect *suspects;
    size_t count;
} inquiry;

static gf_scope scope_of(const inquiry *q, const gf_suspect *suspect) {
    static const gf_log no_log;
    return (gf_scope){.rules = q->rules,
                      .arena = &q->report->arena,
                      .rule = suspect->rule,
                      .hit = suspect->hit,
                      .log = suspect->log ? suspect->log : &no_log};
}

static gf_place copy_place(gf_place place, gf_arena *arena) {
    place.file = gf_arena_strdup(arena, place.file);
    place.evidence = gf_arena_strdup(arena, place.evidence);
    return place;
}

static gf_finding finding_of(const inquiry *q, const gf_suspect *suspect, bool verify) {
    gf_arena *arena = &q->report->arena;
    const gf_rule *rule = suspect->rule;
    gf_scope scope = scope_of(q, suspect);
    scope.machine = verify ? q->machine : nullptr;
    gf_finding finding = {
        .rule = gf_arena_strdup(arena, rule->id),
        .title = suspect->title,
        .severity = gf_suspect_severity(suspect),
        .place = copy_place(suspect->hit->place, arena),
        .count = suspect->count,
        .files = suspect->files,
        .follows = gf_arena_strdup(arena, suspect->follows),
        .guess = rule->rank == GF_RANK_GUESS,
        .earlier_boot = suspect->hit->boot < scope.log->boots,
        .sources = {gf_arena_alloc(arena, rule->sources.count, sizeof(char *)),
                    rule->sources.count},
    };
    for (size_t i = 0; i < rule->sources.count; i++)
        finding.sources.items[i] = gf_arena_strdup(arena, rule->sources.items[i]);
    gf_judge_causes(&scope, &finding);
    finding.avoid = gf_fill(&scope, rule->avoid, GF_WHOLE);
    return finding;
}

static void conclude(inquiry *q, size_t most_verified) {
    gf_report *report = q->report;
    if (!q->count)
        return;
    gf_rank_suspects(q->suspects, q->count);
    report->finding_count = q->count < MAX_FINDINGS ? q->count : MAX_FINDINGS;
    report->findings = gf_arena_alloc(&report->arena, report->finding_count, sizeof(gf_finding));
    for (size_t i = 0; i < report->finding_count; i++)
        report->findings[i] = finding_of(q, &q->suspects[i], i < most_verified);
}

// Adds the log's suspects, and returns whether a rule knows the error that the log fails with.
static bool gather(inquiry *q, const gf_log *log, size_t log_index, bool timed) {
    size_t first = q->count;
    for (size_t i = 0; i < log->hit_count; i++) {
        const gf_hit *hit = &log->hits[i];
        if (!hit->stands)
            continue;
        gf_suspect suspect = {gf_rules_find(q->rules, hit->rule), hit, log, .log_index = log_index};
        gf_scope scope = scope_of(q, &suspect);
        suspect.title = gf_fill(&scope, suspect.rule->title, GF_PROSE);
        suspect.time = timed ? gf_evaluate(&scope, "log.time") : nullptr;
        GF_PUSH(q->suspects, q->count, suspect);
    }
    if (q->count == first)
        return false;
    gf_rank_suspects(q->suspects + first, q->count - first);
    q->count = first + gf_drop_rivals(q->suspects + first, q->count - first);
    const gf_rule *rule = q->suspects[first].rule;
    // The first kind of error line is a compiler's, which says more than a build's summary after
    // it.
    bool sums_up = rule->rank == GF_RANK_VAGUE && log->error_line.evidence &&
                   log->error_position == 0 &&
                   log->error_line.line < q->suspects[first].hit->place.line;
    return gf_suspect_severity(&q->suspects[first]) == GF_ERROR && rule->rank != GF_RANK_GUESS &&
           !sums_up;
}

static bool is_explained(const inquiry *q, const gf_log *log) {
    for (size_t i = q->count; i && q->suspects[i - 1].log == log; i--) {
        const gf_place *place = &q->suspects[i - 1].hit->place;
        if (q->suspects[i - 1].rule->rank != GF_RANK_GUESS && place->line <= log->error_line.line &&
            log->error_line.line <= place->end_line)
            return true;
    }
    return false;
}

void gf_diagnose(gf_rules *rules, gf_log *const *logs, size_t log_count, gf_machine *machine,
                 gf_report *report) {
    inquiry q = {.rules = rules, .machine = machine, .report = report};
    const gf_log *stranger = nullptr; // the log with the likeliest error that no rule knows
    for (size_t i = 0; i < log_count; i++) {
        const gf_log *log = logs[i];
        report->lines += log->lines;
        if (!gather(&q, log, i, log_count > 1) && log->error_line.evidence &&
            !is_explained(&q, log) && (!stranger || log->error_position < stranger->error_position))
            stranger = log;
    }
    q.count = gf_fold_suspects(q.suspects, q.count, &report->arena);
    conclude(&q, MAX_VERIFIED);
    // Where the other ranks show only symptoms, the one with an unknown error is the one to see.
    gf_rank rank = gf_report_has_error(report) ? q.suspects[0].rule->rank : GF_RANK_VAGUE;
    if (stranger && (rank == GF_RANK_SYMPTOM || rank == GF_RANK_VAGUE))
        report->unexplained = copy_place(stranger->error_line, &report->arena);
    free(q.suspects);
}

void gf_doctor(gf_rules *rules, gf_machine *machine, bool full, gf_report *report) {
    static const gf_hit no_hit;
    inquiry q = {.rules = rules, .machine = machine, .report = report};
    gf_strings ids = gf_rules_ids(rules, true);
    for (size_t i = 0; i < ids.count; i++) {
        const gf_rule *rule = gf_rules_find(rules, ids.items[i]);
        gf_suspect suspect = {.rule = rule, .hit = &no_hit, .count = 1};
        gf_scope scope = scope_of(&q, &suspect);
        scope.machine = machine;
        if (rule &&
            ((rule->doctor && gf_test(&scope, rule->doctor) == GF_TRUE) ||
             (full && rule->doctor_full && gf_test(&scope, rule->doctor_full) == GF_TRUE))) {
            suspect.title = gf_fill(&scope, rule->title, GF_PROSE);
            GF_PUSH(q.suspects, q.count, suspect);
        }
    }
    conclude(&q, MAX_FINDINGS);
    free(q.suspects);
}

bool gf_report_has_error(const gf_report *report) {
    return report->finding_count && report->findings[0].severity == GF_ERROR;
}

void gf_report_free(gf_report *report) {
    gf_arena_free(&report->arena);
    *report = (gf_report){};
}
