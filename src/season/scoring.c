#include "season/scoring.h"

#include "base/memory.h"
#include "rules/game.h"
#include "view/view.h"

#include <string.h>

enum {
    WIN_POINTS = 5 * ONE_POINT,
    MOST_CONSOLING_BALLOTS = 3,
    WOLF_SHOT_LIVES = 6,
};

// The night deaths that are the work of whoever used a verb.
static const struct {
    Cause cause;
    Verb verb;
} KILLS[] = {
    {CAUSE_POISON, VERB_POISON}, {CAUSE_HUNT, VERB_HUNT}, {CAUSE_SECOND_DREAM, VERB_DREAM},
    {CAUSE_DREAM, VERB_DREAM},   {CAUSE_BITE, VERB_BITE}, {CAUSE_DANCE, VERB_DANCE},
    {CAUSE_GAZE, VERB_PURIFY},
};

// And those that a god's own ability brings on him.
#define OWN_DOING (CAUSE_BIT(CAUSE_FAILED_HUNT) | CAUSE_BIT(CAUSE_REFLECTION))

typedef struct {
    Seats users[NIGHT_VERB_COUNT][SEAT_SLOTS]; // of each verb, by the seat that it landed on
    int knifed;
    Seats doomed;
    Seats poisoned;
} ScoredNight;

// The exile ballots that count so far today.
typedef struct {
    Seats voters;
    Seats excused; // from choosing, in a PK between good players
    uint8_t target[SEAT_SLOTS];
} ScoredVote;

typedef struct {
    Scorecard card;
    View view; // the public's
    Game game; // after the latest move, for where the night's choices landed
    uint8_t role[SEAT_SLOTS];
    Seats true_wolves;
    ScoredNight night;
    ScoredVote vote;
    bool has_exploded; // a wolf, in the election
    int fined;         // the first to do so, unless he had an excuse
    Verb last_verb;    // passing the badge and ending a speech aside
} Scorer;

static Seats with_seat(Seats seats, int seat, bool member) {
    return member ? seats | seat_bit(seat) : seats & ~seat_bit(seat);
}

static void set_role(Scorer *scorer, int seat, Role role) {
    Result side = ROLES[role].wins_with;
    Scorecard *card = &scorer->card;
    scorer->role[seat] = (uint8_t)role;
    scorer->true_wolves = with_seat(scorer->true_wolves, seat, role_is_wolf(role));
    card->wolves = with_seat(card->wolves, seat, side == RESULT_WOLVES);
    card->good = with_seat(card->good, seat,
                           side == RESULT_VILLAGE || side == RESULT_LOVERS || side == RESULT_NONE);
}

static bool is_wolf(const Scorer *scorer, int seat) {
    return seats_has(scorer->true_wolves, seat);
}

static void add_lives(Scorer *scorer, Seats seats, Tenths lives) {
    FOR_EACH_SEAT (seat, seats) {
        scorer->card.of[seat].lives += lives;
    }
    scorer->card.erred |= lives < 0 ? seats : 0;
}

static void score_kill(Scorer *scorer, Seats killers, int victim) {
    add_lives(scorer, killers & scorer->card.good,
              is_wolf(scorer, victim) ? ONE_POINT : -ONE_POINT);
}

static void score_strike(Scorer *scorer, int seat, int target) {
    bool is_god = ROLES[scorer->role[target]].role_class == CLASS_GOD;
    if (seats_has(scorer->card.good, seat)) {
        scorer->card.of[seat].points += is_wolf(scorer, target) ? HALF_POINT
                                        : is_god                ? -ONE_POINT
                                                                : -HALF_POINT;
    }
}

static void hear_move(Scorer *scorer, Move move) {
    game_apply(&scorer->game, move, NULL);
    if (move.choice == DECLINE || move.verb == VERB_DONE || move.verb == VERB_BADGE) {
        return;
    }
    scorer->last_verb = move.verb;
    bool by_night = verb_is_night(move.verb);
    Seats named = verb_seat_count(move.verb) ? move_seats(move) : 0;
    FOR_EACH_SEAT (target, by_night ? game_landed(&scorer->game, move.seat, move.verb) : named) {
        if (by_night) {
            scorer->night.users[move.verb][target] |= seat_or_nobody(move.seat);
        }
        if (verb_is_weapon(move.verb)) {
            score_strike(scorer, move.seat, target);
        }
    }
}

