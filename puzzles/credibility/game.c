// Every Lanes value holds one number for each of sixteen games, so read it as a plain number.
// Where a step does not apply to a game, its seat there is NOBODY, and nothing happens to NOBODY.
// A traced game is played in the first lane, alone.
#include "puzzles/credibility/game.h"

#include "puzzles/credibility/trace.h"

enum {
    NOBODY = -1,
    CLEARED = 100,
};

typedef struct {
    Batch dealt;
    Lanes gone[DEAL_SEATS];
    Lanes wolf_at[DEAL_SEATS];
    Lanes tamer_lives, tamer_spoke;
    Lanes left, right;  // the tamer's neighbours
    Lanes linked;       // whether a roar has linked them
    Lanes wolves, good; // how many live
    Lanes playing, village_won;
    Buffer *trace;
} Games;

#define TRACE(games, ...) ((games)->trace ? trace_step((games)->trace, __VA_ARGS__) : (void)0)

static Lanes only_if(Lanes condition, Lanes seat) {
    return lanes_if(condition, seat, lanes_all(NOBODY));
}

static Lanes is_wolf(const Games *games, Lanes who) {
    Lanes wolf = lanes_all(LANE_NO);
    for (int i = 0; i < DEAL_WOLVES; i++) {
        wolf |= who == games->dealt.wolf[i];
    }
    return wolf;
}

static const char *truth(Lanes condition) {
    return condition[0] ? "true" : "false";
}

static void show_table(const Games *games) {
    if (games->trace) {
        trace_table(games->trace, &games->dealt, games->gone);
    }
}

// Scores count as unsigned, so that `| YES` puts a seat out of the running.
// Every tie in this game goes to the lowest seat.
static inline Lanes seat_with_lowest(const Lanes score[DEAL_SEATS]) {
    Lanes lowest = score[0];
    for (int seat = 1; seat < DEAL_SEATS; seat++) {
        lowest = lanes_min(lowest, score[seat]);
    }
    Lanes choice = lanes_all(0);
    Lanes searching = lanes_all(LANE_YES);
    for (int seat = 0; seat < DEAL_SEATS - 1; seat++) {
        searching &= score[seat] != lowest;
        choice -= searching; // YES is -1, so this moves on a seat
    }
    return choice;
}

// The living seat that is believed least.
static Lanes suspect(const Games *games) {
    show_table(games);
    Lanes score[DEAL_SEATS];
    for (int seat = 0; seat < DEAL_SEATS; seat++) {
        score[seat] = games->dealt.credibility[seat] | games->gone[seat];
    }
    return seat_with_lowest(score);
}

// The tamer once he has spoken, else the good living seat that is believed most.
static Lanes wolves_pick(const Games *games) {
    show_table(games);
    Lanes score[DEAL_SEATS];
    for (int seat = 0; seat < DEAL_SEATS; seat++) {
        Lanes spared = games->gone[seat] | games->wolf_at[seat];
        score[seat] = ~games->dealt.credibility[seat] | spared;
    }
    return lanes_if(games->tamer_spoke & games->tamer_lives, games->dealt.tamer,
                    seat_with_lowest(score));
}

// The seat is known to be good, so its linked partner, if it has one, is known to be a wolf.
static void clear(Games *games, Lanes who) {
    Lanes partner = only_if(who == games->left, games->right);
    partner = only_if(games->linked, lanes_if(who == games->right, games->left, partner));
    for (int seat = 0; seat < DEAL_SEATS; seat++) {
        Lanes value = games->dealt.credibility[seat] & (partner != lanes_all(seat));
        games->dealt.credibility[seat] =
            lanes_if(who == lanes_all(seat), lanes_all(CLEARED), value);
    }
}

static void leave(Games *games, Lanes who, const char *step) {
    for (int seat = 0; seat < DEAL_SEATS; seat++) {
        games->gone[seat] |= who == lanes_all(seat);
    }
    Lanes wolf = is_wolf(games, who);
    games->wolves -= wolf & 1;
    games->good -= (who != NOBODY) & ~wolf & 1;
    games->tamer_lives &= who != games->dealt.tamer;
    if (who[0] != NOBODY) {
        TRACE(games, step, "Player[%d] dead", who[0]);
    }
}

// Whoever he shoots just leaves, even the idiot.
static void hunter_shoots_if(Games *games, Lanes he_left) {
    if (lanes_any(he_left & games->playing)) {
        Lanes target = suspect(games);
        TRACE(games, "", "Hunter kill = %d", target[0]);
        leave(games, only_if(he_left, target), "");
    }
}

static Lanes next_seat(Lanes seat, int direction) {
    Lanes next = seat + lanes_all(direction);
    next = lanes_if(next == DEAL_SEATS, lanes_all(0), next);
    return lanes_if(next < 0, lanes_all(DEAL_SEATS - 1), next);
}

