// The roles, and the steps, verbs and marks that they play with. Each enum and its table are made
// from these rows: a file defines the kind of row that it wants, and includes this one.
// clang-format off
#ifndef ROLE
#define ROLE(name, key, wins_with, counts_as, reads_as, ...)
#endif
#ifndef STEP
#define STEP(name) // its StepRules are NAME_STEP, in the file that holds its rule
#endif
#ifndef VERB_SPELT
#define VERB_SPELT(name, key, word, shape)
#endif
#ifndef CUT_IN
#define CUT_IN(name) // its Interruption is NAME_CUT_IN
#endif
#ifndef MARK
#define MARK(name)
#endif
#define VERB(name, key, shape) VERB_SPELT(name, key, key, shape)

// A new role goes last: a seed deals the cards in this order.
//                                       wins with counts as reads as traits, then other fields
ROLE(VILLAGER,        "villager",        VILLAGE,  VILLAGER, GOOD,    HAS(COMMON))
ROLE(WEREWOLF,        "werewolf",        WOLVES,   WOLF,     WOLF,    PACK_WOLF | HAS(COMMON))
ROLE(SEER,            "seer",            VILLAGE,  GOD,      GOOD,    0)
ROLE(WITCH,           "witch",           VILLAGE,  GOD,      GOOD,    0)
ROLE(HUNTER,          "hunter",          VILLAGE,  GOD,      GOOD,    HAS(SHOOTS))
ROLE(GUARD,           "guard",           VILLAGE,  GOD,      GOOD,    0)
ROLE(IDIOT,           "idiot",           VILLAGE,  GOD,      GOOD,    HAS(FLIPS))
ROLE(CUPID,           "cupid",           LOVERS,   NONE,     GOOD,    0,
     .extra_call = EXTRA_CALL_ROUND)
ROLE(WHITE_WOLF_KING, "white_wolf_king", WOLVES,   WOLF,     WOLF,    PACK_WOLF)
ROLE(BEAR_TAMER,      "bear_tamer",      VILLAGE,  GOD,      GOOD,    0)
ROLE(WOLF_KING,       "wolf_king",       WOLVES,   WOLF,     WOLF,    PACK_WOLF | HAS(SHOOTS))
ROLE(KNIGHT,          "knight",          VILLAGE,  GOD,      GOOD,    0)
ROLE(WOLF_BEAUTY,     "wolf_beauty",     WOLVES,   WOLF,     WOLF,    QUIET_WOLF)
ROLE(HIDDEN_WOLF,     "hidden_wolf",     WOLVES,   WOLF,     GOOD,    0,
     .extra_call = EXTRA_CALL_FOR_NEWS)
ROLE(GRAVEKEEPER,     "gravekeeper",     VILLAGE,  GOD,      GOOD,    0)
ROLE(DREAMWEAVER,     "dreamweaver",     VILLAGE,  GOD,      GOOD,    0)
ROLE(MAGICIAN,        "magician",        VILLAGE,  GOD,      GOOD,    HAS(REDIRECTS))
ROLE(GARGOYLE,        "gargoyle",        WOLVES,   WOLF,     WOLF,    0,
     .extra_call = EXTRA_CALL_FOR_NEWS)
ROLE(WILD_CHILD,      "wild_child",      VILLAGE,  VILLAGER, GOOD,    HAS(TURNS_WOLF),
     .extra_call = EXTRA_CALL_FOR_NEWS)
ROLE(ELDER,           "elder",           VILLAGE,  GOD,      GOOD,    0)
ROLE(SILENCER,        "silencer",        VILLAGE,  GOD,      GOOD,    0)
ROLE(THIEF,           "thief",           NONE,     NONE,     GOOD,    0)
ROLE(NIGHTMARE,       "nightmare",       WOLVES,   WOLF,     WOLF,    PACK_WOLF)
ROLE(DEMON_HUNTER,    "demon_hunter",    VILLAGE,  GOD,      GOOD,    HAS(POISON_PROOF))
ROLE(EVIL_KNIGHT,     "evil_knight",     WOLVES,   WOLF,     WOLF,    QUIET_WOLF | HAS(NIGHT_PROOF))
ROLE(BLOOD_MOON,      "blood_moon",      WOLVES,   WOLF,     WOLF,    PACK_WOLF | HAS(UNKNIFABLE))
ROLE(DETECTIVE,       "detective",       VILLAGE,  GOD,      GOOD,    HAS(POISON_PROOF))
ROLE(POLICE_DOG,      "police_dog",      VILLAGE,  GOD,      GOOD,    0)
ROLE(PHANTOM_KING,    "phantom_king",    WOLVES,   WOLF,     WOLF,    PACK_WOLF)
ROLE(PSYCHIC,         "psychic",         VILLAGE,  GOD,      GOOD,    0)
ROLE(WOLF_ROBOT,      "wolf_robot",      WOLVES,   WOLF,     WOLF,    HAS(LEARNS) | HAS(SHOOTS),
     .extra_call = EXTRA_CALL_FOR_NEWS)
