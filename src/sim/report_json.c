// The reports as one line of JSON each.
#include "sim/report.h"

#include "record/words.h"
#include "sim/rule_changes.h"
#include "text/escape.h"
#include "json/forms.h"

#include <inttypes.h>

static void put(json_t *object, const char *key, json_t *value) {
    json_object_set_new(object, key, value);
}

static json_t *count_to_json(uint64_t count) {
    return json_integer((json_int_t)count);
}

static json_t *lengths_to_json(const Totals *totals) {
    json_t *by_day = json_array();
    uint64_t left = totals->games;
    for (int day = 1; day <= MAX_DAYS && left > 0; day++) {
        json_array_append_new(by_day, count_to_json(totals->ended_on[day]));
        left -= totals->ended_on[day];
    }
    return json_pack("{s:f, s:o}", "mean", totals_mean_days(totals), "games", by_day);
}

static json_t *survival_to_json(const Totals *totals) {
    json_t *roles = json_object();
    FOR_EACH_ROLE (role) {
        if (totals->dealt[role] > 0) {
            put(roles, ROLES[role].key,
                json_pack("{s:o, s:o}", "dealt", count_to_json(totals->dealt[role]), "survived",
                          count_to_json(totals->survived[role])));
        }
    }
    return roles;
}

static json_t *wins_to_json(const Totals *totals) {
    json_t *wins = json_object();
    json_t *rates = json_object();
    for (int result = RESULT_VILLAGE; result < RESULT_COUNT; result++) {
        if (!totals_lists(totals, result)) {
            continue;
        }
        Rate rate = totals_win_rate(totals, (Result)result);
        put(wins, RESULT_KEYS[result], count_to_json(totals->wins[result]));
        put(rates, RESULT_KEYS[result],
            json_pack("{s:f, s:f, s:f}", "rate", rate.value, "low", rate.low, "high", rate.high));
    }
    return json_pack("{s:o, s:o, s:o}", "games", count_to_json(totals->games), "wins", wins,
                     "rates", rates);
}

static json_t *deck_to_json(const Setup *setup, const Totals *totals) {
    json_t *lost_moves = json_object();
    for (int fault = 0; fault < AGENT_FAULT_COUNT; fault++) {
        put(lost_moves, AGENT_FAULT_KEYS[fault], count_to_json(totals->lost_moves[fault]));
    }
    Buffer deck = {0};
    deck_format(&deck, setup);
    json_t *object = wins_to_json(totals);
    put(object, "days", lengths_to_json(totals));
    put(object, "survival", survival_to_json(totals));
    put(object, "lost_moves", lost_moves);
    put(object, "checksum", json_sprintf("%016" PRIx64, totals->checksum));
    put(object, "deck", json_string(buffer_text(&deck)));
    put(object, "setup", setup_to_json(setup));
    buffer_free(&deck);
    return object;
}

// A command line may hold bytes that JSON cannot.
static json_t *player_to_json(const char *player) {
    Buffer clean = {0};
    escape_terminal(&clean, player);
    json_t *string = json_string(buffer_text(&clean));
    buffer_free(&clean);
    return string;
}

static void put_run(json_t *object, Lang lang, const SimPlan *plan, bool finished) {
    put(object, "bots",
        json_pack("{s:o, s:o}", "village", player_to_json(plan->lineup.village), "wolves",
                  player_to_json(plan->lineup.wolves)));
    put(object, "seed", json_sprintf("%" PRIu64, plan->seed)); // as a number it might be rounded
    put(object, "finished", json_boolean(finished));
    put(object, "note", json_string(catalog_text(lang, report_caveat_key(&plan->lineup))));
}

static json_t *agents_to_json(const Lineup *lineup, const Totals *totals) {
    json_t *agents = json_array();
    FOR_EACH_SEAT (seat, lineup_agent_seats(lineup)) {
        json_t *agent =
            json_pack("{s:i, s:o}", "seat", seat, "command", player_to_json(lineup->agents[seat]));
        for (int side = 0; side < DEALT_SIDES; side++) {
            put(agent, RESULT_KEYS[DEALT_SIDE_TEAMS[side]],
                json_pack("{s:o, s:o}", "games", count_to_json(totals->agent_games[seat][side]),
                          "wins", count_to_json(totals->agent_wins[seat][side])));
        }
        json_array_append_new(agents, agent);
    }
    return agents;
}

void sim_report_json(Buffer *out, const SimReport *report) {
    json_t *object = deck_to_json(report->setup, &report->totals);
    put(object, "agents", agents_to_json(&report->plan->lineup, &report->totals));
    put_run(object, report->lang, report->plan, report->finished);
    buffer_add_json_line(out, object);
}

static json_t *contender_to_json(const Contender *deck) {
    json_t *object = deck_to_json(&deck->setup, &deck->totals);
    put(object, "expert", deck->expert.games > 0 ? wins_to_json(&deck->expert) : json_null());
    return object;
}

static json_t *change_to_json(const Setup *given, const Setup *change) {
    Buffer text = {0};
    report_rule(&text, &change->rules, rule_changes_which(given, change));
    json_t *string = json_string(buffer_text(&text));
    buffer_free(&text);
    return string;
}

static json_t *yardstick_to_json(const Contender *deck, const Board *board) {
    if (deck->totals.games == 0) {
        return json_null();
    }
    json_t *object = contender_to_json(deck);
    put(object, "board", json_string(board->id));
    return object;
}

void balance_report_json(Buffer *out, const BalanceReport *report) {
    const Balance *balance = &report->balance;
    json_t *decks = json_array();
    for (size_t i = 0; i < balance->count; i++) {
        json_t *deck = contender_to_json(&balance->fairest[i]);
        if (report->given) {
            put(deck, "rule", change_to_json(&report->given->setup, &balance->fairest[i].setup));
        }
        json_array_append_new(decks, deck);
    }
    json_t *object = json_object();
    put(object, "players", json_integer(report->players));
    put(object, "tried", count_to_json(balance->decks));
    put(object, "sampled", json_boolean(report->sampled));
    put(object, "games", count_to_json(balance->games));
    put(object, "decks", decks);
    put(object, YARDSTICK_KEYS[YARDSTICK_GIVEN],
        yardstick_to_json(&balance->yardsticks[YARDSTICK_GIVEN], report->given));
    put(object, YARDSTICK_KEYS[YARDSTICK_USUAL],
        yardstick_to_json(&balance->yardsticks[YARDSTICK_USUAL], report->usual));
    put_run(object, report->lang, report->plan, balance->finished);
    buffer_add_json_line(out, object);
}
