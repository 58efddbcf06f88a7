#include "rules/night.h"

#include "rules/roles/roles.h"

void night_plan(Game *game) {
    // A pack of kings and beauties wakes like any other.
    uint64_t by_nights[NIGHTS_COUNT] = {[EVERY_NIGHT] = 1ULL << STEP_PACK | 1ULL << STEP_DAWN};
    FOR_EACH_NIGHT_STEP (step) {
        const StepRules *rules = STEPS[step];
        if (roles_has(game->deck_roles, rules->role)) {
            by_nights[rules->nights] |= 1ULL << step;
        }
    }
    game->night_steps[0].bits = by_nights[EVERY_NIGHT] | by_nights[FIRST_NIGHT];
    game->night_steps[1].bits = by_nights[EVERY_NIGHT] | by_nights[LATER_NIGHTS];
    game->night_steps[0].bits ^=
        game->rules.first_knife ? 0 : 1ULL << STEP_PACK | 1ULL << STEP_PACK_MEETS;
}

Step night_next(Game *game, Sink *sink) {
    (void)sink;
    return (Step)bits_above(game_calls(game, game->day).bits, game->step);
}

void night_tell_feared(Game *game, Seats seats, Sink *sink) {
    FOR_EACH_SEAT (seat, seats & night_landed(game, VERB_FEAR) & ~game->night.know_of_fear) {
        game->night.know_of_fear |= seat_bit(seat);
        TELL(sink, seat_bit(seat), EVENT_FEARED, .seat = (uint8_t)seat);
    }
}

void night_call(Game *game, Sink *sink) {
    const StepRules *step = STEPS[game->step];
    night_wake(
        game, game->holders[step->role] | (step->lent ? wolf_robot_borrowing(game, step->role) : 0),
        sink);
}

void night_wake(Game *game, Seats holders, Sink *sink) {
    const StepRules *step = STEPS[game->step];
    if (sink && !game_step_continues(game, game->step)) {
        flow_announce(game, 0, sink);
        elder_tell_cursed(game, holders & game->alive, sink);
        night_tell_feared(game, holders, sink);
    }
    Seats able = holders & night_able(game);
    FOR_EACH_SEAT (seat, sink && step->tell ? able : 0) {
        step->tell(game, seat, sink);
    }
    if (!able || !step->play) {
        return;
    }
    if (seats_several(able) || verb_seat_count(step->verb) > 1) {
        question_ask(&game->question, able, 0);
        game->question.is_deferred = true;
    } else {
        night_ask(game, seats_first(able), &game->question);
    }
}

void night_limit(const Game *game, int seat, unsigned limits, Question *question) {
    Verb verb = STEPS[game->step]->verb;
    const Deed *deed = night_deed(game, seat, verb);
    if ((limits & ONCE_A_GAME) && deed->ever_named) {
        question_bar(question, game->alive, REFUSED_SPENT);
    }
    if (limits & NOT_IN_PACK) {
        question_bar(question, game->pack_met & ~seat_bit(seat), REFUSED_PACKMATE);
    }
    if (limits & NOT_TWICE_RUNNING) {
        question_bar(question, deed->last_night.named, REFUSED_REPEAT);
    }
    if (limits & NOT_TWICE_A_GAME) {
        question_bar(question, deed->ever_named, REFUSED_NAMED_BEFORE);
        if (seats_count((Seats)question->choices & game->alive) < verb_fewest_seats(verb)) {
            question_bar(question, game->alive, REFUSED_NAMED_BEFORE); // too few are left
        }
    }
}

void night_ask(const Game *game, int seat, Question *question) {
    const StepRules *step = STEPS[game->step];
    question_ask(question, seat_bit(seat), game->alive | MAY_DECLINE);
    question->not_self = step->limits & NOT_HIMSELF ? seat_bit(seat) : 0;
    if (step->narrow) {
        step->narrow(game, seat, question);
    }
    if (step->limits & ~NOT_HIMSELF) {
        night_limit(game, seat, step->limits, question);
    }
    bool has_passed = (step->limits & NO_SECOND_PASS) && !game->rules.pass_twice &&
                      seats_has(game->night.passed_last_night, seat);
    if (has_passed || step_is_compulsory(game->step, &game->rules)) {
        question_compel(question, seat);
    }
}

