// All the rooms that are open, and the rhythm that they share. Whatever arrives or falls due
// between two flushes is saved with one commit, and only then published.
#pragma once

#include "room/room.h"

// Zero it, then set its services.
typedef struct {
    RoomServices services;
    Room *rooms[MAX_ROOMS];
    int room_count;
    Millis due; // when the last flush left it to be flushed again, if nothing arrives
    Millis busy_at;
    Error trouble; // why a save failed, until someone has reported it
} Hall;

// Hangs up on every device and frees the rooms, which stay saved.
void hall_close(Hall *hall);

// NULL if the hall is full.
Room *hall_new_room(Hall *hall, Denial *denial);

// The room with the code as typed, brought back from the store if need be.
Room *hall_find_room(Hall *hall, const char *typed, Denial *denial);

// Does what is due, saves and publishes. If it cannot save, all that has been accepted since the
// last flush is taken back, and must be answered with the denial instead.
bool hall_flush(Hall *hall, Denial *denial);

// Takes back a bot or an agent that has been thinking. `due` then says when to flush.
void hall_take_answer(Hall *hall, Thinker *thinker);

// The slow chores, every so often and before a flush: idle rooms, a lost host.
void hall_sweep(Hall *hall);
