// The language that the user's system is set to.
#pragma once

#include "text/catalog.h"

// English unless the system says Chinese.
Lang language_of_system(void);
