// The words around a decision: step.STEP, and verb.VERB with its .ask and .none.
#pragma once

#include "rules/move.h"
#include "rules/step.h"
#include "text/catalog.h"

// A heading: "Exile vote", or for a night step with no entry of its own, its role's name.
const char *prompt_step(Lang lang, Step step);

// "Whom do you check?"
const char *prompt_question(Lang lang, Verb verb);

// The button that does it: "Check".
const char *prompt_action(Lang lang, Verb verb);

// The button that declines: "Hold fire".
const char *prompt_decline(Lang lang, Verb verb);

// The button for UP or DOWN.
const char *prompt_direction(Lang lang, int direction);
