#include "bots/random.h"

#include "base/memory.h"

#include <stdlib.h>

static Act act(Bot *bot, const Decision *decision, Rng *rng) {
    (void)bot;
    return (Act){.move = random_move(decision, rng)};
}

static void destroy(Bot *bot) {
    free(bot);
}

Bot *random_bot_new(void) {
    Bot *bot = memory_new(1, sizeof *bot);
    *bot = (Bot){.act = act, .destroy = destroy};
    return bot;
}

bool bot_is_random(const Bot *bot) {
    return bot->act == act;
}
