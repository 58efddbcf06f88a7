#include "puzzles/warcraft/part_4_battle.h"

#include "puzzles/warcraft/field.h"

#include <math.h>
#include <stdio.h>

enum {
    REWARD = 8,
};

static const double MORALE_STEP = 0.2;
static const double YELLS_ABOVE = 0.8;

typedef struct {
    Warrior *attacker;
    Warrior *defender;
} Meeting;

static Meeting meeting_in(const War *war, int city) {
    const Place *place = &war->place[city];
    WarSide attacker = place->flag == NEITHER ? field_first_side(city) : place->flag;
    return (Meeting){place->warrior[attacker], place->warrior[side_opposite(attacker)]};
}

static Warrior *enemy_of(Meeting meeting, const Warrior *warrior) {
    return warrior == meeting.attacker ? meeting.defender : meeting.attacker;
}

static int attack_damage(const Warrior *attacker) {
    return attacker->force + attacker->weapons[SWORD];
}

static int counter_damage(const Warrior *defender) {
    return defender->force / 2 + defender->weapons[SWORD];
}

static bool fights_back(const Warrior *defender) {
    return defender->kind != NINJA;
}

void part_4_collect(War *war, const Warrior *warrior, int city) {
    SAY(war, &warrior->name, " earned ", war->place[city].elements,
        " elements for his headquarter");
    war->headquarter[warrior->side].elements += war->place[city].elements;
    war->place[city].elements = 0;
}

// Who would die in the exchange, or NULL.
static Warrior *doomed_in(Meeting meeting) {
    if (attack_damage(meeting.attacker) >= meeting.defender->health) {
        return meeting.defender;
    }
    bool deadly = counter_damage(meeting.defender) >= meeting.attacker->health;
    return deadly && fights_back(meeting.defender) ? meeting.attacker : NULL;
}

// This is no battle: the city's elements, flag and last winner stay as they are.
void part_4_bomb(War *war, int city) {
    Meeting meeting = meeting_in(war, city);
    if (!warrior_lives(meeting.attacker) || !warrior_lives(meeting.defender)) {
        return;
    }
    Warrior *doomed = doomed_in(meeting);
    if (doomed && doomed->weapons[BOMB]) {
        Warrior *enemy = enemy_of(meeting, doomed);
        NOTE(war, doomed == meeting.attacker ? "explain.fears_counter" : "explain.fears_attack",
             WHO(doomed), WHOM(enemy), NUMBER_ARG("health", doomed->health));
        SAY(war, &doomed->name, " used a bomb and killed ", &enemy->name);
        war->place[city].warrior[RED] = war->place[city].warrior[BLUE] = NULL;
    }
}

static void strike(War *war, Warrior *striker, Warrior *target, int damage, int city) {
    int health_before = target->health;
    int *sword = &striker->weapons[SWORD];
    target->health -= damage;
    NOTE(war, "explain.strike", WHO(striker), WHOM(target), NUMBER_ARG("force", damage - *sword),
         NUMBER_ARG("sword", *sword), NUMBER_ARG("health", target->health));
    if (*sword > 0) {
        *sword = *sword * 4 / 5;
        NOTE(war, *sword > 0 ? "explain.sword_wears" : "explain.sword_breaks", WHO(striker),
             NUMBER_ARG("sword", *sword));
    }
    if (warrior_lives(target)) {
        return;
    }
    SAY(war, &target->name, " was killed in city ", city);
    if (target->kind == LION) {
        striker->health += health_before;
        NOTE(war, "explain.lion_health", WHO(striker), WHOM(target),
             NUMBER_ARG("gain", health_before), NUMBER_ARG("health", striker->health));
    }
}

static void exchange_blows(War *war, Meeting meeting, int city) {
    Warrior *attacker = meeting.attacker;
    Warrior *defender = meeting.defender;
    SAY(war, &attacker->name, " attacked ", &defender->name, " in city ", city, " with ",
        attacker->health, " elements and force ", attacker->force);
    strike(war, attacker, defender, attack_damage(attacker), city);
    if (!warrior_lives(defender)) {
        return;
    }
    if (fights_back(defender)) {
        SAY(war, &defender->name, " fought back against ", &attacker->name, " in city ", city);
        strike(war, defender, attacker, counter_damage(defender), city);
    } else {
        NOTE(war, attacker->kind == LION ? "explain.ninja_spares_lion" : "explain.ninja_spares",
             WHO(defender), WHOM(attacker));
    }
}

static void note_morale(War *war, const Warrior *dragon) {
    char morale[32];
    if (fabs(dragon->morale - YELLS_ABOVE) > 1e-9) {
        snprintf(morale, sizeof morale, "%.4f", dragon->morale);
        NOTE(war, "explain.morale_now", WHO(dragon), TEXT_ARG("morale", morale));
    } else {
        NOTE(war,
             dragon->morale > YELLS_ABOVE ? "explain.morale_just_over"
                                          : "explain.morale_just_short",
             WHO(dragon));
    }
}

