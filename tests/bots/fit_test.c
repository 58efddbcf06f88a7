// The fitting tool, and that the weights in the source are the ones it gives.
#include "base/buffer.h"
#include "support/shell.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define FIT "\"$(dirname '" GAVEL_PROGRAM "')/gavel-fit\""

static void the_weights_are_fitted_and_read_real_games(void **state) {
    (void)state;
    Buffer script = {0};
    buffer_printf(
        &script, "g='%s'; " FIT " \"$g\" && " FIT " \"$g\" weights.inc && diff weights.inc '%s'",
        outside_data("data/games/makto.ww"), SOURCE_DIR "/src/bots/belief/weights/people.inc");
    ProcessResult result = shell_run(script.data);
    assert_int_equal(result.status.code, 0);
    const char *label = "cross-validated by game";
    const char *line = strstr(buffer_text(&result.output), label);
    assert_non_null(line);
    assert_true(strtod(line + strlen(label), NULL) >= 80);
    process_result_free(&result);
    buffer_free(&script);
}

static void it_learns_from_any_records(void **state) {
    (void)state;
    shell_expect("gavel sim --board std7 --games 30 --seed 1 --records games.ww >/dev/null && " FIT
                 " games.ww weights.inc && cat weights.inc",
                 0, "[CUE_VOTED_AS_WOLF] = -", NULL);
}

static void bad_input_is_named(void **state) {
    (void)state;
    shell_expect(FIT " absent.ww", 2, "", "absent.ww: ");
    shell_expect(": >empty.ww; " FIT " empty.ww", 2, "", "empty.ww");
    shell_expect("printf 'gavel 1\\nseat x\\n' >bad.ww; " FIT " bad.ww", 2, "", "bad.ww:2: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_weights_are_fitted_and_read_real_games),
        cmocka_unit_test(it_learns_from_any_records),
        cmocka_unit_test(bad_input_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
