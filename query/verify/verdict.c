#include "verify/verdict.h"

#include <string.h>

#include "gpufix/regex.h"
#include "gpufix/text.h"

// Rules with such ids describe faults that can show as nearly any error.
static const char lender_prefix[] = "variable-";

static gf_strings new_strings(gf_scope *scope, size_t capacity) {
    return (gf_strings){gf_arena_alloc(scope->arena, capacity, sizeof(char *)), 0};
}

static void add_known(gf_strings *list, const char *text) {
    if (text && *text)
        list->items[list->count++] = text;
}

static const char *setting_command(gf_scope *scope, gf_setting setting, bool windows) {
    if (windows && setting.value && !gf_is_plain_word(setting.value))
        return nullptr;
    if (windows)
        return gf_arena_printf(scope->arena, "set %s=%s", setting.name,
                               setting.value ? setting.value : "");
    gf_buffer command = {};
    gf_buffer_printf(&command, setting.value ? "export %s=" : "unset %s", setting.name);
    if (setting.value)
        gf_add_shell_word(&command, setting.value);
    const char *text = gf_arena_strdup(scope->arena, command.data);
    gf_buffer_free(&command);
    return text;
}

static bool suits_platform(gf_scope *scope, const char *platform) {
    return !platform ||
           gf_test(scope, gf_arena_printf(scope->arena, "log.on_%s", platform)) == GF_TRUE;
}

// A key of `env` that is one of the rule's `let`s stands for the variable that the `let` names.
static const char *variable_name(gf_scope *scope, const char *key) {
    for (size_t i = 0; i < scope->rule->lets.count; i++) {
        if (strcmp(scope->rule->lets.items[i].name, key) != 0)
            continue;
        const char *name = gf_evaluate(scope, key);
        return gf_matches("\\A\\w+\\z", name) ? gf_arena_strdup(scope->arena, name) : nullptr;
    }
    return gf_arena_strdup(scope->arena, key);
}

static void fill_fix(gf_scope *scope, const gf_rule_cause *from, bool windows, gf_cause *cause) {
    cause->fix_text = gf_fill(scope, from->fix_text, GF_PROSE);
    cause->commands = new_strings(scope, from->env.count + from->commands.count);
    cause->env.items = gf_arena_alloc(scope->arena, from->env.count, sizeof(gf_setting));
    for (size_t i = 0; i < from->env.count && cause->verdict != GF_RULED_OUT; i++) {
        const gf_setting *entry = &from->env.items[i];
        gf_setting setting = {variable_name(scope, entry->name),
                              gf_fill(scope, entry->value, GF_WHOLE)};
        if (!setting.name || (entry->value && !setting.value))
            continue;
        if (setting.value && !*setting.value)
            setting.value = nullptr;
        cause->env.items[cause->env.count++] = setting;
        add_known(&cause->commands, setting_command(scope, setting, windows));
    }
    for (size_t i = 0; i < from->commands.count; i++) {
        const gf_setting *command = &from->commands.items[i];
        if (suits_platform(scope, command->name))
            add_known(&cause->commands, gf_fill(scope, command->value,
                                                windows ? GF_WINDOWS_COMMAND : GF_POSIX_COMMAND));
    }
}

// Only what a probe saw can settle a condition.
static gf_truth probe(gf_scope *scope, const char *condition) {
    scope->probed = false;
    scope->reason = nullptr;
    gf_truth truth = scope->machine && condition ? gf_test(scope, condition) : GF_UNKNOWN;
    return scope->probed ? truth : GF_UNKNOWN;
}

static bool works_with(const gf_scope *scope, gf_settings env) {
    gf_scope changed = *scope;
    changed.machine = gf_machine_with(scope->machine, env.items, env.count);
    bool works = probe(&changed, scope->rule->works) == GF_TRUE;
    gf_machine_free(changed.machine);
    return works;
}

// `doubt`, if set, is why nothing that the probes see may be taken for this log's cause.
static gf_cause judge(gf_scope *scope, const gf_rule_cause *from, const char *doubt, bool windows) {
    gf_cause cause = {.verdict = GF_UNCHECKED, .reason = from->check ? doubt : nullptr};
    gf_truth seen = probe(scope, from->check);
    if (seen == GF_FALSE)
        cause = (gf_cause){.verdict = GF_RULED_OUT};
    else if (seen == GF_TRUE && !doubt)
        cause.verdict = GF_CONFIRMED;
    else if (!doubt && scope->reason)
        cause.reason = gf_printable(scope->arena, scope->reason, strlen(scope->reason));
    // The advice for a cause that does not hold is not worth a probe.
    gf_scope advice = *scope;
    if (cause.verdict == GF_RULED_OUT || doubt)
        advice.machine = nullptr;
    cause.summary = gf_fill(&advice, from->summary, GF_PROSE);
    cause.observed = new_strings(scope, from->observed.count);
    for (size_t i = 0; i < from->observed.count && cause.verdict == GF_CONFIRMED; i++)
        add_known(&cause.observed, gf_fill(&advice, from->observed.items[i], GF_WHOLE));
    fill_fix(&advice, from, windows, &cause);
    scope->known = advice.known;
    scope->unwrapped = advice.unwrapped;
    return cause;
}

