// What the cases that a solution fails have in common.
#pragma once

#include "tools/coach/mistakes/probe.h"

namespace coach {

// Sentences that are true of those answers, which are to the first of the cases.
Strings pattern_among(const Problem& problem, const Cases& cases, const std::vector<Observed>& seen);

// On as much of the corpus as it answers in about a second.
Strings pattern_of_failures(const TestSuite& suite, const Solution& solution);

}  // namespace coach
