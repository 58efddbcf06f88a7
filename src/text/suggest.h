// The word that a mistyped one was meant to be:
//
//     Suggestion suggestion = {.typed = word};
//     for (...) suggest_consider(&suggestion, candidate);
//     if (suggestion.best) ...
#pragma once

#include <stddef.h>

typedef struct {
    const char *typed;
    const char *best; // NULL while no candidate is near enough
    int distance;
} Suggestion;

void suggest_consider(Suggestion *suggestion, const char *candidate);

// The same over an array. NULL if no word is near enough.
const char *suggest_nearest(const char *typed, const char *const *words, size_t count);
