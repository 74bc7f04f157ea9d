// The hint for a file as it stands.
#pragma once

#include "tools/coach/mistakes/guide.h"

namespace coach {

// The problem's own for its mistake or else its verdict, or a general one. Empty when none fits better than
// the first.
std::string fitting_hint(const TestSuite& suite, const Source& source, const Report& report);

}  // namespace coach
