#include "base/error.h"

#include <string.h>

static void copy_shortened(char copy[static ERROR_TEXT_SIZE], const char *text) {
    static const char ELLIPSIS[] = "…";
    size_t length = strnlen(text, ERROR_TEXT_SIZE);
    if (length < ERROR_TEXT_SIZE) {
        memcpy(copy, text, length + 1);
        return;
    }
    length = ERROR_TEXT_SIZE - sizeof ELLIPSIS;
    while (length > 0 && (text[length] & 0xC0) == 0x80) { // never cut inside a UTF-8 character
        length--;
    }
    memcpy(copy, text, length);
    memcpy(copy + length, ELLIPSIS, sizeof ELLIPSIS);
}

bool error_set(Error *error, long line, const char *key, const Arg *args) {
    Error made = {.key = key, .line = line};
    for (int i = 0; args && i < ERROR_MAX_ARGS && args[i].name; i++) {
        made.args[i] = (Arg){args[i].name, args[i].kind, NULL, args[i].number};
        if (args[i].text) {
            copy_shortened(made.texts[i], args[i].text);
        }
    }
    *error = made;
    return false;
}

const Arg *error_args(const Error *error, Arg list[static ERROR_MAX_ARGS + 1]) {
    for (int i = 0; i < ERROR_MAX_ARGS; i++) {
        list[i] = error->args[i];
        list[i].text = error->texts[i];
    }
    list[ERROR_MAX_ARGS] = (Arg){0};
    return list;
}
