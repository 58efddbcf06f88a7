#include "table/settings.h"

#include "bots/bot.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

const char *const SEATING_KEYS[SEATING_COUNT] = {
    [SEATING_PHONES] = "phones", [SEATING_CALLED] = "called",     [SEATING_ROUND] = "round",
    [SEATING_OPEN] = "open",     [SEATING_NOTEBOOK] = "notebook",
};

static const char *const PLAYER_WORDS[PLAYER_KIND_COUNT] = {
    [PLAYER_PERSON] = "person",
    [PLAYER_BOT] = "bot",
    [PLAYER_AGENT] = "agent",
};

Settings settings_new(void) {
    Settings settings = {.note = ""};
    for (int seat = 0; seat < SEAT_SLOTS; seat++) {
        settings.players[seat] = (Player){PLAYER_PERSON, "", ""};
    }
    return settings;
}

static bool is_bot_kind(const char *text) {
    const char *const *kind = BOT_KINDS;
    while (*kind && strcmp(*kind, text) != 0) {
        kind++;
    }
    return *kind != NULL;
}

static bool read_int(const char **text, int most, int *value) {
    uint64_t number = 0;
    bool ok = entry_number(text, (uint64_t)most, &number);
    *value = (int)number;
    return ok;
}

static bool read_flag(const char **text, bool *flag) {
    int value = 0;
    bool ok = read_int(text, 1, &value);
    *flag = value;
    return ok;
}

static bool read_lang(const char **text, Lang *lang) {
    const char *codes[LANG_COUNT];
    for (Lang each = 0; each < LANG_COUNT; each++) {
        codes[each] = lang_code(each);
    }
    int index = 0;
    bool ok = entry_word(text, codes, LANG_COUNT, &index);
    *lang = ok ? (Lang)index : LANG_EN;
    return ok;
}

static bool read_pace(const char *text, Pace *pace) {
    for (Clock clock = 0; clock < CLOCK_COUNT; clock++) {
        if (!read_int(&text, MAX_CLOCK_SECONDS, &pace->seconds[clock])) {
            return false;
        }
    }
    return read_flag(&text, &pace->day_declines) && read_flag(&text, &pace->night_declines) &&
           read_flag(&text, &pace->free_discussion) &&
           (!*text || read_flag(&text, &pace->holds_outcomes));
}

static bool read_name(Settings *settings, const char *text) {
    int seat = 0;
    char cleaned[NAME_SIZE];
    Error error;
    if (!read_int(&text, MAX_SEATS, &seat) || strlen(text) >= NAME_SIZE ||
        (*text && !name_clean(cleaned, text, &error))) {
        return false;
    }
    settings->players[seat].name = text;
    return true;
}

static Seats with_seat(Seats seats, int seat, bool member) {
    return member ? seats | seat_bit(seat) : seats & ~seat_bit(seat);
}

static bool read_player(Settings *settings, const char *text) {
    int seat = 0;
    int kind = 0;
    if (!read_int(&text, MAX_SEATS, &seat) || seat == NO_SEAT ||
        !entry_word(&text, PLAYER_WORDS, PLAYER_KIND_COUNT, &kind) ||
        (kind == PLAYER_BOT && !is_bot_kind(text))) {
        return false;
    }
    settings->players[seat].kind = (PlayerKind)kind;
    settings->players[seat].program = text;
    settings->seated |= seat_bit(seat);
    settings->people = with_seat(settings->people, seat, kind == PLAYER_PERSON);
    settings->ever_people |= settings->people;
    settings->agents = with_seat(settings->agents, seat, kind == PLAYER_AGENT);
    return true;
}

static bool copy_text(char *copy, size_t size, const char *text) {
    return (size_t)snprintf(copy, size, "%s", text) < size;
}

