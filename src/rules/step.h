// The steps of a night and a day. roster.inc has their order, and each rule's file has its row.
#pragma once

#include "rules/event.h"

#include <stdbool.h>

typedef enum {
#define STEP(name) STEP_##name,
#include "rules/roster.inc"
    STEP_COUNT,
} Step;

// A set of night steps.
typedef struct {
    uint64_t bits;
} StepSet;

_Static_assert(STEP_DAWN < 64, "a StepSet has a bit for each night step, and for dawn");

static inline bool steps_has(StepSet steps, Step step) {
    return (steps.bits >> step) & 1U;
}

static inline void steps_add(StepSet *steps, Step step) {
    steps->bits |= (uint64_t)1 << step;
}

// NOLINTNEXTLINE(bugprone-macro-parentheses): `step` is a name being declared
#define FOR_EACH_NIGHT_STEP(step) for (Step step = STEP_NIGHTFALL + 1; step < STEP_DAWN; step++)

typedef enum {
    EVERY_NIGHT,
    FIRST_NIGHT,
    LATER_NIGHTS,
    WHEN_SENT, // only when another step, or a public fact, leads to it
    NIGHTS_COUNT,
} Nights;

// What a night step's answers can change for later steps.
typedef enum {
    NEWS_OF_ABILITIES = 1 << 0, // who may act; every step heeds this
    NEWS_OF_CARDS = 1 << 1,     // who holds which card, for a step that is not his own
    NEWS_OF_BONDS = 1 << 2,     // who is in love, or enchanted
    NEWS_OF_TARGETS = 1 << 3,   // where a choice lands, and what it finds there
    NEWS_OF_KNIFE = 1 << 4,
    NEWS_OF_DANCE = 1 << 5,
} NightNews;

typedef enum {
    SHOWS_NOTHING,
    SHOWS_HINT,   // only what its holder would learn on dying
    SHOWS_NEWS,   // a secret, as it opens
    SHOWS_ANSWER, // a secret, in answer to the move
} Shows;

// Whom a night step's holder may not name.
typedef enum {
    NOT_HIMSELF = 1 << 0,
    NOT_TWICE_RUNNING = 1 << 1,
    NOT_TWICE_A_GAME = 1 << 2,
    NOT_IN_PACK = 1 << 3,
    ONCE_A_GAME = 1 << 4,    // anybody, once he has named somebody
    NO_SECOND_PASS = 1 << 5, // nobody, two nights running, if `pass_twice` is off
} NameLimit;

typedef struct Game Game;
typedef struct Question Question;
typedef struct HouseRules HouseRules;

// A step is opened, played until nobody is awaited, and closed.
typedef struct {
    // What others need to know of it.
    const char *key;
    Verb verb;     // of the question that it asks, if it asks one
    bool speech;   // someone has the floor in it
    bool sealed;   // several answer it unseen, so whether anyone has is not public
    bool pause;    // by day: anyone might be asked, and only a "yes" is public
    bool election; // it comes before the night's dead are announced
    bool in_chain; // it settles what follows a death
    bool by_pack;  // the whole pack hears its moves
    int lot;       // which of a seed's LOTS_PER_DAY it draws; a number is never changed or reused
    // A night step is called when its role is in the deck. With ROLE_NONE it always is, and so is
    // the pack's.
    Role role;
    Nights nights;
    Shows shows;
    unsigned heeds; // NightNews
    unsigned changes;
    bool (*compulsory)(const HouseRules *rules); // it cannot be declined while it has a target
    bool lent;                                   // a role that has learned this one answers it too
    bool continues;                              // it is the second part of the call before it,
    bool (*either_or)(const HouseRules *rules);  // and only one of the two parts may be used

    // How it is played, inside the rules.
    void (*open)(Game *game, Sink *sink);
    // The move is legal, and its mover is no longer awaited.
    void (*play)(Game *game, Move move, Sink *sink);
    // Returns the step that follows. Without it, `then` does.
    Step (*close)(Game *game, Sink *sink);
    Step then;

    // For a NIGHT_STEP (night.h). Each is about one holder who is alive and able, and optional.
    unsigned limits; // NameLimit
    bool rebounds;   // from a godly player, off an eclipsed seat
    bool looks;      // from a godly player, it kills the fox and sets off the evil knight
    void (*tell)(const Game *game, int seat, Sink *sink);
    void (*narrow)(const Game *game, int seat, Question *question); // bars more choices
    void (*answer)(const Game *game, Move move, int reached, Sink *sink);
} StepRules;

enum {
    LOTS_PER_DAY = 44
};

extern const StepRules *const STEPS[STEP_COUNT];

static inline const char *step_key(Step step) {
    return STEPS[step]->key;
}

// The role that a night step wakes, or ROLE_NONE. The pack's is the werewolf; the lovers' is cupid.
static inline Role step_role(Step step) {
    return STEPS[step]->role;
}

// The verb of the question that a step asks, or VERB_COUNT if it asks none.
static inline Verb step_verb(Step step) {
    return STEPS[step]->play ? STEPS[step]->verb : VERB_COUNT;
}

// The first step that asks for the verb, or STEP_COUNT.
Step step_asking(Verb verb);

// For a step's `compulsory`.
bool step_always(const HouseRules *rules);

static inline bool step_is_compulsory(Step step, const HouseRules *rules) {
    return STEPS[step]->compulsory && STEPS[step]->compulsory(rules);
}

// Whether it has no call of its own. One that may have other holders than the step before it has.
static inline bool step_continues(Step step, bool deck_learns) {
    return STEPS[step]->continues && !(STEPS[step]->lent && deck_learns);
}

// The step that puts a second question to the same holders in the same call, or STEP_COUNT.
Step step_sequel(Step step, bool deck_learns);

// Whether the answers of the night step `earlier` can change what `step` asks or shows.
bool step_waits_for(Step step, Step earlier);

// Whether a night that calls these steps may have shown a secret by the time `step` is called.
bool steps_show_secret_by(StepSet called, Step step);

static inline bool step_is_night(Step step) {
    return step < STEP_DAWN;
}

// Whether it comes before the day has begun to settle the night's dead.
static inline bool step_is_early(Step step) {
    return step_is_night(step) || step == STEP_DAWN || STEPS[step]->election;
}

static inline bool step_is_speech(Step step) {
    return STEPS[step]->speech;
}
