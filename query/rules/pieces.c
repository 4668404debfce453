#include "rules/pieces.h"

#include <stdlib.h>
#include <string.h>

#include "gpufix/text.h"
#include "rules/prefilter.h"

typedef struct {
    char bytes[GF_LONGEST_PIECE + 1];
    gf_claim claim;
} piece;

typedef struct {
    piece *items;
    size_t count;
    bool halved;
} piece_list;

#if defined(__x86_64__) && !defined(__SANITIZE_ADDRESS__)
[[gnu::target_clones("avx2", "default")]]
#endif
void gf_halve(const char *restrict text, size_t pairs, char *restrict out) {
    enum { EITHER_CASE = 0x2020, MIXER = 40503 };
    for (size_t i = 0; i < pairs; i++) {
        uint16_t pair;
        memcpy(&pair, text + 2 * i, sizeof pair);
        uint8_t hash = (uint8_t)((pair | EITHER_CASE) * (unsigned)MIXER >> 8);
        out[i] = (char)(hash > 1 ? hash : 1); // a 0 would end a piece
    }
}

static void add_pieces(piece_list *list, const char *literal, unsigned number, bool caseless) {
    size_t length = strlen(literal), step = list->halved ? 2 : 1;
    for (uint8_t shortfall = 0; shortfall < step && shortfall + step <= length; shortfall++) {
        piece fresh = {.claim = {.number = number,
                                 .length = (uint32_t)length,
                                 .first = caseless ? '\0' : literal[0],
                                 .last = caseless ? '\0' : literal[length - 1],
                                 .shortfall = shortfall}};
        size_t end = length - shortfall;
        size_t steps = (end < GF_LONGEST_PIECE ? end : GF_LONGEST_PIECE) / step;
        if (list->halved)
            gf_halve(literal + end - 2 * steps, steps, fresh.bytes);
        else
            memcpy(fresh.bytes, literal + end - steps, steps);
        GF_PUSH(list->items, list->count, fresh);
    }
}

gf_strings gf_literals_in(sqlite3_stmt *query, int column, gf_arena *arena) {
    char *rest = gf_arena_strdup(arena, (const char *)sqlite3_column_text(query, column));
    size_t lines = rest ? gf_count_lines(rest, strlen(rest)) : 0;
    gf_strings literals = {gf_arena_alloc(arena, lines, sizeof(char *)), 0};
    while (literals.count < lines && literals.count < GF_MAX_LITERALS)
        literals.items[literals.count++] = strsep(&rest, "\n");
    return literals;
}

static bool list_pieces(sqlite3 *db, gf_piece_set set, piece_list *list, gf_error *error) {
    sqlite3_stmt *query = nullptr;
    if (sqlite3_prepare_v2(db, "SELECT id, caseless, literals FROM wording WHERE (role = ?) = ?",
                           -1, &query, nullptr))
        return gf_fail(error, "cannot read the wordings: %s", sqlite3_errmsg(db));
    sqlite3_bind_int(query, 1, GF_ROLE_GUESS);
    sqlite3_bind_int(query, 2, set == GF_GUESSED);
    gf_arena arena = {};
    while (sqlite3_step(query) == SQLITE_ROW) {
        unsigned id = (unsigned)sqlite3_column_int(query, 0);
        gf_strings literals = gf_literals_in(query, 2, &arena);
        for (unsigned i = 0; id < GF_MAX_WORDING_ID && i < literals.count; i++)
            add_pieces(list, literals.items[i], id * GF_MAX_LITERALS + i,
                       sqlite3_column_int(query, 1));
    }
    sqlite3_finalize(query);
    gf_arena_free(&arena);
    return true;
}

static int by_bytes(const void *left, const void *right) {
    const piece *a = left, *b = right;
    int order = strcmp(a->bytes, b->bytes);
    return order ? order
                 : (a->claim.number > b->claim.number) - (a->claim.number < b->claim.number);
}

// Equal pieces are compiled as one, since each report from Vectorscan is slow.
static hs_database_t *compile(piece_list *list, gf_error *error) {
    qsort(list->items, list->count, sizeof *list->items, by_bytes);
    gf_arena arena = {};
    const char **texts = gf_arena_alloc(&arena, list->count, sizeof *texts);
    size_t *lengths = gf_arena_alloc(&arena, list->count, sizeof *lengths);
    unsigned *flags = gf_arena_alloc(&arena, list->count, sizeof *flags);
    unsigned *ids = gf_arena_alloc(&arena, list->count, sizeof *ids), count = 0;
    for (unsigned i = 0; i < list->count; i++) {
        if (i && strcmp(list->items[i - 1].bytes, list->items[i].bytes) == 0) {
            list->items[i - 1].claim.has_sibling = true;
            continue;
        }
        texts[count] = list->items[i].bytes;
        lengths[count] = strlen(texts[count]);
        flags[count] = list->halved ? 0 : HS_FLAG_CASELESS;
        ids[count++] = i;
    }
    const hs_platform_info_t any_processor = {.tune = HS_TUNE_FAMILY_GENERIC};
    hs_compile_error_t *problem = nullptr;
    hs_database_t *database = nullptr;
    if (hs_compile_lit_multi(texts, flags, ids, lengths, count, HS_MODE_BLOCK, &any_processor,
                             &database, &problem) != HS_SUCCESS)
        gf_fail(error, "cannot compile the wordings: %s", problem ? problem->message : "");
    hs_free_compile_error(problem);
    gf_arena_free(&arena);
    return database;
}

static size_t aligned(size_t size) {
    return (size + GF_PIECES_ALIGNMENT - 1) / GF_PIECES_ALIGNMENT * GF_PIECES_ALIGNMENT;
}

static gf_pieces *pack(const piece_list *list, const hs_database_t *database) {
    char *bytes = nullptr;
    size_t length = 0, size = 0;
    size_t database_at = aligned(sizeof(gf_pieces) + list->count * sizeof(gf_claim));
    gf_pieces *pieces = nullptr;
    if (hs_serialize_database(database, &bytes, &length) == HS_SUCCESS &&
        hs_serialized_database_size(bytes, length, &size) == HS_SUCCESS)
        pieces = aligned_alloc(GF_PIECES_ALIGNMENT, size = database_at + aligned(size));
    if (pieces) {
        memset(pieces, 0, size);
        pieces->size = size;
        pieces->database_at = database_at;
        pieces->halved = list->halved;
        for (size_t i = 0; i < list->count; i++)
            pieces->claims[i] = list->items[i].claim;
        // Should this fail, Vectorscan refuses the zeroed database when it is first used.
        hs_deserialize_database_at(bytes, length, (void *)((char *)pieces + database_at));
    }
    free(bytes);
    return pieces;
}

bool gf_compile_pieces(sqlite3 *db, gf_piece_set set, gf_pieces **out, gf_error *error) {
    piece_list list = {.halved = set == GF_SCANNED};
    bool ok = list_pieces(db, set, &list, error);
    if (list.count) {
        hs_database_t *database = compile(&list, error);
        ok = database && ((*out = pack(&list, database)) || gf_fail(error, "out of memory"));
        hs_free_database(database);
    }
    free(list.items);
    return ok;
}
