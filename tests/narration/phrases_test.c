#include "narration/phrases.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "rules/role.h"
#include "support/test.h"

#include <string.h>

typedef struct {
    const char *typed;
    const char *meant;
} Example;

static const char *const NAMES[SEAT_SLOTS] = {[2] = "Al", [6] = "小明", [10] = "Alex", [11] = "R2"};

static void describe(Buffer *out, const Talk *talk) {
    buffer_printf(out, "%s%s ", out->length ? ", " : "", TALK_KEYS[talk->kind]);
    if (talk->kind == TALK_CLAIM) {
        buffer_add(out, ROLES[talk->value].key);
    } else {
        buffer_printf(out, "%d", talk->target);
    }
    if (talk->kind == TALK_REPORT) {
        buffer_printf(out, " %s", side_key((Side)talk->value));
    }
}

static void check(const Example *examples, size_t count, bool by_night) {
    Speaker speaker = {.seat = 9, .seat_count = 12, .names = NAMES, .by_night = by_night};
    int wrong = 0;
    for (size_t i = 0; i < count; i++) {
        Talk talks[PHRASES_MAX];
        size_t understood = phrases_read(examples[i].typed, &speaker, talks);
        Buffer meant = {0};
        for (size_t j = 0; j < understood; j++) {
            assert_int_equal(talks[j].seat, speaker.seat);
            describe(&meant, &talks[j]);
        }
        if (strcmp(buffer_text(&meant), examples[i].meant) != 0) {
            print_error("\"%s\" was read as \"%s\"\n", examples[i].typed, buffer_text(&meant));
            wrong++;
        }
        buffer_free(&meant);
    }
    assert_int_equal(wrong, 0);
}

static void reads_chinese(void **state) {
    (void)state;
    static const Example EXAMPLES[] = {
        {"我是预言家，4号查杀", "claim seer, report 4 wolf"},
        {"我是预言家４号查杀５号金水", "claim seer, report 4 wolf, report 5 good"},
        {"9号预言家，第1晚验了十二号，是好人。", "claim seer, report 12 good"},
        {"查杀4号金水5号", "report 4 wolf, report 5 good"},
        {"我的金水是小明", "report 6 good"},
        {"我是女巫，3号是我的银水", "claim witch, trust 3"},
        {"我是一张平民牌", "claim villager"},
        {"我是白狼王", "claim white_wolf_king"},
        {"我觉得3、5、7是狼", "suspect 3, suspect 5, suspect 7"},
        {"怀疑4号，5号是好人", "suspect 4, trust 5"},
        {"4号悍跳，今天出他", "suspect 4, urge 4"},
        {"4号不是狼，我不信3号", "trust 4, suspect 3"},
        {"站边10号，归票1号", "trust 10, urge 1"},
        {"4号是假预言家", "suspect 4"},
        {"不要投4号", ""},
    };
    check(EXAMPLES, COUNT_OF(EXAMPLES), false);
}

static void reads_english(void **state) {
    (void)state;
    static const Example EXAMPLES[] = {
        {"I am the seer, 4 is a wolf", "claim seer, report 4 wolf"},
        {"I’m the Seer. On night 1 I checked 4: good.", "claim seer, report 4 good"},
        {"I checked 4 and he is a wolf so vote him", "report 4 wolf, urge 4"},
        {"I'm just a villager", "claim villager"},
        {"I suspect 3, 5 and 7", "suspect 3, suspect 5, suspect 7"},
        {"suspect 4 trust 5 vote 4", "suspect 4, trust 5, urge 4"},
        {"I don't trust Alex but Al is good", "suspect 10, trust 2"},
        {"R2 is lying", "suspect 11"},
        {"vote 10", "urge 10"},
        {"4 is a wolf, I am good", "suspect 4"},
        {"I believe 3 is a wolf", "suspect 3"},
        {"7 is the real seer", "trust 7"},
    };
    check(EXAMPLES, COUNT_OF(EXAMPLES), false);
}

static void leaves_alone_what_is_not_the_speakers_own_view(void **state) {
    (void)state;
    static const Example EXAMPLES[] = {
        {"", ""},
        {"3号说4号是狼", ""},
        {"我是3号的金水", ""},
        {"4号是狼吗？", ""},
        {"我不是预言家", ""},
        {"场上还有2个狼", ""},
        {"3 said 4 is a wolf", ""},
        {"is 4 a wolf?", ""},
        {"I am not the witch", ""},
        {"there are 3 wolves", ""},
        {"vote 13, vote 100, vote Alexander", ""},
        {"they will kill 4 tonight", ""},
    };
    check(EXAMPLES, COUNT_OF(EXAMPLES), false);
}

static void points_by_night(void **state) {
    (void)state;
    static const Example EXAMPLES[] = {
        {"刀4号", "point 4"},
        {"let's kill Alex", "point 10"},
        {"7", "point 7"},
        {"刀9号", "point 9"},
        {"don't kill 4", ""},
        {"I am the seer", ""},
        {"4号是预言家，刀他", "point 4"},
    };
    check(EXAMPLES, COUNT_OF(EXAMPLES), true);
}

static void keeps_to_its_limit(void **state) {
    (void)state;
    Talk talks[PHRASES_MAX];
    Speaker speaker = {.seat = 1, .seat_count = 12};
    assert_int_equal(phrases_read("suspect 2 3 4 5 6 7 8 9 10 11 12", &speaker, talks),
                     PHRASES_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_chinese),
        cmocka_unit_test(reads_english),
        cmocka_unit_test(leaves_alone_what_is_not_the_speakers_own_view),
        cmocka_unit_test(points_by_night),
        cmocka_unit_test(keeps_to_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
