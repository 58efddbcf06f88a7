// The kinds of event. Each comment names the fields in use. A file defines EVENT and includes this.
// clang-format off
//                                   value       audience, then other fields
EVENT(NIGHT,        "night",        NUMBER,     ALL)   // value: its number
EVENT(DAY,          "day",          NUMBER,     ALL)   // value: its number
// value is called, even if it is empty. seats, by day: the speakers, candidates, tied, sheriff, or
// the dead who might shoot. Nightfall, dawn, lots and the second part of a call are not announced.
EVENT(STEP,         "step",         STEP,       ALL)
EVENT(FLOOR,        "floor",        STEP,       ALL)   // seat begins to speak
EVENT(GROWL,        "growl",        FLAG,       ALL)   // value: whether the bear growls
EVENT(CANDIDATES,   "candidates",   UNUSED,     ALL)   // seats signed up
EVENT(WITHDREW,     "withdrew",     UNUSED,     ALL)   // seat
EVENT(DIRECTION,    "direction",    DIRECTION,  ALL)   // seat (the sheriff, or LOT) chose value
EVENT(FIRST_SEAT,   "first_seat",   UNUSED,     ALL)   // a lot starts the discussion at target
EVENT(BALLOTS,      "ballots",      HALF_VOTES, ALL)   // seats voted for target, or abstained
EVENT(UNCOUNTED,    "uncounted",    UNUSED,     ALL)   // a vote's ballots were not noted
EVENT(TIE,          "tie",          UNUSED,     ALL)   // seats
EVENT(TIE_BROKEN,   "tie_broken",   UNUSED,     ALL)   // seat (the sheriff, or LOT) picked target
EVENT(ELECTED,      "elected",      UNUSED,     ALL)   // seat; NO_SEAT: there will be no sheriff
EVENT(SUSPENDED,    "suspended",    UNUSED,     ALL)   // the election goes on tomorrow
EVENT(BADGE,        "badge",        UNUSED,     ALL)   // seat passes it to target, or tears it
EVENT(BADGE_LOST,   "badge_lost",   UNUSED,     ALL)   // seat held it, and may not pass it
EVENT(NIGHT_DEAD,   "night_dead",   UNUSED,     ALL)   // seats; none after a peaceful night
EVENT(SILENCED,     "silenced",     UNUSED,     ALL)   // seat, or NO_SEAT
EVENT(BANNED,       "banned",       UNUSED,     ALL)   // seat has no ballot today, or NO_SEAT
EVENT(MARKED,       "marked",       UNUSED,     ALL)   // the ballots to come give seat one more vote
EVENT(REWOUND,      "rewound",      UNUSED,     ALL, .unmasks = ROLE_SEQUENCE_PRINCE) // seat
EVENT(REVEALED,     "revealed",     FLAG,       ALL, .unmasks = ROLE_DETECTIVE) // value: takes the badge
EVENT(ACCUSED,      "accused",      FLAG,       ALL)   // seat names target; value: who is a wolf
EVENT(EXILED,       "exiled",       UNUSED,     ALL)   // seat dies; NO_SEAT: nobody is exiled
EVENT(FLIPPED,      "flipped",      UNUSED,     ALL, .unmasks = ROLE_IDIOT) // seat stays
EVENT(REPRIEVED,    "reprieved",    UNUSED,     ALL, .unmasks = ROLE_BLOOD_MOON) // seat stays till dawn
// In the next three, seats has the target if a cloak saves him.
EVENT(SHOT,         "shot",         ROLE,       ALL)   // seat kills target; value, if it is shown
EVENT(EXPLODED,     "exploded",     UNUSED,     ALL)   // seat dies, taking target if any
// seat duels target; value: target is a wolf and dies, else seat does
EVENT(DUEL,         "duel",         FLAG,       ALL, .unmasks = ROLE_KNIGHT)
EVENT(CLOAK_HELD,   "cloak_held",   UNUSED,     ALL, .unmasks = ROLE_PHANTOM_KING) // seat stays
EVENT(SEALED,       "sealed",       UNUSED,     ALL, .unmasks = ROLE_BLOOD_MOON) // seat seals tonight
EVENT(REMOVED,      "removed",      UNUSED,     ALL)   // seat dies for a foul
EVENT(FOLLOWED,     "followed",     UNUSED,     ALL)   // seats die by a link
EVENT(DEAD_SIDE,    "dead_side",    SIDE,       ALL)   // of the dead seat
EVENT(DEAD_ROLE,    "dead_role",    ROLE,       ALL)   // of the dead seat
EVENT(DECLARED,     "declared",     RESULT,     ALL)   // the judge ends the game
EVENT(CONCEDED,     "conceded",     UNUSED,     ALL)   // seats, the living wolves, end it
EVENT(VOTE_CONTROL, "vote_control", UNUSED,     ALL)   // the wolves can no longer be outvoted
EVENT(GAME_OVER,    "game_over",    RESULT,     ALL)   // seats: the winners
EVENT(FINAL_ROLE,   "final_role",   ROLE,       ALL)   // seat ended as value
EVENT(TALK,         "talk",         UNUSED,     ROOM)  // talk
EVENT(CARD,         "card",         ROLE,       SEAT)  // seat is dealt value
EVENT(TRUE_CARD,    "true_card",    ROLE,       JUDGE) // seat is value, whatever his card says
EVENT(NEW_ROLE,     "new_role",     ROLE,       SEAT)  // seat becomes value
EVENT(MOVE,         "move",         UNUSED,     MOVER) // move: every one
EVENT(SPARE,        "spare",        ROLE,       WOKEN) // seat sees a spare card
EVENT(LOVER,        "lover",        UNUSED,     SEAT)  // seat loves target
EVENT(MASONS,       "masons",       UNUSED,     WOKEN) // seat learns the other masons' seats
EVENT(ENCHANTED,    "enchanted",    UNUSED,     SEAT)  // seat is one of seats, the living enchanted
EVENT(PACKMATE,     "packmate",     ROLE,       PACK)  // seat is a member
EVENT(PACK_SEEN,    "pack_seen",    UNUSED,     WOKEN) // seat, outside the pack, learns its seats
EVENT(KNIFE,        "knife",        UNUSED,     PACK)  // target is named, or nobody
EVENT(KNIFE_FEARED, "knife_feared", UNUSED,     PACK)  // fear has stopped the knife
EVENT(VICTIM,       "victim",       UNUSED,     WOKEN) // seat learns of the knife's target, if any
EVENT(SIDE_SEEN,    "side_seen",    SIDE,       WOKEN) // seat is shown that target reads as value
EVENT(ROLE_SEEN,    "role_seen",    ROLE,       WOKEN) // seat is shown that target is value
EVENT(DANCE_SEEN,   "dance_seen",   FLAG,       WOKEN) // seat learns whether target dances
EVENT(EMPTY_GRAVE,  "empty_grave",  UNUSED,     WOKEN) // seat learns that nobody was exiled
EVENT(FEARED,       "feared",       UNUSED,     SEAT)  // seat
EVENT(CURSED,       "cursed",       UNUSED,     SEAT)  // seat
EVENT(CAN_SHOOT,    "can_shoot",    FLAG,       WOKEN) // seat; value: whether it could
EVENT(DOOMED,       "doomed",       UNUSED,     JUDGE) // seat dies tonight of causes

#undef EVENT
