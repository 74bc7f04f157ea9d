// An answer that only lacks its reduction.
#pragma once

#include "tools/coach/mistakes/guide.h"

namespace coach {

// Whether the wrong answer is right modulo that number. A modulus of 0 is none.
bool is_unreduced(const Report& rejected, int64_t modulus);

}  // namespace coach
