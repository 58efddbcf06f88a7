// Links as QR codes. Each function appends to `out`, and is false if the link is too long.
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

bool qr_svg(Buffer *out, const char *link);

// Two modules to a character. With `colour` it is black on white whatever the terminal's theme;
// without, it is drawn for light text on a dark background.
bool qr_terminal(Buffer *out, const char *link, bool colour);
