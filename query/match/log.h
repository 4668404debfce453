// What is kept of a log: one hit for each distinct finding, the facts, and the likeliest error.
#ifndef GPUFIX_MATCH_LOG_H
#define GPUFIX_MATCH_LOG_H

#include "gpufix/diagnose.h"
#include "gpufix/regex.h"
#include "log/lines.h"

// Matches that start in [from, to) belong to this block. The text around that is context.
typedef struct {
    const char *text;
    size_t length, from, to;
    uint64_t offset; // of `text` in the log
    uint64_t line;   // the number of the line that `from` is in
    bool facts_only;
} gf_block;

typedef struct {
    const char *rule;
    const char *key; // the title as the match alone gives it; equal keys fold
    gf_settings captures;
    const char *text; // the matched line or lines
    gf_place place;
    uint64_t offset;  // of the match in the log, less colour codes
    size_t length;    // of the match
    gf_range message; // the lines that it touches, which may end at a CR; or its part of a long one
    uint64_t last_return; // where `message` starts if that is after a lone CR, else 0
    // The text around it: up to the matched line, and from that line on.
    const char *before, *after;
    uint64_t count, last_line, boot;
    bool stands;    // the log has what the rule needs
    bool survived;  // the program carried on after a line that its rule takes for an error
    gf_arena arena; // holds all of the above
} gf_hit;

typedef struct {
    const char *name;
    char *value;
    unsigned position; // of the wording that gave it
} gf_log_value;

enum { GF_MAX_MISHAPS = 8 };

struct gf_log {
    const char *name, *command;
    uint64_t lines, boots;
    gf_hit *hits;
    size_t hit_count;
    gf_log_value *facts;
    size_t fact_count;
    gf_place error_line;     // its evidence is null if no line looks like an error
    unsigned error_position; // of the wording that found it
    gf_block around_error;
    gf_block mishaps[GF_MAX_MISHAPS]; // the text around each, until the guesses have tried it
    size_t mishap_count;
    gf_arena mishap_arena;
    uint64_t recovery_line; // the last that cancelled a hit
    bool silenced_error;    // a silenced rule matched, and no guess may take its place
    gf_arena arena;
};

gf_log *gf_log_new(const char *name, const char *command);

// Counts a match. Returns the hit for the caller to fill with its place and text, or null if the
// match folded into one that is there. A second sighting of a line does not count.
gf_hit *gf_log_count(gf_log *log, const char *rule, const char *key, uint64_t line, bool rereading);

void gf_log_cancel(gf_log *log, const char *rule, uint64_t line);

// Whether a wording at this position would outrank what the log has.
bool gf_log_wants_fact(const gf_log *log, const char *name, unsigned position);
bool gf_log_wants_mishap(const gf_log *log);
bool gf_log_wants_error_line(const gf_log *log, unsigned position);
void gf_log_set_fact(gf_log *log, const char *name, const char *value, unsigned position);

#endif
