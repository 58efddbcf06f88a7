// The pack wakes together and names the knife's target.
#include "rules/night.h"
#include "rules/roles/roles.h"
#include "rules/tally.h"

static void introduce(Game *game, Sink *sink) {
    Seats pack = cards_living_pack(game);
    if (!(pack & ~game->pack_met)) {
        return;
    }
    FOR_EACH_SEAT (seat, sink ? pack : 0) {
        // Old members hear only of the new; the new hear of everyone.
        Seats audience = seats_has(game->pack_met, seat) ? pack & ~game->pack_met : pack;
        TELL(sink, audience, EVENT_PACKMATE, .seat = (uint8_t)seat, .value = game->role[seat]);
    }
    game->pack_met |= pack;
}

void pack_at_nightfall(Game *game, Sink *sink) {
    if (game->day == 1) {
        return; // the thief and the nightmare act before it meets
    }
    if (!cards_living_pack(game)) {
        game->pack |= cards_wolves(game) & game->alive;
    }
    introduce(game, sink);
}

static Seats feared_members(const Game *game) {
    return cards_living_pack(game) & night_landed(game, VERB_FEAR);
}

void pack_bar_targets(const Game *game, Question *question) {
    Seats pack = cards_living_pack(game);
    question_bar(question, game->with_trait[TRAIT_UNKNIFABLE], REFUSED_UNKNIFABLE);
    question_bar(question, game->rules.wolf_self_knife ? 0 : pack, REFUSED_PACKMATE);
    if (game->rules.self_knife_limit) {
        Seats last = seats_several(pack) ? 0 : pack;
        question_bar(question, game->holders[ROLE_WOLF_KING] | game->holders[ROLE_NIGHTMARE] | last,
                     REFUSED_UNKNIFABLE);
    }
}

static void meet(Game *game, Sink *sink) {
    flow_announce(game, 0, sink);
    introduce(game, sink);
    night_tell_feared(game, sink ? cards_living_pack(game) : 0, sink);
}

// In place of the next, on a first night with no knife.
const StepRules PACK_MEETS_STEP = {
    .key = "pack_meets",
    .role = ROLE_WEREWOLF,
    .nights = WHEN_SENT,
    .by_pack = true,
    .heeds = NEWS_OF_CARDS,
    .open = meet,
    .close = night_next,
};

static void open_pack(Game *game, Sink *sink) {
    meet(game, sink);
    tally_open(game, feared_members(game) ? 0 : cards_living_pack(game));
    pack_bar_targets(game, &game->question);
}

static void name_target(Game *game, int target, Sink *sink) {
    night_name(game, move_of(LOT, VERB_KILL, target), sink);
    TELL(sink, cards_living_pack(game), EVENT_KNIFE, .target = (uint8_t)target);
}

static Step close_pack(Game *game, Sink *sink) {
    game->tied = game->rules.wolf_tie == WOLF_TIE_UNANIMOUS ? game->tally.named
                                                            : tally_leaders(&game->tally);
    if (seats_several(game->tied) && game->rules.wolf_tie == WOLF_TIE_LOT) {
        return STEP_PACK_LOT;
    }
    if (feared_members(game)) {
        TELL(sink, cards_living_pack(game), EVENT_KNIFE_FEARED);
    } else {
        name_target(game, tally_only(game->tied), sink);
    }
    return night_next(game, sink);
}

const StepRules PACK_STEP = {
    .key = "pack",
    .role = ROLE_WEREWOLF,
    .verb = VERB_KILL,
    .by_pack = true,
    .heeds = NEWS_OF_CARDS,
    .changes = NEWS_OF_KNIFE,
    .open = open_pack,
    .play = tally_play,
    .close = close_pack,
};

static void open_lot(Game *game, Sink *sink) {
    (void)sink;
    question_ask(&game->question, seat_bit(LOT), game->alive);
    question_bar(&game->question, ~game->tied, REFUSED_NOT_TIED);
}

static void play_lot(Game *game, Move move, Sink *sink) {
    name_target(game, move.choice, sink);
}

const StepRules PACK_LOT_STEP = {
    .key = "pack_lot",
    .role = ROLE_WEREWOLF,
    .nights = WHEN_SENT,
    .verb = VERB_LOT_SEAT,
    .by_pack = true,
    .continues = true,
    .lot = 10,
    .open = open_lot,
    .play = play_lot,
    .close = night_next,
};
