// The deal.
#include "room/action.h"
#include "room/agents.h"

static bool seat_players(Room *room, TableConfig *config, char names[static SEAT_SLOTS][NAME_SIZE],
                         Denial *denial) {
    for (int seat = 1; seat <= room_seat_count(room); seat++) {
        const Member *member = room_member_at(room, seat);
        bool is_bot = seats_has(room->state.bots, seat);
        if (!member && !is_bot && room->state.seating == SEATING_PHONES) {
            return deny(denial, DENIED_REFUSED, "server.empty_seat",
                        ARGS(NUMBER_ARG("seat", seat)));
        }
        config->players[seat] =
            is_bot ? agents_player(room, seat, names[seat])
                   : (Player){PLAYER_PERSON, member ? member->name : room->state.names[seat], NULL};
    }
    return room->state.seating == SEATING_PHONES ||
           seats_several(seats_up_to(room_seat_count(room)) & ~room->state.bots) ||
           refuse(denial, "server.needs_company");
}

// The real cards that people hold, by seat. What is left of the deck is the spares.
static bool read_deal(const Action *action, TableConfig *config, Deal *deal) {
    const RoomState *state = &action->room->state;
    int roles[MAX_SEATS];
    int count = 0;
    if (!json_object_get(action->body, "cards")) {
        return true;
    }
    if (!action_roles(action, "cards", roles, &count)) {
        return false;
    }
    if (state->bots || state->seating == SEATING_PHONES || state->seating == SEATING_NOTEBOOK) {
        return refuse(action->denial, "server.no_real_cards");
    }
    Setup left = config->board.setup;
    bool fits = count == room_seat_count(action->room);
    *deal = (Deal){.rules = left.rules, .seat_count = (uint8_t)count};
    for (int i = 0; fits && i < count; i++) {
        deal->role[i + 1] = (uint8_t)roles[i];
        fits = left.deck[roles[i]]-- > 0;
    }
    for (int i = 0; fits && i < setup_spare_count(&config->board.setup); i++) {
        deal->spare[i] = (uint8_t)roles_next(setup_roles(&left), ROLE_NONE);
        left.deck[deal->spare[i]]--;
    }
    config->deal = deal;
    return fits || refuse(action->denial, "server.wrong_cards");
}

static bool read_wish(const Action *action, TableConfig *config) {
    if (!json_object_get(action->body, "role")) {
        return true;
    }
    Seats people = state_member_seats(&action->room->state);
    if (people != seat_bit(action->member->seat)) {
        return refuse(action->denial, "server.not_alone");
    }
    config->wish_seat = action->member->seat;
    return action_role(action, "role", &config->wish_role);
}

bool act_start(const Action *action) {
    Room *room = action->room;
    const RoomPlan *plan = &room->state.plan;
    TableConfig config = {.board = plan->board, .seating = room->state.seating};
    char agent_names[SEAT_SLOTS][NAME_SIZE];
    Deal deal;
    if (!seat_players(room, &config, agent_names, action->denial) || !read_wish(action, &config) ||
        !read_deal(action, &config, &deal)) {
        return false;
    }
    if (!room_deal(room, &config, action->lang, action->denial)) {
        return false;
    }
    Table *table = room->table;
    const Member *judge = room_member(room, room->state.judge);
    Error already_over; // a table of bots with no pauses
    bool has_seen_cards = json_object_get(action->body, "cards") && table_status(table)->dealing;
    FOR_EACH_SEAT (seat, has_seen_cards ? table_status(table)->turn_seats : 0) {
        table_end_turn(table, seat, action->now, &already_over);
    }
    if (judge && table_show_judge(table, action->now, &already_over) == TABLE_OK) {
        room_announce(room, "server.notice.judge", NO_SEAT, judge);
    }
    return true;
}
