#include "bots/play/council.h"

enum {
    MAX_ORDERS = 12 // lines, in a huge pack
};

static bool say_part(TalkKind kind, int seat, Role role, Talk *talk) {
    *talk = (Talk){
        .seat = talk->seat, .kind = (uint8_t)kind, .target = (uint8_t)seat, .value = (uint8_t)role};
    return true;
}

// One is to claim the leader's card, and each of the others to back him or to hide.
static bool propose(const Mind *mind, Rng *rng, Talk *talk) {
    const Notes *notes = &mind->notes;
    const PackPlan *plan = &notes->secrets.plan;
    Seats pack = notes->view.pack & notes->view.alive;
    if (!plan->author && !chance(rng, mind->style->lies_low)) {
        return say_part(TALK_BLUFF, rng_seat(rng, pack), notes->deck.leader, talk);
    }
    int next = seats_first(pack & ~mind->turn.named);
    bool charges = plan->bluffing && chance(rng, mind->style->charges);
    return next && mind->turn.line_count < MAX_ORDERS &&
           say_part(charges ? TALK_CHARGE : TALK_HIDE, next, ROLE_NONE, talk);
}

static bool answer(const Mind *mind, Talk *talk) {
    const Notes *notes = &mind->notes;
    const PackPlan *plan = &notes->secrets.plan;
    Role claimed = (Role)mind_conduct(mind)->claim;
    if (plan->vacant && notes->view.day == 1 && notes->deck.leader &&
        !seats_has(plan->overruled, mind->seat)) {
        return say_part(TALK_BLUFF, mind->seat, notes->deck.leader, talk);
    }
    if (!seats_has(plan->unanswered, mind->seat)) {
        return false;
    }
    // A claim cannot be taken back, unless it is to make way for a packmate's.
    Role role = (Role)plan->bluff[mind->seat];
    if (role_is_contestable(claimed) && role != claimed &&
        (role || !pack_plan_claimant(plan, claimed))) {
        return say_part(TALK_BLUFF, mind->seat, claimed, talk);
    }
    // To announce the claim itself would be to ask the whole pack for its backing.
    if (role) {
        *talk = (Talk){
            .seat = talk->seat, .kind = TALK_REMARK, .target = talk->seat, .text = "takes_claim"};
        return true;
    }
    bool hides = seats_has(plan->hiding, mind->seat);
    return say_part(hides ? TALK_HIDE : TALK_CHARGE, mind->seat, ROLE_NONE, talk);
}

bool council_next(const Mind *mind, Rng *rng, Talk *talk) {
    const Notes *notes = &mind->notes;
    const PackPlan *plan = &notes->secrets.plan;
    *talk = (Talk){.seat = (uint8_t)mind->seat};
    bool has_say = !plan->author || (plan->author == mind->seat && !plan->overruled);
    return (has_say && notes->view.day == 1 && notes->deck.leader && propose(mind, rng, talk)) ||
           answer(mind, talk);
}

bool council_on_bait(const Mind *mind, Talk *talk) {
    const Notes *notes = &mind->notes;
    *talk = (Talk){.seat = (uint8_t)mind->seat,
                   .kind = TALK_REMARK,
                   .target = notes->secrets.proposal,
                   .text = "baits_witch"};
    return mind->turn.lines[TALK_POINT] && !(mind->turn.reasons & echo_bit(talk->text)) &&
           seats_has(notes->view.pack, talk->target) && notes->view.day == 1;
}
