#include "tools/coach/tracing/complexity.h"

#include <future>
#include <numeric>

namespace coach {
namespace {

constexpr int64_t kSmallestSize = 8;  // of a parameter's maximum; less is a choice among a few
constexpr int64_t kWideBase = 1 << 15;
constexpr double kNearWhole = 0.25;
constexpr double kClearlyFaster = 0.35;
constexpr double kShortfall = 0.05;  // more for each power, since terms of a lower order pull a high one down
constexpr std::array<std::string_view, 9> kPowers{"", "", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸"};

struct Size {
    size_t parameter;
    int64_t least;  // of the three values that it is given
    int64_t base;
    std::array<Usage, 3> used = {};
};

// Doubling would hardly show in the logarithm of a huge one.
std::vector<Size> sizes_of(const Problem& problem) {
    std::vector<Size> sizes;
    for (size_t i = 0; i < problem.arity(); ++i) {
        const Parameter& parameter = problem.parameters[i];
        if (parameter.below || parameter.max < kSmallestSize) continue;
        const bool is_wide = parameter.max / kWideBase / kWideBase >= kWideBase;
        sizes.push_back({i, is_wide ? kWideBase : parameter.max / 4, is_wide ? kWideBase : 2});
    }
    return sizes;
}

// Three for each size, with the others at their middle value, and each place in the middle of its range.
Cases cases_for(const Problem& problem, const std::vector<Size>& sizes) {
    Cases cases(problem.arity());
    for (const Size& grown : sizes) {
        for (const int64_t factor : {int64_t{1}, grown.base, grown.base * grown.base}) {
            Values input(problem.arity());
            for (const Size& size : sizes)
                input[size.parameter] = size.least * (&size == &grown ? factor : size.base);
            for (size_t i = 0; i < input.size(); ++i) {
                if (std::ranges::count(sizes, i, &Size::parameter) == 0)
                    input[i] = std::midpoint(problem.parameters[i].min, problem.max_of(i, input));
            }
            cases.add(input);
        }
    }
    return cases;
}

bool are_legal(const TestSuite& suite, const Cases& cases) {
    for (size_t i = 0; i < cases.size(); ++i) {
        const bool is_listed = !suite.problem.corpus_is_complete || suite.corpus.contains(cases.input(i));
        if (!is_listed || !suite.problem.range_complaint(cases.input(i)).empty()) return false;
    }
    return true;
}

// What tells whether a size makes a difference, and what tells by which power.
struct Measure {
    double Usage::*whole;
    double same;  // share of the whole
    double Usage::*smooth;
};

constexpr Measure kSteps{&Usage::steps, 0.01, &Usage::steps};
constexpr Measure kBytes{&Usage::bytes, 0.03, &Usage::mean_bytes};

// Differences leave out what is constant, such as the clearing of a table of the largest size. NaN unless
// both are above 0.
double exponent_of(const std::array<double, 3>& amounts, double base) {
    const double first = amounts[1] - amounts[0];
    const double second = amounts[2] - amounts[1];
    return first > 0 && second > 0 ? std::log(second / first) / std::log(base) : NAN;
}

// Nothing for a size that makes no difference.
std::optional<double> growth_with(const Size& size, Measure measure) {
    const auto& [small, middle, large] = size.used;
    if (std::abs(large.*measure.whole - small.*measure.whole) <= measure.same * large.*measure.whole)
        return std::nullopt;
    return exponent_of({small.*measure.smooth, middle.*measure.smooth, large.*measure.smooth},
                       static_cast<double>(size.base));
}

// Low powers first, and logarithms last. Empty if a size fits no class, or none makes a difference.
std::string class_of(const Problem& problem, const std::vector<Size>& sizes, Measure measure) {
    std::set<std::tuple<bool, int, std::string>> ordered;
    for (const Size& size : sizes) {
        const std::optional<double> exponent = growth_with(size, measure);
        if (!exponent) continue;
        const std::optional<int> power = whole_power(*exponent);
        if (!power) return {};
        ordered.emplace(*power == 0, *power, problem.parameters[size.parameter].name);
    }
    Strings factors;
    for (const auto& [is_logarithm, power, name] : ordered)
        factors.push_back(is_logarithm ? "log " + name : text("{}{}", name, kPowers.at(power)));
    return factors.empty() ? "" : text("O({})", join(factors, "·"));
}

// Work in a library is not counted. It shows as a size that adds no step, or adds bytes faster than steps.
bool hides_work(const Size& size) {
    const std::optional<double> steps = growth_with(size, kSteps);
    return !steps || growth_with(size, kBytes).value_or(0) > *steps + kClearlyFaster;
}

}  // namespace

std::optional<int> whole_power(double exponent) {
    const double whole = std::ceil(exponent - kNearWhole);
    const bool fits =
        whole >= 0 && whole < kPowers.size() && whole - exponent <= kNearWhole + kShortfall * whole;
    return fits ? std::optional(static_cast<int>(whole)) : std::nullopt;
}

Complexity measure_complexity(const TestSuite& suite, const Source& source, const ChosenSolution& chosen) {
    const MeteredCopy copy(suite, source, chosen);
    auto largest = std::async([&] { return copy.run(suite.corpus.pick({suite.corpus.size() - 1})); });
    std::vector<Size> sizes = sizes_of(suite.problem);
    while (!sizes.empty() && !are_legal(suite, cases_for(suite.problem, sizes))) {
        for (Size& size : sizes) size.least /= 2;
        if (std::ranges::count(sizes, 0, &Size::least) > 0) sizes.clear();
    }
    const Cases cases = suite.solved(cases_for(suite.problem, sizes));
    for (size_t i = 0; i < cases.size() && !sizes.empty(); ++i) {
        const std::optional<Usage> used = copy.run(cases.pick({i}));
        if (used) sizes[i / 3].used.at(i % 3) = *used;
        if (!used) sizes.clear();
    }

    Complexity found{"", "", largest.get().value_or(Usage{}).bytes};
    if (sizes.empty()) return found;
    if (std::ranges::none_of(sizes, hides_work)) found.time = class_of(suite.problem, sizes, kSteps);
    found.memory = class_of(suite.problem, sizes, kBytes);
    const auto adds_bytes = [](const Size& size) { return growth_with(size, kBytes).has_value(); };
    found.has_fixed_memory = found.bytes > 0 && std::ranges::none_of(sizes, adds_bytes) &&
                             found.bytes - sizes[0].used[0].bytes <= kBytes.same * found.bytes;
    return found;
}

}  // namespace coach