static void insert_in_order(gf_finding *finding, gf_cause cause) {
    size_t at = finding->cause_count++;
    for (; at; at--) {
        const gf_cause *before = &finding->causes[at - 1];
        if (before->verdict < cause.verdict ||
            (before->verdict == cause.verdict && before->indicated >= cause.indicated))
            break;
        finding->causes[at] = *before;
    }
    finding->causes[at] = cause;
}

static bool can_be_probed(const gf_rule *rule) {
    for (size_t i = 0; i < rule->cause_count; i++)
        if (rule->causes[i].check)
            return true;
    return rule->works != nullptr;
}

static bool is_from_elsewhere(gf_scope *scope) {
    return gf_test(scope, "log.elsewhere") == GF_TRUE;
}

// Why this machine says nothing about the log, or null. `doctor` and `run` are about this machine.
static const char *why_foreign(gf_scope *scope) {
    if (!scope->machine || !scope->hit->text || scope->log->command)
        return nullptr;
    if (gf_test(scope, "log.platform != 'linux'") == GF_TRUE)
        return "the log comes from another operating system";
    if (can_be_probed(scope->rule) && is_from_elsewhere(scope))
        return "the log comes from another machine, or from before its GPU or driver changed";
    return nullptr;
}

// Returns false if the log rules the cause out.
static bool weigh(gf_scope *scope, const gf_rule_cause *from, const char *doubt, bool windows,
                  gf_cause *cause) {
    gf_truth indicated = from->when ? gf_test(scope, from->when) : GF_UNKNOWN;
    if (indicated == GF_FALSE)
        return false;
    *cause = judge(scope, from, doubt, windows);
    cause->indicated = indicated == GF_TRUE;
    cause->proven = cause->verdict == GF_CONFIRMED && cause->env.count &&
                    probe(scope, scope->rule->works) == GF_FALSE && works_with(scope, cause->env);
    return true;
}

static bool find_lent_cause(const gf_scope *scope, gf_cause *cause) {
    gf_strings ids = gf_rules_ids(scope->rules, true);
    gf_scope lender = *scope;
    for (size_t i = 0; i < ids.count; i++) {
        lender.rule = gf_starts_with(ids.items[i], lender_prefix)
                          ? gf_rules_find(scope->rules, ids.items[i])
                          : nullptr;
        for (size_t k = 0; lender.rule && k < lender.rule->cause_count; k++)
            if (weigh(&lender, &lender.rule->causes[k], nullptr, false, cause) &&
                cause->verdict == GF_CONFIRMED)
                return true;
    }
    return false;
}

// The lent cause lies behind a confirmed one of the finding's own, and so takes its place.
static void put_first(gf_scope *scope, gf_finding *finding, gf_cause lent) {
    gf_cause *own = finding->causes;
    if (finding->cause_count && own->verdict == GF_CONFIRMED) {
        gf_strings seen = new_strings(scope, lent.observed.count + 1 + own->observed.count);
        for (size_t i = 0; i < lent.observed.count; i++)
            add_known(&seen, lent.observed.items[i]);
        add_known(&seen, own->summary);
        for (size_t i = 0; i < own->observed.count; i++)
            add_known(&seen, own->observed.items[i]);
        lent.observed = seen;
    } else {
        memmove(own + 1, own, finding->cause_count++ * sizeof *own);
    }
    *own = lent;
}

static const gf_cause harmless = {
    .summary = "the program went on, so this may be a harmless warning",
    .verdict = GF_UNCHECKED,
    .indicated = true,
    .fix_text = "Ignore it if the results and the speed are as they should be.",
};

void gf_judge_causes(gf_scope *scope, gf_finding *finding) {
    const gf_rule *rule = scope->rule;
    const char *doubt = why_foreign(scope);
    if (doubt)
        scope->machine = nullptr;
    bool old_log = scope->hit->text && !scope->log->command;
    finding->checkable = can_be_probed(rule);
    finding->windows = suits_platform(scope, "windows");
    finding->gone = old_log && probe(scope, rule->works) == GF_TRUE;
    if (finding->gone)
        doubt = "the fault is gone";
    finding->causes = gf_arena_alloc(scope->arena, rule->cause_count + 1, sizeof(gf_cause));
    if (scope->hit->survived && finding->guess)
        insert_in_order(finding, harmless);
    gf_cause cause;
    for (size_t i = 0; i < rule->cause_count; i++)
        if (weigh(scope, &rule->causes[i], doubt, finding->windows, &cause))
            insert_in_order(finding, cause);
    bool open = scope->machine && scope->hit->text && !doubt && finding->severity == GF_ERROR &&
                !finding->causes->proven;
    if (open && find_lent_cause(scope, &cause) && !is_from_elsewhere(scope))
        put_first(scope, finding, cause);
}
