// How far an honest sampler may stray from the exact probability.
#pragma once

#include <cmath>
#include <optional>

#include "judge/cases/cases.h"

namespace sampling {

// The chance that the check fails an honest sampler, on any case of a set.
constexpr double kFalseAlarm = 1e-9;

// Chernoff: the mean of N trials lands at `estimate` or beyond with probability at most exp(-N D), D being
// the Kullback-Leibler divergence. Unlike "so many standard deviations", that holds near 0 and 1 too.
inline bool is_plausible(double exact, double estimate, int trials, size_t cases) {
    const auto term = [](double observed, double truth) {
        return observed == 0 ? 0 : observed * std::log(observed / truth);
    };
    const double divergence = term(estimate, exact) + term(1 - estimate, 1 - exact);
    return trials * divergence <= std::log(2 * static_cast<double>(cases) / kFalseAlarm);
}

template <typename Sampler>
std::optional<size_t> first_implausible(const judge::Cases& cases, int trials, Sampler sample) {
    for (size_t i = 0; i < cases.size(); ++i) {
        if (!is_plausible(cases.expected[i], sample(cases.input(i)), trials, cases.size())) return i;
    }
    return std::nullopt;
}

}  // namespace sampling
