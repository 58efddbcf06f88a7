// What a club's games add up to over a period.
#pragma once

#include "season/club.h"
#include "season/rating.h"

typedef enum {
    ORDER_POINTS,
    ORDER_WINS,
    ORDER_RATING,
    ORDER_COUNT,
} StandingsOrder;

extern const char *const ORDER_KEYS[ORDER_COUNT];

// Any text may be NULL or empty. A day overrides the season's.
typedef struct {
    const char *season;
    const char *from;
    const char *to;
    StandingsOrder order;
} StandingsQuery;

typedef struct {
    int games;
    int wins;
} WinCount;

typedef struct {
    int person;
    const char *name;
    int rank; // equals share one
    Tenths points;
    WinCount all;
    WinCount as_good;
    WinCount as_wolf;
    WinCount by_role[ROLE_COUNT];
    int ballots; // to exile, as a good player
    int right_ballots;
    int awards[AWARD_COUNT];
    Skill skill;
    int merit; // what it is ranked by
} Standing;

typedef struct {
    int games;
    int results[RESULT_COUNT];
} BoardResults;

typedef struct {
    const Club *club;
    const char *season; // its name, or ""
    Period period;
    StandingsOrder order;
    int counted;
    int voided;
    int without_people;
    Standing *players; // the best first
    int player_count;
    WinCount by_role[ROLE_COUNT]; // of the seats that people played
    BoardResults *boards;         // by the club's numbers
} Standings;

// They borrow the club. Free them either way.
bool standings_count(Standings *standings, const Club *club, const StandingsQuery *query,
                     Error *error);
void standings_free(Standings *standings);
