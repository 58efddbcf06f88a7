// Named set-ups. They belong to the server and not to a room or a browser, since next week brings a
// new room and often a new address.
#include "room/action.h"
#include "room/fields.h"
#include "json/forms.h"

static const char STORE_KEY[] = "setups"; // among the rooms, none of whose codes has small letters

static json_t *load(const Action *action) {
    Buffer text = {0};
    if (!store_get_room(action->room->services->table.store, STORE_KEY, &text,
                        &action->denial->error)) {
        deny_as(action->denial, DENIED_NOT_SAVED);
        buffer_free(&text);
        return NULL;
    }
    json_t *list = json_loads(text.length ? text.data : "[]", 0, NULL);
    buffer_free(&text);
    if (!json_is_array(list)) {
        refuse(action->denial, "server.damaged_setups");
        json_decref(list);
        return NULL;
    }
    return list;
}

// Takes out the set-up that the field names. `name` is left empty if there is no such field.
static bool remove_named(const Action *action, const char *field, json_t *list,
                         char name[static NAME_SIZE]) {
    const char *typed = NULL;
    name[0] = '\0';
    if (!optional_text(action->body, field, &typed, action->denial)) {
        return false;
    }
    if (typed && !name_clean(name, typed, &action->denial->error)) {
        return deny_as(action->denial, DENIED_REFUSED);
    }
    for (size_t i = json_array_size(list); typed && i-- > 0;) {
        const char *other = json_string_value(json_object_get(json_array_get(list, i), "name"));
        if (other && name_same(other, name)) {
            json_array_remove(list, i);
        }
    }
    return true;
}

static bool change(const Action *action, json_t *list) {
    char forgotten[NAME_SIZE];
    char kept[NAME_SIZE];
    if (!remove_named(action, "forget", list, forgotten) ||
        !remove_named(action, "keep", list, kept)) {
        return false;
    }
    if (kept[0] && json_array_size(list) >= MAX_SETUPS) {
        return deny(action->denial, DENIED_REFUSED, "server.too_many_setups",
                    ARGS(NUMBER_ARG("max", MAX_SETUPS)));
    }
    if (kept[0]) {
        json_t *plan = plan_to_json(&action->room->state.plan);
        json_array_insert_new(list, 0, json_pack("{ss so}", "name", kept, "setup", plan));
    }
    if (kept[0] || forgotten[0]) {
        Buffer text = {0};
        buffer_add_json_line(&text, json_incref(list));
        store_put_room(action->room->services->table.store, STORE_KEY, text.data);
        buffer_free(&text);
    }
    return true;
}

bool act_setups(const Action *action) {
    json_t *list = load(action);
    if (!list) {
        return false;
    }
    json_object_set_new(action->answer, "setups", list);
    return change(action, list);
}
