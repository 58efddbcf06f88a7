#include "casebook.h"

#include "base/memory.h"
#include "bots/belief/teams.h"

#include <math.h>
#include <stdlib.h>

enum {
    USUAL_CASES = 8 // in one game
};

static void add_term(Casebook *book, Term term) {
    if (fabsf(term.amount) > 1e-4F) {
        book->terms =
            memory_grow(book->terms, &book->term_capacity, book->term_count + 1, sizeof term);
        book->terms[book->term_count++] = term;
    }
}

static float pair_of(const Evidence *evidence, int first, int second) {
    return evidence->pair[first][second] + evidence->pair[second][first];
}

static bool has_quota(const Evidence *evidence, Quota quota) {
    for (int i = 0; i < evidence->quota_count; i++) {
        Quota own = evidence->quotas[i];
        if (own.among == quota.among && own.least == quota.least && own.weight == quota.weight) {
            return true;
        }
    }
    return false;
}

// Adds what `with` has and `without` lacks.
static void add_terms(Casebook *book, Case *item, int cue, const Evidence *with,
                      const Evidence *without) {
    FOR_EACH_SEAT (seat, item->open) {
        Term term = {(uint8_t)cue, (uint8_t)seat, (uint8_t)seat,
                     evidence_gain(with, item->known, seat) -
                         evidence_gain(without, item->known, seat)};
        add_term(book, term);
        FOR_EACH_SEAT (other, item->open & (seat_bit(seat) - 1)) {
            term.second = (uint8_t)other;
            term.amount = pair_of(with, seat, other) - pair_of(without, seat, other);
            add_term(book, term);
        }
    }
    for (int i = 0; i < with->quota_count && item->quota_count < MAX_QUOTAS; i++) {
        if (!has_quota(without, with->quotas[i])) {
            item->quotas[item->quota_count++] = (QuotaTerm){cue, with->quotas[i]};
        }
    }
}

// Scores are linear in the weights, so the bots' own code gives each cue when only its weight is 1.
static void add_case(Casebook *book, const Notes *notes, Seats wolves, Move ballot) {
    static const Evidence NOTHING = {0};
    float weights[CUE_COUNT] = {0};
    Evidence fixed;
    Teams teams;
    evidence_gather(&fixed, notes, SIGHT_OWN, weights);
    if (fixed.may_grow || seats_count(wolves) != fixed.size || !teams_list(&teams, &fixed)) {
        return;
    }
    Case item = {
        .game = book->games,
        .wolves = wolves,
        .others = notes->view.alive & ~seat_bit(notes->view.viewer),
        .is_exile = ballot.verb == VERB_VOTE,
        .ballot_hit = seats_has(wolves, ballot.choice),
        .known = fixed.wolves,
        .open = fixed.open,
        .size = fixed.size,
        .first_term = book->term_count,
    };
    add_terms(book, &item, FIXED, &fixed, &NOTHING);
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        Evidence with;
        weights[cue] = 1;
        evidence_gather(&with, notes, SIGHT_OWN, weights);
        weights[cue] = 0;
        add_terms(book, &item, cue, &with, &fixed);
    }
    item.term_count = book->term_count - item.first_term;
    book->cases = memory_grow(book->cases, &book->capacity, book->count + 1, sizeof item);
    book->cases[book->count++] = item;
}

void casebook_evidence(const Casebook *book, const Case *item, const double *weights,
                       Evidence *evidence) {
    *evidence = (Evidence){.wolves = item->known, .open = item->open, .size = item->size};
    for (size_t i = 0; i < item->term_count; i++) {
        Term term = book->terms[item->first_term + i];
        float *sum = term.first == term.second ? &evidence->lone[term.first]
                                               : &evidence->pair[term.first][term.second];
        *sum += term.amount * (term.cue == FIXED ? 1 : (float)weights[term.cue]);
    }
    for (int i = 0; i < item->quota_count; i++) {
        Quota quota = item->quotas[i].quota;
        quota.weight *= item->quotas[i].cue == FIXED ? 1 : (float)weights[item->quotas[i].cue];
        evidence->quotas[evidence->quota_count++] = quota;
    }
}

static bool is_own_view(const Event *event, int voter) {
    return event->kind == EVENT_TALK && event->talk.seat == voter &&
           talk_takes_reason((TalkKind)event->talk.kind);
}

static void add_voter(Casebook *book, const Record *record, int voter, Seats wolves) {
    Setup setup = deal_setup(&record->deal);
    Notes notes;
    notes_start(&notes, &setup, voter);
    size_t position = 0;
    for (const Event *event;
         (event = log_next(&record->log, voter, &position, record->log.count));) {
        Move move = event->move;
        if (event->kind == EVENT_MOVE && move.choice &&
            (move.verb == VERB_VOTE || move.verb == VERB_ELECT)) {
            add_case(book, &notes, wolves, move);
        }
        if (!is_own_view(event, voter)) {
            notes_hear(&notes, event);
        }
    }
}

void casebook_add_game(Casebook *book, const Record *record) {
    Seats wolves = record->game.of_class[CLASS_WOLF];
    size_t first = book->count;
    FOR_EACH_SEAT (voter, seats_up_to(record->deal.seat_count) & ~wolves) {
        add_voter(book, record, voter, wolves);
    }
    for (size_t i = first; i < book->count; i++) {
        book->cases[i].importance = sqrt(USUAL_CASES / (double)(book->count - first));
    }
    book->games++;
}

void casebook_free(Casebook *book) {
    free(book->cases);
    free(book->terms);
}
