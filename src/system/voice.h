// Speaking aloud through the system's speech program: say on macOS, PowerShell on Windows, and
// espeak-ng, espeak or spd-say elsewhere.
#pragma once

#include "system/process.h"
#include "text/catalog.h"

// Whether there is such a program. That says nothing of whether anyone can hear it.
bool voice_available(void);

// Starts speaking and returns at once; NULL if it cannot. process_wait tells when it has ended,
// and process_free cuts it short.
Process *voice_start(Lang lang, const char *text);

// Whether a voice that ended with `status` cannot have been heard.
bool voice_has_failed(const Process *voice, ProcessStatus status);
