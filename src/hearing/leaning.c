#include "hearing/leaning.h"

enum {
    REACH = 24 // terms
};

static const uint8_t LEANING_OF[SENSE_COUNT] = {
    [SENSE_GOOD] = LEANS_FOR,       [SENSE_FINE] = LEANS_FOR,
    [SENSE_TRUST] = LEANS_FOR,      [SENSE_REAL] = LEANS_FOR,
    [SENSE_SIDE] = LEANS_FOR,       [SENSE_FOUND_GOOD] = LEANS_FOR,
    [SENSE_PLAIN] = LEANS_FOR,      [SENSE_WOLF] = LEANS_AGAINST,
    [SENSE_SHADY] = LEANS_AGAINST,  [SENSE_SUSPECT] = LEANS_AGAINST,
    [SENSE_FAKE] = LEANS_AGAINST,   [SENSE_FOUND_WOLF] = LEANS_AGAINST,
    [SENSE_BLUFF] = LEANS_AGAINST,  [SENSE_VOTE] = LEANS_TO_EXILE,
    [SENSE_OUT] = LEANS_TO_EXILE,   [SENSE_KILL] = LEANS_TO_EXILE,
    [SENSE_SPARE] = LEANS_TO_SPARE,
};

static const uint8_t OPPOSITE[LEANING_COUNT] = {
    [LEANS_FOR] = LEANS_AGAINST,
    [LEANS_AGAINST] = LEANS_FOR,
    [LEANS_TO_EXILE] = LEANS_TO_SPARE,
    [LEANS_TO_SPARE] = LEANS_TO_EXILE,
};

static bool names_another(const Terms *terms, int place, const Mention *mention) {
    const Term *term = &terms->at[place];
    return term->sense != SENSE_I && term->seats && !(term->seats & mention->seats);
}

// The start of the words before the mention that may be about it.
static int start_of(const Terms *terms, const Mention *mention) {
    int start = mention->place;
    while (start > mention->place - REACH && !sense_ends_clause(terms_sense(terms, start - 1)) &&
           terms_sense(terms, start - 1) != SENSE_SEAT) {
        start--;
    }
    return start;
}

Leanings leanings_of(const Terms *terms, const Mention *mention) {
    Leanings leanings = {0};
    Leaning leaning = LEANS_NOWHERE;
    bool is_denied = false;
    bool is_own = true;
    bool is_named_again = false;
    for (int place = start_of(terms, mention);; place++) {
        Sense sense = terms_sense(terms, place);
        bool is_last = place >= terms->count || place > mention->place + REACH ||
                       (place > mention->place && names_another(terms, place, mention));
        // Words just before another seat are about that seat.
        bool is_whole = sense_ends_clause(sense) || (sense == SENSE_AND && place > mention->place);
        if (is_whole || (is_last && is_own)) {
            leanings.own = is_own ? leaning : leanings.own;
            leanings.later = leaning && !is_own && !is_named_again ? leaning : leanings.later;
            leanings.ever = leaning ? leaning : leanings.ever;
            leaning = LEANS_NOWHERE;
            is_denied = is_own = false;
        }
        if (is_last) {
            return leanings;
        }
        is_named_again |= !is_own && terms->at[place].seats & mention->seats;
        is_denied ^= sense == SENSE_NOT;
        if (LEANING_OF[sense]) {
            leaning = is_denied ? OPPOSITE[LEANING_OF[sense]] : LEANING_OF[sense];
        }
    }
}
