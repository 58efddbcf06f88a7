// The hunter, the wolf king and a robot who has learned the hunter may shoot on dying, if every
// cause of their death allows it.
#include "rules/night.h"
#include "rules/roles/roles.h"

static CauseSet causes_allowing_shot(const Game *game, int seat) {
    CauseSet causes = CAUSE_BIT(CAUSE_KNIFE) | CAUSE_BIT(CAUSE_SECOND_KNIFE) |
                      CAUSE_BIT(CAUSE_EXILE) | CAUSE_BIT(CAUSE_ROBOT_SHOT) |
                      CAUSE_BIT(CAUSE_HUNTER_SHOT) | CAUSE_BIT(CAUSE_KING_SHOT);
    if (game->role[seat] == ROLE_WOLF_KING) {
        return causes | CAUSE_BIT(CAUSE_TAKEN);
    }
    return causes | (game->rules.hunter_poison_shot ? CAUSE_BIT(CAUSE_POISON) : 0) |
           (game->rules.hunter_blast_shot ? CAUSE_BIT(CAUSE_TAKEN) : 0) |
           (game->rules.hunter_lover_shot ? CAUSE_BIT(CAUSE_LOVER) : 0);
}

static bool causes_allow_shot(const Game *game, int seat) {
    return !(game->causes[seat] & ~causes_allowing_shot(game, seat));
}

static Seats armed(const Game *game) {
    Seats robot = game->learned == ROLE_HUNTER ? 0 : game->with_trait[TRAIT_LEARNS];
    return game->with_trait[TRAIT_SHOOTS] & ~robot;
}

Seats shooters_among(const Game *game, Seats batch) {
    if (!(batch & game->with_trait[TRAIT_SHOOTS])) {
        return 0;
    }
    Seats still_feared =
        game->rules.fear_lasts == FEAR_LASTS_DAY ? night_landed(game, VERB_FEAR) : 0;
    Seats disarmed =
        game->marked[MARK_CURSED] | (night_blocked(game) & game->night_dead) | still_feared;
    Seats shooters = 0;
    FOR_EACH_SEAT (seat, batch & armed(game) & ~disarmed) {
        shooters |= causes_allow_shot(game, seat) ? seat_bit(seat) : 0;
    }
    return shooters;
}

// The blocked and the cursed get this answer too: "no".
static void open_could_you_shoot(Game *game, Sink *sink) {
    Role role = STEPS[game->step]->role;
    night_call(game, sink);
    FOR_EACH_SEAT (seat, sink ? game->holders[role] & game->alive & armed(game) : 0) {
        TELL(sink, seat_bit(seat), EVENT_CAN_SHOOT, .seat = (uint8_t)seat,
             .value = seats_has(night_able(game), seat) && causes_allow_shot(game, seat));
    }
}

const StepRules HUNTER_STEP = {
    .key = "hunter",
    .role = ROLE_HUNTER,
    .shows = SHOWS_HINT,
    .open = open_could_you_shoot,
    .close = night_next,
};

const StepRules WOLF_KING_STEP = {
    .key = "wolf_king",
    .role = ROLE_WOLF_KING,
    .shows = SHOWS_HINT,
    .open = open_could_you_shoot,
    .close = night_next,
};

const StepRules ROBOT_SHOT_STEP = {
    .key = "robot_shot",
    .role = ROLE_WOLF_ROBOT,
    .shows = SHOWS_HINT,
    .open = open_could_you_shoot,
    .close = night_next,
};
