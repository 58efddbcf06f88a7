#include "system/failure.h"

#include "base/memory.h"

#include <errno.h>
#include <string.h>

Arg failure_cause(int error_number) {
    static const struct {
        int number;
        const char *key;
    } CAUSES[] = {
        {ENOENT, "system.cause.missing"},     {EACCES, "system.cause.forbidden"},
        {EPERM, "system.cause.forbidden"},    {EISDIR, "system.cause.folder"},
        {ENOTDIR, "system.cause.not_folder"}, {ENOSPC, "system.cause.disk_full"},
        {EROFS, "system.cause.read_only"},    {ENOEXEC, "system.cause.not_program"},
    };
    for (size_t i = 0; i < COUNT_OF(CAUSES); i++) {
        if (CAUSES[i].number == error_number) {
            return KEY_ARG("cause", CAUSES[i].key);
        }
    }
    return TEXT_ARG("cause", strerror(error_number));
}

bool failure_is_closed_pipe(int error_number) {
#ifdef _WIN32
    return error_number == EPIPE || error_number == EINVAL;
#else
    return error_number == EPIPE;
#endif
}

bool failure_set(Error *error, const char *key, const char *path) {
    return error_set(error, 0, key, ARGS(TEXT_ARG("path", path), failure_cause(errno)));
}
