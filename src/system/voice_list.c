#include "system/voice_list.h"

#include <string.h>

// The best first. Any name will do only after the usual ones, since some voices are jokes.
// zh_HK is Cantonese.
static const struct {
    Lang lang;
    const char *name_start;
    const char *locale_start;
} WANTED[] = {
    {LANG_EN, "Samantha", "en"}, {LANG_EN, "Alex", "en"},    {LANG_EN, "Daniel", "en"},
    {LANG_EN, "", "en"},         {LANG_ZH, "Ting", "zh_CN"}, {LANG_ZH, "", "zh_CN"},
    {LANG_ZH, "", "zh_TW"},
};

static const char *before_blanks(const char *line, const char *end) {
    while (end > line && end[-1] == ' ') {
        end--;
    }
    return end;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// A line is "NAME  LOCALE  # SAMPLE", and a name may have spaces in it.
bool voice_list_pick(const char *listing, Lang lang, Buffer *name) {
    for (size_t i = 0; i < sizeof WANTED / sizeof *WANTED; i++) {
        for (const char *line = listing; WANTED[i].lang == lang && *line;) {
            const char *locale = before_blanks(line, line + strcspn(line, "#\n"));
            while (locale > line && locale[-1] != ' ') {
                locale--;
            }
            const char *name_end = before_blanks(line, locale);
            if (name_end > line && starts_with(line, WANTED[i].name_start) &&
                starts_with(locale, WANTED[i].locale_start)) {
                buffer_truncate(name, 0);
                buffer_add_bytes(name, line, (size_t)(name_end - line));
                return true;
            }
            line += strcspn(line, "\n");
            line += *line != '\0';
        }
    }
    return false;
}
