// The signs that the belief model weighs. tools/fit fits their weights to games. It starts from the
// reasoned weight in each row and holds to it by the row's pull, so that is what a sign weighs if
// the games never show it.
#pragma once

// Signs about one seat, or about a group. Each has one weight: log odds, in favour of wolves.
#define MARKS(X)                                                                                  \
    X(CLAIMS_VILLAGER, 0, 2)                                                                      \
    X(CLAIMS_LEADER, 0.8F, 2) /* the seer, or whichever role the village follows */               \
    X(CLAIMS_GOD, 0, 2)       /* any other role that a deck holds once */                         \
    X(CLAIMS_SHIELD, 0, 4)    /* and that role protects at night */                               \
    X(CLAIMS_CORNERED, 0, 6)  /* a god, once the table has turned on him */                       \
    X(CLAIMS_MY_CARD, 3, 2)                                                                       \
    X(CONFESSES, 4, 6)                                                                            \
    X(LIED, 4.5F, 20) /* his story cannot be true */                                              \
    X(CHANGED_CLAIM, 0.3F, 20)                                                                    \
    X(BACKED_DOWN, 1, 20)                                                                         \
    X(RIVALS_BOTH_GOOD, -4, 2)                                                                    \
    X(LEADERS_BOTH_GOOD, -1, 2)                                                                   \
    X(RIVALS_BOTH_WOLVES, 0, 2)                                                                   \
    X(LEADER_SILENT, -0.7F, 6) /* all who claim it are wolves, by how unlikely that silence is */ \
    X(GOD_SILENT, -0.7F, 6)                                                                       \
    X(VILLAGERS_BOTH_GOOD, 0, 2)    /* for each pair who claim villager */                        \
    X(TOO_MANY_VILLAGERS, -0.5F, 2) /* for each good one of them beyond the deck's number */      \
    X(SIDE_WIPED_OUT, -3, 6)  /* by their claims the dead are all the gods, yet play goes on */   \
    X(NOBODY_BLUFFS, 0, 20)   /* no wolf has claimed a god */                                     \
    X(FRAMES_GOOD, -0.9F, 20) /* these four: what a wolf who plays the seer reports */            \
    X(CLEARS_GOOD, -0.5F, 20)                                                                     \
    X(BETRAYS_MATE, -2, 6)                                                                        \
    X(CLEARS_MATE, -0.2F, 20)                                                                     \
    X(KNIFED_FIRST_NIGHT, -1, 4)                                                                  \
    X(KNIFED_LATER, -2.5F, 4)                                                                     \
    X(SLAIN, -4, 10)               /* by day, by a shown wolf */                                  \
    X(HEALED, 0, 6)                /* after that first night's knife */                           \
    X(DIED_BESIDE, 0, 6)           /* on a night with several dead */                             \
    X(POISONED_AS_RIVAL, 2.5F, 20) /* one of two who claimed to be the witch */                   \
    X(POISONED_FRIEND, 1.5F, 20)   /* a witch who died beside one whom she had not doubted */     \
    X(WITCH_DIED_FIRST, -2.5F, 20) /* which explains why nobody was saved */                      \
    X(HELD_FIRE, 3, 20)            /* was exiled claiming a card that shoots */                   \
    X(DIED_UNHEARD, 0, 10)                                                                        \
    X(LEADER_SPARED, 0, 10) /* for each later night that he outlives, if he is contested */       \
    X(RAN, 0, 20)           /* for sheriff, with no claim to lead */                              \
    X(TORE_BADGE, 1, 10)                                                                          \
    X(BROKE_WORD, 0.3F, 10)                                                                       \
    X(EVADES, 1.6F, 1000) /* takes no view, or accuses too many; a trick that few games show */   \
    X(SUSPECTS_MANY, 0.2F, 20)                                                                    \
    X(URGES_NOBODY, 0, 20)                                                                        \
    X(LEADER_URGES_NOBODY, 0, 10)                                                                 \
    X(ACCUSERS, 0, 10) /* these two by the root of their number, as a crowd echoes itself */      \
    X(DEFENDERS, 0, 10)                                                                           \
    X(URGES_SEVERAL, 0, 20)                                                                       \
    X(ACCUSES_VIEWER, 0, 20)                                                                      \
    X(VOTES_WITH_VIEWER, 0, 20)                                                                   \
    X(WOLVES_VOTE_ALIKE, 0, 20) /* for each pair, by their latest ballots */

// Signs that tie a speaker to a target. Each has two weights, both in favour of the target's
// being a wolf: one for a good speaker, who may have noticed something, and one for a wolf.
#define TIES(X)                                                                                    \
    X(SUSPECTS, 0.1F, -0.3F, 20)                                                                   \
    X(TRUSTS, -0.1F, 0.2F, 20)                                                                     \
    X(URGES, 0.1F, -0.5F, 20)                                                                      \
    X(PILES_ON, 0, 0, 20)       /* suspects one whom several suspect already */                    \
    X(SUSPECTED_ONCE, 0, 0, 20) /* and has not said so today */                                    \
    X(TRUSTED_ONCE, 0, 0, 20)                                                                      \
    X(URGED_ONCE, 0, 0, 20)                                                                        \
    X(SUSPECTS_DEAD, 0, 0, 20)                                                                     \
    X(TRUSTS_LEADER, 0, 0.4F, 20)                                                                  \
    X(LEFT_LEADER, 0, 0.4F, 20) /* once stood by him */                                            \
    X(MENTIONS, 0, 0, 20)       /* has taken any view of him */                                    \
    X(VOTED, 0.1F, -0.5F, 20)                                                                      \
    X(VOTED_OUT, 0, 0, 20)                                                                         \
    X(SPARED, 0, 0.5F, 20)         /* voted elsewhere when he was exiled */                        \
    X(VOTED_WITH_ALL, 0, 0.5F, 10) /* in a landslide, which a wolf joins whoever it buries */      \
    X(URGED_WITH_ALL, 0, 0.5F, 10)                                                                 \
    X(VOTED_LEADER, 0, 0, 20)                                                                      \
    X(ELECTS, 0, 0.8F, 20)                                                                         \
    X(BEQUEATHS, -0.3F, 0.5F, 20) /* his badge */                                                  \
    X(SEER_SUSPECTS, 0, 0, 6) /* these four: a claimed seer who mixes his checks with his views */ \
    X(SEER_TRUSTS, 0, 0, 6)                                                                        \
    X(SEER_ONLY_TRUSTS, 0, 0, 6)                                                                   \
    X(SEER_URGES, 0, 0, 6)

#define MARK_ENUMERATOR(name, ...) CUE_##name,
#define TIE_ENUMERATORS(name, ...) CUE_##name, CUE_##name##_AS_WOLF,

typedef enum {
    MARKS(MARK_ENUMERATOR) TIES(TIE_ENUMERATORS) CUE_COUNT
} Cue;

extern const float PEOPLES_WEIGHTS[CUE_COUNT]; // for reviewing their games
extern const float CLUB_WEIGHTS[CUE_COUNT];
extern const float EXPERT_WEIGHTS[CUE_COUNT];
