// Reads what an agent answers. Nothing in it is trusted.
#include "agents/protocol.h"

#include "base/memory.h"
#include "record/act_text.h"
#include "text/source.h"

#include <jansson.h>
#include <string.h>

void reply_free(Reply *reply) {
    for (size_t i = 0; i < COUNT_OF(reply->texts); i++) {
        buffer_free(&reply->texts[i]);
    }
    reply->count = 0;
}

// Parses a record line that lacks its seat into the reply's next place.
static const Act *add_act(Reply *reply, int seat, const char *words, Error *error) {
    Buffer line = {0};
    buffer_printf(&line, "%d %s", seat, words);
    Act *act = &reply->acts[reply->count];
    bool parsed = act_parse(act, buffer_text(&line), &reply->texts[reply->count], error);
    buffer_free(&line);
    reply->count += parsed;
    return parsed ? act : NULL;
}

// The rules would refuse it too, but could not tell the agent why.
static bool can_be_said(const Talk *talk, const View *view) {
    bool seated = talk->target <= view->seat_count;
    for (int i = 0; i < MAX_REASON_SEATS; i++) {
        seated = seated && talk->reason_seats[i] <= view->seat_count;
    }
    return seated && (!talk_is_for_pack(talk->kind) || view->night);
}

static bool read_talk(Reply *reply, const json_t *lines, const Request *request, Error *error) {
    if (!lines || json_is_null(lines) || !request->decision->may_talk) {
        return true;
    }
    const Arg *limit = ARGS(NUMBER_ARG("limit", MAX_REPLY_TALK));
    if (!json_is_array(lines) || json_array_size(lines) > MAX_REPLY_TALK) {
        return error_set(error, 0, "agent.bad_talk_list", limit);
    }
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const char *words = json_string_value(json_array_get(lines, i));
        if (!words) {
            return error_set(error, 0, "agent.bad_talk_list", limit);
        }
        const Act *act = add_act(reply, request->decision->seat, words, error);
        if (!act || !act->is_talk || !can_be_said(&act->talk, request->view)) {
            return error_set(error, 0, "agent.bad_talk", ARGS(TEXT_ARG("line", words)));
        }
    }
    return true;
}

// Several seats may come in any order.
static bool is_same_choice(Move legal, Move move) {
    int count = move_seat_count(move);
    if (count != move_seat_count(legal) || count < 2) {
        return count == move_seat_count(legal) && legal.choice == move.choice;
    }
    Seats named = 0;
    for (int i = 0; i < count; i++) {
        named |= move_seat_at(move, i) <= MAX_SEATS ? seat_bit(move_seat_at(move, i)) : 0;
    }
    return named == move_seats(legal);
}

static bool is_legal(Move move, const Decision *decision) {
    Move moves[MAX_LEGAL_MOVES];
    int count = decision_moves(decision, moves);
    if (decision->options[decision->option_count - 1].verb == VERB_CONCEDE) {
        moves[count++] = move_of(decision->seat, VERB_CONCEDE, YES);
    }
    for (int i = 0; i < count; i++) {
        if (moves[i].verb == move.verb && is_same_choice(moves[i], move)) {
            return true;
        }
    }
    return false;
}

static bool read_move(Reply *reply, const json_t *move, const Request *request, Error *error) {
    const char *words = json_string_value(move);
    if (!words) {
        return error_set(error, 0, "agent.no_move", NULL);
    }
    const Act *act = add_act(reply, request->decision->seat, words, error);
    if (act && (act->is_talk || !is_legal(act->move, request->decision))) {
        return error_set(error, 0, "agent.bad_move", ARGS(TEXT_ARG("line", words)));
    }
    return act != NULL;
}

static ReplyStatus read_message(Reply *reply, const json_t *message, const Request *request,
                                Error *error) {
    double id = json_number_value(json_object_get(message, "id")); // some languages write 7.0
    if (id >= 1 && id < (double)request->id) {
        error_set(error, 0, "agent.stale_id", ARGS(NUMBER_ARG("id", request->id)));
        return REPLY_SKIPPED;
    }
    if (id != (double)request->id) {
        error_set(error, 0, "agent.bad_id", ARGS(NUMBER_ARG("id", request->id)));
        return REPLY_WRONG;
    }
    bool good = read_talk(reply, json_object_get(message, "talk"), request, error) &&
                read_move(reply, json_object_get(message, "move"), request, error);
    return good ? REPLY_GOOD : REPLY_WRONG;
}

// Takes off the byte order mark that .NET begins its output with. False if it is not all UTF-8.
static bool decode(Buffer *text, const char *line, size_t length) {
    Source *source = source_from_memory(line, length, ENCODING_UTF8);
    for (SourceBlock block; source_block(source, &block);) {
        buffer_add_bytes(text, block.text, block.length);
    }
    bool is_whole = !source_error(source);
    source_free(source);
    return is_whole;
}

static void quote_line(const char *key, const char *line, size_t length, Error *error) {
    Buffer quoted = {0};
    buffer_add_bytes(&quoted, line, length);
    error_set(error, 0, key, ARGS(TEXT_ARG("line", buffer_text(&quoted))));
    buffer_free(&quoted);
}

ReplyStatus protocol_read_reply(Reply *reply, const char *line, size_t length,
                                const Request *request, Error *error) {
    reply->count = 0;
    Buffer decoded = {0};
    bool is_text = decode(&decoded, line, length);
    const char *text = buffer_text(&decoded);
    text += strspn(text, " \t\n");
    json_t *message = is_text ? json_loads(text, JSON_REJECT_DUPLICATES, NULL) : NULL;
    ReplyStatus status = REPLY_WRONG;
    if (json_is_object(message)) {
        status = read_message(reply, message, request, error);
    } else if (is_text && !*text) {
        status = REPLY_SKIPPED;
    } else if (!is_text && *text == '{') {
        error_set(error, 0, "agent.not_utf8", NULL);
    } else {
        quote_line(*text == '{' ? "agent.bad_json" : "agent.not_json", line, length, error);
    }
    json_decref(message);
    buffer_free(&decoded);
    if (status != REPLY_GOOD) {
        reply->count = 0;
    }
    return status;
}
