// Inside the table: the first entries of a new game's journal.
#pragma once

#include "table/config.h"
#include "table/journal.h"
#include "table/services.h"

// Checks the configuration, deals, and writes both down.
bool deal_journal(Journal *journal, const TableConfig *config, Entropy draw, Error *error);
