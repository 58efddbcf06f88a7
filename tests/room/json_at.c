#include "room/json_at.h"

#include <stdlib.h>
#include <string.h>

json_t *json_at(const json_t *root, const char *path) {
    for (;;) {
        size_t length = strcspn(path, ".");
        json_t *value = json_is_array(root) ? json_array_get(root, strtoul(path, NULL, 10))
                                            : json_object_getn(root, path, length);
        if (!path[length]) {
            return value;
        }
        root = value;
        path += length + 1;
    }
}
