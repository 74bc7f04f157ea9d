// The search for a small change that makes a rejected solution right, or else for an experiment that locates
// its fault.
#pragma once

#include "judge/judge.h"

namespace coach {

// Of the user's text. Lines count from 1; the column and the length are in bytes.
struct Span {
    int line;
    size_t column;
    size_t length;
};

struct Repair {
    std::string fixed_text;    // empty without a checked fix
    std::vector<Span> places;  // on at most three lines, the likeliest first
    std::string experiment;    // what was seen, when the places come from an experiment
    size_t tried = 0;
    std::string obstacle = {};  // why the file could not be searched
};

using SearchProgress = std::function<void(size_t tried, size_t budget)>;

// `rejected` has a failing case.
Repair find_repair(const judge::Exam& exam, const judge::Source& source, const judge::Report& rejected,
                   const SearchProgress& progress);

}  // namespace coach
