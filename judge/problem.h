// A problem: what its folder's problem.toml says.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/reading/files.h"

namespace judge {

using Input = std::span<const int>;

struct Parameter {
    std::string name;
    std::vector<std::string> aliases;  // other names for it in case files
    int min = 0;
    int max = 0;
    std::optional<size_t> below;  // an earlier parameter that it must be less than
    std::optional<double> answer_at_infinity;
};

struct Mistake {
    std::string id;
    std::string advice;
    std::optional<size_t> only_at_min_of;  // the name fits only if all cases pass where this is above its min
};

struct Problem {
    std::string id;
    fs::path folder;
    std::string title;
    std::string method;
    std::vector<Parameter> parameters;
    bool integer_answers = false;
    double tolerance = 0;
    double time_limit = 0;  // seconds a case, in the fastest language
    int memory_limit = 0;   // MiB
    fs::path reference;
    bool is_default = false;
    int practice_order = 0;
    bool corpus_is_complete = false;   // cases.tsv lists every legal input
    std::optional<size_t> grows_with;  // the parameter in which plain recursion is exponential
    std::vector<std::vector<int>> examples;
    std::vector<std::string> hints;
    std::vector<Mistake> mistakes;

    size_t arity() const { return parameters.size(); }

    std::string parameter_names() const;

    // The largest value of a parameter, given the values before it.
    int max_of(size_t parameter, Input input) const;

    // Empty when every value is in its range.
    std::string range_complaint(Input input) const;
};

Problem load_problem(const fs::path& folder);

}  // namespace judge
