#include "bots/play/mind.h"

#include "bots/belief/teams.h"
#include "bots/play/convention.h"
#include "bots/play/outsiders.h"

#include <string.h>

static const float NEAR_TIE = 0.002F;
static const float LOVE = 0.6F;   // the log odds by which it favours a lover
static const float SILVER = 0.8F; // one whom it has healed
static const float BADGE = 1.5F;  // a packmate who is sheriff
static const float DEVOTION = 6;  // and the claimant whom it backs

void mind_start(Mind *mind, const Setup *setup, int seat) {
    notes_start(&mind->notes, setup, seat);
    mind->turn = (SpeechTurn){0};
    mind->promise = (Promise){0};
    mind->accusers = mind->askers = mind->owned_kills = 0;
    mind->seat = seat;
    mind->held_side = NO_SEAT;
    mind->suspicion_fresh = mind->looks_fresh = mind->census_fresh = false;
    race_prepare(&mind->race, &mind->notes.deck, setup->rules.win_rule);
}

static void hear_self(Mind *mind, const Talk *talk) {
    mind->turn.lines[talk->kind]++;
    mind->turn.line_count++;
    mind->turn.unshown =
        talk->kind == TALK_REPORT && talk->value == SIDE_GOOD ? talk->target : NO_SEAT;
    mind->turn.rebuffed |= reason_starts(talk, ANSWER) ? seat_bit(talk->target) : 0;
    mind->owned_kills |=
        reason_starts(talk, OWN_KILL)
            ? seat_bit(talk->kind == TALK_REMARK ? talk->target : talk->reason_seats[0])
            : 0;
    bool closes = (talk->kind == TALK_REMARK && !reason_starts(talk, WITHDRAWN)) ||
                  talk->kind == TALK_ENDORSE;
    mind->turn.ended |= talk->kind == TALK_URGE || (closes && talk->target == mind->seat);
    bool judges = talk->kind != TALK_PLAN && talk->kind != TALK_REMARK && talk->kind != TALK_POINT;
    mind->turn.named |= judges ? seat_or_nobody(talk->target) : 0;
    bool agrees = reason_starts(talk, "agree") || reason_starts(talk, "follow") ||
                  reason_starts(talk, "checked_") || reason_starts(talk, "badge_") ||
                  reason_starts(talk, "may_be_checked") || reason_starts(talk, "contests");
    mind->turn.cited |= agrees ? seat_or_nobody(talk->reason_seats[0]) : 0;
    mind->turn.reasons |= talk->text && talk->kind != TALK_SAY ? echo_bit(talk->text) : 0;
}

static bool is_accusation(const Talk *talk) {
    return talk->kind == TALK_SUSPECT || talk->kind == TALK_URGE ||
           (talk->kind == TALK_REPORT && talk->value == SIDE_WOLF);
}

static void hear_challenges(Mind *mind, const Event *event) {
    const Talk *talk = &event->talk;
    if (event->kind == EVENT_MOVE && event->move.verb == VERB_DONE) {
        mind->accusers = mind->askers = 0;
    } else if (event->kind != EVENT_TALK || mind->notes.view.night) {
        return;
    } else if (talk->seat == mind->seat && reason_starts(talk, ANSWER)) {
        mind->accusers = 0;
        mind->askers &= ~seat_bit(talk->target);
    } else if (talk->seat != mind->seat && talk->target == mind->seat) {
        mind->accusers |= is_accusation(talk) ? seat_bit(talk->seat) : 0;
        mind->accusers &=
            talk->kind == TALK_TRUST || talk->kind == TALK_SIDE ? ~seat_bit(talk->seat) : EVERYONE;
        mind->askers |= talk->kind == TALK_ASK ? seat_bit(talk->seat) : 0;
    }
}

// A cheap hash, as every bot hears every reason. A clash only makes a bot pick another reason.
uint64_t echo_bit(const char *reason) {
    size_t length = strlen(reason);
    if (length == 0) {
        return 1;
    }
    const unsigned char *bytes = (const unsigned char *)reason;
    size_t hash = bytes[0] + 53U * bytes[length / 2] + 27U * bytes[length - 1] + 60 * length;
    return (uint64_t)1 << (hash % 64);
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
    mind->census_fresh &= is_council || is_own_view;
    mind->looks_fresh &= is_council;
    mind->held_side = is_own_view ? mind->held_side : mind_conduct(mind)->side;
}

