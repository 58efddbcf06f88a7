// Once a game the phantom king may cloak himself for a night and a day. Only after that may he
// self-destruct.
#include "rules/night.h"
#include "rules/roles/roles.h"

static void narrow(const Game *game, int seat, Question *question) {
    bool is_spent = seats_has(game->marked[MARK_SPENT], seat);
    question_ask(question, seat_bit(seat), ONLY_YES | MAY_DECLINE);
    question_bar(question, is_spent ? ONLY_YES : 0, REFUSED_SPENT);
    question_bar(question, seats_several(cards_living_pack(game)) ? 0 : ONLY_YES,
                 REFUSED_ALONE_IN_PACK);
}

static void play(Game *game, Move move, Sink *sink) {
    (void)sink;
    Seats cloaked = move.choice == YES ? seat_bit(move.seat) : 0;
    game->night.has_begun = true;
    game->marked[MARK_CLOAKED] |= cloaked;
    game->marked[MARK_SPENT] |= cloaked;
}

const StepRules PHANTOM_KING_STEP = {
    NIGHT_STEP("phantom_king", ROLE_PHANTOM_KING),
    .verb = VERB_CLOAK,
    .heeds = NEWS_OF_CARDS,
    .narrow = narrow,
    .play = play,
};

bool phantom_king_survives(const Game *game, int seat, Sink *sink) {
    bool is_cloaked = phantom_king_spared(game, seat) != 0;
    if (is_cloaked) {
        TELL(sink, EVERYONE, EVENT_CLOAK_HELD, .seat = (uint8_t)seat);
    }
    return is_cloaked;
}
