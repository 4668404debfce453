// The functions of expressions. To add one, write it here and list it in docs/rules.md.
#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "expr/value.h"
#include "gpufix/text.h"
#include "log/passage.h"

// Arguments beyond those given are unknown.
typedef gf_value function(gf_scope *scope, const gf_value *arguments);

// A longer result is unknown: `let`s that build on each other could otherwise fill the memory.
static constexpr size_t longest_text = 256 * 1024;

static gf_value take(gf_scope *scope, gf_buffer *buffer) {
    gf_value value = {};
    if (buffer->length <= longest_text)
        value.text = gf_arena_strdup(scope->arena, gf_buffer_text(buffer));
    gf_buffer_free(buffer);
    return value;
}

static gf_value has(gf_scope *, const gf_value *arguments) {
    return gf_flag(arguments[0].text && *arguments[0].text);
}

static gf_value first(gf_scope *, const gf_value *arguments) {
    size_t i = 0;
    while (i + 1 < GF_MAX_ARGUMENTS && !arguments[i].text)
        i++;
    return arguments[i];
}

static gf_value choose(gf_scope *, const gf_value *arguments) {
    return arguments[gf_truth_of(arguments[0]) == GF_TRUE ? 1 : 2];
}

// The text around the finding without prefixes and line breaks.
static const char *unwrapped(gf_scope *scope) {
    if (!scope->unwrapped && scope->hit->after) {
        const char *text =
            gf_arena_printf(scope->arena, "%s%s", scope->hit->before, scope->hit->after);
        gf_passage passage = {};
        gf_passage_fill(&passage, text, strlen(text), false);
        scope->unwrapped = gf_arena_copy(scope->arena, passage.flat, passage.length);
        gf_passage_free(&passage);
    }
    return scope->unwrapped;
}

// The last match before the finding's line.
static gf_value above(gf_scope *scope, const gf_value *arguments) {
    const gf_hit *hit = scope->log ? scope->hit : nullptr;
    gf_regex *regex = hit && hit->before ? gf_regex_shared(arguments[0].text) : nullptr;
    gf_value found = {};
    size_t length = regex ? strlen(hit->before) : 0;
    for (size_t from = 0; from < length && gf_regex_find(regex, hit->before, length, from);) {
        found = gf_matched_value(scope, regex);
        gf_span match = gf_regex_group(regex, 0);
        from = (size_t)(match.start - hit->before) + (match.length ? match.length : 1);
    }
    return found;
}

// Prefers the first match from the finding's line on, then the last one before it.
static gf_value near(gf_scope *scope, const gf_value *arguments) {
    const char *pattern = arguments[0].text;
    const gf_hit *hit = scope->log ? scope->hit : nullptr;
    gf_value found;
    if (gf_search_value(scope, pattern, hit ? hit->after : nullptr, &found) || !hit)
        return found;
    found = above(scope, arguments);
    if (!found.text &&
        !(strchr(pattern, ' ') && gf_search_value(scope, pattern, unwrapped(scope), &found)))
        gf_search_value(scope, pattern, scope->log->command, &found);
    return found;
}

static gf_value found(gf_scope *scope, const gf_value *arguments) {
    for (size_t i = 0; scope->log && i < scope->log->hit_count; i++)
        if (fnmatch(arguments[0].text, scope->log->hits[i].rule, 0) == 0)
            return gf_flag(true);
    return scope->log ? gf_flag(false) : (gf_value){};
}

static gf_value extract(gf_scope *scope, const gf_value *arguments) {
    gf_value value = {};
    if (arguments[1].text)
        gf_search_value(scope, arguments[1].text, arguments[0].text, &value);
    return value;
}

static gf_value replace(gf_scope *scope, const gf_value *arguments) {
    const char *rest = arguments[0].text, *old = arguments[1].text;
    gf_buffer out = {};
    for (const char *at; *old && out.length <= longest_text && (at = strstr(rest, old));
         rest = at + strlen(old)) {
        gf_buffer_add(&out, rest, (size_t)(at - rest));
        gf_buffer_puts(&out, arguments[2].text);
    }
    gf_buffer_puts(&out, rest);
    return take(scope, &out);
}

static gf_value join(gf_scope *scope, const gf_value *arguments) {
    gf_buffer out = {};
    for (size_t i = 0; i < GF_MAX_ARGUMENTS && arguments[i].text; i++)
        gf_buffer_puts(&out, arguments[i].text);
    return take(scope, &out);
}

static gf_value lower(gf_scope *scope, const gf_value *arguments) {
    return (gf_value){.text = gf_lower(gf_arena_strdup(scope->arena, arguments[0].text))};
}

static gf_value major(gf_scope *scope, const gf_value *arguments) {
    return extract(scope, (gf_value[]){arguments[0], {.text = "\\d+"}});
}

static gf_value minor(gf_scope *scope, const gf_value *arguments) {
    return extract(scope, (gf_value[]){arguments[0], {.text = "\\d+(?:\\.\\d+)?"}});
}

