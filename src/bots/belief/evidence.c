#include "bots/belief/evidence.h"

#include "bots/belief/observer.h"

#include <string.h>

enum {
    FITTED_SEATS = 9 // the usual table of the people's games
};

static void observe(Evidence *evidence, const Notes *notes, Sight sight, const float *weights) {
    const View *view = &notes->view;
    int self = sight == SIGHT_PUBLIC ? NO_SEAT : view->viewer;
    float others = (float)(view->seat_count - 1);
    Observer observer = {
        .evidence = evidence,
        .notes = notes,
        .weights = weights,
        .sight = sight,
        .self = self,
        .own_role = sight == SIGHT_OWN ? view_own_role(view) : (Role)notes->conduct[self].claim,
        .wolf_share = (float)notes->deck.wolves / others,
        .mate_share = (float)(notes->deck.wolves - 1) / others,
        .voice = view->seat_count > FITTED_SEATS ? (FITTED_SEATS - 1) / others : 1,
    };
    Seats speakers = notes_table(notes) & ~seat_bit(self);
    observe_stories(&observer, speakers);
    observe_stances(&observer, speakers);
}

void evidence_gather(Evidence *evidence, const Notes *notes, Sight sight, const float *weights) {
    size_t rows = (size_t)notes->view.seat_count + 1;
    memset(evidence->lone, 0, sizeof evidence->lone);
    memset(evidence->pair, 0, rows * sizeof evidence->pair[0]);
    evidence->quota_count = 0;
    evidence->growth = 0;
    evidence_deduce(evidence, notes, sight, weights);
    observe(evidence, notes, sight, weights);
}