Seats mind_friends(const Mind *mind) {
    const View *view = &mind->notes.view;
    Seats self = seat_bit(mind->seat);
    if (!mind_is_wolf(mind)) {
        return self | view->lovers | mind->notes.secrets.fellows | outsider_leader(mind);
    }
    Seats wolves = self | view->pack | mind->notes.secrets.seen_wolf;
    bool mixed_couple = (view->lovers & view->alive & ~wolves) && view->pack;
    return mixed_couple && view->setup.rules.lovers_third_party ? view->lovers
                                                                : wolves | view->lovers;
}

Seats mind_backed(const Mind *mind) {
    const PackPlan *plan = &mind->notes.secrets.plan;
    Seats exposed = mind->notes.liars | mind->notes.backed_down;
    FOR_EACH_SEAT (seat, plan->bluffing & mind->notes.spoke) {
        bool gave_up = mind->notes.conduct[seat].claim != plan->bluff[seat] &&
                       !step_is_early(mind->notes.view.step);
        exposed |= gave_up ? seat_bit(seat) : 0;
    }
    bool has_other_part = seats_has(plan->hiding | plan->bluffing, mind->seat);
    return has_other_part || !plan->bluffing
               ? 0
               : plan->bluffing & mind_others(mind) & mind_friends(mind) & ~exposed;
}

Seats mind_unaccused_mates(const Mind *mind) {
    Seats friends = mind_is_wolf(mind) ? mind_friends(mind) : 0;
    return friends ? friends & mind_others(mind) & ~notes_accused_today(&mind->notes, ~friends) : 0;
}

// It prefers the stories in which those whom it has some cause to favour are good.
static void add_leanings(const Mind *mind, Evidence *evidence) {
    Seats others = mind_others(mind);
    evidence_add_each(evidence, others & mind->notes.view.lovers, -LOVE);
    evidence_add_each(evidence, mind->notes.secrets.healed, -SILVER);
    if (mind_is_wolf(mind)) {
        evidence_add_each(evidence, others & mind_friends(mind), -mind->style->loyalty);
        evidence_add_each(evidence,
                          others & mind_friends(mind) & seat_or_nobody(mind->notes.view.sheriff),
                          -BADGE);
        evidence_add_each(evidence, mind_backed(mind), -DEVOTION);
    }
    // It does not lightly go back on what it has said and done.
    const Conduct *own = mind_conduct(mind);
    Seats leaders = notes_leaders(&mind->notes);
    Seats backed = seat_or_nobody(mind->held_side);
    Seats opposed = (own->voted_out | mind->notes.secrets.struck) & leaders & ~backed;
    evidence_add_each(evidence, backed, -mind->style->constancy);
    evidence_add_each(evidence, opposed, mind->style->constancy);
}

static void read_table(const Mind *mind, Sight sight, float wolf[static SEAT_SLOTS]) {
    bool is_own = sight != SIGHT_PUBLIC;
    if (!mind->style->weights) {
        Seats friends = is_own ? mind_backed(mind) | mind->notes.view.lovers : 0;
        convention_read(&mind->notes, sight, friends, wolf);
        return;
    }
    Evidence evidence;
    evidence_gather(&evidence, &mind->notes, sight, mind->style->weights);
    if (is_own) {
        add_leanings(mind, &evidence);
    }
    teams_chances(&evidence, wolf);
}

const float *mind_suspicion(Mind *mind) {
    if (!mind->suspicion_fresh) {
        read_table(mind, mind_is_wolf(mind) ? SIGHT_COVER : SIGHT_OWN, mind->suspicion);
        outsider_slant(mind, mind->suspicion);
        mind->suspicion_fresh = true;
    }
    return mind->suspicion;
}

const float *mind_looks(Mind *mind) {
    if (!mind->looks_fresh) {
        read_table(mind, SIGHT_PUBLIC, mind->looks);
        mind->looks_fresh = true;
    }
    return mind->looks;
}

