#include "support/test.h"

#include "http/qr.h"

#include <string.h>

static void a_qr_code_has_its_margin_and_finder(void **state) {
    (void)state;
    Buffer out = {0};
    assert_true(qr_svg(&out, "http://192.168.1.20:7575/?room=K7QXM"));
    assert_non_null(strstr(out.data, "viewBox='0 0 37 37'"));
    assert_non_null(strstr(out.data, "d='M4 4.5h7"));
    buffer_truncate(&out, 0);
    assert_true(qr_terminal(&out, "http://192.168.1.20:7575/", false));
    assert_non_null(strstr(out.data, "█\n████ ▄▄▄▄▄ █"));
    buffer_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_qr_code_has_its_margin_and_finder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
