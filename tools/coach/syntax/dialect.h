// What a file in dialects/ says: a language's syntax, and how its candidates are built.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/catalog/kit.h"

namespace coach {

using namespace judge;

using Words = std::set<std::string, std::less<>>;

struct Dialect {
    std::string comment;     // "//" brings /* */ with it
    bool indented = false;   // blocks have no braces
    bool line_ends = false;  // a line can end a statement
    bool is_script = false;  // nothing is declared, and statements may stand outside any function
    bool bracketed_conditions = false;
    bool type_follows_name = false;
    std::string terminator;
    std::string nothing;  // the empty statement
    std::string guard;    // a {statement} under a {condition}
    Words keywords;
    Words types;  // with the other words that start a declaration
    Words number_types;
    Words prints;
    Words adds;  // put an entry into a list or a queue
    std::string real_type;
    std::string wide_type;

    std::string trace;  // prints a newline, "#trace", the {site}, a space and the {value} to standard error
    std::string size;   // of a {table} of any type, in a language that can make one without a loop

    // Declarations that print a newline, "#meter", the steps and the most bytes so far, whenever the steps
    // have grown by 0.2%.
    std::string meter;
    std::string count;              // a statement that is a step; none where the meter sees them by itself
    std::string arrow;              // of a function that needs no braces
    std::string count_after_arrow;  // none if there is no way to count there

    double budget = 0;          // in candidates of the smallest kind
    double first_round = 0;     // as many as are worth the start of a compiler
    double copy_weight = 1;     // how many of those a whole text is worth
    bool shares_builds = true;  // whole texts can join a batch

    // Without a selector, every candidate is a whole text.
    std::string selector;            // the number of the running variant
    bool checks_assignment = false;  // the compiler wants to see a variable set on every path
    std::string tick;                // a true condition, which gives the driver a chance to stop a variant
    std::string body;                // wraps the {code} of a function, so that no variant can lack its return
};

// A language without one gets no search.
std::optional<Dialect> load_dialect(const Kit& kit, const Language& language);

}  // namespace coach
