#include "bots/player.h"

#include "base/memory.h"
#include "bots/play/choices.h"
#include "bots/play/council.h"
#include "bots/play/speech.h"
#include "bots/random.h"

#include <stdlib.h>

typedef struct {
    Bot bot;
    Mind mind;
} ThinkingBot;

typedef struct {
    Chooser first;
    Chooser others; // for a verb that names several seats, if it is not `first` again
} Tactic;

// The verb of a role's night step follows the aim in its lore, unless it has a row in TACTICS.
// With neither it is declined, or if it is compulsory, drawn.
static const Tactic BY_AIM[AIM_COUNT] = {
    [AIM_PROTECT] = {choose_guard, NULL},       [AIM_FIND_WOLF] = {choose_check, NULL},
    [AIM_KILL_WOLF] = {choose_hunt, NULL},      [AIM_HAMPER_WOLF] = {choose_silence, NULL},
    [AIM_FIND_GOD] = {choose_inspection, NULL},
};

static const Tactic TACTICS[VERB_COUNT] = {
    [VERB_FEAR] = {choose_fear, NULL},
    [VERB_SWAP] = {choose_swap, choose_swap_partner},
    [VERB_DREAM] = {choose_dream, NULL},
    [VERB_KILL] = {choose_knife, NULL},
    [VERB_CHARM] = {choose_second_prey, NULL},
    [VERB_HEAL] = {choose_heal, NULL},
    [VERB_POISON] = {choose_poison, NULL},
    [VERB_RUN] = {choose_run, NULL},
    [VERB_WITHDRAW] = {choose_withdrawal, NULL},
    [VERB_ELECT] = {choose_sheriff, NULL},
    [VERB_REELECT] = {choose_sheriff, NULL},
    [VERB_ORDER] = {choose_order, NULL},
    [VERB_VOTE] = {choose_exile, NULL},
    [VERB_REVOTE] = {choose_exile, NULL},
    [VERB_DECIDE] = {choose_exile, NULL},
    [VERB_EXPLODE] = {choose_explosion, NULL},
    [VERB_BLAST] = {choose_blast, NULL},
    [VERB_DUEL] = {choose_duel, NULL},
    [VERB_SHOOT] = {choose_shot, NULL},
    [VERB_BADGE] = {choose_heir, NULL},
    [VERB_ECLIPSE] = {choose_eclipse, NULL},
    [VERB_DANCE] = {choose_dance, choose_dance_partner},
    [VERB_PEEK] = {choose_peek, NULL},
    [VERB_MASK] = {choose_mask, NULL},
    [VERB_STAB] = {choose_second_prey, NULL},
    [VERB_CLOAK] = {choose_cloak, NULL},
    [VERB_SCRY] = {choose_scrying, NULL},
    [VERB_PURIFY] = {choose_gaze, NULL},
    [VERB_BITE] = {choose_bite, NULL},
    [VERB_PIPE] = {choose_tune, NULL},
    [VERB_REVEAL] = {choose_reveal, NULL},
    [VERB_ACCUSE] = {choose_accusation, NULL},
    [VERB_REWIND] = {choose_rewind, NULL},
};

// The tactic's move, which declines if it finds nothing worth doing.
static Move consider(Mind *mind, Option option, Rng *rng) {
    if (VERBS[option.verb].shape == SHAPE_ROLE) {
        return move_of(mind->seat, option.verb, choose_card((RoleSet){option_picks(option)}, rng));
    }
    const Tactic *tactic = &TACTICS[option.verb];
    if (!tactic->first && verb_is_night(option.verb)) {
        tactic = &BY_AIM[LORE[step_role(step_asking(option.verb))].aim];
    }
    Seats targets = option_targets(option);
    int choice = tactic->first && targets ? tactic->first(mind, targets, rng) : DECLINE;
    Move move = move_of(mind->seat, option.verb, choice);
    for (int named = 1; choice != DECLINE && named < verb_seat_count(option.verb); named++) {
        Chooser choose = tactic->others ? tactic->others : tactic->first;
        choice = choose(mind, targets & ~move_seats(move), rng);
        move_add_seat(&move, choice);
    }
    bool is_whole = seats_count(move_seats(move)) >= verb_fewest_seats(option.verb);
    return is_whole ? move : move_of(mind->seat, option.verb, DECLINE);
}

