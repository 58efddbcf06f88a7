// Each case has a goal, which is one of the notes that --explain prints. Candidates are drawn and
// played until one of them gives that note.
#include "puzzles/warcraft/generate.h"

#include "base/memory.h"
#include "base/rng.h"
#include "puzzles/warcraft/warcraft.h"

enum {
    MOST_CANDIDATES = 200,
};

typedef void Drawing(Scenario *scenario, Rng *rng);

typedef struct {
    int part;
    Drawing *draw;
    const char *note; // NULL takes the first candidate
} Goal;

static int between(Rng *rng, int lowest, int highest) {
    return lowest + (int)rng_below(rng, highest - lowest + 1);
}

// From 1 to `highest`, with one digit about as likely as four: small numbers make ties and zeros.
static int any_size(Rng *rng, int highest) {
    int doublings = 0;
    while (highest >> doublings > 2) {
        doublings++;
    }
    return between(rng, 1, highest >> between(rng, 0, doublings));
}

// Mostly of one size, so that battles are close, and now and then one that stands out.
static void draw_kinds(int values[WARRIOR_KINDS], Rng *rng, int usual, int highest) {
    for (int kind = 0; kind < WARRIOR_KINDS; kind++) {
        values[kind] = rng_below(rng, 6) ? between(rng, 1, usual) : any_size(rng, highest);
    }
}

static int cost_of(const Scenario *scenario, int warriors) {
    int cycle = 0;
    for (int kind = 0; kind < WARRIOR_KINDS; kind++) {
        cycle += scenario->health[kind];
    }
    return cycle * warriors / WARRIOR_KINDS;
}

static void draw_workshop(Scenario *scenario, Rng *rng) {
    draw_kinds(scenario->health, rng, any_size(rng, 3000), 10000);
    scenario->elements = between(rng, 1, cost_of(scenario, between(rng, 2, 60)));
}

// The hour needs a fourth digit.
static void draw_long_workshop(Scenario *scenario, Rng *rng) {
    draw_kinds(scenario->health, rng, 2, 3);
    scenario->elements = cost_of(scenario, between(rng, 1000, 1100));
}

static void draw_war(Scenario *scenario, Rng *rng) {
    int highest = scenario->part == 3 ? 200 : 400;
    int usual = 1 + any_size(rng, highest - 1);
    draw_kinds(scenario->health, rng, usual, highest);
    draw_kinds(scenario->force, rng, rng_coin(rng) ? usual : any_size(rng, highest), highest);
    scenario->cities = between(rng, 1, rng_coin(rng) ? 6 : MAX_CITIES);
    scenario->last_minute = between(rng, 0, rng_below(rng, 4) ? 2400 : MAX_MINUTES);
    scenario->elements = between(rng, 1, cost_of(scenario, between(rng, 2, 60)));
    scenario->loyalty_loss = rng_below(rng, 4) ? any_size(rng, 100) : 0;
    if (scenario->part == 4) {
        scenario->arrow_damage = any_size(rng, 2 * usual);
        scenario->loyalty_loss = any_size(rng, scenario->elements + 1);
    }
}

// Each number is at one end of its range, or anywhere in it.
static void draw_extremes(Scenario *scenario, Rng *rng) {
    ScenarioField fields[MAX_SCENARIO_FIELDS];
    int count = scenario_fields(scenario, fields);
    for (int i = 0; i < count; i++) {
        int highest = fields[i].highest < 1000000 ? fields[i].highest : 10000;
        const int choices[] = {1, highest, between(rng, 1, highest), between(rng, 1, highest)};
        *fields[i].value = choices[rng_below(rng, COUNT_OF(choices))];
    }
}

// A few sturdy kinds cut through frail and harmless ones, gathering weapons on a long road.
static void draw_hoarders(Scenario *scenario, Rng *rng) {
    for (int kind = 0; kind < WARRIOR_KINDS; kind++) {
        bool sturdy = rng_below(rng, 5) < (kind == WOLF ? 3 : 1);
        scenario->health[kind] = sturdy ? between(rng, 10, 200) : between(rng, 1, 4);
        scenario->force[kind] = sturdy ? any_size(rng, 200) : between(rng, 1, 6);
    }
    scenario->cities = between(rng, 7, MAX_CITIES);
    scenario->last_minute = between(rng, 2000, 4000);
    scenario->elements = cost_of(scenario, between(rng, 30, 70));
}

