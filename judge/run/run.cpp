#include "judge/run/run.h"

#include <future>

namespace judge {

constexpr size_t kKeptText = 4096;

using Shard = std::vector<size_t>;  // the cases that share a process

// They depend on the set alone, so that every machine gives the same verdict.
// Blocks of neighbours come in order, which finds a small failure early and lets a solution's own cache work.
// Each block is dealt to two shards, which then cost about the same.
struct Shards {
    size_t cases;
    bool one_process;
    size_t block = one_process ? cases : 65536;
    size_t hands = one_process || cases < 900 ? 1 : 2;

    size_t count() const { return (cases + block - 1) / block * hands; }
    size_t start_of(size_t number) const { return number / hands * block + number % hands; }

    Shard get(size_t number, size_t end) const {
        Shard shard;
        for (size_t i = start_of(number); i < std::min(end, (number / hands + 1) * block); i += hands)
            shard.push_back(i);
        return shard;
    }
};

struct Run {
    const Solution& solution;
    const Cases& cases;
    const RunOptions& options;
    const Shards shards{cases.size(), options.one_process};
    std::vector<size_t> reached = {};  // by shard, its first case without an answer
    std::atomic<size_t> next_shard = 0;
    std::atomic<size_t> first_failure = cases.size();
    std::mutex mutex = {};
    Outcome outcome = {.answers = std::vector<Number>(cases.size(), NAN)};

    Outcome finish() {
        for (size_t number = 0; number < shards.count(); ++number) reached.push_back(shards.start_of(number));
        // Where the machine has no thread to spare, a helper is deferred and finds the work done.
        std::vector<std::future<void>> helpers(std::min<size_t>(shards.count(), usable_cores()) - 1);
        for (auto& helper : helpers) helper = std::async([this] { take_shards(); });
        take_shards();
        for (auto& helper : helpers) helper.get();
        return std::move(outcome);
    }

    void take_shards() try {
        for (size_t number = next_shard++; number < shards.count(); number = next_shard++) run_shard(number);
    } catch (...) {
        first_failure = 0;  // calls the other shards off
        throw;
    }

    void run_shard(size_t number) {
        const Shard shard = shards.get(number, cases.size());
        const bool one_by_one = solution.starts_for_each_case();
        bool alone = false;
        for (size_t first = 0; first < shard.size() && shard[first] < first_failure;) {
            const Shard rest(&shard[first], shard.data() + (alone || one_by_one ? first + 1 : shard.size()));
            double seconds = 0;
            const auto on_answer = [&](size_t position, const Answer& answer) {
                if (rest[position] >= options.untimed) seconds += answer.seconds;
                take(rest[position], answer);
            };
            const auto wants = [&](size_t position, double cpu) {
                return note(number, rest[position], cpu, seconds);
            };
            const WorkerEnd end = run_worker(solution, cases.pick(rest), {on_answer, wants});
            first += end.answered;
            // Leaks add up, so memory fails a case only when that case has a process to itself.
            alone = end.fault.verdict == Verdict::MLE && end.loaded && rest.size() > 1;
            if (first < shard.size()) note(number, shard[first], 0, seconds);

            const std::lock_guard lock(mutex);
            // A function's clock runs on while it waits for a core.
            outcome.seconds +=
                solution.program.built_as.as_program ? seconds : std::min(seconds, end.cpu_seconds);
            if (end.loaded || end.fault) outcome.prints = end.prints;  // or it was called off
            const bool blames_case = end.loaded && end.fault.verdict != Verdict::CE;
            if (end.fault && !alone)
                record(blames_case ? std::optional(shard[first]) : std::nullopt, end.fault);
            if (first == shard.size()) reached[number] = cases.size();
        }
    }

    // Says whether that case is still wanted.
    bool note(size_t shard, size_t index, double seconds, double spent_in_process) {
        const std::lock_guard lock(mutex);
        reached[shard] = index;
        const size_t settled = std::min<size_t>(std::ranges::min(reached), first_failure);
        if (options.progress)
            options.progress({cases, settled, index, seconds, first_failure < cases.size(),
                              outcome.seconds + spent_in_process});
        return index < first_failure;
    }

    void take(size_t index, const Answer& answer) {
        outcome.answers[index] = answer.value;
        const bool is_wrong =
            options.compare && !accepts(cases.expected[index], answer.value, solution.problem->tolerance);
        if (!is_wrong && !std::isnan(answer.value)) return;
        const std::lock_guard lock(mutex);
        if (std::isnan(answer.value) && answer.text) outcome.texts[index] = answer.text->substr(0, kKeptText);
        if (is_wrong) record(index, {.verdict = Verdict::WA, .output = answer.text.value_or("")});
    }

    // Other shards go on up to this case, since one of theirs may fail sooner.
    void record(std::optional<size_t> index, const Fault& fault) {
        if (index.value_or(0) >= first_failure) return;
        first_failure = index.value_or(0);
        outcome.failed = index;
        outcome.fault = fault;
    }
};

Outcome run(const Solution& solution, const Cases& cases, const RunOptions& options) {
    if (cases.size() == 0) fail("there are no cases to run");
    return Run{solution, cases, options}.finish();
}

Cases history_of(const Cases& cases, size_t index) {
    const Shards shards{cases.size(), false};
    return cases.pick(shards.get(index / shards.block * shards.hands + index % shards.hands, index + 1));
}

Limits default_limits(const Problem& problem, const Language& language) {
    return {problem.time_limit * language.settings.get("time_factor", 1.0), problem.time_limit,
            (problem.memory_limit + language.settings.get<int64_t>("memory_overhead", 0)) * kMiB};
}

Solution within(double seconds, Solution solution) {
    solution.limits.cpu_seconds = std::min(solution.limits.cpu_seconds, seconds);
    solution.limits.idle_seconds = std::min(solution.limits.idle_seconds, seconds);
    return solution;
}

}  // namespace judge
