#include "cli/run.h"

#include "base/memory.h"
#include "cli/help.h"
#include "cli/output.h"
#include "system/console.h"

#include <stdlib.h>
#include <string.h>

static Status dispatch(Call *call) {
    if (call_has(call, "version")) {
        puts("gavel " GAVEL_VERSION);
        return STATUS_DONE;
    }
    bool interactive = console_is_terminal(stdin) && console_is_terminal(stdout);
    if (call_has(call, "help") || (!call->command && !interactive)) {
        help_print(call->lang, call->command);
        return STATUS_DONE;
    }
    call->command = call->command ? call->command : MENU;
    return call->command->run(call);
}

static Status explain_usage(const Call *call, const Error *error) {
    output_error(call, NULL, error);
    if (call->command) {
        output_note(call, "cli.see_command_help", ARGS(TEXT_ARG("command", call->command->name)));
    } else {
        output_note(call, "cli.see_help", NULL);
    }
    return STATUS_FAILED;
}

Status cli_run(const char *const *words, void *context) {
    Call call;
    Error error;
    bool parsed = call_parse(&call, words, &error);
    call.context = context;
    Status status = parsed ? dispatch(&call) : explain_usage(&call, &error);
    status = output_finish(&call, status);
    call_free(&call);
    return status;
}

Status cli_run_from(const Call *call, const char *const *words) {
    const char *data = call_value(call, "data");
    const char *inherited[] = {"--lang",     lang_code(call->lang),
                               "--encoding", encoding_name(call->encoding),
                               "--data",     data};
    size_t inherited_count = COUNT_OF(inherited) - (data ? 0 : 2);
    size_t count = 0;
    while (words[count]) {
        count++;
    }
    const char **all = memory_new(inherited_count + count + 1, sizeof *all);
    memcpy(all, inherited, inherited_count * sizeof *all);
    memcpy(all + inherited_count, words, count * sizeof *all);
    Status status = cli_run(all, call->context);
    free(all);
    return status;
}
