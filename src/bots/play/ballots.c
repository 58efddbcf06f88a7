// The sheriff's election, his powers, and the exile vote.
#include "bots/play/bluff.h"
#include "bots/play/choices.h"
#include "bots/play/outsiders.h"
#include "bots/play/stakes.h"

static const float WINNING_EXILE = 6; // in spare votes, what a pack would give for one

static bool leads(const Mind *mind) {
    return LORE[mind_role(mind)].candour == CANDOUR_AT_ONCE || LORE[mind_role(mind)].bluffs > 0 ||
           bluff_is_front_man(mind);
}

int choose_run(Mind *mind, Seats targets, Rng *rng) {
    (void)targets;
    // A few others run too, so that signing up does not give the seer away. A candidate has no
    // ballot, so not one who has promised his.
    // Nor does a pack leave the seer to be elected unopposed.
    bool is_sent =
        !mind->notes.secrets.plan.bluffing && mind->seat == seats_first(mind->notes.view.pack);
    return leads(mind) || is_sent || (!mind_backed(mind) && chance(rng, mind->style->runs));
}

// The badge belongs with a seer, so the others make way for him. A false seer makes way for a
// packmate who claims it too, and may back down if he is not believed.
int choose_withdrawal(Mind *mind, Seats targets, Rng *rng) {
    (void)targets;
    const Notes *notes = &mind->notes;
    Seats self = seat_bit(mind->seat);
    Seats leaders = notes_leaders(notes) & notes->view.candidates;
    if (notes->view.step != STEP_LAST_CALL) {
        return DECLINE;
    }
    if (!(leaders & self)) {
        return leaders != 0;
    }
    return mind_is_wolf(mind) &&
           ((leaders & mind_friends(mind) & ~self) ||
            (chance(rng, mind->style->backs_down) && wolf_has_lost_election(mind)));
}

int choose_sheriff(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    const float *suspicion = mind_suspicion(mind);
    Seats leaders = notes_leaders(notes) & targets;
    Seats backed = mind_backed(mind) & targets;
    Seats credible = backed ? backed : seats_below(suspicion, leaders, 0.7F);
    return pick_lowest(suspicion, credible ? credible : targets, rng);
}

// A false seer passes it as a true one would, for to tear it up would be to confess.
int choose_heir(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    const Conduct *own = mind_conduct(mind);
    if (seats_has(notes->shown_wolf, mind->seat)) {
        return DECLINE; // it would mark its heir
    }
    // The table will read last night's check from it.
    Seats checked = notes_badge_check(notes, mind->seat) & targets;
    Seats good =
        mind_is_wolf(mind) ? mind_friends(mind) : ~notes->secrets.seen_wolf | mind_friends(mind);
    if (checked & good) {
        return seats_first(checked);
    }
    const float *suspicion = mind_suspicion(mind);
    targets &= ~checked & ~own->reported_wolf & ~notes_rivals(notes, mind->seat);
    Seats cleared = targets & own->reported_good;
    bool must_pass = role_is_god((Role)own->claim);
    return pick_lowest(
        suspicion, cleared ? cleared : seats_below(suspicion, targets, must_pass ? 1 : 0.5F), rng);
}

// His top suspect is to speak early, before he can fit his story to the others'.
int choose_order(Mind *mind, Seats directions, Rng *rng) {
    (void)directions;
    const View *view = &mind->notes.view;
    bool one_dead = view->night_dead && !seats_several(view->night_dead);
    int origin = one_dead ? seats_first(view->night_dead) : mind->seat;
    int suspect = pick_highest(mind_suspicion(mind), mind_others(mind), rng);
    int steps_up = (suspect - origin + view->seat_count) % view->seat_count;
    return 2 * steps_up <= view->seat_count ? UP : DOWN;
}

// The packmates who may yet be saved. A lone ballot away from any other would only give it away.
static Seats savable(const Mind *mind) {
    Seats mates = mind_is_wolf(mind) ? mind_friends(mind) & mind_others(mind) : 0;
    int voters = seats_count(mind->notes.view.alive);
    FOR_EACH_SEAT (mate, mates) {
        bool is_lost = 2 * seats_count(notes_callers(&mind->notes, mate)) >= voters;
        mates &= is_lost ? ~seat_bit(mate) : EVERYONE;
    }
    return mates;
}

// A suspect whom others have named comes first.
static int pick_to_exile(Mind *mind, Seats targets, Rng *rng) {
    const PlayStyle *style = mind->style;
    const Conduct *own = mind_conduct(mind);
    bool is_wolf = mind_is_wolf(mind);
    Seats spared = savable(mind);
    float merit[SEAT_SLOTS];
    float pressure[SEAT_SLOTS];
    stakes_guilt(mind, targets, merit);
    mind_pressure(mind, pressure);
    float pull =
        (is_wolf ? style->pack_herd : style->herd) / (float)seats_count(mind->notes.view.alive);
    FOR_EACH_SEAT (seat, targets) {
        float guilt = merit[seat] > 0 ? merit[seat] : 0;
        merit[seat] += guilt * pull * pressure[seat];
        merit[seat] += seats_has(own->urges, seat) ? style->own_word : 0;
        merit[seat] += seats_has(own->suspects & own->judged_today & ~mind->turn.named, seat)
                           ? style->own_word / 2
                           : 0;
        merit[seat] -= seats_has(spared, seat) ? style->spares : 0;
    }
    return pick_highest(merit, targets, rng);
}

