// From the model's answers about each mention to talk.
#include "hearing/hearing.h"

#include "hearing/framing.h"
#include "hearing/weights.h"
#include "rules/step.h"

#include <math.h>

// A chat line says little, and its writer sees at once what was missed.
static const float LEAST_IN_A_LINE = 0.7F;

static const float MOST_SCORE = 60; // so that no sum of odds overflows

// A question is about one seat or role, and pools all its mentions.
typedef struct {
    float odds;
    float most; // of any one mention
    int best;   // that mention
} Pooled;

typedef struct {
    const uint8_t *weights;
    Utterance utterance;
    Pooled of_role[ROLE_COUNT];
    Pooled of_seat[ASK_COUNT][SEAT_SLOTS];
    float totals[ASK_COUNT]; // the odds of all mentions
    Role claimed;
    Seats heard[ASK_COUNT];
} Hearer;

static void pool(Pooled *pooled, int mention, float odds) {
    pooled->odds += odds;
    if (odds > pooled->most) {
        pooled->most = odds;
        pooled->best = mention;
    }
}

static void judge_mention(Hearer *hearer, int index) {
    const Mention *mention = &hearer->utterance.mentions[index];
    Features features;
    float scores[ASK_COUNT];
    features_find(&features, &hearer->utterance, mention, hearer->claimed);
    weights_score(hearer->weights, &features, scores);
    for (Asked asked = 0; asked < ASK_COUNT; asked++) {
        if (mention_is_asked(mention, asked)) {
            float odds = expf(scores[asked] < MOST_SCORE ? scores[asked] : MOST_SCORE);
            hearer->totals[asked] += odds;
            if (mention->role) {
                pool(&hearer->of_role[mention->role], index, odds);
            }
            FOR_EACH_SEAT (seat, mention->seats) {
                pool(&hearer->of_seat[asked][seat], index, odds);
            }
        }
    }
}

static void judge(Hearer *hearer, bool roles) {
    for (int i = 0; i < hearer->utterance.count; i++) {
        if ((hearer->utterance.mentions[i].role != ROLE_NONE) == roles) {
            judge_mention(hearer, i);
        }
    }
}

// `all` is the odds of this answer and of those that exclude it.
static bool is_likely(const Hearer *hearer, Asked asked, float odds, float all) {
    float least = ANSWERS[asked].least;
    least = utterance_is_long(&hearer->utterance) ? least : fmaxf(least, LEAST_IN_A_LINE);
    return odds > least * (1 + all) && 2 * odds > all;
}

static Role hear_claim(const Hearer *hearer) {
    FOR_EACH_ROLE (role) {
        if (is_likely(hearer, ASK_CLAIM, hearer->of_role[role].odds, hearer->totals[ASK_CLAIM])) {
            return role;
        }
    }
    return ROLE_NONE;
}

static void hear_seat(Hearer *hearer, Asked asked, int seat) {
    float own = hearer->of_seat[asked][seat].odds;
    Asked rival = ANSWERS[asked].rival;
    float all = ANSWERS[asked].is_single ? hearer->totals[asked]
                : rival != asked         ? own + hearer->of_seat[rival][seat].odds
                                         : own;
    hearer->heard[asked] |= is_likely(hearer, asked, own, all) ? seat_bit(seat) : 0;
}

// Whoever claims another role cannot have used this one's power.
static bool may_be(const Hearer *hearer, Sense role) {
    return !hearer->claimed || sense_of_role(hearer->claimed) == role;
}

// Those of the seats whose check he does not call his own, as "I checked 5" does.
static Seats unowned_checks(const Hearer *hearer, Asked asked, Seats seats) {
    const Utterance *utterance = &hearer->utterance;
    FOR_EACH_SEAT (seat, seats & hearer->heard[asked]) {
        const Mention *mention = &utterance->mentions[hearer->of_seat[asked][seat].best];
        Framing check = framing_of(&utterance->terms, mention, SENSES(SENSE_CHECK, SENSE_CHECKED));
        seats &= check.doer == DOER_SPEAKER ? ~seat_bit(seat) : EVERYONE;
    }
    return seats;
}

static float odds_of_check(const Hearer *hearer, int seat) {
    return hearer->of_seat[ASK_FOUND_WOLF][seat].odds + hearer->of_seat[ASK_FOUND_GOOD][seat].odds;
}

// More checks than nights would brand him a liar, and are far likelier misheard than meant.
static void drop_surplus_checks(Hearer *hearer, const Speaker *speaker) {
    Seats *heard = hearer->heard;
    Seats fresh = (heard[ASK_FOUND_WOLF] | heard[ASK_FOUND_GOOD]) & ~speaker->own_checks;
    while (speaker->nights && fresh && seats_count(fresh | speaker->own_checks) > speaker->nights) {
        int weakest = seats_first(fresh);
        FOR_EACH_SEAT (seat, fresh) {
            weakest = odds_of_check(hearer, seat) < odds_of_check(hearer, weakest) ? seat : weakest;
        }
        fresh &= ~seat_bit(weakest);
        heard[ASK_FOUND_WOLF] &= ~seat_bit(weakest);
        heard[ASK_FOUND_GOOD] &= ~seat_bit(weakest);
    }
}

