// Examples from records: each `say` line, meaning the talk lines that follow it.
#pragma once

#include "examples.h"

bool speeches_read(Examples *examples, Source *source, Error *error);