static int deed_index(const Night *night, int seat, Verb verb) {
    int i = 0;
    while (i < night->deed_count &&
           (night->deeds[i].verb != verb || night->deeds[i].seat != seat)) {
        i++;
    }
    return i;
}

const Deed *night_deed(const Game *game, int seat, Verb verb) {
    static const Deed NOTHING;
    int i = deed_index(&game->night, seat, verb);
    return i < game->night.deed_count ? &game->night.deeds[i] : &NOTHING;
}

// Where a choice of these seats lands, after any swap so far.
static Seats redirect(const Night *night, Seats named) {
    for (int i = 0; night->landed[VERB_SWAP] && i < night->deed_count; i++) {
        Seats pair = night->deeds[i].verb == VERB_SWAP ? night->deeds[i].tonight.named : 0;
        named ^= seats_count(named & pair) == 1 ? pair : 0;
    }
    return named;
}

// Where the actor's choice in the present step lands, if it would land on an eclipsed seat.
static Seats rebound(Game *game, int actor, Seats landed) {
    if (!STEPS[game->step]->rebounds || !seats_has(cards_godly(game), actor)) {
        return landed;
    }
    game->marked[MARK_SPENT] |= night_actors_on(game, VERB_ECLIPSE, landed);
    return seat_bit(actor);
}

void night_name(Game *game, Move move, Sink *sink) {
    Night *night = &game->night;
    Seats named = move_seats(move);
    night->has_begun = true;
    if (!named) {
        night->passed |= STEPS[game->step]->limits & NO_SECOND_PASS ? seat_bit(move.seat) : 0;
        return;
    }
    int i = deed_index(night, move.seat, move.verb);
    if (i == night->deed_count) {
        flow_require(i < MAX_DEEDS);
        night->deeds[night->deed_count++] = (Deed){.seat = move.seat, .verb = move.verb};
    }
    Seats landed = redirect(night, named);
    if (landed & night->landed[VERB_ECLIPSE]) {
        landed = rebound(game, move.seat, landed);
    }
    night->deeds[i].tonight = (Aim){named, landed};
    night->deeds[i].ever_named |= named;
    night->landed[move.verb] |= landed;
    if (sink && STEPS[game->step]->answer) {
        STEPS[game->step]->answer(game, move, seats_first(landed), sink);
    }
}

void night_show_role(const Game *game, Move move, int reached, Sink *sink) {
    TELL(sink, seat_bit(move.seat), EVENT_ROLE_SEEN, .seat = move.seat, .target = move.choice,
         .value = (uint8_t)cards_shown(game, reached));
}

void night_show_reading(const Game *game, Move move, int reached, Sink *sink) {
    TELL(sink, seat_bit(move.seat), EVENT_SIDE_SEEN, .seat = move.seat, .target = move.choice,
         .value = (uint8_t)cards_reading(game, reached));
}

Seats night_landed_by(const Game *game, Verb verb, Seats actors) {
    Seats landed = 0;
    FOR_EACH_SEAT (seat, night_landed(game, verb) ? actors : 0) {
        landed |= night_deed(game, seat, verb)->tonight.landed;
    }
    return landed;
}

Seats night_actors_on(const Game *game, Verb verb, Seats targets) {
    Seats actors = 0;
    for (int i = 0; (night_landed(game, verb) & targets) && i < game->night.deed_count; i++) {
        const Deed *deed = &game->night.deeds[i];
        actors |= deed->verb == verb && (deed->tonight.landed & targets) ? seat_bit(deed->seat) : 0;
    }
    return actors;
}

Seats night_lookers(const Game *game, Seats targets) {
    Seats actors = 0;
    FOR_EACH_NIGHT_STEP (step) {
        actors |= STEPS[step]->looks ? night_actors_on(game, STEPS[step]->verb, targets) : 0;
    }
    return actors & cards_godly(game);
}
