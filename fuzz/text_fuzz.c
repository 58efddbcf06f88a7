// Any bytes, through the text layer: what comes out is valid, bounded and free of control codes.
#include "fuzz.h"

#include "system/voice_list.h"
#include "text/escape.h"
#include "text/fold.h"
#include "text/name.h"
#include "text/source.h"
#include "text/utf8.h"
#include "text/width.h"

#include <string.h>

static void require_harmless(const char *text) {
    const char *end = text + strlen(text);
    REQUIRE(text + utf8_valid_prefix(text, end - text) == end);
    while (text < end) {
        REQUIRE(!utf8_is_control(utf8_next(&text, end)));
    }
}

static void try_text(const char *text) {
    char once[NAME_SIZE];
    char twice[NAME_SIZE];
    Error error;
    Buffer out = {0};
    if (name_clean(once, text, &error)) {
        require_harmless(once);
        REQUIRE(name_clean(twice, once, &error) && strcmp(once, twice) == 0);
        width_cut(&out, once, 7);
        REQUIRE(width_of(out.data) <= 7);
    }
    speech_clean(&out, text, &error);
    escape_terminal(&out, text);
    escape_csv(&out, text);
    require_harmless(buffer_text(&out));
    fold_text(&out, text, strlen(text));
    width_wrap(&out, text, 9, 2);
    REQUIRE(!voice_list_pick(text, LANG_ZH, &out) || (out.length && !strchr(out.data, '\n')));
    buffer_free(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Source *source = source_from_memory(data, size, ENCODING_AUTO);
    for (const char *line; (line = source_line(source));) {
        REQUIRE(utf8_valid_prefix(line, strlen(line)) == strlen(line) && !strpbrk(line, "\r\n"));
    }
    if (source_error(source)) {
        require_explained(source_error(source));
    }
    source_free(source);

    Buffer text = {0};
    buffer_add_bytes(&text, data, size);
    try_text(text.data);
    buffer_free(&text);
    return 0;
}
