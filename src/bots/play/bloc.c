#include "bots/play/bloc.h"

#include "bots/play/choices.h"
#include "bots/play/outsiders.h"
#include "bots/play/stakes.h"

static const float WINNING_EXILE = 6; // in spare votes, what a pack would give for one

// Whom the seat will vote for, by an only seer's call, his own, his side or the sheriff's call.
// Else NO_SEAT.
static int declared_ballot(const Notes *notes, int seat) {
    const Conduct *conduct = &notes->conduct[seat];
    Seats rivals = notes_rivals(notes, conduct->side) & notes->view.alive;
    Seats leaders = notes_leaders(notes);
    bool is_led = (leaders & notes->view.alive) && !seats_several(leaders);
    Seats called =
        notes->conduct[is_led ? seats_first(leaders) : notes->view.sheriff].urges & ~seat_bit(seat);
    bool follows = called && (is_led || !rivals || conduct->side == notes->view.sheriff);
    return seats_first(follows ? called : conduct->urges ? conduct->urges : rivals);
}

// Those of `seats` against whom half the table has declared itself, without the wolf who counts.
static Seats doomed(const Mind *mind, Seats seats) {
    const Notes *notes = &mind->notes;
    Seats pack = mind_friends(mind);
    int against[SEAT_SLOTS] = {0};
    FOR_EACH_SEAT (seat, seats ? mind_others(mind) : 0) {
        against[seats_has(pack, seat) ? seats_first(notes->conduct[seat].urges)
                                      : declared_ballot(notes, seat)]++;
    }
    FOR_EACH_SEAT (seat, seats) {
        seats &= 2 * against[seat] >= seats_count(notes->view.alive) ? EVERYONE : ~seat_bit(seat);
    }
    return seats;
}

Seats bloc_lost_mates(const Mind *mind) {
    return mind_is_wolf(mind) ? doomed(mind, mind_friends(mind) & mind_others(mind)) : 0;
}

Seats bloc_savable(const Mind *mind) {
    return mind_is_wolf(mind) ? mind_friends(mind) & mind_others(mind) & ~bloc_lost_mates(mind) : 0;
}

// Those for whom a packmate has called.
static Seats follow_pack(const Mind *mind, Seats targets) {
    FOR_EACH_SEAT (mate, mind_friends(mind) & mind->notes.spoke_today) {
        targets = seats_narrow(targets, mind->notes.conduct[mate].urges & ~mind_friends(mind));
    }
    return targets;
}

bool bloc_may_win_today(Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats pack = mind_is_wolf(mind) ? mind_friends(mind) & notes->view.alive : 0;
    FOR_EACH_SEAT (foe, pack ? notes->view.alive & ~pack : 0) {
        Seats ballots = pack | notes_callers(notes, foe);
        if (ballots != pack && 2 * seats_count(ballots) > seats_count(notes->view.alive)) {
            return stakes_are_final(mind);
        }
    }
    return false;
}

Seats bloc_narrow(Mind *mind, Seats targets) {
    targets = seats_narrow(targets, ~mind_unaccused_mates(mind));
    if (!stakes_are_final(mind)) {
        return targets;
    }
    Seats foes = targets & ~bloc_savable(mind);
    bool may_name = mind->notes.view.step == STEP_DISCUSSION;
    return follow_pack(mind,
                       seats_narrow(targets, may_name ? foes : foes & mind_named_today(mind)));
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
    // A deadlock is enough, if it exiles nobody: the knife then breaks it.
    bool wins_level = seats_has(voters, view->sheriff) ? seats_has(pack, view->sheriff)
                                                       : view->setup.rules.tie != TIE_LOT;
    bool holds_vote = lead > 0 || (lead == 0 && wins_level);
    if (!holds_vote || view->accuser) {
        return NO_SEAT;
    }
    return most_harmful(
        mind, follow_pack(mind, targets & view->alive & ~view->flipped & ~mind_friends(mind)));
}

// The foe whom the pack's votes could still exile, going by what the others have called for.
static int find_swing(Mind *mind, Seats foes) {
    const Notes *notes = &mind->notes;
    Seats pack = mind_friends(mind) & notes->view.alive;
    int favourite = NO_SEAT;
    FOR_EACH_SEAT (seat, notes->view.alive) {
        favourite = mind->echoes[seat].doubts > mind->echoes[favourite].doubts ? seat : favourite;
    }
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
    float fatal[SEAT_SLOTS];
    stakes_fatal(mind, fatal);
    // Every wolf must come to the same seat, so nothing here is drawn.
    int swing = NO_SEAT;
    FOR_EACH_SEAT (seat, foes) {
        votes[seat] += (seat == favourite ? 0.5F : 0) + WINNING_EXILE * fatal[seat];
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

int bloc_ballot(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    int sure = choose_sure_exile(mind, targets);
    if (sure || !mind_is_wolf(mind) || mind->style->blocs == 0) {
        return sure;
    }
    Seats foes = targets & ~mind_friends(mind);
    Seats duellists = 0;
    bool is_final = stakes_are_final(mind);
    FOR_EACH_SEAT (mate, mind_friends(mind) & notes->view.alive) {
        const Conduct *conduct = &notes->conduct[mate];
        bool leads_pack = seats_has(notes_leaders(notes), mate) && mate == notes->view.sheriff;
        duellists |= mind->promise.turned ? 0 : notes_rivals(notes, mate);
        foes &= ~conduct->reported_good;
        foes &= leads_pack && conduct->urges ? conduct->urges : EVERYONE;
        // Short of the win, none gives up a claimant's word for somebody.
        foes &= !is_final && notes_rivals(notes, mate) ? ~conduct->trusts : EVERYONE;
    }
    bool joins = is_final || (is_uncommitted(mind, targets) && chance(rng, mind->style->blocs));
    foes &= mind_named_today(mind) & ~(notes->deck.has_loner ? outsider_baits(mind) : 0);
    Seats wanted = foes & (joins ? EVERYONE : duellists);
    if (!wanted ||
        (wanted == seat_bit(mind->promise.called) && promise_stands(&mind->promise, notes))) {
        return NO_SEAT;
    }
    // The table will drop its calls on a god whom nobody contests.
    foes &= ~notes_sole_claimants(notes) | notes_condemned(notes);
    int swing = find_swing(mind, foes);
    // He keeps his cover if his ballot is not needed.
    bool is_needed = is_final || !mind->promise.called || !doomed(mind, seat_or_nobody(swing));
    return seats_has(wanted, swing) && is_needed ? swing : NO_SEAT;
}
