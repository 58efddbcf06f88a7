// Inside src/system/windows: the system's last error as one of ours.
#pragma once

#include "base/error.h"

// Like failure_set, from GetLastError.
bool last_error_set(Error *error, const char *key, const char *path);
