#include "room/dispatch.h"

#include "base/hash.h"
#include "base/memory.h"
#include "room/fields.h"
#include "room/standings.h"

#include <string.h>

typedef enum {
    ANYONE,
    SEATED,
    SPEAKER, // seated, or at the one screen
    HOST,    // or the judge
    HOST_ALONE,
    AT_SCREEN, // the host, whose device is the one screen
} Who;

enum {
    IN_DEAL = 1 << PHASE_DEAL,
    IN_PLAY = 1 << PHASE_PLAY,
    IN_GAME = IN_DEAL | IN_PLAY,
    AT_TABLE = IN_GAME | 1 << PHASE_OVER,
    BETWEEN_GAMES = 1 << PHASE_LOBBY | 1 << PHASE_OVER,
    ALWAYS = IN_GAME | BETWEEN_GAMES,
};

// A further condition. Like the others, it may depend on public facts only.
typedef bool Condition(const Room *room, const Member *member, Millis now);

typedef struct {
    const char *name;
    bool (*run)(const Action *action);
    Who who;
    unsigned phases;
    Condition *when;
    bool is_play; // it answers a prompt: only the table changes, and a late one is stale
} ActionInfo;

static bool has_phones(const Room *room, const Member *member, Millis now) {
    (void)member, (void)now;
    return room->state.seating == SEATING_PHONES;
}

// A bot cannot hold a real one.
static bool deals_cards(const Room *room, const Member *member, Millis now) {
    (void)member, (void)now;
    return room->state.seating != SEATING_NOTEBOOK;
}

static bool is_paused(const Room *room, const Member *member, Millis now) {
    (void)member, (void)now;
    return table_status(room->table)->paused;
}

static bool is_running(const Room *room, const Member *member, Millis now) {
    return !is_paused(room, member, now);
}

static bool can_undo(const Room *room, const Member *member, Millis now) {
    (void)member, (void)now;
    return table_status(room->table)->can_undo;
}

static bool can_restart_night(const Room *room, const Member *member, Millis now) {
    (void)member, (void)now;
    return table_status(room->table)->can_restart_night;
}

static bool can_skip(const Room *room, const Member *member, Millis now) {
    (void)member, (void)now;
    return table_status(room->table)->can_skip;
}

static bool has_card_to_see(const Room *room, const Member *member, Millis now) {
    (void)now;
    return seats_has(table_status(room->table)->turn_seats, member->seat);
}

static bool judges_by_day(const Room *room, const Member *member, Millis now) {
    (void)now;
    return room_is_judged_by(room, member) && !room_view(room)->night;
}

static bool is_being_replaced(const Room *room, const Member *member, Millis now) {
    (void)now;
    return room->state.handover.seat == member->seat;
}

static bool can_rewind(const Room *room, const Member *member, Millis now) {
    (void)member, (void)now;
    return !table_status(room->table)->skipped;
}

// A host whose own phone has died needs someone else to speak for the new one.
static bool may_vouch(const Room *room, const Member *member, Millis now) {
    (void)now;
    bool may = room_is_run_by(room, member);
    for (int i = 0; !may && member->name[0] && i < room->state.member_count; i++) {
        may = room->state.members[i].claims == room->state.host;
    }
    return may;
}

static bool may_take_host(const Room *room, const Member *member, Millis now) {
    return member->id != room->state.host && member->name[0] && room_host_is_lost(room, now) &&
           (member->seat != NO_SEAT || !room_in_game(room) || room_is_deserted(room, now));
}

