// Running a set of cases on every core, up to its first failure.
#pragma once

#include <functional>
#include <optional>

#include "judge/cases.h"
#include "judge/worker.h"

namespace judge {

using Progress = std::function<void(size_t done, size_t total)>;

struct RunOptions {
    bool compare = true;  // false: only collect the answers
    bool one_process = false;
    size_t untimed = 0;  // cases at the start that only warm the solution up
    Progress progress = {};
};

struct Outcome {
    Fault fault;
    std::optional<size_t> failed;  // the first failing case; none when the fault is the whole file's
    std::vector<double> answers;   // good up to `failed`
    double seconds = 0;            // inside the solution, all cases added up
    Strings names;
    std::string prints;  // of the last process to end

    bool passed() const { return fault.verdict == Verdict::AC; }
    size_t answered() const { return passed() ? answers.size() : failed.value_or(0); }
};

Outcome run(const Solution& solution, const Cases& cases, const RunOptions& options = {});

// The cases that ran before `index` in its process.
std::vector<size_t> predecessors(const Cases& cases, size_t index);

Limits default_limits(const Problem& problem, const Language& language);

// With that fraction of its time limits.
Solution with_time(Solution solution, double fraction);

// Gives each case without an expected answer the reference solution's.
void fill_expected(const Kit& kit, const Problem& problem, Cases& cases, const Progress& progress = {});

}  // namespace judge
