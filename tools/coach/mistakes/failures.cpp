#include "tools/coach/mistakes/failures.h"

#include <set>

namespace coach {
namespace {

constexpr size_t kFirstPart = 64;
constexpr size_t kPartGrowth = 4;
constexpr size_t kCrashesAPart = 6;
constexpr std::chrono::milliseconds kPatternWait{1200};
constexpr double kTellingShare = 0.25;  // of the passing cases, which a bound must account for

// The bound on one parameter that holds all the failures, and leaves out the most cases.
std::string tightest_bound(const Problem& problem, const Cases& cases, const std::vector<size_t>& failing) {
    std::string tightest;
    auto most = static_cast<size_t>(kTellingShare * static_cast<double>(cases.size() - failing.size()));
    for (size_t p = 0; p < problem.arity(); ++p) {
        std::set<int64_t> values;
        for (const size_t i : failing) values.insert(cases.input(i)[p]);
        size_t lower = 0;
        size_t higher = 0;
        for (size_t i = 0; i < cases.size(); ++i) {
            lower += cases.input(i)[p] < *values.begin();
            higher += cases.input(i)[p] > *values.rbegin();
        }
        const size_t left_out = values.size() == 1 ? lower + higher : std::max(lower, higher);
        if (left_out <= most) continue;
        most = left_out;
        const std::string& name = problem.parameters[p].name;
        tightest = values.size() == 1 ? text(", and only at {}={}", name, *values.begin())
                   : lower > higher   ? text(", and only from {}={} on", name, *values.begin())
                                      : text(", and only up to {}={}", name, *values.rbegin());
    }
    return tightest;
}

}  // namespace

Strings pattern_among(const Problem& problem, const Cases& cases, const std::vector<Observed>& seen) {
    std::vector<size_t> failing;
    size_t too_low = 0;
    size_t too_high = 0;
    for (size_t i = 0; i < seen.size(); ++i) {
        if (accepts(cases.expected[i], seen[i].answer, problem.tolerance)) continue;
        failing.push_back(i);
        too_low += seen[i].answer < cases.expected[i];
        too_high += seen[i].answer > cases.expected[i];
    }
    if (failing.empty()) return {};
    const std::string bound =
        failing.size() > 1 ? tightest_bound(problem, cases.slice(0, seen.size()), failing) : "";
    Strings facts{text("It fails {} of the {}{} cases ({:.3g}%){}.", failing.size(),
                       seen.size() < cases.size() ? "first " : "", seen.size(),
                       100.0 * static_cast<double>(failing.size()) / static_cast<double>(seen.size()),
                       bound)};
    if (too_low + too_high > 1 && std::min(too_low, too_high) == 0)
        facts.push_back(text("There its answers are never too {}.", too_low == 0 ? "low" : "high"));
    return facts;
}

Strings pattern_of_failures(const TestSuite& suite, const Solution& solution) {
    std::vector<Observed> seen;
    try {
        const Deadline deadline(Clock::now() + kPatternWait);
        for (size_t end = kFirstPart; seen.size() < suite.corpus.size(); end *= kPartGrowth) {
            const Cases part = suite.corpus.slice(seen.size(), std::min(end, suite.corpus.size()));
            std::vector<Observed> more = observe_past_crashes(solution, part, kCrashesAPart);
            // The limit for a probe is not the problem's, so to pass it is no failure.
            std::erase_if(more,
                          [](const Observed& one) { return one.fault && one.fault.verdict != Verdict::RE; });
            seen.insert(seen.end(), more.begin(), more.end());
            if (more.size() < part.size()) break;
        }
    } catch (const OutOfTime&) {
        return pattern_among(suite.problem, suite.corpus, seen);
    }
    return pattern_among(suite.problem, suite.corpus, seen);
}

}  // namespace coach
