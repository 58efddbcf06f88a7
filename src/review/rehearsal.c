#include "review/rehearsal.h"

#include "base/memory.h"
#include "bots/player.h"
#include "match/match.h"

#include <stdlib.h>
#include <string.h>

enum {
    ACTS_PER_FORK = 8 // copying the bots costs as much
};

struct Rehearsal {
    Sink sink; // hears the playout
    const Deal *deal;
    const Log *log;
    size_t position; // how far `real` has come
    Match real;
    Match fork;
    uint64_t luck;
    int rolled; // the day and step for which the dice were last seeded
    Verb asked; // or VERB_COUNT
    Answers answers;
    uint64_t acts;
};

static void hear_playout(Sink *sink, const Event *event, Seats audience) {
    (void)audience;
    Rehearsal *rehearsal = (Rehearsal *)sink;
    answers_hear(&rehearsal->answers, rehearsal->asked, event);
}

static void start_with_new_bots(Match *match, const Deal *deal) {
    Bot *bots[SEAT_SLOTS] = {0};
    FOR_EACH_SEAT (seat, seats_up_to(deal->seat_count)) {
        bots[seat] = player_new(&CLUB_STYLE);
    }
    match_start(match, deal, bots, (Rng){0}, NULL);
}

static void rewind_real(Rehearsal *rehearsal) {
    Match *real = &rehearsal->real;
    FOR_EACH_SEAT (seat, real->bot_seats) {
        real->bots[seat]->begin(real->bots[seat], &real->setup, seat);
    }
    game_start(&real->game, rehearsal->deal, NULL);
    rehearsal->position = 0;
}

Rehearsal *rehearsal_new(const Deal *deal, const Log *log) {
    Rehearsal *rehearsal = memory_new(1, sizeof *rehearsal);
    rehearsal->sink = (Sink){hear_playout};
    rehearsal->deal = deal;
    rehearsal->log = log;
    start_with_new_bots(&rehearsal->real, deal);
    start_with_new_bots(&rehearsal->fork, deal);
    rewind_real(rehearsal);
    return rehearsal;
}

void rehearsal_free(Rehearsal *rehearsal) {
    FOR_EACH_SEAT (seat, rehearsal->real.bot_seats) {
        bot_free(rehearsal->real.bots[seat]);
        bot_free(rehearsal->fork.bots[seat]);
    }
    free(rehearsal);
}

// The bots hear the log itself, since a record may hold talk that had no floor.
static void go_to(Rehearsal *rehearsal, size_t position) {
    Match *real = &rehearsal->real;
    if (position < rehearsal->position) {
        rewind_real(rehearsal);
    }
    for (; rehearsal->position < position; rehearsal->position++) {
        const LogEntry *entry = &rehearsal->log->entries[rehearsal->position];
        real->sink.hear(&real->sink, &entry->event, entry->audience);
        if (entry->event.kind == EVENT_MOVE) {
            game_apply(&real->game, entry->event.move, NULL);
        }
    }
}

const float *rehearsal_suspicion(Rehearsal *rehearsal, const Beat *beat, int seat) {
    go_to(rehearsal, beat->first);
    return player_suspicion(rehearsal->real.bots[seat]);
}

void rehearsal_fork(Rehearsal *rehearsal, const Beat *beat, uint64_t luck) {
    Match *fork = &rehearsal->fork;
    go_to(rehearsal, beat->first);
    fork->game = rehearsal->real.game;
    FOR_EACH_SEAT (seat, fork->bot_seats) {
        player_copy(fork->bots[seat], rehearsal->real.bots[seat]);
    }
    memset(fork->talked, 0, sizeof fork->talked);
    fork->lot_seed = rehearsal->luck = luck;
    rehearsal->rolled = -1;
    rehearsal->acts += ACTS_PER_FORK;
}

// False once the game is over.
static bool play_act(Rehearsal *rehearsal) {
    Match *fork = &rehearsal->fork;
    int moment = fork->game.day * STEP_COUNT + fork->game.step;
    if (moment != rehearsal->rolled) {
        rehearsal->rolled = moment;
        FOR_EACH_SEAT (seat, fork->bot_seats) {
            fork->rng[seat] = rng_stream(rehearsal->luck, (uint64_t)moment, (uint64_t)seat);
        }
    }
    Act act;
    rehearsal->acts++;
    return match_propose(fork, EVERYONE, &act) != PROPOSAL_NONE &&
           match_play(fork, &act) == ACCEPTED;
}

static bool is_still_asked(const Rehearsal *rehearsal, const Beat *beat) {
    const Game *game = &rehearsal->fork.game;
    Seats silent = beat->answers.movers & ~rehearsal->answers.movers;
    if (beat->kind == BEAT_CUT_IN) {
        return silent && game->day == beat->day;
    }
    return game->step == beat->step && game->day == beat->day && (silent || beat_is_vote(beat));
}

Answers rehearsal_ask(Rehearsal *rehearsal, const Beat *beat) {
    rehearsal->answers = (Answers){0};
    rehearsal->asked = beat->verb;
    rehearsal->fork.observer = &rehearsal->sink;
    while (is_still_asked(rehearsal, beat) && play_act(rehearsal)) {
    }
    rehearsal->fork.observer = NULL;
    return rehearsal->answers;
}

void rehearsal_force(Rehearsal *rehearsal, const Beat *beat, int choice) {
    Match *fork = &rehearsal->fork;
    Choices upshot = answers_upshot(&beat->answers);
    for (size_t i = beat->first; i < beat->end; i++) {
        const LogEntry *entry = &rehearsal->log->entries[i];
        Move move = entry->event.move;
        if (entry->event.kind == EVENT_TALK) {
            fork->sink.hear(&fork->sink, &entry->event, entry->audience);
        } else if (entry->event.kind == EVENT_MOVE && move.verb == beat->verb) {
            Act changed = {.move = move_of(move.seat, move.verb, choice)};
            if (!(upshot & choice_bit(move.choice)) || match_play(fork, &changed) != ACCEPTED) {
                match_play(fork, &(Act){.move = move});
            }
        }
    }
}

Result rehearsal_finish(Rehearsal *rehearsal) {
    while (play_act(rehearsal)) {
    }
    return (Result)rehearsal->fork.game.result;
}

uint64_t rehearsal_acts(const Rehearsal *rehearsal) {
    return rehearsal->acts;
}
