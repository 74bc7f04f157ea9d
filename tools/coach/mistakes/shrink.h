// From a failing case that chance found to a small one.
#pragma once

#include "tools/coach/mistakes/guide.h"

namespace coach {

// Legal inputs that are like this one with a value or more nearer to zero; smallest first.
Cases smaller_inputs(const TestSuite& suite, const Values& input);

// Replaces the report's failing case for as long as a smaller one fails too.
void shrink(const TestSuite& suite, Report& rejected);

}  // namespace coach
