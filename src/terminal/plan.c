#include "terminal/plan.h"

#include "text/typed.h"

#include <stdio.h>
#include <string.h>

enum {
    LONE_READING_SECONDS = 2
};

Plan plan_new(void) {
    return (Plan){.pace = PACE_STANDARD};
}

int plan_seat_count(const Plan *plan) {
    return setup_seat_count(&plan->board.setup);
}

Seats plan_people(const Plan *plan) {
    Seats people = 0;
    FOR_EACH_SEAT (seat, seats_up_to(plan_seat_count(plan)) & ~plan->given_up) {
        people |= !plan->agents[seat] && seats_count(people) < plan->people ? seat_bit(seat) : 0;
    }
    return people;
}

static bool check_name(char names[SEAT_SLOTS][NAME_SIZE], int seat, Error *error) {
    const char *name = names[seat];
    for (int other = 1; other < seat; other++) {
        if (*names[other] && name_same(names[other], name)) {
            return error_set(error, 0, "table.name_taken",
                             ARGS(NUMBER_ARG("seat", other), TEXT_ARG("name", name)));
        }
    }
    Buffer words = {0};
    typed_fold(&words, name);
    bool is_number = typed_looks_like_number(words.data);
    buffer_free(&words);
    return !is_number || error_set(error, 0, "plan.name_is_a_number", ARGS(TEXT_ARG("name", name)));
}

// The length of the separator at the start of the text, or 0.
static size_t separator_at(const char *text, bool by_commas) {
    static const char *const COMMAS[] = {",", "，", "、", NULL};
    static const char *const BLANKS[] = {" ", "\t", "　", NULL};
    for (const char *const *mark = by_commas ? COMMAS : BLANKS; *mark; mark++) {
        if (strncmp(text, *mark, strlen(*mark)) == 0) {
            return strlen(*mark);
        }
    }
    return 0;
}

static bool has_comma(const char *text) {
    while (*text && !separator_at(text, true)) {
        text++;
    }
    return *text != '\0';
}

int plan_name_seats(Plan *plan, const char *list, Error *error) {
    char names[SEAT_SLOTS][NAME_SIZE] = {0};
    bool by_commas = has_comma(list);
    Buffer item = {0};
    int count = 0;
    bool fine = true;
    while (fine && *list) {
        buffer_truncate(&item, 0);
        for (; *list && !separator_at(list, by_commas); list++) {
            buffer_add_char(&item, *list);
        }
        list += separator_at(list, by_commas);
        bool is_blank = strspn(buffer_text(&item), " ") == item.length;
        count += !is_blank || by_commas; // an empty place between commas leaves a seat unnamed
        if (count > MAX_SEATS) {
            fine = error_set(error, 0, "plan.too_many_names", ARGS(NUMBER_ARG("most", MAX_SEATS)));
        } else if (!is_blank) {
            fine = name_clean(names[count], item.data, error) && check_name(names, count, error);
        }
    }
    buffer_free(&item);
    if (fine) {
        memcpy(plan->names, names, sizeof names);
    }
    return fine ? count : -1;
}

Pace plan_pace(const Plan *plan) {
    if (plan->people == 0 && !plan->paced_show) {
        return (Pace){0};
    }
    if (plan->people <= 1) {
        return (Pace){.seconds[CLOCK_READING] = LONE_READING_SECONDS};
    }
    return pace_at_one_screen(pace_preset(plan->pace, plan_seat_count(plan)));
}

Seating plan_seating(const Plan *plan) {
    if (plan->judge) {
        return plan->notes_cards ? SEATING_NOTEBOOK : SEATING_OPEN;
    }
    return plan->calls_nights ? SEATING_CALLED : SEATING_ROUND;
}

Table *plan_deal(const Plan *plan, const TableServices *services, Lang lang, Error *error) {
    char note[32];
    snprintf(note, sizeof note, "%s%s", PACE_KEYS[plan->pace], plan->mute ? " mute" : "");
    Seats people = plan_people(plan);
    bool wishes = seats_count(people) == 1 && !plan->has_deal;
    TableConfig config = {
        .board = plan->board,
        .seating = plan_seating(plan),
        .pace = plan_pace(plan),
        .agent_lang = lang,
        .agent_seconds = plan->agent_seconds,
        .note = note,
        .seed = plan->has_seed ? &plan->seed : NULL,
        .deal = plan->has_deal ? &plan->deal : NULL,
        .wish_seat = wishes ? seats_first(people) : NO_SEAT,
        .wish_role = wishes ? plan->wish : ROLE_NONE,
    };
    for (int seat = 1; seat <= plan_seat_count(plan); seat++) {
        Player *player = &config.players[seat];
        *player = (Player){PLAYER_BOT, plan->names[seat], plan->bot_kind};
        if (plan->agents[seat]) {
            *player = (Player){PLAYER_AGENT, plan->names[seat], plan->agents[seat]};
        } else if (seats_has(people, seat)) {
            *player = (Player){PLAYER_PERSON, plan->names[seat], NULL};
        }
    }
    return table_new(services, &config, 0, error);
}

void plan_follow(Plan *plan, const Table *table, Buffer storage[static SEAT_SLOTS]) {
    const TableStatus *status = table_status(table);
    const char *note = table_note(table);
    plan->board = *table_board(table);
    plan->has_board = true;
    plan->people = seats_count(status->people);
    plan->given_up = seats_up_to(seats_last(status->people)) & ~status->people;
    for (int seat = 1; seat <= plan_seat_count(plan); seat++) {
        const Player *player = table_player(table, seat);
        snprintf(plan->names[seat], NAME_SIZE, "%s", player->name);
        buffer_truncate(&storage[seat], 0);
        buffer_add(&storage[seat], player->program);
        plan->agents[seat] = player->kind == PLAYER_AGENT ? storage[seat].data : NULL;
    }
    for (PacePreset pace = 0; pace < PACE_PRESET_COUNT; pace++) {
        plan->pace = strstr(note, PACE_KEYS[pace]) ? pace : plan->pace;
    }
    plan->mute |= strstr(note, "mute") != NULL;
    plan->calls_nights = status->seating == SEATING_CALLED;
    plan->notes_cards = status->seating == SEATING_NOTEBOOK;
    plan->judge = status_shows_judge(status);
}
