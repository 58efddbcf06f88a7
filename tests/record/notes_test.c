// Records as a judge writes them: each must be the very game that Gavel's own lines are.
#include "base/memory.h"
#include "match/dealer.h"
#include "match/match.h"
#include "record/act_text.h"
#include "support/playout.h"
#include "support/test.h"

#include <string.h>

#define HEADER                                                                                         \
    "gavel 1|board guard12|seat 1 werewolf Ann|seat 2 seer Bo Li|seat 3 witch 小明|seat 4 hunter "   \
    "老王|seat 5 villager 天天|seat 6 villager|seat 7 werewolf|seat 8 guard|seat 9 villager|seat " \
    "10 villager|seat 11 werewolf|seat 12 white_wolf_king|"
#define HEADER_LINES 14
#define DAY "night 1|day 1|"

// In `lines`, | ends a line.
static RecordStatus read_lines(const char *header, const char *lines, Buffer *out, Error *error) {
    Buffer text = {0};
    buffer_printf(&text, "%s%s|", header, lines);
    for (char *bar = text.data; (bar = strchr(bar, '|'));) {
        *bar = '\n';
    }
    const Record *record = NULL;
    RecordStatus status = playout_read(text.data, &record, error);
    if (status == RECORD_AGREES) {
        const char *names[SEAT_SLOTS];
        names_list(names, record->names);
        record_write_labelled(out, &record->label, record->board_id, &record->deal, names,
                              &record->log);
    } else {
        catalog_format_error(out, LANG_EN, error);
    }
    buffer_free(&text);
    return status;
}

static void expect_same(const char *header, const char *const cases[][2], size_t count) {
    int differing = 0;
    for (size_t i = 0; i < count; i++) {
        Buffer written[2] = {{0}};
        Error error;
        bool same = read_lines(header, cases[i][0], &written[0], &error) == RECORD_AGREES;
        same &= read_lines(header, cases[i][1], &written[1], &error) == RECORD_AGREES;
        if (!same || strcmp(written[0].data, written[1].data) != 0) {
            print_error("%s\n  %.100s\n  %.100s\n", cases[i][0], written[0].data, written[1].data);
            differing++;
        }
        buffer_free(&written[0]);
        buffer_free(&written[1]);
    }
    assert_int_equal(differing, 0);
}

static void a_night_is_read_in_chinese_and_by_role(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"第一夜|狼刀6|第1天", "night 1|wolves kill 6|day 1"},
        {"首夜|狼人 击杀 4号", "night 1|wolves kill 4"},
        {"第１晚|狼人擊殺五號|3號 救 5號", "night 1|wolves kill 5|3 heal 5"},
        {"第一天晚上|8号 守护 2号|2号 查验 7号", "night 1|8 guard 2|2 check 7"},
        {"night 1|2 验 5|3号 毒 6号 # 盲毒", "night 1|2 check 5|3 poison 6"},
        {"第一夜：守2 刀6 救6 验7", "night 1|8 guard 2|wolves kill 6|3 heal 6|2 check 7"},
        {"夜1|守卫守2，狼刀3。預言家驗7（查殺）", "night 1|8 guard 2|wolves kill 3|2 check 7"},
        {"night 1|8号 守卫 2号|验6 金水 狼刀5", "night 1|8 guard 2|2 check 6|wolves kill 5"},
        {"night 1|验6 狼人刀了天天", "night 1|2 check 6|wolves kill 5"},
        {"night 1|3号女巫毒了老王|8号守卫空守", "night 1|3 poison 4|8 guard none"},
        {"night 1|狼人空刀|女巫不毒|平安夜", "night 1|wolves kill none|dead none"},
        {"night 1|1 7 11 12 刀 6|6号死亡", "night 1|wolves kill 6|dead 6"},
        {"night 1|wolves kill Bo Li|witch saves bo li", "night 1|wolves kill 2|3 heal 2"},
        {"night 1|Bo Li checks Ann", "night 1|2 check 1"},
    };
    expect_same(HEADER, CASES, COUNT_OF(CASES));
}

