// Stands in for libFuzzer in the ordinary tests: runs a target on each file that it is given.
#include "fuzz.h"

#include "base/memory.h"

#include <string.h>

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
        // No NUL follows it, as none follows libFuzzer's, so ASan sees a read past the end.
        uint8_t *exact = memory_new(input.length, 1);
        memcpy(exact, buffer_text(&input), input.length);
        LLVMFuzzerTestOneInput(exact, input.length);
        free(exact);
        buffer_free(&input);
    }
    return 0;
}
