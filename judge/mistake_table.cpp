#include "judge/mistake_table.h"

#include <algorithm>
#include <set>

#include "judge/reading/answers.h"
#include "judge/reading/case_reader.h"
#include "judge/text.h"

namespace judge {
namespace {

constexpr size_t kFirstProbeColumn = 2;  // after the mistake and the variant
constexpr size_t kMinProbes = 8;
constexpr size_t kMaxCrashes = 6;  // each costs a new process

struct Observed {
    double answer;
    std::optional<std::string> crash;  // its kind
};

// A cell is a number, "*" for anything, or "!kind" for a crash of that kind; "|" separates alternatives.
bool fits(const std::string& cell, const Observed& seen) {
    const Strings choices = split(cell, '|');
    return std::any_of(choices.begin(), choices.end(), [&](const std::string& choice) {
        if (choice == "*" || seen.crash) return choice == "*" || choice == "!" + *seen.crash;
        const auto number = parse_number(choice);
        if (!number || !std::isfinite(*number)) return number && !std::isfinite(seen.answer);
        // Relative, since tiny answers tell variants apart too; loose enough for single precision.
        return std::abs(seen.answer - *number) <= 2e-5 * std::abs(*number) + 1e-37;
    });
}

// Probes come cheapest first, so a solution that is slow as well as wrong still answers the first ones.
std::vector<Observed> observe(Solution solution, const Cases& probes) {
    solution.limits.cpu_seconds /= 5;
    std::vector<Observed> seen;
    for (size_t crashes = 0; seen.size() < probes.size() && crashes < kMaxCrashes; ++crashes) {
        Cases rest(probes.arity);
        for (size_t i = seen.size(); i < probes.size(); ++i) rest.add(probes.input(i));
        const Outcome outcome = run(solution, rest, {.compare = false, .one_process = true});
        const size_t answered = outcome.passed() ? rest.size() : outcome.failed.value_or(0);
        for (size_t i = 0; i < answered; ++i) seen.push_back({outcome.answers[i], std::nullopt});
        if (outcome.fault.verdict != Verdict::RE) break;
        seen.push_back({NAN, outcome.fault.kind});
    }
    return seen;
}

}  // namespace

std::string match_mistake_table(const Solution& solution) {
    const Problem& problem = *solution.problem;
    const fs::path path = problem.folder / "mistakes.tsv";
    if (!fs::exists(path)) return {};
    LineReader lines(path);
    const Strings header = split(lines.next().value_or(""), '\t');
    Cases probes(problem.arity());
    for (size_t i = kFirstProbeColumn; i < header.size(); ++i) read_case_text(problem, header[i], probes);
    const std::vector<Observed> seen = observe(solution, probes);
    if (seen.size() < std::min(kMinProbes, probes.size())) return {};

    std::set<std::string> fitting;
    while (const auto line = lines.next()) {
        const Strings row = split(*line, '\t');
        if (row.empty()) continue;
        if (row.size() != header.size())
            fail("{}:{}: a cell is missing or extra", path.string(), lines.line_number());
        if (std::equal(row.begin() + kFirstProbeColumn, row.begin() + kFirstProbeColumn + std::ssize(seen),
                       seen.begin(), fits)) {
            fitting.insert(row[0]);
        }
    }
    return fitting.size() == 1 ? *fitting.begin() : "";
}

}  // namespace judge
