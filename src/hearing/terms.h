// Typed text as words with senses, where the numbers and names that mean seats are known as such.
#pragma once

#include "base/seats.h"
#include "hearing/lexicon.h"
#include "hearing/speaker.h"

typedef struct {
    uint32_t form;
    Seats seats;   // whom a seat, a list of seats or a pronoun means
    uint8_t first; // the seat that a list names first
    uint8_t sense;
    uint8_t role;
} Term;

typedef struct {
    Term *at;
    int count;
} Terms;

// The caller frees `at`.
Terms terms_read(const char *text, const Speaker *speaker);

// Beyond either end, a full stop.
static inline Sense terms_sense(const Terms *terms, int place) {
    return place >= 0 && place < terms->count ? (Sense)terms->at[place].sense : SENSE_STOP;
}
