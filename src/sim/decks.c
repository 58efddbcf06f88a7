// A candidate is a number: its low bits count the werewolves, and each higher bit is a role.
#include "sim/decks.h"

#include "base/rng.h"

enum {
    WEREWOLF_BITS = 4
};

_Static_assert(MAX_SEATS / 2 < 1 << WEREWOLF_BITS, "the bits hold any minority");
_Static_assert(WEREWOLF_BITS + ROLE_COUNT - 3 < 64, "and the rest a bit for each other role");

// A permutation of the numbers of so many bits, so that the first decks found are a fair sample.
static uint64_t scramble(uint64_t number, int bits, uint64_t key) {
    uint64_t mask = ((uint64_t)1 << bits) - 1;
    for (int round = 0; round < 3; round++) {
        number = (number * 0x9E3779B97F4A7C15U + (key >> (16 * round))) & mask;
        number ^= number >> (bits / 2);
    }
    return number;
}

static bool make_deck(const DeckChoice *choice, const Role *roles, uint64_t number, Setup *deck) {
    int werewolves = (int)(number % (1U << WEREWOLF_BITS));
    uint64_t picked = number >> WEREWOLF_BITS;
    int others = werewolves + bits_count(picked);
    if (others > choice->players + SPARE_CARDS) {
        return false;
    }
    *deck = (Setup){.rules = choice->rules};
    deck->deck[role_plain(SIDE_WOLF)] = (uint8_t)werewolves;
    int wolves = werewolves;
    for (int i = 0; picked >> i; i++) {
        if ((picked >> i) & 1U) {
            deck->deck[roles[i]] = 1;
            wolves += role_is_wolf(roles[i]);
        }
    }
    int villagers = choice->players + setup_spare_count(deck) - others;
    deck->deck[role_plain(SIDE_GOOD)] = (uint8_t)villagers;
    return villagers >= 0 && 2 * wolves < choice->players && setup_check(deck, NULL);
}

size_t decks_list(const DeckChoice *choice, uint64_t seed, Setup decks[static MAX_DECKS],
                  bool *sampled) {
    Role roles[ROLE_COUNT] = {0};
    int role_count = 0;
    FOR_EACH_ROLE_IN (role, choice->roles) {
        if (!role_has(role, TRAIT_COMMON)) {
            roles[role_count++] = role;
        }
    }
    int bits = WEREWOLF_BITS + role_count;
    uint64_t key = rng_next(&(Rng){seed});
    size_t count = 0;
    *sampled = false;
    for (uint64_t i = 0; i >> bits == 0 && !*sampled; i++) {
        Setup deck;
        if (make_deck(choice, roles, scramble(i, bits, key), &deck)) {
            *sampled = count == MAX_DECKS;
            if (!*sampled) {
                decks[count++] = deck;
            }
        }
    }
    return count;
}
