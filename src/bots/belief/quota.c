#include "bots/belief/evidence.h"

#include <math.h>

// Over one or two open seats it needs no counting, team by team.
static void fold_quota(Evidence *evidence, Quota quota) {
    Seats open = quota.among & evidence->open;
    int first = seats_first(open);
    float none = quota_score(quota, evidence->wolves);
    float one = quota_score(quota, evidence->wolves | seat_bit(first));
    if (seats_several(open)) {
        evidence_add_cases(evidence, first, seats_last(open),
                           (Cases){none, one, one, quota_score(quota, evidence->wolves | open)});
    } else {
        evidence->lone[first] += one - none;
    }
}

void evidence_add_quota(Evidence *evidence, Quota quota) {
    int known = seats_count(quota.among & evidence->wolves);
    int open = seats_count(quota.among & evidence->open);
    int unplaced = evidence->size - seats_count(evidence->wolves);
    int elsewhere = seats_count(evidence->open) - open;
    int least = known + (unplaced > elsewhere ? unplaced - elsewhere : 0);
    int most = known + (open <= unplaced ? open : unplaced + evidence->may_grow);
    bool can_matter =
        fabsf(quota.weight) > 0.2F && open > 0 && (least < quota.least || most > quota.most);
    if (can_matter && open <= 2) {
        fold_quota(evidence, quota);
    } else if (can_matter && evidence->quota_count < MAX_QUOTAS) {
        quota.most = most > quota.most ? quota.most : MAX_SEATS;
        evidence->quotas[evidence->quota_count++] = quota;
    }
}
