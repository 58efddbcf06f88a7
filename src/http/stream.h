// A room's device as a stream of server-sent events.
#pragma once

#include "http/request.h"
#include "room/device.h"

// Answers the request with a stream. Whenever that leaves the hall something to do, it activates
// `wake`.
void stream_open(Room *room, const Member *member, const HttpRequest *request, json_t *links,
                 struct event *wake);

// The rooms' services.
void stream_deliver(void *line, const Buffer *message);
void stream_hang_up(void *line);
