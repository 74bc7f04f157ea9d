// What one plain start shows of a whole program: where it takes its input from, and what it prints.
#pragma once

#include "judge/run/run.h"

namespace judge {

// The place of the first of the problem's examples that is among the cases; or else 0.
size_t example_among(const Problem& problem, const Cases& cases);

// Whether it takes its input from a file in place of standard input, or leaves its answer in one.
bool uses_named_files(const Solution& program, const Source& source, Input input);

// The numbers that stand anywhere in a text.
Strings numbers_in(const std::string& output);
// Whether one of them is the answer, perhaps rounded or as a percentage.
bool shows_answer(const Problem& problem, const std::string& output, Number answer);

}  // namespace judge
