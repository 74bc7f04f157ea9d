// What can be shown of where the fault is, when no candidate is a fix.
#pragma once

#include "tools/coach/repair/round.h"

namespace coach::repair {

// Has places if some candidate did clearly better than the text as it is.
Repair best_experiment(const Lead& unchanged, const std::vector<Lead>& leads, size_t small_cases);

// Has places if the slow case ends in time once a function no longer calls itself.
Repair recursion_experiment(const judge::Reading& reading, const Draft& original, const Probe& slow);

}  // namespace coach::repair
