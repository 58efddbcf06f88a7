// Hashes and codes.
#include "support/test.h"

#include "room/secret.h"
#include "system/entropy.h"

#include <stdlib.h>
#include <string.h>

static void expect_hash(const char *text, const char *expected) {
    char hex[SHA256_HEX_SIZE];
    sha256_hex(hex, text);
    assert_string_equal(hex, expected);
}

static void expect_hash_of_run(size_t length, const char *expected) {
    char *text = calloc(length + 1, 1);
    memset(text, 'a', length);
    expect_hash(text, expected);
    free(text);
}

// FIPS 180's examples, and coreutils' answers for the lengths at which the padding changes.
static void sha256_gives_the_known_answers(void **state) {
    (void)state;
    expect_hash("", "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
    expect_hash("abc", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    expect_hash("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq",
                "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
    expect_hash("狼人杀", "37e68a8642d294d7931d6509c67fb99749000d68efaf0a19ab47f218d9ca2fee");
    expect_hash_of_run(55, "9f4390f8d30c2dd92ec9f095b65e2b9ae9b0a925a5258e241c9f1e910f734318");
    expect_hash_of_run(63, "7d3e74a05d7db15bce4ad9ec0658ea98e3f06eeecf16b4c6fff2da457ddc2f34");
    expect_hash_of_run(64, "ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb");
    expect_hash_of_run(1000000, "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
}

static void codes_are_read_as_people_type_them(void **state) {
    (void)state;
    char code[ROOM_CODE_SIZE];
    const char *const good[] = {"K7QXM", "k7qxm", " k7-q xm ", "Ｋ７ＱＸＭ"};
    for (size_t i = 0; i < 4; i++) {
        assert_true(secret_read(code, sizeof code, good[i]));
        assert_string_equal(code, "K7QXM");
    }
    const char *const bad[] = {"", "K7QX", "K7QXMM", "K7QX0", "K7Q/M", "狼人杀", "\xff\xfe"};
    for (size_t i = 0; i < 7; i++) {
        assert_false(secret_read(code, sizeof code, bad[i]));
    }
}

static void drawn_secrets_differ_and_read_back(void **state) {
    (void)state;
    char first[TOKEN_SIZE];
    char second[TOKEN_SIZE];
    secret_draw(first, sizeof first, entropy_below);
    secret_draw(second, sizeof second, entropy_below);
    assert_string_not_equal(first, second);
    assert_true(secret_read(second, sizeof second, first));
    assert_string_equal(first, second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sha256_gives_the_known_answers),
        cmocka_unit_test(codes_are_read_as_people_type_them),
        cmocka_unit_test(drawn_secrets_differ_and_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
