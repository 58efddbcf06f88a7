// It keeps its own account of a game, so that a fault in the bots' notes cannot hide here too.
#include "habits.h"

#include "view/view.h"

#include <string.h>

typedef struct {
    Habits *habits;
    View view; // the judge's
    Seats wolves;
    int seer;
    int first_seer;    // to claim it
    Seats ever_seers;  // have claimed it
    Seats shown_wolf;  // by an explosion, a duel or a charm
    Seats lone_heir;   // cleared by the only seer, and left his badge
    Seats unexplained; // have broken a call
    uint8_t claim[SEAT_SLOTS];
    uint8_t call[SEAT_SLOTS]; // today
    uint8_t side[SEAT_SLOTS]; // today
    Seats cleared[SEAT_SLOTS];
    Seats condemned[SEAT_SLOTS];
    Seats voted[SEAT_SLOTS];
    int badge_ballots[SEAT_SLOTS];
    bool had_election;
    bool happened[HABIT_COUNT]; // of those that are counted once a game
} Watch;

static void count(Watch *watch, Habit habit, bool did) {
    watch->habits->times[habit] += did;
    watch->habits->occasions[habit]++;
}

static bool is_wolf(const Watch *watch, int seat) {
    return seats_has(watch->wolves, seat);
}

static Seats seers(const Watch *watch) {
    Seats seats = 0;
    FOR_EACH_SEAT (seat, watch->ever_seers) {
        seats |= watch->claim[seat] == ROLE_SEER ? seat_bit(seat) : 0;
    }
    return seats;
}

static bool is_true_and_false(const Watch *watch, Seats seats) {
    return seats_count(seats) == 2 && seats_has(seats, watch->seer) && (seats & watch->wolves);
}

static bool starts_with(const char *text, const char *start) {
    return text && strncmp(text, start, strlen(start)) == 0;
}

static void watch_reason(Watch *watch, const Talk *talk) {
    if (starts_with(talk->text, "voted_against") || starts_with(talk->text, "voted_out_good")) {
        count(watch, HABIT_BLAMES_OWN_BALLOT,
              seats_has(watch->voted[talk->seat], talk->reason_seats[0]));
    }
    // A wolf who drops his cover has explained enough.
    bool explains = starts_with(talk->text, "switched_") || starts_with(talk->text, "pack_holds");
    Seats mentioned = explains                                ? seat_bit(talk->seat)
                      : starts_with(talk->text, "broke_call") ? seat_bit(talk->target)
                                                              : 0;
    if (mentioned & watch->unexplained) {
        count(watch, HABIT_BROKEN_CALL_IGNORED, false);
        watch->unexplained &= ~mentioned;
    }
}

static void watch_talk(Watch *watch, const Talk *talk) {
    bool by_wolf = is_wolf(watch, talk->seat);
    bool of_wolf = is_wolf(watch, talk->target);
    watch_reason(watch, talk);
    switch (talk->kind) {
    case TALK_CLAIM:
        watch->claim[talk->seat] = talk->value;
        watch->ever_seers |= talk->value == ROLE_SEER ? seat_bit(talk->seat) : 0;
        watch->first_seer = watch->first_seer ? watch->first_seer : seats_first(watch->ever_seers);
        break;
    case TALK_REPORT:
        (talk->value == SIDE_WOLF ? watch->condemned : watch->cleared)[talk->seat] |=
            seat_bit(talk->target);
        break;
    case TALK_URGE:
        watch->call[talk->seat] = talk->target;
        break;
    case TALK_SUSPECT:
        count(watch, by_wolf ? HABIT_WOLF_SUSPICION : HABIT_GOOD_SUSPICION, of_wolf);
        break;
    case TALK_SIDE:
        watch->side[talk->seat] = talk->target;
        // fall through
    case TALK_TRUST:
        count(watch, by_wolf ? HABIT_WOLF_TRUST : HABIT_GOOD_TRUST, of_wolf);
        break;
    default:
        break;
    }
}

