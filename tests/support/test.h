// cmocka, with the headers that it needs first, and the way to the outside data.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// The path of an outside data file such as "data/games/makto.ww", valid until the next call.
// Says so and skips the running test if the file is absent.
const char *outside_data(const char *relative_path);
