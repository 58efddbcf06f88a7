// The mind of a bot that thinks: notes on the game, and a reading of them.
// Every choice is a function of the events heard and of the generator, so nothing is planned ahead.
#pragma once

#include "bots/belief/census.h"
#include "bots/notes.h"
#include "bots/play/picks.h"
#include "bots/play/promise.h"
#include "bots/play/style.h"

// The suspicion at which a bot says that somebody is probably a wolf.
#define LIKELY 0.6F
// And that at which it will go back on what it has said, or act alone.
#define ALL_BUT_SURE 0.8F
// An expected count below this is taken for one.
#define ONLY_ONE 1.5F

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
    int converted;    // it has just come over to him, and has yet to say why
    Seats named;      // has judged them, or given them a part in the plan
    Seats cited;      // has agreed with them, or relied on their word
    Seats rebuffed;   // has answered them
    uint64_t reasons; // a bit for each, by echo_bit
} SpeechTurn;

// What has been said today about one seat, so that it need not be said again word for word.
typedef struct {
    uint64_t reasons;    // a bit for each, by echo_bit
    uint8_t accuser;     // the latest to make a case against him
    bool is_unexplained; // by any of the bots' reasons
    uint8_t doubts;      // a point for each pool that he is in, and two for each such case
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

Seats mind_known_wolves(const Mind *mind);

// Those it does not want dead, itself included: its known fellow wolves, or its couple.
Seats mind_friends(const Mind *mind);

static inline Role mind_role(const Mind *mind) {
    return view_own_role(&mind->notes.view);
}

static inline bool mind_is_wolf(const Mind *mind) {
    return role_is_wolf(mind_role(mind));
}

static inline bool mind_is_dying_wolf(const Mind *mind) {
    return mind_is_wolf(mind) && mind->notes.view.step == STEP_LAST_WORDS;
}

static inline const Conduct *mind_conduct(const Mind *mind) {
    return &mind->notes.conduct[mind->seat];
}

static inline Seats mind_others(const Mind *mind) {
    return mind->notes.view.alive & ~seat_bit(mind->seat);
}

// Those who have yet to speak in today's discussion.
static inline Seats mind_unheard(const Mind *mind) {
    return mind_others(mind) & ~mind->notes.discussed & ~seat_bit(mind->notes.view.silenced);
}

// The packmates whose claim it has undertaken to back, while it still stands.
Seats mind_backed(const Mind *mind);

// With the badge a pack sums up and has the heavier ballot, which is too much to throw away.
static inline bool mind_pack_has_badge(const Mind *mind) {
    const View *view = &mind->notes.view;
    return mind_is_wolf(mind) && seats_has(mind_friends(mind) & view->alive, view->sheriff);
}

// The packmates against whom no outsider has spoken today. A wolf may join a push on one of his
// own, but does not start it.
Seats mind_unaccused_mates(const Mind *mind);

// The likely good who are cleared by a seer, or saved by a witch, whom it believes or is, and those
// whom a false seer has called wolves.
Seats mind_cleared(Mind *mind);

// Those who claim a god that nobody else does, unless it is all but sure that they lie. Likely
// is enough against a cornered player's claim, until everybody has had the chance to object.
Seats mind_unchallenged(Mind *mind);

// Of each two who claim one card, the one whom it believes more, if it does not know better.
Seats mind_better_claimants(Mind *mind);

// The claimant whom it backs. Else the one whom it has sided with, unless he is now a likely wolf,
// or the only one, unless it is all but sure that he lies.
int mind_side(Mind *mind);

// The others who claim its card, or the card that it claims if it is a wolf.
Seats mind_impostors(const Mind *mind);

// Those whom it knows to be lying, if it is what it says: they claim its card, or call it a wolf.
Seats mind_belied(const Mind *mind);

// The one whose call it would follow: that claimant, or else a sheriff whom it has cause to trust,
// or a player who is proved good.
int mind_guide(Mind *mind);

// Whether the claimant whom it believes has yet to tell today's news.
bool mind_awaits_seer(Mind *mind);

// The claimants whom it has stood against, and not since taken that back.
Seats mind_opposed(const Mind *mind);

Seats mind_pool_today(const Mind *mind);

// Those who have been named today, or are in a dispute. A ballot for any other would be wasted.
Seats mind_named_today(const Mind *mind);

// How many others have called for votes on each seat today, the sheriff counting for more.
void mind_pressure(const Mind *mind, float pressure[static SEAT_SLOTS]);

// Whether most of those who have spoken today doubt it. Where the table leaves the call to its
// sheriff, that is all the warning that it gets.
bool mind_is_doubted(const Mind *mind);

// Whether today's vote is going against it.
bool mind_is_cornered(const Mind *mind);

// What a seat's suspicion would be if nothing were known.
static inline float mind_usual_suspicion(const Mind *mind) {
    return (float)mind->notes.deck.wolves / (float)(mind->notes.view.seat_count - 1);
}
