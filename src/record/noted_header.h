// The header as a judge writes it: "2026年11月6日 第一局", "玩家：1老王 2阿杰", "狼人：2 5".
#pragma once

#include "record/header.h"

typedef enum {
    NOTED_NOTHING,
    NOTED_DATE,
    NOTED_CAPTION,
    NOTED_PLAYERS,
    NOTED_ASIDE,
    NOTED_ROLES,
    NOTED_SEAT,
} NotedHeaderKind;

// Which of these a line is, that is none of Gavel's own.
NotedHeaderKind noted_header_kind(const Header *header, const char *text);

// Whether it is a date, "第二局" or "玩家：", which no line of play is.
bool noted_header_opens_game(const Header *header, const char *text);

bool noted_header_read(Header *header, NotedHeaderKind kind, const char *text, Error *error);
