// Whether edited copies of a file can be run, and can tell anything about it.
#pragma once

#include "tools/coach/mistakes/probe.h"

namespace coach {

struct Control {
    std::string obstacle;  // the kernel cannot confine a copy, or the file itself then does something else
    std::vector<Number> answers = {};  // of the file as it runs for the judge, up to its first fault
};

// Copies run confined, so the unchanged file is run both ways on those cases.
Control control_for_copies(const Solution& solution, const Cases& cases);

}  // namespace coach
