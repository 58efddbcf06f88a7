#include "bots/bot.h"

#include "bots/player.h"
#include "bots/random.h"

#include <string.h>

const char *const BOT_KINDS[] = {"random", "casual", "club", "expert", NULL};
static const PlayStyle *const STYLES[] = {NULL, &CASUAL_STYLE, &CLUB_STYLE, &EXPERT_STYLE};

Bot *bot_new(const char *kind) {
    for (size_t i = 0; BOT_KINDS[i]; i++) {
        if (strcmp(kind, BOT_KINDS[i]) == 0) {
            return STYLES[i] ? player_new(STYLES[i]) : random_bot_new();
        }
    }
    return NULL;
}

void bot_free(Bot *bot) {
    if (bot) {
        bot->destroy(bot);
    }
}
