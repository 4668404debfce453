// The scanner reads bytes in pairs, stretches and slices, and must lose no literal between them.
#include <stdlib.h>
#include <string.h>

#include "rules/prefilter.h"
#include "support/bytes.h"
#include "support/site.h"
#include "support/unit.h"

enum { TEXT_BYTES = 70001 };

typedef struct {
    const char *owner, *literal;
    gf_span text;
    size_t count, last_end;
} tally;

static void count_literal(void *context, gf_wording *wording, size_t at) {
    tally *seen = context;
    if (strcmp(wording->owner, seen->owner) != 0)
        return;
    size_t length = strlen(seen->literal);
    assert_memory_equal(seen->text.start + at - length, seen->literal, length);
    assert_true(at > seen->last_end);
    seen->last_end = at;
    seen->count++;
}

// Fills a text with the literal, so densely that each seam cuts one, and counts what is found.
static void check_all_are_found(gf_prefilter *prefilter, const char *owner, const char *literal) {
    char *text = gf_alloc(TEXT_BYTES, 1);
    size_t length = strlen(literal);
    for (int round = 0; round < 24; round++) {
        memset(text, '.', TEXT_BYTES);
        size_t planted = 0, end = 0;
        for (size_t at = random_below(2); at + length <= TEXT_BYTES; at = end + random_below(2)) {
            end = (size_t)((char *)mempcpy(text + at, literal, length) - text);
            planted++;
        }
        tally seen = {.owner = owner, .literal = literal, .text = {text, end}};
        if (round % 2)
            gf_prefilter_look_ahead(prefilter, seen.text);
        gf_prefilter_scan(prefilter, GF_SCANNED, seen.text, count_literal, &seen);
        assert_int_equal(seen.count, planted);
    }
    free(text);
}

static void each_literal_is_found_once_wherever_it_lies(void **) {
    static const char yaml[] =
        "- {id: even, title: a, causes: b, examples: c, match: Qwerty}\n"
        "- {id: odd, title: a, causes: b, examples: c, match: Zxcvbnm}\n"
        "- {id: twin, title: a, causes: b, examples: c, match: zxcvbnm}\n"
        "- {id: any, title: a, causes: b, examples: c, match: (?i)a_lease_that_ran_out}\n";
    test_site site = site_open(yaml, strlen(yaml));
    assert_non_null(site.rules);
    gf_prefilter *prefilter = gf_prefilter_open(site.rules, &(gf_error){});
    assert_non_null(prefilter);
    check_all_are_found(prefilter, "even", "Qwerty");
    check_all_are_found(prefilter, "odd", "Zxcvbnm");
    check_all_are_found(prefilter, "twin", "zxcvbnm");
    check_all_are_found(prefilter, "any", "A_Lease_that_RAN_out");
    // Only the built-in rules are scanned in slices.
    check_all_are_found(prefilter, "boot", "-- Reboot --");
    gf_prefilter_close(prefilter);
    site_close(&site);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_literal_is_found_once_wherever_it_lies),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
