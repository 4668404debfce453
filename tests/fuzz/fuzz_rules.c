// Compiles any bytes as a site's rules. If they compile, tries their examples and shows them.
#include "fuzz.h"
#include "report/render.h"
#include "rules/entries.h"
#include "rules/examples.h"
#include "support/bytes.h"
#include "support/site.h"

static void use(const test_site *site) {
    gf_trial trial = {};
    REQUIRE(gf_try_examples(site->rules, &trial, &(gf_error){}));
    for (size_t i = 0; i < json_array_size(site->source.entries); i++) {
        const char *id = gf_entry_text(json_array_get(site->source.entries, i), "id");
        if (!id)
            continue;
        const gf_rule *rule = gf_rules_find(site->rules, id);
        REQUIRE(rule);
        gf_buffer out = {};
        gf_render_rule(rule, &(gf_style){.width = 80}, &out);
        REQUIRE(is_printable(out.data, out.length));
        json_decref(gf_rule_json(rule));
        gf_buffer_free(&out);
    }
    free(trial.failures.items);
    gf_arena_free(&trial.arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    test_site site = site_open((const char *)data, size);
    if (site.rules && gf_rules_layer(site.rules, GF_SITE)) // or it would try the built-in examples
        use(&site);
    REQUIRE(is_printable(site.source.problems.data, site.source.problems.length));
    site_close(&site);
    return 0;
}
