// Inside the table: the clock and the waits of the present moment. They are never saved.
#pragma once

#include "table/course.h"
#include "table/table.h"

typedef struct {
    int epoch;
    uint32_t moment; // they belong to this one
    Millis paused_at;

    Millis clock_length; // 0 for none
    Millis clock_ends;
    bool clock_waits; // for the voices
    bool declines;
    bool overdue;
    bool moved_on;

    Millis reminder_due; // 0 for none
    int reminders;
    Pointers pointers;
    int answers;              // that people have given
    size_t shown[SEAT_SLOTS]; // for call_unread

    Millis hold_ends;
    Millis reading_ends; // bots wait for their last words to be read
    Seats cut_off;       // agents that the host would not wait for
    Seats resting;       // bots that have had their say, and whose moves must wait
    Seats held_back;     // bots that have been asked whether to cut in on this speech
} Timers;

bool timers_are_current(const Timers *timers, const Course *course);

// Starts those of the course's present moment.
Timers timers_start(const Course *course, Millis now);

void timers_restart_clock(Timers *timers, const Course *course, Millis now);
// Starts the clock afresh, but not the call.
void timers_start_clock(Timers *timers, const Course *course, Millis now);

// Counts a reminder if `needed`, and sets the time of the next.
void timers_remind(Timers *timers, bool needed);

// How long a hold lasts after the voices have finished, for eyes to open or close.
Millis timers_grace(const Course *course);

void timers_wait_for_reading(Timers *timers, const Pace *pace, const Talk *talk, Millis now);

// Keeps a timed call open for a person who answered late to read the result and close their eyes.
void timers_wait_after_answer(Timers *timers, const Course *course, Millis now);

// Puts everything off by the length of the pause.
void timers_unpause(Timers *timers, Millis now);

// Whether those who have not answered are now declined.
static inline bool timers_expired(const Timers *timers, Millis now) {
    return timers->moved_on || (timers->declines && timers->clock_length && !timers->clock_waits &&
                                now >= timers->clock_ends);
}
