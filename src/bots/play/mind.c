#include "bots/play/mind.h"

#include "base/memory.h"

#include <string.h>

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
    mind->turn.converted = reason_starts(talk, CONVERTED) ? talk->target : NO_SEAT;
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
                  reason_starts(talk, "gathers") || reason_starts(talk, "checked_") ||
                  reason_starts(talk, "badge_") || reason_starts(talk, "may_be_checked") ||
                  reason_starts(talk, "contests");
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
    } else if (event->kind == EVENT_FLOOR) {
        mind->accusers &= ~seat_bit(event->seat); // he may have thought better of it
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

// Whether an accusation gives the table anything to agree with. A person's is taken to.
static bool makes_case(const Talk *talk) {
    static const char *const EMPTY[] = {"follow",          "agree",        "gathers",
                                        "not_cleared",     "much_doubted", "lost_faith",
                                        "least_convincing"};
    for (size_t i = 0; i < COUNT_OF(EMPTY); i++) {
        if (reason_starts(talk, EMPTY[i])) {
            return false;
        }
    }
    return true;
}

static void hear_view(Mind *mind, const Talk *talk) {
    Echo *echo = &mind->echoes[talk->target];
    echo->reasons |= talk->text ? echo_bit(talk->text) : 0;
    if (is_accusation(talk) && echo->accuser != talk->seat && makes_case(talk)) {
        echo->accuser = talk->seat;
        echo->is_unexplained = !talk->text;
        echo->doubts += 2;
    } else if (reason_starts(talk, POOL)) {
        FOR_EACH_SEAT (seat, mind->notes.conduct[talk->seat].pool) {
            mind->echoes[seat].doubts++;
        }
    }
}

void mind_hear(Mind *mind, const Event *event) {
    const View *view = &mind->notes.view;
    if (view->step == STEP_OVER || (view->night && !seats_has(view->alive, mind->seat))) {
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
        hear_view(mind, &event->talk);
    } else if (event->kind == EVENT_DAY) {
        memset(mind->echoes, 0, sizeof mind->echoes);
    }
    // No reading takes the pack's talk, or the viewer's own views and plans, for evidence.
    bool is_council = event->kind == EVENT_TALK && view->night;
    bool is_own_view = is_own_talk && (talk_takes_reason((TalkKind)event->talk.kind) ||
                                       event->talk.kind == TALK_PLAN);
    bool is_modest = is_own_talk && event->talk.kind == TALK_CLAIM &&
                     event->talk.value == ROLE_VILLAGER && !mind_is_wolf(mind);
    mind->suspicion_fresh &= is_council || is_own_view || is_modest;
    mind->census_fresh &= is_council || is_own_view;
    mind->looks_fresh &= is_council;
    mind->held_side = is_own_view ? mind->held_side : mind_conduct(mind)->side;
}
