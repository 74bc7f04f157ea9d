// The judge: a problem and a file in, a report on each of its solutions out.
#pragma once

#include "judge/choose/choose.h"

namespace judge {

// Gives each case without an expected answer the reference solution's.
void fill_expected(const Kit& kit, const Problem& problem, Cases& cases, const Progress& progress = {});

// A problem with its corpus, and the reference's answer to any other case.
struct TestSuite {
    const Kit& kit;
    const Problem& problem;
    Cases corpus = solved(load_corpus(problem));  // smallest first

    Cases solved(Cases cases) const {
        fill_expected(kit, problem, cases);
        return cases;
    }

    // The expected values that a user gave may be off.
    Cases solved_afresh(Cases cases) const {
        std::ranges::fill(cases.expected, NAN);
        return solved(std::move(cases));
    }
};

struct Request {
    const Cases* cases = nullptr;  // with their expected answers; without them, the corpus
    bool exhaustive = false;
    std::string entry = {};
    std::optional<double> time_limit = {};  // seconds a case
    std::optional<int> memory_limit = {};   // MiB
    Progress progress = {};
};

enum class Pass { kWhole, kNeighbours, kShuffle, kLargest };

struct Report {
    ChosenSolution chosen;
    Fault fault = {};
    size_t passed = 0;
    size_t total = 0;
    double seconds = 0;
    double largest_error = 0;
    bool unchecked = false;  // the machine could not run the language's checks

    Cases history{0};  // what its process had run, the failing case last; empty when no case is at fault
    Number got = 0;
    Pass failed_in = Pass::kWhole;
    size_t neighbours = 0;  // how many of the cases ran again in turn, and how many shuffled
    size_t shuffled = 0;

    Cases failing() const { return history.size() == 0 ? history : history.pick({history.size() - 1}); }
};

// A program for which a plain start gives another result than the fast one is judged again, by plain starts.
Report judge_cases(ChosenSolution chosen, const Cases& cases, const RunOptions& options = {});
// The same, but a run that gets long without a failure ends if its largest case passes a limit.
Report judge_impatiently(const ChosenSolution& chosen, const Cases& sorted, const Progress& progress);
// Empty when the fault is the file's own. The test is whether a trivial right solution fails too.
std::string machine_trouble(const Kit& kit, const Solution& solution, const Fault& fault);
// Trouble with the machine is an Error, never a verdict.
std::vector<Report> judge_file(const TestSuite& suite, const Source& source, const Request& request = {});

}  // namespace judge
