// What the model sees of a mention, as hashes. The program and the fitting tool both call this.
#pragma once

#include "hearing/mentions.h"

enum {
    MAX_FEATURES = 400
};

typedef struct {
    uint32_t at[MAX_FEATURES];
    int count;
} Features;

// `claimed` is the role that the speech claims, or ROLE_NONE. A role's mention ignores it.
void features_find(Features *features, const Utterance *utterance, const Mention *mention,
                   Role claimed);
