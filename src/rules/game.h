// The table game: a flat value that only moves can change. No I/O, heap, clock or randomness.
// Copy it by assignment to ask "what if". It holds every secret, so players never get it: they
// get events (view/) and their own Decision.
#pragma once

#include "rules/event.h"
#include "rules/setup.h"
#include "rules/step.h"

enum {
    MAX_BARS = 6,
    MAX_DEEDS = MAX_SEATS + 8, // a verb for each seat, the knife, and a few roles' second verbs
};

typedef enum {
#define MARK(name) MARK_##name,
#include "rules/roster.inc"
    MARK_COUNT,
    FIRST_PASSING_MARK = MARK_CLOAKED, // it and the later ones last until nightfall
} SeatMark;

// The open question of the present step.
struct Question {
    Seats awaited;   // who has yet to answer; bit LOT for a draw
    Seats not_self;  // these may not choose their own seat
    Choices choices; // otherwise legal for each of them
    uint8_t verb;
    bool is_deferred;  // it has several holders or names several seats: night_ask works it out
    uint8_t bar_count; // why the living seats that are missing from `choices` are missing
    uint8_t bar_reason[MAX_BARS];
    Choices barred[MAX_BARS];
};

// The seats named, and where that landed after the swap.
typedef struct {
    Seats named;
    Seats landed;
} Aim;

// What one seat has done with one night verb.
typedef struct {
    uint8_t seat;
    uint8_t verb;
    Aim tonight; // by day, the night before it
    Aim last_night;
    Seats ever_named;
} Deed;

typedef struct {
    bool has_begun; // somebody has answered one of its calls
    Seats sealed;
    Seats know_of_fear;
    Seats passed; // declined a step with NO_SECOND_PASS
    Seats passed_last_night;
    int deed_count;
    Deed deeds[MAX_DEEDS];
    Seats landed[NIGHT_VERB_COUNT]; // tonight, from all the deeds of each verb
} Night;

// The knife's picks, or a vote's sealed ballots.
typedef struct {
    Seats voters;
    Seats named;
    bool is_uncounted; // the judge gave only the leaders
    uint8_t latest;    // the seat last named
    uint8_t ballot[SEAT_SLOTS];
    uint8_t total[SEAT_SLOTS]; // in half votes
} Tally;

// A round of speeches.
typedef struct {
    Seats waiting;
    Seats ahead;   // the seats that it reaches before it wraps round the ring
    Seats opening; // speaks before all the others
    Seats closing; // or after them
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
    uint8_t direction; // of its speeches
    Seats candidates;
    Seats voters;
} Election;

struct Game {
    HouseRules rules;
    uint8_t seat_count;
    uint8_t step;
    uint8_t day; // night N comes before day N
    uint8_t result;
    Question question;

    uint8_t role[SEAT_SLOTS];
    uint8_t spare[SPARE_CARDS];
    Seats holders[ROLE_COUNT]; // dead or alive, with those who pass for the role
    Seats of_team[RESULT_COUNT];
    Seats of_class[CLASS_COUNT];
    Seats reading_wolf;
    Seats with_trait[TRAIT_COUNT];
    RoleSet deck_roles;
    StepSet night_steps[2]; // those that are called: on night 1, and on this or the next later one
    uint8_t deck_shooters;
    uint8_t learned;       // the Role that the wolf robot shows, if any,
    uint8_t learned_night; // and since when

    Seats alive;      // with the night's dead, until they are announced
    Seats night_dead; // the latest night's batch
    Seats pack;       // dead members too
    Seats pack_met;
    Seats flipped;
    Seats marked[MARK_COUNT];
    CauseSet causes[SEAT_SLOTS];
    uint8_t sheriff;
    uint8_t exiled;    // on the latest day
    uint8_t owed_step; // the night step that today has earned, if any

    Night night;
    Election election;
    Tally tally;
    Seats tied;
    bool is_third_ballot;
    Round round;
    Round day_order; // the discussion, as it was fixed
    Chain chain;
};

_Static_assert(sizeof(Game) <= 2048, "a game is copied for every what-if");

// Starts a deal that deal_check accepts, and runs to the first decision.
void game_start(Game *game, const Deal *deal, Sink *sink);

// What `seat`, LOT or JUDGE may do now.
Decision game_decision(const Game *game, int seat);

// The part of that which an awaited seat must answer: no talk and no interruptions.
Decision game_ask(const Game *game, int seat);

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

// Where the seat's use of a night verb landed, tonight or by day last night, after any swap or
// rebound. The pack's knife is the LOT's.
Seats game_landed(const Game *game, int seat, Verb verb);

// Those who share the result.
Seats game_winners(const Game *game);

static inline bool game_is_over(const Game *game) {
    return game->step == STEP_OVER;
}

// Who must answer before the game goes on; bit LOT for a draw. It is a secret.
static inline Seats game_awaited(const Game *game) {
    return game->question.awaited;
}

// The steps that are called on night 1, or on the present later one. Public facts decide them.
static inline StepSet game_calls(const Game *game, int night) {
    return game->night_steps[night > 1];
}

// Whether the step is the second part of the call before it, with this deck.
static inline bool game_step_continues(const Game *game, Step step) {
    return step_continues(step, roles_has(game->deck_roles, ROLE_WOLF_ROBOT));
}

// Whether the day has not yet got past the announcement of the night's dead and their chain.
static inline bool game_settles_night(const Game *game) {
    return STEPS[game->step]->election ||
           (STEPS[game->step]->in_chain && game->chain.holds_night_dead);
}

// What an awaited seat is asked.
Option game_question(const Game *game, int seat);

// The last reason for which that seat's choices were narrowed, or ACCEPTED if they were not.
Refusal game_limit(const Game *game, int seat);
