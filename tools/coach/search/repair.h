// The search for a small change that makes a rejected solution right, or else for an experiment that locates
// its fault.
#pragma once

#include "judge/judge.h"
#include "tools/coach/syntax/code.h"

namespace coach {

using namespace judge;

struct Repair {
    std::string fixed_text;    // empty without a checked fix
    std::vector<Span> places;  // on at most three lines, the likeliest first
    std::string experiment;    // what was seen, when the places come from an experiment
    size_t tried = 0;
    std::string obstacle = {};  // why the file could not be searched
    bool was_cut_short = false;
    bool only_adds = false;  // the fix is one more statement, which the first place needs
};

// What a fix must pass beside the corpus, and how long the search may take.
struct Goal {
    const Cases* cases = nullptr;  // the user's own, or random ones
    bool exhaustive = false;
    std::vector<ChosenSolution> accepted = {};  // the file's other solutions, which must stay so
    Clock::time_point deadline = Clock::now() + std::chrono::hours(1);  // a check may run past it
    double effort = 1;           // the share of the usual number of candidates
    bool has_dead_memo = false;  // a second memo around it would hide the fault
};

using SearchProgress = std::function<void(size_t tried, size_t budget, bool is_checking)>;

// `rejected` has a failing case.
Repair find_repair(const TestSuite& suite, const Source& source, const Report& rejected, const Goal& goal,
                   const SearchProgress& progress);

}  // namespace coach
