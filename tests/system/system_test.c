#include "support/test.h"
#include "system/console.h"
#include "system/files.h"
#include "system/interrupt.h"
#include "system/lock.h"
#include "system/voice.h"
#include "system/voice_list.h"
#include "system/workers.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    ITEMS = 100003,
    BATCH = 64,
};

static int enter_scratch_folder(void **state) {
    Buffer path = {0};
    Error error;
    bool entered = folder_make_temporary(&path, &error) && chdir(path.data) == 0;
    *state = path.data;
    return entered ? 0 : -1;
}

static int remove_scratch_folder(void **state) {
    folder_remove(*state);
    bool left = folder_exists(*state);
    free(*state);
    return left;
}

static void assert_mode(const char *path, int mode) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, mode);
}

static void folders_and_files_are_private(void **state) {
    (void)state;
    Error error;
    assert_true(folder_make_private("a/b/", &error) && folder_make_private("a/b", &error));
    assert_true(file_make_private("a/b/f", &error) && file_make_private("a/b/f", &error));
    assert_mode("a/b", 0700);
    assert_mode("a/b/f", 0600);
    assert_false(folder_make_private("a/b/f/c", &error));
    assert_string_equal(error.texts[1], "system.cause.not_folder");
}

static void a_lock_names_its_holder_and_dies_with_it(void **state) {
    (void)state;
    Lock *lock;
    long holder;
    Error error;
    pid_t owner = fork();
    if (owner == 0) {
        lock_take("game.lock", &lock, &holder, &error);
        raise(SIGSTOP);
        _exit(0);
    }
    waitpid(owner, NULL, WUNTRACED);
    LockResult while_held = lock_take("game.lock", &lock, &holder, &error);
    kill(owner, SIGKILL);
    waitpid(owner, NULL, 0);
    assert_int_equal(while_held, LOCK_BUSY);
    assert_int_equal(holder, owner);
    assert_int_equal(lock_take("game.lock", &lock, &holder, &error), LOCK_TAKEN);
    lock_release(lock);
    assert_int_equal(lock_take("missing/game.lock", &lock, &holder, &error), LOCK_FAILED);
}

static void piped_lines_are_decoded_and_can_time_out(void **state) {
    (void)state;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    dup2(ends[0], STDIN_FILENO);
    Buffer line = {0};
    dprintf(ends[1], "\xEF\xBB\xBF狼");
    assert_int_equal(console_read_line(&line, 10), CONSOLE_TIMEOUT);
    dprintf(ends[1], "人\r\n\xC0\xC7\xC8\xCB");
    close(ends[1]);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(console_read_line(&line, CONSOLE_NO_TIMEOUT), CONSOLE_LINE);
        assert_string_equal(line.data, "狼人");
    }
    assert_int_equal(console_read_line(&line, CONSOLE_NO_TIMEOUT), CONSOLE_END);
    buffer_free(&line);
}

static void the_voice_gets_its_text_as_input_and_may_go_unheard(void **state) {
    setenv("PATH", *state, 1);
    assert_false(voice_available());
    assert_null(voice_start(LANG_ZH, "天黑请闭眼"));
    FILE *mock = fopen("espeak-ng", "w");
    fputs("#!/bin/sh\n[ \"$2\" != '?' ] || { echo 'A zh_CN'; echo 'B en_US'; exit; }\n"
          "read -r text; echo \"$*: $text\"\n",
          mock);
    fclose(mock);
    chmod("espeak-ng", 0700);
    assert_int_equal(symlink("espeak-ng", "say"), 0);
    Process *voice = voice_start(LANG_ZH, "--天黑[[a]]\n$(x)");
    Buffer line = {0};
    assert_int_equal(process_read_line(voice, &line, 30000), PROCESS_LINE);
    assert_string_equal(strchr(line.data, ':'), ": --天黑  a   $(x)");
    assert_false(voice_has_failed(voice, process_wait(voice, 30000)));
    process_free(voice);
    buffer_free(&line);

    mock = fopen("espeak-ng", "w");
    fputs("#!/bin/sh\necho 'ALSA lib: no card\nerror: No such file or directory' >&2\n", mock);
    fclose(mock);
    voice = voice_start(LANG_EN, "Night falls");
    assert_true(voice_has_failed(voice, process_wait(voice, 30000)));
    process_free(voice);
}

static void a_mac_s_voice_is_found_whatever_it_is_called(void **state) {
    (void)state;
#define OTHERS "Albert              en_US    # Hello! zh_CN\nSinji               zh_HK    # 你好\n"
    static const char *const LISTINGS[][2] = {
        {OTHERS "Ting-Ting           zh_CN    # 您好，我叫Ting-Ting。\n", "Ting-Ting"},
        {"Eddy (Chinese (China mainland)) zh_CN    # 你好\nTingting   zh_CN    # 你好", "Tingting"},
        {OTHERS "Meijia  zh_TW  # 你好\n婷婷 (中文（中国大陆）) zh_CN # 你好\n",
         "婷婷 (中文（中国大陆）)"},
        {"\n#\nzh_CN\nMei-Jia  zh_TW  # 您好\n", "Mei-Jia"},
    };
    Buffer name = {0};
    for (size_t i = 0; i < sizeof LISTINGS / sizeof *LISTINGS; i++) {
        assert_true(voice_list_pick(LISTINGS[i][0], LANG_ZH, &name));
        assert_string_equal(name.data, LISTINGS[i][1]);
    }
    assert_false(voice_list_pick(OTHERS, LANG_ZH, &name));
    assert_true(voice_list_pick(OTHERS "Samantha  en_US  # Hello", LANG_EN, &name));
    assert_string_equal(name.data, "Samantha");
    buffer_free(&name);
}

static void visit(void *context, int worker, uint64_t first, uint64_t count) {
    (void)worker;
    for (uint64_t item = first; item < first + count; item++) {
        ((char *)context)[item]++;
    }
}

static void interrupt_at_once(void *context, uint64_t done, uint64_t total) {
    (void)context, (void)done, (void)total;
    raise(SIGTERM);
}

// Last, because an interrupt cannot be taken back.
static void workers_do_each_item_once_until_interrupted(void **state) {
    (void)state;
    static char visits[ITEMS + 1];
    Workload load = {ITEMS, BATCH, .threads = 4, .work = visit, .context = visits};
    assert_int_equal(workers_run(&load), ITEMS);
    assert_int_equal(strspn(visits, "\1"), ITEMS);

    interrupt_catch();
    load.threads = 1;
    load.progress = &(Progress){interrupt_at_once, NULL};
    assert_int_equal(workers_run(&load), BATCH);
    assert_int_equal(strspn(visits, "\2"), BATCH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(folders_and_files_are_private),
        cmocka_unit_test(a_lock_names_its_holder_and_dies_with_it),
        cmocka_unit_test(piped_lines_are_decoded_and_can_time_out),
        cmocka_unit_test(the_voice_gets_its_text_as_input_and_may_go_unheard),
        cmocka_unit_test(a_mac_s_voice_is_found_whatever_it_is_called),
        cmocka_unit_test(workers_do_each_item_once_until_interrupted),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, remove_scratch_folder);
}
