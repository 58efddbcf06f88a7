// Runs the built program as a user does: from a shell, in an empty scratch folder.
#pragma once

#include "system/process.h"

// In `script`, `gavel` is the built program, in English and with its data in the scratch folder.
// Fails the test unless the script exits by itself. Free the result with process_result_free.
ProcessResult shell_run(const char *script);

// Asserts the script's exit status, and that its output and errors contain these texts.
// For either, "" demands that there is nothing, and NULL accepts anything.
void shell_expect(const char *script, int status, const char *output, const char *errors);
