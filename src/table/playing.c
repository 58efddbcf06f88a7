// People's acts, turns and voices.
#include "table/state.h"

static TableResult refuse_move(Error *error, Refusal refusal) {
    return table_refuse(error, refusal_key(refusal));
}

static TableResult check_playing(const Table *table, Error *error) {
    if (course_is_over(table->course)) {
        return refuse_move(error, REFUSED_GAME_OVER);
    }
    return table->course->paused ? table_refuse(error, "table.paused") : TABLE_OK;
}

// Fills `game` with the one that judged it. The rules may be far ahead of what has been released,
// so a seat with nothing to do is refused without asking them.
static Refusal judge_move(const Course *course, Move move, Game *game) {
    if (!turn_decision(course, move.seat).option_count || !turn_game_for(course, move.seat, game)) {
        return REFUSED_NO_DECISION;
    }
    if (course_in_free_discussion(course) && move.verb == VERB_DONE) {
        return REFUSED_OTHER_DECISION;
    }
    return game_judge(game, move);
}

static void add_move(Table *table, Move move, Millis now) {
    table->timers.answers++;
    timers_wait_after_answer(&table->timers, table->course, now);
    table_add_act(table, turn_in_laps(table->course) ? ENTRY_EARLY : ENTRY_ACT,
                  &(Act){.move = move});
}

static void end_turn(Table *table, int seat) {
    journal_printf(&table->journal, ENTRY_TURN, "%d", seat);
}

static TableResult play_move(Table *table, Move move, Millis now, Error *error) {
    if (turn_shot_is_empty(table->course, move.seat) && move.verb == VERB_SHOOT &&
        move.choice == DECLINE) {
        end_turn(table, move.seat);
        return TABLE_OK;
    }
    bool ends_turn = turn_is_shot_on_phone(table->course);
    Game game;
    Refusal refusal = judge_move(table->course, move, &game);
    if (refusal != ACCEPTED) {
        return refuse_move(error, refusal);
    }
    add_move(table, move, now);
    if (ends_turn) {
        end_turn(table, move.seat);
    }
    return TABLE_OK;
}

// Talk raises the prompt's id, so that a double tap says nothing twice. But a move that was chosen
// before a screen heard of that still answers the same question.
static TableResult check_prompt(const Table *table, int seat, PromptId prompt, bool is_talk,
                                Error *error) {
    if (seat <= LOT || seat > table->course->deal.seat_count) {
        return refuse_move(error, REFUSED_NO_SUCH_SEAT);
    }
    PromptId latest = table_prompt_id(table, seat);
    PromptId earliest = latest - (is_talk ? 0 : table->course->talk_run[seat]);
    return prompt < earliest || prompt > latest ? table_stale(error) : check_playing(table, error);
}

TableResult table_play(Table *table, const Act *act, PromptId prompt, Millis now, Error *error) {
    TableResult result = check_prompt(table, act_seat(act), prompt, act->is_talk, error);
    if (result == TABLE_OK) {
        result = act->is_talk ? table_add_talk(table, act->talk, NULL, &(Meanings){0}, error)
                              : play_move(table, act->move, now, error);
    }
    return result == TABLE_OK ? table_finish(table, now, error) : result;
}

TableResult table_say(Table *table, int seat, const char *text, const Meanings *confirmed,
                      Meanings *said, PromptId prompt, Millis now, Error *error) {
    said->count = 0;
    TableResult result = check_prompt(table, seat, prompt, true, error);
    if (result == TABLE_OK) {
        Talk speech = {.seat = (uint8_t)seat, .kind = TALK_SAY, .text = text};
        result = table_add_talk(table, speech, confirmed, said, error);
    }
    return result == TABLE_OK ? table_finish(table, now, error) : result;
}

// Each must answer the step that the first one does, after those before it have.
static Refusal judge_all(const Course *course, const Move *moves, size_t count, size_t *culprit) {
    Game together = {0};
    for (*culprit = 0; *culprit < count; ++*culprit) {
        Move move = moves[*culprit];
        Game alone;
        Refusal refusal = judge_move(course, move, &alone);
        if (refusal != ACCEPTED) {
            return refusal;
        }
        together = *culprit == 0 ? alone : together;
        refusal = together.step == alone.step && together.day == alone.day
                      ? game_apply(&together, move, NULL)
                      : REFUSED_NO_DECISION;
        if (refusal != ACCEPTED) {
            return refusal;
        }
    }
    return ACCEPTED;
}

TableResult table_play_all(Table *table, const Move *moves, size_t count, size_t *culprit,
                           Millis now, Error *error) {
    *culprit = 0;
    TableResult result = check_playing(table, error);
    if (result != TABLE_OK) {
        return result;
    }
    Refusal refusal = judge_all(table->course, moves, count, culprit);
    if (refusal != ACCEPTED) {
        return refuse_move(error, refusal);
    }
    for (size_t i = 0; i < count; i++) {
        add_move(table, moves[i], now);
    }
    return table_finish(table, now, error);
}

static TableResult check_form(const Table *table, PromptId moment, Error *error) {
    return moment != table_moment_id(table) ? table_stale(error) : check_playing(table, error);
}

