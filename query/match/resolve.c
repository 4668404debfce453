// A failing job repeats the same few errors many thousands of times, and a family has dozens of
// refiners. So an outcome is remembered by the captures that led to it.
//
// That does not help where each error has captures of its own, or a rule reads the whole line. Once
// thousands of those have counted, the rest are taken for more of the same.
#include "match/resolve.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "expr/expr.h"

enum { MEMO_SLOTS = 256, MAX_GENERATIONS = 4, VETO_REACH = 200 };

typedef struct {
    gf_buffer question; // the owner and the captures
    const gf_rule *rule;
    gf_buffer key;
    bool exact; // the question alone decides the outcome
    uint64_t log_number;
    size_t evaluations; // in that log
} memo;

struct gf_resolver {
    gf_rules *rules;
    gf_buffer question;
    memo memos[MEMO_SLOTS];
};

gf_resolver *gf_resolver_new(gf_rules *rules) {
    gf_resolver *resolver = gf_alloc(1, sizeof *resolver);
    resolver->rules = rules;
    return resolver;
}

void gf_resolver_free(gf_resolver *resolver) {
    if (!resolver)
        return;
    for (size_t i = 0; i < MEMO_SLOTS; i++) {
        gf_buffer_free(&resolver->memos[i].question);
        gf_buffer_free(&resolver->memos[i].key);
    }
    gf_buffer_free(&resolver->question);
    free(resolver);
}

static bool vetoed(const gf_rule *rule, const gf_match *match) {
    gf_regex *regex = rule->unless ? gf_regex_shared(rule->unless) : nullptr;
    size_t length = strlen(match->text);
    size_t last_start = match->column + (match->end - match->start) + VETO_REACH;
    return regex && gf_regex_find_between(regex, match->text, length, 0,
                                          last_start < length ? last_start : length);
}

static const gf_family *refine(gf_scope *scope, const gf_family *family, const gf_match *match) {
    for (size_t i = 0; i < family->refiners.count; i++) {
        const gf_setting *refiner = &family->refiners.items[i];
        if (gf_test(scope, refiner->value) != GF_TRUE)
            continue;
        const gf_family *child = gf_rules_family(scope->rules, refiner->name);
        scope->read_line |= child && child->rule->unless;
        if (child && !vetoed(child->rule, match))
            return child;
    }
    return nullptr;
}

static const gf_rule *choose_rule(gf_scope *scope, const gf_family *family, const gf_match *match) {
    scope->rule = family->rule;
    if (family->rule->where && gf_test(scope, family->rule->where) != GF_TRUE)
        return nullptr;
    const gf_family *child;
    for (int i = 0; i < MAX_GENERATIONS && (child = refine(scope, family, match)); i++) {
        family = child;
        scope->rule = child->rule;
    }
    return family->silenced ? nullptr : family->rule;
}

static memo *slot_for(gf_resolver *resolver, const gf_match *match, bool flooded) {
    gf_buffer *question = &resolver->question;
    gf_buffer_truncate(question, 0);
    gf_buffer_puts(question, match->wording->owner);
    gf_buffer_puts(question, flooded ? "*" : "");
    for (size_t i = 0; i < match->captures.count && !flooded; i++) {
        gf_buffer_putc(question, '\1');
        gf_buffer_puts(question, match->captures.items[i].name);
        gf_buffer_putc(question, '=');
        gf_buffer_puts(question, match->captures.items[i].value);
    }
    return &resolver->memos[adler32_z(1, (Bytef *)question->data, question->length) % MEMO_SLOTS];
}

// Fills the slot, and returns whether the captures alone decided.
static bool evaluate(gf_resolver *resolver, const gf_family *family, const gf_match *match,
                     memo *slot) {
    gf_arena scratch = {};
    gf_hit hit = {.captures = match->captures, .text = match->text};
    gf_scope scope = {.rules = resolver->rules, .arena = &scratch, .hit = &hit};
    slot->rule = choose_rule(&scope, family, match);
    gf_buffer_truncate(&slot->key, 0);
    if (slot->rule)
        gf_buffer_puts(&slot->key, gf_fill(&scope, slot->rule->title, GF_PROSE));
    gf_buffer_truncate(&slot->question, 0);
    gf_buffer_puts(&slot->question, resolver->question.data);
    gf_arena_free(&scratch);
    return !scope.read_line;
}

bool gf_resolve(gf_resolver *resolver, gf_match *match, gf_arena *arena) {
    const gf_family *family = gf_rules_family(resolver->rules, match->wording->owner);
    if (!family)
        return false;
    gf_wording *wording = match->wording;
    bool flooded = wording->novelties >= GF_FLOOD;
    memo *slot = slot_for(resolver, match, flooded);
    bool known = strcmp(gf_buffer_text(&slot->question), resolver->question.data) == 0;
    if (!known || slot->log_number != wording->log_number)
        slot->evaluations = 0;
    if (!(known && slot->exact) && !(slot->rule && slot->evaluations >= (flooded ? 1 : GF_FLOOD))) {
        slot->exact = evaluate(resolver, family, match, slot) && !flooded;
        slot->log_number = wording->log_number;
        slot->evaluations++;
        wording->novelties += !known && slot->rule;
    }
    if (!slot->rule || vetoed(family->rule, match)) // last, as it is slower than a memo
        return false;
    match->rule = slot->rule->id;
    match->key = gf_arena_strdup(arena, gf_buffer_text(&slot->key));
    return true;
}

bool gf_is_silenced_error(gf_resolver *resolver, const gf_wording *wording) {
    const gf_family *family = gf_rules_family(resolver->rules, wording->owner);
    return family && family->silenced && family->rule->severity == GF_ERROR;
}
