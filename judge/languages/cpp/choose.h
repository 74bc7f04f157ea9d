// Which of a C or C++ file's functions are its solutions. docs/judging.md has the rules.
#pragma once

#include "judge/languages/cpp/scan.h"
#include "judge/problem.h"

namespace judge::native {

Functions choose(Scan found, const Problem& problem);

}  // namespace judge::native
