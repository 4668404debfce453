// Finds, in one pass over the text, the places where some wording may match.
#ifndef GPUFIX_RULES_PREFILTER_H
#define GPUFIX_RULES_PREFILTER_H

#include <stdint.h>

#include "gpufix/regex.h"
#include "log/lines.h"
#include "rules/entries.h"
#include "rules/pieces.h"

// What a match means. These numbers are stored.
typedef enum {
    GF_ROLE_RULE,    // the error of rule `owner`
    GF_ROLE_CANCEL,  // the program recovered from it
    GF_ROLE_FACT,    // the value of fact `owner`
    GF_ROLE_ERROR,   // a line that looks like some error
    GF_ROLE_BOOT,    // the machine started anew
    GF_ROLE_TROUBLE, // nothing by itself, but a wrapped message may be near
    GF_ROLE_GUESS,   // the subject of rule `owner`, if the log fails with this line
    GF_ROLE_MISHAP,  // something failed, which the program may have survived
} gf_wording_role;

typedef struct {
    gf_wording_role role;
    const char *owner;
    unsigned position; // among its owner's wordings
    const char *pattern;
    const char *compiled; // the pattern as gf_regex_store() wrote it, or null
    gf_regex *regex;      // use gf_wording_regex()
    // The matcher's notes on its current pass over some text:
    uint64_t pass;
    size_t tried_until;
    // And on the current log:
    uint64_t log_number;
    size_t misses;         // its literal was there, and it did not match
    size_t kept;           // it counted
    size_t novelties;      // and did so with captures not seen lately
    uint64_t missed_shape; // of the last line that it missed in a flood
    bool spent;            // it has no more to teach
    gf_range last_match;   // in the text as it is
} gf_wording;

typedef struct gf_prefilter gf_prefilter;
// `at` is the end of a literal of the wording.
typedef void gf_candidate_handler(void *context, gf_wording *wording, size_t at);

gf_prefilter *gf_prefilter_open(gf_rules *rules, gf_error *error);
void gf_prefilter_close(gf_prefilter *prefilter);
void gf_prefilter_scan(gf_prefilter *prefilter, gf_piece_set set, gf_span text,
                       gf_candidate_handler *handler, void *context);

// Has other cores, if there are any, begin on a text that will be scanned; see gf_sweep_ahead().
void gf_prefilter_look_ahead(gf_prefilter *prefilter, gf_span text);

// Compiled on first use; null if a stored pattern is damaged.
gf_regex *gf_wording_regex(gf_wording *wording);

#endif
