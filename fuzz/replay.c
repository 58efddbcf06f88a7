// Stands in for libFuzzer in the ordinary tests: runs a target on each file that it is given.
#include "fuzz.h"

int main(int count, char **paths) {
    REQUIRE(count > 1);
    for (int i = 1; i < count; i++) {
        FILE *file = fopen(paths[i], "rb");
        REQUIRE(file != NULL);
        Buffer input = {0};
        for (int byte; (byte = getc(file)) != EOF;) {
            buffer_add_char(&input, (char)byte);
        }
        fclose(file);
        fprintf(stderr, "%s\n", paths[i]);
        LLVMFuzzerTestOneInput((const uint8_t *)buffer_text(&input), input.length);
        buffer_free(&input);
    }
    return 0;
}
