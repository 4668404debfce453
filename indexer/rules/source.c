// The tables below are the grammar of a rules file. docs/rules.md explains each key.
#include "rules/source.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "gpufix/input.h"
#include "gpufix/text.h"

enum { MAX_FILE_BYTES = 4 << 20, MAX_PHRASES = 200000, MAX_BRACKETS = 200 };

typedef enum {
    TEXT,
    TEXTS,    // a list of texts, or one alone
    PAIRS,    // a mapping of names, stored as [[name, text]...]
    COMMANDS, // a list of texts and one-pair mappings, stored like PAIRS
    OBJECT,
    OBJECTS, // a list; a text in it stands for a mapping with only the first field
} shape;

typedef struct field {
    const char *key;
    shape shape;
    gf_meaning meaning, key_meaning;
    bool required;
    const char *choices;
    const struct field *fields; // of an object; they end with a null key
} field;

static const field fix_fields[] = {
    {.key = "text", .meaning = GF_TEMPLATE},
    {.key = "commands", .shape = COMMANDS, .meaning = GF_TEMPLATE, .key_meaning = GF_PLATFORM},
    {.key = "env", .shape = PAIRS, .meaning = GF_TEMPLATE, .key_meaning = GF_VARIABLE},
    {},
};

// A rule's own causes have the same fields, less the first.
static const field shared_cause_fields[] = {
    {.key = "cause", .meaning = GF_NAME},
    {.key = "summary", .meaning = GF_TEMPLATE, .required = true},
    {.key = "like"},
    {.key = "when", .meaning = GF_LOG_CONDITION},
    {.key = "check", .meaning = GF_EXPRESSION},
    {.key = "observed", .shape = TEXTS, .meaning = GF_TEMPLATE},
    {.key = "fix", .shape = OBJECT, .fields = fix_fields},
    {},
};

static const field example_fields[] = {
    {.key = "log"},
    {.key = "says", .meaning = GF_REGEX},
    {.key = "machine", .shape = PAIRS},
    {},
};

static const field rule_fields[] = {
    {.key = "id", .meaning = GF_NAME},
    {.key = "title", .meaning = GF_TEMPLATE, .required = true},
    {.key = "severity", .choices = "error, warning, note,"},
    {.key = "rank", .choices = "cause, symptom, vague, guess,"},
    {.key = "match", .shape = TEXTS, .meaning = GF_WORDING},
    {.key = "where", .meaning = GF_MATCH_CONDITION},
    {.key = "unless", .meaning = GF_REGEX},
    {.key = "refines", .shape = PAIRS, .meaning = GF_PARENT_CONDITION, .key_meaning = GF_RULE_ID},
    {.key = "needs", .meaning = GF_LOG_CONDITION},
    {.key = "follows", .shape = TEXTS, .meaning = GF_RULE_ID},
    {.key = "cancelled_by", .shape = TEXTS, .meaning = GF_CANCELLATION},
    {.key = "let", .shape = PAIRS, .meaning = GF_EXPRESSION, .key_meaning = GF_VARIABLE},
    {.key = "works", .meaning = GF_EXPRESSION},
    {.key = "doctor", .meaning = GF_EXPRESSION},
    {.key = "doctor_full", .meaning = GF_EXPRESSION},
    {.key = "causes", .shape = OBJECTS, .fields = shared_cause_fields + 1, .required = true},
    {.key = "avoid", .meaning = GF_TEMPLATE},
    {.key = "sources", .shape = TEXTS},
    {.key = "examples", .shape = OBJECTS, .fields = example_fields, .required = true},
    {.key = "near_misses", .shape = OBJECTS, .fields = example_fields},
    {},
};

static const field fact_fields[] = {
    {.key = "fact", .meaning = GF_VARIABLE},
    {.key = "about", .required = true},
    {.key = "match", .shape = TEXTS, .meaning = GF_WORDING},
    {.key = "else", .meaning = GF_EXPRESSION},
    {},
};

static const field marker_fields[] = {
    {.key = "marker", .choices = "error, mishap, boot, trouble,"},
    {.key = "match", .shape = TEXTS, .meaning = GF_WORDING, .required = true},
    {},
};

static const field tone_fields[] = {
    {.key = "tone",
     .choices = "failure, refusal, complaint, survival, chatter, verdict, relay, heading, level, "
                "mundane, ordinary, aside, caution,"},
    {.key = "match", .shape = TEXTS, .meaning = GF_REGEX, .required = true},
    {},
};

static const field silence_fields[] = {{.key = "silence", .meaning = GF_RULE_ID}, {}};

// An entry's first key says what it is.
static const field *const entry_kinds[] = {rule_fields,   fact_fields, shared_cause_fields,
                                           marker_fields, tone_fields, silence_fields};

