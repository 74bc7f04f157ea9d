// A table: one case a row, in the order of a header or else of the parameters.
#pragma once

#include "judge/cases/values.h"

namespace judge {

// As a spreadsheet would. Returns the separator; beside another one, a comma is a decimal comma.
char split_cells(std::string_view line, Cells& cells);

// The role of each column. In a finished header, kOutput marks one that may hold answers or notes.
using Roles = std::vector<int>;

struct Header {
    Roles roles;
    // Where spaces part the names, an unknown word before a parameter's may be a column or half of its name.
    std::map<size_t, std::string> doubtful = {};
};

// A list that names only some parameters is refused: read by position, its values could be swapped.
std::optional<Header> read_header(const Problem& problem, std::string_view line, bool is_comment);

// A doubtful word is a column if the row has no number there, or is too long to be read without it.
void require_clear_columns(const Header& header, const Cells& cells);

void read_row(const Roles& header, const Cells& cells, CaseBuilder& builder);

}  // namespace judge
