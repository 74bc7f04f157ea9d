// Each C++ solution against the textbook DP, which bottom_up.cpp is, on fresh random inputs.
#include <benchmark/benchmark.h>

#include <cstdio>
#include <map>

#include "tools/tests/cpp_solutions.h"

namespace {

using Inputs = std::vector<std::array<int, 4>>;

template <typename Draw>
Inputs draw_inputs(Draw draw) {
    Inputs inputs;
    while (inputs.size() < 500) {
        const std::array<int, 4> input = draw();
        if (input[2] < input[0] && input[3] < input[0]) inputs.push_back(input);
    }
    return inputs;
}

std::vector<std::pair<std::string, Inputs>> workloads() {
    std::mt19937 random(std::random_device{}());
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    const auto on_board = [&](int n, int k) { return std::array{n, k, below(n), below(n)}; };
    return {{"uniform inputs", draw_inputs([&] {
                 return std::array{1 + below(25), below(101), below(25), below(25)};
             })},
            {"uniform n and k", draw_inputs([&] { return on_board(1 + below(25), below(101)); })},
            {"n=25, k=100", draw_inputs([&] { return on_board(25, 100); })},
            {"n=24, k=100", draw_inputs([&] { return on_board(24, 100); })}};
}

// Keeps each benchmark's best repetition, and prints nothing.
struct BestTimes : benchmark::BenchmarkReporter {
    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration) continue;
            double& best =
                nanoseconds.try_emplace(run.run_name.function_name, run.GetAdjustedCPUTime()).first->second;
            best = std::min(best, run.GetAdjustedCPUTime());
        }
    }
    std::map<std::string, double> nanoseconds;
};

}  // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const auto loads = workloads();
    const std::vector<NamedSolution> solutions = exact_solutions();
    for (const auto& load : loads) {
        for (const NamedSolution& solution : solutions) {
            const auto time = [&load, &solution](benchmark::State& state) {
                while (state.KeepRunningBatch(std::ssize(load.second))) {
                    for (const auto& [n, k, r, c] : load.second)
                        benchmark::DoNotOptimize(solution.solve(n, k, r, c));
                }
            };
            // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns it
            benchmark::RegisterBenchmark((solution.name + load.first).c_str(), time)
                ->MinTime(0.1)
                ->Repetitions(3);
        }
    }
    BestTimes best;
    benchmark::RunSpecifiedBenchmarks(&best);

    std::printf("Times faster than the textbook DP, and microseconds a call\n%-16s", "");
    for (const auto& load : loads) std::printf("%19s", load.first.c_str());
    for (const NamedSolution& solution : solutions) {
        std::printf("\n%-16s", solution.name.c_str());
        for (const auto& load : loads) {
            const double time = best.nanoseconds[solution.name + load.first];
            std::printf("%9.1fx %8.2f", best.nanoseconds[solutions[0].name + load.first] / time, time / 1000);
        }
    }
    std::printf("\n\n");
}
