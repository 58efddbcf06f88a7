// What the night's choices do, once all are made. The order is the rule book's.
#include "rules/death.h"
#include "rules/night.h"
#include "rules/roles/roles.h"

static Seats knife_victim(Game *game, Seats safe) {
    const Seats *landed = game->night.landed;
    Seats target = landed[VERB_KILL] & ~safe;
    bool guarded = (target & landed[VERB_GUARD]) != 0;
    bool healed = (target & landed[VERB_HEAL]) != 0;
    bool saved = guarded && healed ? game->rules.guard_heal == GUARD_HEAL_LIVE : guarded || healed;
    return saved ? 0 : elder_absorb_knife(game, target);
}

static Seats resolve(Game *game) {
    const Seats *landed = game->night.landed;
    Seats night_proof = game->with_trait[TRAIT_NIGHT_PROOF];
    Seats poison_proof = game->with_trait[TRAIT_POISON_PROOF] & ~game->marked[MARK_CURSED];
    Seats safe = landed[VERB_DREAM] | night_proof;

    Seats dead = death_cause(game, knife_victim(game, safe), CAUSE_KNIFE);
    dead |= death_cause(game, landed[VERB_POISON] & ~safe & ~poison_proof, CAUSE_POISON);
    dead |= demon_hunter_resolve(game, safe);
    dead |= death_cause(game, evil_knight_reflect(game) & ~safe, CAUSE_REFLECTION);
    dead |= death_cause(game, dreamweaver_second_dreams(game) & ~night_proof, CAUSE_SECOND_DREAM);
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