static void hear_doom(Scorer *scorer, int seat, CauseSet causes) {
    ScoredNight *night = &scorer->night;
    night->doomed |= seat_bit(seat);
    night->poisoned |= causes & CAUSE_BIT(CAUSE_POISON) ? seat_bit(seat) : 0;
    Seats killers = causes & OWN_DOING ? seat_bit(seat) : 0;
    for (size_t i = 0; i < COUNT_OF(KILLS); i++) {
        killers |= causes & CAUSE_BIT(KILLS[i].cause) ? night->users[KILLS[i].verb][seat] : 0;
    }
    score_kill(scorer, killers, seat);
}

static void score_protection(Scorer *scorer) {
    const ScoredNight *night = &scorer->night;
    Seats good = scorer->card.good;
    int knifed = night->knifed;
    if (knifed && !night->doomed) {
        Seats guards = is_wolf(scorer, knifed) ? 0 : night->users[VERB_GUARD][knifed];
        Seats dreamers = night->users[VERB_HEAL][knifed] ? 0 : night->users[VERB_DREAM][knifed];
        add_lives(scorer, (guards | dreamers) & good, ONE_POINT);
    }
    FOR_EACH_SEAT (seat, scorer->card.seats & ~night->doomed) {
        if (night->users[VERB_POISON][seat]) {
            add_lives(scorer, night->users[VERB_DREAM][seat] & good,
                      is_wolf(scorer, seat) ? -ONE_POINT : ONE_POINT);
        }
    }
}

static void score_ballot(Scorer *scorer, int voter, int voted_out) {
    SeatScore *score = &scorer->card.of[voter];
    int target = scorer->vote.target[voter];
    bool is_right = is_wolf(scorer, target);
    if (is_wolf(scorer, voter)) {
        score->lives += target && target == voted_out && !is_right ? ONE_POINT : 0;
    } else if (!seats_has(scorer->card.good, voter)) {
        return;
    } else if (target == NO_SEAT) {
        score->wrong_ballots += !seats_has(scorer->vote.excused, voter);
    } else {
        Tenths weight = target == voted_out ? ONE_POINT : HALF_POINT;
        add_lives(scorer, seat_bit(voter), is_right ? weight : -weight);
        (*(is_right ? &score->right_ballots : &score->wrong_ballots))++;
    }
}

static void close_vote(Scorer *scorer, int voted_out) {
    FOR_EACH_SEAT (voter, scorer->vote.voters) {
        score_ballot(scorer, voter, voted_out);
    }
    scorer->vote = (ScoredVote){0};
}

static void hear_step(Scorer *scorer, Step step, Seats called) {
    if (step == STEP_VOTE) {
        close_vote(scorer, NO_SEAT);
    } else if (step == STEP_REVOTE) {
        scorer->vote.voters &= called; // only the tied keep their first ballots
    }
}

static void hear_ballots(Scorer *scorer, int target, Seats voters) {
    const View *view = &scorer->view;
    if (view->step != STEP_VOTE && view->step != STEP_REVOTE) {
        return;
    }
    scorer->vote.voters |= voters;
    if (view->step == STEP_REVOTE && !(view->called & scorer->true_wolves)) {
        scorer->vote.excused |= voters;
    }
    FOR_EACH_SEAT (voter, voters) {
        scorer->vote.target[voter] = (uint8_t)target;
    }
}

static void hear_explosion(Scorer *scorer, int seat) {
    if (STEPS[scorer->view.step]->election && !scorer->has_exploded) {
        scorer->has_exploded = true;
        scorer->fined = seats_has(scorer->night.poisoned, seat) ? NO_SEAT : seat;
    }
}

