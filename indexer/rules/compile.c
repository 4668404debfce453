// The kinds of entry are: rule, examples, captures, doctor and "refines PARENT", named by a rule's
// id; silence; fact; table; tone; and regex.
#include "rules/compile.h"

#include <stdlib.h>
#include <string.h>

#include "expr/expr.h"
#include "rules/prefilter.h"
#include "rules/wording.h"

enum {
    SHORTEST_LITERAL = 6, // a shorter one turns up by chance, and slows the whole scan
    SHORTEST_SUBJECT = 2, // of a guess, which is not scanned for
};

typedef struct {
    gf_source *source;
    sqlite3 *db;
    gf_rules *rules;
    bool for_site;
} compiler;

// Runs SQL that takes texts, and one blob if `blob` is set, in that order.
static bool run(sqlite3 *db, const char *sql, const char *const *texts, const gf_span *blob) {
    sqlite3_stmt *statement = nullptr;
    bool ok = sqlite3_prepare_v2(db, sql, -1, &statement, nullptr) == SQLITE_OK;
    int index = 1;
    for (; *texts; texts++)
        sqlite3_bind_text(statement, index++, *texts, -1, SQLITE_STATIC);
    if (blob)
        sqlite3_bind_blob64(statement, index, blob->start, blob->length, SQLITE_STATIC);
    ok = ok && sqlite3_step(statement) == SQLITE_DONE;
    sqlite3_finalize(statement);
    return ok;
}

bool gf_put_entry(sqlite3 *db, const char *kind, const char *name, const char *body,
                  size_t length) {
    return run(db, "REPLACE INTO entry (kind, name, body) VALUES (?, ?, ?)",
               (const char *[]){kind, name, nullptr}, &(gf_span){body, length});
}

bool gf_delete_rule(sqlite3 *db, const char *id) {
    const char *texts[] = {id, nullptr};
    return run(db, "DELETE FROM wording WHERE owner = ? AND role IN (0, 1, 6)", texts, nullptr) &&
           run(db, "DELETE FROM entry WHERE name = ? AND kind NOT IN ('fact', 'table')", texts,
               nullptr);
}

static void must(compiler *c, bool stored, const char *origin) {
    if (!stored)
        gf_source_complain(c->source, origin, "cannot store it: %s", sqlite3_errmsg(c->db));
}

static void put(compiler *c, const json_t *entry, const char *kind, const char *name,
                const char *body) {
    must(c, gf_put_entry(c->db, kind, name, body, strlen(body)), gf_entry_text(entry, "origin"));
}

// Stores some of an entry's keys as one JSON object.
static void put_keys(compiler *c, json_t *entry, const char *kind, bool examples) {
    json_t *part = json_object(), *value;
    const char *key;
    json_object_foreach(entry, key, value) {
        bool is_example = strcmp(key, "examples") == 0 || strcmp(key, "near_misses") == 0;
        if (is_example == examples && strcmp(key, "match") != 0)
            json_object_set(part, key, value);
    }
    char *json = json_dumps(part, JSON_COMPACT);
    put(c, entry, kind, gf_entry_text(entry, "id"), json);
    free(json);
    json_decref(part);
}

static void store_rule(compiler *c, json_t *entry, const char *id) {
    const char *origin = gf_entry_text(entry, "origin");
    const json_t *refines = json_object_get(entry, "refines");
    bool for_doctor = gf_entry_text(entry, "doctor") || gf_entry_text(entry, "doctor_full");
    if (!json_array_size(json_object_get(entry, "match")) && !refines && !for_doctor)
        gf_source_complain(c->source, origin, "a rule needs `match`, `refines` or `doctor`");
    must(c, gf_delete_rule(c->db, id), origin);
    put_keys(c, entry, "rule", false);
    put_keys(c, entry, "examples", true);
    if (for_doctor)
        put(c, entry, "doctor", id, "");
    for (size_t i = 0; i < json_array_size(refines); i++) {
        const json_t *pair = json_array_get(refines, i);
        const char *parent = json_string_value(json_array_get(pair, 0));
        put(c, entry, gf_arena_printf(&c->source->arena, "refines %s", parent), id,
            json_string_value(json_array_get(pair, 1)));
    }
}

