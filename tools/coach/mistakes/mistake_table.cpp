#include "tools/coach/mistakes/mistake_table.h"

#include <set>

namespace coach {
namespace {

constexpr size_t kFirstProbeColumn = 2;  // after the mistake and the variant
constexpr size_t kMinProbes = 8;
constexpr size_t kMaxCrashes = 6;  // each costs a new process
// Relative, since tiny answers tell variants apart too; loose enough for single precision.
constexpr double kRelativeError = 2e-5;
constexpr double kSmallestFloat = 1e-37;

// Drops the rows that the solution contradicts, and says how many probes it took. Probes come cheapest first:
// a limit that is passed on an early one is a result, and on a later one only means that the solution is
// slow.
size_t narrow_down(const Solution& solution, ProbeTable& table) {
    size_t probed = 0;
    for (size_t crashes = 0; probed < table.probes.size() && crashes < kMaxCrashes && !table.rows.empty();
         ++crashes) {
        const std::vector<Observed> results = observe(solution, table.probes, probed);
        for (const Observed& seen : results) {
            if (seen.fault && seen.fault.verdict != Verdict::RE && probed >= kMinProbes) return probed;
            const size_t column = kFirstProbeColumn + probed++;
            std::erase_if(table.rows,
                          [&](const Strings& row) { return !fits(*solution.problem, row[column], seen); });
        }
        if (results.empty()) break;
    }
    return probed;
}

}  // namespace

ProbeTable::ProbeTable(const Problem& problem, const fs::path& path, size_t first_probe)
    : probes(problem.arity()) {
    LineReader lines(path);
    const Strings header = split(lines.next().value_or(""), '\t');
    for (size_t i = first_probe; i < header.size(); ++i) read_case_text(problem, header[i], probes);
    while (const auto line = lines.next()) {
        if (trim(*line).empty()) continue;
        if (rows.emplace_back(split(*line, '\t')).size() != header.size())
            fail("{}:{}: a cell is missing or extra", path.string(), lines.line_number());
    }
}

bool fits(const Problem& problem, const std::string& cell, const Observed& seen) {
    const Strings choices = split(cell, '|');
    if (has(choices, "*")) return true;
    if (seen.fault)
        return has(choices, "!" + (seen.fault.verdict == Verdict::TLE ? "time" : seen.fault.kind));
    return std::any_of(choices.begin(), choices.end(), [&](const std::string& choice) {
        const auto number = parse_number(choice);
        if (!number || !std::isfinite(*number)) return number && !std::isfinite(seen.answer);
        const Number margin =
            problem.integer_answers ? 0 : kRelativeError * std::abs(*number) + kSmallestFloat;
        return std::abs(seen.answer - *number) <= margin;
    });
}

TableMatch match_mistake_table(const Solution& solution) {
    const fs::path path = solution.problem->folder / "mistakes.tsv";
    if (!fs::exists(path)) return {};
    ProbeTable table(*solution.problem, path, kFirstProbeColumn);
    if (narrow_down(solution, table) < std::min(kMinProbes, table.probes.size())) return {};
    std::set<std::string> ids;
    std::set<std::string> details;
    for (const Strings& row : table.rows) {
        ids.insert(row[0]);
        details.insert(has(row[1], ';') ? split(row[1], ';')[0] : "");
    }
    return ids.size() == 1 ? TableMatch{*ids.begin(), details.size() == 1 ? *details.begin() : ""}
                           : TableMatch{};
}

}  // namespace coach