typedef struct {
    gf_source *source;
    const char *name;
    yaml_document_t document;
    const json_t *entry;
} reader;

void gf_source_complain(gf_source *source, const char *origin, const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    // The file's own text is quoted in it, and must not start a line or steer a terminal.
    char *problem = gf_arena_printf(&source->arena, "%s: %s", origin, message);
    for (char *at = problem; (at = strchr(at, '\n'));)
        *at = ' ';
    gf_add_printable(&source->problems, problem, strlen(problem));
    gf_buffer_putc(&source->problems, '\n');
}

const char *gf_entry_text(const json_t *entry, const char *key) {
    return json_string_value(json_object_get(entry, key));
}

static const char *origin_at(reader *r, yaml_mark_t mark) {
    return gf_arena_printf(&r->source->arena, "%s:%zu", r->name, mark.line + 1);
}

static json_t *refuse(reader *r, const yaml_node_t *node, const char *key, const char *problem) {
    gf_source_complain(r->source, origin_at(r, node->start_mark), "`%s` %s", key, problem);
    return nullptr;
}

static const yaml_node_t *node_at(reader *r, int index) {
    return yaml_document_get_node(&r->document, index);
}

static const char *scalar(const yaml_node_t *node) {
    return node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : "";
}

static json_t *read_text(reader *r, const yaml_node_t *node, const field *f, gf_meaning meaning,
                         const char *key) {
    gf_source *source = r->source;
    if (node->type != YAML_SCALAR_NODE)
        return refuse(r, node, f->key, "needs text here; quote it if it has ': ' or starts with {");
    const char *text = gf_arena_strdup(&source->arena, scalar(node));
    if (f->choices && (!*text || !strstr(gf_arena_printf(&source->arena, " %s", f->choices),
                                         gf_arena_printf(&source->arena, " %s,", text))))
        return refuse(r, node, f->key,
                      gf_arena_printf(&source->arena, "is one of %s not \"%s\"", f->choices, text));
    gf_phrase phrase = {meaning, text, gf_arena_strdup(&source->arena, key),
                        origin_at(r, node->start_mark), r->entry};
    GF_PUSH(source->phrases, source->phrase_count, phrase);
    return json_string(text);
}

static void read_pairs(reader *r, const yaml_node_t *node, const field *f, json_t *list) {
    for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
         pair < node->data.mapping.pairs.top; pair++) {
        const yaml_node_t *key = node_at(r, pair->key), *value = node_at(r, pair->value);
        bool null = strcmp(f->key, "env") == 0 && strcmp(scalar(value), "null") == 0 &&
                    value->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
        json_t *name = read_text(r, key, f, f->key_meaning, nullptr);
        json_t *text = null ? json_null() : read_text(r, value, f, f->meaning, scalar(key));
        json_array_append_new(list, json_pack("[oo]", name, text));
    }
}

static json_t *read_object(reader *r, const yaml_node_t *node, const field *f, json_t *object);

static void read_item(reader *r, const yaml_node_t *node, const field *f, json_t *list) {
    if (f->shape == OBJECTS)
        json_array_append_new(list, read_object(r, node, f, json_object()));
    else if (f->shape != TEXTS && node->type == YAML_MAPPING_NODE)
        read_pairs(r, node, f, list);
    else if (f->shape == PAIRS)
        refuse(r, node, f->key, "needs NAME: VALUE pairs");
    else if (f->shape == COMMANDS)
        json_array_append_new(list, json_pack("[no]", read_text(r, node, f, f->meaning, nullptr)));
    else
        json_array_append_new(list, read_text(r, node, f, f->meaning, nullptr));
}

static json_t *read_field(reader *r, const yaml_node_t *node, const field *f) {
    if (f->shape == TEXT)
        return read_text(r, node, f, f->meaning, nullptr);
    if (f->shape == OBJECT)
        return read_object(r, node, f, json_object());
    json_t *list = json_array();
    if (node->type != YAML_SEQUENCE_NODE) {
        read_item(r, node, f, list);
        return list;
    }
    // Aliases can multiply a small file.
    for (const yaml_node_item_t *item = node->data.sequence.items.start;
         item < node->data.sequence.items.top && r->source->phrase_count < MAX_PHRASES; item++)
        read_item(r, node_at(r, *item), f, list);
    return list;
}

// A cause that is `like` a shared one takes from it the keys that it lacks.
static void inherit(reader *r, const yaml_node_t *node, json_t *object) {
    const char *name = gf_entry_text(object, "like");
    if (!name)
        return;
    if (json_object_update_missing(object, json_object_get(r->source->causes, name)) != 0)
        refuse(r, node, "like", "names no `cause` above it");
    json_object_del(object, "like");
}

