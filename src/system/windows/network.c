#include "system/adapters.h"

#include "base/memory.h"

#include <stdlib.h>
#include <winsock2.h>
#include <ws2tcpip.h>

#include <iphlpapi.h>

int network_start(void) {
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    return NETWORK_MAX_FILES; // sockets have no limit of their own here
}

size_t adapters_list(NetworkAddress *addresses, size_t capacity) {
    ULONG size = 256 * 1024;
    IP_ADAPTER_ADDRESSES *adapters = memory_new(size, 1);
    size_t count = 0;
    ULONG result = GetAdaptersAddresses(AF_INET, GAA_FLAG_SKIP_DNS_SERVER, NULL, adapters, &size);
    for (const IP_ADAPTER_ADDRESSES *adapter = result == NO_ERROR ? adapters : NULL;
         adapter && count < capacity; adapter = adapter->Next) {
        if (adapter->OperStatus == IfOperStatusUp && adapter->FirstUnicastAddress &&
            adapter->IfType != IF_TYPE_SOFTWARE_LOOPBACK) {
            NetworkAddress *address = &addresses[count++];
            const SOCKADDR_IN *place =
                (SOCKADDR_IN *)adapter->FirstUnicastAddress->Address.lpSockaddr;
            inet_ntop(AF_INET, &place->sin_addr, address->text, sizeof address->text);
            // At most three bytes for each unit, so that a shortened name still fits.
            int units = (int)wcsnlen(adapter->FriendlyName, (sizeof address->adapter - 1) / 3);
            address->adapter[WideCharToMultiByte(CP_UTF8, 0, adapter->FriendlyName, units,
                                                 address->adapter, sizeof address->adapter - 1,
                                                 NULL, NULL)] = '\0';
        }
    }
    free(adapters);
    return count;
}
