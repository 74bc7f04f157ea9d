// The fewest lines to remove and add.
#pragma once

#include <string_view>
#include <vector>

namespace coach {

using Lines = std::vector<std::string_view>;

// Each with its LF, if it has one.
Lines lines_of(std::string_view whole);

struct Hunk {
    size_t at;  // among the old lines, from 0
    size_t removed;
    Lines added;
};

// In order, with at least one unchanged line between two.
std::vector<Hunk> hunks_between(const Lines& old_lines, const Lines& new_lines);

// The larger of the numbers of lines that go and that come.
size_t changed_lines(std::string_view before, std::string_view after);

}  // namespace coach
