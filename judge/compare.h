// The one rule for whether an answer is right.
#pragma once

namespace judge {

constexpr double kDefaultTolerance = 1e-5;

// Finite, and within `tolerance` of `expected`, the boundary included. A tolerance of 0 demands equality.
bool accepts(double expected, double actual, double tolerance);

}  // namespace judge