// Dragons that start with a whole number of fifths of morale, and live through many battles.
static void draw_moody_dragons(Scenario *scenario, Rng *rng) {
    draw_war(scenario, rng);
    for (int kind = 0; kind < WARRIOR_KINDS; kind++) {
        scenario->health[kind] = kind == DRAGON ? 50 : 10 * between(rng, 1, 5);
        scenario->force[kind] = between(rng, 1, 3);
    }
    scenario->elements = 10 * between(rng, 5, 30);
    scenario->arrow_damage = between(rng, 1, 3);
    scenario->cities = between(rng, 6, MAX_CITIES);
}

// Wolves that win again and again, and so meet better weapons than those that they have taken.
static void draw_strong_wolves(Scenario *scenario, Rng *rng) {
    draw_war(scenario, rng);
    scenario->health[WOLF] = between(rng, 200, 400);
    scenario->force[WOLF] = between(rng, 50, 400);
    scenario->elements = cost_of(scenario, between(rng, 10, 60));
}

// One side spends nearly all on two warriors who meet the enemy at once, and cannot reward both.
static void draw_poor_winners(Scenario *scenario, Rng *rng) {
    draw_war(scenario, rng);
    scenario->cities = between(rng, 1, 3);
    scenario->elements = scenario->health[LION] +
                         scenario->health[rng_coin(rng) ? ICEMAN : DRAGON] + between(rng, 0, 5);
}

static const Goal GOALS[] = {
    {1, draw_workshop, NULL},
    {2, draw_workshop, NULL},
    {2, draw_workshop, "explain.morale_halfway"},
    {3, draw_war, NULL},
    {3, draw_war, "explain.backfire_kills"},
    {3, draw_hoarders, "explain.no_room"},
    {3, draw_war, "explain.standstill"},
    {3, draw_hoarders, "explain.wolf_full"},
    {3, draw_war, "explain.both_taken"},
    {3, draw_hoarders, "explain.no_room_for_used_arrow"},
    {3, draw_extremes, NULL},
    {4, draw_war, NULL},
    {4, draw_war, "explain.dying_shot"},
    {4, draw_moody_dragons, "explain.morale_just_over"},
    {4, draw_moody_dragons, "explain.morale_just_short"},
    {4, draw_war, "explain.both_shot"},
    {4, draw_war, "explain.ninja_spares_lion"},
    {4, draw_poor_winners, "explain.rewards_run_out"},
    {4, draw_poor_winners, "explain.no_reward"},
    {4, draw_war, "explain.flag_replaced"},
    {4, draw_war, "explain.morale_halfway"},
    {4, draw_war, "explain.fears_counter"},
    {4, draw_strong_wolves, "explain.keeps_arrow"},
    {4, draw_strong_wolves, "explain.keeps_sword"},
    {4, draw_war, "explain.both_taken"},
    {4, draw_extremes, NULL},
};

// A part's goals take turns.
static Goal goal_for(int part, uint64_t index) {
    if (part <= 2 && index % 50 >= 48) { // these print a great deal, so they come seldom
        return (Goal){part, index % 2 ? draw_long_workshop : draw_extremes, NULL};
    }
    const Goal *first = GOALS;
    while (first->part != part) {
        first++;
    }
    size_t count = 1;
    while (first + count < GOALS + COUNT_OF(GOALS) && first[count].part == part) {
        count++;
    }
    return first[index % count];
}

static void listen_for_goal(void *context, const char *clock, const char *key, const Arg *args) {
    (void)clock;
    (void)args;
    Goal *goal = context;
    if (goal->note && strcmp(key, goal->note) == 0) {
        goal->note = NULL;
    }
}

Scenario warcraft_generate(int part, uint64_t seed, uint64_t index) {
    Rng rng = rng_stream(seed, index, part);
    Goal goal = goal_for(part, index);
    Printer nowhere;
    printer_start(&nowhere, NULL, NULL);
    WarOutput output = {.printer = &nowhere, .listener = listen_for_goal, .context = &goal};
    Scenario scenario;
    int candidates = 0;
    do {
        scenario = (Scenario){.part = part};
        goal.draw(&scenario, &rng);
        scenario_bring_into_range(&scenario);
        if (goal.note) {
            warcraft_play(&scenario, 1, &output);
        }
    } while (goal.note && ++candidates < MOST_CANDIDATES);
    return scenario;
}
