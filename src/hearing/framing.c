#include "hearing/framing.h"

enum {
    REACH = 20 // terms
};

static const uint8_t TENSE_OF[SENSE_COUNT] = {
    [SENSE_CHECKED] = TENSE_PAST,    [SENSE_RESULT] = TENSE_PAST,
    [SENSE_FOUND_WOLF] = TENSE_PAST, [SENSE_FOUND_GOOD] = TENSE_PAST,
    [SENSE_VOTED] = TENSE_PAST,      [SENSE_DONE] = TENSE_PAST,
    [SENSE_LAST_NIGHT] = TENSE_PAST, [SENSE_YESTERDAY] = TENSE_PAST,
    [SENSE_WILL] = TENSE_FUTURE,     [SENSE_TONIGHT] = TENSE_FUTURE,
    [SENSE_TOMORROW] = TENSE_FUTURE, [SENSE_BADGE_FLOW] = TENSE_FUTURE,
    [SENSE_NOT] = TENSE_DENIED,
};

static Doer doer_at(const Terms *terms, int deed, const Mention *mention) {
    for (int place = deed - 1; place > deed - REACH; place--) {
        Sense sense = terms_sense(terms, place);
        if (sense_ends_clause(sense)) {
            break;
        }
        if (sense_among(sense, SENSES(SENSE_I, SENSE_MY, SENSE_WE, SENSE_EVERYONE))) {
            return DOER_SPEAKER;
        }
        if (sense_among(sense, SENSES(SENSE_SEAT, SENSE_HE, SENSE_YOU, SENSE_SOMEONE))) {
            return terms->at[place].seats & mention->seats ? DOER_MENTIONED : DOER_OTHER;
        }
    }
    return DOER_UNSAID;
}

// The word's own, unless it is denied; or else the closest in its clause.
static Tense tense_at(const Terms *terms, int deed) {
    if (terms_sense(terms, deed - 1) == SENSE_NOT) {
        return TENSE_DENIED;
    }
    Tense tense = TENSE_OF[terms_sense(terms, deed)];
    bool open[] = {true, true};
    for (int i = 2; !tense && i < 2 * REACH; i++) {
        Sense sense = terms_sense(terms, i % 2 ? deed + i / 2 : deed - i / 2);
        open[i % 2] &= !sense_ends_clause(sense);
        tense = open[i % 2] ? TENSE_OF[sense] : TENSE_UNSAID;
    }
    return tense;
}

static Framing framing_toward(const Terms *terms, const Mention *mention, const uint8_t *deeds,
                              int step) {
    int clauses = 0;
    bool past_seat = false;
    for (int i = 1; i <= REACH; i++) {
        int place = mention->place + i * step;
        Sense sense = terms_sense(terms, place);
        if (sense_among(sense, deeds)) {
            Gap gap = clauses == 0                 ? (past_seat ? GAP_SEAT : GAP_NONE)
                      : clauses == 1 && !past_seat ? GAP_CLAUSE
                                                   : GAP_WIDE;
            return (Framing){doer_at(terms, place, mention), tense_at(terms, place), gap, step > 0};
        }
        clauses += sense_ends_clause(sense);
        past_seat |= sense == SENSE_SEAT && !(terms->at[place].seats & mention->seats);
    }
    return (Framing){0};
}

Framing framing_of(const Terms *terms, const Mention *mention, const uint8_t *deeds) {
    Framing before = framing_toward(terms, mention, deeds, -1);
    Framing after = framing_toward(terms, mention, deeds, 1);
    return after.gap && (!before.gap || after.gap < before.gap) ? after : before;
}
