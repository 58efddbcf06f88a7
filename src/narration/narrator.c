#include "narration/narrator.h"

#include <stdio.h>
#include <string.h>

Key key_of(const char *area, const char *name, const char *variant) {
    Key key;
    snprintf(key.text, sizeof key.text, "%s.%s%s%s", area, name, variant ? "." : "",
             variant ? variant : "");
    return key;
}

Key key_or_general(Lang lang, const char *area, const char *name, const char *variant) {
    Key key = key_of(area, name, variant);
    return catalog_find(lang, key.text) ? key : key_of(area, name, NULL);
}

const char *narrate_role_name(Lang lang, Role role) {
    const char *name =
        role == ROLE_NONE ? NULL : catalog_find(lang, key_of("role", ROLES[role].key, NULL).text);
    return name ? name : "";
}

// NULL if the seat has none.
static const char *name_of(const Narrator *narrator, int seat) {
    const char *name = narrator->names ? narrator->names[seat] : NULL;
    return name && *name ? name : NULL;
}

static void add_seat(Buffer *out, const Narrator *narrator, int seat, Role role) {
    const char *name = name_of(narrator, seat);
    Key key = key_of("label", name ? "named" : "seat", role ? "role" : NULL);
    catalog_format(out, narrator->lang, key.text,
                   ARGS(NUMBER_ARG("number", seat), TEXT_ARG("name", name),
                        TEXT_ARG("role", narrate_role_name(narrator->lang, role))));
}

void narrate_seat(Buffer *out, const Narrator *narrator, int seat) {
    if (seat == NO_SEAT) {
        buffer_add(out, catalog_text(narrator->lang, "label.nobody"));
    } else {
        add_seat(out, narrator, seat, ROLE_NONE);
    }
}

void narrate_player(Buffer *out, const Narrator *narrator, int seat) {
    if (seat == NO_SEAT) {
        narrate_seat(out, narrator, seat);
    } else if (seat == narrator->viewer) {
        buffer_add(out, catalog_text(narrator->lang, "label.you"));
    } else {
        add_seat(out, narrator, seat, (Role)narrator->role[seat]);
    }
}

void narrate_separator(Buffer *out, Lang lang, int index, int count) {
    if (index > 0) {
        buffer_add(out, catalog_text(lang, index + 1 == count ? "list.last" : "list.next"));
    }
}

void narrate_seat_numbers(Buffer *out, Lang lang, Seats seats) {
    int index = 0;
    FOR_EACH_SEAT (seat, seats) {
        narrate_separator(out, lang, index++, seats_count(seats));
        buffer_printf(out, "%d", seat);
    }
}

static bool any_named(const Narrator *narrator, Seats seats) {
    FOR_EACH_SEAT (seat, seats) {
        if (name_of(narrator, seat)) {
            return true;
        }
    }
    return false;
}

void narrate_seats(Buffer *out, const Narrator *narrator, Seats seats) {
    if (!seats_several(seats)) {
        narrate_seat(out, narrator, seats_first(seats));
    } else if (any_named(narrator, seats)) {
        int index = 0;
        FOR_EACH_SEAT (seat, seats) {
            narrate_separator(out, narrator->lang, index++, seats_count(seats));
            narrate_seat(out, narrator, seat);
        }
    } else {
        Buffer numbers = {0};
        narrate_seat_numbers(&numbers, narrator->lang, seats);
        catalog_format(out, narrator->lang, "label.seats", ARGS(TEXT_ARG("numbers", numbers.data)));
        buffer_free(&numbers);
    }
}

static bool starts_with_name(const Narrator *narrator, const char *text) {
    Buffer label = {0};
    bool found = false;
    for (int seat = 1; seat <= MAX_SEATS && !found; seat++) {
        const char *name = name_of(narrator, seat);
        if (name) {
            buffer_truncate(&label, 0);
            buffer_printf(&label, "%s (", name);
            found = strncmp(text, label.data, label.length) == 0;
        }
    }
    buffer_free(&label);
    return found;
}

void narrate_sentence(Buffer *out, const Narrator *narrator, const char *key, const Arg *args) {
    size_t start = out->length;
    catalog_format(out, narrator->lang, key, args);
    if (out->length == start) {
        return;
    }
    char *first = out->data + start;
    if (*first >= 'a' && *first <= 'z' && !starts_with_name(narrator, first)) {
        *first = (char)(*first - 'a' + 'A');
    }
}