bool settings_read(Settings *settings, const Entry *entry) {
    const char *text = entry->text;
    Lang lang = LANG_EN;
    int seating = 0;
    settings->changes++;
    switch (entry->kind) {
    case ENTRY_BOARD:
        return copy_text(settings->board.id, BOARD_ID_SIZE, text);
    case ENTRY_TITLE:
        return read_lang(&text, &lang) && copy_text(settings->board.title[lang], NAME_SIZE, text);
    case ENTRY_NOTE:
        settings->note = text;
        return true;
    case ENTRY_AGENTS:
        return read_lang(&text, &settings->agent_lang) &&
               read_int(&text, INT_MAX, &settings->agent_seconds);
    case ENTRY_PACE:
        return read_pace(text, &settings->pace);
    case ENTRY_SEATING:
        if (!entry_word(&text, SEATING_KEYS, SEATING_COUNT, &seating)) {
            return false;
        }
        settings->seating = (Seating)seating;
        return true;
    case ENTRY_NAME:
        return read_name(settings, text);
    case ENTRY_PLAYER:
        return read_player(settings, text);
    default:
        return entry_number(&text, UINT64_MAX, &settings->seed);
    }
}

bool settings_write_pace(Journal *journal, const Pace *pace, Error *error) {
    Buffer clocks = {0};
    for (Clock clock = 0; clock < CLOCK_COUNT; clock++) {
        if (pace->seconds[clock] < 0 || pace->seconds[clock] > MAX_CLOCK_SECONDS) {
            buffer_free(&clocks);
            return error_set(error, 0, "table.bad_clock",
                             ARGS(NUMBER_ARG("most", MAX_CLOCK_SECONDS)));
        }
        buffer_printf(&clocks, "%d ", pace->seconds[clock]);
    }
    journal_printf(journal, ENTRY_PACE, "%s%d %d %d %d", buffer_text(&clocks), pace->day_declines,
                   pace->night_declines, pace->free_discussion, pace->holds_outcomes);
    buffer_free(&clocks);
    return true;
}

void settings_write_seating(Journal *journal, Seating seating) {
    journal_add(journal, ENTRY_SEATING, SEATING_KEYS[seating]);
}

static bool write_name(Journal *journal, const Player seated[static SEAT_SLOTS], int seat,
                       const char *text, Error *error) {
    char name[NAME_SIZE] = "";
    if (*text && !name_clean(name, text, error)) {
        return false;
    }
    for (int other = 1; *name && other <= MAX_SEATS; other++) {
        if (other != seat && seated[other].name && *seated[other].name &&
            name_same(seated[other].name, name)) {
            return error_set(error, 0, "table.name_taken",
                             ARGS(TEXT_ARG("name", name), NUMBER_ARG("seat", other)));
        }
    }
    journal_printf(journal, ENTRY_NAME, "%d %s", seat, name);
    return true;
}

bool settings_write_player(Journal *journal, const Player seated[static SEAT_SLOTS], int seat,
                           Player player, Error *error) {
    const char *program = player.kind != PLAYER_PERSON && player.program ? player.program : "";
    if (player.kind == PLAYER_BOT && !*program) {
        program = BOT_USUAL;
    }
    if (player.kind == PLAYER_BOT && !is_bot_kind(program)) {
        return error_set(error, 0, "table.unknown_bot", ARGS(TEXT_ARG("bot", program)));
    }
    if (player.kind == PLAYER_AGENT && !*program) {
        return error_set(error, 0, "table.no_command", ARGS(NUMBER_ARG("seat", seat)));
    }
    journal_printf(journal, ENTRY_PLAYER, "%d %s %s", seat, PLAYER_WORDS[player.kind], program);
    return !player.name || write_name(journal, seated, seat, player.name, error);
}

static void write_board(Journal *journal, const Board *board) {
    journal_add(journal, ENTRY_BOARD, board->id);
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        journal_printf(journal, ENTRY_TITLE, "%s %s", lang_code(lang), board->title[lang]);
    }
}

bool settings_write_all(Journal *journal, const TableConfig *config, int seat_count, Error *error) {
    Player seated[SEAT_SLOTS] = {0};
    int people = 0;
    for (int seat = 1; seat <= seat_count; seat++) {
        if (!settings_write_player(journal, seated, seat, config->players[seat], error)) {
            return false;
        }
        seated[seat] = config->players[seat];
        people += seated[seat].kind == PLAYER_PERSON;
    }
    write_board(journal, &config->board);
    settings_write_seating(journal, config->seating);
    journal_add(journal, ENTRY_NOTE, config->note ? config->note : "");
    journal_printf(journal, ENTRY_AGENTS, "%s %d", lang_code(config->agent_lang),
                   config->agent_seconds > 0 ? config->agent_seconds : 0);
    Pace pace = config->pace;
    pace.free_discussion &= people > 1; // it takes two to discuss
    return settings_write_pace(journal, &pace, error);
}
