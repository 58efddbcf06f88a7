// A candidate is a number: its low bits count the wolves beyond the fewest, and each higher bit is
// an optional role.
#include "sim/decks.h"

#include "base/rng.h"

enum {
    WOLF_BITS = 3
};

_Static_assert(MAX_SEATS / 5 + 1 < 1 << WOLF_BITS, "the bits span a fifth of any table");
_Static_assert(WOLF_BITS + ROLE_COUNT - 3 < 64, "and the rest a bit for each other role");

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

// A permutation of the numbers of so many bits, so that the first decks found are a fair sample.
static uint64_t scramble(uint64_t number, int bits, uint64_t key) {
    uint64_t mask = ((uint64_t)1 << bits) - 1;
    for (int round = 0; round < 3; round++) {
        number = (number * 0x9E3779B97F4A7C15U + (key >> (16 * round))) & mask;
        number ^= number >> (bits / 2);
    }
    return number;
}

// Writes the first `room` decks that hold the core, and returns how many there are, up to one more.
static size_t list_around(const DeckChoice *choice, const Setup *core, uint64_t seed, Setup *decks,
                          size_t room) {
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
    int bits = WOLF_BITS + role_count;
    uint64_t key = rng_next(&(Rng){seed});
    size_t count = 0;
    for (uint64_t i = 0; i >> bits == 0 && count <= room; i++) {
        uint64_t number = scramble(i, bits, key);
        int wolves = fewest + (int)(number % (1U << WOLF_BITS));
        uint64_t picked = number >> WOLF_BITS;
        if (wolves > most || bits_count(picked) > free_cards) {
            continue;
        }
        Setup deck = *core;
        for (int bit = 0; picked >> bit; bit++) {
            deck.deck[roles[bit]] = (picked >> bit) & 1U;
        }
        if (fill_deck(&deck, wolves, choice->players, NULL) && count++ < room) {
            decks[count - 1] = deck;
        }
    }
    return count;
}

size_t decks_list(const DeckChoice *choice, uint64_t seed, Setup decks[static MAX_DECKS],
                  bool *sampled) {
    Setup with_expected = choice->core;
    FOR_EACH_ROLE_IN (role, choice->expected) {
        with_expected.deck[role] = choice->core.deck[role] ? choice->core.deck[role] : 1;
    }
    size_t count = list_around(choice, &with_expected, seed, decks, MAX_DECKS);
    if (count == 0) {
        count = list_around(choice, &choice->core, seed, decks, MAX_DECKS);
    }
    *sampled = count > MAX_DECKS;
    return *sampled ? MAX_DECKS : count;
}

// The plainest deck's fault stands for them all. It gets a god if there is one and a seat for him,
// so that the lack of one is blamed only when it is the cause.
bool decks_check(const DeckChoice *choice, Error *error) {
    if (list_around(choice, &choice->core, 0, NULL, 0) > 0) {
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
