#include "rules/event.h"

const EventInfo EVENTS[EVENT_KIND_COUNT] = {
#define EVENT(name, event_key, value, ...) \
    {.key = (event_key), .value_type = VALUE_##value, .audience = TO_##__VA_ARGS__},
#include "rules/events.inc"
};
