#include "table/timers.h"

#include "table/calls.h"
#include "table/turns.h"
#include "text/utf8.h"

enum {
    SECOND = 1000,
    CHARACTERS_PER_READING = 60,
    MOST_READINGS = 5,
    MOST_AFTER_ANSWER = 5 * SECOND,
    MOST_GRACE = 3 * SECOND,
    OUTCOME_EXTRA = 2 * SECOND,
    SECOND_THOUGHTS = 10 * SECOND, // after a ruling that ends the game
    REMINDER_INTERVAL = 20 * SECOND,
    MOST_REMINDERS = 6,
    STREAM_CALLS = 0x63616C6C,
};

bool timers_are_current(const Timers *timers, const Course *course) {
    return timers->epoch == course->epoch && timers->moment == course_moment(course);
}

static Millis length_of(const Course *course, Clock clock) {
    return (Millis)course->settings.pace.seconds[clock] * SECOND;
}

static Millis speech_length(const Course *course) {
    const View *view = &course->feed.view;
    if (!seats_has(course->settings.people, view->speaker)) {
        return 0;
    }
    if (view->step == STEP_LAST_WORDS) {
        return length_of(course, CLOCK_LAST_WORDS);
    }
    bool sums_up = view->step == STEP_DISCUSSION && view->speaker == view->sheriff;
    return length_of(course, CLOCK_SPEECH) * (sums_up ? 3 : 2) / 2;
}

static Millis clock_length(const Course *course) {
    const View *view = &course->feed.view;
    if (settings_lone(&course->settings) || course_is_over(course) ||
        course->feed.hold == HOLD_OUTCOME ||
        (turn_now(course).kind != TURN_NONE && !turn_is_shot_on_phone(course))) {
        return 0;
    }
    if (course->feed.hold == HOLD_PAUSE) { // one screen could not be fetched in time
        return course_seating(course) == SEATING_PHONES ? length_of(course, CLOCK_CHOICE) / 2 : 0;
    }
    if (course_in_free_discussion(course)) {
        return length_of(course, CLOCK_DISCUSSION);
    }
    if (step_is_speech(view->step)) {
        return speech_length(course);
    }
    return length_of(course, view->night ? CLOCK_NIGHT : CLOCK_CHOICE);
}

// Drawn from the seed and the number of the call, so nothing that happens in it can change it.
static Millis hold_length(const Course *course) {
    if (course->feed.hold == HOLD_OUTCOME) {
        Millis reading = course_is_noted(course) ? 0 : length_of(course, CLOCK_READING);
        const Event *next = feed_waiting(&course->feed, &course->log);
        if (course->feed.is_ruling && !course_is_noted(course) && next->kind == EVENT_GAME_OVER) {
            return SECOND_THOUGHTS;
        }
        return reading ? reading + OUTCOME_EXTRA : 0;
    }
    Seating seating = course_seating(course);
    Millis least = 0;
    if (call_is_timed(course)) {
        least = length_of(course, CLOCK_CALL);
    } else if (course->feed.hold == HOLD_SHOT && seating == SEATING_PHONES &&
               course_shot_suspects(course) && !(course->feed.view.called & course->turns_done)) {
        least = length_of(course, CLOCK_CALL) / 2;
    }
    Rng rng = rng_stream(course->settings.seed, course->feed.calls, STREAM_CALLS);
    return least + rng_below(&rng, (uint32_t)least + 1);
}

// A call that nobody holds up is over by then, so a reminder tells no more than the wait itself.
static Millis reminder_delay(const Course *course, Millis clock) {
    bool secret = call_is_timed(course) || turn_is_shot_on_phone(course);
    Millis call = secret ? length_of(course, CLOCK_CALL) : 0;
    Millis longest = call ? 2 * call + MOST_AFTER_ANSWER : 0;
    return clock > longest ? clock : longest;
}

void timers_start_clock(Timers *timers, const Course *course, Millis now) {
    Millis start = course->paused ? timers->paused_at : now;
    timers->clock_length = clock_length(course);
    timers->clock_ends = timers->clock_length ? start + timers->clock_length : 0;
    timers->clock_waits = false;
    Millis delay = reminder_delay(course, timers->clock_length);
    timers->reminder_due = delay ? start + delay : 0;
}

void timers_remind(Timers *timers, bool needed) {
    timers->reminders += needed;
    bool again = needed && timers->reminders < MOST_REMINDERS;
    timers->reminder_due = again ? timers->reminder_due + REMINDER_INTERVAL : 0;
}

Millis timers_grace(const Course *course) {
    Millis quarter = length_of(course, CLOCK_CALL) / 4;
    bool eyes_stay = course->feed.hold == HOLD_OUTCOME || course_seating(course) == SEATING_ROUND;
    return eyes_stay ? 0 : quarter < MOST_GRACE ? quarter : MOST_GRACE;
}

void timers_restart_clock(Timers *timers, const Course *course, Millis now) {
    const Pace *pace = &course->settings.pace;
    Millis start = course->paused ? timers->paused_at : now;
    Millis hold_ends = start + hold_length(course);
    timers_start_clock(timers, course, now);
    timers->declines = course->feed.view.night ? pace->night_declines : pace->day_declines;
    timers->declines |= course->feed.hold == HOLD_PAUSE;
    timers->overdue = false;
    timers->hold_ends = hold_ends < timers->hold_ends ? hold_ends : timers->hold_ends;
    timers->reading_ends = pace->seconds[CLOCK_READING] ? timers->reading_ends : start;
}

Timers timers_start(const Course *course, Millis now) {
    Timers timers = {
        .epoch = course->epoch,
        .moment = course_moment(course),
        .paused_at = now,
        .hold_ends = NEVER,
        .reading_ends = now,
    };
    timers_restart_clock(&timers, course, now);
    return timers;
}

void timers_wait_for_reading(Timers *timers, const Pace *pace, const Talk *talk, Millis now) {
    Millis reading = (Millis)pace->seconds[CLOCK_READING] * SECOND;
    Millis characters = talk->kind == TALK_SAY ? (Millis)utf8_count(talk->text) : 0;
    Millis wait = reading + reading * characters / CHARACTERS_PER_READING;
    timers->reading_ends = now + (wait < reading * MOST_READINGS ? wait : reading * MOST_READINGS);
}

void timers_wait_after_answer(Timers *timers, const Course *course, Millis now) {
    if (course->feed.hold == HOLD_CALL && hold_length(course) > 0) {
        Millis half = length_of(course, CLOCK_CALL) / 2;
        Millis until = now + (half < MOST_AFTER_ANSWER ? half : MOST_AFTER_ANSWER);
        timers->hold_ends = until > timers->hold_ends ? until : timers->hold_ends;
    }
}

void timers_unpause(Timers *timers, Millis now) {
    Millis pause = now - timers->paused_at;
    timers->clock_ends += timers->clock_length ? pause : 0;
    timers->reminder_due += timers->reminder_due ? pause : 0;
    timers->hold_ends += pause;
    timers->reading_ends += pause;
}
