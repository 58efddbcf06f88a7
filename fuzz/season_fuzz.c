// What a club's host decides, one JSON object a line. A line is also read as a date.
#include "fuzz.h"

#include "season/amendment.h"
#include "season/people.h"

#include <string.h>

static bool read_amendment(Amendment *amendment, const char *text, Error *error) {
    json_t *fields = json_loads(text, 0, NULL);
    bool read = amendment_read(amendment, fields, error);
    json_decref(fields);
    return read;
}

// The book is read from its start each time, so one line that did not read back would close it.
static void require_storable(const Amendment *amendment) {
    Buffer lines[2] = {{0}};
    Amendment again;
    Error error;
    amendment_write(&lines[0], amendment);
    REQUIRE(read_amendment(&again, lines[0].data, &error));
    amendment_write(&lines[1], &again);
    REQUIRE(strcmp(lines[0].data, lines[1].data) == 0);
    buffer_free(&lines[0]);
    buffer_free(&lines[1]);
}

static void regroup(People *people, const Amendment *amendment) {
    if (amendment->kind == AMEND_MERGE) {
        people_merge(people, amendment->name, amendment->other);
        REQUIRE(strcmp(people_name(people, people_find(people, amendment->name)),
                       amendment->other) == 0);
    } else if (amendment->kind == AMEND_SPLIT) {
        people_split(people, amendment->name);
    }
    for (int name = 0; name < people->keys.count; name++) {
        int person = people_person(people, name);
        REQUIRE(people_person(people, person) == person);
    }
}

static void try_date(const char *text) {
    Date date;
    Date again;
    Error error;
    if (date_parse(&date, text, &error)) {
        REQUIRE(date_parse(&again, date_text(date).text, &error));
        REQUIRE(again.day == date.day && again.timed == date.timed && again.minute == date.minute);
    } else {
        require_explained(&error);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    People people = {0};
    buffer_add_bytes(&text, data, size);
    for (char *line = strtok(text.data, "\n"); line; line = strtok(NULL, "\n")) {
        Amendment amendment;
        Error error;
        if (read_amendment(&amendment, line, &error)) {
            require_storable(&amendment);
            regroup(&people, &amendment);
        } else {
            require_explained(&error);
        }
        try_date(line);
    }
    people_free(&people);
    buffer_free(&text);
    return 0;
}