ROLE(PURE_WHITE,      "pure_white",      VILLAGE,  GOD,      GOOD,    0)
ROLE(WOLF_WITCH,      "wolf_witch",      WOLVES,   WOLF,     WOLF,    PACK_WOLF)
ROLE(DANCER,          "dancer",          VILLAGE,  GOD,      GOOD,    HAS(POISON_PROOF))
ROLE(MASQUERADE,      "masquerade",      WOLVES,   WOLF,     WOLF,    HAS(POISON_PROOF),
     .extra_call = EXTRA_CALL_FOR_NEWS)
ROLE(CROW,            "crow",            VILLAGE,  GOD,      GOOD,    0)
ROLE(VOTE_BANNER,     "vote_banner",     VILLAGE,  GOD,      GOOD,    0)
ROLE(SEQUENCE_PRINCE, "sequence_prince", VILLAGE,  GOD,      GOOD,    0)
ROLE(ECLIPSE_QUEEN,   "eclipse_queen",   WOLVES,   WOLF,     WOLF,    PACK_WOLF | HAS(REDIRECTS))
ROLE(HALF_BLOOD,      "half_blood",      NONE,     VILLAGER, GOOD,    0)
ROLE(PIPER,           "piper",           PIPER,    NONE,     GOOD,    0,
     .extra_call = EXTRA_CALL_ROUND)
ROLE(CURSED_FOX,      "cursed_fox",      FOX,      NONE,     GOOD,    HAS(KNIFE_PROOF))
ROLE(MIRROR_SEER,     "mirror_seer",     VILLAGE,  VILLAGER, GOOD,    0,
     .passes_for = ROLE_SEER)
ROLE(POSSESSED,       "possessed",       WOLVES,   VILLAGER, GOOD,    0)
ROLE(MASON,           "mason",           VILLAGE,  VILLAGER, GOOD,    HAS(COMMON))
ROLE(TANNER,          "tanner",          TANNER,   NONE,     GOOD,    0)
ROLE(LYCAN,           "lycan",           VILLAGE,  VILLAGER, WOLF,    0)

// The night, in order.
STEP(NIGHTFALL)
STEP(THIEF)        VERB(TAKE,    "take",    ROLE)
STEP(CUPID)        VERB(LINK,    "link",    TWO_SEATS)
STEP(LOVERS)
STEP(WILD_CHILD)   VERB(MODEL,   "model",   SEAT)
STEP(HALF_BLOOD)   VERB(FOLLOW,  "follow",  SEAT)
STEP(MASONS)
STEP(NIGHTMARE)    VERB(FEAR,    "fear",    SEAT)
STEP(ECLIPSE)      VERB(ECLIPSE, "eclipse", SEAT)
STEP(MAGICIAN)     VERB(SWAP,    "swap",    TWO_SEATS)
STEP(WOLF_ROBOT)   VERB(LEARN,   "learn",   SEAT)
STEP(DREAMWEAVER)  VERB(DREAM,   "dream",   SEAT)
STEP(GUARD)        VERB(GUARD,   "guard",   SEAT)
STEP(DANCER)       VERB(DANCE,   "dance",   THREE_SEATS)
STEP(MASQUERADE)   VERB(PEEK,    "peek",    SEAT)
STEP(MASK)         VERB(MASK,    "mask",    SEAT)
STEP(PACK_MEETS)
STEP(PACK)         VERB(KILL,    "kill",    SEAT)
STEP(PACK_LOT)     VERB_SPELT(LOT_SEAT, "lot_seat", "lot", SEAT) // the day's lots use it too
STEP(SECOND_KNIFE) VERB(STAB,    "stab",    SEAT)
STEP(WOLF_BEAUTY)  VERB(CHARM,   "charm",   SEAT)
STEP(PHANTOM_KING) VERB(CLOAK,   "cloak",   NOTHING)
STEP(HIDDEN_WOLF)
STEP(GARGOYLE)     VERB(INSPECT, "inspect", SEAT)
STEP(WOLF_WITCH)   VERB(SCRY,    "scry",    SEAT)
STEP(WITCH)        VERB(HEAL,    "heal",    SEAT)
STEP(POISON)       VERB(POISON,  "poison",  SEAT)
STEP(SEER)         VERB(CHECK,   "check",   SEAT)
STEP(PSYCHIC)      VERB(DIVINE,  "divine",  SEAT)
STEP(PURE_WHITE)   VERB(PURIFY,  "purify",  SEAT)
STEP(GRAVEKEEPER)
STEP(DEMON_HUNTER) VERB(HUNT,    "hunt",    SEAT)
STEP(BITE)         VERB(BITE,    "bite",    SEAT)
STEP(SNIFF)        VERB(SNIFF,   "sniff",   SEAT)
STEP(SILENCER)     VERB(SILENCE, "silence", SEAT)
STEP(VOTE_BANNER)  VERB(BAN,     "ban",     SEAT)
STEP(CROW)         VERB(MARK,    "mark",    SEAT)
STEP(PIPER)        VERB(PIPE,    "pipe",    UP_TO_TWO_SEATS)
STEP(ENCHANTED)
STEP(RESOLUTION)
STEP(HUNTER)
STEP(WOLF_KING)
STEP(ROBOT_SHOT)

