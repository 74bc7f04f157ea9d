// knight list
#include "tools/knight/commands/commands.h"
#include "tools/knight/inputs/problems.h"
#include "tools/knight/terminal/terminal.h"

namespace knight {

int run_list(CommandLine& line) {
    const Kit& kit = line.kit();
    line.parse();
    for (const Problem& problem :
         line.problem.empty() ? in_practice_order(kit) : std::vector{problem_named(kit, line.problem)})
        print(printable(
            text("{:19} {}{}\n", problem.id, problem.title, is_default(problem) ? " (default)" : ""), "\n"));
    if (line.problem.empty() && !kit.complaints.empty()) fail("left out:{}", kit.complaints);
    return kAccepted;
}

}  // namespace knight
