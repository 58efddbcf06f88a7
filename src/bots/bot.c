#include "bots/bot.h"

#include "bots/player.h"
#include "bots/random.h"

#include <string.h>

const char *const BOT_KINDS[] = {"random", "casual", "club", "expert", NULL};
static Bot *(*const MAKERS[])(void) = {random_bot_new, casual_bot_new, expert_bot_new,
                                       expert_bot_new};

Bot *bot_new(const char *kind) {
    for (size_t i = 0; BOT_KINDS[i]; i++) {
        if (strcmp(kind, BOT_KINDS[i]) == 0) {
            return MAKERS[i]();
        }
    }
    return NULL;
}

void bot_free(Bot *bot) {
    if (bot) {
        bot->destroy(bot);
    }
}
