#include "cli/club_call.h"

#include "cli/confirm.h"
#include "cli/output.h"
#include "cli/saved_games.h"
#include "season/doubts.h"
#include "store/games.h"

static bool fail(const ClubCall *open, const Error *error) {
    output_error(open->call, NULL, error);
    return false;
}

static bool load(ClubCall *open) {
    Error error;
    return club_load(&open->club, open->store, open->games, open->call->lang, &error) ||
           fail(open, &error);
}

bool club_call_open(ClubCall *open, const Call *call, GameChoice games) {
    *open = (ClubCall){.call = call, .store = saved_games_open(call), .games = games};
    return open->store && load(open);
}

void club_call_close(ClubCall *open) {
    club_free(&open->club);
    store_close(open->store);
}

bool club_call_amend(ClubCall *open, const Amendment *amendment) {
    Error error;
    return (club_allows(&open->club, amendment, &error) &&
            book_amend(&open->club.book, open->store, amendment, &error)) ||
           fail(open, &error);
}

static bool commit(const ClubCall *open) {
    Error error;
    return store_commit_games(open->store, &error) || fail(open, &error);
}

bool club_call_save(ClubCall *open) {
    if (!commit(open)) {
        return false;
    }
    club_free(&open->club);
    return load(open);
}

void club_call_note_doubts(const ClubCall *open) {
    NameDoubt doubts[MAX_DOUBTS];
    int count = doubts_find(&open->club, doubts);
    fflush(stdout);
    for (int i = 0; i < count; i++) {
        output_note(open->call, "people.doubt",
                    ARGS(TEXT_ARG("name", doubts[i].name), TEXT_ARG("other", doubts[i].known)));
    }
    if (count > 0) {
        output_note(open->call, "people.how_to_answer", NULL);
    }
}

bool club_call_ask_doubts(ClubCall *open) {
    NameDoubt doubts[MAX_DOUBTS];
    while (confirm_is_possible() && doubts_find(&open->club, doubts) > 0) {
        Amendment amendment = {0};
        snprintf(amendment.name, NAME_SIZE, "%s", doubts[0].name);
        snprintf(amendment.other, NAME_SIZE, "%s", doubts[0].known);
        YesOrNo answer =
            confirm_ask(open->call, "people.ask",
                        ARGS(TEXT_ARG("name", amendment.name), TEXT_ARG("other", amendment.other)));
        if (answer == ANSWERED_NOTHING) {
            break;
        }
        amendment.kind = answer == ANSWERED_YES ? AMEND_MERGE : AMEND_APART;
        if (!club_call_amend(open, &amendment) || !commit(open)) {
            return false;
        }
    }
    club_call_note_doubts(open);
    return true;
}
