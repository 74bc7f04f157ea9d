// knight why
#include "tools/knight/commands/commands.h"
#include "tools/knight/output/explanation.h"
#include "tools/knight/output/patch.h"
#include "tools/knight/output/report.h"
#include "tools/knight/output/terminal.h"

namespace knight {
namespace {

std::string verdict_in_brief(const Judged& judged) {
    const Report& report = judged.report;
    const bool is_program = report.reading.solution.program.way.as_program;
    const std::string outcome =
        report.fault.verdict == Verdict::WA
            ? text("expected {}, got {}", digits_of(judged.exam->problem, report.failing().expected[0]),
                   answer_given(judged))
            : printable(report.fault.cause.substr(0, 200));
    const std::string notes = reading_notes(judged);
    return text("{} on {}{}: {}\n{}\n", headline(judged), is_program ? "the input " : "",
                failing_call(judged), outcome, notes);
}

}  // namespace

int run_why(CommandLine& line) {
    const Kit& kit = line.kit();
    JudgeOptions options;
    bool wants_fix = false;
    options.declare(line);
    options.declare_sets(line);
    line.add("--fix", wants_fix, "Print only the checked fix, as a diff for patch");
    line.add("--porcelain", options.porcelain, "One tab-separated line a solution, for scripts");
    line.add("--recursive", options.recursive, "Look in sub-folders too");
    options.parse(line);
    if (wants_fix && options.porcelain) fail("--fix excludes --porcelain");

    std::string gap;
    return judge_files(kit, options, [&](const Judged& judged) {
        if (!wants_fix && !options.porcelain) {
            print(std::exchange(gap, "\n") +
                  (judged.has_failing_case() ? verdict_in_brief(judged) : for_people(judged, {}, options)));
        }
        const coach::Repair repair = search_for_repair(judged, options);
        if ((wants_fix || options.porcelain) && !repair.obstacle.empty())
            print_error(text("{}: {}", judged.label, search_obstacle(repair)));
        if (options.porcelain) {
            print(explanation_for_scripts(judged, repair));
        } else if (wants_fix && !repair.fixed_text.empty()) {
            const std::string diff = in_users_file(judged.source.path, judged.source.text, repair.fixed_text);
            print(output_is_terminal() ? printable(diff, "\n\t") : diff);
        } else if (!wants_fix && judged.has_failing_case()) {
            print(explanation(judged, repair, options));
        }
    });
}

}  // namespace knight
