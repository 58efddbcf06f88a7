#include "http/party.h"

#include <string.h>

static Role rigged_cards[MAX_SEATS + SPARE_CARDS]; // global because the rig takes no such argument

static void rig(TableConfig *config) {
    static const uint64_t SEED = 7;
    static Deal deal;
    int seats = setup_seat_count(&config->board.setup);
    deal = (Deal){.rules = config->board.setup.rules, .seat_count = (uint8_t)seats};
    for (int i = 0; i < seats + SPARE_CARDS; i++) {
        *(i < seats ? &deal.role[i + 1] : &deal.spare[i - seats]) = (uint8_t)rigged_cards[i];
    }
    config->deal = &deal;
    config->seed = &SEED;
}

Venue *venue_with_deal(const Role *roles) {
    memset(rigged_cards, 0, sizeof rigged_cards);
    for (int i = 0; roles[i] != ROLE_NONE; i++) {
        rigged_cards[i] = roles[i];
    }
    return venue_open((ServerOptions){.rig = rig});
}

Party party_gather(Venue *venue, const char *setup) {
    Party party = {.venue = venue, .host = phone_create(venue, "P1")};
    assert_ok(phone_act(party.host, "{'do':'setup',%s}", setup));
    party.size = phone_number(party.host, "setup.players");
    for (int seat = 1; seat <= party.size; seat++) {
        char name[16];
        snprintf(name, sizeof name, "P%d", seat);
        party.seat[seat] = seat == 1 ? party.host : phone_join(party.host, name);
        assert_ok(phone_act(party.seat[seat], "{'do':'sit','seat':%d}", seat));
    }
    party.screen = phone_join(party.host, "");
    return party;
}

void party_start(Party *party) {
    assert_ok(phone_act(party->host, "{'do':'start'}"));
    for (int seat = 1; seat <= party->size; seat++) {
        assert_string_equal(phone_text(party->screen, "room.phase"), "deal");
        assert_ok(phone_act(party->seat[seat], "{'do':'ready'}"));
    }
}

static Phone *first_awaited(const Party *party) {
    for (int seat = 1; seat <= party->size; seat++) {
        if (party->seat[seat]->stream_status == 200 && phone_asked(party->seat[seat])[0]) {
            return party->seat[seat];
        }
    }
    return NULL;
}

void party_reach(Party *party, const char *step) {
    for (int tries = 0; strcmp(phone_text(party->screen, "game.step"), step) != 0; tries++) {
        assert_true(tries < 2000);
        Phone *awaited = first_awaited(party);
        if (awaited) {
            assert_ok(phone_pass(awaited));
        }
        venue_wait(party->venue, awaited ? 100 : 500);
    }
}

void party_all_pick(Party *party, const char *verb, int target, int absent) {
    for (int seat = 1; seat <= party->size; seat++) {
        if (seat != absent && strcmp(phone_asked(party->seat[seat]), verb) == 0) {
            assert_ok(phone_pick(party->seat[seat], verb, target));
        }
    }
}

void party_exile(Party *party, int target) {
    party_reach(party, "vote");
    party_all_pick(party, "vote", target, NO_SEAT);
}

void party_reconnect(Party *party) {
    for (int seat = 1; seat <= party->size; seat++) {
        assert_ok(phone_connect(party->seat[seat]));
    }
    assert_ok(phone_connect(party->screen));
}

Party party_of_nine(const char *setup) {
    static const Role ROLES_BY_SEAT[] = {ROLE_WEREWOLF, ROLE_WEREWOLF, ROLE_VILLAGER, ROLE_WEREWOLF,
                                         ROLE_SEER,     ROLE_WITCH,    ROLE_HUNTER,   ROLE_VILLAGER,
                                         ROLE_VILLAGER, ROLE_NONE};
    return party_gather(venue_with_deal(ROLES_BY_SEAT), setup);
}