// Drops what the rest of the speech contradicts or already says.
static void reconcile(Hearer *hearer, const Speaker *speaker) {
    Seats *heard = hearer->heard;
    if (!hearer->claimed) {
        heard[ASK_FOUND_WOLF] &= ~unowned_checks(hearer, ASK_FOUND_WOLF, speaker->said_wolf);
        heard[ASK_FOUND_GOOD] &= ~unowned_checks(hearer, ASK_FOUND_GOOD, speaker->said_good);
    }
    if (!may_be(hearer, SENSE_CHECKER)) {
        heard[ASK_FOUND_WOLF] = heard[ASK_FOUND_GOOD] = heard[ASK_PLAN] = 0;
    }
    if (!may_be(hearer, SENSE_HEALER)) {
        heard[ASK_SAVED] = 0;
    }
    heard[ASK_FOUND_WOLF] &= heard[ASK_SUSPECT];
    heard[ASK_FOUND_GOOD] &= heard[ASK_TRUST];
    drop_surplus_checks(hearer, speaker);
    heard[ASK_SIDE] &= heard[ASK_TRUST];
    heard[ASK_SUSPECT] &= ~heard[ASK_FOUND_WOLF];
    heard[ASK_TRUST] &= ~heard[ASK_FOUND_GOOD];
    heard[ASK_PLAN] &= ~(heard[ASK_FOUND_WOLF] | heard[ASK_FOUND_GOOD]);
    heard[ASK_URGE] &= ~heard[ASK_ENDORSE];
    heard[ASK_CHARGE] &= ~(heard[ASK_BLUFF] | heard[ASK_HIDE]);
    heard[ASK_HIDE] &= ~heard[ASK_BLUFF];
}

// The good role named next in the mention's clause. A bare "我悍跳" means the one that checks.
static Role bluffed_role(const Terms *terms, int place) {
    while (!sense_ends_clause(terms_sense(terms, ++place)) &&
           terms_sense(terms, place) != SENSE_SEAT) {
        Role role = (Role)terms->at[place].role;
        if (role && !role_is_wolf(role)) {
            return role;
        }
    }
    return step_role(step_asking(VERB_CHECK));
}

// The seats of which this mention, more than any other, gave the answer.
static Seats heard_at(const Hearer *hearer, int mention, Asked asked) {
    Seats seats = 0;
    FOR_EACH_SEAT (seat, hearer->heard[asked] & hearer->utterance.mentions[mention].seats) {
        seats |= hearer->of_seat[asked][seat].best == mention ? seat_bit(seat) : 0;
    }
    return seats;
}

static size_t tell(const Hearer *hearer, int speaker, Talk heard[static HEARING_MAX]) {
    const Utterance *utterance = &hearer->utterance;
    size_t count = 0;
    if (hearer->claimed) {
        heard[count++] =
            (Talk){.seat = (uint8_t)speaker, .kind = TALK_CLAIM, .value = (uint8_t)hearer->claimed};
    }
    for (int i = 0; i < utterance->count; i++) {
        int place = utterance->mentions[i].place;
        int first = utterance->terms.at[place].first;
        for (Asked asked = 0; asked < ASK_COUNT; asked++) {
            Seats seats = heard_at(hearer, i, asked);
            while (seats && count < HEARING_MAX) {
                int seat = seats_has(seats, first) ? first : seats_first(seats);
                seats &= ~seat_bit(seat);
                heard[count++] = (Talk){
                    .seat = (uint8_t)speaker,
                    .kind = (uint8_t)ANSWERS[asked].kind,
                    .target = (uint8_t)seat,
                    .value = asked == ASK_BLUFF ? (uint8_t)bluffed_role(&utterance->terms, place)
                                                : (uint8_t)ANSWERS[asked].side};
            }
        }
    }
    return count;
}

size_t hearing_read_with(const uint8_t *weights, const char *text, const Speaker *speaker,
                         Talk heard[static HEARING_MAX]) {
    Hearer hearer = {.weights = weights, .utterance = utterance_read(text, speaker)};
    judge(&hearer, true);
    hearer.claimed = hear_claim(&hearer);
    judge(&hearer, false);
    for (Asked asked = 0; asked < ASK_COUNT; asked++) {
        for (int seat = 1; seat <= speaker->seat_count; seat++) {
            hear_seat(&hearer, asked, seat);
        }
    }
    reconcile(&hearer, speaker);
    size_t count = tell(&hearer, speaker->seat, heard);
    utterance_free(&hearer.utterance);
    return count;
}

size_t hearing_read(const char *text, const Speaker *speaker, Talk heard[static HEARING_MAX]) {
    return hearing_read_with(weights_built_in(), text, speaker, heard);
}
