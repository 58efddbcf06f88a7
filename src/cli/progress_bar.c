#include "cli/progress_bar.h"

#include "system/clock.h"
#include "system/console.h"
#include "text/width.h"

enum {
    FIRST_DRAW_MS = 250,
    REDRAW_MS = 100,
    CELLS = 24,
};

static void draw(void *context, uint64_t done, uint64_t total) {
    ProgressBar *bar = context;
    int64_t now = clock_now_ms();
    if (now < bar->next_draw_ms || total == 0) {
        return;
    }
    bar->next_draw_ms = now + REDRAW_MS;
    double share = done < total ? (double)done / (double)total : 1;
    Buffer line = {0};
    buffer_printf(&line, "%s ", bar->label);
    for (int cell = 0; cell < CELLS; cell++) {
        buffer_add(&line, cell < (int)(share * CELLS) ? "█" : "░");
    }
    buffer_printf(&line, " %3d%%", (int)(share * 100));
    if (share >= 0.01) {
        long long left = (long long)((double)(now - bar->started_ms) * (1 - share) / share / 1000);
        buffer_printf(&line, "  -%lld:%02lld", left / 60, left % 60);
    }
    Buffer shown = {0};
    width_cut(&shown, line.data, console_size(stderr).columns - 1);
    fprintf(stderr, "\r%s\x1B[K", buffer_text(&shown));
    bar->drawn = true;
    buffer_free(&shown);
    buffer_free(&line);
}

const Progress *progress_bar_start(ProgressBar *bar, const char *label) {
    int64_t now = clock_now_ms();
    *bar = (ProgressBar){.progress = {console_is_capable(stderr) ? draw : NULL, bar},
                         .label = label,
                         .started_ms = now,
                         .next_draw_ms = now + FIRST_DRAW_MS};
    return &bar->progress;
}

void progress_bar_clear(ProgressBar *bar) {
    if (bar->drawn) {
        fputs("\r\x1B[K", stderr);
        bar->drawn = false;
    }
}
