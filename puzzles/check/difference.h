// Shows the first line that differs beside the right one, and explains the right one.
#pragma once

#include "puzzles/check/check.h"
#include "puzzles/check/page.h"

// The check's failure must have a fault in its comparison.
void difference_show(ReportPage *page, const Check *check);
void difference_explain(ReportPage *page, const Check *check);
