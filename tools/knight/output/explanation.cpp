#include "tools/knight/output/explanation.h"

#include <future>

#include "tools/coach/mistakes/survey.h"
#include "tools/knight/explain/walk.h"
#include "tools/knight/output/report.h"
#include "tools/knight/output/templates.h"
#include "tools/knight/terminal/progress.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

constexpr size_t kMaxLines = 3;
constexpr size_t kCodeWidth = 100;
constexpr size_t kCellWidth = 8;
constexpr size_t kLongNumber = 40;
constexpr double kLongSearch = 3;                  // seconds
constexpr std::chrono::seconds kFirstFindings{5};  // these two count from the verdict
constexpr std::chrono::milliseconds kWholeWait{14'500};

std::vector<int> line_numbers_of(const std::vector<coach::Span>& places) {
    std::vector<int> lines;
    for (const coach::Span& place : places) {
        if (!has(lines, place.line) && lines.size() < kMaxLines) lines.push_back(place.line);
    }
    return lines;
}

std::string shown_code(std::string_view code) { return printable(replace_all(code, "\t", "    ")); }

size_t width_of(std::string_view code) {
    const std::string shown = shown_code(code);
    return std::count_if(shown.begin(), shown.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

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
    const auto row = [](auto input, auto yours, auto right) {
        return text("    {:26} {:21} {}\n", input, yours, right);
    };
    std::string shown = "  On the nearest cases, with * where they differ:\n\n" +
                        row(join(problem.parameter_names(), ","), "yours", "right");
    for (size_t i = 0; i < survey.seen.size(); ++i)
        shown += row(join(survey.cases.input(i), ","), seen_cell(problem, survey, i),
                     cell(problem, survey.cases.expected[i], false));
    return shown;
}

std::string what_the_answers_show(const Judged& judged) {
    const Problem& problem = judged.suite->problem;
    const coach::Survey survey = coach::survey_answers(*judged.suite, judged.report);
    const std::string table = survey.columns > 0 ? boards(problem, survey) : nearest_cases(problem, survey);
    return table + (survey.facts.empty() ? "" : "\n" + wrapped(join(survey.facts, " "), 2));
}

std::string look_at(const std::vector<int>& lines) {
    const std::string others = join(std::span(lines).first(lines.size() - 1), ", ");
    return lines.size() == 1 ? text("Look at line {}.", lines[0])
                             : text("Look at lines {} and {}.", others, lines.back());
}

std::string cases_passed(const Judged& judged) {
    if (judged.goal.exhaustive) return "every legal input";
    const std::string corpus = text("all {} cases", with_commas(judged.suite->corpus.size()));
    return judged.goal.cases == nullptr
               ? corpus
               : text("{}, and the {} that you asked for", corpus, with_commas(judged.goal.cases->size()));
}

std::string the_place(const Judged& judged, const coach::Repair& repair) {
    const Fault& fault = judged.report.fault;
    const std::vector<int> lines = line_numbers_of(repair.places);
    const auto point = [&](const std::string& evidence) {
        return wrapped(printable(look_at(lines) + " " + evidence), 2) + "\n" +
               marked_lines(judged.source.text, repair.places);
    };
    if (!repair.fixed_text.empty()) {
        return point(text("{} there pass{} {}.", lines.size() == 1 ? "One small change" : "Small changes",
                          lines.size() == 1 ? "es" : "", cases_passed(judged)));
    }
    std::string shown;
    if (repair.tried > 0)
        shown += text("  None of {} small changes makes it right.\n", with_commas(repair.tried));
    if (const std::string obstacle = search_obstacle(repair); !obstacle.empty())
        shown += wrapped(printable(obstacle), 2);
    if (!lines.empty()) return shown + point(repair.experiment);
    if (fault.line > 0)
        shown += text("  It crashes on line {}.\n\n", fault.line) +
                 marked_lines(judged.source.text, {{fault.line, 0, 0}});
    return shown;
}

std::string next_commands(const Judged& judged, const coach::Repair& repair, const JudgeOptions& options) {
    if (!repair.fixed_text.empty())
        return text("  Show the change:  {}{} --fix\n", command_for("why", judged, options),
                    options.repeated_sets());
    std::string shown;
    if (judged.source.language->settings.has("debug"))
        shown += text("  Step through it:  {}\n", command_on_failure("debug", judged, options));
    if (can_explain(judged.suite->problem) && options.problem.empty())
        shown += text("  See the walk:     {} explain {}\n", command_name(),
                      join(judged.report.failing().inputs, " "));
    return shown;
}

}  // namespace

coach::Repair search_for_repair(const Judged& judged, const JudgeOptions& options,
                                Clock::time_point verdict_at) {
    if (!judged.has_failing_case() || judged.source.text.empty() || is_starter(*judged.suite, judged.source))
        return {};
    coach::Goal goal = judged.goal;
    goal.deadline = verdict_at + kWholeWait;
    StatusLine line(options.porcelain);
    const auto show = [&](size_t tried, size_t budget, bool is_checking) {
        if (line.is_due())
            line.show(is_checking ? "Checking a change on every case"
                                  : bar(tried, budget) + " of the small changes tried",
                      line.seconds() > kLongSearch);
    };
    return coach::find_repair(*judged.suite, judged.source, judged.report, goal, show);
}

std::string search_obstacle(const coach::Repair& repair) {
    if (repair.was_cut_short) return "The search ran out of time before it had tried every small change.";
    return repair.obstacle.empty() ? ""
                                   : text("This file could not be searched for a fix: {}.", repair.obstacle);
}

std::string marked_lines(const std::string& code, const std::vector<coach::Span>& places) {
    const Strings lines = split(code, '\n');
    std::vector<int> numbers = line_numbers_of(places);
    std::erase_if(numbers, [&](int number) { return number > std::ssize(lines); });
    std::sort(numbers.begin(), numbers.end());
    std::string shown;
    int last_shown = 0;
    for (const int number : numbers) {
        const std::string_view line = lines[number - 1];
        std::string marks;
        size_t from = 0;  // a long line is shown from a little before its first mark
        for (const coach::Span& place : places) {
            if (place.line != number || place.length == 0 || place.column > line.size()) continue;
            if (marks.empty() && place.column > kCodeWidth - 30)
                from = line.rfind(' ', place.column - 30) + 1;
            if (place.column < from) continue;
            const size_t start = width_of(line.substr(from, place.column - from));
            const size_t width = std::max<size_t>(1, width_of(line.substr(place.column, place.length)));
            marks.resize(std::max(marks.size(), start + width), ' ');
            marks.replace(start, width, width, '^');
        }
        const auto row = [](int label, std::string_view part) {
            return text("  {:>4} │ {}{}\n", label, shown_code(part.substr(0, kCodeWidth)),
                        part.size() > kCodeWidth ? "..." : "");
        };
        if (last_shown > 0 && number > last_shown + 2) shown += "\n";
        if (number > last_shown + 1 && !trim(lines[number - 2]).empty())
            shown += row(number - 1, lines[number - 2]);
        shown += row(number, line.substr(from));
        if (!marks.empty()) shown += text("       │ {}\n", styled(marks.substr(0, kCodeWidth), "1;31"));
        last_shown = number;
    }
    return shown;
}

void explain_failure(const Judged& judged, const JudgeOptions& options, bool names_mistake,
                     const std::function<void(const std::string&)>& show) {
    if (is_starter(*judged.suite, judged.source)) return show(pointer_to_hint(judged, options));
    judged.suite->solved_afresh(judged.report.failing());  // a first build of the reference is not timed
    const Clock::time_point verdict_at = Clock::now();
    try {
        const Deadline deadline(verdict_at + kFirstFindings);
        auto answers = std::async([&] { return what_the_answers_show(judged); });
        const std::string mistake =
            names_mistake ? likely_mistake(coach::diagnose(*judged.suite, judged.source, judged.report)) : "";
        show(mistake.empty() ? "" : mistake + "\n");
        show(answers.get() + "\n");
    } catch (const OutOfTime&) {
        show("  Its answers on further cases took too long to collect.\n\n");
    }
    const coach::Repair repair = search_for_repair(judged, options, verdict_at);
    const std::string place = the_place(judged, repair);
    show(place + (place.empty() ? "" : "\n") + next_commands(judged, repair, options));
}

std::string explanation_for_scripts(const Judged& judged, const coach::Repair& repair) {
    const Fault& fault = judged.report.fault;
    std::string lines = join(line_numbers_of(repair.places), ",");
    std::string evidence = !repair.fixed_text.empty() ? "fix" : "experiment";
    if (lines.empty()) {
        const bool has_crashed = fault.verdict == Verdict::RE && fault.line > 0;
        lines = has_crashed ? std::to_string(fault.line) : "-";
        evidence = has_crashed ? "crash" : "-";
    }
    return text("{}\t{}\t{}\t{}\n", code_of(fault.verdict), lines, evidence, judged.label);
}

}  // namespace knight