static json_t *read_object(reader *r, const yaml_node_t *node, const field *f, json_t *object) {
    json_object_set_new(object, "origin", json_string(origin_at(r, node->start_mark)));
    if (node->type != YAML_MAPPING_NODE) {
        json_object_set_new(object, f->fields->key, read_field(r, node, f->fields));
        return object;
    }
    for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
         pair < node->data.mapping.pairs.top; pair++) {
        const yaml_node_t *key = node_at(r, pair->key);
        const field *inner = f->fields;
        while (inner->key && strcmp(inner->key, scalar(key)) != 0)
            inner++;
        if (!inner->key)
            refuse(r, key, scalar(key), "is not a key here; quote a text that has ': '");
        else if (json_object_get(object, inner->key))
            refuse(r, key, inner->key, "is given twice");
        else
            json_object_set_new(object, inner->key, read_field(r, node_at(r, pair->value), inner));
    }
    inherit(r, node, object);
    for (const field *inner = f->fields; inner->key; inner++) {
        const json_t *value = json_object_get(object, inner->key);
        if (inner->required && !json_array_size(value) && !json_string_length(value))
            refuse(r, node, inner->key, "is missing");
    }
    return object;
}

static void read_entry(reader *r, const yaml_node_t *node) {
    bool has_keys = node->type == YAML_MAPPING_NODE &&
                    node->data.mapping.pairs.start < node->data.mapping.pairs.top;
    const char *first = has_keys ? scalar(node_at(r, node->data.mapping.pairs.start->key)) : "";
    for (size_t i = 0; i < GF_COUNT(entry_kinds); i++) {
        if (strcmp(entry_kinds[i]->key, first) != 0)
            continue;
        json_t *entry = json_object();
        json_array_append_new(r->source->entries, entry);
        r->entry = entry;
        read_object(r, node, &(field){.fields = entry_kinds[i]}, entry);
        if (gf_entry_text(entry, "cause"))
            json_object_set(r->source->causes, gf_entry_text(entry, "cause"), entry);
        return;
    }
    refuse(r, node, "id", "or `fact`, `cause` or `silence` must be the first key of an entry");
}

// libyaml takes quadratic time over deeply nested brackets.
static bool is_too_deep(const char *text) {
    int depth = 0;
    for (; *text && depth <= MAX_BRACKETS; text++)
        depth += *text == '[' || *text == '{' ? 1 : -(depth && (*text == ']' || *text == '}'));
    return depth > MAX_BRACKETS;
}

// Returns whether another document may follow.
static bool read_document(reader *r, yaml_parser_t *parser) {
    if (!yaml_parser_load(parser, &r->document)) {
        gf_source_complain(r->source, origin_at(r, parser->problem_mark), "bad YAML: %s",
                           parser->problem ? parser->problem : "");
        return false;
    }
    const yaml_node_t *root = yaml_document_get_root_node(&r->document);
    if (root && root->type == YAML_SEQUENCE_NODE)
        for (const yaml_node_item_t *item = root->data.sequence.items.start;
             item < root->data.sequence.items.top && r->source->phrase_count < MAX_PHRASES; item++)
            read_entry(r, node_at(r, *item));
    else if (root)
        read_entry(r, root);
    yaml_document_delete(&r->document);
    return root != nullptr;
}

void gf_source_read(gf_source *source, const char *path, const char *name) {
    if (!source->entries) {
        source->entries = json_array();
        source->causes = json_object();
    }
    gf_buffer text = {};
    gf_error error;
    size_t entries = json_array_size(source->entries), problems = source->problems.length;
    if (!gf_input_slurp(path, MAX_FILE_BYTES, &text, &error)) {
        gf_source_complain(source, name, "%s", error.message);
    } else if (is_too_deep(gf_buffer_text(&text))) {
        gf_source_complain(source, name, "brackets nest more than %d deep", MAX_BRACKETS);
    } else {
        gf_make_buffer_plain(&text); // as logs are
        reader r = {.source = source, .name = name};
        yaml_parser_t parser;
        yaml_parser_initialize(&parser);
        yaml_parser_set_input_string(&parser, (const yaml_char_t *)gf_buffer_text(&text),
                                     text.length);
        while (read_document(&r, &parser)) {
        }
        yaml_parser_delete(&parser);
    }
    if (source->phrase_count >= MAX_PHRASES)
        gf_source_complain(source, name, "the rules hold more than %d texts", MAX_PHRASES);
    if (json_array_size(source->entries) == entries && source->problems.length == problems)
        gf_source_complain(source, name, "this file holds no rules");
    gf_buffer_free(&text);
}

void gf_source_free(gf_source *source) {
    json_decref(source->entries);
    json_decref(source->causes);
    free(source->phrases);
    gf_buffer_free(&source->problems);
    gf_arena_free(&source->arena);
}
