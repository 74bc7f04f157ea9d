#include "judge/diagnose.h"

#include <algorithm>

#include "judge/compare.h"
#include "judge/mistake_table.h"

namespace judge {
namespace {

constexpr char kLoadedMark = '\x1e';  // drivers print it between the file's top-level code and the first case

// For problems that have no advice of their own on these.
const std::map<std::string, std::string> kGeneralAdvice{
    {"rounding", "the answers are close, but not close enough. Round nothing, and keep full precision."},
    {"sampling", "the answers scatter around the right ones, as random trials do. Compute them exactly."},
    {"no-memo", "right, but the time grows exponentially. The same subproblems are solved again and again."},
    {"state-kept",
     "it passes alone but fails after other cases. Global or static data outlives a call, or a variable is "
     "read before it is set."}};

// Pairs of corpus cases with one answer, which is large enough to show an error and is no short decimal.
Cases twin_cases(const Problem& problem, const Cases& corpus) {
    constexpr size_t kPairs = 16;
    std::map<double, std::vector<size_t>> by_answer;
    for (size_t i = 0; i < corpus.size(); ++i) {
        const double steps = corpus.expected[i] / problem.tolerance;
        if (steps > 5000 && std::abs(steps - std::round(steps)) > 0.01)
            by_answer[corpus.expected[i]].push_back(i);
    }
    std::vector<std::vector<size_t>> groups;
    for (const auto& [answer, group] : by_answer) groups.push_back(group);
    // True twins first, small ones first; a case without a twin is run twice.
    std::sort(groups.begin(), groups.end(), [](const auto& a, const auto& b) {
        return std::pair(a.size() < 2, a[0]) < std::pair(b.size() < 2, b[0]);
    });
    std::vector<size_t> chosen;
    for (size_t i = 0; i < std::min(kPairs, groups.size()); ++i) {
        chosen.insert(chosen.end(), {groups[i].front(), groups[i].back()});
    }
    return corpus.pick(chosen);
}

// Both are slightly off on most inputs. Rounding treats equal answers alike, and sampling does not.
std::string rounding_or_sampling(const Solution& solution, const Cases& corpus, double failing_error) {
    const double tolerance = solution.problem->tolerance;
    // A near miss can be the sum of many roundings that short cases keep within the tolerance.
    const double margin = failing_error <= 10 * tolerance ? tolerance / 100 : tolerance;
    const Cases twins = tolerance > 0 ? twin_cases(*solution.problem, corpus) : Cases(0);
    if (twins.size() < 12) return {};
    const Outcome outcome = run(solution, twins, {.compare = false});
    if (!outcome.passed()) return {};
    size_t high = 0;
    size_t low = 0;
    size_t unlike_pairs = 0;
    double worst = 0;
    for (size_t i = 0; i < twins.size(); ++i) {
        const double answer = outcome.answers[i];
        if (!std::isfinite(answer)) return {};
        if (!accepts(twins.expected[i], answer, margin)) ++(answer > twins.expected[i] ? high : low);
        if (i % 2 == 1 && !accepts(outcome.answers[i - 1], answer, tolerance / 100)) ++unlike_pairs;
        worst = std::max(worst, std::abs(answer - twins.expected[i]) / std::max(1.0, twins.expected[i]));
    }
    if (2 * (high + low) <= twins.size()) return {};
    if (4 * unlike_pairs <= twins.size()) return worst <= 0.011 ? "rounding" : "";
    return worst <= 0.2 && 8 * std::min(high, low) >= twins.size() ? "sampling" : "";
}

// Raises one parameter step by step under a short time limit, then under one ten times as long. Exponential
// time gets a few steps further, polynomial time much further, and an endless loop no further.
bool is_exponential(const Kit& kit, const Solution& solution, Input failing) {
    const Problem& problem = *solution.problem;
    if (!problem.grows_with) return false;
    const size_t grown = *problem.grows_with;
    Cases ladder(problem.arity());
    std::vector<int> input(failing.begin(), failing.end());
    for (input[grown] = problem.parameters[grown].min; input[grown] <= failing[grown]; ++input[grown]) {
        if (problem.range_complaint(input).empty()) ladder.add(input);
        if (ladder.size() == 1000) break;
    }
    fill_expected(kit, problem, ladder);
    const auto reach = [&](double fraction) -> size_t {
        const Outcome outcome = run(with_time(solution, fraction), ladder, {.one_process = true});
        const bool too_slow = outcome.fault.verdict == Verdict::TLE || outcome.fault.verdict == Verdict::MLE;
        return too_slow ? outcome.failed.value_or(0) : 0;
    };
    const size_t near = reach(0.015);
    const size_t far = near > 0 ? reach(0.15) : 0;
    return far > near && 10 * far <= 17 * near;
}

bool fails_after(const Solution& solution, const Cases& cases, std::vector<size_t> sequence,
                 const Outcome& failure) {
    sequence.push_back(*failure.failed);
    const Outcome again = run(solution, cases.pick(sequence), {.one_process = true});
    return again.failed == sequence.size() - 1 && again.fault.verdict == failure.fault.verdict;
}

// Halves the earlier cases for as long as one half is enough.
std::optional<size_t> find_spoiler(const Solution& solution, const Cases& cases, const Outcome& failure) {
    std::vector<size_t> suspects = predecessors(cases, *failure.failed);
    while (suspects.size() > 1) {
        const auto middle = suspects.begin() + std::ssize(suspects) / 2;
        const std::vector<size_t> late(middle, suspects.end());
        suspects = fails_after(solution, cases, late, failure) ? late : std::vector(suspects.begin(), middle);
    }
    return fails_after(solution, cases, suspects, failure) ? std::optional(suspects.at(0)) : std::nullopt;
}

// A mistake that is tied to one value of a parameter must leave the rest of the corpus right.
bool is_confined(const Solution& solution, const Cases& corpus, Input failing, size_t parameter) {
    const int min = solution.problem->parameters[parameter].min;
    Cases others(corpus.arity);
    for (size_t i = 0; i < corpus.size(); ++i) {
        if (corpus.input(i)[parameter] != min) others.add(corpus.input(i), corpus.expected[i]);
    }
    return failing[parameter] == min && run(solution, others).passed();
}

std::string name_mistake(const Kit& kit, const Solution& solution, const Cases& corpus, const Cases& cases,
                         const Outcome& failure, bool passes_alone) {
    const Verdict verdict = failure.fault.verdict;
    const Input failing = cases.input(*failure.failed);
    const double error = std::abs(failure.answers[*failure.failed] - cases.expected[*failure.failed]);
    if (passes_alone) {
        if (verdict == Verdict::WA && rounding_or_sampling(solution, corpus, error) == "sampling")
            return "sampling";
        const std::vector<size_t> earlier = predecessors(cases, *failure.failed);
        return !earlier.empty() && fails_after(solution, cases, earlier, failure) ? "state-kept" : "";
    }
    if (verdict == Verdict::OLE) return {};

    // Before no-memo too: a count that wraps to 0 can defeat a memo.
    std::string id = match_mistake_table(solution);
    for (const Mistake& mistake : solution.problem->mistakes) {
        if (mistake.id != id) continue;
        if (mistake.only_at_min_of && !is_confined(solution, corpus, failing, *mistake.only_at_min_of))
            id.clear();
    }
    if (!id.empty() || verdict == Verdict::RE) return id;
    if (verdict == Verdict::WA) return rounding_or_sampling(solution, corpus, error);
    return is_exponential(kit, solution, failing) ? "no-memo" : "";
}

}  // namespace

Diagnosis diagnose(const Kit& kit, const Solution& solution, const Cases& corpus, const Cases& cases,
                   const Outcome& failure) {
    const bool ran_away = failure.fault.verdict != Verdict::WA && failure.fault.verdict != Verdict::RE;
    Solution watched = with_time(solution, ran_away ? 0.1 : 1);  // the wait was long enough the first time
    watched.show_prints = true;
    const Outcome alone = run(watched, cases.pick({*failure.failed}));

    Diagnosis diagnosis;
    diagnosis.prints = alone.prints.substr(alone.prints.find(kLoadedMark) + 1);
    diagnosis.mistake = name_mistake(kit, solution, corpus, cases, failure, alone.passed());
    if (kGeneralAdvice.contains(diagnosis.mistake)) diagnosis.advice = kGeneralAdvice.at(diagnosis.mistake);
    for (const Mistake& mistake : solution.problem->mistakes) {
        if (mistake.id == diagnosis.mistake) diagnosis.advice = mistake.advice;
    }
    if (diagnosis.mistake == "state-kept" && !ran_away) {
        if (const auto spoiler = find_spoiler(solution, cases, failure)) {
            diagnosis.spoilt_by.emplace(cases.input(*spoiler).begin(), cases.input(*spoiler).end());
        }
    }
    return diagnosis;
}

}  // namespace judge