static void watch_exile_ballot(Watch *watch, int voter, int target) {
    const View *view = &watch->view;
    bool by_wolf = is_wolf(watch, voter);
    Seats eligible = view->alive & ~view->flipped;
    count(watch, by_wolf ? HABIT_WOLF_BALLOT : HABIT_GOOD_BALLOT, is_wolf(watch, target));
    if (seat_or_nobody(watch->call[voter]) & eligible) {
        bool breaks = target != watch->call[voter];
        count(watch, by_wolf ? HABIT_WOLF_BREAKS_CALL : HABIT_GOOD_BREAKS_CALL, breaks);
        watch->unexplained |= breaks ? seat_bit(voter) : 0;
    }
    int side = watch->side[voter];
    if (side) {
        count(watch, HABIT_SIDES_AND_BETRAYS,
              target == side || seats_has(watch->cleared[side], target));
    }
    Seats foes = (watch->condemned[voter] | seers(watch)) & eligible & ~seat_bit(voter);
    if (voter == watch->seer && foes) {
        count(watch, HABIT_SEER_STRAYS, !seats_has(foes, target));
    }
}

static void watch_move(Watch *watch, Move move) {
    Seats rivals = seers(watch);
    bool on_seer = move.choice == watch->seer;
    if (move.verb == VERB_VOTE) {
        watch_exile_ballot(watch, move.seat, move.choice);
    } else if (move.verb == VERB_ELECT) {
        watch->badge_ballots[move.choice]++;
        if (is_true_and_false(watch, rivals & watch->view.candidates)) {
            count(watch,
                  is_wolf(watch, move.seat) ? HABIT_WOLF_BADGE_BALLOT : HABIT_GOOD_BADGE_BALLOT,
                  on_seer);
        }
    } else if (move.verb == VERB_POISON) {
        count(watch, HABIT_POISON_HITS, is_wolf(watch, move.choice));
        watch->happened[HABIT_LONE_SEER_POISONED] |= on_seer && rivals == seat_bit(watch->seer);
    } else if (move.verb == VERB_DUEL) {
        count(watch, HABIT_DUELS_FIRST_DAY, watch->view.day == 1);
        if (is_true_and_false(watch, rivals) && seats_has(rivals, move.choice)) {
            count(watch, HABIT_DUELS_TRUE_SEER, on_seer);
        }
    }
}

static void watch_badge_count(Watch *watch) {
    Seats rivals = seers(watch) & watch->view.candidates;
    if (seats_count(rivals) == 2 && seats_has(rivals, watch->first_seer)) {
        int second = seats_first(rivals & ~seat_bit(watch->first_seer));
        int lead = watch->badge_ballots[watch->first_seer] - watch->badge_ballots[second];
        if (lead) {
            count(watch, HABIT_FIRST_CLAIM_LEADS, lead > 0);
        }
    }
    memset(watch->badge_ballots, 0, sizeof watch->badge_ballots);
}

static void watch_vote_opening(Watch *watch) {
    const View *view = &watch->view;
    for (int i = seats_count(watch->unexplained & view->alive); i > 0; i--) {
        count(watch, HABIT_BROKEN_CALL_IGNORED, true);
    }
    watch->unexplained = 0;
    int gods = 0;
    int out = 0;
    FOR_EACH_SEAT (seat, view->alive) {
        bool is_god = ROLES[view->role[seat]].role_class == CLASS_GOD;
        gods += is_god;
        out += is_god && watch->claim[seat] == view->role[seat];
    }
    if (view->day == 2 && gods > 1) {
        count(watch, HABIT_GODS_ALL_OUT, out == gods);
    }
}

static void watch_badge(Watch *watch, int seat, int heir) {
    if (seats_has(seers(watch) & watch->wolves & ~watch->shown_wolf, seat)) {
        count(watch, HABIT_FALSE_SEER_TEARS, heir == NO_SEAT);
    }
    if (seat == watch->seer && !(seers(watch) & watch->view.alive)) {
        watch->lone_heir = seat_or_nobody(heir) & watch->cleared[seat] & ~watch->wolves;
    }
}

