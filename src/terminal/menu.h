// The short menu of a bare `gavel`.
#pragma once

#include "text/catalog.h"

typedef enum {
    MENU_LEAVE,
    MENU_RESUME,
    MENU_HERE,
    MENU_PHONES,
    MENU_ALONE,
    MENU_DEMO,
    MENU_CREDIBILITY,
    MENU_WARCRAFT,
} MenuChoice;

// `unfinished` describes a game to resume, in each language, and `trouble` says why none can be
// looked for; either may be empty or NULL. The user may change `*lang`.
MenuChoice menu_choose(Lang *lang, const Buffer unfinished[static LANG_COUNT],
                       const Error *trouble);
