// A client of the API, which keeps its sections as a page does. The venue frees it.
// In the JSON that these functions take, ' stands for ".
#pragma once

#include "http/venue.h"
#include "room/secret.h"

struct Phone {
    Phone *next;
    Venue *venue;
    const char *lang;
    char room[ROOM_CODE_SIZE];
    char token[TOKEN_SIZE];
    char rejoin[REJOIN_CODE_SIZE];
    char query[32]; // more for the address of its next stream

    struct evhttp_connection *connection;
    int stream_status; // 0 while it opens, 200 while it is open, -1 once it has ended
    Buffer unread;
    json_t *state;     // the sections; `log` and `speak` hold every line so far
    Buffer transcript; // each message, with the time at which it came
};

// Any POST, with a token or "". Returns the status.
int phone_post(Venue *venue, const char *path, const char *token, const char *body);

// These two also open the stream. `name` may be "".
Phone *phone_create(Venue *venue, const char *name);
Phone *phone_join(const Phone *friend, const char *name);

// A POST to the room's `join`. Returns the status, and with 200 the new phone unless `phone` is
// NULL.
int phone_try_join(const Phone *friend, const char *body, Phone **phone);

// A browser that has kept its token.
Phone *phone_with_token(Venue *venue, const char *room, const char *token);

// Another tab of the same browser.
Phone *phone_copy(const Phone *phone);

// Returns the status.
int phone_connect(Phone *phone);
void phone_disconnect(Phone *phone);
void phone_free(Phone *phone);

// Each returns the status. The answer is the venue's reply.
int phone_act(Phone *phone, const char *body, ...) __attribute__((format(printf, 2, 3)));
int phone_move(Phone *phone, const char *verb, const char *choice);
int phone_pick(Phone *phone, const char *verb, int seat); // NO_SEAT declines
int phone_say(Phone *phone, const char *text);
int phone_at_turn(Phone *phone, const char *action); // advance, undo or restart_night

// A value of the phone's sections, by its path: "" or 0 if there is none, and 1 for true.
const char *phone_text(const Phone *phone, const char *path);
int phone_number(const Phone *phone, const char *path);

// Whether the text occurs in the JSON at that path.
bool phone_shows(const Phone *phone, const char *path, const char *text);

// The verb for which the game awaits this phone, or "".
const char *phone_asked(const Phone *phone);

// Answers as little as it may: declines, ends its speech, or takes the first choices.
int phone_pass(Phone *phone);
