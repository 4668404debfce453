// What the build compiles from rules/. rules/embedded.c puts it into each program.
#ifndef GPUFIX_RULES_EMBEDDED_H
#define GPUFIX_RULES_EMBEDDED_H

#include <stddef.h>

extern const unsigned char gf_builtin_rules[]; // an SQLite database
extern const size_t gf_builtin_rules_size;
extern const unsigned char gf_builtin_scanned[], gf_builtin_guessed[]; // each a gf_pieces

#endif
