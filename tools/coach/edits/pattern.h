// Patterns of tokens with holes, as the rules write them.
#pragma once

#include <map>

#include "tools/coach/syntax/code.h"

namespace coach {

// What each hole stands for.
using Bindings = std::map<std::string, std::string_view, std::less<>>;

struct Match {
    Range range;
    Bindings holes;
};

// Those that start within the range and agree with the bindings so far.
std::vector<Match> find_matches(const Code& code, const std::string& pattern, Range range,
                                const Bindings& bound = {});

struct Filling {
    std::string text;
    std::string choices = {};  // what went into the holes that were not bound
    double cost = 0;           // of those choices
};

// Each hole that is not bound takes in turn every variable of its sort that is visible at the token.
std::vector<Filling> fillings(const Code& code, std::string_view form, const Bindings& bound, int token);

}  // namespace coach
