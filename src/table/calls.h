// Inside the table: the calls of a night with closed eyes, and whom they bring to a shared screen.
#pragma once

#include "table/course.h"

// Whether several cards of the deck may answer this role's step.
bool call_is_shared(const Setup *setup, Step step);

// Whether everyone must look for this night step: those whom it wakes cannot know that, or would
// see each other and must not.
bool call_goes_round(const Setup *setup, Step step);

// Whether eyes are closed and the present call lasts a time drawn beforehand.
bool call_is_timed(const Course *course);

// Whether the present call sends the one screen round.
bool call_has_turns(const Course *course);

// The role to call for its news before the night's first step, or for a judge to learn it after the
// first night's last answer. ROLE_NONE if none is left. It depends on the deck alone.
Role call_next_for_news(const Course *course);

// Whether a notebook's present hold lasts until its judge goes on: he has yet to enter anything in
// it, or has something to show. He pauses for every dead player who might have a shot.
bool call_waits_for_judge(const Course *course);

// Whether that is all that it waits for.
bool call_is_left_to_judge(const Course *course);

// Whether a secret is something that a judge must show to those whom he has woken.
bool call_must_show(const Event *event, Role news_call);

// The people whom the present call has told something on the one screen. `shown` has, for each
// seat, how many of the feed's entries there were when it last hid that screen.
Seats call_unread(const Course *course, const size_t shown[static SEAT_SLOTS]);

// The people who are to read the one screen in a call for news.
Seats call_news_readers(const Course *course);

// Those of `seats` who take the one screen first. At night only the pack may share it.
Seats call_first_group(Step step, Seats seats);
