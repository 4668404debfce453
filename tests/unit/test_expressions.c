// Expressions and templates mean what docs/rules.md says.
#include <string.h>

#include "expr/expr.h"
#include "gpufix/text.h"
#include "support/bytes.h"
#include "support/shell.h"
#include "support/unit.h"

static gf_arena arena;
static gf_rules *rules;
static gf_machine *machine;
static gf_setting captures[] = {{"x", nullptr}, {"lib", "cublas"}, {"absent", nullptr}};
static const gf_hit hit = {.captures = {captures, GF_COUNT(captures)},
                           .text = "failed on gpu 3",
                           .before = "rank 1\nrank 2\nnode 5\n",
                           .after = "failed on gpu 3\nnode 6\nnode 7\n"};

static gf_scope *new_scope() {
    static const gf_log log = {.command = "make -j8"};
    gf_scope *scope = gf_arena_alloc(&arena, 1, sizeof *scope);
    *scope =
        (gf_scope){.rules = rules, .arena = &arena, .hit = &hit, .log = &log, .machine = machine};
    return scope;
}

// In these tests, "?" stands for null.
static void expect(const char *source, const char *actual, const char *expected) {
    if (strcmp(actual ? actual : "?", expected) != 0)
        fail_msg("%s gives %s, not %s", source, actual ? actual : "?", expected);
}

static void expressions_have_their_documented_values(void **) {
    static const char *const cases[][2] = {
        {"'it''s \\n'", "it's \\n"},
        {"1 + 2 * 3 - 8 / 2 / 2", "5"},
        {"(1 + 2) * -3", "-9"},
        {"1 / 0", "?"},
        {"absent + 1", "?"},
        {"12.10 > 12.8 and 12.8.93 == 12.8 and 9 < 10", "yes"},
        {"12.10 + 0 > 12.8", "no"},
        {"2 <= 2 and 2 >= 2 and not 2 < 2 and not 2 > 2 and not 2 != 2", "yes"},
        {"lib == 'cuBLAS' and 'sm_100' > 'sm_90'", "yes"},
        {"'a' < 'B' and 'A' < 'b'", "yes"},
        {"absent == absent", "?"},
        {"line ~ 'gpu \\d$' and not lib ~ '^blas'", "yes"},
        {"absent ~ 'a'", "?"},
        {"has(absent) or has('')", "no"},
        {"first(absent, '', 'b')", ""},
        {"if(absent, 'a', 'b')", "b"},
        {"if('no', 'a')", "?"},
        {"extract(line, 'cpu (\\d)|gpu (\\d)')", "3"},
        {"replace('a.b.c', '.', '..')", "a..b..c"},
        {"replace('a', '', 'b')", "a"},
        {"join(lower('A'), major(12.8.93), '-', minor(12.8.93))", "a12-12.8"},
        {"join('a', absent)", "?"},
        {"size('1,024 MiB') == size('1GB') and size('1.5 KiB') == 1536", "yes"},
        {"size('much')", "?"},
        {"join(human(1000), ', ', human(size('1536 MiB')))", "1000 bytes, 1.5 GiB"},
        {"library(lib).name", "cuBLAS"},
        {"library('ssl').name", "?"},
        {"join(near('node (\\d)'), near('rank (\\d)'), near('-j(\\d)'))", "628"},
        {"near('nowhere')", "?"},
        {"above('rank (\\d)')", "2"},
        {"above('node (\\d)\\n\\z')", "5"},
        {"above('failed')", "?"},
        {"driver().loaded", "no"},
        {"env('UNSET_IN_THIS_TEST')", ""},
        {"prepend('FOLDERS', '/b')", "/b:/a:/bb"},
        {"without('FOLDERS', '/a/')", "/b/:/bb"},
    };
    for (size_t i = 0; i < GF_COUNT(cases); i++)
        expect(cases[i][0], gf_evaluate(new_scope(), cases[i][0]), cases[i][1]);
}

// With false < unknown < true, `and` is the lesser, `or` the greater, and `not` the mirror image.
typedef struct {
    const char *text;
    int truth, tightness;
} formula;

static const char *operand(formula inner, int tightness) {
    return inner.tightness < tightness ? gf_arena_printf(&arena, "(%s)", inner.text) : inner.text;
}

static formula random_formula(int depth) {
    static const formula leaves[] = {{"'no'", -1, 3},  {"''", -1, 3},         {"1 > 2", -1, 3},
                                     {"absent", 0, 3}, {"absent == 1", 0, 3}, {"lib", 1, 3},
                                     {"0", 1, 3},      {"1 < 2", 1, 3}};
    int tightness = depth ? (int)random_below(4) : 3;
    if (tightness == 3)
        return RANDOM_ITEM(leaves);
    formula a = random_formula(depth - 1), b = random_formula(depth - 1);
    if (tightness == 2)
        return (formula){gf_arena_printf(&arena, "not %s", operand(a, 2)), -a.truth, 2};
    return (formula){gf_arena_printf(&arena, "%s %s %s", operand(a, tightness),
                                     tightness ? "and" : "or", operand(b, tightness)),
                     (a.truth < b.truth) == tightness ? a.truth : b.truth, tightness};
}

static void logic_has_three_values(void **) {
    static const gf_truth truths[] = {GF_FALSE, GF_UNKNOWN, GF_TRUE};
    for (int round = 0; round < 5000; round++) {
        formula f = random_formula(4);
        if (gf_test(new_scope(), f.text) != truths[f.truth + 1])
            fail_msg("%s is not %d", f.text, f.truth);
    }
}

