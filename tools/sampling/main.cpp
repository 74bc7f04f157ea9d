// sampling-check PROBLEM_FOLDER: holds monte_carlo.cpp to the statistical bound on the whole corpus.
#include <cstdio>

#include "judge/system/text.h"
#include "solutions/knight-probability/monte_carlo.cpp"  // NOLINT(bugprone-suspicious-include)
#include "tools/sampling/bound.h"

int main(int argc, char** argv) try {
    if (argc != 2) judge::fail("usage: sampling-check PROBLEM_FOLDER");
    const judge::Cases corpus = judge::load_corpus(judge::load_problem(argv[1]));
    double largest_error = 0;
    size_t next = 0;
    const auto failed = sampling::first_implausible(corpus, Solution::kTrials, [&](judge::Input in) {
        const double estimate = Solution().knightProbability(in[0], in[1], in[2], in[3]);
        largest_error = std::max<double>(largest_error, std::abs(estimate - corpus.expected[next++]));
        return estimate;
    });
    if (failed) {
        std::printf("Monte Carlo check failed on %s\n", judge::join(corpus.input(*failed), ",").c_str());
        return 1;
    }
    std::printf(
        "Monte Carlo check: all %zu estimates are within the statistical bound.\n"
        "Largest error %.2g in %d trials a case: a sanity check, and too coarse to pass.\n",
        corpus.size(), largest_error, Solution::kTrials);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
