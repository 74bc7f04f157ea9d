// What a language's edits.toml says: its syntax, its rules, and how its candidates are screened.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "judge/catalog/settings.h"

namespace coach {

using namespace judge;

using Words = std::set<std::string, std::less<>>;

// judge/languages/edits.toml explains the patterns.
struct Rule {
    double cost = 0;
    Strings from;        // patterns to rewrite, or
    std::string inside;  // text to replace within a string literal, or
    Strings at;          // the kinds of gap where a statement may be missing
    std::string when;    // the condition that guards such a statement
    Strings given;       // patterns of which one must fit elsewhere
    Strings to;
};

struct Dialect {
    std::string comment;     // "//" brings /* */ with it
    bool indented = false;   // blocks have no braces
    bool line_ends = false;  // a line can end a statement
    std::string terminator;
    std::string nothing;  // the empty statement
    std::string guard;    // a {statement} under a {condition}
    Words keywords;
    Words types;  // with the other words that start a declaration
    Words number_types;
    Words prints;
    std::string real_type;
    std::string wide_type;
    std::vector<Rule> rules;

    double budget = 0;          // in candidates of the smallest kind
    double first_round = 0;     // as many as are worth the start of a compiler
    double copy_weight = 1;     // how many of those a whole text is worth
    bool shares_builds = true;  // whole texts can join a batch

    // Without a selector, every candidate is a whole text.
    std::string selector;  // the number of the running variant
    std::string tick;      // a true condition, which gives the screen a chance to stop a variant
    std::string body;      // wraps the {code} of a function, so that no variant can lack its return
};

Dialect load_dialect(const judge::fs::path& language_folder);

}  // namespace coach
