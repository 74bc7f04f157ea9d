// Answers, sets of cases, and where those come from.
#pragma once

#include <cmath>
#include <limits>

#include "judge/catalog/problem.h"

namespace judge {

// Holds any double and any 64-bit integer exactly.
using Number = long double;
static_assert(std::numeric_limits<Number>::digits >= 64);

// As a program prints it: digits, a point and an exponent; nan and inf too. Whole numbers are read exactly.
std::optional<Number> parse_plain_number(std::string_view field);
// As people write it: with a decimal comma too, if that cannot be a thousands separator.
std::optional<Number> parse_number(std::string_view field);
// Finite, and within `tolerance` of `expected`, the boundary included. A tolerance of 0 demands equality.
bool accepts(Number expected, Number actual, double tolerance);
// Equal, or both NaN.
inline bool is_same(Number a, Number b) { return a == b || (std::isnan(a) && std::isnan(b)); }
// As a program reads it.
inline std::string line_of(Input input) { return join(input, " ") + "\n"; }
// Value by value, and each by its size: 0, 1, -1, 2, -2, ...
bool is_smaller(Input a, Input b);

// Flat, since a set can hold millions.
struct Cases {
    explicit Cases(size_t arity) : arity(arity) {}

    size_t size() const { return expected.size(); }
    Input input(size_t index) const { return Input(inputs).subspan(index * arity, arity); }
    Values values(size_t index) const { return {input(index).begin(), input(index).end()}; }

    void add(Input input, Number answer = NAN) {
        inputs.insert(inputs.end(), input.begin(), input.end());
        expected.push_back(answer);
    }

    Cases pick(const std::vector<size_t>& indices) const;
    Cases slice(size_t first, size_t end) const;
    Cases sorted() const;

    // Of a sorted set: how many of its inputs are smaller than `wanted`, and whether it has that.
    size_t rank(Input wanted) const;
    bool contains(Input one) const { return rank(one) < size() && !is_smaller(one, input(rank(one))); }

    size_t arity;
    Values inputs;
    std::vector<Number> expected;  // NaN until known
};

// Both add to `cases`. They fail on finding none, on a line that they cannot read and on an illegal value.
void read_case_file(const Problem& problem, const fs::path& path, Cases& cases);
void read_case_text(const Problem& problem, std::string_view typed, Cases& cases);
// From cases.tsv. Without that: the examples, the smallest inputs, the edges and seeded random ones.
Cases load_corpus(const Problem& problem);
struct TooManyInputs : Error {
    using Error::Error;
};
Cases every_legal_input(const Problem& problem);
// The same on every machine.
Cases random_inputs(const Problem& problem, size_t count, uint64_t seed);

// Samples of a set, the same on every machine, which grow with `scale`. The first has the smallest cases and
// stretches of the others, in order.
Cases neighbours_among(const Cases& sorted, size_t scale);
Cases shuffled_among(const Cases& sorted, size_t scale);

}  // namespace judge
