#include "judge/run.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

#include "judge/compare.h"
#include "judge/text.h"

namespace judge {
namespace {

// Depends on the set alone, so that every machine puts the same cases in one process. Case i goes to shard
// i % count: shards then cost about the same, and each meets inputs of all sizes.
size_t shard_count(const Cases& cases) { return std::clamp<size_t>(cases.size() / 450, 1, 32); }

class Run {
public:
    Run(const Solution& solution, const Cases& cases, const RunOptions& options)
        : solution_(solution),
          cases_(cases),
          options_(options),
          shards_(options.one_process ? 1 : shard_count(cases)),
          first_failure_(cases.size()) {
        outcome_.answers.resize(cases.size(), NAN);
    }

    Outcome finish() {
        std::vector<std::thread> helpers(std::min<size_t>(shards_, usable_cores()) - 1);
        for (std::thread& helper : helpers) helper = std::thread([this] { take_shards(); });
        take_shards();
        for (std::thread& helper : helpers) helper.join();
        if (exception_) std::rethrow_exception(exception_);
        return std::move(outcome_);
    }

private:
    void take_shards() {
        try {
            for (size_t shard = next_shard_++; shard < std::min<size_t>(shards_, first_failure_);
                 shard = next_shard_++) {
                run_shard(shard);
            }
        } catch (...) {
            const std::lock_guard lock(mutex_);
            exception_ = std::current_exception();
            first_failure_ = 0;
        }
    }

    void run_shard(size_t shard) {
        const auto case_at = [&](size_t position) { return shard + position * shards_; };
        std::vector<int> values;
        for (size_t i = shard; i < cases_.size(); i += shards_) {
            values.insert(values.end(), cases_.input(i).begin(), cases_.input(i).end());
        }
        const MemoryFile inputs(std::as_bytes(std::span(values)));
        const size_t size = values.size() / cases_.arity;
        double seconds = 0;
        const auto wanted = [&](size_t position) { return case_at(position) < first_failure_; };
        const auto on_answer = [&](size_t position, Answer answer) {
            seconds += answer.seconds;
            take(case_at(position), answer.value);
        };

        bool alone = false;
        for (size_t position = 0; position < size && wanted(position);) {
            const WorkerEnd end =
                run_worker(solution_, inputs, position, alone ? 1 : size - position, wanted, on_answer);
            position += end.answered;
            // Leaks add up, so memory fails a case only when that case has a process to itself.
            const bool retry = end.fault.verdict == Verdict::MLE && end.loaded && !alone;
            alone = retry && end.answered == 0;
            const std::lock_guard lock(mutex_);
            if (shard == 0 && end.loaded) outcome_.names = end.names;
            if (shard == 0 && !outcome_.failed) outcome_.prints = end.prints;
            if (end.fault.verdict == Verdict::AC || retry) {
                if (outcome_.failed && *outcome_.failed % shards_ == shard) outcome_.prints = end.prints;
            } else if (record(end.loaded ? case_at(position) : 0, end.fault)) {
                outcome_.prints = end.prints;
                if (!end.loaded || end.fault.verdict == Verdict::CE) outcome_.failed.reset();
            }
        }
        const std::lock_guard lock(mutex_);
        outcome_.seconds += seconds;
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
    bool record(size_t index, const Fault& fault) {
        if (index >= first_failure_) return false;
        first_failure_ = index;
        outcome_.failed = index;
        outcome_.fault = fault;
        return true;
    }

    const Solution& solution_;
    const Cases& cases_;
    const RunOptions& options_;
    const size_t shards_;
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
    std::vector<size_t> earlier;
    for (size_t i = index % shard_count(cases); i < index; i += shard_count(cases)) earlier.push_back(i);
    return earlier;
}

Limits default_limits(const Problem& problem, const Language& language) {
    return {problem.time_limit * language.time_factor, problem.time_limit,
            (problem.memory_limit + language.memory_overhead) * kMiB};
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
        if (i >= outcome.failed.value_or(outcome.passed() ? open.size() : 0) ||
            !std::isfinite(outcome.answers[i])) {
            fail("the reference solution {} fails on {}: {}", problem.reference.string(),
                 join(cases.input(open[i]), ","),
                 outcome.passed() ? "no finite answer" : outcome.fault.cause);
        }
        cases.expected[open[i]] = outcome.answers[i];
    }
}

}  // namespace judge