static Seats narrow(Seats seats, Seats to) {
    return (seats & to) ? seats & to : seats;
}

// Those whom the claimant's story leaves to be exiled first.
static Seats follow_story(const Notes *notes, int claimant, Seats targets) {
    const Conduct *story = &notes->conduct[claimant];
    targets = narrow(targets, story->reported_wolf | notes_rivals(notes, claimant));
    return narrow(targets, ~story->reported_good & ~seat_bit(claimant));
}

// A ballot for one whom nobody has named today, and nothing marks, would be wasted.
static Seats named_today(const Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats named = notes_accused_today(notes, seat_bit(mind->seat)) | notes_marked(notes);
    FOR_EACH_SEAT (seat, notes->spoke_today) {
        named |= notes->conduct[seat].urges;
    }
    return named;
}

// Those for whom a packmate has called.
static Seats follow_pack(const Mind *mind, Seats targets) {
    FOR_EACH_SEAT (mate, mind_friends(mind) & mind->notes.spoke_today) {
        targets = narrow(targets, mind->notes.conduct[mate].urges & ~mind_friends(mind));
    }
    return targets;
}

// When one exile can decide the game, the pack votes as one for an outsider, if any has been named.
static Seats keep_with_pack(Mind *mind, Seats targets) {
    targets = narrow(targets, ~mind_unaccused_mates(mind));
    if (!stakes_are_final(mind)) {
        return targets;
    }
    Seats foes = targets & ~savable(mind);
    bool may_name = mind->notes.view.step == STEP_DISCUSSION;
    return follow_pack(mind, narrow(targets, may_name ? foes : foes & named_today(mind)));
}

// Those against whom it could vote without contradicting itself.
static Seats fair_game(Mind *mind, Seats targets) {
    const Notes *notes = &mind->notes;
    targets &= ~seat_bit(mind->seat) & ~notes->view.lovers;
    targets =
        narrow(targets, ~mind_backed(mind) & ~notes->secrets.fellows & ~outsider_leader(mind));
    if (notes->deck.has_loner) {
        targets = narrow(narrow(targets, ~outsider_baits(mind)), outsider_targets(mind));
    }
    // True or false, a claimant stands by his own story, and anybody by the one that he believes.
    targets = follow_story(notes, mind->seat, targets);
    targets = narrow(targets, ~mind_cleared(mind));
    int side = mind_side(mind);
    Seats leaders = notes_leaders(notes) & notes->view.alive;
    if (side) {
        targets = follow_story(notes, side, targets);
    } else if (seats_several(leaders)) {
        targets = narrow(targets, leaders | notes_condemned(notes));
    }
    targets = narrow(targets, ~mind_unchallenged(mind));
    return mind_is_wolf(mind) ? keep_with_pack(mind, targets) : targets;
}

// Scattered votes let the pack decide, so only near certainty outweighs its guide's call.
static Seats follow_guide(Mind *mind, Seats targets, Seats spared) {
    Seats called = targets & mind->notes.conduct[mind_guide(mind)].urges & ~spared;
    return called ? called | seats_above(mind_suspicion(mind), targets, ALL_BUT_SURE) : targets;
}

// Nothing is drawn, so that every wolf comes to the same seat.
static int most_harmful(Mind *mind, Seats foes) {
    Stakes stakes = stakes_before(mind, NEXT_EXILE);
    int worst = seats_first(foes);
    FOR_EACH_SEAT (seat, foes) {
        bool is_worse = stakes_if_good(mind, &stakes, seat) < stakes_if_good(mind, &stakes, worst);
        worst = is_worse ? seat : worst;
    }
    return worst;
}

int choose_sure_exile(Mind *mind, Seats targets) {
    const View *view = &mind->notes.view;
    if (!mind_is_wolf(mind) || view->lovers) {
        return NO_SEAT;
    }
    Seats voters = view_voters(view);
    Seats pack = voters & mind_friends(mind);
    int lead = 2 * seats_count(pack) - seats_count(voters);
    bool holds_vote = lead > 0 || (lead == 0 && seats_has(pack, view->sheriff));
    if (!holds_vote || view->accuser) {
        return NO_SEAT;
    }
    return most_harmful(
        mind, follow_pack(mind, targets & view->alive & ~view->flipped & ~mind_friends(mind)));
}

int choose_accused(Mind *mind, Seats targets, Seats nameable, Rng *rng) {
    const Notes *notes = &mind->notes;
    targets = follow_guide(mind, fair_game(mind, targets), savable(mind));
    if (!(mind_others(mind) & ~notes->spoke_today)) {
        // The last to speak does not spring a new name on a table that cannot answer.
        targets = narrow(targets, notes_marked(notes) | notes_accused_today(notes, EVERYONE));
    }
    return pick_to_exile(mind, targets & nameable, rng);
}

