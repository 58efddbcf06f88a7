#include "http/qr.h"

#include <qrencode.h>

enum {
    MARGIN = 4 // the light border that scanners need, in modules
};

static QRcode *encode(const char *link) {
    return QRcode_encodeString8bit(link, 0, QR_ECLEVEL_M);
}

// Coordinates include the margin.
static bool is_dark(const QRcode *code, int x, int y) {
    x -= MARGIN;
    y -= MARGIN;
    return x >= 0 && y >= 0 && x < code->width && y < code->width &&
           (code->data[y * code->width + x] & 1);
}

bool qr_svg(Buffer *out, const char *link) {
    QRcode *code = encode(link);
    if (!code) {
        return false;
    }
    int size = code->width + 2 * MARGIN;
    buffer_printf(out,
                  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' "
                  "shape-rendering='crispEdges'><rect width='%d' height='%d' fill='#fff'/>"
                  "<path stroke='#000' d='",
                  size, size, size, size);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            int start = x;
            while (is_dark(code, x, y)) {
                x++;
            }
            if (x > start) {
                buffer_printf(out, "M%d %d.5h%d", start, y, x - start);
            }
        }
    }
    buffer_add(out, "'/></svg>\n");
    QRcode_free(code);
    return true;
}

bool qr_terminal(Buffer *out, const char *link, bool colour) {
    static const char *const LIGHT_HALVES[2][2] = {{"█", "▀"}, {"▄", " "}};
    QRcode *code = encode(link);
    if (!code) {
        return false;
    }
    int size = code->width + 2 * MARGIN;
    for (int y = 0; y < size; y += 2) {
        buffer_add(out, colour ? "\x1b[97;40m" : "");
        for (int x = 0; x < size; x++) {
            buffer_add(out, LIGHT_HALVES[is_dark(code, x, y)][is_dark(code, x, y + 1)]);
        }
        buffer_add(out, colour ? "\x1b[0m\n" : "\n");
    }
    QRcode_free(code);
    return true;
}
