// What a lover can be sure of about the other, who is introduced by seat alone.
#pragma once

#include "view/view.h"

// The side of the viewer's lover, if what the viewer has heard settles it for the rest of the game.
Side view_lovers_side(const View *view);
