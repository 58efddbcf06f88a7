#include "cli/input.h"

#include "cli/output.h"
#include "system/console.h"
#include "system/failure.h"
#include "system/files.h"

#include <errno.h>
#include <string.h>

bool input_open(const Call *call, const char *path, Input *input) {
    *input = (Input){.name = "<stdin>", .file = stdin};
    if (path && strcmp(path, "-") != 0) {
        bool folder = folder_exists(path);
        *input = (Input){.name = path, .file = folder ? NULL : fopen(path, "rb")};
        if (!input->file) {
            Error error;
            error_set(&error, 0, "text.unreadable", ARGS(failure_cause(folder ? EISDIR : errno)));
            output_error(call, path, &error);
            return false;
        }
    }
    input->is_terminal = console_is_terminal(input->file);
    input->source = source_from_file(input->file, call->encoding);
    return true;
}

void input_close(Input *input) {
    source_free(input->source);
    if (input->file && input->file != stdin) {
        fclose(input->file);
    }
    *input = (Input){0};
}

Status input_each(const Call *call, Status (*read)(const Call *call, Input *input, void *context),
                  void *context) {
    Status worst = STATUS_DONE;
    for (int i = 0; i == 0 || (i < call->operand_count && !ferror(stdout)); i++) {
        Input input;
        Status status = STATUS_FAILED;
        if (input_open(call, i < call->operand_count ? call->operands[i] : NULL, &input)) {
            status = read(call, &input, context);
            input_close(&input);
        }
        worst = status_worse(worst, status);
    }
    return worst;
}
