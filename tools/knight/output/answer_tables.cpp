#include "tools/knight/output/answer_tables.h"

#include "tools/coach/mistakes/survey.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

constexpr size_t kCellWidth = 8;
constexpr size_t kLongNumber = 40;

std::string cell(const Problem& problem, Number answer, bool is_short) {
    if (!is_short) return digits_of(problem, answer);
    for (int digits = 5;; --digits) {
        std::string shown = text("{:.{}g}", static_cast<double>(answer), digits);
        if (shown.size() < kCellWidth - 1 || digits == 1) return shown;
    }
}

std::string text_cell(const Problem& problem, const std::string& given, bool is_short) {
    const auto number = parse_plain_number(given);
    if (!number) return given.empty() ? "none" : "text";
    return is_short || given.size() > kLongNumber ? cell(problem, *number, true) : given;
}

std::string seen_cell(const Problem& problem, const coach::Survey& survey, size_t i) {
    if (i >= survey.seen.size()) return "?";
    const auto& [answer, fault, given] = survey.seen[i];
    if (fault) return fault.verdict == Verdict::RE ? "crash*" : "slow*";
    if (given) return text_cell(problem, *given, survey.columns > 0) + "*";
    return cell(problem, answer, survey.columns > 0) +
           (accepts(survey.cases.expected[i], answer, problem.tolerance) ? "" : "*");
}

std::string boards(const Problem& problem, const coach::Survey& survey) {
    Strings fixed;
    for (size_t i = 0; i < problem.arity(); ++i) {
        if (i != survey.row_parameter && i != survey.column_parameter)
            fixed.push_back(text("{}={}", problem.parameters[i].name, survey.cases.input(0)[i]));
    }
    const size_t width = survey.columns * kCellWidth;
    std::string shown =
        text("  From each start square at {}, with * where they differ:\n\n", join(fixed, ", "));
    shown += text("    {:8}{:{}}  right\n", "", "yours", width);
    for (size_t first = 0; first < survey.cases.size(); first += survey.columns) {
        std::string yours;
        std::string right;
        for (size_t i = first; i < first + survey.columns; ++i) {
            yours += text("{:{}}", seen_cell(problem, survey, i), kCellWidth);
            right += text("{:{}}", cell(problem, survey.cases.expected[i], true), kCellWidth);
        }
        const Input start = survey.cases.input(first);
        const std::string label =
            start[survey.column_parameter] == problem.parameters[survey.column_parameter].min
                ? text("row {}", start[survey.row_parameter])
                : text("{},{}..", start[survey.row_parameter], start[survey.column_parameter]);
        shown += text("    {:8}{}  {}\n", label, yours, trim(right));
    }
    return shown;
}

std::string nearest_cases(const Problem& problem, const coach::Survey& survey) {
    std::vector<std::array<std::string, 3>> rows{{join(problem.parameter_names(), ","), "yours", "right"}};
    for (size_t i = 0; i < survey.seen.size(); ++i)
        rows.push_back({join(survey.cases.input(i), ","), seen_cell(problem, survey, i),
                        cell(problem, survey.cases.expected[i], false)});
    size_t input_width = 0;
    size_t answer_width = 0;
    for (const auto& [input, yours, right] : rows) {
        input_width = std::max(input_width, input.size());
        answer_width = std::max(answer_width, yours.size());
    }
    std::string shown = "  On the nearest cases, with * where they differ:\n\n";
    for (const auto& [input, yours, right] : rows)
        shown += text("    {:{}}   {:{}}   {}\n", input, input_width, yours, answer_width, right);
    return shown;
}

}  // namespace

std::string what_the_answers_show(const Judged& judged) {
    const Problem& problem = judged.suite->problem;
    const coach::Survey survey = coach::survey_answers(*judged.suite, judged.report);
    const std::string table = survey.columns > 0 ? boards(problem, survey) : nearest_cases(problem, survey);
    return table + (survey.facts.empty() ? "" : "\n" + wrapped(join(survey.facts, " "), 2));
}

}  // namespace knight
