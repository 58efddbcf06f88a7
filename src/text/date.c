#include "text/date.h"

#include "text/fold.h"

#include <stdio.h>
#include <string.h>

enum {
    FIRST_YEAR = 1970,
    LAST_YEAR = 9999,
    MINUTES_A_DAY = 24 * 60,
};

static int days_in(int year, int month) {
    static const int DAYS[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leaps = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return DAYS[month - 1] + (month == 2 && leaps);
}

static bool take_number(const char **text, int least, int most, int *number) {
    *text += strspn(*text, " ");
    const char *start = *text;
    for (*number = 0; **text >= '0' && **text <= '9' && *number <= most; ++*text) {
        *number = *number * 10 + (**text - '0');
    }
    bool has_digits = *text > start;
    *text += strspn(*text, " ");
    return has_digits && *number >= least && *number <= most;
}

// One of the ASCII marks, or the Chinese word.
static bool take_mark(const char **text, const char *marks, const char *word) {
    size_t length =
        strncmp(*text, word, strlen(word)) == 0 ? strlen(word) : **text && strchr(marks, **text);
    *text += length;
    return length > 0;
}

static bool read_date(Date *date, const char *text) {
    int year = 0;
    int month = 0;
    int day = 0;
    if (!take_number(&text, FIRST_YEAR, LAST_YEAR, &year) || !take_mark(&text, "-/.", "年") ||
        !take_number(&text, 1, 12, &month) || !take_mark(&text, "-/.", "月") ||
        !take_number(&text, 1, days_in(year, month), &day)) {
        return false;
    }
    take_mark(&text, "t", "日");
    text += strspn(text, " ");
    *date = (Date){.day = (year * 100 + month) * 100 + day, .timed = *text != '\0'};
    int hour = 0;
    if (date->timed && (!take_number(&text, 0, 23, &hour) || !take_mark(&text, ":", "点") ||
                        !take_number(&text, 0, 59, &date->minute))) {
        return false;
    }
    date->minute += hour * 60;
    return *text == '\0';
}

bool date_parse(Date *date, const char *text, Error *error) {
    Buffer folded = {0};
    fold_text(&folded, text, strlen(text));
    bool read = read_date(date, buffer_text(&folded));
    buffer_free(&folded);
    return read || error_set(error, 0, "text.bad_date", ARGS(TEXT_ARG("text", text)));
}

DateText date_text(Date date) {
    DateText out = {""};
    if (date.day) {
        int length = snprintf(out.text, sizeof out.text, "%04d-%02d-%02d", date.day / 10000,
                              date.day / 100 % 100, date.day % 100);
        if (date.timed) {
            snprintf(out.text + length, sizeof out.text - (size_t)length, " %02d:%02d",
                     date.minute / 60 % 24, date.minute % 60);
        }
    }
    return out;
}

Date date_of_seconds(int64_t seconds) {
    int64_t minutes = seconds > 0 ? seconds / 60 : 0;
    int64_t days = minutes / MINUTES_A_DAY;
    int months = FIRST_YEAR * 12;
    for (; days >= days_in(months / 12, months % 12 + 1); months++) {
        if (months / 12 > LAST_YEAR) {
            return (Date){0};
        }
        days -= days_in(months / 12, months % 12 + 1);
    }
    return (Date){(months / 12 * 100 + months % 12 + 1) * 100 + (int)days + 1, true,
                  (int)(minutes % MINUTES_A_DAY)};
}
