// The C++ solutions of knight-probability and knight-walks in one program, each in a namespace of its own.
#pragma once

// Included first, so that their guards keep them out of the namespaces below.
#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <utility>
#include <vector>

// NOLINTBEGIN(bugprone-suspicious-include)
namespace bottom_up {
#include "solutions/knight-probability/bottom_up.cpp"
}
namespace memoized_dfs {
#include "solutions/knight-probability/memoized_dfs.cpp"
}
namespace fast {
#include "solutions/knight-probability/fast.cpp"
}
namespace monte_carlo {
#include "solutions/knight-probability/monte_carlo.cpp"
}
namespace walks_matrix_power {
#include "solutions/knight-walks/matrix_power.cpp"
}
namespace walks_fast {
#include "solutions/knight-walks/fast.cpp"
}
// NOLINTEND(bugprone-suspicious-include)

struct NamedSolution {
    std::string name;
    double (*solve)(int n, int k, int row, int column);
};

template <typename Solution>
double solve_with(int n, int k, int row, int column) {
    return Solution().knightProbability(n, k, row, column);
}

// The textbook DP comes first. fast.cpp is there once more for each of its paths that this CPU can run.
inline std::vector<NamedSolution> exact_solutions() {
    std::vector<NamedSolution> all{{"bottom_up", solve_with<bottom_up::Solution>},
                                   {"memoized_dfs", solve_with<memoized_dfs::Solution>},
                                   {"fast", solve_with<fast::Solution>}};
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512f")) all.push_back({"fast_avx512", fast::Solution::onAvx512});
    if (__builtin_cpu_supports("avx2")) all.push_back({"fast_avx2", fast::Solution::onAvx2});
#endif
    all.push_back({"fast_plain", fast::Solution::onAnyCpu});
    return all;
}

struct WalksSolution {
    std::string name;
    int (*count)(int n, long long k, int row, int column);
};

template <typename Solution>
int count_with(int n, long long k, int row, int column) {
    return Solution().knightWalks(n, k, row, column);
}

// The folded matrix power comes first.
inline std::vector<WalksSolution> walks_solutions() {
    return {{"matrix_power", count_with<walks_matrix_power::Solution>},
            {"fast", count_with<walks_fast::Solution>}};
}
