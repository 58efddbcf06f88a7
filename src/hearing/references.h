// The grammar of who is meant: which seats make one list, and whom a pronoun stands for.
#pragma once

#include "hearing/terms.h"

// Makes each list one term, the speaker's own seat SENSE_I, and gives pronouns their seats.
void references_resolve(Terms *terms, const Speaker *speaker);
