#include "gpufix/table.h"

#include <stdlib.h>
#include <string.h>

#include "gpufix/buffer.h"
#include "gpufix/memory.h"
#include "gpufix/regex.h"

enum { MAX_COLUMNS = 32 };

struct gf_table {
    char *text;
    const char *names[MAX_COLUMNS];
    char key_kinds[MAX_COLUMNS]; // '=', '~', '*' or 0
    size_t columns;
    const char **cells; // row by row
    size_t cell_count;
    gf_regex *patterns; // all regex keys, each marked with its row; compiled on first use
    gf_buffer last_key; // a rule asks for many cells of one row
    size_t last_row;
};

static bool read_header(gf_table *table, char *line, gf_error *error) {
    for (char *name; (name = strsep(&line, "\t"));) {
        if (table->columns == MAX_COLUMNS)
            return gf_fail(error, "a table has at most %d columns", MAX_COLUMNS);
        char *kind = name + strcspn(name, "=~*");
        table->key_kinds[table->columns] = *kind;
        table->names[table->columns++] = name;
        *kind = '\0';
    }
    return true;
}

static bool read_row(gf_table *table, char *line, gf_error *error) {
    for (size_t column = 0; column < table->columns; column++) {
        const char *cell = strsep(&line, "\t");
        GF_PUSH(table->cells, table->cell_count, cell && *cell ? cell : nullptr);
    }
    return !line || gf_fail(error, "this row has more than %zu cells", table->columns);
}

gf_table *gf_table_parse(const char *text, gf_error *error) {
    gf_table *table = gf_alloc(1, sizeof *table);
    char *rest = table->text = gf_strdup(text);
    size_t number = 1;
    for (char *line; (line = strsep(&rest, "\n")); number++) {
        line[strcspn(line, "\r")] = '\0';
        if (*line == '\0' || *line == '#')
            continue;
        if (!(table->columns ? read_row : read_header)(table, line, error)) {
            gf_fail(error, "%zu: %s", number, error->message);
            gf_table_free(table);
            return nullptr;
        }
    }
    return table;
}

void gf_table_free(gf_table *table) {
    if (!table)
        return;
    gf_regex_free(table->patterns);
    gf_buffer_free(&table->last_key);
    free(table->cells);
    free(table->text);
    free(table);
}

size_t gf_table_rows(const gf_table *table) {
    return table->columns ? table->cell_count / table->columns : 0;
}

static size_t column_index(const gf_table *table, const char *column) {
    size_t index = 0;
    while (index < table->columns && strcmp(table->names[index], column) != 0)
        index++;
    return index;
}

bool gf_table_has_column(const gf_table *table, const char *column) {
    return column_index(table, column) < table->columns;
}

bool gf_table_compile(gf_table *table, gf_error *error) {
    gf_buffer pattern = {};
    gf_buffer_puts(&pattern, "\\A\\n(*FAIL)"); // a first branch, for a table with no regexes
    for (size_t i = 0; i < table->cell_count; i++) {
        char kind = table->key_kinds[i % table->columns];
        if (kind == '~' && table->cells[i])
            gf_buffer_printf(&pattern, "|\\A(?i:%s)\\z(*:%zu)", table->cells[i],
                             i / table->columns);
        else if (kind == '*' && table->cells[i])
            gf_buffer_printf(&pattern, "|(?:%s)(*:%zu)", table->cells[i], i / table->columns);
    }
    gf_regex_free(table->patterns);
    table->patterns = gf_regex_compile(pattern.data, error);
    gf_buffer_free(&pattern);
    return table->patterns != nullptr;
}

static void search(gf_table *table, const char *key, size_t *row) {
    *row = gf_table_rows(table);
    if ((table->patterns || gf_table_compile(table, &(gf_error){})) &&
        gf_regex_find(table->patterns, key, strlen(key), 0))
        *row = strtoul(gf_regex_mark(table->patterns), nullptr, 10);
    for (size_t column = 0; column < table->columns; column++)
        for (size_t i = 0; table->key_kinds[column] == '=' && i < *row; i++) {
            const char *cell = table->cells[i * table->columns + column];
            if (cell && (*cell | ' ') == (*key | ' ') && strcasecmp(cell, key) == 0)
                *row = i;
        }
}

bool gf_table_find(gf_table *table, const char *key, size_t *row) {
    if (!table->last_key.data || strcmp(table->last_key.data, key) != 0) {
        search(table, key, &table->last_row);
        gf_buffer_truncate(&table->last_key, 0);
        gf_buffer_puts(&table->last_key, key);
    }
    *row = table->last_row;
    return *row < gf_table_rows(table);
}

const char *gf_table_cell(const gf_table *table, size_t row, const char *column) {
    size_t index = column_index(table, column);
    return index < table->columns ? table->cells[row * table->columns + index] : nullptr;
}

const char *gf_table_lookup(gf_table *table, const char *key, const char *column) {
    size_t row;
    return gf_table_find(table, key, &row) ? gf_table_cell(table, row, column) : nullptr;
}

bool gf_table_holds_regexes(const gf_table *table, const char *column) {
    size_t index = column_index(table, column);
    return index < table->columns && table->key_kinds[index] == '~';
}
