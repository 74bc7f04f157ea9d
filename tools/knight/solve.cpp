// knight solve
#include "judge/run.h"
#include "tools/knight/arguments.h"
#include "tools/knight/terminal.h"

namespace knight {

int run_solve(const Kit& kit, const Options& options) {
    const Problem problem = kit.problem(options.problem);
    const TypedInput input = read_typed_input(problem, options.input);
    Cases one(problem.arity());
    one.add(input.values, input.answer_at_infinity.value_or(NAN));
    fill_expected(kit, problem, one);
    print(text("{}\n", one.expected[0]));  // the shortest digits that read back to the same double
    return kAccepted;
}

}  // namespace knight
