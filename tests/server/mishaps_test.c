// What goes wrong in an evening: people leave, phones die or wake, and taps come late or twice.
#include "server/party.h"

#include <string.h>

// The standard nine, dealt, with people in the first seats only.
static Party party_among_bots(int people, const char *setup) {
    Party party = party_of_nine(setup);
    for (int seat = people + 1; seat <= party.size; seat++) {
        assert_ok(phone_act(party.seat[seat], "{'do':'sit','seat':0}"));
    }
    party.size = people;
    assert_ok(phone_act(party.host, "{'do':'bots','on':true}"));
    if (people > 1) {
        party_start(&party);
    } else {
        assert_ok(phone_act(party.host, "{'do':'start'}"));
    }
    return party;
}

static int hand_over(const Party *party, int seat, const Phone *heir) {
    return phone_act(party->host, "{'do':'handover','seat':%d,'member':%d}", seat,
                     heir ? phone_number(heir, "you.id") : 0);
}

static void the_last_person_of_several_keeps_the_nights_disguise(void **state) {
    (void)state;
    Party party = party_among_bots(2, "'pace':'standard'");
    assert_ok(hand_over(&party, 1, NULL));
    assert_false(phone_number(party.seat[2], "game.lone"));
    assert_int_equal(phone_number(party.host, "clock.total_ms"), 30000);
    assert_ok(phone_pick(party.seat[2], "kill", 3));
    venue_restart(party.venue);
    party_reconnect(&party);
    party_reach(&party, "witch"); // a bot's call
    venue_wait(party.venue, 9000);
    assert_string_equal(phone_text(party.host, "game.step"), "witch");
    venue_close(party.venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_person_of_several_keeps_the_nights_disguise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
