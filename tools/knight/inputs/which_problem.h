// Which of the kit's problems a file is a solution of.
#pragma once

#include "tools/knight/inputs/command_line.h"

namespace knight {

// The one whose method its code names, or else the default one.
Problem problem_of(const Kit& kit, const Source& source);

}  // namespace knight
