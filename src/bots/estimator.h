// Who looks like a wolf to one viewer: the bots' way of reading, by the weights that fit people.
#pragma once

#include "rules/event.h"
#include "rules/setup.h"

typedef struct Estimator Estimator;

Estimator *estimator_new(void);
void estimator_free(Estimator *estimator);

// Forgets the last game. `viewer` is a seat or VIEWER_PUBLIC.
void estimator_begin(Estimator *estimator, const Setup *setup, int viewer);

// Takes in the next event that the viewer may see.
void estimator_hear(Estimator *estimator, const Event *event);

// Each seat's chance of being a wolf, living or dead. It depends only on the events heard, never
// on when or how often it is asked.
void estimator_chances(Estimator *estimator, double wolf[static SEAT_SLOTS]);
