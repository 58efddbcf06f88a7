// What members do. dispatch.c has already seen to it that they may.
#pragma once

#include "room/room.h"

typedef struct {
    Room *room;
    Member *member;
    const json_t *body;
    json_t *answer; // an object that the action may add to
    Lang lang;
    Millis now;
    Denial *denial;
} Action;

// A field that names a seat of the room; with a `min` of NO_SEAT it may name none.
bool action_seat(const Action *action, const char *name, int min, int *seat);

// The field `member`. Only if `optional` may it name none, which gives NULL.
bool action_member(const Action *action, bool optional, Member **member);

bool action_role(const Action *action, const char *name, Role *role);

// A list of roles, with room for a whole table's.
bool action_roles(const Action *action, const char *name, int roles[static MAX_SEATS], int *count);

// The fields `verb` and `choice`.
bool action_move(const Action *action, Move *move);

// action_lobby.c
bool act_sit(const Action *action);
bool act_setup(const Action *action);
bool act_bots(const Action *action);
bool act_swap(const Action *action);
bool act_admit(const Action *action);

// action_seating.c
bool act_seating(const Action *action);
bool act_names(const Action *action);

// action_start.c
bool act_start(const Action *action);

// action_people.c
bool act_leave(const Action *action);
bool act_remove(const Action *action);
bool act_handover(const Action *action);
bool act_vouch(const Action *action);
bool act_veto(const Action *action);
bool act_host(const Action *action);
bool act_take_host(const Action *action);
bool act_judge(const Action *action);

// action_setups.c
bool act_setups(const Action *action);

// action_play.c
bool act_move(const Action *action);
bool act_answer(const Action *action);
bool act_point(const Action *action);
bool act_ready(const Action *action);
bool act_spoken(const Action *action);

// action_screen.c
bool act_enter(const Action *action);
bool act_hands(const Action *action);
bool act_lot(const Action *action);
bool act_go_on(const Action *action);
bool act_look(const Action *action);
bool act_cards(const Action *action);
bool act_swap_cards(const Action *action);
bool act_result(const Action *action);
bool act_skip_speeches(const Action *action);

// action_talk.c
bool act_hear(const Action *action);
bool act_talk(const Action *action);
bool act_note(const Action *action);

// action_host.c
bool act_pause(const Action *action);
bool act_resume(const Action *action);
bool act_advance(const Action *action);
bool act_undo(const Action *action);
bool act_restart_night(const Action *action);
bool act_rewind(const Action *action);
bool act_foul(const Action *action);
bool act_declare(const Action *action);
bool act_skip(const Action *action);
bool act_lobby(const Action *action);
