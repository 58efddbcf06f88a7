// Inside the table: whose private turn it is, and what a night turn shows and asks.
#pragma once

#include "table/course.h"
#include "table/table.h"

typedef struct {
    TurnKind kind;
    Seats seats; // may take it now
} Turn;

Turn turn_now(const Course *course);

// On phones each dead person is asked for a shot, since a pause that ended by itself would expose
// whoever made it longer.
bool turn_is_shot_on_phone(const Course *course);

// Whether the seat is asked for a shot only so that nobody can tell that it has none.
bool turn_shot_is_empty(const Course *course, int seat);

// The present secret question's public form.
Form turn_form(const Course *course);

// Whether tonight is played in laps, and they are not yet over.
bool turn_in_laps(const Course *course);

// Plays tonight on a copy, with the early answers so far, up to the seat's next question of this
// lap. Returns the copy, which awaits the seat only if there is one. `news`, which may be NULL,
// hears what the seat learns on the way.
Game turn_look_ahead(const Course *course, int seat, Sink *news);

// The game against which the seat's next move is judged. False if it may make none now.
bool turn_game_for(const Course *course, int seat, Game *game);

// What a person may do now; empty for a bot's seat.
Decision turn_decision(const Course *course, int seat);
// The kinds of talk to offer with that decision.
TalkKinds turn_talk(const Course *course, const Decision *decision);

Limits turn_limits(const Course *course, int seat);
