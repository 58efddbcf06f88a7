#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

const char *outside_data(const char *relative_path) {
    static char path[4096];
    const char *folder = getenv("GAVEL_OUTSIDE_DATA");
    snprintf(path, sizeof path, "%s/%s", folder ? folder : SOURCE_DIR "/../shared", relative_path);
    if (access(path, R_OK) != 0) {
        print_message("skipped: the outside data %s is absent\n", relative_path);
        skip();
    }
    return path;
}
