// What a judge enters in his notebook, beside the players' moves.
#include "narration/narrator.h"
#include "table/calls.h"
#include "table/state.h"

static TableResult check_entry(const Table *table, PromptId moment, Error *error) {
    if (moment != table_moment_id(table) || !course_is_noted(table->course) ||
        course_is_over(table->course)) {
        return table_stale(error);
    }
    return table->course->paused ? table_refuse(error, "table.paused") : TABLE_OK;
}

// Replays the game with the journal's new entry, which must leave the same players alive.
static TableResult take_new_deal(Table *table, Millis now, Error *error) {
    size_t fault = 0;
    Course *trial = course_replay(&table->journal, &fault);
    bool fits = trial && trial->feed.view.alive == table->course->feed.view.alive &&
                trial->feed.view.step == table->course->feed.view.step;
    course_free(trial);
    if (!fits) {
        journal_truncate(&table->journal, table->course->entries_read);
        return table_refuse(error, "table.cards_do_not_fit");
    }
    table_rebuild(table);
    return table_finish(table, now, error);
}

static bool write_cards(Buffer *text, CardQuestion asked, const int *choices) {
    for (int i = 0; i < asked.count; i++) {
        int seat = asked.role ? choices[i] : seats_first(asked.seats);
        Role role = asked.role ? asked.role : (Role)choices[i];
        if (asked.role ? !seats_has(asked.seats, seat) : !roles_has(asked.roles, role)) {
            return false;
        }
        asked.seats &= ~seat_or_nobody(seat);
        buffer_printf(text, "%s%d %s", i ? " " : "", seat, ROLES[role].key);
    }
    return true;
}

// Says so if a seat that was named as a holder has another card already.
static TableResult refuse_cards(const Course *course, CardQuestion asked, const int *choices,
                                int count, Error *error) {
    for (int i = 0; asked.role && i < count; i++) {
        int seat = choices[i];
        if (seat >= 1 && seat <= MAX_SEATS && course->named.role[seat]) {
            Key role = key_of("role", ROLES[course->named.role[seat]].key, NULL);
            error_set(error, 0, "table.card_known",
                      ARGS(NUMBER_ARG("seat", seat), KEY_ARG("role", role.text)));
            return TABLE_REFUSED;
        }
    }
    return table_refuse(error, "table.cards_do_not_fit");
}

TableResult table_name_cards(Table *table, const int *choices, int count, PromptId moment,
                             Millis now, Error *error) {
    CardQuestion asked = table->course->feed.cards_wanted;
    TableResult result = asked.count ? check_entry(table, moment, error) : table_stale(error);
    if (result != TABLE_OK) {
        return result;
    }
    Buffer text = {0};
    bool answers = count == asked.count && write_cards(&text, asked, choices);
    if (answers) {
        journal_add(&table->journal, ENTRY_CARDS, text.data);
    }
    buffer_free(&text);
    return answers ? take_new_deal(table, now, error)
                   : refuse_cards(table->course, asked, choices, count, error);
}

TableResult table_swap_cards(Table *table, int seat, int other, PromptId moment, Millis now,
                             Error *error) {
    const Course *course = table->course;
    TableResult result = check_entry(table, moment, error);
    if (result != TABLE_OK) {
        return result;
    }
    if (course->feed.unplaced.seats & (seat_bit(seat) | seat_bit(other))) {
        return table_refuse(error, "table.cards_unknown");
    }
    journal_printf(&table->journal, ENTRY_SWAP, "%d %d", seat, other);
    return take_new_deal(table, now, error);
}

TableResult table_go_on(Table *table, PromptId moment, Millis now, Error *error) {
    TableResult result = call_is_left_to_judge(table->course) ? check_entry(table, moment, error)
                                                              : table_stale(error);
    if (result != TABLE_OK) {
        return result;
    }
    journal_printf(&table->journal, ENTRY_TURN, "%d", NO_SEAT);
    return table_finish(table, now, error);
}

TableResult table_note_result(Table *table, const int leaders[static MAX_NAMED], PromptId moment,
                              Millis now, Error *error) {
    const Game *game = &table->course->match.game;
    TableResult result = check_entry(table, moment, error);
    if (result != TABLE_OK) {
        return result;
    }
    Move move = {JUDGE, game->question.verb, (uint8_t)leaders[0], (uint8_t)leaders[1],
                 (uint8_t)leaders[2]};
    Refusal refusal =
        course_caught_up(table->course) ? game_judge(game, move) : REFUSED_NO_DECISION;
    if (refusal != ACCEPTED) {
        return table_refuse(error, refusal_key(refusal));
    }
    table_add_act(table, ENTRY_ACT, &(Act){.move = move});
    return table_finish(table, now, error);
}
