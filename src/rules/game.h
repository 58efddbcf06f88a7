// The table game: a flat value that only moves can change. No I/O, heap, clock or randomness.
// Copy it by assignment to ask "what if". It holds every secret, so players never get it: they
// get events (view/) and their own Decision.
#pragma once

#include "rules/event.h"
#include "rules/setup.h"
#include "rules/step.h"

enum {
    MAX_BARS = 3
};

// The open question of the present step.
typedef struct {
    Seats awaited;    // who has yet to answer; bit LOT for a draw
    uint32_t choices; // legal for each of them,
    Seats not_self;   // less their own seat, for these
    uint8_t verb;
    uint8_t bar_count; // why the living seats that are missing from `choices` are missing
    uint8_t bar_reason[MAX_BARS];
    uint32_t barred[MAX_BARS];
} Question;

// One night's choices, by verb: the seats named, and where they landed after the swap.
typedef struct {
    Seats named[NIGHT_VERB_COUNT];
    Seats landed[NIGHT_VERB_COUNT];
} Night;

// The knife's picks, or a vote's sealed ballots.
typedef struct {
    Seats voters;
    Seats named;
    uint8_t latest; // the seat last named
    uint8_t ballot[SEAT_SLOTS];
    uint8_t total[SEAT_SLOTS]; // in half votes
} Tally;

// A round of speeches.
typedef struct {
    Seats waiting;
    Seats ahead;   // the seats that it reaches before it wraps round the ring
    Seats closing; // speaks after all the others
    uint8_t direction;
} Round;

// A batch of deaths and all the shots that follow from it.
typedef struct {
    Seats suspects;        // its dead who have not been seen to shoot
    Seats shots;           // waiting
    Seats words;           // last words owed
    uint8_t opener;        // speaks first
    uint8_t then;          // the Step that follows
    bool by_night;         // it began with the ordinary announcement at dawn
    bool holds_night_dead; // so, or with an explosion in the election
} Chain;

typedef struct {
    bool due;
    bool suspended;
    Seats candidates;
    Seats voters;
} Election;

typedef struct {
    HouseRules rules;
    uint8_t seat_count;
    uint8_t step;
    uint8_t day; // night N comes before day N
    uint8_t result;
    Question question;

    uint8_t role[SEAT_SLOTS];
    uint8_t spare[SPARE_CARDS];
    uint8_t holder[ROLE_COUNT]; // the seat of each role that a deck holds only once
    Seats of_class[CLASS_COUNT];
    Seats with_trait[TRAIT_COUNT];
    uint32_t deck_roles;     // a bit for each Role in the deck
    uint32_t night_steps[2]; // a bit for each Step that is called: on night 1, and later
    uint8_t deck_shooters;

    Seats alive;      // with the night's dead, until they are announced
    Seats night_dead; // the latest night's batch
    Seats pack;       // dead members too
    Seats pack_met;
    Seats flipped;
    Seats spent; // have used their once-a-game gift: the duel, the spare life, the reflection
    Seats cursed;
    Seats curse_told;
    uint16_t causes[SEAT_SLOTS];
    uint8_t sheriff;
    uint8_t exiled; // on the latest day

    Night tonight;
    Night last_night;
    Seats ever_named[NIGHT_VERB_COUNT];

    Election election;
    Tally tally;
    Seats tied;
    Round round;
    Chain chain;
} Game;

_Static_assert(sizeof(Game) <= 1024, "a game is copied for every what-if");

// Starts a deal that deal_check accepts, and runs to the first decision.
void game_start(Game *game, const Deal *deal, Sink *sink);

// What `seat`, or LOT, may do now.
Decision game_decision(const Game *game, int seat);

// Why game_apply would refuse the move, judged only against its mover's own open decisions.
Refusal game_judge(const Game *game, Move move);

// Plays any move, however malformed, and runs to the next decision. A refusal changes nothing.
Refusal game_apply(Game *game, Move move, Sink *sink);

// By day the seat with the floor may talk, and by night the living pack once it has met.
bool game_may_talk(const Game *game, int seat);

// Passes on talk from a seat that may talk now. A refusal says nothing to anyone.
Refusal game_talk(const Game *game, const Talk *talk, Sink *sink);

// The move by which an awaited seat declines. For LOT it is `up` or the lowest seat.
// False if the decision is compulsory.
bool game_decline(const Game *game, int seat, Move *move);

// Those who share the result.
Seats game_winners(const Game *game);

static inline bool game_is_over(const Game *game) {
    return game->step == STEP_OVER;
}

// Who must answer before the game goes on; bit LOT for a draw. It is a secret.
static inline Seats game_awaited(const Game *game) {
    return game->question.awaited;
}

static inline uint32_t question_choices(const Question *question, int seat) {
    return question->choices & ~(question->not_self & seat_bit(seat));
}

// What an awaited seat is asked.
static inline Option game_question(const Game *game, int seat) {
    return (Option){(Verb)game->question.verb, question_choices(&game->question, seat)};
}