static void store_tone(compiler *c, const json_t *entry) {
    if (c->for_site)
        gf_source_complain(c->source, gf_entry_text(entry, "origin"),
                           "a site cannot change a tone");
    const json_t *regexes = json_object_get(entry, "match");
    gf_buffer any = {};
    for (size_t i = 0; i < json_array_size(regexes); i++)
        gf_buffer_printf(&any, "%s(?:%s)", i ? "|" : "",
                         json_string_value(json_array_get(regexes, i)));
    put(c, entry, "tone", gf_entry_text(entry, "tone"), gf_buffer_text(&any));
    gf_buffer_free(&any);
}

static void store_entry(compiler *c, json_t *entry, json_t *seen) {
    const char *id = gf_entry_text(entry, "id"), *fact = gf_entry_text(entry, "fact");
    const char *origin = gf_entry_text(entry, "origin");
    if (id || fact) {
        const char *name = id ? id : gf_arena_printf(&c->source->arena, "log.%s", fact);
        if (gf_entry_text(seen, name))
            gf_source_complain(c->source, origin, "%s is also at %s", name,
                               gf_entry_text(seen, name));
        json_object_set_new(seen, name, json_string(origin));
    }
    if (id) {
        store_rule(c, entry, id);
    } else if (fact) {
        must(c,
             run(c->db, "DELETE FROM wording WHERE owner = ? AND role = 2",
                 (const char *[]){fact, nullptr}, nullptr),
             origin);
        put(c, entry, "fact", fact,
            gf_entry_text(entry, "else") ? gf_entry_text(entry, "else") : "");
    } else if (gf_entry_text(entry, "tone")) {
        store_tone(c, entry);
    } else if (gf_entry_text(entry, "silence")) {
        put(c, entry, "silence", gf_entry_text(entry, "silence"), "");
    }
}

static gf_wording_role role_of(const gf_phrase *phrase, const char **owner) {
    const char *rank = gf_entry_text(phrase->entry, "rank");
    gf_wording_role role = rank && strcmp(rank, "guess") == 0 ? GF_ROLE_GUESS : GF_ROLE_RULE;
    if ((*owner = gf_entry_text(phrase->entry, "id")))
        return phrase->meaning == GF_CANCELLATION ? GF_ROLE_CANCEL : role;
    if ((*owner = gf_entry_text(phrase->entry, "fact")))
        return GF_ROLE_FACT;
    *owner = gf_entry_text(phrase->entry, "marker");
    if (strcmp(*owner, "error") == 0)
        return GF_ROLE_ERROR;
    if (strcmp(*owner, "mishap") == 0)
        return GF_ROLE_MISHAP;
    return strcmp(*owner, "boot") == 0 ? GF_ROLE_BOOT : GF_ROLE_TROUBLE;
}

static const char *lines_of(gf_strings list, gf_arena *arena) {
    gf_buffer lines = {};
    for (size_t i = 0; i < list.count; i++) {
        bool repeated = false;
        for (size_t k = 0; k < i && !repeated; k++)
            repeated = strcmp(list.items[k], list.items[i]) == 0;
        if (!repeated)
            gf_buffer_printf(&lines, "%s\n", list.items[i]);
    }
    const char *text = gf_arena_strdup(arena, gf_buffer_text(&lines));
    gf_buffer_free(&lines);
    return text;
}

