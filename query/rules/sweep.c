// A text that is announced early becomes a job, which is cut into slices. Helpers scan them and
// list their pieces while the caller is still busy with the text before. When the caller comes to
// the job, it scans slices too until all are done, and then handles the lists.
#include "rules/sweep.h"

#include <pthread.h>
#include <stdlib.h>

#include "gpufix/cores.h"
#include "log/lines.h"

enum { SLICES = 8, JOBS = 2, MAX_HELPERS = 4 }; // with more, the caller sets the pace
enum { STRETCH_BYTES = 32768 };                 // halved at a time

typedef struct {
    unsigned number;
    size_t end;
} piece;

typedef struct {
    piece *items;
    size_t count;
} piece_list;

typedef struct {
    gf_span text;
    size_t taken, done; // slices
    piece_list lists[SLICES];
} job;

typedef struct {
    gf_sweeper *sweeper;
    hs_scratch_t *scratch;
    pthread_t thread;
} helper;

struct gf_sweeper {
    const gf_pieces *pieces;
    hs_scratch_t *scratch;
    helper helpers[MAX_HELPERS];
    size_t helper_count;
    bool tried_helpers;
    pthread_mutex_t lock; // guards the rest
    pthread_cond_t announced, finished;
    job jobs[JOBS]; // a ring
    size_t begun, ended;
    bool closing;
};

typedef struct {
    const gf_pieces *pieces;
    gf_span text;
    size_t base;  // where Vectorscan began
    size_t start; // pieces that end here or before have been reported
    gf_piece_handler *handler;
    void *context;
} receiver;

static bool may_hold(const gf_claim *claim, gf_span text, size_t end) {
    return claim->length <= end && end <= text.length &&
           (!claim->first || (text.start[end - claim->length] == claim->first &&
                              text.start[end - 1] == claim->last));
}

static int on_match(unsigned first_claim, unsigned long long, unsigned long long to, unsigned,
                    void *context) {
    const receiver *self = context;
    size_t end = self->base + ((size_t)to << self->pieces->halved);
    bool more = end > self->start;
    for (const gf_claim *claim = self->pieces->claims + first_claim; more; claim++) {
        if (may_hold(claim, self->text, end + claim->shortfall))
            self->handler(self->context, claim->number, end + claim->shortfall);
        more = claim->has_sibling;
    }
    return 0;
}

// Every part of a text pairs its bytes alike, so that a literal at a seam is found exactly once.
static void scan(const gf_sweeper *s, hs_scratch_t *scratch, gf_span text, gf_range part,
                 gf_piece_handler *handler, void *context) {
    receiver to = {.pieces = s->pieces, .text = text, .handler = handler, .context = context};
    char halved[STRETCH_BYTES / 2];
    while (part.start < part.end) {
        to.start = part.start;
        to.base = to.start > GF_LONGEST_PIECE ? (to.start - GF_LONGEST_PIECE) / 2 * 2 : 0;
        size_t length = part.end - to.base < STRETCH_BYTES ? part.end - to.base : STRETCH_BYTES;
        part.start = to.base + length;
        const char *bytes = text.start + to.base;
        if (s->pieces->halved) {
            gf_halve(bytes, length /= 2, halved);
            bytes = halved;
        }
        hs_scan(gf_pieces_database(s->pieces), bytes, (unsigned)length, 0, scratch, on_match, &to);
    }
}

static void list_piece(void *context, unsigned number, size_t end) {
    piece_list *list = context;
    GF_PUSH(list->items, list->count, ((piece){number, end}));
}

