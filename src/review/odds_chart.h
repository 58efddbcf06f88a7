// Each side's chance through a game, drawn in SVG for the page and for the picture.
#pragma once

#include "review/markup.h"

enum {
    ODDS_CHART_WIDTH = 360,
    ODDS_CHART_HEIGHT = 180,
};

// The shapes alone, with their colours, since the picture has no style sheet.
void odds_chart_draw(Markup *markup);
