// The console and its Ctrl-C. Children need no tidying here: they end with their jobs (child.c).
#include "system/console.h"

#include "system/interrupt.h"
#include "system/keyboard.h"

#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <windows.h>

enum {
    PIPE_CHECK_MS = 10,
    CLOSING_GRACE_MS = 4000, // Windows allows five seconds
    FLUSH_MS = 30,
    OUTPUT_BUFFER_SIZE = 1 << 20,
    CHUNK = 4096,
    CONTROL_Z = 0x1A, // ends the input
};

// Shared with the threads of the handler and the flushing.
static atomic_bool ending;
static atomic_bool catching;
static atomic_bool requested;
static atomic_bool in_raw_mode;
static atomic_bool on_alternate_screen;
static DWORD usual_input_mode;
static UINT usual_code_page;

static bool redraw_due;

static HANDLE handle_of(FILE *stream) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime hands it over as a number
    return (HANDLE)_get_osfhandle(fileno(stream));
}

static void restore(void) {
    console_set_raw(false);
    console_set_alternate_screen(false);
    ending = true;
    fflush(stdout);
    fflush(stderr);
    SetConsoleOutputCP(usual_code_page);
}

static BOOL WINAPI on_control(DWORD event) {
    bool first = catching && !atomic_exchange(&requested, true);
    if (first && event == CTRL_CLOSE_EVENT) {
        Sleep(CLOSING_GRACE_MS); // the process ends when this returns
    } else if (!first) {
        restore();
    }
    return first;
}

static DWORD WINAPI keep_flushing(void *stream) {
    while (!ending) {
        Sleep(FLUSH_MS);
        fflush(stream);
    }
    return 0;
}

// The C runtime would hand a console one byte at a time, which breaks UTF-8 characters apart, and
// it has no line buffering. So the stream is fully buffered, and a thread empties it promptly.
static void prepare_output(FILE *stream) {
    DWORD mode;
    _setmode(fileno(stream), _O_BINARY);
    if (GetConsoleMode(handle_of(stream), &mode)) {
        SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        setvbuf(stream, NULL, _IOFBF, OUTPUT_BUFFER_SIZE);
        CloseHandle(CreateThread(NULL, 0, keep_flushing, stream, 0, NULL));
    }
}

void console_start(void) {
    _setmode(fileno(stdin), _O_BINARY);
    prepare_output(stdout);
    prepare_output(stderr);
    usual_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleCtrlHandler(on_control, TRUE);
    atexit(restore);
}

void interrupt_catch(void) {
    catching = true;
}

void interrupt_raise(void) {
    requested = true;
}

bool interrupt_requested(void) {
    return requested;
}

void interrupt_ignore_closed_pipes(void) {
    // Here a closed pipe is only ever a failed write.
}

bool console_is_terminal(FILE *stream) {
    return GetConsoleMode(handle_of(stream), &(DWORD){0});
}

ConsoleSize console_size(FILE *stream) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(handle_of(stream), &screen)) {
        return (ConsoleSize){80, 24};
    }
    return (ConsoleSize){screen.srWindow.Right - screen.srWindow.Left + 1,
                         screen.srWindow.Bottom - screen.srWindow.Top + 1};
}

bool console_closes_at_exit(void) {
    return console_is_terminal(stdin) && GetConsoleProcessList(&(DWORD){0}, 1) == 1;
}

void console_set_raw(bool raw) {
    if (in_raw_mode == raw || (raw && !GetConsoleMode(handle_of(stdin), &usual_input_mode))) {
        return;
    }
    in_raw_mode = raw;
    DWORD raw_mode =
        (usual_input_mode | ENABLE_WINDOW_INPUT) & ~(ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT);
    SetConsoleMode(handle_of(stdin), raw ? raw_mode : usual_input_mode);
}

