#include "judge/judge.h"

namespace judge {

void fill_expected(const Kit& kit, const Problem& problem, Cases& cases, const Progress& progress) {
    std::vector<size_t> open;
    for (size_t i = 0; i < cases.size(); ++i) {
        if (std::isnan(cases.expected[i])) open.push_back(i);
    }
    if (open.empty()) return;
    const Source source{problem.reference, &kit.require_language(problem.reference),
                        read_text(problem.reference)};
    const Limits limits = default_limits(problem, *source.language);
    const ChosenSolution reference =
        choose(kit, source, {&problem, {.built_as = {"fast"}}, limits}, Cases(cases.arity), "")[0];
    if (const Fault& fault = reference.fault)
        fail("the reference solution {} cannot be used: {}\n{:.2000}", source.path.string(), fault.cause,
             fault.log);

    const RunOptions collect{.compare = false, .progress = progress};
    const Outcome outcome = open.size() == cases.size() ? run(reference.solution, cases, collect)
                                                        : run(reference.solution, cases.pick(open), collect);
    for (size_t i = 0; i < open.size(); ++i) {
        if (i >= outcome.answered() || !std::isfinite(outcome.answers[i])) {
            fail("the reference solution {} fails on {}: {}", source.path.string(),
                 join(cases.input(open[i]), ","),
                 i < outcome.answered() ? "its answer is no finite number of 64 bits" : outcome.fault.cause);
        }
        cases.expected[open[i]] = outcome.answers[i];
    }
}

}  // namespace judge
