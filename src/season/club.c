#include "season/club.h"

#include "base/memory.h"
#include "record/words.h"
#include "text/suggest.h"

#include <stdlib.h>
#include <string.h>

static int add_board(Club *club, const Board *board) {
    Buffer name = {0};
    if (*board->title[club->lang]) {
        buffer_add(&name, board->title[club->lang]);
    } else {
        saved_board_name(&name, club->lang, board);
    }
    int number = index_add(&club->boards, name.data);
    buffer_free(&name);
    return number;
}

static int add_deck(Club *club, const Setup *setup) {
    Buffer deck = {0};
    deck_format(&deck, setup);
    int number = index_add(&club->decks, buffer_text(&deck));
    buffer_free(&deck);
    return number;
}

ClubGame *club_add_game(Club *club, GameId id, Date date, Seats people) {
    club->games =
        memory_grow(club->games, &club->game_capacity, club->game_count + 1, sizeof(ClubGame));
    ClubGame *game = &club->games[club->game_count++];
    *game = (ClubGame){
        .id = id, .date = date, .people = people, .ruling = book_ruling(&club->book, id)};
    return game;
}

static void add_game(Club *club, const SavedGame *saved) {
    ClubGame *game = club_add_game(club, saved->id, saved_date(saved), saved->people);
    game->board = add_board(club, &saved->board);
    game->deck = add_deck(club, &saved->board.setup);
    game->card = scorecard_of(&saved->deal, &saved->log);
    memcpy(game->title, saved->title, sizeof game->title);
    memcpy(game->role, saved->deal.role, sizeof game->role);
    for (int seat = 0; seat < SEAT_SLOTS; seat++) {
        bool is_named = seats_has(saved->people, seat) && *saved->names[seat];
        game->name[seat] = is_named ? people_add(&club->book.people, saved->names[seat]) : NO_NAME;
    }
    awards_settle(&game->ruling, &game->card);
}

static void load_game(Club *club, Store *store, GameId id) {
    SavedGame saved;
    Error error;
    if (!saved_load(store, id, &saved, &error)) {
        if (!saved_is_gone(&error) && club->unreadable++ == 0) {
            club->trouble = error;
        }
        return;
    }
    if (saved.over) {
        add_game(club, &saved);
    } else if (saved.people) { // any other would not count once finished either
        club->unfinished++;
    }
    saved_free(&saved);
}

static int earliest_first(const void *left, const void *right) {
    const ClubGame *a = left;
    const ClubGame *b = right;
    int order =
        a->date.day != b->date.day ? a->date.day - b->date.day : a->date.minute - b->date.minute;
    return order ? order : (a->id > b->id) - (a->id < b->id);
}

bool club_load(Club *club, Store *store, GameChoice games, Lang lang, Error *error) {
    *club = (Club){.lang = lang};
    GameId *all = NULL;
    if (!book_load(&club->book, store, error) ||
        (!games.ids && !store_game_ids(store, false, &all, &games.count, error))) {
        return false;
    }
    for (size_t i = 0; i < games.count; i++) {
        load_game(club, store, games.ids ? games.ids[i] : all[i]);
    }
    free(all);
    if (club->game_count > 0) {
        qsort(club->games, club->game_count, sizeof(ClubGame), earliest_first);
    }
    return true;
}

void club_free(Club *club) {
    book_free(&club->book);
    free(club->games);
    index_free(&club->boards);
    index_free(&club->decks);
}

int club_find_name(const Club *club, const char *name, Error *error) {
    const People *people = &club->book.people;
    int number = people_find(people, name);
    if (number == NO_NAME) {
        Suggestion suggestion = {.typed = name};
        for (int i = 0; i < people->keys.count; i++) {
            suggest_consider(&suggestion, people->names[i].spelling);
        }
        error_set(error, 0, suggestion.best ? "people.unknown_near" : "people.unknown",
                  ARGS(TEXT_ARG("name", name),
                       TEXT_ARG("nearest", suggestion.best ? suggestion.best : "")));
    }
    return number;
}

int club_seat_of(const Club *club, const ClubGame *game, int person) {
    FOR_EACH_SEAT (seat, game->people) {
        if (game->name[seat] != NO_NAME &&
            people_person(&club->book.people, game->name[seat]) == person) {
            return seat;
        }
    }
    return NO_SEAT;
}

static bool may_merge(const Club *club, int name, int other, Error *error) {
    const People *people = &club->book.people;
    int first = people_person(people, name);
    int second = people_person(people, other);
    for (size_t i = 0; first != second && i < club->game_count; i++) {
        const ClubGame *game = &club->games[i];
        if (club_game_counts(game) && club_seat_of(club, game, first) != NO_SEAT &&
            club_seat_of(club, game, second) != NO_SEAT) {
            return error_set(error, 0, "people.sat_together",
                             ARGS(TEXT_ARG("name", people_name(people, name)),
                                  TEXT_ARG("other", people_name(people, other)),
                                  NUMBER_ARG("game", game->id)));
        }
    }
    return true;
}

bool club_allows(const Club *club, const Amendment *amendment, Error *error) {
    AmendmentKind kind = amendment->kind;
    if (kind != AMEND_MERGE && kind != AMEND_SPLIT && kind != AMEND_APART) {
        return true;
    }
    int name = club_find_name(club, amendment->name, error);
    if (name == NO_NAME || kind == AMEND_SPLIT) {
        return name != NO_NAME;
    }
    int other = club_find_name(club, amendment->other, error);
    if (other == NO_NAME) {
        return kind == AMEND_MERGE; // it gives him a new name
    }
    return kind == AMEND_APART || may_merge(club, name, other, error);
}
