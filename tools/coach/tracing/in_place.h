// A table that is read while it is still being written.
#pragma once

#include "tools/coach/tracing/trace.h"

namespace coach {

// A cell whose new value goes into another cell within one round of the loop that counts up to that
// parameter.
Evidence read_while_written(const Subject& subject, size_t rounds);

}  // namespace coach