void console_set_alternate_screen(bool alternate) {
    if (console_is_capable(stdout) &&
        atomic_exchange(&on_alternate_screen, alternate) != alternate) {
        fputs(alternate ? ENTER_ALTERNATE_SCREEN : LEAVE_ALTERNATE_SCREEN, stdout);
        fflush(stdout);
    }
}

bool console_take_suspension(void) {
    return false;
}

bool keyboard_take_redraw(void) {
    bool due = redraw_due;
    redraw_due = false;
    return due;
}

void keyboard_discard(void) {
    FlushConsoleInputBuffer(handle_of(stdin));
}

// An emoji comes as two units, perhaps in two reads.
static void add_unit(Buffer *bytes, WCHAR unit) {
    static WCHAR units[2];
    static int count;
    units[count++] = unit;
    if (count == 2 || !IS_HIGH_SURROGATE(unit)) {
        char text[8];
        buffer_add_bytes(
            bytes, text,
            WideCharToMultiByte(CP_UTF8, 0, units, count, text, sizeof text, NULL, NULL));
        count = 0;
    }
}

// The console edits the line itself, so once a line has begun this waits for its end.
static bool read_edited_line(HANDLE input, Buffer *bytes) {
    WCHAR units[CHUNK];
    DWORD count = 0;
    if (!ReadConsoleW(input, units, CHUNK, &count, NULL)) {
        return GetLastError() == ERROR_OPERATION_ABORTED;
    }
    for (DWORD i = 0; i < count; i++) {
        if (units[i] == CONTROL_Z) {
            return false;
        }
        add_unit(bytes, units[i]);
    }
    return true;
}

// As a terminal would send it, or "".
static const char *special_key_code(WORD virtual_key) {
    switch (virtual_key) {
    case VK_UP:
        return "\x1B[A";
    case VK_DOWN:
        return "\x1B[B";
    case VK_RIGHT:
        return "\x1B[C";
    case VK_LEFT:
        return "\x1B[D";
    case VK_HOME:
        return "\x1B[H";
    case VK_END:
        return "\x1B[F";
    case VK_DELETE:
        return "\x1B[3~";
    default:
        return "";
    }
}

static bool read_console(HANDLE input, Buffer *bytes, int timeout_ms) {
    if (WaitForSingleObject(input, timeout_ms) == WAIT_TIMEOUT) {
        return true;
    }
    INPUT_RECORD event;
    DWORD count = 0;
    if (!PeekConsoleInputW(input, &event, 1, &count) || count == 0) {
        return count == 0 && GetConsoleMode(input, &count);
    }
    const KEY_EVENT_RECORD *key = &event.Event.KeyEvent;
    bool typed = event.EventType == KEY_EVENT && key->bKeyDown && key->uChar.UnicodeChar;
    if (typed && !in_raw_mode) {
        return read_edited_line(input, bytes);
    }
    if (typed) {
        add_unit(bytes, key->uChar.UnicodeChar);
    } else if (in_raw_mode && event.EventType == KEY_EVENT && key->bKeyDown) {
        buffer_add(bytes, special_key_code(key->wVirtualKeyCode));
    }
    redraw_due |= event.EventType == WINDOW_BUFFER_SIZE_EVENT;
    return ReadConsoleInputW(input, &event, 1, &count);
}

bool keyboard_read(Buffer *bytes, int timeout_ms) {
    HANDLE input = handle_of(stdin);
    if (console_is_terminal(stdin)) {
        return read_console(input, bytes, timeout_ms);
    }
    DWORD size = 0;
    if (PeekNamedPipe(input, NULL, 0, NULL, &size, NULL) && size == 0) {
        Sleep(timeout_ms < PIPE_CHECK_MS ? timeout_ms : PIPE_CHECK_MS);
        return true;
    }
    char chunk[CHUNK];
    if (!ReadFile(input, chunk, sizeof chunk, &size, NULL) || size == 0) {
        return false;
    }
    buffer_add_bytes(bytes, chunk, size);
    return true;
}
