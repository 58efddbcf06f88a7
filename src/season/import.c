#include "season/import.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/rng.h"
#include "record/act_text.h"
#include "season/export.h"
#include "text/fold.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Two copies of a game may differ in their talk, in the passes that they spell out, and in the
// order of a vote's ballots. So each move is hashed with its day, and the hashes are added.
static uint64_t hash_play(const Deal *deal, const Log *log) {
    Buffer text = {0};
    for (int seat = 1; seat <= deal->seat_count; seat++) {
        buffer_printf(&text, "%s ", ROLES[deal->role[seat]].key);
    }
    uint64_t hash = hash_bytes(text.data, text.length);
    int day = 0;
    for (size_t i = 0; i < log->count; i++) {
        const Event *event = &log->entries[i].event;
        day += event->kind == EVENT_NIGHT;
        if (event->kind == EVENT_MOVE && event->move.choice != DECLINE &&
            event->move.verb != VERB_DONE) {
            buffer_truncate(&text, 0);
            buffer_printf(&text, "%d ", day);
            act_format(&text, &(Act){.move = event->move});
            hash += rng_mix(hash_bytes(text.data, text.length));
        }
    }
    buffer_free(&text);
    return hash;
}

// Fills in its names. Returns the number of its hash.
static int list_game(Importer *importer, ClubGame *game, const char (*names)[NAME_SIZE],
                     uint64_t play) {
    for (int seat = 0; seat < SEAT_SLOTS; seat++) {
        game->name[seat] =
            *names[seat] ? people_add(&importer->club.book.people, names[seat]) : NO_NAME;
    }
    char text[24];
    snprintf(text, sizeof text, "%" PRIx64, play);
    int next = importer->plays.count;
    int number = index_add(&importer->plays, text);
    if (number == next) {
        importer->latest = memory_grow(importer->latest, &importer->latest_capacity,
                                       (size_t)next + 1, sizeof(int));
        importer->latest[number] = NOT_INDEXED;
    }
    return number;
}

static void remember_last(Importer *importer, int play) {
    size_t count = importer->club.game_count;
    importer->earlier =
        memory_grow(importer->earlier, &importer->earlier_capacity, count, sizeof(int));
    importer->earlier[count - 1] = importer->latest[play];
    importer->latest[play] = (int)count - 1;
}

static int person_at(const People *people, const ClubGame *game, int seat) {
    return game->name[seat] == NO_NAME ? NO_NAME : people_person(people, game->name[seat]);
}

static ClubGame *recall(const Importer *importer, const ClubGame *copy, int play) {
    const People *people = &importer->club.book.people;
    for (int i = importer->latest[play]; i != NOT_INDEXED; i = importer->earlier[i]) {
        ClubGame *game = &importer->club.games[i];
        bool same = !game->date.day || !copy->date.day || game->date.day == copy->date.day;
        for (int seat = 1; same && seat < SEAT_SLOTS; seat++) {
            same = person_at(people, game, seat) == person_at(people, copy, seat);
        }
        if (same) {
            return game;
        }
    }
    return NULL;
}

bool importer_open(Importer *importer, Store *store, int64_t now, Error *error) {
    *importer = (Importer){.store = store, .now = now};
    GameId *ids = NULL;
    size_t count = 0;
    if (!book_load(&importer->club.book, store, error) ||
        !store_game_ids(store, false, &ids, &count, error)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        SavedGame saved;
        const SavedGame *game = &saved;
        Error damaged; // and so worth importing again
        if (saved_load(store, ids[i], &saved, &damaged)) {
            if (game->over) {
                ClubGame *listed =
                    club_add_game(&importer->club, game->id, game->date, game->people);
                remember_last(importer, list_game(importer, listed, game->names,
                                                  hash_play(&game->deal, &game->log)));
            }
            saved_free(&saved);
        }
    }
    free(ids);
    return true;
}

void importer_free(Importer *importer) {
    club_free(&importer->club);
    index_free(&importer->plays);
    free(importer->latest);
    free(importer->earlier);
    free(importer->comments);
}

static bool equal_but_for_blanks(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, " ");
        b += strspn(b, " ");
        if (*a != *b || !*a) {
            return *a == *b;
        }
    }
}

// A mail or a chat may have indented the line, or changed its blanks.
static bool is_host_comment(const char *line) {
    const char *brace = strchr(line, '{');
    if (!brace) {
        return false;
    }
    Buffer start = {0};
    fold_text(&start, line, (size_t)(brace - line));
    bool is_same = equal_but_for_blanks(buffer_text(&start), HOST_COMMENT);
    buffer_free(&start);
    return is_same;
}

