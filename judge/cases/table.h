// A table: one case a row, in the order of a header or else of the parameters.
#pragma once

#include "judge/cases/values.h"

namespace judge {

// As a spreadsheet would. Returns the separator; beside another one, a comma is a decimal comma.
inline char split_cells(std::string_view line, Words& cells) {
    char separator = ' ';
    for (const char candidate : {',', '\t', ';', '|'})
        if (line.find(candidate) != line.npos) separator = candidate;
    cells.clear();
    for (size_t start = 0, quotes = 0, i = 0; i <= line.size(); ++i) {
        quotes += i < line.size() && line[i] == '"';
        if (i < line.size() && (quotes % 2 == 1 || line[i] != separator)) continue;
        const std::string_view cell = trim(line.substr(start, i - start), " \t\"'()[]");
        if (!cell.empty() || separator != ' ') cells.push_back(cell);
        start = i + 1;
    }
    return separator;
}

// The role of each column. In a finished header, kOutput marks one that may hold answers or notes.
using Roles = std::vector<int>;

struct Header {
    Roles roles;
    // Where spaces part the names, an unknown word before a parameter's may be a column or half of its name.
    std::map<size_t, std::string> doubtful = {};
};

// What columns are called that only describe their row.
inline const Words kLabels{"id", "index", "case", "test", "time", "runtime", "ms", "tolerance"};

inline void find_answers(Roles& header, const Words& cells) {
    std::ranges::replace(header, kOutput, has(header, kExpected) ? kUnknown : kExpected);
    if (std::ranges::count(header, kExpected) > 1) fail("two columns hold expected values");
    size_t column = 0;
    const auto has_word = [&](const Words& wanted) {
        const std::string name = fold_name(replace_all(cells[column], "_", " "));
        return std::ranges::any_of(words_of(name), [&](auto word) { return has(wanted, word); });
    };
    while (column + 1 < cells.size() && !has_word({"want", "correct", "reference"})) ++column;
    if (has_word(kLabels)) return;
    if (header[column] == kUnknown && !has(header, kExpected)) header[column] = kOutput;
}

// A list that names only some parameters is refused: read by position, its values could be swapped.
inline bool read_header(const Problem& problem, std::string_view line, bool is_comment, Header& result) {
    line = trim(line, "#/ ");
    if (line.find(':') < line.find_first_of(" ,;|\t")) line.remove_prefix(line.find(':') + 1);  // "Columns:"
    Words cells;
    const bool is_spaced = split_cells(line, cells) == ' ';
    Roles header;  // by a cell's first word, as in "k (moves)", or else by a later one, as in "Start row"
    for (auto cell : cells) header.push_back(role_of(problem, cell.substr(0, cell.find_first_of(" (["))));
    for (size_t i = 0; i < cells.size(); ++i) {
        for (const std::string_view word : words_of(cells[i])) {
            const int role = role_of(problem, word);
            if (header[i] == kUnknown && role != kOutput && !has(header, role)) header[i] = role;
        }
    }

    const size_t named = std::ranges::count_if(header, [](int role) { return role >= 0; });
    const size_t width = cells.size() - std::ranges::count(cells, "");
    if (width < problem.arity() || named == 0) return false;
    const bool is_list = is_spaced ? 2 * named + (header[0] >= 0) > width : !has(line, ':');
    const bool could_mislead = is_list && (named > 1 || header[0] != 0);
    if (named >= problem.arity() ? is_comment && !is_list : !could_mislead) return false;
    for (int role = 0; const Parameter& p : problem.parameters)
        if (std::ranges::count(header, role++) != 1) fail("the header must name '{}' once", p.name);
    result = {header};
    for (size_t i = 0; is_spaced && i < cells.size(); ++i) {
        const bool precedes_a_parameter = *std::max_element(header.begin() + i, header.end()) >= 0;
        if (header[i] == kUnknown && precedes_a_parameter && !has(kLabels, fold_name(cells[i])))
            result.doubtful[i] = cells[i];
    }
    find_answers(result.roles, cells);
    return true;
}

// A doubtful word is a column if the row has no number there, or is too long to be read without it.
inline void require_clear_columns(const Header& header, const Words& cells) {
    if (cells.size() == header.roles.size() && header.roles.back() < 0) return;
    for (const auto& [column, word] : header.doubtful) {
        if (column < cells.size() && parse_number(cells[column]))
            fail(
                "{} in the header could be a column, or part of a longer name; separate the names with "
                "commas",
                excerpt(word));
    }
}

inline void read_row(const Roles& header, const Words& cells, CaseBuilder& builder) {
    builder.end_case();
    std::string_view answer;
    for (size_t i = 0; i < header.size(); ++i) {
        const std::string_view cell = i < cells.size() ? cells[i] : "";
        if (header[i] >= 0) builder.set(header[i], cell);
        if (header[i] == kExpected || (header[i] == kOutput && parse_number(cell))) answer = cell;
    }
    if (!answer.empty()) builder.set(kExpected, answer);
}

}  // namespace judge
