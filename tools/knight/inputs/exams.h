// Problems made ready for judging, in the order in which to practise them.
#pragma once

#include "judge/judge.h"

namespace knight {

std::vector<judge::Problem> in_practice_order(const judge::Kit& kit);

// A reference may be slow, so its answers are kept for as long as the files in its folder are unchanged.
judge::Exam exam_on(const judge::Kit& kit, const judge::Problem& problem);

}  // namespace knight
