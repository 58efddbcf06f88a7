// gavel-manual FOLDER: writes the manual pages and completion scripts there, for installing.
#include "cli/manual/manual.h"

#include <stdio.h>

// Saves the text and frees it.
static bool save(const char *folder, const char *name, Buffer *text) {
    Buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, name);
    FILE *file = fopen(path.data, "wb");
    bool saved = file && fputs(buffer_text(text), file) >= 0;
    saved = file && fclose(file) == 0 && saved;
    if (!saved) {
        perror(path.data);
    }
    buffer_free(&path);
    buffer_free(text);
    return saved;
}

int main(int count, char **words) {
    const char *folder = count > 1 ? words[1] : ".";
    Buffer text = {0};
    manual_write_page(&text, LANG_EN);
    bool saved = save(folder, "gavel.1", &text);
    manual_write_page(&text, LANG_ZH);
    saved &= save(folder, "gavel.zh.1", &text);
    manual_write_bash(&text);
    saved &= save(folder, "gavel.bash", &text);
    manual_write_zsh(&text);
    saved &= save(folder, "_gavel", &text);
    manual_write_fish(&text);
    saved &= save(folder, "gavel.fish", &text);
    return saved ? 0 : 2;
}
