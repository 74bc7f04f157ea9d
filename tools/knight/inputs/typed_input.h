// One input, as it is typed for solve and explain.
#pragma once

#include "judge/cases/cases.h"

namespace knight {

struct TypedInput {
    judge::Values values;
    std::optional<double> answer_at_infinity;  // set when a parameter was given as inf
};

TypedInput read_typed_input(const judge::Problem& problem, std::string typed);

// Fails on a case that is within the ranges, but that a problem with a complete corpus rules out.
void require_listed(const judge::Problem& problem, const judge::Cases& corpus, const judge::Cases& cases);

}  // namespace knight