static void a_probe_runs_only_if_its_answer_matters(void **) {
    static const char *const cases[][2] = {
        {"'no' and driver().loaded", "spared"},    {"absent and driver().loaded", "run"},
        {"lib or driver().loaded", "spared"},      {"absent or driver().loaded", "run"},
        {"first(lib, driver().loaded)", "spared"}, {"first(absent, driver().loaded)", "run"},
        {"if(lib, 1, driver().loaded)", "spared"}, {"if(absent, driver().loaded)", "spared"},
    };
    for (size_t i = 0; i < GF_COUNT(cases); i++) {
        gf_scope *scope = new_scope();
        gf_evaluate(scope, cases[i][0]);
        expect(cases[i][0], scope->probed ? "run" : "spared", cases[i][1]);
    }
}

static void templates_are_filled_for_their_use(void **) {
    static const struct {
        gf_template_use use;
        const char *template, *x, *expected;
    } cases[] = {
        {GF_PROSE, "{{{x}}} {absent}", "{lib}", "{{lib}} " GF_GAP},
        {GF_PROSE, "{absent|a library}, {x|b}", "\033[31ma\nb", "a library, a b"},
        {GF_PROSE, "a[[ {x}[[ {absent}]] b]][[ {absent}[[ {x}]]]].", "1", "a 1 b."},
        {GF_WHOLE, "{x} {absent}", "1", "?"},
        {GF_POSIX_COMMAND, "ls {x} {lib}", "a b", "ls 'a b' cublas"},
        {GF_POSIX_COMMAND, "ls '{x}*'", "a $b", "ls 'a $b*'"},
        {GF_POSIX_COMMAND, "ls '{x}*'", "it's", "?"},
        {GF_POSIX_COMMAND, "ls \"{x}\"", "$b", "?"},
        {GF_POSIX_COMMAND, "ls [['{absent}]]{x}", "$b", "ls '$b'"},
        {GF_POSIX_COMMAND, "ls $(dirname {x}) \"$A\" {x}", "$b", "ls $(dirname '$b') \"$A\" '$b'"},
        {GF_POSIX_COMMAND, "ls ${x}", "a\\", "?"},
        {GF_POSIX_COMMAND, "cat <<END\n{x}\nEND", "$b", "?"},
        {GF_WINDOWS_COMMAND, "dir {x}", "a.dll", "dir a.dll"},
        {GF_WINDOWS_COMMAND, "dir {x}", "%PATH%", "?"},
    };
    for (size_t i = 0; i < GF_COUNT(cases); i++) {
        captures[0].value = cases[i].x;
        expect(cases[i].template, gf_fill(new_scope(), cases[i].template, cases[i].use),
               cases[i].expected);
    }
}

// Wherever a template puts a value, sh prints that value, or else the command is left out.
// Whatever escapes its quotes here only prints something else.
static void a_value_in_a_command_stays_text(void **) {
    static const char *const places[][2] = {
        {"{x}", ""},
        {"'{x}'", ""},
        {"\"{x}\"", ""},
        {"\"'\"{x}", "'"},
        {"\\'{x}", "'"},
        {"'\\'{x}", "\\"},
        {"\"\\\"{x}\"", "\""},
        {"\\\\{x}", "\\"},
        {"\\{x}", ""},
        {"\"$(printf %s \"{x}\")\"", ""},
        {"\"`printf %s \"{x}\"`\"", ""},
    };
    static const char *const pieces[] = {"a", " ", "'", "\"", "\\", "$0", "*", ";", "`echo x`"};
    gf_buffer script = {}, expected = {}, printed = {};
    for (int round = 0; round < 2000; round++) {
        const char *const *place = RANDOM_ITEM(places), *value = "";
        for (size_t count = 1 + random_below(3); count; count--)
            value = gf_arena_printf(&arena, "%s%s", value, RANDOM_ITEM(pieces));
        captures[0].value = value;
        const char *word = gf_fill(new_scope(), place[0], GF_POSIX_COMMAND);
        assert_true(word || !(place == places[0] || gf_is_plain_word(value)));
        if (word) {
            gf_buffer_printf(&script, "printf '[%%s]\\n' %s\n", word);
            gf_buffer_printf(&expected, "[%s%s]\n", place[1], value);
        }
    }
    add_shell_output(&printed, script.data);
    assert_string_equal(gf_buffer_text(&printed), expected.data);
    gf_buffer_free(&script);
    gf_buffer_free(&expected);
    gf_buffer_free(&printed);
}

static void an_outline_names_what_is_missing(void **) {
    gf_buffer out = {};
    gf_add_outline(&out, "{library(lib).name} {log.cuda}[[ on {gpu}]] {size|much}");
    assert_string_equal(out.data, "<lib> <cuda> much");
    gf_buffer_free(&out);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(expressions_have_their_documented_values),
        cmocka_unit_test(logic_has_three_values),
        cmocka_unit_test(a_probe_runs_only_if_its_answer_matters),
        cmocka_unit_test(templates_are_filled_for_their_use),
        cmocka_unit_test(a_value_in_a_command_stays_text),
        cmocka_unit_test(an_outline_names_what_is_missing),
    };
    gf_setting facts[] = {{"driver.loaded", "no"}, {"env.FOLDERS", "/a::/b/:/bb"}};
    rules = gf_rules_open(gf_builtin_open(&(gf_error){}), nullptr, &(gf_error){});
    machine = gf_machine_made_up(rules, (gf_settings){facts, GF_COUNT(facts)});
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
