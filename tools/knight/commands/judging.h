// Judging each solution in the files that were given.
#pragma once

#include "tools/knight/output/judged.h"

namespace knight {

void print_unjudged(const Unjudged& unjudged);

// Calls `show` on each solution, and gives the exit status. A file that cannot be used keeps no other from
// its verdict. `pass_over` gets that, and each file or block that has the method's name and no verdict.
int judge_files(const Kit& kit, const JudgeOptions& options, const std::function<void(const Judged&)>& show,
                const std::function<void(const Unjudged&)>& pass_over = print_unjudged);

}  // namespace knight