static const ActionInfo ACTIONS[] = {
    {"move", act_move, SEATED, IN_PLAY, NULL, true},
    {"talk", act_talk, SPEAKER, IN_PLAY, NULL, true},
    {"hear", act_hear, SPEAKER, IN_PLAY, NULL, true},
    {"answer", act_answer, SEATED, IN_PLAY, NULL, true},
    {"point", act_point, SEATED, IN_PLAY, NULL, true},
    {"spoken", act_spoken, ANYONE, AT_TABLE, NULL, true},
    {"ready", act_ready, SEATED, IN_DEAL, has_card_to_see, true},
    {"enter", act_enter, AT_SCREEN, IN_PLAY, NULL, true},
    {"hands", act_hands, AT_SCREEN, IN_PLAY, NULL, true},
    {"go_on", act_go_on, AT_SCREEN, IN_GAME, NULL, true},
    {"cards", act_cards, AT_SCREEN, IN_PLAY, NULL, true},
    {"lot", act_lot, AT_SCREEN, IN_PLAY, NULL, true},
    {"swap_cards", act_swap_cards, AT_SCREEN, IN_PLAY, NULL, true},
    {"result", act_result, AT_SCREEN, IN_PLAY, NULL, true},
    {"skip_speeches", act_skip_speeches, AT_SCREEN, IN_PLAY, NULL, true},
    {"note", act_note, HOST, IN_PLAY, judges_by_day, true},
    {"look", act_look, AT_SCREEN, IN_PLAY, NULL, false},
    {"names", act_names, AT_SCREEN, BETWEEN_GAMES, NULL, false},
    {"sit", act_sit, ANYONE, BETWEEN_GAMES, has_phones, false},
    {"leave", act_leave, ANYONE, ALWAYS, NULL, false},
    {"veto", act_veto, SEATED, IN_GAME, is_being_replaced, false},
    {"take_host", act_take_host, ANYONE, ALWAYS, may_take_host, false},
    {"vouch", act_vouch, ANYONE, ALWAYS, may_vouch, false},
    {"setups", act_setups, HOST, BETWEEN_GAMES, NULL, false},
    {"admit", act_admit, HOST, BETWEEN_GAMES, has_phones, false},
    {"setup", act_setup, HOST, BETWEEN_GAMES, NULL, false},
    {"bots", act_bots, HOST, BETWEEN_GAMES, deals_cards, false},
    {"swap", act_swap, HOST, BETWEEN_GAMES, NULL, false},
    {"start", act_start, HOST, BETWEEN_GAMES, NULL, false},
    {"remove", act_remove, HOST, ALWAYS, NULL, false},
    {"pause", act_pause, HOST, IN_GAME, is_running, false},
    {"resume", act_resume, HOST, IN_GAME, is_paused, false},
    {"advance", act_advance, HOST, IN_GAME, is_running, false},
    {"undo", act_undo, HOST, IN_PLAY, can_undo, false},
    {"restart_night", act_restart_night, HOST, IN_PLAY, can_restart_night, false},
    {"rewind", act_rewind, HOST, IN_PLAY, can_rewind, false},
    {"foul", act_foul, HOST, IN_PLAY, NULL, false},
    {"declare", act_declare, HOST, IN_PLAY, NULL, false},
    {"skip", act_skip, HOST, IN_PLAY, can_skip, false},
    {"handover", act_handover, HOST, IN_GAME, deals_cards, false},
    {"host", act_host, HOST_ALONE, ALWAYS, NULL, false},
    {"judge", act_judge, HOST, ALWAYS, has_phones, false},
    {"seating", act_seating, HOST_ALONE, ALWAYS, NULL, false},
    {"share", act_share, HOST, ALWAYS, NULL, false},
    {"amend", act_amend, HOST, ALWAYS, NULL, false},
    {"lobby", act_lobby, HOST, AT_TABLE, NULL, false},
};

static bool is_for(const ActionInfo *info, const Room *room, const Member *member) {
    switch (info->who) {
    case HOST_ALONE:
        return member->id == room->state.host;
    case HOST:
        return room_is_run_by(room, member);
    case AT_SCREEN:
        return room_is_held_by(room, member);
    case SPEAKER:
        return member->seat != NO_SEAT || room_is_held_by(room, member);
    default:
        return info->who == ANYONE || member->seat != NO_SEAT;
    }
}

static bool is_timely(const ActionInfo *info, const Room *room, const Member *member, Millis now) {
    return (info->phases >> room_phase(room) & 1U) &&
           (!info->when || info->when(room, member, now));
}

const char *dispatch_next_offer(const Room *room, const Member *member, Millis now, size_t *place) {
    while (*place < COUNT_OF(ACTIONS)) {
        const ActionInfo *info = &ACTIONS[(*place)++];
        bool goes_without_saying = info->is_play && !info->when;
        if (!goes_without_saying && is_for(info, room, member) &&
            is_timely(info, room, member, now)) {
            return info->name;
        }
    }
    return NULL;
}

static bool run(const Action *action) {
    const char *names[COUNT_OF(ACTIONS)];
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) {
        names[i] = ACTIONS[i].name;
    }
    int index = 0;
    if (!field_choice(action->body, "do", names, COUNT_OF(names), &index, action->denial)) {
        return false;
    }
    const ActionInfo *info = &ACTIONS[index];
    if (!is_for(info, action->room, action->member)) {
        return deny(action->denial, DENIED_FORBIDDEN,
                    info->who == SEATED || info->who == SPEAKER ? "server.seats_only"
                                                                : "server.host_only",
                    NULL);
    }
    if (!is_timely(info, action->room, action->member, action->now)) {
        return deny(action->denial, DENIED_STALE, "server.not_now", NULL);
    }
    if (!info->run(action)) {
        return false;
    }
    action->room->changed |= !info->is_play;
    return true;
}

bool dispatch(const Action *action) {
    const char *once = NULL;
    if (!optional_text(action->body, "once", &once, action->denial)) {
        return false;
    }
    uint64_t key = once ? hash_bytes(once, strlen(once)) | 1U : 0;
    for (int i = 0; key && i < REMEMBERED_ACTIONS; i++) {
        if (action->member->done[i] == key) {
            json_object_set_new(action->answer, "repeated", json_true());
            return true;
        }
    }
    int id = action->member->id;
    if (!run(action)) {
        return false;
    }
    Member *member = room_member(action->room, id); // it may have moved, or left
    if (key && member) {
        memmove(member->done + 1, member->done, sizeof member->done - sizeof key);
        member->done[0] = key;
    }
    return true;
}