static void watch_line(void *context, const char *line, long number) {
    Importer *importer = context;
    if (!is_host_comment(line)) {
        return;
    }
    importer->comments = memory_grow(importer->comments, &importer->comment_capacity,
                                     importer->comment_count + 1, sizeof(HostComment));
    HostComment *comment = &importer->comments[importer->comment_count++];
    json_t *fields = json_loads(strchr(line, '{'), 0, NULL);
    comment->line = number;
    comment->is_readable = amendment_read(&comment->amendment, fields, &(Error){0});
    json_decref(fields);
}

void importer_watch(Importer *importer, Source *source) {
    importer->comment_count = 0;
    source_watch(source, watch_line, importer);
}

static void take(Importer *importer, const Amendment *amendment, ImportNews *news) {
    Error error;
    bool taken = club_allows(&importer->club, amendment, &error) &&
                 book_amend(&importer->club.book, importer->store, amendment, &error);
    news->took |= taken;
    news->declined |= !taken;
}

static void take_merge(Importer *importer, Amendment merge, ImportNews *news) {
    People *people = &importer->club.book.people;
    int name = people_add(people, merge.name);
    int other = people_add(people, merge.other);
    int person = people_person(people, other);
    if (people_person(people, name) == person) {
        return;
    }
    if (people_person(people, name) != name || people_are_told_apart(people, name, other) ||
        people_are_told_apart(people, name, person)) {
        news->declined = true;
        return;
    }
    // He keeps the name that he goes by here.
    snprintf(merge.other, NAME_SIZE, "%s", people_name(people, other));
    take(importer, &merge, news);
}

// Takes the record's merges, and keeps only its rulings. Earlier comments were a bad record's.
static void sift_comments(Importer *importer, const Record *record, ImportNews *news) {
    size_t kept = 0;
    for (size_t i = 0; i < importer->comment_count; i++) {
        const HostComment *comment = &importer->comments[i];
        if (comment->line < record->line) {
            continue;
        }
        if (comment->is_readable && comment->amendment.game) {
            importer->comments[kept++] = *comment;
        } else if (comment->is_readable && comment->amendment.kind == AMEND_MERGE) {
            take_merge(importer, comment->amendment, news);
        } else {
            news->declined = true;
        }
    }
    importer->comment_count = kept;
}

static bool same_ruling(const HostRuling *a, const HostRuling *b) {
    return a->is_void == b->is_void && memcmp(a->decided, b->decided, sizeof a->decided) == 0 &&
           memcmp(a->holder, b->holder, sizeof a->holder) == 0 &&
           memcmp(a->adjustment, b->adjustment, sizeof a->adjustment) == 0;
}

static void take_rulings(Importer *importer, ClubGame *game, ImportNews *news) {
    bool is_ruled_here = book_has_ruled(&importer->club.book, game->id);
    HostRuling theirs = {0};
    for (size_t i = 0; i < importer->comment_count; i++) {
        Amendment *amendment = &importer->comments[i].amendment;
        amendment->game = game->id;
        amendment_apply(amendment, &theirs);
        if (!is_ruled_here) {
            take(importer, amendment, news);
        }
    }
    game->ruling = book_ruling(&importer->club.book, game->id);
    news->declined |= importer->comment_count > 0 && !same_ruling(&game->ruling, &theirs);
    importer->comment_count = 0;
}

ImportResult importer_add(Importer *importer, const Record *record, ImportNews *news,
                          Error *error) {
    *news = (ImportNews){0};
    if (!game_is_over(&record->game)) {
        error_set(error, record->line, "import.unfinished", NULL);
        return IMPORT_REFUSED;
    }
    // It is listed first, so that no merge makes one person of two of its seats.
    Seats people = seats_up_to(record->deal.seat_count) & ~record->label.bots;
    ClubGame *game = club_add_game(&importer->club, 0, record->label.date, people);
    int play = list_game(importer, game, record->names, hash_play(&record->deal, &record->log));
    sift_comments(importer, record, news);
    ClubGame *known = recall(importer, game, play);
    if (known) {
        importer->club.game_count--;
        game = known;
    } else {
        game->id = saved_add(importer->store, record, importer->now);
        remember_last(importer, play);
    }
    news->id = game->id;
    take_rulings(importer, game, news);
    return known ? IMPORT_KNOWN : IMPORT_ADDED;
}
