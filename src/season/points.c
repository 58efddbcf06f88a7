#include "season/points.h"

#include "text/fold.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

PointsText points_text(Tenths points) {
    PointsText out;
    int size = abs(points);
    snprintf(out.text, sizeof out.text, size % ONE_POINT ? "%s%d.%d" : "%s%d",
             points < 0 ? "-" : "", size / ONE_POINT, size % ONE_POINT);
    return out;
}

bool points_parse(const char *text, Tenths *points, Error *error) {
    Buffer digits = {0};
    fold_text(&digits, text, strlen(text));
    bool has_digits = strpbrk(buffer_text(&digits), "0123456789") != NULL;
    if (digits.length >= 2 && digits.data[digits.length - 2] == '.') {
        digits.data[digits.length - 2] = digits.data[digits.length - 1];
        buffer_truncate(&digits, digits.length - 1);
    } else {
        buffer_add_char(&digits, '0');
    }
    long long number = 0;
    bool read = has_digits && fold_number(digits.data, -MOST_ADJUSTMENT, MOST_ADJUSTMENT, &number);
    buffer_free(&digits);
    *points = (Tenths)number;
    return read ||
           error_set(error, 0, "season.bad_points",
                     ARGS(TEXT_ARG("text", text), NUMBER_ARG("most", MOST_ADJUSTMENT / ONE_POINT)));
}
