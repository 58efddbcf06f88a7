#include "puzzles/credibility/deal.h"

#include "base/memory.h"

#include <strings.h>

static const struct {
    const char *name;
    int count;
} CARDS[CARD_KINDS] = {
    [CARD_VILLAGER] = {"vil", 5}, [CARD_WOLF] = {"ww", DEAL_WOLVES}, [CARD_HUNTER] = {"hunter", 1},
    [CARD_IDIOT] = {"idiot", 1},  [CARD_TAMER] = {"bear", 1},
};

const char *deal_card_name(DealCard card) {
    return CARDS[card].name;
}

bool deal_card_parse(const char *name, DealCard *card) {
    for (DealCard known = 0; known < CARD_KINDS; known++) {
        if (strcasecmp(name, CARDS[known].name) == 0) {
            *card = known;
            return true;
        }
    }
    return false;
}

bool deal_check_cards(const CardDeal *deal, long number, long line, Error *error) {
    uint64_t counts = 0; // a byte for each kind of card
    for (int seat = 0; seat < DEAL_SEATS; seat++) {
        counts += (uint64_t)1 << (8 * deal->card[seat]);
    }
    for (int card = 0; card < CARD_KINDS; card++) {
        int count = (uint8_t)(counts >> (8 * card));
        if (count != CARDS[card].count) {
            return error_set(error, line, "credibility.wrong_count",
                             ARGS(NUMBER_ARG("deal", number), TEXT_ARG("role", CARDS[card].name),
                                  NUMBER_ARG("count", count),
                                  NUMBER_ARG("needed", CARDS[card].count)));
        }
    }
    return true;
}

static void shuffle_cards(CardDeal *deal, Rng *rng) {
    int dealt = 0;
    for (int card = 0; card < CARD_KINDS; card++) {
        for (int copy = 0; copy < CARDS[card].count; copy++, dealt++) {
            uint32_t seat = rng_below(rng, dealt + 1);
            deal->card[dealt] = deal->card[seat];
            deal->card[seat] = (uint8_t)card;
        }
    }
}

void deal_for_testing(CardDeal *deal, Rng *rng) {
    static const int SPREADS[] = {2, 4, 8, 30, HIGHEST_CREDIBILITY, HIGHEST_CREDIBILITY};
    *deal = (CardDeal){0};
    shuffle_cards(deal, rng);
    int spread = SPREADS[rng_below(rng, COUNT_OF(SPREADS))];
    int base = rng_coin(rng) ? 0 : (int)rng_below(rng, HIGHEST_CREDIBILITY - spread + 1);
    for (int seat = 0; seat < DEAL_SEATS; seat++) {
        int value = (int)rng_below(rng, spread);
        int other = (int)rng_below(rng, spread);
        // Wolves lean low, so that games last and either side can win them.
        if ((other < value) == (deal->card[seat] == CARD_WOLF)) {
            value = other;
        }
        deal->credibility[seat] = (uint8_t)(LOWEST_CREDIBILITY + base + value);
    }
}

void deal_write(const CardDeal *deal, Buffer *text) {
    for (int seat = 0; seat < DEAL_SEATS; seat++) {
        buffer_printf(text, "%c\"%s\"", seat ? ',' : '[', deal_card_name(deal->card[seat]));
    }
    buffer_add(text, "]\n");
    for (int seat = 0; seat < DEAL_SEATS; seat++) {
        buffer_printf(text, "%c%d", seat ? ',' : '[', deal->credibility[seat]);
    }
    buffer_add(text, "]\n");
}
