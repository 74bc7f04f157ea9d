// Whether edited copies of a file can be run, and can tell anything about it.
#pragma once

#include "tools/coach/probe.h"

namespace coach {

// Copies run confined. This says what is in the way, if the kernel cannot confine them or the unchanged file
// then does something else on those cases.
std::string obstacle_to_copies(const Solution& solution, const Cases& cases);

}  // namespace coach
