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

// Lets through only the notes that bear on the two lines.
typedef struct {
    WarListener *listener;
    void *context;
    Arg subjects[MOST_SUBJECTS]; // as a note would name them; a warrior may go by any name
    int subject_count;
    Phrase warriors[MOST_SUBJECTS];
} Commentary;

static int number_at(OutputLine line, const char *at) {
    int number = 0;
    for (; at < line.text + line.length && isdigit((unsigned char)*at) && number < 100000; at++) {
        number = 10 * number + (*at - '0');
    }
    return number;
}

static void add_subject(Commentary *narrator, Arg subject) {
    if (narrator->subject_count < MOST_SUBJECTS) {
        narrator->subjects[narrator->subject_count++] = subject;
    }
}

// Takes each "blue lion 1" in the line.
static void find_warriors(Commentary *narrator, OutputLine line, const char *side) {
    for (WarriorKind kind = 0; kind < WARRIOR_KINDS; kind++) {
        Phrase words;
        PHRASE_SET(&words, side, " ", warrior_kind_name(kind), " ");
        const char *start = line_find(line, words.text);
        if (start && narrator->subject_count < MOST_SUBJECTS) {
            Phrase *name = &narrator->warriors[narrator->subject_count];
            PHRASE_SET(name, words.text, number_at(line, start + words.length));
            add_subject(narrator, TEXT_ARG("", name->text));
        }
    }
}

// A flag's line is about its city, and a headquarter's about its side.
static void find_subjects(Commentary *narrator, OutputLine line) {
    static const char FLAG[] = "flag raised in city ";
    if (line_find(line, FLAG)) {
        add_subject(narrator,
                    NUMBER_ARG("city", number_at(line, line_find(line, FLAG) + strlen(FLAG))));
    } else if (line_find(line, "elements in") || line_find(line, "stops")) {
        add_subject(narrator, TEXT_ARG("side", line_find(line, "red") ? "red" : "blue"));
    } else {
        find_warriors(narrator, line, "red");
        find_warriors(narrator, line, "blue");
    }
}

static bool is_about(const Arg *subject, const Arg *arg) {
    return subject->kind == arg->kind &&
           (!*subject->name || strcmp(subject->name, arg->name) == 0) &&
           (arg->kind == ARG_NUMBER ? subject->number == arg->number
                                    : strcmp(subject->text, arg->text) == 0);
}

static void note_if_relevant(void *context, const char *clock, const char *key, const Arg *args) {
    Commentary *narrator = context;
    for (const Arg *arg = args; arg->name; arg++) {
        for (int i = 0; i < narrator->subject_count; i++) {
            if (is_about(&narrator->subjects[i], arg)) {
                narrator->listener(narrator->context, clock, key, args);
                return;
            }
        }
    }
}

static void list_note(void *keys, const char *clock, const char *key, const Arg *args) {
    (void)args;
    buffer_printf(keys, "%s%s\n", clock, key);
}

void diagnosis_notes(Buffer *keys, const Scenario *scenario, OutputLine line) {
    int to = line_minute(line);
    if (to == NO_MINUTE) {
        return;
    }
    Scenario shorter = *scenario;
    shorter.last_minute = to < scenario->last_minute ? to : scenario->last_minute;
    Printer printer;
    printer_start(&printer, NULL, NULL);
    Commentary narrator = {.listener = list_note, .context = keys};
    find_subjects(&narrator, line);
    warcraft_play(&shorter, 1, &(WarOutput){&printer, MORALE_PRINTF, note_if_relevant, &narrator});
}

void diagnosis_backstory(Buffer *story, Lang lang, const Scenario *scenario, size_t index,
                         const OutputLine named[static 2]) {
    Buffer explained = {0};
    Printer printer;
    printer_start(&printer, printer_to_buffer, &explained);
    Commentary narrator = {.listener = explain_note,
                           .context = &(Explainer){&printer, lang, "", ""}};
    find_subjects(&narrator, named[0]);
    find_subjects(&narrator, named[1]);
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