// The tamer outlives no night but the first, so only tonight's victim can need stepping over.
static Lanes neighbour(const Games *games, Lanes victim, int direction) {
    Lanes next = next_seat(games->dealt.tamer, direction);
    return lanes_if(next == victim, next_seat(next, direction), next);
}

// Fixes the neighbours at night: the hunter's shot at dawn does not change them.
static Lanes bear_roars(Games *games, Lanes victim) {
    Lanes awake = games->tamer_lives & (victim != games->dealt.tamer);
    if (!lanes_any(awake)) {
        return lanes_all(LANE_NO);
    }
    games->left = neighbour(games, victim, -1);
    games->right = neighbour(games, victim, +1);
    return awake & (is_wolf(games, games->left) | is_wolf(games, games->right));
}

static void tamer_speaks(Games *games, Lanes roared) {
    Lanes speaks = games->tamer_lives;
    TRACE(games, "6. Talk", "Bear roar effect: %s", truth(speaks));
    if (!lanes_any(speaks)) {
        return;
    }
    TRACE(games, "", "Bear talk");
    games->tamer_spoke = speaks;
    clear(games, only_if(speaks, games->dealt.tamer));
    clear(games, only_if(speaks & ~roared, games->left));
    clear(games, only_if(speaks & ~roared, games->right));
    games->linked = speaks & roared;
    for (int seat = 0; seat < DEAL_SEATS; seat++) {
        Lanes beside = (games->left == lanes_all(seat)) | (games->right == lanes_all(seat));
        Lanes value = games->dealt.credibility[seat];
        games->dealt.credibility[seat] =
            lanes_if(games->linked & beside & (value > 1), value / 2, value);
    }
}

static void vote(Games *games) {
    Lanes voted = suspect(games);
    TRACE(games, "7. Vote", "Vote = %d", voted[0]);
    Lanes idiot = voted == games->dealt.idiot;
    Lanes hunter = voted == games->dealt.hunter;
    if (idiot[0]) {
        TRACE(games, "", "Idiot will not be voted out");
    }
    leave(games, only_if(~idiot, voted), "");
    clear(games, only_if(idiot | hunter, voted));
    hunter_shoots_if(games, hunter);
}

// A game that is over keeps its verdict, whatever its lane goes on to do.
static bool all_over(Games *games, const char *step) {
    Lanes wolves_win = games->wolves >= games->good;
    Lanes village_wins = games->wolves == 0;
    games->village_won |= games->playing & village_wins;
    games->playing &= ~(wolves_win | village_wins);
    TRACE(games, step, "Game over: %s", truth(~games->playing));
    return !lanes_any(games->playing);
}

// The problem's eight steps. Returns whether another round is needed.
static bool play_round(Games *games, int night) {
    trace_phase(games->trace, "Night", night, night == 1);
    Lanes victim = wolves_pick(games);
    Lanes roared = bear_roars(games, victim);
    TRACE(games, "1. Close Eyes", "Kill = %d", victim[0]);

    trace_phase(games->trace, "Day", night + 1, false);
    TRACE(games, "2. Open Eyes", "%s", "");
    TRACE(games, "3. Announce", "Bear roar: %s", truth(roared));
    leave(games, victim, "4. Kill");
    clear(games, victim);
    hunter_shoots_if(games, victim == games->dealt.hunter);
    if (all_over(games, "5. Check")) {
        return false;
    }
    tamer_speaks(games, roared);
    vote(games);
    return !all_over(games, "8. Check");
}

static uint32_t play(const Batch *batch, int count, Buffer *trace) {
    static const Lanes LANE_NUMBERS = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    Games games = {
        .dealt = *batch,
        .playing = LANE_NUMBERS < lanes_all(count),
        .tamer_lives = LANE_NUMBERS < lanes_all(count),
        .wolves = lanes_all(DEAL_WOLVES),
        .good = lanes_all(DEAL_SEATS - DEAL_WOLVES),
        .trace = trace,
    };
    for (int seat = 0; seat < DEAL_SEATS; seat++) {
        games.wolf_at[seat] = is_wolf(&games, lanes_all(seat));
    }
    int night = 1;
    while (play_round(&games, night)) {
        night++;
    }
    uint32_t won = 0;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        won |= (uint32_t)(games.village_won[lane] & 1) << lane;
    }
    return won;
}

uint32_t credibility_play_batch(const Batch *batch, int count) {
    return play(batch, count, NULL);
}

bool credibility_play(const CardDeal *deal, Buffer *trace) {
    Batch batch = {0};
    batch_put(&batch, 0, deal);
    return play(&batch, 1, trace);
}
