// What Vectorscan is given: the last bytes, or piece, of each literal of each wording.
//
// Its time goes by the byte, so a log is first halved: each pair of bytes becomes one, their hash.
// A literal may start on either byte of a pair, and so has two pieces, of which one stops a byte
// short. The literals of guesses are too short for that, and are looked for as they are.
#ifndef GPUFIX_RULES_PIECES_H
#define GPUFIX_RULES_PIECES_H

#include <hs.h>
#include <stdint.h>

#include "gpufix/memory.h"
#include "gpufix/rules.h"

// A literal's number is its wording's row id times GF_MAX_LITERALS, plus its index there.
enum { GF_MAX_WORDING_ID = 1 << 20, GF_MAX_LITERALS = 4096, GF_LONGEST_PIECE = 16 };

// Each set is compiled apart: one for all of a log, one for the lines with which it fails.
typedef enum { GF_SCANNED, GF_GUESSED, GF_PIECE_SETS } gf_piece_set;

// A literal that a piece may belong to. Most that do not fit are told by their first or last byte.
typedef struct {
    uint32_t number, length;
    char first, last;  // 0 if the literal is caseless
    uint8_t shortfall; // how many bytes before the literal's end the piece stops
    bool has_sibling;  // the next claim is to the same piece
} gf_claim;

// One block of `size` bytes, which works at any address aligned to GF_PIECES_ALIGNMENT. The
// Vectorscan database in it reports the index of a piece's first claim.
typedef struct {
    size_t size, database_at;
    bool halved;
    gf_claim claims[];
} gf_pieces;

enum { GF_PIECES_ALIGNMENT = 64 }; // as in rules/embedded.c

static inline const hs_database_t *gf_pieces_database(const gf_pieces *pieces) {
    return (const void *)((const char *)pieces + pieces->database_at);
}

// Writes a byte for each pair of bytes, whatever their case.
void gf_halve(const char *restrict text, size_t pairs, char *restrict out);

// A wording's literals, from the column of a query that holds them.
gf_strings gf_literals_in(sqlite3_stmt *query, int column, gf_arena *arena);

// Compiles for any processor. The caller frees `*out`, which stays null if there are no wordings.
bool gf_compile_pieces(sqlite3 *db, gf_piece_set set, gf_pieces **out, gf_error *error);

#endif
