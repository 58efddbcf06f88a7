// What the commands on the club's season share.
#pragma once

#include "cli/call.h"
#include "season/report.h"

typedef struct {
    const Call *call;
    Store *store;
    Club club;
    GameChoice games;
} ClubCall;

// Opens the store and loads the club. Each of these tells the user if it fails.
// Close it either way.
bool club_call_open(ClubCall *open, const Call *call, GameChoice games);
void club_call_close(ClubCall *open);

// Nothing is kept until club_call_save, which loads the club afresh.
bool club_call_amend(ClubCall *open, const Amendment *amendment);
bool club_call_save(ClubCall *open);

// Says on standard error which names may be one person's, and how to answer.
void club_call_note_doubts(const ClubCall *open);

// Asks about each such name, if someone is there to answer; else as above.
bool club_call_ask_doubts(ClubCall *open);
