#include "room/device.h"

#include "base/memory.h"
#include "room/message.h"
#include "json/writer.h"

#include <stdlib.h>
#include <string.h>

struct Device {
    Device *next; // the next older one
    Room *room;
    int member;
    char token_hash[SHA256_HEX_SIZE];
    json_t *links;
    void *line;
    Recipient recipient;
};

static void mark_presence(Room *room) {
    for (int i = 0; i < room->state.member_count; i++) {
        Member *member = &room->state.members[i];
        const Device *device = room->devices;
        while (device && device->member != member->id) {
            device = device->next;
        }
        member->connected = device != NULL;
    }
}

void device_close(Device *device) {
    Room *room = device->room;
    Device **link = &room->devices;
    while (*link != device) {
        link = &(*link)->next;
    }
    *link = device->next;
    json_decref(device->links);
    recipient_free(&device->recipient);
    free(device);
    mark_presence(room);
    room->touched = true;
}

static void hang_up(Device *device) {
    device->room->services->hang_up(device->line);
    device_close(device);
}

Device *device_open(Room *room, const Member *member, DeviceOptions options) {
    int count = 1;
    for (Device *older = room->devices, *next; older; older = next) {
        next = older->next;
        if (older->member == member->id && ++count > MAX_STREAMS_PER_MEMBER) {
            hang_up(older);
        }
    }
    Device *device = memory_new(1, sizeof *device);
    *device = (Device){
        .next = room->devices,
        .room = room,
        .member = member->id,
        .links = options.links,
        .line = options.line,
        .recipient = {.lang = options.lang, .after = options.after, .patches = options.patches}};
    memcpy(device->token_hash, member->token_hash, sizeof device->token_hash);
    room->devices = device;
    mark_presence(room);
    room->touched = true;
    return device;
}

bool device_drained(Device *device) {
    bool has_more = device->recipient.log.waits;
    device->recipient.log.waits = false;
    device->room->touched |= has_more;
    return has_more;
}

void devices_publish(Room *room, Millis now) {
    for (Device *device = room->devices, *next; device; device = next) {
        next = device->next;
        const Member *member = room_member(room, device->member);
        if (!member || strcmp(member->token_hash, device->token_hash) != 0) {
            hang_up(device);
        }
    }
    mark_presence(room); // the members may have been read back from the store
    Edition edition = edition_new(room, now);
    Buffer message = {0};
    for (Device *device = room->devices, *next; device; device = next) {
        next = device->next;
        buffer_truncate(&message, 0);
        write_json(&message, "{");
        message_write(&message, &device->recipient, &edition, room_member(room, device->member));
        if (device->links) {
            write_json(&message, "'links':%j", device->links);
            device->links = NULL;
        }
        if (message.length > strlen("{")) {
            write_json(&message, "}");
            room->services->deliver(device->line, &message);
        }
    }
    buffer_free(&message);
    edition_free(&edition);
}

void devices_hang_up(Room *room) {
    for (Device *device = room->devices, *next; device; device = next) {
        next = device->next;
        hang_up(device);
    }
}
