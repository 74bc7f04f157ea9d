// The check that a candidate must pass to be called a fix.
#pragma once

#include "judge/judge.h"

namespace coach::repair {

// The whole corpus with the checks on, then inputs that no candidate was chosen by. The candidate is called
// as the rejected solution was, and has its limits. `is_alive` is called every few milliseconds.
judge::Report check_in_full(const judge::Exam& exam, const judge::Source& candidate,
                            const judge::Report& rejected, const std::function<void()>& is_alive);

}  // namespace coach::repair
