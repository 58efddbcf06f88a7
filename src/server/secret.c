#include "server/secret.h"

#include "system/entropy.h"
#include "text/name.h"

#include <ctype.h>
#include <string.h>

static const char ALPHABET[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

void secret_draw(char *secret, size_t size) {
    for (size_t i = 0; i + 1 < size; i++) {
        secret[i] = ALPHABET[entropy_below(sizeof ALPHABET - 1)];
    }
    secret[size - 1] = '\0';
}

bool secret_read(char *secret, size_t size, const char *typed) {
    Buffer folded = {0};
    name_key(&folded, typed);
    size_t length = 0;
    for (const char *at = buffer_text(&folded); *at && length < size; at++) {
        if (*at != '-') {
            secret[length++] = (char)toupper((unsigned char)*at);
        }
    }
    buffer_free(&folded);
    secret[length < size ? length : size - 1] = '\0';
    return length == size - 1 && strspn(secret, ALPHABET) == length;
}
