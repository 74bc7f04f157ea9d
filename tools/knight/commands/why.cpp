// knight why
#include "tools/coach/search/check.h"
#include "tools/knight/commands/commands.h"
#include "tools/knight/commands/judging.h"
#include "tools/knight/output/explanation.h"
#include "tools/knight/output/patch.h"
#include "tools/knight/output/report.h"
#include "tools/knight/output/templates.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

std::string verdict_in_brief(const Judged& judged) {
    const Report& report = judged.report;
    const bool is_program = report.chosen.solution.program.built_as.as_program;
    const std::string outcome =
        report.fault.verdict == Verdict::WA
            ? text("expected {}, got {}", digits_of(judged.suite->problem, report.failing().expected[0]),
                   answer_given(judged))
            : printable(report.fault.cause.substr(0, 200));
    const std::string notes = reading_notes(judged);
    return text("{} on {}{}: {}\n{}\n", headline(judged), is_program ? "the input " : "",
                failing_call(judged), outcome, notes);
}

void explain(const Judged& judged, const JudgeOptions& options) {
    if (judged.has_failing_case()) {
        print(verdict_in_brief(judged));
        return explain_failure(judged, options, nullptr, [](const Part& part) { print(part.text); });
    }
    print(for_people(judged, {}, options));
    if (is_starter(*judged.suite, judged.source)) print("\n" + pointer_to_hint(judged, options));
}

coach::Repair search_quietly(const Judged& judged, const JudgeOptions& options) {
    coach::Repair repair = locate_fault(judged, options);
    if (const std::string obstacle = search_obstacle(repair); !obstacle.empty())
        print_error(text("{}: {}", judged.label, obstacle));
    return repair;
}

// The solutions of one text may share a slip, so each is judged and searched on top of the fixes before it.
int print_fixes(const Kit& kit, const JudgeOptions& options) {
    std::map<fs::path, Rewrites> files;
    std::vector<ChosenSolution> mended;  // in the text at hand
    const int status = judge_files(kit, options, [&](Judged judged) {
        if (!judged.has_failing_case()) return;
        Rewrites& rewrites = files[judged.source.path];
        const std::string before = judged.source.text;
        if (rewrites.contains(before)) {
            judged.source = judged.source.edited(rewrites[before]);
            judged.report =
                coach::check_in_full(*judged.suite, judged.source, judged.report, judged.goal, [] {});
            judged.goal.accepted.insert(judged.goal.accepted.end(), mended.begin(), mended.end());
        } else {
            mended.clear();
        }
        const std::string after = search_quietly(judged, options).fixed_text;
        if (!after.empty()) rewrites[before] = after;
        if (!after.empty() || !judged.report.fault) mended.push_back(judged.report.chosen);
    });
    for (const auto& [file, rewrites] : files) {
        const std::string diff = rewrites.empty() ? "" : in_users_file(file, rewrites);
        print(output_is_terminal() ? printable(diff, "\n\t") : diff);
    }
    return status;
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
    if (wants_fix) return print_fixes(kit, options);

    std::string gap;
    return judge_files(kit, options, [&](const Judged& judged) {
        if (options.porcelain) return print(explanation_for_scripts(judged, search_quietly(judged, options)));
        print(std::exchange(gap, "\n"));
        explain(judged, options);
    });
}

}  // namespace knight
