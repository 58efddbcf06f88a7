#include "system/files.h"

#include "base/memory.h"
#include "system/failure.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define DATA_IN_HOME "Library/Application Support"
#else
#define DATA_IN_HOME ".local/share"
#endif

bool folder_usual_data(Buffer *path, Error *error) {
    const char *chosen = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (chosen && *chosen == '/') {
        buffer_printf(path, "%s/gavel", chosen);
    } else if (home && *home) {
        buffer_printf(path, "%s/" DATA_IN_HOME "/gavel", home);
    } else {
        return error_set(error, 0, "system.no_home", NULL);
    }
    return true;
}

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool make_one_folder(const char *path) {
    if (folder_exists(path) || mkdir(path, S_IRWXU) == 0) {
        return true;
    }
    if (errno != EEXIST) {
        return false;
    }
    errno = ENOTDIR;
    return folder_exists(path); // another process may just have made it
}

bool folder_make_private(const char *path, Error *error) {
    char *parents = memory_copy_text(path);
    bool made = true;
    for (char *slash = parents; made && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = make_one_folder(parents);
        *slash = '/';
    }
    made = (made && make_one_folder(path)) || failure_set(error, "system.cannot_make", path);
    free(parents);
    return made;
}

bool folder_make_temporary(Buffer *path, Error *error) {
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    size_t start = path->length;
    buffer_printf(path, "%s/gavel-XXXXXX", parent);
    return mkdtemp(path->data + start) ||
           failure_set(error, "system.cannot_make", path->data + start);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void folder_remove(const char *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

bool file_make_private(const char *path, Error *error) {
    // An existing file is not opened: closing it would drop SQLite's locks on it.
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) {
        return errno == EEXIST || failure_set(error, "system.cannot_make", path);
    }
    close(descriptor);
    return true;
}

bool program_exists(const char *name) {
    Buffer path = {0};
    bool found = false;
    for (const char *folders = getenv("PATH"); !found && folders && *folders;) {
        int length = (int)strcspn(folders, ":");
        buffer_truncate(&path, 0);
        buffer_printf(&path, "%.*s/%s", length, folders, name);
        found = access(path.data, X_OK) == 0 && !folder_exists(path.data);
        folders += length + (folders[length] == ':');
    }
    buffer_free(&path);
    return found;
}
