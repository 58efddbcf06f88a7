// Talk, and what the bots make of it.
#include "narration/talk.h"
#include "room/action.h"
#include "room/fields.h"
#include "json/forms.h"

// At one screen the host's device speaks for whichever seat it names.
static bool read_speaker(const Action *action, int *seat) {
    *seat = action->member->seat;
    return *seat != NO_SEAT || action_seat(action, "seat", 1, seat);
}

static bool read_talk(const Action *action, Talk *talk) {
    const char *const sides[] = {side_key(SIDE_GOOD), side_key(SIDE_WOLF)};
    int kind = 0;
    if (!field_choice(action->body, "kind", TALK_KEYS, TALK_KIND_COUNT, &kind, action->denial)) {
        return false;
    }
    talk->kind = (uint8_t)kind;
    if (kind == TALK_SAY) {
        return field_text(action->body, "text", &talk->text, action->denial);
    }
    Role role = ROLE_NONE;
    int target = NO_SEAT;
    int side = 0;
    if ((talk_takes_target(talk->kind) && !action_seat(action, "target", 1, &target)) ||
        (talk_takes_role(talk->kind) && !action_role(action, "role", &role)) ||
        (kind == TALK_REPORT &&
         !field_choice(action->body, "side", sides, 2, &side, action->denial))) {
        return false;
    }
    talk->target = (uint8_t)target;
    talk->value = (uint8_t)(kind == TALK_REPORT ? SIDE_GOOD + side : (int)role);
    return true;
}

// What the speaker has confirmed that a speech means.
static bool read_meanings(const Action *action, const json_t *list, int seat, Meanings *meanings) {
    meanings->count = json_array_size(list);
    if (!json_is_array(list) || meanings->count > MAX_MEANINGS) {
        return deny(action->denial, DENIED_BAD_REQUEST, "server.meanings",
                    ARGS(NUMBER_ARG("max", MAX_MEANINGS)));
    }
    Action one = *action;
    for (size_t i = 0; i < meanings->count; i++) {
        one.body = json_array_get(list, i);
        meanings->each[i] = (Talk){.seat = (uint8_t)seat};
        if (!read_talk(&one, &meanings->each[i])) {
            return false;
        }
    }
    return true;
}

static void answer_with(const Action *action, const Meanings *meanings) {
    Narrator narrator = room_narrator(action->room, action->lang, VIEWER_PUBLIC);
    json_t *sentences = json_array();
    json_t *list = json_array();
    for (size_t i = 0; i < meanings->count; i++) {
        Buffer words = {0};
        narrate_words(&words, &narrator, &meanings->each[i]);
        json_array_append_new(sentences, json_string(buffer_text(&words)));
        buffer_free(&words);
        json_t *meaning = event_to_json(&(Event){.kind = EVENT_TALK, .talk = meanings->each[i]});
        json_object_del(meaning, "event");
        json_object_del(meaning, "seat");
        json_array_append_new(list, meaning);
    }
    json_object_set_new(action->answer, "understood", sentences);
    json_object_set_new(action->answer, "meanings", list);
}

bool act_hear(const Action *action) {
    const char *text = NULL;
    int seat = NO_SEAT;
    if (!read_speaker(action, &seat) || !field_text(action->body, "text", &text, action->denial)) {
        return false;
    }
    Meanings meanings = table_understand(action->room->table, seat, text);
    answer_with(action, &meanings);
    return true;
}

bool act_talk(const Action *action) {
    Table *table = action->room->table;
    Error *error = &action->denial->error;
    const json_t *list = json_object_get(action->body, "meanings");
    PromptId prompt = 0;
    Meanings confirmed = {0};
    int seat = NO_SEAT;
    if (!read_speaker(action, &seat)) {
        return false;
    }
    Act act = {.is_talk = true, .talk.seat = (uint8_t)seat};
    if (!field_id(action->body, &prompt, action->denial) || !read_talk(action, &act.talk) ||
        (list && !read_meanings(action, list, seat, &confirmed))) {
        return false;
    }
    if (!allowance_take(&action->member->talk, TALK_RATE, action->now)) {
        return deny_too_fast(action->denial, "server.too_much_talk", TALK_RATE);
    }
    if (act.talk.kind != TALK_SAY) {
        return room_accepts(table_play(table, &act, prompt, action->now, error), action->denial);
    }
    Meanings said;
    TableResult result = table_say(table, act.talk.seat, act.talk.text, list ? &confirmed : NULL,
                                   &said, prompt, action->now, error);
    answer_with(action, &said);
    return room_accepts(result, action->denial);
}

bool act_note(const Action *action) {
    int seat = NO_SEAT;
    Talk talk = {0};
    if (!action_seat(action, "seat", 1, &seat) || !read_talk(action, &talk)) {
        return false;
    }
    talk.seat = (uint8_t)seat;
    return room_accepts(
        table_note_talk(action->room->table, talk, action->now, &action->denial->error),
        action->denial);
}
