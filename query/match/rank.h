// Puts the root cause first.
#ifndef GPUFIX_MATCH_RANK_H
#define GPUFIX_MATCH_RANK_H

#include "match/log.h"

// A hit that is to be reported.
typedef struct {
    const gf_rule *rule;
    const gf_hit *hit;
    const gf_log *log; // null for `doctor`
    size_t log_index;
    const char *title;
    const char *time; // the time stamp near it, where several logs are compared
    uint64_t count;
    gf_strings files;
    const char *follows;
    unsigned generation; // 0 for a root, else one more than what it follows
} gf_suspect;

gf_severity gf_suspect_severity(const gf_suspect *suspect);

// Sorts the suspects, root cause first.
void gf_rank_suspects(gf_suspect *suspects, size_t count);

// Of sorted suspects of one log, keeps the first of those that match the same line. Returns how
// many are left.
size_t gf_drop_rivals(gf_suspect *suspects, size_t count);

// Folds the suspects that have one rule and title into the one that came first. Returns how many
// are left.
size_t gf_fold_suspects(gf_suspect *suspects, size_t count, gf_arena *arena);

#endif
