#include "bots/scene.h"

#include "base/memory.h"
#include "match/match.h"
#include "record/act_text.h"
#include "support/playout.h"
#include "support/test.h"

#include <string.h>

enum {
    SEEDS = 24
};

static void add_header(Buffer *text, const char *deal) {
    buffer_add(text, strstr(deal, "sheriff=") ? "gavel 1\n" : "gavel 1\nrule sheriff off\n");
    for (int seat = 1; *deal; deal += strspn(deal, " ")) {
        int length = (int)strcspn(deal, " ");
        int key = (int)strcspn(deal, "= ");
        if (key < length) {
            buffer_printf(text, "rule %.*s %.*s\n", key, deal, length - key - 1, deal + key + 1);
        } else {
            buffer_printf(text, "seat %d %.*s\n", seat++, length, deal);
        }
        deal += length;
    }
}

const Record *scene_record(const char *deal, const char *play) {
    Buffer text = {0};
    add_header(&text, deal);
    for (; *play; play++) {
        buffer_add_char(&text, (char)(*play == ';' ? '\n' : *play));
    }
    const Record *record;
    Error error;
    if (playout_read(text.data, &record, &error) != RECORD_AGREES) {
        fail_msg("line %ld: %s\n%s", error.line, error.key, text.data);
    }
    buffer_free(&text);
    return record;
}

void scene_estimate(const Deal *deal, const Log *log, size_t end, int viewer,
                    double wolf[static SEAT_SLOTS]) {
    Setup setup = deal_setup(deal);
    Estimator *estimator = estimator_new();
    estimator_begin(estimator, &setup, viewer);
    size_t position = 0;
    for (const Event *event; (event = log_next(log, viewer, &position, end));) {
        estimator_hear(estimator, event);
    }
    estimator_chances(estimator, wolf);
    estimator_free(estimator);
}

double scene_chance(const char *deal, const char *play, int viewer, int seat) {
    const Record *record = scene_record(deal, play);
    double wolf[SEAT_SLOTS];
    scene_estimate(&record->deal, &record->log, record->log.count, viewer, wolf);
    return wolf[seat];
}

static void play_out(Buffer *lines, Scene scene, const Record *record, uint64_t seed) {
    Match match;
    Bot *nobody[SEAT_SLOTS] = {0};
    Bot *bot = bot_new(scene.kind);
    match_start(&match, &record->deal, nobody, (Rng){seed}, NULL);
    match.game = record->game;
    match_seat(&match, scene.seat, bot, &record->log);
    Act act = {0};
    while (!seats_has(game_awaited(&match.game), scene.seat) ||
           game_question(&match.game, scene.seat).verb != scene.verb) {
        assert_false(game_is_over(&match.game));
        act.move = match_timeout(&match, seats_first(game_awaited(&match.game)));
        assert_int_equal(match_play(&match, &act), ACCEPTED);
    }
    do {
        assert_int_equal(match_propose(&match, seat_bit(scene.seat), &act), PROPOSAL_MADE);
        assert_int_equal(match_play(&match, &act), ACCEPTED);
        act_format(lines, &act);
        buffer_add(lines, ";");
    } while (act.is_talk);
    bot_free(bot);
}

static void expect_between(Scene scene, const char *text, int least, int most) {
    const char *kinds[] = {"casual", "club", "expert"};
    const Record *record = scene_record(scene.deal, scene.play);
    const char *only = scene.kind;
    for (size_t i = 0; i < (only ? 1 : COUNT_OF(kinds)); i++) {
        scene.kind = only ? only : kinds[i];
        Buffer all = {0};
        int found = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            size_t start = all.length;
            play_out(&all, scene, record, seed);
            found += strstr(all.data + start, text) != NULL;
            buffer_add(&all, "\n");
        }
        if (found < least || found > most) {
            fail_msg("%s gave \"%s\" %d times of %d:\n%s", scene.kind, text, found, SEEDS,
                     all.data);
        }
        buffer_free(&all);
    }
}

void scene_always(Scene scene, const char *wanted) {
    expect_between(scene, wanted, SEEDS, SEEDS);
}

void scene_never(Scene scene, const char *unwanted) {
    expect_between(scene, unwanted, 0, 0);
}

void scene_sometimes(Scene scene, const char *wanted) {
    expect_between(scene, wanted, 1, SEEDS);
}
