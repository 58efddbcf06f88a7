#include "room/fields.h"

#include "base/buffer.h"

#include <stdlib.h>
#include <string.h>

static bool wrong_field(Denial *denial, const char *key, const char *name) {
    return deny(denial, DENIED_BAD_REQUEST, key, ARGS(TEXT_ARG("field", name)));
}

bool field_number(const json_t *object, const char *name, int min, int max, int *number,
                  Denial *denial) {
    const json_t *value = json_object_get(object, name);
    json_int_t found = json_integer_value(value);
    if (!json_is_integer(value) || found < min || found > max) {
        return deny(denial, DENIED_BAD_REQUEST, "server.field.number",
                    ARGS(TEXT_ARG("field", name), NUMBER_ARG("min", min), NUMBER_ARG("max", max)));
    }
    *number = (int)found;
    return true;
}

bool field_text(const json_t *object, const char *name, const char **text, Denial *denial) {
    const char *found = json_string_value(json_object_get(object, name));
    *text = found ? found : "";
    return found || wrong_field(denial, "server.field.text", name);
}

bool field_flag(const json_t *object, const char *name, bool *flag, Denial *denial) {
    const json_t *value = json_object_get(object, name);
    *flag = json_is_true(value);
    return json_is_boolean(value) || wrong_field(denial, "server.field.flag", name);
}

bool wrong_list(Denial *denial, const char *name, int most) {
    return deny(denial, DENIED_BAD_REQUEST, "server.field.list",
                ARGS(TEXT_ARG("field", name), NUMBER_ARG("count", most)));
}

const json_t *field_list(const json_t *object, const char *name, int most, Denial *denial) {
    const json_t *list = json_object_get(object, name);
    bool fits = json_is_array(list) && json_array_size(list) <= (size_t)most;
    return fits || wrong_list(denial, name, most) ? list : NULL;
}

bool word_among(const char *word, const char *name, const char *const *keys, int count, int *index,
                Denial *denial) {
    for (int i = 0; i < count; i++) {
        if (strcmp(word, keys[i]) == 0) {
            *index = i;
            return true;
        }
    }
    Buffer list = {0};
    for (int i = 0; i < count; i++) {
        buffer_printf(&list, "%s%s", i > 0 ? ", " : "", keys[i]);
    }
    deny(denial, DENIED_BAD_REQUEST, "server.field.choice",
         ARGS(TEXT_ARG("field", name), TEXT_ARG("keys", buffer_text(&list))));
    buffer_free(&list);
    return false;
}

bool field_choice(const json_t *object, const char *name, const char *const *keys, int count,
                  int *index, Denial *denial) {
    const char *word = json_string_value(json_object_get(object, name));
    return word_among(word ? word : "", name, keys, count, index, denial);
}

bool field_id(const json_t *object, int64_t *id, Denial *denial) {
    const char *digits = NULL;
    if (!field_text(object, "id", &digits, denial)) {
        return false;
    }
    char *end = NULL;
    *id = strtoll(digits, &end, 10);
    return (end != digits && *end == '\0') || deny(denial, DENIED_STALE, "server.unknown_id", NULL);
}

bool optional_text(const json_t *object, const char *name, const char **text, Denial *denial) {
    return !json_object_get(object, name) || field_text(object, name, text, denial);
}

bool optional_flag(const json_t *object, const char *name, bool *flag, Denial *denial) {
    return !json_object_get(object, name) || field_flag(object, name, flag, denial);
}

bool optional_object(const json_t *object, const char *name, json_t **value, Denial *denial) {
    json_t *found = json_object_get(object, name);
    if (found) {
        *value = found;
    }
    return !found || json_is_object(found) || wrong_field(denial, "server.field.object", name);
}
