// Inside the store: changes to rooms wait in memory until store_commit.
#pragma once

#include "store/store.h"

void rooms_write_changes(Store *store);
void rooms_forget_changes(Store *store);
