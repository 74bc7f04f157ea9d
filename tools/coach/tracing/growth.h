// How a solution's work grows between two small cases.
#pragma once

#include "tools/coach/tracing/trace.h"

namespace coach {

constexpr double kFewestCounted = 16;  // below that, a count's growth means nothing

// Traces of two cases that are one step apart.
struct Growth {
    Trace before;
    Trace after;
    Values input;         // the larger case
    std::string at;       // that, in words
    std::string smaller;  // the value that the other one has instead, such as "k=7"
    double exponential;   // a ratio of counts that no polynomial of low degree has there
};

// Along that parameter, from the problem's first example. Nothing unless the copy answers both rightly in
// time.
std::optional<Growth> growth_of(const Subject& subject, const std::vector<Site>& sites, size_t grown);

// Calls may repeat in a solution of either kind, and one small case does not always tell which it is.
enum class Pace { kPolynomial, kUnknown, kExponential };

struct Waste {
    Evidence evidence;
    Pace pace = Pace::kPolynomial;
    bool has_dead_memo = false;
};

// Where the time of a right but slow solution goes. `grown` is the parameter in which plain recursion is
// exponential.
Waste waste_in_recursions(const Subject& subject, size_t grown);
Waste waste_in_loops(const Subject& subject, size_t grown);

}  // namespace coach