// Before the view has heard it.
static void watch_day(Watch *watch, const Event *event) {
    bool in_election = STEPS[watch->view.step]->election;
    switch (event->kind) {
    case EVENT_DAY:
        memset(watch->call, NO_SEAT, sizeof watch->call);
        memset(watch->side, NO_SEAT, sizeof watch->side);
        break;
    case EVENT_CANDIDATES:
        watch->had_election = true;
        break;
    case EVENT_WITHDREW:
        watch->happened[HABIT_CLAIMANT_WITHDRAWS] |= seats_has(seers(watch), event->seat);
        break;
    case EVENT_BALLOTS:
        watch_badge_count(watch);
        FOR_EACH_SEAT (voter, in_election ? 0 : event->seats) {
            watch->voted[voter] |= seat_bit(event->target);
        }
        break;
    case EVENT_EXPLODED:
        watch->happened[HABIT_ELECTION_EXPLOSION] |= in_election;
        watch->shown_wolf |= seat_bit(event->seat);
        break;
    case EVENT_DUEL:
        watch->shown_wolf |= event->value ? seat_bit(event->target) : 0;
        break;
    case EVENT_FOLLOWED: // the charm's victim shows up the wolf beauty
        watch->shown_wolf |= watch->wolves & ~watch->view.alive;
        break;
    case EVENT_BADGE:
        watch_badge(watch, event->seat, event->target);
        break;
    case EVENT_EXILED:
        watch->happened[HABIT_HEIR_EXILED] |= seats_has(watch->lone_heir, event->seat);
        break;
    default:
        break;
    }
}

static void watch_event(Watch *watch, const Event *event) {
    const View *view = &watch->view;
    if (event->kind == EVENT_TALK && !view->night) {
        watch_talk(watch, &event->talk);
    } else if (event->kind == EVENT_MOVE && event->move.choice != DECLINE) {
        watch_move(watch, event->move);
    } else if (event->kind == EVENT_CARD || event->kind == EVENT_NEW_ROLE) {
        watch->wolves |= role_is_wolf((Role)event->value) ? seat_bit(event->seat) : 0;
        watch->seer = event->value == ROLE_SEER ? event->seat : watch->seer;
    } else if (event->kind == EVENT_KNIFE && view->day == 1) {
        count(watch, HABIT_FIRST_KNIFE_ON_WOLF, is_wolf(watch, event->target));
    } else if (event->kind == EVENT_STEP && event->value == STEP_VOTE) {
        watch_vote_opening(watch);
    } else {
        watch_day(watch, event);
    }
    view_hear(&watch->view, event);
}

void habits_add_game(Habits *habits, const Deal *deal, const Log *log) {
    Watch watch = {.habits = habits};
    Setup setup = deal_setup(deal);
    view_start(&watch.view, &setup, VIEWER_JUDGE);
    for (size_t i = 0; i < log->count; i++) {
        watch_event(&watch, &log->entries[i].event);
    }
    count(&watch, HABIT_VILLAGE_WINS, watch.view.result == RESULT_VILLAGE);
    if (watch.seer) {
        count(&watch, HABIT_WOLF_CLAIMS_SEER, watch.ever_seers & watch.wolves);
        count(&watch, HABIT_SEER_SURVIVES, seats_has(watch.view.alive, watch.seer));
        count(&watch, HABIT_LONE_SEER_POISONED, watch.happened[HABIT_LONE_SEER_POISONED]);
    }
    const Habit of_elections[] = {HABIT_HEIR_EXILED, HABIT_ELECTION_EXPLOSION,
                                  HABIT_CLAIMANT_WITHDRAWS};
    for (size_t i = 0; watch.had_election && i < sizeof of_elections / sizeof(Habit); i++) {
        count(&watch, of_elections[i], watch.happened[of_elections[i]]);
    }
}
