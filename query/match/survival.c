#include "match/survival.h"

#include "match/tone.h"

// An exception right under a line is that line's detail, and not a later failure.
static bool is_well_above(const gf_hit *hit, uint64_t line) {
    return hit->last_line + 1 < line && hit->place.end_line + 1 < line;
}

// A file may be missing because a child died before writing it, so that clears only a warning.
static bool is_cleared_by(gf_rules *rules, const gf_hit *hit, const char *error) {
    return gf_has_tone(rules, "ordinary", error) ||
           (gf_has_tone(rules, "mundane", error) && gf_has_tone(rules, "survival", hit->text));
}

void gf_mark_survivals(gf_rules *rules, gf_log *log) {
    for (gf_hit *hit = log->hits; hit < log->hits + log->hit_count; hit++)
        if (hit->stands && is_well_above(hit, log->error_line.line) &&
            gf_rules_find(rules, hit->rule)->severity == GF_ERROR &&
            is_cleared_by(rules, hit, log->error_line.evidence))
            hit->survived = true;
}
