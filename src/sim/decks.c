// A candidate is a number: its low bits count the wolves beyond the fewest, and the rest say
// which set of the optional roles it is, among those that are small enough.
#include "sim/decks.h"

#include "base/rng.h"

enum {
    WOLF_BITS = 3,
    MOST_TRIED = 1 << 24,
    SMALL_TABLE = 7,
};

_Static_assert(MAX_SEATS / 5 + 1 < 1 << WOLF_BITS, "the bits span a fifth of any table");
_Static_assert(WOLF_BITS + ROLE_COUNT - 3 < 64, "and the rest can number any set of roles");

static int count_class(const Setup *deck, RoleClass role_class) {
    int cards = 0;
    FOR_EACH_ROLE (role) {
        cards += ROLES[role].role_class == role_class ? deck->deck[role] : 0;
    }
    return cards;
}

static int fewest_wolves(const DeckChoice *choice) {
    int fifth = (choice->players + 4) / 5;
    int named = count_class(&choice->core, CLASS_WOLF);
    return choice->wolves ? choice->wolves : named > fifth ? named : fifth;
}

static int most_wolves(const DeckChoice *choice) {
    int two_fifths = 2 * choice->players / 5;
    int fewest = fewest_wolves(choice);
    return choice->wolves || fewest > two_fifths ? fewest : two_fifths;
}

// Adds werewolves and villagers to make a game of so many wolves and players. `error` may be NULL.
static bool fill_deck(Setup *deck, int wolves, int players, Error *error) {
    int named = count_class(deck, CLASS_WOLF);
    if (named > wolves) {
        return error && error_set(error, 0, "balance.too_many_wolves",
                                  ARGS(NUMBER_ARG("named", named), NUMBER_ARG("wolves", wolves)));
    }
    int seats = setup_seat_count(deck) + wolves - named;
    if (seats > players) {
        return error && error_set(error, 0, "balance.too_many_cards",
                                  ARGS(NUMBER_ARG("wolves", wolves), NUMBER_ARG("seats", seats)));
    }
    deck->deck[role_plain(SIDE_WOLF)] += (uint8_t)(wolves - named);
    deck->deck[role_plain(SIDE_GOOD)] += (uint8_t)(players - seats);
    return setup_check(deck, error);
}

// Wolves who win by killing a side go for the smaller one, so no table plays with a tiny side.
typedef enum {
    SPLIT_USUAL,  // as the next, and neither is more than twice the other
    SPLIT_UNEVEN, // gods and villagers are each at least two, unless the table is small
    SPLIT_ANY,
} Split;

static Split split_of(const Setup *deck, int players) {
    if (deck->rules.win_rule != WIN_SIDE) {
        return SPLIT_USUAL;
    }
    int gods = count_class(deck, CLASS_GOD);
    int villagers = count_class(deck, CLASS_VILLAGER);
    int fewer = gods < villagers ? gods : villagers;
    if (fewer < 2 && players > SMALL_TABLE) {
        return SPLIT_ANY;
    }
    return gods + villagers - fewer > 2 * fewer ? SPLIT_UNEVEN : SPLIT_USUAL;
}

// A permutation of the numbers of so many bits, so that the first decks found are a fair sample.
static uint64_t scramble(uint64_t number, int bits, uint64_t key) {
    uint64_t mask = ((uint64_t)1 << bits) - 1;
    for (int round = 0; round < 3; round++) {
        number = (number * 0x9E3779B97F4A7C15U + (key >> (16 * round))) & mask;
        number ^= number >> (bits / 2);
    }
    return number;
}

// How many ways there are to pick no more than K of N roles, at [N][K].
typedef uint64_t SetCounts[ROLE_COUNT][MAX_SEATS + SPARE_CARDS + 1];

static void count_sets(SetCounts sets, int role_count, int most) {
    for (int n = 0; n <= role_count; n++) {
        for (int k = 0; k <= most; k++) {
            sets[n][k] = n && k ? sets[n - 1][k] + sets[n - 1][k - 1] : 1;
        }
    }
}

