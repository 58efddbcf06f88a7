#include "system/network.h"

#include "base/memory.h"
#include "system/adapters.h"

#include <stdbool.h>
#include <string.h>
#include <strings.h>

enum {
    VIRTUAL_RANK = 4,
    WORST_RANK = 8,
};

static bool starts_with(const char *text, const char *start) {
    return strncasecmp(text, start, strlen(start)) == 0;
}

static bool contains(const char *text, const char *part) {
    while (*text && !starts_with(text, part)) {
        text++;
    }
    return *text != '\0';
}

// Plain "br0" is not here: on Linux that is usually the real network, bridged.
static bool is_virtual(const NetworkAddress *address) {
    static const char *const MACHINES[] = {
        "bridge", "vmnet",  "vmenet", "vmware", "vnic", "vbox", "virtualbox", "virbr",
        "veth",   "docker", "br-",    "podman", "cni",  "lxc",  "lxd",        "incus"};
    static const char *const TUNNELS[] = {"tun",   "utun",     "tap",       "ppp",
                                          "ipsec", "wg",       "wireguard", "tailscale",
                                          "zt",    "zerotier", "feth"};
    bool found = contains(address->adapter, "vpn");
    for (size_t i = 0; i < COUNT_OF(MACHINES); i++) {
        found |= starts_with(address->adapter, MACHINES[i]);
    }
    for (size_t i = 0; i < COUNT_OF(TUNNELS); i++) {
        found |= starts_with(address->adapter, TUNNELS[i]);
    }
    // On Windows, VirtualBox's adapter can have an ordinary name, but keeps its address.
    return found || strcmp(address->text, "192.168.56.1") == 0;
}

// 0 for a home network's address; more for less likely ranges, and for virtual machines and VPNs.
static int rank_of(const NetworkAddress *address) {
    static const char *const RANGES[] = {"192.168.", "10.", "172."};
    if (starts_with(address->text, "169.254.")) {
        return WORST_RANK;
    }
    int rank = 0;
    while (rank < (int)COUNT_OF(RANGES) && !starts_with(address->text, RANGES[rank])) {
        rank++;
    }
    return is_virtual(address) ? VIRTUAL_RANK + rank : rank;
}

size_t adapters_best_first(const NetworkAddress *all, size_t found,
                           NetworkAddress addresses[static NETWORK_MAX_ADDRESSES]) {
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

size_t network_addresses(NetworkAddress addresses[static NETWORK_MAX_ADDRESSES]) {
    NetworkAddress all[4 * NETWORK_MAX_ADDRESSES];
    return adapters_best_first(all, adapters_list(all, COUNT_OF(all)), addresses);
}
