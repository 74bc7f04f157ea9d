// ideas.tsv: wrong models of the problem in a learner's words, with their answers on a few small cases.
#pragma once

#include "tools/coach/mistakes/probe.h"

namespace coach {

// What the solution computes and why that is wrong, a paragraph each. None unless a model fits every probe.
Strings describe_wrong_idea(const TestSuite& suite, const Solution& solution);

}  // namespace coach
