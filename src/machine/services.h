// What a real computer hands to a table: its clock, its entropy and its programs. sqlite/ is its
// store.
#pragma once

#include "table/services.h"

// `store` is borrowed, and may be NULL. Bots think within the table's own calls.
TableServices machine_services(Store *store);
