#include "tools/coach/mistakes/survey.h"

#include <set>

namespace coach {
namespace {

constexpr int64_t kMaxSide = 5;
constexpr size_t kMaxSurveyCrashes = 9;
constexpr size_t kMaxSteps = 128;
constexpr double kSameRatio = 1e-6;

// Of a large board, this takes the part around the failing square.
std::optional<Survey> board_around(const Problem& problem, Values input) {
    const auto board = problem.board();
    if (!board) return std::nullopt;
    const std::array<size_t, 2> axes = *board;
    std::array<Values, 2> shown;
    for (const size_t axis : {0, 1}) {
        const int64_t last = problem.max_of(axes[axis], input);
        const int64_t first = std::max(problem.parameters[axes[axis]].min,
                                       std::min(input[axes[axis]] - kMaxSide / 2, last - kMaxSide + 1));
        for (int64_t i = 0; i < kMaxSide && i <= last - first; ++i) shown[axis].push_back(first + i);
    }
    Survey survey{Cases(problem.arity()), {}, shown[1].size(), axes[0], axes[1]};
    for (const int64_t row : shown[0]) {
        for (const int64_t column : shown[1]) {
            input[axes[0]] = row;
            input[axes[1]] = column;
            survey.cases.add(input);
        }
    }
    return survey;
}

Survey neighbours_of(const TestSuite& suite, const Values& input) {
    const Problem& problem = suite.problem;
    Cases near(problem.arity());
    near.add(input);
    for (size_t i = 0; i < input.size(); ++i) {
        for (const int step : {-1, 1}) {
            Values changed = input;
            if (input[i] == (step < 0 ? problem.parameters[i].min : problem.parameters[i].max)) continue;
            changed[i] += step;
            if (problem.range_complaint(changed).empty() &&
                (!problem.corpus_is_complete || suite.corpus.contains(changed)))
                near.add(changed);
        }
    }
    return {near.sorted(), {}};
}

// Whether the right answers look the same in a mirror in which the solution's do not.
bool lacks_symmetry(const Survey& survey, double tolerance) {
    const size_t side = survey.columns;
    if (side * side != survey.seen.size()) return false;
    for (const int mirror : {0, 1, 2}) {
        bool theirs = true;
        bool right = true;
        for (size_t i = 0; i < side * side; ++i) {
            const size_t r = i / side;
            const size_t c = i % side;
            const size_t image = mirror == 0   ? c * side + r
                                 : mirror == 1 ? (side - 1 - r) * side + c
                                               : r * side + side - 1 - c;
            right &= accepts(survey.cases.expected[i], survey.cases.expected[image], tolerance);
            theirs &= !(std::abs(survey.seen[i].answer - survey.seen[image].answer) > tolerance);
        }
        if (right && !theirs) return true;
    }
    return false;
}

// The one number by which all the answers that are not 0 are off, if there are several of them.
std::optional<Number> common_ratio(const Survey& survey) {
    std::vector<Number> ratios;
    for (size_t i = 0; i < survey.seen.size(); ++i) {
        if (survey.cases.expected[i] != 0 || survey.seen[i].answer != 0)
            ratios.push_back(survey.seen[i].answer / survey.cases.expected[i]);
    }
    const auto is_same = [&](Number ratio) { return std::abs(ratio / ratios[0] - 1) < kSameRatio; };
    return ratios.size() > 1 && std::all_of(ratios.begin(), ratios.end(), is_same) && !is_same(1)
               ? std::optional(ratios[0])
               : std::nullopt;
}

std::string how_far_it_is_right(const TestSuite& suite, const Report& rejected) {
    const auto grown = Guide(suite.problem).grows_with;
    if (!grown || suite.problem.corpus_is_complete) return {};
    const Cases ladder =
        suite.solved(ladder_to(suite.problem, rejected.failing().values(0), *grown, kMaxSteps));
    const Outcome outcome = run(within(kProbeSeconds, rejected.chosen.solution), ladder);
    if (outcome.answered() == 0 || !outcome.failed) return {};
    return text("With the other values as they are, it is right up to {}={}{}.",
                suite.problem.parameters[*grown].name, ladder.input(outcome.answered() - 1)[*grown],
                outcome.fault.verdict == Verdict::TLE ? ", and then gets slow" : "");
}

}  // namespace

Strings facts_about(const TestSuite& suite, const Survey& survey) {
    const double tolerance = suite.problem.tolerance;
    const auto [least, most] =
        std::minmax_element(suite.corpus.expected.begin(), suite.corpus.expected.end());
    const auto any = [&](const auto& holds) {
        return std::any_of(survey.seen.begin(), survey.seen.end(),
                           [&](const Observed& one) { return !one.fault && !one.text && holds(one.answer); });
    };
    Strings facts;
    if (any([](Number answer) { return !std::isfinite(answer); }))
        facts.emplace_back("Some answers are NaN or infinite.");
    if (*most == 1 && any([&](Number answer) { return answer > 1 + tolerance; }))
        facts.emplace_back("Some answers are above 1.");
    if (*least >= 0 && any([&](Number answer) { return answer < -tolerance; }))
        facts.emplace_back("Some answers are negative.");
    if (lacks_symmetry(survey, tolerance))
        facts.emplace_back("The right answers are symmetric, and yours are not.");
    if (const auto ratio = common_ratio(survey))
        facts.push_back(text("Each answer is {:.6g} times the right one.", static_cast<double>(*ratio)));
    return facts;
}

Survey survey_answers(const TestSuite& suite, const Report& rejected) {
    const Values failing = rejected.failing().values(0);
    const auto board = suite.problem.corpus_is_complete ? std::nullopt : board_around(suite.problem, failing);
    Survey survey = board ? *board : neighbours_of(suite, failing);
    survey.cases = suite.solved(survey.cases);
    survey.seen = observe_past_crashes(rejected.chosen.solution, survey.cases, kMaxSurveyCrashes);
    survey.facts = facts_about(suite, survey);
    if (std::string fact = how_far_it_is_right(suite, rejected); !fact.empty())
        survey.facts.push_back(std::move(fact));
    return survey;
}

}  // namespace coach
