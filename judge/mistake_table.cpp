#include "judge/mistake_table.h"

#include <algorithm>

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

// The answers from probe `first` on, up to and including the next crash. Probes come cheapest first: a limit
// that is passed on an early one is a crash too, and on a later one only means that the solution is slow.
std::vector<Observed> observe(const Solution& solution, const Cases& probes, size_t first) {
    Cases rest(probes.arity);
    for (size_t i = first; i < probes.size(); ++i) rest.add(probes.input(i));
    const Outcome outcome = run(with_time(solution, 0.1), rest, {.compare = false, .one_process = true});
    const size_t answered = outcome.answered();
    std::vector<Observed> seen;
    for (size_t i = 0; i < answered; ++i) seen.push_back({outcome.answers[i], std::nullopt});
    if (outcome.failed && (outcome.fault.verdict == Verdict::RE || first + answered < kMinProbes))
        seen.push_back({NAN, outcome.fault.kind});
    return seen;
}

struct Table {
    Cases probes;
    std::vector<Strings> rows = {};
};

Table load_table(const Problem& problem, const fs::path& path) {
    LineReader lines(path);
    const Strings header = split(lines.next().value_or(""), '\t');
    Table table{Cases(problem.arity())};
    for (size_t i = kFirstProbeColumn; i < header.size(); ++i)
        read_case_text(problem, header[i], table.probes);
    while (const auto line = lines.next()) {
        if (trim(*line).empty()) continue;
        if (table.rows.emplace_back(split(*line, '\t')).size() != header.size())
            fail("{}:{}: a cell is missing or extra", path.string(), lines.line_number());
    }
    return table;
}

}  // namespace

std::string match_mistake_table(const Solution& solution) {
    const fs::path path = solution.problem->folder / "mistakes.tsv";
    if (!fs::exists(path)) return {};
    Table table = load_table(*solution.problem, path);
    size_t probed = 0;
    for (size_t crashes = 0; probed < table.probes.size() && crashes < kMaxCrashes; ++crashes) {
        const std::vector<Observed> seen = observe(solution, table.probes, probed);
        for (const Observed& one : seen) {
            const size_t column = kFirstProbeColumn + probed++;
            std::erase_if(table.rows, [&](const Strings& row) { return !fits(row[column], one); });
        }
        if (table.rows.empty() || seen.empty() || !seen.back().crash) break;
    }
    if (table.rows.empty() || probed < std::min(kMinProbes, table.probes.size())) return {};
    const std::string& id = table.rows[0][0];
    const auto is_same_mistake = [&](const Strings& row) { return row[0] == id; };
    return std::all_of(table.rows.begin(), table.rows.end(), is_same_mistake) ? id : "";
}

}  // namespace judge
