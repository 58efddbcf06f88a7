#include "season/amendment.h"

#include "json/writer.h"

#include <string.h>

enum {
    HAS_NAME = 1,
    HAS_OTHER = 2,
    HAS_GAME = 4,
    HAS_AWARD = 8,
    HAS_SEAT = 16,
    HAS_POINTS = 32,
    HAS_PERIOD = 64,
};

static const struct {
    const char *key;
    unsigned fields;
} KINDS[AMEND_KIND_COUNT] = {
    [AMEND_MERGE] = {"merge", HAS_NAME | HAS_OTHER},
    [AMEND_SPLIT] = {"split", HAS_NAME},
    [AMEND_APART] = {"apart", HAS_NAME | HAS_OTHER},
    [AMEND_VOID] = {"void", HAS_GAME},
    [AMEND_RESTORE] = {"restore", HAS_GAME},
    [AMEND_AWARD] = {"award", HAS_GAME | HAS_AWARD | HAS_SEAT},
    [AMEND_ADJUST] = {"adjust", HAS_GAME | HAS_SEAT | HAS_POINTS},
    [AMEND_RESET] = {"reset", HAS_GAME},
    [AMEND_SEASON] = {"season", HAS_NAME | HAS_PERIOD},
    [AMEND_FORGET_SEASON] = {"forget_season", HAS_NAME},
};

static bool bad_field(const char *name, Error *error) {
    return error_set(error, 0, "season.bad_field", ARGS(TEXT_ARG("field", name)));
}

static const char *text_of(const json_t *fields, const char *name) {
    const char *text = json_string_value(json_object_get(fields, name));
    return text ? text : "";
}

static bool read_kind(Amendment *amendment, const json_t *fields, Error *error) {
    for (; amendment->kind < AMEND_KIND_COUNT; amendment->kind++) {
        if (strcmp(KINDS[amendment->kind].key, text_of(fields, "amend")) == 0) {
            return true;
        }
    }
    return bad_field("amend", error);
}

static bool read_award(Amendment *amendment, const json_t *fields, Error *error) {
    for (; amendment->award < AWARD_COUNT; amendment->award++) {
        if (strcmp(AWARD_KEYS[amendment->award], text_of(fields, "award")) == 0) {
            return true;
        }
    }
    return bad_field("award", error);
}

static bool read_game(Amendment *amendment, const json_t *fields, Error *error) {
    amendment->game = json_integer_value(json_object_get(fields, "game"));
    return amendment->game > 0 || bad_field("game", error);
}

static bool read_seat(Amendment *amendment, const json_t *fields, Error *error) {
    const json_t *seat = json_object_get(fields, "seat");
    json_int_t number = json_integer_value(seat);
    amendment->seat = (int)number;
    return (json_is_integer(seat) && number >= (amendment->kind == AMEND_ADJUST) &&
            number <= MAX_SEATS) ||
           bad_field("seat", error);
}

static bool read_day(Date *date, const char *text, Error *error) {
    bool read = !text || !*text || date_parse(date, text, error);
    *date = (Date){.day = date->day};
    return read;
}

bool period_read(Period *period, const char *from, const char *to, Error *error) {
    return read_day(&period->from, from, error) && read_day(&period->to, to, error) &&
           (period_has(*period, period->from) ||
            error_set(error, 0, "season.backwards",
                      ARGS(TEXT_ARG("from", date_text(period->from).text),
                           TEXT_ARG("to", date_text(period->to).text))));
}

bool amendment_read(Amendment *amendment, const json_t *fields, Error *error) {
    *amendment = (Amendment){0};
    if (!read_kind(amendment, fields, error)) {
        return false;
    }
    unsigned has = KINDS[amendment->kind].fields;
    return (!(has & HAS_NAME) || name_clean(amendment->name, text_of(fields, "name"), error)) &&
           (!(has & HAS_OTHER) || name_clean(amendment->other, text_of(fields, "other"), error)) &&
           (!(has & HAS_GAME) || read_game(amendment, fields, error)) &&
           (!(has & HAS_AWARD) || read_award(amendment, fields, error)) &&
           (!(has & HAS_SEAT) || read_seat(amendment, fields, error)) &&
           (!(has & HAS_POINTS) ||
            points_parse(text_of(fields, "points"), &amendment->points, error)) &&
           (!(has & HAS_PERIOD) ||
            period_read(&amendment->period, text_of(fields, "from"), text_of(fields, "to"), error));
}

void amendment_write(Buffer *out, const Amendment *amendment) {
    unsigned has = KINDS[amendment->kind].fields;
    write_json(out, "{'amend':%s", KINDS[amendment->kind].key);
    if (has & HAS_NAME) {
        write_json(out, "'name':%s", amendment->name);
    }
    if (has & HAS_OTHER) {
        write_json(out, "'other':%s", amendment->other);
    }
    if (has & HAS_GAME) {
        write_json(out, "'game':%l", amendment->game);
    }
    if (has & HAS_AWARD) {
        write_json(out, "'award':%s", AWARD_KEYS[amendment->award]);
    }
    if (has & HAS_SEAT) {
        write_json(out, "'seat':%d", amendment->seat);
    }
    if (has & HAS_POINTS) {
        write_json(out, "'points':%s", points_text(amendment->points).text);
    }
    if (has & HAS_PERIOD) {
        write_json(out, "'from':%s,'to':%s", date_text(amendment->period.from).text,
                   date_text(amendment->period.to).text);
    }
    write_json(out, "}");
}

void amendment_apply(const Amendment *amendment, HostRuling *ruling) {
    if (amendment->kind == AMEND_AWARD) {
        for (Award held = 0; amendment->seat != NO_SEAT && held < AWARD_COUNT; held++) {
            if (ruling->holder[held] == amendment->seat) {
                ruling->decided[held] = false;
                ruling->holder[held] = NO_SEAT;
            }
        }
        ruling->decided[amendment->award] = true;
        ruling->holder[amendment->award] = amendment->seat;
    } else if (amendment->kind == AMEND_ADJUST) {
        ruling->adjustment[amendment->seat] = amendment->points;
    } else if (amendment->kind == AMEND_RESET) {
        *ruling = (HostRuling){.is_void = ruling->is_void};
    } else {
        ruling->is_void = amendment->kind == AMEND_VOID;
    }
}
