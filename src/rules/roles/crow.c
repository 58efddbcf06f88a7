// The crow marks a player, who starts the next day's exile votes with one vote against him.
#include "rules/night.h"
#include "rules/roles/roles.h"
#include "rules/tally.h"

const StepRules CROW_STEP = {
    NIGHT_STEP("crow", ROLE_CROW),
    NAMES(VERB_MARK, NOT_TWICE_RUNNING),
};

void crow_add_vote(Game *game, Sink *sink) {
    Seats marked = night_landed(game, VERB_MARK) & (Seats)game->question.choices;
    FOR_EACH_SEAT (seat, game->tally.is_uncounted ? 0 : marked) {
        game->tally.total[seat] += WHOLE_VOTE;
        game->tally.named |= seat_bit(seat);
        TELL(sink, EVERYONE, EVENT_MARKED, .seat = (uint8_t)seat);
    }
}
