// What can be shown of where the fault is, when no candidate is a fix.
#pragma once

#include "tools/coach/search/round.h"

namespace coach {

// Has places if some candidate did clearly better than the text as it is.
Repair best_experiment(const Problem& problem, const ScoredEdit& unchanged,
                       const std::vector<ScoredEdit>& scores, size_t small_cases);

}  // namespace coach
