#include "bots/play/speech.h"

#include "bots/play/choices.h"
#include "bots/play/claims.h"
#include "bots/play/remarks.h"
#include "bots/play/views.h"

// Whether a later candidate may yet contest the only claim. A view before then would be rash.
static bool awaits_rival(const Mind *mind) {
    const Notes *notes = &mind->notes;
    return notes->view.step == STEP_CAMPAIGN && (notes->view.candidates & ~notes->had_floor) &&
           !seats_several(notes_leaders(notes)) && !(notes_leaders(notes) & mind_backed(mind)) &&
           !seats_has(notes_condemned(notes), mind->seat);
}

// A candidate who claims to lead asks for the badge.
static bool say_candidacy(const Mind *mind, Talk *talk) {
    const Notes *notes = &mind->notes;
    bool leads = !notes->deck.leader || seats_has(notes_leaders(notes), mind->seat);
    *talk = (Talk){.seat = talk->seat, .kind = TALK_ENDORSE, .target = talk->seat};
    return notes->view.step == STEP_CAMPAIGN_PK || (notes->view.step == STEP_CAMPAIGN && leads);
}

static bool is_unmasked(const Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats wolves = notes->shown_wolf | (mind_is_dying_wolf(mind) ? notes->liars : 0);
    FOR_EACH_SEAT (proved, mind_is_wolf(mind) ? notes->shown_good : 0) {
        wolves |= notes->conduct[proved].reported_wolf | notes_rivals(notes, proved);
    }
    return seats_has(wolves, mind->seat);
}

bool speech_next(Mind *mind, Rng *rng, Talk *talk) {
    *talk = (Talk){.seat = (uint8_t)mind->seat};
    // An unmasked wolf has nothing to gain by a speech.
    if (mind->turn.ended || is_unmasked(mind)) {
        return false;
    }
    int sure =
        mind->notes.view.step == STEP_DISCUSSION ? choose_sure_exile(mind, EVERYONE) : NO_SEAT;
    if (sure) {
        *talk = (Talk){
            .seat = talk->seat, .kind = TALK_URGE, .target = (uint8_t)sure, .text = CONFESSION};
        return true;
    }
    if (role_is_wolf((Role)mind_conduct(mind)->claim)) {
        return false;
    }
    if (views_on_conversion(mind, rng, talk) || claims_role(mind, rng, talk) ||
        remark_on_card(mind, talk) || claims_report(mind, rng, talk) || claims_saved(mind, talk) ||
        claims_testimony(mind, talk) || claims_recap(mind, talk) || claims_plan(mind, rng, talk) ||
        remark_on_badge(mind, talk) || remark_to_cleared_rival(mind, talk) ||
        remark_on_withdrawal(mind, talk) || remark_on_ballot(mind, talk) ||
        remark_to_asker(mind, talk) || remark_to_accuser(mind, talk)) {
        return true;
    }
    return (!awaits_rival(mind) && views_next(mind, rng, talk)) || say_candidacy(mind, talk) ||
           (!mind->notes.view.accuser && remark_on_waiting(mind, talk)) ||
           claims_nothing_special(mind, talk);
}
