// mistakes.tsv: what each variant of each known mistake answers on a few probe cases.
#pragma once

#include <string>

#include "judge/run.h"

namespace judge {

// The id of the one mistake that has a variant which answers as the solution does, or nothing.
std::string match_mistake_table(const Solution& solution);

}  // namespace judge
