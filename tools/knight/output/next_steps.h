// Where to go from an acceptance.
#pragma once

#include "tools/knight/output/judged.h"

namespace knight {

// " --problem NAME" for a command that is given no file, or nothing for the default problem. `named` is what
// the user gave.
std::string problem_option(const Problem& problem, const std::string& named);

// It writes a starter with that extension. Empty after the last problem, and for one that is not the kit's.
std::string command_for_next_problem(const Kit& kit, const Problem& problem, const std::string& extension);

std::string steps_after_acceptance(const Judged& judged, const JudgeOptions& options);

}  // namespace knight
