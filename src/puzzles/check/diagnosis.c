#include "puzzles/check/diagnosis.h"

#include "base/memory.h"
#include "puzzles/warcraft/explain.h"

#include <ctype.h>

enum {
    STORY_LINES = 8,
    MOST_SUBJECTS = 4,
};

// The first row whose words are in the line. By part; NULL where the part has no such line.
static const struct {
    const char *words;
    const char *rule[WARCRAFT_PARTS];
} RULES[] = {
    {"Case",
     {"warcraft.rule.header_12", "warcraft.rule.header_12", "warcraft.rule.header_34",
      "warcraft.rule.header_34"}},
    {"born",
     {"warcraft.rule.birth_12", "warcraft.rule.birth_12", "warcraft.rule.birth_3",
      "warcraft.rule.birth_4"}},
    {"stops", {"warcraft.rule.stop_12", "warcraft.rule.stop_12"}},
    {"morale", {NULL, "warcraft.rule.morale_2", NULL, "warcraft.rule.morale_4"}},
    {"loyalty",
     {NULL, "warcraft.rule.loyalty_2", "warcraft.rule.loyalty_34", "warcraft.rule.loyalty_34"}},
    {"It has", {NULL, "warcraft.rule.weapons_2"}},
    {"ran away", {NULL, NULL, "warcraft.rule.desertion_3", "warcraft.rule.desertion_4"}},
    {"marched", {NULL, NULL, "warcraft.rule.march_3", "warcraft.rule.march_4"}},
    {"reached", {NULL, NULL, "warcraft.rule.arrival_3", "warcraft.rule.arrival_4"}},
    {"was taken", {NULL, NULL, "warcraft.rule.arrival_3", "warcraft.rule.arrival_4"}},
    {" took ", {NULL, NULL, "warcraft.rule.theft_3"}},
    {"both ", {NULL, NULL, "warcraft.rule.battle_3"}},
    {" shot", {NULL, NULL, NULL, "warcraft.rule.arrow_4"}},
    {"used a bomb", {NULL, NULL, NULL, "warcraft.rule.bomb_4"}},
    {"attacked", {NULL, NULL, NULL, "warcraft.rule.attack_4"}},
    {"fought back", {NULL, NULL, NULL, "warcraft.rule.exchange_4"}},
    {"killed", {NULL, NULL, "warcraft.rule.battle_3", "warcraft.rule.exchange_4"}},
    {"yelled", {NULL, NULL, "warcraft.rule.yell_3", "warcraft.rule.yell_4"}},
    {"earned", {NULL, NULL, NULL, "warcraft.rule.earnings_4"}},
    {"flag", {NULL, NULL, NULL, "warcraft.rule.flag_4"}},
    {"elements in", {NULL, NULL, "warcraft.rule.elements_3", "warcraft.rule.elements_4"}},
    {" has ", {NULL, NULL, "warcraft.rule.report_3", "warcraft.rule.report_4"}},
};

const char *diagnosis_rule(int part, OutputLine line) {
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        if (RULES[i].rule[part - 1] && line_find(line, RULES[i].words)) {
            return RULES[i].rule[part - 1];
        }
    }
    return NULL;
}

typedef struct {
    Explainer explainer;
    Phrase subjects[MOST_SUBJECTS]; // "blue lion 1", or for want of one "blue"
    int subject_count;
} Narrator;

// Takes each "blue lion 1" in the line.
static void find_warriors(Narrator *narrator, OutputLine line, const char *side) {
    for (WarriorKind kind = 0; kind < WARRIOR_KINDS; kind++) {
        Phrase name;
        PHRASE_SET(&name, side, " ", warrior_kind_name(kind), " ");
        const char *start = line_find(line, name.text);
        if (!start || narrator->subject_count == MOST_SUBJECTS) {
            continue;
        }
        char *end = name.text + name.length;
        for (const char *at = start + name.length; at < line.text + line.length &&
                                                   isdigit((unsigned char)*at) &&
                                                   end < name.text + sizeof name.text - 1;) {
            *end++ = *at++;
        }
        phrase_end(&name, end);
        narrator->subjects[narrator->subject_count++] = name;
    }
}

static void find_subjects(Narrator *narrator, const OutputLine named[static 2]) {
    static const char *const SIDES[] = {"red", "blue"};
    for (int i = 0; i < 4; i++) {
        find_warriors(narrator, named[i / 2], SIDES[i % 2]);
    }
    for (int i = 0; i < 4 && narrator->subject_count == 0; i++) {
        Phrase *side = &narrator->subjects[0];
        PHRASE_SET(side, SIDES[i % 2], " ");
        narrator->subject_count = line_find(named[i / 2], side->text) != NULL;
    }
}

static bool is_about(const Phrase *subject, const Arg *arg) {
    if (arg->kind != ARG_TEXT) {
        return false;
    }
    // A side is the subject of its headquarter's spending, and of its flags.
    bool is_side = subject->text[subject->length - 1] == ' ';
    return is_side ? strcmp(arg->name, "side") == 0 && arg->text[0] == subject->text[0]
                   : strcmp(arg->text, subject->text) == 0;
}

static void note_if_relevant(void *context, const char *clock, const char *key, const Arg *args) {
    Narrator *narrator = context;
    for (const Arg *arg = args; arg->name; arg++) {
        for (int i = 0; i < narrator->subject_count; i++) {
            if (is_about(&narrator->subjects[i], arg)) {
                explain_note(&narrator->explainer, clock, key, args);
                return;
            }
        }
    }
}

void diagnosis_backstory(Buffer *story, Lang lang, const Scenario *scenario, size_t index,
                         const OutputLine named[static 2]) {
    Buffer explained = {0};
    Printer printer;
    printer_start(&printer, printer_to_buffer, &explained);
    Narrator narrator = {.explainer = {&printer, lang, "", ""}};
    find_subjects(&narrator, named);
    warcraft_play(scenario, 1, &(WarOutput){&printer, MORALE_PRINTF, note_if_relevant, &narrator});
    printer_flush(&printer);

    OutputLine latest[STORY_LINES];
    size_t notes = 0;
    size_t printed = 0;
    int minute = NO_MINUTE;
    OutputLines lines = lines_of(&explained);
    for (OutputLine line; (line = lines_next(&lines)).text && printed <= index + 1;) {
        if (!line_starts_with(line, EXPLANATION_MARK)) {
            minute = line_minute(line);
            printed++;
            continue;
        }
        line = (OutputLine){line.text + strlen(EXPLANATION_MARK),
                            line.length - strlen(EXPLANATION_MARK)};
        if (printed <= index || line_minute(line) == minute) { // some notes follow their line
            latest[notes++ % STORY_LINES] = line;
        }
    }
    for (size_t i = notes > STORY_LINES ? notes - STORY_LINES : 0; i < notes; i++) {
        buffer_add_bytes(story, latest[i % STORY_LINES].text, latest[i % STORY_LINES].length + 1);
    }
    buffer_free(&explained);
}
