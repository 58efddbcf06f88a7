// The library's game: a match with its log, spoken to in text.
#include "gavel/gavel.h"

#include "agents/protocol.h"
#include "base/memory.h"
#include "match/dealer.h"
#include "match/match.h"
#include "narration/events.h"
#include "record/act_text.h"
#include "record/record.h"
#include "text/utf8.h"
#include "json/forms.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Narrator narrator;
    size_t position; // in the log
} Listener;

struct GavelGame {
    Lang lang;
    Board board;
    Deal deal;
    Match match; // its bots are ours
    Log log;
    const char *bot_kinds[SEAT_SLOTS];
    Listener listeners[VIEWER_JUDGE + 1];
    Buffer text; // what was last returned
    Buffer error;
};

const char *gavel_version(void) {
    return GAVEL_VERSION;
}

static bool read_board(const char *text, Board *board, Error *error) {
    if (!strpbrk(text, "\r\n")) {
        return board_by_id(text, board, error);
    }
    Source *source = source_from_memory(text, strlen(text), ENCODING_UTF8);
    bool read = board_read(source, board, error);
    source_free(source);
    return read;
}

static void copy_error(char *copy, size_t size, Lang lang, const Error *error) {
    Buffer text = {0};
    if (error->line > 0) {
        catalog_format(&text, lang, "library.line", ARGS(NUMBER_ARG("line", error->line)));
    }
    catalog_format_error(&text, lang, error);
    if (size > 0) {
        size_t length = utf8_valid_prefix(text.data, text.length < size ? text.length : size - 1);
        memcpy(copy, text.data, length);
        copy[length] = '\0';
    }
    buffer_free(&text);
}

static void draw_lots(GavelGame *game) {
    for (Act act; match_propose(&game->match, seat_bit(LOT), &act) != PROPOSAL_NONE;) {
        match_play(&game->match, &act);
    }
}

GavelGame *gavel_game_new(const char *board, const char *language, uint64_t seed, char *error,
                          size_t error_size) {
    GavelGame *game = memory_new(1, sizeof *game);
    Error failure;
    bool known = lang_parse(language, &game->lang) ||
                 error_set(&failure, 0, "library.language", ARGS(TEXT_ARG("typed", language)));
    if (!known || !read_board(board, &game->board, &failure)) {
        copy_error(error, error_size, game->lang, &failure);
        free(game);
        return NULL;
    }
    for (int viewer = 0; viewer <= VIEWER_JUDGE; viewer++) {
        game->listeners[viewer].narrator = (Narrator){.lang = game->lang, .viewer = viewer};
    }
    Rng cards = rng_stream(seed, 0, 0);
    dealer_deal_seeded(&game->deal, &game->board.setup, &cards);
    game->log = log_new();
    match_start(&game->match, &game->deal, (Bot *[SEAT_SLOTS]){0}, rng_stream(seed, 0, 1),
                &game->log.sink);
    draw_lots(game);
    return game;
}

void gavel_game_free(GavelGame *game) {
    if (!game) {
        return;
    }
    FOR_EACH_SEAT (seat, game->match.bot_seats) {
        bot_free(game->match.bots[seat]);
    }
    log_free(&game->log);
    buffer_free(&game->text);
    buffer_free(&game->error);
    free(game);
}

int gavel_game_seat_count(const GavelGame *game) {
    return game->deal.seat_count;
}

static bool is_seat(const GavelGame *game, int seat) {
    return seat >= 1 && seat <= game->deal.seat_count;
}

const char *gavel_game_role(const GavelGame *game, int seat) {
    return is_seat(game, seat) ? ROLES[game->match.game.role[seat]].key : NULL;
}

int gavel_game_awaited(const GavelGame *game, int after) {
    Seats passed = after > 0 ? seats_up_to(after < MAX_SEATS ? after : MAX_SEATS) : 0;
    return seats_first(game_awaited(&game->match.game) & ~passed);
}

