// What the candidates show of where the fault is, when none of them is a fix.
#pragma once

#include "tools/coach/repair/draft.h"

namespace coach::repair {

// A candidate, with how it did on the small cases.
struct Lead {
    const Draft* draft = nullptr;
    const Edit* edit = nullptr;
    double merit = 0;
    size_t right = 0;
    size_t behaviour = 0;  // a hash of its answers
    size_t passed = 0;     // of the corpus, if it was run on that and got further than the user's text
};

// Sets the repair's places and its experiment, if some candidate did clearly better than the text as it is.
void describe_experiment(const Draft& original, const Lead& unchanged, const std::vector<Lead>& leads,
                         size_t small_cases, Repair& repair);

}  // namespace coach::repair
