// Finding one of the kit's problems, and making it ready for judging.
#pragma once

#include "judge/judge.h"

namespace knight {

std::vector<judge::Problem> in_practice_order(const judge::Kit& kit);

bool is_default(const judge::Problem& problem);

// By id or folder; the default one when `name` is empty.
judge::Problem problem_named(const judge::Kit& kit, const std::string& name);

// A reference may be slow, so its answers are kept for as long as the files in its folder are unchanged.
judge::TestSuite suite_for(const judge::Kit& kit, const judge::Problem& problem);

}  // namespace knight
