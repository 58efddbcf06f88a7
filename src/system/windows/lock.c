// The lock is the right to write the file, which Windows gives to one handle and takes back with
// it.
#include "system/lock.h"

#include "base/memory.h"
#include "system/windows/last_error.h"

#include <stdlib.h>
#include <windows.h>

struct Lock {
    HANDLE file;
};

static long read_holder(const char *path) {
    HANDLE file =
        CreateFileA(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, OPEN_EXISTING, 0, NULL);
    DWORD holder = 0;
    if (file != INVALID_HANDLE_VALUE) {
        ReadFile(file, &holder, sizeof holder, &(DWORD){0}, NULL);
        CloseHandle(file);
    }
    return (long)holder;
}

LockResult lock_take(const char *path, Lock **lock, long *holder, Error *error) {
    *lock = NULL;
    *holder = 0;
    HANDLE file = CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ, NULL, OPEN_ALWAYS,
                              FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION) {
        *holder = read_holder(path);
        return LOCK_BUSY;
    }
    if (file == INVALID_HANDLE_VALUE) {
        last_error_set(error, "system.cannot_lock", path);
        return LOCK_FAILED;
    }
    WriteFile(file, &(DWORD){GetCurrentProcessId()}, sizeof(DWORD), &(DWORD){0}, NULL);
    *lock = memory_new(1, sizeof **lock);
    (*lock)->file = file;
    return LOCK_TAKEN;
}

void lock_release(Lock *lock) {
    if (lock) {
        CloseHandle(lock->file);
        free(lock);
    }
}
