// Mistakes that only a trace of the file shows, since they depend on its own loops and calls.
#pragma once

#include "tools/coach/mistakes/diagnose.h"

namespace coach {

// For a wrong answer: "memo-key" or "in-place", with the evidence set; or nothing.
std::string name_by_tracing(const TestSuite& suite, const Source& source, const Report& rejected,
                            Evidence& evidence);

// If the solution has passed a limit, adds where its work goes.
void add_wasted_work(const TestSuite& suite, const Source& source, const Report& rejected,
                     Diagnosis& diagnosis);

}  // namespace coach
