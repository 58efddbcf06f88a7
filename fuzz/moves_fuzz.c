// Any deal under any house rules, then any moves, legal or not.
// A refusal leaves no trace, a listed move is accepted, and someone is always awaited.
#include "games.h"

#include <string.h>

typedef struct {
    const uint8_t *next;
    const uint8_t *end;
} Bytes;

static uint8_t take(Bytes *bytes) {
    return bytes->next < bytes->end ? *bytes->next++ : 0;
}

// A role that the deck may not hold again becomes a villager, so that most inputs are playable.
static uint8_t take_card(Bytes *bytes, RoleSet *used) {
    Role role = 1 + take(bytes) % (ROLE_COUNT - 1);
    bool again = roles_has(*used, role) && !role_has(role, TRAIT_COMMON);
    roles_add(used, role);
    return again ? ROLE_VILLAGER : (uint8_t)role;
}

static Deal take_deal(Bytes *bytes) {
    Deal deal = {.rules = house_defaults()};
    deal.seat_count = (uint8_t)(MIN_SEATS + take(bytes) % (MAX_SEATS - MIN_SEATS + 1));
    RoleSet used = {0};
    for (int seat = 1; seat <= deal.seat_count; seat++) {
        deal.role[seat] = take_card(bytes, &used);
    }
    for (int i = 0; i < SPARE_CARDS && roles_has(used, ROLE_THIEF); i++) {
        deal.spare[i] = take_card(bytes, &used);
    }
    for (const HouseRule *rule = HOUSE_RULES; rule < HOUSE_RULES + HOUSE_RULE_COUNT; rule++) {
        uint8_t pick = take(bytes) % (2 * HOUSE_MAX_VALUES);
        if (pick < HOUSE_MAX_VALUES && rule->values[pick]) {
            house_set(&deal.rules, rule, rule->values[pick]);
        }
    }
    return deal;
}

static int take_member(Bytes *bytes, uint64_t set) {
    return bits_nth(set, take(bytes) % bits_count(set));
}

// A move that the mover's decision lists, unless the input is out of them.
static Move take_listed_move(Bytes *bytes, const Game *game, uint8_t kind) {
    Decision decision = game_decision(game, take_member(bytes, game_awaited(game)));
    Decision other = game_decision(game, 1 + kind % game->seat_count);
    bool interrupts = kind >= 224 && other.option_count > 0;
    Option option =
        interrupts ? other.options[take(bytes) % other.option_count] : decision.options[0];
    Move move = move_of(interrupts ? other.seat : decision.seat, option.verb,
                        take_member(bytes, option.choices));
    for (int named = 1; move.choice != DECLINE && named < verb_seat_count(move.verb); named++) {
        move_add_seat(&move, take_member(bytes, option_targets(option) & ~move_seats(move)));
    }
    return move;
}

static void try_any_move(Bytes *bytes, Game *game, Log *log) {
    uint8_t parts[sizeof(Move)];
    for (size_t i = 0; i < sizeof parts; i++) {
        parts[i] = take(bytes);
    }
    Move move = {parts[0], parts[1], parts[2], parts[3], parts[4]};
    unsigned char before[sizeof *game];
    memcpy(before, game, sizeof before);
    size_t events = log->count;
    Refusal expected = game_judge(game, move);
    REQUIRE(game_apply(game, move, &log->sink) == expected);
    if (expected != ACCEPTED) {
        REQUIRE(memcmp(before, (const unsigned char *)game, sizeof before) == 0);
        REQUIRE(log->count == events);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes bytes = {data, data + size};
    Deal deal = take_deal(&bytes);
    if (!deal_check(&deal, NULL)) {
        return 0;
    }
    Game game;
    Log log = log_new();
    game_start(&game, &deal, &log.sink);
    while (bytes.next < bytes.end) {
        REQUIRE(game_is_over(&game) == (game_awaited(&game) == 0));
        uint8_t kind = take(&bytes);
        if (kind < 16 || game_is_over(&game)) {
            try_any_move(&bytes, &game, &log);
        } else {
            REQUIRE(game_apply(&game, take_listed_move(&bytes, &game, kind), &log.sink) ==
                    ACCEPTED);
        }
    }
    require_replayable(&deal, &game, &log);
    log_free(&log);
    return 0;
}
