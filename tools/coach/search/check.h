// The check that a candidate must pass to be called a fix.
#pragma once

#include "tools/coach/search/repair.h"

namespace coach {

// The whole corpus with the checks on, what the goal adds, then inputs that no candidate was chosen by. The
// candidate is called as the rejected solution was, and has its limits. `is_alive` is called every few
// milliseconds.
Report check_in_full(const TestSuite& suite, const Source& candidate, const Report& rejected,
                     const Goal& goal, const std::function<void()>& is_alive);

}  // namespace coach
