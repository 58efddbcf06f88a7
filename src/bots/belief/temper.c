#include "bots/belief/cues.h"
#include "bots/play/tune.h"

void cues_temper(float w[static CUE_COUNT]) {
      for (int c = 0; c < CUE_COUNT; c++) {
        float f = 1;
        if (c >= CUE_SUSPECTS && c < CUE_VOTED) f = (c - CUE_SUSPECTS) % 2 ? T(F_WTALK, 1) : T(F_GTALK, 0.2);
        if (c >= CUE_VOTED && c < CUE_SEER_SUSPECTS) f = (c - CUE_SUSPECTS) % 2 ? T(F_WVOTE, 1) : T(F_GVOTE, 0.2);
        if (c >= CUE_SUSPECTS_MANY && c < CUE_SUSPECTS) f = T(F_HABIT, 0);
        if (c == CUE_CLAIMS_VILLAGER || c == CUE_VILLAGERS_BOTH_GOOD) f = T(F_VILL, 0.3);
        if (c == CUE_CLAIMS_SHIELD || c == CUE_FIRST_GOD || c == CUE_FIRST_LEADER) f = T(F_FIRST, 0);
        if (c == CUE_CLAIMS_LEADER || c == CUE_CLAIMS_GOD) f = T(F_CLAIM, 1);
        if (c == CUE_NOBODY_BLUFFS) f = T(F_BLUFF, 0);
        if (c == CUE_RIVALS_BOTH_GOOD || c == CUE_LEADERS_BOTH_GOOD || c == CUE_TOO_MANY_VILLAGERS) f = T(F_RIVAL, 1.5);
        if (c == CUE_RIVALS_BOTH_WOLVES) f = T(F_RIVALW, 1);
        if (c == CUE_LEADER_SILENT || c == CUE_GOD_SILENT) f = T(F_SILENT, 1);
        if (c == CUE_KNIFED_LATER) f = T(F_KNIFE, 2);
        if (c >= CUE_PILES_ON && c <= CUE_SUSPECTS_DEAD_AS_WOLF) f *= T(F_OLD, 0);
        if (c >= CUE_MENTIONS && c <= CUE_MENTIONS_AS_WOLF) f *= T(F_MENT, 0);
        w[c] = CUE_WEIGHTS[c] * f;
      }
      w[CUE_KNIFED_FIRST_NIGHT] = CUE_WEIGHTS[CUE_KNIFED_LATER] * T(F_KNIFE1, 1);
      w[CUE_LEADER_SILENT] = -T(SIL, 0.7); w[CUE_GOD_SILENT] = -T(SILG, 0.7);
      w[CUE_TRUSTS_AS_WOLF] += T(A_TRUST, 0);
      w[CUE_SUSPECTS_AS_WOLF] += T(A_SUS, 0);
}
