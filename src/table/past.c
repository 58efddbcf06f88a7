#include "table/past.h"

#include "record/act_text.h"

// The next of the past's acts from `*position` on, of which `*taken` have been taken. Else NULL.
static const LogEntry *next_act(const Past *past, size_t *position, size_t *taken) {
    while (*taken < past->acts && *position < past->log->count) {
        const LogEntry *entry = &past->log->entries[(*position)++];
        if (event_is_act(&entry->event)) {
            ++*taken;
            return entry;
        }
    }
    return NULL;
}

static bool may_take_seat(const Deal *deal, const Past *past, int seat, Error *error) {
    Game game;
    game_start(&game, deal, NULL);
    size_t position = 0;
    size_t taken = 0;
    for (const LogEntry *entry; (entry = next_act(past, &position, &taken));) {
        if (entry->event.kind == EVENT_MOVE) {
            game_apply(&game, entry->event.move, NULL);
        }
    }
    if (game_is_over(&game) || taken < past->acts) {
        return error_set(error, 0, "table.past_end", NULL);
    }
    return (seat >= 1 && seat <= deal->seat_count && seats_has(game.alive, seat)) ||
           error_set(error, 0, "table.past_dead", ARGS(NUMBER_ARG("seat", seat)));
}

bool config_play_on(TableConfig *config, const PlayedGame *played, size_t acts, int seat,
                    Error *error) {
    *config =
        (TableConfig){.board = played->board, .deal = played->deal, .past = {played->log, acts}};
    config->board.setup = deal_setup(played->deal);
    FOR_EACH_SEAT (each, seats_up_to(played->deal->seat_count)) {
        config->players[each] =
            (Player){each == seat ? PLAYER_PERSON : PLAYER_BOT, played->names[each], NULL};
    }
    return may_take_seat(played->deal, &config->past, seat, error);
}

// Talk that a record placed where nobody could have heard it is left out.
static void add(Journal *journal, Course *course, EntryKind kind, const char *text) {
    journal_add(journal, kind, text);
    if (!course_advance(course, journal)) {
        journal_truncate(journal, course->entries_read);
    }
}

void past_replay(const Past *past, Journal *journal, Course *course) {
    Buffer line = {0};
    size_t position = 0;
    size_t taken = 0;
    for (const LogEntry *entry; (entry = next_act(past, &position, &taken));) {
        while (!course_caught_up(course)) {
            add(journal, course, ENTRY_PASS, "");
        }
        const Event *event = &entry->event;
        bool is_talk = event->kind == EVENT_TALK;
        buffer_truncate(&line, 0);
        act_format(&line, &(Act){is_talk, event->move, event->talk});
        add(journal, course, is_talk && entry->audience == EVERYONE ? ENTRY_HEARD : ENTRY_AUTO,
            line.data);
    }
    buffer_truncate(&line, 0);
    buffer_printf(&line, "%d %s", NO_SEAT, NOTICE_KEYS[NOTICE_PLAYED_ON]);
    add(journal, course, ENTRY_NOTICE, line.data);
    buffer_free(&line);
}
