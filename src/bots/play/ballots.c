// Whom it calls for, and whom it votes to exile.
#include "bots/play/bloc.h"
#include "bots/play/choices.h"
#include "bots/play/outsiders.h"
#include "bots/play/stakes.h"

static const float DOUBT = 0.25F; // in calls, what each point of Echo.doubts weighs

// A suspect whom others have named comes first.
static int pick_to_exile(Mind *mind, Seats targets, Rng *rng) {
    if (!seats_several(targets)) {
        return seats_first(targets);
    }
    const PlayStyle *style = mind->style;
    const Conduct *own = mind_conduct(mind);
    bool is_wolf = mind_is_wolf(mind);
    Seats spared = bloc_savable(mind);
    Seats doubted = (own->suspects & own->judged_today & ~mind->turn.named) | mind_pool_today(mind);
    float merit[SEAT_SLOTS];
    float pressure[SEAT_SLOTS];
    stakes_guilt(mind, targets, merit);
    mind_pressure(mind, pressure);
    float pull =
        (is_wolf ? style->pack_herd : style->herd) / (float)seats_count(mind->notes.view.alive);
    FOR_EACH_SEAT (seat, targets) {
        float guilt = merit[seat] > 0 ? merit[seat] : 0;
        merit[seat] += guilt * pull * (pressure[seat] + DOUBT * (float)mind->echoes[seat].doubts);
        merit[seat] += seats_has(own->urges, seat) ? style->own_word : 0;
        merit[seat] += seats_has(doubted, seat) ? style->own_word / 2 : 0;
        merit[seat] -= seats_has(spared, seat) ? style->spares : 0;
    }
    return pick_highest(merit, targets, rng);
}

// Those whom the claimant's story leaves to be exiled first.
static Seats follow_story(const Notes *notes, int claimant, Seats targets) {
    const Conduct *story = &notes->conduct[claimant];
    Seats accused = story->reported_wolf | notes_rivals(notes, claimant);
    FOR_EACH_SEAT (cleared, story->reported_good) {
        accused |= notes_rivals(notes, cleared) & ~seat_bit(claimant);
    }
    targets = seats_narrow(targets, accused & ~story->reported_good);
    return seats_narrow(targets, ~story->reported_good & ~seat_bit(claimant));
}

// Those against whom it could vote without contradicting itself.
static Seats fair_game(Mind *mind, Seats targets) {
    const Notes *notes = &mind->notes;
    targets &= ~seat_bit(mind->seat) & ~notes->view.lovers;
    targets = seats_narrow(targets,
                           ~mind_backed(mind) & ~notes->secrets.fellows & ~outsider_leader(mind));
    if (notes->deck.has_loner) {
        targets =
            seats_narrow(seats_narrow(targets, ~outsider_baits(mind)), outsider_targets(mind));
    }
    targets = seats_narrow(seats_narrow(targets, ~notes->shown_good), notes_confessed(notes));
    // True or false, a claimant stands by his own story, and anybody by the one that he believes.
    targets = follow_story(notes, mind->seat, targets);
    Seats belied = mind_belied(mind) & targets;
    targets = seats_narrow(targets, ~mind_cleared(mind) | belied);
    if (notes->liars & targets) {
        targets =
            seats_narrow(targets, seats_above(mind_suspicion(mind), notes->liars, ALL_BUT_SURE));
    }
    int side = mind_side(mind);
    Seats leaders = notes_leaders(notes) & notes->view.alive;
    Seats unchallenged = mind_unchallenged(mind);
    // A card that nobody is left to contest outweighs any check.
    targets = seats_narrow(targets, ~(unchallenged & notes_beyond_contest(notes)));
    if (side) {
        Seats story = follow_story(notes, side, targets);
        Seats accused = notes->conduct[side].reported_wolf | notes_rivals(notes, side);
        targets = belied ? belied | (story & accused) : story;
    } else if (belied || seats_several(leaders)) {
        // To go by either's check would be to take his side without saying so.
        targets = seats_narrow(targets, belied | (seats_several(leaders) ? leaders : 0));
    }
    targets = seats_narrow(targets, ~unchallenged & ~mind_better_claimants(mind));
    targets = seats_narrow(targets, notes_in_dispute(notes) | notes->liars | belied |
                                        notes->conduct[side ? side : mind->seat].reported_wolf);
    return mind_is_wolf(mind) ? bloc_narrow(mind, targets) : targets;
}

