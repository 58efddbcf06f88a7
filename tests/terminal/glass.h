// The built program on a pseudo-terminal of 80 by 24, and what a person in front of it would see.
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <sys/types.h>

enum {
    GLASS_ROWS = 24,
    GLASS_COLUMNS = 80,
};

typedef struct {
    pid_t child;
    int master;
    bool ended;
    Buffer pending; // read, and not yet understood

    Buffer rows[GLASS_ROWS];
    int row;
    size_t column; // in bytes
    bool alternate;
    int prompts; // how often the answer's row has been drawn
    // As the most careless terminal would keep it: all that scrolled off or was cleared at once,
    // and all that was ever written outside the alternate screen.
    Buffer scrollback;
    Buffer text;
} Glass;

// Runs `gavel ARGUMENTS` in English with its data in `folder`, where it also finds programs first.
// Waits for its first question.
void glass_start(Glass *glass, const char *folder, const char *arguments);

// Types the line and Enter, and waits for the next question or the program's end.
void glass_type(Glass *glass, const char *line);

// Sends the bytes as they are.
void glass_press(Glass *glass, const char *keys);

// The screen's text, valid until the next call.
const char *glass_text(Glass *glass);
bool glass_shows(Glass *glass, const char *part);

// Each fails the test, printing the screen, if that is not so now, or in time.
void glass_expect(Glass *glass, const char *part);
void glass_await(Glass *glass, const char *part);

// Closes the terminal, as closing its window does.
void glass_hang_up(Glass *glass);

// Waits for the program to end, and returns its status as waitpid gives it.
int glass_wait(Glass *glass);

// Kills the program if it still runs.
void glass_free(Glass *glass);
