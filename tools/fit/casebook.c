#include "casebook.h"

#include "base/memory.h"
#include "bots/belief/teams.h"

#include <math.h>
#include <stdlib.h>

enum {
    USUAL_CASES = 8 // in one game
};

static bool list_with(Teams *teams, const Notes *notes, const float *weights) {
    Evidence evidence;
    evidence_gather(&evidence, notes, SIGHT_OWN, weights);
    return teams_list(teams, &evidence);
}

// Scores are linear in the weights, so the bots' own code gives each cue when only its weight is 1.
static size_t add_candidates(Casebook *book, const Notes *notes) {
    Teams teams;
    float weights[CUE_COUNT] = {0};
    if (!list_with(&teams, notes, weights)) {
        return 0;
    }
    book->candidates = memory_grow(book->candidates, &book->candidate_capacity,
                                   book->candidate_count + teams.count, sizeof(Candidate));
    Candidate *added = book->candidates + book->candidate_count;
    book->candidate_count += teams.count;
    for (int i = 0; i < teams.count; i++) {
        added[i] = (Candidate){.members = teams.members[i], .fixed = teams.score[i]};
    }
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        weights[cue] = 1;
        list_with(&teams, notes, weights);
        weights[cue] = 0;
        for (int i = 0; i < teams.count; i++) {
            added[i].cues[cue] = teams.score[i] - added[i].fixed;
        }
    }
    return (size_t)teams.count;
}

static void add_case(Casebook *book, const Notes *notes, Seats wolves, int ballot) {
    Case added = {
        .game = book->games,
        .wolves = wolves,
        .others = notes->view.alive & ~seat_bit(notes->view.viewer),
        .ballot_hit = seats_has(wolves, ballot),
        .first = book->candidate_count,
    };
    added.count = add_candidates(book, notes);
    if (added.count) {
        book->cases = memory_grow(book->cases, &book->capacity, book->count + 1, sizeof added);
        book->cases[book->count++] = added;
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
        if (event->kind == EVENT_MOVE && event->move.verb == VERB_VOTE && event->move.choice) {
            add_case(book, &notes, wolves, event->move.choice);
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
    free(book->candidates);
}
