// A problem: what its folder's problem.toml says.
#pragma once

#include <array>
#include <span>

#include "judge/catalog/settings.h"

namespace judge {

constexpr double kDefaultTolerance = 1e-5;

using Input = std::span<const int64_t>;
using Values = std::vector<int64_t>;
using Order = std::vector<size_t>;  // for each argument of a call, the parameter that it is

struct Parameter {
    std::string name;
    Strings aliases;  // other names for it in case files
    int64_t min = 0;
    int64_t max = 0;
    std::optional<size_t> below = {};    // an earlier parameter that it must be less than
    std::optional<size_t> at_most = {};  // one that it may equal too
    char type() const;  // 'i' when its range fits in 32 bits, 'l' when a double holds it exactly, or else 'b'
};

struct Form {  // how a site sets the problem
    std::string method;
    Order order;
    bool has_name(std::string_view name) const { return fold_name(name) == fold_name(method); }
};

struct Problem {
    std::string id;
    fs::path folder;
    std::string title;
    std::string method;
    std::vector<Parameter> parameters;
    std::vector<Form> forms;  // the site's first
    bool integer_answers = false;
    double tolerance = 0;
    double time_limit = 0;     // seconds a case, in the fastest language
    int64_t memory_limit = 0;  // MiB
    fs::path reference;
    bool corpus_is_complete = false;  // cases.tsv lists every legal input
    std::vector<Values> examples;
    std::optional<Settings> settings;  // for the keys that only the coach and the command read

    size_t arity() const { return parameters.size(); }
    Strings parameter_names() const;

    std::string types(const Order& order = {}) const;  // of the arguments, in that order or the site's
    // The one that a key of a table names, if the key is there.
    std::optional<size_t> parameter_named_by(const Settings& table, std::string_view key) const;
    // The largest value of a parameter, given the values before it.
    int64_t max_of(size_t parameter, Input input) const;
    // The two parameters that are below the same one, if it has just those: the rows and columns of a board.
    std::optional<std::array<size_t, 2>> board() const;
    // Such as "n=3, k=2".
    std::string in_words(Input input) const;
    // Empty when every value is in its range.
    std::string range_complaint(Input input) const;
};

Problem load_problem(const fs::path& folder);

}  // namespace judge
