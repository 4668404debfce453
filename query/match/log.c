#include "match/log.h"

#include <stdlib.h>
#include <string.h>

// Past these, a rule's further titles only add to its count. Every rule may still have one hit.
enum { MAX_HITS_OF_A_RULE = 32, MAX_HITS = 512 };

gf_log *gf_log_new(const char *name, const char *command) {
    gf_log *log = gf_alloc(1, sizeof *log);
    log->name = gf_arena_strdup(&log->arena, name);
    log->command = gf_arena_strdup(&log->arena, command);
    return log;
}

void gf_log_free(gf_log *log) {
    if (!log)
        return;
    for (size_t i = 0; i < log->hit_count; i++)
        gf_arena_free(&log->hits[i].arena);
    for (size_t i = 0; i < log->fact_count; i++)
        free(log->facts[i].value);
    free(log->hits);
    free(log->facts);
    gf_arena_free(&log->mishap_arena);
    gf_arena_free(&log->arena);
    free(log);
}

uint64_t gf_log_lines(const gf_log *log) {
    return log->lines;
}

static gf_hit *restart(gf_log *log, gf_hit *hit, const char *rule, const char *key, uint64_t line) {
    gf_arena_free(&hit->arena);
    *hit = (gf_hit){.count = hit->count + 1, .last_line = line, .boot = log->boots};
    hit->rule = gf_arena_strdup(&hit->arena, rule);
    hit->key = gf_arena_strdup(&hit->arena, key);
    return hit;
}

gf_hit *gf_log_count(gf_log *log, const char *rule, const char *key, uint64_t line,
                     bool rereading) {
    gf_hit *same = nullptr, *sibling = nullptr;
    size_t siblings = 0;
    for (size_t i = 0; i < log->hit_count; i++) {
        gf_hit *hit = &log->hits[i];
        if (strcmp(hit->rule, rule) != 0)
            continue;
        if (rereading && hit->last_line == line)
            return nullptr;
        siblings++;
        if (!sibling || hit->boot <= sibling->boot)
            sibling = hit;
        if (strcmp(hit->key, key) == 0)
            same = hit;
    }
    if (!same && sibling && (siblings >= MAX_HITS_OF_A_RULE || log->hit_count >= MAX_HITS)) {
        same = sibling;
        if (same->boot < log->boots)
            same->count = 0; // makes way for the latest boot
    }
    if (!same) {
        GF_PUSH(log->hits, log->hit_count, (gf_hit){});
        return restart(log, &log->hits[log->hit_count - 1], rule, key, line);
    }
    if (same->boot < log->boots)
        return restart(log, same, rule, key, line);
    same->count += same->last_line != line;
    same->last_line = line;
    return nullptr;
}

void gf_log_cancel(gf_log *log, const char *rule, uint64_t line) {
    size_t kept = 0;
    for (size_t i = 0; i < log->hit_count; i++) {
        gf_hit *hit = &log->hits[i];
        if (strcmp(hit->rule, rule) == 0 && hit->place.line <= line)
            gf_arena_free(&hit->arena);
        else
            log->hits[kept++] = *hit;
    }
    if (kept < log->hit_count)
        log->recovery_line = line;
    log->hit_count = kept;
}

static gf_log_value *fact_named(const gf_log *log, const char *name) {
    for (size_t i = 0; i < log->fact_count; i++)
        if (strcmp(log->facts[i].name, name) == 0)
            return &log->facts[i];
    return nullptr;
}

const char *gf_log_fact(const gf_log *log, const char *name) {
    const gf_log_value *fact = fact_named(log, name);
    return fact ? fact->value : nullptr;
}

bool gf_log_wants_fact(const gf_log *log, const char *name, unsigned position) {
    const gf_log_value *fact = fact_named(log, name);
    return !fact || position < fact->position;
}

bool gf_log_wants_mishap(const gf_log *log) {
    return !log->error_line.evidence && log->mishap_count < GF_MAX_MISHAPS;
}

bool gf_log_wants_error_line(const gf_log *log, unsigned position) {
    return !log->error_line.evidence || position < log->error_position;
}

void gf_log_set_fact(gf_log *log, const char *name, const char *value, unsigned position) {
    gf_log_value *fact = fact_named(log, name);
    if (!fact) {
        GF_PUSH(log->facts, log->fact_count, (gf_log_value){});
        fact = &log->facts[log->fact_count - 1];
        fact->name = gf_arena_strdup(&log->arena, name);
    } else if (position >= fact->position) {
        return;
    }
    free(fact->value);
    fact->value = gf_strdup(value);
    fact->position = position;
}
