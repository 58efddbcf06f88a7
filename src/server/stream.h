// Members' event streams: opening them, writing to them and ending them.
#pragma once

#include "server/request.h"
#include "server/room.h"

// Answers the request with a stream, whose first message comes with the next streams_publish.
// Releases `links`. Whenever a stream has more to send or has closed, it marks its room as touched
// and activates `wake`.
void stream_open(Room *room, const Member *member, const Request *request, json_t *links,
                 struct event *wake);

// Sends what is new, and ends streams whose token has been revoked.
void streams_publish(Room *room, Millis now);

// Sends an empty message on streams that have long been silent.
void streams_keep_alive(Room *room, Millis now);

void streams_end(Room *room);

bool member_is_connected(const Room *room, int id);
