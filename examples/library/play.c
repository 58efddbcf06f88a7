// Plays one game through libgavel. Seat 1 is this program, which always takes the last move on its
// list; bots play the other seats. Prints the game as seat 1 saw it.
//
//     cc play.c $(pkg-config --cflags --libs gavel) -o play && ./play std9
#include <gavel/gavel.h>

#include <stdio.h>
#include <time.h>

enum {
    OUR_SEAT = 1,
};

static bool play_last_legal_move(GavelGame *game) {
    size_t last = 0;
    while (gavel_game_legal_move(game, OUR_SEAT, last + 1)) {
        last++;
    }
    return gavel_game_play(game, gavel_game_legal_move(game, OUR_SEAT, last));
}

int main(int count, char **words) {
    char error[256];
    const char *board = count > 1 ? words[1] : "std9";
    GavelGame *game = gavel_game_new(board, "en", (uint64_t)time(NULL), error, sizeof error);
    if (!game) {
        fprintf(stderr, "%s\n", error);
        return 2;
    }
    bool played = true;
    for (int seat; played && (seat = gavel_game_awaited(game, 0));) {
        played = seat == OUR_SEAT ? play_last_legal_move(game)
                                  : gavel_game_play_bot(game, seat, "expert");
        for (const char *line; (line = gavel_game_next_event(game, OUR_SEAT, GAVEL_SENTENCE));) {
            puts(line);
        }
    }
    if (played) {
        printf("winner: %s\n", gavel_game_winner(game));
    } else {
        fprintf(stderr, "%s\n", gavel_game_error(game));
    }
    gavel_game_free(game);
    return played ? 0 : 1;
}
