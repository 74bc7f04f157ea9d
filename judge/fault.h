// Verdicts, and the reading of what compilers and crashes print.
#pragma once

#include <string>
#include <string_view>

#include "judge/language.h"

namespace judge {

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE };

std::string_view code_of(Verdict verdict);

struct Fault {
    Verdict verdict = Verdict::AC;
    std::string cause = {};  // in plain words
    std::string kind = {};   // of the rule that recognised it
    int line = 0;            // in the user's file, if known
    std::string log = {};    // the tool's own words
};

Fault read_compile_fault(const Language& language, const std::string& output);

// Cuts the crash report off `output`, which leaves the solution's own prints. `ending` is how it ended.
Fault read_run_fault(const Language& language, std::string& output, const std::string& ending);

}  // namespace judge
