// The judge: a problem and a file in, a report on each of its solutions out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/diagnose.h"

namespace judge {

struct Request {
    const Cases* own_cases = nullptr;  // with their expected answers; without them, the corpus
    bool exhaustive = false;
    std::optional<double> time_limit = {};  // seconds a case
    std::optional<int> memory_limit = {};   // MiB
    Progress progress = {};
};

struct Report {
    std::string name;  // empty unless the file holds several solutions
    Fault fault;
    size_t passed = 0;
    size_t total = 0;
    double seconds = 0;
    double largest_error = 0;

    // Of the failing case, if there is one.
    std::vector<int> input;
    double expected = 0;
    double got = 0;
    std::optional<double> reference_answer;  // when the user's own expected value disagrees with it
    Diagnosis diagnosis;
};

std::vector<Report> judge_file(const Kit& kit, const Problem& problem, const Source& source,
                               const Request& request);

}  // namespace judge
