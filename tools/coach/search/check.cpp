#include "tools/coach/search/check.h"

namespace coach {
namespace {

constexpr size_t kFreshCases = 12;
constexpr size_t kEarlyPart = 10;  // one of the first tenth of the cases that takes
constexpr double kHopeless = 5;    // a fifth of the limit is not waited for

struct TooSlow {
    size_t index;
};

// The file's report on the solution that is called as `chosen` is, with the same limits.
Report judged_like(const ChosenSolution& chosen, const TestSuite& suite, const Source& candidate,
                   Request request) {
    request.entry = chosen.solution.program.built_as.as_program ? "main" : chosen.offer.full_name();
    request.time_limit = chosen.solution.limits.cpu_seconds;
    request.memory_limit = chosen.solution.limits.memory_bytes / kMiB;
    const std::vector<Report> reports = judge_file(suite, candidate, request);
    const auto is_same = [&](const Report& one) { return one.chosen.offer.index == chosen.offer.index; };
    const auto same = std::find_if(reports.begin(), reports.end(), is_same);
    return same == reports.end() ? reports[0] : *same;
}

Report on_corpus(const TestSuite& suite, const Source& candidate, const ChosenSolution& chosen,
                 bool exhaustive, const std::function<void()>& is_alive) {
    const Limits& limits = chosen.solution.limits;
    const auto watch = [&](const Status& status) {
        is_alive();
        const bool is_early = &status.cases == &suite.corpus && status.running > 1 &&
                              status.running < suite.corpus.size() / kEarlyPart;
        if (is_early && status.seconds > limits.cpu_seconds / kHopeless) throw TooSlow{status.running};
    };
    try {
        return judged_like(chosen, suite, candidate, {.exhaustive = exhaustive, .progress = watch});
    } catch (const TooSlow& slow) {
        Report report{chosen, {Verdict::TLE}, slow.index};
        report.history = suite.corpus.slice(slow.index, slow.index + 1);
        return report;
    }
}

Report on_all(const TestSuite& suite, const Source& candidate, const ChosenSolution& chosen, const Goal& goal,
              const std::vector<Cases>& further, const std::function<void()>& is_alive) {
    Report whole = on_corpus(suite, candidate, chosen, goal.exhaustive, is_alive);
    for (const Cases& cases : further) {
        if (whole.fault) break;
        const size_t passed = whole.passed;
        whole = judge_cases(whole.chosen, cases, {.progress = [&](const Status&) { is_alive(); }});
        whole.passed = passed;
    }
    return whole;
}

}  // namespace

Report check_in_full(const TestSuite& suite, const Source& candidate, const Report& rejected,
                     const Goal& goal, const std::function<void()>& is_alive) {
    if (rejected.failed_in == Pass::kLargest) {  // an equally slow candidate would take long to get there
        const Cases largest = rejected.failing();
        Report report = judged_like(rejected.chosen, suite, candidate, {&largest});
        if (report.fault) return report;
    }
    const Deadline none(Clock::time_point::max());
    Cases fresh = random_inputs(suite.problem, kFreshCases, std::hash<std::string>{}(candidate.text));
    if (rejected.history.size() > 0) fresh.add(rejected.failing().input(0));  // shrinking may have found it
    std::vector<Cases> further{suite.solved(fresh)};
    if (goal.cases != nullptr) further.insert(further.begin(), suite.solved_afresh(*goal.cases));
    Report report = on_all(suite, candidate, rejected.chosen, goal, further, is_alive);
    for (const ChosenSolution& other : goal.accepted) {
        if (!report.fault) report.fault = on_all(suite, candidate, other, goal, further, is_alive).fault;
    }
    return report;
}

}  // namespace coach
