// What LeetCode puts around a pasted Solution class, for `gavel check credibility`:
// the standard library before it, and after it a main program that prints a verdict for each deal.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#if __cplusplus >= 201703L
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L
#include <bit>
#include <ranges>
#include <span>
#endif

#ifdef _WIN32
#include <io.h>
#define GAVEL_NOWHERE "NUL"
#else
#include <unistd.h>
#define GAVEL_NOWHERE "/dev/null"
#endif

namespace gavel {

// The verdicts keep standard output to themselves; the solution's own prints go nowhere.
std::FILE *take_standard_output() {
    std::FILE *verdicts = fdopen(dup(1), "w");
    return std::freopen(GAVEL_NOWHERE, "w", stdout) ? verdicts : nullptr;
}

std::FILE *const verdicts = take_standard_output();

bool read_deal(std::vector<std::string> &players, std::vector<int> &credibility) {
    for (std::string &player : players) {
        char word[16];
        if (std::scanf("%*[^a-z]%15[a-z]", word) != 1) {
            return false;
        }
        player = word;
    }
    for (int &value : credibility) {
        if (std::scanf("%*[^0-9]%d", &value) != 1) {
            return false;
        }
    }
    return true;
}

template <typename Solver> int judge() {
    while (true) {
        std::vector<std::string> players(12);
        std::vector<int> credibility(12);
        if (!read_deal(players, credibility)) {
            return 0;
        }
        bool village_wins =
            std::unique_ptr<Solver>(new Solver())->canVillagersWin(players, credibility);
        std::fputs(village_wins ? "true\n" : "false\n", verdicts);
        std::fflush(verdicts);
    }
}

} // namespace gavel

using namespace std;

// unistd.h has taken these likely names.
#define link students_link
#define pause students_pause
#define main students_own_main
#include "solution.cpp"
#undef main

signed main() {
    return gavel::judge<Solution>();
}
