// Tells rounding from sampling. Both are slightly off on most inputs, but rounding treats equal answers
// alike.
#pragma once

#include "tools/coach/mistakes/guide.h"

namespace coach {

// Pairs of corpus cases with one answer, which is large enough to show an error and is no short decimal.
Cases twin_cases(const Problem& problem, const Cases& corpus);

// "rounding", "sampling" or nothing, from a solution's answers to those and its error on the case that it
// failed.
std::string name_scatter(const Cases& twins, const std::vector<Number>& answers, double tolerance,
                         Number failing_error);

}  // namespace coach
