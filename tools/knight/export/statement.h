// A problem's statement.md for another judge, with sections on input and output in place of its examples.
#pragma once

#include "judge/cases/cases.h"

namespace knight {

// For problemtools, which adds the samples itself.
std::string statement_as_latex(const judge::Problem& problem);

// A whole page.
std::string statement_as_html(const judge::Problem& problem, const judge::Cases& samples);

}  // namespace knight
