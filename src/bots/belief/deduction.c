// Evidence that follows from the rules.
#include "bots/belief/cues.h"
#include "bots/belief/evidence.h"
#include "rules/win.h"

#include <math.h>

static const float RULED_OUT = -20.0F;
static const float GOOD_PLAYER_LIES = 0.004F;

static const float BELIED = 8; // a report that the viewer himself knows to be false

static Seats known_wolves(const Notes *notes) {
    const View *view = &notes->view;
    Seats wolves = view->pack | (notes->deck.false_wolf > 0 ? 0 : notes->secrets.seen_wolf);
    return wolves | (role_is_wolf(view_own_role(view)) ? seat_bit(view->viewer) : 0);
}

static void settle_certainties(Evidence *evidence, const Notes *notes, Sight sight) {
    Seats wolves = notes->shown_wolf;
    Seats good = notes->shown_good;
    if (sight != SIGHT_PUBLIC) {
        good |= seat_bit(notes->view.viewer);
    }
    if (sight == SIGHT_OWN) {
        wolves |= known_wolves(notes);
        good |= notes->secrets.fellows;
        good |= notes->deck.false_good > 0 ? 0 : notes->secrets.seen_good;
    }
    evidence->wolves = wolves;
    evidence->open = notes_table(notes) & ~wolves & ~good;
}

static void settle_size(Evidence *evidence, const Notes *notes, Sight sight) {
    const View *view = &notes->view;
    int known = seats_count(evidence->wolves);
    int possible = known + seats_count(evidence->open);
    int size = known > notes->deck.wolves ? known : notes->deck.wolves;
    evidence->size = size < possible ? size : possible;

    bool would_know =
        sight == SIGHT_OWN && (role_has(view_own_role(view), TRAIT_TURNS_WOLF) ||
                               (view->night && seats_has(view->pack & view->alive, view->viewer)));
    int dead = view->seat_count - seats_count(view->alive);
    evidence->may_grow = notes->deck.wolves_grow && dead > 0 && !would_know &&
                         size == notes->deck.wolves && size < possible;
    if (evidence->may_grow) {
        // His model must be among the dead, and must have died before him.
        float fallen = (float)dead / (float)view->seat_count;
        float turned = fallen * (1 - fallen / 2);
        float spread = (float)(size + 1 - known) / (float)(possible - size);
        evidence->growth = logf(turned / (1 - turned) * spread);
    }
}

// The game is still going, so neither side has met its goal.
static void add_unfinished(Evidence *evidence, const Notes *notes) {
    const View *view = &notes->view;
    if (!notes_game_goes_on(notes)) {
        return;
    }
    int living = seats_count(view->alive);
    bool couple_may_block = view->setup.deck[ROLE_CUPID] && view->setup.rules.lovers_third_party;
    int most = living;
    for (; most > 1 && !couple_may_block; most--) {
        int good = living - most;
        Remnant luckiest = {good > 1, good > 0, good > 0, most - good};
        if (!win_wolves_have_won(view->setup.rules.win_rule, luckiest)) {
            break;
        }
    }
    evidence_add_quota(evidence, (Quota){view->alive, 1, most, RULED_OUT});
}

static void add_own_checks(Evidence *evidence, const Notes *notes) {
    const DeckLore *deck = &notes->deck;
    if (deck->false_good > 0 && notes->secrets.seen_good) {
        evidence_add_each(evidence, notes->secrets.seen_good, logf(deck->false_good));
    }
    if (deck->false_wolf > 0 && notes->secrets.seen_wolf) {
        evidence_add_each(evidence, notes->secrets.seen_wolf, -logf(deck->false_wolf));
    }
}

