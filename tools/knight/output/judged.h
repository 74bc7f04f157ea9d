// What there is to show of a file.
#pragma once

#include "tools/coach/search/repair.h"
#include "tools/knight/inputs/judge_options.h"

namespace knight {

struct Judged {
    const TestSuite* suite;
    Source source;
    std::string label;  // the file as it was given, and which solution if it holds several
    Report report;
    const Cases* typed = nullptr;                 // those of --case, when there are any
    std::optional<Number> reference_answer = {};  // when the user's own expected value disagrees with it

    coach::Goal goal = {};  // for a fix

    // Whether there is a failing case to look into.
    bool has_failing_case() const { return report.history.size() > 0 && !reference_answer; }
};

struct Unjudged {
    std::string label;
    std::string reason;
    bool is_error = false;  // which has been printed
};

}  // namespace knight
