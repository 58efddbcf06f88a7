// All that rooms have of the world outside. Whoever runs them hands this to their hall: a server, a
// test, or a web page.
#pragma once

#include "match/estimate.h"
#include "table/config.h"
#include "table/services.h"

enum {
    AGENT_NAME_MAX_CHARACTERS = NAME_MAX_CHARACTERS - 4, // a seat's number may be added
};

// An outside program that a room's host may seat. Members see its name and never its command.
typedef struct {
    char name[NAME_SIZE];
    const char *command;
} AgentOffer;

typedef struct {
    TableServices table; // its store keeps the rooms too
    Millis (*now)(void); // never goes back
    bool keeps_rooms;    // however long they go unused

    // The standings that hosts may see and share beyond their own rooms': NULL for none, "" for all
    // the store's games, or a season's name.
    const char *club_season;

    const AgentOffer *agents; // NULL, or ended by one with no command
    int agent_seconds;        // for each decision; 0 for the usual

    // Returns at once. Leaves `estimate` alone until work has been done elsewhere, and is asked
    // again until it has both figures.
    void (*estimate)(void *estimator, const Setup *setup, Estimate *estimate);
    void *estimator;

    // `line` is what the device was opened with. A delivery may close that device.
    void (*deliver)(void *line, const Buffer *message);
    void (*hang_up)(void *line); // the room has closed the device

    void (*rig)(TableConfig *config); // changes each game before its deal; may be NULL
} RoomServices;
