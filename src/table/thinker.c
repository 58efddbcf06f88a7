#include "table/thinker.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

Thinker *thinker_new(Table *table, const TableServices *services, const Course *course, int seat) {
    const Settings *settings = &course->settings;
    const char *program = settings->players[seat].program;
    bool is_agent = seats_has(settings->agents, seat);
    Thinker *thinker = memory_new(1, sizeof *thinker);
    *thinker = (Thinker){
        .table = table,
        .services = *services,
        .program = memory_copy_text(program),
        .is_agent = is_agent,
        .bot = is_agent
                   ? services->new_agent(program, settings->agent_lang, settings->agent_seconds)
                   : bot_new(program),
        .setup = course->match.setup,
        .news = log_new(),
        .decision.seat = seat,
    };
    return thinker;
}

bool thinker_is_seated(const Thinker *thinker, const Course *course) {
    const Player *player = &course->settings.players[thinker->decision.seat];
    return player->kind == (thinker->is_agent ? PLAYER_AGENT : PLAYER_BOT) &&
           strcmp(player->program, thinker->program) == 0;
}

bool thinker_is_slow(const Thinker *thinker) {
    return thinker->is_agent;
}

void thinker_work(Thinker *thinker) {
    Bot *bot = thinker->bot;
    if (thinker->starts_afresh && bot->begin) {
        bot->begin(bot, &thinker->setup, thinker->decision.seat);
    }
    for (size_t i = 0; bot->hear && i < thinker->news.count; i++) {
        bot->hear(bot, &thinker->news.entries[i].event);
    }
    thinker->starts_afresh = false;
    log_free(&thinker->news);
    thinker->news = log_new();
    if (thinker->leaves) {
        bot_free(bot);
        thinker->bot = NULL;
    } else {
        bool is_asked = thinker->decision.awaited || bot->cuts_in;
        thinker->answer = is_asked ? bot->act(bot, &thinker->decision, &thinker->dice) : (Act){0};
    }
}

static void gather_news(Thinker *thinker, const Course *course) {
    const Log *log = &course->log;
    thinker->starts_afresh = thinker->told == 0;
    for (const Event *event;
         (event = log_next(log, thinker->decision.seat, &thinker->told, log->count));) {
        log_insert(&thinker->news, thinker->news.count, event, EVERYONE);
    }
}

static void set_to_work(Thinker *thinker, bool may_go_away) {
    thinker->is_away = may_go_away && thinker->services.send_away;
    if (thinker->is_away) {
        thinker->services.send_away(thinker->services.workers, thinker);
    } else {
        thinker_work(thinker);
    }
}

void thinker_ask(Thinker *thinker, const Course *course, PromptId prompt) {
    int seat = thinker->decision.seat;
    gather_news(thinker, course);
    thinker->prompt = prompt;
    thinker->decision = game_decision(&course->match.game, seat);
    // The same after a restart or an undo, and whichever thread throws them.
    thinker->dice = rng_stream(course->settings.seed, seat, course->played_acts[seat]);
    set_to_work(thinker, thinker->is_agent || !thinker->services.keeps_bots);
}

// An agent is given time to exit, so even that is work.
static void see_off(Thinker *thinker) {
    if (thinker->bot) {
        thinker->leaves = true;
        set_to_work(thinker, thinker->is_agent);
    }
    if (!thinker->is_away) {
        free(thinker->program);
        free(thinker);
    }
}

void thinker_dismiss(Thinker *thinker, const Course *ending) {
    thinker->table = NULL;
    if (thinker->is_away) {
        return;
    }
    if (ending && thinker->is_agent) {
        gather_news(thinker, ending);
    }
    see_off(thinker);
}

Table *thinker_return(Thinker *thinker) {
    Table *table = thinker->table;
    thinker->is_away = false;
    if (!table) {
        see_off(thinker);
    }
    return table;
}
