#include "table/undo.h"

// Several seats answer it unseen, so whether anyone has is not public.
static bool is_sealed(Step step) {
    return step == STEP_SIGN_UP || step == STEP_LAST_CALL || step == STEP_ELECTION ||
           step == STEP_REELECTION || step == STEP_VOTE || step == STEP_REVOTE;
}

static bool is_secret(const Course *course, const Mark *mark) {
    bool unheard = mark->move.choice == DECLINE || mark->moment == course->feed.moments;
    return mark->by_night || (mark->move.verb == VERB_SHOOT && unheard);
}

// The latest move by a person that the host may know of, from before the given moment.
static const Mark *latest_mark(const Course *course, uint32_t before) {
    bool open = course_seating(course) == SEATING_OPEN;
    for (size_t i = course->mark_count; i-- > 0;) {
        const Mark *mark = &course->marks[i];
        if (mark->moment < before && (open || !is_secret(course, mark))) {
            return mark;
        }
    }
    return NULL;
}

static bool is_secret_answer(const Event *event) {
    switch (event->kind) {
    case EVENT_MOVE:
    case EVENT_TALK:
    case EVENT_KNIFE:
    case EVENT_CAN_SHOOT:
        return false;
    default:
        return true;
    }
}

// With one person, or a judge, the table can simply look.
static bool answer_shown_since(const Course *course, const Mark *mark) {
    bool by_night = mark->by_night;
    for (size_t i = mark->log_position; i < course->feed.released; i++) {
        const LogEntry *entry = &course->log.entries[i];
        by_night = entry->event.kind == EVENT_NIGHT || (by_night && entry->event.kind != EVENT_DAY);
        if (by_night && entry->audience != EVERYONE &&
            (entry->audience & course->settings.people) && is_secret_answer(&entry->event)) {
            return true;
        }
    }
    return false;
}

// Otherwise it must assume that every call after the pack's, and every night turn, showed one.
static bool answer_may_have_been_shown_since(const Course *course, const Mark *mark) {
    const View *view = &course->feed.view;
    if (!view->night) {
        return mark->day != view->day;
    }
    return mark->day != view->day - 1 || view->step > STEP_PACK || course->lapped;
}

static bool is_playing(const Course *course) {
    return !course_is_over(course) && course->feed.hold != HOLD_CARDS;
}

size_t undo_step_point(const Course *course) {
    if (!is_playing(course)) {
        return 0;
    }
    const Mark *mark = latest_mark(course, UINT32_MAX);
    bool open = course_seating(course) == SEATING_OPEN;
    if (mark && !(open ? answer_shown_since(course, mark)
                       : answer_may_have_been_shown_since(course, mark))) {
        return mark->moment_entry;
    }
    return !open && is_sealed(course->feed.view.step) ? course->entries_read : 0;
}

size_t undo_night_point(const Course *course) {
    const View *view = &course->feed.view;
    const Mark *mark =
        latest_mark(course, is_sealed(view->step) ? course->feed.moments : UINT32_MAX);
    bool day_has_begun = mark && !mark->by_night && mark->day == view->day;
    return is_playing(course) && !day_has_begun ? course->dusk_entry : 0;
}
