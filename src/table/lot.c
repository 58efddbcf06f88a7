// Which lots wait for a human judge.
#include "table/state.h"

// A lot that decides a death or an exile stays with chance.
Option table_judges_lot(const Table *table) {
    const Course *course = table->course;
    const Game *game = &course->match.game;
    bool orders_speeches = game->step == STEP_CAMPAIGN_LOT ||
                           (game->step == STEP_SPEAKER_LOT && !course->feed.free_discussion);
    bool is_his = table->services.judge_orders_speeches && course_has_judge(course) &&
                  orders_speeches && course_caught_up(course) && course->feed.hold == HOLD_NONE;
    return is_his ? game_question(game, LOT) : (Option){0};
}
