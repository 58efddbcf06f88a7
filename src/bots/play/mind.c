#include "bots/play/mind.h"

#include "bots/belief/teams.h"
#include "bots/play/convention.h"

#include <string.h>

static const float NEAR_TIE = 0.002F;
static const float LOYALTY = 0.6F;  // the log odds by which an expert favours each friend
static const float DEVOTION = 6;    // and the claimant whom it backs
static const float GOD_COST = 1.5F; // of losing the last god but one, beyond a villager's

void mind_init(Mind *mind, bool cunning) {
    mind->cunning = cunning;
    cues_temper(mind->weights);
}

void mind_start(Mind *mind, const Setup *setup, int seat) {
    notes_start(&mind->notes, setup, seat);
    mind->turn = (SpeechTurn){0};
    mind->promise = (Promise){0};
    mind->accusers = mind->askers = 0;
    mind->seat = seat;
    mind->suspicion_fresh = mind->looks_fresh = false;
}

static void hear_self(Mind *mind, const Talk *talk) {
    mind->turn.lines[talk->kind]++;
    mind->turn.line_count++;
    bool closes = talk->kind == TALK_REMARK || talk->kind == TALK_ENDORSE;
    mind->turn.ended |= talk->kind == TALK_URGE || (closes && talk->target == mind->seat);
    bool judges = talk->kind != TALK_PLAN && talk->kind != TALK_REMARK && talk->kind != TALK_POINT;
    mind->turn.named |= judges ? seat_or_nobody(talk->target) : 0;
    bool agrees = talk->text && (!strcmp(talk->text, "agree") || !strcmp(talk->text, "follow"));
    mind->turn.cited |= agrees ? seat_or_nobody(talk->reason_seats[0]) : 0;
    mind->turn.reasons |= talk->text && talk->kind != TALK_SAY ? echo_bit(talk->text) : 0;
}

static bool is_accusation(const Talk *talk) {
    return talk->kind == TALK_SUSPECT || talk->kind == TALK_URGE ||
           (talk->kind == TALK_REPORT && talk->value == SIDE_WOLF);
}

static bool is_answer(const Talk *talk) {
    return talk->kind == TALK_REMARK && talk->text &&
           strncmp(talk->text, ANSWER, strlen(ANSWER)) == 0;
}

static void hear_challenges(Mind *mind, const Event *event) {
    const Talk *talk = &event->talk;
    if (event->kind == EVENT_MOVE && event->move.verb == VERB_DONE) {
        mind->accusers = mind->askers = 0;
    } else if (event->kind != EVENT_TALK || mind->notes.view.night) {
        return;
    } else if (talk->seat == mind->seat && is_answer(talk)) {
        mind->accusers = 0;
        mind->askers &= ~seat_bit(talk->target);
    } else if (talk->seat != mind->seat && talk->target == mind->seat) {
        mind->accusers |= is_accusation(talk) ? seat_bit(talk->seat) : 0;
        mind->askers |= talk->kind == TALK_ASK ? seat_bit(talk->seat) : 0;
    }
}

// A cheap hash, as every bot hears every reason. A clash only makes a bot pick another reason.
uint64_t echo_bit(const char *reason) {
    size_t length = strlen(reason);
    size_t hash = length ? (unsigned char)reason[0] + 10U * (unsigned char)reason[length / 2] : 0;
    return (uint64_t)1 << ((hash + 18 * length) % 64);
}

static void hear_view(Echo *echo, const Talk *talk) {
    echo->reasons |= talk->text ? echo_bit(talk->text) : 0;
    if (talk->kind != TALK_REMARK) {
        *(is_accusation(talk) ? &echo->accuser : &echo->defender) = talk->seat;
    }
}

void mind_hear(Mind *mind, const Event *event) {
    const View *view = &mind->notes.view;
    if (view->night && !seats_has(view->alive, mind->seat)) {
        return; // it will never be asked anything again
    }
    promise_hear(&mind->promise, &mind->notes, event);
    notes_hear(&mind->notes, event);
    hear_challenges(mind, event);
    bool is_own_talk = event->kind == EVENT_TALK && event->talk.seat == mind->seat;
    if (is_own_talk) {
        hear_self(mind, &event->talk);
    } else if (event->kind == EVENT_FLOOR || event->kind == EVENT_NIGHT) {
        mind->turn = (SpeechTurn){0};
    }
    if (event->kind == EVENT_TALK && talk_takes_reason((TalkKind)event->talk.kind)) {
        hear_view(&mind->echoes[event->talk.target], &event->talk);
    } else if (event->kind == EVENT_DAY) {
        memset(mind->echoes, 0, sizeof mind->echoes);
    }
    // No reading takes the pack's talk, or the viewer's own views and plans, for evidence.
    bool is_council = event->kind == EVENT_TALK && view->night;
    bool is_own_view = is_own_talk && (talk_takes_reason((TalkKind)event->talk.kind) ||
                                       event->talk.kind == TALK_PLAN);
    mind->suspicion_fresh &= is_council || is_own_view;
    mind->looks_fresh &= is_council;
}

Seats mind_friends(const Mind *mind) {
    const View *view = &mind->notes.view;
    Seats self = seat_bit(mind->seat);
    if (!mind_is_wolf(mind)) {
        return self | view->lovers;
    }
    Seats wolves = self | view->pack | mind->notes.secrets.seen_wolf;
    bool mixed_couple = (view->lovers & view->alive & ~wolves) && view->pack;
    return mixed_couple && view->setup.rules.lovers_third_party ? view->lovers
                                                                : wolves | view->lovers;
}

