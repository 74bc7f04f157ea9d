// The solutions that come with a problem: the files beside its reference, and those in wrong/ there.
#pragma once

#include "tools/knight/inputs/command_line.h"

namespace knight {

struct ModelSolution {
    Source source;
    std::string verdict = "AC";  // as an "Expected: WA mistake-id" line in its header declares
    std::string mistake = "-";
};

std::vector<ModelSolution> model_solutions(const Kit& kit, const Problem& problem);

// The first right one in that language, or else in the reference's. The reference is built for speed, and
// comes last.
Source plainest_model(const Kit& kit, const Problem& problem, const Language* language);

}  // namespace knight
