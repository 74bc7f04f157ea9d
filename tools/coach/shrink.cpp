#include "tools/coach/shrink.h"

#include <set>

namespace coach {
namespace {

constexpr int kMaxRounds = 200;
constexpr int kMaxSlowRounds = 2;  // each waits for a limit

}  // namespace

Cases smaller_inputs(const Exam& exam, const Values& input) {
    const Problem& problem = exam.problem;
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
            (!problem.corpus_is_complete || exam.corpus.contains(values)))
            smaller.add(values);
    }
    return smaller.sorted();
}

void shrink(const Exam& exam, Report& rejected) {
    const bool is_slow = rejected.fault.verdict != Verdict::WA && rejected.fault.verdict != Verdict::RE;
    for (int round = 0; round < (is_slow ? kMaxSlowRounds : kMaxRounds); ++round) {
        const Cases smaller = exam.solved(smaller_inputs(exam, rejected.failing().values(0)));
        if (smaller.size() == 0) return;
        const Report report = judge_cases(rejected.reading, smaller);
        if (report.history.size() == 0) return;
        rejected.reading = report.reading;
        rejected.fault = report.fault;
        rejected.history = report.history;
        rejected.got = report.got;
    }
}

}  // namespace coach
