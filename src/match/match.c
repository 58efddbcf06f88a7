#include "match/match.h"

#include "bots/notes.h"
#include "bots/random.h"

static void deliver(Sink *sink, const Event *event, Seats audience) {
    Match *match = (Match *)sink;
    if (match->observer) {
        match->observer->hear(match->observer, event, audience);
    }
    FOR_EACH_SEAT (seat, match->listeners & audience) {
        match->bots[seat]->hear(match->bots[seat], event);
    }
}

// With nobody to hear them, events are not even made.
static Sink *sink_of(Match *match) {
    return match->observer || match->listeners ? &match->sink : NULL;
}

static void seat_player(Match *match, int seat, Bot *bot) {
    Seats bit = seat_bit(seat);
    match->bots[seat] = bot;
    match->talked[seat] = 0;
    if (!bot) {
        return;
    }
    match->bot_seats |= bit;
    match->listeners |= bot->hear ? bit : 0;
    match->random_seats |= bot_is_random(bot) ? bit : 0;
    if (bot->begin) {
        bot->begin(bot, &match->setup, seat);
    }
}

void match_start(Match *match, const Deal *deal, Bot *const bots[static SEAT_SLOTS], Rng chance,
                 Sink *observer) {
    match->sink = (Sink){deliver};
    match->setup = deal_setup(deal);
    match->observer = observer;
    match->bot_seats = match->listeners = match->random_seats = match->provoked = 0;
    match->lot_seed = rng_next(&chance);
    for (int seat = 1; seat <= deal->seat_count; seat++) {
        match->rng[seat] = (Rng){rng_next(&chance)};
        seat_player(match, seat, bots[seat]);
    }
    game_start(&match->game, deal, sink_of(match));
}

void match_seat(Match *match, int seat, Bot *bot, const Log *history) {
    match->bot_seats &= ~seat_bit(seat);
    match->listeners &= ~seat_bit(seat);
    match->random_seats &= ~seat_bit(seat);
    seat_player(match, seat, bot);
    size_t position = 0;
    for (const Event *event;
         bot && bot->hear && (event = log_next(history, seat, &position, history->count));) {
        bot->hear(bot, event);
    }
}

static Move draw_lot(const Match *match) {
    const Game *game = &match->game;
    Rng rng = {
        rng_mix(match->lot_seed + (uint64_t)game->day * LOTS_PER_DAY + STEPS[game->step]->lot)};
    return random_choice(LOT, game_question(game, LOT), &rng);
}

Move match_timeout(Match *match, int seat) {
    Move move;
    if (seat == LOT) {
        return draw_lot(match);
    }
    if (game_decline(&match->game, seat, &move)) {
        return move;
    }
    return random_choice(seat, game_question(&match->game, seat), &match->rng[seat]);
}

// The answer of an awaited bot or of the lot, legal or not.
static Act ask(Match *match, int seat) {
    if (seat == LOT) {
        return (Act){.move = draw_lot(match)};
    }
    Decision decision = game_decision(&match->game, seat);
    return match->bots[seat]->act(match->bots[seat], &decision, &match->rng[seat]);
}

static inline Seats awaited_programs(const Match *match) {
    return game_awaited(&match->game) & (match->bot_seats | seat_bit(LOT));
}

bool match_allows(const Match *match, int seat, const Act *act) {
    if (act_seat(act) != seat) {
        return false;
    }
    if (act->is_talk) {
        return match->talked[seat] < MAX_TALK_PER_TURN &&
               game_talk(&match->game, &act->talk, NULL) == ACCEPTED;
    }
    return game_judge(&match->game, act->move) == ACCEPTED;
}

// Each is asked once for each accusation.
static bool propose_cut_in(Match *match, Seats movers, Act *act) {
    FOR_EACH_SEAT (seat, match->provoked & match->bot_seats & movers) {
        match->provoked &= ~seat_bit(seat);
        *act = match->bots[seat]->cuts_in ? ask(match, seat) : (Act){0};
        if (act->move.choice != DECLINE && match_allows(match, seat, act)) {
            return true;
        }
    }
    return false;
}

Proposal match_propose(Match *match, Seats movers, Act *act) {
    if (match->provoked && propose_cut_in(match, movers, act)) {
        return PROPOSAL_MADE;
    }
    Seats ready = awaited_programs(match) & movers;
    if (!ready) {
        return PROPOSAL_NONE;
    }
    int seat = seats_first(ready);
    *act = ask(match, seat);
    if (match_allows(match, seat, act)) {
        return PROPOSAL_MADE;
    }
    *act = (Act){.move = match_timeout(match, seat)};
    return PROPOSAL_FORFEIT;
}

// A wolf who drops his cover provokes everybody.
void match_provoke(Match *match, const Talk *talk) {
    const Game *game = &match->game;
    bool accuses =
        talk->kind == TALK_URGE || (talk->kind == TALK_REPORT && talk->value == SIDE_WOLF);
    if (!accuses || game->step != STEP_DISCUSSION) {
        return;
    }
    FOR_EACH_SEAT (seat, reason_starts(talk, CONFESSION) ? game->alive : seat_bit(talk->target)) {
        Decision decision = game_decision(game, seat);
        match->provoked |= decision.option_count > 0 && !decision.awaited ? seat_bit(seat) : 0;
    }
}

Refusal match_play(Match *match, const Act *act) {
    Refusal refusal = act->is_talk ? game_talk(&match->game, &act->talk, sink_of(match))
                                   : game_apply(&match->game, act->move, sink_of(match));
    if (refusal != ACCEPTED) {
        return refusal;
    }
    if (act->is_talk) {
        match_provoke(match, &act->talk);
    } else {
        match->provoked = 0;
    }
    if (act_seat(act) != JUDGE) {
        uint8_t *talked = &match->talked[act_seat(act)];
        *talked = act->is_talk ? (uint8_t)(*talked + (*talked < MAX_TALK_PER_TURN)) : 0;
    }
    return refusal;
}

static __attribute__((noinline)) void play_proposal(Match *match) {
    Act act;
    if (match_propose(match, EVERYONE, &act) != PROPOSAL_NONE) {
        match_play(match, &act);
    }
}

__attribute__((flatten)) void match_run(Match *match) {
    // With nobody listening, a random bot needs neither a whole Decision nor an Act.
    Seats drawn = sink_of(match) ? 0 : match->random_seats;
    for (Seats ready; (ready = awaited_programs(match));) {
        int seat = seats_first(ready);
        if (seats_has(drawn, seat)) {
            Decision decision = game_ask(&match->game, seat);
            game_apply(&match->game, random_move(&decision, &match->rng[seat]), NULL);
        } else {
            play_proposal(match);
        }
    }
}
