// All that rooms have of the world outside. Whoever runs them hands this to their hall: a server, a
// test, or a web page.
#pragma once

#include "rules/event.h"
#include "table/config.h"
#include "table/services.h"

enum {
    ESTIMATE_TEXT_SIZE = 512,
    AGENT_NAME_MAX_CHARACTERS = NAME_MAX_CHARACTERS - 4, // a seat's number may be added
};

typedef struct {
    uint64_t games;
    uint64_t wins[RESULT_COUNT];
} EstimateWins;

// How a deck fares among bots.
typedef struct {
    EstimateWins club;
    EstimateWins expert; // of no games until it follows the club's
    char text[LANG_COUNT][ESTIMATE_TEXT_SIZE];
} Estimate;

// It changes as each figure arrives.
static inline uint64_t estimate_games(const Estimate *estimate) {
    return estimate->club.games + estimate->expert.games;
}

// An outside program that a room's host may seat. Members see its name and never its command.
typedef struct {
    char name[NAME_SIZE];
    const char *command;
} AgentOffer;

typedef struct {
    TableServices table; // its store keeps the rooms too
    Millis (*now)(void); // never goes back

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
