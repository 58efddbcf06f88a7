// How often players do the things by which a club would judge them, people and bots alike.
#pragma once

#include "rules/setup.h"
#include "view/log.h"

// Each is counted out of the occasions that its words name.
#define HABITS(X)                                                                              \
    X(VILLAGE_WINS, "games that the village wins")                                             \
    X(WOLF_CLAIMS_SEER, "games in which a wolf claims to be the seer")                         \
    X(FIRST_KNIFE_ON_WOLF, "first knives that are on a wolf")                                  \
    X(GOOD_BALLOT, "good players' exile ballots that fall on a wolf")                          \
    X(GOOD_SUSPICION, "their suspicions that do")                                              \
    X(GOOD_TRUST, "their trust that does")                                                     \
    X(WOLF_BALLOT, "wolves' exile ballots that fall on a wolf")                                \
    X(WOLF_SUSPICION, "their suspicions that do")                                              \
    X(WOLF_TRUST, "their trust that does")                                                     \
    X(POISON_HITS, "poisons that are for a wolf")                                              \
    X(GOOD_BADGE_BALLOT, "good players' ballots, between two seers, for the true one")         \
    X(WOLF_BADGE_BALLOT, "wolves' ballots for him")                                            \
    X(SEER_SURVIVES, "games that the seer survives")                                           \
    X(FIRST_CLAIM_LEADS, "untied elections between two seers that the first to claim leads")   \
    X(LONE_SEER_POISONED, "games in which the witch poisons the only claimed seer")            \
    X(HEIR_EXILED, "games that exile the good player whom a lone seer cleared and made heir")  \
    X(GODS_ALL_OUT, "second votes before which every living god, of two or more, has claimed") \
    X(BLAMES_OWN_BALLOT, "ballots held against a player that the accuser cast too")            \
    X(WOLF_BREAKS_CALL, "wolves' ballots that go against their own call")                      \
    X(GOOD_BREAKS_CALL, "good players' that do")                                               \
    X(BROKEN_CALL_IGNORED, "broken calls of which nobody has spoken by the next vote")         \
    X(SIDES_AND_BETRAYS, "ballots after siding with a seer that fall on him or his cleared")   \
    X(FALSE_SEER_TEARS, "badges of a false seer, not yet shown up, that he tears")             \
    X(SEER_STRAYS, "a seer's ballots that spare both his wolf and his rival")                  \
    X(DUELS_FIRST_DAY, "duels that are on the first day")                                      \
    X(DUELS_TRUE_SEER, "duels with one of two seers that are with the true one")               \
    X(ELECTION_EXPLOSION, "elections in which a wolf explodes")                                \
    X(CLAIMANT_WITHDRAWS, "elections from which a claimed seer withdraws")

typedef enum {
#define ENUMERATOR(name, words) HABIT_##name,
    HABITS(ENUMERATOR)
#undef ENUMERATOR
    HABIT_COUNT
} Habit;

typedef struct {
    long times[HABIT_COUNT];
    long occasions[HABIT_COUNT];
} Habits;

void habits_add_game(Habits *habits, const Deal *deal, const Log *log);
