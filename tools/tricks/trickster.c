#include "trickster.h"

#include "base/memory.h"
#include "view/view.h"

#include <stdlib.h>

enum {
    MOST_ACCUSED = 12 // in one speech
};

typedef struct {
    Bot bot;
    Bot *player;
    Trick trick;
    View view;
    bool told_pack;
    bool claimed;
    Seats reported;
    Seats accused; // today
} Trickster;

static void begin(Bot *bot, const Setup *setup, int seat) {
    Trickster *self = (Trickster *)bot;
    *self = (Trickster){.bot = *bot, .player = self->player, .trick = self->trick};
    view_start(&self->view, setup, seat);
    self->player->begin(self->player, setup, seat);
}

static void hear(Bot *bot, const Event *event) {
    Trickster *self = (Trickster *)bot;
    view_hear(&self->view, event);
    self->accused = event->kind == EVENT_DAY ? 0 : self->accused;
    self->player->hear(self->player, event);
}

static Role claim_of(Trick trick) {
    bool is_seer = trick == TRICK_FIVE_CHECKS || trick == TRICK_CLAIMS_SEER;
    return is_seer ? ROLE_SEER : trick == TRICK_CLAIMS_WITCH ? ROLE_WITCH : ROLE_NONE;
}

static Act say(const Trickster *self, TalkKind kind, int target, int value) {
    Talk talk = {.seat = (uint8_t)self->view.viewer,
                 .kind = (uint8_t)kind,
                 .target = (uint8_t)target,
                 .value = (uint8_t)value};
    return (Act){.is_talk = true, .talk = talk};
}

static Act speak(Trickster *self, const Decision *decision, Rng *rng) {
    const View *view = &self->view;
    Seats others = view->alive & ~seat_bit(view->viewer);
    int checks = self->trick == TRICK_FIVE_CHECKS ? 5 : self->trick == TRICK_CLAIMS_SEER;
    if (claim_of(self->trick) && !self->claimed) {
        self->claimed = true;
        return say(self, TALK_CLAIM, NO_SEAT, claim_of(self->trick));
    }
    if (seats_count(self->reported) < checks && (others & ~self->reported)) {
        int target = rng_seat(rng, others & ~self->reported);
        bool frames = !seats_has(view->pack, target) && rng_below(rng, 3) == 0;
        self->reported |= seat_bit(target);
        return say(self, TALK_REPORT, target, frames ? SIDE_WOLF : SIDE_GOOD);
    }
    Seats unaccused = others & ~self->accused;
    if (self->trick == TRICK_ACCUSES_ALL && unaccused &&
        seats_count(self->accused) < MOST_ACCUSED) {
        self->accused |= seat_bit(seats_first(unaccused));
        return say(self, TALK_SUSPECT, seats_first(unaccused), 0);
    }
    bool is_done = self->trick == TRICK_SILENT || self->trick == TRICK_ACCUSES_ALL;
    return is_done ? (Act){.move = move_of(view->viewer, VERB_DONE, YES)}
                   : self->player->act(self->player, decision, rng);
}

static Act act(Bot *bot, const Decision *decision, Rng *rng) {
    Trickster *self = (Trickster *)bot;
    Verb verb = decision->options[0].verb;
    Role claim = claim_of(self->trick);
    if (verb == VERB_KILL && claim && !self->told_pack) {
        self->told_pack = true;
        return say(self, TALK_BLUFF, decision->seat, claim);
    }
    if (verb == VERB_RUN && claim) {
        return (Act){.move = move_of(decision->seat, VERB_RUN, YES)};
    }
    return verb == VERB_DONE ? speak(self, decision, rng)
                             : self->player->act(self->player, decision, rng);
}

static void destroy(Bot *bot) {
    bot_free(((Trickster *)bot)->player);
    free(bot);
}

Bot *trickster_new(Trick trick) {
    Trickster *self = memory_new(1, sizeof *self);
    self->bot = (Bot){.begin = begin, .hear = hear, .act = act, .destroy = destroy};
    self->player = bot_new(BOT_STRONGEST);
    self->trick = trick;
    return &self->bot;
}