// This goes for the defender as much as the attacker.
static void take_it_to_heart(War *war, Warrior *warrior, bool won) {
    if (!warrior_lives(warrior)) {
        return;
    }
    if (warrior->kind == DRAGON) {
        warrior->morale += won ? MORALE_STEP : -MORALE_STEP;
        if (war->output.listener) {
            note_morale(war, warrior);
        }
    } else if (warrior->kind == LION && !won) {
        warrior->loyalty -= war->scenario.loyalty_loss;
        NOTE(war, "explain.loyalty", WHO(warrior), NUMBER_ARG("loyalty", warrior->loyalty));
    }
}

// A wolf takes the kinds that it lacks, as worn as they are.
static void plunder(War *war, Warrior *wolf, const Warrior *loser) {
    for (Weapon weapon = SWORD; weapon <= ARROW; weapon++) {
        if (wolf->weapons[weapon] == 0 && loser->weapons[weapon] > 0) {
            wolf->weapons[weapon] = loser->weapons[weapon];
            NOTE(war, "explain.plunders", WHO(wolf), WHOM(loser),
                 TEXT_ARG("weapon", weapon_name(weapon)));
        } else if (wolf->weapons[weapon] < loser->weapons[weapon]) {
            NOTE(war, weapon == ARROW ? "explain.keeps_arrow" : "explain.keeps_sword", WHO(wolf),
                 WHOM(loser));
        }
    }
}

// Two wins in a row raise the flag.
static void record_win(War *war, WarSide side, int city) {
    Place *place = &war->place[city];
    Arg winner = TEXT_ARG("winner", side_name(side)->text);
    if (place->last_winner != side) {
        NOTE(war, "explain.streak_starts", winner, NUMBER_ARG("city", city));
    } else if (place->flag != side) {
        SAY(war, side_name(side), " flag raised in city ", city);
        NOTE(war, place->flag == NEITHER ? "explain.flag_raised" : "explain.flag_replaced", winner,
             NUMBER_ARG("city", city));
        place->flag = side;
    }
    place->last_winner = side;
}

static Warrior *sole_survivor(Meeting meeting) {
    if (warrior_lives(meeting.attacker) == warrior_lives(meeting.defender)) {
        return NULL;
    }
    return warrior_lives(meeting.attacker) ? meeting.attacker : meeting.defender;
}

// Returns the winner, or NULL.
static Warrior *battle(War *war, int city) {
    Meeting meeting = meeting_in(war, city);
    Warrior *attacker = meeting.attacker;
    Warrior *defender = meeting.defender;
    if (!warrior_lives(attacker) && !warrior_lives(defender)) {
        NOTE(war, "explain.both_shot", WHO(attacker), WHOM(defender), NUMBER_ARG("city", city));
        return NULL;
    }
    Warrior *winner = sole_survivor(meeting);
    if (winner) {
        NOTE(war, "explain.no_blow", WHO(winner), WHOM(enemy_of(meeting, winner)),
             NUMBER_ARG("city", city));
    } else {
        exchange_blows(war, meeting, city);
        winner = sole_survivor(meeting);
    }
    take_it_to_heart(war, attacker, winner == attacker);
    take_it_to_heart(war, defender, winner == defender);
    // No epsilon: the accepted solutions let a rounding error carry 0.8 over the line.
    if (attacker->kind == DRAGON && warrior_lives(attacker) && attacker->morale > YELLS_ABOVE) {
        SAY(war, &attacker->name, " yelled in city ", city);
    }
    if (!winner) {
        NOTE(war, "explain.draw", WHO(attacker), WHOM(defender), NUMBER_ARG("city", city));
        war->place[city].last_winner = NEITHER;
        return NULL;
    }
    if (winner->kind == WOLF) {
        plunder(war, winner, enemy_of(meeting, winner));
    }
    part_4_collect(war, winner, city);
    record_win(war, winner->side, city);
    return winner;
}

// `winners` runs west to east. Those nearest the enemy's headquarter are paid first.
static void pay_rewards(War *war, WarSide side, int budget, Warrior *const winners[], int count) {
    for (int i = 0; i < count; i++) {
        Warrior *winner = winners[side == RED ? count - 1 - i : i];
        if (budget < REWARD) {
            NOTE(war, i > 0 ? "explain.rewards_run_out" : "explain.no_reward", WHO(winner),
                 SIDE(side), NUMBER_ARG("budget", budget));
            continue;
        }
        budget -= REWARD;
        war->headquarter[side].elements -= REWARD;
        winner->health += REWARD;
        NOTE(war, "explain.reward", WHO(winner), SIDE(side), NUMBER_ARG("health", winner->health),
             NUMBER_ARG("budget", budget));
    }
}

void part_4_battles(War *war) {
    // What this minute's battles earn cannot pay for this minute's rewards.
    const int budget[2] = {war->headquarter[RED].elements, war->headquarter[BLUE].elements};
    Warrior *winners[2][MAX_CITIES];
    int wins[2] = {0, 0};
    for (int city = 1; city <= war->scenario.cities; city++) {
        Place *place = &war->place[city];
        Warrior *winner = place->warrior[RED] && place->warrior[BLUE] ? battle(war, city) : NULL;
        if (winner) {
            winners[winner->side][wins[winner->side]++] = winner;
        }
        field_remove_dead(place);
    }
    pay_rewards(war, RED, budget[RED], winners[RED], wins[RED]);
    pay_rewards(war, BLUE, budget[BLUE], winners[BLUE], wins[BLUE]);
}
