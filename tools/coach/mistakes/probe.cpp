#include "tools/coach/mistakes/probe.h"

namespace coach {

std::vector<Observed> observe(const Solution& solution, const Cases& cases, size_t first) {
    const Outcome outcome = run(within(kProbeSeconds, solution), cases.slice(first, cases.size()),
                                {.compare = false, .one_process = true});
    std::vector<Observed> seen;
    for (size_t i = 0; i < outcome.answered(); ++i) {
        seen.push_back({outcome.answers[i]});
        if (outcome.texts.contains(i)) seen.back().text = trim(outcome.texts.at(i));
    }
    if (outcome.failed) seen.push_back({NAN, outcome.fault});
    return seen;
}

std::vector<Observed> observe_past_crashes(const Solution& solution, const Cases& cases,
                                           size_t most_crashes) {
    std::vector<Observed> seen;
    for (size_t crashes = 0; crashes < most_crashes && seen.size() < cases.size(); ++crashes) {
        for (const Observed& one : observe(solution, cases, seen.size())) seen.push_back(one);
        if (seen.empty() || (seen.back().fault && seen.back().fault.verdict != Verdict::RE)) break;
    }
    return seen;
}

}  // namespace coach
