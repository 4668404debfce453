// gpufix-pieces DATABASE SCANNED GUESSED writes each set of the built-in rules' pieces in the form
// in which Vectorscan scans with it. Copying them into that form would take a fifth of a diagnosis.
// An image is tied to the build's Vectorscan.
#include "rules/pieces.h"

#include <stdio.h>
#include <stdlib.h>

static bool write_image(const gf_pieces *pieces, const char *path) {
    FILE *file = fopen(path, "wb");
    bool ok = file && pieces && fwrite(pieces, pieces->size, 1, file) == 1;
    return file && fclose(file) == 0 && ok;
}

static bool compile(sqlite3 *db, gf_piece_set set, const char *path, gf_error *error) {
    gf_pieces *pieces = nullptr;
    bool ok = gf_compile_pieces(db, set, &pieces, error) &&
              (write_image(pieces, path) || gf_fail(error, "cannot write %s", path));
    free(pieces);
    return ok;
}

int main(int argc, char **argv) {
    sqlite3 *db = nullptr;
    gf_error error = {"usage: gpufix-pieces DATABASE SCANNED GUESSED"};
    bool ok = argc == 4 &&
              (sqlite3_open_v2(argv[1], &db, SQLITE_OPEN_READONLY, nullptr) == SQLITE_OK ||
               gf_fail(&error, "cannot open %s", argv[1])) &&
              compile(db, GF_SCANNED, argv[2], &error) && compile(db, GF_GUESSED, argv[3], &error);
    if (!ok)
        fprintf(stderr, "gpufix-pieces: %s\n", error.message);
    sqlite3_close(db);
    return ok ? 0 : 1;
}
