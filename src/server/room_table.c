#include "server/room.h"
#include "server/stream.h"

#include <stdio.h>
#include <string.h>

int room_viewer(const Room *room, const Member *member) {
    if (room_phase(room) == PHASE_OVER) {
        return member->knows; // seats may already have changed hands for the next game
    }
    bool judges = member->id == room->state.judge && table_status(room->table)->judge_view;
    return judges ? VIEWER_JUDGE : member->seat;
}

void room_names(const Room *room, const char *names[static SEAT_SLOTS]) {
    int count = setup_seat_count(&table_board(room->table)->setup);
    for (int seat = 0; seat < SEAT_SLOTS; seat++) {
        names[seat] = seat >= 1 && seat <= count ? table_player(room->table, seat)->name : "";
    }
}

bool room_presence_is_public(const Room *room) {
    if (room_phase(room) != PHASE_PLAY) {
        return true;
    }
    View view = table_view(room->table, VIEWER_PUBLIC);
    return !view.night && view.step != STEP_SHOT;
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
        deserted = member->seat == NO_SEAT || member->id == room->state.host ||
                   !member_is_connected(room, member->id);
    }
    return deserted;
}

bool room_accepts(TableResult result, Fault *fault) {
    static const FaultKind KINDS[] = {
        [TABLE_REFUSED] = FAULT_REFUSED,
        [TABLE_STALE] = FAULT_STALE,
        [TABLE_UNSAVED] = FAULT_NOT_SAVED,
    };
    return result == TABLE_OK || fault_is(fault, KINDS[result]);
}

// A member with no name takes the seat's, so there must be one that nobody else will be using.
static bool has_name_to_give(const Room *room, int seat) {
    const char *name = table_player(room->table, seat)->name;
    const Member *namesake = room_member_named(room, name);
    return name[0] && (!namesake || namesake->seat == seat);
}

bool room_may_hand_over(const Room *room, int seat, const Member *member, Fault *fault) {
    if (!member) {
        return !seats_has(room->state.bots, seat) ||
               fault_set(fault, FAULT_REFUSED, "server.already_bot",
                         ARGS(NUMBER_ARG("seat", seat)));
    }
    if (room->state.skipped) {
        return fault_set(fault, FAULT_REFUSED, "server.skipped", NULL);
    }
    if (member->seat != NO_SEAT || (member->knows != VIEWER_PUBLIC && member->knows != seat)) {
        return fault_set(fault, FAULT_REFUSED, "server.knows_too_much", NULL);
    }
    if (!member->name[0] && !has_name_to_give(room, seat)) {
        return fault_set(fault, FAULT_REFUSED, "server.heir_needs_name", NULL);
    }
    for (int other = 1; member->name[0] && other <= room_seat_count(room); other++) {
        const char *name = table_player(room->table, other)->name;
        if (other != seat && name_same(name, member->name)) {
            return fault_set(fault, FAULT_REFUSED, "server.name_at_seat",
                             ARGS(TEXT_ARG("name", name), NUMBER_ARG("seat", other)));
        }
    }
    return true;
}

bool room_hand_over(Room *room, int seat, Member *member, Millis now, Fault *fault) {
    RoomState *state = &room->state;
    Player player = {PLAYER_BOT, NULL, state->plan.bot};
    char name[NAME_SIZE]; // the seat keeps its first person's name, and so their score
    snprintf(name, sizeof name, "%s", table_player(room->table, seat)->name);
    if (member) {
        player = (Player){PLAYER_PERSON, name[0] ? NULL : member->name, NULL};
    }
    if (!room_may_hand_over(room, seat, member, fault) ||
        !room_accepts(table_hand_over(room->table, seat, player, now, &fault->error), fault)) {
        return false;
    }
    if (state->handover.seat == seat) {
        state->handover = (Handover){0};
    }
    room_announce(room, NOTICE_KEYS[member ? NOTICE_TO_PERSON : NOTICE_TO_BOT], seat, member);

    Member *old = room_member_at(room, seat);
    state->bots = member ? state->bots & ~seat_bit(seat) : state->bots | seat_bit(seat);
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

bool room_open_table(Room *room, Millis now, Error *error) {
    const RoomState *state = &room->state;
    GameId wanted = state->at_table ? state->games[state->game_count - 1] : 0;
    if (room->table && table_status(room->table)->id != wanted) {
        table_close(room->table);
        room->table = NULL;
    }
    if (!wanted || room->table) {
        return true;
    }
    room->table = table_resume(room->store, wanted, now, error);
    if (room->table) {
        table_defer_saves(room->table);
    }
    return room->table != NULL;
}

void room_follow_table(Room *room, Millis now) {
    room_announce_rejoins(room);
    if (!room->table) {
        return;
    }
    const TableStatus *status = table_status(room->table);
    if (status->moment != room->moment) {
        room->moment = status->moment;
        room->moment_began = now;
    }
    if (!status->over || room->state.scored) {
        return;
    }
    View view = table_view(room->table, VIEWER_PUBLIC);
    // Only people give a seat a name, and it stays when they leave.
    FOR_EACH_SEAT (seat, seats_up_to(view.seat_count)) {
        const char *name = table_player(room->table, seat)->name;
        if (name[0]) {
            scores_add(&room->state, name, seats_has(view.winners, seat));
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
    Fault fault;
    Handover handover = room->state.handover;
    if (handover.seat != NO_SEAT && handover.due <= now) {
        room->state.handover = (Handover){0};
        Member *heir = room_member(room, handover.member);
        Member *old = room_member_at(room, handover.seat);
        if (heir && old && heir->claims == old->id) {
            room_replace_member(room, old, heir);
        } else if (!room_hand_over(room, handover.seat, heir, now, &fault)) {
            room_announce(room, "server.notice.handover_failed", handover.seat, NULL);
        }
    }
    if (table_tick(room->table, now, &fault.error) != TABLE_OK) {
        room->retry_at = now + RETRY_MS;
    }
    room->touched = true;
}
