// What the night's choices do, once all are made. The order is the rule book's.
#include "rules/death.h"
#include "rules/night.h"
#include "rules/roles/roles.h"

static Seats knife_victim(Game *game, Seats target) {
    const Seats *landed = game->night.landed;
    bool guarded = (target & landed[VERB_GUARD]) != 0;
    bool healed = (target & landed[VERB_HEAL]) != 0;
    bool saved = guarded && healed ? game->rules.guard_heal == GUARD_HEAL_LIVE : guarded || healed;
    return saved ? 0 : elder_absorb_knife(game, target);
}

// From the second night the pure white and the wolf witch kill by looking. Any look kills the fox.
static Seats gaze_victims(const Game *game) {
    const Seats *landed = game->night.landed;
    Seats fox = game->holders[ROLE_CURSED_FOX];
    Seats foes = (landed[VERB_PURIFY] & cards_wolves(game)) |
                 (landed[VERB_SCRY] & game->holders[ROLE_PURE_WHITE]);
    return (game->day > 1 ? foes : 0) | (fox && night_lookers(game, fox) ? fox : 0);
}

static Seats resolve(Game *game) {
    const Seats *landed = game->night.landed;
    Seats immune = cards_immune(game);
    Seats safe = landed[VERB_DREAM] | immune;
    Seats knife_proof = safe | game->with_trait[TRAIT_KNIFE_PROOF] | dancer_sheltered(game);
    Seats poison_proof = safe | (game->with_trait[TRAIT_POISON_PROOF] & ~game->marked[MARK_CURSED]);

    Seats dead =
        death_cause(game, knife_victim(game, landed[VERB_KILL] & ~knife_proof), CAUSE_KNIFE);
    if (landed[VERB_STAB]) {
        dead |= death_cause(game, knife_victim(game, landed[VERB_STAB] & ~knife_proof),
                            CAUSE_SECOND_KNIFE);
    }
    dead |= death_cause(game, landed[VERB_POISON] & ~poison_proof, CAUSE_POISON);
    dead |= demon_hunter_resolve(game, safe);
    dead |= death_cause(game, landed[VERB_BITE] & ~safe, CAUSE_BITE);
    dead |=
        landed[VERB_DANCE] ? death_cause(game, dancer_odd_one_out(game) & ~safe, CAUSE_DANCE) : 0;
    dead |= death_cause(game, gaze_victims(game) & ~safe, CAUSE_GAZE);
    dead |= death_cause(game, evil_knight_reflect(game) & ~safe, CAUSE_REFLECTION);
    dead |= death_cause(game, dreamweaver_second_dreams(game) & ~immune, CAUSE_SECOND_DREAM);
    dead |= death_cause(game, game->marked[MARK_REPRIEVED] & game->alive, CAUSE_EXILE);
    return death_add_links(game, dead);
}

static void open_resolution(Game *game, Sink *sink) {
    game->night_dead = resolve(game);
    FOR_EACH_SEAT (seat, sink ? game->night_dead : 0) {
        TELL(sink, JUDGE_ONLY, EVENT_DOOMED, .seat = (uint8_t)seat, .causes = game->causes[seat]);
    }
}

const StepRules RESOLUTION_STEP = {
    .key = "resolution", .open = open_resolution, .close = night_next};
