// Reads a YAML file of rules into JSON, checking its shape. What the texts mean is checked later.
#ifndef GPUFIX_RULES_SOURCE_H
#define GPUFIX_RULES_SOURCE_H

#include <jansson.h>

#include "gpufix/buffer.h"
#include "gpufix/memory.h"

// What a text in a rule is.
typedef enum {
    GF_PLAIN,
    GF_NAME,
    GF_VARIABLE,
    GF_REGEX,
    GF_WORDING,
    GF_CANCELLATION,
    GF_RULE_ID,
    GF_PLATFORM,
    GF_MATCH_CONDITION,
    GF_PARENT_CONDITION,
    GF_LOG_CONDITION,
    GF_EXPRESSION,
    GF_TEMPLATE,
} gf_meaning;

typedef struct {
    gf_meaning meaning;
    const char *text;
    const char *key;     // its name, in a mapping of names
    const char *origin;  // FILE:LINE
    const json_t *entry; // the rule, fact or marker that it is in
} gf_phrase;

typedef struct {
    json_t *entries;
    json_t *causes;     // the shared ones, by name
    gf_phrase *phrases; // in the order of the files
    size_t phrase_count;
    gf_buffer problems; // one a line, each starting with FILE:LINE
    gf_arena arena;
} gf_source;

// Adds a file to a zeroed or used source. `name` stands for it in messages.
void gf_source_read(gf_source *source, const char *path, const char *name);
GF_PRINTF(3)
void gf_source_complain(gf_source *source, const char *origin, const char *format, ...);
void gf_source_free(gf_source *source);

const char *gf_entry_text(const json_t *entry, const char *key);

#endif
