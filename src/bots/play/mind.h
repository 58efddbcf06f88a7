// The mind that `casual` and `expert` share: notes on the game, and a reading of them.
// Every choice is a function of the events heard and of the generator, so nothing is planned ahead.
#pragma once

#include "base/rng.h"
#include "bots/belief/cues.h"
#include "bots/notes.h"
#include "bots/play/promise.h"

// The suspicion at which a bot says that somebody is probably a wolf.
#define LIKELY 0.6F

// How the keys of the reasons start that answer an accuser.
#define ANSWER "answer_"

// What it has said since it was given the floor, or since nightfall.
typedef struct {
    int lines[TALK_KIND_COUNT];
    int line_count;
    bool ended;       // with its call, or with why it makes none
    Seats named;      // has judged them, or given them a part in the plan
    Seats cited;      // has agreed with them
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
    Seats accusers; // have spoken against it since its last speech
    Seats askers;   // have put a question to it since then
    int seat;
    bool cunning; // `expert`: it weighs teams, and thinks beyond the table's conventions
    float weights[CUE_COUNT];
    bool suspicion_fresh;
    bool looks_fresh;
    float suspicion[SEAT_SLOTS];
    float looks[SEAT_SLOTS];
} Mind;

void mind_init(Mind *mind, bool cunning);
void mind_start(Mind *mind, const Setup *setup, int seat);
void mind_hear(Mind *mind, const Event *event);

// Whom it suspects. A wolf's is the reading of the good player that he pretends to be.
const float *mind_suspicion(Mind *mind);

// How each seat looks to the table.
const float *mind_looks(Mind *mind);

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

// The packmates whose claim it has undertaken to back.
Seats mind_backed(const Mind *mind);

// The likely good who are cleared by a seer whom it believes. To side with him is to spare them.
Seats mind_cleared(Mind *mind);

// How many others have called for votes on each seat today, the sheriff counting for more.
void mind_pressure(const Mind *mind, float pressure[static SEAT_SLOTS]);

float mind_living_wolves(Mind *mind);

// By how many it thinks that the living good outnumber the living wolves.
float mind_margin(Mind *mind);

// One more mistake by the village would lose it the vote.
static inline bool mind_is_endgame(Mind *mind) {
    return mind_margin(mind) < 2.5F;
}

// How many gods it expects the wolves still have to kill to win. Many, if that is no way to win.
float mind_spare_gods(Mind *mind);

// The case for killing each seat, 0 to 1: its suspicion, discounted where a mistake would cost the
// village a god.
void mind_guilt(Mind *mind, Seats among, float guilt[static SEAT_SLOTS]);

// The seat with the highest or lowest value, near ties being drawn. NO_SEAT if there is none.
int pick_highest(const float *values, Seats among, Rng *rng);
int pick_lowest(const float *values, Seats among, Rng *rng);

// Those whose value is above or below a limit.
Seats seats_above(const float *values, Seats among, float limit);
Seats seats_below(const float *values, Seats among, float limit);

static inline bool chance(Rng *rng, double probability) {
    return rng_unit(rng) < probability;
}
