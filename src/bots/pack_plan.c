#include "bots/pack_plan.h"

#include "bots/lore.h"

int pack_plan_claimant(const PackPlan *plan, Role role) {
    FOR_EACH_SEAT (seat, plan->bluffing) {
        if (plan->bluff[seat] == role) {
            return seat;
        }
    }
    return NO_SEAT;
}

static void set_part(PackPlan *plan, int seat, Role bluff, bool hides) {
    Seats bit = seat_bit(seat);
    plan->bluff[seat] = (uint8_t)bluff;
    plan->bluffing = (plan->bluffing & ~bit) | (bluff ? bit : 0);
    plan->hiding = (plan->hiding & ~bit) | (hides ? bit : 0);
}

static void hand_over_claim(PackPlan *plan, Seats pack, int speaker, Role role) {
    int displaced = pack_plan_claimant(plan, role);
    if (displaced) {
        set_part(plan, displaced, ROLE_NONE, false);
    }
    // Whoever overrules the author is backed by all whom he has not himself told to hide.
    if (speaker != plan->author && !plan->vacant) {
        plan->hiding &= plan->overruled;
    }
    plan->unanswered |= plan->vacant ? 0 : pack;
    plan->vacant = false;
}

static void give_part(PackPlan *plan, Seats pack, int speaker, int seat, Role bluff, bool hides) {
    Seats bit = seat_bit(seat);
    bool accepts =
        seat == speaker && !bluff && !plan->bluff[seat] && seats_has(plan->hiding, seat) == hides;
    plan->author = plan->author ? plan->author : (uint8_t)speaker;
    if (!accepts) {
        if (bluff) {
            hand_over_claim(plan, pack, speaker, bluff);
        }
        plan->vacant |= !bluff && plan->bluffing == bit && seat == speaker;
        set_part(plan, seat, bluff, hides);
        plan->overruled |= speaker != plan->author ? bit : 0;
        plan->volunteered = (plan->volunteered & ~bit) | (seat == speaker ? bit : 0);
        plan->unanswered |= bit;
    }
    plan->unanswered &= ~seat_bit(speaker);
}

void pack_plan_hear(PackPlan *plan, Seats pack, const Talk *talk) {
    int seat = talk->kind == TALK_CLAIM ? talk->seat : talk->target;
    if (!seats_has(pack, seat)) {
        return;
    }
    if (talk_takes_role((TalkKind)talk->kind) && role_is_contestable((Role)talk->value)) {
        give_part(plan, pack, talk->seat, seat, (Role)talk->value, false);
    } else if (talk->kind == TALK_HIDE ||
               (talk->kind == TALK_BLUFF && !role_is_wolf((Role)talk->value))) {
        give_part(plan, pack, talk->seat, seat, ROLE_NONE, true);
    } else if (talk->kind == TALK_CHARGE) {
        give_part(plan, pack, talk->seat, seat, ROLE_NONE, false);
    } else if (talk->kind == TALK_REMARK) {
        plan->unanswered &= ~seat_bit(talk->seat);
    }
}
