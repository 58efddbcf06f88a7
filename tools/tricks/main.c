// gavel-tricks BOARD BOT GAMES: how often a player wins who tries each trick at a table of that
// bot.
#include "match/dealer.h"
#include "match/match.h"
#include "record/board.h"
#include "trickster.h"

#include <stdio.h>
#include <stdlib.h>

#define KEY(name, key) key,
static const char *const KEYS[TRICK_COUNT] = {TRICKS(KEY)};

// Every trick meets the same deals.
static double win_rate(const Setup *setup, const char *kind, Trick trick, Role role, long games) {
    Bot *honest[SEAT_SLOTS] = {0};
    Bot *trickster = trickster_new(trick);
    long wins = 0;
    for (long number = 0; number < games; number++) {
        Rng rng = rng_stream(1, (uint64_t)number, 0);
        Deal deal;
        Bot *bots[SEAT_SLOTS] = {0};
        Seats holders = 0;
        dealer_deal_seeded(&deal, setup, &rng);
        for (int seat = 1; seat <= deal.seat_count; seat++) {
            bots[seat] = honest[seat] = honest[seat] ? honest[seat] : bot_new(kind);
            holders |= deal.role[seat] == role ? seat_bit(seat) : 0;
        }
        int seat = rng_seat(&rng, holders);
        bots[seat] = trickster;
        Match match;
        match_start(&match, &deal, bots, rng, NULL);
        match_run(&match);
        wins += seats_has(game_winners(&match.game), seat);
    }
    for (int seat = 1; seat <= MAX_SEATS; seat++) {
        bot_free(honest[seat]);
    }
    bot_free(trickster);
    return 100.0 * (double)wins / (double)games;
}

static bool thinks(const char *kind) {
    Bot *bot = bot_new(kind);
    bool listens = bot && bot->hear;
    bot_free(bot);
    return listens;
}

int main(int argc, char **argv) {
    Board board;
    Error error;
    long games = argc == 4 ? strtol(argv[3], NULL, 10) : 0;
    if (games < 1 || !board_by_id(argv[1], &board, &error) || !thinks(argv[2]) ||
        !board.setup.deck[ROLE_WEREWOLF] || !board.setup.deck[ROLE_VILLAGER]) {
        fputs("usage: gavel-tricks BOARD casual|club|expert GAMES\n"
              "The board needs a werewolf and a villager.\n",
              stderr);
        return 2;
    }
    printf("%-14s %8s %8s\n", "trick", "werewolf", "villager");
    for (Trick trick = 0; trick < TRICK_COUNT; trick++) {
        printf("%-14s %7.1f%% %7.1f%%\n", KEYS[trick],
               win_rate(&board.setup, argv[2], trick, ROLE_WEREWOLF, games),
               win_rate(&board.setup, argv[2], trick, ROLE_VILLAGER, games));
    }
    return 0;
}
