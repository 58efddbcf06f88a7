#include "room/room.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

int room_viewer(const Room *room, const Member *member) {
    if (room_phase(room) == PHASE_OVER) {
        return member->knows; // seats may already have changed hands for the next game
    }
    bool judges = room_is_judged_by(room, member) && table_status(room->table)->judge_view;
    return judges ? VIEWER_JUDGE : member->seat;
}

Seats room_may_look(const Room *room) {
    const TableStatus *status = table_status(room->table);
    return seating_is_shared(status->seating) && room_phase(room) == PHASE_PLAY &&
                   !room_view(room)->night && status->turn == TURN_NONE
               ? status->people
               : 0;
}

json_t *room_game_url(const Room *room, const char *page, Lang lang) {
    return json_sprintf("/api/rooms/%s/games/%d/%s?lang=%s", room->code, room->state.game_count,
                        page, lang_code(lang));
}

// In a secret step it takes a stall as well, or the offer would tell whether the host had woken.
// For the same reason an offer that has been made stands until presence is public again.
bool room_host_is_lost(const Room *room, Millis now) {
    bool away = now - room->host_seen_at >= HOST_LOST_MS;
    if (!away && !room->host_lost) {
        return false;
    }
    return room_presence_is_public(room)
               ? away
               : room->host_lost || now - room->moment_began >= HOST_LOST_MS;
}

bool room_is_deserted(const Room *room, Millis now) {
    bool deserted = room_host_is_lost(room, now);
    for (int i = 0; deserted && i < room->state.member_count; i++) {
        const Member *member = &room->state.members[i];
        deserted = member->seat == NO_SEAT || member->id == room->state.host || !member->connected;
    }
    return deserted;
}

bool room_accepts(TableResult result, Denial *denial) {
    static const DenialKind KINDS[] = {
        [TABLE_REFUSED] = DENIED_REFUSED,
        [TABLE_STALE] = DENIED_STALE,
        [TABLE_UNSAVED] = DENIED_NOT_SAVED,
    };
    return result == TABLE_OK || deny_as(denial, KINDS[result]);
}

// A seat keeps its first person's name, and so their score, but an agent's goes with it.
static const char *lasting_name(const Room *room, int seat) {
    const Player *player = table_player(room->table, seat);
    return player->kind == PLAYER_AGENT ? "" : player->name;
}

// A member with no name takes the seat's, so there must be one that nobody else will be using.
static bool has_name_to_give(const Room *room, int seat) {
    const char *name = lasting_name(room, seat);
    const Member *namesake = room_member_named(room, name);
    return name[0] && (!namesake || namesake->seat == seat);
}

bool room_may_hand_over(const Room *room, int seat, const Member *member, Denial *denial) {
    if (member && room->state.seating != SEATING_PHONES) {
        return refuse(denial, "server.one_screen");
    }
    if (!member) {
        return !seats_has(room->state.bots, seat) ||
               table_player(room->table, seat)->kind == PLAYER_AGENT ||
               deny(denial, DENIED_REFUSED, "server.already_bot", ARGS(NUMBER_ARG("seat", seat)));
    }
    if (table_status(room->table)->skipped) {
        return refuse(denial, "table.skipped");
    }
    if (member->seat != NO_SEAT || (member->knows != VIEWER_PUBLIC && member->knows != seat)) {
        return refuse(denial, "server.knows_too_much");
    }
    if (!member->name[0] && !has_name_to_give(room, seat)) {
        return refuse(denial, "server.heir_needs_name");
    }
    for (int other = 1; member->name[0] && other <= room_seat_count(room); other++) {
        const char *name = table_names(room->table)[other];
        if (other != seat && name_same(name, member->name)) {
            return deny(denial, DENIED_REFUSED, "server.name_at_seat",
                        ARGS(TEXT_ARG("name", name), NUMBER_ARG("seat", other)));
        }
    }
    return true;
}

bool room_hand_over(Room *room, int seat, Member *member, Millis now, Denial *denial) {
    RoomState *state = &room->state;
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s", lasting_name(room, seat));
    Player player = {PLAYER_BOT, name[0] ? NULL : "", state->plan.bot};
    if (member) {
        player = (Player){PLAYER_PERSON, name[0] ? NULL : member->name, NULL};
    }
    if (!room_may_hand_over(room, seat, member, denial) ||
        !room_accepts(table_hand_over(room->table, seat, player, now, &denial->error), denial)) {
        return false;
    }
    if (state->handover.seat == seat) {
        state->handover = (Handover){0};
    }
    room_announce(room, NOTICE_KEYS[member ? NOTICE_TO_PERSON : NOTICE_TO_BOT], seat, member);

    Member *old = room_member_at(room, seat);
    state->bots = member ? state->bots & ~seat_bit(seat) : state->bots | seat_bit(seat);
    state->agents[seat][0] = '\0';
    if (member && old && !member->name[0]) {
        room_replace_member(room, old, member);
        return true;
    }
    if (member) {
        member->seat = member->knows = seat;
    }
    if (member && !member->name[0]) {
        memcpy(member->name, name, sizeof member->name);
    }
    if (old && old->id == state->host) {
        old->seat = NO_SEAT; // a host who stops playing goes on hosting
    } else if (old) {
        room_remove_member(room, old);
    }
    return true;
}

