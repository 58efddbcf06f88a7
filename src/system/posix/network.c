#include "system/adapters.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdio.h>
#include <sys/resource.h>

int network_start(void) {
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_cur < NETWORK_MAX_FILES) {
        limit.rlim_cur = limit.rlim_max < NETWORK_MAX_FILES ? limit.rlim_max : NETWORK_MAX_FILES;
        setrlimit(RLIMIT_NOFILE, &limit);
        getrlimit(RLIMIT_NOFILE, &limit);
    }
    return limit.rlim_cur < NETWORK_MAX_FILES ? (int)limit.rlim_cur : NETWORK_MAX_FILES;
}

size_t adapters_list(NetworkAddress *addresses, size_t capacity) {
    struct ifaddrs *adapters;
    if (getifaddrs(&adapters) != 0) {
        return 0;
    }
    size_t count = 0;
    for (const struct ifaddrs *adapter = adapters; adapter && count < capacity;
         adapter = adapter->ifa_next) {
        if (adapter->ifa_addr && adapter->ifa_addr->sa_family == AF_INET &&
            (adapter->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP) {
            NetworkAddress *address = &addresses[count++];
            inet_ntop(AF_INET, &((const struct sockaddr_in *)adapter->ifa_addr)->sin_addr,
                      address->text, sizeof address->text);
            snprintf(address->adapter, sizeof address->adapter, "%s", adapter->ifa_name);
        }
    }
    freeifaddrs(adapters);
    return count;
}
