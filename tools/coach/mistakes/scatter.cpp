#include "tools/coach/mistakes/scatter.h"

namespace coach {
namespace {

constexpr size_t kPairs = 16;
constexpr size_t kMinTwins = 12;
constexpr double kLargeAnswer = 5000;  // in tolerances, as are the next three
constexpr double kOffShortDecimal = 0.01;
constexpr double kNearMiss = 10;
constexpr double kNoticeable = 0.01;
constexpr double kWorstRounding = 0.011;  // to two decimals
constexpr double kWorstSampling = 0.2;
constexpr double kUnlikeShare = 0.5;      // of the pairs, above which equal answers are not treated alike
constexpr double kEachSideShare = 0.125;  // of the answers, which a sampler has too high and too low

}  // namespace

Cases twin_cases(const Problem& problem, const Cases& corpus) {
    std::map<Number, std::vector<size_t>> by_answer;
    for (size_t i = 0; i < corpus.size() && problem.tolerance > 0; ++i) {
        const Number steps = corpus.expected[i] / problem.tolerance;
        if (steps > kLargeAnswer && std::abs(steps - std::round(steps)) > kOffShortDecimal)
            by_answer[corpus.expected[i]].push_back(i);
    }
    // True twins first, small ones first; a case without a twin is run twice.
    std::map<std::pair<bool, size_t>, size_t> pairs;
    for (const auto& [answer, group] : by_answer) pairs[{group.size() < 2, group.front()}] = group.back();
    std::vector<size_t> chosen;
    for (const auto& [first, second] : pairs) {
        if (chosen.size() < 2 * kPairs) chosen.insert(chosen.end(), {first.second, second});
    }
    return corpus.pick(chosen.size() < kMinTwins ? std::vector<size_t>{} : chosen);
}

std::string name_scatter(const Cases& twins, const std::vector<Number>& answers, double tolerance,
                         Number failing_error) {
    // A near miss can be the sum of many roundings that short cases keep within the tolerance.
    const double margin = failing_error <= kNearMiss * tolerance ? kNoticeable * tolerance : tolerance;
    double high = 0;
    double low = 0;
    double unlike_pairs = 0;
    Number worst = 0;
    for (size_t i = 0; i < twins.size(); ++i) {
        if (!std::isfinite(answers[i])) return {};
        if (!accepts(twins.expected[i], answers[i], margin)) ++(answers[i] > twins.expected[i] ? high : low);
        if (i % 2 == 1 && !accepts(answers[i - 1], answers[i], kNoticeable * tolerance)) ++unlike_pairs;
        worst = std::max(worst, std::abs(answers[i] - twins.expected[i]) / std::max(1.0L, twins.expected[i]));
    }
    const auto count = static_cast<double>(twins.size());
    if (high + low <= count / 2) return {};
    if (unlike_pairs <= kUnlikeShare * count / 2) return worst <= kWorstRounding ? "rounding" : "";
    return worst <= kWorstSampling && std::min(high, low) >= kEachSideShare * count ? "sampling" : "";
}

}  // namespace coach
