#include "room/play_on.h"

#include "room/fields.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

bool play_on_read(TableConfig *config, const PlayedGame *played, const json_t *body,
                  Denial *denial) {
    int acts = 0;
    int seat = NO_SEAT;
    return field_number(body, "after", 0, INT_MAX, &acts, denial) &&
           field_number(body, "seat", 1, played->deal->seat_count, &seat, denial) &&
           (config_play_on(config, played, (size_t)acts, seat, &denial->error) ||
            deny_as(denial, DENIED_REFUSED));
}

bool play_on_start(Room *room, Member *member, TableConfig *config, Lang lang, Denial *denial) {
    RoomState *state = &room->state;
    int seat = 1;
    while (config->players[seat].kind != PLAYER_PERSON) {
        seat++;
    }
    config->seating = SEATING_PHONES;
    if (!room_deal(room, config, lang, denial)) {
        return false;
    }
    state->seating = SEATING_PHONES;
    state->plan.board = config->board;
    state->bots = seats_up_to(config->deal->seat_count) & ~seat_bit(seat);
    memset(state->agents, 0, sizeof state->agents);
    member->seat = member->knows = seat;
    if (!member->name[0]) {
        snprintf(member->name, sizeof member->name, "%s", catalog_text(lang, "server.player"));
    }
    room->changed = room->touched = true;
    return true;
}
