#include "judge/cases/cases.h"

#include <random>
#include <set>

namespace judge {

constexpr size_t kMaxLegalInputs = 20'000'000;
constexpr size_t kCorpusSize = 1000;
constexpr size_t kEachKind = 256;  // the smallest inputs, and the edges
constexpr uint64_t kWideRange = 1 << 20;

using Choices = std::function<Values(int64_t min, int64_t max)>;
using Visit = std::function<bool(Input)>;

// Visits each way to go on from `input` with the values that `choices` gives, for as long as `visit` says so.
static bool combine(const Problem& problem, const Choices& choices, const Visit& visit, Values input = {}) {
    const int64_t min = problem.parameters[input.size()].min;
    const int64_t max = problem.max_of(input.size(), input);
    input.emplace_back();
    for (const int64_t value : min <= max ? choices(min, max) : Values{}) {
        input.back() = value;
        if (!(input.size() == problem.arity() ? visit(input) : combine(problem, choices, visit, input)))
            return false;
    }
    return true;
}

static Choices smallest(size_t count) {
    return [=](int64_t min, int64_t max) {
        Values values{std::clamp<int64_t>(0, min, max)};
        for (int64_t up = values[0], down = up; values.size() < count && (up < max || down > min);) {
            if (up < max) values.push_back(++up);
            if (down > min) values.push_back(--down);
        }
        return values;
    };
}

static Visit adding_to(Cases& cases) {
    return [&cases](Input input) {
        cases.add(input);
        return true;
    };
}

static bool has_at_most(size_t limit, const Problem& problem) {
    return combine(problem, smallest(limit + 1), [&](Input) { return limit-- > 0; });
}

static Values edges(int64_t min, int64_t max) { return {min, max}; }

static Cases corpus_from_ranges(const Problem& problem) {
    std::set<Values> chosen(problem.examples.begin(), problem.examples.end());
    const double few = std::pow(kEachKind + 0.5, 1.0 / static_cast<double>(problem.arity()));
    for (const Choices& kind : {smallest(static_cast<size_t>(few)), Choices(edges)}) {
        const size_t enough = chosen.size() + kEachKind;
        combine(problem, kind, [&](Input input) {
            chosen.emplace(input.begin(), input.end());
            return chosen.size() < enough;
        });
    }
    const size_t enough = std::max(kCorpusSize, chosen.size() + 1);
    for (uint64_t seed = 0; seed < 10 * kCorpusSize && chosen.size() < enough; ++seed)
        chosen.insert(random_inputs(problem, 1, seed).inputs);
    Cases corpus(problem.arity());
    for (const Values& input : chosen) corpus.add(input);
    return corpus.sorted();
}

Cases load_corpus(const Problem& problem) {
    const fs::path file = problem.folder / "cases.tsv";
    if (!problem.corpus_is_complete && !fs::exists(file))
        return has_at_most(kCorpusSize, problem) ? every_legal_input(problem) : corpus_from_ranges(problem);
    Cases corpus(problem.arity());
    read_case_file(problem, file, corpus);
    return corpus.sorted();
}

Cases every_legal_input(const Problem& problem) {
    if (problem.corpus_is_complete) return load_corpus(problem);
    if (!has_at_most(kMaxLegalInputs, problem))
        throw TooManyInputs(text("{} has over 20 million legal inputs", problem.id));
    Cases all(problem.arity());
    combine(problem, smallest(kMaxLegalInputs), adding_to(all));
    return all;
}

Cases random_inputs(const Problem& problem, size_t count, uint64_t seed) {
    std::mt19937_64 random(seed);  // its output is standard, unlike that of the distributions
    if (problem.corpus_is_complete) {
        const Cases legal = load_corpus(problem);
        std::vector<size_t> chosen(count);
        for (size_t& index : chosen) index = random() % legal.size();
        return legal.pick(chosen).sorted();
    }
    const auto one = [&](int64_t min, int64_t max) {
        const uint64_t span = static_cast<uint64_t>(max) - static_cast<uint64_t>(min);
        const auto value =
            static_cast<int64_t>(min + (span == UINT64_MAX ? random() : random() % (span + 1)));
        // In a wide range nearly every value is huge, so half the draws take any number of digits.
        const bool shrinks = span > kWideRange && random() % 2 == 0;
        return Values{shrinks ? std::clamp(value >> random() % 64, min, max) : value};
    };
    Cases drawn(problem.arity());
    for (size_t tries = 0; drawn.size() < count && tries < 100 * count; ++tries)
        combine(problem, one, adding_to(drawn));
    if (drawn.size() < count) fail("the ranges of {} leave hardly any legal input", problem.id);
    return drawn.sorted();
}

}  // namespace judge
