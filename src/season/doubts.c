#include "season/doubts.h"

#include "base/memory.h"
#include "season/likeness.h"

#include <stdlib.h>

enum {
    MOST_COMPARED = 400 // of the latest names, since every pair is looked at
};

typedef struct {
    const People *people;
    int count;
    int name[MOST_COMPARED];
    NameShape shape[MOST_COMPARED];
    // These two are by a person's place, which is that of the name that he goes by.
    size_t first_game[MOST_COMPARED];
    bool distinct[MOST_COMPARED][MOST_COMPARED];
    int *places; // of each name in these lists, plus one
} LatestNames;

static int place_of_person(const LatestNames *all, int name) {
    return name == NO_NAME ? -1 : all->places[people_person(all->people, name)] - 1;
}

static void add_name(LatestNames *all, int name) {
    if (!all->places[name] && all->count < MOST_COMPARED) {
        all->name[all->count] = name;
        all->shape[all->count] = name_shape(all->people->names[name].spelling);
        all->places[name] = ++all->count;
    }
}

static void add_game(LatestNames *all, const ClubGame *game, size_t number) {
    int places[MAX_SEATS];
    int count = 0;
    FOR_EACH_SEAT (seat, game->people) {
        if (game->name[seat] != NO_NAME) {
            add_name(all, people_person(all->people, game->name[seat]));
            add_name(all, game->name[seat]);
        }
        places[count] = place_of_person(all, game->name[seat]);
        count += places[count] >= 0;
    }
    for (int i = 0; i < count; i++) {
        all->first_game[places[i]] = number;
        for (int j = 0; j < count; j++) {
            all->distinct[places[i]][places[j]] = true;
        }
    }
}

// An answer about two names holds for all that their bearers have used.
static void add_answers(LatestNames *all) {
    for (int i = 0; all->people->distinct.count > 0 && i < all->count; i++) {
        for (int j = 0; j < all->count; j++) {
            all->distinct[place_of_person(all, all->name[i])][place_of_person(all, all->name[j])] |=
                people_are_told_apart(all->people, all->name[i], all->name[j]);
        }
    }
}

// The place of the first earlier person whom the name may mean, or -1.
static int find_double(const LatestNames *all, int place) {
    int person = place_of_person(all, all->name[place]);
    for (int i = 0; i < all->count; i++) {
        int other = place_of_person(all, all->name[i]);
        if (all->first_game[other] < all->first_game[person] && !all->distinct[person][other] &&
            shapes_are_close(&all->shape[place], &all->shape[i])) {
            return other;
        }
    }
    return -1;
}

int doubts_find(const Club *club, NameDoubt doubts[static MAX_DOUBTS]) {
    const People *people = &club->book.people;
    LatestNames *all = memory_new(1, sizeof *all);
    all->people = people;
    all->places = memory_new((size_t)people->keys.count + 1, sizeof(int));
    for (size_t i = club->game_count; i-- > 0;) {
        if (club_game_counts(&club->games[i])) {
            add_game(all, &club->games[i], i);
        }
    }
    add_answers(all);
    bool asked[MOST_COMPARED] = {0};
    int count = 0;
    for (int place = 0; place < all->count && count < MAX_DOUBTS; place++) {
        int person = place_of_person(all, all->name[place]);
        int other = person < 0 || asked[person] ? -1 : find_double(all, place);
        if (other >= 0) {
            asked[person] = true;
            doubts[count++] = (NameDoubt){people_name(people, all->name[person]),
                                          people_name(people, all->name[other])};
        }
    }
    free(all->places);
    free(all);
    return count;
}

static bool is_close_to_any(const People *people, int name, int person) {
    NameShape shape = name_shape(people->names[name].spelling);
    for (int other = 0; other < people->keys.count; other++) {
        if (people_person(people, other) == person) {
            NameShape other_shape = name_shape(people->names[other].spelling);
            if (shapes_are_close(&shape, &other_shape)) {
                return true;
            }
        }
    }
    return false;
}

bool doubt_is_fair(People *people, const char *name, const char *other) {
    int first = people_add(people, name);
    int second = people_add(people, other);
    for (int each = 0; each < people->keys.count; each++) {
        if (people_person(people, each) == people_person(people, first) &&
            is_close_to_any(people, each, people_person(people, second))) {
            return true;
        }
    }
    return false;
}
