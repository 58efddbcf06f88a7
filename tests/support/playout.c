#include "support/playout.h"

#include "bots/random.h"
#include "record/words.h"

#include <string.h>

static void draw_rule(HouseRules *rules, const HouseRule *rule, Rng *rng) {
    uint32_t count = 0;
    while (rule->values[count]) {
        count++;
    }
    house_set(rules, rule, count ? rule->values[rng_below(rng, count)] : "6");
}

Setup playout_setup(Rng *rng) {
    Setup setup;
    do {
        setup = (Setup){.rules = house_defaults()};
        for (size_t i = 0; i < HOUSE_RULE_COUNT; i++) {
            if (rng_below(rng, 3) == 0) {
                draw_rule(&setup.rules, &HOUSE_RULES[i], rng);
            }
        }
        uint32_t richness = 1 + rng_below(rng, 6);
        FOR_EACH_ROLE (role) {
            setup.deck[role] = rng_below(rng, 16) < richness;
            if (role_has(role, TRAIT_COMMON) &&
                (setup.deck[role] || role == role_plain(role_side(role)))) {
                setup.deck[role] = (uint8_t)rng_below(rng, 5);
            }
        }
        // Decks with these two are refused the most, and would otherwise be rare.
        Role fussy = rng_coin(rng) ? ROLE_CUPID : ROLE_THIEF;
        setup.deck[fussy] |= rng_below(rng, 4) == 0;
    } while (!setup_check(&setup, NULL));
    return setup;
}

Setup playout_patient_deck(bool with_robot) {
    Setup setup = {.rules = house_defaults()};
    setup.rules.win_rule = WIN_CITY;
    setup.rules.sheriff = false;
    deck_parse(with_robot ? "werewolf wolf_robot seer hunter 3 villager"
                          : "2 werewolf detective police_dog 5 villager",
               &setup, NULL);
    return setup;
}

Setup playout_board_or_setup(size_t index, Rng *rng) {
    Board board;
    return board_built_in(index, &board) ? board.setup : playout_setup(rng);
}

static Move any_answer(int seat, Option option, Rng *rng) {
    bool declines =
        option_allows(option, DECLINE) && (!option_picks(option) || rng_below(rng, 4) == 0);
    return declines ? move_of(seat, option.verb, DECLINE) : random_choice(seat, option, rng);
}

Move playout_move(const Game *game, Rng *rng) {
    Decision judge = game_decision(game, JUDGE);
    if (judge.option_count > 0 && rng_below(rng, 512) == 0) {
        return any_answer(JUDGE, judge.options[rng_below(rng, (uint32_t)judge.option_count)], rng);
    }
    Move result = move_of(JUDGE, game->question.verb, seats_last(game->alive));
    if (move_is_result(result) && game_judge(game, result) == ACCEPTED && rng_below(rng, 32) == 0) {
        return result;
    }
    Decision bystander = game_decision(game, 1 + (int)rng_below(rng, game->seat_count));
    if (bystander.option_count > 0 && rng_below(rng, 16) == 0) {
        return any_answer(bystander.seat,
                          bystander.options[rng_below(rng, (uint32_t)bystander.option_count)], rng);
    }
    int seat = rng_seat(rng, game_awaited(game));
    return any_answer(seat, game_question(game, seat), rng);
}

RecordStatus playout_read(const char *text, const Record **record, Error *error) {
    static RecordReader *reader;
    record_reader_free(reader);
    Source *source = source_from_memory(text, strlen(text), ENCODING_AUTO);
    reader = record_reader_new(source);
    RecordStatus status = record_read(reader, record, error);
    source_free(source);
    return status;
}

View view_of_log(const Setup *setup, const Log *log, int viewer) {
    View view;
    view_start(&view, setup, viewer);
    size_t position = 0;
    for (const Event *event; (event = log_next(log, viewer, &position, log->count));) {
        view_hear(&view, event);
    }
    return view;
}

Setup playout_plain_deck(int players, int wolves) {
    Setup deck = {.rules = house_defaults()};
    deck.rules.win_rule = WIN_PARITY;
    deck.rules.tie = TIE_LOT;
    deck.rules.sheriff = false;
    deck.deck[ROLE_WEREWOLF] = (uint8_t)wolves;
    deck.deck[ROLE_VILLAGER] = (uint8_t)(players - wolves);
    return deck;
}
