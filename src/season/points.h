// Points and lives are counted in tenths, so that every sum is exact.
#pragma once

#include "base/error.h"

typedef int Tenths;

enum {
    HALF_POINT = 5,
    ONE_POINT = 10,
    MOST_ADJUSTMENT = 100 * ONE_POINT,
};

typedef struct {
    char text[16];
} PointsText;

// "7.5", "-1".
PointsText points_text(Tenths points);

// A host's adjustment, such as "+1" or "-0.5".
bool points_parse(const char *text, Tenths *points, Error *error);
