// A day on the calendar of wherever a game was played, perhaps with a time. It has no time zone, so
// it reads the same on every device.
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct {
    int day; // 20260314; 0 for no date
    bool timed;
    int minute; // from midnight
} Date;

typedef struct {
    char text[32];
} DateText;

// "2026-03-14", with / or . or 年月日 if need be, then perhaps "19:30". The year comes first, since
// 01/02 is not the same day everywhere.
bool date_parse(Date *date, const char *text, Error *error);

// "2026-03-14 19:30", or "" for no date.
DateText date_text(Date date);

// From seconds since 1970 began on the local clock.
Date date_of_seconds(int64_t seconds);