static void a_day_is_read_in_groups(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {DAY "1 3 5 9 run", DAY "1 run|3 run|5 run|9 run"},
        {DAY "上警：1、2和小明|小明退水", DAY "1 run|2 run|3 run|3 withdraw"},
        {DAY "2号 投 7号", DAY "2 vote 7"},
        {DAY "1、2号投5号", DAY "1 vote 5|2 vote 5"},
        {DAY "1 2 > 5, 3 4 → 7; 6 abstains", DAY "1 vote 5|2 vote 5|3 vote 7|4 vote 7|6 vote none"},
        {DAY "Ann, 小明 vote 老王|天天投Ann", DAY "1 vote 4|3 vote 4|5 vote 1"},
        {DAY "1 2 3 4 5 6 8 9 10 棄票，其餘投給5",
         DAY "1 vote none|2 vote none|3 vote none|4 vote none|5 vote none|6 vote none|8 vote "
             "none|9 vote none|10 vote none|7 vote 5|11 vote 5|12 vote 5"},
        {DAY "1 2 上警|3 4 投 2，5 投 1|2号当选|2 6 投 1",
         DAY "1 run|2 run|3 elect 2|4 elect 2|5 elect 1|2 vote 1|6 vote 1"},
        {DAY "1 2 上警|3 选 2|6 投 1", DAY "1 run|2 run|3 elect 2|6 vote 1"},
        {DAY "1 2 run|3 elect 2|6 > 1", DAY "1 run|2 run|3 elect 2|6 vote 1"},
        {DAY "1 2 上警|3 投 2|6 3 投 1", DAY "1 run|2 run|3 elect 2|6 vote 1|3 vote 1"},
        {DAY "3投1 4投2|PK|5投1", DAY "3 vote 1|4 vote 2|5 revote 1"},
        {DAY "3投1 4投2|3投1|1号出局|night 2", DAY "3 vote 1|4 vote 2|3 revote 1|night 2"},
        {DAY "1号自爆", DAY "1 explode"},
        {DAY "12号自爆带走2号", DAY "12 explode 2"},
        {DAY "白狼王自爆 2", DAY "12 explode 2"},
        {DAY "1 投 4|4号 开枪 1号|1号死亡|第二夜", DAY "1 vote 4|4 shoot 1|night 2"},
        {"night 1|狼刀4|第一天|昨夜4号死亡|猎人带走7号", "night 1|wolves kill 4|day 1|4 shoot 7"},
        {DAY "平安夜|2上警|警长 2|1 3 4投2|警徽给3",
         DAY "2 run|1 vote 2|3 vote 2|4 vote 2|2 badge 3"},
        {DAY "2上警|警长 2|警长投2|撕警徽", DAY "2 run|2 vote 2|2 badge none"},
        {DAY "2号跳预言家，2号报7号查杀|Ann suspects 2",
         DAY "2 claim seer|2 report 7 wolf|1 suspect 2"},
        {DAY "小明说：Ａnn 投 3 # 說得對", DAY "3 say Ａnn 投 3 # 說得對"},
        {DAY "狼人交牌|winner 好人", DAY "judge declare village"},
        {DAY "1 7 11 12 交牌", DAY "1 concede|7 concede|11 concede|12 concede"},
        {DAY "法官罚下5号", DAY "judge remove 5"},
        {DAY "拍刀|狼人胜利", DAY "judge declare wolves"},
    };
    expect_same(HEADER, CASES, COUNT_OF(CASES));
}

static void a_vote_may_be_known_only_by_its_result(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {DAY "7号出局", DAY "judge vote 7"},
        {DAY "放逐 7号", DAY "judge vote 7"},
        {DAY "Ann is voted out", DAY "judge vote 1"},
        {DAY "1 2 run|2 elected|1 7 tie|7 exiled",
         DAY "1 run|2 run|judge elect 2|judge vote 1 7|judge revote 7"},
        {DAY "1 2 上警|1、2平票|结果 1", DAY "1 run|2 run|judge elect 1 2|judge reelect 1"},
        {DAY "1 2 上警|5号被放逐", DAY "1 run|2 run|judge vote 5"},
    };
    expect_same(HEADER, CASES, COUNT_OF(CASES));
}

