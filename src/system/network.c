#include "system/network.h"

#include "base/memory.h"
#include "system/adapters.h"

#include <stdbool.h>
#include <string.h>
#include <strings.h>

enum {
    WORST_RANK = 7,
};

static bool starts_with(const char *text, const char *start) {
    return strncasecmp(text, start, strlen(start)) == 0;
}

// 0 for a home network's address; more for less likely ranges, and for virtual machines and VPNs.
static int rank_of(const NetworkAddress *address) {
    static const char *const RANGES[] = {"192.168.", "10.", "172."};
    static const char *const VIRTUAL[] = {"docker", "br-", "veth", "virbr", "vmnet",     "vmware",
                                          "vbox",   "tun", "tap",  "utun",  "tailscale", "wg",
                                          "zt",     "lxc", "lxd",  "cni",   "virtualbox"};
    int rank = 0;
    while (rank < (int)COUNT_OF(RANGES) && !starts_with(address->text, RANGES[rank])) {
        rank++;
    }
    for (size_t i = 0; i < COUNT_OF(VIRTUAL); i++) {
        if (starts_with(address->adapter, VIRTUAL[i])) {
            return rank + 4;
        }
    }
    return starts_with(address->text, "169.254.") ? WORST_RANK : rank;
}

size_t network_addresses(NetworkAddress addresses[static NETWORK_MAX_ADDRESSES]) {
    NetworkAddress all[4 * NETWORK_MAX_ADDRESSES];
    size_t found = adapters_list(all, COUNT_OF(all));
    size_t count = 0;
    for (int rank = 0; rank <= WORST_RANK; rank++) {
        for (size_t i = 0; i < found && count < NETWORK_MAX_ADDRESSES; i++) {
            if (rank_of(&all[i]) == rank) {
                addresses[count++] = all[i];
            }
        }
    }
    return count;
}
