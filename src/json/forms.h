// The one JSON form of what players are shown, for phones, outside agents and `replay --json`.
// Everything is named by its key, never by its number. docs/agents.md is the reference: fields
// and keys may be added, but those that exist keep their meaning.
// Each function returns a new reference.
#pragma once

#include "base/buffer.h"
#include "view/view.h"

#include <jansson.h>

// {"event": "shot", "seat": 5, "target": 2, "role": "hunter"}
// `seat`, `target` and `seats` are left out where they would name nobody, or the lot.
json_t *event_to_json(const Event *event);

// {"players": 9, "deck": {"villager": 3, ...}, "rules": {"win_rule": "side", ...}}
json_t *setup_to_json(const Setup *setup);

// {"viewer": 3, "day": 1, "night": false, "step": "vote", "alive": [1, 3], ...}
// It always has every field, and does not repeat the setup.
json_t *view_to_json(const View *view);

// [1, 4]: all but declining.
json_t *choices_to_json(Option option);

// {"seat": 3, "awaited": true, "may_talk": false, "pack": [], "pack_pick": null, "options":
//  [{"verb": "vote", "word": "vote", "shape": "seat", "choices": [1, 4], "may_decline": true}]}
json_t *decision_to_json(const Decision *decision);

// Appends the value as one compact line, with its line end, and releases it.
void buffer_add_json_line(Buffer *out, json_t *value);
