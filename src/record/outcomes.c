#include "record/outcomes.h"

#include "rules/step.h"

// The latest since the last that was noted. An election's tie is old news once it has a winner.
static bool find_outcome(const Playback *playback, VoteOutcome outcome, size_t start,
                         Seats *seats) {
    for (size_t i = playback->log->count; i-- > start;) {
        const Event *event = &playback->log->entries[i].event;
        bool exiles = event->kind == EVENT_EXILED || event->kind == EVENT_FLIPPED ||
                      event->kind == EVENT_REPRIEVED;
        if (outcome == OUTCOME_TIE      ? event->kind == EVENT_TIE
            : outcome == OUTCOME_EXILED ? exiles
                                        : event->kind == EVENT_ELECTED) {
            *seats = event->seats | seat_or_nobody(event->seat);
            return true;
        }
        if (outcome == OUTCOME_TIE && event->kind == EVENT_ELECTED) {
            break;
        }
    }
    return false;
}

// False unless a vote of the right kind is open, has no ballots and could end so.
static bool note_result(Playback *playback, VoteOutcome outcome, Seats seats) {
    Game *game = playback->game;
    bool fits = outcome == OUTCOME_TIE ? seats_several(seats) && seats_count(seats) <= MAX_NAMED
                                       : !seats_several(seats) && STEPS[game->step]->election ==
                                                                      (outcome == OUTCOME_ELECTED);
    Move move = move_of(JUDGE, game->question.verb, DECLINE);
    FOR_EACH_SEAT (seat, fits ? seats : 0) {
        move_add_seat(&move, seat);
    }
    return fits && verb_is_ballot(move.verb) &&
           game_apply(game, move, &playback->log->sink) == ACCEPTED;
}

static void list_seats(Buffer *out, Seats seats) {
    FOR_EACH_SEAT (seat, seats) {
        buffer_printf(out, "%s%d", out->length ? " " : "", seat);
    }
}

static Arg seats_arg(const char *name, const Buffer *list) {
    return list->length ? TEXT_ARG(name, list->data) : KEY_ARG(name, "record.outcome.nobody");
}

static bool disagree(VoteOutcome outcome, Seats written, Seats found, Error *error) {
    static const char *const KEYS[OUTCOME_COUNT] = {[OUTCOME_ELECTED] = "record.outcome.elected",
                                                    [OUTCOME_EXILED] = "record.outcome.exiled",
                                                    [OUTCOME_TIE] = "record.outcome.tie"};
    Buffer lists[2] = {{0}};
    list_seats(&lists[0], written);
    list_seats(&lists[1], found);
    error_set(error, 0, written || found ? KEYS[outcome] : "record.outcome.none",
              ARGS(seats_arg("written", &lists[0]), seats_arg("found", &lists[1])));
    buffer_free(&lists[0]);
    buffer_free(&lists[1]);
    return false;
}

bool outcome_settle(Playback *playback, VoteOutcome outcome, Seats seats, Error *error) {
    Seats found = 0;
    for (size_t start = playback->noted; !find_outcome(playback, outcome, start, &found);) {
        start = playback->log->count;
        if (!playback_goes_on(playback) ||
            !(note_result(playback, outcome, seats) || playback_decline(playback))) {
            return disagree(outcome, seats, NO_SEAT, error);
        }
    }
    playback->noted = playback->log->count;
    return found == seats || (outcome == OUTCOME_TIE && !seats) ||
           disagree(outcome, seats, found, error);
}
