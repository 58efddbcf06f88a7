// How well some weights hear examples.
#pragma once

#include "examples.h"

typedef struct {
    int both; // heard and meant
    int heard;
    int meant;
} Agreement;

typedef struct {
    Agreement claim, suspect, trust, urge;
    Agreement true_checks; // of true seers: any check heard, against those truly made
    int last_checks_heard;
    int reports;
    int invented; // from a speech whose summary claims no seer
} SpeechScore;

void score_speech(SpeechScore *score, const uint8_t *weights, const Example *example);
void print_speech_heading(void);
void print_speech_score(const char *label, const SpeechScore *score);

// Prints the totals for written lines, after each miss if asked. True if there is no miss.
// Talk beyond claims, reports, views and calls counts only if some line means talk of its kind.
bool score_lines(const char *label, const uint8_t *weights, const Examples *lines,
                 bool list_misses);
