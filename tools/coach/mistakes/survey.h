// What a rejected solution answers around its failing case, beside the right answers.
#pragma once

#include "tools/coach/mistakes/probe.h"

namespace coach {

struct Survey {
    Cases cases;  // squares of the failing board, row by row; without a board, the nearest cases
    std::vector<Observed> seen;  // for the first of them: each crash costs a process, so it may stop early
    size_t columns = 0;          // 0 without a board
    size_t row_parameter = 0;
    size_t column_parameter = 0;
    Strings facts = {};
};

// Plain statements about answers, such as "some are above 1".
Strings facts_about(const TestSuite& suite, const Survey& survey);

Survey survey_answers(const TestSuite& suite, const Report& rejected);

}  // namespace coach
