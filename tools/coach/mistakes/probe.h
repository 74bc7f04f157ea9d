// What a solution does on each of a few cases, going on past its crashes.
#pragma once

#include "tools/coach/mistakes/guide.h"

namespace coach {

// Enough for a small case in any language, and short enough to wait for.
constexpr double kProbeSeconds = 0.2;

struct Observed {
    Number answer;
    Fault fault = {};                      // a crash or a limit; never a wrong answer
    std::optional<std::string> text = {};  // what it gave, if that is no number or too large for one
};

// The answers from case `first` on, up to and including the next fault. None if the file does not load.
std::vector<Observed> observe(const Solution& solution, const Cases& cases, size_t first);

// From the first case on, until a limit is passed or it has crashed that often. Each crash costs a process.
std::vector<Observed> observe_past_crashes(const Solution& solution, const Cases& cases, size_t most_crashes);

}  // namespace coach
