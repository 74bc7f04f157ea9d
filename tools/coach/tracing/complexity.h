// A right solution's time and memory, as an interviewer would state them.
#pragma once

#include "tools/coach/tracing/meter.h"

namespace coach {

struct Complexity {
    std::string time;    // such as "O(k·n²)"; empty unless the counts fit one class
    std::string memory;  // likewise
    double bytes = 0;    // on the largest case; 0 if they could not be weighed
    bool has_fixed_memory = false;
};

// The whole number that a measured exponent stands for, if it is near one. 0 is a logarithm.
std::optional<int> whole_power(double exponent);

Complexity measure_complexity(const TestSuite& suite, const Source& source, const ChosenSolution& chosen);

}  // namespace coach
