#include "judge/run.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <utility>

#include "judge/compare.h"
#include "judge/text.h"

namespace judge {
namespace {

// The cases that share a process.
using Shard = std::vector<size_t>;

// They depend on the set alone, so that every machine gives the same verdict.
// Blocks of neighbours come in order, which finds a small failure early and lets a solution's own cache work.
// Each block is dealt to two shards, which then cost about the same.
class Shards {
public:
    Shards(size_t cases, bool one_process)
        : cases_(cases), block_(one_process ? cases : 65536), hands_(one_process || cases < 900 ? 1 : 2) {}

    size_t count() const { return (cases_ + block_ - 1) / block_ * hands_; }
    size_t number_of(size_t index) const { return index / block_ * hands_ + index % hands_; }

    Shard get(size_t number) const {
        const size_t start = number / hands_ * block_;
        Shard shard;
        for (size_t i = start + number % hands_; i < std::min(cases_, start + block_); i += hands_)
            shard.push_back(i);
        return shard;
    }

private:
    size_t cases_;
    size_t block_;
    size_t hands_;
};

class Run {
public:
    Run(const Solution& solution, const Cases& cases, const RunOptions& options)
        : solution_(solution),
          cases_(cases),
          options_(options),
          shards_(cases.size(), options.one_process),
          first_failure_(cases.size()) {
        outcome_.answers.resize(cases.size(), NAN);
    }

    Outcome finish() {
        std::vector<std::thread> helpers(std::min<size_t>(shards_.count(), usable_cores()) - 1);
        for (std::thread& helper : helpers) helper = std::thread([this] { take_shards(); });
        take_shards();
        for (std::thread& helper : helpers) helper.join();
        if (exception_) std::rethrow_exception(exception_);
        return std::move(outcome_);
    }

private:
    void take_shards() {
        try {
            for (size_t number = next_shard_++; number < shards_.count(); number = next_shard_++) {
                run_shard(shards_.get(number));
            }
        } catch (...) {
            const std::lock_guard lock(mutex_);
            exception_ = std::current_exception();
            first_failure_ = 0;
        }
    }

    void run_shard(const Shard& shard) {
        const MemoryFile inputs(std::as_bytes(std::span<const int>(cases_.pick(shard).inputs)));
        double seconds = 0;
        const auto wanted = [&](size_t position) {
            return position < shard.size() && shard[position] < first_failure_;
        };
        const auto on_answer = [&](size_t position, Answer answer) {
            if (shard[position] >= options_.untimed) seconds += answer.seconds;
            take(shard[position], answer.value);
        };

        bool alone = false;
        for (size_t position = 0; wanted(position);) {
            const size_t count = alone ? 1 : shard.size() - position;
            const WorkerEnd end = run_worker(solution_, inputs, position, count, wanted, on_answer);
            position += end.answered;
            // Leaks add up, so memory fails a case only when that case has a process to itself.
            alone = end.fault.verdict == Verdict::MLE && end.loaded && count > 1;

            const std::lock_guard lock(mutex_);
            outcome_.seconds += std::exchange(seconds, 0);
            if (end.loaded) outcome_.names = end.names;
            if (end.loaded || end.fault.verdict != Verdict::AC)
                outcome_.prints = end.prints;  // or it was called off
            if (end.fault.verdict == Verdict::AC || alone) continue;
            const bool blames_case = end.loaded && end.fault.verdict != Verdict::CE;
            record(blames_case ? std::optional(shard[position]) : std::nullopt, end.fault);
        }
    }

    void take(size_t index, double answer) {
        outcome_.answers[index] = answer;
        if (options_.compare && !accepts(cases_.expected[index], answer, solution_.problem->tolerance)) {
            const std::lock_guard lock(mutex_);
            record(index, {Verdict::WA});
        }
        if (options_.progress && ++done_ % 64 == 0) {
            const std::lock_guard lock(mutex_);
            options_.progress(done_, cases_.size());
        }
    }

    // Other shards go on up to this case, since one of theirs may fail sooner.
    void record(std::optional<size_t> index, const Fault& fault) {
        if (index.value_or(0) >= first_failure_) return;
        first_failure_ = index.value_or(0);
        outcome_.failed = index;
        outcome_.fault = fault;
    }

    const Solution& solution_;
    const Cases& cases_;
    const RunOptions& options_;
    const Shards shards_;
    std::atomic<size_t> next_shard_ = 0;
    std::atomic<size_t> first_failure_;
    std::atomic<size_t> done_ = 0;
    std::mutex mutex_;
    Outcome outcome_;
    std::exception_ptr exception_;
};

}  // namespace

Outcome run(const Solution& solution, const Cases& cases, const RunOptions& options) {
    if (cases.size() == 0) fail("there are no cases to run");
    if (solution.program.rejection.verdict == Verdict::AC) return Run(solution, cases, options).finish();
    Outcome rejected;
    rejected.fault = solution.program.rejection;
    return rejected;
}

std::vector<size_t> predecessors(const Cases& cases, size_t index) {
    const Shards shards(cases.size(), false);
    Shard earlier = shards.get(shards.number_of(index));
    earlier.erase(std::find(earlier.begin(), earlier.end(), index), earlier.end());
    return earlier;
}

Limits default_limits(const Problem& problem, const Language& language) {
    return {problem.time_limit * language.time_factor, problem.time_limit,
            (problem.memory_limit + language.memory_overhead) * kMiB};
}

Solution with_time(Solution solution, double fraction) {
    solution.limits.cpu_seconds *= fraction;
    solution.limits.idle_seconds *= fraction;
    return solution;
}

void fill_expected(const Kit& kit, const Problem& problem, Cases& cases, const Progress& progress) {
    std::vector<size_t> open;
    for (size_t i = 0; i < cases.size(); ++i) {
        if (std::isnan(cases.expected[i])) open.push_back(i);
    }
    if (open.empty()) return;
    const Program program = build_reference(kit, problem);
    const Solution reference{&problem, program, default_limits(problem, *program.language)};
    const RunOptions collect{.compare = false, .progress = progress};
    const Outcome outcome = open.size() == cases.size() ? run(reference, cases, collect)
                                                        : run(reference, cases.pick(open), collect);
    for (size_t i = 0; i < open.size(); ++i) {
        if (i >= outcome.answered() || !std::isfinite(outcome.answers[i])) {
            fail("the reference solution {} fails on {}: {}", problem.reference.string(),
                 join(cases.input(open[i]), ","),
                 outcome.passed() ? "no finite answer" : outcome.fault.cause);
        }
        cases.expected[open[i]] = outcome.answers[i];
    }
}

}  // namespace judge
