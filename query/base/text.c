#include "gpufix/text.h"

#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { ESCAPE = 0x1b, LONGEST_COMMAND_STRING = 1024 };

// The end of the escape sequence at `at`, after ECMA-48.
static const char *skip_escape(const char *at, const char *end) {
    at++;
    if (at < end && *at == ']') { // a title or a link, up to BEL or the next escape
        for (const char *p = at; p < end && *p != '\n' && p - at < LONGEST_COMMAND_STRING; p++)
            if (*p == '\a' || *p == ESCAPE)
                return p + (*p == '\a');
        return at + 1;
    }
    bool control_sequence = at < end && *at == '[';
    at += control_sequence;
    while (at < end && *at >= ' ' && *at <= (control_sequence ? '?' : '/'))
        at++;
    return at + (at < end && *at >= '0' && *at <= '~');
}

// Writes the plain form of what starts at `at`, and returns its end.
typedef const char *rewriter(const char *at, const char *end, char **out);

static const char *drop_escape(const char *at, const char *end, char **) {
    return skip_escape(at, end);
}

static const char *soften_space(const char *at, const char *end, char **out) {
    bool is_space = at + 1 < end && at[1] == GF_NO_BREAK_SPACE[1];
    *(*out)++ = (char)(is_space ? ' ' : *at);
    return at + 1 + is_space;
}

// Every byte of a log passes here, so text without `first` costs only one memchr().
static size_t rewrite_each(char first, rewriter *rewrite, char *text, size_t length) {
    const char *end = text + length;
    char *out = memchr(text, first, length);
    if (!out)
        return length;
    for (const char *at = out; at < end;) {
        const char *plain = rewrite(at, end, &out);
        at = memchr(plain, first, (size_t)(end - plain));
        if (!at)
            at = end;
        memmove(out, plain, (size_t)(at - plain));
        out += at - plain;
    }
    return (size_t)(out - text);
}

size_t gf_make_plain(char *text, size_t length) {
    length = rewrite_each(ESCAPE, drop_escape, text, length);
    return rewrite_each(GF_NO_BREAK_SPACE[0], soften_space, text, length);
}

void gf_make_buffer_plain(gf_buffer *text) {
    if (text->length)
        gf_buffer_truncate(text, gf_make_plain(text->data, text->length));
}

size_t gf_decode_utf8(const char *text, size_t length, uint32_t *code) {
    const unsigned char *bytes = (const unsigned char *)text;
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    *code = bytes[0];
    if (*code < 0x80)
        return 1;
    size_t size = *code >= 0xf0 ? 4 : *code >= 0xe0 ? 3 : 2;
    if (*code < 0xc0 || *code > 0xf4 || size > length)
        return 0;
    *code &= 0x7fU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = *code >= 0xd800 && *code <= 0xdfff;
    return *code < smallest[size] || *code > 0x10ffff || surrogate ? 0 : size;
}

static bool is_control(uint32_t code) {
    bool reorders_text = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return (code < ' ' && code != '\n' && code != '\t') || (code >= 0x7f && code < 0xa0) ||
           reorders_text;
}

void gf_add_printable(gf_buffer *out, const char *bytes, size_t length) {
    size_t kept = 0;
    for (size_t at = 0; at < length;) {
        if (bytes[at] >= ' ' && bytes[at] <= '~') {
            at++;
            continue;
        }
        uint32_t code;
        size_t size = gf_decode_utf8(bytes + at, length - at, &code);
        if (size && !is_control(code)) {
            at += size;
            continue;
        }
        gf_buffer_add(out, bytes + kept, at - kept);
        if (!size)
            gf_buffer_puts(out, "\xef\xbf\xbd");
        if (code == ESCAPE)
            at = (size_t)(skip_escape(bytes + at, bytes + length) - bytes);
        else
            at += size ? size : 1;
        kept = at;
    }
    if (kept < length)
        gf_buffer_add(out, bytes + kept, length - kept);
}

char *gf_lower(char *text) {
    for (char *at = text; *at; at++)
        *at = (char)(*at >= 'A' && *at <= 'Z' ? *at | ' ' : *at);
    return text;
}

bool gf_is_plain_word(const char *text) {
    for (const char *at = text; *at; at++)
        if (!isalnum((unsigned char)*at) && !strchr("_-+=.,:/", *at))
            return false;
    return *text != '\0';
}

void gf_add_shell_word(gf_buffer *out, const char *text) {
    if (gf_is_plain_word(text)) {
        gf_buffer_puts(out, text);
        return;
    }
    gf_buffer_putc(out, '\'');
    for (; *text; text++) {
        if (*text == '\'')
            gf_buffer_puts(out, "'\\'");
        gf_buffer_putc(out, *text);
    }
    gf_buffer_putc(out, '\'');
}

int gf_compare_versions(const char *a, const char *b) {
    for (;;) {
        char *a_end, *b_end;
        long long a_field = strtoll(a, &a_end, 10), b_field = strtoll(b, &b_end, 10);
        if (a_field != b_field)
            return a_field < b_field ? -1 : 1;
        if (*a_end != '.' || *b_end != '.')
            return 0;
        a = a_end + 1;
        b = b_end + 1;
    }
}

bool gf_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool gf_has_word(const char *words, const char *word) {
    for (const char *at = words; *at; at += strspn(at, " ")) {
        size_t length = strcspn(at, " ");
        if (length == strlen(word) && strncmp(at, word, length) == 0)
            return true;
        at += length;
    }
    return false;
}

const char *gf_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *gf_printable(gf_arena *arena, const char *bytes, size_t length) {
    gf_buffer clean = {};
    gf_add_printable(&clean, bytes, length);
    const char *copy = gf_arena_strdup(arena, gf_buffer_text(&clean));
    gf_buffer_free(&clean);
    return copy;
}

#if defined(__x86_64__) && !defined(__SANITIZE_ADDRESS__)
[[gnu::target_clones("avx2", "default")]]
#endif
uint64_t gf_count_lines(const char *text, size_t length) {
    // Every byte of a log passes here. The compiler turns the byte-wide sums into vector code.
    enum { LANES = 64, ROUNDS = 255 };
    uint64_t count = 0;
    while (length >= LANES) {
        uint8_t sums[LANES] = {};
        for (int round = 0; round < ROUNDS && length >= LANES; round++) {
            for (size_t i = 0; i < LANES; i++)
                sums[i] = (uint8_t)(sums[i] + (text[i] == '\n'));
            text += LANES;
            length -= LANES;
        }
        for (size_t i = 0; i < LANES; i++)
            count += sums[i];
    }
    for (size_t i = 0; i < length; i++)
        count += text[i] == '\n';
    return count;
}
