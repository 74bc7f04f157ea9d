#include "tools/knight/output/report.h"

#include <array>
#include <cstring>

#include "tools/knight/output/places.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

constexpr size_t kPrintedLines = 8;
constexpr size_t kPrintedWidth = 72;
constexpr size_t kLogLines = 14;
constexpr size_t kLogWidth = 300;
constexpr size_t kAll = SIZE_MAX / 2;

std::string_view words_for(Verdict verdict) {
    constexpr std::array<std::string_view, 7> kWords{"Accepted",
                                                     "Wrong answer",
                                                     "Time limit exceeded",
                                                     "Memory limit exceeded",
                                                     "Output limit exceeded",
                                                     "Runtime error",
                                                     "Compile error"};
    return kWords.at(static_cast<size_t>(verdict));
}

std::string or_dash(const std::string& field) { return field.empty() ? "-" : field; }

// The first lines of someone else's text, indented and made harmless.
std::string quoted(std::string_view raw, size_t max_lines, size_t max_width) {
    const Strings lines = split(trim(raw, "\n"), '\n');
    std::string shown;
    for (size_t i = 0; i < std::min(lines.size(), max_lines); ++i) {
        size_t width = std::min(lines[i].size(), max_width);
        while (width > 0 && width + 4 > max_width && (lines[i][width] & 0xC0) == 0x80)
            --width;  // not mid-character
        shown += text("    {}{}\n", printable(lines[i].substr(0, width), "\t"),
                      width < lines[i].size() ? "..." : "");
    }
    return lines.size() > max_lines ? shown + "    ... and more\n" : shown;
}

std::string in_users_terms(const Source& source, const std::string& words) {
    return replace_all(words, source.language->source_name(), printable(source.path.string()));
}

// Its first error in the user's file stands at the start of a line, and in one form for all compilers.
std::string compilers_words(const Source& source, const std::string& log) {
    const auto quote = [&](std::span<const std::string> lines) {
        return quoted(in_users_terms(source, join(lines, "\n")), kLogLines, kLogWidth);
    };
    const Strings lines = split(log, '\n');
    const std::string name = source.language->source_name() + ":";
    const bool says_error = log.find("error: ") != log.npos;  // Go's compiler does not
    for (size_t i = 0; i < std::min(lines.size(), kLogLines); ++i) {
        std::string_view rest = trim(lines[i], "./");
        if (!rest.starts_with(name) || (says_error && rest.find("error: ") == rest.npos)) continue;
        rest.remove_prefix(name.size());
        const Strings fields = split(rest, ':');
        const int line = fields.size() > 1 ? std::atoi(fields[0].c_str()) : 0;
        if (line <= 0) continue;
        rest = says_error ? rest.substr(rest.find("error: ") + std::strlen("error: "))
                          : rest.substr(rest.find(' ') + 1);
        const std::string message = in_users_terms(source, std::string(rest.substr(0, kLogWidth)));
        return quote(std::span(lines).first(i)) +
               error_line(source, line, std::max(std::atoi(fields[1].c_str()), 1), message) +
               quote(std::span(lines).subspan(i + 1));
    }
    return quote(lines);
}

bool is_program(const Judged& judged) { return judged.report.chosen.solution.program.built_as.as_program; }

std::string acceptance(const Report& report, const JudgeOptions& options) {
    const std::string count = with_commas(report.total);
    const std::string what = options.exhaustive ? text("proved on all {} legal inputs", count)
                             : options.random.empty()
                                 ? text("{} case{}", count, report.total == 1 ? "" : "s")
                                 : text("{} random cases (seed {})", count, options.seed);
    const std::string again =
        text("  Then again in other orders: {} as neighbours in turn, and {} shuffled.\n",
             with_commas(report.neighbours), with_commas(report.shuffled));
    const bool is_exact = report.chosen.solution.problem->integer_answers;
    return text(": {}, run time {}{}\n{}", what, as_duration(report.seconds),
                is_exact ? "" : text(", largest error {:.2g}", report.largest_error),
                report.neighbours > 0 ? again : "");
}

std::string failing_case(const Judged& judged) {
    const Report& report = judged.report;
    std::string shown =
        text("    {}{}\n    expected  {}\n", is_program(judged) ? "input     " : "", failing_call(judged),
             digits_of(judged.suite->problem, report.failing().expected[0]));
    if (report.fault.verdict == Verdict::WA || !report.fault.output.empty())
        shown += text("    {:10}{}\n", is_program(judged) ? "printed" : "got", answer_given(judged));
    return shown;
}

