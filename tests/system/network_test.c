// Which of a laptop's addresses goes into the QR code.
#include "support/test.h"

#include "base/memory.h"
#include "system/adapters.h"

static void a_real_network_comes_before_any_virtual_one(void **state) {
    (void)state;
    const NetworkAddress real[] = {
        {"192.168.1.20", "en0"}, {"10.20.3.4", "wlp3s0"}, {"172.20.10.2", "Wi-Fi"},
        {"100.70.1.2", "WLAN"},  {"10.0.0.2", "br0"},
    };
    const NetworkAddress unreal[] = {
        {"192.168.64.1", "bridge100"},
        {"192.168.105.1", "vmenet0"},
        {"192.168.7.1", "vmnet8"},
        {"10.211.55.2", "vnic0"},
        {"10.8.0.2", "utun4"},
        {"172.17.0.1", "docker0"},
        {"192.168.80.1", "vEthernet (WSL)"},
        {"192.168.56.1", "以太网 2"},
        {"10.8.0.6", "OpenVPN Wintun"},
        {"10.147.17.5", "ZeroTier One"},
        {"169.254.3.4", "en5"},
    };
    for (size_t i = 0; i < COUNT_OF(real); i++) {
        for (size_t j = 0; j < COUNT_OF(unreal); j++) {
            NetworkAddress best[NETWORK_MAX_ADDRESSES];
            assert_int_equal(adapters_best_first((NetworkAddress[]){unreal[j], real[i]}, 2, best),
                             2);
            assert_string_equal(best[0].adapter, real[i].adapter);
        }
    }
}

static void many_containers_do_not_crowd_out_the_wifi(void **state) {
    (void)state;
    NetworkAddress all[2 * NETWORK_MAX_ADDRESSES];
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        all[i] = (NetworkAddress){"192.168.16.1", "br-3f2a"};
    }
    all[COUNT_OF(all) - 1] = (NetworkAddress){"10.0.0.7", "wlan0"};
    NetworkAddress best[NETWORK_MAX_ADDRESSES];
    assert_int_equal(adapters_best_first(all, COUNT_OF(all), best), NETWORK_MAX_ADDRESSES);
    assert_string_equal(best[0].adapter, "wlan0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_real_network_comes_before_any_virtual_one),
        cmocka_unit_test(many_containers_do_not_crowd_out_the_wifi),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
