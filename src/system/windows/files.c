// A user's own folders are private on Windows already, and what is made in them inherits that.
#include "system/files.h"

#include "base/memory.h"
#include "system/entropy.h"
#include "system/windows/last_error.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <shellapi.h>

bool folder_usual_data(Buffer *path, Error *error) {
    const char *parent = getenv("LOCALAPPDATA");
    if (!parent || !*parent) {
        return error_set(error, 0, "system.no_home", NULL);
    }
    buffer_printf(path, "%s\\gavel", parent);
    return true;
}

bool folder_exists(const char *path) {
    DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

bool folder_make_private(const char *path, Error *error) {
    char *parents = memory_copy_text(path);
    for (char *slash = parents; *slash && (slash = strpbrk(slash + 1, "/\\"));) {
        *slash = '\0';
        CreateDirectoryA(parents, NULL); // fails for drives and shares; the last step tells
        *slash = '\\';
    }
    free(parents);
    if (CreateDirectoryA(path, NULL)) {
        return true;
    }
    last_error_set(error, "system.cannot_make", path);
    return folder_exists(path);
}

bool folder_make_temporary(Buffer *path, Error *error) {
    char parent[4 * MAX_PATH] = "";
    GetTempPathA(sizeof parent, parent);
    size_t start = path->length;
    buffer_printf(path, "%sgavel-%016" PRIx64, parent, entropy_u64());
    return CreateDirectoryA(path->data + start, NULL) ||
           last_error_set(error, "system.cannot_make", path->data + start);
}

void folder_remove(const char *path) {
    char list[4 * MAX_PATH] = ""; // of whole paths, ended by an empty one
    DWORD length = GetFullPathNameA(path, sizeof list - 1, list, NULL);
    if (length > 0 && length < sizeof list - 1) {
        SHFileOperationA(
            &(SHFILEOPSTRUCTA){.wFunc = FO_DELETE, .pFrom = list, .fFlags = FOF_NO_UI});
    }
}

bool file_make_private(const char *path, Error *error) {
    HANDLE file = CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                              CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_FILE_EXISTS ||
               last_error_set(error, "system.cannot_make", path);
    }
    CloseHandle(file);
    return true;
}

bool program_exists(const char *name) {
    return SearchPathA(NULL, name, PROGRAM_SUFFIX, 0, NULL, NULL) > 0;
}
