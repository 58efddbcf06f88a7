#include "terminal/menu.h"

#include "terminal/dialog.h"

// The numbers stay the same whether or not there is a game to resume.
enum {
    ITEM_HERE = 1,
    ITEM_PHONES,
    ITEM_ALONE,
    ITEM_DEMO,
    ITEM_PUZZLES,
    ITEM_LANGUAGE,
    ITEM_RESUME,
};

static int ask_item(Screen *screen, const Buffer *unfinished) {
    static const char *const KEYS[] = {
        [ITEM_HERE] = "menu.here",       [ITEM_PHONES] = "menu.phones",
        [ITEM_ALONE] = "menu.alone",     [ITEM_DEMO] = "menu.demo",
        [ITEM_PUZZLES] = "menu.puzzles", [ITEM_LANGUAGE] = "menu.language",
    };
    bool resumable = unfinished->length > 0;
    Page page = dialog_page(screen, "menu.title");
    for (int item = ITEM_HERE; item <= ITEM_LANGUAGE; item++) {
        page_choice(&page, item, KEYS[item], NULL);
    }
    if (resumable) {
        page_choice(&page, ITEM_RESUME, "menu.resume", ARGS(TEXT_ARG("game", unfinished->data)));
    }
    page_choice(&page, 0, "menu.leave", NULL);
    page_tell(&page, &page.foot, INK_STRONG, resumable ? "menu.ask_or_resume" : "menu.ask", NULL);
    int item = resumable ? ITEM_RESUME : ITEM_HERE;
    bool answered = dialog_number(screen, &page, 0, resumable ? ITEM_RESUME : ITEM_LANGUAGE, &item);
    page_free(&page);
    return answered ? item : 0;
}

static MenuChoice ask_puzzle(Screen *screen) {
    Page page = dialog_page(screen, "menu.puzzles");
    page_choice(&page, 1, "menu.credibility", NULL);
    page_choice(&page, 2, "menu.warcraft", NULL);
    page_tell(&page, &page.foot, INK_STRONG, "menu.which_puzzle", NULL);
    int item = 0;
    dialog_number(screen, &page, 0, 2, &item);
    page_free(&page);
    static const MenuChoice CHOICES[] = {MENU_LEAVE, MENU_CREDIBILITY, MENU_WARCRAFT};
    return CHOICES[item];
}

MenuChoice menu_choose(Lang *lang, const Buffer unfinished[static LANG_COUNT],
                       const Error *trouble) {
    static const MenuChoice CHOICES[] = {
        [ITEM_HERE] = MENU_HERE, [ITEM_PHONES] = MENU_PHONES, [ITEM_ALONE] = MENU_ALONE,
        [ITEM_DEMO] = MENU_DEMO, [ITEM_RESUME] = MENU_RESUME,
    };
    Screen screen;
    screen_open(&screen, *lang, true);
    if (trouble) {
        screen_complain_of(&screen, trouble);
    }
    MenuChoice choice = MENU_LEAVE;
    for (int item; choice == MENU_LEAVE && (item = ask_item(&screen, &unfinished[*lang])) != 0;) {
        if (item == ITEM_LANGUAGE) {
            screen.lang = *lang = (*lang + 1) % LANG_COUNT;
        } else {
            choice = item == ITEM_PUZZLES ? ask_puzzle(&screen) : CHOICES[item];
        }
    }
    screen_close(&screen);
    return choice;
}
