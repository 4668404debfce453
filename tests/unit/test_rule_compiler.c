// A mistake in a rules file is named, with its file and line.
#include <string.h>

#include "expr/expr.h"
#include "gpufix/text.h"
#include "support/bytes.h"
#include "support/site.h"
#include "support/unit.h"

#define SOUND_RULE                                                                                 \
    "- id: lease\n"                                                                                \
    "  title: no lease\n"                                                                          \
    "  causes: [unknown]\n"                                                                        \
    "  examples: [lease refused for n7]\n"                                                         \
    "  match:\n"                                                                                   \
    "    - lease refused for (?<node>\\w+)\n"

static test_site site_of(const char *yaml) {
    return site_open(yaml, strlen(yaml));
}

// Each mistake is on the last line of what it adds to the sound rule.
static const char *const mistakes[][2] = {
    {"  tittle: a", "`tittle` is not a key"},
    {"  \"a\\e[2J\\nb\": c", "`a b` is not a key"},
    {"  title: again", "`title` is given twice"},
    {"  severity: fatal", "is one of error, warning, note, not \"fatal\""},
    {"  avoid: {node}", "quote it"},
    {"  avoid: a: b", "bad YAML"},
    {"  let: [a]", "needs NAME: VALUE pairs"},
    {"  let: {a-b: 1}", "use letters, digits and _"},
    {"  let: {a: a + 1}", "circle"},
    {"  follows:\n    - lease\n    - no-such-*", "no rule has this id"},
    {"  unless: (a", "bad regex"},
    {"    - lease (lost", "bad regex"},
    {"    - ^lease lost", "do not anchor"},
    {"    - lease lost|\\d+ left", "needs a literal of 6"},
    {"    - lease of %{library.colour}", "no table has the column library.colour"},
    {"    - (?<a>lease lost)(?&a)", "a wording cannot use (?&"},
    {"  where: host == 1", "no capture or `let` is named host"},
    {"  where: node ==", "expected a value"},
    {"  where: node node", "unexpected \"node\""},
    {"  where: node == 'a", "a closing quote"},
    {"  where: node ~ '('", "bad regex"},
    {"  where: lower(node, node)", "no function lower takes 2"},
    {"  where: has(log.cuda)", "`needs` and `when` can use the whole log"},
    {"  needs: driver().loaded", "`check` can use the machine"},
    {"  needs: 1 or log.weather", "no fact is named weather"},
    {"  works: driver().colour", "no table or probe driver has colour"},
    {"  let:\n    a: 1 2", "unexpected \"2\""},
    {"  avoid: a {node", "expected '}'"},
    {"  avoid: a [[b", "expected ']]'"},
    {"- title: first", "must be the first key"},
    {"- {tone: failure, match: lost}", "a site cannot change a tone"},
    {"- {cause: a, summary: b, like: c}", "`like` names no `cause` above it"},
    {"- {cause: a, summary: '{node}'}", "node"},
    {"- {fact: zone}", "`about` is missing"},
    {"- {id: Big, title: a, causes: b, examples: c, doctor: 1}", "lower case and hyphens"},
    {"- {id: lease, title: a, causes: b, examples: c, doctor: 1}", "lease is also at site.yaml:"},
    {"- {id: idle, title: a, causes: b, examples: c}", "needs `match`, `refines` or `doctor`"},
};

static void each_mistake_is_one_line_that_names_its_place(void **) {
    test_site sound = site_of(SOUND_RULE);
    assert_non_null(sound.rules);
    site_close(&sound);
    gf_arena arena = {};
    for (size_t i = 0; i < GF_COUNT(mistakes); i++) {
        const char *yaml = gf_arena_printf(&arena, "%.*s" SOUND_RULE "%s\n", (int)random_below(4),
                                           "\n\n\n", mistakes[i][0]);
        const char *place =
            gf_arena_printf(&arena, "site.yaml:%d: ", (int)gf_count_lines(yaml, strlen(yaml)));
        test_site site = site_of(yaml);
        const char *said = gf_buffer_text(&site.source.problems);
        if (!gf_starts_with(said, place) || !strstr(said, mistakes[i][1]) ||
            gf_count_lines(said, strlen(said)) != 1)
            fail_msg("%s\ngives %s", yaml, said);
        site_close(&site);
    }
    gf_arena_free(&arena);
}

