// What a page needs to know before it has a room: its words, and the roles, boards and rules.
#pragma once

#include "rules/setup.h"
#include "text/catalog.h"

// The page that needs no server, if it was built before this program, and where a server offers it.
#define APP_FILE "build-web/gavel.html"
#define APP_PATH "/app/"

void page_catalog_write(Buffer *out, Lang lang);

// The fields for a role's ability, tip and goal under this set-up, or with NULL the usual rules.
void page_catalog_role(Buffer *out, Role role, const Setup *setup, Lang lang);
