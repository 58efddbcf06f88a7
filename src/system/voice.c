#include "system/voice.h"

#include "base/memory.h"
#include "system/files.h"
#include "system/voice_list.h"

#include <string.h>

enum {
    LISTING_MS = 10000
};

// Each reads the text from standard input, so that no name can become an option or a command.
typedef const char *const Speaker[LANG_COUNT][6];

#define POWERSHELL_SPEAKING(culture)                                                       \
    {                                                                                      \
        "powershell", "-NoProfile", "-NonInteractive", "-Command",                         \
            "Add-Type -AssemblyName System.Speech;"                                        \
            "$s = New-Object System.Speech.Synthesis.SpeechSynthesizer;"                   \
            "$s.SelectVoiceByHints('NotSet', 'NotSet', 0, [cultureinfo]'" culture "');"    \
            "$s.Speak([IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd())" \
    }

static Speaker SPEAKERS[] = {
#if defined(_WIN32)
    {[LANG_EN] = POWERSHELL_SPEAKING("en-US"), [LANG_ZH] = POWERSHELL_SPEAKING("zh-CN")},
#elif defined(__APPLE__)
    {[LANG_EN] = {"say"}, [LANG_ZH] = {"say"}},
#else
    {[LANG_EN] = {"espeak-ng", "--stdin", "-v", "en"},
     [LANG_ZH] = {"espeak-ng", "--stdin", "-v", "cmn-latn-pinyin"}}, // cmn reads tones as English
    {[LANG_EN] = {"espeak", "--stdin", "-v", "en"}, [LANG_ZH] = {"espeak", "--stdin", "-v", "zh"}},
    {[LANG_EN] = {"spd-say", "--wait", "--pipe-mode", "-l", "en"},
     [LANG_ZH] = {"spd-say", "--wait", "--pipe-mode", "-l", "zh"}},
#endif
};

static const char *const *speaker_for(Lang lang) {
    for (size_t i = 0; i < COUNT_OF(SPEAKERS); i++) {
        if (program_exists(SPEAKERS[i][lang][0])) {
            return SPEAKERS[i][lang];
        }
    }
    return NULL;
}

bool voice_available(void) {
    return speaker_for(LANG_EN) != NULL;
}

// NULL if macOS has no voice for the language. It is slow to list them, so that is done once.
static const char *installed_voice(Lang lang) {
    static Buffer names[LANG_COUNT];
    if (names[lang].length == 0) {
        ProcessResult listed;
        process_run(&(ProcessSpec){.arguments = (const char *[]){"say", "-v", "?", NULL}},
                    &(ProcessJob){.timeout_ms = LISTING_MS, .output_limit = 1 << 20}, &listed,
                    &(Error){0});
        voice_list_pick(buffer_text(&listed.output), lang, &names[lang]);
        process_result_free(&listed);
    }
    return names[lang].data;
}

Process *voice_start(Lang lang, const char *text) {
    ProcessSpec spec = {.arguments = speaker_for(lang)};
    const char *say[] = {"say", "-v", NULL, NULL};
    if (spec.arguments && strcmp(spec.arguments[0], say[0]) == 0) {
        say[2] = installed_voice(lang);
        spec.arguments = say[2] ? say : NULL;
    }
    Error error;
    Process *process = spec.arguments ? process_start(&spec, &error) : NULL;
    if (!process) {
        return NULL;
    }
    Buffer words = {0};
    buffer_printf(&words, " %s\n", text);
    for (char *mark = words.data; (mark = strpbrk(mark, "[]\n")) && mark[1]; mark++) {
        *mark = ' '; // say and espeak take [[...]] as orders, and spd-say some starts of a line
    }
    process_send(process, words.data, words.length);
    process_close_input(process);
    buffer_free(&words);
    return process;
}

// With no audio device espeak-ng still exits with 0. ALSA also complains when there is one.
bool voice_has_failed(const Process *voice, ProcessStatus status) {
    const char *errors = process_errors(voice);
    return status.ending != PROCESS_EXITED || status.code != 0 ||
           strstr(errors, "error: ") == errors || strstr(errors, "\nerror: ");
}
