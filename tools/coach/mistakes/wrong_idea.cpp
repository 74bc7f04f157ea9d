#include "tools/coach/mistakes/wrong_idea.h"

#include "tools/coach/mistakes/mistake_table.h"

namespace coach {
namespace {

constexpr size_t kMaxIdeaCrashes = 3;  // a model may divide by zero, and its author then does too

enum IdeaColumn { kComputes, kWhyWrong, kShownCase, kSums, kFirstIdeaProbe };

// A program may print no more digits than the tolerance needs.
bool fits_idea(const Problem& problem, const std::string& cell, const Observed& seen) {
    const std::optional<Number> number = seen.fault ? std::nullopt : parse_plain_number(cell);
    return (number && accepts(*number, seen.answer, problem.tolerance)) || fits(problem, cell, seen);
}

}  // namespace

Strings describe_wrong_idea(const TestSuite& suite, const Solution& solution) {
    const Problem& problem = suite.problem;
    if (!fs::exists(problem.folder / "ideas.tsv")) return {};
    ProbeTable table(problem, problem.folder / "ideas.tsv", kFirstIdeaProbe);
    const std::vector<Observed> seen = observe_past_crashes(solution, table.probes, kMaxIdeaCrashes);
    if (seen.size() < table.probes.size()) return {};
    for (size_t i = 0; i < seen.size(); ++i)
        std::erase_if(table.rows, [&](const Strings& row) {
            return !fits_idea(problem, row[kFirstIdeaProbe + i], seen[i]);
        });
    if (table.rows.empty()) return {};

    const Strings& simplest = table.rows[0];
    Cases shown(problem.arity());
    read_case_text(problem, simplest[kShownCase], shown);
    const Number right = suite.solved(shown).expected[0];
    for (size_t i = 0; i < seen.size(); ++i) {
        if (table.probes.values(i) != shown.values(0) || accepts(right, seen[i].answer, problem.tolerance))
            continue;
        return {text("Your code computes: {}.", simplest[kComputes]),
                text("At {} that is {} = {:.6g}, and the right answer is {:.6g}. It fits your answers on all "
                     "{} cases that were tried.",
                     problem.in_words(shown.input(0)), simplest[kSums], static_cast<double>(seen[i].answer),
                     static_cast<double>(right), seen.size()),
                simplest[kWhyWrong]};
    }
    return {};
}

}  // namespace coach
