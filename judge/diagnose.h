// Naming the mistake behind a failure, from the solution's behaviour alone.
#pragma once

#include <string>

#include "judge/run.h"

namespace judge {

struct Diagnosis {
    std::string mistake;  // empty when no known one fits
    std::string advice;
    std::string prints;                         // of the failing case
    std::optional<std::vector<int>> spoilt_by;  // for state-kept: one earlier case that is enough to break it
};

// `failure` is the outcome of running `cases`, and has a failing case.
Diagnosis diagnose(const Kit& kit, const Solution& solution, const Cases& corpus, const Cases& cases,
                   const Outcome& failure);

}  // namespace judge
