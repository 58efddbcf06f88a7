// SHA-256 (FIPS 180-4), so that the store holds no usable token. libmd, the small library for it,
// is packaged for neither MinGW nor WebAssembly.
#pragma once

enum {
    SHA256_HEX_SIZE = 65
};

void sha256_hex(char hex[static SHA256_HEX_SIZE], const char *text);
