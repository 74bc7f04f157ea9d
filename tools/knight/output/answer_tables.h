// A rejected solution's answers around its failing case, beside the right ones.
#pragma once

#include "tools/knight/output/judged.h"

namespace knight {

// A table, and plain facts about it.
std::string what_the_answers_show(const Judged& judged);

}  // namespace knight
