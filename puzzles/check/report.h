// Tells a student how their program fared.
#pragma once

#include "puzzles/check/check.h"
#include "puzzles/check/page.h"

void report_check(ReportPage *page, const Check *check);
void report_compile_error(ReportPage *page, const Student *student);
