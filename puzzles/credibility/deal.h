// A deal of the credibility game: who sits where, and how far each seat is believed.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/rng.h"

enum {
    DEAL_SEATS = 12, // numbered from 0, as the problem numbers them
    DEAL_WOLVES = 4,
    LOWEST_CREDIBILITY = 1,
    HIGHEST_CREDIBILITY = 99,
};

typedef enum {
    CARD_VILLAGER,
    CARD_WOLF,
    CARD_HUNTER,
    CARD_IDIOT,
    CARD_TAMER,
    CARD_KINDS,
} DealCard;

typedef struct {
    uint8_t card[DEAL_SEATS];
    uint8_t credibility[DEAL_SEATS];
} CardDeal;

// As the problem spells it: "vil", "ww", "hunter", "idiot" or "bear".
const char *deal_card_name(DealCard card);

// In any letter case.
bool deal_card_parse(const char *name, DealCard *card);

// Fails, naming the card, unless there are five villagers, four wolves and one of each other.
bool deal_check_cards(const CardDeal *deal, long number, long line, Error *error);

// A deal in which ties and the bear's neighbours decide more often than chance would have it.
void deal_for_testing(CardDeal *deal, Rng *rng);

// Adds LeetCode's two arrays, a line each.
void deal_write(const CardDeal *deal, Buffer *text);
