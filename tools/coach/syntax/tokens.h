// The words and marks of a program, in any of the languages.
#pragma once

#include <string_view>
#include <vector>

#include "tools/coach/syntax/dialect.h"

namespace coach {

enum class Kind { kMark, kWord, kKeyword, kType, kNumber, kText };

struct Token {
    std::string_view text;
    Kind kind = Kind::kMark;
    size_t begin = 0;
    bool starts_line = true;
    int partner = -1;  // of a bracket
    int around = -1;   // the opening bracket that it is inside

    size_t end() const { return begin + text.size(); }
    bool is(std::string_view wanted) const { return text == wanted; }
    bool among(std::string_view spaced_list) const;
    bool opens() const { return is("(") || is("[") || is("{"); }
    bool closes() const { return is(")") || is("]") || is("}"); }
    bool assigns() const { return among("= := += -= *= /= //= %= |= &= ^= <<= >>="); }
    bool ends_operand() const;
};

// Token numbers, from `first` up to but without `last`.
struct Range {
    int first = 0;
    int last = 0;

    bool holds(int token) const { return first <= token && token < last; }
    bool holds(Range other) const { return first <= other.first && other.last <= last; }
    bool operator==(const Range&) const = default;
};

// They view the text. `self.name` and `long long` are one token each, and all of `vector<int>` is kType.
class Tokens {
public:
    Tokens(std::string_view text, const Dialect& dialect);

    int size() const { return static_cast<int>(tokens_.size()); }

    // An empty token outside the range, so that callers can look around freely.
    const Token& operator[](int index) const { return index < 0 || index >= size() ? none_ : tokens_[index]; }

    // The next token at the same depth of brackets.
    int after(int index) const { return std::max(index, (*this)[index].partner) + 1; }

    // The first of the listed tokens at the depth where the range starts, or its end.
    int find(Range range, std::string_view spaced_list) const;

    // Whether the line break before this token ends a statement, in a language where one can.
    bool breaks_before(int index) const;

private:
    void add(std::string_view text, Token token, const Dialect& dialect);
    void pair_brackets();
    void mark_type_arguments(int open);

    std::vector<Token> tokens_;
    Token none_;
};

bool is_word_character(char c);

}  // namespace coach
