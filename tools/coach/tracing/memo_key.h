// A memo whose key leaves out part of the state.
#pragma once

#include "tools/coach/tracing/trace.h"

namespace coach {

// Two different calls that share one entry. `failing` expects the file's own answer.
Evidence shared_memo_entry(const Subject& subject, const Cases& failing);

}  // namespace coach
