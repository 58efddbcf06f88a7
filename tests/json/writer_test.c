#include "support/test.h"

#include "base/seats.h"
#include "json/writer.h"

#include <jansson.h>

static void commas_come_only_between_values(void **state) {
    (void)state;
    Buffer out = {0};
    Buffer nothing = {0};
    write_json(&out, "{'seats':[");
    write_json(&out, "%S", seat_bit(2) | seat_bit(10));
    write_sentence(&out, &nothing);
    write_json(&out, "%S", (Seats)0);
    write_json(&out, "],'id':");
    write_json(&out, "'%l'", INT64_MAX);
    write_json(&out, "%s:%d,'name':%s,'tag':%L,'on':%b", "zero", 0, NULL, "seer", true);
    write_json(&out, "}");
    assert_string_equal(out.data, "{\"seats\":[[2,10],[]],\"id\":\"9223372036854775807\","
                                  "\"zero\":0,\"name\":null,\"tag\":\"Seer\",\"on\":true}");
    buffer_free(&out);
}

static void any_text_is_read_back_as_it_was(void **state) {
    (void)state;
    Buffer text = {0};
    buffer_add(&text, "狼人 %s '");
    for (int byte = 1; byte < 128; byte++) {
        buffer_add_char(&text, (char)byte);
    }
    Buffer out = {0};
    write_json(&out, "[%s,'after']", text.data);
    json_t *read = json_loads(out.data, 0, NULL);
    assert_int_equal(json_array_size(read), 2);
    assert_string_equal(json_string_value(json_array_get(read, 0)), text.data);
    json_decref(read);
    buffer_free(&out);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commas_come_only_between_values),
        cmocka_unit_test(any_text_is_read_back_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
