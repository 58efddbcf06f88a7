#include "bots/play/remarks.h"

#include "base/memory.h"
#include "bots/play/reputation.h"

enum {
    MAX_ANSWERS = 2,
    FEW_SPEAKERS = 3,
    LARGEST_POOL = 3,
};

static bool remark(Talk *talk, int target, const char *key, Seats about) {
    *talk = (Talk){.seat = talk->seat,
                   .kind = TALK_REMARK,
                   .target = (uint8_t)target,
                   .reason_seats = {(uint8_t)seats_last(about)},
                   .text = key};
    return true;
}

// One who sees roles says so. A pretender agrees with whatever that player has claimed.
bool remark_on_card(const Mind *mind, Talk *talk) {
    const Notes *notes = &mind->notes;
    int seat = mind->turn.unshown;
    if (!seat || !LORE[mind_conduct(mind)->claim].sees_roles) {
        return false;
    }
    Role seen = notes->view.role[seat];
    Role card = seen && !role_is_wolf(seen) ? seen : notes->conduct[seat].claim;
    bool is_plain = card == ROLE_NONE || card == role_plain(SIDE_GOOD);
    return (is_plain || role_is_god(card)) &&
           remark(talk, seat, is_plain ? "saw_villager" : "saw_god", 0);
}

bool remark_on_withdrawal(const Mind *mind, Talk *talk) {
    const Notes *notes = &mind->notes;
    return seats_has(notes->backed_down, mind->seat) && notes->view.day == 1 &&
           notes->view.step == STEP_DISCUSSION && !mind->turn.lines[TALK_REMARK] &&
           remark(talk, mind->seat, WITHDRAWN, 0);
}

bool remark_on_ballot(const Mind *mind, Talk *talk) {
    const Promise *promise = &mind->promise;
    if (!promise->excuse.key) {
        return false;
    }
    // It cannot say that it spared one whom it went on to kill.
    bool has_struck = seats_has(mind->notes.secrets.struck, promise->spared);
    Excuse excuse = has_struck ? (Excuse){EXCUSE "heard", NO_SEAT} : promise->excuse;
    remark(talk, promise->spared, excuse.key, seat_bit(promise->voted));
    talk->reason_seats[1] = excuse.seat;
    return true;
}

static bool answer(Mind *mind, int accuser, Talk *talk) {
    const Notes *notes = &mind->notes;
    const Conduct *own = mind_conduct(mind);
    const Conduct *his = &notes->conduct[accuser];
    Seats others = notes_table(notes) & ~seat_bit(mind->seat) & ~seat_bit(accuser);
    Seats doubted = seats_above(mind_suspicion(mind), others, LIKELY);
    bool may_be_ally =
        !seats_has(notes_condemned(notes), accuser) && mind_suspicion(mind)[accuser] < 0.5F;
    Seats contested = seats_several(notes_leaders(notes)) && may_be_ally ? notes_leaders(notes) : 0;
    Reputation said = reputation_of(notes, mind->seat, others & notes->spoke);
    const struct {
        const char *key;
        Seats about;
    } answers[] = {
        {ANSWER "rival", notes_rivals(notes, mind->seat) & others & his->trusts},
        {ANSWER "cleared", said.cleared_by & ~doubted & ~his->suspects & ~his->voted},
        {ANSWER "attacked", said.vouched_by & ~doubted},
        {ANSWER "framed", said.condemned_by & ~said.signalled_by & his->trusts},
        {ANSWER "ballot", own->voted_out & ~his->voted & (his->suspects | notes->shown_wolf) &
                              doubted & notes_marked(notes)},
        {ANSWER "same_side",
         own->trusts & his->trusts & contested & others & notes->view.alive & ~doubted},
        {ANSWER "other_side", his->trusts & notes_leaders(notes) & doubted & ~seat_bit(own->side)},
    };
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        if (answers[i].about) {
            return remark(talk, accuser, answers[i].key, answers[i].about);
        }
    }
    if (role_is_god((Role)own->claim)) {
        bool is_fresh = notes->unanswered[own->claim] & mind_others(mind);
        const char *alone = is_fresh ? ANSWER "fresh_claim" : ANSWER "sole_claim";
        bool was_contested =
            notes_rivals(notes, mind->seat) | notes_fallen_rivals(notes, mind->seat);
        return remark(talk, accuser, was_contested ? ANSWER "true_claim" : alone, 0);
    }
    // A bare denial is not worth making a day late.
    return seats_has(notes->spoke_today, accuser) && remark(talk, accuser, ANSWER "plain", 0);
}

// It cannot know what was asked, so it accounts for its ballot, or promises its view.
bool remark_to_asker(const Mind *mind, Talk *talk) {
    int asker = seats_first(mind->askers & mind->notes.view.alive);
    int ballot = mind_conduct(mind)->ballot;
    if (asker == NO_SEAT || mind->turn.lines[TALK_REMARK] >= MAX_ANSWERS) {
        return false;
    }
    if (ballot == asker) {
        return remark(talk, asker, ANSWER "asked_by_target", 0);
    }
    return ballot ? remark(talk, asker, ANSWER "asked_ballot", seat_bit(ballot))
                  : remark(talk, asker, ANSWER "asked", 0);
}