static void store_wording(compiler *c, const gf_phrase *phrase, unsigned position) {
    const char *owner;
    gf_wording_role role = role_of(phrase, &owner);
    gf_arena arena = {};
    gf_translation wording;
    gf_error error;
    int shortest = role == GF_ROLE_GUESS ? SHORTEST_SUBJECT : SHORTEST_LITERAL;
    if (gf_translate_wording(c->rules, phrase->text, shortest, &arena, &wording, &error)) {
        const char *sql = gf_arena_printf(&arena,
                                          "INSERT INTO wording (role, position, caseless, owner, "
                                          "pattern, literals) VALUES (%d, %u, %d, ?, ?, ?)",
                                          role, position, wording.caseless);
        const char *texts[] = {owner, wording.regex, lines_of(wording.literals, &arena), nullptr};
        const char *captures[] = {owner, lines_of(wording.captures, &arena), nullptr};
        must(c,
             run(c->db, sql, texts, nullptr) &&
                 ((role != GF_ROLE_RULE && role != GF_ROLE_GUESS) ||
                  run(c->db,
                      "INSERT INTO entry (kind, name, body) VALUES ('captures', ?1, ?2) "
                      "ON CONFLICT (kind, name) DO UPDATE SET body = body || ?2",
                      captures, nullptr)),
             phrase->origin);
    } else {
        gf_source_complain(c->source, phrase->origin, "%s", error.message);
    }
    gf_arena_free(&arena);
}

static gf_rules *open_rules(compiler *c, sqlite3 *builtin) {
    gf_error error;
    gf_rules *rules = gf_rules_open(builtin ? builtin : c->db, builtin ? c->db : nullptr, &error);
    if (!rules)
        gf_source_complain(c->source, "rules", "%s", error.message);
    return rules;
}

bool gf_compile_rules(gf_source *source, sqlite3 *db, sqlite3 *builtin) {
    size_t causes = json_object_size(source->causes);
    if (builtin && causes && causes == json_array_size(source->entries))
        gf_source_complain(source, gf_entry_text(json_array_get(source->entries, 0), "origin"),
                           "a shared cause serves only the rules in its own file");
    if (source->problems.length)
        return false;
    compiler c = {.source = source, .db = db, .for_site = builtin != nullptr};
    json_t *seen = json_object();
    for (size_t i = 0; i < json_array_size(source->entries); i++)
        store_entry(&c, json_array_get(source->entries, i), seen);
    json_decref(seen);
    if (!(c.rules = open_rules(&c, builtin)))
        return false;
    const json_t *entry = nullptr;
    unsigned position = 0;
    for (size_t i = 0; i < source->phrase_count; i++) {
        const gf_phrase *phrase = &source->phrases[i];
        if (phrase->meaning != GF_WORDING && phrase->meaning != GF_CANCELLATION)
            continue;
        position = phrase->entry == entry ? position + 1 : 0;
        entry = phrase->entry;
        store_wording(&c, phrase, position);
    }
    gf_audit_rules(source, c.rules);
    gf_rules_close(c.rules);
    return !source->problems.length;
}

bool gf_index_rules(const gf_source *source, gf_writer *writer, gf_error *error) {
    bool ok = true;
    const gf_phrase *phrase = source->phrases, *end = phrase + source->phrase_count;
    while (ok && phrase < end) {
        const json_t *entry = phrase->entry, *examples = json_object_get(entry, "examples");
        gf_buffer text = {}, title = {};
        for (size_t i = 0; i < json_array_size(examples); i++)
            if (gf_entry_text(json_array_get(examples, i), "log"))
                gf_buffer_printf(&text, "%s\n", gf_entry_text(json_array_get(examples, i), "log"));
        for (; phrase < end && phrase->entry == entry; phrase++)
            if (phrase->meaning == GF_TEMPLATE) {
                gf_add_outline(&text, phrase->text);
                gf_buffer_putc(&text, '\n');
            }
        if (gf_entry_text(entry, "id")) {
            gf_add_outline(&title, gf_entry_text(entry, "title"));
            ok = gf_writer_put_rule(writer, gf_entry_text(entry, "id"), gf_buffer_text(&title),
                                    gf_buffer_text(&text), error);
        }
        gf_buffer_free(&text);
        gf_buffer_free(&title);
    }
    return ok;
}
