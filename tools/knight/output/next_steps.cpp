#include "tools/knight/output/next_steps.h"

#include "tools/coach/mistakes/guide.h"
#include "tools/knight/inputs/problems.h"
#include "tools/knight/output/report.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {

std::string problem_option(const Problem& problem, const std::string& named) {
    return named.empty() && is_default(problem)
               ? ""
               : " --problem " + shell_word(named.empty() ? problem.id : named);
}

std::string command_for_next_problem(const Kit& kit, const Problem& problem, const std::string& extension) {
    const std::vector<Problem> ladder = in_practice_order(kit);
    auto next = std::ranges::find(ladder, problem.folder, &Problem::folder);
    if (next == ladder.end() || ++next == ladder.end()) return {};
    return text("{} new {}{}", command_name(), shell_word("next" + extension), problem_option(*next, ""));
}

std::string steps_after_acceptance(const Judged& judged, const JudgeOptions& options) {
    const Problem& problem = judged.suite->problem;
    std::string steps = text("  Time and memory:  {}\n", command_for("bench", judged, options));
    if (!coach::Guide(problem).questions.empty())
        steps +=
            text("  The interview:    {} quiz{}\n", command_name(), problem_option(problem, options.problem));
    const Strings& extensions = judged.source.language->extensions;
    const std::string next =
        command_for_next_problem(judged.suite->kit, problem, extensions.empty() ? ".cpp" : extensions[0]);
    return next.empty() ? steps : steps + text("  Next problem:     {}\n", next);
}

}  // namespace knight
