#include "match/survival.h"

#include "match/tone.h"

enum { GOING_ON_LINES = 20 }; // fewer may have been pasted for the warning's sake

// An exception right under a line is that line's detail, and not a later failure.
static bool is_above(const gf_hit *hit, uint64_t line, uint64_t gap) {
    return hit->last_line + gap < line && hit->place.end_line + gap < line;
}

static bool is_error(gf_rules *rules, const gf_hit *hit) {
    return hit->stands && gf_rules_find(rules, hit->rule)->severity == GF_ERROR;
}

// The program only warned of it, and nothing that follows can be its doing.
static bool came_to_nothing(gf_rules *rules, const gf_log *log, const gf_hit *hit) {
    const gf_place *error = &log->error_line;
    if (!error->evidence || error->line == hit->place.line)
        return is_above(hit, log->lines, GOING_ON_LINES);
    return is_above(hit, error->line, 1) && (gf_has_tone(rules, "mundane", error->evidence) ||
                                             gf_has_tone(rules, "aside", error->evidence));
}

void gf_mark_survivals(gf_rules *rules, gf_log *log) {
    gf_hit *end = log->hits + log->hit_count;
    bool only_warned = true; // otherwise a warning may be the root of a later error
    for (gf_hit *hit = log->hits; hit < end && only_warned; hit++)
        only_warned =
            !is_error(rules, hit) || hit->survived || gf_has_tone(rules, "caution", hit->text);
    for (gf_hit *hit = log->hits; hit < end; hit++)
        if (is_error(rules, hit) && ((only_warned && came_to_nothing(rules, log, hit)) ||
                                     (is_above(hit, log->error_line.line, 1) &&
                                      gf_has_tone(rules, "ordinary", log->error_line.evidence))))
            hit->survived = true;
}
