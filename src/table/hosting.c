// The host's powers.
#include "table/state.h"
#include "table/undo.h"

static TableResult announce(Table *table, NoticeKind notice, int seat, Millis now, Error *error) {
    table_add_notice(table, notice, seat);
    return table_finish(table, now, error);
}

static TableResult refuse_over(Error *error) {
    return table_refuse(error, refusal_key(REFUSED_GAME_OVER));
}

TableResult table_pause(Table *table, bool paused, Millis now, Error *error) {
    if (course_is_over(table->course)) {
        return refuse_over(error);
    }
    if (paused == table->course->paused) {
        return table_stale(error);
    }
    if (paused) {
        table->timers.paused_at = now;
    } else {
        timers_unpause(&table->timers, now);
    }
    return announce(table, paused ? NOTICE_PAUSED : NOTICE_UNPAUSED, NO_SEAT, now, error);
}

TableResult table_move_on(Table *table, PromptId moment, Millis now, Error *error) {
    const Course *course = table->course;
    if (!timers_are_current(&table->timers, course)) {
        table->timers = timers_start(course, now);
    }
    if (moment != table_moment_id(table) || table->timers.moved_on) {
        return table_stale(error);
    }
    if (course_is_over(course)) {
        return refuse_over(error);
    }
    if (course->paused) {
        return table_refuse(error, "table.paused");
    }
    table->timers.moved_on = true;
    table->timers.cut_off = table_away(table) & course->settings.agents;
    bool is_routine = settings_lone(&course->settings) || course_in_open_pause(course);
    return !is_routine ? announce(table, NOTICE_MOVED_ON, NO_SEAT, now, error)
                       : table_finish(table, now, error);
}

static TableResult go_back(Table *table, size_t kept, NoticeKind notice, Millis now, Error *error) {
    journal_printf(&table->journal, ENTRY_UNDO, "%llu", (unsigned long long)kept);
    table_rebuild(table);
    return announce(table, notice, NO_SEAT, now, error);
}

TableResult table_undo(Table *table, PromptId moment, Millis now, Error *error) {
    const Course *course = table->course;
    if (moment != table_moment_id(table)) {
        return table_stale(error);
    }
    if (course_is_over(course)) {
        return refuse_over(error);
    }
    // The first night turn may have shown an answer already. Only its holder can know that.
    size_t kept = turn_in_laps(course) && course->early_count ? 0 : undo_step_point(course);
    if (!kept) {
        return table_refuse(error, undo_night_point(course) ? "table.undo_needs_restart"
                                                            : "table.nothing_to_undo");
    }
    return go_back(table, kept, NOTICE_UNDONE, now, error);
}

Undoing table_undoing(const Table *table) {
    const Course *course = table->course;
    const Mark *mark = undo_step_mark(course);
    if (!mark) {
        return (Undoing){.where = {.day = course->feed.view.day, .step = course->feed.view.step}};
    }
    Undoing undoing = {.where = undo_name(mark), .by_night = mark->by_night};
    if (course_is_noted(course)) {
        EntryKind kind = table->journal.entries[mark->entry].kind;
        undoing.is_cards = kind == ENTRY_CARDS;
        undoing.is_go_on = kind == ENTRY_TURN;
        undoing.move = mark->move;
    }
    return undoing;
}

TableResult table_restart_night(Table *table, PromptId moment, Millis now, Error *error) {
    if (moment != table_moment_id(table)) {
        return table_stale(error);
    }
    if (course_is_over(table->course)) {
        return refuse_over(error);
    }
    size_t kept = undo_night_point(table->course);
    return kept ? go_back(table, kept, NOTICE_NIGHT_RESTARTED, now, error)
                : table_refuse(error, "table.no_night_to_restart");
}

typedef struct {
    const Table *table;
    PromptId id;
    UndoPoint found;
} PointSearch;

static void match_point(const UndoPoint *point, void *context) {
    PointSearch *search = context;
    if (table_id_of(search->table, (uint32_t)point->named.id) == search->id) {
        search->found = *point;
    }
}

TableResult table_rewind(Table *table, PromptId id, NoticeKind *notice, Millis now, Error *error) {
    if (course_is_over(table->course)) {
        return refuse_over(error);
    }
    PointSearch search = {table, id, {.kept = 0}};
    undo_each_point(table->course, match_point, &search);
    if (!search.found.kept) {
        return table_refuse(error, "table.rewind_gone");
    }
    const Rewind *point = &search.found.named;
    NoticeKind behind_night =
        point->step == STEP_NIGHTFALL ? NOTICE_NIGHT_RESTARTED : NOTICE_NIGHT_UNDONE;
    *notice = point->undoes_night ? behind_night : NOTICE_UNDONE;
    return go_back(table, search.found.kept, *notice, now, error);
}

TableResult table_rule(Table *table, Move ruling, PromptId moment, Millis now, Error *error) {
    const Course *course = table->course;
    if (moment != table_moment_id(table)) {
        return table_stale(error);
    }
    if (!course_allows_ruling(course, ruling.verb)) {
        return table_refuse(error, ruling.verb == VERB_REMOVE ? "table.remove_later"
                                                              : "table.declare_later");
    }
    ruling.seat = JUDGE;
    return table_enter_move(table, ruling, now, error);
}

// Takes in new settings, which may change the clock.
static void adopt_settings(Table *table, Millis now) {
    course_advance(table->course, &table->journal);
    timers_restart_clock(&table->timers, table->course, now);
}

TableResult table_hand_over(Table *table, int seat, Player player, Millis now, Error *error) {
    const Course *course = table->course;
    if (seat < 1 || seat > course->deal.seat_count) {
        return table_refuse(error, refusal_key(REFUSED_NO_SUCH_SEAT));
    }
    if (course_is_over(course)) {
        return refuse_over(error);
    }
    if (course->skipped && player.kind == PLAYER_PERSON) {
        return table_refuse(error, "table.skipped");
    }
    if (!settings_write_player(&table->journal, course->settings.players, seat, player, error)) {
        journal_truncate(&table->journal, course->entries_read);
        return TABLE_REFUSED;
    }
    adopt_settings(table, now);
    return announce(table, player.kind == PLAYER_PERSON ? NOTICE_TO_PERSON : NOTICE_TO_BOT, seat,
                    now, error);
}

TableResult table_show_judge(Table *table, Millis now, Error *error) {
    return course_is_over(table->course) ? TABLE_OK
                                         : announce(table, NOTICE_JUDGE_VIEW, NO_SEAT, now, error);
}

TableResult table_set_pace(Table *table, const Pace *pace, Millis now, Error *error) {
    Pace allowed = *pace;
    allowed.free_discussion = table->course->feed.free_discussion;
    allowed.holds_outcomes = table->course->feed.holds_outcomes;
    if (!settings_write_pace(&table->journal, &allowed, error)) {
        return TABLE_REFUSED;
    }
    table->voices = (Voices){0};
    adopt_settings(table, now);
    return table_finish(table, now, error);
}

TableResult table_skip(Table *table, Millis now, Error *error) {
    const Course *course = table->course;
    if (course_is_over(course)) {
        return refuse_over(error);
    }
    if (course->paused || course_living_people(course)) {
        return table_refuse(error, course->paused ? "table.paused" : "table.people_live");
    }
    return table_set_pace(table, &(Pace){0}, now, error);
}

TableResult table_set_seating(Table *table, Seating seating, Millis now, Error *error) {
    settings_write_seating(&table->journal, seating);
    adopt_settings(table, now);
    return table_finish(table, now, error);
}
