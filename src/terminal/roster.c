#include "terminal/roster.h"

#include "text/width.h"

enum {
    NAME_COLUMNS = 12
};

static void add_tag(Buffer *cell, Ink ink, const char *text) {
    buffer_add_char(cell, ' ');
    ink_add(cell, ink, text);
}

static void add_identity(Buffer *cell, const Session *session, const View *view, int seat) {
    Lang lang = session->screen->lang;
    Ink ink = view->side[seat] == SIDE_WOLF ? INK_ALARM : INK_GOOD;
    Role claim = (Role)session->feed.claim[seat];
    if (view->role[seat] != ROLE_NONE) {
        add_tag(cell, ink, narrate_role_name(lang, (Role)view->role[seat]));
    } else if (view->side[seat] != SIDE_UNKNOWN) {
        Key key = key_of("tag", side_key((Side)view->side[seat]), NULL);
        add_tag(cell, ink, catalog_text(lang, key.text));
    } else if (claim != ROLE_NONE) {
        Buffer text = {0};
        catalog_format(&text, lang, "tag.claim",
                       ARGS(TEXT_ARG("role", narrate_role_name(lang, claim))));
        add_tag(cell, INK_PLAIN, text.data);
        buffer_free(&text);
    }
}

static void add_standing(Buffer *cell, Lang lang, const View *view, int seat) {
    bool alive = seats_has(view->alive, seat);
    const struct {
        bool holds;
        Ink ink;
        const char *key;
    } tags[] = {
        {seats_has(view->lovers, seat), INK_SECRET, "tag.lover"},
        {alive && seats_has(view->enchanted, seat), INK_SECRET, "tag.enchanted"},
        {alive && view->banned == seat, INK_PLAIN, "tag.banned"},
        {view->sheriff == seat, INK_NOTICE, "tag.sheriff"},
        {seats_has(view->candidates, seat), INK_NOTICE, "tag.candidate"},
        {alive && view->silenced == seat, INK_PLAIN, "tag.silenced"},
        {!alive, INK_FAINT, "tag.dead"},
    };
    for (size_t i = 0; i < sizeof tags / sizeof tags[0]; i++) {
        if (tags[i].holds) {
            add_tag(cell, tags[i].ink, catalog_text(lang, tags[i].key));
        }
    }
}

static const char *shown_name(const Session *session, const View *view, int seat) {
    Lang lang = session->screen->lang;
    if (*session->roll.names[seat]) {
        return session->roll.names[seat];
    }
    if (seat == view->viewer) {
        return catalog_text(lang, "tag.you");
    }
    Seats people = session_status(session)->people;
    return seats_several(people) && !seats_has(people, seat) ? catalog_text(lang, "tag.bot") : "";
}

void roster_add(Page *page, const Session *session, const View *view) {
    Buffer label = {0};
    Buffer tags = {0};
    for (int seat = 1; seat <= view->seat_count; seat++) {
        bool alive = seats_has(view->alive, seat);
        const char *name = shown_name(session, view, seat);
        buffer_truncate(&label, 0);
        buffer_printf(&label, "%c%2d%s", seat == view->speaker ? '>' : ' ', seat, *name ? " " : "");
        width_cut(&label, name, NAME_COLUMNS);
        Ink ink = alive ? INK_STRONG : INK_FAINT;
        ink_add(&page->cells, seat == view->speaker ? INK_REVERSE : ink, label.data);
        buffer_truncate(&tags, 0);
        add_identity(&tags, session, view, seat);
        add_standing(&tags, page->lang, view, seat);
        page_line(&page->cells, INK_PLAIN, buffer_text(&tags));
    }
    buffer_free(&label);
    buffer_free(&tags);
}
