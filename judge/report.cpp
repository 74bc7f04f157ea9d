// From a run to a report that a plain start bears out.
#include "judge/choose/trial.h"
#include "judge/judge.h"

namespace judge {

static Report report_on(const ChosenSolution& chosen, const Cases& cases, const RunOptions& options = {}) {
    const Outcome outcome = run(chosen.solution, cases, options);
    Report report{chosen, outcome.fault, outcome.answered(), cases.size(), outcome.seconds};
    for (size_t i = 0; i < outcome.answered(); ++i)
        report.largest_error = std::fmax(report.largest_error, fabsl(outcome.answers[i] - cases.expected[i]));
    if (outcome.failed) {
        report.history =
            options.one_process ? cases.slice(0, *outcome.failed + 1) : history_of(cases, *outcome.failed);
        report.got = outcome.answers[*outcome.failed];
    }
    return report;
}

// The fast start only imitates a plain one, which is what a single case gets.
static bool holds_when_started_plainly(const Report& fast, const Cases& cases) {
    const Solution& solution = fast.chosen.solution;
    const size_t example = example_among(*solution.problem, cases);
    if (example < fast.passed && run(solution, cases.pick({example})).fault) return false;
    if (!fast.fault) return true;
    const Fault plain = run(solution, cases.pick({fast.passed})).fault;
    if (plain.verdict != Verdict::WA || fast.fault.verdict != Verdict::WA)
        return plain.verdict == fast.fault.verdict;
    // Twice, since what is said of a wrong file rests on further cases in one process.
    const Outcome twice = run(solution, cases.pick({fast.passed, fast.passed}), {.compare = false});
    return plain.output == fast.fault.output && !twice.fault && is_same(twice.answers[1], fast.got);
}

Report judge_cases(ChosenSolution chosen, const Cases& cases, const RunOptions& options) {
    if (chosen.fault) return {chosen, chosen.fault};
    Report report = report_on(chosen, cases, options);
    if (!chosen.solution.has_fast_start() || cases.size() == 1 || holds_when_started_plainly(report, cases))
        return report;
    chosen.solution.needs_plain_starts = true;
    return report_on(chosen, cases, options);
}

}  // namespace judge
