#include "log/passage.h"

#include <stdlib.h>
#include <string.h>

#include "gpufix/memory.h"
#include "gpufix/regex.h"
#include "gpufix/text.h"

enum {
    NARROWEST_TERMINAL = 32,
    WIDEST_TERMINAL = 320,
    WIDE_BYTES = 12,   // that a line's curly quotes may add to its width
    TRIMMED_BYTES = 2, // spaces that a copy drops from the end of a line
    QUOTATION_REACH = 200,
    STRIDE = 16,
};

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\n';
}

static void put(gf_passage *passage, char byte, size_t origin) {
    char *end = passage->text + passage->length;
    if (!is_blank(byte) || (passage->length && !is_blank(end[-1]))) {
        *end = byte;
        passage->origins[passage->length++] = (uint32_t)origin;
    } else if (passage->length && byte == '\n') {
        end[-1] = '\n';
    }
}

// Reads one byte more than `count`. It has no branch, so that the compiler makes vector code of it.
static bool is_plain(const char *text, size_t count) {
    const unsigned char *at = (const unsigned char *)text;
    unsigned char odd = 0;
    for (size_t i = 0; i < count; i++)
        odd |= (at[i] < ' ') | (at[i] == '\\') | (at[i] == 0xe2) |
               ((at[i] == ' ') & (at[i + 1] == ' '));
    return !odd;
}

// Copies the bytes from `at` on that need no rewriting, and returns how many there are.
static size_t put_plain(gf_passage *passage, const char *at, const char *end, size_t origin) {
    size_t length = 0, most = *at == ' ' ? 0 : (size_t)(end - at);
    while (length + STRIDE < most && is_plain(at + length, STRIDE))
        length += STRIDE;
    while (length + 1 < most && is_plain(at + length, 1))
        length++;
    memcpy(passage->text + passage->length, at, length);
    uint32_t *origins = passage->origins + passage->length;
    for (size_t i = 0; i < length; i++)
        origins[i] = (uint32_t)(origin + i);
    passage->length += length;
    return length;
}

static size_t match(const char *at, const char *end, const char *token) {
    size_t length = at < end && *at == *token ? strlen(token) : 0;
    return length && (size_t)(end - at) >= length && memcmp(at, token, length) == 0 ? length : 0;
}

// Reads the character that is spelled at `at`, and returns the length of its spelling. `*byte` is
// NUL for a colour code. A Windows path may be misread, but then it has been tried as it is.
static size_t unescape(const char *at, const char *end, char *byte) {
    static const struct {
        const char *spelling;
        char byte;
    } spellings[] = {{"n", '\n'},     {"r", '\n'},     {"t", ' '},     {"\"", '"'},
                     {"'", '\''},     {"/", '/'},      {"u003c", '<'}, {"u003e", '>'},
                     {"u0026", '&'},  {"u0027", '\''}, {"u0022", '"'}, {"u2018", '\''},
                     {"u2019", '\''}, {"u001b[", 0},   {"x1b[", 0}};
    const char *after = at;
    while (after < end && *after == '\\')
        after++;
    *byte = '\\';
    for (size_t i = 0; i < GF_COUNT(spellings); i++) {
        size_t length = match(after, end, spellings[i].spelling);
        if (!length)
            continue;
        after += length;
        *byte = spellings[i].byte;
        while (!*byte && after < end && *after++ < '@') {
        }
        break;
    }
    return (size_t)(after - at);
}

// The same for the curly quotes of compilers, and the frames around a traceback.
static size_t plain_form(const char *at, const char *end, char *byte) {
    *byte = *at;
    if (match(at, end, "\xe2\x80\x98") || match(at, end, "\xe2\x80\x99"))
        *byte = '\'';
    else if (match(at, end, "\xe2\x80\x9c") || match(at, end, "\xe2\x80\x9d"))
        *byte = '"';
    else if (match(at, end, "\xe2\x94\x82"))
        *byte = ' ';
    return *byte == *at ? 1 : 3;
}

static void put_line(gf_passage *passage, const char *source, const char *at, const char *end) {
    for (size_t length; at < end; at += length) {
        at += put_plain(passage, at, end, (size_t)(at - source));
        char byte = *at;
        length = 1;
        if (byte == '\\')
            length = unescape(at, end, &byte);
        else if (byte == '\xe2')
            length = plain_form(at, end, &byte);
        else if (byte == '\t' || byte == '\r')
            byte = (char)(byte == '\t' ? ' ' : '\n');
        if (byte)
            put(passage, byte, (size_t)(at - source));
    }
}

