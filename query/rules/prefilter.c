// Vectorscan looks for a piece of every literal at once, and a wording is read only when one of its
// pieces turns up. The built-in pieces come compiled and are used where they lie. The few of a
// site are compiled here, as are the built-in ones after an upgrade of a shared Vectorscan.
#include "rules/prefilter.h"

#include <stdlib.h>
#include <string.h>

#include "gpufix/text.h"
#include "rules/embedded.h"
#include "rules/sweep.h"

typedef struct {
    gf_wording wording;
    gf_strings literals;
    size_t *piece_ends; // of each literal; 0 until it is needed
    bool caseless;
} stored_wording;

typedef struct {
    gf_sweeper *sweeper; // null if the layer has no wordings
    hs_database_t *compiled_here;
    sqlite3_stmt *lookup;
    unsigned *guesses; // row ids, once they are listed
    size_t guess_count;
    bool guesses_listed;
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

static bool open_layer(gf_prefilter *prefilter, gf_layer which, gf_error *error) {
    sqlite3 *db = gf_rules_layer(prefilter->rules, which);
    layer *self = &prefilter->layers[which];
    if (!db)
        return true;
    sqlite3_prepare_v2(db,
                       "SELECT role, owner, position, pattern, caseless, literals, (SELECT body "
                       "FROM entry WHERE kind = 'regex' AND name = ?1) FROM wording WHERE id = ?1",
                       -1, &self->lookup, nullptr);
    if (which == GF_BUILTIN)
        self->sweeper = gf_sweeper_new((const hs_database_t *)gf_builtin_pieces);
    if (self->sweeper)
        return true;
    if (!gf_compile_pieces(db, &self->compiled_here, error))
        return false;
    self->sweeper = self->compiled_here ? gf_sweeper_new(self->compiled_here) : nullptr;
    return self->sweeper || !self->compiled_here ||
           gf_fail(error, "Vectorscan does not run on this processor");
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
        free(self->guesses);
        sqlite3_finalize(self->lookup);
        gf_sweeper_free(self->sweeper);
        hs_free_database(self->compiled_here);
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
        for (size_t i = 0;
             i < stored->literals.count && wording->role == GF_ROLE_GUESS && stored->caseless; i++)
            gf_lower((char *)stored->literals.items[i]);
        stored->piece_ends = gf_arena_alloc(arena, stored->literals.count, sizeof(size_t));
    }
    sqlite3_reset(lookup);
    return stored;
}

// Whether the whole of a literal stands around its piece, which ends at `at`.
static bool is_whole(stored_wording *stored, size_t index, gf_span text, size_t at) {
    const char *literal = stored->literals.items[index];
    size_t length = strlen(literal);
    if (!stored->piece_ends[index])
        stored->piece_ends[index] = gf_piece_end(literal, length);
    size_t lead = stored->piece_ends[index];
    return at >= lead && at - lead + length <= text.length &&
           (stored->caseless ? strncasecmp : strncmp)(text.start + at - lead, literal, length) == 0;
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
    if (index < stored->literals.count && is_whole(stored, index, prefilter->text, end))
        prefilter->handler(prefilter->context, &stored->wording, end);
}

void gf_prefilter_scan(gf_prefilter *prefilter, const char *text, size_t length,
                       gf_candidate_handler *handler, void *context) {
    prefilter->text = (gf_span){text, length};
    prefilter->handler = handler;
    prefilter->context = context;
    for (prefilter->scanning = 0; prefilter->scanning < GF_LAYERS; prefilter->scanning++) {
        gf_sweeper *sweeper = prefilter->layers[prefilter->scanning].sweeper;
        if (sweeper)
            gf_sweep(sweeper, prefilter->text, on_piece, prefilter);
    }
}

static void list_guesses(layer *self) {
    sqlite3_stmt *query = nullptr;
    self->guesses_listed = true;
    sqlite3_prepare_v2(sqlite3_db_handle(self->lookup),
                       "SELECT id FROM wording WHERE role = ? AND id BETWEEN 0 AND ?", -1, &query,
                       nullptr);
    sqlite3_bind_int(query, 1, GF_ROLE_GUESS);
    sqlite3_bind_int(query, 2, GF_MAX_WORDING_ID);
    while (sqlite3_step(query) == SQLITE_ROW)
        GF_PUSH(self->guesses, self->guess_count, (unsigned)sqlite3_column_int(query, 0));
    sqlite3_finalize(query);
}

// strcasestr() would take ten times as long.
static bool has_literal(const stored_wording *stored, const char *line, const char *lower_line) {
    for (size_t i = 0; i < stored->literals.count; i++)
        if (strstr(stored->caseless ? lower_line : line, stored->literals.items[i]))
            return true;
    return false;
}

void gf_prefilter_guess(gf_prefilter *prefilter, const char *line, gf_candidate_handler *handler,
                        void *context) {
    char *lower_line = gf_lower(gf_strdup(line));
    for (prefilter->scanning = 0; prefilter->scanning < GF_LAYERS; prefilter->scanning++) {
        layer *self = &prefilter->layers[prefilter->scanning];
        if (self->lookup && !self->guesses_listed)
            list_guesses(self);
        for (size_t i = 0; i < self->guess_count; i++) {
            stored_wording *stored = wording_of(prefilter, self->guesses[i]);
            if (has_literal(stored, line, lower_line))
                handler(context, &stored->wording, strlen(line));
        }
    }
    free(lower_line);
}

void gf_prefilter_look_ahead(gf_prefilter *prefilter, gf_span text) {
    gf_sweep_ahead(prefilter->layers[GF_BUILTIN].sweeper, text);
}

gf_regex *gf_wording_regex(gf_wording *wording) {
    gf_error ignored; // the compiler has checked it
    if (!wording->regex && wording->compiled)
        wording->regex = gf_regex_restore(wording->compiled);
    if (!wording->regex)
        wording->regex = gf_regex_compile(wording->pattern, &ignored);
    return wording->regex;
}
