#include "bots/estimator.h"

#include "base/memory.h"
#include "bots/belief/cues.h"
#include "bots/belief/teams.h"

#include <stdlib.h>

struct Estimator {
    Notes notes;
};

Estimator *estimator_new(void) {
    return memory_new(1, sizeof(Estimator));
}

void estimator_free(Estimator *estimator) {
    free(estimator);
}

void estimator_begin(Estimator *estimator, const Setup *setup, int viewer) {
    notes_start(&estimator->notes, setup, viewer);
}

void estimator_hear(Estimator *estimator, const Event *event) {
    notes_hear(&estimator->notes, event);
}

// People's games had no sheriff, and their weights take a lone seer who wins the badge for a wolf.
void estimator_chances(Estimator *estimator, double wolf[static SEAT_SLOTS]) {
    const Notes *notes = &estimator->notes;
    Evidence evidence;
    float chances[SEAT_SLOTS];
    evidence_gather(&evidence, notes,
                    notes->view.viewer == VIEWER_PUBLIC ? SIGHT_PUBLIC : SIGHT_OWN,
                    notes->view.setup.rules.sheriff ? CLUB_WEIGHTS : PEOPLES_WEIGHTS);
    teams_chances(&evidence, chances);
    for (int seat = 0; seat < SEAT_SLOTS; seat++) {
        wolf[seat] = chances[seat];
    }
}
