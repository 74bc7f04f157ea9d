// knight list
#include "tools/knight/commands.h"
#include "tools/knight/terminal.h"

namespace knight {

int run_list(const Kit& kit, const Options& options) {
    for (const Problem& problem :
         options.problem.empty() ? kit.problems() : std::vector{kit.problem(options.problem)}) {
        print(printable(
            text("{:19} {}{}\n", problem.id, problem.title, problem.is_default ? " (default)" : ""), "\n"));
    }
    return kAccepted;
}

}  // namespace knight