// Steps to the next line, and returns the width of the one that was at `*line`.
static size_t take_line(const char **line, const char *end) {
    const char *start = *line, *stop = memchr(start, '\n', (size_t)(end - start));
    *line = stop ? stop + 1 : end;
    return (size_t)((stop ? stop - (stop > start && stop[-1] == '\r') : end) - start);
}

// A terminal cuts lines at its edge, so no line is wider than those that it cut. Returns the least
// width, in bytes, of a line that may have been cut; SIZE_MAX if there is none.
static size_t cut_width(const char *source, const char *end) {
    size_t slack = memchr(source, '\xe2', (size_t)(end - source)) ? WIDE_BYTES : TRIMMED_BYTES;
    size_t widest = 0;
    while (source < end) {
        size_t width = take_line(&source, end);
        widest = width > widest ? width : widest;
    }
    return widest < NARROWEST_TERMINAL || widest > WIDEST_TERMINAL ? SIZE_MAX : widest - slack;
}

bool gf_passage_fill(gf_passage *passage, const char *source, size_t length, bool glue) {
    if (passage->capacity <= length) {
        passage->capacity = length + 1;
        passage->text = gf_resize(passage->text, passage->capacity, 1);
        passage->flat = gf_resize(passage->flat, passage->capacity, 1);
        passage->origins = gf_resize(passage->origins, passage->capacity, sizeof(uint32_t));
    }
    passage->length = 0;
    bool any_cut = false;
    const char *end = source + length;
    size_t edge = cut_width(source, end), last_width = 0;
    for (const char *next = source; next < end;) {
        const char *line = next;
        size_t width = take_line(&next, end), prefix = gf_prefix_length(line, width);
        bool cut = last_width >= edge && prefix < width;
        any_cut |= cut;
        if (!(cut && glue))
            put(passage, '\n', (size_t)(line - source));
        put_line(passage, source, line + prefix, line + width);
        last_width = width;
    }
    const char *text = passage->text;
    char *flat = passage->flat;
    for (size_t i = 0, count = passage->length; i < count; i++)
        flat[i] = (char)(text[i] == '\n' ? ' ' : text[i]);
    return any_cut;
}

void gf_passage_free(gf_passage *passage) {
    free(passage->text);
    free(passage->flat);
    free(passage->origins);
}

// Ends inside a string that code prints or looks for.
static const char open_string[] =
    "(?:\\b(?:raise [\\w.]+|assert\\w*|\\w*[wW]arn\\w*|print\\w*|fprintf|puts|raises|skip\\w*"
    "|throw [\\w:]+|log\\w*\\.\\w+|TORCH_CHECK\\w*|AT_ERROR|message|compile)\\([^'\"]{0,80}"
    "|\\b(?:assert [^'\"]{1,80}, |(?:if|elif|or|and) \\(?|e?grep(?: -\\S+)* |echo(?: -\\w)? )"
    ")[rf]{0,2}\\\\?(?:\"[^\"]*|'[^']*)\\z";

// Each branch ends inside a prediction, a comparison, a test's name or its reason to be skipped.
static const char mention[] =
    "\\b(?:may|might|can|could) (?:cause|lead to|result in|see|get) (?:an? )?[\"'`]?\\z"
    "|\\bIf you (?:get|see|hit|encounter|run into|are (?:gett|see)ing) [\\w :\"'`]{0,30}\\z"
    "|(?:\\bcase|[=!]=(?<=[a-z]..)) (?:\\w+(?:::|\\.))*\\z"
    "|(?:(?:RUN|OK) +\\] |\\.py::|=== RUN +|Start +\\d+: |Test +#\\d+: )\\S*\\z"
    "|\\b(?:SKIPPED|XFAIL) (?:\\[\\d+] |\\().*\\z";

bool gf_is_quotation(const char *before, size_t length) {
    size_t from = length > QUOTATION_REACH ? length - QUOTATION_REACH : 0;
    bool has_quote =
        memchr(before + from, '"', length - from) || memchr(before + from, '\'', length - from);
    return (has_quote && gf_regex_find(gf_regex_shared(open_string), before, length, from)) ||
           gf_regex_find(gf_regex_shared(mention), before, length, from);
}
