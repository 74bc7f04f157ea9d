// Naming the mistake behind a failure, from what the solution does.
#pragma once

#include "tools/coach/mistakes/guide.h"
#include "tools/coach/tracing/trace.h"

namespace coach {

struct Diagnosis {
    std::string mistake;  // empty when no known one fits
    std::string advice;
    std::string prints;               // of the failing case
    std::optional<Values> spoilt_by;  // for state-kept: one earlier case that is enough to break it
    std::string obstacle = {};        // to an experiment that a name needed
    Strings description = {};         // of a wrong idea, in paragraphs
    Evidence evidence = {};
    bool has_dead_memo = false;

    // Whether it has been shown that more than a slip is likely to be wrong.
    bool explains_it() const { return evidence || !description.empty() || mistake == "sampling"; }
};

// Runs that case alone, with its prints shown. `prints` leaves out those of the file's top-level code.
Outcome run_showing_prints(Solution solution, const Cases& one);

// `rejected` has a failing case.
Diagnosis diagnose(const TestSuite& suite, const Source& source, const Report& rejected);

}  // namespace coach
