// The host's powers over a game. Each use is announced.
#include "room/action.h"
#include "room/fields.h"

#include <limits.h>

static bool announce_if_done(const Action *action, TableResult result, NoticeKind notice) {
    if (!room_accepts(result, action->denial)) {
        return false;
    }
    // A lone person who hurries the bots along has nobody to tell.
    if (notice != NOTICE_MOVED_ON || !table_status(action->room->table)->lone) {
        room_announce(action->room, NOTICE_KEYS[notice], NO_SEAT, NULL);
    }
    return true;
}

static bool set_paused(const Action *action, bool paused) {
    TableResult result =
        table_pause(action->room->table, paused, action->now, &action->denial->error);
    return announce_if_done(action, result, paused ? NOTICE_PAUSED : NOTICE_UNPAUSED);
}

bool act_pause(const Action *action) {
    return set_paused(action, true);
}

bool act_resume(const Action *action) {
    return set_paused(action, false);
}

static bool at_moment(const Action *action, NoticeKind notice,
                      TableResult (*change)(Table *, PromptId, Millis, Error *)) {
    PromptId moment = 0;
    if (!field_id(action->body, &moment, action->denial)) {
        return false;
    }
    TableResult result = change(action->room->table, moment, action->now, &action->denial->error);
    return announce_if_done(action, result, notice);
}

bool act_advance(const Action *action) {
    return at_moment(action, NOTICE_MOVED_ON, table_move_on);
}

bool act_undo(const Action *action) {
    return at_moment(action, NOTICE_UNDONE, table_undo);
}

bool act_restart_night(const Action *action) {
    return at_moment(action, NOTICE_NIGHT_RESTARTED, table_restart_night);
}

bool act_rewind(const Action *action) {
    PromptId point = 0;
    if (!field_id(action->body, &point, action->denial)) {
        return false;
    }
    NoticeKind notice = NOTICE_NONE;
    TableResult result =
        table_rewind(action->room->table, point, &notice, action->now, &action->denial->error);
    return announce_if_done(action, result, notice);
}

static bool rule(const Action *action, Verb verb, int choice) {
    PromptId moment = 0;
    return field_id(action->body, &moment, action->denial) &&
           room_accepts(table_rule(action->room->table, move_of(JUDGE, verb, choice), moment,
                                   action->now, &action->denial->error),
                        action->denial);
}

bool act_foul(const Action *action) {
    int seat = NO_SEAT;
    return action_seat(action, "seat", 1, &seat) && rule(action, VERB_REMOVE, seat);
}

bool act_declare(const Action *action) {
    int result = RESULT_NONE;
    return field_choice(action->body, "result", RESULT_KEYS, RESULT_COUNT, &result,
                        action->denial) &&
           rule(action, VERB_DECLARE, result);
}

bool act_skip(const Action *action) {
    TableResult result = table_skip(action->room->table, action->now, &action->denial->error);
    return announce_if_done(action, result, NOTICE_MOVED_ON);
}

bool act_lobby(const Action *action) {
    int game = 0;
    if (!field_number(action->body, "game", 1, INT_MAX, &game, action->denial)) {
        return false;
    }
    // A game whose end is about to be saved can no longer be abandoned, and has yet to be scored.
    if (game != action->room->state.game_count || table_is_ending(action->room->table)) {
        return deny(action->denial, DENIED_STALE, "server.not_now", NULL);
    }
    if (room_in_game(action->room)) {
        room_announce(action->room, "server.notice.abandoned", NO_SEAT, NULL);
    }
    action->room->state.at_table = false;
    action->room->state.handover = (Handover){0};
    return true;
}
