#include "season/likeness.h"

#include "text/fold.h"
#include "text/simplified.h"
#include "text/utf8.h"

#include <string.h>
#include <utf8proc.h>

enum {
    FIRST_CJK = 0x2E80,
    LEAST_SPELT_LENGTH = 4, // of the longer name, or Bo would be taken for Jo
    LEAST_SHORT_FORM = 3,   // Ann for Annabel
};

static const char PREFIXES[] = "老小阿大";
static const char SUFFIXES[] = "哥姐弟妹叔姨爷总酱仔儿子";

static bool is_among(int32_t letter, const char *list) {
    for (const char *end = list + strlen(list); list < end;) {
        if (utf8_next(&list, end) == letter) {
            return true;
        }
    }
    return false;
}

static bool is_digit(int32_t letter) {
    return letter >= '0' && letter <= '9';
}

// An accent is dropped, as a hurried typist drops it.
static int32_t plain_letter(int32_t character) {
    int32_t parts[4] = {character};
    if (character < FIRST_CJK) {
        utf8proc_decompose_char(character, parts, 4, UTF8PROC_DECOMPOSE, NULL);
    }
    utf8proc_category_t category = utf8proc_category(parts[0]);
    bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
    return is_letter || is_digit(parts[0]) ? simplified_character(parts[0]) : 0;
}

NameShape name_shape(const char *name) {
    NameShape shape = {0};
    Buffer folded = {0};
    fold_text(&folded, name, strlen(name));
    const char *next = buffer_text(&folded);
    for (const char *end = next + folded.length;
         next < end && shape.length < NAME_MAX_CHARACTERS;) {
        int32_t letter = plain_letter(utf8_next(&next, end));
        if (letter) {
            shape.letters[shape.length++] = letter;
        } else if (!shape.first_word) {
            shape.first_word = shape.length;
        }
    }
    buffer_free(&folded);
    shape.first_word = shape.first_word ? shape.first_word : shape.length;
    shape.start = shape.length > 1 && is_among(shape.letters[0], PREFIXES);
    shape.end = shape.length;
    while (shape.end > shape.start + 1 && is_among(shape.letters[shape.end - 1], SUFFIXES)) {
        shape.end--;
    }
    return shape;
}

static bool same_letters(const int32_t *a, const int32_t *b, int count) {
    return memcmp(a, b, (size_t)count * sizeof *a) == 0;
}

// One letter added, changed, or swapped with the next. Players 1 and 2 are no slip.
static bool is_one_slip(const NameShape *shorter, const NameShape *longer) {
    const int32_t *a = shorter->letters;
    const int32_t *b = longer->letters;
    int rest = shorter->length;
    for (; rest > 0 && *a == *b; rest--) {
        a++, b++;
    }
    if (longer->length < LEAST_SPELT_LENGTH || longer->length > shorter->length + 1 ||
        (rest > 0 && is_digit(*a)) || is_digit(*b)) {
        return false;
    }
    if (longer->length > shorter->length) {
        return same_letters(a, b + 1, rest);
    }
    return a > shorter->letters &&
           (same_letters(a + 1, b + 1, rest - 1) ||
            (a[0] == b[1] && a[1] == b[0] && same_letters(a + 2, b + 2, rest - 2)));
}

bool shapes_are_close(const NameShape *a, const NameShape *b) {
    const NameShape *shorter = a->length <= b->length ? a : b;
    const NameShape *longer = shorter == a ? b : a;
    int length = shorter->length;
    if (length == 0) {
        return false;
    }
    if (a->end - a->start == b->end - b->start &&
        same_letters(a->letters + a->start, b->letters + b->start, a->end - a->start)) {
        return true;
    }
    bool begins = same_letters(shorter->letters, longer->letters, length);
    if (shorter->letters[0] >= FIRST_CJK) { // with a surname, or with a number after it
        return length > 1 &&
               ((begins && longer->letters[length] < FIRST_CJK &&
                 !is_digit(shorter->letters[length - 1])) ||
                same_letters(shorter->letters, longer->letters + longer->length - length, length));
    }
    bool is_short_form = length >= LEAST_SHORT_FORM || length == longer->first_word;
    return (begins && is_short_form && !is_digit(shorter->letters[length - 1])) ||
           is_one_slip(shorter, longer);
}
