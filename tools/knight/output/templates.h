// The files of a language's folder that starters and exported submissions are made from.
#pragma once

#include "judge/cases/cases.h"
#include "tools/knight/command_line.h"

namespace knight {

// `corpus` has its answers, which decide whether the return type needs 64 bits.
std::string fill_template(const Language& language, std::string_view stem, const Problem& problem,
                          const Cases& corpus, std::string_view solution = {});

}  // namespace knight
