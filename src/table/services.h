// All that a table has of the world outside. machine/services.h has a real computer's.
#pragma once

#include "bots/bot.h"
#include "store/store.h"
#include "text/catalog.h"

// A seat's bot or agent, with a question to think about.
typedef struct Thinker Thinker;

// A number below the bound that nobody can foresee.
typedef uint32_t (*Entropy)(uint32_t bound);

typedef struct {
    Store *store;          // NULL if nothing is to be saved
    int64_t (*date)(void); // in seconds since 1970
    Entropy draw;

    // With 0 seconds it has the usual time for each decision.
    Bot *(*new_agent)(const char *command, Lang lang, int seconds);

    // Returns at once. Another thread is to call thinker_work, and then this one
    // table_take_answer, even if the table has closed. If this is NULL, the table's own changes
    // and ticks do the thinking.
    void (*send_away)(void *workers, Thinker *thinker);
    void *workers;
    bool keeps_bots; // only agents are sent away

    bool judge_orders_speeches; // the front end can ask him: see table_draw_lot
} TableServices;

// It touches nothing but the thinker.
void thinker_work(Thinker *thinker);

// Whether that work may be a long wait for an agent's pipe.
bool thinker_is_slow(const Thinker *thinker);
