// Reads cases as people have them: tables, one value a line, or "name = value". See docs/formats.md.
#pragma once

#include <string>
#include <string_view>

#include "judge/cases.h"

namespace judge {

// Both add to `cases`, and fail when they find none or meet a row that they cannot read.
void read_case_file(const Problem& problem, const fs::path& path, Cases& cases);
void read_case_text(const Problem& problem, std::string_view typed, Cases& cases);

}  // namespace judge
