#include "bots/player.h"

#include "base/memory.h"
#include "bots/belief/cues.h"
#include "bots/belief/teams.h"
#include "bots/play/choices.h"
#include "bots/play/convention.h"
#include "bots/play/speech.h"
#include "bots/play/tune.h"
#include "bots/random.h"

#include <stdlib.h>

typedef struct {
    Bot bot;
    Mind mind;
} Player;

typedef struct {
    Chooser first;
    Chooser second; // for a verb that names two seats
} Tactic;

// A verb with no row is declined, or if it is compulsory, drawn.
static const Tactic TACTICS[VERB_COUNT] = {
    [VERB_TAKE] = {choose_card, NULL},
    [VERB_FEAR] = {choose_fear, NULL},
    [VERB_SWAP] = {choose_swap, choose_swap_partner},
    [VERB_DREAM] = {choose_dream, NULL},
    [VERB_GUARD] = {choose_guard, NULL},
    [VERB_KILL] = {choose_knife, NULL},
    [VERB_CHARM] = {choose_charm, NULL},
    [VERB_INSPECT] = {choose_inspection, NULL},
    [VERB_HEAL] = {choose_heal, NULL},
    [VERB_POISON] = {choose_poison, NULL},
    [VERB_CHECK] = {choose_check, NULL},
    [VERB_HUNT] = {choose_hunt, NULL},
    [VERB_SILENCE] = {choose_silence, NULL},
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
};

// The tactic's move, which declines if it finds nothing worth doing.
static Move consider(Mind *mind, Option option, Rng *rng) {
    const Tactic *tactic = &TACTICS[option.verb];
    Seats targets = option_targets(option);
    int choice = tactic->first && targets ? tactic->first(mind, targets, rng) : DECLINE;
    Move move = move_of(mind->seat, option.verb, choice);
    if (choice != DECLINE && tactic->second) {
        move.second = (uint8_t)tactic->second(mind, targets & ~seat_bit(choice), rng);
        move.choice = move.second ? move.choice : DECLINE;
    }
    return move;
}

static Act answer(Mind *mind, Option option, Rng *rng) {
    Move move = consider(mind, option, rng);
    if (!option_allows(option, move.choice)) {
        move = random_choice(mind->seat, option, rng);
    }
    return (Act){.move = move};
}

// It interrupts only its own speech, and does so before it has said anything.
static Act hold_floor(Mind *mind, const Decision *decision, Rng *rng) {
    for (int i = decision->option_count - 1; i > 0 && mind->turn.line_count == 0; i--) {
        Move move = consider(mind, decision->options[i], rng);
        if (move.choice != DECLINE) {
            return (Act){.move = move};
        }
    }
    Act act = {.move = move_of(mind->seat, VERB_DONE, YES)};
    act.is_talk = decision->may_talk && speech_next(mind, rng, &act.talk);
    return act;
}

// The first wolf to be asked tells the others whom he means to pick.
static Act join_pack(Mind *mind, const Decision *decision, Rng *rng) {
    Act act = answer(mind, decision->options[0], rng);
    if (decision->may_talk && seats_several(decision->pack) && act.move.choice != DECLINE &&
        mind->notes.secrets.proposal == NO_SEAT) {
        act.is_talk = true;
        act.talk = (Talk){.seat = act.move.seat, .kind = TALK_POINT, .target = act.move.choice};
    }
    return act;
}

static Act act(Bot *bot, const Decision *decision, Rng *rng) {
    Mind *mind = &((Player *)bot)->mind;
    switch (decision->options[0].verb) {
    case VERB_DONE:
        return hold_floor(mind, decision, rng);
    case VERB_KILL:
        return join_pack(mind, decision, rng);
    default:
        return answer(mind, decision->options[0], rng);
    }
}

static void begin(Bot *bot, const Setup *setup, int seat) {
    mind_start(&((Player *)bot)->mind, setup, seat);
}

static void hear(Bot *bot, const Event *event) {
    mind_hear(&((Player *)bot)->mind, event);
}

static void destroy(Bot *bot) {
    free(bot);
}

static Bot *player_new(Reading read, bool cunning) {
    Player *player = memory_new(1, sizeof *player);
    player->bot = (Bot){.begin = begin, .hear = hear, .act = act, .destroy = destroy};
    player->mind.read = read;
    player->mind.cunning = cunning;
    return &player->bot;
}

static void weigh_teams(const Notes *notes, Sight sight, Seats friends, float loyalty,
                        float wolf[static SEAT_SLOTS]) {
    Evidence evidence;
    static float w[CUE_COUNT]; static int init;
    if (!init) { init = 1;
      for (int c = 0; c < CUE_COUNT; c++) {
        float f = 1;
        if (c >= CUE_SUSPECTS && c < CUE_VOTED) f = (c - CUE_SUSPECTS) % 2 ? T(F_WTALK, 1) : T(F_GTALK, 0.2);
        if (c >= CUE_VOTED && c < CUE_SEER_SUSPECTS) f = (c - CUE_SUSPECTS) % 2 ? T(F_WVOTE, 1) : T(F_GVOTE, 0.2);
        if (c >= CUE_SUSPECTS_MANY && c < CUE_SUSPECTS) f = T(F_HABIT, 0);
        if (c == CUE_CLAIMS_VILLAGER || c == CUE_VILLAGERS_BOTH_GOOD) f = T(F_VILL, 0.3);
        if (c == CUE_CLAIMS_SHIELD || c == CUE_FIRST_GOD || c == CUE_FIRST_LEADER) f = T(F_FIRST, 0);
        if (c == CUE_CLAIMS_LEADER || c == CUE_CLAIMS_GOD) f = T(F_CLAIM, 1);
        if (c == CUE_NOBODY_BLUFFS) f = T(F_BLUFF, 0);
        if (c == CUE_RIVALS_BOTH_GOOD || c == CUE_LEADERS_BOTH_GOOD || c == CUE_TOO_MANY_VILLAGERS) f = T(F_RIVAL, 1.5);
        if (c == CUE_RIVALS_BOTH_WOLVES) f = T(F_RIVALW, 1);
        if (c == CUE_LEADER_SILENT || c == CUE_GOD_SILENT) f = T(F_SILENT, 1);
        if (c == CUE_KNIFED_LATER) f = T(F_KNIFE, 2);
        if (c >= CUE_PILES_ON && c <= CUE_SUSPECTS_DEAD_AS_WOLF) f *= T(F_OLD, 0);
        if (c >= CUE_MENTIONS && c <= CUE_MENTIONS_AS_WOLF) f *= T(F_MENT, 0);
        w[c] = CUE_WEIGHTS[c] * f;
      }
      w[CUE_KNIFED_FIRST_NIGHT] = CUE_WEIGHTS[CUE_KNIFED_LATER] * T(F_KNIFE1, 1);
      w[CUE_LEADER_SILENT] = -T(SIL, 0.7); w[CUE_GOD_SILENT] = -T(SILG, 0.7);
      w[CUE_CORNERED_CLAIM] = T(CORNER, 1);
      w[CUE_TRUSTS_AS_WOLF] += T(A_TRUST, 0);
      w[CUE_SUSPECTS_AS_WOLF] += T(A_SUS, 0);
    }
    evidence_gather(&evidence, notes, sight, w);
    evidence_add_each(&evidence, friends, -loyalty);
    teams_chances(&evidence, wolf);
}

Bot *casual_bot_new(void) {
    return player_new(convention_read, false);
}

Bot *expert_bot_new(void) {
    return player_new(weigh_teams, true);
}
