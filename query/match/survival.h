// Errors that the program outlived, and which are therefore reported as warnings.
#ifndef GPUFIX_MATCH_SURVIVAL_H
#define GPUFIX_MATCH_SURVIVAL_H

#include "match/log.h"

// Sets `survived` in the errors above a likeliest error that has nothing to do with them.
void gf_mark_survivals(gf_rules *rules, gf_log *log);

#endif
