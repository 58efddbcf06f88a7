// The mind of a bot that thinks: notes on the game, and a reading of them.
// Every choice is a function of the events heard and of the generator, so nothing is planned ahead.
#pragma once

#include "base/rng.h"
#include "bots/belief/census.h"
#include "bots/notes.h"
#include "bots/play/promise.h"
#include "bots/play/style.h"

// The suspicion at which a bot says that somebody is probably a wolf.
#define LIKELY 0.6F
// And that at which it will go back on what it has said, or act alone.
#define ALL_BUT_SURE 0.8F

enum {
    SMALL_POOL = 3 // so few other seats in doubt that a table finds its wolves by elimination
};

// How the keys of the reasons start that answer an accuser.
#define ANSWER "answer_"

// The reason that it gives for having withdrawn a claim.
#define WITHDRAWN "only_testing"

// How those start that own up to a kill: of {a}, or in a remark of the target.
#define OWN_KILL TESTIMONY "killed"

// What it has said since it was given the floor, or since nightfall.
typedef struct {
    int lines[TALK_KIND_COUNT];
    int line_count;
    bool ended;       // with its call, or with why it makes none
    int unshown;      // it has just called him good, and has yet to say what card it saw
    Seats named;      // has judged them, or given them a part in the plan
    Seats cited;      // has agreed with them, or relied on their word
    Seats rebuffed;   // has answered them
    uint64_t reasons; // a bit for each, by echo_bit
} SpeechTurn;

// What has been said today about one seat, so that it need not be said again word for word.
typedef struct {
    uint64_t reasons; // a bit for each, by echo_bit
    uint8_t accuser;  // the latest
    uint8_t defender;
} Echo;

uint64_t echo_bit(const char *reason);

typedef struct {
    Notes notes;
    SpeechTurn turn;
    Echo echoes[SEAT_SLOTS]; // by the seat spoken of
    Promise promise;
    Seats accusers;    // have spoken against it since its last speech
    Seats askers;      // have put a question to it since then
    Seats owned_kills; // those whom it has said that it killed
    int seat;
    int held_side; // the claimant whom it believed before the views that it is now giving
    const PlayStyle *style;
    RaceOdds race;
    // Its readings, each kept until it hears something new.
    bool suspicion_fresh;
    bool looks_fresh;
    bool census_fresh;
    Census census;
    float suspicion[SEAT_SLOTS];
    float looks[SEAT_SLOTS];
} Mind;

void mind_start(Mind *mind, const Setup *setup, int seat);
void mind_hear(Mind *mind, const Event *event);

// Whom it suspects. A wolf's is the reading of the good player that he pretends to be.
const float *mind_suspicion(Mind *mind);

// How each seat looks to the table.
const float *mind_looks(Mind *mind);

// What is left on each side. A wolf's is the true count, as far as he knows it.
const Census *mind_census(Mind *mind);

// Those it does not want dead, itself included: its known fellow wolves, or its couple.
Seats mind_friends(const Mind *mind);

static inline Role mind_role(const Mind *mind) {
    return view_own_role(&mind->notes.view);
}

static inline bool mind_is_wolf(const Mind *mind) {
    return role_is_wolf(mind_role(mind));
}

static inline const Conduct *mind_conduct(const Mind *mind) {
    return &mind->notes.conduct[mind->seat];
}

static inline Seats mind_others(const Mind *mind) {
    return mind->notes.view.alive & ~seat_bit(mind->seat);
}

// The packmates whose claim it has undertaken to back, while it still stands.
Seats mind_backed(const Mind *mind);

// The packmates against whom no outsider has spoken today. A wolf may join a push on one of his
// own, but does not start it.
Seats mind_unaccused_mates(const Mind *mind);

// The likely good who are cleared by a seer, or saved by a witch, whom it believes or is.
Seats mind_cleared(Mind *mind);

// Those who claim a god that nobody else does, unless it is all but sure that they lie. Likely
// is enough against a cornered player's claim, until everybody has had the chance to object.
Seats mind_unchallenged(Mind *mind);

// The claimant whom it backs. Else the one whom it has sided with, or the only one, unless it is
// all but sure that he lies.
int mind_side(Mind *mind);

// The one whose call it would follow: that claimant, or after him a sheriff who is cleared.
int mind_guide(Mind *mind);

// Whether the claimant whom it believes has yet to tell today's news.
bool mind_awaits_seer(Mind *mind);

// The claimants whom it has stood against, and not since taken that back.
Seats mind_opposed(const Mind *mind);

// How many others have called for votes on each seat today, the sheriff counting for more.
void mind_pressure(const Mind *mind, float pressure[static SEAT_SLOTS]);

// Whether today's vote is going against it.
bool mind_is_cornered(const Mind *mind);

// What a seat's suspicion would be if nothing were known.
static inline float mind_usual_suspicion(const Mind *mind) {
    return (float)mind->notes.deck.wolves / (float)(mind->notes.view.seat_count - 1);
}

// The seat with the highest or lowest value, near ties being drawn. NO_SEAT if there is none.
int pick_highest(const float *values, Seats among, Rng *rng);
int pick_lowest(const float *values, Seats among, Rng *rng);

// Those whose value is above or below a limit.
Seats seats_above(const float *values, Seats among, float limit);
Seats seats_below(const float *values, Seats among, float limit);

static inline bool chance(Rng *rng, double probability) {
    return rng_unit(rng) < probability;
}
