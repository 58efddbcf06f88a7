#include "bots/play/mind.h"

#include "bots/belief/teams.h"
#include "bots/play/convention.h"
#include "bots/play/tune.h"

static const float NEAR_TIE = 0.002F;

void mind_init(Mind *mind, bool cunning) {
    mind->cunning = cunning;
    cues_temper(mind->weights);
}

void mind_start(Mind *mind, const Setup *setup, int seat) {
    notes_start(&mind->notes, setup, seat);
    mind->turn = (Turn){0};
    mind->seat = seat;
    mind->suspicion_fresh = mind->looks_fresh = false;
}

static void hear_self(Mind *mind, const Talk *talk) {
    mind->turn.lines[talk->kind]++;
    mind->turn.line_count++;
    mind->turn.named |= seat_or_nobody(talk->target);
}

void mind_hear(Mind *mind, const Event *event) {
    notes_hear(&mind->notes, event);
    bool is_own_talk = event->kind == EVENT_TALK && event->talk.seat == mind->seat;
    if (is_own_talk) {
        hear_self(mind, &event->talk);
    } else if (event->kind == EVENT_FLOOR || event->kind == EVENT_NIGHT) {
        mind->turn = (Turn){0};
    }
    // No reading takes the viewer's own views for evidence.
    mind->suspicion_fresh &= is_own_talk && talk_takes_reason((TalkKind)event->talk.kind);
    mind->looks_fresh = false;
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

// Prefers the stories in which its `friends` are good.
static void read_table(const Mind *mind, Sight sight, Seats friends,
                       float wolf[static SEAT_SLOTS]) {
    if (!mind->cunning) {
        convention_read(&mind->notes, sight, friends, wolf);
        return;
    }
    Evidence evidence;
    evidence_gather(&evidence, &mind->notes, sight, mind->weights);
    evidence_add_each(&evidence, friends, -T(LOYALTY, 0.8));
    teams_chances(&evidence, wolf);
}

const float *mind_suspicion(Mind *mind) {
    if (!mind->suspicion_fresh) {
        bool is_wolf = mind_is_wolf(mind);
        Seats friends = mind_friends(mind) & mind_others(mind);
        read_table(mind, is_wolf ? SIGHT_COVER : SIGHT_OWN, friends, mind->suspicion);
        mind->suspicion_fresh = true;
    }
    return mind->suspicion;
}

const float *mind_looks(Mind *mind) {
    if (!mind->looks_fresh) {
        read_table(mind, SIGHT_PUBLIC, 0, mind->looks);
        mind->looks_fresh = true;
    }
    return mind->looks;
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

bool mind_is_endgame(Mind *mind) {
    return (float)seats_count(mind->notes.view.alive) - 2 * mind_living_wolves(mind) < 2.5F;
}

void mind_guilt(Mind *mind, Seats among, float guilt[static SEAT_SLOTS]) {
    const float *suspicion = mind_suspicion(mind);
    bool weighs_cost = mind->cunning && !mind_is_endgame(mind);
    FOR_EACH_SEAT (seat, among) {
        Role claim = (Role)mind->notes.conduct[seat].claim;
        float cost = weighs_cost && role_is_god(claim) ? 1 + T(GODCOST, 0.2) + T(SEERCOST, 0.3) * LORE[claim].menace : 1;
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