// One answer is enough, and the sheriff's word weighs most.
bool remark_to_accuser(Mind *mind, Talk *talk) {
    const Notes *notes = &mind->notes;
    Seats accusers = mind->accusers & notes->view.alive & ~notes_rivals(notes, mind->seat) &
                     ~mind_conduct(mind)->reported_wolf;
    if (!accusers || notes_confessed(notes) || seats_has(notes->shown_good, mind->seat)) {
        return false;
    }
    Seats checkers = reputation_of(notes, mind->seat, accusers).condemned_by;
    if (checkers) {
        return remark(talk, seats_first(checkers), ANSWER "check", 0);
    }
    return notes->view.step != STEP_LAST_WORDS &&
           answer(mind,
                  seats_has(accusers, notes->view.sheriff) ? notes->view.sheriff
                                                           : seats_first(accusers),
                  talk);
}

// A dead seer cannot be answered, but neither can his badge be passed over.
bool remark_on_badge(const Mind *mind, Talk *talk) {
    const Notes *notes = &mind->notes;
    if (notes->view.step != STEP_DISCUSSION || !(notes_seers(notes) & notes->view.night_dead)) {
        return false;
    }
    Reputation said = reputation_of(notes, mind->seat, notes->view.night_dead);
    int seer = seats_first(said.condemned_by & said.signalled_by & ~mind->turn.rebuffed);
    return seer && remark(talk, seer, ANSWER "badge", 0);
}

bool remark_to_cleared_rival(const Mind *mind, Talk *talk) {
    int rival = seats_first(notes_cleared_rivals(&mind->notes, mind->seat) & mind_others(mind));
    return rival && !seats_has(mind->turn.rebuffed, rival) &&
           remark(talk, rival, ANSWER "own_clear", 0);
}

// With nothing against anybody it says where it would look, which accuses nobody.
bool remark_on_pool(Mind *mind, Seats open, Rng *rng, Talk *talk) {
    int side = mind_side(mind);
    Seats quarry = notes_rivals(&mind->notes, side) | mind->notes.conduct[side].reported_wolf;
    if (mind->turn.lines[TALK_SUSPECT] || seats_has(mind->notes.pooled_today, mind->seat) ||
        (quarry & mind_others(mind))) {
        return false;
    }
    const float *suspicion = mind_suspicion(mind);
    open &= ~seat_bit(notes_tonight(&mind->notes)->shielded) & ~mind_conduct(mind)->trusts &
            ~notes_leaders(&mind->notes);
    if (!seats_several(open)) {
        return false;
    }
    bool is_wide = seats_count(open) > LARGEST_POOL + 1;
    Seats opponents = 0; // who have stood against its seer
    FOR_EACH_SEAT (seat, open) {
        const Conduct *his = &mind->notes.conduct[seat];
        Seats against = (his->voted | his->suspects) & ~mind_conduct(mind)->voted;
        opponents |= (against & seat_or_nobody(mind_conduct(mind)->side)) ? seat_bit(seat) : 0;
    }
    Seats pool = 0;
    while (seats_count(pool) < (is_wide ? LARGEST_POOL : 2)) {
        // One packmate is cover enough.
        Seats spared = (pool & mind_friends(mind)) ? mind_friends(mind) : 0;
        Seats next = seats_narrow(seats_narrow(open & ~pool, ~spared), opponents);
        pool |= seat_bit(pick_highest(suspicion, next, rng));
    }
    Seats rest = pool & ~seat_bit(seats_first(pool));
    remark(talk, seats_first(pool), is_wide ? POOL "three" : POOL "two",
           seat_bit(seats_first(rest)));
    talk->reason_seats[1] = (uint8_t)(is_wide ? seats_last(rest) : NO_SEAT);
    return true;
}

bool remark_on_waiting(Mind *mind, Talk *talk) {
    const Notes *notes = &mind->notes;
    const View *view = &notes->view;
    Seats leaders = notes_leaders(notes) & mind_others(mind);
    if (view->step == STEP_CAMPAIGN) {
        return remark(talk, mind->seat, leaders ? "makes_way" : "runs_to_listen", 0);
    }
    if (view->step != STEP_DISCUSSION || seats_has(view->flipped, mind->seat) ||
        notes_confessed(notes)) {
        return false;
    }
    Seats unheard = mind_unheard(mind);
    if (seats_count(leaders) == 2 &&
        !(leaders & (mind_conduct(mind)->trusts | mind->turn.named | mind->turn.cited)) &&
        !notes_rivals(notes, mind->seat)) {
        remark(talk, mind->seat, "torn", seat_bit(seats_first(leaders)));
        talk->reason_seats[1] = (uint8_t)seats_last(leaders);
        return true;
    }
    // One who has named a suspect need not also repeat that he is waiting.
    bool has_named = mind->turn.lines[TALK_SUSPECT] || seats_has(notes->pooled_today, mind->seat);
    if (has_named && seats_count(notes->spoke_today) > FEW_SPEAKERS) {
        return false;
    }
    if (notes_await_leader(notes) && unheard) {
        return remark(talk, mind->seat, "waits_for_claims", 0);
    }
    return seats_has(unheard, view->sheriff) && mind_guide(mind) == view->sheriff
               ? remark(talk, mind->seat, "waits_for_sheriff", seat_bit(view->sheriff))
               : remark(talk, mind->seat, "waits", 0);
}
