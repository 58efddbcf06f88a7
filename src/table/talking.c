// People's talk, and what the bots hear in a typed speech.
#include "hearing/hearing.h"
#include "record/record.h"
#include "rules/step.h"
#include "table/state.h"

enum {
    // Talk stops well short of a record's limits, which leaves room to finish the game.
    MOST_ENTRIES_FOR_TALK = MAX_GAME_MOVES / 2,
    MOST_BYTES_FOR_TALK = 2 << 20,
};

static Refusal judge_talk(const Course *course, const Talk *talk) {
    if (!turn_decision(course, talk->seat).may_talk) {
        return REFUSED_NO_FLOOR;
    }
    Game game = course_game_for_talk(course, talk->seat);
    return game_talk(&game, talk, NULL);
}

static void add_reported_checks(Speaker *speaker, const Log *log) {
    bool is_seer = false;
    size_t position = 0;
    for (const Event *event; (event = log_next(log, VIEWER_PUBLIC, &position, log->count));) {
        if (event->kind != EVENT_TALK) {
            continue;
        }
        const Talk *talk = &event->talk;
        bool is_own = talk->seat == speaker->seat;
        if (talk->kind == TALK_REPORT) {
            Seats *said = talk->value == SIDE_WOLF ? &speaker->said_wolf : &speaker->said_good;
            *(is_own ? &speaker->own_checks : said) |= seat_bit(talk->target);
        } else if (talk->kind == TALK_CLAIM && is_own) {
            is_seer = talk->value == step_role(step_asking(VERB_CHECK));
        }
    }
    if (is_seer || speaker->own_checks) { // he repeats nobody
        speaker->said_wolf = speaker->said_good = 0;
    }
}

Meanings table_understand(const Table *table, int seat, const char *text) {
    const Course *course = table->course;
    Meanings meanings = {0};
    Buffer speech = {0};
    Error error;
    if (course_has_programs(course) && seats_has(course->settings.people, seat) &&
        speech_clean(&speech, text, &error)) {
        Speaker speaker = {.seat = seat,
                           .seat_count = course->deal.seat_count,
                           .names = table_names(table),
                           .by_night = course->feed.view.night,
                           .nights = course->feed.view.day};
        add_reported_checks(&speaker, &course->log);
        Talk heard[HEARING_MAX];
        size_t count = hearing_read(buffer_text(&speech), &speaker, heard);
        for (size_t i = 0; i < count && meanings.count < MAX_MEANINGS; i++) {
            meanings.each[meanings.count++] = heard[i];
        }
    }
    buffer_free(&speech);
    return meanings;
}

static Refusal judge_meanings(const Course *course, int seat, const Meanings *meanings) {
    Refusal refusal = meanings->count <= MAX_MEANINGS ? ACCEPTED : REFUSED_BAD_ARGUMENT;
    for (size_t i = 0; refusal == ACCEPTED && i < meanings->count; i++) {
        const Talk *talk = &meanings->each[i];
        refusal = talk->seat == seat && talk->kind != TALK_SAY && !talk->text
                      ? judge_talk(course, talk)
                      : REFUSED_BAD_ARGUMENT;
    }
    return refusal;
}

static bool add(Table *table, Talk talk) {
    return table_add_act(table, ENTRY_ACT, &(Act){.is_talk = true, .talk = talk});
}

static TableResult add_or_refuse(Table *table, Talk talk, Error *error) {
    if (table->course->feed.view.night) {
        table->timers.resting = 0; // the pack's bots will want to answer
    }
    return add(table, talk) ? TABLE_OK : table_refuse(error, refusal_key(REFUSED_BAD_ARGUMENT));
}

static TableResult add_speech(Table *table, Talk talk, Meanings meanings, Meanings *said,
                              Error *error) {
    Buffer speech = {0};
    TableResult result = TABLE_REFUSED;
    if (speech_clean(&speech, talk.text, error)) {
        talk.text = buffer_text(&speech);
        result = add_or_refuse(table, talk, error);
    }
    buffer_free(&speech);
    for (size_t i = 0; result == TABLE_OK && i < meanings.count; i++) {
        if (add(table, meanings.each[i])) {
            said->each[said->count++] = meanings.each[i];
        }
    }
    return result;
}

static bool is_full(const Table *table) {
    return table->journal.count > MOST_ENTRIES_FOR_TALK ||
           table->journal.bytes > MOST_BYTES_FOR_TALK;
}

// Once the rules have run ahead of the table, a note would land after what is yet to be told.
TableResult table_note_talk(Table *table, Talk talk, Millis now, Error *error) {
    const Course *course = table->course;
    if (!course_shows_judge(course) || course->feed.view.night || !course_caught_up(course)) {
        return table_refuse(error, "table.no_notes_now");
    }
    if (is_full(table)) {
        return table_refuse(error, "table.too_much_talk");
    }
    if (talk.kind == TALK_SAY ||
        !table_add_act(table, ENTRY_HEARD, &(Act){.is_talk = true, .talk = talk})) {
        return table_refuse(error, refusal_key(REFUSED_BAD_ARGUMENT));
    }
    return table_finish(table, now, error);
}

TableResult table_add_talk(Table *table, Talk talk, const Meanings *confirmed, Meanings *said,
                           Error *error) {
    Refusal refusal = judge_talk(table->course, &talk);
    if (refusal == ACCEPTED && confirmed) {
        refusal = judge_meanings(table->course, talk.seat, confirmed);
    }
    if (refusal != ACCEPTED) {
        return table_refuse(error, refusal_key(refusal));
    }
    if (is_full(table)) {
        return table_refuse(error, "table.too_much_talk");
    }
    if (talk.kind != TALK_SAY) {
        return add_or_refuse(table, talk, error);
    }
    Meanings meanings = confirmed ? *confirmed : table_understand(table, talk.seat, talk.text);
    return add_speech(table, talk, meanings, said, error);
}
