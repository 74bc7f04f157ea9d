#include <random>
#include <set>

#include "judge/cases/cases.h"

namespace judge {

constexpr size_t kSmallestInTurn = 100;  // they cost next to nothing
constexpr size_t kStretches = 12;
constexpr size_t kStretchLength = 3;
constexpr size_t kShuffled = 40;

Cases neighbours_among(const Cases& sorted, size_t scale) {
    std::set<size_t> chosen;
    const auto add = [&](size_t first, size_t count) {
        for (size_t i = first; i < std::min(first + count, sorted.size()); ++i) chosen.insert(i);
    };
    add(0, scale * kSmallestInTurn);
    const size_t stretches = scale * kStretches;
    for (size_t i = 0; i < stretches; ++i) add((2 * i + 1) * sorted.size() / (2 * stretches), kStretchLength);
    return sorted.pick({chosen.begin(), chosen.end()});
}

Cases shuffled_among(const Cases& sorted, size_t scale) {
    std::mt19937_64 random(sorted.size());  // std::shuffle differs between libraries, and this does not
    std::vector<size_t> chosen;
    while (chosen.size() < std::min(scale * kShuffled, sorted.size())) {
        if (const size_t index = random() % sorted.size(); !has(chosen, index)) chosen.push_back(index);
    }
    return sorted.pick(chosen);
}

}  // namespace judge
