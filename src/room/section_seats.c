#include "room/sections.h"

#include "narration/card.h"
#include "json/writer.h"

static void tag_if(Buffer *out, bool condition, Lang lang, const char *key) {
    if (condition) {
        write_json(out, "%s", catalog_text(lang, key));
    }
}

// What `view` knows of the seat's card beyond what `known` does, which may be NULL.
static void tag_card(Buffer *out, const View *view, const View *known, int seat, Lang lang) {
    Role role = (Role)view->role[seat];
    Side side = (Side)view->side[seat];
    if (role != ROLE_NONE && !(known && known->role[seat] == role)) {
        write_json(out, "%L", narrate_role_name(lang, role));
    } else if (role == ROLE_NONE && side != SIDE_UNKNOWN) {
        tag_if(out, !(known && known->side[seat] == side), lang,
               side == SIDE_WOLF ? "server.tag.wolf" : "server.tag.good");
    }
}

static void write_seat(Buffer *out, const Room *room, const View *view, const Pointers *pointers,
                       int seat, Lang lang) {
    const View *public = room_view(room);
    Role role = (Role)view->role[seat];
    Side side = (Side)view->side[seat];
    write_json(out, "{'seat':%d,'name':%s,'alive':%b,'sheriff':%b,'role':%s,'side':%s,'tags':[",
               seat, table_names(room->table)[seat], seats_has(public->alive, seat),
               public->sheriff == seat, role != ROLE_NONE ? ROLES[role].key : NULL,
               side != SIDE_UNKNOWN ? side_key(side) : NULL);
    tag_card(out, public, NULL, seat, lang);
    tag_if(out, seats_has(public->candidates, seat), lang, "server.tag.candidate");
    tag_if(out, public->silenced == seat, lang, "server.tag.silenced");
    tag_if(out, seats_has((public->flipped | seat_bit(public->banned)) & public->alive, seat), lang,
           "server.tag.no_vote");
    write_json(out, "],'secret_tags':[");
    if (seat != view->viewer) {
        tag_card(out, view, public, seat, lang);
    }
    tag_if(out, seats_has(view->lovers, seat), lang, "server.tag.lover");
    tag_if(out, seats_has(view->enchanted, seat), lang, "server.tag.enchanted");
    write_json(out, "],'points':%d,'picked':%b}", pointers->at[seat],
               seats_has(pointers->picked, seat));
}

void section_seats(Buffer *out, const Room *room, const View *view, Lang lang) {
    Pointers pointers = table_pointers(room->table, view->viewer);
    write_json(out, "'seats':[");
    for (int seat = 1; seat <= view->seat_count; seat++) {
        write_seat(out, room, view, &pointers, seat, lang);
    }
    write_json(out, "]");
}

void section_card(Buffer *out, const View *view, Lang lang) {
    Role role = view_own_role(view);
    if (view->viewer == VIEWER_PUBLIC || role == ROLE_NONE) {
        write_json(out, "'card':null");
        return;
    }
    Buffer ability = {0};
    Buffer goal = {0};
    narrate_ability(&ability, lang, role, &view->setup);
    narrate_goal(&goal, lang, view);
    write_json(out, "'card':{'seat':%d,'role':%s,'ability':%t,'goal':%t}", view->viewer,
               ROLES[role].key, &ability, &goal);
}
