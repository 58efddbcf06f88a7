#include "support/test.h"
#include "system/process.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    PATIENCE_MS = 30000,
};

static ProcessResult run(const char *command, const char *input, int timeout_ms) {
    ProcessJob job = {input, strlen(input), timeout_ms, .output_limit = 4 << 20};
    ProcessResult result;
    Error error;
    assert_true(process_run(&(ProcessSpec){.shell_command = command}, &job, &result, &error));
    return result;
}

static Process *start(const char *command) {
    Error error;
    return process_start(&(ProcessSpec){.shell_command = command}, &error);
}

static void assert_ends(const char *command, int timeout_ms, ProcessEnding ending, int code) {
    ProcessResult result = run(command, "", timeout_ms);
    assert_int_equal(result.status.ending, ending);
    assert_int_equal(result.status.code, code);
    process_result_free(&result);
}

static void large_input_and_output_flow_together(void **state) {
    (void)state;
    Buffer input = {0};
    buffer_printf(&input, "%0*d", 2 << 20, 7);
    ProcessResult result = run("cat; echo note >&2", input.data, PATIENCE_MS);
    assert_string_equal(result.output.data, input.data);
    assert_string_equal(result.errors.data, "note\n");
    process_result_free(&result);

    result = run("echo unread", input.data, PATIENCE_MS);
    assert_string_equal(result.output.data, "unread\n");
    process_result_free(&result);
    buffer_free(&input);
}

static void each_ending_is_told_apart(void **state) {
    (void)state;
    assert_ends("exit 3", PATIENCE_MS, PROCESS_EXITED, 3);
    assert_ends("kill -SEGV $$", PATIENCE_MS, PROCESS_CRASHED, SIGSEGV);
    assert_ends("sleep 600", 50, PROCESS_TIMED_OUT, 0);
    assert_ends("exec sleep 600 >&- 2>&-", 50, PROCESS_TIMED_OUT, 0);
    assert_ends("yes >&2", 50, PROCESS_TIMED_OUT, 0);
    assert_ends("yes", PATIENCE_MS, PROCESS_FLOODED, 0);
    assert_ends("sleep 600 & exit 0", PATIENCE_MS, PROCESS_EXITED, 0);

    Error error;
    const char *const missing[] = {"./no-such-program", NULL};
    assert_null(process_start(&(ProcessSpec){.arguments = missing}, &error));
    assert_string_equal(error.key, "system.cannot_start");
}

static void a_conversation_survives_silence_and_a_long_line(void **state) {
    (void)state;
    Process *process = start("printf half; read a; printf '%s\\r\\n%0200000d\\nlast' $a 0");
    Buffer line = {0};
    assert_int_equal(process_read_line(process, &line, 30), PROCESS_SILENT);
    assert_true(process_send(process, "way\n", 4));
    assert_int_equal(process_read_line(process, &line, PATIENCE_MS), PROCESS_LINE);
    assert_string_equal(line.data, "halfway");
    assert_int_equal(process_read_line(process, &line, PATIENCE_MS), PROCESS_LONG_LINE);
    assert_int_equal(process_read_line(process, &line, PATIENCE_MS), PROCESS_LINE);
    assert_string_equal(line.data, "last");
    assert_int_equal(process_read_line(process, &line, PATIENCE_MS), PROCESS_CLOSED);
    assert_int_equal(process_wait(process, PATIENCE_MS).ending, PROCESS_EXITED);
    assert_false(process_send(process, "late\n", 5));
    process_free(process);
    buffer_free(&line);
}

// Starts a child and a grandchild, and returns once both run.
static Process *start_family(void) {
    Process *process = start("sleep 600 & echo ready; wait");
    Buffer line = {0};
    process_read_line(process, &line, PATIENCE_MS);
    buffer_free(&line);
    return process;
}

// Every descendant inherits the pipe, so it closes only when the last of them is gone.
static void assert_all_gone(const int witness[2]) {
    close(witness[1]);
    assert_int_equal(poll(&(struct pollfd){witness[0], POLLIN, 0}, 1, PATIENCE_MS), 1);
    close(witness[0]);
}

static void freeing_a_process_leaves_no_orphan(void **state) {
    (void)state;
    int witness[2];
    assert_int_equal(pipe(witness), 0);
    process_free(start_family());
    assert_all_gone(witness);
}

static void being_ended_leaves_no_orphan(void **state) {
    (void)state;
    int witness[2];
    assert_int_equal(pipe(witness), 0);
    pid_t parent = fork();
    if (parent == 0) {
        start_family();
        raise(SIGTERM);
        _exit(0);
    }
    int status;
    assert_int_equal(waitpid(parent, &status, 0), parent);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
    assert_all_gone(witness);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(large_input_and_output_flow_together),
        cmocka_unit_test(each_ending_is_told_apart),
        cmocka_unit_test(a_conversation_survives_silence_and_a_long_line),
        cmocka_unit_test(freeing_a_process_leaves_no_orphan),
        cmocka_unit_test(being_ended_leaves_no_orphan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
