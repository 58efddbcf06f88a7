#include "cli/call.h"

#include "cli/output.h"
#include "system/files.h"
#include "system/workers.h"
#include "text/fold.h"

#include <stdlib.h>
#include <string.h>

static const Setting *last_setting(const Call *call, const char *option) {
    for (int i = call->setting_count - 1; i >= 0; i--) {
        if (strcmp(call->settings[i].option->name, option) == 0) {
            return &call->settings[i];
        }
    }
    return NULL;
}

bool call_has(const Call *call, const char *option) {
    return last_setting(call, option) != NULL;
}

const char *call_value(const Call *call, const char *option) {
    const Setting *setting = last_setting(call, option);
    return setting ? setting->value : NULL;
}

const char *call_value_at(const Call *call, const char *option, int index) {
    for (int i = 0; i < call->setting_count; i++) {
        if (strcmp(call->settings[i].option->name, option) == 0 && index-- == 0) {
            return call->settings[i].value;
        }
    }
    return NULL;
}

bool call_number(const Call *call, const char *option, long long min, long long max,
                 long long *number) {
    const char *typed = call_value(call, option);
    return !typed || fold_number(typed, min, max, number) ||
           output_refuse(call, "cli.bad_number",
                         ARGS(TEXT_ARG("option", option), TEXT_ARG("typed", typed),
                              NUMBER_ARG("min", min), NUMBER_ARG("max", max)));
}

bool call_seed(const Call *call, uint64_t *seed) {
    const char *typed = call_value(call, "seed");
    return !typed || fold_unsigned(typed, seed) ||
           output_refuse(call, "cli.bad_number",
                         ARGS(TEXT_ARG("option", "seed"), TEXT_ARG("typed", typed),
                              NUMBER_ARG("min", 0), TEXT_ARG("max", "18446744073709551615")));
}

bool call_choice(const Call *call, const char *option, int *index) {
    const Setting *setting = last_setting(call, option);
    if (!setting) {
        return true;
    }
    Buffer choice = {0};
    bool found = false;
    const char *rest = setting->option->value;
    for (int i = 0; *rest && !found; i++) {
        buffer_truncate(&choice, 0);
        buffer_add_bytes(&choice, rest, strcspn(rest, "|"));
        rest += choice.length + (rest[choice.length] == '|');
        found = fold_equal(setting->value, choice.data);
        *index = found ? i : *index;
    }
    buffer_free(&choice);
    return found ||
           output_refuse(call, "cli.bad_choice",
                         ARGS(TEXT_ARG("option", option), TEXT_ARG("typed", setting->value),
                              TEXT_ARG("choices", setting->option->value)));
}

bool call_threads(const Call *call, int *threads) {
    long long number = workers_core_count();
    bool valid = call_number(call, "threads", 1, WORKERS_MAX, &number);
    *threads = (int)number;
    return valid;
}

bool call_excludes(const Call *call, const char *option, const char *other) {
    return !call_has(call, option) || !call_has(call, other) ||
           output_refuse(call, "cli.conflict",
                         ARGS(TEXT_ARG("option", option), TEXT_ARG("other", other)));
}

bool call_data_folder(const Call *call, Buffer *path) {
    const char *chosen = call_value(call, "data");
    chosen = chosen ? chosen : getenv("GAVEL_DATA");
    if (chosen && *chosen) {
        buffer_add(path, chosen);
        return true;
    }
    Error error;
    return output_unless(call, NULL, folder_usual_data(path, &error), &error);
}