static void find_known_wolves(const Mind *mind, float wolf[static SEAT_SLOTS]) {
    const Notes *notes = &mind->notes;
    Seats known =
        seat_bit(mind->seat) | notes->view.pack | notes->secrets.seen_wolf | notes->shown_wolf;
    Seats rest = notes_table(notes) & ~known;
    int unknown = notes->deck.wolves - seats_count(known);
    float share = unknown > 0 ? (float)unknown / (float)seats_count(rest) : 0;
    FOR_EACH_SEAT (seat, notes_table(notes)) {
        wolf[seat] = seats_has(known, seat) ? 1 : share;
    }
}

const Census *mind_census(Mind *mind) {
    if (!mind->census_fresh) {
        float known[SEAT_SLOTS];
        if (mind_is_wolf(mind)) {
            find_known_wolves(mind, known);
        }
        census_take(&mind->census, &mind->notes, mind_is_wolf(mind) ? known : mind_suspicion(mind));
        mind->census_fresh = true;
    }
    return &mind->census;
}

Seats mind_cleared(Mind *mind) {
    const Notes *notes = &mind->notes;
    const float *suspicion = mind_suspicion(mind);
    Seats cleared = 0;
    Seats saved = notes->secrets.healed;
    Seats witnesses = notes_seers(notes) | notes->claimants[ROLE_WITCH];
    FOR_EACH_SEAT (seat, seats_below(suspicion, witnesses, 0.5F)) {
        cleared |= notes->conduct[seat].reported_good;
        saved |= notes->conduct[seat].vouches;
    }
    // Wolves knife their own, so a save does not stand against a check or a rival claim.
    return seats_below(suspicion, cleared, LIKELY) |
           seats_below(suspicion, saved ? saved & ~notes_marked(notes) : 0, ALL_BUT_SURE);
}

Seats mind_unchallenged(Mind *mind) {
    const Notes *notes = &mind->notes;
    const float *suspicion = mind_suspicion(mind);
    Seats seats = 0;
    FOR_EACH_SEAT (seat, mind_others(mind) & notes->spoke & ~notes->liars) {
        Role claim = (Role)notes->conduct[seat].claim;
        bool is_untested =
            seats_has(notes->claimed_late, seat) && (notes->unanswered[claim] & mind_others(mind));
        bool stands = role_is_god(claim) && !notes_rivals(notes, seat) &&
                      suspicion[seat] <= (is_untested ? LIKELY : ALL_BUT_SURE);
        seats |= stands ? seat_bit(seat) : 0;
    }
    return seats;
}

int mind_side(Mind *mind) {
    Seats leaders = notes_leaders(&mind->notes);
    if (leaders & mind_backed(mind)) {
        return seats_first(leaders & mind_backed(mind));
    }
    Seats side = seats_several(leaders) ? seat_or_nobody(mind_conduct(mind)->side) & leaders
                                        : leaders & ~seat_bit(mind->seat);
    return seats_first(seats_below(mind_suspicion(mind), side, ALL_BUT_SURE));
}

int mind_guide(Mind *mind) {
    Seats side = seat_or_nobody(mind_side(mind)) & mind_others(mind);
    Seats sheriff = seat_or_nobody(mind->notes.view.sheriff) & mind_others(mind);
    return seats_first(side || !sheriff ? side : sheriff & mind_cleared(mind));
}

bool mind_awaits_seer(Mind *mind) {
    return seat_or_nobody(mind_side(mind)) & mind_others(mind) & ~mind->notes.spoke_today;
}

Seats mind_opposed(const Mind *mind) {
    const Conduct *own = mind_conduct(mind);
    Seats against = own->suspects | own->voted | notes_rivals(&mind->notes, own->side);
    return notes_leaders(&mind->notes) & against & ~own->trusts & ~seat_bit(own->side);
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

bool mind_is_cornered(const Mind *mind) {
    const View *view = &mind->notes.view;
    if (view->step != STEP_DISCUSSION && view->step != STEP_PK) {
        return false;
    }
    float pressure[SEAT_SLOTS];
    mind_pressure(mind, pressure);
    return 3 * pressure[mind->seat] > (float)seats_count(view->alive) &&
           seats_above(pressure, view->alive, pressure[mind->seat] - 1) == seat_bit(mind->seat);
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
