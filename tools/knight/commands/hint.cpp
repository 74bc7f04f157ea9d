// knight hint
#include "tools/coach/mistakes/fitting_hint.h"
#include "tools/knight/commands/commands.h"
#include "tools/knight/commands/judging.h"
#include "tools/knight/inputs/model_solutions.h"
#include "tools/knight/inputs/problems.h"
#include "tools/knight/inputs/submissions.h"
#include "tools/knight/inputs/which_problem.h"
#include "tools/knight/output/next_steps.h"
#include "tools/knight/output/report.h"
#include "tools/knight/output/templates.h"
#include "tools/knight/terminal/markdown.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

// Of a write-up, the first block that is for another problem than the default one, or else the last.
std::optional<Source> telling_source(const Kit& kit, const std::string& file) {
    std::optional<Source> found;
    for (const Snippet& block : file.empty() ? std::vector<Snippet>{} : snippets_of(kit, file)) {
        if (!block.sources.empty() && (!found || is_default(problem_of(kit, *found))))
            found = block.sources[0];
    }
    return found;
}

std::string editorial_of(const Problem& problem) {
    const fs::path file = problem.folder / "editorial.md";
    if (!fs::exists(file)) fail("{} has no editorial", problem.id);
    std::string page = rendered_markdown(read_text(file));
    const std::vector<coach::Question> questions = coach::Guide(problem).questions;
    if (!questions.empty()) page += "\n" + styled("What an interviewer asks next", "1") + "\n";
    for (const auto& [ask, answer] : questions)
        page += "\n" + wrapped(printable(ask, "\n"), 2) + wrapped(printable(answer, "\n"), 6);
    return page;
}

std::string numbered_hint(const Problem& problem, int64_t hint, const std::string& again,
                          const std::string& option) {
    const Strings hints = coach::Guide(problem).hints;
    const auto count = std::ssize(hints);
    if (count == 0) fail("{} has no hints", problem.id);
    if (hint < 1 || hint > count) fail("there is no hint {}: they go from 1 to {}", hint, count);
    std::string shown = text("Hint {} of {} for {}\n\n{}", hint, count, printable(problem.id),
                             wrapped(printable(hints[hint - 1], "\n"), 2));
    if (hint < count) return shown + text("\nNext:  {} {}{}\n", again, hint + 1, option);
    if (fs::exists(problem.folder / "editorial.md"))
        shown += text("\nThe whole solution:  {} --editorial{}\n", again, option);
    return shown;
}

// For the file's first rejected solution, or else its first. Empty when the first numbered hint is the one
// that fits.
std::string hint_on_verdict(const Kit& kit, const JudgeOptions& options) {
    std::string shown;
    bool has_rejection = false;
    judge_files(kit, options, [&](const Judged& judged) {
        if (has_rejection || (!shown.empty() && !judged.report.fault)) return;
        has_rejection = static_cast<bool>(judged.report.fault);
        const std::string hint = is_starter(*judged.suite, judged.source)
                                     ? ""
                                     : coach::fitting_hint(*judged.suite, judged.source, judged.report);
        const std::string next = !has_rejection
                                     ? steps_after_acceptance(judged, options)
                                     : text("  See what fails:  {}\n", command_for("judge", judged, options));
        shown = hint.empty()
                    ? ""
                    : text("{}\n\n{}\n{}", headline(judged), wrapped(printable(hint, "\n"), 2), next);
    });
    return shown;
}

}  // namespace

int run_hint(CommandLine& line) {
    const Kit& kit = line.kit();
    std::string file;
    std::string number;
    bool wants_editorial = false;
    bool wants_solution = false;
    line.add("[FILE]", file, "Your solution as it stands, which chooses the hint");
    line.add("[N]", number, "Show this hint instead");
    line.add("--editorial", wants_editorial, "Explain the whole solution");
    line.add("--solution", wants_solution, "Print only the model solution, in the file's language");
    line.parse();
    if (wants_editorial && wants_solution) fail("--editorial excludes --solution");
    if (number.empty() && parse_number(file)) std::swap(file, number);

    const std::optional<Source> source = telling_source(kit, file);
    const Problem problem =
        source && line.problem.empty() ? problem_of(kit, *source) : problem_named(kit, line.problem);
    if (wants_editorial) {
        print(editorial_of(problem));
    } else if (wants_solution) {
        const std::string code = plainest_model(kit, problem, source ? source->language : nullptr).text;
        print(output_is_terminal() ? printable(code, "\n\t") : code);
    } else {
        const std::string fitting =
            source && number.empty() ? hint_on_verdict(kit, {{file}, line.problem}) : "";
        const std::string again =
            text("{} hint{}", command_name(), file.empty() ? "" : " " + shell_word(file));
        const std::string option = line.problem.empty() ? "" : " --problem " + shell_word(line.problem);
        const int64_t hint = number.empty() ? 1 : whole_number("N", number, INT32_MIN, INT32_MAX);
        print(fitting.empty() ? numbered_hint(problem, hint, again, option) : fitting);
    }
    return kAccepted;
}

}  // namespace knight
