#include "bots/bot.h"

#include "bots/random.h"

#include <string.h>

const char *const BOT_KINDS[] = {"random", NULL};

Bot *bot_new(const char *kind) {
    return strcmp(kind, "random") == 0 ? random_bot_new() : NULL;
}

void bot_free(Bot *bot) {
    if (bot) {
        bot->destroy(bot);
    }
}