std::string prints_of(const Judged& judged, const Findings& findings) {
    std::string shown;
    for (size_t i = 0; i < findings.prints_by_case.size(); ++i) {
        if (i < findings.answers_by_case.size()) {
            shown += text(
                "{}  Case {}: expected {}, got {}\n", i == 0 ? "\n" : "", join(judged.typed->input(i), ","),
                digits_of(judged.suite->problem, judged.typed->expected[i]), findings.answers_by_case[i]);
        }
        if (trim(findings.prints_by_case[i]).empty()) continue;
        shown += text("\n  Case {} printed:\n{}", join(judged.typed->input(i), ","),
                      quoted(findings.prints_by_case[i], kAll, kAll));
    }
    const bool is_shown = judged.typed != nullptr && judged.report.passed < findings.prints_by_case.size();
    const std::string& prints =
        judged.report.history.size() > 0 ? findings.diagnosis.prints : judged.report.fault.output;
    if (!is_shown && !trim(prints).empty())
        shown += "\n  It printed:\n" + quoted(prints, kPrintedLines, kPrintedWidth);
    return shown;
}

std::string next_steps(const Judged& judged, const Findings& findings, const JudgeOptions& options) {
    const coach::Diagnosis& diagnosis = findings.diagnosis;
    if (judged.reference_answer) {
        return wrapped(text("The expected value in your case is off: the right answer is {}.",
                            digits_of(judged.suite->problem, *judged.reference_answer)),
                       2);
    }
    const std::string judge = command_for("judge", judged, options);
    const std::string input = join(judged.report.failing().inputs, ",");
    std::string steps = likely_mistake(diagnosis) + (diagnosis.description.empty() ? "" : "\n") +
                        text("  Run it alone:   {} --case {}\n", judge, input);
    if (diagnosis.spoilt_by)
        steps +=
            text("  See it fail:    {} --case {} --case {}\n", judge, join(*diagnosis.spoilt_by, ","), input);
    if (findings.is_watched) return steps;
    return steps + text("  Find the line:  {}\n", command_on_failure("why", judged, options));
}

std::string no_solution(const Problem& problem) {
    return text(
        "no solution found. It needs a function of {} numbers, such as {}, that is not inside another; or it "
        "can be a "
        "program that reads its input. If the file is for another problem, name that with --problem.",
        problem.arity(), problem.method);
}

}  // namespace

std::string headline(const Judged& judged) {
    const Fault& fault = judged.report.fault;
    const std::string_view colour = fault ? "1;31" : "1;32";
    return text("{} {}  {}", styled(fault ? "✗" : "✓", colour), judged.label,
                styled(words_for(fault.verdict), colour));
}

std::string failing_call(const Judged& judged) {
    const Values input = judged.report.failing().inputs;
    if (is_program(judged)) return join(input, " ");
    Strings arguments;
    for (size_t i = 0; i < input.size(); ++i) {
        const size_t parameter = judged.report.chosen.solution.parameter_at(i);
        arguments.push_back(
            text("{}={}", judged.suite->problem.parameters[parameter].name, input[parameter]));
    }
    return text("{}({})", printable(judged.report.chosen.offer.name), join(arguments, ", "));
}

std::string answer_given(const Judged& judged) {
    const Report& report = judged.report;
    const std::string_view output = trim(report.fault.output);
    if (output.empty() && is_program(judged)) return "nothing";
    if (output.empty())
        return std::isnan(report.got) ? "NaN, not a number" : digits_of(judged.suite->problem, report.got);
    const bool is_malformed =
        std::isnan(report.got) && report.fault.verdict == Verdict::WA && is_program(judged);
    return printable(replace_all(output.substr(0, 200), "\n", "\\n")) + (output.size() > 200 ? "..." : "") +
           (!is_malformed                           ? ""
            : judged.suite->problem.integer_answers ? "  (it must be one integer)"
                                                    : "  (it must be one number)");
}

std::string cause_and_place(const Judged& judged) {
    const Fault& fault = judged.report.fault;
    const Source& source = judged.source;
    const std::string cause = in_users_terms(
        source, fault.kind == "none" ? no_solution(judged.suite->problem) : fault.cause.substr(0, 400));
    std::string shown = cause.empty() ? "" : wrapped(printable(cause), 4);
    if (!fault.log.empty()) return shown + (shown.empty() ? "" : "\n") + compilers_words(source, fault.log);
    const Strings lines = split(source.text, '\n');
    const int line = std::min(fault.line, static_cast<int>(lines.size()));  // or past the end
    if (line == 0) return shown;
    return error_line(source, line, 1, cause) + "  " + quoted(trim(lines[line - 1]), 1, 150);
}

