// Vectorscan looks for a piece of every literal at once, and a wording is read only when one of its
// pieces turns up. The built-in pieces come compiled and are used where they lie. The few of a
// site are compiled here, as are the built-in ones after an upgrade of a shared Vectorscan.
#include "rules/prefilter.h"

#include <stdlib.h>
#include <string.h>

#include "rules/embedded.h"
#include "rules/sweep.h"

typedef struct {
    gf_wording wording;
    gf_strings literals;
    bool caseless;
} stored_wording;

typedef struct {
    bool opened;
    gf_sweeper *sweeper; // null if the set is empty
    gf_pieces *compiled_here;
} piece_set;

typedef struct {
    piece_set sets[GF_PIECE_SETS];
    sqlite3_stmt *lookup;
    stored_wording **wordings; // by row id
    size_t wording_count;
} layer;

struct gf_prefilter {
    gf_rules *rules;
    layer layers[GF_LAYERS];
    gf_arena arena;
    gf_layer scanning;
    gf_span text;
    gf_candidate_handler *handler;
    void *context;
};

static bool open_set(gf_prefilter *prefilter, gf_layer owner, gf_piece_set which, gf_error *error) {
    piece_set *set = &prefilter->layers[owner].sets[which];
    sqlite3 *db = gf_rules_layer(prefilter->rules, owner);
    set->opened = true;
    if (!db)
        return true;
    const void *image = which == GF_SCANNED ? gf_builtin_scanned : gf_builtin_guessed;
    if (owner == GF_BUILTIN)
        set->sweeper = gf_sweeper_new(image);
    if (set->sweeper)
        return true;
    if (!gf_compile_pieces(db, which, &set->compiled_here, error))
        return false;
    set->sweeper = set->compiled_here ? gf_sweeper_new(set->compiled_here) : nullptr;
    return set->sweeper || !set->compiled_here ||
           gf_fail(error, "Vectorscan does not run on this processor");
}

static bool open_layer(gf_prefilter *prefilter, gf_layer which, gf_error *error) {
    sqlite3 *db = gf_rules_layer(prefilter->rules, which);
    if (db)
        sqlite3_prepare_v2(db,
                           "SELECT role, owner, position, pattern, caseless, literals, (SELECT "
                           "body FROM entry WHERE kind = 'regex' AND name = ?1) FROM wording "
                           "WHERE id = ?1",
                           -1, &prefilter->layers[which].lookup, nullptr);
    return open_set(prefilter, which, GF_SCANNED, error);
}

gf_prefilter *gf_prefilter_open(gf_rules *rules, gf_error *error) {
    gf_prefilter *prefilter = gf_alloc(1, sizeof *prefilter);
    prefilter->rules = rules;
    if (open_layer(prefilter, GF_SITE, error) && open_layer(prefilter, GF_BUILTIN, error))
        return prefilter;
    gf_prefilter_close(prefilter);
    return nullptr;
}

void gf_prefilter_close(gf_prefilter *prefilter) {
    if (!prefilter)
        return;
    for (layer *self = prefilter->layers; self < prefilter->layers + GF_LAYERS; self++) {
        for (size_t id = 0; id < self->wording_count; id++)
            if (self->wordings[id])
                gf_regex_free(self->wordings[id]->wording.regex);
        free(self->wordings);
        sqlite3_finalize(self->lookup);
        for (piece_set *set = self->sets; set < self->sets + GF_PIECE_SETS; set++) {
            gf_sweeper_free(set->sweeper);
            free(set->compiled_here);
        }
    }
    gf_arena_free(&prefilter->arena);
    free(prefilter);
}

// A wording that is unreadable, or whose owner the site has replaced, gets no literals.
static stored_wording *read_wording(gf_prefilter *prefilter, sqlite3_stmt *lookup, unsigned id) {
    gf_arena *arena = &prefilter->arena;
    stored_wording *stored = gf_arena_alloc(arena, 1, sizeof *stored);
    gf_wording *wording = &stored->wording;
    sqlite3_bind_int64(lookup, 1, id);
    if (sqlite3_step(lookup) == SQLITE_ROW && sqlite3_column_text(lookup, 1) &&
        sqlite3_column_text(lookup, 3)) {
        wording->role = (gf_wording_role)sqlite3_column_int(lookup, 0);
        wording->owner = gf_arena_strdup(arena, (const char *)sqlite3_column_text(lookup, 1));
        wording->position = (unsigned)sqlite3_column_int(lookup, 2);
        wording->pattern = gf_arena_strdup(arena, (const char *)sqlite3_column_text(lookup, 3));
        if (prefilter->scanning == GF_BUILTIN && sqlite3_column_blob(lookup, 6))
            wording->compiled = gf_arena_copy(arena, sqlite3_column_blob(lookup, 6),
                                              (size_t)sqlite3_column_bytes(lookup, 6));
        stored->caseless = sqlite3_column_int(lookup, 4);
        const char *kind = wording->role == GF_ROLE_FACT ? "fact" : "rule";
        if (prefilter->scanning == GF_SITE ||
            !gf_rules_overridden(prefilter->rules, kind, wording->owner))
            stored->literals = gf_literals_in(lookup, 5, arena);
    }
    sqlite3_reset(lookup);
    return stored;
}

static bool ends_at(const stored_wording *stored, size_t index, gf_span text, size_t end) {
    const char *literal = stored->literals.items[index];
    size_t length = strlen(literal);
    return length <= end && (stored->caseless ? strncasecmp : strncmp)(text.start + end - length,
                                                                       literal, length) == 0;
}

static stored_wording *wording_of(gf_prefilter *prefilter, unsigned id) {
    layer *self = &prefilter->layers[prefilter->scanning];
    while (self->wording_count <= id)
        GF_PUSH(self->wordings, self->wording_count, nullptr);
    if (!self->wordings[id])
        self->wordings[id] = read_wording(prefilter, self->lookup, id);
    return self->wordings[id];
}

static void on_piece(void *context, unsigned number, size_t end) {
    gf_prefilter *prefilter = context;
    stored_wording *stored = wording_of(prefilter, number / GF_MAX_LITERALS);
    unsigned index = number % GF_MAX_LITERALS;
    if (index < stored->literals.count && ends_at(stored, index, prefilter->text, end))
        prefilter->handler(prefilter->context, &stored->wording, end);
}

void gf_prefilter_scan(gf_prefilter *prefilter, gf_piece_set set, gf_span text,
                       gf_candidate_handler *handler, void *context) {
    prefilter->text = text;
    prefilter->handler = handler;
    prefilter->context = context;
    for (prefilter->scanning = 0; prefilter->scanning < GF_LAYERS; prefilter->scanning++) {
        const piece_set *pieces = &prefilter->layers[prefilter->scanning].sets[set];
        if (!pieces->opened) // most logs need no guess
            open_set(prefilter, prefilter->scanning, set, &(gf_error){});
        if (pieces->sweeper)
            gf_sweep(pieces->sweeper, text, on_piece, prefilter);
    }
}

void gf_prefilter_look_ahead(gf_prefilter *prefilter, gf_span text) {
    gf_sweep_ahead(prefilter->layers[GF_BUILTIN].sets[GF_SCANNED].sweeper, text);
}

gf_regex *gf_wording_regex(gf_wording *wording) {
    gf_error ignored; // the compiler has checked it
    if (!wording->regex && wording->compiled)
        wording->regex = gf_regex_restore(wording->compiled);
    if (!wording->regex)
        wording->regex = gf_regex_compile(wording->pattern, &ignored);
    return wording->regex;
}
