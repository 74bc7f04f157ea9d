#include "tools/knight/report.h"

#include <algorithm>
#include <array>

#include "tools/knight/terminal.h"
#include "tools/knight/walk.h"

namespace knight {
namespace {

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

std::string acceptance(const Report& report, const Options& options) {
    const std::string count = with_commas(report.total);
    const std::string what = options.exhaustive ? text("proved on all {} legal inputs", count)
                                                : text("{} case{}", count, report.total == 1 ? "" : "s");
    return text(": {}, run time {}, largest error {:.2g}\n", what, as_duration(report.seconds),
                report.largest_error);
}

// We take a function of any name, and the site does not.
std::string naming_note(const Source& source, const Problem& problem) {
    const auto words = tokenize(source.text, source.language->comment);
    if (std::find(words.begin(), words.end(), problem.method) != words.end()) return {};
    return text("  The site calls {}, and this file does not use that name.\n", problem.method);
}

std::string failing_case(const Report& report, const Problem& problem) {
    Strings arguments;
    for (const Parameter& p : problem.parameters)
        arguments.push_back(text("{}={}", p.name, report.input[arguments.size()]));
    std::string shown =
        text("    {}({})\n    expected  {}\n", problem.method, join(arguments, ", "), report.expected);
    if (report.fault.verdict != Verdict::WA) return shown;
    return shown +
           text("    got       {}\n", std::isnan(report.got) ? "NaN, not a number" : text("{}", report.got));
}

std::string cause_and_place(const Fault& fault, const Source& source) {
    const auto in_users_terms = [&](const std::string& words) {
        return replace_all(words, source.language->source_name(), printable(source.path.string()));
    };
    std::string shown =
        fault.cause.empty() ? "" : wrapped(printable(in_users_terms(fault.cause.substr(0, 400))), 4);
    const Strings lines = split(source.text, '\n');
    if (const size_t line = std::min<size_t>(fault.line, lines.size()); line > 0) {  // or past the end
        shown += text("    at {}:{}\n  ", printable(source.path.string()), line);
        shown += quoted(trim(lines[line - 1]), 1, 150);
    }
    if (!fault.log.empty()) shown += (shown.empty() ? "" : "\n") + quoted(in_users_terms(fault.log), 14, 300);
    return shown;
}

std::string coaching(const Report& report) {
    if (report.reference_answer) {
        return wrapped(
            text("The expected value in your case is off: the right answer is {}.", *report.reference_answer),
            2);
    }
    const Diagnosis& diagnosis = report.diagnosis;
    if (!diagnosis.mistake.empty()) {
        return wrapped(printable(text("Likely mistake ({}): {}", diagnosis.mistake, diagnosis.advice), "\n"),
                       2);
    }
    return "  No known mistake matches.\n";
}

std::string next_steps(const Report& report, const Source& source, const Problem& problem,
                       const Options& options) {
    std::string judge = text("{} judge {}", command_name(), shell_word(source.path.string()));
    if (!options.problem.empty()) judge += " --problem " + shell_word(options.problem);
    if (options.time_limit) judge += text(" --time-limit {}", *options.time_limit);
    if (options.memory_limit) judge += text(" --memory-limit {}", *options.memory_limit);

    std::string steps = text("  Run it alone:   {} --case {}\n", judge, join(report.input, ","));
    if (const auto& earlier = report.diagnosis.spoilt_by) {
        steps += text("  See it fail:    {} --case {} --case {}\n", judge, join(*earlier, ","),
                      join(report.input, ","));
    } else if (report.fault.verdict == Verdict::WA && can_explain(problem)) {
        steps += text("  See why:        {} explain {}\n", command_name(), join(report.input, " "));
    }
    return steps;
}

}  // namespace

Judged labelled(const Source& source, Report report) {
    std::string label = printable(source.path.string() + (report.name.empty() ? "" : ":" + report.name));
    return {std::move(label), std::move(report)};
}

std::string for_people(const Judged& judged, const Source& source, const Problem& problem,
                       const Options& options) {
    const Report& report = judged.report;
    const bool accepted = report.fault.verdict == Verdict::AC;
    const std::string_view colour = accepted ? "1;32" : "1;31";
    std::string shown = text("{} {}  {}", styled(accepted ? "✓" : "✗", colour), judged.label,
                             styled(words_for(report.fault.verdict), colour));
    if (accepted) return shown + acceptance(report, options) + naming_note(source, problem);

    const bool has_case = !report.input.empty();
    if (has_case)
        shown += text(" on case {} of {}", with_commas(report.passed + 1), with_commas(report.total));
    if (!has_case && report.fault.verdict != Verdict::CE) shown += " while the file was loading";
    shown += "\n\n" + (has_case ? failing_case(report, problem) : "") + cause_and_place(report.fault, source);
    if (!trim(report.diagnosis.prints).empty())
        shown += "\n  It printed:\n" + quoted(report.diagnosis.prints, 8, 72);
    if (has_case) shown += "\n" + coaching(report) + next_steps(report, source, problem, options);
    return shown;
}

std::string for_scripts(const Judged& judged) {
    const Report& report = judged.report;
    return text("{}\t{}\t{}\t{}\t{}\t{}\n", code_of(report.fault.verdict), report.passed, report.total,
                or_dash(join(report.input, ",")), or_dash(printable(report.diagnosis.mistake)), judged.label);
}

std::string summary_table(const std::vector<Judged>& all) {
    const auto row = [](auto verdict, auto passed, auto input, auto mistake, auto label) {
        return text("{:8}{:>15}  {:14}{:18}{}\n", verdict, passed, input, mistake, label);
    };
    std::string table = styled(row("verdict", "passed", "case", "mistake", "solution"), "1");
    size_t accepted = 0;
    for (const auto& [label, report] : all) {
        accepted += report.fault.verdict == Verdict::AC;
        table += row(code_of(report.fault.verdict), text("{}/{}", report.passed, report.total),
                     or_dash(join(report.input, ",")), or_dash(printable(report.diagnosis.mistake)), label);
    }
    return text("{}{} of {} accepted\n", table, accepted, all.size());
}

}  // namespace knight
