// What a table asks of, or tells to, only a human judge.
#include "table/state.h"

static bool has_judge(const Course *course) {
    return course_is_noted(course) ||
           (course->judge_view && course_seating(course) == SEATING_OPEN &&
            course->settings.people);
}

// A lot that decides a death or an exile stays with chance.
Option table_judges_lot(const Table *table) {
    const Course *course = table->course;
    const Game *game = &course->match.game;
    bool orders_speeches = game->step == STEP_CAMPAIGN_LOT ||
                           (game->step == STEP_SPEAKER_LOT && !course->feed.free_discussion);
    bool is_his = table->services.judge_orders_speeches && has_judge(course) && orders_speeches &&
                  course_caught_up(course) && course->feed.hold == HOLD_NONE;
    return is_his ? game_question(game, LOT) : (Option){0};
}

TableResult table_draw_lot(Table *table, int choice, PromptId moment, Millis now, Error *error) {
    Course *course = table->course;
    Option lot = table_judges_lot(table);
    if (!lot.choices || course->paused || moment != table_moment_id(table)) {
        return table_stale(error);
    }
    Move move =
        choice == DECLINE ? match_timeout(&course->match, LOT) : move_of(LOT, lot.verb, choice);
    Refusal refusal = game_judge(&course->match.game, move);
    if (refusal != ACCEPTED) {
        return table_refuse(error, refusal_key(refusal));
    }
    table_add_act(table, ENTRY_ACT, &(Act){.move = move});
    return table_finish(table, now, error);
}

Result table_foresee(const Table *table, const Move *moves, size_t count) {
    Game game = table->course->match.game;
    for (size_t i = 0; i < count; i++) {
        if (!has_judge(table->course) || game_apply(&game, moves[i], NULL) != ACCEPTED) {
            return RESULT_NONE;
        }
    }
    return game.result;
}
