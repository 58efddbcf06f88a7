// The piper enchants one or two players a night, and wins once all the other living are enchanted.
#include "rules/night.h"
#include "rules/roles/roles.h"

static void enchant(Game *game, Move move, Sink *sink) {
    night_name(game, move, sink);
    game->marked[MARK_ENCHANTED] |= night_landed(game, VERB_PIPE) & ~game->holders[ROLE_PIPER];
}

const StepRules PIPER_STEP = {
    NIGHT_STEP("piper", ROLE_PIPER), .verb = VERB_PIPE, .limits = NOT_HIMSELF,
    .changes = NEWS_OF_BONDS,        .play = enchant,
};

static void open_enchanted(Game *game, Sink *sink) {
    Seats enchanted = game->marked[MARK_ENCHANTED] & game->alive;
    flow_announce(game, 0, sink);
    FOR_EACH_SEAT (seat, sink ? enchanted : 0) {
        TELL(sink, seat_bit(seat), EVENT_ENCHANTED, .seat = (uint8_t)seat, .seats = enchanted);
    }
}

const StepRules ENCHANTED_STEP = {
    .key = "enchanted",
    .role = ROLE_PIPER,
    .shows = SHOWS_NEWS,
    .heeds = NEWS_OF_BONDS | NEWS_OF_TARGETS,
    .open = open_enchanted,
    .close = night_next,
};

Result piper_goal(const Game *game, const Camps *camps) {
    Seats piper = game->holders[ROLE_PIPER] & game->alive;
    return piper && !(camps->living & ~piper & ~game->marked[MARK_ENCHANTED]) ? RESULT_PIPER
                                                                              : RESULT_NONE;
}
