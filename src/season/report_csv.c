#include "season/report.h"
#include "text/escape.h"

// Without it Excel reads the names in the computer's own code page.
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

void report_csv(Buffer *out, const Standings *standings) {
    buffer_add(out, BYTE_ORDER_MARK "rank,name,points,games,wins,good_games,good_wins,wolf_games,"
                                    "wolf_wins,ballots,right_ballots,rating,rating_margin");
    for (Award award = 0; award < AWARD_COUNT; award++) {
        buffer_printf(out, ",%s", AWARD_KEYS[award]);
    }
    for (int i = 0; i < standings->player_count; i++) {
        const Standing *player = &standings->players[i];
        buffer_printf(out, "\n%d,", player->rank);
        escape_csv(out, player->name);
        buffer_printf(out, ",%s,%d,%d,%d,%d,%d,%d,%d,%d,%d,%d", points_text(player->points).text,
                      player->all.games, player->all.wins, player->as_good.games,
                      player->as_good.wins, player->as_wolf.games, player->as_wolf.wins,
                      player->ballots, player->right_ballots, skill_rating(player->skill),
                      skill_margin(player->skill));
        for (Award award = 0; award < AWARD_COUNT; award++) {
            buffer_printf(out, ",%d", player->awards[award]);
        }
    }
    buffer_add_char(out, '\n');
}
