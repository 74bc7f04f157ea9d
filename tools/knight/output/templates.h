// The files of a language's folder that starters and exported submissions are made from.
#pragma once

#include "judge/judge.h"
#include "tools/knight/inputs/command_line.h"

namespace knight {

// `corpus` has its answers, which decide whether the return type needs 64 bits.
std::string fill_template(const Language& language, std::string_view stem, const Problem& problem,
                          const Cases& corpus, std::string_view solution = {});

// Whether it is what `knight new` writes, comments and spacing aside.
bool is_starter(const TestSuite& suite, const Source& source);

}  // namespace knight