// Tools write MB and MiB alike for 2^20 bytes, and some group digits with commas.
static gf_value size(gf_scope *scope, const gf_value *arguments) {
    const char *text = replace(scope, (gf_value[]){arguments[0], {.text = ","}, {.text = ""}}).text;
    if (!text)
        return (gf_value){};
    char *unit;
    double bytes = strtod(text, &unit);
    if (unit == text)
        return (gf_value){};
    const char *prefixes = "KMGTPE";
    int letter = toupper((unsigned char)unit[strspn(unit, " ")]);
    const char *prefix = letter ? strchr(prefixes, letter) : nullptr;
    return gf_quantity(scope,
                       prefix ? bytes * (double)(1024ULL << 10 * (prefix - prefixes)) : bytes);
}

static gf_value human(gf_scope *scope, const gf_value *arguments) {
    static const char *const units[] = {"bytes", "KiB", "MiB", "GiB", "TiB", "PiB"};
    double amount;
    if (!gf_number_of(arguments[0], &amount))
        return (gf_value){};
    size_t unit = 0;
    for (; amount >= 1024 && unit + 1 < GF_COUNT(units); unit++)
        amount /= 1024;
    return (gf_value){.text =
                          gf_arena_printf(scope->arena, "%.*f %s", unit > 2, amount, units[unit])};
}

static gf_value env(gf_scope *scope, const gf_value *arguments) {
    scope->probed = true;
    if (!scope->machine)
        return (gf_value){};
    const char *value = gf_machine_env(scope->machine, arguments[0].text);
    return (gf_value){.text = gf_arena_strdup(scope->arena, value ? value : "")};
}

static size_t without_slash(const char *folder, size_t length) {
    while (length > 1 && folder[length - 1] == '/')
        length--;
    return length;
}

static gf_value without(gf_scope *scope, const gf_value *arguments) {
    const char *list = env(scope, arguments).text, *folder = arguments[1].text;
    if (!list)
        return (gf_value){};
    size_t folder_length = without_slash(folder, strlen(folder));
    gf_buffer out = {};
    for (size_t length; *(list += strspn(list, ":")); list += length) {
        length = strcspn(list, ":");
        if (without_slash(list, length) != folder_length ||
            strncmp(list, folder, folder_length) != 0)
            gf_buffer_printf(&out, "%s%.*s", out.length ? ":" : "", (int)length, list);
    }
    return take(scope, &out);
}

static gf_value prepend(gf_scope *scope, const gf_value *arguments) {
    gf_value rest = without(scope, arguments);
    if (rest.text)
        rest.text = gf_arena_printf(scope->arena, "%s%s%s", arguments[1].text,
                                    *rest.text ? ":" : "", rest.text);
    return rest;
}

static const struct {
    const char *name;
    function *run;
    size_t fewest, most;
    bool takes_unknown; // otherwise an unknown argument gives an unknown result
    gf_reach reach;
} functions[] = {
    {"has", has, 1, 1, true, GF_REACH_MATCH},
    {"first", first, 1, GF_MAX_ARGUMENTS, true, GF_REACH_MATCH},
    {"if", choose, 2, 3, true, GF_REACH_MATCH},
    {"extract", extract, 2, 2, true, GF_REACH_MATCH},
    {"replace", replace, 3, 3, false, GF_REACH_MATCH},
    {"join", join, 1, GF_MAX_ARGUMENTS, false, GF_REACH_MATCH},
    {"lower", lower, 1, 1, false, GF_REACH_MATCH},
    {"major", major, 1, 1, false, GF_REACH_MATCH},
    {"minor", minor, 1, 1, false, GF_REACH_MATCH},
    {"size", size, 1, 1, false, GF_REACH_MATCH},
    {"human", human, 1, 1, false, GF_REACH_MATCH},
    {"above", above, 1, 1, false, GF_REACH_LOG},
    {"near", near, 1, 1, false, GF_REACH_LOG},
    {"found", found, 1, 1, false, GF_REACH_LOG},
    {"env", env, 1, 1, false, GF_REACH_MACHINE},
    {"without", without, 2, 2, false, GF_REACH_MACHINE},
    {"prepend", prepend, 2, 2, false, GF_REACH_MACHINE},
};

gf_value gf_call(gf_scope *scope, const char *name, const gf_value *arguments, size_t count) {
    for (size_t i = 0; i < GF_COUNT(functions); i++) {
        if (strcmp(functions[i].name, name) != 0 || count < functions[i].fewest ||
            count > functions[i].most)
            continue;
        gf_require_reach(scope, functions[i].reach, name);
        for (size_t k = 0; k < count && !functions[i].takes_unknown; k++)
            if (!arguments[k].text)
                return (gf_value){};
        return functions[i].run(scope, arguments);
    }
    gf_object(scope, "no function %s takes %zu arguments", name, count);
    return (gf_value){};
}
