#pragma once

#include <jansson.h>

// A value by its path, such as "game.seats.2.alive"; NULL if there is none.
json_t *json_at(const json_t *root, const char *path);
