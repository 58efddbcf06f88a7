// A lock on a file that dies with its process, however that ends.
#pragma once

#include "base/error.h"

typedef struct Lock Lock;

typedef enum {
    LOCK_TAKEN,
    LOCK_BUSY,   // also when this process holds it already
    LOCK_FAILED, // see the error
} LockResult;

// Never waits. The file is made if need be. When busy, `*holder` is the owner's process id, or 0.
LockResult lock_take(const char *path, Lock **lock, long *holder, Error *error);

// Also deletes the file. Takes NULL.
void lock_release(Lock *lock);