static Act answer(Mind *mind, Option option, Rng *rng) {
    Move move = consider(mind, option, rng);
    if (!option_allows(option, move.choice)) {
        move = random_choice(mind->seat, option, rng);
    }
    return (Act){.move = move};
}

static Act speak(Mind *mind, const Decision *decision, Rng *rng) {
    Act act = {.move = move_of(mind->seat, VERB_DONE, YES)};
    act.is_talk = decision->may_talk && speech_next(mind, rng, &act.talk);
    return act;
}

// The first wolf to be asked tells the others his plan, and whom he means to pick.
static Act join_pack(Mind *mind, const Decision *decision, Rng *rng) {
    bool confers = decision->may_talk && seats_several(decision->pack);
    Act act = {.is_talk = true};
    if (confers && (council_on_bait(mind, &act.talk) || council_next(mind, rng, &act.talk))) {
        return act;
    }
    act = answer(mind, decision->options[0], rng);
    if (confers && act.move.choice != DECLINE && mind->notes.secrets.proposal == NO_SEAT) {
        act.is_talk = true;
        act.talk = (Talk){.seat = act.move.seat, .kind = TALK_POINT, .target = act.move.choice};
    }
    return act;
}

// It cuts in when it is awaited anyway, in a speech before it has said anything. Once it has
// spoken, only on the last speaker of the day or on a confession.
static bool may_cut_in(const Mind *mind, const Decision *decision) {
    if (!decision->awaited) {
        return seats_has(mind->notes.discussed, mind->seat) &&
               (!mind_unheard(mind) || notes_confessed(&mind->notes));
    }
    return decision->options[0].verb != VERB_DONE || mind->turn.line_count == 0;
}

static Act act(Bot *bot, const Decision *decision, Rng *rng) {
    Mind *mind = &((ThinkingBot *)bot)->mind;
    int last = may_cut_in(mind, decision) ? decision->option_count - 1 : -1;
    for (int i = last; i >= (decision->awaited ? 1 : 0); i--) {
        Move move = consider(mind, decision->options[i], rng);
        if (move.choice != DECLINE) {
            return (Act){.move = move};
        }
    }
    if (!decision->awaited) {
        return (Act){.move = move_of(mind->seat, decision->options[0].verb, DECLINE)};
    }
    switch (decision->options[0].verb) {
    case VERB_DONE:
        return speak(mind, decision, rng);
    case VERB_KILL:
        return join_pack(mind, decision, rng);
    default:
        return answer(mind, decision->options[0], rng);
    }
}

static void begin(Bot *bot, const Setup *setup, int seat) {
    mind_start(&((ThinkingBot *)bot)->mind, setup, seat);
}

static void hear(Bot *bot, const Event *event) {
    mind_hear(&((ThinkingBot *)bot)->mind, event);
}

static void destroy(Bot *bot) {
    free(bot);
}

Bot *player_new(const PlayStyle *style) {
    ThinkingBot *player = memory_new(1, sizeof *player);
    player->bot =
        (Bot){.begin = begin, .hear = hear, .act = act, .destroy = destroy, .cuts_in = true};
    player->mind.style = style;
    return &player->bot;
}

void player_copy(Bot *copy, const Bot *original) {
    *(ThinkingBot *)copy = *(const ThinkingBot *)original;
}

const float *player_suspicion(Bot *bot) {
    Mind *mind = &((ThinkingBot *)bot)->mind;
    return mind_is_wolf(mind) ? NULL : mind_suspicion(mind);
}
