// A decision put by its shape, and the answer read as a move.
#pragma once

#include "terminal/session.h"

// Adds the question and its choices to the page's foot.
void question_put(Page *page, const Session *session, int seat, Option option);

// Reads the screen's last answer. It checks the form; the table judges the move.
bool question_read(Session *session, int seat, Option option, Move *move);

// Plays the screen's last answer as that of each of these awaited seats. False with a complaint.
bool question_play(Session *session, Seats seats);

// Adds the question that these awaited seats answer together.
void question_put_open(Page *page, const Session *session, Seats seats);

// Puts the seat's open question, and asks until the table takes an answer. False as ask is.
bool question_settle(Session *session, Page *page, int seat);
