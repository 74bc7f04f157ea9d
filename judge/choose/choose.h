// What in a file is judged, and how it is called. docs/reference/judging.md has the rules in words.
#pragma once

#include "judge/run/run.h"

namespace judge {

// A line of a driver's list: something that the file has. docs/development/languages.md has the flags.
struct Offer {
    size_t index = 0;
    std::string owner = {};  // its class or object, if any
    std::string name = {};
    int line = 0;
    Strings flags = {};

    bool is(std::string_view flag) const { return has(flags, flag); }
    std::string full_name() const { return owner.empty() ? name : owner + "." + name; }
};

using Offers = std::vector<Offer>;

Offers read_offers(const std::string& listing);
// Those that have the problem's name or that of one of its forms, and always the one that the site calls.
Offers named_solutions(const Problem& problem, const Offers& offers);
struct SeveralFunctions : Error {
    using Error::Error;
};
// For a file without any of those: its versions of that name, or else its only function.
Offers other_solutions(const Problem& problem, const Offers& offers);
// The functions of that name, or the solutions in the class of that name. Fails when there is none.
Offers entry_solutions(const Problem& problem, const Offers& offers, const std::string& entry);

struct ChosenSolution {
    Solution solution;
    Offer offer = {};              // its name is "main" for a program
    Offers others = {};            // all that the driver listed
    Fault fault = {};              // of the whole file; its kind is "none" when the file holds no solution
    bool main_adds_words = false;  // the file's program, which is not judged, prints the answer among them
};

// Whether the text has the name of the problem's method, or of one of its forms, anywhere.
bool mentions(const Problem& problem, const std::string& code);
// One for each solution, or one with a fault. `unread` has the limits and the mode; `entry` may be
// empty.
std::vector<ChosenSolution> choose(const Kit& kit, const Source& source, const Solution& unread,
                                   const Cases& corpus, const std::string& entry);

}  // namespace judge
