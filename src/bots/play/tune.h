#pragma once
#ifdef TUNING
#include <stdlib.h>
#define T(name, usual) __extension__({ static float v = -999; if (v == -999) { const char *e = getenv(#name); v = e ? (float)atof(e) : (float)(usual); } v; })
#else
#define T(name, usual) ((float)(usual))
#endif
