// What the names in a case file stand for, alone and in a header.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "judge/problem.h"

namespace judge {

// A role is a parameter's index, or one of these.
constexpr int kExpected = -1;
constexpr int kOutput = -2;  // the expected value too, unless a name says "expected" outright
constexpr int kPerhapsExpected = -3;
constexpr int kUnknown = -4;

int role_of(const Problem& problem, std::string_view name);

// The role of each column, or nothing when the line is no header. Fails when it is one that cannot be
// followed.
std::optional<std::vector<int>> read_header(const Problem& problem, std::string_view line);

}  // namespace judge
