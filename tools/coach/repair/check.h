// The check that a candidate must pass to be called a fix.
#pragma once

#include "tools/coach/repair/repair.h"

namespace coach::repair {

// The whole corpus with the checks on, what the goal adds, then inputs that no candidate was chosen by. The
// candidate is called as the rejected solution was, and has its limits. `is_alive` is called every few
// milliseconds.
judge::Report check_in_full(const judge::Exam& exam, const judge::Source& candidate,
                            const judge::Report& rejected, const Goal& goal,
                            const std::function<void()>& is_alive);

}  // namespace coach::repair
