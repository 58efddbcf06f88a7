// The addresses at which phones can reach this server.
#pragma once

#include "http/listener.h"
#include "http/request.h"

// Whether other devices cannot use this host name or address to get here.
bool host_is_loopback(const char *host);

// "http://HOST:PORT/", best first and never empty. A new reference.
json_t *links_to_server(const Listening *listening);

// The same with "?room=CODE". The address that the request came to is best, unless it is loopback.
json_t *links_to_room(const Listening *listening, const HttpRequest *request, const char *code);