static void a_header_is_read_in_chinese(void **state) {
    (void)state;
#define SEATS "seat 1 werewolf|seat 2 seer Bo|seat 3 hunter|seat 4 villager"
    static const char *const CASES[][2] = {
        {"board 预女猎白|" SEATS, "board std12|" SEATS},
        {"板子 預女獵守|日期 2026年3月6日|標題 周五局|" SEATS,
         "board guard12|date 2026-03-06|title 周五局|" SEATS},
        {"1号 狼人|2號 預言家 Bo|3 獵人|座位 4 平民|第一夜", SEATS "|night 1"},
        {SEATS "|5 吹笛者|第一夜 pipe 2 3|第一天|第二夜 pipe 4 狼刀2|day 2",
         SEATS "|seat 5 piper|night 1|5 pipe 2 3|day 1|night 2|5 pipe 4|wolves kill 2|day 2"},
    };
    expect_same("gavel 1|", CASES, COUNT_OF(CASES));
}

static void a_statement_may_lean_on_the_one_before(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"N1 刀6|D1|n2", "night 1|wolves kill 6|day 1|night 2"},
        {DAY "2号跳预言家，查杀7", DAY "2 claim seer|2 report 7 wolf"},
        {DAY "1号跳预言家，金水4，投2", DAY "1 claim seer|1 report 4 good|1 vote 2"},
        {DAY "老王跳预言家 报1查杀", DAY "4 claim seer|4 report 1 wolf"},
        {DAY "4号给6发金水|2号报查杀1", DAY "4 report 6 good|2 report 1 wolf"},
        {DAY "1号跳预言家，昨晚验2查杀", DAY "1 claim seer|1 report 2 wolf"},
        {"N1 刀4 毒6|D1|双死 4 6", "night 1|wolves kill 4|3 poison 6|day 1"},
        {"N1 刀4|D1|4号死亡，开枪带走11", "night 1|wolves kill 4|day 1|4 shoot 11"},
        {"N1 刀4|D1|4號死亡 不開槍", "night 1|wolves kill 4|day 1|4 shoot none"},
        {"N1 刀4|D1|4号翻牌，带走11", "night 1|wolves kill 4|day 1|4 shoot 11"},
        {DAY "警长竞选：3 5", DAY "3 run|5 run"},
        {DAY "3、7平票|PK|3號出局", DAY "judge vote 3 7|judge revote 3"},
        {DAY "拍刀|狼人胜 MVP：7号|备注：下周 8 点", DAY "judge declare wolves"},
    };
    expect_same(HEADER, CASES, COUNT_OF(CASES));
}

#define RESUMED DAY "1 2 7 上警|1号自爆|N2|D2|"

static void a_vote_may_be_named_before_its_ballots(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {DAY "1 2 上警|警长票：3 4 投2；5 投1|2号当选|放逐投票：|6 投1",
         DAY "1 run|2 run|3 elect 2|4 elect 2|5 elect 1|6 vote 1"},
        {DAY "1 2 上警|警长投票：|3投2|4投2|放逐投票 6投1",
         DAY "1 run|2 run|3 elect 2|4 elect 2|6 vote 1"},
        {DAY "1 2 run|election: 3 > 2|exile vote: 6 > 1", DAY "1 run|2 run|3 elect 2|6 vote 1"},
        {DAY "2上警|警长 2|警长投票 3，4投3", DAY "2 run|2 vote 3|4 vote 3"},
        {RESUMED "警徽流失|3投7，7投3", RESUMED "judge elect none|3 vote 7|7 vote 3"},
    };
    expect_same(HEADER, CASES, COUNT_OF(CASES));
    static const char *const SMALL[][2] = {
        {"全票出1", "2 vote 1|3 vote 1|4 vote 1|5 vote 1|winner village"},
        {"3号翻牌", "judge vote 3"},
        {"1 2 投3|3号翻牌|N2", "1 vote 3|2 vote 3|night 2"},
        {"3号出局，白痴翻牌", "judge vote 3"},
    };
    expect_same("狼人：1|预言家：2|白痴：3|平民：4 5|" DAY, SMALL, COUNT_OF(SMALL));
}

