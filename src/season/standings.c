#include "season/standings.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

const char *const ORDER_KEYS[ORDER_COUNT] = {
    [ORDER_POINTS] = "points", [ORDER_WINS] = "wins", [ORDER_RATING] = "rating"};

static void count_in(WinCount *count, bool applies, bool won) {
    count->games += applies;
    count->wins += applies && won;
}

static void count_seat(Standing *player, const ClubGame *game, int seat) {
    const Scorecard *card = &game->card;
    bool won = seats_has(card->winners, seat);
    count_in(&player->all, true, won);
    count_in(&player->as_good, seats_has(card->good, seat), won);
    count_in(&player->as_wolf, seats_has(card->wolves, seat), won);
    count_in(&player->by_role[game->role[seat]], true, won);
    player->points += card->of[seat].points;
    player->right_ballots += card->of[seat].right_ballots;
    player->ballots += card->of[seat].right_ballots + card->of[seat].wrong_ballots;
    for (Award award = 0; award < AWARD_COUNT; award++) {
        player->awards[award] += game->ruling.holder[award] == seat;
    }
}

// While games are being counted, `players` has a row for every name.
static void count_game(Standings *standings, const ClubGame *game, Skill *decks) {
    Skill *skills[SEAT_SLOTS] = {0};
    FOR_EACH_SEAT (seat, game->people) {
        count_in(&standings->by_role[game->role[seat]], true, seats_has(game->card.winners, seat));
        if (game->name[seat] != NO_NAME) {
            int person = people_person(&standings->club->book.people, game->name[seat]);
            count_seat(&standings->players[person], game, seat);
            skills[seat] = &standings->players[person].skill;
        }
    }
    rating_learn(skills, &decks[game->deck], &game->card);
    standings->counted++;
    standings->boards[game->board].games++;
    standings->boards[game->board].results[game->card.result]++;
}

static void count_games(Standings *standings) {
    const Club *club = standings->club;
    Skill *decks = memory_new((size_t)club->decks.count + 1, sizeof *decks);
    for (int i = 0; i < club->decks.count; i++) {
        decks[i] = skill_of_new_deck();
    }
    for (size_t i = 0; i < club->game_count; i++) {
        const ClubGame *game = &club->games[i];
        if (!period_has(standings->period, game->date)) {
            continue;
        }
        if (club_game_counts(game)) {
            count_game(standings, game, decks);
        } else {
            (*(game->ruling.is_void ? &standings->voided : &standings->without_people))++;
        }
    }
    free(decks);
}

static int best_first(const void *left, const void *right) {
    const Standing *a = left;
    const Standing *b = right;
    if (a->merit != b->merit) {
        return b->merit - a->merit;
    }
    return a->all.games != b->all.games ? a->all.games - b->all.games : strcmp(a->name, b->name);
}

static void rank_players(Standings *standings, int rows) {
    Standing *players = standings->players;
    for (int i = 0; i < rows; i++) {
        const int merits[ORDER_COUNT] = {[ORDER_POINTS] = players[i].points,
                                         [ORDER_WINS] = players[i].all.wins,
                                         [ORDER_RATING] = skill_rating(players[i].skill)};
        players[i].merit = merits[standings->order];
        if (players[i].all.games > 0) {
            players[standings->player_count++] = players[i];
        }
    }
    qsort(players, (size_t)standings->player_count, sizeof *players, best_first);
    for (int i = 0; i < standings->player_count; i++) {
        bool ties = i > 0 && players[i].merit == players[i - 1].merit;
        players[i].rank = ties ? players[i - 1].rank : i + 1;
    }
}

static bool read_query(Standings *standings, const StandingsQuery *query, Error *error) {
    if (query->season && *query->season) {
        const NamedSeason *season = book_season(&standings->club->book, query->season, error);
        if (!season) {
            return false;
        }
        standings->season = season->name;
        standings->period = season->period;
    }
    return period_read(&standings->period, query->from, query->to, error);
}

bool standings_count(Standings *standings, const Club *club, const StandingsQuery *query,
                     Error *error) {
    *standings = (Standings){.club = club, .season = "", .order = query->order};
    if (!read_query(standings, query, error)) {
        return false;
    }
    const People *people = &club->book.people;
    standings->boards = memory_new((size_t)club->boards.count + 1, sizeof(BoardResults));
    standings->players = memory_new((size_t)people->keys.count + 1, sizeof(Standing));
    for (int i = 0; i < people->keys.count; i++) {
        standings->players[i] =
            (Standing){.person = i, .name = people_name(people, i), .skill = skill_of_newcomer()};
    }
    count_games(standings);
    rank_players(standings, people->keys.count);
    return true;
}

void standings_free(Standings *standings) {
    free(standings->players);
    free(standings->boards);
}
