// Cuts a stream into blocks that overlap, in a buffer of fixed size:
//
//     | context, already matched | to be matched | context, matched next time | may hold escapes |
//     0                          from                                         clean         length
//
// Blocks do not end at line ends, so a line may be of any length. A block waits in a second buffer
// while the next is read, so that other cores can scan it meanwhile.
#include <stdlib.h>
#include <string.h>

#include "gpufix/text.h"
#include "match/guess.h"
#include "match/needs.h"
#include "match/survival.h"

enum {
    BUFFER_BYTES = 256 * 1024, // stays in a core's own cache
    SMALLEST_READ = 4096,
    LONGEST_ESCAPE = 1100, // a link
};

struct gf_scanner {
    gf_rules *rules;
    gf_matcher *matcher;
    gf_log *log;
    char *text, *spare;
    gf_block waiting; // in `spare`; its text is null if there is none
    size_t from, clean, length;
    uint64_t offset;
    uint64_t line; // at which the first block that has not been matched starts
};

gf_scanner *gf_scanner_new(gf_rules *rules, gf_error *error) {
    gf_matcher *matcher = gf_matcher_new(rules, error);
    if (!matcher)
        return nullptr;
    gf_scanner *scanner = gf_alloc(1, sizeof *scanner);
    scanner->rules = rules;
    scanner->matcher = matcher;
    scanner->text = gf_resize(nullptr, BUFFER_BYTES, 1);
    scanner->spare = gf_resize(nullptr, BUFFER_BYTES, 1);
    return scanner;
}

void gf_scanner_free(gf_scanner *scanner) {
    if (!scanner)
        return;
    gf_matcher_free(scanner->matcher);
    free(scanner->text);
    free(scanner->spare);
    free(scanner);
}

gf_log *gf_scan_begin(gf_scanner *scanner, const char *name, const char *command) {
    gf_buffer shown = {};
    gf_add_printable(&shown, name, strlen(name));
    gf_log *log = gf_log_new(gf_buffer_text(&shown), command);
    gf_buffer_free(&shown);
    *scanner = (gf_scanner){.rules = scanner->rules,
                            .matcher = scanner->matcher,
                            .text = scanner->text,
                            .spare = scanner->spare,
                            .log = log,
                            .line = 1};
    gf_matcher_start_log(scanner->matcher);
    if (command) {
        size_t length = strlen(command);
        gf_block words = {.text = command, .length = length, .to = length, .facts_only = true};
        gf_matcher_run(scanner->matcher, &words, log);
    }
    return log;
}

// Makes the text before `end` plain.
static void clean_up_to(gf_scanner *s, size_t end) {
    size_t clean = s->clean + gf_make_plain(s->text + s->clean, end - s->clean);
    memmove(s->text + clean, s->text + end, s->length - end);
    s->length -= end - clean;
    s->clean = clean;
}

static gf_block block_up_to(const gf_scanner *s, size_t to) {
    return (gf_block){s->text, s->clean, s->from, to, s->offset, s->line, false};
}

static void match_waiting(gf_scanner *s) {
    if (!s->waiting.text)
        return;
    s->waiting.line = s->line;
    s->line = gf_matcher_run(s->matcher, &s->waiting, s->log);
    s->log->lines = s->line - (s->waiting.text[s->waiting.to - 1] == '\n');
    s->waiting = (gf_block){};
}

static void cut_block(gf_scanner *s, size_t to) {
    if (to <= s->from)
        return;
    gf_block block = block_up_to(s, to);
    gf_matcher_look_ahead(s->matcher, &block);
    match_waiting(s);
    s->waiting = block;
    size_t spent = to > GF_CONTEXT_BYTES ? to - GF_CONTEXT_BYTES : 0;
    char *next = memcpy(s->spare, s->text + spent, s->length - spent);
    s->spare = s->text;
    s->text = next;
    s->offset += spent;
    s->from = to - spent;
    s->clean -= spent;
    s->length -= spent;
}

static void make_room(gf_scanner *s) {
    if (BUFFER_BYTES - s->length >= SMALLEST_READ)
        return;
    size_t tail = s->length - s->clean < LONGEST_ESCAPE ? s->clean : s->length - LONGEST_ESCAPE;
    // The last escape may be cut off, and so may the ESC \ that ends a link.
    const char *last = memrchr(s->text + tail, '\x1b', s->length - 1 - tail);
    size_t end = last ? (size_t)(last - s->text) + (last[1] == '\\' ? 2 : 0) : s->length - 1;
    clean_up_to(s, end - (end > s->clean && s->text[end - 1] == GF_NO_BREAK_SPACE[0]));
    if (s->clean > GF_CONTEXT_BYTES)
        cut_block(s, s->clean - GF_CONTEXT_BYTES);
}

void gf_scan_feed(gf_scanner *scanner, const char *text, size_t length) {
    while (length) {
        make_room(scanner);
        size_t room = BUFFER_BYTES - scanner->length, part = length < room ? length : room;
        memcpy(scanner->text + scanner->length, text, part);
        scanner->length += part;
        text += part;
        length -= part;
    }
}

ssize_t gf_scan_read(gf_scanner *scanner, gf_input *input, gf_error *error) {
    make_room(scanner);
    ssize_t got = gf_input_read(input, scanner->text + scanner->length,
                                BUFFER_BYTES - scanner->length, error);
    scanner->length += got > 0 ? (size_t)got : 0;
    return got;
}

void gf_scan_flush(gf_scanner *scanner) {
    const char *last =
        memrchr(scanner->text + scanner->clean, '\n', scanner->length - scanner->clean);
    if (last)
        clean_up_to(scanner, (size_t)(last - scanner->text) + 1);
    last = memrchr(scanner->text, '\n', scanner->clean);
    if (last)
        cut_block(scanner, (size_t)(last - scanner->text) + 1);
    match_waiting(scanner);
    gf_check_needs(scanner->rules, scanner->log, 0);
}

void gf_scan_end(gf_scanner *scanner) {
    clean_up_to(scanner, scanner->length);
    cut_block(scanner, scanner->length);
    match_waiting(scanner);
    gf_check_needs(scanner->rules, scanner->log, 0);
    gf_block end = block_up_to(scanner, scanner->length);
    gf_guess(scanner->matcher, scanner->rules, &end, scanner->log);
    gf_mark_survivals(scanner->rules, scanner->log);
}

uint64_t gf_scan_lines(const gf_scanner *scanner) {
    const gf_block *block = &scanner->waiting;
    uint64_t waiting =
        block->text ? gf_count_lines(block->text + block->from, block->to - block->from) : 0;
    return scanner->line - 1 + waiting +
           gf_count_lines(scanner->text + scanner->from, scanner->length - scanner->from);
}