// Scattered votes let the pack decide, so its guide's call gives way only to near certainty that it
// has voiced, or that the table can share. A sheriff's call, or one against a rival, never does.
static Seats follow_guide(Mind *mind, Seats targets, Seats spared) {
    int guide = mind_guide(mind);
    Seats called = targets & mind->notes.conduct[guide].urges & ~spared;
    bool is_binding = guide == mind->notes.view.sheriff ||
                      (notes_rivals(&mind->notes, guide) & mind->notes.view.alive);
    if (!called || is_binding) {
        return called ? called : targets;
    }
    targets &= mind_conduct(mind)->suspects | mind_belied(mind) | notes_marked(&mind->notes);
    return called | seats_above(mind_suspicion(mind), targets, ALL_BUT_SURE);
}

int choose_accused(Mind *mind, Seats targets, Seats nameable, Rng *rng) {
    const Notes *notes = &mind->notes;
    targets = follow_guide(mind, fair_game(mind, targets), bloc_savable(mind));
    if (!mind_unheard(mind)) {
        // The last to speak does not spring a new name on a table that cannot answer.
        Seats named = notes_marked(notes) | notes_accused_today(notes, EVERYONE);
        FOR_EACH_SEAT (seat, notes->pooled_today) {
            named |= notes->conduct[seat].pool;
        }
        targets = seats_narrow(targets, named);
    }
    return pick_to_exile(mind, targets & nameable, rng);
}

static int choose_honest_ballot(Mind *mind, Seats targets, Rng *rng) {
    const Conduct *own = mind_conduct(mind);
    targets = seats_narrow(fair_game(mind, targets),
                           ~(own->trusts & own->judged_today) | mind_belied(mind));
    if (!mind->promise.called && !own->side) {
        targets = seats_narrow(targets, bloc_lost_mates(mind));
    }
    const float *suspicion = mind_suspicion(mind);
    targets =
        seats_narrow(targets, seats_above(suspicion, targets, mind_usual_suspicion(mind) / 2));
    targets = seats_narrow(targets, mind_named_today(mind));
    // A call of its own gives way only to a seer's. Without one, a wolf who spared a packmate
    // would give himself away.
    bool has_called = mind->promise.called;
    if (!has_called || mind_guide(mind) == mind_side(mind)) {
        targets = follow_guide(mind, targets, has_called ? bloc_savable(mind) : 0);
    }
    return pick_to_exile(mind, targets, rng);
}

int choose_exile(Mind *mind, Seats targets, Rng *rng) {
    const Promise *promise = &mind->promise;
    if (!promise->called && seats_has(targets, mind->seat) && outsider_courts_exile(mind)) {
        return mind->seat;
    }
    bool is_bound = seats_has(targets, promise->called) && promise->called != NO_SEAT;
    if (is_bound && !promise->heard_more && !seats_has(mind->notes.shown_good, promise->called)) {
        return promise->called; // the last to speak has heard nothing that could free him
    }
    int seat = bloc_ballot(mind, targets, rng);
    if (!seat && is_bound && promise_stands(promise, &mind->notes)) {
        return promise->called;
    }
    seat = seat ? seat : choose_honest_ballot(mind, targets, rng);
    return is_bound && !promise_excuse(promise, &mind->notes, seat).key ? promise->called : seat;
}

// The vote is void if it would take himself, or somebody whom he is all but sure is good.
int choose_rewind(Mind *mind, Seats targets, Rng *rng) {
    (void)targets;
    const Notes *notes = &mind->notes;
    float votes[SEAT_SLOTS] = {0};
    FOR_EACH_SEAT (seat, view_voters(&notes->view)) {
        votes[notes->conduct[seat].ballot] += seat == notes->view.sheriff ? 1.5F : 1;
    }
    int leader = pick_highest(votes, notes->view.alive, rng);
    Seats precious = seat_bit(mind->seat) | mind_cleared(mind) | mind_unchallenged(mind) |
                     seat_bit(mind_side(mind));
    return votes[leader] > 0 && seats_has(precious, leader);
}