static void add_reports(Evidence *evidence, const Notes *notes, Seats speakers,
                        const float *weights) {
    Cases says_wolf = {logf(GOOD_PLAYER_LIES + notes->deck.false_wolf), 0, weights[CUE_FRAMES_GOOD],
                       weights[CUE_BETRAYS_MATE]};
    Cases says_good = {0, logf(GOOD_PLAYER_LIES + notes->deck.false_good), weights[CUE_CLEARS_GOOD],
                       weights[CUE_CLEARS_MATE]};
    // A wolf seldom frames his own, so that much outlasts his unmasking.
    Cases framed = {.both_wolves = says_wolf.both_wolves - says_wolf.first_wolf};
    FOR_EACH_SEAT (seat, speakers & notes->spoke) {
        bool stands = notes_reporter(notes, seat);
        FOR_EACH_SEAT (target, notes->conduct[seat].reported_wolf) {
            evidence_add_cases(evidence, seat, target, stands ? says_wolf : framed);
        }
        FOR_EACH_SEAT (target, notes->conduct[seat].once_framed) {
            evidence_add_cases(evidence, seat, target, framed);
        }
        FOR_EACH_SEAT (target, stands ? notes->conduct[seat].reported_good : 0) {
            evidence_add_cases(evidence, seat, target, says_good);
        }
    }
}

// Whatever else speaks for a seer, one whom he calls a wolf knows better.
static void add_belied(Evidence *evidence, const Notes *notes, Sight sight) {
    int self = notes->view.viewer;
    Role own = sight == SIGHT_OWN ? view_own_role(&notes->view) : (Role)notes->conduct[self].claim;
    Seats belied = 0;
    FOR_EACH_SEAT (seat, role_is_wolf(own) || notes->deck.false_wolf > 0 ? 0 : notes->spoke) {
        bool frames =
            notes_reporter(notes, seat) && seats_has(notes->conduct[seat].reported_wolf, self);
        belied |= frames ? seat_bit(seat) : 0;
    }
    evidence_add_each(evidence, belied, BELIED);
}

// If `tamer` is good, he is the tamer, and each signal is about his neighbours.
static void add_growls(Evidence *evidence, const Notes *notes, int tamer) {
    const View *view = &notes->view;
    // Fear and the curse silence the bear too.
    bool may_be_muzzled = view->setup.deck[ROLE_NIGHTMARE] || view->setup.deck[ROLE_ELDER];
    float lie = logf(GOOD_PLAYER_LIES);
    float missed = logf(GOOD_PLAYER_LIES + notes->deck.false_good + (may_be_muzzled ? 0.2F : 0));
    Seats previous = 0;
    // Until the dead are announced, the latest signal may be about other seats.
    int nights = notes_night_count(notes) - (step_is_early(view->step) && view->day > 1);
    for (int night = 1; night <= nights; night++) {
        const NightNotes *noted = &notes->nights[night];
        Seats beside = notes_neighbours(notes, night, tamer);
        if (!seats_has(noted->ring & ~noted->dead, tamer)) {
            evidence->lone[tamer] -= noted->growled ? lie : 0;
        } else if (noted->growled && beside != previous) {
            evidence_add_quota(evidence, (Quota){beside | seat_bit(tamer), 1, MAX_SEATS, lie});
        } else if (!noted->growled) {
            FOR_EACH_SEAT (seat, beside & ~previous) {
                evidence_add_cases(evidence, tamer, seat, (Cases){.second_wolf = missed});
            }
        }
        previous = beside;
    }
}

static void add_bear(Evidence *evidence, const Notes *notes, Sight sight) {
    const View *view = &notes->view;
    if (!view->setup.deck[ROLE_BEAR_TAMER] || (view->night && view->day == 1)) {
        return;
    }
    bool is_tamer = sight == SIGHT_OWN && view_own_role(view) == ROLE_BEAR_TAMER;
    FOR_EACH_SEAT (tamer, is_tamer ? seat_bit(view->viewer) : notes->claimants[ROLE_BEAR_TAMER]) {
        add_growls(evidence, notes, tamer);
    }
}

void evidence_deduce(Evidence *evidence, const Notes *notes, Sight sight, const float *weights) {
    settle_certainties(evidence, notes, sight);
    settle_size(evidence, notes, sight);
    add_unfinished(evidence, notes);
    Seats speakers = notes_table(notes);
    if (sight == SIGHT_OWN) {
        add_own_checks(evidence, notes);
        speakers &= ~seat_bit(notes->view.viewer);
    }
    if (sight != SIGHT_PUBLIC) {
        add_belied(evidence, notes, sight);
    }
    add_reports(evidence, notes, speakers, weights);
    add_bear(evidence, notes, sight);
}
