// The parts of a text that its solution can reach, going by the names that they mention.
#pragma once

#include "tools/coach/syntax/outline.h"

namespace coach {

// Definitions that nothing leads to, and beside a function the file's own tests. `entry` is empty for a
// program.
std::vector<Range> out_of_reach(const Tokens& tokens, const Outline& outline, const Dialect& dialect,
                                const std::string& entry);

}  // namespace coach
