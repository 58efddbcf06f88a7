// The places in a speech that the model judges: each naming of a seat or a role.
#pragma once

#include "hearing/answers.h"
#include "hearing/terms.h"

enum {
    LONG_SPEECH = 56,   // terms: more is a speech, fewer a chat line
    MAX_MENTIONS = 400, // of a longer speech, the first half of this and the last
};

typedef struct {
    int place;      // in the terms
    Seats seats;    // none if it names a role
    Role role;      // ROLE_NONE if it names seats
    unsigned asked; // a bit for each Asked that the words round it allow
    bool is_first;  // no earlier mention names the same
    bool is_last;
} Mention;

typedef struct {
    Terms terms;
    bool by_night;
    Mention *mentions;
    int count;
} Utterance;

Utterance utterance_read(const char *text, const Speaker *speaker);
void utterance_free(Utterance *utterance);

static inline bool utterance_is_long(const Utterance *utterance) {
    return utterance->terms.count > LONG_SPEECH;
}

static inline bool mention_is_asked(const Mention *mention, Asked asked) {
    return (mention->asked >> asked) & 1U;
}
