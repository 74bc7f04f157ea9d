// The fewest lines to remove and add.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace knight {

using Lines = std::vector<std::string_view>;

// Each with its LF, if it has one.
Lines lines_of(std::string_view whole);

struct Edit {
    size_t at;  // among the old lines, from 0
    size_t removed;
    Lines added;
};

// In order, with at least one unchanged line between two. Quadratic in the number of changed lines.
std::vector<Edit> edits_between(const Lines& old_lines, const Lines& new_lines);

// Empty when the two are the same.
std::string unified_diff(std::string_view name, std::string_view old_bytes, std::string_view new_bytes);

}  // namespace knight