static void a_header_is_read_as_a_judge_lays_it_out(void **state) {
    (void)state;
#define NAMED "seat 1 werewolf 老王|seat 2 seer Bo Li|seat 3 villager Ｋen|seat 4 villager 阿花"
    static const char *const CASES[][2] = {
        {"板子：预女猎白|日期：2026年11月6日 周五|标题:周五：一|" SEATS,
         "gavel 1|board std12|date 2026-11-06|title 周五：一|" SEATS},
        {"2026年11月6日（星期五） 19:30 第一局|法官 老李|" SEATS,
         "gavel 1|date 2026-11-06 19:30|title 第一局|" SEATS},
        {"第2局|标题 决赛|" SEATS, "gavel 1|title 决赛|" SEATS},
        {"玩家：1老王 2Bo Li，３号Ｋen、4.阿花 # 四人|狼人：1|预言家 Bo Li，平民：3、4",
         "gavel 1|" NAMED},
        {"1号 老王 狼人|2 Bo Li seer|3.Ｋen（平民）|4号：平民 阿花", "gavel 1|" NAMED},
        {SEATS "|法官：第一夜 刀4", "gavel 1|" SEATS "|night 1|wolves kill 4"},
    };
    expect_same("", CASES, COUNT_OF(CASES));
    static const char *const FAULTS[][2] = {
        {"玩家：老王 阿杰", "a seat number and a name"},
        {"玩家：1老王 1阿杰", "Seat 1 is given twice"},
        {"玩家：99999999999999999999Al", "at most 24"},
        {"狼人：1 2|女巫：2", "Seat 2 is given twice"},
        {"狼人：", "a seat number"},
        {"玩家：1甲 2乙|狼人：1", "seat 2 that gives its role"},
        {"12月25日 周五 第一局", "has no year"},
        {"板子：9人预女猎守", "\"std9\""},
        {"狼人：1 2|其余平民", "number of seats is not known"},
        {"1号 老王", "Unknown role \"老王\".\n"},
        {"2026年13月6日 周五", "2026年13月6日"},
    };
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        Buffer message = {0};
        assert_int_equal(read_lines("", FAULTS[i][0], &message, &(Error){0}), RECORD_MALFORMED);
        buffer_add_char(&message, '\n');
        if (!strstr(message.data, FAULTS[i][1])) {
            fail_msg("%s: %s", FAULTS[i][0], message.data);
        }
        buffer_free(&message);
    }
}

static void a_judges_shorthand_is_read(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"N1 刀4 女巫救 验7查杀", "night 1|wolves kill 4|3 heal 4|2 check 7"},
        {"N1 刀4|上警：1 2|2号当选|D1 4倒牌|N2", "N1 刀4|D1|1 run|2 run|judge elect 2|night 2"},
        {"N1|上警 1 2|2号跳预言家，报1查杀", DAY "1 run|2 run|2 claim seer|2 report 1 wolf"},
        {DAY "2起跳 1查杀 警徽流7 10", DAY "2 claim seer|2 report 1 wolf|2 plan 7|2 plan 10"},
        {DAY "2号警徽流先7后10", DAY "2 plan 7|2 plan 10"},
        {DAY "2号警徽流7 10，1对跳", DAY "2 plan 7|2 plan 10|1 claim seer"},
        {DAY "2号警徽流7，10 11投3", DAY "2 plan 7|10 vote 3|11 vote 3"},
        {DAY "7悍跳 发1金水|1悍跳女巫", DAY "7 claim seer|7 report 1 good|1 claim witch"},
        {DAY "4号拍枪", DAY "4 claim hunter"},
        {DAY "放逐：2 5→4，1→2", DAY "2 vote 4|5 vote 4|1 vote 2"},
        {DAY "放逐：7", DAY "judge vote 7"},
        {DAY "投5：1 3 弃票：4 6 投3：2；5号出局",
         DAY "1 vote 5|3 vote 5|4 vote none|6 vote none|2 vote 3|5 exiled"},
        {DAY "拍刀|狼人赢 屠神", DAY "judge declare wolves"},
    };
    expect_same(HEADER, CASES, COUNT_OF(CASES));
