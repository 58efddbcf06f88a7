#include "season/book.h"

#include "base/memory.h"
#include "store/games.h"
#include "table/saved.h"
#include "text/suggest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char text[24];
} IdText;

static IdText id_text(GameId game) {
    IdText id;
    snprintf(id.text, sizeof id.text, "%lld", (long long)game);
    return id;
}

HostRuling book_ruling(const ClubBook *book, GameId game) {
    int number = index_find(&book->ruled, id_text(game).text);
    return number == NOT_INDEXED ? (HostRuling){0} : book->rulings[number];
}

bool book_has_ruled(const ClubBook *book, GameId game) {
    return index_find(&book->ruled, id_text(game).text) != NOT_INDEXED;
}

static void rule_on_game(ClubBook *book, const Amendment *amendment) {
    HostRuling ruling = book_ruling(book, amendment->game);
    amendment_apply(amendment, &ruling);
    int number = index_add(&book->ruled, id_text(amendment->game).text);
    book->rulings =
        memory_grow(book->rulings, &book->ruling_capacity, (size_t)number + 1, sizeof ruling);
    book->rulings[number] = ruling;
}

const NamedSeason *book_season(const ClubBook *book, const char *name, Error *error) {
    Suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < book->season_count; i++) {
        if (name_same(book->seasons[i].name, name)) {
            return &book->seasons[i];
        }
        suggest_consider(&suggestion, book->seasons[i].name);
    }
    error_set(
        error, 0, suggestion.best ? "season.unknown_near" : "season.unknown",
        ARGS(TEXT_ARG("name", name), TEXT_ARG("nearest", suggestion.best ? suggestion.best : "")));
    return NULL;
}

static void name_season(ClubBook *book, const Amendment *amendment) {
    size_t kept = 0;
    for (size_t i = 0; i < book->season_count; i++) {
        if (!name_same(book->seasons[i].name, amendment->name)) {
            book->seasons[kept++] = book->seasons[i];
        }
    }
    if (amendment->kind == AMEND_SEASON) {
        book->seasons =
            memory_grow(book->seasons, &book->season_capacity, kept + 1, sizeof(NamedSeason));
        book->seasons[kept].period = amendment->period;
        memcpy(book->seasons[kept++].name, amendment->name, NAME_SIZE);
    }
    book->season_count = kept;
}

static void take_in(ClubBook *book, const Amendment *amendment) {
    book->line_count++;
    if (amendment->game) {
        rule_on_game(book, amendment);
    } else if (amendment->kind == AMEND_MERGE) {
        people_merge(&book->people, amendment->name, amendment->other);
    } else if (amendment->kind == AMEND_SPLIT) {
        people_split(&book->people, amendment->name);
    } else if (amendment->kind == AMEND_APART) {
        people_tell_apart(&book->people, amendment->name, amendment->other);
    } else {
        name_season(book, amendment);
    }
}

static bool load_line(void *context, size_t number, const char *kind, const char *text,
                      Error *error) {
    (void)kind;
    ClubBook *book = context;
    Amendment amendment;
    json_t *fields = json_loads(text, 0, NULL);
    bool read = number == book->line_count + 1 && amendment_read(&amendment, fields, error);
    json_decref(fields);
    if (!read) {
        return error_set(error, 0, "season.damaged", ARGS(NUMBER_ARG("line", number)));
    }
    take_in(book, &amendment);
    return true;
}

bool book_load(ClubBook *book, Store *store, Error *error) {
    *book = (ClubBook){0};
    return store_each_line(store, BOOK_ID, load_line, book, error);
}

void book_free(ClubBook *book) {
    people_free(&book->people);
    index_free(&book->ruled);
    free(book->rulings);
    free(book->seasons);
}

static bool fits_game(Store *store, const Amendment *amendment, Error *error) {
    SavedGame game;
    if (!saved_load(store, amendment->game, &game, error)) {
        return false;
    }
    Scorecard card = game.over && amendment->kind == AMEND_AWARD
                         ? scorecard_of(&game.deal, &game.log)
                         : (Scorecard){0};
    saved_free(&game);
    const Arg *args = ARGS(NUMBER_ARG("game", game.id), NUMBER_ARG("seats", game.view.seat_count),
                           NUMBER_ARG("seat", amendment->seat));
    if (!game.over) {
        return error_set(error, 0, "season.unfinished", args);
    }
    if (amendment->seat > game.view.seat_count) {
        return error_set(error, 0, "season.no_seat", args);
    }
    return award_fits(&card, amendment->award, amendment->seat) ||
           error_set(error, 0,
                     amendment->award == AWARD_MVP ? "season.not_a_winner" : "season.not_a_loser",
                     args);
}

bool book_amend(ClubBook *book, Store *store, const Amendment *amendment, Error *error) {
    if ((amendment->game && !fits_game(store, amendment, error)) ||
        (amendment->kind == AMEND_FORGET_SEASON && !book_season(book, amendment->name, error))) {
        return false;
    }
    take_in(book, amendment);
    Buffer text = {0};
    amendment_write(&text, amendment);
    store_add_line(store, BOOK_ID, book->line_count, "amend", text.data);
    buffer_free(&text);
    return true;
}
