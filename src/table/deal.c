#include "table/deal.h"

#include "match/dealer.h"
#include "record/record.h"
#include "table/settings.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_WISH_DEALS = 10000
};

static uint32_t draw_card(void *source, uint32_t bound) {
    return (*(Entropy *)source)(bound);
}

static uint64_t draw_seed(Entropy draw) {
    uint64_t seed = 0;
    for (int bits = 0; bits < 64; bits += 16) {
        seed = seed << 16 | draw(1 << 16);
    }
    return seed;
}

// Dealing again until the wish comes true keeps all the deals that grant it equally likely.
static bool shuffle(Deal *deal, const TableConfig *config, Entropy draw, Error *error) {
    const Setup *setup = &config->board.setup;
    Role wish = config->wish_role;
    bool possible =
        config->wish_seat >= 1 && config->wish_seat <= setup_seat_count(setup) && setup->deck[wish];
    Rng rng = rng_stream(config->seed ? *config->seed : 0, 0, STREAM_DEAL);
    for (int i = 0; wish == ROLE_NONE || (possible && i < MOST_WISH_DEALS); i++) {
        if (config->seed) {
            dealer_deal_seeded(deal, setup, &rng);
        } else {
            dealer_deal(deal, setup, draw_card, (void *)&draw);
        }
        if (wish == ROLE_NONE || deal->role[config->wish_seat] == wish) {
            return true;
        }
    }
    char role_key[64];
    snprintf(role_key, sizeof role_key, "role.%s", ROLES[wish].key);
    return error_set(error, 0, "table.wish", ARGS(KEY_ARG("role", role_key)));
}

static bool write_game(Journal *journal, const TableConfig *config, const Deal *deal, Entropy draw,
                       Error *error) {
    if (!settings_write_all(journal, config, deal->seat_count, error)) {
        return false;
    }
    uint64_t chance =
        config->seed ? rng_stream(*config->seed, 0, STREAM_PLAY).state : draw_seed(draw);
    journal_printf(journal, ENTRY_SEED, "%llu", (unsigned long long)chance);

    Buffer header = {0};
    Log nothing = log_new();
    record_write(&header, NULL, deal, NULL, &nothing);
    journal_add(journal, ENTRY_DEAL, buffer_text(&header));
    buffer_free(&header);
    return true;
}

bool deal_journal(Journal *journal, const TableConfig *config, Entropy draw, Error *error) {
    if (!config->deal) {
        Deal deal = {0};
        return setup_check(&config->board.setup, error) && shuffle(&deal, config, draw, error) &&
               write_game(journal, config, &deal, draw, error);
    }
    if (!deal_check(config->deal, error)) {
        return false;
    }
    TableConfig dealt = *config;
    Setup setup = deal_setup(config->deal);
    if (memcmp(setup.deck, config->board.setup.deck, sizeof setup.deck) != 0) {
        dealt.board = (Board){.setup = setup}; // these are not the board's cards
    }
    return write_game(journal, &dealt, config->deal, draw, error);
}
