// What a record may say of a game besides its play.
#pragma once

#include "text/date.h"
#include "text/name.h"

typedef struct {
    Date date;
    char title[NAME_SIZE];
    Seats bots; // were played by programs
} RecordLabel;
