// A small change to a program, and the families that propose them.
#pragma once

#include <span>

#include "tools/coach/edits/rules.h"
#include "tools/coach/syntax/code.h"

namespace coach {

struct Change {
    size_t begin = 0;  // bytes
    size_t end = 0;
    std::string text;
    Range about;                         // the tokens that it replaces or stands beside
    std::vector<Range> shown = {about};  // where the user is sent
    bool declares = false;               // it brings in a declaration
    bool is_statement = false;           // it only adds statements, beside the one that it is about
};

struct Edit {
    std::vector<Change> changes;
    double cost = 0;        // about one for each halving of the odds that a person made this slip
    std::string kind = {};  // edits of one kind are also tried together, as one slip made in several places

    bool only_adds() const { return changes.size() == 1 && changes[0].is_statement; }
};
using Edits = std::vector<Edit>;

// The bytes from `begin` to `end`, or as far as the changes reach.
std::string applied(std::string_view text, std::vector<Change> changes, size_t begin = 0,
                    size_t end = SIZE_MAX);

// Leaves the tokens at either end that stay as they are.
Change replacement(const Code& code, Range range, std::string_view text);
Change removal(const Code& code, const Statement& statement);

// The place before a block's statement of that index, or after its last.
struct Gap {
    const Block* block;
    size_t index;

    // A token that sees the variables which a statement here would see.
    int token(const Code& code) const;
    int position(const Code& code) const;  // the token after it

    // Statements go missing in shallow loops more than in deep ones, and seldom from a body without braces.
    double cost(const Code& code) const;
};
std::vector<Gap> gaps_of(const Code& code);

// `lines` start without indentation.
std::vector<Change> insertion(const Code& code, Gap gap, std::string_view lines);

// What is known beside the text.
struct Clues {
    std::string entry;                  // the function that is called; empty for a program
    std::vector<long long> sizes = {};  // that a table may need, from the ranges of the parameters
    int crash_line = 0;
    bool has_wide_input = false;  // a parameter needs more than 32 bits
};

void add_rule_edits(const Code& code, const Rules& rules, Edits& edits);
void add_statement_edits(const Code& code, Edits& edits);
void add_word_edits(const Code& code, const Clues& clues, Edits& edits);

// Gives the tables of offsets that are symmetric already.
std::vector<Range> add_offset_edits(const Code& code, Edits& edits);

// Removes the prints and assertions at the top level, which would run with every candidate.
std::vector<Change> without_own_tests(const Code& code, const Clues& clues);

// Those of every family, cheapest first, each text once.
Edits ranked_edits(const Code& code, const Rules& rules, const Clues& clues);

}  // namespace coach