// Writes the first `room` decks that hold the core, and returns how many there are, up to one more.
static size_t list_around(const DeckChoice *choice, const Setup *core, Split worst, uint64_t seed,
                          Setup *decks, size_t room) {
    Role roles[ROLE_COUNT] = {0};
    int role_count = 0;
    FOR_EACH_ROLE_IN (role, choice->optional) {
        if (!role_has(role, TRAIT_COMMON) && !core->deck[role]) {
            roles[role_count++] = role;
        }
    }
    int fewest = fewest_wolves(choice);
    int most = most_wolves(choice);
    int free_cards = choice->players + SPARE_CARDS - setup_seat_count(core);
    if (free_cards < 0) {
        return 0;
    }
    free_cards = free_cards < MAX_SEATS + SPARE_CARDS ? free_cards : MAX_SEATS + SPARE_CARDS;
    SetCounts sets;
    count_sets(sets, role_count, free_cards);
    int bits = WOLF_BITS;
    while ((sets[role_count][free_cards] - 1) >> (bits - WOLF_BITS)) {
        bits++;
    }
    uint64_t key = rng_next(&(Rng){seed});
    size_t count = 0;
    for (uint64_t i = 0; i >> bits == 0 && i < MOST_TRIED && count <= room; i++) {
        uint64_t number = scramble(i, bits, key);
        int wolves = fewest + (int)(number % (1U << WOLF_BITS));
        uint64_t rank = number >> WOLF_BITS;
        if (wolves > most || rank >= sets[role_count][free_cards]) {
            continue;
        }
        Setup deck = *core;
        for (int n = role_count - 1, left = free_cards; n >= 0; n--) {
            if (rank >= sets[n][left]) { // the sets without this role come first
                rank -= sets[n][left--];
                deck.deck[roles[n]] = 1;
            }
        }
        if (fill_deck(&deck, wolves, choice->players, NULL) &&
            split_of(&deck, choice->players) <= worst && count++ < room) {
            decks[count - 1] = deck;
        }
    }
    return count;
}

// The sides are only as lopsided as the host's choice makes them.
static size_t list_best_split(const DeckChoice *choice, const Setup *core, uint64_t seed,
                              Setup decks[static MAX_DECKS]) {
    size_t count = 0;
    for (Split worst = SPLIT_USUAL; worst <= SPLIT_ANY && count == 0; worst++) {
        count = list_around(choice, core, worst, seed, decks, MAX_DECKS);
    }
    return count;
}

size_t decks_list(const DeckChoice *choice, uint64_t seed, Setup decks[static MAX_DECKS],
                  bool *sampled) {
    Setup with_expected = choice->core;
    FOR_EACH_ROLE_IN (role, choice->expected) {
        with_expected.deck[role] = choice->core.deck[role] ? choice->core.deck[role] : 1;
    }
    size_t count = list_best_split(choice, &with_expected, seed, decks);
    if (count == 0) {
        count = list_best_split(choice, &choice->core, seed, decks);
    }
    *sampled = count > MAX_DECKS;
    return *sampled ? MAX_DECKS : count;
}

// The plainest deck's fault stands for them all. It gets a god if there is one and a seat for him,
// so that the lack of one is blamed only when it is the cause.
bool decks_check(const DeckChoice *choice, Error *error) {
    if (list_around(choice, &choice->core, SPLIT_ANY, 0, NULL, 0) > 0) {
        return true;
    }
    Setup plainest = choice->core;
    int wolves = fewest_wolves(choice);
    int good_seats = setup_seat_count(&plainest) - count_class(&plainest, CLASS_WOLF);
    FOR_EACH_ROLE_IN (role, choice->optional) {
        if (ROLES[role].role_class == CLASS_GOD && count_class(&plainest, CLASS_GOD) == 0 &&
            good_seats + wolves < choice->players) {
            plainest.deck[role] = 1;
        }
    }
    return fill_deck(&plainest, wolves, choice->players, error);
}
