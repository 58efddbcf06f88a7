// The devices that listen to a room, each for one of its members.
#pragma once

#include "room/room.h"

typedef struct {
    Lang lang;
    PromptId after; // the cue up to which it has had the sentences to say, or 0
    bool patches;   // it takes a `game` that holds only some of the fields
    json_t *links;  // for its first message, which releases them
    void *line;     // for the services that deliver to it and hang up on it
} DeviceOptions;

// Its first message comes with the hall's next flush.
Device *device_open(Room *room, const Member *member, DeviceOptions options);
void device_close(Device *device);

// All that was delivered has gone out. True if the next flush has more of a long log for it.
bool device_drained(Device *device);

// Delivers what is new, and hangs up on the devices whose token has been revoked.
void devices_publish(Room *room, Millis now);

void devices_hang_up(Room *room);
