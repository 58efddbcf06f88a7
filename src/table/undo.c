#include "table/undo.h"

static bool is_secret(const Course *course, const Mark *mark) {
    bool unheard = mark->move.choice == DECLINE || mark->moment == course->feed.moments;
    return mark->by_night || mark->move.verb == VERB_CONCEDE ||
           ((mark->move.verb == VERB_SHOOT || STEPS[mark->step]->pause) && unheard);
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

// Otherwise it must assume that every call that can show one did, and every night turn.
static bool answer_may_have_been_shown_since(const Course *course, const Mark *mark) {
    const View *view = &course->feed.view;
    if (!view->night) {
        return mark->day != view->day;
    }
    StepSet called = game_calls(&course->match.game, view->day);
    return mark->day != view->day - 1 || steps_show_secret_by(called, view->step) || course->lapped;
}

static bool is_playing(const Course *course) {
    return !course_is_over(course) && course->feed.hold != HOLD_CARDS && !course->skipped;
}

// The pack's picks, or a vote's ballots, were one entry.
const Mark *undo_last_entry(const Course *course) {
    if (!course_is_noted(course) || !course->mark_count) {
        return NULL;
    }
    const Mark *mark = &course->marks[course->mark_count - 1];
    while (mark > course->marks && mark->move.seat != JUDGE && mark[-1].moment == mark->moment &&
           mark[-1].move.verb == mark->move.verb) {
        mark--;
    }
    return mark;
}

Rewind undo_name(const Mark *mark) {
    return (Rewind){mark->moment, mark->day, mark->step, mark->speaker, .called = mark->called};
}

const Mark *undo_step_mark(const Course *course) {
    if (course_is_noted(course)) {
        return undo_last_entry(course);
    }
    const Mark *mark = latest_mark(course, UINT32_MAX);
    bool open = course_seating(course) == SEATING_OPEN;
    bool is_barred = mark && (open ? answer_shown_since(course, mark)
                                   : answer_may_have_been_shown_since(course, mark));
    return is_barred ? NULL : mark;
}

size_t undo_step_point(const Course *course) {
    if (!is_playing(course)) {
        return 0;
    }
    const Mark *mark = undo_step_mark(course);
    if (course_is_noted(course)) {
        return mark ? mark->entry : 0;
    }
    if (mark) {
        return mark->moment_entry;
    }
    bool open = course_seating(course) == SEATING_OPEN;
    return !open && STEPS[course->feed.view.step]->sealed ? course->entries_read : 0;
}

size_t undo_night_point(const Course *course) {
    const View *view = &course->feed.view;
    const Mark *mark =
        latest_mark(course, STEPS[view->step]->sealed ? course->feed.moments : UINT32_MAX);
    bool day_has_begun = mark && !mark->by_night && mark->day == view->day;
    return is_playing(course) && !day_has_begun ? course->dusk_entry : 0;
}

static UndoPoint point_of(const Course *course, const Mark *mark) {
    UndoPoint point = {undo_name(mark), .kept = mark->moment_entry};
    point.named.undoes_night =
        !course_is_noted(course) && answer_may_have_been_shown_since(course, mark);
    return point;
}

// A judge may go back to any call, step or round of speeches.
static void each_noted_point(const Course *course,
                             void (*visit)(const UndoPoint *point, void *context), void *context) {
    for (size_t i = course->mark_count; i-- > 0;) {
        const Mark *mark = &course->marks[i];
        if (i == 0 || mark[-1].step != mark->step || mark[-1].day != mark->day ||
            mark[-1].called != mark->called) {
            UndoPoint point = point_of(course, mark);
            visit(&point, context);
        }
    }
}

// Listed whether or not anyone has answered, which is a secret.
static UndoPoint present_sealed_step(const Course *course) {
    const Feed *feed = &course->feed;
    return (UndoPoint){
        .named = {feed->moments, feed->view.day, feed->view.step, NO_SEAT, .undoes_night = false},
        .kept = course->acted_moment == feed->moments ? course->moment_entry : course->entries_read,
    };
}

void undo_each_point(const Course *course, void (*visit)(const UndoPoint *point, void *context),
                     void *context) {
    const Feed *feed = &course->feed;
    if (!is_playing(course)) {
        return;
    }
    if (course_is_noted(course)) {
        each_noted_point(course, visit, context);
        return;
    }
    uint32_t before = UINT32_MAX;
    if (STEPS[feed->view.step]->sealed && feed->hold == HOLD_NONE) {
        UndoPoint sealed = present_sealed_step(course);
        visit(&sealed, context);
        before = feed->moments;
    }
    size_t dusk = undo_night_point(course);
    if (dusk) {
        visit(&(UndoPoint){{course->dusk_moment, feed->view.day, STEP_NIGHTFALL, NO_SEAT,
                            .undoes_night = true},
                           .kept = dusk},
              context);
    }
    bool latest = true;
    for (size_t i = course->mark_count; i-- > 0;) {
        const Mark *mark = &course->marks[i];
        if (mark->day < feed->view.day - (dusk != 0)) {
            return;
        }
        if (mark->moment < before && !is_secret(course, mark)) {
            UndoPoint point = point_of(course, mark);
            point.is_minor = !latest && mark->move.verb == VERB_DONE;
            visit(&point, context);
            before = mark->moment;
            latest = false;
        }
    }
}
