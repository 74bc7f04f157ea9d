#include "tools/coach/tracing/growth.h"

#include <future>

namespace coach {
namespace {

struct Rung {
    int64_t steps;  // above the parameter's least value
    double exponential;
};

constexpr std::array kRungs{Rung{8, 1.8}, Rung{4, 3}};  // the second is for what is too slow for the first

}  // namespace

std::optional<Growth> growth_of(const Subject& subject, const std::vector<Site>& sites, size_t grown) {
    const Problem& problem = subject.suite.problem;
    const TracedCopy copy(subject, sites);
    for (const auto [steps, exponential] : kRungs) {
        const Cases smaller = subject.example_with(grown, steps - 1);
        const Cases larger = subject.example_with(grown, steps);
        if (larger.size() == 0 || smaller.size() == 0) continue;
        auto first = std::async([&] { return copy.run(subject.suite.solved(smaller)); });
        std::optional<Trace> after = copy.run(subject.suite.solved(larger));
        std::optional<Trace> before = first.get();
        if (!before || !after) continue;
        return Growth{std::move(*before),
                      std::move(*after),
                      larger.inputs,
                      problem.in_words(larger.input(0)),
                      text("{}={}", problem.parameters[grown].name, smaller.input(0)[grown]),
                      exponential};
    }
    return std::nullopt;
}

}  // namespace coach
