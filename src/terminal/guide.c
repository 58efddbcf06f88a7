#include "terminal/guide.h"

#include "narration/card.h"
#include "narration/narrator.h"
#include "narration/setup.h"

static void add_topic(Page *page, const char *heading, const char *text) {
    buffer_add(&page->body, page->body.length > 0 ? "\n" : "");
    page_tell(page, &page->body, INK_NOTICE, heading, NULL);
    page_line(&page->body, INK_PLAIN, text);
}

static void add_game(Page *page, const Setup *setup) {
    Buffer game = {0};
    narrate_deck(&game, page->lang, setup);
    buffer_add_char(&game, '\n');
    narrate_rules(&game, page->lang, setup);
    add_topic(page, "guide.game", game.data);
    buffer_free(&game);
    FOR_EACH_ROLE (role) {
        if (setup->deck[role] > 0) {
            Buffer ability = {0};
            narrate_ability(&ability, page->lang, role, setup);
            page_tell(page, &page->body, INK_PLAIN, "guide.role",
                      ARGS(TEXT_ARG("role", narrate_role_name(page->lang, role)),
                           TEXT_ARG("ability", ability.data)));
            buffer_free(&ability);
        }
    }
}

void guide_add(Page *page, const Setup *setup) {
    Buffer typing = {0};
    catalog_format(&typing, page->lang, "guide.typing.text",
                   ARGS(NUMBER_ARG("explode", !setup || setup->rules.explode)));
    add_topic(page, "guide.typing", typing.data);
    buffer_free(&typing);
    add_topic(page, "guide.terms", catalog_text(page->lang, "guide.terms.text"));
    if (setup) {
        add_game(page, setup);
    }
}