static void hear(Scorer *scorer, const Event *event) {
    switch (event->kind) {
    case EVENT_NIGHT:
        close_vote(scorer, NO_SEAT);
        memset(&scorer->night, 0, sizeof scorer->night);
        break;
    case EVENT_DAY:
        score_protection(scorer);
        break;
    case EVENT_NEW_ROLE:
    case EVENT_FINAL_ROLE:
        set_role(scorer, event->seat, (Role)event->value);
        break;
    case EVENT_MOVE:
        hear_move(scorer, event->move);
        break;
    case EVENT_KNIFE:
        scorer->night.knifed = seats_first(game_landed(&scorer->game, LOT, VERB_KILL));
        break;
    case EVENT_DOOMED:
        hear_doom(scorer, event->seat, event->causes);
        break;
    case EVENT_STEP:
        hear_step(scorer, (Step)event->value, event->seats);
        break;
    case EVENT_BALLOTS:
        hear_ballots(scorer, event->target, event->seats);
        break;
    case EVENT_EXILED:
    case EVENT_FLIPPED:
    case EVENT_REPRIEVED:
        close_vote(scorer, event->seat);
        break;
    case EVENT_REWOUND:
        scorer->vote = (ScoredVote){0};
        break;
    case EVENT_SEALED:
        scorer->fined = scorer->fined == event->seat ? NO_SEAT : scorer->fined;
        break;
    case EVENT_ACCUSED:
        score_kill(scorer, seat_bit(event->seat), event->target);
        break;
    case EVENT_SHOT:
        score_kill(scorer, event_spares(event) ? 0 : seat_bit(event->seat), event->target);
        add_lives(scorer, seat_bit(event->seat) & scorer->true_wolves, WOLF_SHOT_LIVES);
        break;
    case EVENT_DUEL:
        score_kill(scorer, seat_bit(event->seat), event->value ? event->target : event->seat);
        break;
    case EVENT_EXPLODED:
        hear_explosion(scorer, event->seat);
        break;
    default:
        break;
    }
}

// A judge declares the village the winner when the wolves have conceded aloud.
static bool wolves_gave_up(const Scorer *scorer) {
    Verb verb = scorer->last_verb;
    return scorer->card.result == RESULT_VILLAGE && (verb == VERB_EXPLODE || verb == VERB_BLAST ||
                                                     verb == VERB_CONCEDE || verb == VERB_DECLARE);
}

static void score_ending(Scorer *scorer) {
    Scorecard *card = &scorer->card;
    card->result = scorer->view.result;
    card->winners = scorer->view.winners;
    close_vote(scorer, NO_SEAT);
    add_lives(scorer, wolves_gave_up(scorer) ? card->good & scorer->view.alive : 0, ONE_POINT);
    FOR_EACH_SEAT (seat, card->winners) {
        card->of[seat].points += WIN_POINTS;
    }
    FOR_EACH_SEAT (seat, card->result == RESULT_DRAW ? 0 : scorecard_village(card)) {
        int lead = card->of[seat].right_ballots - card->of[seat].wrong_ballots;
        if (card->result == RESULT_VILLAGE ? lead < 0 : lead > 0) {
            card->of[seat].points +=
                ONE_POINT * (lead > MOST_CONSOLING_BALLOTS ? MOST_CONSOLING_BALLOTS : lead);
        }
    }
    if (scorer->fined && card->result == RESULT_WOLVES) {
        card->of[scorer->fined].points -= ONE_POINT;
    }
}

Scorecard scorecard_of(const Deal *deal, const Log *log) {
    Scorer scorer = {.card.seats = seats_up_to(deal->seat_count)};
    Setup setup = deal_setup(deal);
    view_start(&scorer.view, &setup, VIEWER_PUBLIC);
    game_start(&scorer.game, deal, NULL);
    FOR_EACH_SEAT (seat, scorer.card.seats) {
        set_role(&scorer, seat, deal->role[seat]);
    }
    for (const LogEntry *entry = log->entries; entry < log->entries + log->count; entry++) {
        hear(&scorer, &entry->event);
        if (viewer_hears(VIEWER_PUBLIC, entry->audience)) {
            view_hear(&scorer.view, &entry->event);
        }
    }
    score_ending(&scorer);
    return scorer.card;
}
