// Programs that expect their input, or give their answer, in another way than a case does.
#pragma once

#include "tools/coach/mistakes/guide.h"

namespace coach {

// "test-count", "file-io" or nothing.
std::string name_stream_mistake(const TestSuite& suite, const Source& source, const Solution& program);

}  // namespace coach
