#include "system/child.h"

#include "base/memory.h"
#include "system/windows/last_error.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum {
    PIPE_IN,
    PIPE_OUT,
    PIPE_ERRORS,
    PIPE_COUNT,
};

enum {
    PIPE_SIZE = 1 << 20,
    WRITE_SIZE = 4096, // a pipe that does not wait takes a write whole or not at all
};

struct Child {
    HANDLE process;
    HANDLE job; // closing it, as our own end does, kills all that the child started
    HANDLE pipes[PIPE_COUNT];
    bool flowing; // bytes have moved since the last wait
};

static void close_handle(HANDLE *handle) {
    if (*handle) {
        CloseHandle(*handle);
        *handle = NULL;
    }
}

// Quoted so that the C runtime splits it back into the same word.
static void add_argument(Buffer *line, const char *word) {
    buffer_add(line, line->length > 0 ? " \"" : "\"");
    for (const char *next = word; *next; next++) {
        const char *after_slashes = next + strspn(next, "\\");
        if (*next == '"' || (*next == '\\' && (*after_slashes == '"' || *after_slashes == '\0'))) {
            buffer_add_char(line, '\\');
        }
        buffer_add_char(line, *next);
    }
    buffer_add_char(line, '"');
}

static void add_command_line(Buffer *line, const ProcessSpec *spec) {
    if (spec->shell_command) {
        const char *shell = getenv("COMSPEC");
        buffer_printf(line, "\"%s\" /d /s /c \"%s\"", shell ? shell : "cmd.exe",
                      spec->shell_command);
        return;
    }
    for (const char *const *word = spec->arguments; *word; word++) {
        add_argument(line, *word);
    }
}

static bool open_pipes(HANDLE ours[PIPE_COUNT], HANDLE theirs[PIPE_COUNT]) {
    for (int i = 0; i < PIPE_COUNT; i++) {
        HANDLE *reading = i == PIPE_IN ? &theirs[i] : &ours[i];
        HANDLE *writing = i == PIPE_IN ? &ours[i] : &theirs[i];
        if (!CreatePipe(reading, writing, NULL, PIPE_SIZE)) {
            return false;
        }
        SetHandleInformation(theirs[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    return SetNamedPipeHandleState(ours[PIPE_IN], &(DWORD){PIPE_NOWAIT}, NULL, NULL);
}

static HANDLE make_job(size_t memory_limit) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.ProcessMemoryLimit = memory_limit};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              (memory_limit ? JOB_OBJECT_LIMIT_PROCESS_MEMORY : 0);
    HANDLE job = CreateJobObjectA(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

static bool spawn(Child *child, const ProcessSpec *spec, char *line, HANDLE theirs[PIPE_COUNT]) {
    STARTUPINFOA startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = theirs[PIPE_IN],
        .hStdOutput = theirs[PIPE_OUT],
        .hStdError = spec->shows_errors ? GetStdHandle(STD_ERROR_HANDLE) : theirs[PIPE_ERRORS],
    };
    PROCESS_INFORMATION started;
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); // inherited: no crash dialogs
    if (!CreateProcessA(NULL, line, NULL, NULL, TRUE, CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP,
                        NULL, spec->folder, &startup, &started)) {
        return false;
    }
    child->process = started.hProcess;
    child->job = make_job(spec->memory_limit);
    AssignProcessToJobObject(child->job, child->process);
    ResumeThread(started.hThread);
    CloseHandle(started.hThread);
    return true;
}

Child *child_start(const ProcessSpec *spec, Error *error) {
    // One at a time, or a child would inherit another's pipes.
    static pthread_mutex_t spawning = PTHREAD_MUTEX_INITIALIZER;
    Child *child = memory_new(1, sizeof *child);
    HANDLE theirs[PIPE_COUNT] = {0};
    Buffer line = {0};
    add_command_line(&line, spec);
    pthread_mutex_lock(&spawning);
    bool started = (open_pipes(child->pipes, theirs) && spawn(child, spec, line.data, theirs)) ||
                   last_error_set(error, "system.cannot_start",
                                  spec->shell_command ? spec->shell_command : spec->arguments[0]);
    for (int i = 0; i < PIPE_COUNT; i++) {
        close_handle(&theirs[i]);
    }
    pthread_mutex_unlock(&spawning);
    buffer_free(&line);
    if (!started) {
        child_free(child);
        return NULL;
    }
    return child;
}

static ptrdiff_t transferred(Child *child, int pipe, bool worked, DWORD size) {
    if (!worked) {
        close_handle(&child->pipes[pipe]);
        return CHILD_CLOSED;
    }
    child->flowing |= size > 0;
    return size;
}

ptrdiff_t child_write(Child *child, const char *bytes, size_t size) {
    DWORD written = 0;
    bool worked = child->pipes[PIPE_IN] &&
                  WriteFile(child->pipes[PIPE_IN], bytes,
                            size < WRITE_SIZE ? (DWORD)size : WRITE_SIZE, &written, NULL);
    return transferred(child, PIPE_IN, worked, written);
}

ptrdiff_t child_read(Child *child, ChildStream stream, char *bytes, size_t size) {
    int pipe = stream == CHILD_OUTPUT ? PIPE_OUT : PIPE_ERRORS;
    HANDLE handle = child->pipes[pipe];
    DWORD ready = 0;
    bool worked =
        handle && PeekNamedPipe(handle, NULL, 0, NULL, &ready, NULL) &&
        (ready == 0 || ReadFile(handle, bytes, ready < size ? ready : (DWORD)size, &ready, NULL));
    return transferred(child, pipe, worked, ready);
}

void child_close_input(Child *child) {
    close_handle(&child->pipes[PIPE_IN]);
}

// These pipes cannot be waited on, so we look again after the shortest sleep.
void child_await(Child *child, bool writing, int timeout_ms) {
    (void)writing, (void)timeout_ms;
    if (!child->flowing && WaitForSingleObject(child->process, 1) == WAIT_OBJECT_0) {
        Sleep(1); // it has ended, but a child of its own may still be writing
    }
    child->flowing = false;
}

bool child_has_ended(Child *child, ProcessStatus *status) {
    DWORD code = 0;
    if (WaitForSingleObject(child->process, 0) == WAIT_TIMEOUT) {
        return false;
    }
    GetExitCodeProcess(child->process, &code);
    bool exception = code >> 28 == 0xC || code == EXCEPTION_BREAKPOINT;
    *status = (ProcessStatus){exception ? PROCESS_CRASHED : PROCESS_EXITED, (int)code};
    return true;
}

void child_free(Child *child) {
    if (child->process) {
        TerminateJobObject(child->job, 1);
        TerminateProcess(child->process, 1); // in case it could not join the job
        WaitForSingleObject(child->process, INFINITE);
    }
    close_handle(&child->process);
    close_handle(&child->job);
    for (int i = 0; i < PIPE_COUNT; i++) {
        close_handle(&child->pipes[i]);
    }
    free(child);
}

const char *process_crash_key(int code) {
    switch ((DWORD)code) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_STACK_OVERFLOW:
        return "system.crash.memory";
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW:
        return "system.crash.arithmetic";
    case STATUS_STACK_BUFFER_OVERRUN: // also what abort raises
        return "system.crash.abort";
    case EXCEPTION_ILLEGAL_INSTRUCTION:
    case EXCEPTION_BREAKPOINT:
        return "system.crash.instruction";
    default:
        return "system.crash.other";
    }
}
