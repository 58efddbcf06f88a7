// Requests to a server of this process, on 127.0.0.1, from the phones of one room.
// Each line of the input is a phone (0 to 2), a letter for what it does, and that deed's text.
#include "fuzz.h"

#include "http/party.h"

#include <string.h>

enum {
    PHONES = 3, // the host, a guest and a table screen
    MAX_LINES = 60,
};

// "@" and "%" stand for the ids of the phone's prompt and of the turn, which cannot be guessed.
static void add_body(Buffer *body, const Phone *phone, const char *text) {
    buffer_add(body, "");
    for (; *text; text++) {
        if (*text == '@' || *text == '%') {
            buffer_add(body, phone_text(phone, *text == '@' ? "decision.id" : "game.turn"));
        } else {
            buffer_add_char(body, *text);
        }
    }
}

// "@" stands for the room's code. Only what a request line can carry is kept.
static int get(const Phone *phone, const char *text) {
    Buffer path = {0};
    for (buffer_add(&path, "/"); *text; text++) {
        if (*text == '@') {
            buffer_add(&path, phone->room);
        } else if (*text > ' ' && *text < 0x7F) {
            buffer_add_char(&path, *text);
        }
    }
    int status = venue_request(phone->venue, EVHTTP_REQ_GET, path.data, NULL, NULL);
    buffer_free(&path);
    return status;
}

static void perform(Phone *phone, char deed, const char *text) {
    Buffer body = {0};
    add_body(&body, phone, text);
    int status = 0;
    if (deed == 'g') {
        status = get(phone, text);
    } else if (deed == 'j') {
        status = phone_try_join(phone, body.data, NULL);
    } else if (deed == 'p') {
        status = phone_pass(phone);
    } else if (deed == 'w') {
        venue_wait(phone->venue, 15000);
    } else if (deed == 'c') {
        status = phone_connect(phone);
    } else {
        status = phone_act(phone, "%s", body.data);
    }
    REQUIRE(status != 500);
    buffer_free(&body);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Venue *venue = venue_open((ServerOptions){0});
    Phone *phones[PHONES] = {phone_create(venue, "Host")};
    phones[1] = phone_join(phones[0], "Guest");
    phones[2] = phone_join(phones[0], "");

    Buffer script = {0};
    buffer_add_bytes(&script, data, size);
    char *rest = NULL;
    char *line = strtok_r(script.data, "\n", &rest);
    for (int count = 0; line && count < MAX_LINES; count++) {
        if (line[1] != '\0') {
            perform(phones[(unsigned char)line[0] % PHONES], line[1], line + 2);
        }
        line = strtok_r(NULL, "\n", &rest);
    }
    buffer_free(&script);

    // Whatever was done, the saved room can be loaded again.
    venue_restart(venue);
    int status = phone_connect(phones[2]);
    REQUIRE(status == 200 || status == 401 || status == 404);
    venue_close(venue);
    return 0;
}
