// The names that the server answers to. Any website can point its own name at this machine (DNS
// rebinding), and its pages would then count as ours, so every other `Host` is refused.
#pragma once

#include "http/request.h"

// Whether it is a host name or an IP address, with or without a port.
bool host_is_well_formed(const char *host);

// Whether the request's `Host` is an IP address, one of this machine's own names, the name that is
// being listened on, or one of `allowed`, which is NULL or ended by NULL. Ports do not matter.
bool host_is_ours(const HttpRequest *request, const char *listening, const char *const *allowed);

// Answers 403: the API in its usual JSON, and anything else with a page in every language.
void host_refuse(const HttpRequest *request);
