// Inside the table: a bot or an agent is asked as a person is. It is handed copies of its seat's
// events and of a prompt, and its answer counts only if that prompt still stands.
#pragma once

#include "table/course.h"
#include "table/table.h"

struct Thinker {
    // Only the table's thread uses these.
    Table *table; // NULL once it is dismissed
    TableServices services;
    char *program;
    size_t told;     // how far into the course's log; with 0 it starts afresh
    PromptId prompt; // what it was last asked; 0 once that answer is spent
    bool is_away;

    // These go away with it.
    bool is_agent;
    Bot *bot;
    Setup setup;
    bool starts_afresh;
    bool leaves; // once it has heard the news
    Log news;
    Decision decision;
    Rng dice;
    Act answer;
};

Thinker *thinker_new(Table *table, const TableServices *services, const Course *course, int seat);

// Whether it is still the program that the course has in its seat.
bool thinker_is_seated(const Thinker *thinker, const Course *course);

// It must not be away. When it is next not away, it has the answer.
void thinker_ask(Thinker *thinker, const Course *course, PromptId prompt);

// Frees it, now or on its return. With `ending`, which may be NULL, it first hears how that ended.
void thinker_dismiss(Thinker *thinker, const Course *ending);

// Its table, or NULL if it has been dismissed.
Table *thinker_return(Thinker *thinker);
