#include "hearing/references.h"

enum {
    LOOK = 4 // terms to either side of a list
};

// The place of the seat that may go on with the list at `place`, or 0.
static int next_item(const Terms *terms, int place) {
    int next = place + 1;
    next += terms_sense(terms, next) == SENSE_COMMA;
    next += sense_among(terms_sense(terms, next), SENSES(SENSE_AND, SENSE_LIST));
    return terms_sense(terms, next) == SENSE_SEAT ? next : 0;
}

// Whether the clause says something of its own on that side of `place`.
static bool says_more(const Terms *terms, int place, int step) {
    for (int i = 1; i <= LOOK; i++) {
        Sense sense = terms_sense(terms, place + i * step);
        if (sense_ends_clause(sense) || (step > 0 && sense == SENSE_AND)) {
            return false;
        }
        if (!sense_among(sense, SENSES(SENSE_I, SENSE_THINK, SENSE_MAYBE, SENSE_SURE, SENSE_IF,
                                       SENSE_AND, SENSE_SAYS, SENSE_TODAY)) &&
            (sense != SENSE_NONE || i > 1 || step > 0)) {
            return true;
        }
    }
    return false;
}

// In "vote 4, 5 is good" and "vote 4 and 5 is good" a new statement starts at 5. Returns the
// place of the last seat before such a start, or `last`.
static int end_of_list(const Terms *terms, int first, int last) {
    if (first == last || !says_more(terms, first, -1) || !says_more(terms, last, 1)) {
        return last;
    }
    int last_comma = -1;
    int before_last = first;
    for (int item = first; item != last; item = next_item(terms, item)) {
        bool comma = terms_sense(terms, item + 1) == SENSE_COMMA;
        last_comma = comma ? item : last_comma;
        before_last = item;
    }
    if (last_comma >= 0) {
        return last_comma;
    }
    Sense before = terms_sense(terms, first - 1);
    Sense after = terms_sense(terms, last + 1);
    Sense joint = terms_sense(terms, before_last + 1);
    bool takes_one =
        sense_among(before, SENSES(SENSE_VOTE, SENSE_SIDE, SENSE_FOUND_WOLF, SENSE_FOUND_GOOD,
                                   SENSE_SILVER, SENSE_KILL, SENSE_SUSPECT, SENSE_TRUST,
                                   SENSE_FOLLOW, SENSE_CHECK, SENSE_DONE, SENSE_SAVE));
    bool has_subject = sense_among(after, SENSES(SENSE_IS, SENSE_SEEMS, SENSE_SPEECH, SENSE_SURE,
                                                 SENSE_SHADY, SENSE_BLUFF, SENSE_NOT, SENSE_MAYBE,
                                                 SENSE_HIDE, SENSE_BACK, SENSE_CLAIM));
    return takes_one && has_subject && joint != SENSE_LIST ? before_last : last;
}

static void join_lists(Terms *terms) {
    Term *at = terms->at;
    for (int first = 0; first < terms->count; first++) {
        if (at[first].sense != SENSE_SEAT) {
            continue;
        }
        int last = first;
        while (next_item(terms, last)) {
            last = next_item(terms, last);
        }
        last = end_of_list(terms, first, last);
        for (int i = first + 1; i <= last; i++) {
            at[first].seats |= at[i].seats;
            at[i] = (Term){.sense = SENSE_SEAT}; // with nobody in it, to be dropped
        }
        first = last;
    }
    int kept = 0;
    for (int i = 0; i < terms->count; i++) {
        if (at[i].sense != SENSE_SEAT || at[i].seats) {
            at[kept++] = at[i];
        }
    }
    terms->count = kept;
}

// A pronoun means the seat that opened the latest clause to name one, or else its last seat.
static void resolve_pronouns(Terms *terms, const Speaker *speaker) {
    Seats own = seat_bit(speaker->seat);
    Term latest = {0};
    Term subject = {0};
    bool clause_is_new = true;
    for (int i = 0; i < terms->count; i++) {
        Term *term = &terms->at[i];
        if (term->sense == SENSE_SEAT && term->seats == own) {
            term->sense = SENSE_I;
        }
        if (term->sense == SENSE_I) {
            term->seats = own;
        } else if (term->sense == SENSE_SEAT) {
            subject = clause_is_new ? *term : subject;
            latest = subject.seats ? subject : *term;
        } else if (sense_among(term->sense, SENSES(SENSE_HE, SENSE_THEY, SENSE_YOU)) &&
                   (term->sense != SENSE_HE || !seats_several(latest.seats))) {
            term->seats = latest.seats;
            term->first = latest.first;
        }
        if (sense_ends_clause(term->sense) || term->sense == SENSE_CHECKED) {
            subject = (Term){0};
        }
        clause_is_new = sense_ends_clause(term->sense);
    }
}

void references_resolve(Terms *terms, const Speaker *speaker) {
    join_lists(terms);
    resolve_pronouns(terms, speaker);
}
