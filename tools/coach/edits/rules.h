// Edits as data. rules/common.toml explains them.
#pragma once

#include "judge/catalog/kit.h"

namespace coach {

using namespace judge;

struct Rule {
    std::string id;
    double cost = 0;
    Strings from;      // patterns to rewrite, or
    Strings inside;    // texts to replace within a string literal, or
    Strings at;        // the kinds of gap where a statement may be missing
    std::string when;  // the condition that guards such a statement
    Strings given;     // patterns of which one must fit elsewhere
    Strings to;
    Strings example;  // before and after
};

using Rules = std::vector<Rule>;

// Those of one file, in its own spelling.
Rules read_rules(const fs::path& file);
// A language's own, after those that it includes. A modulus of 0 is none.
Rules load_rules(const Kit& kit, const Language& language, int64_t modulus = 0);

}  // namespace coach
