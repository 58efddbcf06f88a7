#include "match/dealer.h"

#include <string.h>

static void shuffle(uint8_t *cards, int count, DrawBelow draw, void *source) {
    for (int last = count - 1; last > 0; last--) {
        uint32_t drawn = draw(source, (uint32_t)last + 1);
        uint8_t card = cards[drawn];
        cards[drawn] = cards[last];
        cards[last] = card;
    }
}

static inline void deal_with(Deal *deal, const Setup *setup, DrawBelow draw, void *source) {
    uint8_t cards[MAX_SEATS + SPARE_CARDS] = {0};
    int count = 0;
    FOR_EACH_ROLE (role) {
        for (int copy = 0; copy < setup->deck[role]; copy++) {
            cards[count++] = (uint8_t)role;
        }
    }
    int spares = setup_spare_count(setup);
    *deal = (Deal){.rules = setup->rules, .seat_count = (uint8_t)(count - spares)};
    // Only the thief's spare cards can spoil a deal, and dealing again keeps the rest uniform.
    do {
        shuffle(cards, count, draw, source);
        memcpy(deal->role + 1, cards, deal->seat_count);
        memcpy(deal->spare, cards + deal->seat_count, (size_t)spares);
    } while (spares && !deal_check(deal, NULL));
}

void dealer_deal(Deal *deal, const Setup *setup, DrawBelow draw, void *source) {
    deal_with(deal, setup, draw, source);
}

static uint32_t draw_seeded(void *rng, uint32_t bound) {
    return rng_below(rng, bound);
}

void dealer_deal_seeded(Deal *deal, const Setup *setup, Rng *rng) {
    deal_with(deal, setup, draw_seeded, rng);
}
