// One seed gives the deal and the lots that it gave in release 05aaa2c, so that two builds' bots
// can be compared on the same games. Each line of the fixture is what `describe` made of that
// release's library.
#include "base/buffer.h"
#include "base/rng.h"
#include "gavel/gavel.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static void play_at_random(GavelGame *game, Rng rng) {
    for (int seat; (seat = gavel_game_awaited(game, 0));) {
        uint32_t count = 1;
        while (gavel_game_legal_move(game, seat, count)) {
            count++;
        }
        gavel_game_play(game, gavel_game_legal_move(game, seat, rng_below(&rng, count)));
    }
}

// "mini4 1: werewolf seer villager hunter down 3 wolves": the cards, the lots and the winner.
static void describe(Buffer *out, const char *id, uint64_t seed) {
    static const char TIES[] = "gavel 1\ndeck 4 werewolf 6 villager seer witch\n"
                               "rule tie lot\nrule wolf_tie lot\n";
    GavelGame *game = gavel_game_new(strcmp(id, "ties") == 0 ? TIES : id, "en", seed, NULL, 0);
    assert_non_null(game);
    play_at_random(game, (Rng){seed});
    buffer_printf(out, "%s %d:", id, (int)seed);
    for (const char *line = gavel_game_record(game); *line; line = strchr(line, '\n') + 1) {
        char word[32];
        if (sscanf(line, "seat %*s %31s", word) == 1 || sscanf(line, "lot %31s", word) == 1) {
            buffer_printf(out, " %s", word);
        }
    }
    buffer_printf(out, " %s\n", gavel_game_winner(game));
    gavel_game_free(game);
}

static void a_seed_gives_the_release_s_deal_and_lots(void **state) {
    (void)state;
    FILE *file = fopen(SOURCE_DIR "/tests/api/fixtures/release_games.txt", "r");
    assert_non_null(file);
    uint64_t seed = 0;
    for (char line[512], id[32]; fgets(line, sizeof line, file);) {
        assert_int_equal(sscanf(line, "%31s", id), 1);
        Buffer now = {0};
        describe(&now, id, ++seed);
        assert_string_equal(now.data, line);
        buffer_free(&now);
    }
    assert_true(seed > 0);
    fclose(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_seed_gives_the_release_s_deal_and_lots)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
