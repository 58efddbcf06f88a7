// Whether two names may be one person's: 阿杰 and 阿傑, 老王 and 王哥, 小明 and 王小明, Jon and
// John. It is only ever a reason to ask.
#pragma once

#include "text/name.h"

// A name's letters and digits, folded and simplified, less any familiar prefix or suffix.
typedef struct {
    int32_t letters[NAME_MAX_CHARACTERS];
    int length;
    int first_word; // its length
    int start;      // of what is left without 老, 小, 阿, 哥, 姐 and the like
    int end;
} NameShape;

NameShape name_shape(const char *name);

bool shapes_are_close(const NameShape *a, const NameShape *b);
