// The manual page and the shells' completion scripts, written from the table of commands.
// The build runs this through main.c; none of it is in the installed program.
#pragma once

#include "text/catalog.h"

void manual_write_page(Buffer *out, Lang lang);

void manual_write_bash(Buffer *out);
void manual_write_zsh(Buffer *out);
void manual_write_fish(Buffer *out);