// Scans the first slice that nobody has taken; false if there is none. The lock is held.
static bool work(gf_sweeper *s, hs_scratch_t *scratch) {
    for (size_t number = s->ended; number < s->begun; number++) {
        job *task = &s->jobs[number % JOBS];
        if (task->taken == SLICES)
            continue;
        size_t slice = task->taken++, length = task->text.length;
        pthread_mutex_unlock(&s->lock);
        scan(s, scratch, task->text,
             (gf_range){length * slice / SLICES, length * (slice + 1) / SLICES}, list_piece,
             &task->lists[slice]);
        pthread_mutex_lock(&s->lock);
        if (++task->done == SLICES)
            pthread_cond_signal(&s->finished);
        return true;
    }
    return false;
}

static void *help(void *context) {
    const helper *self = context;
    gf_sweeper *s = self->sweeper;
    pthread_mutex_lock(&s->lock);
    while (!s->closing)
        if (!work(s, self->scratch))
            pthread_cond_wait(&s->announced, &s->lock);
    pthread_mutex_unlock(&s->lock);
    return nullptr;
}

gf_sweeper *gf_sweeper_new(const gf_pieces *pieces) {
    hs_scratch_t *scratch = nullptr;
    if (hs_alloc_scratch(gf_pieces_database(pieces), &scratch) != HS_SUCCESS)
        return nullptr;
    gf_sweeper *s = gf_alloc(1, sizeof *s);
    s->pieces = pieces;
    s->scratch = scratch;
    pthread_mutex_init(&s->lock, nullptr);
    pthread_cond_init(&s->announced, nullptr);
    pthread_cond_init(&s->finished, nullptr);
    return s;
}

void gf_sweeper_free(gf_sweeper *s) {
    if (!s)
        return;
    pthread_mutex_lock(&s->lock);
    s->closing = true;
    pthread_cond_broadcast(&s->announced);
    pthread_mutex_unlock(&s->lock);
    for (size_t i = 0; i < s->helper_count; i++)
        pthread_join(s->helpers[i].thread, nullptr);
    for (size_t i = 0; i < MAX_HELPERS; i++)
        hs_free_scratch(s->helpers[i].scratch);
    for (size_t i = 0; i < JOBS * SLICES; i++)
        free(s->jobs[i / SLICES].lists[i % SLICES].items);
    hs_free_scratch(s->scratch);
    free(s);
}

static bool start_helper(gf_sweeper *s, helper *self) {
    self->sweeper = s;
    return hs_clone_scratch(s->scratch, &self->scratch) == HS_SUCCESS &&
           pthread_create(&self->thread, nullptr, help, self) == 0;
}

static void start_helpers(gf_sweeper *s) {
    size_t spare_cores = gf_core_count() - 1;
    while (s->helper_count < spare_cores && s->helper_count < MAX_HELPERS &&
           start_helper(s, &s->helpers[s->helper_count]))
        s->helper_count++;
}

void gf_sweep_ahead(gf_sweeper *s, gf_span text) {
    if (!s->tried_helpers)
        start_helpers(s);
    s->tried_helpers = true;
    if (!s->helper_count || s->begun == s->ended + JOBS)
        return;
    pthread_mutex_lock(&s->lock);
    job *task = &s->jobs[s->begun++ % JOBS];
    task->text = text;
    task->taken = task->done = 0;
    pthread_cond_broadcast(&s->announced);
    pthread_mutex_unlock(&s->lock);
}

void gf_sweep(gf_sweeper *s, gf_span text, gf_piece_handler *handler, void *context) {
    job *task = &s->jobs[s->ended % JOBS];
    if (s->begun == s->ended || task->text.start != text.start) {
        scan(s, s->scratch, text, (gf_range){0, text.length}, handler, context);
        return;
    }
    pthread_mutex_lock(&s->lock);
    while (task->done < SLICES)
        if (!work(s, s->scratch))
            pthread_cond_wait(&s->finished, &s->lock);
    s->ended++;
    pthread_mutex_unlock(&s->lock);
    for (piece_list *list = task->lists; list < task->lists + SLICES; list++) {
        for (size_t i = 0; i < list->count; i++)
            handler(context, list->items[i].number, list->items[i].end);
        list->count = 0;
    }
}
