// The fitted games were played aloud, by experts. A good player there is often right for reasons
// that no record shows, and those tables have habits of their own. Anywhere else such weights
// mislead, so the bots scale them. The scales were chosen in games between bots.
#include "bots/belief/cues.h"

#define HEARSAY 0.2F    // a good player's view mostly repeats what everyone has heard
#define FEW_FEINTS 2.5F // elsewhere the good seldom claim a card that is not theirs

// A cue with no row is taken for a habit of those tables, and ignored.
static const struct {
    float scale;
    float added;
} TEMPER[CUE_COUNT] = {
    [CUE_CLAIMS_VILLAGER] = {0.3F, 0},
    [CUE_CLAIMS_LEADER] = {1, 0},
    [CUE_CLAIMS_GOD] = {1, 0},
    [CUE_CLAIMS_SHIELD] = {1, 0},
    [CUE_CLAIMS_NONSENSE] = {FEW_FEINTS, 0},
    [CUE_CHANGED_CLAIM] = {1, 0},
    [CUE_FIRST_LEADER] = {1, 0},
    [CUE_FIRST_GOD] = {1, 0},
    [CUE_RIVALS_BOTH_GOOD] = {FEW_FEINTS, 0},
    [CUE_LEADERS_BOTH_GOOD] = {FEW_FEINTS, 0},
    [CUE_RIVALS_BOTH_WOLVES] = {1, 0},
    [CUE_LEADER_SILENT] = {1, -0.7F},
    [CUE_GOD_SILENT] = {1, -1.3F},
    [CUE_VILLAGERS_BOTH_GOOD] = {0.3F, 0},
    [CUE_TOO_MANY_VILLAGERS] = {FEW_FEINTS, 0},
    // On two first nights in five, those wolves knife one of their own to draw the antidote.
    [CUE_KNIFED_FIRST_NIGHT] = {0, -1.3F},
    [CUE_KNIFED_LATER] = {2, 0},
    [CUE_SUSPECTS] = {HEARSAY, 0},
    [CUE_SUSPECTS_AS_WOLF] = {1, -0.4F},
    [CUE_TRUSTS] = {HEARSAY, 0},
    [CUE_TRUSTS_AS_WOLF] = {1, 0},
    [CUE_URGES] = {HEARSAY, 0},
    [CUE_URGES_AS_WOLF] = {1, 0},
    [CUE_TRUSTS_LEADER] = {HEARSAY, 0},
    [CUE_TRUSTS_LEADER_AS_WOLF] = {1, 0},
    [CUE_VOTED] = {HEARSAY, 0},
    [CUE_VOTED_AS_WOLF] = {1, 0},
    [CUE_VOTED_OUT] = {HEARSAY, 0},
    [CUE_VOTED_OUT_AS_WOLF] = {1, 0},
    [CUE_SEER_SUSPECTS] = {1, 0},
    [CUE_SEER_SUSPECTS_AS_WOLF] = {1, 0},
    [CUE_SEER_TRUSTS] = {1, 0},
    [CUE_SEER_TRUSTS_AS_WOLF] = {1, 0},
    [CUE_SEER_ONLY_TRUSTS] = {1, 0},
    [CUE_SEER_ONLY_TRUSTS_AS_WOLF] = {1, 0},
    [CUE_SEER_URGES] = {1, 0},
    [CUE_SEER_URGES_AS_WOLF] = {1, 0},
};

void cues_temper(float weights[static CUE_COUNT]) {
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        weights[cue] = CUE_WEIGHTS[cue] * TEMPER[cue].scale + TEMPER[cue].added;
    }
}
