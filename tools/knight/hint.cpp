// knight hint
#include "tools/knight/commands.h"
#include "tools/knight/terminal.h"

namespace knight {

int run_hint(const Kit& kit, const Options& options) {
    const Problem problem = kit.problem(options.problem);
    const auto count = std::ssize(problem.hints);
    if (count == 0) fail("{} has no hints", problem.id);
    if (options.hint < 1 || options.hint > count)
        fail("there is no hint {}: they go from 1 to {}", options.hint, count);

    print(text("Hint {} of {}\n\n{}", options.hint, count,
               wrapped(printable(problem.hints[options.hint - 1], "\n"), 2)));
    const fs::path editorial = problem.folder / "editorial.md";
    if (options.hint < count) {
        print(text("\nNext:  {} hint {}{}\n", command_name(), options.hint + 1,
                   options.problem.empty() ? "" : " --problem " + shell_word(options.problem)));
    } else if (fs::exists(editorial)) {
        print(text("\nThe whole solution:  {}\n", printable(editorial.string())));
    }
    return kAccepted;
}

}  // namespace knight