std::string likely_mistake(const coach::Diagnosis& diagnosis) {
    if (diagnosis.mistake.empty() && !diagnosis.obstacle.empty())
        return wrapped(text("A known mistake could not be tested for: {}.", diagnosis.obstacle), 2);
    if (diagnosis.mistake.empty()) return {};
    std::string shown =
        wrapped(printable(text("Likely mistake ({}): {}", diagnosis.mistake, diagnosis.advice), "\n"), 2);
    for (const std::string& paragraph : diagnosis.description)
        shown += "\n" + wrapped(printable(paragraph), 2);
    return shown;
}

std::string command_for(std::string_view subcommand, const Judged& judged, const JudgeOptions& options) {
    return text("{} {} {}{}", command_name(), subcommand, shell_word(judged.source.path.string()),
                options.repeated());
}

std::string pointer_to_hint(const Judged& judged, const JudgeOptions& options) {
    return text("  This is still the starter. For a first step:  {} hint {}{}\n", command_name(),
                shell_word(judged.source.path.string()),
                options.problem.empty() ? "" : " --problem " + shell_word(options.problem));
}

std::string command_on_failure(std::string_view subcommand, const Judged& judged,
                               const JudgeOptions& options) {
    const Values input = judged.report.failing().inputs;
    const bool is_found_anyway =
        options.is_corpus() || (options.exhaustive && judged.suite->corpus.contains(input));
    if (options.exhaustive && judged.report.failed_in != Pass::kWhole)  // it may pass alone
        return command_for(subcommand, judged, options) + options.repeated_sets();
    return command_for(subcommand, judged, options) + (is_found_anyway ? "" : " --case " + join(input, ","));
}

std::string for_people(const Judged& judged, const Findings& findings, const JudgeOptions& options) {
    const Report& report = judged.report;
    std::string shown = headline(judged);
    if (!report.fault) {
        return shown + acceptance(report, options) + reading_notes(judged) +
               (findings.slowness.empty() ? "" : wrapped(findings.slowness, 2)) + prints_of(judged, findings);
    }
    const bool has_case = report.history.size() > 0;
    if (has_case && !options.random.empty()) {
        shown += text(" on a random case (seed {}), shrunk to:", options.seed);
    } else if (report.failed_in == Pass::kLargest) {
        shown += " on the largest case";
    } else if (has_case) {
        shown += text(" on case {} of {}", with_commas(report.passed + 1), with_commas(report.total));
    } else if (report.fault.verdict != Verdict::CE) {
        shown += " while the file was loading";
    }
    shown += "\n\n" + (has_case ? failing_case(judged) : "") + cause_and_place(judged) +
             prints_of(judged, findings);
    if (has_case) shown += "\n" + reading_notes(judged) + next_steps(judged, findings, options);
    return shown;
}

std::string for_scripts(const Judged& judged, const std::string& mistake) {
    const Report& report = judged.report;
    return text("{}\t{}\t{}\t{}\t{}\t{}\n", code_of(report.fault.verdict), report.passed, report.total,
                or_dash(join(report.failing().inputs, ",")), or_dash(printable(mistake)), judged.label);
}

std::string summary_table(const Strings& lines, const std::vector<Unjudged>& unjudged) {
    std::vector<std::array<std::string, 4>> rows{{"verdict", "fails on", "mistake", "solution"}};
    size_t accepted = 0;
    size_t width = 13;
    for (const std::string& line : lines) {
        const Strings fields = split(trim(line, "\n"), '\t');
        accepted += fields[0] == "AC";
        width = std::max(width, fields[3].size());
        rows.push_back({fields[0], fields[3], fields[4], fields[5]});
    }
    std::string table;
    for (const auto& [verdict, input, mistake, label] : rows) {
        const std::string row = text("{:8} {:{}} {:19} {}", verdict, input, width, mistake, label);
        table += (table.empty() ? styled(row, "1") : row) + "\n";
    }
    for (const Unjudged& one : unjudged)
        table += text("not judged: {}: {}\n", one.label, printable(one.reason));
    return text("{}{} of {} accepted{}\n", table, accepted, lines.size(),
                unjudged.empty() ? "" : text(", and {} not judged", unjudged.size()));
}

}  // namespace knight
