#include "system/sockets.h"

#ifdef _WIN32
#include <winsock2.h>
typedef SOCKET Socket;
// Access is denied to a port that another program holds exclusively, or that Hyper-V has reserved.
#define IS_BUSY_PORT(error) ((error) == WSAEADDRINUSE || (error) == WSAEACCES)
#else
#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>
typedef int Socket;
#define IS_BUSY_PORT(error) ((error) == EADDRINUSE)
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
    return IS_BUSY_PORT(error);
}

void socket_machine_name(char *name, size_t size) {
    bool found = gethostname(name, (int)size) == 0;
    name[found ? size - 1 : 0] = '\0';
}
