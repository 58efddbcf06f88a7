// gavel people: who is meant by each name.
#include "base/memory.h"
#include "cli/club_call.h"
#include "cli/grid.h"
#include "cli/output.h"
#include "text/fold.h"

#include <stdlib.h>

static const struct {
    const char *word;
    AmendmentKind kind;
    int names;
    const char *done;
} CHANGES[] = {
    {"merge", AMEND_MERGE, 2, "people.merged"},
    {"rename", AMEND_MERGE, 2, "people.merged"},
    {"split", AMEND_SPLIT, 1, "people.is_split"},
    {"apart", AMEND_APART, 2, "people.are_apart"},
};

static const char *change_word(int index) {
    return (size_t)index < COUNT_OF(CHANGES) ? CHANGES[index].word : NULL;
}

// A slip in the name to keep would otherwise rename him.
static bool knows_both(const ClubCall *open, const char *word, const Amendment *amendment,
                       Error *error) {
    return !fold_equal(word, "merge") ||
           club_find_name(&open->club, amendment->other, error) != NO_NAME;
}

static Status change(ClubCall *open) {
    const Call *call = open->call;
    const char **words = call->operands;
    size_t i = 0;
    while (i < COUNT_OF(CHANGES) && !fold_equal(words[0], CHANGES[i].word)) {
        i++;
    }
    if (i == COUNT_OF(CHANGES) || call->operand_count != 1 + CHANGES[i].names) {
        return output_fail(call, "people.usage", NULL);
    }
    Amendment amendment = {.kind = CHANGES[i].kind};
    Error error;
    if (!name_clean(amendment.name, words[1], &error) ||
        (CHANGES[i].names > 1 && !name_clean(amendment.other, words[2], &error)) ||
        !knows_both(open, words[0], &amendment, &error)) {
        return output_error(call, NULL, &error);
    }
    if (!club_call_amend(open, &amendment) || !club_call_save(open)) {
        return STATUS_FAILED;
    }
    output_line(call, CHANGES[i].done,
                ARGS(TEXT_ARG("name", amendment.name), TEXT_ARG("other", amendment.other)));
    return STATUS_DONE;
}

static void list(const Club *club, const Standings *standings) {
    const People *people = &club->book.people;
    Buffer *others = memory_new((size_t)people->keys.count, sizeof *others);
    for (int name = 0; name < people->keys.count; name++) {
        Buffer *names = &others[people_person(people, name)];
        if (people_person(people, name) != name) {
            buffer_add(names, names->length ? catalog_text(club->lang, "games.separator") : "");
            buffer_add(names, people->names[name].spelling);
        }
    }
    Grid grid = {.layout = "lrl"};
    grid_add(&grid, catalog_text(club->lang, "stats.heading.player"));
    grid_add(&grid, catalog_text(club->lang, "stats.heading.played"));
    grid_add(&grid, catalog_text(club->lang, "stats.heading.aliases"));
    for (int i = 0; i < standings->player_count; i++) {
        grid_add(&grid, standings->players[i].name);
        grid_add_number(&grid, standings->players[i].all.games);
        grid_add(&grid, buffer_text(&others[standings->players[i].person]));
    }
    grid_print(&grid);
    for (int name = 0; name < people->keys.count; name++) {
        buffer_free(&others[name]);
    }
    free(others);
}

static Status ask_and_list(ClubCall *open) {
    Standings standings = {0};
    Error never; // an empty query cannot be wrong
    if (!club_call_ask_doubts(open) ||
        !standings_count(&standings, &open->club, &(StandingsQuery){0}, &never)) {
        return STATUS_FAILED;
    }
    if (standings.player_count > 0) {
        list(&open->club, &standings);
    } else {
        output_note(open->call, "people.none", NULL);
    }
    standings_free(&standings);
    return STATUS_DONE;
}

static Status run(const Call *call) {
    ClubCall open;
    Status status = STATUS_FAILED;
    if (club_call_open(&open, call, (GameChoice){0})) {
        status = call->operand_count > 0 ? change(&open) : ask_and_list(&open);
    }
    club_call_close(&open);
    return status;
}

const Command PEOPLE_COMMAND = {
    .name = "people",
    .operands = "[CHANGE NAME [NAME]]",
    .max_operands = 3,
    .words = change_word,
    .run = run,
};
