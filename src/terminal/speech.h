// The screens on which someone has the floor, or everyone has, and people's talk to the bots.
#pragma once

#include "terminal/session.h"

// A person's speech or last words.
void speech_hold_floor(Session *session, int seat);

void speech_discuss_freely(Session *session);

// While only bots are at work.
void speech_listen(Session *session);

// Waits for whoever might rewind the vote.
void speech_pause(Session *session);

// Whether the item, which the feed has yet to take in, is a program cutting in on a person.
bool speech_is_cut_short(const Session *session, const Item *item);

// Says so once the feed has it, and waits until that is read. False if it was left, as ask is.
bool speech_tell_cut_short(Session *session, const Event *cause);
