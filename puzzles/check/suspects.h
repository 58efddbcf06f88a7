// Which of Warcraft's rules a wrong line may have broken. That is often not the rule that prints
// it: a wrong weapon at birth shows only in a battle or a report.
#pragma once

#include "puzzles/check/trial.h"

enum {
    MOST_SUSPECTS = 12,
};

typedef struct {
    const char *rules[MOST_SUSPECTS]; // catalogue keys, the likeliest first
    int count;
} Suspects;

// For the first difference in a trial of Warcraft.
Suspects suspects_of(const Trial *trial);

// The rule's place among them, or -1.
int suspects_find(const Suspects *suspects, const char *rule);
