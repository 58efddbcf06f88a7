#include "room/action.h"

#include "record/words.h"
#include "room/fields.h"

#include <limits.h>

bool action_seat(const Action *action, const char *name, int min, int *seat) {
    return field_number(action->body, name, min, room_seat_count(action->room), seat,
                        action->denial);
}

bool action_member(const Action *action, bool optional, Member **member) {
    int id = NO_MEMBER;
    if (!field_number(action->body, "member", optional ? 0 : 1, INT_MAX, &id, action->denial)) {
        return false;
    }
    *member = room_member(action->room, id);
    return *member || id == NO_MEMBER || refuse(action->denial, "server.no_member");
}

bool action_role(const Action *action, const char *name, Role *role) {
    const char *key = NULL;
    return field_text(action->body, name, &key, action->denial) &&
           (role_parse(key, role, &action->denial->error) ||
            deny_as(action->denial, DENIED_BAD_REQUEST));
}

bool action_roles(const Action *action, const char *name, int roles[static MAX_SEATS], int *count) {
    const json_t *list = field_list(action->body, name, MAX_SEATS, action->denial);
    if (!list) {
        return false;
    }
    for (*count = 0; (size_t)*count < json_array_size(list); ++*count) {
        const char *key = json_string_value(json_array_get(list, *count));
        Role role = ROLE_NONE;
        if (!role_parse(key ? key : "", &role, &action->denial->error)) {
            return deny_as(action->denial, DENIED_BAD_REQUEST);
        }
        roles[*count] = (int)role;
    }
    return true;
}
