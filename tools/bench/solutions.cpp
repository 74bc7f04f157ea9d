// The C++ solutions against a plain one, on fresh random inputs: the textbook DP, which bottom_up.cpp is, for
// knight-probability, and the folded matrix power for knight-walks.
#include <benchmark/benchmark.h>

#include <cstdio>
#include <functional>
#include <map>

#include "tools/tests/cpp_solutions.h"

namespace {

struct Input {
    int n;
    long long k;
    int row;
    int column;
};

struct Workload {
    std::string name;
    std::vector<Input> inputs;
};

struct Contestant {
    std::string name;
    std::function<double(const Input&)> solve;
};

// The first contestant is the one that the others are compared with.
struct Contest {
    std::string title;
    std::vector<Workload> workloads;
    std::vector<Contestant> contestants = {};

    std::string key(const Contestant& contestant, const Workload& load) const {
        return title + contestant.name + load.name;
    }
};

int below(int limit) {
    static std::mt19937 random(std::random_device{}());
    return static_cast<int>(random() % limit);
}

Input on_board(int n, long long k) { return {n, k, below(n), below(n)}; }

std::vector<Input> draw_inputs(size_t count, const std::function<Input()>& draw) {
    std::vector<Input> inputs;
    while (inputs.size() < count) {
        const Input input = draw();
        if (input.row < input.n && input.column < input.n) inputs.push_back(input);
    }
    return inputs;
}

Contest probability_contest() {
    constexpr size_t kInputs = 500;
    const auto any_input = [] { return Input{1 + below(25), below(101), below(25), below(25)}; };
    Contest contest{
        "knight-probability: times faster than the textbook DP",
        {{"uniform inputs", draw_inputs(kInputs, any_input)},
         {"uniform n and k", draw_inputs(kInputs, [] { return on_board(1 + below(25), below(101)); })},
         {"n=25, k=100", draw_inputs(kInputs, [] { return on_board(25, 100); })},
         {"n=24, k=100", draw_inputs(kInputs, [] { return on_board(24, 100); })}}};
    for (const NamedSolution& solution : exact_solutions()) {
        contest.contestants.push_back({solution.name, [solve = solution.solve](const Input& in) {
                                           return solve(in.n, static_cast<int>(in.k), in.row, in.column);
                                       }});
    }
    return contest;
}

Contest walks_contest() {
    constexpr size_t kInputs = 5;
    constexpr long long kMoves = 1'000'000'000'000'000'000;
    Contest contest{"knight-walks: times faster than the folded matrix power", {}};
    for (const int n : {25, 24, 8}) {
        contest.workloads.push_back({"n=" + std::to_string(n) + ", k=10^18",
                                     draw_inputs(kInputs, [n] { return on_board(n, kMoves); })});
    }
    for (const WalksSolution& solution : walks_solutions()) {
        contest.contestants.push_back({solution.name, [count = solution.count](const Input& in) {
                                           return count(in.n, in.k, in.row, in.column);
                                       }});
    }
    return contest;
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

void register_benchmarks(const Contest& contest) {
    for (const Workload& load : contest.workloads) {
        for (const Contestant& contestant : contest.contestants) {
            const auto time = [&load, &contestant](benchmark::State& state) {
                while (state.KeepRunningBatch(std::ssize(load.inputs))) {
                    for (const Input& input : load.inputs) benchmark::DoNotOptimize(contestant.solve(input));
                }
            };
            // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns it
            benchmark::RegisterBenchmark(contest.key(contestant, load).c_str(), time)
                ->MinTime(0.1)
                ->Repetitions(3);
        }
    }
}

void print_ratios(const Contest& contest, BestTimes& best) {
    std::printf("%s, and microseconds a call\n%-16s", contest.title.c_str(), "");
    for (const Workload& load : contest.workloads) std::printf("%19s", load.name.c_str());
    for (const Contestant& contestant : contest.contestants) {
        std::printf("\n%-16s", contestant.name.c_str());
        for (const Workload& load : contest.workloads) {
            const double time = best.nanoseconds[contest.key(contestant, load)];
            const double plain = best.nanoseconds[contest.key(contest.contestants[0], load)];
            std::printf("%8.1fx %9.2f", plain / time, time / 1000);
        }
    }
    std::printf("\n\n");
}

}  // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const std::array contests{probability_contest(), walks_contest()};
    for (const Contest& contest : contests) register_benchmarks(contest);
    BestTimes best;
    benchmark::RunSpecifiedBenchmarks(&best);
    for (const Contest& contest : contests) print_ratios(contest, best);
}
