// Goes through a played game with a `club` bot listening in every seat, and lets copies of those
// bots play on from any beat.
#pragma once

#include "review/beats.h"

typedef struct Rehearsal Rehearsal;

// It borrows both.
Rehearsal *rehearsal_new(const Deal *deal, const Log *log);
void rehearsal_free(Rehearsal *rehearsal);

// What the seat's bot believes as the beat opens: see player_suspicion.
const float *rehearsal_suspicion(Rehearsal *rehearsal, const Beat *beat, int seat);

// Starts a playout at the beat. Going to an earlier beat than the last costs more than going on.
// Playouts with one `luck` roll the same dice in the same step, so they differ only by what came
// of their different starts.
void rehearsal_fork(Rehearsal *rehearsal, const Beat *beat, uint64_t luck);

// Right after a fork, the bots give their own answers to the beat's question. For a cut-in they
// play until it is made or the day is over.
Answers rehearsal_ask(Rehearsal *rehearsal, const Beat *beat);

// Right after a fork, plays the beat as it was, but those who had their way choose `choice`.
void rehearsal_force(Rehearsal *rehearsal, const Beat *beat, int choice);

Result rehearsal_finish(Rehearsal *rehearsal);

// The work done so far, in the bots' moves and lines of talk.
uint64_t rehearsal_acts(const Rehearsal *rehearsal);
