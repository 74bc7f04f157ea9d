#include "judge/cases/cases.h"

#include <functional>
#include <random>
#include <set>

namespace judge {
namespace {

constexpr size_t kMaxLegalInputs = 20'000'000;
constexpr size_t kCorpusSize = 1000;
constexpr size_t kSmallInputs = 256;
constexpr uint64_t kWideRange = 1 << 20;

using Choices = std::function<Values(int64_t min, int64_t max)>;

// Each way to go on from `input` with the values that `choices` gives, up to `limit` cases in all.
void combine(const Problem& problem, const Choices& choices, size_t limit, Values& input, Cases& all) {
    const size_t next = input.size();
    if (next == problem.arity()) return all.add(input);
    const int64_t min = problem.parameters[next].min;
    const int64_t max = problem.max_of(next, input);
    for (const int64_t value : min <= max ? choices(min, max) : Values{}) {
        input.push_back(value);
        if (all.size() < limit) combine(problem, choices, limit, input, all);
        input.pop_back();
    }
}

Cases combinations(const Problem& problem, const Choices& choices, size_t limit) {
    Cases all(problem.arity());
    Values input;
    combine(problem, choices, limit, input, all);
    return all;
}

Choices smallest(size_t count) {
    return [=](int64_t min, int64_t max) {
        Values values{std::clamp<int64_t>(0, min, max)};
        for (int64_t up = values[0], down = up; values.size() < count && (up < max || down > min);) {
            if (up < max) values.push_back(++up);
            if (down > min) values.push_back(--down);
        }
        return values;
    };
}

Cases corpus_from_ranges(const Problem& problem) {
    Cases all = combinations(problem, smallest(kCorpusSize + 1), kCorpusSize + 1);
    if (all.size() <= kCorpusSize) return all;
    std::set<Values> chosen(problem.examples.begin(), problem.examples.end());
    const auto few = static_cast<size_t>(std::pow(kSmallInputs + 0.5, 1.0 / static_cast<double>(all.arity)));
    const auto edges = [](int64_t min, int64_t max) { return Values{min, max}; };
    for (const Cases& some :
         {combinations(problem, smallest(few), kSmallInputs), combinations(problem, edges, kSmallInputs)}) {
        for (size_t i = 0; i < some.size(); ++i) chosen.insert(some.values(i));
    }
    for (uint64_t seed = 0; chosen.size() < kCorpusSize && seed < 10 * kCorpusSize; ++seed)
        chosen.insert(random_inputs(problem, 1, seed).values(0));
    Cases corpus(problem.arity());
    for (const Values& input : chosen) corpus.add(input);
    return corpus.sorted();
}

}  // namespace

Cases load_corpus(const Problem& problem) {
    const fs::path file = problem.folder / "cases.tsv";
    if (!problem.corpus_is_complete && !fs::exists(file)) return corpus_from_ranges(problem);
    Cases corpus(problem.arity());
    read_case_file(problem, file, corpus);
    return corpus.sorted();
}

Cases every_legal_input(const Problem& problem) {
    if (problem.corpus_is_complete) return load_corpus(problem);
    const auto refuse = [&] {
        fail("{} has more than 20 million legal inputs; judge a sample of them with --random 10000",
             problem.id);
    };
    const auto whole_range = [&](int64_t min, int64_t max) {
        if (Number(max) - min >= kMaxLegalInputs) refuse();
        return smallest(kMaxLegalInputs)(min, max);
    };
    Cases all = combinations(problem, whole_range, kMaxLegalInputs + 1);
    if (all.size() > kMaxLegalInputs) refuse();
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
    Values input;
    for (size_t tries = 0; drawn.size() < count && tries < 100 * count; ++tries)
        combine(problem, one, count, input, drawn);
    if (drawn.size() < count) fail("the ranges of {} leave hardly any legal input", problem.id);
    return drawn.sorted();
}

}  // namespace judge
