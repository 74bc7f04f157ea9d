// Sets of cases: the corpus and every legal input.
#pragma once

#include <cmath>
#include <vector>

#include "judge/problem.h"

namespace judge {

// Flat, since a set can hold millions.
struct Cases {
    explicit Cases(size_t arity) : arity(arity) {}

    size_t size() const { return expected.size(); }
    Input input(size_t index) const { return Input(inputs).subspan(index * arity, arity); }

    void add(Input input, double answer = NAN) {
        inputs.insert(inputs.end(), input.begin(), input.end());
        expected.push_back(answer);
    }

    Cases pick(const std::vector<size_t>& indices) const;

    // How many inputs of this sorted set are smaller than `wanted`.
    size_t rank(Input wanted) const;

    size_t arity;
    std::vector<int> inputs;
    std::vector<double> expected;  // NaN until known
};

// Smallest first.
Cases load_corpus(const Problem& problem);
Cases every_legal_input(const Problem& problem);

}  // namespace judge
