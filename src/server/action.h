// What members do. One table in action.c says who may do each thing and when, both for refusing
// and for telling a page what to offer.
#pragma once

#include "server/room.h"

// Changes a game's configuration before the deal.
typedef void Rig(TableConfig *config);

typedef struct {
    Room *room;
    Member *member;
    const json_t *body;
    json_t *answer; // an object that the action may add to
    Lang lang;
    Millis now;
    Rig *rig; // may be NULL
    Fault *fault;
} Action;

// A refusal changes nothing. What is accepted must be committed before anyone is told.
bool action_run(const Action *action);

// The names of the actions that are open to the member, as a new reference.
json_t *actions_open(const Room *room, const Member *member, Millis now);

// For the files that follow.

// A field that names a seat of the room; with a `min` of NO_SEAT it may name none.
bool action_seat(const Action *action, const char *name, int min, int *seat);

// The field `member`. Only if `optional` may it name none, which gives NULL.
bool action_member(const Action *action, bool optional, Member **member);

bool action_role(const Action *action, const char *name, Role *role);

// action_lobby.c
bool act_sit(const Action *action);
bool act_setup(const Action *action);
bool act_bots(const Action *action);
bool act_swap(const Action *action);
bool act_admit(const Action *action);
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
bool act_talk(const Action *action);
bool act_answer(const Action *action);
bool act_point(const Action *action);
bool act_ready(const Action *action);
bool act_spoken(const Action *action);

// action_host.c
bool act_pause(const Action *action);
bool act_resume(const Action *action);
bool act_advance(const Action *action);
bool act_undo(const Action *action);
bool act_restart_night(const Action *action);
bool act_rewind(const Action *action);
bool act_skip(const Action *action);
bool act_lobby(const Action *action);
