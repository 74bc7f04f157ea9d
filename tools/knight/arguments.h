// What several subcommands make of their arguments.
#pragma once

#include "tools/knight/commands.h"

namespace knight {

// Each folder is replaced by the solution files in it.
std::vector<fs::path> expand_folders(const Kit& kit, const Strings& given);

Problem choose_problem(const Kit& kit, const Options& options, const Source& source);

struct TypedInput {
    std::vector<int> values;
    std::optional<double> answer_at_infinity;  // set when a parameter was given as inf
};

TypedInput read_typed_input(const Problem& problem, const Strings& words);

}  // namespace knight
