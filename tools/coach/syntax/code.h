// A program as the edits see it: tokens, statements, expressions and variables.
#pragma once

#include <string>
#include <vector>

#include "tools/coach/syntax/outline.h"

namespace coach {

// How tightly a token holds its neighbours. An expression of some level runs up to a token of that level
// or a looser one.
enum class Level { kValue, kTest, kSum, kProduct, kTerm, kOperand };

struct Variable {
    std::string_view name;
    int origin = 0;  // the token where it first appears
    Range scope;
    int uses = 0;
    int depth = 0;  // the most subscripts that it takes
    bool is_table = false;
    bool is_given = false;        // a parameter, or declared outside any function
    bool carries_answer = false;  // its value flows into what is returned, unlike an index or a count
};

// Of the user's text. Lines count from 1; the column and the length are in bytes.
struct Span {
    int line;
    size_t column;
    size_t length;
};

// Those bytes, as far as they are on the line of the first.
Span span_in(std::string_view text, size_t begin, size_t end);

class Code {
public:
    Code(std::string source, const Dialect& language);
    Code(const Code&) = delete;
    Code& operator=(const Code&) = delete;

    std::string_view text_of(Range range) const;
    Span span_of(Range range) const {
        return span_in(text, tokens[range.first].begin, tokens[range.last - 1].end());
    }
    const Statement& statement_at(int token) const;
    const Block& block_at(int token) const { return outline.blocks[statement_at(token).block]; }

    // Whether a whole expression of that level starts here, and where one ends.
    bool starts_expression(int first, Level level) const;
    int expression_end(int first, Level level) const;
    Level level_of(int token) const {
        return token < 0 || token >= tokens.size() ? Level::kValue : levels_[token];
    }

    // The token that assigns, or the statement's end.
    int assignment_in(const Statement& statement) const;

    // The token that names the function with this body.
    int name_of(const Block& function) const;

    bool returns_value(int function) const;

    const Variable* variable_at(int token) const;
    std::vector<const Variable*> visible_at(int token) const;

    // Whether each variable that the range takes from outside can be named at that token too.
    bool can_use_at(Range range, int token) const;

    const std::string text;
    const Dialect& dialect;
    const Tokens tokens;
    const Outline outline;
    Words own_functions;
    Words answer_names;          // variables and functions whose value flows into what is returned
    std::set<int> list_lengths;  // of the literal lists, which loops and divisions have to agree with

private:
    Level find_level(int token) const;
    bool names_variable(int token, const Words& functions) const;
    Range scope_from(int token) const;
    bool is_shared(int token) const;
    void note_use(int token);
    void find_variables();
    Words names_in(Range range) const;
    std::pair<std::string_view, Words> flow_of(const Statement& statement) const;
    void follow_answer();
    void measure_lists();

    std::vector<Level> levels_;
    std::vector<Variable> variables_;
    std::vector<int> variable_of_;
};

}  // namespace coach
