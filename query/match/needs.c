#include "match/needs.h"

#include "expr/expr.h"
#include "match/tone.h"

// A rule that knows only who failed has nothing to say of a mistyped file name or a wrong shape.
static bool overreaches(gf_rules *rules, const gf_rule *rule, const gf_hit *hit) {
    return rule->rank >= GF_RANK_VAGUE && gf_has_tone(rules, "mundane", hit->text);
}

void gf_check_needs(gf_rules *rules, gf_log *log, size_t first) {
    for (size_t i = first; i < log->hit_count; i++) {
        gf_arena arena = {};
        gf_hit *hit = &log->hits[i];
        const gf_rule *rule = gf_rules_find(rules, hit->rule);
        gf_scope scope = {.rules = rules, .arena = &arena, .rule = rule, .hit = hit, .log = log};
        hit->stands = rule && (!rule->needs || gf_test(&scope, rule->needs) == GF_TRUE) &&
                      !overreaches(rules, rule, hit);
        gf_arena_free(&arena);
    }
}
