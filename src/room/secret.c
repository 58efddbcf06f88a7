#include "room/secret.h"

#include "text/name.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char ALPHABET[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

void secret_draw(char *secret, size_t size, uint32_t (*draw)(uint32_t bound)) {
    for (size_t i = 0; i + 1 < size; i++) {
        secret[i] = ALPHABET[draw(sizeof ALPHABET - 1)];
    }
    secret[size - 1] = '\0';
}

static void derive(char *secret, size_t size, const char *purpose, const char *seed) {
    Buffer text = {0};
    buffer_printf(&text, "%s %s", purpose, seed);
    char hex[SHA256_HEX_SIZE];
    sha256_hex(hex, text.data);
    buffer_free(&text);
    for (size_t i = 0; i + 1 < size; i++) {
        unsigned long byte = strtoul((char[]){hex[2 * i], hex[2 * i + 1], '\0'}, NULL, 16);
        secret[i] = ALPHABET[byte % (sizeof ALPHABET - 1)];
    }
    secret[size - 1] = '\0';
}

_Static_assert(2 * (TOKEN_SIZE - 1) < SHA256_HEX_SIZE, "a token takes a byte for each character");

Keys keys_new(const char *seed, uint32_t (*draw)(uint32_t bound)) {
    Keys keys;
    if (seed) {
        derive(keys.token, sizeof keys.token, "token", seed);
        derive(keys.rejoin, sizeof keys.rejoin, "rejoin", seed);
    } else {
        secret_draw(keys.token, sizeof keys.token, draw);
        secret_draw(keys.rejoin, sizeof keys.rejoin, draw);
    }
    return keys;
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
