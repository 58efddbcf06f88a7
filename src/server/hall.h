// All the rooms that are open, and the rhythm that they share. Whatever arrives or falls due in one
// pass of the event loop is saved with one sync, and only then acknowledged and published.
#pragma once

#include "server/request.h"
#include "server/room.h"
#include "sim/forecast.h"

// An answer that waits for its change to be saved.
typedef struct {
    Request request;
    json_t *answer;
} Receipt;

typedef struct {
    Store *store;
    Forecaster *forecaster;
    struct event *wake; // calls hall_flush
    Millis now;

    Room *rooms[MAX_ROOMS];
    int room_count;
    Receipt *receipts;
    size_t receipt_count;
    size_t receipt_capacity;
    Millis busy_at;
    Error trouble; // why a save failed, until the server has reported it
} Hall;

// Ends every stream and frees the rooms, which stay saved.
void hall_close(Hall *hall);

// NULL if the hall is full.
Room *hall_new_room(Hall *hall, Fault *fault);

// The room with the code as typed, brought back from the store if need be.
Room *hall_find_room(Hall *hall, const char *typed, Fault *fault);

// The open room that has a member with this token, or NULL.
Room *hall_room_of_token(Hall *hall, const char *token);

// Answers the request once the room's change is saved. Releases `answer`.
void hall_acknowledge(Hall *hall, Room *room, const Request *request, json_t *answer);

// Does what is due, saves, publishes and answers. Returns when it next has something to do.
Millis hall_flush(Hall *hall);

// The slow chores, every so often: heartbeats, idle rooms, a lost host.
void hall_sweep(Hall *hall);
