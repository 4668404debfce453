// Runs Vectorscan over a text, on other cores too once a log proves large.
#ifndef GPUFIX_RULES_SWEEP_H
#define GPUFIX_RULES_SWEEP_H

#include "gpufix/regex.h"
#include "rules/pieces.h"

typedef struct gf_sweeper gf_sweeper;
// The literal with this number may end at `end`.
typedef void gf_piece_handler(void *context, unsigned number, size_t end);

// `pieces` must outlive the result, which is null if this Vectorscan cannot use them.
gf_sweeper *gf_sweeper_new(const gf_pieces *pieces);
void gf_sweeper_free(gf_sweeper *sweeper);

// Reports each piece in the text: in order, and in the calling thread.
void gf_sweep(gf_sweeper *sweeper, gf_span text, gf_piece_handler *handler, void *context);

// Has other threads begin on a text, which must stay as it is until it has been swept. Up to two
// texts may be announced, and they are swept in that order.
void gf_sweep_ahead(gf_sweeper *sweeper, gf_span text);

#endif