// The day. Each step names the one that follows it.
STEP(DAWN)
STEP(SIGN_UP)      VERB(RUN,      "run",      NOTHING)
STEP(CAMPAIGN_LOT) VERB_SPELT(LOT_DIRECTION, "lot_direction", "lot", DIRECTION)
STEP(CAMPAIGN)
STEP(LAST_CALL)    VERB(WITHDRAW, "withdraw", NOTHING)
STEP(ELECTION)     VERB(ELECT,    "elect",    SEAT)
STEP(CAMPAIGN_PK)
STEP(REELECTION)   VERB(REELECT,  "reelect",  SEAT)
STEP(CAMPAIGN_GALLERY)
STEP(ANNOUNCEMENT)
STEP(ORDER)        VERB(ORDER,    "order",    DIRECTION)
STEP(SPEAKER_LOT)
STEP(DISCUSSION)   VERB(DONE,     "done",     NOTHING) // ends any speech
STEP(ACCUSATION)   VERB(ACCUSE,   "accuse",   SEAT)
STEP(VOTE)         VERB(VOTE,     "vote",     SEAT)
STEP(REWIND)       VERB(REWIND,   "rewind",   NOTHING)
STEP(PRINCE_SPEECH)
STEP(PK)
STEP(REVOTE)       VERB(REVOTE,   "revote",   SEAT)
STEP(GALLERY)
STEP(TIE_LOT)
STEP(TIE_DECISION) VERB(DECIDE,   "decide",   SEAT)

// Moves that nobody waits for.
CUT_IN(WITHDRAWAL)
CUT_IN(EXPLOSION)  VERB(EXPLODE, "explode", NOTHING)
CUT_IN(BLAST)      VERB_SPELT(BLAST, "blast", "explode", SEAT)
CUT_IN(DUEL)       VERB(DUEL,    "duel",    SEAT)
CUT_IN(REVEAL)     VERB(REVEAL,  "reveal",  NOTHING)
CUT_IN(CONCESSION) VERB(CONCEDE, "concede", NOTHING)
CUT_IN(DECLARATION) VERB(DECLARE, "declare", RESULT)
CUT_IN(REMOVAL)    VERB(REMOVE,  "remove",  SEAT)

// What follows a death.
STEP(SHOT)         VERB(SHOOT, "shoot", SEAT)
STEP(LAST_WORDS)
STEP(BADGE)        VERB(BADGE, "badge", SEAT)
STEP(OVER)

// What a seat carries for the rest of the game,
MARK(IN_LOVE)
MARK(SPENT) // his one duel, reflection, spare life, reveal, cloak, eclipse or rewind
MARK(CURSED)
MARK(KNOWS_OF_CURSE)
MARK(DISGUISED) // reads "good" even in the pack
MARK(ENCHANTED)
MARK(REPRIEVED)
// and until nightfall.
MARK(CLOAKED)
MARK(ACCUSER)
MARK(CONCEDED)
MARK(SEALS)

#undef ROLE
#undef STEP
#undef VERB
#undef VERB_SPELT
#undef CUT_IN
#undef MARK