#define FIVE "狼人：1|预言家：2|女巫：3|白痴：4|平民：5"
    static const char *const HEADERS[][2] = {
        {"板子：9人预女猎|" FIVE, "board std9|" FIVE},
        {"板子：12人预女猎白|" FIVE, "board std12|" FIVE},
        {"板子：十二人狼王守卫|" FIVE, "board king12|" FIVE},
        {"板子：5人入门|狼：1|预：2 女：3 白：4|其余平民", "board mini5|" FIVE},
        {"玩家：1甲 2乙 3丙 4丁 5戊|狼：1 预：2|女：3 白：4，其余是平民",
         "玩家：1甲 2乙 3丙 4丁 5戊|" FIVE},
        {FIVE "|" DAY "4翻牌白痴", FIVE "|" DAY "judge vote 4"},
    };
    expect_same("", HEADERS, COUNT_OF(HEADERS));
}

static void a_speech_keeps_what_was_said(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {DAY "3号遗言：我是平民，站边2", DAY "3 say 我是平民，站边2"},
        {DAY "3号：我是平民", DAY "3 say 我是平民"},
        {DAY "3号：投5", DAY "3 vote 5"},
        {DAY "6号说“8是狼，1 4投8”", DAY "6 say “8是狼，1 4投8”"},
        {DAY "6号说8是狼，9号是好人，昨晚4号死了", DAY "6 say 8是狼，9号是好人，昨晚4号死了"},
    };
    expect_same(HEADER, CASES, COUNT_OF(CASES));
}

static void games_need_no_line_between_them(void **state) {
    (void)state;
#define GAME "玩家：1甲 2乙 3丙 4丁\n狼人：1 预言家：2 平民：3 4\nN1\nD1\n玩家 2 投 1\n"
    static const char TEXT[] = GAME "第二局\n板子：没有\n" GAME "2026-11-06\n" GAME GAME;
    static const RecordStatus STATUSES[] = {RECORD_AGREES, RECORD_MALFORMED, RECORD_AGREES,
                                            RECORD_AGREES, RECORD_END};
    Source *source = source_from_memory(TEXT, strlen(TEXT), ENCODING_UTF8);
    RecordReader *reader = record_reader_new(source);
    for (size_t i = 0; i < COUNT_OF(STATUSES); i++) {
        const Record *record = NULL;
        assert_int_equal(record_read(reader, &record, &(Error){0}), STATUSES[i]);
    }
    record_reader_free(reader);
    source_free(source);
}

static void the_game_in_the_help_is_read(void **state) {
    (void)state;
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        const char *game = catalog_text(lang, "cli.import.about");
        for (const char *gap; (gap = strstr(game, "\n\n"));) {
            game = gap + 2;
        }
        const Record *record = NULL;
        assert_int_equal(playout_read(game, &record, &(Error){0}), RECORD_AGREES);
        assert_true(game_is_over(&record->game));
    }
}