void room_set_table(Room *room, Table *table) {
    table_close(room->table);
    room->table = table;
    if (table) {
        table_defer_saves(table);
    }
}

static Pace pace_for(const RoomState *state, Seating seating) {
    Pace pace = state->plan.pace;
    pace.holds_outcomes = seating != SEATING_NOTEBOOK; // a judge takes his own time
    return seating == SEATING_PHONES ? pace : pace_at_one_screen(pace);
}

static void take_table(Room *room, Table *table) {
    RoomState *state = &room->state;
    room_set_table(room, table);
    state->games =
        memory_grow(state->games, &state->game_capacity, state->game_count + 1, sizeof(GameId));
    state->games[state->game_count++] = table_status(table)->id;
    state->at_table = true;
    state->scored = false;
    for (int i = 0; i < state->member_count; i++) {
        Member *member = &state->members[i];
        member->knows = room_is_judged_by(room, member) ? VIEWER_JUDGE : member->seat;
    }
}

// Only a notebook has a scene in which to ask its judge.
static TableServices table_services(const Room *room) {
    TableServices services = room->services->table;
    services.judge_orders_speeches = room->state.seating == SEATING_NOTEBOOK;
    return services;
}

bool room_deal(Room *room, TableConfig *config, Lang lang, Denial *denial) {
    config->pace = pace_for(&room->state, config->seating);
    config->note = NOTE_OF_ROOMS;
    config->agent_lang = lang;
    config->agent_seconds = room->services->agent_seconds;
    if (room->services->rig && !config->past.log) {
        room->services->rig(config);
    }
    TableServices services = table_services(room);
    Table *table = table_new(&services, config, room->services->now(), &denial->error);
    if (!table) {
        bool disk = strncmp(denial->error.key, "store.", strlen("store.")) == 0;
        return deny_as(denial, disk ? DENIED_NOT_SAVED : DENIED_REFUSED);
    }
    take_table(room, table);
    return true;
}

bool room_open_table(Room *room, Millis now, Error *error) {
    const RoomState *state = &room->state;
    GameId wanted = state->at_table ? state->games[state->game_count - 1] : 0;
    if (room->table && table_status(room->table)->id == wanted) {
        return true;
    }
    TableServices services = table_services(room);
    room_set_table(room, wanted ? table_resume(&services, wanted, now, error) : NULL);
    return room->table || !wanted;
}

void room_follow_table(Room *room, Millis now) {
    Error ignored;
    room_open_table(room, now, &ignored);
    room_announce_rejoins(room);
    if (!room->table) {
        return;
    }
    const TableStatus *status = table_status(room->table);
    room->looker = seats_has(room_may_look(room), room->looker) ? room->looker : NO_SEAT;
    if (status->moment != room->moment) {
        room->moment = status->moment;
        room->moment_began = now;
    }
    if (!status->over || room->state.scored) {
        return;
    }
    // Only people and agents give a seat a name, and it stays when they leave.
    FOR_EACH_SEAT (seat, status->played_on ? 0 : seats_up_to(room_view(room)->seat_count)) {
        if (table_names(room->table)[seat][0]) {
            scores_add(&room->state, table_names(room->table)[seat],
                       seats_has(room_view(room)->winners, seat));
        }
    }
    room->state.scored = true;
    room->state.handover = (Handover){0};
    room->changed = true;
}

Millis room_next_tick(const Room *room) {
    if (!room_in_game(room)) {
        return NEVER;
    }
    const Handover *handover = &room->state.handover;
    Millis due = table_next_tick(room->table);
    if (handover->seat != NO_SEAT && handover->due < due) {
        due = handover->due;
    }
    return due > room->retry_at ? due : room->retry_at;
}

void room_tick(Room *room, Millis now) {
    Denial denial;
    Handover handover = room->state.handover;
    if (handover.seat != NO_SEAT && handover.due <= now) {
        room->state.handover = (Handover){0};
        Member *heir = room_member(room, handover.member);
        Member *old = room_member_at(room, handover.seat);
        if (heir && old && heir->claims == old->id) {
            room_replace_member(room, old, heir);
        } else if (!room_hand_over(room, handover.seat, heir, now, &denial)) {
            room_announce(room, "server.notice.handover_failed", handover.seat, NULL);
        }
    }
    if (table_tick(room->table, now, &denial.error) != TABLE_OK) {
        room->retry_at = now + RETRY_MS;
    }
    room->touched = true;
}