TableResult table_show_hands(Table *table, const int choices[static SEAT_SLOTS], PromptId moment,
                             Millis now, Error *error) {
    Game game = table->course->match.game;
    Step step = game.step;
    Seats voters = game_awaited(&game) & table->course->settings.people;
    TableResult result =
        STEPS[step]->sealed ? check_form(table, moment, error) : table_stale(error);
    Move moves[MAX_SEATS];
    size_t count = 0;
    for (int raised = 1; result == TABLE_OK && raised >= 0; raised--) {
        FOR_EACH_SEAT (seat, voters) {
            bool in_turn = VERBS[game.question.verb].shape == SHAPE_SEAT
                               ? raised
                               : raised == (choices[seat] != DECLINE);
            if (!in_turn || game.step != step) {
                continue;
            }
            moves[count] = move_of(seat, game.question.verb, choices[seat]);
            Refusal refusal = game_apply(&game, moves[count++], NULL);
            if (refusal != ACCEPTED) {
                error_set(error, 0, "hands.refused",
                          ARGS(NUMBER_ARG("seat", seat), NUMBER_ARG("target", choices[seat]),
                               KEY_ARG("reason", refusal_key(refusal))));
                return TABLE_REFUSED;
            }
        }
    }
    size_t culprit = 0;
    return result == TABLE_OK ? table_play_all(table, moves, count, &culprit, now, error) : result;
}

// Why a button's question is no longer there to be answered.
static Refusal reason_for_passing(const Course *course, int seat, Verb verb) {
    Limits limits = turn_limits(course, seat);
    return limits.count && limits.each[0].verb == verb ? limits.each[0].reason
                                                       : REFUSED_OTHER_DECISION;
}

// The moves that a pick makes, judged on a copy.
static Refusal moves_of_pick(const Course *course, int seat, Pick pick, Move moves[static 2],
                             size_t *count) {
    Form form = turn_form(course);
    Game game = course->match.game;
    bool asks_extra = game.question.verb == form.extra;
    if (pick.card > form.cards) {
        return REFUSED_BAD_ARGUMENT;
    }
    if (pick.extra && !asks_extra) {
        return reason_for_passing(course, seat, form.extra);
    }
    Refusal refusal = ACCEPTED;
    for (*count = 0;
         refusal == ACCEPTED && *count < (asks_extra && form.extra != form.verb ? 2U : 1U);
         ++*count) {
        moves[*count] = form_move(&form, pick, &game, seat);
        refusal = game_apply(&game, moves[*count], NULL);
    }
    return refusal;
}

TableResult table_answer(Table *table, int seat, Pick pick, PromptId moment, Millis now,
                         Error *error) {
    const Course *course = table->course;
    TableResult result = check_form(table, moment, error);
    if (result != TABLE_OK || !seats_has(turn_form(course).shown_to, seat) ||
        !turn_decision(course, seat).awaited) {
        return result;
    }
    Move moves[2] = {move_of(seat, VERB_SHOOT, DECLINE)};
    size_t count = 1;
    Refusal refusal = turn_shot_is_empty(course, seat)
                          ? ACCEPTED
                          : moves_of_pick(course, seat, pick, moves, &count);
    if (refusal != ACCEPTED) {
        return refuse_move(error, refusal);
    }
    for (size_t i = 0; i < count; i++) {
        play_move(table, moves[i], now, error);
    }
    return table_finish(table, now, error);
}

TableResult table_point(Table *table, int seat, const Pick *pick, PromptId moment, Millis now,
                        Error *error) {
    TableResult result = check_form(table, moment, error);
    Decision decision = turn_decision(table->course, seat);
    if (result != TABLE_OK || !decision.pack) {
        return result;
    }
    Pointers *pointers = &table->timers.pointers;
    bool points = pick && option_allows(decision.options[0], pick->seats[0]);
    pointers->pointing = (pointers->pointing & ~seat_bit(seat)) | (points ? seat_bit(seat) : 0);
    pointers->at[seat] = points ? pick->seats[0] : DECLINE;
    return table_finish(table, now, error);
}

TableResult table_spoken(Table *table, int owner, PromptId cue, Millis now, Error *error) {
    if (cue > table_cue(table)) {
        return table_stale(error);
    }
    voices_report(&table->voices, owner, table->course->skipped ? 0 : cue, now);
    return table_finish(table, now, error);
}

TableResult table_end_turn(Table *table, int seat, Millis now, Error *error) {
    if (seat < 1 || seat > MAX_SEATS || !seats_has(turn_now(table->course).seats, seat)) {
        return table_stale(error);
    }
    if (turn_decision(table->course, seat).awaited) {
        return table_refuse(error, "table.answer_first");
    }
    end_turn(table, seat);
    return table_finish(table, now, error);
}

TableResult table_hide_call(Table *table, Millis now, Error *error) {
    const Course *course = table->course;
    Seats readers = table_at_screen(table);
    if (readers & table_awaited(table)) {
        return table_refuse(error, "table.answer_first");
    }
    FOR_EACH_SEAT (seat, readers) {
        table->timers.shown[seat] = course->feed.count;
    }
    return table_finish(table, now, error);
}
