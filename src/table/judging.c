// What a table asks of, or tells to, only a human judge.
#include "table/state.h"

TableResult table_enter_move(Table *table, Move move, Millis now, Error *error) {
    Refusal refusal = game_judge(&table->course->match.game, move);
    if (refusal != ACCEPTED) {
        return table_refuse(error, refusal_key(refusal));
    }
    table_add_act(table, ENTRY_ACT, &(Act){.move = move});
    return table_finish(table, now, error);
}

TableResult table_draw_lot(Table *table, int choice, PromptId moment, Millis now, Error *error) {
    Course *course = table->course;
    Option lot = table_judges_lot(table);
    if (!lot.choices || course->paused || moment != table_moment_id(table)) {
        return table_stale(error);
    }
    Move move =
        choice == DECLINE ? match_timeout(&course->match, LOT) : move_of(LOT, lot.verb, choice);
    return table_enter_move(table, move, now, error);
}

TableResult table_skip_speeches(Table *table, PromptId moment, Millis now, Error *error) {
    const Course *course = table->course;
    const Game *game = &course->match.game;
    Step step = game->step;
    if (!step_is_speech(step) || moment != table_moment_id(table) ||
        !(course_is_noted(course) || course_has_judge(course))) {
        return table_stale(error);
    }
    if (course->paused) {
        return table_refuse(error, "table.paused");
    }
    for (bool more = true; more && course_caught_up(course) && game->step == step;) {
        int speaker = seats_first(game_awaited(game));
        more = seats_has(course->settings.people, speaker) &&
               table_add_act(table, ENTRY_ACT, &(Act){.move = move_of(speaker, VERB_DONE, YES)});
    }
    return table_finish(table, now, error);
}

Result table_foresee(const Table *table, const Move *moves, size_t count) {
    Game game = table->course->match.game;
    for (size_t i = 0; i < count; i++) {
        if (!course_has_judge(table->course) || game_apply(&game, moves[i], NULL) != ACCEPTED) {
            return RESULT_NONE;
        }
    }
    return game.result;
}
