#include "system/sockets.h"

#ifdef _WIN32
#include <winsock2.h>
typedef SOCKET Socket;
#define BUSY_PORT WSAEADDRINUSE
#else
#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>
typedef int Socket;
#define BUSY_PORT EADDRINUSE
#endif

static void set_option(intptr_t descriptor, int level, int option, int value) {
    setsockopt((Socket)descriptor, level, option, (const char *)&value, sizeof value);
}

void socket_make_prompt(intptr_t descriptor) {
    set_option(descriptor, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(descriptor, SOL_SOCKET, SO_SNDBUF, 64 * 1024);
#ifdef TCP_USER_TIMEOUT
    set_option(descriptor, IPPROTO_TCP, TCP_USER_TIMEOUT, 60 * 1000);
#endif
}

bool socket_error_is_busy_port(int error) {
    return error == BUSY_PORT;
}

void socket_machine_name(char *name, size_t size) {
    bool found = gethostname(name, (int)size) == 0;
    name[found ? size - 1 : 0] = '\0';
}
