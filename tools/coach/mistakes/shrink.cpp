#include "tools/coach/mistakes/shrink.h"

#include <set>

namespace coach {
namespace {

constexpr int kMaxRounds = 200;
constexpr int kMaxSlowRounds = 2;  // each waits for a limit

}  // namespace

Cases smaller_inputs(const TestSuite& suite, const Values& input) {
    const Problem& problem = suite.problem;
    std::set<Values> near;
    for (size_t i = 0; i < input.size(); ++i) {
        const Parameter& parameter = problem.parameters[i];
        const __int128 least = std::clamp<int64_t>(0, parameter.min, parameter.max);
        // Half the way, then a quarter, and so on, from each end.
        for (__int128 gap = input[i] - least; gap != 0; gap /= 2) {
            for (const __int128 value : {input[i] - gap, least + gap / 2}) {
                Values changed = input;
                changed[i] = static_cast<int64_t>(value);
                for (size_t later = i + 1; later < input.size(); ++later)
                    changed[later] = std::min(changed[later], problem.max_of(later, changed));
                near.insert(changed);
            }
        }
    }
    Cases smaller(problem.arity());
    for (const Values& values : near) {
        if (problem.range_complaint(values).empty() &&
            (!problem.corpus_is_complete || suite.corpus.contains(values)))
            smaller.add(values);
    }
    return smaller.sorted();
}

void shrink(const TestSuite& suite, Report& rejected) {
    const bool is_slow = rejected.fault.is_over_a_limit();
    for (int round = 0; round < (is_slow ? kMaxSlowRounds : kMaxRounds); ++round) {
        const Cases smaller = suite.solved(smaller_inputs(suite, rejected.failing().values(0)));
        if (smaller.size() == 0) return;
        const Report report = judge_cases(rejected.chosen, smaller);
        if (report.history.size() == 0) return;
        rejected.chosen = report.chosen;
        rejected.fault = report.fault;
        rejected.history = report.history;
        rejected.got = report.got;
    }
}

}  // namespace coach