static void a_fault_is_named_at_its_line(void **state) {
    (void)state;
    static const struct {
        const char *lines; // the last is at fault
        RecordStatus status;
        const char *words;
    } CASES[] = {
        {"night 1|2号 查念 7号", RECORD_MALFORMED, "\"查念\". Did you mean \"查验\"?"},
        {"night 1|预言加验7", RECORD_MALFORMED, "Unknown word"},
        {DAY "Ann vot 3", RECORD_MALFORMED, "Did you mean \"vote\"?"},
        {DAY "1 2 > Anne", RECORD_MALFORMED, "Did you mean \"Ann\"?"},
        {DAY "1 2 被放逐", RECORD_MALFORMED, "only one seat"},
        {DAY "1 2 投", RECORD_MALFORMED, "a seat number"},
        {DAY "1 2 投 5 6", RECORD_MALFORMED, "a verb"},
        {DAY "1、1号投5号", RECORD_MALFORMED, "Seat 1 is given twice"},
        {DAY "1号投13号", RECORD_MALFORMED, "at most 12"},
        {DAY "2号跳预言假", RECORD_MALFORMED, "Unknown"},
        {DAY "winner 坏人", RECORD_MALFORMED, "village, wolves"},
        {"第二夜", RECORD_MALFORMED, "night 1"},
        {"night 1|验7金水", RECORD_WRONG, "not the answer"},
        {"night 1|5号女巫毒1", RECORD_WRONG, "Seat 5 is not the witch"},
        {"night 1|7号被放逐", RECORD_MALFORMED, "belongs in a day"},
        {DAY "平民投1", RECORD_WRONG, "Write the seat's number"},
        {DAY "1投5|7号出局", RECORD_WRONG, "7 was voted out, but the referee finds 5"},
        {DAY "2号当选", RECORD_WRONG, "finds nobody"},
        {DAY "1投5|平票", RECORD_WRONG, "No vote"},
        {DAY "1投5|1投6", RECORD_WRONG, "Illegal move"},
        {DAY "2号跳预言家 7查杀 4号跳猎人", RECORD_MALFORMED, "who reports whom"},
        {DAY "6号说8是狼，1 4 6 7投8，8 9投6", RECORD_MALFORMED, "\"1 4 6 7投8\" looks like play"},
        {DAY "6号说8是狼，9号跳猎人", RECORD_MALFORMED, "looks like play"},
        {DAY "6号说“8是狼” 全票出8", RECORD_MALFORMED, "looks like play"},
        {DAY "6号：我是好人，9号说他也是", RECORD_MALFORMED, "looks like play"},
        {DAY "投5：1 3，2 4投3", RECORD_MALFORMED, "list of voters"},
        {DAY "2起跳预言假", RECORD_MALFORMED, "Unknown"},
        {"N1 女巫救", RECORD_WRONG, "who is healed"},
        {"N1 刀4|2号跳预言家，报1查杀", RECORD_WRONG, "\"day 1\""},
        {"N1 刀4|1 2投3", RECORD_WRONG, "\"day 1\""},
        {DAY "查杀7", RECORD_WRONG, "Write the seat's number"},
        {"N1 刀4 毒6|D1|4 6死亡，开枪带走1", RECORD_WRONG, "Write the seat's number"},
        {DAY "5号开枪带走1", RECORD_WRONG, "no \"开枪\" to play"},
        {DAY "1 2 上警|3投1，2投1", RECORD_WRONG, "The election is not over"},
        {RESUMED "3 4投7；7 9投2", RECORD_WRONG, "resumes today"},
        {"night 1|放逐投票：", RECORD_MALFORMED, "belongs in a day"},
        {DAY "第二局", RECORD_MALFORMED, "A new game starts with"},
        {DAY "好人胜", RECORD_WRONG, "winner none"},
        {"night 1|狼刀6|day 1|平安夜", RECORD_WRONG, "seat 6 died"},
        {"night 1|狼刀6|day 1|6号被放逐", RECORD_WRONG, "finds nobody"},
    };
    int missed = 0;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer message = {0};
        Error error = {0};
        long line = HEADER_LINES + 1;
        for (const char *bar = CASES[i].lines; (bar = strchr(bar, '|')); bar++) {
            line++;
        }
        RecordStatus status = read_lines(HEADER, CASES[i].lines, &message, &error);
        if (status != CASES[i].status || error.line != line ||
            !strstr(message.data, CASES[i].words)) {
            print_error("%s: %d at %ld: %.100s\n", CASES[i].lines, status, error.line,
                        message.data);
            missed++;
        }
        buffer_free(&message);
    }
    assert_int_equal(missed, 0);
}

static const char *chinese(const char *area, const char *name, const char *variant) {
    Buffer key = {0};
    buffer_printf(&key, "%s.%s%s", area, name, variant);
    const char *text = catalog_find(LANG_ZH, key.data);
    buffer_free(&key);
    return text;
}

