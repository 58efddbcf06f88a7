#include "cli/run.h"
#include "system/console.h"
#include "system/language.h"

// Windows would close the window, and its last message with it.
static void wait_for_reader(void) {
    Buffer line = {0};
    puts(catalog_text(language_of_system(), "cli.press_enter"));
    console_read_line(&line, CONSOLE_NO_TIMEOUT);
    buffer_free(&line);
}

int main(int count, char **words) {
    console_start();
    Status status = cli_run((const char *const *)words + (count > 0), NULL);
    if (console_closes_at_exit()) {
        wait_for_reader();
    }
    return (int)status;
}