static gf_scope scope_of(test_site *site) {
    assert_non_null(site->rules);
    return (gf_scope){.rules = site->rules,
                      .arena = &site->source.arena,
                      .rule = gf_rules_find(site->rules, "lease"),
                      .machine = gf_machine_made_up(site->rules, (gf_settings){})};
}

// Followed name by name, these would take 2^30 steps, and the texts as many bytes.
static void lets_that_double_stay_cheap(void **) {
    gf_buffer yaml = {};
    gf_buffer_puts(&yaml, SOUND_RULE "  let:\n    a0: if(env('A'), 1, 1)\n    b0: 1\n");
    for (int i = 0; i < 30; i++)
        gf_buffer_printf(&yaml, "    a%d: a%d + a%d\n", i + 1, i, i);
    for (int i = 0; i < 15; i++)
        gf_buffer_printf(&yaml, "    b%d: join(b%d, b%d, b%d, b%d)\n", i + 1, i, i, i, i);
    test_site site = site_of(yaml.data);
    gf_scope scope = scope_of(&site);
    assert_string_equal(gf_evaluate(&scope, "a30"), "1073741824");
    assert_int_equal(strlen(gf_evaluate(&scope, "b8")), 65536);
    assert_null(gf_evaluate(&scope, "b15"));
    assert_null(gf_evaluate(&scope, "replace(b8, 1, b8)"));
    gf_machine_free(scope.machine);
    site_close(&site);
    gf_buffer_free(&yaml);
}

// The advice for a cause that is ruled out is written with no machine, and later causes have one.
static void a_let_is_remembered_only_for_its_machine(void **) {
    test_site site = site_of(SOUND_RULE "  let: {folder: env('UNSET_IN_THIS_TEST')}\n");
    gf_scope scope = scope_of(&site);
    gf_machine *machine = scope.machine;
    for (int round = 0; round < 4; round++) {
        scope.machine = round % 2 ? machine : nullptr;
        scope.probed = false;
        assert_int_equal(gf_test(&scope, "folder == ''"), scope.machine ? GF_TRUE : GF_UNKNOWN);
        assert_true(scope.probed);
    }
    gf_machine_free(machine);
    site_close(&site);
}

static void a_cause_takes_only_what_it_lacks_from_a_shared_one(void **) {
    test_site site = site_of("- {cause: late, summary: it is late, fix: {text: Renew it.}}\n"
                             "- {id: a, title: a, examples: a, doctor: 1,\n"
                             "   causes: [{like: late}, {like: late, summary: it is lost}]}\n");
    assert_non_null(site.rules);
    const gf_rule_cause *causes = gf_rules_find(site.rules, "a")->causes;
    assert_string_equal(causes[0].summary, "it is late");
    assert_string_equal(causes[1].summary, "it is lost");
    assert_string_equal(causes[1].fix_text, "Renew it.");
    site_close(&site);
}

static void shared_causes_alone_are_refused(void **) {
    test_site site = site_of("- {cause: late, summary: it is late}\n");
    assert_null(site.rules);
    assert_non_null(strstr(gf_buffer_text(&site.source.problems), "in its own file"));
    site_close(&site);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_is_one_line_that_names_its_place),
        cmocka_unit_test(a_let_is_remembered_only_for_its_machine),
        cmocka_unit_test(a_cause_takes_only_what_it_lacks_from_a_shared_one),
        cmocka_unit_test(shared_causes_alone_are_refused),
        cmocka_unit_test(lets_that_double_stay_cheap),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