// With the labels of the screens, and no blanks. False for what has no such form.
static bool write_in_chinese(Buffer *out, const char *line) {
    Act act;
    Buffer storage = {0};
    Error error;
    bool is_move = act_parse(&act, line, &storage, &error) && !act.is_talk &&
                   act.move.seat != LOT && act.move.seat != JUDGE;
    buffer_free(&storage);
    if (!is_move) {
        return false;
    }
    Move move = act.move;
    const VerbInfo *verb = &VERBS[move.verb];
    const char *label = chinese("verb", verb->key, move.choice ? "" : ".none");
    buffer_printf(out, "%d号%s%s", move.seat, label ? "" : "不",
                  label ? label : chinese("verb", verb->key, ""));
    for (int i = 0; i < move_seat_count(move); i++) {
        buffer_printf(out, "%s%d号", i ? "、" : "", move_seat_at(move, i));
    }
    if (move.choice && verb->shape == SHAPE_ROLE) {
        buffer_add(out, chinese("role", ROLES[move.choice].key, ""));
    } else if (move.choice && verb->shape == SHAPE_DIRECTION) {
        buffer_add(out, move.choice == UP ? "顺时针" : "逆时针");
    }
    return true;
}

static Buffer play_a_game(const Board *board, const char *bot_kind, Rng *rng) {
    Deal deal;
    dealer_deal_seeded(&deal, &board->setup, rng);
    Bot *bots[SEAT_SLOTS] = {0};
    for (int seat = 1; seat <= deal.seat_count; seat++) {
        bots[seat] = bot_new(bot_kind);
    }
    Log log = log_new();
    Match match;
    match_start(&match, &deal, bots, (Rng){rng_next(rng)}, &log.sink);
    match_run(&match);
    Buffer record = {0};
    record_write(&record, NULL, &deal, NULL, &log);
    log_free(&log);
    for (int seat = 1; seat <= deal.seat_count; seat++) {
        bot_free(bots[seat]);
    }
    return record;
}

// So a new role's moves can be written in Chinese as soon as they can be played.
static void every_board_reads_the_same_in_chinese(void **state) {
    (void)state;
    Rng rng = {1};
    Board board;
    for (size_t i = 0; board_built_in(i / 2, &board); i++) {
        Buffer own = play_a_game(&board, i % 2 ? "random" : BOT_USUAL, &rng);
        Buffer noted = {0};
        Buffer line = {0};
        for (const char *next = own.data; *next; next += line.length + 1) {
            buffer_truncate(&line, 0);
            buffer_add_bytes(&line, next, strcspn(next, "\n"));
            if (!write_in_chinese(&noted, buffer_text(&line))) {
                buffer_add(&noted, buffer_text(&line));
            }
            buffer_add_char(&noted, '\n');
        }
        assert_non_null(strstr(buffer_text(&noted), "号"));
        Buffer read[2] = {{0}};
        Error error = {0};
        assert_int_equal(read_lines("", own.data, &read[0], &error), RECORD_AGREES);
        if (read_lines("", noted.data, &read[1], &error) != RECORD_AGREES) {
            fail_msg("%s, line %ld: %s", board.id, error.line, read[1].data);
        }
        assert_string_equal(read[0].data, read[1].data);
        buffer_free(&read[0]);
        buffer_free(&read[1]);
        buffer_free(&line);
        buffer_free(&noted);
        buffer_free(&own);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_night_is_read_in_chinese_and_by_role),
        cmocka_unit_test(a_day_is_read_in_groups),
        cmocka_unit_test(a_vote_may_be_known_only_by_its_result),
        cmocka_unit_test(a_header_is_read_in_chinese),
        cmocka_unit_test(a_statement_may_lean_on_the_one_before),
        cmocka_unit_test(a_vote_may_be_named_before_its_ballots),
        cmocka_unit_test(a_header_is_read_as_a_judge_lays_it_out),
        cmocka_unit_test(a_judges_shorthand_is_read),
        cmocka_unit_test(a_speech_keeps_what_was_said),
        cmocka_unit_test(games_need_no_line_between_them),
        cmocka_unit_test(the_game_in_the_help_is_read),
        cmocka_unit_test(a_fault_is_named_at_its_line),
        cmocka_unit_test(every_board_reads_the_same_in_chinese),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
