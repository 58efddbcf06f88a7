#include "season/rating.h"

#include <math.h>

enum {
    USUAL_RATING = 1500
};

// A lead of this much multiplies the odds by e, as in Elo's tables. It is the method's β√2.
static const double LUCK = 173.7;
static const double PLAYER_SPREAD = 60; // one player in twelve decides little
static const double DECK_SPREAD = 200;

Skill skill_of_newcomer(void) {
    return (Skill){0, PLAYER_SPREAD * PLAYER_SPREAD};
}

Skill skill_of_new_deck(void) {
    return (Skill){0, DECK_SPREAD * DECK_SPREAD};
}

// `scale` is the method's c, and `chance` what the winners were given. Its γ is 1, which keeps the
// variance positive with no floor.
static void update(Skill *skill, bool won, double scale, double chance) {
    skill->mean += (won ? 1 : -1) * skill->variance / scale * (1 - chance);
    skill->variance *= 1 - skill->variance / (scale * scale) * chance * (1 - chance);
}

void rating_learn(Skill *const seats[static SEAT_SLOTS], Skill *deck, const Scorecard *card) {
    bool wolves_won = card->result == RESULT_WOLVES;
    if (!wolves_won && card->result != RESULT_VILLAGE) {
        return;
    }
    Seats rated = card->wolves | card->good;
    double lead = wolves_won ? deck->mean : -deck->mean;
    double variance = LUCK * LUCK + deck->variance;
    FOR_EACH_SEAT (seat, rated) {
        Skill skill = seats[seat] ? *seats[seat] : skill_of_newcomer();
        lead += seats_has(card->winners, seat) ? skill.mean : -skill.mean;
        variance += skill.variance;
    }
    double scale = sqrt(variance);
    double chance = 1 / (1 + exp(-lead / scale));
    update(deck, wolves_won, scale, chance);
    FOR_EACH_SEAT (seat, rated) {
        if (seats[seat]) {
            update(seats[seat], seats_has(card->winners, seat), scale, chance);
        }
    }
}

int skill_rating(Skill skill) {
    return USUAL_RATING + (int)lround(skill.mean);
}

int skill_margin(Skill skill) {
    return (int)lround(1.96 * sqrt(skill.variance));
}