static Buffer *new_text(GavelGame *game) {
    buffer_truncate(&game->text, 0);
    return &game->text;
}

const char *gavel_game_legal_move(GavelGame *game, int seat, size_t index) {
    if (!is_seat(game, seat)) {
        return NULL;
    }
    Move moves[MAX_LEGAL_MOVES];
    Decision decision = game_decision(&game->match.game, seat);
    if (index >= (size_t)decision_moves(&decision, moves)) {
        return NULL;
    }
    act_format(new_text(game), &(Act){.move = moves[index]});
    return game->text.data;
}

// Ends a try at a move, which failed if `error` has a key.
static bool conclude(GavelGame *game, const Error *error) {
    buffer_truncate(&game->error, 0);
    if (error->key) {
        catalog_format_error(&game->error, game->lang, error);
    }
    draw_lots(game);
    return !error->key;
}

bool gavel_game_play(GavelGame *game, const char *line) {
    Act act;
    Error error = {0};
    Buffer talk = {0}; // not the game's text, which `line` may well be
    if (act_parse(&act, line, &talk, &error)) {
        Refusal refusal = match_play(&game->match, &act);
        error.key = refusal == ACCEPTED ? NULL : refusal_key(refusal);
    }
    buffer_free(&talk);
    return conclude(game, &error);
}

static bool seat_bot(GavelGame *game, int seat, const char *name, Error *error) {
    const char *const *kind = BOT_KINDS;
    while (*kind && strcmp(*kind, name) != 0) {
        kind++;
    }
    if (!*kind) {
        return error_set(error, 0, "library.bot", ARGS(TEXT_ARG("typed", name)));
    }
    if (game->bot_kinds[seat] != *kind) {
        if (game->bot_kinds[seat]) {
            bot_free(game->match.bots[seat]);
        }
        game->bot_kinds[seat] = *kind;
        match_seat(&game->match, seat, bot_new(*kind), &game->log);
    }
    return true;
}

bool gavel_game_play_bot(GavelGame *game, int seat, const char *bot) {
    Error error = {0};
    if (!is_seat(game, seat) || !seats_has(game_awaited(&game->match.game), seat)) {
        error.key = refusal_key(REFUSED_NO_DECISION);
    } else if (seat_bot(game, seat, bot, &error)) {
        for (Act act = {.is_talk = true}; act.is_talk;) {
            match_propose(&game->match, seat_bit(seat), &act);
            match_play(&game->match, &act);
        }
    }
    return conclude(game, &error);
}

const char *gavel_game_error(const GavelGame *game) {
    return buffer_text(&game->error);
}

const char *gavel_game_next_event(GavelGame *game, int viewer, GavelFormat format) {
    if (viewer != GAVEL_JUDGE && viewer != GAVEL_PUBLIC && !is_seat(game, viewer)) {
        return NULL;
    }
    Listener *listener = &game->listeners[viewer == GAVEL_JUDGE ? VIEWER_JUDGE : viewer];
    for (const Event *event; (event = log_next(&game->log, listener->narrator.viewer,
                                               &listener->position, game->log.count));) {
        // Told even for JSON, since the narrator remembers the cards that it has shown the judge.
        bool told = narrate_event(new_text(game), &listener->narrator, event);
        if (format == GAVEL_JSON) {
            buffer_add_json_line(new_text(game), event_to_json(event));
            buffer_truncate(&game->text, game->text.length - 1);
        }
        if (told || format == GAVEL_JSON) {
            return game->text.data;
        }
    }
    return NULL;
}

const char *gavel_game_winner(const GavelGame *game) {
    return game_is_over(&game->match.game) ? RESULT_KEYS[game->match.game.result] : NULL;
}

const char *gavel_game_record(GavelGame *game) {
    record_write(new_text(game), *game->board.id ? game->board.id : NULL, &game->deal, NULL,
                 &game->log);
    return game->text.data;
}
