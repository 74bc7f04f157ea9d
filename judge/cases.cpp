#include "judge/cases.h"

#include <algorithm>
#include <numeric>

#include "judge/reading/case_reader.h"
#include "judge/text.h"

namespace judge {
namespace {

constexpr size_t kMaxLegalInputs = 20'000'000;

bool smaller(Input a, Input b) {
    return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
}

void add_all(const Problem& problem, size_t parameter, std::vector<int>& input, Cases& all) {
    if (parameter == problem.arity()) {
        if (all.size() == kMaxLegalInputs) fail("{} has more than 20 million legal inputs", problem.id);
        all.add(input);
        return;
    }
    for (long value = problem.parameters[parameter].min; value <= problem.max_of(parameter, input); ++value) {
        input[parameter] = static_cast<int>(value);
        add_all(problem, parameter + 1, input, all);
    }
}

}  // namespace

Cases Cases::pick(const std::vector<size_t>& indices) const {
    Cases picked(arity);
    for (const size_t index : indices) picked.add(input(index), expected[index]);
    return picked;
}

size_t Cases::rank(Input wanted) const {
    const auto is_before = [&](const double& slot) {
        return smaller(input(&slot - expected.data()), wanted);
    };
    return std::partition_point(expected.begin(), expected.end(), is_before) - expected.begin();
}

Cases load_corpus(const Problem& problem) {
    Problem by_ranges = problem;
    by_ranges.corpus_is_complete = false;  // the corpus cannot be checked against itself
    Cases corpus(problem.arity());
    read_case_file(by_ranges, problem.folder / "cases.tsv", corpus);

    std::vector<size_t> order(corpus.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(),
              [&](size_t a, size_t b) { return smaller(corpus.input(a), corpus.input(b)); });
    return corpus.pick(order);
}

Cases every_legal_input(const Problem& problem) {
    if (problem.corpus_is_complete) return load_corpus(problem);
    Cases all(problem.arity());
    std::vector<int> input(problem.arity());
    add_all(problem, 0, input, all);
    return all;
}

}  // namespace judge
