#include "puzzles/credibility/batch.h"

void batch_put(Batch *batch, int lane, const CardDeal *deal) {
    signed char seat_of[CARD_KINDS] = {0};
    signed char wolves[DEAL_WOLVES + 1] = {0};
    int found = 0;
    for (int seat = 0; seat < DEAL_SEATS; seat++) {
        // No branches: which card comes next cannot be predicted.
        seat_of[deal->card[seat]] = wolves[found] = (signed char)seat;
        found += deal->card[seat] == CARD_WOLF;
        batch->credibility[seat][lane] = (signed char)deal->credibility[seat];
    }
    for (int i = 0; i < DEAL_WOLVES; i++) {
        batch->wolf[i][lane] = wolves[i];
    }
    batch->hunter[lane] = seat_of[CARD_HUNTER];
    batch->idiot[lane] = seat_of[CARD_IDIOT];
    batch->tamer[lane] = seat_of[CARD_TAMER];
}

CardDeal batch_get(const Batch *batch, int lane) {
    CardDeal deal;
    for (int seat = 0; seat < DEAL_SEATS; seat++) {
        deal.card[seat] = CARD_VILLAGER;
        deal.credibility[seat] = (uint8_t)batch->credibility[seat][lane];
    }
    for (int i = 0; i < DEAL_WOLVES; i++) {
        deal.card[batch->wolf[i][lane]] = CARD_WOLF;
    }
    deal.card[batch->hunter[lane]] = CARD_HUNTER;
    deal.card[batch->idiot[lane]] = CARD_IDIOT;
    deal.card[batch->tamer[lane]] = CARD_TAMER;
    return deal;
}

typedef uint16_t Pairs __attribute__((vector_size(LANE_COUNT)));
typedef uint64_t Halves __attribute__((vector_size(LANE_COUNT)));

// Eight exactly fair rolls, in the high bytes: rng_below's method, on 16 bits at a time.
static inline Pairs roll_eight(Rng *rng, uint16_t sides) {
    const uint16_t unfair = (uint16_t)(0x10000 % sides);
    Pairs bits;
    do {
        uint64_t first = rng_next(rng);
        bits = (Pairs)(Halves){first, rng_next(rng)};
    } while (lanes_any((Lanes)(bits * sides < unfair)));
    return (bits >> 8) * sides + ((bits & 0xFF) * sides >> 8);
}

// Uniform in [0, sides) in each lane.
static inline Lanes roll(Rng *rng, uint16_t sides) {
    Pairs low = roll_eight(rng, sides) >> 8;
    return (Lanes)(low | (roll_eight(rng, sides) & 0xFF00));
}

void batch_deal_at_random(Batch *batch, Rng *rng) {
    enum {
        DEALT = DEAL_WOLVES + 3
    };               // the villagers take the seats that are left
    Rng dice = *rng; // a copy can stay in a register
    Lanes seats[DEALT];
    // Each card is put somewhere into a growing row, and those from there on move up a seat.
    for (int card = 0; card < DEALT; card++) {
        seats[card] = roll(&dice, (uint16_t)(DEAL_SEATS - DEALT + card + 1));
        for (int earlier = 0; earlier < card; earlier++) {
            seats[earlier] += (seats[earlier] >= seats[card]) & 1;
        }
    }
    memcpy(batch->wolf, seats, sizeof batch->wolf);
    batch->hunter = seats[DEAL_WOLVES];
    batch->idiot = seats[DEAL_WOLVES + 1];
    batch->tamer = seats[DEAL_WOLVES + 2];
    for (int seat = 0; seat < DEAL_SEATS; seat++) {
        batch->credibility[seat] = LOWEST_CREDIBILITY + roll(&dice, HIGHEST_CREDIBILITY);
    }
    *rng = dice;
}