static int choose_honest_ballot(Mind *mind, Seats targets, Rng *rng) {
    const Conduct *own = mind_conduct(mind);
    targets = narrow(fair_game(mind, targets), ~(own->trusts & own->judged_today));
    const float *suspicion = mind_suspicion(mind);
    targets = narrow(targets, seats_above(suspicion, targets, mind_usual_suspicion(mind) / 2));
    targets = narrow(targets, named_today(mind));
    // A call of its own gives way only to a seer's. Without one, a wolf who spared a packmate
    // would give himself away.
    bool has_called = mind->promise.called;
    if (!has_called || mind_guide(mind) == mind_side(mind)) {
        targets = follow_guide(mind, targets, has_called ? savable(mind) : 0);
    }
    return pick_to_exile(mind, targets, rng);
}

// Whom the seat will vote for, by an only seer's call, his own, his side or the sheriff's call.
// Else NO_SEAT.
static int declared_ballot(const Notes *notes, int seat) {
    const Conduct *conduct = &notes->conduct[seat];
    Seats rivals = notes_rivals(notes, conduct->side) & notes->view.alive;
    Seats leaders = notes_leaders(notes);
    bool is_led = (leaders & notes->view.alive) && !seats_several(leaders);
    Seats called =
        notes->conduct[is_led ? seats_first(leaders) : notes->view.sheriff].urges & ~seat_bit(seat);
    bool follows = called && (is_led || !(conduct->urges | rivals));
    return seats_first(follows ? called : conduct->urges ? conduct->urges : rivals);
}

// The foe whom the pack's votes could still exile, going by what the others have called for.
static int find_swing(Mind *mind, Seats foes, Rng *rng) {
    const Notes *notes = &mind->notes;
    Seats pack = mind_friends(mind) & notes->view.alive;
    const float *looks = mind_looks(mind);
    int favourite = pick_highest(looks, notes->view.alive, rng);
    float votes[SEAT_SLOTS] = {0};
    float bloc = 0;
    FOR_EACH_SEAT (seat, notes->view.alive & ~notes->view.flipped) {
        float weight = seat == notes->view.sheriff ? 1.5F : 1;
        int ballot = declared_ballot(notes, seat);
        if (seats_has(pack, seat)) {
            bloc += weight;
        } else {
            votes[ballot ? ballot : favourite] += weight;
        }
    }
    FOR_EACH_SEAT (seat, foes) {
        bool trails = seats_above(votes, notes->view.alive, votes[seat] + bloc);
        foes &= trails ? ~seat_bit(seat) : EVERYONE;
    }
    Stakes stakes = stakes_before(mind, NEXT_EXILE);
    float greed = stakes_are_final(mind) ? WINNING_EXILE : 0;
    // Every wolf must come to the same seat, so nothing here is drawn.
    int swing = NO_SEAT;
    FOR_EACH_SEAT (seat, foes) {
        votes[seat] += looks[seat] + greed * stakes_harm(&stakes, seat);
        swing = !swing || votes[seat] > votes[swing] ? seat : swing;
    }
    return swing;
}

// Whether neither his own word nor a check or a counterclaim tells the table how he must vote.
static bool is_uncommitted(Mind *mind, Seats targets) {
    const Notes *notes = &mind->notes;
    return !(targets & seat_or_nobody(mind->promise.called)) && !mind_conduct(mind)->side &&
           !notes_reporter(notes, mind->seat) && !(notes_marked(notes) & targets);
}

// A wolf drops his cover if that may win the game, or the duel of the seers, or costs him nothing.
static int choose_pack_ballot(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    int sure = choose_sure_exile(mind, targets);
    if (sure || !mind_is_wolf(mind) || mind->style->blocs == 0) {
        return sure;
    }
    Seats foes = targets & ~mind_friends(mind) & ~mind_conduct(mind)->reported_good;
    Seats duellists = 0;
    FOR_EACH_SEAT (mate, mind->promise.turned ? 0 : mind_friends(mind) & notes->view.alive) {
        duellists |= notes_rivals(notes, mate);
    }
    bool joins = stakes_are_final(mind) ||
                 (is_uncommitted(mind, targets) && chance(rng, mind->style->blocs));
    foes &= named_today(mind) & ~(notes->deck.has_loner ? outsider_baits(mind) : 0);
    Seats wanted = foes & (joins ? EVERYONE : duellists);
    if (!wanted ||
        (wanted == seat_bit(mind->promise.called) && promise_stands(&mind->promise, notes))) {
        return NO_SEAT;
    }
    // The table will drop its calls on a god whom nobody contests.
    foes &= ~mind_unchallenged(mind) | notes_condemned(notes);
    int swing = find_swing(mind, foes, rng);
    return seats_has(wanted, swing) ? swing : NO_SEAT;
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
    int seat = choose_pack_ballot(mind, targets, rng);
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
