// The signs that the belief model weighs. Their weights are fitted to real games by tools/fit.
#pragma once

// Signs about one seat, or about a group. Each has one weight: log odds, in favour of wolves.
#define MARKS(X)                                                                        \
    X(CLAIMS_VILLAGER)                                                                  \
    X(CLAIMS_LEADER)   /* the seer, or whichever role the village follows */            \
    X(CLAIMS_GOD)      /* any other role that a deck holds once */                      \
    X(CLAIMS_SHIELD)   /* and that role protects at night */                            \
    X(CLAIMS_NONSENSE) /* a wolf, or a card that is not in the deck */                  \
    X(CHANGED_CLAIM)                                                                    \
    X(FIRST_LEADER) /* was the first of those who claim it */                           \
    X(FIRST_GOD)                                                                        \
    X(RIVALS_BOTH_GOOD)                                                                 \
    X(LEADERS_BOTH_GOOD)                                                                \
    X(RIVALS_BOTH_WOLVES)                                                               \
    X(LEADER_SILENT) /* all who claim it are wolves, by how unlikely that silence is */ \
    X(GOD_SILENT)                                                                       \
    X(VILLAGERS_BOTH_GOOD) /* for each pair who claim villager */                       \
    X(TOO_MANY_VILLAGERS)  /* for each good one of them beyond the deck's number */     \
    X(NOBODY_BLUFFS)       /* no wolf has claimed a god */                              \
    X(KNIFED_FIRST_NIGHT)                                                               \
    X(KNIFED_LATER)                                                                     \
    X(SUSPECTS_MANY)                                                                    \
    X(URGES_NOBODY)                                                                     \
    X(URGES_SEVERAL)                                                                    \
    X(ACCUSES_VIEWER)                                                                   \
    X(VOTES_WITH_VIEWER)

// Signs that tie a speaker to a target. Each has two weights, both in favour of the target's
// being a wolf: one for a good speaker, who may have noticed something, and one for a wolf.
#define TIES(X)                                                                           \
    X(SUSPECTS)                                                                           \
    X(TRUSTS)                                                                             \
    X(URGES)                                                                              \
    X(PILES_ON)       /* suspects one whom several suspect already */                     \
    X(SUSPECTED_ONCE) /* and has not said so today */                                     \
    X(TRUSTED_ONCE)                                                                       \
    X(URGED_ONCE)                                                                         \
    X(SUSPECTS_DEAD)                                                                      \
    X(TRUSTS_LEADER)                                                                      \
    X(MENTIONS) /* has taken any view of him */                                           \
    X(VOTED)                                                                              \
    X(VOTED_OUT)                                                                          \
    X(SEER_SUSPECTS) /* these four: a claimed seer who mixes his checks with his views */ \
    X(SEER_TRUSTS)                                                                        \
    X(SEER_ONLY_TRUSTS)                                                                   \
    X(SEER_URGES)

#define MARK_ENUMERATOR(name) CUE_##name,
#define TIE_ENUMERATORS(name) CUE_##name, CUE_##name##_AS_WOLF,

typedef enum {
    MARKS(MARK_ENUMERATOR) TIES(TIE_ENUMERATORS) CUE_COUNT
} Cue;

// As fitted. They are what a review of people's games uses.
extern const float CUE_WEIGHTS[CUE_COUNT];

// The fitted weights, less what holds only among the fitted games' players. The bots play by these.
void cues_temper(float weights[static CUE_COUNT]);
