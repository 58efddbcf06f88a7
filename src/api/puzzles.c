// The functions of include/gavel/puzzles.h.
#include "gavel/puzzles.h"

#include "puzzles/credibility/game.h"
#include "puzzles/warcraft/explain.h"
#include "puzzles/warcraft/scenario_reader.h"
#include "text/utf8.h"

enum {
    FAILED = -1,
    KNOWN_FLAGS = GAVEL_WARCRAFT_WINDOWS_MORALE | GAVEL_WARCRAFT_EXPLAIN | GAVEL_WARCRAFT_CHINESE,
};

static int fail(GavelPuzzleError *out, Lang lang, const Error *error) {
    if (out) {
        Buffer text = {0};
        catalog_format_error(&text, lang, error);
        size_t fits = text.length < sizeof out->message ? text.length : sizeof out->message - 1;
        *out = (GavelPuzzleError){.line = error->line};
        memcpy(out->message, text.data, utf8_valid_prefix(text.data, fits));
        buffer_free(&text);
    }
    return FAILED;
}

static bool refuse_deal(Error *error, const char *key, size_t seat, const char *word) {
    return error_set(error, 0, key,
                     ARGS(NUMBER_ARG("deal", 1), NUMBER_ARG("seat", seat), TEXT_ARG("word", word)));
}

static bool make_deal(CardDeal *deal, const char *const players[], size_t player_count,
                      const int credibility[], size_t credibility_count, Error *error) {
    if (player_count != DEAL_SEATS) {
        bool few = player_count < DEAL_SEATS;
        return refuse_deal(error, few ? "credibility.few_players" : "credibility.many_players",
                           player_count, "");
    }
    if (credibility_count != DEAL_SEATS) {
        bool few = credibility_count < DEAL_SEATS;
        return refuse_deal(error, few ? "credibility.few_numbers" : "credibility.many_numbers",
                           credibility_count, "");
    }
    for (size_t seat = 0; seat < DEAL_SEATS; seat++) {
        DealCard card = CARD_VILLAGER;
        const char *name = players[seat] ? players[seat] : "";
        if (!deal_card_parse(name, &card)) {
            return refuse_deal(error, "credibility.bad_role", seat, name);
        }
        if (credibility[seat] < LOWEST_CREDIBILITY || credibility[seat] > HIGHEST_CREDIBILITY) {
            char number[16];
            snprintf(number, sizeof number, "%d", credibility[seat]);
            return refuse_deal(error, "credibility.bad_number", seat, number);
        }
        deal->card[seat] = (uint8_t)card;
        deal->credibility[seat] = (uint8_t)credibility[seat];
    }
    return deal_check_cards(deal, 1, 0, error);
}

int gavel_can_villagers_win(const char *const players[], size_t player_count,
                            const int credibility[], size_t credibility_count,
                            GavelPuzzleError *error) {
    return gavel_credibility_trace(players, player_count, credibility, credibility_count, NULL,
                                   NULL, error);
}

int gavel_credibility_trace(const char *const players[], size_t player_count,
                            const int credibility[], size_t credibility_count,
                            GavelPuzzleWriter *writer, void *context, GavelPuzzleError *error) {
    CardDeal deal = {0};
    Error why;
    if (!make_deal(&deal, players, player_count, credibility, credibility_count, &why)) {
        return fail(error, LANG_EN, &why);
    }
    Buffer trace = {0};
    int verdict = credibility_play(&deal, writer ? &trace : NULL);
    if (writer && writer(context, trace.data, trace.length) != 0) {
        error_set(&why, 0, "puzzles.refused", NULL);
        verdict = fail(error, LANG_EN, &why);
    }
    buffer_free(&trace);
    return verdict;
}

typedef struct {
    GavelPuzzleWriter *writer;
    void *context;
} Destination;

static bool pass_on(void *destination, const char *bytes, size_t length) {
    const Destination *to = destination;
    return !to->writer || to->writer(to->context, bytes, length) == 0;
}

int gavel_warcraft(int part, const char *input, size_t input_size, unsigned flags,
                   GavelPuzzleWriter *writer, void *context, GavelPuzzleError *error) {
    Lang lang = flags & GAVEL_WARCRAFT_CHINESE ? LANG_ZH : LANG_EN;
    if (part < 1 || part > WARCRAFT_PARTS || (flags & ~(unsigned)KNOWN_FLAGS)) {
        Error why;
        error_set(&why, 0,
                  flags & ~(unsigned)KNOWN_FLAGS ? "warcraft.bad_flags" : "warcraft.bad_part",
                  ARGS(NUMBER_ARG("typed", part)));
        return fail(error, lang, &why);
    }
    Destination destination = {writer, context};
    Printer printer;
    printer_start(&printer, pass_on, &destination);
    Explainer explainer = {&printer, lang, "", ""};
    WarOutput output = {
        .printer = &printer,
        .rounding = flags & GAVEL_WARCRAFT_WINDOWS_MORALE ? MORALE_WINDOWS : MORALE_PRINTF,
        .listener = flags & GAVEL_WARCRAFT_EXPLAIN ? explain_note : NULL,
        .context = &explainer,
    };
    Source *source = source_from_memory(input, input_size, ENCODING_AUTO);
    ScenarioReader reader;
    scenario_reader_start(&reader, source, part);
    for (Scenario scenario; !printer.refused && scenario_read(&reader, &scenario);) {
        warcraft_play(&scenario, reader.cases, &output);
    }
    if (!printer_flush(&printer)) {
        error_set(&reader.error, 0, "puzzles.refused", NULL);
    }
    scenario_reader_free(&reader);
    source_free(source);
    return reader.error.key ? fail(error, lang, &reader.error) : 0;
}
