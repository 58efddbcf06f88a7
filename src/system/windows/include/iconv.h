// The little of iconv that src/text needs, which Windows lacks: UTF-16 or GB18030 to UTF-8.
#pragma once

#include <stddef.h>

typedef struct Converter *iconv_t;

iconv_t iconv_open(const char *to, const char *from);
size_t iconv(iconv_t converter, char **in, size_t *in_left, char **out, size_t *out_left);
int iconv_close(iconv_t converter);
