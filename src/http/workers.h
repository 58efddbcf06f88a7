// The rooms' thinking: bots, agents, reviews, standings and estimates, each on threads of their
// own, so that none waits for another kind.
#pragma once

#include "http/errands.h"
#include "review/recent.h"
#include "room/hall.h"

typedef struct {
    Hall *hall;
    Errands *bots;
    Errands *agents;
    Errands *standings;
    Errands *reviews;
    RecentAnalyses analyses; // for the one thread of `reviews`
} Workers;

// Adds itself to the hall's services. False if the system refuses; close it either way.
bool workers_open(Workers *workers, Hall *hall, struct event_base *base);

// Close the hall first: its agents are seen off here.
void workers_close(Workers *workers);