Seats mind_backed(const Mind *mind) {
    const PackPlan *plan = &mind->notes.secrets.plan;
    bool has_other_part = seats_has(plan->hiding | plan->bluffing, mind->seat);
    return has_other_part || !plan->bluffing
               ? 0
               : plan->bluffing & mind_others(mind) & mind_friends(mind);
}

// Prefers the stories in which its `friends` are good, and all but insists on it for the `backed`.
static void read_table(const Mind *mind, Sight sight, Seats friends, Seats backed,
                       float wolf[static SEAT_SLOTS]) {
    if (!mind->cunning) {
        convention_read(&mind->notes, sight, friends, wolf);
        return;
    }
    Evidence evidence;
    evidence_gather(&evidence, &mind->notes, sight, mind->weights);
    evidence_add_each(&evidence, friends, -LOYALTY);
    evidence_add_each(&evidence, backed, -DEVOTION);
    teams_chances(&evidence, wolf);
}

const float *mind_suspicion(Mind *mind) {
    if (!mind->suspicion_fresh) {
        bool is_wolf = mind_is_wolf(mind);
        Seats friends = mind_friends(mind);
        if (mind->cunning) {
            // A wolf who speaks up for his pack gives it away. A good player does not lightly turn
            // on the candidate whom he has backed.
            friends = is_wolf ? mind->notes.view.lovers : friends | mind_conduct(mind)->supported;
        }
        friends &= mind_others(mind);
        read_table(mind, is_wolf ? SIGHT_COVER : SIGHT_OWN, friends, mind_backed(mind),
                   mind->suspicion);
        mind->suspicion_fresh = true;
    }
    return mind->suspicion;
}

const float *mind_looks(Mind *mind) {
    if (!mind->looks_fresh) {
        read_table(mind, SIGHT_PUBLIC, 0, 0, mind->looks);
        mind->looks_fresh = true;
    }
    return mind->looks;
}

Seats mind_cleared(Mind *mind) {
    const Notes *notes = &mind->notes;
    const float *suspicion = mind_suspicion(mind);
    Seats cleared = 0;
    FOR_EACH_SEAT (seat, seats_below(suspicion, notes->claimants[ROLE_SEER], 0.5F)) {
        cleared |= notes->conduct[seat].reported_good;
    }
    return seats_below(suspicion, cleared, LIKELY);
}

void mind_pressure(const Mind *mind, float pressure[static SEAT_SLOTS]) {
    const Notes *notes = &mind->notes;
    for (int seat = 0; seat < SEAT_SLOTS; seat++) {
        pressure[seat] = 0;
    }
    FOR_EACH_SEAT (seat, mind_others(mind) & notes->spoke_today) {
        FOR_EACH_SEAT (target, notes->conduct[seat].urges) {
            pressure[target] += seat == notes->view.sheriff ? 1.5F : 1;
        }
    }
}

float mind_living_wolves(Mind *mind) {
    Seats alive = mind->notes.view.alive;
    if (mind_is_wolf(mind)) {
        return (float)seats_count(mind_friends(mind) & alive);
    }
    const float *suspicion = mind_suspicion(mind);
    float wolves = 0;
    FOR_EACH_SEAT (seat, alive) {
        wolves += suspicion[seat];
    }
    return wolves;
}

float mind_margin(Mind *mind) {
    return (float)seats_count(mind->notes.view.alive) - 2 * mind_living_wolves(mind);
}

float mind_spare_gods(Mind *mind) {
    const Notes *notes = &mind->notes;
    if (!lore_wins_by_side(&notes->view.setup.rules)) {
        return MAX_SEATS;
    }
    const float *suspicion = mind_suspicion(mind);
    float gods = (float)notes->deck.gods;
    FOR_EACH_SEAT (seat, notes_table(notes) & ~notes->view.alive) {
        Role claim = (Role)notes->conduct[seat].claim;
        float share = role_is_god(claim) ? 1 : claim == ROLE_NONE ? 0.3F : 0.1F;
        gods -= share * (1 - suspicion[seat]);
    }
    return gods > 1 ? gods : 1;
}

void mind_guilt(Mind *mind, Seats among, float guilt[static SEAT_SLOTS]) {
    const float *suspicion = mind_suspicion(mind);
    bool weighs_cost = mind->cunning && !mind_is_endgame(mind);
    float scarcity = weighs_cost ? GOD_COST / mind_spare_gods(mind) : 0;
    FOR_EACH_SEAT (seat, among) {
        Role claim = (Role)mind->notes.conduct[seat].claim;
        float cost = weighs_cost && role_is_god(claim) ? 1 + scarcity + LORE[claim].cost : 1;
        guilt[seat] = suspicion[seat] / (suspicion[seat] + (1 - suspicion[seat]) * cost);
    }
}

Seats seats_above(const float *values, Seats among, float limit) {
    Seats found = 0;
    FOR_EACH_SEAT (seat, among) {
        found |= (Seats)(values[seat] > limit) << seat;
    }
    return found;
}

Seats seats_below(const float *values, Seats among, float limit) {
    return among & ~seats_above(values, among, limit);
}

int pick_highest(const float *values, Seats among, Rng *rng) {
    float best = values[seats_first(among)];
    FOR_EACH_SEAT (seat, among) {
        best = values[seat] > best ? values[seat] : best;
    }
    return rng_seat(rng, seats_above(values, among, best - NEAR_TIE));
}

int pick_lowest(const float *values, Seats among, Rng *rng) {
    float best = values[seats_first(among)];
    FOR_EACH_SEAT (seat, among) {
        best = values[seat] < best ? values[seat] : best;
    }
    return rng_seat(rng, seats_below(values, among, best + NEAR_TIE));
}
