// The tree of a program's statements. It only proposes: a text that it misreads yields useless edits.
#pragma once

#include <vector>

#include "tools/coach/syntax/tokens.h"

namespace coach {

enum class Role { kTop, kFunction, kLoop, kBranch };  // kTop is the file, a class or a namespace

struct Block {
    Role role = Role::kTop;
    int owner = -1;     // a statement
    int function = -1;  // the block of the innermost function, which may be this one
    Range inside = {};
    bool braced = false;
    std::vector<int> statements = {};
};

struct Statement {
    Range range;
    int block = 0;
    bool controls = false;  // an `if`, a loop or the like
    bool declares = false;
    std::vector<int> bodies = {};
};

struct Outline {
    std::vector<Block> blocks;  // the file comes first
    std::vector<Statement> statements;
    std::vector<int> statement_of;  // the innermost, for each token; -1 outside any
};

Outline outline_of(const Tokens& tokens, std::string_view text, const Dialect& dialect);

// The white space that starts the line of that byte.
std::string_view indent_at(std::string_view text, size_t offset);
size_t line_start(std::string_view text, size_t offset);

}  // namespace coach
