// knight hint
#include "tools/coach/mistakes/guide.h"
#include "tools/knight/commands/commands.h"
#include "tools/knight/inputs/problems.h"
#include "tools/knight/inputs/submissions.h"
#include "tools/knight/inputs/which_problem.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {
namespace {

Problem problem_for(const Kit& kit, const std::string& named, const std::string& file) {
    if (file.empty() || !named.empty()) return problem_named(kit, named);
    std::optional<Problem> found;
    for (const Snippet& block : snippets_of(kit, file)) {
        if (!found || is_default(*found)) found = problem_of(kit, block.sources[0]);
    }
    return found ? *found : problem_named(kit, "");
}

}  // namespace

int run_hint(CommandLine& line) {
    const Kit& kit = line.kit();
    std::string file;
    std::string number;
    bool wants_editorial = false;
    line.add("[FILE]", file, "A solution, which tells the problem");
    line.add("[N]", number, "Which hint");
    line.add("--editorial", wants_editorial, "Show the whole solution");
    line.parse();
    if (number.empty() && parse_number(file)) std::swap(file, number);

    const Problem problem = problem_for(kit, line.problem, file);
    const fs::path editorial = problem.folder / "editorial.md";
    if (wants_editorial) {
        if (!fs::exists(editorial)) fail("{} has no editorial", problem.id);
        print(printable(read_text(editorial), "\n\t"));
        return kAccepted;
    }
    const Strings hints = coach::Guide(problem).hints;
    const auto count = std::ssize(hints);
    const int64_t hint = number.empty() ? 1 : whole_number("N", number, INT32_MIN, INT32_MAX);
    if (count == 0) fail("{} has no hints", problem.id);
    if (hint < 1 || hint > count) fail("there is no hint {}: they go from 1 to {}", hint, count);

    print(text("Hint {} of {} for {}\n\n{}", hint, count, printable(problem.id),
               wrapped(printable(hints[hint - 1], "\n"), 2)));
    const std::string again = text("{} hint{}", command_name(), file.empty() ? "" : " " + shell_word(file));
    const std::string option = line.problem.empty() ? "" : " --problem " + shell_word(line.problem);
    if (hint < count) {
        print(text("\nNext:  {} {}{}\n", again, hint + 1, option));
    } else if (fs::exists(editorial)) {
        print(text("\nThe whole solution:  {} --editorial{}\n", again, option));
    }
    return kAccepted;
}

}  // namespace knight
